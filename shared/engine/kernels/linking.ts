export type KernelExports = Record<string, (...args: number[]) => number>;

/** The number of 32-bit words (width, height and topology) that precede the slots in a `Tiles` table. */
export const HEADER_WORDS = 3;

/** Returns the word index in a `Tiles` table for each name that `module` declares as a `Slot`. */
export function getSlotIndices(module: WebAssembly.Module): Map<string, number> {
  const globals = WebAssembly.Module.imports(module).filter(({ kind }) => kind === 'global');
  const names = new Set(globals.map(({ name }) => name));
  return new Map([...names].map((name, index) => [name, HEADER_WORDS + index]));
}

export async function instantiateKernels(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  scratch: number,
): Promise<KernelExports> {
  const offsets = Object.fromEntries([...getSlotIndices(module)].map(([name, word]) => [name, word * 4]));
  const imports = Object.fromEntries(WebAssembly.Module.imports(module).map((entry) => [entry.module, offsets]));
  const instance = await WebAssembly.instantiate(module, { ...imports, env: { memory } });
  const exports = instance.exports as KernelExports;
  exports.useScratch(scratch);
  return exports;
}
