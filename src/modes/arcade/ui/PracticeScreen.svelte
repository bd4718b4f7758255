<script lang="ts">
  import type { GameScreenProps } from '../../../kit/app';
  import { STAGE_CAVES } from './caves';
  import ClassicScreen from './ClassicScreen.svelte';
  import UndoButtons from './UndoButtons.svelte';

  const { app, session }: GameScreenProps = $props();
</script>

<ClassicScreen {app} {session} home={STAGE_CAVES.practice}>
  {#snippet tools()}<UndoButtons {session} />{/snippet}
</ClassicScreen>
