import { traceTile } from '@shared/api/rpc/world-calls';
import type { Host } from '@shared/api/rpc/contract';
import type { TileHistory } from '@shared/engine/simulation/reports';
import type { InspectedTile } from '../../components/world/inspection.svelte';

/**
 * The debounce delay, in milliseconds. Tracing a history may require a replay, which would block the simulation during
 * an edit or a timeline drag.
 */
const TRACE_DEBOUNCE_MS = 200;

const isSameTile = (a: InspectedTile | undefined, b: InspectedTile): a is InspectedTile =>
  a?.feed === b.feed && a.report.tile === b.report.tile;

/** The inspected tile's values over recent turns. Construct it in a component or an effect root. */
export class TileHistoryQuery {
  private traced: { hex: InspectedTile; history: TileHistory } | undefined = $state.raw();

  constructor(
    host: Host,
    private readonly getInspected: () => InspectedTile,
  ) {
    let previous: InspectedTile | undefined;
    $effect(() => {
      const hex = getInspected();
      const { tile, turn } = hex.report;
      const isNextTurn =
        isSameTile(previous, hex) && previous.environment === hex.environment && previous.report.turn + 1 === turn;
      previous = hex;
      const fetchHistory = async (): Promise<void> => {
        // An error here is a simulation error, which the world panel already reports.
        const history = await host.call(traceTile, { view: hex.feed.view, tile }).catch(() => null);
        if (history) this.traced = { hex, history };
      };
      const timer = setTimeout(fetchHistory, isNextTurn ? 0 : TRACE_DEBOUNCE_MS);
      return () => clearTimeout(timer);
    });
  }

  get value(): TileHistory | undefined {
    return isSameTile(this.traced?.hex, this.getInspected()) ? this.traced.history : undefined;
  }
}
