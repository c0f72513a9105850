import { PersistedValue } from '../../workspace/preferences.svelte';

/** Whether every form row displays its help text inline, instead of only on hover or when expanded. */
export const isHelpVisible = new PersistedValue('forms.help', false);
