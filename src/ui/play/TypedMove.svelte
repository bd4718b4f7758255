<script lang="ts">
  import { messageOf } from '../../rules/input-error';
  import { parseMove } from '../../rules/notation';
  import { objectionTo } from '../../rules/turn';
  import Dialog from '../parts/Dialog.svelte';
  import type { Session } from '../session/session.svelte';

  interface Props {
    session: Session;
    onclose: () => void;
  }

  const { session, onclose }: Props = $props();

  let text = $state('');
  let problem = $state<string | null>(null);
  let field: HTMLInputElement;

  // After the dialog has opened, which would put the focus on its first button.
  $effect(() => queueMicrotask(() => field?.focus()));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const move = parseMove(text);
      problem =
        session.turnSnapshot.hasTag('ready') || session.game.outcome
          ? objectionTo(session.mode, session.game, { type: 'swap', move })
          : 'The board is still moving.';
      if (problem !== null) return;
      // Read first: once the dialog is gone, so are its props.
      const { send } = session;
      onclose();
      // The page behind a dialog is silent to a screen reader, so the dialog goes first.
      queueMicrotask(() => send({ type: 'SWAP', move }));
    } catch (error) {
      problem = messageOf(error);
    }
  }
</script>

<Dialog title="Type a move" width="22rem" {onclose}>
  <form {onsubmit}>
    <label for="typed-move" class="soft">
      Two cells, such as c3 d3. Cell a1 is at the bottom left.
    </label>
    <input
      id="typed-move"
      class="field"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-invalid={problem !== null}
      bind:this={field}
      bind:value={text}
      oninput={() => (problem = null)}
    />
    <button class="button primary">Swap</button>
    <p role="alert">{problem}</p>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.6rem;
  }

  label,
  p {
    grid-column: 1 / -1;
  }

  p {
    color: var(--danger);
  }
</style>
