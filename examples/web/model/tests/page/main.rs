//! The model, used as a person uses the page: by the labels of what its view shows.

mod backup;
mod browser;
mod laws;
mod lists;
mod markbook;
mod player;
mod pupil;
mod scorm;
mod screen;
mod spelling;
mod stored;
mod term;
mod undo;
mod update;
mod wall;
