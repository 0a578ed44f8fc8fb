"""The saves dialog's words and buttons."""

from bonkcade.core.screen import Button
from bonkcade.core.session import TIMES, Device
from bonkcade.core.text import _, dated
from bonkcade.lobby import messages
from bonkcade.lobby.backup import ImportPlan
from bonkcade.lobby.catalogue import is_progress, save_line
from bonkcade.lobby.messages import Deletion, SaveLine, SaveList
from bonkcade.lobby.set_aside import MOST_SET_ASIDE, SetAside

_FULL = _("Only {n} imports can be undone, so the oldest is forgotten.", n=MOST_SET_ASIDE)


def import_plan(plan: ImportPlan, sets_aside: int) -> messages.ImportView:
    forgets = sets_aside >= MOST_SET_ASIDE and not all(map(is_progress, plan.changes))
    replaces = SaveList(_("This file would replace"), plan.replaces)
    adds = SaveList(_("This file would add"), plan.adds)
    return messages.ImportView(
        notes=(*plan.notes, _FULL) if forgets else plan.notes,
        changes=tuple(each for each in (replaces, adds) if each.saves),
        cancel=Button(_("Cancel"), messages.AnswerImport(yes=False)),
        confirm=Button(_("Import"), messages.AnswerImport(yes=True), main=True),
    )


def set_aside(index: int, kept: SetAside, device: Device) -> messages.SetAsideView:
    lines = (save_line(key, text) for key, text in sorted(kept.stored.items()) if text)
    saves = tuple(dict.fromkeys(filter(None, lines)))
    title = _("Set aside")
    if kept.at and kept.at in TIMES:
        title = _("Set aside {when}", when=dated(device.strftime("%Y-%m-%dT%H:%M", kept.at)))
    swap = _("Redo the last import") if kept.undone else _("Undo the last import")
    return messages.SetAsideView(
        held=SaveList(title, saves),
        note=None if saves else _("The import replaced nothing."),
        bring_back=Button(_("Bring back") if index else swap, messages.BringBack(index)),
        forget=Deletion(Button(_("Forget"), messages.Forget(index)), _("Forget for good?")),
    )


def record(save: SaveLine) -> messages.RecordView:
    clear = Button(_("Clear"), messages.ClearRecord(save.key))
    return messages.RecordView(save, Deletion(clear, _("Clear for good?")))
