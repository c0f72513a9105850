import { listDerivedFields, isDerivedLens, lensFields } from '../lenses/lens-fields';
import type { DerivationKind, Lens } from '../../content/schemas/lens-schema';
import { type ObservationSource, createFrameSource } from '../lenses/lens-view';
import type { LivingWorld } from '../../engine/simulation/living-world';
import type { WorldFrame } from '../../content/worlds/world-frame';
import { DerivedHistory, type TimeSlicer } from './derived-history';
import { ObservationStore, type StoreShape } from './observation-store';
import { Visibility } from './record';

const MAX_RECORDS = 2_000_000;

/** The preferred and the minimum history length of each derivation, in years. */
const HISTORY_YEARS: Record<Exclude<DerivationKind, 'change'>, [preferred: number, required: number]> = {
  forecast: [3, 0],
  swing: [3, 1],
  health: [3, 2],
  cycle: [12, 3],
};

type HistoryMapSize = Omit<StoreShape, 'topology'>;

const getMaxHistoryTurns = ({ width, height }: HistoryMapSize): number =>
  Math.max(1, Math.floor(MAX_RECORDS / (width * height)));

const getHistoryTurns = ({ observation: { derivation } }: Lens, { turnsPerYear }: HistoryMapSize): number[] =>
  derivation === 'change' ? [1, 1] : HISTORY_YEARS[derivation].map((years) => years * turnsPerYear);

/** Returns whether `MAX_RECORDS` allows fewer turns of `map` than `lens` requires. */
export const isMapTooLargeForFullHistory = (lens: Lens, map: HistoryMapSize): boolean =>
  getMaxHistoryTurns(map) < getHistoryTurns(lens, map)[1];

/**
 * Returns the range of turns that must be recorded to display the derived `lenses` on `turn`. The range is shorter on a
 * large map. If `turn` is less than the history that a lens requires, `last` is a future turn, so that authors get a
 * preview from turn 0.
 */
export function getFullHistorySpan(
  lenses: readonly Lens[],
  turn: number,
  map: HistoryMapSize,
): { first: number; last: number } {
  const histories = lenses.map((lens) =>
    getHistoryTurns(lens, map).map((turns) => Math.min(getMaxHistoryTurns(map), turns)),
  );
  return {
    first: Math.max(0, turn - Math.max(...histories.map(([preferred]) => preferred))),
    last: Math.max(turn, ...histories.map(([, required]) => required)),
  };
}

/** A history in which every tile is visible, so that an author can preview a derived lens without a playtest. */
export class FullObservationHistory {
  readonly store: ObservationStore;
  private readonly derived: DerivedHistory;

  constructor(
    { width, height, topology }: Omit<StoreShape, 'turnsPerYear'>,
    turnsPerYear: number,
    timeSlicer?: TimeSlicer,
  ) {
    this.store = new ObservationStore({ width, height, topology, turnsPerYear });
    this.derived = new DerivedHistory(this.store, timeSlicer);
  }

  recordFrame(frame: Omit<WorldFrame, 'landform'>): void {
    const visibility = new Uint8Array(this.store.tileCount).fill(Visibility.inSight);
    this.store.recordTurn(frame, visibility, Object.keys(frame.fields));
  }

  createSource(frame: WorldFrame): ObservationSource {
    const { store } = this;
    const derive: ObservationSource['derive'] = (lens, field) =>
      this.derived.read(
        lens,
        field,
        store.locateRecords(getFullHistorySpan([lens], frame.turn, store.shape).last, 'latest'),
      );
    return { ...createFrameSource(frame), derive };
  }
}

/**
 * Returns the observation source for `lens` on the current turn of `world`. For a derived lens, it simulates the
 * required turns and then restores the current one.
 */
export function createWorldSource(world: LivingWorld, lens: Lens): ObservationSource {
  const frame = world.frame(lensFields(lens));
  if (!isDerivedLens(lens)) return createFrameSource(frame);
  const history = new FullObservationHistory(frame, world.environment.climate.turns_per_year);
  const { first, last } = getFullHistorySpan([lens], frame.turn, history.store.shape);
  for (let turn = first; turn <= last; turn++) history.recordFrame(world.seek(turn).frame(listDerivedFields(lens)));
  world.seek(frame.turn);
  return history.createSource(frame);
}
