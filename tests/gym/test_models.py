import json
import subprocess
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"
MODELS = sorted((WEB / "src/gym/models").glob("*.glb"))

VALIDATE = """
    const bytes = new Uint8Array(require("fs").readFileSync(process.argv[1]));
    require("gltf-validator").validateBytes(bytes).then((it) => console.log(JSON.stringify(it)));
"""


def test_the_five_models_are_valid_and_under_600_kb_together():
    assert len(MODELS) == 5
    assert sum(model.stat().st_size for model in MODELS) < 600_000
    for model in MODELS:
        issues = json.loads(subprocess.check_output(["node", "-e", VALIDATE, model], cwd=WEB))[
            "issues"
        ]
        assert issues["numErrors"] + issues["numWarnings"] == 0, (
            model.name,
            issues["messages"][:3],
        )


def test_the_hero_has_his_clips():
    data = (WEB / "src/gym/models/gigachad.glb").read_bytes()
    description = json.loads(data[20 : 20 + int.from_bytes(data[12:16], "little")])
    names = [clip["name"] for clip in description["animations"]]
    assert names == ["idle", "walk", "run", "lift", "flex", "defeat", "poses"]
