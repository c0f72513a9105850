import { listPackEntities } from './pack-entities';
import type { ReleaseChange } from './release-changes';
import type { ResolvedPack } from '../../project/resolved-pack';

/** One rename that the author made in the studio. */
export interface RenameRecord {
  kind: string;
  oldId: string;
  newId: string;
}

export interface RenameCandidates {
  /** The id to propose: the result of the author's own renames, or else a similar new entity. */
  proposedId: string | undefined;
  /** The ids of the kind that the previous release lacks. */
  addedIds: string[];
  /** Every other id of the kind. */
  otherIds: string[];
}

/** Returns the ids of `pack` that `removal` may have been renamed to. `renames` is in chronological order. */
export function listRenameCandidates(
  pack: ResolvedPack,
  removal: ReleaseChange,
  changes: ReleaseChange[],
  renames: RenameRecord[],
): RenameCandidates {
  const { kind } = removal;
  const ids = new Set(listPackEntities(pack).flatMap((entity) => (entity.kind === kind ? entity.id : [])));
  const addedIds = changes.flatMap((candidate) =>
    candidate.change === 'added' && candidate.kind === kind ? candidate.id : [],
  );
  // A rename may have been undone, so every id in the history of the entity is a candidate, the latest first.
  const history = [removal.id];
  for (const rename of renames)
    if (rename.kind === kind && history.includes(rename.oldId)) history.unshift(rename.newId);
  const renamedIds = history.filter((id) => ids.has(id));
  return {
    proposedId: renamedIds.find((id) => addedIds.includes(id)) ?? renamedIds.at(0) ?? removal.newId,
    addedIds,
    otherIds: [...ids.difference(new Set(addedIds))],
  };
}
