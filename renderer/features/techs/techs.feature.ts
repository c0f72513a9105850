import Network from '@lucide/svelte/icons/network';
import { defineFeature } from '../../workspace/feature';
import { promptNewTech } from './tech-edits';
import TechEditor from './TechEditor.svelte';
import TechsEditor from './TechsEditor.svelte';
import TechTreePanel from './TechTreePanel.svelte';

export default defineFeature({
  panels: [
    {
      id: 'tech-tree',
      title: 'Tech tree',
      icon: Network,
      area: 'bottom',
      height: 440,
      order: 42,
      component: TechTreePanel,
      closed: true,
    },
  ],
  editors: [
    { kind: 'tech', component: TechEditor },
    { kind: 'techs', component: TechsEditor },
  ],
  commands: (workspace) => ({
    'tech.new': { run: () => promptNewTech(workspace), enabled: () => !!workspace.pack.entry },
    'tech.tree': { run: () => workspace.showPanel('tech-tree') },
  }),
});
