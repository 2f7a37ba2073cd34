#!/usr/bin/env python3
"""Play with `python3 run.py [ARGS]`, or test with `python3 run.py test [PYTEST ARGS]`.

The first run installs the game's libraries into .venv. Every launch passes through here, so whatever
only that install needs is imported late, and the syntax stays old enough to reach the version check.
"""

import os
import sys

if sys.version_info < (3, 15):  # noqa: UP036
    sys.stderr.write("ATZ Rogue needs Python 3.15 or newer, and this is " + sys.version.split()[0] + ".\n")
    sys.exit(2)

ROOT = os.path.dirname(os.path.realpath(__file__))
VENV = os.path.join(ROOT, ".venv")
if sys.platform == "win32":
    PYTHON = os.path.join(VENV, "Scripts", "python.exe")
    LIBRARIES = os.path.join(VENV, "Lib", "site-packages")
else:
    PYTHON = os.path.join(VENV, "bin", "python")
    LIBRARIES = os.path.join(VENV, "lib", "python{}.{}".format(*sys.version_info), "site-packages")
CONFIGURATION = os.path.join(VENV, "pyvenv.cfg")
UNFINISHED = os.path.join(VENV, "unfinished")


def read(path: str) -> str:
    try:
        with open(path, encoding="utf-8") as file:
            return file.read()
    except FileNotFoundError:
        return ""


def write(path: str, text: str) -> None:
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)


def requirements(pyproject: str, testing: bool) -> list[str]:
    import tomllib

    project = tomllib.loads(pyproject)["project"]
    return sorted(project["dependencies"] + (project["optional-dependencies"]["dev"] if testing else []))


def usable() -> bool:
    """Whether .venv is whole, and was made by this version of Python."""
    if sys.platform == "win32" and "= {}.{}.".format(*sys.version_info) not in read(CONFIGURATION):
        return False
    return os.path.exists(PYTHON) and os.path.isdir(LIBRARIES) and not os.path.exists(UNFINISHED)


def create_venv() -> None:
    import shutil
    import subprocess

    print("Setting up ATZ Rogue in .venv. This happens once.", file=sys.stderr)
    shutil.rmtree(VENV, ignore_errors=True)
    os.makedirs(VENV, exist_ok=True)
    write(UNFINISHED, "")
    if subprocess.call([sys.executable, "-m", "venv", VENV], stdout=sys.stderr):
        sys.exit("Could not create .venv. On Debian or Ubuntu, install python3-venv and run this again.")


def install(wanted: list[str]) -> None:
    import subprocess

    print("Installing " + ", ".join(wanted), file=sys.stderr)
    write(UNFINISHED, "")  # pip takes a half-written package for a whole one, so a cut-off install restarts
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    status = subprocess.call(pip + wanted, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    if status >= 0:  # not killed
        os.remove(UNFINISHED)
    if status:
        sys.exit("Could not install the libraries: see pip's message above, then run this again.")


def wait_for(file: int) -> None:
    """Lock an open file until it is closed. The libraries that would do this are not installed yet."""
    if sys.platform == "win32":
        import errno
        import msvcrt

        os.lseek(file, 1 << 30, os.SEEK_SET)  # past the end, since nobody may read a locked byte
        while True:
            try:
                msvcrt.locking(file, msvcrt.LK_LOCK, 1)
                return
            except OSError as error:
                if error.errno != errno.EDEADLOCK:  # it gives up every ten seconds
                    raise
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX)


def prepare(testing: bool) -> None:
    """Bring .venv up to date. A stamp in it is a copy of the pyproject.toml that it last satisfied."""
    pyproject = read(os.path.join(ROOT, "pyproject.toml"))
    stamps = [os.path.join(VENV, name) for name in ("play.stamp", "test.stamp")[: 1 + testing]]
    if usable() and read(stamps[-1]) == pyproject:
        return
    import compileall

    with open(__file__, "rb") as lock:
        wait_for(lock.fileno())  # a second launch waits here for the first one's install
        if not usable():
            create_venv()
        wanted, satisfied = requirements(pyproject, testing), read(stamps[-1])
        if not satisfied or requirements(satisfied, testing) != wanted:
            install(wanted)
        # As pip does, or a Python told to write no bytecode would compile the game at every launch.
        compileall.compile_dir(os.path.join(ROOT, "atz_rogue"), quiet=2)
        for stamp in stamps:
            write(stamp, pyproject)


def play(arguments: list[str]) -> None:
    """In this interpreter, since starting the one in .venv would add 20 ms to every launch."""
    os.environ.setdefault("ATZ_ROGUE_SAVES", os.path.join(ROOT, "saves"))
    sys.path[:1] = [ROOT, LIBRARIES]
    from atz_rogue.cli.main import main

    sys.exit(main(arguments))


def launch(arguments: list[str]) -> None:
    testing = arguments[:1] == ["test"]
    if testing and sys.platform == "win32":
        sys.exit("The tests need a Unix terminal. On Windows, run them under WSL.")
    try:
        prepare(testing)
    except OSError as error:
        sys.exit("Could not set up .venv: " + str(error))
    except KeyboardInterrupt:
        sys.exit("Set-up was interrupted. The next run starts it again.")
    if testing:
        os.chdir(ROOT)
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the tests' own workers want the cores
        os.execv(PYTHON, [PYTHON, "-m", "pytest", "--numprocesses=auto", *arguments[1:]])
    play(arguments)


if __name__ == "__main__":
    launch(sys.argv[1:])
