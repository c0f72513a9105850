import type { Environment } from '../../content/worlds/environment';
import type { LensRules } from '../../gameplay/lenses/lens-rules';
import { getFieldKey, isDerivedLens, lensFields, listRecordedFields } from '../../gameplay/lenses/lens-fields';
import { getLensUnlockTurn } from '../../gameplay/lenses/lens-gates';
import type { Lens } from '../../content/schemas/lens-schema';
import { ObservationStore, type StoreShape, storeShapeOf } from '../../gameplay/observation/observation-store';
import { Observer } from '../../gameplay/observation/observer';
import type { TurnObservation } from '../../gameplay/observation/record';
import { Signals } from '../../gameplay/observation/signals';
import { encodeStore } from '../../gameplay/observation/serialization/store-binary';
import type { WorldFrame } from '../../content/worlds/world-frame';
import { Knowledge, NEVER } from '../../gameplay/techs/knowledge';
import { Expedition } from './expedition';
import { type ForecastReport, ForecastScorer } from './forecast-score';
import type { Player, Playtest } from '../../content/schemas/playtest-schema';

/** The subset of `LivingWorld` that a playtest uses. The world must be at turn 0. */
export interface PlaytestWorldSource {
  environment: Environment;
  step(): unknown;
  frame(fields: string[]): WorldFrame;
}

export interface LensReport {
  unlocked_turn: number | null;
  first_recorded_turn: number | null;
  /** The number of recorded turns of the fields that colour the lens. */
  history_turns: number;
}

export interface PlayerReport {
  id: string;
  records: number;
  stored_bytes: number;
  tiles_known: number;
  lenses: Record<string, LensReport>;
  /** The first turn on which each field was recorded. */
  fields: Record<string, number>;
  forecast: ForecastReport;
}

export interface PlayerRun {
  report: PlayerReport;
  history: TurnObservation[];
  /** `history`, encoded in the compact binary format. */
  saved: Uint8Array;
  home: number;
  /** For each turn from 1: the scouts' tiles, and the number of explored tiles. */
  turns: { scouts: number[]; tilesKnown: number }[];
}

export interface PlaytestRun extends Pick<WorldFrame, 'landform' | 'landformKey'> {
  shape: StoreShape;
  players: PlayerRun[];
}

/** Simulates one player's exploration, observations and forecasts over a playtest. */
class PlayerSimulation {
  private readonly knowledge: Knowledge;
  private readonly observer: Observer;
  private readonly scorer: ForecastScorer;
  private readonly turns: PlayerRun['turns'] = [];

  constructor(
    private readonly player: Player,
    private readonly expedition: Expedition,
    { lenses, techs }: LensRules,
    shape: StoreShape,
    signals: Signals,
  ) {
    this.knowledge = new Knowledge(player, techs);
    this.observer = new Observer(player.id, lenses, new ObservationStore(shape), signals);
    this.scorer = new ForecastScorer(lenses, this.knowledge, shape);
  }

  listRequiredFields(turn: number): string[] {
    return this.observer.listRequiredFields(turn, this.knowledge);
  }

  playTurn(frame: WorldFrame): void {
    const { expedition } = this;
    if (this.turns.length > 0) expedition.advanceTurn();
    this.observer.observe(frame, expedition.visibility, this.knowledge);
    this.scorer.advanceTurn(frame, this.observer.store.turns.at(-1)!);
    this.turns.push({ scouts: [...expedition.scouts], tilesKnown: expedition.tilesKnown });
  }

  createResult({ climate }: Environment): PlayerRun {
    const { store, lenses } = this.observer;
    const saved = encodeStore(store);
    const recorded = new Map(
      [...new Set(lenses.flatMap(listRecordedFields))].map((field) => [field, store.listRecordedTurns(field)]),
    );
    const getFirstTurn = (field: string): number => recorded.get(field)?.[0] ?? NEVER;
    const toReportedTurn = (turn: number): number | null => (turn <= this.turns.length ? turn : null);
    const createLensReport = (lens: Lens): LensReport => {
      const colorFields = lens.rendering.data_sources.flatMap(({ field }) =>
        field === undefined ? [] : getFieldKey(field),
      );
      const primaryFields = colorFields.length > 0 ? colorFields : lensFields(lens);
      return {
        unlocked_turn: toReportedTurn(getLensUnlockTurn(lens, this.knowledge)),
        first_recorded_turn: toReportedTurn(
          Math.min(
            ...(isDerivedLens(lens) ? primaryFields : [...primaryFields, ...listRecordedFields(lens)]).map(
              getFirstTurn,
            ),
          ),
        ),
        history_turns: Math.max(0, ...primaryFields.map((field) => recorded.get(field)?.length ?? 0)),
      };
    };
    const report: PlayerReport = {
      id: this.player.id,
      records: store.recordCount,
      stored_bytes: saved.length,
      tiles_known: this.expedition.tilesKnown,
      lenses: Object.fromEntries(lenses.map((lens) => [lens.id, createLensReport(lens)])),
      fields: Object.fromEntries(
        [...recorded].flatMap(([field, turns]) => (turns.length > 0 ? [[field, turns[0]]] : [])),
      ),
      forecast: this.scorer.createReport(this.turns.length, climate),
    };
    return { report, history: store.turns, saved, home: this.expedition.home, turns: this.turns };
  }
}

/** Runs `playtest` for every player on `world`, from turn 1. */
export function runPlaytest(
  world: PlaytestWorldSource,
  playtest: Playtest,
  rules: LensRules,
  { onTurn, signals = new Signals() }: { onTurn?: (turn: number) => void; signals?: Signals } = {},
): PlaytestRun {
  const { landform, landformKey, ...grid } = world.frame([]);
  const shape = storeShapeOf({ grid, environment: world.environment });
  const simulations = playtest.players.map(
    (player) => new PlayerSimulation(player, new Expedition(shape, landform, player), rules, shape, signals),
  );
  for (let turn = 1; turn <= playtest.turns; turn++) {
    world.step();
    const fields = simulations.flatMap((simulation) => simulation.listRequiredFields(turn));
    const frame = world.frame([...new Set(fields)]);
    for (const simulation of simulations) simulation.playTurn(frame);
    onTurn?.(turn);
  }
  return {
    shape,
    landform,
    landformKey,
    players: simulations.map((simulation) => simulation.createResult(world.environment)),
  };
}
