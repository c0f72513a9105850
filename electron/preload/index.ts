import { contextBridge, ipcRenderer } from 'electron';
import { DESKTOP_FLAG, PORT_GRANTED, PORT_REQUESTED } from '@shared/api/rpc/desktop-port';

contextBridge.exposeInMainWorld(DESKTOP_FLAG, true);

// A port cannot cross contextBridge, so it is posted to the page as a message. No other API is exposed.
window.addEventListener('message', (event) => {
  if (event.source === window && event.data === PORT_REQUESTED) ipcRenderer.send(PORT_REQUESTED);
});
ipcRenderer.on(PORT_GRANTED, (event) => window.postMessage(PORT_GRANTED, '*', event.ports));
