<!-- A button for each offer, and the first of several is the main one. What was handed over is also shown, to be copied by hand. -->
<script lang="ts">
  import { msg, type Message } from '../../engine/message';
  import { t } from '../../platform/language/t';
  import Icon from '../parts/Icon.svelte';
  import Lazy from '../parts/Lazy.svelte';
  import { copy, deliver, type Delivery, type ShareOption } from './deliver';

  const { offers }: { offers: readonly ShareOption[] } = $props();

  const NOTES: Readonly<Partial<Record<Delivery, Message>>> = {
    shared: msg('Shared.'),
    copied: msg('Copied. Paste it anywhere.'),
    failed: msg('It could not be copied for you. Select it and copy it by hand.'),
  };

  /** The place of the offer that was last handed over. */
  let shown = $state(-1);
  let note = $state.raw<Message>();

  let showsCode = $state(false);

  async function hand(index: number, way: typeof deliver): Promise<void> {
    shown = index;
    note = undefined;
    note = NOTES[await way(offers[index])];
  }

  const selectAll = ({ currentTarget }: { currentTarget: { select(): void } }): void =>
    currentTarget.select();
</script>

<div class="share">
  <div class="offers wrap">
    {#each offers as offer, index (index)}
      {const primary = $derived(index === 0 && offers.length > 1)}
      <button class={['button', { primary }]} onclick={() => hand(index, deliver)}>
        <Icon name="share" />{offer.label}
      </button>
    {/each}
  </div>
  {#if offers[shown]}
    {const { name, url, written } = $derived(offers[shown])}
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
        <input class="field" dir="ltr" readonly aria-label={name} value={url} onfocus={selectAll} />
      {/if}
      <button class="button" onclick={() => hand(shown, copy)}>{t('Copy')}</button>
    </div>
  {/if}
  <p class="soft text-sm centred" role="status">{note && t(note)}</p>
  <div class="code">
    <button class="button" aria-expanded={showsCode} onclick={() => (showsCode = !showsCode)}>
      <Icon name="qr" />{t('QR code')}
    </button>
    {#if showsCode}
      {const { url, name } = $derived(
        offers[shown] ?? offers.find(({ written }) => !written) ?? offers[0],
      )}
      <Lazy
        load={() => import('./QrCode.svelte')}
        props={{ url, name, onclose: () => (showsCode = false) }}
      />
    {/if}
  </div>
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

  /* Each line runs its own way, so a link among the words stays left to right. */
  textarea {
    unicode-bidi: plaintext;
  }

  /* A phone has the share sheet, and no larger screen to show a code on. */
  .code {
    display: none;
    margin-block-start: var(--space-4);
  }

  @media (--wide) and (--medium-height) {
    .code {
      display: grid;
    }
  }

  p:not(:empty) {
    margin-block-start: var(--space-3);
  }
</style>
