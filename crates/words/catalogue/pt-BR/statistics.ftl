figure-played = Partidas
figure-won = Vitórias
figure-win-rate = % de vitórias
figure-current-streak = Sequência atual
figure-best-streak = Maior sequência
figure-best-time = Melhor tempo
figure-fewest-moves = Menos jogadas
figure-average-time = Tempo médio
figure-average-cards-up = Média nas fundações
figure-decimal = { $tenths }
figure-number = { $number }
figure-percent = { $percent }%
figure-none = –
bests-note = “Melhor tempo” e “Menos jogadas” só contam partidas sem ajuda nem reinício. O tempo médio é o das vitórias.
rating-title = Seu rating
rating-highest = Máximo
rating-description = Rating, de { $first } no início a { $last } agora
rating-none = Ainda sem rating. Ele vem das mãos novas no seu nível, e das fáceis, médias e difíceis.
accuracy-title = Precisão
accuracy-description = Precisão, de { $first } no início a { $last } agora
accuracy-note = Suas últimas partidas, de 0 a 100, conforme o quanto você preservou da sua chance. A média geral é { $number }.
trend-title = Vitórias ao longo do tempo
trend-description = Taxa de vitórias, de { $first }% no início a { $last }% agora
trend-note = Da sua primeira partida à mais recente, considerando { $count } partidas por vez.
split-title = Por mão e por ajuda
split-games = Partidas
split-won = Vitórias
split-dailies = Mãos do dia
split-other-deals = Outras mãos
split-without-help = Sem ajuda
split-with-help = Com ajuda
split-tally = { $count } de { $total }

recent-title = Partidas recentes
recent-won = Vitória
recent-lost = Derrota
recent-deal = Mão { $deal } · { $label }
recent-details =
    { $date } · { $time } · { $count ->
        [1] 1 jogada
       *[other] { $count } jogadas
    }{ $kind ->
        [help] {" "}· com ajuda
       *[alone] {""}
    }
button-show-all = Ver todas as { $count }
button-replay = Repetir
review-deal = Analisar a mão { $deal }
replay-deal = Repetir a mão { $deal }

data-title = Seus dados
data-note = Tudo fica guardado apenas neste navegador. Exportar cria um arquivo com suas estatísticas, seus ajustes e a partida atual. Importar mescla um arquivo desses, de até { $number } MB.
button-export = Exportar
button-import = Importar
button-reset = Zerar
exported = Entregue ao navegador como { $file }. Confira se está nos seus downloads.
export-refused = O navegador recusou o download.
importing = Importando…
imported =
    { $count ->
        [0] Nenhuma partida nova importada.
        [1] 1 partida nova importada.
       *[other] { $count } partidas novas importadas.
    }
imported-not-saved =
    O armazenamento está bloqueado ou cheio: guardou { $count } de { $total ->
        [1] 1 partida nova
       *[other] { $total } partidas novas
    }. O resto só dura até esta página ser fechada, então guarde o arquivo.
import-not-saved = O armazenamento está bloqueado ou cheio, então parte dos dados só dura até esta página ser fechada. Guarde o arquivo.
imported-game = A partida do arquivo está na mesa.
imported-settings = Os ajustes do arquivo estão em uso.
import-kept-game = Sua partida continua na mesa.
import-kept-settings = Seus ajustes foram mantidos.
import-refused = { $cause } Nada foi alterado.
import-too-large = O arquivo passa do limite de { $number } MB.
import-unreadable = Não foi possível ler o arquivo.
import-empty = O arquivo está vazio.
import-not-ours = Este arquivo não foi exportado pelo Canfield.
import-newer = Este arquivo foi exportado por uma versão mais nova do Canfield. Atualize o jogo para importá-lo.
import-cut-short = O arquivo está incompleto: falta o final.
import-damaged-field = O arquivo está danificado: { $given }.
import-damaged-version = O arquivo está danificado: não existe a versão { $number }.
import-damaged-record = O arquivo está danificado: a partida { $key } tem uma data ou um número impossível.
import-damaged-moves = O arquivo está danificado: não é possível reproduzir as jogadas da partida { $key }.
import-too-many-lines = O arquivo está danificado: tem as jogadas de partidas demais.
