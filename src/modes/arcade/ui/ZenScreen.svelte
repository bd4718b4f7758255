<!-- Zen's stage: a lake, a lotus and the score, with nothing to beat and nothing running out. -->
<script lang="ts">
  import { msg } from '../../../engine/message';
  import { levelOf } from '../../../engine/score';
  import type { GameScreenProps } from '../../../kit/app';
  import { LEVEL, LEVEL_SPOKEN } from '../../../kit/board/level-words';
  import Scenery from '../../../kit/caves/Scenery.svelte';
  import Button from '../../../kit/parts/Button.svelte';
  import { inCave, provideSetting } from '../../../kit/result/setting';
  import { t } from '../../../platform/language/t';
  import ArcadeScreen from './ArcadeScreen.svelte';
  import { STAGE_CAVES } from './caves';
  import { movesLeftOf, shownLevel } from './figures';
  import FinishQuestion from './FinishQuestion.svelte';
  import Lotus from './Lotus.svelte';
  import SwapLesson from './SwapLesson.svelte';
  import UndoButtons from './UndoButtons.svelte';

  const { app, session }: GameScreenProps = $props();
  provideSetting(() => inCave(STAGE_CAVES.zen));
  const { game } = $derived(session);
  const canFinish = $derived(game.moves > 0 && game.outcome === null);
  let asking = $state(false);
</script>

<Scenery cave={STAGE_CAVES.zen} />

<ArcadeScreen
  {app}
  {session}
  aside={movesLeftOf(session)}
  status={t(LEVEL_SPOKEN, { level: levelOf(game.score) })}
>
  {#snippet subtitle()}{t('Take your time')}{/snippet}
  {#snippet level()}
    <span class="label">{t(LEVEL)}</span> <span translate="no">{shownLevel(game.score)}</span>
  {/snippet}
  {#snippet logo()}<Lotus score={game.score} />{/snippet}
  {#snippet footer(teaching)}
    {#if teaching}<SwapLesson />{:else}<p>
        {t('Each level opens a new lotus, petal by petal')}
      </p>{/if}
  {/snippet}
  {#snippet tools()}
    <UndoButtons {session} />
    <Button
      label={t(msg('Finish', 'a button that ends the game'))}
      icon="finish"
      disabled={!canFinish}
      onclick={() => (asking = true)}
    />
  {/snippet}
</ArcadeScreen>

{#if asking && canFinish}<FinishQuestion {session} onclose={() => (asking = false)} />{/if}

<style>
  p {
    margin-block-start: var(--space-1);
    font-size: var(--font-xs);
    text-align: center;
  }
</style>
