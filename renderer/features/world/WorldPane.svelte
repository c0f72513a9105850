<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { WorldLegend } from '../lenses';
  import { Playback } from '../../components/world/playback.svelte';
  import type { SceneData, TileDescription } from '../../components/viewport/scene-data';
  import type { WorldScene } from '../../components/viewport/world-scene';
  import { VIEW_OPTIONS } from '../../components/viewport/view-options';
  import WorldView from '../../components/viewport/WorldView.svelte';
  import { IconButton } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import CommandButton from '../../workspace/commands/CommandButton.svelte';
  import { createTileDescription } from '../../components/world/describe-tile';
  import SimulationStatus from './SimulationStatus.svelte';
  import { TileInspection } from '../../components/world/inspection.svelte';
  import { WorldCamera } from '../../components/world/world-camera.svelte';
  import type { WorldSubscription } from '../../components/world/world-subscription.svelte';
  import { WorldState } from '../../components/world/world-state.svelte';

  let { feed }: { feed: WorldSubscription } = $props();

  const workspace = useWorkspace();
  const world = workspace.use(WorldState);
  const camera = workspace.use(WorldCamera);
  const inspection = workspace.use(TileInspection);
  const playback = workspace.use(Playback);

  let scene: WorldScene | undefined = $state.raw();

  const isMain = $derived(feed === world.main);
  const sceneOverride = $derived(isMain ? world.override : undefined);
  const data: SceneData | undefined = $derived(
    sceneOverride ??
      (feed.displayed && { ...feed.displayed, ...feed.paint, lit: isMain ? world.highlightMask : undefined }),
  );

  const describeHoveredTile = (tile: number): TileDescription | undefined =>
    sceneOverride
      ? sceneOverride.describe?.(tile)
      : createTileDescription(feed, tile, inspection.getExactValues(feed, tile));

  function setHoveredTile(tile: number | undefined): void {
    world.hovered = tile;
    world.isHoverInSecondary = !isMain;
  }

  $effect(() => {
    if (isMain) camera.scene = scene;
  });
</script>

<div class="pane">
  {#if data}
    <WorldView
      {data}
      describe={describeHoveredTile}
      label={isMain ? 'World map' : 'Second world map'}
      selected={world.displayedSelection}
      onpick={(tile) => world.select(tile, feed)}
      tool={isMain ? world.tool : undefined}
      link={camera.link}
      isPlaying={playback.isPlaying && !feed.error && !sceneOverride}
      hovered={world.hovered}
      onhover={setHoveredTile}
      hasMinimap={isMain && VIEW_OPTIONS.minimap.value}
      bind:scene
    />
    {#if isMain && scene}
      <div class="zoom floating">
        <CommandButton id="world.zoomIn" icon={Plus} />
        <CommandButton id="world.zoomOut" icon={Minus} />
        <CommandButton id="world.fit" icon={Maximize} />
      </div>
    {/if}
  {/if}
  {#if world.secondaryEnvironmentId !== undefined && !sceneOverride}
    <div class="name floating row">
      <span class="truncate">{feed.displayed?.environment.name}</span>
      {#if !isMain}<IconButton
          small
          icon={X}
          label="Close the second world"
          onclick={() => (world.secondaryEnvironmentId = undefined)}
        />{/if}
    </div>
  {/if}
  {#if isMain}<WorldLegend />{/if}
  <SimulationStatus {feed} />
</div>

<style>
  .pane {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
    background: var(--surface-0);
  }
  .zoom,
  .name {
    position: absolute;
    right: 10px;
    z-index: 2;
    display: flex;
    border-radius: 8px;
  }
  .zoom {
    bottom: 10px;
    padding: 2px;
  }
  .name {
    top: 10px;
    height: var(--control-height);
    padding: 0 8px;
    font-weight: 550;
  }
</style>
