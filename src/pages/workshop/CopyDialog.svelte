<!-- Chooses one of the game's own levels or puzzles to start from, and shows it first. -->
<script lang="ts">
  import Dialog from '../../kit/parts/Dialog.svelte';
  import type { Editable } from '../../kit/workshop/editable';
  import { t } from '../../platform/language/t';
  import type { Profile } from '../../platform/profile/profile';
  import { allEditables } from './editables';

  interface Props {
    profile: Profile;
    oncopy: (editable: Editable, setup: string) => void;
    onclose: () => void;
  }

  const { profile, oncopy, onclose }: Props = $props();
  const groups = $derived(
    allEditables().map((editable) => ({ editable, originals: editable.originals(profile) })),
  );

  let chosen = $state('0 0');
  const [group, index] = $derived(chosen.split(' ').map(Number));
  const { editable, originals } = $derived(groups[group]);
  const setup = $derived(originals[index].setup());
</script>

<Dialog title={t('Start from a copy')} {onclose}>
  <select class="field" aria-label={t('Level or puzzle to copy')} bind:value={chosen}>
    {#each groups as each, group (group)}
      <optgroup label={t(each.editable.words.originals)}>
        {#each each.originals as { label }, index (index)}
          <option value="{group} {index}">{label}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
  <div class="picture"><editable.Board {setup} /></div>
  <button class="button primary" onclick={() => oncopy(editable, setup)}>{t('Edit a copy')}</button>
</Dialog>

<style>
  .picture {
    justify-self: center;
    width: min(100%, 40dvh);
  }
</style>
