"""Tiny implementations that can be looked inside, as a build of GA can."""

from ga_conformance.pack_api.code import BuildCode, Fingerprint


def _fingerprint(members):
    return Fingerprint(repr(sorted(members.items())), members)


def with_code(implementation, name_of, edits=(), platform=".NET", orchestrator="as it was"):
    """Give each skill two members. `edits` maps a skill's name to the new body of its first."""

    def of(skill):
        return {f"{skill}.Pattern": dict(edits).get(skill, "as it was"), f"{skill}.Run": "steady"}

    skills = {one: _fingerprint(of(name_of(one))) for one in implementation.greeting.skills}
    not_run = {"Orchestrator": _fingerprint({"Orchestrator.Answer": orchestrator})}
    implementation.code = lambda: BuildCode(platform, skills, not_run)
    return implementation
