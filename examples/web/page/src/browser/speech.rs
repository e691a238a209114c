//! Speaking a word. Only voices that are said to be on the device are used.

use std::collections::BTreeSet;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use hangman_core::Alphabet;
use hangman_web_model::Action;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};
use yew::Callback;

use super::window;

/// A browser that has named no voice by then is taken to have none, until it says otherwise.
const PATIENCE_MILLISECONDS: u32 = 1000;

/// Apple's voices that sing, whisper or croak. Nobody could learn a word from them.
const NOVELTY_VOICES: &str = "\
    Albert BadNews Bahh Bells Boing Bubbles Cellos Deranged GoodNews Hysterical Jester Organ \
    PipeOrgan Princess Superstar Trinoids Whisper Wobble Zarvox";

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| synthesis.is_truthy())
}

fn local_voices() -> impl Iterator<Item = SpeechSynthesisVoice> {
    let voices = synthesis().map(|synthesis| synthesis.get_voices().to_vec()).unwrap_or_default();
    voices.into_iter().map(JsCast::unchecked_into).filter(is_usable)
}

fn is_usable(voice: &SpeechSynthesisVoice) -> bool {
    // The name may be translated, and then the address still has it: `com.apple.speech.synthesis.voice.BadNews`.
    let (name, address) = (voice.name(), Reflect::get(voice, &"voiceURI".into()).ok());
    let address = address.and_then(|uri| uri.as_string()).unwrap_or_default();
    let mut names = [name.split('(').next(), address.rsplit('.').next()].into_iter().flatten();
    let is_novelty =
        |name: &str| NOVELTY_VOICES.split(' ').any(|novelty| novelty == name.replace(' ', ""));
    voice.local_service() && !names.any(is_novelty)
}

/// Tells the model which languages can be spoken, now and whenever that changes.
pub fn listen_for_voices(send: &Callback<Action>) -> Option<EventListener> {
    let report = send.reform(|()| {
        let locales: BTreeSet<String> = local_voices().map(|voice| voice.lang()).collect();
        Action::VoicesFound(locales.into_iter().collect())
    });
    let delay = if local_voices().next().is_some() { 0 } else { PATIENCE_MILLISECONDS };
    let first_report = report.clone();
    Timeout::new(delay, move || first_report.emit(())).forget();
    Some(EventListener::new(&synthesis()?.into(), "voiceschanged", move |_| report.emit(())))
}

/// Prefers the system's default voice, then one for a locale of the user's, and then one such as `fr-FR`.
pub fn speak(text: &str, language: &str) {
    let speaks_it = |voice: &SpeechSynthesisVoice| {
        Alphabet::for_language(&voice.lang()).and_then(|alphabet| alphabet.code()) == Some(language)
    };
    let locales = window().navigator().languages();
    let home_locale = format!("{language}-{}", language.to_uppercase());
    let rank = |voice: &SpeechSynthesisVoice| {
        let locale = voice.lang().replace('_', "-");
        (!voice.default(), !locales.includes(&locale.as_str().into(), 0), locale != home_locale)
    };
    let voice = local_voices().filter(speaks_it).min_by_key(rank);
    if let (Some(synthesis), Some(voice), Ok(utterance)) =
        (synthesis(), voice, SpeechSynthesisUtterance::new_with_text(text))
    {
        utterance.set_lang(&voice.lang().replace('_', "-"));
        utterance.set_voice(Some(&voice));
        synthesis.cancel();
        synthesis.speak(&utterance);
    }
}
