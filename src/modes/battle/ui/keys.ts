import { reader, type Shortcut } from '../../../kit/play/shortcuts';
import { t } from '../../../platform/language/t';
import type { BattleGame } from '../rules/state';
import type { Aim } from './fight/aim.svelte';
import type { SheetName } from './sheets/titles';
import { abilityInWords, combosInWords, heroInWords, threatsInWords } from './speech';

type Open = (sheet: SheetName) => void;

/** These work between fights too. */
export function runKeys(game: () => BattleGame, open: Open): Shortcut[] {
  return [
    reader('v', 'your health, mana, Surges and Overcharge', () => heroInWords(game().state)),
    { key: 'k', label: 'Show your abilities and relics', run: () => open('hero') },
    { key: 'g', label: 'Open the map', run: () => open('map') },
    { key: 'b', label: 'Open the combo book', run: () => open('book') },
    { key: 'l', label: 'Open the log', run: () => open('log') },
  ];
}

export function fightKeys(game: () => BattleGame, aim: Aim, open: Open): Shortcut[] {
  return [
    ...aim.previews.map(({ ability }, place) => ({
      key: `${place + 1}`,
      label: ability.aim
        ? `Aim ${t(ability.name)} with the arrows, and Enter to cast it`
        : `Preview ${t(ability.name)}, and again to cast it`,
      run: () => aim.act({ type: 'PRESS', place }),
    })),
    {
      key: 'x',
      label: 'Drop the preview or the aim (so does Esc)',
      run: () => aim.act({ type: 'CANCEL' }),
    },
    { key: 'e', label: 'Target the next enemy', run: aim.targetNext },
    { key: 'd', label: 'Show the enemies in detail', run: () => open('enemies') },
    reader('i', 'the intents, fuses and locks', () => threatsInWords(game())),
    reader('a', 'your abilities', () =>
      aim.previews.map((preview, place) => `${place + 1}: ${abilityInWords(preview)}`).join(' '),
    ),
    reader('o', 'the open combos', () => combosInWords(game().state)),
  ];
}
