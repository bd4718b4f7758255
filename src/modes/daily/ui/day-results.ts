import { squaresFor } from '../../../coach/squares';
import { cutStone } from '../../../kit/art/cut-stone';
import { polygon } from '../../../kit/art/geometry';
import { LILAC } from '../../../kit/art/palette';
import type { FollowResults } from '../../../kit/mode-screens';
import { formatFacts } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { dailyScoreOn } from '../progress';
import { loadMedals } from './load-medals.svelte';
import { medalStones } from './medal-stones';
import { MEDAL_WORDS, pointsInWords } from './medal-words';

/** For a day with no medal, or whose medals are not known yet. */
const FINISHED = [cutStone(polygon(8, 38, [0, 0], 22.5), LILAC, { glint: true })];

export const followResults: FollowResults = (days) => {
  const loaded = loadMedals(days);
  return (profile, day) => {
    const score = dailyScoreOn(profile, day) ?? 0;
    const medal = loaded.medalOn(day, score);
    const points = pointsInWords(score);
    return {
      mark: medal ? medalStones(medal) : FINISHED,
      words: medal ? formatFacts([t(MEDAL_WORDS[medal].medal), points]) : points,
      picture: squaresFor(profile, { mode: 'daily', seed: day, score }) ?? undefined,
    };
  };
};
