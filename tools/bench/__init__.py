"""Measures jaot beside its peers. docs/performance.md has the method."""
