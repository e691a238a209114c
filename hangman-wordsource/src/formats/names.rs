//! What headers and JSON keys call the parts of an entry.

use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Word,
    Clue,
    Category,
    /// The word, unless something else is.
    Name,
}

const NAMES: [(Role, &str); 4] = [
    (
        Role::Word,
        "word words wordlist term terms phrase phrases answer answers secret solution vocabulary vocab \
         wort wörter begriff lösung vokabel mot mots terme réponse palabra palabras término respuesta \
         parola parole palavra palavras woord woorden kelime kelimeler sözcük słowo słowa hasło wyraz \
         slovo ord sana szó cuvânt cuvant слово слова λέξη λεξη λέξεις",
    ),
    (
        Role::Clue,
        "clue clues hint hints definition definitions meaning description tip question translation \
         hinweis tipp bedeutung erklärung beschreibung frage indice définition pista definición \
         significado descripción indizio suggerimento definizione dica definição aanwijzing \
         omschrijving betekenis ipucu anlam tanım tanim açıklama podpowiedź wskazówka definicja opis \
         nápověda ledtråd ledetråd vihje segítség indiciu definiție подсказка определение значение \
         описание підказка визначення υπόδειξη υποδειξη βοήθεια ορισμός",
    ),
    (
        Role::Category,
        "category categories topic theme group subject kategorie thema gruppe catégorie thème \
         categoría categoria tema categorie kategori konu kategoria temat téma luokka aihe kategória \
         категория тема категорія κατηγορία κατηγορια θέμα",
    ),
    (Role::Name, "name title text entry item value english german french spanish deutsch englisch"),
];

/// Case does not matter, nor a qualifier as in `Spelling word`, `secret_word` or `Clue (optional)`.
pub(super) fn role_of(name: &str) -> Option<Role> {
    let name = name.split('(').next()?.trim().trim_end_matches(':');
    let name = Some(name).filter(|name| name.len() < 40)?.replace('İ', "i").to_lowercase();
    let name = match name.split_once([' ', '_']) {
        Some(("spelling" | "secret" | "vocabulary" | "vocab" | "target" | "english", name)) => name,
        Some((name, "list" | "text" | "name")) => name,
        _ => &name,
    };
    static ROLES: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| {
        NAMES
            .iter()
            .flat_map(|&(role, names)| names.split(' ').map(move |name| (name, role)))
            .collect()
    });
    ROLES.get(name).copied()
}

pub(super) fn is_same(a: &str, b: &str) -> bool {
    a.trim().to_lowercase() == b.trim().to_lowercase()
}
