import { expect } from 'vitest';
import { createActor, fromPromise } from 'xstate';
import { languageMachine } from '../../machines/language';
import { testPaths } from './paths';

const want = (code) => ({ type: 'WANT', code });
const choose = (code) => ({ type: 'CHOOSE', code });
const need = (part) => ({ type: 'NEED', part });
const RETRY = { type: 'RETRY' };

/** With a network that answers when the test says so. */
function start(inspect) {
  const asked = [];
  const showLanguage = fromPromise(
    ({ input, signal }) =>
      new Promise((resolve, reject) => asked.push({ input, signal, resolve, reject })),
  );
  const actor = createActor(languageMachine.provide({ actors: { showLanguage } }), { inspect });
  const chosen = [];
  actor.on('chosen', ({ code }) => chosen.push(code));
  actor.start();

  function send(...events) {
    events.forEach(actor.send);
    return actor.getSnapshot().value;
  }
  async function answer(how) {
    asked.at(-1)[how]();
    await new Promise(setImmediate);
    return send();
  }
  return { send, answer, asked, chosen, lastAsked: () => asked.at(-1).input };
}

testPaths(languageMachine, {
  'fetches the wanted language, and then each part once': async (inspect) => {
    const { send, answer, lastAsked, chosen } = start(inspect);
    expect(send(want('en'))).toBe('ready');
    expect(send(want('de'))).toBe('fetching');
    expect(await answer('resolve')).toBe('ready');
    send(need('battle'));
    expect(lastAsked()).toEqual({ code: 'de', parts: ['shell', 'battle'] });
    await answer('resolve');
    expect(send(need('battle'), want('de'))).toBe('ready');
    expect(chosen).toEqual([]);
  },

  'a language that does not arrive is still wanted': async (inspect) => {
    const { send, answer, lastAsked } = start(inspect);
    send(want('de'));
    expect(await answer('reject')).toBe('missing');
    expect(send(RETRY)).toBe('fetching');
    expect(lastAsked().code).toBe('de');
  },

  'a choice counts only once it has arrived, with any part opened meanwhile': async (inspect) => {
    const { send, answer, lastAsked, chosen } = start(inspect);
    expect(send(choose('de'), need('battle'))).toBe('switching');
    expect(lastAsked()).toEqual({ code: 'de', parts: ['shell', 'battle'] });
    expect(chosen).toEqual([]);
    expect(await answer('resolve')).toBe('ready');
    expect(chosen).toEqual(['de']);
    expect(send(want('de'))).toBe('ready');
  },

  'a second choice stops the first': async (inspect) => {
    const { send, answer, asked, chosen } = start(inspect);
    send(choose('de'), choose('fr'));
    expect(asked.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    await answer('resolve');
    expect(chosen).toEqual(['fr']);
  },

  'a choice that does not arrive is forgotten': async (inspect) => {
    const { send, answer, lastAsked, chosen } = start(inspect);
    send(choose('de'));
    expect(await answer('reject')).toBe('refused');
    send(need('battle'));
    expect(lastAsked().code).toBe('en');
    expect(chosen).toEqual([]);
  },
});
