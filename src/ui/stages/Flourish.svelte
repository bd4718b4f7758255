<!-- Classic's new level: gems burst from the board, under the name of the cave that comes next. -->
<script lang="ts">
  import { CAVES } from '../../content/expedition/caves';
  import { eventsOfType } from '../../rules/events';
  import { COLOURS } from '../../rules/tile';
  import { fleeting, type Motion } from '../animation/animate';
  import { entrance, removeAfter } from '../animation/attachments.svelte';
  import TileArt from '../art/TileArt.svelte';
  import { CALLOUT_LIFE, motionOf } from '../board/callouts';
  import { motion } from '../motion.svelte';
  import type { Session } from '../session/session.svelte';
  import { caveAtLevel } from './caves';

  const { session }: { session: Session } = $props();

  let level = $state<number | null>(null);
  $effect(
    () =>
      session.turn.on('stepped', ({ events }) => {
        const reached = eventsOfType(events, 'levelled').at(-1)?.level;
        if (!reached) return;
        level = reached;
        removeAfter(CALLOUT_LIFE.news, () => level === reached && (level = null));
      }).unsubscribe,
  );

  /** Each ring of gems is one element, since every animation costs the page. */
  const RINGS = [0, 1, 2];
  const GEMS = [...COLOURS, ...COLOURS];
  const burst = (ring: number): Motion => ({
    keyframes: fleeting([
      { transform: `scale(0.1) rotate(${ring * 40}deg)`, easing: 'ease-out' },
      { opacity: 1, offset: 0.7 },
      { transform: `scale(${1.25 - ring * 0.22}) rotate(${ring % 2 ? -50 : 130}deg)`, opacity: 0 },
    ]),
    duration: 1300,
    delay: ring * 160,
  });
</script>

{#if level !== null}
  {const name = $derived(CAVES[caveAtLevel(level)].name)}
  {#key level}
    <div class={['flourish', { moving: !motion.reduced }]} aria-hidden="true">
      {#each motion.reduced ? [] : RINGS as ring (ring)}
        <div class="ring" {@attach entrance(() => burst(ring))}>
          {#each GEMS as colour, index (index)}
            <span style:rotate="{index / GEMS.length}turn">
              <TileArt face={{ kind: 'plain', colour }} size="8cqw" />
            </span>
          {/each}
        </div>
      {/each}
      <p {@attach entrance(() => motionOf({ kind: 'news', text: name }))}>On to {name}</p>
    </div>
  {/key}
{/if}

<style>
  .flourish,
  .ring,
  span {
    position: absolute;
    inset: 0;
    text-align: center;
    pointer-events: none;
  }

  .flourish {
    overflow: clip;
  }

  .moving > * {
    opacity: 0;
  }

  .ring {
    filter: drop-shadow(0 0 1.5cqw #ffd666);
  }

  /* Just under the callout that gives the level. */
  p {
    position: absolute;
    inset: 62% 0 auto;
    padding: 1.5cqw;
    background: linear-gradient(90deg, transparent, #1c1040f0 22% 78%, transparent);
    font-size: 5.5cqw;
    font-weight: 700;
  }
</style>
