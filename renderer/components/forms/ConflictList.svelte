<script lang="ts">
  import { formatPath } from '@shared/base/json/json-value';
  import type { EntityConflict } from './conflicts';
  import InlineAlert from '../../ui/widgets/InlineAlert.svelte';
  import OriginList from './OriginList.svelte';
  import { formatCount, formatList, formatJsonValue } from '../../workspace/formatting';

  let { conflicts }: { conflicts: EntityConflict[] } = $props();
</script>

{#each conflicts as { name, owners: [winner, ...losers], fields }, index (index)}
  <InlineAlert severity="warning">
    <p><strong>{name}</strong>: {winner} wins over {formatList(losers)}.</p>
    {#if fields.length > 0}
      <details open={fields.length <= 3}>
        <summary class="muted">{formatCount(fields.length, 'field differs', 'fields differ')}</summary>
        {#each fields as { path, origins } (formatPath(path))}
          <h3 class="mono">{formatPath(path)}</h3>
          <OriginList label={formatPath(path)} history={origins} formatValue={formatJsonValue} />
        {/each}
      </details>
    {/if}
  </InlineAlert>
{/each}

<style>
  details {
    width: 100%;
  }
  summary {
    cursor: pointer;
  }
  h3 {
    margin-top: 6px;
  }
</style>
