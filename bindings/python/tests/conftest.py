import shutil
import subprocess
import sysconfig

import pytest


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TILETRACE_COURSE", raising=False)
    monkeypatch.setenv("TILETRACE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def command():
    """Run the `tiletrace` command that was installed with the package."""
    program = shutil.which("tiletrace", path=sysconfig.get_path("scripts"))
    return lambda *words: subprocess.run([program, *words], capture_output=True, encoding="utf-8", check=False)
