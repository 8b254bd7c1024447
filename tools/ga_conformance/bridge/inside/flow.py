"""Run a method's instructions on symbols, to learn what each value in it is made from.

A local stands for every value that the method stores in it, unless it was stored since the last
label. So the result may name a value that no run would give, but leaves out none that one could.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any

from ga_conformance.bridge.inside import instructions as il
from ga_conformance.bridge.inside import names
from ga_conformance.bridge.inside.instructions import span
from ga_conformance.bridge.inside.program import CONSTRUCTOR, MemberUse, Method
from ga_conformance.bridge.inside.signatures import VOID


class Kind(Enum):
    """What a Value is. The comments say what its `what` and its `parts` are."""

    CONSTANT = auto()  # a text, a number or None
    PARAMETER = auto()  # the method, and its position with `this` counted
    FIELD = auto()  # the field; the object, unless it is static
    CALL = auto()  # the method; the arguments with `this`
    NEW = auto()  # the constructor, or None for an array or a blank; the arguments
    OUTPUT = auto()  # the position of an argument that a call stores into; the call
    FUNCTION = auto()  # the method
    EITHER = auto()  # nothing; the alternatives
    ELEMENT = auto()  # nothing; the array and the index
    ADDRESS = auto()  # the local; its value
    LESS = auto()  # the constant that is taken away; the number
    LENGTH = auto()  # nothing; the array
    PAIR = auto()  # nothing; a key and its value
    COMPUTED = auto()  # nothing; the operands


class Value:
    __slots__ = ("contents", "kind", "parts", "what")

    def __init__(self, kind: Kind, what: Any = None, parts: Sequence[Value] = ()) -> None:
        self.kind, self.what, self.parts = kind, what, list(parts)
        #: What this method puts into it, in order, if it is a collection or a reference.
        self.contents: list[Value] = []


def _slots(short: frozenset[int], *long: int) -> dict[int, int | None]:
    """Map opcodes to the number of their variable, or to None if the operand gives it."""
    return {code: code - min(short) for code in short} | dict.fromkeys(long)


_LOAD_ARGUMENT = _slots(span(0x02, 0x05), 0x0E, 0x109)
_LOAD_LOCAL = _slots(span(0x06, 0x09), 0x11, 0x10C)
_STORE_LOCAL = _slots(span(0x0A, 0x0D), 0x13, 0x10E)
_STORE_ARGUMENT, _ARGUMENT_ADDRESS, _LOCAL_ADDRESS = (0x10, 0x10B), (0x0F, 0x10A), (0x12, 0x10D)
_NULL, _DUPLICATE, _ADD, _SUBTRACT, _LENGTH = 0x14, 0x25, 0x58, 0x59, 0x8E
_SMALL_NUMBERS, _SMALL_ZERO, _NUMBERS = span(0x15, 0x1E), 0x16, span(0x1F, 0x21)
_LOAD_ELEMENT = span(0x8F, 0x9A) | {0xA3}
#: Casts, conversions and loads through a reference, all of which keep what a value stands for.
_KEEPING = span(0x46, 0x50) | span(0x67, 0x6E) | span(0x82, 0x8C) | span(0xB3, 0xBA)
_KEEPING |= span(0xD1, 0xD5) | {0x71, 0x74, 0x75, 0x76, 0x79, 0xA5, 0xE0}
_TESTING = span(0x2C, 0x37) | span(0x39, 0x45) | span(0x101, 0x105)
_LEAVING = (0xDD, 0xDE)
_ENDING = {il.JUMP, il.RETURN, 0x2B, 0x38, 0x7A, 0xDC, 0x111, 0x11A, *_LEAVING}
INTERPOLATION = "System.Runtime.CompilerServices.DefaultInterpolatedStringHandler"
_ONLY_READ = re.compile(r".*(?:InterpolatedStringHandler|Awaiter|>d(?:__\d*)?&)")
_COLLECTION = re.compile(r"System\.Collections\.|Microsoft\.FSharp\.Core\.CompilerServices\.")
_FILLABLE = re.compile(r"\[\]$|\.I?(?:List|Collection|Dictionary|HashSet|Set|Queue|Stack)`")
_ADDING = {"Add", "AddRange", "TryAdd", "Insert", "set_Item", "Enqueue", "Push", "UnionWith"}

#: Whether it is an argument, and its number.
Slot = tuple[bool, int]


def alternatives(value: Value) -> list[Value]:
    """List what a value may be within its method. A view of a collection is that collection."""
    met, found = [value], []
    for one in met:  # the list grows
        if one.kind in (Kind.EITHER, Kind.ADDRESS):
            met += [part for part in one.parts if part not in met]
        elif one.kind is Kind.ELEMENT or (one.kind is Kind.CALL and _is_view(one.what)):
            met += [part for part in one.parts[:1] if part not in met]
        else:
            found.append(one)
    return found


def _is_view(use: MemberUse) -> bool:
    is_in_span = use.name == "get_Item" and "Span`" in use.owner.name
    return is_in_span or use.name == "AsSpan" or use.name.startswith("InlineArray")


class Flow:
    """All that one method does with its values."""

    def __init__(self, method: Method) -> None:
        self.method = method
        count = len(method.signature.parameters) + method.signature.has_this
        self.parameters = [Value(Kind.PARAMETER, (method, index)) for index in range(count)]
        #: Each CALL, and each NEW that runs a constructor.
        self.calls: list[Value] = []
        self.returns: list[Value] = []
        #: Each FIELD that is stored to, and the value.
        self.stores: list[tuple[Value, Value]] = []
        #: Each collection or reference that something is put into, and that thing.
        self.puts: list[tuple[Value, Value]] = []
        #: The operands of each comparison, test or switch, by the place of its instruction.
        self.tests: dict[int, list[Value]] = {}

        self._stack: list[Value] = []
        self._stacks_at: dict[int, list[list[Value]]] = defaultdict(list)
        self._ever: dict[Slot, Value] = defaultdict(lambda: Value(Kind.EITHER))
        self._latest: dict[Slot, Value] = {}
        for index, parameter in enumerate(self.parameters):
            self._store((True, index), parameter)
        self._run(method.body)
        #: Each FIELD whose collection is added to, and the item.
        self.additions: list[tuple[Value, Value]] = []
        for container, item in (*self.puts, *self._lent()):
            for holder in alternatives(container):
                holder.contents.append(item)
                if holder.kind is Kind.FIELD:
                    self.additions.append((holder, item))

    def _lent(self) -> Iterator[tuple[Value, Value]]:
        """Yield each collection that is passed to one of GA's methods, and what that may add."""
        for call in self.calls:
            parameters = call.what.signature.parameters if call.what.own else ()
            for position, parameter in enumerate(parameters, len(call.parts) - len(parameters)):
                if (
                    _FILLABLE.search(parameter.name)
                    and names.COMPILERS_HELPERS not in call.what.owner.name
                ):
                    yield call.parts[position], Value(Kind.OUTPUT, position, [call])

    def _run(self, body: il.Body) -> None:
        labels = set()
        for region in body.regions:
            labels.add(region.handler)
            if region.kind in (il.CATCH, il.FILTER):
                self._stacks_at[region.handler].append([Value(Kind.COMPUTED)])
            if region.kind == il.FILTER:
                labels.add(region.catches)
                self._stacks_at[region.catches].append([Value(Kind.COMPUTED)])
        targets = {}
        for instruction in body.instructions:
            start, opcode, operand, end = instruction
            if opcode in il.BRANCHES or opcode == il.SWITCH:
                is_switch = opcode == il.SWITCH
                targets[start] = body.switch_targets(instruction) if is_switch else [end + operand]
                labels.update(targets[start])
        falls_through = True
        for start, opcode, operand, _ in body.instructions:
            if start in labels:
                self._merge(self._stacks_at[start] + ([self._stack] if falls_through else []))
            if opcode in _TESTING:
                self.tests[start] = self._stack[-il.OPCODES[opcode][1] :]
            self._step(opcode, operand)
            for target in targets.get(start, ()):
                self._stacks_at[target].append([] if opcode in _LEAVING else self._stack.copy())
            falls_through = opcode not in _ENDING
            if not falls_through:
                self._stack = []

    def _merge(self, stacks: list[list[Value]]) -> None:
        """Arrive at a label. An interpolated string that is being built outlasts it."""
        self._stack = [
            values[0] if len(set(values)) == 1 else Value(Kind.EITHER, None, values)
            for values in zip(*stacks, strict=False)
        ]
        self._latest = {
            slot: value for slot, value in self._latest.items() if is_interpolation(value)
        }

    def _pop(self, count: int) -> list[Value]:
        first = len(self._stack) - count
        if first < 0:
            raise ValueError(f"the instructions of {self.method.label} are not valid")
        values = self._stack[first:]
        del self._stack[first:]
        return values

    def _load(self, slot: Slot) -> Value:
        return self._latest.get(slot) or self._ever[slot]

    def _store(self, slot: Slot, value: Value) -> None:
        self._latest[slot] = value
        self._ever[slot].parts.append(value)

    def _store_through(self, reference: Value, value: Value) -> None:
        if reference.kind is Kind.ADDRESS:
            self._store(reference.what, value)
        elif reference.kind is Kind.FIELD:
            self.stores.append((reference, value))
        else:
            self.puts.append((reference, value))

    def _step(self, opcode: int, operand: int) -> None:
        if opcode in (il.CALL, il.CALL_VIRTUAL, il.NEW):
            self._call(self.method.owner.assembly.member_use(operand), opcode == il.NEW)
        elif opcode == il.CALL_POINTER:
            assembly = self.method.owner.assembly
            signature = assembly.signature(assembly.row(operand)[0])
            arguments = self._pop(len(signature.parameters) + signature.has_this + 1)
            if signature.returns.name != VOID:
                self._stack.append(Value(Kind.COMPUTED, None, arguments))
        elif opcode == il.RETURN:
            self.returns += self._stack
        elif opcode not in _KEEPING:
            _, pops, pushes = il.OPCODES[opcode]
            operands = self._pop(pops) if pops else []
            if opcode == _DUPLICATE:
                self._stack += operands * 2
            elif pushes:
                self._stack.append(self._result(opcode, operand, operands))
            else:
                self._effect(opcode, operand, operands)

    def _result(self, opcode: int, operand: int, operands: list[Value]) -> Value:
        """Return the value that an instruction pushes."""
        assembly = self.method.owner.assembly
        if opcode in _LOAD_ARGUMENT:
            return self._load((True, _number_of(_LOAD_ARGUMENT[opcode], operand)))
        if opcode in _LOAD_LOCAL:
            return self._load((False, _number_of(_LOAD_LOCAL[opcode], operand)))
        if opcode == il.LOAD_STRING:
            return Value(Kind.CONSTANT, assembly.text(operand))
        if opcode in _SMALL_NUMBERS:
            return Value(Kind.CONSTANT, opcode - _SMALL_ZERO)
        if opcode in _NUMBERS or opcode == _NULL:
            return Value(Kind.CONSTANT, None if opcode == _NULL else operand)
        if opcode in (il.LOAD_FIELD, il.FIELD_ADDRESS, il.LOAD_STATIC, il.STATIC_ADDRESS):
            return Value(Kind.FIELD, assembly.member_use(operand), operands)
        if opcode in _ARGUMENT_ADDRESS or opcode in _LOCAL_ADDRESS:
            slot = opcode in _ARGUMENT_ADDRESS, _number_of(None, operand)
            return Value(Kind.ADDRESS, slot, [self._load(slot)])
        if opcode in il.LOAD_FUNCTION:
            return Value(Kind.FUNCTION, assembly.member_use(operand))
        if opcode in _LOAD_ELEMENT:
            return Value(Kind.ELEMENT, None, operands)
        if opcode == _LENGTH:
            return Value(Kind.LENGTH, None, operands)
        if opcode == il.NEW_ARRAY:
            return Value(Kind.NEW)
        if opcode in (_ADD, _SUBTRACT) and is_number(operands[1]):
            amount = operands[1].what
            return Value(Kind.LESS, amount if opcode == _SUBTRACT else -amount, operands[:1])
        return Value(Kind.COMPUTED, None, operands)

    def _effect(self, opcode: int, operand: int, operands: list[Value]) -> None:
        """Carry out an instruction that pushes nothing."""
        if opcode in _STORE_LOCAL:
            self._store((False, _number_of(_STORE_LOCAL[opcode], operand)), operands[0])
        elif opcode in _STORE_ARGUMENT:
            self._store((True, _number_of(None, operand)), operands[0])
        elif opcode in (il.STORE_FIELD, il.STORE_STATIC):
            field = self.method.owner.assembly.member_use(operand)
            self.stores.append((Value(Kind.FIELD, field, operands[:-1]), operands[-1]))
        elif opcode in il.STORE_ELEMENT:
            self.puts.append((operands[0], operands[2]))
        elif opcode in il.STORE_THROUGH:
            self._store_through(*operands)
        elif opcode == il.BLANK:
            self._store_through(operands[0], Value(Kind.NEW))

    def _call(self, use: MemberUse, is_new: bool) -> None:
        signature = use.signature
        takes_this = signature.has_this and not is_new
        arguments = self._pop(len(signature.parameters) + takes_this)
        if use.name == CONSTRUCTOR and takes_this and arguments[0].kind is Kind.ADDRESS:
            call = Value(Kind.NEW, use, arguments[1:])
            self._store(arguments[0].what, call)
        else:
            call = Value(Kind.NEW if is_new else Kind.CALL, use, arguments)
        self.calls.append(call)
        if is_new or not signature.returns.name.endswith(VOID):
            self._stack.append(call)
        if use.owner.name == INTERPOLATION and use.name.startswith("Append"):
            self.puts.append((arguments[0], arguments[1]))
        elif use.name in _ADDING and takes_this and _COLLECTION.match(use.owner.name):
            is_keyed = "Dictionary" in use.owner.name and len(arguments) > 2
            item = Value(Kind.PAIR, None, arguments[1:3]) if is_keyed else arguments[-1]
            self.puts.append((arguments[0], item))
        if "&" in signature.text and names.COMPILERS_HELPERS not in use.owner.name:
            for index, parameter in enumerate(signature.parameters, takes_this):
                if not parameter.name.endswith("&") or _ONLY_READ.match(parameter.name):
                    continue
                if not (use.own and use.own.only_reads(index + 1 - takes_this)):
                    self._write_back(arguments[index], Value(Kind.OUTPUT, index, [call]))

    def _write_back(self, reference: Value, output: Value) -> None:
        """A `ref` or `out` argument may now hold what the call stored, or still its old value."""
        if reference.kind is Kind.ADDRESS:
            output = Value(Kind.EITHER, None, [reference.parts[0], output])
        self._store_through(reference, output)


def _number_of(fixed: int | None, operand: int) -> int:
    """Return the number of a variable. An operand of one byte was read with a sign."""
    if fixed is not None:
        return fixed
    return operand + 0x100 if operand < 0 else operand


def is_number(value: Value) -> bool:
    return value.kind is Kind.CONSTANT and type(value.what) is int


def is_interpolation(value: Value) -> bool:
    return value.kind is Kind.NEW and bool(value.what) and value.what.owner.name == INTERPOLATION


class Flows(dict[Method, Flow]):
    """The flow of each method. It is worked out when it is first needed."""

    def __missing__(self, method: Method) -> Flow:
        flow = self[method] = Flow(method)
        return flow
