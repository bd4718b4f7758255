/** The things drawn over the board. Coordinates are in cells, and `age` runs from 0 to 1. */
import { columnOf, rowOf, SIZE, type Cell } from '../../../engine/board';
import { between, type Point } from '../../art/geometry';

export interface Sprite {
  /** Milliseconds, at normal speed. */
  readonly life: number;
  readonly delay?: number;
  draw(pen: OffscreenCanvasRenderingContext2D, age: number): void;
}

export const centreOfCell = (cell: Cell): Point => [columnOf(cell) + 0.5, rowOf(cell) + 0.5];

const easeOut = (age: number): number => 1 - (1 - age) ** 3;
const spread = (range: number): number => (Math.random() - 0.5) * 2 * range;

function strokeWith(pen: OffscreenCanvasRenderingContext2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** A chip of a gem, thrown out and pulled down. */
export function shard([x, y]: Point, colour: string, force: number, delay: number): Sprite {
  const direction = Math.random() * 2 * Math.PI;
  const reach = force * (0.5 + Math.random());
  const size = 0.09 + Math.random() * 0.1;
  const spin = spread(9);
  return {
    life: 420 + Math.random() * 200,
    delay,
    draw(pen, age) {
      const travelled = reach * easeOut(age);
      const centreX = x + Math.cos(direction) * travelled;
      const centreY = y + Math.sin(direction) * travelled + age * age * 0.9;
      const radius = size * (1 - age * age);
      pen.beginPath();
      for (const corner of [0, 2.4, 3.7]) {
        const angle = corner + direction + spin * age;
        pen.lineTo(centreX + Math.cos(angle) * radius * 1.3, centreY + Math.sin(angle) * radius);
      }
      pen.fillStyle = colour;
      pen.fill();
    },
  };
}

export function ring(
  [x, y]: Point,
  colour: string,
  radius: number,
  life: number,
  delay = 0,
): Sprite {
  return {
    life,
    delay,
    draw(pen, age) {
      pen.globalAlpha = 1 - age * age;
      pen.beginPath();
      pen.arc(x, y, radius * (0.25 + 0.75 * easeOut(age)), 0, 2 * Math.PI);
      strokeWith(pen, colour, Math.min(0.3, radius * 0.13) * (1 - age) + 0.015);
    },
  };
}

/** `reach` is how many cells the blast takes to each side. */
export function fireball([x, y]: Point, reach: number, delay: number): Sprite {
  return {
    life: 460,
    delay,
    draw(pen, age) {
      const radius = 0.5 + (reach + 0.5) * easeOut(age);
      const heat = pen.createRadialGradient(x, y, 0, x, y, radius);
      heat.addColorStop(0, '#fffbe0');
      heat.addColorStop(0.35, '#ffd24a');
      heat.addColorStop(0.7, '#ff6a1ac0');
      heat.addColorStop(1, '#d0200000');
      pen.globalAlpha = 1 - age * age;
      pen.fillStyle = heat;
      pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
    },
  };
}

const BOLT_JOINTS = 7;

/** A line of light that reaches out from one point to another: lightning if it is jagged. */
export function bolt(from: Point, to: Point, colour: string, jag: number, delay: number): Sprite {
  const joints = Array.from({ length: BOLT_JOINTS + 1 }, (_, joint): Point => {
    const [x, y] = between(from, to, joint / BOLT_JOINTS);
    const loose = joint === 0 || joint === BOLT_JOINTS ? 0 : jag;
    return [x + spread(loose), y + spread(loose)];
  });
  return {
    life: 440,
    delay,
    draw(pen, age) {
      pen.beginPath();
      for (const [x, y] of joints.slice(0, 2 + Math.floor(age * 5 * BOLT_JOINTS))) pen.lineTo(x, y);
      const fade = 1 - age ** 3;
      pen.globalAlpha = fade * 0.6;
      strokeWith(pen, colour, 0.2 * fade);
      pen.globalAlpha = fade;
      strokeWith(pen, '#fff', 0.055 * fade);
    },
  };
}

/** Bands of colour shooting along the row and the column of a point. */
export function beams([x, y]: Point, colours: readonly string[], delay: number): Sprite {
  return {
    life: 520,
    delay,
    draw(pen, age) {
      const reach = SIZE * easeOut(Math.min(1, age * 2.5));
      const band = (0.9 * (1 - age ** 3)) / colours.length;
      pen.globalAlpha = 0.95 - age * age * 0.6;
      colours.forEach((colour, index) => {
        const edge = (index - colours.length / 2) * band;
        pen.fillStyle = colour;
        pen.fillRect(x - reach, y + edge, reach * 2, band);
        pen.fillRect(x + edge, y - reach, band, reach * 2);
      });
    },
  };
}

/** A four-pointed star that swells and turns. */
export function glint([x, y]: Point, colour: string, radius: number, delay: number): Sprite {
  return {
    life: 450,
    delay,
    draw(pen, age) {
      const size = radius * Math.sin(Math.PI * Math.sqrt(age));
      pen.beginPath();
      for (let corner = 0; corner < 8; corner++) {
        const [angle, length] = [(corner * Math.PI) / 4 + age, corner % 2 ? size * 0.16 : size];
        pen.lineTo(x + Math.cos(angle) * length, y + Math.sin(angle) * length);
      }
      pen.fillStyle = colour;
      pen.fill();
    },
  };
}
