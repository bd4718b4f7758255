<!-- The hero in the arena, as a button that opens the hero's sheet. -->
<script lang="ts">
  import { joinSentences } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { HERO, type BattleState } from '../../rules/state';
  import type { Threat } from '../../rules/threats';
  import { nameOf } from '../../view';
  import type { Pose } from '../art/poses/rig';
  import HeroFigure from '../drama/HeroFigure.svelte';
  import HealthBar from '../parts/HealthBar.svelte';
  import { statusSigns } from '../parts/signs';
  import Signs from '../parts/Signs.svelte';
  import { conditionInWords, storesInWords, threatInWords } from '../speech';
  import type { Earned } from './earned.svelte';
  import RelicTray from './RelicTray.svelte';

  interface Props {
    battle: BattleState;
    pose: Pose;
    threat: Threat;
    earned: Earned;
    onopen: () => void;
  }

  const { battle, pose, threat, earned, onopen }: Props = $props();
  const { hero } = $derived(battle.run);
  const kind = $derived(hero.kind);
  const words = $derived(
    joinSentences([
      conditionInWords(battle, HERO),
      threatInWords(HERO, threat),
      storesInWords(battle, earned.surge),
      t('Details'),
    ]),
  );
</script>

<section aria-label={t('Hero')}>
  <button class="cover" aria-label={words} onclick={onopen}></button>
  <div class="hero cover" aria-hidden="true">
    <RelicTray {hero} />
    <div class="ground">
      <div class="figure">
        <span class="cover" data-combatant={HERO}><HeroFigure {kind} {pose} /></span>
        <span class="statuses wrap"><Signs signs={statusSigns(hero)} plated /></span>
      </div>
    </div>
    <div class="health"><HealthBar combatant={hero} loss={threat.loss} /></div>
    <b class="name">{nameOf(battle, HERO)}</b>
  </div>
</section>

<style>
  section {
    position: relative;
    flex: 0.76;
    min-width: 4.6em;
    container: hero / size;
  }

  button {
    z-index: 1;
    border-radius: var(--radius-lg);
    outline-offset: -3px;
  }

  .hero {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    padding: var(--space-2-em) var(--space-1-em) var(--space-1-em);
  }

  .ground {
    display: grid;
    place-content: end center;
    container-type: size;
  }

  .figure {
    position: relative;
    width: min(108cqw, 60cqw + 2.4em, 100cqh - 1em);
    aspect-ratio: 1;
  }

  /* A pool of light. */
  .figure::before {
    position: absolute;
    inset: 86% 0 -6%;
    border-radius: 50%;
    /* stylelint-disable-next-line color-no-hex -- a drawing */
    background: radial-gradient(closest-side, #8fe3ffb0, #7a62e860 70%, transparent);
    content: '';
  }

  [data-combatant] {
    will-change: transform;
  }

  /* The hero faces the enemies, on whichever side they stand. */
  [data-combatant] > :global(*) {
    scale: var(--direction) 1;
  }

  /* They fill downwards from over the hero's head, so they never reach the relics. */
  .statuses {
    position: absolute;
    inset-block-start: -1.3em;
    inset-inline: calc(50% - 50cqw);
    justify-content: center;
    font-size: var(--font-2xs-em);
  }

  .health {
    justify-self: center;
    width: min(100%, 50% + 3.5em);
    padding-block-start: var(--space-1-em);
    font-size: var(--font-sm-em);
  }

  .name {
    padding-block: var(--space-1-em);
    font-size: var(--font-2xs-em);
    line-height: 1.1;
    text-align: center;
  }

  @container hero (max-height: 9.5em) {
    .name {
      display: none;
    }
  }
</style>
