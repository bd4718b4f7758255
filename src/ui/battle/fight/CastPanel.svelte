<!-- Exactly what a cast would do, shown before it is made. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { aimName, aimPrompt, fittedLines } from '../../../content/text/preview';
  import type { CastPreview } from '../../../rules/combat/preview';
  import Icon from '../../parts/Icon.svelte';
  import type { Aim } from './aim.svelte';

  const { aim, preview }: { aim: Aim; preview: CastPreview } = $props();
  const { ability, refusal, needsAim } = $derived(preview);
  const { isAiming, cell } = $derived(aim);

  const isNarrow = new MediaQuery('(max-width: 600px), (max-height: 600px)');

  const title = $derived.by(() => {
    if (!ability.aim || !isAiming) return `${ability.name}:`;
    if (cell === null) return aimPrompt(ability.name, ability.aim);
    return `${ability.name} at ${aimName(aim.settled.board, ability.aim, cell)}:`;
  });
  const lines = $derived.by(() => {
    if (isAiming && refusal) return ['Aim somewhere else.'];
    // About what four lines hold, beside two buttons or one.
    const mostLetters = (isAiming ? 130 : 155) * (isNarrow.current ? 1 : 1.7);
    return fittedLines(preview, mostLetters - (refusal ?? title).length);
  });
  const cancel = (): void => aim.act({ type: 'CANCEL' });
</script>

<section class={['panel', { aiming: isAiming }]} aria-label="Cast preview">
  <p>
    {#if refusal}<b class="Misses">{refusal}</b>{:else}<b>{title}</b>{/if}
    {#each lines as line, index (index)}
      <span class={line.split(' ')[0]}>{`${line} `}</span>
    {/each}
  </p>
  {#if aim.chosen !== null}
    {#if isAiming && needsAim}
      <button class="button" onclick={cancel}>Cancel</button>
    {:else if isAiming || refusal}
      <button
        class="button square"
        aria-label={isAiming ? 'Cancel' : 'Close the preview'}
        onclick={cancel}
      >
        <Icon name="close" />
      </button>
    {/if}
    {#if !refusal && !needsAim}
      <button class="button primary" onclick={() => aim.act({ type: 'CONFIRM' })}>Cast</button>
    {/if}
  {/if}
</section>

<style>
  section {
    z-index: 2;
    display: flex;
    gap: 0.2em;
    align-items: center;
    padding: 0 0 0 0.5em;
    border-color: #fff;
    border-radius: 0.75em;
  }

  .aiming {
    border-color: var(--gold);
  }

  p {
    flex: 1;
    font-size: 0.75em;
    line-height: 1.1;
  }

  .button {
    align-self: stretch;
    padding: 0 0.5em;
  }

  .Finishes,
  .Advances,
  .Opens,
  .Overcharge {
    color: var(--gold);
    font-weight: 700;
  }

  .Misses {
    color: var(--danger);
    font-weight: 700;
  }
</style>
