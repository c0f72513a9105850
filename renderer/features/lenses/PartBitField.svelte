<!-- Selects which of a lens's layer bits enables one source or overlay. -->
<script lang="ts">
  import type { JsonPath } from '@shared/base/json/json-value';
  import type { Lens } from '@shared/content/schemas/lens-schema';
  import { type Form, FormRow } from '../../components/forms';
  import { Select } from '../../ui/widgets';

  let { form, part }: { form: Form<Lens>; part: JsonPath } = $props();

  const ANY = 'any';
  const path = $derived([...part, 'bit']);
  const assignedBit = $derived(form.getValue(path) as number | undefined);
  const bits = $derived(form.value.rendering.layer_bits);
</script>

{#if bits.length > 1 || assignedBit !== undefined}
  <FormRow {form} {path} label="Layer bit">
    <Select
      label="Layer bit"
      value={String(assignedBit ?? ANY)}
      options={[
        { value: ANY, label: 'Any of its bits' },
        ...[...new Set(bits)].map((bit) => ({ value: String(bit), label: `Bit ${bit}` })),
      ]}
      onchange={(bit) => (bit === ANY ? form.remove(path) : form.set(path, Number(bit)))}
    />
  </FormRow>
{/if}
