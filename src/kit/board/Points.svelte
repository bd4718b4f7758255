<!-- The points that float up from a match. A screen reader hears the move's summary in their place. -->
<script lang="ts">
  import { eventsOfType, type ClearedEvent } from '../../engine/events';
  import { formatSigned } from '../../platform/language/format';
  import { currentLanguage } from '../../platform/language/language';
  import { t } from '../../platform/language/t';
  import { entrance, removeAfter } from '../animation/attachments.svelte';
  import { motion } from '../animation/motion.svelte';
  import { withPicture } from '../animation/picture';
  import type { Session } from '../session/session.svelte';
  import type { Heard } from './feedback';
  import { FLOAT, gainOf, type Gain } from './points';

  interface Props {
    session: Session;
    scored: boolean;
    heard: Heard;
  }

  const { session, scored, heard }: Props = $props();

  /** Their places are the board's, which never mirrors, but their words run as the page's do. */
  const { dir } = $derived(currentLanguage());
  const MOST_AT_ONCE = 4;
  let gains = $state.raw<readonly Gain[]>([]);

  function remove(gain: Gain): void {
    gains = gains.filter((other) => other !== gain);
  }

  function show(event: ClearedEvent): void {
    const gain = gainOf(event, scored);
    if (!gain) return;
    const replaced = gains.at(-MOST_AT_ONCE);
    gains = [...gains, gain];
    if (replaced && motion.reduced) remove(replaced);
    else if (replaced) withPicture(() => remove(replaced));
    removeAfter(FLOAT.duration, () => remove(gain));
  }

  $effect(() => {
    const stepped = session.turn.on('stepped', ({ events }) =>
      eventsOfType(heard(events), 'cleared').forEach(show),
    );
    return () => stepped.unsubscribe();
  });
</script>

<div class={['gains cover centred', { moving: !motion.reduced }]} aria-hidden="true">
  {#each gains as gain (gain)}
    <div
      class="points"
      style:left="{gain.x}%"
      style:top="{gain.y}%"
      {@attach entrance(() => FLOAT)}
    >
      {#if scored}<b class="outlined" {dir}>{formatSigned(gain.points)}</b>{/if}
      {#if gain.bonus > 0}<small {dir}>
          {t('+{bonus, number} bonus', { bonus: gain.bonus })}
        </small>{/if}
    </div>
  {/each}
</div>

<style>
  .gains {
    font-weight: 900;
    line-height: 1.1;
    pointer-events: none;
    contain: size layout style;
  }

  .points {
    position: absolute;
    display: grid;
    justify-items: center;
    width: 40cqw;
    margin: -4cqw -20cqw;
  }

  .moving .points {
    opacity: 0;
  }

  /* Keeps the points' font in the browser's cache, or each match would wait for it anew. */
  .gains::before {
    position: absolute;
    visibility: hidden;
    content: '+0123456789';
  }

  .gains::before,
  b {
    /* stylelint-disable color-no-hex -- drawn lettering */
    color: #fff3c4;
    font-size: 7cqw;
    font-weight: inherit;
    --edge: 0.1em;
    --ink: #2b1452;
    /* stylelint-enable color-no-hex */
  }

  small {
    padding: var(--space-2-em) var(--space-5-em);
    border: 1px solid var(--accent);
    border-radius: var(--radius-pill);
    background: var(--panel-sunken);
    color: var(--accent);
    font-size: max(var(--font-xs), 3.4cqw);
  }
</style>
