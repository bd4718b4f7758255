<!-- What the caves bring, in their order, what each pair of specials does when it fuses, and the Deep. -->
<script lang="ts">
  import { msg, type Message } from '../../../engine/message';
  import type { Face } from '../../../engine/tile';
  import TileArt from '../../../kit/art/TileArt.svelte';
  import { EXAMPLE_TILES } from '../../../kit/help/recipes';
  import Trans from '../../../kit/parts/Trans.svelte';
  import { t } from '../../../platform/language/t';
  import type { Goal } from '../rules/level';
  import DailyLevelHelp from './daily/DailyLevelHelp.svelte';
  import GoalIcon from './GoalIcon.svelte';
  import ObstacleDefs from './ObstacleDefs.svelte';

  const THINGS: readonly (readonly [Goal, Message])[] = [
    [
      { type: 'gems', colour: 0, count: 1 },
      msg(
        '<b>Goals.</b> Collect gems, make or set off special gems, reach a combo, or get rid of an obstacle. Multipliers and long combos collect extra gems.',
      ),
    ],
    [
      { type: 'frost' },
      msg('<b>Frost.</b> It lies under the gems. Clear a gem on it to melt one layer.'),
    ],
    [
      { type: 'rock' },
      msg(
        '<b>Rock.</b> It falls, but cannot be swapped. Match beside it, or blast it with a special gem.',
      ),
    ],
    [
      { type: 'chained' },
      msg('<b>Chains.</b> A chained gem cannot move until you match it or blast it.'),
    ],
    [
      { type: 'idol' },
      msg(
        '<b>Idols.</b> An idol cannot be matched or blasted. Clear what is under it to bring it to the bottom.',
      ),
    ],
    [
      { type: 'moss' },
      msg(
        '<b>Moss.</b> Match beside it, or blast it. After a move that cuts no moss, it spreads to the gem that it has marked.',
      ),
    ],
  ];

  const { flame, star, hypercube, rainbow } = EXAMPLE_TILES;

  const PAIRS: readonly (readonly [Face, partners: Face[], Message])[] = [
    [flame, [{ kind: 'flame', colour: 3 }], msg('<b>Two Flame Gems.</b> They blast a 5×5 square.')],
    [
      flame,
      [star, hypercube, rainbow],
      msg(
        '<b>A Flame Gem with a Star Gem, Hypercube or Rainbow.</b> Every gem of the Flame Gem’s colour explodes.',
      ),
    ],
    [
      star,
      [{ kind: 'star', colour: 3 }],
      msg(
        '<b>Two Star Gems.</b> They clear both their colours. If they share a colour, they also clear the most common other one.',
      ),
    ],
    [
      star,
      [hypercube, rainbow],
      msg('<b>A Star Gem with a Hypercube or Rainbow.</b> They clear the two most common colours.'),
    ],
  ];
</script>

<ObstacleDefs />
<div class="cards">
  <section class="panel stack" aria-label={t('In the caves')}>
    <h3>{t('In the caves')}</h3>
    {#each THINGS as [goal, message] (message)}
      <div class="thing row">
        <GoalIcon {goal} />
        <p><Trans {message} /></p>
      </div>
    {/each}
  </section>
  <section class="panel stack" aria-label={t('Fusing')}>
    <h3>{t('Fusing')}</h3>
    <p>
      {t(
        'From the second cave on, swap two special gems with each other to fuse them into one blast. They do not have to match.',
      )}
    </p>
    {#each PAIRS as [first, partners, message] (message)}
      <div>
        <div class="pairs wrap" aria-hidden="true">
          {#each partners as face (face)}
            <span><TileArt face={first} size="32px" /><TileArt {face} size="32px" /></span>
          {/each}
        </div>
        <p><Trans {message} /></p>
      </div>
    {/each}
  </section>
  <section class="panel stack" aria-label={t('The Deep')}>
    <h3>{t('The Deep')}</h3>
    <p>
      {t(
        'Below the five caves lies the Deep, with levels 51 to 250. They mix all that the caves have taught you. A program generated them, and bots played them to set their moves and stars. Every player gets the same ones.',
      )}
    </p>
    <p>
      {t(
        'The map shows one region of fifty levels at a time. To see another, follow the path to its end, or press the region’s name above the map.',
      )}
    </p>
  </section>
  <DailyLevelHelp />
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

  p :global(b) {
    color: var(--text);
  }
</style>
