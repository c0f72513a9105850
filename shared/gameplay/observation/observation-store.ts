import {
  type ArgumentRule,
  createArrayRule,
  assertArgument,
  NUMBER,
  createObjectRule,
  createEnumRule,
  STRING,
} from '../../base/diagnostics/argument-checks';
import type { Environment } from '../../content/worlds/environment';
import type { HexGrid } from '../../base/hex/hex-grid';
import { FRAME } from '../../content/worlds/world-arguments';
import type { WorldFrame } from '../../content/worlds/world-frame';
import {
  createEmptyObservation,
  type Column,
  findChannelColumn,
  GROUND_CHANNELS,
  type TurnObservation,
  Visibility,
} from './record';

/** `observation` selects only one turn's records; `latest` selects each tile's newest record up to that turn. */
export type ViewMode = 'observation' | 'latest';

export const VIEW_MODE = createEnumRule('observation', 'latest');
export const STORE = createObjectRule('an ObservationStore', 'shape', 'turns');
const VISIBILITY: ArgumentRule = {
  expected: 'an array of `Visibility` values',
  test: (value) => typeof (value as ArrayLike<unknown> | undefined)?.[0] === 'number',
};
const STORE_SHAPE = createObjectRule(
  'the result of storeShapeOf(world)',
  'width',
  'height',
  'topology',
  'turnsPerYear',
);

export interface StoreShape extends HexGrid {
  turnsPerYear: number;
  /** The ids for the records' biome and cover indices, so that a save remains valid after content changes. */
  ids?: { biomes: string[]; covers: string[] };
}

export const getStoreIds = ({ biomes, runtimeBiomes }: Environment): NonNullable<StoreShape['ids']> => ({
  biomes: biomes.map(({ id }) => id),
  covers: runtimeBiomes.map(({ id }) => id),
});

/** Returns the `StoreShape` for histories recorded in a world. */
export function storeShapeOf({ grid, environment }: { grid: HexGrid; environment: Environment }): StoreShape {
  const { width, height, topology } = grid;
  return { width, height, topology, turnsPerYear: environment.climate.turns_per_year, ids: getStoreIds(environment) };
}

/** One value per tile, with 1 in `known` for each tile that has a record. */
export interface FrameBuffer {
  bytes: Uint8Array;
  known: Uint8Array;
}

/** The location of each tile's record: an index into the store's turns (-1 for none), and a row in that turn. */
export interface RecordIndex {
  turnIndex: Int16Array;
  row: Uint32Array;
  /** All recorded tiles are in the range [`from`, `to`), so that a large, mostly unexplored map is fast to scan. */
  from: number;
  to: number;
}

export const MAX_STORE_TURNS = 32_767;

/**
 * The number of records per map tile between two keyframes. Keyframes are infrequent because each has an entry for
 * every tile.
 */
const RECORDS_PER_KEYFRAME_TILE = 4;

/** The newest record of each tile among the turns before index `end`. */
interface Keyframe extends RecordIndex {
  end: number;
}

function listVisibleTiles(visibility: Uint8Array): Uint32Array {
  const { inSight } = Visibility;
  const tiles: number[] = [];
  // `indexOf` skips the non-visible parts of a large map much faster than a loop.
  for (let tile = visibility.indexOf(inSight); tile >= 0; tile = visibility.indexOf(inSight, tile)) {
    while (visibility[tile] === inSight) tiles.push(tile++);
  }
  return new Uint32Array(tiles);
}

/** One player's history. It contains only the tiles that were visible and the fields that were being recorded. */
export class ObservationStore {
  readonly tileCount: number;
  private readonly keyframes: Keyframe[] = [];

  constructor(
    readonly shape: StoreShape,
    /** The recorded observations, in ascending order of turn. */
    readonly turns: TurnObservation[] = [],
  ) {
    assertArgument('shape', shape, STORE_SHAPE);
    this.tileCount = shape.width * shape.height;
  }

  get lastTurn(): number | undefined {
    return this.turns.at(-1)?.turn;
  }

  get recordCount(): number {
    return this.turns.reduce((sum, { tiles }) => sum + tiles.length, 0);
  }

  /** Records `fields` of `frame` for every visible tile. Call it once per turn, after `visibility` is computed. */
  recordTurn(frame: Omit<WorldFrame, 'landform'>, visibility: Uint8Array, fields: readonly string[]): void {
    assertArgument('frame', frame, FRAME);
    assertArgument('visibility', visibility, VISIBILITY);
    assertArgument('fields', fields, createArrayRule(STRING));
    if (frame.turn <= (this.lastTurn ?? -1))
      throw new RangeError(
        `frame.turn must be greater than ${this.lastTurn ?? -1}, the last recorded turn; received ${frame.turn}.`,
      );
    if (this.turns.length === MAX_STORE_TURNS)
      throw new RangeError(`The store has reached its limit of ${MAX_STORE_TURNS} turns.`);
    if (visibility.length !== this.tileCount || frame.biome.length !== this.tileCount) {
      throw new RangeError(
        `visibility and frame.biome must have ${this.tileCount} elements (${this.shape.width}×${this.shape.height} tiles); received ${visibility.length} and ${frame.biome.length}.`,
      );
    }
    const tiles = listVisibleTiles(visibility);
    const recordedFields = fields.filter((field) => Object.hasOwn(frame.fields, field));
    const events = frame.events.filter((event) => visibility[event.tile] === Visibility.inSight);
    const observation = createEmptyObservation(
      frame.turn,
      tiles,
      [...Object.values(GROUND_CHANNELS), ...recordedFields],
      events,
    );
    const copyChannel = (channel: string, source: Uint8Array | Uint16Array, shift = 0): void => {
      const { bytes, stride } = findChannelColumn(observation, channel)!;
      for (let row = 0; row < tiles.length; row++) bytes[row * stride] = source[tiles[row]] >> shift;
    };
    copyChannel(GROUND_CHANNELS.biomeLow, frame.biome);
    copyChannel(GROUND_CHANNELS.biomeHigh, frame.biome, 8);
    copyChannel(GROUND_CHANNELS.cover, frame.cover);
    for (const field of recordedFields) copyChannel(field, frame.fields[field]);
    this.turns.push(observation);
  }

  /** Returns the turns on which `field` was recorded for at least one tile. */
  listRecordedTurns(field: string): number[] {
    const hasField = (observation: TurnObservation): boolean =>
      observation.fields.includes(field) || observation.extras.has(field);
    return this.turns
      .filter((observation) => observation.tiles.length > 0 && hasField(observation))
      .map(({ turn }) => turn);
  }

  /** Returns the location of the record that each tile displays on `turn` in `mode`. */
  locateRecords(turn: number, mode: ViewMode): RecordIndex {
    assertArgument('turn', turn, NUMBER);
    assertArgument('mode', mode, VIEW_MODE);
    const last = this.turns.findLastIndex((observation) => observation.turn <= turn);
    if (mode === 'observation')
      return this.extendRecordIndex(undefined, this.turns[last]?.turn === turn ? last : last + 1, last);
    let keyframe = this.keyframes.findLast(({ end }) => end <= last + 1);
    for (let index = keyframe?.end ?? 0, records = 0; index <= last; index++) {
      records += this.turns[index].tiles.length;
      if (records < RECORDS_PER_KEYFRAME_TILE * this.tileCount) continue;
      keyframe = { ...this.extendRecordIndex(keyframe, keyframe?.end ?? 0, index), end: index + 1 };
      this.keyframes.push(keyframe);
      records = 0;
    }
    return this.extendRecordIndex(keyframe, keyframe?.end ?? 0, last);
  }

  /** Returns `channel` over the whole map, or undefined if none of the indexed records has it. */
  readChannel({ turnIndex, row, from, to }: RecordIndex, channel: string): FrameBuffer | undefined {
    const columns: (Column | null)[] = [];
    const [bytes, known] = [new Uint8Array(this.tileCount), new Uint8Array(this.tileCount)];
    let cachedTurnIndex = -1;
    let column: Column | null = null;
    for (let tile = from; tile < to; tile++) {
      if (turnIndex[tile] < 0) continue;
      if (turnIndex[tile] !== cachedTurnIndex) {
        cachedTurnIndex = turnIndex[tile];
        if (columns[cachedTurnIndex] === undefined)
          columns[cachedTurnIndex] = findChannelColumn(this.turns[cachedTurnIndex], channel) ?? null;
        column = columns[cachedTurnIndex];
      }
      if (column === null) continue;
      bytes[tile] = column.bytes[row[tile] * column.stride];
      known[tile] = 1;
    }
    return columns.some(Boolean) ? { bytes, known } : undefined;
  }

  /** Returns the buffer of each of `fields` on `turn`. Fields that were not recorded are omitted. */
  frameBuffers(fields: readonly string[], turn: number, mode: ViewMode): Map<string, FrameBuffer> {
    const index = this.locateRecords(turn, mode);
    const buffers = fields.map((field) => [field, this.readChannel(index, field)] as const);
    return new Map(buffers.flatMap(([field, buffer]) => (buffer ? [[field, buffer] as const] : [])));
  }

  private extendRecordIndex(start: RecordIndex | undefined, first: number, last: number): RecordIndex {
    const turnIndex = start?.turnIndex.slice() ?? new Int16Array(this.tileCount).fill(-1);
    const row = start?.row.slice() ?? new Uint32Array(this.tileCount);
    let { from, to } = start ?? { from: this.tileCount, to: 0 };
    for (let index = first; index <= last; index++) {
      const { tiles } = this.turns[index];
      if (tiles.length > 0) [from, to] = [Math.min(from, tiles[0]), Math.max(to, tiles.at(-1)! + 1)];
      for (let rowIndex = 0; rowIndex < tiles.length; rowIndex++) {
        turnIndex[tiles[rowIndex]] = index;
        row[tiles[rowIndex]] = rowIndex;
      }
    }
    return { turnIndex, row, from, to };
  }
}
