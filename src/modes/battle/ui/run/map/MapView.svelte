<!-- The whole map: one act large, the others a press away, and the room that is being looked at. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { msg } from '../../../../../engine/message';
  import { t } from '../../../../../platform/language/t';
  import { floorOf, type BattleState } from '../../../rules/state';
  import Figure from '../../art/Figure.svelte';
  import ActChart from './ActChart.svelte';
  import ActTabs from './ActTabs.svelte';
  import { actAt, actsOf, onwardText, sitesOf, type Site } from './places';
  import SiteCard from './SiteCard.svelte';

  interface Props {
    battle: BattleState;
    /** While a press would not be taken. */
    busy?: boolean;
    /** What came of the last room. */
    news?: string;
    /** Without it the map is only for looking at. */
    ontravel?: (lane: number) => void;
    /** Stands in the room's place until one is picked. */
    children: Snippet;
  }

  const { battle, busy = false, news, ontravel, children }: Props = $props();
  const map = $derived(battle.map);
  const sites = $derived(sitesOf(map));
  const acts = $derived(actsOf(sites));
  const isLeaving = $derived(['choosingRoute', 'choosingReward'].includes(battle.run.phase));

  let shown = $derived(actAt(floorOf(map) + (isLeaving ? 1 : 0)));
  /** Only its place is kept, since a site's words change with the language. */
  let pickedAt = $state.raw<Pick<Site, 'floor' | 'lane'> | null>(null);
  const picked = $derived(pickedAt && sites[pickedAt.floor][pickedAt.lane]);

  const canEnter = ({ status }: Site): boolean => !!ontravel && status === 'open';

  function go({ lane }: Site): void {
    if (!busy) ontravel?.(lane);
  }

  /** As with an ability, one press shows it and a second takes it. */
  function press(site: Site): void {
    if (site === picked && canEnter(site)) go(site);
    else pickedAt = site;
  }

  function show(act: number): void {
    shown = act;
    pickedAt = null;
  }
</script>

<div class="map-view grow">
  <ActTabs {acts} {shown} onshow={show} />
  <ActChart act={acts[shown]} {sites} hero={battle.run.hero.kind} {picked} onpress={press} />
  <section class="panel" aria-label={t(msg('Room', 'a place on Battle’s map'))} aria-live="polite">
    {#if picked}
      {const site = $derived(picked)}
      <SiteCard
        {site}
        {busy}
        onward={onwardText(sites, site)}
        ongo={canEnter(site) ? () => go(site) : undefined}
      />
    {:else}
      {const { kind, name, advice } = $derived(acts[shown].boss)}
      {const open = $derived(acts[shown].floors.flat().filter(({ status }) => status === 'open'))}
      <div class="waiting stack centred">
        {#if news}<p class="text-sm-em">{news}</p>{/if}
        <span class="boss"><Figure {kind} /></span>
        <b class="text-sm-em">
          {t('The boss of act {act, number} is the {name}.', { act: shown + 1, name })}
          {#if open.some(({ kind }) => kind === 'boss')}
            <span class="text-danger">{advice}</span>
          {:else if open.some(({ heraldOf }) => heraldOf)}
            <span class="text-danger">{t('The next enemies use its tricks.')}</span>
          {/if}
        </b>
        {@render children()}
      </div>
    {/if}
  </section>
</div>

<style>
  .map-view {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: var(--space-3-em);
    --portrait: 2.4em;
  }

  /* It has room for three enemies, so the chart holds still between two presses of a room. */
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-2-em);
    min-height: 10.75em;
    padding: var(--space-2-em) var(--space-4-em);
  }

  .waiting {
    gap: var(--space-3-em);
    margin: auto 0;
  }

  p {
    line-height: 1.25;
  }

  p,
  b {
    text-wrap: balance;
  }

  .boss {
    position: relative;
    display: none;
    height: min(13em, 100cqh - 21em);
  }

  @container stage not (--short) {
    section {
      min-height: 12em;
    }
  }

  @container stage (--two-columns) {
    .map-view {
      grid-template: auto 1fr / minmax(0, 1fr) min(18em, 38%);
    }

    section {
      grid-area: 1 / 2 / 3;
      gap: var(--space-4-em);
      min-height: 0;
      padding: clamp(var(--space-2-em), 2cqh, var(--space-6-em));
      --portrait: clamp(2.4em, 12cqh, 7em);
    }

    .boss {
      display: block;
    }
  }
</style>
