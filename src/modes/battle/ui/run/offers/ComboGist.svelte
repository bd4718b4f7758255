<!-- A combo's steps and its bonus, for an offer that one press takes with no closer look. -->
<script lang="ts">
  import { t } from '../../../../../platform/language/t';
  import type { Combo } from '../../../rules/definitions';
  import { shortPayoffText } from '../../../text/entries';
  import Steps from '../../parts/Steps.svelte';

  const { combo }: { combo: Combo } = $props();
  const needsTwo = $derived(combo.steps.some(({ target }) => target === 'different'));
</script>

<span class="gist row">
  <Steps {combo} />
  <span class="soft">
    {shortPayoffText(combo)}
    {#if needsTwo}<b>{t('It needs two enemies.')}</b>{/if}
  </span>
</span>

<style>
  .gist {
    gap: var(--space-3-em);
    --emblem: 1.35em;
  }

  /* There the cards need all the height, and the combo book has the rest. */
  @container stage not (--tallest) {
    .gist {
      display: none;
    }
  }
</style>
