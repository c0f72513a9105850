import { getLensRules } from '../../shared/gameplay/lenses/lens-rules';
import { Chronicle } from '../../shared/gameplay/observation/chronicle';
import { ObservationStore } from '../../shared/gameplay/observation/observation-store';
import { Observer } from '../../shared/gameplay/observation/observer';
import { createPlaytestJob } from '../../shared/authoring/playtests/playtest-job';
import { runPlaytest } from '../../shared/authoring/playtests/run-playtest';
import { getTracedValues } from '../../shared/project/files/traced';
import { Knowledge } from '../../shared/gameplay/techs/knowledge';
import { createTemplateProject } from './builtin-content';
import { createTestSimulator } from './worlds';

const FILE = 'games/age-of-dwarves/playtests/test.json';

/** A project created from the template that subscribes to every built-in lens. */
export const fullProject = createTemplateProject('age-of-dwarves');
export const builtinRules = getLensRules(fullProject.pack());
export const builtinRamps = getTracedValues(fullProject.pack().ramps);
export const getBuiltinLens = (id: string) => builtinRules.lenses.find((lens) => lens.id === id)!;

export function createTestPlaytestJob(playtest: object) {
  const project = fullProject.with([{ path: FILE, after: JSON.stringify({ seed: 7, size: '48x30', ...playtest }) }]);
  return createPlaytestJob(project, project.index.get(FILE)!, undefined);
}

let simulator;

/** Runs a playtest on the real simulator. `tamper` may modify each frame before the players observe it. */
export async function runTestPlaytest(playtestFile: object, { tamper = (frame) => frame, signals = undefined } = {}) {
  const { recipe, playtest, rules } = createTestPlaytestJob(playtestFile);
  const world = (simulator ??= await createTestSimulator()).open(recipe);
  const observedWorld = {
    environment: world.environment,
    step: () => world.step(),
    frame: (fields) => tamper(world.frame(fields)),
  };
  const run = runPlaytest(observedWorld, playtest, rules, { signals });
  const players = run.players.map((played, index) => {
    const store = new ObservationStore(run.shape, played.history);
    const chronicle = new Chronicle(new Observer(played.report.id, rules.lenses, store, signals), run);
    const knowledge = new Knowledge(playtest.players[index], rules.techs);
    const page = (turn, present = playtest.turns, mode = 'observation', dressing = []) =>
      chronicle.page({ turn, present, mode, knowledge, dressing });
    return { ...played, store, chronicle, page };
  });
  return { world, run, players };
}
