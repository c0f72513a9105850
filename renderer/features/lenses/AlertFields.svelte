<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { JsonPath } from '@shared/base/json/json-value';
  import type { Alert, Lens } from '@shared/content/schemas/lens-schema';
  import { type Form, FormRow, SchemaFields } from '../../components/forms';
  import { getClimateParams } from '../../components/forms/world-sample.svelte';
  import { IconButton, NumberInput } from '../../ui/widgets';
  import { createLensRealScale } from './lens-real-scale';

  let { form, path }: { form: Form<Lens>; path: JsonPath } = $props();

  const alert = $derived(form.getValue(path) as Alert);
  const field = $derived(alert.field ?? form.value.rendering.data_sources[0]?.field);
  const { step, unit, show, store } = $derived(
    createLensRealScale(form.value, field, getClimateParams(form.workspace)),
  );
</script>

<SchemaFields {form} {path} only={['message', 'field', 'on']} />
{#each ['above', 'below'] as const as key (key)}
  {const bound = $derived(alert[key])}
  <FormRow {form} path={[...path, key]}>
    {#snippet children(label)}
      <NumberInput
        {label}
        {step}
        {unit}
        placeholder="Not set"
        value={bound === undefined ? undefined : show(bound)}
        onchange={(shown) => form.set([...path, key], store(shown))}
      />
      {#if bound !== undefined}<IconButton
          small
          icon={X}
          label="Clear {label}"
          onclick={() => form.remove([...path, key])}
        />{/if}
    {/snippet}
  </FormRow>
{/each}
