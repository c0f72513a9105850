<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minus from '@lucide/svelte/icons/minus';
  import Network from '@lucide/svelte/icons/network';
  import Plus from '@lucide/svelte/icons/plus';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { useSvelteFlow } from '@xyflow/svelte';
  import { IconButton } from '../../ui/widgets';
  import { ERA_HEADING_HEIGHT } from './tech-layout';

  let { selectedId, magicTop }: { selectedId: string | undefined; magicTop: number | undefined } = $props();

  const flow = useSvelteFlow();
  let element: HTMLElement;

  function scrollToOffset(top: number): void {
    const zoom = flow.getZoom();
    void flow.setViewport({ x: 0, y: ERA_HEADING_HEIGHT - top * zoom, zoom });
  }

  // Scrolls the selected tech into view. It may be off screen if it was selected elsewhere or just created.
  $effect(() => {
    if (selectedId === undefined) return;
    const timer = setTimeout(() => {
      const { position, width = 0, height = 0 } = flow.getNode(selectedId) ?? {};
      if (!position) return;
      const [topLeft, bottomRight] = [position, { x: position.x + width, y: position.y + height }].map((corner) =>
        flow.flowToScreenPosition(corner),
      );
      const { left, right, top, bottom } = element.parentElement!.getBoundingClientRect();
      if (bottomRight.x > left && topLeft.x < right && bottomRight.y > top + ERA_HEADING_HEIGHT && topLeft.y < bottom)
        return;
      const zoom = flow.getZoom();
      // Clamped to the graph's top-left corner, to avoid showing empty space.
      const x = Math.min(0, (right - left) / 2 - (position.x + width / 2) * zoom);
      const y = Math.min(ERA_HEADING_HEIGHT, (bottom - top) / 2 - (position.y + height / 2) * zoom);
      void flow.setViewport({ x, y, zoom });
    });
    return () => clearTimeout(timer);
  });
</script>

<div class="floating" bind:this={element}>
  {#if magicTop !== undefined}
    <IconButton icon={Network} label="Go to the techs" onclick={() => scrollToOffset(0)} />
    <IconButton icon={Sparkles} label="Go to the schools of magic" onclick={() => scrollToOffset(magicTop)} />
  {/if}
  <IconButton icon={Plus} label="Zoom in on the tree" onclick={() => flow.zoomIn()} />
  <IconButton icon={Minus} label="Zoom out of the tree" onclick={() => flow.zoomOut()} />
  <IconButton icon={Maximize} label="Fit the tree" onclick={() => flow.fitView({ padding: 0.02 })} />
</div>

<style>
  div {
    position: absolute;
    right: 10px;
    bottom: 10px;
    z-index: 6;
    display: flex;
    padding: 2px;
    border-radius: 8px;
  }
</style>
