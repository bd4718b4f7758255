<!-- The drawings that all tiles share. The build puts them in index.html, and TileArt points into them. -->
<script lang="ts">
  import { sparkle, type Stone } from './cut-stone';
  import { pathOf, place, polar, polygon, star } from './geometry';
  import { addressOf, PICTURE_BOX, stonesAsSvg } from './stone-picture';
  import Stones from './Stones.svelte';
  import { GEM_STONES, HYPERCUBE_STONES, RAINBOW_STONES, WILDCARD_STONES } from './tile-stones';
  import { GEM_TINTS, shade } from './tint';

  const tongues = Array.from({ length: 12 }, (_, index) => {
    const at = (radius: number, turn: number): string => polar(radius, index * 30 + turn).join(' ');
    return `M${at(40, -13)}Q${at(47, -8)} ${at(index % 2 ? 50 : 54, 9)}Q${at(45, 7)} ${at(40, 15)}Z`;
  }).join('');
  const halo = polygon(7, 46);
  const SHADOW = { transform: 'translate(1.5 5)', opacity: 0.4 };
  const glows = { ember: '#ff7a1a', white: '#fff', violet: '#b79bff' };

  /** <use> copies what it points to, and 64 copies of forty facets would all be laid out. */
  function gemPicture(stone: Stone): string {
    const { transform, opacity } = SHADOW;
    const shadow = `<path d='${stone.outline}' transform='${transform}' opacity='${opacity}'/>`;
    return addressOf(shadow + stonesAsSvg([stone], 4));
  }

  /** A picture takes time to load, which these few tiles would not win back. */
  const rareTiles = [
    { id: 'tile-wildcard', stones: WILDCARD_STONES, rim: 4 },
    { id: 'tile-hypercube', stones: HYPERCUBE_STONES, rim: 2.5 },
    { id: 'rainbow-arch', stones: RAINBOW_STONES, rim: 2 },
  ];
</script>

<!-- Gradients inside a `display: none` element are not drawn. -->
<svg class="unseen" aria-hidden="true">
  <defs>
    {#each Object.entries(glows) as [name, colour] (name)}
      <radialGradient id="glow-{name}">
        <stop offset="0.35" stop-color={colour} stop-opacity="0.6" />
        <stop offset="1" stop-color={colour} stop-opacity="0" />
      </radialGradient>
    {/each}
    {#each GEM_STONES as stone, colour (colour)}
      <image id="gem-{colour}" href={gemPicture(stone)} {...PICTURE_BOX} />
    {/each}
  </defs>
</svg>
<svg display="none">
  <defs>
    {#each rareTiles as { id, stones, rim } (id)}
      <g {id}>
        <g {...SHADOW} fill="#000">
          {#each stones as { outline } (outline)}<path d={outline} />{/each}
        </g>
        <Stones {stones} {rim} />
      </g>
    {/each}
    <g id="tile-rainbow">
      <circle r="52" fill="url(#glow-violet)" />
      <use href="#rainbow-arch" />
      <path d={sparkle([-35, -35], 10) + sparkle([37, -32], 7)} fill="#fff" />
    </g>
    <g id="aura-flame">
      <circle r="58" fill="url(#glow-ember)" />
      <path d={tongues} fill="#ff7a1a" />
      <circle r="41" fill="#3a1206" stroke="#ff9a2b" stroke-width="6" />
      <circle r="40" fill="none" stroke="#ffe9a3" stroke-width="2" />
    </g>
    <g id="aura-star" fill="#fff">
      <circle r="54" fill="url(#glow-white)" />
      <path d={pathOf(star(4, 62, 11)) + pathOf(place(star(4, 54, 9), [0, 0], 45))} />
    </g>
    <g id="aura-hypercube" stroke-width="6" stroke-linecap="round">
      <circle r="50" fill="url(#glow-violet)" />
      {#each halo as [x, y], colour (colour)}
        {const [nextX, nextY] = $derived(halo[(colour + 1) % halo.length])}
        <path d="M{x} {y}L{nextX} {nextY}" stroke={shade(GEM_TINTS[colour], 0.06)} />
      {/each}
    </g>
    <path id="mark-star" d={sparkle([0, 2], 21)} fill="#fff" stroke="#0007" stroke-width="1.5" />
    <g id="mark-multiplier" stroke-linecap="round" stroke-linejoin="round">
      <path d="M9 18h32l7 7v16l-7 7H9l-7-7V25z" fill="#1c1233" stroke="#ffd666" stroke-width="3" />
      <path
        d="M10 29l10 10m0-10L10 39M28 28q1-4 6-4t5 5q0 3-11 12h12"
        fill="none"
        stroke="#ffe9a3"
        stroke-width="4"
      />
    </g>
  </defs>
</svg>
