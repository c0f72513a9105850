/** A range in a project file. Lines and columns are 1-based. */
export interface Location {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Diagnostic extends Location {
  severity: 'error' | 'warning';
  /** A stable identifier that CI scripts and waivers can refer to. */
  code: string;
  /** The cause, followed by the suggested fix. */
  message: string;
  /** Text that fixes the problem when it replaces the marked range. */
  replacement?: string;
}

/** An error that the user can fix. Frontends show its message without a stack trace. */
export class UserError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly diagnostics: Diagnostic[] = [],
  ) {
    super(message);
  }
}

export const getErrorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const isErrorDiagnostic = (diagnostic: Diagnostic): boolean => diagnostic.severity === 'error';

/** Returns a copy that has only the `Location` properties of the argument. */
export const toLocation = ({ file, line, column, endLine, endColumn }: Location): Location => ({
  file,
  line,
  column,
  endLine,
  endColumn,
});

export const getFileStartLocation = (file: string): Location => ({
  file,
  line: 1,
  column: 1,
  endLine: 1,
  endColumn: 2,
});

/** Returns a diagnostic that applies to the entire `file`, located at its first character. */
export const createFileDiagnostic = (
  severity: Diagnostic['severity'],
  code: string,
  file: string,
  message: string,
): Diagnostic => ({
  severity,
  code,
  message,
  ...getFileStartLocation(file),
});
