<script lang="ts">
  import { CONTENT } from '../../../content/battle';
  import { rewardCard } from '../../../content/text/offers';
  import { entry } from '../../../rules/combat/rulebook';
  import type { BattleState } from '../../../rules/combat/state';
  import { listed, plural } from '../../../rules/words';
  import Emblem from '../art/Emblem.svelte';
  import PoolGems from '../parts/PoolGems.svelte';
  import Choices from './Choices.svelte';

  interface Props {
    battle: BattleState;
    /** What winning has already brought. */
    spoils: string;
    busy: boolean;
    onchoose: (index: number) => void;
  }

  const { battle, spoils, busy, onchoose }: Props = $props();
  const HUES = { ability: 255, upgrade: 160, relic: 50 };
</script>

<Choices
  title="Choose a reward"
  note={spoils}
  options={battle.rewards}
  hueOf={({ type }) => HUES[type]}
  {busy}
  {onchoose}
>
  {#snippet picture({ id })}<Emblem {id} />{/snippet}
  {#snippet words(reward)}
    {const { kind, name, text, was, unlocks } = $derived(rewardCard(battle, reward))}
    <span><strong>{name}</strong> <span class="soft">{kind}</span></span>
    <span>
      {#if reward.type !== 'relic'}<i>
          <PoolGems pool={entry(CONTENT.abilities, reward.id).pool} />
        </i>{/if}
      {text}
    </span>
    {#if was}<span class="soft">Was: {was}</span>{/if}
    {#if unlocks.length > 0}
      <b>
        Unlocks the {plural(unlocks.length, 'combo')}
        {listed(unlocks.map(({ combo }) => combo.name))}.
      </b>
    {/if}
  {/snippet}
</Choices>

<style>
  i {
    display: inline-flex;
    vertical-align: text-bottom;
  }

  b {
    color: var(--gold);
  }
</style>
