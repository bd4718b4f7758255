<!-- Exactly what a cast would do, shown before it is made. -->
<script lang="ts">
  import { briefLines, previewLines } from '../../../content/text/preview';
  import type { CastPreview } from '../../../rules/combat/preview';
  import Icon from '../../parts/Icon.svelte';

  interface Props {
    preview: CastPreview;
    /** False while the ability is only under the mouse. */
    chosen: boolean;
    oncast: () => void;
    oncancel: () => void;
  }

  const { preview, chosen, oncast, oncancel }: Props = $props();
  const { ability, refusal } = $derived(preview);
  /** About what four lines hold on a short phone. */
  const MOST_LETTERS = 160;
  const lines = $derived.by(() => {
    const full = previewLines(preview);
    const { length } = [refusal ?? ability.name, ...full].join(' ');
    return length > MOST_LETTERS ? briefLines(preview) : full;
  });
</script>

<section class="panel" aria-label="Cast preview">
  <p>
    {#if refusal}<b class="Misses">{refusal}</b>{:else}<b>{ability.name}:</b>{/if}
    {#each lines as line, index (index)}
      <span class={line.split(' ')[0]}>{`${line} `}</span>
    {/each}
  </p>
  {#if chosen && refusal}
    <button class="button square" aria-label="Close the preview" onclick={oncancel}>
      <Icon name="close" />
    </button>
  {:else if chosen}
    <button class="button primary" onclick={oncast}>Cast</button>
  {/if}
</section>

<style>
  section {
    z-index: 2;
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding: 0 0 0 0.6em;
    border-color: #fff;
    border-radius: 0.75em;
  }

  p {
    flex: 1;
    font-size: 0.75em;
    line-height: 1.125;
  }

  .button {
    align-self: stretch;
    padding: 0 0.55em;
  }

  .Finishes,
  .Advances,
  .Opens {
    color: var(--gold);
    font-weight: 700;
  }

  .Misses {
    color: var(--danger);
    font-weight: 700;
  }
</style>
