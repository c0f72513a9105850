export { classifyTiles, matchTilesToRules } from './classify';
export { countTilesInRange, lookUpFloats, lookUpUint16s } from './tables';
