<!-- Shown only while some record is set aside. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { counted } from '../../engine/words';
  import Dialog from '../../kit/parts/Dialog.svelte';
  import { takeFocus } from '../../kit/parts/take-focus';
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
  <p class="soft" tabindex="-1" {@attach takeFocus}>The set-aside records are cleared.</p>
{:else if count > 0}
  <p class="soft">
    The game has set aside {counted(count, 'record')} that it could not use. Export backup puts a copy
    in the file, in case of repair. They can then be cleared.
  </p>
  <button class="button" onclick={() => (step = 'asking')}>Clear set-aside records</button>
{/if}

{#if step === 'asking'}
  <Dialog title="Clear set-aside records?" onclose={() => (step = 'offering')}>
    <p class="soft">They are deleted for good. Your games, statistics and settings stay.</p>
    <div class="buttons">
      <button class="button" onclick={() => (step = 'offering')}>Keep them</button>
      <button class="button primary" onclick={clear}>Clear them</button>
    </div>
  </Dialog>
{/if}
