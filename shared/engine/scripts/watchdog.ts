/**
 * The maximum time that one poll adds to the elapsed time. A running engine polls much more often, so any excess is
 * attributed to process suspension.
 */
const MAX_POLL_INTERVAL_MS = 25;

/** A call that has run for this long is reported to `onSlowCall`. */
const SLOW_CALL_MS = 1000;

/** Measures the running time of one call into the sandbox. */
export class Watchdog {
  #elapsedMs = 0;
  #lastPollMs = performance.now();

  constructor(
    private readonly timeoutMs: number,
    private readonly onSlowCall?: () => void,
  ) {}

  /** Adds the time since the last poll, and returns true if the call has timed out. */
  poll(): boolean {
    const nowMs = performance.now();
    this.#elapsedMs += Math.min(nowMs - this.#lastPollMs, MAX_POLL_INTERVAL_MS);
    this.#lastPollMs = nowMs;
    if (this.#elapsedMs > SLOW_CALL_MS) this.onSlowCall?.();
    return this.#elapsedMs > this.timeoutMs;
  }
}
