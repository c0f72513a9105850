<!-- Scatter plot with one dot per tile, in the colour of its biome. -->
<script lang="ts">
  import type { Biome } from '@shared/content/schemas/biome-schema';
  import { dequantise } from '@shared/content/fields/field';
  import type { Axis } from './axis';

  interface Props {
    axes: Axis[];
    /** For each axis, one quantised value per tile. */
    bytes: Uint8Array[];
    tiles: readonly number[];
    biomes: readonly Biome[];
    biomeByTile: Uint16Array;
    width: number;
    height: number;
  }

  const props: Props = $props();

  const DOT_SIZE = 2.2;
  /** Low-discrepancy steps that jitter equal values evenly within their bin, identically on every redraw. */
  const JITTER_STEPS = [0.754877666, 0.569840291];

  /** Returns pixel `edges` such that the quantised value `b` spans `edges[b]` to `edges[b + 1]`. */
  const computeBinEdges = ({ field, pixel }: Axis): number[] =>
    Array.from({ length: 257 }, (_, byte) => pixel(dequantise(field, byte - 0.5)) - DOT_SIZE / 2);

  function drawPoints(
    canvas: HTMLCanvasElement,
    { axes, bytes, tiles, biomes, biomeByTile, width, height }: Props,
  ): void {
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    const context = canvas.getContext('2d')!;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.globalAlpha = Math.min(0.85, Math.max(0.3, 3000 / tiles.length));
    const edges = axes.map(computeBinEdges);
    const getPixelPosition = (axis: number, tile: number): number => {
      const byte = bytes[axis][tile];
      return edges[axis][byte] + (edges[axis][byte + 1] - edges[axis][byte]) * ((tile * JITTER_STEPS[axis]) % 1);
    };
    let fillBiome = -1;
    for (const tile of tiles) {
      if (biomeByTile[tile] !== fillBiome) context.fillStyle = biomes[(fillBiome = biomeByTile[tile])].color;
      context.fillRect(getPixelPosition(0, tile), getPixelPosition(1, tile), DOT_SIZE, DOT_SIZE);
    }
  }

  /** Draws on the next animation frame, so that only the last of several updates within one frame is rendered. */
  function scheduleDraw(canvas: HTMLCanvasElement): () => void {
    const latest = { ...props };
    const request = requestAnimationFrame(() => drawPoints(canvas, latest));
    return () => cancelAnimationFrame(request);
  }
</script>

<canvas style:width="{props.width}px" style:height="{props.height}px" {@attach scheduleDraw}></canvas>

<style>
  canvas {
    position: absolute;
  }
  /* Dims the dots in the light theme, where pale colours such as ice and sand have too little contrast. */
  :global([data-theme='light']) canvas {
    filter: brightness(0.75) saturate(1.4);
  }
</style>
