/** Which tip a play screen shows: a tile that is new to the player, or else one of the mode's own. */
import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { tipMachine } from '../../../machines/tip';
import type { Cell } from '../../engine/board';
import type { Message } from '../../engine/message';
import type { GameScreenProps } from '../app';
import { introductionOf, isDue, markLearnt, needsIntroduction, tileLesson } from '../lessons';
import { select } from '../observe.svelte';
import type { Session } from '../session/session.svelte';
import { spawnChart } from '../session/spawn-chart';
import { recipesUnder, type SpecialKind } from './recipes';

interface Tip {
  /** Its name once it is learnt. */
  readonly lesson: string;
  readonly text: Message;
  /** The tile that it explains, if any. */
  readonly kind?: SpecialKind;
}

export interface Tips {
  readonly session: Session;
  readonly current: Tip | null;
  /** Where the tile stands, while the board is at rest. */
  readonly cell: Cell | null;
  /** For the element that shows the tip, whose time in sight is what counts as reading. */
  readonly watch: Attachment;
  dismiss(): void;
}

interface TipOptions {
  /** The mode's goal, and what counts in it. */
  introduction?(): Message | null | undefined;
  /** The mode's own tips, which come after the tiles'. */
  others?(): readonly Tip[];
  /** Whether the screen has something else to say first. No tip is shown or lost meanwhile. */
  mustWait?(): boolean;
}

/** Whatever may close a dialog, or bring back the page or the tip's room. */
const REVEALING = ['click', 'keyup', 'resize', 'popstate', 'visibilitychange'];

/** Call it as a game's screen starts. */
export function giveTips({ app, session }: GameScreenProps, options: TipOptions = {}): Tips {
  const introduction = introductionOf(session.mode.id);
  const isNewcomer = !!options.introduction && needsIntroduction(app.store, session.mode.id);
  let card: Element | null = null;
  const chart = spawnChart(session, tipMachine, {
    leastPressing: introduction,
    isInSight: () =>
      card !== null &&
      card.checkVisibility?.({ visibilityProperty: true }) !== false &&
      !document.hidden &&
      !document.querySelector('dialog[open]') &&
      session.turn.getSnapshot().hasTag('ready'),
  });
  chart.on('learnt', ({ lesson }) => markLearnt(app.store, lesson));

  /** A tile that comes and goes within one cascade was never the player's to use. */
  const rested = select(session.actor, ({ context }) => context.game);
  const { board, laws, outcome } = $derived(rested.current);
  const cellOf = (kind?: SpecialKind): Cell => board.findIndex((tile) => tile?.kind === kind);
  const isWaiting = $derived(outcome !== null || !!options.mustWait?.());

  const opening = $derived(isNewcomer && options.introduction?.());
  const tips = $derived<Tip[]>([
    ...recipesUnder(laws).map(({ face: { kind }, effect }) => ({
      lesson: tileLesson(kind),
      text: effect,
      kind,
    })),
    ...(options.others?.() ?? []),
    ...(opening ? [{ lesson: introduction, text: opening }] : []),
  ]);
  const shown = $derived(isWaiting ? null : chart.current.context.shown);
  const current = $derived(tips.find(({ lesson }) => lesson === shown) ?? null);

  $effect(() => {
    const due = tips
      .filter(({ lesson, kind }) => isDue(app.settings, lesson) && (!kind || cellOf(kind) >= 0))
      .map(({ lesson }) => lesson);
    const offer = { type: 'OFFER', due: isWaiting ? [] : due } as const;
    untrack(() => chart.send(offer));
  });
  $effect(() => {
    void rested.current;
    untrack(() => chart.send({ type: 'MOVED' }));
  });

  return {
    session,
    get current() {
      return current;
    },
    get cell() {
      const cell =
        current?.kind && session.turnSnapshot.hasTag('ready') ? cellOf(current.kind) : -1;
      return cell < 0 ? null : cell;
    },
    watch(element) {
      const look = (): void => chart.send({ type: 'LOOK' });
      const stops = REVEALING.map((type) => on(window, type, look, { capture: true }));
      const still = session.turn.on('still', look);
      card = element;
      untrack(look);
      return () => {
        if (card === element) card = null;
        still.unsubscribe();
        stops.forEach((stop) => stop());
      };
    },
    dismiss: () => chart.send({ type: 'DISMISS' }),
  };
}
