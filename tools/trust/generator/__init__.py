"""Writes Java programs from seeds. Each ends, and gives the same digest on every correct JVM."""
