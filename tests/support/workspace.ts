import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { writeNewProject } from '../../electron/services/project/new-project';
import { Workspace } from '../../renderer/workspace/workspace.svelte';
import { openProject } from '../../shared/api/rpc/project-calls';
import { createScratchDirectory, writeTree } from './scratch';
import { openWindow } from './window';

/** Opens the project at `path` in a new window of the real services. */
export async function reopenWorkspace(path: string) {
  vi.stubGlobal('document', { activeElement: null });
  const host = openWindow();
  const workspace = new Workspace(host, await host.call(openProject, { path }));
  onTestFinished(() => workspace.dispose());
  return workspace;
}

/** Writes the Sandbox template and `extraFiles` to a temporary directory, and opens that project. */
export function openWorkspace(extraFiles: Record<string, string> = {}) {
  const path = join(createScratchDirectory(), 'project');
  writeNewProject(path, { template: 'sandbox', name: 'Test' });
  return reopenWorkspace(writeTree(path, extraFiles));
}
