import { afterEach, describe, expect, test, vi } from 'vitest';
import { FakeMessageChannel } from '../../../tests/support/fake-message-port';
import { NoArguments } from './app-calls';
import { defineCall, defineNotification } from './contract';
import { ResumableChannel } from './resumable-channel';
import { connectChannel, serveChannel } from './transport';

const getValue = defineCall()('test.get', NoArguments);
const valueChanged = defineNotification('test.changed');

function createPortChannels() {
  return Object.values(new FakeMessageChannel()).map((port) => ({
    post: (message) => port.postMessage(message),
    listen: (listener) => port.on('message', ({ data }) => listener(data)).start(),
  }));
}

function createSocketChannels() {
  const channels = [new ResumableChannel(), new ResumableChannel()];
  const receivers = channels.map((channel, index) =>
    channel.attach((bytes) => {
      const copy = Uint8Array.from(bytes);
      setImmediate(() => receivers[1 - index](copy));
    }),
  );
  return channels;
}

function createViews() {
  const sharedView = new Int16Array(new SharedArrayBuffer(4096), 8, 2).fill(-7);
  const partialView = Float32Array.of(1, 2, 3, 4).subarray(1, 3);
  return { list: [sharedView], map: new Map([['key', { partialView }]]), pooled: Buffer.from('ab') };
}

function expectCopies({ list, map, pooled }) {
  const views = [list[0], map.get('key').partialView, pooled];
  expect(views.map((view) => [...view])).toEqual([
    [-7, -7],
    [2, 3],
    [97, 98],
  ]);
  expect(views.map((view) => view.buffer.byteLength).slice(0, 2)).toEqual([4, 8]);
}

afterEach(() => void vi.restoreAllMocks());

describe.each([
  ['Electron’s port', createPortChannels],
  ['the browser’s socket', createSocketChannels],
])('over %s', (_name, createChannels) => {
  function createConnection(value) {
    const [serviceChannel, pageChannel] = createChannels();
    return {
      notify: serveChannel(serviceChannel, { call: async () => ({ value }) }),
      host: connectChannel(pageChannel),
    };
  }

  test('a result holds copies of shared and partial views', { timeout: 5000 }, async () => {
    expectCopies(await createConnection(createViews()).host.call(getValue, {}));
  });

  test('a notification holds copies of shared and partial views', { timeout: 5000 }, async () => {
    const { notify, host } = createConnection(null);
    const payload = new Promise((resolve) => host.on(valueChanged, resolve));
    notify(valueChanged.name, createViews());
    expectCopies(await payload);
  });

  test('a result that cannot be posted rejects its call', { timeout: 5000 }, async () => {
    const { host } = createConnection({ method: () => 1 });
    await expect(host.call(getValue, {})).rejects.toThrow(/^The call "test.get" failed in transport: \w+ \w+/);
  });

  test('a notification that cannot be posted is logged, and later ones arrive', { timeout: 5000 }, async () => {
    const logError = vi.spyOn(console, 'error').mockReturnValue();
    const { notify, host } = createConnection(null);
    const payload = new Promise((resolve) => host.on(valueChanged, resolve));
    notify(valueChanged.name, { method: () => 1 });
    notify(valueChanged.name, 'next');
    expect(await payload).toBe('next');
    expect(logError.mock.calls).toEqual([[expect.stringContaining('"test.changed"'), expect.anything()]]);
  });
});

test('the fake port rejects what Electron rejects, and copies a view’s entire buffer', async () => {
  const { port1, port2 } = new FakeMessageChannel();
  expect(() => port1.postMessage(new Uint8Array(new SharedArrayBuffer(4)))).toThrow('could not be cloned');
  expect(() => port1.postMessage(null, [new ArrayBuffer(4)])).toThrow('not a valid port');
  expect(() => port1.postMessage(null, [port1])).toThrow('source port');
  port1.postMessage(new Uint8Array(64).subarray(0, 2));
  const { data } = await new Promise((resolve) => port2.once('message', resolve).start());
  expect([data.length, data.buffer.byteLength]).toEqual([2, 64]);
});
