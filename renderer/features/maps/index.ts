export { default as BrushBar } from './BrushBar.svelte';
export { default as MapMenu } from './MapMenu.svelte';
