<!-- The name that goes into the player's links. It is remembered as it is typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../platform/language/t';
  import { charactersOf, cleanName, LONGEST_NAME } from '../../platform/links/name';

  const { name, onchange }: { name: string; onchange: (name: string) => void } = $props();
  const id = $props.id();
  /** Not the clean name, which would lose the space between two words as it was typed. */
  let typed = $state(untrack(() => name));

  /** `maxlength` would count an emoji as up to fifteen characters. */
  function take(event: Event & { currentTarget: HTMLInputElement }): void {
    const { value } = event.currentTarget;
    const isComposing = event instanceof InputEvent && event.isComposing;
    typed = isComposing ? value : charactersOf(value.trimStart()).slice(0, LONGEST_NAME).join('');
    onchange(cleanName(value));
  }
</script>

<div class="row wrap">
  <label class="bold" for={id}>{t('Your name')}</label>
  <input
    {id}
    class="field"
    dir="auto"
    autocomplete="nickname"
    spellcheck="false"
    placeholder={t('Optional')}
    bind:value={typed}
    oninput={take}
    oncompositionend={take}
  />
</div>

<style>
  div {
    gap: var(--space-2) var(--space-5);
  }

  input {
    flex: 1 1 8rem;
    width: 0;
  }

  ::placeholder {
    color: var(--text-soft);
  }
</style>
