<!-- A band across the enemies' ground, which names a boss as it arrives and as it falls. The board tells a screen reader. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import { EASE_OUT } from '../../../../kit/animation/easing';
  import { t } from '../../../../platform/language/t';
  import { CONTENT } from '../../content';
  import { locate } from '../../rules/rulebook';
  import { floorOf, isAlive, type BattleState } from '../../rules/state';
  import { nameOf } from '../../view';
  import { useBeat } from '../effects/beat';
  import { ENTRANCE, STRIDES, useArrival } from './arrival.svelte';

  const { battle }: { battle: BattleState } = $props();
  const { run, room, map } = $derived(battle);
  const boss = $derived(nameOf(battle, 1));
  const act = $derived(CONTENT.acts.indexOf(locate(CONTENT, floorOf(map)).act) + 1);
  const hasFallen = $derived(
    room.kind === 'boss' && run.phase !== 'fighting' && !isAlive(room.enemies[0]),
  );
  const isArriving = useArrival();
  const beat = useBeat();

  const UNFURL = [{ opacity: 0, transform: 'scaleX(0.3)' }, { opacity: 1 }];
  const SLAM = [{ opacity: 0, transform: 'scale(1.8)' }, { opacity: 1 }];
  const play = (keyframes: Keyframe[], delay: () => number): Attachment =>
    entrance(() => ({ keyframes, duration: beat() * 0.4, delay: delay(), curve: EASE_OUT }));
</script>

{#if hasFallen}
  <p class="fallen" aria-hidden="true" {@attach play(UNFURL, () => beat() * 2.1)}>
    <b class="gold">{t('The {boss} lies in shards.', { boss })}</b>
  </p>
{:else if isArriving()}
  <p class="arriving" aria-hidden="true" {@attach play(UNFURL, () => 0)}>
    <span class="label">{t('The boss of act {act, number}', { act })}</span>
    <b class="gold" {@attach play(SLAM, () => ENTRANCE * STRIDES[2] - beat() * 0.4)}>{boss}</b>
  </p>
{/if}

<style>
  p {
    position: absolute;
    inset-inline: 0;
    z-index: 2;
    display: grid;
    padding: var(--space-2-em) var(--space-4-em);
    border-block: 2px solid var(--edge);
    border-image: linear-gradient(90deg, transparent, var(--edge), transparent) 1;
    background: linear-gradient(90deg, transparent, var(--band) 25% 75%, transparent) var(--night);
    line-height: 1.05;
    text-align: center;
    pointer-events: none;
  }

  .arriving {
    inset-block-end: 0;
    --band: var(--danger-surface);
    --edge: var(--danger);
  }

  /* Just clear of the rubble. */
  .fallen {
    inset-block-end: 28%;
    --band: var(--night);
    --edge: var(--gold);
  }

  b {
    font-size: clamp(var(--font-sm-em), 5.6cqw, var(--font-2xl-em));
  }

  .arriving b {
    font-size: clamp(var(--font-md-em), 8.5cqw, var(--font-4xl-em));
  }

  .label {
    color: var(--danger);
  }
</style>
