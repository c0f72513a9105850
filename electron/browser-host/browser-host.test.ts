import { once } from 'node:events';
import { createServer, get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { getStartup, storePreference } from '@shared/api/rpc/app-calls';
import { createProject, diskChanged, mirrorDrafts, openProject, saveProject } from '@shared/api/rpc/project-calls';
import { ResumableChannel, SESSION_ENDED } from '@shared/api/rpc/resumable-channel';
import { connectChannel } from '@shared/api/rpc/transport';
import { readTree, createScratchDirectory, writeTree } from '../../tests/support/scratch';
import { waitForNotification } from '../../tests/support/window';
import { startBrowserHost } from './browser-host';

async function startHost() {
  const directory = createScratchDirectory();
  const project = writeTree(join(directory, 'project'), { 'hexloom.json': '{}' });
  const host = await startBrowserHost({ project: null, port: 0 });
  onTestFinished(host.close);
  return { directory, project, url: new URL(host.url) };
}

const sendRequest = (url: URL, path: string, headers = {}) =>
  new Promise<IncomingMessage>((resolve) =>
    get({ host: url.hostname, port: url.port, path, headers }, (response) => resolve(response.resume())),
  );

async function openTab(url: URL, session: string, tabId = 't') {
  const channel = new ResumableChannel();
  const tab = { ...connectChannel(channel), socket: undefined as unknown as WebSocket, connectSocket };
  async function connectSocket(query = '') {
    const socket = (tab.socket = new WebSocket(
      `ws://${url.host}${url.pathname}socket?tab=${tabId}&session=${session}${query}`,
    ));
    socket.on('open', () =>
      socket.on(
        'message',
        channel.attach((bytes) => socket.send(bytes)),
      ),
    );
    await once(socket, 'open');
  }
  await connectSocket();
  return tab;
}

test('serves the page under a strict policy, on loopback, with a new token at each launch', async () => {
  const { url } = await startHost();
  const { statusCode, headers } = await sendRequest(url, url.pathname);
  expect([url.hostname, statusCode]).toEqual(['127.0.0.1', 200]);
  expect(headers['content-security-policy']).toContain("default-src 'none'");
  expect(headers['content-security-policy']).not.toContain("'unsafe-eval'");
  expect((await startHost()).url.pathname).not.toBe(url.pathname);
});

test('rejects a request without the token, for another host or from another origin', async () => {
  const { url } = await startHost();
  const upgrade = { Connection: 'Upgrade', Upgrade: 'websocket' };
  const responses = await Promise.all([
    sendRequest(url, '/'),
    sendRequest(url, `/${'0'.repeat(48)}/`),
    sendRequest(url, url.pathname, { Host: 'elsewhere.test' }),
    sendRequest(url, url.pathname, { Origin: 'http://127.0.0.1:1' }),
    sendRequest(url, '/socket', upgrade),
    sendRequest(url, `${url.pathname}socket`, { ...upgrade, Origin: 'http://elsewhere.test' }),
  ]);
  expect(responses.map(({ statusCode }) => statusCode)).toEqual(Array(6).fill(403));
});

test.each(['../main/cli.js', '..%2fmain%2fcli.js', '%2e%2e/main/cli.js', '..\\main\\cli.js'])(
  'serves nothing outside the page for %s',
  async (path) => {
    const { url } = await startHost();
    expect((await sendRequest(url, url.pathname + path)).statusCode).toBe(404);
  },
);

test('checks the arguments of a call, and sends a failure with its code', async () => {
  const tab = await openTab((await startHost()).url, 'one');
  await expect(tab.call(openProject, { path: 7 as never })).rejects.toThrow('/path must be string');
  await expect(tab.call(openProject, { path: '/no/such/project' })).rejects.toMatchObject({ code: 'no-project' });
  await tab.call(storePreference, { key: 'layout', value: { panels: ['world'] } });
  expect((await tab.call(getStartup, {})).preferences).toEqual({ layout: { panels: ['world'] } });
});

test('loses no call or notification when the connection drops, and runs none twice', async () => {
  const { url, directory } = await startHost();
  const tab = await openTab(url, 'one');
  await tab.call(getStartup, {});
  const created = tab.call(createProject, { template: 'empty', name: 'Once' });
  await new Promise(setImmediate);
  tab.socket.pause();
  const project = join(directory, 'projects/Once');
  await vi.waitFor(() => readTree(project), 20_000);
  tab.socket.terminate();

  const mirrorCall = tab.call(mirrorDrafts, { changes: [{ path: 'hexloom.json', text: 'typed offline' }] });
  const notification = waitForNotification(tab, diskChanged);
  writeTree(project, { 'worlds/new/manifest.json': '{}' });
  await tab.connectSocket('&resume');
  expect((await created).path).toBe(project);
  expect(JSON.parse(readTree(project)['games/once/game.json'])).toMatchObject({ id: 'once', name: 'Once' });
  await mirrorCall;
  expect((await notification).changes).toEqual([{ path: 'worlds/new/manifest.json', text: '{}' }]);
  expect(Object.keys(readTree(join(directory, 'projects'))).filter((path) => !path.startsWith('Once/'))).toEqual([]);
  expect((await tab.call(openProject, { path: project })).recovered).toMatchObject([{ after: 'typed offline' }]);
});

test("restores a reloaded tab's project and drafts, and ends the previous session", async () => {
  const { url, project } = await startHost();
  const before = await openTab(url, 'one');
  await before.call(openProject, { path: project });
  await before.call(mirrorDrafts, { changes: [{ path: 'hexloom.json', text: 'draft' }] });
  before.socket.close(1001);
  await once(before.socket, 'close');

  const after = await openTab(url, 'two');
  expect((await after.call(getStartup, {})).project).toBe(project);
  expect((await after.call(openProject, { path: project })).recovered).toMatchObject([{ after: 'draft' }]);
  const stale = new WebSocket(`ws://${url.host}${url.pathname}socket?tab=t&session=one&resume`);
  expect((await once(stale, 'close'))[0]).toBe(SESSION_ENDED);
});

test('a disconnected tab shares its drafts with a new one, and can still resume', async () => {
  const { url, project, directory } = await startHost();
  const disconnectedTab = await openTab(url, 'one');
  await disconnectedTab.call(openProject, { path: project });
  await disconnectedTab.call(mirrorDrafts, { changes: [{ path: 'hexloom.json', text: 'draft' }] });
  disconnectedTab.socket.terminate();
  await vi.waitFor(() => expect(Object.keys(readTree(join(directory, 'data'))).join()).toContain('drafts/0-'), 20_000);

  const other = await openTab(url, 'two', 'another tab');
  expect((await other.call(openProject, { path: project })).recovered).toMatchObject([{ after: 'draft' }]);
  await disconnectedTab.connectSocket('&resume');
  await disconnectedTab.call(saveProject, { changes: [{ path: 'hexloom.json', before: '{}', after: 'later' }] });
  expect(readTree(project)).toEqual({ 'hexloom.json': 'later' });
});

test('a reloaded tab recovers its drafts although the previous socket never closed', async () => {
  const { url, project } = await startHost();
  const unclosedTab = await openTab(url, 'one');
  await unclosedTab.call(openProject, { path: project });
  await unclosedTab.call(mirrorDrafts, { changes: [{ path: 'hexloom.json', text: 'draft' }] });
  const reloaded = await openTab(url, 'two');
  expect((await reloaded.call(openProject, { path: project })).recovered).toMatchObject([{ after: 'draft' }]);
});

test('launches reuse earlier ports, because browser storage is per port', async () => {
  createScratchDirectory();
  async function getPortsOfTwoLaunches() {
    const hosts = [await startBrowserHost({ project: null }), await startBrowserHost({ project: null })];
    for (const host of hosts) await host.close();
    return hosts.map(({ url }) => new URL(url).port);
  }
  expect(await getPortsOfTwoLaunches()).toEqual(await getPortsOfTwoLaunches());
});

test('a development page server receives only authorized requests, under the same security policy', async () => {
  createScratchDirectory();
  const receivedPaths = [];
  const pageServer = createServer(({ url }, response) => response.end(String(receivedPaths.push(url))));
  pageServer.on('upgrade', ({ url }, stream) => {
    receivedPaths.push(`upgrade ${url}`);
    stream.end('HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n');
  });
  const host = await startBrowserHost({ project: null, port: 0, createPageServer: async () => pageServer });
  onTestFinished(host.close);
  const url = new URL(host.url);
  const path = `${url.pathname}main.ts`;

  for (const headers of [{}, { connection: 'upgrade', upgrade: 'websocket' }]) {
    expect((await sendRequest(url, '/main.ts', headers)).statusCode).toBe(403);
    expect((await sendRequest(url, path, { ...headers, host: 'example.test' })).statusCode).toBe(403);
    expect((await sendRequest(url, path, { ...headers, origin: 'http://example.test' })).statusCode).toBe(403);
    expect((await sendRequest(url, path, headers)).statusCode).toBe(200);
  }
  expect(receivedPaths).toEqual([path, `upgrade ${path}`]);
  expect((await sendRequest(url, path)).headers['content-security-policy']).toContain("default-src 'none'");
});
