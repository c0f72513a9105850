import { commandSelected, openRequested, type StartupInfo } from '@shared/api/rpc/app-calls';
import {
  closeProject,
  createProject,
  openProject,
  saveProjectAs,
  type OpenedProject,
} from '@shared/api/rpc/project-calls';
import { registerCommands } from '../workspace/commands/command-registry.svelte';
import { commitPendingInput, runNativeMenuCommand } from '../workspace/commands/keyboard';
import ShortcutsDialog from '../workspace/commands/ShortcutsDialog.svelte';
import { host } from '../workspace/host/host';
import { promptForPath } from '../components/path-dialog/prompt-for-path';
import NewProjectDialog from './start/NewProjectDialog.svelte';
import type { NewProject, ProjectCreator } from './start/project-creator';
import { runWithErrorToast, promptChoice, showToast, showDialog } from '../ui/widgets';
import { formatCount, formatList } from '../workspace/formatting';
import { EditorRegistry } from '../workspace/editor-registry';
import { preferences } from '../workspace/preferences.svelte';
import { Workspace } from '../workspace/workspace.svelte';
import { FEATURES } from './features';
import { showPalette } from './palette';

const MAX_LISTED_PATHS = 8;

function formatPathList(paths: string[]): string {
  const hiddenCount = paths.length - MAX_LISTED_PATHS;
  return formatList(hiddenCount > 0 ? [...paths.slice(0, MAX_LISTED_PATHS), `${hiddenCount} more`] : paths);
}

/** Window-level state: the open project, and the commands that do not require one. */
export class Studio implements ProjectCreator {
  workspace: Workspace | undefined = $state.raw();

  constructor(readonly startup: StartupInfo) {
    const enabled = (): boolean => this.workspace !== undefined;
    registerCommands({
      'project.new': { run: () => showDialog(NewProjectDialog, { studio: this }) },
      'project.open': { run: () => this.browseAndOpen('folder', 'Open a project') },
      'project.openBundle': { run: () => this.browseAndOpen('file', 'Open a bundle') },
      'project.close': { enabled, run: () => this.close() },
      'project.saveAs': { enabled, run: () => this.saveAs() },
      'palette.find': { run: () => showPalette(this.workspace, '') },
      'palette.commands': { run: () => showPalette(this.workspace, '>') },
      'view.toggleTheme': { run: () => (preferences.theme = preferences.theme === 'dark' ? 'light' : 'dark') },
      'help.shortcuts': { run: () => showDialog(ShortcutsDialog, {}) },
    });
    host.on(commandSelected, ({ id }) => runNativeMenuCommand(id));
    host.on(openRequested, ({ path }) => void runWithErrorToast(() => this.open(path)));
  }

  /**
   * Opens the project at `path`. On failure the current project stays open, with its unsaved changes and undo history.
   */
  async open(path: string): Promise<void> {
    if (await this.confirmClose())
      this.createWorkspace(await host.call(openProject, { path, discardDrafts: !!this.workspace }));
  }

  async create(project: NewProject): Promise<void> {
    if (await this.confirmClose())
      this.createWorkspace(await host.call(createProject, { ...project, discardDrafts: !!this.workspace }));
  }

  private async browseAndOpen(kind: 'folder' | 'file', title: string): Promise<void> {
    const path = await promptForPath({ kind, title, defaultPath: this.startup.projectsDirectory, extensions: ['zip'] });
    if (path) await this.open(path);
  }

  private async saveAs(): Promise<void> {
    commitPendingInput();
    const { projectsDirectory, separator } = this.startup;
    const defaultPath = `${projectsDirectory}${separator}${this.workspace?.name} copy`;
    const directory = await promptForPath({ kind: 'save', title: 'Save the project as a new folder', defaultPath });
    if (!directory) return;
    const { omittedPaths, ...opened } = await host.call(saveProjectAs, { folder: directory });
    this.createWorkspace(opened);
    const message = `Saved. You are now working in ${directory}.`;
    if (omittedPaths.length === 0) showToast(message, { severity: 'success' });
    else showToast(`${message} Not copied: ${formatPathList(omittedPaths)}.`, { severity: 'warning' });
  }

  /** Prompts to save unsaved changes. Returns false if the user cancels or saving fails. */
  private async confirmClose(): Promise<boolean> {
    const { workspace } = this;
    commitPendingInput();
    if (!workspace?.unsaved.length) return true;
    const choice = await promptChoice({
      title: `Save your changes to ${workspace.name}?`,
      description: `${formatCount(workspace.unsaved.length, 'file')} would lose unsaved work.`,
      choices: ["Don't save", 'Save'],
    });
    return choice === 'Save' ? workspace.save() : choice !== undefined;
  }

  private async close(): Promise<void> {
    if (!(await this.confirmClose())) return;
    this.disposeWorkspace();
    await host.call(closeProject, { discardDrafts: true });
  }

  private disposeWorkspace(): void {
    this.workspace?.dispose();
    this.workspace = undefined;
  }

  private createWorkspace(opened: OpenedProject): void {
    this.disposeWorkspace();
    const workspace = new Workspace(host, opened);
    for (const feature of FEATURES) {
      workspace.use(EditorRegistry).registerEditors(feature.editors ?? []);
      workspace.runInProjectScope(() => {
        feature.start?.(workspace);
        workspace.addDisposers(registerCommands(feature.commands?.(workspace) ?? {}));
      });
    }
    this.workspace = workspace;
  }
}
