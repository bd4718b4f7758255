<!-- The Daily's section of Help. -->
<script lang="ts">
  import { t } from '../../../platform/language/t';

  const id = $props.id();
</script>

<div class="cards">
  <section class="panel stack" aria-labelledby="{id}-medals">
    <h3 id="{id}-medals">{t('Medals')}</h3>
    <p class="soft">
      {t(
        'Some boards give more points than others, so each day has its own medal scores. To set them, the computer plays that day’s board 300 times. It usually picks the swap that scores most straight away, and sometimes picks one at random.',
      )}
    </p>
    <p class="soft">
      {t(
        'You win bronze for a score in the top 60% of those games, silver for the top 25%, and gold for the top 5%.',
      )}
    </p>
    <p class="soft">
      {t(
        'A result such as “Top 5% of computer players” compares you with those same games, and not with other people.',
      )}
    </p>
  </section>
  <section class="panel stack" aria-labelledby="{id}-streaks">
    <h3 id="{id}-streaks">{t('Streaks and past days')}</h3>
    <p class="soft">
      {t(
        'Finish the Daily, solve the Daily Puzzle or win the Daily Level, and that day adds one to your streak. Any one of them is enough, and you do not need a medal or a crown.',
      )}
    </p>
    <p class="soft">
      {t(
        'After seven days in a row, one missed day is forgiven. It adds nothing to the streak, and seven more days earn you another. Two missed days in a row end the streak.',
      )}
    </p>
    <p class="soft">
      {t(
        'Missed a day? Open it from the calendar on Today. You can still win its medal, its crown and its stars, but they will not mend your streak.',
      )}
    </p>
  </section>
</div>
