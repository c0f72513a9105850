export { Clock, UNITS, type Season, type Seconds } from './clock';
export type { Coupling, Ctx, Entity, Event, Fields, Happening, System, WorldSpec } from './contract';
export { mulberry32, type Rng } from './random';
export { register, World, type NaturaWorld } from './world';
