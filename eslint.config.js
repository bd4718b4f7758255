import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Lowest first. A folder may import from its own layer and from those before it. */
const LAYERS = [
  ['src/rules'],
  ['src/content', 'src/progress'],
  ['machines'],
  ['src/modes'],
  ['src/bot', 'src/storage', 'src/audio', 'src/share'],
  ['src/play'],
  ['src/ui', 'src/cli'],
];
const PURE_FOLDERS = LAYERS.slice(0, 4).flat();

const importDirection = LAYERS.flatMap((folders, index) => {
  const above = LAYERS.slice(index + 1)
    .flat()
    .map((folder) => folder.replace('src/', ''));
  const upwards = {
    regex: `^(\\.\\./)+(src/)?(${above.join('|')})/`,
    message: 'Imports point one way: see docs/architecture.md.',
  };
  const database = { name: 'idb-keyval', message: 'Only src/storage talks to IndexedDB.' };
  return folders.map((folder) => ({
    files: [`${folder}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: above.length > 0 ? [upwards] : [],
          paths: folder === 'src/storage' ? [] : [database],
        },
      ],
    },
  }));
});

export default defineConfig(
  globalIgnores(['dist', 'dist-cli', 'test-results', 'playwright-report', 'coverage']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // svelte-check does this, and knows the DOM's types too.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['src/**/*.{ts,svelte}', 'machines/**', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  importDirection,
  {
    files: ['src/ui/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          property: 'animate',
          message: 'Use animate() in src/kit/animation/animate.ts, which says why.',
        },
      ],
    },
  },
  {
    // A game must replay to the same result anywhere, so these folders cannot reach outside.
    files: PURE_FOLDERS.map((folder) => `${folder}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'location', 'localStorage', 'indexedDB', 'crypto'],
        ...['performance', 'process', 'setTimeout', 'setInterval', 'requestAnimationFrame'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Time is part of a command.',
        },
      ],
    },
  },
);
