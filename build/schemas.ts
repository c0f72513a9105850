// Writes the JSON Schemas that ship with the package.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createPublishedSchemas } from '../shared/content/file-kinds/published-schemas';

const out = new URL('../out/', import.meta.url);
mkdirSync(new URL('schemas', out), { recursive: true });
for (const [path, text] of createPublishedSchemas()) writeFileSync(new URL(path, out), text);
