import type { Diagnostic } from '@shared/base/diagnostics/diagnostic';
import { buildQuickFix } from '@shared/authoring/refactoring/quick-fix';
import { promptText } from '../ui/widgets';
import type { Workspace } from './workspace.svelte';

/**
 * Applies the quick fix of `diagnostic`, unless its file changed after validation. Throws an `OperationRejectedError`
 * if the fix would add an error.
 */
export function applyFix(workspace: Workspace, diagnostic: Diagnostic): void {
  const { project, validatedProject: checked } = workspace;
  // The diagnostic's location refers to the validated text, so it is invalid if the file was edited after validation.
  if (project.files.get(diagnostic.file) !== checked.files.get(diagnostic.file)) return;
  workspace.applyChecked(buildQuickFix(project, diagnostic));
}

/** Prompts for a reason and adds a waiver for the given warning diagnostic to hexloom.json. */
export async function waiveDiagnostic(workspace: Workspace, { code, file, message }: Diagnostic): Promise<void> {
  const reason = await promptText({
    title: 'Accept this warning',
    description: 'It will no longer be listed, here or on the command line. The reason is kept in hexloom.json.',
    label: 'Why it is acceptable',
    confirm: 'Accept',
  });
  if (reason === undefined) return;
  // The first backtick-quoted name in `message` distinguishes this warning from others with the same `code`, and is
  // stable when numbers in the message change.
  const waiver = { code, file, about: /`[^`]+`/.exec(message)?.[0], reason };
  workspace.apply(workspace.edit().insert('hexloom.json', ['waivers'], Infinity, waiver).build('Accept a warning'));
}
