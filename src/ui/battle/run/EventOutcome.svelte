<!-- What came of the choice just made in an event. -->
<script lang="ts">
  import { CONTENT } from '../../../content/battle';
  import { entry } from '../../../rules/combat/rulebook';
  import type { BattleState } from '../../../rules/combat/state';
  import type { LogEntry } from '../log.svelte';
  import RoomScene from './RoomScene.svelte';

  const { battle, news }: { battle: BattleState; news: readonly LogEntry[] } = $props();
  const { id, name } = $derived(entry(CONTENT.events, battle.room.id));
  const told = $derived(news.find(({ type }) => type === 'choiceMade'));
</script>

<RoomScene {battle} title={name} figure={id} note={told?.text ?? ''}>
  <ul class="panel" aria-label="Outcome">
    {#each news.filter((line) => line !== told) as line (line.id)}
      <li>{line.text}</li>
    {:else}
      <li>Nothing changes.</li>
    {/each}
  </ul>
</RoomScene>

<style>
  ul {
    display: grid;
    gap: 0.4em;
    margin: 0;
    padding: 1em;
    font-weight: 700;
    list-style: none;
    text-align: center;
  }
</style>
