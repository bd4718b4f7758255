<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { lanesOnward, type BattleState } from '../../../../rules/combat/state';
  import { counted } from '../../../../rules/words';
  import { takeFocus } from '../../../parts/take-focus';
  import Tip from '../Tip.svelte';
  import Atlas from './Atlas.svelte';

  interface Props {
    battle: BattleState;
    /** What came of the last room. */
    news: string;
    tip?: string;
    busy: boolean;
    ontravel: (lane: number) => void;
  }

  const { battle, news, tip, busy, ontravel }: Props = $props();
  const ways = $derived(lanesOnward(battle.map).length);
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
  Choose your path
</h2>
<Atlas {battle} {busy} {ontravel}>
  {#if news}<p>{news}</p>{/if}
  <p class="soft" id={noteId}>
    You have {counted(ways, 'way')} on. Press a lit room to look, and again to go.
  </p>
  {#if tip}<Tip text={tip} />{/if}
</Atlas>

<style>
  h2 {
    font-size: 1.25em;
    text-align: center;
  }

  p {
    font-size: 0.85em;
    line-height: 1.25;
    text-wrap: balance;
  }
</style>
