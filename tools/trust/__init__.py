"""Checks that hunt for miscompilation. See docs/internals/testing.md."""
