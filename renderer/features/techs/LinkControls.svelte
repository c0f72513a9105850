<!-- Controls that change the selected link's prerequisite type or remove the link. -->
<script lang="ts">
  import Unlink from '@lucide/svelte/icons/unlink';
  import type { Tech } from '@shared/content/schemas/tech-schema';
  import { IconButton, Segmented } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { setTechPrerequisite } from './tech-edits';

  let { from, to }: { from: Tech; to: Tech } = $props();

  const workspace = useWorkspace();
  const KINDS = [
    { value: 'requires', label: 'Needed', detail: 'It must be known first' },
    { value: 'requires_any', label: 'One of a choice', detail: 'Any one of the dashed links will do' },
  ] as const;
</script>

<div class="floating row" role="group" aria-label="Link">
  <span class="truncate">{from.name} → {to.name}</span>
  <Segmented
    label="Kind of link"
    value={to.requires.includes(from.id) ? 'requires' : 'requires_any'}
    options={KINDS}
    onchange={(list) => setTechPrerequisite(workspace, to.id, from.id, list)}
  />
  <IconButton icon={Unlink} label="Remove the link" onclick={() => setTechPrerequisite(workspace, to.id, from.id)} />
</div>

<style>
  div {
    position: absolute;
    bottom: 20px;
    left: 10px;
    z-index: 7;
    max-width: calc(100% - 180px);
    padding: 2px 2px 2px 10px;
    border-radius: 8px;
  }
</style>
