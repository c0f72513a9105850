import Zap from '@lucide/svelte/icons/zap';
import { defineFeature } from '../../workspace/feature';
import Events from './Events.svelte';

export default defineFeature({
  panels: [{ id: 'events', title: 'Events', icon: Zap, area: 'bottom', order: 60, component: Events }],
});
