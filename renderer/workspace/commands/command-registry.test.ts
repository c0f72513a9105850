import { expect, onTestFinished, test, vi } from 'vitest';
import { getOpenToasts } from '../../ui/widgets/toasts.svelte';
import {
  getCommandAction,
  findCommandsByShortcut,
  registerCommands,
  rebindShortcut,
  runCommand,
  getShortcut,
} from './command-registry.svelte';

test('a command runs only while its handler is registered and enabled', async () => {
  const run = vi.fn();
  let isEnabled = false;
  const unregister = registerCommands({ 'project.save': { run, enabled: () => isEnabled } });
  await runCommand('project.save');
  expect(getCommandAction('project.save').disabled).toBe(true);
  isEnabled = true;
  await runCommand('project.save');
  unregister();
  await runCommand('project.save');
  expect(run).toHaveBeenCalledOnce();
});

test('unregistering a replaced handler keeps its replacement', async () => {
  const run = vi.fn();
  const unregisterReplaced = registerCommands({ 'project.save': { run: vi.fn() } });
  onTestFinished(registerCommands({ 'project.save': { run } }));
  unregisterReplaced();
  await runCommand('project.save');
  expect(run).toHaveBeenCalledOnce();
});

test("a command's error is shown in a toast until the next command runs", async () => {
  const run = () => Promise.reject(new Error('Disk full'));
  onTestFinished(registerCommands({ 'project.save': { run }, 'edit.undo': { run: vi.fn() } }));
  await runCommand('project.save');
  expect(getOpenToasts()).toMatchObject([{ message: 'Disk full', severity: 'error' }]);
  await runCommand('edit.undo');
  expect(getOpenToasts()).toEqual([]);
});

test('rebinding a shortcut removes it from the command that had it', () => {
  const keys = getShortcut('project.save');
  rebindShortcut('edit.undo', keys);
  expect(findCommandsByShortcut(keys).map(({ id }) => id)).toEqual(['edit.undo']);
  expect(getShortcut('project.save')).toBeUndefined();
});
