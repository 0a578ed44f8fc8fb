"""here.now's publishing API, as its reference describes it."""

import hashlib
from dataclasses import dataclass, field

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

KEY = "key-of-the-owner"


@dataclass
class Site:
    claim_token: str | None
    expired: bool = False
    declared: dict = field(default_factory=dict)
    uploaded: dict = field(default_factory=dict)
    live: dict = field(default_factory=dict)
    live_hashes: dict = field(default_factory=dict)  # As they were declared.
    skipped: list = field(default_factory=list)


class StandIn:
    def __init__(self):
        self.sites = {}
        self.mishaps = []  # Each is part of a path, and the answer that its next request gets.
        self.app = FastAPI()
        self.app.middleware("http")(self._interfere)
        self.app.post("/api/v1/publish")(self._create)
        self.app.put("/api/v1/publish/{slug}")(self._update)
        self.app.post("/api/v1/publish/{slug}/claim")(self._claim)
        self.app.post("/api/v1/publish/{slug}/finalize")(self._finalize)
        self.app.put("/bucket/{slug}/{path:path}")(self._upload)

    async def _interfere(self, request, call_next):
        given = request.headers.get("authorization")
        if given and (given != f"Bearer {KEY}" or "/bucket/" in request.url.path):
            return refuse(401, f"{given} is not valid here")
        if self.mishaps and self.mishaps[0][0] in request.url.path:
            _, answer = self.mishaps.pop(0)
            await request.body()
            return answer
        return await call_next(request)

    async def _create(self, request: Request):
        slug, anonymous = f"site-{len(self.sites)}", "authorization" not in request.headers
        self.sites[slug] = Site(f"token-{slug}" if anonymous else None)
        extras = {
            "claimToken": f"token-{slug}",
            "claimUrl": f"https://here.now/claim?slug={slug}&token=token-{slug}",
            "expiresAt": "2026-12-26T01:00:00.000Z",
            "anonymous": True,
        }
        return await self._draft(slug, request) | (extras if anonymous else {})

    async def _update(self, slug: str, request: Request):
        site, token = self.sites[slug], (await request.json()).get("claimToken")
        if site.expired:
            return refuse(410, "Expired")
        if (
            token != site.claim_token
            if site.claim_token
            else "authorization" not in request.headers
        ):
            return refuse(401, "Unauthorized")
        return await self._draft(slug, request)

    async def _claim(self, slug: str, request: Request):
        if (await request.json())["claimToken"] != self.sites[slug].claim_token:
            return refuse(403, "Wrong token")
        self.sites[slug].claim_token = None
        return {"success": True}

    async def _draft(self, slug, request):
        site, files = self.sites[slug], (await request.json())["files"]
        site.declared, site.uploaded = {file["path"]: file for file in files}, {}
        hashes = {(file["path"], file["hash"]) for file in files if "hash" in file}
        site.skipped = [path for path, _ in hashes & site.live_hashes.items()]
        uploads = [
            {
                "path": file["path"],
                "method": "PUT",
                "url": f"{request.base_url}bucket/{slug}/{file['path']}",
                "headers": {"Content-Type": file["contentType"]},
            }
            for file in files
            if file["path"] not in site.skipped
        ]
        upload = {"versionId": "v1", "uploads": uploads, "skipped": site.skipped}
        return {"slug": slug, "siteUrl": f"https://{slug}.here.now/", "upload": upload}

    async def _upload(self, slug: str, path: str, request: Request):
        site, data = self.sites[slug], await request.body()
        declared = site.declared[path]
        if (len(data), request.headers["content-type"]) != (
            declared["size"],
            declared["contentType"],
        ):
            return refuse(400, "Not what was declared")
        digest = hashlib.sha256(data).hexdigest()
        if declared.get("hash", digest) != digest:
            return refuse(400, "Not the hash that was declared")
        site.uploaded[path] = data
        return {}

    async def _finalize(self, slug: str, request: Request):
        site = self.sites[slug]
        files = {path: site.live[path] for path in site.skipped} | site.uploaded
        if (await request.json())["versionId"] != "v1" or files.keys() != site.declared.keys():
            return refuse(400, "Files are missing")
        site.live = files
        site.live_hashes = {path: file.get("hash") for path, file in site.declared.items()}
        return {"success": True, "slug": slug}


def refuse(status, error, **headers):
    return JSONResponse({"error": error}, status, headers)
