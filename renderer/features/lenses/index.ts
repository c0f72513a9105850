export { getSurfaceName, type LensObservationSource } from './lens-observation-source';
export { LensState } from './lens-state.svelte';
export { type TimeSliceScheduler, formatProgressMessage } from './time-slice-scheduler.svelte';
export { default as WorldLegend } from './WorldLegend.svelte';
