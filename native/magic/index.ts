export { stepCorruption } from './corruption';
export { stepLifeAndDeathFields } from './essence';
export { stepMana } from './mana';
