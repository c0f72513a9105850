import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { isErrorDiagnostic } from '@shared/base/diagnostics/diagnostic';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import { assertProjectUsable } from '@shared/authoring/bundles/shipped-project';
import { loadProject } from '../../services/project/read-project';
import { findScriptStartupErrors } from '../../services/project/script-trial';
import { EXIT } from '../exit-codes';
import { addProjectOptions, type ProjectOptions } from '../project-options';
import { formatDiagnostic, pluralizeCount, printResult } from '../terminal';

export default function defineValidateCommand(command: Command): void {
  addProjectOptions(command)
    .description('run every check that the studio makes')
    .option('--strict', 'fail on warnings too')
    .action(async (path: string, options: ProjectOptions & { strict?: boolean }) => {
      // The script startup check ends before V8 has optimised the sandbox's WASM, and Node would wait for that
      // compilation before it exits.
      setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
      const project = loadProject(path, options.mod);
      const diagnostics = [...getDiagnostics(project), ...(await findScriptStartupErrors(project))];
      const errorCount = diagnostics.filter(isErrorDiagnostic).length;
      const warningCount = diagnostics.length - errorCount;
      if (errorCount === 0) {
        assertProjectUsable(project, options.pack);
        if (options.env !== undefined) project.environment(options.env, options.pack);
      }
      printResult(options, { errors: errorCount, warnings: warningCount, diagnostics }, () => [
        ...diagnostics.map(formatDiagnostic),
        diagnostics.length > 0
          ? `${pluralizeCount(errorCount, 'error')}, ${pluralizeCount(warningCount, 'warning')}.`
          : `No problems in ${pluralizeCount(project.files.size, 'file')}.`,
      ]);
      if (errorCount > 0 || (options.strict && warningCount > 0)) process.exitCode = EXIT.problem;
    });
}
