//! Files that come from the user's device, and files that go to it.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList, FilePropertyBag, HtmlAnchorElement, HtmlInputElement, Url};
use yew::prelude::*;

use crate::browser;
use crate::messages::say;
use crate::widgets::field;

/// The largest file that is read, in megabytes.
pub const MAX_MEGABYTES: usize = 5;
pub const MAX_BYTES: usize = MAX_MEGABYTES * 1_000_000;
/// File systems allow a name 255 bytes, and a character may take four.
const MAX_NAME_LENGTH: usize = 60;

/// A file that was picked or dropped.
pub struct Picked {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Each file, or for people why it was not read.
pub type Batch = Vec<Result<Picked, String>>;

impl Picked {
    /// The name without its extension.
    pub fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }
}

/// A labelled file input.
pub fn input(label: String, is_multiple: bool, on_read: Callback<Batch>) -> Html {
    let onchange = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        read_all(input.files(), on_read.clone());
        // Or else a file could not be picked again after it has been mended.
        input.set_value("");
    });
    field(label, |id| html! { <input type="file" {id} multiple={is_multiple} {onchange} /> })
}

pub fn read_all(files: Option<FileList>, on_read: Callback<Batch>) {
    let Some(files) = files.filter(|files| files.length() > 0) else { return };
    let files = Vec::from_iter((0..files.length()).filter_map(|index| files.get(index)));
    yew::platform::spawn_local(async move {
        let mut batch = Vec::new();
        for file in files {
            batch.push(read(file).await);
        }
        on_read.emit(batch);
    });
}

async fn read(file: File) -> Result<Picked, String> {
    let name = file.name();
    if file.size() > MAX_BYTES as f64 {
        return Err(say!("file-too-large", name = name, megabytes = MAX_MEGABYTES));
    }
    match JsFuture::from(file.array_buffer()).await {
        Ok(buffer) => Ok(Picked { name, bytes: Uint8Array::new(&buffer).to_vec() }),
        Err(_) => Err(say!("file-not-opened", name = name)),
    }
}

/// A file in memory, named after a user's text.
pub fn make(title: &str, extension: &str, media_type: &str, bytes: &[u8]) -> Option<File> {
    let name = format!("{}.{extension}", safe_name(title));
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of1(&Uint8Array::from(bytes));
    File::new_with_u8_array_sequence_and_options(&parts, &name, &options).ok()
}

/// Downloads such a file.
pub fn save(title: &str, extension: &str, bytes: &[u8]) {
    // With this media type, no browser changes the extension.
    let Some(file) = make(title, extension, "application/octet-stream", bytes) else { return };
    let address = Url::create_object_url_with_blob(&file);
    if let (Ok(address), Ok(link)) = (address, browser::document().create_element("a")) {
        let link: HtmlAnchorElement = link.unchecked_into();
        link.set_href(&address);
        link.set_download(&file.name());
        link.click();
    }
}

/// A name that every system takes, and that leads into no other folder.
fn safe_name(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
    let short = String::from_iter(text.chars().take(MAX_NAME_LENGTH));
    match short.replace(is_forbidden, "_").trim_matches(['.', ' ']) {
        "" => "Hangman".into(),
        name => name.into(),
    }
}
