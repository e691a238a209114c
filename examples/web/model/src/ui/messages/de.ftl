### What only the page says, in a model-written translation. The rest comes from the command's file.

## A round

tile-blank = Lücke
tile-space = Leerzeichen
short-hit =
    { $count ->
        [one] Ja! Das { $letter } kommt einmal vor.
       *[other] Ja! Das { $letter } kommt { $count }-mal vor.
    }
short-revealed = Das { $letter } wurde aufgedeckt.
turn-of = Ihr seid dran, { $name }
guess-the-word = Errate das Wort
teams = { $count ->
        [0] Teams
       *[other] Teams: { $count }
    }
spelled-alike = Wort und Hinweis werden ähnlich geschrieben.
type-a-letter = Tippe einen Buchstaben
letter-missed = { $letter }, kommt nicht vor
letter-found = { $letter }, kommt vor
button-clue = Hinweis zeigen
button-hint = Buchstabe zeigen (−1 Versuch)
button-word = Ganzes Wort
delete-letter = Buchstabe löschen
button-guess = Raten
button-cancel = Abbrechen

## The frame of every view

copied = In die Zwischenablage kopiert.
copy-by-hand = Dieser Browser erlaubt kein automatisches Kopieren. Bitte den Text unten markieren und kopieren.
storage-failed = Nicht gespeichert: Der Speicher dieses Browsers ist voll oder abgeschaltet. Diesen Tab offen lassen und abgeben, oder unter Meine Listen Platz schaffen.
listen = Anhören
something-due = Wörter sind fällig
for-teachers = Für Lehrkräfte
my-lists = Meine Listen
your-lists = Ihre Listen
markbook = Notenbuch
text-to-copy = Text zum Kopieren
button-ok = OK
deleted = „{ $name }“ wurde gelöscht.

## The player

wins-in-a-row = { $count } Siege in Folge!
button-play-on = Mehr Wörter
todays-word = Das Wort von heute
button-share = Teilen
button-next = Nächstes Wort
about-my-lists = Hausaufgaben und eigene Wörter
about-ordinary = Ein Wort nach dem anderen
about-daily = Für alle dasselbe Wort
about-lesson = Jedes Wort, bis es sitzt
about-two-players = Gebt euch Wörter auf
about-filters = Kategorie und Schwierigkeit gelten für freies Spiel und Wiederholung. Ein begonnenes Wort wird erst zu Ende gespielt.
how-to = Finde das Wort, bevor deine Versuche aufgebraucht sind. Mit Tastatur: Tippe einen Buchstaben, ? für einen Tipp oder Enter für das ganze Wort.
button-back = Zurück
choose-lesson = Wähle eine Lektion
homework = Hausaufgaben
own-lists = Hier erstellte Listen
lists-hidden = Die Listen von diesem Gerät und ihre Statistik sind ausgeblendet, solange eine Hausaufgabe geöffnet ist. Sie sind noch da.
open-without-link = Sie erscheinen, wenn das Spiel ohne den Link oder die Datei der Hausaufgabe geöffnet wird.
show-own-lists = Meine Listen zeigen
built-in-words = Eingebaute Wörter
my-lists-empty = Hier erscheinen Hausaufgaben, die du öffnest, und Listen, die du hinzufügst.
delete = Löschen
edit = Bearbeiten
word-count = { $count ->
        [one] 1 Wort
       *[other] { $count } Wörter
    }
count-due = { $count } fällig
figure-games = Spiele
figure-won = Prozent gewonnen
figure-streak = Serie (Rekord: { $best })
figure-daily = Tagesserie (Rekord: { $best })
level = Stufe { $level }
player = Spieler { $number }
secret-word-field = Geheimes Wort
secret-clue-field = Hinweis (optional)
copy-word-link = Link zum Verschicken kopieren
reset-points = Punkte zurücksetzen
cancel-word = Dieses Wort abbrechen
about-secret-word = Tippe ein Wort, während die andere Person wegschaut, und gib dann das Gerät weiter. Findet sie das Wort, bekommt sie den Punkt, sonst du.
button-start = Los
link-damaged = Dieser Link ist unvollständig oder beschädigt.
word-from-friend = Ein Wort für dich
send-one-back = Ein Wort zurückschicken
keys-alphabet = Alphabetisch
keys-keyboard = Wie auf der Tastatur

## Lessons, reviews and homework

start-lesson = Lektion starten
hand-in = Abgeben
hand-in-later = Spiel erst ein Wort, dann kannst du abgeben.
copy-results = Meine Ergebnisse kopieren
save-file = Datei speichern
about-hand-in = Kopiere deine Ergebnisse in eine Nachricht an deine Lehrkraft, oder speichere eine Datei und schick sie.
if-no-file = Manche Apps können keine Dateien speichern. Wenn du die Datei nicht findest, kopiere deine Ergebnisse.
load-work = Meine Arbeit laden
about-other-device = Wähle auf dem anderen Gerät „Abgeben“. Füge dann deine Ergebnisse hier ein oder wähle die Datei.
new-homework-file = Hast du diese Hausaufgabe in einer anderen Kopie dieser Datei angefangen? Öffne sie, wähle „Abgeben“ und füge deine Ergebnisse hier ein. Wenn nicht, schreib unten deinen Namen.
paste-work = Deine Arbeit einfügen
work-file = Oder wähle deine Datei
other-device = Von einem anderen Gerät weitermachen
pasted-text = Der eingefügte Text
other-homework = Diese Arbeit gehört zu einer anderen Hausaufgabe: { $title }.
work-loaded = Deine Arbeit wurde geladen.
lesson-done = Fertig
next-review = Wieder am { $date }
words-due = { $count ->
        [one] 1 Wort ist fällig
       *[other] { $count } Wörter sind fällig
    }
button-go-on = Weiter
needs-words = Diese Liste hat noch keine spielbaren Wörter.
add-words = Wörter hinzufügen
link-ask-again = Vielleicht wurde er beim Kopieren abgeschnitten. Bitte deine Lehrkraft um den ganzen Link oder um die Datei.
link-is-old = Diese Hausaufgabe wurde korrigiert.
ask-for-new-link = Deine Arbeit gehört zu den korrigierten Wörtern und ist gespeichert. Öffne den neuen Link oder die neue Datei deiner Lehrkraft, um weiterzumachen.
look-at-words = Wörter ansehen
someone-else = Ich bin jemand anderes
hello = Hallo, { $name }
no-voice = Dieses Gerät hat keine Stimme für diese Sprache.
button-summary = Ergebnis
repeat-lesson = Noch einmal spielen
after-lesson = Nach der Lektion
button-check = Prüfen
button-cover = Zudecken
look-and-cover = Ansehen, zudecken, schreiben.
test-finished = Fertig! Du hast { $count } von { $total } gleich richtig geschrieben.
words-learnt = Wörter, die du gelernt hast:
repeat-test = Noch einmal schreiben
write-misspelt = Falsch geschriebene Wörter schreiben
review-needs-lesson = Kein Wort ist fällig. Mach zuerst eine Lektion, dann kommen ihre Wörter hier wieder.
due-in-other-lists = In deinen anderen Listen sind Wörter fällig
your-name = Dein Name
played-here = Oder mach weiter als
name-has-played = { $name } hat auf diesem Gerät schon gespielt. Bist du das?
that-is-me = Ja, das bin ich
which-namesake = Hier haben mehrere mit dem Namen { $name } gespielt. Wer bist du?
another-namesake = Ich heiße auch { $name }
whose-work = Das enthält die Arbeit von mehreren. Welche ist deine?
name-needed = Gib zuerst deinen Namen ein.
platform-failed = Deine Arbeit ist nicht auf der Lernplattform angekommen. Sie wird gesendet, wenn du die Hausaufgabe auf diesem Gerät wieder öffnest und online bist. Oder gib sie selbst ab.
platform-read-only = Dies ist eine Vorschau. Was du spielst, wird nicht gespeichert.
platform-missing = Die Lernplattform wurde nicht gefunden, dein Ergebnis wird dort also nicht gespeichert. Nutze am Ende „Abgeben“.

## Importing a list

file-empty = { $name } enthält keine Wörter.
sheet-hidden = { $name } (ausgeblendet, daher ausgelassen)
sheet-notes = { $name } (wohl Notizen)
sheet-unreadable = { $name } (so nicht lesbar)
hidden-rows = Ausgeblendete Zeilen, die weggelassen werden: { $count }.
hidden-columns = Ausgeblendete Spalten, die weggelassen werden: { $count }.
file-too-long = { $name } ist zu lang: Die Grenze liegt bei { $rows } Zeilen.
file-too-large = { $name } ist zu groß: Die Grenze liegt bei { $megabytes } MB.
file-locked = { $name } ist mit einem Passwort geschützt. Speichern Sie eine Kopie ohne Passwort.
file-no-column = { $name } hat keine solche Spalte.
file-broken = { $name } kann nicht gelesen werden: Zeile { $line } hat einen Syntaxfehler.
workbook-too-large = { $name } enthält zu viele Daten. Kopieren Sie die Wörter in eine neue Arbeitsmappe oder fügen Sie sie hier ein.
file-unreadable = { $name } kann nicht gelesen werden: Die Datei ist beschädigt oder keine Wortliste. Ihre Wörter lassen sich kopieren und hier einfügen.
file-not-opened = { $name } ließ sich nicht öffnen. Wenn es ein Ordner ist, wählen Sie die Dateien darin.
pasted-list = Eingefügte Liste
cut-list = Ein Wort oder Ausdruck
cut-lines = Ein Ausdruck, genau wie getippt
cut-inline = Mehrere Wörter
add-list = Liste hinzufügen
import-title = { $name } importieren
use-words = Diese Wörter verwenden
update-list = „{ $title }“ aktualisieren
update = Aktualisieren
update-from-file = Aus einer Datei aktualisieren
updated = „{ $title }“ wurde aktualisiert.
differences = Unterschiede: { $count }. Erst die Bestätigung ändert etwas.
choice-for = Auswahl für { $name }
only-in-file = Diese Zeile steht nur in der Datei.
arrives-unticked = Diese Zeile steht nur in der Datei. Sie kommt ohne Häkchen hinzu.
not-in-file = Diese Zeile fehlt in der Datei.
cell-differs = { $column }: hier „{ $mine }“, in der Datei „{ $file }“.
leave-it-out = Weglassen
keep = Behalten
keep-mine = Meine Fassung behalten
take-from-file = Aus der Datei übernehmen
sheets = Tabellenblätter
columns = Inhalt der Spalten
columns-of = Inhalt der Spalten in { $sheets }
leave-out = Nicht verwenden
column = Spalte { $number }
words-played =
    { $count ->
        [one] { $count } Wort wird gespielt.
       *[other] { $count } Wörter werden gespielt.
    }
rows-to-check =
    { $count ->
        [one] Bitte die erste Zeile prüfen. Sie lässt sich im nächsten Schritt bearbeiten.
       *[other] Bitte die ersten { $count } Zeilen prüfen. Sie lassen sich im nächsten Schritt bearbeiten.
    }
column-note = Anmerkung
and-more = Und { $count } weitere.
automatic = Automatisch
header-yes = Ist eine Kopfzeile
header-no = Ist ein Wort wie alle
cut-by = Wort{ $sign } Hinweis
cut-grid = Ein Wort in jeder Zelle
first-row = Die erste Zeile
separator = So sieht eine Zeile aus
own-separator = Oder ein anderes Trennzeichen
encoding = Bei falschen Buchstaben
more-options = Weitere Optionen

## A list. Stored lists hold the ids that start with why- and check-, so those must not be renamed.

untitled = Unbenannte Liste
language-found = Automatisch: { $language }
language-other = Eine andere Sprache
own-letters = Buchstaben dieser Sprache
bad-letters = Ein Alphabet braucht 1 bis { $limit } Buchstaben, jeden einmal, und keine anderen Zeichen.
why-duplicate = Doppelt: Der Hinweis kommt zum ersten Eintrag
why-character = „{ $character }“ ist in dieser Sprache nicht spielbar
why-title = Übersprungen: wohl eine Überschrift oder Notiz
why-bad-bytes = Enthält ein unlesbares Zeichen
why-too-many-cells = Hat mehr Zellen als die anderen Zeilen
why-no-word = Hat kein Wort zum Raten
why-too-long = Zu lang
why-excluded = In der Datei abgeschaltet
why-not-plain = Hat Klammern oder Zeichen statt eines Wortes
check-sentence = Prüfen: ein Satz zwischen Wörtern
check-no-clue = Prüfen: Der Hinweis fehlt
check-number = Prüfen: Excel zeigt die Zahl vielleicht anders
check-separator = Prüfen: enthält wohl den Hinweis
cell = { $column }, Zeile { $row }
add-row = Zeile hinzufügen
rows-pasted =
    { $count ->
        [one] 1 Zeile wurde eingefügt.
       *[other] { $count } Zeilen wurden eingefügt.
    }
pasted-too-wide = Spalten, die nicht passen, wurden weggelassen.
row-deleted = Zeile { $number } wurde gelöscht.
swapped = Wörter und Hinweise wurden getauscht.
rows-left-out =
    { $count ->
        [one] { $count } Zeile ist nicht spielbar.
       *[other] { $count } Zeilen sind nicht spielbar.
    }
categories = Kategorien
homework-tries = Versuche
accents-count = Akzente zählen: é ist nicht e
shuffle = Wörter mischen
speak-words = Jedes Wort als Hinweis vorlesen
preview-words = Wörter vorher ansehen lassen
spelling-test = Rechtschreibtest
list-settings = Einstellungen
swap-sides = Wörter und Hinweise tauschen
duplicate-list = Kopie anlegen
save-spreadsheet = Als Tabelle speichern
delete-list = Diese Liste löschen
more-actions = Mehr
homework-title = Titel
practise = Selbst üben
list-missing = Diese Liste ist nicht in diesem Browser. Vielleicht wurde sie gelöscht.
copy-of = { $title } (Kopie)
words = Wörter
column-word = Wort
column-clue = Hinweis
column-also = Auch richtig

## The teacher's page, sending homework, and backups

about-teacher = Fügen Sie eine Wortliste hinzu, um sie mit der Klasse zu spielen oder als Hausaufgabe zu senden. Die Ergebnisse kommen ins Notenbuch.
unreadable-lists =
    { $count ->
        [one] { $count } Liste ist beschädigt oder stammt von einer neueren Version dieser Seite. Sie bleibt unverändert.
       *[other] { $count } Listen sind beschädigt oder stammen von einer neueren Version dieser Seite. Sie bleiben unverändert.
    }
backup = Sicherung
about-backup = Ihre Listen und Ergebnisse liegen nur in diesem Browser, der sie löschen kann. Safari tut das nach sieben Tagen ohne Besuch. Beim Wiederherstellen geht nichts verloren, was hier ist.
back-up = Sichern
last-backup = Die letzte Sicherung war am { $date }.
no-backup-yet = Hier wurde noch keine Sicherung gemacht.
backs-up = Bei jeder neuen Hausaufgabe und bei neuen Ergebnissen sichern
backup-offered = In Ihren Downloads sollte eine neue Sicherung liegen.
restore = Wiederherstellen
new-file = Dieser Browser speichert jede Kopie der Seite für sich, und diese ist neu. Wenn du eine andere benutzt hast, sichere sie und stelle die Sicherung hier wieder her.
restore-these = Diese wiederherstellen
about-restore = Ergebnisse und Runden aus der Sicherung kommen zu den vorhandenen hinzu. Bei Listen, Hausaufgaben und Klassen gibt es eine Auswahl.
version-here = Hier: { $about }
version-in-backup = In der Sicherung: { $about }
only-in-backup = Nur in der Sicherung. { $about }
last-edited = Zuletzt geändert am { $date } um { $time }.
only-this-has = Nur in dieser Fassung: { $lines }.
settings-differ = Häkchen, Reihenfolge oder Einstellungen sind anders.
take-from-backup = Aus der Sicherung übernehmen
keep-both = Beide behalten
short-of-room = Der Speicher dieses Browsers ist fast voll.
make-room = Platz schaffen
about-room = Zuerst eine Sicherung speichern. Danach lassen sich alte Hausaufgaben mit allen Arbeiten und Ergebnissen entfernen. Listen und Klassen bleiben, und die Sicherung bringt den Rest zurück.
remove-before = Alle Hausaufgaben entfernen vor dem
homework-to-remove = Hausaufgaben, die entfernt werden: { $count }.
room-made = Die alten Hausaufgaben wurden entfernt.
about-list = Eine Tabelle oder Textdatei wählen oder hierher ziehen: ein Wort pro Zeile, auf Wunsch mit Hinweis und Kategorie. Sie darf bis zu { $megabytes } MB und { $rows } Zeilen haben und verlässt dieses Gerät nie.
word-list = Wortliste
paste-rows = Oder Zeilen hier einfügen
use-pasted = Eingefügte Zeilen importieren
empty-list = Leere Liste anlegen
copy-link = Link kopieren
set-homework = Hausaufgabe stellen
send-homework = An die Klasse schicken
correct-homework = Diese Hausaufgabe korrigieren
about-correction = Was bei den bleibenden Wörtern geschafft ist, bleibt erhalten, und abgegebene Ergebnisse ändern sich nicht.
save-correction = Korrektur speichern
correction-saved = Die Korrektur ist gespeichert. Damit sie ankommt, muss die Hausaufgabe neu verschickt werden.
correction-discarded = Die Korrektur wurde verworfen.
revision = Fassung { $number }
open-list = Zur Liste
delete-homework = Diese Hausaufgabe löschen
homework-missing = Diese Hausaufgabe ist nicht in diesem Browser. Vielleicht wurde sie gelöscht.
show-qr-code = QR-Code
save-for-pupils = Für die Klasse speichern
save-package = Als SCORM-Paket speichern
page-address = Adresse dieser Seite
no-link = Für Links und QR-Codes: Stellen Sie diese Seite auf eine Website und geben Sie die Adresse ein.
about-homework = Die Klasse bekommt eine Kopie der angehakten Wörter. Spätere Änderungen an der Liste ändern weder Hausaufgaben noch Ergebnisse.
about-mark = Das Ergebnis ist der Anteil der Wörter, die im Rechtschreibtest gleich richtig geschrieben wurden.
about-practice-mark = Ohne Rechtschreibtest gibt es ein Übungsergebnis: den Anteil der Wörter, die im ersten Anlauf ohne Tipp und mit höchstens einem Fehler gelöst wurden.
is-read-out = (wird diktiert)
answers-to = Lösungen: { $title }
link-is-long = Dieser Link ist lang, und manche Apps kürzen lange Links. Probieren Sie ihn nach dem Senden aus, oder senden Sie die Datei.
too-long-for-package = In ein SCORM-Paket passen { $limit } Wörter. Stellen Sie diese Hausaufgabe in mehreren Teilen.
qr-code-dense = Dieser QR-Code ist zu fein, um ihn aus der letzten Reihe zu scannen. Nehmen Sie weniger Wörter oder senden Sie den Link.
full-screen = Vollbild
no-qr-code = Die Liste ist zu lang für einen QR-Code.
backup-name = Hangman-Sicherung { $date }
restored = Die Sicherung wurde mit dem Vorhandenen zusammengeführt.
from-backup = { $name } (Sicherung vom { $date })
backup-too-new = { $name } stammt von einer neueren Version dieser Seite. Stellen Sie die Sicherung dort wieder her.
not-a-backup = { $name } ist keine Sicherung oder ist beschädigt.

## The wall

play-on-wall = An der Tafel spielen
resume-game = Spiel fortsetzen
no-teams = Keine: alle zusammen
team-count = Anzahl der Teams
team = Team { $number }
about-teams = Jeder aufgedeckte Buchstabe gibt einen Punkt, das fertige Wort 3 weitere. Nach einem Fehler oder einem Tipp ist das nächste Team dran.
discard-game = Verwerfen
game-closed = Das Spiel „{ $title }“ wurde geschlossen.
game-unfinished = Das Spiel „{ $title }“ an der Tafel ist nicht beendet.
undo = Rückgängig
undone = Die letzte Änderung wurde rückgängig gemacht.
cannot-undo = Das lässt sich nicht rückgängig machen, weil es seitdem geändert wurde, vielleicht in einem anderen Tab.
pause = Pause
paused = Das Spiel ist angehalten
finish = Beenden
word-number = Wort { $number } von { $total }
class-won = Gefundene Wörter: { $count } von { $total }
winner = Gewonnen: { $name }!
draw = Unentschieden zwischen { $names }!
word-found = Gefunden
word-not-found = Nicht gefunden
leave-wall = Zurück zur Seite für Lehrkräfte

## The markbook

in-no-class = In keiner Klasse
all-pupils = Alle Schülerinnen und Schüler
class = Klasse
about-classes = Wenn die Namen jeder Klasse eingetragen sind, ist zu sehen, wer nicht abgegeben hat. Beim Umbenennen oder Entfernen geht kein Ergebnis verloren.
delete-class = Diese Klasse löschen
class-name = Name der Klasse
add-pupils = Namen hinzufügen
add = Hinzufügen
remove = Entfernen
pupil-number = Name { $number }
pupil-is-new = Wird hinzugefügt
pupil-has-results = Wird hinzugefügt, mit den Ergebnissen unter diesem Namen
pupil-is-there = Ist schon in dieser Klasse
pupil-removed = { $name } ist nicht mehr in der Klasse. Ergebnisse bleiben erhalten.
whose-results = Von wem ist diese Arbeit?
about-waiting = Die Namen sind nicht eindeutig. Bitte die Auswahl daneben prüfen und bestätigen.
confirm = Bestätigen
own-row = Eine eigene Zeile
choose-pupil-first = Bitte zuerst einen Namen wählen.
cell-is-taken = { $name } hat zu dieser Hausaufgabe schon ein Ergebnis. Beide zählen dann als eines.
move-to-other = Jemand anderem zuordnen
move = Zuordnen
remove-results = Diese Ergebnisse entfernen
accept = Gelten lassen
accepted = Gilt als richtig
take-back = Zurücknehmen
about-accept = Eine anerkannte Antwort gilt bei dieser Hausaufgabe für alle als richtig.
add-class = Klasse hinzufügen
button-done = Fertig
classes = Klassen
results-added = Ergebnisse: { $new } neu, { $changed } geändert, { $same } schon vorhanden.
hardest-name = { $title }: schwerste Wörter
add-results = Ergebnisse hinzufügen
save-workbook = Als Excel-Datei speichern
about-results = Fügen Sie beliebigen Text mit den Ergebnissen ein, etwa einen ganzen Chat, oder wählen Sie die Dateien oder eine ZIP-Datei.
paste-results = Ergebnisse einfügen
results = Ergebnisse
nobody = Person wählen
who-is = Zeile für „{ $name }“
earlier-revision = Dieses Ergebnis gehört zu einer früheren Fassung der Hausaufgabe: Fassung { $number }.
results-left-out =
    { $count ->
        [one] 1 früher entferntes Ergebnis wurde ausgelassen.
       *[other] { $count } früher entfernte Ergebnisse wurden ausgelassen.
    }
put-back = Zurückholen
not-handed-in-by = Nicht abgegeben, { $class }: { $names }
nothing-missed = Kein Wort wurde verfehlt.
about-hardest = Wie viele das Wort im ersten Anlauf nicht wussten.
list-of-hardest = Neue Liste aus diesen Wörtern
remove-homework = Diese Hausaufgabe entfernen
not-handed-in = Nicht abgegeben
remove-result = Dieses Ergebnis entfernen
removed = „{ $name }“ wurde aus dem Notenbuch entfernt.
results-placed = Die Ergebnisse wurden wie gewählt zugeordnet.
print = Drucken
column-status = Status
class-pupil = Name
class-known = Auf Anhieb gewusst
column-won = Gelöst
not-finished = Nicht fertig
kind-of-mark = Art des Ergebnisses
first-answer = Erste Antwort
misspellings = Schreibfehler
commonest-misspellings = Häufigste Schreibfehler
