<!-- The seconds that a move has just won, at the end of the clock. -->
<script lang="ts">
  import { eventsOfType } from '../../../engine/events';
  import { entrance, removeAfter } from '../../../kit/animation/attachments.svelte';
  import { motion } from '../../../kit/animation/motion.svelte';
  import { HEADLINE_MOTIONS } from '../../../kit/board/headlines';
  import type { Session } from '../../../kit/session/session.svelte';
  import { t } from '../../../platform/language/t';

  const { session }: { session: Session } = $props();
  const { note } = HEADLINE_MOTIONS;
  let won = $state.raw<{ milliseconds: number }>();

  $effect(() => {
    const stepped = session.turn.on('stepped', ({ events }) => {
      const [added] = eventsOfType(events, 'timeAdded');
      if (!added) return;
      won = added;
      removeAfter(note.duration, () => won === added && (won = undefined));
    });
    return () => stepped.unsubscribe();
  });
</script>

{#each won ? [won] : [] as added (added)}
  <b class={{ moving: !motion.reduced }} aria-hidden="true" {@attach entrance(() => note)}>
    {t('+{seconds, number} s', { seconds: added.milliseconds / 1000 })}
  </b>
{/each}

<style>
  b {
    position: absolute;
    inset-inline-end: var(--space-4-em);
    padding: 0 var(--space-4-em);
    border: 1px solid var(--accent);
    border-radius: var(--radius-pill);
    background: var(--panel-sunken);
    color: var(--accent);
    font-size: max(var(--font-least), var(--font-md-em));
  }

  .moving {
    opacity: 0;
  }
</style>
