// Runs in the page's isolated world, as the renderer side of Electron. `desktop-page.ts` bundles it.
import { parse, stringify } from 'devalue';

/** A CDP binding, which exists only in the isolated world. */
declare const postToMainProcess: (text: string) => void;

const send = (message: object) => postToMainProcess(stringify(message));
const ipcListeners = new Map<string, (event: object, message: unknown) => void>();
const localPorts = new Map<number, MessagePort>();

const electron = {
  ipcRenderer: {
    send: (channel: string, ...args: unknown[]) => send({ type: 'ipc', channel, args }),
    on: (channel: string, listener: () => void) => ipcListeners.set(channel, listener),
  },
  contextBridge: {
    // JavaScript worlds share the DOM but no objects, so the value is passed as JSON in a synchronous event.
    exposeInMainWorld: (key: string, value: unknown) =>
      dispatchEvent(new CustomEvent('expose-in-main-world', { detail: JSON.stringify({ [key]: value }) })),
  },
};

/** Returns a real MessagePort whose other end is the main process's port `portId`. */
function openPort(portId: number): MessagePort {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => send({ type: 'port', portId, data });
  localPorts.set(portId, port1);
  return port2;
}

// Chromium asks the main process for a menu only if the page did not handle the event.
addEventListener(
  'contextmenu',
  (event) =>
    setTimeout(() => {
      if (event.defaultPrevented) return;
      const selectionText = String(getSelection());
      const isEditable = (event.target as Element).matches(':read-write');
      const canCopy = selectionText !== '';
      const editFlags = { canCopy, canCut: canCopy && isEditable, canPaste: isEditable, canSelectAll: true };
      send({ type: 'context-menu', params: { isEditable, selectionText, editFlags } });
    }),
  true,
);

Object.assign(globalThis, {
  requireInSandbox(name: string) {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot require "${name}".`);
    return electron;
  },
  receiveFromMainProcess(text: string) {
    const { type, channel, portId, portIds, data } = parse(text);
    if (type === 'port') localPorts.get(portId)?.postMessage(data);
    else ipcListeners.get(channel)?.({ ports: portIds.map(openPort) }, data);
  },
});
