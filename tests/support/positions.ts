/** Named positions for the tests of charts and screens. Each is a dead board with a few changes. */
export const DEAD = 'OYGCPOYG/GCPOYGCP/POYGCPOY/YGCPOYGC/CPOYGCPO/OYGCPOYG/GCPOYGCP/POYGCPOY';

/** c2-c1 lines up three reds in the corner, and is the only move. */
export const THREE = 'OYGCPOYG/GCPOYGCP/POYGCPOY/YGCPOYGC/CPOYGCPO/OYGCPOYG/GCROYGCP/RRYGCPOY';

/** c2-c1 as above, and far from it, g6-h6 lines up three blues. */
export const TWO_MOVES = 'OYGCPOYB/GCPOYGCB/POYGCPBY/YGCPOYGC/CPOYGCPO/OYGCPOYG/GCROYGCP/RRYGCPOY';

/** d5-d4 makes a line of four reds. */
export const FOUR = 'OYGCPOYG/GCPOYGCP/POYGCPOY/YGCROYGC/CRRYRCPO/OYGCPOYG/GCPOYGCP/POYGCPOY';

/** e5-e4 sets off a red Flame Gem on c4. */
export const FLAME = 'OYGCPOYG/GCPOYGCP/POYGCPOY/YGCPRYGC/CPRfRGCPO/OYGCPOYG/GCPOYGCP/POYGCPOY';

/** One of every special tile. */
export const SPECIALS =
  'RYGCPOYG/GCPOYGRxP/POYWCPBY/YGCPRYGC/CPBfRGCPO/OYGsCPOZG/GHPOYGBP/POYGCPOR';

/** In Practice, this seed and move give a chain of seven that passes 2,000 points. */
export const LONG_CHAIN = { seed: 'c1487', move: 'g3-g2' };

/** In Classic, always playing the first legal move on this seed ends the game in 26 moves. */
export const SHORT_GAME = 'short1375';

/**
 * A puzzle of three moves, of which the first two can be made sideways. After c1-d1 it cannot be
 * won, and after d1-e1 as well nothing is left to match.
 */
export const PILE = `${'......../'.repeat(5)}...P..../.OOYPY../.PPOPPY.`;
