import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ResumableChannel } from './resumable-channel';

/**
 * Creates two channels on a fake connection that buffers packets until `deliver` sends them or `reconnect` drops them.
 */
function createChannelPair() {
  const ends = [new ResumableChannel(), new ResumableChannel()];
  const heard: unknown[][] = [[], []];
  ends.forEach((end, side) => end.listen((message) => heard[side].push(message)));
  let inFlight: Uint8Array[][];
  let receivers: ((bytes: Uint8Array) => void)[];
  function reconnect() {
    inFlight = [[], []];
    receivers = ends.map((end, side) => end.attach((bytes) => inFlight[1 - side].push(bytes)));
  }
  const deliver = (side: number) => inFlight[side].splice(0, 1).forEach(receivers[side]);
  function drain() {
    while (inFlight.flat().length > 0) [0, 1].forEach(deliver);
  }
  reconnect();
  return { ends, heard, reconnect, deliver, drain };
}

test('every message arrives once and in order, wherever the connection drops', async () => {
  const step = fc.tuple(fc.constantFrom('post', 'post', 'deliver', 'deliver', 'drop'), fc.nat(1));
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const { ends, heard, reconnect, deliver, drain } = createChannelPair();
      const sent: unknown[][] = [[], []];
      steps.forEach(([action, side], index) => {
        if (action === 'deliver') return deliver(side);
        if (action === 'drop') return reconnect();
        // Every tenth message is large enough to take two packets.
        ends[side].post(new Uint8Array(index % 10 === 0 ? 300_000 : 1).fill(index));
        sent[1 - side].push(index);
      });
      drain();
      expect(heard.map((messages) => messages.map((bytes) => bytes.at(-1)))).toEqual(sent);
    }),
    { seed: 1 },
  );
});

test('values arrive exactly as they were sent', () => {
  const bomText = `\uFEFF${'é'.repeat(200)}`;
  const message = {
    files: new Map([['a.json', bomText]]),
    texts: [bomText, '\0', '\0#1', ''],
    byId: JSON.parse('{ "__proto__": 1 }'),
    fields: [new Uint8Array([1]), new Int16Array([-2]), new Float32Array([0.5, 3]).subarray(1)],
    bulk: [new Int16Array(140_000).fill(-3), new Float32Array(70_000).fill(0.5).subarray(1)],
    never: Infinity,
    absent: undefined,
  };
  const { ends, heard, drain } = createChannelPair();
  ends[0].post(message);
  drain();
  expect(heard[1]).toEqual([message]);
  expect(Object.keys((heard[1][0] as typeof message).byId)).toEqual(['__proto__']);
});
