export { stepChemistry, stepHaze } from './air-quality';
export { computeCarbonDoublings, accumulatePlumeEmissions, transportPlumes } from './plumes';
