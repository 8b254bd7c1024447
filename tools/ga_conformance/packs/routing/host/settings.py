"""The router's settings, read from the build's own files by .NET's own library."""

from pathlib import Path
from typing import NamedTuple

from ga_conformance.support.errors import UserError

_LIBRARY = "Microsoft.Extensions.Configuration"
_THRESHOLD = "AI:Routing:MinConfidence"
#: GA routes with the first of these that is set.
_MODELS = ("AI:Embedding:routing:Model", "Ollama:EmbeddingModel")


class Settings(NamedTuple):
    """Each is None if the files do not set it."""

    threshold: float | None
    model: str | None


def settings_files() -> list[Path]:
    """Return the files that the chatbot reads in Production. The later overrides the earlier."""
    from System import AppContext

    names = ("appsettings.json", "appsettings.Production.json")
    return [Path(AppContext.BaseDirectory, name) for name in names]


def read_settings() -> Settings:
    """Read the settings. What would stop the chatbot, such as broken JSON, is an error."""
    import clr

    for part in ("", ".Json", ".Binder"):
        clr.AddReference(_LIBRARY + part)
    from Microsoft.Extensions.Configuration import (
        ConfigurationBinder,
        ConfigurationBuilder,
        JsonConfigurationExtensions,
    )
    from System import InvalidOperationException, Nullable, Single
    from System.IO import InvalidDataException

    builder = ConfigurationBuilder()
    for file in settings_files():
        JsonConfigurationExtensions.AddJsonFile(builder, str(file), True)
    try:
        settings = builder.Build()
        number = clr.GetClrType(Nullable[Single])
        threshold = ConfigurationBinder.GetValue(settings, number, _THRESHOLD)
    except (InvalidDataException, InvalidOperationException) as error:
        why = f"{error.Message} {error.GetBaseException().Message}"
        raise UserError(f"the chatbot cannot use its appsettings: {why}") from None
    models = ((settings[key] or "").strip() for key in _MODELS)
    return Settings(
        None if threshold is None else round(threshold, 6), next(filter(None, models), None)
    )
