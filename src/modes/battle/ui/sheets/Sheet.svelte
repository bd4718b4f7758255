<!-- The dialogs that explain a run: the combo book, the log, the map, the hero and the enemies. -->
<script lang="ts">
  import Dialog from '../../../../kit/parts/Dialog.svelte';
  import { t } from '../../../../platform/language/t';
  import type { Profile } from '../../../../platform/profile/profile';
  import type { BattleGame } from '../../rules/state';
  import type { LogEntry } from '../log.svelte';
  import MapView from '../run/map/MapView.svelte';
  import ComboBook from './ComboBook.svelte';
  import EnemySheet from './EnemySheet.svelte';
  import HeroSheet from './HeroSheet.svelte';
  import LogLines from './LogLines.svelte';
  import { TITLES, type SheetName } from './titles';

  interface Props {
    profile: Profile;
    name: SheetName;
    game: BattleGame;
    log: readonly LogEntry[];
    onclose: () => void;
  }

  const { profile, name, game, log, onclose }: Props = $props();
  const battle = $derived(game.state);
</script>

<Dialog title={t(TITLES[name])} width={name === 'map' ? '60rem' : '30rem'} {onclose}>
  {#if name === 'book'}
    <ComboBook {battle} />
  {:else if name === 'log'}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
    <section tabindex="0" aria-label={t('What has happened, oldest first')}>
      <LogLines entries={log} />
    </section>
  {:else if name === 'map'}
    <div>
      <MapView {battle}><p class="soft">{t('Press a room to see what it holds.')}</p></MapView>
    </div>
  {:else if name === 'hero'}
    <HeroSheet {battle} {profile} />
  {:else}
    <EnemySheet {game} />
  {/if}
</Dialog>

<style>
  /* Reversed, so that it opens scrolled to the latest line. */
  section {
    display: flex;
    flex-direction: column-reverse;
    max-height: calc(100dvh - 8rem);
    overflow-y: auto;
    font-size: var(--font-sm);
  }

  div {
    display: flex;
    min-height: min(100dvh - 7rem, 44rem);
    overflow-wrap: normal;
  }

  p {
    font-size: var(--font-sm-em);
  }
</style>
