import { msg, type Message } from '../../engine/message';

export interface Cave {
  readonly id: 'grotto' | 'glacier' | 'mine' | 'temple' | 'hollow';
  readonly name: Message;
}

/** In the order that they are visited. */
export const CAVES: readonly Cave[] = [
  { id: 'grotto', name: msg('Lantern Grotto') },
  { id: 'glacier', name: msg('Glacier Halls') },
  { id: 'mine', name: msg('The Old Mine') },
  { id: 'temple', name: msg('Sunken Temple') },
  { id: 'hollow', name: msg('Root Hollow') },
];

const [grotto, glacier, mine, temple, hollow] = CAVES.keys();

/** Each cave's place in that order. */
export const CAVE = { grotto, glacier, mine, temple, hollow };
