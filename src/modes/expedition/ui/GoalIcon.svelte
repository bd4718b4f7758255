<!-- What a goal asks for, as large as `--goal-icon`. It needs ObstacleDefs on the page. -->
<script lang="ts">
  import type { Face } from '../../../engine/tile';
  import TileArt from '../../../kit/art/TileArt.svelte';
  import { EXAMPLE_TILES } from '../../../kit/help/recipes';
  import type { Goal, OrderedSpecial } from '../rules/level';
  import ObstacleArt from './ObstacleArt.svelte';

  const { goal }: { goal: Goal } = $props();

  const { flame, star, hypercube } = EXAMPLE_TILES;
  const facesOf = (kind: OrderedSpecial): Face[] =>
    kind === 'special' ? [hypercube, star, flame] : [EXAMPLE_TILES[kind]];
</script>

<span class="icon" aria-hidden="true">
  {#if goal.type === 'gems'}
    <TileArt face={{ kind: 'plain', colour: goal.colour }} />
  {:else if goal.type === 'make' || goal.type === 'setOff'}
    {#if goal.type === 'setOff'}<ObstacleArt id="goal-setOff" />{/if}
    {#each facesOf(goal.kind) as face (face)}
      <span class={['example', goal.kind === 'special' && face.kind]}><TileArt {face} /></span>
    {/each}
    {#if goal.type === 'make'}<ObstacleArt id="goal-make" />{/if}
  {:else if goal.type === 'rock' || goal.type === 'idol' || goal.type === 'moss'}
    <TileArt face={{ kind: goal.type, colour: null }} />
  {:else}
    <ObstacleArt id="goal-{goal.type}" />
  {/if}
</span>

<style>
  /* stylelint-disable declaration-property-value-disallowed-list -- a drawing */
  .icon {
    position: relative;
    display: inline-block;
    flex: none;
    width: var(--goal-icon, 2.5rem);
    aspect-ratio: 1;
    vertical-align: middle;
  }

  .example {
    position: absolute;
    inset: 8%;
  }

  .hypercube {
    inset: 0 21% 42%;
  }

  .star {
    inset: 42% 0 0 42%;
  }

  .flame {
    inset: 42% 42% 0 0;
  }
</style>
