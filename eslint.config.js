import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const OUTSIDE_SKIPPED_TEST = ':not(CallExpression[callee.callee.property.name="skipIf"] *)';

export default defineConfig(
  globalIgnores(['**/out/', 'coverage/', 'release/', 'test-results/', '**/*.generated.js']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      'no-alert': 'error', // Electron has no `prompt`.
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{shared,electron,renderer,build}/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['{shared,electron}/**/*.ts'],
    ignores: ['**/*.test.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-floating-promises': 'error', '@typescript-eslint/await-thenable': 'error' },
  },
  {
    files: ['**/*.{test,spec}.ts', 'tests/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        // Tests are not type-checked, and an asynchronous `fc.assert` that is not awaited cannot fail its test.
        {
          selector: ":not(AwaitExpression) > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it.',
        },
        // Monaco's completion key is Control+Space on every system.
        {
          selector: 'Literal[value=/^(Control|Meta)\\+(?!Space)/]',
          message: 'Use ControlOrMeta, so that the test also passes on macOS.',
        },
        {
          selector: `CallExpression[arguments.length=2]:matches([callee.name="symlinkSync"], [callee.property.name="symlinkSync"])${OUTSIDE_SKIPPED_TEST}`,
          message: "A symlink needs a privilege on Windows. Link a directory with 'junction', or use test.skipIf.",
        },
        {
          selector: `:matches(Literal[value=/^#!.bin/], TemplateElement[value.raw=/^#!.bin/])${OUTSIDE_SKIPPED_TEST}`,
          message: 'Windows cannot run a shell script. Write the mock in JavaScript, or use test.skipIf.',
        },
      ],
    },
  },
  // AssemblyScript inlines through function decorators, and its `==` is already strict.
  {
    files: ['native/**/*.ts'],
    rules: { eqeqeq: 'off', '@typescript-eslint/consistent-type-imports': 'off' },
    processor: {
      preprocess: (text) => [text.replaceAll(/@(inline|lazy|unmanaged|final)\b/g, (mark) => ' '.repeat(mark.length))],
      postprocess: (messages) => messages.flat(),
    },
  },
);
