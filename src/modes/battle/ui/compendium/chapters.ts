/** The compendium's chapters, each split into what a player has met and what is still to meet. */
import { msg, type Message } from '../../../../engine/message';
import { formatList, joinSentences } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import type { Profile } from '../../../../platform/profile/profile';
import { CONTENT } from '../../content';
import { BOSSES } from '../../content/bosses';
import { ENEMIES } from '../../content/enemies';
import { cardText, payoffText, recipeText, relicText } from '../../text/entries';
import { upgradeText } from '../../text/upgrades';
import { hasMet, type MetKind } from '../../progress';
import type { EnemyKind, Named, RoomEvent } from '../../rules/definitions';
import { entry } from '../../rules/rulebook';
import { traitLine } from '../sheets/line';

interface Article extends Named {
  /** The id of its drawing. */
  readonly picture: string;
  /** Whose it is. */
  readonly owner?: string;
  /** The first is the gist. */
  readonly paragraphs: readonly string[];
}

export interface Chapter {
  readonly name: Message;
  readonly drawnAs: 'figure' | 'icon';
  readonly met: readonly Article[];
  readonly unmet: readonly Article[];
}

const { abilities, classes, combos, enemies, events, relics } = CONTENT;

const article = ({ id, name }: Named, ...paragraphs: string[]): Article => ({
  id,
  name,
  picture: id,
  paragraphs,
});

const namesOf = (entries: readonly Named[]): string =>
  formatList([...new Set(entries.map(({ name }) => t(name)))]);

function enemyArticle(enemy: EnemyKind): Article {
  const traits = enemy.traits
    .map(traitLine)
    .map(({ name, text }) => joinSentences([t('{name}:', { name }), text]));
  return article(
    enemy,
    t(enemy.advice),
    ...traits,
    t(msg('Moves: {names}.', 'what an enemy can do'), { names: namesOf(enemy.moves) }),
  );
}

function eventArticle(event: RoomEvent): Article {
  const names = namesOf(event.choices);
  const odds = event.choices.flatMap(({ name, gamble }) =>
    gamble
      ? t('“{name}” is a gamble. Your chance of winning it is {percent, number}%.', {
          name,
          percent: gamble.percent,
        })
      : [],
  );
  return article(event, t(event.story), t('Choices: {names}.', { names }), ...odds);
}

const CHAPTERS: readonly [name: Message, kind: MetKind, articles: () => Article[]][] = [
  [msg('Enemies'), 'enemy', () => ENEMIES.map(enemyArticle)],
  [msg('Bosses'), 'enemy', () => BOSSES.map(enemyArticle)],
  [msg('Relics'), 'relic', () => relics.map((relic) => article(relic, relicText(relic.id)))],
  [
    msg('Abilities'),
    'ability',
    () =>
      abilities.map((ability) => ({
        ...article(
          ability,
          cardText(ability),
          joinSentences([t('When upgraded:'), upgradeText(ability)]),
        ),
        owner: namesOf(classes.filter((each) => each.abilities.includes(ability.id))),
      })),
  ],
  [
    msg('Combos'),
    'combo',
    () =>
      combos.map((combo) => {
        const owners = combo.classes.map((id) => entry<Named>([...classes, ...enemies], id));
        const [{ ability }] = combo.steps;
        return {
          ...article(combo, recipeText(combo), payoffText(combo)),
          picture: abilities.some(({ id }) => id === ability) ? ability : 'room-boss',
          owner: namesOf(owners),
        };
      }),
  ],
  [msg('Events'), 'event', () => events.map(eventArticle)],
];

export function chaptersFor(profile: Profile): Chapter[] {
  return CHAPTERS.map(([name, kind, articles]) => {
    const all = articles();
    const met = all.filter(({ id }) => hasMet(profile, kind, id));
    const drawnAs = kind === 'enemy' || kind === 'event' ? 'figure' : 'icon';
    return { name, drawnAs, met, unmet: all.filter((each) => !met.includes(each)) };
  });
}
