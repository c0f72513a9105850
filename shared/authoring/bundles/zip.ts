import { FlateErrorCode, strFromU8, type UnzipFileInfo, unzipSync, type Zippable, zipSync } from 'fflate';
import { UserError } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import { LIMITS } from '../../base/limits';

export interface ZipEntry {
  /** The entry path, with forward slashes and in Unicode NFC. */
  name: string;
  /** The uncompressed size that the zip declares. No more than this is ever allocated for the entry. */
  size: number;
  isLink: boolean;
}

const UNIX_FILE_TYPE = { mask: 0o170000, link: 0o120000 };
const COMPRESSED_FORMATS = /\.(png|jpe?g|webp|avif|gif|ktx2|ogg|opus|mp3|mp4|webm|woff2|zip|gz|xlsx|ods)$/i;

export const createCorruptBundleError = (cause: string): UserError =>
  new UserError('damaged-bundle', `The bundle is damaged: ${cause}. Get or export it again.`);

/** Writes `files` as a zip. The output is deterministic and independent of the time zone. */
export function writeZip(files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const entries: Zippable = {};
  for (const [path, bytes] of files) entries[path] = COMPRESSED_FORMATS.test(path) ? [bytes, { level: 0 }] : bytes;
  return zipSync(entries, { mtime: new Date(2000, 0, 1, 12) });
}

/**
 * Returns `name` with forward slashes, without a leading `./`, and in Unicode NFC. Archivers write backslashes on
 * Windows and decomposed accents on macOS.
 */
const normalizeEntryName = (name: string): string =>
  name
    .replaceAll('\\', '/')
    .replace(/^\.\/(?=.)/, '')
    .normalize('NFC');

/**
 * Decodes an entry name that lacks the UTF-8 flag: as UTF-8 if it is valid, and otherwise as Latin-1, which keeps names
 * in any code page distinct.
 */
const decodeEntryName = (encoded: Uint8Array): string => strFromU8(encoded, strFromU8(encoded).includes('\uFFFD'));

function unzipEntries(bytes: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter, filenameDecoder: decodeEntryName });
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (strFromU8(bytes.subarray(0, 2), true) !== 'PK')
      throw new UserError('not-a-bundle', 'This is not a zip file, so it is not a bundle.');
    throw createCorruptBundleError(
      (error as { code?: number }).code === FlateErrorCode.InvalidZipData
        ? 'the zip is truncated, or its directory is corrupt'
        : 'an entry is corrupt, encrypted, or not compressed with deflate',
    );
  }
}

/** Lists the entries of a zip without inflating any. */
export function listZipEntries(bytes: Uint8Array): ZipEntry[] {
  const entries: ZipEntry[] = [];
  unzipEntries(bytes, ({ name, originalSize, size, attrs }) => {
    if (entries.length === LIMITS.bundleEntries) {
      const limit = LIMITS.bundleEntries.toLocaleString('en-US');
      throw new UserError('bundle-too-large', `The bundle is over the limit of ${limit} entries.`);
    }
    // Deflate expands data only slightly, so a much larger compressed size is invalid. This bounds the inflation time,
    // which is proportional to the compressed size.
    if (size > 2 * originalSize + 1024)
      throw createCorruptBundleError(`${quoteText(name)} exceeds its declared size of ${originalSize} bytes`);
    const isLink = ((attrs >>> 16) & UNIX_FILE_TYPE.mask) === UNIX_FILE_TYPE.link;
    entries.push({ name: normalizeEntryName(name), size: originalSize, isLink });
    return false;
  });
  return entries;
}

/** Inflates the entries in `names`, which are names as `listZipEntries` returns them. */
export function extractZipEntries(bytes: Uint8Array, names: ReadonlySet<string>): Map<string, Uint8Array> {
  const contents = unzipEntries(bytes, ({ name }) => names.has(normalizeEntryName(name)));
  return new Map(Object.entries(contents).map(([name, content]) => [normalizeEntryName(name), content]));
}
