<script lang="ts">
  import { encounterCard } from '../../../content/text/offers';
  import type { BattleState } from '../../../rules/combat/state';
  import { hueOf } from '../art/catalogue';
  import Choices from './Choices.svelte';
  import Standee from './Standee.svelte';

  interface Props {
    battle: BattleState;
    busy: boolean;
    onchoose: (index: number) => void;
  }

  const { battle, busy, onchoose }: Props = $props();
  const { fight, fights } = $derived(battle.run);
  const RANKS = { normal: '', elite: 'Elite: harder, and leaves a relic', boss: 'Boss' };
</script>

<Choices
  title="Choose your path"
  note="Fight {fight + 1} of {fights} lies ahead."
  options={battle.encounters.map((id) => encounterCard(id, fight + 1))}
  hueOf={({ enemies }) => hueOf(enemies[0].kind)}
  {busy}
  {onchoose}
>
  {#snippet picture({ enemies })}<Standee kinds={enemies.map(({ kind }) => kind)} />{/snippet}
  {#snippet words({ name, rank, enemies })}
    <span><strong>{name}</strong> <b class="rank">{RANKS[rank]}</b></span>
    {#each enemies as { kind, name, health, advice }, index (index)}
      {const isTwin = $derived(enemies.findIndex((other) => other.kind === kind) < index)}
      <span><b>{name}, {health} health.</b> <span class="soft">{isTwin ? '' : advice}</span></span>
    {/each}
  {/snippet}
</Choices>

<style>
  .rank {
    display: inline-block;
    color: var(--danger);
  }
</style>
