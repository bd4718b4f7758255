<!-- Everything there is to know about one combatant. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { msg } from '../../../../engine/message';
  import { t } from '../../../../platform/language/t';
  import { statusText } from '../../text/entries';
  import { statusName } from '../../text/names';
  import { HERO, type BattleState, type Combatant } from '../../rules/state';
  import { nameOf } from '../../view';
  import Figure from '../art/Figure.svelte';
  import Entry from './Entry.svelte';

  interface Props {
    battle: BattleState;
    combatant: Combatant;
    note: string;
    children: Snippet;
  }

  const { battle, combatant, note, children }: Props = $props();
  const { id, kind, health, maxHealth, block, statuses } = $derived(combatant);
  const bearer = $derived(id === HERO ? 'you' : 'it');
</script>

<article class="stack">
  <div class="top stack">
    <span><Figure {kind} /></span>
    <div>
      <h3>{nameOf(battle, id)}</h3>
      <p class="text-sm-em">
        {t('{health, number} of {maxHealth, number} health', { health, maxHealth })}
      </p>
      <p class="soft text-sm-em">{note}</p>
    </div>
  </div>
  {#if block > 0}<Entry
      icon="block"
      name={t(msg('Block', 'noun: it stops damage'))}
      text={t('Stops the next {block, number} damage.', { block })}
    />{/if}
  {#each statuses as { id, stacks } (id)}
    <Entry icon={id} name={statusName(id)} text={statusText(id, stacks, bearer)} />
  {/each}
  {@render children()}
</article>

<style>
  article,
  .top {
    gap: var(--space-4-em);
  }

  .top {
    grid-template-columns: min(5.5em, 28%) 1fr;
    column-gap: var(--space-6-em);
    align-items: center;
  }

  span {
    position: relative;
    aspect-ratio: 1;
  }
</style>
