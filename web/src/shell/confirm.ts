import { html, nothing } from "lit-html";

interface Asking {
  label: string;
  question: string | null;
  look: string;
  id?: string;
  /** For screen readers, if the label isn't enough. */
  spoken?: string;
}

/** The first press turns its label into `question`, and the second acts. A redraw keeps it asking. */
export function confirmButton({ label, question, look, id, spoken }: Asking, act: () => unknown) {
  const relabel = ({ currentTarget }: Event, textContent: string) =>
    Object.assign(currentTarget as HTMLElement, { textContent });
  const press = (event: Event) => {
    const asks = question && (event.currentTarget as HTMLElement).textContent !== question;
    relabel(event, asks ? question : label);
    if (!asks) act();
  };
  return html`<button type="button" id=${id ?? nothing} class=${look} .textContent=${label}
    aria-label=${spoken ?? nothing} @click=${press} @blur=${(event: Event) => relabel(event, label)}></button>`;
}
