<!-- The game's layer mask, showing the bits that this lens and the other lenses use. -->
<script lang="ts">
  import { LAYER_BITS, type Lens, findFreeLayerBit } from '@shared/content/schemas/lens-schema';
  import { getTracedValues } from '@shared/project/files/traced';
  import { type Form, FormRow } from '../../components/forms';
  import { Button } from '../../ui/widgets';

  let { form }: { form: Form<Lens> } = $props();

  const path = ['rendering', 'layer_bits'];
  const lensBits = $derived(form.value.rendering.layer_bits);
  const lenses = $derived(getTracedValues(form.workspace.pack.lenses));
  const freeBit = $derived(findFreeLayerBit(lenses));
  const findOtherOwner = (bit: number): Lens | undefined =>
    lenses.find(({ id, rendering }) => id !== form.value.id && rendering.layer_bits.includes(bit));
  const nonConflictingBits = $derived(lensBits.filter((bit) => !findOtherOwner(bit)));

  const toggleBit = (bit: number): void =>
    form.set(path, lensBits.includes(bit) ? lensBits.filter((other) => other !== bit) : [...lensBits, bit]);
</script>

<FormRow {form} {path} stacked>
  <div class="stack grow">
    <div class="bits">
      {#each { length: LAYER_BITS }, bit (bit)}
        {const holder = $derived(findOtherOwner(bit))}
        <button
          type="button"
          class={['numeric', { held: holder }]}
          aria-label="Bit {bit}, {holder ? `used by ${holder.name}` : 'free'}"
          aria-pressed={lensBits.includes(bit)}
          data-tip={holder?.name}
          onclick={() => toggleBit(bit)}
        >
          {bit}
        </button>
      {/each}
    </div>
    {#if nonConflictingBits.length === 0 && freeBit !== undefined}
      <div class="row"><Button onclick={() => form.set(path, [freeBit])}>Use free bit {freeBit}</Button></div>
    {:else if nonConflictingBits.length < lensBits.length}
      <div class="row">
        <Button onclick={() => form.set(path, nonConflictingBits)}>Give up the bits that clash</Button>
      </div>
    {/if}
  </div>
</FormRow>

<style>
  .bits {
    display: grid;
    grid-template-columns: repeat(16, 1fr);
    gap: 2px;
  }
  .bits button {
    height: 22px;
    border: 1px dashed var(--border-strong);
    border-radius: 4px;
    color: var(--text-muted);
    font-size: 10px;
    text-align: center;
  }
  .bits .held {
    border-color: transparent;
    background: var(--surface-3);
  }
  .bits [aria-pressed='true'] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  .bits .held[aria-pressed='true'] {
    background: var(--danger);
  }
</style>
