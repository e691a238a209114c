### What only the page says, in a model-written translation. The rest comes from the command's file.

## A round

tile-blank = hueco
tile-space = espacio
short-hit =
    { $count ->
        [one] ¡Sí! Hay una { $letter }.
       *[other] ¡Sí! La { $letter } está { $count } veces.
    }
short-revealed = Se ha mostrado la letra { $letter }.
turn-of = Turno de { $name }
guess-the-word = Adivina la palabra
teams = { $count ->
        [0] Equipos
       *[other] Equipos: { $count }
    }
spelled-alike = La palabra y su pista se escriben parecido.
type-a-letter = Escribe una letra
letter-missed = { $letter }, no está en la palabra
letter-found = { $letter }, está en la palabra
button-clue = Ver la pista
button-hint = Ver una letra (−1 intento)
button-word = Palabra entera
delete-letter = Borrar una letra
button-guess = Probar
button-cancel = Cancelar

## The frame of every view

copied = Copiado al portapapeles.
copy-by-hand = Este navegador no permite copiar automáticamente. Selecciona el texto de abajo y cópialo.
storage-failed = No se ha guardado: el almacenamiento de este navegador está lleno o desactivado. Deja esta pestaña abierta y entrega, o elige Hacer sitio en Mis listas.
listen = Escuchar
something-due = Hay palabras por repasar
for-teachers = Para docentes
my-lists = Mis listas
your-lists = Tus listas
markbook = Cuaderno de notas
text-to-copy = Texto para copiar
button-ok = Vale
deleted = Se ha eliminado «{ $name }».

## The player

wins-in-a-row = ¡{ $count } victorias seguidas!
button-play-on = Más palabras
todays-word = La palabra de hoy
button-share = Compartir
button-next = Siguiente palabra
about-my-lists = Deberes y tus propias palabras
about-ordinary = Una palabra tras otra
about-daily = La misma para todo el mundo
about-lesson = Cada palabra, hasta acertarla
about-two-players = Elegid palabras por turnos
about-filters = La categoría y la dificultad valen para el juego libre y el repaso. Primero se termina la palabra empezada.
how-to = Encuentra la palabra antes de quedarte sin intentos. Con teclado, escribe una letra, ? para una ayuda o Intro para probar la palabra entera.
button-back = Volver
choose-lesson = Elige una lección
homework = Deberes
own-lists = Listas creadas aquí
lists-hidden = Las listas creadas en este dispositivo y sus estadísticas se ocultan mientras hay una tarea abierta. Siguen guardadas.
open-without-link = Para verlas, abre el juego sin el enlace ni el archivo de la tarea.
show-own-lists = Mostrar mis listas
built-in-words = Palabras incluidas
my-lists-empty = Aquí aparecerán los deberes que abras y las listas que añadas.
delete = Eliminar
edit = Editar
word-count = { $count ->
        [one] 1 palabra
       *[other] { $count } palabras
    }
count-due = { $count } por repasar
figure-games = Partidas
figure-won = % de victorias
figure-streak = Racha (récord: { $best })
figure-daily = Racha diaria (récord: { $best })
level = Nivel { $level }
player = Jugador { $number }
secret-word-field = Palabra secreta
secret-clue-field = Pista (opcional)
copy-word-link = Copiar un enlace para enviar
reset-points = Poner los puntos a cero
cancel-word = Cancelar esta palabra
about-secret-word = Escribe una palabra sin que la otra persona mire y pásale el dispositivo. Si la adivina, el punto es suyo; si no, es tuyo.
button-start = Empezar
link-damaged = Este enlace está incompleto o dañado.
word-from-friend = Una palabra para ti
send-one-back = Enviar otra palabra
keys-alphabet = En orden alfabético
keys-keyboard = Como en el teclado

## Lessons, reviews and homework

start-lesson = Empezar la lección
hand-in = Entregar
hand-in-later = Juega primero una palabra y luego podrás entregar.
copy-results = Copiar mis resultados
save-file = Guardar un archivo
about-hand-in = Copia tus resultados y pégalos en un mensaje para tu profe, o guarda un archivo y envíalo.
if-no-file = Algunas aplicaciones no guardan archivos. Si no encuentras el archivo, copia tus resultados.
load-work = Cargar mi trabajo
about-other-device = En el otro dispositivo, elige «Entregar». Luego pega aquí tus resultados o elige el archivo.
new-homework-file = ¿Empezaste estos deberes en otra copia de este archivo? Ábrela, elige «Entregar» y pega aquí tus resultados. Si no, escribe tu nombre abajo.
paste-work = Pega tu trabajo
work-file = O elige tu archivo
other-device = Continuar desde otro dispositivo
pasted-text = el texto pegado
other-homework = Este trabajo es de otra tarea: { $title }.
work-loaded = Se ha cargado tu trabajo.
lesson-done = Terminada
next-review = Próximo el { $date }
words-due = { $count ->
        [one] 1 palabra por repasar
       *[other] { $count } palabras por repasar
    }
button-go-on = Continuar
needs-words = Esta lista aún no tiene palabras para jugar.
add-words = Añadir palabras
link-ask-again = Quizá se cortó al copiarlo. Pide a tu profe el enlace completo o el archivo.
link-is-old = Esta tarea se ha corregido.
ask-for-new-link = Tu trabajo es de las palabras corregidas y está guardado. Abre el enlace o el archivo nuevo de tu profe para seguir.
look-at-words = Ver las palabras
someone-else = Soy otra persona
hello = Hola, { $name }
no-voice = Este dispositivo no tiene voz para este idioma.
button-summary = Resumen
repeat-lesson = Jugar otra vez
after-lesson = Después de la lección
button-check = Comprobar
button-cover = Tapar
look-and-cover = Mírala, tápala y escríbela.
test-finished = ¡Terminado! Has escrito bien { $count } de { $total } a la primera.
words-learnt = Palabras que has aprendido:
repeat-test = Escribirlas otra vez
write-misspelt = Escribir las palabras falladas
review-needs-lesson = No hay nada que repasar. Haz primero una lección y sus palabras volverán aquí.
due-in-other-lists = Hay palabras por repasar en tus otras listas
your-name = Tu nombre
played-here = O continúa como
name-has-played = { $name } ya ha jugado en este dispositivo. ¿Eres tú?
that-is-me = Sí, soy yo
which-namesake = Aquí ha jugado más de una persona llamada { $name }. ¿Quién eres?
another-namesake = Yo también me llamo { $name }
whose-work = Aquí hay trabajo de varias personas. ¿Cuál es el tuyo?
name-needed = Escribe primero tu nombre.
platform-failed = Tu trabajo no ha llegado a la plataforma del centro. Se enviará cuando abras otra vez estos deberes en este dispositivo, con conexión. O entrégalos tú.
platform-read-only = Esto es una vista previa: no se guarda nada de lo que juegues.
platform-missing = No se ha encontrado la plataforma del centro, así que tu nota no se guardará allí. Usa «Entregar» al terminar.

## Importing a list

file-empty = { $name } no tiene palabras.
sheet-hidden = { $name } (oculta, se omite)
sheet-notes = { $name } (parecen notas)
sheet-unreadable = { $name } (no se puede leer así)
hidden-rows = Filas ocultas que se omiten: { $count }.
hidden-columns = Columnas ocultas que se omiten: { $count }.
file-too-long = { $name } supera el límite de { $rows } filas.
file-too-large = { $name } supera el límite de { $megabytes } MB.
file-locked = { $name } tiene contraseña. Guarda una copia sin ella.
file-no-column = { $name } no tiene esa columna.
file-broken = No se puede leer { $name }: hay un error de sintaxis en la línea { $line }.
workbook-too-large = { $name } contiene demasiados datos. Copia las palabras a un libro nuevo o pégalas aquí.
file-unreadable = No se puede leer { $name }: está dañado o no es una lista de palabras. Puedes copiar sus palabras y pegarlas aquí.
file-not-opened = No se pudo abrir { $name }. Si es una carpeta, elige sus archivos.
pasted-list = Lista pegada
cut-list = Una palabra o frase
cut-lines = Una frase, tal cual
cut-inline = Varias palabras
add-list = Añadir una lista
import-title = Importar { $name }
use-words = Usar estas palabras
update-list = Actualizar «{ $title }»
update = Actualizar
update-from-file = Actualizar desde un archivo
updated = Se ha actualizado «{ $title }».
differences = Diferencias: { $count }. Nada cambia hasta que confirmes.
choice-for = Opción para { $name }
only-in-file = Esta fila solo está en el archivo.
arrives-unticked = Esta fila solo está en el archivo. Llegará sin marcar.
not-in-file = Esta fila no está en el archivo.
cell-differs = { $column }: «{ $mine }» aquí, «{ $file }» en el archivo.
leave-it-out = Omitir
keep = Conservar
keep-mine = Conservar la mía
take-from-file = Usar la del archivo
sheets = Hojas
columns = Contenido de las columnas
columns-of = Contenido de las columnas en { $sheets }
leave-out = No usar
column = Columna { $number }
words-played =
    { $count ->
        [one] Se jugará { $count } palabra.
       *[other] Se jugarán { $count } palabras.
    }
rows-to-check =
    { $count ->
        [one] Revisa la primera fila. Podrás editarla en el paso siguiente.
       *[other] Revisa las { $count } primeras filas. Podrás editarlas en el paso siguiente.
    }
column-note = Observación
and-more = Y { $count } más.
automatic = Automático
header-yes = Es un encabezado
header-no = Es una palabra más
cut-by = palabra{ $sign } pista
cut-grid = Una palabra en cada celda
first-row = La primera fila
separator = Cómo es una fila
own-separator = U otro separador
encoding = Si hay letras raras, prueba
more-options = Más opciones

## A list. Stored lists hold the ids that start with why- and check-, so those must not be renamed.

untitled = Lista sin título
language-found = Automático: { $language }
language-other = Otro idioma
own-letters = Sus letras
bad-letters = Un alfabeto necesita de 1 a { $limit } letras, cada una una vez, y ningún otro signo.
why-duplicate = Duplicada: su pista se añade a la primera
why-character = «{ $character }» no se puede jugar en este idioma
why-title = Omitida: parece un título o una nota
why-bad-bytes = Tiene un carácter ilegible
why-too-many-cells = Tiene más celdas que las otras filas
why-no-word = No tiene palabra que adivinar
why-too-long = Demasiado larga
why-excluded = Desactivada en el archivo
why-not-plain = Tiene paréntesis o signos en vez de una palabra
check-sentence = Revisar: una frase entre palabras
check-no-clue = Revisar: no tiene pista
check-number = Revisar: Excel puede mostrar este número de otra forma
check-separator = Revisar: parece incluir su pista
cell = { $column }, fila { $row }
add-row = Añadir una fila
rows-pasted =
    { $count ->
        [one] Se ha pegado 1 fila.
       *[other] Se han pegado { $count } filas.
    }
pasted-too-wide = Se han omitido las columnas que no caben.
row-deleted = Se ha eliminado la fila { $number }.
swapped = Se han intercambiado palabras y pistas.
rows-left-out =
    { $count ->
        [one] { $count } fila no se puede jugar.
       *[other] { $count } filas no se pueden jugar.
    }
categories = Categorías
homework-tries = Intentos
accents-count = Tildes estrictas: é no es e
shuffle = Mezclar las palabras
speak-words = Pronunciar cada palabra como pista
preview-words = Dejar ver las palabras antes
spelling-test = Prueba de ortografía
list-settings = Ajustes
swap-sides = Intercambiar palabras y pistas
duplicate-list = Hacer una copia
save-spreadsheet = Guardar como hoja de cálculo
delete-list = Eliminar esta lista
more-actions = Más
homework-title = Título
practise = Practicar
list-missing = Esta lista no está en este navegador. Puede que se haya eliminado.
copy-of = { $title } (copia)
words = Palabras
column-word = Palabra
column-clue = Pista
column-also = También vale

## The teacher's page, sending homework, and backups

about-teacher = Añade una lista de palabras para jugar en clase o enviarla como deberes. Los resultados llegan al cuaderno de notas.
unreadable-lists =
    { $count ->
        [one] { $count } lista está dañada o procede de una versión más reciente de esta página. No se ha modificado.
       *[other] { $count } listas están dañadas o proceden de una versión más reciente de esta página. No se han modificado.
    }
backup = Copia de seguridad
about-backup = Tus listas y resultados solo están en este navegador, que puede borrarlos. Safari lo hace tras siete días sin visitas. Al restaurar una copia no se pierde nada de lo que hay aquí.
back-up = Hacer una copia de seguridad
last-backup = La última copia se hizo el { $date }.
no-backup-yet = Aún no se ha hecho ninguna copia aquí.
backs-up = Guardar una copia al poner deberes o añadir resultados
backup-offered = Busca una copia nueva en tus descargas.
restore = Restaurar
new-file = Este navegador guarda cada copia de la página por separado, y esta es nueva. Si has usado otra, haz allí una copia de seguridad y restáurala aquí.
restore-these = Restaurar esto
about-restore = Los resultados y las partidas de la copia se añaden a los de aquí. En listas, tareas y clases, eliges tú.
version-here = Aquí: { $about }
version-in-backup = En la copia: { $about }
only-in-backup = Solo está en la copia. { $about }
last-edited = Última edición el { $date } a las { $time }.
only-this-has = Solo en esta versión: { $lines }.
settings-differ = Cambian las marcas, el orden o los ajustes.
take-from-backup = Usar la de la copia
keep-both = Conservar las dos
short-of-room = El almacenamiento de este navegador está casi lleno.
make-room = Hacer sitio
about-room = Guarda primero una copia. Después podrás quitar las tareas antiguas, con su trabajo y sus resultados. Las listas y las clases se quedan, y la copia permite recuperar lo demás.
remove-before = Quitar todas las tareas anteriores al
homework-to-remove = Tareas que se quitarán: { $count }.
room-made = Se han quitado las tareas antiguas.
about-list = Elige o arrastra una hoja de cálculo o un archivo de texto con una palabra por fila y, si quieres, una pista y una categoría. Puede tener hasta { $megabytes } MB y { $rows } filas, y nunca sale de este dispositivo.
word-list = Lista de palabras
paste-rows = O pega aquí las filas
use-pasted = Importar las filas pegadas
empty-list = Crear una lista vacía
copy-link = Copiar enlace
set-homework = Poner deberes
send-homework = Enviarlos al alumnado
correct-homework = Corregir estos deberes
about-correction = El alumnado conserva lo hecho con las palabras que siguen, y las notas ya entregadas no cambian.
save-correction = Guardar la corrección
correction-saved = La corrección está guardada. Envía los deberes otra vez para que el alumnado la reciba.
correction-discarded = Se ha descartado la corrección.
revision = Versión { $number }
open-list = Abrir su lista
delete-homework = Eliminar estos deberes
homework-missing = Estos deberes no están en este navegador. Puede que se hayan eliminado.
show-qr-code = Código QR
save-for-pupils = Guardar para el alumnado
save-package = Guardar como paquete SCORM
page-address = Dirección de esta página
no-link = Para tener enlaces y códigos QR, sube esta página a un sitio web e introduce su dirección.
about-homework = El alumnado recibe una copia de las palabras marcadas. Editar la lista después no cambia los deberes ni las notas.
about-mark = La nota es la proporción de palabras bien escritas a la primera en la prueba de ortografía.
about-practice-mark = Sin prueba de ortografía hay una nota de práctica: la proporción de palabras acertadas a la primera, sin ayuda y con un fallo como máximo.
is-read-out = (dictado)
answers-to = Soluciones: { $title }
link-is-long = Este enlace es largo y algunas aplicaciones cortan los enlaces largos. Pruébalo tras enviarlo o envía el archivo.
too-long-for-package = En un paquete SCORM caben { $limit } palabras. Pon estos deberes en varias partes.
qr-code-dense = Este código QR es demasiado denso para escanearlo desde el fondo del aula. Usa menos palabras o envía el enlace.
full-screen = Pantalla completa
no-qr-code = La lista es demasiado larga para un código QR.
backup-name = Copia de Hangman { $date }
restored = La copia se ha combinado con lo que hay aquí.
from-backup = { $name } (copia del { $date })
backup-too-new = { $name } procede de una versión más reciente de esta página. Restáurala allí.
not-a-backup = { $name } no es una copia de seguridad o está dañado.

## The wall

play-on-wall = Jugar en la pizarra
resume-game = Reanudar la partida
no-teams = Ninguno: todos juntos
team-count = Número de equipos
team = Equipo { $number }
about-teams = Cada letra descubierta vale un punto, y completar la palabra da 3 más. Un fallo o una ayuda pasa el turno.
discard-game = Descartarla
game-closed = Se ha cerrado la partida de «{ $title }».
game-unfinished = La partida de «{ $title }» en la pizarra no ha terminado.
undo = Deshacer
undone = Se ha deshecho el último cambio.
cannot-undo = No se puede deshacer, porque ha vuelto a cambiar, quizá en otra pestaña.
pause = Pausa
paused = La partida está en pausa
finish = Terminar
word-number = Palabra { $number } de { $total }
class-won = Palabras acertadas: { $count } de { $total }
winner = ¡Victoria para { $name }!
draw = ¡Empate entre { $names }!
word-found = Acertada
word-not-found = No acertada
leave-wall = Volver a la página para docentes

## The markbook

in-no-class = Sin clase
all-pupils = Todo el alumnado
class = Clase
about-classes = Añade el alumnado de cada clase para ver quién no ha entregado. Al renombrar o quitar a alguien no se pierde ningún resultado.
delete-class = Eliminar esta clase
class-name = Nombre de la clase
add-pupils = Añadir alumnos
add = Añadir
remove = Quitar
pupil-number = Alumno { $number }
pupil-is-new = Se añadirá
pupil-has-results = Se añadirá, con los resultados a este nombre
pupil-is-there = Ya está en esta clase
pupil-removed = { $name } ya no está en la clase. Sus resultados se conservan.
whose-results = ¿De quién es este trabajo?
about-waiting = Los nombres no bastan para saberlo. Revisa el alumno de cada uno y confirma.
confirm = Confirmar
own-row = Una fila aparte
choose-pupil-first = Elige primero un alumno.
cell-is-taken = { $name } ya tiene un resultado en esta tarea. Los dos contarán como uno.
move-to-other = Pasar a otro alumno
move = Pasar
remove-results = Quitar estos resultados
accept = Aceptar
accepted = Aceptada
take-back = Retirar
about-accept = Una respuesta aceptada cuenta como correcta para todos en esta tarea.
add-class = Añadir una clase
button-done = Listo
classes = Clases
results-added = Resultados: { $new } nuevos, { $changed } cambiados, { $same } ya estaban.
hardest-name = { $title }: palabras más difíciles
add-results = Añadir resultados
save-workbook = Guardar como hoja de cálculo
about-results = Pega cualquier texto con los resultados de tu alumnado, como un chat entero, o elige sus archivos o un archivo ZIP.
paste-results = Pegar resultados
results = Resultados
nobody = Elegir a alguien
who-is = Alumno para «{ $name }»
earlier-revision = Esta nota es de una versión anterior de los deberes: la versión { $number }.
results-left-out =
    { $count ->
        [one] Se ha omitido 1 resultado que quitaste antes.
       *[other] Se han omitido { $count } resultados que quitaste antes.
    }
put-back = Recuperar
not-handed-in-by = Sin entregar, { $class }: { $names }
nothing-missed = No se falló ninguna palabra.
about-hardest = Cuántos no supieron cada palabra a la primera.
list-of-hardest = Crear una lista con estas palabras
remove-homework = Quitar esta tarea
not-handed-in = Sin entregar
remove-result = Quitar este resultado
removed = Se ha quitado «{ $name }» del cuaderno de notas.
results-placed = Los resultados se han colocado como has elegido.
print = Imprimir
column-status = Estado
class-pupil = Estudiante
class-known = Sabidas a la primera
column-won = Acertadas
not-finished = Sin terminar
kind-of-mark = Tipo de nota
first-answer = Primera respuesta
misspellings = Faltas
commonest-misspellings = Faltas más frecuentes
