/** What the levels of the Deep say of themselves. Each tells how two things on the board work together. */
import { msg } from '../../../engine/message';

export const IDEAS = {
  frostUnderRock: msg('Breaking a rock also melts a layer of the frost under it.'),
  rocksOverFrost: msg('Let the rocks fall onto the frost. Breaking them there melts it.'),
  frostUnderChains: msg('Free a chained gem first, and then melt the frost under it.'),
  frostUnderMoss: msg('Cutting moss also melts a layer of the frost under it.'),
  mossBesideFrost: msg('Match on the frost to cut the moss beside it, before it spreads.'),
  rocksPastChains: msg('Chained gems stay where they are, and the rocks fall past them.'),
  rocksBesideChains: msg('A match that frees a chained gem also breaks the rocks beside it.'),
  rocksPastMoss: msg('Rocks fall past the moss. One match can break some of each.'),
  mossRoundChains: msg('Moss crowds the chained gems. Cut it to make room to match them.'),
  mossBesideChains: msg('A match that frees a chained gem also cuts the moss beside it.'),
  idolsOverFrost: msg('The frost lies below the idols, so melting it brings them down.'),
  idolsOnRocks: msg('Rocks hold the idols up. Break them to bring the idols down.'),
  idolsOnFrozenRocks: msg('Break the rocks under the idols, and the frost there melts too.'),
  idolsPastChains: msg('Idols fall past chained gems, but chains make matching harder.'),
  idolsPastMoss: msg('Idols fall past moss. Cut it back, or it takes the gems below them.'),
  chainsAtExit: msg('Chained gems block the way out. Free them, or move the idols aside.'),
  mossAtExit: msg('Idols fall past moss, but moss at the bottom blocks their way out.'),
  flamesInRock: msg('Dig out the Flame Gems, and blast the rocks off the frost.'),
  flamesInMoss: msg('Cut the Flame Gems out of the moss, and use them on the frost.'),
  flamesByChains: msg('Dig the Flame Gems out of the rock. A blast breaks chains too.'),
  hypercubesInRock: msg('Break the rocks on the frost to dig out the Hypercubes.'),
  hypercubesInMoss: msg('Cut the Hypercubes out of the moss. They can free chained gems.'),
  multipliersInRock: msg('Dig the Multipliers out of the frozen rock. They double a match.'),
  multipliersInMoss: msg('Cut the Multipliers out of the moss that grows on the frost.'),
};
