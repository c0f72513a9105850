import { app, BrowserWindow, Menu, MessageChannelMain, type MessagePortMain, type WebFrameMain } from 'electron';
import { type CommandState, finishTyping, openRequested } from '@shared/api/rpc/app-calls';
import { PORT_GRANTED, PORT_REQUESTED } from '@shared/api/rpc/desktop-port';
import { readPreferences, storePreference } from '../services/app/preferences';
import { ignoreDiskErrors } from '../services/error-handling';
import { INSTALLED_PATHS } from '../services/directories';
import { type Frontend, Session } from '../services/session';
import { showMessageBox, createFileDialogs } from './dialogs';
import { isPageUrl, PAGE_URL } from './hardening';
import { createContextMenuTemplate } from './menu';
import { promptToSaveDrafts } from './unsaved-work';

const SIZE_KEY = 'window.size';

export interface WindowListener {
  /** Called when the page has loaded and connected to the services. */
  connected(): void;
  menuChanged(): void;
  /** Called when the user cancels closing in the prompt about unsaved work. */
  closeCancelled(): void;
  closed(): void;
}

/** One window, and the session that serves its page. */
export class StudioWindow {
  readonly window: BrowserWindow;
  readonly frontend: Frontend;
  session: Session | undefined;
  commandStates: CommandState[] = [];
  private port: MessagePortMain | undefined;
  private closeState: 'no' | 'asking' | 'allowed' = 'no';
  private typingState: 'no' | 'yes' | 'awaited' = 'no';
  private displayedProject: string | null = null;

  constructor(
    project: string | null,
    private readonly listener: WindowListener,
  ) {
    const [width, height] = (readPreferences()[SIZE_KEY] as number[] | undefined) ?? [1440, 900];
    const window = new BrowserWindow({
      ...{ width, height, minWidth: 960, minHeight: 600 },
      title: 'Hexloom',
      icon: INSTALLED_PATHS.icon,
      backgroundColor: readPreferences().theme === 'light' ? '#eceef1' : '#0f1114',
      webPreferences: {
        preload: INSTALLED_PATHS.preload,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        // The spelling checker would fetch dictionaries.
        spellcheck: false,
      },
    });
    this.window = window;
    const showCommandStates = (states: CommandState[]): void => {
      this.commandStates = states;
      listener.menuChanged();
    };
    const reportTyping = (isTyping: boolean): void => {
      const wasAwaited = this.typingState === 'awaited';
      this.typingState = isTyping ? 'yes' : 'no';
      if (wasAwaited && !isTyping) window.close();
    };
    this.frontend = {
      project,
      desktop: { ...createFileDialogs(window), showCommandStates, reportTyping },
      changed: () => this.updateDocumentState(),
    };

    window.webContents.ipc.on(PORT_REQUESTED, ({ senderFrame }) => {
      if (senderFrame?.parent === null && isPageUrl(senderFrame.url)) this.connect(senderFrame);
    });
    window.webContents.on('context-menu', (_event, params) => {
      const template = createContextMenuTemplate(params);
      if (template.length > 0) Menu.buildFromTemplate(template).popup({ window });
    });
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason !== 'clean-exit') void this.offerReload();
    });
    window.on('close', (event) => this.guardClose(event));
    // Windows shuts down without a quit event, and leaves no time for a prompt.
    window.on('query-session-end', () => this.session?.workingCopy?.backUpDrafts());
    window.on('close', () => this.storeSize());
    window.on('focus', () => listener.menuChanged());
    window.on('closed', () => {
      this.disconnect();
      listener.closed();
    });
    window.loadURL(PAGE_URL).catch(console.error);
  }

  /** Opens `path` in a window that has no project. A page that is still loading reads the path at startup. */
  open(path: string): void {
    this.frontend.project = path;
    this.session?.notify(openRequested, { path });
  }

  focus(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  private connect(frame: WebFrameMain): void {
    this.disconnect();
    const { port1: port, port2: pagePort } = new MessageChannelMain();
    this.port = port;
    this.session = new Session(
      {
        post: (message) => port.postMessage(message),
        listen: (listener) => void port.on('message', ({ data }) => listener(data)),
      },
      this.frontend,
    );
    port.start();
    frame.postMessage(PORT_GRANTED, null, [pagePort]);
    this.listener.connected();
  }

  /** Closes the session. Its drafts remain in the data directory for the next page. */
  private disconnect(): void {
    void this.session?.close();
    this.port?.close();
    this.session = this.port = undefined;
    this.typingState = 'no';
  }

  private updateDocumentState(): void {
    const { project } = this.frontend;
    this.window.setDocumentEdited(Boolean(this.session?.workingCopy?.drafts.length));
    if (project === this.displayedProject) return;
    this.displayedProject = project;
    this.window.setRepresentedFilename(project ?? '');
    if (project) app.addRecentDocument(project);
    this.listener.menuChanged();
  }

  private storeSize(): void {
    const { width, height } = this.window.getNormalBounds();
    ignoreDiskErrors(() => storePreference(SIZE_KEY, [width, height]));
  }

  private guardClose(event: Electron.Event): void {
    // Waits only once for the page to commit its pending input, so that an unresponsive page cannot keep its window
    // open.
    if (this.typingState === 'yes') {
      event.preventDefault();
      this.typingState = 'awaited';
      return this.session?.notify(finishTyping, {});
    }
    const copy = this.session?.workingCopy;
    if (this.closeState === 'allowed' || !copy?.drafts.length) return;
    event.preventDefault();
    if (this.closeState === 'asking') return;
    this.closeState = 'asking';
    void promptToSaveDrafts(this.window, copy).then((mayClose) => {
      this.closeState = mayClose ? 'allowed' : 'no';
      if (mayClose) this.window.close();
      else this.listener.closeCancelled();
    });
  }

  private async offerReload(): Promise<void> {
    this.disconnect();
    // The project may have caused the crash, so it is not reopened automatically.
    this.frontend.project = null;
    const response = await showMessageBox(this.window, {
      message: 'The window stopped working.',
      detail: 'Unsaved work comes back when you open the project again.',
      buttonLabels: ['Reload', 'Close'],
    });
    if (response === 'Reload') this.window.reload();
    else this.window.close();
  }
}
