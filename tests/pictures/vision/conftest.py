import pytest
from threadpoolctl import threadpool_limits


@pytest.fixture(autouse=True, scope="module")
def one_thread():
    """As `pictures.reading` arranges it."""
    with threadpool_limits(1, "blas"):
        yield
