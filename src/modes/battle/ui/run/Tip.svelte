<script lang="ts">
  import type { Message } from '../../../../engine/message';
  import { t } from '../../../../platform/language/t';

  const { text }: { text: Message } = $props();
</script>

<p class="paper centred" role="note" aria-label={t('Tip')}>{t(text)}</p>

<style>
  p {
    padding: var(--space-2-em) var(--space-4-em);
    font-size: var(--font-2xs-em);
    font-weight: 700;
    line-height: 1.2;
    text-wrap: balance;
  }
</style>
