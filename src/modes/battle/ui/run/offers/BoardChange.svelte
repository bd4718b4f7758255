<!-- What a relic does to the board, in the board's own gems, for a player who has seen one fight. -->
<script lang="ts">
  import { COLOURS } from '../../../../../engine/tile';
  import TileArt from '../../../../../kit/art/TileArt.svelte';
  import Icon from '../../../../../kit/parts/Icon.svelte';
  import type { BattleState } from '../../../rules/state';
  import Emblem from '../../art/Emblem.svelte';
  import { boardChangeOf } from './board-change';

  const { battle, relic }: { battle: BattleState; relic: string } = $props();
  const change = $derived(boardChangeOf(battle, relic));
</script>

{#if change}
  {const { from, to, blasts, banned, text } = $derived(change)}
  <span class="change row">
    <span class="gems row" aria-hidden="true">
      {#each from as face, place (place)}<TileArt {face} size="var(--gem)" />{/each}
      {#if from.length > 0}<Icon name="next" />{/if}
      {#each to as face, place (place)}<TileArt {face} size="calc(var(--gem) * 1.3)" />{/each}
      {#if blasts}<Emblem id="blast" />{/if}
      {#if banned !== undefined}
        {#each COLOURS as colour (colour)}
          <span class={{ banned: colour === banned }}>
            <TileArt face={{ kind: 'plain', colour }} size="var(--gem)" />
            {#if colour === banned}<Icon name="close" />{/if}
          </span>
        {/each}
      {/if}
    </span>
    <span class="soft">{text}</span>
  </span>
{/if}

<style>
  .change {
    gap: var(--space-3-em);
    padding: var(--space-1-em) var(--space-3-em);
    border-radius: var(--radius-md);
    background: var(--well);
    --gem: 1.5em;
  }

  .gems {
    flex: none;
    gap: 0;
    --emblem: calc(var(--gem) * 1.3);
  }

  .banned {
    display: grid;
    place-items: center;
    color: var(--text-bright);
  }

  .banned > :global(*) {
    grid-area: 1 / 1;
    width: var(--gem);
    height: var(--gem);
  }

  .banned > :global(span) {
    opacity: 0.8;
  }

  .banned > :global(svg) {
    z-index: 1;
    filter: drop-shadow(0 0 1px var(--night));
  }

  @container stage (--short) {
    .change {
      --gem: 1.3em;
    }
  }
</style>
