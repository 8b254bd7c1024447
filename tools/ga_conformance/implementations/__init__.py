"""Whatever answers questions: the reference, GA, a recording or another program.

Each is an `Implementation`, which the engine asks in the same way. A program, and GA through the
bridge, runs in a process of its own and speaks the `protocol`.
"""
