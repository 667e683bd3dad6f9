import pytest
from hypothesis import HealthCheck, settings

from webapp import create_app
from webapp.settings import Settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("long", settings.get_profile("seeded"), derandomize=False, max_examples=1500)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=3)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    app = create_app(Settings(tmp_path_factory.mktemp("data")))
    yield app
    app.extensions["database"].engine.dispose()


@pytest.fixture
def client(app):
    return app.test_client()
