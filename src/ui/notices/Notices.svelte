<!-- Shows one notice at a time clear of the board, and never takes the focus. -->
<script lang="ts" module>
  /** Firefox puts the request to the player, so it waits until there is something to keep. */
  export const MOVES_WORTH_KEEPING = 10;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { ACHIEVEMENTS } from '../../content/achievements';
  import { sumOf } from '../../progress/profile';
  import type { Vault } from '../../storage/vault';
  import { observe } from '../observe';
  import { askForPersistentStorage } from '../pwa/persistence';
  import { acceptUpdate, updates } from '../pwa/updates.svelte';
  import { deliverBackup, describeExport } from '../settings/deliver-backup';
  import type { FileDelivery } from '../share/deliver-file';
  import Toast, { type Notice } from './Toast.svelte';
  import { describeFault, describeFinding } from './wording';

  interface Props {
    vault: Vault;
    /** Set where advice would cover what the player must see: a fight, a clock, a small board. */
    quiet?: boolean;
    /** Something that has gone wrong in the game on screen. */
    trouble?: string;
  }

  const { vault, quiet = false, trouble }: Props = $props();

  const BACKUP_PROMPT = 'backup';
  const backUp = { label: 'Export', run: () => follow(deliverBackup(vault)) };
  const update = { label: 'Update', run: acceptUpdate };

  const stored = $derived(observe(vault));
  const { profile, settings, fault, findings, sessionUnlocked } = $derived(stored.current);
  const isWorthKeeping = $derived(
    (profile.totals.moves ?? 0) >= MOVES_WORTH_KEEPING || sumOf(profile, 'games') > 0,
  );
  let suggestsBackup = $state(false);
  let hasRecovered = $state(false);
  let aboutExport = $state.raw<Notice | null>(null);
  let done = $state.raw<readonly string[]>([]);

  /** The most pressing first. */
  function* notices(): Generator<Notice> {
    if (aboutExport) yield aboutExport;
    if (fault) yield { id: 'fault', type: 'trouble', text: describeFault(fault), action: backUp };
    for (const text of findings.map(describeFinding)) yield { id: text, type: 'trouble', text };
    if (trouble) yield { id: trouble, type: 'trouble', text: trouble };
    if (hasRecovered) yield { id: 'recovery', type: 'news', text: 'Saving works again.' };
    if (updates.available) {
      const text = `A new version is ready.${fault ? '' : ' Your game will go on where it is.'}`;
      yield { id: 'update', type: 'news', text, action: update };
    }
    for (const id of sessionUnlocked) {
      const achievement = ACHIEVEMENTS.find((each) => each.id === id);
      if (achievement) yield { id, type: 'achievement', achievement };
    }
    if (suggestsBackup && !quiet) {
      const text = 'Browsers can lose saves. Keep a backup.';
      yield { id: BACKUP_PROMPT, type: 'news', text, action: backUp };
    }
  }

  const current = $derived([...notices()].find(({ id }) => !done.includes(id)));
  const currentId = $derived(current?.id);

  function finish(): void {
    if (current === aboutExport) aboutExport = null;
    else if (currentId) done = [...done, currentId];
  }

  /** A download or a share sheet shows for itself. Anything else needs telling. */
  async function follow(delivering: Promise<FileDelivery>): Promise<void> {
    const delivery = await delivering;
    const [id, text] = [delivery.type, describeExport(delivery)];
    if (delivery.type === 'unsure') aboutExport = { id, type: 'trouble', text };
    if (delivery.type !== 'needsPress') return;
    const action = { label: 'Save', run: () => follow(delivery.finish()) };
    aboutExport = { id, type: 'news', text, action };
  }

  // Each spell without storage is told afresh, and so is its end.
  $effect(() => {
    if (!fault) return;
    hasRecovered = false;
    done = untrack(() => done).filter((id) => id !== 'fault' && id !== 'recovery');
    return () => (hasRecovered = true);
  });

  $effect(() => {
    if (!isWorthKeeping) return;
    askForPersistentStorage().then((granted) => {
      suggestsBackup = !granted && !fault && !settings.seen.includes(BACKUP_PROMPT);
    });
  });

  $effect(() => {
    if (currentId !== BACKUP_PROMPT) return;
    const { seen } = vault.getSnapshot().settings;
    if (!seen.includes(BACKUP_PROMPT)) vault.changeSettings({ seen: [...seen, BACKUP_PROMPT] });
  });
</script>

<section aria-label="Notices" aria-live="polite">
  {#if current}
    {#key currentId}<Toast notice={current} ondone={finish} />{/key}
  {:else if fault}
    <p class="reminder">Not saving</p>
  {/if}
</section>

<style>
  section {
    position: fixed;
    inset: 0 0 auto;
    z-index: 20;
    display: flex;
    justify-content: center;
    padding: env(safe-area-inset-top) 6px 0;
    pointer-events: none;
  }

  /* On a phone it stands in for the whole header, except for the menu button. */
  section > :global(.toast) {
    flex: 1;
    margin: 4px 0 0 46px;
  }

  @media (min-width: 36rem) {
    section > :global(.toast) {
      flex: initial;
    }
  }

  /* Beside the board: in the empty corner, or in Battle, whose abilities are there, at the top. */
  @media (orientation: landscape) {
    section:has(:global(.toast)) {
      inset: auto auto 0.5rem env(safe-area-inset-left);
      max-width: clamp(14rem, (100vw - 100vh) / 2 + 1rem, 26rem);
    }

    :global(body:has([data-phase])) section:has(:global(.toast)) {
      inset-block: 5.5rem auto;

      @media (max-height: 40rem) {
        top: 2px;
        margin-left: 2.5rem;
      }
    }

    section > :global(.toast) {
      margin: 0;
    }
  }

  /* Away from a game, the title matters more than the foot of the page, unless its tabs are there. */
  :global(body:not(:has([data-state], [data-phase], .foot))) section:has(:global(.toast)) {
    inset-block: auto max(0.5rem, env(safe-area-inset-bottom));

    > :global(.toast) {
      margin: 0;
    }
  }

  .reminder {
    padding: 0 0.7rem 0.1rem;
    border-radius: 0 0 0.6rem 0.6rem;
    background: var(--danger);
    color: var(--night);
    font-size: 0.7rem;
    font-weight: 700;
    line-height: 1.1;
  }
</style>
