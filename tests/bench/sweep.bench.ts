import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { runHexloomJson, createTemporaryDirectory } from '../support/cli';
import { printMeasurement } from './bench';

const directory = createTemporaryDirectory();
const project = join(directory, 'project');
runHexloomJson('new', project);

const start = performance.now();
runHexloomJson('sweep', project, '--seeds', '5001..5200', '--size', '128x80');
printMeasurement('hexloom sweep, 200 seeds at 128×80, from launch', (performance.now() - start) / 1000, 's', 8);
rmSync(directory, { recursive: true });
