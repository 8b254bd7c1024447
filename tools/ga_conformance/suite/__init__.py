"""What is asked and what is expected: specs, defects, templates and their variations.

`loading` reads the YAML files into the types of `model`, and a `Suite` holds them with the packs.
A `Selection` is the part of it that one run asks. The suite is passed in, never global, so a test
can build a small one.
"""
