import { clamp } from '@shared/base/hex/hex-layout';
import type { MapEvent } from '@shared/content/worlds/world-frame';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from './world-state.svelte';

export const TURNS_PER_SECOND = [1, 2, 5, 20];
export const MAX_TURN = 100_000;

/** Controls turn playback. The next turn is requested only after the current one is displayed, so none is skipped. */
export class Playback {
  isPlaying = $state(false);
  turnsPerSecond = $state(2);
  private readonly world: WorldState;

  constructor(workspace: Workspace) {
    const world = (this.world = workspace.use(WorldState));
    let lastStepTime = 0;
    $effect(() => {
      if (!this.isPlaying || world.isStale || world.override || world.main.isBusy || world.secondary.isBusy) return;
      if (world.frame?.turn !== world.turn) return;
      let frameRequest = 0;
      const advanceTurn = (): void => {
        lastStepTime = performance.now();
        this.isPlaying = ++world.turn < MAX_TURN;
      };
      // Waiting for an animation frame limits playback to the frame rate and pauses it in a hidden window.
      const timer = setTimeout(
        () => (frameRequest = requestAnimationFrame(advanceTurn)),
        lastStepTime + 1000 / this.turnsPerSecond - performance.now(),
      );
      return () => {
        clearTimeout(timer);
        cancelAnimationFrame(frameRequest);
      };
    });
  }

  get turnsPerYear(): number {
    return this.world.environment?.climate.turns_per_year ?? 12;
  }

  seek(turn: number): void {
    this.isPlaying = false;
    this.world.turn = clamp(Math.round(turn), 0, MAX_TURN);
  }

  /** Pauses at the event's `turn` and reveals its `tile`, if it has one. */
  goToEvent({ turn, tile }: MapEvent): void {
    this.seek(turn);
    if (tile >= 0) this.world.reveal(tile);
  }
}
