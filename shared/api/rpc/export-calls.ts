import Type, { type Static } from 'typebox';
import type { OmittedFile } from '../../authoring/bundles/shipped-contents';
import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import { EXPORT_FORMAT_IDS } from '../../authoring/exports/export-formats';
import type { ReleaseChange } from '../../authoring/releases/release-changes';
import { WorldChoiceSchema } from '../../content/worlds/world-spec';
import { DiskPath, NoArguments } from './app-calls';
import { defineCall, defineNotification } from './contract';

const exportTargetProperties = {
  format: Type.Enum(EXPORT_FORMAT_IDS),
  pack: Type.Optional(Type.String()),
  environment: Type.Optional(Type.String()),
  /** The last release's bundle, to compare with. */
  previous: Type.Optional(DiskPath),
};

const Count = Type.Integer({ minimum: 0 });

const ExportRequestSchema = Type.Object({
  ...exportTargetProperties,
  out: DiskPath,
  /**
   * Allows overwriting. Unless it is true, an export that would overwrite files throws a `file-exists` error that names
   * them.
   */
  replace: Type.Optional(Type.Boolean()),
  /** The world to simulate and its turn count, for a baked map export. */
  world: Type.Optional(Type.Object({ ...WorldChoiceSchema.properties, turns: Count })),
});
export type ExportRequest = Static<typeof ExportRequestSchema>;

export interface SizedFile {
  path: string;
  bytes: number;
}

export interface ExportPreview {
  /** The files that the zip would contain, with their uncompressed sizes. */
  contents: SizedFile[];
  /** The total size of `contents`. */
  bytes: number;
  omitted: OmittedFile[];
  changes: ReleaseChange[];
  /** The warnings from the comparison with the previous release. */
  warnings: Diagnostic[];
}

export interface ExportReport {
  written: SizedFile[];
  /** The project's files that the zip omits. Set only for a zip export. */
  omitted?: OmittedFile[];
  /** Each simulated world. For a zip, the project and the exported result both produced `hash`. */
  worlds: { id: string; hash: string }[];
  changes: ReleaseChange[];
  /** The warnings from the comparison with the previous release. Set only for a bundle export. */
  warnings?: Diagnostic[];
  /** The elevations in metres of black and of white. Set only for a heightmap export. */
  heightRange?: [number, number];
}

export interface ExportProgress {
  label: string;
  done: number;
  total: number;
}

/** Previews a zip export from the current drafts. */
export const previewExport = defineCall<ExportPreview>()('export.preview', Type.Object(exportTargetProperties));

/** Exports the saved project. Returns `null` if it is cancelled. */
export const runExport = defineCall<ExportReport | null>()('export.run', ExportRequestSchema);

export const cancelExport = defineCall()('export.cancel', NoArguments);

export const exportProgress = defineNotification<ExportProgress>('export.progress');
