<!-- An act's place, behind a fight or a page, lit in the colour of the `kind` who is there. Nothing in it moves. -->
<script lang="ts">
  import { piecesOf, type Drawing } from '../../../../kit/art/draw';
  import { shade, tint } from '../../../../kit/art/tint';
  import { hueOf } from './catalogue';
  import { sceneOf } from './scenery/backdrops';

  const { kind, act }: { kind: string; act: string } = $props();
  const scene = $derived(sceneOf(act));
</script>

<!-- With no rims, which would bring it forward. -->
{#snippet layer(drawing: Drawing, viewBox: string, align: string, side?: 'left' | 'right')}
  <svg class={side} {viewBox} preserveAspectRatio={side ? align : `${align} slice`}>
    {#each piecesOf(drawing).flatMap(({ facets }) => facets) as facet (facet)}
      <path d={facet.path} fill={facet.fill} />
    {/each}
  </svg>
{/snippet}

<div
  class="decor cover"
  style:--light={shade(tint(0.44, 0.12, hueOf(kind)))}
  style:background={shade(scene.air)}
  data-act={act}
  dir="ltr"
  aria-hidden="true"
>
  {@render layer(scene.distance, '-200 -80 400 160', 'xMidYMid')}
  <span></span>
  {@render layer(scene.topLeft, '-50 -50 100 100', 'xMinYMin', 'left')}
  {@render layer(scene.topRight, '-50 -50 100 100', 'xMaxYMin', 'right')}
  {@render layer(scene.bottomLeft, '-50 -50 100 100', 'xMinYMax', 'left')}
  {@render layer(scene.bottomRight, '-50 -50 100 100', 'xMaxYMax', 'right')}
</div>

<style>
  div {
    overflow: hidden;
    border-radius: inherit;
    pointer-events: none;
  }

  svg,
  span {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  /* A haze in the middle, which softens the distance just where the figures stand. */
  span {
    background:
      linear-gradient(transparent 70%, var(--well)),
      radial-gradient(50% 65% at 50% 58%, var(--light) 15%, transparent);
    opacity: 0.55;
  }

  .left,
  .right {
    width: 34%;
  }

  .right {
    /* stylelint-disable-next-line csstools/use-logical -- a drawing */
    right: 0;
  }
</style>
