<script lang="ts">
  import { describeField } from '@shared/content/fields/field-table';
  import type { ResearchEffects } from '@shared/gameplay/lenses/tech-effects';
  import { Field } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';

  let { effects }: { effects: ResearchEffects } = $props();

  const workspace = useWorkspace();
</script>

<Field label="Starts recording" help="History of these fields begins on the turn that it is learnt.">
  <div class="row">
    {#each effects.records as field (field)}
      <span class="badge">{describeField(field).label}</span>
    {:else}
      <span class="muted">Nothing</span>
    {/each}
  </div>
</Field>
<Field label="Reveals" help="These lenses open, with all the history recorded so far.">
  <div class="row">
    {#each effects.reveals as { id, name } (id)}
      <button type="button" class="badge link" onclick={() => workspace.select({ kind: 'lens', id })}>{name}</button>
    {:else}
      <span class="muted">Nothing</span>
    {/each}
  </div>
</Field>

<style>
  div {
    flex-wrap: wrap;
    gap: 4px;
    padding: 4px 0;
  }
</style>
