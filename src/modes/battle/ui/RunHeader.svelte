<script lang="ts">
  import { msg } from '../../../engine/message';
  import LegendButton from '../../../kit/help/LegendButton.svelte';
  import Icon from '../../../kit/parts/Icon.svelte';
  import { isTooWide, useSqueeze } from '../../../kit/parts/squeeze.svelte';
  import { takeFocus } from '../../../kit/parts/take-focus';
  import SoundButton from '../../../kit/play/SoundButton.svelte';
  import { formatFacts } from '../../../platform/language/format';
  import { t } from '../../../platform/language/t';
  import type { Profile } from '../../../platform/profile/profile';
  import { CONTENT } from '../content';
  import { isOpen, setupOf } from '../progress';
  import { floorOf, type BattleState } from '../rules/state';
  import { rage } from '../view';
  import Emblem from './art/Emblem.svelte';
  import MoreTools from './MoreTools.svelte';
  import Gold from './run/Gold.svelte';
  import { actAt, placeName } from './run/map/places';
  import { TITLES, type SheetName } from './sheets/titles';

  interface Props {
    profile: Profile;
    battle: BattleState;
    onmenu: () => void;
    /** Given only during a fight. */
    onhint?: () => void;
    onopen: (sheet: SheetName) => void;
  }

  const { profile, battle, onmenu, onhint, onopen }: Props = $props();
  const { run, room, map } = $derived(battle);
  const act = $derived(actAt(floorOf(map)));
  const earns = $derived(isOpen(profile, setupOf(battle)));
  const raging = $derived(onhint ? rage(battle) : 0);
  const title = $derived(onhint ? placeName(room.kind, room.id) : t(CONTENT.acts[act].name));
  const where = $derived(
    t('Act {act, number} · Room {room, number}', { act: act + 1, room: map.path.length }),
  );
  const turn = $derived(t('Turn {turn, number}', { turn: room.turn }));
  const depth = $derived(run.depth > 0 ? [t('Depth {depth, number}', { depth: run.depth })] : []);

  /**
   * In a fight the facts keep to one line. The place goes, then the depth, the turn and the gold.
   * Between fights only the act's number goes, since the title names the act. At last they wrap.
   */
  const lastStep = $derived(onhint ? 5 : 2);
  const facts = useSqueeze(() => lastStep, isTooWide);
  let showsMore = $state(false);
</script>

<header class={['row wrap', { crowded: onhint }]}>
  <button class="menu" aria-label={t('Menu')} onclick={onmenu}><Icon name="menu" /></button>
  <div class="place">
    <h1 tabindex="-1" {@attach onhint && takeFocus}>{title}</h1>
    <p class={['text-2xs-em soft', facts.step < lastStep ? 'row' : 'wrap']} {@attach facts.box}>
      {#if facts.step < 1}<span>{where}</span>{:else if !onhint}<span>
          {t('Room {room, number}', { room: map.path.length })}
        </span>{/if}
      {#if facts.step < 4}<Gold amount={run.gold} />{/if}
      {#if onhint && facts.step < 3}<span>{turn}</span>{/if}
      {#if run.depth > 0 && (facts.step < 2 || !onhint)}<span>{depth[0]}</span>{/if}
      {#if raging > 0}
        <b class="text-danger">{t('Rage +{amount, number}', { amount: raging })}</b>
      {/if}
      {#if !earns}<b class="text-danger">{t('Trial run')}</b>{/if}
    </p>
    {#if onhint}
      <p class="unseen">
        {t('The number keys cast your abilities. Press the question mark for all the keys.')}
      </p>
    {/if}
  </div>
  {#if onhint}<button onclick={onhint}><Emblem id="hint" />{t('Hint')}</button>{/if}
  <button onclick={() => onopen('book')}><Emblem id="book" />{t('Combos')}</button>
  <span class="lesser">
    <button onclick={() => onopen('map')}><Emblem id="map" />{t(TITLES.map)}</button>
    <button onclick={() => onopen('log')}><Emblem id="log" />{t(TITLES.log)}</button>
    {#if onhint}<LegendButton bare />{/if}
  </span>
  {#if onhint}
    <button class="more" aria-haspopup="dialog" onclick={() => (showsMore = true)}>
      <Emblem id="more" />{t(msg('More', 'Opens the buttons that have no room in a header'))}
    </button>
  {/if}
  <SoundButton />
</header>

{#if showsMore}
  <MoreTools
    {title}
    facts={formatFacts([where, turn, ...depth])}
    {onopen}
    onclose={() => (showsMore = false)}
  />
{/if}

<style>
  header {
    container: header / inline-size;
  }

  .place {
    flex: 1 1 5em;
    min-width: 0;
    padding-block-start: var(--space-2-em);
  }

  .crowded .place {
    flex-basis: 4em;
  }

  .lesser {
    display: contents;
  }

  h1 {
    font-size: var(--font-sm-em);
    font-weight: 900;
    line-height: 1.1;
  }

  p {
    column-gap: var(--space-4-em);
  }

  p.row {
    white-space: nowrap;
  }

  header :global(button) {
    display: grid;
    flex: none;
    place-content: center;
    place-items: center;
    min-width: max(var(--touch), 3.6em);
    min-height: max(var(--touch), 3.6em);
    padding: 0 var(--space-2-em);
    border-radius: var(--radius-lg);
    outline-offset: -3px;
    color: var(--text-soft);
    font-size: var(--font-2xs-em);
    line-height: 1.2;
    --emblem: 1.9em;
  }

  .menu :global(svg) {
    font-size: var(--font-2xl-em);
  }

  header :global(button:hover) {
    background: var(--hover);
  }

  header .more {
    display: none;
  }

  /* A phone has no room for every button in a fight. */
  @container header (max-width: 35em) {
    .crowded .lesser {
      display: none;
    }

    header .more {
      display: grid;
    }
  }

  @container header (max-width: 23em) {
    .crowded h1 {
      font-size: var(--font-xs-em);
    }
  }
</style>
