import { afterEach, expect, test, vi } from 'vitest';
import { createTestSimulator, createTestRecipe } from '../../../tests/support/worlds';

const simulator = await createTestSimulator();
const path = 'worlds/earth/systems/mod.js';
const createRecipe = (stepSource, initSource = '') => {
  const text = `export default { init() { ${initSource} }, step(state, ctx) { ${stepSource} } };`;
  return createTestRecipe('earth', { width: 24, height: 16, environment: { scripts: [{ path, text }] } });
};

function openWorld(stepSource, initSource?) {
  const entries = [];
  const world = simulator.open(createRecipe(stepSource, initSource), { onScriptLog: (entry) => entries.push(entry) });
  return { world, entries };
}

afterEach(() => vi.restoreAllMocks());

test('messages have their file, turn and level, and replaying turns does not duplicate them', () => {
  const { world, entries } = openWorld(`console.warn('same'); console.warn('same');`, `console.log('init');`);
  world.seek(2).seek(1).seek(0).seek(3);
  expect(entries).toEqual([
    { file: path, turn: 0, level: 'log', text: 'init' },
    ...[1, 1, 2, 2, 3, 3].map((turn) => ({ file: path, turn, level: 'warn', text: 'same' })),
  ]);
});

test.each([
  [`'a', 1, NaN, undefined, null, 2n, Symbol('s')`, 'a 1 NaN undefined null 2 Symbol(s)'],
  [`{ a: ['b', { c: () => 1 }] }`, '{a: ["b", {c: [Function]}]}'],
  [`new Map([[1, 2]]), new TypeError('bad')`, 'Map[[1, 2]] TypeError: bad'],
  [`new Uint8Array(1e6)`, `[${'0, '.repeat(20)}… 999980 more]`],
  [`((cycle) => (cycle.next = cycle))({})`, '{next: {next: {next: …}}}'],
  [String.raw`'\x1b[2Ja\r\u202eb'`, '[2Jab'],
  [`'x'.repeat(1e6)`, `${'x'.repeat(1000)}…`],
])('console.log(%s) is plain, bounded text', (args, expected) => {
  expect(openWorld('', `console.log(${args});`).entries[0].text).toBe(expected);
});

test('output is limited per turn and per world, with a notice for each limit', () => {
  const { world, entries } = openWorld('for (let tile = 0; tile < 5000; tile++) console.log(tile);');
  world.seek(1);
  expect(entries.slice(99).map(({ text }) => text)).toEqual(['99', expect.stringContaining('100 messages a turn')]);
  world.seek(30);
  expect(entries).toHaveLength(1001);
  expect(entries.at(-1).text).toContain('1000 messages');
});

test('by default each line goes to standard error with a prefix, even if the script then fails', () => {
  const consoleError = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => simulator.open(createRecipe(String.raw`console.log('a\nb'); throw 1;`)).step()).toThrow('threw 1');
  expect(consoleError.mock.calls).toEqual([[`[${path}, turn 1] log: a\n[${path}, turn 1] log: b`]]);
});
