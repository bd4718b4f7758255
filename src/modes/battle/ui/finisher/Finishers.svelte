<!-- Shows each finisher while the turn chart builds up to it, and for a moment after it lands. -->
<script lang="ts">
  import { removeAfter } from '../../../../kit/animation/attachments.svelte';
  import type { Session } from '../../../../kit/session/session.svelte';
  import { CONTENT } from '../../content';
  import { beatOf } from '../effects/beat';
  import { finisherOf, type Finisher } from './finisher';
  import FinisherView from './FinisherView.svelte';

  interface Props {
    session: Session;
    root: () => Element;
    life: number;
  }

  const { session, root, life }: Props = $props();
  const { coming } = $derived(session.turnSnapshot.context);
  const building = $derived(coming && finisherOf(CONTENT, coming.events));
  let shown = $state.raw<Finisher | null>(null);

  $effect(() => {
    const latest = building ?? shown;
    shown = latest;
    if (building || !latest) return;
    removeAfter(life, () => shown === latest && (shown = null), beatOf(session.settings) > 0);
  });

  /** It is heard before whatever was pressed, which then finds the board ready. */
  function skip(event: Event): void {
    const isMeant = !event.defaultPrevented && !('repeat' in event && event.repeat);
    if (coming && isMeant && !session.snapshot.hasTag('held')) session.send({ type: 'HURRY' });
  }
</script>

<svelte:window onpointerdowncapture={skip} onkeydowncapture={skip} />

{#each shown ? [shown] : [] as finisher (finisher)}
  <FinisherView {session} {root} {finisher} {life} hasLanded={finisher !== building} />
{/each}
