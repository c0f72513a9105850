import type { Command } from 'commander';
import type { Project } from '@shared/project/project';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import { assertProjectUsable } from '@shared/authoring/bundles/shipped-project';
import { loadProject } from '../services/project/read-project';
import { appendRepeatedOption } from './option-parsers';
import { formatDiagnostic, printToStderr } from './terminal';

export interface ProjectOptions {
  pack?: string;
  env?: string;
  mod?: string[];
  json?: boolean;
}

/** Adds the `<project>` argument, and the options that select a pack, an environment and mods. */
export const addProjectOptions = (command: Command): Command =>
  command
    .argument('<project>', 'a project folder or a bundle')
    .option('--pack <id>', 'the game pack (default: the first)')
    .option('--env <name>', 'an environment, world or plane (default: the first world)')
    .option('--mod <bundle>', 'load a mod; repeat it for several, and the later one wins', appendRepeatedOption);

/**
 * Loads the project at `path`. Throws if its content has errors, and otherwise prints its warnings to standard error.
 */
export function openProject(path: string, options: ProjectOptions): Project {
  const project = loadProject(path, options.mod);
  assertProjectUsable(project, options.pack);
  for (const warning of getDiagnostics(project)) printToStderr(formatDiagnostic(warning));
  return project;
}
