//! The built-in languages, one row each.

#[derive(Debug)]
pub(crate) struct Language {
    /// ISO 639-1.
    pub code: &'static str,
    pub name: &'static str,
    /// Guessed on their own. Lower case, in dictionary order.
    pub letters: &'static str,
    /// Used by the language, but guessed as their base letter. Add new ones at the end, so that
    /// saved games still find their row.
    pub accents: &'static str,
    /// `letters` again, the most common first.
    pub by_frequency: &'static str,
    #[cfg_attr(not(feature = "history"), expect(dead_code, reason = "only a course has a test"))]
    pub spelling: SpellingRules,
}

/// What a spelling test does differently in a language.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(not(feature = "history"), expect(dead_code, reason = "only a course has a test"))]
pub(crate) struct SpellingRules {
    /// Words that may be left out at the start of an answer.
    pub optional_first_words: &'static [&'static str],
    /// Prefixes that lists part from their verb with a slash, with spaces between them.
    pub verb_prefixes: &'static str,
    pub capitals_count: bool,
    /// A letter that may be written, and the one that it then stands for.
    pub stand_ins: &'static [(char, char)],
}

pub(crate) const USUAL_SPELLING: SpellingRules = SpellingRules {
    optional_first_words: &[],
    verb_prefixes: "",
    capitals_count: false,
    stand_ins: &[],
};

impl Language {
    const fn spelled(self, spelling: SpellingRules) -> Self {
        Self { spelling, ..self }
    }
}

const fn row([code, name, letters, accents, by_frequency]: [&'static str; 5]) -> Language {
    Language { code, name, letters, accents, by_frequency, spelling: USUAL_SPELLING }
}

/// English comes first. Of two rows that fit a word or a list equally, the earlier is taken.
#[rustfmt::skip]
pub(crate) static LANGUAGES: &[Language] = &[
    row(["en", "English",    "abcdefghijklmnopqrstuvwxyz", "", "etaoinsrhldcumpfgwybvkxjqz"])
        .spelled(SpellingRules { optional_first_words: &["to", "a", "an", "the"], ..USUAL_SPELLING }),
    row(["de", "German",     "abcdefghijklmnopqrstuvwxyzäöüß", "", "enristahlugdcmobfkwzpvüäößjyxq"])
        .spelled(SpellingRules { capitals_count: true, verb_prefixes: GERMAN_PREFIXES, ..USUAL_SPELLING }),
    row(["fr", "French",     "abcdefghijklmnopqrstuvwxyz", "àâçéèêëîïôùûüÿæœ", "eaisrntoulcdmpvgbfhqzxjykw"]),
    row(["es", "Spanish",    "abcdefghijklmnñopqrstuvwxyz", "áéíóúü", "aeorinscltdumpbgvfhzjqyñxkw"]),
    row(["it", "Italian",    "abcdefghijklmnopqrstuvwxyz", "àèéìíîòóùú", "aeiornltscdupmgvbfzhqkxywj"]),
    row(["pt", "Portuguese", "abcdefghijklmnopqrstuvwxyz", "áàâãçéêíóôõúü", "aeorisncdtmulpvgbhfqzjxkwy"]),
    row(["nl", "Dutch",      "abcdefghijklmnopqrstuvwxyz", "áéèêëíïóöúüä", "enaritosldgkmvhupbjwczfyxq"]),
    row(["tr", "Turkish",    "abcçdefgğhıijklmnoöprsştuüvyz", "âîû", "aeinrlkıdmytusobüşzgçhğvcpöfj"]),
    row(["pl", "Polish",     "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", "", "aioeznrwsckytdpmuljłbgęhążśóćfńźvxq"]),
    row(["sv", "Swedish",    "abcdefghijklmnopqrstuvwxyzåäö", "àé", "aerntslidokgmvpfuhäböåcyjxwzq"]),
    row(["da", "Danish",     "abcdefghijklmnopqrstuvwxyzæøå", "é", "erntsiladkgomufbvphæøyåjcwzxq"]),
    row(["nb", "Norwegian",  "abcdefghijklmnopqrstuvwxyzæøå", "àéèêóòô", "ertnsailkogdmpvufbjhøåyæcwzxq"]),
    row(["fi", "Finnish",    "abcdefghijklmnopqrstuvwxyzåäö", "šž", "aitnesloukämrvhpyjdögbfcwåzxq"]),
    row(["cs", "Czech",      "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž", "", "oeantvslikrdpímuázjcybhěéřýčžšůfgúňxťóďwq"]),
    row(["hu", "Hungarian",  "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz", "", "eatlsnkriozmágéydbvhjőfupöócüíúűxwq"]),
    row(["ro", "Romanian",   "aăâbcdefghiîjklmnopqrsștțuvwxyz", "", "eiarntuclosăpdmfvîșțbgzâhjxkywq"]),
    row(["ru", "Russian",    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "", "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфёъ"])
        .spelled(SpellingRules { stand_ins: &[('е', 'ё')], ..USUAL_SPELLING }),
    row(["uk", "Ukrainian",  "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "", "оаниівтрескулдмпзяьбгчхйцюжшїєщфґ"]),
    row(["el", "Greek",      "αβγδεζηθικλμνξοπρστυφχψω", "άέήίόύώϊϋΐΰ", "αοιετσνηυρπκμλωδγχθφβξζψ"]),
    row(["la", "Latin",      "abcdefghijklmnopqrstuvwxyz", "āēīōūȳăĕĭŏŭë", "eiuatsrnomclpdbqgvfhxyzjkw"]),
    row(["zh", "pinyin",     "abcdefghijklmnopqrstuüvwxyz", "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ", "ianughoezysdjxlbmcqtwrfkpüv"]),
    row(["ar", "Arabic",     "ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى", "أإآؤئ", "اليمونرتبةعدسفهكقحجشطصىخزثضذغءظ"]),
    row(["hi", "Hindi",      "अआइईउऊऋएऐऑओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह",
         "", "रनकसलतमयपवदजबगटहडशचफअएखधभइआषउथईणओछठढघझऑऊऐञऔऋङ"]),
    row(["ta", "Tamil",      "அஆஇஈஉஊஎஏஐஒஓஔஃகஙசஞடணதநபமயரலவழளறனஜஶஷஸஹ", "", "கதபரமடலவனயளறசநணஅஇஙஎழஉஆஒஸஜஞஷஏஓஹஊஈஐஃஶஔ"]),
    row(["th", "Thai",       "กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮะาๅเแโใไ",
         "", "ารนกอเมงยลวสตดคบะหทปพจแชโขไซศผณธถใภฟษญฉฮฐฝฤฑฏฎฆฬฒฌๅฦฃฅ"]),
    row(["ko", "Korean",     "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ", "", "ㅏㅇㄱㄹㅣㅎㄴㅗㄷㅓㅜㅅㅈㅂㅁㅐㅕㅡㅊㅌㅍㅔㄲㅋㅛㅠㄸㅑㅉㅖㅆㅃㅒ"]),
    row(["ja", "Japanese",   "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん",
         "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽゔぁぃぅぇぉゕゖっゃゅょゎ", "いうしんかくつきとよたこすてはるりせさけふらちあまゆそなおひれみもえめほろやのにへわむねぬを"]),
    row(["he", "Hebrew",     "אבגדהוזחטיכלמנסעפצקרשת", "", "יותנמהכרלפשבקחאדעסטצגז"]),
    row(["vi", "Vietnamese", "aăâbcdđeêfghijklmnoôơpqrstuưvwxyz",
         "àảãáạằẳẵắặầẩẫấậèẻẽéẹềểễếệìỉĩíịòỏõóọồổỗốộờởỡớợùủũúụừửữứựỳỷỹýỵ", "nhaigtuocmêôơârưeplăybkđxsvdqfjwz"]),
];

const GERMAN_PREFIXES: &str = "\
    ab an auf aus bei dar durch ein fern fest fort her heraus hin los mit nach statt teil über um \
    unter vor vorbei weg weiter wieder zu zurück zusammen";

/// Other codes for a row. Android names its voices by those of three letters.
#[rustfmt::skip]
pub(crate) const OTHER_CODES: &[(&str, &str)] = &[
    ("no", "nb"), ("nn", "nb"), ("pinyin", "zh"),
    ("eng", "en"), ("deu", "de"), ("fra", "fr"), ("spa", "es"), ("ita", "it"), ("por", "pt"),
    ("nld", "nl"), ("tur", "tr"), ("pol", "pl"), ("swe", "sv"), ("dan", "da"), ("nob", "nb"),
    ("nor", "nb"), ("fin", "fi"), ("ces", "cs"), ("hun", "hu"), ("ron", "ro"), ("rus", "ru"),
    ("ukr", "uk"), ("ell", "el"), ("lat", "la"), ("zho", "zh"), ("cmn", "zh"), ("ara", "ar"),
    ("hin", "hi"), ("tam", "ta"), ("tha", "th"), ("kor", "ko"), ("jpn", "ja"), ("heb", "he"),
    ("iw", "he"), ("vie", "vi"),
];

/// Articles and the like, which tell nothing about the phrase that they are in.
pub(crate) const MINOR_WORDS: &str = "\
    a an and for of the to with das dem den der des die ein eine sich und zu au aux de du la le les \
    se un une con del el las los por una unas unos gli il lo uno as os uma een het bir ve att en \
    ett się";

/// Words that English spells with an accent. They are no sign that a list is in another language.
pub(crate) const ENGLISH_LOANWORDS: &str = "\
    attaché blasé brûlée café canapé château cliché consommé crème crêpe débris début décor déjà \
    doppelgänger éclair élite entrée façade fête fiancé fiancée flambé habañero jalapeño matinée \
    naïve naïveté née papier-mâché passé pâté piña piñata pokémon première protégé purée résumé \
    risqué rosé sauté séance soufflé touché über voilà";

/// Spellings that are far more common in English than in the other languages.
pub(crate) const ENGLISH_SPELLINGS: [&str; 8] = ["th", "sh", "wh", "gh", "ow", "oo", "ea", "ay"];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_ranks_exactly_its_own_letters() {
        let sorted = |text: &str| {
            let mut chars: Vec<char> = text.chars().collect();
            chars.sort();
            chars
        };
        for row in LANGUAGES {
            assert_eq!(sorted(row.by_frequency), sorted(row.letters), "{}", row.name);
        }
    }
}
