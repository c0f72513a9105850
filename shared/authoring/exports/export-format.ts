import type { ZipPlan } from '../bundles/export-bundle';
import type { Bundle } from '../bundles/read-bundle';
import type { Project } from '../../project/project';
import type { Range } from '../../base/schema/schema-types';
import type { WorldRecipe } from '../../content/worlds/recipe';
import type { BakedWorld } from './baked-world';

/** An option of `hexloom export` that only some formats accept. */
export type FormatOption = 'previous' | 'fields' | 'heightRange';

/** The pack and environment to export, by id. Each defaults to the project's first. */
export interface ExportSelection {
  pack?: string;
  environment?: string;
}

interface FormatBase<Id extends string> {
  /** The value of `--format`. */
  id: Id;
  title: string;
  description: string;
  /** The accepted file extensions, without the dot. The first is the default. */
  extensions: string[];
  options?: FormatOption[];
  /** One suffix per sidecar file. A sidecar's name is the output's name with its extension replaced by the suffix. */
  sidecarSuffixes?: string[];
}

export interface ZipOutput {
  plan: ZipPlan;
  /** The locations on disk to search for files that the project did not load, which are reported as omitted. */
  searchScope: { directories: string[]; includeReleaseFiles: boolean };
  /** Loads the written zip as its consumer would. */
  reopen(zip: Bundle): Project;
  /** Lists each exported world with its recipe from the project and from the result of `reopen`. */
  listWorlds(reopened: Project): { id: string; original: WorldRecipe; exported: WorldRecipe }[];
}

/** A format that exports content as a zip, from which a game can generate worlds for any seed. */
export interface ZipFormat<Id extends string = string> extends FormatBase<Id> {
  kind: 'zip';
  scope: 'pack' | 'environment';
  write(project: Project, selection: ExportSelection): Promise<ZipOutput>;
}

export interface MapWriteOptions {
  /** The output's extension, in lower case and without the dot. */
  extension: string;
  /** The file name for each of `sidecarSuffixes`. */
  sidecarNames: string[];
  heightRange?: Range;
}

export interface MapOutput {
  content: Uint8Array | string;
  /** The content for each of `sidecarSuffixes`. */
  sidecars?: Uint8Array[];
  /** The elevations in metres of black and of white, if `content` is a heightmap. */
  heightRange?: Range;
}

/** A format that exports one turn of one generated world. */
export interface MapFormat<Id extends string = string> extends FormatBase<Id> {
  kind: 'map';
  scope: 'world';
  write(world: BakedWorld, options: MapWriteOptions): Promise<MapOutput>;
}

export type ExportFormatDefinition<Id extends string = string> = ZipFormat<Id> | MapFormat<Id>;

/**
 * Declares an export format. The `--format` choice, the dialog's entry, the default file name and the overwrite check
 * derive from it. The page loads the declaration too, so `write` imports its encoder dynamically.
 */
export const defineExportFormat = <const Id extends string>(
  format: ExportFormatDefinition<Id>,
): ExportFormatDefinition<Id> => format;
