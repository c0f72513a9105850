<!-- The editor's empty state, shown while nothing is selected. It lists shortcuts to common first tasks. -->
<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import Hexagon from '@lucide/svelte/icons/hexagon';
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import ScanEye from '@lucide/svelte/icons/scan-eye';
  import Search from '@lucide/svelte/icons/search';
  import ThermometerSun from '@lucide/svelte/icons/thermometer-sun';
  import { getShortcut } from '../../workspace/commands/command-registry.svelte';
  import { Keys, type Icon } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';

  const workspace = useWorkspace();
  const { environmentId: id, environment, pack } = $derived(workspace);
  const biome = $derived(
    environment?.biomes.find(({ value }) => value.tags.includes('is_grassland')) ?? environment?.biomes[0],
  );
  const lens = $derived(pack.lenses.at(0));
</script>

{#snippet lead(Glyph: Icon, title: string, about: string, run: () => unknown, keys?: string)}
  <button type="button" class="list-row" onclick={run}>
    <span class="mark"><Glyph size={16} /></span>
    <span class="words grow"><strong>{title}</strong><span class="muted">{about}</span></span>
    {#if keys}<Keys {keys} />{/if}
  </button>
{/snippet}

<div class="welcome">
  <h2>Make this world yours</h2>
  <p class="muted">
    Choose anything in the explorer to edit it. The world follows every change, and all of it can be undone.
  </p>
  {#if id}
    {@render lead(Globe, 'Compose the environment', 'Choose the biome collections that it draws on', () =>
      workspace.select({ kind: 'environment', id }),
    )}
    {@render lead(ThermometerSun, 'Tune the climate', 'Warm the planet, tilt it, or dry it out', () =>
      workspace.select({ kind: 'environment', id, section: 'climate_params' }),
    )}
  {:else}
    {@render lead(Globe, 'Create an environment', 'A world starts with one', () =>
      workspace.runCommand('environment.new'),
    )}
  {/if}
  {#if biome}
    {@render lead(Hexagon, 'Change a biome', 'Set where it grows and how it looks', () =>
      workspace.select({ kind: 'biome', id: biome.value.id, environment: id }),
    )}
  {/if}
  {#if lens}
    {@render lead(ScanEye, 'Edit a lens', 'Decide what players see, and when', () =>
      workspace.select({ kind: 'lens', id: lens.value.id }),
    )}
  {/if}
  {@render lead(LibraryBig, 'Add from library', 'Stock environments, biomes and lenses', () =>
    workspace.runCommand('library.add'),
  )}
  {@render lead(
    Search,
    'Go to anything',
    'Any biome, lens, file or command',
    () => workspace.runCommand('palette.find'),
    getShortcut('palette.find'),
  )}
</div>

<style>
  .welcome {
    padding: 16px 10px;
  }
  h2 {
    padding: 0 8px 4px;
    font-size: var(--text-lg);
  }
  p {
    padding: 0 8px 14px;
  }
  button {
    gap: 12px;
    padding: 8px;
  }
  .mark {
    display: flex;
    padding: 8px;
    border-radius: 8px;
    background: var(--accent-soft);
    color: var(--accent);
  }
  .words {
    display: grid;
  }
  strong {
    font-weight: 550;
  }
</style>
