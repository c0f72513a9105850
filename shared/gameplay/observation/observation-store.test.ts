import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { quantise } from '../../content/fields/field';
import { describeField } from '../../content/fields/field-table';
import { mulberry32 } from '../../engine/natura/random';
import { ObservationStore, storeShapeOf } from './observation-store';
import { GROUND_CHANNELS, RECORD_FIELDS } from './record';
import { remapStoreIds } from './serialization/renumber';
import { decodeStore, encodeStore } from './serialization/store-binary';
import { storeFromJson, storeToJson } from './serialization/store-json';

const SHAPE = { width: 6, height: 4, topology: 'cylinder', turnsPerYear: 4 } as const;
const TILE_COUNT = 24;

const createFrame = (turn, fields, overrides = {}) => ({
  ...SHAPE,
  turn,
  yearPhase: 0,
  landformKey: '',
  biome: new Uint16Array(TILE_COUNT),
  cover: new Uint8Array(TILE_COUNT),
  fields,
  events: [],
  markers: [],
  ...overrides,
});
const createFilledBytes = (byte) => new Uint8Array(TILE_COUNT).fill(byte);
const createVisibility = (...tiles) =>
  Uint8Array.from({ length: TILE_COUNT }, (_, tile) => (tiles.includes(tile) ? 2 : 1));

function createRandomStore(seed, turns = 40) {
  const random = mulberry32(seed);
  const store = new ObservationStore(SHAPE);
  for (let turn = 1; turn <= turns; turn += 1 + Math.floor(random() * 2)) {
    const createRandomValues = (limit) => Array.from({ length: TILE_COUNT }, () => Math.floor(random() * limit));
    const fields = {
      temperature: Uint8Array.from(createRandomValues(256)),
      quality: Uint8Array.from(createRandomValues(2)),
      'tide.height': createFilledBytes(turn),
    };
    const events = [
      { turn, system: 'weather', kind: 'storm', tile: createRandomValues(TILE_COUNT)[0], strength: random() },
    ];
    const recorded = Object.keys(fields).filter(() => random() < 0.8);
    store.recordTurn(
      createFrame(turn, fields, { events, biome: Uint16Array.from(createRandomValues(4096)) }),
      Uint8Array.from(createRandomValues(3)),
      recorded,
    );
  }
  return store;
}

describe('the record', () => {
  test('is sixteen bytes in the documented order and quantization', () => {
    const values = {
      temperature: 1,
      moisture: 0.2,
      pressure: 1030,
      wind_speed: 0.4,
      wind_direction: 5,
      humidity: 0.6,
      cape: 0.8,
      canopy_cover: 0.04,
      undergrowth: 0.08,
      fungi_network: 0.12,
      reef_health: 0.16,
      habitat_suitability: 0.24,
      quality: 3,
      fish_stock: 0.28,
      sulfate_aerosol: 0.32,
      succession_progress: 200,
    };
    const fields = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, createFilledBytes(quantise(describeField(name), value))]),
    );
    const store = new ObservationStore(SHAPE);
    store.recordTurn(createFrame(1, fields), createVisibility(7), RECORD_FIELDS);
    expect([...store.turns[0].records]).toEqual([255, 51, 191, 102, 5, 153, 204, 10, 20, 31, 41, 61, 3, 71, 82, 200]);
  });

  test('zeroes a gated field and leaves it out of frame buffers, but keeps a recorded zero', () => {
    const store = new ObservationStore(SHAPE);
    store.recordTurn(
      createFrame(1, {
        temperature: createFilledBytes(0),
        pressure: createFilledBytes(99),
        aquifer: createFilledBytes(7),
      }),
      createVisibility(3),
      ['temperature', 'aquifer'],
    );
    const buffers = store.frameBuffers(['temperature', 'pressure', 'aquifer'], 1, 'observation');
    expect(store.turns[0].records).toEqual(new Uint8Array(16));
    expect([...buffers.keys()]).toEqual(['temperature', 'aquifer']);
    expect([buffers.get('temperature').known[3], buffers.get('aquifer').bytes[3]]).toEqual([1, 7]);
  });
});

test('a tile left in fog stops recording, and Latest Known keeps its last record', () => {
  const store = new ObservationStore(SHAPE);
  for (let turn = 1; turn <= 40; turn++) {
    store.recordTurn(
      createFrame(turn, { temperature: createFilledBytes(turn) }),
      turn <= 5 ? createVisibility(0, 1) : createVisibility(1),
      ['temperature'],
    );
  }
  const getTemperatureBuffer = (turn, mode) => store.frameBuffers(['temperature'], turn, mode).get('temperature');
  expect(store.recordCount).toBe(45);
  expect([...getTemperatureBuffer(35, 'observation').known.subarray(0, 3)]).toEqual([0, 1, 0]);
  expect([...getTemperatureBuffer(35, 'latest').bytes.subarray(0, 2)]).toEqual([5, 35]);
  expect([...getTemperatureBuffer(3, 'latest').bytes.subarray(0, 2)]).toEqual([3, 3]);
});

test('Latest Known is the newest record up to a turn, regardless of query order', () => {
  const store = createRandomStore(4, 120);
  for (const turn of [60, 3, 120, 59, 0, 90, 31]) {
    const newest = Array.from({ length: TILE_COUNT }, (_, tile) =>
      store.turns.findLastIndex((observation) => observation.turn <= turn && observation.tiles.includes(tile)),
    );
    expect([...store.locateRecords(turn, 'latest').turnIndex]).toEqual(newest);
  }
});

describe('saves', () => {
  test('round-trip losslessly in both formats', async () => {
    await fc.assert(
      fc.property(fc.integer(), fc.nat(40), (seed, turns) => {
        const store = createRandomStore(seed, turns);
        const text = storeToJson(store);
        expect(storeFromJson(text).turns).toEqual(store.turns);
        expect(storeToJson(decodeStore(encodeStore(store)))).toBe(text);
      }),
      { seed: 5, numRuns: 25 },
    );
  });

  test('remap their biome indices after reordering, renaming and removal', () => {
    const createEnvironment = (biomes, covers) => ({
      biomes: biomes.map((id) => ({ id })),
      runtimeBiomes: covers.map((id) => ({ id })),
      climate: { turns_per_year: 4 },
    });
    const store = new ObservationStore(
      storeShapeOf({ grid: SHAPE, environment: createEnvironment(['bog', 'fen', 'moor'], ['ice', 'snow']) }),
    );
    const thirds = Array.from({ length: TILE_COUNT }, (_, tile) => tile % 3);
    store.recordTurn(
      createFrame(1, {}, { biome: Uint16Array.from(thirds), cover: Uint8Array.from(thirds) }),
      createVisibility(0, 1, 2),
      [],
    );

    const currentEnvironment = createEnvironment(
      [...Array.from({ length: 300 }, (_, index) => `new${index}`), 'marsh', 'bog'],
      ['snow', 'ice'],
    );
    for (const loaded of [decodeStore(encodeStore(store)), storeFromJson(storeToJson(store))]) {
      const { shape, turns } = remapStoreIds(loaded, currentEnvironment, { biomes: { fen: 'marsh' } });
      const [low, high, covers] = Object.values(GROUND_CHANNELS).map((channel) => [...turns[0].extras.get(channel)]);
      expect(low.map((byte, row) => shape.ids.biomes[byte + 256 * high[row]])).toEqual(['bog', 'marsh', 'moor']);
      expect([low[0] + 256 * high[0], covers]).toEqual([301, [0, 2, 1]]);
    }
  });

  test('load after reformatting, with a byte-order mark and CRLF', () => {
    const store = createRandomStore(1);
    const text = '\uFEFF' + JSON.stringify(JSON.parse(storeToJson(store)), null, 2).replaceAll('\n', '\r\n');
    expect(storeFromJson(text).turns).toEqual(store.turns);
  });

  test('that were modified or truncated are rejected as damaged', () => {
    const bytes = encodeStore(createRandomStore(2));
    for (let offset = 0; offset < bytes.length; offset += 37) {
      expect(() => decodeStore(bytes.with(offset, bytes[offset] ^ 16))).toThrow(/damaged/);
      expect(() => decodeStore(bytes.subarray(0, offset))).toThrow(/damaged/);
    }
    const text = storeToJson(createRandomStore(2));
    const createModifiedLoader = (modify) => {
      const saved = JSON.parse(text);
      modify(saved);
      return () => storeFromJson(JSON.stringify(saved));
    };
    expect(() => storeFromJson(text.slice(0, 900))).toThrow(/truncated/);
    expect(createModifiedLoader((saved) => (saved.turns[1].records = 'AAAA'))).toThrow(
      /records of turn \d+ do not match/,
    );
    expect(createModifiedLoader((saved) => (saved.turns[0].tiles[0] = 999))).toThrow(/turn 1 has an invalid tile run/);
    expect(createModifiedLoader((saved) => (saved.width = 'wide'))).toThrow(/width must be integer/);
    expect(
      createModifiedLoader(
        (saved) => (saved.turns[0].records = saved.turns[0].records.replace(/^./, (c) => (c === 'A' ? 'B' : 'A'))),
      ),
    ).toThrow(/checksum/);
    expect(createModifiedLoader((saved) => (saved.format = 2))).toThrow(/newer Hexloom/);
  });
});
