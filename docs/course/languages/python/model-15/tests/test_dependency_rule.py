from importlinter.cli import lint_imports


def test_the_core_imports_nothing_that_touches_the_world():
    assert lint_imports(no_cache=True) == 0
