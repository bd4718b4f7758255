<!-- Takes the logo's place for a moment when Classic comes to a new cave. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { msg } from '../../../engine/message';
  import { fleeting } from '../../../kit/animation/animate';
  import { entrance } from '../../../kit/animation/attachments.svelte';
  import { motion } from '../../../kit/animation/motion.svelte';
  import { CAVES } from '../../../kit/caves/caves';
  import Trans from '../../../kit/parts/Trans.svelte';

  interface Props {
    cave: number;
    /** While the praise or the new level has its room. */
    waits: boolean;
  }

  const { cave, waits }: Props = $props();

  const LIFE = 3000;
  const unfurl = entrance(() => ({
    keyframes: fleeting([
      { transform: 'scale(0.2, 0.6)', opacity: 0.2, easing: 'cubic-bezier(0.2, 0.9, 0.3, 1.2)' },
      { transform: 'scale(1)', opacity: 1, offset: 0.15 },
      { opacity: 1, offset: 0.85 },
      { transform: 'scale(1)', opacity: 0 },
    ]),
    duration: LIFE,
  }));

  /** The last cave whose name has been shown, or that the screen opened on. */
  let named = $state(untrack(() => cave));
  $effect(() => {
    if (cave === named || waits) return;
    const timer = setTimeout(() => (named = cave), LIFE);
    return () => clearTimeout(timer);
  });
</script>

{#if cave !== named && !waits}
  {#key cave}
    <p class={['label', { moving: !motion.reduced }]} aria-hidden="true" {@attach unfurl}>
      <Trans message={msg('Entering <mark>{cave}</mark>')} values={{ cave: CAVES[cave].name }}>
        {#snippet mark(name)}<b class="gold">{name}</b>{/snippet}
      </Trans>
    </p>
  {/key}
{/if}

<style>
  p {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    height: min(100cqh, 7rem);
    margin-block: auto;
    border-block: 2px solid;
    border-image: linear-gradient(90deg, transparent, var(--gold), transparent) 1;
    background: linear-gradient(90deg, transparent, var(--ribbon) 10% 90%, transparent);
    line-height: 1.1;
    text-align: center;
  }

  .moving {
    opacity: 0;
  }

  b {
    font-size: min(11cqw, 45cqh);
    letter-spacing: normal;
    text-transform: none;
  }
</style>
