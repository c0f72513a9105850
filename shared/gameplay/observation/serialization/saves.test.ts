import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ObservationStore } from '../observation-store';
import { createEmptyObservation, findChannelColumn } from '../record';
import { decodeStore, encodeStore } from './store-binary';
import { storeFromJson, storeToJson } from './store-json';

const CHANNELS = ['temperature', 'quality', 'tide.height', '__proto__'];

/** Value generators: noise, a constant, a wrapping ramp, and a periodic jump between 0 and 255. */
const VALUE_GENERATORS = [
  (noise) => noise,
  () => 255,
  (noise, tile, turn) => tile + 3 * turn + (noise & 1),
  (noise, tile, turn) => ((tile + turn) % 4 && noise > 3 ? 0 : 255),
];

const histories = fc.record({
  shape: fc.record({
    width: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.constant(700)),
    height: fc.integer({ min: 1, max: 9 }),
    topology: fc.constantFrom('flat', 'cylinder', 'torus'),
    turnsPerYear: fc.constantFrom(1, 4, 12, 365),
  }),
  kinds: fc.array(fc.constantFrom(...VALUE_GENERATORS), { minLength: CHANNELS.length, maxLength: CHANNELS.length }),
  turns: fc.array(
    fc.record({
      wait: fc.integer({ min: 1, max: 3 }),
      hiddenBelow: fc.constantFrom(0, 100, 255, 256),
      channels: fc.subarray(CHANNELS),
      noise: fc.uint8Array({ minLength: 61, maxLength: 61 }),
    }),
    { maxLength: 20, size: 'max' },
  ),
});

test('any history round-trips losslessly through both formats', async () => {
  await fc.assert(
    fc.property(histories, ({ shape, kinds, turns }) => {
      const store = new ObservationStore(shape);
      for (const { wait, hiddenBelow, channels, noise } of turns) {
        const allTiles = new Uint32Array(store.tileCount).map((_, tile) => tile);
        const tiles = allTiles.filter((tile) => noise[(tile >> 3) % 61] >= hiddenBelow);
        const observation = createEmptyObservation((store.lastTurn ?? 0) + wait, tiles, channels, []);
        for (const channel of channels) {
          const [{ bytes, stride }, generateValue] = [
            findChannelColumn(observation, channel),
            kinds[CHANNELS.indexOf(channel)],
          ];
          tiles.forEach((tile, row) => (bytes[row * stride] = generateValue(noise[tile % 61], tile, observation.turn)));
        }
        store.turns.push(observation);
      }
      const text = storeToJson(store);
      expect(storeToJson(decodeStore(encodeStore(store))) === text).toBe(true);
      expect(storeToJson(storeFromJson(text)) === text).toBe(true);
      expect(storeToJson(store) === text).toBe(true);
    }),
    { seed: 8, numRuns: 40 },
  );
});

// A history of 40 turns and 33 channels, as the first release wrote it. Never regenerate this file.
const readCompactFixture = () =>
  readFileSync(new URL('../../../../tests/fixtures/saves/compact-2.hxob', import.meta.url));

test('a long history in compact format 2 decodes without loss', () => {
  const store = decodeStore(readCompactFixture());
  const hash = createHash('sha256');
  for (const { tiles, records, extras } of store.turns)
    for (const part of [tiles, records, ...extras.values()]) hash.update(part);
  expect([store.recordCount, hash.digest('hex').slice(0, 16)]).toEqual([3780, 'a51e30f2f8389c65']);
});

test.each([
  [1, 'unsupported-save'],
  [3, 'newer-save'],
])('compact format %i is rejected as %s', (format, code) => {
  const body = readCompactFixture().subarray(0, -8);
  body.writeUInt32LE(format, 4);
  const bytes = Buffer.concat([body, createHash('sha256').update(body).digest().subarray(0, 8)]);
  expect(() => decodeStore(bytes)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(`format ${format}`) }),
  );
});
