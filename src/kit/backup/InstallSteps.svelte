<!-- How to install from Safari, which has no button for it, and to bring one's saves along. -->
<script lang="ts">
  import { msg } from '../../engine/message';
  import { t } from '../../platform/language/t';
  import { isIPhoneOrIPad } from '../../platform/offline/apple';
  import Trans from '../parts/Trans.svelte';
</script>

<ol class="stack" aria-label={t('How to install')}>
  <li>
    <Trans
      message={msg(
        'Press <b>Export backup</b>, because the installed game starts without your progress.',
      )}
    />
  </li>
  {#if isIPhoneOrIPad()}
    <li>
      <Trans
        message={msg(
          'Tap <b>Share</b> in the browser’s toolbar or menu, then <b>Add to Home Screen</b>.',
        )}
      />
    </li>
  {:else}
    <li>
      <Trans
        message={msg(
          'In Safari’s <b>File</b> menu, choose <b>Add to Dock</b> (macOS 14 or later).',
        )}
      />
    </li>
  {/if}
  <li>
    <Trans
      message={msg('Open the game from its new icon. In Settings, press <b>Import backup</b>.')}
    />
  </li>
</ol>

<style>
  ol {
    gap: var(--space-2);
    padding-inline-start: var(--space-7);
    list-style: decimal;
  }
</style>
