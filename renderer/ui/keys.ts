const IS_MAC = navigator.userAgent.includes('Mac');
const MODIFIER_KEYS = ['Control', 'Meta', 'Alt', 'Shift'];
const KEY_LABELS: Record<string, string> = {
  ...(IS_MAC ? { Mod: '⌘', Alt: '⌥', Shift: '⇧' } : { Mod: 'Ctrl' }),
  ...{ Left: '←', Right: '→', Up: '↑', Down: '↓', Plus: '+', Escape: 'Esc' },
};

/** Returns the platform-specific label of each key in the shortcut `keys`. */
export const getKeyLabels = (keys: string): string[] => keys.split('+').map((key) => KEY_LABELS[key] ?? key);

function getKeyName({ key, code, altKey }: KeyboardEvent): string {
  // The macOS Option key and non-Latin layouts change `key`, so the physical key `code` is used instead.
  const physicalKey = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  if (physicalKey && (altKey || !/^[ -~]$/.test(key))) return physicalKey;
  if (key === ' ') return 'Space';
  if (key === '+') return 'Plus';
  return key.length === 1 ? key.toUpperCase() : key.replace('Arrow', '');
}

/**
 * Returns the shortcut for `event` in the command table's notation, such as `Mod+Shift+Z`. Returns undefined for a
 * modifier key alone or an unsupported modifier.
 */
export function getEventShortcut(event: KeyboardEvent): string | undefined {
  if (!event.key || MODIFIER_KEYS.includes(event.key) || event.getModifierState('AltGraph')) return undefined;
  if (IS_MAC ? event.ctrlKey : event.metaKey) return undefined;
  const modifiers = [(event.metaKey || event.ctrlKey) && 'Mod', event.altKey && 'Alt', event.shiftKey && 'Shift'];
  return [...modifiers.filter(Boolean), getKeyName(event)].join('+');
}
