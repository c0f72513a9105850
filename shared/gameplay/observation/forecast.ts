import type { ForecastParams } from '../../content/schemas/lens-schema';
import { clampByte, type Derivation, getSeasonIndex, UNKNOWN } from './derivations';
import { FORECAST_FEATURE_COUNT, ForecastFeatures } from './forecast-features';
import { LeastSquares } from './least-squares';
import type { StoreShape } from './observation-store';
import { type Column, findChannelColumn, type TurnObservation } from './record';

const EXAMPLES_PER_TURN = 600;
const RIDGE_PENALTY = 700;
/**
 * The factor applied to a batch's weight each turn. Features improve as history grows, so older batches are less
 * representative.
 */
const DECAY_FACTOR = 0.985;

interface TrainingBatch {
  observation: TurnObservation;
  column: Column;
  /** The features of a uniform sample of the turn's records, retained until the outcomes are known. */
  examples?: Float32Array;
  /** The value of each record's tile after the forecast horizon, or `UNKNOWN`. */
  outcomes?: Int16Array;
  fit?: LeastSquares;
  /** The 0-based sequence number of this batch. */
  batchIndex: number;
}

const getSampleStride = ({ tiles }: TurnObservation): number => Math.ceil(tiles.length / EXAMPLES_PER_TURN);

/**
 * Predicts a field by linear regression on features of the player's records, fitted to the outcomes that the player
 * observed. With no history every weight is 0, so the forecast equals the current value.
 */
export class Forecast implements Derivation {
  private readonly features: ForecastFeatures;
  private readonly batches: TrainingBatch[] = [];
  private batchCount = 0;
  /** The sum of the batches' fits, each weighted by `DECAY_FACTOR` to the power of its age in batches. */
  private readonly fit = new LeastSquares(FORECAST_FEATURE_COUNT);

  constructor(
    private readonly shape: StoreShape,
    private readonly params: ForecastParams,
    private readonly readsWind: boolean,
  ) {
    this.features = new ForecastFeatures(shape);
  }

  deriveTurn(observation: TurnObservation, column: Column, derived: Int16Array): void {
    const { turn, tiles } = observation;
    const { features, params } = this;
    this.evictBatchesUpTo(turn - params.history_turns);
    features.beginTurn(observation, column);
    this.trainOnTurn(turn - params.horizon_turns);

    const weights = this.fit.solve(RIDGE_PENALTY);
    const step = getSampleStride(observation);
    const examples = new Float32Array(Math.min(tiles.length, EXAMPLES_PER_TURN) * FORECAST_FEATURE_COUNT);
    const tileFeatures = new Float32Array(FORECAST_FEATURE_COUNT);
    const wind = this.readsWind ? findChannelColumn(observation, 'wind_direction') : undefined;
    const [season, targetSeason] = [turn, turn + params.horizon_turns].map((seasonTurn) =>
      getSeasonIndex(seasonTurn, this.shape),
    );
    for (let row = 0; row < tiles.length; row++) {
      const tile = tiles[row];
      features.computeFeatures(
        tileFeatures,
        tile,
        season,
        targetSeason,
        wind ? wind.bytes[row * wind.stride] % 6 : UNKNOWN,
      );
      if (row % step === 0) examples.set(tileFeatures, (row / step) * FORECAST_FEATURE_COUNT);
      if (features.getRecordCount(tile) + 1 < params.min_history_turns) continue;
      let value = features.currentValues[tile];
      for (let feature = 0; feature < FORECAST_FEATURE_COUNT; feature++)
        value += weights[feature] * tileFeatures[feature];
      derived[row] = clampByte(value);
    }
    this.batches.push({ observation, column, examples, batchIndex: this.batchCount++ });
    this.fit.addWeighted(this.fit, DECAY_FACTOR - 1);
    features.accumulateValues(observation, column, 1);
  }

  private evictBatchesUpTo(turn: number): void {
    while (this.batches[0]?.observation.turn <= turn) {
      const batch = this.batches.shift()!;
      const { observation, column, outcomes, fit } = batch;
      if (fit) this.fit.addWeighted(fit, -this.getBatchWeight(batch));
      this.features.accumulateValues(observation, column, -1);
      if (outcomes) this.features.accumulateChanges(observation, column, outcomes, -1);
    }
  }

  /** Adds the examples of `turn` to the fit, with the current values as their outcomes. */
  private trainOnTurn(turn: number): void {
    const batch = this.batches.findLast((candidate) => candidate.observation.turn === turn);
    if (!batch?.examples) return;
    const { observation, column, examples } = batch;
    const outcomes = new Int16Array(observation.tiles.length);
    for (let row = 0; row < outcomes.length; row++) outcomes[row] = this.features.currentValues[observation.tiles[row]];
    const fit = new LeastSquares(FORECAST_FEATURE_COUNT);
    const step = getSampleStride(observation);
    for (let row = 0; row < outcomes.length; row += step) {
      if (outcomes[row] === UNKNOWN) continue;
      fit.addExample(
        examples,
        (row / step) * FORECAST_FEATURE_COUNT,
        outcomes[row] - column.bytes[row * column.stride],
      );
    }
    [batch.examples, batch.outcomes, batch.fit] = [undefined, outcomes, fit];
    this.fit.addWeighted(fit, this.getBatchWeight(batch));
    this.features.accumulateChanges(observation, column, outcomes, 1);
  }

  private getBatchWeight({ batchIndex }: TrainingBatch): number {
    return DECAY_FACTOR ** (this.batchCount - 1 - batchIndex);
  }
}
