"""Token codes and visual mods."""

from dataclasses import replace

from bonkcade.checkers.match.events import Earned, Reward
from bonkcade.checkers.match.tuning import CODE_COOLDOWN_MS, TOKEN_CODES
from bonkcade.checkers.table.events import Notice, Redeemed, Tone
from bonkcade.checkers.table.profile import Mod, Profile, Result
from bonkcade.core.session import RefusedError

CLEAN = "clean"

_RIVALS = {Mod.TINY: Mod.GIANT, Mod.GIANT: Mod.TINY}
_MOD_NEWS = {
    Mod.SLIME: "Slime mod on. Mind where you step.",
    Mod.WOBBLE: "Wobble mod on. The pieces have had too much coffee.",
    Mod.TINY: "Tiny mod on. Who put them in the hot wash?",
    Mod.GIANT: "Giant mod on. Somebody has been eating their greens.",
    Mod.SPOOKY: "Spooky mod on. Something just moved…",
}


def redeem(profile: Profile, typed: str) -> Result:
    if not profile.match.setup.is_arcade:
        raise RefusedError("no_codes", "Codes work in the Arcade game only.")
    if profile.cooldown_ms:
        raise RefusedError("cooling_down", f"Next code in {cooldown_seconds(profile)}s.")
    profile, happened = _apply(profile, typed.strip().casefold())
    return replace(profile, cooldown_ms=CODE_COOLDOWN_MS), [Redeemed(), *happened]


def cooldown_seconds(profile: Profile) -> int:
    return (profile.cooldown_ms + 999) // 1000


def _apply(profile: Profile, code: str) -> Result:
    if amount := TOKEN_CODES.get(code):
        earned = Earned(profile.person, amount, Reward.CODE, None)
        profile, happened = profile.after(profile.match.credit([earned]))
        return profile, [*happened, Notice(f"Code accepted: +{amount} tokens!", Tone.GOOD)]
    if code == CLEAN:
        return replace(profile, mods=()), [Notice("Mods cleared. Good as new.", Tone.GOOD)]
    if code in _MOD_NEWS:
        mod = Mod(code)
        kept = [other for other in profile.mods if other not in (mod, _RIVALS.get(mod))]
        return replace(profile, mods=(*kept, mod)), [Notice(_MOD_NEWS[mod], Tone.GOOD)]
    raise RefusedError("unknown_code", "Code not found.")
