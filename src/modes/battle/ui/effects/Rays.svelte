<!-- A sunburst behind whatever is being celebrated. It fills its parent, which must be a container. -->
<script lang="ts">
  const { colour }: { colour: string } = $props();
</script>

<div class="ambient" style:color={colour}></div>

<style>
  div {
    position: absolute;
    inset: calc(50% - 65cqmin);
    background:
      radial-gradient(closest-side, currentColor, transparent 60%),
      repeating-conic-gradient(currentColor 0 9deg, transparent 0 22.5deg);
    opacity: 0.55;
    pointer-events: none;
    animation: turn 24s linear infinite;
    mask: radial-gradient(closest-side, var(--night) 25%, transparent);
  }
</style>
