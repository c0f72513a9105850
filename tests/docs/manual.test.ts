import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { generateFormatReference, REFERENCE_PATH } from '../../build/format-reference';
import { CLI, runHexloom, ROOT } from '../support/cli';
import { createProjectOnDisk } from '../support/cli-project';
import { PAGES } from '../support/manual';
import { readTree, createScratchDirectory, writeTree } from '../support/scratch';

const listCommands = (blocks) =>
  blocks
    .filter(({ language }) => language === 'sh')
    .flatMap(({ code }) => code.replaceAll('\\\n', '').split('\n'))
    .filter((line) => /^hexloom (?!studio)/.test(line));

const listSamples = (blocks) => blocks.filter(({ file }) => file);

/**
 * Writes a sample. One that starts with a key is merged into the existing file, and placeholder lines ("…") are
 * removed.
 */
function writeSample(project, { file, code }) {
  const text = code.replace(/^.*"…".*\n/gm, '');
  const mergeIntoFile = () => JSON.stringify({ ...JSON.parse(readTree(project)[file]), ...JSON.parse(`{${text}}`) });
  writeTree(project, { [file]: text.startsWith('"') ? mergeIntoFile() : text });
}

test.each(PAGES.filter(({ blocks }) => listCommands(blocks).length > 0))(
  'the commands of $path run as they stand',
  ({ blocks }) => {
    const cwd = createScratchDirectory();
    for (const command of listCommands(blocks)) {
      const { status, stderr } = spawnSync(command.replace(/^hexloom/, `"${process.execPath}" "${CLI}"`), {
        cwd,
        shell: true,
        encoding: 'utf8',
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      expect(status, `${command}\n${stderr}`).toBe(0);
    }
  },
);

test.each(PAGES.filter(({ blocks }) => listSamples(blocks).length > 0))(
  'the samples of $path are valid in a new project, where their scripts run',
  ({ blocks }) => {
    const samples = listSamples(blocks);
    const { project } = createProjectOnDisk(samples[0].template);
    for (const sample of samples) writeSample(project, sample);
    expect(runHexloom('validate', project).stdout).toMatch(/^No problems/);
  },
);

describe('the manual', () => {
  test('has no code that no test runs', () => {
    const unrun = PAGES.flatMap(({ path, blocks }) =>
      blocks.filter(({ language, file }) => /^[jt]s/.test(language) && !file).map(({ language }) => [path, language]),
    );
    // These two run in tests/cli/runtime.test.ts.
    expect(unrun).toEqual([
      ['docs/playtests.md', 'ts'],
      ['docs/using-a-bundle.md', 'ts'],
    ]);
  });

  test('names in its sentences only commands and options that exist', () => {
    const references = PAGES.flatMap(({ text }) => [...text.matchAll(/(?:`|^)hexloom ([a-z]+)([^`\n]*)/gm)]);
    const commands = new Set(references.map(([, command]) => command));
    const help = new Map([...commands].map((command) => [command, runHexloom(command, '--help').stdout]));
    const unknown = references.filter(([, command, rest]) =>
      [`hexloom ${command}`, ...(rest.match(/--[a-z-]+/g) ?? [])].some((word) => !help.get(command).includes(word)),
    );
    expect(unknown.map(([reference]) => reference)).toEqual([]);
  });

  test('has no broken link', () => {
    const listAnchors = (file) =>
      [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replaceAll(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
    const broken = PAGES.flatMap(({ path, text }) =>
      [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, target, anchor]) => {
        const file = target ? join(ROOT, dirname(path), target) : join(ROOT, path);
        return existsSync(file) && (!anchor || listAnchors(file).includes(anchor)) ? [] : [`${path}: ${link}`];
      }),
    );
    expect(broken).toEqual([]);
  });

  test('lists every page in the README', () => {
    const [readme, ...others] = PAGES;
    expect(others.map(({ path }) => path).filter((path) => !readme.text.includes(`(${path})`))).toEqual([]);
  });

  test('has the current formats, which `npm run docs` writes', async () => {
    expect(readFileSync(REFERENCE_PATH, 'utf8')).toBe(await generateFormatReference());
  });
});
