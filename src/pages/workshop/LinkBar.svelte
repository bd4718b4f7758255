<!-- A draft's link as it stands, and the buttons that send it and test it. -->
<script lang="ts">
  import { msg } from '../../engine/message';
  import Button from '../../kit/parts/Button.svelte';
  import { addressOf } from '../../kit/share/deliver';
  import ShareDialog from '../../kit/share/ShareDialog.svelte';
  import type { Editable } from '../../kit/workshop/editable';
  import { t } from '../../platform/language/t';
  import { printRoute } from '../../platform/links/routes';
  import { titleOf } from './editables';

  interface Props {
    id: string;
    editable: Editable;
    setup: string;
    isPlayable: boolean;
  }

  const { id, editable, setup, isPlayable }: Props = $props();
  const route = $derived({ type: 'mode', mode: editable.mode, setup } as const);
  const url = $derived(addressOf(printRoute(route)));
  let isSharing = $state(false);

  const offer = $derived({
    label: t('Send link'),
    name: t('Link to send'),
    text: t(editable.words.invitation, { name: titleOf(editable, setup) }),
    url,
  });
</script>

<div class="row">
  <input
    class="field text-xs soft"
    dir="ltr"
    readonly
    aria-label={t('Link')}
    value={url}
    onfocus={({ currentTarget }) => currentTarget.select()}
  />
  <Button
    icon="share"
    label={t('Share')}
    disabled={!isPlayable}
    onclick={() => (isSharing = true)}
  />
  <Button
    primary
    icon="play"
    label={t(msg('Test', 'plays the level that is being made'))}
    disabled={!isPlayable}
    onclick={() => (location.hash = printRoute({ ...route, draft: id }))}
  />
</div>

{#if isSharing}<ShareDialog {offer} onclose={() => (isSharing = false)} />{/if}

<style>
  div {
    flex-wrap: wrap;
    gap: var(--space-2-px);
  }

  input {
    flex: 1 1 3rem;
    width: 0;
    text-overflow: ellipsis;
  }
</style>
