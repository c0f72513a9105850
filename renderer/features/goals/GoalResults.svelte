<script lang="ts">
  import { describeGoal, formatMeasure } from '@shared/authoring/goals/goal-format';
  import type { Goal } from '@shared/content/schemas/goals-schema';
  import { getGoalEnvironmentId } from '@shared/authoring/goals/sweep-plan';
  import { formatCount } from '../../workspace/formatting';
  import { SeverityIcon } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import Spread from './Spread.svelte';
  import { SweepState } from './sweep-state.svelte';

  const workspace = useWorkspace();
  const sweep = workspace.use(SweepState);

  const MAX_VISIBLE_FAILURES = 8;

  const getFailureRank = (goal: Goal): number =>
    Number(sweep.status === 'finished' && sweep.evaluateSweptGoal(goal)?.met === false);
  const goals = $derived(workspace.pack.goals.toSorted((a, b) => getFailureRank(b.value) - getFailureRank(a.value)));
</script>

{#each goals as { value: goal } (goal.id)}
  {const verdict = $derived(sweep.evaluateSweptGoal(goal))}
  {const environment = $derived(
    sweep.setup?.environments.find(({ id }) => id === getGoalEnvironmentId(workspace.pack, goal)),
  )}
  {#if verdict && environment}
    {const { met, readings, failures } = $derived(verdict)}
    {const formatValue = $derived((value: number) => formatMeasure(goal, value, environment))}
    {const title = $derived(describeGoal(goal, environment))}
    <div class="card stack" role="group" aria-label="Result: {title}">
      <div class="heading">
        <span class="mark row">
          <SeverityIcon severity={sweep.status !== 'finished' ? 'info' : met ? 'success' : 'error'} size={15} />
        </span>
        <div>
          <h3>{title}</h3>
          <p class="muted numeric">
            {sweep.status !== 'finished' ? 'So far it' : met ? 'Met. It' : 'Missed. It'} holds on {readings.length -
              failures.length} of {formatCount(readings.length, 'seed')}
            in {environment.name}.
          </p>
        </div>
      </div>
      <Spread {verdict} before={sweep.evaluateSweptGoal(goal, sweep.savedResults)} {formatValue} />
      {#if failures.length > 0}
        <div class="failures">
          {#each failures.slice(0, MAX_VISIBLE_FAILURES) as { seed, turn, value, culprits } (seed)}
            <button
              type="button"
              class="badge numeric"
              data-tip="Open this world{culprits ? `: ${culprits.join(', ')}` : ''}"
              onclick={() => sweep.open(environment.id, seed, turn)}
            >
              Seed {seed}{turn > 0 ? `, turn ${turn}` : ''}: {culprits?.length === 1 ? culprits[0] : formatValue(value)}
            </button>
          {/each}
          {#if failures.length > MAX_VISIBLE_FAILURES}<span class="caption">
              and {failures.length - MAX_VISIBLE_FAILURES} more
            </span>{/if}
        </div>
      {/if}
    </div>
  {/if}
{/each}

<style>
  .heading {
    display: flex;
    gap: 8px;
  }
  .mark {
    flex: none;
    height: 17px;
  }
  .failures {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
  }
  .badge {
    background: var(--danger-soft);
    color: var(--danger);
  }
  .badge:hover {
    text-decoration: underline;
  }
</style>
