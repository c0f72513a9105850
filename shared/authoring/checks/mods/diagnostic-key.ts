import type { Diagnostic } from '../../../base/diagnostics/diagnostic';

/**
 * Returns a key that identifies a diagnostic across variants of one project. Only the first clause of `message` is
 * included, because the suggestions that follow it depend on unrelated content.
 */
export const getDiagnosticKey = ({ code, file, line, column, message }: Diagnostic): string =>
  JSON.stringify([code, file, line, column, message.split(/[.;] /, 1)[0]]);
