/** Runs the sprites on a canvas, which exists for the browser only while there is one to draw. */
import type { Settings } from '../../../progress/settings';
import { SIZE } from '../../../rules/board';
import { eventsOfType, type GameEvent } from '../../../rules/events';
import { GRANDEST_CHAIN } from '../praise';
import { burst } from './bursts';
import { spritesFor } from './choreography';
import { flashScreen } from './flash';
import type { Sprite } from './sprites';

export interface Effects {
  show(events: readonly GameEvent[], settings: Settings): void;
  stop(): void;
}

const MOST_SHARDS = 72;
const FEWEST_SHARDS = 20;
const SLOW_FRAME = 25;
/** Sparks are too quick to look soft, and fewer pixels keep an old phone cool. */
const MOST_PIXELS = 400;

export function createEffects(canvas: HTMLCanvasElement, bursts: HTMLCollection): Effects {
  const pen = canvas.getContext('2d');
  let playing: { sprite: Sprite; start: number; life: number }[] = [];
  let frame = 0;
  let lastFrame = 0;
  let shardBudget = MOST_SHARDS;

  const sizing = new ResizeObserver(([{ contentRect }]) => {
    const pixels = Math.min(
      contentRect.width * devicePixelRatio,
      Math.max(MOST_PIXELS, contentRect.width),
    );
    canvas.width = canvas.height = Math.round(pixels);
  });
  if (canvas.parentElement) sizing.observe(canvas.parentElement);

  function draw(now: number): void {
    if (!pen) return;
    // A slow frame lowers the cap at once, and smooth ones raise it again little by little.
    const change = lastFrame > 0 && now - lastFrame > SLOW_FRAME ? -6 : 0.05;
    shardBudget = Math.min(MOST_SHARDS, Math.max(FEWEST_SHARDS, shardBudget + change));
    playing = playing.filter(({ start, life }) => now < start + life);
    const scale = canvas.width / SIZE;
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    pen.clearRect(0, 0, SIZE, SIZE);
    pen.lineCap = pen.lineJoin = 'round';
    for (const { sprite, start, life } of playing) {
      if (now < start) continue;
      pen.globalAlpha = 1;
      sprite.draw(pen, (now - start) / life);
    }
    const done = playing.length === 0;
    if (done) canvas.hidden = true;
    lastFrame = done ? 0 : now;
    frame = done ? 0 : requestAnimationFrame(draw);
  }

  return {
    show(events, { speed, flash }) {
      const [cleared] = eventsOfType(events, 'cleared');
      if (flash && cleared?.chain >= GRANDEST_CHAIN) flashScreen();
      if (speed === 'instant' || document.hidden) return;
      const now = performance.now();
      const pace = speed === 'fast' ? 0.7 : 1;
      if (cleared?.blasts.length === 0) burst(bursts, cleared, pace);
      if (!pen) return;
      for (const sprite of events.flatMap((event) => spritesFor(event, Math.floor(shardBudget)))) {
        playing.push({ sprite, start: now + (sprite.delay ?? 0) * pace, life: sprite.life * pace });
      }
      if (playing.length === 0 || frame !== 0) return;
      canvas.hidden = false;
      frame = requestAnimationFrame(draw);
    },
    stop() {
      cancelAnimationFrame(frame);
      sizing.disconnect();
    },
  };
}
