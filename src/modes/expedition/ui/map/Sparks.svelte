<!-- A ring of sparks that flies out from the middle of its parent, once. -->
<script lang="ts" module>
  import { sparkle } from '../../../../kit/art/cut-stone';
  import { polar } from '../../../../kit/art/geometry';

  const RING = Array.from({ length: 18 }, (_, at) =>
    sparkle(polar([44, 31, 38][at % 3], at * 20), [4.5, 2.5, 3.2][at % 3]),
  ).join('');
</script>

<script lang="ts">
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import { bursting } from './motions';

  const { duration, delay = 0 }: { duration: number; delay?: number } = $props();
  const burst = entrance(() => bursting(duration, delay));
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true" {@attach burst}><path d={RING} /></svg>

<style>
  svg {
    position: absolute;
    inset: -40%;
    width: 180%;
    height: 180%;
    opacity: 0;
    fill: var(--line-primary);
    pointer-events: none;
  }
</style>
