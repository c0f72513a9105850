<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Square from '@lucide/svelte/icons/square';
  import { IconButton, Select, SeverityIcon } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { PlaytestState } from './playtest-state.svelte';

  const workspace = useWorkspace();
  const playtests = workspace.use(PlaytestState);
  const { file, files, progress, problem, failure, outcome } = $derived(playtests);
</script>

{#if file}
  <Select
    label="Playtest"
    width="130px"
    value={file.path}
    options={files.map(({ path, stem }) => ({ value: path, label: stem }))}
    onchange={(path) => playtests.selectFile(path)}
  />
  <IconButton
    icon={Pencil}
    label="Edit the playtest"
    onclick={() => workspace.select({ kind: 'playtest', id: file.stem, file: file.path })}
  />
  {#if outcome && problem}
    <span class="row badge" role="status" data-tip={problem}><SeverityIcon severity="warning" /> Stale</span>
    {#if problem === failure}<IconButton icon={RotateCw} label="Play again" onclick={() => playtests.rerun()} />{/if}
  {:else if outcome && progress !== undefined}
    <span class="badge numeric" role="status">Playing {Math.round(100 * progress)}%</span>
    <IconButton icon={Square} label="Cancel the playtest" onclick={() => playtests.cancel()} />
  {/if}
{/if}
