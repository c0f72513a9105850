<!--
  The page's single tooltip. It displays the `data-tip` and `data-keys` of the hovered or keyboard-focused element.
-->
<script lang="ts">
  import Keys from './Keys.svelte';

  const DELAY_MS = 450;
  const GAP = 6;

  let anchor = $state<HTMLElement>();
  let pending: HTMLElement | undefined;
  let timer: ReturnType<typeof setTimeout>;

  function setTarget(target?: EventTarget | null): void {
    const next =
      (target instanceof Element && target.closest<HTMLElement>('[data-tip]:not([data-tip=""])')) || undefined;
    if (next === pending) return;
    pending = next;
    clearTimeout(timer);
    if (anchor || !next) anchor = next;
    else timer = setTimeout(() => (anchor = next.isConnected ? next : undefined), DELAY_MS);
  }

  function positionTooltip(tip: HTMLElement): void {
    if (!anchor) return;
    const { left, width, top, bottom } = anchor.getBoundingClientRect();
    const centred = left + (width - tip.offsetWidth) / 2;
    const fitsBelow = bottom + tip.offsetHeight + 2 * GAP < innerHeight;
    tip.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - tip.offsetWidth - GAP))}px`;
    tip.style.top = `${fitsBelow ? bottom + GAP : top - GAP - tip.offsetHeight}px`;
  }
</script>

<svelte:document
  onpointerover={(event) => setTarget(event.buttons ? null : event.target)}
  onfocusin={({ target }) => target instanceof Element && target.matches('button:focus-visible') && setTarget(target)}
  onpointerdowncapture={() => setTarget()}
  onkeydowncapture={() => setTarget()}
  onscrollcapture={() => setTarget()}
/>

{#if anchor}
  <div role="tooltip" class="floating row" {@attach positionTooltip}>
    {anchor.dataset.tip}
    {#if anchor.dataset.keys}<Keys keys={anchor.dataset.keys} />{/if}
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 1300;
    width: max-content;
    max-width: 300px;
    padding: 4px 8px;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    white-space: pre-line;
    pointer-events: none;
  }
</style>
