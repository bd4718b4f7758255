<!-- The hand and the relics that a run ended with, as a button that opens the hero's sheet. -->
<script lang="ts">
  import { formatList } from '../../../../../platform/language/format';
  import { t } from '../../../../../platform/language/t';
  import type { BattleState } from '../../../rules/state';
  import { handOf, relicsOf } from '../../../view';
  import Emblem from '../../art/Emblem.svelte';

  const { battle, onclick }: { battle: BattleState; onclick: () => void } = $props();
  const hand = $derived(handOf(battle));
  const relics = $derived(relicsOf(battle.run.hero));
  const names = $derived(formatList([...hand, ...relics].map(({ name }) => t(name))));
</script>

<button
  class="panel row wrap"
  aria-label={t('Your abilities and relics: {names}. Details', { names })}
  {onclick}
>
  <span class="hand wrap">
    {#each hand as { id, name } (id)}<span><Emblem {id} /><small>{t(name)}</small></span>{/each}
  </span>
  <span class="relics wrap">
    {#each relics as { id } (id)}<Emblem {id} />{/each}
  </span>
</button>

<style>
  button {
    gap: var(--space-2-em) var(--space-5-em);
    justify-content: center;
    min-height: var(--touch);
    padding: var(--space-2-em);
  }

  .hand,
  .relics {
    justify-content: center;
    --emblem: clamp(1.3em, 3.4cqh, 1.9em);
  }

  .hand {
    flex-basis: 100%;
    --emblem: clamp(1.7em, 4.6cqh, 2.8em);
  }

  .hand span {
    display: grid;
    flex: 1;
    place-content: start center;
    justify-items: center;
  }

  small {
    font-size: var(--font-2xs-em);
    line-height: 1.05;
  }

  @container stage (--short) {
    .hand {
      flex-basis: auto;
    }

    small {
      display: none;
    }
  }
</style>
