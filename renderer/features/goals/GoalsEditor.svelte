<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Target from '@lucide/svelte/icons/target';
  import type { Environment } from '@shared/content/worlds/environment';
  import { describeGoal } from '@shared/authoring/goals/goal-format';
  import { MEASURES, type Goal } from '@shared/content/schemas/goals-schema';
  import { getGoalEnvironmentId } from '@shared/authoring/goals/sweep-plan';
  import { EntityCards } from '../../components/forms';
  import { EmptyState, Menu, Section, type MenuItem } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { getPackFilePath, resolveEnvironment } from '../../workspace/pack-files';
  import type { Selection } from '../../workspace/selection';
  import BiomeSpreads from './BiomeSpreads.svelte';
  import Gallery from './Gallery.svelte';
  import GoalForm from './GoalForm.svelte';
  import { addGoal, createDefaultGoal, MEASURE_TITLES } from './new-goal';
  import { SweepState } from './sweep-state.svelte';
  import SweepControls from './SweepControls.svelte';
  import GoalResults from './GoalResults.svelte';

  let { selection }: { selection: Selection } = $props();
  const workspace = useWorkspace();
  const sweep = workspace.use(SweepState);

  const file = $derived(getPackFilePath(workspace, 'goals'));
  const { goals } = $derived(workspace.pack);
  const isActivePack = $derived(selection.id === workspace.pack.game.id);
  const createMeasureItems = (open: (id: string) => void): MenuItem[] =>
    MEASURES.map((measure) => ({
      label: MEASURE_TITLES[measure],
      run: () => open(addGoal(workspace, createDefaultGoal(workspace, measure))),
    }));

  const getGoalEnvironment = (goal: Goal): Environment =>
    (resolveEnvironment(workspace, getGoalEnvironmentId(workspace.pack, goal)) ?? workspace.environment!).environment;
</script>

{#if file && isActivePack && workspace.environment?.biomes.length}
  <SweepControls />
  <Section
    title="Goals"
    detail={goals.length}
    description={goals.length === 0
      ? 'Say what every world should be like, and a sweep checks it on many seeds.'
      : undefined}
  >
    <EntityCards
      entities={goals}
      {file}
      layer="pack"
      noun="goal"
      getTitle={(goal) => describeGoal(goal, getGoalEnvironment(goal))}
    >
      {#snippet body(form)}<GoalForm {form} environment={getGoalEnvironment(form.value)} />{/snippet}
      {#snippet adder(open)}<Menu labelled icon={Plus} label="New goal" items={createMeasureItems(open)} />{/snippet}
    </EntityCards>
  </Section>
  {#if sweep.setup && sweep.results.length > 0}
    {#if sweep.setup.goals.length > 0}<Section title="Results"><GoalResults /></Section>{/if}
    {#each sweep.setup.environments as environment (environment.id)}
      <Section title="Worlds" detail={environment.name}><Gallery {environment} /></Section>
      <Section title="Biome shares" detail={environment.name}><BiomeSpreads {environment} /></Section>
    {/each}
  {/if}
{:else}
  <EmptyState
    icon={Target}
    title="Nothing to sweep yet"
    description="Goals belong to a game pack of your own that has a world."
  />
{/if}
