/** Why an offer suits the hand, in a few words. */
import { msg, type Message } from '../../../engine/message';
import { formatList } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import type { Fit } from '../bot/fit';

const FITS: Readonly<Record<Fit['type'], Message<{ name: string }>>> = {
  hurt: msg('You are badly hurt.'),
  bossNext: msg('You are hurt, and the boss is next.'),
  worksWhileHurt: msg('You are hurt enough for it to work.'),
  completes: msg('Completes {name}.', '{name} is a combo, or a list of them'),
  sparePool: msg('Uses mana you cannot spend yet.'),
  firstBlock: msg('None of your abilities gives block.'),
  nears: msg('A step towards {name}.', '{name} is a combo'),
  finisher: msg('{name} hits harder.', '{name} is a combo'),
  step: msg('Improves a step of {name}.', '{name} is a combo'),
  spread: msg('{name} hits more enemies.', '{name} is a combo'),
  time: msg('More time to finish {name}.', '{name} is a combo'),
  surges: msg('More Surges for {name}.', '{name} is a combo'),
  paysCombo: msg('Rewards you for {name}.', '{name} is a combo'),
  mana: msg('More mana for {name}.', '{name} is a combo'),
  moreGems: msg('More gems for {name}.', '{name} is a combo'),
  givesGems: msg('Makes gems that {name} needs.', '{name} is a combo'),
  stronger: msg('Makes {name} stronger.', '{name} is an ability'),
  usesBlock: msg('Uses the block from {name}.', '{name} is an ability'),
  getsGems: msg('{name} makes the gems for it.', '{name} is an ability or a relic'),
  setOffBy: msg('{name} makes it work more often.', '{name} is an ability or a relic'),
  sameGems: msg('You match these gems for {name}.', '{name} is an ability'),
};

export const fitText = ({ type, names = [] }: Fit): string =>
  t(FITS[type], { name: formatList(names.map((name) => t(name))) });
