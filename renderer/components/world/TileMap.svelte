<!-- A 2D thumbnail of a map. Each tile is two pixels wide, so that odd rows can be offset by half a tile. -->
<script lang="ts">
  interface Props {
    label: string;
    width: number;
    /** One RGBA value per tile. */
    pixels: Uint8ClampedArray;
  }

  let { label, width, pixels }: Props = $props();

  const height = $derived(pixels.length / 4 / width);

  function drawMap(canvas: HTMLCanvasElement): void {
    const image = new ImageData(2 * width, height);
    const [from, to] = [new Uint32Array(pixels.buffer), new Uint32Array(image.data.buffer)];
    for (let row = 0; row < height; row++) {
      for (let x = 0; x < 2 * width; x++)
        to[row * 2 * width + x] = from[row * width + (Math.max(0, x - (row & 1)) >> 1)];
    }
    [canvas.width, canvas.height] = [image.width, image.height];
    canvas.getContext('2d')!.putImageData(image, 0, 0);
  }
</script>

<div role="img" aria-label={label}>
  <canvas style:aspect-ratio={width / (height * 0.866)} {@attach drawMap}></canvas>
</div>

<style>
  canvas {
    display: block;
    width: 100%;
    border-radius: var(--radius);
  }
</style>
