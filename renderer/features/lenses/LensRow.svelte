<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { getSourceRamp } from '@shared/gameplay/lenses/lens-painter';
  import type { Lens } from '@shared/content/schemas/lens-schema';
  import { Checkbox, IconButton } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { LensState } from './lens-state.svelte';
  import LensLegend from './LensLegend.svelte';
  import { toRampCss } from './ramp-css';

  let { lens }: { lens: Lens } = $props();

  const workspace = useWorkspace();
  const lenses = workspace.use(LensState);

  const lock = $derived(lenses.viewpoint?.getLockReason(lens));
  const active = $derived(!lock && lenses.isActive(lens.id));
  const [source] = $derived(lens.rendering.data_sources);

  const toggleSolo = (): void => lenses.setActive(active && lenses.active.length === 1 ? [] : [lens.id]);
</script>

<li class={{ active, locked: lock }}>
  <div class="list-row">
    {#if lock}
      <Lock size={15} />
    {:else}
      <span class="row" data-tip="Stack with other lenses">
        <Checkbox bare label="Stack {lens.name}" value={active} onchange={() => lenses.toggle(lens.id)} />
      </span>
    {/if}
    <button
      type="button"
      class="name grow truncate"
      aria-pressed={active}
      aria-disabled={!!lock}
      data-tip={lock}
      onclick={() => lock || toggleSolo()}
    >
      {lens.name}
    </button>
    <span class="edit row">
      <IconButton
        small
        icon={Pencil}
        label="Edit {lens.name}"
        onclick={() => workspace.select({ kind: 'lens', id: lens.id })}
      />
    </span>
    {#if source && !active}<span class="swatch" style:background={toRampCss(getSourceRamp(lens, source, lenses.ramps))}
      ></span>{/if}
  </div>
  {#if active && lenses.viewpoint}<div class="legend"><LensLegend {lens} viewpoint={lenses.viewpoint} /></div>{/if}
</li>

<style>
  li {
    border-radius: var(--radius);
  }
  li:not(.active, :focus-within) {
    content-visibility: auto;
    contain-intrinsic-height: auto 26px;
  }
  .active {
    margin: 2px 0;
    background: var(--surface-2);
  }
  .name {
    align-self: stretch;
    text-align: left;
  }
  .active .name {
    font-weight: 600;
  }
  .locked {
    color: var(--text-faint);
  }
  .locked .name {
    cursor: not-allowed;
  }
  .swatch {
    flex: none;
    width: 34px;
    height: 8px;
    border-radius: 4px;
  }
  .locked .swatch {
    filter: grayscale(1) opacity(0.3);
  }
  li:not(:hover, :focus-within) .edit {
    opacity: 0;
  }
  .legend {
    padding: 0 10px 8px;
  }
</style>
