<script lang="ts">
  import type { Snippet } from 'svelte';
  import { focusBoard } from '../../../../kit/play/shortcuts';
  import type { Session } from '../../../../kit/session/session.svelte';
  import type { BattleHint } from '../../bot/hint';
  import { CONTENT } from '../../content';
  import { locate } from '../../rules/rulebook';
  import { floorOf, HERO, isAlive, type CombatantId } from '../../rules/state';
  import { intentsOf, threatsTo } from '../../view';
  import { hueOf } from '../art/catalogue';
  import Figure from '../art/Figure.svelte';
  import Scenery from '../art/Scenery.svelte';
  import { battleGameOf } from '../battle-game';
  import type { SheetName } from '../sheets/titles';
  import AbilityCard from './AbilityCard.svelte';
  import type { Aim } from './aim.svelte';
  import AimingBoard from './AimingBoard.svelte';
  import CastPanel from './CastPanel.svelte';
  import ComboStrip from './ComboStrip.svelte';
  import EnemyView from './EnemyView.svelte';
  import FightLayout from './FightLayout.svelte';
  import Hazards from './Hazards.svelte';
  import HeroPanel from './HeroPanel.svelte';
  import { hintInWords } from './hint-words';
  import IdeaNote from './IdeaNote.svelte';
  import Lesson from './Lesson.svelte';
  import type { Teacher } from './teacher.svelte';

  interface Props {
    session: Session;
    aim: Aim;
    teacher: Teacher;
    hint: BattleHint | null;
    onopen: (sheet: SheetName) => void;
    header: Snippet;
    log: Snippet;
  }

  const { session, aim, teacher, hint, onopen, header, log }: Props = $props();
  const game = $derived(battleGameOf(session));
  const battle = $derived(game.state);
  const { run, map, room } = $derived(battle);
  const { shown, chosen } = $derived(aim);
  const { lesson, idea } = $derived(teacher);
  // On the settled board, so that tiles falling do not have every intent worked out again.
  const still = $derived({ ...aim.settled, state: battle });
  const intents = $derived(intentsOf(still));
  const threats = $derived(shown?.threats ?? threatsTo(still));
  const hue = $derived(hueOf(room.enemies[0].kind));
  const act = $derived(locate(CONTENT, floorOf(map)).act.id);
  const heroKind = $derived(run.hero.kind);
  const hasFallen = $derived(!isAlive(run.hero));

  /** A first press targets it, and a second asks about it. */
  function pressEnemy(id: CombatantId): void {
    if (id !== room.target) aim.target(id);
    else onopen('enemies');
  }

  function dismissTip(): void {
    teacher.dismiss();
    focusBoard();
  }

  // A preview, a tip and the combos take turns in the strip, and whichever goes would take the focus.
  $effect.pre(() => {
    void [shown, chosen, idea];
    if (document.activeElement?.closest('[data-strip]')) focusBoard();
  });
</script>

{#snippet preview()}
  {#if shown}<CastPanel {aim} preview={shown} />{/if}
{/snippet}
{#snippet tip()}
  {#if idea}<IdeaNote {idea} ondismiss={dismissTip} />{/if}
{/snippet}

<FightLayout {header} {log} preview={shown && preview} tip={idea ? tip : undefined}>
  {#snippet arena()}
    <Scenery {hue} {act} />
    {#each room.enemies as enemy (enemy.id)}
      <EnemyView
        {battle}
        {enemy}
        intent={intents.find((intent) => intent.enemy === enemy.id)}
        threat={threats[enemy.id]}
        preview={shown}
        abreast={room.enemies.length + (lesson ? 1 : 0)}
        onpress={() => pressEnemy(enemy.id)}
      />
    {/each}
    {#if lesson}<Lesson text={lesson} onskip={dismissTip} />{/if}
  {/snippet}
  {#snippet figure()}
    <span class="cover" data-combatant={HERO}><Figure kind={heroKind} fallen={hasFallen} /></span>
  {/snippet}
  {#snippet combos()}
    <ComboStrip
      {battle}
      previews={aim.previews}
      hint={hint && hintInWords(aim.settled, hint)}
      onopen={() => onopen('book')}
    />
  {/snippet}
  {#snippet board()}
    <AimingBoard {session} {aim} hint={hint?.move ?? null}>
      <Hazards {game} threatened={intents.flatMap(({ columns }) => columns)} />
    </AimingBoard>
  {/snippet}
  {#snippet hero()}
    <HeroPanel {battle} threat={threats[HERO]} preview={shown} onopen={() => onopen('hero')} />
  {/snippet}
  {#snippet hand()}
    {#each aim.previews as unaimed, place (unaimed.ability.id)}
      <AbilityCard
        preview={(place === chosen && !shown?.needsAim && shown) || unaimed}
        digit={place + 1}
        mana={run.hero.mana[unaimed.ability.pool]}
        cooldown={aim.settled.state.run.hero.hand[place].cooldown}
        chosen={place === chosen}
        onpress={() => aim.act({ type: 'PRESS', place })}
        onhover={(isOver) => aim.send(isOver ? { type: 'HOVER', place } : { type: 'UNHOVER' })}
      />
    {/each}
  {/snippet}
</FightLayout>

<style>
  span {
    will-change: transform;
  }
</style>
