<script lang="ts">
  import { POOL_NAMES, poolColoursText } from '../../../content/text/effects';
  import { nameOf, poolSize } from '../../../modes/battle-view';
  import { POOLS } from '../../../rules/combat/definitions';
  import { HERO, isAlive, type BattleState } from '../../../rules/combat/state';
  import type { Threat } from '../../../rules/combat/threats';
  import Meter from '../../parts/Meter.svelte';
  import Figure from '../art/Figure.svelte';
  import HealthBar from '../parts/HealthBar.svelte';
  import PoolGems from '../parts/PoolGems.svelte';
  import { statusSigns } from '../parts/signs';
  import Signs from '../parts/Signs.svelte';
  import { useBeat } from '../show/beat';
  import { conditionInWords, threatInWords } from '../speech';

  interface Props {
    battle: BattleState;
    threat: Threat;
    onopen: () => void;
  }

  const { battle, threat, onopen }: Props = $props();
  const { hero } = $derived(battle);
  const beat = useBeat();
  const size = $derived(poolSize(battle));
</script>

<section aria-label="Hero">
  <button
    aria-label="{conditionInWords(battle, HERO)} {threatInWords(HERO, threat)} Details"
    onclick={onopen}
  >
    <span data-combatant={HERO}><Figure kind={hero.kind} fallen={!isAlive(hero)} /></span>
  </button>
  <div class="condition" aria-hidden="true">
    <b>{nameOf(battle, HERO)}</b>
    <div><HealthBar combatant={hero} loss={threat.loss} /></div>
    <Signs signs={statusSigns(hero)} />
  </div>
  <div class="pools">
    {#each POOLS as pool (pool)}
      <div data-pool={pool}>
        <PoolGems {pool} />
        <p aria-hidden="true"><b>{hero.mana[pool]}</b> <small>{POOL_NAMES[pool]}</small></p>
        <Meter
          label="{POOL_NAMES[pool]} mana, from {poolColoursText(pool)}"
          value={hero.mana[pool]}
          max={size}
          text="{hero.mana[pool]} of {size}"
          fill="var(--{pool})"
          duration={beat() * 0.7}
        />
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: 1fr 1fr / var(--hero) minmax(0, 1fr);
    gap: 0 0.4em;
    align-items: center;
    min-height: var(--hero);
  }

  button {
    position: relative;
    grid-row: span 2;
    height: var(--hero);
    padding: 0;
    border: 0;
    border-radius: 0.7em;
    background: radial-gradient(closest-side, #7a62e888, transparent);
    cursor: pointer;
  }

  span {
    position: absolute;
    inset: -8% -4% 0;
    will-change: transform;
  }

  .condition,
  .pools {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    align-items: center;
    font-size: 0.875em;
    line-height: 1.3;
  }

  .condition div {
    flex: 1 1 6em;
  }

  .pools div {
    display: grid;
    flex: 1 1 6.3em;
    grid-template-columns: auto 1fr;
    gap: 0 0.2em;
    align-items: center;
    --meter-height: 0.5em;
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
    font-size: 0.86em;
  }
</style>
