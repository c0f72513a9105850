export { default as ForceMenu } from './ForceMenu.svelte';
