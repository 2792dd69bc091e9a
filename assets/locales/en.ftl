### Everything that the game says, in English. docs/languages.md tells how to correct or add a language.


## The language, its numbers and its points

language-name = English
# Why a link's "lang" was ignored.
language-unknown = it should be one of { $known }
number-thousands-separator = ,
number-decimal-separator = .
number-percent = { $number }%
# $others is one item, or several with commas between them.
list = { $others } and { $last }
# A point as schools write it. Spaces in it must be no-break spaces.
point = ({ $x },{ $y })
# The keypad's key between x and y: one of , ; |
point-separator = ,


## Ships
##
## A language may give all of these the same attributes, such as .gender or .the. Each message that
## takes $ship can then use $ship-gender or $ship-the.

ship-name-dinghy = Dinghy
ship-name-kayak = Kayak
ship-name-raft = Raft
ship-name-skiff = Skiff
ship-name-destroyer = Destroyer
ship-name-patrol-boat = Patrol Boat
ship-name-tug = Tug
ship-name-cruiser = Cruiser
ship-name-submarine = Submarine
ship-name-frigate = Frigate
ship-name-battleship = Battleship
ship-name-ironclad = Ironclad
ship-name-carrier = Carrier
ship-name-dreadnought = Dreadnought
ship-name-albatross = Albatross
ship-name-barracuda = Barracuda
ship-name-cormorant = Cormorant
ship-name-dolphin = Dolphin
ship-name-eagle = Eagle
ship-name-falcon = Falcon
ship-name-gannet = Gannet
ship-name-heron = Heron
ship-name-ibis = Ibis
ship-name-jackdaw = Jackdaw
ship-name-kraken = Kraken
ship-name-lobster = Lobster


## Words that many screens use

game-title = Battleship
close = Close
# A count alone, as in a table or under a board. Never put it into a sentence.
shots =
    { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
# Someone's shot and what it did. $ship is only there when the rules name it.
outcome-miss = miss
outcome-hit = hit
outcome-sunk = sunk
outcome-hit-ship = hit, { $ship }
outcome-sunk-ship = sunk, { $ship }


## Menus and settings

settings-language = Language
settings-language-automatic = Automatic
# A button in the top bar, and the title of its dialog.
settings-title = Settings
# The colours of the screen. The next three are its choices.
settings-theme = Theme
settings-theme-dark = Dark
settings-theme-light = Light
settings-theme-contrast = High contrast
# This and the next two are on-off switches.
settings-sound = Sound
settings-still = Reduce motion
settings-keypad = On-screen keypad

# A button that goes back to the first screen; keep it short.
bar-menu = ‹ Menu
# This and the next are shown over the loudspeaker button, and say what it will do.
bar-mute = Mute
bar-unmute = Sound on
# A button that saves a board or a chart as a picture; keep it short.
bar-picture = Picture
# A button; keep it short.
bar-copy-link = Copy link
# A button that enlarges everything for a projector; a verb; keep it short.
bar-present = Present
# A button; keep it short.
bar-stop-presenting = Stop presenting
# A button that lists the keyboard’s shortcuts; keep it short.
bar-keys = Keys
bar-no-link = These games are not in a link. Save the record and share that file.
lab-no-link = These results came from files, so no link can carry them. Share the files.
bar-link-copied = Link copied: { $link }
link-no-address = Copied, but this copy of the game has no web address. The link works only when it is pasted into the game.
# The button that puts a notice away.
notice-dismiss = OK

# The screen- messages are the titles in the top bar; keep them short.
screen-help = How to play
# Twelve levels, drawn as islands along a route.
screen-voyage = The voyage
screen-free-play = Free play
screen-teach = Teach
screen-placement = Place your fleet
screen-battle = Battle
# A noun: a recorded game that is being watched.
screen-replay = Replay
# The chance of a ship on each cell.
screen-odds = The odds
screen-lab = Strategy lab
screen-lesson = Set up a lesson
# A noun: exercises on coordinates.
screen-practice = Practice
screen-class = Class report

# Read aloud by a screen reader.
menu-status = Menu. Play, Watch or Teach.
# Play, Watch and Teach are three large buttons, each with a line under it. One word each.
menu-play = Play
menu-play-line = Sail the voyage
menu-watch = Watch
menu-watch-line = Two bots race
menu-teach = Teach
menu-teach-line = Lessons, reports and the lab
# A button that goes on with an unfinished game; keep it short, like the next five.
menu-resume = Resume
# A game with any board and any opponent.
menu-free-play = Free play
menu-join = Enter a code
menu-original = Original game
menu-help = How to play
menu-recent = Recent games

recent-title = Recent games
# This and the next three say when a game was saved.
recent-just-now = just now
recent-minutes-ago =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
recent-hours-ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
recent-days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
# $game is one of the messages below, followed by the board and the count of shots.
recent-of-pupil = { $name }: { $game }
recent-practice = Practice · { $done } of { $total } points done
recent-find-mine = Find the work with my name on it
recent-name-note = Type the name that you gave when you began.
recent-none-of-name = Nothing on this device has the name { $name } on it.
# These say how a saved game stands. “Won” and “Lost” mean that the reader won or lost it.
recent-bot-unfinished = Unfinished against { $name }
recent-bot-won = Won against { $name }
recent-bot-lost = Lost against { $name }
recent-level-unfinished = Unfinished at level { $level }
recent-level-won = Won at level { $level }
recent-level-lost = Lost at level { $level }
recent-challenge-unfinished = Unfinished in a challenge
recent-challenge-won = Won in a challenge
recent-challenge-lost = Lost in a challenge
recent-challenge-tied = Tied in a challenge
recent-two-unfinished = Unfinished with two players
recent-two-won = Player { $number } won with two players
# In the place of a board’s name, for rules that have none.
recent-custom-board = Custom

# This and the next are the two pages of “How to play”.
help-game = The game
help-opponents = How each opponent thinks
help-place-title = 1. Place your fleet
# “Start” is the button placement-start.
help-place = Drag a ship to move it. Click its yellow dot to turn it. Then press Start.
help-type-title = 2. Type a shot
help-type = On the plane, a shot is an ordered pair such as { $point }. Start at the origin. The first number, the x-coordinate, says how far to go right or left. The second, the y-coordinate, says how far to go up or down.
help-squares-title = On a board of squares
help-squares = Click a square, or type its letter and number, such as B7.
help-read-title = 3. Read the answer
help-read = White is a miss and red is a hit. A yellow cross marks the latest shot. A shot that cannot be read, or that you have tried before, costs no turn.
help-sink-title = 4. Sink them all
help-sink = You and the computer take turns. The first to sink the whole fleet wins.
help-no-cheating = No opponent ever sees your fleet: it knows only what was announced.

# Read aloud by a screen reader. $rules is a whole message.
free-status = Free play against { $name }. { $rules }
# This and the next are headings over choices.
free-board = Board
free-opponent = Opponent
# These five say how hard a bot is to beat; keep them short.
free-very-easy = Very easy
free-easy = Easy
free-medium = Medium
free-hard = Hard
free-hardest = Hardest
# Under the name of a bot that cannot play on the chosen board; keep it short.
free-cannot-play = Not on this board
# “+ contact” is the end of a bot’s title, and “it” is that bot.
free-contact = “+ contact” means that it knows which ships may touch.
# A switch. “It” is the chosen bot.
free-hides = It also hides its fleet well
# A switch for two exercises: typing the coordinates of one’s own shots, and marking the opponent’s.
free-coach = Coach: name and plot every shot
free-again = A hit earns another shot
# A button. $seed is the number of a fleet that a whole class shares.
free-leave-seed = Stop using hidden fleet { $seed }
# A button.
free-leave-lesson = Leave lesson { $code }
# A large button, and then the line under it. $name is a bot.
free-play = Play
free-play-line = against { $name }
# A large button, and then the line under it.
free-two-players = Two players
free-two-players-line = on this device


## Playing

# This and the next stand alone, as over a column of shots.
player-you = You
player-friend = Your friend
player-numbered = Player { $number }
# $outcome is one of the outcome- messages. No full stop here or in the next two.
shot-by-you = You fired at { $point }: { $outcome }
shot-by-player = Player { $number } fired at { $point }: { $outcome }
shot-by-bot = { $name } fired at { $point }: { $outcome }
volley-missed = You fired at { $count } points: all missed
volley-hits = { $count } hits in one move!
# $sunk counts ships, here and in the next.
volley-hits-sunk = { $count } hits in one move, { $sunk } sunk!
turn-summary = { $name }: { $count } hits, { $sunk } sunk
# A bot has fired twice in one turn. $first and $second are points. The next is for a narrow line.
turn-two-shots = { $name } fired at { $first }: { $first_outcome }. Then at { $second }: { $second_outcome }
turn-two-shots-brief = { $name }: { $first } { $first_outcome }, { $second } { $second_outcome }
# On a screen that hides both fleets, over “Player 1” or “Player 2” in large letters.
cover-pass = Pass the device to the next player.
cover-status = Pass the device to Player { $number }.

# The button that the second player presses on getting the device.
placement-uncover = Place my fleet
# “It” is where the ships are.
placement-secret = Player { $number }: keep it secret!
placement-by-mouse =
    Drag a ship to move it.
    Click its yellow dot to turn it.
placement-by-touch =
    Drag a ship to move it.
    Tap its yellow dot to turn it.
# The keys are R and N in every language.
placement-keys = Keys: arrows move, R turns, N is the next ship.
# Read aloud by a screen reader. $detail is one of the next five.
placement-status = Place your fleet. { $detail }
placement-lies-between = The { $ship } lies from { $first } to { $last }.
placement-lies-on = The { $ship } lies on { $point }.
placement-off-grid = The { $ship } hangs off the grid.
# Here and in the next, $other is a second ship, with the same forms: $other-gender and so on.
placement-overlaps = The { $ship } overlaps the { $other }.
placement-touches = The { $ship } touches the { $other }.
# The placement-row- messages stand under a ship’s name, and say where it lies; keep them short.
placement-row-between = from { $first } to { $last }
placement-row-on = on { $point }
placement-row-off-grid = hangs off the grid
# Here and in the next, $ship is the other ship.
placement-row-overlaps = overlaps the { $ship }
placement-row-touches = touches the { $ship }
placement-ready = Your fleet is ready.
# A button that rotates a ship; keep it short.
placement-turn = Turn
# A button that places every ship at random; keep it short.
placement-randomize = Randomize
# A button that puts the ships back as they first were; keep it short.
placement-reset = Reset
# A button.
placement-start = Start
# The title of a saved picture.
placement-picture = A fleet
# A switch. “It” is the fleet.
placement-meter = How well is it hidden?
placement-measuring = Measuring…
# Markov is a bot, and these are its mean shots to sink this fleet and a random one. One line.
placement-reading =
    { $count ->
        [one] Markov sinks it in { $count } shot. A random fleet takes { $random }.
       *[other] Markov sinks it in { $count } shots. A random fleet takes { $random }.
    }
placement-refused = First move the striped ships to where they fit.

# The battle-prompt- messages stand over a board, on one line if they can.
battle-prompt-aim = Mark the point that you want to fire at.
battle-prompt-aim-or-ask = Sonar ready! Ask where the { $ship } is, or mark a point.
# Write (x,y) as the message “point” does, here and below.
battle-prompt-name = Now type your point: (x,y)
battle-prompt-click-square = Click a square, or type its letter and number.
battle-prompt-tap-square = Tap a square, or type its letter and number.
battle-prompt-click-point = Click a point, or type it: (x,y)
battle-prompt-tap-point = Tap a point, or type it: (x,y)
battle-prompt-type = Type a point to fire: (x,y)
# $name is a bot, here and in the next.
battle-prompt-waiting = { $name } is thinking…
# The bot announces its shot, and the pupil must mark that point on the board.
battle-prompt-plot = { $name } calls { $point }. Plot it here.
battle-prompt-pass = Press the button to hide your fleet from Player { $number }.
battle-prompt-arrows = Use the arrow keys, then Enter.
# A triangle marks the point that a finger has chosen.
battle-prompt-confirm = Is the triangle right? Tap it again.
battle-prompt-follow = Follow the arrows from 0, and count.
# $advice is a whole message.
battle-prompt-call = Plot { $point }. { $advice }

# The button that a player presses on getting the device.
battle-uncover = Show my boards
# A button: hand the device over.
battle-pass = Pass to Player { $number }
# A button that shoots; keep it short.
battle-fire = Fire
# A button that confirms a marked point; keep it short.
battle-plot = Plot it
# This and the next are the titles of the boards; keep them short.
battle-enemy-fleet = Enemy fleet
battle-own-fleet = Your fleet
# A small button that opens the other controls; keep it very short.
battle-more = More
# The title of a dialog with the helping switches and the list of shots.
battle-more-title = Aids and shots
# $clue is a whole sentence, here and in the next.
battle-clue = Clue: { $clue }
# $outcome is outcome-miss, outcome-hit or outcome-sunk.
battle-clue-after-shot = { $point }: { $outcome }. { $clue }
# $fleet is a board’s title, and the numbers count ships; keep it short.
battle-afloat = { $fleet }: { $afloat } of { $ships } afloat
battle-no-shots = No shots yet
# “It” is the bot, which has no map of chances to show.
battle-no-map = It fires without a map
# Over the hint, when the fleet was not dealt at random.
battle-hint-shares = Share of the layouts that fit, not a chance
# This and the next are hints in the empty box that shots are typed in.
battle-box-point = (x,y)
battle-box-square = letter, number
battle-box-move = the move
battle-box-image = or type it
# The point must be marked on the grid, and cannot be typed; keep it short.
battle-box-plot = use the grid
battle-box-number = steps
battle-box-equation = equation
battle-moves-left = Moves left: { $count }
battle-sounding = { $count ->
    [one] From { $point }, the nearest ship is { $count } step away.
   *[other] From { $point }, the nearest ship is { $count } steps away.
}
sonar-ask = Ask
sonar-charging = { $count ->
    [one] { $count } more right answer charges the sonar.
   *[other] { $count } more right answers charge the sonar.
}
sonar-ready = The sonar is ready for your next turn.
# $question is like "x < 0". $bounds is all that is now known of that ship, like "x < 0 and y > 2".
sonar-yes = Is the { $ship } where { $question }? Yes: { $bounds }.
sonar-no = Is the { $ship } where { $question }? No: { $bounds }.
sonar-partly = Is the { $ship } where { $question }? Partly: { $bounds }.
# $cause is a whole message.
battle-opponent-failed = The opponent cannot play: { $cause }
# This and the next two are on a ribbon across the board.
banner-ship-sunk = { $ship } sunk!
banner-sunk = Ship sunk!
banner-victory = Victory!

# This and the next three are switches in a narrow column. This one shows the bot’s map of chances.
aid-thinking = Opponent’s thinking
# Shows where the enemy’s ships are likeliest to be.
aid-hint = Hint
# Shows the coordinates of the point under the mouse.
aid-hover = Hover coordinates
aid-click = Click to fire
# A button; keep it short.
aid-odds = See the odds
# A button that shows the pupil’s right and wrong coordinates; keep it short.
aid-report = Report so far
# A button that gives the game to the teacher; keep it short.
aid-hand-in = Hand in

result-you-win =
    { $count ->
        [one] You win in { $count } shot!
       *[other] You win in { $count } shots!
    }
result-player-wins =
    { $count ->
        [one] Player { $number } wins in { $count } shot.
       *[other] Player { $number } wins in { $count } shots.
    }
result-bot-wins =
    { $count ->
        [one] { $name } wins in { $count } shot.
       *[other] { $name } wins in { $count } shots.
    }
# $target is the friend’s count of shots, here and in the next. Fewer is better.
result-challenge-won =
    { $count ->
        [one] You win, { $count } shot to { $target }!
       *[other] You win, { $count } shots to { $target }!
    }
# The reader has sunk the fleet, but with more shots than the friend.
result-challenge-lost =
    { $count ->
        [one] Sunk in { $count } shot. The count to beat was { $target }.
       *[other] Sunk in { $count } shots. The count to beat was { $target }.
    }
result-tie =
    { $count ->
        [one] A tie: { $count } shot each!
       *[other] A tie: { $count } shots each!
    }
# Counts the answers to exercises on coordinates.
result-accuracy = { $right } of { $total } right first time
# A personal record. It follows result-accuracy, after “ · ”.
result-new-best = a new best!
result-new-flag = a new flag!
result-solved = { $count ->
    [one] Solved in { $count } move!
   *[other] Solved in { $count } moves!
}
result-unsolved = Out of moves

# The ending- messages are the buttons after a game; keep them short.
ending-next-level = Next level
ending-play-again = Play again
# After a friend's challenge, in place of Play again.
ending-play-computer = Play the computer
ending-voyage = The voyage
# Gives the game to the teacher.
ending-hand-in = Hand in
ending-challenge = Challenge a friend
ending-report = Coordinates report
ending-replay = Watch the replay
ending-bots = Bots attack this fleet
ending-review = Review my shots
# The record is a file of the game’s shots.
ending-save = Save the record

challenge-title = Challenge a friend
# “Enter a code” is the button menu-join.
challenge-how = Your friend opens the link, or presses “Enter a code”.
# This and the next are headings over a code: what the friend must sink, and how quickly.
challenge-sunk-fleet =
    { $count ->
        [one] The fleet that you just sank, in under { $count } shot
       *[other] The fleet that you just sank, in under { $count } shots
    }
challenge-own-fleet =
    { $count ->
        [one] Your own fleet, in under { $count } shot
       *[other] Your own fleet, in under { $count } shots
    }
# This and the next are buttons. “Its” is the challenge’s.
challenge-copy-link = Copy its link
challenge-copy-code = Copy its code
# $text is a link or a code.
challenge-copied = Copied: { $text }
challenge-goal =
    { $count ->
        [one] Sink this fleet in under { $count } shot.
       *[other] Sink this fleet in under { $count } shots.
    }
challenge-lost = Your friend has won. Can you still sink the fleet?
challenge-fired =
    { $count ->
        [one] You have fired { $count } shot.
       *[other] You have fired { $count } shots.
    }

# The chart- messages are on the voyage’s map, where each level is an island.
chart-stars =
    { $total ->
        [one] { $earned } of { $total } star
       *[other] { $earned } of { $total } stars
    }
# Read aloud by a screen reader. $stars is chart-stars.
chart-status = The voyage. { $stars }. Next: { $title }.
# A large button that starts a level.
chart-sail = Set sail
# The player’s fewest shots at a level; keep it short.
chart-best =
    { $count ->
        [one] Best: { $count } shot
       *[other] Best: { $count } shots
    }
chart-locked = Earn a star at “{ $title }” to open this one.
chart-flag = Flag { $number }
chart-flag-locked = A new flag at { $count } stars
star-win = Sink the whole fleet
star-no-slip = No wrong answer
star-accuracy = { $share } right first time
star-within = In { $count } moves
star-hits-short = { $count ->
    [one] { $count } hit short
   *[other] { $count } hits short
}
star-slips-over = { $count ->
    [one] { $count } slip too many
   *[other] { $count } slips too many
}
star-moves-over = { $count ->
    [one] { $count } move too many
   *[other] { $count } moves too many
}
star-missed = Missed: { $goal }


## Refusals and the coach

# Why a typed shot was not understood, for a pupil. $example is a point or a square of the grid in
# use. For "comma", name the sign that your own points have between x and y (point-separator).

typed-not-a-pair = Type two whole numbers with a comma between them, like { $example }.
typed-half-a-pair = That is only half of a point. Type both x and y, like { $example }.
typed-too-many-numbers = That is too many numbers. A point has just two, x and y, like { $example }.
typed-missing-comma = Put a comma between x and y, with any minus sign after it, like { $example }.
typed-extra-comma = Use just one comma, between x and y, like { $example }.
typed-stray-sign = A plus or minus sign goes just before its number, and only once, like { $example }.
typed-letter-in-pair = This grid has numbers on both axes, and no letters. Type a point like { $example }.
# These three are for a grid of squares, with letters over its columns.
typed-not-a-square = Type a column letter and a row number, like { $example }.
typed-half-a-square = That is only half of a square. Type its letter and its number, like { $example }.
typed-too-much-for-a-square = A square has just one letter and one number, like { $example }.
typed-fraction = Use whole numbers only, with no fractions or decimal points.
typed-not-a-line = Type an equation, like x = 3 or y = 2x − 1.
typed-not-a-number = Type one whole number, like 5.
typed-not-a-question = Compare x or y with one number, like x < 0.
typed-unmatched-bracket = One bracket has no partner. Check each ( and ).
typed-huge = That number is far too big for the grid.
typed-stray-bracket = Brackets go around the whole shot, one at each end.
typed-character = “{ $character }” does not belong in a shot. Take it out and try again.
# $character is a letter outside A to Z, such as é or ж. Give the advice that suits your keyboards.
typed-keyboard = “{ $character }” comes from another keyboard layout. Switch the keyboard to English, and type it again.
# $extent is one of the next three sentences.
typed-off-grid = That is off the grid. { $extent }
typed-extent-squares = The columns go from A to { $last }, and the rows from 1 to { $rows }.
typed-extent-same = Both x and y go from { $low } to { $high }.
typed-extent = Here x goes from { $left } to { $right }, and y from { $bottom } to { $top }.

# Why a move in a battle was not made.

# $place is a point, or a square such as B7.
refusal-repeated = You have already fired at { $place }. Choose another place.
refusal-not-aimed = First mark the point that you want to fire at.
# "Their shot" is the opponent's.
refusal-not-plotted = You can fire again after that.
# "Fire" is the button beside the box.
refusal-nothing-typed = Type your shot first, then press Fire.
refusal-must-type = To fire there, type that point: x first, then y.
# The lit grid is the one that is highlighted.
refusal-own-fleet = That is your own fleet. Fire at the lit grid.
refusal-out-of-turn = It is not your turn to fire.
refusal-no-sonar = The sonar needs { $count } right answers in a row first.
refusal-known = You know that about the { $ship } already. Ask something else.

# The coach, after an exercise. One sentence that says what went wrong is followed by one that
# helps. "-name" is for a pupil who marked a point and typed its coordinates; "-plot" for one who was
# given coordinates and marked the point.

coach-right = That’s right!
coach-swapped = You swapped x and y.
coach-sign-x = Your x-coordinate has the wrong sign.
coach-sign-y = Your y-coordinate has the wrong sign.
coach-both-signs = Your x and your y both have the wrong sign.
coach-y-off-by-one = So close: your y is off by one.
coach-x-off-by-one = So close: your x is off by one.
coach-wrong-axis = That point is on the wrong axis.
coach-one-coordinate = You used only one coordinate.
coach-opposite-way = That goes the opposite way.
coach-end-point = That is the point, not the move to it.
coach-counted-points = You counted points, not steps.
coach-forgot-current = The current carried you off.
coach-other-mirror = That is the image in another mirror.
coach-both-axes = You reflected it in both axes.
coach-mirror-distance = That is the wrong distance from the mirror.
coach-other-way-round = You turned the other way round.
coach-reflected = That is a reflection, not a turn.
coach-ignored-signs = The gun and the mark are on opposite sides of 0.
coach-slope-sign = Your line slopes the other way.
coach-slope-and-intercept = Your two numbers have changed places.
coach-lands-elsewhere = That would land somewhere else.
coach-other-line = Yours is the red line, not the blue track.
coach-unclear = That is a different point.
coach-help-swapped-name = Write how far across first, then how far up or down.
coach-help-swapped-plot = The first number goes across, the second up or down.
coach-help-sign-x-name = Is the point left or right of the origin?
coach-help-sign-x-plot = A plus goes right, and a minus goes left.
coach-help-sign-y-name = Is the point above or below the origin?
coach-help-sign-y-plot = A plus goes up, and a minus goes down.
coach-help-both-signs = Right and up are plus; left and down are minus.
coach-help-off-by-one = Start at 0 and count the steps, not the lines.
coach-help-wrong-axis-name = Write 0 for the direction in which you do not move.
coach-help-wrong-axis-plot = The first number goes across, and 0 means no steps.
coach-help-unclear-name = From 0, count across to the point, then up or down.
coach-help-unclear-plot = From 0, walk across for x, then up or down for y.

# Kinds of mistake, as headings and rows of a table. Keep them short.

mistake-swapped = x and y swapped
mistake-sign-x = Wrong sign on x
mistake-sign-y = Wrong sign on y
mistake-both-signs = Wrong sign on both
mistake-off-by-one = Counted off by one
mistake-wrong-axis = On the wrong axis
mistake-one-coordinate = Only one coordinate
mistake-opposite-way = The opposite way
mistake-end-point = End point for the move
mistake-counted-points = Counted points, not steps
mistake-forgot-current = Current not allowed for
mistake-other-mirror = The other axis
mistake-both-axes = Both axes
mistake-mirror-distance = Distance from the mirror
mistake-other-way-round = The other way round
mistake-reflected = Reflected, not turned
mistake-ignored-signs = Signs ignored
mistake-slope-sign = Sign of the slope
mistake-slope-and-intercept = Slope and intercept swapped
mistake-unclear = Something else
task-move = Moves
task-move-prompt = Which move sails to the mark? (across,up)
task-move-prompt-current = The current adds { $current }. Which move ends on the mark?
task-move-question = The move from { $from } to { $to }
task-move-question-current = The move from { $from } to { $to }, in a current of { $current }
task-move-hint = Count the steps from the boat: across, then up or down.
task-move-hint-current = Remember that the current adds { $current }.
task-move-sheet = Write the move from each point to its partner: across first, then up or down. A current adds to the move.
task-reflect = Reflections
task-reflect-prompt = The mirror is { $mirror }. Mark the image.
task-reflect-question = The image of { $point } in { $mirror }
task-reflect-hint = Go straight to the mirror, then as far again.
task-turn = Turns
task-turn-prompt = Mark the image after { $turn }.
task-turn-question = The image of { $point } after { $turn } about the origin
task-turn-hint-half = Go straight through the origin, and as far again.
task-turn-hint-quarter = Follow the arrow: steps across become steps up or down.
task-image-sheet = Mark the image of each point, and write its coordinates.
turn-half = a half turn
turn-anticlockwise = a quarter turn anticlockwise
turn-clockwise = a quarter turn clockwise
task-distance = Distances
task-distance-prompt = How many steps from the gun to the mark?
task-distance-question = The distance from { $from } to { $to }
task-distance-hint = Count each jump from one point to the next.
task-distance-hint-across = Count to the axis, then add the steps beyond it.
task-distance-sheet = Write the distance from each point to its partner.
task-line = Lines
task-line-prompt-straight = Name the track: x = … or y = …
task-line-prompt-sloped = Name the track: y = mx + c
task-line-question = The line through { $first } and { $second }
task-line-hint-straight = Which coordinate stays the same all along the track?
task-line-hint-sign = Going right, does the track rise or fall?
task-line-hint-sloped = m is the rise for one step right. c is where it cuts the y-axis.
task-line-sheet = Write the equation of each line.
task-follow-arrows = Count the arrows.
task-follow-ring = The image is in the green ring.
task-follow-line = The ring is on the axis. Count the arrows.
aim-unsuited = This way to aim needs a board of 5 to 11 points a side, with room around the origin.
aim-next-mirror = Other mirror
aim-next-turn = Other way
aim-next-track = Other track
aim-unmark = Choose another point

# Parts of the plane, as rows of a table. Write the signs as you write a point.

region-first = Quadrant I (+,+)
region-second = Quadrant II (−,+)
region-third = Quadrant III (−,−)
region-fourth = Quadrant IV (+,−)
region-axes = On an axis


## The voyage

# Levels and clues.

# A level's name, on a small tile; keep it short. Its goal is one line about what it teaches.
level-1-title = The harbour
level-1-goal = Go across for x, then up for y.
level-2-title = The bay
# Write the two points as your schools do, with no-break spaces.
level-2-goal = Keep x first: (2,5) is not (5,2).
level-3-title = Along the shore
level-3-goal = On the x-axis, y is 0.
level-4-title = Up the river
level-4-goal = On the y-axis, x is 0.
level-5-title = Westward
level-5-goal = Left of 0, x is negative.
level-6-title = Southward
level-6-goal = Below 0, y is negative.
level-7-title = The deep
level-7-goal = Left and down: both are negative.
level-8-title = Four winds
level-8-goal = Sail in all four quadrants.
level-9-title = Open water
level-9-goal = Read the clues: x < 0 means left of the y-axis.
level-10-title = The navigator
# Markov, Monte Carlo and Exact are bots: see bot-markov and the others.
level-10-goal = Cross the full plane, ahead of Markov.
level-11-title = The storm
level-11-goal = Outrun Monte Carlo, who imagines a thousand fleets.
level-12-title = The admiral
level-12-goal = Beat Exact, who knows the true odds.
level-13-title = The submarine
level-13-goal = Steer by a move: (2,−1) is 2 right and 1 down.
level-14-title = The current
level-14-goal = The current pushes you after each move. Steer against it.
level-15-title = The foghorn
level-15-goal = Each miss tells how many steps away the nearest ship is.
level-16-title = The lost dinghy
level-16-goal = It lies on one point. Each miss tells how many steps away it is.
level-17-title = The ice mirror
level-17-goal = Twin shells: one at your mark, and one at its mirror image.
level-18-title = Six rafts
level-18-goal = Choose mirrors that sink two rafts at a time.
level-19-title = The whirlpool
level-19-goal = Twin shells: the second is swept half a turn round.
level-20-title = The maelstrom
level-20-goal = The second shell goes a quarter turn. You choose which way.
level-21-title = The torpedo
level-21-goal = The torpedo runs along your line until it strikes a ship.
level-22-title = Cross-cut
level-22-goal = y = x + 2 rises, and cuts the y-axis at 2.
level-23-title = Steep waves
level-23-goal = y = 2x − 1 rises 2 for each step right.
level-24-title = Nine rafts
level-24-goal = Find three tracks that sink three rafts each.
sea-bay = Turquoise Bay
sea-fog = The Fog Banks
sea-ice = The Ice Fields
sea-whirlpools = The Whirlpools
sea-straits = Torpedo Straits
sea-storm = Storm Cape
# Why a link's "level" was ignored; it follows a colon.
level-unknown = the levels go from 1 to { $last }, not { $given }
clue-at = The { $ship } lies at { $point }.
# $equation is like "y = 2".
clue-line = The { $ship } lies on the line { $equation }.
# $inequality is like "x < 0" or "−4 < x < −1".
clue-line-where = The { $ship } lies on the line { $equation }, where { $inequality }.
clue-where = The { $ship } lies where { $inequality }.
captain-pufferfish = Captain Puff
captain-pufferfish-says =
    { $mood ->
       *[greeting] I fire with my eyes shut. Ready?
        [hurt] Ow! That was my good boat!
        [aghast] Pfff! There goes a whole ship!
        [gloating] I hit something? I hit something!
        [beaten] I feel a little deflated.
        [triumphant] I won! I have no idea how.
    }
captain-shark = Captain Snap
captain-shark-says =
    { $mood ->
       *[greeting] One bite, and I never let go.
        [hurt] Grr. Only a scratch.
        [aghast] My ship! You will pay for that!
        [gloating] I smell a ship nearby.
        [beaten] You have blunted my teeth.
        [triumphant] That was a tasty fleet.
    }
captain-seal = Captain Whiskers
captain-seal-says =
    { $mood ->
       *[greeting] My whiskers can follow any trail.
        [hurt] Hey, you splashed me!
        [aghast] Oh no, my fish were on that one!
        [gloating] Found your trail!
        [beaten] Well played. I clap my flippers!
        [triumphant] Tracked down, every one.
    }
captain-octopus = Captain Inky
captain-octopus-says =
    { $mood ->
       *[greeting] I count on eight arms where ships can fit.
        [hurt] Ouch! I had not counted on that.
        [aghast] Sunk? I have spilt my ink!
        [gloating] Just where a ship fitted best.
        [beaten] You have tied my arms in knots.
        [triumphant] It all added up.
    }
captain-crab = Captain Pinch
captain-crab-says =
    { $mood ->
       *[greeting] I dream of a thousand fleets before I fire.
        [hurt] That cracked my shell!
        [aghast] That was in none of my dreams!
        [gloating] Pinched you!
        [beaten] I shall leave sideways.
        [triumphant] Just as I dreamt it.
    }
captain-walrus = Admiral Tusk
captain-walrus-says =
    { $mood ->
       *[greeting] I know the true odds. Do you?
        [hurt] Hmph. A fair shot.
        [aghast] By my tusks! Most unlikely!
        [gloating] As the odds foretold.
        [beaten] I salute you. The sea is yours.
        [triumphant] The odds were with me. Try again.
    }
captain-bot = Bot: { $name }


## Replays

replay-waiting = The bots are playing…
# Switches in a narrow sidebar; keep them short.
replay-switch-heat = Heatmap
replay-switch-numbers = Cell numbers
replay-switch-reveal = Reveal fleet
# The class guesses each shot before it is shown.
replay-switch-predict = Predict, then reveal
# Play again and again.
replay-switch-loop = Loop
# Shots a second, from 0.5 to 32. $speed is text, so it cannot choose a plural. Keep it short.
replay-speed = { $speed } shots/s
# A button, and the title of its dialog.
replay-options = Options
# A button that opens the odds of that player's position.
replay-odds-of = Odds: { $name }
# A button: how well the pupil named and plotted points.
replay-report = Coordinates report
# Two buttons for a record's file, half a sidebar wide; at most 11 letters.
replay-open = Open
replay-save = Save

# The list of a record's games and races.
replay-list-game = { $number }. { $name }
# With three players or more, $first is itself this message.
replay-list-versus = { $first } vs { $second }
# $names is "Markov vs Uniform".
replay-list-race = Race { $number }: { $names }

# A button, and the title of its dialog. In a race, bots attack copies of one fleet.
replay-new-race = New race
# A heading over the choice of rules.
replay-new-board = Board
replay-new-first-bot = First bot
replay-new-second-bot = Second bot
# Buttons.
replay-new-fresh = Race on a fresh fleet
replay-new-place = Place the fleet myself
# "One" is a race.
replay-new-recorded = Or watch a recorded one
# Call the bots as under "Bots and rules".
replay-bundled-uniform = Markov against Uniform
# The plane is the coordinate plane.
replay-bundled-tracker = Markov against Tracker, on the plane

# How the race stands, in large type over the boards, with no full stop.
replay-standing-start = Who sinks the fleet first?
replay-standing-level = Neck and neck
replay-standing-level-front = Neck and neck at the front
replay-leads =
    { $count ->
        [one] { $name } leads by { $count } hit
       *[other] { $name } leads by { $count } hits
    }
replay-you-lead =
    { $count ->
        [one] You lead by { $count } hit
       *[other] You lead by { $count } hits
    }
replay-wins =
    { $count ->
        [one] { $name } wins in { $count } shot
       *[other] { $name } wins in { $count } shots
    }
replay-you-win =
    { $count ->
        [one] You win in { $count } shot
       *[other] You win in { $count } shots
    }
# $later is the shots that the runner-up needed.
replay-wins-against =
    { $count ->
        [one] { $name } wins, { $count } shot to { $later }
       *[other] { $name } wins, { $count } shots to { $later }
    }
replay-you-win-against =
    { $count ->
        [one] You win, { $count } shot to { $later }
       *[other] You win, { $count } shots to { $later }
    }
# $names is a list such as "You and Markov", so give it no verb.
replay-tie =
    { $count ->
        [one] A tie at { $count } shot each: { $names }
       *[other] A tie at { $count } shots each: { $names }
    }
replay-no-winner =
    { $count ->
        [one] No winner: { $name } stopped after { $count } shot
       *[other] No winner: { $name } stopped after { $count } shots
    }
replay-you-stopped =
    { $count ->
        [one] No winner: your game stopped after { $count } shot
       *[other] No winner: your game stopped after { $count } shots
    }

# A count alone, over a board.
replay-hits =
    { $count ->
        [one] { $count } hit
       *[other] { $count } hits
    }
# $tally is "12 shots · 3 hits".
replay-track = { $name }: { $tally }
# One short line over a board. "It" is the bot, and the room is the class.
replay-guess-prompt = Where should it fire? Mark the room’s guess.
# "Step" is to go one shot forward.
replay-guess-made = The guess is { $cell }. Step to reveal.
replay-finished =
    { $count ->
        [one] Finished in { $count } shot
       *[other] Finished in { $count } shots
    }
replay-stopped = The game stopped here
# The next shot.
replay-next = Next: { $cell }
# Each remark follows "Next: B4 · " on one short line. "It" is the bot.
replay-remark-guessed = the very shot that you guessed!
replay-remark-fired = it has already fired at { $cell }
# The guessed cell is the bot's choice number $rank among $count open cells.
replay-remark-rank = { $cell } ranks { $rank } of { $count }
# The guessed cell shares the ranks from $first to $last.
replay-remark-tied = { $cell } ties for { $first } to { $last } of { $count }
replay-remark-no-map = no map to rank the guess on
replay-remark-searching = searching
replay-remark-finishing = finishing a ship
# "It" is the bot.
replay-already-fired = It has already fired at { $cell }. Choose an open place.

# A chart of hits (up) as a function of shots (across).
replay-chart-title = Hits against shots
# The name of its axis of shots.
replay-chart-shots = shots
# At the finish line of the chart. $count is the number of cells in the fleet.
replay-chart-goal =
    { $count ->
        [one] { $count } hit to win
       *[other] { $count } hits to win
    }
# Captions at the turning points of a race, for the back row of a room: two lines of about 60 letters.
story-opening-two = Both attack the same hidden ships, and neither can see them. Who will sink them first?
story-opening-many = All attack the same hidden ships. Who will sink them first?
story-opening-battle = Each attacks a different fleet. Who will sink theirs first?
story-opening-alone = Ships are hidden here. How many shots will it take to sink them?
# The cells of the cross are framed on the board.
story-cross = { $name } misses at { $cell }. No ship can lie across a miss, so the framed cross of the map fades.
story-narrows =
    { $count ->
        [one] A hit at { $cell }! The rest of that ship must be in line with it, so { $name } now looks at one place only.
       *[other] A hit at { $cell }! The rest of that ship must be in line with it, so { $name } now looks at only { $count } places.
    }
story-follows = A hit at { $cell }! That ship must go on to one side or another, so { $name } tries a neighbour, { $next }.
story-ignores = { $name } hits a ship at { $cell }, but makes no use of it: the next shot goes to { $next }.
story-restart =
    { $count ->
        [one] Sunk! There is no hit left to follow, so { $name } starts searching again, for the last ship.
       *[other] Sunk! There is no hit left to follow, so { $name } starts searching again, for the other { $count } ships.
    }
story-chequerboard = The chequerboard is a shortcut. Both colours are as likely, but every ship covers both, so { $name } searches just one colour.
# $length is 3 or more.
story-diagonals = Why stripes? Every ship left is at least { $length } long, so { $name } needs only one diagonal in { $length }.
story-plans = { $next } is not the likeliest place. { $name } fires there because it plans ahead, for a shorter game.
story-blank = Here the recorded map is blank, so it cannot say why { $name } fires there.
story-last-ship = One ship left for { $name }!
# Follows "Markov wins in 45 shots."
story-still-firing = How many will { $name } need?
# What a player that is not one of our bots does, judged by its shots. One short line under its name.
story-habit-map = Fires at the peak of its own map
story-habit-follows = Follows up each hit
story-habit-ignores = Does not follow up a hit
# After a race, its bots race on a thousand fleets. This is a button.
luck-ask = Was that luck?
luck-running = Was that luck? Racing them again: { $done } of { $count }…
# $name has just won. $races is a thousand.
luck-no = Was that luck? No: { $name } wins { $wins } of { $races } such races.
luck-partly = Was that luck? Partly: { $name } wins { $wins } of { $races } such races.
luck-yes = Was that luck? Yes: { $name } wins only { $wins } of { $races } such races.
luck-after-tie = That was a tie. Of { $races } such races, { $name } wins { $wins }.
luck-wins =
    { $count ->
        [one] { $name }: { $count } win
       *[other] { $name }: { $count } wins
    }
luck-ties =
    { $count ->
        [one] { $count } tie
       *[other] { $count } ties
    }
# A flag on a histogram. $count is the shots that the bot needed in the race just watched.
luck-this-race = this race: { $count }
# $names is a list of two bots or more.
luck-whose = Played just now by this game’s own { $names }, with a new fleet for each race.
luck-hiding-fleets = Like this race’s fleet, they are placed to be hard to find.
luck-random-fleets = Those fleets are random, while a person placed this race’s.
luck-other-program = The recording is from another program, whose bots may play differently.
# Four buttons.
luck-back = ‹ This race
luck-again = Race again
luck-closest = Watch the closest race
luck-upset = Watch the biggest upset

replay-not-kept = The record that was open is not kept on this device. Open its file again.
replay-no-games = { $file } holds no games.
# $cause is a whole message.
replay-bad-fleet = The link's fleet cannot be raced on: { $cause }.
# $cause is a whole message.
replay-race-failed = The race cannot be played: { $cause }

# The title of a saved picture or film of two players.
replay-title-two = { $first } against { $second }
# $count is the number of players, three or more.
replay-title-many = A race of { $count }
# A button.
replay-save-film = Save as a GIF
replay-film-title = Making the GIF
replay-film-progress = Shot { $shot } of { $count }
replay-film-status = Making the GIF: shot { $shot } of { $count }.
replay-film-failed = The GIF could not be made.
# A button on a board or a chart, which saves it as a picture.
slide-save = Save: { $title }
slide-nothing = There is no board or chart here yet.
# $cause is a whole message.
slide-failed = The picture cannot be saved: { $cause }.

transport-back = Step back
transport-play = Play or pause
transport-forward = Step forward

# The key to a board's marks, one short word each. "Latest" and "next" are shots.
legend-hit = hit
legend-miss = miss
legend-ship = ship
# The outline of a ship that the bots cannot see.
legend-hidden = hidden
legend-latest = latest
legend-next = next
# The two ends of the heatmap's colours. Together at most 20 letters: "low" and "high" would do.
legend-unlikely = unlikely
legend-likely = likely
# The same for a map of scores, which are not chances.
legend-low-score = low score
legend-high-score = high score


## The odds

# Tabs; keep them short. A map is a heatmap of where ships may be.
odds-tab-maps = Maps
odds-tab-convergence = Convergence
odds-tab-explain = Explain a cell
odds-tab-miss = What a miss removes
# A look back at each shot of a game.
odds-tab-review = Review
# A switch that shows two maps; at most 18 letters.
odds-side-by-side = Side by side
odds-already-fired = That place has been fired at. Choose an open one.
# Follows "Classic rules · " over a saved picture.
odds-after =
    { $count ->
        [one] after { $count } shot
       *[other] after { $count } shots
    }

odds-board-note = Mark the shots of a paper game, in the order they were fired.
# Buttons: the outcome that the next click marks.
odds-mark-miss = Miss
odds-mark-hit = Hit
odds-mark-sunk = Sunk
# Buttons that take back one mark, and all of them.
odds-undo = Undo
caveat-hiding = This fleet was hidden on purpose. Each figure is the share of the layouts that fit, and not a chance.
caveat-person = A person placed this fleet. Each figure is the share of the layouts that fit, and not a chance.
caveat-clues = The player had clues, which these maps leave out. Each figure is the share of the layouts that fit, and not a chance.
odds-clear = Clear
# "Undo" is the button odds-undo.
odds-cleared = The marks are cleared. Undo brings them back.
# $cause is a whole message.
odds-not-marked = Not marked: { $cause }.
odds-not-marked-sunk = Not marked: the { $ship } has already sunk, at { $cell }.
# The mark (a noun) that made the game impossible. $outcome is "miss" or the like; $cause is a whole message.
odds-impossible = Mark { $number }, “{ $outcome }” at { $cell }: { $cause }.

# The ways to make a map. Call the first three as their bots are called under "Bots and rules".
odds-model-markov = Markov
odds-model-markov-contact = Markov + contact
odds-model-monte-carlo = Monte Carlo
odds-model-exact = Exact odds
# One line over a map. A layout is one way for the whole fleet to lie; it fits if it agrees with the shots.
odds-map-layouts =
    { $count ->
        [one] { $count } layout still fits
       *[other] { $count } layouts still fit
    }
# The latest shot cut their number by $percent.
odds-map-layouts-down =
    { $count ->
        [one] { $count } layout still fits, down { $percent }
       *[other] { $count } layouts still fit, down { $percent }
    }
odds-map-estimate =
    { $count ->
        [one] Estimate from { $count } sample
       *[other] Estimate from { $count } samples
    }
# $points is in percentage points, such as 1.5; $layouts is a huge number, such as 2.1 × 10^30.
odds-map-too-many = Estimate, within { $points } points: about { $layouts } layouts fit
odds-map-counting = An estimate, while every layout is counted…
odds-map-working = Working…
odds-map-scores = Scores, not chances: higher is likelier
# "It" is the bot.
odds-map-no-targets = No targets: it is searching at random
odds-map-targets = Its targets: it fires at one next to its hits
# $cause is a whole message.
odds-map-failed = No map: { $cause }.
odds-map-none = No map
# For screen readers. $caption is one of the lines above.
odds-map-status = { $model }: { $caption }.
# A score in thousands, inside one cell: a single letter at most.
odds-cell-thousands = { $count }k

# Over a small map made from that many random layouts.
odds-samples =
    { $count ->
        [one] { $count } sample
       *[other] { $count } samples
    }
odds-samples-error =
    { $count ->
        [one] { $count } sample: error { $error }
       *[other] { $count } samples: error { $error }
    }
# Over the exact map. $caption is "1,200 layouts still fit".
odds-convergence-exact = Exact: { $caption }
odds-convergence-note = The error is the average gap between a cell’s estimate and its true chance, in percentage points.

odds-explain-nothing = Every ship has sunk, so there is no cell to explain.
odds-explain-title = Why { $cell } scores { $score }
# The ways in which a ship can lie.
odds-explain-title-plain = How many ways cover { $cell }?
# For screen readers. $title is the panel's title. A placement is one way for one ship to lie.
odds-explain-status =
    { $count ->
        [one] { $title }: { $count } placement.
       *[other] { $title }: { $count } placements.
    }
# The map comes from this game's Markov bot, and not from another program's.
odds-explain-ours = This map is our Markov’s.
odds-explain-ours-contact = This map is our Markov’s, with the contact rule.
# Follows one of the two above. $score is a cell's score.
odds-explain-recorded = The recording has { $score } here: its own program counted differently.
odds-explain-plain = These are plain counts, with no parity bonus.
odds-explain-click = Click any cell to try it.
# "It" is the cell.
odds-explain-searching = Each way that a ship can cover it counts 1.
odds-explain-finishing = Only ways through a hit count, and more hits count for more.
# The lines of a sum, each with a number on its right. $length is in cells.
odds-explain-ship = { $ship }, { $length } long
odds-explain-sum = Sum
# The lattice is a pattern of diagonals, like one colour of a chessboard.
odds-explain-on-lattice = On the lattice
odds-explain-off-lattice = Off the lattice
# Use the sign for division that schools use.
odds-explain-halved = { $total } ÷ 2
odds-explain-score = Score
odds-explain-parity = The shortest ship afloat is { $length } long, so it must cross one diagonal in every { $length }. Halves are rounded down.

odds-miss-title = If { $cell } is a miss
odds-miss-searching = No ship can lie across a miss.
# A hit is open while its ship is afloat.
odds-miss-finishing = With a hit open, Markov counts only the ways through a hit.
# The total of a sum, with a number on its right.
odds-miss-total = Placements ruled out
odds-miss-no-change = No other cell scores less.
odds-miss-change =
    { $count ->
        [one] { $count } other cell now scores less.
       *[other] { $count } other cells now score less.
    }

odds-review-nothing = There are no shots to review yet.
odds-review-working = Working out shot { $number } of { $count }…
# $cause is a whole message.
odds-review-failed = No review: { $cause }.
# $expected is the mathematical expectation, such as 8.4; $hits is a whole number.
odds-review-headline = Hits: { $hits }. On average, these shots would score { $expected }.
odds-review-no-chances = So the shots are not graded.
# The key to a chart. $hits is a number such as 8.4.
odds-review-key = Bars: each shot’s true chance. Diamonds: hits. Line: the best on offer, worth { $hits } hits in all.
# $chance is its chance of a hit, as a percentage. The diamond and the ring are marks on the board.
odds-review-had = Shot { $number }: { $cell } (diamond) had { $chance }.
odds-review-had-about = Shot { $number }: { $cell } (diamond) had about { $chance }.
# The best cell to fire at.
odds-review-best = The best, { $cell } (ring), had { $chance }.
odds-review-best-about = The best, { $cell } (ring), had about { $chance }.
odds-review-none-better = Nothing was better.
# A heading over the three shots that fell furthest short of the best.
odds-review-costliest = The costliest choices
odds-review-no-loss = No shot gave any chance away.
# Buttons; keep them short. The points are percentage points.
odds-review-shot = Shot { $number }
odds-review-shot-lost =
    { $count ->
        [one] Shot { $number }: { $count } point lost
       *[other] Shot { $number }: { $count } points lost
    }
# The names of the chart's axes.
odds-review-axis-shot = shot
odds-review-axis-chance = chance of a hit (%)


## The lab

# "Run" is the button lab-run, here and below.
lab-welcome =
    Which strategy is really better?
    Choose the bots and press Run. Every bot attacks the same fleets.
# A button, and the title of the dialog that it opens.
lab-set-up = Set up
lab-set-up-title = Set up
# Headings in the sidebar.
lab-bots = Bots
lab-games = Games
# A switch: fleets are placed to be hard to find. At most 22 letters.
lab-hiding = Fleets that hide
# The games that each bot plays; at most 28 letters with a number of 9.
lab-games-each =
    { $count ->
        [one] { $count } game each
       *[other] { $count } games each
    }
# The number that the random choices start from.
lab-seed = Seed
# Buttons that start and stop the experiment.
lab-run = Run
lab-stop = Stop
# Two buttons, half a sidebar wide; at most 13 letters.
lab-open = Open CSV
lab-save = Save CSV
# A button that saves a CSV file.
lab-save-games = Save a row for each game
lab-earlier = Earlier results
lab-progress-none = No games yet.
lab-progress-running =
    { $count ->
        [one] { $done } of { $count } game…
       *[other] { $done } of { $count } games…
    }
# The games that each bot played.
lab-progress-done =
    { $count ->
        [one] { $count } game each.
       *[other] { $count } games each.
    }
lab-progress-files = Results from files.
# $cause is a whole message.
lab-cannot-run = The lab cannot run: { $cause }.
# $cause is a whole message.
lab-stopped = The lab has stopped: { $cause }.

# Which experiment the charts show. $rules is a label such as "Study rules".
lab-about =
    { $count ->
        [one] { $rules }, seed { $seed }, { $count } game
       *[other] { $rules }, seed { $seed }, { $count } games
    }
# These two may follow it, after " · ".
lab-about-hiding = hiding fleets
lab-about-listed = the bot listed first opens
lab-about-unknown = Rules and seed not recorded
lab-stale = Press Run to play the new set-up.
# Stands between two lists of bots, to compare one with the other.
lab-or = or

# Tabs; keep them short. "All" is all the charts.
lab-tab-all = All
lab-tab-win-rate = Win rate
lab-tab-mean-shots = Mean shots
lab-tab-head-to-head = Head to head
lab-tab-distribution = Distribution
# The cost is computing time.
lab-tab-cost = Strength and cost
# In place of a chart. The bots are playing.
lab-playing = Playing…
lab-needs-two = This needs games between two bots or more.
lab-needs-file = Open { $file } to see this.
lab-needs-run = The files do not hold this. Press Run.

# Each chart has a title, one short line under it, and names on its axes.
lab-win-rate-title = Who wins most?
# Whiskers are the error bars, which span a 95% confidence interval.
lab-win-rate-line =
    { $count ->
        [one] { $count } duel each; whiskers 95%
       *[other] { $count } duels each; whiskers 95%
    }
lab-axis-won = duels won (%)
lab-mean-shots-title = Who needs the fewest shots?
lab-mean-shots-line =
    { $count ->
        [one] { $count } game each; whiskers 95%
       *[other] { $count } games each; whiskers 95%
    }
lab-axis-shots = shots to sink a fleet
lab-axis-file-shots = shots, as in the file
lab-head-to-head-title = Who beats whom?
# Each cell of a table says how often the row's bot beat the column's.
lab-head-to-head-line =
    { $count ->
        [one] Row beats column, in % of { $count } duel
       *[other] Row beats column, in % of { $count } duels
    }
lab-distribution-title = How much is luck?
lab-distribution-line =
    { $count ->
        [one] { $count } game each. Click a bar to watch one.
       *[other] { $count } games each. Click a bar to watch one.
    }
lab-axis-distribution = shots (a taller bar is more games)
# A bar's hover text: $games of that bot's games each took $shots shots.
lab-bar =
    { $name }: { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
lab-cost-title = What does strength cost?
lab-cost-line =
    { $count ->
        [one] { $count } game each, timed on this machine
       *[other] { $count } games each, timed on this machine
    }
lab-axis-time = time to choose a shot
lab-axis-mean = mean shots

# A button in the sidebar, and the title of its dialog.
lab-guide = How to read these numbers
lab-guide-whiskers-title = Whiskers
lab-guide-whiskers = The thin line on each bar is a 95% confidence interval: the true value is very likely to lie on it. With four times as many games, it is about half as long.
lab-guide-first-move-title = The first move
# The study is an earlier piece of research on these bots, written in Java.
lab-guide-first-move = When two bots need the same number of shots, whoever fires first wins. Here every pairing is played from both sides. The Java study always let the bot listed first begin.
# A switch; at most 38 letters.
lab-guide-listed-first = The first listed always fires first
# $percent is the share of its duels.
lab-guide-wins = { $name } wins { $percent }
lab-guide-self-play-title = Self-play against one fleet
lab-guide-self-play = Our mean is the shots needed to sink one fleet. The study reported the winner of a bot playing itself, which is the better of two games and so looks lower.
# A bot's mean shots, and the mean of the winner when it plays itself. Keep it short.
lab-guide-means = { $name }: { $mean }, as winner { $winner }
lab-guide-contact-title = The contact rule
lab-guide-contact = Under the study’s rules ships may not lie side by side, so the cells beside a wreck are empty. Markov ignores that, as the study’s bot does.
# A switch; at most 38 letters. "It" is the contact rule.
lab-guide-contact-cost = Show what ignoring it costs


## The tour and presenting

# The teacher's menu. Each tile has a title, and a line under it. This is its name, for screen readers.
teach-title = Teach
teach-lesson = New lesson
teach-lesson-line = A game or homework for the class, by one code
teach-class = Class report
teach-class-line = Drop in what pupils hand in, and see who needs help
teach-tour = Guided tour
teach-tour-line = A probability lecture, from random fire to the exact odds
teach-odds = Odds board
teach-odds-line = Mark a paper game, and see every cell’s chance
teach-lab = Strategy lab
teach-lab-line = Thousands of games between bots, in seconds
teach-open = Open a file
teach-open-line = A recorded game, or a study’s results
# The tour is a lecture. Each step has a question and an answer, in two lines of about 55 letters.
# A question must not give its answer away. Call the bots as under "Bots and rules".
tour-random-question = Six ships hide among 100 squares. If we fire at random, how many shots will sink them all?
tour-random-answer = { $shots } shots: nearly the whole board. Random fire learns nothing from a hit.
tour-hunt-question = The same ships again. After a hit, Hunter tries the squares beside it. How many shots now?
tour-hunt-answer = { $shots } shots. It finishes a ship quickly, but still searches blindly. Can we search better?
tour-count-question = Take each ship alone. In how many ways can one of them lie over { $cell }?
tour-count-answer = { $ways } ways. Call that its score. Score every square, and a map shows where the most ships could fit.
tour-miss-question = We fire at { $cell }, and miss. Which other squares change their score?
tour-miss-answer = These { $squares } squares, in its row and column. No ship can lie across a miss, so a miss tells us something too.
tour-lattice-question = The smallest ship is 2 long. To be sure of hitting it, must we try every square?
tour-lattice-answer = No: half will do. So we raise the scores of one colour and lower the other, though both are as likely.
tour-duel-question = A bot called Markov always fires at the highest score. How far ahead of random fire will it finish?
tour-duel-answer = { $shots } shots against { $later }, on the very same ships. But that was only one race.
tour-spread-question = Was that luck? Let all three attack thousands of fleets. Will Markov always be quickest?
tour-spread-answer = Markov is quickest on { $wins } of { $fleets } fleets. Where the heaps overlap, luck can decide a race.
tour-tournament-question = In a duel, two bots take turns to fire at each other’s fleet. What share of its duels will Markov win?
# The whiskers are error bars.
tour-tournament-answer = { $share }. The whisker on each bar shows how far off it may be: the more duels, the shorter it gets.
tour-sampling-question = A score is not a chance. With the five classic ships, how could we find the chance of a hit on each square?
tour-sampling-answer = Deal whole fleets at random, and count. This is called Monte Carlo: the more fleets, the steadier the map.
tour-cost-question = A Monte Carlo bot deals a thousand fleets before each shot. What does that cost, and what does it gain?
tour-cost-answer = It thinks { $times } times as long as Markov, and needs { $mean } shots where Markov needs { $markov }.
tour-exact-question = Why not count them all? In how many ways can the five classic ships be laid out?
tour-exact-answer = { $layouts } ways fit this board. A bot called Exact counts them all, and so knows each square’s true chance.
tour-closing-question = Five ways to think, and the same classic fleets. How many shots does each need on average?
tour-closing-answer = On these fleets { $name } needs the fewest, { $mean } on average. How many shots will you need?
tour-so-far = So far: { $answer }
# Each stands under a large number. $count is that number, and only chooses the plural.
tour-figure-ways = { $count ->
    [one] way
   *[other] ways
} counted
tour-figure-ruled-out = { $count ->
    [one] way
   *[other] ways
} ruled out
# Under "7 / 7": the smallest ship has covered a coloured square in each of the places that it tried.
tour-figure-found = times it covers a coloured square
tour-figure-fleets = { $count ->
    [one] fleet
   *[other] fleets
} dealt at random
tour-figure-layouts = layouts
# The same for a screen reader. $what is one of the five labels above.
tour-figure = { $what }: { $number }.
# Over a chart. Both numbers are 2 or more.
tour-games = { $count } fleets of { $ships } ships
# Over a QR code.
tour-scan = Scan to play
tour-no-site = For a QR code that opens the game, type below where you host it.
# Over a saved picture of a step.
tour-counter = step { $step } of { $steps }

# For screen readers.
tour-status = Tour, step { $step } of { $steps }.

# The list of the keyboard's keys. Name each "-keys" as it is printed on your keyboards; the letters never change.
keys-title = Keys
keys-everywhere = Everywhere
keys-present-keys = P or F2
keys-present = Present: full screen and large type
# The full stop is a key.
keys-blank-keys = B or .
keys-blank = Blank the screen
keys-focus-keys = Tab, Enter
keys-focus = Move between controls, and press one
keys-close-keys = Esc
keys-close = Close a dialog. It never quits
keys-placing = Placing a fleet
keys-move-keys = Arrows
keys-move = Move the selected ship
keys-turn-keys = R or Space
# "It" is the selected ship.
keys-turn = Turn it
keys-next-ship = Next ship
keys-start-keys = Enter
# Start the battle.
keys-start = Start
keys-board = On a board
keys-cursor-keys = Arrows, Enter
keys-cursor = Move the cursor, and choose its place
keys-questions = For a screen reader: hits, ships afloat, their places
# Three screens.
keys-stepping = Replay, odds and tour
keys-forward-keys = PageDown → ↓
keys-forward = Step forward
keys-back-keys = PageUp ← ↑
keys-back = Step back
keys-play-keys = Space
keys-play = Play or pause; when presenting, step
# What J, K and L do, in that order.
keys-shots = Shot back, play or pause, shot forward
keys-ends-keys = Home, End
keys-ends = First and last shot
# What +, − and O do, in that order.
keys-speed = Faster, slower, loop
# The replay's switches that H, N, R and G flip, in that order.
keys-switches = Heatmap, numbers, reveal, guess first


## Lessons and practice

# Ready-made lessons. A title is a button, and its line is shown when it is chosen.
card-first-quadrant = First quadrant
card-first-quadrant-line = 0 to 6, with no negative numbers: across first, then up.
card-left-of-zero = Left of zero
card-left-of-zero-line = Two quadrants, so that only x can be negative.
card-four-quadrants = Four quadrants
card-four-quadrants-line = −3 to 3: both signs and both axes, in a short game.
card-full-plane = The full plane
card-full-plane-line = −5 to 5 with five ships. Pupils name their shots, and do not plot.
# The hardest lesson.
card-challenge = Challenge
card-challenge-line = −5 to 5 with both exercises, against Markov, who is hard to beat.
card-submarine = Moves
card-submarine-line = A submarine sails the move that the pupil types, and fires there.
card-current = Moves in a current
card-current-line = A known current adds to each move, so pupils must undo it.
card-range = Distances
card-range-line = Pupils give the range across an axis. A miss tells how far off the nearest ship is.
card-mirror = Mirror: axes
card-mirror-line = Twin shells strike a point and its image in an axis.
card-mirror-lines = Mirror: lines
card-mirror-lines-line = Twin shells, mirrored in x = a, y = b or y = x.
card-half-turn = Half turns
card-half-turn-line = Twin shells, a half turn apart about the origin.
card-quarter-turn = Quarter turns
card-quarter-turn-line = Twin shells, a quarter turn apart, either way round.
card-torpedo = x = a, y = b
card-torpedo-line = A torpedo runs along the upright or level line that the pupil names.
card-diagonal = y = ±x + c
card-diagonal-line = Torpedoes along the diagonals: where does the line cut the y-axis?
card-sloped = y = mx + c
card-sloped-line = Torpedoes with slopes from −3 to 3.

# The form in which a teacher sets up a lesson. A heading over the ready-made lessons.
lesson-start-from = Start from
lesson-own-choices = Your own choices, below.
# A heading over the next two.
lesson-task = Pupils get
lesson-task-battle = A battle
# 10 or 20 points of the plane to name and plot; not a score.
lesson-task-practice = Practice: { $count } points
lesson-opponent = Opponent
# Before a box for the number that chooses the points. Keep it short.
lesson-seed-points = Set of points
# Before a box for the number that chooses the fleet. Keep it short.
lesson-seed-fleet = Hidden fleet
lesson-board = Board and fleet
# A button: a board and a fleet of the teacher's own.
lesson-custom = Custom
# One row reads: x from [number] to [number]. Keep all three very short.
lesson-x-from = x from
lesson-y-from = y from
lesson-range-to = to
# Before the number of ships of that length. Keep it short.
lesson-ship-length = { $length } long:
# Three buttons: whether ships may touch each other.
lesson-contact-any = May touch
lesson-contact-corners = Only at corners
lesson-contact-none = Never touch
# Three buttons: when a player is told which ship it was.
lesson-naming-hit = Named when hit
lesson-naming-sunk = When sunk
lesson-naming-never = Never named
# Five switches, each with a note. A switch's label cannot wrap: 32 characters at most.
lesson-name-it = Aim, then name it
lesson-name-it-note = Pupils mark a point, then type it. A slip is named and counted.
# "Their" shot is the opponent's.
lesson-plot-it = Plot their shot
lesson-plot-it-note = The computer calls a point, and pupils find it on their own grid.
lesson-hints = Allow hints
lesson-hints-note = Pupils may see where ships are likely. It is for probability, not coordinates.
lesson-hover = Allow hover coordinates
lesson-hover-note = The point under the pointer is named, which gives the answers away.
lesson-click = Allow click to fire
lesson-click-note = With no naming, pupils may then play without typing any coordinates.
# $cause is a whole message, with no full stop.
lesson-unplayable = These rules cannot be played: { $cause }.
# For screen readers.
lesson-status = Lesson code { $code }
# The hint in an empty box for a web address.
lesson-site-hint = For a link and a QR code: where you host the game
# The same, inside a narrow box.
lesson-site-short = Game’s address, for the link
# Part of the name of a saved file: the pupils’ sheet, and the answers. Only a to z.
lesson-file-sheet = sheet
lesson-file-key = key
# The code stands under this. Quote the main menu's button exactly.
lesson-how-to-join = Pupils press “Enter a code” and type
# "It" is the practice, and "Hand in" is the button practice-hand-in.
lesson-ends-in-hand-in = At the end, pupils press “Hand in”.
lesson-no-hand-in = With no exercise switched on, pupils have no “Hand in”.
lesson-no-hand-in-squares = A lesson on squares has no exercises, so pupils have no “Hand in”.
lesson-same-fleet = Everyone faces the same hidden fleet.
# Four buttons, two in a row; keep them short.
lesson-project = Show to the class
lesson-copy-link = Copy lesson link
# Saves a worksheet and its answer key.
lesson-print = Sheet and key
lesson-try = Try it
lesson-link-copied = Link copied: { $link }
# On the projector, to pupils. The code stands under this. Quote the main menu's button exactly.
lesson-projector-how-to-join = Press “Enter a code” and type
lesson-projector-back = ‹ Back

# The dialog in which a pupil types a code.
join-title = Enter a code
join-prompt = Type the code from your teacher, or from a friend.
# A button.
join-confirm = Join
# "Teach" is the main menu's button.
join-is-hand-in = That is a hand-in. Your teacher adds it under Teach, in the class report.

name-title = Who is playing?
# For screen readers.
name-status = Who is playing? Type your name or a nickname.
# The hint in the empty box.
name-hint = Your name or nickname
# "It" is the name.
name-note = It stays on this device, and in what you hand in.
name-confirm = OK
# The on-screen keypad has a to z. Add the small letters that names need, with nothing between them, as in äöüß.
name-extra-keys = {""}
# Whether to go on with a lesson or homework that was begun under the same name.
name-earlier-title = Go on?
name-earlier-battle =
    { $count ->
        [one] { $name } has already begun this on this device: { $count } shot. Was that you?
       *[other] { $name } has already begun this on this device: { $count } shots. Was that you?
    }
# Points of the plane that were named or plotted; not a score.
name-earlier-practice =
    { $count ->
        [one] { $name } has already begun this on this device: { $count } point. Was that you?
       *[other] { $name } has already begun this on this device: { $count } points. Was that you?
    }
name-earlier-unnamed = Someone began this on this device, and gave no name. Was that you?
name-earlier-yes = Yes, go on
name-earlier-no = No, start afresh

# A practice is points to name (type their coordinates) and to plot (mark them), with no battle.
practice-name = Type the marked point: (x,y)
practice-plot = Plot { $point } on the grid.
practice-finished = All done! { $right } of { $total } right first time.
# Beside a progress bar; keep it short.
practice-progress = { $done } of { $total }
# For screen readers.
practice-status = Practice: { $done } of { $total } done.
# A narrow button that confirms the point that was tapped.
practice-confirm = Plot it
# A narrow button that checks the typed answer.
practice-check = Check
# A button: give the work to the teacher.
practice-hand-in = Hand in
# A button: the pupil's results.
practice-report = My report
practice-type-it = This one is answered in the box.
practice-mark-it = This one is answered by marking a point on the grid.
practice-no-more = That was the last point.
practice-same-point = That was the last point, and you got it right.

homework-squares = Practice needs a board of points, and this one has squares.
# $count is 5 or 10.
homework-too-small = This practice needs a board of at least { $count } points.
homework-other-kind = That is not a homework code. Those start with W.
homework-character = A homework code never has “{ $character }” in it. Look at that character again.
homework-mistyped = That code is not quite right. Check each character, and that none is missing.
homework-newer = That code comes from a newer version of the game.
# $cause is one of the whole messages above.
homework-bad-link = The link's homework cannot be opened. { $cause }

# One pupil's results. "Right first time" is right at the first try; a slip is a wrong answer.
report-title = Coordinates report
report-empty = No answers yet
# $percent has its sign.
report-headline = { $right } of { $total } right first time ({ $percent })
# A button: practise the points that were got wrong.
report-practise = Practise these
practice-extra = Extra practice on your slips
practice-back-to-homework = ‹ My homework
report-slips = Every slip
report-by-quadrant = Right first time, by quadrant
# Right answers out of all, in a quadrant's tile.
report-score = { $right } of { $total }
# In the tile of a quadrant in which no point was asked for.
report-no-tries = none
report-by-mistake = Mistakes, by kind
# No mistakes.
report-no-mistakes = None at all.
# Lines in a list of a pupil's answers. $point is the right point, $given the answer, and $mistake a kind of mistake.
report-named = Named { $point }
report-plotted = Plotted { $point }
report-named-wrongly = Named { $point } as { $given }: { $mistake }
report-plotted-wrongly = Plotted { $point } as { $given }: { $mistake }
report-right = { $question }: { $answer }
report-wrong = { $question }: not { $given }. { $mistake }
# Under one of those two: another wrong try at the same point.
report-wrong-again = then as { $given }: { $mistake }


## Hand-ins and the class report

# A hand-in is a pupil's work on its way to the teacher: a file, a link or a code. This is the pupil's dialog.
hand-in-title = Hand in
# These two are for screen readers.
hand-in-status-unnamed = Hand in. Type your name first.
hand-in-status = Hand in. Your code is { $code }
hand-in-ways = { $name }, give your teacher any one of these.
hand-in-save = Save as a file
hand-in-copy-link = Copy as a link
hand-in-copy-code = Copy the code
hand-in-copied = Copied. Paste it where your teacher has asked.
hand-in-note = The game sends nothing. You give it to your teacher yourself.
# A button.
hand-in-remove = Remove my work from this device
hand-in-remove-question =
    { $count ->
        [one] Remove this work from the device? Hand it in first.
       *[other] This device has { $count } games and practices with the name { $name } on them. Remove them all? Say no if one is not handed in yet, or if someone else here has your name.
    }
hand-in-keep = No, keep it
hand-in-removed = Your work has been removed from this device.
hand-in-remove-confirm = Yes, remove it
hand-in-rename = Change name

# Why something was not added to the class report. $cause is a whole message, such as the seven after this.
hand-in-problem = { $source }: { $cause }
# A record is a saved game.
hand-in-only-bots = this record has only bots' games, and no pupil's
hand-in-mistyped = this code is not quite right: check each character, and that none is missing
hand-in-damaged-link = this link is cut off or damaged: copy the whole of it again
hand-in-newer = this link comes from a newer version of the game
hand-in-nothing-found = it is not a record, and has no hand-in link or code in it
hand-in-too-much-text = the text is too long to search for links and codes: add it in parts
file-folder-unlisted = the browser would not list this folder: drop its files, or a ZIP file of it
# $most is 2000.
hand-in-class-full = { $count ->
    [one] { $count } hand-in was
   *[other] { $count } hand-ins were
} left out: a class holds at most { $most } hand-ins and { $pupils } pupils
hand-in-too-many-files = { $count ->
    [one] its { $count } file was
   *[other] its { $count } files were
} left out: at most { $most } files and { $size } MB can be added at once
hand-in-too-deep = { $count ->
    [one] { $count } file was
   *[other] { $count } files were
} left out, inside more than { $most } ZIP files or mails: unpack the outer ones first
hand-in-damaged-archive = this ZIP file is damaged or has a password ({ $detail })
hand-in-damaged-mail = this mail is damaged ({ $detail })
hand-in-document = PDF, Office and Outlook files are not searched: open it, and copy its text
hand-in-bad-class = this saved class cannot be opened: { $detail }
class-file-inconsistent = its counts do not add up
class-file-too-large = the class needs { $size } MiB, and a file of more than { $limit } MiB cannot be opened: start a new class for further hand-ins
class-file-version = it has version { $version }, and this game reads up to version { $known }
# Parts of that $source, which are listed with commas: a file's name, a line in it, and what stands there.
hand-in-source-line = line { $line }
# In place of a file's name, or the start of a text, while names are hidden.
hand-in-source-hidden = One hand-in
hand-in-unreadable = it could not be read. Show the names to see why.
hand-in-source-text = “{ $text }”

# For screen readers.
class-status = Class report.
class-empty =
    Drop the pupils’ files, mails, ZIP files or folders here.
    Or paste their links and codes, with any other text between them.
    Paste your class list too, to see who has not handed in.
    Nothing leaves this device.
# Buttons along the top.
class-add-files = Add files
class-type-code = Type a code
class-list = Class list
class-classes = Classes
class-export = Save or print
class-all-tasks = ‹ All tasks
class-rename = Rename
class-move = Put under a task
class-save-csv = Save CSV
class-hide-names = Hide names
class-show-table = Table
class-show-summary = Summary
# What became of the hand-ins just given. $counts is some of the next four, with commas between them.
class-intake = { $counts }.
class-intake-added = { $count } added
class-intake-replaced = { $count } updated
class-intake-repeated = { $count } already here
class-intake-removed = { $count } removed
class-intake-left-out = { $count } left out
class-intake-empty = { $count ->
    [one] { $count } file
   *[other] { $count } files
} with no hand-in
class-see-files = By file
class-file-hidden = File { $number }
class-file-count = { $name }: { $count ->
    [one] { $count } hand-in
   *[other] { $count } hand-ins
}
class-and-more = And { $count } more.
# A button that lists the hand-ins that were left out; keep it short.
class-see-problems = See which
# The title of that list.
class-problems = Not added
# A button.
class-remove = Remove this hand-in
class-delete = Delete this class
class-delete-title = Delete the class?
class-delete-warning = This takes “{ $class }” and { $count ->
    [one] its { $count } hand-in
   *[other] its { $count } hand-ins
} off this device, for good.
class-delete-confirm = Delete
# The dialog for typing a pupil's code: its title, the hints in its two boxes, and its button.
class-typing-title = Type a code
class-typing-code = The code
class-typing-name = The pupil’s name
class-typing-add = Add
# In the place of a pupil's name.
class-no-name = No name
# In the place of a pupil's name, when names are hidden.
class-hidden-name = Pupil { $number }
class-unstored = Not saved: storage is full or blocked. Save the class as a file before you close the game.
class-undo-remove = Undo removal
class-undo-list = Undo new list
class-undo-rename = Undo new name
class-undo-merge = Undo merge
class-undo-move = Undo move
class-undone = The last change was undone.
class-offer-title = A hand-in
class-offer-pupil = If this is your work, the link is fine. Send it to your teacher.
class-offer-add = I am the teacher: add it to the class report
class-offer-add-to = I am the teacher: add it to { $class }
# Buttons that choose the table's columns.
class-by-mistake = By kind of mistake
class-by-quadrant = By quadrant
# Three buttons: both exercises, or one of them.
class-both = Both
class-naming = Naming
class-plotting = Plotting
# The table's corner: it counts only the first try at each point.
class-first-tries = First tries
class-whole = Whole class
# The same on a phone.
class-whole-short = Class
# The heads of narrow columns: two lines at most, of about 8 letters each. Abbreviate if need be.
class-column-named =
    Named
    correctly
class-column-plotted =
    Plotted
    correctly
class-column-swapped =
    x, y
    swapped
class-column-sign-of-x =
    Sign
    of x
class-column-sign-of-y =
    Sign
    of y
class-column-both-signs =
    Both
    signs
class-column-off-by-one =
    Off by
    one
class-column-wrong-axis =
    Wrong
    axis
class-column-one-coordinate =
    only
    x or y
# Any other mistake.
class-column-unclear = Other
class-column-first =
    I
    (+,+)
class-column-second =
    II
    (−,+)
class-column-third =
    III
    (−,−)
class-column-fourth =
    IV
    (+,−)
class-column-axes =
    On an
    axis
class-no-answers =
    { $count ->
        [one] { $count } hand-in, with no answers.
       *[other] { $count } hand-ins, with no answers.
    }
# $percent has its sign. It is the share of answers that were right at the first try.
class-accuracy =
    { $count ->
        [one] { $count } hand-in: { $percent } right first time.
       *[other] { $count } hand-ins: { $percent } right first time.
    }
class-no-slips = No slips at all.
# $mistake is a kind of mistake, such as "Wrong sign on x".
class-commonest-slip =
    Commonest slip: { $mistake }, { $times ->
        [one] { $times } time
       *[other] { $times } times
    } by { $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }.
class-help-too-early = Nobody has given five answers yet, so it is too early to say who needs help.
class-help-nobody = Nobody is under 70%, in all or in one exercise, on five answers or more.
# $names is pupils who gave at least five answers and got under 70% right, with commas between them.
class-help = In need of help (under 70% in all or in one exercise, on five answers or more): { $names }.
class-help-and-more = In need of help (under 70% in all or in one exercise, on five answers or more): { $names } and { $more } more.
class-arrows = Wrong answers: each arrow runs from the correct point to the pupil’s answer. A thicker arrow is a commoner answer.
# $count is 40.
class-arrows-commonest = The { $count } commonest wrong answers: each arrow runs from the correct point to the pupil’s answer. A thicker arrow is a commoner answer.
# The title of a saved picture, and the line under it.
class-picture-title = The class’s wrong answers
class-picture-terms =
    { $count ->
        [one] { $count } hand-in
       *[other] { $count } hand-ins
    }
# The heading over one pupil's answers.
class-pupil-score = { $right } of { $total } right first time
# "This" is the hand-in. $right and $wrong count answers, and either may be 0 or 1.
class-pupil-unlisted = This came as a code, which had no room to list { $right } right and { $wrong } more wrong answers. A file or a link lists them all.
class-untitled = My class
class-new = New class
class-rename-class = Rename this class
class-title-hint = The name of the class
class-needs-names = This shows pupils’ names. Switch off “Hide names” first.
class-list-how = Type or paste one name on each line, or the columns of a spreadsheet. Pupils who are left off keep their work.
class-list-save = Save { $count ->
    [one] { $count } name
   *[other] { $count } names
}
class-list-open = Take the names from a file
class-list-no-names = it has no names in it
class-list-unsupported = it is neither plain text nor an Excel workbook: save it as a .csv or .xlsx file, or copy its column of names
class-list-damaged = the workbook is damaged or incomplete
class-list-too-large = it has more than { $rows } rows, { $cells } cells or { $size } MiB
class-list-ambiguous-sheet = it is not clear which worksheet holds the names
class-list-ambiguous-columns = it is not clear which columns hold the names
class-list-sheet = Worksheet
class-list-first-column = First name or full name
class-list-second-column = Surname
class-list-third-column = Second surname
class-list-no-column = None
class-list-column = { $number }: { $label }
class-list-choose = Choose…
class-list-preview-title = Names to save
class-list-preview = Switch off any row that is not a pupil.
class-list-row-range = Rows { $first } to { $last }
class-list-edit = Edit the names
class-list-drops = { $count ->
    [one] Saving takes { $count } name off the list: { $names }
   *[other] Saving takes { $count } names off the list: { $names }
}
class-list-too-long = it has { $count } names, and a class holds at most { $most }
class-merge = Merge
class-merge-title = { $name } is the same pupil as…
class-remove-pupil = Remove this pupil
class-remove-warning = { $count ->
    [one] This takes { $name } and { $count } hand-in out of the class.
   *[other] This takes { $name } and { $count } hand-ins out of the class.
}
class-remove-confirm = Yes, remove
class-give = Give to another pupil
class-new-pupil = A new pupil
class-again = { $name }, again
class-questions = Whose? ({ $count })
class-questions-title = Whose work is this?
class-ask-two-names = The same work came under the names { $names }. It counts for nobody until you choose.
class-ask-two-names-counted = The same work came under the names { $names }. It counts once, for { $name }.
class-ask-namesakes = More than one pupil may be { $name }.
class-ask-no-name = A hand-in came with no name.
class-ask-perhaps = It is not clear whose code this is. Near it stood: { $names }.
class-ask-hidden = It is not clear whose this hand-in is. Show the names to see why.
class-someone-else = Someone else
class-skip = Next question
class-task-homework = Homework { $number }
class-task-battle = Battle { $number }
class-task-custom = Task { $number }
class-task-unknown = No task
class-task-extra = Extra work
class-task-hint = The name of the task
class-new-task = A new task
class-move-where = Put { $count ->
    [one] { $count } hand-in
   *[other] { $count } hand-ins
} under
class-move-which = Which hand-ins
class-move-all = All
class-move-firsts = Each pupil’s first
class-earlier-tasks = Earlier tasks
class-later-tasks = Later tasks
class-months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
class-date = { $day } { $month }
class-average = Average
class-trend = Trend
class-trend-rising = Improving
class-trend-steady = Steady
class-trend-falling = Slipping
class-key = 8/10 right first time · – not handed in · … unfinished · ×2 handed in twice
class-labelled = { $label }: { $text }
class-missing = Not handed in
class-unfinished = Unfinished
class-missing-unfinished = Handed in unfinished: { $names }
class-missing-earlier = { $count ->
    [one] { $count } pupil has a gap in earlier work.
   *[other] { $count } pupils have gaps in earlier work.
}
class-absent = Not handed in: { $names }.
class-absent-nobody = Everyone has handed it in.
class-nobody = Nobody
class-nobody-known = Nobody known. Paste the class list to be sure.
class-unowned = { $count ->
    [one] { $count } hand-in has no clear owner, and is not counted yet.
   *[other] { $count } hand-ins have no clear owner, and are not counted yet.
}
class-doubles = Perhaps one pupil, to merge
class-has-task = { $name } already has work for this task.
class-list-repeats = { $count ->
    [one] { $count } name is there twice, and will be two pupils.
   *[other] { $count } names are there twice, and each will be two pupils.
}
class-strangers = Not on the class list
class-needs-help = Needs help
class-nobody-lately = Nobody is under 70% in their recent work.
class-advice = { $topic } ({ $right } of { $total } right lately). Practice code { $code }
class-codes-by-name = Choose a pupil’s row for a practice code.
class-copy-practice = Copy the practice code
class-code-copied = Copied. The pupil types { $code } under “Enter a code”.
class-save-markbook = Markbook for Excel
class-save-markbook-note = One row for each pupil, and a percentage for each task.
class-markbook-sheet = Markbook
class-in-percent = { $title }, %
class-print = Print the report
class-print-note = The table and who needs help, in black on white.
class-page-title = Class report: { $class }
class-save-csv-note = One row for each hand-in, with every count.
class-save-file = Save the class as a file
class-save-file-note = Everything, as a backup or to open on another device with “Add files”.
class-file-needs-names = This file holds the names. Switch off “Hide names” to save it.


## Printed sheets

# A worksheet for pupils. Its first page has points to name and plot.
sheet-title = Coordinates
# The teacher's copy: the browser's title for it, and its heading.
sheet-key-title = Coordinates: answer key
sheet-key-heading = Answer key
# Before the line on which a pupil writes their name.
sheet-pupil-name = Name
# Like "point", but with room to write in: $x and $y may be blanks.
sheet-point = ({ $x }, { $y })
sheet-naming = Name the points
sheet-naming-how = Write x first, then y.
sheet-plotting = Plot the points
sheet-plotting-how = Mark each point, and write its letter.
sheet-current = current { $current }
sheet-mirror = in { $mirror }
sheet-code = Homework code { $code }
# The second page is a game on paper for two pupils.
sheet-fleet = My fleet
sheet-fleet-how = Keep this grid secret. For each ship, draw a ring around a line of points that goes across or up.
sheet-contact-any = Ships may touch, but not cross.
sheet-contact-corners = Ships may touch only diagonally.
sheet-contact-none = Ships may not touch, even diagonally.
sheet-shots = My shots
sheet-shots-call = Take turns to call a point: x first, then y.
sheet-shots-answer = Answer “miss”, “hit” or “sunk”.
sheet-naming-hit = Name the ship at every hit.
sheet-naming-sunk = Name a ship when it sinks.
sheet-naming-never = Do not name the ship.
# "Theirs" is the other pupil's shots.
sheet-shots-mark = Mark your shots here: O for a miss and X for a hit. Mark theirs on your fleet.
sheet-shots-win = The first to sink every ship wins.
# These two describe the picture of a coordinate plane to screen readers.
sheet-plane-square = A plane with x and y from { $low } to { $high }
sheet-plane = A plane with x from { $left } to { $right }, y from { $bottom } to { $top }


## Bots and rules

# The bots: a name for a chip or a chart (keep it short), one line for a menu, and how it thinks.

# As in a uniform distribution.
bot-uniform = Uniform
bot-uniform-summary = Fires at random
bot-uniform-explanation = Picks any place it has not tried, each as likely as the next. It learns nothing from a hit, so it needs almost the whole board to win.
bot-hunter = Hunter
bot-hunter-summary = Searches at random, then follows a hit
bot-hunter-explanation = Fires at random until it hits, then tries the neighbours. Two hits in a line show which way the ship lies, so it follows that line to one end and then to the other.
bot-tracker = Tracker
bot-tracker-summary = Keeps a target list for each ship it hits
# The order is that of the ships' English names, so say "in a fixed order".
bot-tracker-explanation = Searches at random, even where no ship could fit. For each ship that it has hit it lists the places that ship could still cover, and fires at one next to the hits. With several lists open, it takes the ships in alphabetical order.
# After the mathematician.
bot-markov = Markov
bot-markov-summary = Fires where the most ships could fit
bot-markov-explanation = Slides every ship that is still afloat over the board and counts how often each place is covered. It favours the diagonals that the shortest ship cannot avoid, and fires at the highest score. After a hit it counts only the positions that explain the most hits.
bot-montecarlo = Monte Carlo
bot-montecarlo-summary = Imagines a thousand whole fleets
bot-montecarlo-explanation = Makes up a thousand whole fleets at random, each of which agrees with every shot so far, and fires where they most often have a ship. More fleets give a steadier map, and take longer.
bot-exact = Exact
bot-exact-summary = Knows the true odds of every place
bot-exact-explanation = Counts every way the whole fleet could lie, given all that has been announced, so it knows each place's true chance. It fires at a likely place, and among those prefers one that leaves the shortest ships the fewest places to hide.
# A bot that uses the rule that keeps ships apart. Keep it short.
bot-with-contact = { $name } + contact
# Shown over a bot that cannot be chosen under these rules.
bot-needs-names-hint = It needs ships to be named when they are hit.
# $names is a list of $count bots.
bot-ignores-contact =
    { $count ->
        [one] { $names } ignores the rule that keeps ships apart.
       *[other] { $names } ignore the rule that keeps ships apart.
    }
bot-hiding-note = The odds and the bots assume uniformly random fleets, but these are placed to hide.

# The lab's verdict on two bots. $games is 10 or more, and the other numbers have decimals.

verdict-better = { $winner } is better than { $loser }: it needs { $by } fewer shots on average (95% interval { $low } to { $high }, from { $games } games).
verdict-same = { $first } and { $second } needed the same shots in all { $games } games.
verdict-close = Too close to call: after { $games } games, { $first } could be anywhere from { $lead } shots better than { $second } to { $lag } shots worse.
verdict-too-few = There are too few games to tell { $first } from { $second }.

# Named sets of rules: alone on a chip (keep it short), and as a heading or an entry of a list.

# All four quadrants.
rules-name-cartesian = Cartesian
rules-title-cartesian = Cartesian rules
# The first quadrant only.
rules-name-quadrant = Quadrant
rules-title-quadrant = Quadrant rules
# A small grid with three ships.
rules-name-quick = Quick
rules-title-quick = Quick rules
# The board game, with squares such as B7.
rules-name-classic = Classic
rules-title-classic = Classic rules
# The rules of a research study that compared the bots.
rules-name-study = Study
rules-title-study = Study rules
# The fleet that is usual in Germany, not the language.
rules-name-german = German
rules-title-german = German rules
# The fleet that is usual in Russia, not the language.
rules-name-russian = Russian
rules-title-russian = Russian rules
rules-title-custom = Custom rules
# A button that draws a new seed, the number that fixes the fleets. Keep it short.
rules-new-seed = New
# A label after the rules, under a picture: "Study rules · seed 4".
rules-seed = seed { $seed }

# The rules in one line: "10×10 squares; fleet 5, 4, 3; ships may touch; named when sunk".

# $lengths are those of the ships. The other three are among the labels below.
rules-line = { $grid }; fleet { $lengths }; { $contact }; { $naming }
rules-grid-squares = { $width }×{ $height } squares
rules-grid-same = x and y from { $low } to { $high }
rules-grid = x from { $left } to { $right }, y from { $bottom } to { $top }
rules-contact-any = ships may touch
rules-contact-corners = ships touch only at corners
rules-contact-none = ships never touch
# These three say when a player is told which ship was struck.
rules-naming-on-hit = named when hit
rules-naming-on-sink = named when sunk
rules-naming-never = never named

# From here to the end of this part, each message is a cause. It follows a colon, as in "The link's
# “fleet” was ignored: …", and has no full stop. Words that a link or a file must contain, such as
# "uniform" or "on-hit", stay as they are.

rules-bad-side = a side of the board must be 1 to { $most } long, not { $given }
# $range is like "5..-5".
rules-backward-range = the range { $range } runs backward: put the smaller number first
rules-far-range = coordinates must lie between -{ $limit } and { $limit }
rules-ship-count = a fleet has 1 to { $most } ships, not { $given }
rules-ship-length = a ship must be 1 to { $longest } long on this board, not { $given }
# "More contact" means letting ships touch.
rules-cannot-fit = this fleet cannot fit on the board: use fewer ships, a larger board or more contact
rules-too-crowded = the board is too crowded to find a layout: use fewer ships or a larger board
rules-squares-and-points = a board has either a size in squares or x and y ranges, not both
# In these six, $option is the name of a parameter of a link. Keep its values and examples as they are.
rules-unreadable-preset = { $option } should be cartesian, quadrant, quick, classic or study, not "{ $given }"
rules-unreadable-contact = { $option } should be any, corners or none, not "{ $given }"
rules-unreadable-naming = { $option } should be on-hit, on-sink or never, not "{ $given }"
rules-unreadable-size = { $option } should be width x height, like 7x7, not "{ $given }"
rules-unreadable-range = { $option } should be a range of whole numbers, like -5..5, not "{ $given }"
rules-unreadable-fleet = { $option } should be a list of ship lengths, like 4,3,3, not "{ $given }"
rules-bad-seed = a seed is a whole number from 0 to { $most }
fleet-off-grid = the { $ship } hangs off the grid
# $other is a ship too, with the same attributes: $other-gender, and so on.
fleet-overlaps = the { $ship } overlaps the { $other }
fleet-touches = the { $ship } touches the { $other }
# Both are lists like "[5, 4, 3]".
fleet-wrong-ships = the fleet has ships of lengths { $found }, but the rules ask for { $expected }
shot-off-board = row { $row }, column { $column } is off the board
# $place is a point, or a square such as B7.
shot-repeated = { $place } has already been fired at
shot-game-over = the game is over: every ship has sunk
shot-no-such-ship = the fleet has no ship number { $number }
bot-unknown = there is no bot called "{ $name }"; choose from { $known }
bot-unknown-option = { $name } has no option "{ $option }"
# "samples" is the name of an option; keep it.
bot-bad-samples = samples must be a whole number from 1 to { $most }
bot-needs-names = { $name } needs ships to be named when they are hit (--name-ships on-hit)
# Keep "placer", "uniform" and "hiding".
bot-unknown-placer = placer should be uniform or hiding, not "{ $given }"
bot-count = choose 1 to { $most } bots, not { $given }
# A layout is one way for all the ships to lie. An announcement is "miss", "hit" or "sunk".
position-no-layout = no layout of the fleet fits these announcements: check the shots and their order
position-too-hard = no layout was found that fits these announcements, and there are too many to try them all
# In these seven, $place is a point or a square.
position-miss-named = the miss at { $place } cannot name a ship
position-hit-named = the hit at { $place } names a ship, but these rules never name one
position-sinking-named = the sinking at { $place } names a ship, but these rules never name one
position-hit-named-early = the hit at { $place } names a ship, but these rules name one only when it sinks
position-hit-unnamed = the hit at { $place } names no ship, but these rules name one on every hit
position-sinking-unnamed-as-hit = the sinking at { $place } names no ship, but these rules name one on every hit
position-sinking-unnamed = the sinking at { $place } names no ship, but these rules name one when it sinks
# A saved game was against a student's program, which only the command line can start.
job-no-program = { $name } is a program. Start the game with --program to go on
# $detail is technical, and in English.
job-internal-error = an internal error stopped the work: { $detail }

# What a student's program did wrong as the opponent. "It" is the program, and its heat is the map of
# scores that it may print. Keep ROW COL and SEED.

# $cause is one of the messages below.
program-failed = { $name } failed in game { $game }, shot { $shot }: { $cause }
# $detail comes from the operating system.
program-start = "{ $file }" cannot be started: { $detail }
program-exited = it ended without an answer ({ $detail })
program-closed = it closed its output without an answer
program-silent = it gave no shot within { $seconds } seconds; does it end each line and flush its output?
program-slow-start = it did not start reading its input within { $seconds } seconds
program-not-reading = it does not read its input
program-long-line = it printed a line of more than { $size } KiB
program-unreadable = it printed "{ $line }" in place of ROW COL; other messages belong on standard error
program-heat-size = its heat needs { $wanted } numbers, one for each cell, and has { $found }
program-heat-value = its heat has "{ $value }", which is not a finite number
program-off-board = it fired off the board, at row { $row }, column { $column }; both count from 0
program-repeated = it repeated its shot at row { $row }, column { $column }
# Its dice are its random numbers.
program-diverged = it did not fire as it had before, so the game cannot go on; its dice should come from SEED
program-game-over = it was asked for a shot after the last ship had sunk


## Files, links and codes

# Opening and saving files.

# "battleship replay" is a command; keep it.
file-no-chooser = This desktop has no file chooser. Drop the file on the window instead.
# $cause is a whole message, or the operating system's words.
file-not-opened = { $name } cannot be opened: { $cause }
file-nothing-saved = Nothing was saved.
# A notice that the file has been saved.
file-saved = Saved { $name }
file-not-saved = { $name } could not be saved: { $cause }
# $names are one or more files.
file-downloaded = Your browser is downloading { $names }

# Saved games and settings.

saves-damaged = A save could not be opened, because it is damaged.
saves-newer = A save could not be opened, because a newer version of the game wrote it.
# This or the next follows one of those two. "It" is the save.
saves-set-aside = It has been set aside as { $name }.
saves-left = It has been left as { $name }.
# $cause is a whole message, or the operating system's words.
saves-unavailable = Nothing can be saved here: { $cause }. You can play on, and your work is kept until you close or reload the game.
# A cause for the message above: the user has no personal folder on this computer.
saves-no-home = there is no home folder

# When the window cannot open.

start-failed-title = Battleship cannot start
# $cause is one of the next two.
start-failed = The window did not open: { $cause }.
start-no-display = there is no display to open a window on (on Linux the game needs X11 or XWayland, and the library libxkbcommon-x11)
start-no-graphics = no graphics adapter would start (the game needs a driver for Vulkan, DirectX 12, Metal or OpenGL; set WGPU_BACKEND to vulkan, dx12 or gl to try one of them)

# Why a lesson code was refused, for a pupil.

code-empty = Type the lesson code: it is made of letters and digits.
code-character = A lesson code never has “{ $character }” in it. Look at that character again.
code-too-long = That is too long for a lesson code.
code-mistyped = That code is not quite right. Check each character, and that none is missing.
code-newer = That code comes from a newer version of the game.
# $cause is a whole message.
code-bad-rules = That code’s rules cannot be played: { $cause }.
# $cause is a whole message.
code-bad-opponent = That code’s opponent cannot play: { $cause }.

# What is wrong with a link. In the causes, "it" is the value of one parameter.

# $key is the name of a parameter, such as "seed". $cause is a whole message.
link-ignored = The link's “{ $key }” was ignored: { $cause }.
link-unknown-key = it means nothing here
link-bad-back = it should be a link to a battle or a replay
link-bad-keyword = it should be one of { $known }
link-bad-flag = it should be 1 or 0
link-bad-number = it should be a whole number
link-too-many-bots = it lists more than { $most } bots
# A link has a decimal point in every language; keep "0.5".
link-bad-speed = it should be from 0.5 to 32
link-ship-count =
    { $count ->
        [one] it should list { $count } ship
       *[other] it should list { $count } ships
    }
link-ship-off-board = a ship is off the board

# From here to the end of this part, each message is a cause. It follows a colon, as in "game.json
# cannot be opened: …", and has no full stop. Words in straight quotes are in the file; keep them.

# A named pipe of Unix.
file-silent-pipe = nothing is writing to this pipe
file-is-folder = this is a folder, not a file
file-read-only = the file is read-only
file-too-large = the file is larger than the limit of { $size } MiB
file-not-text = the file is not text, or its text is damaged or cut off
file-empty = the file is empty

# A record is a JSON file of games. Its heat is the map of scores or chances that a bot fired from.

# $cause is file-empty or one of the next two.
record-not-a-record = this is not a Battleship record: { $cause }
record-not-an-object = it is not a JSON object
# The study is a research project whose files the game can also read.
record-no-format = it has neither "format": "battleship-record" nor the study's "board"
record-cut-off = the file is cut off: it ends at line { $line }, column { $column }, in mid-record
# $detail is the JSON parser's complaint, in English.
record-syntax = the file is damaged at line { $line }, column { $column }: { $detail }
record-too-deep = the file's brackets are nested more than { $limit } deep, at line { $line }
record-newer = the record has format version { $version }, which is newer than this program reads (version { $known }): update the program
record-no-games = the record has no games
record-too-many-games = the record has more than the limit of { $most } games
# These four say where the fault is. $cause is a whole message.
record-in-field = the record's "{ $key }": { $cause }
record-in-game = game { $game }: { $cause }
record-in-shot = game { $game }, shot { $shot }: { $cause }
record-in-item = item { $number }: { $cause }
# $detail is mostly in English. Put a sentence before it, such as "this value cannot be read: ".
record-unreadable-value = { $detail }
# "It" is the key that record-in-field names.
record-missing = it is missing
# A list is too long.
record-too-many-items = more than the limit of { $most } items
# The first version is 1, and the file says 0.
record-version-zero = the first is 1
record-heat-no-samples = estimated heat needs its number of "samples"
record-heat-no-layouts = exact heat needs its number of "layouts", in decimal digits
# It breaks the rules. $cause is a whole message.
record-illegal-fleet = the fleet is illegal: { $cause }
# $claimed and $actual are the file's own words: miss, hit or sunk.
record-false-result = the result at { $place } is recorded as "{ $claimed }", but the fleet gives "{ $actual }"
record-heat-size = the heat has { $count } values, but the board has { $cells } cells
record-heat-not-probability = the heat at { $place } is { $value }, which is not a probability from 0 to 1
record-heat-not-score = the heat at { $place } is { $value }, which is not a score of 0 or more
record-heat-frames = the heat needs one frame for each shot: it has { $frames } for { $shots }
record-shots-to-sink = "shots_to_sink" is { $claimed }, but the fleet sinks in { $shots } shots
record-bad-result = the result "res" should be 1, 2, 3 or 4, not { $given }
record-bad-mode = "t" should be 0 or 1, not { $given }
record-ends-early = the result says that the game is over, but a ship is still afloat
record-ends-late = the last ship sinks, but the result does not end the game

# A table of results is a CSV file from the lab, with a row for each bot.

table-too-large = the file is over { $size } MiB, far too large for a table of results
table-no-header = this is not a table of results: there is no header row with a "bot" column
# These two say where the fault is. $cause is a whole message.
table-in-line = line { $line }: { $cause }
table-in-cell = line { $line }, column "{ $column }": { $cause }
table-no-rows = no rows follow the header
table-too-many-bots = a table has at most { $most } bots
table-too-many-values = there are more values than the header has columns; if a number has a decimal comma, put it in quotes or write a point
table-listed-twice = "{ $name }" is listed twice
table-no-column = the header has no "{ $name }" column
table-two-columns = the header has two "{ $name }" columns
table-no-name = the bot has no name
table-bad-number = expected a number from 0 to { $most }, not "{ $given }"
table-short-row = the row ends before this column; is the file cut off?
table-bad-count = expected a whole number, not "{ $given }"
# As "6.000" could be 6 or 6000. The user should write one of the two.
table-ambiguous-count = "{ $given }" could be { $whole } or { $whole }000: write one
table-other-experiment = this row is from another experiment than those above: keep each in a file of its own
# The three numbers are quoted as text, so they cannot choose a plural.
table-wrong-rate = { $wins } wins in { $games } games is not a rate of { $rate }
table-no-bot-column = expected a column for "{ $name }", or else "mean_moves" or "win_rate"
table-no-bot-row = "{ $name }" has a column but no row; is the file cut off?


## Screen readers
##
## These are heard and never seen, so their length does not matter.

# The list of what has just been spoken.
reader-remarks = Latest announcements
reader-board-explore = The arrow keys explore the board.
reader-board-choose = The arrow keys move over the board, and Enter chooses.
reader-board-ships = The arrow keys move the selected ship, R turns it, and N selects the next. Or press a ship to select it, and then the place to move it to.
reader-board-questions = The exclamation mark tells what was hit, the asterisk what is afloat, and the hash sign where the ships are.
reader-board-map = The percent sign tells where the map is highest.
# Buttons that ask a board.
reader-ask-hits = What was hit?
reader-ask-afloat = What is afloat?
reader-ask-ships = Where are the ships?
reader-ask-peak = Where is the map highest?
# $board is a name such as "Your fleet", and $answer whole sentences.
reader-answer = { $board }. { $answer }
reader-hits =
    { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    } and { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }.
# $outcome is one of the outcome- messages.
reader-hit = { $place }: { $outcome }.
reader-afloat = Afloat: { $count } of { $total }.
# $ships is a list of reader-ship-length.
reader-afloat-named = Afloat: { $count } of { $total }. { $ships }.
reader-ship-length = { $ship } of length { $length }
reader-no-ships = No ship is in view.
reader-no-map = No map is in view.
# The first few of those places follow.
reader-peak =
    { $count ->
        [one] The map is highest at one place.
       *[other] The map is highest at { $count } places.
    }
reader-ship-on = The { $ship } lies on { $place }.
reader-ship-from = The { $ship } lies from { $from } to { $to }.
reader-wreck-on = The { $ship } lies sunk on { $place }.
reader-wreck-from = The { $ship } lies sunk from { $from } to { $to }.
# In an exercise, a point is told as the steps from the origin, with no signs, so that the pupil works out its coordinates.
reader-steps-right-up = { $across } right, { $upward } up
reader-steps-right-down = { $across } right, { $downward } down
reader-steps-left-up = { $across } left, { $upward } up
reader-steps-left-down = { $across } left, { $downward } down
reader-steps-right = { $across } right
reader-steps-left = { $across } left
reader-steps-up = { $upward } up
reader-steps-down = { $downward } down
reader-steps-none = the origin
# $steps is one of the reader-steps- messages.
reader-mark = The mark is here: { $steps }.
reader-right-walk = The arrows lead here: { $steps }.
reader-right-answer = The drawing shows the answer { $answer }.
reader-torpedo-from-left = The torpedo starts from the left end.
reader-torpedo-from-bottom = The torpedo starts from the bottom end.
reader-cell-sounding = { $count ->
    [one] { $count } step from a ship
   *[other] { $count } steps from a ship
}
reader-wrong-walk = Your answer leads here: { $steps }.
# A cell of a board. $contents is a list of outcomes, ships and the labels below.
reader-cell = { $place }: { $contents }
reader-cell-misplaced = { $ship }, which does not fit here
reader-cell-possible = a ship could lie here
reader-cell-ruled-out = a ship can no longer lie here
reader-cell-latest = latest shot
reader-cell-next = next shot
reader-cell-marked = marked
reader-cell-clue = fits the clue
reader-cell-score = score { $score }
reader-cell-target = target
# Said after a right answer.
reader-right = Right!
reader-rearranged = The whole fleet has been laid out again.
# The names of controls that show none.
reader-shot-box = Your shot
reader-code-box = Code
reader-plane = Coordinate plane
reader-key-delete = Delete
reader-key-space = Space
reader-shots-fired = Shots fired
reader-locked = locked
reader-slower = Slower
reader-faster = Faster
reader-list-rules = Rules
reader-list-view = View
reader-list-ship = Ship
reader-list-map = Map { $number }
reader-list-bot = Bot { $number }
# The buttons on either side of a number. $name is one of the three below.
reader-less = { $name }: { $value }. Less
reader-more = { $name }: { $value }. More
reader-lowest = Lowest { $axis }
reader-highest = Highest { $axis }
reader-ships-of-length = Ships of length { $length }
# The names of tables, and the headings of their columns.
reader-shots = Shots, the latest first
reader-wrong-answers = Wrong answers
reader-column-shot = Shot
reader-column-place = Place
reader-column-chance = Its chance
reader-column-best = Best chance
reader-column-bot = Bot
reader-column-interval = 95% interval
reader-interval = from { $low } to { $high }
reader-column-pupil = Pupil
reader-column-right = Right point
reader-column-given = Answer
reader-column-mistake = Mistake
reader-column-times = Times


## The web page
##
## The page reads these itself, before the game has loaded. Keep each on one line, with nothing in
## braces but its arguments.

page-title = Battleship
# What a screen reader says on coming to the game.
page-game = Battleship. Press Tab to reach its controls, or the question mark for its keys.
page-game-in-a-frame = Battleship. Press Tab to reach its controls, or the question mark for its keys. Press Escape and then Tab to leave the game.
# Shown in every language at once, since nothing can choose one.
page-no-script = This game needs JavaScript, which is switched off in this browser.
# What a screen reader calls the loading bar.
page-loading = Loading the game
# Under the loading bar, in megabytes: 1.2 of 3.6 MB.
page-received = { $received } of { $total } MB

# Failures. Each heading is followed by its advice.
page-old-browser = This browser cannot run the game
page-old-browser-advice = It needs WebAssembly and a browser from 2023 or later: Chrome, Edge, Firefox or Safari.
page-no-webgl = This browser has no WebGL2
page-no-webgl-advice = The game draws with it. Switch on graphics acceleration in the browser's settings, or try another browser.
page-no-download = The game could not be downloaded
page-no-download-advice = Check the connection, then reload the page.
page-incomplete = This file is incomplete
page-incomplete-advice = Download or copy it again.
page-graphics-lost = The browser took the graphics away
page-crash = The game has stopped because of a bug
page-resume-advice = Reload the page to go on. A battle is saved after every move, where the browser allows it.
page-restart-advice = If reloading does not help, close the browser altogether and open it again.
# $status is an HTTP status, such as 404.
page-server-answered = The server answered { $status }.
page-not-the-game = What arrived is cut off, or is not the game.
page-reload = Reload

# The page's dialogs.
page-copy-by-hand = The browser did not let the game copy this. Please copy it yourself:
page-copy-box = The text to copy
page-open-files = Open files from this device.
page-choose-files = Choose files
page-save-each = Choose each file in turn to save it:
page-save-in-a-frame = Choose a file to save it. If nothing happens, the site around the game blocks downloads: open the game in a tab of its own, or copy a link or a code.
page-class-in-a-frame = Inside another site, the class report does not get the hand-in links that you open, and the browser may not keep it.
page-own-tab = Open the report in a tab of its own
page-close = Close

# Why the game cannot save. It gives one of these as the cause, inside a message of its own.
page-storage-full = the browser's storage is full
page-storage-denied = the browser does not let this page store anything

