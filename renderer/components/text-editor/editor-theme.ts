import { formatHex, formatHex8 } from 'culori';
import type { Theme } from '../../workspace/preferences.svelte';
import { monaco } from './monaco';

const COLORS = {
  'editor.background': 'surface-1',
  'editor.foreground': 'text',
  'editor.lineHighlightBorder': 'hover',
  'editorCursor.foreground': 'accent',
  'editorLineNumber.foreground': 'text-muted',
  'editorLineNumber.activeForeground': 'text',
  'editorIndentGuide.background1': 'border',
  'editorIndentGuide.activeBackground1': 'border-strong',
  'editorError.foreground': 'danger',
  'editorWarning.foreground': 'warning',
  'editorWidget.background': 'surface-floating',
  'editorWidget.border': 'border-strong',
  'editorSuggestWidget.selectedBackground': 'surface-3',
  'editorSuggestWidget.selectedForeground': 'text',
  'editorSuggestWidget.selectedIconForeground': 'text',
  'list.highlightForeground': 'accent',
  'list.focusHighlightForeground': 'accent',
  'diffEditor.insertedLineBackground': 'accent-soft',
  'diffEditor.insertedTextBackground': 'accent-soft',
  'diffEditor.removedLineBackground': 'danger-soft',
  'diffEditor.removedTextBackground': 'danger-soft',
  'diffEditor.unchangedRegionBackground': 'surface-2',
  'input.background': 'surface-2',
  'editor.findMatchHighlightBackground': 'warning-soft',
  'menu.background': 'surface-floating',
  'textLink.foreground': 'accent',
  focusBorder: 'accent',
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((depth) => [`editorBracketHighlight.foreground${depth}`, 'text-muted'])),
};

const TOKENS = {
  'string.key.json': 'text',
  'string.value.json': 'accent',
  string: 'accent',
  number: 'warning',
  keyword: 'info',
  'keyword.json': 'info',
  comment: 'text-muted',
  delimiter: 'text-muted',
};

/** Applies the page's CSS design tokens to Monaco. The page must already be using `theme`. */
export function applyEditorTheme(theme: Theme): void {
  const style = getComputedStyle(document.documentElement);
  const readCssToken = (token: string): string => style.getPropertyValue(`--${token}`);
  monaco.editor.defineTheme(`hexloom-${theme}`, {
    base: theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    colors: Object.fromEntries(Object.entries(COLORS).map(([name, token]) => [name, formatHex8(readCssToken(token))!])),
    rules: Object.entries(TOKENS).map(([name, token]) => ({ token: name, foreground: formatHex(readCssToken(token)) })),
  });
  monaco.editor.setTheme(`hexloom-${theme}`);
}
