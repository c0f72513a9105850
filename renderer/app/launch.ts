import { UserError } from '@shared/base/diagnostics/diagnostic';
import { getStartup } from '@shared/api/rpc/app-calls';
import { mount } from 'svelte';
import App from './App.svelte';
import { Studio } from './studio.svelte';
import { registerShortcutListeners } from '../workspace/commands/keyboard';
import { host, isDesktop } from '../workspace/host/host';
import { syncNativeMenu } from './native-menu.svelte';
import { detectStartupCrash } from '../features/safety';
import { runWithErrorToast, showToast, showErrorToast } from '../ui/widgets/toasts.svelte';
import { loadPreferences, preferences } from '../workspace/preferences.svelte';

/**
 * Shows `error` as a toast if it is a `UserError`. Form event handlers throw `UserError`, for example on an edit to a
 * file that does not parse.
 */
function handleUncaughtUserError(event: Event, error: unknown): void {
  if (!(error instanceof UserError)) return;
  event.preventDefault();
  showErrorToast(error);
}

export async function launchApp(): Promise<void> {
  addEventListener('error', (event) => handleUncaughtUserError(event, event.error));
  addEventListener('unhandledrejection', (event) => handleUncaughtUserError(event, event.reason));

  const startup = await host.call(getStartup, {});
  loadPreferences(startup.preferences);
  document.documentElement.dataset.theme = preferences.theme;
  registerShortcutListeners();
  if (isDesktop) syncNativeMenu();

  const studio = new Studio(startup);
  const { project } = startup;
  if (detectStartupCrash() && project)
    showToast(`The last try to open ${project} crashed, so it was not opened again.`);
  else if (project) await runWithErrorToast(() => studio.open(project));
  mount(App, { target: document.body, props: { studio } });
}
