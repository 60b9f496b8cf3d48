"""Tests of tools/check_layers.py on small source trees."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECKER = Path("tools/check_layers.py").resolve()
TABLE = ["base=", "os=base", "game/low=os", "game/high=game/low"]


def check_source(name, text):
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, name)
        path.parent.mkdir(parents=True)
        path.write_text(text)
        result = subprocess.run([sys.executable, CHECKER, *TABLE], cwd=directory, text=True,
                                capture_output=True)
        return result.returncode, result.stderr.strip()


class LayerCheckTest(unittest.TestCase):
    def test_allowed_dependencies_pass(self):
        self.assertEqual(check_source("game/high/a.c", '#include "base/b.h"\n'), (0, ""))
        self.assertEqual(check_source("os/posix/a.c", "#include <unistd.h>\nfopen(p);"), (0, ""))

    def test_each_kind_of_violation_is_reported(self):
        for name, text, message in [
            ("game/low/a.c", '#include "game/high/b.h"', "may not include game/high/b.h"),
            ("game/low/a.c", "#include <sys/stat.h>", "may not include sys/stat.h"),
            ("game/low/a.c", "#include <SDL.h>", "may not include SDL.h"),
            ("base/a.c", 'getenv("HOME");', "only layer os may call getenv"),
            ("game/other/a.c", "", "in no layer"),
        ]:
            status, output = check_source(name, text)
            self.assertEqual(status, 1)
            self.assertIn(message, output)
