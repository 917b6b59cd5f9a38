"""Stepping, pinning, keeping cells, and worlds."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import tilewright
from recipes import GOLDEN, SHORE

COAST = GOLDEN / "coast.json"


@pytest.mark.parametrize("work", [1, 300, 2**40])
def test_steps_do_not_change_the_cells(work):
    generator = tilewright.Generator(COAST)
    run = generator.start(4)
    while run.step(work):
        assert run.status == "running"
    assert (run.status, run.progress) == ("solved", 1)
    assert (run.cells == generator.generate(4).cells).all()
    assert (run.finish().cells == run.cells).all()


def test_a_run_shows_how_far_it_is():
    run = tilewright.Generator(COAST).start(4)
    while run.counts["choices"] < 10:
        assert run.step(10)
    decided = (run.cells != tilewright.UNDECIDED).mean()
    assert 0 < decided < 1
    assert run.progress == pytest.approx(decided, abs=0.05)
    early = run.picture()
    assert run._repr_png_().startswith(b"\x89PNG")
    assert early.shape == run.finish().picture().shape


def test_pins_are_at_x_y():
    generator = tilewright.Generator(SHORE)
    pinned = generator.pinning({(9, 2): "sea", (2, 7): "tag:land"})
    maps = [pinned.generate(seed).values for seed in range(20)]
    assert {each[2, 9] for each in maps} == {"sea"}
    assert {each[7, 2] for each in maps} == {"beach", "grass"}
    assert {generator.generate(seed).values[2, 9] for seed in range(20)} != {"sea"}


def test_a_pin_after_the_end_changes_only_what_is_in_its_way():
    run = tilewright.Generator(SHORE, size=(40, 40)).start(1)
    before = run.finish()
    y, x = np.argwhere(before.values == "sea")[50]
    run.pin({(x, y): "grass"})
    after = run.finish()
    assert (before.values[y, x], after.values[y, x]) == ("sea", "grass")
    assert (before.cells != after.cells).mean() < 0.1


def test_pins_that_clash_are_impossible():
    generator = tilewright.Generator(SHORE).pinning({(2, 3): "sea", (3, 3): "grass"})
    with pytest.raises(tilewright.Impossible, match="2,3"):
        generator.generate(1)


def test_kept_cells_stay_and_the_rest_change():
    generator = tilewright.Generator(COAST)
    first = generator.generate(1).cells
    right = np.indices(first.shape)[1] >= 10
    for partial in (np.where(right, tilewright.UNDECIDED, first), np.ma.array(first, mask=right)):
        second = generator.keeping(partial).generate(2).cells
        assert (second == first)[~right].all() and (second != first)[right].any()


def test_a_region_is_the_commands(cells_of):
    result = tilewright.Generator(COAST).world(7).region(-(2**40), 5, 30, 20)
    assert (
        result.cells == cells_of("world", COAST, "--seed=7", f"--region={-2**40},5,30x20")
    ).all()
    assert result.region == (-(2**40), 5, 30, 20)


def test_chunks_from_several_threads_make_up_a_region():
    generator = tilewright.Generator(COAST)
    world = generator.world(7, chunk_size=10)
    with ThreadPoolExecutor(4) as pool:
        a, b, c, d = pool.map(world.chunk, [-1, 0, -1, 0], [-1, -1, 0, 0])
    whole = generator.world(7).region(-10, -10, 20, 20)
    assert (np.block([[a.cells, b.cells], [c.cells, d.cells]]) == whole.cells).all()
    assert generator.check(a)


def test_likeness_and_algorithm_reach_the_engine():
    with pytest.raises(tilewright.InputError, match="likeness applies to samples"):
        tilewright.Generator(COAST, likeness=0.8)
    pinned = tilewright.Generator(COAST, algorithm=2).generate(4)
    assert pinned.report["algorithm"] == 2


def test_a_window_need_not_be_square():
    sample = np.array([[0, 0, 0, 0], [0, 1, 0, 0], [2, 2, 2, 2]])
    options = {"symmetry": 1, "wrap_input": False, "size": (9, 3)}
    generator = tilewright.Generator(sample, n=(2, 3), **options)
    assert generator.generate(1).report["patterns"] == 3


def test_a_level_is_saved_as_text(tmp_path):
    (tmp_path / "level.txt").write_text("#.~\n#.~\n")
    result = tilewright.Generator(tmp_path / "level.txt", size=(3, 4)).generate(1)
    result.save(tmp_path / "out.txt")
    assert (tmp_path / "out.txt").read_bytes() == result.encode("txt") == b"#.~\n" * 4


def test_a_level_is_played():
    route = {"type": "route", "tiles": ".", "from": [0, 0], "to": [2, 0]}
    tiles = {"tiles": [{"name": "."}, {"name": "#"}], "allow": {"x": [[".", "."]]}}
    corridor = tilewright.Generator({**tiles, "constraints": [route]}, size=(3, 1))
    made = corridor.generate(1)
    assert made.report["plays"][0]["way"] == [[0, 0], [1, 0], [2, 0]]
    assert made.play_picture(2).shape[0] > made.play_picture().shape[0]
    walled = corridor.check([[0, 1, 0]], constraints_only=True)
    assert walled.violations == 1 and walled.plays[0]["blockers"] == [[1, 0]]
