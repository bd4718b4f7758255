import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { planClear } from '../../src/engine/clear';
import { parseMove, parsePosition } from '../../src/engine/notation';
import { ABILITY_EFFECTS, POOL_EFFECTS } from '../../src/modes/battle/audio/ability-effects';
import { cues as battleCues } from '../../src/modes/battle/audio/cues';
import { BATTLE_EFFECTS, CHANGE_EFFECTS } from '../../src/modes/battle/audio/effects';
import { comboStepEffect, HIT_EFFECTS } from '../../src/modes/battle/audio/effects';
import { STATUS_BROKEN_EFFECTS, STATUS_EFFECTS } from '../../src/modes/battle/audio/effects';
import { ENEMY_VOICES } from '../../src/modes/battle/audio/enemy-voices';
import { PRIZE_EFFECTS, ROOM_EFFECTS, RUN_EFFECTS } from '../../src/modes/battle/audio/run-effects';
import { LEVEL_EFFECTS, MAP_EFFECTS } from '../../src/modes/expedition/audio/cues';
import { BOARD_EFFECTS, HIGHEST_CHAIN, matchEffect } from '../../src/platform/audio/board-effects';
import { notesFor } from '../../src/platform/audio/cues';
import { motifOf } from '../../src/platform/audio/motif';
import { delayed, SCALE } from '../../src/platform/audio/note';
import { arrange, type Song } from '../../src/platform/audio/song';
import { BUSY_STEP } from '../modes/battle/audio/events';
import { SONGS } from '../platform/audio/songs';
import { expect, test } from './support/fixtures';
import type { Take } from './support/studio';

const named = (kind, effects) =>
  Object.fromEntries(Object.entries(effects).map(([id, effect]) => [`${kind} ${id}`, effect]));

const MOTIF_KINDS = ['relic', 'feat', 'event', 'trait', 'depth', 'enemy'] as const;

const EFFECTS = {
  ...BOARD_EFFECTS,
  ...BATTLE_EFFECTS,
  ...RUN_EFFECTS,
  ...LEVEL_EFFECTS,
  ...MAP_EFFECTS,
  ...named('cast of', { ...POOL_EFFECTS, ...ABILITY_EFFECTS }),
  ...named('hit of', HIT_EFFECTS),
  ...named('voice of', ENEMY_VOICES),
  ...named('change', CHANGE_EFFECTS),
  ...named('status', STATUS_EFFECTS),
  ...named('broken', STATUS_BROKEN_EFFECTS),
  ...named('room', ROOM_EFFECTS),
  ...named('prize', PRIZE_EFFECTS),
  ...Object.fromEntries(MOTIF_KINDS.map((kind) => [`${kind} motif`, motifOf(kind, 'any')])),
  comboAdvanced: comboStepEffect(2),
};

let studio = '';

test.beforeAll(async () => {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      lib: { entry: 'tests/e2e/support/studio.ts', formats: ['iife'], name: 'studio' },
    },
  })) as Rolldown.RolldownOutput[];
  studio = output[0].code;
});

test.beforeEach(({ page }) => page.addScriptTag({ content: studio }));

// As text, because Playwright is slow to pass thousands of small objects.
const measure = (page: Page, take: Take) =>
  page.evaluate((text) => window.measure(JSON.parse(text)), JSON.stringify(take));

test(
  'every effect is heard, is soft at both ends, and is unlike the others',
  { tag: '@long' },
  async ({ page }) => {
    const heard = new Map<string, number[]>();
    for (const [name, effects] of Object.entries(EFFECTS)) {
      const { peak, onset, ending, spectrum } = await measure(page, { effects });
      expect.soft(peak, `${name} peak`).toBeGreaterThan(0.1);
      expect.soft(peak, `${name} peak`).toBeLessThan(0.9);
      expect.soft(onset / peak, `${name} onset`).toBeLessThan(0.15);
      expect.soft(ending, `${name} ending`).toBeLessThan(0.001);

      const shape = spectrum.map((strength) => strength / Math.hypot(...spectrum));
      const alike = [...heard].filter(
        ([, other]) => shape.reduce((sum, strength, bin) => sum + strength * other[bin], 0) > 0.95,
      );
      expect
        .soft(
          alike.map(([other]) => other),
          `effects like ${name}`,
        )
        .toEqual([]);
      heard.set(name, shape);
    }
  },
);

test('finishing a combo is the loudest moment of one', async ({ page }) => {
  const loudnessOf = async (effects: Take['effects']) =>
    (await measure(page, { effects })).loudness[0];
  const finishing = await loudnessOf(EFFECTS.comboFinished);
  for (const effects of [EFFECTS.comboOpened, EFFECTS.comboAdvanced, EFFECTS.comboLost]) {
    expect(finishing).toBeGreaterThan(1.5 * (await loudnessOf(effects)));
  }
});

test('a big hit is louder than a small one, and the biggest louder again', async ({ page }) => {
  let previous = 0;
  for (const amount of [5, 50, 500]) {
    const hit = { type: 'hit', target: { id: 1 }, damageType: 'fire', amount, blocked: 0 };
    const [loudness] = (await measure(page, { effects: notesFor([hit], battleCues) })).loudness;
    expect(loudness, `a hit of ${amount}`).toBeGreaterThan(1.3 * previous);
    previous = loudness;
  }
});

test('the busiest step of a fight, over the music, does not clip', async ({ page }) => {
  const music = arrange(SONGS.driving).notes.filter(({ at }) => at < 2);
  const { peak } = await measure(page, { music, effects: notesFor(BUSY_STEP, battleCues) });
  expect(peak).toBeGreaterThan(0.5);
  expect(peak).toBeLessThan(0.96);
});

test('every sound of a level at once, over the music, does not clip', async ({ page }) => {
  const music = arrange(SONGS['cave 2']).notes.filter(({ at }) => at < 2);
  const { frostCracked, rockBroken, chainSnapped, idolLeft, mossCut, won, lost } = BOARD_EFFECTS;
  const ofTheBoard = [frostCracked, rockBroken, chainSnapped, idolLeft, mossCut, won, lost];
  const effects = [matchEffect(3, 20), ...ofTheBoard, ...Object.values(LEVEL_EFFECTS)].flat();
  expect((await measure(page, { music, effects })).peak).toBeLessThan(0.96);
});

for (const tiles of [3, 20]) {
  test(`a match of ${tiles} climbs the music's scale with the chain`, async ({ page }) => {
    let previous = 0;
    for (let chain = 1; chain <= HIGHEST_CHAIN; chain++) {
      const { pitch, peak } = await measure(page, { effects: matchEffect(chain, tiles) });
      expect(pitch, `chain ${chain}`).toBeGreaterThan(previous);
      expect(SCALE, `chain ${chain}`).toContain(pitch % 12);
      expect(peak).toBeGreaterThan(0.1);
      previous = pitch;
    }
  });
}

/** Two bars of each section: every instrument and mix of a song, for a quarter of the rendering. */
const excerptOf = (song: Song): Song => ({
  ...song,
  sections: song.sections.map(({ theme, ...parts }) => ({
    ...parts,
    theme: { ...theme, chords: theme.chords.split(' ', 2).join(' ') },
  })),
});

for (const [mood, whole] of Object.entries(SONGS)) {
  const song = mood.startsWith('cave') ? excerptOf(whole) : whole;
  test(
    `the ${mood} music sounds in every section, and does not clip`,
    { tag: '@long' },
    async ({ page }) => {
      const { notes, seconds } = arrange(song);
      const { peak, loudness } = await measure(page, { music: notes });
      expect(Math.min(...loudness.slice(0, Math.floor(seconds)))).toBeGreaterThan(0.02);
      expect(peak).toBeLessThan(0.9);
    },
  );
}

test('ten whole-board blasts over the music, all at full volume, do not clip', async ({ page }) => {
  const board = parsePosition(Array(4).fill('H Z Rf Os Yx W Gf Cs/Bf Ps Z H Rx Of Ys W').join('/'));
  const cascade = Array.from({ length: 10 }, (_, step) => {
    const cleared = planClear(board, { type: 'swap', move: parseMove('a8-b8') }, step + 1);
    return delayed(notesFor([cleared, { type: 'levelled', level: 2 }]), Math.floor(step / 5) * 0.4);
  });
  const music = arrange(SONGS.driving).notes.filter(({ at }) => at < 3);
  const { peak } = await measure(page, { music, effects: cascade.flat() });
  expect(peak).toBeGreaterThan(0.5);
  expect(peak).toBeLessThan(0.96);
});
