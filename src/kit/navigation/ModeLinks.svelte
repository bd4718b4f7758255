<script lang="ts">
  import type { ModeId } from '../../engine/game';
  import { msg } from '../../engine/message';
  import { t } from '../../platform/language/t';
  import { useApp, type RunningApp } from '../app';
  import ModeEmblem from '../art/ModeEmblem.svelte';
  import StoneIcon from '../art/StoneIcon.svelte';
  import { allDefinitions, byTab, gamesOfTheDay, type ModeDefinition } from '../define-mode';
  import { SUNRISE } from './sunrise';

  interface Props {
    /** A mode, or `today`. */
    current?: ModeId;
    /** A row of emblems, or a list of every mode that also says what each is. */
    layout: 'tabs' | 'list';
  }

  type Place = Pick<ModeDefinition, 'id' | 'name' | 'tagline' | 'emblem' | 'listPage' | 'tab'>;

  const { current, layout }: Props = $props();
  const dotId = $props.id();
  const app: RunningApp | undefined = useApp();

  const TODAY: Place = {
    id: 'today',
    name: msg('Today'),
    tagline: msg('New games every day'),
    emblem: SUNRISE,
    tab: 3,
  };
  const modes = allDefinitions().filter(({ isSaved, isDated }) => isSaved && !isDated);
  const sharing = modes.filter(({ sharedTab }) => sharedTab);
  const others = [TODAY, ...modes.filter(({ sharedTab }) => !sharedTab)];
  const withOwnTab = others.filter(({ tab }) => tab).sort(byTab);

  const isDated = $derived(allDefinitions().some(({ id, isDated }) => isDated && id === current));
  const today = $derived(app?.snapshot.context.today);
  const isWaiting = $derived(
    today && gamesOfTheDay().some((game) => !game.isFinished(app.profile, today)),
  );
  const currentShared = $derived(sharing.find(({ id }) => id === current));
  let sharedButton = $state<HTMLElement>();
  let isOpen = $state(false);

  function onkeydown({ key }: KeyboardEvent): void {
    if (key !== 'Escape' || !isOpen) return;
    isOpen = false;
    sharedButton?.focus();
  }

  /** A link closes it with its click, which closing any sooner would prevent. */
  function closeIfOutside({ target }: Event): void {
    if (!sharedButton?.parentElement?.contains(target as Node)) isOpen = false;
  }
</script>

<svelte:window {onkeydown} onpointerdowncapture={closeIfOutside} onfocusin={closeIfOutside} />

{#snippet links(places: readonly Place[], withSummary: boolean)}
  {#each places as { id, name, tagline, emblem, listPage } (id)}
    {const isToday = $derived(id === TODAY.id)}
    {const hasDot = $derived(isToday && isWaiting)}
    <a
      class="row"
      href="#/{listPage ?? id}"
      aria-current={id === current ? 'page' : isToday && isDated ? 'true' : undefined}
      aria-describedby={hasDot ? dotId : undefined}
      onclick={() => (isOpen = false)}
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
        {#if withSummary}<small class="soft">{t(tagline)}</small>{/if}
      </span>
    </a>
  {/each}
{/snippet}

<nav class={[layout, { columns: layout === 'list' }]} aria-label={t('Modes')}>
  {#if layout === 'list'}
    {@render links([...sharing, ...others], true)}
  {:else}
    <div>
      <button
        class="row"
        aria-expanded={isOpen}
        aria-current={currentShared ? 'true' : undefined}
        bind:this={sharedButton}
        onclick={() => (isOpen = !isOpen)}
      >
        <ModeEmblem mode={(currentShared ?? sharing[0]).id} />
        <b>{t(sharing[0].sharedTab ?? sharing[0].name)}</b>
      </button>
      {#if isOpen}<div class="list panel columns">{@render links(sharing, true)}</div>{/if}
    </div>
    {@render links(withOwnTab, false)}
  {/if}
</nav>

<style>
  .tabs {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    font-size: var(--font-2xs);
    --emblem: 1.8rem;
  }

  .tabs > * {
    flex: 1 1 var(--touch);
  }

  .list {
    font-size: var(--font-md);
    text-align: start;
    --emblem: 2.2rem;
    --column: 15rem;
  }

  .panel {
    position: absolute;
    inset-block-end: calc(100% + 0.3rem);
    z-index: 4;
    width: min(18rem, 100%);
    padding: var(--space-3);
  }

  a,
  button {
    gap: var(--space-5);
    width: 100%;
    min-height: var(--touch);
    padding: var(--space-1) var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius-md);
    color: var(--text);
    line-height: 1.2;
    text-decoration: none;
  }

  .tabs > a,
  button {
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-2) 0;
    white-space: nowrap;
  }

  :is(a, button):hover,
  :is(a, button)[aria-current] {
    border-color: var(--line);
    background: var(--panel-raised);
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
