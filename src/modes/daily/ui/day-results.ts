import { squaresFor } from '../../../coach/squares';
import type { FollowResults } from '../../../kit/mode-screens';
import { formatFacts } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { dailyScoreOn } from '../progress';
import { loadMedals } from './load-medals.svelte';
import { medalStones, SETTING } from './medal-stones';
import { MEDAL_WORDS, pointsInWords } from './medal-words';

export const followResults: FollowResults = (days) => {
  const loaded = loadMedals(days);
  return (profile, day) => {
    const score = dailyScoreOn(profile, day) ?? 0;
    const medal = loaded.medalOn(day, score);
    const points = pointsInWords(score);
    return {
      mark: medal ? medalStones(medal) : SETTING,
      words: medal ? formatFacts([t(MEDAL_WORDS[medal].medal), points]) : points,
      picture: squaresFor(profile, { mode: 'daily', seed: day, score }) ?? undefined,
    };
  };
};
