import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createMessagePortHost } from '../../renderer/workspace/host/port-host';
import { getStartup } from '../../shared/api/rpc/app-calls';
import { PORT_GRANTED } from '../../shared/api/rpc/desktop-port';
import { serveChannel } from '../../shared/api/rpc/transport';

test('the page gets its port through the preload, and a call made before that waits for it', async () => {
  const window = Object.assign(new EventTarget(), {
    postMessage: (data: unknown, _origin: string, ports: MessagePort[] = []) =>
      setImmediate(() => window.dispatchEvent(Object.assign(new Event('message'), { data, ports, source: window }))),
  });
  const { port1, port2 } = new MessageChannel();
  const ipcRenderer = Object.assign(new EventEmitter(), {
    send: () => ipcRenderer.emit(PORT_GRANTED, { ports: [port2] }),
  });
  vi.stubGlobal('window', window);
  vi.doMock('electron', () => ({ ipcRenderer, contextBridge: { exposeInMainWorld: vi.stubGlobal } }));
  onTestFinished(() => port1.close());
  serveChannel(
    {
      post: (message) => port1.postMessage(message),
      listen: (listener) => (port1.onmessage = ({ data }) => listener(data)),
    },
    { call: async (name) => ({ value: name }) },
  );
  await import('../../electron/preload/index');

  const host = createMessagePortHost();
  window.dispatchEvent(
    Object.assign(new Event('message'), { data: PORT_GRANTED, ports: [], source: 'another window' }),
  );
  expect(await host.call(getStartup, {})).toBe(getStartup.name);
});
