<script lang="ts">
  import Board from '../board/Board.svelte';
  import GameFrame from '../play/GameFrame.svelte';
  import type { Session } from '../session/session.svelte';
  import type { RunningApp } from '../shell/app.svelte';

  const { app, session }: { app: RunningApp; session: Session } = $props();
</script>

<GameFrame {app} {session}><Board {session} /></GameFrame>
