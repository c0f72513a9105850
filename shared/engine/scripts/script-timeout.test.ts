import { afterEach, expect, test, vi } from 'vitest';
import { createTestSimulator, createTestRecipe } from '../../../tests/support/worlds';

const simulator = await createTestSimulator();
const path = 'worlds/earth/systems/mod.js';
const openWorld = (text, options?) =>
  simulator.open(
    createTestRecipe('earth', { width: 24, height: 16, environment: { scripts: [{ path, text }] } }),
    options,
  );

/** `source` is on line 4. */
const createStepScript = (source) =>
  `export default {\n  init: () => ({}),\n  step(state, ctx) {\n    ${source}\n  },\n};`;

/** Makes each read of the clock later than the last by `getIncrementMs(readIndex)`. */
function mockClock(getIncrementMs) {
  let [timeMs, readIndex] = [0, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => (timeMs += getIncrementMs(readIndex++)));
}

function expectWorkingSandbox() {
  vi.restoreAllMocks();
  const text = `const count = (depth) => depth && count(depth - 1) + 1;
    export default { init() {}, step() {}, fields: () => ({ value: count(500) }) }`;
  expect(openWorld(text).seek(1).natura.fields().mod.value).toBe(500);
}

afterEach(() => vi.restoreAllMocks());

const BUILTIN_LOOP = 'const q = new Array(1e6).fill(0); while (!q.includes(1)) {}';
const SINGLE_CALL = 'Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1);';

test.each([
  ['a loop over a built-in', createStepScript(BUILTIN_LOOP), 4],
  ['one endless built-in call', createStepScript(SINGLE_CALL), 4],
  ['a catastrophic regular expression', createStepScript(`/(a+)+$/.test('a'.repeat(60) + '!');`), 4],
  ['sorting', createStepScript('const q = new Float64Array(5e6); while (q) q.sort();'), 4],
  ['BigInt arithmetic', createStepScript('const n = 7n ** 300000n; while (n) n.toString();'), 4],
  ['a string search', createStepScript(`'a'.repeat(1e7).indexOf('a'.repeat(1e6) + 'b');`), 4],
  ['bulk memory copies', createStepScript('const q = new Uint8Array(2e6); while (q) q.copyWithin(1, 0);'), 4],
  ['a loop that catches every error', createStepScript(`for (;;) try { ${SINGLE_CALL} } catch {}`), 4],
  ['a loop of promise executors', createStepScript('for (;;) new Promise(() => { for (;;); });'), 4],
  ['a loop of host calls', createStepScript('for (let i = 1; ; i++) ctx.clock.phase(i);'), 4],
  ['top-level code', `\n${SINGLE_CALL}`, 2],
  ['init', `export default {\n  step() {},\n  init() { ${SINGLE_CALL} },\n};`, 3],
  ['a getter of the system', `export default {\n  get name() { ${SINGLE_CALL} },\n};`, 2],
  [
    'toJSON of a field',
    `export default { init() {}, step() {},\n  fields: () => ({ a: { toJSON() { ${SINGLE_CALL} } } }) };`,
    2,
  ],
  ['a getter of a thrown value', createStepScript(`throw { get message() { ${SINGLE_CALL} } };`), 4],
  [
    'toString of a thrown value',
    createStepScript(`throw Object.assign(() => {}, { toString() { ${SINGLE_CALL} } });`),
    4,
  ],
  [
    'a setter that a host call triggers',
    createStepScript(
      `Object.defineProperty(Array.prototype, 1, { set() { ${SINGLE_CALL} } }); for (;;) try { ctx.fields.weather.temp; } catch {}`,
    ),
    4,
  ],
])('%s times out at its line, and the sandbox recovers', (_, text, line) => {
  // Each poll counts as 5 ms, so that 400 polls reach the limit on any machine.
  mockClock(() => 5);
  const consoleError = vi.spyOn(console, 'error');
  expect(() => openWorld(text).seek(1)).toThrow(
    expect.objectContaining({ diagnostics: [expect.objectContaining({ code: 'script-timeout', file: path, line })] }),
  );
  expect(consoleError).not.toHaveBeenCalled();
  expectWorkingSandbox();
});

test('timeouts deep in recursion do not leak stack space', () => {
  const text = createStepScript(
    `const recurse = (depth) => { if (depth) recurse(depth - 1); ${SINGLE_CALL} }; recurse(1000);`,
  );
  mockClock(() => 20);
  for (let count = 0; count < 40; count++) expect(() => openWorld(text).seek(1)).toThrow('A script may take');
  expectWorkingSandbox();
});

test('a suspended process does not use up the time limit', () => {
  const world = openWorld(createStepScript('for (let i = 0; i < 1e6; i++) state.sum = i;'));
  mockClock((readIndex) => (readIndex % 25 === 2 ? 3_600_000 : 0.1));
  expect(world.seek(2).turn).toBe(2);
  expect(performance.now()).toBeGreaterThan(2 * 3_600_000);
});

test('an error from onSlowScript cancels the script, and reaches the caller unchanged', () => {
  const cancellation = new Error('cancelled');
  const onSlowScript = vi.fn(() => {
    throw cancellation;
  });
  mockClock(() => 5);
  expect(() => openWorld(createStepScript(SINGLE_CALL), { onSlowScript }).seek(1)).toThrow(cancellation);
  expect(onSlowScript.mock.calls).toEqual([[path]]);
  expectWorkingSandbox();
});
