<!-- The drawings that all tiles share. Mounted once; TileArt points into it. -->
<script lang="ts">
  import { sparkle, type Stone } from './cut-stone';
  import { pathOf, place, polar, polygon, star } from './geometry';
  import { GEM_STONES, HYPERCUBE_STONES, RAINBOW_STONES, WILDCARD_STONES } from './tile-stones';
  import { GEM_TINTS, shade } from './tint';

  const tongues = Array.from({ length: 12 }, (_, index) => {
    const at = (radius: number, turn: number): string => polar(radius, index * 30 + turn).join(' ');
    return `M${at(40, -13)}Q${at(47, -8)} ${at(index % 2 ? 50 : 54, 9)}Q${at(45, 7)} ${at(40, 15)}Z`;
  }).join('');
  const halo = polygon(7, 46);
  const glows = { ember: '#ff7a1a', white: '#fff', violet: '#b79bff' };

  /**
   * Stones as a small SVG document. <use> copies what it points to, and 64 copies of forty facets
   * would have to be styled and laid out with the page.
   */
  function pictureOf(stones: readonly Stone[], rimWidth: number): string {
    const shadows = stones.map(({ outline }) => `<path d="${outline}"/>`);
    const faces = stones.flatMap(({ outline, rim, facets }) => [
      `<path d="${outline}" stroke="${rim}" stroke-width="${rimWidth}" stroke-linejoin="round"/>`,
      ...facets.map(({ path, fill }) => `<path d="${path}" fill="${fill}"/>`),
    ]);
    const drawing =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-55 -55 110 110">' +
      `<g transform="translate(1.5 5)" opacity="0.4">${shadows.join('')}</g>${faces.join('')}</svg>`;
    return `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  }

  const pictures = [
    ...GEM_STONES.map((stone, colour) => [`gem-${colour}`, pictureOf([stone], 4)]),
    ['tile-wildcard', pictureOf(WILDCARD_STONES, 4)],
    ['tile-hypercube', pictureOf(HYPERCUBE_STONES, 2.5)],
    ['rainbow-arch', pictureOf(RAINBOW_STONES, 2)],
  ];
</script>

<svg class="definitions" aria-hidden="true">
  <defs>
    {#each Object.entries(glows) as [name, colour] (name)}
      <radialGradient id="glow-{name}">
        <stop offset="0.35" stop-color={colour} stop-opacity="0.6" />
        <stop offset="1" stop-color={colour} stop-opacity="0" />
      </radialGradient>
    {/each}
    {#each pictures as [id, href] (id)}
      <image {id} {href} x="-55" y="-55" width="110" height="110" />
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

<style>
  /* Gradients inside a `display: none` element are not drawn. */
  .definitions {
    position: absolute;
    width: 0;
    height: 0;
  }
</style>
