import { listUnlockGates } from '@shared/gameplay/lenses/lens-gates';
import { toPlaytestWorld } from '@shared/authoring/playtests/playtest-world';
import { getTracedValues } from '@shared/project/files/traced';
import { createUniqueId, convertNameToId } from '../../workspace/formatting';
import { promptText } from '../../ui/widgets';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from '../../components/world/world-state.svelte';
import { PlaytestState } from '../../components/playtests/playtest-state.svelte';

const TURNS = 120;
const TURNS_PER_ERA = 10;

/** Prompts for a name and creates a playtest on the displayed world, with two contrasting strategies. */
export async function promptNewPlaytest(workspace: Workspace): Promise<void> {
  const name = await promptText({ title: 'New playtest', label: 'Name', value: 'Early or late', confirm: 'Create' });
  if (!name) return;
  const { pack } = workspace;
  const gates = getTracedValues(pack.lenses).flatMap(listUnlockGates);
  const techs = getTracedValues(pack.techs).filter(
    ({ id, era }) => era <= 5 && gates.some((gate) => gate !== 'innate' && gate.tech === id),
  );
  const createResearchPlan = (turnMultiplier: number): object =>
    Object.fromEntries(techs.map(({ id, era }) => [id, era * TURNS_PER_ERA * turnMultiplier]));
  const id = createUniqueId(
    convertNameToId(name, '-') || 'playtest',
    workspace.use(PlaytestState).files.map(({ stem }) => stem),
  );
  const file = `games/${pack.entry!.directory}/playtests/${id}.json`;
  const playtest = {
    ...toPlaytestWorld(workspace.use(WorldState).spec),
    turns: TURNS,
    players: [
      { id: 'scholar', scouts: 1, research: createResearchPlan(1) },
      { id: 'explorer', scouts: 4, research: createResearchPlan(2) },
    ],
  };
  workspace.apply(workspace.edit().write(file, playtest).build(`Add playtest ${id}`));
  workspace.select({ kind: 'playtest', id, file });
}
