//! The `hangman` command. Its code is in the library beside this file, so that it can be fuzzed.

fn main() -> std::process::ExitCode {
    hangman_cli::main()
}
