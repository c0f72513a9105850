#!/usr/bin/env node
import './require-node.js';
import module from 'node:module';

// The compile cache saves about a tenth of a short command's run time.
module.enableCompileCache();

// Imported dynamically after the Node version check, because an older Node may fail to parse the program module.
const { runProgram } = await import('./program');
await runProgram(process.argv.slice(2));
