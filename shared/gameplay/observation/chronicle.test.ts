import { describe, expect, test } from 'vitest';
import { runTestPlaytest, getBuiltinLens, builtinRamps, builtinRules } from '../../../tests/support/playtests';
import { paintLayer, paintOverlays } from '../lenses/lens-painter';
import { listTileAlerts, listLensLegends, listTriggeredAlerts, formatTileTooltip } from '../lenses/lens-text';
import { Knowledge } from '../techs/knowledge';
import { Chronicle } from './chronicle';
import { Signals } from './signals';

const DECORATION_FIELDS = ['canopy_cover', 'undergrowth', 'fungi_network', 'snow', 'cloud', 'fire'];

describe('recording and unlock gates', async () => {
  const signals = new Signals();
  const emittedSignals = [];
  for (const name of ['lens_unlocked', 'chronicle_opened', 'chronicle_closed'] as const) {
    signals.on(name, (payload) => emittedSignals.push({ name, ...payload }));
  }
  const { world, run, players } = await runTestPlaytest(
    {
      turns: 70,
      players: [
        { id: 'scholar', scouts: 3, research: { irrigation: 40, meteorology: 60 } },
        { id: 'druid', scouts: 1, research: { forestry: 30 }, magic: { nature: { 1: 20 } } },
      ],
    },
    { signals },
  );
  const [scholar, druid] = players;
  const getTrueBytes = (turn, field) => (world.seek(turn), world.frame([field]).fields[field]);

  test('irrigation on turn 40 reveals temperature back to turn 1', () => {
    expect(scholar.page(1, 39).through(getBuiltinLens('temperature'))).toBeUndefined();
    const { bytes, known } = scholar.page(1, 40).through(getBuiltinLens('temperature')).read('temperature');
    expect(known[scholar.home]).toBe(1);
    expect(bytes).toEqual(getTrueBytes(1, 'temperature').map((byte, tile) => byte * known[tile]));
    expect(scholar.report.lenses.temperature).toEqual({ unlocked_turn: 40, first_recorded_turn: 1, history_turns: 70 });
  });

  test('meteorology on turn 60 reveals wind from turn 1, and no pressure before 60', () => {
    const lens = getBuiltinLens('wind_pressure');
    expect(scholar.page(59, 59).through(lens)).toBeUndefined();
    const first = scholar.page(1, 60).through(lens);
    expect(first.read('wind_speed').bytes[scholar.home]).toBe(getTrueBytes(1, 'wind_speed')[scholar.home]);
    expect(paintOverlays(first).map(({ kind }) => kind)).toEqual(['arrows']);
    expect(scholar.page(59, 70, 'latest').through(lens).read('pressure')).toBeUndefined();
    expect(scholar.page(60, 60).through(lens).read('pressure').bytes[scholar.home]).toBe(
      getTrueBytes(60, 'pressure')[scholar.home],
    );
    expect(scholar.report.fields).toMatchObject({ wind_direction: 1, pressure: 60, humidity: 60, cape: 60 });
  });

  test('a magic gate unlocks a lens without the tech, even with nothing recorded', () => {
    const lens = getBuiltinLens('canopy');
    expect(druid.page(19, 19).through(lens)).toBeUndefined();
    expect(druid.page(20, 20).through(lens).read('canopy_cover')).toBeUndefined();
    expect(druid.page(30, 30).through(lens).read('canopy_cover').known[druid.home]).toBe(1);
    expect(druid.report.lenses.tile_quality.unlocked_turn).toBeNull();
  });

  test('a tile that a scout has left is in fog, and only Latest Known shows it', () => {
    const { visibility, lastSeen } = scholar.page(50);
    const tile = visibility.indexOf(1);
    const readTemperature = (mode) =>
      scholar.page(50, 70, mode).through(getBuiltinLens('temperature')).read('temperature');
    expect(lastSeen(tile)).toBeLessThan(50);
    expect(readTemperature('observation').known[tile]).toBe(0);
    expect(readTemperature('latest').bytes[tile]).toBe(getTrueBytes(lastSeen(tile), 'temperature')[tile]);
  });

  test('decoration fields appear only when both recorded and unlocked, and the turn is clamped to the present', () => {
    const listDecorationFields = (player, turn, present) =>
      Object.keys(player.page(turn, present, 'latest', DECORATION_FIELDS).frame.fields);
    expect(listDecorationFields(druid, 25, 70)).toEqual(['snow']);
    expect(listDecorationFields(druid, 30, 70)).toEqual(['canopy_cover', 'undergrowth', 'snow']);
    expect(listDecorationFields(scholar, 70, 70)).toEqual(['snow', 'cloud']);
    expect(scholar.page(70, 10).frame.turn).toBe(10);
  });

  test('an incrementally derived lens returns undefined until complete, then equals the synchronous result', () => {
    const lens = { ...getBuiltinLens('climate_cycles'), unlock: 'innate' };
    const runOneStep = (_job, step) => step() >= 1;
    const { observer } = scholar.chronicle;
    const query = { turn: 50, present: 70, mode: 'latest', knowledge: new Knowledge({ research: {}, magic: {} }, []) };
    const page = new Chronicle(observer, run, runOneStep).page(query);
    const rasters = Array.from({ length: 50 }, () => page.through(lens).readOrDefault(undefined));
    expect(rasters.findIndex(Boolean)).toBe(49);
    expect(rasters[49]).toEqual(scholar.page(50, 70, 'latest').through(lens).readOrDefault(undefined));
  });

  test('signals are emitted once per unlock, and when the Chronicle opens and closes', () => {
    expect(emittedSignals.filter(({ lens }) => lens === 'temperature' || lens === 'canopy')).toEqual([
      { name: 'lens_unlocked', player: 'druid', lens: 'canopy', turn: 20 },
      { name: 'lens_unlocked', player: 'scholar', lens: 'temperature', turn: 40 },
    ]);
    druid.chronicle.open()();
    expect(emittedSignals.slice(-2)).toEqual([
      { name: 'chronicle_opened', player: 'druid' },
      { name: 'chronicle_closed', player: 'druid' },
    ]);
  });
});

describe('hidden information', async () => {
  const playtest = {
    turns: 30,
    players: [{ id: 'a', start: [20, 10], scouts: 2, research: { meteorology: 10, astronomy: 20 } }],
  };
  const {
    world,
    players: [baselinePlayer],
  } = await runTestPlaytest(playtest);
  const { climate } = world.environment;

  /** Serializes every layer, legend, alert and tooltip that `player` can display, including forecasts. */
  const serializePlayerViews = (player) =>
    [5, 15, 30].flatMap((turn) =>
      ['observation', 'latest'].map((mode) => {
        const { frame, visibility, through } = player.page(turn, 30, mode, DECORATION_FIELDS);
        const lenses = builtinRules.lenses
          .flatMap((lens) => through(lens) ?? [])
          .map((view) => [
            [
              paintLayer(view, builtinRamps),
              paintOverlays(view),
              listLensLegends(view, builtinRamps, climate),
              listTriggeredAlerts(view),
            ],
            Array.from({ length: 200 }, (_, step) => [
              formatTileTooltip(view, step * 7, '', climate),
              listTileAlerts(view, step * 7),
            ]),
          ]);
        return JSON.stringify([frame, visibility, lenses], (_key, value) =>
          ArrayBuffer.isView(value) ? value.join() : value,
        );
      }),
    );
  const expected = serializePlayerViews(baselinePlayer);

  const createScrambleOptions = (isHidden: (field: string, tile: number, turn: number) => boolean) => ({
    tamper(frame) {
      const scrambleValues = (field, values) =>
        values.map((value, tile) => (isHidden(field, tile, frame.turn) ? (value + 3) % 6 : value));
      const scrambleArrays = (arrays) =>
        Object.fromEntries(Object.entries(arrays).map(([field, values]) => [field, scrambleValues(field, values)]));
      const hiddenTile = frame.biome.findIndex((_, tile) => isHidden('event', tile, frame.turn));
      const injectedEvents =
        hiddenTile < 0 ? [] : [{ turn: frame.turn, system: 'terrain', kind: 'quake', tile: hiddenTile, strength: 1 }];
      return {
        ...frame,
        ...scrambleArrays({ biome: frame.biome }),
        fields: scrambleArrays(frame.fields),
        landform: frame.turn === 0 ? scrambleArrays(frame.landform) : frame.landform,
        events: [...frame.events, ...injectedEvents],
      };
    },
  });
  const serializeScrambledViews = async (isHidden) =>
    serializePlayerViews((await runTestPlaytest(playtest, createScrambleOptions(isHidden))).players[0]);
  const visibleTilesByTurn = baselinePlayer.history.map(({ tiles }) => new Set(tiles));
  const explored = baselinePlayer.page(30).visibility;

  test("changing unseen tiles does not change the player's views", async () => {
    const isUnseen = (_field, tile, turn) =>
      turn === 0 ? explored[tile] === 0 : !visibleTilesByTurn[turn - 1].has(tile);
    expect(await serializeScrambledViews(isUnseen)).toEqual(expected);
  });

  test("changing locked fields does not change the player's views", async () => {
    const isLocked = (field, _tile, turn) =>
      ['canopy_cover', 'undergrowth', 'quality'].includes(field) || (field === 'pressure' && turn < 10);
    expect(baselinePlayer.report.fields).toMatchObject({ canopy_cover: 10, quality: 10 });
    expect(await serializeScrambledViews(isLocked)).toEqual(expected);
  });

  test('changing one recorded turn of pressure changes the forecast of a later turn', async () => {
    const changed = await serializeScrambledViews((field, _tile, turn) => field === 'pressure' && turn === 19);
    expect(changed.slice(0, 4)).toEqual(expected.slice(0, 4));
    expect(changed[4]).not.toEqual(expected[4]);
  });
});
