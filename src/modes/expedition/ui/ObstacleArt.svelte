<!-- One of the drawings that ObstacleDefs holds, as large as its box. -->
<script lang="ts">
  const { id }: { id: string } = $props();
</script>

<svg class="cover" viewBox="-50 -50 100 100" aria-hidden="true"><use href="#{id}" /></svg>

<style>
  svg {
    overflow: visible;
  }
</style>
