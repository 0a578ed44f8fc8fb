import type { GuideSection } from "../../generated/checkers.ts";
import { find, make, onChange } from "../../shell/dom.ts";

/** The part of the rules that has numbers in it, and so comes from Python. */
export const showGuide = onChange((sections: readonly GuideSection[]) => {
  const parts = sections.flatMap(({ title, lines }) => [
    make("h3", "", title),
    make("ul", "", ...lines.map((line) => make("li", "", line))),
  ]);
  find("#token-guide").replaceChildren(...parts);
});
