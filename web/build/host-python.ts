/** What the build asks of the machine's own Python: the games' names, and the decoder's packages. */

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const PYTHON_SOURCE = fileURLToPath(new URL("../../src", import.meta.url));

const CHECKOUTS_PYTHON = fileURLToPath(new URL("../../.venv/bin/python", import.meta.url));
const QUESTION = `import json, sys
sys.path.insert(0, sys.argv[1])
from importlib.metadata import distribution
from bonkcade.games import CABINETS, GAMES
def described(name):
    package = distribution(name)
    licence = next(file for file in package.files if file.name == "LICENSE").read_text("utf-8")
    folder = str(package.locate_file(name))
    return {"name": name, "folder": folder, "version": package.version, "licence": licence}
decoder = [described("chardet"), described("filetype")]
print(json.dumps({"games": GAMES, "cabinets": CABINETS, "decoder": decoder}))`;

interface Package {
  name: string;
  folder: string;
  version: string;
  licence: string;
}

export function hostPython(...given: string[]): string {
  const python = process.env.BONKCADE_PYTHON ?? CHECKOUTS_PYTHON;
  return execFileSync(python, ["-B", "-W", "ignore", ...given], { encoding: "utf8" });
}

const answer: { games: string[]; cabinets: string[]; decoder: Package[] } = JSON.parse(
  hostPython("-c", QUESTION, PYTHON_SOURCE),
);

export const { games, cabinets, decoder } = answer;
