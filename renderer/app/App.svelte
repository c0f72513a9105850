<script lang="ts">
  import { ConnectionBanner } from '../features/safety';
  import StartScreen from './start/StartScreen.svelte';
  import Overlays from '../ui/widgets/Overlays.svelte';
  import ProjectView from './ProjectView.svelte';
  import type { Studio } from './studio.svelte';
  import TitleBar from './TitleBar.svelte';

  let { studio }: { studio: Studio } = $props();

  const { workspace } = $derived(studio);
  const title = $derived(
    workspace ? `${workspace.unsaved.length > 0 ? '• ' : ''}${workspace.name} – Hexloom` : 'Hexloom',
  );
</script>

<svelte:head><title>{title}</title></svelte:head>

<div class="app">
  <TitleBar {workspace} />
  <ConnectionBanner />
  <!-- Keyed by the workspace, so that opening another project remounts every component. -->
  {#each workspace ? [workspace] : [] as open (open)}
    <ProjectView workspace={open} />
  {:else}
    <StartScreen {studio} />
    <Overlays />
  {/each}
</div>

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
</style>
