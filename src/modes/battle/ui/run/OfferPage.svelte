<!-- A room that offers something: the spoils of a fight, a camp, a shop or an event. -->
<script lang="ts">
  import type { Message } from '../../../../engine/message';
  import { joinSentences } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { CONTENT } from '../../content';
  import type { TakeCommand } from '../../rules/commands';
  import { entry } from '../../rules/rulebook';
  import { goldEarned } from '../../rules/run';
  import { floorOf, type BattleGame } from '../../rules/state';
  import { roomName } from '../../text/names';
  import Lines from '../sheets/Lines.svelte';
  import { actAt } from './map/places';
  import { offersBoardRelics } from './offers/board-change';
  import Offers from './offers/Offers.svelte';
  import { refusalOf, waysToTake } from './offers/ways-to-take';
  import RoomScene from './RoomScene.svelte';
  import { spoilsIn } from './spoils';
  import Tip from './Tip.svelte';

  interface Props {
    game: BattleGame;
    tip?: Message;
    busy: boolean;
    ontake: (command: TakeCommand) => void;
  }

  const { game, tip, busy, ontake }: Props = $props();
  const battle = $derived(game.state);
  const { run, room } = $derived(battle);
  const changesBoard = $derived(offersBoardRelics(battle));

  function rewardTitle(): string {
    if (changesBoard) return t('Change the board');
    return room.kind === 'boss'
      ? t('Act {act, number} complete', { act: actAt(floorOf(battle.map)) + 1 })
      : t('Choose a reward');
  }

  function rewardNote(): string {
    if (changesBoard) {
      return t('You won {gold, number} gold. Now take one relic, to keep for the whole run.', {
        gold: goldEarned(CONTENT, room.points),
      });
    }
    return room.kind === 'boss'
      ? t('Take one relic, or none. Its drawback lasts the whole run.')
      : t('You won in {turns, plural, one {# turn} other {# turns}}. Take one reward, or none.', {
          turns: room.turn,
        });
  }

  function shopNote(): string {
    if (room.offers.length === 0) return t('Everything is sold.');
    return room.offers.every((_, index) => refusalOf(waysToTake(game, index)))
      ? t('There is nothing here that you can buy.')
      : t('Press an item to see it.');
  }

  const scene = $derived.by(() => {
    switch (room.kind) {
      case 'camp':
        return {
          title: roomName('camp'),
          figure: 'camp',
          note: t('Rest by the fire, or upgrade one ability.'),
        };
      case 'shop': {
        const purse = t('You have {gold, number} gold.', { gold: run.gold });
        return {
          title: roomName('shop'),
          figure: 'shop',
          note: joinSentences([purse, shopNote()]),
        };
      }
      case 'event': {
        const { id, name, story } = entry(CONTENT.events, room.id);
        return { title: t(name), figure: id, note: t(story) };
      }
      default: {
        const fallen = room.enemies.at(0)?.kind;
        return {
          title: rewardTitle(),
          figure: run.hero.kind,
          pose: 'victory' as const,
          fallen,
          note: rewardNote(),
        };
      }
    }
  });
</script>

<RoomScene {battle} {...scene}>
  {#if run.phase === 'choosingReward' && !changesBoard}<Lines
      label={t('Spoils')}
      lines={spoilsIn(game)}
    />{/if}
  {#if tip}<Tip text={tip} />{/if}
  <Offers {game} {busy} {ontake} />
</RoomScene>
