import { showDialog } from '../../ui/widgets';
import { defineFeature } from '../../workspace/feature';
import { ExportState } from './export-state.svelte';
import ExportDialog from './ExportDialog.svelte';

export default defineFeature({
  commands: (workspace) => ({
    'project.export': { run: () => showDialog(ExportDialog, { job: workspace.use(ExportState) }) },
  }),
});
