//! Builds `docs/hangman.html`. With `--check`, it only tells whether that file is up to date.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

const PAGE: &str = "docs/hangman.html";
const MAX_BYTES: usize = 2_000_000;
const TARGET: &str = "wasm32-unknown-unknown";
/// The digits of the program's text. None needs escaping in HTML, and without a full stop nothing in
/// that text looks like a code.
const DIGITS: &str =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!$%()*+,-:;=?@[]^_`{|}~";
/// The files and folders that the page is made from.
const SOURCES: [&str; 15] = [
    "examples/web/Cargo.lock",
    "examples/web/Cargo.toml",
    "examples/web/build/src",
    "examples/web/model/Cargo.toml",
    "examples/web/model/assets",
    "examples/web/model/src",
    "examples/web/page/Cargo.toml",
    "examples/web/page/assets",
    "examples/web/page/src",
    "hangman-cli/messages/src",
    "hangman-core/Cargo.toml",
    "hangman-core/src",
    "hangman-wordsource/Cargo.toml",
    "hangman-wordsource/src",
    "Cargo.toml",
];

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3);
    env::set_current_dir(root.context("the project's root was not found")?)?;
    let hash = hash_of_sources()?;
    if env::args().any(|argument| argument == "--check") {
        let is_fresh = fs::read_to_string(PAGE)?.contains(&hash);
        ensure!(is_fresh, "{PAGE} is stale: run cargo run --manifest-path examples/web/Cargo.toml");
        return Ok(());
    }
    let page = assemble(&compile()?, &hash)?;
    ensure!(page.len() <= MAX_BYTES, "the page has {} bytes, over {MAX_BYTES}", page.len());
    fs::write(PAGE, &page)?;
    println!("{PAGE}: {} bytes", page.len());
    Ok(())
}

/// The same on every system, whatever line endings git has given the files.
fn hash_of_sources() -> Result<String> {
    let mut hasher = Sha256::new();
    for source in SOURCES {
        for entry in WalkDir::new(source).sort_by_file_name() {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy();
            if entry.file_type().is_file() && !name.starts_with('.') {
                hasher.update(name.as_bytes());
                hasher.update(read(entry.path())?);
            }
        }
    }
    Ok(format!("{:x}", hasher.finalize()))
}

/// Returns the path of the wasm file.
fn compile() -> Result<PathBuf> {
    let root = env::current_dir()?;
    let home = env::home_dir().unwrap_or_default();
    let cargo_home = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    let sysroot = Command::new("rustc").args(["--print", "sysroot"]).output()?.stdout;
    // Panic messages hold the paths of source files, and none of this machine's may get out.
    let mut folders = vec![root.clone(), String::from_utf8(sysroot)?.trim().into()];
    for registry in fs::read_dir(cargo_home.join("registry/src"))? {
        folders.push(registry?.path());
    }
    let remap = |folder: &PathBuf| format!("--remap-path-prefix={}=", folder.display());
    let flags: Vec<_> = folders.iter().map(remap).collect();

    let target_folder = root.join("examples/web/target");
    let status = Command::new("cargo")
        .args(["build", "--release", "--locked", "--target", TARGET])
        .args(["--manifest-path", "examples/web/Cargo.toml"])
        .args(["--package", "hangman-web"])
        .env("CARGO_TARGET_DIR", &target_folder)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .status()?;
    ensure!(status.success(), "the page was not compiled; it needs rustup target add {TARGET}");
    Ok(target_folder.join(TARGET).join("release/hangman_web.wasm"))
}

/// The program as a browser takes it, and the script that offers it as `program`.
fn bind(wasm: &Path) -> Result<(Vec<u8>, String)> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).no_modules(true)?.no_modules_global("program")?;
    bindgen.omit_default_module_path(true).remove_name_section(true).remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    Ok((output.wasm_mut().emit_wasm(), output.js().into()))
}

/// Puts the program, the style and the loader into the page's frame.
fn assemble(wasm: &Path, hash: &str) -> Result<String> {
    let (program, glue) = bind(wasm)?;
    // Zopfli takes its time, and makes gzip that is 4% smaller than zlib's.
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, &program[..], &mut packed)?;

    let asset = |name| read(&Path::new("examples/web/page/assets").join(name));
    let script = [glue, asset("loader.ts")?].join("\n");
    let parts = [
        ("{{sources-hash}}", hash.to_owned()),
        ("{{script-hash}}", BASE64_STANDARD.encode(Sha256::digest(&script))),
        ("/*{{style}}*/", asset("style.css")?),
        ("/*{{script}}*/", script),
        ("{{length}}", packed.len().to_string()),
        ("{{digits}}", DIGITS.into()),
        ("{{program}}", base85(&packed)),
    ];
    let mut page = asset("frame.html")?;
    for (placeholder, text) in parts {
        page = page.replace(placeholder, &text);
    }
    Ok(page)
}

/// Five digits for every four bytes, which is 6% less than Base64 needs. The last group is filled up
/// with zeros.
fn base85(bytes: &[u8]) -> String {
    let mut text = String::new();
    for group in bytes.chunks(4) {
        let number = u32::from_be_bytes([0, 1, 2, 3].map(|at| *group.get(at).unwrap_or(&0)));
        for place in (0..5).rev() {
            text.push(DIGITS.as_bytes()[(number / 85u32.pow(place) % 85) as usize].into());
        }
    }
    text
}

fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    Ok(text.replace("\r\n", "\n"))
}
