import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import boundaries from 'eslint-plugin-boundaries';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noLooseText } from './scripts/lint/no-loose-text.js';

/** Lowest first. A folder may import from itself and from those before it. */
const LAYERS = [
  { type: 'engine', pattern: 'src/engine' },
  { type: 'machines', pattern: 'machines' },
  { type: 'platform', pattern: 'src/platform' },
  { type: 'kit', pattern: 'src/kit' },
  { type: 'coach', pattern: 'src/coach' },
  // A mode's charts count as part of that mode.
  { type: 'mode', pattern: ['src/modes/*', 'machines/*'], capture: ['name'] },
  { type: 'pages', pattern: 'src/pages' },
  { type: 'app', pattern: 'src/app' },
  { type: 'cli', pattern: 'src/cli' },
];

/** A game must replay to the same result anywhere, so these cannot reach outside. */
const PURE = ['src/engine/**', 'src/modes/*/{rules,content}/**', 'machines/**'];

const folder = (type, captured) => ({ element: { type, ...(captured && { captured }) } });
const TYPES = LAYERS.map(({ type }) => type);

/** The last policy that matches an import decides it. */
const POLICIES = [
  ...TYPES.map((type, index) => ({
    from: folder(type),
    allow: { to: folder(TYPES.slice(0, index + 1)) },
  })),
  {
    disallow: { to: folder('mode') },
    message: 'Only app/modes.ts may import a mode. Add what you need to its definition.',
  },
  { from: { file: { path: 'src/app/modes.ts' } }, allow: { to: folder('mode') } },
  // Arcade is the first screen, so its screens come with the page.
  { from: folder('app'), allow: { to: folder('mode', { name: 'arcade' }) } },
  {
    from: folder('mode'),
    allow: { to: folder('mode', { name: '{{ from.element.captured.name }}' }) },
  },
  {
    from: { file: { path: PURE } },
    disallow: { to: { element: { type: TYPES }, file: { path: `!{${PURE.join()}}` } } },
    message: 'Rules, content and charts are pure, and import only what is pure.',
  },
];

const importDirection = {
  files: ['src/*/**', 'machines/**'],
  plugins: { boundaries },
  settings: {
    'import/resolver': { node: { extensions: ['.ts'] } },
    // The first that matches a file counts, so a mode's charts must be tried before the others.
    'boundaries/elements': LAYERS.toReversed().map((layer) => ({ ...layer, partialMatch: false })),
  },
  rules: {
    'boundaries/dependencies': [
      'error',
      {
        default: 'disallow',
        checkInternals: true,
        policies: POLICIES,
        message: 'Imports point one way: see CONTRIBUTING.md.',
      },
    ],
  },
};

const textInMessages = {
  files: ['src/**/*.{ts,svelte}', 'machines/**/*.ts'],
  // These speak to a developer, and stay in English.
  ignores: [
    'src/**/cli/**',
    'src/pages/inspector/**',
    'src/modes/*/{scripts,checks}/**',
    'src/modes/**/inspector*.ts',
  ],
  plugins: { gemmatch: { rules: { 'no-loose-text': noLooseText } } },
  rules: { 'gemmatch/no-loose-text': 'error' },
};

export default defineConfig(
  globalIgnores(['dist', 'dist-cli', 'dist-test', 'test-results', 'playwright-report', 'coverage']),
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
  textInMessages,
  {
    files: ['src/**', 'machines/**'],
    ignores: ['src/platform/storage/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: 'idb-keyval', message: 'Only src/platform/storage talks to IndexedDB.' },
      ],
    },
  },
  {
    files: ['src/{kit,pages,app}/**', 'src/**/ui/**'],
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
    files: PURE,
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
