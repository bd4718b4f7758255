<!-- What the caves bring, in their order, and what each pair of specials does when it fuses. -->
<script lang="ts">
  import type { Face } from '../../../engine/tile';
  import TileArt from '../../../kit/art/TileArt.svelte';
  import { EXAMPLE_TILES } from '../../../kit/help/recipes';
  import type { Goal } from '../rules/level';
  import GoalIcon from './GoalIcon.svelte';
  import ObstacleDefs from './ObstacleDefs.svelte';

  const THINGS: readonly (readonly [goal: Goal, name: string, text: string])[] = [
    [
      { type: 'gems', colour: 0, count: 1 },
      'Orders',
      'Collect gems, make or set off specials, or reach a combo. Multipliers and the combo bonus ' +
        'fill an order of gems faster.',
    ],
    [{ type: 'frost' }, 'Frost', 'It lies under a cell. Each clear on that cell takes one layer.'],
    [{ type: 'rock' }, 'Rock', 'It falls, but does not swap. Match beside it, or blast it.'],
    [{ type: 'chained' }, 'Chains', 'A chained gem stays put until a match or a blast frees it.'],
    [{ type: 'idol' }, 'Idols', 'Nothing clears one. Bring it down to the foot of its column.'],
    [
      { type: 'moss' },
      'Moss',
      'Match beside it, or blast it. After a move that clears none, it takes the gem on its mark.',
    ],
  ];

  const { flame, star, hypercube, rainbow } = EXAMPLE_TILES;

  const PAIRS: readonly (readonly [Face, partners: Face[], name: string, text: string])[] = [
    [flame, [{ kind: 'flame', colour: 3 }], 'Two Flames', 'They blast a 5×5 square.'],
    [
      flame,
      [star, hypercube, rainbow],
      'A Flame with a Star, Hypercube or Rainbow',
      'Every gem of the Flame’s colour goes off as a Flame.',
    ],
    [star, [{ kind: 'star', colour: 3 }], 'Two Stars', 'They clear their own two colours.'],
    [
      star,
      [hypercube, rainbow],
      'A Star with a Hypercube or Rainbow',
      'They clear the two commonest colours.',
    ],
  ];
</script>

<ObstacleDefs />
<div class="cards">
  <section class="panel stack" aria-label="In the caves">
    <h3>In the caves</h3>
    {#each THINGS as [goal, name, text] (name)}
      <div class="thing row">
        <GoalIcon {goal} />
        <p><b>{name}.</b> {text}</p>
      </div>
    {/each}
  </section>
  <section class="panel stack" aria-label="Fusing">
    <h3>Fusing</h3>
    <p>From the second cave, swap two neighbouring specials with each other. They need no run.</p>
    {#each PAIRS as [first, partners, name, text] (name)}
      <div>
        <div class="pairs wrap" aria-hidden="true">
          {#each partners as face (face)}
            <span><TileArt face={first} size="32px" /><TileArt {face} size="32px" /></span>
          {/each}
        </div>
        <p><b>{name}.</b> {text}</p>
      </div>
    {/each}
  </section>
</div>

<style>
  .pairs,
  .thing {
    gap: var(--space-5);
  }

  .pairs span {
    display: flex;
    gap: var(--space-3-px);
    margin-block-end: var(--space-2);
    padding: var(--space-3-px);
    border-radius: var(--radius-sm);
    background: var(--well);
  }

  p {
    color: var(--text-soft);
    line-height: 1.25;
  }

  b {
    color: var(--text);
  }
</style>
