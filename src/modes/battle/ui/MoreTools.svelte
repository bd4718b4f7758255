<!-- The buttons that a fight's header has no room for on a phone. -->
<script lang="ts">
  import LegendButton from '../../../kit/help/LegendButton.svelte';
  import Dialog from '../../../kit/parts/Dialog.svelte';
  import { t } from '../../../platform/language/t';
  import Emblem from './art/Emblem.svelte';
  import { TITLES, type SheetName } from './sheets/titles';

  interface Props {
    title: string;
    /** Where the run has got to. */
    facts: string;
    onopen: (sheet: SheetName) => void;
    onclose: () => void;
  }

  const { title, facts, onopen, onclose }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p class="soft">{facts}</p>
  <div class="columns" onclickcapture={onclose}>
    {#each ['map', 'log'] as const as sheet (sheet)}
      <button class="button" onclick={() => onopen(sheet)}>
        <Emblem id={sheet} />{t(TITLES[sheet])}
      </button>
    {/each}
    <LegendButton />
  </div>
</Dialog>

<style>
  div {
    gap: var(--space-4);
    --column: 5rem;
    --emblem: 2.5rem;
  }

  div :global(button) {
    flex-direction: column;
    padding: var(--space-5) 0;
  }
</style>
