export { accumulateDischarge, computeLocalRunoff } from './discharge';
export { erodeValleys } from './erosion';
export { findCoastalOutlets, runPriorityFlood, listDepressionTiles } from './flood';
export { fillDepressions, fillTerminalSinks } from './lakes';
export { computeSurfaceWater } from './surface-water';
