<!-- The legend, for screens with room to spare. -->
<script lang="ts">
  import { t } from '../../platform/language/t';
  import RecipeList from '../help/RecipeList.svelte';
  import type { Session } from '../session/session.svelte';

  const { session }: { session: Session } = $props();
</script>

<section class="panel stack">
  <h2 class="label">{t('Special gems')}</h2>
  <RecipeList {session} />
</section>

<style>
  section {
    gap: var(--space-5);
    padding: var(--space-6);
    --effects: none;
  }

  @container stage (--whole-legend) {
    section {
      --effects: block;
    }
  }
</style>
