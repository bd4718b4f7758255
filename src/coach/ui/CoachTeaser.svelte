<!-- The way to the coach from a result. What it says is fetched when the game ends. -->
<script lang="ts">
  import Icon from '../../kit/parts/Icon.svelte';
  import Lazy from '../../kit/parts/Lazy.svelte';
  import type { TeaserProps } from '../../kit/play/reviewer';
  import { t } from '../../platform/language/t';

  const { journal, disabled, onopen }: TeaserProps = $props();
</script>

<button class="button" aria-disabled={disabled} onclick={() => !disabled && onopen()}>
  <span class="label">{t('Coach')}</span>
  <Lazy
    load={async () => ({ default: (await import('./on-demand')).Findings })}
    props={{ journal }}
  >
    {#snippet failed()}
      <span class="line soft">{t('Could not be downloaded. Try again')}</span>
    {/snippet}
  </Lazy>
  <Icon name="next" />
</button>

<style>
  /* Room for the name and two lines, so the height is the same whatever is said. */
  .button {
    display: grid;
    flex: none;
    grid-template:
      '. . .' 1fr 'picture name .' 'picture line .' '. . .' 1fr / 48px minmax(0, 1fr)
      auto;
    gap: 0 var(--space-4);
    width: 100%;
    min-height: 3.5rem;
    padding-block: 0;
    padding-inline: var(--space-2);
    color: var(--gold);
    text-align: start;
    transition: opacity 0.2s;
  }

  .label {
    grid-area: name;
    color: inherit;
  }

  .button > :global(.line) {
    grid-area: line;
    font-size: max(var(--font-xs), var(--font-xs-em));
    font-weight: 500;
  }

  .button > :global(.picture) {
    grid-area: 1 / picture / -1;
  }

  .button > :global(svg) {
    grid-area: 1 / 3 / -1;
  }
</style>
