<!-- Who sent the challenge. It keeps to one line of the header, so a long name gives way. -->
<script lang="ts">
  import type { Rival } from '../../engine/journal';
  import { msg } from '../../engine/message';
  import { t } from '../../platform/language/t';
  import Trans from '../parts/Trans.svelte';

  const { rival }: { rival: Rival } = $props();
  const FROM = msg('From <mark>{name}</mark>', 'Who sent a challenge');
</script>

<p class="row bold text-sm text-accent">
  {#if rival.uncounted === 'own'}
    {t('Your own link')}
  {:else if rival.name}
    <Trans message={FROM} values={{ name: rival.name }}>
      {#snippet mark(name)}<bdi translate="no" title={name}>{name}</bdi>{/snippet}
    </Trans>
  {:else}
    {t('From a friend')}
  {/if}
</p>

<style>
  p {
    flex: 1 1 var(--sender-width);
    contain: inline-size;
    line-height: 1.2;
  }

  p:has(bdi) {
    white-space: pre;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
