<!-- The end of a level from the Workshop, for its maker or for whoever it was sent to. -->
<script lang="ts">
  import type { DesignActions } from '../../../../kit/workshop/design-actions';
  import { t } from '../../../../platform/language/t';
  import LevelResult, { type Ending } from './LevelResult.svelte';

  interface Props extends Ending {
    design: DesignActions;
  }

  const { design, ...ending }: Props = $props();
  const { game, retry } = $derived(ending);

  const lead = $derived.by(() => {
    const { toBeat: score } = game.state;
    if (design.editor) {
      return score && score >= game.score
        ? t('Your link keeps your best score, {score, number}.', { score })
        : t('Your link now holds this as the score to beat.');
    }
    if (!score) return t('Well done! Levels from the Workshop are just for fun.');
    if (game.score === score) return t('You tied with its maker.');
    return game.score > score
      ? t('You beat its maker’s {score, number}!', { score })
      : t('Its maker scored {score, number}.', { score });
  });
</script>

<LevelResult
  {...ending}
  {lead}
  actions={design.editor ? [design.editor, retry] : [retry, design.keep, design.remix]}
/>
