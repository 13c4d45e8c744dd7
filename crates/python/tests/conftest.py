"""What the tests share."""

import pytest

IDS = ["AckAck/Sabotage-v0", "AckAck/PhantomsFive-v0", "AckAck/Bomber-v0"]


@pytest.fixture(params=IDS)
def env_id(request: pytest.FixtureRequest) -> str:
    return request.param


@pytest.fixture(params=["sabotage", "phantoms", "bomber"])
def name(request: pytest.FixtureRequest) -> str:
    return request.param


@pytest.fixture(params=["objects", "page", "rgb", "gray84"])
def obs_type(request: pytest.FixtureRequest) -> str:
    return request.param


@pytest.fixture(params=["discrete", "dial"])
def action_type(request: pytest.FixtureRequest) -> str:
    return request.param
