import { defineConfig } from '@playwright/test';
import { findQuickChromium } from './scripts/browsers';

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.ts',
  globalSetup: './tests/e2e/support/global-setup.ts',
  fullyParallel: true,
  // One more than a small machine has cores, since a test spends some of its time waiting.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous on purpose: a timeout here catches a hang and is never a speed check.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: 'chromium', testIgnore: '**/elsewhere/**' },
    // Firefox, WebKit and an install from git need more than Node, so `npm test` leaves them to CI.
    { name: 'elsewhere', testDir: 'tests/e2e/elsewhere', use: { serviceWorkers: 'allow' } },
  ],
  use: {
    viewport: { width: 390, height: 844 },
    // Drawing without a GPU and installing for offline use are most of a test's time, so only the
    // files that test those turn them on.
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findQuickChromium() ?? undefined },
  },
});
