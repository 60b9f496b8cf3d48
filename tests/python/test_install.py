"""Installs the package with pip, without an index, into a new virtual environment."""

import os
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

# A user's environment has none of the variables of the test run. -O0 shortens the compilation.
ENVIRONMENT = {"PATH": os.environ["PATH"], "CFLAGS": "-O0", "PIP_NO_INDEX": "1",
               "PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_NO_CACHE_DIR": "1",
               "PYTHONDONTWRITEBYTECODE": "1"}
PROGRAM = """
import importlib.metadata, pathlib, sys
import mobyrinth as mb
assert mb.__version__ == importlib.metadata.version("mobyrinth")
assert pathlib.Path(mb.__file__).with_name("py.typed").exists()
assert mb._c.lib._name.startswith(sys.prefix)
print(mb.Solver(mb.generate(1, 2).start()).run(600).throws)
"""


class InstallTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.directory = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        subprocess.run([sys.executable, "-m", "venv", cls.directory / "venv"], check=True)

    def run_command(self, *command: object) -> str:
        result = subprocess.run(list(map(str, command)), cwd=self.directory, env=ENVIRONMENT,
                                text=True, capture_output=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def assert_installs(self, requirement: object) -> None:
        self.run_command("venv/bin/pip", "install", requirement)
        self.addCleanup(self.run_command, "venv/bin/pip", "uninstall", "--yes", "mobyrinth")
        self.assertEqual(self.run_command("venv/bin/python", "-c", PROGRAM), "2\n")

    def test_checkout_installs(self) -> None:
        self.assert_installs(Path.cwd())

    def test_git_repository_of_the_source_distribution_installs(self) -> None:
        subprocess.run([sys.executable, "-B", "-c", "import build_backend, sys;"
                        " build_backend.build_sdist(sys.argv[1])", self.directory],
                       env={"PYTHONPATH": "tools/wheel"}, check=True)
        self.run_command("tar", "xf", *self.directory.glob("*.tar.gz"))
        source, = self.directory.glob("mobyrinth-*/")
        for arguments in (["init"], ["add", "."], ["commit", "-m", "Import"]):
            self.run_command("git", "-C", source, "-c", "user.name=Test", "-c",
                             "user.email=test@example.invalid", *arguments)
        self.assert_installs(f"git+{source.as_uri()}")

    def test_manylinux_wheel_carries_its_libraries(self) -> None:
        wheel, = Path(os.environ["BUILD_DIR"], "dist").resolve().glob("*manylinux*.whl")
        with zipfile.ZipFile(wheel) as archive:
            for pattern in ("libmobyrinth.so", "libs/libinih", "libs/libutf8", "licenses/libinih"):
                self.assertIn(pattern, " ".join(archive.namelist()))
        self.assert_installs(wheel)
