<!-- One of the drawings that ObstacleDefs holds, as large as its box. -->
<script lang="ts">
  const { id }: { id: string } = $props();
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true"><use href="#{id}" /></svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>
