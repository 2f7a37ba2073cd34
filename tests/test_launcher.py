"""run.py's decisions, with venv, pip and the game replaced by stand-ins."""

import importlib.util
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.terminal import ROOT, python


class Checkout:
    def __init__(self, folder, monkeypatch):
        self.pyproject = Path(shutil.copy(ROOT / "pyproject.toml", folder))
        spec = importlib.util.spec_from_file_location("launcher", shutil.copy(ROOT / "run.py", folder))
        self.launcher = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self.launcher)
        self.outcomes = {"venv": 0, "pip": 0}
        self.commands = {}
        monkeypatch.setattr(subprocess, "call", self._call)
        monkeypatch.setattr(os, "execv", self._exec)
        monkeypatch.setattr(self.launcher, "play", lambda arguments: self._exec(None, arguments))
        monkeypatch.setattr(os, "environ", {})
        monkeypatch.chdir(folder.parent)

    def run(self, *arguments):
        """The steps taken, and the message or code that it left with."""
        self.commands = {}
        with pytest.raises(SystemExit) as left:
            self.launcher.launch(list(arguments))
        return list(self.commands), left.value.code

    def _call(self, command, **_):
        step = command[2]
        self.commands[step] = command
        interpreter = Path(self.launcher.PYTHON)
        interpreter.parent.mkdir(exist_ok=True)
        interpreter.touch()
        Path(self.launcher.LIBRARIES).mkdir(parents=True, exist_ok=True)
        outcome, self.outcomes[step] = self.outcomes[step], 0
        if outcome is KeyboardInterrupt:
            raise outcome
        return outcome

    def _exec(self, _, command):
        self.commands["exec"] = command
        raise SystemExit(0)


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return Checkout(tmp_path, monkeypatch)


def test_only_the_first_run_sets_up_and_says_so(checkout, capsys):
    assert checkout.run() == (["venv", "pip", "exec"], 0)
    assert "Setting up ATZ Rogue in .venv" in capsys.readouterr().err
    assert checkout.run() == (["exec"], 0)
    assert capsys.readouterr() == ("", "")


def test_test_tools_are_installed_only_for_testing(checkout):
    checkout.run()
    assert "pytest-xdist" not in " ".join(checkout.commands["pip"])
    assert checkout.run("test", "-k", "a b") == (["pip", "exec"], 0)
    assert "pytest-xdist" in [wanted.split(">=")[0] for wanted in checkout.commands["pip"]]
    assert checkout.commands["exec"][1:] == ["-m", "pytest", "--numprocesses=auto", "-k", "a b"]
    assert checkout.run("test") == checkout.run() == (["exec"], 0)


def test_only_a_change_of_dependencies_installs_again(checkout):
    checkout.run()
    checkout.pyproject.write_text(checkout.pyproject.read_text() + "# a comment\n")
    assert checkout.run() == (["exec"], 0)
    checkout.pyproject.write_text(checkout.pyproject.read_text().replace('"numpy>=', '"numpy!=1.0,>='))
    assert checkout.run() == (["pip", "exec"], 0)


@pytest.mark.parametrize(
    ("step", "outcome", "message", "recovery"),
    [
        ("venv", 1, "python3-venv", ["venv", "pip", "exec"]),
        ("pip", KeyboardInterrupt, "interrupted", ["venv", "pip", "exec"]),
        ("pip", -9, "Could not install", ["venv", "pip", "exec"]),
        ("pip", 1, "Could not install", ["pip", "exec"]),
    ],
)
def test_the_run_after_a_failed_set_up_recovers(checkout, step, outcome, message, recovery):
    checkout.outcomes[step] = outcome
    assert message in checkout.run()[1]
    assert checkout.run() == (recovery, 0)


def test_the_game_starts_from_any_folder_with_its_arguments(checkout, tmp_path):
    entry = tmp_path / "atz_rogue/cli/main.py"
    entry.parent.mkdir(parents=True)
    (tmp_path / "atz_rogue/__init__.py").touch()
    show = "print(arguments, library.NAME, os.environ['ATZ_ROGUE_SAVES'])"
    entry.write_text(f"import os, library\ndef main(arguments):\n    {show}\n    return 7\n")
    checkout.run()
    Path(checkout.launcher.LIBRARIES, "library.py").write_text("NAME = 'installed'")
    argv = python(tmp_path / "run.py", "map", "--area", "a b")
    played = subprocess.run(argv, capture_output=True, text=True, env={})
    assert (played.returncode, played.stdout) == (
        7,
        f"['map', '--area', 'a b'] installed {tmp_path / 'saves'}\n",
    )


def test_another_version_of_python_gets_a_venv_of_its_own(checkout):
    checkout.run()
    libraries = Path(checkout.launcher.LIBRARIES)
    libraries.parent.rename(libraries.parent.with_name("python3.0"))
    assert checkout.run() == (["venv", "pip", "exec"], 0)
