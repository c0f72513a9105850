<script lang="ts">
  import { findSelectableKind } from '@shared/content/entities/kind-lookup';
  import ErrorBoundary from '../../ui/widgets/ErrorBoundary.svelte';
  import TextPane from '../../components/text-editor/TextPane.svelte';
  import { useWorkspace } from '../../workspace/context';
  import { EditorRegistry } from '../../workspace/editor-registry';
  import { getSelectionKey } from '../../workspace/selection';
  import DefaultEntityEditor from './DefaultEntityEditor.svelte';
  import EditorTitle from './EditorTitle.svelte';
  import FormPane from './FormPane.svelte';
  import MissingSelection from './MissingSelection.svelte';
  import Welcome from './Welcome.svelte';

  const workspace = useWorkspace();
  const editors = workspace.use(EditorRegistry);
  const { selection, selectionDescriptor } = $derived(workspace);
  const Form = $derived(
    selection && (editors.findEditor(selection.kind) ?? (findSelectableKind(selection.kind) && DefaultEntityEditor)),
  );
  const view = $derived(Form ? workspace.editorView.value : 'text');
</script>

{#if selection}
  <EditorTitle {selection} descriptor={selectionDescriptor} hasForm={Form !== undefined} />
  <div class="views">
    {#if (Form && view !== 'text') || !(selectionDescriptor || workspace.navigation.textTarget)}
      <!-- One keyed block per selection, so that an unmounting form never receives the next selection. -->
      {#each [selection] as keyedSelection (getSelectionKey(keyedSelection))}
        <FormPane>
          {#if selectionDescriptor && Form}
            <ErrorBoundary><Form selection={keyedSelection} /></ErrorBoundary>
          {:else}
            <MissingSelection id={keyedSelection.id} />
          {/if}
        </FormPane>
      {/each}
    {/if}
    {#if view !== 'form' && workspace.navigation.textTarget}<TextPane />{/if}
  </div>
{:else}
  <Welcome />
{/if}

<style>
  .views {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    gap: 1px;
    min-height: 0;
    background: var(--border);
  }
</style>
