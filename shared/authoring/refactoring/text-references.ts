// Finds names in free text, which no schema marks: in script code and in lens tooltips.
import type { EditBuilder } from '../../project/edit-builders/edit-builder';
import { applySplices, type Splice } from '../../base/text-edits/splice';
import type { Project } from '../../project/project';
import { stripMountRoot } from '../../content/file-kinds/project-paths';
import type { EntityName } from './entity-references';
import type { Entity } from './occurrences';

export interface TextReference {
  path: string;
  start: number;
  end: number;
}

function findMatches(
  texts: { path: string; text: string }[],
  before: string,
  id: string,
  after: string,
): TextReference[] {
  const pattern = new RegExp(`(?<=${before})${RegExp.escape(id)}(?=${after})`, 'g');
  return texts.flatMap(({ path, text }) =>
    Array.from(text.matchAll(pattern), ({ index }) => ({ path, start: index, end: index + id.length })),
  );
}

const getDirectory = (path: string): string => stripMountRoot(path).slice(0, stripMountRoot(path).lastIndexOf('/'));

export function findTextReferences(
  { index }: Project,
  { kind, id }: EntityName,
  { definingFiles }: Entity,
): TextReference[] {
  const quote = '["\'`]';
  if (kind === 'tag') {
    const readers = index.scripts.filter(({ text }) => text.includes('biomeTags'));
    return findMatches(readers, quote, id, quote);
  }
  if (kind !== 'system') return [];
  const siblingScripts = index.scripts.filter(({ path }) =>
    definingFiles.map(getDirectory).includes(getDirectory(path)),
  );
  const lenses = index.listByKind('lenses').map(({ path, document }) => ({ path, text: document.text }));
  return [
    ...findMatches(siblingScripts, `\\bfields\\??\\.`, id, '[^\\w$]'),
    ...findMatches(siblingScripts, `\\bfields\\[${quote}`, id, quote),
    ...findMatches(lenses, '\\{', id, '\\.'),
  ];
}

/**
 * Returns the splice that writes `id` at a reference. An id such as `hoar-frost` cannot follow a dot in code, so it
 * uses bracket notation.
 */
function createRenameSplice(text: string, { start, end }: TextReference, id: string): Splice {
  if (text[start - 1] !== '.' || /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(id))
    return { start, end, content: text[start - 1] === "'" ? id.replaceAll("'", "\\'") : id };
  return { start: text[start - 2] === '?' ? start : start - 1, end, content: `[${JSON.stringify(id)}]` };
}

export function replaceTextReferences(builder: EditBuilder, references: TextReference[], id: string): void {
  for (const [path, fileReferences] of Map.groupBy(references, (reference) => reference.path)) {
    const text = builder.getText(path)!;
    const splices = fileReferences.map((reference) => createRenameSplice(text, reference, id));
    builder.write(path, applySplices(text, splices));
  }
}
