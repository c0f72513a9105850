import { GUEST_CONSOLE_SOURCE } from './guest-console';

/**
 * Evaluated in the sandbox before a script. It disables nondeterministic APIs, and returns a function that wraps the
 * script's system so that only strings and array buffers are passed to the host.
 */
export const GUEST_SOURCE = String.raw`
(ask, writeLog) => {
  const resetLogCount = (${GUEST_CONSOLE_SOURCE})(writeLog);
  const { parse, stringify } = JSON;
  const ARRAYS = { Float32Array, Float64Array, Int32Array, Uint32Array, Int16Array, Uint16Array, Int8Array, Uint8Array };
  const refuse = (message) => function () { throw new Error(message); };

  Math.random = refuse('Math.random would give another world each time. Use ctx.rng, or the rng that init gets.');
  const noClock = refuse('The wall clock would give another world each time. Use ctx.clock.');
  globalThis.Date = Object.assign(noClock, { now: noClock });

  function fetched(...question) {
    const [text, buffer] = ask(stringify(question));
    const { kind, value } = parse(text);
    return buffer ? new ARRAYS[kind](buffer) : value;
  }

  // Copying a grid into the sandbox is slow, so each waits until it is read.
  function lazily(names, fetch) {
    const object = Object.create(null);
    for (const name of names) {
      let value;
      Object.defineProperty(object, name, { enumerable: true, get: () => (value ??= fetch(name)) });
    }
    return object;
  }

  const allFields = () =>
    lazily(fetched('systems'), (system) => lazily(fetched('names', system), (name) => fetched('field', system, name)));

  const stream = (seed) => () => {
    seed.state = (seed.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed.state ^ (seed.state >>> 15), seed.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };

  let readings = new Map();
  const clock = { advance: refuse('Only the runner advances the clock.') };
  for (const name of ['phase', 'dayPhase', 'yearPhase', 'seasonPhase', 'season', 'daylight', 'years', 'eons']) {
    clock[name] = (period) => {
      const key = name + period;
      if (!readings.has(key)) readings.set(key, fetched('clock', name, period));
      return readings.get(key);
    };
  }

  let system, state, params, tiles;

  // A promise would otherwise become the state, or an empty set of fields.
  function callMethod(name, ...args) {
    const result = system[name]?.(...args);
    if (result instanceof Promise) throw { name: 'AsyncMethod', message: name };
    return result;
  }

  function report(events, shared) {
    const values = {}, grids = [], buffers = [];
    for (const [name, value] of Object.entries(callMethod('fields', state) ?? {})) {
      const isGrid = ArrayBuffer.isView(value) || (value?.length === tiles && typeof value[0] === 'number');
      if (isGrid) {
        grids.push(name);
        buffers.push(new Float32Array(value).buffer);
      } else values[name] = value;
    }
    return [stringify({ values, grids, events, shared }), ...buffers];
  }

  return (exported) => ({
    describe() {
      system = exported.default;
      for (const name of ['init', 'step', 'fields', 'events']) {
        // A generator is a usable state, so init may be one.
        const pattern = name === 'init' ? /^Async/ : /^(Async|Generator)/;
        if (pattern.test(system?.[name]?.[Symbol.toStringTag])) throw { name: 'AsyncMethod', message: name };
      }
      const { name, domain, scale, init, step } = system ?? {};
      return [stringify({ name, domain, scale, isSystem: typeof init === 'function' && typeof step === 'function' })];
    },
    init(text) {
      const { seed, t, units, map } = parse(text);
      Object.assign(clock, { t, units });
      tiles = map.W * map.H;
      params = { ...system.params, ...map, tiles, fields: allFields() };
      let neighbours;
      params.neighbour = (tile, direction) => (neighbours ??= fetched('neighbours'))[tile * 6 + direction];
      state = callMethod('init', stream({ state: seed }), params, clock);
      return report([], 0);
    },
    step(text) {
      const { t, dt, inputs, ...shared } = parse(text);
      clock.t = t;
      readings = new Map();
      resetLogCount();
      const ctx = { clock, dt, rng: stream(shared), fields: allFields() };
      ctx.inputs = lazily(inputs, (name) => fetched('input', name));
      ctx.world = { [system.name]: { def: system, state, params } };
      state = callMethod('step', state, ctx, dt) ?? state;
      return report(callMethod('events', state) ?? [], shared.state);
    },
  });
}`;
