import { computeTileClimate } from '../generation/climate-normals/tile-climate';
import type { Environment } from '../../content/worlds/environment';
import { listHerds } from './readout';
import type { TileHistory, TileReport } from './reports';
import type { Run } from './run';

const readValuesAtTile = (tile: number, names: readonly string[], getField: Run['field']): Record<string, number> =>
  Object.fromEntries(names.map((name) => [name, getField(name)?.[tile] ?? 0]));

export function createTileReport(
  run: Run,
  environment: Environment,
  tile: number,
  turn: number,
  coverIndex: number,
): TileReport {
  const { generated } = run.setup;
  const biome = environment.biomes[run.succession.biome.now[tile]];
  const successor = environment.biomes[run.succession.successor[tile]];
  const cover = coverIndex > 0 ? environment.runtimeBiomes[coverIndex - 1] : undefined;
  return {
    tile,
    turn,
    biome: biome.id,
    cover: cover?.id,
    substrate: environment.substrates[generated.substrate[tile]]?.id,
    successor: successor === biome ? undefined : successor.id,
    tags: (cover ?? biome).tags,
    heightM: generated.heightM[tile],
    values: readValuesAtTile(tile, run.fieldNames, run.field),
    herds: listHerds(run)
      .filter(({ state }) => state.tile === tile)
      .map(({ species, state }) => ({ species, animals: Math.round(state.animals), stage: state.stage })),
    climate: computeTileClimate(generated.normals, tile),
    isWater: generated.isWater[tile] !== 0,
    fixed: generated.fixed[tile] !== 0,
    rangeValues: readValuesAtTile(tile, run.classifier.fields, run.rangeField),
  };
}

export const HISTORY_TURNS = 120;

/** Records one tile's field values over a contiguous range of turns as the world steps. */
export class TileHistoryRecorder {
  #firstTurn = 0;
  #rows: number[][] = [];

  constructor(
    readonly tile: number,
    private readonly names: string[],
  ) {}

  recordTurn(run: Run, turn: number): void {
    const index = turn - this.#firstTurn;
    if (index >= 0 && index < this.#rows.length) return;
    if (index !== this.#rows.length) [this.#firstTurn, this.#rows] = [turn, []];
    this.#rows.push(this.names.map((name) => run.field(name)?.[this.tile] ?? 0));
    if (this.#rows.length > 2 * HISTORY_TURNS) {
      this.#rows.shift();
      this.#firstTurn++;
    }
  }

  hasTurnRange(from: number, to: number): boolean {
    return from >= this.#firstTurn && to < this.#firstTurn + this.#rows.length;
  }

  getHistory(turn: number): TileHistory {
    const firstTurn = Math.max(this.#firstTurn, turn - HISTORY_TURNS);
    const rows = this.#rows.slice(firstTurn - this.#firstTurn, turn + 1 - this.#firstTurn);
    const columns = this.names.map((name, index) => [name, Float32Array.from(rows, (row) => row[index])]);
    return { firstTurn, values: Object.fromEntries(columns) };
  }
}
