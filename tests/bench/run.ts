// Runs each `*.bench.ts` in this directory, or those named: `npm run bench -- generation`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';

const SUFFIX = '.bench.ts';

const availableNames = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const requestedNames = process.argv.length > 2 ? process.argv.slice(2) : availableNames;
const unknown = requestedNames.find((name) => !availableNames.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${availableNames.join(', ')}.`);
  process.exit(2);
}

console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}. Medians of warm runs.`,
);
for (const name of requestedNames) {
  console.log(`\n${name}`);
  // Each runs in its own process, so that one's memory and compiled code cannot affect another's results.
  const file = join(import.meta.dirname, name + SUFFIX);
  const { status } = spawnSync(process.execPath, [...process.execArgv, file], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
