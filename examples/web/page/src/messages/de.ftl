### What only the page says, in a model-written translation. The rest comes from the command's file.

## The player

guess-the-word = Errate das Wort
type-a-letter = Tippe einen Buchstaben
tile-blank = Lücke
tile-space = Leerzeichen
letter-found = { $letter }, kommt vor
letter-missed = { $letter }, kommt nicht vor
button-clue = Hinweis zeigen
button-hint = Tipp (1 Versuch)
button-word = Ganzes Wort
button-guess = Raten
button-back = Zurück
button-next = Nächstes Wort
button-summary = Ergebnis
button-go-on = Weiter
button-play-on = Mehr Wörter
button-share = Teilen
button-ok = OK
copied = In die Zwischenablage kopiert.
review-progress = Wiederholung: { $done } von { $total } geschafft.
review-needs-lesson = Kein Wort ist fällig. Mach zuerst eine Lektion, dann kommen ihre Wörter hier wieder.
about-ordinary = Ein Wort nach dem anderen
about-daily = Für alle dasselbe Wort
about-lesson = Jedes Wort, bis es sitzt
words-due = { $count ->
        [one] 1 Wort ist fällig
       *[other] { $count } Wörter sind fällig
    }
word-count = { $count ->
        [one] 1 Wort
       *[other] { $count } Wörter
    }
choose-lesson = Wähle eine Lektion
how-to = Finde das Wort, bevor deine Versuche aufgebraucht sind. Mit Tastatur: Tippe einen Buchstaben, ? für einen Tipp oder Enter für das ganze Wort.
figure-games = Spiele
figure-won = Prozent gewonnen
figure-streak = Serie (Rekord: { $best })
figure-daily = Tagesserie (Rekord: { $best })
level = Stufe { $level }
for-teachers = Für Lehrkräfte
storage-failed = Der Speicher des Browsers ist aus oder voll. Spielen geht, aber nichts Neues bleibt erhalten.

## The pupil

link-damaged = Dieser Link ist unvollständig oder beschädigt.
link-ask-again = Vielleicht wurde er beim Kopieren abgeschnitten. Bitte deine Lehrkraft um den ganzen Link oder um die Datei.
your-name = Dein Name
button-start = Los
played-here = Oder mach weiter als
hello = Hallo, { $name }
lesson-done = Geschafft. Du kannst sie noch einmal machen.
hand-in = Abgeben
hand-in-by-app = Mit einer App senden
about-hand-in = Beim Abgeben entsteht eine Datei mit deiner Arbeit, die du deiner Lehrkraft schickst.
hand-in-later = Spiel erst ein Wort, dann kannst du abgeben.
handed-in = Die Datei ist in deinen Downloads. Schick sie jetzt deiner Lehrkraft.
someone-else = Ich bin jemand anderes

## The teacher's list

step-words = 1. Ihre Wörter
about-list = Wählen Sie eine Tabelle oder Textdatei, oder ziehen Sie sie hierher: ein Wort pro Zeile, auf Wunsch mit Hinweis und Kategorie. Sie darf bis zu { $megabytes } MB und { $rows } Zeilen haben und verlässt diesen Computer nie.
word-list = Wortliste
paste-rows = Oder Zeilen hier einfügen
use-pasted = Zeilen übernehmen
pasted-list = Eingefügte Liste
your-lists = Ihre Listen
show-words = Wörter zeigen
hide-words = Wörter verbergen
delete-list = Löschen
delete-sure = „{ $title }“ von dieser Seite löschen? Ihre eigene Datei bleibt, wie sie ist.
words-played =
    { $count ->
        [one] { $count } Wort wird gespielt.
       *[other] { $count } Wörter werden gespielt.
    }
rows-left-out =
    { $count ->
        [one] { $count } Zeile wird ausgelassen.
       *[other] { $count } Zeilen werden ausgelassen.
    }
needs-words = Dafür braucht es eine Liste mit spielbaren Wörtern.
rows-as-played = Die Zeilen, wie sie gespielt werden
column-row = Zeile
column-word = Wort
column-clue = Hinweis
column-why = Warum ausgelassen
cell = { $column }, Zeile { $row }
add-row = Zeile hinzufügen
only-left-out = Nur Ausgelassenes zeigen

## Why a row or a sheet is left out. Stored lists hold these ids, so they must not be renamed.

why-unticked = Nicht angehakt
why-character = „{ $character }“ ist in dieser Sprache nicht spielbar
why-duplicate = Das Wort kam schon vor
why-title = Wohl eine Überschrift oder Notiz
why-bad-bytes = Enthält ein unlesbares Zeichen
why-too-many-cells = Hat mehr Zellen als die anderen Zeilen
why-no-word = Hat kein Wort zum Raten
why-too-long = Zu lang
why-excluded = In der Datei abgeschaltet
why-not-plain = Hat Klammern oder Zeichen statt eines Wortes
sheet-hidden = { $name } (ausgeblendet, daher ausgelassen)
sheet-notes = { $name } (wohl Notizen)
sheet-unreadable = { $name } (so nicht lesbar)

## Putting a list right

put-right = Stimmt etwas nicht? Ändern Sie oben eine Zelle oder hier, wie die Liste gelesen wird
pick-again = Für andere Spalten oder ein anderes Trennzeichen wählen Sie die Datei noch einmal.
automatic = Automatisch
language-found = Automatisch: { $language }
language-other = Eine andere Sprache
own-letters = Buchstaben dieser Sprache
bad-letters = Ein Alphabet braucht 1 bis { $limit } Buchstaben, jeden einmal, und keine anderen Zeichen.
turn-round = Umdrehen: Die Hinweise werden zu den Wörtern
sheets = Tabellenblätter
choices-for = Das Folgende gilt für
all-sheets = Alle Blätter
words-are-in = Wörter
clues-are-in = Hinweise
categories-are-in = Kategorien
column = Spalte { $number }: { $name }
leave-out = Keine
first-row = Die erste Zeile
header-yes = Benennt die Spalten
header-no = Ist ein Wort wie alle
separator = So sieht eine Zeile aus
own-separator = Oder ein anderes Trennzeichen
cut-by = Wort{ $sign } Hinweis
cut-list = Ein Wort oder Ausdruck
cut-lines = Ein Ausdruck, genau wie getippt
cut-inline = Mehrere Wörter
cut-grid = Ein Wort in jeder Zelle
encoding = Bei falschen Buchstaben

## A file that cannot be used

file-too-large = { $name } ist zu groß: Die Grenze liegt bei { $megabytes } MB.
file-too-long = { $name } ist zu lang: Die Grenze liegt bei { $rows } Zeilen.
file-not-opened = { $name } ließ sich nicht öffnen. Wenn es ein Ordner ist, wählen Sie die Dateien darin.
file-locked = { $name } ist mit einem Passwort geschützt. Speichern Sie eine Kopie ohne Passwort.
file-empty = { $name } enthält keine Wörter.
file-no-column = { $name } hat keine solche Spalte.
file-unreadable = { $name } lässt sich nicht als Wortliste lesen. Sie können die Wörter kopieren und hier einfügen. ({ $cause })

## In class

step-class = 2. Im Unterricht
about-class = Das Spiel füllt den Bildschirm, und Ihre Liste bleibt verborgen. Versuche, Bild und Reihenfolge sind die der Hausaufgabe.
teams = Teams
no-teams = Keine: alle zusammen
team = Team { $number }
about-teams = Jeder aufgedeckte Buchstabe gibt einen Punkt, das fertige Wort 3 weitere. Nach einem Fehler oder einem Tipp ist das nächste Team dran.
play-on-wall = An der Tafel spielen
word-number = Wort { $number } von { $total }
turn-of = Ihr seid dran, { $name }
take-back = Zurücknehmen
full-screen = Vollbild
finish = Beenden
winner = Gewonnen: { $name }!
draw = Unentschieden zwischen { $names }!
class-won = Gefundene Wörter: { $count } von { $total }
leave-wall = Zurück zur Seite für Lehrkräfte

## Homework

step-homework = 3. Hausaufgabe
homework-title = Titel
homework-tries = Versuche
accents-count = Akzente zählen: é ist nicht e
shuffle = Wörter mischen
save-for-pupils = Für die Klasse speichern
copy-link = Link kopieren
about-homework = Die Klasse bekommt die gespielten Wörter und sonst nichts aus Ihrer Datei. Wenn Sie die Liste verbessern und den Titel behalten, bleibt der Fortschritt erhalten. Das ist zum Üben, nicht für Tests: Wer es darauf anlegt, kann die Wörter auslesen.
no-link = Es gibt keinen Link, denn diese Seite ist eine Datei auf Ihrem Computer, die die Klasse nicht erreicht. Für Links und QR-Codes legen Sie sie auf einen Webserver, etwa den der Schule.
link-to-copy = Kopieren Sie den Link von hier
link-is-long = Dieser Link ist lang, und manche Apps kürzen lange Links. Probieren Sie ihn nach dem Senden aus, oder senden Sie die Datei.
show-qr-code = QR-Code
no-qr-code = Die Liste ist zu lang für einen QR-Code.

## Results

step-results = 4. Auswertung
about-results = Wählen Sie alle abgegebenen Dateien, oder ziehen Sie sie hierher.
results = Ergebnisse
show-results = Auswertung zeigen
pupils-finished = Fertig: { $count } von { $total }.
about-hardest = Wie viele das Wort nicht auf Anhieb konnten. Gekonnt heißt: gewonnen, ohne Tipp und mit höchstens einem Fehler.
list-of-hardest = Neue Liste aus diesen Wörtern
hardest-name = { $title }: schwerste Wörter
save-workbook = Als Excel-Datei speichern
results-name = Ergebnisse, { $title }
print = Drucken
clear-results = Leeren
