"""Long tests that mostly repeat another are marked `extended`. Only `make test-all` runs them."""

import pytest


def extended(*values, **options):
    """One case of a parametrized test."""
    return pytest.param(*values, marks=pytest.mark.extended, **options)
