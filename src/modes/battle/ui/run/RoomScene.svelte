<!-- A room: its picture and title, and then what it holds, below when upright and beside when wide. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../../../../kit/parts/take-focus';
  import { CONTENT } from '../../content';
  import { locate } from '../../rules/rulebook';
  import { floorOf, type BattleState } from '../../rules/state';
  import Figure from '../art/Figure.svelte';
  import type { Pose } from '../art/poses/rig';
  import Scenery from '../art/Scenery.svelte';
  import Rays from '../effects/Rays.svelte';

  interface Props {
    battle: BattleState;
    title: string;
    note: string;
    figure: string;
    pose?: Pose;
    /** Who is beaten at its feet: an enemy in shards, or the hero. */
    fallen?: string;
    /** The colour of a sunburst behind it. */
    rays?: string;
    isGrim?: boolean;
    children: Snippet;
  }

  const {
    battle,
    title,
    note,
    figure,
    pose,
    fallen,
    rays,
    isGrim = false,
    children,
  }: Props = $props();
  const { act } = $derived(locate(CONTENT, floorOf(battle.map)));
  const noteId = $props.id();
</script>

<div class="room stack grow">
  <div class="backdrop"><Scenery kind={figure} act={act.id} /></div>
  <div
    class="strut"
    style:--title={JSON.stringify(title)}
    style:--note={JSON.stringify(note)}
  ></div>
  <div class="scene">
    <div class="layout cover">
      <div class="figures">
        {#if rays}<Rays colour={rays} />{/if}
        <span><Figure kind={figure} {pose} /></span>
        {#if fallen === battle.run.hero.kind}
          <span class="hero"><Figure kind={fallen} pose="defeat" /></span>
        {:else if fallen}
          <span><Figure kind={fallen} fallen /></span>
        {/if}
      </div>
      <div class="caption stack">
        <h2
          class={isGrim ? 'grim' : 'gold'}
          tabindex="-1"
          aria-describedby={noteId}
          {@attach takeFocus}
        >
          {title}
        </h2>
        <p class="text-xs-em" id={noteId}>{note}</p>
      </div>
    </div>
  </div>
  <div class="contents stack">{@render children()}</div>
</div>

<style>
  .room,
  .contents {
    gap: clamp(var(--space-2-em), 0.9cqh, var(--space-4-em));
  }

  .room {
    grid-template-rows: 1fr auto;
  }

  .backdrop,
  .scene {
    position: relative;
    grid-area: 1 / 1;
    overflow: clip;
    border-radius: var(--radius-lg);
  }

  .backdrop {
    box-shadow: 0 0 0 1px var(--line-faint);
  }

  .scene {
    min-height: 3.6em;
    container: scene / size;
  }

  /* A size container cannot grow with its text, so an unseen copy of the caption holds the row open. */
  .strut {
    display: grid;
    grid-area: 1 / 1;
    align-self: start;
    padding-block: var(--space-2-em);
    padding-inline: calc(38% + var(--space-4-em)) var(--space-4-em);
    visibility: hidden;
  }

  .strut::before {
    font-weight: 900;
    content: var(--title);
  }

  .strut::after {
    font-size: var(--font-xs-em);
    content: var(--note);
  }

  .contents {
    position: relative;
  }

  .layout {
    display: grid;
    grid-template: 100% / min(100cqh + 0.5em, 38%) 1fr;
  }

  .figures {
    position: relative;
    container-type: size;
  }

  /* An ending is read at leisure, so its sunburst stands still. */
  .figures > :global(.ambient) {
    animation: none;
  }

  span {
    position: absolute;
    inset: max(6%, 50cqh - 48cqw) 4%;
  }

  span + span {
    inset-block: max(18%, 50cqh - 32cqw) max(3%, 50cqh - 54cqw);
    inset-inline: 24% 0;
  }

  /* The victor draws back, and the hero kneels in front. */
  span:has(+ .hero) {
    inset-inline: 32% 2%;
  }

  span.hero {
    inset-block-start: max(34%, 50cqh - 16cqw);
    inset-inline: 2% 46%;
    scale: var(--direction) 1;
  }

  .caption {
    position: relative;
    gap: var(--space-1-em);
    align-content: center;
    padding: 0 var(--space-4-em);
    background: linear-gradient(calc(90deg * var(--direction)), transparent, var(--plate) 1.5em);
  }

  h2,
  .strut::before {
    font-size: var(--font-xl-em);
    line-height: 1.05;
  }

  .grim {
    color: var(--danger);
    font-weight: 900;
  }

  @container scene (min-height: 12.5em) {
    .layout {
      grid-template: 1fr auto / 100%;
    }

    .caption {
      padding: var(--space-4-em) var(--space-5-em) var(--space-5-em);
      background: linear-gradient(transparent, var(--plate-dense) 1.2em);
      text-align: center;
    }

    h2 {
      font-size: clamp(var(--font-2xl-em), 8.5cqw, var(--font-4xl-em));
    }

    p {
      font-size: var(--font-sm-em);
      text-wrap: balance;
    }
  }

  @container stage (--two-columns) {
    .room {
      grid-template: 1fr / 1fr 67%;
    }

    .scene {
      min-height: 12.5em;
    }

    .contents {
      grid-area: 1 / 2;
      align-content: center;
    }
  }

  @container stage (--phone-landscape) {
    .room {
      grid-template-columns: 1fr 72%;
    }
  }

  /* With room to spare, the scenery stands behind it all. */
  @container stage (--desktop) {
    .room {
      grid-template-columns: 1fr 63%;
    }

    .backdrop {
      grid-column: 1 / 3;
      visibility: var(--room-backdrop, visible);
    }

    .scene {
      margin-block: 8cqh 6cqh;
      margin-inline: var(--space-6-em) 0;
      overflow: visible;
    }

    .caption {
      border-radius: var(--radius-lg);
      background: var(--plate);
    }

    .contents {
      padding-block: var(--space-2-em);
      padding-inline: var(--space-4-em) var(--space-6-em);
      font-size: var(--font-lg-em);
    }
  }
</style>
