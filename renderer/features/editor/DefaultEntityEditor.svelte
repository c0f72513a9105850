<!-- The fallback editor for an entity kind with no registered editor. It renders one control per schema property. -->
<script lang="ts">
  import { Intro, LockNotice, SchemaFields } from '../../components/forms';
  import { useWorkspace } from '../../workspace/context';
  import type { Selection } from '../../workspace/selection';
  import { createDefaultForm } from './default-form';

  let { selection }: { selection: Selection } = $props();
  const workspace = useWorkspace();
  const form = $derived(createDefaultForm(workspace, selection));
</script>

{#if form}
  <LockNotice {form} />
  <Intro><SchemaFields {form} /></Intro>
{/if}
