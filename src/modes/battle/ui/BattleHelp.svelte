<!-- Battle's ideas, in the order in which a run meets them. The figures are on the cards in play. -->
<script lang="ts">
  import Entry from './sheets/Entry.svelte';

  const PARTS: Readonly<Record<string, readonly [icon: string, name: string, text: string][]>> = {
    'In a fight': [
      [
        'mana',
        'A turn',
        'Cast one ability if you can, then swap. Each enemy then does just what it showed. ' +
          'Red and orange gems give Ember mana, yellow and green Spark, and cyan and blue Tide. ' +
          'Purple strikes your target.',
      ],
      [
        'book',
        'Combos',
        'In Battle, a combo is a sequence of abilities. Take its steps in order before the window ' +
          'closes. A step may be a feat on the board, such as making a special.',
      ],
      [
        'chain-2',
        'Chains',
        'Gems that match again as they fall, which other modes call a combo. They pay mana too.',
      ],
      ['surge', 'Surge', 'Make a special or drop a reward tile to earn an extra cast.'],
      [
        'overcharge',
        'Overcharge',
        'Mana that does not fit in its pool strengthens the next cast that finishes a combo.',
      ],
      ['blast', 'Aiming', 'Some abilities ask you to pick a gem, a line or a colour on the board.'],
    ],
    'Between fights': [
      [
        'map',
        'The map',
        'Press a room to see what it holds, and again to go there. Wounds carry over, and a boss ' +
          'gives back only some health.',
      ],
      [
        'gold',
        'Spoils',
        'A fight pays gold by its score on the board, and offers a reward that you may decline. ' +
          'An elite also leaves a relic. A boss offers relics that have a price.',
      ],
      ['room-camp', 'Camps', 'Rest, or upgrade one ability.'],
      [
        'room-shop',
        'Shops',
        'Buy all that you can pay for. An ability is cheaper if you trade one in.',
      ],
      ['room-event', 'Events', 'Each choice says just what it does, and you can always walk on.'],
      [
        'compendium',
        'After a win',
        'That class can start one depth deeper, with one more handicap. Its first win also opens ' +
          'a second kit. The compendium keeps all that you have met.',
      ],
    ],
  };
</script>

<div class="cards">
  {#each Object.entries(PARTS) as [title, lines] (title)}
    <section class="panel stack" aria-label={title}>
      <h3 class="text-xl">{title}</h3>
      {#each lines as [icon, name, text] (name)}<Entry {icon} {name} {text} />{/each}
    </section>
  {/each}
</div>

<style>
  section {
    font-size: var(--font-lg);
  }
</style>
