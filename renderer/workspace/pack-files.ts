import type { EnvironmentEntry } from '@shared/project/environments/environment-entry';
import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
import type { Workspace } from './workspace.svelte';

export const getEnvironmentFilePath = ({ directory }: EnvironmentEntry, name: string): string =>
  `worlds/${directory}/${name}.json`;

export const getPackFilePath = (workspace: Workspace, name: string): string | undefined =>
  workspace.pack.entry?.root === '' ? `games/${workspace.pack.entry.directory}/${name}.json` : undefined;

export const getPackLayer = ({ pack }: Workspace): 'mod' | 'pack' => (pack.entry?.isMod ? 'mod' : 'pack');

export function resolveEnvironment(workspace: Workspace, name: string | undefined): ResolvedEnvironment | undefined {
  return name !== undefined && workspace.pack.findEnvironment(name) ? workspace.pack.environment(name) : undefined;
}
