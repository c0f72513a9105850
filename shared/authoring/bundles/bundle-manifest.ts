import { sha256 } from '@noble/hashes/sha2.js';

export const BUNDLE_MANIFEST = 'bundle.json';

export interface BundleManifest {
  format: number;
  id: string;
  version: string;
  /** Semver ranges by pack id. A bundle with at least one dependency is a mod. */
  dependencies: Record<string, string>;
  model_version: number;
  /** The SHA-256 of every other file, by path. */
  files: Record<string, string>;
}

export const computeChecksum = (bytes: Uint8Array): string => sha256(bytes).toHex();

/** Returns the project path at which a dependency bundle is stored. */
export const getDependencyPath = ({ id, version }: Pick<BundleManifest, 'id' | 'version'>): string =>
  `dependencies/${id}-${version}.zip`;
