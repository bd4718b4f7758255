<script lang="ts">
  import { t } from '../../../../platform/language/t';
  import type { Profile } from '../../../../platform/profile/profile';
  import Emblem from '../art/Emblem.svelte';
  import Compendium from './Compendium.svelte';

  const { profile }: { profile: Profile } = $props();
  let isOpen = $state(false);
</script>

<button class="button" aria-haspopup="dialog" onclick={() => (isOpen = true)}>
  <Emblem id="compendium" />{t('Compendium')}
</button>
{#if isOpen}<Compendium {profile} onclose={() => (isOpen = false)} />{/if}

<style>
  button {
    padding: 0 var(--space-4-em);
    --emblem: 1.7em;
  }
</style>
