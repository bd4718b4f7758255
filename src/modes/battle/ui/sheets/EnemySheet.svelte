<script lang="ts">
  import { msg } from '../../../../engine/message';
  import { t } from '../../../../platform/language/t';
  import { CONTENT } from '../../content';
  import { intentText } from '../../text/intents';
  import { entry } from '../../rules/rulebook';
  import type { BattleGame } from '../../rules/state';
  import { intentsOf } from '../../view';
  import { intentSigns } from '../parts/signs';
  import CombatantDetails from './CombatantDetails.svelte';
  import Entry from './Entry.svelte';
  import { tallyText, traitLine } from './line';

  const { game }: { game: BattleGame } = $props();
  const battle = $derived(game.state);
  /** The sheet is opened by a press on the target, so that one comes first. */
  const intents = $derived(
    intentsOf(game).toSorted(
      (a, b) => Number(b.enemy === battle.room.target) - Number(a.enemy === battle.room.target),
    ),
  );
</script>

{#each intents as intent (intent.enemy)}
  {const enemy = $derived(battle.room.enemies[intent.enemy - 1])}
  {const { advice, traits } = $derived(entry(CONTENT.enemies, enemy.kind))}
  <CombatantDetails {battle} combatant={enemy} note={t(advice)}>
    <Entry
      icon={intentSigns(intent)[0].icon}
      name={t(msg('Next move', 'what an enemy is about to do'))}
      text={intentText(intent)}
    />
    {#each traits as trait (trait.id)}
      <Entry {...traitLine(trait)} tally={tallyText(enemy, trait)} />
    {/each}
  </CombatantDetails>
{/each}
