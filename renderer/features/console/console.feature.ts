import SquareTerminal from '@lucide/svelte/icons/square-terminal';
import { defineFeature } from '../../workspace/feature';
import { ConsoleState } from './console-state.svelte';
import ConsolePanel from './ConsolePanel.svelte';
import ConsoleStatus from './ConsoleStatus.svelte';

export default defineFeature({
  panels: [
    {
      id: 'console',
      title: 'Script Console',
      icon: SquareTerminal,
      area: 'bottom',
      order: 5,
      component: ConsolePanel,
      closed: true,
      badge: (workspace) => workspace.use(ConsoleState).entries.length,
    },
  ],
  statusItems: [{ side: 'left', order: 1, component: ConsoleStatus }],
  start: (workspace) => void workspace.use(ConsoleState),
});
