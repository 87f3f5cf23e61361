figure-played = Gespielt
figure-won = Gewonnen
figure-win-rate = Siegquote
figure-current-streak = Aktuelle Serie
figure-best-streak = Beste Serie
figure-best-time = Bestzeit
figure-fewest-moves = Wenigste Züge
figure-average-time = Zeit im Schnitt
figure-average-cards-up = Karten oben im Schnitt
figure-decimal = { $tenths }
figure-number = { $number }
figure-percent = { $percent } %
figure-none = –
bests-note = Für Bestzeit und wenigste Züge zählen Partien ohne Hilfe und Neustart, für die Zeit im Schnitt nur gewonnene.
rating-title = Deine Wertung
rating-highest = Höchstwert
rating-description = Wertung, von anfangs { $first } auf jetzt { $last }
rating-none = Noch keine Wertung. Sie entsteht aus neuen Spielen auf deinem Niveau sowie aus leichten, mittleren und schweren.
accuracy-title = Genauigkeit
accuracy-description = Genauigkeit, von anfangs { $first } auf jetzt { $last }
accuracy-note = Deine letzten Partien, von 0 bis 100: je weniger Chance verschenkt, desto höher. Der Schnitt aller Partien ist { $number }.
trend-title = Siegquote im Verlauf
trend-description = Siegquote, von anfangs { $first } % auf jetzt { $last } %
trend-note = Von deiner ersten bis zur letzten Partie, über jeweils { $count } Partien.
split-title = Nach Spiel und Hilfe
split-games = Partien
split-won = Gewonnen
split-dailies = Tagesspiele
split-other-deals = Andere Spiele
split-without-help = Ohne Hilfe
split-with-help = Mit Hilfe
split-tally = { $count } von { $total }

recent-title = Letzte Partien
recent-won = Gewonnen
recent-lost = Verloren
recent-deal = Spiel { $deal } · { $label }
recent-details =
    { $date } · { $time } · { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }{ $kind ->
        [help] {" "}· mit Hilfe
       *[alone] {""}
    }
button-show-all = Alle { $count } zeigen
button-replay = Noch mal
review-deal = Analyse von Spiel { $deal }
replay-deal = Spiel { $deal } noch mal spielen

data-title = Deine Daten
data-note = Alles bleibt nur in diesem Browser. Der Export schreibt Statistik, Einstellungen und laufende Partie in eine Datei. Der Import führt eine solche Datei (bis { $number } MB) mit deinen Daten zusammen.
button-export = Export
button-import = Import
button-reset = Löschen
exported = Als { $file } an deinen Browser übergeben. Sieh nach, ob die Datei bei deinen Downloads liegt.
export-refused = Der Browser hat den Download verweigert.
importing = Import läuft…
imported =
    { $count ->
        [one] 1 neue Partie importiert.
       *[other] { $count } neue Partien importiert.
    }
imported-not-saved =
    Der Speicher ist gesperrt oder voll: { $count } von { $total ->
        [one] 1 neuen Partie
       *[other] { $total } neuen Partien
    } gespeichert. Der Rest bleibt nur, bis du diese Seite schließt. Behalte also die Datei.
import-not-saved = Der Speicher ist gesperrt oder voll. Ein Teil der Daten bleibt nur, bis du diese Seite schließt. Behalte die Datei.
imported-game = Die Partie aus der Datei liegt auf dem Tisch.
imported-settings = Die Einstellungen der Datei gelten.
import-kept-game = Deine Partie bleibt auf dem Tisch.
import-kept-settings = Deine Einstellungen bleiben.
import-refused = { $cause } Nichts wurde geändert.
import-too-large = Die Datei ist größer als die erlaubten { $number } MB.
import-unreadable = Die Datei ließ sich nicht lesen.
import-empty = Die Datei ist leer.
import-not-ours = Diese Datei wurde nicht von Canfield exportiert.
import-newer = Diese Datei stammt aus einer neueren Version von Canfield. Aktualisiere das Spiel, um sie zu importieren.
import-cut-short = Die Datei ist unvollständig: Ihr Ende fehlt.
import-damaged-field = Die Datei ist beschädigt: { $given }.
import-damaged-version = Die Datei ist beschädigt: Es gibt keine Version { $number }.
import-damaged-record = Die Datei ist beschädigt: Partie { $key } hat ein unmögliches Datum oder einen unmöglichen Wert.
import-damaged-moves = Die Datei ist beschädigt: Die Züge von Partie { $key } lassen sich nicht nachspielen.
import-too-many-lines = Die Datei ist beschädigt: Sie enthält die Züge zu vieler Partien.
