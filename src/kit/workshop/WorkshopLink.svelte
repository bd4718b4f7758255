<!-- The way to the Workshop, from a mode whose games can be made there. -->
<script lang="ts">
  import { t } from '../../platform/language/t';
  import Button from '../parts/Button.svelte';
  import { WORKSHOP } from './drafts';
</script>

<span class="tools"><Button icon="edit" label={t('Workshop')} href={WORKSHOP} /></span>

<style>
  .tools {
    flex: none;
  }

  .tools :global(.button) {
    min-height: var(--touch);
    padding: 0 var(--space-2);
    gap: 0;
  }
</style>
