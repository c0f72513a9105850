import GitCompare from '@lucide/svelte/icons/git-compare-arrows';
import { defineFeature } from '../../workspace/feature';
import ConsequencesPanel from './ConsequencesPanel.svelte';

export default defineFeature({
  panels: [
    {
      id: 'consequences',
      title: 'Consequences',
      icon: GitCompare,
      area: 'bottom',
      order: 50,
      component: ConsequencesPanel,
    },
  ],
});
