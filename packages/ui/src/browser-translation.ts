// A browser that translates a page swaps each text node for a <font> element. React still holds the text nodes: it
// crashes when it moves one, and what it writes to one is never seen.

/**
 * Puts each swapped text node back, emptied, beside its translation. When React changes or removes the node, the
 * translation goes, and the browser translates the new text.
 */
export function supportBrowserTranslation(root: Node): void {
  const translations = new WeakMap<Node, Element>();
  const originals = new WeakMap<Node, { node: Text; text: string }>();

  function keep(node: Text, font: Element): void {
    translations.set(node, font);
    originals.set(font, { node, text: node.data });
    if (font.contains(node)) node.before(node.data);
    node.data = "";
    font.before(node);
  }

  function drop(node: Node): void {
    const font = translations.get(node);
    translations.delete(node);
    font?.remove();
  }

  function noteRemoval(node: Node, { addedNodes, previousSibling, nextSibling }: MutationRecord): void {
    const original = originals.get(node);
    if (translations.has(node)) drop(node);
    else if (original && translations.get(original.node) === node) {
      // The browser shows the original again.
      translations.delete(original.node);
      original.node.data = original.text;
      for (const added of addedNodes) if (added !== original.node && added instanceof Text) added.remove();
    } else if (node instanceof Text) {
      const font = [...addedNodes, previousSibling, nextSibling].find(
        (near) => near?.nodeName === "FONT" && !originals.has(near),
      );
      if (font instanceof Element) keep(node, font);
    }
  }

  const observer = new MutationObserver((records) => {
    for (const record of records) {
      if (record.type === "characterData") drop(record.target);
      for (const node of record.removedNodes) noteRemoval(node, record);
    }
    // These are its own changes.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
