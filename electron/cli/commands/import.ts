import { resolve } from 'node:path';
import type { Command } from 'commander';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import { importBundle } from '../../services/project/import-bundle';
import { loadProject } from '../../services/project/read-project';
import { appendRepeatedOption } from '../option-parsers';
import { formatDiagnostic, printResult } from '../terminal';

export default function defineImportCommand(command: Command): void {
  command
    .description('turn a bundle back into a project that can be edited')
    .argument('<bundle>', 'a bundle, or an exported environment')
    .argument('<dir>', 'the folder to make the project in')
    .option('--base <bundle>', 'for a mod: a bundle that it builds on; repeat it for several', appendRepeatedOption)
    .action((bundle: string, directory: string, options: { base?: string[]; json?: boolean }) => {
      const path = resolve(directory);
      const diagnostics = [...importBundle(bundle, path, options.base), ...getDiagnostics(loadProject(path))];
      printResult(options, { path, diagnostics }, () => [
        ...diagnostics.map(formatDiagnostic),
        `Imported ${bundle} into ${path}.`,
      ]);
    });
}
