### Ce fichier a été traduit par un modèle de langage et n’a pas été relu par une personne de langue
### maternelle française. docs/languages.md explique comment le corriger.

### Glossaire
### plane : repère ; x, y : abscisse, ordonnée ; origin : origine ; coordinates (la notion) : repérage
### name a point : lire ses coordonnées ; plot : placer un point ; board, grid : grille ; cell : case
### ship : bateau ; shot : tir ; miss, hit, sunk : à l’eau, touché, coulé ; a hit : un touché
### bot : robot ; race : course ; clue : indice ; hint : coup de pouce ; record : enregistrement
### odds : probabilités ; layout : disposition ; placement : position ; sample : tirage ; seed : graine
### heatmap : carte de chaleur ; lattice : damier ; whiskers : barres d’erreur ; save (nom) : sauvegarde
### lesson : séance ; practice : exercices ; homework : devoir ; report : bilan
### hand in : rendre ; a hand-in : une copie (pour le professeur), un travail (pour l’élève)


## The language, its numbers and its points

language-name = Français
language-unknown = le jeu n’existe que dans ces langues ({ $known })
number-thousands-separator = {"\u00A0"}
number-decimal-separator = ,
number-percent = { $number } %
list = { $others } et { $last }
point = ({ $x } ; { $y })
point-separator = ;


## Ships

ship-name-dinghy = Canot
    .gender = masculine
    .lower = canot
    .the = le canot
    .The = Le canot
ship-name-kayak = Kayak
    .gender = masculine
    .lower = kayak
    .the = le kayak
    .The = Le kayak
ship-name-raft = Radeau
    .gender = masculine
    .lower = radeau
    .the = le radeau
    .The = Le radeau
ship-name-skiff = Barque
    .gender = feminine
    .lower = barque
    .the = la barque
    .The = La barque
ship-name-destroyer = Torpilleur
    .gender = masculine
    .lower = torpilleur
    .the = le torpilleur
    .The = Le torpilleur
ship-name-patrol-boat = Patrouilleur
    .gender = masculine
    .lower = patrouilleur
    .the = le patrouilleur
    .The = Le patrouilleur
ship-name-tug = Remorqueur
    .gender = masculine
    .lower = remorqueur
    .the = le remorqueur
    .The = Le remorqueur
ship-name-cruiser = Contre-torpilleur
    .gender = masculine
    .lower = contre-torpilleur
    .the = le contre-torpilleur
    .The = Le contre-torpilleur
ship-name-submarine = Sous-marin
    .gender = masculine
    .lower = sous-marin
    .the = le sous-marin
    .The = Le sous-marin
ship-name-frigate = Frégate
    .gender = feminine
    .lower = frégate
    .the = la frégate
    .The = La frégate
ship-name-battleship = Croiseur
    .gender = masculine
    .lower = croiseur
    .the = le croiseur
    .The = Le croiseur
ship-name-ironclad = Cuirassé
    .gender = masculine
    .lower = cuirassé
    .the = le cuirassé
    .The = Le cuirassé
ship-name-carrier = Porte-avions
    .gender = masculine
    .lower = porte-avions
    .the = le porte-avions
    .The = Le porte-avions
ship-name-dreadnought = Navire amiral
    .gender = masculine
    .lower = navire amiral
    .the = le navire amiral
    .The = Le navire amiral
ship-name-albatross = Albatros
    .gender = masculine
    .lower = Albatros
    .the = l’Albatros
    .The = L’Albatros
ship-name-barracuda = Barracuda
    .gender = masculine
    .lower = Barracuda
    .the = le Barracuda
    .The = Le Barracuda
ship-name-cormorant = Cormoran
    .gender = masculine
    .lower = Cormoran
    .the = le Cormoran
    .The = Le Cormoran
ship-name-dolphin = Dauphin
    .gender = masculine
    .lower = Dauphin
    .the = le Dauphin
    .The = Le Dauphin
ship-name-eagle = Aigle
    .gender = masculine
    .lower = Aigle
    .the = l’Aigle
    .The = L’Aigle
ship-name-falcon = Faucon
    .gender = masculine
    .lower = Faucon
    .the = le Faucon
    .The = Le Faucon
ship-name-gannet = Goéland
    .gender = masculine
    .lower = Goéland
    .the = le Goéland
    .The = Le Goéland
ship-name-heron = Héron
    .gender = masculine
    .lower = Héron
    .the = le Héron
    .The = Le Héron
ship-name-ibis = Ibis
    .gender = masculine
    .lower = Ibis
    .the = l’Ibis
    .The = L’Ibis
ship-name-jackdaw = Choucas
    .gender = masculine
    .lower = Choucas
    .the = le Choucas
    .The = Le Choucas
ship-name-kraken = Kraken
    .gender = masculine
    .lower = Kraken
    .the = le Kraken
    .The = Le Kraken
ship-name-lobster = Homard
    .gender = masculine
    .lower = Homard
    .the = le Homard
    .The = Le Homard


## Words that many screens use

game-title = Bataille navale
close = Fermer
shots =
    { $count ->
        [one] { $count } tir
       *[other] { $count } tirs
    }
outcome-miss = à l’eau
outcome-hit = touché
outcome-sunk = coulé
outcome-hit-ship = touché, { $ship-lower }
outcome-sunk-ship = coulé, { $ship-lower }


## Menus and settings

settings-language = Langue
settings-language-automatic = Automatique
settings-title = Réglages
settings-theme = Thème
settings-theme-dark = Sombre
settings-theme-light = Clair
settings-theme-contrast = Contrasté
settings-sound = Son
settings-still = Moins d’animation
settings-keypad = Clavier à l’écran

bar-menu = ‹ Menu
bar-mute = Couper le son
bar-unmute = Activer le son
bar-picture = Image
bar-copy-link = Copier le lien
bar-present = Projeter
bar-stop-presenting = Ne plus projeter
bar-keys = Touches
bar-no-link = Ces parties ne tiennent pas dans un lien. Il faut les enregistrer et partager le fichier.
lab-no-link = Ces résultats viennent de fichiers : aucun lien ne peut les contenir. Partagez les fichiers.
bar-link-copied = Lien copié : { $link }
link-no-address = Copié, mais cet exemplaire du jeu n’a pas d’adresse web. Le lien ne marche que si on le colle dans le jeu.
notice-dismiss = OK

screen-help = Comment jouer
screen-voyage = Le voyage
screen-free-play = Jeu libre
screen-teach = Enseigner
screen-placement = Place ta flotte
screen-battle = Bataille
screen-replay = Revoir
screen-odds = Probabilités
screen-lab = Laboratoire
screen-lesson = Créer une séance
screen-practice = Exercices
screen-class = Bilan de classe

menu-status = Menu. Jouer, Regarder ou Enseigner.
menu-play = Jouer
menu-play-line = Pars en voyage
menu-watch = Regarder
menu-watch-line = Course de robots
menu-teach = Enseigner
menu-teach-line = Séances, bilans et laboratoire
menu-resume = Reprendre
menu-free-play = Jeu libre
menu-join = Entrer un code
menu-original = Jeu d’origine
menu-help = Comment jouer
menu-recent = Mes parties

recent-title = Parties récentes
recent-just-now = à l’instant
recent-minutes-ago =
    { $count ->
        [one] il y a { $count } minute
       *[other] il y a { $count } minutes
    }
recent-hours-ago =
    { $count ->
        [one] il y a { $count } heure
       *[other] il y a { $count } heures
    }
recent-days-ago =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }
recent-of-pupil = { $name } : { $game }
recent-practice = Exercices · points traités : { $done } sur { $total }
recent-find-mine = Retrouver le travail à mon nom
recent-name-note = Écris le prénom que tu as donné au début.
recent-none-of-name = Il n’y a rien au nom de { $name } sur cet appareil.
recent-bot-unfinished = En cours contre { $name }
recent-bot-won = Victoire contre { $name }
recent-bot-lost = Défaite contre { $name }
recent-level-unfinished = Niveau { $level } en cours
recent-level-won = Niveau { $level } gagné
recent-level-lost = Niveau { $level } perdu
recent-challenge-unfinished = Défi en cours
recent-challenge-won = Défi gagné
recent-challenge-lost = Défi perdu
recent-challenge-tied = Défi terminé à égalité
recent-two-unfinished = Partie à deux en cours
recent-two-won = Partie à deux gagnée par le joueur { $number }
recent-custom-board = Sur mesure

help-game = Le jeu
help-opponents = Comment pense l’adversaire
help-place-title = 1. Place ta flotte
help-place = Fais glisser un bateau pour le déplacer. Son rond jaune le fait tourner. Puis appuie sur « Commencer ».
help-type-title = 2. Écris ton tir
help-type = Dans le repère, un tir est un point, comme { $point }. Pars de l’origine. Le premier nombre, l’abscisse x, te fait aller à droite ou à gauche. Le second, l’ordonnée y, te fait monter ou descendre.
help-squares-title = Sur une grille à cases
help-squares = Clique sur une case, ou écris sa lettre et son numéro, comme B7.
help-read-title = 3. Lis la réponse
help-read = Blanc : à l’eau. Rouge : touché. Une croix jaune marque le dernier tir. Un tir mal écrit ou déjà joué ne te fait pas perdre ton tour.
help-sink-title = 4. Coule-les tous
help-sink = L’ordinateur et toi tirez à tour de rôle. Le premier qui coule toute la flotte de l’autre gagne.
help-no-cheating = Aucun adversaire ne voit ta flotte : il ne sait que ce qui a été annoncé.

free-status = Jeu libre contre { $name }. { $rules }
free-board = Grille
free-opponent = Adversaire
free-very-easy = Très facile
free-easy = Facile
free-medium = Moyen
free-hard = Difficile
free-hardest = Expert
free-cannot-play = Pas sur cette grille
free-contact = « + contact » : il sait si les bateaux peuvent se toucher.
free-hides = Il cache aussi très bien sa flotte
free-coach = Coach : lire et placer chaque tir
free-again = Qui touche rejoue
free-leave-seed = Quitter la flotte cachée { $seed }
free-leave-lesson = Quitter la séance { $code }
free-play = Jouer
free-play-line = contre { $name }
free-two-players = Deux joueurs
free-two-players-line = sur cet appareil


## Playing

player-you = Toi
player-friend = Ton camarade
player-numbered = Joueur { $number }
shot-by-you = Tu as tiré en { $point } : { $outcome }
shot-by-player = Le joueur { $number } a tiré en { $point } : { $outcome }
shot-by-bot = { $name } a tiré en { $point } : { $outcome }
volley-missed = Tu as tiré sur { $count } points : tous manqués
volley-hits = { $count } touches d’un coup !
volley-hits-sunk = { $count } touches d’un coup, { $sunk ->
    [one] { $sunk } coulé
   *[other] { $sunk } coulés
} !
turn-summary = { $name } : { $count } touches, { $sunk ->
    [one] { $sunk } coulé
   *[other] { $sunk } coulés
}
turn-two-shots = { $name } a tiré en { $first } : { $first_outcome }. Puis en { $second } : { $second_outcome }
turn-two-shots-brief = { $name } : { $first } { $first_outcome }, { $second } { $second_outcome }
cover-pass = Passe l’appareil au joueur suivant.
cover-status = Passe l’appareil au joueur { $number }.

placement-uncover = Placer ma flotte
placement-secret = Joueur { $number } : garde le secret !
placement-by-mouse =
    Fais glisser un bateau.
    Clique sur son rond jaune pour le tourner.
placement-by-touch =
    Fais glisser un bateau.
    Appuie sur son rond jaune pour le tourner.
placement-keys = Flèches : déplacer. R : tourner. N : bateau suivant.
placement-status = Place ta flotte. { $detail }
placement-lies-between = { $ship-The } va de { $first } à { $last }.
placement-lies-on = { $ship-The } est en { $point }.
placement-off-grid = { $ship-The } dépasse de la grille.
placement-overlaps = { $ship-The } chevauche { $other-the }.
placement-touches = { $ship-The } touche { $other-the }.
placement-row-between = de { $first } à { $last }
placement-row-on = en { $point }
placement-row-off-grid = dépasse de la grille
placement-row-overlaps = chevauche { $ship-the }
placement-row-touches = touche { $ship-the }
placement-ready = Ta flotte est prête.
placement-turn = Tourner
placement-randomize = Au hasard
placement-reset = Rétablir
placement-start = Commencer
placement-picture = Une flotte
placement-meter = Est-elle bien cachée ?
placement-measuring = Mesure en cours…
placement-reading =
    { $count ->
        [one] Markov la coule en { $count } tir, contre { $random } d’habitude.
       *[other] Markov la coule en { $count } tirs, contre { $random } d’habitude.
    }
placement-refused = Déplace d’abord les bateaux hachurés : ils sont mal placés.

battle-prompt-aim = Marque le point où tu veux tirer.
battle-prompt-aim-or-ask = Sonar prêt ! Demande où est { $ship-the }, ou marque un point.
battle-prompt-name = Écris ses coordonnées : (x ; y)
battle-prompt-click-square = Clique sur une case, ou écris sa lettre et son numéro.
battle-prompt-tap-square = Appuie sur une case, ou écris sa lettre et son numéro.
battle-prompt-click-point = Clique sur un point, ou écris-le : (x ; y)
battle-prompt-tap-point = Appuie sur un point, ou écris-le : (x ; y)
battle-prompt-type = Écris un point pour tirer : (x ; y)
battle-prompt-waiting = { $name } réfléchit…
battle-prompt-plot = { $name } tire en { $point }. Place ce point.
battle-prompt-pass = Appuie sur le bouton pour cacher ta flotte au joueur { $number }.
battle-prompt-arrows = Utilise les flèches, puis Entrée.
battle-prompt-confirm = Le triangle est bien placé ? Appuie dessus.
battle-prompt-follow = Suis les flèches depuis 0 et compte.
battle-prompt-call = Place le point { $point }. { $advice }

battle-uncover = Voir mes grilles
battle-pass = Passer au joueur { $number }
battle-fire = Tirer
battle-plot = Placer
battle-enemy-fleet = Flotte adverse
battle-own-fleet = Ta flotte
battle-more = Plus
battle-more-title = Aides et tirs
battle-clue = Indice : { $clue }
battle-clue-after-shot = { $point } : { $outcome }. { $clue }
battle-afloat = { $fleet } : { $afloat } sur { $ships } à flot
battle-no-shots = Aucun tir
battle-no-map = Il tire sans carte
battle-hint-shares = Part des dispositions possibles, pas une probabilité
battle-box-point = (x ; y)
battle-box-square = lettre, numéro
battle-box-move = déplacement
battle-box-image = ou écris-la
battle-box-plot = sur la grille
battle-box-number = pas
battle-box-equation = équation
battle-moves-left = Coups restants : { $count }
battle-sounding = De { $point }, le navire le plus proche est à { $count } pas.
sonar-ask = Demander
sonar-charging = { $count ->
    [one] Encore { $count } bonne réponse pour charger le sonar.
   *[other] Encore { $count } bonnes réponses pour charger le sonar.
}
sonar-ready = Le sonar est prêt pour ton prochain tour.
sonar-yes = { $ship-The } est là où { $question } ? Oui : { $bounds }.
sonar-no = { $ship-The } est là où { $question } ? Non : { $bounds }.
sonar-partly = { $ship-The } est là où { $question } ? En partie : { $bounds }.
battle-opponent-failed = L’adversaire ne peut pas jouer : { $cause }
banner-ship-sunk =
    { $ship-gender ->
        [feminine] { $ship } coulée !
       *[masculine] { $ship } coulé !
    }
banner-sunk = Touché-coulé !
banner-victory = Victoire !

aid-thinking = Calculs de l’adversaire
aid-hint = Coup de pouce
aid-hover = Coordonnées au survol
aid-click = Tirer d’un clic
aid-odds = Probabilités
aid-report = Mon bilan
aid-hand-in = Rendre mon travail

result-you-win =
    { $count ->
        [one] Tu gagnes en { $count } tir !
       *[other] Tu gagnes en { $count } tirs !
    }
result-player-wins =
    { $count ->
        [one] Le joueur { $number } gagne en { $count } tir.
       *[other] Le joueur { $number } gagne en { $count } tirs.
    }
result-bot-wins =
    { $count ->
        [one] { $name } gagne en { $count } tir.
       *[other] { $name } gagne en { $count } tirs.
    }
result-challenge-won =
    { $count ->
        [one] Tu gagnes, { $count } tir contre { $target } !
       *[other] Tu gagnes, { $count } tirs contre { $target } !
    }
result-challenge-lost =
    { $count ->
        [one] Flotte coulée en { $count } tir. Le score à battre était { $target }.
       *[other] Flotte coulée en { $count } tirs. Le score à battre était { $target }.
    }
result-tie =
    { $count ->
        [one] Égalité : { $count } tir chacun !
       *[other] Égalité : { $count } tirs chacun !
    }
result-accuracy = { $right } sur { $total } du premier coup
result-new-best = nouveau record !
result-new-flag = un nouveau pavillon !
result-solved = { $count ->
    [one] Résolu en { $count } coup !
   *[other] Résolu en { $count } coups !
}
result-unsolved = Plus de coups

ending-next-level = Niveau suivant
ending-play-again = Rejouer
ending-play-computer = Contre l’ordinateur
ending-voyage = Le voyage
ending-hand-in = Rendre mon travail
ending-challenge = Défier un ami
ending-report = Bilan de repérage
ending-replay = Voir le replay
ending-bots = Au tour des robots
ending-review = Analyser mes tirs
ending-save = Enregistrer

challenge-title = Défier un ami
challenge-how = Ton ami ouvre le lien, ou appuie sur « Entrer un code ».
challenge-sunk-fleet =
    { $count ->
        [one] La flotte que tu as coulée, en moins de { $count } tir
       *[other] La flotte que tu as coulée, en moins de { $count } tirs
    }
challenge-own-fleet =
    { $count ->
        [one] Ta propre flotte, en moins de { $count } tir
       *[other] Ta propre flotte, en moins de { $count } tirs
    }
challenge-copy-link = Copier le lien
challenge-copy-code = Copier le code
challenge-copied = Copié : { $text }
challenge-goal =
    { $count ->
        [one] Coule cette flotte en moins de { $count } tir.
       *[other] Coule cette flotte en moins de { $count } tirs.
    }
challenge-lost = Le défi est perdu. Sauras-tu quand même couler la flotte ?
challenge-fired = Tu as tiré { $count } fois.

chart-stars =
    { $earned ->
        [one] { $earned } étoile sur { $total }
       *[other] { $earned } étoiles sur { $total }
    }
chart-status = Le voyage. { $stars }. Prochaine étape : { $title }.
chart-sail = Embarquer
chart-best =
    { $count ->
        [one] Record : { $count } tir
       *[other] Record : { $count } tirs
    }
chart-locked = Gagne une étoile à « { $title } » pour ouvrir ce niveau.
chart-flag = Pavillon { $number }
chart-flag-locked = Un nouveau pavillon à { $count } étoiles
star-win = Couler toute la flotte
star-no-slip = Aucune erreur
star-accuracy = { $share } du premier coup
star-within = En { $count } coups
star-hits-short = { $count ->
    [one] il manque { $count } touche
   *[other] il manque { $count } touches
}
star-slips-over = { $count ->
    [one] { $count } erreur de trop
   *[other] { $count } erreurs de trop
}
star-moves-over = { $count ->
    [one] { $count } coup de trop
   *[other] { $count } coups de trop
}
star-missed = Manqué : { $goal }


## Refusals and the coach

typed-not-a-pair = Écris deux nombres entiers séparés par un point-virgule, comme { $example }.
typed-half-a-pair = Il manque une coordonnée. Écris x et y, comme { $example }.
typed-too-many-numbers = Il y a trop de nombres. Un point n’en a que deux, x et y, comme { $example }.
typed-missing-comma = Mets un point-virgule entre x et y, avant le signe moins s’il y en a un, comme { $example }.
typed-extra-comma = Mets un seul point-virgule, entre x et y, comme { $example }.
typed-stray-sign = Le signe plus ou moins se met juste devant son nombre, une seule fois, comme { $example }.
typed-letter-in-pair = Ici, les deux axes portent des nombres, pas des lettres. Écris un point comme { $example }.
typed-not-a-square = Écris la lettre de la colonne et le numéro de la ligne, comme { $example }.
typed-half-a-square = Il en manque la moitié. Écris la lettre et le numéro de la case, comme { $example }.
typed-too-much-for-a-square = Une case n’a qu’une lettre et un numéro, comme { $example }.
typed-fraction = Utilise des nombres entiers, sans fraction ni partie décimale.
typed-not-a-line = Écris une équation, comme x = 3 ou y = 2x − 1.
typed-not-a-number = Écris un seul nombre entier, comme 5.
typed-not-a-question = Compare x ou y à un seul nombre, comme x < 0.
typed-unmatched-bracket = Il manque une parenthèse. Vérifie chaque ( et chaque ).
typed-huge = Ce nombre est bien trop grand pour la grille.
typed-stray-bracket = Les parenthèses entourent tout le tir : une au début, une à la fin.
typed-character = « { $character } » n’a pas sa place dans un tir. Pour taper un chiffre, garde la touche Maj enfoncée.
typed-keyboard = « { $character } » n’a pas sa place dans un tir. Pour taper un chiffre, garde la touche Maj enfoncée.
typed-off-grid = C’est en dehors de la grille. { $extent }
typed-extent-squares = Les colonnes vont de A à { $last }, et les lignes de 1 à { $rows }.
typed-extent-same = Ici, x et y vont de { $low } à { $high }.
typed-extent = Ici, x va de { $left } à { $right }, et y de { $bottom } à { $top }.

refusal-repeated = Tu as déjà tiré en { $place }. Vise ailleurs.
refusal-not-aimed = Marque d’abord le point où tu veux tirer.
refusal-not-plotted = Tu pourras tirer juste après.
refusal-nothing-typed = Écris d’abord ton tir, puis appuie sur « Tirer ».
refusal-must-type = Pour tirer là, écris les coordonnées : x d’abord, puis y.
refusal-own-fleet = C’est ta propre flotte. Tire sur la grille éclairée.
refusal-out-of-turn = Ce n’est pas à toi de tirer.
refusal-no-sonar = Il faut d’abord { $count } bonnes réponses de suite pour le sonar.
refusal-known = Pour { $ship-the }, tu le sais déjà. Pose une autre question.

coach-right = C’est juste !
coach-swapped = Tu as échangé x et y.
coach-sign-x = L’abscisse n’a pas le bon signe.
coach-sign-y = L’ordonnée n’a pas le bon signe.
coach-both-signs = Les deux signes sont faux.
coach-y-off-by-one = Presque : l’ordonnée est décalée de 1.
coach-x-off-by-one = Presque : l’abscisse est décalée de 1.
coach-wrong-axis = Ton point est sur le mauvais axe.
coach-one-coordinate = Tu n’as utilisé qu’une coordonnée.
coach-opposite-way = Ça part dans le sens contraire.
coach-end-point = C’est le point, pas le déplacement.
coach-counted-points = Tu as compté les points, pas les pas.
coach-forgot-current = Le courant t’a fait dériver.
coach-other-mirror = C’est l’image dans un autre miroir.
coach-both-axes = Tu as utilisé les deux axes.
coach-mirror-distance = La distance au miroir n’est pas la bonne.
coach-other-way-round = Tu as tourné dans l’autre sens.
coach-reflected = C’est un reflet, pas une rotation.
coach-ignored-signs = Le canon et la marque sont de part et d’autre de 0.
coach-slope-sign = Ta droite penche de l’autre côté.
coach-slope-and-intercept = Tu as échangé les deux nombres.
coach-lands-elsewhere = Ça tomberait ailleurs.
coach-other-line = Tu as donné la droite rouge, pas la bleue.
coach-unclear = C’est un autre point.
coach-help-swapped-name = Écris d’abord l’abscisse (axe horizontal), puis l’ordonnée.
coach-help-swapped-plot = D’abord x à l’horizontale, puis y à la verticale.
coach-help-sign-x-name = Ton point est-il à gauche ou à droite de 0 ?
coach-help-sign-x-plot = Positif : vers la droite. Négatif : vers la gauche.
coach-help-sign-y-name = Ton point est-il au-dessus ou en dessous de 0 ?
coach-help-sign-y-plot = Positif : vers le haut. Négatif : vers le bas.
coach-help-both-signs = Droite et haut : positif. Gauche et bas : négatif.
coach-help-off-by-one = Pars de 0 et compte les carreaux, pas les lignes.
coach-help-wrong-axis-name = Écris 0 pour la direction où tu ne bouges pas.
coach-help-wrong-axis-plot = x se lit à l’horizontale, et 0 ne fait pas bouger.
coach-help-unclear-name = Depuis l’origine, compte à l’horizontale, puis à la verticale.
coach-help-unclear-plot = Pars de l’origine : x à l’horizontale, puis y à la verticale.

mistake-swapped = x et y échangés
mistake-sign-x = Erreur de signe sur x
mistake-sign-y = Erreur de signe sur y
mistake-both-signs = Deux erreurs de signe
mistake-off-by-one = Décalage de 1
mistake-wrong-axis = Mauvais axe
mistake-one-coordinate = Une seule coordonnée
mistake-opposite-way = Sens contraire
mistake-end-point = Point d’arrivée donné
mistake-counted-points = Points comptés au lieu des pas
mistake-forgot-current = Courant oublié
mistake-other-mirror = L’autre axe
mistake-both-axes = Les deux axes
mistake-mirror-distance = Distance au miroir
mistake-other-way-round = Mauvais sens de rotation
mistake-reflected = Symétrie axiale à la place
mistake-ignored-signs = Signes ignorés
mistake-slope-sign = Signe de la pente
mistake-slope-and-intercept = Pente et ordonnée échangées
mistake-unclear = Autre erreur
task-move = Déplacements
task-move-prompt = Quel déplacement mène à la marque ? (x ; y)
task-move-prompt-current = Le courant ajoute { $current }. Quel déplacement mène à la marque ?
task-move-question = Le déplacement de { $from } à { $to }
task-move-question-current = Le déplacement de { $from } à { $to }, avec un courant de { $current }
task-move-hint = Compte les pas depuis le bateau : en x, puis en y.
task-move-hint-current = N’oublie pas que le courant ajoute { $current }.
task-move-sheet = Écris le déplacement de chaque point vers son image : x d’abord, puis y. Un courant s’ajoute au déplacement.
task-reflect = Symétries
task-reflect-prompt = Le miroir est { $mirror }. Place l’image.
task-reflect-question = Le symétrique de { $point } par rapport à { $mirror }
task-reflect-hint = Va droit au miroir, puis continue d’autant.
task-turn = Rotations
task-turn-prompt = Place l’image après { $turn }.
task-turn-question = L’image de { $point } après { $turn } autour de l’origine
task-turn-hint-half = Passe par l’origine, puis continue d’autant.
task-turn-hint-quarter = Suis la flèche : les pas en x deviennent des pas en y.
task-image-sheet = Place l’image de chaque point et écris ses coordonnées.
turn-half = un demi-tour
turn-anticlockwise = un quart de tour antihoraire
turn-clockwise = un quart de tour horaire
task-distance = Distances
task-distance-prompt = Combien de pas du canon à la marque ?
task-distance-question = La distance de { $from } à { $to }
task-distance-hint = Compte chaque saut d’un point au suivant.
task-distance-hint-across = Compte jusqu’à l’axe, puis ajoute la suite.
task-distance-sheet = Écris la distance entre les deux points de même lettre.
task-line = Droites
task-line-prompt-straight = Donne l’équation : x = … ou y = …
task-line-prompt-sloped = Donne l’équation : y = ax + b
task-line-question = La droite qui passe par { $first } et { $second }
task-line-hint-straight = Quelle coordonnée ne change pas sur la droite ?
task-line-hint-sign = Vers la droite, ça monte ou ça descend ?
task-line-hint-sloped = a est la montée pour un pas à droite. b se lit sur l’axe des y.
task-line-sheet = Écris l’équation de chaque droite.
task-follow-arrows = Compte les flèches.
task-follow-ring = L’image est dans le cercle vert.
task-follow-line = Le cercle est sur l’axe. Compte les flèches.
aim-unsuited = Cette façon de viser demande une grille de 5 à 11 points de côté, avec de la place autour de l’origine.
aim-next-mirror = Autre miroir
aim-next-turn = Autre sens
aim-next-track = Autre droite
aim-unmark = Choisir un autre point

region-first = Quadrant I (+ ; +)
region-second = Quadrant II (− ; +)
region-third = Quadrant III (− ; −)
region-fourth = Quadrant IV (+ ; −)
region-axes = Sur un axe


## The voyage

level-1-title = Le port
level-1-goal = Avance pour x, puis monte pour y.
level-2-title = La baie
level-2-goal = D’abord x : (2 ; 5) n’est pas (5 ; 2).
level-3-title = Le long du rivage
level-3-goal = Sur l’axe des abscisses, y = 0.
level-4-title = Le fleuve
level-4-goal = Sur l’axe des ordonnées, x = 0.
level-5-title = Plein ouest
level-5-goal = À gauche de 0, x est négatif.
level-6-title = Plein sud
level-6-goal = En dessous de 0, y est négatif.
level-7-title = Les abysses
level-7-goal = En bas à gauche, x et y sont négatifs.
level-8-title = Quatre vents
level-8-goal = Navigue dans les quatre quadrants.
level-9-title = Le large
level-9-goal = Lis les indices : x < 0, c’est à gauche de l’axe vertical.
level-10-title = Le navigateur
level-10-goal = Traverse tout le repère avant Markov.
level-11-title = La tempête
level-11-goal = Devance Monte-Carlo, qui imagine mille flottes.
level-12-title = L’amiral
level-12-goal = Bats Exact, qui connaît les vraies probabilités.
level-13-title = Le sous-marin
level-13-goal = Déplace-toi : (2 ; −1), c’est 2 à droite et 1 en bas.
level-14-title = Le courant
level-14-goal = Le courant te pousse à chaque coup : compense-le.
level-15-title = Corne de brume
level-15-goal = Chaque tir manqué dit à combien de pas est le navire le plus proche.
level-16-title = Le canot perdu
level-16-goal = Il tient sur un point. Chaque tir manqué dit à combien de pas.
level-17-title = Miroir de glace
level-17-goal = Deux obus : un sur ta marque, l’autre sur son reflet.
level-18-title = Six radeaux
level-18-goal = Choisis des miroirs qui coulent deux radeaux à la fois.
level-19-title = Le tourbillon
level-19-goal = Deux obus : le second fait un demi-tour.
level-20-title = Le maelström
level-20-goal = Le second obus fait un quart de tour. À toi de choisir le sens.
level-21-title = La torpille
level-21-goal = La torpille suit ta droite jusqu’à toucher un navire.
level-22-title = En diagonale
level-22-goal = y = x + 2 monte et coupe l’axe des y en 2.
level-23-title = Lames abruptes
level-23-goal = y = 2x − 1 monte de 2 à chaque pas vers la droite.
level-24-title = Neuf radeaux
level-24-goal = Trouve trois droites qui coulent trois radeaux chacune.
sea-bay = La baie turquoise
sea-fog = Les bancs de brume
sea-ice = La banquise
sea-whirlpools = Les tourbillons
sea-straits = Le détroit des torpilles
sea-storm = Le cap des Tempêtes
level-unknown = les niveaux vont de 1 à { $last }, et { $given } n’en fait pas partie
clue-at = { $ship-The } est en { $point }.
clue-line = { $ship-The } est sur la droite { $equation }.
clue-line-where = { $ship-The } est sur la droite { $equation }, avec { $inequality }.
clue-where = { $ship-The } est là où { $inequality }.
captain-pufferfish = Capitaine Bouboule
captain-pufferfish-says =
    { $mood ->
       *[greeting] Je tire les yeux fermés. On y va ?
        [hurt] Aïe ! Mon beau bateau !
        [aghast] Pfff ! Un navire entier !
        [gloating] J’ai touché ? J’ai touché !
        [beaten] Me voilà tout dégonflé.
        [triumphant] Gagné ! Je ne sais pas comment.
    }
captain-shark = Capitaine Croc
captain-shark-says =
    { $mood ->
       *[greeting] Quand je mords, je ne lâche plus.
        [hurt] Grr. Une égratignure.
        [aghast] Mon navire ! Tu vas le payer !
        [gloating] Je sens un navire tout près.
        [beaten] Je m’y suis cassé les dents.
        [triumphant] Délicieuse, ta flotte.
    }
captain-seal = Capitaine Moustache
captain-seal-says =
    { $mood ->
       *[greeting] Mes moustaches suivent toutes les pistes.
        [hurt] Hé, tu m’éclabousses !
        [aghast] Oh non, mes poissons étaient à bord !
        [gloating] Je tiens ta piste !
        [beaten] Bravo ! J’applaudis des nageoires.
        [triumphant] Tous débusqués, jusqu’au dernier.
    }
captain-octopus = Capitaine Ventouse
captain-octopus-says =
    { $mood ->
       *[greeting] Je compte sur huit bras où tiennent tes navires.
        [hurt] Aïe ! Je n’avais pas compté ça.
        [aghast] Coulé ? J’en renverse mon encre !
        [gloating] Pile où un navire tenait le mieux.
        [beaten] Tu m’as emmêlé les bras.
        [triumphant] Le compte est bon.
    }
captain-crab = Capitaine Pince
captain-crab-says =
    { $mood ->
       *[greeting] Je rêve mille flottes avant de tirer.
        [hurt] Ma carapace est fêlée !
        [aghast] Ça, je ne l’avais pas rêvé !
        [gloating] Pincé !
        [beaten] Je m’éclipse de côté.
        [triumphant] Comme dans mon rêve.
    }
captain-walrus = Amiral Morse
captain-walrus-says =
    { $mood ->
       *[greeting] Je connais les vraies chances. Et toi ?
        [hurt] Hum. Joli tir.
        [aghast] Par mes défenses ! C’est improbable !
        [gloating] Les probabilités l’avaient dit.
        [beaten] Je te salue. La mer est à toi.
        [triumphant] La chance était pour moi. Réessaie.
    }
captain-bot = Robot : { $name }


## Replays

replay-waiting = Les robots jouent…
replay-switch-heat = Carte de chaleur
replay-switch-numbers = Valeurs
replay-switch-reveal = Voir la flotte
replay-switch-predict = Prédire, puis révéler
replay-switch-loop = En boucle
replay-speed = { $speed } tirs/s
replay-options = Options
replay-odds-of = Probas : { $name }
replay-report = Bilan de repérage
replay-open = Ouvrir
replay-save = Enregistrer

replay-list-game = { $number }. { $name }
replay-list-versus = { $first } contre { $second }
replay-list-race = Course { $number } : { $names }

replay-new-race = Autre course
replay-new-board = Grille
replay-new-first-bot = Robot 1
replay-new-second-bot = Robot 2
replay-new-fresh = Sur une nouvelle flotte
replay-new-place = Placer la flotte moi-même
replay-new-recorded = Ou voir une course enregistrée
replay-bundled-uniform = Markov contre Hasard
replay-bundled-tracker = Markov contre Pisteur, dans le repère

replay-standing-start = Qui coulera la flotte en premier ?
replay-standing-level = Au coude à coude
replay-standing-level-front = Au coude à coude en tête
replay-leads =
    { $count ->
        [one] { $name } a { $count } touché d’avance
       *[other] { $name } a { $count } touchés d’avance
    }
replay-you-lead =
    { $count ->
        [one] Tu as { $count } touché d’avance
       *[other] Tu as { $count } touchés d’avance
    }
replay-wins =
    { $count ->
        [one] { $name } gagne en { $count } tir
       *[other] { $name } gagne en { $count } tirs
    }
replay-you-win =
    { $count ->
        [one] Tu gagnes en { $count } tir
       *[other] Tu gagnes en { $count } tirs
    }
replay-wins-against =
    { $count ->
        [one] { $name } gagne, { $count } tir contre { $later }
       *[other] { $name } gagne, { $count } tirs contre { $later }
    }
replay-you-win-against =
    { $count ->
        [one] Tu gagnes, { $count } tir contre { $later }
       *[other] Tu gagnes, { $count } tirs contre { $later }
    }
replay-tie =
    { $count ->
        [one] Égalité en { $count } tir : { $names }
       *[other] Égalité en { $count } tirs : { $names }
    }
replay-no-winner =
    { $count ->
        [one] Pas de vainqueur : la partie de { $name } s’arrête après { $count } tir
       *[other] Pas de vainqueur : la partie de { $name } s’arrête après { $count } tirs
    }
replay-you-stopped =
    { $count ->
        [one] Pas de vainqueur : ta partie s’arrête après { $count } tir
       *[other] Pas de vainqueur : ta partie s’arrête après { $count } tirs
    }

replay-hits =
    { $count ->
        [one] { $count } touché
       *[other] { $count } touchés
    }
replay-track = { $name } : { $tally }
replay-guess-prompt = Où doit-il tirer ? À vous de choisir.
replay-guess-made = Prédiction : { $cell }. Avancez pour vérifier.
replay-finished =
    { $count ->
        [one] Terminé en { $count } tir
       *[other] Terminé en { $count } tirs
    }
replay-stopped = La partie s’arrête ici
replay-next = Suivant : { $cell }
replay-remark-guessed = exactement le tir prédit !
replay-remark-fired = il a déjà tiré en { $cell }
replay-remark-rank = { $cell } au rang { $rank } sur { $count }
replay-remark-tied = { $cell } ex æquo, rangs { $first } à { $last } sur { $count }
replay-remark-no-map = pas de carte pour classer ce choix
replay-remark-searching = il cherche
replay-remark-finishing = il achève un bateau
replay-already-fired = Il a déjà tiré en { $cell }. Choisissez un endroit libre.

replay-chart-title = Touchés selon les tirs
replay-chart-shots = tirs
replay-chart-goal =
    { $count ->
        [one] { $count } touché pour gagner
       *[other] { $count } touchés pour gagner
    }
story-opening-two = Tous deux attaquent les mêmes bateaux cachés, sans les voir. Qui les coulera en premier ?
story-opening-many = Tous attaquent les mêmes bateaux cachés. Qui les coulera en premier ?
story-opening-battle = Chacun attaque une flotte différente. Qui finira en premier ?
story-opening-alone = Des bateaux sont cachés ici. Combien de tirs faudra-t-il pour les couler ?
story-cross = { $name } tire à l’eau en { $cell }. Aucun bateau ne passe par là : la croix encadrée baisse sur la carte.
story-narrows =
    { $count ->
        [one] Touché en { $cell } ! Le reste du bateau est dans l’alignement : { $name } ne garde qu’une seule cible.
       *[other] Touché en { $cell } ! Le reste du bateau est dans l’alignement : { $name } ne garde que { $count } cibles.
    }
story-follows = Touché en { $cell } ! Ce bateau continue d’un côté ou d’un autre, alors { $name } essaie juste à côté, en { $next }.
story-ignores = { $name } touche un bateau en { $cell }, mais n’en profite pas : le tir suivant part en { $next }.
story-restart =
    { $count ->
        [one] Coulé ! Plus aucun touché à suivre : { $name } repart à la recherche du dernier bateau.
       *[other] Coulé ! Plus aucun touché à suivre : { $name } repart à la recherche des { $count } autres bateaux.
    }
story-chequerboard = Le damier est un raccourci : les deux couleurs se valent, mais tout bateau couvre les deux. { $name } n’en fouille donc qu’une.
story-diagonals = Pourquoi des rayures ? Chaque bateau restant mesure au moins { $length } : une diagonale sur { $length } suffit à { $name }.
story-plans = { $next } n’est pas la cible la plus probable. { $name } y tire car il anticipe, pour finir plus vite.
story-blank = Ici, la carte enregistrée est vide : elle ne dit pas pourquoi { $name } tire là.
story-last-ship = Plus qu’un bateau pour { $name } !
story-still-firing = Combien en faudra-t-il à { $name } ?
story-habit-map = Tire au plus haut de sa carte
story-habit-follows = Exploite chaque touché
story-habit-ignores = N’exploite pas les touchés
luck-ask = Coup de chance ?
luck-running = Un coup de chance ? On refait la course : { $done } sur { $count }…
luck-no = Un coup de chance ? Non : { $name } gagne { $wins } courses sur { $races }.
luck-partly = Un coup de chance ? En partie : { $name } gagne { $wins } courses sur { $races }.
luck-yes = Un coup de chance ? Oui : sur { $races } courses, { $name } n’en gagne que { $wins }.
luck-after-tie = C’était une égalité. Sur { $races } courses, { $name } en gagne { $wins }.
luck-wins =
    { $count ->
        [one] { $name } : { $count } victoire
       *[other] { $name } : { $count } victoires
    }
luck-ties =
    { $count ->
        [one] { $count } égalité
       *[other] { $count } égalités
    }
luck-this-race = cette course : { $count }
luck-whose = Joué à l’instant par les robots de ce jeu, { $names }, avec une nouvelle flotte à chaque course.
luck-hiding-fleets = Comme celle de cette course, ces flottes sont placées pour être difficiles à trouver.
luck-random-fleets = Ces flottes sont aléatoires, alors qu’une personne a placé celle de cette course.
luck-other-program = L’enregistrement vient d’un autre programme, dont les robots jouent peut-être autrement.
luck-back = ‹ Cette course
luck-again = Refaire une course
luck-closest = Voir la plus serrée
luck-upset = Voir la plus surprenante

replay-not-kept = L’enregistrement n’est pas conservé sur cet appareil. Il faut rouvrir son fichier.
replay-no-games = { $file } ne contient aucune partie.
replay-bad-fleet = Course impossible sur la flotte du lien : { $cause }.
replay-race-failed = La course est impossible : { $cause }

replay-title-two = { $first } contre { $second }
replay-title-many = Course à { $count }
replay-save-film = Exporter en GIF
replay-film-title = Création du GIF
replay-film-progress = Tir { $shot } sur { $count }
replay-film-status = Création du GIF : tir { $shot } sur { $count }.
replay-film-failed = Impossible de créer le GIF.
slide-save = Enregistrer : { $title }
slide-nothing = Il n’y a encore ni grille ni graphique ici.
slide-failed = Impossible d’enregistrer l’image : { $cause }.

transport-back = Reculer
transport-play = Lecture ou pause
transport-forward = Avancer

legend-hit = touché
legend-miss = à l’eau
legend-ship = bateau
legend-hidden = caché
legend-latest = dernier
legend-next = suivant
legend-unlikely = improbable
legend-likely = probable
legend-low-score = score bas
legend-high-score = score haut


## The odds

odds-tab-maps = Cartes
odds-tab-convergence = Convergence
odds-tab-explain = Expliquer une case
odds-tab-miss = Effet d’un tir à l’eau
odds-tab-review = Analyse
odds-side-by-side = Côte à côte
odds-already-fired = Il y a déjà eu un tir ici. Choisir un endroit libre.
odds-after =
    { $count ->
        [one] après { $count } tir
       *[other] après { $count } tirs
    }

odds-board-note = Marquer les tirs d’une partie sur papier, dans l’ordre du jeu.
odds-mark-miss = À l’eau
odds-mark-hit = Touché
odds-mark-sunk = Coulé
odds-undo = Annuler
caveat-hiding = Cette flotte a été cachée exprès. Chaque nombre est une part des dispositions possibles, pas une probabilité.
caveat-person = Cette flotte a été placée par une personne. Chaque nombre est une part des dispositions possibles, pas une probabilité.
caveat-clues = Le joueur avait des indices, que ces cartes ignorent. Chaque nombre est une part des dispositions possibles, pas une probabilité.
odds-clear = Effacer
odds-cleared = Les marques sont effacées. « Annuler » les rétablit.
odds-not-marked = Marque refusée : { $cause }.
odds-not-marked-sunk = Marque refusée : { $ship-the } a déjà coulé, en { $cell }.
odds-impossible = Marque { $number }, « { $outcome } » en { $cell } : { $cause }.

odds-model-markov = Markov
odds-model-markov-contact = Markov + contact
odds-model-monte-carlo = Monte-Carlo
odds-model-exact = Calcul exact
odds-map-layouts =
    { $count ->
        [one] { $count } disposition possible
       *[other] { $count } dispositions possibles
    }
odds-map-layouts-down =
    { $count ->
        [one] { $count } disposition possible, { $percent } de moins
       *[other] { $count } dispositions possibles, { $percent } de moins
    }
odds-map-estimate =
    { $count ->
        [one] Estimation sur { $count } tirage
       *[other] Estimation sur { $count } tirages
    }
odds-map-too-many = Estimation à ± { $points } pt : environ { $layouts } dispositions possibles
odds-map-counting = Estimation, en attendant le décompte exact…
odds-map-working = Calcul…
odds-map-scores = Scores, et non probabilités : viser le plus haut
odds-map-no-targets = Aucune cible : il cherche au hasard
odds-map-targets = Ses cibles : il tire à côté de ses touchés
odds-map-failed = Pas de carte : { $cause }.
odds-map-none = Pas de carte
odds-map-status = { $model } : { $caption }.
odds-cell-thousands = { $count }k

odds-samples =
    { $count ->
        [one] { $count } tirage
       *[other] { $count } tirages
    }
odds-samples-error =
    { $count ->
        [one] { $count } tirage : erreur { $error }
       *[other] { $count } tirages : erreur { $error }
    }
odds-convergence-exact = Exact : { $caption }
odds-convergence-note = L’erreur est l’écart moyen entre l’estimation d’une case et sa vraie probabilité, en points de pourcentage.

odds-explain-nothing = Tous les bateaux ont coulé : plus de case à expliquer.
odds-explain-title = Pourquoi { $cell } vaut { $score }
odds-explain-title-plain = Combien de positions sur { $cell } ?
odds-explain-status =
    { $count ->
        [one] { $title } : { $count } position.
       *[other] { $title } : { $count } positions.
    }
odds-explain-ours = C’est la carte de notre Markov.
odds-explain-ours-contact = C’est la carte de notre Markov, avec la règle de contact.
odds-explain-recorded = L’enregistrement indique { $score } ici : son programme comptait autrement.
odds-explain-plain = Ce sont de simples décomptes, sans bonus de parité.
odds-explain-click = Cliquez sur une autre case pour l’essayer.
odds-explain-searching = Chaque position d’un bateau sur cette case compte pour 1.
odds-explain-finishing = Seules comptent les positions sur un touché ; plus elles en couvrent, plus elles pèsent.
odds-explain-ship = { $ship } ({ $length })
odds-explain-sum = Somme
odds-explain-on-lattice = Sur le damier
odds-explain-off-lattice = Hors du damier
odds-explain-halved = { $total } ÷ 2
odds-explain-score = Score
odds-explain-parity = Le plus petit bateau à flot est de longueur { $length } : il croise forcément une diagonale sur { $length }. Les moitiés sont arrondies par défaut.

odds-miss-title = Si { $cell } est à l’eau
odds-miss-searching = Aucun bateau ne peut passer par un tir à l’eau.
odds-miss-finishing = Tant qu’un bateau touché flotte, Markov ne compte que les positions passant par un touché.
odds-miss-total = Positions éliminées
odds-miss-no-change = Le score ne baisse sur aucune autre case.
odds-miss-change =
    { $count ->
        [one] Le score baisse sur { $count } autre case.
       *[other] Le score baisse sur { $count } autres cases.
    }

odds-review-nothing = Il n’y a encore aucun tir à analyser.
odds-review-working = Calcul du tir { $number } sur { $count }…
odds-review-failed = Pas d’analyse : { $cause }.
odds-review-headline =
    { $hits ->
        [one] Ces tirs ont fait { $hits } touché, pour une espérance de { $expected }.
       *[other] Ces tirs ont fait { $hits } touchés, pour une espérance de { $expected }.
    }
odds-review-no-chances = Les tirs ne sont donc pas évalués.
odds-review-key = Barres : vraie probabilité de chaque tir. Losanges : touchés. Ligne : meilleurs tirs possibles, d’espérance totale { $hits }.
odds-review-had = Tir { $number } : { $cell } (losange), probabilité { $chance }.
odds-review-had-about = Tir { $number } : { $cell } (losange), probabilité d’environ { $chance }.
odds-review-best = Meilleur tir : { $cell } (cercle), { $chance }.
odds-review-best-about = Meilleur tir : { $cell } (cercle), environ { $chance }.
odds-review-none-better = Il n’y avait pas mieux.
odds-review-costliest = Les choix les plus coûteux
odds-review-no-loss = Chaque tir était le meilleur possible.
odds-review-shot = Tir { $number }
odds-review-shot-lost =
    { $count ->
        [one] Tir { $number } : { $count } point perdu
       *[other] Tir { $number } : { $count } points perdus
    }
odds-review-axis-shot = tir
odds-review-axis-chance = chances de toucher (%)


## The lab

lab-welcome =
    Quelle stratégie est vraiment la meilleure ?
    Choisissez les robots, puis « Lancer ». Tous attaquent les mêmes flottes.
lab-set-up = Paramètres
lab-set-up-title = Paramètres
lab-bots = Robots
lab-games = Parties
lab-hiding = Flottes bien cachées
lab-games-each =
    { $count ->
        [one] { $count } partie par robot
       *[other] { $count } parties par robot
    }
lab-seed = Graine
lab-run = Lancer
lab-stop = Arrêter
lab-open = Ouvrir CSV
lab-save = Exporter CSV
lab-save-games = Exporter une ligne par partie
lab-earlier = Anciens résultats
lab-progress-none = Aucune partie.
lab-progress-running =
    { $done ->
        [one] { $done } partie sur { $count }…
       *[other] { $done } parties sur { $count }…
    }
lab-progress-done =
    { $count ->
        [one] { $count } partie par robot.
       *[other] { $count } parties par robot.
    }
lab-progress-files = Résultats importés.
lab-cannot-run = Simulation impossible : { $cause }.
lab-stopped = La simulation s’est arrêtée : { $cause }.

lab-about =
    { $count ->
        [one] { $rules }, graine { $seed }, { $count } partie
       *[other] { $rules }, graine { $seed }, { $count } parties
    }
lab-about-hiding = flottes bien cachées
lab-about-listed = le premier de la liste commence
lab-about-unknown = Règles et graine inconnues
lab-stale = « Lancer » applique les nouveaux paramètres.
lab-or = ou

lab-tab-all = Tout
lab-tab-win-rate = Victoires
lab-tab-mean-shots = Moyennes
lab-tab-head-to-head = Face-à-face
lab-tab-distribution = Distribution
lab-tab-cost = Force et coût
lab-playing = En cours…
lab-needs-two = Il faut des parties entre deux robots au moins.
lab-needs-file = Ouvrir { $file } pour voir ce graphique.
lab-needs-run = Absent des fichiers. Appuyer sur « Lancer ».

lab-win-rate-title = Qui gagne le plus ?
lab-win-rate-line =
    { $count ->
        [one] { $count } duel chacun ; intervalles à 95 %
       *[other] { $count } duels chacun ; intervalles à 95 %
    }
lab-axis-won = duels gagnés (%)
lab-mean-shots-title = Qui a besoin du moins de tirs ?
lab-mean-shots-line =
    { $count ->
        [one] { $count } partie chacun ; intervalles à 95 %
       *[other] { $count } parties chacun ; intervalles à 95 %
    }
lab-axis-shots = tirs pour couler une flotte
lab-axis-file-shots = tirs, d’après le fichier
lab-head-to-head-title = Qui bat qui ?
lab-head-to-head-line =
    { $count ->
        [one] La ligne bat la colonne, en % de { $count } duel
       *[other] La ligne bat la colonne, en % de { $count } duels
    }
lab-distribution-title = Quelle part de hasard ?
lab-distribution-line =
    { $count ->
        [one] { $count } partie chacun. Cliquer sur une barre pour en voir une.
       *[other] { $count } parties chacun. Cliquer sur une barre pour en voir une.
    }
lab-axis-distribution = tirs (hauteur : nombre de parties)
lab-bar =
    { $name } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } en { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
lab-cost-title = Que coûte la force ?
lab-cost-line =
    { $count ->
        [one] { $count } partie chacun, temps mesuré sur cet appareil
       *[other] { $count } parties chacun, temps mesuré sur cet appareil
    }
lab-axis-time = temps pour choisir un tir
lab-axis-mean = tirs en moyenne

lab-guide = Comment lire ces résultats
lab-guide-whiskers-title = Barres d’erreur
lab-guide-whiskers = Chacune couvre un intervalle de confiance à 95 %. Quatre fois plus de parties la réduisent environ de moitié.
lab-guide-first-move-title = Le premier tir
lab-guide-first-move = À nombre de tirs égal, le robot qui commence gagne. Ici, chaque duel est joué dans les deux sens. Dans l’étude en Java, le premier de la liste commençait toujours.
lab-guide-listed-first = Le premier de la liste commence
lab-guide-wins = { $name } : { $percent } de victoires
lab-guide-self-play-title = Contre soi-même ou une seule flotte
lab-guide-self-play = Notre moyenne porte sur les tirs nécessaires pour couler une flotte. L’étude donnait celle du vainqueur d’un robot contre lui-même : c’est la meilleure de deux parties, d’où une valeur plus basse.
lab-guide-means = { $name } : { $mean }, vainqueur { $winner }
lab-guide-contact-title = La règle de contact
lab-guide-contact = Dans l’étude, deux bateaux ne peuvent pas être côte à côte : les cases voisines d’une épave sont donc vides. Markov n’en tient pas compte, comme le robot de l’étude.
lab-guide-contact-cost = Voir ce qu’il en coûte de l’ignorer


## The tour and presenting

teach-title = Enseigner
teach-lesson = Nouvelle séance
teach-lesson-line = Un jeu ou un devoir pour la classe, avec un seul code
teach-class = Bilan de classe
teach-class-line = Déposer les copies et voir qui a besoin d’aide
teach-tour = Visite guidée
teach-tour-line = Un cours de probabilités, du tir au hasard au calcul exact
teach-odds = Probabilités
teach-odds-line = Saisir une partie sur papier, voir les chances par case
teach-lab = Laboratoire
teach-lab-line = Des milliers de parties entre robots, en un instant
teach-open = Ouvrir un fichier
teach-open-line = Une partie enregistrée ou des résultats d’étude
tour-random-question = Six bateaux se cachent parmi 100 cases. En tirant au hasard, combien de tirs pour tous les couler ?
tour-random-answer = { $shots } tirs : presque toute la grille. Le tir au hasard n’apprend rien d’un touché.
tour-hunt-question = Mêmes bateaux. Après un touché, Chasseur essaie les cases voisines. Combien de tirs cette fois ?
tour-hunt-answer = { $shots } tirs. Il achève vite un bateau, mais cherche encore à l’aveugle. Peut-on mieux chercher ?
tour-count-question = Prenons chaque bateau seul. De combien de façons l’un d’eux peut-il couvrir { $cell } ?
tour-count-answer = { $ways } façons : c’est son score. Avec le score de chaque case, une carte montre où le plus de bateaux tiennent.
tour-miss-question = On tire en { $cell } : à l’eau. Quelles autres cases changent de score ?
tour-miss-answer = Ces { $squares } cases, sur sa ligne et sa colonne. Aucun bateau ne passe par là : un tir à l’eau renseigne aussi.
tour-lattice-question = Le plus petit bateau mesure 2 cases. Pour être sûr de le toucher, faut-il toutes les essayer ?
tour-lattice-answer = Non : la moitié suffit. On relève donc les scores d’une couleur et on baisse l’autre, pourtant aussi probable.
tour-duel-question = Le robot Markov tire toujours sur le plus haut score. Quelle avance aura-t-il sur le tir au hasard ?
tour-duel-answer = { $shots } tirs contre { $later }, sur les mêmes bateaux. Mais ce n’était qu’une seule course.
tour-spread-question = Un coup de chance ? Lançons les trois sur des milliers de flottes. Markov gagnera-t-il toujours ?
tour-spread-answer = Markov est le plus rapide sur { $wins } flottes sur { $fleets }. Là où les tas se chevauchent, la chance peut décider.
tour-tournament-question = Dans un duel, deux robots tirent tour à tour sur la flotte de l’autre. Quelle part de ses duels Markov gagnera-t-il ?
tour-tournament-answer = { $share }. Le petit trait sur chaque barre montre l’erreur possible : plus il y a de duels, plus il est court.
tour-sampling-question = Un score n’est pas une probabilité. Avec les cinq bateaux classiques, comment trouver celle de chaque case ?
tour-sampling-answer = On tire des flottes entières au hasard, et on compte. C’est Monte-Carlo : plus de flottes, une carte plus sûre.
tour-cost-question = Un robot Monte-Carlo tire mille flottes avant chaque coup. Combien cela coûte-t-il, et pour quel gain ?
tour-cost-answer = Il réfléchit { $times } fois plus longtemps que Markov, et il lui faut { $mean } tirs contre { $markov } pour Markov.
tour-exact-question = Pourquoi ne pas tout compter ? De combien de façons peut-on disposer les cinq bateaux classiques ?
tour-exact-answer = { $layouts } dispositions ici. Le robot Exact les compte toutes, et connaît la vraie probabilité de chaque case.
tour-closing-question = Cinq façons de raisonner, les mêmes flottes classiques. Combien de tirs faut-il à chacune, en moyenne ?
tour-closing-answer = Sur ces flottes, { $name } fait le mieux : { $mean } tirs en moyenne. Et vous, combien vous en faudra-t-il ?
tour-so-far = Pour l’instant : { $answer }
tour-figure-ways = { $count ->
    [one] position comptée
   *[other] positions comptées
}
tour-figure-ruled-out = { $count ->
    [one] position éliminée
   *[other] positions éliminées
}
tour-figure-found = fois, il couvre une case colorée
tour-figure-fleets = { $count ->
    [one] flotte tirée
   *[other] flottes tirées
} au hasard
tour-figure-layouts = dispositions
tour-figure = { $what } : { $number }.
tour-games = { $count } flottes de { $ships } bateaux
tour-scan = Scannez pour jouer
tour-no-site = Pour un QR code qui ouvre le jeu, saisissez ci-dessous l’adresse où il est hébergé.
tour-counter = étape { $step } sur { $steps }

tour-status = Visite, étape { $step } sur { $steps }.

keys-title = Touches
keys-everywhere = Partout
keys-present-keys = P ou F2
keys-present = Projeter : plein écran et gros caractères
keys-blank-keys = B ou .
keys-blank = Masquer l’écran
keys-focus-keys = Tab, Entrée
keys-focus = Passer d’un bouton à l’autre, l’activer
keys-close-keys = Échap
keys-close = Fermer une fenêtre, jamais le jeu
keys-placing = Placer une flotte
keys-move-keys = Flèches
keys-move = Déplacer le bateau choisi
keys-turn-keys = R ou Espace
keys-turn = Le tourner
keys-next-ship = Bateau suivant
keys-start-keys = Entrée
keys-start = Commencer
keys-board = Sur une grille
keys-cursor-keys = Flèches, Entrée
keys-cursor = Déplacer le curseur, choisir l’endroit
keys-questions = Pour un lecteur d’écran : touchés, bateaux à flot, positions
keys-stepping = Course, probabilités et visite
keys-forward-keys = Page suiv. → ↓
keys-forward = Avancer
keys-back-keys = Page préc. ← ↑
keys-back = Reculer
keys-play-keys = Espace
keys-play = Lecture ou pause ; en projection, avancer
keys-shots = Tir précédent, lecture ou pause, tir suivant
keys-ends-keys = Début, Fin
keys-ends = Premier et dernier tir
keys-speed = Accélérer, ralentir, en boucle
keys-switches = Carte, valeurs, flotte, prédiction


## Lessons and practice

card-first-quadrant = Premier quadrant
card-first-quadrant-line = De 0 à 6, sans nombres négatifs : l’abscisse, puis l’ordonnée.
card-left-of-zero = À gauche de 0
card-left-of-zero-line = Deux quadrants : seule l’abscisse peut être négative.
card-four-quadrants = Quatre quadrants
card-four-quadrants-line = De −3 à 3 : deux signes et deux axes, en une partie courte.
card-full-plane = Tout le repère
card-full-plane-line = De −5 à 5, cinq bateaux. Les élèves lisent les coordonnées, sans placer de points.
card-challenge = Défi
card-challenge-line = De −5 à 5 avec les deux exercices, contre Markov, dur à battre.
card-submarine = Déplacements
card-submarine-line = Un sous-marin suit le déplacement que l’élève écrit, puis tire.
card-current = Avec courant
card-current-line = Un courant connu s’ajoute à chaque déplacement : il faut le compenser.
card-range = Distances
card-range-line = Les élèves donnent la distance de part et d’autre d’un axe. Un tir manqué indique celle du navire le plus proche.
card-mirror = Symétrie : axes
card-mirror-line = Deux obus frappent un point et son symétrique par rapport à un axe.
card-mirror-lines = Symétrie : droites
card-mirror-lines-line = Deux obus symétriques par rapport à x = a, y = b ou y = x.
card-half-turn = Demi-tours
card-half-turn-line = Deux obus symétriques par rapport à l’origine.
card-quarter-turn = Quarts de tour
card-quarter-turn-line = Deux obus séparés d’un quart de tour, dans un sens ou dans l’autre.
card-torpedo = x = a, y = b
card-torpedo-line = Une torpille suit la droite verticale ou horizontale que l’élève nomme.
card-diagonal = y = ±x + b
card-diagonal-line = Des torpilles en diagonale : où la droite coupe-t-elle l’axe des y ?
card-sloped = y = ax + b
card-sloped-line = Des torpilles de pente −3 à 3.

lesson-start-from = Modèle
lesson-own-choices = Vos propres choix, ci-dessous.
lesson-task = Activité
lesson-task-battle = Bataille
lesson-task-practice = { $count } points à repérer
lesson-opponent = Adversaire
lesson-seed-points = Série de points
lesson-seed-fleet = Flotte cachée
lesson-board = Grille et flotte
lesson-custom = Sur mesure
lesson-x-from = x de
lesson-y-from = y de
lesson-range-to = à
lesson-ship-length = Long. { $length } :
lesson-contact-any = Contact libre
lesson-contact-corners = Par les coins
lesson-contact-none = Sans contact
lesson-naming-hit = Nommé si touché
lesson-naming-sunk = Si coulé
lesson-naming-never = Jamais nommé
lesson-name-it = Viser, puis lire le point
lesson-name-it-note = L’élève marque un point, puis écrit ses coordonnées. Toute erreur est expliquée et comptée.
lesson-plot-it = Placer le tir adverse
lesson-plot-it-note = L’ordinateur annonce un point, que l’élève place sur sa grille.
lesson-hints = Permettre le coup de pouce
lesson-hints-note = L’élève peut voir où sont sans doute les bateaux. Utile en probabilités, pas en repérage.
lesson-hover = Coordonnées au survol
lesson-hover-note = Les coordonnées du point survolé s’affichent, ce qui donne les réponses.
lesson-click = Permettre le tir d’un clic
lesson-click-note = Sans l’exercice de lecture, l’élève peut alors jouer sans écrire de coordonnées.
lesson-unplayable = Ces règles sont injouables : { $cause }.
lesson-status = Code de séance { $code }
lesson-site-hint = Pour le lien et le QR code : l’adresse du jeu
lesson-site-short = Adresse du jeu, pour le lien
lesson-file-sheet = fiche
lesson-file-key = corrige
lesson-how-to-join = Les élèves choisissent « Entrer un code » et tapent
lesson-ends-in-hand-in = À la fin : « Rendre mon travail ».
lesson-no-hand-in = Sans exercice, les élèves n’ont pas de bouton « Rendre mon travail ».
lesson-no-hand-in-squares = Une séance sur des cases n’a pas d’exercice, donc pas de bouton « Rendre mon travail ».
lesson-same-fleet = Tous affrontent la même flotte cachée.
lesson-project = Montrer à la classe
lesson-copy-link = Copier le lien
lesson-print = Fiche et corrigé
lesson-try = Essayer
lesson-link-copied = Lien copié : { $link }
lesson-projector-how-to-join = Appuie sur « Entrer un code » et tape
lesson-projector-back = ‹ Retour

join-title = Entrer un code
join-prompt = Tape le code donné par ton professeur ou par un ami.
join-confirm = Rejoindre
join-is-hand-in = C’est le code d’un travail à rendre. Ton professeur l’ajoute au bilan de classe, dans « Enseigner ».

name-title = Qui joue ?
name-status = Qui joue ? Écris ton prénom ou un pseudo.
name-hint = Ton prénom ou un pseudo
name-note = Il reste sur cet appareil et dans le travail que tu rends.
name-confirm = OK
name-extra-keys = éèêëàâçîïô
name-earlier-title = Continuer ?
name-earlier-battle =
    { $count ->
        [one] { $name } a déjà commencé sur cet appareil : { $count } tir. C’était toi ?
       *[other] { $name } a déjà commencé sur cet appareil : { $count } tirs. C’était toi ?
    }
name-earlier-practice =
    { $count ->
        [one] { $name } a déjà commencé sur cet appareil : { $count } point traité. C’était toi ?
       *[other] { $name } a déjà commencé sur cet appareil : { $count } points traités. C’était toi ?
    }
name-earlier-unnamed = Quelqu’un a déjà commencé sur cet appareil, sans donner de prénom. C’était toi ?
name-earlier-yes = Oui, continuer
name-earlier-no = Non, recommencer

practice-name = Écris les coordonnées du point : (x ; y)
practice-plot = Place le point { $point }.
practice-finished = Terminé ! { $right } sur { $total } du premier coup.
practice-progress = { $done } sur { $total }
practice-status =
    { $done ->
        [one] Exercices : { $done } terminé sur { $total }.
       *[other] Exercices : { $done } terminés sur { $total }.
    }
practice-confirm = Placer
practice-check = Vérifier
practice-hand-in = Rendre mon travail
practice-report = Mon bilan
practice-type-it = Ici, écris ta réponse dans la case.
practice-mark-it = Ici, réponds en plaçant un point sur la grille.
practice-no-more = C’était le dernier point.
practice-same-point = Ça, c’était le point précédent, et il était juste.

homework-squares = Les exercices demandent un repère, et cette grille est faite de cases.
homework-too-small = Ces exercices demandent une grille d’au moins { $count } points.
homework-other-kind = Ce n’est pas un code de devoir : ils commencent par W.
homework-character = Un code de devoir ne contient jamais « { $character } ». Vérifie ce caractère.
homework-mistyped = Ce code n’est pas tout à fait bon. Vérifie chaque caractère, et qu’il n’en manque aucun.
homework-newer = Ce code vient d’une version plus récente du jeu.
homework-bad-link = Impossible d’ouvrir le devoir de ce lien. { $cause }

report-title = Bilan de repérage
report-empty = Aucune réponse
report-headline = { $right } sur { $total } du premier coup ({ $percent })
report-practise = Retravailler
practice-extra = Entraînement en plus, sur tes erreurs
practice-back-to-homework = ‹ Mon devoir
report-slips = Les erreurs
report-by-quadrant = Du premier coup, par quadrant
report-score = { $right } sur { $total }
report-no-tries = aucun
report-by-mistake = Erreurs, par type
report-no-mistakes = Aucune.
report-named = { $point } lu
report-plotted = { $point } placé
report-named-wrongly = { $point } lu comme { $given } : { $mistake }
report-plotted-wrongly = { $point } placé en { $given } : { $mistake }
report-right = { $question } : { $answer }
report-wrong = { $question } : pas { $given }. { $mistake }
report-wrong-again = puis { $given } : { $mistake }


## Hand-ins and the class report

hand-in-title = Rendre mon travail
hand-in-status-unnamed = Rendre ton travail. Écris d’abord ton prénom.
hand-in-status = Rendre ton travail. Ton code est { $code }
hand-in-ways = { $name }, rends ton travail de l’une de ces façons.
hand-in-save = Créer un fichier
hand-in-copy-link = Copier le lien
hand-in-copy-code = Copier le code
hand-in-copied = Copié. Colle-le là où ton professeur l’a demandé.
hand-in-note = Le jeu n’envoie rien : c’est toi qui le remets à ton professeur.
hand-in-remove = Effacer mon travail de cet appareil
hand-in-remove-question =
    { $count ->
        [one] Effacer ce travail de l’appareil ? Rends-le d’abord.
       *[other] Sur cet appareil, { $count } parties et exercices portent le nom { $name }. Tout effacer ? Réponds non s’il t’en reste à rendre, ou si quelqu’un d’autre porte ton prénom.
    }
hand-in-keep = Non, garder
hand-in-removed = Ton travail a été effacé de cet appareil.
hand-in-remove-confirm = Oui, effacer
hand-in-rename = Autre prénom

hand-in-problem = { $source } : { $cause }
hand-in-only-bots = cet enregistrement ne contient que des parties de robots, aucune d’élève
hand-in-mistyped = ce code est incorrect : vérifier chaque caractère, et qu’il n’en manque aucun
hand-in-damaged-link = ce lien est tronqué ou endommagé : le recopier en entier
hand-in-newer = ce lien vient d’une version plus récente du jeu
hand-in-nothing-found = ce n’est pas un enregistrement, et il n’y a ni lien ni code de copie
hand-in-too-much-text = le texte est trop long pour y chercher liens et codes : l’ajouter en plusieurs fois
file-folder-unlisted = le navigateur ne peut pas lire ce dossier : déposer ses fichiers, ou un fichier ZIP
hand-in-class-full = { $count ->
    [one] { $count } copie écartée
   *[other] { $count } copies écartées
} : une classe compte au plus { $most } copies et { $pupils } élèves
hand-in-too-many-files = { $count ->
    [one] { $count } fichier écarté
   *[other] { $count } fichiers écartés
} : on peut ajouter au plus { $most } fichiers et { $size } Mo à la fois
hand-in-too-deep = { $count ->
    [one] { $count } fichier écarté
   *[other] { $count } fichiers écartés
}, sous plus de { $most } niveaux de ZIP ou de courriels : décompresser d’abord les premiers
hand-in-damaged-archive = ce fichier ZIP est abîmé ou protégé par un mot de passe ({ $detail })
hand-in-damaged-mail = ce courriel est abîmé ({ $detail })
hand-in-document = les fichiers PDF, Office et Outlook ne sont pas lus : l’ouvrir et copier son texte
hand-in-bad-class = cette classe enregistrée ne s’ouvre pas : { $detail }
class-file-inconsistent = ses nombres ne concordent pas
class-file-too-large = la classe occupe { $size } Mio, et un fichier de plus de { $limit } Mio ne peut pas être ouvert : créez une nouvelle classe pour la suite
class-file-version = elle est en version { $version }, et ce jeu lit jusqu’à la version { $known }
hand-in-source-line = ligne { $line }
hand-in-source-hidden = Une copie
hand-in-unreadable = lecture impossible. Affichez les noms pour savoir pourquoi.
hand-in-source-text = « { $text } »

class-status = Bilan de classe.
class-empty =
    Déposer ici les fichiers des élèves, des courriels, des ZIP ou des dossiers.
    Ou coller leurs liens et leurs codes, même mêlés à du texte.
    Avec la liste de la classe, on voit aussi qui n’a rien rendu.
    Rien ne quitte cet appareil.
class-add-files = Importer
class-type-code = Saisir un code
class-list = Liste des élèves
class-classes = Classes
class-export = Exporter
class-all-tasks = ‹ Tous les travaux
class-rename = Renommer
class-move = Classer ailleurs
class-save-csv = Exporter CSV
class-hide-names = Sans les noms
class-show-table = Tableau
class-show-summary = Synthèse
class-intake = { $counts }.
class-intake-added =
    { $count ->
        [one] { $count } copie ajoutée
       *[other] { $count } copies ajoutées
    }
class-intake-replaced =
    { $count ->
        [one] { $count } mise à jour
       *[other] { $count } mises à jour
    }
class-intake-repeated =
    { $count ->
        [one] { $count } déjà présente
       *[other] { $count } déjà présentes
    }
class-intake-removed =
    { $count ->
        [one] { $count } retirée
       *[other] { $count } retirées
    }
class-intake-left-out =
    { $count ->
        [one] { $count } écartée
       *[other] { $count } écartées
    }
class-intake-empty = { $count ->
    [one] { $count } fichier
   *[other] { $count } fichiers
} sans copie
class-see-files = Par fichier
class-file-hidden = Fichier { $number }
class-file-count = { $name } : { $count ->
    [one] { $count } copie
   *[other] { $count } copies
}
class-and-more = Et { $count } de plus.
class-see-problems = Détails
class-problems = Copies écartées
class-remove = Retirer cette copie
class-delete = Effacer cette classe
class-delete-title = Effacer la classe ?
class-delete-warning = Cela efface définitivement de cet appareil « { $class } », avec { $count ->
    [one] { $count } copie
   *[other] { $count } copies
}.
class-delete-confirm = Effacer
class-typing-title = Saisir un code
class-typing-code = Le code
class-typing-name = Le nom de l’élève
class-typing-add = Ajouter
class-no-name = Sans nom
class-hidden-name = Élève { $number }
class-unstored = Non enregistré : le stockage est plein ou bloqué. Exportez la classe dans un fichier avant de fermer le jeu.
class-undo-remove = Annuler le retrait
class-undo-list = Annuler la liste
class-undo-rename = Annuler le nom
class-undo-merge = Annuler la fusion
class-undo-move = Annuler le classement
class-undone = La modification est annulée.
class-offer-title = Un travail rendu
class-offer-pupil = Si c’est ton travail, le lien fonctionne. Envoie-le à ton professeur.
class-offer-add = Je suis le professeur : l’ajouter au bilan de la classe
class-offer-add-to = Je suis le professeur : l’ajouter à { $class }
class-by-mistake = Par type
class-by-quadrant = Par quadrant
class-both = Les deux
class-naming = Lire
class-plotting = Placer
class-first-tries = Premier essai
class-whole = Classe entière
class-whole-short = Classe
class-column-named =
    Bien
    lus
class-column-plotted =
    Bien
    placés
class-column-swapped =
    x et y
    échangés
class-column-sign-of-x =
    Signe
    de x
class-column-sign-of-y =
    Signe
    de y
class-column-both-signs =
    Deux
    signes
class-column-off-by-one =
    Décalé
    de 1
class-column-wrong-axis =
    Mauvais
    axe
class-column-one-coordinate =
    x ou y
    seul
class-column-unclear = Autre
class-column-first =
    I
    (+ ; +)
class-column-second =
    II
    (− ; +)
class-column-third =
    III
    (− ; −)
class-column-fourth =
    IV
    (+ ; −)
class-column-axes =
    Sur un
    axe
class-no-answers =
    { $count ->
        [one] { $count } copie, sans aucune réponse.
       *[other] { $count } copies, sans aucune réponse.
    }
class-accuracy =
    { $count ->
        [one] { $count } copie : { $percent } de réussite du premier coup.
       *[other] { $count } copies : { $percent } de réussite du premier coup.
    }
class-no-slips = Aucune erreur.
class-commonest-slip =
    { $pupils ->
        [one] Erreur la plus fréquente : « { $mistake } », { $times } fois chez { $pupils } élève.
       *[other] Erreur la plus fréquente : « { $mistake } », { $times } fois chez { $pupils } élèves.
    }
class-help-too-early = Personne n’a encore donné cinq réponses. Il est trop tôt pour dire qui a besoin d’aide.
class-help-nobody = Personne n’est sous 70 %, au total ou dans un exercice, sur cinq réponses ou plus.
class-help = À aider (moins de 70 % au total ou dans un exercice, sur cinq réponses ou plus) : { $names }.
class-help-and-more =
    { $more ->
        [one] À aider (moins de 70 % au total ou dans un exercice, sur cinq réponses ou plus) : { $names } et { $more } autre.
       *[other] À aider (moins de 70 % au total ou dans un exercice, sur cinq réponses ou plus) : { $names } et { $more } autres.
    }
class-arrows = Erreurs : chaque flèche va du point attendu au point donné. Plus elle est épaisse, plus l’erreur est fréquente.
class-arrows-commonest = Les { $count } erreurs les plus courantes : chaque flèche va du point attendu au point donné. Plus elle est épaisse, plus l’erreur est fréquente.
class-picture-title = Les erreurs de la classe
class-picture-terms =
    { $count ->
        [one] { $count } copie
       *[other] { $count } copies
    }
class-pupil-score = { $right } sur { $total } du premier coup
class-pupil-unlisted =
    Cette copie est un code, trop court pour détailler { $right ->
        [one] { $right } réponse juste
       *[other] { $right } réponses justes
    } et { $wrong ->
        [one] { $wrong } autre réponse fausse
       *[other] { $wrong } autres réponses fausses
    }. Un fichier ou un lien les donne toutes.
class-untitled = Ma classe
class-new = Nouvelle classe
class-rename-class = Renommer cette classe
class-title-hint = Le nom de la classe
class-needs-names = Ceci montre les noms des élèves. Désactiver d’abord « Sans les noms ».
class-list-how = Saisir ou coller un nom par ligne, ou les colonnes d’un tableur. Un élève retiré de la liste garde ses copies.
class-list-save = Enregistrer { $count ->
    [one] { $count } nom
   *[other] { $count } noms
}
class-list-open = Lire les noms dans un fichier
class-list-no-names = elle ne contient aucun nom
class-list-unsupported = ce n’est ni du texte brut ni un classeur Excel : l’enregistrer en .csv ou en .xlsx, ou copier sa colonne de noms
class-list-damaged = le classeur est endommagé ou incomplet
class-list-too-large = elle dépasse { $rows } lignes, { $cells } cellules ou { $size } Mio
class-list-ambiguous-sheet = il faut préciser quelle feuille contient les noms
class-list-ambiguous-columns = il faut préciser quelles colonnes contiennent les noms
class-list-sheet = Feuille
class-list-first-column = Prénom ou nom complet
class-list-second-column = Nom de famille
class-list-third-column = Second nom
class-list-no-column = Aucune
class-list-column = { $number } : { $label }
class-list-choose = Choisir…
class-list-preview-title = Noms à enregistrer
class-list-preview = Désactiver les lignes qui ne sont pas des élèves.
class-list-row-range = Lignes { $first } à { $last }
class-list-edit = Modifier les noms
class-list-drops = { $count ->
    [one] Enregistrer retire { $count } nom de la liste : { $names }
   *[other] Enregistrer retire { $count } noms de la liste : { $names }
}
class-list-too-long = elle a { $count } noms, et une classe en compte au plus { $most }
class-merge = Fusionner
class-merge-title = { $name } est le même élève que…
class-remove-pupil = Retirer cet élève
class-remove-warning = { $count ->
    [one] { $name } quittera la classe, avec { $count } travail rendu.
   *[other] { $name } quittera la classe, avec { $count } travaux rendus.
}
class-remove-confirm = Oui, retirer
class-give = Attribuer à un autre élève
class-new-pupil = Un nouvel élève
class-again = { $name }, de nouveau
class-questions = À qui ? ({ $count })
class-questions-title = À qui est cette copie ?
class-ask-two-names = La même copie est arrivée aux noms de { $names }. Elle ne compte pour personne avant votre choix.
class-ask-two-names-counted = La même copie est arrivée aux noms de { $names }. Elle compte une fois, pour { $name }.
class-ask-namesakes = Plusieurs élèves peuvent être { $name }.
class-ask-no-name = Une copie est arrivée sans nom.
class-ask-perhaps = On ne sait pas à qui est ce code. Près de lui figurait : { $names }.
class-ask-hidden = On ne sait pas à qui est cette copie. Afficher les noms pour savoir pourquoi.
class-someone-else = Quelqu’un d’autre
class-skip = Question suivante
class-task-homework = Devoir { $number }
class-task-battle = Bataille { $number }
class-task-custom = Travail { $number }
class-task-unknown = Non classé
class-task-extra = Travail en plus
class-task-hint = Le nom du travail
class-new-task = Un nouveau travail
class-move-where = Classer { $count ->
    [one] { $count } copie
   *[other] { $count } copies
} dans
class-move-which = Quelles copies
class-move-all = Toutes
class-move-firsts = La première de chaque élève
class-earlier-tasks = Travaux précédents
class-later-tasks = Travaux suivants
class-months = janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.
class-date = { $day } { $month }
class-average = Moyenne
class-trend = Évolution
class-trend-rising = En progrès
class-trend-steady = Stable
class-trend-falling = En baisse
class-key = 8/10 justes du premier coup · – non rendu · … inachevé · ×2 rendu deux fois
class-labelled = { $label } : { $text }
class-missing = Non rendu
class-unfinished = Inachevé
class-missing-unfinished = Rendu inachevé : { $names }
class-missing-earlier = { $count ->
    [one] { $count } élève n’a pas rendu un travail précédent.
   *[other] { $count } élèves n’ont pas rendu un travail précédent.
}
class-absent = Non rendu : { $names }.
class-absent-nobody = Tout le monde l’a rendu.
class-nobody = Personne
class-nobody-known = Personne de connu. Coller la liste de la classe pour vérifier.
class-unowned = { $count ->
    [one] { $count } travail sans auteur certain n’est pas encore compté.
   *[other] { $count } travaux sans auteur certain ne sont pas encore comptés.
}
class-doubles = Peut-être un seul élève, à fusionner
class-has-task = { $name } a déjà un travail pour cette tâche.
class-list-repeats = { $count ->
    [one] { $count } nom figure deux fois et donnera deux élèves.
   *[other] { $count } noms figurent deux fois : chacun donnera deux élèves.
}
class-strangers = Hors de la liste des élèves
class-needs-help = A besoin d’aide
class-nobody-lately = Personne n’est sous 70 % dans ses dernières copies.
class-advice = { $topic } ({ $right } sur { $total } récemment). Code d’entraînement { $code }
class-codes-by-name = La ligne d’un élève donne son code d’entraînement.
class-copy-practice = Copier le code d’entraînement
class-code-copied = Copié. L’élève saisit le code { $code } dans le jeu.
class-save-markbook = Carnet de notes pour Excel
class-save-markbook-note = Une ligne par élève, et un pourcentage par travail.
class-markbook-sheet = Notes
class-in-percent = { $title }, en %
class-print = Imprimer le bilan
class-print-note = Le tableau et les élèves à aider, en noir sur blanc.
class-page-title = Bilan : { $class }
class-save-csv-note = Une ligne par copie, avec tous les décomptes, en anglais.
class-save-file = Enregistrer la classe dans un fichier
class-save-file-note = Tout, comme sauvegarde ou pour l’ouvrir sur un autre appareil avec « Importer ».
class-file-needs-names = Ce fichier contient les noms. Désactiver « Sans les noms » pour l’enregistrer.


## Printed sheets

sheet-title = Repérage dans le plan
sheet-key-title = Repérage dans le plan : corrigé
sheet-key-heading = Corrigé
sheet-pupil-name = Nom
sheet-point = ({ $x } ; { $y })
sheet-naming = Lis les coordonnées
sheet-naming-how = Écris l’abscisse, puis l’ordonnée.
sheet-plotting = Place les points
sheet-plotting-how = Marque chaque point et écris sa lettre.
sheet-current = courant { $current }
sheet-mirror = axe { $mirror }
sheet-code = Code de devoir { $code }
sheet-fleet = Ma flotte
sheet-fleet-how = En secret, entoure des points en ligne ou en colonne pour chaque bateau.
sheet-contact-any = Les bateaux peuvent se toucher, pas se croiser.
sheet-contact-corners = Les bateaux ne peuvent se toucher qu’en diagonale.
sheet-contact-none = Les bateaux ne se touchent pas, même en diagonale.
sheet-shots = Mes tirs
sheet-shots-call = À ton tour, annonce un point : x d’abord, puis y.
sheet-shots-answer = Réponds « à l’eau », « touché » ou « coulé ».
sheet-naming-hit = Nomme le bateau dès qu’il est touché.
sheet-naming-sunk = Nomme le bateau quand il coule.
sheet-naming-never = Ne nomme pas le bateau.
sheet-shots-mark = Note tes tirs ici : O pour « à l’eau », X pour « touché ». Note ceux de l’autre sur ta flotte.
sheet-shots-win = Le premier qui coule tous les bateaux gagne.
sheet-plane-square = Un repère où x et y vont de { $low } à { $high }
sheet-plane = Un repère où x va de { $left } à { $right }, et y de { $bottom } à { $top }


## Bots and rules

bot-uniform = Uniforme
bot-uniform-summary = Tire au hasard
bot-uniform-explanation = Choisit un endroit pas encore visé, chacun avec la même probabilité. Il n’apprend rien d’un touché : il lui faut presque toute la grille pour gagner.
bot-hunter = Chasseur
bot-hunter-summary = Cherche au hasard, puis suit un touché
bot-hunter-explanation = Tire au hasard jusqu’à toucher, puis essaie juste à côté. Deux touchés alignés donnent la direction du bateau : il suit cette ligne jusqu’à un bout, puis jusqu’à l’autre.
bot-tracker = Pisteur
bot-tracker-summary = Tient une liste de cibles par bateau touché
bot-tracker-explanation = Cherche au hasard, même là où aucun bateau ne tient. Pour chaque bateau touché, il liste les endroits que celui-ci peut encore couvrir, et en vise un à côté des touchés. S’il a plusieurs listes, il prend les bateaux dans un ordre fixe.
bot-markov = Markov
bot-markov-summary = Tire là où le plus de bateaux tiennent
bot-markov-explanation = Fait glisser sur la grille chaque bateau encore à flot et compte combien de fois chaque endroit est couvert. Il favorise les diagonales que le plus petit bateau ne peut pas éviter, et tire sur le meilleur score. Après un touché, il ne compte que les positions qui expliquent le plus de touchés.
bot-montecarlo = Monte-Carlo
bot-montecarlo-summary = Imagine mille flottes entières
bot-montecarlo-explanation = Invente au hasard mille flottes entières, toutes compatibles avec les tirs déjà joués, et tire là où elles ont le plus souvent un bateau. Avec plus de flottes, la carte est plus stable, mais le calcul plus long.
bot-exact = Exact
bot-exact-summary = Connaît les vraies probabilités
bot-exact-explanation = Compte toutes les dispositions de la flotte compatibles avec les annonces : il connaît donc la vraie probabilité de chaque endroit. Parmi les plus probables, il préfère celui qui laisse le moins de cachettes aux plus petits bateaux.
bot-with-contact = { $name } + contact
bot-needs-names-hint = Il faut que les bateaux touchés soient nommés.
bot-ignores-contact =
    { $count ->
        [one] { $names } ignore la règle qui sépare les bateaux.
       *[other] { $names } ignorent la règle qui sépare les bateaux.
    }
bot-hiding-note = Les probabilités et les robots supposent des flottes équiprobables, or celles-ci sont cachées exprès.

verdict-better = { $winner } l’emporte sur { $loser } : son nombre moyen de tirs est inférieur de { $by } (intervalle à 95 % de { $low } à { $high }, sur { $games } parties).
verdict-same = { $first } et { $second } ont tiré autant de fois dans chacune des { $games } parties.
verdict-close = Trop serré pour conclure : après { $games } parties, l’écart en tirs peut aller de { $lead } à l’avantage du robot { $first } à { $lag } à l’avantage du robot { $second }.
verdict-too-few = Trop peu de parties pour départager { $first } et { $second }.

rules-name-cartesian = Repère
rules-title-cartesian = Règles du repère
rules-name-quadrant = Quadrant
rules-title-quadrant = Règles du quadrant
rules-name-quick = Rapide
rules-title-quick = Règles rapides
rules-name-classic = Classique
rules-title-classic = Règles classiques
rules-name-study = Étude
rules-title-study = Règles de l’étude
rules-name-german = Allemande
rules-title-german = Règles allemandes
rules-name-russian = Russe
rules-title-russian = Règles russes
rules-title-custom = Règles sur mesure
rules-new-seed = Autre
rules-seed = graine { $seed }

rules-line = { $grid } ; flotte { $lengths } ; { $contact } ; { $naming }
rules-grid-squares = { $width }×{ $height } cases
rules-grid-same = x et y de { $low } à { $high }
rules-grid = x de { $left } à { $right }, y de { $bottom } à { $top }
rules-contact-any = les bateaux peuvent se toucher
rules-contact-corners = les bateaux ne se touchent que par les coins
rules-contact-none = les bateaux ne se touchent pas
rules-naming-on-hit = on annonce le bateau touché
rules-naming-on-sink = on annonce le bateau coulé
rules-naming-never = on n’annonce pas les noms


rules-bad-side = un côté de la grille doit mesurer de 1 à { $most }, et non { $given }
rules-backward-range = l’intervalle { $range } est à l’envers : mettre le plus petit nombre en premier
rules-far-range = les coordonnées doivent être comprises entre −{ $limit } et { $limit }
rules-ship-count = une flotte compte de 1 à { $most } bateaux, et non { $given }
rules-ship-length = sur cette grille, un bateau doit mesurer de 1 à { $longest }, et non { $given }
rules-cannot-fit = cette flotte ne tient pas sur la grille : retirer des bateaux, agrandir la grille ou permettre le contact
rules-too-crowded = la grille est trop chargée pour trouver une disposition : retirer des bateaux ou l’agrandir
rules-squares-and-points = une grille a soit une taille en cases, soit des intervalles pour x et y, pas les deux
rules-unreadable-preset = { $option } doit valoir cartesian, quadrant, quick, classic ou study, et non « { $given } »
rules-unreadable-contact = { $option } doit valoir any, corners ou none, et non « { $given } »
rules-unreadable-naming = { $option } doit valoir on-hit, on-sink ou never, et non « { $given } »
rules-unreadable-size = { $option } doit s’écrire largeur x hauteur, comme 7x7, et non « { $given } »
rules-unreadable-range = { $option } doit être un intervalle d’entiers, comme -5..5, et non « { $given } »
rules-unreadable-fleet = { $option } doit être une liste de longueurs de bateaux, comme 4,3,3, et non « { $given } »
rules-bad-seed = une graine est un nombre entier de 0 à { $most }
fleet-off-grid = { $ship-the } dépasse de la grille
fleet-overlaps = { $ship-the } chevauche { $other-the }
fleet-touches = { $ship-the } touche { $other-the }
fleet-wrong-ships = les bateaux ont pour longueurs { $found }, mais les règles demandent { $expected }
shot-off-board = la case ligne { $row }, colonne { $column } est hors de la grille
shot-repeated = il y a déjà eu un tir en { $place }
shot-game-over = la partie est finie : tous les bateaux ont coulé
shot-no-such-ship = la flotte n’a pas de bateau numéro { $number }
bot-unknown = aucun robot ne s’appelle « { $name } » ; choisir parmi { $known }
bot-unknown-option = { $name } n’a pas d’option « { $option } »
bot-bad-samples = samples doit être un nombre entier de 1 à { $most }
bot-needs-names = { $name } a besoin que les bateaux touchés soient nommés (--name-ships on-hit)
bot-unknown-placer = placer doit valoir uniform ou hiding, et non « { $given } »
bot-count = choisir de 1 à { $most } robots, et non { $given }
position-no-layout = aucune disposition n’est compatible avec ces annonces : vérifier les tirs et leur ordre
position-too-hard = aucune disposition compatible avec ces annonces n’a été trouvée, et il y en a trop pour toutes les essayer
position-miss-named = le tir à l’eau en { $place } ne peut pas nommer de bateau
position-hit-named = le « touché » en { $place } nomme un bateau, mais ces règles n’en nomment jamais
position-sinking-named = le « coulé » en { $place } nomme un bateau, mais ces règles n’en nomment jamais
position-hit-named-early = le « touché » en { $place } nomme un bateau, mais ces règles ne le nomment que s’il coule
position-hit-unnamed = le « touché » en { $place } ne nomme pas le bateau, mais ces règles l’exigent à chaque touché
position-sinking-unnamed-as-hit = le « coulé » en { $place } ne nomme pas le bateau, mais ces règles l’exigent à chaque touché
position-sinking-unnamed = le « coulé » en { $place } ne nomme pas le bateau, mais ces règles l’exigent quand il coule
job-no-program = { $name } est un programme. Lancer le jeu avec --program pour continuer
job-internal-error = une erreur interne a interrompu le calcul : { $detail }

program-failed = { $name } a échoué à la partie { $game }, tir { $shot } : { $cause }
program-start = impossible de lancer « { $file } » : { $detail }
program-exited = il s’est arrêté sans répondre ({ $detail })
program-closed = il a fermé sa sortie sans répondre
program-silent = il n’a pas tiré en { $seconds } secondes ; termine-t-il chaque ligne et vide-t-il son tampon de sortie ?
program-slow-start = il n’a pas commencé à lire son entrée en { $seconds } secondes
program-not-reading = il ne lit pas son entrée
program-long-line = il a écrit une ligne de plus de { $size } Kio
program-unreadable = il a écrit « { $line } » au lieu de ROW COL ; les autres messages vont sur la sortie d’erreur
program-heat-size = sa carte de chaleur doit avoir { $wanted } nombres, un par case, et en a { $found }
program-heat-value = sa carte de chaleur contient « { $value } », qui n’est pas un nombre fini
program-off-board = il a tiré hors de la grille, ligne { $row }, colonne { $column } ; les deux se comptent à partir de 0
program-repeated = il a répété son tir, ligne { $row }, colonne { $column }
program-diverged = il n’a pas tiré comme avant, la partie ne peut donc pas continuer ; son hasard doit venir de SEED
program-game-over = un tir lui a été demandé alors que le dernier bateau avait coulé


## Files, links and codes

file-no-chooser = Ce bureau n’a pas de sélecteur de fichiers. Déposez le fichier sur la fenêtre.
file-not-opened = Impossible d’ouvrir { $name } : { $cause }
file-nothing-saved = Rien n’a été enregistré.
file-saved = Fichier enregistré : { $name }
file-not-saved = Impossible d’enregistrer { $name } : { $cause }
file-downloaded = Le navigateur télécharge { $names }

saves-damaged = Impossible d’ouvrir une sauvegarde : elle est endommagée.
saves-newer = Impossible d’ouvrir une sauvegarde : elle vient d’une version plus récente du jeu.
saves-set-aside = Elle a été mise de côté sous le nom { $name }.
saves-left = Elle est restée sous le nom { $name }.
saves-unavailable = Impossible de sauvegarder ici : { $cause }. On peut continuer : le travail est conservé tant que le jeu n’est ni fermé ni rechargé.
saves-no-home = il n’y a pas de dossier personnel

start-failed-title = Bataille navale ne peut pas démarrer
start-failed = La fenêtre ne s’est pas ouverte : { $cause }.
start-no-display = il n’y a pas d’écran où ouvrir une fenêtre (sous Linux, le jeu a besoin de X11 ou de XWayland, et de la bibliothèque libxkbcommon-x11)
start-no-graphics = aucune carte graphique n’a démarré (le jeu a besoin d’un pilote Vulkan, DirectX 12, Metal ou OpenGL ; régler WGPU_BACKEND sur vulkan, dx12 ou gl pour en essayer un)

code-empty = Tape le code de la séance : il est fait de lettres et de chiffres.
code-character = Un code de séance ne contient jamais « { $character } ». Vérifie ce caractère.
code-too-long = C’est trop long pour un code de séance.
code-mistyped = Ce code n’est pas tout à fait bon. Vérifie chaque caractère, et qu’il n’en manque aucun.
code-newer = Ce code vient d’une version plus récente du jeu.
code-bad-rules = Les règles de ce code sont injouables : { $cause }.
code-bad-opponent = L’adversaire de ce code ne peut pas jouer : { $cause }.

link-ignored = Le paramètre « { $key } » du lien a été ignoré : { $cause }.
link-unknown-key = il n’a pas de sens ici
link-bad-back = il faut un lien vers une bataille ou un replay
link-bad-keyword = il faut l’une de ces valeurs : { $known }
link-bad-flag = il doit valoir 1 ou 0
link-bad-number = il faut un nombre entier
link-too-many-bots = il indique plus de { $most } robots
link-bad-speed = il doit être compris entre 0.5 et 32
link-ship-count =
    { $count ->
        [one] il doit indiquer { $count } bateau
       *[other] il doit indiquer { $count } bateaux
    }
link-ship-off-board = un bateau est hors de la grille

file-silent-pipe = rien n’écrit dans ce tube nommé
file-is-folder = c’est un dossier, pas un fichier
file-read-only = le fichier est en lecture seule
file-too-large = le fichier dépasse la limite de { $size } Mio
file-not-text = le fichier n’est pas du texte, ou son texte est endommagé ou tronqué
file-empty = le fichier est vide

record-not-a-record = ce n’est pas un enregistrement de Bataille navale : { $cause }
record-not-an-object = ce n’est pas un objet JSON
record-no-format = il ne contient ni "format": "battleship-record" ni le champ "board" de l’étude
record-cut-off = le fichier est tronqué : il s’arrête ligne { $line }, colonne { $column }, en plein enregistrement
record-syntax = le fichier est endommagé ligne { $line }, colonne { $column } : { $detail }
record-too-deep = le fichier a plus de { $limit } niveaux d’imbrication, ligne { $line }
record-newer = l’enregistrement est au format { $version }, plus récent que celui que lit ce programme (format { $known }) : mettre le programme à jour
record-no-games = l’enregistrement ne contient aucune partie
record-too-many-games = l’enregistrement dépasse la limite de { $most } parties
record-in-field = champ "{ $key }" de l’enregistrement : { $cause }
record-in-game = partie { $game } : { $cause }
record-in-shot = partie { $game }, tir { $shot } : { $cause }
record-in-item = élément { $number } : { $cause }
record-unreadable-value = cette valeur est illisible : { $detail }
record-missing = il est absent
record-too-many-items = la limite de { $most } éléments est dépassée
record-version-zero = la première version est la 1
record-heat-no-samples = une carte de chaleur estimée doit indiquer son nombre de "samples"
record-heat-no-layouts = une carte de chaleur exacte doit indiquer son nombre de "layouts", en écriture décimale
record-illegal-fleet = la flotte enfreint les règles : { $cause }
record-false-result = le résultat en { $place } est noté "{ $claimed }", mais la flotte donne "{ $actual }"
record-heat-size =
    { $count ->
        [one] la carte de chaleur a { $count } valeur, mais la grille a { $cells } cases
       *[other] la carte de chaleur a { $count } valeurs, mais la grille a { $cells } cases
    }
record-heat-not-probability = la carte de chaleur vaut { $value } en { $place }, ce qui n’est pas une probabilité entre 0 et 1
record-heat-not-score = la carte de chaleur vaut { $value } en { $place }, ce qui n’est pas un score positif ou nul
record-heat-frames = il faut une carte de chaleur par tir : il y en a { $frames } pour { $shots }
record-shots-to-sink =
    { $shots ->
        [one] "shots_to_sink" vaut { $claimed }, mais la flotte coule en { $shots } tir
       *[other] "shots_to_sink" vaut { $claimed }, mais la flotte coule en { $shots } tirs
    }
record-bad-result = le résultat "res" doit valoir 1, 2, 3 ou 4, et non { $given }
record-bad-mode = "t" doit valoir 0 ou 1, et non { $given }
record-ends-early = d’après le résultat, la partie est finie, mais un bateau est encore à flot
record-ends-late = le dernier bateau coule, mais le résultat ne termine pas la partie

table-too-large = le fichier dépasse { $size } Mio, bien trop pour un tableau de résultats
table-no-header = ce n’est pas un tableau de résultats : aucune ligne d’en-tête n’a de colonne "bot"
table-in-line = ligne { $line } : { $cause }
table-in-cell = ligne { $line }, colonne "{ $column }" : { $cause }
table-no-rows = aucune ligne ne suit l’en-tête
table-too-many-bots = un tableau compte au plus { $most } robots
table-too-many-values = il y a plus de valeurs que de colonnes dans l’en-tête ; si un nombre a une virgule, le mettre entre guillemets droits ou utiliser un point
table-listed-twice = "{ $name }" figure deux fois
table-no-column = l’en-tête n’a pas de colonne "{ $name }"
table-two-columns = l’en-tête a deux colonnes "{ $name }"
table-no-name = le robot n’a pas de nom
table-bad-number = il faut un nombre de 0 à { $most }, et non "{ $given }"
table-short-row = la ligne s’arrête avant cette colonne ; le fichier est-il tronqué ?
table-bad-count = il faut un nombre entier, et non "{ $given }"
table-ambiguous-count = "{ $given }" peut valoir { $whole } ou { $whole }000 : écrire l’un des deux
table-other-experiment = cette ligne vient d’une autre expérience que les précédentes : il faut un fichier par expérience
table-wrong-rate = le nombre de victoires ({ $wins }) et celui des parties ({ $games }) ne donnent pas un taux de { $rate }
table-no-bot-column = il faut une colonne pour "{ $name }", ou bien "mean_moves" ou "win_rate"
table-no-bot-row = "{ $name }" a une colonne mais pas de ligne ; le fichier est-il tronqué ?


## Screen readers

reader-remarks = Dernières annonces
reader-board-explore = Les flèches permettent d’explorer la grille.
reader-board-choose = Les flèches permettent de parcourir la grille, et Entrée de choisir.
reader-board-ships = Les flèches déplacent le bateau choisi, R le tourne et N choisit le suivant. Tu peux aussi appuyer sur un bateau, puis sur l’endroit où le mettre.
reader-board-questions = Le point d’exclamation indique ce qui a été touché, l’astérisque ce qui est à flot, et le dièse où sont les bateaux.
reader-board-map = Le signe pour cent indique où la carte est au plus haut.
reader-ask-hits = Qu’est-ce qui a été touché ?
reader-ask-afloat = Que reste-t-il à flot ?
reader-ask-ships = Où sont les bateaux ?
reader-ask-peak = Où la carte est-elle au plus haut ?
reader-answer = { $board }. { $answer }
reader-hits =
    { $hits ->
        [one] { $hits } touché
       *[other] { $hits } touchés
    } et { $misses ->
        [one] { $misses } tir à l’eau
       *[other] { $misses } tirs à l’eau
    }.
reader-hit = { $place } : { $outcome }.
reader-afloat = À flot : { $count } sur { $total }.
reader-afloat-named = À flot : { $count } sur { $total }. { $ships }.
reader-ship-length = { $ship } de longueur { $length }
reader-no-ships = Aucun bateau en vue.
reader-no-map = Aucune carte en vue.
reader-peak =
    { $count ->
        [one] La carte est au plus haut à un seul endroit.
       *[other] La carte est au plus haut à { $count } endroits.
    }
reader-ship-on = { $ship-The } est en { $place }.
reader-ship-from = { $ship-The } va de { $from } à { $to }.
reader-wreck-on = { $ship-The } a coulé en { $place }.
reader-wreck-from = { $ship-The } a coulé, son épave va de { $from } à { $to }.
reader-steps-right-up = { $across } pas vers la droite, { $upward } vers le haut
reader-steps-right-down = { $across } pas vers la droite, { $downward } vers le bas
reader-steps-left-up = { $across } pas vers la gauche, { $upward } vers le haut
reader-steps-left-down = { $across } pas vers la gauche, { $downward } vers le bas
reader-steps-right = { $across } pas vers la droite
reader-steps-left = { $across } pas vers la gauche
reader-steps-up = { $upward } pas vers le haut
reader-steps-down = { $downward } pas vers le bas
reader-steps-none = l’origine
reader-mark = Le point marqué est ici : { $steps }.
reader-right-walk = Les flèches mènent ici : { $steps }.
reader-right-answer = Le dessin montre la réponse { $answer }.
reader-torpedo-from-left = La torpille part de l’extrémité gauche.
reader-torpedo-from-bottom = La torpille part de l’extrémité du bas.
reader-cell-sounding = à { $count } pas d’un navire
reader-wrong-walk = Ta réponse mène ici : { $steps }.
reader-cell = { $place } : { $contents }
reader-cell-misplaced = { $ship }, qui ne peut pas rester ici
reader-cell-possible = un bateau pourrait être ici
reader-cell-ruled-out = plus aucun bateau ne peut être ici
reader-cell-latest = dernier tir
reader-cell-next = tir suivant
reader-cell-marked = marqué
reader-cell-clue = correspond à l’indice
reader-cell-score = score { $score }
reader-cell-target = cible
reader-right = C’est juste !
reader-rearranged = Toute la flotte a été replacée.
reader-shot-box = Ton tir
reader-code-box = Code
reader-plane = Repère
reader-key-delete = Effacer
reader-key-space = Espace
reader-shots-fired = Tirs effectués
reader-locked = verrouillé
reader-slower = Plus lent
reader-faster = Plus rapide
reader-list-rules = Règles
reader-list-view = Affichage
reader-list-ship = Bateau
reader-list-map = Carte { $number }
reader-list-bot = Robot { $number }
reader-less = { $name } : { $value }. Diminuer
reader-more = { $name } : { $value }. Augmenter
reader-lowest = Plus petite valeur de { $axis }
reader-highest = Plus grande valeur de { $axis }
reader-ships-of-length = Bateaux de longueur { $length }
reader-shots = Les tirs, à partir du dernier
reader-wrong-answers = Réponses fausses
reader-column-shot = Tir
reader-column-place = Endroit
reader-column-chance = Sa probabilité
reader-column-best = Meilleure probabilité
reader-column-bot = Robot
reader-column-interval = Intervalle à 95 %
reader-interval = de { $low } à { $high }
reader-column-pupil = Élève
reader-column-right = Point attendu
reader-column-given = Réponse
reader-column-mistake = Erreur
reader-column-times = Nombre de fois


## The web page

page-title = Bataille navale
page-game = Bataille navale. Appuyer sur Tab pour atteindre les commandes, ou sur le point d’interrogation pour la liste des touches.
page-game-in-a-frame = Bataille navale. Appuyer sur Tab pour atteindre les commandes, ou sur le point d’interrogation pour la liste des touches. Appuyer sur Échap puis sur Tab pour sortir du jeu.
page-no-script = Ce jeu a besoin de JavaScript, qui est désactivé dans ce navigateur.
page-loading = Chargement du jeu
page-received = { $received } sur { $total } Mo

page-old-browser = Ce navigateur ne peut pas lancer le jeu
page-old-browser-advice = Il faut WebAssembly et un navigateur de 2023 ou plus récent : Chrome, Edge, Firefox ou Safari.
page-no-webgl = Ce navigateur n’a pas WebGL2
page-no-webgl-advice = Le jeu en a besoin pour s’afficher. Activer l’accélération graphique dans les réglages du navigateur, ou en essayer un autre.
page-no-download = Impossible de télécharger le jeu
page-no-download-advice = Vérifier la connexion, puis recharger la page.
page-incomplete = Ce fichier est incomplet
page-incomplete-advice = Il faut le télécharger ou le copier à nouveau.
page-graphics-lost = Le navigateur a interrompu l’affichage
page-crash = Le jeu s’est arrêté à cause d’un bug
page-resume-advice = Recharger la page pour continuer. La bataille est sauvegardée après chaque coup, si le navigateur le permet.
page-restart-advice = Si cela ne suffit pas, fermer complètement le navigateur, puis le rouvrir.
page-server-answered = Le serveur a répondu { $status }.
page-not-the-game = Le fichier reçu est tronqué, ou n’est pas le jeu.
page-reload = Recharger

page-copy-by-hand = Le navigateur n’a pas laissé le jeu copier ce texte. Il faut le copier à la main :
page-copy-box = Le texte à copier
page-open-files = Ouvrir des fichiers de cet appareil.
page-choose-files = Parcourir
page-save-each = Choisir les fichiers un par un pour les enregistrer :
page-save-in-a-frame = Choisir un fichier pour l’enregistrer. Si rien ne se passe, le site qui contient le jeu bloque les téléchargements : ouvrir le jeu dans un onglet à part, ou copier un lien ou un code.
page-class-in-a-frame = À l’intérieur d’un autre site, le bilan de la classe ne reçoit pas les liens que vous ouvrez, et le navigateur risque de ne pas le conserver.
page-own-tab = Ouvrir le bilan dans un onglet à part
page-close = Fermer

page-storage-full = le stockage du navigateur est plein
page-storage-denied = le navigateur interdit tout stockage à cette page
