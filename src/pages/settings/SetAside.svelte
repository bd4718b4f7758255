<!-- Shown only while some record is set aside. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { msg } from '../../engine/message';
  import Dialog from '../../kit/parts/Dialog.svelte';
  import { takeFocus } from '../../kit/parts/take-focus';
  import { t } from '../../platform/language/t';
  import { clearSetAside, countSetAside } from '../../platform/storage/set-aside';
  import type { Store } from '../../platform/storage/store';

  const { store }: { store: Store } = $props();

  let count = $state(0);
  let step = $state<'offering' | 'asking' | 'cleared'>('offering');
  untrack(() => countSetAside(store)).then((found) => (count = found));

  function clear(): void {
    step = 'cleared';
    void clearSetAside(store);
  }
</script>

{#if step === 'cleared'}
  <p class="soft" tabindex="-1" {@attach takeFocus}>{t('The unusable data is deleted.')}</p>
{:else if count > 0}
  <p class="soft">
    {t(
      '{count, plural, one {The game has set aside # piece of saved data that it could not use. A backup includes a copy, in case it can be repaired.} other {The game has set aside # pieces of saved data that it could not use. A backup includes copies, in case they can be repaired.}}',
      { count },
    )}
  </p>
  <button class="button" onclick={() => (step = 'asking')}>{t('Delete unusable data')}</button>
{/if}

{#if step === 'asking'}
  <Dialog title={t('Delete the unusable data?')} onclose={() => (step = 'offering')}>
    <p class="soft">
      {t('You cannot get it back. Your games, statistics and settings stay as they are.')}
    </p>
    <div class="buttons">
      <button class="button" onclick={() => (step = 'offering')}>
        {t(msg('Keep it', 'the unusable data'))}
      </button>
      <button class="button primary" onclick={clear}>
        {t(msg('Delete it', 'the unusable data'))}
      </button>
    </div>
  </Dialog>
{/if}
