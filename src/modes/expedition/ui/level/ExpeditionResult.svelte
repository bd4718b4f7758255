<!-- The end of a numbered level: its stars, and the ways on. -->
<script lang="ts">
  import type { Action } from '../../../../kit/parts/Button.svelte';
  import { t } from '../../../../platform/language/t';
  import { earns } from '../../../../platform/profile/earnings';
  import type { Profile } from '../../../../platform/profile/profile';
  import { LAST_LEVEL } from '../../rules/level';
  import { hrefOf } from '../map/journey';
  import LevelResult, { type Ending } from './LevelResult.svelte';
  import { againstBest } from './result-words';

  interface Props extends Ending {
    level: number;
    profile: Profile;
  }

  const { level, profile, ...ending }: Props = $props();
  const { game, retry } = $derived(ending);

  const map: Action = $derived({ label: t('Map'), icon: 'back', href: '#/expedition' });
  const next = $derived({ label: t('Next level'), href: hrefOf({ number: level + 1 }) });
  // A win leads to the map, where its stars arrive.
  const onwards: Action = $derived({ ...map, label: t('To the map'), icon: 'next' });
</script>

<LevelResult
  {...ending}
  lead={againstBest(profile, game, level)}
  isPreview={!earns(profile, game)}
  actions={game.outcome === 'victory' ? [onwards, retry, level < LAST_LEVEL && next] : [retry, map]}
/>
