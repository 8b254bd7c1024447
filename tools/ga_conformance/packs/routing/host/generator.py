"""An IEmbeddingGenerator that calls Python."""

from collections.abc import Callable
from typing import Any

from ga_conformance.packs.routing.host.emitting import implementing

_GENERATE = "GenerateAsync"
_BYTES_EACH = 4


def _one_embedding(embedding_type: Any, embed: Callable[[str], str]) -> Any:
    """Return an expression for the function from a text to its .NET embedding.

    It is compiled with its caller, as these steps would take 1 ms a text from Python.
    """
    import clr
    from System import Array, Buffer, Convert, Func, Int32, ReadOnlyMemory, Single, String
    from System.Linq.Expressions import Expression as E
    from System.Linq.Expressions import ParameterExpression

    def call(owner: Any, name: str, *arguments: Any) -> Any:
        return E.Call(clr.GetClrType(owner).GetMethod(name), Array[E](list(arguments)))

    text, memory = E.Parameter(clr.GetClrType(String)), clr.GetClrType(ReadOnlyMemory[Single])
    encoded = E.Invoke(E.Constant(Func[String, String](embed)), Array[E]([text]))
    decoded, zero = call(Convert, "FromBase64String", encoded), E.Default(clr.GetClrType(Int32))
    octets, numbers = E.Variable(decoded.Type), E.Variable(clr.GetClrType(Array[Single]))
    size = E.Divide(E.ArrayLength(octets), E.Constant(Int32(_BYTES_EACH)))
    steps = [
        E.Assign(octets, decoded),
        E.Assign(numbers, E.NewArrayBounds(clr.GetClrType(Single), Array[E]([size]))),
        call(Buffer, "BlockCopy", octets, zero, numbers, zero, E.ArrayLength(octets)),
        E.New(embedding_type.GetConstructor([memory]), Array[E]([E.Convert(numbers, memory)])),
    ]
    body = E.Block(Array[ParameterExpression]([octets, numbers]), Array[E](steps))
    return E.Lambda(body, Array[ParameterExpression]([text]))


def generator_of(interface: Any, embed: Callable[[str], str]) -> Any:
    """Return a generator for GA's router, whose vectors come from `embed`.

    That gives a text's vector as 32-bit floats in Base64, since a string crosses to .NET quickly.
    """
    import clr
    from System import Array, Type
    from System.Linq import Enumerable
    from System.Linq.Expressions import Expression as E
    from System.Linq.Expressions import ParameterExpression
    from System.Threading.Tasks import Task

    generate, types = interface.GetMethod(_GENERATE), interface.GetGenericArguments()
    _, embedding_type = types
    [batch_type] = generate.ReturnType.GetGenericArguments()
    texts = E.Parameter(generate.GetParameters()[0].ParameterType)
    each = Array[E]([texts, _one_embedding(embedding_type, embed)])
    embeddings = E.Call(clr.GetClrType(Enumerable), "Select", types, each)
    batch = E.New(batch_type.GetConstructor([embeddings.Type]), Array[E]([embeddings]))
    task = E.Call(clr.GetClrType(Task), "FromResult", Array[Type]([batch_type]), Array[E]([batch]))
    call = E.Lambda(task, Array[ParameterExpression]([texts])).Compile()
    return implementing(interface, _GENERATE, call)
