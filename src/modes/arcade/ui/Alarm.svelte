<!-- A glow of embers round the board, for an ending that is near. It covers no gem. -->
<script lang="ts">
  /** How long one throb takes, in milliseconds. */
  const { beat }: { beat: number } = $props();
</script>

<div class="ambient cover" style:animation-duration="{beat / 2}ms" data-alarm></div>

<style>
  /* stylelint-disable color-no-hex -- a drawing */
  div {
    border-radius: var(--radius-board);
    box-shadow:
      0 0 0 1cqw #ff6a4d,
      0 0 5cqw 1.6cqw #ff3b30c0;
    animation: throb ease-in-out infinite alternate;
    pointer-events: none;
  }

  @keyframes throb {
    to {
      opacity: 0.45;
    }
  }
</style>
