<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import ScanEye from '@lucide/svelte/icons/scan-eye';
  import { Handle, type NodeProps, Position } from '@xyflow/svelte';
  import type { CardNode } from './tech-nodes';

  let { data, selected, isConnectable }: NodeProps<CardNode> = $props();

  const { records, reveals } = $derived(data);
</script>

<div class={['tech', { selected, lit: data.lit }]} style:--school={data.color}>
  <Handle type="target" position={Position.Left} {isConnectable} />
  <strong class="truncate" data-tip={data.tip || undefined}>{data.name}</strong>
  {#if records}
    <span class="row records" data-tip="Starts recording {records}">
      <NotebookPen size={12} /><span class="grow truncate">{records}</span>
    </span>
  {/if}
  {#if reveals}
    <span class="row reveals" data-tip="Reveals {reveals}">
      <ScanEye size={12} /><span class="grow truncate">{reveals}</span>
    </span>
  {/if}
  <Handle type="source" position={Position.Right} {isConnectable} />
</div>

<style>
  .tech {
    display: flex;
    flex-direction: column;
    justify-content: center;
    line-height: 1.3;
    height: 100%;
    padding: 0 10px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-lg);
    background: var(--surface-2);
    box-shadow: inset 3px 0 var(--school, transparent);
    pointer-events: all;
  }
  .lit {
    border-color: var(--accent);
  }
  .selected {
    outline: 3px solid var(--accent-soft);
  }
  strong {
    font-size: var(--text-md);
    font-weight: 600;
  }
  .row {
    font-size: var(--text-xs);
  }
  .records {
    color: var(--warning);
  }
  .reveals {
    color: var(--accent);
  }
</style>
