<!-- What differs in a puzzle, for screens with room to spare. -->
<script lang="ts">
  import { msg } from '../../../engine/message';
  import { t } from '../../../platform/language/t';

  const RULES = [
    msg('Gems fall and make combos as usual, but no new ones drop in.'),
    msg('You cannot swap a gem into an empty space.'),
    msg('Big matches still make special gems, and you must clear those too.'),
    msg('Undo and Restart are free.'),
  ];
</script>

<section class="panel stack">
  <h2 class="label">{t('In a puzzle')}</h2>
  {#each RULES as rule, index (index)}<p>{t(rule)}</p>{/each}
</section>

<style>
  section {
    padding: var(--space-6);
    line-height: 1.3;
  }
</style>
