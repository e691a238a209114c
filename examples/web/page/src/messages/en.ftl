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

## The pupil

link-damaged = This link is incomplete or damaged.
link-ask-again = Perhaps it was cut short when it was copied. Ask your teacher for the whole link, or for the file.
your-name = Your name
button-start = Start
played-here = Or carry on as
hello = Hello, { $name }
lesson-done = Finished. You can do it again.
hand-in = Hand in
hand-in-by-app = Send with an app
about-hand-in = Handing in makes a file of your work, which you send to your teacher.
hand-in-later = Play a word first, and then you can hand in.
handed-in = The file is in your downloads. Now send it to your teacher.
someone-else = I am someone else

## The teacher's list

step-words = 1. Your words
about-list = Pick or drop a spreadsheet or a text file with a word on each row, and a clue and a category if you like. It may have up to { $megabytes } MB and { $rows } rows, and it never leaves this computer.
word-list = Word list
paste-rows = Or paste rows here
use-pasted = Use these rows
pasted-list = Pasted list
your-lists = Your lists
show-words = Show the words
hide-words = Hide the words
delete-list = Delete
delete-sure = Delete "{ $title }" from this page? Your own file stays as it is.
words-played =
    { $count ->
        [one] { $count } word will be played.
       *[other] { $count } words will be played.
    }
rows-left-out =
    { $count ->
        [one] { $count } row is left out.
       *[other] { $count } rows are left out.
    }
needs-words = This needs a list with words to play.
rows-as-played = The rows, as they will be played
column-row = Row
column-word = Word
column-clue = Clue
column-why = Why it is left out
cell = { $column }, row { $row }
add-row = Add a row
only-left-out = Show only what is left out

## Why a row or a sheet is left out. Stored lists hold these ids, so they must not be renamed.

why-unticked = Not ticked
why-character = "{ $character }" cannot be played in this language
why-duplicate = The word came before
why-title = Looks like a heading or a note
why-bad-bytes = Has a letter that could not be read
why-too-many-cells = Has more cells than the other rows
why-no-word = Has no word to guess
why-too-long = Too long
why-excluded = Turned off in the file
why-not-plain = Has brackets or signs in place of a word
sheet-hidden = { $name } (hidden, so left out)
sheet-notes = { $name } (looks like notes)
sheet-unreadable = { $name } (cannot be read this way)

## Putting a list right

put-right = Not right? Change a cell above, or how the list is read
pick-again = To choose other columns or another separator, pick the file again.
automatic = Automatic
language-found = Automatic: { $language }
language-other = Another language
own-letters = Its letters
bad-letters = An alphabet needs 1 to { $limit } letters, each once, and no other signs.
turn-round = Turn it round: the clues become the words
sheets = Sheets
choices-for = The next choices are for
all-sheets = All sheets
words-are-in = Words
clues-are-in = Clues
categories-are-in = Categories
column = Column { $number }: { $name }
leave-out = None
first-row = The first row
header-yes = Names the columns
header-no = Is a word like the rest
separator = What a row looks like
own-separator = Or another separator
cut-by = word{ $sign } clue
cut-list = One word or phrase
cut-lines = One phrase, exactly as typed
cut-inline = Several words
cut-grid = A word in every cell
encoding = If letters look wrong, try

## A file that cannot be used

file-too-large = { $name } is too large: the limit is { $megabytes } MB.
file-too-long = { $name } is too long: the limit is { $rows } rows.
file-not-opened = { $name } could not be opened. If it is a folder, pick the files in it.
file-locked = { $name } is locked with a password. Save a copy without one.
file-empty = { $name } has no words.
file-no-column = { $name } has no such column.
file-unreadable = { $name } cannot be read: { $cause }. You can copy its words and paste them here.

## In class

step-class = 2. In class
about-class = The game fills the screen, and your list stays hidden. Tries, picture and order are those of the homework.
teams = Teams
no-teams = None: all together
team = Team { $number }
about-teams = Each letter uncovered is a point, and finishing the word gives 3 more. A miss or a hint passes the turn.
play-on-wall = Play on the wall
word-number = Word { $number } of { $total }
turn-of = Your turn, { $name }
take-back = Take back
full-screen = Full screen
finish = Finish
winner = The winner: { $name }!
draw = A draw between { $names }!
class-won = Words found: { $count } of { $total }
leave-wall = Back to the teacher's page

## Homework

step-homework = 3. Homework
homework-title = Title
homework-tries = Tries
accents-count = Strict accents: é is not e
shuffle = Shuffle the words
save-for-pupils = Save for pupils
copy-link = Copy link
about-homework = Pupils get the words that are played, and nothing else of your file. If you mend the list and keep its title, they keep their progress. This is for practice, not for tests: a determined pupil can read the words.
no-link = There is no link to copy, because this page is a file on your computer, which pupils cannot reach. Put it on a web host, such as your school's, to get links and QR codes.
link-to-copy = Copy the link from here
link-is-long = This link is long, and some apps cut long links. Try it after sending, or send the file.
show-qr-code = QR code
no-qr-code = The list is too long for a QR code.

## Results

step-results = 4. How it went
about-results = Pick or drop all the files that your pupils have handed in.
results = Results
show-results = Show how it went
pupils-finished = Finished: { $count } of { $total }.
about-hardest = How many pupils did not know the word at the first go. A word is known if it is won with no hint and at most one miss.
list-of-hardest = Make these words a new list
hardest-name = { $title }: hardest words
save-workbook = Save as a workbook
results-name = Results, { $title }
print = Print
clear-results = Clear
