// Compiles the file schemas ahead of time, because the page's CSP forbids `eval`. It also speeds up CLI startup.
import { writeFileSync } from 'node:fs';
import standalone from 'ajv/dist/standalone/index.js';
import { FILE_KINDS } from '../shared/content/file-kinds/file-kinds';
import { createValidatorCompiler } from './compile-validators';

const ajv = createValidatorCompiler();
const ids = Object.keys(FILE_KINDS);

// Ajv's "ESM" output still calls `require` for its helpers.
const helpers = new Set<string>();
const code = standalone(ajv, Object.fromEntries(ids.map((id) => [id, id]))).replaceAll(
  /require\("ajv\/dist\/runtime\/(\w+)"\)\.default/g,
  (_call, helper: string) => {
    helpers.add(`import ${helper} from "ajv/dist/runtime/${helper}.js";`);
    return `(${helper}.default ?? ${helper})`;
  },
);

writeFileSync(
  new URL('../shared/content/file-kinds/validators.generated.js', import.meta.url),
  [...helpers, code, `export const VALIDATORS = { ${ids.join(', ')} };`].join('\n'),
);
