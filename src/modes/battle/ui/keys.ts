import { reader, type Shortcut } from '../../../kit/play/shortcuts';
import { joinSentences } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import type { BattleGame } from '../rules/state';
import { handOf } from '../view';
import type { Aim } from './fight/aim.svelte';
import type { SheetName } from './sheets/titles';
import { abilityInWords, combosInWords, heroInWords, threatsInWords } from './speech';

type Open = (sheet: SheetName) => void;

/** These work between fights too. */
export function runKeys(game: () => BattleGame, open: Open): Shortcut[] {
  return [
    reader('v', t('Read your health, mana, Surges and Overcharge'), () =>
      heroInWords(game().state),
    ),
    { key: 'k', label: t('Show your abilities and relics'), run: () => open('hero') },
    { key: 'g', label: t('Open the map'), run: () => open('map') },
    { key: 'b', label: t('Open the combo book'), run: () => open('book') },
    { key: 'l', label: t('Open the log'), run: () => open('log') },
  ];
}

export function fightKeys(game: () => BattleGame, aim: Aim, open: Open): Shortcut[] {
  return [
    ...handOf(aim.settled.state).map((ability, place) => ({
      key: `${place + 1}`,
      label: ability.aim
        ? t('Aim {ability} with the arrows, and press Enter to cast it', { ability: ability.name })
        : t('Preview {ability}, and press again to cast it', { ability: ability.name }),
      run: () => aim.act({ type: 'PRESS', place }),
    })),
    {
      key: 'x',
      label: t('Close the preview or stop aiming (so does Esc)'),
      run: () => aim.act({ type: 'CANCEL' }),
    },
    { key: 'e', label: t('Target the next enemy'), run: aim.targetNext },
    { key: 'd', label: t('Show the enemies in detail'), run: () => open('enemies') },
    reader('i', t('Read the enemies’ next moves, and the fuses and locks'), () =>
      threatsInWords(game()),
    ),
    reader('a', t('Read your abilities'), () =>
      joinSentences(
        aim.previews.flatMap((preview, place) => [
          t('{key}:', { key: `${place + 1}` }),
          abilityInWords(preview),
        ]),
      ),
    ),
    reader('o', t('Read the open combos'), () => combosInWords(game().state)),
  ];
}
