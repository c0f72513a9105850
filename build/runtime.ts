// Builds `hexloom/runtime`: one module for Node and browsers with the kernels embedded, and its declarations.
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { build } from 'vite';

const root = resolve(import.meta.dirname, '..');
const entry = join(root, 'shared/api/runtime/index.ts');
const outDir = join(root, 'out/runtime');

await build({
  configFile: false,
  logLevel: 'warn',
  define: { KERNELS_BASE64: JSON.stringify(readFileSync(join(root, 'native/out/core.wasm'), 'base64')) },
  build: {
    outDir,
    target: 'es2025',
    minify: false,
    lib: { entry, formats: ['es'], fileName: 'index' },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Loaded only for an environment with scripts.
      external: ['quickjs-emscripten'],
      output: { codeSplitting: false },
    },
  },
});

const config = ts.getParsedCommandLineOfConfigFile(join(root, 'shared/tsconfig.json'), undefined, {
  ...ts.sys,
  onUnRecoverableConfigFileDiagnostic: ({ messageText }) => console.error(messageText),
});
const options = { ...config?.options, noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
const program = ts.createProgram([entry], { ...options, rootDir: join(root, 'shared'), outDir: join(outDir, 'types') });

/**
 * Returns `declarations` with JSON imports inlined as types, and with the `.js` that Node requires on relative imports.
 */
function toStandaloneDeclarations(declarations: string, source: string): string {
  const readJsonText = (path: string): string => readFileSync(join(dirname(source), path), 'utf8');
  return declarations
    .replace(
      /import (\w+) from '(.*\.json)'.*/g,
      (_line, name: string, path: string) => `declare const ${name}: ${readJsonText(path)};`,
    )
    .replace(/import\("\."\)/g, 'import("./index")')
    .replace(/((?:from |import\()['"]\.[^'"]*?)(\.js)?(['"])/g, '$1.js$3');
}

const { diagnostics } = program.emit(undefined, (file, text, _bom, _onError, sources = []) =>
  ts.sys.writeFile(file, toStandaloneDeclarations(text, sources[0].fileName)),
);
if (diagnostics.length > 0)
  throw new Error(diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')).join('\n'));
