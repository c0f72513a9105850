<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Plus from '@lucide/svelte/icons/plus';
  import ScanEye from '@lucide/svelte/icons/scan-eye';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { listLensGroups } from '@shared/gameplay/lenses/lens-rules';
  import { onDestroy } from 'svelte';
  import { formatLabel } from '../../workspace/formatting';
  import { Button, EmptyState, IconButton } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { LensState } from './lens-state.svelte';
  import LensRow from './LensRow.svelte';
  import MaskBox from './MaskBox.svelte';

  const workspace = useWorkspace();
  const lenses = workspace.use(LensState);

  onDestroy(() => (lenses.isListVisible = false));

  const categories = $derived(
    listLensGroups(workspace.pack)
      .map((id) => ({
        id,
        members: workspace.pack.lenses.filter(({ contributions }) => contributions[0].file.owner === id),
      }))
      .filter(({ members }) => members.length > 0),
  );
</script>

<div class="toolbar" bind:clientWidth={null, (width) => (lenses.isListVisible = !!width)}>
  <Button
    variant={lenses.playerSource ? 'primary' : 'ghost'}
    icon={ScrollText}
    aria-pressed={!!lenses.playerSource}
    data-tip="See the world as one player remembers it"
    onclick={() => workspace.runCommand('chronicle.toggle')}
  >
    Chronicle
  </Button>
  <span class="grow"></span>
  <span class="caption">Mask</span>
  <MaskBox />
  <IconButton
    icon={EyeOff}
    label="Hide all lenses"
    disabled={lenses.active.length === 0}
    onclick={() => lenses.setActive([])}
  />
  <IconButton icon={Plus} label="New lens" onclick={() => workspace.runCommand('lens.new')} />
</div>
<div class="list">
  {#each categories as { id, members } (id)}
    <h2 class="caption">{formatLabel(id)}</h2>
    <ul aria-label="{formatLabel(id)} lenses">
      {#each members as { value: lens } (lens.id)}<LensRow {lens} />{/each}
    </ul>
  {:else}
    <EmptyState icon={ScanEye} title="No lenses yet" description="A lens colours the world by one of its fields.">
      <Button icon={Plus} onclick={() => workspace.runCommand('lens.new')}>New lens</Button>
    </EmptyState>
  {/each}
</div>

<style>
  .list {
    flex: 1;
    min-height: 0;
    padding: 0 6px 8px;
    overflow-y: auto;
  }
  h2 {
    padding: 10px 8px 3px;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
