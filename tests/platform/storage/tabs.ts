/** A pretend browser for storage tests: one origin's storage, and tabs that open and close on it. */
import 'fake-indexeddb/auto';
import { setImmediate as nextTask } from 'node:timers/promises';
import { IDBFactory } from 'fake-indexeddb';
import { clear, createStore, entries, set } from 'idb-keyval';
import { vi } from 'vitest';
import { suggestMove } from '../../../src/engine/hint';
import { playCommand } from '../../../src/engine/play';
import { pick } from '../../../src/engine/random';
import { movesOn } from '../../../src/engine/turn';
import { BATTLE_BOTS, chooseCommand } from '../../../src/modes/battle/bot';
import { loadRules } from '../../../src/platform/modes';
import { connect, DATABASE_NAME, STORE_NAME } from '../../../src/platform/storage/database';
import { openStore } from '../../../src/platform/storage/store';

export const TODAY = '2026-03-14';
export const RANKED = { ranked: true };

export function freshBrowser() {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  const items = new Map();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('localStorage', {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
}

export async function openTab({ day = TODAY } = {}) {
  const page = new EventTarget();
  const real = connect();
  let isClosed = false;
  let isDeaf = false;
  const never = new Promise(() => {});
  // A closed page hears nothing more, and a transaction that it had not yet filled is lost.
  const database = {
    read: (keys) => (isClosed ? never : real.read(keys)),
    async rewrite(keys, decide) {
      await real.rewrite(keys, (found) => (isClosed ? new Map() : decide(found)));
      if (isClosed || isDeaf) await never;
    },
  };
  const store = await openStore({ database, page, now: () => new Date(`${day}T12:00`) });
  return {
    store,
    page,
    /** The next write is stored, but the page closes before it learns so. */
    missNextAnswer: () => (isDeaf = true),
    close() {
      page.dispatchEvent(new Event('pagehide'));
      isClosed = true;
    },
    /** The process dies, with no `pagehide`. */
    kill: () => (isClosed = true),
  };
}

export async function resume(store, slot, onLost = () => {}) {
  return (await store.open(slot, { takeOver: false, onLost })).journal;
}

export async function begin(store, slot, { seed = 'seed', origin = RANKED, onLost } = {}) {
  await resume(store, slot, onLost);
  const mode = await loadRules(slot);
  return store.begin(slot, mode.start(seed, origin.setup), origin);
}

export async function send(journal, command) {
  const mode = await loadRules(journal.game.mode);
  journal.accept(command);
  const { game, events } = playCommand(mode, journal.game, command);
  journal.settle(game, events);
  return command;
}

export async function nextSwap({ game }) {
  return { type: 'swap', move: suggestMove(await loadRules(game.mode), game) };
}

export async function play(journal, moves) {
  const commands = [];
  while (commands.length < moves && journal.game.outcome === null) {
    commands.push(await send(journal, await nextSwap(journal)));
    // Storage is given up on if it gets no turn for five seconds, as a long game could see to.
    if (commands.length % 100 === 0) await nextTask();
  }
  return commands;
}

export async function stored() {
  return Object.fromEntries(await entries(createStore(DATABASE_NAME, STORE_NAME)));
}

export function plant(key, value) {
  return set(key, value, createStore(DATABASE_NAME, STORE_NAME));
}

export function eraseSiteData() {
  return clear(createStore(DATABASE_NAME, STORE_NAME));
}

export async function setAside() {
  return Object.entries(await stored()).flatMap(([key, value]) =>
    key.startsWith('aside:') ? [value] : [],
  );
}

/** Returns the way to make room again. */
export function fillDisk(isRefused = () => true, error = 'QuotaExceededError') {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (isRefused(key)) throw new DOMException('Refused.', error);
    return put.call(this, value, key);
  });
  return () => spy.mockRestore();
}

/** As much of Web Locks as the store uses: `ifAvailable` and `steal`. */
export function provideWebLocks() {
  const holders = new Map();
  const request = (name, { steal }, use) =>
    new Promise((resolve, reject) => {
      if (holders.has(name) && !steal) return resolve(use(null));
      holders.get(name)?.(new DOMException('Stolen.', 'AbortError'));
      holders.set(name, reject);
      // A tab hears in a later task that it has the lock, and may have been robbed by then.
      nextTask()
        .then(() => use({ name }))
        .then(() => {
          if (holders.get(name) === reject) holders.delete(name);
          resolve();
        });
    });
  vi.stubGlobal('navigator', { locks: { request } });
}

/** A legal command in any mode, by the dice. */
export async function randomCommand(game, dice) {
  if (game.mode === 'battle') return chooseCommand(BATTLE_BOTS.greedy, game, dice);
  const mode = await loadRules(game.mode);
  const move = pick(dice, movesOn(mode, game));
  return mode.timeLeft
    ? { type: 'swap', move, spent: Math.min(4000, mode.timeLeft(game)) }
    : { type: 'swap', move };
}
