import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from '../../components/world/world-state.svelte';

/** The idle time before Monaco is loaded, in milliseconds. It allows a frame in progress to finish rendering. */
const IDLE_DELAY_MS = 1000;

/** Imports Monaco and instantiates `ProjectLanguage`, which starts Monaco's services. */
async function loadMonaco(workspace: Workspace): Promise<void> {
  const [{ ProjectLanguage }] = await Promise.all([
    import('../../components/text-editor/project-language.svelte'),
    import('../../components/text-editor/CodeEditor.svelte'),
  ]);
  if (!workspace.isClosed) workspace.use(ProjectLanguage);
}

/**
 * Loads Monaco once the workspace has a selection and the simulation has been idle for `IDLE_DELAY_MS`. Monaco is
 * larger than the rest of the renderer, so it is not loaded at startup.
 */
export function preloadMonaco(workspace: Workspace): void {
  const world = workspace.use(WorldState);
  $effect(() => {
    if (!workspace.selection || world.main.isBusy) return;
    const timer = setTimeout(() => loadMonaco(workspace).catch(console.warn), IDLE_DELAY_MS);
    return () => clearTimeout(timer);
  });
}
