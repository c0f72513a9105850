import { app, Menu } from 'electron';
import { commandSelected } from '@shared/api/rpc/app-calls';
import { readRecentProjects } from '../services/project/recents';
import { resolveRealPath } from '../services/project/project-paths';
import { getProjectRoot } from '../services/project/read-project';
import { createMenuTemplate } from './menu';
import { StudioWindow } from './studio-window';

/** The app's windows, and the menu that they share. */
export class WindowManager {
  private readonly openWindows = new Set<StudioWindow>();
  /**
   * Whether a quit is in progress. The unsaved-work prompt cancels Electron's quit, which must be resumed when that
   * window closes.
   */
  private isQuitting = false;

  constructor(private readonly onConnected: () => void) {
    app.on('before-quit', () => (this.isQuitting = true));
    app.on('activate', () => this.showProject(null));
    this.buildMenu();
  }

  /** Focuses the window that has the project at `path`, or opens it in an empty window or a new one. */
  showProject(path: string | null): void {
    const project = path && resolveRealPath(getProjectRoot(path));
    const windows = [...this.openWindows];
    const window = project
      ? (windows.find(({ frontend }) => frontend.project === project) ??
        windows.find(({ frontend }) => !frontend.project))
      : windows.at(-1);
    if (!window) return this.createWindow(project);
    if (project && !window.frontend.project) window.open(project);
    window.focus();
  }

  private createWindow(project: string | null): void {
    const window = new StudioWindow(project, {
      connected: this.onConnected,
      menuChanged: () => this.buildMenu(),
      closeCancelled: () => (this.isQuitting = false),
      closed: () => {
        this.openWindows.delete(window);
        this.buildMenu();
        if (this.isQuitting) app.quit();
      },
    });
    this.openWindows.add(window);
  }

  private get activeWindow(): StudioWindow | undefined {
    const windows = [...this.openWindows];
    return windows.find(({ window }) => window.isFocused()) ?? windows.at(-1);
  }

  private runCommand(id: string): void {
    if (this.activeWindow) this.activeWindow.session?.notify(commandSelected, { id });
    else this.createWindow(null);
    // A click toggles a checkbox item regardless of the command's effect, so the menu is rebuilt.
    this.buildMenu();
  }

  private buildMenu(): void {
    const template = createMenuTemplate({
      isMac: process.platform === 'darwin',
      states: this.activeWindow?.commandStates ?? [],
      recents: readRecentProjects(),
      run: (id) => this.runCommand(id),
      open: (project) => (project ? this.showProject(project) : this.createWindow(null)),
    });
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }
}
