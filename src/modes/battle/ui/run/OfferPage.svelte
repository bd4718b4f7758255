<!-- A room that offers something: the spoils of a fight, a camp, a shop or an event. -->
<script lang="ts">
  import { counted } from '../../../../engine/words';
  import { t } from '../../../../platform/language/t';
  import { CONTENT } from '../../content';
  import type { TakeCommand } from '../../rules/commands';
  import { entry } from '../../rules/rulebook';
  import type { BattleGame } from '../../rules/state';
  import Lines from '../sheets/Lines.svelte';
  import Offers from './offers/Offers.svelte';
  import RoomScene from './RoomScene.svelte';
  import { spoilsIn } from './spoils';
  import Tip from './Tip.svelte';

  interface Props {
    game: BattleGame;
    tip?: string;
    busy: boolean;
    ontake: (command: TakeCommand) => void;
  }

  const { game, tip, busy, ontake }: Props = $props();
  const battle = $derived(game.state);
  const { run, room } = $derived(battle);

  const scene = $derived.by(() => {
    switch (room.kind) {
      case 'camp':
        return { title: 'Camp', figure: 'camp', note: 'Rest by the fire, or hone one ability.' };
      case 'shop': {
        const sales = room.offers.length > 0 ? 'Press a ware to look at it.' : 'All is sold.';
        return { title: 'Shop', figure: 'shop', note: `You have ${run.gold} gold. ${sales}` };
      }
      case 'event': {
        const { id, name, story } = entry(CONTENT.events, room.id);
        return { title: t(name), figure: id, note: t(story) };
      }
      default: {
        const note = `You won in ${counted(room.turn, 'turn')}. Take one, or none.`;
        const fallen = room.enemies.at(0)?.kind;
        return { title: 'Choose a reward', figure: run.hero.kind, fallen, note };
      }
    }
  });
</script>

<RoomScene {battle} {...scene}>
  {#if run.phase === 'choosingReward'}<Lines label="Spoils" lines={spoilsIn(game)} />{/if}
  {#if tip}<Tip text={tip} />{/if}
  <Offers {game} {busy} {ontake} />
</RoomScene>
