import { UserError } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import type { Environment } from './environment';
import { LIMITS } from '../../base/limits';
import type { WorldRecipe } from './recipe';

const MIN_MAP_SIDE = 4;

const formatInteger = (count: number): string => count.toLocaleString('en-US');

/**
 * Returns an error message if `width` and `height` are not a valid map size for `environment`, or undefined if they
 * are.
 */
export function getMapSizeError(
  width: number,
  height: number,
  environment?: Pick<Environment, 'id' | 'topology'>,
): string | undefined {
  const size = `${width}×${height}`;
  if (![width, height].every((side) => Number.isInteger(side) && side >= MIN_MAP_SIDE)) {
    return `Invalid map size ${size}: width and height must be integers, ${MIN_MAP_SIDE} or more.`;
  }
  if (width * height > LIMITS.mapTiles)
    return `A map of ${size} is past the limit of ${formatInteger(LIMITS.mapTiles)} tiles.`;
  if (environment?.topology === 'torus' && height % 2 === 1) {
    return `${quoteText(environment.id)} is a torus, so the map height must be even; received ${height}. Try ${width}×${height + 1}.`;
  }
  return undefined;
}

/** Throws a `UserError` if the recipe's seed, size, biome count or relief is invalid. */
export function assertValidRecipe({ environment, seed, width, height, relief }: WorldRecipe): void {
  // A fraction from Math.random() or a non-numeric string would otherwise be coerced to seed 0.
  if (!Number.isInteger(seed))
    throw new UserError('bad-seed', `The seed must be an integer; received ${quoteText(`${seed}`)}.`);
  const sizeError = getMapSizeError(width, height, environment);
  if (sizeError) throw new UserError('map-size', sizeError);
  const name = quoteText(environment.id);
  if (environment.biomes.length === 0) {
    throw new UserError('no-biomes', `${name} has no biomes. Subscribe to a collection, or add a biome.`);
  }
  if (environment.biomes.length > LIMITS.biomesPerEnvironment) {
    throw new UserError(
      'too-many-biomes',
      `${name} is past the limit of ${formatInteger(LIMITS.biomesPerEnvironment)} biomes.`,
    );
  }
  if (relief && (relief.heightM.length === 0 || relief.heightM.length !== relief.width * relief.height)) {
    throw new UserError(
      'bad-relief',
      `The relief is ${relief.width}×${relief.height} but has ${relief.heightM.length} heights.`,
    );
  }
}
