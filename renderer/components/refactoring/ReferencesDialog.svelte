<script lang="ts">
  import { findReferences, type EntityName } from '@shared/authoring/refactoring/references';
  import { Button, Dialog, type DialogProps } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { formatCount } from '../../workspace/formatting';
  import Usages from './Usages.svelte';

  let { entity, onclose }: { entity: EntityName } & DialogProps<'rename'> = $props();

  const workspace = useWorkspace();
  const usages = $derived(findReferences(workspace.project, entity));
</script>

<Dialog
  title="References to {entity.id}"
  description="It is named in {formatCount(usages.length, 'place')}."
  width="620px"
  {onclose}
  onsubmit={() => onclose()}
>
  {#if usages.length > 0}<Usages {usages} onleave={() => onclose()} />{/if}
  {#snippet actions()}<Button onclick={() => onclose('rename')}>Rename…</Button><Button type="submit" variant="primary">
      Done
    </Button>{/snippet}
</Dialog>
