/**
 * Draws a layout. The inspector lights the picture through its hooks: `data-node` holds a state's
 * name, and `data-transitions` the ids of the transitions that an arrow or a note stands for.
 */
import type { Area, Arrow, Layout, Point } from './layout';
import * as letters from './lettering';

const { BOX_PADDING, LABEL_PADDING, LINE_HEIGHT, TEXT_SIZE, TITLE_HEIGHT, TITLE_SIZE } = letters;
const BASELINE = 11.5;
const CORNER = 8;

// Inline in a page, these rules are global, so each starts with the picture's own class.
const STYLE = [
  `{font:${TEXT_SIZE}px ui-monospace,Menlo,Consolas,'Liberation Mono',monospace}`,
  '.ground{fill:#0a0818}',
  'text{fill:#cfc8f0}',
  `.name{fill:#f4f1ff;font-size:${TITLE_SIZE}px;font-weight:700}`,
  '.box{fill:#2a2158;stroke:#8474d6;stroke-width:1.5}',
  '.parent>.box{fill:#171233}',
  '.transient>.box{fill:#171233;stroke-dasharray:5 3}',
  '.any>.box{fill:#0a0818;stroke-dasharray:1 4;stroke-linecap:round}',
  '.ring{fill:none;stroke:#8474d6}',
  '.line{fill:none;stroke:#8474d6;stroke-width:1.5}',
  '.tip{fill:#a99cec}',
  '.tag{fill:#0a0818;stroke:#463a86}',
  '.event{fill:#f4f1ff;text-anchor:middle}',
  '.guard{fill:#6fe6a0;text-anchor:middle}',
].map((rule) => `.statechart ${rule}`);

const escape = (words: string): string =>
  words.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const rect = (kind: string, { x, y, width, height }: Area, radius: number): string =>
  `<rect class="${kind}" x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}"/>`;

const text = (kind: string, x: number, y: number, words: string): string =>
  `<text${kind && ` class="${kind}"`} x="${x}" y="${y}">${escape(words)}</text>`;

const lightable = (ids: readonly string[], inside: string): string =>
  ids.length > 0 ? `<g data-transitions="${escape(ids.join(' '))}">${inside}</g>` : inside;

function drawBox({ box, area, heading }: Layout['boxes'][number]): string {
  const left = heading.x + BOX_PADDING;
  let row = 0;
  const nextBaseline = (): number => heading.y + TITLE_HEIGHT - 3 + row++ * LINE_HEIGHT + BASELINE;
  const notes = box.notes.map((note) => {
    const lines = letters.linesOfNote(note).map((line) => text('', left, nextBaseline(), line));
    return lightable(note.ids, lines.join(''));
  });
  const inner = { x: area.x + 3, y: area.y + 3, width: area.width - 6, height: area.height - 6 };
  return [
    `<g class="${box.children.length > 0 ? 'parent' : box.kind}" data-node="${escape(box.id)}">`,
    rect('box', area, CORNER),
    box.kind === 'final' ? rect('ring', inner, CORNER - 3) : '',
    text('name', left, heading.y + 21, box.title),
    ...notes,
    '</g>',
  ].join('');
}

/** On the way from one point to another, but no further than `share` of it. */
function towards(from: Point, to: Point, distance: number, share = 0.5): Point {
  const part = Math.min(share, distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return {
    x: Math.round(from.x + (to.x - from.x) * part),
    y: Math.round(from.y + (to.y - from.y) * part),
  };
}

const at = ({ x, y }: Point): string => `${x} ${y}`;

function drawLine(points: readonly Point[]): string {
  const [before, end] = points.slice(-2);
  const bends = points.slice(1, -1).map((bend, index) => {
    const [into, out] = [points[index], points[index + 2]].map((end) => towards(bend, end, CORNER));
    return `L${at(into)}Q${at(bend)} ${at(out)}`;
  });
  const base = towards(end, before, 8, Infinity);
  const [across, down] = [(end.y - base.y) / 2, (base.x - end.x) / 2];
  const wings = [1, -1].map((side) => at({ x: base.x + side * across, y: base.y + side * down }));
  return (
    `<path class="line" d="M${at(points[0])}${bends.join('')}L${at(base)}"/>` +
    `<path class="tip" d="M${at(end)}L${wings.join(' ')}z"/>`
  );
}

function drawArrow({ points, label }: Arrow): string {
  if (!label) {
    const [{ x, y }] = points;
    return `${drawLine(points)}<circle class="tip" cx="${x}" cy="${y - 5}" r="5"/>`;
  }
  const { bundle, area } = label;
  const lines = letters.linesOfLabel(bundle).map((line, row) => {
    const y = area.y + LABEL_PADDING + row * LINE_HEIGHT + BASELINE;
    return text(line === bundle.condition ? 'guard' : 'event', area.x + area.width / 2, y, line);
  });
  return lightable(bundle.ids, drawLine(points) + rect('tag', area, 5) + lines.join(''));
}

export function drawSvg({ width, height, boxes, arrows }: Layout): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="statechart" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<style>${STYLE.join('')}</style>`,
    rect('ground', { x: 0, y: 0, width, height }, CORNER),
    ...boxes.map(drawBox),
    ...arrows.map(drawArrow),
    '</svg>\n',
  ].join('\n');
}
