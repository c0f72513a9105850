<!-- Edits a ramp over a histogram of the lens source that uses it, if there is one. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { getSourceRamp, computeRampPositions, getDisplayRange } from '@shared/gameplay/lenses/lens-painter';
  import type { Lens, Ramp } from '@shared/content/schemas/lens-schema';
  import { formatScaledValue } from '@shared/gameplay/lenses/lens-view';
  import { type Form, SchemaField } from '../../components/forms';
  import { roundStoredValue } from '../../components/forms/real-units';
  import { formatPercent } from '../../workspace/formatting';
  import { IconButton } from '../../ui/widgets';
  import { LensState } from './lens-state.svelte';
  import RampStops from './RampStops.svelte';

  let { form, lens }: { form: Form<Ramp>; lens?: Lens } = $props();

  const BIN_COUNT = 48;
  const lenses = $derived(form.workspace.use(LensState));
  const viewpoint = $derived(lenses.authorSource);
  const view = $derived(lens && viewpoint?.getLensView(lens));
  const source = $derived(
    lens?.rendering.data_sources.find((it) => getSourceRamp(lens, it, lenses.ramps).id === form.value.id),
  );
  const raster = $derived(source && view?.read(source.field));

  let requestedIndex = $state(0);
  const selectedIndex = $derived(Math.min(requestedIndex, form.value.stops.length - 1));

  const counts = $derived.by(() => {
    const tiles = new Array<number>(BIN_COUNT).fill(0);
    if (!view || !source || !raster) return tiles;
    const [mask, positions] = [view.createMask(source.on, raster), computeRampPositions(source, raster)];
    for (let tile = 0; tile < mask.length; tile++)
      tiles[(positions[raster.bytes[tile]] * BIN_COUNT) >> 8] += mask[tile];
    return tiles;
  });

  function formatPosition(position: number): string {
    if (!source || !raster || !viewpoint) return formatPercent(position);
    const [min, max] = getDisplayRange(source, raster);
    return formatScaledValue(raster, min + (max - min) * position, viewpoint.environment.climate);
  }

  function reverseStops(): void {
    const stops = form.getRawValue(['stops']) as { at: number }[];
    form.set(['stops'], stops.map((stop) => ({ ...stop, at: roundStoredValue(1 - stop.at) })).reverse());
  }
</script>

<RampStops {form} {counts} {formatPosition} bind:chosen={() => selectedIndex, (index) => (requestedIndex = index)} />
<div class="row">
  <span class="caption grow">
    Stop {selectedIndex + 1} of {form.value.stops.length}, at {formatPosition(form.value.stops[selectedIndex].at)}
  </span>
  <IconButton small icon={ArrowLeftRight} label="Reverse the ramp" onclick={reverseStops} />
  <IconButton
    small
    icon={Trash}
    label="Remove this stop"
    disabled={form.value.stops.length <= 2}
    onclick={() => form.remove(['stops', selectedIndex])}
  />
</div>
<SchemaField {form} path={['stops', selectedIndex, 'color']} label="Colour" />
<SchemaField {form} path={['stops', selectedIndex, 'opacity']} />
<SchemaField {form} path={['interpolation']} />
