import type { DockviewGroupPanel } from 'dockview';

/** The height of the tab strip plus its border, in pixels. */
const COLLAPSED_HEIGHT = 36;

/**
 * The panel group below the viewport. It collapses to its tab strip and expands to the active panel's preferred height.
 */
export class Drawer {
  isCollapsed = $state(true);

  /**
   * The height last set by `open`, in pixels. A height more than 8 pixels from it is treated as set by the user, and
   * `open` does not reduce it.
   */
  private lastAutoHeight = 0;

  constructor(
    readonly group: DockviewGroupPanel,
    private readonly getPreferredHeight: () => number,
  ) {
    group.api.setConstraints({ minimumHeight: COLLAPSED_HEIGHT });
    const updateCollapsedState = (): unknown =>
      (this.isCollapsed = group.element.classList.toggle('folded', group.height < 2 * COLLAPSED_HEIGHT));
    updateCollapsedState();
    group.api.onDidDimensionsChange(updateCollapsedState);
    group.api.onDidActivePanelChange(() => this.isCollapsed || this.open());
    group.element.addEventListener('click', ({ target }) => (target as Element).closest('.dv-tab') && this.open());
  }

  open(): void {
    const { height } = this.group;
    if (height > this.getPreferredHeight() && Math.abs(height - this.lastAutoHeight) > 8) return;
    this.lastAutoHeight = this.getPreferredHeight();
    this.group.api.setSize({ height: this.lastAutoHeight });
  }

  collapse(): void {
    this.group.api.setSize({ height: COLLAPSED_HEIGHT });
  }
}
