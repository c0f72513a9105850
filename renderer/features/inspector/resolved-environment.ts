import type { Environment } from '@shared/content/worlds/environment';
import type { Workspace } from '../../workspace/workspace.svelte';

/** Returns the environment with this `id` as resolved from the edited project, or undefined if it no longer exists. */
export const findResolvedEnvironment = ({ pack }: Workspace, { id }: Environment): Workspace['environment'] =>
  pack.findEnvironment(id) && pack.environment(id);
