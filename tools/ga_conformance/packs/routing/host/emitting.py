"""A .NET object that implements one of GA's interfaces by calling Python.

A Python class cannot do so: pythonnet leaves out the methods of the interfaces that it inherits.
"""

from functools import cache
from typing import Any


def _forward(code: Any, declared: Any, inner: Any) -> None:
    """Emit a call of the same method on the object in the field `inner`."""
    from System import Int16
    from System.Reflection.Emit import OpCodes

    code.Emit(OpCodes.Ldarg_0)
    code.Emit(OpCodes.Ldfld, inner)
    for position in range(len(declared.GetParameters())):
        code.Emit(OpCodes.Ldarg, Int16(position + 1))
    code.Emit(OpCodes.Callvirt, declared)


@cache
def _class_for(interface: Any, method: str, call_type: Any, forwards: bool) -> Any:
    import clr
    from System import Array, Object, Type, Void
    from System.Reflection import AssemblyName, FieldAttributes, MethodAttributes, TypeAttributes
    from System.Reflection.Emit import AssemblyBuilder, AssemblyBuilderAccess, OpCodes

    assembly = AssemblyBuilder.DefineDynamicAssembly(
        AssemblyName("Emitted"), AssemblyBuilderAccess.Run
    )
    interfaces = [interface, *interface.GetInterfaces()]
    made = assembly.DefineDynamicModule("Emitted").DefineType(
        "Emitted", TypeAttributes.Public, clr.GetClrType(Object), Array[Type](interfaces)
    )
    call = made.DefineField("Call", call_type, FieldAttributes.Public)
    inner = made.DefineField("Inner", interface, FieldAttributes.Public)
    for declared in (member for one in interfaces for member in one.GetMethods()):
        if not (declared.IsAbstract or (forwards and declared.IsVirtual)):
            continue
        parameters = Array[Type]([one.ParameterType for one in declared.GetParameters()])
        access = MethodAttributes.Public | MethodAttributes.Virtual
        defined = made.DefineMethod(declared.Name, access, declared.ReturnType, parameters)
        code = defined.GetILGenerator()
        if declared.Name == method:
            code.Emit(OpCodes.Ldarg_0)
            code.Emit(OpCodes.Ldfld, call)
            code.Emit(OpCodes.Ldarg_1)
            code.Emit(OpCodes.Callvirt, call_type.GetMethod("Invoke"))
        elif forwards:
            _forward(code, declared, inner)
        elif declared.ReturnType != clr.GetClrType(Void):
            code.Emit(OpCodes.Ldnull)
        code.Emit(OpCodes.Ret)
    return made.CreateType()


def implementing(interface: Any, method: str, call: Any, inner: Any = None) -> Any:
    """Return an object in which one method hands its first argument to the delegate `call`.

    Its other methods are those of `inner`, or without that do nothing.
    """
    from System import Activator

    made = Activator.CreateInstance(
        _class_for(interface, method, call.GetType(), inner is not None)
    )
    made.Call, made.Inner = call, inner
    return made
