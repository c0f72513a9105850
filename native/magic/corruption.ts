import { add, maxLanes, IS_WATER, mul, offset, oneMinus, Quad, getRandomLanes, scale, Slot, splat, sub, Tiles, applyMask } from '../core';
import { readField, applySourceTerm, hasTag, lookUpBiomeValues, relaxValueAsymmetrically } from '../state/rates';

declare const corruption: Slot, corruptionNext: Slot;
/** Per tile: the corruption source strength in this turn, from a corrupted biome or an outbreak. */
declare const well: Slot;
/**
 * Tables indexed by biome: `taint` is the intrinsic corruption level, and `purity` is 1 if the biome removes
 * corruption.
 */
declare const taint: Slot, purity: Slot;
declare const mana: Slot, biomass: Slot;
/**
 * Coupling input: a positive value is a minimum for the target corruption level, and a negative value is subtracted
 * from it.
 */
declare const corruptionSource: Slot;

const SPREAD_PER_YEAR: f32 = 3;
const RETREAT_PER_YEAR: f32 = 2;

/**
 * Returns each tile's resistance to the spread of corruption. Biomass and water increase it, and mana reduces it.
 * Per-tile noise from `noiseSeed` makes the boundary of a corrupted region irregular.
 */
@inline function computeResistance(tiles: Tiles, quad: Quad, noiseSeed: u32): v128 {
  const randomResistance = offset(scale(getRandomLanes(noiseSeed, quad.tiles), 1.5), 0.2);
  const defence = add(add(randomResistance, readField(tiles, biomass, quad.tile)), applyMask(hasTag(tiles, quad.tile, IS_WATER), splat(1)));
  return mul(defence, oneMinus(scale(readField(tiles, mana, quad.tile), 0.7)));
}

/** Spreads corruption from neighbouring tiles, attenuated by `lossPerTile` times each tile's resistance. */
export function stepCorruption(tiles: Tiles, rowStart: i32, rowEnd: i32, lossPerTile: f32, cycleFactor: f32, noiseSeed: u32): void {
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const neighbourMax = tiles.getNeighbourMax(tiles.getFloats(corruption), quad);
      const incoming = v128.any_true(neighbourMax) ? sub(neighbourMax, scale(computeResistance(tiles, quad, noiseSeed), lossPerTile)) : neighbourMax;
      const localSource = maxLanes(readField(tiles, well, quad.tile), scale(lookUpBiomeValues(tiles, taint, quad.tile), cycleFactor));
      const level = applySourceTerm(maxLanes(incoming, localSource), readField(tiles, corruptionSource, quad.tile));
      const target = mul(level, oneMinus(lookUpBiomeValues(tiles, purity, quad.tile)));
      const next = relaxValueAsymmetrically(tiles, readField(tiles, corruption, quad.tile), target, SPREAD_PER_YEAR, RETREAT_PER_YEAR);
      tiles.getFloats(corruptionNext).write(quad, next);
    }
  }
}
