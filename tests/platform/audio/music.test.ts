import { describe, expect, it } from 'vitest';
import { arrange } from '../../../src/platform/audio/song';
import { SONGS } from './songs';

describe.each(Object.entries(SONGS))('the %s song', (_, song) => {
  it('lasts over a minute and a half, and never plays a section the same way twice', () => {
    expect(arrange(song).seconds).toBeGreaterThan(90);
    const sections = song.sections.map((section) => JSON.stringify(section));
    expect(new Set(sections).size).toBe(sections.length);
  });

  it('has a bar of melody for each chord', () => {
    for (const { theme } of song.sections) {
      expect(theme.melody.split('|')).toHaveLength(theme.chords.split(' ').length);
    }
  });

  it('stands on a square-wave bass and a sine pad', () => {
    expect([song.bass.wave, song.pad.wave]).toEqual(['square', 'sine']);
  });
});

it('is sparsest when calm and busiest when driving', () => {
  const [calm, bright, driving] = [SONGS.calm, SONGS.bright, SONGS.driving]
    .map(arrange)
    .map(({ notes, seconds }) => notes.length / seconds);
  expect(calm).toBeLessThan(bright / 2);
  expect(driving).toBeGreaterThan(bright * 1.5);
});

describe('writing a song', () => {
  const lead = { wave: 'pulse', level: 1, sustain: 1 } as const;
  const withMelody = (melody: string, metre?: number[]) =>
    arrange({
      ...SONGS.calm,
      beatsPerMinute: 60,
      metre,
      sections: [{ theme: { chords: 'C', melody }, lead, bass: '' }],
    });

  it('reads pitches, holds and rests', () => {
    const melody = withMelody('C4 - . A4 . . . .').notes.filter(({ wave }) => wave === 'pulse');
    expect(melody).toMatchObject([
      { pitch: 60, at: 0, length: expect.closeTo(0.96) },
      { pitch: 69, at: 1.5, length: expect.closeTo(0.46) },
    ]);
  });

  it('counts a bar in its metre, and leans on the first note of each group', () => {
    const { notes, seconds } = withMelody('C4 C4 C4 C4 C4', [2, 3]);
    const levels = notes.filter(({ wave }) => wave === 'pulse').map(({ level }) => level);
    expect(levels).toEqual([1, 0.76, 1, 0.76, 0.88]);
    expect(seconds).toBe(2.5);
  });

  it('refuses a melody note outside the pentatonic scale', () => {
    expect(() => withMelody('F4 - - - - - - -')).toThrow('"F" where one of C D E G A belongs');
  });

  it('refuses a short bar', () => {
    expect(() => withMelody('C4 - -')).toThrow('The bar "C4 - -" needs 8 steps.');
  });
});
