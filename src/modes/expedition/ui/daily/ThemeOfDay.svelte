<!-- What a day's level is about, for the calendar. -->
<script lang="ts">
  import type { Day } from '../../../../engine/calendar';
  import { joinSentences } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { levelNumberOn } from '../../content/daily-levels';
  import { levelAt } from '../../content/levels';
  import { describeGoal } from '../goal-words';
  import { themeNameOn } from './themes';

  const { day }: { day: Day } = $props();
  const goals = $derived(joinSentences(levelAt(levelNumberOn(day)).goals.map(describeGoal)));
</script>

<p class="soft text-sm">{t('{theme}: {goals}', { theme: themeNameOn(day), goals })}</p>
