### What only the page says, in a model-written translation. The rest comes from the command's file.

## The player

guess-the-word = Adivina la palabra
type-a-letter = Escribe una letra
tile-blank = hueco
tile-space = espacio
letter-found = { $letter }, está en la palabra
letter-missed = { $letter }, no está en la palabra
button-clue = Ver la pista
button-hint = Ayuda (1 intento)
button-word = Palabra entera
button-guess = Probar
button-back = Volver
button-next = Siguiente palabra
button-summary = Resumen
button-go-on = Seguir
button-play-on = Más palabras
button-share = Compartir
button-ok = Vale
copied = Copiado al portapapeles.
review-progress = Repaso: llevas { $done } de { $total }.
review-needs-lesson = No hay nada que repasar. Haz primero una lección y sus palabras volverán aquí.
about-ordinary = Una palabra tras otra
about-daily = La misma para todo el mundo
about-lesson = Cada palabra, hasta acertarla
words-due = { $count ->
        [one] 1 palabra por repasar
       *[other] { $count } palabras por repasar
    }
word-count = { $count ->
        [one] 1 palabra
       *[other] { $count } palabras
    }
choose-lesson = Elige una lección
how-to = Encuentra la palabra antes de quedarte sin intentos. Con teclado, escribe una letra, ? para una ayuda o Intro para probar la palabra entera.
figure-games = Partidas
figure-won = % de victorias
figure-streak = Racha (récord: { $best })
figure-daily = Racha diaria (récord: { $best })
level = Nivel { $level }
for-teachers = Para docentes
storage-failed = El almacenamiento del navegador está bloqueado o lleno. Puedes jugar, pero no se guarda nada nuevo.

## The pupil

link-damaged = Este enlace está incompleto o dañado.
link-ask-again = Quizá se cortó al copiarlo. Pide a tu profe el enlace completo o el archivo.
your-name = Tu nombre
button-start = Empezar
played-here = O continúa como
hello = Hola, { $name }
lesson-done = Terminada. Puedes repetirla.
hand-in = Entregar
hand-in-by-app = Enviar con una aplicación
about-hand-in = Al entregar se crea un archivo con tu trabajo, que tú envías a tu profe.
hand-in-later = Juega primero una palabra y luego podrás entregar.
handed-in = El archivo está en tus descargas. Ahora envíaselo a tu profe.
someone-else = Soy otra persona

## The teacher's list

step-words = 1. Tus palabras
about-list = Elige o arrastra una hoja de cálculo o un archivo de texto con una palabra por fila y, si quieres, una pista y una categoría. Puede tener hasta { $megabytes } MB y { $rows } filas, y nunca sale de este ordenador.
word-list = Lista de palabras
paste-rows = O pega aquí las filas
use-pasted = Usar estas filas
pasted-list = Lista pegada
your-lists = Tus listas
show-words = Mostrar las palabras
hide-words = Ocultar las palabras
delete-list = Eliminar
delete-sure = ¿Eliminar «{ $title }» de esta página? Tu archivo queda como está.
words-played =
    { $count ->
        [one] Se jugará { $count } palabra.
       *[other] Se jugarán { $count } palabras.
    }
rows-left-out =
    { $count ->
        [one] Se omite { $count } fila.
       *[other] Se omiten { $count } filas.
    }
needs-words = Hace falta una lista con palabras para jugar.
rows-as-played = Las filas, tal como se jugarán
column-row = Fila
column-word = Palabra
column-clue = Pista
column-why = Por qué se omite
cell = { $column }, fila { $row }
add-row = Añadir una fila
only-left-out = Mostrar solo lo omitido

## Why a row or a sheet is left out. Stored lists hold these ids, so they must not be renamed.

why-unticked = Sin marcar
why-character = «{ $character }» no se puede jugar en este idioma
why-duplicate = La palabra ya apareció antes
why-title = Parece un título o una nota
why-bad-bytes = Tiene un carácter ilegible
why-too-many-cells = Tiene más celdas que las otras filas
why-no-word = No tiene palabra que adivinar
why-too-long = Demasiado larga
why-excluded = Desactivada en el archivo
why-not-plain = Tiene paréntesis o signos en vez de una palabra
sheet-hidden = { $name } (oculta, se omite)
sheet-notes = { $name } (parecen notas)
sheet-unreadable = { $name } (no se puede leer así)

## Putting a list right

put-right = ¿Algo está mal? Cambia una celda arriba o cómo se lee la lista
pick-again = Para elegir otras columnas u otro separador, vuelve a elegir el archivo.
automatic = Automático
language-found = Automático: { $language }
language-other = Otro idioma
own-letters = Sus letras
bad-letters = Un alfabeto necesita de 1 a { $limit } letras, cada una una vez, y ningún otro signo.
turn-round = Invertir: las pistas pasan a ser las palabras
sheets = Hojas
choices-for = Lo siguiente se aplica a
all-sheets = Todas las hojas
words-are-in = Palabras
clues-are-in = Pistas
categories-are-in = Categorías
column = Columna { $number }: { $name }
leave-out = Ninguna
first-row = La primera fila
header-yes = Nombra las columnas
header-no = Es una palabra más
separator = Cómo es una fila
own-separator = U otro separador
cut-by = palabra{ $sign } pista
cut-list = Una palabra o frase
cut-lines = Una frase, tal cual
cut-inline = Varias palabras
cut-grid = Una palabra en cada celda
encoding = Si hay letras raras, prueba

## A file that cannot be used

file-too-large = { $name } supera el límite de { $megabytes } MB.
file-too-long = { $name } supera el límite de { $rows } filas.
file-not-opened = No se pudo abrir { $name }. Si es una carpeta, elige sus archivos.
file-locked = { $name } tiene contraseña. Guarda una copia sin ella.
file-empty = { $name } no tiene palabras.
file-no-column = { $name } no tiene esa columna.
file-unreadable = No se puede leer { $name } como lista de palabras. Puedes copiar sus palabras y pegarlas aquí. ({ $cause })

## In class

step-class = 2. En clase
about-class = El juego llena la pantalla y tu lista queda oculta. Los intentos, el dibujo y el orden son los de los deberes.
teams = Equipos
no-teams = Ninguno: todos juntos
team = Equipo { $number }
about-teams = Cada letra descubierta vale un punto, y completar la palabra da 3 más. Un fallo o una ayuda pasa el turno.
play-on-wall = Jugar en la pizarra
word-number = Palabra { $number } de { $total }
turn-of = Turno de { $name }
take-back = Deshacer
full-screen = Pantalla completa
finish = Terminar
winner = ¡Victoria para { $name }!
draw = ¡Empate entre { $names }!
class-won = Palabras acertadas: { $count } de { $total }
leave-wall = Volver a la página para docentes

## Homework

step-homework = 3. Deberes
homework-title = Título
homework-tries = Intentos
accents-count = Tildes estrictas: é no es e
shuffle = Mezclar las palabras
save-for-pupils = Guardar para el alumnado
copy-link = Copiar enlace
about-homework = El alumnado recibe las palabras que se juegan y nada más de tu archivo. Si corriges la lista y mantienes el título, conserva su progreso. Es para practicar, no para exámenes: quien se empeñe puede leer las palabras.
no-link = No hay enlace que copiar, porque esta página es un archivo de tu ordenador al que el alumnado no llega. Súbela a un sitio web, como el del centro, para obtener enlaces y códigos QR.
link-to-copy = Copia el enlace de aquí
link-is-long = Este enlace es largo y algunas aplicaciones cortan los enlaces largos. Pruébalo tras enviarlo o envía el archivo.
show-qr-code = Código QR
no-qr-code = La lista es demasiado larga para un código QR.

## Results

step-results = 4. Cómo ha ido
about-results = Elige o arrastra todos los archivos entregados.
results = Resultados
show-results = Mostrar cómo ha ido
pupils-finished = Han terminado: { $count } de { $total }.
about-hardest = Cuántos no sabían la palabra a la primera. Se da por sabida si se acierta sin ayuda y con un fallo como mucho.
list-of-hardest = Crear una lista con estas palabras
hardest-name = { $title }: palabras más difíciles
save-workbook = Guardar como hoja de cálculo
results-name = Resultados, { $title }
print = Imprimir
clear-results = Borrar
