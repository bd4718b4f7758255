<script lang="ts">
  import { CONTENT } from '../../../content/battle';
  import { nameOf } from '../../../modes/battle-view';
  import { HERO, type BattleGame } from '../../../rules/combat/state';
  import { formatNumber } from '../../format';
  import Arrival from '../../input/Arrival.svelte';
  import { takeFocus } from '../../parts/take-focus';
  import ShareBattle from '../../share/ShareBattle.svelte';
  import Figure from '../art/Figure.svelte';
  import Rays from '../show/Rays.svelte';
  import { encounterName } from '../speech';
  import Trail from './Trail.svelte';

  interface Props {
    game: BattleGame;
    onrestart: (classId?: string) => void;
  }

  const { game, onrestart }: Props = $props();
  const battle = $derived(game.state);
  const { run, hero, tally, enemies } = $derived(battle);
  const won = $derived(run.phase === 'victory');
  const fightsWon = $derived(won ? run.fights : run.fight - 1);
  const victor = $derived(won ? hero : (enemies.find(({ health }) => health > 0) ?? enemies[0]));
  const figures = $derived({
    Score: formatNumber(game.score),
    Turns: tally.turns,
    Combos: tally.combos,
    'Best hit': tally.bestHit,
  });
</script>

<div class={['ending', { won }]}>
  <div class="scene">
    <Rays colour={won ? '#ffd666' : '#b3173c'} />
    <span><Figure kind={victor.kind} /></span>
    <span><Figure kind={won ? enemies[0].kind : hero.kind} fallen /></span>
  </div>
  <div class="words">
    <h2 class={{ gold: won }} tabindex="-1" {@attach takeFocus}>{won ? 'Victory' : 'Defeat'}</h2>
    <p>
      {#if won}
        The {nameOf(battle, 1)} lies in shards. The {nameOf(battle, HERO)} has won.
      {:else}
        The {nameOf(battle, HERO)} fell in fight {run.fight}: {encounterName(battle)}.
      {/if}
    </p>
    <Trail {battle} won={fightsWon} />
    <dl>
      {#each Object.entries(figures) as [name, value] (name)}
        <div class="panel">
          <dt class="label">{name}</dt>
          <dd class="gold">{value}</dd>
        </div>
      {/each}
    </dl>
    <Arrival>
      {#snippet children(arriving)}
        <div class="again" role="group" aria-label="Play again">
          <button class="button primary" aria-disabled={arriving} onclick={() => onrestart()}>
            New run
          </button>
          {#each CONTENT.classes as { id, name } (id)}
            <button class="button" aria-disabled={arriving} onclick={() => onrestart(id)}>
              {name}
            </button>
          {/each}
        </div>
      {/snippet}
    </Arrival>
    <ShareBattle
      result={{
        classId: hero.kind,
        seed: game.seed,
        outcome: won ? 'victory' : 'defeat',
        fightsWon,
      }}
    />
  </div>
</div>

<style>
  .ending {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5em 2em;
    justify-content: center;
    text-align: center;
  }

  .scene {
    position: relative;
    flex: 1;
    min-height: 6em;
    max-height: 22em;
    container-type: size;
  }

  .scene span {
    position: absolute;
    inset: 8%;
  }

  .scene span + span {
    inset: 18% 0 4% 24%;
  }

  .words {
    position: relative;
    display: grid;
    gap: 0.55em;
  }

  h2 {
    color: var(--danger);
    font-size: 2.4em;
    font-weight: 900;
    line-height: 1;
  }

  h2.gold {
    color: var(--gold);
  }

  .again {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }

  .again .button {
    flex: auto;
    padding-inline: 0.5em;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }

  dl div {
    flex: 1;
    padding: 0.2em;
  }

  dd {
    font-size: 1.4em;
    line-height: 1.1;
  }

  @container stage (min-aspect-ratio: 5/4) and (min-width: 38rem) {
    .ending {
      flex-direction: row;
      align-items: center;
    }

    .scene {
      height: 75cqh;
    }

    .words {
      flex: 1.2;
      gap: min(0.7em, 1.5cqh);
    }
  }
</style>
