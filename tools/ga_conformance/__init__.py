"""Regression and conformance suite for Guitar Alchemist's music-theory skills.

The public Python API is `ga_conformance.__version__` and `ga_conformance.cli.main`.
Every other name is internal.
"""

__version__ = "0.2.0"
