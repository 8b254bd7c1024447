"""What a pack adds inside the bridge, where GA's assemblies are loaded. Most packs add nothing."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol

from ga_conformance.pack_api.questions import Answer, Cells, Question
from ga_conformance.pack_api.skill import Response

Handler = Callable[[Question], Answer]
#: Calls a skill class with a prompt. It gives the response, and whether `CanHandle` accepts.
Respond = Callable[[str], tuple[Response, bool]]
#: Stands between a prompt and a skill class, and may alter what passes either way.
Relay = Callable[[Respond, str], tuple[Response, bool]]

#: The one folder that has all that production runs. Debug has it too, but is slower.
BEST_BUILD = "GaChatbot.Api's Release output (Apps/GaChatbot.Api/bin/Release/net10.0)"
SHORTCUT_USED = (
    "The cache shortcut was used: GA reused the search results that it had computed. "
    "--cold turns it off."
)
CACHE_READ = (
    "Search results that this same GA code computed in an earlier run were read from --cache."
)
#: Most runs give these notices, and they ask nothing of a reader. Any other is a warning.
ROUTINE_NOTICES = (SHORTCUT_USED, CACHE_READ)


class EmbeddingModel(NamedTuple):
    """What `--embedder` names."""

    #: For a reader. It names no path, as a baseline holds it.
    name: str
    #: The model's folder, or the server's address.
    where: str
    #: How long a server may take over one request.
    seconds: float


class Store(Protocol):
    """Texts that are kept between runs. It may forget any of them, and it never fails."""

    def get(self, key: str) -> str | None: ...

    def put(self, entries: Mapping[str, str]) -> None: ...

    def starting_with(self, prefix: str) -> dict[str, str]: ...


class Asker(Protocol):
    """Puts a question to one of GA's skill classes, and reads the response into cells."""

    def __call__(self, question: Question) -> Answer: ...

    def through(self, relay: Relay) -> Handler: ...


class Build(Protocol):
    """GA's build, as the bridge offers it. Types and instances are pythonnet's."""

    #: How many threads may work at once. With none, GA is asked cold; a host may decide so.
    threads: int
    embedder: EmbeddingModel | None
    threshold: float | None
    #: Why each class or skill is not run.
    left_out: dict[str, str]
    #: By the time of `Host.skills`: each skill class.
    skill_types: dict[str, Any]
    #: A host names here all that each of its own skills runs or reads: GA's types and methods, and
    #: the `Path` of any file. A skill that is left out gets the whole build's fingerprint.
    roots: dict[str, list[Any]]
    #: GA's types whose steps a host copies, so that a change to one is named as not run.
    copied: list[Any]

    @property
    def askers(self) -> Mapping[str, Asker]:
        """By the time of `Host.skills`: a way to ask each skill class that runs."""

    def find_type(self, assembly: str, name: str) -> Any: ...

    def types_ending(self, ending: str) -> list[Any]:
        """Return those of GA's own types that load, and whose names have this ending."""

    def type_named(self, name: str) -> Any:
        """Return GA's own type of this name, from whichever assembly has it, or None."""

    def construct(self, dotnet_type: Any, services: Sequence[Any] = ()) -> Any:
        """Make an instance of a type that is known to work in-process."""

    def construct_inert(self, dotnet_type: Any) -> Any:
        """Make an instance with null for each service that it needs, only to be looked at."""

    def loading(self, class_name: str) -> AbstractContextManager[None]:
        """A fault in this block leaves that class out, and ends only the block."""

    def store_for(self, dotnet_type: Any) -> Store | None:
        """Return a store that any edit of the type's code empties, or None without `--cache`."""

    def store_of_vectors(self, version: str) -> Store | None: ...

    def notify(self, notice: str) -> None: ...


class Extras(NamedTuple):
    """What a pack adds to one of GA's skill classes."""

    #: Further skills that the instance makes possible.
    skills: Mapping[str, Handler] = {}
    #: Given the cells that were read from an answer, those that the answer does not show.
    private_cells: Callable[[Cells], Cells] | None = None
    #: Cells that this build cannot give. They are not declared.
    lacks: frozenset[str] = frozenset()
    #: Runs each call of the class, under whichever name it is asked.
    around: Callable[[Callable[[], Any]], Any] | None = None


class Host(Protocol):
    """What a pack does inside the bridge to make its skills run."""

    def skills(self) -> Mapping[str, Handler]:
        """Return the pack's skills that are no skill class of GA's."""

    def services(self, class_name: str) -> Sequence[Any]:
        """Return what this class's constructor may be given. The first that fits is used."""

    def extras(self, class_name: str, instance: Any) -> Extras | None: ...
