<script lang="ts">
  import LegendButton from '../../../kit/help/LegendButton.svelte';
  import Icon from '../../../kit/parts/Icon.svelte';
  import { takeFocus } from '../../../kit/parts/take-focus';
  import SoundButton from '../../../kit/play/SoundButton.svelte';
  import { t } from '../../../platform/language/t';
  import type { Profile } from '../../../platform/profile/profile';
  import { CONTENT } from '../content';
  import { isOpen, setupOf } from '../progress';
  import { floorOf, type BattleState } from '../rules/state';
  import { rage } from '../view';
  import Emblem from './art/Emblem.svelte';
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
</script>

<header class={['row wrap', { crowded: onhint }]}>
  <button class="menu" aria-label={t('Menu')} onclick={onmenu}><Icon name="menu" /></button>
  <div class="place row">
    <div>
      <h1 tabindex="-1" {@attach onhint && takeFocus}>
        {onhint ? placeName(room.kind, room.id) : t(CONTENT.acts[act].name)}
      </h1>
      <p class="wrap text-2xs-em soft">
        <span class="facts wrap">
          <span>
            {t('Act {act, number} · Room {room, number}', { act: act + 1, room: map.path.length })}
          </span>
          <span class="spare"><Gold amount={run.gold} /></span>
        </span>
        <span class="facts wrap">
          {#if onhint}<span class={{ spare: raging }}>
              {t('Turn {turn, number}', { turn: room.turn })}
            </span>{/if}
          {#if run.depth > 0}<span class={{ spare: !earns }}>
              {t('Depth {depth, number}', { depth: run.depth })}
            </span>{/if}
          {#if raging > 0}<b class="text-danger">
              {t('Rage +{amount, number}', { amount: raging })}
            </b>{/if}
          {#if !earns}<b class="text-danger">{t('Trial run')}</b>{/if}
        </span>
      </p>
      {#if onhint}
        <p class="unseen">
          {t('The number keys cast your abilities. Press the question mark for all the keys.')}
        </p>
      {/if}
    </div>
    <button class="map" aria-label={t(TITLES.map)} onclick={() => onopen('map')}>
      <Emblem id="map" /><span>{t(TITLES.map)}</span>
    </button>
  </div>
  {#if onhint}<button onclick={onhint}><Emblem id="hint" />{t('Hint')}</button><LegendButton
      bare
    />{/if}
  <button class="book" onclick={() => onopen('book')}><Emblem id="book" />{t('Combos')}</button>
  <button onclick={() => onopen('log')}><Emblem id="log" />{t(TITLES.log)}</button>
  <SoundButton />
</header>

<style>
  header {
    container: header / inline-size;
  }

  .place {
    position: relative;
    flex: 1 1 8em;
    justify-content: space-between;
    min-height: max(var(--touch), 2.7em);
  }

  h1 {
    font-size: var(--font-sm-em);
    font-weight: 900;
    line-height: 1.1;
  }

  p,
  .facts {
    column-gap: var(--space-4-em);
  }

  header :global(button) {
    display: grid;
    flex: none;
    place-content: center;
    place-items: center;
    min-width: max(var(--touch), 3.6em);
    min-height: max(var(--touch), 3.6em);
    padding: 0 var(--space-1-em);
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

  /* A phone has no room for every button in a fight, so the place itself opens the map. */
  @container header (max-width: 35em) {
    .crowded .place {
      flex-basis: 5em;
      padding-inline-end: var(--space-6-em);
    }

    .crowded p {
      display: block;
    }

    .crowded .map {
      position: absolute;
      inset: 0;
      justify-content: end;
      padding: 0;
      --emblem: 1.5em;
    }

    .crowded .spare,
    .crowded .map span {
      display: none;
    }
  }

  /* The strip of combos opens the book too. */
  @container header (max-width: 25.5em) {
    .crowded .book {
      display: none;
    }
  }
</style>
