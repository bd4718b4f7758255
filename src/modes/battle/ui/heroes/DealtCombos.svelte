<!-- The combos of a hand that has just been dealt, which turn face up as the run starts. -->
<script lang="ts" module>
  /** Until the run's first cast or swap. */
  export const isJustDealt = ({ run, map, room }: BattleState): boolean =>
    entry(CONTENT.classes, run.hero.kind).kits[run.kit].hand === 'dealt' &&
    map.path.length === 1 &&
    room.turn === 1 &&
    room.casts === 0;
</script>

<script lang="ts">
  import { t } from '../../../../platform/language/t';
  import { CONTENT } from '../../content';
  import { combosInHand, entry, idsInHand } from '../../rules/rulebook';
  import type { BattleState, Hero } from '../../rules/state';
  import { useEntrance } from '../effects/beat';
  import Steps from '../parts/Steps.svelte';

  const { hero }: { hero: Hero } = $props();
  const turnUp = useEntrance([{ transform: 'scaleX(0)' }, { transform: 'none' }]);
</script>

<span class="dealt row grow">
  <b>{t('You were dealt:')}</b>
  {#each combosInHand(CONTENT, hero.kind, idsInHand(hero)) as combo (combo.id)}
    <b class="combo text-gold" {@attach turnUp}><Steps {combo} /> {t(combo.name)}</b>
  {/each}
</span>

<style>
  .dealt {
    gap: var(--space-3-em);
    justify-content: space-around;
    line-height: 1.1;
    --emblem: 1.4em;
  }

  b:first-child {
    flex: 0 1 4.5em;
    color: var(--text);
  }

  .combo {
    display: grid;
    justify-items: center;
    text-align: center;
  }
</style>
