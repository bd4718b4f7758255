<!-- The way to the coach from a result, with the game's best lesson as bait. -->
<script lang="ts">
  import type { GameHistory } from '../../engine/journal';
  import Icon from '../../kit/parts/Icon.svelte';
  import { download, DownloadError } from '../../platform/download';
  import CoachEmblem from './CoachEmblem.svelte';
  import type { Tease } from './tease';

  interface Props {
    journal: GameHistory;
    disabled: boolean;
    onopen: () => void;
  }

  const { journal, disabled, onopen }: Props = $props();
  let shown = $state.raw<Tease>({ type: 'working' });
  const line = $derived.by(() => {
    if (shown.type === 'ready') return shown.line;
    if (shown.type === 'working') return 'Looking over your moves…';
    return shown.error instanceof DownloadError
      ? 'Could not be downloaded. Try again'
      : 'Could not review this game';
  });

  // Derived, so that a parent which hands over the same journal again restarts nothing.
  const history = $derived(journal);

  $effect(() => {
    const [game, visit] = [history, new AbortController()];
    shown = { type: 'working' };
    download(import('./tease'))
      .then(({ tease }) => tease(game, visit.signal, (next) => (shown = next)))
      .catch((error) => !visit.signal.aborted && (shown = { type: 'failed', error }));
    return () => visit.abort();
  });
</script>

<button class="button" aria-disabled={disabled} onclick={() => !disabled && onopen()}>
  <CoachEmblem />
  <span class="words">
    <span class="label">Coach</span>
    <span class={['line', { soft: shown.type !== 'ready' }]}>
      {line}
    </span>
  </span>
  <Icon name="next" />
</button>

<style>
  /* Room for the name and two lines, so the height is the same whatever is said. */
  .button {
    display: flex;
    flex: none;
    gap: 0.5rem;
    width: 100%;
    min-height: 3.25rem;
    padding: 0 0.3rem 0 0.5rem;
    color: var(--gold);
    text-align: left;
    transition: opacity 0.2s;
  }

  .words {
    flex: 1;
    min-width: 0;
    container-type: inline-size;
  }

  .label {
    display: block;
    color: inherit;
  }

  .line {
    display: block;
    font-size: clamp(0.8125rem, 4cqw, 0.9375rem);
    font-weight: 500;
  }

  .line:not(.soft) {
    color: var(--text);
  }
</style>
