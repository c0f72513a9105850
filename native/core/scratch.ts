import { Floats } from './arrays';

/** The address of the scratch memory. Each thread has its own module instance, so this variable is thread-local. */
let scratchAddress: usize = 0;

export function useScratch(address: usize): void { scratchAddress = address; }

/** Returns 64 KB of thread-local memory. Its contents are not preserved between kernel calls. */
@inline export function getThreadScratch(): Floats { return changetype<Floats>(scratchAddress); }
