"""A build answers the same from any folder and any shell."""

import shutil
from pathlib import Path

import pytest

from standin_build import asked
from trials import posix_only

pytestmark = pytest.mark.bridge


@pytest.fixture
def leaflet(standin, tmp_path, write, monkeypatch):
    """What a build reads, and the notices, when it is asked from within another checkout."""
    write("other/.git", "")
    write("other/skills/leaflet/SKILL.md", "the other's")
    monkeypatch.chdir(tmp_path / "other")

    def read(build, named=None):
        shutil.copytree(standin, tmp_path / build)
        ga, [answer] = asked(named or Path("..", build), ("LeafletSkill", ""))
        return answer.raw, " ".join(notice for notice in ga.notices if "skills/" in notice)

    return read


@pytest.mark.slow
@pytest.mark.parametrize(("checkout", "git"), [("own", True), ("own", False), ("other/own", False)])
def test_a_build_reads_its_own_checkouts_skills(leaflet, write, monkeypatch, checkout, git):
    write(f"{checkout}/{'.git' if git else 'README'}", "")
    write(f"{checkout}/skills/leaflet/SKILL.md", "its own")
    draft = write(f"{checkout}/drafts/leaflet/SKILL.md", "a draft")
    monkeypatch.setenv("SKILLMD_SKILLS_PATH", str(draft.parents[1]))
    assert leaflet(f"{checkout}/Tests/bin") == ("its own", "")


@posix_only
def test_a_link_to_a_build_leads_to_its_checkout(leaflet, write, tmp_path):
    write("own/skills/leaflet/SKILL.md", "its own")
    Path("link").symlink_to(tmp_path / "own/bin")
    assert leaflet("own/bin", named="link") == ("its own", "")


def test_a_checkout_without_skills_is_a_notice(leaflet, write):
    write("own/.git", "")
    text, notice = leaflet("own/bin")
    assert (text, "no edit of a SKILL.md is seen" in notice) == ("fallback", True)


def test_a_build_in_no_checkout_reads_the_current_folder_with_a_notice(leaflet):
    text, notice = leaflet("bin")
    assert (text, "the current folder's" in notice) == ("the other's", True)


def test_the_shells_settings_do_not_reach_ga(standin, monkeypatch):
    seen = {
        "ASPNETCORE_ENVIRONMENT": "Production",
        "DOTNET_ENVIRONMENT": "Production",
        "GA_ROUTER_SHADOW": "unset",
        "GA_ROUTING_NO_TELEMETRY": "1",
        "GITHUB_TOKEN": "unset",
        "NOT_A_SETTING": "Development",
    }
    for name in seen:
        monkeypatch.setenv(name, "Development")
    monkeypatch.setenv("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "0")
    _, answers = asked(standin, *(("SettingSkill", name) for name in [*seen, "order"]))
    assert [answer.raw for answer in answers] == [*seen.values(), "False"]
