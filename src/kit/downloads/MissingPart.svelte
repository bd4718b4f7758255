<!-- Tells of a failed download that has no place of its own on the screen. -->
<script lang="ts">
  import { t } from '../../platform/language/t';
  import Button from '../parts/Button.svelte';
  import Failure from './Failure.svelte';
  import { dismissMissing, latestMissing } from './missing.svelte';

  const missing = $derived(latestMissing());
  let cameFrom: EventTarget | null = null;

  function onfocusin({ currentTarget, relatedTarget }: FocusEvent): void {
    if (!(currentTarget as Node).contains(relatedTarget as Node | null)) cameFrom = relatedTarget;
  }

  function dismiss(): void {
    if (cameFrom instanceof HTMLElement) cameFrom.focus();
    dismissMissing();
  }
</script>

{#if missing}
  <section class="panel" aria-label={t('Failed download')} {onfocusin}>
    <Failure error={missing.error} lead={missing.lead} onretry={missing.onretry} />
    <Button square icon="close" label={t('Dismiss')} onclick={dismiss} />
  </section>
{/if}

<style>
  /* Like a notice, it stands in for the header, and leaves the board and the menu button clear. */
  section {
    position: fixed;
    inset-block: max(4px, env(safe-area-inset-top)) auto;
    inset-inline: 52px 6px;
    z-index: 20;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-3);
    align-items: center;
    max-width: 32rem;
    margin: 0 auto;
    padding-block: var(--space-4);
    padding-inline: var(--space-5) var(--space-4);
    border-color: var(--danger);
  }

  /* A notice stands in the same place, and soon goes or is answered. */
  :global(body:has(.toast)) section {
    visibility: hidden;
  }

  /* The board takes the whole height there, so it stands in the corner beside it. */
  @media (orientation: landscape) {
    section {
      inset-block: auto 0.5rem;
      inset-inline: max(6px, var(--safe-start)) auto;
      max-width: clamp(14rem, (100vw - 100vh) / 2 + 1rem, 26rem);
      margin: 0;
    }
  }
</style>
