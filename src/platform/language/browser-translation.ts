/**
 * A browser translates a page by putting its own nodes in place of the text nodes, and Svelte goes
 * on updating the ones that are gone. So each of ours is put back, empty, beside its translation.
 * When Svelte changes or removes it the translation goes, and the browser translates the new text.
 */
interface Translated {
  readonly own: Text;
  readonly original: string;
  readonly translation: readonly ChildNode[];
}

/** Keyed by our node, and by each node of its translation. */
const translated = new WeakMap<Node, Translated>();

/** What took a removed node's place: in the same change, or as a `font`, which we never write. */
function successorsIn({ addedNodes, previousSibling, nextSibling }: MutationRecord): ChildNode[] {
  if (addedNodes.length > 0) return [...addedNodes] as ChildNode[];
  const isNewFont = (node: Node | null): node is ChildNode =>
    node?.nodeName === 'FONT' && !translated.has(node);
  return [previousSibling, nextSibling].filter(isNewFont).slice(0, 1);
}

function putBack(own: Text, translation: readonly ChildNode[], observer: MutationObserver): void {
  const entry = { own, original: own.data, translation };
  for (const node of [own, ...translation]) translated.set(node, entry);
  own.data = '';
  translation[0].before(own);
  observer.observe(own, { characterData: true });
}

function dropTranslation({ own, translation }: Translated): void {
  for (const node of [own, ...translation]) translated.delete(node);
  for (const node of translation) node.remove();
}

/** Svelte has moved or removed the text, or the player has asked for the original. */
function restore(entry: Translated): void {
  const { own, original } = entry;
  dropTranslation(entry);
  own.data ||= original;
  const copy = own.nextSibling;
  if (copy instanceof Text && copy.data === original) copy.remove();
}

function hear(record: MutationRecord, observer: MutationObserver): void {
  const changed = record.type === 'characterData' && translated.get(record.target);
  if (changed) dropTranslation(changed);
  for (const node of record.removedNodes) {
    const entry = translated.get(node);
    if (entry) restore(entry);
    else if (node instanceof Text && record.removedNodes.length === 1) {
      const translation = successorsIn(record);
      if (translation.length > 0) putBack(node, translation, observer);
    }
  }
}

/** Call it once, for the page. Returns a stop. */
export function keepTranslatedTextLive(): () => void {
  const observer = new MutationObserver((records) => {
    for (const record of records) hear(record, observer);
    // These are the changes just made here.
    observer.takeRecords();
  });
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}
