import { getNeighbour } from '../../base/hex/hex-grid';
import { getSeasonCount, getSeasonIndex, UNKNOWN } from './derivations';
import type { StoreShape } from './observation-store';
import type { Column, TurnObservation } from './record';

export const FORECAST_FEATURE_COUNT = 17;

/** The number of latitude bands. Each band is divided into 2 × `BAND_COUNT` regions by longitude. */
const BAND_COUNT = 10;
const EAST = 0;
const WEST = 3;

const getOppositeDirection = (direction: number): number => (direction + 3) % 6;

/** Running means of recorded values, by location and season. Adding with a `sign` of -1 removes an expired record. */
class RunningMeans {
  private readonly sums: Float32Array;
  readonly counts: Uint32Array;

  constructor(size: number) {
    this.sums = new Float32Array(size);
    this.counts = new Uint32Array(size);
  }

  add(index: number, value: number, sign: number): void {
    this.sums[index] += sign * value;
    this.counts[index] += sign;
  }

  /** Returns the mean at `index` minus `value`, or 0 if there are no records. */
  getMeanOffset(index: number, value = 0): number {
    return this.counts[index] === 0 ? 0 : this.sums[index] / this.counts[index] - value;
  }
}

/**
 * Computes regression features for each tile's next value from one player's records of a field. Every feature is a
 * difference, and is 0 if unknown.
 */
export class ForecastFeatures {
  /** This turn's records by tile, or `UNKNOWN`. */
  currentValues: Int16Array;
  private previousValues: Int16Array;
  private turn = -Infinity;
  private readonly seasons: number;
  /** This turn's deviations from each tile's seasonal mean. */
  private readonly anomaly: Float32Array;
  private readonly byTile: RunningMeans;
  private readonly byTileSeason: RunningMeans;
  private readonly byRow: RunningMeans;
  private readonly byRowSeason: RunningMeans;
  /** The mean observed change over the forecast horizon, by starting season. */
  private readonly stepByBand: RunningMeans;
  private readonly stepByRegion: RunningMeans;
  private readonly bandOfRow: Uint8Array;
  private readonly sectorOfColumn: Uint8Array;

  constructor(private readonly shape: StoreShape) {
    const tileCount = shape.width * shape.height;
    this.seasons = getSeasonCount(shape);
    this.byTile = new RunningMeans(tileCount);
    this.byTileSeason = new RunningMeans(tileCount * this.seasons);
    this.byRow = new RunningMeans(shape.height);
    this.byRowSeason = new RunningMeans(shape.height * this.seasons);
    this.stepByBand = new RunningMeans(BAND_COUNT * this.seasons);
    this.stepByRegion = new RunningMeans(2 * BAND_COUNT * BAND_COUNT * this.seasons);
    this.bandOfRow = new Uint8Array(shape.height).map((_, row) => (row * BAND_COUNT) / shape.height);
    this.sectorOfColumn = new Uint8Array(shape.width).map((_, column) => (column * 2 * BAND_COUNT) / shape.width);
    this.currentValues = new Int16Array(tileCount).fill(UNKNOWN);
    this.previousValues = this.currentValues.slice();
    this.anomaly = new Float32Array(tileCount);
  }

  getRecordCount(tile: number): number {
    return this.byTile.counts[tile];
  }

  /** Loads a turn's records as the current values, without adding them to the means. */
  beginTurn({ turn, tiles }: TurnObservation, { bytes, stride }: Column): void {
    [this.previousValues, this.currentValues] = [this.currentValues, this.previousValues.fill(UNKNOWN)];
    if (this.turn !== turn - 1) this.previousValues.fill(UNKNOWN);
    this.turn = turn;
    const season = getSeasonIndex(turn, this.shape);
    for (let row = 0; row < tiles.length; row++) {
      const tile = tiles[row];
      this.currentValues[tile] = bytes[row * stride];
      this.anomaly[tile] = -this.byTileSeason.getMeanOffset(tile * this.seasons + season, this.currentValues[tile]);
    }
  }

  /** Writes the features of `tile` to `features`. `wind` is the direction that the wind blows toward, or `UNKNOWN`. */
  computeFeatures(features: Float32Array, tile: number, season: number, targetSeason: number, wind: number): void {
    const { seasons, byTileSeason, byRowSeason } = this;
    const value = this.currentValues[tile];
    const previousValue = this.previousValues[tile];
    const years = byTileSeason.counts[tile * seasons + targetSeason];
    const historyWeight = years / (years + 1);
    const priorWeight = 1 - historyWeight;
    const mapRow = this.getMapRow(tile);
    const towardMean = this.byTile.getMeanOffset(tile, value);
    const band = this.bandOfRow[mapRow];
    const bandStep = this.stepByBand.getMeanOffset(band * seasons + season);
    const lastSeason = tile * seasons + (season || seasons) - 1;
    // `previousValue` is already included in its season's mean, so its anomaly is non-trivial only if that season has
    // more than one record.
    const hasTrend = previousValue !== UNKNOWN && byTileSeason.counts[lastSeason] > 1;
    let index = 0;

    // A tile with records for `targetSeason` from earlier years is predicted from its own history.
    features[index++] = historyWeight * byTileSeason.getMeanOffset(tile * seasons + targetSeason, value);
    features[index++] = historyWeight * this.anomaly[tile];
    features[index++] = historyWeight * towardMean;
    features[index++] = historyWeight * bandStep;
    features[index++] = hasTrend
      ? historyWeight * (this.anomaly[tile] + byTileSeason.getMeanOffset(lastSeason, previousValue))
      : 0;
    features[index++] = wind === UNKNOWN ? 0 : this.getAnomalyGradient(tile, getOppositeDirection(wind));
    features[index++] = this.getAnomalyGradient(tile, EAST);
    features[index++] = this.getAnomalyGradient(tile, WEST);

    // A newly observed tile is predicted from its latitude, its region and the upwind values.
    features[index++] = priorWeight * towardMean;
    features[index++] = priorWeight * this.byRow.getMeanOffset(mapRow, value);
    features[index++] = priorWeight * byRowSeason.getMeanOffset(mapRow * seasons + targetSeason, value);
    features[index++] = priorWeight * byRowSeason.getMeanOffset(mapRow * seasons + season, value);
    features[index++] = priorWeight * bandStep;
    features[index++] =
      priorWeight * this.stepByRegion.getMeanOffset(this.getRegionIndex(tile, mapRow) * seasons + season);
    features[index++] = previousValue === UNKNOWN ? 0 : priorWeight * (value - previousValue);
    features[index++] = wind === UNKNOWN ? 0 : priorWeight * this.getValueGradient(tile, getOppositeDirection(wind));
    features[index] = priorWeight * this.getValueGradient(tile, WEST);
  }

  accumulateValues({ turn, tiles }: TurnObservation, { bytes, stride }: Column, sign: number): void {
    const season = getSeasonIndex(turn, this.shape);
    for (let row = 0; row < tiles.length; row++) {
      const value = bytes[row * stride];
      const mapRow = this.getMapRow(tiles[row]);
      this.byTile.add(tiles[row], value, sign);
      this.byTileSeason.add(tiles[row] * this.seasons + season, value, sign);
      this.byRow.add(mapRow, value, sign);
      this.byRowSeason.add(mapRow * this.seasons + season, value, sign);
    }
  }

  /**
   * Adds (`sign` 1) or removes (`sign` -1) a turn's observed changes. `outcomes` has the later value of each record, or
   * `UNKNOWN`.
   */
  accumulateChanges(
    { turn, tiles }: TurnObservation,
    { bytes, stride }: Column,
    outcomes: Int16Array,
    sign: number,
  ): void {
    const season = getSeasonIndex(turn, this.shape);
    for (let row = 0; row < tiles.length; row++) {
      if (outcomes[row] === UNKNOWN) continue;
      const step = outcomes[row] - bytes[row * stride];
      const mapRow = this.getMapRow(tiles[row]);
      this.stepByBand.add(this.bandOfRow[mapRow] * this.seasons + season, step, sign);
      this.stepByRegion.add(this.getRegionIndex(tiles[row], mapRow) * this.seasons + season, step, sign);
    }
  }

  /** Returns the neighbour of `tile` in `direction` if it is visible this turn, or -1. */
  private findVisibleNeighbour(tile: number, direction: number): number {
    const next = getNeighbour(this.shape, tile, direction);
    return next < 0 || this.currentValues[next] === UNKNOWN ? -1 : next;
  }

  private getAnomalyGradient(tile: number, direction: number): number {
    const next = this.findVisibleNeighbour(tile, direction);
    return next < 0 ? 0 : this.anomaly[next] - this.anomaly[tile];
  }

  /**
   * Returns the increase in value from `tile` toward `direction`. If that neighbour is not visible, uses the backward
   * difference.
   */
  private getValueGradient(tile: number, direction: number): number {
    const ahead = this.findVisibleNeighbour(tile, direction);
    if (ahead >= 0) return this.currentValues[ahead] - this.currentValues[tile];
    const behind = this.findVisibleNeighbour(tile, getOppositeDirection(direction));
    return behind < 0 ? 0 : this.currentValues[tile] - this.currentValues[behind];
  }

  private getMapRow(tile: number): number {
    return (tile / this.shape.width) | 0;
  }

  private getRegionIndex(tile: number, mapRow: number): number {
    return this.bandOfRow[mapRow] * 2 * BAND_COUNT + this.sectorOfColumn[tile - mapRow * this.shape.width];
  }
}
