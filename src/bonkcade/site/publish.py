"""Publishes a site to here.now, and remembers it so that the next time updates it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.site.contents import Edition, Files, SiteError, changes_with_address, site_files
from bonkcade.site.herenow import AnswerError, Draft, HereNow

_AT_ONCE = 4
_GONE = (404, 410)
_PERHAPS_CLAIMED = (400, 403, 409)  # Already, in a browser.


@dataclass(frozen=True, slots=True)
class Published:
    """Version 1. The last three are set while the site is anonymous."""

    slug: str
    url: str
    claim_token: str | None
    claim_url: str | None
    expires: str | None


@dataclass(frozen=True, slots=True)
class _Ledger:
    """Version 1."""

    sites: dict[str, Published]  # By service and edition.


_LEDGER = SaveFormat("published-sites", 1, _Ledger)


class Reporter(Protocol):
    def say(self, text: str) -> None: ...

    def uploading(self, total_bytes: int) -> Callable[[int], None]:
        """Gives a function to call with each file's size once it has gone."""


class Publisher:
    def __init__(self, api: HereNow, edition: Edition, ledger: Path, reporter: Reporter) -> None:
        self._api, self._edition, self._ledger, self._reporter = api, edition, ledger, reporter
        self._name = " ".join(filter(None, (api.service, edition.game, edition.playfun)))

    def publish(self, new: bool = False) -> Published:
        known = self._read_ledger().get(self._name)
        self._remember(known)  # A ledger that can't be written should fail before a site is made.
        site, draft = (None if new else self._update(known)) or self._create(known)
        files = self._files_of(site)
        try:
            self._upload(draft, files)
        except AnswerError as error:
            if error.status != 403:
                raise
            self._reporter.say("The upload links have expired, so the upload starts again.")
            draft = self._api.draft(files, site.slug, site.claim_token)
            self._upload(draft, files)
        self._api.finalize(draft)
        return site

    def _files_of(self, site: Published) -> Files:
        return site_files(self._edition, site.url.rstrip("/") + "/")

    def _create(self, replaced: Published | None) -> tuple[Published, Draft]:
        """Only the answer gives the site's address."""
        files = site_files(self._edition)
        draft = self._api.draft(files, unfinished=set(filter(changes_with_address, files)))
        site = Published(draft.slug, draft.url, draft.claim_token, draft.claim_url, draft.expires)
        if replaced:
            self._remember(replaced, f"{self._name} replaced {replaced.slug}")
        self._remember(site)  # The claim token is never given again.
        return site, draft

    def _update(self, site: Published | None) -> tuple[Published, Draft] | None:
        if site is None:
            return None
        files = self._files_of(site)
        try:
            if site.claim_token and self._api.has_key:
                return self._take_over(site, site.claim_token, files)
            return site, self._api.draft(files, site.slug, site.claim_token)
        except AnswerError as error:
            if error.status not in _GONE:
                raise
        self._reporter.say(f"{site.url} has expired or been deleted, so this is a new site.")
        return None

    def _take_over(self, site: Published, token: str, files: Files) -> tuple[Published, Draft]:
        """The token is forgotten only once the key alone has been enough."""
        try:
            self._api.claim(site.slug, token)
        except AnswerError as error:
            if error.status not in _PERHAPS_CLAIMED:
                raise
        draft = self._api.draft(files, site.slug)
        owned = replace(site, claim_token=None, claim_url=None, expires=None)
        self._remember(owned)
        self._reporter.say("The site now belongs to your key, and won't expire.")
        return owned, draft

    def _upload(self, draft: Draft, files: Files) -> None:
        if strange := [upload.path for upload in draft.uploads if upload.path not in files]:
            raise SiteError(f"{self._api.service} asked for {strange[0]!r}, which wasn't offered.")
        if unchanged := len(files) - len(draft.uploads):
            self._reporter.say(f"Unchanged, and so skipped: {unchanged} of {len(files)} files.")
        if not draft.uploads:
            return
        advance = self._reporter.uploading(sum(len(files[each.path]) for each in draft.uploads))
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            sent = pool.map(lambda each: self._api.upload(each, files[each.path]), draft.uploads)
            for upload, _ in zip(draft.uploads, sent, strict=True):
                advance(len(files[upload.path]))

    def _read_ledger(self) -> dict[str, Published]:
        try:
            return _LEDGER.read(self._ledger.read_text("utf-8-sig", "replace")).sites
        except FileNotFoundError:
            return {}
        except SaveError as error:
            raise SiteError(f"{self._ledger} can't be read: {error}. Mend or move it.") from error

    def _remember(self, site: Published | None, name: str | None = None) -> None:
        sites = self._read_ledger() | ({name or self._name: site} if site else {})
        self._ledger.parent.mkdir(parents=True, exist_ok=True)
        draft = self._ledger.with_suffix(".draft")
        draft.touch(mode=0o600)  # A claim token is as good as a password.
        draft.write_text(_LEDGER.write(_Ledger(sites)), "utf-8")
        draft.replace(self._ledger)
