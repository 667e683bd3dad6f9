"""What whoever runs the server can set. Nothing has to be."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from flask import current_app
from platformdirs import user_data_path

# The folder that holds templates/ and static/. A wheel has them in this package, and a checkout beside it.
ROOT = next(folder for folder in Path(__file__).parents if (folder / "templates").is_dir())
USUAL_DATA = user_data_path("sixscore", appauthor=False)


@dataclass(frozen=True)
class Settings:
    data: Path
    database_url: str = ""
    public_url: str = ""
    proxies: int = 0
    host_key: str = ""  # opens the page of every table, for whoever can read the server's console

    @classmethod
    def from_environment(cls, data: Path | None = None, public_url: str | None = None) -> "Settings":
        proxies = os.environ.get("SIXSCORE_PROXIES", "").strip() or "0"
        if not proxies.isdecimal():
            raise ValueError("SIXSCORE_PROXIES must be the number of proxies in front of the server.")
        return cls(
            data=data or Path(os.environ.get("SIXSCORE_DATA") or USUAL_DATA),
            database_url=os.environ.get("SIXSCORE_DATABASE_URL", "").strip(),
            public_url=_origin(public_url or os.environ.get("SIXSCORE_PUBLIC_URL", "")),
            proxies=int(proxies),
        )


def _origin(url: str) -> str:
    if not url.strip():
        return ""
    parts = urlsplit(url.strip().lower())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/") or parts.query:
        raise ValueError(f"The public address must be like https://sixscore.example, with no path: not {url}")
    return f"{parts.scheme}://{parts.netloc}"


def settings() -> Settings:
    current: Settings = current_app.config["SIXSCORE"]
    return current
