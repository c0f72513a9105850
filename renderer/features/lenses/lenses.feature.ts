import ScanEye from '@lucide/svelte/icons/scan-eye';
import { showDialog } from '../../ui/widgets';
import { defineFeature } from '../../workspace/feature';
import { promptNewRamp } from './lens-edits';
import { LensState } from './lens-state.svelte';
import LensEditor from './LensEditor.svelte';
import LensPanel from './LensPanel.svelte';
import NewLensDialog from './NewLensDialog.svelte';
import RampEditor from './RampEditor.svelte';

export default defineFeature({
  panels: [{ id: 'lenses', title: 'Lenses', icon: ScanEye, area: 'right', order: 5, component: LensPanel }],
  editors: [
    { kind: 'lens', component: LensEditor },
    { kind: 'ramp', component: RampEditor },
  ],
  start: (workspace) => workspace.use(LensState),
  commands: (workspace) => {
    const lenses = workspace.use(LensState);
    return {
      'lens.new': { run: () => showDialog(NewLensDialog, { workspace }) },
      'ramp.new': { run: () => promptNewRamp(workspace) },
      'lens.next': { run: () => lenses.activateNext(), enabled: () => lenses.lenses.length > 0 },
      'lens.clear': { run: () => lenses.setActive([]), enabled: () => lenses.active.length > 0 },
    };
  },
});
