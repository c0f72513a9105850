<!-- The placeholder shown until a playtest has results. -->
<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import Plus from '@lucide/svelte/icons/plus';
  import { Button, Progress } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { PlaytestState } from './playtest-state.svelte';

  const workspace = useWorkspace();
  const playtests = workspace.use(PlaytestState);
</script>

<div class="row" role="status">
  <span class="row muted"><Footprints size={18} /></span>
  {#if !playtests.file}
    <span class="muted">A playtest gives players scouts and a research plan, and keeps what each of them learns.</span>
    <Button
      variant="primary"
      icon={Plus}
      disabled={!workspace.pack.entry}
      onclick={() => workspace.runCommand('playtest.new')}
    >
      New playtest
    </Button>
  {:else if playtests.problem}
    <span>{playtests.problem}</span>
    {#if playtests.problem === playtests.failure}<Button onclick={() => playtests.rerun()}>Play again</Button>{/if}
  {:else}
    <span class="muted">Playing {playtests.file.stem}…</span>
    <span class="bar"><Progress label="Playtest" value={playtests.progress ?? 0} /></span>
    <Button onclick={() => playtests.cancel()}>Cancel</Button>
  {/if}
</div>

<style>
  div {
    flex: 1;
    justify-content: center;
    gap: 12px;
    padding: 12px 20px;
  }
  .bar {
    flex: 0 1 160px;
  }
</style>
