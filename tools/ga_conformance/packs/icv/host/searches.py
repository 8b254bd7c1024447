"""Keep the results of GA's searches in the store, and hand them back to GA in later runs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from ga_conformance.pack_api.host import CACHE_READ, Store
from ga_conformance.packs.icv.host.result_text import ResultText
from ga_conformance.packs.icv.host.sets import Sets

PATH, NEARBY = "FindShortestPath", "FindNearby"
NOT_KEPT = "This GA's search results have a form that --cache cannot keep, so GA computed them."

# The start of each kind of key. Its number changes with the form of the text.
_WHOLE_SEARCH, _LOOKUP, _STEP = "path1", "nearby1", "step1"
_GA_CACHE_FIELD = "_findNearbyCache"


class KeptSearches:
    """For one instance of the service, which is used either for `path` or for `nearby`."""

    def __init__(
        self, service: Any, sets: Sets, store: Store, notify: Callable[[str], None]
    ) -> None:
        self._service, self._sets, self._store, self._notify = service, sets, store, notify
        self._texts: dict[str, ResultText] = {}
        self._sizes_restored: set[int] = set()
        self._steps_kept: set[tuple[Any, int]] = set()
        self._given_up = False

    @contextmanager
    def _keeping(self) -> Iterator[None]:
        """A fault here is ours, and must not become GA's."""
        try:
            yield
        except Exception:
            self._given_up = True
            self._notify(NOT_KEPT)

    @cached_property
    def _ga_cache(self) -> Any:
        """The service's private dictionary of FindNearby's results, if it is as expected."""
        from System.Reflection import BindingFlags as Flags

        field = self._service.GetType().GetField(_GA_CACHE_FIELD, Flags.Instance | Flags.NonPublic)
        if field is None or field.FieldType.Name != "ConcurrentDictionary`2":
            return None
        key_parts = [t.Name for t in field.FieldType.GetGenericArguments()[0].GetGenericArguments()]
        fits = key_parts == [self._sets.type.Name, "Int32"]
        return field.GetValue(self._service) if fits else None

    def _ga_key(self, source: Any, radius: int) -> Any:
        from System import Int32, ValueTuple

        return ValueTuple[self._sets.type, Int32](source, radius)

    def _text(self, method: str) -> ResultText:
        if method not in self._texts:
            if method == NEARBY and self._ga_cache is not None:
                list_type = self._ga_cache.GetType().GetGenericArguments()[1]
            else:
                list_type = self._service.GetType().GetMethod(method).ReturnType
            self._texts[method] = ResultText(list_type, self._sets)
        return self._texts[method]

    def _key(self, kind: str, *arguments: Any) -> str:
        words = (
            repr(a) if a is None or type(a) in (int, float, bool) else self._sets.name(a)
            for a in arguments
        )
        return " ".join([kind, *words])

    def _restored(self, method: str, key: str, first: Any, second: Any) -> Any:
        text = self._store.get(key)
        if text is None:
            return None
        self._notify(CACHE_READ)
        return self._text(method).read(text, first, second)

    def path(self, source: Any, target: Any, *rest: Any) -> Any:
        if not self._given_up:
            with self._keeping():
                key = self._key(_WHOLE_SEARCH, source, target, *rest)
                if (restored := self._restored(PATH, key, source, target)) is not None:
                    return restored
                self._restore_steps(len(self._sets.notes_in(source)))
        found = self._service.FindShortestPath(source, target, *rest)
        if not self._given_up:
            with self._keeping():
                self._store.put({key: self._text(PATH).write(found, source, target)})
                self._keep_steps()
        return found

    def _restore_steps(self, size: int) -> None:
        """A new search looks around many of the sets that earlier ones did."""
        if self._ga_cache is None or size in self._sizes_restored:
            return
        self._sizes_restored.add(size)
        for key, text in self._store.starting_with(f"{_STEP} {size}:").items():
            _, name, radius = key.split()
            source = self._sets.named(name)
            found = self._text(NEARBY).read(text, source, source)
            self._ga_cache.TryAdd(self._ga_key(source, int(radius)), found)
            self._steps_kept.add((source, int(radius)))
            self._notify(CACHE_READ)

    def _keep_steps(self) -> None:
        if self._ga_cache is None or self._ga_cache.Count == len(self._steps_kept):
            return
        texts, held = {}, set()
        for entry in self._ga_cache.ToArray():
            step = source, _ = entry.Key.Item1, entry.Key.Item2
            held.add(step)
            if step not in self._steps_kept:
                texts[self._key(_STEP, *step)] = self._text(NEARBY).write(
                    entry.Value, source, source
                )
        self._steps_kept = held
        self._store.put(texts)

    def nearby(self, source: Any, *rest: Any) -> Any:
        key = None
        if not self._given_up:
            with self._keeping():
                # Where GA has a cache, the result goes there, so GA behaves as if it had searched.
                ga_key = None if self._ga_cache is None else self._ga_key(source, *rest)
                if ga_key is None or not self._ga_cache.ContainsKey(ga_key):
                    key = self._key(_LOOKUP, source, *rest)
                    if (restored := self._restored(NEARBY, key, source, source)) is not None:
                        if ga_key is None:
                            return restored
                        self._ga_cache.TryAdd(ga_key, restored)
                        key = None
        found = self._service.FindNearby(source, *rest)
        if key is not None and not self._given_up:
            with self._keeping():
                # GA may return only a view of what it holds.
                held = found if ga_key is None else self._ga_cache.TryGetValue(ga_key)[1]
                if held is not None:
                    self._store.put({key: self._text(NEARBY).write(held, source, source)})
        return found
