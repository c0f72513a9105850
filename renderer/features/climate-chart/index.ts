export { ChartState } from './chart-state.svelte';
