import pytest

from tools.server_process import ServerProcess


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path / "test.db", tmp_path / "log") as process:
        yield process
    assert "Traceback" not in process.log.read_text()


@pytest.fixture
def site(server):
    return server.site
