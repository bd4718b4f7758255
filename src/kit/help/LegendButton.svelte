<script lang="ts">
  import { msg } from '../../engine/message';
  import { t } from '../../platform/language/t';
  import TileArt from '../art/TileArt.svelte';
  import { useLegend } from './open-legend';
  import { EXAMPLE_TILES } from './recipes';

  interface Props {
    /** Whether its screen shows the legend itself where there is room. */
    hasPanel?: boolean;
    /** Drawn with no box, like the buttons of a header. */
    bare?: boolean;
  }

  const { hasPanel = false, bare = false }: Props = $props();
  const open = useLegend();
</script>

<button class={{ button: !bare, spare: hasPanel }} aria-label={t('Special gems')} onclick={open}>
  <TileArt face={EXAMPLE_TILES.flame} size="var(--emblem, 1.3rem)" />
  {t(msg('Gems', 'opens the list of special gems'))}
</button>

<style>
  button :global(.ambient) {
    animation: none;
  }

  @container stage (--whole-legend) {
    .spare {
      display: none;
    }
  }
</style>
