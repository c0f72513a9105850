export { stepClimateMeans } from './means';
export { computeSky, packMonthlyAtmosphereStates } from './sky';
export { stepAir, stepWind } from './weather';
