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
review-progress = Révision : { $done } sur { $total }.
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
how-to = Trouve le mot avant d'avoir épuisé tes essais. Au clavier, tape une lettre, ? pour une aide, ou Entrée pour proposer le mot entier.
figure-games = Parties
figure-won = % de victoires
figure-streak = Série (record : { $best })
figure-daily = Série de jours (record : { $best })
level = Niveau { $level }
for-teachers = Enseignants
storage-failed = Le stockage du navigateur est bloqué ou plein. Le jeu continue, mais rien de nouveau n'est gardé.

## The pupil

link-damaged = Ce lien est incomplet ou abîmé.
link-ask-again = Il a peut-être été coupé à la copie. Demande à ton professeur le lien entier, ou le fichier.
your-name = Ton nom
button-start = Commencer
played-here = Ou continue en tant que
hello = Bonjour, { $name }
lesson-done = Terminée. Tu peux la refaire.
hand-in = Rendre
hand-in-by-app = Envoyer avec une appli
about-hand-in = Pour rendre ton travail, crée un fichier et envoie-le à ton professeur.
hand-in-later = Joue d'abord un mot, puis tu pourras rendre ton travail.
handed-in = Le fichier est dans tes téléchargements. Envoie-le maintenant à ton professeur.
someone-else = Je suis quelqu'un d'autre

## The teacher's list

step-words = 1. Vos mots
about-list = Choisissez ou déposez un classeur ou un fichier texte avec un mot par ligne, et si vous voulez un indice et une catégorie. Il peut faire jusqu'à { $megabytes } Mo et { $rows } lignes, et ne quitte jamais cet ordinateur.
word-list = Liste de mots
paste-rows = Ou collez des lignes ici
use-pasted = Utiliser ces lignes
pasted-list = Liste collée
your-lists = Vos listes
show-words = Afficher les mots
hide-words = Masquer les mots
delete-list = Supprimer
delete-sure = Supprimer « { $title } » de cette page ? Votre fichier reste intact.
words-played =
    { $count ->
        [one] { $count } mot sera joué.
       *[other] { $count } mots seront joués.
    }
rows-left-out =
    { $count ->
        [one] { $count } ligne est écartée.
       *[other] { $count } lignes sont écartées.
    }
needs-words = Il faut d'abord une liste avec des mots à jouer.
rows-as-played = Les lignes, telles qu'elles seront jouées
column-row = Ligne
column-word = Mot
column-clue = Indice
column-why = Pourquoi elle est écartée
cell = { $column }, ligne { $row }
add-row = Ajouter une ligne
only-left-out = Afficher seulement ce qui est écarté

## Why a row or a sheet is left out. Stored lists hold these ids, so they must not be renamed.

why-unticked = Non cochée
why-character = « { $character } » ne se joue pas dans cette langue
why-duplicate = Le mot figure déjà plus haut
why-title = Ressemble à un titre ou à une note
why-bad-bytes = Contient un caractère illisible
why-too-many-cells = A plus de cellules que les autres lignes
why-no-word = N'a pas de mot à deviner
why-too-long = Trop longue
why-excluded = Désactivée dans le fichier
why-not-plain = A des parenthèses ou des signes au lieu d'un mot
sheet-hidden = { $name } (masquée, donc écartée)
sheet-notes = { $name } (ressemble à des notes)
sheet-unreadable = { $name } (illisible de cette façon)

## Putting a list right

put-right = Une erreur ? Modifiez une cellule ci-dessus, ou la façon de lire la liste
pick-again = Pour changer de colonnes ou de séparateur, choisissez de nouveau le fichier.
automatic = Automatique
language-found = Automatique : { $language }
language-other = Une autre langue
own-letters = Ses lettres
bad-letters = Un alphabet compte de 1 à { $limit } lettres, chacune une fois, sans autre signe.
turn-round = Inverser : les indices deviennent les mots
sheets = Feuilles
choices-for = Les choix suivants valent pour
all-sheets = Toutes les feuilles
words-are-in = Mots
clues-are-in = Indices
categories-are-in = Catégories
column = Colonne { $number } : { $name }
leave-out = Ne pas en utiliser
first-row = La première ligne
header-yes = Nomme les colonnes
header-no = Est un mot comme les autres
separator = Forme d'une ligne
own-separator = Ou un autre séparateur
cut-by = mot{ $sign } indice
cut-list = Un mot ou une expression
cut-lines = Une expression, telle quelle
cut-inline = Plusieurs mots
cut-grid = Un mot par cellule
encoding = Si des lettres sont fausses

## A file that cannot be used

file-too-large = { $name } dépasse la limite de { $megabytes } Mo.
file-too-long = { $name } dépasse la limite de { $rows } lignes.
file-not-opened = Impossible d'ouvrir { $name }. Si c'est un dossier, choisissez ses fichiers.
file-locked = Un mot de passe protège { $name }. Enregistrez-en une copie sans mot de passe.
file-empty = { $name } ne contient aucun mot.
file-no-column = { $name } n'a pas cette colonne.
file-unreadable = Impossible de lire { $name } comme une liste de mots. Vous pouvez copier ses mots et les coller ici. ({ $cause })

## In class

step-class = 2. En classe
about-class = Le jeu occupe tout l'écran, et votre liste reste cachée. Les essais, le dessin et l'ordre sont ceux des devoirs.
teams = Équipes
no-teams = Aucune : tous ensemble
team = Équipe { $number }
about-teams = Chaque lettre découverte vaut un point, et finir le mot en rapporte 3 de plus. Une erreur ou une aide fait passer le tour.
play-on-wall = Jouer au tableau
word-number = Mot { $number } sur { $total }
turn-of = À vous, { $name }
take-back = Annuler
full-screen = Plein écran
finish = Terminer
winner = Victoire : { $name } !
draw = Égalité entre { $names } !
class-won = Mots trouvés : { $count } sur { $total }
leave-wall = Retour à la page des enseignants

## Homework

step-homework = 3. Devoirs
homework-title = Titre
homework-tries = Essais
accents-count = Accents stricts : é n'est pas e
shuffle = Mélanger les mots
save-for-pupils = Enregistrer pour les élèves
copy-link = Copier le lien
about-homework = Les élèves reçoivent les mots joués, et rien d'autre de votre fichier. Si vous corrigez la liste en gardant son titre, ils gardent leur progression. C'est pour s'entraîner, pas pour évaluer : un élève déterminé peut lire les mots.
no-link = Il n'y a pas de lien à copier, car cette page est un fichier sur votre ordinateur, inaccessible aux élèves. Mettez-la sur un site web, celui de l'école par exemple, pour obtenir des liens et des codes QR.
link-to-copy = Copiez le lien ici
link-is-long = Ce lien est long, et certaines applis coupent les longs liens. Essayez-le après l'envoi, ou envoyez le fichier.
show-qr-code = Code QR
no-qr-code = La liste est trop longue pour un code QR.

## Results

step-results = 4. Bilan
about-results = Choisissez ou déposez tous les fichiers rendus par vos élèves.
results = Résultats
show-results = Afficher le bilan
pupils-finished = Ont terminé : { $count } sur { $total }.
about-hardest = Combien d'élèves ne savaient pas le mot du premier coup. Un mot est su s'il est trouvé sans aide et avec une erreur au plus.
list-of-hardest = Faire de ces mots une nouvelle liste
hardest-name = { $title } : mots les plus difficiles
save-workbook = Enregistrer un classeur
results-name = Résultats, { $title }
print = Imprimer
clear-results = Effacer
