import { msg } from '../../../engine/message';

export const IDEAS = {
  frostUnderRock: msg('Breaking a rock also melts a layer of the frost under it.'),
  mossAtExit: msg('Idols fall past moss, but moss at the bottom blocks their way out.'),
  rocksPastChains: msg('Chained gems stay where they are, and the rocks fall past them.'),
};
