<!-- The hero at a glance, as a button that opens the hero's sheet. -->
<script lang="ts">
  import { t } from '../../../../platform/language/t';
  import { HERO, type BattleState } from '../../rules/state';
  import Emblem from '../art/Emblem.svelte';
  import HealthBar from '../parts/HealthBar.svelte';
  import { conditionInWords } from '../speech';

  const { battle, onclick }: { battle: BattleState; onclick: () => void } = $props();
  const { hero } = $derived(battle.run);
</script>

<button class="panel row wrap" {onclick}>
  <span class="unseen">{conditionInWords(battle, HERO)} {t('Details')}</span>
  <span class="health"><HealthBar combatant={hero} /></span>
  <span class="build">
    {#each [...hero.hand.map(({ id }) => id), ...hero.relics] as id (id)}<Emblem {id} />{/each}
  </span>
</button>

<style>
  button {
    position: relative;
    flex: 1 1 11em;
    gap: var(--space-1-em) var(--space-4-em);
    place-content: center;
    min-width: 0;
    min-height: var(--touch);
    padding: var(--space-1-em) var(--space-4-em);
    font-size: var(--font-sm-em);
  }

  .health {
    flex: 1 1 11em;
    max-width: 22em;
  }

  /* A long build shrinks, and stays on one line. */
  .build {
    display: flex;
    min-width: 0;
    --emblem: 1.45em;
  }

  .build :global(svg) {
    flex: 0 1 auto;
    min-width: 0;
  }
</style>
