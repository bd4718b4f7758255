<!-- The board as text. A fault in it is named here, where the text can be put right. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Board } from '../../../../engine/board';
  import { inAscii } from '../../../../engine/in-ascii';
  import { InputError } from '../../../../engine/input-error';
  import { parsePosition, printBoard } from '../../../../engine/notation';
  import Dialog from '../../../../kit/parts/Dialog.svelte';
  import { t } from '../../../../platform/language/t';
  import { describeError } from '../../../../platform/words/problems';

  interface Props {
    tiles: Board;
    onboard: (tiles: Board) => void;
    onclose: () => void;
  }

  const { tiles, onboard, onclose }: Props = $props();
  const id = $props.id();

  let text = $state(untrack(() => printBoard(tiles).replaceAll('/', '\n')));
  let problem = $state.raw<InputError | null>(null);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      onboard(parsePosition(inAscii(text), true));
      onclose();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem = error;
    }
  }
</script>

<Dialog title={t('Paste a board')} {onclose}>
  <form class="stack" {onsubmit}>
    <p id="{id}-help" class="soft text-sm">
      {t(
        'Type eight rows of eight. R, O, Y, G, C, B and P are red, orange, yellow, green, cyan, blue and purple gems, and a dot is an empty space.',
      )}
    </p>
    <textarea
      class="field"
      rows="8"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      translate="no"
      dir="ltr"
      aria-label={t('Your board')}
      aria-describedby="{id}-help"
      aria-invalid={problem !== null}
      bind:value={text}
      oninput={() => (problem = null)}
      onfocus={({ currentTarget }) => currentTarget.select()}></textarea>
    <p class="text-danger" role="alert">{problem && describeError(problem)}</p>
    <button class="button primary">{t('Use this board')}</button>
  </form>
</Dialog>

<style>
  textarea {
    font-family: ui-monospace, monospace;
    letter-spacing: 0.1em;
    line-height: 1.25;
  }
</style>
