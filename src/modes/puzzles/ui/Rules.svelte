<!-- What differs in a puzzle, for screens with room to spare. -->
<script lang="ts">
  const RULES = [
    'Every swap must make a match. Tiles fall and make combos, but no new ones come.',
    'A tile swaps only with another tile, never into a gap.',
    'Special tiles are made as usual, and they have to go too.',
    'Undo and Restart are free.',
  ];
</script>

<section class="panel stack">
  <h2 class="label">In a puzzle</h2>
  {#each RULES as rule (rule)}<p>{rule}</p>{/each}
</section>

<style>
  section {
    padding: var(--space-6);
    line-height: 1.3;
  }
</style>
