<!-- The app chart's states that need a word from the player before a game can be shown. -->
<script lang="ts">
  import type { Answers } from '../../machines/app-context';
  import type { RunningApp } from '../kit/app';
  import { definitionOf } from '../kit/define-mode';
  import MissingScreen from '../kit/downloads/MissingScreen.svelte';
  import { inviteTo } from '../kit/name-of-game';
  import Message from '../kit/navigation/Message.svelte';
  import { editorAddress } from '../kit/workshop/drafts';
  import { t } from '../platform/language/t';
  import { readFields } from '../platform/links/fields';
  import { findMode, homeMode, modeOf } from '../platform/modes';
  import { describeError } from '../platform/words/problems';
  import NotYet from './NotYet.svelte';
  import SavedGameQuestion from './SavedGameQuestion.svelte';

  const { app }: { app: RunningApp } = $props();
  const { route, today, awaitedDay } = $derived(app.snapshot.context);
  const problem = $derived(app.snapshot.hasTag('problem') ? app.snapshot.context.problem : null);
  /** A bad link to a level or a puzzle leads on to the good ones. */
  const wayOn = $derived(
    route.type === 'mode' && modeOf(route.mode).listPage ? route.mode : homeMode().id,
  );

  const awaitedMode = $derived.by(() => {
    if (route.type === 'challenge') return findMode(readFields(route.query).get('mode'))?.id;
    return route.type === 'mode' ? route.mode : undefined;
  });

  const answer = (answers: Answers) => () => app.send({ type: 'ANSWER', answers });
</script>

{#if app.snapshot.hasTag('asking') || app.snapshot.hasTag('comparing')}
  <SavedGameQuestion {app} />
{:else if app.snapshot.hasTag('elsewhere')}
  <Message
    title={t('This game is open in another tab')}
    text={t('Take over to carry on here. Nothing will be lost.')}
  >
    <button class="button primary" onclick={answer({ takeOver: true })}>{t('Take over')}</button>
  </Message>
{:else if app.snapshot.hasTag('early') && awaitedDay && awaitedMode}
  <NotYet day={awaitedDay} {today} mode={awaitedMode} />
{:else if app.snapshot.hasTag('offline')}
  <MissingScreen />
{:else if app.snapshot.hasTag('opening')}
  <p role="status">{t('Setting up the board…')}</p>
{:else if problem?.unexpected}
  <Message
    title={t('Something went wrong')}
    text={t('A bug in GemMatch stopped the game. Details: {details}', {
      details: describeError(problem.error),
    })}
  >
    <button class="button primary" onclick={answer({})}>{t('Try again')}</button>
    <button class="button" onclick={() => location.reload()}>{t('Reload')}</button>
    <!-- A saved move that brings the fault back every time must not shut the player out. -->
    {#if route.type === 'mode'}
      <button class="button" onclick={answer({ conflict: 'ask' })}>{t('Give up this game')}</button>
    {/if}
  </Message>
{:else if problem}
  <Message title={t('That link won’t open')} text={describeError(problem.error)}>
    {#if route.type === 'mode' && route.draft}
      <a class="button" href={editorAddress(route.draft)}>{t('Back to the editor')}</a>
    {/if}
    <a class="button primary" href="#/{wayOn}">
      {inviteTo(definitionOf(wayOn))}
    </a>
  </Message>
{/if}

<style>
  /* Most games open before it shows. A puzzle that has to be solved first may not. */
  p {
    padding-block-start: 40cqh;
    text-align: center;
    animation: wait 0.4s step-end !important;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
