import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, session } from 'electron';
import { getDataDirectory } from '../services/directories';
import { WINDOW_READY } from '../services/window-ready';
import { configureDownloadDialog } from './dialogs';
import { configureAppSecurity, servePage } from './hardening';
import { WindowManager } from './windows';

// Setup that must precede Electron's `ready` event runs synchronously. A top-level await of `ready` would deadlock,
// because the event fires only after this module has been evaluated.

function getProjectArgument(): string | null {
  // When unpackaged, the first argument is the app's directory.
  const [path] = process.argv.filter((argument) => !argument.startsWith('-')).slice(app.isPackaged ? 1 : 2);
  return path ? resolve(path) : null;
}

function signalWindowReady(): void {
  if (process.env[WINDOW_READY]) process.stdout.write(`${WINDOW_READY}\n`);
}

function startApp(project: string | null): void {
  let windows: WindowManager | undefined;
  const pendingPaths = project ? [project] : [];
  function showProject(path: string | null): void {
    if (windows) windows.showProject(path);
    else if (path) pendingPaths.push(path);
  }

  configureAppSecurity();
  // Enables WebGL without a GPU. The switch is unsafe only for untrusted shaders, and the app runs none.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  app.on('open-file', (event, path) => {
    event.preventDefault();
    showProject(path);
  });
  // A second instance's arguments may be reordered, so its project path is passed as the data of the single-instance
  // lock.
  app.on('second-instance', (_event, _argv, _cwd, data) => showProject((data as { project: string | null }).project));
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  void app.whenReady().then(() => {
    servePage();
    session.defaultSession.on('will-download', (_event, item) => configureDownloadDialog(item));
    windows = new WindowManager(signalWindowReady);
    for (const path of pendingPaths.length > 0 ? pendingPaths : [null]) showProject(path);
  });
}

const profile = join(getDataDirectory(), 'electron');
mkdirSync(profile, { recursive: true, mode: 0o700 });
app.setPath('userData', profile);

const project = getProjectArgument();
if (app.requestSingleInstanceLock({ project })) startApp(project);
else app.quit();
