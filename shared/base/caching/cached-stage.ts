/** Memoizes one pipeline step, caching only the result of the most recent `inputs`. */
export class CachedStage<Result = void> {
  /** Incremented by each completed run, so that later stages can list it among their inputs. */
  version = 0;
  #inputs?: readonly unknown[];
  #result?: Result;

  /** Returns the cached result if every item of `inputs` is `===` to that of the latest run; otherwise calls `compute`. */
  run(inputs: readonly unknown[], compute: () => Result): Result {
    const previousInputs = this.#inputs;
    if (previousInputs?.length !== inputs.length || inputs.some((input, index) => input !== previousInputs[index])) {
      // If `compute` throws, it may have partly overwritten the buffers of the cached result.
      this.invalidate();
      this.#result = compute();
      this.#inputs = inputs;
      this.version++;
    }
    return this.#result as Result;
  }

  /** Forces the next `run` to recompute. */
  invalidate(): void {
    this.#inputs = undefined;
  }
}
