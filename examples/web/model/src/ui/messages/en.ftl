### What only the page says. The rest comes from the command's file.

## A round

tile-blank = blank
tile-space = space
short-hit =
    { $count ->
        [one] Yes! There is one { $letter }.
       *[other] Yes! There are { $count } { $letter }'s.
    }
short-revealed = The letter { $letter } was revealed.
turn-of = Your turn, { $name }
guess-the-word = Guess the word
teams = { $count ->
        [0] Teams
       *[other] Teams: { $count }
    }
spelled-alike = The word and its clue are spelled alike.
type-a-letter = Type a letter
letter-missed = { $letter }, not in the word
letter-found = { $letter }, in the word
button-clue = Show the clue
button-hint = Reveal a letter (costs a try)
button-word = Whole word
delete-letter = Delete a letter
button-guess = Guess
button-cancel = Cancel

## The frame of every view

copied = Copied to the clipboard.
copy-by-hand = This browser does not allow copying automatically. Select the text below and copy it.
storage-failed = Not saved: this browser's storage is full or turned off. Keep this tab open, and hand in, or choose Make room under My lists.
listen = Listen
something-due = Words are due
for-teachers = For teachers
my-lists = My lists
your-lists = Your lists
markbook = Markbook
text-to-copy = Text to copy
button-ok = OK
deleted = "{ $name }" was deleted.

## The player

wins-in-a-row = { $count } wins in a row!
button-play-on = More words
todays-word = Today's word
button-share = Share
button-next = Next word
about-my-lists = Homework and your own words
about-ordinary = One word after another
about-daily = The same word for everyone
about-lesson = Every word, until it is won
about-two-players = Set words for each other
about-filters = The category and the difficulty apply to free play and to review. A word that you have started is finished first.
how-to = Find the word before your tries run out. On a keyboard, type a letter, ? for a hint, or Enter to guess the whole word.
button-back = Back
choose-lesson = Choose a lesson
homework = Homework
own-lists = Lists made here
lists-hidden = The lists that were made on this device, and their statistics, are hidden while a homework is open. They are safe.
open-without-link = To see them, open the game without the homework's link or file.
show-own-lists = Show my lists
built-in-words = Built-in words
my-lists-empty = Homework that you open will appear here, and so will the lists that you add.
delete = Delete
edit = Edit
word-count = { $count ->
        [one] 1 word
       *[other] { $count } words
    }
count-due = { $count } due
figure-games = Games
figure-won = Percent won
figure-streak = Streak (best: { $best })
figure-daily = Daily streak (best: { $best })
level = Level { $level }
player = Player { $number }
secret-word-field = Secret word
secret-clue-field = Clue (optional)
copy-word-link = Copy a link for a friend
reset-points = Reset the points
cancel-word = Cancel this word
about-secret-word = Type a word while the other player looks away, and then pass the device. The point goes to the guesser if the word is found, and to you if it is not.
button-start = Start
link-damaged = This link is incomplete or damaged.
word-from-friend = A word from a friend
send-one-back = Send a word back
keys-alphabet = In alphabetical order
keys-keyboard = As on a keyboard

## Lessons, reviews and homework

start-lesson = Start the lesson
hand-in = Hand in
hand-in-later = Play a word first, and then you can hand in.
copy-results = Copy my results
save-file = Save a file
about-hand-in = Copy your results and paste them into a message to your teacher, or save a file and send that.
if-no-file = Some apps cannot save files. If you cannot find the file, copy your results instead.
load-work = Load my work
about-other-device = On the other device, choose Hand in. Then paste your results here, or choose the file.
new-homework-file = Did you begin this homework in another copy of this file? Open that, choose Hand in, and paste your results here. If not, type your name below.
paste-work = Paste your work
work-file = Or choose your file
other-device = Continue from another device
pasted-text = The pasted text
other-homework = This work belongs to another homework: { $title }.
work-loaded = Your work was loaded.
lesson-done = Finished
next-review = Next on { $date }
words-due = { $count ->
        [one] 1 word is due
       *[other] { $count } words are due
    }
button-go-on = Continue
needs-words = This list has no words to play yet.
add-words = Add words
link-ask-again = Perhaps it was cut short when it was copied. Ask your teacher for the whole link, or for the file.
link-is-old = This homework has been corrected.
ask-for-new-link = Your work is on the corrected words, and is safe. Open the new link or file from your teacher to continue.
look-at-words = Look at the words
someone-else = I am someone else
hello = Hello, { $name }
no-voice = This device has no voice for this language.
button-summary = Summary
repeat-lesson = Play again
after-lesson = After the lesson
button-check = Check
button-cover = Cover
look-and-cover = Look at it, cover it, and write it.
test-finished = Finished! You wrote { $count } of { $total } right the first time.
words-learnt = Words that you have learnt:
repeat-test = Spell them again
write-misspelt = Write the misspelt words
review-needs-lesson = No word is due. Do a lesson first, and its words will come back here.
due-in-other-lists = Words of your other lists are due
your-name = Your name
played-here = Or continue as
name-has-played = { $name } has played on this device before. Is that you?
that-is-me = Yes, that is me
which-namesake = More than one { $name } has played here. Which are you?
another-namesake = I am another { $name }
whose-work = This holds the work of several pupils. Whose do you want to load?
name-needed = Type your name first.
platform-failed = Your work has not reached your school's platform. Opening this homework again on this device, when you are online, sends it. Or use Hand in.
platform-read-only = This is a preview, so nothing that you play is saved.
platform-missing = Your school's platform was not found, so your mark will not be saved there. Use Hand in when you finish.

## Importing a list

file-empty = { $name } has no words.
sheet-hidden = { $name } (hidden, so left out)
sheet-notes = { $name } (looks like notes)
sheet-unreadable = { $name } (cannot be read this way)
hidden-rows = Hidden rows that are left out: { $count }.
hidden-columns = Hidden columns that are left out: { $count }.
file-too-long = { $name } is too long: the limit is { $rows } rows.
file-too-large = { $name } is too large: the limit is { $megabytes } MB.
file-locked = { $name } is locked with a password. Save a copy without one.
file-no-column = { $name } has no such column.
file-broken = { $name } cannot be read: there is a syntax error on line { $line }.
workbook-too-large = { $name } holds too much data. Copy the words into a new workbook, or paste them here.
file-unreadable = { $name } cannot be read: it is damaged, or is not a word list. You can copy its words and paste them here.
file-not-opened = { $name } could not be opened. If it is a folder, pick the files in it.
pasted-list = Pasted list
cut-list = One word or phrase
cut-lines = One phrase, exactly as typed
cut-inline = Several words
add-list = Add a list
import-title = Import { $name }
use-words = Use these words
update-list = Update "{ $title }"
update = Update
update-from-file = Update from a file
updated = "{ $title }" was updated.
differences = Differences: { $count }. Nothing changes until you confirm.
choice-for = Choice for { $name }
only-in-file = Only the file has this row.
arrives-unticked = Only the file has this row. It arrives unticked.
not-in-file = The file does not have this row.
cell-differs = { $column }: "{ $mine }" here, "{ $file }" in the file.
leave-it-out = Leave out
keep = Keep
keep-mine = Keep mine
take-from-file = Take the file's
sheets = Sheets
columns = What each column holds
columns-of = What each column holds in { $sheets }
leave-out = Do not use
column = Column { $number }
words-played =
    { $count ->
        [one] { $count } word will be played.
       *[other] { $count } words will be played.
    }
rows-to-check =
    { $count ->
        [one] Check the first row. You can edit it in the next step.
       *[other] Check the first { $count } rows. You can edit them in the next step.
    }
column-note = Note
and-more = And { $count } more.
automatic = Automatic
header-yes = Is a header
header-no = Is a word like the rest
cut-by = word{ $sign } clue
cut-grid = A word in every cell
first-row = The first row
separator = What a row looks like
own-separator = Or another separator
encoding = If letters look wrong, try
more-options = More options

## A list. Stored lists hold the ids that start with why- and check-, so those must not be renamed.

untitled = Untitled list
language-found = Automatic: { $language }
language-other = Another language
own-letters = Its letters
bad-letters = An alphabet needs 1 to { $limit } letters, each once, and no other signs.
why-duplicate = Duplicate: its clue is added to the first
why-character = "{ $character }" cannot be played in this language
why-title = Skipped: looks like a heading or a note
why-bad-bytes = Has a letter that could not be read
why-too-many-cells = Has more cells than the other rows
why-no-word = Has no word to guess
why-too-long = Too long
why-excluded = Turned off in the file
why-not-plain = Has brackets or signs in place of a word
check-sentence = Check: a sentence among words
check-no-clue = Check: it has no clue
check-number = Check: Excel may show this number differently
check-separator = Check: it seems to include its clue
cell = { $column }, row { $row }
add-row = Add a row
rows-pasted =
    { $count ->
        [one] 1 row was pasted.
       *[other] { $count } rows were pasted.
    }
pasted-too-wide = The columns that do not fit were left out.
row-deleted = Row { $number } was deleted.
swapped = Words and clues were swapped.
rows-left-out =
    { $count ->
        [one] { $count } row cannot be played.
       *[other] { $count } rows cannot be played.
    }
categories = Categories
homework-tries = Tries
accents-count = Strict accents: é is not e
shuffle = Shuffle the words
speak-words = Speak each word as its clue
preview-words = Let pupils look at the words first
spelling-test = Spelling test
list-settings = Settings
swap-sides = Swap words and clues
duplicate-list = Make a copy
save-spreadsheet = Save as a spreadsheet
delete-list = Delete this list
more-actions = More
homework-title = Title
practise = Practise it yourself
list-missing = This list is not in this browser. It may have been deleted.
copy-of = { $title } (copy)
words = Words
column-word = Word
column-clue = Clue
column-also = Also right

## The teacher's page, sending homework, and backups

about-teacher = Add a word list to play it with your class or send it as homework. The results come back to the markbook.
unreadable-lists =
    { $count ->
        [one] { $count } list is damaged or was saved by a newer version of this page. It has been left as it is.
       *[other] { $count } lists are damaged or were saved by a newer version of this page. They have been left as they are.
    }
backup = Backup
about-backup = Your lists and results are stored only in this browser, which may erase them. Safari does so after seven days without a visit. Restoring a backup loses nothing that is here.
back-up = Back up
last-backup = The last backup was made on { $date }.
no-backup-yet = No backup has been made here yet.
backs-up = Save a backup whenever I set homework or add results
backup-offered = Look for a new backup in your downloads.
restore = Restore
new-file = This browser stores each copy of the page apart, and this one is new. If you have used another, back it up and restore that here.
restore-these = Restore these
about-restore = The results and rounds in the backup are added to those here. For lists, homework and classes, you choose.
version-here = Here: { $about }
version-in-backup = In the backup: { $about }
only-in-backup = Only the backup has it. { $about }
last-edited = Last edited on { $date } at { $time }.
only-this-has = Only this version has: { $lines }.
settings-differ = Its ticks, its order or its settings differ.
take-from-backup = Take the backup's
keep-both = Keep both
short-of-room = This browser's storage is nearly full.
make-room = Make room
about-room = First save a backup. Then you can remove old homework, with its work and its results. Lists and classes stay, and restoring the backup brings the rest back.
remove-before = Remove all homework from before
homework-to-remove = Homework that will be removed: { $count }.
room-made = The old homework was removed.
about-list = Choose or drop a spreadsheet or a text file with one word on each row. Clues and categories are optional. It can have up to { $megabytes } MB and { $rows } rows, and it never leaves this device.
word-list = Word list
paste-rows = Or paste rows here
use-pasted = Import pasted rows
empty-list = Start an empty list
copy-link = Copy link
set-homework = Set homework
send-homework = Send it to your pupils
correct-homework = Correct this homework
about-correction = Pupils keep what they did on the words that stay, and marks that are in do not change.
save-correction = Save the correction
correction-saved = The correction is saved. Send the homework again, so that your pupils get it.
correction-discarded = The correction was discarded.
revision = Revision { $number }
open-list = Open its list
delete-homework = Delete this homework
homework-missing = This homework is not in this browser. It may have been deleted.
show-qr-code = QR code
save-for-pupils = Save for pupils
save-package = Save as SCORM package
page-address = Address of this page
no-link = For links and QR codes, put this page on a website and enter its address.
about-homework = Pupils get a copy of the ticked words. Editing the list later changes no homework and no mark.
about-mark = The mark is the share of words that a pupil wrote right the first time in the spelling test.
about-practice-mark = Without a spelling test there is a practice mark: the share of words that a pupil won on the first go, with no hint and at most one miss.
is-read-out = (read out)
answers-to = Answers: { $title }
link-is-long = This link is long, and some apps cut long links. Try it after sending, or send the file.
too-long-for-package = A SCORM package has room for { $limit } words. Set this homework in several parts.
qr-code-dense = This QR code is too dense to scan from the back of a room. Use fewer words, or send the link.
full-screen = Full screen
no-qr-code = The list is too long for a QR code.
backup-name = Hangman backup { $date }
restored = The backup was merged with what is here.
from-backup = { $name } (backup of { $date })
backup-too-new = { $name } was made by a newer version of this page. Restore it there.
not-a-backup = { $name } is not a backup, or is damaged.

## The wall

play-on-wall = Play on the wall
resume-game = Resume the game
no-teams = None: all together
team-count = Number of teams
team = Team { $number }
about-teams = Each letter uncovered is a point, and finishing the word gives 3 more. A miss or a hint passes the turn.
discard-game = Discard it
game-closed = The game of "{ $title }" was closed.
game-unfinished = The game of "{ $title }" on the wall is not finished.
undo = Undo
undone = The last change was undone.
cannot-undo = That cannot be undone, since it has been changed again, perhaps in another tab.
pause = Pause
paused = The game is paused
finish = Finish
word-number = Word { $number } of { $total }
class-won = Words found: { $count } of { $total }
winner = The winner: { $name }!
draw = A draw between { $names }!
word-found = Found
word-not-found = Not found
leave-wall = Back to the teacher's page

## The markbook

in-no-class = In no class
all-pupils = All pupils
class = Class
about-classes = Add the pupils of each class to see who has not handed in. Renaming or removing a pupil loses no result.
delete-class = Delete this class
class-name = Class name
add-pupils = Add pupils
add = Add
remove = Remove
pupil-number = Pupil { $number }
pupil-is-new = Will be added
pupil-has-results = Will be added, with the results under this name
pupil-is-there = Is in this class already
pupil-removed = { $name } has left the class. Any results stay in the markbook.
whose-results = Whose work is this?
about-waiting = The names do not tell for certain. Check the pupil beside each, and confirm.
confirm = Confirm
own-row = A row of its own
choose-pupil-first = Choose a pupil first.
cell-is-taken = { $name } has a result on this homework already. The two will count as one.
move-to-other = Move to another pupil
move = Move
remove-results = Remove these results
accept = Accept
accepted = Accepted
take-back = Take back
about-accept = An answer that you accept counts as right for everyone on this homework.
add-class = Add a class
button-done = Done
classes = Classes
results-added = Results: { $new } new, { $changed } changed, { $same } already there.
hardest-name = { $title }: hardest words
add-results = Add results
save-workbook = Save as a workbook
about-results = Paste anything that contains your pupils' results, such as a whole chat, or choose their files or a ZIP file.
paste-results = Paste results
results = Results
nobody = Choose a pupil
who-is = Pupil for "{ $name }"
earlier-revision = This mark is on an earlier revision of the homework: revision { $number }.
results-left-out =
    { $count ->
        [one] 1 result that you removed earlier was left out.
       *[other] { $count } results that you removed earlier were left out.
    }
put-back = Put back
not-handed-in-by = Not handed in, { $class }: { $names }
nothing-missed = No word was missed.
about-hardest = How many pupils did not know each word on the first go.
list-of-hardest = Make these words a new list
remove-homework = Remove this homework
not-handed-in = Not handed in
remove-result = Remove this result
removed = "{ $name }" was removed from the markbook.
results-placed = The results were moved as you chose.
print = Print
column-status = Status
class-pupil = Pupil
class-known = Known on the first go
column-won = Won
not-finished = Not finished
kind-of-mark = Kind of mark
first-answer = First answer
misspellings = Misspellings
commonest-misspellings = Commonest misspellings
