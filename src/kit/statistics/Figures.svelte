<script lang="ts">
  import { formatNumber } from '../../platform/language/format';
  import type { Figure } from '../define-mode';

  interface Props {
    figures: readonly Figure[];
    large?: boolean;
  }

  const { figures, large = false }: Props = $props();
</script>

<dl class={['columns centred', { large }]}>
  {#each figures as [label, value], index (index)}
    <div class={{ panel: large }}>
      <dt class="soft">{label}</dt>
      <dd class="gold text-xl">{formatNumber(value)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    gap: var(--space-4);
    --column: 4.25rem;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }

  dt {
    font-size: var(--font-xs);
    line-height: 1.2;
  }

  .large {
    --column: max(9rem, 30%);
  }

  .large div {
    padding: var(--space-3) var(--space-3) var(--space-5);
  }

  .large dd {
    font-size: var(--font-3xl);
  }
</style>
