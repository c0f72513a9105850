<script lang="ts">
  import { Swatch } from '../../ui/widgets';
  import type { TileDescription } from './scene-data';

  interface Props {
    description: TileDescription;
    pointer: { x: number; y: number };
    containerSize: { width: number; height: number };
  }

  const GAP = 18;

  let { description, pointer, containerSize }: Props = $props();
  let width = $state(0);
  let height = $state(0);

  /** Returns the tooltip's offset on one axis: after `position` if `size` fits within `limit`, otherwise before it. */
  const computeOffset = (position: number, size: number, limit: number): number =>
    Math.max(4, position + GAP + size < limit ? position + GAP : position - GAP - size);
</script>

<div
  class="floating"
  role="tooltip"
  style:translate="{computeOffset(pointer.x, width, containerSize.width)}px {computeOffset(
    pointer.y,
    height,
    containerSize.height,
  )}px"
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  <strong class="row">
    {#if description.color}<Swatch color={description.color} />{/if}{description.title}
  </strong>
  {#each description.rows as { label, value }, index (index)}
    <p class="row"><span class="muted">{label}</span><span class="numeric">{value}</span></p>
  {/each}
  {#each description.alerts ?? [] as alert, index (index)}<p class="alert">{alert}</p>{/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 3;
    min-width: 150px;
    max-width: 280px;
    padding: 7px 10px;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  strong {
    margin-bottom: 2px;
    font-weight: 600;
  }
  p {
    justify-content: space-between;
    gap: 14px;
  }
  .muted {
    flex: none;
  }
  .alert {
    color: var(--warning);
  }
</style>
