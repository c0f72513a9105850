import { Worker } from 'node:worker_threads';
import { getErrorMessage, UserError } from '@shared/base/diagnostics/diagnostic';
import type { Job, JobOutcome, JobEvent, JobResults } from './jobs';

interface PendingJob {
  job: Job;
  resolve(result: never): void;
  reject(error: Error): void;
  /** The job has been resolved with `null`, although the worker may still be running it. */
  isCancelled?: true;
}

const isSameSlot = (a: Job, b: Job): boolean => a.kind === b.kind && a.view === b.view;

/**
 * Runs one job at a time on a worker. Only the newest job per kind and view is kept. A crash fails only the running
 * job.
 */
export class SimulationThread {
  readonly #cancelled = new Int32Array(new SharedArrayBuffer(4));
  #worker?: Worker;
  #running?: PendingJob;
  #queue: PendingJob[] = [];

  constructor(
    private readonly entry: string,
    private readonly onEvent: (event: JobEvent) => void,
  ) {}

  /** Resolves to `null` if the job is cancelled or replaced by a newer one. */
  run<Kind extends Job['kind']>(job: Job & { kind: Kind }): Promise<JobResults[Kind] | null> {
    this.#cancelJobs((other) => isSameSlot(other, job));
    return new Promise((resolve, reject) => {
      this.#queue.push({ job, resolve, reject });
      this.#runNextJob();
    });
  }

  cancel(view: string): void {
    this.#cancelJobs((job) => job.view === view && job.kind !== 'close');
  }

  /** Loads the worker ahead of the first job. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = (this.#worker = new Worker(this.entry, { workerData: this.#cancelled }));
    let cause = 'the worker exited without an error';
    worker.on('message', (message: JobEvent | JobOutcome) => this.#handleMessage(message));
    worker.on('error', (error) => {
      console.error(error);
      cause = getErrorMessage(error);
    });
    worker.on('exit', () => {
      this.#worker = undefined;
      const message = `The simulation stopped (${cause}). Your work is safe, and the next change starts it again.`;
      this.#handleMessage({ failure: { code: 'simulation-crashed', message, diagnostics: [] } });
    });
    return worker;
  }

  async close(): Promise<void> {
    this.#cancelJobs(() => true);
    await this.#worker?.terminate();
  }

  #cancelJobs(matches: (job: Job) => boolean): void {
    for (const pending of [...this.#queue, this.#running]) {
      if (!pending || !matches(pending.job)) continue;
      pending.isCancelled = true;
      pending.resolve(null as never);
    }
    this.#queue = this.#queue.filter(({ isCancelled }) => !isCancelled);
    if (this.#running?.isCancelled) Atomics.store(this.#cancelled, 0, 1);
  }

  #runNextJob(): void {
    if (this.#running || this.#queue.length === 0) return;
    [this.#running, ...this.#queue] = this.#queue;
    Atomics.store(this.#cancelled, 0, 0);
    this.start().postMessage(this.#running.job);
  }

  #handleMessage(message: JobEvent | JobOutcome): void {
    const running = this.#running;
    if ('result' in message) running?.resolve(message.result as never);
    else if ('failure' in message) {
      running?.reject(new UserError(message.failure.code, message.failure.message, message.failure.diagnostics));
    } else {
      // A cancelled job's progress and preview events are outdated, but its script log still applies to the view's
      // world.
      if (!running?.isCancelled || 'scriptLog' in message) this.onEvent(message);
      return;
    }
    this.#running = undefined;
    this.#runNextJob();
  }
}
