### English. Scripts look for the lines that start with "Word:", "Tries left:", "You won", "You lost"
### and "Wins:", so those must not change.

## A round

title-round = Round { $round }
title-lesson = Lesson, { $done } of { $total } won
title-review = Review, { $done } of { $total } won
title-evil = Evil host, round { $round }
title-daily = Word of the day, { $date }
word-length = The word has { $count ->
        [one] 1 letter.
       *[other] { $count } letters.
    }
phrase-length = The phrase has { $count } words, of { $lengths } letters.
list = { $others } and { $last }
category = Category: { $category }
clue = Clue: { $clue }
clue-alike = Clue: { $clue } (spelled alike)
tries-left = Tries left: { $count }
miss = No, "{ $letter }" is not in the word.
letter-hit =
    { $count ->
        [one] Yes! "{ $letter }" appears once, at position { $places }.
       *[other] Yes! "{ $letter }" appears { $count } times, at positions { $places }.
    }
letter-revealed =
    { $count ->
        [one] "{ $letter }" is at position { $places }. That hint cost a try.
       *[other] "{ $letter }" is at positions { $places }. That hint cost a try.
    }
right-word = Yes, that is the word.
wrong-word = No, that is not the word.
round-won = You won! The word was: { $word }
round-lost = You lost. The word was: { $word }
host-choices = Words that the host could choose from: { $counts }

## Refusals

invalid-letter = "{ $letter }" is not a valid letter. No try lost.
already-used = "{ $letter }" was already used. No try lost.
game-over = The game is over. No try lost.
empty-guess = The guess is empty. No try lost.
wrong-length = Guess one letter or all { $expected }, not { $found }. No try lost.
repeated-word = That word was already guessed. No try lost.
last-try = A hint would cost the last try. No try lost.
last-blank = There is no hint for the last blank. No try lost.
line-too-long = That line is too long: the limit is { $limit } bytes. No try lost.
line-not-utf8 = That line is not valid UTF-8. No try lost.
secret-no-alphabet = No built-in alphabet has all of the word's letters; give one with --alphabet. Try another.
secret-no-letter = The word has no letter to guess. Try another.
secret-too-long = The word is longer than { $limit } characters. Try another.
secret-control = The word has the control character "{ $character }". Try another.
secret-blank = The word has "{ $character }", which stands for a hidden letter. Try another.
secret-foreign-letter = The word has a letter outside the alphabet. Try another.

## The line frontend

how-to-play = Type a letter or the whole word, or ? for help.
word = Word: { $word }
letters-tried = Letters tried: { $letters }
no-letters-tried = Letters tried: none
letters-left = Letters left: { $letters }
your-guess = Your guess:
left-round = You left the round.
ask-secret = Secret word (it will not show):
play-again = Play again? (y/n)
# The answers to that question, in lower case.
answers-yes = y yes
answers-no = n no q

## The computer guesses

ask-shape = Think of a word. How many letters does it have? For a phrase, type a pattern such as *** *****:
computer-guess = Guess: { $letter }
ask-places = Type its positions, such as 2 4, or 0 for none ({ $back } to undo):
words-fit = { $count ->
        [one] 1 word fits.
       *[other] { $count } words fit.
    }
none-fit = I know no word that fits, so I will try the most common letters.
chance-exact = If I know your word, my chance is { $percent }%.
chance-at-least = If I know your word, my chance is at least { $percent }%.
computer-won = I found it! Your word is: { $word }
computer-lost = You win: I did not find your word.
no-shape = Give a number of letters up to { $limit }, or a * for each letter.
no-numbers = Type the positions as numbers, or 0 for none.
no-blank = Position { $place } is not a blank.

## The screen. The smallest has 30 columns.

short-score = Wins { $wins }  Losses { $losses }  Streak { $streak }
wrong-words = Wrong words: { $words }
missed-letters = Missed: { $letters }
where-is = Where is "{ $letter }" in your word?
secret-word = Secret word:
secret-clue = Clue (optional):
player-sets = Player { $player } sets the word
player-guesses = Player { $player } guesses
points = Player 1: { $first }  Player 2: { $second }

## The key line. What stands before the colon is shown in bold.

key-letters = { $letters }: arrows and Space
key-clue = ?: clue
key-hint = ?: hint
key-word = Enter: whole word
key-guess = Enter: guess
key-check = Enter: check
key-cover = Enter: cover it
key-next = Enter: next word
key-summary = Enter: summary
key-end = Enter: finish
key-go-on = Enter: continue
key-start = Enter: start
key-again = Enter: again
key-choose = Enter: choose
key-nowhere = Enter: nowhere
key-done = Enter: done
key-mark = ←→ Space: mark
key-tick = Space: several
key-undo = Backspace: undo
key-to-clue = ↓: clue
key-to-word = ↑: word
key-scroll = ↑↓: scroll
key-menu = Tab: menu
key-back = Esc: back
key-quit = Esc: quit
key-save-and-quit = Esc: save and quit
key-give-up = Esc: give up

## The menu

menu = Menu
menu-play = Play
menu-category = Category
menu-difficulty = Difficulty
menu-words = Word language
menu-reverse = Swap words and clues
menu-strict-accents = Strict accents
menu-messages = Game language
menu-picture = Picture
menu-statistics = Statistics
menu-keys = Keys
menu-quit = Quit
menu-ends-round = If you change the game, you lose this round.
menu-no-words = That cannot be played with these words.
play-ordinary = Free play
play-daily = Word of the day
play-lesson = Lesson
play-review = Review
play-spelling = Spell it
play-evil = Evil host
play-guess = The computer guesses
play-two-players = Two players
all-categories = All
any-difficulty = Any
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
picture-gallows = Gallows
picture-snowman = Snowman
picture-none = None
switch-off = Off
switch-on = On
all-keys =
    A letter: guess it
    Arrows, Space: pick a letter
    A click: choose a key or an item
    Enter: guess the whole word
    ?: show the clue (free)
    ? again: reveal a letter (costs a try)
    Ctrl-W: erase a word
    Ctrl-U: erase the line
    Tab: the menu
    Ctrl-L: redraw
    Ctrl-Z: suspend
    Esc, Ctrl-C: quit

## The end of a game

score = Wins: { $wins }. Losses: { $losses }. Streak: { $streak }.
words-missed = Words missed: { $words }
words-missed-and-more = Words missed: { $words } and { $count } more
lesson-progress = Lesson: { $done } of { $total } won.
review-progress = Review: { $done } of { $total } won.
spelling-progress = Spell it: { $done } of { $total }
writing-progress = Review in writing: { $done } of { $total }
first-run-counts = The first time counts for the mark: { $count } of { $total }.
spell-now = Now write the words from memory? (y/n)
stats-misspelt = Words that were last misspelt
spelling-words =
    { $count ->
        [one] Write 1 word.
       *[other] Write { $count } words.
    }
spelling-look = Look at it, then cover it: { $word }
your-answer = Your answer
answer-empty = Write your answer first.
other-word = That has this meaning too, but it is another word. This one begins: { $start }…
spelled-right = Right!
spelling-yours = You wrote:
spelling-right = It is:
spelling-goes-on = Open the test again to continue.
spelling-mark = { $percent }%: { $known } of { $total } written right the first time.
practice-mark = { $percent }%: { $known } of { $total } known on the first go.
mark-unfinished = Not finished: { $done } done so far.
mark-not-begun = The test was not begun.
mark-changed = Changed by an accepted answer.
mark-second-start = This homework was begun before under this name on this device.
lesson-goes-on = Open the lesson again to continue.
lesson-finished = Lesson finished! You knew { $count } of { $total } on the first go.
to-practise = Words to practise:
shaky-words = Words that you found hard:
round-kept = The round is saved for later.
review-finished = Review finished! You knew { $count } of { $total } on the first go.
review-offer = What next?
more-due =
    { $count ->
        [one] 1 more word is due.
       *[other] { $count } more words are due.
    }
due-elsewhere =
    { $count ->
        [one] 1 word is due in { $name }. To review it, run: { $command }
       *[other] { $count } words are due in { $name }. To review them, run: { $command }
    }
review-now = Review now
review-none-due = No word is due. The next are due on { $date }.
review-no-lesson = No word is due. Play a lesson on these words first.
daily-streak = Daily streak: { $current } (best: { $best })

## Statistics

stats-none = There are no statistics yet. Run hangman in a terminal to begin, or play with --history FILE.
stats-empty = Finish a round, and it will show here.
stats-off = This game does not save a history.
stats-games = Games: { $count }
stats-wins = Won: { $count } ({ $percent }%)
stats-streak = Streak: { $current } (best: { $best })
stats-evil = Evil host: { $wins } of { $games } won
stats-given = Words from another player: { $wins } of { $games } won
stats-misses = Misses per won game
stats-lessons = Lessons
stats-lesson = { $name }: { $done } of { $total }
stats-lesson-finished = { $name }: { $done } of { $total }, finished
stats-missed-most = Words missed most
stats-levels = Words on each level
stats-about-levels = A word moves up a level each time you know it in a review. The higher its level, the longer until it comes back.
stats-level = level { $level }: { $count }
stats-due = { $name }: { $count } due
built-in-list = Built-in list ({ $language })
filter-column = column { $column }
filter-plain = plain words
filter-min-length = at least { $length } letters
filter-max-length = at most { $length } letters
filter-reverse = reversed
class-progress = { $done } of { $total }
class-hardest = Hardest words
class-marks = Marks
label-test = test
label-practice = practice
label-unfinished = unfinished
label-not-begun = test not begun
label-changed = changed
label-second-start = second start
class-played-by = Played by
class-not-known = Not known on the first go
result-damaged = This result cannot be read as it stands here, and was skipped: "{ $name }". If it is in a mail, open that and copy its text. Otherwise ask for it again.
too-many-results = { $name } holds too much to add at once. Add it in smaller parts.
not-results = { $name } was skipped: it contains no results. If it is a mail or a document that shows some, open it, copy its text and paste that here.
zip-too-large = { $name } was not read to the end. A ZIP file can hold up to { $files } files and unpack to { $megabytes } MB.
zip-damaged = { $name } was skipped: it is damaged or has a password.

## Notes

note = note: { $text }
see-words = see `hangman words`
doubt-dictionary = a dictionary may have words that are unsuitable for children
doubt-encoding = encoding guessed
doubt-columns = columns guessed
doubt-taken = columns { $headers } taken
doubt-alphabet = alphabet guessed
doubt-left-out = files or sheets left out
doubt-hidden = hidden cells left out
doubt-skipped = { $count ->
        [one] 1 entry
       *[other] { $count } entries
    } skipped
doubt-entries =
    { $count ->
        [one] 1 doubtful entry
       *[other] { $count } doubtful entries
    }
doubt-mostly-skipped = most of the list skipped
guessed-alphabet = using the { $language } alphabet (--lang { $code })
no-list = no words are built in for this alphabet, so these are English; give your own with --words
no-history = the history cannot be saved to { $path }, but you can still play: { $error }
bad-settings = the settings in { $path } cannot be read, and were ignored
settings-not-kept = this setting cannot be saved to { $path }: { $error }
words-known =
    { $count ->
        [one] I know only 1 word; use --words to give me another list
       *[other] I know only { $count } words; use --words to give me another list
    }
system-dictionary = using the words in { $path }; choose another list with --words
played-already = you have already played this day's word; here is the result
round-resumed = resuming your unfinished round
history-missing = { $name } does not exist
language = { $code ->
        [en] English
        [de] German
        [fr] French
        [es] Spanish
        [it] Italian
        [pt] Portuguese
        [nl] Dutch
        [tr] Turkish
        [pl] Polish
        [sv] Swedish
        [da] Danish
        [nb] Norwegian
        [fi] Finnish
        [cs] Czech
        [hu] Hungarian
        [ro] Romanian
        [ru] Russian
        [uk] Ukrainian
        [el] Greek
        [la] Latin
        [zh] Pinyin
        [ar] Arabic
        [hi] Hindi
        [ta] Tamil
        [th] Thai
        [ko] Korean
        [ja] Japanese
        [he] Hebrew
        [vi] Vietnamese
       *[other] your own
    }

## Dates. The names are separated by spaces.

day-and-month = { $day } { $month }
months = January February March April May June July August September October November December
weekdays = Monday Tuesday Wednesday Thursday Friday Saturday Sunday
long-date = { $weekday } { $date }
