import type { LogLine, View } from "../../generated/gambit.ts";
import { find, make, onChange } from "../../shell/dom.ts";

export class MoveList {
  readonly #list = find("#moves ol");

  constructor() {
    new ResizeObserver(() => this.#scrollToLatest()).observe(this.#list);
  }

  show({ log }: View): void {
    find("#moves p").hidden = log.length > 0;
    this.#list.hidden = log.length === 0;
    this.#showLines(log);
  }

  readonly #showLines = onChange((lines: readonly LogLine[]) => {
    const rows = new Map<number, HTMLElement>();
    for (const { number, side, san } of lines) {
      const row = rows.get(number) ?? make("li", "", make("b", "", `${number}.`));
      row.append(make("span", `is-${side}`, san));
      rows.set(number, row);
    }
    this.#list.replaceChildren(...rows.values());
    this.#scrollToLatest();
  });

  #scrollToLatest(): void {
    this.#list.scrollTo(this.#list.scrollWidth, this.#list.scrollHeight);
  }
}
