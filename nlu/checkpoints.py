"""The pretrained models, each pinned to a revision on the model hub and to its files' checksums."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from safetensors.numpy import load_file

from nlu.cache import Vector, cache_folder
from nlu.errors import NluError

WEIGHTS = "model.safetensors"
VOCABULARY = "tokenizer.json"


@dataclass(frozen=True, eq=False)
class Checkpoint:
    name: str
    revision: str
    checksums: dict[str, str]

    @property
    def folder(self) -> Path:
        return cache_folder() / "encoders" / self.name

    def file(self, name: str) -> Path:
        """Downloads the file if the cache does not have it."""
        path = self.folder / name
        if not path.exists():
            self._download(name)
        return path

    def verified_file(self, name: str) -> Path:
        path = self.file(name)
        with path.open("rb") as file:
            checksum = hashlib.file_digest(file, "sha256").hexdigest()
        if checksum != self.checksums[name]:
            raise NluError(
                f"{path} is not the file that {self.name} has at revision {self.revision}. "
                "Delete it, and it is downloaded again."
            )
        return path

    def weights(self) -> dict[str, Vector]:
        return load_file(self.verified_file(WEIGHTS))

    def _download(self, name: str) -> None:
        from huggingface_hub import hf_hub_download

        try:
            hf_hub_download(self.name, name, revision=self.revision, local_dir=self.folder)
        except Exception as error:
            raise NluError(
                f"Could not download {name} of the model {self.name} ({error}). "
                f"Check the connection to the model hub, or put the file at {self.folder / name}."
            ) from error


ENCODER = Checkpoint(
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    {
        WEIGHTS: "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
        VOCABULARY: "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    },
)
LARGE_ENCODER = Checkpoint(
    "sentence-transformers/all-mpnet-base-v2",
    "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    {
        WEIGHTS: "78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658",
        VOCABULARY: "b8be2c30ba5dd723a6d5ee26d013da103d5408d92ddcb23747622f9e48f1d842",
    },
)
