<!-- Battle's ideas, in the order in which a run meets them. -->
<script lang="ts">
  import { t } from '../../../platform/language/t';
  import { HELP } from './help-words';
  import Entry from './sheets/Entry.svelte';
</script>

<div class="cards">
  {#each HELP as { title, topics }, index (index)}
    <section class="panel stack" aria-label={t(title)}>
      <h3 class="text-xl">{t(title)}</h3>
      {#each topics as { icon, name, text } (icon)}
        <Entry {icon} name={t(name)} text={t(text)} />
      {/each}
    </section>
  {/each}
</div>

<style>
  section {
    font-size: var(--font-lg);
  }
</style>
