import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createScratchDirectory } from '../../../tests/support/scratch';
import { SimulationThread } from './simulation-thread';

/** Tile 0 blocks until it is cancelled, tile 13 crashes, and any other responds with the tiles run so far. */
const WORKER = `
  import { parentPort, workerData } from 'node:worker_threads';
  const ran = [];
  parentPort.on('message', ({ tile }) => {
    ran.push(tile);
    if (tile === 13) throw new Error('unlucky');
    while (tile === 0 && Atomics.load(workerData, 0) === 0) Atomics.wait(workerData, 0, 0, 5);
    parentPort.postMessage({ result: ran });
  });`;

function startThread() {
  const entry = join(createScratchDirectory(), 'worker.mjs');
  writeFileSync(entry, WORKER);
  const thread = new SimulationThread(entry, () => undefined);
  onTestFinished(() => thread.close());
  return { thread, run: (tile, view = 'main') => thread.run({ kind: 'inspect', view, tile }) };
}

test('a new job replaces the queued or running job of the same view', async () => {
  const { run } = startThread();
  const results = await Promise.all([run(0), run(1), run(5, 'beside'), run(2), run(3)]);
  expect(results).toEqual([null, null, [0, 5], null, [0, 5, 3]]);
});

test('cancelling a view leaves the others to run', async () => {
  const { thread, run } = startThread();
  const results = Promise.all([run(0), run(5, 'beside')]);
  thread.cancel('main');
  expect(await results).toEqual([null, [0, 5]]);
});

test('a crash fails only its own job, and a new thread takes the next', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => logged.mockRestore());
  const { run } = startThread();
  const [crashing, next] = [run(13), run(5, 'beside')];
  await expect(crashing).rejects.toMatchObject({
    code: 'simulation-crashed',
    message: expect.stringContaining('unlucky'),
  });
  expect(await next).toEqual([5]);
});
