<script lang="ts">
  import Dialog from '../../../kit/parts/Dialog.svelte';
  import type { Session } from '../../../kit/session/session.svelte';

  interface Props {
    session: Session;
    onclose: () => void;
  }

  const { session, onclose }: Props = $props();

  function finish(): void {
    session.send({ type: 'FINISH' });
    onclose();
  }
</script>

<Dialog title="Finish this game?" {onclose}>
  <p class="soft">Your score is recorded, and you can review or share the game. It cannot go on.</p>
  <div class="buttons">
    <button class="button" onclick={onclose}>Keep playing</button>
    <button class="button primary" onclick={finish}>Finish game</button>
  </div>
</Dialog>
