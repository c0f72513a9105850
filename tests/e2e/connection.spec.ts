import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { getEditorText, openInTextEditor, saveAllChanges, selectText } from '../support/editing';
import { expect, test } from '../support/studio';

const FILE = 'worlds/collections/moor/biomes.json';
const formatBiomes = (name: string) => `[{ "id": "heath", "name": "${name}" }]\n`;
const SETUP = { template: 'empty', files: { [FILE]: formatBiomes('Original') } };

/** Creates a TCP tunnel to the studio's port, like SSH's, that can be disconnected and reconnected. */
async function createTunnel(studioUrl: string) {
  const url = new URL(studioUrl);
  const studioPort = Number(url.port);
  const sockets = new Set<Socket>();
  let isDisconnected = false;
  const server = createServer((clientSocket) => {
    if (isDisconnected) return clientSocket.destroy();
    const hostSocket = connect(studioPort, '127.0.0.1');
    for (const socket of [clientSocket, hostSocket]) sockets.add(socket.on('error', () => undefined));
    clientSocket.pipe(hostSocket).pipe(clientSocket);
  }).unref();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  url.port = String((server.address() as AddressInfo).port);
  function disconnect() {
    isDisconnected = true;
    for (const socket of sockets) socket.destroy();
  }
  return { url: url.href, disconnect, reconnect: () => (isDisconnected = false) };
}

test('what is typed and saved while the connection is down arrives when it is back', async ({ page, studio }) => {
  const tunnel = await createTunnel(await studio.start(SETUP));
  await page.goto(tunnel.url);
  await openInTextEditor(page, 'heath');
  await selectText(page, 'Original');
  await page.waitForLoadState('networkidle');
  tunnel.disconnect();
  const banner = page.getByText('Reconnecting to Hexloom');
  await expect(banner).toBeVisible();
  await page.keyboard.insertText('Offline');
  await page.keyboard.press('ControlOrMeta+s');
  await page.keyboard.insertText(' twice');
  await page.keyboard.press('ControlOrMeta+s');
  expect(studio.read(FILE)).toBe(formatBiomes('Original'));

  tunnel.reconnect();
  await expect(banner).toBeHidden();
  await expect.poll(() => studio.read(FILE)).toBe(formatBiomes('Offline twice'));
});

test('two tabs on one project follow each other’s saves, and neither overwrites the other', async ({
  page,
  studio,
}) => {
  await studio.open(SETUP);
  const other = await page.context().newPage();
  await other.goto(studio.url);
  for (const [tab, name] of [
    [other, 'Second'],
    [page, 'First'],
  ] as const) {
    await tab.bringToFront();
    await openInTextEditor(tab, 'heath');
    await selectText(tab, 'Original');
    await tab.keyboard.insertText(name);
  }
  await saveAllChanges(page);

  await other.bringToFront();
  await other.getByRole('button', { name: 'Keep mine' }).click();
  expect(studio.read(FILE)).toBe(formatBiomes('First'));
  await saveAllChanges(other);
  await page.bringToFront();
  await expect(getEditorText(page)).toContainText('Second');
});
