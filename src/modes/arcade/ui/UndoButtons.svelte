<script lang="ts">
  import Icon from '../../../kit/parts/Icon.svelte';
  import type { Session } from '../../../kit/session/session.svelte';

  const { session }: { session: Session } = $props();
  const { definition, game } = $derived(session);
  const isOver = $derived(game.outcome !== null);
  /** True through a cascade as well, so that the buttons do not blink at every move. */
  const hasPast = $derived(game.moves > 0 && !(isOver && definition.isSaved));
  const hasFuture = $derived(!isOver && session.snapshot.context.journal.nextRedo !== null);
</script>

<button class="button" aria-disabled={!hasPast} onclick={() => session.send({ type: 'UNDO' })}>
  <Icon name="undo" /> Undo
</button>
<button class="button" aria-disabled={!hasFuture} onclick={() => session.send({ type: 'REDO' })}>
  <Icon name="redo" /> Redo
</button>
