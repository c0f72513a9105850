import type { Environment } from '@shared/content/worlds/environment';
import { inspectTile } from '@shared/api/rpc/world-calls';
import type { TileReport } from '@shared/engine/simulation/reports';
import type { Workspace } from '../../workspace/workspace.svelte';
import type { WorldSubscription } from './world-subscription.svelte';
import { WorldState } from './world-state.svelte';

export interface InspectedTile {
  report: TileReport;
  /** The environment that the report's world was generated from. */
  environment: Environment;
  feed: WorldSubscription;
}

/** The simulation service's report on the selected tile, synchronized with the displayed world. */
export class TileInspection {
  hex: InspectedTile | undefined = $state.raw();

  constructor(workspace: Workspace) {
    const world = workspace.use(WorldState);
    $effect(() => {
      const { selected: tile, inspected: feed } = world;
      const environment = feed.displayed?.environment;
      if (tile === undefined || !environment || !feed.response || world.override) return void (this.hex = undefined);
      const onReport = (report: TileReport | null): void => {
        if (tile !== world.selected || feed !== world.inspected) return;
        // After a run fails or is cancelled, the simulation service's world can differ from the displayed one.
        const isDisplayed = report?.turn === feed.displayed?.frame.turn && environment === feed.displayed?.environment;
        if (report && isDisplayed) this.hex = { report, environment, feed };
        else if (feed.error && this.hex?.report.tile !== tile) this.hex = undefined;
      };
      // An error here is a simulation error, which the world panel already reports.
      workspace.host.call(inspectTile, { view: feed.view, tile }).then(onReport, () => undefined);
    });
  }

  /** Returns the unquantized values of `tile`, or undefined if it is not the inspected tile of `feed`. */
  getExactValues(feed: WorldSubscription, tile: number): TileReport['values'] | undefined {
    const { hex } = this;
    return hex?.feed === feed && hex.report.tile === tile ? hex.report.values : undefined;
  }
}
