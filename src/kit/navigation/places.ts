import { msg } from '../../engine/message';
import { allDefinitions, type ModeDefinition } from '../define-mode';
import { SUNRISE } from './sunrise';

/** Where a tab or a list of modes leads. */
export type Place = Pick<ModeDefinition, 'id' | 'name' | 'tagline' | 'emblem' | 'listPage' | 'tab'>;

export const TODAY: Place = {
  id: 'today',
  name: msg('Today'),
  tagline: msg('New games every day'),
  emblem: SUNRISE,
  tab: 3,
};

/** The modes behind the first tab. */
export const sharingModes = (): ModeDefinition[] =>
  allDefinitions().filter(({ sharedTab }) => sharedTab);

/** A dated mode is reached through Today. */
export const otherPlaces = (): Place[] => [
  TODAY,
  ...allDefinitions().filter(({ tab, isDated }) => tab && !isDated),
];
