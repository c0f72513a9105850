import { add, maxLanes, mul, offset, oneMinus, clampNonNegative, saturate, scale, Slot, sub, Tiles } from '../core';
import { getFirstQuadTile } from '../state/blocks';
import { readField, writeField, relaxValueAsymmetrically } from '../state/rates';

declare const life: Slot, lifeNext: Slot;
declare const death: Slot, deathNext: Slot;
declare const biomass: Slot, greenness: Slot, litter: Slot, wildlife: Slot, fish_stock: Slot, reef_health: Slot;
declare const fire: Slot, eruption: Slot, mana: Slot, corruption: Slot;

/**
 * Advances the `life` and `death` fields by one step. `life` relaxes toward a level set by plants, animals and mana,
 * and reduced by corruption. `death` rises quickly with fire, eruptions, corruption, litter and decreases of `life`,
 * and decays over years.
 */
export function stepLifeAndDeathFields(tiles: Tiles, rowStart: i32, rowEnd: i32): void {
  for (let tile = getFirstQuadTile(tiles, rowStart), end = rowEnd * tiles.width; tile < end; tile += 4) {
    const corruptionLevel = readField(tiles, corruption, tile);
    const manaLevel = readField(tiles, mana, tile);
    const plants = add(scale(readField(tiles, biomass, tile), 0.4), scale(readField(tiles, greenness, tile), 0.2));
    const animals = add(add(readField(tiles, wildlife, tile), readField(tiles, fish_stock, tile)), readField(tiles, reef_health, tile));
    const lifeSource = add(mul(add(plants, scale(animals, 0.35)), offset(scale(manaLevel, 0.5), 0.9)), scale(manaLevel, 0.2));
    const lifeTarget = saturate(mul(lifeSource, oneMinus(corruptionLevel)));

    const previousLife = readField(tiles, life, tile);
    const lifeLoss = scale(clampNonNegative(sub(previousLife, lifeTarget)), 1.5);
    const destruction = maxLanes(maxLanes(readField(tiles, fire, tile), readField(tiles, eruption, tile)), scale(corruptionLevel, 0.9));
    const deathTarget = saturate(maxLanes(destruction, add(lifeLoss, scale(readField(tiles, litter, tile), 0.2))));

    writeField(tiles, lifeNext, tile, relaxValueAsymmetrically(tiles, previousLife, lifeTarget, 1.5, 3));
    writeField(tiles, deathNext, tile, relaxValueAsymmetrically(tiles, readField(tiles, death, tile), deathTarget, 40, 0.5));
  }
}
