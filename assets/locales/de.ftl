### Von einem Sprachmodell übersetzt und von niemandem mit Deutsch als Muttersprache geprüft. Wie man Fehler korrigiert, steht in docs/languages.md.

### Glossar
### plane: Koordinatensystem · origin: Ursprung · name / plot a point: ablesen / eintragen · sign: Vorzeichen
### miss, hit, sunk: Wasser, Treffer, versenkt · board: Spielfeld · cell, square: Feld · voyage: Seereise
### layout: Aufstellung · placement: Lage · odds: Chancen · score: Wertung · sample: Ziehung · lattice: Raster
### whiskers: Fehlerbalken · seed: Startwert · contact rule: Abstandsregel · record: Aufzeichnung
### lesson: Aufgabe · practice: Übung · hand-in: Abgabe · report: Auswertung · right first time: auf Anhieb richtig
### Formen der Schiffsnamen: .The ist der Nominativ am Satzanfang, .acc der Akkusativ.


## The language, its numbers and its points

language-name = Deutsch
language-unknown = Das Spiel gibt es nur in diesen Sprachen ({ $known })
number-thousands-separator = {"\u00A0"}
number-decimal-separator = ,
number-percent = { $number } %
list = { $others } und { $last }
point = ({ $x } | { $y })
point-separator = |


## Ships

ship-name-dinghy = Beiboot
    .The = Das Beiboot
    .acc = das Beiboot
ship-name-kayak = Kajak
    .The = Das Kajak
    .acc = das Kajak
ship-name-raft = Floß
    .The = Das Floß
    .acc = das Floß
ship-name-skiff = Jolle
    .The = Die Jolle
    .acc = die Jolle
ship-name-destroyer = Zerstörer
    .The = Der Zerstörer
    .acc = den Zerstörer
ship-name-patrol-boat = Schnellboot
    .The = Das Schnellboot
    .acc = das Schnellboot
ship-name-tug = Schlepper
    .The = Der Schlepper
    .acc = den Schlepper
ship-name-cruiser = Kreuzer
    .The = Der Kreuzer
    .acc = den Kreuzer
ship-name-submarine = U-Boot
    .The = Das U-Boot
    .acc = das U-Boot
ship-name-frigate = Fregatte
    .The = Die Fregatte
    .acc = die Fregatte
ship-name-battleship = Schlachtschiff
    .The = Das Schlachtschiff
    .acc = das Schlachtschiff
ship-name-ironclad = Panzerschiff
    .The = Das Panzerschiff
    .acc = das Panzerschiff
ship-name-carrier = Flugzeugträger
    .The = Der Flugzeugträger
    .acc = den Flugzeugträger
ship-name-dreadnought = Flaggschiff
    .The = Das Flaggschiff
    .acc = das Flaggschiff
ship-name-albatross = Albatros
    .The = Die Albatros
    .acc = die Albatros
ship-name-barracuda = Barrakuda
    .The = Die Barrakuda
    .acc = die Barrakuda
ship-name-cormorant = Kormoran
    .The = Die Kormoran
    .acc = die Kormoran
ship-name-dolphin = Delfin
    .The = Die Delfin
    .acc = die Delfin
ship-name-eagle = Adler
    .The = Die Adler
    .acc = die Adler
ship-name-falcon = Falke
    .The = Die Falke
    .acc = die Falke
ship-name-gannet = Möwe
    .The = Die Möwe
    .acc = die Möwe
ship-name-heron = Reiher
    .The = Die Reiher
    .acc = die Reiher
ship-name-ibis = Ibis
    .The = Die Ibis
    .acc = die Ibis
ship-name-jackdaw = Dohle
    .The = Die Dohle
    .acc = die Dohle
ship-name-kraken = Krake
    .The = Die Krake
    .acc = die Krake
ship-name-lobster = Hummer
    .The = Die Hummer
    .acc = die Hummer


## Words that many screens use

game-title = Schiffe versenken
close = Schließen
shots =
    { $count ->
        [one] { $count } Schuss
       *[other] { $count } Schüsse
    }
outcome-miss = Wasser
outcome-hit = Treffer
outcome-sunk = versenkt
outcome-hit-ship = Treffer, { $ship }
outcome-sunk-ship = { $ship } versenkt


## Menus and settings

settings-language = Sprache
settings-language-automatic = Automatisch
settings-title = Optionen
settings-theme = Farben
settings-theme-dark = Dunkel
settings-theme-light = Hell
settings-theme-contrast = Hoher Kontrast
settings-sound = Ton
settings-still = Weniger Bewegung
settings-keypad = Bildschirmtastatur

bar-menu = ‹ Menü
bar-mute = Ton aus
bar-unmute = Ton an
bar-picture = Bild
bar-copy-link = Link kopieren
bar-present = Vorführen
bar-stop-presenting = Vorführung beenden
bar-keys = Tasten
bar-no-link = Zu diesen Spielen gibt es keinen Link. Bitte die Aufzeichnung speichern und teilen.
lab-no-link = Diese Ergebnisse stammen aus Dateien und passen in keinen Link. Bitte die Dateien weitergeben.
bar-link-copied = Link kopiert: { $link }
link-no-address = Kopiert, aber diese Kopie des Spiels hat keine Webadresse. Der Link funktioniert nur, wenn man ihn im Spiel einfügt.
notice-dismiss = OK

screen-help = Anleitung
screen-voyage = Die Seereise
screen-free-play = Freies Spiel
screen-teach = Unterricht
screen-placement = Flotte aufstellen
screen-battle = Partie
screen-replay = Wiedergabe
screen-odds = Wahrscheinlichkeit
screen-lab = Strategielabor
screen-lesson = Aufgabe erstellen
screen-practice = Übung
screen-class = Auswertung

menu-status = Menü. Spielen, Zuschauen oder Unterricht.
menu-play = Spielen
menu-play-line = Geh auf Seereise
menu-watch = Zuschauen
menu-watch-line = Zwei Bots im Rennen
menu-teach = Unterricht
menu-teach-line = Aufgaben, Auswertung und Labor
menu-resume = Fortsetzen
menu-free-play = Freies Spiel
menu-join = Code eingeben
menu-original = Originalspiel
menu-help = Anleitung
menu-recent = Letzte Spiele

recent-title = Letzte Spiele
recent-just-now = gerade eben
recent-minutes-ago =
    { $count ->
        [one] vor { $count } Minute
       *[other] vor { $count } Minuten
    }
recent-hours-ago =
    { $count ->
        [one] vor { $count } Stunde
       *[other] vor { $count } Stunden
    }
recent-days-ago =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }
recent-of-pupil = { $name }: { $game }
recent-practice = Übung · { $done } von { $total } Punkten bearbeitet
recent-find-mine = Arbeit mit meinem Namen suchen
recent-name-note = Gib den Namen ein, mit dem du angefangen hast.
recent-none-of-name = Auf diesem Gerät gibt es nichts unter dem Namen { $name }.
recent-bot-unfinished = Gegen { $name } begonnen
recent-bot-won = Gegen { $name } gewonnen
recent-bot-lost = Gegen { $name } verloren
recent-level-unfinished = Level { $level } begonnen
recent-level-won = Level { $level } gewonnen
recent-level-lost = Level { $level } verloren
recent-challenge-unfinished = Herausforderung begonnen
recent-challenge-won = Herausforderung gewonnen
recent-challenge-lost = Herausforderung verloren
recent-challenge-tied = Herausforderung: Gleichstand
recent-two-unfinished = Zu zweit begonnen
recent-two-won = Zu zweit: Sieg für Spieler { $number }
recent-custom-board = Eigene Regeln

help-game = Das Spiel
help-opponents = So denken die Gegner
help-place-title = 1. Flotte aufstellen
help-place = Zieh jedes Schiff an seinen Platz. Ein Klick auf den gelben Punkt dreht es. Drück dann auf „Start“.
help-type-title = 2. Schuss eingeben
help-type = Im Koordinatensystem schießt du auf einen Punkt wie { $point }. Starte im Ursprung. Die erste Zahl, x, sagt, wie weit es nach rechts oder links geht. Die zweite, y, sagt, wie weit nach oben oder unten.
help-squares-title = Beim Spiel mit Feldern
help-squares = Klick auf ein Feld oder gib Buchstabe und Zahl ein, zum Beispiel B7.
help-read-title = 3. Antwort ansehen
help-read = Weiß heißt Wasser, Rot heißt Treffer. Ein gelbes Kreuz zeigt den letzten Schuss. Eine ungültige Eingabe oder ein doppelter Schuss kostet keinen Zug.
help-sink-title = 4. Alle versenken
help-sink = Ihr schießt abwechselnd, du und der Computer. Wer zuerst die ganze Flotte versenkt, gewinnt.
help-no-cheating = Dein Gegner sieht deine Flotte nie: Er weiß nur, was angesagt wurde.

free-status = Freies Spiel gegen { $name }. { $rules }
free-board = Spielfeld
free-opponent = Gegner
free-very-easy = Sehr leicht
free-easy = Leicht
free-medium = Mittel
free-hard = Schwer
free-hardest = Extrem
free-cannot-play = Hier nicht möglich
free-contact = „+ Abstand“ heißt: Er weiß, welche Schiffe sich berühren dürfen.
free-hides = Er versteckt seine Flotte auch gut
free-coach = Coach: Schüsse ablesen und eintragen
free-again = Nach einem Treffer noch ein Schuss
free-leave-seed = Versteckte Flotte { $seed } abwählen
free-leave-lesson = Aufgabe { $code } verlassen
free-play = Spielen
free-play-line = gegen { $name }
free-two-players = Zu zweit
free-two-players-line = an diesem Gerät


## Playing

player-you = Du
player-friend = Dein Gegenüber
player-numbered = Spieler { $number }
shot-by-you = Du schießt auf { $point }: { $outcome }
shot-by-player = Spieler { $number } schießt auf { $point }: { $outcome }
shot-by-bot = { $name } schießt auf { $point }: { $outcome }
volley-missed = Du hast auf { $count } Punkte geschossen: alle daneben
volley-hits = { $count } Treffer auf einmal!
volley-hits-sunk = { $count } Treffer auf einmal, { $sunk } versenkt!
turn-summary = { $name }: { $count } Treffer, { $sunk } versenkt
turn-two-shots = { $name } schießt auf { $first }: { $first_outcome }. Dann auf { $second }: { $second_outcome }
turn-two-shots-brief = { $name }: { $first } { $first_outcome }, { $second } { $second_outcome }
cover-pass = Gib das Gerät weiter.
cover-status = Gib das Gerät an Spieler { $number } weiter.

placement-uncover = Flotte aufstellen
placement-secret = Spieler { $number }: Nichts verraten!
placement-by-mouse =
    Zieh jedes Schiff an seinen Platz.
    Zum Drehen: gelben Punkt anklicken.
placement-by-touch =
    Zieh jedes Schiff an seinen Platz.
    Zum Drehen: gelben Punkt antippen.
placement-keys = Tasten: Pfeile schieben, R dreht, N wechselt das Schiff.
placement-status = Stell deine Flotte auf. { $detail }
placement-lies-between = { $ship-The } reicht von { $first } bis { $last }.
placement-lies-on = { $ship-The } liegt auf { $point }.
placement-off-grid = { $ship-The } ragt über den Rand.
placement-overlaps = { $ship-The } überlappt { $other-acc }.
placement-touches = { $ship-The } berührt { $other-acc }.
placement-row-between = von { $first } bis { $last }
placement-row-on = auf { $point }
placement-row-off-grid = ragt über den Rand
placement-row-overlaps = überlappt { $ship-acc }
placement-row-touches = berührt { $ship-acc }
placement-ready = Deine Flotte ist bereit.
placement-turn = Drehen
placement-randomize = Zufällig
placement-reset = Von vorn
placement-start = Start
placement-picture = Eine Flotte
placement-meter = Wie gut ist sie versteckt?
placement-measuring = Wird gemessen …
placement-reading =
    { $count ->
        [one] Markov braucht { $count } Schuss, bei einer Zufallsflotte { $random }.
       *[other] Markov braucht { $count } Schüsse, bei einer Zufallsflotte { $random }.
    }
placement-refused = Schieb erst die gestreiften Schiffe dorthin, wo sie passen.

battle-prompt-aim = Markiere den Punkt, auf den du schießen willst.
battle-prompt-aim-or-ask = Sonar bereit! Orte { $ship-acc } mit einer Frage oder markiere einen Punkt.
battle-prompt-name = Gib jetzt deinen Punkt ein: (x | y)
battle-prompt-click-square = Klick ein Feld an oder gib Buchstabe und Zahl ein.
battle-prompt-tap-square = Tipp ein Feld an oder gib Buchstabe und Zahl ein.
battle-prompt-click-point = Klick einen Punkt an oder gib ihn ein: (x | y)
battle-prompt-tap-point = Tipp einen Punkt an oder gib ihn ein: (x | y)
battle-prompt-type = Gib deinen Schuss ein: (x | y)
battle-prompt-waiting = { $name } überlegt …
battle-prompt-plot = { $name } ruft { $point }. Trag den Punkt ein.
battle-prompt-pass = Drück den Knopf, damit Spieler { $number } deine Flotte nicht sieht.
battle-prompt-arrows = Wähl ihn mit den Pfeiltasten und drück die Eingabetaste.
battle-prompt-confirm = Stimmt das Dreieck? Tipp es noch mal an.
battle-prompt-follow = Folge den Pfeilen ab 0 und zähl mit.
battle-prompt-call = Trag { $point } ein. { $advice }

battle-uncover = Spielfelder zeigen
battle-pass = Weiter an Spieler { $number }
battle-fire = Feuer
battle-plot = Eintragen
battle-enemy-fleet = Gegnerflotte
battle-own-fleet = Deine Flotte
battle-more = Mehr
battle-more-title = Hilfen und Schüsse
battle-clue = Hinweis: { $clue }
battle-clue-after-shot = { $point }: { $outcome }. { $clue }
battle-afloat = { $fleet }: { $afloat } von { $ships } übrig
battle-no-shots = Noch kein Schuss
battle-no-map = Er schießt ohne Karte
battle-hint-shares = Anteil passender Aufstellungen, keine Wahrscheinlichkeit
battle-box-point = (x | y)
battle-box-square = Buchstabe, Zahl
battle-box-move = der Weg
battle-box-image = oder tippen
battle-box-plot = im Gitter
battle-box-number = Schritte
battle-box-equation = Gleichung
battle-moves-left = Züge übrig: { $count }
battle-sounding = { $count ->
    [one] Von { $point } ist es { $count } Schritt zum nächsten Schiff.
   *[other] Von { $point } sind es { $count } Schritte zum nächsten Schiff.
}
sonar-ask = Fragen
sonar-charging = { $count ->
    [one] Noch { $count } richtige Antwort lädt das Sonar.
   *[other] Noch { $count } richtige Antworten laden das Sonar.
}
sonar-ready = Das Sonar ist für deinen nächsten Zug bereit.
sonar-yes = { $ship-The } liegt bei { $question }? Ja: { $bounds }.
sonar-no = { $ship-The } liegt bei { $question }? Nein: { $bounds }.
sonar-partly = { $ship-The } liegt bei { $question }? Teilweise: { $bounds }.
battle-opponent-failed = Der Gegner kann nicht spielen: { $cause }
banner-ship-sunk = { $ship } versenkt!
banner-sunk = Schiff versenkt!
banner-victory = Gewonnen!

aid-thinking = So denkt der Gegner
aid-hint = Tipp
aid-hover = Koordinaten am Zeiger
aid-click = Schuss per Klick
aid-odds = Chancen ansehen
aid-report = Zwischenstand
aid-hand-in = Abgeben

result-you-win =
    { $count ->
        [one] Du gewinnst mit { $count } Schuss!
       *[other] Du gewinnst mit { $count } Schüssen!
    }
result-player-wins =
    { $count ->
        [one] Spieler { $number } gewinnt mit { $count } Schuss.
       *[other] Spieler { $number } gewinnt mit { $count } Schüssen.
    }
result-bot-wins =
    { $count ->
        [one] { $name } gewinnt mit { $count } Schuss.
       *[other] { $name } gewinnt mit { $count } Schüssen.
    }
result-challenge-won = Du gewinnst mit { $count } zu { $target } Schüssen!
result-challenge-lost =
    { $count ->
        [one] Mit { $count } Schuss versenkt. Das Ziel war: unter { $target }.
       *[other] Mit { $count } Schüssen versenkt. Das Ziel war: unter { $target }.
    }
result-tie =
    { $count ->
        [one] Gleichstand: je { $count } Schuss!
       *[other] Gleichstand: je { $count } Schüsse!
    }
result-accuracy = { $right } von { $total } auf Anhieb richtig
result-new-best = neuer Rekord!
result-new-flag = eine neue Flagge!
result-solved = { $count ->
    [one] In { $count } Zug gelöst!
   *[other] In { $count } Zügen gelöst!
}
result-unsolved = Keine Züge mehr

ending-next-level = Nächstes Level
ending-play-again = Neues Spiel
ending-play-computer = Gegen den Computer
ending-voyage = Zur Seereise
ending-hand-in = Abgeben
ending-challenge = Herausfordern
ending-report = Auswertung
ending-replay = Wiedergabe ansehen
ending-bots = Bots gegen diese Flotte
ending-review = Schüsse analysieren
ending-save = Spiel speichern

challenge-title = Jemanden herausfordern
challenge-how = Wer mitspielt, öffnet den Link oder drückt auf „Code eingeben“.
challenge-sunk-fleet =
    { $count ->
        [one] Die eben versenkte Flotte, mit weniger als { $count } Schuss
       *[other] Die eben versenkte Flotte, mit weniger als { $count } Schüssen
    }
challenge-own-fleet =
    { $count ->
        [one] Deine Flotte, mit weniger als { $count } Schuss
       *[other] Deine Flotte, mit weniger als { $count } Schüssen
    }
challenge-copy-link = Link kopieren
challenge-copy-code = Code kopieren
challenge-copied = Kopiert: { $text }
challenge-goal =
    { $count ->
        [one] Versenke die Flotte mit weniger als { $count } Schuss.
       *[other] Versenke die Flotte mit weniger als { $count } Schüssen.
    }
challenge-lost = Die Herausforderung ist verloren. Versenkst du die Flotte trotzdem?
challenge-fired = Du hast { $count }-mal geschossen.

chart-stars =
    { $total ->
        [one] { $earned } von { $total } Stern
       *[other] { $earned } von { $total } Sternen
    }
chart-status = Die Seereise. { $stars }. Als Nächstes: { $title }.
chart-sail = Leinen los
chart-best =
    { $count ->
        [one] Rekord: { $count } Schuss
       *[other] Rekord: { $count } Schüsse
    }
chart-locked = Hol einen Stern bei „{ $title }“, dann geht es hier weiter.
chart-flag = Flagge { $number }
chart-flag-locked = Eine neue Flagge ab { $count } Sternen
star-win = Versenke alle Schiffe
star-no-slip = Kein Fehler
star-accuracy = { $share } gleich richtig
star-within = In { $count } Zügen
star-hits-short = { $count ->
    [one] { $count } Treffer fehlt
   *[other] { $count } Treffer fehlen
}
star-slips-over = { $count } Fehler zu viel
star-moves-over = { $count ->
    [one] { $count } Zug zu viel
   *[other] { $count } Züge zu viel
}
star-missed = Verpasst: { $goal }


## Refusals and the coach

typed-not-a-pair = Gib zwei ganze Zahlen mit | oder ; dazwischen ein, zum Beispiel { $example }.
typed-half-a-pair = Da fehlt noch eine Zahl. Gib x und y ein, zum Beispiel { $example }.
typed-too-many-numbers = Das sind zu viele Zahlen. Ein Punkt hat nur zwei, x und y, zum Beispiel { $example }.
typed-missing-comma = Setz | oder ; zwischen x und y. Ein Minus kommt erst danach, zum Beispiel { $example }.
typed-extra-comma = Setz | oder ; nur einmal, zwischen x und y, zum Beispiel { $example }.
typed-stray-sign = Ein Vorzeichen steht direkt vor seiner Zahl, und zwar nur einmal, zum Beispiel { $example }.
typed-letter-in-pair = Hier stehen an beiden Achsen Zahlen, keine Buchstaben. Gib einen Punkt wie { $example } ein.
typed-not-a-square = Gib den Buchstaben der Spalte und die Zahl der Zeile ein, zum Beispiel { $example }.
typed-half-a-square = Da fehlt noch etwas. Gib Buchstabe und Zahl ein, zum Beispiel { $example }.
typed-too-much-for-a-square = Ein Feld hat nur einen Buchstaben und eine Zahl, zum Beispiel { $example }.
typed-fraction = Nimm nur ganze Zahlen, keine Brüche oder Kommazahlen.
typed-not-a-line = Gib eine Gleichung ein, zum Beispiel x = 3 oder y = 2x − 1.
typed-not-a-number = Gib eine einzige ganze Zahl ein, zum Beispiel 5.
typed-not-a-question = Vergleiche x oder y mit einer Zahl, zum Beispiel x < 0.
typed-unmatched-bracket = Eine Klammer fehlt. Prüfe jede ( und jede ).
typed-huge = Diese Zahl ist viel zu groß für das Spielfeld.
typed-stray-bracket = Die Klammern stehen ganz außen: eine vorn, eine hinten.
typed-character = „{ $character }“ gehört nicht in einen Schuss. Lösch es und versuch es noch mal.
typed-keyboard = „{ $character }“ geht hier nicht. Nimm nur Buchstaben von A bis Z, ohne Umlaute, ß und Akzente.
typed-off-grid = Das liegt außerhalb. { $extent }
typed-extent-squares = Die Spalten gehen von A bis { $last }, die Zeilen von 1 bis { $rows }.
typed-extent-same = Hier gehen x und y von { $low } bis { $high }.
typed-extent = Hier geht x von { $left } bis { $right } und y von { $bottom } bis { $top }.

refusal-repeated = Auf { $place } hast du schon geschossen. Wähle ein anderes Ziel.
refusal-not-aimed = Markiere erst den Punkt, auf den du schießen willst.
refusal-not-plotted = Danach bist du wieder dran.
refusal-nothing-typed = Gib erst deinen Schuss ein und drück dann auf „Feuer“.
refusal-must-type = Willst du dorthin schießen? Gib den Punkt ein: erst x, dann y.
refusal-own-fleet = Das ist deine Flotte. Schieß auf das hervorgehobene Spielfeld.
refusal-out-of-turn = Du bist gerade nicht dran.
refusal-no-sonar = Das Sonar braucht erst { $count } richtige Antworten in Folge.
refusal-known = Das weißt du über { $ship-acc } schon. Frag etwas anderes.

coach-right = Richtig!
coach-swapped = Du hast x und y vertauscht.
coach-sign-x = Dein x hat das falsche Vorzeichen.
coach-sign-y = Dein y hat das falsche Vorzeichen.
coach-both-signs = Bei x und bei y ist das Vorzeichen falsch.
coach-y-off-by-one = Fast! Dein y liegt um 1 daneben.
coach-x-off-by-one = Fast! Dein x liegt um 1 daneben.
coach-wrong-axis = Dieser Punkt liegt auf der falschen Achse.
coach-one-coordinate = Du hast nur eine Koordinate benutzt.
coach-opposite-way = Das führt in die Gegenrichtung.
coach-end-point = Das ist der Punkt, nicht der Weg dorthin.
coach-counted-points = Du hast Punkte gezählt, nicht Schritte.
coach-forgot-current = Die Strömung treibt dich ab.
coach-other-mirror = Das ist das Bild in einem anderen Spiegel.
coach-both-axes = Du hast an beiden Achsen gespiegelt.
coach-mirror-distance = Der Abstand zum Spiegel stimmt nicht.
coach-other-way-round = Du hast andersherum gedreht.
coach-reflected = Das ist gespiegelt, nicht gedreht.
coach-ignored-signs = Kanone und Ziel liegen auf verschiedenen Seiten der 0.
coach-slope-sign = Deine Gerade ist andersherum geneigt.
coach-slope-and-intercept = Du hast die beiden Zahlen vertauscht.
coach-lands-elsewhere = Das würde woanders landen.
coach-other-line = Das ist die rote Gerade, nicht die blaue.
coach-unclear = Das ist ein anderer Punkt.
coach-help-swapped-name = Schreib zuerst x für links oder rechts, dann y für oben oder unten.
coach-help-swapped-plot = Die erste Zahl führt zur Seite, die zweite nach oben oder unten.
coach-help-sign-x-name = Liegt der Punkt links oder rechts von 0?
coach-help-sign-x-plot = Plus heißt nach rechts, Minus nach links.
coach-help-sign-y-name = Liegt der Punkt über oder unter 0?
coach-help-sign-y-plot = Plus heißt nach oben, Minus nach unten.
coach-help-both-signs = Rechts und oben ist Plus, links und unten ist Minus.
coach-help-off-by-one = Starte bei 0 und zähl die Schritte, nicht die Linien.
coach-help-wrong-axis-name = Schreib 0 für die Richtung, in die du nicht gehst.
coach-help-wrong-axis-plot = Die erste Zahl führt zur Seite, und 0 heißt: kein Schritt.
coach-help-unclear-name = Zähl ab 0 zur Seite, dann nach oben oder unten bis zum Punkt.
coach-help-unclear-plot = Geh ab 0 für x zur Seite, dann für y nach oben oder unten.

mistake-swapped = x und y vertauscht
mistake-sign-x = x-Vorzeichen falsch
mistake-sign-y = y-Vorzeichen falsch
mistake-both-signs = Beide Vorzeichen falsch
mistake-off-by-one = Um 1 verzählt
mistake-wrong-axis = Falsche Achse
mistake-one-coordinate = Nur eine Koordinate
mistake-opposite-way = Gegenrichtung
mistake-end-point = Zielpunkt statt Weg
mistake-counted-points = Punkte statt Schritte gezählt
mistake-forgot-current = Strömung nicht ausgeglichen
mistake-other-mirror = Die andere Achse
mistake-both-axes = Beide Achsen
mistake-mirror-distance = Abstand zum Spiegel
mistake-other-way-round = Falsche Drehrichtung
mistake-reflected = Gespiegelt statt gedreht
mistake-ignored-signs = Vorzeichen übersehen
mistake-slope-sign = Vorzeichen der Steigung
mistake-slope-and-intercept = Steigung und Abschnitt vertauscht
mistake-unclear = Anderer Fehler
task-move = Verschieben
task-move-prompt = Welcher Weg führt zur Markierung? (x | y)
task-move-prompt-current = Die Strömung gibt { $current } dazu. Welcher Weg endet am Ziel?
task-move-question = Der Weg von { $from } nach { $to }
task-move-question-current = Der Weg von { $from } nach { $to } bei einer Strömung von { $current }
task-move-hint = Zähl die Schritte ab dem Boot: erst x, dann y.
task-move-hint-current = Denk dran: Die Strömung gibt { $current } dazu.
task-move-sheet = Schreib die Verschiebung von jedem Punkt zu seinem Bildpunkt auf: erst x, dann y. Eine Strömung kommt noch dazu.
task-reflect = Spiegeln
task-reflect-prompt = Der Spiegel ist { $mirror }. Markiere den Bildpunkt.
task-reflect-question = Das Bild von { $point } an { $mirror }
task-reflect-hint = Geh gerade zum Spiegel und genauso weit weiter.
task-turn = Drehen
task-turn-prompt = Markiere den Bildpunkt: { $turn }.
task-turn-question = Das Bild von { $point } bei Drehung um den Ursprung, { $turn }
task-turn-hint-half = Geh durch den Ursprung und genauso weit weiter.
task-turn-hint-quarter = Folge dem Pfeil: Aus x-Schritten werden y-Schritte.
task-image-sheet = Zeichne jeden Bildpunkt ein und schreib seine Koordinaten auf.
turn-half = 180°
turn-anticlockwise = 90° gegen den Uhrzeigersinn
turn-clockwise = 90° im Uhrzeigersinn
task-distance = Abstände
task-distance-prompt = Wie viele Schritte sind es von der Kanone zum Ziel?
task-distance-question = Der Abstand von { $from } zu { $to }
task-distance-hint = Zähl jeden Sprung von einem Punkt zum nächsten.
task-distance-hint-across = Zähl bis zur Achse und dann dahinter weiter.
task-distance-sheet = Schreib den Abstand der Punkte mit gleichem Buchstaben auf.
task-line = Geraden
task-line-prompt-straight = Gib die Gerade an: x = … oder y = …
task-line-prompt-sloped = Gib die Gerade an: y = mx + b
task-line-question = Die Gerade durch { $first } und { $second }
task-line-hint-straight = Welche Koordinate bleibt auf der Geraden gleich?
task-line-hint-sign = Geht es nach rechts bergauf oder bergab?
task-line-hint-sloped = m ist der Anstieg pro Schritt. b liest du an der y-Achse ab.
task-line-sheet = Schreib die Gleichung jeder Geraden auf.
task-follow-arrows = Zähl die Pfeile.
task-follow-ring = Der Bildpunkt liegt im grünen Ring.
task-follow-line = Der Ring liegt auf der Achse. Zähl die Pfeile.
aim-unsuited = Diese Art zu zielen braucht ein Feld mit 5 bis 11 Punkten pro Seite und Platz um den Ursprung.
aim-next-mirror = Anderer Spiegel
aim-next-turn = Anders herum
aim-next-track = Andere Gerade
aim-unmark = Anderen Punkt wählen

region-first = I. Quadrant (+ | +)
region-second = II. Quadrant (− | +)
region-third = III. Quadrant (− | −)
region-fourth = IV. Quadrant (+ | −)
region-axes = Auf einer Achse


## The voyage

level-1-title = Der Hafen
level-1-goal = Für x nach rechts, dann für y nach oben.
level-2-title = Die Bucht
level-2-goal = x kommt zuerst: (2 | 5) ist nicht (5 | 2).
level-3-title = An der Küste
level-3-goal = Auf der x-Achse ist y = 0.
level-4-title = Flussaufwärts
level-4-goal = Auf der y-Achse ist x = 0.
level-5-title = Kurs West
level-5-goal = Links von 0 ist x negativ.
level-6-title = Kurs Süd
level-6-goal = Unterhalb von 0 ist y negativ.
level-7-title = Die Tiefsee
level-7-goal = Links unten sind x und y negativ.
level-8-title = Vier Winde
level-8-goal = Segle durch alle vier Quadranten.
level-9-title = Hohe See
level-9-goal = Lies die Hinweise: x < 0 heißt links der y-Achse.
level-10-title = Der Steuermann
level-10-goal = Schlag Markov im ganzen Koordinatensystem.
level-11-title = Der Sturm
level-11-goal = Häng Monte Carlo ab, der sich tausend Flotten ausdenkt.
level-12-title = Der Admiral
level-12-goal = Besiege Exakt, der die wahren Chancen kennt.
level-13-title = Das U-Boot
level-13-goal = Steuere: (2 | −1) heißt 2 nach rechts, 1 nach unten.
level-14-title = Die Strömung
level-14-goal = Die Strömung schiebt dich jedes Mal weiter. Steuere dagegen!
level-15-title = Das Nebelhorn
level-15-goal = Jeder Fehlschuss sagt, wie viele Schritte das nächste Schiff weg ist.
level-16-title = Das Beiboot
level-16-goal = Es liegt auf einem Punkt. Jeder Fehlschuss sagt, wie weit weg.
level-17-title = Der Eisspiegel
level-17-goal = Zwei Geschosse: eins aufs Ziel, eins auf sein Spiegelbild.
level-18-title = Sechs Flöße
level-18-goal = Wähle Spiegel, die zwei Flöße auf einmal versenken.
level-19-title = Der Strudel
level-19-goal = Zwei Geschosse: Das zweite macht eine halbe Drehung.
level-20-title = Der Mahlstrom
level-20-goal = Das zweite Geschoss dreht um 90°. Du wählst die Richtung.
level-21-title = Der Torpedo
level-21-goal = Der Torpedo läuft deine Gerade entlang, bis er ein Schiff trifft.
level-22-title = Querschuss
level-22-goal = y = x + 2 steigt und schneidet die y-Achse bei 2.
level-23-title = Steile Wellen
level-23-goal = y = 2x − 1 steigt pro Schritt nach rechts um 2.
level-24-title = Neun Flöße
level-24-goal = Finde drei Geraden, die je drei Flöße versenken.
sea-bay = Türkisbucht
sea-fog = Nebelbänke
sea-ice = Eismeer
sea-whirlpools = Strudelsee
sea-straits = Torpedo-Enge
sea-storm = Sturmkap
level-unknown = Es gibt die Level 1 bis { $last }, nicht { $given }
clue-at = { $ship-The } liegt auf { $point }.
clue-line = { $ship-The } liegt auf der Geraden { $equation }.
clue-line-where = { $ship-The } liegt auf der Geraden { $equation }, im Bereich { $inequality }.
clue-where = { $ship-The } liegt im Bereich { $inequality }.
captain-pufferfish = Käpt’n Pust
captain-pufferfish-says =
    { $mood ->
       *[greeting] Ich schieße mit geschlossenen Augen.
        [hurt] Aua! Mein gutes Boot!
        [aghast] Pfff! Ein ganzes Schiff!
        [gloating] Getroffen? Ich hab getroffen!
        [beaten] Bei mir ist die Luft raus.
        [triumphant] Gewonnen! Keine Ahnung, wie.
    }
captain-shark = Käpt’n Schnapp
captain-shark-says =
    { $mood ->
       *[greeting] Wenn ich zubeiße, lass ich nicht los.
        [hurt] Grr. Nur ein Kratzer.
        [aghast] Mein Schiff! Das zahl ich dir heim!
        [gloating] Ich rieche ein Schiff.
        [beaten] An dir beiß ich mir die Zähne aus.
        [triumphant] Eine leckere Flotte war das.
    }
captain-seal = Käpt’n Schnauz
captain-seal-says =
    { $mood ->
       *[greeting] Mein Schnauzer findet jede Spur.
        [hurt] He, du spritzt mich nass!
        [aghast] Oh nein, da waren meine Fische drauf!
        [gloating] Ich hab deine Spur!
        [beaten] Gut gespielt. Applaus mit Flossen!
        [triumphant] Alle aufgespürt.
    }
captain-octopus = Käpt’n Klecks
captain-octopus-says =
    { $mood ->
       *[greeting] Ich zähle an acht Armen ab, wo Schiffe passen.
        [hurt] Autsch! Damit hab ich nicht gerechnet.
        [aghast] Versenkt? Mir läuft die Tinte aus!
        [gloating] Genau da passte ein Schiff am besten.
        [beaten] Du hast mir die Arme verknotet.
        [triumphant] Meine Rechnung geht auf.
    }
captain-crab = Käpt’n Zwick
captain-crab-says =
    { $mood ->
       *[greeting] Vor jedem Schuss träume ich tausend Flotten.
        [hurt] Mein Panzer hat einen Sprung!
        [aghast] Das kam in keinem Traum vor!
        [gloating] Gezwickt!
        [beaten] Ich trete seitwärts ab.
        [triumphant] Genau so hab ich’s geträumt.
    }
captain-walrus = Admiral Hauer
captain-walrus-says =
    { $mood ->
       *[greeting] Ich kenne die wahren Chancen. Und du?
        [hurt] Hm. Ordentlicher Schuss.
        [aghast] Bei meinen Hauern! Unwahrscheinlich!
        [gloating] Ganz wie berechnet.
        [beaten] Ich salutiere. Das Meer gehört dir.
        [triumphant] Die Chancen waren mit mir. Noch mal?
    }
captain-bot = Bot: { $name }


## Replays

replay-waiting = Die Bots spielen …
replay-switch-heat = Heatmap
replay-switch-numbers = Zahlen zeigen
replay-switch-reveal = Flotte zeigen
replay-switch-predict = Raten, dann aufdecken
replay-switch-loop = Endlos
replay-speed = { $speed } Schuss/s
replay-options = Steuerung
replay-odds-of = Chancen: { $name }
replay-report = Auswertung
replay-open = Öffnen
replay-save = Speichern

replay-list-game = { $number }. { $name }
replay-list-versus = { $first } vs. { $second }
replay-list-race = Rennen { $number }: { $names }

replay-new-race = Neues Rennen
replay-new-board = Spielfeld
replay-new-first-bot = Erster Bot
replay-new-second-bot = Zweiter Bot
replay-new-fresh = Mit neuer Flotte starten
replay-new-place = Flotte selbst aufstellen
replay-new-recorded = Oder eine Aufzeichnung ansehen
replay-bundled-uniform = Markov gegen Zufall
replay-bundled-tracker = Markov gegen Spürhund, mit Koordinaten

replay-standing-start = Wer versenkt die Flotte zuerst?
replay-standing-level = Kopf an Kopf
replay-standing-level-front = Kopf an Kopf an der Spitze
replay-leads = { $name } liegt { $count } Treffer vorn
replay-you-lead = Du liegst { $count } Treffer vorn
replay-wins =
    { $count ->
        [one] { $name } gewinnt mit { $count } Schuss
       *[other] { $name } gewinnt mit { $count } Schüssen
    }
replay-you-win =
    { $count ->
        [one] Du gewinnst mit { $count } Schuss
       *[other] Du gewinnst mit { $count } Schüssen
    }
replay-wins-against = { $name } gewinnt mit { $count } zu { $later } Schüssen
replay-you-win-against = Du gewinnst mit { $count } zu { $later } Schüssen
replay-tie =
    { $count ->
        [one] Gleichstand mit je { $count } Schuss: { $names }
       *[other] Gleichstand mit je { $count } Schüssen: { $names }
    }
replay-no-winner =
    { $count ->
        [one] Kein Sieger: Das Spiel von { $name } endet nach { $count } Schuss
       *[other] Kein Sieger: Das Spiel von { $name } endet nach { $count } Schüssen
    }
replay-you-stopped =
    { $count ->
        [one] Kein Sieger: Dein Spiel endet nach { $count } Schuss
       *[other] Kein Sieger: Dein Spiel endet nach { $count } Schüssen
    }

replay-hits = { $count } Treffer
replay-track = { $name }: { $tally }
replay-guess-prompt = Wohin schießt er? Vermutung markieren.
replay-guess-made = Vermutung: { $cell }. Der nächste Schritt deckt auf.
replay-finished =
    { $count ->
        [one] Fertig nach { $count } Schuss
       *[other] Fertig nach { $count } Schüssen
    }
replay-stopped = Hier brach das Spiel ab
replay-next = Nächster: { $cell }
replay-remark-guessed = genau richtig geraten!
replay-remark-fired = auf { $cell } hat er schon geschossen
replay-remark-rank = { $cell } hat Rang { $rank } von { $count }
replay-remark-tied = { $cell } teilt Rang { $first } bis { $last } von { $count }
replay-remark-no-map = ohne Karte gibt es keinen Rang
replay-remark-searching = sucht
replay-remark-finishing = verfolgt ein Schiff
replay-already-fired = Auf { $cell } hat er schon geschossen. Bitte ein freies Feld wählen.

replay-chart-title = Treffer im Verlauf
replay-chart-shots = Schüsse
replay-chart-goal = { $count } Treffer zum Sieg
story-opening-two = Beide jagen dieselben versteckten Schiffe, ohne sie zu sehen. Wer versenkt sie zuerst?
story-opening-many = Alle jagen dieselben versteckten Schiffe. Wer versenkt sie zuerst?
story-opening-battle = Jede Seite jagt eine andere Flotte. Wer ist zuerst fertig?
story-opening-alone = Hier sind Schiffe versteckt. Wie viele Schüsse braucht es, bis alle sinken?
story-cross = { $name } verfehlt bei { $cell }. Dort passt kein Schiff hindurch, also verliert das umrahmte Kreuz an Wert.
story-narrows =
    { $count ->
        [one] Treffer auf { $cell }! Der Rest des Schiffs liegt in einer Linie, also prüft { $name } nur noch eine Stelle.
       *[other] Treffer auf { $cell }! Der Rest des Schiffs liegt in einer Linie, also prüft { $name } nur noch { $count } Stellen.
    }
story-follows = Treffer auf { $cell }! Das Schiff geht in irgendeiner Richtung weiter, also probiert { $name } nebenan { $next }.
story-ignores = { $name } trifft ein Schiff auf { $cell }, nutzt das aber nicht: Der nächste Schuss geht auf { $next }.
story-restart =
    { $count ->
        [one] Versenkt! Kein Treffer ist mehr offen, also sucht { $name } von vorn, nach dem letzten Schiff.
       *[other] Versenkt! Kein Treffer ist mehr offen, also sucht { $name } von vorn, nach den übrigen { $count } Schiffen.
    }
story-chequerboard = Das Schachbrett spart Schüsse: Beide Farben sind gleich gut, doch jedes Schiff liegt auf beiden. { $name } sucht nur auf einer.
story-diagonals = Warum Streifen? Jedes übrige Schiff ist mindestens { $length } lang, also genügt { $name } jede { $length }. Diagonale.
story-plans = { $next } hat nicht die höchste Chance. { $name } schießt dorthin, um insgesamt schneller fertig zu sein.
story-blank = Hier ist die gespeicherte Karte leer. Sie erklärt nicht, warum { $name } dorthin schießt.
story-last-ship = Nur noch ein Schiff für { $name }!
story-still-firing = Wie viele braucht { $name }?
story-habit-map = Schießt aufs Maximum der eigenen Karte
story-habit-follows = Verfolgt Treffer weiter
story-habit-ignores = Verfolgt Treffer nicht weiter
luck-ask = War das Glück?
luck-running = War das Glück? Das Rennen wird wiederholt: { $done } von { $count } …
luck-no = War das Glück? Nein: { $name } gewinnt { $wins } von { $races } Rennen.
luck-partly = War das Glück? Zum Teil: { $name } gewinnt { $wins } von { $races } Rennen.
luck-yes = War das Glück? Ja: { $name } gewinnt nur { $wins } von { $races } Rennen.
luck-after-tie = Das war ein Unentschieden. Von { $races } Rennen gewinnt { $name } { $wins }.
luck-wins =
    { $count ->
        [one] { $name }: { $count } Sieg
       *[other] { $name }: { $count } Siege
    }
luck-ties = { $count } Unentschieden
luck-this-race = dieses Rennen: { $count }
luck-whose = Soeben gespielt von den Bots dieses Spiels, { $names }, mit neuer Flotte in jedem Rennen.
luck-hiding-fleets = Wie die Flotte dieses Rennens sind sie gezielt versteckt.
luck-random-fleets = Diese Flotten sind zufällig; die dieses Rennens hat ein Mensch aufgestellt.
luck-other-program = Die Aufzeichnung stammt aus einem anderen Programm, dessen Bots anders spielen können.
luck-back = ‹ Dieses Rennen
luck-again = Noch ein Rennen
luck-closest = Das knappste ansehen
luck-upset = Die größte Überraschung

replay-not-kept = Die zuletzt geöffnete Aufzeichnung ist hier nicht gespeichert. Bitte die Datei erneut öffnen.
replay-no-games = { $file } enthält keine Spiele.
replay-bad-fleet = Mit der Flotte aus dem Link ist kein Rennen möglich: { $cause }.
replay-race-failed = Das Rennen ist nicht möglich: { $cause }

replay-title-two = { $first } vs. { $second }
replay-title-many = { $count } im Rennen
replay-save-film = Als GIF speichern
replay-film-title = GIF wird erstellt
replay-film-progress = Schuss { $shot } von { $count }
replay-film-status = GIF wird erstellt: Schuss { $shot } von { $count }.
replay-film-failed = Das GIF ließ sich nicht erstellen.
slide-save = Speichern: { $title }
slide-nothing = Hier gibt es noch kein Spielfeld oder Diagramm.
slide-failed = Das Bild lässt sich nicht speichern: { $cause }.

transport-back = Schritt zurück
transport-play = Start oder Pause
transport-forward = Schritt vor

legend-hit = Treffer
legend-miss = Wasser
legend-ship = Schiff
legend-hidden = geheim
legend-latest = letzter
legend-next = nächster
legend-unlikely = gering
legend-likely = hoch
legend-low-score = Wert klein
legend-high-score = Wert groß


## The odds

odds-tab-maps = Karten
odds-tab-convergence = Konvergenz
odds-tab-explain = Feld erklären
odds-tab-miss = Was ein Fehlschuss verrät
odds-tab-review = Analyse
odds-side-by-side = Nebeneinander
odds-already-fired = Dorthin wurde schon geschossen. Bitte ein freies Feld wählen.
odds-after =
    { $count ->
        [one] nach { $count } Schuss
       *[other] nach { $count } Schüssen
    }

odds-board-note = Die Schüsse eines Spiels auf Papier der Reihe nach eintragen.
odds-mark-miss = Wasser
odds-mark-hit = Treffer
odds-mark-sunk = Versenkt
odds-undo = Rückgängig
caveat-hiding = Diese Flotte wurde gezielt versteckt. Jede Zahl ist ein Anteil der passenden Aufstellungen, keine Wahrscheinlichkeit.
caveat-person = Diese Flotte hat ein Mensch aufgestellt. Jede Zahl ist ein Anteil der passenden Aufstellungen, keine Wahrscheinlichkeit.
caveat-clues = Es gab Hinweise, die diese Karten nicht berücksichtigen. Jede Zahl ist ein Anteil der passenden Aufstellungen, keine Wahrscheinlichkeit.
odds-clear = Leeren
odds-cleared = Die Einträge sind gelöscht. „Rückgängig“ holt sie zurück.
odds-not-marked = Nicht eingetragen: { $cause }.
odds-not-marked-sunk = Nicht eingetragen: { $ship-The } wurde schon auf { $cell } versenkt.
odds-impossible = Eintrag { $number }, „{ $outcome }“ auf { $cell }: { $cause }.

odds-model-markov = Markov
odds-model-markov-contact = Markov + Abstand
odds-model-monte-carlo = Monte Carlo
odds-model-exact = Exakt
odds-map-layouts =
    { $count ->
        [one] Noch { $count } Aufstellung
       *[other] Noch { $count } Aufstellungen
    }
odds-map-layouts-down =
    { $count ->
        [one] Noch { $count } Aufstellung, { $percent } weniger
       *[other] Noch { $count } Aufstellungen, { $percent } weniger
    }
odds-map-estimate =
    { $count ->
        [one] Schätzung aus { $count } Ziehung
       *[other] Schätzung aus { $count } Ziehungen
    }
odds-map-too-many = Schätzung, ±{ $points } Prozentpunkte: etwa { $layouts } Aufstellungen
odds-map-counting = Schätzung, bis alle Aufstellungen gezählt sind …
odds-map-working = Berechnung …
odds-map-scores = Wertungen, keine Prozente: je höher, desto wahrscheinlicher
odds-map-no-targets = Keine Ziele: Er sucht zufällig
odds-map-targets = Seine Ziele: Er schießt neben seine Treffer
odds-map-failed = Keine Karte: { $cause }.
odds-map-none = Keine Karte
odds-map-status = { $model }: { $caption }.
odds-cell-thousands = { $count }k

odds-samples =
    { $count ->
        [one] { $count } Ziehung
       *[other] { $count } Ziehungen
    }
odds-samples-error =
    { $count ->
        [one] { $count } Ziehung: Fehler { $error }
       *[other] { $count } Ziehungen: Fehler { $error }
    }
odds-convergence-exact = Exakt: { $caption }
odds-convergence-note = Der Fehler ist die mittlere Abweichung zwischen geschätzter und wahrer Wahrscheinlichkeit eines Feldes, in Prozentpunkten.

odds-explain-nothing = Alle Schiffe sind versenkt, es gibt kein Feld mehr zu erklären.
odds-explain-title = Warum { $cell } auf { $score } kommt
odds-explain-title-plain = Wie viele Lagen bedecken { $cell }?
odds-explain-status =
    { $count ->
        [one] { $title }: { $count } Lage.
       *[other] { $title }: { $count } Lagen.
    }
odds-explain-ours = Die Karte ist von unserem Markov.
odds-explain-ours-contact = Die Karte ist von unserem Markov, mit Abstandsregel.
odds-explain-recorded = In der Aufzeichnung steht hier { $score }: Dort wurde anders gezählt.
odds-explain-plain = Das sind reine Anzahlen, ohne Paritätsbonus.
odds-explain-click = Ein Klick wählt ein anderes Feld.
odds-explain-searching = Jede Lage eines Schiffs auf diesem Feld zählt 1.
odds-explain-finishing = Nur Lagen durch einen Treffer zählen; mehr Treffer zählen mehr.
odds-explain-ship = { $ship }, Länge { $length }
odds-explain-sum = Summe
odds-explain-on-lattice = Auf dem Raster
odds-explain-off-lattice = Neben dem Raster
odds-explain-halved = { $total } : 2
odds-explain-score = Wertung
odds-explain-parity = Das kürzeste übrige Schiff hat die Länge { $length }. Jede { $length }. Diagonale genügt also, um es zu finden. Halbe Werte werden abgerundet.

odds-miss-title = Wenn { $cell } Wasser ist
odds-miss-searching = Über einem Fehlschuss kann kein Schiff liegen.
odds-miss-finishing = Solange ein getroffenes Schiff schwimmt, zählt Markov nur Lagen durch einen Treffer.
odds-miss-total = Ausgeschlossene Lagen
odds-miss-no-change = Auf keinem anderen Feld sinkt die Wertung.
odds-miss-change =
    { $count ->
        [one] Auf { $count } weiteren Feld sinkt jetzt die Wertung.
       *[other] Auf { $count } weiteren Feldern sinkt jetzt die Wertung.
    }

odds-review-nothing = Es gibt noch keine Schüsse zu analysieren.
odds-review-working = Schuss { $number } von { $count } wird berechnet …
odds-review-failed = Keine Analyse: { $cause }.
odds-review-headline = Treffer dieser Schüsse: { $expected } erwartet, { $hits } erzielt.
odds-review-no-chances = Deshalb werden die Schüsse nicht bewertet.
odds-review-key = Säulen: wahre Wahrscheinlichkeit je Schuss. Rauten: Treffer. Linie: beste Wahl, insgesamt { $hits } Treffer wert.
odds-review-had = Schuss { $number }: { $cell } (Raute) hatte { $chance }.
odds-review-had-about = Schuss { $number }: { $cell } (Raute) hatte etwa { $chance }.
odds-review-best = Die beste Wahl, { $cell } (Ring), hatte { $chance }.
odds-review-best-about = Die beste Wahl, { $cell } (Ring), hatte etwa { $chance }.
odds-review-none-better = Besser ging es nicht.
odds-review-costliest = Die größten Fehlgriffe
odds-review-no-loss = Kein Schuss hat Chancen verschenkt.
odds-review-shot = Schuss { $number }
odds-review-shot-lost =
    { $count ->
        [one] Schuss { $number }: −{ $count } Prozentpunkt
       *[other] Schuss { $number }: −{ $count } Prozentpunkte
    }
odds-review-axis-shot = Schuss
odds-review-axis-chance = Trefferchance (%)


## The lab

lab-welcome =
    Welche Strategie ist wirklich besser?
    Bots wählen und „Start“ drücken. Alle greifen dieselben Flotten an.
lab-set-up = Aufbau
lab-set-up-title = Versuchsaufbau
lab-bots = Bots
lab-games = Spiele
lab-hiding = Gut versteckte Flotten
lab-games-each =
    { $count ->
        [one] Je { $count } Spiel
       *[other] Je { $count } Spiele
    }
lab-seed = Startwert
lab-run = Start
lab-stop = Stopp
lab-open = CSV öffnen
lab-save = CSV speichern
lab-save-games = Eine Zeile je Spiel speichern
lab-earlier = Frühere Ergebnisse
lab-progress-none = Noch keine Spiele.
lab-progress-running =
    { $count ->
        [one] { $done } von { $count } Spiel …
       *[other] { $done } von { $count } Spielen …
    }
lab-progress-done =
    { $count ->
        [one] Je { $count } Spiel.
       *[other] Je { $count } Spiele.
    }
lab-progress-files = Ergebnisse aus Dateien.
lab-cannot-run = Der Versuch kann nicht starten: { $cause }.
lab-stopped = Der Versuch wurde abgebrochen: { $cause }.

lab-about =
    { $count ->
        [one] { $rules }, Startwert { $seed }, { $count } Spiel
       *[other] { $rules }, Startwert { $seed }, { $count } Spiele
    }
lab-about-hiding = gut versteckte Flotten
lab-about-listed = der erstgenannte Bot beginnt
lab-about-unknown = Regeln und Startwert unbekannt
lab-stale = Für den neuen Aufbau „Start“ drücken.
lab-or = oder

lab-tab-all = Alle
lab-tab-win-rate = Siegquote
lab-tab-mean-shots = Schusszahl
lab-tab-head-to-head = Duelle
lab-tab-distribution = Verteilung
lab-tab-cost = Stärke und Aufwand
lab-playing = Spiele laufen …
lab-needs-two = Dafür sind Spiele von mindestens zwei Bots nötig.
lab-needs-file = Dafür bitte { $file } öffnen.
lab-needs-run = Das fehlt in den Dateien. „Start“ drücken.

lab-win-rate-title = Wer gewinnt am häufigsten?
lab-win-rate-line =
    { $count ->
        [one] Je { $count } Duell; Fehlerbalken 95 %
       *[other] Je { $count } Duelle; Fehlerbalken 95 %
    }
lab-axis-won = Siegquote (%)
lab-mean-shots-title = Wer braucht die wenigsten Schüsse?
lab-mean-shots-line =
    { $count ->
        [one] Je { $count } Spiel; Fehlerbalken 95 %
       *[other] Je { $count } Spiele; Fehlerbalken 95 %
    }
lab-axis-shots = Schüsse je Flotte
lab-axis-file-shots = Schüsse laut Datei
lab-head-to-head-title = Wer schlägt wen?
lab-head-to-head-line =
    { $count ->
        [one] Zeile schlägt Spalte, in % von { $count } Duell
       *[other] Zeile schlägt Spalte, in % von { $count } Duellen
    }
lab-distribution-title = Wie viel ist Glück?
lab-distribution-line =
    { $count ->
        [one] Je { $count } Spiel. Ein Klick auf eine Säule zeigt ein Beispiel.
       *[other] Je { $count } Spiele. Ein Klick auf eine Säule zeigt ein Beispiel.
    }
lab-axis-distribution = Schüsse (höhere Säule: mehr Spiele)
lab-bar =
    { $name }: { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    } in { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    }
lab-cost-title = Was kostet Spielstärke?
lab-cost-line =
    { $count ->
        [one] Je { $count } Spiel, auf diesem Gerät gemessen
       *[other] Je { $count } Spiele, auf diesem Gerät gemessen
    }
lab-axis-time = Rechenzeit je Schuss
lab-axis-mean = Schüsse im Mittel

lab-guide = Was die Zahlen bedeuten
lab-guide-whiskers-title = Fehlerbalken
lab-guide-whiskers = Ein Fehlerbalken zeigt das 95-%-Konfidenzintervall. Viermal so viele Spiele halbieren es ungefähr.
lab-guide-first-move-title = Der erste Zug
lab-guide-first-move = Brauchen zwei Bots gleich viele Schüsse, gewinnt, wer anfängt. Hier fängt in jeder Paarung jeder einmal an. In der Java-Studie begann immer der erstgenannte Bot.
lab-guide-listed-first = Der erstgenannte Bot beginnt immer
lab-guide-wins = { $name } gewinnt { $percent }
lab-guide-self-play-title = Gegen sich selbst oder eine Flotte
lab-guide-self-play = Unser Mittelwert zählt die Schüsse, bis eine Flotte versenkt ist. Die Studie ließ einen Bot gegen sich selbst spielen und wertete den Sieger. Das ist das bessere von zwei Spielen, ihr Wert liegt also niedriger.
lab-guide-means = { $name }: { $mean }, als Sieger { $winner }
lab-guide-contact-title = Die Abstandsregel
lab-guide-contact = Nach den Regeln der Studie dürfen Schiffe nicht Seite an Seite liegen, die Felder neben einem Wrack sind also leer. Markov ignoriert das, wie der Bot der Studie.
lab-guide-contact-cost = Zeigen, was das Ignorieren kostet


## The tour and presenting

teach-title = Unterricht
teach-lesson = Neue Aufgabe
teach-lesson-line = Ein Spiel oder eine Hausaufgabe für die Klasse, per Code
teach-class = Auswertung
teach-class-line = Abgaben der Klasse einlesen und sehen, wer Hilfe braucht
teach-tour = Rundgang
teach-tour-line = Ein Stochastik-Vortrag: vom Zufallsschuss zur exakten Wahrscheinlichkeit
teach-odds = Wahrscheinlichkeiten
teach-odds-line = Ein Papierspiel eintragen, die Wahrscheinlichkeit jedes Feldes sehen
teach-lab = Strategielabor
teach-lab-line = Tausende Spiele zwischen Bots, in Sekunden
teach-open = Datei öffnen
teach-open-line = Eine Aufzeichnung oder Ergebnisse einer Studie
tour-random-question = Sechs Schiffe verstecken sich auf 100 Feldern. Wie viele blinde Schüsse versenken sie alle?
tour-random-answer = { $shots } Schüsse, fast das ganze Brett. Wer blind schießt, lernt nichts aus einem Treffer.
tour-hunt-question = Dieselben Schiffe. Nach einem Treffer probiert Jäger die Nachbarfelder. Wie viele Schüsse jetzt?
tour-hunt-answer = { $shots } Schüsse. Er versenkt schnell, sucht aber noch blind. Geht das Suchen besser?
tour-count-question = Nehmen wir jedes Schiff einzeln. Auf wie viele Arten kann eines davon auf { $cell } liegen?
tour-count-answer = { $ways } Arten: Das ist sein Wert. Die Werte aller Felder zeigen, wo die meisten Schiffe passen.
tour-miss-question = Wir schießen auf { $cell }: Wasser. Welche anderen Felder ändern ihren Wert?
tour-miss-answer = Diese { $squares } Felder in seiner Zeile und Spalte. Kein Schiff passt hindurch: Auch Wasser verrät etwas.
tour-lattice-question = Das kleinste Schiff ist 2 lang. Müssen wir jedes Feld probieren, um es sicher zu treffen?
tour-lattice-answer = Nein, die Hälfte reicht. Wir werten eine Farbe auf und die andere ab, obwohl beide gleich gut sind.
tour-duel-question = Der Bot Markov schießt immer auf den höchsten Wert. Wie groß wird sein Vorsprung vor dem Zufall?
tour-duel-answer = { $shots } Schüsse gegen { $later }, bei denselben Schiffen. Aber das war nur ein einziges Rennen.
tour-spread-question = War das Glück? Alle drei jagen nun Tausende Flotten. Ist Markov immer am schnellsten?
tour-spread-answer = Markov ist bei { $wins } von { $fleets } Flotten am schnellsten. Wo sich die Berge überlappen, kann Glück entscheiden.
tour-tournament-question = Im Duell schießen zwei Bots abwechselnd auf die Flotte des anderen. Welchen Anteil seiner Duelle gewinnt Markov?
tour-tournament-answer = { $share }. Der Strich an jedem Balken zeigt den möglichen Fehler: Je mehr Duelle, desto kürzer wird er.
tour-sampling-question = Ein Wert ist keine Wahrscheinlichkeit. Wie finden wir sie für jedes Feld, bei den fünf klassischen Schiffen?
tour-sampling-answer = Ganze Flotten zufällig legen und zählen. Das heißt Monte Carlo: Je mehr Flotten, desto ruhiger die Karte.
tour-cost-question = Ein Monte-Carlo-Bot legt vor jedem Schuss tausend Flotten. Was kostet das, und was bringt es?
tour-cost-answer = Er rechnet { $times }-mal so lange wie Markov und braucht { $mean } Schüsse, Markov braucht { $markov }.
tour-exact-question = Warum nicht alle zählen? Auf wie viele Arten lassen sich die fünf klassischen Schiffe aufstellen?
tour-exact-answer = Hier sind es { $layouts }. Der Bot Exakt zählt alle und kennt so die wahre Wahrscheinlichkeit jedes Feldes.
tour-closing-question = Fünf Denkweisen, dieselben klassischen Flotten. Wie viele Schüsse braucht jede im Mittel?
tour-closing-answer = Bei diesen Flotten liegt { $name } vorn, mit { $mean } Schüssen im Mittel. Und wie viele brauchst du?
tour-so-far = Bisher: { $answer }
tour-figure-ways = { $count ->
    [one] Lage
   *[other] Lagen
} gezählt
tour-figure-ruled-out = { $count ->
    [one] Lage
   *[other] Lagen
} ausgeschlossen
tour-figure-found = Mal liegt es auf einem farbigen Feld
tour-figure-fleets = { $count ->
    [one] Flotte
   *[other] Flotten
} zufällig gelegt
tour-figure-layouts = Aufstellungen
tour-figure = { $what }: { $number }.
tour-games = { $count } Flotten aus { $ships } Schiffen
tour-scan = Scannen und spielen
tour-no-site = Für einen QR-Code zum Spiel unten die Adresse eintragen, unter der es liegt.
tour-counter = Schritt { $step } von { $steps }

tour-status = Rundgang, Schritt { $step } von { $steps }.

keys-title = Tasten
keys-everywhere = Überall
keys-present-keys = P oder F2
keys-present = Vorführen: Vollbild und große Schrift
keys-blank-keys = B oder .
keys-blank = Bild ausblenden
keys-focus-keys = Tab, Eingabe
keys-focus = Bedienelement wählen und auslösen
keys-close-keys = Esc
keys-close = Dialog schließen, nie das Spiel
keys-placing = Flotte aufstellen
keys-move-keys = Pfeile
keys-move = Gewähltes Schiff verschieben
keys-turn-keys = R, Leertaste
keys-turn = Schiff drehen
keys-next-ship = Nächstes Schiff
keys-start-keys = Eingabe
keys-start = Start
keys-board = Auf dem Spielfeld
keys-cursor-keys = Pfeile, Eingabe
keys-cursor = Cursor bewegen und Stelle wählen
keys-questions = Für Screenreader: Treffer, übrige Schiffe, ihre Lage
keys-stepping = Wiedergabe, Chancen, Rundgang
keys-forward-keys = Bild ab → ↓
keys-forward = Schritt vor
keys-back-keys = Bild auf ← ↑
keys-back = Schritt zurück
keys-play-keys = Leertaste
keys-play = Start oder Pause; beim Vorführen: weiter
keys-shots = Schuss zurück, Start oder Pause, Schuss vor
keys-ends-keys = Pos1, Ende
keys-ends = Erster und letzter Schuss
keys-speed = Schneller, langsamer, endlos
keys-switches = Heatmap, Zahlen, Flotte, erst raten


## Lessons and practice

card-first-quadrant = Erster Quadrant
card-first-quadrant-line = 0 bis 6, ohne negative Zahlen: erst nach rechts, dann nach oben.
card-left-of-zero = Links von null
card-left-of-zero-line = Zwei Quadranten: Nur x kann negativ sein.
card-four-quadrants = Vier Quadranten
card-four-quadrants-line = −3 bis 3: beide Vorzeichen und Achsen in einem kurzen Spiel.
card-full-plane = Die ganze Ebene
card-full-plane-line = −5 bis 5 mit fünf Schiffen. Die Kinder lesen nur ab und tragen nicht ein.
card-challenge = Für Profis
card-challenge-line = −5 bis 5 mit Ablesen und Eintragen, gegen den starken Markov.
card-submarine = Verschieben
card-submarine-line = Ein U-Boot fährt die eingegebene Verschiebung und feuert dort.
card-current = Mit Strömung
card-current-line = Eine bekannte Strömung kommt zu jeder Verschiebung dazu und muss ausgeglichen werden.
card-range = Abstände
card-range-line = Gesucht ist der Abstand über eine Achse hinweg. Ein Fehlschuss verrät, wie weit das nächste Schiff weg ist.
card-mirror = Spiegeln: Achsen
card-mirror-line = Zwei Geschosse treffen einen Punkt und sein Spiegelbild an einer Achse.
card-mirror-lines = Spiegeln: Geraden
card-mirror-lines-line = Zwei Geschosse, gespiegelt an x = a, y = b oder y = x.
card-half-turn = Drehen: 180°
card-half-turn-line = Zwei Geschosse, um 180° um den Ursprung gedreht.
card-quarter-turn = Drehen: 90°
card-quarter-turn-line = Zwei Geschosse, um 90° gedreht, in beide Richtungen.
card-torpedo = x = a, y = b
card-torpedo-line = Ein Torpedo läuft die senkrechte oder waagerechte Gerade entlang, die genannt wird.
card-diagonal = y = ±x + b
card-diagonal-line = Torpedos auf Diagonalen: Wo schneidet die Gerade die y-Achse?
card-sloped = y = mx + b
card-sloped-line = Torpedos mit Steigungen von −3 bis 3.

lesson-start-from = Vorlage
lesson-own-choices = Eigene Auswahl, siehe unten.
lesson-task = Aufgabenart
lesson-task-battle = Eine Partie
lesson-task-practice = Übung mit { $count } Punkten
lesson-opponent = Gegner
lesson-seed-points = Punktesatz Nr.
lesson-seed-fleet = Flotte Nr.
lesson-board = Spielfeld und Flotte
lesson-custom = Eigene
lesson-x-from = x von
lesson-y-from = y von
lesson-range-to = bis
lesson-ship-length = Länge { $length }:
lesson-contact-any = Mit Berührung
lesson-contact-corners = Nur über Eck
lesson-contact-none = Ohne Berührung
lesson-naming-hit = Name bei Treffer
lesson-naming-sunk = Wenn versenkt
lesson-naming-never = Nie nennen
lesson-name-it = Zielen, dann ablesen
lesson-name-it-note = Die Kinder markieren einen Punkt und geben ihn ein. Fehler werden benannt und gezählt.
lesson-plot-it = Gegnerschuss eintragen
lesson-plot-it-note = Der Computer nennt einen Punkt, und die Kinder tragen ihn bei sich ein.
lesson-hints = Tipps erlauben
lesson-hints-note = Die Kinder sehen, wo Schiffe am ehesten liegen. Für Stochastik, nicht für Koordinaten.
lesson-hover = Koordinaten am Zeiger erlauben
lesson-hover-note = Der Punkt unter dem Mauszeiger wird genannt. Das verrät die Lösung.
lesson-click = Schuss per Klick erlauben
lesson-click-note = Ist das Ablesen aus, müssen die Kinder dann gar keine Koordinaten eingeben.
lesson-unplayable = Diese Regeln sind nicht spielbar: { $cause }.
lesson-status = Aufgabencode { $code }
lesson-site-hint = Für Link und QR-Code: Webadresse des Spiels
lesson-site-short = Spiel-Adresse, für den Link
lesson-file-sheet = arbeitsblatt
lesson-file-key = loesung
lesson-how-to-join = Die Kinder wählen „Code eingeben“ und tippen:
lesson-ends-in-hand-in = Am Ende wird abgegeben.
lesson-no-hand-in = Ohne Übung gibt es für die Kinder kein „Abgeben“.
lesson-no-hand-in-squares = Auf Kästchen gibt es keine Übungen und daher auch kein „Abgeben“.
lesson-same-fleet = Alle suchen dieselbe versteckte Flotte.
lesson-project = Der Klasse zeigen
lesson-copy-link = Link kopieren
lesson-print = Blatt und Lösung
lesson-try = Testen
lesson-link-copied = Link kopiert: { $link }
lesson-projector-how-to-join = Wähle „Code eingeben“ und tippe:
lesson-projector-back = ‹ Zurück

join-title = Code eingeben
join-prompt = Gib den Code ein, den du von deiner Lehrkraft oder von Freunden hast.
join-confirm = Los
join-is-hand-in = Das ist eine Abgabe. Deine Lehrkraft fügt sie unter „Unterricht“ zur Auswertung hinzu.

name-title = Wer spielt?
name-status = Wer spielt? Gib deinen Namen oder einen Spitznamen ein.
name-hint = Dein Name oder Spitzname
name-note = Er steht nur auf diesem Gerät und in deiner Abgabe.
name-confirm = OK
name-extra-keys = äöüß
name-earlier-title = Fortsetzen?
name-earlier-battle =
    { $count ->
        [one] { $name } hat damit auf diesem Gerät schon angefangen: { $count } Schuss. Warst du das?
       *[other] { $name } hat damit auf diesem Gerät schon angefangen: { $count } Schüsse. Warst du das?
    }
name-earlier-practice =
    { $count ->
        [one] { $name } hat damit auf diesem Gerät schon angefangen: { $count } Punkt bearbeitet. Warst du das?
       *[other] { $name } hat damit auf diesem Gerät schon angefangen: { $count } Punkte bearbeitet. Warst du das?
    }
name-earlier-unnamed = Jemand hat damit auf diesem Gerät schon angefangen, ohne Namen. Warst du das?
name-earlier-yes = Ja, weiter
name-earlier-no = Nein, neu anfangen

practice-name = Lies den markierten Punkt ab: (x | y)
practice-plot = Trag den Punkt { $point } ein.
practice-finished = Geschafft! { $right } von { $total } auf Anhieb richtig.
practice-progress = { $done } von { $total }
practice-status = Übung: { $done } von { $total } erledigt.
practice-confirm = Eintragen
practice-check = Prüfen
practice-hand-in = Abgeben
practice-report = Auswertung
practice-type-it = Hier gibst du die Antwort ein.
practice-mark-it = Hier markierst du einen Punkt im Gitter.
practice-no-more = Das war der letzte Punkt.
practice-same-point = Das war der vorige Punkt, und der war richtig.

homework-squares = Eine Übung braucht ein Spielfeld mit Punkten, dieses hat aber Felder.
homework-too-small = Diese Übung braucht ein Spielfeld mit mindestens { $count } Punkten.
homework-other-kind = Das ist kein Hausaufgabencode. Er muss mit W beginnen.
homework-character = In einem Hausaufgabencode kommt „{ $character }“ nie vor. Sieh dir das Zeichen noch mal an.
homework-mistyped = Der Code stimmt nicht ganz. Prüfe jedes Zeichen und schau, ob eins fehlt.
homework-newer = Der Code stammt aus einer neueren Version des Spiels.
homework-bad-link = Die Hausaufgabe im Link lässt sich nicht öffnen. { $cause }

report-title = Auswertung
report-empty = Noch keine Antworten
report-headline = { $right } von { $total } auf Anhieb richtig ({ $percent })
report-practise = Diese Punkte üben
practice-extra = Extra-Übung zu deinen Fehlern
practice-back-to-homework = ‹ Meine Aufgabe
report-slips = Alle Fehler
report-by-quadrant = Auf Anhieb richtig, je Quadrant
report-score = { $right } von { $total }
report-no-tries = keine
report-by-mistake = Fehler nach Art
report-no-mistakes = Kein einziger.
report-named = { $point } abgelesen
report-plotted = { $point } eingetragen
report-named-wrongly = { $point } als { $given } abgelesen: { $mistake }
report-plotted-wrongly = { $point } als { $given } eingetragen: { $mistake }
report-right = { $question }: { $answer }
report-wrong = { $question }: nicht { $given }. { $mistake }
report-wrong-again = dann als { $given }: { $mistake }


## Hand-ins and the class report

hand-in-title = Abgeben
hand-in-status-unnamed = Abgeben. Gib zuerst deinen Namen ein.
hand-in-status = Abgeben. Dein Code ist { $code }
hand-in-ways = { $name }, gib deiner Lehrkraft eins davon.
hand-in-save = Als Datei speichern
hand-in-copy-link = Als Link kopieren
hand-in-copy-code = Code kopieren
hand-in-copied = Kopiert. Füg es dort ein, wo deine Lehrkraft es möchte.
hand-in-note = Das Spiel verschickt nichts. Du gibst es selbst bei deiner Lehrkraft ab.
hand-in-remove = Meine Arbeit vom Gerät löschen
hand-in-remove-question =
    { $count ->
        [one] Diese Arbeit vom Gerät löschen? Gib sie vorher ab.
       *[other] Auf diesem Gerät tragen { $count } Spiele und Übungen den Namen { $name }. Alle löschen? Sag Nein, wenn du noch etwas abgeben musst oder wenn noch jemand so heißt wie du.
    }
hand-in-keep = Nein, behalten
hand-in-removed = Deine Arbeit wurde von diesem Gerät gelöscht.
hand-in-remove-confirm = Ja, löschen
hand-in-rename = Namen ändern

hand-in-problem = { $source }: { $cause }
hand-in-only-bots = Diese Aufzeichnung enthält nur Spiele von Bots, keine von Kindern
hand-in-mistyped = Der Code stimmt nicht ganz. Bitte prüfen, ob ein Zeichen falsch ist oder fehlt
hand-in-damaged-link = Der Link ist abgeschnitten oder beschädigt. Bitte noch einmal ganz kopieren
hand-in-newer = Der Link stammt aus einer neueren Version des Spiels
hand-in-nothing-found = Das ist keine Aufzeichnung und enthält weder Link noch Code einer Abgabe
hand-in-too-much-text = Der Text ist zu lang für die Suche nach Links und Codes. Bitte in Teilen einfügen
file-folder-unlisted = Der Browser kann diesen Ordner nicht lesen. Bitte seine Dateien oder eine ZIP-Datei hierher ziehen
hand-in-class-full = { $count ->
    [one] { $count } Abgabe wurde
   *[other] { $count } Abgaben wurden
} ausgelassen: Eine Klasse fasst höchstens { $most } Abgaben und { $pupils } Kinder
hand-in-too-many-files = { $count ->
    [one] { $count } Datei wurde
   *[other] { $count } Dateien wurden
} ausgelassen: Es gehen höchstens { $most } Dateien und { $size } MB auf einmal
hand-in-too-deep = { $count ->
    [one] { $count } Datei steckt
   *[other] { $count } Dateien stecken
} in mehr als { $most } ZIP-Dateien oder E-Mails. Bitte zuerst die äußeren entpacken
hand-in-damaged-archive = Diese ZIP-Datei ist beschädigt oder hat ein Passwort ({ $detail })
hand-in-damaged-mail = Diese E-Mail ist beschädigt ({ $detail })
hand-in-document = PDF-, Office- und Outlook-Dateien werden nicht durchsucht. Bitte öffnen und den Text kopieren
hand-in-bad-class = Diese gespeicherte Klasse lässt sich nicht öffnen: { $detail }
class-file-inconsistent = Ihre Zahlen passen nicht zusammen
class-file-too-large = Die Klasse braucht { $size } MiB, aber eine Datei über { $limit } MiB lässt sich nicht öffnen: Für weitere Abgaben bitte eine neue Klasse anlegen
class-file-version = Sie hat Version { $version }, und dieses Spiel liest nur bis Version { $known }
hand-in-source-line = Zeile { $line }
hand-in-source-hidden = Eine Abgabe
hand-in-unreadable = nicht lesbar. Den Grund sieht man, wenn die Namen eingeblendet sind.
hand-in-source-text = „{ $text }“

class-status = Auswertung der Klasse.
class-empty =
    Dateien, E-Mails, ZIP-Dateien oder Ordner hierher ziehen.
    Oder Links und Codes einfügen, auch mit anderem Text dazwischen.
    Mit der Klassenliste zeigt sich auch, wer nichts abgegeben hat.
    Nichts verlässt dieses Gerät.
class-add-files = Dateien laden
class-type-code = Code eingeben
class-list = Klassenliste
class-classes = Klassen
class-export = Exportieren
class-all-tasks = ‹ Alle Aufgaben
class-rename = Umbenennen
class-move = Aufgabe zuordnen
class-save-csv = Als CSV
class-hide-names = Ohne Namen
class-show-table = Tabelle
class-show-summary = Überblick
class-intake = { $counts }.
class-intake-added = { $count } hinzugefügt
class-intake-replaced = { $count } aktualisiert
class-intake-repeated = { $count } schon vorhanden
class-intake-removed = { $count } entfernt
class-intake-left-out = { $count } ausgelassen
class-intake-empty = { $count ->
    [one] { $count } Datei
   *[other] { $count } Dateien
} ohne Abgabe
class-see-files = Nach Datei
class-file-hidden = Datei { $number }
class-file-count = { $name }: { $count ->
    [one] { $count } Abgabe
   *[other] { $count } Abgaben
}
class-and-more = Und { $count } weitere.
class-see-problems = Welche?
class-problems = Nicht hinzugefügt
class-remove = Diese Abgabe entfernen
class-delete = Diese Klasse löschen
class-delete-title = Klasse löschen?
class-delete-warning = Damit wird „{ $class }“ mit { $count ->
    [one] { $count } Abgabe
   *[other] { $count } Abgaben
} endgültig vom Gerät gelöscht.
class-delete-confirm = Löschen
class-typing-title = Code eingeben
class-typing-code = Code
class-typing-name = Name des Kindes
class-typing-add = Hinzufügen
class-no-name = Kein Name
class-hidden-name = Kind { $number }
class-unstored = Nicht gespeichert: Der Speicher ist voll oder gesperrt. Bitte vor dem Schließen die Klasse als Datei sichern.
class-undo-remove = Entfernen rückgängig
class-undo-list = Liste rückgängig
class-undo-rename = Name rückgängig
class-undo-merge = Wieder trennen
class-undo-move = Zuordnung rückgängig
class-undone = Die Änderung ist zurückgenommen.
class-offer-title = Eine Abgabe
class-offer-pupil = Wenn das deine Arbeit ist: Der Link funktioniert. Schick ihn deiner Lehrkraft.
class-offer-add = Ich bin die Lehrkraft: zur Auswertung hinzufügen
class-offer-add-to = Ich bin die Lehrkraft: zu { $class } hinzufügen
class-by-mistake = Fehlerarten
class-by-quadrant = Quadranten
class-both = Beides
class-naming = Ablesen
class-plotting = Eintragen
class-first-tries = Erster Versuch
class-whole = Ganze Klasse
class-whole-short = Klasse
class-column-named =
    Ablesen
class-column-plotted =
    Eintragen
class-column-swapped =
    x und y
    vertauscht
class-column-sign-of-x =
    Vorz.
    von x
class-column-sign-of-y =
    Vorz.
    von y
class-column-both-signs =
    Beide
    Vorz.
class-column-off-by-one =
    Um 1
    verzählt
class-column-wrong-axis =
    Falsche
    Achse
class-column-one-coordinate =
    nur x
    oder y
class-column-unclear = Andere
class-column-first =
    I
    (+ | +)
class-column-second =
    II
    (− | +)
class-column-third =
    III
    (− | −)
class-column-fourth =
    IV
    (+ | −)
class-column-axes =
    Auf
    Achsen
class-no-answers =
    { $count ->
        [one] { $count } Abgabe, ohne Antworten.
       *[other] { $count } Abgaben, ohne Antworten.
    }
class-accuracy =
    { $count ->
        [one] { $count } Abgabe: { $percent } auf Anhieb richtig.
       *[other] { $count } Abgaben: { $percent } auf Anhieb richtig.
    }
class-no-slips = Kein einziger Fehler.
class-commonest-slip =
    Häufigster Fehler: { $mistake }, { $times }-mal bei { $pupils ->
        [one] { $pupils } Kind
       *[other] { $pupils } Kindern
    }.
class-help-too-early = Noch hat niemand fünf Antworten gegeben. Wer Hilfe braucht, lässt sich noch nicht sagen.
class-help-nobody = Niemand liegt unter 70 %, insgesamt oder in einer Übungsart, bei mindestens fünf Antworten.
class-help = Hilfe nötig (unter 70 % insgesamt oder in einer Übungsart, bei mindestens fünf Antworten): { $names }.
class-help-and-more = Hilfe nötig (unter 70 % insgesamt oder in einer Übungsart, bei mindestens fünf Antworten): { $names } und noch { $more }.
class-arrows = Falsche Antworten: Jeder Pfeil führt vom richtigen zum angegebenen Punkt. Je dicker, desto häufiger.
class-arrows-commonest = Die { $count } häufigsten falschen Antworten: Jeder Pfeil führt vom richtigen zum angegebenen Punkt. Je dicker, desto häufiger.
class-picture-title = Falsche Antworten der Klasse
class-picture-terms =
    { $count ->
        [one] { $count } Abgabe
       *[other] { $count } Abgaben
    }
class-pupil-score = { $right } von { $total } auf Anhieb richtig
class-pupil-unlisted = Im abgegebenen Code war nicht für alle Antworten Platz (es fehlen: { $right } richtige, { $wrong } falsche). Eine Datei oder ein Link enthält alle.
class-untitled = Meine Klasse
class-new = Neue Klasse
class-rename-class = Diese Klasse umbenennen
class-title-hint = Name der Klasse
class-needs-names = Hier stehen die Namen der Kinder. Bitte zuerst „Ohne Namen“ ausschalten.
class-list-how = Einen Namen pro Zeile eingeben oder einfügen, oder die Spalten einer Tabelle. Wer fehlt, behält seine Abgaben.
class-list-save = { $count ->
    [one] { $count } Namen
   *[other] { $count } Namen
} speichern
class-list-open = Namen aus einer Datei laden
class-list-no-names = Sie enthält keine Namen
class-list-unsupported = Sie ist weder reiner Text noch eine Excel-Arbeitsmappe. Bitte als .csv oder .xlsx speichern oder die Spalte mit den Namen kopieren
class-list-damaged = Die Arbeitsmappe ist beschädigt oder unvollständig
class-list-too-large = Sie hat mehr als { $rows } Zeilen, { $cells } Zellen oder { $size } MiB
class-list-ambiguous-sheet = Es ist unklar, welches Tabellenblatt die Namen enthält
class-list-ambiguous-columns = Es ist unklar, welche Spalten die Namen enthalten
class-list-sheet = Tabellenblatt
class-list-first-column = Vorname oder ganzer Name
class-list-second-column = Nachname
class-list-third-column = Zweiter Nachname
class-list-no-column = Keine
class-list-column = { $number }: { $label }
class-list-choose = Auswählen…
class-list-preview-title = Diese Namen werden gespeichert
class-list-preview = Zeilen ausschalten, die nicht zur Klasse gehören.
class-list-row-range = Zeilen { $first } bis { $last }
class-list-edit = Namen bearbeiten
class-list-drops = { $count ->
    [one] Speichern entfernt { $count } Namen aus der Liste: { $names }
   *[other] Speichern entfernt { $count } Namen aus der Liste: { $names }
}
class-list-too-long = Sie hat { $count } Namen, und eine Klasse fasst höchstens { $most }
class-merge = Zusammenführen
class-merge-title = { $name } ist dasselbe Kind wie …
class-remove-pupil = Dieses Kind entfernen
class-remove-warning = { $count ->
    [one] { $name } wird mit { $count } Abgabe aus der Klasse entfernt.
   *[other] { $name } wird mit { $count } Abgaben aus der Klasse entfernt.
}
class-remove-confirm = Ja, entfernen
class-give = Anderem Kind zuordnen
class-new-pupil = Ein neues Kind
class-again = { $name }, erneut
class-questions = Von wem? ({ $count })
class-questions-title = Von wem ist diese Abgabe?
class-ask-two-names = Dieselbe Arbeit kam unter den Namen { $names }. Bis zur Auswahl zählt sie für niemanden.
class-ask-two-names-counted = Dieselbe Arbeit kam unter den Namen { $names }. Sie zählt einmal, für { $name }.
class-ask-namesakes = { $name } kann mehr als ein Kind sein.
class-ask-no-name = Eine Abgabe kam ohne Namen.
class-ask-perhaps = Es ist unklar, von wem dieser Code ist. Daneben stand: { $names }.
class-ask-hidden = Es ist unklar, von wem diese Abgabe ist. Der Grund zeigt sich, wenn die Namen sichtbar sind.
class-someone-else = Jemand anderes
class-skip = Nächste Frage
class-task-homework = Übung { $number }
class-task-battle = Spiel { $number }
class-task-custom = Aufgabe { $number }
class-task-unknown = Ohne Aufgabe
class-task-extra = Zusätzlich
class-task-hint = Name der Aufgabe
class-new-task = Eine neue Aufgabe
class-move-where = { $count ->
    [one] { $count } Abgabe
   *[other] { $count } Abgaben
} zuordnen zu
class-move-which = Welche Abgaben
class-move-all = Alle
class-move-firsts = Die erste jedes Kindes
class-earlier-tasks = Frühere Aufgaben
class-later-tasks = Spätere Aufgaben
class-months = Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.
class-date = { $day }. { $month }
class-average = Schnitt
class-trend = Trend
class-trend-rising = Wird besser
class-trend-steady = Gleichbleibend
class-trend-falling = Lässt nach
class-key = 8/10 sofort richtig · – nicht abgegeben · … unfertig · ×2 zweimal abgegeben
class-labelled = { $label }: { $text }
class-missing = Nicht abgegeben
class-unfinished = Unfertig
class-missing-unfinished = Unfertig abgegeben: { $names }
class-missing-earlier = { $count ->
    [one] Bei { $count } Kind fehlt eine frühere Arbeit.
   *[other] Bei { $count } Kindern fehlen frühere Arbeiten.
}
class-absent = Nicht abgegeben: { $names }.
class-absent-nobody = Alle haben abgegeben.
class-nobody = Niemand
class-nobody-known = Niemand bekannt. Sicher ist das erst mit der Klassenliste.
class-unowned = { $count ->
    [one] { $count } Abgabe ist nicht zugeordnet und zählt noch nicht.
   *[other] { $count } Abgaben sind nicht zugeordnet und zählen noch nicht.
}
class-doubles = Vielleicht dasselbe Kind
class-has-task = Von { $name } liegt diese Aufgabe schon vor.
class-list-repeats = { $count ->
    [one] { $count } Name steht doppelt da und ergibt zwei Kinder.
   *[other] { $count } Namen stehen doppelt da und ergeben je zwei Kinder.
}
class-strangers = Nicht auf der Klassenliste
class-needs-help = Braucht Hilfe
class-nobody-lately = Niemand liegt in den letzten Abgaben unter 70 %.
class-advice = { $topic } (zuletzt { $right } von { $total } richtig). Übungscode { $code }
class-codes-by-name = Die Zeile eines Kindes öffnet seinen Übungscode.
class-copy-practice = Übungscode kopieren
class-code-copied = Kopiert. Das Kind gibt im Spiel den Code { $code } ein.
class-save-markbook = Notenliste für Excel
class-save-markbook-note = Eine Zeile pro Kind und ein Prozentwert pro Aufgabe.
class-markbook-sheet = Notenliste
class-in-percent = { $title }, in %
class-print = Auswertung drucken
class-print-note = Die Tabelle und wer Hilfe braucht, schwarz auf weiß.
class-page-title = Auswertung: { $class }
class-save-csv-note = Eine Zeile pro Abgabe mit allen Zahlen, auf Englisch.
class-save-file = Klasse als Datei speichern
class-save-file-note = Alles, als Sicherung oder zum Öffnen auf einem anderen Gerät mit „Dateien laden“.
class-file-needs-names = Diese Datei enthält die Namen. Zum Speichern „Ohne Namen“ ausschalten.


## Printed sheets

sheet-title = Koordinaten
sheet-key-title = Koordinaten: Lösungen
sheet-key-heading = Lösungen
sheet-pupil-name = Name
sheet-point = ({ $x } | { $y })
sheet-naming = Punkte ablesen
sheet-naming-how = Schreibe erst x, dann y.
sheet-plotting = Punkte eintragen
sheet-plotting-how = Trage jeden Punkt mit seinem Buchstaben ein.
sheet-current = Strömung { $current }
sheet-mirror = an { $mirror }
sheet-code = Hausaufgabencode { $code }
sheet-fleet = Meine Flotte
sheet-fleet-how = Kreise heimlich für jedes Schiff eine Reihe von Punkten ein, waagerecht oder senkrecht.
sheet-contact-any = Schiffe dürfen sich berühren, aber nicht kreuzen.
sheet-contact-corners = Schiffe dürfen sich nur über Eck berühren.
sheet-contact-none = Schiffe dürfen sich nicht berühren, auch nicht über Eck.
sheet-shots = Meine Schüsse
sheet-shots-call = Nennt abwechselnd einen Punkt: erst x, dann y.
sheet-shots-answer = Antwortet mit „Wasser“, „Treffer“ oder „versenkt“.
sheet-naming-hit = Nennt bei jedem Treffer das Schiff.
sheet-naming-sunk = Nennt das Schiff, wenn es sinkt.
sheet-naming-never = Verratet nicht, welches Schiff es ist.
sheet-shots-mark = Trage hier deine Schüsse ein: O für Wasser, X für Treffer. Die Schüsse deines Gegners trägst du bei deiner Flotte ein.
sheet-shots-win = Wer zuerst alle Schiffe versenkt, gewinnt.
sheet-plane-square = Ein Koordinatensystem mit x und y von { $low } bis { $high }
sheet-plane = Ein Koordinatensystem mit x von { $left } bis { $right } und y von { $bottom } bis { $top }


## Bots and rules

bot-uniform = Zufall
bot-uniform-summary = Schießt blind drauflos
bot-uniform-explanation = Wählt irgendein freies Feld, jedes mit derselben Wahrscheinlichkeit. Er lernt nichts aus Treffern und braucht deshalb fast das ganze Spielfeld.
bot-hunter = Jäger
bot-hunter-summary = Sucht zufällig und verfolgt dann Treffer
bot-hunter-explanation = Schießt zufällig, bis er trifft, und testet dann die Nachbarfelder. Zwei Treffer in einer Linie zeigen, wie das Schiff liegt. Dieser Linie folgt er erst zum einen Ende, dann zum anderen.
bot-tracker = Spürhund
bot-tracker-summary = Führt eine Zielliste je getroffenem Schiff
bot-tracker-explanation = Sucht zufällig, auch dort, wo kein Schiff hinpasst. Für jedes getroffene Schiff notiert er die Felder, auf denen es noch liegen kann, und schießt auf eins neben den Treffern. Mehrere offene Listen arbeitet er in fester Reihenfolge ab.
bot-markov = Markov
bot-markov-summary = Schießt, wo die meisten Schiffe passen
bot-markov-explanation = Schiebt jedes übrige Schiff über das Spielfeld und zählt, wie oft jedes Feld bedeckt wird. Er bevorzugt die Diagonalen, denen das kürzeste Schiff nicht ausweichen kann, und schießt auf das Feld mit der höchsten Wertung. Nach einem Treffer zählt er nur die Lagen, die die meisten Treffer erklären.
bot-montecarlo = Monte Carlo
bot-montecarlo-summary = Denkt sich tausend Flotten aus
bot-montecarlo-explanation = Denkt sich tausend zufällige Flotten aus, die zu allen bisherigen Schüssen passen, und schießt dorthin, wo am häufigsten ein Schiff liegt. Mehr Flotten machen die Karte genauer, kosten aber mehr Zeit.
bot-exact = Exakt
bot-exact-summary = Kennt die wahre Chance jedes Feldes
bot-exact-explanation = Zählt alle Aufstellungen der Flotte, die zu den bisherigen Ansagen passen, und kennt so die wahre Wahrscheinlichkeit jedes Feldes. Er schießt auf ein Feld mit hoher Wahrscheinlichkeit, am liebsten auf eins, das den kürzesten Schiffen die wenigsten Verstecke lässt.
bot-with-contact = { $name } + Abstand
bot-needs-names-hint = Er muss bei jedem Treffer das Schiff erfahren.
bot-ignores-contact =
    { $count ->
        [one] { $names } ignoriert die Abstandsregel für Schiffe.
       *[other] { $names } ignorieren die Abstandsregel für Schiffe.
    }
bot-hiding-note = Chancen und Bots setzen gleichverteilte Flotten voraus, doch diese sind gezielt versteckt.

verdict-better = { $winner } ist besser als { $loser } und braucht im Mittel { $by } Schüsse weniger (95-%-Intervall { $low } bis { $high }, aus { $games } Spielen).
verdict-same = { $first } und { $second } brauchten in allen { $games } Spielen gleich viele Schüsse.
verdict-close = Zu knapp für ein Urteil: Nach { $games } Spielen kann { $first } bis zu { $lead } Schüsse besser oder { $lag } Schüsse schlechter sein als { $second }.
verdict-too-few = Es sind zu wenige Spiele, um { $first } und { $second } zu unterscheiden.

rules-name-cartesian = Kartesisch
rules-title-cartesian = Kartesische Regeln
rules-name-quadrant = Quadrant
rules-title-quadrant = Quadrantenregeln
rules-name-quick = Kurz
rules-title-quick = Kurzes Spiel
rules-name-classic = Klassisch
rules-title-classic = Klassische Regeln
rules-name-study = Studie
rules-title-study = Regeln der Studie
rules-name-german = Deutsche Flotte
rules-title-german = Deutsche Regeln
rules-name-russian = Russische Flotte
rules-title-russian = Russische Regeln
rules-title-custom = Eigene Regeln
rules-new-seed = Neu
rules-seed = Startwert { $seed }

rules-line = { $grid }; Flotte { $lengths }; { $contact }; { $naming }
rules-grid-squares = { $width }×{ $height } Felder
rules-grid-same = x und y von { $low } bis { $high }
rules-grid = x von { $left } bis { $right }, y von { $bottom } bis { $top }
rules-contact-any = Berührung erlaubt
rules-contact-corners = Berührung nur über Eck
rules-contact-none = keine Berührung
rules-naming-on-hit = getroffene Schiffe werden genannt
rules-naming-on-sink = versenkte Schiffe werden genannt
rules-naming-never = Schiffe werden nicht genannt


rules-bad-side = Eine Spielfeldseite muss die Länge 1 bis { $most } haben, nicht { $given }
rules-backward-range = Der Bereich { $range } läuft rückwärts. Die kleinere Zahl muss vorn stehen
rules-far-range = Koordinaten müssen zwischen −{ $limit } und { $limit } liegen
rules-ship-count = Eine Flotte hat 1 bis { $most } Schiffe, nicht { $given }
rules-ship-length = Ein Schiff muss auf diesem Spielfeld die Länge 1 bis { $longest } haben, nicht { $given }
rules-cannot-fit = Die Flotte passt nicht. Bitte weniger Schiffe, ein größeres Spielfeld oder mehr Berührung wählen
rules-too-crowded = Es ist zu eng, um eine Aufstellung zu finden. Bitte weniger Schiffe oder ein größeres Spielfeld wählen
rules-squares-and-points = Ein Spielfeld hat entweder eine Größe in Feldern oder Bereiche für x und y, nicht beides
rules-unreadable-preset = { $option } muss cartesian, quadrant, quick, classic oder study sein, nicht „{ $given }“
rules-unreadable-contact = { $option } muss any, corners oder none sein, nicht „{ $given }“
rules-unreadable-naming = { $option } muss on-hit, on-sink oder never sein, nicht „{ $given }“
rules-unreadable-size = { $option } muss Breite x Höhe sein, etwa 7x7, nicht „{ $given }“
rules-unreadable-range = { $option } muss ein Bereich ganzer Zahlen sein, etwa -5..5, nicht „{ $given }“
rules-unreadable-fleet = { $option } muss eine Liste von Schiffslängen sein, etwa 4,3,3, nicht „{ $given }“
rules-bad-seed = Ein Startwert ist eine ganze Zahl von 0 bis { $most }
fleet-off-grid = { $ship-The } ragt über den Rand
fleet-overlaps = { $ship-The } überlappt { $other-acc }
fleet-touches = { $ship-The } berührt { $other-acc }
fleet-wrong-ships = Die Schiffe haben die Längen { $found }, die Regeln verlangen aber { $expected }
shot-off-board = Zeile { $row }, Spalte { $column } liegt außerhalb des Spielfelds
shot-repeated = Auf { $place } wurde schon geschossen
shot-game-over = Das Spiel ist aus, alle Schiffe sind versenkt
shot-no-such-ship = Die Flotte hat kein Schiff Nummer { $number }
bot-unknown = Es gibt keinen Bot namens „{ $name }“; möglich sind { $known }
bot-unknown-option = { $name } hat keine Option „{ $option }“
bot-bad-samples = samples muss eine ganze Zahl von 1 bis { $most } sein
bot-needs-names = { $name } muss bei jedem Treffer das Schiff erfahren (--name-ships on-hit)
bot-unknown-placer = placer muss uniform oder hiding sein, nicht „{ $given }“
bot-count = Bitte 1 bis { $most } Bots wählen, nicht { $given }
position-no-layout = Keine Aufstellung passt zu diesen Ansagen. Bitte die Schüsse und ihre Reihenfolge prüfen
position-too-hard = Zu diesen Ansagen wurde keine Aufstellung gefunden, und es gibt zu viele, um alle zu testen
position-miss-named = Bei „Wasser“ auf { $place } kann kein Schiff genannt werden
position-hit-named = Beim Treffer auf { $place } wird ein Schiff genannt, nach diesen Regeln geschieht das aber nie
position-sinking-named = Beim Versenken auf { $place } wird ein Schiff genannt, nach diesen Regeln geschieht das aber nie
position-hit-named-early = Beim Treffer auf { $place } wird ein Schiff genannt, nach diesen Regeln geschieht das aber erst beim Versenken
position-hit-unnamed = Beim Treffer auf { $place } fehlt der Schiffsname, den diese Regeln bei jedem Treffer verlangen
position-sinking-unnamed-as-hit = Beim Versenken auf { $place } fehlt der Schiffsname, den diese Regeln bei jedem Treffer verlangen
position-sinking-unnamed = Beim Versenken auf { $place } fehlt der Schiffsname, den diese Regeln dann verlangen
job-no-program = { $name } ist ein Programm. Zum Fortsetzen das Spiel mit --program starten
job-internal-error = Ein interner Fehler hat die Berechnung gestoppt: { $detail }

program-failed = Fehler bei { $name } in Spiel { $game }, Schuss { $shot }: { $cause }
program-start = „{ $file }“ lässt sich nicht starten: { $detail }
program-exited = Das Programm endete ohne Antwort ({ $detail })
program-closed = Das Programm hat seine Ausgabe ohne Antwort geschlossen
program-silent = Nach { $seconds } s kam noch kein Schuss. Beendet das Programm jede Zeile und leert es den Ausgabepuffer?
program-slow-start = Nach { $seconds } s hat das Programm seine Eingabe noch nicht gelesen.
program-not-reading = Das Programm liest seine Eingabe nicht
program-long-line = Das Programm hat eine Zeile von über { $size } KiB ausgegeben
program-unreadable = Das Programm hat „{ $line }“ statt ROW COL ausgegeben; andere Meldungen gehören auf stderr
program-heat-size = Die Heatmap braucht { $wanted } Zahlen, eine je Feld, hat aber { $found }
program-heat-value = Die Heatmap enthält „{ $value }“, und das ist keine endliche Zahl
program-off-board = Der Schuss auf Zeile { $row }, Spalte { $column } liegt außerhalb des Spielfelds; beide zählen ab 0
program-repeated = Das Programm hat erneut auf Zeile { $row }, Spalte { $column } geschossen
program-diverged = Das Programm schießt anders als zuvor, daher geht das Spiel nicht weiter; seine Zufallszahlen müssen aus SEED stammen
program-game-over = Das Programm sollte schießen, obwohl schon alle Schiffe versenkt waren


## Files, links and codes

file-no-chooser = Dieser Desktop hat keine Dateiauswahl. Die Datei lässt sich ins Fenster ziehen.
file-not-opened = { $name } lässt sich nicht öffnen: { $cause }
file-nothing-saved = Es wurde nichts gespeichert.
file-saved = { $name } gespeichert
file-not-saved = { $name } ließ sich nicht speichern: { $cause }
file-downloaded = Der Browser lädt { $names } herunter

saves-damaged = Ein Spielstand ließ sich nicht öffnen, weil er beschädigt ist.
saves-newer = Ein Spielstand ließ sich nicht öffnen, weil er aus einer neueren Version des Spiels stammt.
saves-set-aside = Er wurde als { $name } beiseitegelegt.
saves-left = Er bleibt als { $name } erhalten.
saves-unavailable = Speichern geht hier nicht: { $cause }. Du kannst weiterspielen. Alles bleibt erhalten, bis du das Spiel schließt oder neu lädst.
saves-no-home = Es gibt keinen persönlichen Ordner

start-failed-title = „Schiffe versenken“ startet nicht
start-failed = Das Fenster ließ sich nicht öffnen: { $cause }.
start-no-display = Es gibt keine Anzeige für ein Fenster (unter Linux braucht das Spiel X11 oder XWayland und die Bibliothek libxkbcommon-x11)
start-no-graphics = Kein Grafikadapter ließ sich starten (das Spiel braucht einen Treiber für Vulkan, DirectX 12, Metal oder OpenGL; zum Testen WGPU_BACKEND auf vulkan, dx12 oder gl setzen)

code-empty = Gib den Aufgabencode ein. Er besteht aus Buchstaben und Ziffern.
code-character = In einem Aufgabencode kommt „{ $character }“ nie vor. Sieh dir das Zeichen noch mal an.
code-too-long = Das ist zu lang für einen Aufgabencode.
code-mistyped = Der Code stimmt nicht ganz. Prüfe jedes Zeichen und schau, ob eins fehlt.
code-newer = Der Code stammt aus einer neueren Version des Spiels.
code-bad-rules = Die Regeln in diesem Code sind nicht spielbar: { $cause }.
code-bad-opponent = Der Gegner in diesem Code kann nicht spielen: { $cause }.

link-ignored = Die Angabe „{ $key }“ im Link wurde ignoriert: { $cause }.
link-unknown-key = Das hat hier keine Bedeutung
link-bad-back = Der Wert muss ein Link zu einer Partie oder Wiedergabe sein
link-bad-keyword = Möglich sind: { $known }
link-bad-flag = Der Wert muss 1 oder 0 sein
link-bad-number = Der Wert muss eine ganze Zahl sein
link-too-many-bots = Es sind mehr als { $most } Bots angegeben
link-bad-speed = Der Wert muss zwischen 0.5 und 32 liegen
link-ship-count =
    { $count ->
        [one] Es muss { $count } Schiff angegeben sein
       *[other] Es müssen { $count } Schiffe angegeben sein
    }
link-ship-off-board = Ein Schiff liegt außerhalb des Spielfelds

file-silent-pipe = Nichts schreibt in diese Pipe
file-is-folder = Das ist ein Ordner, keine Datei
file-read-only = Die Datei ist schreibgeschützt
file-too-large = Die Datei ist größer als die erlaubten { $size } MiB
file-not-text = Die Datei ist kein Text, oder ihr Text ist beschädigt oder abgeschnitten
file-empty = Die Datei ist leer

record-not-a-record = Das ist keine Aufzeichnung dieses Spiels: { $cause }
record-not-an-object = Es ist kein JSON-Objekt
record-no-format = Sie enthält weder "format": "battleship-record" noch das "board" der Studie
record-cut-off = Die Datei bricht in Zeile { $line }, Spalte { $column } mitten in der Aufzeichnung ab
record-syntax = Die Datei ist in Zeile { $line }, Spalte { $column } beschädigt: { $detail }
record-too-deep = Die Klammern sind in Zeile { $line } mehr als { $limit } Ebenen tief verschachtelt
record-newer = Die Aufzeichnung hat Formatversion { $version }, dieses Programm liest nur bis Version { $known }. Bitte das Programm aktualisieren
record-no-games = Die Aufzeichnung enthält keine Spiele
record-too-many-games = Die Aufzeichnung enthält mehr als die erlaubten { $most } Spiele
record-in-field = "{ $key }" in der Aufzeichnung: { $cause }
record-in-game = Spiel { $game }: { $cause }
record-in-shot = Spiel { $game }, Schuss { $shot }: { $cause }
record-in-item = Eintrag { $number }: { $cause }
record-unreadable-value = Dieser Wert ist nicht lesbar: { $detail }
record-missing = Die Angabe fehlt
record-too-many-items = Es sind mehr als die erlaubten { $most } Einträge
record-version-zero = Die erste Version ist 1
record-heat-no-samples = Eine geschätzte Heatmap braucht die Anzahl ihrer "samples"
record-heat-no-layouts = Eine exakte Heatmap braucht die Anzahl ihrer "layouts" in Dezimalziffern
record-illegal-fleet = Die Flotte verstößt gegen die Regeln: { $cause }
record-false-result = Als Ergebnis auf { $place } ist "{ $claimed }" notiert, die Flotte ergibt aber "{ $actual }"
record-heat-size = Die Zahl der Werte in der Heatmap ({ $count }) passt nicht zur Zahl der Felder ({ $cells })
record-heat-not-probability = Der Heatmap-Wert auf { $place } ist { $value }, also keine Wahrscheinlichkeit von 0 bis 1
record-heat-not-score = Der Heatmap-Wert auf { $place } ist { $value }, also keine Wertung ab 0
record-heat-frames = Die Heatmap braucht ein Bild je Schuss, hat aber { $frames } statt { $shots }
record-shots-to-sink = "shots_to_sink" ist { $claimed }, die Flotte sinkt aber mit Schuss { $shots }
record-bad-result = Das Ergebnis "res" muss 1, 2, 3 oder 4 sein, nicht { $given }
record-bad-mode = "t" muss 0 oder 1 sein, nicht { $given }
record-ends-early = Laut Ergebnis ist das Spiel aus, aber ein Schiff ist noch übrig
record-ends-late = Das letzte Schiff sinkt, aber das Ergebnis beendet das Spiel nicht

table-too-large = Die Datei hat über { $size } MiB, viel zu viel für eine Ergebnistabelle
table-no-header = Das ist keine Ergebnistabelle: Es fehlt eine Kopfzeile mit der Spalte "bot"
table-in-line = Zeile { $line }: { $cause }
table-in-cell = Zeile { $line }, Spalte "{ $column }": { $cause }
table-no-rows = Auf die Kopfzeile folgen keine Zeilen
table-too-many-bots = Eine Tabelle darf höchstens { $most } Bots enthalten
table-too-many-values = Es gibt mehr Werte als Spalten in der Kopfzeile; Kommazahlen bitte in Anführungszeichen setzen oder mit Punkt schreiben
table-listed-twice = "{ $name }" kommt doppelt vor
table-no-column = In der Kopfzeile fehlt die Spalte "{ $name }"
table-two-columns = Die Kopfzeile hat zwei Spalten "{ $name }"
table-no-name = Der Bot hat keinen Namen
table-bad-number = Erwartet wird eine Zahl von 0 bis { $most }, nicht "{ $given }"
table-short-row = Die Zeile endet vor dieser Spalte. Ist die Datei abgeschnitten?
table-bad-count = Erwartet wird eine ganze Zahl, nicht "{ $given }"
table-ambiguous-count = "{ $given }" kann { $whole } oder { $whole }000 bedeuten. Bitte eins von beiden schreiben
table-other-experiment = Diese Zeile stammt aus einem anderen Versuch als die darüber. Jeder Versuch braucht eine eigene Datei
table-wrong-rate = { $wins } von { $games } ergibt nicht die Siegquote { $rate }
table-no-bot-column = Erwartet wird eine Spalte für "{ $name }", sonst "mean_moves" oder "win_rate"
table-no-bot-row = "{ $name }" hat eine Spalte, aber keine Zeile. Ist die Datei abgeschnitten?


## Screen readers

reader-remarks = Letzte Ansagen
reader-board-explore = Mit den Pfeiltasten erkundest du das Spielfeld.
reader-board-choose = Mit den Pfeiltasten gehst du über das Spielfeld, mit der Eingabetaste wählst du aus.
reader-board-ships = Die Pfeiltasten verschieben das gewählte Schiff, R dreht es und N wählt das nächste. Oder drück erst auf ein Schiff und dann auf die Stelle, an die es soll.
reader-board-questions = Das Ausrufezeichen sagt dir, was getroffen wurde, das Sternchen, was noch übrig ist, und die Rautetaste, wo die Schiffe liegen.
reader-board-map = Das Prozentzeichen sagt dir, wo die Karte den höchsten Wert hat.
reader-ask-hits = Was wurde getroffen?
reader-ask-afloat = Was ist noch übrig?
reader-ask-ships = Wo liegen die Schiffe?
reader-ask-peak = Wo hat die Karte den höchsten Wert?
reader-answer = { $board }. { $answer }
reader-hits =
    { $hits ->
        [one] Ein Treffer
       *[other] { $hits } Treffer
    } und { $misses ->
        [one] ein Schuss
       *[other] { $misses } Schüsse
    } ins Wasser.
reader-hit = { $place }: { $outcome }.
reader-afloat = Übrig: { $count } von { $total }.
reader-afloat-named = Übrig: { $count } von { $total }. { $ships }.
reader-ship-length = { $ship } mit Länge { $length }
reader-no-ships = Kein Schiff in Sicht.
reader-no-map = Keine Karte in Sicht.
reader-peak =
    { $count ->
        [one] Die Karte hat ihren höchsten Wert an einer Stelle.
       *[other] Die Karte hat ihren höchsten Wert an { $count } Stellen.
    }
reader-ship-on = { $ship-The } liegt auf { $place }.
reader-ship-from = { $ship-The } reicht von { $from } bis { $to }.
reader-wreck-on = { $ship-The } ist versenkt und liegt auf { $place }.
reader-wreck-from = { $ship-The } ist versenkt und reicht von { $from } bis { $to }.
reader-steps-right-up = { $across } nach rechts, { $upward } nach oben
reader-steps-right-down = { $across } nach rechts, { $downward } nach unten
reader-steps-left-up = { $across } nach links, { $upward } nach oben
reader-steps-left-down = { $across } nach links, { $downward } nach unten
reader-steps-right = { $across } nach rechts
reader-steps-left = { $across } nach links
reader-steps-up = { $upward } nach oben
reader-steps-down = { $downward } nach unten
reader-steps-none = Ursprung
reader-mark = Die Markierung ist hier: { $steps }.
reader-right-walk = Die Pfeile führen hierhin: { $steps }.
reader-right-answer = Die Zeichnung zeigt die Antwort { $answer }.
reader-torpedo-from-left = Der Torpedo startet am linken Ende.
reader-torpedo-from-bottom = Der Torpedo startet am unteren Ende.
reader-cell-sounding = { $count ->
    [one] { $count } Schritt von einem Schiff
   *[other] { $count } Schritte von einem Schiff
}
reader-wrong-walk = Deine Antwort führt hierhin: { $steps }.
reader-cell = { $place }: { $contents }
reader-cell-misplaced = { $ship }, passt hier nicht hin
reader-cell-possible = hier könnte ein Schiff liegen
reader-cell-ruled-out = hier kann kein Schiff mehr liegen
reader-cell-latest = letzter Schuss
reader-cell-next = nächster Schuss
reader-cell-marked = markiert
reader-cell-clue = passt zum Hinweis
reader-cell-score = Wertung { $score }
reader-cell-target = Ziel
reader-right = Richtig!
reader-rearranged = Die ganze Flotte ist neu aufgestellt.
reader-shot-box = Dein Schuss
reader-code-box = Code
reader-plane = Koordinatensystem
reader-key-delete = Löschen
reader-key-space = Leertaste
reader-shots-fired = Abgegebene Schüsse
reader-locked = gesperrt
reader-slower = Langsamer
reader-faster = Schneller
reader-list-rules = Regeln
reader-list-view = Ansicht
reader-list-ship = Schiff
reader-list-map = Karte { $number }
reader-list-bot = Bot { $number }
reader-less = { $name }: { $value }. Verringern
reader-more = { $name }: { $value }. Erhöhen
reader-lowest = Kleinster Wert für { $axis }
reader-highest = Größter Wert für { $axis }
reader-ships-of-length = Schiffe der Länge { $length }
reader-shots = Schüsse, der letzte zuerst
reader-wrong-answers = Falsche Antworten
reader-column-shot = Schuss
reader-column-place = Stelle
reader-column-chance = Wahrscheinlichkeit
reader-column-best = Höchste Wahrscheinlichkeit
reader-column-bot = Bot
reader-column-interval = 95-%-Intervall
reader-interval = von { $low } bis { $high }
reader-column-pupil = Kind
reader-column-right = Richtiger Punkt
reader-column-given = Antwort
reader-column-mistake = Fehler
reader-column-times = Anzahl


## The web page

page-title = Schiffe versenken
page-game = Schiffe versenken. Mit Tab erreichst du die Bedienelemente, mit dem Fragezeichen die Liste der Tasten.
page-game-in-a-frame = Schiffe versenken. Mit Tab erreichst du die Bedienelemente, mit dem Fragezeichen die Liste der Tasten. Mit Escape und dann Tab verlässt du das Spiel.
page-no-script = Dieses Spiel braucht JavaScript, das in diesem Browser ausgeschaltet ist.
page-loading = Das Spiel wird geladen
page-received = { $received } von { $total } MB

page-old-browser = Das Spiel läuft in diesem Browser nicht
page-old-browser-advice = Es braucht WebAssembly und einen Browser ab 2023: Chrome, Edge, Firefox oder Safari.
page-no-webgl = Dieser Browser hat kein WebGL2
page-no-webgl-advice = Das Spiel braucht es zum Zeichnen. Schalte im Browser die Grafikbeschleunigung ein oder nimm einen anderen Browser.
page-no-download = Das Spiel ließ sich nicht herunterladen
page-no-download-advice = Prüfe die Verbindung und lade die Seite neu.
page-incomplete = Diese Datei ist unvollständig
page-incomplete-advice = Lade sie neu herunter oder kopiere sie noch mal.
page-graphics-lost = Der Browser hat die Grafik abgeschaltet
page-crash = Das Spiel ist wegen eines Fehlers abgestürzt
page-resume-advice = Lade die Seite neu, um weiterzuspielen. Eine Partie wird nach jedem Zug gespeichert, wenn der Browser es erlaubt.
page-restart-advice = Wenn das Neuladen nicht hilft, schließe den Browser ganz und öffne ihn wieder.
page-server-answered = Der Server hat mit { $status } geantwortet.
page-not-the-game = Die empfangenen Daten sind unvollständig oder nicht das Spiel.
page-reload = Neu laden

page-copy-by-hand = Der Browser hat das Kopieren nicht erlaubt. Bitte kopiere es selbst:
page-copy-box = Text zum Kopieren
page-open-files = Dateien von diesem Gerät öffnen.
page-choose-files = Dateien wählen
page-save-each = Zum Speichern die Dateien bitte nacheinander wählen:
page-save-in-a-frame = Zum Speichern eine Datei wählen. Passiert nichts, sperrt die Seite um das Spiel Downloads: Dann das Spiel in einem eigenen Tab öffnen oder einen Link oder Code kopieren.
page-class-in-a-frame = Innerhalb einer anderen Seite erhält die Auswertung keine geöffneten Abgabe-Links, und der Browser behält sie vielleicht nicht.
page-own-tab = Auswertung in eigenem Tab öffnen
page-close = Schließen

page-storage-full = Der Speicher des Browsers ist voll
page-storage-denied = Der Browser lässt diese Seite nichts speichern
