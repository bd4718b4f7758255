<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Message } from '../../../../../engine/message';
  import { takeFocus } from '../../../../../kit/parts/take-focus';
  import { t } from '../../../../../platform/language/t';
  import type { BattleState } from '../../../rules/state';
  import Tip from '../Tip.svelte';
  import MapView from './MapView.svelte';
  import { siteName, sitesOf } from './places';

  interface Props {
    battle: BattleState;
    /** What came of the last room. */
    news: string;
    tip?: Message;
    busy: boolean;
    ontravel: (lane: number) => void;
  }

  const { battle, news, tip, busy, ontravel }: Props = $props();
  const ways = $derived(
    sitesOf(battle.map)
      .flat()
      .filter(({ status }) => status === 'open'),
  );
  const noteId = $props.id();
  // On a short screen the ways between the rooms need the title's height.
  const isShort = new MediaQuery('max-height: 700px');
</script>

<h2
  class={['gold', { unseen: isShort.current }]}
  tabindex="-1"
  aria-describedby={noteId}
  {@attach takeFocus}
>
  {t('Choose your path')}
</h2>
<MapView {battle} {busy} {news} {ontravel}>
  {#if ways.length === 1}
    {const [only] = $derived(ways)}
    <p class="soft" id={noteId}>{t('There is one way on.')}</p>
    <button class="button primary" aria-disabled={busy} onclick={() => busy || ontravel(only.lane)}>
      {t('On to {room}', { room: siteName(only) })}
    </button>
  {:else}
    <p class="soft" id={noteId}>
      {t(
        '{count, plural, one {There is # way on.} other {There are # ways on.}} Press a lit room to look, and again to go.',
        { count: ways.length },
      )}
    </p>
  {/if}
  {#if tip}<Tip text={tip} />{/if}
</MapView>

<style>
  h2 {
    font-size: var(--font-xl-em);
    text-align: center;
  }

  p {
    font-size: var(--font-sm-em);
    line-height: 1.25;
    text-wrap: balance;
  }
</style>
