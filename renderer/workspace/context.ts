import { getContext, setContext } from 'svelte';
import type { Workspace } from './workspace.svelte';

const KEY = Symbol('workspace');

export const useWorkspace = (): Workspace => getContext(KEY);

/** Returns the context map to pass to `mount` for components rendered outside the project's component tree. */
export const createWorkspaceContext = (workspace: Workspace): Map<symbol, Workspace> => new Map([[KEY, workspace]]);

export const provideWorkspace = (workspace: Workspace): Workspace => setContext(KEY, workspace);
