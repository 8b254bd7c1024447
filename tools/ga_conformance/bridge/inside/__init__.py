"""Look inside a build: walk the code that each skill can reach, for its fingerprint and its terms.

The assemblies are read as files, in Python. Reflection would cross into .NET for each
instruction, which takes several times as long, and it fails on a type whose library is absent.

    image, instructions   the bytes of an assembly, and of a method
    program, signatures   its types, methods and fields, linked across GA's assemblies
    descriptions, units   what each of those consists of and needs, folded into source members
    flow, tracing         where a value comes from
    reach                 all that some roots need, widened by `hazards` and `shared_state`
    paths, files          the data files that this code may read
    terms                 what it compares a question with
    libraries             all that is not GA's
    looking               the answers to the parent's two requests, and their cache
"""
