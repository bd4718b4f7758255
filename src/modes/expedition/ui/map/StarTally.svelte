<!-- The stars won on some stops, out of all that they hold. -->
<script lang="ts">
  import { msg } from '../../../../engine/message';
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import Trans from '../../../../kit/parts/Trans.svelte';
  import { t } from '../../../../platform/language/t';
  import { MOST_STARS, starsAmong, type Stop } from './journey';
  import { bumping } from './motions';
  import Star from './Star.svelte';

  const { stops, tempo }: { stops: readonly Stop[]; tempo: number } = $props();
  const bump = entrance(() => bumping(tempo));
  const [won, most] = $derived([starsAmong(stops), stops.length * MOST_STARS]);
</script>

{#key won}<span
    {@attach bump}
    class="soft"
    role="img"
    aria-label={t('{won, number} of {most, plural, one {# star} other {# stars}}', { won, most })}
  >
    <Star earned />
    <Trans message={msg('<mark>{won, number}</mark>/ {most, number}')} values={{ won, most }}>
      {#snippet mark(text)}<b class="gold">{text}</b>{/snippet}
    </Trans>
  </span>{/key}

<style>
  span {
    display: inline-flex;
    gap: var(--space-2-em);
    align-items: center;
    white-space: nowrap;
    --star: 1.25em;
  }
</style>
