export { initialiseReefs, stepAnimals } from './animals';
export { spreadFire } from './fire';
export { initialiseVegetation, stepVegetation } from './vegetation';
