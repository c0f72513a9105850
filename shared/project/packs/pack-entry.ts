import type { ContentFile } from '../files/content-file';
import type { FileIndex } from '../files/file-index';
import { FILE_KINDS } from '../../content/file-kinds/file-kinds';
import { compareCodeUnits } from '../../content/file-kinds/project-paths';
import { composeEntity, toFileContribution, type Traced } from '../files/traced';
import type { Game } from '../../content/schemas/game-schema';

/** A pack as declared by its own game.json, before any mod is applied. */
export interface PackEntry {
  id: string;
  name: string;
  directory: string;
  /** The path prefix of the mounted bundle that contains the pack, or '' for a local pack. */
  root: string;
  /** The path of its game.json. */
  file: string;
  isMod: boolean;
  game: Traced<Game>;
}

export function createPackEntry(file: ContentFile): PackEntry {
  const isMod = Object.values(file.value?.dependencies ?? {}).some((range) => range !== null);
  const contributions = [toFileContribution({ file, layer: isMod ? 'mod' : 'pack', owner: file.owner })];
  const game = composeEntity<Game>(FILE_KINDS.game.schema, contributions, { id: file.owner });
  return {
    id: game.value.id,
    name: game.value.name,
    directory: file.owner,
    root: file.root,
    file: file.path,
    isMod,
    game,
  };
}

/** Lists the packs in `index`: local packs first and, within each root, games before mods. */
export const listPacks = (index: FileIndex): PackEntry[] =>
  index
    .listByKind('game')
    .map(createPackEntry)
    .sort((a, b) => compareCodeUnits(a.root, b.root) || Number(a.isMod) - Number(b.isMod));
