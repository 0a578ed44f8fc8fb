import { setText } from "./dom.ts";

/** The first press turns the button's label into `question`, and the second acts. */
export function onConfirmed(button: HTMLElement, question: string | null, act: () => void): void {
  const label = button.textContent;
  button.addEventListener("blur", () => setText(button, label));
  button.addEventListener("click", () => {
    if (question && button.textContent !== question) setText(button, question);
    else act();
  });
}
