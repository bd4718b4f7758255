import { parseBoard } from '../../../../src/engine/notation';

/** It has four legal swaps, and each clears three gems of one colour and no more. */
export const FOUR_CHOICES = parseBoard(
  'GOCPPBYB/GGYBGOPY/YOCOPPBB/CGPORCGP/GCBCGOOB/GOGYPCRP/CYGOBGYB/PCYRGRRB',
);

export const SWAPS = { purple: 'g7-g6', green: 'a5-b5', blue: 'h4-h3', red: 'd1-e1' };
