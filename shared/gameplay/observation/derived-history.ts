import { describeField } from '../../content/fields/field-table';
import { listDerivedFields, isDirectionField } from '../lenses/lens-fields';
import type { Lens } from '../../content/schemas/lens-schema';
import type { FieldRaster } from '../lenses/lens-view';
import {
  createChangeDerivation,
  clampByte,
  createCycleDerivation,
  type Derivation,
  getDerivedScale,
  createHealthDerivation,
  createSwingDerivation,
  UNKNOWN,
} from './derivations';
import { Forecast } from './forecast';
import type { ObservationStore, RecordIndex } from './observation-store';
import { findChannelColumn } from './record';

/**
 * Schedules a long computation. `step` performs one increment and returns the completed fraction. Returns whether the
 * job is complete; a UI may defer the remaining steps.
 */
export type TimeSlicer = (job: object, step: () => number) => boolean;

const runToCompletion: TimeSlicer = (_job, step) => {
  while (step() < 1);
  return true;
};

interface Series {
  /** The serialized settings that the series was computed with. */
  settings: string;
  derivation: Derivation;
  /** The derived value of each record, for each of the store's turns processed so far. */
  turns: (Int16Array | undefined)[];
}

const DERIVATIONS = {
  change: createChangeDerivation,
  swing: createSwingDerivation,
  cycle: createCycleDerivation,
  health: createHealthDerivation,
};

/** Computes the rasters of derived lenses using only the records in `store`, and caches the result of each turn. */
export class DerivedHistory {
  private readonly series = new Map<string, Series>();

  constructor(
    private readonly store: ObservationStore,
    private readonly timeSlicer = runToCompletion,
  ) {}

  /**
   * Returns the raster that `lens` derives for `field`, or the mean over its fields if `field` is undefined. Returns
   * undefined if no tile has a derived value, or until `timeSlicer` completes the computation.
   */
  read(lens: Lens, field: string | undefined, index: RecordIndex): FieldRaster | undefined {
    const fields = field === undefined ? listDerivedFields(lens).filter((name) => !isDirectionField(name)) : [field];
    if (field !== undefined && isDirectionField(field)) {
      // Directions are circular, so they are neither averaged nor extrapolated.
      const buffer = this.store.readChannel(index, field);
      return buffer && { field: describeField(field), ...buffer };
    }
    const { turnIndex, row, from, to } = index;
    let newestTurnIndex = -1;
    for (let tile = from; tile < to; tile++) if (turnIndex[tile] > newestTurnIndex) newestTurnIndex = turnIndex[tile];
    const seriesList = fields.map((name) => this.getSeries(lens, name));
    const isReady = (series: Series, fieldIndex: number): boolean =>
      series.turns.length > newestTurnIndex ||
      this.timeSlicer(series, () =>
        series.turns.length > newestTurnIndex
          ? 1
          : this.deriveNextTurn(series, fields[fieldIndex]) / (newestTurnIndex + 1),
      );
    if (seriesList.map(isReady).includes(false)) return undefined;
    const [bytes, known] = [new Uint8Array(row.length), new Uint8Array(row.length)];
    for (let tile = from; tile < to; tile++) {
      if (turnIndex[tile] < 0) continue;
      let sum = 0;
      let count = 0;
      for (let fieldIndex = 0; fieldIndex < seriesList.length; fieldIndex++) {
        const value = seriesList[fieldIndex].turns[turnIndex[tile]]?.[row[tile]] ?? UNKNOWN;
        if (value === UNKNOWN) continue;
        sum += value;
        count++;
      }
      if (count === 0) continue;
      bytes[tile] = clampByte(sum / count);
      known[tile] = 1;
    }
    if (!known.includes(1)) return undefined;
    const scale = getDerivedScale(lens.observation.derivation, describeField(fields[0]));
    return { ...scale, field: field === undefined ? { ...scale.field, label: lens.name } : scale.field, bytes, known };
  }

  /**
   * Returns the cached series for `lens` and `field`. A settings change replaces it, so that lens edits do not
   * accumulate series.
   */
  private getSeries(lens: Lens, field: string): Series {
    const kind = lens.observation.derivation;
    const readsWind = listDerivedFields(lens).includes('wind_direction');
    const key = `${lens.id} ${field}`;
    const settings = JSON.stringify([kind, kind === 'forecast' && [lens.gameplay.forecast, readsWind]]);
    if (this.series.get(key)?.settings !== settings) {
      const { shape } = this.store;
      const derivation =
        kind === 'forecast'
          ? new Forecast(shape, lens.gameplay.forecast, readsWind)
          : DERIVATIONS[kind](shape, describeField(field));
      this.series.set(key, { settings, derivation, turns: [] });
    }
    return this.series.get(key)!;
  }

  /** Derives the next turn of the series, and returns the number of turns processed. */
  private deriveNextTurn({ derivation, turns }: Series, field: string): number {
    const observation = this.store.turns[turns.length];
    const column = findChannelColumn(observation, field);
    const derived = column && new Int16Array(observation.tiles.length).fill(UNKNOWN);
    if (column && derived) derivation.deriveTurn(observation, column, derived);
    return turns.push(derived);
  }
}
