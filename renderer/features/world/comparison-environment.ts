import type { ResolvedPack } from '@shared/project/resolved-pack';

/**
 * Returns the environment to display beside `environmentId`: the world under its plane or a plane over its world, and
 * otherwise the first other environment.
 */
export function findComparisonEnvironmentId(pack: ResolvedPack, environmentId: string | undefined): string | undefined {
  const pairedIds = pack.game.planes
    .map(({ environment, overlays }) => [environment, overlays].map((name) => pack.findEnvironment(name)?.id))
    .filter((pair) => pair.includes(environmentId))
    .flat();
  return [...pairedIds, ...pack.environments.map(({ id }) => id)].find(
    (id) => id !== undefined && id !== environmentId,
  );
}
