/** The three missions, and the dialog of outfits, poses and gyms. */

import type { Item, MissionRow, MissionsShown } from "../../generated/gym.ts";
import { find, make } from "../../shell/dom.ts";
import type { Send } from "../send.ts";

export class Wardrobe {
  readonly #send: Send;
  readonly #buttons = new Map<string, HTMLButtonElement>();

  constructor(send: Send) {
    this.#send = send;
  }

  show({ missions, items, look }: MissionsShown): void {
    for (const list of document.querySelectorAll(".missions"))
      list.replaceChildren(...missions.map(row));
    for (const item of items) {
      const button = this.#buttons.get(item.id) ?? this.#add(item);
      button.disabled = !item.unlocked;
      button.ariaPressed = String(Object.values(look).includes(item.id));
    }
  }

  #add({ id, slot, name }: Item): HTMLButtonElement {
    const button = make("button", "button", name);
    button.onclick = () => this.#send({ type: "Wear", item: id });
    find(`#wardrobe [data-slot=${slot}]`).append(button);
    this.#buttons.set(id, button);
    return button;
  }
}

function row({ text, reward, reached, goal }: MissionRow): HTMLElement {
  const done = reached === goal;
  const item = make("li", done ? "is-done" : "", make("span", "", text), make("small", "", reward));
  item.style.setProperty("--left", `${(100 * reached) / goal}%`);
  if (done) item.append(make("i", "spoken-only", "Done"));
  return item;
}
