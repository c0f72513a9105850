import { Ajv } from 'ajv';
import { FILE_KINDS } from '../shared/content/file-kinds/file-kinds';

/** Returns an Ajv instance that has the schema of each file kind under that kind's id. */
export function createValidatorCompiler(): Ajv {
  const ajv = new Ajv({
    allErrors: true,
    strict: false,
    strictNumbers: true,
    messages: false,
    code: { source: true, esm: true },
  });
  for (const [id, { schema }] of Object.entries(FILE_KINDS)) ajv.addSchema(schema, id);
  return ajv;
}
