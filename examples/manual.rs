//! Runs the Rust snippets of the READMEs and the manual as tests.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../hangman-core/README.md")]
#[doc = include_str!("../hangman-wordsource/README.md")]
#[doc = include_str!("../docs/library.md")]
#[doc = include_str!("../docs/solver.md")]
struct Manual;
