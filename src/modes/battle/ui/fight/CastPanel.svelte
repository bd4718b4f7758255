<!-- Exactly what a cast would do, shown before it is made. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Icon from '../../../../kit/parts/Icon.svelte';
  import { t } from '../../../../platform/language/t';
  import { aimName, deathWarning, fittedLines } from '../../text/preview';
  import { aimPrompt, refusalText } from '../../text/refusals';
  import { fatalityOf, type CastPreview } from '../../rules/preview';
  import type { Aim } from './aim.svelte';

  const { aim, preview }: { aim: Aim; preview: CastPreview } = $props();
  const { ability, refusal, needsAim } = $derived(preview);
  const { isAiming, cell } = $derived(aim);

  const warning = $derived(deathWarning(preview));
  const CAST_LABELS = { yes: 'Cast and die', maybe: 'Cast and risk death', no: 'Cast' };

  const isNarrow = new MediaQuery('(max-width: 600px), (max-height: 600px)');

  const title = $derived.by(() => {
    if (!ability.aim || !isAiming) return `${t(ability.name)}:`;
    if (cell === null) return aimPrompt(t(ability.name), ability.aim);
    return `${t(ability.name)} at ${aimName(aim.settled.board, ability.aim, cell)}:`;
  });
  const lines = $derived.by(() => {
    if (isAiming && refusal) return ['Aim somewhere else.'];
    // About what four lines hold, beside one button or two. A warning takes a line and a wider button.
    const mostLetters = (refusal ? 155 : warning ? 85 : 130) * (isNarrow.current ? 1 : 1.7);
    return fittedLines(preview, mostLetters - (refusal ? refusalText(refusal) : title).length);
  });
  const cancel = (): void => aim.act({ type: 'CANCEL' });
</script>

<section class={['panel row', { aiming: isAiming, fatal: warning }]} aria-label="Cast preview">
  <p class="text-2xs-em grow">
    {#if warning}<strong>{warning}</strong>{/if}
    {#if refusal}<b class="Misses">{refusalText(refusal)}</b>{:else}<b>{title}</b>{/if}
    {#each lines as line, index (index)}
      <span class={line.split(' ')[0]}>{`${line} `}</span>
    {/each}
  </p>
  {#if aim.chosen !== null}
    {#if isAiming && needsAim}
      <button class="button" onclick={cancel}>Cancel</button>
    {:else}
      <button
        class="button square"
        aria-label={isAiming ? 'Cancel' : 'Close the preview'}
        onclick={cancel}
      >
        <Icon name="close" />
      </button>
    {/if}
    {#if !refusal && !needsAim}
      <button class="button primary" onclick={() => aim.act({ type: 'CONFIRM' })}>
        {CAST_LABELS[fatalityOf(preview)]}
      </button>
    {/if}
  {/if}
</section>

<style>
  section {
    z-index: 2;
    gap: var(--space-2-em);
    padding-block: 0;
    padding-inline: var(--space-4-em) 0;
    border-color: var(--text-bright);
    border-radius: var(--radius-md);
  }

  .aiming {
    border-color: var(--gold);
  }

  .button {
    align-self: stretch;
    padding: 0 var(--space-4-em);
  }

  .fatal {
    border-color: var(--danger);
    background: var(--danger-surface);
  }

  strong {
    display: block;
    color: var(--danger);
  }

  .fatal .primary {
    width: min-content;
    min-width: 6em;
    border-color: var(--text-bright);
    background: var(--danger);
    font-size: var(--font-2xs-em);
    line-height: 1.1;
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
