import { isErrorDiagnostic, UserError } from '../../base/diagnostics/diagnostic';
import type { EditBuilder } from '../../project/edit-builders/edit-builder';
import type { EntityReference } from '../../project/files/content-file';
import type { Project } from '../../project/project';
import { getCanonicalName } from '../checks/reference-checks';
import type { Occurrence } from './entity-references';

/** Throws a `UserError` if any file fails to parse, because `action` could leave a dangling reference in it. */
export function assertFilesParsable({ index }: Project, action: string): void {
  const error = index.diagnostics
    .filter(isErrorDiagnostic)
    .find(({ file }) => index.stalePaths.has(file) || !index.get(file) || index.get(file)?.document.parseError);
  if (error)
    throw new UserError(
      'file-unreadable',
      `Cannot ${action}: ${error.file}:${error.line} failed to parse, so its references cannot be updated. ${error.message}`,
      [error],
    );
}

/**
 * Returns the name of `reference` with its entity id replaced by `id`. A field name keeps its part after the last dot,
 * and a subscription keeps its prefix.
 */
const replaceIdInName = (reference: EntityReference, id: string): string =>
  reference.kind === 'field'
    ? id + reference.name.slice(reference.name.lastIndexOf('.'))
    : reference.name.slice(0, -getCanonicalName(reference).length) + id;

export function replaceOccurrences(builder: EditBuilder, occurrences: Occurrence[], id: string): void {
  for (const [file, fileOccurrences] of Map.groupBy(occurrences, (occurrence) => occurrence.file)) {
    builder.replaceStrings(
      file.path,
      fileOccurrences.map(({ reference }) => ({
        path: file.toTextPath(reference.path),
        part: reference.part,
        text: replaceIdInName(reference, id),
      })),
    );
  }
}
