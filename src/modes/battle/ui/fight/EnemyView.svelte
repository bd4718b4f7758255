<script lang="ts">
  import { t } from '../../../../platform/language/t';
  import { shortWhoName } from '../../text/names';
  import { mayGrow } from '../../text/preview';
  import { whoIs } from '../../rules/draft';
  import type { Intent } from '../../rules/intents';
  import type { CastPreview } from '../../rules/preview';
  import type { BattleState, Enemy } from '../../rules/state';
  import type { Threat } from '../../rules/threats';
  import { nameOf } from '../../view';
  import Emblem from '../art/Emblem.svelte';
  import EnemyFigure from '../drama/EnemyFigure.svelte';
  import Blocked from '../parts/Blocked.svelte';
  import HealthBar from '../parts/HealthBar.svelte';
  import { harmSign, statusSigns, traitSigns } from '../parts/signs';
  import Signs from '../parts/Signs.svelte';
  import { conditionInWords, enemyInWords } from '../speech';
  import Affinities from './Affinities.svelte';
  import IntentTag from './IntentTag.svelte';

  interface Props {
    battle: BattleState;
    enemy: Enemy;
    /** A fallen enemy has none. */
    intent: Intent | undefined;
    threat: Threat;
    /** The cast being previewed. */
    preview: CastPreview | undefined;
    onpress: () => void;
  }

  const { battle, enemy, intent, threat, preview, onpress }: Props = $props();
  const name = $derived(nameOf(battle, enemy.id));
  const targeted = $derived(battle.room.target === enemy.id && intent !== undefined);
  const hit = $derived(preview?.hits.find(({ who }) => who.id === enemy.id));
</script>

<button
  class={{ targeted, boss: battle.room.kind === 'boss' }}
  aria-pressed={targeted}
  aria-disabled={!intent}
  onclick={() => intent && onpress()}
>
  <span class="unseen">
    {intent ? enemyInWords(battle, intent, threat) : conditionInWords(battle, enemy.id)}
  </span>
  <span class="above" aria-hidden="true">
    {#if intent}{#key intent.move}<IntentTag {intent} />{/key}{/if}
  </span>
  <span class="ground" aria-hidden="true">
    <span class="body" data-combatant={enemy.id}>
      <span
        class={['breath cover', { ambient: intent }]}
        style:animation-delay="{enemy.id * -0.9}s"
      >
        <EnemyFigure {battle} {enemy} />
      </span>
    </span>
    {#if intent}
      <span class="signs traits">
        <Affinities kind={enemy.kind} />
        <Signs signs={traitSigns(enemy, intent)} plated />
      </span>
      <span class="signs"><Signs signs={statusSigns(enemy)} plated /></span>
    {/if}
    {#if preview && hit}
      {const { value, blocked } = $derived(harmSign(hit, mayGrow(preview), 'ample'))}
      <b class="forecast row">
        {#if typeof value === 'number'}
          {t('−{amount, number}', { amount: value })}
        {:else}
          <Emblem id="damage" />{value}
        {/if}
        {#if blocked}<Blocked amount={blocked} />{/if}
        {#if hit.falls === 'yes'}<Emblem id="lethal" />{/if}
      </b>
    {/if}
  </span>
  <span class={['below', { gone: !intent }]} aria-hidden="true">
    <HealthBar combatant={enemy} loss={threat.loss}>
      <span class="nickname">{t('{name}:', { name: shortWhoName(whoIs(battle, enemy.id)) })}</span>
    </HealthBar>
    <span class="name">{name}</span>
  </span>
</button>

<style>
  button {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    align-self: end;
    min-width: 0;
    height: 100%;
    max-height: calc(105cqw / var(--rivals) + 2.4em + 1.3em * var(--rivals));
    padding: var(--space-2-em) var(--space-2-em) var(--space-1-em);
    border-radius: var(--radius-lg);
    outline-offset: -3px;
    container: enemy / size;
  }

  .boss {
    max-height: calc(70cqw + 4.4em);
  }

  .above {
    z-index: 1;
    display: flex;
    justify-content: center;
    height: 1.4em;
  }

  .ground {
    position: relative;
    container-type: size;
  }

  .body {
    position: absolute;
    inset-block-end: 0;
    left: 50%;
    width: min(108cqw, 74cqw + 2em, 100cqh + 0.2em);
    aspect-ratio: 1;
    translate: -50%;
  }

  /* Its arms or wings spread up to a fifth of its box beyond each side. */
  .boss .body {
    width: min(var(--boss-width, 70cqw), 100cqh + 0.2em);
  }

  /* Its shadow, which the target's ring goes round. */
  .ground::before {
    position: absolute;
    inset-block-end: -1cqmin;
    left: 50%;
    width: min(94cqw, 50cqw + 5em, 125cqh);
    height: 17cqmin;
    border-radius: 50%;
    background: radial-gradient(closest-side, var(--shadow), transparent);
    content: '';
    translate: -50%;
  }

  .targeted .ground::before {
    border: 2px solid var(--gold);
    box-shadow:
      0 0 0.7em var(--glow),
      inset 0 0 0.7em var(--glow);
  }

  .breath {
    transform-origin: bottom;
    will-change: transform;
  }

  .ambient {
    animation: breathe 1.5s ease-in-out infinite alternate;
  }

  .signs {
    position: absolute;
    inset: 0.2em max(0em, 50cqw - 50cqh - 5em) 0;
    display: flex;
    flex-flow: column wrap-reverse;
    place-content: flex-start;
    align-items: start;
    font-size: var(--font-2xs-em);
  }

  .traits {
    flex-wrap: wrap;
    gap: var(--space-1-em);
  }

  .forecast {
    position: absolute;
    inset-block-end: 0.2em;
    left: 50%;
    gap: var(--space-1-em);
    padding: 0 var(--space-3-em);
    border-radius: var(--radius-sm);
    background: var(--gold);
    color: var(--text-on-light);
    white-space: nowrap;
    translate: -50%;
  }

  .below {
    justify-self: center;
    width: min(94%, 15em);
    padding-block-start: var(--space-2-em);
    font-size: var(--font-2xs-em);
  }

  .gone {
    visibility: hidden;
    transition: visibility calc(var(--beat) * 2);
  }

  .name {
    display: block;
    font-weight: 700;
    line-height: 1.1;
    padding-block: var(--space-1-em);
  }

  .targeted .name {
    color: var(--gold);
  }

  .targeted .name::before {
    display: inline-block;
    margin-inline-end: var(--space-2-em);
    border: solid transparent;
    border-block-width: 0.35em;
    border-inline-width: 0.5em 0;
    border-inline-start-color: currentColor;
    content: '';
  }

  .nickname {
    display: none;
    margin-inline-end: var(--space-2-em);
  }

  /* On a short phone the drawing needs the line that the name would take. */
  @container enemy (max-height: 9.1em) {
    .name {
      display: none;
    }

    .nickname {
      display: inline;
    }
  }

  @container enemy (max-width: 9em) {
    .forecast {
      font-size: var(--font-xs-em);
    }
  }

  /* And one that is alone there stands at full height, with its numbers beside it. */
  @container enemy (max-height: 9.1em) and (min-width: 14em) {
    .ground {
      position: absolute;
      inset-block: 0.5em 0.4em;
      inset-inline: 0 42%;
      --boss-width: 76cqw;
    }

    .above,
    .below {
      position: absolute;
      inset-block-start: 12%;
      inset-inline-end: 0;
      width: 42%;
    }

    .below {
      inset-block-start: 38%;
    }

    .name {
      display: block;
    }

    .nickname {
      display: none;
    }
  }

  @keyframes breathe {
    to {
      transform: scale(0.985, 1.035);
    }
  }
</style>
