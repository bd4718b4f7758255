import { mount } from 'svelte';
import { openVault } from './storage/vault';
import App from './ui/App.svelte';
import { watchForInstallOffer } from './ui/pwa/install.svelte';
import './ui/theme.css';

watchForInstallOffer();

// Not a top-level await: lazy chunks import this one, and would wait on it in turn.
openVault().then((vault) => {
  mount(App, { target: document.body, props: { vault } });
  document.getElementById('fallback')?.remove();
});
