<!-- Shows one notice at a time clear of the board, and never takes the focus. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { msg } from '../../engine/message';
  import { createExporter, describeExport } from '../../kit/backup/exporter.svelte';
  import { needsAttention, NOT_EXPORTED } from '../../kit/backup/exporter.svelte';
  import type { ExportOutcome } from '../../kit/backup/exporter.svelte';
  import { latestMissing } from '../../kit/downloads/missing.svelte';
  import { observe } from '../../kit/observe.svelte';
  import { languageActor } from '../../platform/language/loader';
  import { t } from '../../platform/language/t';
  import { browserThatForgets } from '../../platform/offline/apple';
  import { acceptUpdate, updates } from '../../platform/offline/updates.svelte';
  import { allAchievements } from '../../platform/profile/earnings';
  import type { Store } from '../../platform/storage/store';
  import { describeFault, describeWarning, subjectOf } from '../../platform/words/storage';
  import { createAdvice } from './advice.svelte';
  import KeepProgress from './KeepProgress.svelte';
  import { languageNotice } from './language-notice';
  import type { Notice } from './notice';
  import Toast from './Toast.svelte';

  interface Props {
    store: Store;
    /** Whether the screen is a result or a list. Advice waits for one. */
    atBreak?: boolean;
    /** Something that has gone wrong in the game on screen. */
    trouble?: string;
  }

  const { store, atBreak = false, trouble }: Props = $props();

  const advice = createAdvice(
    untrack(() => store),
    () => atBreak,
  );
  const exporter = createExporter(untrack(() => store));
  const backUp = $derived({ label: t('Export'), run: exportBackup });
  const update = $derived({ label: t('Update'), run: acceptUpdate });

  const stored = $derived(observe(store));
  const { fault, warnings, sessionUnlocked } = $derived(stored.current);
  const language = observe(languageActor);
  const isLanguageMissing = $derived(language.current.hasTag('missing'));
  let showsHowToKeep = $state(false);
  let hasRecovered = $state(false);
  let shownIds = $state.raw<readonly string[]>([]);

  /** The most pressing first. */
  function* notices(): Generator<Notice> {
    if (exporter.outcome) yield* noticeOn(exporter.outcome);
    if (fault) yield { id: 'fault', type: 'trouble', text: describeFault(fault), action: backUp };
    for (const warning of warnings) {
      yield { id: subjectOf(warning), type: 'trouble', text: describeWarning(warning) };
    }
    if (trouble) yield { id: 'game', type: 'trouble', text: trouble };
    if (isLanguageMissing) yield languageNotice(language.current.context.wanted);
    if (hasRecovered) yield { id: 'recovery', type: 'news', text: t('Saving works again.') };
    if (updates.available) {
      const text = fault
        ? t('A new version is ready.')
        : t('A new version is ready. Your game will carry on where it is.');
      yield { id: 'update', type: 'news', text, action: update };
    }
    for (const id of sessionUnlocked) {
      const achievement = allAchievements().find((each) => each.id === id);
      if (achievement) yield { id, type: 'achievement', achievement };
    }
    // It would stay, and hide the report of a failed download for as long.
    if (advice.due && !latestMissing()) yield adviceOn(advice.due);
  }

  function adviceOn(id: NonNullable<typeof advice.due>): Notice {
    const ondismiss = advice.answer;
    if (id === 'backup') {
      const text = t('Browsers can lose saves. Keep a backup.');
      return { id, type: 'news', text, action: backUp, ondismiss };
    }
    const text =
      browserThatForgets() === 'safari'
        ? t('Safari deletes your progress if you stay away for a week.')
        : t('This browser deletes your progress if you stay away for a week.');
    const run = (): void => {
      showsHowToKeep = true;
      advice.answer();
    };
    return {
      id,
      type: 'news',
      text,
      action: { label: t(msg('Keep it', 'your progress')), run },
      ondismiss,
    };
  }

  /** A download or a share sheet needs no notice, since the browser shows it. */
  function* noticeOn(outcome: ExportOutcome): Generator<Notice> {
    const common = { id: outcome.type, ondismiss: exporter.clear };
    if (outcome.type === 'failed') {
      yield { ...common, type: 'failure', lead: t(NOT_EXPORTED), error: outcome.error };
    } else if (outcome.type === 'needsPress') {
      const action = { ...backUp, label: t('Save') };
      yield { ...common, type: 'news', text: describeExport(outcome), action };
    } else if (needsAttention(outcome)) {
      yield { ...common, type: 'trouble', text: describeExport(outcome) };
    }
  }

  /** The advice to keep a backup is answered by a file, and not by an attempt at one. */
  async function exportBackup(): Promise<void> {
    if ((await exporter.run()) && !browserThatForgets()) advice.answer();
  }

  const current = $derived([...notices()].find(({ id }) => !shownIds.includes(id)));
  const currentId = $derived(current?.id);

  function finish(): void {
    if (currentId) shownIds = [...shownIds, currentId];
  }

  // So that the player learns that another try has failed too.
  $effect(() => {
    if (isLanguageMissing) shownIds = untrack(() => shownIds).filter((id) => id !== 'language');
  });

  // Each new failure of storage is reported again, and so is each recovery.
  $effect(() => {
    if (!fault) return;
    hasRecovered = false;
    shownIds = untrack(() => shownIds).filter((id) => id !== 'fault' && id !== 'recovery');
    return () => (hasRecovered = true);
  });
</script>

<section aria-label={t('Notices')} aria-live="polite" class={{ advice: currentId === advice.due }}>
  {#if current}
    {#key currentId}<Toast notice={current} ondone={finish} />{/key}
  {:else if fault}
    <p class="reminder">{t('Not saving')}</p>
  {/if}
</section>

{#if showsHowToKeep}<KeepProgress {store} onclose={() => (showsHowToKeep = false)} />{/if}

<style>
  section {
    position: fixed;
    inset: 0 0 auto;
    z-index: 20;
    display: flex;
    justify-content: center;
    padding: env(safe-area-inset-top) var(--space-3-px) 0;
    pointer-events: none;
  }

  /* On a phone it stands in for the whole header, except for the menu button. */
  section > :global(.toast) {
    flex: 1;
    margin-block: var(--space-2-px) 0;
    /* stylelint-disable-next-line declaration-property-unit-disallowed-list -- clears the menu button */
    margin-inline: 46px 0;
  }

  @media (--wide) {
    section > :global(.toast) {
      flex: initial;
    }
  }

  /* Beside the board: in the empty corner, or at the top where a game has buttons there. */
  @media (orientation: landscape) {
    section:has(:global(.toast)) {
      inset-block: auto 0.5rem;
      inset-inline: max(env(safe-area-inset-left), env(safe-area-inset-right)) auto;
      max-width: clamp(14rem, (100vw - 100vh) / 2 + 1rem, 26rem);
    }

    :global(body:has([data-phase])) section:has(:global(.toast)) {
      inset-block: 5.5rem auto;

      @media not (--medium-height) {
        inset-block-start: 2px;
        margin-inline-start: calc(var(--touch) - var(--space-2));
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

  /* Advice stays, so it must hide no control. Beside a small board it is narrow. */
  @media (orientation: landscape) {
    section.advice:has(:global(.toast)) {
      max-width: clamp(9.5rem, (100vw - 100vh) / 2 + 1rem, 26rem);
    }
  }

  /* Under a list it has a strip of its own. */
  :global(body:not(:has([data-state], [data-phase]))) section.advice:has(:global(.toast)) {
    position: static;
    max-width: none;
    padding: var(--space-2-px) var(--space-3-px) max(var(--space-2-px), env(safe-area-inset-bottom));
    background: var(--night);

    > :global(.toast) {
      margin: 0;
    }
  }

  .reminder {
    padding: 0 var(--space-5) var(--space-1);
    border-radius: 0 0 var(--radius-sm) var(--radius-sm);
    background: var(--danger);
    color: var(--night);
    font-size: var(--font-2xs);
    font-weight: 700;
    line-height: 1.1;
  }
</style>
