export { clearBytes, copyBytes, digestBytes, countTilesByBiome, quantiseField } from './bulk';
export { stepTectonics } from './ground';
export { advanceSuccession, updateRunningMean } from './succession';
