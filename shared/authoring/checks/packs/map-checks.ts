import type { Diagnostic } from '../../../base/diagnostics/diagnostic';
import { quoteText } from '../../../base/diagnostics/suggest';
import { getMapSizeError } from '../../../content/worlds/recipe-checks';
import { resolveAlias } from '../../../project/packs/aliases';
import type { ResolvedPack } from '../../../project/resolved-pack';
import type { Project } from '../../../project/project';
import { listMapFiles, readMap, type HandMadeMap } from '../../../project/recipes/hand-made-map';

function checkPins(map: HandMadeMap, pack: ResolvedPack): Diagnostic[] {
  const entry = map.environment === undefined ? pack.defaultEnvironment : pack.findEnvironment(map.environment);
  if (!entry || map.pins.length === 0) return [];
  const biomeIds = new Set(pack.environment(entry.id).environment.biomes.map(({ id }) => id));
  return [...Map.groupBy(map.pins, ({ biome }) => biome)].flatMap(([biome, pins]) => {
    const createWarning = (code: string, message: string): Diagnostic[] => [
      { severity: 'warning', code, message, ...map.file.locate(['pins', biome], 'key') },
    ];
    const outside = pins.find(({ column, row }) => column >= map.width || row >= map.height);
    if (!biomeIds.has(biome) && !biomeIds.has(resolveAlias(pack.game.aliases, 'biome', biome))) {
      return createWarning(
        'pin-missing-biome',
        `${quoteText(entry.id)} has no biome ${quoteText(biome)}. Its pins are kept, and do nothing until it is back.`,
      );
    }
    if (!outside) return [];
    return createWarning(
      'pin-off-map',
      `The pin at ${outside.column},${outside.row} lies outside this ${map.width}×${map.height} map. Move or remove it.`,
    );
  });
}

function checkSize({ width, height, file }: HandMadeMap): Diagnostic[] {
  const message = getMapSizeError(width, height);
  return message ? [{ severity: 'error', code: 'map-size', message, ...file.locate(['size']) }] : [];
}

export const checkMaps = (project: Project, pack: ResolvedPack): Diagnostic[] =>
  listMapFiles(project, pack).flatMap((file) => {
    const map = readMap(file);
    return map ? [...(map.reliefError ? [map.reliefError] : []), ...checkSize(map), ...checkPins(map, pack)] : [];
  });
