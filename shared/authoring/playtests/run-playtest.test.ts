import { describe, expect, test } from 'vitest';
import {
  fullProject,
  createTestPlaytestJob,
  runTestPlaytest,
  getBuiltinLens,
  builtinRules,
} from '../../../tests/support/playtests';
import { createTestSimulator } from '../../../tests/support/worlds';
import { decodeStore } from '../../gameplay/observation/serialization/store-binary';
import { storeToJson } from '../../gameplay/observation/serialization/store-json';
import { getDiagnostics } from '../checks/project-checks';
import { listTilesWithin } from '../../base/hex/hex-grid';
import { runPlaytest } from './run-playtest';
import { summarizePlaytest } from './playtest-summary';

test.each([3, 11])(
  'on seed %i the forecast beats persistence, and more so with a longer pressure history',
  async (seed) => {
    const createPlayer = (meteorology) => ({
      id: `from_${meteorology}`,
      coverage: 0.3,
      research: { meteorology, astronomy: 60 },
    });
    const { players } = await runTestPlaytest({ seed, turns: 72, players: [1, 42, 60].map(createPlayer) });
    const [long, middling, short] = players.map(({ report }) => report.forecast);
    expect(long.persistence_error).toBe(short.persistence_error);
    expect(long.error).toBeLessThan(middling.error);
    expect(middling.error).toBeLessThan(short.error);
    expect(short.error).toBeLessThan(short.persistence_error);
    expect(
      summarizePlaytest(
        players.map(({ report }) => report),
        builtinRules.lenses,
      ),
    ).toEqual([
      `From turn 60, from_1's forecast misses by ${Math.round(100 * (1 - long.error / short.error))}% less than from_60's.`,
      expect.stringMatching(/^from_1 is first to .*Wind & Pressure/),
    ]);
  },
);

test('autonomous scouts also forecast better with a longer history', async () => {
  const createPlayer = (meteorology) => ({
    id: `from_${meteorology}`,
    scouts: 3,
    research: { meteorology, astronomy: 60 },
  });
  const { players } = await runTestPlaytest({ turns: 72, players: [1, 60].map(createPlayer) });
  const [long, short] = players.map(({ report }) => report.forecast);
  expect(long.error).toBeLessThan(0.92 * short.error);
  expect(long.error).toBeLessThan(0.8 * long.persistence_error);
});

test('a forecast that is never unlocked is scored over the final years, with or without a forecast lens', async () => {
  const playtest = { turns: 40, players: [{ id: 'a', coverage: 0.2, research: { meteorology: 5 } }] };
  const { forecast } = (await runTestPlaytest(playtest)).players[0].report;
  expect(forecast).toMatchObject({ unlocked: false, scored_from: 16 });
  expect(forecast.error).toBeLessThan(forecast.persistence_error);
  expect(forecast.by_turn[0].turn).toBe(6);

  const { recipe, playtest: plan, rules } = createTestPlaytestJob(playtest);
  const lenses = rules.lenses.filter(({ id }) => id !== 'weather_prediction');
  const run = runPlaytest((await createTestSimulator()).open(recipe), plan, { ...rules, lenses });
  expect(run.players[0].report.forecast).toEqual(forecast);
});

test('forecast parameters take effect', async () => {
  const {
    players: [player],
  } = await runTestPlaytest({ turns: 30, players: [{ id: 'a', coverage: 0.1, research: { astronomy: 1 } }] });
  const lens = getBuiltinLens('weather_prediction');
  const readForecast = (turn, params) =>
    player
      .page(turn)
      .through({ ...lens, gameplay: { ...lens.gameplay, forecast: { ...lens.gameplay.forecast, ...params } } })
      .read('pressure');
  expect(readForecast(9, { min_history_turns: 10 })).toBeUndefined();
  expect(readForecast(10, { min_history_turns: 10 }).known[player.home]).toBe(1);
  expect(readForecast(30, { history_turns: 3 }).bytes).not.toEqual(readForecast(30, {}).bytes);
  expect(readForecast(30, { horizon_turns: 4 }).bytes).not.toEqual(readForecast(30, {}).bytes);
});

describe('players', async () => {
  const createRoutes = (patrol) => [
    {
      waypoints: [
        [46, 5],
        [2, 5],
        [2, 7],
      ],
      patrol,
    },
  ];
  const { run, players } = await runTestPlaytest({
    turns: 40,
    players: [
      { id: 'one', scouts: 1 },
      { id: 'three', scouts: 3 },
      { id: 'empire', coverage: 0.5, research: { world_theory: 1, horticulture: 99 } },
      { id: 'walker', routes: createRoutes(false) },
      { id: 'guard', routes: createRoutes(true) },
    ],
  });
  const [one, three, empire, walker, guard] = players;

  test('explore more tiles with more scouts, which move at most their speed per turn', () => {
    expect(three.report.tiles_known).toBeGreaterThan(1.8 * one.report.tiles_known);
    three.turns.slice(1).forEach(({ scouts }, before) => {
      scouts.forEach((tile, scout) =>
        expect(listTilesWithin(run.shape, three.turns[before].scouts[scout], 2)).toContain(tile),
      );
    });
  });

  test('follow a route across the wrapped edge, and reverse on it if `patrol` is set', () => {
    const listScoutCoordinates = (player) =>
      player.turns.slice(0, 7).map(({ scouts: [tile] }) => `${tile % 48},${Math.floor(tile / 48)}`);
    expect(listScoutCoordinates(walker)).toEqual(['46,5', '0,5', '2,5', '2,7', '2,7', '2,7', '2,7']);
    expect(listScoutCoordinates(guard)).toEqual(['46,5', '0,5', '2,5', '2,7', '2,5', '0,5', '46,5']);
  });

  test('with `coverage` observe exactly that fraction every turn, and encode it losslessly in under 6 bytes per record', () => {
    expect(empire.report).toMatchObject({ records: 720 * 40, tiles_known: 720 });
    expect(storeToJson(decodeStore(empire.saved))).toBe(storeToJson(empire.store));
    expect(empire.report.stored_bytes).toBeLessThan(6 * empire.report.records);
  });

  test('know the prerequisites of a tech, and report null for lenses that never unlock', () => {
    expect(empire.report.lenses.wind_pressure.unlocked_turn).toBe(1);
    expect(empire.report.lenses.tile_quality).toMatchObject({ unlocked_turn: null, first_recorded_turn: 1 });
    expect(one.report.lenses.marine_health).toMatchObject({ unlocked_turn: null, first_recorded_turn: null });
    expect(one.report.forecast).toMatchObject({ error: null, persistence_error: null });
  });
});

test.each([
  [{ players: [{ id: 'a', research: { meteorolgy: 3 } }] }, /did you mean `meteorology`/],
  [{ players: [{ id: 'a' }, { id: 'A' }] }, /Two players/],
  [{ players: [{ id: 'a', start: [48, 2] }] }, /48,2 is off the 48x30 map/],
  [{ players: [{ id: 'a', magic: { nature: { 4: 1 } } }] }, /no tier 4/],
  [{ size: '1280x800', players: [{ id: 'a', coverage: 1 }] }, /past the limit of 10,000,000/],
  [{ players: [] }, /test\.json/],
])('an invalid playtest is rejected with its cause: %j', (playtest, message) => {
  expect(() => createTestPlaytestJob(playtest)).toThrow(message);
});

test('the project reports a playtest error at its line', () => {
  const path = 'games/age-of-dwarves/playtests/far.json';
  const project = fullProject.with([{ path, after: '{ "players": [\n{ "id": "a", "start": [500, 1] }] }' }]);
  expect(getDiagnostics(project)).toMatchObject([{ code: 'playtest-off-map', file: path, line: 2 }]);
});
