import {
  isAbove, selectLanes, div, maxLanes, mix, mul, offset, clampNonNegative, Quad, linearStep, scale, Slot, splat, Tiles, roundToInts,
} from '../core';
import { relaxValueAtRate, readField, applySourceTerm, lookUpBiomeValues, relaxValueAsymmetrically } from '../state/rates';

declare const mana: Slot, manaNext: Slot;
declare const storm: Slot, stormNext: Slot;
declare const leyNext: Slot;
/** 1 on a ley line, and lower on adjacent tiles. */
declare const channel: Slot;
/** The upstream tile on a ley line; elsewhere the tile itself. */
declare const upstream: Slot;
/** The fraction of the upstream tile's mana that is transferred. */
declare const leyKeeps: Slot;
/** Per tile: the mana source strength of a ley node in this turn. */
declare const spring: Slot;
/** Indexed by biome: its intrinsic mana level. */
declare const seepage: Slot;
declare const wind_direction: Slot, wind_speed: Slot;
/**
 * Coupling input: a positive value is a minimum for the target mana level, and a negative value is subtracted from it.
 */
declare const manaSource: Slot;

const LEY_FLOW_PER_YEAR: f32 = 60;
const DIFFUSION_PER_YEAR: f32 = 8;
/** The equilibrium mana of a tile, as a fraction of the mean of its neighbours. */
const GROUND_RETENTION: f32 = 0.88;
const BACKGROUND: f32 = 0.012;
const STORM_LOSS_PER_TILE: f32 = 0.1;

/**
 * Returns the incoming storm intensity: the upwind neighbour's in strong wind, blending to the mean of all neighbours
 * in calm air.
 */
function computeAdvectedStorm(tiles: Tiles, quad: Quad, neighbourSum: v128): v128 {
  const heading = roundToInts(readField(tiles, wind_direction, quad.tile)), windSpeed = readField(tiles, wind_speed, quad.tile);
  let upwind = splat(0);
  for (let direction = 0; direction < 6; direction++) {
    const upwindValue = tiles.readNeighbours(tiles.getFloats(storm), quad, (direction + 3) % 6);
    upwind = selectLanes(i32x4.eq(heading, i32x4.splat(direction)), upwindValue, upwind);
  }
  return mix(scale(neighbourSum, 1.0 / 6), upwind, div(windSpeed, offset(windSpeed, 0.08)));
}

/** Advects mana along ley lines and diffuses it to neighbouring tiles, for one `row`. */
function stepGroundMana(tiles: Tiles, row: i32): void {
  const ground = tiles.getFloats(mana);
  for (let column = 0; column < tiles.width; column += 4) {
    const quad = tiles.getQuad(column, row);
    let inflow = offset(scale(tiles.sumNeighbours(ground, quad), GROUND_RETENTION / 6), BACKGROUND), rate = splat(DIFFUSION_PER_YEAR);
    const line = readField(tiles, channel, quad.tile);
    if (v128.any_true(line)) {
      const onLine = linearStep(line, 0.9, 1), upstreamMana = ground.gather(v128.and(tiles.getInts(upstream).read(quad), quad.mask));
      inflow = mix(inflow, mul(upstreamMana, tiles.getUniform(leyKeeps)), onLine);
      rate = mix(rate, splat(LEY_FLOW_PER_YEAR), onLine);
    }
    const stormDeposition = scale(readField(tiles, storm, quad.tile), 0.65);
    const localSource = maxLanes(readField(tiles, spring, quad.tile), maxLanes(lookUpBiomeValues(tiles, seepage, quad.tile), stormDeposition));
    const level = applySourceTerm(maxLanes(inflow, localSource), readField(tiles, manaSource, quad.tile));
    const next = relaxValueAtRate(tiles, ground.read(quad), level, rate);
    tiles.getFloats(manaNext).write(quad, next);
    tiles.getFloats(leyNext).write(quad, mul(line, offset(scale(next, 0.6), 0.4)));
  }
}

/** Updates the mana storms of `row`. Storms form where mana is near saturation, and are advected by the wind. */
function stepManaStorms(tiles: Tiles, row: i32): void {
  const aloft = tiles.getFloats(storm);
  for (let column = 0; column < tiles.width; column += 4) {
    const quad = tiles.getQuad(column, row), neighbourSum = tiles.sumNeighbours(aloft, quad);
    let stormTarget = linearStep(readField(tiles, manaNext, quad.tile), 0.78, 0.98);
    if (v128.any_true(isAbove(neighbourSum, STORM_LOSS_PER_TILE / 2))) {
      stormTarget = maxLanes(clampNonNegative(offset(computeAdvectedStorm(tiles, quad, neighbourSum), -STORM_LOSS_PER_TILE)), stormTarget);
    }
    tiles.getFloats(stormNext).write(quad, relaxValueAsymmetrically(tiles, aloft.read(quad), stormTarget, 50, 14));
  }
}

export function stepMana(tiles: Tiles, rowStart: i32, rowEnd: i32): void {
  for (let row = rowStart; row < rowEnd; row++) {
    stepGroundMana(tiles, row);
    stepManaStorms(tiles, row);
  }
}
