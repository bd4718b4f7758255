import { expect, it } from 'vitest';
import { autoplay } from '../../../src/coach/bot/autoplay';
import { BOTS } from '../../../src/coach/bot/bots';
import { eventsOfType } from '../../../src/engine/events';
import { playCommand } from '../../../src/engine/play';
import { COLOUR_IDS } from '../../../src/engine/tile';
import { movesOn } from '../../../src/engine/turn';
import { summarise } from '../../../src/kit/board/narration';
import { moveInWords, movesInWords, tilesInWords } from '../../../src/kit/board/readouts';
import { zen } from '../../../src/modes/arcade/rules/zen';
import { daily } from '../../../src/modes/daily/rules/mode';
import { tileName } from '../../../src/platform/words/tiles';

/** Each position of a bot's game, with the command that was played on it. */
function turnings(seed, moves) {
  const found = [];
  let game = zen.start(seed);
  autoplay(zen, game, BOTS.greedy, moves, (step, command) => {
    found.push({ game, command });
    game = step.game;
  });
  return found;
}

it('says of every legal move what it then clears and makes', () => {
  const madeKinds = new Set();
  for (const { game } of turnings('spoken', 60)) {
    for (const move of movesOn(zen, game)) {
      const words = moveInWords(game, move);
      const { events } = playCommand(zen, game, { type: 'swap', move });
      const [{ tiles, made }] = eventsOfType(events, 'cleared');
      const counts = COLOUR_IDS.map((name) => Number(words.match(`(\\d+) ${name}`)?.[1] ?? 0));
      expect(counts).toEqual(
        counts.map((_, at) => tiles.filter(({ colour }) => colour === at).length),
      );
      expect(/ Makes: (.*)\.$/.exec(words)?.[1].split(' and ') ?? []).toEqual(
        made.map(({ face }) => tileName(face)),
      );
      for (const { face } of made) madeKinds.add(face.kind);
    }
  }
  expect([...madeKinds]).toEqual(expect.arrayContaining(['flame', 'hypercube']));
});

it('offers no move on a refilled board that is about to clear again', () => {
  const answers = turnings('spoken', 20).flatMap(({ game, command }) => {
    const refilled = [];
    playCommand(zen, game, command, (step) => {
      if (eventsOfType(step.events, 'refilled').length > 0) refilled.push(step.game);
    });
    return refilled.slice(0, -1).map((moving) => movesInWords(zen, moving));
  });
  expect(new Set(answers)).toEqual(new Set(['The board is still moving.']));
});

it('offers no move once the game is over', () => {
  const over = autoplay(daily, daily.start('2026-12-01'), BOTS.greedy, 30);
  expect(movesInWords(daily, over)).toBe('The game is over.');
});

it('counts gems by colour, and those with no colour by kind', () => {
  const [red, cube] = [
    { kind: 'plain', colour: 0 },
    { kind: 'hypercube', colour: null },
  ];
  expect(tilesInWords([cube, red, cube])).toBe('1 red gem and 2 Hypercubes');
});

it('leaves broken rocks out of the gems that a move cleared', () => {
  const tiles = [...Array(3).fill({ kind: 'plain', colour: 0 }), { kind: 'rock', colour: null }];
  const cleared = { type: 'cleared', tiles, points: 30, chain: 1, made: [] };
  expect(summarise([cleared], false, 'combo')).toBe('Cleared 3 gems.');
});
