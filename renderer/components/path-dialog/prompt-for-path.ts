import { choosePath, type PathDialogOptions } from '@shared/api/rpc/app-calls';
import type { Static } from 'typebox';
import { host, isDesktop } from '../../workspace/host/host';
import { showDialog } from '../../ui/widgets';
import PathDialog from './PathDialog.svelte';

/** Prompts for a path with the native dialog or, in a browser, with `PathDialog`. Returns undefined if cancelled. */
export async function promptForPath(options: Static<typeof PathDialogOptions>): Promise<string | undefined> {
  return isDesktop ? ((await host.call(choosePath, options)) ?? undefined) : showDialog(PathDialog, options);
}
