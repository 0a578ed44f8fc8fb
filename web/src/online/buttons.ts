import type { DeedButton, ReactionButton } from "../generated/online.ts";
import { onConfirmed } from "../shell/confirm.ts";
import { make } from "../shell/dom.ts";
import type { Ask } from "./ask.ts";

export function deedButton(
  { deed, label, urgent, confirm }: DeedButton,
  ask: Ask,
): HTMLButtonElement {
  const leads = urgent && !deed.startsWith("decline");
  const button = make("button", `study-button${leads ? " is-main" : ""}`, label);
  onConfirmed(button, confirm, () => {
    button.closest("dialog")?.close();
    ask({ type: "DoDeed", deed });
  });
  return button;
}

export function reactionButton({ reaction, emoji, label }: ReactionButton, ask: Ask): HTMLElement {
  const button = make("button", "study-button is-emoji", emoji);
  Object.assign(button, { ariaLabel: label, title: label });
  button.dataset.closes = "";
  button.addEventListener("click", () => ask({ type: "SendReaction", reaction }));
  return button;
}
