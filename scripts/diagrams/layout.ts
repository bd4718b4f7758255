/** Has ELK place an outline's boxes, arrows and labels. */
import ELK, { type ElkExtendedEdge, type ElkNode, type ElkShape } from 'elkjs';
import { sizeOfHeading, sizeOfLabel, type Size } from './lettering';
import type { Box, Bundle, Outline } from './outline';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Area = Point & Size;

export interface Arrow {
  readonly points: readonly Point[];
  /** Null for the arrow that marks an initial state. */
  readonly label: { readonly bundle: Bundle; readonly area: Area } | null;
}

/** All in the coordinates of the whole picture. A parent comes before the boxes inside it. */
export interface Layout extends Size {
  readonly boxes: readonly { readonly box: Box; readonly area: Area; readonly heading: Area }[];
  readonly arrows: readonly Arrow[];
}

const TIE = 'tie';
const MARGIN = 14;
const ROOM_FOR_ARROW = 22;

/** ELK does not hand these down, so every box with children repeats them. */
const SPACING = {
  'elk.spacing.nodeNode': '18',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeEdge': '10',
  'elk.spacing.edgeLabel': '4',
  'elk.spacing.nodeSelfLoop': '16',
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '8',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.edgeLabels.centerLabelPlacementStrategy': 'SPACE_EFFICIENT_LAYER',
};

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.layered.thoroughness': '30',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
};

const startOf = (box: Box): string => `start of ${box.id}`;
const headingOf = (box: Box): string => `heading of ${box.id}`;
const boxesIn = (box: Box): Box[] => box.children.flatMap((child) => [child, ...boxesIn(child)]);

function nodeOf(box: Box, bundles: readonly Bundle[]): ElkNode {
  const { width, height } = sizeOfHeading(box);
  if (box.children.length === 0) {
    const ends = bundles.flatMap(({ source, target }) => (target === null ? [] : [source, target]));
    const arrows = ends.filter((end) => end === box.id).length;
    return { id: box.id, width: Math.max(width, arrows * ROOM_FOR_ARROW), height };
  }
  const start = box.initial === null ? [] : [{ id: startOf(box), width: 10, height: 10 }];
  // A node, so that arrows which come in from above go round it.
  const first = { 'elk.layered.layering.layerConstraint': 'FIRST' };
  const heading =
    box.id === '' ? [] : [{ id: headingOf(box), width, height, layoutOptions: first }];
  const top = box.id === '' ? MARGIN : 5;
  return {
    id: box.id || 'the chart',
    children: [...heading, ...start, ...box.children.map((child) => nodeOf(child, bundles))],
    layoutOptions: {
      ...SPACING,
      'elk.padding': `[top=${top},left=${MARGIN},bottom=${MARGIN},right=${MARGIN}]`,
    },
  };
}

/**
 * States go down the page in the order that they are written. ELK's own option for that fails on
 * nested states, so an arrow that leads back up is handed to it turned round.
 */
function leadsBack({ source, target }: Bundle, boxes: readonly Box[]): boolean {
  const ids = boxes.map(({ id }) => id);
  return target !== null && ids.indexOf(target) < ids.indexOf(source);
}

function edgeOf(bundle: Bundle, index: number, boxes: readonly Box[]): ElkExtendedEdge[] {
  if (bundle.target === null) return [];
  const ends = [bundle.source, bundle.target];
  const [from, to] = leadsBack(bundle, boxes) ? ends.reverse() : ends;
  const layoutOptions = { 'elk.edgeLabels.inline': 'true' };
  // ELK leaves no room for a label with no text.
  const labels = [{ text: 'label', ...sizeOfLabel(bundle), layoutOptions }];
  return [{ id: String(index), sources: [from], targets: [to], labels }];
}

/** Edges that are never drawn. They keep a heading above its states, and regions in a column. */
function tiesOf(box: Box): ElkExtendedEdge[] {
  const regions = box.children.map(({ id }) => id);
  const column = box.initial === null ? regions : box.id ? [headingOf(box), startOf(box)] : [];
  return column
    .slice(1)
    .map((below, index) => ({ id: `${TIE} ${below}`, sources: [column[index]], targets: [below] }));
}

const pointOf = ({ x = 0, y = 0 }: Partial<Point>): Point => ({
  x: Math.round(x),
  y: Math.round(y),
});

function areaOf(shape: ElkShape): Area {
  const { width = 0, height = 0 } = shape;
  return { ...pointOf(shape), width: Math.round(width), height: Math.round(height) };
}

const nodesIn = ({ children = [] }: ElkNode): ElkNode[] =>
  children.flatMap((child) => [child, ...nodesIn(child)]);

export async function layOut({ root, bundles }: Outline): Promise<Layout> {
  const boxes = boxesIn(root);
  const starts = [root, ...boxes].flatMap((box) =>
    box.initial === null
      ? []
      : [{ id: `from ${startOf(box)}`, sources: [startOf(box)], targets: [box.initial] }],
  );
  const top = nodeOf(root, bundles);
  const graph = await new ELK().layout<ElkNode>({
    ...top,
    layoutOptions: { ...top.layoutOptions, ...OPTIONS },
    edges: [
      ...starts,
      ...[root, ...boxes].flatMap(tiesOf),
      ...bundles.flatMap((bundle, index) => edgeOf(bundle, index, boxes)),
    ],
  });

  const drawn = (graph.edges ?? []).filter(({ id }) => !id.startsWith(TIE));
  const arrows = drawn.map(({ id, sections = [], labels: [label] = [] }): Arrow => {
    const points = sections
      .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
      .map(pointOf);
    if (!label) return { points, label: null };
    const bundle = bundles[Number(id)];
    if (leadsBack(bundle, boxes)) points.reverse();
    return { points, label: { bundle, area: areaOf(label) } };
  });
  const { width, height } = areaOf(graph);
  const areas = new Map(nodesIn(graph).map((node) => [node.id, areaOf(node)]));
  const placed = boxes.flatMap((box) => {
    const area = areas.get(box.id);
    return area ? { box, area, heading: areas.get(headingOf(box)) ?? area } : [];
  });
  return { width, height, arrows, boxes: placed };
}
