import { COLOUR_IDS, COLOURS, type Colour } from '../../../engine/tile';
import type { Content, Relic } from './definitions';
import { lawsOf } from './listeners';
import { abilityOf } from './rulebook';
import type { BattleState } from './state';

const coloursRemovedBy = ({ triggers }: Relic): Colour[] =>
  triggers
    .flatMap(({ effects }) => effects)
    .flatMap((each) => (each.type === 'ban' ? each.colour : []));

const waitsFor = ({ triggers }: Relic, colour: Colour): boolean =>
  triggers.some((trigger) => trigger.if?.is === COLOUR_IDS[colour]);

/**
 * The relics that the hero lacks, less those that would be a trap: one that needs a colour that is
 * gone, or removes a colour that the hero uses. Nor does any remove a second colour, since five
 * colours cascade so freely that the board would play itself.
 */
export function relicsOnOffer(content: Content, state: BattleState): Relic[] {
  const { hand, relics } = state.run.hero;
  const { colours } = lawsOf(content, state);
  const gone = COLOURS.filter((colour) => !colours.includes(colour));
  const held = content.relics.filter(({ id }) => relics.includes(id));
  const effects = hand.flatMap((each) => abilityOf(content, each).effects);
  const isUsed = (colour: Colour): boolean =>
    held.some((relic) => waitsFor(relic, colour)) ||
    effects.some((each) => each.type === 'convert' && each.to === colour);
  return content.relics.filter(
    (relic) =>
      !held.includes(relic) &&
      !gone.some((colour) => waitsFor(relic, colour)) &&
      !coloursRemovedBy(relic).some((colour) => gone.length > 0 || isUsed(colour)),
  );
}
