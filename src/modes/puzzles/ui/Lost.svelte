<script lang="ts" module>
  /** How many rows at the top of the board it covers. */
  export const BANNER_ROWS = 3;
</script>

<script lang="ts">
  import Icon from '../../../kit/parts/Icon.svelte';
  import { takeFocus } from '../../../kit/parts/take-focus';
  import Ending from './Ending.svelte';

  interface Props {
    title: string;
    text: string;
    duration: number;
    onundo: () => void;
    onrestart: () => void;
  }

  const { onundo, onrestart, ...ending }: Props = $props();
</script>

<Ending {...ending} size="banner">
  {#snippet actions(arriving)}
    <div class="buttons">
      <button class="button primary" aria-disabled={arriving} onclick={onundo} {@attach takeFocus}>
        <Icon name="undo" /> Undo
      </button>
      <button class="button" aria-disabled={arriving} onclick={onrestart}>
        <Icon name="restart" /> Restart
      </button>
    </div>
  {/snippet}
</Ending>
