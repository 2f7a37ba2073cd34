import pytest

from atz_rogue.cli.main import main


@pytest.fixture
def command(capsys, tmp_path):
    """The exit status, and all that was printed."""

    def run(*words):
        try:
            status = main([*map(str, words), "--saves", str(tmp_path)])
        except SystemExit as stop:
            return 1, stop.code
        return status, "".join(capsys.readouterr())

    return run
