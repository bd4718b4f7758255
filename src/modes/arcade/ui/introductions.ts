import { msg, type Message } from '../../../engine/message';

/** Each leaves out what its screen always says, such as that big moves add time. */
export const INTRODUCTIONS: Readonly<Record<string, Message>> = {
  classic: msg('Score all you can, at your own pace. The game ends when no swap is left.'),
  zen: msg('You cannot lose here. Play as long as you like, and press Finish to keep your score.'),
  timed: msg('Score all you can before the time runs out. The clock stops while gems fall.'),
  practice: msg('Try any move, and undo it. Nothing here is saved or counted.'),
};
