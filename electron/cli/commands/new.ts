import { basename, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { MOD_TEMPLATE, writeNewProject } from '../../services/project/new-project';
import { listBuiltinTemplates } from '../../services/project/templates';
import { appendRepeatedOption } from '../option-parsers';
import { printResult } from '../terminal';

export default function defineNewCommand(command: Command): void {
  const ids = listBuiltinTemplates().map(({ id }) => id);
  command
    .description('make a project from a template')
    .argument('<dir>', 'the folder to make it in')
    .addOption(new Option('--template <id>', 'what to start from').choices(ids).default('sandbox'))
    .option(
      '--base <bundle>',
      'what a mod builds on; repeat it for several (default: the sandbox)',
      appendRepeatedOption,
    )
    .action((directory: string, { template, base, json }: { template: string; base?: string[]; json?: boolean }) => {
      if (base && template !== MOD_TEMPLATE) command.error(`error: --base goes with --template ${MOD_TEMPLATE}`);
      const path = resolve(directory);
      writeNewProject(path, { template, name: basename(path), bases: base });
      printResult({ json }, { path, template }, () => [`Made ${path} from the ${template} template.`]);
    });
}
