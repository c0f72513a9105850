import { describe, expect, test } from 'vitest';
import { mean, createTestSimulator, createTestRecipe, createConstantInput } from '../../../tests/support/worlds';
import { mulberry32, createSystemStream } from '../natura/random';
import { createStarterScript } from './starter-script';

const simulator = await createTestSimulator();
const path = 'worlds/earth/systems/mod.js';
const openWorld = (text, environment = {}) =>
  simulator.open(
    createTestRecipe('earth', { width: 24, height: 16, environment: { scripts: [{ path, text }], ...environment } }),
  );
/** The body of `step` is on line 4. */
const createStepScript = (body, rest = '') =>
  `export default {\n  init: () => ({}),\n  step(state, ctx) {\n    ${body}\n  },\n  ${rest}\n};`;
const evaluateExpression = (expression) =>
  openWorld(createStepScript(`state.value = ${expression};`, 'fields: (state) => state'))
    .seek(1)
    .natura.fields().mod.value;

function getFirstDiagnostic(text) {
  try {
    openWorld(text).seek(2);
  } catch (error) {
    return error.diagnostics[0];
  }
}

describe('a script', () => {
  test('reads any field as it was before the step, and exposes its own', () => {
    const world = openWorld(createStepScript('state.warmth = ctx.fields.weather.temp;', 'fields: (state) => state'));
    const before = world.seek(3).field('temperature').slice();
    expect(world.seek(4).field('mod.warmth')).toEqual(before);
    expect(Object.keys(world.frame(['mod.warmth']).fields)).toEqual(['mod.warmth']);
  });

  test('has the clock, entities and the same streams as any system', () => {
    expect(
      evaluateExpression('[ctx.clock.season(), ctx.clock.phase(ctx.dt * 4), ctx.fields.ecosystem.herds[0].kind]'),
    ).toEqual(['winter', 0.25, 'aggregate']);
    expect(evaluateExpression('ctx.rng()')).toBe(mulberry32(7)());
    const world = openWorld('export default { init: (rng) => rng(), step() {}, fields: (value) => ({ value }) }');
    expect(world.natura.fields().mod.value).toBe(createSystemStream(7, 'mod')());
  });

  test('changes no built-in system unless it is coupled to one', () => {
    const canopy = openWorld(createStepScript('ctx.fields.vegetation.canopy.fill(0);'))
      .seek(5)
      .field('canopy_cover')
      .slice();
    expect(openWorld('', { scripts: [] }).seek(5).field('canopy_cover')).toEqual(canopy);
  });

  test('has its events converted to map events', () => {
    const world = openWorld(
      createStepScript('', `events: () => [{ kind: 'omen', x: -1, y: 1, str: 0.3 }, { kind: 'eclipse' }]`),
    );
    const events = world.step().filter(({ system }) => system === 'mod');
    expect(events).toMatchObject([
      { kind: 'omen', tile: 15 * 24, strength: 0.3 },
      { kind: 'eclipse', tile: -1 },
    ]);
  });

  test('places a biome by its field from turn 0, and through succession later', () => {
    const { biomes } = createTestRecipe().environment;
    const marked = { ...biomes.at(-1), id: 'marked', priority: 99, climate: { 'mod.mark': [0.5, 1] } };
    const text = `export default {
      init: (rng, params) => ({ mark: new Float32Array(params.tiles).fill(1) }),
      step: (state) => void state.mark.fill(0),
      fields: (state) => state,
    }`;
    const world = openWorld(text, { biomes: [...biomes, marked] });
    const [initialCount, earlyCount, finalCount] = [0, 24, 130].map((turn) =>
      world.seek(turn).computeStatistics().biomeTiles.at(-1),
    );
    expect(initialCount).toBeGreaterThan(0.8 * world.computeStatistics().landFraction * 24 * 16);
    expect([earlyCount, finalCount]).toEqual([initialCount, 0]);
    expect(() => openWorld(text.replaceAll('mark', 'marks'), { biomes: [...biomes, marked] })).toThrow(
      'did you mean `marks`',
    );
  });

  test('has no access to host globals', () => {
    expect(evaluateExpression('[typeof process, typeof require, typeof fetch, typeof setTimeout]')).toEqual(
      Array(4).fill('undefined'),
    );
  });

  test('created from the starter template runs', () => {
    expect(mean(openWorld(createStarterScript('mod')).seek(3).field('mod.level'))).toBeGreaterThan(0.1);
  });

  test('from the library spawns swarms that reduce the vegetation', () => {
    const world = simulator.open(createTestRecipe('silicon')).seek(60);
    const grazed = mean(world.field('canopy_cover'));
    expect(world.log.some(({ kind }) => kind === 'hatching')).toBe(true);
    const untouched = simulator.open(createTestRecipe('silicon', { environment: { couplings: [] } })).seek(60);
    expect(grazed).toBeLessThan(mean(untouched.field('canopy_cover')));
  });
});

test.each([
  ['a throw', createStepScript('state.missing.value = 1;'), 'script-error', 4, 'TypeError'],
  ['a thrown string', createStepScript('throw "oops";'), 'script-error', 3, 'oops'],
  ['bad syntax', createStepScript('const = 1;'), 'script-error', 4, 'SyntaxError'],
  ['Math.random', createStepScript('Math.random();'), 'script-error', 4, 'ctx.rng'],
  ['the wall clock', createStepScript('Date.now();'), 'script-error', 4, 'ctx.clock'],
  ['an import', `\nimport fs from 'node:fs';`, 'script-error', 2, 'imports nothing'],
  ['CommonJS', 'module.exports = {};', 'script-error', 1, 'export default'],
  ['no system', '', 'script-error', 1, 'init and step'],
  ['another name', createStepScript('', `name: 'other',`), 'script-error', 6, 'must be `mod`'],
  [
    'an async step',
    createStepScript('').replace('step(', 'async step('),
    'script-async',
    3,
    'step() returns a promise',
  ],
  ['an async init', createStepScript('').replace('init: ', 'init: async '), 'script-async', 2, 'init()'],
  ['async fields', createStepScript('', 'fields: async () => ({}),'), 'script-async', 6, 'fields()'],
  ['a generator step', createStepScript('').replace('step(', '*step('), 'script-async', 3, 'generator'],
  [
    'a returned promise',
    createStepScript('return Promise.resolve(state);'),
    'script-async',
    3,
    'step() returns a promise',
  ],
  ['a promise callback', createStepScript('Promise.resolve().then(() => {});'), 'script-async', 4, 'promise callback'],
  ['a top-level await', `\nawait 1;\n${createStepScript('')}`, 'script-async', 2, 'top-level'],
  ['endless recursion', createStepScript('const deeper = () => deeper() + 1; deeper();'), 'script-error', 4, 'stack'],
  ['an endless loop', createStepScript('while (true) {}'), 'script-timeout', 4, '2 s'],
  [
    'unbounded allocation',
    createStepScript('const all = []; for (;;) all.push(new Float32Array(1e6));'),
    'script-memory',
    4,
    '256 MB',
  ],
  [
    'a caught allocation failure',
    createStepScript('try { new ArrayBuffer(3e8); } catch {}'),
    'script-memory',
    3,
    '256 MB',
  ],
  [
    'NaN',
    createStepScript('', 'fields: () => ({ bad: new Float32Array(384).fill(NaN, 5) })'),
    'script-error',
    6,
    'NaN at tile 5',
  ],
  ['a short field', createStepScript('', 'fields: () => ({ bad: new Float32Array(9) })'), 'script-error', 6, 'is 384'],
  [
    '65 fields',
    createStepScript('', 'fields: () => Array(65).fill(new Uint8Array(384))'),
    'script-limit',
    6,
    '64 fields',
  ],
  [
    'too many events',
    createStepScript('', `events: () => Array(10001).fill({ kind: 'x' })`),
    'script-limit',
    6,
    '10,000 events',
  ],
])('%s is a diagnostic at its line, and the next world works', (_, text, code, line, expectedMessage) => {
  expect(getFirstDiagnostic(text)).toMatchObject({
    file: path,
    code,
    line,
    message: expect.stringContaining(expectedMessage),
  });
  expect(evaluateExpression('1 + 1')).toBe(2);
});

test('after an error on one turn, earlier turns can still be reached', () => {
  const world = openWorld(createStepScript('if (ctx.clock.years() > 0.3) throw new Error("late");'));
  const hash = world.seek(3).hash();
  expect(() => world.seek(9)).toThrow('late');
  expect(() => world.seek(4)).toThrow('late');
  expect(world.seek(3).hash()).toBe(hash);
});

test('a coupling to an unknown input lists the valid inputs', () => {
  expect(() => openWorld('', createConstantInput(1, 'vegetation', 'rain'))).toThrow(
    'The choices are `growth`, `dieback`',
  );
});
