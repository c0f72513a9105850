import { removeLoadOrderMods, writePlannedZip } from '@shared/authoring/bundles/export-bundle';
import {
  type Diagnostic,
  isErrorDiagnostic,
  getFileStartLocation,
  UserError,
} from '@shared/base/diagnostics/diagnostic';
import { quoteText } from '@shared/base/diagnostics/suggest';
import type { ZipFormat, ZipOutput } from '@shared/authoring/exports/export-format';
import { acceptsOption, getExportFormat } from '@shared/authoring/exports/export-formats';
import { listChangesSinceRelease, checkReleaseVersion } from '@shared/authoring/bundles/reopen';
import { getAliasKey } from '@shared/project/packs/aliases';
import type { ReleaseChange } from '@shared/authoring/releases/release-changes';
import type { Project } from '@shared/project/project';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import { compareCodeUnits } from '@shared/content/file-kinds/project-paths';
import type { ExportPreview, ExportProgress, ExportReport, ExportRequest } from '@shared/api/rpc/export-calls';
import type { ReferenceKind } from '@shared/base/schema/schema-types';
import type { WorldRecipe } from '@shared/content/worlds/recipe';
import { runWithWorld } from '../simulation/headless-world';
import { createAssetReader } from '../project/asset-files';
import { readBundleFile, readBundleWithNativeHash } from '../project/bundle-files';
import type { WorkingCopy } from '../project/working-copy';
import { listUnloadedFiles } from './omitted-files';
import { writeOutput } from './write-output';

type ZipOptions = Omit<ExportRequest, 'out'>;

/**
 * The number of turns simulated before the world hashes are compared: enough for the output of every system to
 * propagate to every other system.
 */
const CHECKED_TURNS = 3;

/**
 * Plans the zip of `project`. Its `omitted` includes the files under `root` that were not loaded into `savedProject`,
 * which is `project` without its drafts.
 */
async function planZip(
  root: string,
  project: Project,
  request: ZipOptions,
  savedProject = project,
): Promise<ZipOutput> {
  const output = await (getExportFormat(request.format) as ZipFormat).write(project, request);
  const unloadedFiles = listUnloadedFiles(root, savedProject.files, output.searchScope);
  const omitted = [...output.plan.omitted, ...unloadedFiles].sort((a, b) => compareCodeUnits(a.path, b.path));
  return { ...output, plan: { ...output.plan, omitted } };
}

function compareWithPrevious(
  project: Project,
  { format, pack, previous }: ZipOptions,
): Pick<ExportPreview, 'changes' | 'warnings'> {
  if (!previous || !acceptsOption(format, 'previous')) return { changes: [], warnings: [] };
  const previousBundle = readBundleFile(previous);
  const changes = listChangesSinceRelease(previousBundle, removeLoadOrderMods(project), pack);
  return { changes, warnings: checkReleaseVersion(previousBundle, project.pack(pack), changes) };
}

export async function previewZip(
  { root, project, savedProject }: WorkingCopy,
  options: ZipOptions,
): Promise<ExportPreview> {
  const { files, omitted } = (await planZip(root, project, options, savedProject)).plan;
  const contents = files.map(({ path, byteCount }) => ({ path, bytes: byteCount }));
  const bytes = files.reduce((total, { byteCount }) => total + byteCount, 0);
  return { contents, bytes, omitted, ...compareWithPrevious(project, options) };
}

function assertRemovalsRecorded(changes: ReleaseChange[], gameFile: string): void {
  const diagnostics = changes
    .filter(({ unrecorded }) => unrecorded)
    .map(({ kind, id, newId }): Diagnostic => {
      const alias = JSON.stringify({ [getAliasKey(kind as ReferenceKind)]: { [id]: newId ?? '' } });
      const condition = newId ? `If it is now ${quoteText(newId)}` : 'If it is gone for good';
      const message = `The ${kind} ${quoteText(id)} of the previous release is missing. ${condition}, say so with "aliases": ${alias}`;
      return { ...getFileStartLocation(gameFile), severity: 'error', code: 'unrecorded-removal', message };
    });
  if (diagnostics.length > 0)
    throw new UserError(
      'unrecorded-removal',
      "Nothing was exported, because players' saves and mods may hold ids that are gone.",
      diagnostics,
    );
}

/** Loads `zip` as its consumer would. Throws a `UserError` if the result has errors. */
function reopenZip(output: ZipOutput, zip: Uint8Array): Project {
  const reopened = output.reopen(readBundleWithNativeHash(zip));
  const errors = getDiagnostics(reopened).filter(isErrorDiagnostic);
  if (errors.length > 0)
    throw new UserError(
      'export-differs',
      'Nothing was exported, because the result has errors when opened alone.',
      errors,
    );
  return reopened;
}

/**
 * Writes a bundle or an environment's package to `request.out`. Throws without writing if a world simulated from the
 * zip has a different hash than the same world simulated from `project`.
 */
export async function exportZip(
  root: string,
  project: Project,
  request: ExportRequest,
  onProgress: (progress: ExportProgress) => void,
): Promise<ExportReport> {
  const output = await planZip(root, project, request);
  const { plan } = output;
  const { changes, warnings } = compareWithPrevious(project, request);
  assertRemovalsRecorded(changes, project.pack(request.pack).entry?.file ?? 'hexloom.json');
  const zip = writePlannedZip(plan, createAssetReader(root, project.files));
  const computeWorldHash = (recipe: WorldRecipe, onScriptLog?: () => void): Promise<string> =>
    runWithWorld({ recipe, turns: CHECKED_TURNS, onScriptLog }, (world) => world.hash());
  const pairs = output.listWorlds(reopenZip(output, zip));
  const worlds: ExportReport['worlds'] = [];
  for (const { id, original, exported } of pairs) {
    const step = { label: `Checking ${id}`, total: pairs.length * 2 };
    onProgress({ ...step, done: worlds.length * 2 });
    const hash = await computeWorldHash(original);
    onProgress({ ...step, done: worlds.length * 2 + 1 });
    // Script logs are discarded, because the run of `original` has already logged the same messages.
    if (hash !== (await computeWorldHash(exported, () => {})))
      throw new UserError(
        'export-differs',
        `Nothing was exported, because the hash of world ${quoteText(id)} after ${CHECKED_TURNS} turns differs between the zip and the project (expected ${hash}).`,
      );
    worlds.push({ id, hash });
  }
  return { written: [writeOutput(request.out, zip)], omitted: plan.omitted, worlds, changes, warnings };
}
