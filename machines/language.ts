import { assign, emit, setup } from 'xstate';
import { unprovidedTask } from './unprovided';
import { withEvent } from './with-event';

export interface CatalogueRequest {
  readonly code: string;
  readonly parts: readonly string[];
}

interface LanguageContext {
  /** The language that the address or the settings ask for. */
  readonly wanted: string;
  /** The one that the player picked last, which becomes `wanted` once it has arrived. */
  readonly choice: string;
  /** The parts of the game that this page has opened. */
  readonly parts: readonly string[];
}

type Code = { readonly code: string };
type Part = { readonly part: string };

export type LanguageEvent =
  | ({ readonly type: 'WANT' | 'CHOOSE' } & Code)
  | ({ readonly type: 'NEED' } & Part)
  | { readonly type: 'RETRY' };

/** Fetches the page's language. It changes only once every part that is open has its words. */
export const languageMachine = setup({
  types: {
    context: {} as LanguageContext,
    events: {} as LanguageEvent,
    emitted: {} as { type: 'chosen' } & Code,
    tags: {} as 'busy' | 'switching' | 'missing' | 'refused',
  },
  actors: {
    /** Fetches the catalogues and shows them, unless it is stopped first. */
    showLanguage: unprovidedTask<unknown, CatalogueRequest>(),
  },
  guards: {
    isAnother: ({ context }, { code }: Code) => code !== context.wanted,
    isNewPart: ({ context }, { part }: Part) => !context.parts.includes(part),
  },
  actions: {
    want: assign({ wanted: (_, { code }: Code) => code }),
    noteChoice: assign({ choice: (_, { code }: Code) => code }),
    wantChoice: assign({ wanted: ({ context }) => context.choice }),
    addPart: assign({ parts: ({ context }, { part }: Part) => [...context.parts, part] }),
    announceChoice: emit(({ context }) => ({ type: 'chosen' as const, code: context.choice })),
  },
}).createMachine({
  id: 'language',
  context: { wanted: 'en', choice: 'en', parts: ['shell'] },
  initial: 'ready',
  on: {
    WANT: { guard: withEvent('isAnother'), target: '.fetching', actions: withEvent('want') },
    NEED: { guard: withEvent('isNewPart'), target: '.fetching', actions: withEvent('addPart') },
    CHOOSE: { target: '.switching', actions: withEvent('noteChoice') },
  },
  states: {
    ready: {},
    fetching: {
      tags: 'busy',
      invoke: {
        id: 'fetch',
        src: 'showLanguage',
        input: ({ context: { wanted, parts } }) => ({ code: wanted, parts }),
        onDone: 'ready',
        onError: 'missing',
      },
    },
    // What has not arrived is shown in English.
    missing: { tags: 'missing', on: { RETRY: 'fetching' } },
    switching: {
      tags: ['busy', 'switching'],
      invoke: {
        id: 'switch',
        src: 'showLanguage',
        input: ({ context: { choice, parts } }) => ({ code: choice, parts }),
        onDone: { target: 'ready', actions: ['wantChoice', 'announceChoice'] },
        onError: 'refused',
      },
      on: {
        NEED: {
          guard: withEvent('isNewPart'),
          target: 'switching',
          reenter: true,
          actions: withEvent('addPart'),
        },
      },
    },
    // The page and the settings keep the language that they had.
    refused: { tags: 'refused', on: { RETRY: 'fetching' } },
  },
});
