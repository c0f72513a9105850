import { join, parse } from 'node:path';
import { type ExportFormat, getExportFormat } from '@shared/authoring/exports/export-formats';

/** Returns every file that an export to `out` writes: `out` itself, then the format's sidecar files. */
export function listOutputPaths(format: ExportFormat, out: string): string[] {
  const { dir, name } = parse(out);
  const { sidecarSuffixes = [] } = getExportFormat(format);
  return [out, ...sidecarSuffixes.map((suffix) => join(dir, name + suffix))];
}
