<script lang="ts">
  import Button from '../../../kit/parts/Button.svelte';
  import type { Session } from '../../../kit/session/session.svelte';
  import { t } from '../../../platform/language/t';

  const { session }: { session: Session } = $props();
  const { definition, game } = $derived(session);
  const isOver = $derived(game.outcome !== null);
  /** True through a cascade as well, so that the buttons do not blink at every move. */
  const hasPast = $derived(game.moves > 0 && !(isOver && definition.isSaved));
  const hasFuture = $derived(!isOver && session.snapshot.context.journal.nextRedo !== null);
</script>

<Button
  label={t('Undo')}
  icon="undo"
  disabled={!hasPast}
  onclick={() => session.send({ type: 'UNDO' })}
/>
<Button
  label={t('Redo')}
  icon="redo"
  disabled={!hasFuture}
  onclick={() => session.send({ type: 'REDO' })}
/>
