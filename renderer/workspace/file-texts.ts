import type { ProjectFiles } from '@shared/project/project';
import type { Draft, FileText } from '@shared/api/rpc/project-calls';

export const getFileText = (files: ProjectFiles, path: string): string | null => files.get(path) ?? null;

export const getResultingTexts = (changes: readonly Draft[]): FileText[] =>
  changes.map(({ path, after }) => ({ path, text: after }));

export function applyFileTexts(files: ProjectFiles, texts: FileText[]): ProjectFiles {
  if (texts.length === 0) return files;
  const next = new Map(files);
  for (const { path, text } of texts) {
    if (text === null) next.delete(path);
    else next.set(path, text);
  }
  return next;
}

export const diffFiles = (earlier: ProjectFiles, later: ProjectFiles): Draft[] =>
  [...new Set([...later.keys(), ...earlier.keys()])]
    .map((path) => ({ path, before: getFileText(earlier, path), after: getFileText(later, path) }))
    .filter(({ before, after }) => before !== after);
