"""The foreign methods by which code can run or read more than a walk of it sees."""

import re
from enum import Flag, auto
from functools import cache

from ga_conformance.bridge.inside.program import MemberUse
from ga_conformance.bridge.inside.signatures import STRING


class Hazard(Flag):
    NONE = 0
    #: It can find or run any of GA's code.
    REFLECTION = auto()
    #: It can find any property of a type that the code has got hold of.
    PROPERTIES = auto()
    RESOURCES = auto()
    FILES = auto()
    #: It changes something for the whole process, such as the culture.
    PROCESS_STATE = auto()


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
      | ComponentModel\.TypeDescriptor | Runtime\.CompilerServices\.UnsafeAccessor
    ) | Microsoft\.CSharp\.RuntimeBinder\. | Microsoft\.CodeAnalysis\. | FSharp\.Compiler\.""",
    re.VERBOSE,
)
_FINDING_PROPERTIES = re.compile(
    r"System\.(?:Type|Reflection\.\w+)\.(?:Get(?:Runtime|Declared)?|get_Declared)Propert(?:y|ies)$"
)
#: These find a member by its name, if they are given a text.
_BY_NAME = re.compile(r"System\.Linq\.Expressions\.Expression\.(?:Call|Property|Field)$")
_GIVEN_AN_ASSEMBLY = re.compile(r"\(.*System\.Reflection\.Assembly\b")
_READING_RESOURCES = re.compile(r"System\.Resources\.|.*\.GetManifestResource")
READING = re.compile(
    r"""System\.IO\.(?:
        File\.(?:Read|Open(?!Write)|Copy|Move|Get) | (?:FileStream|FileInfo|StreamReader)\.\.ctor
      | Directory\.(?:Get|Enumerate)(?:File|Directories) | MemoryMappedFiles\..*FromFile
      | Compression\.ZipFile\.
    ) | System\.Xml\..*\.(?:Load|Create)$ | (?!System\.).*\.(?:\w*File(?:Async)?|Load|Open)$""",
    re.VERBOSE,
)
LISTING = re.compile(r"System\.IO\.(?:DirectoryInfo\.(?:Get|Enumerate)|Enumeration\.)")
TESTING = ("System.IO.File.Exists", "System.IO.Path.Exists")
#: Any other library may open a file that it is given the name of.
_NO_FILES = re.compile(
    r"System\.|Microsoft\.(?:FSharp|Extensions\.Logging)\.|FParsec|YamlDotNet|PCRE|<|\["
)
_PROCESS_STATE = re.compile(
    r"System\.(?:Globalization\.CultureInfo\.set_\w*Current|Threading\.Thread\.set_Current"
    r"|Environment\.(?:SetEnvironmentVariable|set_CurrentDirectory)|AppContext\.Set"
    r"|AppDomain\.SetData|IO\.Directory\.SetCurrentDirectory)"
)


def full_name(use: MemberUse) -> str:
    return f"{use.owner.name}.{use.name}"


@cache
def hazard_of(use: MemberUse) -> Hazard:
    name, signature = full_name(use), use.signature
    takes_text = any(parameter.name == STRING for parameter in signature.parameters)
    if _READING_RESOURCES.match(name):
        return Hazard.RESOURCES
    if _REFLECTING.match(name) or (takes_text and _BY_NAME.match(name)):
        return Hazard.REFLECTION
    if use.owner.name == "System.Activator" and not use.type_arguments:
        return Hazard.REFLECTION
    if _GIVEN_AN_ASSEMBLY.search(signature.text) and not use.name.startswith("op_"):
        return Hazard.REFLECTION
    if _FINDING_PROPERTIES.match(name):
        return Hazard.PROPERTIES
    if _PROCESS_STATE.match(name):
        return Hazard.PROCESS_STATE
    if LISTING.match(name) or name in TESTING:
        return Hazard.FILES
    if takes_text and (READING.match(name) or not _NO_FILES.match(name)):
        return Hazard.FILES
    return Hazard.NONE
