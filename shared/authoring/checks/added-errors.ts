import { isErrorDiagnostic, type Diagnostic } from '../../base/diagnostics/diagnostic';
import { filterCascadingErrors } from './cascading-diagnostics';
import type { Project } from '../../project/project';
import { getDiagnostics } from './project-checks';

const getErrorKey = ({ file, code }: Diagnostic): string => `${code} ${file}`;

/**
 * Returns the errors that `editedProject` has and `project` lacks. Errors are counted by file and code, because an edit
 * shifts the lines and changes the messages of existing ones. Unknown names that `project` suppresses are not counted.
 * `runChecks` selects the checks to run; by default all of them.
 */
export function findAddedErrors(
  project: Project,
  editedProject: Project,
  runChecks: (project: Project) => Diagnostic[] = getDiagnostics,
): Diagnostic[] {
  const errorsAfter = filterCascadingErrors(project, runChecks(editedProject).filter(isErrorDiagnostic));
  if (errorsAfter.length === 0) return [];
  const errorsBeforeByKey = Map.groupBy(runChecks(project).filter(isErrorDiagnostic), getErrorKey);
  return [...Map.groupBy(errorsAfter, getErrorKey)].flatMap(([key, errors]) => {
    const errorsBefore = errorsBeforeByKey.get(key) ?? [];
    const messagesBefore = new Set(errorsBefore.map(({ message }) => message));
    const getRank = ({ message }: Diagnostic): number => (messagesBefore.has(message) ? 0 : 1);
    return errors.toSorted((a, b) => getRank(a) - getRank(b)).slice(errorsBefore.length);
  });
}
