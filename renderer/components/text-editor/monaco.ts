import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/javascript/register';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import { listEditorSchemas } from './editor-schemas';

self.MonacoEnvironment = { getWorker: (_id, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()) };

// Markers come from the project's validation instead, so that they match the problems list and the CLI.
jsonDefaults.setDiagnosticsOptions({ validate: false, enableSchemaRequest: false, schemas: listEditorSchemas() });

const FONT = "'JetBrains Mono Variable', monospace";
void document.fonts.load(`12px ${FONT}`).then(() => monaco.editor.remeasureFonts());

// Preloads the JSON tokenizer, which is otherwise loaded on first use and briefly leaves the text unhighlighted.
monaco.editor.createModel('', 'json').dispose();

export const EDITOR_OPTIONS = {
  automaticLayout: true,
  // With the EditContext API, keystrokes can be lost while the world renders slowly.
  editContext: false,
  fontFamily: FONT,
  fontSize: 12,
  lineHeight: 19,
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 2,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  padding: { top: 8, bottom: 8 },
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 8, horizontalScrollbarSize: 8, useShadows: false },
  overviewRulerBorder: false,
  wordWrap: 'on',
  wrappingIndent: 'indent',
  // Monaco's default also wraps after a period, which splits decimal numbers.
  wordWrapBreakAfterCharacters: ' \t,',
  unusualLineTerminators: 'off',
  unicodeHighlight: { ambiguousCharacters: false },
  occurrencesHighlight: 'off',
  links: false,
} satisfies monaco.editor.IEditorOptions;

export const getLanguageId = (path: string): string => (path.endsWith('.js') ? 'javascript' : 'json');

/** Escapes all ASCII punctuation in `text`, because Monaco renders messages as Markdown. */
export const escapeMarkdown = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

export { monaco };
