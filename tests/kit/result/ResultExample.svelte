<!-- A result as a mode would write it. Each test changes the props that it is about. -->
<script>
  import Result from '../../../src/kit/result/Result.svelte';

  const { layout = 'card', ...props } = $props();
</script>

<Result {layout} title="Game Over" {...props}>
  <p>You made 12 moves.</p>
  {#snippet footer(disabled)}<button aria-disabled={disabled}>Review</button>{/snippet}
</Result>
