<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Waves from '@lucide/svelte/icons/waves';
  import Wind from '@lucide/svelte/icons/wind';
  import type { OverlayLegend } from '@shared/gameplay/lenses/lens-text';

  let { keys }: { keys: OverlayLegend[] } = $props();

  const GLYPHS = { arrows: ArrowRight, lines: Waves, particles: Wind };
</script>

{#if keys.length > 0}
  <span class="row keys muted">
    {#each keys as { type, color, label }, index (index)}
      {const Glyph = $derived(GLYPHS[type])}
      <span class="row"><span class="row glyph" style:color><Glyph size={12} /></span>{label}</span>
    {/each}
  </span>
{/if}

<style>
  .keys {
    flex-wrap: wrap;
    gap: 2px 12px;
    font-size: var(--text-xs);
  }
  .glyph {
    padding: 1px 3px;
    border-radius: 3px;
    background: #808a96;
  }
</style>
