<!-- The name that goes into the player's links. It is remembered as it is typed. -->
<script lang="ts">
  import { t } from '../../platform/language/t';
  import { LONGEST_NAME } from '../../platform/links/name';
  import NameInput from '../parts/NameInput.svelte';

  const { name, onchange }: { name: string; onchange: (name: string) => void } = $props();
  const id = $props.id();
</script>

<div class="row wrap">
  <label class="bold" for={id}>{t('Your name')}</label>
  <NameInput
    {id}
    {name}
    longest={LONGEST_NAME}
    autocomplete="nickname"
    placeholder={t('Optional')}
    onname={onchange}
  />
</div>

<style>
  div {
    gap: var(--space-2) var(--space-5);
  }
</style>
