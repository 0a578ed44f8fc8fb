"""What the oldest Safari that Pyodide runs in lacks, by MDN's tables."""

import json
from functools import cache
from pathlib import Path

OLDEST = (16, 4)
WEB = Path(__file__).parents[1] / "web"


def _has(feature):
    """Partly is enough."""
    statements = feature["__compat"]["support"]["safari_ios"]
    versions = (
        str(each["version_added"]).lstrip("≤")
        for each in (statements if isinstance(statements, list) else [statements])
        if not {"prefix", "flags", "alternative_name"} & each.keys()
    )
    return any(tuple(map(int, at.split("."))) <= OLDEST for at in versions if at[0].isdigit())


@cache
def _tables():
    return json.loads((WEB / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())


def has_webassembly(feature):
    return _has(_tables()["webassembly"][feature])


@cache
def features():
    """Whether it has each, by names such as `AbortSignal.any` and `Set.prototype.union`."""
    data, found = _tables(), {}
    for owner, members in (data["api"] | data["javascript"]["builtins"]).items():
        found[owner] = _has(members)
        for member in (each for each in members if "__compat" in members[each] and each != owner):
            name = member.removesuffix("_static")
            page = members[member]["__compat"].get("spec_url", "")
            is_static = name != member or (
                owner not in data["api"] and "prototype" not in str(page)
            )
            if name.isalnum():
                found[f"{owner}{'' if is_static else '.prototype'}.{name}"] = _has(members[member])
    return found


def as_old_safari(*kept):
    """A script that takes those interfaces and methods out of another browser's page."""
    lacking = [name for name, has in features().items() if not has and name not in kept]
    return f"""for (const path of {json.dumps(lacking)}) {{
        const names = path.split("."), last = names.pop();
        const owner = names.reduce((at, name) => at?.[name], window);
        const value = owner && Object.getOwnPropertyDescriptor(owner, last)?.value;
        if (typeof value === "function") delete owner[last];
    }}"""
