<script lang="ts">
  import ImageUp from '@lucide/svelte/icons/image-up';
  import { toRelief, type Heightmap } from '@shared/engine/generation/heightmap';
  import { downsampleRelief } from '@shared/authoring/maps/map-edits';
  import { getFileStem } from '@shared/content/file-kinds/project-paths';
  import { getNewIdError } from '@shared/authoring/refactoring/rename';
  import { scaleLinear } from 'd3-scale';
  import { Button, Dialog, Field, NumberInput, TextInput, type DialogProps } from '../../ui/widgets';
  import type { Workspace } from '../../workspace/workspace.svelte';
  import { WorldState } from '../../components/world/world-state.svelte';
  import type { HeightmapResponse } from './heightmap.worker';
  import { createMap } from './map-actions';

  let { workspace, onclose }: DialogProps & { workspace: Workspace } = $props();

  const HEIGHT_INPUT_PROPS = { min: -32_000, max: 64_000, step: 100, integer: true, unit: 'm' };
  const PREVIEW_SIZE = { width: 200, height: 120 };
  const getElevationColor = scaleLinear(
    [-6000, 0, 1, 1500, 5000],
    ['#1b3f66', '#6db3d3', '#7fa867', '#c2a878', '#ffffff'],
  ).clamp(true);

  const world = $derived(workspace.use(WorldState));

  let heightmap: Heightmap | undefined = $state.raw();
  let decodeError: string | undefined = $state();
  let file: File | undefined = $state.raw();
  let id = $state('');
  let blackM = $state(-6000);
  let whiteM = $state(6000);
  let fileInput: HTMLInputElement | undefined = $state();

  const relief = $derived(heightmap && toRelief(heightmap, [blackM, whiteM]));
  const preview = $derived(relief && downsampleRelief(relief, PREVIEW_SIZE));
  const landFraction = $derived(
    preview ? preview.heightM.filter((metres) => metres > 0).length / preview.heightM.length : 0,
  );
  const idError = $derived(heightmap && getNewIdError(workspace.project, 'map', id));
  const rangeError = $derived(whiteM > blackM ? undefined : 'White must be higher than black.');
  const isReady = $derived(heightmap !== undefined && !idError && !rangeError);

  $effect(() => {
    if (!file) return;
    const worker = new Worker(new URL('./heightmap.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<HeightmapResponse>) =>
      'heightmap' in data ? (heightmap = data.heightmap) : (decodeError = data.error);
    worker.onerror = () => (decodeError = 'The image could not be read.');
    worker.postMessage(file);
    return () => worker.terminate();
  });

  function selectFile(input: HTMLInputElement): void {
    if (!input.files?.[0]) return;
    [file] = input.files;
    id = getFileStem(file.name).replaceAll(/\s+/g, '-');
    heightmap = decodeError = undefined;
    // Clearing the value lets the user select the same file again after correcting it.
    input.value = '';
  }

  function drawPreview(canvas: HTMLCanvasElement): void {
    const { width, height, heightM } = preview!;
    const context = Object.assign(canvas, { width, height }).getContext('2d')!;
    heightM.forEach((metres, pixel) => {
      context.fillStyle = getElevationColor(metres);
      context.fillRect(pixel % width, Math.floor(pixel / width), 1, 1);
    });
  }

  function submit(): void {
    if (!relief || !isReady) return;
    workspace.select({ kind: 'map', id, file: createMap(workspace, id, relief) });
    onclose();
  }
</script>

<Dialog
  title="Import a heightmap"
  description="A grey PNG whose rows run from pole to pole becomes a map of {world.width} × {world.height} hexes, the size on show. Transparent pixels are sea."
  {onclose}
  onsubmit={submit}
>
  <input
    hidden
    type="file"
    accept=".png,image/png"
    bind:this={fileInput}
    onchange={(event) => selectFile(event.currentTarget)}
  />
  <Field label="Image" error={decodeError}>
    <Button icon={ImageUp} onclick={() => fileInput?.click()}>Choose a PNG…</Button>
    {#if file}<span class="muted truncate" role="status">
        {heightmap || decodeError ? file.name : `Reading ${file.name}…`}
      </span>{/if}
  </Field>
  {#if preview}
    <canvas aria-label="The heightmap's land and sea" {@attach drawPreview}></canvas>
    <p class="caption">{Math.round(100 * landFraction)}% lies above the sea.</p>
    <Field label="Black is">
      <NumberInput label="Black is" value={blackM} {...HEIGHT_INPUT_PROPS} onchange={(metres) => (blackM = metres)} />
    </Field>
    <Field label="White is" error={rangeError}>
      <NumberInput label="White is" value={whiteM} {...HEIGHT_INPUT_PROPS} onchange={(metres) => (whiteM = metres)} />
    </Field>
    <Field label="Id" error={idError}><TextInput label="Id" value={id} oninput={(text) => (id = text)} /></Field>
  {/if}
  {#snippet actions()}
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!isReady}>Import</Button>
  {/snippet}
</Dialog>

<style>
  canvas {
    width: 100%;
    height: 220px;
    border-radius: var(--radius);
  }
</style>
