"""The foreign methods by which code can run or read more than a walk of it sees."""

import re
from collections.abc import Iterator
from functools import cache

from ga_conformance.bridge.inside.flow import Value
from ga_conformance.bridge.inside.image import Table
from ga_conformance.bridge.inside.program import MemberUse, Method
from ga_conformance.bridge.inside.reach import Reach
from ga_conformance.bridge.inside.signatures import STRING
from ga_conformance.bridge.inside.texts import HOLE, Texts
from ga_conformance.bridge.inside.tracing import Tracer, typed_arguments

#: Each of these can find or run any of GA's code.
_REFLECTING = re.compile(
    r"""System\.(?:
        (?:Type|Reflection\.(?:TypeInfo|TypeExtensions|RuntimeReflectionExtensions|IReflect))\.
            (?:Get(?:Runtime|Declared|Default)?(?:Method|Field|Member|Constructor|Event|Nested)
               |get_Declared(?!Properties)|GetType$|InvokeMember|FindMembers|get_TypeInitializer)
      | Reflection\.(?:Assembly|Module)(?:Extensions)?\.
            (?!GetManifestResource|Get(?:Executing|Calling)?Assembly|GetName|get_Location|op_)
      | Reflection\.(?:AssemblyName\.get_Version|Emit\.|DispatchProxy|Metadata\.)
      | AppDomain\.(?:GetAssemblies|Load|Create|Execute)
      | Runtime\.Loader\. | Delegate\.CreateDelegate
      | Linq\.Expressions\.Expression\.(?:PropertyOrField|Dynamic)
      | Diagnostics\.(?:StackTrace|StackFrame|FileVersionInfo)
      | ComponentModel\.TypeDescriptor
    ) | Microsoft\.CSharp\.RuntimeBinder\. | Microsoft\.CodeAnalysis\. | FSharp\.Compiler\.""",
    re.VERBOSE,
)
#: These can find any property of a type that the code has got hold of.
_FINDING_PROPERTIES = re.compile(
    r"System\.(?:Type|Reflection\.\w+)\.(?:Get(?:Runtime|Declared)?|get_Declared)Propert(?:y|ies)$"
)
#: These find a member by its name, if they are given a text.
_BY_NAME = re.compile(r"System\.Linq\.Expressions\.Expression\.(?:Call|Property|Field)$")
_GIVEN_AN_ASSEMBLY = re.compile(r"\(.*System\.Reflection\.Assembly\b")
_READING_RESOURCES = re.compile(r"System\.Resources\.|.*\.GetManifestResource")
_READING_FILES = re.compile(
    r"""System\.IO\.(?:
        File\.(?:Read|Open(?!Write)|Copy|Move|Get) | (?:FileStream|FileInfo|StreamReader)\.\.ctor
      | Directory\.(?:Get|Enumerate)(?:File|Directories) | MemoryMappedFiles\..*FromFile
      | Compression\.ZipFile\.
    ) | System\.Xml\..*\.(?:Load|Create)$ | (?!System\.).*\.(?:\w*File(?:Async)?|Load|Open)$""",
    re.VERBOSE,
)
_LISTING_A_FOLDER = re.compile(r"System\.IO\.(?:DirectoryInfo\.(?:Get|Enumerate)|Enumeration\.)")
_TESTING_FOR_A_FILE = ("System.IO.File.Exists", "System.IO.Path.Exists")
#: No other library is known not to open a file that it is given the name of.
_NO_FILES = re.compile(r"System\.|Microsoft\.(?:FSharp|Extensions\.Logging)\.|<|\[")
_FILE_NAME = re.compile(r"\S*\.[A-Za-z]\w{1,7}")
_UNSAFE_ACCESSOR = "System.Runtime.CompilerServices.UnsafeAccessorAttribute"


def _full_name(use: MemberUse) -> str:
    return f"{use.owner.name}.{use.name}"


def _takes_text(use: MemberUse) -> bool:
    return any(parameter.name == STRING for parameter in use.signature.parameters)


@cache
def _reflects(use: MemberUse) -> bool:
    name = _full_name(use)
    is_scanning = _GIVEN_AN_ASSEMBLY.search(use.signature.text) and not (
        use.name.startswith("op_") or _READING_RESOURCES.match(name)
    )
    is_by_name = _BY_NAME.match(name) and _takes_text(use)
    is_making = use.owner.name == "System.Activator" and not use.type_arguments
    return bool(_REFLECTING.match(name) or is_scanning or is_by_name or is_making)


def _is_unsafe_accessor(method: Method) -> bool:
    assembly = method.owner.assembly
    rows = assembly.rows_naming(method.token, Table.ATTRIBUTE, 0)
    return any(assembly.member_use(row[1]).owner.name == _UNSAFE_ACCESSOR for row in rows)


def _foreign(reach: Reach) -> set[MemberUse]:
    return {use for node in reach.nodes for use in reach.units[node].foreign}


def reflects(reach: Reach) -> bool:
    """Return whether some code can get at members that it does not name."""
    bodiless = (method for method in reach.methods if not (method.address or method.is_abstract))
    return any(map(_reflects, _foreign(reach))) or any(map(_is_unsafe_accessor, bodiless))


def finds_properties(reach: Reach) -> bool:
    return any(_FINDING_PROPERTIES.match(_full_name(use)) for use in _foreign(reach))


def reads_resources(reach: Reach) -> bool:
    return any(_READING_RESOURCES.match(_full_name(use)) for use in _foreign(reach))


@cache
def _may_open_a_file(use: MemberUse) -> bool:
    name = _full_name(use)
    if _LISTING_A_FOLDER.match(name) or name in _TESTING_FOR_A_FILE:
        return True
    return _takes_text(use) and bool(_READING_FILES.match(name) or not _NO_FILES.match(name))


def _paths_in(call: Value, texts: Texts) -> set[str]:
    name = _full_name(call.what)
    given = [one for kind, one in typed_arguments(call) if kind == STRING]
    if _LISTING_A_FOLDER.match(name):
        return {HOLE}
    if name.endswith("Files") and name.startswith("System.IO.Directory."):
        return texts.of_origin(call)
    if name.startswith("System.IO.Directory."):
        return {f"{folder}/{HOLE}" for folder in texts.of(given[0])}
    if _READING_FILES.match(name) or name in _TESTING_FOR_A_FILE:
        return texts.of(given[0]) if given else {HOLE}
    return {text for one in given for text in texts.of(one) if _FILE_NAME.fullmatch(text)}


def files_used(tracer: Tracer) -> Iterator[tuple[str, bool]]:
    """Yield each path that some code may open, with holes, and whether its content is read."""
    texts = Texts(tracer)
    for call in tracer.calls_of(_may_open_a_file):
        is_read = _full_name(call.what) not in _TESTING_FOR_A_FILE
        yield from ((path, is_read) for path in _paths_in(call, texts))
