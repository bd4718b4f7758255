<!-- A field for a name of a bounded length. It reports the clean name as it is typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { charactersOf, cleanName } from '../../platform/links/name';

  interface Props extends Omit<HTMLInputAttributes, 'name'> {
    name: string;
    longest: number;
    onname: (name: string) => void;
  }

  const { name, longest, onname, ...attributes }: Props = $props();
  /** Not the clean name, which would lose the space between two words as it was typed. */
  let typed = $state(untrack(() => name));

  // The name may change otherwise, as by Undo.
  $effect(() => {
    if (name !== untrack(() => cleanName(typed, longest))) typed = name;
  });

  /** `maxlength` would count an emoji as up to fifteen characters. */
  function take(event: Event & { currentTarget: HTMLInputElement }): void {
    const { value } = event.currentTarget;
    const isComposing = event instanceof InputEvent && event.isComposing;
    typed = isComposing ? value : charactersOf(value.trimStart()).slice(0, longest).join('');
    onname(cleanName(value, longest));
  }
</script>

<input
  class="field"
  dir="auto"
  autocomplete="off"
  spellcheck="false"
  {...attributes}
  bind:value={typed}
  oninput={take}
  oncompositionend={take}
/>

<style>
  input {
    flex: 1 1 8rem;
    width: 0;
    text-overflow: ellipsis;
  }

  /* With no text to go by, `dir="auto"` means left to right. */
  input:placeholder-shown {
    direction: inherit;
  }

  ::placeholder {
    color: var(--text-soft);
  }
</style>
