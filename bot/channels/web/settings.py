import re

from pydantic import Field, SecretStr, field_validator
from pydantic_settings import SettingsConfigDict

from bot.settings import Listed, Section

_ORIGIN = re.compile(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d+)?/?", re.IGNORECASE | re.ASCII)


class WebSettings(Section):
    model_config = SettingsConfigDict(env_prefix="DESKHAND_WEB_")

    allowed_origins: Listed = ()
    signing_secret: SecretStr | None = Field(None, min_length=32)
    connections: int = Field(2000, ge=1)
    anonymous_megabytes_per_day: float = Field(500, gt=0)

    @field_validator("allowed_origins")
    @classmethod
    def _are_whole_origins(cls, origins: tuple[str, ...]) -> tuple[str, ...]:
        if not all(map(_ORIGIN.fullmatch, origins)):
            raise ValueError("list whole origins without a path or *, such as https://www.university.example")
        return origins
