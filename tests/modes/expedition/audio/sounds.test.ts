import { describe, expect, it } from 'vitest';
import { CAVES } from '../../../../src/kit/caves/caves';
import { cues, LEVEL_EFFECTS } from '../../../../src/modes/expedition/audio/cues';
import { CAVE_SONGS, songOf } from '../../../../src/modes/expedition/audio/songs';
import { BOARD_EFFECTS } from '../../../../src/platform/audio/board-effects';
import { listenWith } from '../../../platform/audio/heard';
import { attempt } from '../rules/cave';

const timesHeard = listenWith(cues);
const { frostCracked, rockBroken, chainSnapped, idolLeft, mossCut, won, lost } = BOARD_EFFECTS;
const OBSTACLES = { frostCracked, rockBroken, chainSnapped, idolLeft, mossCut };
const LEVEL = { ...OBSTACLES, ...LEVEL_EFFECTS, won, lost };

describe('in a level', () => {
  const heardIn = (events) =>
    Object.keys(LEVEL).filter((name) => timesHeard(LEVEL[name], ...events));

  it.each([
    ['nothing more for a plain match', 'R R . R', []],
    ['frost cracking, once for two cells', 'R1 R2 . R', ['frostCracked']],
    ['a rock breaking', 'K / R R . R', ['rockBroken']],
    ['a chain snapping', 'R@ R . R', ['chainSnapped']],
    ['moss being cut', 'M / R R . R', ['mossCut']],
    ['moss growing', 'R R . R . . . M', ['mossGrew']],
    ['an idol leaving', 'I / R R . R', ['idolLeft']],
    ['the three rarest of four', 'K M / R1 R@ . R', ['rockBroken', 'chainSnapped', 'mossCut']],
  ])('plays %s', (_, picture, names) => {
    expect(heardIn(attempt(picture).play('d1-c1').events)).toEqual(names);
  });

  it('marks the goal, the spare moves and the win', () => {
    const goals = [{ type: 'gems', colour: 0, count: 3 }];
    const { events } = attempt('R R . R', { goals, moves: 2 }).play('d1-c1');
    expect(heardIn(events)).toEqual(['goalMet', 'sparesLit', 'won']);
  });

  it('marks a loss', () => {
    expect(heardIn(attempt('R R . R', { moves: 1 }).play('d1-c1').events)).toEqual(['lost']);
  });
});

it.each([
  [10, 0],
  [11, 1],
])('plays the song of the cave that level %i is in', (level, cave) => {
  expect(songOf({ state: { level } })).toBe(CAVE_SONGS[cave]);
});

it('gives each cave a metre and tunes that no other cave has', () => {
  const songs = CAVES.map((_, cave) => CAVE_SONGS[cave]);
  expect(new Set(songs.map(({ metre }) => String(metre))).size).toBe(CAVES.length);
  const tunes = songs.flatMap(({ sections }) => [
    ...new Set(sections.map(({ theme }) => theme.melody)),
  ]);
  expect(new Set(tunes).size).toBe(tunes.length);
});
