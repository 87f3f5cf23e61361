figure-played = Parties jouées
figure-won = Parties gagnées
figure-win-rate = Taux de victoire
figure-current-streak = Série en cours
figure-best-streak = Meilleure série
figure-best-time = Meilleur temps
figure-fewest-moves = Minimum de coups
figure-average-time = Temps moyen
figure-average-cards-up = Cartes montées (moy.)
figure-decimal = { $tenths }
figure-number = { $number }
figure-percent = { $percent } %
figure-none = –
bests-note = Le meilleur temps et le minimum de coups portent sur les parties sans aide ni Rejouer, le temps moyen sur les parties gagnées.
rating-title = Votre cote
rating-highest = Record
rating-description = Cote, de { $first } au début à { $last } maintenant
rating-none = Pas encore de cote. Elle vient des nouvelles donnes à votre niveau, et des faciles, moyennes et difficiles.
accuracy-title = Précision
accuracy-description = Précision, de { $first } au début à { $last } maintenant
accuracy-note = Vos dernières parties, de 0 à 100 : moins vous avez cédé de chances, plus la note est haute. La moyenne générale est de { $number }.
trend-title = Évolution du taux de victoire
trend-description = Taux de victoire, de { $first } % au début à { $last } % maintenant
trend-note = De votre première partie à la dernière, sur { $count } parties à la fois.
split-title = Selon la donne et l’aide
split-games = Parties
split-won = Gagnées
split-dailies = Donnes du jour
split-other-deals = Autres donnes
split-without-help = Sans aide
split-with-help = Avec aide
split-tally = { $count } sur { $total }

recent-title = Parties récentes
recent-won = Gagnée
recent-lost = Perdue
recent-deal = Donne { $deal } · { $label }
recent-details =
    { $date } · { $time } · { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }{ $kind ->
        [help] {" "}· avec aide
       *[alone] {""}
    }
button-show-all = Voir les { $count }
button-replay = Rejouer
review-deal = Analyse de la donne { $deal }
replay-deal = Rejouer la donne { $deal }

data-title = Vos données
data-note = Tout est conservé dans ce navigateur uniquement. Exporter réunit dans un fichier vos statistiques, vos réglages et la partie en cours. Importer fusionne un tel fichier, de { $number } Mo au plus.
button-export = Exporter
button-import = Importer
button-reset = Effacer
exported = Remis au navigateur sous le nom { $file }. Vérifiez qu’il figure dans vos téléchargements.
export-refused = Le navigateur a refusé le téléchargement.
importing = Importation…
imported =
    { $count ->
        [0] Aucune nouvelle partie importée.
        [one] { $count } nouvelle partie importée.
       *[other] { $count } nouvelles parties importées.
    }
imported-not-saved =
    Le stockage est bloqué ou plein : sur { $total ->
        [one] { $total } nouvelle partie
       *[other] { $total } nouvelles parties
    }, il en a gardé { $count }. Le reste disparaîtra à la fermeture de cette page : conservez le fichier.
import-not-saved = Le stockage est bloqué ou plein : certaines données importées disparaîtront à la fermeture de cette page. Conservez le fichier.
imported-game = La partie du fichier est sur la table.
imported-settings = Ses réglages sont appliqués.
import-kept-game = Votre partie reste sur la table.
import-kept-settings = Vos réglages sont conservés.
import-refused = { $cause } Rien n’a été modifié.
import-too-large = Le fichier dépasse la limite de { $number } Mo.
import-unreadable = Le fichier n’a pas pu être lu.
import-empty = Le fichier est vide.
import-not-ours = Ce fichier n’a pas été exporté par Canfield.
import-newer = Ce fichier vient d’une version plus récente de Canfield. Mettez le jeu à jour pour l’importer.
import-cut-short = Le fichier est tronqué : il en manque la fin.
import-damaged-field = Le fichier est endommagé : { $given }.
import-damaged-version = Le fichier est endommagé : la version { $number } n’existe pas.
import-damaged-record = Le fichier est endommagé : la partie { $key } a une date ou un chiffre impossible.
import-damaged-moves = Le fichier est endommagé : les coups de la partie { $key } ne peuvent pas être rejoués.
import-too-many-lines = Le fichier est endommagé : il contient les coups de trop de parties.
