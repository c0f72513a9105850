<!--
  A scroll container for a form. It disables every control while a file that the form reads or edits has a syntax error.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { collectFormFiles } from '../../components/forms/form-files.svelte';
  import { findSyntaxError } from '../../workspace/syntax-errors';
  import SyntaxErrorNotice from '../../components/forms/SyntaxErrorNotice.svelte';
  import { useWorkspace } from '../../workspace/context';

  let { children }: { children: Snippet } = $props();
  const workspace = useWorkspace();
  const getFormFiles = collectFormFiles();

  const selectionFiles = $derived(workspace.selectionDescriptor?.definitions.map(({ file }) => file) ?? []);
  const error = $derived(findSyntaxError(workspace.project, [...selectionFiles, ...getFormFiles()]));
</script>

<div class="pane">
  <div class="form">
    <fieldset role="none" disabled={error !== undefined}>{@render children()}</fieldset>
  </div>
  <!-- The notice is placed below the form, so that the rows do not shift with each keystroke in the text view. -->
  {#if error}<SyntaxErrorNotice {error} />{/if}
</div>

<style>
  .pane,
  .form {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    background: var(--surface-1);
  }
  .form {
    position: relative;
    flex: 1;
    overflow: hidden auto;
  }
  fieldset {
    display: contents;
  }
</style>
