/** Each of these runs in the page, so it can use nothing from outside itself. */

/** Text that is clipped, spills out of its box or lies on other text. It looks only at the top dialog. */
export function cutText(): string[] {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const SLACK = 1.5;
  // In a test language, a word with no accents is a seed. Chinese and Japanese break anywhere,
  // and a soft hyphen is drawn as a part of the letter after it.
  const isTestLanguage = /-X[AB]$/.test(document.documentElement.lang);
  const WORD = isTestLanguage
    ? /[\u00c0-\u024f\u1e00-\u1eff]{3,}/g
    : /(?<!\u00ad)[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Devanagari}]{3,}/gu;
  const ancestorsOf = (element) =>
    element === document.body ? [] : [element, ...ancestorsOf(element.parentElement)];
  const isPainted = (style) =>
    style.backgroundImage !== 'none' || style.backgroundColor !== 'rgba(0, 0, 0, 0)';

  const lines = [];
  const faults = new Set<string>();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    const isShown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!node.data.trim() || !isShown) continue;
    const boxes = ancestorsOf(element).map((box) => ({
      box,
      style: getComputedStyle(box),
      edges: box.getBoundingClientRect(),
    }));
    // Text for screen readers is clipped to a pixel on purpose.
    if (boxes.some(({ style, edges }) => style.overflowX !== 'visible' && edges.width <= 1))
      continue;
    const range = document.createRange();
    const isLink = !isTestLanguage && node.data.includes('://');
    const mayBreak = boxes[0].style.hyphens === 'auto' || isLink;
    const words = mayBreak ? [] : node.data.matchAll(WORD);
    for (const { 0: word, index } of words) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const tops = [...range.getClientRects()].map(({ top }) => top);
      if (tops.at(-1) > tops[0] + SLACK)
        faults.add(
          `"${word}" (${element.localName}.${element.classList[0] ?? ''}) is broken over two lines`,
        );
    }
    range.selectNode(node);
    for (const { left, right, top, height, width } of range.getClientRects()) {
      // The ink takes the middle of a line's height.
      const ink = { left, right, top: top + height * 0.25, bottom: top + height * 0.75 };
      if (width > 0) lines.push({ node, boxes, ...ink });
    }
  }

  const quote = ({ node }) =>
    `"${node.data.trim().slice(0, 40)}" (${node.parentElement.localName}.${node.parentElement.classList[0] ?? ''})`;
  for (const line of lines) {
    // What can be scrolled to is not cut.
    const scrolls = { x: false, y: false };
    let isFloating = false;
    for (const { style, edges } of line.boxes) {
      if (style.display === 'contents' || style.display === 'inline') continue;
      const outside = {
        x: line.left < edges.left - SLACK || line.right > edges.right + SLACK,
        y: line.top < edges.top - SLACK || line.bottom > edges.bottom + SLACK,
      };
      for (const [axis, overflow] of [
        ['x', style.overflowX],
        ['y', style.overflowY],
      ]) {
        if (/auto|scroll/.test(overflow)) {
          scrolls[axis] = true;
          line.isScrolledAway ||= outside[axis];
        }
        if (!outside[axis] || scrolls[axis]) continue;
        if (overflow !== 'visible') faults.add(`${quote(line)} is cut`);
        else if (isPainted(style) && !isFloating)
          faults.add(`${quote(line)} spills out of its box`);
      }
      isFloating ||= style.position === 'absolute';
      if (style.position === 'fixed') break;
    }
    if (!scrolls.x && (line.left < -SLACK || line.right > innerWidth + SLACK))
      faults.add(`${quote(line)} is off the screen`);
  }

  /** A panel that floats over the page covers what is under it on purpose. */
  const floatsOver = (line, other) => {
    const own = line.boxes.filter(({ box }) => !box.contains(other.node));
    return (
      own.some(({ style }) => /absolute|fixed|sticky/.test(style.position)) &&
      own.some(({ style, edges }) => isPainted(style) && edges.width > 150)
    );
  };
  const inView = lines.filter(({ isScrolledAway }) => !isScrolledAway);
  for (const [index, a] of inView.entries()) {
    for (const b of inView.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across <= SLACK || down <= SLACK || a.node.data === b.node.data) continue;
      if (!floatsOver(a, b) && !floatsOver(b, a)) faults.add(`${quote(a)} lies on ${quote(b)}`);
    }
  }
  return [...faults];
}

/** In the right-to-left test language: words outside a message, and numbers that skipped Intl. */
export function looseText(untranslated?: string): string[] {
  const SPOKEN = [
    'aria-label',
    'aria-description',
    'aria-valuetext',
    'title',
    'alt',
    'placeholder',
  ];
  // What was announced has been heard already, in the language of that moment.
  const LEFT_ALONE = 'body [lang], [translate=no], kbd, code, style, [role=log][aria-live]';
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    if (element.closest(LEFT_ALONE)) continue;
    texts.push(...SPOKEN.map((name) => element.getAttribute(name) ?? ''));
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  const left = (text) =>
    text
      .replace(/\u202e.*?\u202c/g, '')
      .replace(new RegExp(untranslated ?? '^$', 'g'), '')
      .replace(/GemMatch|\b[a-h][1-8]\b/g, '');
  const loose = texts.filter((text) => /[a-z]{2}|\d/i.test(left(text)));
  return [...new Set(loose)].map(
    (text) => `not translated: ${text.replace(/\p{Bidi_Control}/gu, '').trim()}`,
  );
}
