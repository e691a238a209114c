### Spanish. Model-written, and not yet read by a native speaker.

## A round

title-round = Ronda { $round }
title-lesson = Lección, llevas { $done } de { $total }
title-review = Repaso, llevas { $done } de { $total }
title-evil = Rival astuto, ronda { $round }
title-daily = Palabra del día, { $date }
word-length = La palabra tiene { $count ->
        [one] una letra.
       *[other] { $count } letras.
    }
phrase-length = La frase tiene { $count } palabras, de { $lengths } letras.
list = { $others } y { $last }
category = Categoría: { $category }
clue = Pista: { $clue }
clue-alike = Pista: { $clue } (se escribe igual)
tries-left = Intentos restantes: { $count }
miss = No, «{ $letter }» no está en la palabra.
letter-hit = Sí, «{ $letter }» aparece { $count ->
        [one] una vez, en la posición { $places }.
       *[other] { $count } veces, en las posiciones { $places }.
    }
letter-revealed = Ayuda, por un intento: «{ $letter }» aparece { $count ->
        [one] una vez, en la posición { $places }.
       *[other] { $count } veces, en las posiciones { $places }.
    }
right-word = Sí, esa es la palabra.
wrong-word = No, esa no es la palabra.
round-won = ¡Ganaste! La palabra era: { $word }
round-lost = Perdiste. La palabra era: { $word }
host-choices = Palabras entre las que podía elegir el rival: { $counts }

## Refusals

invalid-letter = «{ $letter }» no es una letra válida. No pierdes ningún intento.
already-used = «{ $letter }» ya se usó. No pierdes ningún intento.
game-over = La partida ha terminado. No pierdes ningún intento.
empty-guess = La respuesta está vacía. No pierdes ningún intento.
wrong-length = Di una letra o las { $expected }, no { $found }. No pierdes ningún intento.
repeated-word = Ya probaste esa palabra. No pierdes ningún intento.
last-try = Una ayuda costaría el último intento.
last-blank = No hay ayuda para el último hueco.
line-too-long = La línea supera los { $limit } bytes. No pierdes ningún intento.
line-not-utf8 = La línea no es UTF-8 válido. No pierdes ningún intento.
secret-no-alphabet = Ningún alfabeto incluido sirve. Indica uno con --alphabet o elige otra palabra.
secret-no-letter = La palabra no tiene letras que adivinar. Elige otra.
secret-too-long = La palabra supera los { $limit } caracteres. Elige otra.
secret-control = La palabra tiene el carácter de control «{ $character }». Elige otra.
secret-blank = «{ $character }» representa una letra oculta. Elige otra palabra.
secret-foreign-letter = Una letra no está en el alfabeto. Elige otra palabra.

## The line frontend

how-to-play = Escribe una letra o la palabra entera, o ? para pedir ayuda.
word = Palabra: { $word }
letters-tried = Letras probadas: { $letters }
no-letters-tried = Letras probadas: ninguna
letters-left = Letras restantes: { $letters }
your-guess = Tu respuesta:
left-round = Has dejado la ronda.
ask-secret = Palabra secreta (no se verá):
play-again = ¿Otra vez? (s/n)
answers-yes = s sí si y
answers-no = n no q

## The computer guesses

ask-shape = Piensa una palabra. ¿Cuántas letras tiene? Para una frase, escribe un patrón como *** *****:
computer-guess = Pruebo: { $letter }
ask-places = Sus posiciones, como 2 4, o 0 si no está ({ $back } vuelve atrás):
words-fit = { $count ->
        [one] Encaja una palabra.
       *[other] Encajan { $count } palabras.
    }
none-fit = No conozco ninguna que encaje; pruebo las letras más comunes.
chance-exact = Si conozco tu palabra, tengo un { $percent } % de opciones.
chance-at-least = Si conozco tu palabra, tengo al menos un { $percent } % de opciones.
computer-won = ¡La encontré! Tu palabra es: { $word }
computer-lost = Ganas tú: no encontré tu palabra.
no-shape = Escribe un número hasta { $limit }, o un * por letra.
no-numbers = Escribe las posiciones con números, o 0 si no está.
no-blank = La posición { $place } no es un hueco.

## The screen. The smallest has 30 columns.

short-score = Victorias { $wins }  Derrotas { $losses }  Racha { $streak }
wrong-words = Palabras erróneas: { $words }
missed-letters = Fallos: { $letters }
where-is = ¿Dónde va «{ $letter }» en tu palabra?
secret-word = Palabra secreta:
secret-clue = Pista (opcional):
player-sets = Jugador { $player } elige la palabra
player-guesses = Jugador { $player } adivina
points = Jugador 1: { $first }  Jugador 2: { $second }

## The key line. What stands before the colon is shown in bold.

key-letters = { $letters }: flechas, Espacio
key-clue = ?: pista
key-hint = ?: ayuda
key-word = Intro: palabra entera
key-guess = Intro: probar
key-check = Intro: comprobar
key-cover = Intro: tapar
key-next = Intro: siguiente
key-summary = Intro: resumen
key-end = Intro: terminar
key-go-on = Intro: continuar
key-start = Intro: empezar
key-again = Intro: otra vez
key-choose = Intro: elegir
key-nowhere = Intro: no está
key-done = Intro: listo
key-mark = ←→ Espacio: marcar
key-tick = Espacio: varias
key-undo = Retroceso: deshacer
key-to-clue = ↓: pista
key-to-word = ↑: palabra
key-scroll = ↑↓: desplazar
key-menu = Tab: menú
key-back = Esc: volver
key-quit = Esc: salir
key-save-and-quit = Esc: guardar y salir
key-give-up = Esc: rendirse

## The menu

menu = Menú
menu-play = Juego
menu-category = Categoría
menu-difficulty = Dificultad
menu-words = Palabras en
menu-reverse = Cambiar palabra y pista
menu-strict-accents = Tildes estrictas
menu-messages = Idioma del juego
menu-picture = Dibujo
menu-statistics = Estadísticas
menu-keys = Teclas
menu-quit = Salir
menu-ends-round = Si cambias algo, pierdes esta ronda.
menu-no-words = No se puede jugar así con estas palabras.
play-ordinary = Juego libre
play-daily = Palabra del día
play-lesson = Lección
play-review = Repaso
play-spelling = Escríbelo
play-evil = Rival astuto
play-guess = La máquina adivina
play-two-players = Dos jugadores
all-categories = Todas
any-difficulty = Cualquiera
difficulty-easy = Fácil
difficulty-medium = Media
difficulty-hard = Difícil
picture-gallows = Horca
picture-snowman = Muñeco de nieve
picture-none = Ninguno
switch-off = No
switch-on = Sí
all-keys =
    Una letra: probarla
    Flechas, Espacio: elegir
    Un clic: seleccionar
    Intro: la palabra entera
    ?: la pista, gratis
    Otra vez ?: una letra, por un intento
    Ctrl-W: borrar una palabra
    Ctrl-U: borrar la línea
    Tab: el menú
    Ctrl-L: redibujar
    Ctrl-Z: suspender
    Esc, Ctrl-C: salir

## The end of a game

score = Victorias: { $wins }. Derrotas: { $losses }. Racha: { $streak }.
words-missed = Palabras falladas: { $words }
words-missed-and-more = Palabras falladas: { $words } y { $count } más
lesson-progress = Lección: llevas { $done } de { $total }.
review-progress = Repaso: llevas { $done } de { $total }.
spelling-progress = Escríbelo: { $done } de { $total }
writing-progress = Repaso escrito: { $done } de { $total }
first-run-counts = Para la nota cuenta la primera vez: { $count } de { $total }.
spell-now = ¿Escribir ahora las palabras de memoria? (s/n)
stats-misspelt = Palabras mal escritas la última vez
spelling-words =
    { $count ->
        [one] Escribe 1 palabra.
       *[other] Escribe { $count } palabras.
    }
spelling-look = Míralo y luego tápalo: { $word }
your-answer = Tu respuesta
answer-empty = Escribe primero tu respuesta.
other-word = Significa lo mismo, pero es otra palabra. Esta empieza por: { $start }…
spelled-right = ¡Correcto!
spelling-yours = Has escrito:
spelling-right = Se escribe:
spelling-goes-on = Abre la prueba otra vez para seguir.
spelling-mark = { $percent } %: { $known } de { $total } bien escritas a la primera.
practice-mark = { $percent } %: { $known } de { $total } sabidas a la primera.
mark-unfinished = Sin terminar: { $done } por ahora.
mark-not-begun = La prueba no se ha empezado.
mark-changed = Cambiada por una respuesta aceptada.
mark-second-start = Esta tarea ya se había empezado con este nombre en este dispositivo.
lesson-goes-on = Abre la lección otra vez para seguir donde la dejaste.
lesson-finished = ¡Lección terminada! A la primera: { $count } de { $total }.
to-practise = Palabras para repasar:
shaky-words = Palabras que te costaron:
round-kept = La ronda queda guardada para después.
review-finished = ¡Repaso terminado! A la primera: { $count } de { $total }.
review-offer = ¿Y ahora?
more-due =
    { $count ->
        [one] Queda 1 palabra por repasar.
       *[other] Quedan { $count } palabras por repasar.
    }
due-elsewhere =
    { $count ->
        [one] Hay 1 palabra por repasar en { $name }. Para repasarla, ejecuta: { $command }
       *[other] Hay { $count } palabras por repasar en { $name }. Para repasarlas, ejecuta: { $command }
    }
review-now = Repasar ahora
review-none-due = No hay nada que repasar. El próximo repaso es el { $date }.
review-no-lesson = No hay nada que repasar: no hay lecciones con estas palabras.
daily-streak = Racha diaria: { $current } (récord: { $best })

## Statistics

stats-none = Aún no hay rondas guardadas. Abre hangman en una terminal, o juega con --history ARCHIVO.
stats-empty = Termina una ronda y aparecerá aquí.
stats-off = Esta partida no guarda historial.
stats-games = Partidas: { $count }
stats-wins = Victorias: { $count } ({ $percent } %)
stats-streak = Racha: { $current } (récord: { $best })
stats-evil = Victorias contra el rival astuto: { $wins } de { $games }
stats-given = Victorias con palabras de otro jugador: { $wins } de { $games }
stats-misses = Fallos por partida ganada
stats-lessons = Lecciones
stats-lesson = { $name }: { $done } de { $total }
stats-lesson-finished = { $name }: { $done } de { $total }, terminada
stats-missed-most = Palabras más falladas
stats-levels = Palabras por nivel
stats-about-levels = Una palabra sube de nivel cada vez que la sabes en un repaso. Cuanto más alto es su nivel, más tarda en volver.
stats-level = nivel { $level }: { $count }
stats-due = { $name }: { $count } por repasar
built-in-list = Lista incluida ({ $language })
filter-column = columna { $column }
filter-plain = palabras simples
filter-min-length = al menos { $length } letras
filter-max-length = como mucho { $length } letras
filter-reverse = al revés
class-progress = { $done } de { $total }
class-hardest = Palabras más difíciles
class-marks = Notas
label-test = prueba
label-practice = práctica
label-unfinished = sin terminar
label-not-begun = prueba sin empezar
label-changed = cambiada
label-second-start = segundo inicio
class-played-by = La jugaron
class-not-known = No la supieron a la primera
result-damaged = Este resultado no se puede leer tal como está y se ha omitido: "{ $name }". Si está en un correo, ábrelo y copia su texto. Si no, pídelo de nuevo.
too-many-results = { $name } contiene demasiado para añadirlo de una vez. Añádelo por partes.
not-results = Se ha omitido { $name }: no contiene resultados. Si es un correo o un documento que sí los muestra, ábrelo y pega aquí su texto.
zip-too-large = { $name } no se ha leído hasta el final. Un archivo ZIP puede tener hasta { $files } archivos y { $megabytes } MB descomprimido.
zip-damaged = Se ha omitido { $name }: está dañado o tiene contraseña.

## Notes

note = nota: { $text }
see-words = mira `hangman words`
doubt-dictionary = un diccionario puede tener palabras no aptas para clase
doubt-encoding = codificación supuesta
doubt-columns = columnas supuestas
doubt-taken = columnas { $headers } elegidas
doubt-alphabet = alfabeto supuesto
doubt-left-out = archivos u hojas omitidos
doubt-hidden = celdas ocultas omitidas
doubt-skipped = { $count ->
        [one] 1 entrada omitida
       *[other] { $count } entradas omitidas
    }
doubt-entries =
    { $count ->
        [one] 1 entrada dudosa
       *[other] { $count } entradas dudosas
    }
doubt-mostly-skipped = la mayor parte de la lista omitida
guessed-alphabet = alfabeto en uso: { $language } (--lang { $code })
no-list = no hay palabras incluidas para este alfabeto, así que están en inglés; usa las tuyas con --words
no-history = no se puede guardar el historial { $path }, pero el juego sigue: { $error }
bad-settings = no se pueden leer los ajustes de { $path }, así que se ignoran
settings-not-kept = no se puede guardar este ajuste en { $path }: { $error }
words-known =
    { $count ->
        [one] solo conozco una palabra; con --words puedes darme otras
       *[other] solo conozco { $count } palabras; con --words puedes darme otras
    }
system-dictionary = las palabras vienen de { $path }; --words permite usar otras
played-already = la palabra de este día ya se jugó; este es el resultado
round-resumed = retomas la ronda que dejaste a medias
history-missing = { $name } no existe
language = { $code ->
        [en] Inglés
        [de] Alemán
        [fr] Francés
        [es] Español
        [it] Italiano
        [pt] Portugués
        [nl] Neerlandés
        [tr] Turco
        [pl] Polaco
        [sv] Sueco
        [da] Danés
        [nb] Noruego
        [fi] Finés
        [cs] Checo
        [hu] Húngaro
        [ro] Rumano
        [ru] Ruso
        [uk] Ucraniano
        [el] Griego
        [la] Latín
        [zh] Pinyin
        [ar] Árabe
        [hi] Hindi
        [ta] Tamil
        [th] Tailandés
        [ko] Coreano
        [ja] Japonés
        [he] Hebreo
        [vi] Vietnamita
       *[other] propio
    }

## Dates. The names are separated by spaces.

day-and-month = { $day } de { $month }
months = enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
weekdays = lunes martes miércoles jueves viernes sábado domingo
long-date = { $weekday } { $date }
