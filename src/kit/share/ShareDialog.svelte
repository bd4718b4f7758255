<!-- One message to send, shown before it goes. -->
<script lang="ts">
  import { t } from '../../platform/language/t';
  import Dialog from '../parts/Dialog.svelte';
  import type { ShareOption } from './deliver';
  import ShareButtons from './ShareButtons.svelte';

  const { offer, onclose }: { offer: ShareOption; onclose: () => void } = $props();
</script>

<Dialog title={t('Share')} {onclose}>
  <p>{offer.text}</p>
  <ShareButtons offers={[offer]} />
</Dialog>

<style>
  p {
    white-space: pre-line;
  }
</style>
