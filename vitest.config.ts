import { svelte } from '@sveltejs/vite-plugin-svelte';
import { svelteTesting } from '@testing-library/svelte/vite';
import { defineConfig } from 'vitest/config';
import { diagrams } from './scripts/diagrams/plugin.ts';

export default defineConfig({
  test: {
    // Generous on purpose: a timeout here catches a hang and is never a speed check.
    testTimeout: 120_000,
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    setupFiles: ['tests/support/console.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'logic',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/ui/**'],
        },
      },
      {
        extends: true,
        plugins: [svelte(), svelteTesting(), diagrams()],
        test: {
          name: 'components',
          include: ['tests/ui/**/*.test.ts'],
          environment: 'jsdom',
          setupFiles: ['tests/support/browser-gaps.ts', 'tests/support/presses.ts'],
        },
      },
    ],
  },
});
