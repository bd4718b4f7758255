import type { Day } from '../rules/calendar';
import { askWorker } from './ask';

const pars = new Map<Day, Promise<number>>();

/** The Daily's par, worked out once in a worker. A failure is not kept, so it can be asked again. */
export function dailyPar(day: Day): Promise<number> {
  let par = pars.get(day);
  if (!par) {
    par = askWorker({ type: 'par', day });
    pars.set(day, par);
    par.catch(() => pars.delete(day));
  }
  return par;
}
