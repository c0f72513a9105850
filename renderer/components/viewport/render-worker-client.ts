import { diffSceneData, type Change } from './scene-changes';
import type { RenderData } from './scene-data';
import type { RenderRequest, RenderResult } from './scene/scene-renderer';
import type { RenderWorkerResponse, RenderWorkerRequest } from './scene/painter.worker';

/** The batch size limit. Copying this many bytes for the worker blocks the main thread for 1 to 2 ms. */
const BYTES_PER_TASK = 2e6;

/** Yields to the event loop for `ms` milliseconds. */
export const sleep = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Removes and returns the next batch of `pendingChanges`, about `BYTES_PER_TASK` in size. Typed arrays are copied so
 * that their `buffers` can be transferred, which is faster than structured cloning.
 */
function takeNextBatch(pendingChanges: Change[]): { changes: Change[]; buffers: ArrayBuffer[] } {
  const changes: Change[] = [];
  const buffers: ArrayBuffer[] = [];
  for (let bytes = 0; bytes < BYTES_PER_TASK && changes.length < pendingChanges.length;) {
    let change = pendingChanges[changes.length];
    if ('value' in change && ArrayBuffer.isView(change.value)) {
      const copy = (change.value as Uint8Array).slice();
      change = { ...change, value: copy };
      buffers.push(copy.buffer);
      bytes += copy.byteLength;
    }
    changes.push(change);
  }
  pendingChanges.splice(0, changes.length);
  return { changes, buffers };
}

let prestartedClient: RenderWorkerClient | undefined;

/** The main-thread client of the render worker. */
export class RenderWorkerClient {
  /** Called once if the worker fails. `error` is set only for a permanent failure, which a restart would not fix. */
  onFailure?: (error?: string) => void;
  private readonly worker = new Worker(new URL('./scene/painter.worker.ts', import.meta.url), {
    type: 'module',
    name: 'painter',
  });
  private isTerminated = false;
  private lastSentData: RenderData | undefined;
  private resolveRender: ((result: RenderResult | undefined) => void) | undefined;

  private constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<RenderWorkerResponse>) =>
      data && 'bitmap' in data ? this.resolveRender?.(data) : this.handleFailure(data?.error);
    this.worker.onerror = () => this.handleFailure();
  }

  /** Starts a worker in advance, so that it is ready when the first view is created. */
  static prestart(): void {
    prestartedClient ??= new RenderWorkerClient();
  }

  static acquire(): RenderWorkerClient {
    const client = prestartedClient && !prestartedClient.isTerminated ? prestartedClient : new RenderWorkerClient();
    prestartedClient = undefined;
    return client;
  }

  /** Renders `data` in the worker. Calls must not overlap. Resolves to undefined if the worker has terminated. */
  async render(data: RenderData, request: RenderRequest): Promise<RenderResult | undefined> {
    const pendingChanges = diffSceneData(this.lastSentData, data);
    this.lastSentData = data;
    while (pendingChanges.length > 0) {
      const { changes, buffers } = takeNextBatch(pendingChanges);
      this.postMessage({ changes }, buffers);
      if (pendingChanges.length > 0) await sleep();
    }
    if (this.isTerminated) return undefined;
    this.postMessage({ order: request });
    return new Promise((resolve) => (this.resolveRender = resolve));
  }

  terminate(): void {
    this.isTerminated = true;
    this.worker.terminate();
    this.resolveRender?.(undefined);
  }

  private postMessage(message: RenderWorkerRequest, transfer: Transferable[] = []): void {
    this.worker.postMessage(message, transfer);
  }

  private handleFailure(error?: string): void {
    if (this.isTerminated) return;
    this.terminate();
    this.onFailure?.(error);
  }
}
