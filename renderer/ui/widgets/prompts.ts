import ChoiceDialog from './ChoiceQuestion.svelte';
import { showDialog } from './dialogs.svelte';
import type { ChoiceQuestion, TextQuestion } from './question-types';
import TextDialog from './TextQuestion.svelte';

/** Shows a text prompt. Resolves with the trimmed text, or with undefined on Cancel. */
export const promptText = (options: TextQuestion): Promise<string | undefined> => showDialog(TextDialog, options);

/** Shows a dialog with a button for each choice. Resolves with the selected one, or with undefined on Cancel. */
export const promptChoice = <Choice extends string>(options: ChoiceQuestion<Choice>): Promise<Choice | undefined> =>
  showDialog(ChoiceDialog, options) as Promise<Choice | undefined>;
