/** The definition of the mode that plays a level from the Workshop. */
import { msg } from '../../engine/message';
import { defineMode } from '../../kit/define-mode';
import { download } from '../../platform/download';
import { t } from '../../platform/language/t';
import { packedPart, readFields } from '../../platform/links/fields';
import { oneField } from '../../platform/links/setups';
import { PICKAXE } from './emblem';

const load = (): Promise<typeof import('./made-logic')> => download(import('./made-logic'));

/** A code that was cut at one of its hyphens is still a code, to be refused as cut short. */
function readCodeField(hash: string, name: string): string | undefined {
  const field = readFields(hash).get(name);
  return field && (packedPart(field) || field);
}

export const madeLevel = defineMode({
  id: 'level',
  name: msg('Workshop'),
  tagline: msg('Make a level and send it to a friend'),
  help: msg(
    'Paint your own level or puzzle. Bots play it as you work, and tell you how hard it is. Send it to a friend as a link, or keep and remix one that you were sent. These games earn nothing.',
  ),
  emblem: PICKAXE,
  listPage: 'workshop',
  invite: msg('Open the Workshop'),
  load,
  loadUi: async () => ({ screens: (await import('./ui')).madeScreens }),
  loadCards: async () => ({ cards: (await import('./ui/cards')).madeCards }),
  loadEditable: () => import('./ui/editor'),
  catalogue: 'expedition',
  setup: {
    ...oneField('code', readCodeField),
    check: async (code) => (await load()).readCode(code),
  },
  open: async (route, context) => (await load()).openMadeLevel(route, context),
  progress: { counts: () => false },
  replacing: {
    name: () => t('A level from the Workshop'),
    ask: () => ({
      text: t(
        'Your attempt at another level from the Workshop is still in progress. If you replace it, that attempt ends.',
      ),
    }),
  },
});
