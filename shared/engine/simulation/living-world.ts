import { diagnoseBiomeAbsence, type Absence } from '../classification/absence';
import { createArrayRule, assertArgument, STRING } from '../../base/diagnostics/argument-checks';
import { UserError } from '../../base/diagnostics/diagnostic';
import type { Environment } from '../../content/worlds/environment';
import type { GeneratedWorld } from '../generation/generated-world';
import type { NaturaWorld } from '../natura/world';
import { CheckpointStore } from './checkpoints';
import { EventLog, toMapEvent } from './event-log';
import type { HexGrid } from '../../base/hex/hex-grid';
import { HISTORY_TURNS, createTileReport, TileHistoryRecorder } from './inspection';
import { listMapMarkers, Readout } from './readout';
import type { ForcedEvent, WorldRecipe } from '../../content/worlds/recipe';
import type { WorldStatistics, TileHistory, TileReport } from './reports';
import type { Run } from './run';
import { getTurnNumber, type WorldParams } from '../systems/framework/builtin-adapter';
import { createTileRule, TURN } from '../../content/worlds/world-arguments';
import type { MapEvent, WorldFrame } from '../../content/worlds/world-frame';

/** The maximum replay cost of a tile's history, in tiles × turns. */
const MAX_HISTORY_TILE_TURNS = 3_000_000;

const getEventKey = ({ turn, kind, tile }: ForcedEvent): string => `${turn} ${tile} ${kind}`;

/** Returns the tiles on which `recipe` forces an event of `kind` on `turn`, without those outside the map. */
export const listForcedTiles = (
  { forcedEvents = [] }: WorldRecipe,
  { biome: tiles }: GeneratedWorld,
  turn: number,
  kind: string,
): number[] =>
  forcedEvents
    .filter((event) => event.turn === turn && event.kind === kind && event.tile in tiles)
    .map(({ tile }) => tile);

/** A generated world with its systems running. Seeking to any turn, in either direction, is deterministic. */
export class LivingWorld {
  #run: Run;
  /** True if a step threw, which leaves some systems one turn ahead of the others. */
  #isInconsistent = false;
  #events: MapEvent[] = [];
  #historyRecorder?: TileHistoryRecorder;
  readonly #readout: Readout;
  readonly #checkpoints: CheckpointStore;
  readonly #log = new EventLog();

  constructor(
    public recipe: WorldRecipe,
    private readonly startRun: (forced: WorldParams['forced']) => Run,
    expectsScrubbing: boolean,
  ) {
    this.#checkpoints = new CheckpointStore(expectsScrubbing);
    this.#run = startRun(this.#listForcedTiles);
    this.#readout = new Readout(this.#run);
  }

  get environment(): Environment {
    return this.recipe.environment;
  }

  get generated(): GeneratedWorld {
    return this.#run.setup.generated;
  }

  get grid(): HexGrid {
    return this.generated.grid;
  }

  get natura(): NaturaWorld {
    return this.#run.natura;
  }

  get turn(): number {
    return getTurnNumber(this.natura.clock, this.environment);
  }

  /** False after a step has failed, until the next `seek`. */
  get isConsistent(): boolean {
    return !this.#isInconsistent;
  }

  /** Each tile's index into `environment.biomes`. The array is valid only until the next step. */
  get biome(): Uint16Array {
    return this.#run.succession.biome.now;
  }

  /** Each tile's cover: 0 for none, otherwise 1 plus an index into `environment.runtimeBiomes`. */
  get cover(): Uint8Array {
    return this.#readout.getCover(this.#run);
  }

  get fieldNames(): string[] {
    return this.#run.fieldNames;
  }

  /** The notable events of the turns simulated so far, oldest first. */
  get log(): MapEvent[] {
    return this.#log.events;
  }

  /**
   * Returns the per-tile field `name`, a content field name or `system.field`, or undefined if this world has no such
   * field.
   */
  field(name: string): Float32Array | undefined {
    assertArgument('name', name, STRING);
    return this.#run.field(name);
  }

  /**
   * Returns the values that biome ranges read for the field `name`. Pass `mean_temperature` for a range over
   * `temperature`.
   */
  rangeField(name: string): Float32Array | undefined {
    return this.#run.rangeField(name);
  }

  /** Advances one turn and returns its events. */
  step(...args: []): MapEvent[] {
    // Natura's `step` takes a duration, so a numeric argument is rejected as a probable mistake. Other arguments are
    // ignored, so that `step` can be called with a listener's event.
    if (typeof args.at(0) === 'number')
      throw new UserError(
        'bad-argument',
        'step() takes no argument and advances one turn. Use seek(turn) for several.',
      );
    if (this.#isInconsistent) this.seek(this.turn);
    this.#stepToward(this.turn + 1);
    return this.#events;
  }

  /** Moves to `turn`. `shouldContinue` is called before each step, and stops the seek by returning false. */
  seek(turn: number, shouldContinue?: (currentTurn: number) => boolean): this {
    assertArgument('turn', turn, TURN);
    const nearest = this.#checkpoints.findLatest(turn);
    if (this.#isInconsistent || turn < this.turn || (nearest && nearest.turn > this.turn)) this.#rewind(turn);
    while (this.turn < turn && (shouldContinue?.(this.turn) ?? true)) this.#stepToward(turn);
    return this;
  }

  /**
   * Replaces the recipe with one that differs only in names, appearance and forced events. Rewinds to before the first
   * changed event if that turn has been reached.
   */
  updateRecipe(recipe: WorldRecipe): void {
    const [before, after] = [this.recipe, recipe].map(({ forcedEvents = [] }) => forcedEvents);
    const subtractEvents = (events: ForcedEvent[], excludedEvents: ForcedEvent[]): ForcedEvent[] =>
      events.filter((event) => !excludedEvents.map(getEventKey).includes(getEventKey(event)));
    const firstChangedTurn = Math.max(
      1,
      Math.min(...[...subtractEvents(before, after), ...subtractEvents(after, before)].map(({ turn }) => turn)),
    );
    this.recipe = recipe;
    if (firstChangedTurn === Infinity) return;
    this.#checkpoints.discardFrom(firstChangedTurn);
    this.#log.discardFrom(firstChangedTurn);
    this.#historyRecorder = undefined;
    if (firstChangedTurn <= this.turn) this.#rewind(firstChangedTurn - 1);
  }

  hash(): string {
    return this.#readout.computeHash(this.#run);
  }

  computeStatistics(): WorldStatistics {
    return this.#readout.computeStatistics(this.#run);
  }

  /**
   * Returns a copy of the current turn for rendering, with those of `fieldNames` that the world has. The landform is
   * shared, not copied.
   */
  frame(fieldNames: readonly string[]): WorldFrame {
    assertArgument('fieldNames', fieldNames, createArrayRule(STRING));
    return {
      ...this.grid,
      turn: this.turn,
      yearPhase: this.natura.clock.yearPhase(),
      landform: this.generated.landform,
      landformKey: this.generated.landformKey,
      biome: this.biome.slice(),
      cover: this.cover.slice(),
      fields: this.#readout.quantiseFields(this.#run, fieldNames),
      events: this.#events.filter(({ tile }) => tile >= 0),
      markers: listMapMarkers(this.#run, this.environment),
    };
  }

  inspect(tile: number): TileReport {
    return createTileReport(this.#run, this.environment, this.#validateTile(tile), this.turn, this.cover[tile]);
  }

  /** Explains why the biome with the index `biome` has no tiles. */
  explainBiomeAbsence(biome: number): Absence {
    const { isWater, fixed } = this.generated;
    return diagnoseBiomeAbsence(this.environment, biome, {
      isWater,
      fixed,
      biome: this.biome,
      getField: this.#run.rangeField,
    });
  }

  /**
   * Returns the values of `tile` over the last `HISTORY_TURNS` turns, by replaying them. If the replay would exceed
   * `MAX_HISTORY_TILE_TURNS`, the history starts later.
   */
  getTileHistory(tile: number): TileHistory {
    const { turn } = this;
    if (this.#historyRecorder?.tile !== tile)
      this.#historyRecorder = new TileHistoryRecorder(this.#validateTile(tile), this.fieldNames);
    const recorder = this.#historyRecorder;
    const maxReplayTurns = MAX_HISTORY_TILE_TURNS / this.biome.length;
    const from = Array.from({ length: HISTORY_TURNS }, (_, offset) => Math.max(0, turn - HISTORY_TURNS + offset)).find(
      (start) => turn - (this.#checkpoints.findLatest(start)?.turn ?? 0) <= maxReplayTurns,
    );
    recorder.recordTurn(this.#run, turn);
    if (from !== undefined && !recorder.hasTurnRange(from, turn)) {
      this.#historyRecorder = new TileHistoryRecorder(tile, this.fieldNames);
      this.seek(from).#historyRecorder?.recordTurn(this.#run, from);
      while (this.turn < turn) this.step();
    }
    return this.#historyRecorder.getHistory(turn);
  }

  dispose(): void {
    this.#endRun();
    this.#checkpoints.discardFrom(0);
    this.#readout.free();
  }

  readonly #listForcedTiles = (turn: number, kind: string): number[] =>
    listForcedTiles(this.recipe, this.generated, turn, kind);

  #stepToward(targetTurn: number): void {
    this.#isInconsistent = true;
    this.#run.step();
    this.#isInconsistent = false;
    const { turn } = this;
    this.#events = this.natura.events().map((event) => toMapEvent(event, turn, this.grid));
    this.#log.add(turn, this.#events);
    this.#historyRecorder?.recordTurn(this.#run, turn);
    this.#checkpoints.saveIfDue(this.#run, turn, this.#events, targetTurn);
  }

  #validateTile(tile: number): number {
    assertArgument('tile', tile, createTileRule(this.biome.length));
    return tile;
  }

  /** Restores the latest checkpoint at or before `turn`, or else restarts at turn 0. */
  #rewind(turn: number): void {
    this.#checkpoints.hasRewound = true;
    const checkpoint = this.#checkpoints.findLatest(turn);
    if (checkpoint) this.#checkpoints.restore(this.#run, checkpoint);
    else {
      this.#isInconsistent = true;
      this.#endRun();
      this.#run = this.startRun(this.#listForcedTiles);
    }
    this.#events = checkpoint?.events ?? [];
    this.#isInconsistent = false;
  }

  #endRun(): void {
    for (const { state } of this.#run.runChain) state.free();
  }
}
