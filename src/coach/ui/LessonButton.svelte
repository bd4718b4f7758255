<!-- A costly decision in the review's list, which opens it for another try. -->
<script lang="ts">
  import Icon from '../../kit/parts/Icon.svelte';
  import { t } from '../../platform/language/t';
  import type { Lesson } from '../lessons';
  import GradeStone from './GradeStone.svelte';
  import { describeLoss, headlineOf } from './lesson-words';

  const { lesson, onclick }: { lesson: Lesson; onclick: () => void } = $props();
</script>

<button class="button" {onclick}>
  <GradeStone grade={lesson.grade} />
  <span class="grow">
    {headlineOf(lesson)}
    <small class="soft">{describeLoss(lesson)}</small>
  </span>
  <span class="retry row">{t('Retry')} <Icon name="next" /></span>
</button>

<style>
  .button {
    gap: var(--space-4);
    padding-block: var(--space-2);
    padding-inline: var(--space-4) var(--space-2);
    font-size: var(--font-sm);
    text-align: start;
  }

  small {
    font-size: var(--font-xs);
    display: block;
    font-weight: 400;
  }

  .retry {
    flex: none;
    color: var(--gold);
  }
</style>
