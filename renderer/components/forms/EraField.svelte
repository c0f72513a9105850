<script lang="ts">
  import type { Form } from './form';
  import FormRow from './FormRow.svelte';
  import { NumberInput } from '../../ui/widgets';

  let { form }: { form: Form<{ era: number }> } = $props();

  const { minimum: min, maximum: max } = $derived(form.getSchema(['era']));
</script>

<FormRow {form} path={['era']}>
  <NumberInput
    label="Era"
    integer
    {min}
    {max}
    width="72px"
    value={form.value.era}
    onchange={(era) => form.set(['era'], era)}
  />
</FormRow>
