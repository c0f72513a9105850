import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '../../base/diagnostics/suggest';

/** Matches the keys that authors use for annotations, such as `$schema`, `_why` and `//`. */
const ANNOTATION_KEY = /^([$_#/]|(comments?|description|name|notes?)$)/;

/**
 * Returns the warning for the unknown `key` in an `engineOwned` object whose schema has `knownKeys`, or undefined if
 * `key` is an annotation.
 */
export function describeUnknownKey(knownKeys: string[], key: string): Pick<Diagnostic, 'code' | 'message'> | undefined {
  if (ANNOTATION_KEY.test(key)) return undefined;
  const message = `Hexloom does not read the key ${quoteText(key)}, so it has no effect${getNameHint(key, knownKeys).hint}`;
  return { code: 'unknown-key', message };
}
