<!-- One act's rooms and the ways between them: downwards when upright, and across when wide. -->
<script lang="ts">
  import { formatList, joinSentences } from '../../../../../platform/language/format';
  import { t } from '../../../../../platform/language/t';
  import Scenery from '../../art/Scenery.svelte';
  import { heraldText, onwardText, siteName, STATUS_TEXT, type ActMap, type Site } from './places';
  import SiteMarker from './SiteMarker.svelte';

  interface Props {
    act: ActMap;
    /** Those of the whole run, since ways lead in and out of the act. */
    sites: readonly Site[][];
    hero: string;
    picked: Site | null;
    onpress: (site: Site) => void;
  }

  const { act, sites, hero, picked, onpress }: Props = $props();
  const first = $derived(act.floors[0][0].floor);

  /** The middle of its share of the chart, in percent: across the floor, then along the act. */
  const centreOf = ({ floor, lane }: Site): [number, number] => [
    ((lane + 0.5) / sites[floor].length) * 100,
    ((floor - first + 0.5) / act.floors.length) * 100,
  ];

  function styleOf(from: Site, to: Site): string {
    if (from.status === 'missed' || to.status === 'missed') return 'missed';
    if (to.status === 'taken' || to.status === 'here') return 'taken';
    return from === picked || to === picked ? 'picked' : to.status;
  }

  // The floor before the act is the last boss, whose ways come in from beyond the edge.
  const ways = $derived(
    [sites[first - 1] ?? [], ...act.floors.slice(0, -1)].flat().flatMap((from) =>
      from.next.map((lane) => {
        const to = sites[from.floor + 1][lane];
        return {
          line: `M${centreOf(from).join()}L${centreOf(to).join()}`,
          style: styleOf(from, to),
        };
      }),
    ),
  );

  function spoken(site: Site): string {
    const room = siteName(site);
    const enemies = site.fight && formatList(site.fight.enemies.map(({ name }) => name));
    return joinSentences([
      enemies ? t('{room}, with {enemies}.', { room, enemies }) : t('{room}.', { room }),
      heraldText(site),
      t(STATUS_TEXT[site.status]),
      onwardText(sites, site),
    ]);
  }

  /** Tab comes to the open ways first, since it passes over what cannot be reached. */
  const isOnward = ({ status }: Site): boolean => status === 'open' || status === 'ahead';
</script>

<div class="chart" role="group" aria-label={t(act.name)} style:--floors={act.floors.length}>
  <Scenery kind={act.boss.kind} act={act.id} />
  <svg class="cover" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {#each ways as { line, style } (line)}<path d={line} class={style} />{/each}
  </svg>
  <p class="soft" aria-hidden="true">{t(act.name)}</p>
  <div class="floors cover">
    {#each act.floors as floor (floor[0].floor)}
      <div
        class="floor"
        role="group"
        aria-label={t('Room {room, number}', { room: floor[0].floor + 1 })}
      >
        {#each floor as site (site.lane)}
          <button
            aria-label={spoken(site)}
            aria-pressed={site === picked}
            tabindex={isOnward(site) ? 0 : -1}
            data-way={site.status === 'open' ? site.lane : undefined}
            onclick={() => onpress(site)}
          >
            <SiteMarker {site} {hero} isPicked={site === picked} />
          </button>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .chart {
    position: relative;
    min-height: calc(var(--floors) * 3.3em);
    border-radius: var(--radius-lg);
    box-shadow: 0 0 0 1px var(--line-faint);
    container-type: size;
    --disc: clamp(2.3em, 58cqh / var(--floors), 4.6em);
  }

  /* Right to left the rooms change sides, and the ways must go with them. */
  svg {
    border-radius: inherit;
    background: var(--shade);
    transform: scaleX(var(--direction));
  }

  /* The ways keep their pale colours, so they keep a dark ground too. */
  @media (forced-colors: active) {
    svg {
      background: var(--night);
      forced-color-adjust: none;
    }
  }

  path {
    /* stylelint-disable-next-line color-no-hex -- a drawing */
    stroke: #a99be6;
    stroke-width: 0.16em;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }

  path.missed {
    opacity: 0.45;
    stroke-dasharray: 0 0.4em;
  }

  path.taken {
    stroke: var(--gold);
    stroke-width: 0.3em;
  }

  path.open {
    stroke: var(--text-bright);
    stroke-width: 0.24em;
  }

  path.picked {
    stroke: var(--accent);
    stroke-width: 0.28em;
  }

  p {
    position: absolute;
    inset-inline-end: 0.7em;
    inset-block-end: 0.5em;
    max-width: 8em;
    font-size: var(--font-xs-em);
    font-weight: 900;
    line-height: 1.1;
    text-align: end;
  }

  .floors {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
  }

  .floor {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-auto-rows: minmax(0, 1fr);
    place-items: center;
  }

  button {
    display: grid;
    place-content: center;
    width: max(3.75em, var(--disc) * 1.4);
    min-height: var(--touch);
    padding: 0 0 var(--space-3-em);
    border-radius: var(--radius-lg);
  }

  @container stage (--two-columns) {
    .chart {
      min-height: 10.5em;
      --disc: clamp(2.4em, min(20cqh, 56cqw / var(--floors)), 4.6em);
    }

    /* Swaps x and y. */
    path {
      transform: matrix(0, 1, 1, 0, 0, 0);
    }

    .floors {
      grid-auto-flow: column;
    }

    .floor {
      grid-auto-flow: row;
    }
  }
</style>
