<!-- What is wrong with a draft, or else what the bots or the solver make of it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { msg } from '../../engine/message';
  import Failure from '../../kit/downloads/Failure.svelte';
  import { announce } from '../../kit/parts/announcer.svelte';
  import Button from '../../kit/parts/Button.svelte';
  import { regainFocus } from '../../kit/parts/take-focus';
  import type { Flaw, Verdict } from '../../kit/workshop/editable';
  import { joinSentences } from '../../platform/language/format';
  import { t } from '../../platform/language/t';

  interface Props {
    flaws: readonly Flaw[];
    verdict: Verdict | null;
    /** A verdict is only a first estimate while this is set. */
    isBusy: boolean;
    error: unknown;
    onaccept: (setup: string) => void;
    onretry: () => void;
  }

  const { flaws, verdict, isBusy, error, onaccept, onretry }: Props = $props();

  const TONES = { good: 'text-good', warning: 'text-gold', unplayable: 'text-danger' };

  // Not a live region, which would also speak of every wait and every first estimate.
  const spoken = $derived(
    isBusy
      ? ''
      : joinSentences([...flaws.map(({ words }) => words), verdict?.headline, verdict?.detail]),
  );
  $effect(() => {
    if (spoken) untrack(() => announce(spoken));
  });

  function accept(setup: string): void {
    onaccept(setup);
    setTimeout(regainFocus);
  }
</script>

<section class="row" aria-label={t('Rating')} aria-busy={isBusy}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (many problems make it scroll) -->
  <div class="words grow" tabindex="0">
    {#if flaws.length > 0}
      <ul class="text-danger" aria-label={t('Problems')}>
        {#each flaws as { words }, index (index)}<li>{words}</li>{/each}
      </ul>
    {:else if error}
      <Failure {error} {onretry} />
    {:else if verdict}
      <p class="bold {TONES[verdict.tone]}">{verdict.headline}</p>
      <p class="soft">{isBusy ? t('Still checking…') : verdict.detail}</p>
    {:else}
      <p class="soft">{t('Checking…')}</p>
    {/if}
  </div>
  {#if verdict?.suggestion}
    {const suggestion = $derived(verdict.suggestion)}
    <Button
      label={t(msg('Use', 'takes the moves and stars that the bots suggest'))}
      aria-label={t('Use the suggestion')}
      onclick={() => accept(suggestion)}
    />
  {/if}
</section>

<style>
  section {
    gap: var(--space-2);
    height: 3.7em;
    padding-inline-start: var(--space-3-px);
    font-size: var(--font-xs);
    line-height: 1.2;
  }

  .words {
    max-height: 100%;
    overflow-y: auto;
    outline-offset: 0;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  section :global(.button) {
    padding-inline: var(--space-4);
  }

  @container stage (--tall) {
    section {
      height: 4.9em;
      font-size: var(--font-sm);
    }
  }
</style>
