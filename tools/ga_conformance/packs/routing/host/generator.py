"""An IEmbeddingGenerator that calls Python.

A Python class cannot be one: pythonnet leaves out the methods of the interfaces that it inherits.
"""

from collections.abc import Callable
from typing import Any

_GENERATE = "GenerateAsync"
_BYTES_EACH = 4


def _emitted(interface: Any, call: Any) -> Any:
    """Return an instance of a new class that implements the interface.

    Its `GenerateAsync` hands its texts to `call`, and its other methods do nothing.
    """
    import clr
    from System import Activator, Array, Object, Type, Void
    from System.Reflection import AssemblyName, FieldAttributes, MethodAttributes, TypeAttributes
    from System.Reflection.Emit import AssemblyBuilder, AssemblyBuilderAccess, OpCodes

    assembly = AssemblyBuilder.DefineDynamicAssembly(
        AssemblyName("Embedder"), AssemblyBuilderAccess.Run
    )
    interfaces = [interface, *interface.GetInterfaces()]
    made = assembly.DefineDynamicModule("Embedder").DefineType(
        "Generator", TypeAttributes.Public, clr.GetClrType(Object), Array[Type](interfaces)
    )
    field = made.DefineField("Call", call.GetType(), FieldAttributes.Public)
    for declared in (
        method for one in interfaces for method in one.GetMethods() if method.IsAbstract
    ):
        parameters = Array[Type](
            [parameter.ParameterType for parameter in declared.GetParameters()]
        )
        access = MethodAttributes.Public | MethodAttributes.Virtual
        code = made.DefineMethod(
            declared.Name, access, declared.ReturnType, parameters
        ).GetILGenerator()
        if declared.Name == _GENERATE:
            code.Emit(OpCodes.Ldarg_0)
            code.Emit(OpCodes.Ldfld, field)
            code.Emit(OpCodes.Ldarg_1)
            code.Emit(OpCodes.Callvirt, call.GetType().GetMethod("Invoke"))
        elif declared.ReturnType != clr.GetClrType(Void):
            code.Emit(OpCodes.Ldnull)
        code.Emit(OpCodes.Ret)
    generator = Activator.CreateInstance(made.CreateType())
    generator.Call = call
    return generator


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
    return _emitted(interface, E.Lambda(task, Array[ParameterExpression]([texts])).Compile())
