"""The worker's own Python environment. It is made on first use, and shared by all of a user's homes."""

import hashlib
import os
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path
from uv import find_uv_bin

from bot.lib.errors import DeskhandError

NLU_PACKAGE = Path(__file__).resolve().parents[2] / "nlu"
_LOCK_FILE = NLU_PACKAGE / "requirements.lock"
# TensorFlow 2.12, which Rasa needs, has no build for anything newer.
_PYTHON = "3.11"
# Each parse reads all of the encoder's weights, which is quicker from a few large pages of memory.
_HUGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}
_NO_PYTHON = f"It needs Python {_PYTHON}: if there is none, put python{_PYTHON} on the PATH and try again."


@dataclass(frozen=True)
class Environment:
    python: Path
    variables: dict[str, str]

    def command(self, module: str, *arguments: str | Path, background: bool = False) -> list[str]:
        """In the `background` it runs at low priority, so that chats are answered at full speed meanwhile."""
        # -P keeps the current folder off the path, where a file could shadow a library.
        return [*(["nice"] if background else []), str(self.python), "-P", "-m", module, *map(str, arguments)]

    def run(self, module: str, *arguments: str | Path, stdin: str = "") -> str:
        """Runs a module of nlu/ and returns what it printed. Its progress and errors go to the terminal."""
        command = self.command(module, *arguments)
        done = subprocess.run(
            command, env=self.variables, input=stdin, stdout=subprocess.PIPE, encoding="utf-8"
        )
        if done.returncode:
            raise DeskhandError(f"{module} stopped with exit code {done.returncode}, for the reason above.")
        return done.stdout


def cache_folder() -> Path:
    return Path(os.environ.get("DESKHAND_CACHE") or user_cache_path("deskhand")).expanduser().absolute()


@cache
def code_fingerprint() -> str:
    """Changes when an upgrade changes how models are made, so that they are then trained again."""
    return _digest(*(path.read_bytes() for path in [_LOCK_FILE, *sorted(NLU_PACKAGE.rglob("*.py"))]))


@cache
def worker_environment() -> Environment:
    """Returns the environment, after installing it if need be. That takes a minute or two, once."""
    folder = cache_folder() / f"worker-{_digest(_LOCK_FILE.read_bytes())}"
    # The bot's site-packages would shadow Rasa's pins, so the worker's path gets a folder with nlu/ alone.
    path = cache_folder() / f"path-{_digest(bytes(NLU_PACKAGE))}"
    variables = {"PYTHONPATH": str(path), "PYTHONUTF8": "1", "DESKHAND_CACHE": str(cache_folder())}
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DESKHAND_")}
    environment = Environment(folder / "bin" / "python", _HUGE_PAGES | inherited | variables)
    installed, link = folder / "installed", path / "nlu"
    # An upgrade may need other models or graphs, although it keeps the same libraries.
    fetched = folder / f"fetched-{code_fingerprint()}"
    if not all(each.exists() for each in (installed, environment.python, link, fetched)):
        path.mkdir(parents=True, exist_ok=True)
        with FileLock(cache_folder() / "install.lock"):
            if not link.exists():
                link.symlink_to(NLU_PACKAGE)
            if not (installed.exists() and environment.python.exists()):
                _install(folder, environment)
                installed.touch()
            if not fetched.exists():
                print("Preparing the pretrained models, which downloads up to 530 MB.", file=sys.stderr)
                environment.run("nlu.fetch")
                fetched.touch()
    return environment


def _install(folder: Path, environment: Environment) -> None:
    print(f"Installing Rasa in {folder} (about 2 GB, once).", file=sys.stderr)
    python = sys.executable if sys.version.startswith(f"{_PYTHON}.") else _PYTHON
    _uv("venv", "--clear", "--no-project", "--python", python, folder, advice=_NO_PYTHON)
    exactly_as_locked = ("--no-deps", "--require-hashes", "--requirements", _LOCK_FILE)
    _uv("pip", "install", "--python", environment.python, "--compile-bytecode", *exactly_as_locked)


def _uv(*arguments: str | Path, advice: str = "Run the command again to retry.") -> None:
    quiet = () if sys.stderr.isatty() else ("--quiet",)
    if subprocess.run([find_uv_bin(), *quiet, *arguments], stdin=subprocess.DEVNULL, stdout=2).returncode:
        raise DeskhandError(f"Rasa could not be installed, for the reason above. {advice}")


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]
