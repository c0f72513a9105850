// Times complete runs of the built CLI, from process start to exit.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { runHexloom, runHexloomJson, createTemporaryDirectory, writeFiles } from '../support/cli';
import { runBenchmark } from './bench';
import { PROJECTS } from './projects';

const scratch = createTemporaryDirectory();
runHexloomJson('new', scratch, '--template', 'extra-solar');
await runBenchmark('start and print the version', {}, () => runHexloom('--version'));
await runBenchmark('new', {}, (run) => runHexloomJson('new', join(scratch, `new${run}`)));
await runBenchmark('validate, extra-solar, which tries its script', { targetMs: 300 }, () =>
  runHexloomJson('validate', scratch),
);
rmSync(scratch, { recursive: true });

for (const { name, files } of PROJECTS) {
  const directory = createTemporaryDirectory();
  const resolvePath = (file: string) => join(directory, file);
  const project = resolvePath('project');
  runHexloomJson('new', project);
  writeFiles(project, files);
  const runOnPack = (command: string, ...args: string[]) =>
    runHexloomJson(command, project, ...args, '--pack', 'sandbox');

  const targetMs = name === 'sandbox' ? 300 : undefined;
  await runBenchmark(`validate, ${name}`, { targetMs }, () => runHexloomJson('validate', project));
  await runBenchmark(`simulate, ${name}`, {}, (seed) => runOnPack('simulate', '--seed', `${seed}`));
  await runBenchmark(`render, ${name}`, {}, (seed) =>
    runOnPack('render', '--seed', `${seed}`, '--out', resolvePath('map.png')),
  );
  await runBenchmark(`explain, ${name}`, {}, (seed) => runOnPack('explain', '--seed', `${seed}`, '--tile', '60,30'));
  await runBenchmark(`playtest, ${name}`, {}, (seed) => runOnPack('playtest', 'rush', '--seed', `${seed}`));
  await runBenchmark(`export with its check, ${name}`, {}, () => runOnPack('export', '--out', resolvePath('pack.zip')));
  await runBenchmark(`import, ${name}`, {}, (run) =>
    runHexloomJson('import', resolvePath('pack.zip'), resolvePath(`imported${run}`)),
  );
  rmSync(directory, { recursive: true });
}
