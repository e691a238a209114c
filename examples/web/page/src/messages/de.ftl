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
