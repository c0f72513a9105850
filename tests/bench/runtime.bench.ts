// Benchmarks the built `hexloom/runtime` on one thread, as a game calls it.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runHexloomJson, ROOT, createTemporaryDirectory, writeFiles } from '../support/cli';
import { formatSizeLabel, SIZES, runBenchmark } from './bench';
import { PROJECTS } from './projects';

const directory = createTemporaryDirectory();
const bundles = PROJECTS.map(({ name, files }, index) => {
  const [project, zip] = [join(directory, `project${index}`), join(directory, `pack${index}.zip`)];
  runHexloomJson('new', project);
  writeFiles(project, files);
  runHexloomJson('export', project, '--out', zip);
  return { name, bytes: readFileSync(zip) };
});
const runtime = pathToFileURL(join(ROOT, 'out/runtime/index.js')).href;

// Runs in a separate process, because this process's TypeScript loader would first transform the whole runtime module.
const firstWorld = `
  const { loadBundle } = await import(${JSON.stringify(runtime)});
  const { readFileSync } = await import('node:fs');
  await loadBundle(readFileSync('pack0.zip')).openWorld({ seed: Number(process.argv[1]) });`;
await runBenchmark(`start Node, import, load and open a first world, ${formatSizeLabel(SIZES[0])}`, {}, (run) =>
  execFileSync(process.execPath, ['--input-type=module', '-e', firstWorld, `${900 + run}`], { cwd: directory }),
);
rmSync(directory, { recursive: true });

const { loadBundle } = await import(runtime);
for (const { name, bytes } of bundles) await runBenchmark(`load a bundle, ${name}`, {}, () => loadBundle(bytes));
const pack = loadBundle(bundles[0].bytes);
for (const size of SIZES.slice(0, 2)) {
  await runBenchmark(`open a world, ${formatSizeLabel(size)}`, {}, (run) =>
    pack.openWorld({ seed: 901 + run, ...size }),
  );
  const world = await pack.openWorld({ seed: 900, ...size });
  await runBenchmark(`step, ${formatSizeLabel(size)}`, {}, () => world.step());
}
