import type { GameRecord } from '../../../engine/record';
import { addressOf, resultToShare, type ShareOption } from '../../../kit/share/deliver';
import { positionsOf } from '../../../platform/links/recount';
import { printRoute } from '../../../platform/links/routes';
import { printDailyResult, type DailyResult } from './print-result';
import { daily } from '../rules/mode';

interface Shared extends Omit<DailyResult, 'scores'> {
  /** The game at hand, if there is one. */
  readonly record?: GameRecord;
}

/** `score` is the one that holds the day's medal. */
export function dailyOffer({ record, ...result }: Shared): ShareOption {
  const played = record ? [...positionsOf(daily, record)].slice(1).map((at) => at.score) : [];
  // Only the first attempt counts, and the game at hand may be a later one.
  const scores = played.at(-1) === result.score ? played : [];
  const text = printDailyResult({ ...result, scores });
  // Even today's has its date, since the link may be opened tomorrow or in another time zone.
  const url = addressOf(printRoute({ type: 'mode', mode: 'daily', setup: result.day }));
  return resultToShare(text, url);
}
