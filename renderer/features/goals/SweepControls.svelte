<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { countChangedWorlds } from '@shared/authoring/goals/goal-evaluation';
  import { Intro, InlineAlert } from '../../components/forms';
  import { formatCount, formatList } from '../../workspace/formatting';
  import { Button, Checkbox, Progress, TextInput } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { SweepState } from './sweep-state.svelte';

  const workspace = useWorkspace();
  const sweep = workspace.use(SweepState);

  const failedGoalCount = $derived(
    sweep.status === 'finished'
      ? workspace.pack.goals.filter(({ value }) => sweep.evaluateSweptGoal(value)?.met === false).length
      : 0,
  );
</script>

<Intro>
  <div class="row">
    <span class="muted" data-tip="Such as 1..50, or 3,7,20..30">Seeds</span>
    <div class="grow">
      <TextInput label="Seeds" mono value={sweep.seeds} oninput={(text) => (sweep.seeds = text)} />
    </div>
    {#if sweep.status === 'running'}
      <Button icon={Square} onclick={() => sweep.cancel()}>Cancel</Button>
    {:else}
      <Button variant="primary" icon={Play} onclick={() => workspace.runWithErrorToast(() => sweep.start())}>
        Sweep
      </Button>
    {/if}
  </div>
  <Checkbox label="Compare with the saved revision" value={sweep.withSaved} onchange={(on) => (sweep.withSaved = on)} />
  {#if sweep.setup}
    {const { worlds, sweptWorlds } = $derived(sweep.setup)}
    {const { width, height } = $derived(sweptWorlds[0].spec)}
    {const maps = $derived([...new Set(sweptWorlds.flatMap(({ spec }) => spec.map || spec.base?.map || []))])}
    {#if sweep.status === 'running'}<Progress label="Sweep" value={sweep.done / worlds} />{/if}
    <p class="muted numeric" role="status">
      {#if sweep.status === 'finished'}
        Swept {formatCount(sweep.results.length, 'world')} at {width}×{height}{maps.length > 0
          ? `, on map ${formatList(maps)}`
          : ''}.
        {#if sweep.savedResults.length > 0}{formatCount(
            countChangedWorlds(sweep.savedResults, sweep.results),
            'differs',
            'differ',
          )} from the saved revision.{/if}
      {:else}
        {sweep.status === 'stopped' ? 'Stopped after' : ''} {sweep.done} of {formatCount(worlds, 'world')}
      {/if}
    </p>
    {#if failedGoalCount > 0}<InlineAlert severity="warning">
        {formatCount(failedGoalCount, 'goal is', 'goals are')} missed. See the results below.
      </InlineAlert>{/if}
    {#if sweep.isOutdated}<InlineAlert severity="warning">The project has changed since this sweep.</InlineAlert>{/if}
  {/if}
</Intro>
