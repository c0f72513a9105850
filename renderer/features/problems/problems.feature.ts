import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import { defineFeature } from '../../workspace/feature';
import ProblemCount from './ProblemCount.svelte';
import Problems from './Problems.svelte';

export default defineFeature({
  panels: [
    {
      id: 'problems',
      title: 'Problems',
      icon: TriangleAlert,
      area: 'bottom',
      order: 0,
      component: Problems,
      badge: ({ diagnostics }) => diagnostics.length,
    },
  ],
  statusItems: [{ side: 'left', order: 0, component: ProblemCount }],
});
