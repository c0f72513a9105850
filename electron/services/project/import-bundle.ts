import AdmZip from 'adm-zip';
import { createCorruptBundleError } from '@shared/authoring/bundles/zip';
import type { Diagnostic } from '@shared/base/diagnostics/diagnostic';
import { quoteText } from '@shared/base/diagnostics/suggest';
import { isAssetPath } from '@shared/content/file-kinds/assets';
import { readBundleFile } from './bundle-files';
import { readDependencyFiles, writeProject } from './new-project';

/**
 * Throws if an entry of `zip` fails its CRC-32 check. Only that check distinguishes an edited file from a corrupt one,
 * and fflate does not perform it.
 */
function assertIntactEntries(zip: Uint8Array): void {
  for (const entry of new AdmZip(Buffer.from(zip.buffer, zip.byteOffset, zip.byteLength)).getEntries()) {
    try {
      entry.getData();
    } catch {
      throw createCorruptBundleError(`${quoteText(entry.entryName)} does not match its declared size and CRC-32`);
    }
  }
}

/**
 * Writes the bundle `bundleFile` as a project in `directory`, and returns a warning for each file that was edited or
 * added after export. A mod's bundle does not contain its base bundles; `bases` lists their paths.
 */
export function importBundle(bundleFile: string, directory: string, bases: string[] = []): Diagnostic[] {
  const { bytes, files, assets, manifest, warnings } = readBundleFile(bundleFile, { acceptEdits: true });
  if (warnings.length > 0 || !manifest) assertIntactEntries(bytes);
  const contents = Array.from(
    files,
    ([path, value]) => [path, isAssetPath(path) ? assets.get(value)! : value] as const,
  );
  writeProject(directory, new Map([...contents, ...readDependencyFiles(bases)]));
  return warnings;
}
