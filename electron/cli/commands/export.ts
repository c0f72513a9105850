import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { OmittedFile } from '@shared/authoring/bundles/shipped-contents';
import {
  acceptsOption,
  EXPORT_FORMAT_IDS,
  type ExportFormat,
  formatBytes,
  getExportFormat,
  listFormatsWithOption,
} from '@shared/authoring/exports/export-formats';
import { describeReleaseChange } from '@shared/authoring/releases/release-changes';
import type { Project } from '@shared/project/project';
import type { ExportReport } from '@shared/api/rpc/export-calls';
import { exportMap } from '../../services/export/export-map';
import { exportZip } from '../../services/export/export-zip';
import { listOutputPaths } from '../../services/export/output-paths';
import { assertSafeOutputPath } from '../../services/export/write-output';
import { resolveRealPath } from '../../services/project/project-paths';
import { getProjectRoot } from '../../services/project/read-project';
import { parseCommaList } from '../option-parsers';
import { openProject } from '../project-options';
import { formatDiagnostic, printToStderr, createProgressReporter, printResult } from '../terminal';
import { addWorldOptions, listInputPaths, createWorldRun, type WorldOptions } from '../world-options';

interface Options extends WorldOptions {
  out: string;
  format: ExportFormat;
  previous?: string;
  fields?: string[];
}

const formatOmittedFiles = (omitted: OmittedFile[]): string[] =>
  omitted.map(({ path, reason }) => `Left out ${path}: ${reason[0].toLowerCase()}${reason.slice(1)}.`);

async function runExportCommand(path: string, project: Project, options: Options): Promise<ExportReport> {
  if (getExportFormat(options.format).kind === 'map') return exportMap(await createWorldRun(project, options), options);
  if ((['seed', 'size', 'turns', 'map', 'heightmap'] as const).some((key) => options[key] !== undefined))
    printToStderr(
      'World options change nothing in a zip, which holds rules. To ship a seed, size or map, set it in game.json.',
    );
  const updateProgress = createProgressReporter('Check').update;
  const root = resolveRealPath(resolve(getProjectRoot(path)));
  return exportZip(root, project, { ...options, environment: options.env }, ({ done, total }) =>
    updateProgress(done + 1, total),
  );
}

export default function defineExportCommand(command: Command): void {
  addWorldOptions(command)
    .description('write a bundle, one environment, or a baked map')
    .requiredOption('--out <file>', 'the file to write')
    .addOption(new Option('--format <format>', 'what to write').choices(EXPORT_FORMAT_IDS).default('bundle'))
    .option('--previous <bundle>', 'the last release: list what changed, and stop at ids that vanish unrecorded')
    .option('--fields <a,b>', 'further fields for --format tiles', parseCommaList)
    .action(async (path: string, options: Options) => {
      const { format, previous } = options;
      for (const option of ['previous', 'fields'] as const) {
        if (options[option] !== undefined && !acceptsOption(format, option))
          command.error(`error: --${option} goes with --format ${listFormatsWithOption(option).join(' or ')}`);
      }
      for (const output of listOutputPaths(format, options.out))
        assertSafeOutputPath(output, listInputPaths(path, options));
      const {
        written,
        omitted = [],
        worlds,
        changes,
        warnings = [],
        heightRange,
      } = await runExportCommand(path, openProject(path, options), options);
      for (const warning of warnings) printToStderr(formatDiagnostic(warning));
      printResult(
        options,
        { format, out: written[0].path, written, omitted, worlds, changes, warnings, height_range: heightRange },
        () => [
          ...formatOmittedFiles(omitted),
          ...changes.map(describeReleaseChange),
          ...(previous && changes.length === 0 ? ['Nothing changed since the previous release.'] : []),
          ...(getExportFormat(format).kind === 'zip'
            ? worlds.map(({ id }) => `Checked ${id}: the export simulates as the project does.`)
            : []),
          ...written.map((file) => `Wrote ${file.path} (${formatBytes(file.bytes)}).`),
          ...(heightRange ? [`Read it with --height-range=${heightRange.join()}`] : []),
        ],
      );
    });
}
