//! Imports run down the layers, and no feature imports another.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 5] = ["data", "store", "ui", "features", "app"];

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|extension| extension == "rs") => vec![path.into()],
        Err(_) => Vec::new(),
    }
}

/// What the code of a module, such as `features/wall/mod.rs`, must not have named.
fn faults(module: &[&str], code: &str) -> Vec<String> {
    let rank = |layer: &str| LAYERS.iter().position(|&own| own == layer);
    let is_allowed = |path: &[&str]| match path {
        ["say", ..] => rank(module[0]) >= rank("ui"),
        ["features", feature, ..] if module[0] == "features" => *feature == module[1],
        [layer, ..] => rank(layer).is_some() && rank(layer) <= rank(module[0]),
        [] => false,
    };
    let code = code.split("#[cfg(test)]").next().unwrap().replace("$crate", "");
    let mut faults = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let path = rest.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).next().unwrap();
        if !is_allowed(&path.split("::").collect::<Vec<_>>()) {
            faults.push(format!("crate::{path}"));
        }
    }
    // `super` must not lead out of a feature or a layer.
    let is_at_top = module.ends_with(&["mod.rs"]) && (module[0] == "features" || module.len() == 2);
    if code.contains("super::super") || is_at_top && code.contains("super::") {
        faults.push("super".into());
    }
    faults
}

#[test]
fn no_import_runs_up_or_sideways() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders = fs::read_dir(&source).unwrap().map(|entry| entry.unwrap().path());
    let mut folders: Vec<PathBuf> = folders.filter(|path| path.is_dir()).collect();
    let mut layers = LAYERS.map(|layer| source.join(layer));
    folders.sort();
    layers.sort();
    assert_eq!(folders, layers, "each folder is a layer, and each layer a folder");
    for file in LAYERS.iter().flat_map(|layer| rust_files(&source.join(layer))) {
        let module = file.strip_prefix(&source).unwrap().iter().map(|part| part.to_str().unwrap());
        let faults = faults(&module.collect::<Vec<_>>(), &fs::read_to_string(&file).unwrap());
        assert!(faults.is_empty(), "{}: {faults:?}", file.display());
    }
}

#[test]
fn each_kind_of_wrong_import_is_found() {
    for (module, code) in [
        ("data/list.rs", "use crate::store::Json;"),
        ("store/work.rs", "use crate::say;"),
        ("ui/view.rs", "use crate::Model;"),
        ("features/wall/mod.rs", "use crate::features::lists::Edit;"),
        ("features/wall/mod.rs", "use super::lists;"),
        ("features/wall/view.rs", "use crate::{features::lists, ui};"),
    ] {
        assert_eq!(faults(&module.split('/').collect::<Vec<_>>(), code).len(), 1, "{code}");
    }
}
