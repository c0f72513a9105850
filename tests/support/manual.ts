import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './cli';

const BLOCK = /(?:<!-- sample: (\S+)(?: in (\S+))? -->\s*)?^```(\w*)\n([^]*?)^```/gm;

/**
 * Returns the fenced code blocks in `text`. A sample's file is named by `<!-- sample: <path> [in <template>] -->` above
 * it, or by a comment on its first line.
 */
const parseCodeBlocks = (text: string) =>
  [...text.matchAll(BLOCK)].map(([, marked, template = 'sandbox', language, code]) => ({
    language,
    code,
    template,
    file: marked ?? /^\/\/ (\S+\.js(?:on)?)\n/.exec(code)?.[1].replace('<pack>', template).replace('<id>', 'sample'),
  }));

/** The README, and then the pages in docs/. */
export const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => {
    const text = readFileSync(join(ROOT, path), 'utf8');
    return { path, text, blocks: parseCodeBlocks(text) };
  });

/** Returns the first TypeScript block of `page`. */
export const getTypeScriptSample = (page: string): string =>
  PAGES.find(({ path }) => path === page).blocks.find(({ language }) => language === 'ts').code;
