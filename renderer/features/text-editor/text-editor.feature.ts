import { defineFeature } from '../../workspace/feature';
import { preloadMonaco } from './preload-monaco.svelte';

export default defineFeature({ start: preloadMonaco });
