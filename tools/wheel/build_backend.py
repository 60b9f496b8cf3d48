"""The PEP 517 build backend: compiles libmobyrinth with make, and packs it with the Python package.
It uses only the standard library, so pip needs no package index.

    python3 tools/wheel/build_backend.py LIBRARY WHEEL_DIRECTORY

packs a library that is already built.
"""

import base64
import hashlib
import io
import re
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

PROJECT = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
HEADER = Path("core/include/mobyrinth.h").read_text(encoding="utf-8")
VERSION = re.findall(r'#define MB_VERSION "(.*)"', HEADER)[0]
LIBRARY_NAME = "libmobyrinth.so." + re.findall(r"#define MB_ABI_VERSION (\d+)", HEADER)[0]
DISTRIBUTION = f"{PROJECT['name']}-{VERSION}"
SDIST_PATHS = ("pyproject.toml", "LICENSE", "Makefile", PROJECT["readme"], "base",
               "core", "make", "python", "tools/codegen", "tools/wheel")
# The Debian packages of the code that is compiled into the library, or that auditwheel bundles.
NOTICED_PACKAGES = ("libinih-dev", "libutf8proc-dev", "libxxhash-dev")
FILE_MODE = 0o100644


def list_files(path: Path) -> list[Path]:
    return [file for file in sorted([path, *path.rglob("*")])
            if file.is_file() and "__pycache__" not in file.parts]


def format_metadata() -> bytes:
    fields = [("Metadata-Version", "2.4"), ("Name", PROJECT["name"]), ("Version", VERSION),
              ("Summary", PROJECT["description"]), ("License-Expression", PROJECT["license"]),
              ("License-File", "LICENSE"), ("Requires-Python", PROJECT["requires-python"]),
              ("Description-Content-Type", "text/markdown")]
    fields += [("Classifier", classifier) for classifier in PROJECT["classifiers"]]
    for extra, requirements in PROJECT["optional-dependencies"].items():
        fields.append(("Provides-Extra", extra))
        fields += [("Requires-Dist", f'{name}; extra == "{extra}"') for name in requirements]
    header = "".join(f"{name}: {value}\n" for name, value in fields)
    return f"{header}\n".encode() + Path(PROJECT["readme"]).read_bytes()


def format_record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def write_wheel(wheel_directory: str, files: dict[str, bytes]) -> str:
    """Writes a wheel of `files` and the metadata to `wheel_directory`, and returns its name."""
    tag = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
    info = f"{DISTRIBUTION}.dist-info"
    files = files | {
        f"{info}/METADATA": format_metadata(),
        f"{info}/WHEEL": (f"Wheel-Version: 1.0\nGenerator: {DISTRIBUTION}\n"
                          f"Root-Is-Purelib: false\nTag: {tag}\n").encode(),
        f"{info}/licenses/LICENSE": Path("LICENSE").read_bytes()}
    for package in NOTICED_PACKAGES:
        for notice in list_files(Path("/usr/share/doc", package, "copyright")):
            files[f"{info}/licenses/{package.removesuffix('-dev')}"] = notice.read_bytes()
    record = "".join(format_record_line(name, content) for name, content in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    wheel_name = f"{DISTRIBUTION}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory, wheel_name), "w") as wheel:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = FILE_MODE << 16
            wheel.writestr(member, content, zipfile.ZIP_DEFLATED)
    return wheel_name


def pack_library(library: Path, wheel_directory: str) -> str:
    files = {path.relative_to("python").as_posix(): path.read_bytes()
             for path in list_files(Path("python/mobyrinth"))}
    return write_wheel(wheel_directory, files | {f"mobyrinth/{LIBRARY_NAME}": library.read_bytes()})


def compile_library(output_directory: str, *variables: str) -> Path:
    library = Path(output_directory, LIBRARY_NAME)
    if subprocess.run(["make", "-s", f"OUT={output_directory}", *variables, library]).returncode:
        sys.exit("libmobyrinth did not compile. It needs GCC 16, pkg-config, and the headers of"
                 " inih, utf8proc and xxHash; on Debian, `make setup library` installs them.")
    return library


def build_wheel(wheel_directory: str, config_settings: object = None,
                metadata_directory: object = None) -> str:
    with tempfile.TemporaryDirectory() as output_directory:
        return pack_library(compile_library(output_directory, "LDFLAGS=-s"), wheel_directory)


def build_editable(wheel_directory: str, config_settings: object = None,
                   metadata_directory: object = None) -> str:
    """Installs a reference to the checkout, whose package loads the library from build/."""
    compile_library("build")
    return write_wheel(wheel_directory, {"mobyrinth.pth": bytes(Path("python").resolve()) + b"\n"})


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    files = {path.as_posix(): path.read_bytes()
             for root in SDIST_PATHS for path in list_files(Path(root))}
    sdist_name = f"{DISTRIBUTION}.tar.gz"
    with tarfile.open(Path(sdist_directory, sdist_name), "w:gz") as sdist:
        for name, content in (files | {"PKG-INFO": format_metadata()}).items():
            member = tarfile.TarInfo(f"{DISTRIBUTION}/{name}")
            member.size = len(content)
            sdist.addfile(member, io.BytesIO(content))
    return sdist_name


if __name__ == "__main__":
    pack_library(Path(sys.argv[1]), sys.argv[2])
