// Saves `changes` under `root`, and kills this process with SIGKILL before the file system call number `fatalStep`.
import fs from 'node:fs';
import { saveFiles } from '../../electron/services/project/safe-save';

const [root, changes, fatalStep] = process.argv.slice(2);
let step = 0;
for (const name of ['fsyncSync', 'renameSync', 'rmSync'] as const) {
  const original = fs[name] as (...args: unknown[]) => void;
  fs[name] = (...args: unknown[]) => {
    if (++step === Number(fatalStep)) process.kill(process.pid, 'SIGKILL');
    original(...args);
  };
}
saveFiles(root, JSON.parse(changes));
