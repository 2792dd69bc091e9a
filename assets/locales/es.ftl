### Traducido por un modelo de lenguaje, sin revisar por un hablante nativo. En docs/languages.md se explica cómo corregirlo.

### Glosario
### Plano: plano cartesiano, eje, origen, cuadrante; leer un punto (name); situarlo o representarlo (plot).
### Juego: disparo; agua, tocado, hundido; impacto (hit, al contarlos); tablero, casilla, rival, travesía,
### reto, carrera, repetición, registro (record), pista (clue), sugerencia (hint).
### Aula: lección, práctica, tarea, entrega, informe, error, al primer intento.
### Probabilidad: disposición (de la flota), posición (de un barco), puntuación, mapa de calor, trama,
### muestra, semilla, media, barra de error, intervalo de confianza (IC).
### Trato: tú para los alumnos; formas impersonales o usted para los docentes; nunca vosotros.


## The language, its numbers and its points

language-name = Español
language-unknown = el juego solo está en estos idiomas ({ $known })
number-thousands-separator = {"\u00A0"}
number-decimal-separator = ,
number-percent = { $number } %
list = { $others } y { $last }
point = ({ $x }, { $y })
point-separator = ,


## Ships
##
## A language may give all of these the same attributes, such as .gender or .the. Each message that
## takes $ship can then use $ship-gender or $ship-the.

ship-name-dinghy = Bote
    .gender = masculine
    .the = el bote
    .The = El bote
ship-name-kayak = Kayak
    .gender = masculine
    .the = el kayak
    .The = El kayak
ship-name-raft = Balsa
    .gender = feminine
    .the = la balsa
    .The = La balsa
ship-name-skiff = Canoa
    .gender = feminine
    .the = la canoa
    .The = La canoa
ship-name-destroyer = Destructor
    .gender = masculine
    .the = el destructor
    .The = El destructor
ship-name-patrol-boat = Patrullera
    .gender = feminine
    .the = la patrullera
    .The = La patrullera
ship-name-tug = Remolcador
    .gender = masculine
    .the = el remolcador
    .The = El remolcador
ship-name-cruiser = Crucero
    .gender = masculine
    .the = el crucero
    .The = El crucero
ship-name-submarine = Submarino
    .gender = masculine
    .the = el submarino
    .The = El submarino
ship-name-frigate = Fragata
    .gender = feminine
    .the = la fragata
    .The = La fragata
ship-name-battleship = Acorazado
    .gender = masculine
    .the = el acorazado
    .The = El acorazado
ship-name-ironclad = Galeón
    .gender = masculine
    .the = el galeón
    .The = El galeón
ship-name-carrier = Portaaviones
    .gender = masculine
    .the = el portaaviones
    .The = El portaaviones
ship-name-dreadnought = Buque insignia
    .gender = masculine
    .the = el buque insignia
    .The = El buque insignia
ship-name-albatross = Albatros
    .gender = masculine
    .the = el Albatros
    .The = El Albatros
ship-name-barracuda = Barracuda
    .gender = masculine
    .the = el Barracuda
    .The = El Barracuda
ship-name-cormorant = Cormorán
    .gender = masculine
    .the = el Cormorán
    .The = El Cormorán
ship-name-dolphin = Delfín
    .gender = masculine
    .the = el Delfín
    .The = El Delfín
ship-name-eagle = Águila
    .gender = masculine
    .the = el Águila
    .The = El Águila
ship-name-falcon = Halcón
    .gender = masculine
    .the = el Halcón
    .The = El Halcón
ship-name-gannet = Alcatraz
    .gender = masculine
    .the = el Alcatraz
    .The = El Alcatraz
ship-name-heron = Garza
    .gender = masculine
    .the = el Garza
    .The = El Garza
ship-name-ibis = Ibis
    .gender = masculine
    .the = el Ibis
    .The = El Ibis
ship-name-jackdaw = Gaviota
    .gender = masculine
    .the = el Gaviota
    .The = El Gaviota
ship-name-kraken = Kraken
    .gender = masculine
    .the = el Kraken
    .The = El Kraken
ship-name-lobster = Langosta
    .gender = masculine
    .the = el Langosta
    .The = El Langosta


## Words that many screens use

game-title = Hundir la flota
close = Cerrar
shots =
    { $count ->
        [one] { $count } disparo
       *[other] { $count } disparos
    }
outcome-miss = agua
outcome-hit = tocado
outcome-sunk = hundido
outcome-hit-ship = tocado ({ $ship })
outcome-sunk-ship = hundido ({ $ship })


## Menus and settings

settings-language = Idioma
settings-language-automatic = Automático
settings-title = Ajustes
settings-theme = Tema
settings-theme-dark = Oscuro
settings-theme-light = Claro
settings-theme-contrast = Alto contraste
settings-sound = Sonido
settings-still = Menos animación
settings-keypad = Teclado en pantalla
bar-menu = ‹ Menú
bar-mute = Silenciar
bar-unmute = Con sonido
bar-picture = Imagen
bar-copy-link = Copiar enlace
bar-present = Proyectar
bar-stop-presenting = Dejar de proyectar
bar-keys = Teclas
bar-no-link = Estas partidas no van en un enlace. Hay que guardar el registro y compartir el archivo.
lab-no-link = Estos resultados vienen de archivos y no caben en un enlace. Comparta los archivos.
bar-link-copied = Enlace copiado: { $link }
link-no-address = Copiado, pero esta copia del juego no tiene dirección web. El enlace solo funciona si se pega dentro del juego.
notice-dismiss = Aceptar
screen-help = Cómo jugar
screen-voyage = La travesía
screen-free-play = Juego libre
screen-teach = Enseñar
screen-placement = Coloca tu flota
screen-battle = Batalla
screen-replay = Repetición
screen-odds = Probabilidad
screen-lab = Laboratorio
screen-lesson = Preparar lección
screen-practice = Práctica
screen-class = Informe de clase
menu-status = Menú. Jugar, Mirar o Enseñar.
menu-play = Jugar
menu-play-line = Haz la travesía
menu-watch = Mirar
menu-watch-line = Carrera de bots
menu-teach = Enseñar
menu-teach-line = Lecciones, informes y laboratorio
menu-resume = Continuar
menu-free-play = Juego libre
menu-join = Tengo un código
menu-original = Juego original
menu-help = Cómo jugar
menu-recent = Últimas partidas
recent-title = Últimas partidas
recent-just-now = ahora mismo
recent-minutes-ago =
    { $count ->
        [one] hace { $count } minuto
       *[other] hace { $count } minutos
    }
recent-hours-ago =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
recent-days-ago =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }
recent-of-pupil = { $name }: { $game }
recent-practice = Práctica · puntos hechos: { $done } de { $total }
recent-find-mine = Buscar el trabajo con mi nombre
recent-name-note = Escribe el nombre que pusiste al empezar.
recent-none-of-name = En este dispositivo no hay nada a nombre de { $name }.
recent-bot-unfinished = Sin terminar contra { $name }
recent-bot-won = Victoria contra { $name }
recent-bot-lost = Derrota contra { $name }
recent-level-unfinished = Nivel { $level } sin terminar
recent-level-won = Victoria en el nivel { $level }
recent-level-lost = Derrota en el nivel { $level }
recent-challenge-unfinished = Reto sin terminar
recent-challenge-won = Victoria en un reto
recent-challenge-lost = Derrota en un reto
recent-challenge-tied = Empate en un reto
recent-two-unfinished = Dos jugadores: sin terminar
recent-two-won = Dos jugadores: ganó el jugador { $number }
recent-custom-board = A medida
help-game = El juego
help-opponents = Cómo piensa cada rival
help-place-title = 1. Coloca tu flota
help-place = Arrastra un barco para moverlo. Su punto amarillo lo hace girar. Luego pulsa Empezar.
help-type-title = 2. Escribe un disparo
help-type = En el plano cartesiano, cada disparo es un punto, como { $point }. Parte del origen. El primer número, la abscisa x, dice cuánto ir a la derecha o a la izquierda. El segundo, la ordenada y, cuánto subir o bajar.
help-squares-title = En un tablero de casillas
help-squares = Haz clic en una casilla o escribe su letra y su número, como B7.
help-read-title = 3. Mira el resultado
help-read = Blanco es agua y rojo es tocado. Una cruz amarilla marca el último disparo. Si un disparo no se entiende o está repetido, no pierdes el turno.
help-sink-title = 4. Húndelos todos
help-sink = Juegas por turnos contra la máquina. Gana quien hunda antes toda la flota.
help-no-cheating = Ningún rival ve tu flota: solo sabe lo que se ha anunciado.
free-status = Juego libre contra { $name }. { $rules }
free-board = Tablero
free-opponent = Rival
free-very-easy = Muy fácil
free-easy = Fácil
free-medium = Medio
free-hard = Difícil
free-hardest = Experto
free-cannot-play = No en este tablero
free-contact = «+ contacto» significa que sabe qué barcos pueden tocarse.
free-hides = Además, esconde bien su flota
free-coach = Tutor: leer y situar cada disparo
free-again = Quien acierta repite
free-leave-seed = Dejar la flota oculta { $seed }
free-leave-lesson = Dejar la lección { $code }
free-play = Jugar
free-play-line = contra { $name }
free-two-players = Dos jugadores
free-two-players-line = en este dispositivo


## Playing

player-you = Tú
player-friend = Tu rival
player-numbered = Jugador { $number }
shot-by-you = Has disparado a { $point }: { $outcome }
shot-by-player = El jugador { $number } ha disparado a { $point }: { $outcome }
shot-by-bot = { $name } ha disparado a { $point }: { $outcome }
volley-missed = Has disparado a { $count } puntos: todo agua
volley-hits = ¡{ $count } impactos de una vez!
volley-hits-sunk = ¡{ $count } impactos de una vez, { $sunk ->
    [one] { $sunk } hundido
   *[other] { $sunk } hundidos
}!
turn-summary = { $name }: { $count } impactos, { $sunk ->
    [one] { $sunk } hundido
   *[other] { $sunk } hundidos
}
turn-two-shots = { $name } ha disparado a { $first }: { $first_outcome }. Luego a { $second }: { $second_outcome }
turn-two-shots-brief = { $name }: { $first } { $first_outcome }, { $second } { $second_outcome }
cover-pass = Pasa el dispositivo al otro jugador.
cover-status = Pasa el dispositivo al jugador { $number }.
placement-uncover = Colocar mi flota
placement-secret = Jugador { $number }: ¡que no te vean!
placement-by-mouse =
    Arrastra un barco para moverlo.
    Gíralo con un clic en su punto amarillo.
placement-by-touch =
    Arrastra un barco para moverlo.
    Toca su punto amarillo para girarlo.
placement-keys = Teclas: las flechas mueven, R gira, N cambia de barco.
placement-status = Coloca tu flota. { $detail }
placement-lies-between = { $ship-The } va de { $first } a { $last }.
placement-lies-on = { $ship-The } está en { $point }.
placement-off-grid = { $ship-The } se sale del tablero.
placement-overlaps = { $ship-The } choca con { $other-the }.
placement-touches = { $ship-The } toca { $other-the }.
placement-row-between = de { $first } a { $last }
placement-row-on = en { $point }
placement-row-off-grid = se sale del tablero
placement-row-overlaps = choca con { $ship-the }
placement-row-touches = toca { $ship-the }
placement-ready = Tu flota está lista.
placement-turn = Girar
placement-randomize = Al azar
placement-reset = Reiniciar
placement-start = Empezar
placement-picture = Una flota
placement-meter = ¿Está bien escondida?
placement-measuring = Midiendo…
placement-reading =
    { $count ->
        [one] Markov necesita { $count } disparo; con una flota al azar, { $random }.
       *[other] Markov necesita { $count } disparos; con una flota al azar, { $random }.
    }
placement-refused = Primero mueve los barcos rayados a donde quepan.
battle-prompt-aim = Marca el punto al que quieres disparar.
battle-prompt-aim-or-ask = ¡Sonar listo! Pregunta dónde está { $ship-the } o marca un punto.
battle-prompt-name = Ahora escribe tu punto: (x, y)
battle-prompt-click-square = Haz clic en una casilla o escribe su letra y número.
battle-prompt-tap-square = Toca una casilla o escribe su letra y número.
battle-prompt-click-point = Haz clic en un punto o escríbelo: (x, y)
battle-prompt-tap-point = Toca un punto o escríbelo: (x, y)
battle-prompt-type = Dispara escribiendo un punto: (x, y)
battle-prompt-waiting = { $name } está pensando…
battle-prompt-plot = { $name } dice { $point }. Sitúalo aquí.
battle-prompt-pass = Pulsa el botón para ocultar tu flota al jugador { $number }.
battle-prompt-arrows = Usa las flechas y luego Enter.
battle-prompt-confirm = ¿Está bien el triángulo? Tócalo otra vez.
battle-prompt-follow = Sigue las flechas desde el 0 y cuenta.
battle-prompt-call = Sitúa { $point }. { $advice }
battle-uncover = Ver mis tableros
battle-pass = Pasar al jugador { $number }
battle-fire = Disparar
battle-plot = Situar
battle-enemy-fleet = Flota enemiga
battle-own-fleet = Tu flota
battle-more = Más
battle-more-title = Ayudas y disparos
battle-clue = Pista: { $clue }
battle-clue-after-shot = { $point }: { $outcome }. { $clue }
battle-afloat = { $fleet }: { $afloat } de { $ships } a flote
battle-no-shots = Aún sin disparos
battle-no-map = Dispara sin mapa
battle-hint-shares = Parte de las disposiciones posibles, no una probabilidad
battle-box-point = (x, y)
battle-box-square = letra, número
battle-box-move = movimiento
battle-box-image = o escríbela
battle-box-plot = en el tablero
battle-box-number = pasos
battle-box-equation = ecuación
battle-moves-left = Jugadas: { $count }
battle-sounding = { $count ->
    [one] Desde { $point }, el barco más cercano está a { $count } paso.
   *[other] Desde { $point }, el barco más cercano está a { $count } pasos.
}
sonar-ask = Preguntar
sonar-charging = { $count ->
    [one] { $count } acierto más carga el sonar.
   *[other] { $count } aciertos más cargan el sonar.
}
sonar-ready = El sonar está listo para tu próximo turno.
sonar-yes = ¿Está { $ship-the } donde { $question }? Sí: { $bounds }.
sonar-no = ¿Está { $ship-the } donde { $question }? No: { $bounds }.
sonar-partly = ¿Está { $ship-the } donde { $question }? En parte: { $bounds }.
battle-opponent-failed = El rival no puede jugar: { $cause }
banner-ship-sunk =
    { $ship-gender ->
        [feminine] ¡{ $ship } hundida!
       *[masculine] ¡{ $ship } hundido!
    }
banner-sunk = ¡Barco hundido!
banner-victory = ¡Victoria!
aid-thinking = Qué piensa el rival
aid-hint = Sugerencia
aid-hover = Ver coordenadas
aid-click = Disparar con clic
aid-odds = Probabilidad
aid-report = Cómo voy
aid-hand-in = Entregar
result-you-win =
    { $count ->
        [one] ¡Ganas con { $count } disparo!
       *[other] ¡Ganas con { $count } disparos!
    }
result-player-wins =
    { $count ->
        [one] El jugador { $number } gana con { $count } disparo.
       *[other] El jugador { $number } gana con { $count } disparos.
    }
result-bot-wins =
    { $count ->
        [one] { $name } gana con { $count } disparo.
       *[other] { $name } gana con { $count } disparos.
    }
result-challenge-won =
    { $count ->
        [one] ¡Ganas con { $count } disparo frente a { $target }!
       *[other] ¡Ganas con { $count } disparos frente a { $target }!
    }
result-challenge-lost =
    { $count ->
        [one] Flota hundida con { $count } disparo. Había que bajar de { $target }.
       *[other] Flota hundida con { $count } disparos. Había que bajar de { $target }.
    }
result-tie =
    { $count ->
        [one] ¡Empate a { $count } disparo!
       *[other] ¡Empate a { $count } disparos!
    }
result-accuracy = { $right } de { $total } al primer intento
result-new-best = ¡nuevo récord!
result-new-flag = ¡nueva bandera!
result-solved = { $count ->
    [one] ¡Resuelto en { $count } jugada!
   *[other] ¡Resuelto en { $count } jugadas!
}
result-unsolved = Sin jugadas
ending-next-level = Próximo nivel
ending-play-again = Otra partida
ending-play-computer = Contra el ordenador
ending-voyage = La travesía
ending-hand-in = Entregar
ending-challenge = Retar a alguien
ending-report = Informe de coordenadas
ending-replay = Ver la repetición
ending-bots = Bots contra esta flota
ending-review = Revisar mis disparos
ending-save = Guardar el registro
challenge-title = Retar a alguien
challenge-how = Tu rival abre el enlace o pulsa «Tengo un código».
challenge-sunk-fleet =
    { $count ->
        [one] La flota que acabas de hundir, con menos de { $count } disparo
       *[other] La flota que acabas de hundir, con menos de { $count } disparos
    }
challenge-own-fleet =
    { $count ->
        [one] Tu propia flota, con menos de { $count } disparo
       *[other] Tu propia flota, con menos de { $count } disparos
    }
challenge-copy-link = Copiar enlace
challenge-copy-code = Copiar código
challenge-copied = Copiado: { $text }
challenge-goal =
    { $count ->
        [one] Hunde esta flota con menos de { $count } disparo.
       *[other] Hunde esta flota con menos de { $count } disparos.
    }
challenge-lost = El reto está perdido. ¿Hundes la flota de todos modos?
challenge-fired =
    { $count ->
        [one] Llevas { $count } disparo.
       *[other] Llevas { $count } disparos.
    }
chart-stars =
    { $total ->
        [one] { $earned } de { $total } estrella
       *[other] { $earned } de { $total } estrellas
    }
chart-status = La travesía. { $stars }. Siguiente: { $title }.
chart-sail = ¡A navegar!
chart-best =
    { $count ->
        [one] Récord: { $count } disparo
       *[other] Récord: { $count } disparos
    }
chart-locked = Gana una estrella en «{ $title }» para abrir este nivel.
chart-flag = Bandera { $number }
chart-flag-locked = Nueva bandera con { $count } estrellas
star-win = Hunde toda la flota
star-no-slip = Ningún error
star-accuracy = { $share } a la primera
star-within = En { $count } jugadas
star-hits-short = { $count ->
    [one] faltó { $count } impacto
   *[other] faltaron { $count } impactos
}
star-slips-over = { $count ->
    [one] { $count } error de más
   *[other] { $count } errores de más
}
star-moves-over = { $count ->
    [one] { $count } jugada de más
   *[other] { $count } jugadas de más
}
star-missed = Sin conseguir: { $goal }


## Refusals and the coach

typed-not-a-pair = Escribe dos números enteros separados por una coma, como { $example }.
typed-half-a-pair = Falta un número. Escribe las dos coordenadas, como { $example }.
typed-too-many-numbers = Sobran números. Un punto solo tiene dos, x e y, como { $example }.
typed-missing-comma = Separa x e y con una coma; si hay un signo menos, va después, como en { $example }.
typed-extra-comma = Usa una sola coma, entre x e y, como en { $example }.
typed-stray-sign = El signo más o menos va justo antes de su número, y solo una vez, como en { $example }.
typed-letter-in-pair = Este tablero tiene números en los dos ejes, no letras. Escribe un punto, como { $example }.
typed-not-a-square = Escribe la letra de la columna y el número de la fila, como { $example }.
typed-half-a-square = Falta algo. Escribe la letra y el número de la casilla, como { $example }.
typed-too-much-for-a-square = Una casilla solo tiene una letra y un número, como { $example }.
typed-fraction = Usa solo números enteros, sin fracciones ni decimales.
typed-not-a-line = Escribe una ecuación, como x = 3 o y = 2x − 1.
typed-not-a-number = Escribe un solo número entero, como 5.
typed-not-a-question = Compara x o y con un solo número, como x < 0.
typed-unmatched-bracket = Falta un paréntesis. Revisa cada ( y cada ).
typed-huge = Ese número es demasiado grande para el tablero.
typed-stray-bracket = Los paréntesis van uno al principio y otro al final.
typed-character = «{ $character }» no va en un disparo. Quítalo y prueba otra vez.
typed-keyboard = «{ $character }» no sirve aquí. Usa letras de la A a la Z, sin tildes ni ñ, y prueba otra vez.
typed-off-grid = Eso queda fuera del tablero. { $extent }
typed-extent-squares = Las columnas van de la A a la { $last }, y las filas, del 1 al { $rows }.
typed-extent-same = Tanto x como y van de { $low } a { $high }.
typed-extent = Aquí la x va de { $left } a { $right }, y la y, de { $bottom } a { $top }.
refusal-repeated = Ya has disparado a { $place }. Elige otro lugar.
refusal-not-aimed = Primero marca el punto al que quieres disparar.
refusal-not-plotted = Después podrás disparar.
refusal-nothing-typed = Primero escribe tu disparo y luego pulsa Disparar.
refusal-must-type = Para disparar ahí, escribe el punto: primero x, luego y.
refusal-own-fleet = Esa es tu flota. Dispara al tablero iluminado.
refusal-out-of-turn = No te toca disparar.
refusal-no-sonar = El sonar necesita antes { $count } aciertos seguidos.
refusal-known = Eso ya lo sabes sobre { $ship-the }. Pregunta otra cosa.
coach-right = ¡Muy bien!
coach-swapped = Has intercambiado x e y.
coach-sign-x = La abscisa, x, tiene el signo cambiado.
coach-sign-y = La ordenada, y, tiene el signo cambiado.
coach-both-signs = Las dos coordenadas tienen el signo cambiado.
coach-y-off-by-one = ¡Casi! La y falla por una unidad.
coach-x-off-by-one = ¡Casi! La x falla por una unidad.
coach-wrong-axis = Ese punto está en el eje equivocado.
coach-one-coordinate = Solo has usado una coordenada.
coach-opposite-way = Eso va en sentido contrario.
coach-end-point = Ese es el punto, no el movimiento.
coach-counted-points = Has contado puntos, no pasos.
coach-forgot-current = La corriente te ha desviado.
coach-other-mirror = Esa es la imagen en otro espejo.
coach-both-axes = Lo has reflejado en los dos ejes.
coach-mirror-distance = No está a la misma distancia del espejo.
coach-other-way-round = Has girado al revés.
coach-reflected = Eso es un reflejo, no un giro.
coach-ignored-signs = El cañón y la marca están a distinto lado del 0.
coach-slope-sign = Tu recta se inclina al revés.
coach-slope-and-intercept = Has intercambiado los dos números.
coach-lands-elsewhere = Eso caería en otro sitio.
coach-other-line = Esa es la recta roja, no la azul.
coach-unclear = Has indicado otro punto.
coach-help-swapped-name = Escribe primero la abscisa, en horizontal, y luego la ordenada.
coach-help-swapped-plot = El primer número va en horizontal; el segundo, en vertical.
coach-help-sign-x-name = ¿A qué lado del origen está el punto?
coach-help-sign-x-plot = Positivo, a la derecha; negativo, a la izquierda.
coach-help-sign-y-name = ¿El punto está encima o debajo del origen?
coach-help-sign-y-plot = Positivo, hacia arriba; negativo, hacia abajo.
coach-help-both-signs = Derecha y arriba, positivo; izquierda y abajo, negativo.
coach-help-off-by-one = Empieza en el 0 y cuenta los pasos, no las líneas.
coach-help-wrong-axis-name = Escribe 0 para la dirección en la que no te mueves.
coach-help-wrong-axis-plot = El primer número va en horizontal, y 0 es no moverse.
coach-help-unclear-name = Cuenta del 0 a tu marca: en horizontal y luego en vertical.
coach-help-unclear-plot = Desde el 0, la x va en horizontal; luego, la y en vertical.
mistake-swapped = x e y al revés
mistake-sign-x = Signo de x incorrecto
mistake-sign-y = Signo de y incorrecto
mistake-both-signs = Dos signos incorrectos
mistake-off-by-one = Uno de más o de menos
mistake-wrong-axis = Eje equivocado
mistake-one-coordinate = Solo una coordenada
mistake-opposite-way = Sentido contrario
mistake-end-point = Da el punto de llegada
mistake-counted-points = Cuenta puntos, no pasos
mistake-forgot-current = Olvida la corriente
mistake-other-mirror = El otro eje
mistake-both-axes = Los dos ejes
mistake-mirror-distance = Distancia al espejo
mistake-other-way-round = Gira al revés
mistake-reflected = Refleja en vez de girar
mistake-ignored-signs = Ignora los signos
mistake-slope-sign = Signo de la pendiente
mistake-slope-and-intercept = Pendiente y ordenada cambiadas
mistake-unclear = Otro error
task-move = Traslaciones
task-move-prompt = ¿Qué movimiento lleva a la marca? (x, y)
task-move-prompt-current = La corriente suma { $current }. ¿Qué movimiento lleva a la marca?
task-move-question = El movimiento de { $from } a { $to }
task-move-question-current = El movimiento de { $from } a { $to }, con una corriente de { $current }
task-move-hint = Cuenta los pasos desde el barco: primero x, luego y.
task-move-hint-current = Recuerda que la corriente suma { $current }.
task-move-sheet = Escribe el movimiento de cada punto a su pareja: primero x, luego y. La corriente se suma al movimiento.
task-reflect = Simetrías
task-reflect-prompt = El espejo es { $mirror }. Marca la imagen.
task-reflect-question = El simétrico de { $point } respecto de { $mirror }
task-reflect-hint = Ve recto al espejo y sigue otro tanto.
task-turn = Giros
task-turn-prompt = Marca la imagen tras { $turn }.
task-turn-question = La imagen de { $point } tras { $turn } alrededor del origen
task-turn-hint-half = Pasa por el origen y sigue otro tanto.
task-turn-hint-quarter = Sigue la flecha: los pasos en x pasan a ser pasos en y.
task-image-sheet = Marca la imagen de cada punto y escribe sus coordenadas.
turn-half = media vuelta
turn-anticlockwise = un cuarto de vuelta antihorario
turn-clockwise = un cuarto de vuelta horario
task-distance = Distancias
task-distance-prompt = ¿Cuántos pasos hay del cañón a la marca?
task-distance-question = La distancia de { $from } a { $to }
task-distance-hint = Cuenta cada salto de un punto al siguiente.
task-distance-hint-across = Cuenta hasta el eje y suma los pasos que siguen.
task-distance-sheet = Escribe la distancia de cada punto a su pareja.
task-line = Rectas
task-line-prompt-straight = Escribe la recta: x = … o y = …
task-line-prompt-sloped = Escribe la recta: y = mx + n
task-line-question = La recta que pasa por { $first } y { $second }
task-line-hint-straight = ¿Qué coordenada no cambia en toda la recta?
task-line-hint-sign = Hacia la derecha, ¿sube o baja?
task-line-hint-sloped = m es lo que sube en un paso. n se lee en el eje y.
task-line-sheet = Escribe la ecuación de cada recta.
task-follow-arrows = Cuenta las flechas.
task-follow-ring = La imagen está en el círculo verde.
task-follow-line = El círculo está en el eje. Cuenta las flechas.
aim-unsuited = Esta forma de apuntar necesita un tablero de 5 a 11 puntos por lado, con sitio alrededor del origen.
aim-next-mirror = Otro espejo
aim-next-turn = Otro sentido
aim-next-track = Otra recta
aim-unmark = Elegir otro punto
region-first = Cuadrante I (+, +)
region-second = Cuadrante II (−, +)
region-third = Cuadrante III (−, −)
region-fourth = Cuadrante IV (+, −)
region-axes = En un eje


## The voyage

level-1-title = El puerto
level-1-goal = La x, a la derecha; la y, hacia arriba.
level-2-title = La bahía
level-2-goal = Primero va la x: (2, 5) no es (5, 2).
level-3-title = Por la costa
level-3-goal = En el eje X, la y vale 0.
level-4-title = Río arriba
level-4-goal = En el eje Y, la x vale 0.
level-5-title = Al oeste
level-5-goal = A la izquierda del 0, x es negativa.
level-6-title = Al sur
level-6-goal = Debajo del 0, la y es negativa.
level-7-title = El abismo
level-7-goal = Izquierda y abajo: las dos son negativas.
level-8-title = Los 4 vientos
level-8-goal = Navega por los cuatro cuadrantes.
level-9-title = Alta mar
level-9-goal = Lee las pistas: x < 0 es a la izquierda del eje Y.
level-10-title = Al timón
level-10-goal = Cruza todo el plano antes que Markov.
level-11-title = La tormenta
level-11-goal = Deja atrás a Montecarlo, que imagina mil flotas.
level-12-title = El almirante
level-12-goal = Vence a Exacto, que sabe la probabilidad real.
level-13-title = El submarino
level-13-goal = Muévete: (2, −1) es 2 a la derecha y 1 abajo.
level-14-title = La corriente
level-14-goal = La corriente te empuja cada vez: compénsala.
level-15-title = La sirena
level-15-goal = Cada fallo dice a cuántos pasos está el barco más cercano.
level-16-title = El bote perdido
level-16-goal = Está en un solo punto. Cada fallo dice a cuántos pasos.
level-17-title = Espejo de hielo
level-17-goal = Dos proyectiles: uno a tu marca y otro a su reflejo.
level-18-title = Seis balsas
level-18-goal = Elige espejos que hundan dos balsas a la vez.
level-19-title = El remolino
level-19-goal = Dos proyectiles: el segundo da media vuelta.
level-20-title = El torbellino
level-20-goal = El segundo proyectil gira un cuarto. Tú eliges el sentido.
level-21-title = El torpedo
level-21-goal = El torpedo recorre tu recta hasta chocar con un barco.
level-22-title = En diagonal
level-22-goal = y = x + 2 sube y corta al eje y en 2.
level-23-title = Olas gigantes
level-23-goal = y = 2x − 1 sube 2 en cada paso a la derecha.
level-24-title = Nueve balsas
level-24-goal = Busca tres rectas que hundan tres balsas cada una.
sea-bay = Bahía Turquesa
sea-fog = Bancos de Niebla
sea-ice = Mar de Hielo
sea-whirlpools = Los Remolinos
sea-straits = Estrecho del Torpedo
sea-storm = Cabo Tormenta
level-unknown = los niveles van del 1 al { $last }; no hay nivel { $given }
clue-at = { $ship-The } está en { $point }.
clue-line = { $ship-The } está en la recta { $equation }.
clue-line-where = { $ship-The } está en la recta { $equation }, donde { $inequality }.
clue-where = { $ship-The } está donde { $inequality }.
captain-pufferfish = Capitán Globo
captain-pufferfish-says =
    { $mood ->
       *[greeting] Yo disparo con los ojos cerrados.
        [hurt] ¡Ay! ¡Mi barco bueno!
        [aghast] ¡Pfff! ¡Un barco entero!
        [gloating] ¿Le he dado? ¡Le he dado!
        [beaten] Me he quedado desinflado.
        [triumphant] ¡Gané! Y no sé cómo.
    }
captain-shark = Capitán Colmillo
captain-shark-says =
    { $mood ->
       *[greeting] Cuando muerdo, no suelto.
        [hurt] Grr. Solo es un rasguño.
        [aghast] ¡Mi barco! ¡Me las pagarás!
        [gloating] Huelo un barco cerca.
        [beaten] Me has dejado sin dientes.
        [triumphant] Qué flota tan rica.
    }
captain-seal = Capitana Bigotes
captain-seal-says =
    { $mood ->
       *[greeting] Mis bigotes siguen cualquier rastro.
        [hurt] ¡Eh, que me salpicas!
        [aghast] ¡No! ¡Ahí iba mi pescado!
        [gloating] ¡Ya tengo tu rastro!
        [beaten] ¡Bravo! Te aplaudo con las aletas.
        [triumphant] Los he encontrado todos.
    }
captain-octopus = Capitana Tinta
captain-octopus-says =
    { $mood ->
       *[greeting] Cuento con ocho brazos dónde caben tus barcos.
        [hurt] ¡Ay! Con eso no contaba.
        [aghast] ¿Hundido? ¡Se me cae la tinta!
        [gloating] Justo donde mejor cabía un barco.
        [beaten] Me has hecho un nudo en los brazos.
        [triumphant] Me han salido las cuentas.
    }
captain-crab = Capitán Pinzas
captain-crab-says =
    { $mood ->
       *[greeting] Sueño con mil flotas antes de disparar.
        [hurt] ¡Me has rajado el caparazón!
        [aghast] ¡Eso no salía en mis sueños!
        [gloating] ¡Pellizco!
        [beaten] Me retiro de lado.
        [triumphant] Tal como lo soñé.
    }
captain-walrus = Almirante Morsa
captain-walrus-says =
    { $mood ->
       *[greeting] Yo sé las probabilidades exactas. ¿Y tú?
        [hurt] Ejem. Buen disparo.
        [aghast] ¡Por mis colmillos! ¡Qué improbable!
        [gloating] Lo decían las probabilidades.
        [beaten] Te saludo. El mar es tuyo.
        [triumphant] La suerte iba conmigo. Prueba otra vez.
    }
captain-bot = Bot: { $name }


## Replays

replay-waiting = Los bots están jugando…
replay-switch-heat = Mapa de calor
replay-switch-numbers = Ver números
replay-switch-reveal = Mostrar flota
replay-switch-predict = Predecir y comprobar
replay-switch-loop = Repetir
replay-speed = { $speed } disp./s
replay-options = Opciones
replay-odds-of = Prob.: { $name }
replay-report = Informe de coordenadas
replay-open = Abrir
replay-save = Guardar
replay-list-game = { $number }. { $name }
replay-list-versus = { $first } vs. { $second }
replay-list-race = Carrera { $number }: { $names }
replay-new-race = Otra carrera
replay-new-board = Tablero
replay-new-first-bot = Primer bot
replay-new-second-bot = Segundo bot
replay-new-fresh = Con una flota nueva
replay-new-place = Colocar yo la flota
replay-new-recorded = O ver una ya grabada
replay-bundled-uniform = Markov contra Azar
replay-bundled-tracker = Markov contra Sabueso, en el plano
replay-standing-start = ¿Quién hundirá antes la flota?
replay-standing-level = Van empatados
replay-standing-level-front = Empate en el primer puesto
replay-leads =
    { $count ->
        [one] { $name } va ganando por { $count } impacto
       *[other] { $name } va ganando por { $count } impactos
    }
replay-you-lead =
    { $count ->
        [one] Vas ganando por { $count } impacto
       *[other] Vas ganando por { $count } impactos
    }
replay-wins =
    { $count ->
        [one] { $name } gana con { $count } disparo
       *[other] { $name } gana con { $count } disparos
    }
replay-you-win =
    { $count ->
        [one] Ganas con { $count } disparo
       *[other] Ganas con { $count } disparos
    }
replay-wins-against =
    { $count ->
        [one] Gana { $name }: { $count } disparo frente a { $later }
       *[other] Gana { $name }: { $count } disparos frente a { $later }
    }
replay-you-win-against =
    { $count ->
        [one] Ganas: { $count } disparo frente a { $later }
       *[other] Ganas: { $count } disparos frente a { $later }
    }
replay-tie =
    { $count ->
        [one] Empate a { $count } disparo: { $names }
       *[other] Empate a { $count } disparos: { $names }
    }
replay-no-winner =
    { $count ->
        [one] Sin ganador: la partida de { $name } se corta tras { $count } disparo
       *[other] Sin ganador: la partida de { $name } se corta tras { $count } disparos
    }
replay-you-stopped =
    { $count ->
        [one] Sin ganador: tu partida se corta tras { $count } disparo
       *[other] Sin ganador: tu partida se corta tras { $count } disparos
    }
replay-hits =
    { $count ->
        [one] { $count } impacto
       *[other] { $count } impactos
    }
replay-track = { $name }: { $tally }
replay-guess-prompt = ¿Dónde disparará? Marque un lugar.
replay-guess-made = Predicción: { $cell }. Avance para comprobarla.
replay-finished =
    { $count ->
        [one] Terminó con { $count } disparo
       *[other] Terminó con { $count } disparos
    }
replay-stopped = La partida se detuvo aquí
replay-next = Próximo: { $cell }
replay-remark-guessed = ¡predicción acertada!
replay-remark-fired = ya disparó a { $cell }
replay-remark-rank = { $cell }: puesto { $rank } de { $count }
replay-remark-tied = { $cell }: puestos { $first } a { $last } de { $count }
replay-remark-no-map = sin mapa para valorar la predicción
replay-remark-searching = buscando
replay-remark-finishing = rematando un barco
replay-already-fired = Ya disparó a { $cell }. Elija un lugar libre.
replay-chart-title = Impactos según disparos
replay-chart-shots = disparos
replay-chart-goal =
    { $count ->
        [one] { $count } impacto para ganar
       *[other] { $count } impactos para ganar
    }
story-opening-two = Los dos atacan los mismos barcos ocultos, sin verlos. ¿Quién los hundirá antes?
story-opening-many = Todos atacan los mismos barcos ocultos. ¿Quién los hundirá antes?
story-opening-battle = Cada uno ataca una flota distinta. ¿Quién acabará antes?
story-opening-alone = Aquí hay barcos ocultos. ¿Cuántos disparos harán falta para hundirlos?
story-cross = { $name } falla en { $cell }. Ningún barco puede pasar por ahí, así que la cruz enmarcada baja en el mapa.
story-narrows =
    { $count ->
        [one] ¡Tocado en { $cell }! El resto del barco está en línea, así que { $name } ya solo mira un lugar.
       *[other] ¡Tocado en { $cell }! El resto del barco está en línea, así que { $name } ya solo mira { $count } lugares.
    }
story-follows = ¡Tocado en { $cell }! Ese barco sigue por algún lado, así que { $name } prueba justo al lado, en { $next }.
story-ignores = { $name } toca un barco en { $cell }, pero no lo aprovecha: el próximo disparo va a { $next }.
story-restart =
    { $count ->
        [one] ¡Hundido! No queda ningún impacto que seguir, y { $name } vuelve a buscar: falta un barco.
       *[other] ¡Hundido! No queda ningún impacto que seguir, y { $name } vuelve a buscar: faltan { $count } barcos.
    }
story-chequerboard = El damero es un atajo: los dos colores valen igual, pero todo barco cubre ambos, así que { $name } busca solo en uno.
story-diagonals = ¿Por qué rayas? Los barcos que quedan miden al menos { $length }: a { $name } le basta una diagonal de cada { $length }.
story-plans = { $next } no es lo más probable. { $name } dispara ahí porque piensa en acabar antes la partida.
story-blank = Aquí el mapa grabado está vacío: no explica por qué { $name } dispara ahí.
story-last-ship = ¡A { $name } le queda un barco!
story-still-firing = ¿Cuántos necesitará { $name }?
story-habit-map = Dispara al máximo de su mapa
story-habit-follows = Aprovecha cada impacto
story-habit-ignores = No aprovecha los impactos
luck-ask = ¿Ha sido suerte?
luck-running = ¿Ha sido suerte? Repetimos la carrera: { $done } de { $count }…
luck-no = ¿Ha sido suerte? No: { $name } gana { $wins } de { $races } carreras.
luck-partly = ¿Ha sido suerte? En parte: { $name } gana { $wins } de { $races } carreras.
luck-yes = ¿Ha sido suerte? Sí: { $name } solo gana { $wins } de { $races } carreras.
luck-after-tie = Ha sido un empate. De { $races } carreras, { $name } gana { $wins }.
luck-wins =
    { $count ->
        [one] { $name }: { $count } victoria
       *[other] { $name }: { $count } victorias
    }
luck-ties =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
luck-this-race = esta carrera: { $count }
luck-whose = Recién jugadas por los bots de este juego, { $names }, con una flota nueva en cada carrera.
luck-hiding-fleets = Como la de esta carrera, se colocan para que cueste encontrarlas.
luck-random-fleets = Esas flotas son aleatorias; la de esta carrera la colocó una persona.
luck-other-program = La grabación es de otro programa, cuyos bots pueden jugar de otra forma.
luck-back = ‹ Esta carrera
luck-again = Otra carrera más
luck-closest = Ver la más reñida
luck-upset = Ver la mayor sorpresa
replay-not-kept = El registro que estaba abierto no se guarda en este dispositivo. Hay que volver a abrir su archivo.
replay-no-games = { $file } no contiene partidas.
replay-bad-fleet = La flota del enlace no sirve para una carrera: { $cause }.
replay-race-failed = No se puede jugar la carrera: { $cause }
replay-title-two = { $first } contra { $second }
replay-title-many = Carrera entre { $count }
replay-save-film = Guardar como GIF
replay-film-title = Creando el GIF
replay-film-progress = Disparo { $shot } de { $count }
replay-film-status = Creando el GIF: disparo { $shot } de { $count }.
replay-film-failed = No se pudo crear el GIF.
slide-save = Guardar: { $title }
slide-nothing = Aquí aún no hay tableros ni gráficos.
slide-failed = No se puede guardar la imagen: { $cause }.
transport-back = Retroceder
transport-play = Reproducir o pausar
transport-forward = Avanzar
legend-hit = tocado
legend-miss = agua
legend-ship = barco
legend-hidden = oculto
legend-latest = último
legend-next = próximo
legend-unlikely = improbable
legend-likely = probable
legend-low-score = valor bajo
legend-high-score = valor alto


## The odds

odds-tab-maps = Mapas
odds-tab-convergence = Convergencia
odds-tab-explain = Explicar casilla
odds-tab-miss = Qué descarta un fallo
odds-tab-review = Revisión
odds-side-by-side = Comparar dos
odds-already-fired = Ahí ya se disparó. Hay que elegir un lugar libre.
odds-after =
    { $count ->
        [one] tras { $count } disparo
       *[other] tras { $count } disparos
    }
odds-board-note = Marcar los disparos de una partida en papel, en el orden en que se hicieron.
odds-mark-miss = Agua
odds-mark-hit = Tocado
odds-mark-sunk = Hundido
odds-undo = Deshacer
caveat-hiding = Esta flota se escondió a propósito. Cada cifra es una parte de las disposiciones posibles, no una probabilidad.
caveat-person = Esta flota la colocó una persona. Cada cifra es una parte de las disposiciones posibles, no una probabilidad.
caveat-clues = El jugador tenía pistas, que estos mapas no tienen en cuenta. Cada cifra es una parte de las disposiciones posibles, no una probabilidad.
odds-clear = Borrar
odds-cleared = Marcas borradas. Con Deshacer se recuperan.
odds-not-marked = No se marcó: { $cause }.
odds-not-marked-sunk = No se marcó: { $ship-the } ya se hundió, en { $cell }.
odds-impossible = Marca { $number }, «{ $outcome }» en { $cell }: { $cause }.
odds-model-markov = Markov
odds-model-markov-contact = Markov + contacto
odds-model-monte-carlo = Montecarlo
odds-model-exact = Prob. exacta
odds-map-layouts =
    { $count ->
        [one] Queda { $count } disposición
       *[other] Quedan { $count } disposiciones
    }
odds-map-layouts-down =
    { $count ->
        [one] Queda { $count } disposición, un { $percent } menos
       *[other] Quedan { $count } disposiciones, un { $percent } menos
    }
odds-map-estimate =
    { $count ->
        [one] Estimación con { $count } muestra
       *[other] Estimación con { $count } muestras
    }
odds-map-too-many = Estimación (±{ $points } puntos): unas { $layouts } disposiciones
odds-map-counting = Estimación, mientras se cuentan las disposiciones…
odds-map-working = Calculando…
odds-map-scores = Puntuación, no probabilidad: más alta, mejor
odds-map-no-targets = Sin objetivos: busca al azar
odds-map-targets = Sus objetivos: elige uno junto a sus impactos
odds-map-failed = No hay mapa: { $cause }.
odds-map-none = No hay mapa
odds-map-status = { $model }: { $caption }.
odds-cell-thousands = { $count }k
odds-samples =
    { $count ->
        [one] { $count } muestra
       *[other] { $count } muestras
    }
odds-samples-error =
    { $count ->
        [one] { $count } muestra: error { $error }
       *[other] { $count } muestras: error { $error }
    }
odds-convergence-exact = Exacto · { $caption }
odds-convergence-note = El error es la diferencia media entre la estimación de una casilla y su probabilidad real, en puntos porcentuales.
odds-explain-nothing = Todos los barcos están hundidos: no hay casilla que explicar.
odds-explain-title = Por qué { $cell } vale { $score }
odds-explain-title-plain = ¿Cuántas posiciones cubren { $cell }?
odds-explain-status =
    { $count ->
        [one] { $title }: { $count } posición.
       *[other] { $title }: { $count } posiciones.
    }
odds-explain-ours = Este mapa es de nuestro Markov.
odds-explain-ours-contact = Este mapa es de nuestro Markov, con la regla de contacto.
odds-explain-recorded = El registro tiene aquí { $score }: su programa contaba de otra manera.
odds-explain-plain = Son recuentos simples, sin extra por paridad.
odds-explain-click = Haga clic en otra casilla para probarla.
odds-explain-searching = Cada posición de un barco que la cubre suma 1.
odds-explain-finishing = Solo cuentan las posiciones con algún impacto; con más, valen más.
odds-explain-ship = { $ship }, longitud { $length }
odds-explain-sum = Suma
odds-explain-on-lattice = En la trama
odds-explain-off-lattice = Fuera de la trama
odds-explain-halved = { $total } ÷ 2
odds-explain-score = Puntuación
odds-explain-parity = El barco más corto a flote mide { $length }, así que cruza una de cada { $length } diagonales. Las mitades se redondean hacia abajo.
odds-miss-title = Si { $cell } es agua
odds-miss-searching = Ningún barco puede estar donde hubo agua.
odds-miss-finishing = Con un barco tocado a flote, Markov solo cuenta las posiciones que pasan por un impacto.
odds-miss-total = Posiciones descartadas
odds-miss-no-change = No baja la puntuación de ninguna otra casilla.
odds-miss-change =
    { $count ->
        [one] Baja la puntuación de { $count } casilla más.
       *[other] Baja la puntuación de otras { $count } casillas.
    }
odds-review-nothing = Aún no hay disparos que revisar.
odds-review-working = Calculando el disparo { $number } de { $count }…
odds-review-failed = No hay revisión: { $cause }.
odds-review-headline = Impactos esperados: { $expected }. Logrados: { $hits }.
odds-review-no-chances = Por eso no se evalúan los disparos.
odds-review-key = Barras: probabilidad real de cada disparo. Rombos: impactos. Línea: la mejor opción, que suma { $hits } impactos.
odds-review-had = Disparo { $number }: { $cell } (rombo) tenía un { $chance }.
odds-review-had-about = Disparo { $number }: { $cell } (rombo) tenía cerca del { $chance }.
odds-review-best = La mejor opción, { $cell } (aro), un { $chance }.
odds-review-best-about = La mejor opción, { $cell } (aro), cerca del { $chance }.
odds-review-none-better = No había nada mejor.
odds-review-costliest = Las peores decisiones
odds-review-no-loss = Cada disparo fue la mejor opción.
odds-review-shot = Disparo { $number }
odds-review-shot-lost =
    { $count ->
        [one] Disparo { $number }: { $count } punto menos
       *[other] Disparo { $number }: { $count } puntos menos
    }
odds-review-axis-shot = disparo
odds-review-axis-chance = prob. de impacto (%)


## The lab

lab-welcome =
    ¿Qué estrategia es realmente mejor?
    Elija los bots y pulse Simular. Todos atacan las mismas flotas.
lab-set-up = Configurar
lab-set-up-title = Configurar
lab-bots = Bots
lab-games = Partidas
lab-hiding = Flotas escondidas
lab-games-each =
    { $count ->
        [one] { $count } partida por bot
       *[other] { $count } partidas por bot
    }
lab-seed = Semilla
lab-run = Simular
lab-stop = Detener
lab-open = Abrir CSV
lab-save = Guardar CSV
lab-save-games = Guardar una fila por partida
lab-earlier = Resultados previos
lab-progress-none = Aún sin partidas.
lab-progress-running =
    { $count ->
        [one] { $done } de { $count } partida…
       *[other] { $done } de { $count } partidas…
    }
lab-progress-done =
    { $count ->
        [one] { $count } partida por bot.
       *[other] { $count } partidas por bot.
    }
lab-progress-files = Resultados de archivos.
lab-cannot-run = No se puede simular: { $cause }.
lab-stopped = La simulación se detuvo: { $cause }.
lab-about =
    { $count ->
        [one] { $rules }, semilla { $seed }, { $count } partida
       *[other] { $rules }, semilla { $seed }, { $count } partidas
    }
lab-about-hiding = flotas escondidas
lab-about-listed = empieza el primero de la lista
lab-about-unknown = No constan reglas ni semilla
lab-stale = Pulse Simular para aplicar los cambios.
lab-or = o
lab-tab-all = Todo
lab-tab-win-rate = Victorias
lab-tab-mean-shots = Media
lab-tab-head-to-head = Cara a cara
lab-tab-distribution = Distribución
lab-tab-cost = Eficacia y tiempo
lab-playing = Jugando…
lab-needs-two = Hacen falta partidas entre dos o más bots.
lab-needs-file = Abra { $file } para verlo.
lab-needs-run = Esto no está en los archivos. Pulse Simular.
lab-win-rate-title = ¿Quién gana más?
lab-win-rate-line =
    { $count ->
        [one] { $count } duelo por bot; IC del 95 %
       *[other] { $count } duelos por bot; IC del 95 %
    }
lab-axis-won = duelos ganados (%)
lab-mean-shots-title = ¿Quién necesita menos disparos?
lab-mean-shots-line =
    { $count ->
        [one] { $count } partida por bot; IC del 95 %
       *[other] { $count } partidas por bot; IC del 95 %
    }
lab-axis-shots = disparos para hundir la flota
lab-axis-file-shots = disparos, según el archivo
lab-head-to-head-title = ¿Quién gana a quién?
lab-head-to-head-line =
    { $count ->
        [one] Fila gana a columna, en % de { $count } duelo
       *[other] Fila gana a columna, en % de { $count } duelos
    }
lab-distribution-title = ¿Cuánto es suerte?
lab-distribution-line =
    { $count ->
        [one] { $count } partida por bot. Clic en una barra para ver una.
       *[other] { $count } partidas por bot. Clic en una barra para ver una.
    }
lab-axis-distribution = disparos (a más altura, más partidas)
lab-bar =
    { $name }: { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
lab-cost-title = ¿Cuánto cuesta la eficacia?
lab-cost-line =
    { $count ->
        [one] { $count } partida por bot; tiempos de este dispositivo
       *[other] { $count } partidas por bot; tiempos de este dispositivo
    }
lab-axis-time = tiempo por disparo
lab-axis-mean = media de disparos
lab-guide = Cómo leer estos números
lab-guide-whiskers-title = Barras de error
lab-guide-whiskers = Muestran el intervalo de confianza (IC) del 95 %. Con el cuádruple de partidas, miden cerca de la mitad.
lab-guide-first-move-title = El primer turno
lab-guide-first-move = Si dos bots necesitan los mismos disparos, gana el que empieza. Aquí cada pareja juega en los dos órdenes. En el estudio en Java siempre empezaba el primero de la lista.
lab-guide-listed-first = Siempre empieza el primero de la lista
lab-guide-wins = { $name } gana el { $percent }
lab-guide-self-play-title = Contra sí mismo o contra una flota
lab-guide-self-play = Nuestra media es la de los disparos necesarios para hundir una flota. El estudio daba la del ganador de un bot contra sí mismo: es la mejor de dos partidas, y por eso sale más baja.
lab-guide-means = { $name }: { $mean }; si gana, { $winner }
lab-guide-contact-title = La regla de contacto
lab-guide-contact = Con las reglas del estudio, los barcos no pueden estar pegados, así que las casillas junto a uno hundido están vacías. Markov lo ignora, como el bot del estudio.
lab-guide-contact-cost = Mostrar cuánto cuesta ignorarla


## The tour and presenting

teach-title = Enseñar
teach-lesson = Nueva lección
teach-lesson-line = Una partida o una tarea para la clase, con un código
teach-class = Informe de clase
teach-class-line = Reunir las entregas y ver quién necesita ayuda
teach-tour = Visita guiada
teach-tour-line = Una clase de probabilidad: del disparo al azar al cálculo exacto
teach-odds = Probabilidad
teach-odds-line = Marcar una partida en papel y evaluar cada casilla
teach-lab = Laboratorio
teach-lab-line = Miles de partidas entre bots, en segundos
teach-open = Abrir archivo
teach-open-line = Una partida grabada o los datos de un estudio
tour-random-question = Hay seis barcos ocultos en 100 casillas. Disparando al azar, ¿cuántos disparos los hundirán todos?
tour-random-answer = { $shots } disparos: casi todo el tablero. Quien dispara al azar no aprende nada de un impacto.
tour-hunt-question = Los mismos barcos. Tras un impacto, Cazador prueba las casillas vecinas. ¿Cuántos disparos ahora?
tour-hunt-answer = { $shots } disparos. Remata rápido, pero sigue buscando a ciegas. ¿Se puede buscar mejor?
tour-count-question = Tomemos cada barco por separado. ¿De cuántas formas puede alguno cubrir { $cell }?
tour-count-answer = { $ways } formas: ese es su valor. Con el de cada casilla, un mapa muestra dónde caben más barcos.
tour-miss-question = Disparamos a { $cell }: agua. ¿Qué otras casillas cambian de valor?
tour-miss-answer = Estas { $squares } casillas, en su fila y su columna. Ningún barco pasa por ahí: el agua también informa.
tour-lattice-question = El barco más corto mide 2. Para tocarlo seguro, ¿hay que probar todas las casillas?
tour-lattice-answer = No: basta la mitad. Subimos los valores de un color y bajamos los del otro, aunque es igual de probable.
tour-duel-question = El bot Markov dispara siempre al valor más alto. ¿Cuánta ventaja le sacará al azar?
tour-duel-answer = { $shots } disparos frente a { $later }, con los mismos barcos. Pero ha sido solo una carrera.
tour-spread-question = ¿Ha sido suerte? Que los tres ataquen miles de flotas. ¿Será Markov siempre el más rápido?
tour-spread-answer = Markov es el más rápido en { $wins } de { $fleets } flotas. Donde los montones se solapan, puede decidir la suerte.
tour-tournament-question = En un duelo, dos bots disparan por turnos a la flota del otro. ¿Qué parte de sus duelos ganará Markov?
tour-tournament-answer = El { $share }. La marca de cada barra muestra el error posible: cuantos más duelos, más corta.
tour-sampling-question = Un valor no es una probabilidad. Con los cinco barcos clásicos, ¿cómo hallar la de cada casilla?
tour-sampling-answer = Repartir flotas enteras al azar y contar. Se llama Montecarlo: cuantas más flotas, más estable el mapa.
tour-cost-question = Un bot Montecarlo reparte mil flotas antes de cada disparo. ¿Cuánto cuesta eso y qué se gana?
tour-cost-answer = Piensa { $times } veces más tiempo que Markov, y necesita { $mean } disparos frente a los { $markov } de Markov.
tour-exact-question = ¿Y si las contamos todas? ¿De cuántas formas se pueden colocar los cinco barcos clásicos?
tour-exact-answer = Aquí caben { $layouts }. El bot Exacto las cuenta todas y sabe la probabilidad real de cada casilla.
tour-closing-question = Cinco formas de pensar y las mismas flotas clásicas. ¿Cuántos disparos necesita cada una de media?
tour-closing-answer = Con estas flotas gana { $name }: { $mean } disparos de media. ¿Cuántos necesitarás tú?
tour-so-far = De momento: { $answer }
tour-figure-ways = { $count ->
    [one] forma contada
   *[other] formas contadas
}
tour-figure-ruled-out = { $count ->
    [one] forma descartada
   *[other] formas descartadas
}
tour-figure-found = veces cubre una casilla de color
tour-figure-fleets = { $count ->
    [one] flota repartida
   *[other] flotas repartidas
} al azar
tour-figure-layouts = disposiciones
tour-figure = { $what }: { $number }.
tour-games = { $count } flotas de { $ships } barcos
tour-scan = Escanea y juega
tour-no-site = Para ver un código QR que abra el juego, escriba abajo dónde está alojado.
tour-counter = paso { $step } de { $steps }
tour-status = Visita guiada, paso { $step } de { $steps }.
keys-title = Teclas
keys-everywhere = En general
keys-present-keys = P o F2
keys-present = Proyectar: pantalla completa y letra grande
keys-blank-keys = B o .
keys-blank = Ocultar la pantalla
keys-focus-keys = Tab, Enter
keys-focus = Recorrer los controles y pulsar uno
keys-close-keys = Esc
keys-close = Cerrar un diálogo, nunca el juego
keys-placing = Al colocar la flota
keys-move-keys = Flechas
keys-move = Mover el barco elegido
keys-turn-keys = R o Espacio
keys-turn = Girarlo
keys-next-ship = Otro barco
keys-start-keys = Enter
keys-start = Empezar
keys-board = En un tablero
keys-cursor-keys = Flechas, Enter
keys-cursor = Mover el cursor y elegir ese lugar
keys-questions = Para lectores de pantalla: impactos, barcos a flote, posiciones
keys-stepping = Carrera, probabilidad y visita
keys-forward-keys = AvPág → ↓
keys-forward = Avanzar
keys-back-keys = RePág ← ↑
keys-back = Retroceder
keys-play-keys = Espacio
keys-play = Reproducir o pausar; al proyectar, avanzar
keys-shots = Disparo anterior, reproducir o pausar, siguiente
keys-ends-keys = Inicio, Fin
keys-ends = Primer y último disparo
keys-speed = Más rápido, más lento, repetir
keys-switches = Mapa de calor, números, flota, predecir


## Lessons and practice

card-first-quadrant = Primer cuadrante
card-first-quadrant-line = De 0 a 6, sin negativos: primero a la derecha, luego hacia arriba.
card-left-of-zero = Dos cuadrantes
card-left-of-zero-line = A ambos lados del cero: solo la x puede ser negativa.
card-four-quadrants = Cuatro cuadrantes
card-four-quadrants-line = De −3 a 3: ambos signos y ambos ejes, en una partida corta.
card-full-plane = Todo el plano
card-full-plane-line = De −5 a 5, con cinco barcos. Los alumnos leen puntos, pero no los sitúan.
card-challenge = Desafío
card-challenge-line = De −5 a 5, con los dos ejercicios, contra Markov, un rival difícil.
card-submarine = Traslaciones
card-submarine-line = Un submarino hace el movimiento que se escribe y dispara allí.
card-current = Con corriente
card-current-line = Una corriente conocida se suma a cada movimiento, y hay que compensarla.
card-range = Distancias
card-range-line = Se da la distancia cruzando un eje. Cada fallo dice a cuánto está el barco más cercano.
card-mirror = Simetría: ejes
card-mirror-line = Dos proyectiles caen en un punto y en su simétrico respecto de un eje.
card-mirror-lines = Simetría: rectas
card-mirror-lines-line = Dos proyectiles simétricos respecto de x = a, y = b o y = x.
card-half-turn = Medias vueltas
card-half-turn-line = Dos proyectiles, separados por media vuelta alrededor del origen.
card-quarter-turn = Cuartos de vuelta
card-quarter-turn-line = Dos proyectiles, separados por un cuarto de vuelta en cualquier sentido.
card-torpedo = x = a, y = b
card-torpedo-line = Un torpedo recorre la recta vertical u horizontal que se escribe.
card-diagonal = y = ±x + n
card-diagonal-line = Torpedos en diagonal: ¿dónde corta la recta al eje y?
card-sloped = y = mx + n
card-sloped-line = Torpedos con pendientes de −3 a 3.
lesson-start-from = Partir de
lesson-own-choices = Las opciones elegidas abajo.
lesson-task = Actividad
lesson-task-battle = Batalla
lesson-task-practice = Práctica: { $count } puntos
lesson-opponent = Rival
lesson-seed-points = Serie de puntos
lesson-seed-fleet = Flota oculta
lesson-board = Tablero y flota
lesson-custom = A medida
lesson-x-from = x de
lesson-y-from = y de
lesson-range-to = a
lesson-ship-length = Long. { $length }:
lesson-contact-any = Pueden ir juntos
lesson-contact-corners = Solo en diagonal
lesson-contact-none = Separados
lesson-naming-hit = Nombrar al tocar
lesson-naming-sunk = Al hundir
lesson-naming-never = No nombrar
lesson-name-it = Apuntar y leer el punto
lesson-name-it-note = Marcan un punto y lo escriben. Cada error se explica y se cuenta.
lesson-plot-it = Situar el disparo del rival
lesson-plot-it-note = La máquina dice un punto y los alumnos lo representan en su tablero.
lesson-hints = Dar sugerencias
lesson-hints-note = Pueden ver dónde es probable que haya barcos. Es para probabilidad, no para coordenadas.
lesson-hover = Permitir ver coordenadas
lesson-hover-note = Se muestran las del punto bajo el cursor, lo que revela las respuestas.
lesson-click = Permitir disparar con clic
lesson-click-note = Sin el ejercicio de leer puntos, podrán jugar sin escribir coordenadas.
lesson-unplayable = No se puede jugar con estas reglas: { $cause }.
lesson-status = Código de la lección: { $code }
lesson-site-hint = Para el enlace y el QR: dirección web del juego
lesson-site-short = Web del juego, para el enlace
lesson-file-sheet = ficha
lesson-file-key = solucion
lesson-how-to-join = Los alumnos pulsan «Tengo un código» y escriben
lesson-ends-in-hand-in = Al final, pulsan Entregar.
lesson-no-hand-in = Sin ningún ejercicio activado, los alumnos no tienen «Entregar».
lesson-no-hand-in-squares = Una lección con casillas no tiene ejercicios, así que los alumnos no tienen «Entregar».
lesson-same-fleet = Todos buscan la misma flota oculta.
lesson-project = Mostrar a la clase
lesson-copy-link = Copiar enlace
lesson-print = Ficha y solución
lesson-try = Probar
lesson-link-copied = Enlace copiado: { $link }
lesson-projector-how-to-join = Pulsa «Tengo un código» y escribe
lesson-projector-back = ‹ Volver
join-title = Tengo un código
join-prompt = Escribe el código de tu profe o de quien te reta.
join-confirm = Entrar
join-is-hand-in = Eso es una entrega. Tu profe la añade en Enseñar, en el informe de clase.
name-title = ¿Quién juega?
name-status = ¿Quién juega? Escribe tu nombre o un apodo.
name-hint = Tu nombre o apodo
name-note = Solo queda en este dispositivo y en lo que entregues.
name-confirm = Aceptar
name-extra-keys = ñáéíóúü
name-earlier-title = ¿Continuar?
name-earlier-battle =
    { $count ->
        [one] { $name } ya empezó esto en este dispositivo: lleva { $count } disparo. ¿Eres tú?
       *[other] { $name } ya empezó esto en este dispositivo: lleva { $count } disparos. ¿Eres tú?
    }
name-earlier-practice =
    { $count ->
        [one] { $name } ya empezó esto en este dispositivo: lleva { $count } ejercicio. ¿Eres tú?
       *[other] { $name } ya empezó esto en este dispositivo: lleva { $count } ejercicios. ¿Eres tú?
    }
name-earlier-unnamed = Alguien ya empezó esto en este dispositivo, sin poner su nombre. ¿Fuiste tú?
name-earlier-yes = Sí, continuar
name-earlier-no = No, empezar de cero
practice-name = Escribe el punto marcado: (x, y)
practice-plot = Sitúa { $point } en el plano.
practice-finished = ¡Terminaste! { $right } de { $total } al primer intento.
practice-progress = { $done } de { $total }
practice-status = Práctica: llevas { $done } de { $total }.
practice-confirm = Situar
practice-check = Comprobar
practice-hand-in = Entregar
practice-report = Mi informe
practice-type-it = Aquí hay que escribir la respuesta.
practice-mark-it = Aquí hay que marcar un punto en el tablero.
practice-no-more = Ese era el último punto.
practice-same-point = Ese era el punto anterior, y lo acertaste.
homework-squares = La práctica necesita un tablero de puntos, y este es de casillas.
homework-too-small = Esta práctica necesita un tablero de al menos { $count } puntos.
homework-other-kind = Ese no es un código de tarea: esos empiezan con W.
homework-character = Un código de tarea nunca lleva «{ $character }». Revisa ese carácter.
homework-mistyped = Ese código tiene algún error. Revisa cada carácter y que no falte ninguno.
homework-newer = Ese código es de una versión más nueva del juego.
homework-bad-link = No se puede abrir la tarea del enlace. { $cause }
report-title = Informe de coordenadas
report-empty = Aún sin respuestas
report-headline = { $right } de { $total } al primer intento ({ $percent })
report-practise = Repasar errores
practice-extra = Práctica extra con tus errores
practice-back-to-homework = ‹ Mis deberes
report-slips = Cada error
report-by-quadrant = Al primer intento, por cuadrante
report-score = { $right } de { $total }
report-no-tries = sin datos
report-by-mistake = Errores, por tipo
report-no-mistakes = Ninguno.
report-named = { $point } bien leído
report-plotted = { $point } bien situado
report-named-wrongly = { $point } leído como { $given }: { $mistake }
report-plotted-wrongly = { $point } situado en { $given }: { $mistake }
report-right = { $question }: { $answer }
report-wrong = { $question }: no es { $given }. { $mistake }
report-wrong-again = después, { $given }: { $mistake }


## Hand-ins and the class report

hand-in-title = Entregar
hand-in-status-unnamed = Entregar. Primero escribe tu nombre.
hand-in-status = Entregar. Tu código es { $code }
hand-in-ways = { $name }, elige cómo entregarlo a tu profe.
hand-in-save = Guardar archivo
hand-in-copy-link = Copiar enlace
hand-in-copy-code = Copiar código
hand-in-copied = Copiado. Pégalo donde te diga tu profe.
hand-in-note = El juego no envía nada: se lo das tú a tu profe.
hand-in-remove = Borrar mi trabajo del dispositivo
hand-in-remove-question =
    { $count ->
        [one] ¿Borrar este trabajo del dispositivo? Entrégalo antes.
       *[other] En este dispositivo hay { $count } partidas y prácticas a nombre de { $name }. ¿Borrarlas todas? Di que no si falta alguna por entregar o si alguien más se llama como tú.
    }
hand-in-keep = No, conservarlo
hand-in-removed = Tu trabajo se ha borrado de este dispositivo.
hand-in-remove-confirm = Sí, borrarlo
hand-in-rename = Cambiar nombre
hand-in-problem = { $source }: { $cause }
hand-in-only-bots = este registro solo tiene partidas de bots, ninguna de alumnos
hand-in-mistyped = este código tiene algún error: revise cada carácter y que no falte ninguno
hand-in-damaged-link = este enlace está cortado o dañado: vuelva a copiarlo entero
hand-in-newer = este enlace es de una versión más nueva del juego
hand-in-nothing-found = no es un registro ni contiene enlaces o códigos de entrega
hand-in-too-much-text = el texto es demasiado largo para buscar enlaces y códigos: añádalo por partes
file-folder-unlisted = el navegador no puede leer esta carpeta: arrastre sus archivos o un archivo ZIP
hand-in-class-full = { $count ->
    [one] { $count } entrega se queda
   *[other] { $count } entregas se quedan
} fuera: una clase admite como máximo { $most } entregas y { $pupils } alumnos
hand-in-too-many-files = { $count ->
    [one] { $count } archivo se queda
   *[other] { $count } archivos se quedan
} fuera: se pueden añadir como máximo { $most } archivos y { $size } MB a la vez
hand-in-too-deep = { $count ->
    [one] { $count } archivo se queda
   *[other] { $count } archivos se quedan
} fuera, dentro de más de { $most } archivos ZIP o correos: descomprima antes los exteriores
hand-in-damaged-archive = este archivo ZIP está dañado o tiene contraseña ({ $detail })
hand-in-damaged-mail = este correo está dañado ({ $detail })
hand-in-document = no se busca en archivos PDF, de Office ni de Outlook: ábralo y copie su texto
hand-in-bad-class = no se puede abrir esta clase guardada: { $detail }
class-file-inconsistent = sus recuentos no cuadran
class-file-too-large = la clase ocupa { $size } MiB, y no se puede abrir un archivo de más de { $limit } MiB: cree otra clase para las próximas entregas
class-file-version = tiene la versión { $version }, y este juego lee hasta la versión { $known }
hand-in-source-line = línea { $line }
hand-in-source-hidden = Una entrega
hand-in-unreadable = no se pudo leer. Muestre los nombres para ver por qué.
hand-in-source-text = «{ $text }»
class-status = Informe de clase.
class-empty =
    Arrastre aquí los archivos de los alumnos, correos, archivos ZIP o carpetas.
    O pegue sus enlaces y códigos, aunque haya otro texto en medio.
    Con la lista de clase verá también quién no ha entregado.
    Nada sale de este dispositivo.
class-add-files = Añadir archivos
class-type-code = Añadir código
class-list = Lista de clase
class-classes = Clases
class-export = Exportar
class-all-tasks = ‹ Todas las tareas
class-rename = Cambiar nombre
class-move = Mover a una tarea
class-save-csv = Guardar CSV
class-hide-names = Sin nombres
class-show-table = Tabla
class-show-summary = Resumen
class-intake = Entregas: { $counts }.
class-intake-added =
    { $count ->
        [one] { $count } añadida
       *[other] { $count } añadidas
    }
class-intake-replaced =
    { $count ->
        [one] { $count } actualizada
       *[other] { $count } actualizadas
    }
class-intake-repeated =
    { $count ->
        [one] { $count } repetida
       *[other] { $count } repetidas
    }
class-intake-removed =
    { $count ->
        [one] { $count } eliminada
       *[other] { $count } eliminadas
    }
class-intake-left-out = { $count } sin añadir
class-intake-empty = { $count ->
    [one] { $count } archivo
   *[other] { $count } archivos
} sin entregas
class-see-files = Por archivo
class-file-hidden = Archivo { $number }
class-file-count = { $name }: { $count ->
    [one] { $count } entrega
   *[other] { $count } entregas
}
class-and-more = Y { $count } más.
class-see-problems = Ver cuáles
class-problems = Sin añadir
class-remove = Quitar esta entrega
class-delete = Borrar esta clase
class-delete-title = ¿Borrar la clase?
class-delete-warning = Se borrará «{ $class }» de este dispositivo, con { $count ->
    [one] { $count } entrega
   *[other] { $count } entregas
}, para siempre.
class-delete-confirm = Borrar
class-typing-title = Añadir código
class-typing-code = Código
class-typing-name = Nombre del alumno
class-typing-add = Añadir
class-no-name = Sin nombre
class-hidden-name = Alumno { $number }
class-unstored = Sin guardar: el almacenamiento está lleno o bloqueado. Guarde la clase en un archivo antes de cerrar el juego.
class-undo-remove = Deshacer el borrado
class-undo-list = Deshacer la lista
class-undo-rename = Deshacer el nombre
class-undo-merge = Deshacer la unión
class-undo-move = Deshacer el cambio
class-undone = Se ha deshecho el cambio.
class-offer-title = Una entrega
class-offer-pupil = Si es tu trabajo, el enlace funciona. Envíaselo a tu profe.
class-offer-add = Soy docente: añadirla al informe de la clase
class-offer-add-to = Soy docente: añadirla a { $class }
class-by-mistake = Por tipo
class-by-quadrant = Por cuadrante
class-both = Ambos
class-naming = Leer
class-plotting = Situar
class-first-tries = Primer intento
class-whole = Toda la clase
class-whole-short = Clase
class-column-named =
    Bien
    leídos
class-column-plotted =
    Bien
    situados
class-column-swapped =
    x, y
    al revés
class-column-sign-of-x =
    Signo
    de x
class-column-sign-of-y =
    Signo
    de y
class-column-both-signs =
    Ambos
    signos
class-column-off-by-one =
    Error
    de 1
class-column-wrong-axis =
    Eje
    erróneo
class-column-one-coordinate =
    solo
    x o y
class-column-unclear = Otros
class-column-first =
    I
    (+, +)
class-column-second =
    II
    (−, +)
class-column-third =
    III
    (−, −)
class-column-fourth =
    IV
    (+, −)
class-column-axes =
    En un
    eje
class-no-answers =
    { $count ->
        [one] { $count } entrega, sin respuestas.
       *[other] { $count } entregas, sin respuestas.
    }
class-accuracy =
    { $count ->
        [one] { $count } entrega: { $percent } de aciertos al primer intento.
       *[other] { $count } entregas: { $percent } de aciertos al primer intento.
    }
class-no-slips = Ningún error.
class-commonest-slip =
    Error más común: { $mistake } ({ $times ->
        [one] { $times } vez
       *[other] { $times } veces
    }, { $pupils ->
        [one] { $pupils } alumno
       *[other] { $pupils } alumnos
    }).
class-help-too-early = Nadie ha dado aún cinco respuestas, así que es pronto para saber quién necesita ayuda.
class-help-nobody = Nadie baja del 70 %, en total o en un ejercicio, con cinco respuestas o más.
class-help = Necesitan ayuda (menos del 70 % en total o en un ejercicio, con cinco respuestas o más): { $names }.
class-help-and-more = Necesitan ayuda (menos del 70 % en total o en un ejercicio, con cinco respuestas o más): { $names } y { $more } más.
class-arrows = Errores: cada flecha va del punto correcto al de la respuesta. Cuanto más gruesa, más frecuente.
class-arrows-commonest = Los { $count } errores más comunes: cada flecha va del punto correcto al de la respuesta. Cuanto más gruesa, más frecuente.
class-picture-title = Los errores de la clase
class-picture-terms =
    { $count ->
        [one] { $count } entrega
       *[other] { $count } entregas
    }
class-pupil-score = { $right } de { $total } al primer intento
class-pupil-unlisted =
    Llegó como código, sin espacio para detallar { $right ->
        [one] { $right } acierto
       *[other] { $right } aciertos
    } y { $wrong ->
        [one] { $wrong } error
       *[other] { $wrong } errores
    } más. Un archivo o un enlace lo incluye todo.
class-untitled = Mi clase
class-new = Nueva clase
class-rename-class = Cambiar el nombre de la clase
class-title-hint = Nombre de la clase
class-needs-names = Aquí se ven los nombres de los alumnos. Desactive antes «Sin nombres».
class-list-how = Escriba o pegue un nombre por línea, o las columnas de una hoja de cálculo. Quien no esté en la lista conserva sus entregas.
class-list-save = Guardar { $count ->
    [one] { $count } nombre
   *[other] { $count } nombres
}
class-list-open = Leer los nombres de un archivo
class-list-no-names = no contiene ningún nombre
class-list-unsupported = no es texto sin formato ni un libro de Excel: guárdela como .csv o .xlsx, o copie su columna de nombres
class-list-damaged = el libro está dañado o incompleto
class-list-too-large = supera las { $rows } filas, las { $cells } celdas o los { $size } MiB
class-list-ambiguous-sheet = no está claro qué hoja contiene los nombres
class-list-ambiguous-columns = no está claro qué columnas contienen los nombres
class-list-sheet = Hoja
class-list-first-column = Nombre o nombre completo
class-list-second-column = Apellidos
class-list-third-column = Segundo apellido
class-list-no-column = Ninguna
class-list-column = { $number }: { $label }
class-list-choose = Elegir…
class-list-preview-title = Nombres que se guardarán
class-list-preview = Desactive las filas que no sean alumnos.
class-list-row-range = Filas { $first } a { $last }
class-list-edit = Editar los nombres
class-list-drops = { $count ->
    [one] Al guardar se quita { $count } nombre de la lista: { $names }
   *[other] Al guardar se quitan { $count } nombres de la lista: { $names }
}
class-list-too-long = tiene { $count } nombres, y una clase admite como máximo { $most }
class-merge = Unir
class-merge-title = { $name } es la misma persona que…
class-remove-pupil = Quitar de la clase
class-remove-warning = { $count ->
    [one] { $name } saldrá de la clase, con { $count } entrega.
   *[other] { $name } saldrá de la clase, con { $count } entregas.
}
class-remove-confirm = Sí, quitar
class-give = Asignar a otro alumno
class-new-pupil = Un alumno nuevo
class-again = { $name }, otra vez
class-questions = ¿De quién? ({ $count })
class-questions-title = ¿De quién es esta entrega?
class-ask-two-names = El mismo trabajo ha llegado a nombre de { $names }. No cuenta para nadie hasta que usted elija.
class-ask-two-names-counted = El mismo trabajo ha llegado a nombre de { $names }. Cuenta una vez, para { $name }.
class-ask-namesakes = Hay varios alumnos que pueden ser { $name }.
class-ask-no-name = Ha llegado una entrega sin nombre.
class-ask-perhaps = No está claro de quién es este código. A su lado ponía: { $names }.
class-ask-hidden = No está claro de quién es esta entrega. Muestre los nombres para ver por qué.
class-someone-else = Otra persona
class-skip = Siguiente pregunta
class-task-homework = Deberes { $number }
class-task-battle = Batalla { $number }
class-task-custom = Tarea { $number }
class-task-unknown = Sin tarea
class-task-extra = Trabajo extra
class-task-hint = Nombre de la tarea
class-new-task = Una tarea nueva
class-move-where = Mover { $count ->
    [one] { $count } entrega
   *[other] { $count } entregas
} a
class-move-which = Qué entregas
class-move-all = Todas
class-move-firsts = La primera de cada alumno
class-earlier-tasks = Tareas anteriores
class-later-tasks = Tareas posteriores
class-months = ene feb mar abr may jun jul ago sept oct nov dic
class-date = { $day } { $month }
class-average = Media
class-trend = Evolución
class-trend-rising = Mejora
class-trend-steady = Estable
class-trend-falling = Empeora
class-key = 8/10 bien a la primera · – sin entregar · … sin terminar · ×2 entregado dos veces
class-labelled = { $label }: { $text }
class-missing = Sin entregar
class-unfinished = Sin terminar
class-missing-unfinished = Entregado sin terminar: { $names }
class-missing-earlier = { $count ->
    [one] A { $count } alumno le falta trabajo anterior.
   *[other] A { $count } alumnos les falta trabajo anterior.
}
class-absent = Sin entregar: { $names }.
class-absent-nobody = Todos lo han entregado.
class-nobody = Nadie
class-nobody-known = Nadie conocido. Pegue la lista de clase para comprobarlo.
class-unowned = { $count ->
    [one] { $count } entrega no tiene autor claro y aún no cuenta.
   *[other] { $count } entregas no tienen autor claro y aún no cuentan.
}
class-doubles = Quizá un solo alumno, para unir
class-has-task = { $name } ya tiene una entrega de esta tarea.
class-list-repeats = { $count ->
    [one] { $count } nombre está repetido y serán dos alumnos.
   *[other] { $count } nombres están repetidos y cada uno serán dos alumnos.
}
class-strangers = No están en la lista
class-needs-help = Necesita ayuda
class-nobody-lately = Nadie baja del 70 % en sus últimas entregas.
class-advice = { $topic } ({ $right } de { $total } últimamente). Código de práctica { $code }
class-codes-by-name = La fila de cada alumno da su código de práctica.
class-copy-practice = Copiar el código de práctica
class-code-copied = Copiado. El alumno escribe el código { $code } en el juego.
class-save-markbook = Cuaderno de notas para Excel
class-save-markbook-note = Una fila por alumno y un porcentaje por tarea.
class-markbook-sheet = Notas
class-in-percent = { $title }, en %
class-print = Imprimir el informe
class-print-note = La tabla y quién necesita ayuda, en negro sobre blanco.
class-page-title = Informe: { $class }
class-save-csv-note = Una fila por entrega, con todos los recuentos, en inglés.
class-save-file = Guardar la clase en un archivo
class-save-file-note = Todo, como copia de seguridad o para abrirlo en otro dispositivo con «Añadir archivos».
class-file-needs-names = Este archivo contiene los nombres. Desactive «Sin nombres» para guardarlo.


## Printed sheets

sheet-title = Coordenadas
sheet-key-title = Coordenadas: soluciones
sheet-key-heading = Soluciones
sheet-pupil-name = Nombre
sheet-point = ({ $x }, { $y })
sheet-naming = Lee los puntos
sheet-naming-how = Escribe primero x, luego y.
sheet-plotting = Representa los puntos
sheet-plotting-how = Marca cada punto y escribe su letra.
sheet-current = corriente { $current }
sheet-mirror = eje { $mirror }
sheet-code = Código de la tarea: { $code }
sheet-fleet = Mi flota
sheet-fleet-how = En secreto, rodea una fila de puntos por barco, horizontal o vertical.
sheet-contact-any = Los barcos pueden tocarse, pero no cruzarse.
sheet-contact-corners = Los barcos solo pueden tocarse en diagonal.
sheet-contact-none = Los barcos no pueden tocarse, ni en diagonal.
sheet-shots = Mis disparos
sheet-shots-call = En tu turno, di un punto: primero la x, luego la y.
sheet-shots-answer = Responde «agua», «tocado» o «hundido».
sheet-naming-hit = Di qué barco es cada vez que lo toquen.
sheet-naming-sunk = Di qué barco es cuando se hunda.
sheet-naming-never = No digas qué barco es.
sheet-shots-mark = Marca aquí tus disparos: O si es agua y X si es tocado. Marca los de tu rival en tu flota.
sheet-shots-win = Gana quien hunda antes todos los barcos.
sheet-plane-square = Un plano cartesiano con x e y de { $low } a { $high }
sheet-plane = Un plano cartesiano con x de { $left } a { $right } e y de { $bottom } a { $top }


## Bots and rules

bot-uniform = Azar
bot-uniform-summary = Dispara al azar
bot-uniform-explanation = Elige cualquier lugar que no haya probado, todos con igual probabilidad. No aprende nada de un impacto, así que necesita casi todo el tablero para ganar.
bot-hunter = Cazador
bot-hunter-summary = Busca al azar y, si toca un barco, lo sigue
bot-hunter-explanation = Dispara al azar hasta tocar un barco y entonces prueba alrededor. Dos impactos en línea le indican cómo está colocado, así que sigue esa línea hasta un extremo y luego hasta el otro.
bot-tracker = Sabueso
bot-tracker-summary = Anota objetivos para cada barco que toca
bot-tracker-explanation = Busca al azar, incluso donde no cabe ningún barco. Para cada barco tocado, hace una lista de los lugares que aún podría ocupar y dispara a uno junto a los impactos. Si tiene varias listas, ataca los barcos en un orden fijo.
bot-markov = Markov
bot-markov-summary = Dispara donde caben más barcos
bot-markov-explanation = Desliza por el tablero cada barco que sigue a flote y cuenta cuántas veces queda cubierto cada lugar. Prefiere las diagonales que el barco más corto no puede evitar y dispara a la puntuación más alta. Tras un impacto, solo cuenta las posiciones que explican más impactos.
bot-montecarlo = Montecarlo
bot-montecarlo-summary = Imagina mil flotas enteras
bot-montecarlo-explanation = Inventa al azar mil flotas enteras, todas compatibles con los disparos hechos, y dispara donde más veces aparece un barco. Con más flotas, el mapa es más estable, pero tarda más.
bot-exact = Exacto
bot-exact-summary = Sabe la probabilidad real de cada lugar
bot-exact-explanation = Cuenta todas las formas de colocar la flota entera según lo anunciado, así que sabe la probabilidad real de cada lugar. Dispara a uno de los más probables y, entre ellos, prefiere el que deja menos escondites a los barcos más cortos.
bot-with-contact = { $name } + contacto
bot-needs-names-hint = Necesita que se nombre cada barco al tocarlo.
bot-ignores-contact =
    { $count ->
        [one] { $names } ignora la regla que separa los barcos.
       *[other] { $names } ignoran la regla que separa los barcos.
    }
bot-hiding-note = Las probabilidades y los bots suponen flotas al azar (equiprobables), pero estas se esconden a propósito.
verdict-better = { $winner } es mejor que { $loser }: necesita en promedio { $by } disparos menos (IC del 95 %: de { $low } a { $high }, con { $games } partidas).
verdict-same = { $first } y { $second } necesitaron los mismos disparos en las { $games } partidas.
verdict-close = No es concluyente: tras { $games } partidas, { $first } podría necesitar desde { $lead } disparos menos que { $second } hasta { $lag } más.
verdict-too-few = Faltan partidas para distinguir entre { $first } y { $second }.
rules-name-cartesian = Cartesiano
rules-title-cartesian = Reglas cartesianas
rules-name-quadrant = Cuadrante
rules-title-quadrant = Reglas de cuadrante
rules-name-quick = Rápido
rules-title-quick = Reglas rápidas
rules-name-classic = Clásico
rules-title-classic = Reglas clásicas
rules-name-study = Estudio
rules-title-study = Reglas del estudio
rules-name-german = Alemán
rules-title-german = Reglas alemanas
rules-name-russian = Ruso
rules-title-russian = Reglas rusas
rules-title-custom = Reglas a medida
rules-new-seed = Otra
rules-seed = semilla { $seed }
rules-line = { $grid }; flota { $lengths }; { $contact }; { $naming }
rules-grid-squares = { $width }×{ $height } casillas
rules-grid-same = x e y de { $low } a { $high }
rules-grid = x de { $left } a { $right } e y de { $bottom } a { $top }
rules-contact-any = los barcos pueden ir juntos
rules-contact-corners = los barcos solo se juntan en diagonal
rules-contact-none = los barcos van separados
rules-naming-on-hit = se dice cuál ha sido tocado
rules-naming-on-sink = se dice cuál se ha hundido
rules-naming-never = no se dicen los nombres
rules-bad-side = cada lado del tablero debe medir de 1 a { $most }, no { $given }
rules-backward-range = el intervalo { $range } está al revés: el número menor va primero
rules-far-range = las coordenadas deben estar entre −{ $limit } y { $limit }
rules-ship-count = una flota tiene de 1 a { $most } barcos, no { $given }
rules-ship-length = en este tablero, un barco debe medir de 1 a { $longest }, no { $given }
rules-cannot-fit = esta flota no cabe en el tablero: hacen falta menos barcos, un tablero mayor o dejar que se toquen
rules-too-crowded = el tablero está demasiado lleno para colocar la flota: hacen falta menos barcos o un tablero mayor
rules-squares-and-points = un tablero tiene un tamaño en casillas o intervalos de x e y, pero no ambas cosas
rules-unreadable-preset = { $option } debe ser cartesian, quadrant, quick, classic o study, no «{ $given }»
rules-unreadable-contact = { $option } debe ser any, corners o none, no «{ $given }»
rules-unreadable-naming = { $option } debe ser on-hit, on-sink o never, no «{ $given }»
rules-unreadable-size = { $option } debe ser ancho x alto, como 7x7, no «{ $given }»
rules-unreadable-range = { $option } debe ser un intervalo de enteros, como -5..5, no «{ $given }»
rules-unreadable-fleet = { $option } debe ser una lista de longitudes de barcos, como 4,3,3, no «{ $given }»
rules-bad-seed = la semilla es un número entero de 0 a { $most }
fleet-off-grid = { $ship-the } se sale del tablero
fleet-overlaps = { $ship-the } choca con { $other-the }
fleet-touches = { $ship-the } toca { $other-the }
fleet-wrong-ships = la flota tiene barcos de longitudes { $found }, pero las reglas piden { $expected }
shot-off-board = la fila { $row }, columna { $column } queda fuera del tablero
shot-repeated = ya se disparó a { $place }
shot-game-over = la partida terminó: todos los barcos están hundidos
shot-no-such-ship = la flota no tiene barco número { $number }
bot-unknown = no hay ningún bot llamado «{ $name }»; se puede elegir entre { $known }
bot-unknown-option = { $name } no tiene la opción «{ $option }»
bot-bad-samples = samples debe ser un número entero de 1 a { $most }
bot-needs-names = { $name } necesita que se nombre cada barco al tocarlo (--name-ships on-hit)
bot-unknown-placer = placer debe ser uniform o hiding, no «{ $given }»
bot-count = hay que elegir de 1 a { $most } bots, no { $given }
position-no-layout = ninguna disposición de la flota encaja con lo anunciado: hay que revisar los disparos y su orden
position-too-hard = no se encontró ninguna disposición que encaje con lo anunciado, y hay demasiadas para probarlas todas
position-miss-named = el «agua» de { $place } no puede nombrar un barco
position-hit-named = el «tocado» de { $place } nombra un barco, pero con estas reglas nunca se nombran
position-sinking-named = el «hundido» de { $place } nombra un barco, pero con estas reglas nunca se nombran
position-hit-named-early = el «tocado» de { $place } nombra un barco, pero con estas reglas solo se nombran al hundirlos
position-hit-unnamed = el «tocado» de { $place } no nombra el barco, pero con estas reglas se nombra en cada impacto
position-sinking-unnamed-as-hit = el «hundido» de { $place } no nombra el barco, pero con estas reglas se nombra en cada impacto
position-sinking-unnamed = el «hundido» de { $place } no nombra el barco, pero con estas reglas se nombra al hundirlo
job-no-program = { $name } es un programa. Para continuar, hay que iniciar el juego con --program
job-internal-error = un error interno detuvo el trabajo: { $detail }
program-failed = { $name } falló en la partida { $game }, disparo { $shot }: { $cause }
program-start = no se puede iniciar «{ $file }»: { $detail }
program-exited = terminó sin responder ({ $detail })
program-closed = cerró su salida sin responder
program-silent = no disparó en { $seconds } segundos; ¿termina cada línea y vacía el búfer de salida?
program-slow-start = no empezó a leer su entrada en { $seconds } segundos
program-not-reading = no lee su entrada
program-long-line = escribió una línea de más de { $size } KiB
program-unreadable = escribió «{ $line }» en vez de ROW COL; los demás mensajes van a la salida de error estándar
program-heat-size = su mapa de calor necesita { $wanted } números, uno por casilla, y tiene { $found }
program-heat-value = su mapa de calor contiene «{ $value }», que no es un número finito
program-off-board = disparó fuera del tablero, a la fila { $row }, columna { $column }; ambas se cuentan desde 0
program-repeated = repitió el disparo a la fila { $row }, columna { $column }
program-diverged = no disparó igual que antes, así que la partida no puede seguir; sus números aleatorios deben salir de SEED
program-game-over = se le pidió un disparo tras hundirse el último barco


## Files, links and codes

file-no-chooser = Este escritorio no tiene selector de archivos. Suelta el archivo en la ventana.
file-not-opened = No se puede abrir { $name }: { $cause }
file-nothing-saved = No se guardó nada.
file-saved = Se guardó { $name }
file-not-saved = No se pudo guardar { $name }: { $cause }
file-downloaded = El navegador está descargando { $names }
saves-damaged = No se pudo abrir un archivo guardado porque está dañado.
saves-newer = No se pudo abrir un archivo guardado porque es de una versión más nueva del juego.
saves-set-aside = Se apartó con el nombre { $name }.
saves-left = Se conserva como { $name }.
saves-unavailable = Aquí no se puede guardar nada: { $cause }. Puedes seguir jugando: tu trabajo se conserva hasta que cierres o recargues el juego.
saves-no-home = no hay carpeta personal
start-failed-title = No se puede iniciar Hundir la flota
start-failed = No se abrió la ventana: { $cause }.
start-no-display = no hay ninguna pantalla donde abrirla (en Linux, el juego necesita X11 o XWayland y la biblioteca libxkbcommon-x11)
start-no-graphics = no arrancó ningún adaptador gráfico (el juego necesita un controlador de Vulkan, DirectX 12, Metal u OpenGL; para probar uno, se puede dar a WGPU_BACKEND el valor vulkan, dx12 o gl)
code-empty = Escribe el código de la lección: tiene letras y números.
code-character = Un código de lección nunca lleva «{ $character }». Revisa ese carácter.
code-too-long = Es demasiado largo para un código de lección.
code-mistyped = Ese código tiene algún error. Revisa cada carácter y que no falte ninguno.
code-newer = Ese código es de una versión más nueva del juego.
code-bad-rules = No se puede jugar con las reglas de ese código: { $cause }.
code-bad-opponent = El rival de ese código no puede jugar: { $cause }.
link-ignored = Se ignoró «{ $key }» en el enlace: { $cause }.
link-unknown-key = aquí no significa nada
link-bad-back = debe ser un enlace a una batalla o a una repetición
link-bad-keyword = debe ser uno de estos: { $known }
link-bad-flag = debe ser 1 o 0
link-bad-number = debe ser un número entero
link-too-many-bots = incluye más de { $most } bots
link-bad-speed = debe estar entre 0.5 y 32
link-ship-count =
    { $count ->
        [one] debe incluir { $count } barco
       *[other] debe incluir { $count } barcos
    }
link-ship-off-board = hay un barco fuera del tablero
file-silent-pipe = ningún proceso escribe en esta tubería
file-is-folder = es una carpeta, no un archivo
file-read-only = el archivo es de solo lectura
file-too-large = el archivo supera el límite de { $size } MiB
file-not-text = el archivo no es de texto, o su texto está dañado o cortado
file-empty = el archivo está vacío
record-not-a-record = no es un registro de Hundir la flota: { $cause }
record-not-an-object = no es un objeto JSON
record-no-format = no tiene ni "format": "battleship-record" ni el "board" del estudio
record-cut-off = el archivo está cortado: termina en la línea { $line }, columna { $column }, a mitad del registro
record-syntax = el archivo está dañado en la línea { $line }, columna { $column }: { $detail }
record-too-deep = el archivo anida más de { $limit } niveles de llaves o corchetes, en la línea { $line }
record-newer = el registro usa la versión { $version } del formato, posterior a la que lee este programa (la { $known }): hay que actualizar el programa
record-no-games = el registro no tiene partidas
record-too-many-games = el registro supera el límite de { $most } partidas
record-in-field = campo "{ $key }" del registro: { $cause }
record-in-game = partida { $game }: { $cause }
record-in-shot = partida { $game }, disparo { $shot }: { $cause }
record-in-item = elemento { $number }: { $cause }
record-unreadable-value = no se puede leer este valor: { $detail }
record-missing = falta
record-too-many-items = supera el límite de { $most } elementos
record-version-zero = la primera versión es la 1
record-heat-no-samples = un mapa de calor estimado necesita su número de "samples"
record-heat-no-layouts = un mapa de calor exacto necesita su número de "layouts", en cifras decimales
record-illegal-fleet = la flota no cumple las reglas: { $cause }
record-false-result = el resultado en { $place } figura como "{ $claimed }", pero según la flota es "{ $actual }"
record-heat-size =
    { $count ->
        [one] el mapa de calor tiene { $count } valor, pero el tablero tiene { $cells } casillas
       *[other] el mapa de calor tiene { $count } valores, pero el tablero tiene { $cells } casillas
    }
record-heat-not-probability = el mapa de calor vale { $value } en { $place }, y eso no es una probabilidad de 0 a 1
record-heat-not-score = el mapa de calor vale { $value } en { $place }, y eso no es una puntuación de 0 o más
record-heat-frames = hace falta un mapa de calor por disparo: hay { $frames } para { $shots }
record-shots-to-sink =
    { $shots ->
        [one] "shots_to_sink" es { $claimed }, pero la flota se hunde con { $shots } disparo
       *[other] "shots_to_sink" es { $claimed }, pero la flota se hunde con { $shots } disparos
    }
record-bad-result = el resultado "res" debe ser 1, 2, 3 o 4, no { $given }
record-bad-mode = "t" debe ser 0 o 1, no { $given }
record-ends-early = el resultado dice que la partida terminó, pero queda un barco a flote
record-ends-late = se hunde el último barco, pero el resultado no termina la partida
table-too-large = el archivo supera los { $size } MiB, demasiado para una tabla de resultados
table-no-header = no es una tabla de resultados: no hay encabezado con una columna "bot"
table-in-line = línea { $line }: { $cause }
table-in-cell = línea { $line }, columna "{ $column }": { $cause }
table-no-rows = no hay filas tras el encabezado
table-too-many-bots = una tabla tiene como máximo { $most } bots
table-too-many-values = hay más valores que columnas en el encabezado; si un número lleva coma decimal, debe ir entre comillas o escribirse con punto
table-listed-twice = "{ $name }" aparece dos veces
table-no-column = el encabezado no tiene la columna "{ $name }"
table-two-columns = el encabezado tiene dos columnas "{ $name }"
table-no-name = el bot no tiene nombre
table-bad-number = se esperaba un número de 0 a { $most }, no "{ $given }"
table-short-row = la fila termina antes de esta columna; ¿está cortado el archivo?
table-bad-count = se esperaba un número entero, no "{ $given }"
table-ambiguous-count = "{ $given }" puede ser { $whole } o { $whole }000: hay que escribir uno de los dos
table-other-experiment = esta fila no es del mismo experimento que las anteriores: cada uno debe ir en su propio archivo
table-wrong-rate = { $wins } victorias en { $games } partidas no dan una proporción de { $rate }
table-no-bot-column = se esperaba una columna para "{ $name }", o bien "mean_moves" o "win_rate"
table-no-bot-row = "{ $name }" tiene columna, pero no fila; ¿está cortado el archivo?


## Screen readers
##
## These are heard and never seen, so their length does not matter.

reader-remarks = Últimos avisos
reader-board-explore = Las teclas de flecha exploran el tablero.
reader-board-choose = Las teclas de flecha recorren el tablero, y Enter elige.
reader-board-ships = Las teclas de flecha mueven el barco elegido, R lo gira y N elige el siguiente. También puedes pulsar un barco para elegirlo y luego el lugar adonde quieres llevarlo.
reader-board-questions = El signo de cierre de exclamación dice dónde hay impactos; el asterisco, qué sigue a flote; y la almohadilla o numeral, dónde están los barcos.
reader-board-map = El signo de porcentaje dice dónde está el máximo del mapa.
reader-ask-hits = ¿Dónde hay impactos?
reader-ask-afloat = ¿Qué sigue a flote?
reader-ask-ships = ¿Dónde están los barcos?
reader-ask-peak = ¿Dónde está el máximo del mapa?
reader-answer = { $board }. { $answer }
reader-hits =
    { $hits ->
        [one] { $hits } impacto
       *[other] { $hits } impactos
    } y { $misses ->
        [one] { $misses } disparo
       *[other] { $misses } disparos
    } al agua.
reader-hit = { $place }: { $outcome }.
reader-afloat = A flote: { $count } de { $total }.
reader-afloat-named = A flote: { $count } de { $total }. { $ships }.
reader-ship-length = { $ship } de longitud { $length }
reader-no-ships = No hay barcos a la vista.
reader-no-map = No hay ningún mapa a la vista.
reader-peak =
    { $count ->
        [one] El mapa tiene su máximo en un solo lugar.
       *[other] El mapa tiene su máximo en { $count } lugares.
    }
reader-ship-on = { $ship-The } está en { $place }.
reader-ship-from = { $ship-The } va de { $from } a { $to }.
reader-wreck-on =
    { $ship-gender ->
        [feminine] { $ship-The } está hundida en { $place }.
       *[masculine] { $ship-The } está hundido en { $place }.
    }
reader-wreck-from =
    { $ship-gender ->
        [feminine] { $ship-The } está hundida y va de { $from } a { $to }.
       *[masculine] { $ship-The } está hundido y va de { $from } a { $to }.
    }
reader-steps-right-up = { $across } a la derecha, { $upward } hacia arriba
reader-steps-right-down = { $across } a la derecha, { $downward } hacia abajo
reader-steps-left-up = { $across } a la izquierda, { $upward } hacia arriba
reader-steps-left-down = { $across } a la izquierda, { $downward } hacia abajo
reader-steps-right = { $across } a la derecha
reader-steps-left = { $across } a la izquierda
reader-steps-up = { $upward } hacia arriba
reader-steps-down = { $downward } hacia abajo
reader-steps-none = el origen
reader-mark = La marca está aquí: { $steps }.
reader-right-walk = Las flechas llevan aquí: { $steps }.
reader-right-answer = El dibujo muestra la respuesta { $answer }.
reader-torpedo-from-left = El torpedo sale del extremo izquierdo.
reader-torpedo-from-bottom = El torpedo sale del extremo inferior.
reader-cell-sounding = { $count ->
    [one] a { $count } paso de un barco
   *[other] a { $count } pasos de un barco
}
reader-wrong-walk = Tu respuesta lleva aquí: { $steps }.
reader-cell = { $place }: { $contents }
reader-cell-misplaced = { $ship }, que no cabe aquí
reader-cell-possible = aquí podría haber un barco
reader-cell-ruled-out = aquí ya no puede haber un barco
reader-cell-latest = último disparo
reader-cell-next = próximo disparo
reader-cell-marked = con marca
reader-cell-clue = cumple la pista
reader-cell-score = puntuación { $score }
reader-cell-target = objetivo
reader-right = ¡Correcto!
reader-rearranged = Toda la flota se ha vuelto a colocar.
reader-shot-box = Tu disparo
reader-code-box = Código
reader-plane = Plano cartesiano
reader-key-delete = Borrar
reader-key-space = Espacio
reader-shots-fired = Disparos hechos
reader-locked = bloqueado
reader-slower = Más despacio
reader-faster = Más deprisa
reader-list-rules = Reglas
reader-list-view = Vista
reader-list-ship = Barco
reader-list-map = Mapa { $number }
reader-list-bot = Bot { $number }
reader-less = { $name }: { $value }. Reducir
reader-more = { $name }: { $value }. Aumentar
reader-lowest = Valor mínimo de { $axis }
reader-highest = Valor máximo de { $axis }
reader-ships-of-length = Barcos de longitud { $length }
reader-shots = Disparos, empezando por el último
reader-wrong-answers = Respuestas incorrectas
reader-column-shot = Disparo
reader-column-place = Lugar
reader-column-chance = Su probabilidad
reader-column-best = Mejor probabilidad
reader-column-bot = Bot
reader-column-interval = Intervalo del 95 %
reader-interval = de { $low } a { $high }
reader-column-pupil = Estudiante
reader-column-right = Punto correcto
reader-column-given = Respuesta
reader-column-mistake = Error
reader-column-times = Veces


## The web page
##
## The page reads these itself, before the game has loaded. Keep each on one line, with nothing in
## braces but its arguments.

page-title = Hundir la flota
page-game = Hundir la flota. Pulsa Tab para ir a los controles, o el signo de cierre de interrogación para conocer las teclas.
page-game-in-a-frame = Hundir la flota. Pulsa Tab para ir a los controles, o el signo de cierre de interrogación para conocer las teclas. Pulsa Escape y luego Tab para salir del juego.
page-no-script = Este juego necesita JavaScript, que está desactivado en este navegador.
page-loading = Cargando el juego
page-received = { $received } de { $total } MB
page-old-browser = El juego no funciona en este navegador
page-old-browser-advice = Necesita WebAssembly y un navegador de 2023 o posterior: Chrome, Edge, Firefox o Safari.
page-no-webgl = Este navegador no tiene WebGL2
page-no-webgl-advice = El juego lo usa para dibujar. Activa la aceleración gráfica en los ajustes del navegador o prueba con otro.
page-no-download = No se pudo descargar el juego
page-no-download-advice = Revisa la conexión y recarga la página.
page-incomplete = Este archivo está incompleto
page-incomplete-advice = Descárgalo o cópialo otra vez.
page-graphics-lost = El navegador dejó el juego sin gráficos
page-crash = El juego se detuvo por un error
page-resume-advice = Recarga la página para continuar. La batalla se guarda tras cada jugada, si el navegador lo permite.
page-restart-advice = Si recargar no sirve, cierra el navegador por completo y vuelve a abrirlo.
page-server-answered = El servidor respondió { $status }.
page-not-the-game = Lo que llegó está cortado o no es el juego.
page-reload = Recargar
page-copy-by-hand = El navegador no dejó que el juego copiara esto. Cópialo tú:
page-copy-box = Texto para copiar
page-open-files = Abrir archivos de este dispositivo.
page-choose-files = Elegir archivos
page-save-each = Elige los archivos de uno en uno para guardarlos:
page-save-in-a-frame = Elige un archivo para guardarlo. Si no pasa nada, el sitio que contiene el juego bloquea las descargas: abre el juego en otra pestaña, o copia un enlace o un código.
page-class-in-a-frame = Dentro de otro sitio, el informe de la clase no recibe los enlaces que usted abra, y puede que el navegador no lo conserve.
page-own-tab = Abrir el informe en otra pestaña
page-close = Cerrar
page-storage-full = el almacenamiento del navegador está lleno
page-storage-denied = el navegador no deja que esta página guarde nada
