<script lang="ts">
  import { setContext, untrack } from 'svelte';
  import { watchForIdle, watchForPlay } from '../kit/animation/motion.svelte';
  import { APP } from '../kit/app';
  import Backdrop from '../kit/art/Backdrop.svelte';
  import MissingPart from '../kit/downloads/MissingPart.svelte';
  import { watchPresses } from '../kit/input/press';
  import AfterBoard from '../kit/parts/AfterBoard.svelte';
  import { isBoardFirst, mountAllNow, mountTheRest } from '../kit/parts/board-first';
  import Lazy from '../kit/parts/Lazy.svelte';
  import { keepTranslatedTextLive } from '../platform/language/browser-translation';
  import { t } from '../platform/language/t';
  import { asksForInspector } from '../platform/links/routes';
  import { restartWhenErased } from '../platform/storage/erased';
  import type { Store } from '../platform/storage/store';
  import { isAtBreak } from './notices/is-at-break';
  import Notices from './notices/Notices.svelte';
  import Screen from './Screen.svelte';
  import { controlSound } from './sound-control.svelte';
  import { startApp } from './start-app.svelte';
  import { keepScreenAwake } from './wake-lock.svelte';

  const { store }: { store: Store } = $props();

  const app = setContext(
    APP,
    untrack(() => startApp(store)),
  );
  let inspecting = $state(asksForInspector(location.search));

  const atBreak = $derived(isAtBreak(app));

  const trouble = $derived(
    app.session?.snapshot.hasTag('cannotUndo')
      ? t(
          'That move cannot be undone, because this game’s saved moves are damaged. You can play on.',
        )
      : undefined,
  );

  const isOpening = $derived(!app.session && app.snapshot.hasTag('opening'));
  $effect(() => {
    if (!isOpening && isBoardFirst()) untrack(() => (app.session ? mountTheRest() : mountAllNow()));
  });

  $effect(() => app.stop);
  $effect(watchPresses);
  $effect(watchForIdle);
  $effect(watchForPlay);
  $effect(keepTranslatedTextLive);
  $effect(() => restartWhenErased(store));
  controlSound(app);
  keepScreenAwake(app);

  function recover(error: unknown, reset: () => void): void {
    const wasOnProblem = app.snapshot.hasTag('problem');
    queueMicrotask(() => {
      app.send({ type: 'CRASH', error });
      if (!wasOnProblem) reset();
    });
  }
</script>

<AfterBoard urgency="last"><Backdrop /></AfterBoard>
<div class="window">
  <div class={['app', { inspecting }]}>
    <div class="stage">
      <svelte:boundary onerror={recover}>
        <Screen {app} oninspect={() => (inspecting = true)} />
        {#snippet failed()}
          <p role="alert">{t('Something went wrong.')} <a href="./">{t('Reload the game')}</a></p>
        {/snippet}
      </svelte:boundary>
    </div>

    {#if inspecting}
      <Lazy
        load={() => import('../pages/inspector/Inspector.svelte')}
        props={{ app, onclose: () => (inspecting = false) }}
      />
    {/if}
  </div>

  <Notices {store} {atBreak} {trouble} />
</div>
<MissingPart />

<style>
  /* A notice can take a strip of it. */
  .window {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .app {
    display: flex;
    /* stylelint-disable-next-line declaration-property-value-disallowed-list -- a notch is physical */
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }

  /* Screens size themselves to this, not to the window, so the inspector can take a share. */
  .stage {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
    overflow: hidden auto;
    container: stage / size;
  }

  @media (orientation: portrait) {
    .inspecting {
      flex-direction: column;
    }
  }
</style>
