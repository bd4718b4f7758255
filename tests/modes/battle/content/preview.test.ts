import { describe, expect, it } from 'vitest';
import { COLOUR_IDS } from '../../../../src/engine/tile';
import { CONTENT } from '../../../../src/modes/battle/content';
import { castSummary, previewText } from '../../../../src/modes/battle/text/preview';
import { previewVersions, textOf } from '../../../../src/modes/battle/text/preview';
import { previewCast } from '../../../../src/modes/battle/view';
import { afterCasts, fightAt, handOf, withEnemies, withHero } from '../ui/positions';

const holding = (encounter, classId, ...hand) =>
  withHero(withEnemies(fightAt(encounter, { classId }), { health: 90, maxHealth: 90 }), {
    hand: handOf(...hand),
  });
const cellOf = ({ board }, name) => board.findIndex(({ colour }) => COLOUR_IDS[colour] === name);

describe.each([0, 1, 2, 3, 4, 5])('a preview that is cut down %i times', (cuts) => {
  const told = (preview) => textOf(previewVersions(preview)[cuts]);

  it("says that the Toad's poison lands on you", () => {
    const game = holding('fen', 'mage', 'wind-gust');
    expect(told(previewCast(game, 'wind-gust', 1, cellOf(game, 'green')))).toMatch(
      /Poison \d on you\./,
    );
  });

  it('says that Sleight exposes you', () => {
    const game = holding('fen', 'rogue', 'sleight');
    expect(told(previewCast(game, 'sleight'))).toContain('Exposed 3 on you.');
  });

  it('names the enemy that gets a status', () => {
    const game = holding('fen', 'mage', 'ice-shard');
    expect(told(previewCast(game, 'ice-shard', 2))).toMatch(/Chill 1 on (Sulphur )?Puff\./);
  });

  it('says when every enemy gets one', () => {
    const game = holding('blight', 'mage', 'frost-nova');
    expect(told(previewCast(game, 'frost-nova'))).toContain('Chill 2 on every enemy.');
  });
});

it("says on every ability's card who gets each status", () => {
  for (const { id: classId, abilities } of CONTENT.classes) {
    for (const id of abilities) {
      const preview = previewCast(holding('quarry', classId, id), id);
      const named = castSummary(preview).match(/ on (you|Basalt Brute)/g) ?? [];
      expect(named, id).toHaveLength(preview.statuses.length);
    }
  }
});

it('names a combo once, though the cast and its feat both advance it', () => {
  const start = holding('quarry', 'rogue', 'shadowstep', 'sleight', 'twin-daggers');
  const game = afterCasts(start, 'shadowstep');
  const preview = game.board
    .map((_, cell) => previewCast(game, 'sleight', undefined, cell))
    .find(({ feats }) => feats.length > 0);
  expect(previewText(preview)).toContain('Advances Grand Heist.');
});
