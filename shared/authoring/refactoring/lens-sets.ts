import { getEntrySchema, FILE_KINDS } from '../../content/file-kinds/file-kinds';
import type { Project } from '../../project/project';
import { composeEntityList, listContributions, type Traced } from '../../project/files/traced';
import type { Lens } from '../../content/schemas/lens-schema';

/** Returns the lenses of each local pack by pack id, and those of each file that no pack loads by path. */
function listLensSets({ localPacks, index }: Project): Map<string, Traced<Lens>[]> {
  const sets = new Map(localPacks.map(({ game, lenses }) => [game.id, lenses]));
  const loadedPaths = new Set(
    [...sets.values()].flat().flatMap(({ contributions }) => contributions.map(({ file }) => file.path)),
  );
  for (const file of index.listByKind('lenses').filter(({ path }) => !loadedPaths.has(path))) {
    const contributions = listContributions({ file, layer: 'library', owner: file.owner });
    sets.set(file.path, composeEntityList<Lens>(getEntrySchema(FILE_KINDS.lenses), contributions));
  }
  return sets;
}

/** Returns each set of lenses that load together, as a pair of its versions in `before` and `after`. */
export function pairLensSets(before: Project, after: Project): [before: Traced<Lens>[], after: Traced<Lens>[]][] {
  const oldSets = listLensSets(before);
  return Array.from(listLensSets(after), ([key, lenses]) => [oldSets.get(key) ?? [], lenses]);
}
