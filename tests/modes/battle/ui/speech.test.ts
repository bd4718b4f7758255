import { afterEach, expect, it } from 'vitest';
import { playCommand } from '../../../../src/engine/play';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { narrate } from '../../../../src/modes/battle/ui/speech';
import { activate } from '../../../../src/platform/language/language';
import { ENGLISH } from '../../../../src/platform/language/languages';
import { translate } from '../../../support/languages';
import { fightAt, withEnemies } from './positions';

afterEach(() => activate(ENGLISH, {}));

it('tells of block that has stopped a hit in the log’s tense, and not the preview’s', () => {
  translate(
    { code: 'de', name: 'Deutsch', dir: 'ltr' },
    {
      'Block stops {blocked, number} more.': 'Block hielt {blocked, number} auf.',
      'Block stops {blocked, number} more.|what a cast would do':
        'Block wird {blocked, number} aufhalten.',
    },
  );
  const shielded = withEnemies(fightAt('frozen-quarry'), { block: 3 });

  const { game, events } = playCommand(battle, shielded, { type: 'cast', ability: 'fire-bolt' });

  expect(narrate(game, events)).toContain('Block hielt 3 auf.');
});
