<!-- Lists every origin of a value by descending precedence, each with a link to its source line. -->
<script lang="ts">
  import type { JsonValue } from '@shared/base/json/json-value';
  import type { Origin } from '@shared/project/files/traced';
  import { useWorkspace } from '../../workspace/context';
  import { getOriginIcon, formatOriginLocation, formatOriginSource } from './layers';

  interface Props {
    label: string;
    history: Origin[];
    fallback?: JsonValue;
    formatValue: (value: JsonValue) => string;
  }

  let { label, history, fallback, formatValue }: Props = $props();
  const workspace = useWorkspace();

  const origins = $derived(fallback === undefined ? history : [...history, undefined]);
  const TAG_SIGNS: Record<string, string> = { tags_add: '+ ', tags_remove: '− ' };
  const getTagSign = (origin: Origin | undefined): string => TAG_SIGNS[String(origin?.path.at(-1))] ?? '';
</script>

<ol aria-label="Where {label} comes from">
  {#each origins as origin, index (index)}
    {const OriginIcon = $derived(getOriginIcon(origin))}
    {const valueText = $derived(getTagSign(origin) + formatValue(origin ? origin.value : fallback!))}
    <li class={['row', { beaten: origins.slice(0, index).some((precedingOrigin) => !getTagSign(precedingOrigin)) }]}>
      <OriginIcon size={12} />
      <span class="value truncate" data-tip={valueText}>{valueText}</span>
      <span class="grow truncate muted source">{formatOriginSource(origin)}</span>
      {#if origin}
        <button type="button" class="link" data-tip={origin.file} onclick={() => workspace.reveal(origin)}>
          {formatOriginLocation(origin)}
        </button>
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    min-height: 20px;
    font-size: var(--text-xs);
  }
  .value {
    max-width: 42%;
  }
  .beaten {
    color: var(--text-muted);
  }
  .beaten .value {
    text-decoration: line-through;
  }
</style>
