import type { Range } from '../../../base/schema/schema-types';
import { getSeasonCount, getSeasonIndex } from '../derivations';
import { LeastSquares } from '../least-squares';
import type { StoreShape } from '../observation-store';
import { type Column, findChannelColumn, type TurnObservation } from '../record';
import { codeCount, COUNT_CONTEXTS, ProbabilityModel, type RangeCoder } from './range-coder';

// The arithmetic of `ChannelCodec`, including that of `LeastSquares` and the range coder, is part of the compact
// history format. Changing it makes existing saves unreadable.

/** The number of records per block. A block that equals the previous values of its tiles is coded as one flag. */
const BLOCK_SIZE = 24;

const FEATURE_COUNT = 6;
const RECORDS_PER_EXAMPLE = 47;
const EXAMPLES_PER_FIT = 32;
const DECAY_RATE = 0.04;
const RIDGE_PENALTY = 1000;

/** Fixed-point precision: features are integers in 1/8 of a byte step, and weights are integers in 1/256. */
const FEATURE_BITS = 3;
const WEIGHT_BITS = 8;
const MAX_WEIGHT = 4 << WEIGHT_BITS;

const RESIDUAL_CLASS_LIMITS = [0, 1, 2, 3, 5, 7, 10, 14, 20, 30, 45, Infinity];
/** Maps the weighted sum of the residuals at and around a tile (six terms, each at most 128) to a context class. */
const RESIDUAL_CLASSES = Uint8Array.from({ length: 6 * 128 + 1 }, (_, sum) =>
  RESIDUAL_CLASS_LIMITS.findIndex((limit) => sum <= limit),
);
const ROUNDING_CLASS_COUNT = 4;
const BLOCK_CONTEXT = COUNT_CONTEXTS;
const RESIDUAL_CONTEXT = BLOCK_CONTEXT + 2;

/**
 * Offsets into each tile's state. `LAST` stores the previous value plus 1, so that 0 means that the tile has no earlier
 * record.
 */
const LAST = 0;
const STEP = 1;
const ANOMALY = 2;
const RESIDUAL = 3;
const STATE_STRIDE = 4;

/** Returns `-value` if `sign` is -1, and `value` if it is 0. */
const applySign = (value: number, sign: number): number => (value ^ sign) - sign;

/**
 * Encodes or decodes one channel over all turns. Each value is predicted from the tile's previous value, its seasonal
 * mean and the neighbours already coded, with weights fitted to earlier values. Only the residual is stored.
 */
export class ChannelCodec {
  /**
   * Added to a tile index to get its slot. One row of padding comes first, so that the first recorded tiles also have
   * neighbours.
   */
  private readonly offset: number;
  private readonly tiles: Int16Array;
  private readonly meansBySeason: Int16Array[];
  private readonly model = new ProbabilityModel(RESIDUAL_CONTEXT + RESIDUAL_CLASS_LIMITS.length * ROUNDING_CLASS_COUNT);
  private readonly fit = new LeastSquares(FEATURE_COUNT);
  private readonly weights = new Int32Array(FEATURE_COUNT);
  private readonly example = new Float32Array(FEATURE_COUNT);
  private recordsUntilExample = 1;
  private exampleCount = 0;

  constructor(
    private readonly coder: RangeCoder,
    private readonly shape: StoreShape,
    /** The minimum and maximum index of any recorded tile. */
    [minTile, maxTile]: Range,
  ) {
    this.offset = shape.width + 1 - minTile;
    const slotCount = this.offset + maxTile + 1;
    this.tiles = new Int16Array(slotCount * STATE_STRIDE);
    this.meansBySeason = Array.from({ length: getSeasonCount(shape) }, () => new Int16Array(slotCount));
  }

  codeChannel(turns: TurnObservation[], channel: string): void {
    for (const observation of turns) {
      const column = findChannelColumn(observation, channel);
      if (column)
        this.codeTurn(observation.tiles, column, this.meansBySeason[getSeasonIndex(observation.turn, this.shape)]);
    }
  }

  private codeTurn(visibleTiles: Uint32Array, column: Column, seasonMeans: Int16Array): void {
    const { coder, model, tiles, offset } = this;
    const { bytes, stride } = column;
    let repeats = 0;
    for (let first = 0; first < visibleTiles.length; first += BLOCK_SIZE) {
      const end = Math.min(visibleTiles.length, first + BLOCK_SIZE);
      let row = first;
      if (!coder.isDecoding)
        while (row < end && bytes[row * stride] === tiles[((visibleTiles[row] + offset) * STATE_STRIDE + LAST) | 0] - 1)
          row++;
      repeats = coder.codeSymbol(model, BLOCK_CONTEXT + repeats, +(row === end)) & 1;
      if (!repeats) this.codeBlock(visibleTiles, column, seasonMeans, first, end);
      else
        for (; row < end; row++)
          bytes[row * stride] = tiles[((visibleTiles[row] + offset) * STATE_STRIDE + LAST) | 0] - 1;
    }
  }

  private codeBlock(
    visibleTiles: Uint32Array,
    column: Column,
    seasonMeans: Int16Array,
    first: number,
    end: number,
  ): void {
    const { coder, model, tiles, offset, weights } = this;
    const { bytes, stride } = column;
    const { width } = this.shape;
    let mapRowEnd = 0;
    let toNorthWest = 0;
    for (let row = first; row < end; row++) {
      const tile = visibleTiles[row] | 0;
      if (tile >= mapRowEnd) {
        const mapRow = (tile / width) | 0;
        mapRowEnd = (mapRow + 1) * width;
        toNorthWest = (width + 1 - (mapRow & 1)) * STATE_STRIDE;
      }
      const slot = tile + offset;
      const current = slot * STATE_STRIDE;
      const west = current - STATE_STRIDE;
      const northWest = current - toNorthWest;
      const northEast = northWest + STATE_STRIDE;
      const before = (tiles[current + LAST] || tiles[west + LAST] || tiles[northWest + LAST]) << FEATURE_BITS;
      const seasonMean = seasonMeans[slot];
      const expected = seasonMean || before;

      const departure = before - expected;
      const anomaly = tiles[current + ANOMALY];
      const westAnomaly = tiles[west + ANOMALY];
      const northAnomaly = tiles[northWest + ANOMALY] + tiles[northEast + ANOMALY];
      const westStep = tiles[west + STEP];
      const northStep = tiles[northWest + STEP] + tiles[northEast + STEP];
      const correction =
        Math.imul(weights[0], departure) +
        Math.imul(weights[1], anomaly) +
        Math.imul(weights[2], westAnomaly) +
        Math.imul(weights[3], northAnomaly) +
        Math.imul(weights[4], westStep) +
        Math.imul(weights[5], northStep);
      const estimate = expected + ((correction | 0) >> WEIGHT_BITS);

      // Residuals are zigzag-ranked: 0, then 1 in the direction of the rounding error, then 1 in the opposite
      // direction, and so on.
      const prediction = ((estimate + ROUNDING_CLASS_COUNT) >> FEATURE_BITS) - 1;
      const roundingError = estimate - ((prediction + 1) << FEATURE_BITS);
      const errorSign = roundingError >> 31;
      const neighbourResiduals =
        2 * (tiles[current + RESIDUAL] + tiles[west + RESIDUAL]) +
        tiles[northWest + RESIDUAL] +
        tiles[northEast + RESIDUAL];
      const context =
        RESIDUAL_CONTEXT + RESIDUAL_CLASSES[neighbourResiduals] * ROUNDING_CLASS_COUNT + (roundingError ^ errorSign);
      const residual = (applySign(prediction - bytes[row * stride], errorSign) << 24) >> 24;
      const rank = codeCount(coder, model, context, (residual << 1) ^ (residual >> 31)) & 0xff;
      const byte = (prediction - applySign((rank >> 1) ^ (0 - (rank & 1)), errorSign)) & 0xff;

      const value = (byte + 1) << FEATURE_BITS;
      if (--this.recordsUntilExample === 0)
        this.addTrainingExample([departure, anomaly, westAnomaly, northAnomaly, westStep, northStep], value - expected);
      bytes[row * stride] = byte;
      tiles[current + LAST] = byte + 1;
      tiles[current + STEP] = value - before;
      tiles[current + ANOMALY] = value - expected;
      tiles[current + RESIDUAL] = (rank + 1) >> 1;
      seasonMeans[slot] = seasonMean ? seasonMean + ((value - seasonMean + 2) >> 2) : value;
    }
  }

  private addTrainingExample(features: number[], target: number): void {
    const { fit, example, weights } = this;
    for (let feature = 0; feature < FEATURE_COUNT; feature++) example[feature] = features[feature];
    fit.addExample(example, 0, target);
    this.recordsUntilExample = RECORDS_PER_EXAMPLE;
    if (++this.exampleCount % EXAMPLES_PER_FIT !== 0) return;
    const solved = fit.solve(RIDGE_PENALTY);
    for (let feature = 0; feature < FEATURE_COUNT; feature++)
      weights[feature] = Math.max(-MAX_WEIGHT, Math.min(MAX_WEIGHT, solved[feature] * (1 << WEIGHT_BITS)));
    fit.addWeighted(fit, -DECAY_RATE);
  }
}
