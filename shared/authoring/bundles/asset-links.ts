import type { JsonPath } from '../../base/json/json-value';

/** A string in content that names an asset by a relative path through `assets/`. */
export interface AssetLink {
  path: JsonPath;
  link: string;
}

/**
 * Matches a relative path through `assets/`. A string with a scheme or a leading slash, such as `res://assets/a.png`,
 * is not an asset link.
 */
const ASSET_LINK = /^(?:[^:/]+\/)*assets\/[^:]+$/;

/** Finds the asset links at any depth of `value`. */
export function* findAssetLinks(value: unknown, path: JsonPath = []): Generator<AssetLink> {
  if (typeof value === 'string') {
    if (value.includes('assets/') && ASSET_LINK.test(value)) yield { path, link: value };
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, child] of Object.entries(value))
      yield* findAssetLinks(child, [...path, Array.isArray(value) ? Number(key) : key]);
  }
}

/** Returns the project path that `link` resolves to, relative to `file`. */
export function resolveAssetLink(file: string, link: string): string {
  const segments = file.split('/').slice(0, -1);
  for (const segment of link.normalize().split('/')) {
    if (segment === '..') segments.pop();
    else if (segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}
