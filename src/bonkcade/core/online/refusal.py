"""A refusal as the server sends it, on a socket or over HTTP."""

from dataclasses import dataclass

from bonkcade.core.session import Refusal
from bonkcade.core.text import Text, verbatim


@dataclass(frozen=True, slots=True)
class ServerRefusal:
    """`text` is English. `message` is the same sentence, for a page to put in its own language."""

    reason: str
    text: str
    message: Text | None = None

    @classmethod
    def of(cls, refusal: Refusal) -> "ServerRefusal":
        return cls(refusal.reason, str(refusal.text), verbatim(refusal.text))

    @property
    def sentence(self) -> Text:
        return self.message or verbatim(self.text)

    def as_refusal(self) -> Refusal:
        return Refusal(self.reason, self.sentence)
