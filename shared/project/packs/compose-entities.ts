import type { EntityKind } from '../../content/entities/entity-kind';
import {
  composeEntityList,
  listNestedContributions,
  listContributions,
  type Contribution,
  type Source,
  type Traced,
} from '../files/traced';
import type { Game } from '../../content/schemas/game-schema';

/** Returns the entries of `kind` in `source`, which is a file of that kind or of its `embeddedIn` kind. */
export const listEntityContributions = ({ listKey }: EntityKind, source: Source): Contribution[] =>
  source.file.kind === listKey ? listContributions(source) : listNestedContributions(source, listKey);

/** Merges `contributions` by id, and omits the entities that `game` excludes. */
export function composeEntities(kind: EntityKind, contributions: Contribution[], game: Game): Traced<{ id: string }>[] {
  const excludedIds = new Set(kind.excludable ? game.excludes[kind.listKey] : []);
  return composeEntityList<{ id: string }>(kind.schema, contributions).filter(
    ({ value }) => !excludedIds.has(value.id),
  );
}
