<script lang="ts">
  import Braces from '@lucide/svelte/icons/braces';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Rows from '@lucide/svelte/icons/rows-2';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { getCommandAction } from '../../workspace/commands/command-registry.svelte';
  import CommandButton from '../../workspace/commands/CommandButton.svelte';
  import { getSelectionActions } from '../explorer';
  import { Menu, Segmented, Swatch } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import type { Selection } from '../../workspace/selection';
  import type { SelectionDescriptor } from '../../workspace/descriptor-types';

  let { selection, descriptor, hasForm }: { selection: Selection; descriptor?: SelectionDescriptor; hasForm: boolean } =
    $props();

  const VIEWS = [
    { value: 'form', label: 'Form', icon: SlidersHorizontal },
    { value: 'both', label: 'Form and text', icon: Rows },
    { value: 'text', label: 'Text', icon: Braces },
  ];

  const workspace = useWorkspace();
</script>

<div class="title row">
  {#if descriptor}
    <span class="mark muted">
      {#if descriptor.color}<Swatch color={descriptor.color} size={20} />{:else}<descriptor.icon size={16} />{/if}
    </span>
  {/if}
  <div class="grow">
    <h2 class="truncate">{descriptor?.name ?? selection.id}</h2>
    <p class="truncate muted">{descriptor?.about}</p>
  </div>
  {#if hasForm}
    {#if workspace.editorView.value !== 'text'}<CommandButton id="forms.help" icon={CircleHelp} />{/if}
    <Segmented
      label="View"
      iconsOnly
      value={workspace.editorView.value}
      options={VIEWS}
      onchange={(view) => workspace.runCommand(`editor.${view}`)}
    />
  {/if}
  <Menu
    label="More actions"
    items={[
      getCommandAction('selection.back'),
      getCommandAction('selection.forward'),
      'separator',
      ...getSelectionActions(workspace),
    ]}
  />
</div>

<style>
  .title {
    flex: none;
    height: 50px;
    padding: 0 8px 4px 12px;
    border-bottom: 1px solid var(--border);
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    margin-right: 4px;
    border-radius: 8px;
    background: var(--surface-2);
  }
  h2 {
    font-size: 14px;
    line-height: 1.3;
  }
  p {
    font-size: var(--text-xs);
  }
</style>
