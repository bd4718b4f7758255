import { svelte } from '@sveltejs/vite-plugin-svelte';
import { svelteTesting } from '@testing-library/svelte/vite';
import { defineConfig, type Plugin } from 'vitest/config';
import type { TestProjectInlineConfiguration as Project } from 'vitest/config';
import { diagrams } from './scripts/diagrams/plugin.ts';
import { compileMessages } from './scripts/messages/compile.ts';
import { catalogues } from './scripts/messages/plugin.ts';

const COMPONENTS = [
  'tests/{kit,pages,app}/**/*.test.ts',
  'tests/**/{ui,offline,language}/**/*.test.ts',
];

/** These stand in for `location`, which a VM context does not allow. */
const REPLACE_LOCATION = [
  'tests/platform/offline/launches.test.ts',
  'tests/app/notices/Notices.test.ts',
  'tests/kit/downloads/retry.test.ts',
];

/** Tests of pure code, which leave nothing behind. One that mocks a module belongs elsewhere. */
const PURE = [
  'tests/{engine,coach,machines}/**/*.test.ts',
  'tests/modes/*/{rules,content,bot,audio}/*.test.ts',
  'tests/platform/{links,profile}/*.test.ts',
];

const SETUP = ['src/app/modes.ts', 'tests/support/console.ts'];

/** Vitest gives a lone worker all its files in one VM context, where they would share their mocks. */
const keepFilesApart: Plugin = {
  name: 'gemmatch:keep-files-apart',
  configureVitest({ vitest, project }) {
    if (vitest.config.maxWorkers === 1) project.config.isolate = true;
  },
};

const inNode = (test: Project['test']): Project => ({
  test: {
    // Generous on purpose: a timeout here catches a hang and is never a speed check.
    testTimeout: 120_000,
    // Nearly all that a test allocates dies young, and Node's default space for it is small.
    execArgv: ['--max-semi-space-size=64'],
    setupFiles: SETUP,
    ...test,
  },
});

const inJsdom = (test: Project['test']): Project => ({
  plugins: [compileMessages(), catalogues(), svelte(), svelteTesting(), diagrams(), keepFilesApart],
  ...inNode({
    environment: 'jsdom',
    setupFiles: [...SETUP, 'tests/support/browser-gaps.ts', 'tests/support/presses.ts'],
    ...test,
  }),
});

export default defineConfig({
  test: {
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // A VM context never frees its modules, so a worker is replaced before its heap is full.
    vmMemoryLimit: '1GB',
    tags: [
      { name: 'long', description: 'A sweep, which `npm test` leaves to `npm run test:long`.' },
    ],
    projects: [
      // Sharing a process, the files load the rules once and find them already optimised.
      inNode({ name: 'pure', include: PURE, exclude: COMPONENTS, isolate: false }),
      inNode({ name: 'logic', include: ['tests/**/*.test.ts'], exclude: [...PURE, ...COMPONENTS] }),
      // A VM context spares each file the loading of jsdom, which is a quarter of their time.
      inJsdom({
        name: 'components',
        include: COMPONENTS,
        exclude: REPLACE_LOCATION,
        pool: 'vmForks',
      }),
      inJsdom({ name: 'navigation', include: REPLACE_LOCATION }),
    ],
  },
});
