/** The compendium's chapters, each split into what a player has met and what is still to meet. */
import { listed, sentence } from '../../../../engine/words';
import { t } from '../../../../platform/language/t';
import type { Profile } from '../../../../platform/profile/profile';
import { CONTENT } from '../../content';
import { BOSSES } from '../../content/bosses';
import { ENEMIES } from '../../content/enemies';
import { cardText, payoffText, recipeText, relicText } from '../../text/entries';
import { upgradeText } from '../../text/offers';
import { hasMet, type MetKind } from '../../progress';
import type { EnemyKind, Named } from '../../rules/definitions';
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
  readonly name: string;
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
  listed([...new Set(entries.map(({ name }) => t(name)))]);

function enemyArticle(enemy: EnemyKind): Article {
  const traits = enemy.traits.map(traitLine).map(({ name, text }) => `${name}: ${text}`);
  return article(enemy, t(enemy.advice), ...traits, `Moves: ${namesOf(enemy.moves)}.`);
}

const CHAPTERS: readonly [name: string, kind: MetKind, articles: () => Article[]][] = [
  ['Enemies', 'enemy', () => ENEMIES.map(enemyArticle)],
  ['Bosses', 'enemy', () => BOSSES.map(enemyArticle)],
  ['Relics', 'relic', () => relics.map((relic) => article(relic, relicText(relic.id)))],
  [
    'Abilities',
    'ability',
    () =>
      abilities.map((ability) => ({
        ...article(ability, cardText(ability), `Upgrade: ${upgradeText(ability)}`),
        owner: namesOf(classes.filter((each) => each.abilities.includes(ability.id))),
      })),
  ],
  [
    'Combos',
    'combo',
    () =>
      combos.map((combo) => {
        const owners = combo.classes.map((id) => entry<Named>([...classes, ...enemies], id));
        const [{ ability }] = combo.steps;
        return {
          ...article(combo, recipeText(combo), sentence(payoffText(combo))),
          picture: abilities.some(({ id }) => id === ability) ? ability : 'room-boss',
          owner: namesOf(owners),
        };
      }),
  ],
  [
    'Events',
    'event',
    () =>
      events.map((event) => article(event, t(event.story), `Choices: ${namesOf(event.choices)}.`)),
  ],
];

export function chaptersFor(profile: Profile): Chapter[] {
  return CHAPTERS.map(([name, kind, articles]) => {
    const all = articles();
    const met = all.filter(({ id }) => hasMet(profile, kind, id));
    const drawnAs = kind === 'enemy' || kind === 'event' ? 'figure' : 'icon';
    return { name, drawnAs, met, unmet: all.filter((each) => !met.includes(each)) };
  });
}
