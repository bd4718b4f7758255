<!-- Classic's stage: the logo, the level and its bar, and a new cave at each level. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { fill, msg } from '../../../engine/message';
  import { levelOf } from '../../../engine/score';
  import { movesOn } from '../../../engine/turn';
  import type { GameScreenProps } from '../../../kit/app';
  import Logo from '../../../kit/art/Logo.svelte';
  import { LEVEL, LEVEL_SPOKEN } from '../../../kit/board/level-words';
  import { CAVES } from '../../../kit/caves/caves';
  import Scenery from '../../../kit/caves/Scenery.svelte';
  import { announce } from '../../../kit/parts/announcer.svelte';
  import { inCave, provideSetting } from '../../../kit/result/setting';
  import { loadedSound } from '../../../kit/session/sound-link';
  import { t } from '../../../platform/language/t';
  import Alarm from './Alarm.svelte';
  import ArcadeScreen from './ArcadeScreen.svelte';
  import CaveName from './CaveName.svelte';
  import { caveAtLevel } from './caves';
  import { bestComboOf, bestOf, movesLeftOf, shownLevel } from './figures';
  import LevelBar from './LevelBar.svelte';

  interface Props extends GameScreenProps {
    /** A cave to stay in, whatever the level. */
    home?: number;
    tools?: Snippet;
  }

  const { app, session, home, tools }: Props = $props();
  const { game, mode } = $derived(session);

  const FEW = msg('{count, plural, one {Only # possible swap!} other {Only # possible swaps}}');
  const WARNINGS = [null, fill(FEW, { count: 1 }), fill(FEW, { count: 2 })];

  // In mid-cascade the count of moves means nothing, and painting a cave would make it stutter.
  let atRest = $state.raw(untrack(() => session.journal.game));
  $effect(() => {
    if (!session.turnSnapshot.hasTag('busy')) atRest = game;
  });
  const legalMoves = $derived(movesOn(mode, atRest).length);
  const warning = $derived((!atRest.outcome && WARNINGS[legalMoves]) || null);
  const cave = $derived(home ?? caveAtLevel(levelOf(atRest.score)));
  provideSetting(() => inCave(cave));

  // The warning is sounded and spoken as well as shown.
  $effect(() => {
    if (!warning) return;
    loadedSound()?.cue('heartbeat');
    untrack(() => announce(t(warning)));
  });
</script>

<Scenery {cave} dimmed={!!warning} />

<ArcadeScreen
  {app}
  {session}
  {tools}
  benchmark={bestOf(session, app.profile)}
  aside={movesLeftOf(session) ?? bestComboOf(session)}
  status={t(LEVEL_SPOKEN, { level: levelOf(game.score) })}
>
  {#snippet subtitle()}{t(CAVES[cave].name)}{/snippet}
  {#snippet level()}
    <span class="label">{t(LEVEL)}</span> <b translate="no">{shownLevel(game.score)}</b>
  {/snippet}
  {#snippet logo(isCovered)}<Logo /><CaveName {cave} waits={isCovered} />{/snippet}
  {#snippet footer(teaching)}
    <LevelBar score={game.score} {legalMoves} {warning} {teaching} />
  {/snippet}
  {#if warning}{#key legalMoves}<Alarm beat={1400} />{/key}{/if}
</ArcadeScreen>
