<!-- An enemy in a fight. A boss has an entrance and a fall of its own. -->
<script lang="ts">
  import { isAlive, type BattleState, type Enemy } from '../../rules/state';
  import Figure from '../art/Figure.svelte';
  import { useBeat } from '../effects/beat';
  import { useArrival } from './arrival.svelte';
  import BossEntrance from './BossEntrance.svelte';
  import BossFall from './BossFall.svelte';

  const { battle, enemy }: { battle: BattleState; enemy: Enemy } = $props();
  const kind = $derived(enemy.kind);
  const isArriving = useArrival();
  const beat = useBeat();
</script>

{#if battle.room.kind === 'boss' && !isAlive(enemy)}
  <BossFall {kind} isBroken={battle.run.phase !== 'fighting'} />
{:else if isArriving() && beat() > 0}
  <BossEntrance {kind} />
{:else}
  <Figure {kind} fallen={!isAlive(enemy)} />
{/if}
