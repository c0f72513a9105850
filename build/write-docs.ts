import { writeFileSync } from 'node:fs';
import { generateFormatReference, REFERENCE_PATH } from './format-reference';

writeFileSync(REFERENCE_PATH, await generateFormatReference());
