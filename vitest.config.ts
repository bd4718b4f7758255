import { svelte } from '@sveltejs/vite-plugin-svelte';
import { svelteTesting } from '@testing-library/svelte/vite';
import { defineConfig, type TestProjectInlineConfiguration as Project } from 'vitest/config';
import { diagrams } from './scripts/diagrams/plugin.ts';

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

const inJsdom = (test: Project['test']): Project => ({
  extends: true,
  plugins: [svelte(), svelteTesting(), diagrams()],
  test: {
    environment: 'jsdom',
    setupFiles: ['tests/support/browser-gaps.ts', 'tests/support/presses.ts'],
    ...test,
  },
});

export default defineConfig({
  test: {
    // Generous on purpose: a timeout here catches a hang and is never a speed check.
    testTimeout: 120_000,
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // A VM context never frees its modules, so a worker is replaced before its heap is full.
    vmMemoryLimit: '1GB',
    setupFiles: ['src/app/modes.ts', 'tests/support/console.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'logic',
          include: ['tests/**/*.test.ts'],
          exclude: COMPONENTS,
        },
      },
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
