"""Stand-ins for what a phone has and headless Chromium hasn't. They refuse as real ones do."""

WAKE_LOCKS = """
    window.locks = [];
    window.lockedOn = () => locks.filter((lock) => !lock.released).length;
    const request = async (type) => {
        if (type !== "screen") throw new TypeError(type);
        if (document.hidden) throw new DOMException("Hidden", "NotAllowedError");
        locks.push({ released: false, async release() { this.released = true; } });
        return locks.at(-1);
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    document.addEventListener("visibilitychange", () => {
        if (document.hidden) for (const lock of locks) lock.release();
    }, { capture: true });
"""
AUDIO_SESSION = """
    const types = "auto playback transient transient-solo ambient play-and-record".split(" ");
    let sessionType = "auto";
    navigator.audioSession = {
        get type() { return sessionType; },
        set type(type) { if (types.includes(type)) sessionType = type; },
    };
"""
# A share ends in the error that `window.shareError` names, if any.
SHARE_SHEET = """
    window.shared = [];
    navigator.canShare = ({ files, text, url }) => Boolean(files?.length || text || url);
    navigator.share = async (data) => {
        if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
        if (window.shareError) throw new DOMException("", shareError);
        shared.push(data);
    };
"""
