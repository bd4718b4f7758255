export interface Cave {
  readonly id: 'grotto' | 'glacier' | 'mine' | 'temple' | 'hollow';
  readonly name: string;
}

/** In the order that they are visited. */
export const CAVES: readonly Cave[] = [
  { id: 'grotto', name: 'Lantern Grotto' },
  { id: 'glacier', name: 'Glacier Halls' },
  { id: 'mine', name: 'The Old Mine' },
  { id: 'temple', name: 'Sunken Temple' },
  { id: 'hollow', name: 'Root Hollow' },
];

const [grotto, glacier, mine, temple, hollow] = CAVES.keys();

/** Each cave's place in that order. */
export const CAVE = { grotto, glacier, mine, temple, hollow };
