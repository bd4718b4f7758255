/** The page's side of the canvas that `painter.ts` draws on. It is hidden while it is empty. */
import type { GameEvent } from '../../../engine/events';
import { tidyAfter, timeToPicture } from '../../animation/picture';
import { reportMissingExtra } from '../../downloads/missing.svelte';
import type { PainterMessage } from './painter';

export interface SpriteCanvas {
  show(events: readonly GameEvent[], pace: number): void;
  stop(): void;
}

/** Sparks are too quick to look soft, and fewer pixels keep an old phone cool. */
const MOST_PIXELS = 400;
/** No event's sprites last longer than this at normal speed. */
export const LONGEST_SHOW = 900;

/** A plain match has its bursts, and needs no canvas. */
const hasSprites = (event: GameEvent): boolean =>
  event.type === 'cleared'
    ? event.blasts.length > 0
    : ['rewarded', 'levelled'].includes(event.type);

/** Milliseconds. Starting a worker holds up the page, so it waits until the board is on show. */
const START_WAIT = 400;

interface Painter {
  tell(message: PainterMessage): void;
  stop(): void;
}

function startPainter(element: HTMLCanvasElement, stage: Element): Painter {
  const painter = new Worker(new URL('./painter.ts', import.meta.url), { type: 'module' });
  painter.onerror = (event) => void reportMissingExtra(event);
  const tell = (message: PainterMessage, transfer: Transferable[] = []): void =>
    painter.postMessage(message, transfer);
  const canvas = element.transferControlToOffscreen();
  tell({ type: 'canvas', canvas }, [canvas]);

  const sizing = new ResizeObserver(([entry]) => {
    const { width } = entry.contentRect;
    const pixels = Math.round(Math.min(width * devicePixelRatio, Math.max(MOST_PIXELS, width)));
    tell({ type: 'size', pixels });
  });
  sizing.observe(stage);

  return {
    tell,
    stop() {
      sizing.disconnect();
      painter.onerror = null;
      painter.terminate();
    },
  };
}

/** Null without OffscreenCanvas, as in jsdom. The sprites are only decoration, so play goes on. */
export function openCanvas(element: HTMLCanvasElement, stage: Element): SpriteCanvas | null {
  if (!element.transferControlToOffscreen) return null;
  let painter: Painter | undefined;
  const start = (): Painter => (painter ??= startPainter(element, stage));
  let timer: ReturnType<typeof setTimeout> | undefined;
  // The second frame begins once the first has been drawn.
  let frame = requestAnimationFrame(() => {
    frame = requestAnimationFrame(() => (timer = setTimeout(start, START_WAIT)));
  });

  let shows = 0;
  return {
    show(all, pace) {
      const events = all.filter(hasSprites);
      if (events.length === 0) return;
      start().tell({ type: 'events', events, wait: timeToPicture(), pace });
      shows++;
      element.hidden = false;
      tidyAfter(LONGEST_SHOW * pace, () => (element.hidden = --shows === 0));
    },
    stop() {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      painter?.stop();
    },
  };
}
