<!-- Where the hero faces the enemies, each over their health. -->
<script lang="ts">
  import { t } from '../../../../platform/language/t';
  import type { Intent } from '../../rules/intents';
  import { HERO, type BattleGame, type CombatantId } from '../../rules/state';
  import { threatsTo } from '../../view';
  import type { Pose } from '../art/poses/rig';
  import BossTitle from '../drama/BossTitle.svelte';
  import type { SheetName } from '../sheets/titles';
  import type { Aim } from './aim.svelte';
  import EnemyView from './EnemyView.svelte';
  import HeroView from './HeroView.svelte';
  import Lesson from './Lesson.svelte';
  import type { Teacher } from './teacher.svelte';

  interface Props {
    game: BattleGame;
    intents: readonly Intent[];
    pose: Pose;
    aim: Aim;
    teacher: Teacher;
    onopen: (sheet: SheetName) => void;
  }

  const { game, intents, pose, aim, teacher, onopen }: Props = $props();
  const battle = $derived(game.state);
  const { enemies, target } = $derived(battle.room);
  const { lesson, tips, earned } = $derived(teacher);
  const threats = $derived(aim.shown?.threats ?? threatsTo(game));

  /** A first press targets it, and a second asks about it. */
  function pressEnemy(id: CombatantId): void {
    if (id !== target) aim.target(id);
    else onopen('enemies');
  }
</script>

<div class={['arena', { alone: enemies.length === 1 && !lesson, teaching: lesson }]} data-arena>
  <HeroView {battle} {pose} {earned} threat={threats[HERO]} onopen={() => onopen('hero')} />
  <section aria-label={t('Enemies')} style:--rivals={enemies.length}>
    {#each enemies as enemy (enemy.id)}
      <EnemyView
        {battle}
        {enemy}
        intent={intents.find((intent) => intent.enemy === enemy.id)}
        threat={threats[enemy.id]}
        preview={aim.shown}
        onpress={() => pressEnemy(enemy.id)}
      />
    {/each}
    <BossTitle {battle} />
  </section>
  {#if lesson}<Lesson text={lesson} waits={!!tips.current} onskip={teacher.skipLesson} />{/if}
</div>

<style>
  /* Out of the flow, or every layout of the fight would measure it and lay its figures out again. */
  .arena {
    position: absolute;
    inset: 0;
    display: flex;
    grid-area: arena;
    border-radius: var(--radius-lg);
  }

  /* A long lesson may need more room than the fight has. */
  .teaching {
    position: relative;
  }

  section {
    position: relative;
    display: flex;
    flex: var(--rivals);
    container-type: inline-size;
  }

  .alone section {
    flex: 2.2;
  }

  /* With enlarged text they take a row each, and the screen scrolls. */
  @container stage (--narrow) {
    .arena,
    section {
      position: relative;
      display: grid;
      grid-auto-rows: minmax(8em, auto);
      grid-template-columns: 100%;
    }
  }
</style>
