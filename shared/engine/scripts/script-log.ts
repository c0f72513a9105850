import { stripControlCharacters } from '../../base/diagnostics/plain-text';
import { LIMITS } from '../../base/limits';

export const LOG_LEVELS = ['debug', 'log', 'info', 'warn', 'error'] as const;

/** One call of a `console` method by a script. */
export interface ScriptLogEntry {
  /** The script's path. */
  file: string;
  /** The turn of the call, or 0 for top-level code and `init`. */
  turn: number;
  /** The seed of the world. It is set only during a sweep, in which several worlds write to one log. */
  seed?: number;
  level: (typeof LOG_LEVELS)[number];
  /** Plain text, with no control characters other than newline and tab. */
  text: string;
}

export type ScriptLogListener = (entry: ScriptLogEntry) => void;

/**
 * Prints a log entry with `console.error`. Each line is prefixed with `file`, `turn` and `level`, so that script output
 * cannot be mistaken for a diagnostic.
 */
export function printLogEntry({ file, seed, turn, level, text }: ScriptLogEntry): void {
  const prefix = `[${stripControlCharacters(file)}, ${seed === undefined ? '' : `seed ${seed}, `}turn ${turn}] ${level}: `;
  console.error(prefix + text.split('\n').join(`\n${prefix}`));
}

/** The console output of one world's scripts, bounded, and without the duplicates that replaying turns produces. */
export class ScriptLog {
  readonly entries: ScriptLogEntry[] = [];
  readonly #seenKeys = new Set<string>();

  constructor(private readonly listener: ScriptLogListener) {}

  /**
   * Appends `entry` and calls `listener`, unless it is a duplicate or the log is full. `index` is the position of the
   * console call within the turn, which distinguishes repeated messages from replayed ones.
   */
  add(entry: ScriptLogEntry, index: number): void {
    const { scriptLogEntries: maxEntries, scriptLogEntryLength: maxLength } = LIMITS;
    if (this.entries.length > maxEntries) return;
    const text = stripControlCharacters(entry.text.slice(0, maxLength)) + (entry.text.length > maxLength ? '…' : '');
    const key = JSON.stringify([entry.file, entry.turn, index, text]);
    if (this.#seenKeys.has(key)) return;
    this.#seenKeys.add(key);
    const added: ScriptLogEntry =
      this.entries.length < maxEntries
        ? { ...entry, text }
        : { ...entry, level: 'warn', text: `Log limit of ${maxEntries} messages reached; the rest are omitted.` };
    this.entries.push(added);
    this.listener(added);
  }
}
