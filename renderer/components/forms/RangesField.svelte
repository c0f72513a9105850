<script lang="ts">
  import { getFieldRange } from '@shared/content/fields/field';
  import { describeField } from '@shared/content/fields/field-table';
  import type { JsonPath } from '@shared/base/json/json-value';
  import type { Form } from './form';
  import Picker from '../../ui/widgets/Picker.svelte';
  import RangeRow from './RangeRow.svelte';
  import { listReferenceOptions } from './references';
  import { sampleTiles, type TileFilter } from './tile-sample';
  import { resolveRangeField, useWorldFields } from './world-sample.svelte';

  interface Props {
    form: Form;
    path: JsonPath;
    /** The tiles that the histograms count. */
    over?: TileFilter;
    color?: string;
  }

  let { form, path, over = 'all', color = 'var(--accent)' }: Props = $props();
  const owner = $props.id();

  const names = $derived(Object.keys(form.getValue(path) ?? {}));
  const removed = $derived(
    form.traced.contributions.flatMap(({ patch }) => {
      const ranges = path.length === 1 ? Object.entries(patch[path[0]] ?? {}) : [];
      return ranges.filter(([name, range]) => range === null && !names.includes(name)).map(([name]) => name);
    }),
  );
  // svelte-ignore state_referenced_locally
  const world = useWorldFields(form.workspace, owner, () => names.map(resolveRangeField));
  const tiles = $derived(sampleTiles(world.frame, over));
  const { environment } = $derived(form);
  const isDisplayed = $derived(environment?.entry.id === form.workspace.environmentId);
</script>

{#if !isDisplayed && names.length > 0}
  <p class="muted">
    {environment ? `In the units of ${environment.entry.name}.` : 'In default units: no environment uses this.'}
  </p>
{/if}
{#each names as name (name)}
  {const bytes = $derived(isDisplayed ? world.frame?.fields[resolveRangeField(name)] : undefined)}
  <RangeRow {form} path={[...path, name]} {bytes} {tiles} {color} />
{:else}
  <p class="muted">No ranges: any value will do.</p>
{/each}
{#each new Set(removed) as name (name)}
  <p class="row muted">
    <span class="grow">The inherited range of {describeField(name).label.toLowerCase()} is lifted here.</span>
    {#if form.canReset([...path, name])}
      <button type="button" class="link" onclick={() => form.reset([...path, name])}>Restore</button>
    {/if}
  </p>
{/each}
<div>
  <Picker
    label="Add range"
    disabled={form.readOnly}
    options={listReferenceOptions(form.workspace, 'field').filter(({ value }) => !names.includes(value))}
    onpick={(name) => form.set([...path, name], getFieldRange(describeField(name)))}
  />
</div>
