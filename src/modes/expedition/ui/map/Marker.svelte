<!-- The explorer who stands on the next level, and walks there after a win. -->
<script lang="ts" module>
  import {
    bar,
    both,
    draw,
    even,
    flat,
    gem,
    jewel,
    piecesOf,
    round,
  } from '../../../../kit/art/draw';
  import {
    AMBER,
    GLOW,
    GOLD,
    INK,
    RED,
    SKIN,
    STEEL,
    TEAL,
    WOOD,
  } from '../../../../kit/art/palette';

  const EXPLORER = piecesOf(
    draw(
      bar(WOOD, 5, '22,32 36,-16'),
      gem(STEEL, '19,-17 28,-25 39,-25 48,-18 53,-6 36,-15', { table: 0 }),
      both(gem(WOOD, '2,34 14,34 19,49 2,49')),
      both(bar(TEAL, 9, '13,11 23,23'), gem(SKIN, round(24, 25, 5.5, 6))),
      gem(TEAL, even('13,4 18,38'), { table: 0.6 }),
      gem(RED, even('15,3 0,19'), { table: 0.3 }),
      gem(SKIN, even('20,-24 21,-7 12,6'), { table: 0.8, relief: 0.08 }),
      both(flat(INK, round(8.5, -9, 3.2))),
      flat(INK, even('0,-1 5,-2.5 2.5,1.5')),
      gem(GOLD, even('9,-48 20,-39 24,-22'), { table: 0.55 }),
      gem(AMBER, even('26,-24 29,-17')),
      gem(STEEL, round(0, -33, 10.5)),
      jewel(GLOW, round(0, -33, 7)),
    ),
  );
</script>

<script lang="ts">
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import type { Outline, Point } from '../../../../kit/art/geometry';
  import StoneIcon from '../../../../kit/art/StoneIcon.svelte';
  import { walking } from './motions';

  const { from, to, tempo }: { from?: number; to: number; tempo: number } = $props();

  const SAMPLES = 32;

  /** Read from the footpath as it is drawn, since the styles choose its layout. */
  function wayFrom(start: number): Outline {
    return [...document.querySelectorAll<SVGPathElement>('[data-leads-to]')].flatMap((leg) => {
      const level = Number(leg.dataset.leadsTo);
      const isOnTheWay = level > start && level <= to && leg.getClientRects().length > 0;
      if (!isOnTheWay) return [];
      const [length, matrix] = [leg.getTotalLength(), leg.getScreenCTM() ?? undefined];
      return Array.from({ length: SAMPLES + 1 }, (_, at): Point => {
        const { x, y } = leg.getPointAtLength((length * at) / SAMPLES).matrixTransform(matrix);
        return [x, y];
      });
    });
  }

  const walk = entrance(() => walking(from ? wayFrom(from) : [], tempo));
</script>

<div {@attach walk}><StoneIcon stones={EXPLORER} size="100%" rim={3} /></div>

<style>
  div {
    position: absolute;
    inset: calc(var(--stone) * -0.66) 0 auto;
    width: calc(var(--stone) * 0.7);
    aspect-ratio: 1;
    margin: 0 auto;
    pointer-events: none;
  }
</style>
