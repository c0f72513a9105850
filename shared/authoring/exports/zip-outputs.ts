import { planBundle, planEnvironment, removeLoadOrderMods } from '../bundles/export-bundle';
import { listEnvironmentDirectories } from '../bundles/shipped-contents';
import { Project } from '../../project/project';
import { resolveRecipe } from '../../project/recipes/resolve-recipe';
import type { ExportSelection, ZipOutput } from './export-format';
import { loadExportedBundle } from '../bundles/reopen';

export function createBundleOutput(source: Project, { pack }: ExportSelection): ZipOutput {
  const project = removeLoadOrderMods(source);
  return {
    plan: planBundle(source, pack),
    searchScope: { directories: ['games/', 'resources/', 'worlds/'], includeReleaseFiles: true },
    reopen: (zip) => loadExportedBundle(zip, project, pack),
    listWorlds(reopened) {
      const { game, usedEnvironments } = project.pack(pack);
      const worlds = game.worlds.length > 0 ? [...game.worlds, ...game.planes] : usedEnvironments;
      return worlds.map(({ id }) => ({
        id,
        original: resolveRecipe(project, { pack: game.id, environment: id }),
        exported: resolveRecipe(reopened, { environment: id }),
      }));
    },
  };
}

export function createEnvironmentOutput(project: Project, { pack, environment }: ExportSelection): ZipOutput {
  const plan = planEnvironment(project, environment, pack);
  const directories = listEnvironmentDirectories(project.environment(environment, pack));
  return {
    plan,
    searchScope: { directories, includeReleaseFiles: false },
    reopen: (zip) => new Project(zip),
    listWorlds(reopened) {
      const original = resolveRecipe(project, { pack, environment });
      const exported = { ...original, environment: reopened.environment().environment };
      return [{ id: original.environment.id, original, exported }];
    },
  };
}
