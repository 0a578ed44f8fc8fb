"""Writes a site to a folder or a zip. It replaces only what an earlier export made."""

import zipfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.site.contents import Files, SiteError

MARKER = ".bonkcade-export"

_ZIP_COMMENT = b"Made by bonkcade export"


@dataclass(frozen=True, slots=True)
class _Receipt:
    """Version 1."""

    files: tuple[str, ...]


_RECEIPT = SaveFormat("export-receipt", 1, _Receipt)


def write_folder(files: Files, folder: Path) -> None:
    """Files that someone added to an earlier export, such as a `CNAME`, stay."""
    earlier = _made_earlier(folder)
    if taken := [path for path in files if path not in earlier and (folder / path).exists()]:
        raise SiteError(f"{folder / taken[0]} wasn't made by an export. Move it, and try again.")
    folder.mkdir(parents=True, exist_ok=True)
    _write_receipt(folder, {*earlier, *files})  # So that an interrupted export can be run again.
    # The folder may be live, so whatever names a file is written after it.
    for path in sorted(files, key=lambda path: (path == "sw.js", path.endswith(".html"))):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        _replace(folder / path, files[path])
    for path in earlier - files.keys():
        (folder / path).unlink(missing_ok=True)
        for parent in Path(path).parents[:-1]:
            with suppress(OSError):  # It isn't empty.
                (folder / parent).rmdir()
    _write_receipt(folder, set(files))


def check_zip(target: Path) -> None:
    if not target.exists():
        return
    with suppress(zipfile.BadZipFile, IsADirectoryError), zipfile.ZipFile(target) as archive:
        if archive.comment == _ZIP_COMMENT:
            return
    raise SiteError(f"{target} wasn't made by an export, so it is left alone. Pick another name.")


def write_zip(files: Files, target: Path) -> None:
    check_zip(target)
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(_draft(target), "w") as archive:
        archive.comment = _ZIP_COMMENT
        for path, data in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    _draft(target).replace(target)


def _made_earlier(folder: Path) -> set[str]:
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return set()
    try:
        listed = _RECEIPT.read((folder / MARKER).read_text("utf-8")).files
    except (FileNotFoundError, NotADirectoryError, UnicodeDecodeError, SaveError) as error:
        advice = "Pick a new or empty folder."
        raise SiteError(
            f"{folder} wasn't made by an export, so it is left alone. {advice}"
        ) from error
    return {path for path in listed if folder.resolve() in (folder / path).resolve().parents}


def _write_receipt(folder: Path, paths: set[str]) -> None:
    _replace(folder / MARKER, _RECEIPT.write(_Receipt(tuple(sorted(paths)))).encode())


def _replace(file: Path, data: bytes) -> None:
    _draft(file).write_bytes(data)
    _draft(file).replace(file)


def _draft(file: Path) -> Path:
    return file.with_name(f".{file.name}.bonkcade-draft")
