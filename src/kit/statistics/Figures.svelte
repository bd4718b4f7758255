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
    gap: 0.5rem;
    text-align: center;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }

  dt {
    font-size: 0.8rem;
    line-height: 1.2;
  }

  dd {
    font-size: 1.25rem;
  }

  .large {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(9rem, 23%)), 1fr));
    gap: 0.6rem;
  }

  .large div {
    padding: 0.4rem 0.4rem 0.7rem;
  }

  .large dd {
    font-size: 2rem;
  }
</style>
