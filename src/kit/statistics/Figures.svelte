<script lang="ts">
  import { formatNumber } from '../../platform/language/format';
  import type { Figure } from '../define-mode';

  interface Props {
    figures: readonly Figure[];
    large?: boolean;
  }

  const { figures, large = false }: Props = $props();
</script>

<dl class={{ large }}>
  {#each figures as [label, value] (label)}
    <div class={{ panel: large }}>
      <dt class="soft">{label}</dt>
      <dd class="gold">{formatNumber(value)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 4.25rem), 1fr));
    gap: var(--space-4);
    text-align: center;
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

  dd {
    font-size: var(--font-xl);
  }

  .large {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(9rem, 23%)), 1fr));
    gap: var(--space-4);
  }

  .large div {
    padding: var(--space-3) var(--space-3) var(--space-5);
  }

  .large dd {
    font-size: var(--font-3xl);
  }
</style>
