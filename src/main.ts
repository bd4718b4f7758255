import { mount } from 'svelte';
import './app/modes';
import App from './app/App.svelte';
import { followLanguage } from './app/follow-language';
import { afterBoard, putBoardFirst } from './kit/parts/board-first';
import { formatNumber } from './platform/language/format';
import { languageSettled } from './platform/language/loader';
import { firstScreen } from './platform/offline/first-screen';
import { watchForInstallOffer } from './platform/offline/install.svelte';
import { followLaunches } from './platform/offline/launches';
import { watchForUpdates } from './platform/offline/updates.svelte';
import { openStore } from './platform/storage/store';
import './kit/styles/theme.css';

async function start(): Promise<void> {
  watchForInstallOffer();
  followLaunches();
  const opening = openStore();
  // The browser's first number format is slow to make, and storage leaves time for it.
  formatNumber(0);
  const store = await opening;
  followLanguage(store);
  // That line is in English, and would show while a catalogue is slow. The wait for one has a limit.
  document.getElementById('waiting')?.remove();
  await languageSettled();
  // static/start-check.js has found a reason not to go on, and index.html is showing it.
  if (document.documentElement.dataset.obstacle) return;
  putBoardFirst();
  mount(App, { target: document.body, props: { store } });
  document.getElementById('before-start')?.remove();
  // The service worker's downloads must not delay the first screen.
  await firstScreen();
  afterBoard(watchForUpdates, 'last');
}

// Not a top-level await: lazy chunks import this one, and would wait on it in turn.
start().catch(reportError);
