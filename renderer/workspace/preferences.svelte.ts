import { storePreference } from '@shared/api/rpc/app-calls';
import { SvelteMap } from 'svelte/reactivity';
import { host } from './host/host';

const STORE_DELAY_MS = 250;

const values = new SvelteMap<string, unknown>();
const timers: Record<string, ReturnType<typeof setTimeout>> = {};

export function loadPreferences(stored: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(stored)) values.set(key, value);
}

/** A reactive JSON value that is persisted across launches. Assign to `value`; nested mutations are not tracked. */
export class PersistedValue<Value> {
  constructor(
    private readonly key: string,
    private readonly fallback: Value,
  ) {}

  get value(): Value {
    return (values.get(this.key) as Value | undefined) ?? this.fallback;
  }

  set value(next: Value) {
    const value = $state.snapshot(next) ?? null;
    values.set(this.key, value);
    clearTimeout(timers[this.key]);
    // If storing fails, the preference still applies to this window, so the error is only logged.
    const persistValue = (): void => void host.call(storePreference, { key: this.key, value }).catch(console.warn);
    timers[this.key] = setTimeout(persistValue, STORE_DELAY_MS);
  }
}

export type Theme = 'dark' | 'light';

const theme = new PersistedValue<Theme>(
  'theme',
  matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark',
);

export const preferences = {
  get theme(): Theme {
    return theme.value;
  },
  set theme(next: Theme) {
    // Set the attribute first, so that effects that repaint a canvas on this change read the new colours.
    document.documentElement.dataset.theme = next;
    theme.value = next;
  },
};
