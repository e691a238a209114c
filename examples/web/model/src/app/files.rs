//! Passing picked files on to the feature that reads them.

use crate::features::{backup, import, markbook, pupil};
use crate::ui::{Context, File, FileUse, Route};

pub fn pick(cx: &mut Context, purpose: FileUse, files: Vec<File>) {
    let purpose = match purpose {
        FileUse::Dropped => use_of_dropped(cx, &files),
        FileUse::WordList | FileUse::Update
            if files.iter().any(File::is_backup) && !cx.tab().is_pupil =>
        {
            Some(FileUse::Backup)
        }
        chosen => Some(chosen),
    };
    match (purpose, files.first()) {
        (Some(FileUse::WordList), Some(file)) => import::start_import(cx, file),
        (Some(FileUse::Update), Some(file)) => import::start_update(cx, file),
        (Some(FileUse::OwnWork), _) => pupil::load_own_work(cx, &files),
        (Some(FileUse::Results), _) => _ = markbook::add_result_files(cx, &files),
        (Some(FileUse::Backup), Some(file)) => backup::start_restore(cx, file),
        _ => {}
    }
}

fn use_of_dropped(cx: &Context, files: &[File]) -> Option<FileUse> {
    match cx.route {
        Route::Course(..) => Some(FileUse::OwnWork),
        _ if cx.tab().is_pupil => None,
        Route::Markbook { .. } | Route::Classes | Route::Homework(_) => Some(FileUse::Results),
        Route::Teacher | Route::MyLists | Route::Import | Route::List(_) => {
            Some(if files.iter().any(File::is_backup) {
                FileUse::Backup
            } else if files.iter().any(File::has_results) {
                FileUse::Results
            } else {
                FileUse::WordList
            })
        }
        _ => None,
    }
}
