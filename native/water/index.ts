export { assignCovers } from './covers';
export { packCurrents, stepIce, stepWater } from './water';
