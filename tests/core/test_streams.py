"""Pinned values: if one changes, so does every seed that anyone has written down."""

from atz_rogue.core.streams import Stream, Streams


def test_matches_the_splitmix64_reference_sequence():
    stream = Stream(0)
    assert [stream.bits() for _ in range(3)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


def test_a_seed_gives_the_same_dice_everywhere():
    assert Streams("pinned").named("dice").roll(10) == (6, 1, 2, 2, 5, 1, 5, 4, 1, 6)


def test_a_named_stream_carries_on_whatever_the_others_do():
    streams = Streams("pinned")
    first = streams.named("dice").roll(5)
    streams.named("loot").roll(7)
    assert first + streams.named("dice").roll(5) == Streams("pinned").named("dice").roll(10)


def test_a_fixed_stream_starts_over_and_differs_by_index():
    streams = Streams("pinned")
    assert streams.fixed("turn", 1).roll(9) == streams.fixed("turn", 1).roll(9)
    assert streams.fixed("turn", 1).roll(9) != streams.fixed("turn", 2).roll(9)


def test_a_shuffle_can_give_every_order():
    stream = Stream(1)
    assert len({"".join(stream.shuffled("abc")) for _ in range(100)}) == 6
