<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { tick, untrack } from 'svelte';
  import { ContextMenu, EmptyState, RowWindow, type MenuItem } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { getSelectionKey } from '../../workspace/selection';
  import { describeSelection } from '../../workspace/selection-descriptors';
  import { ExplorerState, type Row } from './explorer-state.svelte';
  import ExplorerRow from './ExplorerRow.svelte';
  import { getCreateActions, getLibraryAction, getSelectionActions } from './row-actions';

  const workspace = useWorkspace();
  const explorer = workspace.use(ExplorerState);
  const id = $props.id();

  const ROW_HEIGHT = 24;
  const rowWindow = new RowWindow(ROW_HEIGHT, 20);

  let tree = $state<HTMLElement>();
  let cursorKey = $state<string>();
  const { rows } = $derived(explorer);
  const cursorIndex = $derived(
    Math.max(
      0,
      rows.findIndex(({ key }) => key === cursorKey),
    ),
  );
  const cursor: Row | undefined = $derived(rows[cursorIndex]);
  const { first, drawn } = $derived(rowWindow.getVisibleRows(rows));
  const selectedId = $derived(workspace.selection && getSelectionKey(workspace.selection));

  const rowItems: MenuItem[] = $derived([
    ...(cursor ? getCreateActions(workspace, cursor) : []),
    'separator',
    ...(cursor?.node.selection ? getSelectionActions(workspace) : [getLibraryAction()]),
  ]);

  /**
   * The selected id, once the outline contains it. A newly created or renamed entity is selected before the outline
   * updates.
   */
  const listedId = $derived(
    workspace.selection && describeSelection(explorer.scope, workspace.selection) && selectedId,
  );
  $effect(() => {
    if (listedId) void untrack(() => moveCursor(explorer.expandToSelection()));
  });

  async function moveCursor(key: string | undefined): Promise<void> {
    cursorKey = key ?? cursorKey;
    await tick();
    if (!tree) return;
    const top = cursorIndex * ROW_HEIGHT;
    tree.scrollTop = Math.min(top - ROW_HEIGHT, Math.max(tree.scrollTop, top + 3 * ROW_HEIGHT - tree.clientHeight));
  }

  function selectRow({ key, node }: Row): void {
    cursorKey = key;
    if (node.selection) workspace.select(node.selection);
  }

  function activateRow(row: Row): void {
    if (row.isOpen !== undefined) explorer.setOpen([row.key], row.node.selection ? true : !row.isOpen);
    selectRow(row);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!cursor || event.altKey || event.ctrlKey || event.metaKey) return;
    const row = cursor;
    const moveCursorToIndex = (index: number): unknown => moveCursor(rows[index]?.key);
    const action = {
      ArrowDown: () => moveCursorToIndex(cursorIndex + 1),
      ArrowUp: () => moveCursorToIndex(cursorIndex - 1),
      Home: () => moveCursorToIndex(0),
      End: () => moveCursorToIndex(rows.length - 1),
      ArrowRight: () =>
        row.isOpen === false ? explorer.setOpen([row.key], true) : row.isOpen && moveCursorToIndex(cursorIndex + 1),
      ArrowLeft: () => (row.isOpen ? explorer.setOpen([row.key], false) : moveCursor(row.parentKey)),
      Enter: () => activateRow(row),
      ' ': () => activateRow(row),
      F2: () => row.node.selection && (selectRow(row), workspace.runCommand('selection.rename')),
      Delete: () => row.node.selection && (selectRow(row), workspace.runCommand('selection.delete')),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    void action();
  }
</script>

{#if cursor}
  <ContextMenu items={rowItems}>
    <div
      role="tree"
      aria-label="Project"
      tabindex="0"
      aria-activedescendant={drawn.includes(cursor) ? `${id}-${cursorIndex}` : undefined}
      bind:this={tree}
      {@attach rowWindow.trackScroll}
      {onkeydown}
      oncontextmenu={({ target }) => (target as Element).closest('[role=treeitem]') ?? selectRow(cursor)}
    >
      <div
        style:height="{rows.length * ROW_HEIGHT}px"
        style:padding-top="{first * ROW_HEIGHT}px"
        style:--row-height="{ROW_HEIGHT}px"
      >
        {#each drawn as row, index (row.key)}
          <ExplorerRow
            {row}
            id="{id}-{first + index}"
            isSelected={!!row.node.selection && row.node.id === selectedId}
            hasCursor={row === cursor}
            onactivate={() => activateRow(row)}
            onselect={() => selectRow(row)}
          />
        {/each}
      </div>
    </div>
  </ContextMenu>
{:else}
  <EmptyState icon={Search} title="Nothing matches" />
{/if}

<style>
  [role='tree'] {
    flex: 1;
    padding: 0 6px 12px;
    overflow-y: auto;
    overflow-anchor: none;
    outline: none;
  }
</style>
