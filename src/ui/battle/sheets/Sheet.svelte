<!-- The dialogs that explain a run: the combo book, the log, the hero and the enemies. -->
<script lang="ts">
  import { CONTENT } from '../../../content/battle';
  import { abilityText, costText, intentText } from '../../../content/text/entries';
  import { relicText, traitText } from '../../../content/text/entries';
  import { handOf, intentsOf } from '../../../modes/battle-view';
  import { entry } from '../../../rules/combat/rulebook';
  import type { BattleGame } from '../../../rules/combat/state';
  import Dialog from '../../parts/Dialog.svelte';
  import type { LogEntry } from '../log.svelte';
  import { intentSigns } from '../parts/signs';
  import ComboBook from './ComboBook.svelte';
  import Entry from './Entry.svelte';
  import LogLines from './LogLines.svelte';
  import Profile from './Profile.svelte';
  import { TITLES, type SheetName } from './titles';

  interface Props {
    name: SheetName;
    game: BattleGame;
    log: readonly LogEntry[];
    onclose: () => void;
  }

  const { name, game, log, onclose }: Props = $props();
  const battle = $derived(game.state);
</script>

<Dialog title={TITLES[name]} width="30rem" {onclose}>
  {#if name === 'book'}
    <ComboBook {battle} />
  {:else if name === 'log'}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
    <section tabindex="0" aria-label="Events, oldest first"><LogLines entries={log} /></section>
  {:else if name === 'hero'}
    {const { hero } = $derived(battle)}
    <Profile {battle} combatant={hero} note={entry(CONTENT.classes, hero.kind).summary}>
      {#each handOf(battle) as ability (ability.id)}
        <Entry
          icon={ability.id}
          name={ability.name}
          text="{costText(ability)}. {abilityText(ability)}"
        />
      {/each}
      {#each hero.relics as id (id)}
        <Entry icon={id} name={entry(CONTENT.relics, id).name} text={relicText(id)} />
      {/each}
    </Profile>
  {:else}
    {#each intentsOf(game) as intent (intent.enemy)}
      {const enemy = $derived(battle.enemies[intent.enemy - 1])}
      {const { advice, traits } = $derived(entry(CONTENT.enemies, enemy.kind))}
      <Profile {battle} combatant={enemy} note={advice}>
        <Entry icon={intentSigns(intent)[0].icon} name="Next move" text={intentText(intent)} />
        {#each traits.filter(({ type }) => type !== 'armour' || enemy.armoured) as trait (trait)}
          <Entry
            icon={trait.type === 'affinity' ? trait.damageType : trait.type}
            {...traitText(trait)}
          />
        {/each}
      </Profile>
    {/each}
  {/if}
</Dialog>

<style>
  /* Reversed, so that it opens scrolled to the latest line. */
  section {
    display: flex;
    flex-direction: column-reverse;
    max-height: calc(100dvh - 8rem);
    overflow-y: auto;
    font-size: 0.875rem;
  }
</style>
