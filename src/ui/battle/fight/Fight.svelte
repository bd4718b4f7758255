<script lang="ts">
  import type { Snippet } from 'svelte';
  import { intentsOf, threatsTo } from '../../../modes/battle-view';
  import { HERO, type CombatantId } from '../../../rules/combat/state';
  import Board from '../../board/Board.svelte';
  import { eventsWithinReach } from '../within-reach';
  import { focusBoard } from '../../play/shortcuts';
  import type { Session } from '../../session/session.svelte';
  import { hueOf } from '../art/catalogue';
  import Scenery from '../art/Scenery.svelte';
  import { battleGameOf } from '../battle-game';
  import type { SheetName } from '../sheets/titles';
  import { cellNote, narrate } from '../speech';
  import AbilityCard from './AbilityCard.svelte';
  import type { Aim } from './aim.svelte';
  import CastPanel from './CastPanel.svelte';
  import ComboStrip from './ComboStrip.svelte';
  import EnemyView from './EnemyView.svelte';
  import FightLayout from './FightLayout.svelte';
  import Hazards from './Hazards.svelte';
  import HeroPanel from './HeroPanel.svelte';
  import { lessonFor } from './lesson';
  import Lesson from './Lesson.svelte';

  interface Props {
    session: Session;
    aim: Aim;
    teaching: boolean;
    onskip: () => void;
    onopen: (sheet: SheetName) => void;
    header: Snippet;
    log: Snippet;
  }

  const { session, aim, teaching, onskip, onopen, header, log }: Props = $props();
  const game = $derived(battleGameOf(session));
  const battle = $derived(game.state);
  // On the settled board, so that tiles falling do not have every intent worked out again.
  const still = $derived({ ...aim.settled, state: battle });
  const intents = $derived(intentsOf(still));
  const threats = $derived(aim.shown?.threats ?? threatsTo(still));

  /** A first press takes aim. A second casts the chosen ability, or with none, asks about the enemy. */
  function pressEnemy(id: CombatantId): void {
    if (id !== battle.target) aim.target(id);
    else if (aim.chosen?.target === id) aim.cast();
    else onopen('enemies');
  }

  function skipLesson(): void {
    onskip();
    focusBoard();
  }

  // The preview and the combos take turns in the strip, and whichever goes would take the focus.
  const { shown, chosen } = $derived(aim);
  $effect.pre(() => {
    void [shown, chosen];
    if (document.activeElement?.closest('[data-strip]')) focusBoard();
  });
</script>

<FightLayout {header} {log}>
  {#snippet arena()}
    <Scenery hue={hueOf(battle.enemies[0].kind)} />
    {#each battle.enemies as enemy (enemy.id)}
      <EnemyView
        {battle}
        {enemy}
        intent={intents.find((intent) => intent.enemy === enemy.id)}
        threat={threats[enemy.id]}
        preview={shown}
        onpress={() => pressEnemy(enemy.id)}
      />
    {/each}
    {#if teaching}<Lesson text={lessonFor(aim.settled)} onskip={skipLesson} />{/if}
  {/snippet}
  {#snippet strip()}
    <div inert={shown !== undefined} style:visibility={shown && 'hidden'}>
      <ComboStrip {battle} previews={aim.previews} onopen={() => onopen('book')} />
    </div>
    {#if shown}
      <CastPanel
        preview={shown}
        chosen={shown === chosen}
        oncast={aim.cast}
        oncancel={aim.cancel}
      />
    {/if}
  {/snippet}
  {#snippet board()}
    <Board
      {session}
      scored={false}
      heard={(events) => eventsWithinReach(game.state, events)}
      noteFor={(cell) => cellNote(game, cell)}
      narrate={(events) => narrate(battleGameOf(session), events)}
    >
      <Hazards
        {game}
        threatened={intents.flatMap(({ columns }) => columns)}
        touched={shown?.cells ?? []}
      />
    </Board>
  {/snippet}
  {#snippet hero()}<HeroPanel
      {battle}
      threat={threats[HERO]}
      onopen={() => onopen('hero')}
    />{/snippet}
  {#snippet hand()}
    {#each aim.previews as preview, place (preview.ability.id)}
      <AbilityCard
        {preview}
        digit={place + 1}
        mana={battle.hero.mana[preview.ability.pool]}
        cooldown={aim.settled.state.hero.hand[place].cooldown}
        chosen={preview === chosen}
        onpress={() => aim.press(place)}
        onhover={(isOver) => aim.hover(isOver ? place : null)}
      />
    {/each}
  {/snippet}
</FightLayout>
