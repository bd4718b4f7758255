<script lang="ts">
  import Meter from '../../../../kit/parts/Meter.svelte';
  import { formatNumber, joinSentences } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { poolName, poolColoursText } from '../../text/names';
  import { POOLS } from '../../rules/language';
  import type { CastPreview } from '../../rules/preview';
  import { HERO, type BattleState } from '../../rules/state';
  import type { Threat } from '../../rules/threats';
  import { heroStat, nameOf } from '../../view';
  import HealthBar from '../parts/HealthBar.svelte';
  import PoolGems from '../parts/PoolGems.svelte';
  import { statusSigns } from '../parts/signs';
  import Signs from '../parts/Signs.svelte';
  import { useBeat } from '../effects/beat';
  import { conditionInWords, storesInWords, threatInWords } from '../speech';
  import Charges from './Charges.svelte';
  import RelicTray from './RelicTray.svelte';

  interface Props {
    battle: BattleState;
    threat: Threat;
    /** The cast being previewed. */
    preview: CastPreview | undefined;
    onopen: () => void;
  }

  const { battle, threat, preview, onopen }: Props = $props();
  const { hero } = $derived(battle.run);
  const beat = useBeat();
  const size = $derived(heroStat(battle, 'poolSize'));
  const words = $derived(
    joinSentences([
      conditionInWords(battle, HERO),
      threatInWords(HERO, threat),
      storesInWords(battle),
      t('Details'),
    ]),
  );
</script>

<section aria-label={t('Hero')}>
  <button class="cover" aria-label={words} onclick={onopen}></button>
  <div class="condition row wrap" aria-hidden="true">
    <b>{nameOf(battle, HERO)}</b>
    <div><HealthBar combatant={hero} loss={threat.loss} /></div>
    <Signs signs={statusSigns(hero)} />
  </div>
  <div class="pools row wrap">
    {#each POOLS as pool (pool)}
      <div data-pool={pool}>
        <PoolGems {pool} />
        <p aria-hidden="true">
          <b>{formatNumber(hero.mana[pool])}</b> <small>{poolName(pool)}</small>
        </p>
        <Meter
          label={t('{pool} mana, from {colours}', {
            pool: poolName(pool),
            colours: poolColoursText(pool),
          })}
          value={hero.mana[pool]}
          max={size}
          text={t('{mana, number} of {size, number}', { mana: hero.mana[pool], size })}
          fill="var(--{pool})"
          duration={beat() * 0.7}
        />
      </div>
    {/each}
  </div>
  <div class="stores row wrap" aria-hidden="true">
    <Charges {battle} {preview} />
    <RelicTray {hero} />
  </div>
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    min-height: var(--hero);
    padding-inline-start: var(--portrait);
  }

  /* The whole panel is the way to the hero's details. */
  button {
    z-index: 1;
    border-radius: var(--radius-md);
  }

  section > div {
    gap: 0 var(--space-4-em);
    font-size: var(--hero-font);
    line-height: 1.3;
  }

  .condition div {
    flex: 1 1 6em;
  }

  .pools div {
    display: grid;
    flex: 1 1 6.3em;
    grid-template-columns: auto 1fr;
    gap: 0 var(--space-2-em);
    align-items: center;
    --meter-height: 0.42em;
  }

  .pools div > :global(svg) {
    grid-row: 1 / 3;
  }

  p {
    line-height: 1;
    white-space: nowrap;
  }

  small {
    color: var(--text-soft);
    font-size: max(var(--font-2xs), var(--font-sm-em));
  }

  /* The portrait says who it is, and the statuses need the room. */
  @container stage (--phone-width) {
    .condition > b:first-child {
      display: none;
    }
  }
</style>
