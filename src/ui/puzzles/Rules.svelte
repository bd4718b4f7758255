<!-- What differs in a puzzle, for screens with room to spare. -->
<section class="panel">
  <h2 class="label">In a puzzle</h2>
  <p>Every swap must make a match. Tiles fall and cascade, but no new ones come.</p>
  <p>A tile swaps only with another tile, never into a gap.</p>
  <p>Special tiles are made as usual, and they have to go too.</p>
  <p>Undo and Restart are free.</p>
</section>

<style>
  section {
    display: grid;
    gap: 0.6rem;
    padding: 1.1rem;
    line-height: 1.3;
  }
</style>
