<!-- A reminder of what makes each special gem, for screens with room to spare. -->
<script lang="ts">
  import { t } from '../../platform/language/t';
  import { kindName } from '../../platform/words/tiles';
  import TileArt from '../art/TileArt.svelte';
  import { RECIPES } from '../help/recipes';
</script>

<section class="panel">
  <h2 class="label">{t('Special gems')}</h2>
  <ul class="stack">
    {#each RECIPES as { face, madeBy } (face.kind)}
      <li class="row">
        <TileArt {face} size="2.3rem" />
        <span><b>{kindName(face.kind)}</b> <small class="soft">{t(madeBy)}</small></span>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    padding: var(--space-6);
  }

  ul {
    margin: var(--space-5) 0 0;
  }

  li {
    gap: var(--space-5);
    line-height: 1.2;
  }

  /* These are a key, not part of the play, so they hold still. */
  li :global(.ambient) {
    animation: none;
  }

  small {
    display: block;
  }
</style>
