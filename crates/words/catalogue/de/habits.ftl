habit-name =
    { $kind ->
        [up] Spiel auf die Zielstapel
        [plan] Plane von der Reserve her
        [spare] Lass liegen, was warten kann
        [look] Erst schauen
        [space] Halte eine Lücke frei
        [late] Nimm späte Karten zuerst
       *[count] Behalte etwas zum Spielen
    }
habit-rule =
    { $kind ->
        [up] Lässt sich die Reservekarte nicht bewegen, wähle die drei Züge, die die meisten Karten nach oben bringen.
        [plan] Such vor allem anderen einen Weg, die Reservekarte in höchstens drei Zügen zu bewegen.
        [spare] Nimm den kürzesten Weg zur Reservekarte und warte mit anderen Zügen, bis du die nächste gesehen hast.
        [look] Blättere einmal durch den ganzen Talon, bevor du eine Karte spielst.
        [space] Ist die Reserve leer, wähle die drei Züge, nach denen die meisten Spalten frei sind.
        [late] Von sonst gleich guten Zügen nimm einen auf dem Tisch, danach die Karte, die im Talon am weitesten hinten liegt.
       *[count] Meide Sackgassen, und nimm von zwei gleichen Wegen zur Reservekarte den, der mehr Talonkarten spielbar lässt.
    }
habit-why =
    { $kind ->
        [up] Was oben liegt, ist für immer aus dem Weg. Was nur angelegt wird, weil es passt, verdeckt einen Platz, den eine andere Karte brauchen kann.
        [plan] Die meisten verlorenen Partien enden mit Karten in der Reserve. Frag dich, worauf ihre Karte passt oder welche Spalte sich für sie räumen lässt.
        [spare] Einen Zug, den du nicht gemacht hast, hast du noch. Die nächste Reservekarte kann ihn brauchen, oder den Platz, den er verdecken würde.
        [look] Solange keine Karte genommen wird, ist jede Runde gleich. Planen kannst du nur mit Karten, die du gesehen hast.
        [space] Eine Lücke nimmt jede Karte der Ablage auf und kann so eine freilegen, an die sonst nichts herankommt.
        [late] Bei 3 Karten gruppiert eine genommene Karte nur die dahinter neu. Die früheren kommen wie zuvor.
       *[count] Bei 3 Karten kommen neue nur, wenn eine die Ablage verlässt. Kann das keine mehr, gibt der Talon nichts mehr her.
    }

lapse = { $label }: { $cause }
lapse-plan =
    { $count ->
        [1] Sofort
        [2] In zwei Zügen
       *[other] In drei Zügen
    } ließ sich { $wanted-nom } bewegen, und { $card-acc } dorthin zu legen half dabei nicht.
lapse-plan-turn = Es gab einen Weg, { $wanted-acc } zu bewegen, bis { $card-nom } überblättert wurde.
lapse-spare = Aus der Reserve kam { $wanted-nom } schneller, ohne erst { $card-acc } dorthin zu legen.
lapse-count = Legst du { $card-acc } dorthin, bleiben weniger Talonkarten spielbar als auf einem anderen Weg, { $wanted-acc } aus der Reserve zu holen.
lapse-dead-end = Legst du { $card-acc } dorthin, endest du bald in einer Sackgasse.
lapse-look = Als { $card-nom } gespielt wurde, war ein Teil des Talons noch ungesehen.
lapse-up = In drei Zügen bringt ein anderer Anfang mehr Karten nach oben, als { $card-acc } dorthin zu legen.
lapse-space = In drei Zügen lässt ein anderer Anfang mehr Spalten frei, als { $card-acc } dorthin zu legen.
lapse-late = Ein anderer Zug stört den Talon weniger, als { $card-acc } zu nehmen.
