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
