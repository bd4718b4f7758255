<script lang="ts">
  import type { Game } from '../../../engine/game';
  import type { RunningApp } from '../../../kit/app';
  import ModeEmblem from '../../../kit/art/ModeEmblem.svelte';
  import Icon from '../../../kit/parts/Icon.svelte';
  import SoundButton from '../../../kit/play/SoundButton.svelte';

  interface Props {
    app: RunningApp;
    game: Game;
    onhint: () => void;
    onundo: () => void;
    /** Given if there is a move to bring back. */
    onredo?: () => void;
    onrestart: () => void;
  }

  const { app, game, onhint, onundo, onredo, onrestart }: Props = $props();
  const isAtStart = $derived(game.moves === 0);
</script>

<!-- aria-disabled, because a disabled button would drop the keyboard's focus. -->
<div class="tools">
  <button
    class="button"
    aria-disabled={game.outcome === 'victory'}
    aria-describedby="hint-cost"
    onclick={onhint}
  >
    <Icon name="hint" /> Hint
  </button>
  <button class="button" aria-disabled={isAtStart} onclick={onundo}>
    <Icon name="undo" /> Undo
  </button>
  <button class="button" aria-disabled={!onredo} onclick={onredo}>
    <Icon name="redo" /> Redo
  </button>
  <button class="button" aria-disabled={isAtStart} onclick={onrestart}>
    <Icon name="restart" /> Restart
  </button>
  <a class="button" href="#/puzzles" aria-label="List of puzzles">
    <ModeEmblem mode="puzzle" /> List
  </a>
  <SoundButton {app} />
</div>

<style>
  a {
    --emblem: 1.3rem;
  }
</style>
