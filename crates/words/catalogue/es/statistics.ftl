figure-played = Partidas
figure-won = Victorias
figure-win-rate = % de victorias
figure-current-streak = Racha actual
figure-best-streak = Mejor racha
figure-best-time = Mejor tiempo
figure-fewest-moves = Menos jugadas
figure-average-time = Tiempo medio
figure-average-cards-up = Media de cartas subidas
figure-decimal = { $tenths }
figure-number = { $number }
figure-percent = { $percent } %
figure-none = –
bests-note = «Mejor tiempo» y «Menos jugadas» cuentan las partidas sin ayuda ni Repetir. El tiempo medio es el de las ganadas.
rating-title = Tu Elo
rating-highest = Máximo
rating-description = Elo, de { $first } al principio a { $last } ahora
rating-none = Aún no tienes Elo. Sale de los repartos nuevos a tu nivel, y de los fáciles, medios y difíciles.
accuracy-title = Precisión
accuracy-description = Precisión, de { $first } al principio a { $last } ahora
accuracy-note = Tus últimas partidas, de 0 a 100: cuanta menos probabilidad cedes, más alta. La media de todas es { $number }.
trend-title = Evolución del % de victorias
trend-description = Porcentaje de victorias, del { $first } % al principio al { $last } % ahora
trend-note = De tu primera partida a la última, en tramos de { $count }.
split-title = Por reparto y por ayuda
split-games = Partidas
split-won = Ganadas
split-dailies = Repartos del día
split-other-deals = Otros repartos
split-without-help = Sin ayuda
split-with-help = Con ayuda
split-tally = { $count } de { $total }

recent-title = Partidas recientes
recent-won = Ganada
recent-lost = Perdida
recent-deal = Reparto { $deal } · { $label }
recent-details =
    { $date } · { $time } · { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }{ $kind ->
        [help] {" "}· con ayuda
       *[alone] {""}
    }
button-show-all = Ver las { $count }
button-replay = Rejugar
review-deal = Analizar el reparto { $deal }
replay-deal = Rejugar el reparto { $deal }

data-title = Tus datos
data-note = Todo se guarda solo en este navegador. Exportar crea un archivo con tus estadísticas, tus ajustes y la partida en curso. Importar combina con tus datos uno de esos archivos, de hasta { $number } MB.
button-export = Exportar
button-import = Importar
button-reset = Borrar
exported = Entregado al navegador como { $file }. Comprueba que está en tus descargas.
export-refused = El navegador rechazó la descarga.
importing = Importando…
imported =
    { $count ->
        [one] Se importó 1 partida nueva.
       *[other] Se importaron { $count } partidas nuevas.
    }
imported-not-saved =
    El almacenamiento está bloqueado o lleno: admitió { $count } de { $total ->
        [one] 1 partida nueva
       *[other] { $total } partidas nuevas
    }. El resto se perderá al cerrar esta página, así que conserva el archivo.
import-not-saved = El almacenamiento está bloqueado o lleno: parte de lo importado se perderá al cerrar esta página. Conserva el archivo.
imported-game = La partida del archivo está en la mesa.
imported-settings = Se han aplicado sus ajustes.
import-kept-game = Tu partida sigue en la mesa.
import-kept-settings = Tus ajustes se mantienen.
import-refused = { $cause } No se ha cambiado nada.
import-too-large = El archivo supera el límite de { $number } MB.
import-unreadable = No se pudo leer el archivo.
import-empty = El archivo está vacío.
import-not-ours = Este archivo no lo exportó Canfield.
import-newer = Este archivo viene de una versión más reciente de Canfield. Actualiza el juego para importarlo.
import-cut-short = El archivo está incompleto: le falta el final.
import-damaged-field = El archivo está dañado: { $given }.
import-damaged-version = El archivo está dañado: no existe la versión { $number }.
import-damaged-record = El archivo está dañado: la partida { $key } tiene una fecha o una cifra imposible.
import-damaged-moves = El archivo está dañado: no se pueden reproducir las jugadas de la partida { $key }.
import-too-many-lines = El archivo está dañado: contiene las jugadas de demasiadas partidas.
