<!-- Whatever comes after a fight: the reward, the way on, or the end of the run. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { HERO } from '../../../rules/combat/state';
  import { giveFeedback } from '../../board/feedback';
  import { speakOf } from '../../board/narration';
  import Arrival from '../../input/Arrival.svelte';
  import Announcer from '../../parts/Announcer.svelte';
  import type { Session } from '../../session/session.svelte';
  import Emblem from '../art/Emblem.svelte';
  import { battleGameOf } from '../battle-game';
  import type { LogEntry } from '../log.svelte';
  import HealthBar from '../parts/HealthBar.svelte';
  import { conditionInWords, narrate } from '../speech';
  import EncounterChoice from './EncounterChoice.svelte';
  import Ending from './Ending.svelte';
  import RewardChoice from './RewardChoice.svelte';
  import RunPage from './RunPage.svelte';
  import Trail from './Trail.svelte';

  interface Props {
    session: Session;
    log: readonly LogEntry[];
    header: Snippet;
    onhero: () => void;
    onrestart: (classId?: string) => void;
  }

  const { session, log, header, onhero, onrestart }: Props = $props();
  const game = $derived(battleGameOf(session));
  const battle = $derived(game.state);
  const { hero, run } = $derived(battle);
  const spoils = $derived.by(() => {
    const won = log.findLastIndex(({ type }) => type === 'fightWon');
    return won < 0
      ? 'The fight is won.'
      : log
          .slice(won)
          .map(({ text }) => text)
          .join(' ');
  });

  const choose = (type: 'takeReward' | 'chooseEncounter') => (index: number) =>
    session.send({ type: 'COMMAND', command: { type, index } });

  // In a fight, the board does the sounding and the speaking.
  $effect(() => giveFeedback(session, document.body, (events) => events));
  $effect(() => speakOf(session, (events) => narrate(battleGameOf(session), events)));
</script>

<RunPage>
  {@render header()}
  {#if run.phase === 'victory' || run.phase === 'defeat'}
    <Ending {game} {onrestart} />
  {:else}
    {#key run.phase}
      <Arrival>
        {#snippet children(arriving)}
          {const busy = $derived(arriving || !session.turnSnapshot.hasTag('ready'))}
          {#if run.phase === 'choosingReward'}
            <RewardChoice {battle} {spoils} {busy} onchoose={choose('takeReward')} />
          {:else}
            <EncounterChoice {battle} {busy} onchoose={choose('chooseEncounter')} />
          {/if}
        {/snippet}
      </Arrival>
    {/key}
    <div class="run-so-far">
      <div class="trail"><Trail {battle} won={run.fight} /></div>
      <button class="panel" onclick={onhero}>
        <span class="unseen">{conditionInWords(battle, HERO)} Details</span>
        <span class="health"><HealthBar combatant={{ ...hero, block: 0 }} /></span>
        {#each [...hero.hand.map(({ id }) => id), ...hero.relics] as id (id)}<Emblem {id} />{/each}
      </button>
    </div>
  {/if}
  <Announcer />
</RunPage>

<style>
  .run-so-far {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    align-items: center;
  }

  .run-so-far > * {
    flex: 1 1 20em;
  }

  button {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em;
    align-items: center;
    min-height: var(--touch);
    padding: 0.2em 0.6em;
    font-size: 0.85em;
    cursor: pointer;
    --emblem: 1.5em;
  }

  .health {
    flex: 1 0 5em;
    margin-right: 0.3em;
  }

  @container stage (max-height: 700px) and (max-width: 700px) {
    .trail {
      display: none;
    }
  }
</style>
