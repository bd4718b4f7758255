<!-- Takes a board and opens it as a puzzle. A fault is named here, where the text can be put right. -->
<script lang="ts">
  import type { Day } from '../../../engine/calendar';
  import Failure from '../../../kit/downloads/Failure.svelte';
  import { DownloadError } from '../../../platform/download';
  import { t } from '../../../platform/language/t';
  import { describeError } from '../../../platform/words/problems';
  import { findPuzzle } from '../find-puzzle';
  import { linkTo } from './catalogue';

  const { today }: { today: Day } = $props();
  const id = $props.id();

  let text = $state(`${'........\n'.repeat(5)}...GR...\n..GPG...\n..PRPR..`);
  let problem = $state.raw<unknown>(null);
  let checking = $state.raw<AbortController | null>(null);

  function dropCheck(): void {
    checking?.abort();
    checking = problem = null;
  }

  async function check(): Promise<void> {
    dropCheck();
    const { signal } = (checking = new AbortController());
    try {
      const { name } = await findPuzzle(`board=${text}`, today, signal);
      if (!signal.aborted) location.hash = linkTo(name);
    } catch (error) {
      if (!signal.aborted) [checking, problem] = [null, error];
    }
  }

  $effect(() => dropCheck);
</script>

<form
  class="panel wrap"
  aria-labelledby="{id}-title"
  onsubmit={(event) => (event.preventDefault(), check())}
>
  <h2 class="text-xl" id="{id}-title">{t('Make your own')}</h2>
  <textarea
    class="field"
    rows="8"
    cols="11"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    translate="no"
    dir="ltr"
    aria-label={t('Your board')}
    aria-describedby="{id}-help"
    aria-invalid={problem !== null && !(problem instanceof DownloadError)}
    bind:value={text}
    oninput={dropCheck}></textarea>
  <div class="side">
    <p id="{id}-help" class="soft">
      {t(
        'Type eight rows of eight. R, O, Y, G, C, B and P are red, orange, yellow, green, cyan, blue and purple gems, and a dot is an empty space.',
      )}
      {t(
        'The game works out the number of moves. Share the puzzle’s address to challenge a friend.',
      )}
    </p>
    <button class="button">{checking ? t('Checking…') : t('Open puzzle')}</button>
  </div>
  {#if problem instanceof DownloadError}
    <div class="failed"><Failure error={problem} onretry={check} /></div>
  {:else}
    <p role="alert">{problem === null ? '' : describeError(problem)}</p>
  {/if}
</form>

<style>
  form {
    gap: var(--space-5) var(--space-6);
    margin-block-start: var(--space-4);
    padding: var(--space-6) var(--space-6) var(--space-2);
  }

  h2,
  [role='alert'] {
    width: 100%;
  }

  textarea {
    max-width: 100%;
    font-family: ui-monospace, monospace;
    letter-spacing: 0.1em;
    line-height: 1.25;
  }

  .side {
    display: grid;
    flex: 1 1 14rem;
    gap: var(--space-4);
    place-content: space-between start;
    justify-items: start;
    font-size: var(--font-sm);
  }

  textarea,
  button {
    scroll-margin-block-end: 5.5rem;
  }

  .failed {
    width: 100%;
    margin-block-end: var(--space-5);
  }

  [role='alert']:not(:empty) {
    margin-block-end: var(--space-5);
    color: var(--danger);
  }
</style>
