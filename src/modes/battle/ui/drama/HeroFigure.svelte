<!-- The hero in a fight. The poses of every turn are drawn in advance, so a change of pose paints nothing. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import Figure from '../art/Figure.svelte';
  import type { Pose } from '../art/poses/rig';
  import { useBeat } from '../effects/beat';
  import { IMPACT } from '../effects/blows';

  const { kind, pose }: { kind: string; pose: Pose } = $props();
  const poses = $derived(new Set<Pose>(['stand', 'cast', 'flinch', pose]));
  const beat = useBeat();

  /** The hero is hurt when the blow lands, which is a moment after the rules have dealt it. */
  const awaitBlow = (isShown: boolean): Attachment =>
    entrance(() => ({
      keyframes: [{ opacity: Number(!isShown) }, { opacity: Number(isShown) }],
      delay: beat() * IMPACT,
      duration: pose === 'flinch' || pose === 'defeat' ? beat() * 0.05 : 0,
    }));
</script>

<span class="cover" data-pose={pose}>
  {#each poses as each (each)}
    {const isShown = $derived(each === pose)}
    <span class={['cover', { waiting: !isShown }]} {@attach awaitBlow(isShown)}>
      <Figure {kind} pose={each} />
    </span>
  {/each}
</span>

<style>
  span > span {
    will-change: opacity;
  }

  .waiting {
    opacity: 0;
  }
</style>
