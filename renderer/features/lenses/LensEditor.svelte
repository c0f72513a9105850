<script lang="ts">
  import { isDerivedLens } from '@shared/gameplay/lenses/lens-fields';
  import { CHANNELS, type Lens } from '@shared/content/schemas/lens-schema';
  import {
    FormRow,
    Intro,
    ListField,
    LockNotice,
    InlineAlert,
    SchemaField,
    SchemaFields,
  } from '../../components/forms';
  import { formatList } from '../../workspace/formatting';
  import { getClimateParams } from '../../components/forms/world-sample.svelte';
  import EraField from '../../components/forms/EraField.svelte';
  import { Section, Select } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import type { Selection } from '../../workspace/selection';
  import AlertFields from './AlertFields.svelte';
  import GateField from './GateField.svelte';
  import LayerBits from './LayerBits.svelte';
  import { createLensForm, createRampForm, copyRampForLens } from './lens-edits';
  import { LensState, listRampIds } from './lens-state.svelte';
  import PartBitField from './PartBitField.svelte';
  import { toRampCss } from './ramp-css';
  import RampControls from './RampControls.svelte';
  import { createLensRealScale } from './lens-real-scale';
  import RecordingGateField from './RecordingGateField.svelte';
  import SourceFields from './SourceFields.svelte';
  import VisionPreviews from './VisionPreviews.svelte';

  let { selection }: { selection: Selection } = $props();

  const workspace = useWorkspace();
  const lenses = workspace.use(LensState);
  const form = $derived(createLensForm(workspace, selection.id));
  const ramp = $derived(createRampForm(workspace, form?.value.rendering.color_ramp));
  const otherRampUsers = $derived(
    lenses.lenses.filter((lens) => lens.id !== selection.id && ramp && listRampIds(lens).includes(ramp.value.id)),
  );
  const rampOptions = $derived(
    lenses.ramps.map((option) => ({ value: option.id, label: option.name, color: toRampCss(option) })),
  );

  function createDefaultAlert(lens: Lens): { message: string; above: number } {
    const { min, max, store } = createLensRealScale(
      lens,
      lens.rendering.data_sources[0]?.field,
      getClimateParams(workspace),
    );
    return { message: 'Very high', above: store(Number((min + 0.8 * (max - min)).toPrecision(3))) };
  }
</script>

{#if form}
  {const lens = $derived(form.value)}
  {const { data_sources: sources, color_ramp: rampId } = $derived(lens.rendering)}
  {const missingDataMessage = $derived(lenses.authorSource?.getMissingDataMessage(lens))}
  <LockNotice {form} />
  <Intro>
    {#if missingDataMessage}<InlineAlert><p>{missingDataMessage}</p></InlineAlert>{/if}
    <SchemaField {form} path={['name']} />
    <EraField {form} />
  </Intro>

  <Section title="Colour">
    <FormRow {form} path={['rendering', 'color_ramp']} label="Ramp">
      <Select
        label="Ramp"
        value={rampId}
        options={rampOptions}
        placeholder="None"
        onchange={(id) => form.set(['rendering', 'color_ramp'], id)}
      />
    </FormRow>
    {#if ramp}
      <RampControls form={ramp} {lens} />
      {#if otherRampUsers.length > 0}
        <p class="muted">
          Shared with {formatList(otherRampUsers.map(({ name }) => name))}.
          <button type="button" class="link" onclick={() => copyRampForLens(form, ramp)}>
            Give this lens its own copy
          </button>
        </p>
      {/if}
    {/if}
    <SchemaFields {form} path={['rendering']} only={['blend_mode', 'blend_strength']} />
  </Section>

  <Section title="Colour vision"><VisionPreviews {lens} /></Section>

  <Section title="What it shows">
    <ListField
      {form}
      path={['rendering', 'data_sources']}
      noun="source"
      create={() => ({
        channel: CHANNELS.find((channel) => sources.every((source) => source.channel !== channel))!,
        field: sources[0]?.field ?? 'elevation',
      })}
    >
      {#snippet item(path)}<SourceFields {form} {path} />{/snippet}
    </ListField>
    <ListField {form} path={['rendering', 'overlays']}>
      {#snippet item(path)}
        <SchemaFields
          {form}
          {path}
          except={form.getValue([...path, 'type']) === 'lines' ? ['bit'] : ['bit', 'interval']}
        />
        <PartBitField {form} part={path} />
      {/snippet}
    </ListField>
    <LayerBits {form} />
  </Section>

  <Section
    title="Gates"
    description="Recording can start long before the lens unlocks. Players then see all that they recorded."
  >
    <GateField {form} path={['unlock']} label="Unlocked by" />
    <GateField {form} path={['unlock_alt']} label="Or unlocked by" none="No other way" />
    <SchemaField {form} path={['observation', 'fields_recorded']} label="Records" />
    {#if lens.observation.fields_recorded.length > 0}
      <RecordingGateField {form} key="recording_gate" label="Recorded from" />
      <RecordingGateField {form} key="recording_gate_alt" label="Or recorded from" />
    {/if}
  </Section>

  <Section title="Reading the records">
    <SchemaFields {form} path={['observation', 'quantization']} />
    <SchemaField {form} path={['observation', 'derived_from']} />
    {#if isDerivedLens(lens)}
      <SchemaField {form} path={['observation', 'derivation']} />
      {#if lens.observation.derivation === 'forecast'}<SchemaFields {form} path={['gameplay', 'forecast']} />{/if}
    {/if}
  </Section>

  <Section title="What it tells players">
    <SchemaFields {form} path={['gameplay']} only={['tooltip_format', 'strategic_value']} />
    <ListField {form} path={['gameplay', 'alerts']} create={() => createDefaultAlert(lens)}>
      {#snippet item(path)}<AlertFields {form} {path} />{/snippet}
    </ListField>
  </Section>
{/if}
