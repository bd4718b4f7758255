<!-- The run so far: who was beaten in each fight, and how many are left. -->
<script lang="ts">
  import { CONTENT } from '../../../content/battle';
  import { entry } from '../../../rules/combat/rulebook';
  import type { BattleState } from '../../../rules/combat/state';
  import Emblem from '../art/Emblem.svelte';
  import Figure from '../art/Figure.svelte';

  const { battle, won }: { battle: BattleState; won: number } = $props();
  const { path, run } = $derived(battle);
</script>

<div role="img" aria-label="{won} of {run.fights} fights won">
  {#each { length: run.fights }, index (index)}
    <span class={{ won: index < won, next: index === won }}>
      {#if index < path.length}
        <Figure kind={entry(CONTENT.encounters, path[index]).enemies[0]} />
      {:else}
        <Emblem id={index === run.fights - 1 ? 'lethal' : 'damage'} />
      {/if}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.6em;
    justify-content: center;
  }

  span {
    position: relative;
    display: grid;
    flex: 0 1 2.2em;
    place-content: center;
    aspect-ratio: 1;
    border: 1px solid var(--line);
    border-radius: 30%;
    background: var(--well);
    --emblem: 1.1em;
  }

  span + span::before {
    position: absolute;
    top: 50%;
    right: 100%;
    width: 0.65em;
    border-top: 2px solid var(--line);
    content: '';
  }

  .won {
    border-color: var(--gold);
    background: #43301f;
  }

  .next {
    border: 1px dashed #fff;
  }
</style>
