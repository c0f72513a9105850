import { expect, test, vi } from 'vitest';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { readKernelBytes } from '../../../tests/support/worlds';
import { exportBundle } from '../../authoring/bundles/export-bundle';
import * as hexloom from './index';

vi.stubGlobal('KERNELS_BASE64', readKernelBytes().toBase64());

const bundle = exportBundle(createTemplateProject('sandbox', { 'games/sandbox/data/units.json': { scout: 1 } }));
const pack = hexloom.loadBundle(bundle);
const size = { width: 16, height: 12 };
const world = await pack.openWorld(size);
const { grid } = world;
const { climate } = world.environment;
const [lens] = pack.lenses;
const knowledge = new hexloom.Knowledge({ research: {}, magic: {} }, pack.techs);
const frame = world.seek(1).frame(hexloom.fieldsRecordedOn(1, pack.lenses, knowledge));
const view = new hexloom.LensView(lens, hexloom.createFrameSource(frame));
const createStore = () => new hexloom.ObservationStore(hexloom.storeShapeOf(world));
const store = createStore();
const observer = new hexloom.Observer('ada', pack.lenses, store);
const visibility = new Uint8Array(16 * 12).fill(hexloom.Visibility.inSight);
observer.observe(frame, visibility, knowledge);
const chronicle = new hexloom.Chronicle(observer, frame);
const query = { turn: 1, present: 1, mode: 'latest', knowledge };
const system = { name: 'idle', init: () => 0, step: () => 0 };

test.each([
  ['unknown key `size`', () => pack.openWorld({ size: '64x40' })],
  ['did you mean `environment`', () => pack.recipe({ enviroment: 'earth' })],
  ['`options.seed` must be an integer from 0 to 4294967295', () => pack.openWorld({ seed: 1_800_000_000_000 })],
  ['received -1', () => pack.recipe({ seed: -1 })],
  ['`options.width`', () => pack.recipe({ width: '64' })],
  ['4 or more', () => pack.recipe({ width: 2 })],
  ['`options.map`', () => pack.recipe({ map: null })],
  ['`options` must be an object; received 7', () => pack.openWorld(7)],
  ['`bundle` must be of type Uint8Array or ArrayBuffer', () => hexloom.loadBundle('sandbox.zip')],
  ['unknown key `mod`', () => hexloom.loadBundle(bundle, { mod: [bundle] })],
  ['`options` must be an object', () => hexloom.loadBundle(bundle, [bundle])],
  ['`options.mods`', () => hexloom.loadBundle(bundle, { mods: bundle })],
  ['`name` must be a string', () => pack.environment(null)],
  ['`environment` must be a string', () => pack.biomeRegistry(0)],
  ['without ".json"', () => pack.data('units.json')],
  ['`id` must be a string', () => pack.currentId('desert')],
  ['did you mean `biome`', () => pack.currentId('Biome', 'desert')],
  ['`saved` must be of type', () => pack.loadHistory(JSON.parse(hexloom.storeToJson(store)))],
  ['must be passed as bytes', () => pack.loadHistory(new TextDecoder().decode(hexloom.encodeStore(store)))],
  ['`bytes` must be of type', () => hexloom.decodeStore('HXOB')],
  ['`store` must be', () => hexloom.encodeStore(observer)],
  ['`biomeId` must be a string', () => pack.biomeRegistry().hasTag(world.biome[0], 'is_water')],
  ['`tag` must be a string', () => pack.biomeRegistry().getBiomesWithTag(['is_water'])],
  ['`tags` must be an array', () => pack.biomeRegistry().registerRuntimeBiome('ash', 'is_dry')],
  ['takes no argument', () => world.step(12)],
  ['`tile` must be an integer from 0 to 191', () => world.inspect('length')],
  ['`fieldNames` must be an array', () => world.frame('temperature')],
  ['`name` must be a string', () => world.field(['temperature'])],
  ['unknown key `threads`', async () => hexloom.Simulator.create({ wasm: await hexloom.kernels(), threads: 4 })],
  ['`spec.seed`', () => hexloom.World({ systems: [] })],
  ['unknown key `coupling`', () => hexloom.World({ seed: 1, systems: [], coupling: [] })],
  ['unknown key `idel`', () => hexloom.World({ seed: 1, systems: [system], params: { idel: {} } })],
  ['`steps`', () => hexloom.World({ seed: 1, systems: [] }).run(2.5, 1)],
  ['`system` must be', () => hexloom.register({ init() {}, step() {} })],
  ['`t` must be a number', () => new hexloom.Clock('100')],
  ['`plan.research.irrigation`', () => new hexloom.Knowledge({ research: { irrigation: '6' }, magic: {} }, [])],
  ['`plan.research` must be an object', () => new hexloom.Knowledge({ research: ['irrigation'], magic: {} }, [])],
  ['`plan.magic.nature`', () => new hexloom.Knowledge({ research: {}, magic: { nature: 2 } }, [])],
  ['`lens` must be', () => hexloom.unlockTurn(lens.id, knowledge)],
  ['`turn` must be', () => hexloom.fieldsRecordedOn(undefined, pack.lenses, knowledge)],
  ['`shape` must be', () => new hexloom.ObservationStore(grid)],
  ['`mode` must be one of', () => store.frameBuffers(['temperature'], 1, 'observed')],
  ['`player` must be', () => new hexloom.Observer(pack.lenses, store)],
  ['`frame` must be', () => new hexloom.Observer('ada', [], createStore()).observe(world, visibility, knowledge)],
  ['`visibility` must be', () => createStore().recordTurn(frame, [...visibility].map(Boolean), [])],
  ['`name` must be one of', () => observer.signals.on('lensUnlocked', () => {})],
  ['`ground` must be', () => new hexloom.Chronicle(observer, world)],
  ['`query.present`', () => chronicle.page({ ...query, present: undefined })],
  ['`query.mode`', () => chronicle.page({ ...query, mode: 'last' })],
  ['`lens` must be', () => chronicle.page(query).through(lens.id)],
  ['`evidence` must be', () => new hexloom.LensView(lens, frame)],
  ['`tile` must be', () => hexloom.tooltipAt(view, 192, '', climate)],
  ['`ramps` must be', () => hexloom.paintLayer(view, pack.lenses)],
  ['`field` must be', () => hexloom.formatValue('temperature', 0.5, climate)],
  ['`bits` must be', () => hexloom.maskOf([32])],
  ['`mask` must be', () => hexloom.lensesInMask(pack.lenses, 2 ** 32)],
  ['`direction` must be', () => hexloom.neighbour(grid, 0, 6)],
  ['`grid` must be', () => hexloom.neighbour(size, 0, 0)],
  ['`centre` must be', () => hexloom.tilesWithin(grid, -1, 2)],
])('an invalid argument is rejected (%#): %s', async (expected, call) => {
  const error = await Promise.try(call).then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(hexloom.UserError);
  expect(error.message).toContain(expected);
});

test('the largest seed, undefined options and signed masks are valid', () => {
  expect(pack.recipe({ seed: 2 ** 32 - 1, map: undefined }).seed).toBe(2 ** 32 - 1);
  expect(hexloom.lensesInMask(pack.lenses, ~0)).toEqual(pack.lenses);
});

test.each([
  ['JSON bytes', () => Buffer.from(hexloom.storeToJson(store))],
  ['JSON bytes with a byte order mark', () => Buffer.from(`\uFEFF${hexloom.storeToJson(store)}`)],
  ['a JSON ArrayBuffer', () => new TextEncoder().encode(hexloom.storeToJson(store)).buffer],
  ['a compact ArrayBuffer', () => hexloom.encodeStore(store).buffer],
])('loadHistory reads %s', (_, serialize) => {
  expect(hexloom.storeToJson(pack.loadHistory(serialize()))).toBe(hexloom.storeToJson(store));
});
