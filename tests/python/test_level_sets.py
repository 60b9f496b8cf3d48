"""Tests of load_levels."""

import shutil
import tempfile
import unittest
from pathlib import Path

import mobyrinth as mb

NAMES = ["level1", "level2", "Level3", "level10", "world2/a", "world10/a"]


class LoadLevelsTest(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.pack = self.root / "pack"
        files = {f"{name}.ini": f"[level]\nname = {name}\n[objects]\ngoal = 5\n" for name in NAMES}
        files |= dict.fromkeys(["desktop.ini", "._level1.ini", "__MACOSX/a.ini", "notes.txt"], "?")
        for name, text in files.items():
            (self.pack / name).parent.mkdir(exist_ok=True)
            (self.pack / name).write_text(text)

    def test_directory_and_archive_are_in_natural_order_without_system_files(self) -> None:
        archive = shutil.make_archive(str(self.pack), "zip", self.pack)
        (self.pack / "world2/cycle").symlink_to(self.pack)
        for path in (self.pack, archive):
            self.assertEqual([level.name() for level in mb.load_levels(path)], NAMES)

    def test_single_file_is_a_list_of_one_level(self) -> None:
        self.assertEqual([level.name() for level in mb.load_levels(self.pack / "level2.ini")],
                         ["level2"])

    def test_errors_name_the_file(self) -> None:
        (self.root / "empty").mkdir()
        (self.root / "cut.zip").write_bytes(b"PK")
        (self.pack / "bad.ini").write_text("[objects]\ngoal = 500\n")
        for name, message in [("empty", "empty: "), ("pack", "bad.ini:2: "),
                              ("cut.zip", "cut.zip: ")]:
            self.assertRaisesRegex(mb.LevelError, message, mb.load_levels, self.root / name)
        self.assertRaises(FileNotFoundError, mb.load_levels, self.root / "absent")

    def test_code_list_skips_comments_and_reports_the_line_of_a_cut_code(self) -> None:
        levels, path = mb.load_levels(self.pack), self.root / "set.txt"
        codes = [level.make_share_code() for level in levels]
        path.write_text("\r\n".join(["# a set", "", *codes]), encoding="utf-8-sig")
        self.assertEqual(mb.load_levels(path), levels)
        path.write_text(f"{codes[0]}\n\n{codes[1][:-3]}\n")
        self.assertRaisesRegex(mb.LevelError, "set.txt:3: .*cut", mb.load_levels, path)
