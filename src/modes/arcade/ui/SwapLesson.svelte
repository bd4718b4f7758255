<!-- A newcomer's first instruction. -->
<script lang="ts">
  import { t } from '../../../platform/language/t';
</script>

<p class="centred text-gold text-sm bold">{t('Swap two gems to line up three of a colour')}</p>

<style>
  p {
    margin-block-start: var(--space-1);
    line-height: 1.12;
  }
</style>
