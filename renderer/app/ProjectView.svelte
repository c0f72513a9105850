<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { MediaQuery } from 'svelte/reactivity';
  import Overlays from '../ui/widgets/Overlays.svelte';
  import { DRAG_CANCELLED } from '../ui/widgets/types';
  import { provideWorkspace } from '../workspace/context';
  import type { Workspace } from '../workspace/workspace.svelte';
  import { Dock } from './dock.svelte';
  import { BANNERS, STATUS_ITEMS } from './features';
  import ErrorBoundary from '../ui/widgets/ErrorBoundary.svelte';

  let props: { workspace: Workspace } = $props();

  const workspace = provideWorkspace(untrack(() => props.workspace));
  const isWide = new MediaQuery('min-width: 1900px');

  // Cancelling a drag reverts all of its edits. Writing the old value back instead could create an override that did
  // not exist before the drag.
  $effect(() => on(window, DRAG_CANCELLED, () => workspace.cancelGesture()));

  function attachDock(element: HTMLElement): () => void {
    const shape = isWide.current ? 'wide' : 'compact';
    const dock = untrack(() => new Dock(element, workspace, shape));
    return () => dock.dispose();
  }
</script>

<svelte:window
  onpointerdowncapture={() => workspace.endGesture()}
  onkeydowncapture={({ key }) => ['Enter', 'Tab'].includes(key) && workspace.endGesture()}
/>

{#each BANNERS as Banner (Banner)}<Banner />{/each}

<main>
  <h1 class="visually-hidden">{workspace.name}</h1>
  <div {@attach attachDock}></div>
</main>

<footer class="row muted numeric">
  {#each ['left', 'right'] as side (side)}
    <div class="row {side}">
      {#each STATUS_ITEMS.filter((item) => item.side === side) as item (item)}<ErrorBoundary quiet>
          <item.component />
        </ErrorBoundary>{/each}
    </div>
  {/each}
</footer>

<Overlays />

<style>
  main {
    position: relative;
    flex: 1;
    isolation: isolate;
  }
  main div {
    position: absolute;
    inset: 0 6px;
  }
  footer {
    flex: none;
    justify-content: space-between;
    height: 28px;
    padding: 0 14px;
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  footer div {
    gap: 16px;
  }
  footer :global(button:hover) {
    color: var(--text);
  }
</style>
