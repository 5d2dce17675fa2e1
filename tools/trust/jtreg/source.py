"""Fetches OpenJDK's tests, from the mirror that apt uses for the system itself."""

import getpass
import platform
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

from trust.tools import Failure, run

PACKAGE = "openjdk-25"
RELEASE = "trixie"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def find_mirror() -> str:
    release = platform.freedesktop_os_release().get("VERSION_CODENAME", RELEASE)
    query = ("--no-release-info", "--format", "$(REPO_URI)", f"Release: {release}")
    mirrors = run("apt-get", "indextargets", *query, "Component: main").split()
    if not mirrors:
        raise Failure(
            f"apt has no source for {release}, so there is no mirror to ask for {PACKAGE}"
        )
    return mirrors[0]


def fetch(areas: Iterable[str], tree: Path) -> None:
    """Unpacks these folders of OpenJDK's `test` into `tree`. The system's apt state is not used."""
    print(f"fetching the source of {PACKAGE} into {tree}", flush=True)
    with tempfile.TemporaryDirectory(dir=tree.parent) as name:
        scratch = Path(name)
        for folder in ("lists/partial", "cache", "parts", "tree"):
            (scratch / folder).mkdir(parents=True)
        (scratch / "sources.list").write_text(
            f"deb-src [signed-by={KEYRING}] {find_mirror()} {RELEASE} main\n"
        )
        settings = {
            "APT::Sandbox::User": getpass.getuser(),
            "Dir::Etc::SourceList": scratch / "sources.list",
            "Dir::Etc::SourceParts": scratch / "parts",
            "Dir::State::Lists": scratch / "lists",
            "Dir::State::status": "/dev/null",
            "Dir::Cache": scratch / "cache",
        }
        apt = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in settings.items())]
        for step in (["update", "--error-on=any"], ["source", "--download-only", PACKAGE]):
            if subprocess.run(apt + step, cwd=scratch, stdout=subprocess.DEVNULL).returncode != 0:
                raise Failure(f"apt could not fetch the source of {PACKAGE} from {RELEASE}")
        [archive] = scratch.glob("*.orig.tar.*")
        run(
            *("tar", "--extract", "--file", archive, "--directory", scratch / "tree"),
            *("--no-same-owner", "--strip-components=2", "--wildcards"),
            *(f"*/test/{area}" for area in areas),
        )
        (scratch / "tree").rename(tree)
