import { defineFeature } from '../../workspace/feature';
import GoalsEditor from './GoalsEditor.svelte';
import { showGoals } from './new-goal';
import { SweepState } from './sweep-state.svelte';

export default defineFeature({
  editors: [{ kind: 'goals', component: GoalsEditor }],
  commands: (workspace) => ({
    'goals.sweep': {
      enabled: () => workspace.pack.entry?.root === '' && !!workspace.environment,
      run: () => {
        showGoals(workspace);
        return workspace.use(SweepState).start();
      },
    },
  }),
});
