import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { getLanguageService, TextDocument } from 'vscode-json-languageservice';
import { listTemplateIds, createTemplateProject } from '../../../tests/support/builtin-content';
import { classifyPath } from './project-paths';
import { createPublishedSchemas, getSchemaPath } from './published-schemas';

const SCHEMAS = createPublishedSchemas();

/** Returns the diagnostic messages that VS Code shows for a `.json` file. */
async function listEditorMessages(path: string, text: string) {
  const service = getLanguageService({});
  const schema = JSON.parse(SCHEMAS.get(getSchemaPath(classifyPath(path).kind)));
  service.configure({ schemas: [{ uri: 'file:///schema.json', fileMatch: ['*'], schema }] });
  const document = TextDocument.create(`file:///${path}`, 'json', 1, text);
  const settings = { comments: 'error', trailingCommas: 'error' };
  return (await service.doValidation(document, service.parseJSONDocument(document), settings)).map(
    (diagnostic) => diagnostic.message,
  );
}

test('VS Code accepts a comment and a trailing comma in every file of every template', async () => {
  const files = new Map(
    listTemplateIds()
      .filter((id) => id !== 'mod')
      .flatMap((id) => [...createTemplateProject(id).files]),
  );
  for (const [path, text] of files) {
    if (!classifyPath(path) || !path.endsWith('.json')) continue;
    const annotated = `// A comment\n${text.replace(/\s*\}\s*$/, ', /* another */ }')}`;
    expect(await listEditorMessages(path, annotated), path).toEqual([]);
  }
});

test.each([
  ['worlds/earth/biomes.json', [{ id: 'desert', color: null, priority: null, dressing: null, tags: null }]],
  ['games/sandbox/data/biomes.json', { biomes: [{ id: 'desert', climate: { temperature: null } }] }],
  ['worlds/earth/manifest.json', { subscribes: ['aquatic', 'arctic'], topology: null, generator: { kind: null } }],
  ['worlds/earth/climate_params.json', null],
  ['games/sandbox/data/climate_params.json', null],
  ['games/sandbox/data/climate_params.json', { albedo: null, environments: { earth: null } }],
  ['games/sandbox/data/climate_spec.json', { biomes: { desert: { temperature: null } } }],
  ['games/sandbox/lenses.json', [{ id: 'rivers', unlock: { tech: 'surveying', magic: null }, unlock_alt: null }]],
  ['games/sandbox/lenses.json', [{ id: 'rivers', observation: { recording_gate: { flow: null, tech: 'surveying' } } }]],
])('VS Code and Hexloom both accept null in %s', async (path, value) => {
  const text = JSON.stringify(value);
  expect(createTemplateProject('sandbox', { [path]: text }).index.get(path).diagnostics).toEqual([]);
  expect(await listEditorMessages(path, text)).toEqual([]);
});

test.each([[{ id: null }], [{ id: 'desert', tags: [null] }], [{ id: 'desert', priority: 'high' }]])(
  'VS Code and Hexloom both reject the biome %j',
  async (biome) => {
    const path = 'worlds/earth/biomes.json';
    expect(createTemplateProject('sandbox', { [path]: [biome] }).index.get(path).diagnostics).not.toEqual([]);
    expect(await listEditorMessages(path, JSON.stringify([biome]))).not.toEqual([]);
  },
);

test.each([...SCHEMAS])('Ajv compiles %s with its check for unknown keywords on', (_, text) => {
  expect(new Ajv({ strictTypes: false, strictTuples: false }).compile(JSON.parse(text))('text')).toBe(false);
});
