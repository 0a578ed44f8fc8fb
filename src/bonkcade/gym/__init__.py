"""Gigachad Sim: catch the falling weights.

>>> run = Run(seed=1)
>>> while not run.ending:
...     _ = run.step(steer=0, flex=False)
>>> run.lives, replay(read_recording(write_recording(run.recording()))).score == run.score
(0, True)
"""

from bonkcade.gym.rules.recording import read_recording, write_recording
from bonkcade.gym.rules.run import Run, replay

__all__ = ["Run", "read_recording", "replay", "write_recording"]
