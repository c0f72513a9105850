export { ChronicleState } from './chronicle-state.svelte';
