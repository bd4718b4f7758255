<!-- The coach: an owl of cut stones. -->
<script lang="ts" module>
  import { cutStone } from '../../kit/art/cut-stone';
  import { mirror, outlineOf, polygon } from '../../kit/art/geometry';
  import StoneIcon from '../../kit/art/StoneIcon.svelte';
  import { GOLD, PEARL, tint } from '../../kit/art/tint';

  const FEATHERS = tint(0.62, 0.17, 295);
  const WINGS = tint(0.68, 0.13, 235);
  const PUPIL = tint(0.27, 0.07, 285);
  const EAR = outlineOf('-42,-48 -10,-34 -36,-14');
  const WING = outlineOf('-40,2 -20,22 -16,47 -42,30');

  const OWL = [
    ...[EAR, mirror(EAR)].map((ear) => cutStone(ear, WINGS, { table: 0 })),
    cutStone(outlineOf('-22,-37 22,-37 41,-16 36,24 16,47 -16,47 -36,24 -41,-16'), FEATHERS),
    ...[WING, mirror(WING)].map((wing) => cutStone(wing, WINGS, { table: 0 })),
    ...[-19, 19].flatMap((x) => [
      cutStone(polygon(8, 19, [x, -10], 22.5), PEARL, { table: 0.7 }),
      cutStone(polygon(6, 8, [x * 0.9, -10]), PUPIL, { glint: true }),
    ]),
    cutStone(outlineOf('0,-1 9,8 0,24 -9,8'), GOLD, { table: 0 }),
  ];
</script>

<StoneIcon stones={OWL} size="var(--emblem, 36px)" />
