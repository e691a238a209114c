//! What a feature is handed, and what it hands back.

use std::collections::BTreeMap;
use std::rc::Rc;

use hangman_core::history::{Date, Time};
use serde::{Deserialize, Serialize};

use super::{Action, Button, Effect, Field, Notice, Route, Typed};
use crate::data::{Homework, Learner, List};
use crate::store::{Json, Platform, Scorm, Storage, Store, keys, migration};

/// What the browser brings.
pub struct Environment {
    /// The storage that all tabs share.
    pub storage: Rc<dyn Storage>,
    /// The storage of this tab alone.
    pub tab_storage: Rc<dyn Storage>,
    /// The user's locales, the favourite first.
    pub locales: Vec<String>,
    /// The page's address without the `#` part, if it is on a web host.
    pub web_address: Option<String>,
    /// The homework code in a copy that was saved for pupils.
    pub saved_code: Option<Rc<str>>,
    /// Whether the page is part of a SCORM package.
    pub is_package: bool,
    /// The school's platform, if such a package has found it.
    pub platform: Option<Box<dyn Platform>>,
    /// Whether the device has a share sheet.
    pub can_share: bool,
    /// How the browser keeps the shared storage.
    pub keeping: Keeping,
    /// Gives the page's HTML as it was loaded.
    pub html: Box<dyn Fn() -> String>,
    /// Gives a random number of at least 48 bits.
    pub random: Box<dyn Fn() -> u64>,
}

/// How a browser keeps what the page has stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    /// Until the user clears it.
    Lasting,
    /// It is erased after a week without a visit, as in Safari.
    Erased,
    /// Each file on a disk has its own, as in Firefox. So a new copy of the page starts empty.
    PerFile,
}

impl Environment {
    fn new_id(&self) -> String {
        format!("{:012x}", (self.random)() % (1 << 48))
    }
}

/// What a feature works with.
pub struct Context {
    pub(crate) environment: Environment,
    pub(crate) store: Store,
    pub(crate) tab_store: Store,
    pub(crate) scorm: Option<Scorm>,
    pub(crate) now: Time,
    /// The codes of the languages that the device can speak. `None` until the browser has said.
    pub(crate) voices: Option<Vec<&'static str>>,
    /// The view that shows.
    pub(crate) route: Route,
    /// What the action has to say, and what it asks of the browser.
    pub(crate) notice: Notice,
    pub(crate) effects: Vec<Effect>,
    /// Whether the action has added something that a teacher could not make again.
    pub(crate) is_backup_due: bool,
    /// The field whose typing made the last step that can be undone.
    pub(crate) last_field: Option<Field>,
    pub(crate) typed: Typed,
}

/// What a tab remembers through a reload.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tab {
    /// The address of the last round, which the menu leads back to.
    pub last_round: String,
    /// Whether lists were last reached through "My lists", and not through the teacher's page.
    pub is_learner: bool,
    /// Whether homework was opened in it. It then leads to nothing of the teacher's.
    pub is_pupil: bool,
    /// Who is signed in to each homework, by its key.
    pub learners: BTreeMap<String, Learner>,
    /// The round for which the whole word is being typed, and the text so far.
    pub guess: Option<(String, String)>,
    /// The question of the spelling test that is being answered, and the text so far.
    pub answer: Option<(u32, String)>,
}

impl Json for Tab {}

impl Context {
    pub(crate) fn new(mut environment: Environment, now: Time) -> Self {
        let (mut store, mut tab_store) =
            (Store::new(environment.storage.clone()), Store::new(environment.tab_storage.clone()));
        migration::migrate(&mut store);
        migration::migrate_tab(&mut tab_store, &mut store);
        let homework = environment.saved_code.as_ref().and_then(Homework::decoded);
        let new_id = environment.new_id();
        let start = |(platform, homework)| {
            Scorm::start(platform, &homework, environment.storage.clone(), new_id, now)
        };
        let scorm = environment.platform.take().zip(homework).map(start);
        Self {
            store,
            tab_store,
            scorm,
            environment,
            now,
            voices: None,
            route: Route::FreePlay(None),
            notice: Notice::default(),
            effects: Vec::new(),
            is_backup_due: false,
            last_field: None,
            typed: Typed::default(),
        }
    }

    pub(crate) fn go(&mut self, route: Route) {
        if route != self.route {
            self.effects.push(Effect::PushAddress(route.to_string()));
            self.route = route;
        }
    }

    /// Goes to another view, which takes this one's place in the browser's history.
    pub(crate) fn redirect(&mut self, route: Route) {
        self.effects.push(Effect::ReplaceAddress(route.to_string()));
        self.route = route;
    }

    pub(crate) fn tell(&mut self, line: String) {
        self.notice.lines.push(line);
    }

    /// Tells of a success, unless something could not be stored. The warning about that is then all.
    pub(crate) fn tell_done(&mut self, line: String) {
        self.store.retry();
        if !self.store.has_unstored_changes() {
            self.notice.lines.insert(0, line);
            self.notice.floats = true;
        }
    }

    /// Adds a button to what the action has to say.
    pub(crate) fn offer(&mut self, label: String, action: impl Into<Action>) {
        self.notice.buttons.push(Button::new(label, action));
    }

    pub(crate) fn today(&self) -> Date {
        self.now.date()
    }

    pub(crate) fn tab(&self) -> Rc<Tab> {
        self.tab_store.get_or_default(keys::TAB)
    }

    pub(crate) fn change_tab(&mut self, change: impl Fn(&mut Tab) + 'static) {
        self.tab_store.change(keys::TAB, change);
    }

    /// The round that the menu and the statistics lead back to.
    pub(crate) fn last_round(&self) -> Route {
        Route::parse(&self.tab().last_round).unwrap_or(Route::FreePlay(None))
    }

    pub(crate) fn can_speak(&self, language: Option<&str>) -> bool {
        self.voices.iter().flatten().any(|&code| Some(code) == language)
    }

    /// What a link starts with: this page's address, or the one where it is said to be hosted.
    pub(crate) fn link_base(&self) -> Option<String> {
        let hosted = self.environment.web_address.clone();
        hosted.or_else(|| web_address(&self.store.get::<String>(keys::ADDRESS)?))
    }

    /// A random id for something that is stored.
    pub(crate) fn new_id(&self) -> String {
        self.environment.new_id()
    }

    /// Stores a list under a new id, opens it, and returns that id.
    pub(crate) fn add_list(&mut self, mut list: List) -> String {
        let id = self.new_id();
        list.id = id.clone();
        list.created = self.now.timestamp();
        list.edited = list.created;
        let route = Route::List(list.id.clone());
        self.store.set_list(list);
        if self.route == Route::Import {
            self.redirect(route)
        } else {
            self.go(route)
        }
        id
    }
}

/// A typed address without its `#` part, and with `https://` if that was left out. `None` if it is
/// not on the web.
fn web_address(typed: &str) -> Option<String> {
    let address = typed.trim().split('#').next()?.replace(' ', "%20");
    let has_scheme = address.contains("://");
    let (scheme, rest) = address.split_once("://").unwrap_or(("https", &address));
    let is_web = matches!(&*scheme.to_lowercase(), "http" | "https");
    let host = rest.split(['/', '?']).next()?.trim_matches('.');
    // Without a scheme, a single word is more likely an address that is still being typed.
    let is_host = if has_scheme { !host.is_empty() } else { host.contains(['.', ':']) };
    let is_windows_path = host.contains('\\');
    (is_web && is_host && !is_windows_path).then(|| format!("{scheme}://{rest}"))
}
