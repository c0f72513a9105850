import { catchUserError } from '@shared/base/diagnostics/catch-user-error';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import type { JsonPath } from '@shared/base/json/json-value';
import { toTileCoordinate, traceWaypoints, type TileCoordinate } from '@shared/base/hex/hex-paths';
import { type Playtest, getPlaytestSize } from '@shared/content/schemas/playtest-schema';
import { toWorldChoice } from '@shared/authoring/playtests/playtest-world';
import { completeWorldSpec } from '@shared/project/recipes/resolve-recipe';
import type { WorldSpec } from '@shared/content/worlds/world-spec';
import type { Form } from '../../components/forms';
import { LensState } from '../lenses';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from '../../components/world/world-state.svelte';
import { getPlayerColor } from '../../components/playtests/playtest-state.svelte';

/**
 * Draws a playtest's routes on the map, and converts clicks into waypoints and start tiles. Construct it in a
 * component.
 */
export class RouteTool {
  /** The JSON path of the waypoint list or start tile that clicks are written to. */
  target: JsonPath | undefined = $state.raw();
  private readonly world: WorldState;

  /**
   * The world that the playtest runs on, or undefined if its inputs cannot be resolved, as with an unknown environment
   * or map.
   */
  readonly spec = $derived.by(() => {
    const spec = catchUserError(() => this.resolveSpec());
    return spec instanceof UserError ? undefined : spec;
  });

  /** True if the displayed world is the playtest's world. */
  readonly isPlaytestWorldDisplayed = $derived.by(() => this.spec !== undefined && this.world.isShowing(this.spec));

  constructor(
    private readonly workspace: Workspace,
    private readonly getForm: () => Form<Playtest>,
  ) {
    this.world = workspace.use(WorldState);
    const lenses = workspace.use(LensState);
    $effect(() => {
      const grid = (lenses.playerSource ?? this.world).frame;
      if (!grid || !(lenses.playerSource || this.isPlaytestWorldDisplayed)) return;
      lenses.routes = (getForm().value.players ?? []).flatMap((player, index) =>
        player.routes.map(({ waypoints }) => ({
          tiles: traceWaypoints(grid, waypoints),
          color: getPlayerColor(player, index),
        })),
      );
      return () => (lenses.routes = []);
    });
    $effect(() => {
      const { target } = this;
      if (!target) return;
      const label = target.at(-1) === 'start' ? 'Click the hex of the home' : 'Click hexes to add waypoints';
      this.world.tool = { label, down: (tile) => this.writeTile(target, tile) };
      return () => (this.world.tool = undefined);
    });
  }

  showPlaytestWorld(): void {
    void this.workspace.runWithErrorToast(() => this.world.openWorld(this.resolveSpec()));
  }

  isTarget(path: JsonPath): boolean {
    return this.target?.join() === path.join();
  }

  toggle(path: JsonPath): void {
    this.target = this.isTarget(path) ? undefined : path;
    if (this.target && !this.isPlaytestWorldDisplayed) this.showPlaytestWorld();
  }

  private resolveSpec(): WorldSpec {
    const { project, packId } = this.workspace;
    return completeWorldSpec(project, { ...toWorldChoice(this.getForm().value), pack: packId });
  }

  private writeTile(target: JsonPath, tile: number): void {
    const form = this.getForm();
    const coordinate: TileCoordinate = toTileCoordinate(getPlaytestSize(form.value), tile);
    if (target.at(-1) === 'waypoints' && form.getValue(target)) return form.append(target, coordinate);
    if (target.at(-1) === 'start') form.set(target, coordinate);
    this.target = undefined;
  }
}
