"""A file is written whole or not at all, however the run ends."""

import os
import pty
import resource
import signal
import subprocess
import time

import pytest
from inputs import BRICK, CASES, write_shore

# Root may write anywhere, until it gives that up.
PLAIN_USER = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)


def test_a_failure_leaves_the_outputs_as_they_were(tilewright, tmp_path):
    (tmp_path / "a.png").write_text("precious")
    tilewright("generate", CASES / "no-rules.json", "-o", "a.png", "-o", "a.gif", code=3)
    assert tilewright.files() == {"a.png"} and (tmp_path / "a.png").read_text() == "precious"


def test_a_success_replaces_its_output(tilewright, tmp_path):
    (tmp_path / "a.png").write_text("old")
    tilewright("generate", BRICK, "-o", "a.png", "-o", "./a.png")
    assert tilewright.files() == {"a.png"} and (tmp_path / "a.png").read_bytes()[1:4] == b"PNG"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def refusal(tilewright, command, prepare=None):
    process = subprocess.run(
        list(map(str, command)),
        cwd=tilewright.folder,
        preexec_fn=prepare,
        capture_output=True,
        text=True,
    )
    assert process.returncode == 2, process.stderr
    return process.stderr


@pytest.mark.parametrize(
    "names",
    ["a.png", "a.gif", "a.json", "a.csv", "a.tmx", "a.obj", "a.glb", "a.vox", "a.csv a.json"],
)
@pytest.mark.parametrize("share_that_fits", [0.5, 1])
def test_a_full_disk_leaves_every_file_as_it_was(tilewright, tmp_path, names, share_that_fits):
    """Files cannot grow past a size, which may leave room for all but the last byte."""
    outputs = [word for name in names.split() for word in ("-o", name)]
    job = ["generate", write_shore(tmp_path, size=(40, 40)), "--seed", 1, *outputs]
    inputs = set(contents(tmp_path))
    tilewright(*job)
    made = {name: len(data) for name, data in contents(tmp_path).items() if name not in inputs}
    room = int(max(made.values()) * share_that_fits) - 1
    for name in made:
        (tmp_path / name).write_text("precious")
    before = contents(tmp_path)

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    assert "cannot write the file" in refusal(tilewright, [tilewright.binary, *job], fill_the_disk)
    assert contents(tmp_path) == before


def test_an_unwritable_folder_is_named_and_nothing_else_is_written(tilewright, tmp_path):
    (tmp_path / "locked").mkdir()
    (tmp_path / "locked/a.png").write_text("precious")
    (tmp_path / "locked").chmod(0o555)
    job = [tilewright.binary, "generate", BRICK, "-o", "a.json", "-o", "locked/a.png"]
    message = refusal(tilewright, [*PLAIN_USER, *job])
    assert "locked/a.png: cannot write the file: Permission denied" in message
    assert tilewright.files() == {"locked", "locked/a.png"}
    assert (tmp_path / "locked/a.png").read_text() == "precious"


def test_a_size_limit_on_standard_output_is_a_failed_write(tilewright, tmp_path):
    def limit_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    with open(tmp_path / "summary", "w") as summary:
        options = {"stdout": summary, "stderr": subprocess.DEVNULL, "preexec_fn": limit_size}
        assert tilewright.start("inspect", BRICK, **options).wait() == 2


def test_a_kill_leaves_the_old_file_and_no_obstacle(tilewright, tmp_path):
    (tmp_path / "0.json").write_text("precious")
    process = start_endless_job(tilewright)
    while len(tilewright.files()) < 3 and process.poll() is None:
        time.sleep(0.002)
    process.kill()
    process.wait()
    assert (tmp_path / "0.json").read_text() == "precious"
    tilewright("generate", BRICK, "-o", "0.json")
    assert "cells" in (tmp_path / "0.json").read_text()


def test_a_replaced_file_keeps_its_permissions(tilewright, tmp_path):
    (tmp_path / "a.png").write_text("old")
    (tmp_path / "a.png").chmod(0o640)
    tilewright("generate", BRICK, "-o", "a.png")
    assert (tmp_path / "a.png").stat().st_mode & 0o777 == 0o640
    assert (tmp_path / "a.png").read_bytes()[1:4] == b"PNG"


def test_a_read_only_file_is_not_replaced(tilewright, tmp_path):
    (tmp_path / "a.png").write_text("precious")
    (tmp_path / "a.png").chmod(0o444)
    job = [*PLAIN_USER, tilewright.binary, "generate", BRICK, "-o", "a.png"]
    assert "a.png: cannot write the file: Permission denied" in refusal(tilewright, job)
    assert contents(tmp_path) == {"a.png": b"precious"}


@pytest.mark.parametrize("target_exists", [True, False])
def test_symbolic_links_are_followed(tilewright, tmp_path, target_exists):
    (tmp_path / "game").mkdir()
    (tmp_path / "a.png").symlink_to("game/latest.png")
    (tmp_path / "game/latest.png").symlink_to("real.png")
    if target_exists:
        (tmp_path / "game/real.png").write_text("old")
    tilewright("generate", BRICK, "-o", "a.png")
    assert (tmp_path / "a.png").is_symlink() and (tmp_path / "game/latest.png").is_symlink()
    assert (tmp_path / "game/real.png").read_bytes()[1:4] == b"PNG"


def test_a_loop_of_links_is_refused(tilewright, tmp_path):
    (tmp_path / "a.png").symlink_to("a.png")
    assert "a.png: cannot write" in tilewright("generate", BRICK, "-o", "a.png", code=2).stderr


def test_a_pipe_is_written_and_not_replaced(tilewright, tmp_path):
    os.mkfifo(tmp_path / "a.csv")
    process = tilewright.start("generate", BRICK, "--size", "9x7", "-o", "a.csv")
    assert len((tmp_path / "a.csv").read_text().splitlines()) == 7
    assert process.wait() == 0 and (tmp_path / "a.csv").is_fifo()


def start_endless_job(tilewright, **options):
    outputs = ["-o", "{seed}.gif", "-o", "{seed}.json"]
    args = [BRICK, "--size", "600x600", "--seed", 0, "--count", 10**9, *outputs]
    return tilewright.start("generate", *args, **options)


@pytest.mark.parametrize("request_to_end", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_no_partial_file(tilewright, request_to_end):
    def hear_ctrl_c():  # a shell's background jobs start with it ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    process = start_endless_job(tilewright, stderr=subprocess.PIPE, preexec_fn=hear_ctrl_c)
    try:
        while not tilewright.files() and process.poll() is None:
            time.sleep(0.002)
        process.send_signal(request_to_end)
        messages = process.communicate(timeout=120)[1].decode()
    finally:
        process.kill()
    assert process.returncode == -request_to_end
    solved = [line.split(": ")[-1] for line in messages.splitlines() if "solved" in line]
    assert tilewright.files() == {name for line in solved for name in line.split(", ")}


def test_a_long_run_in_a_terminal_shows_a_bar(tilewright):
    ours, theirs = pty.openpty()
    process = start_endless_job(tilewright, stderr=theirs)
    os.close(theirs)
    try:
        shown = b""
        while b"%" not in shown and shown.count(b"\n") < 1000:
            shown += os.read(ours, 1000)
    finally:
        process.kill()
        process.wait()
        os.close(ours)
    assert b"\r[" in shown
