import { hash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { BundleManifest } from '@shared/authoring/bundles/bundle-manifest';
import { type Bundle, readBundle, type ReadBundleOptions } from '@shared/authoring/bundles/read-bundle';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import { LIMITS } from '@shared/base/limits';

export interface BundleFile extends Bundle {
  bytes: Uint8Array;
}

/** Reads the bundle in `bytes` like `readBundle`, but hashes with Node's native SHA-256. */
export const readBundleWithNativeHash = (bytes: Uint8Array, options?: ReadBundleOptions): Bundle =>
  readBundle(bytes, { ...options, sha256: (content) => hash('sha256', content) });

/** Reads a bundle and prefixes errors with the file name, because a command may be given several bundles. */
function readBundleWithNamedErrors(file: string, options?: ReadBundleOptions): BundleFile {
  const bytes = readFileSync(file);
  try {
    return { ...readBundleWithNativeHash(bytes, options), bytes };
  } catch (error) {
    throw error instanceof UserError ? new UserError(error.code, `${basename(file)}: ${error.message}`) : error;
  }
}

export function readBundleFile(file: string, options?: ReadBundleOptions): BundleFile {
  const stats = statSync(file);
  if (!stats.isFile())
    throw new UserError('not-a-bundle', `${file} is not a bundle. Make one with \`hexloom export\`.`);
  if (stats.size > LIMITS.bundleBytes)
    throw new UserError('bundle-too-large', `${file} is over the size limit of ${LIMITS.bundleBytes / 2 ** 30} GB.`);
  return readBundleWithNamedErrors(file, options);
}

const cachedBundles = new Map<string, { signature: string; bundle: WeakRef<BundleFile> }>();

/**
 * Returns the bundle in `file`, cached: an open project is reread at every change, but its dependencies rarely change.
 */
export function readDependency(file: string): BundleFile {
  const { ino, size, ctimeMs } = statSync(file);
  const signature = `${ino} ${size} ${ctimeMs}`;
  const cached = cachedBundles.get(file);
  const bundle = (cached?.signature === signature && cached.bundle.deref()) || readBundleFile(file);
  cachedBundles.set(file, { signature, bundle: new WeakRef(bundle) });
  return bundle;
}

/** Reads a pack's bundle. Throws if `file` is a single environment's package. */
export function readPackBundle(file: string): BundleFile & { manifest: BundleManifest } {
  const { manifest, ...rest } = readBundleFile(file);
  if (!manifest)
    throw new UserError('not-a-pack', `${file} holds one environment, but a pack's bundle is needed here.`);
  return { manifest, ...rest };
}
