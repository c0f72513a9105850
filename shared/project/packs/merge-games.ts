import { ENTITY_KINDS } from '../../content/entities/entity-kinds';
import { applyMergePatch, type JsonObject } from '../../base/json/json-value';
import { FILE_KINDS } from '../../content/file-kinds/file-kinds';
import {
  composeEntity,
  composeEntityList,
  listNestedContributions,
  listContributions,
  type Source,
  type Traced,
} from '../files/traced';
import type { Aliases } from './aliases';
import type { Game } from '../../content/schemas/game-schema';

/** Merges the `worlds` or `planes` of `gameFiles` by id. */
export const composeGameList = <Value>(gameFiles: Source[], key: 'worlds' | 'planes'): Traced<Value>[] =>
  composeEntityList(
    FILE_KINDS.game.schema.properties![key].items!,
    gameFiles.flatMap((source) => listNestedContributions(source, key)),
  );

/** Merges the settings of `gameFiles` that accumulate over the load order. */
export function mergeGameSettings(gameFiles: Source[]): Pick<Game, 'resources' | 'excludes' | 'aliases'> {
  const games = gameFiles.map((source) => composeEntity<Game>(FILE_KINDS.game.schema, listContributions(source)).value);
  const collectIds = (select: (game: Game) => string[] | undefined): string[] => [
    ...new Set(games.flatMap((game) => select(game) ?? [])),
  ];
  const excludeKeys = ENTITY_KINDS.filter(({ excludable }) => excludable).map(({ listKey }) => listKey);
  return {
    resources: games[0]?.resources.lenses ? { lenses: collectIds((game) => game.resources.lenses) } : {},
    excludes: Object.fromEntries(excludeKeys.map((key) => [key, collectIds((game) => game.excludes[key])])),
    aliases: games.reduce<JsonObject>((merged, game) => applyMergePatch(merged, game.aliases), {}) as Aliases,
  };
}
