import type { Diagnostic } from '@shared/base/diagnostics/diagnostic';
import type { Project } from '@shared/project/project';
import { findEntryAtPosition } from '../../workspace/entry-locations';
import type { EntryReference } from '../../workspace/descriptor-types';

export const getLocationKey = ({ file, entry }: EntryReference): string =>
  entry === undefined ? file : `${file}\n${entry}`;

/** Returns the location keys of the files and entries that have a diagnostic of `severity`. */
export const getDiagnosticLocationKeys = (
  severity: Diagnostic['severity'],
  project: Project,
  diagnostics: Diagnostic[],
): Set<string> =>
  new Set(
    diagnostics
      .filter((diagnostic) => diagnostic.severity === severity)
      .flatMap((diagnostic) => [diagnostic.file, getLocationKey(findEntryAtPosition(project, diagnostic))]),
  );

/** Returns the location keys of `files` and of their entries that differ between `project` and `saved`. */
export function getChangedLocationKeys(files: string[], project: Project, saved: Project): Set<string> {
  const listChangedKeys = (file: string): string[] => {
    if (!project.index.get(file)?.definition.listKey) return [file];
    const savedTexts = new Set(saved.index.get(file)?.entries.map(({ value }) => JSON.stringify(value)));
    const changed =
      project.index.get(file)?.entries.filter(({ value }) => !savedTexts.has(JSON.stringify(value))) ?? [];
    return [file, ...changed.map(({ value }) => getLocationKey({ file, entry: value.id as string }))];
  };
  return new Set(files.flatMap(listChangedKeys));
}
