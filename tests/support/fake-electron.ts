import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { MenuItemConstructorOptions } from 'electron';
import { PORT_REQUESTED } from '../../shared/api/rpc/desktop-port';
import { connectChannel } from '../../shared/api/rpc/transport';
import { FakeMessageChannel, type FakeMessagePort, transferPorts } from './fake-message-port';

function assertElectronRule(condition: unknown, rule: string): asserts condition {
  if (!condition) throw new Error(`Electron would reject this call: ${rule}.`);
}

/** Emits the event `name` on `emitter`, and returns whether a listener called `preventDefault` synchronously. */
export function emitCancellableEvent(emitter: EventEmitter, name: string, fields = {}, ...args: unknown[]): boolean {
  let prevented = false;
  emitter.emit(name, { ...fields, preventDefault: () => (prevented = true) }, ...args);
  return prevented;
}

export const flattenMenu = (menu: MenuItemConstructorOptions[]): MenuItemConstructorOptions[] =>
  menu.flatMap((item) => [item, ...flattenMenu((item.submenu as MenuItemConstructorOptions[]) ?? [])]);

const ACCELERATOR =
  /^((CmdOrCtrl|Ctrl|Alt|Shift)\+)*([!-~]|F\d{1,2}|Left|Right|Up|Down|Space|Tab|Enter|Escape|Delete|Backspace|Home|End|PageUp|PageDown|Plus)$/;

/** Creates a fake of the Electron API that the shell uses, which enforces Electron's rules on call order. */
export function createFakeElectron({ hasLock = true } = {}) {
  let resolveReady: () => void;
  const whenReady = new Promise<void>((resolve) => (resolveReady = resolve));
  const state = {
    isReady: false,
    hasQuit: false,
    lockData: undefined as unknown,
    switches: [] as string[],
    schemes: [] as { scheme: string; privileges: Record<string, boolean> }[],
    serve: undefined as ((request: { url: string }) => Promise<Response>) | undefined,
    permits: [] as ((...args: unknown[]) => unknown)[],
    windows: [] as BrowserWindow[],
    menu: [] as MenuItemConstructorOptions[],
    recentDocuments: [] as string[],
    questions: [] as { message: string; detail: string; answer(button: string): void }[],
    fileDialogs: [] as unknown[],
    /** The paths that subsequent file dialogs return, in order. A dialog is cancelled if the list is empty. */
    selectedPaths: [] as string[],
    revealedPaths: [] as string[],
    popupMenus: [] as MenuItemConstructorOptions[][],
  };

  const app = Object.assign(new EventEmitter(), {
    isPackaged: false,
    whenReady: () => whenReady,
    commandLine: {
      appendSwitch(name: string) {
        assertElectronRule(!state.isReady, 'switches are read before ready');
        state.switches.push(name);
      },
    },
    setPath: (_name: string, path: string) =>
      assertElectronRule(
        !state.isReady && isAbsolute(path) && existsSync(path),
        'setPath needs an absolute directory, before ready',
      ),
    requestSingleInstanceLock: (data: unknown) => ((state.lockData = data), hasLock),
    addRecentDocument: (path: string) => state.recentDocuments.push(path),
    quit() {
      app.emit('before-quit');
      // The first window that stays open cancels the quit.
      if ([...state.windows].every((window) => window.close())) state.hasQuit = true;
    },
  });

  const defaultSession = Object.assign(new EventEmitter(), {
    setPermissionRequestHandler: (handler: () => unknown) => (state.permits[0] = handler),
    setPermissionCheckHandler: (handler: () => unknown) => (state.permits[1] = handler),
    protocol: { handle: (_scheme: string, handler: typeof state.serve) => (state.serve = handler) },
  });

  class BrowserWindow extends EventEmitter {
    webContents = Object.assign(new EventEmitter(), {
      ipc: new EventEmitter(),
      openWindow: undefined as (() => unknown) | undefined,
      setWindowOpenHandler: (handler: () => unknown) => (this.webContents.openWindow = handler),
    });
    url = '';
    focusCount = 0;
    isEdited = false;
    representedFilename = '';

    constructor(readonly options: { webPreferences: { preload: string } }) {
      super();
      assertElectronRule(state.isReady, 'a window needs a ready app');
      assertElectronRule(
        isAbsolute(options.webPreferences.preload) && options.webPreferences.preload.endsWith('.cjs'),
        'a sandboxed preload is CommonJS',
      );
      state.windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
    }
    async loadURL(url: string) {
      this.url = url;
    }
    close(): boolean {
      if (!state.windows.includes(this)) return true;
      if (emitCancellableEvent(this, 'close')) return false;
      state.windows.splice(state.windows.indexOf(this), 1);
      this.emit('closed');
      if (state.windows.length === 0) app.emit('window-all-closed');
      return true;
    }
    /**
     * Simulates the port request that the preload makes on load. Returns the page's channel, or undefined if no port is
     * granted.
     */
    loadPage(frame: object | null = {}) {
      let port: FakeMessagePort | undefined;
      const postMessage = (_channel: string, _message: unknown, ports: unknown[]) => ([port] = transferPorts(ports));
      this.webContents.ipc.emit(PORT_REQUESTED, {
        senderFrame: frame && { url: this.url, parent: null, postMessage, ...frame },
      });
      port?.start();
      return (
        port &&
        connectChannel({
          post: (message) => port?.postMessage(message),
          listen: (listener) => port?.on('message', ({ data }) => listener(data)),
        })
      );
    }
    /** Shows the save dialog of a download. Its title is the URL, unless a `will-download` listener sets one. */
    startDownload(url: string, filename: string) {
      let options = {};
      const item = { getFilename: () => filename, setSaveDialogOptions: (value: object) => (options = value) };
      defaultSession.emit('will-download', {}, item, this.webContents);
      state.fileDialogs.push({ title: url, ...options });
    }
    setDocumentEdited(isEdited: boolean) {
      assertElectronRule(state.windows.includes(this), 'the window has been destroyed');
      this.isEdited = isEdited;
    }
    setRepresentedFilename(path: string) {
      assertElectronRule(typeof path === 'string', 'a file name is a string');
      this.representedFilename = path;
    }
    focus = () => this.focusCount++;
    isFocused = () => this === state.windows.at(-1);
    getNormalBounds = () => ({ width: 1280, height: 800 });
    isMinimized = () => false;
    reload = () => undefined;
  }

  function checkMenu(items: MenuItemConstructorOptions[]) {
    for (const { label, role, type, accelerator, submenu } of items) {
      assertElectronRule(label || role || type, 'a menu item needs a label, a role or a type');
      assertElectronRule(
        accelerator === undefined || ACCELERATOR.test(accelerator),
        `${accelerator} is no accelerator`,
      );
      checkMenu((submenu as MenuItemConstructorOptions[]) ?? []);
    }
    return items;
  }

  const electron = {
    app,
    BrowserWindow,
    MessageChannelMain: FakeMessageChannel,
    Menu: {
      buildFromTemplate: (items: MenuItemConstructorOptions[]) => ({
        items: checkMenu(items),
        popup: () => state.popupMenus.push(items),
      }),
      setApplicationMenu: ({ items }) => (state.menu = items),
    },
    protocol: {
      registerSchemesAsPrivileged(schemes: typeof state.schemes) {
        assertElectronRule(!state.isReady && state.schemes.length === 0, 'schemes are registered once, before ready');
        state.schemes = schemes;
      },
    },
    session: {
      get defaultSession() {
        assertElectronRule(state.isReady, 'a session needs a ready app');
        return defaultSession;
      },
    },
    dialog: {
      showMessageBox: (
        _window: BrowserWindow,
        { buttons, ...texts }: { buttons: string[]; message: string; detail: string },
      ) =>
        new Promise((resolve) =>
          state.questions.push({ ...texts, answer: (button) => resolve({ response: buttons.indexOf(button) }) }),
        ),
      async showOpenDialog(_window: BrowserWindow, options: unknown) {
        state.fileDialogs.push(options);
        const filePaths = state.selectedPaths.splice(0, 1);
        return { canceled: filePaths.length === 0, filePaths };
      },
      async showSaveDialog(_window: BrowserWindow, options: unknown) {
        state.fileDialogs.push(options);
        const filePath = state.selectedPaths.shift() ?? '';
        return { canceled: filePath === '', filePath };
      },
    },
    shell: { showItemInFolder: (path: string) => state.revealedPaths.push(path) },
  };

  async function emitReady() {
    state.isReady = true;
    resolveReady();
    await new Promise(setImmediate);
  }
  return { electron, app, state, emitReady };
}
