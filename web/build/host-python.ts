/** What the build asks of the machine's own Python: the games' names, and the text decoder. */

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const PYTHON_SOURCE = fileURLToPath(new URL("../../src", import.meta.url));

const CHECKOUTS_PYTHON = fileURLToPath(new URL("../../.venv/bin/python", import.meta.url));
const QUESTION = `import json, sys
sys.path.insert(0, sys.argv[1])
from importlib.metadata import distribution
from bonkcade.games import GAMES
decoder = distribution("charset-normalizer")
licence = next(file for file in decoder.files if file.name == "LICENSE").read_text("utf-8")
folder = str(decoder.locate_file("charset_normalizer"))
print(json.dumps({"games": GAMES, "decoder": {"folder": folder, "version": decoder.version, "licence": licence}}))`;

const answer: { games: string[]; decoder: { folder: string; version: string; licence: string } } =
  JSON.parse(
    execFileSync(
      process.env.BONKCADE_PYTHON ?? CHECKOUTS_PYTHON,
      ["-B", "-c", QUESTION, PYTHON_SOURCE],
      {
        encoding: "utf8",
      },
    ),
  );

export const { games, decoder } = answer;
