import type { ClimateParams } from '../../content/schemas/climate-params-schema';
import { dequantise, toReal, getFieldUnit } from '../../content/fields/field';
import { describeField } from '../../content/fields/field-table';
import { listDerivedFields, getFieldKey, isDerivedLens } from '../../gameplay/lenses/lens-fields';
import { getLensUnlockTurn } from '../../gameplay/lenses/lens-gates';
import type { ForecastParams, Lens } from '../../content/schemas/lens-schema';
import { UNKNOWN } from '../../gameplay/observation/derivations';
import { Forecast } from '../../gameplay/observation/forecast';
import type { StoreShape } from '../../gameplay/observation/observation-store';
import { findChannelColumn, type TurnObservation } from '../../gameplay/observation/record';
import type { WorldFrame } from '../../content/worlds/world-frame';
import { type Knowledge, NEVER } from '../../gameplay/techs/knowledge';

/** Mean absolute errors in real units. */
interface ForecastErrors {
  error: number;
  /** The error of the persistence forecast, which predicts no change, on the same tiles. */
  persistence_error: number;
}

export interface ForecastReport extends Record<keyof ForecastErrors, number | null> {
  unit: string;
  /** The first turn whose forecast counts toward the two errors. */
  scored_from: number;
  /** Whether the player unlocked the forecast. If false, the errors are hypothetical. */
  unlocked: boolean;
  /** The errors for each turn that had a forecast to score. */
  by_turn: (ForecastErrors & { turn: number })[];
}

interface TurnErrorSums {
  turn: number;
  tiles: number;
  missed: number;
  persistenceMissed: number;
}

/** The forecast field for a pack that has no forecast lens. */
const DEFAULT_FIELD = 'pressure';
const DEFAULT_PARAMS: ForecastParams = { horizon_turns: 1, history_turns: 120, min_history_turns: 1 };
/** A forecast that is never unlocked is scored over this many final years, when its history is longest. */
const FINAL_SCORED_YEARS = 2;

/** Scores one player's forecasts against the simulated values, including those that the player did not observe. */
export class ForecastScorer {
  private readonly field: string;
  private readonly horizon: number;
  private readonly unlockTurn: number;
  private readonly forecast: Forecast;
  /** Forecasts that are not yet scored, by target turn. */
  private readonly pending = new Map<number, { observation: TurnObservation; expected: Int16Array }>();
  private readonly turnSums: TurnErrorSums[] = [];

  constructor(
    lenses: readonly Lens[],
    knowledge: Knowledge,
    private readonly shape: StoreShape,
  ) {
    const lens = lenses.find(
      (candidate) => isDerivedLens(candidate) && candidate.observation.derivation === 'forecast',
    );
    const params = lens?.gameplay.forecast ?? DEFAULT_PARAMS;
    this.field = lens
      ? getFieldKey(lens.rendering.data_sources[0]?.field ?? listDerivedFields(lens)[0])
      : DEFAULT_FIELD;
    this.horizon = params.horizon_turns;
    this.unlockTurn = lens ? getLensUnlockTurn(lens, knowledge) : NEVER;
    this.forecast = new Forecast(shape, params, !lens || listDerivedFields(lens).includes('wind_direction'));
  }

  /** Scores the forecast that targets the turn of `actual`, and computes the next one from `observation`. */
  advanceTurn(actual: Pick<WorldFrame, 'turn' | 'fields'>, observation: TurnObservation): void {
    this.scoreForecast(actual);
    const column = findChannelColumn(observation, this.field);
    if (!column) return;
    const expected = new Int16Array(observation.tiles.length).fill(UNKNOWN);
    this.forecast.deriveTurn(observation, column, expected);
    this.pending.set(observation.turn + this.horizon, { observation, expected });
  }

  createReport(lastTurn: number, climate: ClimateParams): ForecastReport {
    const field = describeField(this.field);
    const perByte = toReal(field, dequantise(field, 1), climate) - toReal(field, dequantise(field, 0), climate);
    const computeErrors = (turnSums: TurnErrorSums[]): ForecastErrors => {
      const sum = (key: keyof TurnErrorSums): number => turnSums.reduce((total, sums) => total + sums[key], 0);
      const mean = (key: keyof TurnErrorSums): number => Number(((perByte * sum(key)) / sum('tiles')).toFixed(4));
      return { error: mean('missed'), persistence_error: mean('persistenceMissed') };
    };
    const unlocked = this.unlockTurn + this.horizon <= lastTurn;
    const from = unlocked ? this.unlockTurn : Math.max(1, lastTurn - FINAL_SCORED_YEARS * this.shape.turnsPerYear);
    const scoredTurns = this.turnSums.filter(({ turn }) => turn - this.horizon >= from);
    return {
      ...(scoredTurns.length > 0 ? computeErrors(scoredTurns) : { error: null, persistence_error: null }),
      unit: getFieldUnit(field),
      scored_from: from,
      unlocked,
      by_turn: this.turnSums.map((sums) => ({ turn: sums.turn, ...computeErrors([sums]) })),
    };
  }

  private scoreForecast({ turn, fields }: Pick<WorldFrame, 'turn' | 'fields'>): void {
    const pendingForecast = this.pending.get(turn);
    if (!pendingForecast) return;
    this.pending.delete(turn);
    const { observation, expected } = pendingForecast;
    const { bytes, stride } = findChannelColumn(observation, this.field)!;
    const outcomes = fields[this.field];
    const sums = { turn, tiles: 0, missed: 0, persistenceMissed: 0 };
    for (let row = 0; row < expected.length; row++) {
      if (expected[row] === UNKNOWN) continue;
      const outcome = outcomes[observation.tiles[row]];
      sums.tiles++;
      sums.missed += Math.abs(expected[row] - outcome);
      sums.persistenceMissed += Math.abs(bytes[row * stride] - outcome);
    }
    if (sums.tiles > 0) this.turnSums.push(sums);
  }
}
