"""What a clip is made from."""

from collections.abc import Sequence

from bonkcade.core.arcade.messages import Cue
from bonkcade.core.codec import to_text
from bonkcade.core.session import Update

CLIP_MS = 7000


def cue(at_ms: int, events: Sequence[object], view: object) -> Cue:
    return Cue(at_ms, to_text(Update(tuple(events), view, (), None), keep_messages=True))
