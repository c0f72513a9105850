<script lang="ts">
  /** `color` is any CSS background. The hexagon shape denotes a biome. */
  let { color, size = 12, shape = 'hex' }: { color: string; size?: number; shape?: 'hex' | 'square' } = $props();
</script>

<span class={shape} style:background={color} style:height="{size}px"></span>

<style>
  span {
    display: inline-block;
    flex: none;
    box-shadow: inset 0 0 0 1px #80808040;
  }
  .hex {
    aspect-ratio: 0.88;
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  }
  .square {
    aspect-ratio: 1;
    border-radius: 3px;
  }
</style>
