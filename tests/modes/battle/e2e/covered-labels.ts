/**
 * Runs in the page. A label is a line of text, an icon, or a painted plate that holds either. This
 * lists each pair of a fight's labels that overlap, unless one holds the other.
 */
export function coveredLabels(): string[] {
  const fight = document.querySelector('.fight');
  if (!fight || document.querySelector('dialog[open]')) return [];
  /** Pictures, which labels lie on by design, and what is not there to be seen. */
  const NO_LABELS =
    '.backdrop, [data-combatant], [data-tile-id], svg.cover, svg *, .aimed, .unseen';
  const SLACK = 1.5;

  const labels: { node: Node; name: string; box: Box }[] = [];
  type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box: Box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;

  function add(node: Node, name: string, box: Box): void {
    for (let outer = node.parentElement!; outer !== fight; outer = outer.parentElement!) {
      const clips = getComputedStyle(outer).overflowX !== 'visible';
      if (clips) box = common(box, outer.getBoundingClientRect());
    }
    if (hasArea(box)) labels.push({ node, name, box });
  }

  for (const element of fight.querySelectorAll<HTMLElement>('*')) {
    const isShown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!isShown || element.closest(NO_LABELS)) continue;
    const { backgroundColor, backgroundImage, fontSize } = getComputedStyle(element);
    const box = element.getBoundingClientRect();

    if (element.matches('svg')) {
      const name = `an icon by "${element.parentElement!.textContent!.trim()}"`;
      // A drawing seldom reaches the corners of its box.
      const [x, y] = [box.width / 8, box.height / 8];
      add(element, name, new DOMRect(box.x + x, box.y + y, x * 6, y * 6));
      continue;
    }
    const isPainted = backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)';
    const isOnBoard = element.closest('.board') && !element.matches('b');
    if (isPainted && !isOnBoard && (element.innerText || element.querySelector('svg')))
      add(element, `the plate of "${element.innerText.slice(0, 30)}"`, box);

    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim()) continue;
      const range = document.createRange();
      range.selectNode(node);
      const ink = parseFloat(fontSize) * 0.8;
      for (const { x, y, width, height } of range.getClientRects())
        add(node, `"${node.data.trim()}"`, new DOMRect(x, y + (height - ink) / 2, width, ink));
    }
  }

  /** Some icons are drawn in layers. */
  const areIcons = (...nodes: Node[]) => nodes.every((node) => node instanceof SVGElement);
  return labels.flatMap((a, index) =>
    labels
      .slice(index + 1)
      .filter((b) => !a.node.contains(b.node) && !areIcons(a.node, b.node))
      .filter((b) => hasArea(common(a.box, b.box)))
      .map((b) => `${b.name} covers ${a.name}`),
  );
}
