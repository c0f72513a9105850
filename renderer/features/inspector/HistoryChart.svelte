<script lang="ts">
  import type { ClimateParams } from '@shared/content/schemas/climate-params-schema';
  import { formatValue, getFieldRange, toReal } from '@shared/content/fields/field';
  import { describeField } from '@shared/content/fields/field-table';
  import type { TileHistory } from '@shared/engine/simulation/reports';
  import { scaleLinear } from 'd3-scale';
  import { area, curveMonotoneX } from 'd3-shape';
  import { Select } from '../../ui/widgets';
  import Plot from './Plot.svelte';
  import type { FieldSampleGroup } from './field-samples';

  interface Props {
    history: TileHistory | undefined;
    groups: FieldSampleGroup[];
    climate: ClimateParams;
    chartedField: string;
  }

  let { history, groups, climate, chartedField = $bindable() }: Props = $props();

  /** The minimum span of the axis as a fraction of the field's range, so that a constant value draws a flat line. */
  const MIN_AXIS_SPAN = 0.04;

  const options = $derived(
    groups.flatMap(({ title, readings }) =>
      readings.map(({ field }) => ({ value: field.name, label: field.label, detail: title })),
    ),
  );
  const field = $derived(
    describeField(options.some(({ value }) => value === chartedField) ? chartedField : options[0].value),
  );
  const values = $derived([...(history?.values[field.name] ?? [])]);
  const firstTurn = $derived(history?.firstTurn ?? 0);
  const turns = $derived(scaleLinear([firstTurn, firstTurn + Math.max(1, values.length - 1)], [0, 1]));
  const level = $derived.by(() => {
    const [floor, ceiling] = getFieldRange(field);
    const margin = (MIN_AXIS_SPAN * (ceiling - floor)) / 2;
    const [min, max] = [Math.min(...values), Math.max(...values)];
    const ends = [Math.max(Math.min(floor, min), min - margin), Math.min(Math.max(ceiling, max), max + margin)];
    return scaleLinear(
      ends.map((end) => toReal(field, end, climate)),
      [0, 1],
    ).nice(3);
  });
  const toNormalizedY = (value: number): number => 1 - level(toReal(field, value, climate));

  let pointerFraction: number | undefined = $state();
  const selectedIndex = $derived(Math.round((pointerFraction ?? 1) * (values.length - 1)));
</script>

<div class="row numeric">
  <Select label="Charted field" value={field.name} {options} width="56%" onchange={(name) => (chartedField = name)} />
  {#if values.length > 1}
    <span class="grow muted turn truncate">Turn {firstTurn + selectedIndex}</span>
    <span class="value">{formatValue(field, values[selectedIndex], climate)}</span>
  {/if}
</div>
{#if values.length > 1}
  <Plot
    label="{field.label} by turn"
    left={level.ticks(3).map((real) => ({ at: level(real), text: real.toLocaleString('en-US') }))}
    bottom={turns
      .ticks(5)
      .filter(Number.isInteger)
      .map((turn) => ({ at: turns(turn), text: String(turn) }))}
    onpoint={(fraction) => (pointerFraction = fraction)}
  >
    {#snippet children(width, height)}
      {const shape = $derived(
        area<number>(
          (_, index) => width * turns(firstTurn + index),
          height,
          (value) => height * toNormalizedY(value),
        ).curve(curveMonotoneX),
      )}
      <path class="area" d={shape(values)} />
      <path class="line" d={shape.lineY1()(values)} />
      <circle
        cx={width * turns(firstTurn + selectedIndex)}
        cy={height * toNormalizedY(values[selectedIndex])}
        r="3.5"
      />
    {/snippet}
  </Plot>
{:else}
  <p class="waiting muted">{history ? 'Play some turns to chart this hex.' : 'Replaying…'}</p>
{/if}

<style>
  .turn {
    text-align: right;
  }
  .value {
    color: var(--accent);
    white-space: nowrap;
  }
  .area {
    fill: var(--accent-soft);
  }
  .line {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  circle {
    fill: var(--accent);
    stroke: var(--surface-1);
    stroke-width: 1.5;
  }
  .waiting {
    display: grid;
    place-items: center;
    height: 112px;
    border: 1px dashed var(--border);
    border-radius: var(--radius);
  }
</style>
