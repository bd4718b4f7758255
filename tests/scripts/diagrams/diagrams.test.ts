import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createMachine } from 'xstate';
import { drawCharts, MACHINES, pictureFile } from '../../../scripts/diagrams/charts';
import { layOut } from '../../../scripts/diagrams/layout';
import { outlineOf } from '../../../scripts/diagrams/outline';
import { drawSvg } from '../../../scripts/diagrams/svg';
import { CHART_IDS } from '../../../src/pages/inspector/charts';
import { pathOf, transitionId } from '../../../src/pages/inspector/transitions';

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const touches = ({ x, y }, area) => overlap({ x: x - 2, y: y - 2, width: 4, height: 4 }, area);

const segmentsOf = ({ points }) =>
  points.slice(1).map((to, index) => {
    const from = points[index];
    const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    return { x, y, width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y) };
  });

const nodesOf = (node) => [node, ...Object.values(node.states).flatMap(nodesOf)];

/** The areas that hold words: labels, plain states, and the headings of nested ones. */
function writingOn({ boxes, arrows }) {
  return [
    ...boxes.map(({ box, heading }) => ({ name: box.id, area: heading })),
    ...arrows.flatMap(({ label }) => (label ? { name: label.bundle.ids[0], ...label } : [])),
  ];
}

it('has pictures in the docs that match the machines (if not: npm run diagrams)', async () => {
  const pictures = Object.entries(await drawCharts());
  for (const [id, svg] of pictures) {
    expect(readFileSync(pictureFile(id), 'utf8'), id).toBe(svg);
    expect(readFileSync('docs/contributing/statecharts.md', 'utf8')).toContain(
      `(../statecharts/${id}.svg)`,
    );
  }
  expect(readdirSync('docs/statecharts')).toHaveLength(pictures.length);
});

it('draws every chart in machines/', () => {
  const charts = readdirSync('machines', { recursive: true }).filter(
    (file) =>
      file.endsWith('.ts') && readFileSync(`machines/${file}`, 'utf8').includes('createMachine('),
  );
  expect(charts.map((file) => basename(file)).sort()).toEqual(
    Object.keys(MACHINES)
      .map((id) => `${id}.ts`)
      .sort(),
  );
});

it('has a name in the inspector for every chart that it draws', () => {
  expect(CHART_IDS.toSorted()).toEqual(Object.keys(MACHINES).sort());
});

describe.each(Object.entries(MACHINES))('the %s diagram', async (_, machine) => {
  const layout = await layOut(outlineOf(machine));
  const writing = writingOn(layout);

  it('shows every state and every transition of the machine', () => {
    const svg = drawSvg(layout);
    const nodes = nodesOf(machine.root);
    const drawn = [...svg.matchAll(/data-transitions="(.*?)"/g)].flatMap(([, ids]) =>
      ids.split(' '),
    );
    const real = nodes.flatMap((node) =>
      [...(node.always ?? []), ...node.transitions.values()].flat(),
    );
    expect(drawn.sort()).toEqual(real.map(transitionId).sort());
    for (const node of nodes.slice(1)) expect(svg).toContain(`data-node="${pathOf(node)}"`);
  });

  it('has no label over another label or a state', () => {
    const clashes = writing.flatMap((a, index) =>
      writing
        .slice(0, index)
        .flatMap((b) => (overlap(a.area, b.area) ? `${a.name}, ${b.name}` : [])),
    );
    expect(clashes).toEqual([]);
  });

  it('runs no arrow through words that are not its own', () => {
    for (const arrow of layout.arrows) {
      const crossed = writing.filter(({ area }) => {
        const inside = {
          x: area.x + 2,
          y: area.y + 2,
          width: area.width - 4,
          height: area.height - 4,
        };
        return (
          area !== arrow.label?.area && segmentsOf(arrow).some((line) => overlap(line, inside))
        );
      });
      expect(crossed.map(({ name }) => name)).toEqual([]);
    }
  });

  it('points each arrow from its source to its target', () => {
    const areaOf = (id) => layout.boxes.find(({ box }) => box.id === id)!.area;
    for (const { points, label } of layout.arrows) {
      if (!label) continue;
      const { source, target, ids } = label.bundle;
      expect(touches(points[0], areaOf(source)), ids[0]).toBe(true);
      expect(touches(points.at(-1), areaOf(target)), ids[0]).toBe(true);
    }
  });
});

it('labels a transition with its event, delay and guard, and joins those that agree', async () => {
  const lamp = createMachine({
    initial: 'off',
    on: { CUT: '.off' },
    states: {
      off: { on: { PRESS: 'on', CLAP: 'on' } },
      on: { after: { dusk: [{ guard: 'isEmpty', target: 'off' }, { actions: 'dim' }] } },
    },
  });
  const svg = drawSvg(await layOut(outlineOf(lamp)));
  const words = [...svg.matchAll(/<text.*?>(.*?)<\/text>/g)].map(([, text]) => text);
  expect(words.sort()).toEqual(
    [
      'any state',
      'off',
      'on',
      'CUT',
      'PRESS, CLAP',
      'after dusk',
      '[isEmpty]',
      'after dusk else / dim',
    ].sort(),
  );
});
