import tempfile

from tools.scratch import scratch


def test_a_folder_is_used_only_if_it_is_there_and_has_room(tmp_path):
    assert scratch(tmp_path, needed=1) == str(tmp_path)
    assert scratch(tmp_path, needed=2**60) == tempfile.gettempdir()
    assert scratch(tmp_path / "missing", needed=1) == tempfile.gettempdir()
