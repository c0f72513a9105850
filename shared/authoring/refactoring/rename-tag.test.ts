import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../../tests/support/cli';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { renameEntity } from './rename';

const magicProject = createTemplateProject('full-magic');
const sandboxProject = createTemplateProject('sandbox');

/** Every tag that the engine's source names. */
const SOURCE_TAGS = [
  ...new Set(
    readdirSync(join(ROOT, 'shared'), { recursive: true, withFileTypes: true })
      .filter(({ name }) => name.endsWith('.ts') && !name.endsWith('.test.ts'))
      .flatMap(
        ({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8').match(/(?<=')is_\w+(?=')/g) ?? [],
      ),
  ),
];

test('the search for tags finds those of the climate and of magic', () => {
  expect(SOURCE_TAGS).toEqual(expect.arrayContaining(['is_water', 'is_mana_node', 'is_purifying']));
});

test.each(SOURCE_TAGS)('the engine reads %s, so no tag can be renamed from it or to it', (id) => {
  expect(() => renameEntity(magicProject, { kind: 'tag', id }, 'is_other')).toThrow('keeps that name');
  expect(() => renameEntity(sandboxProject, { kind: 'tag', id: 'is_subterranean' }, id)).toThrow('already a tag');
});

test("a game's own tag can be renamed", () => {
  const renamed = magicProject.with(renameEntity(magicProject, { kind: 'tag', id: 'is_solid' }, 'is_rock').changes);
  expect([renamed.getNames('tag').has('is_solid'), renamed.getNames('tag').has('is_rock')]).toEqual([false, true]);
});
