<script lang="ts">
  import Dialog from '../../../kit/parts/Dialog.svelte';
  import type { Session } from '../../../kit/session/session.svelte';
  import { t } from '../../../platform/language/t';

  interface Props {
    session: Session;
    onclose: () => void;
  }

  const { session, onclose }: Props = $props();

  function finish(): void {
    session.send({ type: 'FINISH' });
    onclose();
  }
</script>

<Dialog title={t('Finish this game?')} {onclose}>
  <p class="soft">
    {t('The game ends for good, with the score you have now. You can then review or share it.')}
  </p>
  <div class="buttons">
    <button class="button" onclick={onclose}>{t('Keep playing')}</button>
    <button class="button primary" onclick={finish}>{t('Finish game')}</button>
  </div>
</Dialog>
