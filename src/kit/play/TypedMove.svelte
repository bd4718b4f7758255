<script lang="ts">
  import type { Move } from '../../engine/board';
  import { msg } from '../../engine/message';
  import { parseMove } from '../../engine/notation';
  import { objectionTo } from '../../engine/turn';
  import { currentLanguage } from '../../platform/language/language';
  import { t } from '../../platform/language/t';
  import { describeError, describeProblem } from '../../platform/words/problems';
  import { nameCells } from '../board/naming.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { spaceBeside, type Space } from '../parts/space-beside';
  import type { Session } from '../session/session.svelte';

  interface Props {
    session: Session;
    onclose: () => void;
  }

  const { session, onclose }: Props = $props();

  let text = $state('');
  /** Put into words as it is shown, so that it follows the language. */
  let complain = $state.raw<() => string>();
  const problem = $derived(complain?.());
  let field: HTMLInputElement;

  function findRoom(): Space | undefined {
    const board = document.querySelector('[role=grid]')?.getBoundingClientRect();
    return board && spaceBeside(board, innerWidth, innerHeight, currentLanguage().dir);
  }
  let room = $state(findRoom());
  nameCells();

  // After the dialog has opened, which would put the focus on its first button.
  $effect(() => queueMicrotask(() => field?.focus()));

  function complaintAbout(move: Move): typeof complain {
    const { mode, game, turnSnapshot } = session;
    if (!turnSnapshot.hasTag('ready') && !game.outcome)
      return () => t('The board is still moving.');
    const objection = objectionTo(mode, game, { type: 'swap', move });
    return objection ? () => describeProblem(objection) : undefined;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const move = parseMove(text);
      complain = complaintAbout(move);
      if (complain) return;
      // Read first: once the dialog is gone, so are its props.
      const { send } = session;
      onclose();
      // The page behind a dialog is silent to a screen reader, so the dialog goes first.
      queueMicrotask(() => send({ type: 'SWAP', move }));
    } catch (error) {
      complain = () => describeError(error);
    }
  }
</script>

<svelte:window onresize={() => (room = findRoom())} />

<Dialog title={t('Type a move')} width="22rem" {room} {onclose}>
  <form {onsubmit}>
    <label for="typed-move" class={['soft', { unseen: problem }]}>
      {t('Two cells, such as {example}.', { example: 'c3 d3' })}
      <span class="unseen">{t('Cell a1 is at the bottom left.')}</span>
    </label>
    <p role="alert" class={['text-danger', { unseen: !problem }]}>{problem}</p>
    <input
      id="typed-move"
      class="field"
      dir="ltr"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-invalid={!!problem}
      bind:this={field}
      bind:value={text}
      oninput={() => (complain = undefined)}
    />
    <button class="button primary">{t(msg('Swap', 'a button that plays the move'))}</button>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2) var(--space-4);
  }

  /* They take turns on one line, so that the dialog stays clear of the board. */
  label,
  p {
    grid-column: 1 / -1;
    font-size: var(--font-sm);
    line-height: 1.2;
  }

  input {
    outline-offset: -2px;
  }
</style>
