import { toLocation, type Diagnostic } from '../../../base/diagnostics/diagnostic';
import { quoteText } from '../../../base/diagnostics/suggest';
import { formatPath, isJsonEqual, listLeafPaths, type JsonPath } from '../../../base/json/json-value';
import type { Origin } from '../../../project/files/traced';
import { listPackEntities, type PackEntity } from '../../releases/pack-entities';
import type { ResolvedPack } from '../../../project/resolved-pack';

/** One field that mods set to different values. */
export interface ModConflict extends Pick<PackEntity, 'kind' | 'id'> {
  path: JsonPath;
  winner: Origin;
  losers: Origin[];
}

/** Keys whose values accumulate across mods instead of overriding each other. */
const CUMULATIVE_KEYS = ['id', 'tags_add', 'tags_remove', 'environments', 'excludes'];

/**
 * Finds the fields that the mods of `pack` set to different values. A mod that overrides its own dependency is not a
 * conflict.
 */
export function findModConflicts(pack: ResolvedPack): ModConflict[] {
  const mods = pack.stack.chain.filter(({ isMod }) => isMod);
  if (mods.length < 2) return [];
  const dependsOn = (modId: string, otherId: string): boolean =>
    Object.hasOwn(mods.find(({ id }) => id === modId)!.game.value.dependencies, otherId);
  const conflicts = new Map<string, ModConflict>();
  for (const { kind, id, traced } of listPackEntities(pack)) {
    const modContributions = traced.contributions.filter(({ layer }) => layer === 'mod');
    if (modContributions.length < 2) continue;
    for (const path of modContributions
      .flatMap(({ patch }) => listLeafPaths(patch))
      .filter(([key]) => !CUMULATIVE_KEYS.includes(String(key)))) {
      const [winner, ...others] = traced
        .listOrigins(path)
        .filter(
          (origin) =>
            origin.layer === 'mod' && !origin.inheritedFrom && !CUMULATIVE_KEYS.includes(String(origin.path.at(-1))),
        );
      const losers = others.filter(
        ({ owner, value }) =>
          owner !== winner.owner && !isJsonEqual(value, winner.value) && !dependsOn(winner.owner, owner),
      );
      if (losers.length > 0) conflicts.set(JSON.stringify([kind, id, path]), { kind, id, path, winner, losers });
    }
  }
  return [...conflicts.values()];
}

export function describeModConflict({ kind, id, path, winner, losers }: ModConflict): Diagnostic {
  const formatOrigin = ({ owner, value }: Origin): string =>
    `${quoteText(owner)} (${quoteText(JSON.stringify(value))})`;
  const message = `Mods clash on ${quoteText(formatPath(path))} of the ${kind} ${quoteText(id)}: ${formatOrigin(winner)} wins over ${losers.map(formatOrigin).join(' and ')}. Change the load order to choose another.`;
  return { severity: 'warning', code: 'mod-clash', message, ...toLocation(winner) };
}
