import {
  isAbove, add, selectLanes, maxLanes, HAS_VEGETATION, IS_WETLAND, mul, NO_TILE, offset, oneMinus, linearStep, getRandomFloat, saturate, scale,
  Slot, splat, Tiles, applyMask,
} from '../core';
import { readField, hasTag, writeField } from '../state/rates';
import { readAirTemperatureC } from './conditions';

declare const fire: Slot;
declare const fuel: Slot;
declare const scar: Slot;
/** The minimum intensity of a fire that ignites on the tile this turn, or 0. */
declare const spark: Slot;
declare const moisture: Slot;
declare const snow: Slot;
declare const wind_speed: Slot;

const MIN_INTENSITY: f32 = 0.35;

/** Returns the combustible fuel: litter and cured undergrowth, scaled by dryness and reduced by burn scars and snow. */
@inline export function computeDryFuel(tiles: Tiles, tile: i32, litter: v128, undergrowth: v128, greenness: v128): v128 {
  const cured = mul(undergrowth, oneMinus(scale(greenness, 0.6)));
  const fuelLoad = mul(saturate(scale(add(litter, cured), 0.7)), oneMinus(readField(tiles, scar, tile)));
  const dryness = mul(linearStep(readField(tiles, moisture, tile), 0.58, 0.12), linearStep(readAirTemperatureC(tiles, tile), 4, 20));
  const exposed = mul(oneMinus(readField(tiles, snow, tile)), selectLanes(hasTag(tiles, tile, IS_WETLAND), splat(0.25), splat(1)));
  return applyMask(hasTag(tiles, tile, HAS_VEGETATION), mul(mul(fuelLoad, dryness), exposed));
}

/**
 * Ignites a non-burning `tile` with a probability proportional to its fuel and the summed fire intensity of its
 * neighbours. Wind increases the probability.
 */
function tryIgniteTile(tiles: Tiles, tile: i32, salt: u32): void {
  const fires = tiles.getFloats(fire), sparks = tiles.getFloats(spark);
  const randomValue = getRandomFloat(salt, tile), flammability = tiles.getFloats(fuel)[tile] * (0.6 + 1.5 * tiles.getFloats(wind_speed)[tile]);
  if (fires[tile] > 0 || sparks[tile] > 0 || randomValue >= 6 * flammability) return;
  let neighbourIntensity: f32 = 0;
  for (let direction = 0; direction < 6; direction++) {
    const neighbourTile = tiles.getNeighbour(tile, direction);
    if (neighbourTile != NO_TILE) neighbourIntensity += fires[neighbourTile];
  }
  if (randomValue < neighbourIntensity * flammability) sparks[tile] = MIN_INTENSITY;
}

/**
 * Runs an ignition test for each neighbour of every burning tile, and records ignitions in `spark`. `salt` selects the
 * random stream.
 */
export function spreadFire(tiles: Tiles, salt: u32): void {
  const fires = tiles.getFloats(fire);
  for (let first = 0, count = tiles.count; first < count; first += 4) {
    if (!v128.any_true(fires.readFour(first))) continue;
    for (let tile = first; tile < min(first + 4, count); tile++) {
      for (let direction = 0; direction < 6 && fires[tile] > 0; direction++) {
        const neighbourTile = tiles.getNeighbour(tile, direction);
        if (neighbourTile != NO_TILE) tryIgniteTile(tiles, neighbourTile, salt);
      }
    }
  }
}

/** Returns this turn's fire intensity for the four tiles at `tile`, and clears their `spark` values. */
@inline export function consumeIgnition(tiles: Tiles, tile: i32): v128 {
  const ignition = readField(tiles, spark, tile);
  if (!v128.any_true(ignition)) return splat(0);
  writeField(tiles, spark, tile, splat(0));
  const intensity = maxLanes(ignition, offset(scale(readField(tiles, fuel, tile), 1 - MIN_INTENSITY), MIN_INTENSITY));
  return applyMask(v128.and(hasTag(tiles, tile, HAS_VEGETATION), isAbove(ignition, 0)), intensity);
}
