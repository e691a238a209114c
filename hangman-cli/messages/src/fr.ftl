### French. Model-written, and not yet read by a native speaker.

## A round

title-round = Manche { $round }
title-lesson = Leçon, { $done } sur { $total }
title-review = Révision, { $done } sur { $total }
title-evil = Adversaire rusé, manche { $round }
title-daily = Mot du jour, { $date }
word-length = Le mot a { $count ->
        [one] { $count } lettre.
       *[other] { $count } lettres.
    }
phrase-length = L'expression a { $count } mots, de { $lengths } lettres.
list = { $others } et { $last }
category = Catégorie : { $category }
clue = Indice : { $clue }
clue-alike = Indice : { $clue } (même orthographe)
tries-left = Essais restants : { $count }
miss = Non, « { $letter } » n'est pas dans le mot.
letter-hit = Oui, « { $letter } » y est { $count ->
        [one] une fois, en position { $places }.
       *[other] { $count } fois, aux positions { $places }.
    }
letter-revealed = Aide, contre un essai : « { $letter } » y est { $count ->
        [one] une fois, en position { $places }.
       *[other] { $count } fois, aux positions { $places }.
    }
right-word = Oui, c'est le mot.
wrong-word = Non, ce n'est pas le mot.
round-won = Gagné ! Le mot était : { $word }
round-lost = Perdu. Le mot était : { $word }
host-choices = Mots parmi lesquels l'adversaire pouvait choisir : { $counts }

## Refusals

invalid-letter = « { $letter } » n'est pas une lettre valable. Aucun essai perdu.
already-used = « { $letter } » a déjà servi. Aucun essai perdu.
game-over = La partie est finie. Aucun essai perdu.
empty-guess = La réponse est vide. Aucun essai perdu.
wrong-length = Donne une lettre ou les { $expected }, pas { $found }. Aucun essai perdu.
repeated-word = Ce mot a déjà été proposé. Aucun essai perdu.
last-try = Une aide coûterait le dernier essai.
last-blank = Pas d'aide pour la dernière case.
line-too-long = Cette ligne dépasse { $limit } octets. Aucun essai perdu.
line-not-utf8 = Cette ligne n'est pas en UTF-8 valide. Aucun essai perdu.
secret-no-alphabet = Aucun alphabet intégré ne convient. Donne-en un avec --alphabet, ou change de mot.
secret-no-letter = Le mot n'a aucune lettre à deviner. Choisis-en un autre.
secret-too-long = Le mot dépasse { $limit } caractères. Choisis-en un autre.
secret-control = Le mot contient le caractère de contrôle « { $character } ». Choisis-en un autre.
secret-blank = « { $character } » désigne une lettre cachée. Choisis un autre mot.
secret-foreign-letter = Une lettre n'est pas dans l'alphabet. Choisis un autre mot.

## The line frontend

how-to-play = Tape une lettre ou le mot entier, ou ? pour de l'aide.
word = Mot : { $word }
letters-tried = Lettres essayées : { $letters }
no-letters-tried = Lettres essayées : aucune
letters-left = Lettres restantes : { $letters }
your-guess = Ta réponse :
left-round = Tu as quitté la manche.
ask-secret = Mot secret (il restera invisible) :
play-again = Rejouer ? (o/n)
answers-yes = o oui y
answers-no = n non q

## The computer guesses

ask-shape = Pense à un mot. Combien a-t-il de lettres ? Pour plusieurs mots, tape un modèle comme *** ***** :
computer-guess = Je propose : { $letter }
ask-places = Ses positions, comme 2 4, ou 0 pour aucune ({ $back } pour revenir) :
words-fit = { $count ->
        [one] { $count } mot convient.
       *[other] { $count } mots conviennent.
    }
none-fit = Aucun mot connu ne convient : j'essaie les lettres courantes.
chance-exact = Si je connais ton mot, j'ai { $percent } % de chances.
chance-at-least = Si je connais ton mot, j'ai au moins { $percent } % de chances.
computer-won = Trouvé ! Ton mot est : { $word }
computer-lost = Tu gagnes : je n'ai pas trouvé ton mot.
no-shape = Donne un nombre jusqu'à { $limit }, ou un * par lettre.
no-numbers = Donne les positions en chiffres, ou 0 pour aucune.
no-blank = La position { $place } n'est pas une case vide.

## The screen. The smallest has 30 columns.

short-score = Victoires { $wins }  Défaites { $losses }  Série { $streak }
wrong-words = Mots incorrects : { $words }
missed-letters = Ratées : { $letters }
where-is = Où est « { $letter } » dans ton mot ?
secret-word = Mot secret :
secret-clue = Indice (facultatif) :
player-sets = Le joueur { $player } choisit le mot
player-guesses = Le joueur { $player } devine
points = Joueur 1 : { $first }  Joueur 2 : { $second }

## The key line. What stands before the colon is shown in bold.

key-letters = { $letters } : flèches, Espace
key-clue = ? : indice
key-hint = ? : aide
key-word = Entrée : mot entier
key-guess = Entrée : valider
key-check = Entrée : vérifier
key-cover = Entrée : cacher
key-next = Entrée : mot suivant
key-summary = Entrée : bilan
key-end = Entrée : finir
key-go-on = Entrée : continuer
key-start = Entrée : jouer
key-again = Entrée : rejouer
key-choose = Entrée : choisir
key-nowhere = Entrée : nulle part
key-done = Entrée : valider
key-mark = ←→ Espace : marquer
key-tick = Espace : plusieurs
key-undo = Retour arrière : annuler
key-to-clue = ↓ : indice
key-to-word = ↑ : mot
key-scroll = ↑↓ : défiler
key-menu = Tab : menu
key-back = Échap : retour
key-quit = Échap : quitter
key-save-and-quit = Échap : enregistrer, quitter
key-give-up = Échap : abandonner

## The menu

menu = Menu
menu-play = Jeu
menu-category = Catégorie
menu-difficulty = Difficulté
menu-words = Langue des mots
menu-reverse = Inverser mots et indices
menu-strict-accents = Accents stricts
menu-messages = Langue du jeu
menu-picture = Dessin
menu-statistics = Statistiques
menu-keys = Touches
menu-quit = Quitter
menu-ends-round = Si tu changes, tu perds cette manche.
menu-no-words = Ce n'est pas possible avec ces mots.
play-ordinary = Jeu libre
play-daily = Mot du jour
play-lesson = Leçon
play-review = Révision
play-spelling = Écris-le
play-evil = Adversaire rusé
play-guess = L'ordinateur devine
play-two-players = À deux
all-categories = Toutes
any-difficulty = Toutes
difficulty-easy = Facile
difficulty-medium = Moyenne
difficulty-hard = Difficile
picture-gallows = Potence
picture-snowman = Bonhomme de neige
picture-none = Aucun
switch-off = Non
switch-on = Oui
all-keys =
    Une lettre : la proposer
    Flèches, Espace : choisir
    Un clic : sélectionner
    Entrée : le mot entier
    ? : l'indice, gratuit
    Encore ? : une lettre, contre un essai
    Ctrl-W : effacer un mot
    Ctrl-U : effacer la ligne
    Tab : le menu
    Ctrl-L : redessiner
    Ctrl-Z : suspendre
    Échap, Ctrl-C : quitter

## The end of a game

score = Victoires : { $wins }. Défaites : { $losses }. Série : { $streak }.
words-missed = Mots manqués : { $words }
words-missed-and-more = Mots manqués : { $words } et { $count ->
        [one] un autre
       *[other] { $count } autres
    }
lesson-progress = Leçon : { $done ->
        [one] { $done } mot trouvé
       *[other] { $done } mots trouvés
    } sur { $total }.
review-progress = Révision : { $done } sur { $total }.
spelling-progress = Écris-le : { $done } sur { $total }
writing-progress = Révision écrite : { $done } sur { $total }
first-run-counts = C’est la première fois qui compte pour la note : { $count } sur { $total }.
spell-now = Écrire maintenant les mots de mémoire ? (o/n)
stats-misspelt = Mots mal écrits la dernière fois
spelling-words =
    { $count ->
        [one] Écris 1 mot.
       *[other] Écris { $count } mots.
    }
spelling-look = Regarde, puis cache : { $word }
your-answer = Ta réponse
answer-empty = Écris d'abord ta réponse.
other-word = C’est le même sens, mais un autre mot. Celui-ci commence par : { $start }…
spelled-right = Juste !
spelling-yours = Tu as écrit :
spelling-right = Il faut :
spelling-goes-on = Rouvre le test pour continuer.
spelling-mark = { $percent } % : { $known } sur { $total } bien écrits du premier coup.
practice-mark = { $percent } % : { $known } sur { $total } sus du premier coup.
mark-unfinished = Pas terminé : { $done } pour l'instant.
mark-not-begun = Le test n’a pas été commencé.
mark-changed = Modifié par une réponse acceptée.
mark-second-start = Ce devoir avait déjà été commencé sous ce nom sur cet appareil.
lesson-goes-on = Relance la leçon pour continuer.
lesson-finished = Leçon terminée ! Du premier coup : { $count } sur { $total }.
to-practise = Mots à revoir :
shaky-words = Mots encore fragiles :
round-kept = La manche est enregistrée pour plus tard.
review-finished = Révision terminée ! Du premier coup : { $count } sur { $total }.
review-offer = Et maintenant ?
more-due =
    { $count ->
        [one] Encore { $count } mot à réviser.
       *[other] Encore { $count } mots à réviser.
    }
due-elsewhere =
    { $count ->
        [one] { $count } mot est à réviser dans { $name }. Pour cela, lance : { $command }
       *[other] { $count } mots sont à réviser dans { $name }. Pour cela, lance : { $command }
    }
review-now = Réviser maintenant
review-none-due = Aucun mot à réviser. Les prochains reviennent le { $date }.
review-no-lesson = Aucun mot à réviser : l'historique n'a pas de leçon sur ces mots.
daily-streak = Série de jours : { $current } (record : { $best })

## Statistics

stats-none = Aucune manche n'est encore gardée. Lance hangman dans un terminal, ou joue avec --history FICHIER.
stats-empty = Termine une manche et elle apparaîtra ici.
stats-off = Cette partie n'enregistre pas d'historique.
stats-games = Parties : { $count }
stats-wins = Victoires : { $count } ({ $percent } %)
stats-streak = Série : { $current } (record : { $best })
stats-evil = Victoires contre l'adversaire rusé : { $wins } sur { $games }
stats-given = Victoires sur les mots d'un autre joueur : { $wins } sur { $games }
stats-misses = Erreurs par partie gagnée
stats-lessons = Leçons
stats-lesson = { $name } : { $done } sur { $total }
stats-lesson-finished = { $name } : { $done } sur { $total }, terminée
stats-missed-most = Mots les plus manqués
stats-levels = Mots par niveau
stats-about-levels = Un mot monte d'un niveau chaque fois que tu le sais en révision. Plus son niveau est haut, plus il tarde à revenir.
stats-level = niveau { $level } : { $count }
stats-due = { $name } : { $count } à réviser
built-in-list = Liste intégrée ({ $language })
filter-column = colonne { $column }
filter-plain = mots simples
filter-min-length = au moins { $length } lettres
filter-max-length = au plus { $length } lettres
filter-reverse = en sens inverse
class-progress = { $done } sur { $total }
class-hardest = Mots les plus difficiles
class-marks = Notes
label-test = test
label-practice = entraînement
label-unfinished = inachevé
label-not-begun = test non commencé
label-changed = modifié
label-second-start = second départ
class-played-by = Joué par
class-not-known = Pas su du premier coup
result-damaged = Ce résultat est illisible sous cette forme et a été ignoré : "{ $name }". S’il est dans un courriel, ouvrez-le et copiez son texte. Sinon, redemandez-le.
too-many-results = { $name } contient trop de données pour un seul ajout. Procédez par petites parties.
not-results = { $name } a été ignoré : aucun résultat n'y figure. Si c'est un courriel ou un document qui en montre, ouvrez-le et collez son texte ici.
zip-too-large = { $name } n'a pas été lu jusqu'au bout. Un fichier ZIP peut contenir jusqu'à { $files } fichiers et { $megabytes } Mo une fois décompressé.
zip-damaged = { $name } a été ignoré : il est endommagé ou protégé par un mot de passe.

## Notes

note = remarque : { $text }
see-words = voir `hangman words`
doubt-dictionary = un dictionnaire peut contenir des mots inadaptés à une classe
doubt-encoding = encodage deviné
doubt-columns = colonnes devinées
doubt-taken = colonnes { $headers } retenues
doubt-alphabet = alphabet deviné
doubt-left-out = fichiers ou feuilles écartés
doubt-hidden = cellules masquées ignorées
doubt-skipped = { $count ->
        [one] { $count } entrée ignorée
       *[other] { $count } entrées ignorées
    }
doubt-entries =
    { $count ->
        [one] { $count } entrée douteuse
       *[other] { $count } entrées douteuses
    }
doubt-mostly-skipped = liste ignorée en grande partie
guessed-alphabet = alphabet utilisé : { $language } (--lang { $code })
no-list = aucun mot n'est intégré pour cet alphabet, ils sont donc en anglais ; donne les tiens avec --words
no-history = l'historique { $path } ne peut pas être enregistré, mais le jeu continue : { $error }
bad-settings = les réglages de { $path } sont illisibles, et donc ignorés
settings-not-kept = ce réglage ne peut pas être enregistré dans { $path } : { $error }
words-known =
    { $count ->
        [one] je ne connais que { $count } mot ; --words m'en donne d'autres
       *[other] je ne connais que { $count } mots ; --words m'en donne d'autres
    }
system-dictionary = les mots viennent de { $path } ; choisis une autre liste avec --words
played-already = le mot de ce jour a déjà été joué ; voici le résultat
round-resumed = reprise de ta manche en cours
history-missing = { $name } n'existe pas
language = { $code ->
        [en] Anglais
        [de] Allemand
        [fr] Français
        [es] Espagnol
        [it] Italien
        [pt] Portugais
        [nl] Néerlandais
        [tr] Turc
        [pl] Polonais
        [sv] Suédois
        [da] Danois
        [nb] Norvégien
        [fi] Finnois
        [cs] Tchèque
        [hu] Hongrois
        [ro] Roumain
        [ru] Russe
        [uk] Ukrainien
        [el] Grec
        [la] Latin
        [zh] Pinyin
        [ar] Arabe
        [hi] Hindi
        [ta] Tamoul
        [th] Thaï
        [ko] Coréen
        [ja] Japonais
        [he] Hébreu
        [vi] Vietnamien
       *[other] personnel
    }

## Dates. The names are separated by spaces.

day-and-month = { $day } { $month }
months = janvier février mars avril mai juin juillet août septembre octobre novembre décembre
weekdays = lundi mardi mercredi jeudi vendredi samedi dimanche
long-date = { $weekday } { $date }
