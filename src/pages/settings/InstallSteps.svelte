<!-- How to install from Safari, which has no button for it, and to bring one's saves along. -->
<script lang="ts">
  import { isIPhoneOrIPad } from '../../platform/offline/apple';
</script>

<ol class="stack" aria-label="How to install">
  <li>Press <b>Export backup</b>, since the installed game has saves of its own.</li>
  {#if isIPhoneOrIPad()}
    <li>Tap <b>Share</b> in the browser’s toolbar or menu, then <b>Add to Home Screen</b>.</li>
  {:else}
    <li>In Safari’s <b>File</b> menu, choose <b>Add to Dock</b> (macOS 14 or later).</li>
  {/if}
  <li>Open the game from its new icon. In Settings, press <b>Import backup</b>.</li>
</ol>

<style>
  ol {
    gap: var(--space-2);
    padding-inline-start: var(--space-7);
    list-style: decimal;
  }
</style>
