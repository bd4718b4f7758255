import { mount } from 'svelte';
import { openVault } from './storage/vault';
import App from './ui/App.svelte';
import { reportMissingExtra } from './ui/downloads/missing.svelte';
import { fetchOverlays } from './ui/play/overlays';
import { firstScreen } from './ui/pwa/first-screen';
import { watchForInstallOffer } from './ui/pwa/install.svelte';
import { followLaunches } from './ui/pwa/launches';
import './ui/theme.css';

async function start(): Promise<void> {
  watchForInstallOffer();
  followLaunches();
  const vault = await openVault();
  // static/start-check.js has found a reason not to go on, and index.html is showing it.
  if (document.documentElement.dataset.obstacle) return;
  mount(App, { target: document.body, props: { vault } });
  document.getElementById('before-start')?.remove();
  // These downloads must not delay the first screen.
  await firstScreen();
  void fetchOverlays();
  (await import('./ui/pwa/updates.svelte').catch(reportMissingExtra))?.watchForUpdates();
}

// Not a top-level await: lazy chunks import this one, and would wait on it in turn.
start().catch(reportError);
