import { checkCoverage } from './environments/coverage-checks';
import { isErrorDiagnostic, type Diagnostic } from '../../base/diagnostics/diagnostic';
import { checkEnvironment } from './environments/environment-checks';
import type { ResolvedEnvironment } from '../../project/environments/resolve-environment';
import { relocateDiagnosticsToLocalMods } from './mods/mod-attribution';
import { checkPack } from './packs/pack-checks';
import { checkDuplicateBundles } from '../../project/packs/pack-versions';
import type { ResolvedPack } from '../../project/resolved-pack';
import { annotateResponsibleMods } from './mods/responsible-mods';
import { isAuthoringFile } from '../../content/file-kinds/authoring-files';
import type { ContentFile } from '../../project/files/content-file';
import { filterCascadingWarnings, filterCascadingErrors } from './cascading-diagnostics';
import { checkLayout } from './layout-checks';
import type { Project } from '../../project/project';
import { compareCodeUnits, isReadOnlyPath } from '../../content/file-kinds/project-paths';
import { ReferenceChecker } from './reference-checks';
import type { Settings } from '../../content/schemas/settings-schema';

/** The part of a project to check. */
interface CheckScope {
  files: ContentFile[];
  packs: ResolvedPack[];
  environments: ResolvedEnvironment[];
  /** The checks to run on each environment that has composed without errors. */
  environmentChecks: ((environment: ResolvedEnvironment) => Diagnostic[])[];
}

function checkComposition(project: Project, { packs, environments, environmentChecks }: CheckScope): Diagnostic[] {
  const invalidFiles = [...new Set(project.index.diagnostics.filter(isErrorDiagnostic).map(({ file }) => file))];
  // Content dropped from an invalid file would be reported as gaps and missing biomes, which obscure the cause.
  const validEnvironments = environments.filter(
    (environment) =>
      !environment.diagnostics.some(isErrorDiagnostic) && !invalidFiles.some((file) => environment.dependsOn(file)),
  );
  return [
    ...packs.flatMap((pack) => checkPack(project, pack)),
    ...environments.flatMap(({ diagnostics }) => diagnostics),
    ...environmentChecks.flatMap((check) => validEnvironments.flatMap(check)),
  ];
}

const isWaived = (warning: Diagnostic, { waivers }: Settings): boolean =>
  waivers.some(
    ({ code, file = warning.file, about = '' }) =>
      code === warning.code && file === warning.file && warning.message.includes(about),
  );

/** Returns whether a warning is caused by the load order. Such warnings are reported even in a read-only bundle. */
const isLoadOrderWarning = ({ code }: Diagnostic): boolean => code === 'mod-clash' || code === 'lens-bit-reassigned';

/**
 * Returns whether to report `diagnostic`. Waived warnings are hidden, as are a bundle's warnings that the load order
 * does not cause.
 */
const isVisible = (diagnostic: Diagnostic, settings: Settings): boolean =>
  isErrorDiagnostic(diagnostic) ||
  (!isWaived(diagnostic, settings) && (!isReadOnlyPath(diagnostic.file) || isLoadOrderWarning(diagnostic)));

/** Runs the checks in `scope`. The goals and playtests of mounted bundles are not checked. */
function collectDiagnostics(project: Project, scope: CheckScope): Diagnostic[] {
  const references = new ReferenceChecker(project);
  const crossFileDiagnostics = filterCascadingErrors(project, [
    ...checkLayout(project),
    ...checkDuplicateBundles(project.files, project.allVersions.packs),
    ...scope.files.flatMap((file) => references.checkFile(file)),
    ...filterCascadingWarnings(project, checkComposition(project, scope)),
  ]);
  return [...project.index.diagnostics, ...crossFileDiagnostics].filter(
    ({ file }) => !isReadOnlyPath(file) || !isAuthoringFile(file),
  );
}

/** Returns each visible diagnostic once, sorted by location. */
function selectVisible({ index, settings }: Project, diagnostics: Diagnostic[]): Diagnostic[] {
  const singleFileDiagnostics = new Set(index.diagnostics);
  // A cross-file diagnostic in a stale file has a location in that file's previous text.
  const hasValidLocation = (diagnostic: Diagnostic): boolean =>
    !index.stalePaths.has(diagnostic.file) || singleFileDiagnostics.has(diagnostic);
  const distinct = new Map(
    diagnostics
      .filter((diagnostic) => hasValidLocation(diagnostic) && isVisible(diagnostic, settings.value))
      .map((diagnostic) => [
        JSON.stringify([diagnostic.file, diagnostic.line, diagnostic.column, diagnostic.message]),
        diagnostic,
      ]),
  );
  return [...distinct.values()].sort(
    (a, b) => compareCodeUnits(a.file, b.file) || a.line - b.line || a.column - b.column,
  );
}

const collectProjectDiagnostics = (
  project: Project,
  environmentChecks = [checkEnvironment, checkCoverage],
): Diagnostic[] =>
  collectDiagnostics(project, {
    files: project.index.all,
    packs: project.localPacks,
    environments: project.environmentsToCheck,
    environmentChecks,
  });

function checkProject(project: Project): Diagnostic[] {
  const diagnostics = annotateResponsibleMods(project, collectProjectDiagnostics(project), (variant) =>
    collectProjectDiagnostics(variant, [checkEnvironment]),
  );
  const relocatable = diagnostics.filter((diagnostic) => !isLoadOrderWarning(diagnostic));
  return selectVisible(project, [
    ...relocateDiagnosticsToLocalMods(project, relocatable, collectProjectDiagnostics),
    ...diagnostics.filter(isLoadOrderWarning),
  ]);
}

/**
 * Returns the errors that affect `environment`. This runs on every edit, so it skips other environments and the
 * coverage checks, which only warn.
 */
function findEnvironmentErrors(project: Project, environment: ResolvedEnvironment): Diagnostic[] {
  const diagnostics = collectDiagnostics(project, {
    files: project.index.all.filter(({ path }) => environment.dependsOn(path)),
    packs: [environment.pack],
    environments: [environment],
    environmentChecks: [checkEnvironment],
  });
  return selectVisible(project, diagnostics).filter(
    (diagnostic) => isErrorDiagnostic(diagnostic) && environment.dependsOn(diagnostic.file),
  );
}

// A `Project` is immutable and each `ResolvedEnvironment` belongs to one project, so entries never need invalidation.
const diagnosticsByProject = new WeakMap<Project, Diagnostic[]>();
const errorsByEnvironment = new WeakMap<ResolvedEnvironment, Diagnostic[]>();

/** Returns every error and warning in `project`, sorted by location. The checks run once per project. */
export const getDiagnostics = (project: Project): Diagnostic[] =>
  diagnosticsByProject.getOrInsertComputed(project, checkProject);

/** Returns the errors that prevent world generation from `environment`, which `project` must have resolved. */
export const getEnvironmentErrors = (project: Project, environment: ResolvedEnvironment): Diagnostic[] =>
  errorsByEnvironment.getOrInsertComputed(environment, () => findEnvironmentErrors(project, environment));
