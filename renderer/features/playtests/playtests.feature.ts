import Columns from '@lucide/svelte/icons/columns-2';
import { defineFeature } from '../../workspace/feature';
import ComparePanel from './ComparePanel.svelte';
import { promptNewPlaytest } from './new-playtest';
import PlaytestEditor from './PlaytestEditor.svelte';

export default defineFeature({
  panels: [
    {
      id: 'strategies',
      title: 'Strategies',
      icon: Columns,
      area: 'bottom',
      height: 380,
      order: 41,
      component: ComparePanel,
      closed: true,
    },
  ],
  editors: [{ kind: 'playtest', component: PlaytestEditor }],
  commands: (workspace) => ({
    'playtest.new': { run: () => promptNewPlaytest(workspace), enabled: () => !!workspace.pack.entry },
    'playtest.compare': { run: () => workspace.showPanel('strategies') },
  }),
});
