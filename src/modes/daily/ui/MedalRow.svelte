<!-- The three medals side by side, each with a figure. -->
<script lang="ts">
  import { formatNumber } from '../../../platform/language/format';
  import { MEDAL_NAMES, MEDALS, type Medal } from '../medals';
  import MedalArt from './MedalArt.svelte';

  interface Props {
    label: string;
    /** Null while they are not known. */
    figures: Readonly<Record<Medal, number>> | null;
    /** The medal that the player holds. */
    held?: Medal | null;
  }

  const { label, figures, held }: Props = $props();
</script>

<ul aria-label={label}>
  {#each MEDALS as medal (medal)}
    <li aria-current={medal === held ? 'true' : undefined}>
      <MedalArt {medal} size="2.4rem" />
      <div>
        <span class="soft">{MEDAL_NAMES[medal]}</span>
        <b>{figures ? formatNumber(figures[medal]) : '…'}</b>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 5.5rem), 1fr));
    gap: var(--space-3);
  }

  li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    padding-block: var(--space-3);
    padding-inline: 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--well);
  }

  [aria-current] {
    border-color: var(--gold);
    background: var(--panel-raised);
    box-shadow: inset 0 0 0 1px var(--gold);
  }

  div {
    display: grid;
    line-height: 1.15;
    white-space: nowrap;
  }

  span {
    font-size: var(--font-2xs);
  }
</style>
