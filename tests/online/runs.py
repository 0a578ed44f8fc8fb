from bonkcade.gym import Run, write_recording
from bonkcade.gym.table.players import Controls


def daily_run(catches, day="2026-12-25", offset=0):
    """A finished run's text and its score. The player catches so many, and then stands aside."""
    run, controls = Run.daily(day), Controls()
    while not run.ending:
        target = next((drop.x for drop in run.falling if drop.kind != "shake"), run.x)
        controls.aim(target + offset if run.best_combo < catches else -target * 100 or 10**4)
        controls.step(run)
    return write_recording(run.recording()), run.score
