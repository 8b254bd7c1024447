"""The values that a user's spec expects."""

from worded import Classes


def test_contains_and_lacks_hold_for_any_skill_with_text(cli, offer, write):
    def verdicts(name, expect):
        write("s.yaml", f"cases:\n- {{skill: ModesSkill, prompt: dorian, expect: {expect}}}\n")
        run = cli("check", name, "--specs", "s.yaml", report=True)
        return [cell["verdict"] for cell in run.report["cells"]]

    offer(ga=Classes())
    assert verdicts("ga", "{contains: [Try, dorian], lacks: sorry}") == ["pass", "pass"]
    assert verdicts("ga", "{contains: [Try, lydian], lacks: dorian}") == ["regressed"] * 2
    assert verdicts("reference", "{contains: Try}") == ["skipped"]


def test_a_spec_need_not_give_a_numbers_precision(cli, write):
    write("s.yaml", "cases:\n- {skill: delta, prompt: C to G, expect: {cost: 0, l2: 0.0}}\n")
    assert cli("check", "reference:fix=zero-delta", "--specs", "s.yaml").status == 0
    assert (
        cli("check", "reference", "--specs", "s.yaml", report=True).report["counts"]["regressed"]
        == 2
    )
