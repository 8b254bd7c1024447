from ga_conformance.cli import run_as_program

raise SystemExit(run_as_program())
