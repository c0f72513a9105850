<!-- A 2D map that highlights the changed tiles. -->
<script lang="ts">
  import type { Biome } from '@shared/content/schemas/biome-schema';
  import type { WorldFrame } from '@shared/content/worlds/world-frame';

  let { frame, changed, biomes }: { frame: WorldFrame; changed: Uint8Array; biomes: readonly Biome[] } = $props();

  const MAX_WIDTH_PX = 256;
  const [SEA, LAND, CHANGED] = [
    [20, 28, 38, 255],
    [66, 72, 80, 255],
    [255, 208, 96, 255],
  ];

  function drawMap(canvas: HTMLCanvasElement): void {
    const stride = Math.ceil(frame.width / MAX_WIDTH_PX);
    const [width, height] = [Math.ceil(frame.width / stride), Math.ceil(frame.height / stride)];
    const image = new ImageData(width, height);
    const biomeColors = biomes.map(({ tags }) => (tags.includes('is_water') ? SEA : LAND));
    for (let pixel = 0; pixel < width * height; pixel++) {
      const tile = (Math.floor(pixel / width) * frame.width + (pixel % width)) * stride;
      image.data.set(biomeColors[frame.biome[tile]], pixel * 4);
    }
    // A pixel may cover several tiles, and is highlighted if any of them changed.
    for (let tile = changed.indexOf(255); tile >= 0; tile = changed.indexOf(255, tile + 1)) {
      const [column, row] = [Math.floor((tile % frame.width) / stride), Math.floor(tile / frame.width / stride)];
      image.data.set(CHANGED, (row * width + column) * 4);
    }
    Object.assign(canvas, { width, height });
    canvas.getContext('2d')!.putImageData(image, 0, 0);
  }
</script>

<canvas {@attach drawMap}></canvas>

<style>
  canvas {
    display: block;
    width: 136px;
    max-height: 88px;
    border-radius: var(--radius);
  }
</style>
