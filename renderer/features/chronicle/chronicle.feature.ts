import ScrollText from '@lucide/svelte/icons/scroll-text';
import { defineFeature } from '../../workspace/feature';
import { ChronicleState } from './chronicle-state.svelte';
import ChroniclePanel from './ChroniclePanel.svelte';

export default defineFeature({
  panels: [
    {
      id: 'chronicle',
      title: 'Chronicle',
      icon: ScrollText,
      area: 'bottom',
      height: 150,
      closed: true,
      order: 40,
      component: ChroniclePanel,
    },
  ],
  commands: (workspace) => {
    const chronicle = workspace.use(ChronicleState);
    return {
      'chronicle.toggle': {
        run: () => (chronicle.isOpen ? chronicle.close() : chronicle.open()),
        checked: () => chronicle.isOpen,
      },
    };
  },
});
