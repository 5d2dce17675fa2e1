"""What it takes to run tests that were written for jtreg, OpenJDK's harness, without it."""
