import type { Run } from './run';
import type { StateSnapshot } from '../systems/framework/system-state';
import type { MapEvent } from '../../content/worlds/world-frame';

const CHECKPOINT_INTERVAL_TURNS = 12;
const MAX_CHECKPOINTS = 16;
const DEFAULT_BUDGET_BYTES = 48 * 1024 * 1024;
/**
 * If the default budget holds fewer than two checkpoints, up to two are still saved while the kernel heap stays under
 * this size.
 */
const MAX_HEAP_BYTES = 620 * 1024 * 1024;

/**
 * Returns the minimum number of turns by which the checkpoint precedes `targetTurn` when only one can be stored. A
 * backward step replays from the checkpoint, or from turn 0 once it passes the checkpoint, so the total cost is lowest
 * near the square root of `targetTurn`.
 */
const getLeadTurns = (targetTurn: number): number => Math.sqrt(targetTurn);

export interface Checkpoint {
  turn: number;
  events: MapEvent[];
  /** The clock time and state snapshot of each run in `runChain`. */
  parts: { t: number; copy: StateSnapshot }[];
}

/**
 * Stores state snapshots of past turns within a memory budget, densely near the current turn and sparsely far from it.
 */
export class CheckpointStore {
  /** The stored checkpoints, in ascending order of turn. */
  #checkpoints: Checkpoint[] = [];

  /** True after the first backward seek. Forces at least one checkpoint, even above the memory budget. */
  hasRewound = false;

  /** Unless `expectsScrubbing`, no checkpoints are saved before the first backward seek. */
  constructor(private readonly expectsScrubbing: boolean) {}

  /** Saves a checkpoint of `run` if one is due on `turn`. `targetTurn` is the turn that the world is advancing to. */
  saveIfDue(run: Run, turn: number, events: MapEvent[], targetTurn: number): void {
    const isEnabled = this.expectsScrubbing || this.hasRewound;
    if (
      !isEnabled ||
      turn % CHECKPOINT_INTERVAL_TURNS !== 0 ||
      this.#checkpoints.some((checkpoint) => checkpoint.turn === turn)
    )
      return;
    const runs = run.runChain;
    // Script state cannot be copied out of the sandbox.
    if (runs.some(({ setup }) => setup.environment.scripts.length > 0)) return;
    const capacity = this.#getCapacity(runs);
    if (
      capacity === 0 ||
      (capacity === 1 && Math.floor((targetTurn - getLeadTurns(targetTurn) - turn) / CHECKPOINT_INTERVAL_TURNS) !== 0)
    )
      return;
    const evicted = this.#checkpoints.length >= capacity ? this.#evictCheckpoint(turn) : undefined;
    const parts = runs.map(({ natura, state }, index) => ({
      t: natura.clock.t,
      copy: state.copy(evicted?.parts[index].copy),
    }));
    this.#checkpoints = [...this.#checkpoints, { turn, events, parts }].sort((a, b) => a.turn - b.turn);
  }

  findLatest(turn: number): Checkpoint | undefined {
    return this.#checkpoints.findLast((checkpoint) => checkpoint.turn <= turn);
  }

  restore(run: Run, { parts }: Checkpoint): void {
    run.runChain.forEach((partRun, index) => {
      partRun.state.restore(parts[index].copy);
      partRun.setTime(parts[index].t);
    });
  }

  discardFrom(turn: number): void {
    for (const { parts } of this.#checkpoints.filter((checkpoint) => checkpoint.turn >= turn))
      for (const { copy } of parts) copy.tiles.free();
    this.#checkpoints = this.#checkpoints.filter((checkpoint) => checkpoint.turn < turn);
  }

  #getCapacity(runs: Run[]): number {
    const bytes = runs.reduce((sum, { state }) => sum + state.bytes, 0);
    const countWithinHeap =
      this.#checkpoints.length + Math.floor((MAX_HEAP_BYTES - runs[0].setup.kernels.heap.bytesInUse) / bytes);
    const minCount = Math.max(Math.min(2, countWithinHeap), Number(this.hasRewound));
    return Math.min(MAX_CHECKPOINTS, Math.max(minCount, Math.floor(DEFAULT_BUDGET_BYTES / bytes)));
  }

  /**
   * Removes and returns the checkpoint that saves the fewest replayed turns relative to its distance from
   * `currentTurn`.
   */
  #evictCheckpoint(currentTurn: number): Checkpoint {
    const scores = this.#checkpoints.map(
      ({ turn }, index) =>
        (turn - (this.#checkpoints[index - 1]?.turn ?? 0)) / (Math.abs(currentTurn - turn) + CHECKPOINT_INTERVAL_TURNS),
    );
    return this.#checkpoints.splice(scores.indexOf(Math.min(...scores)), 1)[0];
  }
}
