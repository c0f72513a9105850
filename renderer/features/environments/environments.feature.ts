import { defineFeature } from '../../workspace/feature';
import EnvironmentEditor from './EnvironmentEditor.svelte';
import { promptNewEnvironment } from './new-environment';

export default defineFeature({
  editors: [{ kind: 'environment', component: EnvironmentEditor }],
  commands: (workspace) => ({
    'environment.new': { run: () => promptNewEnvironment(workspace) },
  }),
});
