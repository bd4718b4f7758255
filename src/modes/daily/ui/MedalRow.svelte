<!-- The three medals side by side, each with a figure. -->
<script lang="ts">
  import { formatNumber } from '../../../platform/language/format';
  import { t } from '../../../platform/language/t';
  import { MEDALS, type Medal } from '../medals';
  import { MEDAL_WORDS } from './medal-words';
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

<ul class="columns" aria-label={label}>
  {#each MEDALS as medal (medal)}
    <li class="row well" aria-current={medal === held ? 'true' : undefined}>
      <MedalArt {medal} size="2.4rem" />
      <div>
        <span class="soft text-2xs">{t(MEDAL_WORDS[medal].name)}</span>
        <b>{figures ? formatNumber(figures[medal]) : '…'}</b>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: var(--space-3);
    --column: 5.5rem;
  }

  li {
    gap: var(--space-1);
    justify-content: center;
    padding-block: var(--space-3);
    padding-inline: 0 var(--space-2);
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
</style>
