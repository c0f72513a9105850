import { Visibility } from '../../gameplay/observation/record';
import { type HexGrid, getRowLatitudeDeg } from '../../base/hex/hex-grid';
import type { Landform } from '../../content/worlds/world-frame';
import { PathFinder, toTileIndex, traceWaypoints } from '../../base/hex/hex-paths';
import type { Player } from '../../content/schemas/playtest-schema';

const HOME_LATITUDE_DEG = 40;
const HOME_CANDIDATE_COUNT = 400;

/** Returns a tile at a temperate latitude with a high fraction of land around it. */
function findDefaultHome(grid: HexGrid, finder: PathFinder, { waterDepthM }: Landform): number {
  const radius = Math.min(8, Math.ceil(grid.height / 10));
  const step = Math.ceil(waterDepthM.length / HOME_CANDIDATE_COUNT) | 1;
  let [home, bestScore] = [0, -Infinity];
  for (let tile = 0; tile < waterDepthM.length; tile += step) {
    const nearbyTiles = finder.findTilesWithin(tile, radius);
    const landFraction = nearbyTiles.filter((nearbyTile) => waterDepthM[nearbyTile] === 0).length / nearbyTiles.length;
    const latitudePenalty =
      Math.abs(Math.abs(getRowLatitudeDeg(grid, Math.floor(tile / grid.width))) - HOME_LATITUDE_DEG) / 50;
    const score = landFraction - latitudePenalty + (waterDepthM[tile] === 0 ? 1 : 0);
    if (score > bestScore) [home, bestScore] = [tile, score];
  }
  return home;
}

/** Tracks one player's home and scouts, and the resulting tile visibility. */
export class Expedition {
  readonly home: number;
  readonly visibility: Uint8Array;
  /** The tile of each scout: first the autonomous scouts, then those on routes. */
  readonly scouts: number[];
  tilesKnown = 0;
  private readonly lastSeen: Uint16Array;
  private readonly finder: PathFinder;
  private readonly homeTiles: Int32Array;
  private visibleAreas: Int32Array[] = [];
  private readonly routePaths: number[][];
  /** The remaining path of each autonomous scout, in reverse order. */
  private readonly plannedPaths: number[][];
  /** The tiles reserved around each autonomous scout's goal, and the number of reservations per tile. */
  private readonly reservedAreas: Int32Array[] = [];
  private readonly reservationCounts: Uint8Array;
  private turn = 1;

  constructor(
    grid: HexGrid,
    private readonly landform: Landform,
    private readonly player: Player,
  ) {
    const finder = (this.finder = new PathFinder(grid));
    this.home = player.start ? toTileIndex(grid, player.start) : findDefaultHome(grid, finder, landform);
    this.visibility = new Uint8Array(grid.width * grid.height);
    this.lastSeen = new Uint16Array(this.visibility.length);
    this.reservationCounts = new Uint8Array(this.visibility.length);
    this.homeTiles =
      player.coverage === undefined
        ? finder.findTilesWithin(this.home, player.sight)
        : finder.findNearestTiles(this.home, Math.max(1, Math.round(player.coverage * this.visibility.length)));
    this.routePaths = player.routes.map(({ waypoints }) => traceWaypoints(grid, waypoints));
    this.plannedPaths = Array.from({ length: player.scouts }, () => []);
    this.scouts = [
      ...this.plannedPaths.map(() => this.home),
      ...this.routePaths.map((routePath) => routePath[0] ?? this.home),
    ];
    this.plannedPaths.forEach((_, scout) => this.reserveGoalArea(scout, this.home));
    this.updateVisibility();
  }

  /** Moves every scout by one turn and updates visibility from their final tiles. */
  advanceTurn(): void {
    const { player, scouts, plannedPaths } = this;
    const isAllKnown = plannedPaths.length > 0 && this.tilesKnown === this.lastSeen.length;
    const oldestSeenTurn = isAllKnown ? this.lastSeen.reduce((a, b) => Math.min(a, b)) : 0;
    for (let scout = 0; scout < plannedPaths.length; scout++) {
      for (let step = 0; step < player.speed; step++) {
        if (plannedPaths[scout].length === 0) plannedPaths[scout] = this.planPath(scout, oldestSeenTurn);
        if (plannedPaths[scout].length === 0) break;
        scouts[scout] = plannedPaths[scout].pop()!;
      }
    }
    for (const [route, routePath] of this.routePaths.entries()) {
      const [end, stepCount] = [routePath.length - 1, this.turn * player.speed];
      if (end < 1) continue;
      const index = player.routes[route].patrol
        ? end - Math.abs(end - (stepCount % (2 * end)))
        : Math.min(end, stepCount);
      scouts[plannedPaths.length + route] = routePath[index];
    }
    this.turn++;
    this.updateVisibility();
  }

  private updateVisibility(): void {
    const { visibility, lastSeen } = this;
    for (const area of this.visibleAreas)
      for (let index = 0; index < area.length; index++) visibility[area[index]] = Visibility.fog;
    this.visibleAreas = [
      this.homeTiles,
      ...this.scouts.map((tile) => this.finder.findTilesWithin(tile, this.player.sight)),
    ];
    for (const area of this.visibleAreas) {
      for (let index = 0; index < area.length; index++) {
        const tile = area[index];
        if (visibility[tile] === Visibility.unexplored) this.tilesKnown++;
        visibility[tile] = Visibility.inSight;
        lastSeen[tile] = this.turn;
      }
    }
  }

  /**
   * Returns the reversed path to the nearest unexplored tile that no other scout has reserved, over land if possible.
   * Once all tiles are explored, it targets the least recently seen tile. It reads the terrain of explored tiles only.
   */
  private planPath(scout: number, oldestSeenTurn: number): number[] {
    const { finder, lastSeen, reservationCounts } = this;
    const currentTile = this.scouts[scout];
    for (const tile of this.reservedAreas[scout]) reservationCounts[tile]--;
    const isGoal = (tile: number): boolean =>
      lastSeen[tile] === oldestSeenTurn && tile !== currentTile && reservationCounts[tile] === 0;
    const mayBeLand = (tile: number): boolean => lastSeen[tile] === 0 || this.landform.waterDepthM[tile] === 0;
    const firstDirection = scout * 2 + Math.floor(scout / 3);
    const overland =
      oldestSeenTurn === 0 ? finder.findPath(currentTile, isGoal, { canEnter: mayBeLand, firstDirection }) : [];
    const steps = overland.length > 0 ? overland : finder.findPath(currentTile, isGoal, { firstDirection });
    this.reserveGoalArea(scout, steps[0] ?? currentTile);
    return steps;
  }

  private reserveGoalArea(scout: number, goal: number): void {
    this.reservedAreas[scout] = this.finder.findTilesWithin(goal, this.player.sight + 1);
    for (const tile of this.reservedAreas[scout]) this.reservationCounts[tile]++;
  }
}
