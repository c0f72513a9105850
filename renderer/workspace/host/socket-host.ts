import { connectionChanged } from '@shared/api/rpc/app-calls';
import type { Host } from '@shared/api/rpc/contract';
import { ResumableChannel, SESSION_ENDED } from '@shared/api/rpc/resumable-channel';
import { connectChannel } from '@shared/api/rpc/transport';

const RECONNECT_DELAY_MS = 500;

/** Returns an id that persists across reloads, so that the tab can reattach to its project. */
function getTabId(): string {
  const id = sessionStorage.getItem('hexloom.tab') ?? crypto.randomUUID();
  sessionStorage.setItem('hexloom.tab', id);
  return id;
}

export function createWebSocketHost(): Host {
  const channel = new ResumableChannel();
  const host = connectChannel(channel);
  const address = new URL('socket', location.href);
  address.protocol = 'ws:';
  address.search = new URLSearchParams({ tab: getTabId(), session: crypto.randomUUID() }).toString();

  function openSocket(): void {
    const socket = new WebSocket(address);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      address.searchParams.set('resume', '');
      const receive = channel.attach((bytes) => socket.send(bytes as Uint8Array<ArrayBuffer>));
      socket.onmessage = (event: MessageEvent<ArrayBuffer>) => receive(new Uint8Array(event.data));
      host.notify(connectionChanged.name, 'connected');
    };
    socket.onclose = ({ code }) => {
      channel.detach();
      host.notify(connectionChanged.name, code === SESSION_ENDED ? 'lost' : 'reconnecting');
      if (code !== SESSION_ENDED) setTimeout(openSocket, RECONNECT_DELAY_MS);
    };
  }

  openSocket();
  return host;
}
