### What only the page says, in a model-written translation. The rest comes from the command's file.

## A round

tile-blank = case vide
tile-space = espace
short-hit =
    { $count ->
        [one] Oui ! Il y a un { $letter }.
       *[other] Oui ! Il y a { $count } { $letter }.
    }
short-revealed = La lettre { $letter } est dévoilée.
turn-of = À vous, { $name }
guess-the-word = Devine le mot
teams = { $count ->
        [0] Équipes
       *[other] Équipes : { $count }
    }
spelled-alike = Le mot et son indice s'écrivent de façon proche.
type-a-letter = Tape une lettre
letter-missed = { $letter }, pas dans le mot
letter-found = { $letter }, dans le mot
button-clue = Voir l'indice
button-hint = Une lettre (coûte un essai)
button-word = Mot entier
delete-letter = Effacer une lettre
button-guess = Valider
button-cancel = Annuler

## The frame of every view

copied = Copié dans le presse-papiers.
copy-by-hand = Ce navigateur ne permet pas la copie automatique. Il faut sélectionner le texte ci-dessous et le copier.
storage-failed = Non enregistré : le stockage de ce navigateur est plein ou désactivé. Garder cet onglet ouvert et rendre le travail, ou choisir Faire de la place dans Mes listes.
listen = Écouter
something-due = Des mots à réviser
for-teachers = Enseignants
my-lists = Mes listes
your-lists = Vos listes
markbook = Carnet de notes
text-to-copy = Texte à copier
button-ok = OK
deleted = « { $name } » a été supprimé.

## The player

wins-in-a-row = { $count } victoires d'affilée !
button-play-on = D'autres mots
todays-word = Le mot d'aujourd'hui
button-share = Partager
button-next = Mot suivant
about-my-lists = Les devoirs et tes propres mots
about-ordinary = Un mot après l'autre
about-daily = Le même mot pour tout le monde
about-lesson = Chaque mot, jusqu'à le trouver
about-two-players = Chacun son tour de choisir le mot
about-filters = La catégorie et la difficulté valent pour le jeu libre et la révision. Un mot commencé est d'abord terminé.
how-to = Trouve le mot avant d'avoir épuisé tes essais. Au clavier, tape une lettre, ? pour une aide, ou Entrée pour proposer le mot entier.
button-back = Retour
choose-lesson = Choisis une leçon
homework = Devoirs
own-lists = Listes créées ici
lists-hidden = Les listes créées sur cet appareil et leurs statistiques sont masquées tant qu’un devoir est ouvert. Elles sont conservées.
open-without-link = Pour les voir, ouvre le jeu sans le lien ni le fichier du devoir.
show-own-lists = Afficher mes listes
built-in-words = Mots intégrés
my-lists-empty = Les devoirs que tu ouvres apparaîtront ici, ainsi que les listes que tu ajoutes.
delete = Supprimer
edit = Modifier
word-count = { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
count-due = { $count } à réviser
figure-games = Parties
figure-won = % de victoires
figure-streak = Série (record : { $best })
figure-daily = Série de jours (record : { $best })
level = Niveau { $level }
player = Joueur { $number }
secret-word-field = Mot secret
secret-clue-field = Indice (facultatif)
copy-word-link = Copier un lien à envoyer
reset-points = Remettre les points à zéro
cancel-word = Annuler ce mot
about-secret-word = Tape un mot pendant que l'autre regarde ailleurs, puis passe-lui l'appareil. Si le mot est trouvé, le point est pour l'autre, sinon pour toi.
button-start = Commencer
link-damaged = Ce lien est incomplet ou abîmé.
word-from-friend = Un mot pour toi
send-one-back = Renvoyer un mot
keys-alphabet = Par ordre alphabétique
keys-keyboard = Comme sur un clavier

## Lessons, reviews and homework

start-lesson = Commencer la leçon
hand-in = Rendre
hand-in-later = Joue d'abord un mot, puis tu pourras rendre ton travail.
copy-results = Copier mes résultats
save-file = Enregistrer un fichier
about-hand-in = Copie tes résultats et colle-les dans un message à ton professeur, ou enregistre un fichier et envoie-le.
if-no-file = Certaines applis n'enregistrent pas les fichiers. Si tu ne trouves pas le fichier, copie tes résultats.
load-work = Charger mon travail
about-other-device = Sur l'autre appareil, choisis « Rendre ». Puis colle tes résultats ici, ou choisis le fichier.
new-homework-file = As-tu commencé ce devoir dans une autre copie de ce fichier ? Ouvre-la, choisis « Rendre » et colle tes résultats ici. Sinon, écris ton nom plus bas.
paste-work = Colle ton travail
work-file = Ou choisis ton fichier
other-device = Reprendre depuis un autre appareil
pasted-text = Le texte collé
other-homework = Ce travail appartient à un autre devoir : { $title }.
work-loaded = Ton travail a été chargé.
lesson-done = Terminé
next-review = Prochaine le { $date }
words-due = { $count ->
        [one] { $count } mot à réviser
       *[other] { $count } mots à réviser
    }
button-go-on = Continuer
needs-words = Cette liste n'a pas encore de mots à jouer.
add-words = Ajouter des mots
link-ask-again = Il a peut-être été coupé à la copie. Demande à ton professeur le lien entier, ou le fichier.
link-is-old = Ce devoir a été corrigé.
ask-for-new-link = Ton travail porte sur les mots corrigés, et il est conservé. Ouvre le nouveau lien ou fichier de ton professeur pour continuer.
look-at-words = Voir les mots
someone-else = Je suis quelqu'un d'autre
hello = Bonjour, { $name }
no-voice = Cet appareil n'a pas de voix pour cette langue.
button-summary = Bilan
repeat-lesson = Rejouer
after-lesson = Après la leçon
button-check = Vérifier
button-cover = Cacher
look-and-cover = Regarde, cache, puis écris.
test-finished = Terminé ! Tu en as bien écrit { $count } sur { $total } du premier coup.
words-learnt = Les mots que tu as appris :
repeat-test = Les écrire encore
write-misspelt = Écrire les mots mal écrits
review-needs-lesson = Aucun mot à réviser. Fais d'abord une leçon, et ses mots reviendront ici.
due-in-other-lists = Des mots de tes autres listes sont à réviser
your-name = Ton nom
played-here = Ou continue en tant que
name-has-played = { $name } a déjà joué sur cet appareil. Est-ce toi ?
that-is-me = Oui, c’est moi
which-namesake = Plusieurs { $name } ont joué ici. Qui es-tu ?
another-namesake = Je m'appelle aussi { $name }
whose-work = Il y a là le travail de plusieurs élèves. Lequel est le tien ?
name-needed = Écris d'abord ton nom.
platform-failed = Ton travail n'est pas arrivé sur la plateforme de l'école. Il sera envoyé quand tu rouvriras ce devoir sur cet appareil, une fois en ligne. Ou rends-le toi-même.
platform-read-only = Ceci est un aperçu : rien n'est enregistré.
platform-missing = La plateforme de l'école est introuvable : ta note n'y sera pas enregistrée. Utilise « Rendre » à la fin.

## Importing a list

file-empty = { $name } ne contient aucun mot.
sheet-hidden = { $name } (masquée, donc écartée)
sheet-notes = { $name } (ressemble à des notes)
sheet-unreadable = { $name } (illisible de cette façon)
hidden-rows = Lignes masquées, donc ignorées : { $count }.
hidden-columns = Colonnes masquées, donc ignorées : { $count }.
file-too-long = { $name } dépasse la limite de { $rows } lignes.
file-too-large = { $name } dépasse la limite de { $megabytes } Mo.
file-locked = Un mot de passe protège { $name }. Enregistrez-en une copie sans mot de passe.
file-no-column = { $name } n'a pas cette colonne.
file-broken = Impossible de lire { $name } : erreur de syntaxe à la ligne { $line }.
workbook-too-large = { $name } contient trop de données. Copiez les mots dans un nouveau classeur ou collez-les ici.
file-unreadable = Impossible de lire { $name } : le fichier est endommagé ou n'est pas une liste de mots. Vous pouvez copier ses mots et les coller ici.
file-not-opened = Impossible d'ouvrir { $name }. Si c'est un dossier, choisissez ses fichiers.
pasted-list = Liste collée
cut-list = Un mot ou une expression
cut-lines = Une expression, telle quelle
cut-inline = Plusieurs mots
add-list = Ajouter une liste
import-title = Importer { $name }
use-words = Utiliser ces mots
update-list = Mettre à jour « { $title } »
update = Mettre à jour
update-from-file = Mettre à jour depuis un fichier
updated = « { $title } » a été mise à jour.
differences = Différences : { $count }. Rien ne change avant votre confirmation.
choice-for = Choix pour { $name }
only-in-file = Seul le fichier a cette ligne.
arrives-unticked = Seul le fichier a cette ligne. Elle arrivera décochée.
not-in-file = Le fichier n’a pas cette ligne.
cell-differs = { $column } : « { $mine } » ici, « { $file } » dans le fichier.
leave-it-out = Ignorer
keep = Garder
keep-mine = Garder ma version
take-from-file = Prendre celle du fichier
sheets = Feuilles
columns = Contenu des colonnes
columns-of = Contenu des colonnes dans { $sheets }
leave-out = Ne pas utiliser
column = Colonne { $number }
words-played =
    { $count ->
        [one] { $count } mot sera joué.
       *[other] { $count } mots seront joués.
    }
rows-to-check =
    { $count ->
        [one] Vérifiez la première ligne. Vous pourrez la modifier à l'étape suivante.
       *[other] Vérifiez les { $count } premières lignes. Vous pourrez les modifier à l'étape suivante.
    }
column-note = Remarque
and-more = Et { $count } de plus.
automatic = Automatique
header-yes = Est un en-tête
header-no = Est un mot comme les autres
cut-by = mot{ $sign } indice
cut-grid = Un mot par cellule
first-row = La première ligne
separator = Forme d'une ligne
own-separator = Ou un autre séparateur
encoding = Si des lettres sont fausses
more-options = Plus d'options

## A list. Stored lists hold the ids that start with why- and check-, so those must not be renamed.

untitled = Liste sans titre
language-found = Automatique : { $language }
language-other = Une autre langue
own-letters = Ses lettres
bad-letters = Un alphabet compte de 1 à { $limit } lettres, chacune une fois, sans autre signe.
why-duplicate = Doublon : son indice s'ajoute au premier
why-character = « { $character } » ne se joue pas dans cette langue
why-title = Ignorée : ressemble à un titre ou à une note
why-bad-bytes = Contient un caractère illisible
why-too-many-cells = A plus de cellules que les autres lignes
why-no-word = N'a pas de mot à deviner
why-too-long = Trop longue
why-excluded = Désactivée dans le fichier
why-not-plain = A des parenthèses ou des signes au lieu d'un mot
check-sentence = À vérifier : une phrase parmi des mots
check-no-clue = À vérifier : pas d'indice
check-number = À vérifier : Excel affiche peut-être ce nombre autrement
check-separator = À vérifier : semble contenir son indice
cell = { $column }, ligne { $row }
add-row = Ajouter une ligne
rows-pasted =
    { $count ->
        [one] 1 ligne a été collée.
       *[other] { $count } lignes ont été collées.
    }
pasted-too-wide = Les colonnes en trop ont été ignorées.
row-deleted = La ligne { $number } a été supprimée.
swapped = Les mots et les indices ont été inversés.
rows-left-out =
    { $count ->
        [one] { $count } ligne est injouable.
       *[other] { $count } lignes sont injouables.
    }
categories = Catégories
homework-tries = Essais
accents-count = Accents stricts : é n'est pas e
shuffle = Mélanger les mots
speak-words = Prononcer chaque mot comme indice
preview-words = Laisser les élèves voir les mots avant
spelling-test = Test d'orthographe
list-settings = Réglages
swap-sides = Échanger mots et indices
duplicate-list = Faire une copie
save-spreadsheet = Enregistrer en tableur
delete-list = Supprimer cette liste
more-actions = Plus
homework-title = Titre
practise = S'entraîner
list-missing = Cette liste n'est pas dans ce navigateur. Elle a peut-être été supprimée.
copy-of = { $title } (copie)
words = Mots
column-word = Mot
column-clue = Indice
column-also = Juste aussi

## The teacher's page, sending homework, and backups

about-teacher = Ajoutez une liste de mots pour y jouer en classe ou la donner en devoir. Les résultats arrivent dans le carnet de notes.
unreadable-lists =
    { $count ->
        [one] { $count } liste est endommagée ou vient d'une version plus récente de cette page. Elle reste intacte.
       *[other] { $count } listes sont endommagées ou viennent d'une version plus récente de cette page. Elles restent intactes.
    }
backup = Sauvegarde
about-backup = Vos listes et résultats ne sont que dans ce navigateur, qui peut les effacer. Safari le fait après sept jours sans visite. Restaurer une sauvegarde ne fait rien perdre de ce qui est ici.
back-up = Sauvegarder
last-backup = La dernière sauvegarde date du { $date }.
no-backup-yet = Aucune sauvegarde n'a encore été faite ici.
backs-up = Sauvegarder à chaque nouveau devoir ou résultat
backup-offered = Une nouvelle sauvegarde devrait être dans vos téléchargements.
restore = Restaurer
new-file = Ce navigateur garde chaque copie de la page à part, et celle-ci est neuve. Si tu en as utilisé une autre, sauvegarde-la, puis restaure la sauvegarde ici.
restore-these = Restaurer ces éléments
about-restore = Les résultats et les parties de la sauvegarde s’ajoutent à ceux d’ici. Pour les listes, les devoirs et les classes, vous choisissez.
version-here = Ici : { $about }
version-in-backup = Dans la sauvegarde : { $about }
only-in-backup = Seulement dans la sauvegarde. { $about }
last-edited = Dernière modification le { $date } à { $time }.
only-this-has = Seulement dans cette version : { $lines }.
settings-differ = Les coches, l’ordre ou les réglages diffèrent.
take-from-backup = Prendre celle de la sauvegarde
keep-both = Garder les deux
short-of-room = Le stockage de ce navigateur est presque plein.
make-room = Faire de la place
about-room = Enregistrez d’abord une sauvegarde. Vous pourrez ensuite retirer les anciens devoirs, avec leurs travaux et résultats. Les listes et les classes restent, et la sauvegarde permet de retrouver le reste.
remove-before = Retirer tous les devoirs d’avant le
homework-to-remove = Devoirs qui seront retirés : { $count }.
room-made = Les anciens devoirs ont été retirés.
about-list = Choisissez ou déposez un classeur ou un fichier texte avec un mot par ligne, et si vous voulez un indice et une catégorie. Il peut faire jusqu'à { $megabytes } Mo et { $rows } lignes, et ne quitte jamais cet appareil.
word-list = Liste de mots
paste-rows = Ou collez des lignes ici
use-pasted = Importer les lignes collées
empty-list = Créer une liste vide
copy-link = Copier le lien
set-homework = Donner un devoir
send-homework = L'envoyer aux élèves
correct-homework = Corriger ce devoir
about-correction = Les élèves gardent leur travail sur les mots qui restent, et les notes déjà rendues ne changent pas.
save-correction = Enregistrer la correction
correction-saved = La correction est enregistrée. Il faut renvoyer le devoir pour que les élèves la reçoivent.
correction-discarded = La correction a été abandonnée.
revision = Version { $number }
open-list = Ouvrir sa liste
delete-homework = Supprimer ce devoir
homework-missing = Ce devoir n'est pas dans ce navigateur. Il a peut-être été supprimé.
show-qr-code = Code QR
save-for-pupils = Enregistrer pour les élèves
save-package = Enregistrer en paquet SCORM
page-address = Adresse de cette page
no-link = Pour les liens et les QR codes, mettez cette page sur un site web et saisissez son adresse.
about-homework = Les élèves reçoivent une copie des mots cochés. Modifier la liste ensuite ne change aucun devoir ni aucune note.
about-mark = La note est la part des mots bien écrits du premier coup au test d'orthographe.
about-practice-mark = Sans test d'orthographe, la note est une note d'entraînement : la part des mots trouvés du premier coup, sans aide et avec une erreur au plus.
is-read-out = (dicté)
answers-to = Corrigé : { $title }
link-is-long = Ce lien est long, et certaines applis coupent les longs liens. Essayez-le après l'envoi, ou envoyez le fichier.
too-long-for-package = Un paquet SCORM peut contenir { $limit } mots. Donnez ce devoir en plusieurs parties.
qr-code-dense = Ce QR code est trop dense pour être scanné du fond de la salle. Mettez moins de mots, ou envoyez le lien.
full-screen = Plein écran
no-qr-code = La liste est trop longue pour un code QR.
backup-name = Sauvegarde Hangman { $date }
restored = La sauvegarde a été fusionnée avec ce qui est ici.
from-backup = { $name } (sauvegarde du { $date })
backup-too-new = { $name } vient d'une version plus récente de cette page. Restaurez-la dans cette version.
not-a-backup = { $name } n'est pas une sauvegarde, ou est endommagé.

## The wall

play-on-wall = Jouer au tableau
resume-game = Reprendre la partie
no-teams = Aucune : tous ensemble
team-count = Nombre d'équipes
team = Équipe { $number }
about-teams = Chaque lettre découverte vaut un point, et finir le mot en rapporte 3 de plus. Une erreur ou une aide fait passer le tour.
discard-game = L'abandonner
game-closed = La partie « { $title } » a été fermée.
game-unfinished = La partie « { $title } » au tableau n'est pas terminée.
undo = Annuler
undone = La dernière modification a été annulée.
cannot-undo = Impossible d’annuler : cela a été modifié depuis, peut-être dans un autre onglet.
pause = Pause
paused = La partie est en pause
finish = Terminer
word-number = Mot { $number } sur { $total }
class-won = Mots trouvés : { $count } sur { $total }
winner = Victoire : { $name } !
draw = Égalité entre { $names } !
word-found = Trouvé
word-not-found = Non trouvé
leave-wall = Retour à la page des enseignants

## The markbook

in-no-class = Sans classe
all-pupils = Tous les élèves
class = Classe
about-classes = Ajoutez les élèves de chaque classe pour voir qui n’a rien rendu. Renommer ou retirer un élève ne fait perdre aucun résultat.
delete-class = Supprimer cette classe
class-name = Nom de la classe
add-pupils = Ajouter des élèves
add = Ajouter
remove = Retirer
pupil-number = Élève { $number }
pupil-is-new = Sera ajouté
pupil-has-results = Sera ajouté, avec les résultats à ce nom
pupil-is-there = Est déjà dans cette classe
pupil-removed = { $name } n’est plus dans la classe. Ses résultats sont conservés.
whose-results = À qui est ce travail ?
about-waiting = Les noms ne suffisent pas. Vérifiez l’élève à côté de chacun, puis confirmez.
confirm = Confirmer
own-row = Une ligne à part
choose-pupil-first = Choisissez d’abord un élève.
cell-is-taken = { $name } a déjà un résultat pour ce devoir. Les deux compteront pour un seul.
move-to-other = Attribuer à un autre élève
move = Attribuer
remove-results = Retirer ces résultats
accept = Accepter
accepted = Acceptée
take-back = Ne plus accepter
about-accept = Une réponse acceptée compte comme juste pour tous, pour ce devoir.
add-class = Ajouter une classe
button-done = Terminé
classes = Classes
results-added = Résultats : { $new } en plus, { $changed } avec du nouveau, { $same } déjà là.
hardest-name = { $title } : mots les plus difficiles
add-results = Ajouter les résultats
save-workbook = Enregistrer un classeur
about-results = Collez un texte qui contient les résultats des élèves, par exemple toute une discussion, ou choisissez leurs fichiers ou un fichier ZIP.
paste-results = Coller les résultats
results = Résultats
nobody = Choisir un élève
who-is = Élève pour « { $name } »
earlier-revision = Cette note porte sur une version antérieure du devoir : la version { $number }.
results-left-out =
    { $count ->
        [one] 1 résultat déjà retiré a été laissé de côté.
       *[other] { $count } résultats déjà retirés ont été laissés de côté.
    }
put-back = Remettre
not-handed-in-by = Non rendu, { $class } : { $names }
nothing-missed = Aucun mot n'a été manqué.
about-hardest = Nombre d'élèves qui n'ont pas su le mot du premier coup.
list-of-hardest = Faire de ces mots une nouvelle liste
remove-homework = Retirer ce devoir
not-handed-in = Non rendu
remove-result = Retirer ce résultat
removed = « { $name } » a été retiré du carnet de notes.
results-placed = Les résultats ont été placés selon votre choix.
print = Imprimer
column-status = État
class-pupil = Élève
class-known = Sus du premier coup
column-won = Trouvés
not-finished = Non terminé
kind-of-mark = Type de note
first-answer = Première réponse
misspellings = Fautes
commonest-misspellings = Fautes les plus fréquentes
