import type { Host } from '@shared/api/rpc/contract';
import { PORT_GRANTED, PORT_REQUESTED } from '@shared/api/rpc/desktop-port';
import { connectChannel } from '@shared/api/rpc/transport';

export function createMessagePortHost(): Host {
  const { promise: port, resolve: resolvePort } = Promise.withResolvers<MessagePort>();
  window.addEventListener('message', (event) => {
    if (event.source === window && event.data === PORT_GRANTED) resolvePort(event.ports[0]);
  });
  window.postMessage(PORT_REQUESTED, '*');
  return connectChannel({
    post(message) {
      // Cloned immediately, so that later mutations by the caller are not sent.
      const copy = structuredClone(message);
      void port.then((messagePort) => messagePort.postMessage(copy));
    },
    listen: (listener) => void port.then((messagePort) => (messagePort.onmessage = (event) => listener(event.data))),
  });
}
