import type { TimeSlicer } from '@shared/gameplay/observation/derived-history';

const SLICE_MS = 12;

/** Calls `step` until it completes or `SLICE_MS` has elapsed, and returns the completed fraction. */
function runTimeSlice(step: () => number): number {
  const end = performance.now() + SLICE_MS;
  let progress = step();
  while (progress < 1 && performance.now() < end) progress = step();
  return progress;
}

/** Runs history computations in time slices, so that the UI stays responsive. */
export class TimeSliceScheduler {
  /** Incremented each time the queue empties. Callers whose job was deferred should then retry. */
  drainCount = $state(0);
  private completedFraction = $state(0);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is filled while values are being derived
  private readonly pendingJobs = new Map<object, () => number>();
  private timer?: ReturnType<typeof setTimeout>;

  readonly pace: TimeSlicer = (job, step) => {
    if (!this.pendingJobs.has(job) && runTimeSlice(step) >= 1) return true;
    this.pendingJobs.set(job, step);
    this.timer ??= setTimeout(() => this.resume());
    return false;
  };

  /** The progress from 0 to 1, or undefined if no job is pending. */
  get progress(): number | undefined {
    return this.pendingJobs.size > 0 ? this.completedFraction : undefined;
  }

  /** Clears the pending jobs. A job that is requested again resumes from its previous progress. */
  restart(): void {
    if (this.pendingJobs.size === 0) return;
    this.pendingJobs.clear();
    this.drainCount++;
  }

  private resume(): void {
    this.timer = undefined;
    const [[job, step] = []] = this.pendingJobs;
    if (job && step) {
      this.completedFraction = runTimeSlice(step);
      if (this.completedFraction >= 1) this.pendingJobs.delete(job);
      if (this.pendingJobs.size === 0) this.drainCount++;
    }
    if (this.pendingJobs.size > 0) this.timer = setTimeout(() => this.resume());
    else this.completedFraction = 0;
  }
}

export const formatProgressMessage = (progress: number): string =>
  `Working through the history… ${Math.round(100 * progress)}%`;
