def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run every combination in tests/conformance")
