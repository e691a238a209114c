### What only the page says. The rest comes from the command's file.

## The player

guess-the-word = Guess the word
type-a-letter = Type a letter
tile-blank = blank
tile-space = space
letter-found = { $letter }, in the word
letter-missed = { $letter }, not in the word
button-clue = Show the clue
button-hint = Hint, for a try
button-word = Whole word
button-guess = Guess
button-back = Back
button-next = Next word
button-summary = Summary
button-go-on = Go on
button-play-on = More words
button-share = Share
button-ok = OK
copied = Copied to the clipboard.
review-progress = Review: { $done } of { $total } won.
review-needs-lesson = No word is due. Do a lesson first, and its words will come back here.
about-ordinary = One word after another
about-daily = The same word for everyone
about-lesson = Every word, until it is won
words-due = { $count ->
        [one] 1 word is due
       *[other] { $count } words are due
    }
word-count = { $count ->
        [one] 1 word
       *[other] { $count } words
    }
choose-lesson = Choose a lesson
how-to = Find the word before your tries run out. On a keyboard, type a letter, ? for a hint, or Enter to guess the whole word.
figure-games = Games
figure-won = Percent won
figure-streak = Streak (best: { $best })
figure-daily = Daily streak (best: { $best })
level = Level { $level }
for-teachers = For teachers
storage-failed = This browser's storage is off or full. You can play, but nothing new is kept.
