import { isCollectionFile } from './environments/collection-entry';
import { ENGINE_TAGS } from '../content/tags/engine-tags';
import { FIELDS, BASE_WORLD_PREFIX } from '../content/fields/field-table';
import type { ReferenceKind } from '../base/schema/schema-types';
import type { FileIndex } from './files/file-index';
import { isInPackDirectory, getFileStem } from '../content/file-kinds/project-paths';

/** Returns every name of `kind` that the project defines, in any pack or environment. */
export function collectNames(index: FileIndex, kind: ReferenceKind): Set<string> {
  const names = new Set(listImplicitNames(index, kind));
  // Tags need no declaration, nor do schools in a pack that declares none: using a name defines it.
  const isDefinedByUse =
    kind === 'tag' || (kind === 'school' && !index.listByKind('techs').some(({ value }) => value?.schools));
  for (const { references } of index.all) {
    for (const reference of references)
      if (reference.kind === kind && (isDefinedByUse || reference.declares)) names.add(reference.name);
  }
  return names;
}

/** Lists the names of `kind` that are built in, or that derive from a file or directory name. */
function listImplicitNames(index: FileIndex, kind: ReferenceKind): string[] {
  switch (kind) {
    case 'tag':
      return Object.keys(ENGINE_TAGS);
    case 'field':
      return FIELDS.map(({ name }) => name);
    case 'system':
      return [
        'stellar',
        BASE_WORLD_PREFIX,
        ...FIELDS.map(({ system }) => system),
        ...index.scripts.map(({ path }) => getFileStem(path)),
      ];
    case 'collection':
      return index
        .listByKind('biomes')
        .filter(isCollectionFile)
        .map(({ owner }) => owner);
    case 'environment':
      return index.listByKind('manifest').map(({ owner }) => owner);
    case 'lens-category':
      return index
        .listByKind('lenses')
        .filter(({ path }) => !isInPackDirectory(path))
        .map(({ owner }) => owner);
    case 'map':
      return index.all.filter(({ path }) => /\/maps\/[^/]+$/.test(path)).map(({ stem }) => stem);
    default:
      return [];
  }
}
