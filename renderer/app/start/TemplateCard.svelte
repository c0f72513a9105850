<script lang="ts">
  import Hexagon from '@lucide/svelte/icons/hexagon';
  import type { Template } from '@shared/api/rpc/app-calls';

  let {
    template,
    featured,
    disabled,
    onclick,
  }: { template: Template; featured: boolean; disabled: boolean; onclick: () => void } = $props();
</script>

<button class={{ featured }} type="button" {disabled} {onclick}>
  <span class="picture">
    {#if template.picture}<img src={template.picture} alt="" />{:else}<Hexagon
        size={32}
        color="var(--text-faint)"
      />{/if}
  </span>
  <span class="words">
    <strong class="row">
      {template.name}{#if featured}<span class="badge">Start here</span>{/if}
    </strong>
    <span class="muted">{template.description}</span>
  </span>
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: 12px;
    outline-offset: 2px;
    background: var(--surface-1);
    transition: border-color 0.15s;
  }
  button:hover:enabled {
    border-color: var(--accent);
  }
  .featured {
    grid-column: span 2;
  }
  .picture {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: clamp(130px, 20vh, 210px);
    overflow: hidden;
    background: var(--surface-2);
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
    transition: scale 0.4s;
  }
  button:hover img {
    scale: 1.04;
  }
  .words {
    display: grid;
    gap: 3px;
    padding: 12px 14px 14px;
  }
  strong {
    gap: 8px;
    font-size: var(--text-md);
    font-weight: 600;
  }
  .badge {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
