import { onTestFinished } from 'vitest';
import { type Frontend, Session } from '../../electron/services/session';
import type { Host, RpcNotification } from '../../shared/api/rpc/contract';
import { type Channel, connectChannel } from '../../shared/api/rpc/transport';
import { FakeMessageChannel } from './fake-message-port';

/** Returns a window's `Host`, connected to a session in this process by ports that serialize as Electron's do. */
export function openWindow(frontend: Frontend = { project: null }) {
  const { port1, port2 } = new FakeMessageChannel();
  const toChannel = (port: FakeMessagePort): Channel => ({
    post: (message) => port.postMessage(message),
    listen: (listener) => port.on('message', ({ data }) => listener(data)).start(),
  });
  const session = new Session(toChannel(port1), frontend);
  async function close() {
    await session.close();
    port1.close();
  }
  onTestFinished(close);
  return { ...connectChannel(toChannel(port2)), close };
}

export const waitForNotification = <Payload>(host: Host, notification: RpcNotification<Payload>) =>
  new Promise<Payload>((resolve) => host.on(notification, resolve));
