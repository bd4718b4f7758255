<script lang="ts">
  import type { RunningApp } from '../../../../../kit/app';
  import Dialog from '../../../../../kit/parts/Dialog.svelte';
  import Result from '../../../../../kit/result/Result.svelte';
  import { formatNumber, joinSentences } from '../../../../../platform/language/format';
  import { t } from '../../../../../platform/language/t';
  import { isOpen, setupOf } from '../../../progress';
  import { describeRun, summaryOf, type BattleResult } from '../../../results';
  import { printSetup } from '../../../rules/setup';
  import { HERO, isAlive, type BattleGame } from '../../../rules/state';
  import { nameOf } from '../../../view';
  import ShareBattle from '../../ShareBattle.svelte';
  import Lines from '../../sheets/Lines.svelte';
  import { placeName } from '../map/places';
  import RoomScene from '../RoomScene.svelte';
  import Build from './Build.svelte';
  import { epilogueOf, nextLabel, nextSetup } from './epilogue';
  import { victorOf } from './last-blow';
  import Trail from './Trail.svelte';
  import { goalOnTrail } from './unlock-lines';

  const { app, game, onhero }: { app: RunningApp; game: BattleGame; onhero: () => void } = $props();
  const { profile } = $derived(app);
  const battle = $derived(game.state);
  const { run, room, map } = $derived(battle);
  const outcome = $derived(run.phase === 'victory' ? 'victory' : 'defeat');
  const next = $derived(nextSetup(profile, game));
  const result: BattleResult = $derived({
    ...summaryOf(battle),
    mode: 'battle',
    rules: game.rules,
    seed: game.seed,
    outcome,
  });

  let isSharing = $state(false);

  /** With no setup, it leads to the hero screen. */
  const restart = (setup?: string): void => app.send({ type: 'NEW_GAME', answers: { setup } });

  const scene = $derived.by(() => {
    const { kind } = run.hero;
    const hero = nameOf(battle, HERO);
    if (outcome === 'victory') {
      const action = t('The {boss} lies in shards.', { boss: nameOf(battle, 1) });
      const cast = { figure: kind, pose: 'victory' as const, fallen: room.enemies[0].kind };
      if (!isOpen(profile, setupOf(battle))) {
        const note = joinSentences([action, t('A trial run unlocks nothing.')]);
        return { ...cast, title: t('Trial won'), note };
      }
      const note = joinSentences([
        action,
        t('The {hero} has won at depth {depth, number}.', { hero, depth: run.depth }),
      ]);
      return { ...cast, title: t('Victory'), note, rays: '#ffd666' };
    }
    const where = { hero, room: map.path.length, place: placeName(room.kind, room.id) };
    const defeat = { title: t('Defeat'), isGrim: true };
    if (isAlive(run.hero)) {
      const note = t('The {hero} gave up in room {room, number}: {place}.', where);
      return { ...defeat, note, figure: kind, pose: 'defeat' as const };
    }
    const note = t('The {hero} fell in room {room, number}: {place}.', where);
    const figure = victorOf(battle).kind;
    return { ...defeat, note, figure, fallen: kind, rays: '#b3173c' };
  });

  const figures = $derived([
    { name: t('Score'), value: game.score },
    { name: t('Turns'), value: run.tally.turns },
    { name: t('Combos'), value: run.tally.combos },
    { name: t('Best hit'), value: run.tally.bestHit },
  ]);
</script>

<Result
  layout="page"
  actions={[
    { label: nextLabel(setupOf(battle), next), onclick: () => restart(printSetup(next)) },
    { label: t('New run'), onclick: () => restart() },
    { label: t('Share'), icon: 'share', onclick: () => (isSharing = true) },
  ]}
>
  <RoomScene {battle} {...scene}>
    <div class="trail"><Trail {map} goal={goalOnTrail(profile, game)} /></div>
    <dl class="wrap">
      {#each figures as { name, value }, index (index)}
        <div class="panel wrap centred">
          <dt class="label">{name}</dt>
          <dd class="gold">{formatNumber(value)}</dd>
        </div>
      {/each}
    </dl>
    <Build {battle} onclick={onhero} />
    <Lines label={t('Epilogue')} lines={epilogueOf(profile, game)} />
  </RoomScene>
</Result>

{#if isSharing}
  <Dialog title={t('Share')} onclose={() => (isSharing = false)}>
    <p class="soft">{describeRun(result)}</p>
    <ShareBattle {result} store={app.store} />
  </Dialog>
{/if}

<style>
  dl {
    gap: var(--space-3-em);
    align-items: stretch;
  }

  dl div {
    flex: 1 1 4.5em;
    column-gap: var(--space-3-em);
    place-content: space-between center;
    align-items: baseline;
    padding: var(--space-1-em);
  }

  dt {
    flex-basis: 100%;
  }

  dd {
    font-size: var(--font-xl-em);
    line-height: 1.1;
  }

  @container stage (--phone-landscape) {
    .trail {
      display: none;
    }

    dt {
      flex-basis: auto;
      letter-spacing: 0;
    }

    dd {
      font-size: var(--font-md-em);
    }
  }
</style>
