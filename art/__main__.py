from pathlib import Path

from art import props
from art.glb import Model
from art.hero.clips import CLIPS
from art.hero.figure import figure

OUTPUT = Path(__file__).parent.parent / "web/src/gym/models"

body, weights = figure()
models = {
    "gigachad": Model("gigachad", body, roughness=0.46).rig(weights, CLIPS),
    "dumbbell": Model("dumbbell", props.dumbbell(), roughness=0.35),
    "barbell": Model("barbell", props.barbell(), roughness=0.35),
    "kettlebell": Model("kettlebell", props.kettlebell(), roughness=0.3),
    "protein-shake": Model("protein-shake", props.protein_shake(), roughness=0.3),
}
for name, model in models.items():
    print(f"{name}.glb: {(OUTPUT / f'{name}.glb').write_bytes(model.to_bytes()):,} bytes")
