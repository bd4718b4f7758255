<!-- A button for each offer, and the first of several is the main one. What was handed over is also shown, to be copied by hand. -->
<script lang="ts">
  import Icon from '../parts/Icon.svelte';
  import { copy, deliver, type Delivery, type ShareOption } from './deliver';

  const { offers }: { offers: readonly ShareOption[] } = $props();

  const NOTES: Readonly<Record<Delivery, string>> = {
    shared: 'Shared.',
    cancelled: '',
    copied: 'Copied. Paste it anywhere.',
    failed: 'It could not be copied for you. Select it and copy it by hand.',
  };

  let shown = $state.raw<ShareOption | null>(null);
  let note = $state('');

  async function hand(offer: ShareOption, way: typeof deliver): Promise<void> {
    shown = offer;
    note = '';
    note = NOTES[await way(offer)];
  }

  const selectAll = ({ currentTarget }: { currentTarget: { select(): void } }): void =>
    currentTarget.select();
</script>

<div class="share">
  <div class="offers wrap">
    {#each offers as offer, index (offer.label)}
      {const primary = $derived(index === 0 && offers.length > 1)}
      <button class={['button', { primary }]} onclick={() => hand(offer, deliver)}>
        <Icon name="share" />{offer.label}
      </button>
    {/each}
  </div>
  {#if shown}
    {const offer = $derived(shown)}
    {const { name, url, written } = $derived(offer)}
    <div class="shown wrap">
      {#if written}
        {const rows = $derived(written.split('\n').length + 1)}
        <textarea
          class="field text-sm"
          readonly
          {rows}
          aria-label={name}
          value={written}
          onfocus={selectAll}></textarea>
      {:else}
        <input class="field" readonly aria-label={name} value={url} onfocus={selectAll} />
      {/if}
      <button class="button" onclick={() => hand(offer, copy)}>Copy</button>
    </div>
  {/if}
  <p class="soft text-sm centred" role="status">{note}</p>
</div>

<style>
  .share {
    width: 100%;
  }

  .offers,
  .shown {
    gap: var(--space-4);
  }

  .offers .button {
    flex: 1 1 auto;
    padding: 0 var(--space-4);
  }

  .offers .primary {
    flex-basis: 100%;
    min-height: 3.25rem;
    font-size: var(--font-lg);
  }

  .shown {
    align-items: start;
    margin-block-start: var(--space-4);
  }

  .field {
    flex: 1 1 8rem;
    width: 0;
  }

  p:not(:empty) {
    margin-block-start: var(--space-3);
  }
</style>
