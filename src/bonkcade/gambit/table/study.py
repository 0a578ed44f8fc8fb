"""Study at the chess table: what its commands do to the game, and how a review looks."""

from collections.abc import Sequence
from dataclasses import replace

from bonkcade.core.files.writing import result_tag
from bonkcade.core.session import File, Mode, RefusedError
from bonkcade.core.study import messages
from bonkcade.core.study.desk import Desk
from bonkcade.core.study.review import Review
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.pgn import write_pgn
from bonkcade.gambit.rules.pieces import Side
from bonkcade.gambit.table.events import Event, Rearranged
from bonkcade.gambit.table.present import present
from bonkcade.gambit.table.profile import Profile
from bonkcade.gambit.table.scene import Result, Scene, moves_of
from bonkcade.gambit.table.show import Caption, Mood, Show
from bonkcade.gambit.table.view import View

_PLAY_ON = "Your move. Undo brings back the game that this replaced."


def study(desk: Desk[Game], scene: Scene, command: messages.StudyCommand) -> Result:
    profile, game = scene.profile, scene.game
    players = [_player(profile, side) for side in Side]
    match command:
        case messages.Export():
            if review := desk.review:
                return scene, [export(review.frames[-1], review.players)]
            return scene, [export(game, players)]
        case messages.ReviewGame():
            if not game.outcome:
                raise RefusedError("not_over", "Finish the game first.")
            desk.begin(" v ".join(players), players, (*game.earlier, game))
        case messages.PlayOn():
            return Scene.at_rest(_play_on(desk, profile), _PLAY_ON), []
        case _:
            desk.handle(command)
    return scene, []


def page_turn(before: Game | None, after: Game | None) -> list[Event]:
    """From one position under review to another. None is the game in progress."""
    if before is after:
        return []
    if before and after and after.earlier and after.earlier[-1].position is before.position:
        return moves_of(after.plies[-1], bonk_cam_ms=0)
    return [Rearranged(reset=False)]


def present_review(review: Review[Game], profile: Profile, desk: messages.StudyView) -> View:
    """A better move is framed, with its piece picked up and an arrow to where it goes."""
    better, sentence = review.better_move, desk.review.sentence if desk.review else ""
    caption = Caption(sentence, mood=Mood.SCOLDING) if better else Caption(sentence)
    frame = replace(profile, game=review.frame)
    view = present(Scene(frame, Show(caption), better.origin if better else None), False, desk)
    marked = tuple(to for to in view.board.destinations if to.square == better.target)
    arrow = (better.origin, better.target) if better else ()
    framed = arrow or view.board.last_move
    board = replace(view.board, pickable=(), destinations=marked, last_move=framed, arrow=arrow)
    return replace(view, mode=Mode.PAUSED, board=board, bot_thinking=False)


def _play_on(desk: Desk[Game], profile: Profile) -> Profile:
    start = replace(desk.leave_to_play().position, quiet_plies=0)
    started = replace(profile.restart(start), previous_setup=profile.setup)
    if profile.game.start is desk.tried:
        started = replace(started, previous=profile.previous, previous_setup=profile.previous_setup)
    desk.tried = start
    return replace(started, setup=replace(profile.setup, bot=True, side=start.turn))


def export(game: Game, players: Sequence[str]) -> File:
    outcome = game.outcome
    white_won = outcome.winner is Side.WHITE if outcome and outcome.winner else None
    tags = {"White": players[0] or "?", "Black": players[1] or "?"}
    tags |= {"Event": "Goofy Gambit", "Result": result_tag(bool(outcome), white_won)}
    return File("goofy-gambit.pgn", write_pgn(game.start, (ply.move for ply in game.plies), tags))


def _player(profile: Profile, side: Side) -> str:
    setup = profile.setup
    return f"{setup.level.title()} bot" if setup.bot and side is not setup.side else side.title()
