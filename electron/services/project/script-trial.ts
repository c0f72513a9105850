import { type Diagnostic, isErrorDiagnostic, UserError } from '@shared/base/diagnostics/diagnostic';
import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
import type { Project } from '@shared/project/project';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import { resolveRecipe } from '@shared/project/recipes/resolve-recipe';

const TRIAL_SIZE = { width: 48, height: 30 };

async function runTrial(project: Project, { pack, entry }: ResolvedEnvironment): Promise<Diagnostic[]> {
  const { runWithWorld: withWorld } = await import('../simulation/headless-world');
  const recipe = resolveRecipe(project, { pack: pack.game.id, environment: entry.id, map: '', ...TRIAL_SIZE });
  try {
    return await withWorld({ recipe, turns: 1 }, () => []);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const { code, message, diagnostics } = error;
    return diagnostics.length > 0 ? diagnostics : [entry.manifest.diagnose('error', code, ['couplings'], message)];
  }
}

/**
 * Simulates one turn of a small world for each environment of `project` that has scripts, and returns the distinct
 * errors. Returns an empty list if `project` already has content errors.
 */
export async function findScriptStartupErrors(project: Project): Promise<Diagnostic[]> {
  if (getDiagnostics(project).some(isErrorDiagnostic)) return [];
  const errorByKey = new Map<string, Diagnostic>();
  for (const resolved of project.environmentsToCheck) {
    const { scripts, biomes } = resolved.environment;
    if (biomes.length === 0 || scripts.length === 0) continue;
    for (const diagnostic of await runTrial(project, resolved)) errorByKey.set(JSON.stringify(diagnostic), diagnostic);
  }
  return [...errorByKey.values()];
}
