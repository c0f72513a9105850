import { UserError } from '../../base/diagnostics/diagnostic';
import { LIMITS } from '../../base/limits';
import type { ExceededLimit } from './sandbox';

export interface Script {
  path: string;
  text: string;
}

const SYSTEM_METHODS = ['init', 'step', 'fields', 'events'];
const INFINITE_LOOP_PATTERN = /while\s*\(\s*(true|1)\s*\)|for\s*\(\s*;\s*;\s*\)/;

const splitLines = (script: Script): string[] => script.text.split(/\r?\n/);

/** Returns the 1-based number of the first line of `script` that matches `pattern`, or undefined if none does. */
export const findMatchingLine = (script: Script, pattern: RegExp): number | undefined =>
  splitLines(script).findIndex((line) => pattern.test(line)) + 1 || undefined;

export const findKeyLine = (script: Script, key: string): number | undefined =>
  findMatchingLine(script, new RegExp(`(?<![.\\w])${key}\\s*[:(]`));

export function createScriptError(script: Script, code: string, message: string, line = 1): UserError {
  const text = splitLines(script)[line - 1] ?? '';
  const column = text.length - text.trimStart().length + 1;
  const location = { file: script.path, line, column, endLine: line, endColumn: text.length + 1 };
  return new UserError(code, `${script.path}:${line}: ${message}`, [{ ...location, severity: 'error', code, message }]);
}

function findLineInStack(script: Script, stack: unknown): number | undefined {
  const [, after] = String(stack).split(`${script.path}:`, 2);
  return parseInt(after) || undefined;
}

/** Creates the error for asynchronous code, which would never complete. `cause` starts the message. */
export const createAsyncError = (script: Script, cause: string, line?: number): UserError =>
  createScriptError(
    script,
    'script-async',
    `${cause}, but scripts run synchronously. Remove "async", "await", "yield" and promises.`,
    line ?? findMatchingLine(script, /\bawait\b|\.(then|catch|finally)\(/),
  );

/**
 * Converts the value that `script` threw, or the limit that it exceeded, to an error at its line. `phase` is the method
 * that was running.
 */
export function convertThrownValueToUserError(
  script: Script,
  thrown: unknown,
  phase: string,
  exceededLimit?: ExceededLimit,
): UserError {
  const { name, message, stack } = Object(thrown) as Partial<Error>;
  const line = findLineInStack(script, stack) ?? findKeyLine(script, phase);
  if (exceededLimit === 'memory') {
    const limit = `${LIMITS.scriptMemoryBytes / 2 ** 20} MB`;
    return createScriptError(
      script,
      'script-memory',
      `A world's scripts may use ${limit} together. Reuse arrays between steps.`,
      line,
    );
  }
  if (exceededLimit === 'time') {
    // The engine records a position only at a call, so the stack is exact only inside a built-in.
    const isInBuiltin = stack?.includes('(native)');
    const infiniteLoopLine = isInBuiltin ? undefined : findMatchingLine(script, INFINITE_LOOP_PATTERN);
    const limit = `${LIMITS.scriptStepMsPer100kTiles / 1000} s a step for each 100,000 tiles`;
    return createScriptError(
      script,
      'script-timeout',
      `A script may take ${limit}. Look for a loop that never ends.`,
      infiniteLoopLine ?? line,
    );
  }
  // Thrown by the guest wrapper, with the method's name as the message.
  if (name === 'AsyncMethod' && message !== undefined && SYSTEM_METHODS.includes(message)) {
    return createAsyncError(script, `${message}() returns a promise or a generator`, findKeyLine(script, message));
  }
  if (/could not load module|'(module|require)' is not defined/.test(message ?? '')) {
    const advice = 'A script imports nothing, and gives its system with "export default { … }".';
    return createScriptError(
      script,
      'script-error',
      advice,
      findMatchingLine(script, /\bimport\b|\brequire\(|\bmodule\./),
    );
  }
  // QuickJS reports destructuring of `undefined` with this message.
  const hint = message === 'cannot convert to object' ? '. Something here is undefined: check its spelling.' : '';
  const cause = message === undefined ? `The script threw ${String(thrown)}` : `${name}: ${message}${hint}`;
  return createScriptError(script, 'script-error', cause.slice(0, 500), line);
}
