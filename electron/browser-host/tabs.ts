import type { WebSocket } from 'ws';
import { ResumableChannel, SESSION_ENDED } from '@shared/api/rpc/resumable-channel';
import { type Frontend, Session } from '../services/session';

/** The WebSocket close code that the browser sends when a page is closed or reloaded. */
const GOING_AWAY = 1001;
/** The WebSocket ping interval. Pings detect dead connections, and prevent tunnels from dropping idle ones. */
const HEARTBEAT_MS = 15_000;

/**
 * The maximum number of disconnected sessions to retain, because each keeps its worlds in memory. A page whose session
 * has ended recovers its drafts on reload.
 */
const MAX_DISCONNECTED_SESSIONS = 3;

interface LoadedPage {
  tab: string;
  session: Session;
  channel: ResumableChannel;
  socket?: WebSocket;
}

/** Tracks the browser's tabs. A tab's session survives a lost connection, and ends when its page closes or reloads. */
export class Tabs {
  private readonly pages = new Map<string, LoadedPage>();
  private readonly projectByTab = new Map<string, string | null>();

  constructor(private readonly launchProject: string | null) {}

  acceptSocket(socket: WebSocket, query: URLSearchParams): void {
    const id = query.get('session') ?? '';
    socket.on('error', () => socket.terminate());
    if (query.has('resume') && !this.pages.has(id)) return socket.close(SESSION_ENDED);
    const page = this.pages.getOrInsertComputed(id, () => this.createPage(query.get('tab') ?? ''));
    page.socket?.terminate();
    page.socket = socket;
    page.session.workingCopy?.backUpDrafts();

    const receive = page.channel.attach((bytes) => socket.send(bytes));
    const heartbeat = setInterval(() => socket.ping(), HEARTBEAT_MS);
    socket.on('message', (bytes: Buffer) => {
      try {
        if (page.socket === socket) receive(bytes);
      } catch {
        socket.close(SESSION_ENDED);
      }
    });
    socket.on('close', (code) => {
      clearInterval(heartbeat);
      if (page.socket !== socket) return;
      page.socket = undefined;
      page.channel.detach();
      if (code === GOING_AWAY || code === SESSION_ENDED) void this.endSession(id);
      // The page may never reconnect, so the next page that opens the project gets a copy of its drafts.
      else page.session.workingCopy?.releaseDrafts();
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.pages.keys()].map((id) => this.endSession(id)));
  }

  private createPage(tab: string): LoadedPage {
    this.evictSessions(tab);
    const lastProject = this.projectByTab.get(tab);
    const frontend: Frontend = {
      project: lastProject === undefined ? this.launchProject : lastProject,
      changed: () => this.projectByTab.set(tab, frontend.project),
    };
    const channel = new ResumableChannel();
    return { tab, channel, session: new Session(channel, frontend) };
  }

  private evictSessions(tab: string): void {
    const disconnected = [...this.pages].filter(([, { socket }]) => !socket).reverse();
    for (const [age, [id, page]] of disconnected.entries())
      if (page.tab === tab || age >= MAX_DISCONNECTED_SESSIONS) void this.endSession(id);
    // The previous page of `tab` may have closed without the close frame arriving, for example through a broken tunnel.
    // If the tab was only duplicated, that page reconnects.
    for (const page of this.pages.values()) {
      if (page.tab !== tab) continue;
      page.session.workingCopy?.releaseDrafts();
      page.socket?.terminate();
    }
  }

  private async endSession(id: string): Promise<void> {
    const page = this.pages.get(id);
    this.pages.delete(id);
    page?.socket?.close(SESSION_ENDED);
    await page?.session.close();
  }
}
