import written from "../generated/lobby-front.json?raw";
import type { Front } from "../generated/shell.ts";
import { parseWithWords } from "../shell/words.ts";

/** What Python says of today's three and the trophies, whoever is looking. */
export const front: Front = parseWithWords(written);
