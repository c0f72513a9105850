import 'dockview/dist/styles/dockview.css';
import '../ui/theme/dock.css';
import {
  createDockview,
  type AddPanelPositionOptions,
  type DockviewApi,
  type DockviewGroupPanel,
  type IContentRenderer,
  type IDockviewPanel,
  type ITabRenderer,
  type SerializedDockview,
} from 'dockview';
import { mount, tick, unmount, type Component } from 'svelte';
import { registerCommands, type CommandHandlers } from '../workspace/commands/command-registry.svelte';
import { createWorkspaceContext } from '../workspace/context';
import type { DockArea, Panel } from '../workspace/feature';
import { PersistedValue } from '../workspace/preferences.svelte';
import type { Workspace } from '../workspace/workspace.svelte';
import { Drawer } from './drawer.svelte';
import { PANELS } from './features';
import PanelActions from './PanelActions.svelte';
import PanelFrame from './PanelFrame.svelte';
import PanelTab from './PanelTab.svelte';

/**
 * The layout variant. A `compact` window is too narrow for four columns, so its editor panels are tabs in the right
 * column.
 */
export type DockShape = 'compact' | 'wide';

const SIZES: Record<DockShape, Record<Exclude<DockArea, 'world'>, number>> = {
  compact: { left: 228, editor: 384, right: 384, bottom: 190 },
  wide: { left: 236, editor: 420, right: 320, bottom: 240 },
};

const AREA_ORDER: DockArea[] = ['world', 'editor', 'left', 'right', 'bottom'];
const COLUMNS = ['left', 'right', 'editor'] as const;
const MAX_BOTTOM_HEIGHT_FRACTION = 0.55;
const FOCUSABLE_SELECTOR = '[tabindex="0"], button:enabled, input:enabled';

const getPanelById = (id: string): Panel => PANELS.find((panel) => panel.id === id)!;

/** The panel layout of an open project. One layout is persisted per `DockShape`. */
export class Dock {
  drawer: Drawer | undefined = $state.raw();
  /** Whether one panel group is maximized. */
  isMaximized = $state(false);

  private readonly api: DockviewApi;
  private readonly storedLayout: PersistedValue<SerializedDockview | undefined>;
  private readonly unregisterCommands: () => void;
  private readonly resizeObserver = new ResizeObserver(([{ contentRect }]) => this.fitToContainer(contentRect));

  constructor(
    element: HTMLElement,
    private readonly workspace: Workspace,
    private readonly shape: DockShape,
  ) {
    this.storedLayout = new PersistedValue(`layout.${shape}`, undefined);
    this.api = createDockview(element, {
      theme: { name: 'hexloom', className: 'dock', gap: 6, dndPanelOverlay: 'group', dndTabIndicator: 'line' },
      disableFloatingGroups: true,
      disableAutoResizing: true,
      defaultTabComponent: 'tab',
      createComponent: ({ id }) => this.createContentRenderer(getPanelById(id)),
      createTabComponent: ({ id }) => this.createTabRenderer(getPanelById(id)),
      createRightHeaderActionComponent: (group) =>
        this.createComponentRenderer('dock-actions', PanelActions, { group, dock: this }),
    });
    this.api.layout(element.clientWidth, element.clientHeight);
    this.restoreLayout();
    this.updateDrawer();
    // Restoring a layout applies the default minimum group height, which exceeds `COLLAPSED_HEIGHT`, so the drawer's
    // collapsed state is persisted separately.
    const wasCollapsed = new PersistedValue(`layout.${shape}.folded`, true);
    if (wasCollapsed.value) this.drawer?.collapse();
    this.api.onDidLayoutChange(() => {
      this.updateDrawer();
      if (this.api.hasMaximizedGroup()) return;
      this.storedLayout.value = this.api.toJSON();
      wasCollapsed.value = this.drawer?.isCollapsed ?? true;
    });
    this.api.onDidMaximizedGroupChange(({ isMaximized }) => (this.isMaximized = isMaximized));
    this.unregisterCommands = registerCommands(this.createCommandHandlers());
    this.resizeObserver.observe(element);
    workspace.dock = this;
  }

  show(id: string): void {
    const panel = this.api.getPanel(id) ?? this.addPanel(getPanelById(id));
    if (!panel.group.api.isMaximized()) this.api.exitMaximizedGroup();
    if (panel.group.activePanel !== panel) panel.api.setActive();
    if (panel.group === this.drawer?.group) this.drawer.open();
  }

  /** Maximizes the panel `id`, or restores the layout if a group is already maximized. */
  toggleMaximized(id: string): void {
    if (this.api.hasMaximizedGroup()) this.api.exitMaximizedGroup();
    else this.api.getPanel(id)?.api.maximize();
  }

  dispose(): void {
    if (this.workspace.dock !== this) return;
    this.workspace.dock = undefined;
    this.unregisterCommands();
    this.resizeObserver.disconnect();
    this.api.dispose();
  }

  /**
   * Resizes all groups proportionally to `width` and `height`, in pixels. A collapsed drawer stays collapsed, and no
   * column shrinks below the smaller of its current and default widths.
   */
  private fitToContainer({ width, height }: DOMRectReadOnly): void {
    if (this.api.hasMaximizedGroup()) return this.api.layout(Math.round(width), Math.round(height));
    const wasCollapsed = this.drawer?.isCollapsed;
    const columns = COLUMNS.flatMap((area) => {
      const group = this.findPanelInArea(area)?.group;
      return group ? [{ group, minWidth: Math.min(group.width, SIZES[this.shape][area]) }] : [];
    });
    this.api.layout(Math.round(width), Math.round(height));
    for (const { group, minWidth } of columns) if (group.width < minWidth) group.api.setSize({ width: minWidth });
    if (wasCollapsed) this.drawer?.collapse();
  }

  private createCommandHandlers(): CommandHandlers {
    const { api } = this;
    const focusPanel = async (id: string): Promise<void> => {
      this.show(id);
      await tick();
      const element = api.getPanel(id)?.view.content.element;
      (
        element?.querySelector<HTMLElement>('[role=tree]') ??
        element?.querySelector<HTMLElement>(FOCUSABLE_SELECTOR) ??
        element
      )?.focus();
    };
    const focusNextPanel = (): Promise<void> => {
      const focusedIndex = api.groups.findIndex(({ element }) => element.contains(document.activeElement));
      return focusPanel(api.groups[(focusedIndex + 1) % api.groups.length].activePanel!.id);
    };
    return {
      ...Object.fromEntries(PANELS.map(({ id }) => [`view.${id}`, { run: () => focusPanel(id) }])),
      'view.drawer': {
        enabled: () => this.drawer !== undefined,
        run: () => (this.drawer?.isCollapsed ? this.drawer.open() : this.drawer?.collapse()),
      },
      'view.nextPanel': { run: focusNextPanel },
      'view.worldOnly': { run: () => this.toggleMaximized('world') },
      'view.resetLayout': { run: () => this.resetLayout() },
    };
  }

  private restoreLayout(): void {
    const layout = this.storedLayout.value;
    try {
      if (layout && Object.keys(layout.panels).every(getPanelById)) return this.api.fromJSON(layout);
    } catch (error) {
      console.warn('The stored layout could not be used.', error);
    }
    this.resetLayout();
  }

  private resetLayout(): void {
    this.api.clear();
    for (const area of AREA_ORDER) {
      for (const panel of PANELS) if (panel.area === area && !panel.closed) this.addPanel(panel);
    }
    for (const area of COLUMNS) this.resizeArea(area);
    this.updateDrawer();
    this.drawer?.collapse();
  }

  private resizeArea(area: Exclude<DockArea, 'world'>): void {
    this.findPanelInArea(area)?.group.api.setSize({
      [area === 'bottom' ? 'height' : 'width']: SIZES[this.shape][area],
    });
  }

  private updateDrawer(): void {
    const isBottomGroup = ({ panels }: DockviewGroupPanel): boolean =>
      panels.length > 0 && panels.every(({ id }) => getPanelById(id).area === 'bottom');
    const group = this.api.groups.find(isBottomGroup);
    if (group === this.drawer?.group) return;
    const getPreferredHeight = (): number => {
      const activePanel = PANELS.find(({ id }) => id === group?.activePanel?.id);
      return Math.min(activePanel?.height ?? SIZES[this.shape].bottom, this.api.height * MAX_BOTTOM_HEIGHT_FRACTION);
    };
    this.drawer = group && new Drawer(group, getPreferredHeight);
  }

  private findPanelInArea(area: DockArea): IDockviewPanel | undefined {
    const resolveArea = (dockArea: DockArea): DockArea =>
      this.shape === 'compact' && dockArea === 'editor' ? 'right' : dockArea;
    return this.api.panels.find(({ id }) => resolveArea(getPanelById(id).area) === resolveArea(area));
  }

  private getAreaPosition(area: DockArea): AddPanelPositionOptions | undefined {
    const world = this.findPanelInArea('world');
    if (area === 'world' || this.api.panels.length === 0) return undefined;
    if (area === 'bottom') return { direction: 'below', ...(world && { referencePanel: world }) };
    return { direction: area === 'left' || (area === 'editor' && this.shape === 'wide') ? 'left' : 'right' };
  }

  private addPanel({ id, title, area }: Panel): IDockviewPanel {
    const neighbour = this.findPanelInArea(area);
    const position = neighbour ? { referencePanel: neighbour } : this.getAreaPosition(area);
    const panel = this.api.addPanel({ id, title, component: 'panel', position, inactive: neighbour !== undefined });
    if (area === 'world') {
      // The world panel has no tab, so it cannot be covered or closed.
      panel.group.header.hidden = true;
      panel.group.locked = true;
    } else if (!neighbour) this.resizeArea(area);
    return panel;
  }

  private createComponentRenderer<Props extends Record<string, unknown>>(
    className: string,
    component: Component<Props>,
    props: Props,
  ): { element: HTMLElement; init(): void; dispose(): void } {
    const element = Object.assign(document.createElement('div'), { className });
    let mounted: object | undefined;
    return {
      element,
      init: () =>
        (mounted ??= mount(component, { target: element, props, context: createWorkspaceContext(this.workspace) })),
      dispose: () => void (mounted && unmount(mounted)),
    };
  }

  private createTabRenderer(panel: Panel): ITabRenderer {
    const setTitle = (title: string): void => this.api.getPanel(panel.id)?.api.setTitle(title);
    return this.createComponentRenderer('dock-tab', PanelTab, { panel, setTitle });
  }

  /** Creates a renderer that mounts `panel` lazily, when it first becomes visible. */
  private createContentRenderer(panel: Panel): IContentRenderer {
    const { element, init, dispose } = this.createComponentRenderer('dock-panel', PanelFrame, { panel });
    element.dataset.panel = panel.id;
    element.tabIndex = -1;
    const visibilityObserver = new ResizeObserver(() => element.isConnected && element.clientHeight > 0 && init());
    return {
      element,
      init: () => visibilityObserver.observe(element),
      dispose: () => {
        visibilityObserver.disconnect();
        dispose();
      },
    };
  }
}
