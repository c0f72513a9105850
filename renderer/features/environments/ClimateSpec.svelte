<script lang="ts">
  import { ClimateSpecSchema } from '@shared/content/schemas/biome-schema';
  import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
  import { describeField } from '@shared/content/fields/field-table';
  import type { JsonPath } from '@shared/base/json/json-value';
  import { DictionaryField, FormRow, SchemaField, type Form } from '../../components/forms';
  import { createPhysicalScale } from '../../components/forms/real-units';
  import { formatFieldRange } from '../../workspace/formatting';
  import { Field, Section, Select, Slider } from '../../ui/widgets';
  import PackOrLocal from './PackOrLocal.svelte';

  let { resolved }: { resolved: ResolvedEnvironment } = $props();

  const LITERAL_VALUE = ' ';
  const { spec, environment } = $derived(resolved);
  const thresholds = $derived(spec.value.thresholds ?? {});
  const options = $derived([{ value: LITERAL_VALUE, label: 'Its own number' }, ...Object.keys(thresholds)]);

  const listRanges = (form: Form): { path: JsonPath; biome: string; field: string }[] =>
    Object.keys(form.getValue(['biomes']) ?? {}).flatMap((biome) =>
      Object.keys(form.getValue(['biomes', biome]) ?? {}).map((field) => ({
        path: ['biomes', biome, field],
        biome,
        field,
      })),
    );

  /**
   * Returns the field of the first biome range that uses the threshold `name` as a bound, or undefined if there is
   * none. The threshold is displayed in that field's unit.
   */
  function findThresholdField(name: string): string | undefined {
    const ranges = resolved.biomes.flatMap(({ contributions }) =>
      contributions.flatMap(({ patch }) => Object.entries(patch.climate ?? {})),
    );
    return ranges.find(([, ends]) => Array.isArray(ends) && ends.includes(name))?.[0];
  }

  function bindToThreshold(form: Form, path: JsonPath, name: string): void {
    const end = form.getValue(path);
    if (name !== LITERAL_VALUE) form.set(path, name);
    else if (typeof end === 'string') form.set(path, thresholds[end] ?? 0);
  }
</script>

<PackOrLocal
  entry={resolved.entry}
  stem="climate_spec"
  schema={ClimateSpecSchema}
  traced={spec}
  about="Ranges that replace those of biomes, and boundaries that they share."
>
  {#snippet children(form)}
    <Section title="Thresholds" description="Move one, and every range that ends on it follows.">
      <DictionaryField {form} path={['thresholds']} createValue={() => 0.5}>
        {#snippet entry(name)}
          {const path = $derived(['thresholds', name])}
          {const field = $derived(findThresholdField(name))}
          {const { show, store, ...scale } = $derived(
            createPhysicalScale(describeField(field ?? name), environment.climate),
          )}
          <FormRow
            {form}
            {path}
            label={name}
            help={field ? describeField(field).description : 'No range ends on it yet.'}
            stacked
          >
            <Slider
              label={name}
              {...scale}
              value={show(thresholds[name])}
              onchange={(shown) => form.set(path, store(shown))}
            />
          </FormRow>
        {/snippet}
      </DictionaryField>
    </Section>
    <Section title="Ranges by biome">
      <DictionaryField {form} path={['biomes']}>
        {#snippet entry(id, label)}<SchemaField {form} path={['biomes', id]} {label} />{/snippet}
      </DictionaryField>
    </Section>
    {#if options.length > 1 && listRanges(form).length > 0}
      <Section title="Shared boundaries" description="Tie either end of a range to a threshold.">
        {#each listRanges(form) as { path, biome, field } (path.join(' '))}
          {const label = $derived(
            `${environment.biomes.find(({ id }) => id === biome)?.name ?? biome}, ${describeField(field).label.toLowerCase()}`,
          )}
          <Field
            {label}
            help={formatFieldRange(describeField(field), form.getValue(path) as number[], environment.climate)}
            stacked
          >
            {#each ['from', 'to'] as word, end (word)}
              {const written = $derived(form.getValue([...path, end]))}
              <Select
                label="{label}, {word}"
                value={typeof written === 'string' ? written : LITERAL_VALUE}
                {options}
                onchange={(name) => bindToThreshold(form, [...path, end], name)}
              />
            {/each}
          </Field>
        {/each}
      </Section>
    {/if}
  {/snippet}
</PackOrLocal>
