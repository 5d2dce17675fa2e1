"""Checks that hunt for miscompilation. See docs/testing.md."""
