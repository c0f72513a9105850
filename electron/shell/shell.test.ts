import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { COMMANDS } from '@shared/api/commands/command-table';
import {
  choosePath,
  commandSelected,
  finishTyping,
  getStartup,
  openRequested,
  reportTyping,
  showCommandStates,
} from '@shared/api/rpc/app-calls';
import { mirrorDrafts, openProject } from '@shared/api/rpc/project-calls';
import { ROOT } from '../../tests/support/cli';
import { emitCancellableEvent, createFakeElectron, flattenMenu } from '../../tests/support/fake-electron';
import { readTree, createScratchDirectory, writeTree } from '../../tests/support/scratch';
import { waitForNotification } from '../../tests/support/window';

/** Runs the real entry module. As in Electron, the app is not ready until that has finished. */
async function importShell({ hasLock = true, platform = 'linux', withProject = false } = {}) {
  const project = writeTree(join(createScratchDirectory(), 'project'), { 'hexloom.json': '{"name":"Dwarves"}' });
  const fake = createFakeElectron({ hasLock });
  vi.resetModules();
  vi.doMock('electron', () => fake.electron);
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform as NodeJS.Platform);
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['electron', '--flag', ROOT, ...(withProject ? [project] : [])]);
  await import('./index');
  onTestFinished(() => {
    for (const window of [...fake.state.windows]) window.emit('closed');
    vi.restoreAllMocks();
  });
  return { ...fake, project };
}

async function startShell(options?: Parameters<typeof importShell>[0]) {
  const shell = await importShell(options);
  await shell.emitReady();
  const [window] = shell.state.windows;
  return { ...shell, window, page: window.loadPage()! };
}

async function startWithUnsavedWork() {
  const shell = await startShell();
  await shell.page.call(openProject, { path: shell.project });
  await shell.page.call(mirrorDrafts, { changes: [{ path: 'hexloom.json', text: 'mine' }] });
  async function clickDialogButton(button: string) {
    const question = shell.state.questions.shift()!;
    question.answer(button);
    await new Promise(setImmediate);
    return `${question.message} ${question.detail}`;
  }
  return { ...shell, answerDialog: clickDialogButton, readSettingsFile: () => readTree(shell.project)['hexloom.json'] };
}

describe('the window', () => {
  test('is sandboxed and isolated, and cannot navigate away', async () => {
    const { window, state } = await startShell();
    expect(window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    expect(window.webContents.openWindow?.()).toEqual({ action: 'deny' });
    expect(emitCancellableEvent(window.webContents, 'will-navigate', { url: 'https://elsewhere.test/' })).toBe(true);
    const granted = vi.fn();
    state.permits[0](null, 'media', granted);
    expect([granted.mock.calls, state.permits[1](null, 'geolocation')]).toEqual([[[false]], false]);
  });

  test('lets the text editor’s menu copy and paste', async () => {
    const { state } = await startShell();
    const permissions = ['clipboard-sanitized-write', 'clipboard-read'];
    expect(permissions.filter((permission) => state.permits[1](null, permission))).toEqual(permissions);
  });

  test('loads its page from a standard, secure scheme with the CSP, which serves no other file', async () => {
    const { window, state } = await startShell();
    expect(state.schemes).toMatchObject([{ scheme: 'hexloom', privileges: { standard: true, secure: true } }]);
    const page = await state.serve!({ url: window.url });
    expect(await page.text()).toContain('<script');
    expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'none'");
    expect((await state.serve!({ url: `${window.url}..%2fmain%2findex.js` })).status).toBe(404);
    expect((await state.serve!({ url: 'hexloom://other/' })).status).toBe(404);
  });

  test('may draw in software, on a machine with no graphics card', async () => {
    expect((await startShell()).state.switches).toEqual(['enable-unsafe-swiftshader']);
  });

  test('has a built preload that needs nothing but Electron', () => {
    const preload = readFileSync(join(ROOT, 'out/preload/index.cjs'), 'utf8');
    expect(preload.match(/require\(.*?\)|^import /gm)).toEqual(['require("electron")']);
  });

  test('gives a port to its own page alone, and a new one after a reload', async () => {
    const { window, page, project } = await startShell({ withProject: true });
    expect([
      window.loadPage(null),
      window.loadPage({ url: 'https://elsewhere.test/' }),
      window.loadPage({ parent: {} }),
    ]).toEqual([undefined, undefined, undefined]);
    expect(await page.call(getStartup, {})).toMatchObject({ front: 'electron', project });
    await page.call(openProject, { path: project });
    await page.call(mirrorDrafts, { changes: [{ path: 'hexloom.json', text: 'mine' }] });
    expect((await window.loadPage()!.call(openProject, { path: project })).recovered).toMatchObject([
      { after: 'mine' },
    ]);
  });

  test('shows the system’s dialogs', async () => {
    const { page, state } = await startShell();
    state.selectedPaths.push('/chosen');
    expect(await page.call(choosePath, { kind: 'folder', title: 'Open' })).toBe('/chosen');
    expect(await page.call(choosePath, { kind: 'save', title: 'Export', extensions: ['zip'] })).toBeNull();
    expect(state.fileDialogs).toMatchObject([
      { defaultPath: expect.any(String) },
      { filters: [{ extensions: ['zip'] }] },
    ]);
  });

  test('gives a download’s dialog a title, a file name and a filter', async () => {
    const { window, state } = await startShell();
    window.startDownload('blob:hexloom://studio/1', 'earth.png');
    expect(state.fileDialogs).toMatchObject([
      {
        title: 'Save earth.png',
        defaultPath: expect.stringMatching(/[\\/]earth\.png$/),
        filters: [{ extensions: ['png'] }],
      },
    ]);
  });

  test('keeps the drafts of a crashed page, and does not reopen its project automatically', async () => {
    const { window, project, answerDialog: clickDialogButton } = await startWithUnsavedWork();
    window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
    await clickDialogButton('Reload');
    const page = window.loadPage()!;
    expect((await page.call(getStartup, {})).project).toBeNull();
    expect((await page.call(openProject, { path: project })).recovered).toMatchObject([{ after: 'mine' }]);
  });
});

describe('the menu', () => {
  test('holds the command table, follows the page’s keys and states, and has no Reload', async () => {
    const { state, page } = await startShell();
    const ids = flattenMenu(state.menu).flatMap(({ id }) => id ?? []);
    expect(ids.sort()).toEqual(
      COMMANDS.filter(({ menu }) => menu)
        .map(({ id }) => id)
        .sort(),
    );
    expect(flattenMenu(state.menu).filter(({ role }) => /reload|undo|redo/i.test(role ?? ''))).toEqual([]);

    await page.call(showCommandStates, {
      states: [
        { id: 'project.save', keys: 'Mod+Alt+S' },
        { id: 'project.export', disabled: true },
      ],
    });
    expect(flattenMenu(state.menu).find(({ id }) => id === 'project.export')?.enabled).toBe(false);
    const save = flattenMenu(state.menu).find(({ id }) => id === 'project.save')!;
    expect(save.accelerator).toBe('CmdOrCtrl+Alt+S');
    const notification = waitForNotification(page, commandSelected);
    (save.click as () => void)();
    expect(await notification).toEqual({ id: 'project.save' });
  });

  test('keeps Undo and Redo enabled, since macOS sends a text box’s shortcuts through them', async () => {
    const { state, page } = await startShell({ platform: 'darwin' });
    const ids = ['edit.undo', 'edit.redo'];
    await page.call(showCommandStates, { states: ids.map((id) => ({ id, disabled: true })) });
    const items = flattenMenu(state.menu).filter(({ id }) => ids.includes(id));
    expect(items.map(({ enabled }) => enabled)).toEqual([true, true]);
  });

  test.each([
    ['a text field', { isEditable: true, selectionText: '' }, [['cut', 'copy', 'paste', 'selectAll']]],
    ['selected text', { isEditable: false, selectionText: 'taiga' }, [['copy']]],
    ['anything else', { isEditable: false, selectionText: '' }, []],
  ])('has the right context menu on %s', async (_target, params, expectedRoles) => {
    const { state, window } = await startShell();
    window.webContents.emit('context-menu', {}, { ...params, editFlags: {} });
    expect(state.popupMenus.map((items) => items.flatMap(({ role }) => role ?? []))).toEqual(expectedRoles);
  });

  test('lists recent projects', async () => {
    const { state, page, project } = await startShell();
    await page.call(openProject, { path: project });
    expect(flattenMenu(state.menu)).toContainEqual(expect.objectContaining({ label: 'Dwarves', toolTip: project }));
    expect(state.recentDocuments).toEqual([project]);
  });

  test('has what macOS needs, where the app outlives its windows', async () => {
    const { state, app, window } = await startShell({ platform: 'darwin' });
    expect(flattenMenu(state.menu).map(({ role }) => role)).toEqual(
      expect.arrayContaining(['appMenu', 'copy', 'paste', 'windowMenu']),
    );
    expect(flattenMenu(state.menu).filter(({ accelerator }) => accelerator?.length === 1)).toEqual([]);
    window.close();
    app.emit('activate');
    expect([state.hasQuit, state.windows.length]).toEqual([false, 1]);
  });
});

describe('opening from outside', () => {
  test('a second instance hands over its project and quits', async () => {
    const { state, project, emitReady } = await importShell({ hasLock: false, withProject: true });
    await emitReady();
    expect(state).toMatchObject({ lockData: { project }, hasQuit: true, windows: [] });
  });

  test('the first instance uses an empty window, then the project’s own, then a new one', async () => {
    const { app, state, page, project } = await startShell();
    const emitSecondInstance = (path: string) => app.emit('second-instance', {}, [], '/', { project: path });
    const notification = waitForNotification(page, openRequested);
    emitSecondInstance(project);
    expect(await notification).toEqual({ path: project });
    emitSecondInstance(project);
    expect(state.windows.map(({ focusCount }) => focusCount)).toEqual([2]);
    emitSecondInstance(`${project} 2`);
    expect(state.windows).toHaveLength(2);
  });

  test('a file that macOS sends before the app is ready is opened', async () => {
    const { app, state, emitReady, project } = await importShell({ platform: 'darwin' });
    expect(emitCancellableEvent(app, 'open-file', {}, project)).toBe(true);
    await emitReady();
    expect((await state.windows[0].loadPage()!.call(getStartup, {})).project).toBe(project);
  });
});

describe('closing with unsaved work', () => {
  test('prompts once, saves, and resumes the quit', async () => {
    const { app, state, window, answerDialog: clickDialogButton, readSettingsFile } = await startWithUnsavedWork();
    app.quit();
    window.close();
    expect([window.isEdited, state.questions.length, state.hasQuit]).toEqual([true, 1, false]);
    expect(await clickDialogButton('Save')).toContain('Dwarves');
    expect([readSettingsFile(), state.hasQuit]).toEqual(['mine', true]);
  });

  test('Cancel aborts the quit, and Don’t Save discards the drafts', async () => {
    const {
      app,
      state,
      window,
      project,
      answerDialog: clickDialogButton,
      readSettingsFile,
    } = await startWithUnsavedWork();
    app.emit('second-instance', {}, [], '/', { project: `${project} 2` });
    app.quit();
    await clickDialogButton('Cancel');
    window.close();
    await clickDialogButton("Don't Save");
    expect([readSettingsFile(), state.hasQuit, state.windows.length]).toEqual(['{"name":"Dwarves"}', false, 1]);
    expect((await state.windows[0].loadPage()!.call(openProject, { path: project })).recovered).toEqual([]);
  });

  test('waits for a value that is still being typed, and then asks about it', async () => {
    const { state, window, page, project } = await startShell();
    await page.call(openProject, { path: project });
    await page.call(reportTyping, { isTyping: true });
    const notification = waitForNotification(page, finishTyping);
    window.close();
    await notification;
    await page.call(mirrorDrafts, { changes: [{ path: 'hexloom.json', text: 'typed' }] });
    await page.call(reportTyping, { isTyping: false });
    expect([state.windows.length, state.questions.length]).toEqual([1, 1]);
  });

  test('stays open while the save fails', async () => {
    const { state, window, project, answerDialog: clickDialogButton, readSettingsFile } = await startWithUnsavedWork();
    chmodSync(join(project, 'hexloom.json'), 0o444);
    window.close();
    await clickDialogButton('Save');
    expect(state.windows).toHaveLength(1);
    chmodSync(join(project, 'hexloom.json'), 0o644);
    expect(await clickDialogButton('Retry')).toContain('read-only');
    expect([readSettingsFile(), state.windows]).toEqual(['mine', []]);
  });

  test('asks again before it overwrites an outside edit', async () => {
    const { window, project, answerDialog: clickDialogButton, readSettingsFile } = await startWithUnsavedWork();
    writeTree(project, { 'hexloom.json': 'theirs' });
    window.close();
    await clickDialogButton('Save');
    expect(readSettingsFile()).toBe('theirs');
    await clickDialogButton('Keep Mine');
    expect(readSettingsFile()).toBe('mine');
  });

  test('backs the drafts up at once when Windows shuts down', async () => {
    const { window, project } = await startWithUnsavedWork();
    window.emit('query-session-end');
    expect(Object.values(readTree(join(project, '../data'))).join()).toContain('mine');
  });
});
