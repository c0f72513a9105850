import { defineFeature } from '../../workspace/feature';
import { promptNewMod, promptNewPack } from './pack-actions';
import PackEditor from './PackEditor.svelte';

export default defineFeature({
  editors: [{ kind: 'pack', component: PackEditor }],
  commands: (workspace) => ({
    'pack.new': { run: () => promptNewPack(workspace) },
    'mod.new': {
      enabled: () => workspace.pack.entry?.root === '',
      run: () => promptNewMod(workspace, workspace.pack.entry!),
    },
  }),
});
