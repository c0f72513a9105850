import { diffFiles } from '../../workspace/file-texts';
import type { PersistedValue } from '../../workspace/preferences.svelte';
import { getSelectionKey } from '../../workspace/selection';
import type { Scope } from '../../workspace/descriptor-types';
import type { Workspace } from '../../workspace/workspace.svelte';
import { getChangedLocationKeys, getLocationKey, getDiagnosticLocationKeys } from './marks';
import { buildOutline, type OutlineNode } from './outline';

export interface Row {
  /** The path of node ids from the outline's root to this node. */
  key: string;
  parentKey?: string;
  node: OutlineNode;
  depth: number;
  /** Undefined for a leaf node. */
  isOpen?: boolean;
}

const getRowKey = (node: OutlineNode, parentKey = ''): string => `${parentKey}/${node.id}`;

/** The outline flattened into visible rows, with their error, warning and unsaved marks. */
export class ExplorerState {
  filter = $state('');

  private readonly expandedByKey: PersistedValue<Record<string, boolean>>;
  /**
   * The scope of the outline. It uses the debounced project, because building the outline composes every environment
   * and is too slow to run per keystroke.
   */
  readonly scope: Scope = $derived.by(() => {
    const { validatedProject: project, packId, environmentId } = this.workspace;
    return { project, pack: project.pack(project.packs.find(({ id }) => id === packId)?.id), environmentId };
  });

  private readonly outline = $derived(buildOutline(this.scope));

  readonly rows: Row[] = $derived(this.flattenRows(this.outline, this.filter.trim().toLowerCase()));

  private readonly locationsByMark = $derived.by(() => {
    const { validatedProject: project, savedProject, diagnostics } = this.workspace;
    return {
      error: getDiagnosticLocationKeys('error', project, diagnostics),
      warning: getDiagnosticLocationKeys('warning', project, diagnostics),
      unsaved: getChangedLocationKeys(
        diffFiles(savedProject.files, project.files).map(({ path }) => path),
        project,
        savedProject,
      ),
    };
  });

  constructor(private readonly workspace: Workspace) {
    this.expandedByKey = workspace.getPersistedValue('explorer.open', {});
  }

  setOpen(keys: string[], isOpen: boolean): void {
    this.expandedByKey.value = { ...this.expandedByKey.value, ...Object.fromEntries(keys.map((key) => [key, isOpen])) };
  }

  /** Expands the ancestors of the selected node and returns its row key. */
  expandToSelection(): string | undefined {
    const { selection } = this.workspace;
    const selectedId = selection && getSelectionKey(selection);
    const findKeyPath = (nodes: OutlineNode[], parentKey?: string): string[] | undefined => {
      for (const node of nodes) {
        const key = getRowKey(node, parentKey);
        const descendantKeys = node.selection && node.id === selectedId ? [] : findKeyPath(node.children, key);
        if (descendantKeys) return [key, ...descendantKeys];
      }
    };
    const visibleRow = this.rows.find(({ node }) => node.selection && node.id === selectedId);
    if (visibleRow) return visibleRow.key;
    const keys = findKeyPath(this.outline);
    if (keys) this.setOpen(keys.slice(0, -1), true);
    return keys?.at(-1);
  }

  /** Returns whether `mark` applies to `node` or, if it is collapsed, to any of its descendants. */
  hasMark(mark: 'error' | 'warning' | 'unsaved', { node, isOpen }: Pick<Row, 'node' | 'isOpen'>): boolean {
    const markedLocations = this.locationsByMark[mark];
    if (markedLocations.size === 0) return false;
    const isMarked = node.descriptor.definitions.some((location) => markedLocations.has(getLocationKey(location)));
    return isMarked || (!isOpen && node.children.some((child) => this.hasMark(mark, { node: child })));
  }

  private flattenRows(nodes: OutlineNode[], filter: string, parentKey?: string, depth = 0): Row[] {
    return nodes.flatMap((node) => {
      const key = getRowKey(node, parentKey);
      const isOpen = filter !== '' || (this.expandedByKey.value[key] ?? node.startsOpen ?? false);
      const childRows = isOpen ? this.flattenRows(node.children, filter, key, depth + 1) : [];
      const matches =
        node.selection &&
        `${node.descriptor.name}\n${node.selection.section ?? node.selection.id}`.toLowerCase().includes(filter);
      if (filter && !matches && childRows.length === 0) return [];
      return [{ key, parentKey, node, depth, isOpen: node.children.length > 0 ? isOpen : undefined }, ...childRows];
    });
  }
}
