"""Look inside a build: walk the code that each skill can reach, for its fingerprint and its terms.

The assemblies are read as files, in Python. Reflection would cross into .NET for each
instruction, which takes several times as long, and it fails on a type whose library is absent.

Reading
    image, instructions    the bytes of an assembly, and of a method
    program, signatures    its types, methods and fields, linked across GA's assemblies
    names                  what compilers make up, and what authors would say
Walking
    descriptions, units    what each member consists of and needs, with its lambdas folded in
    hazards                the foreign methods that lead to more than a walk sees
    reach, walk            all that some roots need, and its summary
    summaries              which summaries of the last walk still hold
    skills                 each skill's code, with that of any other that can disturb it
Following values
    flow, tracing, texts   what a value is made from, where that comes from, and its text
    paths                  the files that code may open
    writes, shared_state   what code changes that other skills can see
Around the code
    files, libraries       the data files, and all that is not GA's
    file_digests           their hashes, kept in the cache
Terms
    question, cases        what is made from the question, and the constants that code tests for
    patterns, keywords, numbers
"""
