import { on } from 'svelte/events';

/** List virtualization: computes which rows of a long list are in or near the viewport. */
export class RowWindow {
  private scrollTop = $state(0);
  private height = $state(0);

  constructor(
    readonly rowHeight: number,
    /** The number of rows rendered beyond each edge of the viewport. */
    private readonly overscanCount: number,
  ) {}

  /** A Svelte attachment for the scroll container. */
  readonly trackScroll = (scroller: HTMLElement): (() => void) => {
    const measureViewport = (): unknown =>
      ([this.scrollTop, this.height] = [scroller.scrollTop, scroller.clientHeight]);
    // Reactivating a tab resets the scroll position without a scroll event; only a resize is observable.
    const resizeObserver = new ResizeObserver(measureViewport);
    resizeObserver.observe(scroller);
    const stopListening = on(scroller, 'scroll', measureViewport);
    return () => {
      resizeObserver.disconnect();
      stopListening();
    };
  };

  getVisibleRows<Row>(rows: readonly Row[]): { first: number; drawn: Row[] } {
    const first = Math.max(0, Math.min(rows.length, Math.floor(this.scrollTop / this.rowHeight)) - this.overscanCount);
    return {
      first,
      drawn: rows.slice(first, first + Math.ceil(this.height / this.rowHeight) + 2 * this.overscanCount),
    };
  }
}
