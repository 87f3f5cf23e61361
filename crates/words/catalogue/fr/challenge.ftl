button-challenge = Lancer un duel
button-challenge-another = Lancer un autre duel
challenge-deal = Duel sur la donne { $deal }
challenge-sending-note = Votre adversaire joue les mêmes cartes et ne voit vos coups qu’ensuite. Tout tient dans le lien.
challenge-name = Votre nom (facultatif)
challenge-field = Le message à envoyer
button-send = Envoyer
button-copy-to-send = Copier pour l’envoyer
challenge-too-long = Cette partie a trop de coups pour un lien.
challenge-message =
    { $kind ->
        [answer] Voici ma réponse à ton duel de Canfield.
       *[challenge] Voici ma partie de solitaire Canfield. À toi !
    }
    { $given }
    { $label }
    { $link }
link-broken-challenge = Le duel qu’il contient est tronqué ou modifié. Redemandez le lien entier.
challenge-title = Un duel
challenge-you = Vous
challenge-friend = Votre adversaire
challenge-player = Joueur { $number }
challenge-won =
    { $kind ->
        [helped] Gagnée avec aide
       *[unaided] Gagnée
    }
challenge-win = { $label } en { $cause }
challenge-cards-up = Cartes montées : { $count } sur 52
challenge-aim =
    { $kind ->
        [gold] Pour faire mieux, gagnez l’or en moins de temps.
        [medal] Pour faire mieux, gagnez une meilleure médaille, ou la même en moins de temps.
        [unaided] Pour faire mieux, gagnez sans aide en moins de temps.
        [helped] Pour faire mieux, gagnez sans aide, ou en moins de temps.
       *[cards] Pour faire mieux, montez plus de cartes, si la donne le permet.
    }
challenge-hidden = Vous jouez les mêmes cartes. Les coups de l’autre partie restent cachés jusqu’à la fin de la vôtre.
challenge-end-first = Pour comparer les parties maintenant, il faut arrêter la vôtre.
button-end-and-compare = Arrêter et comparer
button-compare-earlier = Comparer à ma partie passée
challenge-to-beat = À battre : { $label }
challenge-settled = Cette partie est déjà finie, et son résultat demeure.
button-compare = Comparer
challenge-side-by-side = Côte à côte
challenge-you-lead = Vous l’emportez
challenge-leads = { $label } l’emporte
challenge-tie = Égalité
challenge-graphs =
    { $kind ->
        [cards] Cartes attendues
       *[chance] Chances de gagner
    }
challenge-graph-ends = au début, { $label } ; à la fin, { $cause }
challenge-no-graphs = Le coach est indisponible : les courbes sont incomplètes.
challenge-parting = Le point de divergence
challenge-no-parting = Les mêmes coups
challenge-move = { $label } (coup { $number })
challenge-ended = fin de la partie
challenge-game-of = { $label } : { $cause }
challenge-part-here = Les parties divergent ici.
button-step-through = Voir pas à pas
button-other-game = L’autre partie
challenge-senders-word = Le temps et la médaille d’un lien sont déclarés par son auteur.
challenge-help-sticks = Rejouer cette donne compte désormais comme une partie avec aide.
challenge-answer = Votre réponse
