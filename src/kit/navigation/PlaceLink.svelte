<!-- A link to a mode or to Today, which has a dot while one of its games is unplayed. -->
<script lang="ts">
  import { t } from '../../platform/language/t';
  import { useApp, type RunningApp } from '../app';
  import StoneIcon from '../art/StoneIcon.svelte';
  import { gamesOfTheDay } from '../define-mode';
  import { TODAY, type Place } from './places';

  interface Props {
    place: Place;
    /** A button belongs in a row of tools. An entry of a list also says what the place is. */
    look: 'tab' | 'button' | 'entry';
    /** `page` if the player is there, and true if they are somewhere within it. */
    current?: 'page' | boolean;
  }

  const { place, look, current }: Props = $props();
  const { id, name, tagline, emblem, listPage } = $derived(place);
  const dotId = $props.id();
  const app: RunningApp | undefined = useApp();

  const today = $derived(id === TODAY.id && app?.snapshot.context.today);
  const hasDot = $derived(
    today && gamesOfTheDay().some((game) => !game.isFinished(app.profile, today)),
  );
</script>

<a
  class={['row', look]}
  href="#/{listPage ?? id}"
  aria-current={current || undefined}
  aria-describedby={hasDot ? dotId : undefined}
>
  <span class="emblem">
    <StoneIcon stones={emblem} size="var(--emblem)" />
    {#if hasDot}
      <span class="dot"></span>
      <span id={dotId} hidden>{t('You have a game left to play today.')}</span>
    {/if}
  </span>
  <span>
    <b>{t(name)}</b>
    {#if look === 'entry'}<small class="soft">{t(tagline)}</small>{/if}
  </span>
</a>

<style>
  .tab,
  .entry {
    min-height: var(--touch);
    border: 1px solid transparent;
    border-radius: var(--radius-md);
    color: var(--text);
    line-height: 1.2;
    text-decoration: none;

    &:hover,
    &[aria-current] {
      border-color: var(--line);
      background: var(--panel-raised);
    }
  }

  .entry {
    gap: var(--space-5);
    padding: var(--space-1) var(--space-4);
  }

  .tab {
    flex: 1 1 var(--touch);
    flex-direction: column;
    gap: var(--space-1);
    justify-content: center;
    padding: var(--space-2) 0;
    font-size: var(--font-2xs);
    white-space: nowrap;
  }

  [aria-current] b {
    color: var(--gold);
  }

  .emblem {
    position: relative;
    display: grid;
  }

  .dot {
    position: absolute;
    inset-block-start: -0.1rem;
    inset-inline-end: -0.45rem;
    width: 0.8rem;
    height: 0.8rem;
    border: 2px solid var(--night);
    border-radius: var(--radius-pill);
    background: var(--glow-danger);
    forced-color-adjust: none;
  }

  small {
    display: block;
    font-size: var(--font-xs);
  }
</style>
