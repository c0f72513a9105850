import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { exportBundle } from '@shared/authoring/bundles/export-bundle';
import { EditBuilder } from '@shared/project/edit-builders/edit-builder';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import { assertFilesParsable } from '@shared/authoring/refactoring/rewriting';
import * as calls from '@shared/api/rpc/project-calls';
import { showWorld } from '@shared/api/rpc/world-calls';
import { runHexloomJson, ROOT } from '../../../tests/support/cli';
import { createProjectOnDisk, replaceInFile } from '../../../tests/support/cli-project';
import { readTree, createScratchDirectory, writeTree } from '../../../tests/support/scratch';
import { listTemplateIds } from '../../../tests/support/builtin-content';
import { waitForNotification, openWindow } from '../../../tests/support/window';
import { HISTORY_LIMITS, LocalHistory } from './local-history';
import { loadProject } from './read-project';
import { saveFiles } from './safe-save';

const [A, B, C, D] = [
  'worlds/a/manifest.json',
  'worlds/b/manifest.json',
  'worlds/c/manifest.json',
  'games/d/game.json',
];
const OLD = { 'hexloom.json': '\uFEFF{\r\n"format": 1, // note\r\n}', [A]: '{"a":1}', [B]: '{"b":1}', [C]: '{"c":1}' };
const NEW = { 'hexloom.json': OLD['hexloom.json'], [A]: '{"a":2}', [B]: '{"b":2}', [D]: '{"d":2}' };
const CHANGES = [
  { path: C, before: OLD[C], after: null },
  { path: A, before: OLD[A], after: NEW[A] },
  { path: B, before: OLD[B], after: NEW[B] },
  { path: D, before: null, after: NEW[D] },
];

const createProjectDirectory = () => writeTree(join(createScratchDirectory(), 'my wörld'), OLD);

function copyFormat1Project() {
  const root = createScratchDirectory();
  fs.cpSync(join(ROOT, 'tests/fixtures/format-1/project'), join(root, 'project'), { recursive: true });
  return join(root, 'project');
}

const PROJECTS = {
  'a broken project': () => writeTree(createProjectDirectory(), { [B]: '{ broken' }),
  'an untidy project with keys of its own': () =>
    writeTree(createProjectDirectory(), { 'hexloom.json': '\uFEFF{\r\n\t"name": "A", // why\r\n\t"ours": 1.50,\r\n}' }),
  'the format-1 project': copyFormat1Project,
  ...Object.fromEntries(listTemplateIds().map((id) => [`the ${id} template`, () => createProjectOnDisk(id).project])),
};

async function openInWindow(root = createProjectDirectory()) {
  const window = openWindow();
  const opened = await window.call(calls.openProject, { path: root });
  const saveChanges = (changes: calls.Draft[]) => window.call(calls.saveProject, { changes });
  const typeDraft = (path: string, text: string) => window.call(calls.mirrorDrafts, { changes: [{ path, text }] });
  return { root, window, opened, saveChanges, typeDraft };
}

const readBackups = (root: string) => Object.values(readTree(join(root, '../data'))).join();

/** Makes the nth call of a file operation fail. */
function failNthCall(operation: 'writeFileSync' | 'fsyncSync' | 'renameSync', nth: number, code: string) {
  const original = fs[operation] as (...args: unknown[]) => void;
  let count = 0;
  vi.spyOn(fs, operation).mockImplementation((...args: unknown[]) => {
    if (++count === nth) throw Object.assign(new Error(code), { code });
    original(...args);
  });
}

afterEach(() => void vi.restoreAllMocks());

describe('a save', () => {
  test('writes, adds and deletes, and leaves nothing else behind', async () => {
    const { root, saveChanges } = await openInWindow();
    fs.chmodSync(join(root, A), 0o664);
    const { mode } = fs.statSync(join(root, A));
    expect(await saveChanges(CHANGES)).toEqual({ conflicts: [] });
    expect(readTree(root)).toEqual(NEW);
    expect(fs.readdirSync(join(root, 'worlds'))).toEqual(['a', 'b']);
    expect(fs.statSync(join(root, A)).mode).toBe(mode);
  });

  const steps = (['writeFileSync', 'fsyncSync', 'renameSync'] as const).flatMap((operation) =>
    (operation === 'renameSync' ? [1, 2, 3] : [1, 2, 3, 4]).map((nth) => ({ operation, nth })),
  );
  test.each(steps)('that fills the disk at $operation $nth changes nothing, and can be retried', async (step) => {
    const { root, saveChanges } = await openInWindow();
    failNthCall(step.operation, step.nth, 'ENOSPC');
    await expect(saveChanges(CHANGES)).rejects.toThrow(/\.json cannot be written, since the disk is full/);
    expect(readTree(root)).toEqual(OLD);
    await saveChanges(CHANGES);
    expect(readTree(root)).toEqual(NEW);
  });

  test('reuses a directory whose name is stored in NFD, and creates no duplicate', async () => {
    const [manifest, added] = ['worlds/été/manifest.json', 'worlds/été/biomes.json'].map((path) => path.normalize());
    const root = writeTree(createProjectDirectory(), { [manifest.normalize('NFD')]: '{}' });
    const { opened, saveChanges } = await openInWindow(root);
    await saveChanges([{ path: added, before: null, after: '[]' }]);
    expect(readTree(root)).toEqual({ ...OLD, [manifest.normalize('NFD')]: '{}', [added.normalize('NFD')]: '[]' });
    await saveChanges([
      { path: added, before: '[]', after: null },
      { path: manifest, before: opened.files.get(manifest), after: null },
    ]);
    expect(fs.readdirSync(join(root, 'worlds'))).toEqual(['a', 'b', 'c']);
  });

  test('retries while a file is briefly locked', async () => {
    const { root, saveChanges } = await openInWindow();
    failNthCall('renameSync', 2, 'EBUSY');
    await saveChanges(CHANGES);
    expect(readTree(root)).toEqual(NEW);
  });

  test('fails on a read-only file, and Save As still works', async () => {
    const { root, window, saveChanges, typeDraft } = await openInWindow();
    fs.chmodSync(join(root, B), 0o444);
    await typeDraft(B, NEW[B]);
    await expect(saveChanges(CHANGES)).rejects.toThrow(`${B} is read-only`);
    expect(readTree(root)).toEqual(OLD);
    const copy = await window.call(calls.saveProjectAs, { folder: `${root} copy` });
    expect(readTree(copy.path)).toMatchObject({ ...OLD, [B]: NEW[B] });
  });

  test('through Save As copies a file that could not be read', async () => {
    const latin = Buffer.from('{"name":"Tundr\xe4"}', 'latin1');
    const { root, window } = await openInWindow(writeTree(createProjectDirectory(), { [A]: latin }));
    const copy = await window.call(calls.saveProjectAs, { folder: `${root} copy` });
    expect(copy.unreadable).toMatchObject([{ file: A, code: 'not-utf8' }]);
    expect(fs.readFileSync(join(copy.path, A))).toEqual(latin);
  });

  test.skipIf(process.platform === 'win32')(
    'writes through a POSIX symlink inside the project, and never through one that leaves it',
    async () => {
      const root = createProjectDirectory();
      const outside = writeTree(join(root, '../outside'), { 'game.json': 'theirs' });
      fs.symlinkSync(join(root, A), join(root, 'worlds/b/biomes.json'));
      fs.symlinkSync(outside, join(root, 'games'));
      const { saveChanges } = await openInWindow(root);
      await saveChanges([{ path: 'worlds/b/biomes.json', before: OLD[A], after: NEW[A] }]);
      expect(readTree(root)[A]).toBe(NEW[A]);
      await expect(saveChanges([{ path: 'games/game.json', before: null, after: 'mine' }])).rejects.toThrow(
        'leads out',
      );
      expect(readTree(outside)).toEqual({ 'game.json': 'theirs' });
    },
  );

  test('rejects conflicting changes to two paths of one linked file', async () => {
    const root = createProjectDirectory();
    const secondPath = A.replace('/a/', '/twin/');
    fs.symlinkSync(join(root, 'worlds/a'), join(root, 'worlds/twin'), 'junction');
    const { saveChanges } = await openInWindow(root);
    const createChange = (path: string, after: string | null) => ({ path, before: OLD[A], after });
    await expect(saveChanges([createChange(A, 'one'), createChange(secondPath, 'other')])).rejects.toThrow(
      `${secondPath} and ${A} are one file`,
    );
    await expect(saveChanges([createChange(secondPath, null)])).rejects.toThrow(`${A} and ${secondPath} are one file`);
    expect(readTree(root)[A]).toBe(OLD[A]);
    await saveChanges([createChange(A, 'both'), createChange(secondPath, 'both')]);
    expect(readTree(root)[A]).toBe('both');
  });

  test('or an edit for a closed project is not applied to the next one', async () => {
    const { root, window } = await openInWindow();
    const next = writeTree(`${root} 2`, OLD);
    const opening = window.call(calls.openProject, { path: next });
    const lateResults = await Promise.allSettled([
      window.call(calls.mirrorDrafts, { project: root, changes: [{ path: B, text: NEW[B] }] }),
      window.call(calls.saveProject, { project: root, changes: [CHANGES[1]] }),
    ]);
    await opening;
    expect(readTree(next)).toEqual(OLD);
    expect((await window.call(calls.openProject, { path: next })).recovered).toEqual([]);
    expect(lateResults).toMatchObject([{ reason: { code: 'project-left' } }, { reason: { code: 'project-left' } }]);
  });

  test.each(['../x.json', 'worlds/../../x.json', '/x.json', '.git/x.json', 'dependencies/a.zip/x.json', 'worlds/x.sh'])(
    'rejects the path %s',
    async (path) => {
      const { saveChanges } = await openInWindow();
      await expect(saveChanges([{ path, before: null, after: '' }])).rejects.toMatchObject({ code: 'bad-path' });
    },
  );

  test('does not overwrite a file that it could not read', async () => {
    const root = writeTree(createProjectDirectory(), { [A]: Buffer.from('{"name":"Tundr\xe4"}', 'latin1') });
    const { saveChanges } = await openInWindow(root);
    await expect(saveChanges([{ path: A, before: null, after: '{}' }])).rejects.toMatchObject({ code: 'not-utf8' });
  });

  test('does not replace a file whose path differs only by case', () => {
    const root = createProjectDirectory();
    const otherCase = A.replace('/a/', '/A/');
    // On a case-sensitive file system, a link makes both names resolve to one directory.
    if (!fs.existsSync(join(root, otherCase)))
      fs.symlinkSync(join(root, 'worlds/a'), join(root, 'worlds/A'), 'junction');
    const added = { path: otherCase, before: null, after: 'new' };
    expect(() => saveFiles(root, [added])).toThrow('differs only by case');
    expect(readTree(root)[A]).toBe(OLD[A]);
    saveFiles(root, [{ path: A, before: OLD[A], after: null }, added]);
    expect(fs.readFileSync(join(root, otherCase), 'utf8')).toBe('new');
  });

  // Steps 1 to 4 flush the staged files and the intent, 5 to 7 rename, 8 deletes, and 9 starts the cleanup.
  test.each([2, 5, 6, 8, 9])(
    'that is killed at step %i leaves each file old or new, and can be completed',
    async (step) => {
      const root = createProjectDirectory();
      const args = ['--import', 'tsx', 'tests/support/killed-save.ts', root, JSON.stringify(CHANGES), String(step)];
      const { signal, status } = spawnSync(process.execPath, args, { cwd: ROOT });
      // Windows has no signals, and reports a killed process as exit code 1.
      expect(signal ?? status).toBe(process.platform === 'win32' ? 1 : 'SIGKILL');
      const remaining = readTree(root);
      for (const { path, before, after } of CHANGES) expect([before, after]).toContain(remaining[path] ?? null);

      const { opened, saveChanges } = await openInWindow(root);
      expect(readTree(root)).toEqual(remaining);
      expect(Object.fromEntries(loadProject(root).files)).toEqual(step < 4 ? OLD : NEW);
      await saveChanges(opened.recovered);
      expect(readTree(root)).toEqual(step < 4 ? OLD : NEW);
    },
  );
});

describe('opening', () => {
  test('a project with a mere warning about an unread file still allows a rename', () => {
    const project = loadProject(writeTree(createProjectOnDisk().project, { 'dependencies/base/bundle.json': '{}' }));
    expect(getDiagnostics(project)).toMatchObject([{ severity: 'warning', code: 'unread-file' }]);
    expect(() => assertFilesParsable(project, 'rename')).not.toThrow();
  });

  test('a bundle again shows what has been exported over it since', async () => {
    const { project, resolvePath } = createProjectOnDisk();
    const exportRelease = () => fs.writeFileSync(resolvePath('pack.zip'), exportBundle(loadProject(project)));
    exportRelease();
    const { window } = await openInWindow(resolvePath('pack.zip'));
    replaceInFile(join(project, 'games/sandbox/game.json'), '1.0.0', '1.1.0');
    exportRelease();
    const { files } = await window.call(calls.openProject, { path: resolvePath('pack.zip'), discardDrafts: true });
    expect(files.get('games/sandbox/game.json')).toContain('1.1.0');
  });

  test('after an interrupted save prefers work that was done since', async () => {
    const { root, window, typeDraft } = await openInWindow(
      writeTree(createProjectDirectory(), { '.hexloom-save-0-x/intent.json': JSON.stringify([CHANGES[1]]) }),
    );
    await typeDraft(A, 'newer');
    await window.close();
    expect((await openInWindow(root)).opened.recovered).toMatchObject([{ after: 'newer' }]);
  });

  test.each(Object.entries(PROJECTS))(
    'and saving %s changes no byte and no modification time',
    async (_name, createDirectory) => {
      const root = createDirectory();
      const listModifiedTimes = () =>
        ['', ...Object.keys(readTree(root))].map((path) => fs.statSync(join(root, path)).mtimeMs);
      const before = [readTree(root), listModifiedTimes()];
      const { opened, saveChanges, window } = await openInWindow(root);
      const editableFiles = [...opened.files].filter(([path]) => !path.startsWith('dependencies/'));
      await saveChanges(editableFiles.map(([path, text]) => ({ path, before: text, after: text })));
      await window.close();
      expect([readTree(root), listModifiedTimes()]).toEqual(before);
    },
  );

  test.each(Object.entries(PROJECTS).slice(1))(
    '%s and changing one value changes only that',
    async (_name, createDirectory) => {
      const root = createDirectory();
      const before = readTree(root);
      const { opened, saveChanges } = await openInWindow(root);
      const edit = new EditBuilder(opened.files).set('hexloom.json', ['name'], 'Renamed');
      await saveChanges(edit.build('Rename').changes);
      const renamed = before['hexloom.json'].replace(/("name": *)"[^"]*"/, '$1"Renamed"');
      expect(readTree(root)).toEqual({ ...before, 'hexloom.json': renamed });
    },
  );
});

describe('an external edit', () => {
  test("is notified, whereas the window's own save is not", async () => {
    const { root, window, saveChanges } = await openInWindow();
    const notification = waitForNotification(window, calls.diskChanged);
    await saveChanges([CHANGES[1]]);
    fs.rmSync(join(root, C));
    writeTree(root, { [D]: 'theirs' });
    expect((await notification).changes).toEqual([
      { path: C, text: null },
      { path: D, text: 'theirs' },
    ]);
  });

  test('by `git checkout` reaches each environment of a collection, and preserves the drafts', async () => {
    const [shared, secondPath] = ['worlds/collections/moor/biomes.json', 'worlds/twin/manifest.json'];
    const formatBiomes = (id: string) => `[{ "id": "${id}" }, { "id": "sea", "tags": ["is_water"] }]`;
    const subscriber = '{ "subscribes": ["moor"] }';
    const root = writeTree(join(createScratchDirectory(), 'project'), { [A]: subscriber, [secondPath]: subscriber });
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.test', '-c', 'commit.gpgsign=false'];
    const runGit = (...args: string[]) => execFileSync('git', [...author, ...args], { cwd: root, stdio: 'pipe' });
    runGit('init');
    for (const id of ['fen', 'heath']) {
      writeTree(root, { [shared]: formatBiomes(id) });
      runGit('add', '.');
      runGit('commit', '-m', id);
      runGit('tag', id);
    }
    const { window, typeDraft, saveChanges } = await openInWindow(root);
    const request = { seed: 1, width: 16, height: 12, turn: 0, fields: [] };
    const getLandBiome = async (environment: string) =>
      (await window.call(showWorld, { ...request, view: environment, environment })).biomeIds[0];
    const listLandBiomes = async () => [await getLandBiome('a'), await getLandBiome('twin')];
    expect(await listLandBiomes()).toEqual(['heath', 'heath']);

    const notified = waitForNotification(window, calls.diskChanged);
    runGit('checkout', 'fen');
    await notified;
    expect(await listLandBiomes()).toEqual(['fen', 'fen']);

    await typeDraft(shared, formatBiomes('mine'));
    runGit('checkout', 'heath');
    const { conflicts } = await saveChanges([
      { path: shared, before: formatBiomes('fen'), after: formatBiomes('mine') },
    ]);
    expect(conflicts).toEqual([{ path: shared, text: formatBiomes('heath') }]);
    expect([await listLandBiomes(), String(runGit('status', '--porcelain'))]).toEqual([['mine', 'mine'], '']);
  });

  test('with the same size and modification time blocks the save until the conflict is resolved', async () => {
    const { root, window, saveChanges } = await openInWindow();
    const { atime, mtime } = fs.statSync(join(root, A));
    writeTree(root, { [A]: '{"a":9}' });
    fs.utimesSync(join(root, A), atime, mtime);
    expect(await saveChanges(CHANGES)).toEqual({ conflicts: [{ path: A, text: '{"a":9}' }] });
    expect(readTree(root)).toEqual({ ...OLD, [A]: '{"a":9}' });

    await saveChanges([{ path: A, before: '{"a":9}', after: NEW[A] }]);
    const [{ id }] = await window.call(calls.listHistory, {});
    expect(await window.call(calls.readHistory, { id })).toEqual([{ path: A, text: '{"a":9}' }]);
  });
});

describe('a project whose directory is moved', () => {
  async function openAndMove() {
    const opened = await openInWindow();
    const notified = waitForNotification(opened.window, calls.diskChanged);
    writeTree(opened.root, { [C]: 'watched' });
    await notified;
    await opened.typeDraft(A, NEW[A]);
    fs.renameSync(opened.root, `${opened.root} moved`);
    return opened;
  }

  test('reports that on save, and can be saved to its old path again', async () => {
    const { root, window, saveChanges } = await openAndMove();
    await expect.soft(saveChanges([CHANGES[1]])).rejects.toThrow('has been moved, renamed or deleted');
    const { files } = await window.call(calls.saveProjectAs, { folder: root });
    expect([files.get(A), readTree(root)[A]]).toEqual([NEW[A], NEW[A]]);
  });

  test('watches a new directory at the same path', async () => {
    const { root, window } = await openAndMove();
    const notified: calls.FileText[] = [];
    window.on(calls.diskChanged, ({ changes }) => notified.push(...changes));
    for (const text of ['cloned again', 'edited since']) {
      writeTree(root, { ...OLD, [B]: text });
      await vi.waitFor(() => expect(notified).toContainEqual({ path: B, text }), 10_000);
    }
  });

  test('still has the base of a mod for Save As', async () => {
    const { root, window } = await openInWindow(createProjectOnDisk('mod').project);
    fs.rmSync(root, { recursive: true });
    const { path } = await window.call(calls.saveProjectAs, { folder: root });
    expect(getDiagnostics(loadProject(path))).toEqual([]);
  });

  test('leaves no drafts to a new project of the same name', async () => {
    const { root, window } = await openAndMove();
    await window.close();
    expect((await openWindow().call(calls.createProject, { template: 'empty', folder: root })).recovered).toEqual([]);
  });

  test('leaves none to one from the command line either', async () => {
    const { root, window } = await openAndMove();
    await window.close();
    runHexloomJson('new', root, '--template', 'empty');
    expect((await openInWindow(root)).opened.recovered).toEqual([]);
  });
});

describe('two windows on one project', () => {
  test('keep their own drafts, and neither overwrites the other', async () => {
    const first = await openInWindow();
    await first.typeDraft(A, 'first');
    await vi.waitFor(() => expect(readBackups(first.root)).toContain('first'), 20_000);
    const second = await openInWindow(first.root);
    expect(second.opened.recovered).toEqual([]);
    await second.typeDraft(A, 'second');

    const notified = waitForNotification(second.window, calls.diskChanged);
    await first.saveChanges([{ path: A, before: OLD[A], after: 'first' }]);
    expect((await notified).changes).toEqual([{ path: A, text: 'first' }]);
    const { conflicts } = await second.saveChanges([{ path: A, before: OLD[A], after: 'second' }]);
    expect(conflicts).toEqual([{ path: A, text: 'first' }]);

    await second.window.close();
    expect((await openInWindow(first.root)).opened.recovered).toEqual([{ path: A, before: OLD[A], after: 'second' }]);
  });
});

describe('drafts', () => {
  test('are recovered, including invalid text, until they are discarded', async () => {
    const { root, window, typeDraft } = await openInWindow();
    await typeDraft(A, '{"a": half');
    await typeDraft(B, 'typed');
    await typeDraft(B, OLD[B]);
    await window.close();
    const reopened = await openInWindow(root);
    expect(reopened.opened.recovered).toEqual([{ path: A, before: OLD[A], after: '{"a": half' }]);
    await reopened.window.call(calls.closeProject, { discardDrafts: true });
    expect((await openInWindow(root)).opened.recovered).toEqual([]);
  });

  test('that are discarded on reopening are not recovered after a crash', async () => {
    const { root, window, typeDraft } = await openInWindow();
    await typeDraft(A, 'regretted');
    await vi.waitFor(() => expect(readBackups(root)).toContain('regretted'), 20_000);
    await window.call(calls.openProject, { path: root, discardDrafts: true });
    expect(readBackups(root)).not.toContain('regretted');
  });

  test('locked by a running process are recovered only after the lock expires', async () => {
    const { root, window, typeDraft } = await openInWindow();
    await typeDraft(A, 'draft');
    await window.close();
    const data = join(root, '../data');
    const remaining = join(
      data,
      Object.keys(readTree(data)).find((path) => path.includes('/drafts/')),
    );
    const lockedFile = remaining.replace('/drafts/0-', `/drafts/${process.ppid}-`);
    fs.renameSync(remaining, lockedFile);
    expect((await openInWindow(root)).opened.recovered).toEqual([]);
    const expiredTime = new Date(Date.now() - 120_000);
    fs.utimesSync(lockedFile, expiredTime, expiredTime);
    expect((await openInWindow(root)).opened.recovered).toMatchObject([{ after: 'draft' }]);
  });

  test('are backed up during a stroke that never pauses', async () => {
    const { root, typeDraft } = await openInWindow();
    let strokeCount = 0;
    await vi.waitFor(
      async () => {
        await typeDraft(A, `stroke ${strokeCount++}`);
        expect(readBackups(root)).toContain('stroke');
      },
      { interval: 50, timeout: 20_000 },
    );
  });

  test('that cannot be backed up are reported', async () => {
    const root = createProjectDirectory();
    writeTree(join(root, '..'), { 'data/projects': 'a file in the way' });
    const { window, typeDraft } = await openInWindow(root);
    const warning = waitForNotification(window, calls.draftsAtRisk);
    await typeDraft(A, 'typed');
    expect((await warning).message).toContain('not being backed up');
  });
});

describe('local history', () => {
  test('gives the project as it was before any save', async () => {
    const { window, saveChanges } = await openInWindow();
    await saveChanges([CHANGES[1]]);
    await saveChanges([{ path: A, before: NEW[A], after: 'third' }, CHANGES[3]]);
    const [latest, earliest] = await window.call(calls.listHistory, {});
    expect(latest.paths).toEqual([A, D]);
    expect(await window.call(calls.readHistory, { id: earliest.id })).toEqual([
      { path: A, text: OLD[A] },
      { path: D, text: null },
    ]);
  });

  test('keeps only the newest saves', () => {
    const history = new LocalHistory(createScratchDirectory());
    for (let saveIndex = 0; saveIndex < HISTORY_LIMITS.saves + 3; saveIndex++)
      history.record([{ path: A, text: String(saveIndex) }]);
    const entries = history.list();
    expect(entries).toHaveLength(HISTORY_LIMITS.saves);
    expect(history.readTextsBefore(entries.at(-1)!.id)).toEqual([{ path: A, text: '3' }]);
  });
});
