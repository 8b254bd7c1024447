"""Make GA's path search fast without touching its answers.

A search spends nearly all its time in `FindNearby`, whose private cache forgets all but 256
results. The shortcut stops it from forgetting, and while a search is running it has spare cores
call that same method on the sets ahead of it. GA computes and stores every value itself.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, TypeVar

from ga_conformance.packs.icv.host.sets import Sets
from ga_conformance.theory.search import routes_from
from ga_conformance.theory.sets import mask_of, notes_of

UNAVAILABLE = "This GA lacks the cache that the shortcut needs, so it is asked cold, which is slow."
STRAYED = (
    "A search strayed outside the set size that was being prepared. GA computed the other sets "
    "as it met them, so the answers stand."
)

#: GA evicts the oldest entries of this private ledger from its cache.
_LEDGER_FIELD = "_findNearbyInsertOrder"
_DECOYS = 256
_POLL_SECONDS = 0.05

#: A set and a radius: one call of FindNearby.
Key = tuple[int, int]
Result = TypeVar("Result")


def _endless_ledger(ledger_type: Any) -> Any:
    """A ledger whose oldest entries name no set and can never be removed, as no key equals any."""
    import clr
    from System import Activator, Delegate, Int64
    from System.Linq.Expressions import Expression

    key_type = ledger_type.GetGenericArguments()[0]
    comparers = (
        clr.GetClrType(Int64)
        .Assembly.GetType("System.Collections.Generic.EqualityComparer`1")
        .MakeGenericType([key_type])
    )
    create = next(m for m in comparers.GetMethods() if m.Name == "Create" and not m.IsGenericMethod)
    equals_type, hash_type = (parameter.ParameterType for parameter in create.GetParameters())
    keys = [Expression.Parameter(key_type), Expression.Parameter(key_type)]
    never_equal = Expression.Lambda(equals_type, Expression.Constant(False), keys).Compile()
    usual = comparers.GetProperty("Default").GetValue(None)
    usual_hash = Delegate.CreateDelegate(
        hash_type, usual, comparers.GetMethod("GetHashCode", [key_type])
    )
    ledger = Activator.CreateInstance(ledger_type, [create.Invoke(None, [never_equal, usual_hash])])
    for _ in range(_DECOYS):
        ledger.TryAdd(Activator.CreateInstance(key_type), -1)
    return ledger


def stop_forgetting(service: Any) -> Any:
    """Raises LookupError if this GA does not cache in the way that is expected."""
    from System.Reflection import BindingFlags

    try:
        field = service.GetType().GetField(
            _LEDGER_FIELD, BindingFlags.Instance | BindingFlags.NonPublic
        )
        ledger = _endless_ledger(field.FieldType)
        field.SetValue(service, ledger)
    except Exception as error:
        raise LookupError(_LEDGER_FIELD) from error
    return ledger


class Shortcut:
    def __init__(
        self, service: Any, sets: Sets, threads: int, notify: Callable[[str], None]
    ) -> None:
        self._ledger = stop_forgetting(service)
        self._service, self._sets, self._notify = service, sets, notify
        self._lock = threading.Lock()
        self._searching_since: float | None = None
        self._last_seen = 0
        self._sizes: set[int] = set()
        self._taken: set[Key] = set()
        self._wanted: list[Key] = []
        self._helpers_at_work = [threading.Lock() for _ in range(threads - 1)]
        for at_work in self._helpers_at_work:
            threading.Thread(target=self._help, args=[at_work], daemon=True).start()

    def run(self, search: Callable[[], Result]) -> Result:
        # GA's eviction can throw if another thread adds to the cache meanwhile. That would be
        # our doing, so a fault counts only if it recurs with the helpers idle.
        with suppress(Exception), self._helped():
            return search()
        for at_work in self._helpers_at_work:
            with at_work:
                pass
        return search()

    @contextmanager
    def _helped(self) -> Iterator[None]:
        self._searching_since = started = time.monotonic()
        try:
            yield
        finally:
            slow = time.monotonic() - started > _POLL_SECONDS
            self._searching_since = None
            if slow:
                with self._lock:
                    self._wanted = []
                    self._missed()
                    if len(self._sizes) > 1:
                        self._notify(STRAYED)
                    self._sizes.clear()

    def _missed(self) -> list[Key]:
        """The keys that the search itself has had to compute since the last look."""
        fresh = [entry for entry in self._ledger if entry.Value > self._last_seen]
        self._last_seen = max((entry.Value for entry in fresh), default=self._last_seen)
        fresh.sort(key=lambda entry: entry.Value)
        keys = [(mask_of(self._sets.notes_in(e.Key.Item1)), e.Key.Item2) for e in fresh]
        own = [key for key in keys if key not in self._taken]
        self._taken.update(own)
        self._sizes.update(mask.bit_count() for mask, _ in own)
        return own

    def _next_key(self) -> Key | None:
        since = self._searching_since
        if since is None or time.monotonic() - since < _POLL_SECONDS:
            return None
        with self._lock:
            if not self._wanted and (missed := self._missed()):
                # Helpers start from the far end of what the search can reach, so rarely meet it.
                mask, radius = missed[0]
                self._wanted = [(reachable, radius) for reachable in routes_from(mask)]
            while self._wanted:
                if (key := self._wanted.pop()) not in self._taken:
                    self._taken.add(key)
                    return key
        return None

    def _help(self, at_work: AbstractContextManager[bool]) -> None:
        while True:
            key = None
            # If a helper's fault is GA's own, the search meets it too and reports it.
            with at_work, suppress(Exception):
                if key := self._next_key():
                    self._service.FindNearby(self._sets.of(notes_of(key[0])), key[1])
            if key is None:
                time.sleep(_POLL_SECONDS)
