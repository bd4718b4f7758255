<script lang="ts">
  import { t } from '../../../../platform/language/t';

  interface Props {
    text: string;
    /** Hides it but keeps its place, so that the enemies do not move. */
    waits: boolean;
    onskip: () => void;
  }

  const { text, waits, onskip }: Props = $props();
</script>

<section class="paper" aria-label={t('Tips')} style:visibility={waits ? 'hidden' : undefined}>
  <p class="text-xs-em" aria-live="polite">{text}</p>
  <button onclick={onskip}>{t('Skip tips')}</button>
</section>

<style>
  section {
    position: relative;
    flex: 1.35;
    align-self: center;
    max-width: 15em;
    margin-block: var(--space-2-em);
    margin-inline: 0 var(--space-1-em);
    padding: var(--space-4-em) var(--space-4-em) var(--space-7-em);
    box-shadow: 0 0.3em 0.8em var(--shadow);
  }

  p {
    font-weight: 700;
  }

  button {
    position: absolute;
    inset-inline-end: 0;
    inset-block-end: 0;
    height: var(--touch);
    padding: calc(var(--touch) - 2 * var(--space-6-em)) var(--space-5-em) 0;
    font-size: var(--font-2xs-em);
    text-decoration: underline;
  }

  @container stage (--short) {
    section {
      flex: 1.6;
      margin-block: var(--space-1-em);
      padding-block-start: var(--space-2-em);
    }

    p {
      font-size: var(--font-2xs-em);
      line-height: 1.15;
    }
  }
</style>
