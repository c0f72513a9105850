<!-- A checkbox for each layer bit that controls one source or overlay of the lens. -->
<script lang="ts">
  import { describeField } from '@shared/content/fields/field-table';
  import { hasBit } from '@shared/gameplay/lenses/layer-mask';
  import type { Lens } from '@shared/content/schemas/lens-schema';
  import { Checkbox } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { LensState } from './lens-state.svelte';

  let { lens }: { lens: Lens } = $props();

  const lenses = useWorkspace().use(LensState);

  const layers = $derived.by(() => {
    const { layer_bits, data_sources, overlays } = lens.rendering;
    return [...new Set(layer_bits)].flatMap((bit) => {
      const part = [...data_sources, ...overlays].find((candidate) => candidate.bit === bit);
      return part ? { bit, label: part.field === undefined ? `Bit ${bit}` : describeField(part.field).label } : [];
    });
  });
</script>

{#if layers.length > 0}
  <div class="row">
    {#each layers as { bit, label } (bit)}
      <span class="row" data-tip="Layer bit {bit}">
        <Checkbox {label} value={hasBit(lenses.mask, bit)} onchange={() => lenses.toggleBit(bit)} />
      </span>
    {/each}
  </div>
{/if}

<style>
  div {
    flex-wrap: wrap;
    gap: 2px 14px;
  }
</style>
