/** A worker that draws sprites on the board's canvas, so that a blast costs the page one message. */
import { SIZE } from '../../../engine/board';
import type { GameEvent } from '../../../engine/events';
import { spritesFor } from './choreography';
import type { Sprite } from './sprites';

export type PainterMessage =
  | { readonly type: 'canvas'; readonly canvas: OffscreenCanvas }
  | { readonly type: 'size'; readonly pixels: number }
  /** They start in `wait` milliseconds, and last `pace` times as long as at normal speed. */
  | {
      readonly type: 'events';
      readonly events: GameEvent[];
      readonly wait: number;
      readonly pace: number;
    };

const MOST_SHARDS = 72;
const FEWEST_SHARDS = 20;
const SLOW_FRAME = 25;

let pen: OffscreenCanvasRenderingContext2D | null = null;
let playing: { sprite: Sprite; start: number; life: number }[] = [];
let lastFrame: number | null = null;
let shardBudget = MOST_SHARDS;

function draw(): void {
  if (!pen) return;
  const now = performance.now();
  // A slow frame lowers the cap at once, and smooth ones raise it again little by little.
  const change = now - (lastFrame ?? now) > SLOW_FRAME ? -6 : 0.05;
  shardBudget = Math.min(MOST_SHARDS, Math.max(FEWEST_SHARDS, shardBudget + change));
  playing = playing.filter(({ start, life }) => now < start + life);
  const scale = pen.canvas.width / SIZE;
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.clearRect(0, 0, SIZE, SIZE);
  pen.lineCap = pen.lineJoin = 'round';
  for (const { sprite, start, life } of playing) {
    if (now < start) continue;
    pen.globalAlpha = 1;
    sprite.draw(pen, (now - start) / life);
  }
  lastFrame = playing.length > 0 ? now : null;
  if (playing.length > 0) requestAnimationFrame(draw);
}

function play(events: readonly GameEvent[], wait: number, pace: number): void {
  const [due, wasIdle] = [performance.now() + wait, playing.length === 0];
  for (const sprite of events.flatMap((event) => spritesFor(event, Math.floor(shardBudget)))) {
    playing.push({ sprite, start: due + (sprite.delay ?? 0) * pace, life: sprite.life * pace });
  }
  if (wasIdle) draw();
}

addEventListener('message', ({ data }: MessageEvent<PainterMessage>) => {
  if (data.type === 'canvas') pen = data.canvas.getContext('2d');
  else if (data.type === 'events') play(data.events, data.wait, data.pace);
  else if (pen) pen.canvas.width = pen.canvas.height = data.pixels;
});
