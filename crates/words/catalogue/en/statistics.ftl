### Statistics, export and import.

figure-played = Games played
figure-won = Games won
figure-win-rate = Win rate
figure-current-streak = Current streak
figure-best-streak = Best streak
figure-best-time = Best time
figure-fewest-moves = Fewest moves
figure-average-time = Average time
figure-average-cards-up = Average cards up
figure-decimal = { $tenths }
figure-number = { $number }
figure-percent = { $percent }%
figure-none = –
bests-note = Best time and fewest moves count games without help or Restart. Average time is of games won.
rating-title = Your rating
rating-highest = Highest
rating-description = Rating, from { $first } at first to { $last } now
rating-none = No rating yet. It comes from new deals at your level, and from easy, medium and hard ones.
accuracy-title = Accuracy
accuracy-description = Accuracy, from { $first } at first to { $last } now
accuracy-note = Your latest games, from 0 to 100, by how little of your chance you gave up. The average of all is { $number }.
trend-title = Win rate over time
trend-description = Win rate, from { $first }% at first to { $last }% now
trend-note = From your first game to your latest, over { $count } games at a time.
split-title = By deal and by help
split-games = Games
split-won = Won
split-dailies = Daily deals
split-other-deals = Other deals
split-without-help = Without help
split-with-help = With help
split-tally = { $count } of { $total }

recent-title = Recent games
recent-won = Won
recent-lost = Lost
recent-deal = Deal { $deal } · { $label }
recent-details =
    { $date } · { $time } · { $count ->
        [one] 1 move
       *[other] { $count } moves
    }{ $kind ->
        [help] {" "}· with help
       *[alone] {""}
    }
button-show-all = Show all { $count }
button-replay = Replay
review-deal = Review deal { $deal }
replay-deal = Replay deal { $deal }

data-title = Your data
data-note = Everything is kept in this browser only. Export makes one file of your statistics, settings and current game. Import merges such a file, of up to { $number } MB.
button-export = Export
button-import = Import
button-reset = Reset
exported = Handed to your browser as { $file }. Check that it is among your downloads.
export-refused = The browser refused the download.
importing = Importing…
imported =
    { $count ->
        [one] Imported 1 new game.
       *[other] Imported { $count } new games.
    }
imported-not-saved =
    Storage is blocked or full: it took { $count } of { $total ->
        [one] 1 new game
       *[other] { $total } new games
    }. The rest last only until this page is closed, so keep the file.
import-not-saved = Storage is blocked or full, so some of the file lasts only until this page is closed. Keep the file.
imported-game = The file's game is on the table.
imported-settings = Its settings are in use.
import-kept-game = Your own game stays on the table.
import-kept-settings = Your own settings stay.
import-refused = { $cause } Nothing was changed.
import-too-large = The file is larger than the limit of { $number } MB.
import-unreadable = The file could not be read.
import-empty = The file is empty.
import-not-ours = This is not a file that Canfield exported.
import-newer = A newer version of Canfield exported this file. Update the game to import it.
import-cut-short = The file is cut short: its end is missing.
# $given is the JSON reader's own report, which names the field, its line and its column.
import-damaged-field = The file is damaged: { $given }.
import-damaged-version = The file is damaged: there is no version { $number }.
import-damaged-record = The file is damaged: game { $key } has an impossible date or figure.
import-damaged-moves = The file is damaged: the moves of game { $key } cannot be replayed.
import-too-many-lines = The file is damaged: it has the moves of too many games.
