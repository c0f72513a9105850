import { checkLenses } from '../../shared/authoring/checks/packs/lens-checks';
import { paintLayer } from '../../shared/gameplay/lenses/lens-painter';
import { createFrameSource, LensView } from '../../shared/gameplay/lenses/lens-view';
import { decodeStore, encodeStore } from '../../shared/gameplay/observation/serialization/store-binary';
import { storeToJson } from '../../shared/gameplay/observation/serialization/store-json';
import { createEffectsLookup } from '../../shared/gameplay/lenses/tech-effects';
import { fullProject, runTestPlaytest, getBuiltinLens, builtinRamps, builtinRules } from '../support/playtests';
import { createTestSimulator, createTestRecipe } from '../support/worlds';
import { printMeasurement, SIZES, formatSizeLabel, runBenchmark } from './bench';

const SEED = 90_001;
const DECORATION_FIELDS = [
  'canopy_cover',
  'undergrowth',
  'fungi_network',
  'reef_health',
  'snow',
  'sea_ice',
  'cloud',
  'temperature',
];

function measureCpuTime(name: string, operation: () => unknown) {
  const start = process.cpuUsage();
  operation();
  const { user, system } = process.cpuUsage(start);
  printMeasurement(name, (user + system) / 1000, 'ms', undefined, 'processor time, one run');
}

const fullResearch = {
  research: Object.fromEntries(builtinRules.techs.map(({ id }) => [id, 1])),
  magic: Object.fromEntries(builtinRules.schools.map(({ id, tiers }) => [id, { [tiers]: 1 }])),
};
const game = { seed: SEED, size: '128x80', turns: 150 };
const {
  players: [empire],
} = await runTestPlaytest({ ...game, players: [{ id: 'empire', coverage: 5000 / 10_240, ...fullResearch }] });
const channels = empire.history[0].fields.length + empire.history[0].extras.size;
printMeasurement(
  'History of 5,000 tiles, 150 turns, compact',
  empire.saved.length / 1e6,
  'MB',
  3,
  `${channels} channels`,
);
printMeasurement('The same as JSON', storeToJson(empire.store).length / 1e6, 'MB');
measureCpuTime('Saving it, compact', () => encodeStore(empire.store));
measureCpuTime('Loading it, compact', () => decodeStore(empire.saved));

for (const id of ['temperature', 'weather_prediction']) {
  const scrubTo = (turn: number) =>
    paintLayer(empire.page(turn, 150, 'latest', DECORATION_FIELDS).through(getBuiltinLens(id)), builtinRamps);
  measureCpuTime(`Chronicle, first look at turn 150: ${id}`, () => scrubTo(150));
  await runBenchmark(`Chronicle, scrub to any turn: ${id}`, { targetMs: 5 }, (run) => scrubTo(1 + ((run * 67) % 150)));
}

for (const [label, sight] of Object.entries({
  'a tenth of the map': { coverage: 0.1 },
  'three scouts': { scouts: 3 },
})) {
  const createForecaster = (history: number) => ({
    id: `${history}`,
    ...sight,
    research: { meteorology: 120 - history, astronomy: 120 },
  });
  const runs = [];
  for (let run = 0; run < 4; run++)
    runs.push(
      await runTestPlaytest({ ...game, seed: SEED + run, turns: 132, players: [0, 12, 36, 119].map(createForecaster) }),
    );
  const computeMeanError = (index: number, key: string) =>
    runs.reduce((sum, { players }) => sum + players[index].report.forecast[key], 0) / runs.length;
  printMeasurement(`Error of "same as last turn", ${label}`, computeMeanError(0, 'persistence_error'), 'hPa');
  runs[0].players.forEach(({ report }, index) =>
    printMeasurement(
      `Forecast error after ${report.id} turns of pressure, ${label}`,
      computeMeanError(index, 'error'),
      'hPa',
    ),
  );
}

const rush = fullProject.index.get('games/age-of-dwarves/playtests/rush.json')!.value;
await runBenchmark("The template's playtest: 2 players, 150 turns", {}, (run) =>
  runTestPlaytest({ ...rush, seed: SEED + run }),
);

for (const size of SIZES.slice(1)) {
  const start = performance.now();
  const { players } = await runTestPlaytest({ ...rush, seed: SEED, size: `${size.width}x${size.height}`, turns: 100 });
  printMeasurement(
    `The same for 100 turns, ${formatSizeLabel(size)}`,
    performance.now() - start,
    'ms',
    undefined,
    'one run',
  );
  await runBenchmark(`Chronicle, scrub to any turn, ${formatSizeLabel(size)}`, {}, (run) =>
    paintLayer(
      players[0].page(1 + ((run * 67) % 100), 100, 'latest', DECORATION_FIELDS).through(getBuiltinLens('temperature')),
      builtinRamps,
    ),
  );
}

for (const count of [50, 500]) {
  const techs = Array.from({ length: count }, (_, techIndex) => ({
    ...builtinRules.techs[0],
    id: `t${techIndex}`,
    requires: techIndex > 0 ? [`t${techIndex - 1}`] : [`t${count - 1}`],
  }));
  const lenses = techs.map(({ id }, techIndex) => ({
    ...builtinRules.lenses[techIndex % 22],
    id,
    unlock: { tech: id },
  }));
  await runBenchmark(`Check ${count} lenses behind ${count} techs in one cycle`, {}, () => {
    checkLenses({ ...builtinRules, techs, lenses });
    createEffectsLookup(lenses);
  });
}

const simulator = await createTestSimulator();
for (const size of SIZES) {
  const frame = simulator.open(createTestRecipe('earth', { seed: SEED, ...size })).frame(['temperature']);
  await runBenchmark(`Paint a lens, ${formatSizeLabel(size)}`, {}, () =>
    paintLayer(new LensView(getBuiltinLens('temperature'), createFrameSource(frame)), builtinRamps),
  );
}
