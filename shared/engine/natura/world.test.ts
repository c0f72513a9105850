import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Clock, register, UNITS, World, type System } from './index';

const RUNS = { seed: 20270102, numRuns: 40 };
const seeds = fc.integer({ min: 0, max: 2 ** 31 });
const names = fc.uniqueArray(fc.string({ minLength: 1, maxLength: 8 }), { minLength: 2, maxLength: 5 });
const createSystem = (name, parts): System => ({ name, domain: 'physical', scale: 'local', ...parts });

/**
 * Returns a system that mutates its grid and entities in place, using its own stream and the fields of the systems in
 * `reads`.
 */
const createMutator = (name, reads = []) =>
  createSystem(name, {
    init: (rng) => ({ rng, grid: Float32Array.from({ length: 4 }, rng), herds: [{ state: { age: 0 } }] }),
    step(state, ctx) {
      for (const other of reads) state.grid[0] += ctx.fields[other].grid[1] + ctx.fields[other].herds[0].state.age;
      state.grid[1] += state.rng();
      state.herds[0].state.age++;
      return state;
    },
    fields: ({ grid, herds }) => ({ grid, herds }),
  });

function runAndGetFields(seed, systems, steps = 5) {
  const world = World({ seed, systems });
  world.run(steps, 1);
  return world.fields();
}

describe('invariants', () => {
  test('the seed determines the world', async () =>
    await fc.assert(
      fc.property(seeds, names, (seed, all) => {
        const systems = all.map((name) => createMutator(name, all));
        expect(runAndGetFields(seed, systems)).toEqual(runAndGetFields(seed, systems));
        expect(runAndGetFields(seed + 1, systems)).not.toEqual(runAndGetFields(seed, systems));
      }),
      RUNS,
    ));

  test('results do not depend on system order when systems read each other and mutate in place', async () =>
    await fc.assert(
      fc.property(seeds, names, (seed, all) => {
        const systems = all.map((name) => createMutator(name, all));
        expect(runAndGetFields(seed, systems.toReversed())).toEqual(runAndGetFields(seed, systems));
      }),
      RUNS,
    ));

  test('adding a system does not affect another, and each has its own random stream', async () =>
    await fc.assert(
      fc.property(seeds, names, (seed, [added, existing]) => {
        const both = runAndGetFields(seed, [createMutator(added), createMutator(existing)]);
        expect(both[existing]).toEqual(runAndGetFields(seed, [createMutator(existing)])[existing]);
        expect(both[existing]).not.toEqual(both[added]);
      }),
      RUNS,
    ));

  test('fields and inputs are snapshots from the previous step, even in shared memory', async () =>
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 20 }), (steps) => {
        const counter = createSystem('counter', {
          init: () => new Float32Array(new SharedArrayBuffer(4)),
          step: (count) => count.fill(count[0] + 1),
          fields: (count) => ({ count }),
        });
        const reader = createSystem('reader', {
          init: () => [],
          step: (_, ctx) => [ctx.fields.counter.count[0], ctx.inputs.ticks[0], ctx.world.counter.state[0]],
        });
        const couplings = [{ from: 'counter', field: 'count', to: 'reader', as: 'ticks' }];
        const world = World({ seed: 1, systems: [counter, reader], couplings });
        world.run(steps, 1);
        expect(world.get('reader')).toEqual([steps - 1, steps - 1, steps]);
      }),
      RUNS,
    ));

  test('the shared stream is mulberry32 of the seed', () => {
    const world = World({ seed: 1, systems: [createSystem('dice', { init: () => 0, step: (_, ctx) => ctx.rng() })] });
    world.step(1);
    expect(world.get('dice')).toBeCloseTo(0.6270739405881613, 15);
  });

  test('phases stay in [0, 1) at any time', async () =>
    await fc.assert(
      fc.property(fc.integer({ min: -2e12, max: 2e12 }), (t) => {
        const clock = new Clock(t);
        for (const phase of [clock.dayPhase(), clock.yearPhase(), clock.seasonPhase()]) {
          expect(phase).toBeGreaterThanOrEqual(0);
          expect(phase).toBeLessThan(1);
        }
        expect(new Clock(t + UNITS.YEAR).season()).toBe(clock.season());
      }),
      RUNS,
    ));
});

test('the clock starts at midnight in winter', () => {
  const seasons = [0, 3, 6, 9].map((month) => new Clock(month * UNITS.MONTH).season());
  expect(seasons).toEqual(['winter', 'spring', 'summer', 'autumn']);
  expect([0, 6, 12].map((hour) => new Clock(hour * UNITS.HOUR).daylight())).toEqual([0, 0, 1]);
  expect(new Clock(UNITS.EON).years()).toBe(1e9);
});

test('a registered system runs by name with its params, and its events have the system name and time', () => {
  register(
    createSystem('bell', {
      params: { note: 'C', loud: false },
      init: (_, params) => params,
      step: (state) => state,
      events: (state) => [{ kind: 'ring', ...state }],
    }),
  );
  const world = World({ seed: 1, t0: 100, systems: ['bell'], params: { bell: { loud: true } } });
  const ring = { system: 'bell', kind: 'ring', note: 'C', loud: true };
  expect(world.run(2, 10)).toEqual([110, 120].map((t) => ({ ...ring, t })));
  expect(world.events()).toEqual([{ ...ring, t: 120 }]);
  expect([world.systems, world.has('bell'), world.has('toString')]).toEqual([['bell'], true, false]);
});

test('an invalid spec throws an error that names the system or field', () => {
  expect(() => World({ seed: 1, systems: ['ghost'] })).toThrow('"ghost"');
  expect(() => World({ seed: 1, systems: [createMutator('a'), createMutator('a')] })).toThrow(
    'Two systems are named "a"',
  );
  const createCoupledWorld = (from, field) =>
    World({ seed: 1, systems: [createMutator('a')], couplings: [{ from, field, to: 'a', as: 'x' }] });
  expect(() => createCoupledWorld('b', 'grid')).toThrow('"b"');
  expect(() => createCoupledWorld('a', 'gird').step(1)).toThrow('"gird"');
});
