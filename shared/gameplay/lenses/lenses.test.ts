import { describe, expect, test } from 'vitest';
import { getBuiltinLens, builtinRamps, builtinRules } from '../../../tests/support/playtests';
import { getBuiltinEnvironment } from '../../../tests/support/builtin-content';
import { applyMergePatch } from '../../base/json/json-value';
import { FullObservationHistory } from '../observation/full-history';
import { applySchemaDefaults } from '../../base/schema/schema-walk';
import { blendLayer } from './flat-map';
import { filterLensesByMask, createLayerMask, applyMaskToLens } from './layer-mask';
import { paintLayer, paintOverlays } from './lens-painter';
import { LensSchema, RampSchema } from '../../content/schemas/lens-schema';
import {
  listTileAlerts,
  listLensLegends,
  listOverlayLegends,
  listTriggeredAlerts,
  formatTileTooltip,
} from './lens-text';
import { createFrameSource, LensView } from './lens-view';

const { climate } = getBuiltinEnvironment();
const createRamp = (id, from, to, overrides = {}) =>
  applySchemaDefaults(RampSchema, {
    id,
    stops: [
      { at: 0, color: from },
      { at: 1, color: to },
    ],
    ...overrides,
  });
const RAMPS = [
  createRamp('grey', '#000', '#fff'),
  createRamp('red', '#f00', '#f00'),
  createRamp('banded', '#000', '#fff', { interpolation: 'steps' }),
];

/** Returns a frame with one row of four tiles, of which the last is water. */
const createFrame = (fields, turn = 0) => ({
  width: 4,
  height: 1,
  topology: 'flat',
  turn,
  landform: { waterDepthM: Uint16Array.of(0, 0, 0, 50) },
  biome: new Uint16Array(4),
  cover: new Uint8Array(4),
  events: [],
  fields: Object.fromEntries(Object.entries(fields).map(([name, bytes]) => [name, Uint8Array.from(bytes)])),
});
const FRAME = createFrame({
  temperature: [0, 102, 204, 255],
  moisture: [255, 0, 0, 51],
  wind_direction: [1, 2, 3, 4],
  'tide.height': [0, 0, 255, 0],
});
const BASE = { id: 'test', rendering: { color_ramp: 'grey', data_sources: [{ field: 'temperature' }] } };

const createView = (patch = {}) =>
  new LensView(applySchemaDefaults(LensSchema, applyMergePatch(BASE, patch)), createFrameSource(FRAME));
const createSourcesPatch = (...data_sources) => ({ rendering: { data_sources } });
const getPixel = (patch, tile) => [...paintLayer(createView(patch), RAMPS).colors.subarray(4 * tile, 4 * tile + 4)];

describe('colour', () => {
  test("follows the ramp within the source's range and surface", () => {
    expect([getPixel({}, 0), getPixel({}, 3)]).toEqual([
      [0, 0, 0, 255],
      [255, 255, 255, 255],
    ]);
    expect(getPixel(createSourcesPatch({ field: 'weather.temp', range: [0.4, 0.8] }), 1)).toEqual([0, 0, 0, 255]);
    expect(getPixel(createSourcesPatch({ field: 'temperature', on: 'land' }), 3)[3]).toBe(0);
    expect(getPixel({ rendering: { color_ramp: 'banded' } }, 2)).toEqual([0, 0, 0, 255]);
    expect(getPixel(createSourcesPatch({ field: 'tide.height' }), 2)).toEqual([255, 255, 255, 255]);
  });

  test('composites g and b over r and takes opacity from a, regardless of source order', () => {
    const r = { field: 'temperature' };
    expect(getPixel(createSourcesPatch({ channel: 'g', field: 'moisture', color_ramp: 'red' }, r), 1)).toEqual([
      255, 0, 0, 255,
    ]);
    expect(getPixel(createSourcesPatch({ channel: 'b', field: 'moisture' }, r), 0)).toEqual([0x2f, 0x7b, 0xff, 255]);
    expect(getPixel(createSourcesPatch({ channel: 'a', field: 'moisture' }, r), 3)).toEqual([255, 255, 255, 51]);
  });

  test.each([
    ['mix', [128, 100, 0]],
    ['multiply', [0, 100, 0]],
    ['screen', [128, 200, 0]],
    ['overlay', [0, 173, 0]],
    ['add', [128, 200, 0]],
  ])('blends by %s at its strength', (blend_mode, expected) => {
    const ground = Uint8Array.of(0, 200, 0, 255, ...new Array(12).fill(0));
    blendLayer(
      ground,
      paintLayer(createView({ rendering: { color_ramp: 'red', blend_mode, blend_strength: 0.5 } }), RAMPS),
    );
    expect([...ground.subarray(0, 3)]).toEqual(expected);
  });
});

test('overlays follow a direction field or run downhill, and lines keep their interval', () => {
  const overlays = [
    { type: 'arrows', direction_field: 'wind_direction', on: 'land' },
    { type: 'particles' },
    { type: 'lines', interval: 0.2 },
    { type: 'arrows', field: 'cape' },
  ];
  const [arrows, particles, lines, ...rest] = paintOverlays(createView({ rendering: { overlays } }));
  expect([[...arrows.direction], [...arrows.mask]]).toEqual([
    [1, 2, 3, 4],
    [255, 255, 255, 0],
  ]);
  expect([particles.direction[2], particles.mask[0]]).toEqual([3, 0]);
  expect([lines.interval, lines.direction, rest]).toEqual([51, undefined, []]);
});

test('legends and tooltips use real units and omit unknown values', () => {
  expect(listLensLegends(createView(), RAMPS, climate)[0].ticks).toEqual(['-50 °C', '0 °C', '50 °C']);
  expect(formatTileTooltip(createView(), 2, '', climate)).toBe('30 °C');
  const tooltip_format = '{biome}: {r} · {pressure} here · toward the {wind_direction}';
  expect(formatTileTooltip(createView({ gameplay: { tooltip_format } }), 0, '$& {r}', climate)).toBe(
    '$& {r}: -50 °C · toward the north-east',
  );
});

test('quantization applies to both the map and the tooltip', () => {
  const createQuantizationPatch = (scheme) => ({ observation: { quantization: { levels: 3, scheme } } });
  expect(formatTileTooltip(createView(createQuantizationPatch('linear')), 2, '', climate)).toBe('50 °C');
  expect(getPixel(createQuantizationPatch('linear'), 2)).toEqual([255, 255, 255, 255]);
  expect([...createView(createQuantizationPatch('square_root')).read('temperature').bytes]).toEqual([0, 64, 255, 255]);
});

test('alerts match a single bound, a band or both extremes', () => {
  const alerts = [
    { above: 0.5, on: 'land', message: 'hot' },
    { above: 0.3, below: 0.5, message: 'mild' },
    { above: 0.9, below: 0.1, message: 'extreme' },
    { field: 'pressure', below: 990, message: 'unrecorded' },
  ];
  const view = createView({ gameplay: { alerts } });
  expect([0, 1, 2, 3].map((tile) => listTileAlerts(view, tile))).toEqual([['extreme'], ['mild'], ['hot'], ['extreme']]);
  expect(listTriggeredAlerts(view).map(({ message, count }) => `${count} ${message}`)).toEqual([
    '1 hot',
    '1 mild',
    '2 extreme',
  ]);
});

test('a layer mask enables lenses, and the sources and overlays that declare a bit', () => {
  const frame = createFrame({ pressure: [0, 90, 180, 255], wind_speed: [9, 9, 9, 9], wind_direction: [0, 1, 2, 3] });
  const describeMaskedLenses = (bits) =>
    filterLensesByMask(builtinRules.lenses, createLayerMask(bits)).map((lens) => {
      const view = new LensView(applyMaskToLens(lens, createLayerMask(bits)), createFrameSource(frame));
      const isColoured = paintLayer(view, builtinRamps).colors.some(Boolean);
      return [lens.id, isColoured, ...listOverlayLegends(view, climate).map(({ type, label }) => `${type}: ${label}`)];
    });
  expect(describeMaskedLenses([3])).toEqual([['wind_pressure', false, 'arrows: Wind speed']]);
  expect(describeMaskedLenses([6])).toEqual([['wind_pressure', true, 'lines: Every 4 hPa']]);
  expect(describeMaskedLenses([1, 31]).map(([id]) => id)).toEqual(['temperature']);
  expect(createLayerMask([31, 0])).toBe(0x80000001);
});

describe('derived lenses', () => {
  const fullHistory = new FullObservationHistory(FRAME, 4);
  const frames = [...Array(3).fill([102, 153, 204, 153]).flat(), 102].map((temperatureByte, turn) =>
    createFrame(
      {
        temperature: [temperatureByte, 0, 0, 0],
        canopy_cover: [turn < 12 ? 200 : 50, 0, 0, 0],
        undergrowth: [temperatureByte, 0, 0, 0],
      },
      turn,
    ),
  );
  frames.forEach((frame) => fullHistory.recordFrame(frame));
  const getTooltip = (id, turn, tile = 0) =>
    formatTileTooltip(new LensView(getBuiltinLens(id), fullHistory.createSource(frames[turn])), tile, '', climate);

  test('change is signed, and uses the second record on turn 0', () => {
    expect([0, 1, 3].map((turn) => getTooltip('change_over_time', turn))).toEqual([
      'Temperature +20 °C',
      'Temperature +20 °C',
      'Temperature -20 °C',
    ]);
    const view = new LensView(getBuiltinLens('change_over_time'), fullHistory.createSource(frames[1]));
    expect(listLensLegends(view, builtinRamps, climate)[0].ticks).toEqual(['-10 °C', '0 °C', '+10 °C']);
  });

  test('the yearly swing is the difference between the warmest and coldest seasons', () => {
    const view = new LensView(
      applySchemaDefaults(LensSchema, { ...BASE, observation: { derived_from: ['temperature'], derivation: 'swing' } }),
      fullHistory.createSource(frames[4]),
    );
    expect(formatTileTooltip(view, 0, '', climate)).toBe('40 °C');
  });

  test('a cycle removes seasonal variation and reports warm and cold years', () => {
    const multiYearHistory = new FullObservationHistory(FRAME, 4);
    const offsets = [0, 0, 0, 0, 5, -5];
    const history = offsets.flatMap((offset, year) =>
      [100, 150, 200, 150].map((temperatureByte, season) =>
        createFrame({ temperature: [temperatureByte + offset, temperatureByte, 0, 0] }, 4 * year + season),
      ),
    );
    history.forEach((frame) => multiYearHistory.recordFrame(frame));
    const createViewOnTurn = (turn) =>
      new LensView(getBuiltinLens('climate_cycles'), multiYearHistory.createSource(history[turn]));
    expect([15, 19, 23].map((turn) => listTileAlerts(createViewOnTurn(turn), 0))).toEqual([
      [],
      ['A warm year'],
      ['A cold year'],
    ]);
    expect(formatTileTooltip(createViewOnTurn(23), 0, '', climate)).toBe('The past year was -2 °C on the usual');
    expect(formatTileTooltip(createViewOnTurn(23), 1, '', climate)).toBe('The past year was 0 °C on the usual');
  });

  test('health drops after a loss, ignores seasons, and is undefined on barren tiles', () => {
    expect(getTooltip('biosphere_health', 11)).toContain('100%');
    expect(getTooltip('biosphere_health', 12)).toContain('63%');
    expect(getTooltip('biosphere_health', 12, 1)).toBe('');
  });
});
