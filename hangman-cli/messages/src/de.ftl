### German. Model-written, and not yet read by a native speaker.

## A round

title-round = Runde { $round }
title-lesson = Lektion, { $done } von { $total } geschafft
title-review = Wiederholung, { $done } von { $total }
title-evil = Fieser Gegner, Runde { $round }
title-daily = Wort des Tages, { $date }
word-length = Das Wort hat { $count ->
        [one] einen Buchstaben.
       *[other] { $count } Buchstaben.
    }
phrase-length = Der Ausdruck hat { $count } Wörter mit { $lengths } Buchstaben.
list = { $others } und { $last }
category = Kategorie: { $category }
clue = Hinweis: { $clue }
clue-alike = Hinweis: { $clue } (gleich geschrieben)
tries-left = Versuche übrig: { $count }
miss = Nein, „{ $letter }“ kommt nicht vor.
letter-hit = Ja, „{ $letter }“ steht { $count ->
        [one] einmal da, an Stelle { $places }.
       *[other] { $count }-mal da, an den Stellen { $places }.
    }
letter-revealed = Tipp (kostet einen Versuch): „{ $letter }“ steht { $count ->
        [one] einmal da, an Stelle { $places }.
       *[other] { $count }-mal da, an den Stellen { $places }.
    }
right-word = Ja, das ist das Wort.
wrong-word = Nein, das ist nicht das Wort.
round-won = Gewonnen! Das Wort war: { $word }
round-lost = Verloren. Das Wort war: { $word }
host-choices = So viele Wörter hatte der Gegner zur Wahl: { $counts }

## Refusals

invalid-letter = „{ $letter }“ ist kein gültiger Buchstabe. Das kostet nichts.
already-used = „{ $letter }“ war schon dran. Das kostet nichts.
game-over = Das Spiel ist vorbei. Das kostet nichts.
empty-guess = Die Eingabe ist leer. Das kostet nichts.
wrong-length = Rate einen Buchstaben oder alle { $expected }, nicht { $found }. Das kostet nichts.
repeated-word = Dieses Wort war schon dran. Das kostet nichts.
last-try = Für einen Tipp reicht der letzte Versuch nicht.
last-blank = Für die letzte Lücke gibt es keinen Tipp.
line-too-long = Die Zeile ist länger als { $limit } Bytes. Das kostet nichts.
line-not-utf8 = Die Zeile ist kein gültiges UTF-8. Das kostet nichts.
secret-no-alphabet = Kein eingebautes Alphabet passt. Gib eines mit --alphabet an, oder nimm ein anderes Wort.
secret-no-letter = Das Wort hat keinen Buchstaben zum Raten. Nimm ein anderes.
secret-too-long = Das Wort hat mehr als { $limit } Zeichen. Nimm ein anderes.
secret-control = Das Wort enthält das Steuerzeichen „{ $character }“. Nimm ein anderes.
secret-blank = „{ $character }“ steht für eine Lücke. Nimm ein anderes Wort.
secret-foreign-letter = Ein Buchstabe fehlt im Alphabet. Nimm ein anderes Wort.

## The line frontend

how-to-play = Tippe einen Buchstaben oder das ganze Wort, oder ? für Hilfe.
word = Wort: { $word }
letters-tried = Schon versucht: { $letters }
no-letters-tried = Schon versucht: nichts
letters-left = Noch frei: { $letters }
your-guess = Du rätst:
left-round = Du hast die Runde verlassen.
ask-secret = Geheimes Wort (bleibt unsichtbar):
play-again = Noch einmal? (j/n)
answers-yes = j ja y
answers-no = n nein q

## The computer guesses

ask-shape = Denk dir ein Wort aus. Wie viele Buchstaben hat es? Für mehrere Wörter tippe ein Muster wie *** *****:
computer-guess = Ich rate: { $letter }
ask-places = Die Stellen, etwa 2 4, oder 0 für keine ({ $back } geht zurück):
words-fit = { $count ->
        [one] Ein Wort passt.
       *[other] { $count } Wörter passen.
    }
none-fit = Ich kenne kein passendes Wort und rate nach Häufigkeit.
chance-exact = Wenn ich dein Wort kenne, ist meine Chance { $percent } %.
chance-at-least = Wenn ich dein Wort kenne, ist meine Chance mindestens { $percent } %.
computer-won = Gefunden! Dein Wort ist: { $word }
computer-lost = Du gewinnst: Ich habe dein Wort nicht gefunden.
no-shape = Gib eine Zahl bis { $limit } an, oder ein * je Buchstaben.
no-numbers = Gib die Stellen als Zahlen an, oder 0 für keine.
no-blank = Stelle { $place } ist keine Lücke.

## The screen. The smallest has 30 columns.

short-score = Gewonnen { $wins }  Verloren { $losses }  Serie { $streak }
wrong-words = Falsche Wörter: { $words }
missed-letters = Daneben: { $letters }
where-is = Wo steht „{ $letter }“ in deinem Wort?
secret-word = Geheimes Wort:
secret-clue = Hinweis (optional):
player-sets = Spieler { $player } wählt das Wort
player-guesses = Spieler { $player } rät
points = Spieler 1: { $first }  Spieler 2: { $second }

## The key line. What stands before the colon is shown in bold.

key-letters = { $letters }: Pfeile, Leertaste
key-clue = ?: Hinweis
key-hint = ?: Tipp
key-word = Enter: ganzes Wort
key-guess = Enter: raten
key-check = Enter: prüfen
key-cover = Enter: abdecken
key-next = Enter: nächstes Wort
key-summary = Enter: Ergebnis
key-end = Enter: beenden
key-go-on = Enter: weiter
key-start = Enter: los
key-again = Enter: noch einmal
key-choose = Enter: wählen
key-nowhere = Enter: nirgends
key-done = Enter: fertig
key-mark = ←→ Leertaste: markieren
key-tick = Leertaste: mehrere
key-undo = Rücktaste: rückgängig
key-to-clue = ↓: Hinweis
key-to-word = ↑: Wort
key-scroll = ↑↓: blättern
key-menu = Tab: Menü
key-back = Esc: zurück
key-quit = Esc: Ende
key-save-and-quit = Esc: speichern, Ende
key-give-up = Esc: aufgeben

## The menu

menu = Menü
menu-play = Spiel
menu-category = Kategorie
menu-difficulty = Schwierigkeit
menu-words = Wortsprache
menu-reverse = Wort und Hinweis tauschen
menu-strict-accents = Akzente zählen
menu-messages = Spielsprache
menu-picture = Bild
menu-statistics = Statistik
menu-keys = Tasten
menu-quit = Beenden
menu-ends-round = Wenn du etwas änderst, ist diese Runde verloren.
menu-no-words = Das geht mit diesen Wörtern nicht.
play-ordinary = Freies Spiel
play-daily = Wort des Tages
play-lesson = Lektion
play-review = Wiederholung
play-spelling = Schreib es
play-evil = Fieser Gegner
play-guess = Der Computer rät
play-two-players = Zu zweit
all-categories = Alle
any-difficulty = Beliebig
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
picture-gallows = Galgen
picture-snowman = Schneemann
picture-none = Keines
switch-off = Aus
switch-on = An
all-keys =
    Buchstabe: raten
    Pfeile, Leertaste: wählen
    Klick: auswählen
    Enter: das ganze Wort raten
    ?: der Hinweis, kostenlos
    Noch ein ?: ein Buchstabe, für einen Versuch
    Strg-W: Wort löschen
    Strg-U: Zeile löschen
    Tab: Menü
    Strg-L: neu zeichnen
    Strg-Z: unterbrechen
    Esc, Strg-C: beenden

## The end of a game

score = Gewonnen: { $wins }. Verloren: { $losses }. Serie: { $streak }.
words-missed = Nicht erraten: { $words }
words-missed-and-more = Nicht erraten: { $words } und { $count ->
        [one] ein weiteres
       *[other] { $count } weitere
    }
lesson-progress = Lektion: { $done } von { $total } geschafft.
review-progress = Wiederholung: { $done } von { $total } geschafft.
spelling-progress = Schreib es: { $done } von { $total }
writing-progress = Schriftlich wiederholen: { $done } von { $total }
first-run-counts = Für die Bewertung zählt das erste Mal: { $count } von { $total }.
spell-now = Jetzt die Wörter auswendig schreiben? (j/n)
stats-misspelt = Zuletzt falsch geschriebene Wörter
spelling-words =
    { $count ->
        [one] Schreibe 1 Wort.
       *[other] Schreibe { $count } Wörter.
    }
spelling-look = Ansehen, dann abdecken: { $word }
your-answer = Deine Antwort
answer-empty = Schreibe zuerst deine Antwort.
other-word = Das bedeutet dasselbe, ist aber ein anderes Wort. Dieses beginnt mit: { $start }…
spelled-right = Richtig!
spelling-yours = Du hast geschrieben:
spelling-right = Richtig ist:
spelling-goes-on = Öffne den Test wieder, um weiterzumachen.
spelling-mark = { $percent } %: { $known } von { $total } auf Anhieb richtig geschrieben.
practice-mark = { $percent } %: { $known } von { $total } auf Anhieb gewusst.
mark-unfinished = Nicht fertig: bisher { $done } geschafft.
mark-not-begun = Der Test wurde nicht begonnen.
mark-changed = Durch eine anerkannte Antwort geändert.
mark-second-start = Diese Hausaufgabe wurde auf diesem Gerät schon einmal unter diesem Namen begonnen.
lesson-goes-on = Öffne die Lektion später wieder, dann geht es hier weiter.
lesson-finished = Lektion geschafft! Auf Anhieb richtig: { $count } von { $total }.
to-practise = Wörter zum Üben:
shaky-words = Noch unsicher:
round-kept = Die Runde bleibt für später gespeichert.
review-finished = Wiederholung geschafft! Auf Anhieb richtig: { $count } von { $total }.
review-offer = Wie geht es weiter?
more-due =
    { $count ->
        [one] 1 weiteres Wort ist fällig.
       *[other] { $count } weitere Wörter sind fällig.
    }
due-elsewhere =
    { $count ->
        [one] In { $name } ist 1 Wort fällig. Zum Wiederholen: { $command }
       *[other] In { $name } sind { $count } Wörter fällig. Zum Wiederholen: { $command }
    }
review-now = Jetzt wiederholen
review-none-due = Kein Wort ist fällig. Die nächsten kommen am { $date }.
review-no-lesson = Kein Wort ist fällig: Im Verlauf steht keine Lektion dazu.
daily-streak = Tagesserie: { $current } (Rekord: { $best })

## Statistics

stats-none = Noch ist keine Runde gespeichert. Starte hangman in einem Terminal, oder spiele mit --history DATEI.
stats-empty = Beende eine Runde, dann steht sie hier.
stats-off = Dieses Spiel speichert keinen Verlauf.
stats-games = Spiele: { $count }
stats-wins = Gewonnen: { $count } ({ $percent } %)
stats-streak = Serie: { $current } (Rekord: { $best })
stats-evil = Fieser Gegner: { $wins } von { $games } gewonnen
stats-given = Wörter von Mitspielern: { $wins } von { $games } gewonnen
stats-misses = Fehler je gewonnenem Spiel
stats-lessons = Lektionen
stats-lesson = { $name }: { $done } von { $total }
stats-lesson-finished = { $name }: { $done } von { $total }, geschafft
stats-missed-most = Am häufigsten nicht erraten
stats-levels = Wörter je Stufe
stats-about-levels = Ein Wort steigt eine Stufe, wenn du es in einer Wiederholung weißt. Je höher die Stufe, desto später kommt es wieder.
stats-level = Stufe { $level }: { $count }
stats-due = { $name }: { $count } fällig
built-in-list = Eingebaute Liste ({ $language })
filter-column = Spalte { $column }
filter-plain = einfache Wörter
filter-min-length = mindestens { $length } Buchstaben
filter-max-length = höchstens { $length } Buchstaben
filter-reverse = umgekehrt
class-progress = { $done } von { $total }
class-hardest = Schwerste Wörter
class-marks = Noten
label-test = Test
label-practice = Übung
label-unfinished = nicht fertig
label-not-begun = Test nicht begonnen
label-changed = geändert
label-second-start = zweiter Anlauf
class-played-by = Gespielt von
class-not-known = Nicht auf Anhieb gewusst
result-damaged = Dieses Ergebnis ist so nicht lesbar und wurde übersprungen: "{ $name }". Steht es in einer Mail, bitte diese öffnen und den Text kopieren. Sonst bitte noch einmal schicken lassen.
too-many-results = { $name } enthält zu viel auf einmal. Fügen Sie kleinere Teile hinzu.
not-results = { $name } wurde übersprungen: Keine Ergebnisse gefunden. Ist es eine Mail oder ein Dokument mit Ergebnissen, öffnen Sie es und fügen Sie den Text hier ein.
zip-too-large = { $name } wurde nicht zu Ende gelesen. Eine ZIP-Datei darf bis zu { $files } Dateien und entpackt { $megabytes } MB enthalten.
zip-damaged = { $name } wurde übersprungen: beschädigt oder mit Passwort geschützt.

## Notes

note = Anmerkung: { $text }
see-words = siehe `hangman words`
doubt-dictionary = ein Wörterbuch kann Wörter enthalten, die nicht in den Unterricht passen
doubt-encoding = Kodierung geraten
doubt-columns = Spalten geraten
doubt-taken = Spalten { $headers } gewählt
doubt-alphabet = Alphabet geraten
doubt-left-out = Dateien oder Blätter ausgelassen
doubt-hidden = ausgeblendete Zellen weggelassen
doubt-skipped = { $count ->
        [one] 1 Eintrag
       *[other] { $count } Einträge
    } übersprungen
doubt-entries =
    { $count ->
        [one] 1 zweifelhafter Eintrag
       *[other] { $count } zweifelhafte Einträge
    }
doubt-mostly-skipped = Großteil der Liste übersprungen
guessed-alphabet = Das Alphabet ist { $language } (--lang { $code })
no-list = Für dieses Alphabet sind keine Wörter eingebaut, daher sind sie englisch; gib eigene mit --words an
no-history = Der Verlauf { $path } lässt sich nicht speichern, aber das Spiel geht weiter: { $error }
bad-settings = Die Einstellungen in { $path } sind nicht lesbar und wurden ignoriert
settings-not-kept = Diese Einstellung lässt sich nicht in { $path } speichern: { $error }
words-known =
    { $count ->
        [one] Ich kenne nur ein Wort; mit --words bekomme ich andere
       *[other] Ich kenne nur { $count } Wörter; mit --words bekomme ich andere
    }
system-dictionary = Die Wörter stammen aus { $path }; mit --words wählst du eine andere Liste
played-already = Das Wort dieses Tages wurde schon gespielt; hier ist das Ergebnis
round-resumed = Deine angefangene Runde wird fortgesetzt
history-missing = { $name } gibt es nicht
language = { $code ->
        [en] Englisch
        [de] Deutsch
        [fr] Französisch
        [es] Spanisch
        [it] Italienisch
        [pt] Portugiesisch
        [nl] Niederländisch
        [tr] Türkisch
        [pl] Polnisch
        [sv] Schwedisch
        [da] Dänisch
        [nb] Norwegisch
        [fi] Finnisch
        [cs] Tschechisch
        [hu] Ungarisch
        [ro] Rumänisch
        [ru] Russisch
        [uk] Ukrainisch
        [el] Griechisch
        [la] Latein
        [zh] Pinyin
        [ar] Arabisch
        [hi] Hindi
        [ta] Tamil
        [th] Thai
        [ko] Koreanisch
        [ja] Japanisch
        [he] Hebräisch
        [vi] Vietnamesisch
       *[other] eigenes
    }

## Dates. The names are separated by spaces.

day-and-month = { $day }. { $month }
months = Januar Februar März April Mai Juni Juli August September Oktober November Dezember
weekdays = Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag
long-date = { $weekday }, { $date }
