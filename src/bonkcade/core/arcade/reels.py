"""What a clip is made from."""

import json
from collections.abc import Sequence

from bonkcade.core.arcade.messages import Cue
from bonkcade.core.codec import encode
from bonkcade.core.session import Update

CLIP_MS = 7000


def cue(at_ms: int, events: Sequence[object], view: object) -> Cue:
    return Cue(at_ms, json.dumps(encode(Update(tuple(events), view, (), None))))
