/** For the little that templates leave to the DOM. */

export function find<T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T {
  const element = within.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * For a state that is the page's own, and that any template may mark an element with. `show` is
 * called for each such element as it is drawn, and for them all by the function that this gives.
 */
export function keepUpToDate(selector: string, show: (element: HTMLElement) => void): () => void {
  const showWithin = (part: Element) => {
    if (part.matches(selector)) show(part as HTMLElement);
    for (const element of part.querySelectorAll<HTMLElement>(selector)) show(element);
  };
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node instanceof Element) showWithin(node);
  }).observe(document.body, { childList: true, subtree: true });
  return () => showWithin(document.body);
}

/** Plays the CSS animation that a class carries, from its start. */
export function replay(element: HTMLElement, className: string): void {
  element.classList.remove(className);
  void element.offsetWidth;
  element.classList.add(className);
}
