<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Plus from '@lucide/svelte/icons/plus';
  import { Swatch, SeverityIcon } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { ExplorerState, type Row } from './explorer-state.svelte';
  import { getCreateActions } from './row-actions';

  interface Props {
    row: Row;
    id: string;
    isSelected: boolean;
    hasCursor: boolean;
    onactivate: () => void;
    onselect: () => void;
  }

  let { row, id, isSelected, hasCursor, onactivate, onselect }: Props = $props();

  const workspace = useWorkspace();
  const explorer = workspace.use(ExplorerState);
  const { descriptor, detail, isDormant, selection } = $derived(row.node);
  const severity = $derived((['error', 'warning'] as const).find((mark) => explorer.hasMark(mark, row)));
  const [addAction] = $derived(getCreateActions(workspace, row));
  const isOnShow = $derived(
    (selection?.kind === 'environment' && !selection.section && selection.id === workspace.environmentId) ||
      (selection?.kind === 'pack' && selection.id === workspace.packId),
  );

  function runWithoutBubbling(event: Event, run: () => unknown): void {
    event.stopPropagation();
    run();
  }
</script>

<!-- The tree handles keyboard input for all rows, and its context menu offers the same actions as the pointer. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
<div
  {id}
  role="treeitem"
  class={['list-row', { heading: row.depth === 0, hasCursor, isDormant }]}
  aria-describedby="{id}-detail {id}-problem"
  aria-level={row.depth + 1}
  aria-expanded={row.isOpen}
  aria-selected={isSelected}
  style:padding-left="{Math.max(0, row.depth - 1) * 10 + 2}px"
  onclick={onactivate}
  oncontextmenu={onselect}
>
  <span
    class={['twisty', { open: row.isOpen }]}
    aria-hidden="true"
    onclick={(event) => runWithoutBubbling(event, () => explorer.setOpen([row.key], !row.isOpen))}
  >
    {#if row.isOpen !== undefined}<ChevronRight size={12} />{/if}
  </span>
  {#if row.depth > 0}
    <span class={['mark', { isOnShow }]}>
      {#if descriptor.color}<Swatch color={descriptor.color} />{:else}<descriptor.icon size={14} />{/if}
    </span>
  {/if}
  <span class="name truncate">{descriptor.name}</span>
  <!--
    The detail and the problem icon are the row's accessible description, so they are excluded from its accessible name.
  -->
  <span class="detail truncate muted numeric" id="{id}-detail" aria-hidden="true">{detail}</span>
  {#if addAction}
    <span
      class="add"
      aria-hidden="true"
      data-tip={addAction.label}
      onclick={(event) => runWithoutBubbling(event, addAction.run)}
    >
      <Plus size={13} />
    </span>
  {/if}
  {#if explorer.hasMark('unsaved', row)}<span class="unsaved" data-tip="Unsaved"></span>{/if}
  {#if severity}<span class="row" id="{id}-problem" aria-hidden="true">
      <SeverityIcon {severity} size={12} />
    </span>{/if}
</div>

<style>
  div {
    gap: 5px;
    min-height: var(--row-height);
    cursor: default;
    user-select: none;
  }
  .heading {
    color: var(--text-muted);
    font-size: 10px;
    font-weight: 600;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  :global([role='tree']:focus-visible) .hasCursor {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .twisty,
  .mark,
  .add {
    display: grid;
    flex: none;
    place-items: center;
    width: 14px;
    height: 20px;
    color: var(--text-muted);
  }
  .twisty {
    margin-right: -3px;
  }
  .open :global(svg) {
    rotate: 90deg;
  }
  .isOnShow {
    color: var(--accent);
  }
  .isDormant .name {
    color: var(--text-muted);
  }
  .isDormant .mark {
    opacity: 0.4;
  }
  .detail {
    flex: 1 1 0;
    font-size: var(--text-xs);
    text-align: right;
  }
  .add {
    display: none;
    width: 20px;
    margin-right: -5px;
    border-radius: 4px;
  }
  div:is(:hover, .heading:not([aria-expanded])) .add {
    display: grid;
  }
  .add:hover {
    background: var(--surface-3);
    color: var(--text);
  }
  .unsaved {
    flex: none;
    width: 6px;
    height: 6px;
    margin-left: 3px;
    border-radius: 50%;
    background: var(--warning);
  }
</style>
