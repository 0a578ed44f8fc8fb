/** Small DOM helpers. Text only ever goes in as text. */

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

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** Leaves unchanged text alone, so that a live region doesn't repeat itself. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Plays the CSS animation that a class carries, from its start. */
export function replay(element: HTMLElement, className: string): void {
  element.classList.remove(className);
  void element.offsetWidth;
  element.classList.add(className);
}

/** Wraps a renderer so that it runs only when its data differs from last time. */
export function onChange<T>(render: (data: T) => void): (data: T) => void {
  let last: string | undefined;
  return (data) => {
    const text = JSON.stringify(data);
    if (text !== last) render(data);
    last = text;
  };
}
