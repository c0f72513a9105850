import type { Diagnostic } from '@shared/base/diagnostics/diagnostic';
import { stripControlCharacters } from '@shared/base/diagnostics/plain-text';

/** Writes a line of the result to standard output. */
const printLine = (text: string): void => void process.stdout.write(`${stripControlCharacters(text)}\n`);

/** Writes a status or diagnostic line to standard error. */
export const printToStderr = (text: string): void => void process.stderr.write(`${stripControlCharacters(text)}\n`);

/** Prints `value` as the only output of `--json`. Typed arrays become plain arrays. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value, (_key, item: unknown) =>
    ArrayBuffer.isView(item) ? Array.from(item as Uint8Array) : item,
  );
  const escapeCharacter = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  printLine(json.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, escapeCharacter));
}

/** Prints `value` under `--json`, and otherwise the lines that `describe` returns. */
export function printResult<Value>(
  options: { json?: boolean },
  value: Value,
  describe: (value: Value) => string[],
): void {
  if (options.json) printJson(value);
  else printLine(describe(value).join('\n'));
}

export const pluralizeCount = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

export const formatFractionAsPercent = (fraction: number): string => `${(fraction * 100).toFixed(1)}%`;

/** Formats a diagnostic as one `file:line:column` line, which editors and CI logs turn into a link. */
export const formatDiagnostic = ({ file, line, column, severity, code, message }: Diagnostic): string =>
  `${file}:${line}:${column}: ${severity} ${code}: ${message}`.replaceAll('\n', ' ');

/** Returns `rows` as lines with aligned columns. Numbers are right-aligned. */
export function formatTable(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((width, row) => Math.max(width, row[column].length), 0),
  );
  const padCell = (cell: string, column: number): string =>
    /^-?[\d,.]+%?$/.test(cell) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(padCell).join('  ').trimEnd());
}

export interface ProgressReporter {
  update(done: number, total: number): void;
  finish(): void;
}

/**
 * Returns a reporter that prints progress, prefixed with `label`, to standard error. Nothing is printed until 500 ms
 * after the first update.
 */
export function createProgressReporter(label: string): ProgressReporter {
  const { isTTY } = process.stderr;
  const intervalMs = isTTY ? 100 : 2000;
  let nextUpdateMs: number | undefined;
  const finish = (): void => void (isTTY && process.stderr.write('\r\x1b[K'));
  return {
    finish,
    update(done, total) {
      if (done === total) return finish();
      nextUpdateMs ??= performance.now() + 500;
      if (performance.now() < nextUpdateMs) return;
      nextUpdateMs = performance.now() + intervalMs;
      const line = stripControlCharacters(`${label} ${done} of ${total}`);
      process.stderr.write(isTTY ? `\r\x1b[K${line}` : `${line}\n`);
    },
  };
}
