/** The pages that are not games. Each is a download of its own. */
import type { Component } from 'svelte';
import type { Day } from '../engine/calendar';
import type { RunningApp } from '../kit/app';
import { allDefinitions, modesOfTheDay } from '../kit/define-mode';
import { fetchScreens } from '../kit/mode-screens';
import { fetchEditable } from '../kit/workshop/editable';
import { fetchWords } from '../platform/language/loader';
import type { Store } from '../platform/storage/store';

/** A page takes whichever of these it needs. */
interface PageProps {
  app: RunningApp;
  store: Store;
  today: Day;
  query: string;
  oninspect: () => void;
}

type Page = { default?: Component<PageProps> | Component<Record<string, never>> };

/** Such a page waits for every mode's sections, so that nothing shifts while it is being read. */
async function withSections(page: Promise<Page>, modes = allDefinitions()): Promise<Page> {
  await Promise.all([page, ...modes.map(({ id }) => fetchScreens(id))]);
  return page;
}

const PAGES: Readonly<Record<string, () => Promise<Page>>> = {
  today: () => withSections(import('../pages/today/Today.svelte'), modesOfTheDay()),
  help: () => withSections(import('../pages/help/Help.svelte')),
  stats: () => withSections(import('../pages/statistics/Stats.svelte')),
  async workshop() {
    const editables = allDefinitions().map(({ id }) => fetchEditable(id));
    const [page] = await Promise.all([import('../pages/workshop/Workshop.svelte'), ...editables]);
    return page;
  },
  settings: () => import('../pages/settings/Settings.svelte'),
  open: () => import('../pages/open-link/OpenLink.svelte'),
  // It has no address of its own: a challenge leads here when both games have been played.
  scores: () => import('../pages/replay/Scores.svelte'),
  replay: () => import('../pages/replay/Replay.svelte'),
};

export async function loadPage(name: string): Promise<{ default?: Component<PageProps> }> {
  const mode = allDefinitions().find(({ listPage }) => listPage === name);
  if (mode && !(name in PAGES)) return { default: (await fetchScreens(mode.id)).List };
  const [page] = await Promise.all([PAGES[name](), fetchWords('pages')]);
  // A component that declares no props ignores any, though its type says that it refuses them.
  return page as { default: Component<PageProps> };
}
