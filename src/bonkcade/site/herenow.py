"""The parts of here.now's API that publishing uses."""

import codecs
import hashlib
import os
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

import httpx

from bonkcade.site.contents import Files, SiteError
from bonkcade.site.pages import media_type

SERVICE = "https://here.now"
KEY_VARIABLE = "HERENOW_API_KEY"
KEY_FILE = "~/.herenow/credentials"  # Where here.now's own tools keep the key.
PAUSES = (1, 3, 9)  # Seconds before each further try.
LONGEST_WAIT = 60


class AnswerError(SiteError):
    def __init__(self, status: int, text: str) -> None:
        super().__init__(text)
        self.status = status


@dataclass(frozen=True, slots=True)
class Upload:
    path: str
    url: str  # Signed, and good for an hour.
    headers: dict[str, str]


@dataclass(frozen=True, slots=True)
class Draft:
    """A version that waits for its files."""

    slug: str
    url: str
    version: str
    uploads: list[Upload]
    claim_token: str | None  # These three come once, with a new anonymous site.
    claim_url: str | None
    expires: str | None


class HereNow:
    def __init__(
        self,
        client: httpx.Client,
        service: str,
        key: str | None,
        sleep: Callable[[float], None] = time.sleep,
        key_source: str = KEY_VARIABLE,
    ) -> None:
        if key and not (key.isascii() and key.isprintable()):
            raise SiteError(f"{key_source} holds characters that no key has. Copy it again.")
        self.service, self.has_key = service.rstrip("/"), bool(key)
        self._client, self._key, self._sleep, self._key_source = client, key, sleep, key_source

    def draft(
        self,
        files: Files,
        slug: str | None = None,
        claim_token: str | None = None,
        unfinished: Collection[str] = (),
    ) -> Draft:
        """A new site, or with `slug`, a new version of one, which asks only for changed files.

        The files named in `unfinished` will change before they are sent, so they get no hash.
        """
        listed = [
            {"path": path, "size": len(data), "contentType": media_type(path)}
            | ({} if path in unfinished else {"hash": hashlib.sha256(data).hexdigest()})
            for path, data in files.items()
        ]
        body = {"files": listed} | ({"claimToken": claim_token} if claim_token else {})
        answer = self._call("PUT" if slug else "POST", [slug] if slug else [], body)
        try:
            made, extras = (
                answer["upload"],
                map(answer.get, ("claimToken", "claimUrl", "expiresAt")),
            )
            uploads = [Upload(u["path"], u["url"], u.get("headers", {})) for u in made["uploads"]]
            return Draft(answer["slug"], answer["siteUrl"], made["versionId"], uploads, *extras)
        except (KeyError, TypeError, AttributeError) as error:
            raise SiteError(f"{self.service} answered in a way that isn't documented.") from error

    def upload(self, upload: Upload, data: bytes) -> None:
        """The address is its own permission, so the key stays here."""
        self._send(
            "PUT", upload.url, f"Uploading {upload.path}", content=data, headers=upload.headers
        )

    def finalize(self, draft: Draft) -> None:
        self._call("POST", [draft.slug, "finalize"], {"versionId": draft.version})

    def claim(self, slug: str, claim_token: str) -> None:
        self._call("POST", [slug, "claim"], {"claimToken": claim_token})

    def _call(self, method: str, path: list[str], body: object) -> Any:
        url = "/".join([f"{self.service}/api/v1/publish", *(quote(part, "") for part in path)])
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        return _body(self._send(method, url, "Publishing", json=body, headers=headers))

    def _send(self, method: str, url: str, doing: str, **options: Any) -> httpx.Response:
        """Tries again after a lost connection, a server's error, or a short rate limit."""
        wait: float | None
        for pause in (*PAUSES, None):
            try:
                response = self._client.request(method, url, **options)
            except (httpx.InvalidURL, httpx.UnsupportedProtocol) as error:
                raise SiteError(f"{doing} failed: {url[:60]} is not a web address.") from error
            except httpx.RequestError as error:
                failure, wait = SiteError(self._hiding_key(f"{doing} failed: {error}.")), pause
            else:
                if response.is_success:
                    return response
                failure, wait = self._refusal(doing, response), _wait_after(response, pause)
            if pause is None or wait is None or wait > LONGEST_WAIT:
                break
            self._sleep(wait)
        raise failure

    def _refusal(self, doing: str, response: httpx.Response) -> AnswerError:
        status, body = response.status_code, _body(response)
        cause = str(body.get("message") or body.get("error") or response.reason_phrase)
        text = f"{doing} failed: {self._hiding_key(cause)[:300].rstrip('.')} (HTTP {status})."
        if status == httpx.codes.TOO_MANY_REQUESTS:
            wait = _wait_after(response, None)
            text += f" Try again in {f'{-(-wait // 60):.0f} min' if wait else 'an hour'}."
            text += "" if self._key else f" Without {KEY_VARIABLE}, the limit is 5 an hour."
        elif status in (401, 403) and doing == "Publishing":
            text += "" if self._key else " A site that has been claimed needs its owner's key."
            text += f" Check {self._key_source}, or start another site with --new."
        return AnswerError(status, text)

    def _hiding_key(self, text: str) -> str:
        return text.replace(self._key, "[the key]") if self._key else text


def find_key(service: str) -> tuple[str, str]:
    """The key, which may be empty, and where it is set. The file's is for here.now alone."""
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if key or service.rstrip("/").lower() != SERVICE:
        return key, KEY_VARIABLE
    try:
        saved = Path(KEY_FILE).expanduser().read_bytes()
    except (FileNotFoundError, NotADirectoryError, RuntimeError):  # The last means no home folder.
        return "", KEY_VARIABLE
    except OSError as error:
        raise SiteError(f"Can't read {KEY_FILE}: {error.strerror}.") from error
    # Windows PowerShell's `>` writes UTF-16.
    encoding = "utf-16" if saved.startswith(codecs.BOM_UTF16_LE) else "utf-8-sig"
    key = "".join(saved.decode(encoding, "replace").split())
    return key, KEY_FILE if key else KEY_VARIABLE


def _body(response: httpx.Response) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(body := response.json(), dict):
            return body
    return {}


def _wait_after(response: httpx.Response, usual: float | None) -> float | None:
    """Seconds until it is worth trying again. None if it never is, or if nobody says."""
    if response.status_code != httpx.codes.TOO_MANY_REQUESTS:
        return usual if response.is_server_error else None
    asked = str(response.headers.get("Retry-After") or _body(response).get("retry_after"))
    return int(asked) if asked.isdecimal() else None
