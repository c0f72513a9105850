import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { parse, stringify } from 'devalue';
import { build } from 'vite';
import { cloneIpcValue, type FakeMessagePort, transferPorts } from './fake-message-port';
import type { RpcTraffic } from './rpc-traffic';

const WORLD_NAME = 'Electron Isolated Context';

let sandboxScript: Promise<string> | undefined;

async function bundleSandbox(): Promise<string> {
  const lib = { entry: join(import.meta.dirname, 'preload-sandbox.ts'), formats: ['iife'], name: 'sandbox' };
  const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { lib, write: false } });
  return output[0].code;
}

/** Makes `page` the renderer process of the fake `window`: runs its preload in an isolated world, and relays its IPC. */
export async function attachPage(page: Page, window, traffic: RpcTraffic): Promise<void> {
  const cdp = await page.context().newCDPSession(page);
  const ports: FakeMessagePort[] = [];

  function sendToPage(contextId: number, message: object): void {
    const call = { functionDeclaration: '(text) => receiveFromMainProcess(text)', executionContextId: contextId };
    // As in Electron, a message to a document that has unloaded is dropped.
    cdp.send('Runtime.callFunctionOn', { ...call, arguments: [{ value: stringify(message) }] }).catch(() => undefined);
  }

  function relayPort(contextId: number, port: FakeMessagePort): number {
    const portId = ports.push(port) - 1;
    port.on('message', ({ data }) => {
      traffic.recordFromServices(data);
      sendToPage(contextId, { type: 'port', portId, data });
    });
    port.start();
    return portId;
  }

  const createFrame = (contextId: number) => ({
    url: window.url,
    parent: null,
    postMessage(channel: string, message: unknown, transfer: unknown[] = []) {
      const portIds = transferPorts(transfer).map((port) => relayPort(contextId, port));
      sendToPage(contextId, { type: 'ipc', channel, data: cloneIpcValue(message), portIds });
    },
  });

  cdp.on('Runtime.bindingCalled', ({ name, payload, executionContextId }) => {
    if (name !== 'postToMainProcess') return;
    const { type, channel, args, portId, data, params } = parse(payload);
    const senderFrame = createFrame(executionContextId);
    if (type === 'ipc') window.webContents.ipc.emit(channel, { senderFrame }, ...args);
    else if (type === 'context-menu') window.webContents.emit('context-menu', {}, { ...params, frame: senderFrame });
    else {
      traffic.recordFromPage(data);
      ports[portId].postMessage(data);
    }
  });
  await Promise.all([cdp.send('Page.enable'), cdp.send('Runtime.enable')]);
  await cdp.send('Runtime.addBinding', { name: 'postToMainProcess', executionContextName: WORLD_NAME });
  await cdp.send('Page.addScriptToEvaluateOnNewDocument', {
    source: `addEventListener('expose-in-main-world', ({ detail }) => Object.assign(window, JSON.parse(detail)));
      addEventListener('message', ({ ports: [port] }) => port && (window.servicesPort = port));`,
  });
  const preload = readFileSync(window.options.webPreferences.preload, 'utf8');
  await cdp.send('Page.addScriptToEvaluateOnNewDocument', {
    worldName: WORLD_NAME,
    source: `${await (sandboxScript ??= bundleSandbox())};\n((require) => {${preload}\n})(requireInSandbox);`,
  });
  page.on('download', (download) => window.startDownload(download.url(), download.suggestedFilename()));
}
