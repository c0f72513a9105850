export { generateCloudBands } from './bands';
export { markOpenCaveTiles, computeCaveRelief, fillDisconnectedCaves, generateCaveTerrain } from './caves';
export { generateContinentTerrain } from './continents';
export { generateCraterTerrain } from './craters';
export { generateEtherTerrain } from './ether';
export { initialiseCoastDistances, markWaterTiles, computeCoastDistance, computeGroundFields } from './ground';
export { remapHeights, computeHistogram, computeDraftHeights, resampleRelief, roundRelief } from './heights';
export { computeRegionSizes } from './regions';
export { selectVolcanoTiles, computeBackgroundVolcanism } from './volcanoes';
