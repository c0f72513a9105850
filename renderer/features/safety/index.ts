export { default as ConnectionBanner } from './ConnectionBanner.svelte';
export { detectStartupCrash } from './crash-guard';
