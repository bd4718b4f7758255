<!-- A class. Its card starts a run at the deepest open depth, and its foot offers any other kits and depths. -->
<script lang="ts">
  import { msg } from '../../../../engine/message';
  import Icon from '../../../../kit/parts/Icon.svelte';
  import Trans from '../../../../kit/parts/Trans.svelte';
  import { t } from '../../../../platform/language/t';
  import { CONTENT } from '../../content';
  import type { ClassProgress } from '../../progress';
  import type { HeroClass } from '../../rules/definitions';
  import Figure from '../art/Figure.svelte';
  import Scenery from '../art/Scenery.svelte';
  import { relicGist } from '../relic-gist';
  import { kitRelicHeading } from './kit-words';
  import KitCombos from './KitCombos.svelte';

  interface Props {
    heroClass: HeroClass;
    progress: ClassProgress;
    /** The act whose scenery it stands in. */
    act: string;
    onstart: () => void;
    onchange: () => void;
  }

  const { heroClass, progress, act, onstart, onchange }: Props = $props();
  const { id, name, health, summary, kits } = $derived(heroClass);
  const { deepestOpen, deepestWon, kitsOpen } = $derived(progress);
  const [kit] = $derived(kits);
</script>

<div class="panel">
  <button class="start" onclick={onstart}>
    <span class="picture"><Scenery kind={id} {act} /><span><Figure kind={id} /></span></span>
    <span class="words stack text-xs-em">
      <span>
        <strong>{t(name)}</strong>
        <span class="soft">{t('{health, number} health', { health })}</span>
      </span>
      <span class="summary">{t(summary)}</span>
      <KitCombos classId={id} {kit} />
      <span class="soft relic">
        {kitRelicHeading(kit)}
        {relicGist(kit.relic)}
      </span>
    </span>
  </button>
  {#if kitsOpen > 1}
    <button class="change row" aria-haspopup="dialog" onclick={onchange}>
      {#if deepestOpen > 0}
        <span class="unseen">{t('Kit and depth of the {hero}:', { hero: name })}</span>
        <span>
          <Trans
            message={msg('<b>{kit}</b> · Depth {depth, number}')}
            values={{ kit: kit.name, depth: deepestOpen }}
          />
        </span>
        <span class="depths">
          {#each { length: CONTENT.depths.length + 1 }, depth (depth)}
            <i class={{ won: depth <= (deepestWon ?? -1), open: depth <= deepestOpen }}></i>
          {/each}
        </span>
      {:else}
        <span class="unseen">{t('Kit of the {hero}:', { hero: name })}</span>
        <b class="grow">{t(kit.name)}</b>
        <span class="text-gold">{t('Change kit')}</span>
      {/if}
      <Icon name="next" />
    </button>
  {/if}
</div>

<style>
  .panel {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    border-color: var(--line-strong);
  }

  button {
    position: relative;
    text-align: start;
  }

  @media (hover: hover) {
    button:hover {
      box-shadow:
        0 0 0 1px var(--gold),
        0 0 0.8em var(--glow-soft);
    }
  }

  .start {
    display: grid;
    grid-template-columns: 26% minmax(0, 1fr);
    border-radius: var(--radius-lg) var(--radius-lg) 0 0;
  }

  .picture {
    position: relative;
    border-start-start-radius: inherit;
    border-end-start-radius: inherit;
    container-type: size;
  }

  .start:only-child {
    border-radius: var(--radius-lg);
  }

  .picture > span {
    position: absolute;
    inset: max(4%, 50cqh - 50cqw) 2%;
  }

  .words {
    gap: var(--space-2-em);
    align-content: center;
    padding: var(--space-2-em) var(--space-4-em);
  }

  strong {
    font-size: var(--font-2xl-em);
    font-weight: 900;
  }

  .summary {
    font-weight: 700;
  }

  .change {
    gap: var(--space-4-em);
    min-height: var(--touch);
    padding-block: 0;
    padding-inline: var(--space-5-em) var(--space-4-em);
    border-block-start: 1px solid var(--line);
    border-radius: 0 0 var(--radius-lg) var(--radius-lg);
    background: var(--shade);
    font-size: var(--font-xs-em);
    line-height: 1.1;
  }

  .depths {
    display: flex;
    flex: 1 1 0;
    gap: var(--space-1-em);
    justify-content: end;
    min-width: 4em;
  }

  /* A dot while it is locked, a hollow diamond once it is open, and a whole one when it is won. */
  i {
    flex: 0 1 0.8em;
    height: 1.1em;
    background: var(--line);
    clip-path: circle(20%);
  }

  .open {
    /* stylelint-disable-next-line color-no-hex -- a drawing */
    background: conic-gradient(#fff 25%, #9a8fd0 0 50%, #cfc8f0 0 75%, #fff 0);
    clip-path: polygon(
      evenodd,
      50% 0,
      100% 50%,
      50% 100%,
      0 50%,
      50% 0,
      50% 26%,
      74% 50%,
      50% 74%,
      26% 50%,
      50% 26%
    );
  }

  .won {
    /* stylelint-disable-next-line color-no-hex -- a drawing */
    background: conic-gradient(#ffd666 25%, #c98412 0 50%, #f5b432 0 75%, #fff0b8 0);
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  }

  @media (forced-colors: active) {
    .depths i {
      background: CanvasText;
      forced-color-adjust: none;
    }
  }

  /* The run shows it all. */
  @container stage not (--tallest) {
    .relic,
    .words :global(b + b) {
      display: none;
    }
  }

  @container stage (--two-columns) {
    .start {
      grid-template: clamp(4em, 50cqh - 7em, 15em) 1fr / minmax(0, 1fr);
    }

    .picture {
      border-radius: var(--radius-lg) var(--radius-lg) 0 0;
    }

    .words {
      align-content: start;
      padding-block: min(var(--space-5-em), 1cqh);
    }
  }
</style>
