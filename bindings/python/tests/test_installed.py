"""What pip installed."""

import importlib.metadata
import re
import subprocess
import sys
from pathlib import Path

import tilewright
from recipes import COAST, ROOT


def test_the_package_is_whole_and_outside_the_checkout():
    files = {file.name for file in importlib.metadata.files("tilewright")}
    assert {"py.typed", "libtilewright.so", "tilewright", "LICENSE", "THIRD-PARTY.txt"} <= files
    assert ROOT not in Path(tilewright.__file__).parents


def test_the_library_brings_its_own_codecs():
    folder = Path(tilewright.__file__).parent
    listed = subprocess.check_output(["ldd", folder / "libtilewright.so"], text=True)
    found = re.findall(r"lib(?:gif|jpeg|png16|pugixml|zstd)\S* => (\S+)", listed)
    assert [Path(path).parent for path in found] == [folder] * 5


def test_the_versions_agree(command):
    assert tilewright.__version__ == importlib.metadata.version("tilewright")
    assert tilewright.__version__ in command("--version").split()


def test_the_package_and_the_command_do_the_main_job(command):
    command("generate", COAST, "--size=12x8", "--seed=1", "-o", "command.png")
    tilewright.generate(COAST, size=(12, 8), seed=1).save("python.png")
    assert Path("python.png").read_bytes() == Path("command.png").read_bytes()


def test_only_numpy_is_imported():
    script = "import sys, tilewright.distributed; print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "numpy" in modules
    assert not modules & {"PIL", "dask", "distributed", "typing_extensions"}
