//! Builds the page as `examples/web/target/hangman.html`. A release copies that into `docs`.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use flate2::Compression;
use flate2::read::GzEncoder;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

const PAGE: &str = "examples/web/target/hangman.html";
const MAX_BYTES: usize = 3_000_000;
const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3);
    env::set_current_dir(root.context("the project's root was not found")?)?;
    let page = assemble(&compile()?)?;
    ensure!(page.len() <= MAX_BYTES, "the page has {} bytes, over {MAX_BYTES}", page.len());
    fs::write(PAGE, &page)?;
    println!("{PAGE}: {} bytes", page.len());
    Ok(())
}

/// The version of the project's main workspace.
fn version() -> Result<String> {
    let manifest = read(Path::new("Cargo.toml"))?;
    let quoted = manifest.lines().find_map(|line| line.strip_prefix("version = "));
    Ok(quoted.context("Cargo.toml has no version")?.trim_matches('"').into())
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
fn assemble(wasm: &Path) -> Result<String> {
    let (program, glue) = bind(wasm)?;
    let mut packed = Vec::new();
    GzEncoder::new(&program[..], Compression::best()).read_to_end(&mut packed)?;

    let asset = |name| read(&Path::new("examples/web/page/assets").join(name));
    let script = [glue, asset("loader.ts")?].join("\n");
    let parts = [
        ("{{version}}", version()?),
        ("{{script-hash}}", BASE64_STANDARD.encode(Sha256::digest(&script))),
        ("/*{{style}}*/", asset("style.css")?),
        ("/*{{script}}*/", script),
        ("{{program}}", BASE64_STANDARD.encode(packed)),
    ];
    let mut page = asset("frame.html")?;
    for (placeholder, text) in parts {
        page = page.replace(placeholder, &text);
    }
    Ok(page)
}

fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    Ok(text.replace("\r\n", "\n"))
}
