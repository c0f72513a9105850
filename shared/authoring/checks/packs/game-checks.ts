import type { Diagnostic } from '../../../base/diagnostics/diagnostic';
import { findNearMatch, quoteText, getNameHint } from '../../../base/diagnostics/suggest';
import { REFERENCE_KINDS } from '../../../content/entities/kind-lookup';
import { getMapSizeError } from '../../../content/worlds/recipe-checks';
import { parseSize } from '../../../project/recipes/hand-made-map';
import type { Project } from '../../../project/project';
import { getAliasKey, resolveAlias } from '../../../project/packs/aliases';
import type { ResolvedPack } from '../../../project/resolved-pack';

/** Checks each world's size against its environment and those of the planes that overlay it. */
function checkWorldSizes(pack: ResolvedPack): Diagnostic[] {
  return pack.worlds.flatMap((world) => {
    if (!world.value.size) return [];
    const { width, height } = parseSize(world.value.size);
    const worldAndPlanes = [world.value, ...pack.game.planes.filter(({ overlays }) => overlays === world.value.id)];
    const error = worldAndPlanes
      .map(({ environment }) => getMapSizeError(width, height, pack.findEnvironment(environment)?.manifest.value))
      .find(Boolean);
    return error ? [world.diagnose('error', 'map-size', ['size'], error)] : [];
  });
}

const checkPlaneOverlays = ({ planes, game }: ResolvedPack): Diagnostic[] =>
  planes
    .filter(({ value }) => game.planes.some(({ id }) => id === value.overlays))
    .map((plane) => {
      const { overlays } = plane.value;
      const { hint } = getNameHint(
        overlays,
        game.worlds.map(({ id }) => id),
      );
      return plane.diagnose(
        'error',
        'unknown-world',
        ['overlays'],
        `A plane lies over a world, but ${quoteText(overlays)} is a plane${hint}`,
      );
    });

/** Warns about aliases under a misspelt kind, or whose target id does not exist. */
function checkAliases(project: Project, { entry, game: { aliases } }: ResolvedPack): Diagnostic[] {
  if (!entry) return [];
  const aliasedKinds = [...REFERENCE_KINDS].flatMap(([kind, info]) => (info.aliasKey ? kind : []));
  const createWarning = (path: string[], message: string): Diagnostic =>
    entry.game.diagnose('warning', 'idle-alias', ['aliases', ...path], message);
  return Object.entries(entry.game.value.aliases).flatMap(([key, renames]) => {
    const kind = aliasedKinds.find((candidate) => key === candidate || key === getAliasKey(candidate));
    if (!kind) {
      const suggestion = findNearMatch(key, aliasedKinds.map(getAliasKey));
      return suggestion
        ? [
            createWarning(
              [key],
              `Nothing reads aliases under ${quoteText(key)}; did you mean ${quoteText(suggestion)}?`,
            ),
          ]
        : [];
    }
    const knownIds = project.getNames(kind);
    const isRemoved = (id: string): boolean => [kind, getAliasKey(kind)].some((name) => aliases[name]?.[id] === '');
    return Object.keys(renames).flatMap((oldId) => {
      const id = resolveAlias(aliases, kind, oldId);
      if (knownIds.has(id) || isRemoved(id)) return [];
      return [
        createWarning(
          [key, oldId],
          `This alias leads to ${quoteText(id)}, which is no ${kind}. Point it at one, or write "" to record a removal.`,
        ),
      ];
    });
  });
}

/** Checks the game.json of `pack`, with its base pack and mods applied. */
export const checkGame = (project: Project, pack: ResolvedPack): Diagnostic[] => [
  ...checkWorldSizes(pack),
  ...checkPlaneOverlays(pack),
  ...checkAliases(project, pack),
];
