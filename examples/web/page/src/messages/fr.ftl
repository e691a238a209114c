### What only the page says, in a model-written translation. The rest comes from the command's file.

## The player

guess-the-word = Devine le mot
type-a-letter = Tape une lettre
tile-blank = case vide
tile-space = espace
letter-found = { $letter }, dans le mot
letter-missed = { $letter }, pas dans le mot
button-clue = Voir l'indice
button-hint = Aide (1 essai)
button-word = Mot entier
button-guess = Valider
button-back = Retour
button-next = Mot suivant
button-summary = Bilan
button-go-on = Continuer
button-play-on = D'autres mots
button-share = Partager
button-ok = OK
copied = Copié dans le presse-papiers.
review-progress = Révision : { $done } sur { $total }.
review-needs-lesson = Aucun mot à réviser. Fais d'abord une leçon, et ses mots reviendront ici.
about-ordinary = Un mot après l'autre
about-daily = Le même mot pour tout le monde
about-lesson = Chaque mot, jusqu'à le trouver
words-due = { $count ->
        [one] { $count } mot à réviser
       *[other] { $count } mots à réviser
    }
word-count = { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
choose-lesson = Choisis une leçon
how-to = Trouve le mot avant d'avoir épuisé tes essais. Au clavier, tape une lettre, ? pour une aide, ou Entrée pour proposer le mot entier.
figure-games = Parties
figure-won = % de victoires
figure-streak = Série (record : { $best })
figure-daily = Série de jours (record : { $best })
level = Niveau { $level }
for-teachers = Enseignants
storage-failed = Le stockage du navigateur est bloqué ou plein. Le jeu continue, mais rien de nouveau n'est gardé.
