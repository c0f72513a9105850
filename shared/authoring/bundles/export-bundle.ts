import { isErrorDiagnostic, UserError } from '../../base/diagnostics/diagnostic';
import { formatJson } from '../../base/text-edits/text-layout';
import { LIMITS } from '../../base/limits';
import { type AssetReader, isAssetPath, parseAssetReference } from '../../content/file-kinds/assets';
import { checkPortablePaths } from '../../content/file-kinds/path-checks';
import { Project } from '../../project/project';
import { getDiagnostics } from '../checks/project-checks';
import { compareCodeUnits } from '../../content/file-kinds/project-paths';
import { FORMAT_VERSION } from '../../content/schemas/settings-schema';
import { MODEL_VERSION } from '../../content/worlds/recipe';
import { BUNDLE_MANIFEST, computeChecksum, type BundleManifest } from './bundle-manifest';
import { createEnvironmentPackage, createStandalonePackage } from './environment-package';
import { selectPackContents } from './pack-contents';
import type { OmittedFile, ShippedContents } from './shipped-contents';
import { writeZip } from './zip';

/** One file of a zip. An asset's bytes are read only when the zip is written. */
interface PlannedFile {
  path: string;
  byteCount: number;
  sha256: string;
  read(readAsset: AssetReader): Uint8Array;
}

/** A validated plan for a zip: it is within the size limits and its paths are portable. */
export interface ZipPlan {
  files: PlannedFile[];
  omitted: OmittedFile[];
}

const rejectAsset: AssetReader = (_reference, path) => {
  throw new Error(`Exporting the asset ${path} requires a \`readAsset\` function.`);
};

function assertNoErrors(project: Project): void {
  const errors = getDiagnostics(project).filter(isErrorDiagnostic);
  if (errors.length === 0) return;
  throw new UserError(
    'invalid-project',
    `Nothing was exported, because the project has ${errors.length === 1 ? 'an error' : `${errors.length} errors`}.`,
    errors,
  );
}

/**
 * Returns `project` without the mods in its load order, which are third-party content and are distributed separately.
 */
export function removeLoadOrderMods(project: Project): Project {
  const { load_order: loadOrder, ...settings } = project.settings.value;
  if (loadOrder.length === 0 && !project.source.mods?.length) return project;
  return new Project({ files: new Map(project.files).set('hexloom.json', formatJson(settings)) }, project);
}

function selectBundleContents(source: Project, packId?: string): ShippedContents {
  assertNoErrors(source);
  const project = removeLoadOrderMods(source);
  const pack = project.pack(packId);
  if (!pack.entry || pack.entry.root)
    throw new UserError('no-pack', 'The project has no pack of its own to export. Add games/<name>/game.json.');
  const contents = selectPackContents(project, pack);
  contents.texts.set('hexloom.json', formatJson({ format: FORMAT_VERSION, name: pack.game.name, load_order: [] }));
  for (const { id } of pack.entry.isMod ? [] : pack.usedEnvironments) {
    const { texts, copies } = createEnvironmentPackage(project.files, pack.environment(id));
    for (const [path, text] of texts) contents.texts.set(`packages/${id}/${path}`, text);
    for (const [path, sourcePath] of copies) contents.copies.set(`packages/${id}/${path}`, sourcePath);
  }
  const copiedPaths = new Set(contents.copies.values());
  return { ...contents, omitted: contents.omitted.filter(({ path }) => !copiedPaths.has(path)) };
}

/**
 * Returns the text or asset reference of each file in a pack's bundle, except bundle.json. Throws a `UserError` if
 * `project` has errors.
 */
export function createBundleTexts(project: Project, packId?: string): Map<string, string> {
  const { texts, copies } = selectBundleContents(project, packId);
  for (const [path, sourcePath] of copies) texts.set(path, project.files.get(sourcePath)!);
  return texts;
}

function planText(path: string, text: string): PlannedFile {
  const bytes = new TextEncoder().encode(text);
  return { path, byteCount: bytes.length, sha256: computeChecksum(bytes), read: () => bytes };
}

function planFiles({ files }: Project, { texts, copies }: ShippedContents): PlannedFile[] {
  const plannedCopies = Array.from(copies, ([path, sourcePath]): PlannedFile => {
    const content = files.get(sourcePath)!;
    if (!isAssetPath(sourcePath)) return planText(path, content);
    return { path, ...parseAssetReference(content), read: (readAsset) => readAsset(content, sourcePath) };
  });
  const plannedTexts = Array.from(texts, ([path, text]) => planText(path, text));
  return [...plannedTexts, ...plannedCopies].sort((a, b) => compareCodeUnits(a.path, b.path));
}

function validatePlan(plan: ZipPlan): ZipPlan {
  const { files } = plan;
  const diagnostics = checkPortablePaths(files.map(({ path }) => path));
  if (diagnostics.length > 0) {
    const message = 'Nothing was exported, because some systems could not unpack the result.';
    throw new UserError('unportable-name', message, diagnostics);
  }
  const byteCount = files.reduce((total, file) => total + file.byteCount, 0);
  if (files.length <= LIMITS.bundleEntries && byteCount <= LIMITS.bundleBytes) return plan;
  throw new UserError(
    'bundle-too-large',
    `Nothing was exported: ${files.length} files of ${Math.ceil(byteCount / 2 ** 20)} MB in all exceed the limit of ${LIMITS.bundleEntries} files and ${LIMITS.bundleBytes / 2 ** 20} MB.`,
  );
}

/** Plans a pack's bundle. Throws a `UserError` if the project has errors or the bundle could not be opened. */
export function planBundle(project: Project, packId?: string): ZipPlan {
  const contents = selectBundleContents(project, packId);
  const files = planFiles(project, contents);
  const { id, version, dependencies } = project.pack(packId).game;
  const manifest: BundleManifest = {
    format: FORMAT_VERSION,
    id,
    version,
    dependencies,
    model_version: MODEL_VERSION,
    files: Object.fromEntries(files.map(({ path, sha256 }) => [path, sha256])),
  };
  return validatePlan({
    files: [planText(BUNDLE_MANIFEST, formatJson(manifest)), ...files],
    omitted: contents.omitted,
  });
}

/** Plans one environment as a self-contained zip, which `readBundle` opens too. */
export function planEnvironment(project: Project, name?: string, packId?: string): ZipPlan {
  assertNoErrors(project);
  const contents = createStandalonePackage(project.files, project.environment(name, packId));
  return validatePlan({ files: planFiles(project, contents), omitted: contents.omitted });
}

/** Writes the planned files as a zip, deterministically. `readAsset` is required if the plan includes an asset. */
export const writePlannedZip = ({ files }: ZipPlan, readAsset = rejectAsset): Uint8Array =>
  writeZip(new Map(files.map((file) => [file.path, file.read(readAsset)])));

export const exportBundle = (project: Project, packId?: string, readAsset?: AssetReader): Uint8Array =>
  writePlannedZip(planBundle(project, packId), readAsset);
