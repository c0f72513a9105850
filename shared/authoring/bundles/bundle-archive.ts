// Locates the bundle in an untrusted zip, which may have been extracted, modified and archived again.
import { UserError } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import { LIMITS } from '../../base/limits';
import { BUNDLE_MANIFEST } from './bundle-manifest';
import { extractZipEntries, listZipEntries, type ZipEntry } from './zip';

export const ENVIRONMENT_MANIFEST = 'manifest.json';

const ARCHIVER_ENTRY = /\/$|(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;

function assertSafeEntries(entries: ZipEntry[]): void {
  const names = new Set<string>();
  for (const { name, isLink } of entries) {
    if (/^(\/|[a-z]:)|(^|\/)\.\.(\/|$)/i.test(name))
      throw new UserError('unsafe-path', `The bundle holds the path ${quoteText(name)}, which leaves its folder.`);
    if (isLink) {
      const message = `The bundle holds a symbolic link, ${quoteText(name)}. Bundles may hold only files.`;
      throw new UserError('unsafe-path', message);
    }
    if (names.has(name)) throw new UserError('unsafe-path', `The bundle holds ${quoteText(name)} twice.`);
    names.add(name);
  }
  if (entries.reduce((total, { size }) => total + size, 0) > LIMITS.bundleBytes) {
    const message = `The bundle inflates to over the size limit of ${LIMITS.bundleBytes / 2 ** 30} GB.`;
    throw new UserError('bundle-too-large', message);
  }
}

/** Returns the least deeply nested of the `names` whose last segment is `fileName`. */
function findOutermost(names: string[], fileName: string): string[] {
  const matches = names.filter((name) => name === fileName || name.endsWith(`/${fileName}`));
  const byDepth = Map.groupBy(matches, (name) => name.split('/').length);
  return byDepth.get(Math.min(...byDepth.keys())) ?? [];
}

/** Returns the entry name of the bundle manifest, or else of an environment package's manifest. */
function findManifestName(names: string[]): string {
  const [settingsName] = findOutermost(names, 'hexloom.json');
  const projectPrefix = settingsName?.slice(0, -'hexloom.json'.length);
  // A project's game data may contain a file with either manifest name.
  const candidates = names.filter((name) => !/^(games|worlds)\//.test(name.slice(projectPrefix?.length ?? Infinity)));
  const bundles = findOutermost(candidates, BUNDLE_MANIFEST);
  const isProject = settingsName !== undefined || findOutermost(names, 'game.json').length > 0;
  const manifests = bundles.length > 0 || isProject ? bundles : findOutermost(names, ENVIRONMENT_MANIFEST);
  if (manifests.length === 1) return manifests[0];
  if (manifests.length > 1) {
    const message = `This zip holds both ${quoteText(manifests[0])} and ${quoteText(manifests[1])}. Zip each folder by itself.`;
    throw new UserError('not-a-bundle', message);
  }
  const containsZip = names.some((name) => name.endsWith('.zip'));
  const hint =
    isProject || containsZip
      ? `Unpack it, and open the ${isProject ? 'project' : 'zip'} inside.`
      : 'Make one with `hexloom export`.';
  throw new UserError('not-a-bundle', `This zip has no ${BUNDLE_MANIFEST}, so it is not a bundle. ${hint}`);
}

/** The files of a zip, by path relative to the directory that contains its manifest. */
export class BundleArchive {
  /** `BUNDLE_MANIFEST` or `ENVIRONMENT_MANIFEST`. */
  readonly manifestPath: string;
  readonly sizeByPath = new Map<string, number>();
  /** The names of the entries outside the manifest's directory. */
  readonly outsideNames: string[] = [];
  private readonly prefix: string;

  /** Throws a `UserError` if `bytes` is not a zip that is safe to read, or has no manifest. */
  constructor(private readonly bytes: Uint8Array) {
    const entries = listZipEntries(bytes);
    assertSafeEntries(entries);
    const files = entries.filter(({ name }) => !ARCHIVER_ENTRY.test(name));
    const manifestName = findManifestName(files.map(({ name }) => name));
    this.prefix = manifestName.replace(/[^/]*$/, '');
    this.manifestPath = manifestName.slice(this.prefix.length);
    for (const { name, size } of files) {
      if (name.startsWith(this.prefix)) this.sizeByPath.set(name.slice(this.prefix.length), size);
      else this.outsideNames.push(name);
    }
  }

  /** Inflates the entries at `paths`. Paths that are not in the archive are skipped. */
  extract(paths: string[]): Map<string, Uint8Array> {
    const contents = extractZipEntries(this.bytes, new Set(paths.map((path) => this.prefix + path)));
    return new Map(Array.from(contents, ([name, content]) => [name.slice(this.prefix.length), content]));
  }
}
