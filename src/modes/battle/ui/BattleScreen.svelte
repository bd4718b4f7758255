<!-- One run: a fight, or what comes after one, with the keys and dialogs that both share. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameScreenProps } from '../../../kit/app';
  import { announce } from '../../../kit/parts/announcer.svelte';
  import GameFrame from '../../../kit/play/GameFrame.svelte';
  import { t } from '../../../platform/language/t';
  import { battleHint } from '../bot/hint';
  import { battle as mode } from '../rules/mode';
  import type { BattleGame } from '../rules/state';
  import { creditPastRuns } from '../unlocks';
  import { battleGameOf } from './battle-game';
  import { beatOf, shareBeat } from './effects/beat';
  import FightEffects from './effects/FightEffects.svelte';
  import { motionFirst } from './effects/motion-first.svelte';
  import { createAim } from './fight/aim.svelte';
  import Fight from './fight/Fight.svelte';
  import { spokenHint } from './fight/hint-words';
  import { createTeacher } from './fight/teacher.svelte';
  import { fightKeys, runKeys } from './keys';
  import { keepLog } from './log.svelte';
  import BetweenFights from './run/BetweenFights.svelte';
  import RunHeader from './RunHeader.svelte';
  import Sheet from './sheets/Sheet.svelte';
  import type { SheetName } from './sheets/titles';

  const props: GameScreenProps = $props();
  // The shell mounts this afresh for each session, and timers may outlive the shell's hold on it.
  const { app, session } = untrack(() => ({ ...props }));

  const game = (): BattleGame => battleGameOf(session);
  const battle = $derived(game().state);
  const { profile } = $derived(app);
  const aim = createAim(session);
  const log = motionFirst(session, keepLog(session));
  const beat = $derived(beatOf(app.settings));
  shareBeat(() => beat);
  void creditPastRuns(app.store);

  let sheet = $state<SheetName | null>(null);
  const open = (name: SheetName): SheetName => (sheet = name);
  const onmenu = (): void => session.send({ type: 'PAUSE' });

  /** The fight stays up until its last blow has been seen. */
  const inFight = $derived(
    battle.run.phase === 'fighting' || session.turnSnapshot.matches({ busy: 'responding' }),
  );
  const shortcuts = $derived([
    ...(inFight ? fightKeys(game, aim, open) : []),
    ...runKeys(game, open),
    { key: 'h', label: t('Hint'), run: askForHint },
  ]);
  const teacher = createTeacher(app, session, aim, () => inFight);

  const isHinting = $derived(session.snapshot.hasTag('hinting'));
  const hint = $derived(isHinting ? battleHint(mode.rules, aim.settled) : null);

  function askForHint(): void {
    session.send({ type: 'HINT' });
    if (!hint) return;
    // A preview or a tip would cover its words.
    aim.send({ type: 'CANCEL' });
    teacher.makeWay();
    announce(spokenHint(aim.settled, hint));
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && !sheet && aim.act({ type: 'CANCEL' })} />

{#snippet header(shown = battle)}
  <RunHeader
    {profile}
    battle={shown}
    {onmenu}
    onhint={inFight ? askForHint : undefined}
    onopen={open}
  />
{/snippet}

<GameFrame {app} {session} {shortcuts}>
  <div
    class="run"
    style:--beat="{beat}ms"
    data-phase={battle.run.phase}
    data-previewing={!!aim.shown || undefined}
  >
    {#if inFight}
      <Fight {session} {aim} {header} {teacher} {hint} log={log()} onopen={open} />
      <FightEffects {session} />
    {:else}
      <BetweenFights {app} {session} {header} log={log()} onhero={() => open('hero')} />
    {/if}
  </div>
</GameFrame>

{#if sheet}
  <Sheet {profile} name={sheet} game={game()} log={log()} onclose={() => (sheet = null)} />
{/if}

<style>
  .run {
    position: relative;
    display: flex;
    overflow: clip;
    /* stylelint-disable color-no-hex -- the colours of each pool's gems */
    --ember: linear-gradient(90deg, #f0304a, #ff9a3c);
    --spark: linear-gradient(90deg, #ffd92e, #3fd05a);
    --tide: linear-gradient(90deg, #4fe0ee, #3b82ff);
    /* stylelint-enable color-no-hex */
  }
</style>
