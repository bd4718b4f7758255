export interface Cave {
  readonly id: 'grotto' | 'glacier' | 'mine' | 'temple' | 'hollow';
  readonly name: string;
  /** The new thing that it brings. */
  readonly brings: string;
}

/** In order. Each holds ten levels. */
export const CAVES: readonly Cave[] = [
  { id: 'grotto', name: 'Lantern Grotto', brings: 'Orders' },
  { id: 'glacier', name: 'Glacier Halls', brings: 'Frost' },
  { id: 'mine', name: 'The Old Mine', brings: 'Rock and chains' },
  { id: 'temple', name: 'Sunken Temple', brings: 'Idols' },
  { id: 'hollow', name: 'Root Hollow', brings: 'Moss' },
];

const [grotto, glacier, mine, temple, hollow] = CAVES.keys();

/** Each cave's place in that order. */
export const CAVE = { grotto, glacier, mine, temple, hollow };
