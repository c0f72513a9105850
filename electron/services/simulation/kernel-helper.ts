import { workerData } from 'node:worker_threads';
import { serveKernels } from '@shared/engine/kernels/thread-pool';

await serveKernels(workerData);
