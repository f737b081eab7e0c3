<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AchievementBanner</name>
    <message>
        <source>Achievement earned</source>
        <translation>Erfolg errungen</translation>
    </message>
</context>
<context>
    <name>AchievementTile</name>
    <message>
        <source>Earned by %1 on %2</source>
        <translation>Errungen von %1 am %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Your best so far: %1%</source>
        <translation>Dein Bestwert: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
</context>
<context>
    <name>AchievementsDialog</name>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>%1 von %2 errungen</translation>
    </message>
    <message>
        <source>This town earns none, since a staging order or an edit in the inspector has been used in it.</source>
        <translation>Diese Stadt erringt keine, da in ihr ein Testaufbau oder eine Änderung im Inspektor verwendet wurde.</translation>
    </message>
    <message>
        <source>They stay with you from town to town. Earn them in a town that you found yourself, or by winning a scenario.</source>
        <translation>Sie bleiben dir von Stadt zu Stadt. Erringe sie in einer selbst gegründeten Stadt oder durch den Sieg in einem Szenario.</translation>
    </message>
    <message>
        <source>This town earns none, since the steward has run it.</source>
        <translation>Diese Stadt erringt keine, da der Verwalter sie geführt hat.</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Mark rocks to be broken</source>
        <translation>Felsen zum Brechen markieren</translation>
    </message>
    <message>
        <source>Mark iron to be dug</source>
        <translation>Eisen zum Abbau markieren</translation>
    </message>
    <message>
        <source>Mark trees to be felled</source>
        <translation>Bäume zum Fällen markieren</translation>
    </message>
    <message>
        <source>%1: every post</source>
        <translation>%1: alle Stellen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>The town has nowhere to keep such goods.</source>
        <translation>Die Stadt hat keinen Platz für solche Waren.</translation>
    </message>
    <message>
        <source>The stores for such goods are %1% full.</source>
        <translation>Die Lager für solche Waren sind zu %1&#xa0;% voll.</translation>
    </message>
    <message>
        <source>The stores hold less than a month&apos;s food, and too few can work for more.</source>
        <translation>Die Nahrung reicht keinen Monat mehr, und zu wenige können neue beschaffen.</translation>
    </message>
    <message numerus="yes">
        <source>The stores hold food for %n months, and too few can work for more.</source>
        <translation>
            <numerusform>Die Nahrung reicht für %Ln Monat, und zu wenige können neue beschaffen.</numerusform>
            <numerusform>Die Nahrung reicht für %Ln Monate, und zu wenige können neue beschaffen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people have no home.</source>
        <translation>
            <numerusform>%Ln Einwohner hat kein Zuhause.</numerusform>
            <numerusform>%Ln Einwohner haben kein Zuhause.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n young couples are waiting for a home of their own.</source>
        <translation>
            <numerusform>%Ln junges Paar wartet auf ein eigenes Heim.</numerusform>
            <numerusform>%Ln junge Paare warten auf ein eigenes Heim.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is making fuel for the winter.</source>
        <translation>Niemand sorgt für Brennstoff für den Winter.</translation>
    </message>
    <message numerus="yes">
        <source>With %n people, the town is ready for it.</source>
        <translation>
            <numerusform>Mit %Ln Einwohner ist die Stadt bereit dafür.</numerusform>
            <numerusform>Mit %Ln Einwohnern ist die Stadt bereit dafür.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stores are short of it, and building would have to wait.</source>
        <translation>In den Lagern fehlt es daran, und das Bauen müsste warten.</translation>
    </message>
    <message>
        <source>Food comes first, and some hands must stay free to carry and build. %1.</source>
        <translation>Nahrung geht vor, und einige Hände müssen zum Tragen und Bauen frei bleiben. %1.</translation>
    </message>
    <message numerus="yes">
        <source>The stores hold food for %n months. Newcomers need half a year&apos;s, and time to build before the frost.</source>
        <translation>
            <numerusform>Die Nahrung reicht für %Ln Monat. Neuankömmlinge brauchen die für ein halbes Jahr, und Zeit zum Bauen vor dem Frost.</numerusform>
            <numerusform>Die Nahrung reicht für %Ln Monate. Neuankömmlinge brauchen die für ein halbes Jahr, und Zeit zum Bauen vor dem Frost.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shorter walks leave more of the day for work.</source>
        <translation>Kürzere Wege lassen mehr vom Tag für die Arbeit.</translation>
    </message>
    <message>
        <source>What the town has too much of can pay for what it lacks.</source>
        <translation>Was die Stadt zu viel hat, kann bezahlen, was ihr fehlt.</translation>
    </message>
    <message>
        <source>A larger town needs larger stocks.</source>
        <translation>Eine größere Stadt braucht größere Vorräte.</translation>
    </message>
    <message>
        <source>It has nothing more to give, and its workers are needed elsewhere.</source>
        <translation>Es gibt nichts mehr her, und seine Arbeiter werden anderswo gebraucht.</translation>
    </message>
    <message>
        <source>There are materials to spare, and it will need less fuel and seldom burn.</source>
        <translation>Material ist übrig, und es wird weniger Brennstoff brauchen und selten brennen.</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Bauen: %1</translation>
    </message>
    <message>
        <source>Lay: %1</source>
        <translation>Anlegen: %1</translation>
    </message>
    <message>
        <source>Buy seed: %1</source>
        <translation>Saatgut kaufen: %1</translation>
    </message>
    <message>
        <source>Buy animals: %1</source>
        <translation>Tiere kaufen: %1</translation>
    </message>
    <message>
        <source>Raise the target: %1</source>
        <translation>Soll erhöhen: %1</translation>
    </message>
    <message>
        <source>Share out the workers</source>
        <translation>Die Arbeiter verteilen</translation>
    </message>
    <message>
        <source>Pull down a worked-out building</source>
        <translation>Erschöpftes Gebäude abreißen</translation>
    </message>
    <message>
        <source>Rebuild a home in stone</source>
        <translation>Ein Haus in Stein neu bauen</translation>
    </message>
    <message>
        <source>Welcome the newcomers</source>
        <translation>Die Neuankömmlinge aufnehmen</translation>
    </message>
    <message>
        <source>Send the newcomers on</source>
        <translation>Die Neuankömmlinge weiterschicken</translation>
    </message>
    <message>
        <source>Revise what is offered and ordered at the dock</source>
        <translation>Angebote und Daueraufträge am Steg anpassen</translation>
    </message>
    <message>
        <source>The town needs what it could give.</source>
        <translation>Die Stadt braucht, was es liefern könnte.</translation>
    </message>
    <message>
        <source>The stores have none of what it makes, and nothing else makes any.</source>
        <translation>Was dort entsteht, fehlt in den Lagern, und sonst stellt es niemand her.</translation>
    </message>
    <message>
        <source>There is no land left for the fields that more families would need.</source>
        <translation>Für die Felder, die weitere Familien bräuchten, ist kein Land mehr frei.</translation>
    </message>
    <message>
        <source>A hardship is upon the town, and it is not ready.</source>
        <translation>Eine Notzeit ist da, und die Stadt ist nicht bereit.</translation>
    </message>
    <message numerus="yes">
        <source>A hardship comes in %n months, and the town is not ready.</source>
        <translation>
            <numerusform>In %Ln Monat kommt eine Notzeit, und die Stadt ist nicht bereit.</numerusform>
            <numerusform>In %Ln Monaten kommt eine Notzeit, und die Stadt ist nicht bereit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n worn buildings are waiting to be mended.</source>
        <translation>
            <numerusform>%Ln baufälliges Gebäude wartet auf Ausbesserung.</numerusform>
            <numerusform>%Ln baufällige Gebäude warten auf Ausbesserung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households want one nearer to home.</source>
        <translation>
            <numerusform>%n Haushalt wünscht sich das näher am Haus.</numerusform>
            <numerusform>%n Haushalte wünschen sich das näher am Haus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The town wants more of what it makes, and has hands to spare.</source>
        <translation>Die Stadt braucht mehr von dem, was dort entsteht, und hat Hände übrig.</translation>
    </message>
    <message numerus="yes">
        <source>%n people follow no trade, and a great work takes only what the town can spare.</source>
        <translation>
            <numerusform>%n Person hat keinen Beruf, und ein Großbau nimmt nur, was die Stadt entbehren kann.</numerusform>
            <numerusform>%n Leute haben keinen Beruf, und ein Großbau nimmt nur, was die Stadt entbehren kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>Weighed against what the town has and lacks, this answer costs the least.</source>
        <translation>Gemessen an dem, was die Stadt hat und entbehrt, kostet diese Antwort am wenigsten.</translation>
    </message>
    <message>
        <source>Of the charters on offer, it gives the most for how this town lives.</source>
        <translation>Von den angebotenen Freibriefen bringt er dieser Stadt, wie sie lebt, am meisten.</translation>
    </message>
    <message numerus="yes">
        <source>The stores hold food for %n months, and must last.</source>
        <translation>
            <numerusform>Die Lager haben Nahrung für %Ln Monat, und sie muss reichen.</numerusform>
            <numerusform>Die Lager haben Nahrung für %Ln Monate, und sie muss reichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>As the town now stands, it gains more by this than it gives up.</source>
        <translation>Wie die Stadt jetzt steht, gewinnt sie dadurch mehr, als sie aufgibt.</translation>
    </message>
    <message>
        <source>They pay well for what the town can spare, and have what it lacks.</source>
        <translation>Sie zahlen gut für das, was der Ort übrig hat, und haben, was ihm fehlt.</translation>
    </message>
    <message>
        <source>The town can deliver in time, and a contract pays better than any market.</source>
        <translation>Der Ort kann rechtzeitig liefern, und ein Vertrag zahlt besser als jeder Markt.</translation>
    </message>
    <message>
        <source>%1: give answer %2</source>
        <translation>%1: Antwort %2 geben</translation>
    </message>
    <message>
        <source>Take the charter: %1</source>
        <translation>Den Freibrief nehmen: %1</translation>
    </message>
    <message>
        <source>Take up: %1</source>
        <translation>Einführen: %1</translation>
    </message>
    <message>
        <source>Keep: %1</source>
        <translation>Feiern: %1</translation>
    </message>
    <message>
        <source>Do without: %1</source>
        <translation>Verzichten auf: %1</translation>
    </message>
    <message>
        <source>Send a convoy: %1</source>
        <translation>Konvoi schicken: %1</translation>
    </message>
    <message>
        <source>Run a route: %1</source>
        <translation>Route einrichten: %1</translation>
    </message>
    <message>
        <source>End a route</source>
        <translation>Eine Route beenden</translation>
    </message>
    <message>
        <source>Accept a contract: %1</source>
        <translation>Vertrag annehmen: %1</translation>
    </message>
    <message>
        <source>Trade with the merchant</source>
        <translation>Mit dem Händler handeln</translation>
    </message>
    <message>
        <source>Add a post to a busy workshop</source>
        <translation>Einer ausgelasteten Werkstatt eine Stelle hinzufügen</translation>
    </message>
    <message>
        <source>Make a site urgent</source>
        <translation>Eine Baustelle vorziehen</translation>
    </message>
    <message numerus="yes">
        <source>%n households want more pleasant surroundings.</source>
        <translation>
            <numerusform>%n Haushalt wünscht sich eine schönere Umgebung.</numerusform>
            <numerusform>%n Haushalte wünschen sich eine schönere Umgebung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every store refuses it, so its makers have stopped.</source>
        <translation>Kein Lager nimmt es an, darum ruht die Herstellung.</translation>
    </message>
    <message numerus="yes">
        <source>Those who use it there must fetch it from %n cells away.</source>
        <translation>
            <numerusform>Wer es dort braucht, muss es %n Zelle weit holen.</numerusform>
            <numerusform>Wer es dort braucht, muss es %n Zellen weit holen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Goods must go %n cells from store to store, and a cart saves many walks.</source>
        <translation>
            <numerusform>Waren müssen %n Zelle weit von Lager zu Lager, und ein Karren spart viele Gänge.</numerusform>
            <numerusform>Waren müssen %n Zellen weit von Lager zu Lager, und ein Karren spart viele Gänge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep some in a nearer store: %1</source>
        <translation>In einem näheren Lager vorhalten: %1</translation>
    </message>
    <message>
        <source>Let a store take it again: %1</source>
        <translation>In einem Lager wieder annehmen: %1</translation>
    </message>
</context>
<context>
    <name>AdviserPlate</name>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>What else?</source>
        <translation>Was noch?</translation>
    </message>
    <message>
        <source>The steward suggests</source>
        <translation>Der Verwalter rät</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Nothing just now</source>
        <translation>Im Moment nichts</translation>
    </message>
    <message>
        <source>Let the people get on with what is ordered. There will be more to do when it is done.</source>
        <translation>Lass die Leute erledigen, was befohlen ist. Danach gibt es wieder mehr zu tun.</translation>
    </message>
    <message>
        <source>Ordered. %1</source>
        <translation>Befohlen. %1</translation>
    </message>
</context>
<context>
    <name>AgePyramid</name>
    <message>
        <source>People</source>
        <translation>Einwohner</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Women</source>
        <translation>Frauen</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Männer</translation>
    </message>
</context>
<context>
    <name>AimList</name>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, höchstens %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>Amounts</name>
    <message numerus="yes">
        <source>%1 Logs</source>
        <translation>
            <numerusform>%1 Stamm</numerusform>
            <numerusform>%1 Stämme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Firewood</source>
        <translation>
            <numerusform>%1 Brennholz</numerusform>
            <numerusform>%1 Brennholz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Stone</source>
        <translation>
            <numerusform>%1 Stein</numerusform>
            <numerusform>%1 Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Iron</source>
        <translation>
            <numerusform>%1 Eisen</numerusform>
            <numerusform>%1 Eisen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Coal</source>
        <translation>
            <numerusform>%1 Kohle</numerusform>
            <numerusform>%1 Kohle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Berries</source>
        <translation>
            <numerusform>%1 Beere</numerusform>
            <numerusform>%1 Beeren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mushrooms</source>
        <translation>
            <numerusform>%1 Pilz</numerusform>
            <numerusform>%1 Pilze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wild roots</source>
        <translation>
            <numerusform>%1 Wildwurzel</numerusform>
            <numerusform>%1 Wildwurzeln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Venison</source>
        <translation>
            <numerusform>%1 Wildbret</numerusform>
            <numerusform>%1 Wildbret</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Fish</source>
        <translation>
            <numerusform>%1 Fisch</numerusform>
            <numerusform>%1 Fische</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wheat</source>
        <translation>
            <numerusform>%1 Weizen</numerusform>
            <numerusform>%1 Weizen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Barley</source>
        <translation>
            <numerusform>%1 Gerste</numerusform>
            <numerusform>%1 Gerste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Cabbages</source>
        <translation>
            <numerusform>%1 Kohlkopf</numerusform>
            <numerusform>%1 Kohlköpfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Turnips</source>
        <translation>
            <numerusform>%1 Rübe</numerusform>
            <numerusform>%1 Rüben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beans</source>
        <translation>
            <numerusform>%1 Bohne</numerusform>
            <numerusform>%1 Bohnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Potatoes</source>
        <translation>
            <numerusform>%1 Kartoffel</numerusform>
            <numerusform>%1 Kartoffeln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Apples</source>
        <translation>
            <numerusform>%1 Apfel</numerusform>
            <numerusform>%1 Äpfel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Pears</source>
        <translation>
            <numerusform>%1 Birne</numerusform>
            <numerusform>%1 Birnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Plums</source>
        <translation>
            <numerusform>%1 Pflaume</numerusform>
            <numerusform>%1 Pflaumen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Cherries</source>
        <translation>
            <numerusform>%1 Kirsche</numerusform>
            <numerusform>%1 Kirschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mutton</source>
        <translation>
            <numerusform>%1 Hammelfleisch</numerusform>
            <numerusform>%1 Hammelfleisch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beef</source>
        <translation>
            <numerusform>%1 Rindfleisch</numerusform>
            <numerusform>%1 Rindfleisch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Poultry</source>
        <translation>
            <numerusform>%1 Geflügel</numerusform>
            <numerusform>%1 Geflügel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Eggs</source>
        <translation>
            <numerusform>%1 Ei</numerusform>
            <numerusform>%1 Eier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Milk</source>
        <translation>
            <numerusform>%1 Milch</numerusform>
            <numerusform>%1 Milch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Flour</source>
        <translation>
            <numerusform>%1 Mehl</numerusform>
            <numerusform>%1 Mehl</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bread</source>
        <translation>
            <numerusform>%1 Brot</numerusform>
            <numerusform>%1 Brote</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Smoked meat</source>
        <translation>
            <numerusform>%1 Rauchfleisch</numerusform>
            <numerusform>%1 Rauchfleisch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Smoked fish</source>
        <translation>
            <numerusform>%1 Räucherfisch</numerusform>
            <numerusform>%1 Räucherfische</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Herbs</source>
        <translation>
            <numerusform>%1 Kraut</numerusform>
            <numerusform>%1 Kräuter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Ale</source>
        <translation>
            <numerusform>%1 Bier</numerusform>
            <numerusform>%1 Bier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Hides</source>
        <translation>
            <numerusform>%1 Fell</numerusform>
            <numerusform>%1 Felle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wool</source>
        <translation>
            <numerusform>%1 Wolle</numerusform>
            <numerusform>%1 Wolle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Iron tools</source>
        <translation>
            <numerusform>%1 Eisenwerkzeug</numerusform>
            <numerusform>%1 Eisenwerkzeuge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Steel tools</source>
        <translation>
            <numerusform>%1 Stahlwerkzeug</numerusform>
            <numerusform>%1 Stahlwerkzeuge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Hide coats</source>
        <translation>
            <numerusform>%1 Fellmantel</numerusform>
            <numerusform>%1 Fellmäntel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wool coats</source>
        <translation>
            <numerusform>%1 Wollmantel</numerusform>
            <numerusform>%1 Wollmäntel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Flax</source>
        <translation>
            <numerusform>%1 Flachs</numerusform>
            <numerusform>%1 Flachs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Woad</source>
        <translation>
            <numerusform>%1 Waid</numerusform>
            <numerusform>%1 Waid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Yarn</source>
        <translation>
            <numerusform>%1 Garn</numerusform>
            <numerusform>%1 Garn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Linen</source>
        <translation>
            <numerusform>%1 Leinen</numerusform>
            <numerusform>%1 Leinen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Woollen cloth</source>
        <translation>
            <numerusform>%1 Wolltuch</numerusform>
            <numerusform>%1 Wolltuch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Dyed cloth</source>
        <translation>
            <numerusform>%1 gefärbtes Tuch</numerusform>
            <numerusform>%1 gefärbtes Tuch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Fine clothes</source>
        <translation>
            <numerusform>%1 feines Gewand</numerusform>
            <numerusform>%1 feine Gewänder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Quilted coats</source>
        <translation>
            <numerusform>%1 Steppmantel</numerusform>
            <numerusform>%1 Steppmäntel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Leather</source>
        <translation>
            <numerusform>%1 Leder</numerusform>
            <numerusform>%1 Leder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Shoes</source>
        <translation>
            <numerusform>%1 Paar Schuhe</numerusform>
            <numerusform>%1 Paar Schuhe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Rope</source>
        <translation>
            <numerusform>%1 Seil</numerusform>
            <numerusform>%1 Seile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Paper</source>
        <translation>
            <numerusform>%1 Papier</numerusform>
            <numerusform>%1 Papier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Books</source>
        <translation>
            <numerusform>%1 Buch</numerusform>
            <numerusform>%1 Bücher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Clay</source>
        <translation>
            <numerusform>%1 Ton</numerusform>
            <numerusform>%1 Ton</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Sand</source>
        <translation>
            <numerusform>%1 Sand</numerusform>
            <numerusform>%1 Sand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Limestone</source>
        <translation>
            <numerusform>%1 Kalkstein</numerusform>
            <numerusform>%1 Kalkstein</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Pottery</source>
        <translation>
            <numerusform>%1 Töpferware</numerusform>
            <numerusform>%1 Töpferware</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bricks</source>
        <translation>
            <numerusform>%1 Ziegel</numerusform>
            <numerusform>%1 Ziegel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Roof tiles</source>
        <translation>
            <numerusform>%1 Dachziegel</numerusform>
            <numerusform>%1 Dachziegel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mortar</source>
        <translation>
            <numerusform>%1 Mörtel</numerusform>
            <numerusform>%1 Mörtel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Glass</source>
        <translation>
            <numerusform>%1 Glas</numerusform>
            <numerusform>%1 Glas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Dressed stone</source>
        <translation>
            <numerusform>%1 Werkstein</numerusform>
            <numerusform>%1 Werksteine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Honey</source>
        <translation>
            <numerusform>%1 Honig</numerusform>
            <numerusform>%1 Honig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beeswax</source>
        <translation>
            <numerusform>%1 Bienenwachs</numerusform>
            <numerusform>%1 Bienenwachs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Tallow</source>
        <translation>
            <numerusform>%1 Talg</numerusform>
            <numerusform>%1 Talg</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Cheese</source>
        <translation>
            <numerusform>%1 Käse</numerusform>
            <numerusform>%1 Käse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Hops</source>
        <translation>
            <numerusform>%1 Hopfen</numerusform>
            <numerusform>%1 Hopfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mead</source>
        <translation>
            <numerusform>%1 Met</numerusform>
            <numerusform>%1 Met</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beer</source>
        <translation>
            <numerusform>%1 Hopfenbier</numerusform>
            <numerusform>%1 Hopfenbier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Candles</source>
        <translation>
            <numerusform>%1 Kerze</numerusform>
            <numerusform>%1 Kerzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Soap</source>
        <translation>
            <numerusform>%1 Seife</numerusform>
            <numerusform>%1 Seife</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Salt</source>
        <translation>
            <numerusform>%1 Salz</numerusform>
            <numerusform>%1 Salz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Salted meat</source>
        <translation>
            <numerusform>%1 Pökelfleisch</numerusform>
            <numerusform>%1 Pökelfleisch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Salted fish</source>
        <translation>
            <numerusform>%1 Salzfisch</numerusform>
            <numerusform>%1 Salzfisch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Medicine</source>
        <translation>
            <numerusform>%1 Arznei</numerusform>
            <numerusform>%1 Arznei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Spices</source>
        <translation>
            <numerusform>%1 Gewürz</numerusform>
            <numerusform>%1 Gewürze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wine</source>
        <translation>
            <numerusform>%1 Wein</numerusform>
            <numerusform>%1 Wein</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silk</source>
        <translation>
            <numerusform>%1 Seide</numerusform>
            <numerusform>%1 Seide</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Copper ore</source>
        <translation>
            <numerusform>%1 Kupfererz</numerusform>
            <numerusform>%1 Kupfererz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Tin ore</source>
        <translation>
            <numerusform>%1 Zinnerz</numerusform>
            <numerusform>%1 Zinnerz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silver ore</source>
        <translation>
            <numerusform>%1 Silbererz</numerusform>
            <numerusform>%1 Silbererz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bronze</source>
        <translation>
            <numerusform>%1 Bronze</numerusform>
            <numerusform>%1 Bronze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silver</source>
        <translation>
            <numerusform>%1 Silber</numerusform>
            <numerusform>%1 Silber</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Fittings</source>
        <translation>
            <numerusform>%1 Beschlag</numerusform>
            <numerusform>%1 Beschläge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bells</source>
        <translation>
            <numerusform>%1 Glocke</numerusform>
            <numerusform>%1 Glocken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silver plate</source>
        <translation>
            <numerusform>%1 Tafelsilber</numerusform>
            <numerusform>%1 Tafelsilber</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Planks</source>
        <translation>
            <numerusform>%1 Brett</numerusform>
            <numerusform>%1 Bretter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Charcoal</source>
        <translation>
            <numerusform>%1 Holzkohle</numerusform>
            <numerusform>%1 Holzkohle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Furniture</source>
        <translation>
            <numerusform>%1 Möbel</numerusform>
            <numerusform>%1 Möbel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Barrels</source>
        <translation>
            <numerusform>%1 Fass</numerusform>
            <numerusform>%1 Fässer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Carts</source>
        <translation>
            <numerusform>%1 Karren</numerusform>
            <numerusform>%1 Karren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Articles</name>
    <message>
        <source>Articles</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>How households rise</source>
        <translation>Wie Haushalte aufsteigen</translation>
    </message>
    <message>
        <source>A household rises when it has had all that the next standing wants for %1 months. The family then fetches materials, and builders rebuild its home around it.</source>
        <translation>Ein Haushalt steigt auf, wenn er %1 Monate lang alles hatte, was der nächste Stand wünscht. Dann holt die Familie Baustoffe, und Bauarbeiter bauen ihr Haus um, während sie darin wohnt.</translation>
    </message>
    <message>
        <source>It falls when a want of its own has gone unmet for %1 months, and in the end it leaves the valley. The stores serve those who have a standing before those who seek it.</source>
        <translation>Er steigt ab, wenn ein eigener Wunsch %1 Monate lang unerfüllt bleibt, und verlässt am Ende das Tal. Die Lager versorgen zuerst, wer einen Stand hat, dann, wer ihn anstrebt.</translation>
    </message>
    <message>
        <source>A home&apos;s card says which want holds it back, and can hold it at its standing. The Standing dock and overlay show the whole town.</source>
        <translation>Die Karte eines Hauses sagt, welcher Wunsch es aufhält, und kann es in seinem Stand halten. Das Fenster und die Kartenebene „Stand“ zeigen den ganzen Ort.</translation>
    </message>
    <message>
        <source>The standings</source>
        <translation>Die Stände</translation>
    </message>
    <message>
        <source>Ranks and renown</source>
        <translation>Ränge und Ansehen</translation>
    </message>
    <message>
        <source>A town earns its ranks by people, standing and renown. Each opens buildings: some at once, and some as the town grows into it.</source>
        <translation>Ein Ort erwirbt seine Ränge durch Einwohner, Stand und Ansehen. Jeder schaltet Gebäude frei: manche sofort, andere, wenn der Ort hineinwächst.</translation>
    </message>
    <message>
        <source>A rank is lost when the town has had less than %1% of one of its needs for %2 months. What has been built goes on working.</source>
        <translation>Ein Rang geht verloren, wenn der Ort %2 Monate lang weniger als %1 % einer seiner Bedingungen erfüllt. Was gebaut ist, arbeitet weiter.</translation>
    </message>
    <message>
        <source>Renown comes from households of standing, fine buildings and deeds, and %1% of it fades each year.</source>
        <translation>Ansehen kommt von Haushalten von Stand, schönen Bauten und Taten, und %1 % davon verblassen jedes Jahr.</translation>
    </message>
    <message>
        <source>The ranks</source>
        <translation>Die Ränge</translation>
    </message>
    <message>
        <source>Buildings that bring renown</source>
        <translation>Gebäude, die Ansehen bringen</translation>
    </message>
    <message>
        <source>Skill and rough work</source>
        <translation>Können und grobe Arbeit</translation>
    </message>
    <message>
        <source>A worker learns a trade fully in %1 years, and then works at %2% of a beginner&apos;s pace. A labourer keeps an old skill, but someone in another trade forgets it within a year.</source>
        <translation>Wer %1 Jahre in einem Beruf arbeitet, beherrscht ihn und schafft %2 % dessen, was ein Anfänger schafft. Ein Helfer behält sein altes Können, doch in einem anderen Beruf ist es binnen eines Jahres vergessen.</translation>
    </message>
    <message>
        <source>With %1% of the skill one is a master. Those who share a workplace with a master learn at %2% of the usual speed.</source>
        <translation>Mit %1 % des Könnens ist man Meister. Wer neben einem Meister arbeitet, lernt mit %2 % des üblichen Tempos.</translation>
    </message>
    <message>
        <source>The least standing of a master</source>
        <translation>Mindeststand eines Meisters</translation>
    </message>
    <message>
        <source>The higher standings take rough work only when nobody else can. They do it unhappily, at %1% of their pace, so a city still needs its settlers.</source>
        <translation>Die höheren Stände übernehmen grobe Arbeit nur, wenn es sonst niemand kann. Sie tun sie unwillig, mit %1 % ihres Tempos; auch eine Stadt braucht also ihre Siedler.</translation>
    </message>
    <message>
        <source>Rough trades</source>
        <translation>Grobe Berufe</translation>
    </message>
    <message>
        <source>Valleys</source>
        <translation>Täler</translation>
    </message>
    <message>
        <source>No valley has everything. Each has lodes of only some minerals, and suits some crops better than others. Make what yours is good at, and trade for the rest.</source>
        <translation>Kein Tal hat alles. Jedes hat nur manche Bodenschätze und eignet sich für manche Feldfrüchte besser. Stelle her, worin deines gut ist, und ertausche den Rest.</translation>
    </message>
    <message>
        <source>Buildings that need a lode</source>
        <translation>Gebäude, die ein Vorkommen brauchen</translation>
    </message>
    <message>
        <source>The region and trade</source>
        <translation>Umland und Handel</translation>
    </message>
    <message>
        <source>Each neighbour has goods to spare, wants of its own and a regard for the town. Its prices move with what is bought and sold, with the seasons and with its troubles.</source>
        <translation>Jeder Nachbar hat Waren übrig, eigene Wünsche und ein Wohlwollen für den Ort. Seine Preise ändern sich mit Kauf und Verkauf, mit den Jahreszeiten und mit seinen Nöten.</translation>
    </message>
    <message>
        <source>Merchants come to a trading dock. With a yard, the town sends barges and wagons of its own. A contract pays well, and one that is broken costs regard.</source>
        <translation>Händler kommen zum Handelssteg. Mit Werft oder Fuhrhof schickt der Ort eigene Kähne und Wagen. Ein Vertrag lohnt sich, und ein gebrochener kostet Wohlwollen.</translation>
    </message>
    <message>
        <source>A town can live by export and buy its food, but markets close when it needs them most.</source>
        <translation>Ein Ort kann von der Ausfuhr leben und seine Nahrung kaufen, doch die Märkte schließen, wenn er sie am nötigsten braucht.</translation>
    </message>
    <message>
        <source>Hardships and upkeep</source>
        <translation>Notzeiten und Instandhaltung</translation>
    </message>
    <message>
        <source>An omen comes a season to a year before each hardship. A plate then says what is coming and what a ready town would have, and the forecast plays it out. Hardships grow with rank, and a town that comes through one gains renown.</source>
        <translation>Ein Vorzeichen kommt eine Jahreszeit bis ein Jahr vor jeder Notzeit. Eine Tafel sagt dann, was bevorsteht und was ein gerüsteter Ort hätte, und die Prognose spielt es durch. Notzeiten wachsen mit dem Rang, und wer eine übersteht, gewinnt Ansehen.</translation>
    </message>
    <message>
        <source>Buildings wear. Builders mend each with what it is built of, so the town must go on making that. A building that is left to wear works slowly, and in the end it falls.</source>
        <translation>Gebäude nutzen sich ab. Bauarbeiter bessern jedes mit seinen eigenen Baustoffen aus, also muss der Ort diese weiter herstellen. Ein vernachlässigtes Gebäude arbeitet langsam und stürzt am Ende ein.</translation>
    </message>
    <message>
        <source>Charters, dilemmas and customs</source>
        <translation>Freibriefe, Streitfälle und Bräuche</translation>
    </message>
    <message>
        <source>Each new rank offers three charters. Each has a gain and a price, and the one that you choose stays.</source>
        <translation>Jeder neue Rang bietet drei Freibriefe. Jeder hat einen Nutzen und einen Preis, und der gewählte bleibt.</translation>
    </message>
    <message>
        <source>About once a year the town brings you a dilemma. The forecast can try each answer before you give it, and some answers come back years later.</source>
        <translation>Etwa einmal im Jahr legt dir der Ort einen Streitfall vor. Die Prognose kann jede Antwort vorher erproben, und manche Antworten holen dich Jahre später ein.</translation>
    </message>
    <message>
        <source>Customs set the rations, the working day, the days of rest and the gate. Festivals cost goods and time, and cheer the town. All of these are in the Council dock.</source>
        <translation>Bräuche regeln die Rationen, den Arbeitstag, die Ruhetage und das Tor. Feste kosten Waren und Zeit und heitern den Ort auf. All das steht im Fenster „Rat“.</translation>
    </message>
    <message>
        <source>Great works</source>
        <translation>Großbauten</translation>
    </message>
    <message>
        <source>Finishing a great work wins the game, which then goes on. Each rises in stages, and each course must set before it bears the next, so it takes a generation.</source>
        <translation>Ein vollendeter Großbau gewinnt das Spiel, das danach weitergeht. Jeder wächst in Abschnitten, und jede Lage muss abbinden, ehe sie die nächste trägt; so dauert er eine Generation.</translation>
    </message>
    <message>
        <source>It takes only spare hands and spare goods, unless you hurry it. A stage may wait for a rank, or for households of some standing.</source>
        <translation>Er nimmt nur freie Hände und übrige Waren, außer du gibst ihm Vorrang. Ein Abschnitt kann auf einen Rang warten oder auf Haushalte eines bestimmten Standes.</translation>
    </message>
    <message>
        <source>The great works</source>
        <translation>Die Großbauten</translation>
    </message>
    <message>
        <source>Beauty and nuisance</source>
        <translation>Schönheit und Belästigung</translation>
    </message>
    <message>
        <source>A household weighs the beauty round its home against smoke, stench and noise. Settlers hardly notice. The higher a standing, the more its happiness hangs on it, and the highest will not do without.</source>
        <translation>Ein Haushalt wägt die Schönheit um sein Haus gegen Rauch, Gestank und Lärm ab. Siedler merken kaum etwas davon. Je höher der Stand, desto mehr hängt die Zufriedenheit daran, und die höchsten Stände bestehen darauf.</translation>
    </message>
    <message>
        <source>Of several things of one kind the nearest counts in full, and all the others together for less than one more. So a mixture does most. Grown trees and open water add a little.</source>
        <translation>Von mehreren Dingen einer Art zählt das nächste voll, alle übrigen zusammen weniger als ein weiteres. Abwechslung bringt also am meisten. Ausgewachsene Bäume und offenes Wasser tragen ein wenig bei.</translation>
    </message>
    <message>
        <source>The valley&apos;s wind always blows the same way, as the chimneys show. Build what smokes or stinks downwind of the homes. A workshop that is paused gives off nothing.</source>
        <translation>Der Wind weht im Tal immer aus derselben Richtung, wie die Schornsteine zeigen. Baue, was raucht oder stinkt, so, dass der Wind es von den Häusern fortträgt. Von einer pausierten Werkstatt geht nichts aus.</translation>
    </message>
</context>
<context>
    <name>BlueprintsDialog</name>
    <message>
        <source>Blueprints</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Keep it for every town, under this name:</source>
        <translation>Unter diesem Namen für alle Städte speichern:</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Copy a group</source>
        <translation>Gruppe kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Roads only</source>
        <translation>Nur Wege</translation>
    </message>
    <message numerus="yes">
        <source>%n buildings</source>
        <translation>
            <numerusform>%n Gebäude</numerusform>
            <numerusform>%n Gebäude</numerusform>
        </translation>
    </message>
    <message>
        <source>They are kept in %1</source>
        <translation>Sie liegen in %1</translation>
    </message>
    <message>
        <source>There are none yet. Copy a group of buildings to make one.</source>
        <translation>Es gibt noch keine. Kopiere eine Gruppe von Gebäuden, um eine anzulegen.</translation>
    </message>
    <message>
        <source>This town&apos;s rules lack: %1. The rest can be placed, and the blueprint stays whole for other towns.</source>
        <translation>In den Regeln dieser Stadt fehlt: %1. Der Rest lässt sich platzieren, und für andere Städte bleibt die Vorlage vollständig.</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>Blueprint %1</source>
        <translation>Vorlage %1</translation>
    </message>
    <message>
        <source>The blueprint is in your hand, but could not be kept. %1</source>
        <translation>Du hast die Vorlage in der Hand, doch sie ließ sich nicht speichern. %1</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Only place it</source>
        <translation>Nur platzieren</translation>
    </message>
</context>
<context>
    <name>BottleneckBox</name>
    <message>
        <source>Next bottleneck</source>
        <translation>Nächster Engpass</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Bottleneck of %1: %2</source>
        <translation>Engpass (%1): %2</translation>
    </message>
    <message>
        <source>No bottleneck</source>
        <translation>Kein Engpass</translation>
    </message>
    <message>
        <source>Nothing that the town needs is held back.</source>
        <translation>Nichts, was die Stadt braucht, gerät ins Stocken.</translation>
    </message>
    <message>
        <source>%1: no bottleneck</source>
        <translation>%1: kein Engpass</translation>
    </message>
    <message>
        <source>Go there, and open its card</source>
        <translation>Dorthin gehen und die Karte öffnen</translation>
    </message>
    <message>
        <source>Bottleneck %1 of %2</source>
        <translation>Engpass %1 von %2</translation>
    </message>
    <message>
        <source>Bottlenecks: %1</source>
        <translation>Engpässe: %1</translation>
    </message>
    <message>
        <source>Nothing holds the makers back now.</source>
        <translation>Jetzt hält die Hersteller nichts auf.</translation>
    </message>
    <message>
        <source>None has been made lately.</source>
        <translation>In letzter Zeit wurde nichts davon hergestellt.</translation>
    </message>
</context>
<context>
    <name>BottleneckWords</name>
    <message>
        <source>The makers of %1 wait for %2.</source>
        <translation>Wer %1 herstellt, wartet auf %2.</translation>
    </message>
    <message>
        <source>Nothing in this valley can make %1. Buy some from a merchant.</source>
        <translation>In diesem Tal kann niemand %1 herstellen. Kaufe bei einem Händler.</translation>
    </message>
    <message>
        <source>People make %1 at home when they have no other work, and too few have the time.</source>
        <translation>Die Leute stellen %1 daheim her, wenn sie sonst keine Arbeit haben, und zu wenige finden die Zeit.</translation>
    </message>
    <message numerus="yes">
        <source>There are no labourers for %n posts. Free some from other trades, or let the town grow.</source>
        <translation>
            <numerusform>Für %n Stelle fehlen Helfer. Ziehe welche aus anderen Berufen ab oder lass die Stadt wachsen.</numerusform>
            <numerusform>Für %n Stellen fehlen Helfer. Ziehe welche aus anderen Berufen ab oder lass die Stadt wachsen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody makes it</source>
        <translation>Kein Hersteller</translation>
    </message>
    <message>
        <source>Set to other work</source>
        <translation>Anders eingestellt</translation>
    </message>
    <message>
        <source>Too few workplaces</source>
        <translation>Zu wenige Betriebe</translation>
    </message>
    <message>
        <source>Too few workers</source>
        <translation>Zu wenige Arbeiter</translation>
    </message>
    <message>
        <source>No spare time</source>
        <translation>Keine freie Zeit</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Few workers ordered</source>
        <translation>Zu wenige angefordert</translation>
    </message>
    <message>
        <source>Store too far</source>
        <translation>Lager zu fern</translation>
    </message>
    <message>
        <source>Input out of reach</source>
        <translation>Material unerreichbar</translation>
    </message>
    <message>
        <source>Long walk to work</source>
        <translation>Langer Arbeitsweg</translation>
    </message>
    <message>
        <source>No room in store</source>
        <translation>Lager voll</translation>
    </message>
    <message>
        <source>Refused by a store</source>
        <translation>Lager lehnt ab</translation>
    </message>
    <message>
        <source>Target met</source>
        <translation>Soll erreicht</translation>
    </message>
    <message>
        <source>Nobody in the town makes %1. Buy some, or build this: %2.</source>
        <translation>Niemand in der Stadt stellt %1 her. Kaufe es, oder baue dies: %2.</translation>
    </message>
    <message>
        <source>%1: other work has been chosen. Choose %2 on the card.</source>
        <translation>%1: Es wurde andere Arbeit gewählt. Wähle %2 auf der Karte.</translation>
    </message>
    <message>
        <source>The town wants more %1 than it makes. Open more posts, or build more of this: %2.</source>
        <translation>Die Stadt braucht mehr %1, als sie herstellt. Öffne mehr Stellen, oder baue mehr hiervon: %2.</translation>
    </message>
    <message>
        <source>%1: the workers cannot reach the nearest store of %2, %3 cells away. Have some carted to a store close by, or build a bridge.</source>
        <translation>%1: Die Arbeiter erreichen das nächste Lager mit %2 nicht, %3 Zellen entfernt. Lass etwas in ein nahes Lager karren, oder baue eine Brücke.</translation>
    </message>
    <message>
        <source>%1: the workers spend %2% of their time walking, mostly from home. Build homes nearer, or a road.</source>
        <translation>%1: Die Arbeiter verbringen %2&#xa0;% ihrer Zeit mit Gehen, meist von zu Hause. Baue Häuser in der Nähe oder einen Weg.</translation>
    </message>
    <message>
        <source>%1: the workers lose %2% of their time. %3</source>
        <translation>%1: Die Arbeiter verlieren %2&#xa0;% ihrer Zeit. %3</translation>
    </message>
    <message>
        <source>%1: the work is paused, or no post is open. Change that on the card.</source>
        <translation>%1: Die Arbeit pausiert, oder keine Stelle ist offen. Ändere das auf der Karte.</translation>
    </message>
    <message>
        <source>%1: posts are empty for %2% of the time.</source>
        <translation>%1: Die Stellen sind %2&#xa0;% der Zeit unbesetzt.</translation>
    </message>
    <message>
        <source>The trade has all the workers that were ordered. Order more under Trades.</source>
        <translation>Der Beruf hat alle Arbeiter, die angefordert wurden. Fordere unter „Berufe“ mehr an.</translation>
    </message>
    <message>
        <source>%1: the workers spend %2% of their time on foot, carrying %3 over %4 cells.</source>
        <translation>%1: Die Arbeiter sind %2&#xa0;% ihrer Zeit zu Fuß unterwegs und tragen %3 über %4 Zellen.</translation>
    </message>
    <message>
        <source>Build a store close by.</source>
        <translation>Baue ein Lager in der Nähe.</translation>
    </message>
    <message>
        <source>Set a least amount of about %1 at a nearer store: %2.</source>
        <translation>Setze ein Minimum von etwa %1 in einem näheren Lager: %2.</translation>
    </message>
    <message>
        <source>%1: this nearer store has a least amount, but no %2 yet. If none can be brought, the card says why.</source>
        <translation>%1: Dieses nähere Lager hat ein Minimum, aber %2 fehlt dort noch. Lässt sich nichts bringen, sagt die Karte, warum.</translation>
    </message>
    <message>
        <source>%1: there is nowhere to put %2. Build a store within a walk.</source>
        <translation>%1: Für %2 ist nirgends Platz. Baue ein Lager in Gehweite.</translation>
    </message>
    <message>
        <source>%1: this store has no room for %2. Build another, or limit the other goods here.</source>
        <translation>%1: Dieses Lager hat keinen Platz für %2. Baue ein weiteres, oder begrenze hier die anderen Waren.</translation>
    </message>
    <message>
        <source>%1: this nearer store is set to take no more %2. Change that on the card.</source>
        <translation>%1: Dieses nähere Lager soll %2 nicht mehr annehmen. Ändere das auf der Karte.</translation>
    </message>
    <message>
        <source>%1: this store is set to take no more %2, and no other has room. Change that on the card.</source>
        <translation>%1: Dieses Lager soll %2 nicht mehr annehmen, und kein anderes hat Platz. Ändere das auf der Karte.</translation>
    </message>
    <message>
        <source>The target for %2 is %3 and the stores have %1, so the makers do other work. Raise the target under Stocks for more.</source>
        <translation>Das Soll für %2 ist %3, und auf Lager sind %1, darum tun die Hersteller anderes. Für mehr erhöhe das Soll unter „Vorräte“.</translation>
    </message>
    <message>
        <source>Others wait for %2, but the makers stop at a target of %3, and the stores have %1. Raise the target under Stocks.</source>
        <translation>Andere warten auf %2, doch die Hersteller hören beim Soll von %3 auf, und auf Lager sind %1. Erhöhe das Soll unter „Vorräte“.</translation>
    </message>
</context>
<context>
    <name>BranchChooser</name>
    <message>
        <source>The branch to compare with</source>
        <translation>Der Zweig zum Vergleich</translation>
    </message>
    <message>
        <source>%1 (from tick %2)</source>
        <translation>%1 (ab Tick %2)</translation>
    </message>
</context>
<context>
    <name>BranchComparisonPanel</name>
    <message>
        <source>Compare again</source>
        <translation>Erneut vergleichen</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Playing both branches again…</source>
        <translation>Beide Zweige laufen erneut…</translation>
    </message>
    <message>
        <source>Both were given the same orders.</source>
        <translation>Beide haben dieselben Befehle erhalten.</translation>
    </message>
    <message>
        <source>They part in tick %1. Orders only here: %2, only there: %3.</source>
        <translation>Sie trennen sich in Tick %1. Befehle nur hier: %2, nur dort: %3.</translation>
    </message>
    <message>
        <source>Figures that are better at tick %1: %2 here, %3 there.</source>
        <translation>Bessere Kennzahlen bei Tick %1: %2 hier, %3 dort.</translation>
    </message>
    <message>
        <source>Better here</source>
        <translation>Hier besser</translation>
    </message>
    <message>
        <source>Better there</source>
        <translation>Dort besser</translation>
    </message>
    <message>
        <source>given</source>
        <translation>erteilt</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>Choose a branch</source>
        <translation>Zweig wählen</translation>
    </message>
    <message>
        <source>At tick</source>
        <translation>Bei Tick</translation>
    </message>
    <message>
        <source>Plot the figure on both branches</source>
        <translation>Kennzahl beider Zweige als Kurve zeigen</translation>
    </message>
    <message>
        <source>List the fields that differ at that tick</source>
        <translation>Felder auflisten, die sich bei diesem Tick unterscheiden</translation>
    </message>
    <message>
        <source>Go to where they part</source>
        <translation>Dorthin, wo sie sich trennen</translation>
    </message>
    <message>
        <source>Choose a branch to see whether it did better than the one you are on.</source>
        <translation>Wähle einen Zweig, um zu sehen, ob er besser lief als der jetzige.</translation>
    </message>
    <message>
        <source>The orders of both branches will be listed here, from where they part.</source>
        <translation>Hier erscheinen die Befehle beider Zweige, ab ihrer Trennung.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>There</source>
        <translation>Dort</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Two branches</source>
        <translation>Zwei Zweige</translation>
    </message>
</context>
<context>
    <name>BranchesPanel</name>
    <message numerus="yes">
        <source>%n keyframes take %1 of %2</source>
        <translation>
            <numerusform>%Ln Keyframe belegt %1 von %2</numerusform>
            <numerusform>%Ln Keyframes belegen %1 von %2</numerusform>
        </translation>
    </message>
    <message>
        <source>An order given in the past starts a branch.</source>
        <translation>Ein Befehl in der Vergangenheit beginnt einen Zweig.</translation>
    </message>
    <message>
        <source>Branch or bookmark</source>
        <translation>Zweig oder Lesezeichen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Name the branch, or write a note on the bookmark</source>
        <translation>Name oder Notiz</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>Name or note</source>
        <translation>Name oder Notiz</translation>
    </message>
    <message>
        <source>Compare it with this branch</source>
        <translation>Mit diesem Zweig vergleichen</translation>
    </message>
</context>
<context>
    <name>BucketsPanel</name>
    <message>
        <source>The update buckets appear once a game is running.</source>
        <translation>Die Update-Gruppen erscheinen, sobald ein Spiel läuft.</translation>
    </message>
    <message>
        <source>Choose a bucket to see whose turn is next.</source>
        <translation>Wähle eine Gruppe, um zu sehen, wer als Nächstes dran ist.</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>A tick</source>
        <translation>Je Tick</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Zeiger</translation>
    </message>
    <message>
        <source>Ticks a round</source>
        <translation>Ticks je Runde</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Gruppen</translation>
    </message>
</context>
<context>
    <name>BuildBar</name>
    <message>
        <source>Dragged to size</source>
        <translation>Größe wird aufgezogen</translation>
    </message>
    <message>
        <source>%1 by %2 cells</source>
        <translation>%1 × %2 Zellen</translation>
    </message>
    <message numerus="yes">
        <source>%n stages, each of %1</source>
        <translation>
            <numerusform>%Ln Stufe aus %1</numerusform>
            <numerusform>%Ln Stufen, je %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Kostet %1</translation>
    </message>
    <message>
        <source>Beds: %1</source>
        <translation>Betten: %1</translation>
    </message>
    <message>
        <source>Trade: %1</source>
        <translation>Beruf: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n stages. The first takes %1</source>
        <translation>
            <numerusform>%n Abschnitt. Er braucht %1</numerusform>
            <numerusform>%n Abschnitte. Der erste braucht %1</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1 or higher</source>
        <translation>Für %1 oder Höhere</translation>
    </message>
    <message>
        <source>No lode here</source>
        <translation>Kein Vorkommen</translation>
    </message>
    <message>
        <source>This valley has no lode for it.</source>
        <translation>Dieses Tal hat kein Vorkommen dafür.</translation>
    </message>
    <message>
        <source>Later in this rank</source>
        <translation>Später im Rang</translation>
    </message>
    <message>
        <source>Opens with: %1</source>
        <translation>Voraussetzung: %1</translation>
    </message>
    <message>
        <source>Right-click for its page in the guide</source>
        <translation>Rechtsklick öffnet die Seite im Lexikon</translation>
    </message>
    <message>
        <source>Something new has opened</source>
        <translation>Etwas Neues ist freigeschaltet</translation>
    </message>
    <message>
        <source>No sea here</source>
        <translation>Kein Meer</translation>
    </message>
    <message>
        <source>It can be built only on a coast.</source>
        <translation>Lässt sich nur an einer Küste bauen.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Keep to whole cells and right angles</source>
        <translation>An ganze Zellen und rechte Winkel halten</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planen</translation>
    </message>
    <message>
        <source>Place buildings as plans, which wait until you release them</source>
        <translation>Gebäude als Pläne setzen, die warten, bis du sie freigibst</translation>
    </message>
</context>
<context>
    <name>BuildingsPanel</name>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Being built</source>
        <translation>Im Bau</translation>
    </message>
    <message>
        <source>To be pulled down</source>
        <translation>Wird abgerissen</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>Lived in</source>
        <translation>Bewohnt</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Genutzt</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Leute</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Vorjahr</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Viertel</translation>
    </message>
    <message>
        <source>Find a kind, a status or a district</source>
        <translation>Art, Status oder Viertel suchen</translation>
    </message>
    <message>
        <source>All buildings</source>
        <translation>Alle Gebäude</translation>
    </message>
    <message>
        <source>In trouble</source>
        <translation>Mit Problemen</translation>
    </message>
    <message>
        <source>Workplaces</source>
        <translation>Arbeitsstätten</translation>
    </message>
    <message>
        <source>Homes</source>
        <translation>Wohnhäuser</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Sites and plans</source>
        <translation>Baustellen und Pläne</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>%1% full</source>
        <translation>Zu %1&#xa0;% voll</translation>
    </message>
    <message>
        <source>%1, and %2 of other goods</source>
        <translation>%1 und %2 an anderen Waren</translation>
    </message>
    <message>
        <source>Of average</source>
        <translation>Vom Schnitt</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>Am Werk</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Looking for something to do</source>
        <translation>Sucht Arbeit</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Schulkind</translation>
    </message>
    <message>
        <source>Site being cleared</source>
        <translation>Bauplatz wird geräumt</translation>
    </message>
    <message>
        <source>Materials being brought</source>
        <translation>Material wird gebracht</translation>
    </message>
    <message>
        <source>Being built</source>
        <translation>Im Bau</translation>
    </message>
    <message>
        <source>Lying fallow</source>
        <translation>Liegt brach</translation>
    </message>
    <message>
        <source>Being sown</source>
        <translation>Aussaat</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Wächst</translation>
    </message>
    <message>
        <source>Being reaped</source>
        <translation>Ernte</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Fehlt</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und noch %Ln</numerusform>
            <numerusform>und noch %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Nicht da</translation>
    </message>
    <message>
        <source>It has gone, or at this point in time has not yet come.</source>
        <translation>Es ist fort oder zu dieser Zeit noch nicht da.</translation>
    </message>
    <message numerus="yes">
        <source>%1, aged %n</source>
        <translation>
            <numerusform>%1, %Ln Jahr</numerusform>
            <numerusform>%1, %Ln Jahre</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: on the way.</source>
        <translation>%1: unterwegs.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Zufriedenheit</translation>
    </message>
    <message>
        <source>Schooling</source>
        <translation>Bildung</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Coat</source>
        <translation>Mantel</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Zuhause</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Trägt</translation>
    </message>
    <message>
        <source>%1, stage %2 of %3</source>
        <translation>%1, Stufe %2 von %3</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Gebaut</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>To be pulled down</source>
        <translation>Wird abgerissen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Left to dig</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>Home of</source>
        <translation>Bewohner</translation>
    </message>
    <message>
        <source>Worked by</source>
        <translation>Belegschaft</translation>
    </message>
    <message>
        <source>Marked for clearing</source>
        <translation>Zum Räumen markiert</translation>
    </message>
    <message>
        <source>Grown</source>
        <translation>Gewachsen</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>Yields</source>
        <translation>Ertrag</translation>
    </message>
    <message>
        <source>Merchant&apos;s boat</source>
        <translation>Händlerboot</translation>
    </message>
    <message numerus="yes">
        <source>Moored for %n more seconds.</source>
        <translation>
            <numerusform>Liegt noch %Ln Sekunde am Steg.</numerusform>
            <numerusform>Liegt noch %Ln Sekunden am Steg.</numerusform>
        </translation>
    </message>
    <message>
        <source>On its way to the trading dock.</source>
        <translation>Unterwegs zum Handelssteg.</translation>
    </message>
    <message>
        <source>Sailing away.</source>
        <translation>Fährt davon.</translation>
    </message>
    <message>
        <source>To be rebuilt as: %1</source>
        <translation>Wird umgebaut zu: %1</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n people to come back over it.</source>
        <translation>
            <numerusform>Wartet, bis %Ln Einwohner über sie zurückgekehrt ist.</numerusform>
            <numerusform>Wartet, bis %Ln Einwohner über sie zurückgekehrt sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Course %1 of %2</source>
        <translation>Lage %1 von %2</translation>
    </message>
    <message>
        <source>Yield in this valley</source>
        <translation>Ertrag in diesem Tal</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Being moved</source>
        <translation>Wird versetzt</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Versetzt</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>Drives it %1% faster</source>
        <translation>Treibt %1 % schneller an</translation>
    </message>
    <message>
        <source>None is near enough to drive it</source>
        <translation>Keiner ist nah genug</translation>
    </message>
    <message>
        <source>Only a plan. Nobody works on it until it is released.</source>
        <translation>Nur ein Plan. Bis zur Freigabe arbeitet niemand daran.</translation>
    </message>
    <message>
        <source>Dug</source>
        <translation>Gegraben</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%n Zelle</numerusform>
            <numerusform>%n Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>People in it</source>
        <translation>Leute darin</translation>
    </message>
</context>
<context>
    <name>ChainMap</name>
    <message>
        <source>Map of the production chains</source>
        <translation>Karte der Produktionsketten</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Herauszoomen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Heranzoomen</translation>
    </message>
    <message>
        <source>The town makes nothing yet.</source>
        <translation>Die Stadt stellt noch nichts her.</translation>
    </message>
</context>
<context>
    <name>ChainWords</name>
    <message>
        <source>none built</source>
        <translation>nicht gebaut</translation>
    </message>
    <message>
        <source>%1% at work</source>
        <translation>%1 % ausgelastet</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>%1 auf Lager</translation>
    </message>
</context>
<context>
    <name>ChainsPanel</name>
    <message>
        <source>Good</source>
        <translation>Ware</translation>
    </message>
    <message>
        <source>Flows are counted over these whole months, and given at their yearly rate.</source>
        <translation>Die Warenflüsse werden über diese vollen Monate gezählt und aufs Jahr hochgerechnet.</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>Letzte 12 Monate</translation>
    </message>
    <message>
        <source>Last 3 months</source>
        <translation>Letzte 3 Monate</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>Also show the workplaces and recipes that the town does not use.</source>
        <translation>Auch Arbeitsstätten und Rezepte zeigen, die die Stadt nicht nutzt.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>Nach Jahren</translation>
    </message>
    <message>
        <source>All goods</source>
        <translation>Alle Waren</translation>
    </message>
    <message>
        <source>Flows a year. Little has been counted yet.</source>
        <translation>Mengen pro Jahr. Bisher wurde wenig gezählt.</translation>
    </message>
    <message>
        <source>Flows a year, going by %1 so far</source>
        <translation>Mengen pro Jahr, bisher gezählt: %1</translation>
    </message>
    <message>
        <source>Flows a year. Click a good to follow it.</source>
        <translation>Mengen pro Jahr. Klicke auf eine Ware, um ihr zu folgen.</translation>
    </message>
    <message>
        <source>Every chain</source>
        <translation>Alle Ketten</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Produktionsketten</translation>
    </message>
    <message>
        <source>The months that are counted</source>
        <translation>Die Monate, die gezählt werden</translation>
    </message>
    <message>
        <source>Unused recipes</source>
        <translation>Ungenutzte Rezepte</translation>
    </message>
</context>
<context>
    <name>ChangeRows</name>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
</context>
<context>
    <name>CitizensPanel</name>
    <message>
        <source>No adult is idle.</source>
        <translation>Kein Erwachsener ist untätig.</translation>
    </message>
    <message numerus="yes">
        <source>%n adults are idle.</source>
        <translation>
            <numerusform>%n Erwachsener ist untätig.</numerusform>
            <numerusform>%n Erwachsene sind untätig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Schulkind</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Beruf</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Tätigkeit</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Find a name, a trade or a task</source>
        <translation>Name, Beruf oder Tätigkeit suchen</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Zufriedenheit</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Without a home</source>
        <translation>Obdachlos</translation>
    </message>
    <message>
        <source>Hungry or cold</source>
        <translation>Hungrig oder frierend</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>Krank</translation>
    </message>
    <message>
        <source>Adults</source>
        <translation>Erwachsene</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Citizens</source>
        <translation>Einwohner</translation>
    </message>
    <message numerus="yes">
        <source>%n adults: %1</source>
        <translation>
            <numerusform>%n Erwachsener: %1</numerusform>
            <numerusform>%n Erwachsene: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n adults have other reasons, which the list gives.</source>
        <translation>
            <numerusform>%n Erwachsener hat einen anderen Grund, den die Liste nennt.</numerusform>
            <numerusform>%n Erwachsene haben andere Gründe, die die Liste nennt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ConsolePanel</name>
    <message>
        <source>Type a step. Tab completes.</source>
        <translation>Schritt eingeben. Tab ergänzt.</translation>
    </message>
    <message>
        <source>Stop the script</source>
        <translation>Skript anhalten</translation>
    </message>
    <message>
        <source>Console output</source>
        <translation>Ausgabe der Konsole</translation>
    </message>
    <message>
        <source>Any line of a script runs here:
build cottage auto
wait 3 months</source>
        <translation>Hier läuft jede Zeile eines Skripts:
build cottage auto
wait 3 months</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
</context>
<context>
    <name>CostRows</name>
    <message>
        <source>Outside any entity</source>
        <translation>Außerhalb aller Objekte</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Wie aufgezeichnet</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
</context>
<context>
    <name>CouncilPanel</name>
    <message>
        <source>Customs</source>
        <translation>Bräuche</translation>
    </message>
    <message>
        <source>Festivals</source>
        <translation>Feste</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>In Kraft</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Beschlossen</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Noch nichts.</translation>
    </message>
    <message>
        <source>Comes with the rank: %1</source>
        <translation>Kommt mit dem Rang: %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>People are gathering now.</source>
        <translation>Die Leute kommen gerade zusammen.</translation>
    </message>
    <message numerus="yes">
        <source>%n people came last time.</source>
        <translation>
            <numerusform>Letztes Mal kam %Ln Gast.</numerusform>
            <numerusform>Letztes Mal kamen %Ln Gäste.</numerusform>
        </translation>
    </message>
    <message>
        <source>If everyone comes:</source>
        <translation>Wenn alle kommen:</translation>
    </message>
    <message>
        <source>Those who come are happier for a season</source>
        <translation>Wer kommt, ist eine Jahreszeit lang zufriedener</translation>
    </message>
    <message>
        <source>There is nowhere to hold it. Build: %1</source>
        <translation>Es gibt keinen Ort dafür. Baue: %1</translation>
    </message>
    <message>
        <source>The stores cannot spare %1.</source>
        <translation>Die Lager können nicht entbehren: %1.</translation>
    </message>
    <message>
        <source>Charter (%1). %2</source>
        <translation>Freibrief (%1). %2</translation>
    </message>
    <message>
        <source>Not yet sealed: choose again</source>
        <translation>Noch nicht gesiegelt: neu wählen</translation>
    </message>
    <message>
        <source>Still to run: %1</source>
        <translation>Noch: %1</translation>
    </message>
    <message>
        <source>Nothing came of it.</source>
        <translation>Es wurde nichts daraus.</translation>
    </message>
    <message>
        <source>Left unanswered: %1</source>
        <translation>Ohne Antwort geblieben: %1</translation>
    </message>
    <message>
        <source>A question is waiting</source>
        <translation>Eine Frage wartet</translation>
    </message>
    <message>
        <source>Council</source>
        <translation>Rat</translation>
    </message>
</context>
<context>
    <name>CouncilWords</name>
    <message>
        <source>Overdale</source>
        <translation>Obertal</translation>
    </message>
    <message>
        <source>The valley loses %1</source>
        <translation>Das Tal verliert %1</translation>
    </message>
    <message>
        <source>%1 leaves, with the whole household</source>
        <translation>%1 geht, mit dem ganzen Haushalt</translation>
    </message>
    <message>
        <source>%1 is laid up</source>
        <translation>%1 muss das Bett hüten</translation>
    </message>
    <message>
        <source>%1 takes it hard</source>
        <translation>%1 nimmt es schwer</translation>
    </message>
    <message>
        <source>%1 gains a full schooling</source>
        <translation>%1 erhält volle Schulbildung</translation>
    </message>
    <message>
        <source>Costs %1</source>
        <translation>Kostet %1</translation>
    </message>
    <message>
        <source>Brings %1</source>
        <translation>Bringt %1</translation>
    </message>
    <message>
        <source>Seed to sow: %1</source>
        <translation>Saatgut: %1</translation>
    </message>
    <message>
        <source>%1 food</source>
        <translation>%1 Nahrung</translation>
    </message>
    <message>
        <source>%1 fuel</source>
        <translation>%1 Brennstoff</translation>
    </message>
    <message>
        <source>%1 drink</source>
        <translation>%1 Getränke</translation>
    </message>
    <message numerus="yes">
        <source>%n tools</source>
        <translation>
            <numerusform>%Ln Werkzeug</numerusform>
            <numerusform>%Ln Werkzeuge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coats</source>
        <translation>
            <numerusform>%Ln Mantel</numerusform>
            <numerusform>%Ln Mäntel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n remedies</source>
        <translation>
            <numerusform>%Ln Heilmittel</numerusform>
            <numerusform>%Ln Heilmittel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people join the town</source>
        <translation>
            <numerusform>%Ln Mensch zieht zu</numerusform>
            <numerusform>%Ln Menschen ziehen zu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people fall ill</source>
        <translation>
            <numerusform>%Ln Mensch erkrankt</numerusform>
            <numerusform>%Ln Menschen erkranken</numerusform>
        </translation>
    </message>
    <message>
        <source>Renown rises by %1</source>
        <translation>Das Ansehen steigt um %1</translation>
    </message>
    <message>
        <source>Renown falls by %1</source>
        <translation>Das Ansehen sinkt um %1</translation>
    </message>
    <message>
        <source>%1: regard rises by %2</source>
        <translation>%1: Das Wohlwollen steigt um %2</translation>
    </message>
    <message>
        <source>%1: regard falls by %2</source>
        <translation>%1: Das Wohlwollen sinkt um %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, for good</source>
        <translation>%1, für immer</translation>
    </message>
    <message>
        <source>You will hear of this again</source>
        <translation>Davon wirst du noch hören</translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%n Jahr</numerusform>
            <numerusform>%n Jahre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln Monat</numerusform>
            <numerusform>%Ln Monate</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CullingRows</name>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>Draw-Calls</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1 out of view</source>
        <translation>%1 außer Sicht</translation>
    </message>
    <message>
        <source>%1 too far</source>
        <translation>%1 zu fern</translation>
    </message>
    <message>
        <source>%1 under water</source>
        <translation>%1 unter Wasser</translation>
    </message>
    <message>
        <source>%1 not wanted</source>
        <translation>%1 nicht gebraucht</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
</context>
<context>
    <name>CullingWords</name>
    <message>
        <source>left side</source>
        <translation>linke Seite</translation>
    </message>
    <message>
        <source>right side</source>
        <translation>rechte Seite</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>Unterseite</translation>
    </message>
    <message>
        <source>top</source>
        <translation>Oberseite</translation>
    </message>
    <message>
        <source>far end</source>
        <translation>fernes Ende</translation>
    </message>
    <message>
        <source>near end</source>
        <translation>nahes Ende</translation>
    </message>
    <message>
        <source>%1: the middle is %2 cells outside, and the bounds reach %3.</source>
        <translation>%1: Die Mitte liegt %2 Zellen außerhalb, die Hülle reicht %3 weit.</translation>
    </message>
    <message>
        <source>%1: the middle is %2 cells inside, and the bounds reach %3.</source>
        <translation>%1: Die Mitte liegt %2 Zellen innerhalb, die Hülle reicht %3 weit.</translation>
    </message>
    <message>
        <source>%1 cells from the eye.</source>
        <translation>%1 Zellen vom Auge.</translation>
    </message>
    <message>
        <source>%1 cells from the eye, which count as %2.</source>
        <translation>%1 Zellen vom Auge, die als %2 zählen.</translation>
    </message>
    <message>
        <source>Frustum, %1</source>
        <translation>Frustum, %1</translation>
    </message>
    <message>
        <source>Shadow in the picture, %1</source>
        <translation>Schatten im Bild, %1</translation>
    </message>
    <message>
        <source>It reaches out to %1 in the finer cascade, which serves up to %2.</source>
        <translation>Es reicht in der feineren Kaskade bis %1, und diese gilt bis %2.</translation>
    </message>
    <message>
        <source>Its top is at height %1, and the water at %2.</source>
        <translation>Seine Spitze liegt auf Höhe %1, das Wasser auf %2.</translation>
    </message>
    <message>
        <source>Scenery is merged beyond %1.</source>
        <translation>Die Kulisse wird ab %1 verschmolzen.</translation>
    </message>
    <message>
        <source>That is the last level.</source>
        <translation>Das ist die letzte Stufe.</translation>
    </message>
    <message>
        <source>This level ends at %1.</source>
        <translation>Diese Stufe endet bei %1.</translation>
    </message>
    <message>
        <source>%1 (view %2)</source>
        <translation>%1 (Sicht %2)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Trees and buildings</source>
        <translation>Bäume und Gebäude</translation>
    </message>
    <message>
        <source>People and animals</source>
        <translation>Menschen und Tiere</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>Culling</translation>
    </message>
    <message>
        <source>Stopped at a draw</source>
        <translation>Bei einem Draw angehalten</translation>
    </message>
    <message>
        <source>Culling is frozen</source>
        <translation>Culling ist eingefroren</translation>
    </message>
    <message>
        <source>Bounds are shown</source>
        <translation>Hüllen werden gezeigt</translation>
    </message>
    <message>
        <source>Switched off: %1</source>
        <translation>Abgeschaltet: %1</translation>
    </message>
    <message>
        <source>the pass is switched off</source>
        <translation>der Pass ist abgeschaltet</translation>
    </message>
    <message>
        <source>nothing of this pass could be seen</source>
        <translation>von diesem Pass wäre nichts zu sehen</translation>
    </message>
    <message>
        <source>its part is switched off</source>
        <translation>sein Teil ist abgeschaltet</translation>
    </message>
    <message>
        <source>its chunk is out of sight</source>
        <translation>sein Chunk ist außer Sicht</translation>
    </message>
    <message>
        <source>it has no shadow or reflection at this quality</source>
        <translation>es hat bei dieser Qualität weder Schatten noch Spiegelbild</translation>
    </message>
    <message>
        <source>its chunk is outside the frustum</source>
        <translation>sein Chunk liegt außerhalb des Frustums</translation>
    </message>
    <message>
        <source>it is outside the frustum</source>
        <translation>es liegt außerhalb des Frustums</translation>
    </message>
    <message>
        <source>its shadow misses the picture</source>
        <translation>sein Schatten fällt nicht ins Bild</translation>
    </message>
    <message>
        <source>the finer cascade has it</source>
        <translation>die feinere Kaskade hat es</translation>
    </message>
    <message>
        <source>it is under water</source>
        <translation>es liegt unter Wasser</translation>
    </message>
    <message>
        <source>it has no mesh this far off</source>
        <translation>es hat in dieser Ferne kein Mesh</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Verworfen: %1.</translation>
    </message>
    <message>
        <source>Its chunk: %1</source>
        <translation>Sein Chunk: %1</translation>
    </message>
</context>
<context>
    <name>DatePlate</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
</context>
<context>
    <name>DebugBanner</name>
    <message>
        <source>Normal view</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Cells are marked</source>
        <translation>Zellen sind markiert</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Mean %1×, most %2×.</source>
        <translation>Mittel %1×, höchstens %2×.</translation>
    </message>
    <message>
        <source>This frame has no such draw.</source>
        <translation>Dieser Frame hat diesen Draw nicht.</translation>
    </message>
</context>
<context>
    <name>DifferencesPanel</name>
    <message>
        <source>Type two ticks, or Shift-drag a range on the timeline, and compare them.</source>
        <translation>Gib zwei Ticks ein oder ziehe mit Umschalt einen Bereich auf der Zeitleiste, und vergleiche sie.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Running both ticks again…</source>
        <translation>Beide Ticks laufen erneut…</translation>
    </message>
    <message>
        <source>First tick</source>
        <translation>Erster Tick</translation>
    </message>
    <message>
        <source>Second tick</source>
        <translation>Zweiter Tick</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweiter</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Words that a row must have. A minus before a word leaves its rows out.</source>
        <translation>Wörter, die eine Zeile enthalten muss. Ein Minus vor einem Wort lässt dessen Zeilen weg.</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Untersuchen</translation>
    </message>
    <message numerus="yes">
        <source>Tick %1 here and tick %2 on the other branch: %n differences.</source>
        <translation>
            <numerusform>Tick %1 hier und Tick %2 auf dem anderen Zweig: %Ln Unterschied.</numerusform>
            <numerusform>Tick %1 hier und Tick %2 auf dem anderen Zweig: %Ln Unterschiede.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ticks %1 and %2: %n differences.</source>
        <translation>
            <numerusform>Ticks %1 und %2: %Ln Unterschied.</numerusform>
            <numerusform>Ticks %1 und %2: %Ln Unterschiede.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>Die ersten %1 sind aufgeführt.</translation>
    </message>
    <message numerus="yes">
        <source>%n rows of bookkeeping are hidden.</source>
        <translation>
            <numerusform>%Ln Zeile Buchführung ist verborgen.</numerusform>
            <numerusform>%Ln Zeilen Buchführung sind verborgen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter leaves out %1.</source>
        <translation>Der Filter lässt %1 weg.</translation>
    </message>
    <message>
        <source>on this branch</source>
        <translation>auf diesem Zweig</translation>
    </message>
    <message>
        <source>Filter: citizens -cell</source>
        <translation>Filter: citizens -cell</translation>
    </message>
    <message>
        <source>Show bookkeeping too: random streams, alarms, free lists and the like</source>
        <translation>Auch Buchführung zeigen: Zufallsströme, Weckzeiten, Freilisten und dergleichen</translation>
    </message>
</context>
<context>
    <name>DistrictLines</name>
    <message>
        <source>Homes</source>
        <translation>Wohnhäuser</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n beds</source>
        <translation>
            <numerusform>%1, mit %n Bett</numerusform>
            <numerusform>%1, mit %n Betten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households</source>
        <translation>
            <numerusform>%n Haushalt</numerusform>
            <numerusform>%n Haushalte</numerusform>
        </translation>
    </message>
    <message>
        <source>Posts filled</source>
        <translation>Besetzte Stellen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>At the workplaces in this district, wherever the workers live</source>
        <translation>An den Arbeitsstätten dieses Viertels, gleich wo die Arbeiter wohnen</translation>
    </message>
    <message>
        <source>Walk to work</source>
        <translation>Arbeitsweg</translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%n Zelle</numerusform>
            <numerusform>%n Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>The mean of those who live here, as the crow flies</source>
        <translation>Der Durchschnitt aller, die hier wohnen, in Luftlinie</translation>
    </message>
    <message>
        <source>Beauty</source>
        <translation>Schönheit</translation>
    </message>
    <message>
        <source>The mean at its homes</source>
        <translation>Der Durchschnitt an seinen Häusern</translation>
    </message>
    <message>
        <source>Nuisance</source>
        <translation>Belästigung</translation>
    </message>
    <message>
        <source>Smoke, stench and noise: the mean at its homes</source>
        <translation>Rauch, Gestank und Lärm: der Durchschnitt an seinen Häusern</translation>
    </message>
    <message>
        <source>In its stores</source>
        <translation>In seinen Lagern</translation>
    </message>
    <message>
        <source>All food</source>
        <translation>Alle Nahrung</translation>
    </message>
    <message numerus="yes">
        <source>%1, for %n months</source>
        <translation>
            <numerusform>%1, für %n Monat</numerusform>
            <numerusform>%1, für %n Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>How long it would feed those who live here</source>
        <translation>Wie lange es die Bewohner ernähren würde</translation>
    </message>
    <message>
        <source>All fuel</source>
        <translation>Aller Brennstoff</translation>
    </message>
</context>
<context>
    <name>DistrictsPanel</name>
    <message>
        <source>Drag over land to add it. Hold Shift to take land out.</source>
        <translation>Ziehe über Land, um es hinzuzufügen. Mit Umschalt nimmst du Land heraus.</translation>
    </message>
    <message>
        <source>Mark a part of the town as a district, to name it and to see how it fares.</source>
        <translation>Markiere einen Teil der Stadt als Viertel, um ihn zu benennen und zu sehen, wie es um ihn steht.</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Viertel</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Leute</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Give it a name</source>
        <translation>Gib ihm einen Namen</translation>
    </message>
    <message>
        <source>Mark a new district</source>
        <translation>Neues Viertel markieren</translation>
    </message>
    <message>
        <source>Change its land</source>
        <translation>Gebiet ändern</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Districts</source>
        <translation>Viertel</translation>
    </message>
</context>
<context>
    <name>EnlargeButton</name>
    <message>
        <source>Shrink</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Put this back beside the view</source>
        <translation>Wieder neben die Ansicht stellen</translation>
    </message>
    <message>
        <source>Spread this over the view</source>
        <translation>Über die Ansicht ausbreiten</translation>
    </message>
</context>
<context>
    <name>EntityList</name>
    <message>
        <source>Name, or hunger &gt; 80</source>
        <translation>Name; hunger &gt; 80</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Kein Treffer.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation>Die ersten %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventWords</name>
    <message numerus="yes">
        <source>%1 died of old age, at %n.</source>
        <translation>
            <numerusform>%1 ist mit %Ln an Altersschwäche gestorben.</numerusform>
            <numerusform>%1 ist mit %Ln an Altersschwäche gestorben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 starved to death, at %n.</source>
        <translation>
            <numerusform>%1 ist mit %Ln Jahr verhungert.</numerusform>
            <numerusform>%1 ist mit %Ln Jahren verhungert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 froze to death, at %n.</source>
        <translation>
            <numerusform>%1 ist mit %Ln Jahr erfroren.</numerusform>
            <numerusform>%1 ist mit %Ln Jahren erfroren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 died of illness, at %n.</source>
        <translation>
            <numerusform>%1 ist mit %Ln Jahr einer Krankheit erlegen.</numerusform>
            <numerusform>%1 ist mit %Ln Jahren einer Krankheit erlegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire! It is fought with water from wells.</source>
        <translation>Feuer! Gelöscht wird mit Wasser aus Brunnen.</translation>
    </message>
    <message>
        <source>A storm has struck. Stone stands it best.</source>
        <translation>Ein Sturm hat gewütet. Stein hält ihm am besten stand.</translation>
    </message>
    <message>
        <source>Blight is in the crops.</source>
        <translation>Fäule hat die Felder befallen.</translation>
    </message>
    <message>
        <source>Murrain is among the animals.</source>
        <translation>Unter den Tieren wütet eine Viehseuche.</translation>
    </message>
    <message>
        <source>Disease is spreading. An infirmary would help.</source>
        <translation>Eine Seuche geht um. Ein Spital würde helfen.</translation>
    </message>
    <message>
        <source>%1 was born.</source>
        <translation>%1 wurde geboren.</translation>
    </message>
    <message>
        <source>%1 has joined the town.</source>
        <translation>%1 ist zugezogen.</translation>
    </message>
    <message>
        <source>%1 has come of age.</source>
        <translation>%1 ist nun erwachsen.</translation>
    </message>
    <message>
        <source>%1 has found a partner.</source>
        <translation>%1 hat jemanden fürs Leben gefunden.</translation>
    </message>
    <message>
        <source>%1 has moved into a new home.</source>
        <translation>%1 hat ein neues Zuhause.</translation>
    </message>
    <message>
        <source>%1 is starving.</source>
        <translation>%1 hungert.</translation>
    </message>
    <message>
        <source>%1 is freezing.</source>
        <translation>%1 friert bitterlich.</translation>
    </message>
    <message>
        <source>%1 has fallen ill.</source>
        <translation>%1 ist krank geworden.</translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation>%1 ist wieder gesund.</translation>
    </message>
    <message>
        <source>%1 finished.</source>
        <translation>%1 fertiggestellt.</translation>
    </message>
    <message>
        <source>%1 pulled down.</source>
        <translation>%1 abgerissen.</translation>
    </message>
    <message>
        <source>%1 destroyed.</source>
        <translation>%1 zerstört.</translation>
    </message>
    <message>
        <source>%1 damaged. Builders will mend it.</source>
        <translation>%1 beschädigt. Bauarbeiter bessern den Schaden aus.</translation>
    </message>
    <message>
        <source>%1: the fire is out.</source>
        <translation>%1: Das Feuer ist gelöscht.</translation>
    </message>
    <message>
        <source>%1: frost took the crop before it was in.</source>
        <translation>%1: Der Frost kam vor der Ernte.</translation>
    </message>
    <message>
        <source>%1 worked out.</source>
        <translation>%1 erschöpft.</translation>
    </message>
    <message>
        <source>%1: stage %2 stands.</source>
        <translation>%1: Stufe %2 steht.</translation>
    </message>
    <message>
        <source>The beacon is lit! The town has done its great work.</source>
        <translation>Das Leuchtfeuer brennt! Die Stadt hat ihr großes Werk vollbracht.</translation>
    </message>
    <message>
        <source>The merchant has sailed.</source>
        <translation>Der Händler hat abgelegt.</translation>
    </message>
    <message>
        <source>Bought %1.</source>
        <translation>Gekauft: %1.</translation>
    </message>
    <message>
        <source>A bargain was struck with the merchant.</source>
        <translation>Mit dem Händler wurde ein Handel geschlossen.</translation>
    </message>
    <message numerus="yes">
        <source>%n newcomers ask to join the town.</source>
        <translation>
            <numerusform>%Ln Neuankömmling bittet um Aufnahme.</numerusform>
            <numerusform>%Ln Neuankömmlinge bitten um Aufnahme.</numerusform>
        </translation>
    </message>
    <message>
        <source>The newcomers have moved on.</source>
        <translation>Die Neuankömmlinge sind weitergezogen.</translation>
    </message>
    <message>
        <source>Food is running low.</source>
        <translation>Die Nahrung wird knapp.</translation>
    </message>
    <message>
        <source>Firewood is running low.</source>
        <translation>Das Brennholz wird knapp.</translation>
    </message>
    <message>
        <source>The last hearth has gone cold.</source>
        <translation>Der letzte Herd ist erkaltet.</translation>
    </message>
    <message numerus="yes">
        <source>%1 drowned, at %n.</source>
        <translation>
            <numerusform>%1 ist mit %Ln Jahr ertrunken.</numerusform>
            <numerusform>%1 ist mit %Ln Jahren ertrunken.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 worn. Builders need %2 to mend it, or in the end it will fall.</source>
        <translation>%1 baufällig. Zum Ausbessern brauchen die Bauarbeiter %2, sonst droht der Einsturz.</translation>
    </message>
    <message>
        <source>%1 fell in, for want of mending.</source>
        <translation>%1 mangels Instandhaltung eingestürzt.</translation>
    </message>
    <message>
        <source>%1: it is over, and nobody was lost.</source>
        <translation>%1: Es ist vorüber, und niemand ging verloren.</translation>
    </message>
    <message numerus="yes">
        <source>%1: it is over. The town lost %n people.</source>
        <translation>
            <numerusform>%1: Es ist vorüber. Die Stadt hat %Ln Menschen verloren.</numerusform>
            <numerusform>%1: Es ist vorüber. Die Stadt hat %Ln Menschen verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the first stone is laid.</source>
        <translation>%1: Der Grundstein ist gelegt.</translation>
    </message>
    <message>
        <source>%1: stage %2 must wait until the town is ready for it.</source>
        <translation>%1: Stufe %2 muss warten, bis die Stadt so weit ist.</translation>
    </message>
    <message>
        <source>%1: the work of a generation is done!</source>
        <translation>%1: Das Werk einer Generation ist vollbracht!</translation>
    </message>
    <message>
        <source>The household of %1 has risen. They are now %2.</source>
        <translation>Der Haushalt von %1 ist aufgestiegen. Sie sind nun %2.</translation>
    </message>
    <message>
        <source>The household of %1 has fallen, and they are now %2. They lacked: %3.</source>
        <translation>Der Haushalt von %1 ist abgestiegen, und sie sind nun %2. Es fehlte: %3.</translation>
    </message>
    <message>
        <source>The household of %1 has left the valley. They lacked: %2.</source>
        <translation>Der Haushalt von %1 hat das Tal verlassen. Es fehlte: %2.</translation>
    </message>
    <message>
        <source>The town has earned a new rank: %1.</source>
        <translation>Der Ort hat einen neuen Rang erworben: %1.</translation>
    </message>
    <message>
        <source>The town has lost its rank, and falls back to: %1.</source>
        <translation>Der Ort hat seinen Rang verloren und ist wieder: %1.</translation>
    </message>
    <message>
        <source>Now open: %1.</source>
        <translation>Nun verfügbar: %1.</translation>
    </message>
    <message>
        <source>Before the council: %1.</source>
        <translation>Vor dem Rat: %1.</translation>
    </message>
    <message>
        <source>%1: the council has answered.</source>
        <translation>%1: Der Rat hat geantwortet.</translation>
    </message>
    <message>
        <source>%1: no answer came, and the matter took its own course.</source>
        <translation>%1: Es kam keine Antwort, und die Sache nahm ihren Lauf.</translation>
    </message>
    <message>
        <source>%1: nothing more came of it.</source>
        <translation>%1: Es wurde nichts weiter daraus.</translation>
    </message>
    <message>
        <source>The town may choose a charter.</source>
        <translation>Die Stadt darf einen Freibrief wählen.</translation>
    </message>
    <message>
        <source>The town has a new charter: %1.</source>
        <translation>Die Stadt hat einen neuen Freibrief: %1.</translation>
    </message>
    <message>
        <source>%1: people are gathering.</source>
        <translation>%1: Die Leute kommen zusammen.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n people came.</source>
        <translation>
            <numerusform>%1: %Ln Gast kam.</numerusform>
            <numerusform>%1: %Ln Gäste kamen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is called off: the stores cannot spare what it takes.</source>
        <translation>%1 fällt aus: Die Lager können nicht entbehren, was es braucht.</translation>
    </message>
    <message numerus="yes">
        <source>%n refugees beg to be let in.</source>
        <translation>
            <numerusform>%Ln Flüchtling bittet um Einlass.</numerusform>
            <numerusform>%Ln Flüchtlinge bitten um Einlass.</numerusform>
        </translation>
    </message>
    <message>
        <source>A timber bridge has broken, and is slow to cross until it is mended.</source>
        <translation>Eine Holzbrücke ist gebrochen und bis zur Ausbesserung nur langsam zu überqueren.</translation>
    </message>
</context>
<context>
    <name>EventsPanel</name>
    <message>
        <source>Kind of event</source>
        <translation>Art des Ereignisses</translation>
    </message>
    <message>
        <source>Every kind</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Search, such as born or died</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Only what is selected</source>
        <translation>Nur zur Auswahl</translation>
    </message>
    <message>
        <source>Births, deaths and finished buildings will be listed here.</source>
        <translation>Hier erscheinen Geburten, Todesfälle und fertige Gebäude.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
</context>
<context>
    <name>FieldActions</name>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Als Kurve zeigen</translation>
    </message>
    <message>
        <source>Who changed this?</source>
        <translation>Wer hat das geändert?</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>Pfad kopieren</translation>
    </message>
</context>
<context>
    <name>FieldPlot</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>It does not exist in this range.</source>
        <translation>In diesem Bereich gibt es das nicht.</translation>
    </message>
    <message>
        <source>%1 at tick %2
Click to go there</source>
        <translation>%1 bei Tick %2
Klicken, um hinzuspringen</translation>
    </message>
    <message>
        <source>%1 on the other branch</source>
        <translation>%1 auf dem anderen Zweig</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 at tick %2</source>
        <translation>%1 bei Tick %2</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Update</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1&#xa0;ns</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” exists already. Write over it?</source>
        <translation>„%1“ gibt es schon. Überschreiben?</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>I know my way</source>
        <translation>Ich kenne mich aus</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>ForecastWords</name>
    <message numerus="yes">
        <source>%n people starve, the first %1.</source>
        <translation>
            <numerusform>%Ln Mensch verhungert %1.</numerusform>
            <numerusform>%Ln Menschen verhungern, der erste %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people freeze, the first %1.</source>
        <translation>
            <numerusform>%Ln Mensch erfriert %1.</numerusform>
            <numerusform>%Ln Menschen erfrieren, der erste %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people drown, the first %1.</source>
        <translation>
            <numerusform>%Ln Mensch ertrinkt %1.</numerusform>
            <numerusform>%Ln Menschen ertrinken, der erste %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people die of illness, the first %1.</source>
        <translation>
            <numerusform>%Ln Mensch stirbt an Krankheit, %1.</numerusform>
            <numerusform>%Ln Menschen sterben an Krankheit, der erste %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Firewood runs low %1.</source>
        <translation>Das Brennholz wird %1 knapp.</translation>
    </message>
    <message numerus="yes">
        <source>%n buildings fall in for want of mending, the first %1.</source>
        <translation>
            <numerusform>%Ln Gebäude stürzt mangels Instandhaltung ein, %1.</numerusform>
            <numerusform>%Ln Gebäude stürzen mangels Instandhaltung ein, das erste %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings are destroyed, the first %1.</source>
        <translation>
            <numerusform>%Ln Gebäude wird zerstört, %1.</numerusform>
            <numerusform>%Ln Gebäude werden zerstört, das erste %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households lose their standing, the first %1.</source>
        <translation>
            <numerusform>%Ln Haushalt verliert seinen Stand, %1.</numerusform>
            <numerusform>%Ln Haushalte verlieren ihren Stand, der erste %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households leave the valley, the first %1.</source>
        <translation>
            <numerusform>%Ln Haushalt verlässt das Tal, %1.</numerusform>
            <numerusform>%Ln Haushalte verlassen das Tal, der erste %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The town loses its rank %1.</source>
        <translation>Die Stadt verliert %1 ihren Rang.</translation>
    </message>
    <message>
        <source>Food runs low %1.</source>
        <translation>Die Nahrung wird %1 knapp.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>FoundingDialog</name>
    <message>
        <source>Time runs only forward in this town, for good. It can still be saved.</source>
        <translation>In dieser Stadt läuft die Zeit für immer nur vorwärts. Speichern lässt sie sich trotzdem.</translation>
    </message>
    <message>
        <source>Found the town</source>
        <translation>Stadt gründen</translation>
    </message>
    <message>
        <source>No rewind: what happens, stands</source>
        <translation>Kein Zurückspulen: Geschehen ist geschehen</translation>
    </message>
    <message>
        <source>With the rules in %1</source>
        <translation>Mit den Regeln in %1</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>not text: it holds zero bytes, as UTF-16 without a byte-order mark does</source>
        <translation>kein Text: enthält Nullbytes, wie UTF-16 ohne Byte-Order-Mark</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1; war „%2“ gemeint?</translation>
    </message>
    <message>
        <source>the tick moves only by waiting and seeking</source>
        <translation>der Tick ändert sich nur durch Warten und Springen</translation>
    </message>
    <message>
        <source>it would break an invariant: %1</source>
        <translation>das würde eine Invariante verletzen: %1</translation>
    </message>
    <message>
        <source>%1: cannot write: %2</source>
        <translation>%1: Schreiben nicht möglich: %2</translation>
    </message>
    <message>
        <source>a section cannot be decompressed</source>
        <translation>ein Abschnitt lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>this is not a Steading save or replay</source>
        <translation>das ist weder ein Spielstand noch eine Aufzeichnung von Steading</translation>
    </message>
    <message>
        <source>the file is damaged: its header fails its checksum</source>
        <translation>die Datei ist beschädigt: die Prüfsumme ihres Kopfes stimmt nicht</translation>
    </message>
    <message>
        <source>the file is damaged: a section fails its checksum</source>
        <translation>die Datei ist beschädigt: die Prüfsumme eines Abschnitts stimmt nicht</translation>
    </message>
    <message>
        <source>the file is damaged: something follows its last section</source>
        <translation>die Datei ist beschädigt: auf den letzten Abschnitt folgt noch etwas</translation>
    </message>
    <message>
        <source>cannot read: %1</source>
        <translation>Lesen nicht möglich: %1</translation>
    </message>
    <message>
        <source>its %1 cannot be used: %2</source>
        <translation>der Teil „%1“ ist unbrauchbar: %2</translation>
    </message>
    <message>
        <source>it was written by a newer Steading (%1, format %2); this one reads up to format %3</source>
        <translation>sie stammt von einem neueren Steading (%1, Format %2); dieses liest bis Format %3</translation>
    </message>
    <message>
        <source>it does not hold exactly one section for its %1</source>
        <translation>sie enthält nicht genau einen Abschnitt für „%1“</translation>
    </message>
    <message>
        <source>its state and its history are of different ticks</source>
        <translation>Zustand und Verlauf gehören zu verschiedenen Ticks</translation>
    </message>
    <message>
        <source>its keyframes do not match its history</source>
        <translation>die Keyframes passen nicht zum Verlauf</translation>
    </message>
    <message>
        <source>first keyframe</source>
        <translation>erster Keyframe</translation>
    </message>
    <message>
        <source>tick %1 is outside the history, which runs from %2 to %3</source>
        <translation>Tick %1 liegt außerhalb des Verlaufs, der von %2 bis %3 reicht</translation>
    </message>
    <message>
        <source>no history is being kept</source>
        <translation>es wird kein Verlauf geführt</translation>
    </message>
    <message>
        <source>there is no branch %1</source>
        <translation>es gibt keinen Zweig %1</translation>
    </message>
    <message>
        <source>the branch being played cannot be deleted; go to another first</source>
        <translation>der gespielte Zweig kann nicht gelöscht werden; wechsle erst zu einem anderen</translation>
    </message>
    <message>
        <source>there is no order %1</source>
        <translation>es gibt keinen Befehl %1</translation>
    </message>
    <message>
        <source>an order can move only within the history, from tick %1 to %2</source>
        <translation>ein Befehl lässt sich nur innerhalb des Verlaufs verschieben, von Tick %1 bis %2</translation>
    </message>
    <message>
        <source>a keyframe is not of the tick that it claims</source>
        <translation>ein Keyframe gehört nicht zu dem Tick, den er angibt</translation>
    </message>
    <message>
        <source>the log of a branch is out of order</source>
        <translation>das Protokoll eines Zweigs ist durcheinander</translation>
    </message>
    <message>
        <source>it was left at a place that is not in its history</source>
        <translation>das Spiel wurde an einer Stelle außerhalb seines Verlaufs verlassen</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>es wurde abgebrochen</translation>
    </message>
    <message>
        <source>it is a save without history, so there is nothing to play again</source>
        <translation>dieser Spielstand hat keinen Verlauf, also gibt es nichts zu wiederholen</translation>
    </message>
    <message>
        <source>it was recorded by another simulation version (%1, in %2; this is %3), so it cannot be expected to repeat</source>
        <translation>sie stammt von einer anderen Simulationsversion (%1, in %2; dies ist %3) und wiederholt sich daher wohl nicht</translation>
    </message>
    <message>
        <source>that is off the map</source>
        <translation>das liegt außerhalb der Karte</translation>
    </message>
    <message>
        <source>the rules have no such kind</source>
        <translation>die Regeln kennen diese Art nicht</translation>
    </message>
    <message>
        <source>that cannot be built</source>
        <translation>das lässt sich nicht bauen</translation>
    </message>
    <message>
        <source>it cannot have that size</source>
        <translation>diese Größe ist nicht möglich</translation>
    </message>
    <message>
        <source>the number is out of range</source>
        <translation>die Zahl liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>a name has 1 to 80 bytes and no control characters</source>
        <translation>ein Name hat 1 bis 80 Bytes und keine Steuerzeichen</translation>
    </message>
    <message>
        <source>that is in the water</source>
        <translation>das liegt im Wasser</translation>
    </message>
    <message>
        <source>another building is in the way</source>
        <translation>ein anderes Gebäude steht im Weg</translation>
    </message>
    <message>
        <source>a road is in the way</source>
        <translation>dort verläuft ein Weg</translation>
    </message>
    <message>
        <source>it would block another building&apos;s door</source>
        <translation>es würde die Tür eines anderen Gebäudes versperren</translation>
    </message>
    <message>
        <source>it would close off land that people must be able to walk to</source>
        <translation>es würde Land abriegeln, das erreichbar bleiben muss</translation>
    </message>
    <message>
        <source>its back must be to the water</source>
        <translation>die Rückseite muss zum Wasser zeigen</translation>
    </message>
    <message>
        <source>its back must be to rising ground</source>
        <translation>die Rückseite muss zu einem Hang zeigen</translation>
    </message>
    <message>
        <source>the town can have only one</source>
        <translation>davon kann die Stadt nur eines haben</translation>
    </message>
    <message>
        <source>there is no legal site for it</source>
        <translation>es gibt keinen zulässigen Bauplatz dafür</translation>
    </message>
    <message>
        <source>there is nothing there that the order applies to</source>
        <translation>dort ist nichts, wofür der Befehl gilt</translation>
    </message>
    <message>
        <source>there is no building there</source>
        <translation>dort steht kein Gebäude</translation>
    </message>
    <message>
        <source>the building is not finished</source>
        <translation>das Gebäude ist nicht fertig</translation>
    </message>
    <message>
        <source>that building has no such setting</source>
        <translation>dieses Gebäude hat keine solche Einstellung</translation>
    </message>
    <message>
        <source>no merchant is at the dock</source>
        <translation>am Steg liegt kein Händler</translation>
    </message>
    <message>
        <source>the merchant does not have that</source>
        <translation>das hat der Händler nicht</translation>
    </message>
    <message>
        <source>nobody is asking to join</source>
        <translation>niemand bittet um Aufnahme</translation>
    </message>
    <message>
        <source>there is no room for that</source>
        <translation>dafür ist kein Platz</translation>
    </message>
    <message>
        <source>nothing: %1</source>
        <translation>nichts: %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>%1 cells to %2</source>
        <translation>%1 Zellen bis %2</translation>
    </message>
    <message>
        <source>%1:%2: the limit on &apos;%3&apos; must be a number</source>
        <translation>%1:%2: die Grenze für „%3“ muss eine Zahl sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a limit: write FIELD=MAX, such as tick_us.p95=100</source>
        <translation>„%1“ ist keine Grenze: schreibe FELD=MAX, etwa tick_us.p95=100</translation>
    </message>
    <message>
        <source>the profile is damaged (%1)</source>
        <translation>das Profil ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>the profile is cut short</source>
        <translation>das Profil ist abgeschnitten</translation>
    </message>
    <message>
        <source>not a Steading profile</source>
        <translation>kein Profil von Steading</translation>
    </message>
    <message>
        <source>the profile was written by another version of Steading</source>
        <translation>das Profil stammt von einer anderen Version von Steading</translation>
    </message>
    <message>
        <source>the profile is damaged (its tables do not agree)</source>
        <translation>das Profil ist beschädigt (seine Tabellen widersprechen sich)</translation>
    </message>
    <message>
        <source>the condition is too long</source>
        <translation>die Bedingung ist zu lang</translation>
    </message>
    <message>
        <source>&apos;and&apos; or &apos;or&apos;</source>
        <translation>„and“ oder „or“</translation>
    </message>
    <message>
        <source>expected %1, not &apos;%2&apos;</source>
        <translation>erwartet wird %1, nicht „%2“</translation>
    </message>
    <message>
        <source>expected %1 after &apos;%2&apos;</source>
        <translation>nach „%2“ wird %1 erwartet</translation>
    </message>
    <message>
        <source>a field</source>
        <translation>ein Feld</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>one of == != &lt; &lt;= &gt; &gt;=</source>
        <translation>eines von == != &lt; &lt;= &gt; &gt;=</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>%1 refers to nothing</source>
        <translation>%1 verweist auf nichts</translation>
    </message>
    <message>
        <source>%1 is not a %2</source>
        <translation>%1 ist nicht vom Typ %2</translation>
    </message>
    <message>
        <source>%1 is not a list, so &apos;%2&apos; cannot follow it</source>
        <translation>%1 ist keine Liste, also kann „%2“ nicht folgen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an index</source>
        <translation>„%1“ ist kein Index</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1[%2] (gone, generation %3)</source>
        <translation>%1[%2] (fort, Generation %3)</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>Einträge: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither &apos;none&apos; nor a row of %2</source>
        <translation>„%1“ ist weder „none“ noch eine Zeile aus %2</translation>
    </message>
    <message>
        <source>its table</source>
        <translation>seiner Tabelle</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>%1 gibt es nicht</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of %2</source>
        <translation>„%1“ ist keines von %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number</source>
        <translation>„%1“ ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 is out of this field&apos;s range</source>
        <translation>%1 liegt außerhalb des Bereichs dieses Feldes</translation>
    </message>
    <message>
        <source>only a single number, word or text can be set</source>
        <translation>setzen lässt sich nur eine einzelne Zahl, ein Wort oder ein Text</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a %2; choose from %3</source>
        <translation>„%1“ ist als %2 ungültig; wähle aus %3</translation>
    </message>
    <message>
        <source>size of map</source>
        <translation>Kartengröße</translation>
    </message>
    <message>
        <source>setting for disasters</source>
        <translation>Einstellung für Katastrophen</translation>
    </message>
    <message>
        <source>size of town</source>
        <translation>Stadtgröße</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the town&apos;s name: %2</source>
        <translation>die Stadt kann nicht „%1“ heißen: %2</translation>
    </message>
    <message>
        <source>an invariant is broken at tick %1: %2</source>
        <translation>bei Tick %1 ist eine Invariante verletzt: %2</translation>
    </message>
    <message>
        <source>tick %1 is not in this branch&apos;s history</source>
        <translation>Tick %1 gehört nicht zum Verlauf dieses Zweigs</translation>
    </message>
    <message>
        <source>Places a site by its least corner, or nearest to the centre</source>
        <translation>Setzt einen Bauplatz an seine kleinste Ecke oder möglichst nah ans Zentrum</translation>
    </message>
    <message>
        <source>Plans a road or a bridge</source>
        <translation>Plant einen Weg oder eine Brücke</translation>
    </message>
    <message>
        <source>Drops the part of a road that is not built yet</source>
        <translation>Verwirft den noch nicht gebauten Teil eines Weges</translation>
    </message>
    <message>
        <source>Marks land to be cleared</source>
        <translation>Markiert Land zum Räumen</translation>
    </message>
    <message>
        <source>Takes the marks off again</source>
        <translation>Entfernt die Markierungen wieder</translation>
    </message>
    <message>
        <source>Pulls down the buildings and roads in an area</source>
        <translation>Reißt Gebäude und Wege in einem Gebiet ab</translation>
    </message>
    <message>
        <source>Calls off demolition</source>
        <translation>Sagt den Abriss ab</translation>
    </message>
    <message>
        <source>Puts the work in an area first</source>
        <translation>Zieht die Arbeit in einem Gebiet vor</translation>
    </message>
    <message>
        <source>Sets how many follow a trade</source>
        <translation>Legt fest, wie viele einen Beruf ausüben</translation>
    </message>
    <message>
        <source>Sets how many work at a building</source>
        <translation>Legt fest, wie viele in einem Gebäude arbeiten</translation>
    </message>
    <message>
        <source>Pauses a site or a workplace</source>
        <translation>Hält eine Baustelle oder einen Betrieb an</translation>
    </message>
    <message>
        <source>Chooses what a workshop makes</source>
        <translation>Wählt, was eine Werkstatt herstellt</translation>
    </message>
    <message>
        <source>Chooses what a field or an orchard grows</source>
        <translation>Wählt, was auf Acker oder Obstwiese wächst</translation>
    </message>
    <message>
        <source>Chooses what a pasture keeps</source>
        <translation>Wählt die Tiere einer Weide</translation>
    </message>
    <message>
        <source>Sets the stock at which making a good stops</source>
        <translation>Legt den Vorrat fest, bei dem die Herstellung endet</translation>
    </message>
    <message>
        <source>Keeps goods at the dock to pay merchants with</source>
        <translation>Hält Waren am Steg bereit, um Händler zu bezahlen</translation>
    </message>
    <message>
        <source>Buys from every merchant up to this stock</source>
        <translation>Kauft bei jedem Händler bis zu diesem Vorrat</translation>
    </message>
    <message>
        <source>Buys from the merchant at the dock</source>
        <translation>Kauft beim Händler am Steg</translation>
    </message>
    <message>
        <source>Buys seed from the merchant</source>
        <translation>Kauft Saatgut beim Händler</translation>
    </message>
    <message>
        <source>Buys a breeding pair from the merchant</source>
        <translation>Kauft ein Zuchtpaar beim Händler</translation>
    </message>
    <message>
        <source>Answers the newcomers who ask to join</source>
        <translation>Antwortet den Neuankömmlingen</translation>
    </message>
    <message>
        <source>Switches one disaster on or off</source>
        <translation>Schaltet eine Katastrophe ein oder aus</translation>
    </message>
    <message>
        <source>Names the town</source>
        <translation>Benennt die Stadt</translation>
    </message>
    <message>
        <source>Staging: adds people</source>
        <translation>Testaufbau: fügt Einwohner hinzu</translation>
    </message>
    <message>
        <source>Staging: puts goods in the stores</source>
        <translation>Testaufbau: legt Waren ins Lager</translation>
    </message>
    <message>
        <source>Staging: finishes a site at once</source>
        <translation>Testaufbau: stellt eine Baustelle sofort fertig</translation>
    </message>
    <message>
        <source>Staging: strikes near a cell</source>
        <translation>Testaufbau: schlägt nahe einer Zelle zu</translation>
    </message>
    <message>
        <source>Staging: sends a merchant to the nearest dock</source>
        <translation>Testaufbau: schickt einen Händler zum nächsten Steg</translation>
    </message>
    <message>
        <source>Names citizens[N]</source>
        <translation>Benennt citizens[N]</translation>
    </message>
    <message>
        <source>Staging: sets the weather, with rain and wind in percent</source>
        <translation>Testaufbau: setzt das Wetter, Regen und Wind in Prozent</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong here; write: %2 %3</source>
        <translation>„%1“ gehört nicht hierher; schreibe: %2 %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs more; write: %2 %3</source>
        <translation>„%1“ braucht mehr; schreibe: %2 %3</translation>
    </message>
    <message>
        <source>%1; expected one of %2</source>
        <translation>%1; erwartet wird eines von %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number that fits in 32 bits</source>
        <translation>„%1“ ist keine ganze Zahl, die in 32 Bit passt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a size like 9x9</source>
        <translation>„%1“ ist keine Größe wie 9x9</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an order</source>
        <translation>„%1“ ist kein Befehl</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a field: %2</source>
        <translation>„%1“ ist kein Feld: %2</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of those is more ticks than 32 bits hold</source>
        <translation>„%1“ davon sind mehr Ticks, als 32 Bit fassen</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>eine Bedingung</translation>
    </message>
    <message>
        <source>a cell&apos;s x</source>
        <translation>das x einer Zelle</translation>
    </message>
    <message>
        <source>a cell&apos;s y</source>
        <translation>das y einer Zelle</translation>
    </message>
    <message>
        <source>an angle in degrees</source>
        <translation>ein Winkel in Grad</translation>
    </message>
    <message>
        <source>a zoom</source>
        <translation>ein Zoom</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a zoom: that is above 0</source>
        <translation>„%1“ ist kein Zoom: der liegt über 0</translation>
    </message>
    <message>
        <source>a speed</source>
        <translation>ein Tempo</translation>
    </message>
    <message>
        <source>Edits one field of the state, as a logged order</source>
        <translation>Ändert ein Feld des Zustands, als protokollierter Befehl</translation>
    </message>
    <message>
        <source>Gives that order again</source>
        <translation>Gibt diesen Befehl erneut</translation>
    </message>
    <message>
        <source>Lets the automatic player give orders</source>
        <translation>Lässt den automatischen Spieler Befehle geben</translation>
    </message>
    <message>
        <source>a length of time</source>
        <translation>eine Dauer</translation>
    </message>
    <message>
        <source>Goes to the start of that tick, before its orders</source>
        <translation>Springt an den Anfang dieses Ticks, vor dessen Befehle</translation>
    </message>
    <message>
        <source>a tick</source>
        <translation>ein Tick</translation>
    </message>
    <message>
        <source>Adds the summary to the marks</source>
        <translation>Fügt die Übersicht den Marken hinzu</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>Names this tick on the timeline</source>
        <translation>Benennt diesen Tick auf der Zeitleiste</translation>
    </message>
    <message>
        <source>Ends the run with status 1 unless it holds</source>
        <translation>Beendet den Lauf mit Status 1, wenn sie nicht gilt</translation>
    </message>
    <message>
        <source>Writes a save, with the history if that is being kept</source>
        <translation>Schreibt einen Spielstand, mit Verlauf, falls einer geführt wird</translation>
    </message>
    <message>
        <source>a file name</source>
        <translation>ein Dateiname</translation>
    </message>
    <message>
        <source>Writes a replay of the current branch</source>
        <translation>Schreibt eine Aufzeichnung des aktuellen Zweigs</translation>
    </message>
    <message>
        <source>Replaces the game with a save or a replay</source>
        <translation>Ersetzt das Spiel durch einen Spielstand oder eine Aufzeichnung</translation>
    </message>
    <message>
        <source>Jumps the camera to a cell</source>
        <translation>Setzt die Kamera auf eine Zelle</translation>
    </message>
    <message>
        <source>Sets the ticks an update; 0 pauses once the script is over</source>
        <translation>Legt die Ticks je Update fest; 0 pausiert nach dem Skript</translation>
    </message>
    <message>
        <source>Writes a PNG of the window, or under capture of the view</source>
        <translation>Schreibt ein PNG des Fensters, unter capture der Ansicht</translation>
    </message>
    <message>
        <source>Lists the verbs</source>
        <translation>Listet die Verben auf</translation>
    </message>
    <message>
        <source>Ends the run</source>
        <translation>Beendet den Lauf</translation>
    </message>
    <message>
        <source>an order must follow &apos;%1&apos;</source>
        <translation>auf „%1“ muss ein Befehl folgen</translation>
    </message>
    <message>
        <source>Goes on even if the step is refused</source>
        <translation>Fährt fort, auch wenn der Schritt abgelehnt wird</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was refused: %2</source>
        <translation>„%1“ wurde abgelehnt: %2</translation>
    </message>
    <message>
        <source>time ends at tick %1</source>
        <translation>die Zeit endet bei Tick %1</translation>
    </message>
    <message>
        <source>expected %1, but at tick %2 %3</source>
        <translation>erwartet war %1, doch bei Tick %2 gilt: %3</translation>
    </message>
    <message>
        <source>the quotation mark of %1 is never closed</source>
        <translation>das Anführungszeichen in %1 wird nie geschlossen</translation>
    </message>
    <message>
        <source>%1 must follow &apos;%2&apos;</source>
        <translation>auf „%2“ muss %1 folgen</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not %2</source>
        <translation>„%1“ ist nicht, was hier stehen muss: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not %2: that is a whole number from 0 to %3</source>
        <translation>„%1“ passt nicht, denn %2 ist eine ganze Zahl von 0 bis %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is more than &apos;%2&apos; takes</source>
        <translation>„%1“ ist mehr, als „%2“ annimmt</translation>
    </message>
    <message>
        <source>stopped at tick %1</source>
        <translation>angehalten bei Tick %1</translation>
    </message>
    <message>
        <source>done, at tick %1</source>
        <translation>fertig, bei Tick %1</translation>
    </message>
    <message>
        <source>%1 is not a single number</source>
        <translation>%1 ist keine einzelne Zahl</translation>
    </message>
    <message>
        <source>%1: cannot write the journal, so a crash would lose the play since the last save</source>
        <translation>%1: das Journal lässt sich nicht schreiben, ein Absturz würde also alles seit dem letzten Speichern kosten</translation>
    </message>
    <message>
        <source>a script is running, and time moves only as it says</source>
        <translation>ein Skript läuft und bestimmt allein über die Zeit</translation>
    </message>
    <message>
        <source>the ground has an impossible size</source>
        <translation>das Gelände hat eine unmögliche Größe</translation>
    </message>
    <message>
        <source>the ground&apos;s cells do not match its size</source>
        <translation>die Zellen des Geländes passen nicht zu seiner Größe</translation>
    </message>
    <message>
        <source>the ground has an unknown kind of land</source>
        <translation>das Gelände enthält eine unbekannte Bodenart</translation>
    </message>
    <message>
        <source>the river runs off the map</source>
        <translation>der Fluss verlässt die Karte</translation>
    </message>
    <message>
        <source>is more than one person can carry</source>
        <translation>ist mehr, als eine Person tragen kann</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>must name a good</source>
        <translation>muss eine Ware nennen</translation>
    </message>
    <message>
        <source>must name a trade other than labourer or builder</source>
        <translation>muss einen anderen Beruf als labourer oder builder nennen</translation>
    </message>
    <message>
        <source>must be something that has a yield</source>
        <translation>muss etwas mit einem Ertrag sein</translation>
    </message>
    <message>
        <source>must name a recipe</source>
        <translation>muss ein Rezept nennen</translation>
    </message>
    <message>
        <source>must be false, since the work is done on its cells</source>
        <translation>muss false sein, da auf seinen Zellen gearbeitet wird</translation>
    </message>
    <message>
        <source>must lie between min_size and max_size</source>
        <translation>muss zwischen min_size und max_size liegen</translation>
    </message>
    <message>
        <source>its upgrade must have the same size and be as solid</source>
        <translation>der Ausbau muss gleich groß und ebenso massiv sein</translation>
    </message>
    <message>
        <source>a key has only lower-case letters, digits and underscores</source>
        <translation>ein Schlüssel hat nur Kleinbuchstaben, Ziffern und Unterstriche</translation>
    </message>
    <message>
        <source>there can be at most %1 %2</source>
        <translation>es kann höchstens %1 %2 geben</translation>
    </message>
    <message>
        <source>must have from 1 to 16 verbs</source>
        <translation>muss 1 bis 16 Verben haben</translation>
    </message>
    <message>
        <source>can have &apos;finish&apos; only at the end</source>
        <translation>darf „finish“ nur am Ende haben</translation>
    </message>
    <message>
        <source>must have from 1 to 256 names</source>
        <translation>muss 1 bis 256 Namen haben</translation>
    </message>
    <message>
        <source>the folder has no .toml file</source>
        <translation>der Ordner enthält keine .toml-Datei</translation>
    </message>
    <message>
        <source>must be a table</source>
        <translation>muss eine Tabelle sein</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>muss eine ganze Zahl von %1 bis %2 sein</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>muss Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>muss true oder false sein</translation>
    </message>
    <message>
        <source>must be [width, depth], each from 1 to %1</source>
        <translation>muss [Breite, Tiefe] sein, je von 1 bis %1</translation>
    </message>
    <message>
        <source>is not a key that belongs here</source>
        <translation>ist kein Schlüssel, der hierher gehört</translation>
    </message>
    <message>
        <source>%1; there are %2</source>
        <translation>%1; es gibt %2</translation>
    </message>
    <message>
        <source>is not the code of a language, like de or pt_BR</source>
        <translation>ist kein Sprachcode wie de oder pt_BR</translation>
    </message>
    <message>
        <source>the land has no room for a ready-made town</source>
        <translation>das Land bietet keinen Platz für eine fertige Stadt</translation>
    </message>
    <message>
        <source>position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>activity</source>
        <translation>Tätigkeit</translation>
    </message>
    <message>
        <source>doing</source>
        <translation>tut gerade</translation>
    </message>
    <message>
        <source>route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>%1 (now)</source>
        <translation>%1 (jetzt)</translation>
    </message>
    <message>
        <source>%1 (done)</source>
        <translation>%1 (erledigt)</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Das Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Das ist kein Ordner</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Die Datei ist zu groß</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Das Speicherkontingent ist erschöpft</translation>
    </message>
    <message>
        <source>may name at most 1 good</source>
        <translation>darf höchstens 1 Ware nennen</translation>
    </message>
    <message>
        <source>may name at most %1 goods</source>
        <translation>darf höchstens %1 Waren nennen</translation>
    </message>
    <message>
        <source>this game is played without rewinding</source>
        <translation>dieses Spiel wird ohne Zurückspulen gespielt</translation>
    </message>
    <message>
        <source>there is no scenario &apos;%1&apos;</source>
        <translation>es gibt kein Szenario „%1“</translation>
    </message>
    <message>
        <source>%1: it is played without its goals: %2</source>
        <translation>%1: wird ohne seine Ziele gespielt: %2</translation>
    </message>
    <message>
        <source>is not a figure of a town</source>
        <translation>ist keine Kennzahl einer Stadt</translation>
    </message>
    <message>
        <source>is chosen by a ready-made town</source>
        <translation>wird von einer fertigen Stadt selbst gewählt</translation>
    </message>
    <message>
        <source>needs one with at_least, or else hold = true</source>
        <translation>braucht eines mit at_least oder aber hold = true</translation>
    </message>
    <message>
        <source>is not the key of a scenario</source>
        <translation>ist nicht der Schlüssel eines Szenarios</translation>
    </message>
    <message>
        <source>needs one with at_least, or else a scenario</source>
        <translation>braucht eines mit at_least oder aber ein Szenario</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a scenario; choose from %2</source>
        <translation>„%1“ ist kein Szenario; wähle aus %2</translation>
    </message>
    <message>
        <source>the founding was given up</source>
        <translation>die Gründung wurde aufgegeben</translation>
    </message>
    <message>
        <source>%1: larger than the limit of %2 MiB</source>
        <translation>%1: größer als die Grenze von %2 MiB</translation>
    </message>
    <message>
        <source>a section is malformed, or unpacks to more than the limit of %1 MiB</source>
        <translation>ein Abschnitt ist fehlerhaft oder entpackt größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>sie ist größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 sections</source>
        <translation>sie hat mehr als die erlaubten %1 Abschnitte</translation>
    </message>
    <message>
        <source>the profile unpacks to more than the limit of %1 MiB</source>
        <translation>das Profil ist entpackt größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 bytes</source>
        <translation>die Zeile ist länger als die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>the line is not UTF-8; save the script in that encoding</source>
        <translation>die Zeile ist kein UTF-8; speichere das Skript in dieser Kodierung</translation>
    </message>
    <message>
        <source>%1 x %2 is over the limit of %3 pixels a side, or %4 in all</source>
        <translation>%1 x %2 überschreitet die Grenze von %3 Pixeln je Seite oder %4 insgesamt</translation>
    </message>
    <message>
        <source>there is not enough memory to read it</source>
        <translation>der Speicher reicht zum Lesen nicht aus</translation>
    </message>
    <message>
        <source>%1: it was not written, since it could not be loaded again: %2</source>
        <translation>%1: wurde nicht geschrieben, weil die Datei sich nicht wieder laden ließe: %2</translation>
    </message>
    <message>
        <source>that order lies in an older epoch, which cannot be played again</source>
        <translation>dieser Befehl liegt in einer älteren Epoche, die sich nicht erneut spielen lässt</translation>
    </message>
    <message>
        <source>the keyframe of tick %1 cannot be used: %2</source>
        <translation>der Keyframe von Tick %1 ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>%1: schema: must be a whole number from 1 to %2</source>
        <translation>%1: schema: muss eine ganze Zahl von 1 bis %2 sein</translation>
    </message>
    <message>
        <source>%1: it was written for a newer Steading (schema %2); this one reads up to schema %3</source>
        <translation>%1: wurde für ein neueres Steading geschrieben (Schema %2); dieses liest bis Schema %3</translation>
    </message>
    <message>
        <source>time has passed, so it cannot be undone</source>
        <translation>inzwischen ist Zeit vergangen, daher lässt es sich nicht rückgängig machen</translation>
    </message>
    <message>
        <source>it has been changed since</source>
        <translation>es wurde inzwischen geändert</translation>
    </message>
    <message>
        <source>the work has been done already</source>
        <translation>die Arbeit ist bereits getan</translation>
    </message>
    <message>
        <source>what the order was about is gone</source>
        <translation>was der Befehl betraf, gibt es nicht mehr</translation>
    </message>
    <message>
        <source>the old building has been pulled down</source>
        <translation>das alte Gebäude wurde abgerissen</translation>
    </message>
    <message>
        <source>what grew there has been ploughed under</source>
        <translation>was dort wuchs, wurde untergepflügt</translation>
    </message>
    <message>
        <source>the animals have been turned out of the pasture</source>
        <translation>die Tiere wurden von der Weide getrieben</translation>
    </message>
    <message>
        <source>the merchant takes nothing back</source>
        <translation>der Händler nimmt nichts zurück</translation>
    </message>
    <message>
        <source>the newcomers have had their answer</source>
        <translation>die Neuankömmlinge haben ihre Antwort schon erhalten</translation>
    </message>
    <message>
        <source>what a tester&apos;s order staged has taken its course</source>
        <translation>was ein Testbefehl herbeigeführt hat, hat seinen Lauf genommen</translation>
    </message>
    <message>
        <source>%1: the town and its history are open, but not what follows them in the file: %2. The file is unchanged</source>
        <translation>%1: Die Stadt und ihr Verlauf sind geöffnet, nicht aber, was in der Datei darauf folgt: %2. Die Datei ist unverändert</translation>
    </message>
    <message>
        <source>%1: the town and its history are open, but some keyframes were left out: %2. The file is unchanged</source>
        <translation>%1: Die Stadt und ihr Verlauf sind geöffnet, aber einige Keyframes wurden ausgelassen: %2. Die Datei ist unverändert</translation>
    </message>
    <message>
        <source>%1: the town is open, but its orders, branches and bookmarks were left out: %2. The file is unchanged</source>
        <translation>%1: Die Stadt ist geöffnet, aber ihre Befehle, Zweige und Lesezeichen wurden ausgelassen: %2. Die Datei ist unverändert</translation>
    </message>
    <message>
        <source>%1: the town is open, but its orders, branches, bookmarks and chronicle were left out: %2. The file is unchanged</source>
        <translation>%1: Die Stadt ist geöffnet, aber ihre Befehle, Zweige, Lesezeichen und ihre Chronik wurden ausgelassen: %2. Die Datei ist unverändert</translation>
    </message>
    <message>
        <source>tick %1 lies in an older epoch, which can be seen only at its keyframes; this is tick %2</source>
        <translation>Tick %1 liegt in einer älteren Epoche, die nur an ihren Keyframes zu sehen ist; dies ist Tick %2</translation>
    </message>
    <message>
        <source>the town cannot take up this release&apos;s rules: %1</source>
        <translation>die Stadt kann die Regeln dieser Version nicht übernehmen: %1</translation>
    </message>
    <message>
        <source>%1: %2 would write over the file that %3 reads</source>
        <translation>%1: %2 würde die Datei überschreiben, die %3 liest</translation>
    </message>
    <message>
        <source>%1: %2 would write over the file that %3 writes</source>
        <translation>%1: %2 würde die Datei überschreiben, die %3 schreibt</translation>
    </message>
    <message>
        <source>%1: it holds another game than the one being played, so it is left as it is</source>
        <translation>%1: sie enthält ein anderes Spiel als das laufende und bleibt daher, wie sie ist</translation>
    </message>
    <message>
        <source>%1: a part of it could not be read, and writing over it would lose that part</source>
        <translation>%1: ein Teil davon ließ sich nicht lesen und ginge beim Überschreiben verloren</translation>
    </message>
    <message>
        <source>%1: it is no save or replay, so a script may not write over it</source>
        <translation>%1: sie ist weder Spielstand noch Aufzeichnung, ein Skript darf sie also nicht überschreiben</translation>
    </message>
    <message>
        <source>%1: it is no PNG picture, so a script may not write over it</source>
        <translation>%1: sie ist kein PNG-Bild, ein Skript darf sie also nicht überschreiben</translation>
    </message>
    <message>
        <source>%1: a script may not write outside the working folder, unless --allow-writes names the place</source>
        <translation>%1: ein Skript darf nur dann außerhalb des Arbeitsordners schreiben, wenn --allow-writes den Ort nennt</translation>
    </message>
    <message>
        <source>%1: cannot read: %2</source>
        <translation>%1: Lesen nicht möglich: %2</translation>
    </message>
    <message>
        <source>%1: it was saved from the window, or cannot be read, so a script may not write over it, unless --allow-writes names the place</source>
        <translation>%1: wurde im Fenster gespeichert oder ist nicht lesbar; ein Skript darf die Datei nur überschreiben, wenn --allow-writes den Ort nennt</translation>
    </message>
    <message>
        <source>the game was written to %1 instead</source>
        <translation>das Spiel wurde stattdessen in %1 geschrieben</translation>
    </message>
    <message>
        <source>interrupted at tick %1</source>
        <translation>bei Tick %1 unterbrochen</translation>
    </message>
    <message>
        <source>%1 has a backslash that begins no known escape</source>
        <translation>%1 enthält einen Backslash, der keine bekannte Escape-Sequenz einleitet</translation>
    </message>
    <message>
        <source>tick %1 lies in an older epoch, which cannot be played again</source>
        <translation>Tick %1 liegt in einer älteren Epoche, die sich nicht erneut spielen lässt</translation>
    </message>
    <message>
        <source>%1: only a part of it could be opened, so it is not written over</source>
        <translation>%1: ließ sich nur zum Teil öffnen und wird daher nicht überschrieben</translation>
    </message>
    <message>
        <source>the town could not be saved: %1</source>
        <translation>die Stadt ließ sich nicht speichern: %1</translation>
    </message>
    <message>
        <source>work in the background was given up: %1</source>
        <translation>eine Arbeit im Hintergrund wurde abgebrochen: %1</translation>
    </message>
    <message>
        <source>this town has no quick save yet</source>
        <translation>diese Stadt hat noch keinen Schnellspeicherstand</translation>
    </message>
    <message>
        <source>%1; the town is in %2</source>
        <translation>%1; die Stadt liegt in %2</translation>
    </message>
    <message>
        <source>Takes the last order back</source>
        <translation>Nimmt den letzten Befehl zurück</translation>
    </message>
    <message>
        <source>the building would not have the size of its kind</source>
        <translation>das Gebäude hätte nicht die Größe seiner Art</translation>
    </message>
    <message>
        <source>not text: it is marked as UTF-16, but a character is damaged or cut short</source>
        <translation>kein Text: Die Datei ist als UTF-16 markiert, aber ein Zeichen ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>%1: cannot write: it is not a plain file</source>
        <translation>%1: Schreiben nicht möglich: Es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>is the name of one of a citizen&apos;s other memories</source>
        <translation>ist der Name einer anderen Erinnerung eines Bürgers</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a climate; choose from %2</source>
        <translation>„%1“ ist kein Klima; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a start; choose from %2</source>
        <translation>„%1“ ist kein Anfang; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>it was interrupted before it failed</source>
        <translation>es wurde unterbrochen, bevor es fehlschlug</translation>
    </message>
    <message>
        <source>the expectation holds all through it</source>
        <translation>die Erwartung gilt durchgehend</translation>
    </message>
    <message>
        <source>it breaks no invariant</source>
        <translation>es verletzt keine Invariante</translation>
    </message>
    <message>
        <source>%1:%2: a line may hold at most %3 dots, so that keys cannot nest too deeply</source>
        <translation>%1:%2: eine Zeile darf höchstens %3 Punkte enthalten, damit Schlüssel nicht zu tief verschachtelt werden</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Der Vorgang ist nicht erlaubt</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Der Dateiname ist zu lang</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ein-/Ausgabefehler</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>Nicht genug Arbeitsspeicher</translation>
    </message>
    <message>
        <source>needs the rest of its name, all in quotes, like &quot;stock.log&quot;</source>
        <translation>braucht den Rest seines Namens, ganz in Anführungszeichen, etwa &quot;stock.log&quot;</translation>
    </message>
    <message>
        <source>the save that it goes on from is not beside it</source>
        <translation>der Spielstand, an den es anschließt, liegt nicht daneben</translation>
    </message>
    <message>
        <source>it holds no order</source>
        <translation>es enthält keinen Befehl</translation>
    </message>
    <message>
        <source>summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>history</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>keyframes</source>
        <translation>Keyframes</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2: %3</translation>
    </message>
    <message>
        <source>%1 has no &apos;%2&apos;</source>
        <translation>%1 hat kein „%2“</translation>
    </message>
    <message>
        <source>%1 has no field &apos;%2&apos;</source>
        <translation>%1 hat kein Feld „%2“</translation>
    </message>
    <message>
        <source>cannot draw without a window: %1. Installing Mesa (libegl1, libegl-mesa0 and libgl1-mesa-dri) provides OpenGL even without a graphics card.</source>
        <translation>Zeichnen ohne Fenster nicht möglich: %1. Mit Mesa (libegl1, libegl-mesa0 und libgl1-mesa-dri) gibt es OpenGL auch ohne Grafikkarte.</translation>
    </message>
    <message>
        <source>this machine has no surfaceless EGL</source>
        <translation>dieser Rechner hat kein EGL ohne Oberfläche („surfaceless“)</translation>
    </message>
    <message>
        <source>EGL found no OpenGL driver</source>
        <translation>EGL hat keinen OpenGL-Treiber gefunden</translation>
    </message>
    <message>
        <source>the driver does not offer OpenGL 3.3</source>
        <translation>der Treiber bietet kein OpenGL 3.3</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw a picture of that size</source>
        <translation>der Grafiktreiber kann kein Bild dieser Größe zeichnen</translation>
    </message>
    <message>
        <source>Steading needs OpenGL 3.3, but the graphics driver offers &quot;%1&quot;. Installing Mesa (libgl1-mesa-dri) provides it even without a graphics card.</source>
        <translation>Steading braucht OpenGL 3.3, doch der Grafiktreiber bietet „%1“. Mit Mesa (libgl1-mesa-dri) geht es auch ohne Grafikkarte.</translation>
    </message>
    <message>
        <source>%1 cannot draw a picture of %2 x %3 at %4 quality and a render scale of %5</source>
        <translation>%1 kann kein Bild von %2 x %3 mit der Qualität %4 und der Renderskalierung %5 zeichnen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>there can be at most %1 columns</source>
        <translation>es kann höchstens %1 Spalten geben</translation>
    </message>
    <message>
        <source>must be a list of words, like [&quot;one&quot;, &quot;two&quot;]</source>
        <translation>muss eine Liste von Wörtern sein, etwa [&quot;one&quot;, &quot;two&quot;]</translation>
    </message>
    <message>
        <source>must be a table of goods, like { log = 4 }</source>
        <translation>muss eine Tabelle von Waren sein, etwa { log = 4 }</translation>
    </message>
    <message>
        <source>there is no &apos;%1&apos;</source>
        <translation>„%1“ gibt es nicht</translation>
    </message>
    <message>
        <source>rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither in the summary nor in the state</source>
        <translation>„%1“ steht weder in der Zusammenfassung noch im Zustand</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a verb</source>
        <translation>„%1“ ist kein Verb</translation>
    </message>
    <message>
        <source>there is no order to undo</source>
        <translation>es gibt keinen Befehl zum Zurücknehmen</translation>
    </message>
    <message>
        <source>there is no order to redo</source>
        <translation>es gibt keinen Befehl zum Wiederholen</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>more than the limit of %1 steps</source>
        <translation>mehr als die erlaubten %1 Schritte</translation>
    </message>
    <message>
        <source>the town has no seed for that crop; merchants sell it</source>
        <translation>die Stadt hat kein Saatgut dafür; Händler verkaufen es</translation>
    </message>
    <message>
        <source>unknown word &apos;%1&apos;</source>
        <translation>unbekanntes Wort „%1“</translation>
    </message>
    <message>
        <source>%1: a WAV file cannot hold more than six hours</source>
        <translation>%1: Eine WAV-Datei fasst höchstens sechs Stunden</translation>
    </message>
    <message>
        <source>The game did not stay at that frame&apos;s tick.</source>
        <translation>Das Spiel ist nicht beim Tick dieses Frames geblieben.</translation>
    </message>
    <message>
        <source>the ground is too steep; try flatter land</source>
        <translation>der Boden ist zu steil; suche flacheres Land</translation>
    </message>
    <message>
        <source>its door would be blocked; turn it</source>
        <translation>die Tür wäre versperrt; drehe das Gebäude</translation>
    </message>
    <message>
        <source>its back must be to the river, where boats can come</source>
        <translation>die Rückseite muss zum Fluss zeigen, wo Boote anlegen können</translation>
    </message>
    <message>
        <source>the goods at the dock do not cover the price; offer more goods</source>
        <translation>die Waren am Steg decken den Preis nicht; biete mehr Waren an</translation>
    </message>
    <message>
        <source>it has been built already; demolish it instead</source>
        <translation>es ist bereits gebaut; reiße es stattdessen ab</translation>
    </message>
    <message>
        <source>rules: %1.%2: is missing</source>
        <translation>Regeln: %1.%2: fehlt</translation>
    </message>
    <message>
        <source>%1: cannot write: the path %2 is not UTF-8</source>
        <translation>%1: Schreiben nicht möglich: Der Pfad %2 ist nicht in UTF-8</translation>
    </message>
    <message>
        <source>must be a job whose steps end in &apos;finish&apos;, or the need is never met</source>
        <translation>muss eine Tätigkeit sein, deren Schritte mit „finish“ enden, sonst wird das Bedürfnis nie erfüllt</translation>
    </message>
    <message>
        <source>must be a job without the step &apos;take&apos;, since a need uses its goods where they lie</source>
        <translation>muss eine Tätigkeit ohne den Schritt „take“ sein, denn ein Bedürfnis verbraucht seine Waren dort, wo sie liegen</translation>
    </message>
    <message>
        <source>must be a job with the step &apos;go_to_source&apos;, since the need uses goods</source>
        <translation>muss eine Tätigkeit mit dem Schritt „go_to_source“ sein, denn das Bedürfnis verbraucht Waren</translation>
    </message>
    <message>
        <source>must be a job with the step &apos;go_to_site&apos;, since the need uses no goods</source>
        <translation>muss eine Tätigkeit mit dem Schritt „go_to_site“ sein, denn das Bedürfnis verbraucht keine Waren</translation>
    </message>
    <message>
        <source>is the service of no building, so the need is never met</source>
        <translation>ist der Dienst keines Gebäudes, daher wird das Bedürfnis nie erfüllt</translation>
    </message>
    <message>
        <source>has no building with the need&apos;s goods among its supplies, so the need is never met</source>
        <translation>hat kein Gebäude, das die Waren des Bedürfnisses unter seinen „supplies“ führt, daher wird das Bedürfnis nie erfüllt</translation>
    </message>
    <message>
        <source>fits nobody, since a citizen must be all of these at once</source>
        <translation>trifft auf niemanden zu, denn ein Bürger muss all dies zugleich sein</translation>
    </message>
    <message>
        <source>Rebuilds a building as the better kind, once that can be done</source>
        <translation>Baut ein Gebäude zur besseren Art um, sobald das möglich ist</translation>
    </message>
    <message>
        <source>the ground there is worked out</source>
        <translation>das Vorkommen dort ist erschöpft</translation>
    </message>
    <message>
        <source>give this or at_most</source>
        <translation>dies oder at_most angeben</translation>
    </message>
    <message>
        <source>is a practice of another custom</source>
        <translation>gehört zu einem anderen Brauch</translation>
    </message>
    <message>
        <source>the dilemma names nobody for it</source>
        <translation>der Streitfall nennt niemanden dafür</translation>
    </message>
    <message>
        <source>must have two or three answers</source>
        <translation>muss zwei oder drei Antworten haben</translation>
    </message>
    <message>
        <source>must be an answer with nothing to pay, which any town can give</source>
        <translation>muss eine Antwort ohne Kosten sein, die jede Stadt geben kann</translation>
    </message>
    <message>
        <source>give this or road_weeks</source>
        <translation>dies oder road_weeks angeben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is also among its spares</source>
        <translation>&apos;%1&apos; steht auch unter spares</translation>
    </message>
    <message>
        <source>can be laid only over a span</source>
        <translation>kann nur über eine Brücke gelegt werden</translation>
    </message>
    <message>
        <source>a span has one size, and is not solid</source>
        <translation>eine Brücke hat eine feste Größe und versperrt den Weg nicht</translation>
    </message>
    <message>
        <source>must not be less than %1</source>
        <translation>darf nicht kleiner sein als %1</translation>
    </message>
    <message>
        <source>Holds a home at its standing</source>
        <translation>Hält ein Haus in seinem Stand</translation>
    </message>
    <message>
        <source>the answer must be from 1 to %1</source>
        <translation>die Antwort muss zwischen 1 und %1 liegen</translation>
    </message>
    <message>
        <source>Answers the open dilemma, or else the choice of charter</source>
        <translation>Beantwortet den offenen Streitfall oder sonst die Wahl des Freibriefs</translation>
    </message>
    <message>
        <source>the answer has been acted on; rewind to give another</source>
        <translation>die Antwort ist ausgeführt; spule zurück, um eine andere zu geben</translation>
    </message>
    <message>
        <source>nothing is waiting for an answer</source>
        <translation>nichts wartet auf eine Antwort</translation>
    </message>
    <message>
        <source>another dilemma is before the council</source>
        <translation>dem Rat liegt ein anderer Streitfall vor</translation>
    </message>
    <message>
        <source>the town cannot afford it: it takes %1, and the stores can spare %2</source>
        <translation>die Stadt kann es sich nicht leisten: Es braucht %1, und die Lager können %2 entbehren</translation>
    </message>
    <message>
        <source>Keeps a festival each year, or does without it</source>
        <translation>Feiert ein Fest jedes Jahr oder verzichtet darauf</translation>
    </message>
    <message>
        <source>Sets the rations, the working hours or another custom</source>
        <translation>Legt die Rationen, die Arbeitszeit oder einen anderen Brauch fest</translation>
    </message>
    <message>
        <source>that custom comes with the rank of %1</source>
        <translation>dieser Brauch kommt mit dem Rang %1</translation>
    </message>
    <message>
        <source>Takes one of a rank&apos;s charters; it is sealed a month later</source>
        <translation>Nimmt einen der Freibriefe eines Ranges; einen Monat später wird er gesiegelt</translation>
    </message>
    <message>
        <source>that rank has offered no charter</source>
        <translation>dieser Rang hat keinen Freibrief angeboten</translation>
    </message>
    <message>
        <source>the charter has been sealed, and cannot be changed</source>
        <translation>der Freibrief ist gesiegelt und lässt sich nicht mehr ändern</translation>
    </message>
    <message>
        <source>that charter is not among those on offer</source>
        <translation>dieser Freibrief steht nicht zur Wahl</translation>
    </message>
    <message>
        <source>its lodes have no room for it, or are worked out</source>
        <translation>auf seinen Adern ist kein Platz, oder sie sind erschöpft</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>it must stand on its lode; the nearest lies %1 cells to the %2</source>
        <translation>es muss auf seiner Ader stehen; die nächste liegt %1 Zellen entfernt im %2</translation>
    </message>
    <message>
        <source>the town must first reach this rank: %1</source>
        <translation>der Ort muss erst diesen Rang erreichen: %1</translation>
    </message>
    <message>
        <source>%1, at least %2</source>
        <translation>%1, mindestens %2</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, höchstens %2</translation>
    </message>
    <message>
        <source>the town must first have this: %1</source>
        <translation>der Ort braucht erst dies: %1</translation>
    </message>
    <message>
        <source>it does not stand on the lode that it would need</source>
        <translation>es steht nicht auf der Ader, die es bräuchte</translation>
    </message>
    <message>
        <source>Staging: gives the town a rank, and all that it opens</source>
        <translation>Testaufbau: gibt dem Ort einen Rang und alles, was er freischaltet</translation>
    </message>
    <message>
        <source>the rules have no rank of that level</source>
        <translation>die Regeln haben keinen Rang dieser Stufe</translation>
    </message>
    <message>
        <source>Staging: gives a household a standing, and a home fit for it</source>
        <translation>Testaufbau: gibt einem Haushalt einen Stand und ein passendes Haus</translation>
    </message>
    <message>
        <source>nobody lives there</source>
        <translation>dort wohnt niemand</translation>
    </message>
    <message>
        <source>that home cannot be rebuilt for such a standing</source>
        <translation>dieses Haus lässt sich nicht für einen solchen Stand umbauen</translation>
    </message>
    <message>
        <source>Staging: brings a dilemma before the council</source>
        <translation>Testaufbau: bringt einen Streitfall vor den Rat</translation>
    </message>
    <message>
        <source>there are too few people for it</source>
        <translation>dafür gibt es zu wenige Leute</translation>
    </message>
    <message>
        <source>Staging: begins a hardship, now or after so many months&apos; warning</source>
        <translation>Testaufbau: beginnt eine Notzeit, sofort oder nach so vielen Monaten Vorwarnung</translation>
    </message>
    <message>
        <source>Sets how hard and how often hardships come</source>
        <translation>Legt fest, wie schwer und wie oft Notzeiten kommen</translation>
    </message>
    <message>
        <source>Accepts a neighbour&apos;s contract, or declines or breaks it</source>
        <translation>Nimmt den Vertrag eines Nachbarn an, lehnt ihn ab oder bricht ihn</translation>
    </message>
    <message>
        <source>the neighbour has had the town&apos;s answer</source>
        <translation>der Nachbar hat die Antwort des Ortes schon</translation>
    </message>
    <message>
        <source>the town knows no such neighbour</source>
        <translation>der Ort kennt keinen solchen Nachbarn</translation>
    </message>
    <message>
        <source>that neighbour has no contract on offer</source>
        <translation>dieser Nachbar bietet keinen Vertrag an</translation>
    </message>
    <message>
        <source>Buys several goods from the merchant, for no more than these</source>
        <translation>Kauft mehrere Waren vom Händler, für höchstens diese</translation>
    </message>
    <message>
        <source>name something to buy</source>
        <translation>es fehlt, was gekauft werden soll</translation>
    </message>
    <message>
        <source>Sends a yard&apos;s convoy on one voyage</source>
        <translation>Schickt den Konvoi eines Hofes auf eine Fahrt</translation>
    </message>
    <message>
        <source>the loading has begun; call the convoy off, if it has not left</source>
        <translation>das Beladen hat begonnen; der Konvoi lässt sich absagen, solange er nicht fort ist</translation>
    </message>
    <message>
        <source>Sets the voyage that a yard&apos;s convoy repeats</source>
        <translation>Legt die Fahrt fest, die der Konvoi eines Hofes wiederholt</translation>
    </message>
    <message>
        <source>no river leads there; send wagons</source>
        <translation>dorthin führt kein Fluss; es braucht Karren</translation>
    </message>
    <message>
        <source>no road leads there; send barges</source>
        <translation>dorthin führt keine Straße; es braucht Kähne</translation>
    </message>
    <message>
        <source>a convoy needs a load to pay with</source>
        <translation>ein Konvoi braucht eine Ladung zum Bezahlen</translation>
    </message>
    <message>
        <source>that neighbour has none of that to spare</source>
        <translation>dieser Nachbar hat davon nichts übrig</translation>
    </message>
    <message>
        <source>name each good once, with an amount from 1 to 30,000</source>
        <translation>jede Ware nur einmal nennen, mit einer Menge von 1 bis 30.000</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a pressure; choose from %2</source>
        <translation>„%1“ ist keine Härte; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>it must cross the river, with both ends on low, dry ground</source>
        <translation>sie muss den Fluss queren, mit beiden Enden auf flachem, trockenem Ufer</translation>
    </message>
    <message>
        <source>this valley has no lode for it; its goods must be bought</source>
        <translation>dieses Tal hat keine Ader dafür; seine Waren müssen gekauft werden</translation>
    </message>
    <message>
        <source>another has the same level</source>
        <translation>ein anderer Eintrag hat dieselbe Stufe</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>„%1“ muss eine Liste sein</translation>
    </message>
    <message>
        <source>entry %1 of “%2” lacks something, or has a number out of range</source>
        <translation>Eintrag %1 von „%2“ ist unvollständig oder enthält eine Zahl außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>it is damaged near byte %1</source>
        <translation>die Datei ist nahe Byte %1 beschädigt</translation>
    </message>
    <message>
        <source>it was made by a newer release</source>
        <translation>die Datei stammt aus einer neueren Version</translation>
    </message>
    <message>
        <source>it is not a blueprint</source>
        <translation>das ist keine Vorlage</translation>
    </message>
    <message>
        <source>it holds nothing to place</source>
        <translation>sie enthält nichts zum Platzieren</translation>
    </message>
    <message>
        <source>it holds more than %1 buildings and roads</source>
        <translation>sie enthält mehr als %1 Gebäude und Wege</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>%1 ist unbrauchbar: %2</translation>
    </message>
    <message>
        <source>%1 could not be deleted</source>
        <translation>%1 ließ sich nicht löschen</translation>
    </message>
    <message>
        <source>%1 x %2 is over the limit of %3 pixels for an interlaced picture</source>
        <translation>%1 x %2 überschreitet die Grenze von %3 Pixeln für ein Bild mit Interlacing</translation>
    </message>
    <message>
        <source>it has more than %1 channels</source>
        <translation>es hat mehr als %1 Kanäle</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>es ist abgeschnitten oder beschädigt (%1)</translation>
    </message>
    <message>
        <source>it holds no heights</source>
        <translation>es enthält keine Höhen</translation>
    </message>
    <message>
        <source>%1: not a readable picture: %2</source>
        <translation>%1: kein lesbares Bild: %2</translation>
    </message>
    <message>
        <source>reading a picture needs libvips, 8.13 or later: %1</source>
        <translation>zum Lesen eines Bildes wird libvips ab 8.13 gebraucht: %1</translation>
    </message>
    <message>
        <source>libvips could not be started</source>
        <translation>libvips ließ sich nicht starten</translation>
    </message>
    <message>
        <source>a blueprint can be at most %1 cells across</source>
        <translation>eine Vorlage darf höchstens %1 Zellen breit sein</translation>
    </message>
    <message>
        <source>that is %1 buildings and stretches of road, and a blueprint can hold %2</source>
        <translation>das sind %1 Gebäude und Wegstücke, und eine Vorlage fasst %2</translation>
    </message>
    <message>
        <source>an ornament has one size, and no work, beds or stock</source>
        <translation>Zierwerk hat nur eine Größe und weder Arbeit noch Betten oder Vorrat</translation>
    </message>
    <message>
        <source>Chooses how a home looks; auto follows the town&apos;s style</source>
        <translation>Wählt das Aussehen eines Hauses; auto folgt dem Stil der Stadt</translation>
    </message>
    <message>
        <source>a group has at most %1 buildings and roads</source>
        <translation>eine Gruppe hat höchstens %1 Gebäude und Wege</translation>
    </message>
    <message>
        <source>Places several sites and roads at once, leaving out what does not fit</source>
        <translation>Setzt mehrere Baustellen und Wege auf einmal und lässt aus, was nicht passt</translation>
    </message>
    <message>
        <source>Places sites side by side, facing the street that runs beside two cells</source>
        <translation>Setzt Baustellen nebeneinander, zur Straße gewandt, die an zwei Zellen vorbeiführt</translation>
    </message>
    <message>
        <source>a portal must stand where people can walk; try the foot of the cliff</source>
        <translation>ein Portal muss auf begehbarem Boden stehen; versuche es am Fuß der Klippe</translation>
    </message>
    <message>
        <source>a portal needs a cell that has no other work or portal</source>
        <translation>ein Portal braucht eine Zelle ohne andere Arbeiten oder Portale</translation>
    </message>
    <message>
        <source>a tunnel is from %1 to %2 cells long</source>
        <translation>ein Tunnel ist %1 bis %2 Zellen lang</translation>
    </message>
    <message>
        <source>one portal is too far above the other</source>
        <translation>ein Portal liegt zu hoch über dem anderen</translation>
    </message>
    <message>
        <source>a tunnel must run under a hill all the way; move the portals to where it rises</source>
        <translation>ein Tunnel muss ganz unter einem Hügel verlaufen; setze die Portale dorthin, wo er ansteigt</translation>
    </message>
    <message>
        <source>Digs a tunnel between two portals</source>
        <translation>Gräbt einen Tunnel zwischen zwei Portalen</translation>
    </message>
    <message>
        <source>this town&apos;s rules have no tunnels</source>
        <translation>die Regeln dieser Stadt kennen keine Tunnel</translation>
    </message>
    <message>
        <source>a town can have at most %1 tunnels</source>
        <translation>eine Stadt kann höchstens %1 Tunnel haben</translation>
    </message>
    <message>
        <source>ground so low would fill with water</source>
        <translation>so tiefes Gelände liefe voll Wasser</translation>
    </message>
    <message>
        <source>it would break into a tunnel</source>
        <translation>das würde in einen Tunnel durchbrechen</translation>
    </message>
    <message>
        <source>ground cannot be cut or filled by more than %1 cells; shape a smaller area</source>
        <translation>Gelände lässt sich um höchstens %1 Zellen abtragen oder aufschütten; forme eine kleinere Fläche</translation>
    </message>
    <message>
        <source>other work is planned there; let it be done, or call it off</source>
        <translation>dort sind andere Arbeiten geplant; warte sie ab oder sage sie ab</translation>
    </message>
    <message>
        <source>this town&apos;s rules have no earthworks</source>
        <translation>die Regeln dieser Stadt kennen keine Erdarbeiten</translation>
    </message>
    <message>
        <source>ground is shaped at most %1 cells a side at a time</source>
        <translation>Gelände lässt sich mit höchstens %1 Zellen Seitenlänge auf einmal formen</translation>
    </message>
    <message>
        <source>a ramp there would be too steep; make it longer</source>
        <translation>eine Rampe wäre dort zu steil; mache sie länger</translation>
    </message>
    <message>
        <source>the ground there has that shape already</source>
        <translation>das Gelände hat dort schon diese Form</translation>
    </message>
    <message>
        <source>it would swing off the map</source>
        <translation>der Bogen würde die Karte verlassen</translation>
    </message>
    <message>
        <source>the water is too wide; this bridge can span %1 cells</source>
        <translation>das Wasser ist zu breit; diese Brücke überspannt %1 Zellen</translation>
    </message>
    <message>
        <source>it would end in the water; carry it on to the bank</source>
        <translation>das würde im Wasser enden; führe es bis ans Ufer</translation>
    </message>
    <message>
        <source>Plans a curved road, with bridges where it meets water</source>
        <translation>Plant einen geschwungenen Weg, mit Brücken, wo er auf Wasser trifft</translation>
    </message>
    <message>
        <source>a bridge must cross water</source>
        <translation>eine Brücke muss über Wasser führen</translation>
    </message>
    <message>
        <source>Drops the part of a curved road that is not built yet</source>
        <translation>Verwirft den noch nicht gebauten Teil eines geschwungenen Weges</translation>
    </message>
    <message>
        <source>Moves the building under the first cell, by its least corner</source>
        <translation>Versetzt das Gebäude auf der ersten Zelle, gemessen an seiner Ecke mit den kleinsten Koordinaten</translation>
    </message>
    <message>
        <source>it stands there already</source>
        <translation>es steht schon dort</translation>
    </message>
    <message>
        <source>it is to be pulled down</source>
        <translation>es soll abgerissen werden</translation>
    </message>
    <message>
        <source>Lets work begin on the plans in an area, or makes plans of its sites</source>
        <translation>Gibt die Pläne in einem Gebiet frei oder macht seine Baustellen zu Plänen</translation>
    </message>
    <message>
        <source>that is neither a road nor a bridge</source>
        <translation>das ist weder ein Weg noch eine Brücke</translation>
    </message>
    <message>
        <source>Levels, raises or lowers the ground, or makes a ramp of it</source>
        <translation>Ebnet, hebt oder senkt das Gelände oder formt eine Rampe daraus</translation>
    </message>
    <message>
        <source>only an exact shape takes a height</source>
        <translation>nur eine exakte Form nimmt eine Höhe an</translation>
    </message>
    <message>
        <source>Drops the earthworks that are not done yet</source>
        <translation>Verwirft die noch nicht erledigten Erdarbeiten</translation>
    </message>
    <message>
        <source>Has a store&apos;s goods carried to others, and none brought</source>
        <translation>Lässt die Waren eines Lagers in andere bringen und keine mehr hinein</translation>
    </message>
    <message>
        <source>Gives land to a district, or with 0 to none</source>
        <translation>Teilt Land einem Viertel zu, mit 0 keinem</translation>
    </message>
    <message>
        <source>the districts would be in too many pieces</source>
        <translation>die Viertel zerfielen in zu viele Stücke</translation>
    </message>
    <message>
        <source>Names a district, or takes its name away</source>
        <translation>Benennt ein Viertel oder nimmt ihm den Namen</translation>
    </message>
    <message>
        <source>a route must begin at a store</source>
        <translation>eine Route muss an einem Lager beginnen</translation>
    </message>
    <message>
        <source>a route must end at a store or a market</source>
        <translation>eine Route muss an einem Lager oder Markt enden</translation>
    </message>
    <message>
        <source>a route must lead to another store</source>
        <translation>eine Route muss zu einem anderen Lager führen</translation>
    </message>
    <message>
        <source>that store has no place for such goods</source>
        <translation>dieses Lager ist nicht für solche Waren gedacht</translation>
    </message>
    <message>
        <source>Has carters take goods from one store to another</source>
        <translation>Lässt Kärrner Waren von einem Lager in ein anderes bringen</translation>
    </message>
    <message>
        <source>there is no route between them</source>
        <translation>zwischen ihnen gibt es keine Route</translation>
    </message>
    <message>
        <source>name each good once, in the order of the rules</source>
        <translation>nenne jede Ware einmal, in der Reihenfolge der Regeln</translation>
    </message>
    <message>
        <source>other routes would bring the same goods back again</source>
        <translation>andere Routen brächten dieselben Waren wieder zurück</translation>
    </message>
    <message>
        <source>the town has too many routes; end one first</source>
        <translation>die Stadt hat zu viele Routen; beende erst eine</translation>
    </message>
    <message>
        <source>Sets which goods a store takes</source>
        <translation>Legt fest, welche Waren ein Lager annimmt</translation>
    </message>
    <message>
        <source>Keeps at least and at most so many of a good in a store</source>
        <translation>Legt Minimum und Maximum einer Ware in einem Lager fest</translation>
    </message>
    <message>
        <source>the least amount is more than the most</source>
        <translation>das Minimum ist größer als das Maximum</translation>
    </message>
    <message>
        <source>that store can hold only %1 of them</source>
        <translation>dieses Lager fasst nur %1 davon</translation>
    </message>
    <message>
        <source>Chooses how homes with no style of their own look</source>
        <translation>Wählt das Aussehen der Häuser ohne eigenen Stil</translation>
    </message>
    <message>
        <source>this town&apos;s rules have no house styles</source>
        <translation>die Regeln dieser Stadt kennen keine Baustile</translation>
    </message>
    <message>
        <source>a great work cannot be moved once it is begun</source>
        <translation>ein begonnener Großbau lässt sich nicht versetzen</translation>
    </message>
    <message>
        <source>it is dug into the ground, and cannot be moved</source>
        <translation>es ist in den Boden gegraben und lässt sich nicht versetzen</translation>
    </message>
    <message>
        <source>graves cannot be moved</source>
        <translation>Gräber lassen sich nicht versetzen</translation>
    </message>
    <message>
        <source>its trees are planted, and cannot be moved</source>
        <translation>die Bäume sind gepflanzt und lassen sich nicht versetzen</translation>
    </message>
    <message>
        <source>a crop is in the ground; move it after the harvest</source>
        <translation>das Feld ist bestellt; versetze es nach der Ernte</translation>
    </message>
    <message>
        <source>its back must be to running water</source>
        <translation>die Rückseite muss an fließendem Wasser liegen</translation>
    </message>
    <message>
        <source>its back must be to the sea</source>
        <translation>die Rückseite muss am Meer liegen</translation>
    </message>
    <message>
        <source>this land has no sea</source>
        <translation>dieses Land liegt nicht am Meer</translation>
    </message>
    <message>
        <source>it is no PNG, JPEG or TIFF, or is cut short</source>
        <translation>es ist kein PNG, JPEG oder TIFF oder ist abgeschnitten</translation>
    </message>
    <message>
        <source>must be true, since only a bridge can be broken</source>
        <translation>muss true sein, da nur eine Brücke brechen kann</translation>
    </message>
    <message>
        <source>must be false of what is solid</source>
        <translation>muss bei allem Festen false sein</translation>
    </message>
    <message>
        <source>there is no room for any of them along there: %1</source>
        <translation>dort entlang ist für keines davon Platz: %1</translation>
    </message>
    <message>
        <source>the water or what is built beside it holds that ground in place</source>
        <translation>das Wasser oder die Bauten daneben halten diesen Boden fest</translation>
    </message>
    <message>
        <source>at most %1 corners are shaped at a time</source>
        <translation>höchstens %1 Ecken werden auf einmal geformt</translation>
    </message>
    <message>
        <source>it needs %1 heights, one for each corner</source>
        <translation>es braucht %1 Höhen, eine für jede Ecke</translation>
    </message>
    <message>
        <source>Gives each corner of the ground a height of its own</source>
        <translation>Gibt jeder Ecke des Bodens eine eigene Höhe</translation>
    </message>
    <message>
        <source>a row has at most %1 at a time</source>
        <translation>eine Reihe hat höchstens %1 auf einmal</translation>
    </message>
    <message>
        <source>the bend is too sharp for it</source>
        <translation>die Biegung ist dafür zu eng</translation>
    </message>
    <message>
        <source>it can stand on a road only once the work there is done</source>
        <translation>es kann erst auf einem Weg stehen, wenn die Arbeit dort getan ist</translation>
    </message>
    <message>
        <source>the ground there is being shaped again; let that be done first</source>
        <translation>der Boden dort wird gerade neu geformt; das muss erst fertig sein</translation>
    </message>
    <message>
        <source>cannot start a process: %1</source>
        <translation>ein Prozess lässt sich nicht starten: %1</translation>
    </message>
    <message>
        <source>--always: %1</source>
        <translation>--always: %1</translation>
    </message>
    <message>
        <source>a hunt&apos;s script sets each town up, and cannot &apos;%1&apos;</source>
        <translation>das Skript einer Suche richtet jede Stadt ein und darf kein „%1“ enthalten</translation>
    </message>
    <message>
        <source>the start cannot be written on the first line of a script</source>
        <translation>der Start lässt sich nicht in die erste Zeile eines Skripts schreiben</translation>
    </message>
    <message>
        <source>ticks %1 to %2 are not a range of its history, which runs from %3 to %4</source>
        <translation>die Ticks %1 bis %2 sind kein Abschnitt des Verlaufs, der von %3 bis %4 reicht</translation>
    </message>
    <message>
        <source>odds need at least one run, and a tick between two moments</source>
        <translation>Wahrscheinlichkeiten brauchen mindestens einen Lauf und einen Tick zwischen zwei Zeitpunkten</translation>
    </message>
    <message>
        <source>tick %1 came out otherwise when it was played again</source>
        <translation>Tick %1 ist beim erneuten Abspielen anders ausgegangen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is worked out from fields; name one of those, such as buildings[0].stock.log</source>
        <translation>„%1“ wird aus Feldern berechnet; nenne eines davon, etwa buildings[0].stock.log</translation>
    </message>
    <message>
        <source>it is a save without history</source>
        <translation>es ist ein Spielstand ohne Verlauf</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a table: %2</source>
        <translation>„%1“ ist keine Tabelle: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a table, such as citizens or buildings</source>
        <translation>„%1“ ist keine Tabelle wie citizens oder buildings</translation>
    </message>
    <message>
        <source>stacks cannot be sampled: %1</source>
        <translation>Aufrufstapel können nicht abgetastet werden: %1</translation>
    </message>
    <message>
        <source>a save has failed its check at tick %1: %2</source>
        <translation>ein Spielstand hat bei Tick %1 die Prüfung nicht bestanden: %2</translation>
    </message>
    <message>
        <source>expected always %1, but at tick %2 %3</source>
        <translation>erwartet war stets %1, doch bei Tick %2 gilt: %3</translation>
    </message>
    <message>
        <source>Rest of the heap</source>
        <translation>Übriger Heap</translation>
    </message>
    <message>
        <source>Allocated, and in no named part: Qt&apos;s, the graphics driver&apos;s and the game&apos;s</source>
        <translation>Belegt, aber in keinem benannten Teil: von Qt, vom Grafiktreiber und vom Spiel</translation>
    </message>
    <message>
        <source>Free heap</source>
        <translation>Freier Heap</translation>
    </message>
    <message>
        <source>Freed, but kept by the allocator</source>
        <translation>Freigegeben, aber vom Allokator behalten</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Stacks</translation>
    </message>
    <message>
        <source>Of every thread</source>
        <translation>Aller Threads</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Its code, and the data that is built into it</source>
        <translation>Sein Code und die eingebauten Daten</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Mostly shared with other programs</source>
        <translation>Großteils mit anderen Programmen geteilt</translation>
    </message>
    <message>
        <source>Graphics driver&apos;s code</source>
        <translation>Code des Grafiktreibers</translation>
    </message>
    <message>
        <source>Its libraries, and the shaders that it has compiled for the processor</source>
        <translation>Seine Bibliotheken und die Shader, die er für den Prozessor übersetzt hat</translation>
    </message>
    <message>
        <source>Graphics driver&apos;s maps</source>
        <translation>Mappings des Grafiktreibers</translation>
    </message>
    <message>
        <source>Shared with the graphics device or the display</source>
        <translation>Mit der Grafikkarte oder der Anzeige geteilt</translation>
    </message>
    <message>
        <source>Mapped files</source>
        <translation>Gemappte Dateien</translation>
    </message>
    <message>
        <source>Fonts, locales and caches</source>
        <translation>Schriften, Gebietsschemata und Caches</translation>
    </message>
    <message>
        <source>Other maps</source>
        <translation>Andere Mappings</translation>
    </message>
    <message>
        <source>The variables of libraries, and what they map for themselves</source>
        <translation>Die Variablen der Bibliotheken, und was sie selbst mappen</translation>
    </message>
    <message>
        <source>Named, but not resident</source>
        <translation>Benannt, aber nicht resident</translation>
    </message>
    <message>
        <source>Not touched yet, or swapped out</source>
        <translation>Noch nicht berührt, oder ausgelagert</translation>
    </message>
    <message>
        <source>Played on in a new epoch</source>
        <translation>In neuer Epoche weitergespielt</translation>
    </message>
    <message>
        <source>With %1, and the later orders</source>
        <translation>Mit %1 und den späteren Befehlen</translation>
    </message>
    <message>
        <source>Moved to tick %2: %1</source>
        <translation>Auf Tick %2 verschoben: %1</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Ohne %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>%1 is never &apos;%2&apos;</source>
        <translation>%1 ist nie „%2“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies within too many other tables</source>
        <translation>„%1“ liegt in zu vielen anderen Tabellen</translation>
    </message>
    <message>
        <source>for %1[%2], %3</source>
        <translation>für %1[%2]: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a path, which only goals and scripts can name</source>
        <translation>„%1“ ist ein Pfad, den nur Ziele und Skripte nennen können</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a figure of a town</source>
        <translation>„%1“ ist keine Kennzahl einer Stadt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a figure nor a field that rules can name</source>
        <translation>„%1“ ist weder eine Kennzahl noch ein Feld, das Regeln nennen können</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is true or false, and no number</source>
        <translation>„%1“ ist wahr oder falsch und keine Zahl</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>Scenery at %1, %2</source>
        <translation>Kulisse bei %1, %2</translation>
    </message>
    <message>
        <source>Land at %1, %2</source>
        <translation>Land bei %1, %2</translation>
    </message>
    <message>
        <source>Water at %1, %2</source>
        <translation>Wasser bei %1, %2</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Offenes Meer</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Shadow spots</source>
        <translation>Schattenflecken</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>Rain or snow</source>
        <translation>Regen oder Schnee</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Outline of %1</source>
        <translation>Umriss von %1</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1–%2×</source>
        <translation>%1–%2×</translation>
    </message>
    <message>
        <source>%1× and more</source>
        <translation>ab %1×</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Models %1</source>
        <translation>Modelle %1</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Vereint</translation>
    </message>
    <message>
        <source>Ground %1</source>
        <translation>Boden %1</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Wie gezeichnet</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>Overdraw</translation>
    </message>
    <message>
        <source>Detail level</source>
        <translation>Detailstufe</translation>
    </message>
    <message>
        <source>Checks the invariants after each order and every 600 ticks, or once; or that saves play on alike</source>
        <translation>Prüft die Invarianten nach jedem Befehl und alle 600 Ticks, oder einmal; oder ob Spielstände gleich weiterlaufen</translation>
    </message>
    <message>
        <source>Runs for exactly that long; or until the condition holds, and fails if it does not in time</source>
        <translation>Läuft genau so lange; oder bis die Bedingung gilt, und schlägt fehl, wenn sie nicht rechtzeitig gilt</translation>
    </message>
    <message>
        <source>From here on, ends the run with status 1 at any tick that breaks it</source>
        <translation>Beendet den Lauf ab hier mit Status 1 bei jedem Tick, der sie verletzt</translation>
    </message>
    <message>
        <source>Shows a field, an amount or the summary</source>
        <translation>Zeigt ein Feld, einen Betrag oder die Übersicht</translation>
    </message>
    <message>
        <source>waited %1 ticks for %2, but at tick %3 %4</source>
        <translation>%1 Ticks wurde auf %2 gewartet, doch bei Tick %3 gilt: %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and a length of time must follow the condition</source>
        <translation>auf die Bedingung müssen „%1“ und eine Dauer folgen</translation>
    </message>
    <message>
        <source>Deaths of hunger</source>
        <translation>Verhungert</translation>
    </message>
    <message>
        <source>Deaths of cold</source>
        <translation>Erfroren</translation>
    </message>
    <message>
        <source>Deaths of illness</source>
        <translation>An Krankheit gestorben</translation>
    </message>
    <message>
        <source>Deaths by drowning</source>
        <translation>Ertrunken</translation>
    </message>
    <message>
        <source>Deaths of old age</source>
        <translation>An Alter gestorben</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Einwohner</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Todesfälle</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Geburten</translation>
    </message>
    <message>
        <source>Departures</source>
        <translation>Fortzüge</translation>
    </message>
    <message>
        <source>Homeless</source>
        <translation>Obdachlos</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>Krank</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Zufriedenheit</translation>
    </message>
    <message>
        <source>Months of food</source>
        <translation>Monate Nahrung</translation>
    </message>
    <message>
        <source>Months of fuel</source>
        <translation>Monate Brennstoff</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Closing in on the tick…</source>
        <translation>Der Tick wird eingegrenzt…</translation>
    </message>
    <message>
        <source>odds need at least one run, and time for it</source>
        <translation>Chancen brauchen mindestens einen Lauf, und Zeit dafür</translation>
    </message>
    <message>
        <source>%1: the script&apos;s start would write over it, and it holds something else; remove it, or give the script another name</source>
        <translation>%1: Der Anfang des Skripts würde die Datei überschreiben, und sie enthält etwas anderes; entferne sie oder gib dem Skript einen anderen Namen</translation>
    </message>
    <message>
        <source>Shrinking: trial %1. Orders left: %2 of %3.</source>
        <translation>Kürzen: Versuch %1. Übrige Befehle: %2 von %3.</translation>
    </message>
    <message>
        <source>there is nothing to shrink: %1</source>
        <translation>es gibt nichts zu kürzen: %1</translation>
    </message>
    <message>
        <source>Playing it once more…</source>
        <translation>Läuft noch einmal…</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Shadow map</source>
        <translation>Schattenkarte</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Spiegelung</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Allocations are being sampled already</source>
        <translation>Allokationen werden bereits aufgezeichnet</translation>
    </message>
    <message>
        <source>Room for the profile</source>
        <translation>Platz für das Profil</translation>
    </message>
    <message>
        <source>What the profiler has set aside and not filled yet</source>
        <translation>Was der Profiler reserviert und noch nicht gefüllt hat</translation>
    </message>
</context>
<context>
    <name>GoodsPage</name>
    <message>
        <source>Lacks %1</source>
        <translation>Es fehlt: %1</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Ware</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Reicht</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>The town has no goods.</source>
        <translation>Die Stadt hat keine Waren.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Zugang</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Abgang</translation>
    </message>
</context>
<context>
    <name>GoodsPanel</name>
    <message>
        <source>Good</source>
        <translation>Ware</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>(%1 s)</source>
        <translation>(%1 s)</translation>
    </message>
    <message>
        <source>Dragged to size</source>
        <translation>Größe wird aufgezogen</translation>
    </message>
    <message>
        <source>%1 by %2 cells</source>
        <translation>%1 × %2 Zellen</translation>
    </message>
    <message>
        <source>Beds: %1</source>
        <translation>Betten: %1</translation>
    </message>
    <message>
        <source>Posts: %1</source>
        <translation>Stellen: %1</translation>
    </message>
    <message>
        <source>Radius: %1</source>
        <translation>Radius: %1</translation>
    </message>
    <message numerus="yes">
        <source>Built in %n stages, each of</source>
        <translation>
            <numerusform>In %n Abschnitt gebaut, aus</numerusform>
            <numerusform>In %n Abschnitten gebaut, jeder aus</numerusform>
        </translation>
    </message>
    <message>
        <source>Built of</source>
        <translation>Gebaut aus</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>Abschnitt %1: %2</translation>
    </message>
    <message>
        <source>Once that stands</source>
        <translation>Sobald das steht</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Opens with</source>
        <translation>Voraussetzung</translation>
    </message>
    <message>
        <source>Worked by</source>
        <translation>Belegschaft</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>Stellt her</translation>
    </message>
    <message>
        <source>Yields</source>
        <translation>Ertrag</translation>
    </message>
    <message>
        <source>Kept stocked with</source>
        <translation>Wird versorgt mit</translation>
    </message>
    <message>
        <source>While it stands</source>
        <translation>Solange es steht</translation>
    </message>
    <message>
        <source>Wanted near their homes by</source>
        <translation>Wer es in der Nähe wünscht</translation>
    </message>
    <message>
        <source>A home of</source>
        <translation>Ein Haus für</translation>
    </message>
    <message>
        <source>A rising household makes it of</source>
        <translation>Entsteht beim Aufstieg aus</translation>
    </message>
    <message>
        <source>A rising household rebuilds it as</source>
        <translation>Wird beim Aufstieg umgebaut zu</translation>
    </message>
    <message>
        <source>Can be upgraded to</source>
        <translation>Ausbaubar zu</translation>
    </message>
    <message>
        <source>A food, of the grain group.</source>
        <translation>Nahrung, aus der Gruppe Getreide.</translation>
    </message>
    <message>
        <source>A food, of the vegetable group.</source>
        <translation>Nahrung, aus der Gruppe Gemüse.</translation>
    </message>
    <message>
        <source>A food, of the fruit group.</source>
        <translation>Nahrung, aus der Gruppe Obst.</translation>
    </message>
    <message>
        <source>A food, of the protein group.</source>
        <translation>Nahrung, aus der Gruppe Eiweiß.</translation>
    </message>
    <message>
        <source>A fuel, which warms homes.</source>
        <translation>Ein Brennstoff, der Häuser wärmt.</translation>
    </message>
    <message numerus="yes">
        <source>A tool. It lasts %n months of work.</source>
        <translation>
            <numerusform>Ein Werkzeug. Es hält %Ln Arbeitsmonat.</numerusform>
            <numerusform>Ein Werkzeug. Es hält %Ln Arbeitsmonate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A coat against the cold. It lasts %n months.</source>
        <translation>
            <numerusform>Ein Mantel gegen die Kälte. Er hält %Ln Monat.</numerusform>
            <numerusform>Ein Mantel gegen die Kälte. Er hält %Ln Monate.</numerusform>
        </translation>
    </message>
    <message>
        <source>A remedy, which keeps people well and shortens illness.</source>
        <translation>Ein Heilmittel, das gesund hält und Krankheiten verkürzt.</translation>
    </message>
    <message>
        <source>A drink, which cheers people at the tavern.</source>
        <translation>Ein Getränk, das die Leute in der Schenke aufheitert.</translation>
    </message>
    <message>
        <source>In a barn, %1% of it spoils in a year.</source>
        <translation>In einer Scheune verderben davon %1&#xa0;% im Jahr.</translation>
    </message>
    <message>
        <source>Its usual worth in trade is %1.</source>
        <translation>Der übliche Wert im Handel ist %1.</translation>
    </message>
    <message>
        <source>Nothing in the town makes it. It must be bought.</source>
        <translation>Nichts im Ort stellt das her. Es muss gekauft werden.</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Waren</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>Kommt von</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>Wanted at home by</source>
        <translation>Wer es daheim wünscht</translation>
    </message>
    <message>
        <source>Meets the need for</source>
        <translation>Stillt das Bedürfnis</translation>
    </message>
    <message numerus="yes">
        <source>Goes into %n kinds of building.</source>
        <translation>
            <numerusform>Baustoff für %Ln Gebäudeart.</numerusform>
            <numerusform>Baustoff für %Ln Gebäudearten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Goes into</source>
        <translation>Baustoff für</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Berufe</translation>
    </message>
    <message>
        <source>Has no workplace, and goes wherever there is work. See the Trades dock.</source>
        <translation>Hat keine Arbeitsstätte und geht dorthin, wo Arbeit ist. Siehe das Fenster „Berufe“.</translation>
    </message>
    <message>
        <source>Rough work, which the higher standings shun.</source>
        <translation>Grobe Arbeit, die die höheren Stände meiden.</translation>
    </message>
    <message>
        <source>Anyone may take it up.</source>
        <translation>Steht allen offen.</translation>
    </message>
    <message>
        <source>The least standing for it</source>
        <translation>Mindeststand</translation>
    </message>
    <message>
        <source>Works at</source>
        <translation>Arbeitsstätte</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Ornaments</source>
        <translation>Zierwerk</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Siehe auch</translation>
    </message>
    <message>
        <source>Beauty and nuisance</source>
        <translation>Schönheit und Belästigung</translation>
    </message>
</context>
<context>
    <name>GuidePanel</name>
    <message>
        <source>A good, a building, or any word</source>
        <translation>Ware, Gebäude oder beliebiges Wort</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Kein Treffer.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Lexikon</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>HardshipPlate</name>
    <message>
        <source>Show the ground at risk</source>
        <translation>Das gefährdete Land zeigen</translation>
    </message>
    <message>
        <source>Tell more</source>
        <translation>Mehr erzählen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Not yet open</source>
        <translation>Noch nicht verfügbar</translation>
    </message>
    <message>
        <source>Build one</source>
        <translation>Eines bauen</translation>
    </message>
    <message>
        <source>Expected %1, at %2% strength. The town is %3% ready.</source>
        <translation>Erwartet %1, mit %2&#xa0;% Stärke. Die Stadt ist zu %3&#xa0;% bereit.</translation>
    </message>
    <message>
        <source>Nobody has been lost so far.</source>
        <translation>Bisher ist niemand verloren.</translation>
    </message>
    <message numerus="yes">
        <source>%n people have been lost so far.</source>
        <translation>
            <numerusform>Bisher ist %Ln Mensch verloren.</numerusform>
            <numerusform>Bisher sind %Ln Menschen verloren.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HardshipWords</name>
    <message>
        <source>The town had heeded the omen, and was ready.</source>
        <translation>Die Stadt hatte das Vorzeichen beachtet und war bereit.</translation>
    </message>
    <message>
        <source>The town had done part of what was needed, and was %1% ready.</source>
        <translation>Die Stadt hatte einen Teil des Nötigen getan und war zu %1&#xa0;% bereit.</translation>
    </message>
    <message>
        <source>It found the town unprepared, only %1% ready.</source>
        <translation>Es traf die Stadt unvorbereitet; sie war nur zu %1&#xa0;% bereit.</translation>
    </message>
    <message>
        <source>Nobody died of it.</source>
        <translation>Niemand ist daran gestorben.</translation>
    </message>
    <message numerus="yes">
        <source>%n of its %1 people died.</source>
        <translation>
            <numerusform>%Ln von %1 Einwohnern ist gestorben.</numerusform>
            <numerusform>%Ln von %1 Einwohnern sind gestorben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people left the valley.</source>
        <translation>
            <numerusform>%Ln Mensch hat das Tal verlassen.</numerusform>
            <numerusform>%Ln Menschen haben das Tal verlassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings were lost.</source>
        <translation>
            <numerusform>%Ln Gebäude ging verloren.</numerusform>
            <numerusform>%Ln Gebäude gingen verloren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n refugees were taken in.</source>
        <translation>
            <numerusform>%Ln Flüchtling wurde aufgenommen.</numerusform>
            <numerusform>%Ln Flüchtlinge wurden aufgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Word of how it came through has earned it %1 renown.</source>
        <translation>Die Kunde, wie sie es überstand, bringt ihr %1 Ansehen.</translation>
    </message>
    <message numerus="yes">
        <source>in %n months</source>
        <translation>
            <numerusform>in %Ln Monat</numerusform>
            <numerusform>in %Ln Monaten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more months</source>
        <translation>
            <numerusform>noch %Ln Monat</numerusform>
            <numerusform>noch %Ln Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>come through</source>
        <translation>überstanden</translation>
    </message>
    <message>
        <source>over</source>
        <translation>vorüber</translation>
    </message>
    <message>
        <source>Months of food</source>
        <translation>Monate Nahrung</translation>
    </message>
    <message>
        <source>Months of fuel</source>
        <translation>Monate Brennstoff</translation>
    </message>
    <message>
        <source>%1: buildings guarded</source>
        <translation>%1: geschützte Gebäude</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>You lay out buildings and say what matters most; your people decide for themselves what to do next. Before the first winter they need homes, food and firewood. Click anyone or anything to see what it is doing, and what it lacks. If all goes wrong, open the timeline and go back.</source>
        <translation>Du planst Gebäude und sagst, was am wichtigsten ist; was sie als Nächstes tun, entscheiden deine Leute selbst. Vor dem ersten Winter brauchen sie Häuser, Nahrung und Brennholz. Klicke jemanden oder etwas an, um zu sehen, was dort geschieht und was fehlt. Geht alles schief, öffne die Zeitleiste und spule zurück.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Back to the town</source>
        <translation>Zurück zur Stadt</translation>
    </message>
    <message>
        <source>Follow the selection</source>
        <translation>Der Auswahl folgen</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Lexikon</translation>
    </message>
    <message>
        <source>Turn a building</source>
        <translation>Gebäude drehen</translation>
    </message>
    <message>
        <source>Take its order back</source>
        <translation>Dessen Befehl zurücknehmen</translation>
    </message>
    <message>
        <source>Esc, right click</source>
        <translation>Esc, Rechtsklick</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Hurry to the next season, or notice</source>
        <translation>Zur nächsten Jahreszeit oder Meldung eilen</translation>
    </message>
    <message>
        <source>A tick back, or on</source>
        <translation>Einen Tick zurück oder vor</translation>
    </message>
    <message>
        <source>Play, Profile and Test layouts</source>
        <translation>Layouts Spiel, Profil und Test</translation>
    </message>
    <message>
        <source>Quick save, quick load</source>
        <translation>Schnellspeichern, Schnellladen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>%1, arrows, drag</source>
        <translation>%1, Pfeile, Ziehen</translation>
    </message>
    <message>
        <source>%1, right drag</source>
        <translation>%1, rechts ziehen</translation>
    </message>
    <message>
        <source>%1, wheel</source>
        <translation>%1, Mausrad</translation>
    </message>
    <message>
        <source>Keep a view, and return to it</source>
        <translation>Ansicht merken und zurückkehren</translation>
    </message>
    <message>
        <source>Take back the last order</source>
        <translation>Letzten Befehl zurücknehmen</translation>
    </message>
    <message>
        <source>Full screen, screenshot</source>
        <translation>Vollbild, Bildschirmfoto</translation>
    </message>
    <message>
        <source>Ask the steward</source>
        <translation>Den Verwalter fragen</translation>
    </message>
    <message>
        <source>%1, Ctrl and wheel</source>
        <translation>%1, Strg und Mausrad</translation>
    </message>
    <message>
        <source>By one degree</source>
        <translation>Um ein Grad</translation>
    </message>
    <message>
        <source>By a quarter</source>
        <translation>Um 90 Grad</translation>
    </message>
    <message>
        <source>Ctrl and drag</source>
        <translation>Strg und Ziehen</translation>
    </message>
    <message>
        <source>Aim its door</source>
        <translation>Tür ausrichten</translation>
    </message>
    <message>
        <source>Shift and a building</source>
        <translation>Umschalt und Gebäude</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Ohne Einrasten</translation>
    </message>
    <message>
        <source>Shift and another tool</source>
        <translation>Umschalt und anderes Werkzeug</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Plan, and release plans</source>
        <translation>Planen, Pläne freigeben</translation>
    </message>
    <message>
        <source>Move a building</source>
        <translation>Gebäude versetzen</translation>
    </message>
    <message>
        <source>Copy a group, blueprints</source>
        <translation>Gruppe kopieren, Vorlagen</translation>
    </message>
</context>
<context>
    <name>HindranceWords</name>
    <message>
        <source>Posts closed.</source>
        <translation>Stellen geschlossen.</translation>
    </message>
    <message>
        <source>Short of workers, by the number set under Trades.</source>
        <translation>Zu wenige Arbeiter, wegen der Zahl unter „Berufe“.</translation>
    </message>
    <message>
        <source>Held back by a low target for %1.</source>
        <translation>Gebremst durch ein niedriges Soll für %1.</translation>
    </message>
    <message>
        <source>Tied to a recipe that gives nothing of use.</source>
        <translation>An ein Rezept gebunden, das nichts Nützliches liefert.</translation>
    </message>
    <message>
        <source>Nobody free to work there.</source>
        <translation>Niemand ist frei, um dort zu arbeiten.</translation>
    </message>
    <message>
        <source>Not yet finished.</source>
        <translation>Noch nicht fertig.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Resume work: %1</source>
        <translation>Arbeit fortsetzen: %1</translation>
    </message>
    <message>
        <source>Open its posts again: %1</source>
        <translation>Stellen wieder öffnen: %1</translation>
    </message>
    <message>
        <source>Give the trade more workers: %1</source>
        <translation>Dem Beruf mehr Arbeiter geben: %1</translation>
    </message>
    <message>
        <source>Raise the target: %1</source>
        <translation>Soll erhöhen: %1</translation>
    </message>
    <message>
        <source>Let it choose what to make: %1</source>
        <translation>Selbst wählen lassen, was hergestellt wird: %1</translation>
    </message>
    <message>
        <source>Free workers from other trades: %1</source>
        <translation>Arbeiter aus anderen Berufen abziehen: %1</translation>
    </message>
    <message>
        <source>See to what stops the work: %1</source>
        <translation>Beheben, was die Arbeit aufhält: %1</translation>
    </message>
    <message>
        <source>Build it first: %1</source>
        <translation>Zuerst bauen: %1</translation>
    </message>
</context>
<context>
    <name>HintPlate</name>
    <message>
        <source>Travelling through time: %1%</source>
        <translation>Zeitreise: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Esc to stop</source>
        <translation>Esc beendet</translation>
    </message>
    <message>
        <source>In the past</source>
        <translation>In der Vergangenheit</translation>
    </message>
    <message>
        <source>This machine manages %1× of the %2× asked</source>
        <translation>Dieser Rechner schafft %1× statt %2×</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Playing on repeats what happened. Give any order to change it.</source>
        <translation>Weiterspielen wiederholt das Geschehene. Jeder Befehl ändert es.</translation>
    </message>
    <message>
        <source>In an older epoch</source>
        <translation>In einer älteren Epoche</translation>
    </message>
    <message>
        <source>What happened next cannot be played again. Playing on starts a branch.</source>
        <translation>Was danach geschah, lässt sich nicht erneut spielen. Weiterspielen beginnt einen Zweig.</translation>
    </message>
</context>
<context>
    <name>HistoryPlot</name>
    <message>
        <source>A point is added each month.</source>
        <translation>Jeden Monat kommt ein Punkt hinzu.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>HitchRows</name>
    <message>
        <source>on a core</source>
        <translation>auf einem Kern</translation>
    </message>
</context>
<context>
    <name>HouseholdWords</name>
    <message>
        <source>They lack: %1.</source>
        <translation>Es fehlt: %1.</translation>
    </message>
    <message>
        <source>They have all that they want.</source>
        <translation>Sie haben alles, was sie wünschen.</translation>
    </message>
    <message>
        <source>Held at this standing, so they take nothing that only a higher one wants.</source>
        <translation>In diesem Stand gehalten: Sie nehmen nichts, was nur ein höherer wünscht.</translation>
    </message>
    <message>
        <source>They can become %1 once the town has this rank: %2.</source>
        <translation>Sie können %1 werden, sobald der Ort diesen Rang hat: %2.</translation>
    </message>
    <message>
        <source>This kind of home cannot be rebuilt for a higher standing.</source>
        <translation>Ein solches Haus lässt sich nicht für einen höheren Stand umbauen.</translation>
    </message>
    <message>
        <source>Held back by: %1.</source>
        <translation>Zum Aufstieg fehlt: %1.</translation>
    </message>
    <message>
        <source>The materials are here. They rise when the builders have finished.</source>
        <translation>Die Baustoffe sind da. Sie steigen auf, wenn die Bauarbeiter fertig sind.</translation>
    </message>
    <message>
        <source>They are fetching the materials to rebuild their home.</source>
        <translation>Sie holen die Baustoffe für den Umbau ihres Hauses.</translation>
    </message>
    <message>
        <source>They have all that %1 want, and will rise if it lasts.</source>
        <translation>Sie haben alles, was %1 wünschen, und steigen auf, wenn es so bleibt.</translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln Monat</numerusform>
            <numerusform>%Ln Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>They fall in</source>
        <translation>Bis zum Abstieg</translation>
    </message>
    <message>
        <source>They leave the valley in</source>
        <translation>Bis zum Fortzug</translation>
    </message>
    <message>
        <source>Months to rise</source>
        <translation>Monate noch</translation>
    </message>
    <message>
        <source>Being rebuilt as: %1</source>
        <translation>Umbau zu: %1</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Gebaut</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>To become %1</source>
        <translation>Um %1 zu werden</translation>
    </message>
    <message>
        <source>To remain %1</source>
        <translation>Um %1 zu bleiben</translation>
    </message>
    <message>
        <source>Skill in this trade: %1.</source>
        <translation>Können in diesem Beruf: %1.</translation>
    </message>
    <message>
        <source>Works at %1% of a beginner&apos;s pace.</source>
        <translation>Arbeitet mit %1 % des Tempos eines Anfängers.</translation>
    </message>
    <message>
        <source>Only %1 and above become masters.</source>
        <translation>Nur %1 und Höhere werden Meister.</translation>
    </message>
    <message>
        <source>Learns faster beside a master.</source>
        <translation>Lernt neben einem Meister schneller.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Meisterschaft</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <translation>Lehrling</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Können</translation>
    </message>
    <message>
        <source>Workers must be</source>
        <translation>Arbeiter müssen sein</translation>
    </message>
    <message>
        <source>%1 or higher</source>
        <translation>%1 oder höher</translation>
    </message>
    <message>
        <source>A post is open, and only %1 or higher can take it. Help more households to rise.</source>
        <translation>Eine Stelle ist frei, und nur %1 oder Höhere können sie antreten. Hilf mehr Haushalten beim Aufstieg.</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Rough work</source>
        <translation>Grobe Arbeit</translation>
    </message>
    <message>
        <source>Slow and unhappy</source>
        <translation>Langsam und unfroh</translation>
    </message>
    <message>
        <source>They will hand the post over to someone of a lower standing. Hold some homes back, so that there is one.</source>
        <translation>Die Stelle geht an jemanden niedrigeren Standes, sobald es einen gibt. Halte dafür einige Häuser in ihrem Stand.</translation>
    </message>
</context>
<context>
    <name>InspectorPanel</name>
    <message>
        <source>Click anything in the valley, or pick it from the list, to see all its fields.</source>
        <translation>Klicke etwas im Tal an oder wähle es in der Liste, um alle Felder zu sehen.</translation>
    </message>
    <message>
        <source>Run until: hunger &gt; 80</source>
        <translation>Bis: hunger &gt; 80</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Show in the valley</source>
        <translation>Im Tal zeigen</translation>
    </message>
    <message>
        <source>The whole state</source>
        <translation>Der ganze Zustand</translation>
    </message>
    <message>
        <source>Run backward until then</source>
        <translation>Bis dahin rückwärts laufen</translation>
    </message>
    <message>
        <source>Run forward until then</source>
        <translation>Bis dahin vorwärts laufen</translation>
    </message>
    <message>
        <source>Not there at this tick: %1</source>
        <translation>Bei diesem Tick nicht vorhanden: %1</translation>
    </message>
    <message>
        <source>Set %1, as a logged order.</source>
        <translation>%1 gesetzt, als protokollierter Befehl.</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>It was not found.</source>
        <translation>Nicht gefunden.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Run back to its last change</source>
        <translation>Zur letzten Änderung zurücklaufen</translation>
    </message>
    <message>
        <source>Run on to its next change</source>
        <translation>Bis zur nächsten Änderung laufen</translation>
    </message>
    <message>
        <source>Choose a field, or type a condition.</source>
        <translation>Wähle ein Feld oder gib eine Bedingung ein.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Copy value</source>
        <translation>Wert kopieren</translation>
    </message>
    <message>
        <source>It holds from tick %1.</source>
        <translation>Es gilt ab Tick %1.</translation>
    </message>
    <message>
        <source>It last holds at tick %1.</source>
        <translation>Es gilt zuletzt bei Tick %1.</translation>
    </message>
    <message>
        <source>It changes in tick %1, which has just run.</source>
        <translation>Es ändert sich in Tick %1, der eben lief.</translation>
    </message>
    <message>
        <source>It changes in tick %1, which runs next.</source>
        <translation>Es ändert sich in Tick %1, der als nächster läuft.</translation>
    </message>
</context>
<context>
    <name>JobsPanel</name>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>List the jobs up to now</source>
        <translation>Aufträge bis jetzt auflisten</translation>
    </message>
    <message>
        <source>citizens[%1], ticks %2 to %3</source>
        <translation>citizens[%1], Ticks %2 bis %3</translation>
    </message>
    <message>
        <source>Playing the last month again…</source>
        <translation>Der letzte Monat läuft erneut…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cells away</source>
        <translation>
            <numerusform>%1, %Ln Zelle entfernt</numerusform>
            <numerusform>%1, %Ln Zellen entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a citizen to list their jobs.</source>
        <translation>Wähle einen Einwohner, um seine Aufträge zu sehen.</translation>
    </message>
    <message>
        <source>Choose a job to see what was passed over, and why.</source>
        <translation>Wähle einen Auftrag, um zu sehen, was verworfen wurde und warum.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Considered</source>
        <translation>Erwogen</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Aufträge</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>Move forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Move back</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Look from higher up</source>
        <translation>Steiler blicken</translation>
    </message>
    <message>
        <source>Look from lower down</source>
        <translation>Flacher blicken</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Heranzoomen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Herauszoomen</translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation>Diese Taste lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>%1 is kept for the menus and the camera.</source>
        <translation>%1 ist den Menüs und der Kamera vorbehalten.</translation>
    </message>
    <message>
        <source>The camera needs a key by itself, without Ctrl, Alt or Shift.</source>
        <translation>Die Kamera braucht eine einzelne Taste, ohne Strg, Alt oder Umschalt.</translation>
    </message>
    <message>
        <source>“%1” had %2, and now has no key.</source>
        <translation>„%1“ hatte %2 und hat nun keine Taste.</translation>
    </message>
    <message>
        <source>“%1” had %2, and now has %3.</source>
        <translation>„%1“ hatte %2 und hat nun %3.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Features</source>
        <translation>Naturobjekte</translation>
    </message>
    <message>
        <source>Citizens</source>
        <translation>Einwohner</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Herds</source>
        <translation>Herden</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>Homes</source>
        <translation>Wohnen</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Nahrung</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Rohstoffe</translation>
    </message>
    <message>
        <source>Crafts</source>
        <translation>Handwerk</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Geboren</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Zugezogen</translation>
    </message>
    <message>
        <source>Came of age</source>
        <translation>Erwachsen geworden</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Paar geworden</translation>
    </message>
    <message>
        <source>Moved home</source>
        <translation>Umgezogen</translation>
    </message>
    <message>
        <source>Went hungry</source>
        <translation>Gehungert</translation>
    </message>
    <message>
        <source>Froze</source>
        <translation>Gefroren</translation>
    </message>
    <message>
        <source>Fell ill</source>
        <translation>Erkrankt</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Genesen</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Gestorben</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Gebaut</translation>
    </message>
    <message>
        <source>Demolished</source>
        <translation>Abgerissen</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Zerstört</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Fire out</source>
        <translation>Feuer gelöscht</translation>
    </message>
    <message>
        <source>Crop frozen</source>
        <translation>Ernte erfroren</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Erschöpft</translation>
    </message>
    <message>
        <source>Tier raised</source>
        <translation>Stufe errichtet</translation>
    </message>
    <message>
        <source>Beacon lit</source>
        <translation>Leuchtfeuer entzündet</translation>
    </message>
    <message>
        <source>Disaster struck</source>
        <translation>Katastrophe</translation>
    </message>
    <message>
        <source>Merchant arrived</source>
        <translation>Händler angekommen</translation>
    </message>
    <message>
        <source>Merchant left</source>
        <translation>Händler abgereist</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Gekauft</translation>
    </message>
    <message>
        <source>Newcomers ask</source>
        <translation>Neuankömmlinge bitten</translation>
    </message>
    <message>
        <source>Newcomers left</source>
        <translation>Neuankömmlinge fort</translation>
    </message>
    <message>
        <source>Food low</source>
        <translation>Nahrung knapp</translation>
    </message>
    <message>
        <source>Fuel low</source>
        <translation>Brennstoff knapp</translation>
    </message>
    <message>
        <source>Town died</source>
        <translation>Stadt ausgestorben</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Grundwert</translation>
    </message>
    <message>
        <source>Diet</source>
        <translation>Ernährung</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Illness</source>
        <translation>Krankheit</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Zuhause</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Grief</source>
        <translation>Trauer</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Schulkind</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>Erwachsen</translation>
    </message>
    <message>
        <source>Elder</source>
        <translation>Betagt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>No work</source>
        <translation>Keine Arbeit</translation>
    </message>
    <message>
        <source>Too young</source>
        <translation>Zu jung</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>Krank</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>No workers</source>
        <translation>Keine Arbeiter</translation>
    </message>
    <message>
        <source>No builders</source>
        <translation>Keine Bauarbeiter</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>Wird geräumt</translation>
    </message>
    <message>
        <source>No materials</source>
        <translation>Kein Material</translation>
    </message>
    <message>
        <source>No storage</source>
        <translation>Kein Lagerraum</translation>
    </message>
    <message>
        <source>Target met</source>
        <translation>Soll erreicht</translation>
    </message>
    <message>
        <source>Nothing near</source>
        <translation>Nichts in der Nähe</translation>
    </message>
    <message>
        <source>Out of season</source>
        <translation>Falsche Jahreszeit</translation>
    </message>
    <message>
        <source>No seed</source>
        <translation>Kein Saatgut</translation>
    </message>
    <message>
        <source>No animals</source>
        <translation>Keine Tiere</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Keine Route</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Zu fern</translation>
    </message>
    <message>
        <source>No food</source>
        <translation>Keine Nahrung</translation>
    </message>
    <message>
        <source>No warmth</source>
        <translation>Keine Wärme</translation>
    </message>
    <message>
        <source>No fuel</source>
        <translation>Kein Brennstoff</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>Brennt</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>Weiter weg</translation>
    </message>
    <message>
        <source>Unsuitable</source>
        <translation>Ungeeignet</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>Roadworks</source>
        <translation>Wegebau</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Reservierungen</translation>
    </message>
    <message>
        <source>No need</source>
        <translation>Kein Bedarf</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>Called back</source>
        <translation>Zurückgerufen</translation>
    </message>
    <message>
        <source>Would cut off</source>
        <translation>Würde den Weg abschneiden</translation>
    </message>
    <message>
        <source>Builders busy</source>
        <translation>Bauarbeiter beschäftigt</translation>
    </message>
    <message>
        <source>Pits</source>
        <translation>Gruben</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tuch</translation>
    </message>
    <message>
        <source>Civic</source>
        <translation>Prachtbauten</translation>
    </message>
    <message>
        <source>Great works</source>
        <translation>Großbauten</translation>
    </message>
    <message>
        <source>Work begun</source>
        <translation>Bau begonnen</translation>
    </message>
    <message>
        <source>Work waits</source>
        <translation>Bau wartet</translation>
    </message>
    <message>
        <source>Work finished</source>
        <translation>Bau vollendet</translation>
    </message>
    <message>
        <source>Dilapidated</source>
        <translation>Baufällig</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Eingestürzt</translation>
    </message>
    <message>
        <source>Omen</source>
        <translation>Vorzeichen</translation>
    </message>
    <message>
        <source>Hardship began</source>
        <translation>Notzeit begann</translation>
    </message>
    <message>
        <source>Hardship passed</source>
        <translation>Notzeit vorüber</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Aufgestiegen</translation>
    </message>
    <message>
        <source>Fell</source>
        <translation>Abgestiegen</translation>
    </message>
    <message>
        <source>Departed</source>
        <translation>Fortgezogen</translation>
    </message>
    <message>
        <source>Dilemma raised</source>
        <translation>Streitfall aufgekommen</translation>
    </message>
    <message>
        <source>Dilemma answered</source>
        <translation>Streitfall beantwortet</translation>
    </message>
    <message>
        <source>Dilemma lapsed</source>
        <translation>Streitfall verfallen</translation>
    </message>
    <message>
        <source>Dilemma dropped</source>
        <translation>Streitfall erledigt</translation>
    </message>
    <message>
        <source>Charter offered</source>
        <translation>Freibrief angeboten</translation>
    </message>
    <message>
        <source>Charter taken</source>
        <translation>Freibrief genommen</translation>
    </message>
    <message>
        <source>Festival began</source>
        <translation>Fest begonnen</translation>
    </message>
    <message>
        <source>Festival held</source>
        <translation>Fest gefeiert</translation>
    </message>
    <message>
        <source>Festival called off</source>
        <translation>Fest abgesagt</translation>
    </message>
    <message>
        <source>Neighbour met</source>
        <translation>Neuer Nachbar</translation>
    </message>
    <message>
        <source>Trouble began</source>
        <translation>Kunde vom Nachbarn</translation>
    </message>
    <message>
        <source>Convoy left</source>
        <translation>Konvoi aufgebrochen</translation>
    </message>
    <message>
        <source>Convoy returned</source>
        <translation>Konvoi zurück</translation>
    </message>
    <message>
        <source>Vessel launched</source>
        <translation>Fahrzeug fertig</translation>
    </message>
    <message>
        <source>Vessel lost</source>
        <translation>Fahrzeug verloren</translation>
    </message>
    <message>
        <source>Vessel retired</source>
        <translation>Fahrzeug verschlissen</translation>
    </message>
    <message>
        <source>Contract offered</source>
        <translation>Vertrag angeboten</translation>
    </message>
    <message>
        <source>Contract kept</source>
        <translation>Vertrag erfüllt</translation>
    </message>
    <message>
        <source>Contract broken</source>
        <translation>Vertrag gebrochen</translation>
    </message>
    <message>
        <source>Rank gained</source>
        <translation>Rang erlangt</translation>
    </message>
    <message>
        <source>Rank lost</source>
        <translation>Rang verloren</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Getreide</translation>
    </message>
    <message>
        <source>Vegetables</source>
        <translation>Gemüse</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Obst</translation>
    </message>
    <message>
        <source>Protein</source>
        <translation>Eiweiß</translation>
    </message>
    <message>
        <source>Rough work</source>
        <translation>Grobe Arbeit</translation>
    </message>
    <message>
        <source>Low standing</source>
        <translation>Stand zu niedrig</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Bindet ab</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Überflutet</translation>
    </message>
    <message>
        <source>Beauty</source>
        <translation>Schönheit</translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Nothing to cart</source>
        <translation>Keine Fracht</translation>
    </message>
    <message>
        <source>Bridge broken</source>
        <translation>Brücke gebrochen</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Commands and their keys</source>
        <translation>Aktionen und ihre Tasten</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Back to the usual keys</source>
        <translation>Standardtasten</translation>
    </message>
    <message>
        <source>Click a command, or press Enter on it, to change its key.</source>
        <translation>Klicke eine Aktion an oder drücke darauf Enter, um ihre Taste zu ändern.</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Taste drücken…</translation>
    </message>
    <message>
        <source>Esc keeps the key that it has, and Backspace leaves it with none.</source>
        <translation>Esc behält die bisherige Taste, die Rücktaste entfernt sie.</translation>
    </message>
</context>
<context>
    <name>Ladders</name>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>Earned by</source>
        <translation>Erworben durch</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Schaltet frei</translation>
    </message>
    <message>
        <source>Opens later</source>
        <translation>Schaltet später frei</translation>
    </message>
    <message>
        <source>Households may become</source>
        <translation>Haushalte können werden</translation>
    </message>
    <message>
        <source>Brings the seed of</source>
        <translation>Bringt Saatgut für</translation>
    </message>
    <message>
        <source>While the town has it</source>
        <translation>Solange der Ort ihn hat</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Siehe auch</translation>
    </message>
    <message>
        <source>Ranks and renown</source>
        <translation>Ränge und Ansehen</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stände</translation>
    </message>
    <message>
        <source>The town must have this rank</source>
        <translation>Der Ort braucht diesen Rang</translation>
    </message>
    <message>
        <source>They want: %1</source>
        <translation>Ihr Wunsch: %1</translation>
    </message>
    <message>
        <source>And all that these want</source>
        <translation>Und alles, was diese wünschen</translation>
    </message>
    <message>
        <source>They live in</source>
        <translation>Ihr Haus</translation>
    </message>
    <message>
        <source>Trades that open to them</source>
        <translation>Berufe, die ihnen offenstehen</translation>
    </message>
    <message>
        <source>How households rise</source>
        <translation>Wie Haushalte aufsteigen</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>the name of this file&apos;s language, in that language</comment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>small</source>
        <comment>or &apos;capital&apos;, if nouns begin with one inside a sentence</comment>
        <translation>capital</translation>
    </message>
</context>
<context>
    <name>LeverWords</name>
    <message>
        <source>Everyone works %1% faster</source>
        <translation>Alle arbeiten %1 % schneller</translation>
    </message>
    <message>
        <source>Everyone works %1% slower</source>
        <translation>Alle arbeiten %1 % langsamer</translation>
    </message>
    <message>
        <source>Mills on the river run %1% faster</source>
        <translation>Mühlen am Fluss laufen %1 % schneller</translation>
    </message>
    <message>
        <source>Mills on the river run %1% slower</source>
        <translation>Mühlen am Fluss laufen %1 % langsamer</translation>
    </message>
    <message>
        <source>Harvests are %1% larger</source>
        <translation>Die Ernten sind %1 % größer</translation>
    </message>
    <message>
        <source>Harvests are %1% smaller</source>
        <translation>Die Ernten sind %1 % kleiner</translation>
    </message>
    <message>
        <source>People eat %1% more</source>
        <translation>Die Leute essen %1 % mehr</translation>
    </message>
    <message>
        <source>People eat %1% less</source>
        <translation>Die Leute essen %1 % weniger</translation>
    </message>
    <message>
        <source>Hearths burn %1% more fuel</source>
        <translation>Herde verbrauchen %1 % mehr Brennstoff</translation>
    </message>
    <message>
        <source>Hearths burn %1% less fuel</source>
        <translation>Herde verbrauchen %1 % weniger Brennstoff</translation>
    </message>
    <message>
        <source>Stores spoil %1% faster</source>
        <translation>Vorräte verderben %1 % schneller</translation>
    </message>
    <message>
        <source>Stores spoil %1% more slowly</source>
        <translation>Vorräte verderben %1 % langsamer</translation>
    </message>
    <message>
        <source>Households use up %1% more wares</source>
        <translation>Haushalte verbrauchen %1 % mehr Waren</translation>
    </message>
    <message>
        <source>Households use up %1% fewer wares</source>
        <translation>Haushalte verbrauchen %1 % weniger Waren</translation>
    </message>
    <message>
        <source>%1% more children are born</source>
        <translation>Es werden %1 % mehr Kinder geboren</translation>
    </message>
    <message>
        <source>%1% fewer children are born</source>
        <translation>Es werden %1 % weniger Kinder geboren</translation>
    </message>
    <message>
        <source>Newcomers come %1% more often</source>
        <translation>Neuankömmlinge kommen %1 % öfter</translation>
    </message>
    <message>
        <source>Newcomers come %1% less often</source>
        <translation>Neuankömmlinge kommen %1 % seltener</translation>
    </message>
    <message>
        <source>Illness is %1% more likely</source>
        <translation>Krankheit ist %1 % häufiger</translation>
    </message>
    <message>
        <source>Illness is %1% less likely</source>
        <translation>Krankheit ist %1 % seltener</translation>
    </message>
    <message>
        <source>Fire is %1% more likely</source>
        <translation>Feuer ist %1 % häufiger</translation>
    </message>
    <message>
        <source>Fire is %1% less likely</source>
        <translation>Feuer ist %1 % seltener</translation>
    </message>
    <message>
        <source>Buildings wear %1% faster</source>
        <translation>Gebäude verschleißen %1 % schneller</translation>
    </message>
    <message>
        <source>Buildings wear %1% more slowly</source>
        <translation>Gebäude verschleißen %1 % langsamer</translation>
    </message>
    <message>
        <source>Trades are learnt %1% faster</source>
        <translation>Berufe werden %1 % schneller erlernt</translation>
    </message>
    <message>
        <source>Trades are learnt %1% more slowly</source>
        <translation>Berufe werden %1 % langsamer erlernt</translation>
    </message>
    <message>
        <source>Pupils learn %1% faster</source>
        <translation>Schüler lernen %1 % schneller</translation>
    </message>
    <message>
        <source>Pupils learn %1% more slowly</source>
        <translation>Schüler lernen %1 % langsamer</translation>
    </message>
    <message>
        <source>What the town buys costs %1% more</source>
        <translation>Was die Stadt kauft, kostet %1 % mehr</translation>
    </message>
    <message>
        <source>What the town buys costs %1% less</source>
        <translation>Was die Stadt kauft, kostet %1 % weniger</translation>
    </message>
    <message>
        <source>What the town sells fetches %1% more</source>
        <translation>Was die Stadt verkauft, bringt %1 % mehr</translation>
    </message>
    <message>
        <source>What the town sells fetches %1% less</source>
        <translation>Was die Stadt verkauft, bringt %1 % weniger</translation>
    </message>
    <message>
        <source>Merchants come %1% more often</source>
        <translation>Händler kommen %1 % öfter</translation>
    </message>
    <message>
        <source>Merchants come %1% less often</source>
        <translation>Händler kommen %1 % seltener</translation>
    </message>
    <message>
        <source>It rains %1% more often</source>
        <translation>Es regnet %1 % öfter</translation>
    </message>
    <message>
        <source>It rains %1% less often</source>
        <translation>Es regnet %1 % seltener</translation>
    </message>
    <message>
        <source>It is %1° warmer</source>
        <translation>Es ist %1° wärmer</translation>
    </message>
    <message>
        <source>It is %1° colder</source>
        <translation>Es ist %1° kälter</translation>
    </message>
    <message>
        <source>Health rises by %1</source>
        <translation>Die Gesundheit steigt um %1</translation>
    </message>
    <message>
        <source>Health falls by %1</source>
        <translation>Die Gesundheit sinkt um %1</translation>
    </message>
    <message>
        <source>Happiness rises by %1</source>
        <translation>Die Zufriedenheit steigt um %1</translation>
    </message>
    <message>
        <source>Happiness falls by %1</source>
        <translation>Die Zufriedenheit sinkt um %1</translation>
    </message>
    <message>
        <source>%1 more renown a year</source>
        <translation>%1 Ansehen mehr im Jahr</translation>
    </message>
    <message>
        <source>%1 less renown a year</source>
        <translation>%1 Ansehen weniger im Jahr</translation>
    </message>
    <message>
        <source>%1: works %2% faster</source>
        <translation>%1: arbeitet %2 % schneller</translation>
    </message>
    <message>
        <source>%1: works %2% slower</source>
        <translation>%1: arbeitet %2 % langsamer</translation>
    </message>
    <message>
        <source>%1: %2% more from the same work</source>
        <translation>%1: %2 % mehr bei gleicher Arbeit</translation>
    </message>
    <message>
        <source>%1: %2% less from the same work</source>
        <translation>%1: %2 % weniger bei gleicher Arbeit</translation>
    </message>
    <message>
        <source>No newcomers come</source>
        <translation>Es kommen keine Neuankömmlinge</translation>
    </message>
    <message>
        <source>No merchants come</source>
        <translation>Es kommen keine Händler</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Which to list</source>
        <translation>Auswahl der Liste</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>LogisticsWords</name>
    <message>
        <source>In no district</source>
        <translation>In keinem Viertel</translation>
    </message>
    <message>
        <source>District %1</source>
        <translation>Viertel %1</translation>
    </message>
    <message>
        <source>Lost store</source>
        <translation>Fehlendes Lager</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A store, and the district that it stands in.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>One of its stores is gone or unfinished. It goes on once a store stands there.</source>
        <translation>Eines ihrer Lager ist fort oder unfertig. Es geht weiter, sobald dort ein Lager steht.</translation>
    </message>
    <message>
        <source>There is no way between its stores. Build a bridge.</source>
        <translation>Zwischen ihren Lagern gibt es keinen Weg. Baue eine Brücke.</translation>
    </message>
    <message>
        <source>No carters come here, or go so far. Build a yard for them nearby, and staff it.</source>
        <translation>Kein Kärrner kommt hierher oder fährt so weit. Baue in der Nähe einen Kärrnerhof und besetze ihn.</translation>
    </message>
    <message>
        <source>The first store has none of these goods to spare.</source>
        <translation>Das erste Lager hat keine dieser Waren übrig.</translation>
    </message>
    <message>
        <source>The second store is full, or at its most.</source>
        <translation>Das zweite Lager ist voll oder hat sein Maximum erreicht.</translation>
    </message>
    <message>
        <source>Goods wait for a cart, which comes for half a load or a month after the last. If it takes longer, the carters are too few.</source>
        <translation>Die Waren warten auf einen Karren, der bei halber Ladung oder einen Monat nach dem letzten kommt. Dauert es länger, gibt es zu wenige Kärrner.</translation>
    </message>
</context>
<context>
    <name>MeasureWords</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation>GPU: %1</translation>
    </message>
    <message>
        <source>allocations</source>
        <translation>Allokationen</translation>
    </message>
    <message>
        <source>Processor time</source>
        <translation>Prozessorzeit</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Guide to goods and buildings</source>
        <translation>Lexikon der Waren und Gebäude</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>New town…</source>
        <translation>Neue Stadt…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Schnellspeichern</translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation>Schnellladen</translation>
    </message>
    <message>
        <source>Export a replay…</source>
        <translation>Aufzeichnung exportieren…</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Automatisch speichern</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>Jede Minute</translation>
    </message>
    <message>
        <source>Every 5 minutes</source>
        <translation>Alle 5 Minuten</translation>
    </message>
    <message>
        <source>Every 15 minutes</source>
        <translation>Alle 15 Minuten</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Orders</source>
        <translation>&amp;Befehle</translation>
    </message>
    <message>
        <source>Take back the last order</source>
        <translation>Letzten Befehl zurücknehmen</translation>
    </message>
    <message>
        <source>There is no order to take back.</source>
        <translation>Es gibt keinen Befehl zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>Give it again</source>
        <translation>Erneut geben</translation>
    </message>
    <message>
        <source>No order has been taken back.</source>
        <translation>Es wurde kein Befehl zurückgenommen.</translation>
    </message>
    <message>
        <source>Let the steward run the town</source>
        <translation>Den Verwalter die Stadt führen lassen</translation>
    </message>
    <message>
        <source>Check invariants while playing</source>
        <translation>Invarianten beim Spielen prüfen</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Zeit</translation>
    </message>
    <message>
        <source>Pause or play</source>
        <translation>Anhalten oder weiter</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Rückwärts abspielen</translation>
    </message>
    <message>
        <source>As fast as it can go</source>
        <translation>So schnell wie möglich</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Tempo %1</translation>
    </message>
    <message>
        <source>Hurry to the next season</source>
        <translation>Zur nächsten Jahreszeit eilen</translation>
    </message>
    <message>
        <source>Hurry to the next notice</source>
        <translation>Zur nächsten Meldung eilen</translation>
    </message>
    <message>
        <source>Step a tick</source>
        <translation>Einen Tick vor</translation>
    </message>
    <message>
        <source>Step a tick back</source>
        <translation>Einen Tick zurück</translation>
    </message>
    <message>
        <source>Step an update</source>
        <translation>Ein Update vor</translation>
    </message>
    <message>
        <source>Step an update back</source>
        <translation>Ein Update zurück</translation>
    </message>
    <message>
        <source>Skip a month</source>
        <translation>Einen Monat vor</translation>
    </message>
    <message>
        <source>Go back a month</source>
        <translation>Einen Monat zurück</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Back to the town</source>
        <translation>Zurück zur Stadt</translation>
    </message>
    <message>
        <source>Follow the selection</source>
        <translation>Der Auswahl folgen</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Kartenebene</translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation>Keine Ebene</translation>
    </message>
    <message>
        <source>Work radius</source>
        <translation>Arbeitsradius</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Zufriedenheit</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Reservierungen</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Ton…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Take a screenshot</source>
        <translation>Bildschirmfoto aufnehmen</translation>
    </message>
    <message>
        <source>Keep this view as %1</source>
        <translation>Diese Ansicht als %1 merken</translation>
    </message>
    <message>
        <source>Go to view %1</source>
        <translation>Zu Ansicht %1</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Render scale</source>
        <translation>Renderauflösung</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>Play layout</source>
        <translation>Layout Spiel</translation>
    </message>
    <message>
        <source>Profile layout</source>
        <translation>Layout Profil</translation>
    </message>
    <message>
        <source>Test layout</source>
        <translation>Layout Test</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>The screenshot could not be written to %1.</source>
        <translation>Das Bildschirmfoto ließ sich nicht nach %1 schreiben.</translation>
    </message>
    <message>
        <source>Scenarios…</source>
        <translation>Szenarien…</translation>
    </message>
    <message>
        <source>Back to the title screen</source>
        <translation>Zurück zum Titelbild</translation>
    </message>
    <message>
        <source>Click someone first, and the camera can follow them.</source>
        <translation>Klicke erst jemanden an, dann kann die Kamera folgen.</translation>
    </message>
    <message>
        <source>This view is kept as %1.</source>
        <translation>Diese Ansicht ist als %1 gemerkt.</translation>
    </message>
    <message>
        <source>No view is kept as %1 yet. Press %2 to keep this one.</source>
        <translation>Als %1 ist noch keine Ansicht gemerkt. Drücke %2, um diese zu merken.</translation>
    </message>
    <message>
        <source>Achievements…</source>
        <translation>Erfolge…</translation>
    </message>
    <message>
        <source>Ask the steward what to do next</source>
        <translation>Den Verwalter um Rat fragen</translation>
    </message>
    <message>
        <source>Walking time</source>
        <translation>Gehzeit</translation>
    </message>
    <message>
        <source>Fire cover</source>
        <translation>Brandschutz</translation>
    </message>
    <message>
        <source>Take up this release&apos;s rules…</source>
        <translation>Regeln dieser Version übernehmen…</translation>
    </message>
    <message>
        <source>Lodes</source>
        <translation>Adern</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Flood risk</source>
        <translation>Hochwassergefahr</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Verschleiß</translation>
    </message>
    <message>
        <source>Beauty</source>
        <translation>Schönheit</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>Stench</source>
        <translation>Gestank</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Lärm</translation>
    </message>
    <message>
        <source>Export or shrink as a script…</source>
        <translation>Als Skript exportieren oder kürzen…</translation>
    </message>
    <message>
        <source>Step a drawn frame</source>
        <translation>Ein gezeichnetes Bild vor</translation>
    </message>
    <message>
        <source>Step a drawn frame back</source>
        <translation>Ein gezeichnetes Bild zurück</translation>
    </message>
</context>
<context>
    <name>MerchantPanel</name>
    <message>
        <source>For sale</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>At dock</source>
        <translation>Am Steg</translation>
    </message>
    <message>
        <source>Fetches</source>
        <translation>Erlös</translation>
    </message>
    <message>
        <source>Pay with</source>
        <translation>Zahlen mit</translation>
    </message>
    <message>
        <source>Keep at the dock, to pay with</source>
        <translation>Zum Bezahlen am Steg halten</translation>
    </message>
    <message>
        <source>Buy from every boat, up to</source>
        <translation>Von jedem Boot kaufen, bis</translation>
    </message>
    <message>
        <source>%1 seed for %2</source>
        <translation>Saatgut (%1) für %2</translation>
    </message>
    <message>
        <source>%1, a pair, for %2</source>
        <translation>%1, ein Paar, für %2</translation>
    </message>
    <message>
        <source>Merchants come by river, once the town has a trading dock.</source>
        <translation>Händler kommen über den Fluss, sobald die Stadt einen Handelssteg hat.</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Anbieten</translation>
    </message>
    <message>
        <source>Standing order</source>
        <translation>Dauerauftrag</translation>
    </message>
    <message>
        <source>Amount to buy</source>
        <translation>Kaufmenge</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Pay with what is kept</source>
        <translation>Mit Rücklage zahlen</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Händler</translation>
    </message>
    <message>
        <source>Pay with the chosen good</source>
        <translation>Mit gewählter Ware zahlen</translation>
    </message>
    <message>
        <source>Buy now</source>
        <translation>Jetzt kaufen</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Umland</translation>
    </message>
    <message>
        <source>A merchant of %1</source>
        <translation>Ein Händler aus %1</translation>
    </message>
    <message>
        <source>The trading dock</source>
        <translation>Der Handelssteg</translation>
    </message>
    <message>
        <source>Choose what to buy. The goods to pay with fetch %1.</source>
        <translation>Noch ist nichts gewählt. Die Waren zum Bezahlen bringen %1.</translation>
    </message>
    <message>
        <source>Total %1, for %2. Paid with %3.</source>
        <translation>Summe %1, für %2. Bezahlt wird mit: %3.</translation>
    </message>
    <message>
        <source>Total %1, for %2. The goods to pay with fetch only %3.</source>
        <translation>Summe %1, für %2. Die Waren zum Bezahlen bringen nur %3.</translation>
    </message>
    <message>
        <source>Paid with %1.</source>
        <translation>Bezahlt wird mit: %1.</translation>
    </message>
    <message>
        <source>The goods to pay with do not cover it.</source>
        <translation>Die Waren zum Bezahlen reichen nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Moored for %n more seconds. Prices move as the town buys and sells.</source>
        <translation>
            <numerusform>Liegt noch %n Sekunde am Steg. Kauf und Verkauf bewegen die Preise.</numerusform>
            <numerusform>Liegt noch %n Sekunden am Steg. Kauf und Verkauf bewegen die Preise.</numerusform>
        </translation>
    </message>
    <message>
        <source>A boat is on its way, with these prices.</source>
        <translation>Ein Boot ist unterwegs, mit diesen Preisen.</translation>
    </message>
    <message>
        <source>The markets are closed, and no boat will come until they open.</source>
        <translation>Die Märkte sind geschlossen. Bis sie öffnen, kommt kein Boot.</translation>
    </message>
    <message>
        <source>No merchant is near. These are the best prices of those who may come.</source>
        <translation>Kein Händler ist in der Nähe. Dies sind die besten Preise derer, die kommen könnten.</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>Zu kaufen</translation>
    </message>
    <message>
        <source>In town</source>
        <translation>Im Ort</translation>
    </message>
    <message>
        <source>The boat has nothing left.</source>
        <translation>Das Boot hat nichts mehr.</translation>
    </message>
    <message>
        <source>To pay with</source>
        <translation>Zum Bezahlen</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Zahlt</translation>
    </message>
    <message>
        <source>The stores are empty.</source>
        <translation>Die Lager sind leer.</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Make the trade</source>
        <translation>Handel schließen</translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Map of the valley</source>
        <translation>Karte des Tals</translation>
    </message>
</context>
<context>
    <name>NewTownDialog</name>
    <message>
        <source>New town</source>
        <translation>Neue Stadt</translation>
    </message>
    <message>
        <source>Begin with</source>
        <translation>Beginnen mit</translation>
    </message>
    <message>
        <source>A few families and a cart</source>
        <translation>Ein paar Familien und ein Karren</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Valleys</source>
        <translation>Täler</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Berge</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Riesig</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Klima</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>Höhenkarte</translation>
    </message>
    <message>
        <source>Left empty, the settlers choose</source>
        <translation>Bleibt es leer, wählen die Siedler</translation>
    </message>
    <message>
        <source>Another valley</source>
        <translation>Anderes Tal</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Disasters</source>
        <translation>Katastrophen</translation>
    </message>
    <message>
        <source>A ready-made town of %1</source>
        <translation>Fertige Stadt mit %1 Einwohnern</translation>
    </message>
    <message>
        <source>Fire, storm, blight, murrain and disease. Each can be switched later.</source>
        <translation>Feuer, Sturm, Fäule, Viehseuche und Seuche. Jede lässt sich später umschalten.</translation>
    </message>
    <message>
        <source>The same number always gives the same valley.</source>
        <translation>Dieselbe Zahl ergibt immer dasselbe Tal.</translation>
    </message>
    <message>
        <source>Vast</source>
        <translation>Gewaltig</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Härte</translation>
    </message>
    <message>
        <source>How hard and how often hardships come. With no disasters it is calm. It can be changed later.</source>
        <translation>Wie schwer und wie oft Notzeiten kommen. Ohne Katastrophen bleibt es ruhig. Lässt sich später ändern.</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Küste</translation>
    </message>
    <message>
        <source>Highlands</source>
        <translation>Hochland</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>Seen</translation>
    </message>
    <message>
        <source>A PNG, JPEG or TIFF, or none</source>
        <translation>PNG, JPEG, TIFF oder nichts</translation>
    </message>
    <message>
        <source>A picture to shape the land by: the brighter, the higher. On a coast, its low ground is sea.</source>
        <translation>Ein Bild, nach dem das Land geformt wird: je heller, desto höher. An einer Küste wird tiefes Gelände zum Meer.</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.tif *.tiff)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.tif *.tiff)</translation>
    </message>
</context>
<context>
    <name>NodeDetails</name>
    <message>
        <source>%1 in store, for a target of %2</source>
        <translation>%1 auf Lager, bei einem Soll von %2</translation>
    </message>
    <message>
        <source>With no more made, it lasts %1</source>
        <translation>Ohne Nachschub reicht es %1</translation>
    </message>
    <message>
        <source>+%1 a year  %2</source>
        <translation>+%1 im Jahr  %2</translation>
    </message>
    <message>
        <source>−%1 a year  %2</source>
        <translation>−%1 im Jahr  %2</translation>
    </message>
    <message>
        <source>Made at home, by people with time to spare.</source>
        <translation>Wird daheim hergestellt, von Leuten mit freier Zeit.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 posts filled. Lately:</source>
        <translation>%1: %2 von %3 Stellen besetzt. Zuletzt:</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message numerus="yes">
        <source>%n newcomers ask to join. They need homes and food, and may bring illness.</source>
        <translation>
            <numerusform>%Ln Neuankömmling bittet um Aufnahme. Er braucht Obdach und Nahrung und kann Krankheit mitbringen.</numerusform>
            <numerusform>%Ln Neuankömmlinge bitten um Aufnahme. Sie brauchen Obdach und Nahrung und können Krankheit mitbringen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Welcome them</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Send them on</source>
        <translation>Weiterschicken</translation>
    </message>
    <message>
        <source>This town is played without rewinding, so time only goes forward.</source>
        <translation>Diese Stadt wird ohne Zurückspulen gespielt, die Zeit läuft also nur vorwärts.</translation>
    </message>
    <message>
        <source>Read how it happened</source>
        <translation>Lesen, wie es dazu kam</translation>
    </message>
    <message>
        <source>See how it ended</source>
        <translation>Das Ende ansehen</translation>
    </message>
    <message>
        <source>If nothing changes:</source>
        <translation>Wenn sich nichts ändert:</translation>
    </message>
    <message>
        <source>The forecast sees no new trouble in the year ahead.</source>
        <translation>Die Prognose sieht im kommenden Jahr keine neue Not.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Now open: %1.</source>
        <translation>Nun verfügbar: %1.</translation>
    </message>
    <message>
        <source>An older epoch can be seen only at its keyframes. This is the last before %1.</source>
        <translation>Eine ältere Epoche lässt sich nur an ihren Keyframes ansehen. Dies ist der letzte vor %1.</translation>
    </message>
</context>
<context>
    <name>OrdersPanel</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>Verwalter</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>%1 (refused)</source>
        <translation>%1 (abgelehnt)</translation>
    </message>
    <message>
        <source>Every order given will be listed here, as a line of script.</source>
        <translation>Jeder Befehl erscheint hier als Skriptzeile.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>The tick to move the order to</source>
        <translation>Der Tick, zu dem der Befehl verschoben wird</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Delete the order</source>
        <translation>Befehl löschen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>A new epoch begins</source>
        <translation>Eine neue Epoche beginnt</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Export or shrink as a script…</source>
        <translation>Als Skript exportieren oder kürzen…</translation>
    </message>
    <message>
        <source>Trying the orders…</source>
        <translation>Die Befehle werden erprobt…</translation>
    </message>
    <message>
        <source>No order since the fork is refused.</source>
        <translation>Seit der Gabelung wird kein Befehl abgelehnt.</translation>
    </message>
    <message numerus="yes">
        <source>%n orders are now refused. The first: %1</source>
        <translation>
            <numerusform>%Ln Befehl wird jetzt abgelehnt: %1</numerusform>
            <numerusform>%Ln Befehle werden jetzt abgelehnt. Der erste: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>Which orders are refused, and why?</source>
        <translation>Welche Befehle werden abgelehnt, und warum?</translation>
    </message>
</context>
<context>
    <name>OverlayLegend</name>
    <message>
        <source>No overlay</source>
        <translation>Keine Ebene</translation>
    </message>
    <message>
        <source>Work radius</source>
        <translation>Arbeitsradius</translation>
    </message>
    <message>
        <source>Each ring holds the land that a building works or serves. Where rings overlap, they share it.</source>
        <translation>Jeder Ring umfasst das Land, das ein Gebäude nutzt oder versorgt. Wo Ringe sich überlappen, teilen sie es.</translation>
    </message>
    <message>
        <source>Walking time</source>
        <translation>Gehzeit</translation>
    </message>
    <message>
        <source>From the nearest store, at speed 1. Select a building to measure from its door.</source>
        <translation>Vom nächsten Lager, bei Tempo 1. Wähle ein Gebäude, um ab seiner Tür zu messen.</translation>
    </message>
    <message>
        <source>Up to %1 s</source>
        <translation>Bis %1 s</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Fields and orchards yield more on rich soil.</source>
        <translation>Äcker und Obstwiesen tragen auf gutem Boden mehr.</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Karg</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>Fruchtbar</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Zufriedenheit</translation>
    </message>
    <message>
        <source>Of those who live in each home.</source>
        <translation>Die der Bewohner jedes Hauses.</translation>
    </message>
    <message>
        <source>Wretched</source>
        <translation>Elend</translation>
    </message>
    <message>
        <source>Getting by</source>
        <translation>Leidlich</translation>
    </message>
    <message>
        <source>Happy</source>
        <translation>Glücklich</translation>
    </message>
    <message>
        <source>Fire cover</source>
        <translation>Brandschutz</translation>
    </message>
    <message>
        <source>A fire is fought only where a well is within reach, or open water is close by.</source>
        <translation>Gelöscht wird nur, wo ein Brunnen in Reichweite oder offenes Wasser nah ist.</translation>
    </message>
    <message>
        <source>Within reach of a well</source>
        <translation>In Reichweite eines Brunnens</translation>
    </message>
    <message>
        <source>Can be saved</source>
        <translation>Zu retten</translation>
    </message>
    <message>
        <source>Would burn down</source>
        <translation>Würde abbrennen</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>The way that each walker still has to go.</source>
        <translation>Der Weg, den jeder noch vor sich hat.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>There is a way to walk between any two cells of one colour.</source>
        <translation>Zwischen zwei Zellen derselben Farbe gibt es immer einen Weg.</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Reservierungen</translation>
    </message>
    <message>
        <source>A line joins each citizen to what their job holds.</source>
        <translation>Eine Linie verbindet jeden Einwohner mit dem, was sein Auftrag reserviert.</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Waren</translation>
    </message>
    <message>
        <source>Room for goods</source>
        <translation>Platz für Waren</translation>
    </message>
    <message>
        <source>A place to work</source>
        <translation>Ein Arbeitsplatz</translation>
    </message>
    <message>
        <source>Lodes</source>
        <translation>Adern</translation>
    </message>
    <message>
        <source>A mine or a salt pan must have its middle on a lode of its own mineral.</source>
        <translation>Eine Mine oder Saline muss mit ihrer Mitte auf einer Ader ihres Minerals stehen.</translation>
    </message>
    <message>
        <source>Flood risk</source>
        <translation>Hochwassergefahr</translation>
    </message>
    <message>
        <source>How far the river would come, by the height of the ground and the dykes that guard it.</source>
        <translation>Wie weit der Fluss käme, je nach Höhe des Landes und den Deichen, die es schützen.</translation>
    </message>
    <message>
        <source>Wet feet</source>
        <translation>Nasse Füße</translation>
    </message>
    <message>
        <source>Stores and crops are lost</source>
        <translation>Vorräte und Ernte gehen verloren</translation>
    </message>
    <message>
        <source>Swept away</source>
        <translation>Fortgerissen</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Verschleiß</translation>
    </message>
    <message>
        <source>Builders mend what is worn, with its own materials. Left alone, it falls.</source>
        <translation>Bauarbeiter bessern Verschlissenes mit seinen eigenen Baustoffen aus. Sonst stürzt es ein.</translation>
    </message>
    <message>
        <source>In good repair</source>
        <translation>Gut in Stand</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Baufällig</translation>
    </message>
    <message>
        <source>About to fall</source>
        <translation>Kurz vor dem Einsturz</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>A square at the door marks a household that is not rising.</source>
        <translation>Ein Quadrat vor der Tür zeigt einen Haushalt, der nicht aufsteigt.</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Gehemmt</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Im Abstieg</translation>
    </message>
    <message>
        <source>Held by you</source>
        <translation>Von dir gehalten</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>Über %1</translation>
    </message>
</context>
<context>
    <name>PaletteButton</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
</context>
<context>
    <name>PastNotices</name>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Every topic</source>
        <translation>Alle Themen</translation>
    </message>
    <message>
        <source>Past notices</source>
        <translation>Frühere Meldungen</translation>
    </message>
    <message>
        <source>Choose a notice to go to its place, or a death to read its story.</source>
        <translation>Wähle eine Meldung, um zu ihrem Ort zu gehen, oder einen Todesfall, um seine Geschichte zu lesen.</translation>
    </message>
    <message>
        <source>Mute…</source>
        <translation>Stumm…</translation>
    </message>
    <message>
        <source>Topics that are ticked bring no notice over the view</source>
        <translation>Angehakte Themen bringen keine Meldung über der Ansicht</translation>
    </message>
    <message>
        <source>Search by name or word</source>
        <translation>Nach Name oder Wort suchen</translation>
    </message>
    <message>
        <source>Whatever the town has had notice of is listed here, newest first.</source>
        <translation>Alles, was der Stadt gemeldet wurde, steht hier, das Neueste zuerst.</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Only what is selected</source>
        <translation>Nur zur Auswahl</translation>
    </message>
</context>
<context>
    <name>PeoplePanel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 durch %2</translation>
    </message>
    <message numerus="yes">
        <source>%n people: %1 of working age, %2 without a home, %3 ill.
Health %4%, happiness %5%.
%6</source>
        <translation>
            <numerusform>%Ln Einwohner: %1 arbeitsfähig, %2 obdachlos, %3 krank.
Gesundheit %4&#xa0;%, Zufriedenheit %5&#xa0;%.
%6</numerusform>
            <numerusform>%Ln Einwohner: %1 arbeitsfähig, %2 obdachlos, %3 krank.
Gesundheit %4&#xa0;%, Zufriedenheit %5&#xa0;%.
%6</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has died.</source>
        <translation>Niemand ist gestorben.</translation>
    </message>
    <message>
        <source>Deaths: %1.</source>
        <translation>Todesfälle: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>People</source>
        <translation>Einwohner</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Of working age</source>
        <translation>Arbeitsfähig</translation>
    </message>
    <message>
        <source>Ages</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedürfnisse</translation>
    </message>
    <message>
        <source>Met, in percent</source>
        <translation>Erfüllt, in Prozent</translation>
    </message>
</context>
<context>
    <name>Phases</name>
    <message>
        <source>news</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>hud</source>
        <translation>HUD</translation>
    </message>
    <message>
        <source>window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>thumbnail</source>
        <translation>Vorschaubild</translation>
    </message>
    <message>
        <source>microseconds of mixing</source>
        <translation>Mikrosekunden Mischen</translation>
    </message>
    <message>
        <source>swap wait</source>
        <translation>Warten auf Bildwechsel</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>picking</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>write file</source>
        <translation>Datei schreiben</translation>
    </message>
    <message>
        <source>read file</source>
        <translation>Datei lesen</translation>
    </message>
    <message>
        <source>orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>history</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>seek</source>
        <translation>Zeitsprung</translation>
    </message>
    <message>
        <source>copy for file</source>
        <translation>Kopie für Datei</translation>
    </message>
    <message>
        <source>unpack keyframe</source>
        <translation>Keyframe entpacken</translation>
    </message>
    <message>
        <source>pack keyframe</source>
        <translation>Keyframe packen</translation>
    </message>
    <message>
        <source>keyframe</source>
        <translation>Keyframe</translation>
    </message>
    <message>
        <source>keyframes</source>
        <translation>Keyframes</translation>
    </message>
    <message>
        <source>route tables</source>
        <translation>Routentabellen</translation>
    </message>
    <message>
        <source>route tables built</source>
        <translation>gebaute Routentabellen</translation>
    </message>
    <message>
        <source>cells searched</source>
        <translation>durchsuchte Zellen</translation>
    </message>
    <message>
        <source>gates searched</source>
        <translation>durchsuchte Tore</translation>
    </message>
    <message>
        <source>regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>routes searched</source>
        <translation>gesuchte Routen</translation>
    </message>
    <message>
        <source>chunks rebuilt</source>
        <translation>neu gebaute Blöcke</translation>
    </message>
    <message>
        <source>mesh models</source>
        <translation>Modelle vernetzen</translation>
    </message>
    <message>
        <source>scene building</source>
        <translation>Szenenaufbau</translation>
    </message>
    <message>
        <source>scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>movers</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>start graphics</source>
        <translation>Grafik starten</translation>
    </message>
    <message>
        <source>shadow pass</source>
        <translation>Schattenpass</translation>
    </message>
    <message>
        <source>reflection pass</source>
        <translation>Spiegelungspass</translation>
    </message>
    <message>
        <source>scene pass</source>
        <translation>Szenenpass</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>draw calls</source>
        <translation>Draw-Calls</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>bytes uploaded</source>
        <translation>hochgeladene Bytes</translation>
    </message>
    <message>
        <source>chunks uploaded</source>
        <translation>hochgeladene Blöcke</translation>
    </message>
    <message>
        <source>graphics</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>compile shaders</source>
        <translation>Shader kompilieren</translation>
    </message>
    <message>
        <source>culling</source>
        <translation>Culling</translation>
    </message>
    <message>
        <source>uploads</source>
        <translation>Uploads</translation>
    </message>
    <message>
        <source>warm up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>check invariants</source>
        <translation>Invarianten prüfen</translation>
    </message>
    <message>
        <source>start game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>present</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>plants</source>
        <translation>Pflanzen</translation>
    </message>
    <message>
        <source>features updated</source>
        <translation>Naturobjekte erneuert</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>citizens updated</source>
        <translation>Einwohner erneuert</translation>
    </message>
    <message>
        <source>buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>buildings updated</source>
        <translation>Gebäude erneuert</translation>
    </message>
    <message>
        <source>wildlife</source>
        <translation>Wild</translation>
    </message>
    <message>
        <source>herds updated</source>
        <translation>Herden erneuert</translation>
    </message>
    <message>
        <source>strips updated</source>
        <translation>Streifen erneuert</translation>
    </message>
    <message>
        <source>apply order</source>
        <translation>Befehl ausführen</translation>
    </message>
    <message>
        <source>find site</source>
        <translation>Bauplatz suchen</translation>
    </message>
    <message>
        <source>choose job</source>
        <translation>Auftrag wählen</translation>
    </message>
    <message>
        <source>jobs matched</source>
        <translation>vergebene Aufträge</translation>
    </message>
    <message>
        <source>citizens</source>
        <translation>Einwohner</translation>
    </message>
    <message>
        <source>citizens woken</source>
        <translation>geweckte Einwohner</translation>
    </message>
    <message>
        <source>weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>voices</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>synthesis</source>
        <translation>Synthese</translation>
    </message>
    <message>
        <source>find plot</source>
        <translation>Parzelle suchen</translation>
    </message>
    <message>
        <source>steward</source>
        <translation>Verwalter</translation>
    </message>
    <message>
        <source>invariants</source>
        <translation>Invarianten</translation>
    </message>
    <message>
        <source>read rules</source>
        <translation>Regeln lesen</translation>
    </message>
    <message>
        <source>rebuild derived</source>
        <translation>Indizes neu aufbauen</translation>
    </message>
    <message>
        <source>restore state</source>
        <translation>Zustand wiederherstellen</translation>
    </message>
    <message>
        <source>build town</source>
        <translation>Stadt bauen</translation>
    </message>
    <message>
        <source>shape terrain</source>
        <translation>Gelände formen</translation>
    </message>
    <message>
        <source>grow wilderness</source>
        <translation>Wildnis anlegen</translation>
    </message>
    <message>
        <source>inspector panel</source>
        <translation>Panel Inspektor</translation>
    </message>
    <message>
        <source>buckets panel</source>
        <translation>Panel Gruppen</translation>
    </message>
    <message>
        <source>differences panel</source>
        <translation>Panel Unterschiede</translation>
    </message>
    <message>
        <source>compare panel</source>
        <translation>Panel Vergleich</translation>
    </message>
    <message>
        <source>culling panel</source>
        <translation>Panel Culling</translation>
    </message>
    <message>
        <source>hitch panel</source>
        <translation>Panel Ruckler</translation>
    </message>
    <message>
        <source>phase panel</source>
        <translation>Panel Phasen</translation>
    </message>
    <message>
        <source>console panel</source>
        <translation>Panel Konsole</translation>
    </message>
    <message>
        <source>jobs panel</source>
        <translation>Panel Aufträge</translation>
    </message>
    <message>
        <source>events panel</source>
        <translation>Panel Ereignisse</translation>
    </message>
    <message>
        <source>orders panel</source>
        <translation>Panel Befehle</translation>
    </message>
    <message>
        <source>branches panel</source>
        <translation>Panel Zweige</translation>
    </message>
    <message>
        <source>timeline panel</source>
        <translation>Panel Zeitleiste</translation>
    </message>
    <message>
        <source>stocks panel</source>
        <translation>Panel Vorräte</translation>
    </message>
    <message>
        <source>merchant panel</source>
        <translation>Panel Händler</translation>
    </message>
    <message>
        <source>guide panel</source>
        <translation>Panel Lexikon</translation>
    </message>
    <message>
        <source>people panel</source>
        <translation>Panel Einwohner</translation>
    </message>
    <message>
        <source>trades panel</source>
        <translation>Panel Berufe</translation>
    </message>
    <message>
        <source>town panel</source>
        <translation>Panel Stadt</translation>
    </message>
    <message>
        <source>staging panel</source>
        <translation>Panel Testaufbau</translation>
    </message>
    <message>
        <source>unaccounted</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>further marks</source>
        <translation>weitere Marken</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>adviser</source>
        <translation>Berater</translation>
    </message>
    <message>
        <source>notices panel</source>
        <translation>Panel Meldungen</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>note changes</source>
        <translation>Änderungen festhalten</translation>
    </message>
    <message>
        <source>plan undo</source>
        <translation>Rücknahme planen</translation>
    </message>
    <message>
        <source>clusters joined</source>
        <translation>verbundene Cluster</translation>
    </message>
    <message>
        <source>walks costed</source>
        <translation>bewertete Wege</translation>
    </message>
    <message>
        <source>sites examined</source>
        <translation>geprüfte Bauplätze</translation>
    </message>
    <message>
        <source>bridges</source>
        <translation>Brücken</translation>
    </message>
    <message>
        <source>food limit</source>
        <translation>Nahrungsgrenze</translation>
    </message>
    <message>
        <source>cells rated</source>
        <translation>bewertete Zellen</translation>
    </message>
    <message>
        <source>plots rated</source>
        <translation>bewertete Grundstücke</translation>
    </message>
    <message>
        <source>plan city</source>
        <translation>Stadt planen</translation>
    </message>
    <message>
        <source>chunks examined</source>
        <translation>geprüfte Blöcke</translation>
    </message>
    <message>
        <source>citizens examined</source>
        <translation>geprüfte Einwohner</translation>
    </message>
    <message>
        <source>citizens built</source>
        <translation>dargestellte Einwohner</translation>
    </message>
    <message>
        <source>council panel</source>
        <translation>Ratsfenster</translation>
    </message>
    <message>
        <source>standing panel</source>
        <translation>Stände-Fenster</translation>
    </message>
    <message>
        <source>region panel</source>
        <translation>Panel Umland</translation>
    </message>
    <message>
        <source>plan streets</source>
        <translation>Straßen planen</translation>
    </message>
    <message>
        <source>chains panel</source>
        <translation>Panel Produktionsketten</translation>
    </message>
    <message>
        <source>buildings panel</source>
        <translation>Panel Gebäude</translation>
    </message>
    <message>
        <source>citizens panel</source>
        <translation>Panel Einwohnerliste</translation>
    </message>
    <message>
        <source>districts panel</source>
        <translation>Panel Viertel</translation>
    </message>
    <message>
        <source>routes panel</source>
        <translation>Panel Routen</translation>
    </message>
    <message>
        <source>tick display</source>
        <translation>Tick-Anzeige</translation>
    </message>
    <message>
        <source>why</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>walking cost</source>
        <translation>Wegkosten</translation>
    </message>
    <message>
        <source>inspection</source>
        <translation>Inspektion</translation>
    </message>
    <message>
        <source>near</source>
        <translation>bei</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>plots panel</source>
        <translation>Panel Kurven</translation>
    </message>
    <message>
        <source>watch panel</source>
        <translation>Panel Beobachtung</translation>
    </message>
    <message>
        <source>why panel</source>
        <translation>Ursachen-Panel</translation>
    </message>
    <message>
        <source>run again panel</source>
        <translation>Wiederholen-Panel</translation>
    </message>
    <message>
        <source>branch comparison panel</source>
        <translation>Panel Zwei Zweige</translation>
    </message>
    <message>
        <source>meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>chunks</source>
        <translation>Chunks</translation>
    </message>
    <message>
        <source>allocations panel</source>
        <translation>Allokationsfenster</translation>
    </message>
    <message>
        <source>candidates examined</source>
        <translation>geprüfte Kandidaten</translation>
    </message>
</context>
<context>
    <name>PlotsPanel</name>
    <message>
        <source>A path or a figure</source>
        <translation>Pfad oder Kennzahl</translation>
    </message>
    <message>
        <source>Plot them again</source>
        <translation>Kurven neu berechnen</translation>
    </message>
    <message>
        <source>Running it again…</source>
        <translation>Läuft erneut…</translation>
    </message>
    <message>
        <source>Ticks %1 to %2</source>
        <translation>Ticks %1 bis %2</translation>
    </message>
    <message>
        <source>Choose a field in the inspector and press Plot, or type one above. Shift-drag on the timeline to choose the range.</source>
        <translation>Wähle im Inspektor ein Feld und drücke „Als Kurve zeigen“, oder gib oben eines ein. Ziehe mit Umschalt auf der Zeitleiste, um den Bereich zu wählen.</translation>
    </message>
    <message>
        <source>This branch alone</source>
        <translation>Nur dieser Zweig</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Kurven</translation>
    </message>
</context>
<context>
    <name>PointerLabel</name>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Rocky ground</source>
        <translation>Felsboden</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Klippe</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 bis %3</translation>
    </message>
    <message>
        <source>%1: %2 or more</source>
        <translation>%1: %2 oder mehr</translation>
    </message>
    <message>
        <source>A walk of up to %1 s</source>
        <translation>Bis zu %1 s Fußweg</translation>
    </message>
    <message>
        <source>Soil: about %1%</source>
        <translation>Boden: etwa %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>PreviewWords</name>
    <message>
        <source>It would yield next to nothing here</source>
        <translation>Hier brächte es fast nichts ein</translation>
    </message>
    <message numerus="yes">
        <source>About %1 a year, with %n workers</source>
        <translation>
            <numerusform>Etwa %1 im Jahr, mit %n Arbeiter</numerusform>
            <numerusform>Etwa %1 im Jahr, mit %n Arbeitern</numerusform>
        </translation>
    </message>
    <message>
        <source>, or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>The stores are short by %1</source>
        <translation>In den Lagern fehlen %1</translation>
    </message>
    <message numerus="yes">
        <source>%n left out. %1</source>
        <translation>
            <numerusform>%n ausgelassen. %1</numerusform>
            <numerusform>%n ausgelassen. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to twice that with idle hands</source>
        <translation>Mit freien Helfern bis zum Doppelten</translation>
    </message>
    <message numerus="yes">
        <source>It bears within %n years</source>
        <translation>
            <numerusform>Trägt binnen %n Jahr</numerusform>
            <numerusform>Trägt binnen %n Jahren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n beds</source>
        <translation>
            <numerusform>%n Bett</numerusform>
            <numerusform>%n Betten</numerusform>
        </translation>
    </message>
    <message>
        <source>Holds a weight of %1</source>
        <translation>Fasst ein Gewicht von %1</translation>
    </message>
    <message>
        <source>Soil %1%</source>
        <translation>Boden %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1% left to dig</source>
        <translation>Noch %1&#xa0;% abzubauen</translation>
    </message>
    <message numerus="yes">
        <source>%n trees or rocks to clear first</source>
        <translation>
            <numerusform>%n Baum oder Fels zu räumen</numerusform>
            <numerusform>%n Bäume oder Felsen zu räumen</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved aside to fit</source>
        <translation>Passend verschoben</translation>
    </message>
    <message>
        <source>Nobody can walk there from the town. It needs a bridge, a ramp or a tunnel</source>
        <translation>Von der Stadt kommt niemand zu Fuß dorthin. Es braucht eine Brücke, eine Rampe oder einen Tunnel</translation>
    </message>
    <message>
        <source>The bridge does not reach the other bank</source>
        <translation>Die Brücke erreicht das andere Ufer nicht</translation>
    </message>
    <message>
        <source>It is broken where it is crossed out</source>
        <translation>An den durchgekreuzten Stellen unterbrochen</translation>
    </message>
    <message>
        <source>This town&apos;s rules lack: %1</source>
        <translation>In den Regeln dieser Stadt fehlt: %1</translation>
    </message>
</context>
<context>
    <name>PricesPage</name>
    <message>
        <source>Good</source>
        <translation>Ware</translation>
    </message>
    <message>
        <source>They offer</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>In town</source>
        <translation>Im Ort</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Konvoi</translation>
    </message>
    <message>
        <source>The town knows nothing of their market yet.</source>
        <translation>Der Ort weiß noch nichts von ihrem Markt.</translation>
    </message>
    <message>
        <source>Amount for the convoy</source>
        <translation>Menge für den Konvoi</translation>
    </message>
    <message>
        <source>Send once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>Make it the route</source>
        <translation>Als Route</translation>
    </message>
    <message>
        <source>The convoy makes this voyage again and again, and buys nothing whose target is met.</source>
        <translation>Der Konvoi macht diese Fahrt immer wieder und kauft nichts, dessen Soll erreicht ist.</translation>
    </message>
    <message>
        <source>want it</source>
        <translation>gesucht</translation>
    </message>
    <message>
        <source>take it</source>
        <translation>geduldet</translation>
    </message>
    <message>
        <source>Buy there: %1</source>
        <translation>Dort kaufen: %1</translation>
    </message>
    <message>
        <source>Take to sell: %1</source>
        <translation>Zum Verkauf: %1</translation>
    </message>
    <message>
        <source>Choose a load from what they want, and a list from what they offer. What is not needed to pay for the list comes home again.</source>
        <translation>Eine Ladung aus dem Gesuchten wählen, und eine Liste aus dem Angebot. Was zum Bezahlen der Liste nicht nötig ist, kommt wieder heim.</translation>
    </message>
    <message>
        <source>To send a convoy there, the town needs a boatyard for the river, or a wagon yard for the road.</source>
        <translation>Für einen Konvoi dorthin braucht der Ort eine Werft für den Fluss oder einen Fuhrhof für die Straße.</translation>
    </message>
    <message>
        <source>Today the load would fetch %1, and the list cost %2. They weigh %3 and %4, and the convoy holds %5.</source>
        <translation>Heute brächte die Ladung %1, und die Liste kostete %2. Sie wiegen %3 und %4; der Konvoi fasst %5.</translation>
    </message>
    <message>
        <source>The town does not have all of the load yet.</source>
        <translation>Der Ort hat die Ladung noch nicht ganz.</translation>
    </message>
    <message>
        <source>The load would not pay for all of the list.</source>
        <translation>Die Ladung würde nicht für die ganze Liste reichen.</translation>
    </message>
    <message>
        <source>Paid with %1.</source>
        <translation>Bezahlt wird mit: %1.</translation>
    </message>
</context>
<context>
    <name>ProblemReporting</name>
    <message>
        <source>Report a problem…</source>
        <translation>Problem melden…</translation>
    </message>
    <message>
        <source>About Steading</source>
        <translation>Über Steading</translation>
    </message>
    <message>
        <source>A town-building game that can be rewound.

%1
Drawing with %2
Log: %3

Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>Ein Aufbauspiel, das sich zurückspulen lässt.

%1
Grafik: %2
Protokoll: %3

Freie Software unter der GNU General Public License, Version 3 oder neuer, ohne Gewährleistung.</translation>
    </message>
</context>
<context>
    <name>ProfileFiles</name>
    <message>
        <source>Profiles (*.profile);;All files (*)</source>
        <translation>Profile (*.profile);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Chrome traces (*.json)</source>
        <translation>Chrome-Traces (*.json)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Geschrieben: %1</translation>
    </message>
</context>
<context>
    <name>QuestionPlate</name>
    <message>
        <source>Hear it</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>A charter is offered</source>
        <translation>Ein Freibrief steht zur Wahl</translation>
    </message>
    <message numerus="yes">
        <source>%n months to answer</source>
        <translation>
            <numerusform>%Ln Monat zum Antworten</numerusform>
            <numerusform>%Ln Monate zum Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>It waits until you choose</source>
        <translation>Er wartet, bis du wählst</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>The stores cannot spare %1.</source>
        <translation>Die Lager können nicht entbehren: %1.</translation>
    </message>
    <message>
        <source>With no answer, it is settled %1: “%2”</source>
        <translation>Ohne Antwort entscheidet es sich %1: „%2“</translation>
    </message>
    <message>
        <source>With no answer, it blows over %1.</source>
        <translation>Ohne Antwort legt es sich %1.</translation>
    </message>
    <message>
        <source>%1: a charter</source>
        <translation>%1: ein Freibrief</translation>
    </message>
    <message>
        <source>With its new rank the town may claim one right, and will live by it for good.</source>
        <translation>Mit ihrem neuen Rang darf die Stadt ein Recht beanspruchen, und danach wird sie für immer leben.</translation>
    </message>
    <message>
        <source>You can change your mind for a month. Then it is sealed.</source>
        <translation>Einen Monat lang kannst du es dir anders überlegen. Dann wird er gesiegelt.</translation>
    </message>
</context>
<context>
    <name>RankBanner</name>
    <message>
        <source>The town has earned a new rank</source>
        <translation>Der Ort hat einen neuen Rang erworben</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Households may now become %1.</source>
        <translation>Haushalte können nun %1 werden.</translation>
    </message>
</context>
<context>
    <name>RankPlate</name>
    <message>
        <source>Renown</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>dann: %1</translation>
    </message>
    <message>
        <source>The rank is slipping</source>
        <translation>Der Rang wankt</translation>
    </message>
    <message numerus="yes">
        <source>lost in %n months</source>
        <translation>
            <numerusform>noch %n Monat</numerusform>
            <numerusform>noch %n Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>All is met. It comes at the month&apos;s end.</source>
        <translation>Alles erfüllt. Er kommt zum Monatsende.</translation>
    </message>
    <message>
        <source>Renown, and what it gains in a year:</source>
        <translation>Ansehen, und was im Jahr dazukommt:</translation>
    </message>
    <message>
        <source>Nothing yet. Ranks, households of standing and fine buildings bring it.</source>
        <translation>Noch nichts. Ränge, Haushalte von Stand und schöne Bauten bringen es.</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>Verblassen</translation>
    </message>
</context>
<context>
    <name>RegionMap</name>
    <message>
        <source>Map of the region</source>
        <translation>Karte des Umlands</translation>
    </message>
</context>
<context>
    <name>RegionPanel</name>
    <message>
        <source>Trade and kept contracts raise their regard, and it betters their prices.</source>
        <translation>Handel und erfüllte Verträge steigern ihr Wohlwollen, und das bessert ihre Preise.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>The rules of this town know no neighbours. Strangers come by boat.</source>
        <translation>Die Regeln dieses Ortes kennen keine Nachbarn. Fremde kommen mit dem Boot.</translation>
    </message>
    <message>
        <source>They will trade with the town once its rank is: %1.</source>
        <translation>Sie handeln mit dem Ort ab diesem Rang: %1.</translation>
    </message>
    <message>
        <source>%1. %2 Until: %3.</source>
        <translation>%1. %2 Bis: %3.</translation>
    </message>
    <message>
        <source>The markets are closed.</source>
        <translation>Die Märkte sind geschlossen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Brechen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Contracts (%1)</source>
        <translation>Verträge (%1)</translation>
    </message>
    <message>
        <source>Call the voyage off</source>
        <translation>Fahrt absagen</translation>
    </message>
    <message>
        <source>End the route</source>
        <translation>Route beenden</translation>
    </message>
    <message>
        <source>Convoys (%1)</source>
        <translation>Konvois (%1)</translation>
    </message>
    <message>
        <source>None is on offer. Neighbours offer contracts to a town that they can reach.</source>
        <translation>Es liegt keiner vor. Nachbarn bieten Verträge einem Ort an, den sie erreichen können.</translation>
    </message>
    <message>
        <source>A boatyard or a wagon yard lets the town send its own goods to market.</source>
        <translation>Mit einer Werft oder einem Fuhrhof bringt der Ort seine Waren selbst zu Markte.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Umland</translation>
    </message>
</context>
<context>
    <name>RegionWords</name>
    <message>
        <source>%1 has heard of the town, and will trade with it.</source>
        <translation>In %1 hat man vom Ort gehört und will mit ihm handeln.</translation>
    </message>
    <message>
        <source>News from %1: %2.</source>
        <translation>Kunde aus %1: %2.</translation>
    </message>
    <message>
        <source>A convoy has left for %1.</source>
        <translation>Ein Konvoi ist nach %1 aufgebrochen.</translation>
    </message>
    <message>
        <source>A convoy is back from %1. The best of its cargo: %2.</source>
        <translation>Ein Konvoi ist aus %1 zurück. Das Beste der Ladung: %2.</translation>
    </message>
    <message>
        <source>A convoy is back from %1, with nothing bought.</source>
        <translation>Ein Konvoi ist aus %1 zurück, ohne etwas gekauft zu haben.</translation>
    </message>
    <message>
        <source>%1 ready at its yard.</source>
        <translation>%1 fahrbereit.</translation>
    </message>
    <message>
        <source>%1 lost between here and %2, with its share of the cargo.</source>
        <translation>%1 zwischen hier und %2 verloren, samt seinem Teil der Ladung.</translation>
    </message>
    <message>
        <source>%1 worn out. Its yard will build another.</source>
        <translation>%1 verschlissen. Es wird Ersatz gebaut.</translation>
    </message>
    <message>
        <source>%1 offers a contract for %2.</source>
        <translation>%1 bietet einen Vertrag an, über: %2.</translation>
    </message>
    <message>
        <source>The contract with %1 is kept, and they have paid.</source>
        <translation>Der Vertrag mit %1 ist erfüllt, und sie haben gezahlt.</translation>
    </message>
    <message>
        <source>The contract with %1 is broken, and they will remember it.</source>
        <translation>Der Vertrag mit %1 ist gebrochen, und sie werden es sich merken.</translation>
    </message>
    <message>
        <source>A merchant of %1 has moored at the dock.</source>
        <translation>Ein Händler aus %1 hat am Steg angelegt.</translation>
    </message>
    <message>
        <source>A merchant has moored at the dock.</source>
        <translation>Ein Händler hat am Steg angelegt.</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Report a problem</source>
        <translation>Problem melden</translation>
    </message>
    <message>
        <source>This writes one file, which opens paused at this very moment. It holds a replay of the town, your note and what is shown below. Nothing is sent anywhere.</source>
        <translation>Es wird eine Datei geschrieben, die sich genau in diesem Moment pausiert öffnet. Sie enthält eine Aufzeichnung der Stadt, deine Notiz und das unten Gezeigte. Nichts wird versendet.</translation>
    </message>
    <message>
        <source>What went wrong, and what did you expect?</source>
        <translation>Was ging schief, und was hast du erwartet?</translation>
    </message>
    <message>
        <source>Write the file…</source>
        <translation>Datei schreiben…</translation>
    </message>
    <message>
        <source>A reported problem</source>
        <translation>Ein gemeldetes Problem</translation>
    </message>
    <message>
        <source>The game is paused at the moment of this report. Step back to find the cause.</source>
        <translation>Das Spiel steht im Moment dieser Meldung. Gehe schrittweise zurück, um die Ursache zu finden.</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Bildschirmfoto</translation>
    </message>
    <message>
        <source>Particulars</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Selection: %1
Camera: %2, %3, zoom %4, yaw %5
Build: %6
Graphics: %7</source>
        <translation>Auswahl: %1
Kamera: %2; %3; Zoom %4; Drehung %5
Build: %6
Grafik: %7</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Steading files (*.steading)</source>
        <translation>Steading-Dateien (*.steading)</translation>
    </message>
    <message>
        <source>Include:</source>
        <translation>Beilegen:</translation>
    </message>
    <message>
        <source>Build and graphics</source>
        <translation>Build und Grafik</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weggelassen</translation>
    </message>
</context>
<context>
    <name>RescueWords</name>
    <message>
        <source>Steading has met an error: %1</source>
        <translation>In Steading ist ein Fehler aufgetreten: %1</translation>
    </message>
    <message>
        <source>The town is paused a moment before it, and you can play on.</source>
        <translation>Die Stadt ist kurz davor angehalten, und das Spiel kann weitergehen.</translation>
    </message>
    <message>
        <source>The game cannot go on, and the window will close.</source>
        <translation>Das Spiel kann nicht weitergehen, und das Fenster wird geschlossen.</translation>
    </message>
    <message>
        <source>No save could be written.</source>
        <translation>Es ließ sich kein Spielstand schreiben.</translation>
    </message>
    <message>
        <source>The town has been saved as %1</source>
        <translation>Die Stadt wurde als %1 gespeichert</translation>
    </message>
    <message>
        <source>Its journal, which opens like a save, is kept as %1</source>
        <translation>Ihr Journal, das sich wie ein Spielstand öffnen lässt, liegt unter %1</translation>
    </message>
</context>
<context>
    <name>RouteEditor</name>
    <message>
        <source>All goods</source>
        <translation>Alle Waren</translation>
    </message>
    <message>
        <source>End the route</source>
        <translation>Route beenden</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Fracht</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Start</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ziel</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Other routes would bring it back again</source>
        <translation>Andere Routen brächten es wieder zurück</translation>
    </message>
    <message numerus="yes">
        <source>This year: %n loads, with %1 goods.</source>
        <translation>
            <numerusform>Dieses Jahr: %n Fuhre mit %1 Waren.</numerusform>
            <numerusform>Dieses Jahr: %n Fuhren mit %1 Waren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last year: %n loads, with %1 goods.</source>
        <translation>
            <numerusform>Vorjahr: %n Fuhre mit %1 Waren.</numerusform>
            <numerusform>Vorjahr: %n Fuhren mit %1 Waren.</numerusform>
        </translation>
    </message>
    <message>
        <source>These two stores keep none of the same goods.</source>
        <translation>Diese beiden Lager führen keine gemeinsamen Waren.</translation>
    </message>
    <message>
        <source>%1, least %2</source>
        <translation>%1, min. %2</translation>
    </message>
    <message>
        <source>Click an amount to set the least that stays, or the most that is brought.</source>
        <translation>Klicke auf eine Menge, um festzulegen, wie viel mindestens bleibt oder höchstens gebracht wird.</translation>
    </message>
    <message numerus="yes">
        <source>From %1 to %2, %n cells</source>
        <translation>
            <numerusform>Von %1 nach %2, %n Zelle</numerusform>
            <numerusform>Von %1 nach %2, %n Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, most %2</source>
        <translation>%1, max. %2</translation>
    </message>
    <message numerus="yes">
        <source>%n carts are bringing these goods.</source>
        <translation>
            <numerusform>%n Karren bringt diese Waren.</numerusform>
            <numerusform>%n Karren bringen diese Waren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Since the last load: %1.</source>
        <translation>Seit der letzten Ladung: %1.</translation>
    </message>
    <message>
        <source>Tick the goods to carry.</source>
        <translation>Hake die Waren an, die gefahren werden sollen.</translation>
    </message>
</context>
<context>
    <name>RoutePicker</name>
    <message>
        <source>New route</source>
        <translation>Neue Route</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>New route from the selected store</source>
        <translation>Neue Route vom gewählten Lager</translation>
    </message>
    <message>
        <source>That is no store. Click the store to take goods from.</source>
        <translation>Das ist kein Lager. Klicke auf das Lager, aus dem die Waren kommen sollen.</translation>
    </message>
    <message>
        <source>Click the store to take goods from.</source>
        <translation>Klicke auf das Lager, aus dem die Waren kommen sollen.</translation>
    </message>
    <message>
        <source>Carts cannot unload there. Click a store or a market.</source>
        <translation>Dort können Karren nicht abladen. Klicke auf ein Lager oder einen Markt.</translation>
    </message>
    <message>
        <source>The route begins there. Click another store.</source>
        <translation>Dort beginnt die Route. Klicke auf ein anderes Lager.</translation>
    </message>
    <message>
        <source>From %1. Now click the store at the other end.</source>
        <translation>Start: %1. Klicke nun auf das Lager am anderen Ende.</translation>
    </message>
</context>
<context>
    <name>RoutesPanel</name>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n carters are out. Between loads for routes, they serve the stores&apos; least amounts.</source>
        <translation>
            <numerusform>Unterwegs: %1 von %n Kärrner. Zwischen den Fuhren der Routen füllt er die Lager auf ihr Minimum auf.</numerusform>
            <numerusform>Unterwegs: %1 von %n Kärrnern. Zwischen den Fuhren der Routen füllen sie die Lager auf ihr Minimum auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Along a route, carters take the goods that you choose from one store to another.</source>
        <translation>Auf einer Route bringen Kärrner die Waren deiner Wahl von einem Lager in ein anderes.</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Fuhren</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Vorjahr</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>The town has no carters. Build a yard for them, under Storage.</source>
        <translation>Die Stadt hat keine Kärrner. Baue einen Kärrnerhof; du findest ihn unter „Lager“.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Cottage</source>
        <translation>Holzhaus</translation>
    </message>
    <message>
        <source>A home for one family. Couples need their own to have children.</source>
        <translation>Ein Heim für eine Familie. Paare brauchen ein eigenes, um Kinder zu bekommen.</translation>
    </message>
    <message>
        <source>Stone house</source>
        <translation>Steinhaus</translation>
    </message>
    <message>
        <source>A warm home that needs little fuel and seldom burns.</source>
        <translation>Ein warmes Heim, das wenig Brennstoff braucht und selten brennt.</translation>
    </message>
    <message>
        <source>Lodging house</source>
        <translation>Herberge</translation>
    </message>
    <message>
        <source>Beds for anyone without a home. Nobody raises a family here.</source>
        <translation>Betten für alle ohne Zuhause. Familien gründet hier niemand.</translation>
    </message>
    <message>
        <source>Shelter</source>
        <translation>Schutzhütte</translation>
    </message>
    <message>
        <source>Food and a fire for those who work far from town.</source>
        <translation>Essen und ein Feuer für alle, die fern der Stadt arbeiten.</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Karren</translation>
    </message>
    <message>
        <source>What the founders brought. It goes when it is empty.</source>
        <translation>Was die Gründer mitgebracht haben. Er verschwindet, wenn er leer ist.</translation>
    </message>
    <message>
        <source>Stockpile</source>
        <translation>Lagerplatz</translation>
    </message>
    <message>
        <source>Open ground for logs, firewood, stone, iron and coal.</source>
        <translation>Freie Fläche für Stämme, Brennholz, Stein, Eisen und Kohle.</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>Scheune</translation>
    </message>
    <message>
        <source>Stores food, tools, coats and other wares.</source>
        <translation>Lagert Nahrung, Werkzeug, Mäntel und andere Waren.</translation>
    </message>
    <message>
        <source>Granary</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Stores food only, and keeps it twice as long as a barn.</source>
        <translation>Lagert nur Nahrung und hält sie doppelt so lange frisch wie eine Scheune.</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Markt</translation>
    </message>
    <message>
        <source>Vendors bring food, fuel, tools and coats here, close to the homes.</source>
        <translation>Krämer bringen Nahrung, Brennstoff, Werkzeug und Mäntel hierher, nah zu den Häusern.</translation>
    </message>
    <message>
        <source>Trading dock</source>
        <translation>Handelssteg</translation>
    </message>
    <message>
        <source>Merchants moor here to barter goods, seeds and animals.</source>
        <translation>Hier legen Händler an und tauschen Waren, Saatgut und Tiere.</translation>
    </message>
    <message>
        <source>Gatherer&apos;s hut</source>
        <translation>Sammlerhütte</translation>
    </message>
    <message>
        <source>Picks berries, mushrooms and roots. Best deep in old forest.</source>
        <translation>Sammelt Beeren, Pilze und Wurzeln. Am besten tief im alten Wald.</translation>
    </message>
    <message>
        <source>Hunter&apos;s lodge</source>
        <translation>Jagdhütte</translation>
    </message>
    <message>
        <source>Venison and hides, for as long as the herds can bear it.</source>
        <translation>Wildbret und Felle, solange die Herden es verkraften.</translation>
    </message>
    <message>
        <source>Fisher&apos;s hut</source>
        <translation>Fischerhütte</translation>
    </message>
    <message>
        <source>Fish all year. Best with much water around it.</source>
        <translation>Fisch das ganze Jahr. Am besten mit viel Wasser ringsum.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Acker</translation>
    </message>
    <message>
        <source>Sown in spring and reaped before the frost. The soil tires unless crops rotate.</source>
        <translation>Im Frühling gesät, vor dem Frost geerntet. Ohne Fruchtwechsel ermüdet der Boden.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Obstwiese</translation>
    </message>
    <message>
        <source>Years of waiting, then fruit every autumn for little work.</source>
        <translation>Jahre des Wartens, dann jeden Herbst Obst für wenig Arbeit.</translation>
    </message>
    <message>
        <source>Pasture</source>
        <translation>Weide</translation>
    </message>
    <message>
        <source>Animals give wool, milk or eggs, and meat once the pasture is full.</source>
        <translation>Tiere geben Wolle, Milch oder Eier, und Fleisch, sobald die Weide voll ist.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Grinds grain to flour for the bakery.</source>
        <translation>Mahlt Getreide zu Mehl für die Bäckerei.</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Bäckerei</translation>
    </message>
    <message>
        <source>Bread feeds far more people than the grain that went into it.</source>
        <translation>Brot macht weit mehr Leute satt als das Getreide, das darin steckt.</translation>
    </message>
    <message>
        <source>Smokehouse</source>
        <translation>Räucherei</translation>
    </message>
    <message>
        <source>Makes meat and fish go further and keep for years.</source>
        <translation>Macht Fleisch und Fisch ergiebiger und jahrelang haltbar.</translation>
    </message>
    <message>
        <source>Forester&apos;s lodge</source>
        <translation>Forsthaus</translation>
    </message>
    <message>
        <source>Fells grown trees and plants new ones, so logs never run out.</source>
        <translation>Fällt ausgewachsene Bäume und pflanzt neue, so gehen die Stämme nie aus.</translation>
    </message>
    <message>
        <source>Woodcutter&apos;s yard</source>
        <translation>Holzplatz</translation>
    </message>
    <message>
        <source>Splits logs into the firewood that keeps homes warm.</source>
        <translation>Spaltet Stämme zu Brennholz, das die Häuser warm hält.</translation>
    </message>
    <message>
        <source>Herbalist&apos;s hut</source>
        <translation>Kräuterhütte</translation>
    </message>
    <message>
        <source>Herbs from old forest keep people well and shorten illness.</source>
        <translation>Kräuter aus altem Wald halten gesund und verkürzen Krankheiten.</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Steinbruch</translation>
    </message>
    <message>
        <source>Slow, steady stone, until it runs out.</source>
        <translation>Stein, langsam und stetig, bis er zur Neige geht.</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Bergwerk</translation>
    </message>
    <message>
        <source>Iron and coal from a hillside, until it runs out.</source>
        <translation>Eisen und Kohle aus einem Hang, bis sie zur Neige gehen.</translation>
    </message>
    <message>
        <source>Smithy</source>
        <translation>Schmiede</translation>
    </message>
    <message>
        <source>Tools wear out, and work without one is slow.</source>
        <translation>Werkzeug nutzt sich ab, und ohne geht die Arbeit langsam.</translation>
    </message>
    <message>
        <source>Tailor&apos;s shop</source>
        <translation>Schneiderei</translation>
    </message>
    <message>
        <source>A coat lets people work much longer in the cold.</source>
        <translation>Mit einem Mantel arbeitet man in der Kälte viel länger.</translation>
    </message>
    <message>
        <source>Brewery</source>
        <translation>Brauerei</translation>
    </message>
    <message>
        <source>Ale for the tavern, and for trade.</source>
        <translation>Bier für die Schenke und für den Handel.</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>Water close at hand for fighting fire, and for the homes near it.</source>
        <translation>Wasser in Reichweite, zum Löschen und für die Häuser ringsum.</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schule</translation>
    </message>
    <message>
        <source>Pupils start work later, and work faster all their lives.</source>
        <translation>Schulkinder beginnen später zu arbeiten und sind ihr Leben lang schneller.</translation>
    </message>
    <message>
        <source>Infirmary</source>
        <translation>Spital</translation>
    </message>
    <message>
        <source>The ill recover sooner here, seldom die, and infect nobody.</source>
        <translation>Kranke genesen hier schneller, sterben selten und stecken niemanden an.</translation>
    </message>
    <message>
        <source>Chapel</source>
        <translation>Kapelle</translation>
    </message>
    <message>
        <source>Comfort for all who can walk to it.</source>
        <translation>Trost für alle, die sie zu Fuß erreichen.</translation>
    </message>
    <message>
        <source>Graveyard</source>
        <translation>Friedhof</translation>
    </message>
    <message>
        <source>Grief passes sooner when the dead have a grave.</source>
        <translation>Trauer vergeht schneller, wenn die Toten ein Grab haben.</translation>
    </message>
    <message>
        <source>Tavern</source>
        <translation>Schenke</translation>
    </message>
    <message>
        <source>Ale, a fire and company.</source>
        <translation>Bier, ein Feuer und Gesellschaft.</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Rathaus</translation>
    </message>
    <message>
        <source>Word of a town with a clerk spreads, and newcomers ask to join twice as often.</source>
        <translation>Eine Stadt mit Schreiber spricht sich herum, und Neuankömmlinge kommen doppelt so oft.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>A tower in five stages and the work of a generation. Its light wins the game.</source>
        <translation>Ein Turm in fünf Stufen, das Werk einer Generation. Sein Licht gewinnt das Spiel.</translation>
    </message>
    <message>
        <source>Wheat</source>
        <translation>Weizen</translation>
    </message>
    <message>
        <source>Barley</source>
        <translation>Gerste</translation>
    </message>
    <message>
        <source>Cabbages</source>
        <translation>Kohl</translation>
    </message>
    <message>
        <source>Turnips</source>
        <translation>Rüben</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Bohnen</translation>
    </message>
    <message>
        <source>Potatoes</source>
        <translation>Kartoffeln</translation>
    </message>
    <message>
        <source>Apple trees</source>
        <translation>Apfelbäume</translation>
    </message>
    <message>
        <source>Pear trees</source>
        <translation>Birnbäume</translation>
    </message>
    <message>
        <source>Plum trees</source>
        <translation>Pflaumenbäume</translation>
    </message>
    <message>
        <source>Cherry trees</source>
        <translation>Kirschbäume</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Schafe</translation>
    </message>
    <message>
        <source>Cattle</source>
        <translation>Rinder</translation>
    </message>
    <message>
        <source>Chickens</source>
        <translation>Hühner</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Stämme</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Brennholz</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Eisen</translation>
    </message>
    <message>
        <source>Coal</source>
        <translation>Kohle</translation>
    </message>
    <message>
        <source>Berries</source>
        <translation>Beeren</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Pilze</translation>
    </message>
    <message>
        <source>Wild roots</source>
        <translation>Wildwurzeln</translation>
    </message>
    <message>
        <source>Venison</source>
        <translation>Wildbret</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Äpfel</translation>
    </message>
    <message>
        <source>Pears</source>
        <translation>Birnen</translation>
    </message>
    <message>
        <source>Plums</source>
        <translation>Pflaumen</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Kirschen</translation>
    </message>
    <message>
        <source>Mutton</source>
        <translation>Hammelfleisch</translation>
    </message>
    <message>
        <source>Beef</source>
        <translation>Rindfleisch</translation>
    </message>
    <message>
        <source>Poultry</source>
        <translation>Geflügel</translation>
    </message>
    <message>
        <source>Eggs</source>
        <translation>Eier</translation>
    </message>
    <message>
        <source>Milk</source>
        <translation>Milch</translation>
    </message>
    <message>
        <source>Flour</source>
        <translation>Mehl</translation>
    </message>
    <message>
        <source>Bread</source>
        <translation>Brot</translation>
    </message>
    <message>
        <source>Smoked meat</source>
        <translation>Rauchfleisch</translation>
    </message>
    <message>
        <source>Smoked fish</source>
        <translation>Räucherfisch</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>Kräuter</translation>
    </message>
    <message>
        <source>Ale</source>
        <translation>Bier</translation>
    </message>
    <message>
        <source>Hides</source>
        <translation>Felle</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>Wolle</translation>
    </message>
    <message>
        <source>Iron tools</source>
        <translation>Eisenwerkzeug</translation>
    </message>
    <message>
        <source>Steel tools</source>
        <translation>Stahlwerkzeug</translation>
    </message>
    <message>
        <source>Hide coats</source>
        <translation>Fellmäntel</translation>
    </message>
    <message>
        <source>Wool coats</source>
        <translation>Wollmäntel</translation>
    </message>
    <message>
        <source>Labourer</source>
        <translation>Helfer</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Bauarbeiter</translation>
    </message>
    <message>
        <source>Gatherer</source>
        <translation>Sammler</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Fisher</source>
        <translation>Fischer</translation>
    </message>
    <message>
        <source>Farmer</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>Orchardist</source>
        <translation>Obstbauer</translation>
    </message>
    <message>
        <source>Herder</source>
        <translation>Hirte</translation>
    </message>
    <message>
        <source>Miller</source>
        <translation>Müller</translation>
    </message>
    <message>
        <source>Baker</source>
        <translation>Bäcker</translation>
    </message>
    <message>
        <source>Curer</source>
        <translation>Räucherer</translation>
    </message>
    <message>
        <source>Forester</source>
        <translation>Förster</translation>
    </message>
    <message>
        <source>Woodcutter</source>
        <translation>Holzhacker</translation>
    </message>
    <message>
        <source>Herbalist</source>
        <translation>Kräuterkundiger</translation>
    </message>
    <message>
        <source>Quarrier</source>
        <translation>Steinbrecher</translation>
    </message>
    <message>
        <source>Miner</source>
        <translation>Bergmann</translation>
    </message>
    <message>
        <source>Smith</source>
        <translation>Schmied</translation>
    </message>
    <message>
        <source>Tailor</source>
        <translation>Schneider</translation>
    </message>
    <message>
        <source>Brewer</source>
        <translation>Brauer</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Krämer</translation>
    </message>
    <message>
        <source>Trader</source>
        <translation>Kaufmann</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Lehrer</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Heiler</translation>
    </message>
    <message>
        <source>Priest</source>
        <translation>Priester</translation>
    </message>
    <message>
        <source>Innkeeper</source>
        <translation>Wirt</translation>
    </message>
    <message>
        <source>Clerk</source>
        <translation>Schreiber</translation>
    </message>
    <message>
        <source>Split firewood</source>
        <translation>Brennholz spalten</translation>
    </message>
    <message>
        <source>Cut stone</source>
        <translation>Stein brechen</translation>
    </message>
    <message>
        <source>Dig iron</source>
        <translation>Eisen abbauen</translation>
    </message>
    <message>
        <source>Dig coal</source>
        <translation>Kohle abbauen</translation>
    </message>
    <message>
        <source>Grind wheat</source>
        <translation>Weizen mahlen</translation>
    </message>
    <message>
        <source>Grind barley</source>
        <translation>Gerste mahlen</translation>
    </message>
    <message>
        <source>Bake bread</source>
        <translation>Brot backen</translation>
    </message>
    <message>
        <source>Smoke venison</source>
        <translation>Wildbret räuchern</translation>
    </message>
    <message>
        <source>Smoke mutton</source>
        <translation>Hammelfleisch räuchern</translation>
    </message>
    <message>
        <source>Smoke beef</source>
        <translation>Rindfleisch räuchern</translation>
    </message>
    <message>
        <source>Smoke fish</source>
        <translation>Fisch räuchern</translation>
    </message>
    <message>
        <source>Forge iron tools</source>
        <translation>Eisenwerkzeug schmieden</translation>
    </message>
    <message>
        <source>Forge steel tools</source>
        <translation>Stahlwerkzeug schmieden</translation>
    </message>
    <message>
        <source>Sew hide coats</source>
        <translation>Fellmäntel nähen</translation>
    </message>
    <message>
        <source>Sew wool coats</source>
        <translation>Wollmäntel nähen</translation>
    </message>
    <message>
        <source>Brew barley ale</source>
        <translation>Gerstenbier brauen</translation>
    </message>
    <message>
        <source>Brew wheat ale</source>
        <translation>Weizenbier brauen</translation>
    </message>
    <message>
        <source>Brew berry ale</source>
        <translation>Beerenbier brauen</translation>
    </message>
    <message>
        <source>Dirt road</source>
        <translation>Feldweg</translation>
    </message>
    <message>
        <source>Quickens every walk along it.</source>
        <translation>Beschleunigt jeden Gang darauf.</translation>
    </message>
    <message>
        <source>Stone road</source>
        <translation>Pflasterweg</translation>
    </message>
    <message>
        <source>The quickest way, for one stone a cell.</source>
        <translation>Der schnellste Weg, für einen Stein je Zelle.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Spruce</source>
        <translation>Fichte</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Kiefer</translation>
    </message>
    <message>
        <source>Birch</source>
        <translation>Birke</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>Eiche</translation>
    </message>
    <message>
        <source>Iron ore</source>
        <translation>Eisenerz</translation>
    </message>
    <message>
        <source>Berry bush</source>
        <translation>Beerenstrauch</translation>
    </message>
    <message>
        <source>Wild herbs</source>
        <translation>Wildkräuter</translation>
    </message>
    <message>
        <source>Stump</source>
        <translation>Baumstumpf</translation>
    </message>
    <message>
        <source>Pile of goods</source>
        <translation>Warenhaufen</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Hirsche</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Händler</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Reservierung</translation>
    </message>
    <message>
        <source>A roof for everyone</source>
        <translation>Ein Dach für alle</translation>
    </message>
    <message>
        <source>Give every citizen a home.</source>
        <translation>Gib jedem Einwohner ein Zuhause.</translation>
    </message>
    <message>
        <source>Nobody left behind</source>
        <translation>Niemand bleibt zurück</translation>
    </message>
    <message>
        <source>Come through the first year with no death by hunger, cold or illness.</source>
        <translation>Überstehe das erste Jahr ohne Tod durch Hunger, Kälte oder Krankheit.</translation>
    </message>
    <message>
        <source>Hamlet</source>
        <translation>Weiler</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>Market town</source>
        <translation>Marktflecken</translation>
    </message>
    <message>
        <source>Cradle songs</source>
        <translation>Wiegenlieder</translation>
    </message>
    <message>
        <source>See 100 children born.</source>
        <translation>Erlebe 100 Geburten.</translation>
    </message>
    <message>
        <source>A long evening</source>
        <translation>Ein langer Abend</translation>
    </message>
    <message>
        <source>Have someone live to be 85.</source>
        <translation>Lass jemanden 85 werden.</translation>
    </message>
    <message>
        <source>Full barns</source>
        <translation>Volle Scheunen</translation>
    </message>
    <message>
        <source>Store food for 18 months, in a town of 50 or more.</source>
        <translation>Lagere Nahrung für 18 Monate, in einer Stadt ab 50 Einwohnern.</translation>
    </message>
    <message>
        <source>Daily bread</source>
        <translation>Täglich Brot</translation>
    </message>
    <message>
        <source>Bake 2,000 loaves.</source>
        <translation>Backe 2.000 Brote.</translation>
    </message>
    <message>
        <source>A keen edge</source>
        <translation>Eine scharfe Schneide</translation>
    </message>
    <message>
        <source>Forge 100 steel tools.</source>
        <translation>Schmiede 100 Stahlwerkzeuge.</translation>
    </message>
    <message>
        <source>Seed keeper</source>
        <translation>Hüter der Saat</translation>
    </message>
    <message>
        <source>Own the seed of eight crops and fruit trees.</source>
        <translation>Besitze das Saatgut von acht Feldfrüchten und Obstbäumen.</translation>
    </message>
    <message>
        <source>Fair dealing</source>
        <translation>Ehrlicher Handel</translation>
    </message>
    <message>
        <source>Sell 1,000 goods to merchants.</source>
        <translation>Verkaufe 1.000 Waren an Händler.</translation>
    </message>
    <message>
        <source>Letters and sums</source>
        <translation>Lesen und Rechnen</translation>
    </message>
    <message>
        <source>Have 30 grown people who went to school.</source>
        <translation>Habe 30 Erwachsene, die zur Schule gingen.</translation>
    </message>
    <message>
        <source>A good place to live</source>
        <translation>Hier lässt es sich leben</translation>
    </message>
    <message>
        <source>Reach a happiness of 85, in a town of 100 or more.</source>
        <translation>Erreiche eine Zufriedenheit von 85, in einer Stadt ab 100 Einwohnern.</translation>
    </message>
    <message>
        <source>Bucket chain</source>
        <translation>Eimerkette</translation>
    </message>
    <message>
        <source>Put out a fire.</source>
        <translation>Lösche einen Brand.</translation>
    </message>
    <message>
        <source>No second chances</source>
        <translation>Keine zweite Chance</translation>
    </message>
    <message>
        <source>Keep a town for ten years, and bring it to 50 people, in a game without rewinding.</source>
        <translation>Führe eine Stadt zehn Jahre lang und auf 50 Einwohner, in einem Spiel ohne Zurückspulen.</translation>
    </message>
    <message>
        <source>The great work</source>
        <translation>Das große Werk</translation>
    </message>
    <message>
        <source>Light the beacon in a town that you founded.</source>
        <translation>Entzünde das Leuchtfeuer in einer Stadt, die du gegründet hast.</translation>
    </message>
    <message>
        <source>Journey&apos;s end</source>
        <translation>Am Ziel der Reise</translation>
    </message>
    <message>
        <source>Win the scenario “The long road”.</source>
        <translation>Gewinne das Szenario „Der lange Weg“.</translation>
    </message>
    <message>
        <source>Mountain folk</source>
        <translation>Bergvolk</translation>
    </message>
    <message>
        <source>Win the scenario “Five winters”.</source>
        <translation>Gewinne das Szenario „Fünf Winter“.</translation>
    </message>
    <message>
        <source>A promise kept</source>
        <translation>Wort gehalten</translation>
    </message>
    <message>
        <source>Win the scenario “The promised light”.</source>
        <translation>Gewinne das Szenario „Das versprochene Licht“.</translation>
    </message>
    <message>
        <source>The long road</source>
        <translation>Der lange Weg</translation>
    </message>
    <message>
        <source>Fourteen families have walked from a drowned coast, with one cart between them. Within three years, give everyone a roof and lay by food for a year.</source>
        <translation>Vierzehn Familien sind von einer versunkenen Küste hergewandert, mit einem einzigen Karren. Gib binnen drei Jahren allen ein Dach und lege Nahrung für ein Jahr zurück.</translation>
    </message>
    <message>
        <source>Every family has a door to shut, and the barns are full. Nobody talks of the coast any more.</source>
        <translation>Jede Familie hat eine Tür, die sie schließen kann, und die Scheunen sind voll. Von der Küste spricht niemand mehr.</translation>
    </message>
    <message>
        <source>The valley could not keep them. Those who can still walk are loading the cart again.</source>
        <translation>Das Tal konnte sie nicht halten. Wer noch gehen kann, belädt wieder den Karren.</translation>
    </message>
    <message>
        <source>Percent with a home</source>
        <translation>Prozent mit Zuhause</translation>
    </message>
    <message>
        <source>Months of food in store</source>
        <translation>Monate an Nahrung im Lager</translation>
    </message>
    <message>
        <source>Dead before their time</source>
        <translation>Vor der Zeit gestorben</translation>
    </message>
    <message>
        <source>Five winters</source>
        <translation>Fünf Winter</translation>
    </message>
    <message>
        <source>The fifth snow melts, and smoke still rises from every chimney. The mountain has let you stay.</source>
        <translation>Der fünfte Schnee schmilzt, und noch immer raucht jeder Schornstein. Der Berg lässt euch bleiben.</translation>
    </message>
    <message>
        <source>The mountain has had its way. In spring the pass will open, and whoever is left will take it.</source>
        <translation>Der Berg hat seinen Willen bekommen. Im Frühling öffnet sich der Pass, und wer übrig ist, wird ihn nehmen.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Einwohner</translation>
    </message>
    <message>
        <source>Frozen to death</source>
        <translation>Erfroren</translation>
    </message>
    <message>
        <source>The promised light</source>
        <translation>Das versprochene Licht</translation>
    </message>
    <message>
        <source>You take over a thriving town, and a promise that its elders made: to light the beacon within ten years. It will take every spare hand, and nobody must go hungry for it.</source>
        <translation>Du übernimmst eine blühende Stadt und ein Versprechen ihrer Ältesten: binnen zehn Jahren das Leuchtfeuer zu entzünden. Das braucht jede freie Hand, und niemand darf dafür hungern.</translation>
    </message>
    <message>
        <source>The fire is seen from three valleys. The promise is kept, and the town that kept it is still fed.</source>
        <translation>Das Feuer ist aus drei Tälern zu sehen. Das Versprechen ist gehalten, und die Stadt ist noch immer satt.</translation>
    </message>
    <message>
        <source>The hilltop stays dark, and the promise is not spoken of again.</source>
        <translation>Die Kuppe bleibt dunkel, und von dem Versprechen spricht niemand mehr.</translation>
    </message>
    <message>
        <source>Stages of the beacon</source>
        <translation>Stufen des Leuchtturms</translation>
    </message>
    <message>
        <source>Starved to death</source>
        <translation>Verhungert</translation>
    </message>
    <message>
        <source>Grow to 60 people.</source>
        <translation>Wachse auf 60 Einwohner.</translation>
    </message>
    <message>
        <source>Grow to 150 people.</source>
        <translation>Wachse auf 150 Einwohner.</translation>
    </message>
    <message>
        <source>Grow to 400 people.</source>
        <translation>Wachse auf 400 Einwohner.</translation>
    </message>
    <message>
        <source>High in the mountains, winter falls to twenty below, and even spring is so cold that the first roof cannot wait. Come through five winters with thirty people, and let no more than two of them freeze.</source>
        <translation>Hoch in den Bergen fällt der Winter auf zwanzig Grad unter null, und selbst der Frühling ist so kalt, dass das erste Dach nicht warten kann. Überstehe fünf Winter mit dreißig Leuten, und lass höchstens zwei erfrieren.</translation>
    </message>
    <message>
        <source>Hauling goods</source>
        <translation>Trägt Waren</translation>
    </message>
    <message>
        <source>Putting goods away</source>
        <translation>Lagert Waren ein</translation>
    </message>
    <message>
        <source>Clearing land</source>
        <translation>Räumt Land</translation>
    </message>
    <message>
        <source>Working on a road</source>
        <translation>Baut an einem Weg</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Baut</translation>
    </message>
    <message>
        <source>Pulling down a building</source>
        <translation>Reißt ein Gebäude ab</translation>
    </message>
    <message>
        <source>Fighting a fire</source>
        <translation>Löscht einen Brand</translation>
    </message>
    <message>
        <source>Gathering from the land</source>
        <translation>Sammelt in der Umgebung</translation>
    </message>
    <message>
        <source>Planting a tree</source>
        <translation>Pflanzt einen Baum</translation>
    </message>
    <message>
        <source>Hunting or fishing</source>
        <translation>Jagt oder fischt</translation>
    </message>
    <message>
        <source>Making goods</source>
        <translation>Stellt Waren her</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Sät</translation>
    </message>
    <message>
        <source>Tending the crop</source>
        <translation>Pflegt die Saat</translation>
    </message>
    <message>
        <source>Bringing in the harvest</source>
        <translation>Bringt die Ernte ein</translation>
    </message>
    <message>
        <source>Tending the animals</source>
        <translation>Versorgt die Tiere</translation>
    </message>
    <message>
        <source>Serving the town</source>
        <translation>Dient der Stadt</translation>
    </message>
    <message>
        <source>Having a meal</source>
        <translation>Isst</translation>
    </message>
    <message>
        <source>Getting warm</source>
        <translation>Wärmt sich auf</translation>
    </message>
    <message>
        <source>Fetching a tool or a coat</source>
        <translation>Holt Werkzeug oder Mantel</translation>
    </message>
    <message>
        <source>Fetching herbs</source>
        <translation>Holt Kräuter</translation>
    </message>
    <message>
        <source>Recovering from illness</source>
        <translation>Kuriert sich aus</translation>
    </message>
    <message>
        <source>At lessons</source>
        <translation>Im Unterricht</translation>
    </message>
    <message>
        <source>At worship</source>
        <translation>Im Gottesdienst</translation>
    </message>
    <message>
        <source>Having a drink</source>
        <translation>Trinkt ein Glas</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>Ruht sich aus</translation>
    </message>
    <message>
        <source>Strolling</source>
        <translation>Geht spazieren</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Nahrung</translation>
    </message>
    <message>
        <source>Warmth</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Heilmittel</translation>
    </message>
    <message>
        <source>Worship</source>
        <translation>Andacht</translation>
    </message>
    <message>
        <source>Drink</source>
        <translation>Umtrunk</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Schooling</source>
        <translation>Bildung</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>Burial</source>
        <translation>Bestattung</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Handel</translation>
    </message>
    <message>
        <source>Government</source>
        <translation>Verwaltung</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>Notlage</translation>
    </message>
    <message>
        <source>Stow</source>
        <translation>Einlagern</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Sickbed</source>
        <translation>Krankenbett</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Ausrüsten</translation>
    </message>
    <message>
        <source>Housekeep</source>
        <translation>Haushalt</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>Own trade</source>
        <translation>Eigener Beruf</translation>
    </message>
    <message>
        <source>Labour</source>
        <translation>Hilfsarbeit</translation>
    </message>
    <message>
        <source>Mild</source>
        <translation>Mild</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Harsh</source>
        <translation>Rau</translation>
    </message>
    <message>
        <source>Easy: well stocked</source>
        <translation>Leicht: gut versorgt</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard: little to spare</source>
        <translation>Schwer: kaum Reserven</translation>
    </message>
    <message>
        <source>Gathering</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>Jagd</translation>
    </message>
    <message>
        <source>Crafting</source>
        <translation>Handwerk</translation>
    </message>
    <message>
        <source>Farming</source>
        <translation>Ackerbau</translation>
    </message>
    <message>
        <source>Herding</source>
        <translation>Viehzucht</translation>
    </message>
    <message>
        <source>Stocking</source>
        <translation>Bevorratung</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Plates and sheets</source>
        <translation>Teller und Laken</translation>
    </message>
    <message>
        <source>See a household rise to villagers.</source>
        <translation>Erlebe, wie ein Haushalt zu Dörflern aufsteigt.</translation>
    </message>
    <message>
        <source>Glass in every window</source>
        <translation>Glas in jedem Fenster</translation>
    </message>
    <message>
        <source>Have 20 households of burghers.</source>
        <translation>Habe 20 Haushalte von Patriziern.</translation>
    </message>
    <message>
        <source>Known by name</source>
        <translation>Dem Namen nach bekannt</translation>
    </message>
    <message>
        <source>Earn the rank of a city.</source>
        <translation>Erreiche den Rang einer Stadt.</translation>
    </message>
    <message>
        <source>Talk of the river</source>
        <translation>In aller Munde</translation>
    </message>
    <message>
        <source>Reach a renown of 2,000.</source>
        <translation>Erreiche ein Ansehen von 2.000.</translation>
    </message>
    <message>
        <source>Cast in one piece</source>
        <translation>Aus einem Guss</translation>
    </message>
    <message>
        <source>Cast a bell.</source>
        <translation>Gieße eine Glocke.</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>Schwarz auf weiß</translation>
    </message>
    <message>
        <source>Print 100 books.</source>
        <translation>Drucke 100 Bücher.</translation>
    </message>
    <message>
        <source>As good as our word</source>
        <translation>Ein Wort ist ein Wort</translation>
    </message>
    <message>
        <source>Keep ten contracts, and break none.</source>
        <translation>Erfülle zehn Verträge und brich keinen.</translation>
    </message>
    <message>
        <source>Well-worn ways</source>
        <translation>Ausgefahrene Wege</translation>
    </message>
    <message>
        <source>Send your own barges and wagons on 50 journeys.</source>
        <translation>Schicke eigene Kähne und Wagen auf 50 Fahrten.</translation>
    </message>
    <message>
        <source>Other people&apos;s bread</source>
        <translation>Anderer Leute Brot</translation>
    </message>
    <message>
        <source>Buy 20,000 food from the region.</source>
        <translation>Kaufe 20.000 Nahrung aus dem Umland.</translation>
    </message>
    <message>
        <source>Forewarned</source>
        <translation>Vorgewarnt</translation>
    </message>
    <message>
        <source>Come through five hardships.</source>
        <translation>Überstehe fünf Notzeiten.</translation>
    </message>
    <message>
        <source>A stitch in time</source>
        <translation>Beizeiten geflickt</translation>
    </message>
    <message>
        <source>Keep a town for 25 years, through a hardship or more, and lose no building to neglect.</source>
        <translation>Führe eine Stadt 25 Jahre lang, durch mindestens eine Notzeit, und verliere kein Gebäude durch Verfall.</translation>
    </message>
    <message>
        <source>The long bench</source>
        <translation>Die lange Ratsbank</translation>
    </message>
    <message>
        <source>Settle 25 dilemmas.</source>
        <translation>Entscheide 25 Streitfälle.</translation>
    </message>
    <message>
        <source>Signed and sealed</source>
        <translation>Mit Brief und Siegel</translation>
    </message>
    <message>
        <source>Hold four charters.</source>
        <translation>Besitze vier Freibriefe.</translation>
    </message>
    <message>
        <source>Any excuse</source>
        <translation>Jeder Anlass ist recht</translation>
    </message>
    <message>
        <source>Hold 30 festivals.</source>
        <translation>Feiere 30 Feste.</translation>
    </message>
    <message>
        <source>Fifty harvests</source>
        <translation>Fünfzig Ernten</translation>
    </message>
    <message>
        <source>Keep a town for 50 years, and have 300 people in it.</source>
        <translation>Führe eine Stadt 50 Jahre lang und habe 300 Einwohner.</translation>
    </message>
    <message>
        <source>For those not yet born</source>
        <translation>Für die Ungeborenen</translation>
    </message>
    <message>
        <source>Finish the minster.</source>
        <translation>Vollende das Münster.</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>Das andere Ufer</translation>
    </message>
    <message>
        <source>Finish the great bridge.</source>
        <translation>Vollende die große Brücke.</translation>
    </message>
    <message>
        <source>Nothing forgotten</source>
        <translation>Nichts vergessen</translation>
    </message>
    <message>
        <source>Finish the college.</source>
        <translation>Vollende das Kolleg.</translation>
    </message>
    <message>
        <source>Four wonders</source>
        <translation>Vier Wunder</translation>
    </message>
    <message>
        <source>Finish all four great works in one town.</source>
        <translation>Vollende alle vier Großbauten in einer Stadt.</translation>
    </message>
    <message>
        <source>Worth staying for</source>
        <translation>Ein Grund zu bleiben</translation>
    </message>
    <message>
        <source>Win the scenario “Linen and crockery”.</source>
        <translation>Gewinne das Szenario „Leinen und Geschirr“.</translation>
    </message>
    <message>
        <source>Heard in the fog</source>
        <translation>Im Nebel gehört</translation>
    </message>
    <message>
        <source>Win the scenario “A voice of bronze”.</source>
        <translation>Gewinne das Szenario „Eine Stimme aus Bronze“.</translation>
    </message>
    <message>
        <source>A mark on a barrel</source>
        <translation>Ein Zeichen auf dem Fass</translation>
    </message>
    <message>
        <source>Win the scenario “Good neighbours”.</source>
        <translation>Gewinne das Szenario „Gute Nachbarn“.</translation>
    </message>
    <message>
        <source>Every jar filled</source>
        <translation>Jeder Krug gefüllt</translation>
    </message>
    <message>
        <source>Win the scenario “The dry year”.</source>
        <translation>Gewinne das Szenario „Das dürre Jahr“.</translation>
    </message>
    <message>
        <source>The new reeve</source>
        <translation>Neu im Amt</translation>
    </message>
    <message>
        <source>Win the scenario “The empty chair”.</source>
        <translation>Gewinne das Szenario „Der leere Stuhl“.</translation>
    </message>
    <message>
        <source>Before the winter</source>
        <translation>Vor dem Winter</translation>
    </message>
    <message>
        <source>The first goals are met. Heed the forecast about food, and plan a smithy and a tailor. The steward can always suggest the next step.</source>
        <translation>Die ersten Ziele sind erreicht. Achte auf die Prognose zur Nahrung und plane Schmiede und Schneiderei. Der Verwalter weiß jederzeit Rat.</translation>
    </message>
    <message>
        <source>Place a gatherer</source>
        <translation>Baue eine Sammlerhütte</translation>
    </message>
    <message>
        <source>The cart&apos;s food will not last. Click a goal to take its building in hand. A gatherer does best with forest all round it.</source>
        <translation>Die Nahrung im Karren reicht nicht lange. Klicke ein Ziel an, um sein Gebäude zu wählen. Sammler finden mitten im Wald am meisten.</translation>
    </message>
    <message>
        <source>Lay out a stockpile</source>
        <translation>Lege einen Lagerplatz an</translation>
    </message>
    <message>
        <source>Logs and stone need somewhere to lie. Drag it out near the cart.</source>
        <translation>Stämme und Steine brauchen einen Platz. Ziehe ihn nahe beim Karren auf.</translation>
    </message>
    <message>
        <source>Place cottages</source>
        <translation>Baue Holzhäuser</translation>
    </message>
    <message>
        <source>Everyone needs a roof before the frost.</source>
        <translation>Alle brauchen vor dem Frost ein Dach.</translation>
    </message>
    <message>
        <source>Place a barn</source>
        <translation>Baue eine Scheune</translation>
    </message>
    <message>
        <source>The cart takes nothing in, so gathered food has nowhere to go until a barn stands.</source>
        <translation>Der Karren nimmt nichts auf, also hat gesammelte Nahrung keinen Platz, bis eine Scheune steht.</translation>
    </message>
    <message>
        <source>Place a woodcutter</source>
        <translation>Baue einen Holzplatz</translation>
    </message>
    <message>
        <source>Logs must be split before they can warm a home.</source>
        <translation>Stämme müssen gespalten werden, bevor sie ein Haus wärmen.</translation>
    </message>
    <message>
        <source>Fell trees for logs</source>
        <translation>Fälle Bäume</translation>
    </message>
    <message>
        <source>The cart&apos;s logs will not build it all. Click this goal and drag over some trees. Speed up with the keys 1 to 5 while they work.</source>
        <translation>Die Stämme im Karren reichen nicht für alles. Klicke dieses Ziel an und ziehe über ein paar Bäume. Mit den Tasten 1 bis 5 geht die Arbeit schneller.</translation>
    </message>
    <message>
        <source>Break rocks for stone</source>
        <translation>Brich Steine</translation>
    </message>
    <message>
        <source>Click this goal and drag over some grey rocks.</source>
        <translation>Klicke dieses Ziel an und ziehe über ein paar graue Felsen.</translation>
    </message>
    <message>
        <source>Place a hunter</source>
        <translation>Baue eine Jagdhütte</translation>
    </message>
    <message>
        <source>One hut will not feed everyone. Deer keep to the woods, and give hides for coats as well as meat.</source>
        <translation>Eine Hütte macht nicht alle satt. Hirsche leben im Wald und geben neben Fleisch auch Felle für Mäntel.</translation>
    </message>
    <message>
        <source>Place a forester</source>
        <translation>Baue ein Forsthaus</translation>
    </message>
    <message>
        <source>A forester plants as well as fells, so the logs never run out.</source>
        <translation>Ein Förster fällt und pflanzt, so gehen die Stämme nie aus.</translation>
    </message>
    <message>
        <source>The woodcutter does this once the yard is built and there are logs. Click a site to see what it is waiting for.</source>
        <translation>Das tut der Holzhacker, sobald der Holzplatz steht und Stämme da sind. Klicke eine Baustelle an, um zu sehen, worauf sie wartet.</translation>
    </message>
    <message>
        <source>An omen</source>
        <translation>Ein Vorzeichen</translation>
    </message>
    <message>
        <source>The stores are well filled. See to whatever else the omen asks for.</source>
        <translation>Die Lager sind gut gefüllt. Kümmere dich um das, was das Vorzeichen sonst verlangt.</translation>
    </message>
    <message>
        <source>Hard times are foretold, and the omen says what helps. Full stores help against nearly all of them: raise the targets, and put more hands to food.</source>
        <translation>Schwere Zeiten kündigen sich an, und das Vorzeichen sagt, was hilft. Volle Lager helfen fast immer: Erhöhe das Soll und setze mehr Leute an die Nahrung.</translation>
    </message>
    <message>
        <source>Months of fuel in store</source>
        <translation>Monate an Brennstoff auf Lager</translation>
    </message>
    <message>
        <source>The forecast looks a year ahead, and warns you if the town is not ready.</source>
        <translation>Die Prognose blickt ein Jahr voraus und warnt dich, wenn der Ort nicht gerüstet ist.</translation>
    </message>
    <message>
        <source>From camp to hamlet</source>
        <translation>Vom Lager zum Weiler</translation>
    </message>
    <message>
        <source>The charter is yours for good. A hamlet can make more than it needs to stay alive.</source>
        <translation>Der Freibrief bleibt dir für immer. Ein Weiler kann mehr herstellen, als er zum Überleben braucht.</translation>
    </message>
    <message>
        <source>Place a smithy</source>
        <translation>Baue eine Schmiede</translation>
    </message>
    <message>
        <source>The founders&apos; tools are wearing out, and bare hands work slowly. A smithy needs iron, from rocks or a mine.</source>
        <translation>Das Werkzeug der Gründer nutzt sich ab, und bloße Hände arbeiten langsam. Eine Schmiede braucht Eisen aus Felsen oder einem Bergwerk.</translation>
    </message>
    <message>
        <source>Place a tailor</source>
        <translation>Baue eine Schneiderei</translation>
    </message>
    <message>
        <source>Coats wear out too. The hunter supplies the hides.</source>
        <translation>Auch Mäntel nutzen sich ab. Der Jäger liefert die Häute.</translation>
    </message>
    <message>
        <source>Lay out a field</source>
        <translation>Lege ein Feld an</translation>
    </message>
    <message>
        <source>The woods feed only a few. A field feeds many, and varies the diet.</source>
        <translation>Der Wald ernährt nur wenige. Ein Feld ernährt viele und bringt Abwechslung.</translation>
    </message>
    <message>
        <source>Become a hamlet</source>
        <translation>Werde ein Weiler</translation>
    </message>
    <message>
        <source>The plate above shows what the next rank lacks. Couples have children only in a home of their own, so keep building cottages.</source>
        <translation>Die Tafel oben zeigt, was zum nächsten Rang fehlt. Paare bekommen nur im eigenen Haus Kinder, also baue weiter Häuser.</translation>
    </message>
    <message>
        <source>Choose a charter</source>
        <translation>Wähle einen Freibrief</translation>
    </message>
    <message>
        <source>Each new rank offers three. Each has a gain and a price, so choose the one that suits your valley.</source>
        <translation>Jeder neue Rang bietet drei. Jeder hat einen Nutzen und einen Preis; wähle den, der zu deinem Tal passt.</translation>
    </message>
    <message>
        <source>Pottery and linen</source>
        <translation>Töpferware und Leinen</translation>
    </message>
    <message>
        <source>The town has its first wares. Households will fetch them once they could have all that villagers want.</source>
        <translation>Der Ort hat seine ersten Waren. Haushalte holen sie, sobald sie alles haben könnten, was Dörfler wünschen.</translation>
    </message>
    <message>
        <source>Place a clay pit</source>
        <translation>Lege eine Tongrube an</translation>
    </message>
    <message>
        <source>Villagers want pottery and linen. Each comes from a short chain, and this one begins with clay.</source>
        <translation>Dörfler wünschen Töpferware und Leinen. Beides kommt aus einer kurzen Kette, und diese beginnt mit Ton.</translation>
    </message>
    <message>
        <source>Place a potter</source>
        <translation>Baue eine Töpferei</translation>
    </message>
    <message>
        <source>The kiln burns fuel, so watch the firewood. Right-click any building in the bar to read its page in the guide.</source>
        <translation>Der Ofen braucht Brennstoff, also achte auf das Brennholz. Ein Rechtsklick auf ein Gebäude in der Leiste öffnet seine Seite im Lexikon.</translation>
    </message>
    <message>
        <source>Make pottery</source>
        <translation>Stelle Töpferware her</translation>
    </message>
    <message>
        <source>A workshop&apos;s card says what it is waiting for.</source>
        <translation>Die Karte einer Werkstatt sagt, worauf sie wartet.</translation>
    </message>
    <message>
        <source>Grow flax</source>
        <translation>Baue Flachs an</translation>
    </message>
    <message>
        <source>The seed came with the rank. Lay out a field, and choose flax on its card.</source>
        <translation>Das Saatgut kam mit dem Rang. Lege ein Feld an und wähle auf seiner Karte Flachs.</translation>
    </message>
    <message>
        <source>Place a weaver</source>
        <translation>Baue eine Weberei</translation>
    </message>
    <message>
        <source>A weaver turns flax into linen.</source>
        <translation>Ein Weber macht aus Flachs Leinen.</translation>
    </message>
    <message>
        <source>Weave linen</source>
        <translation>Leinen weben</translation>
    </message>
    <message>
        <source>The first villagers</source>
        <translation>Die ersten Dörfler</translation>
    </message>
    <message>
        <source>The first villagers have risen. They must go on having what they want, or they will fall again.</source>
        <translation>Die ersten Dörfler sind aufgestiegen. Ihre Wünsche müssen erfüllt bleiben, sonst steigen sie wieder ab.</translation>
    </message>
    <message>
        <source>Dig a well</source>
        <translation>Grabe einen Brunnen</translation>
    </message>
    <message>
        <source>Villagers want a well and a chapel within a walk of their homes.</source>
        <translation>Dörfler wünschen einen Brunnen und eine Kapelle in Gehweite.</translation>
    </message>
    <message>
        <source>Place a chapel</source>
        <translation>Baue eine Kapelle</translation>
    </message>
    <message>
        <source>It counts only while it has a priest.</source>
        <translation>Sie zählt nur, solange sie einen Priester hat.</translation>
    </message>
    <message>
        <source>Place a sawmill</source>
        <translation>Baue eine Sägemühle</translation>
    </message>
    <message>
        <source>A family that rises rebuilds its home, and that takes planks. The mill must stand on the river.</source>
        <translation>Eine aufsteigende Familie baut ihr Haus um, und das braucht Bretter. Die Mühle muss am Fluss stehen.</translation>
    </message>
    <message>
        <source>See a household rise</source>
        <translation>Lass einen Haushalt aufsteigen</translation>
    </message>
    <message>
        <source>Click any home. Its card shows which want holds it back, and what to do about it.</source>
        <translation>Klicke auf ein Haus. Seine Karte zeigt, welcher Wunsch es aufhält und was zu tun ist.</translation>
    </message>
    <message>
        <source>The council</source>
        <translation>Der Rat</translation>
    </message>
    <message>
        <source>More questions will come, and some answers will be remembered.</source>
        <translation>Weitere Fragen werden kommen, und manche Antwort bleibt in Erinnerung.</translation>
    </message>
    <message>
        <source>Answer a dilemma</source>
        <translation>Entscheide einen Streitfall</translation>
    </message>
    <message>
        <source>About once a year the town brings you a question. The forecast can try each answer before you give it.</source>
        <translation>Etwa einmal im Jahr legt dir der Ort eine Frage vor. Die Prognose kann jede Antwort vorher erproben.</translation>
    </message>
    <message>
        <source>Hold a festival</source>
        <translation>Feiere ein Fest</translation>
    </message>
    <message>
        <source>Choose one in the Council dock. It costs food and a day of work, and cheers the whole town.</source>
        <translation>Wähle eines im Fenster „Rat“. Es kostet Nahrung und einen Arbeitstag und heitert den ganzen Ort auf.</translation>
    </message>
    <message>
        <source>The neighbours</source>
        <translation>Die Nachbarn</translation>
    </message>
    <message>
        <source>The town has made its first bargain. Prices move with what is bought and sold.</source>
        <translation>Der Ort hat seinen ersten Handel geschlossen. Die Preise ändern sich mit Kauf und Verkauf.</translation>
    </message>
    <message>
        <source>Place a trading dock</source>
        <translation>Baue einen Handelssteg</translation>
    </message>
    <message>
        <source>No valley has everything. Merchants from the neighbours moor at a dock on the river.</source>
        <translation>Kein Tal hat alles. Händler der Nachbarn legen an einem Steg am Fluss an.</translation>
    </message>
    <message>
        <source>Trade with a neighbour</source>
        <translation>Handle mit einem Nachbarn</translation>
    </message>
    <message>
        <source>The Region dock shows what each neighbour wants, and what it can spare. Offer those goods at the dock.</source>
        <translation>Das Fenster „Umland“ zeigt, was jeder Nachbar wünscht und was er übrig hat. Biete diese Waren am Steg an.</translation>
    </message>
    <message>
        <source>From hamlet to village</source>
        <translation>Vom Weiler zum Dorf</translation>
    </message>
    <message>
        <source>A village! Its first trades open now, and more as townsfolk come.</source>
        <translation>Ein Dorf! Seine ersten Gewerbe stehen nun offen, weitere kommen mit den Städtern.</translation>
    </message>
    <message>
        <source>Become a village</source>
        <translation>Werde ein Dorf</translation>
    </message>
    <message>
        <source>Renown comes from households of standing. The Standing dock shows which want holds the most of them back.</source>
        <translation>Ansehen kommt von Haushalten von Stand. Das Fenster „Stand“ zeigt, welcher Wunsch die meisten aufhält.</translation>
    </message>
    <message>
        <source>The first townsfolk</source>
        <translation>Die ersten Städter</translation>
    </message>
    <message>
        <source>Townsfolk shun rough work. Hold some homes at their standing, so that someone will do it.</source>
        <translation>Städter meiden grobe Arbeit. Halte einige Häuser in ihrem Stand, damit sie jemand tut.</translation>
    </message>
    <message>
        <source>Make furniture</source>
        <translation>Möbel bauen</translation>
    </message>
    <message>
        <source>Only villagers or higher can work as joiners, chandlers and soap boilers.</source>
        <translation>Nur Dörfler oder Höhere können Tischler, Kerzenzieher und Seifensieder werden.</translation>
    </message>
    <message>
        <source>Make candles</source>
        <translation>Ziehe Kerzen</translation>
    </message>
    <message>
        <source>Look a good up in the guide to see what it is made of.</source>
        <translation>Schlage eine Ware im Lexikon nach, um zu sehen, woraus sie gemacht wird.</translation>
    </message>
    <message>
        <source>Boil soap</source>
        <translation>Siede Seife</translation>
    </message>
    <message>
        <source>Chains cross, so one good may have rival uses. Targets in the Stocks dock share it out.</source>
        <translation>Ketten kreuzen sich, und eine Ware kann mehrfach gebraucht werden. Das Soll im Fenster „Vorräte“ teilt sie auf.</translation>
    </message>
    <message>
        <source>Place a market</source>
        <translation>Baue einen Markt</translation>
    </message>
    <message>
        <source>Townsfolk want a market, a school and a garden near their homes.</source>
        <translation>Städter wünschen einen Markt, eine Schule und einen Garten in der Nähe.</translation>
    </message>
    <message>
        <source>Place a school</source>
        <translation>Baue eine Schule</translation>
    </message>
    <message>
        <source>Lay out a garden</source>
        <translation>Lege einen Garten an</translation>
    </message>
    <message>
        <source>Fire bricks</source>
        <translation>Ziegel brennen</translation>
    </message>
    <message>
        <source>A town house is built of brick.</source>
        <translation>Ein Stadthaus wird aus Ziegeln gebaut.</translation>
    </message>
    <message>
        <source>A contract</source>
        <translation>Ein Vertrag</translation>
    </message>
    <message>
        <source>A contract kept brings regard, and regard brings better prices.</source>
        <translation>Ein erfüllter Vertrag bringt Wohlwollen, und Wohlwollen bringt bessere Preise.</translation>
    </message>
    <message>
        <source>Send a barge or a wagon</source>
        <translation>Schicke einen Kahn oder Wagen</translation>
    </message>
    <message>
        <source>With a yard of its own, the town need not wait for merchants.</source>
        <translation>Mit eigener Werft oder eigenem Fuhrhof muss der Ort nicht auf Händler warten.</translation>
    </message>
    <message>
        <source>Keep a contract</source>
        <translation>Erfülle einen Vertrag</translation>
    </message>
    <message>
        <source>Neighbours ask for goods by a certain date, and pay well. Promise only what you can make.</source>
        <translation>Nachbarn bitten um Waren bis zu einem Termin und zahlen gut. Versprich nur, was du herstellen kannst.</translation>
    </message>
    <message>
        <source>To market town</source>
        <translation>Zum Marktflecken</translation>
    </message>
    <message>
        <source>A market town! The finest trades are open to you.</source>
        <translation>Ein Marktflecken! Die feinsten Gewerbe stehen dir offen.</translation>
    </message>
    <message>
        <source>Have a master</source>
        <translation>Bring einen Meister hervor</translation>
    </message>
    <message>
        <source>Townsfolk who stay long in one trade become masters, and those beside them learn faster.</source>
        <translation>Städter, die lange in einem Beruf bleiben, werden Meister, und wer neben ihnen arbeitet, lernt schneller.</translation>
    </message>
    <message>
        <source>Become a market town</source>
        <translation>Werde ein Marktflecken</translation>
    </message>
    <message>
        <source>The first burghers</source>
        <translation>Die ersten Patrizier</translation>
    </message>
    <message>
        <source>Each household of burghers needs the work of many, and brings more renown than any other.</source>
        <translation>Jeder Patrizierhaushalt braucht die Arbeit vieler und bringt mehr Ansehen als jeder andere.</translation>
    </message>
    <message>
        <source>Blow glass</source>
        <translation>Glas blasen</translation>
    </message>
    <message>
        <source>Only townsfolk or higher can work as glassblowers, printers and clothiers.</source>
        <translation>Nur Städter oder Höhere können Glasbläser, Drucker und Gewandschneider werden.</translation>
    </message>
    <message>
        <source>Print books</source>
        <translation>Drucke Bücher</translation>
    </message>
    <message>
        <source>Sew fine clothes</source>
        <translation>Nähe feine Kleider</translation>
    </message>
    <message>
        <source>Buy wine or spices</source>
        <translation>Kaufe Wein oder Gewürze</translation>
    </message>
    <message>
        <source>No valley grows them. The Region dock shows who has some to spare.</source>
        <translation>Sie wachsen in keinem Tal. Das Fenster „Umland“ zeigt, wer welche übrig hat.</translation>
    </message>
    <message>
        <source>Lay out a square</source>
        <translation>Lege einen Platz an</translation>
    </message>
    <message>
        <source>Burghers want a square and a playhouse near their homes.</source>
        <translation>Patrizier wünschen einen Platz und ein Schauspielhaus in der Nähe.</translation>
    </message>
    <message>
        <source>Place a playhouse</source>
        <translation>Baue ein Schauspielhaus</translation>
    </message>
    <message>
        <source>A great work</source>
        <translation>Ein Großbau</translation>
    </message>
    <message>
        <source>There is nothing more to teach you. The other great works are still to be raised.</source>
        <translation>Mehr gibt es nicht zu lehren. Die anderen Großbauten warten noch.</translation>
    </message>
    <message>
        <source>Begin a great work</source>
        <translation>Beginne einen Großbau</translation>
    </message>
    <message>
        <source>Each takes a generation, and the top of different chains. The guide lists their stages.</source>
        <translation>Jeder braucht eine Generation und das Beste anderer Ketten. Das Lexikon nennt ihre Abschnitte.</translation>
    </message>
    <message>
        <source>Become a city</source>
        <translation>Werde eine Stadt</translation>
    </message>
    <message>
        <source>Finish a great work</source>
        <translation>Vollende einen Großbau</translation>
    </message>
    <message>
        <source>Its card says what the next stage needs.</source>
        <translation>Seine Karte sagt, was der nächste Abschnitt braucht.</translation>
    </message>
    <message>
        <source>Roofs and food</source>
        <translation>Dächer und Nahrung</translation>
    </message>
    <message>
        <source>The sea came over the wall in one night, and did not go back. They have walked since autumn, and the children have stopped asking how far it is. This morning there is a river, and level ground, and nobody there to send them on.</source>
        <translation>Das Meer kam in einer Nacht über den Deich und ging nicht wieder. Seit dem Herbst sind sie unterwegs, und die Kinder fragen nicht mehr, wie weit es noch ist. Heute Morgen ist da ein Fluss und ebenes Land, und niemand, der sie weiterschickt.</translation>
    </message>
    <message>
        <source>Fuel and coats</source>
        <translation>Brennholz und Mäntel</translation>
    </message>
    <message>
        <source>The low valleys were all taken, so the latecomers climbed. A shepherd at the pass told them that people had tried the place before. He did not say what became of them, and he would not stay the night.</source>
        <translation>Die tiefen Täler waren alle vergeben, also stiegen die Nachzügler hinauf. Ein Hirte am Pass sagte ihnen, dass es dort schon andere versucht hätten. Was aus ihnen wurde, sagte er nicht, und über Nacht wollte er nicht bleiben.</translation>
    </message>
    <message>
        <source>Linen and crockery</source>
        <translation>Leinen und Geschirr</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Nobody in the clearing has gone hungry for years, and the young are leaving all the same. They say that in other valleys people eat off plates and sleep between sheets. Their parents call it foolishness, and wonder what it would be like.</source>
        <translation>Seit Jahren hat auf der Lichtung niemand gehungert, und die Jungen gehen trotzdem fort. In anderen Tälern, sagen sie, isst man von Tellern und schläft zwischen Laken. Die Eltern nennen es Unfug und fragen sich, wie das wohl wäre.</translation>
    </message>
    <message>
        <source>Within seven years, help eight households to rise to villagers. A home&apos;s card shows what its family still wants, and for how long it has had the rest.</source>
        <translation>Hilf binnen sieben Jahren acht Haushalten, zu Dörflern aufzusteigen. Die Karte eines Hauses zeigt, was seiner Familie noch fehlt und wie lange sie das Übrige schon hat.</translation>
    </message>
    <message>
        <source>There is washing on every line, and a jug on every sill. A girl who left three summers ago has been seen on the road, walking this way.</source>
        <translation>An jeder Leine hängt Wäsche, auf jedem Sims steht ein Krug. Ein Mädchen, das vor drei Sommern fortging, wurde auf der Straße gesehen, auf dem Weg hierher.</translation>
    </message>
    <message>
        <source>It is a place where one can stay alive, and no more. Every spring there are fewer at the sowing.</source>
        <translation>Es ist ein Ort, an dem man am Leben bleiben kann, mehr nicht. Jedes Frühjahr sind weniger bei der Aussaat.</translation>
    </message>
    <message>
        <source>Households of villagers or higher</source>
        <translation>Haushalte von Dörflern oder höher</translation>
    </message>
    <message>
        <source>A voice of bronze</source>
        <translation>Eine Stimme aus Bronze</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Produktionsketten</translation>
    </message>
    <message>
        <source>When the fog lies in these hills, a miner can be lost a stone&apos;s throw from his own door. Last winter two were. Their widows have asked for a bell, and there is green copper in the crags and tin in the stream, if anyone can think how to get from the one to the other.</source>
        <translation>Wenn Nebel in diesen Hügeln liegt, kann sich ein Bergmann einen Steinwurf vor der eigenen Tür verirren. Letzten Winter waren es zwei. Ihre Witwen haben um eine Glocke gebeten, und es gibt grünes Kupfer im Fels und Zinn im Bach, falls jemand weiß, wie man vom einen zum anderen kommt.</translation>
    </message>
    <message>
        <source>Cast two bells within eight years. Bronze takes copper, tin and charcoal, and the foundry takes townsfolk to work it. The guide shows what each thing is made of.</source>
        <translation>Gieße binnen acht Jahren zwei Glocken. Bronze braucht Kupfer, Zinn und Holzkohle, und in der Gießerei arbeiten nur Städter. Das Lexikon zeigt, woraus jedes Ding gemacht wird.</translation>
    </message>
    <message>
        <source>It is a little flat, and it carries for miles. On thick evenings somebody stays by the rope until the last of the miners is in.</source>
        <translation>Sie klingt ein wenig zu tief, und man hört sie meilenweit. An trüben Abenden bleibt jemand am Seil, bis der letzte Bergmann daheim ist.</translation>
    </message>
    <message>
        <source>The ore lies in heaps, and the mould has cracked in the frost. In the fog they still shout, and listen.</source>
        <translation>Das Erz liegt in Haufen, und die Form ist im Frost gesprungen. Im Nebel rufen sie noch immer, und horchen.</translation>
    </message>
    <message>
        <source>Bronze smelted</source>
        <translation>Bronze geschmolzen</translation>
    </message>
    <message>
        <source>Bells cast</source>
        <translation>Glocken gegossen</translation>
    </message>
    <message>
        <source>Good neighbours</source>
        <translation>Gute Nachbarn</translation>
    </message>
    <message>
        <source>The region</source>
        <translation>Das Umland</translation>
    </message>
    <message>
        <source>The founders chose the place for its timber, and found out afterwards what the soil was worth. For thirty years it has been a point of pride here to need nobody. The pride is as good as ever. The fields are not.</source>
        <translation>Die Gründer wählten den Ort des Holzes wegen und merkten erst später, was der Boden taugt. Seit dreißig Jahren ist man hier stolz darauf, niemanden zu brauchen. Der Stolz ist so gut wie eh und je. Die Felder sind es nicht.</translation>
    </message>
    <message>
        <source>Within eight years, keep three contracts, send six barges or wagons of your own, and let no more than three people starve. Little grows here, so make what your neighbours want.</source>
        <translation>Erfülle binnen acht Jahren drei Verträge, schicke sechs eigene Kähne oder Wagen aus und lass höchstens drei Menschen verhungern. Hier wächst wenig, also stelle her, was deine Nachbarn wollen.</translation>
    </message>
    <message>
        <source>Downriver they know your mark on a barrel, and do not trouble to open it. The old people still say that the town needs nobody, with their mouths full of other people&apos;s bread.</source>
        <translation>Flussabwärts kennt man dein Zeichen auf einem Fass und macht es gar nicht erst auf. Die Alten sagen noch immer, die Stadt brauche niemanden, den Mund voll von anderer Leute Brot.</translation>
    </message>
    <message>
        <source>The boats go by in midstream, and do not slow. It turns out that nobody needs the town, either.</source>
        <translation>Die Boote fahren in der Flussmitte vorbei, ohne langsamer zu werden. Es zeigt sich, dass auch die Stadt von niemandem gebraucht wird.</translation>
    </message>
    <message>
        <source>Contracts kept</source>
        <translation>Verträge erfüllt</translation>
    </message>
    <message>
        <source>Journeys made</source>
        <translation>Fahrten gemacht</translation>
    </message>
    <message>
        <source>The dry year</source>
        <translation>Das dürre Jahr</translation>
    </message>
    <message>
        <source>Hardships</source>
        <translation>Notzeiten</translation>
    </message>
    <message>
        <source>The meadows have always been kind, and the town has never kept more than it needed. But the snow did not come this winter, and the oldest woman in the place has begun filling every jar she owns. She will not say why. She says that she was six, the last time.</source>
        <translation>Die Auen waren immer gütig, und die Stadt hat nie mehr zurückgelegt, als sie brauchte. Doch in diesem Winter blieb der Schnee aus, und die älteste Frau im Ort füllt jeden Krug, den sie hat. Warum, sagt sie nicht. Sie sagt, beim letzten Mal sei sie sechs gewesen.</translation>
    </message>
    <message>
        <source>The rain comes at night, and people stand out in it with their faces up. The children will remember that there was always something to eat, and will not know why.</source>
        <translation>Der Regen kommt in der Nacht, und die Leute stehen darin, das Gesicht nach oben. Die Kinder werden sich erinnern, dass es immer etwas zu essen gab, und nicht wissen, warum.</translation>
    </message>
    <message>
        <source>There was a year&apos;s warning, and it was a very pleasant year.</source>
        <translation>Es gab ein Jahr Vorwarnung, und es war ein sehr angenehmes Jahr.</translation>
    </message>
    <message>
        <source>Hardships come through</source>
        <translation>Notzeiten überstanden</translation>
    </message>
    <message>
        <source>The empty chair</source>
        <translation>Der leere Stuhl</translation>
    </message>
    <message>
        <source>Dilemmas and customs</source>
        <translation>Streitfälle und Bräuche</translation>
    </message>
    <message>
        <source>For forty years the old reeve settled everything, mostly by looking at people. Now she is buried, and every quarrel that she sat on has come up like a thistle. They have put you in her chair. It is still the shape of her.</source>
        <translation>Vierzig Jahre lang regelte die alte Schultheißin alles, meist indem sie die Leute ansah. Nun ist sie begraben, und jeder Streit, auf dem sie saß, schießt auf wie eine Distel. Man hat dich auf ihren Stuhl gesetzt. Er hat noch ihre Form.</translation>
    </message>
    <message>
        <source>Within five years, settle eight matters, choose a charter and hold four festivals, and end with a happy town. The forecast can try each answer before you give it.</source>
        <translation>Entscheide binnen fünf Jahren acht Fälle, wähle einen Freibrief, feiere vier Feste und habe am Ende eine zufriedene Stadt. Die Prognose kann jede Antwort erproben, bevor du sie gibst.</translation>
    </message>
    <message>
        <source>Not everyone thinks that you were right, but they all came to the dance. Somebody has had the chair mended, and it fits.</source>
        <translation>Nicht alle finden, dass du recht hattest, aber alle kamen zum Tanz. Jemand hat den Stuhl richten lassen, und er passt.</translation>
    </message>
    <message>
        <source>People have stopped bringing their troubles to the hall. It is not because they have none.</source>
        <translation>Die Leute bringen ihre Sorgen nicht mehr ins Rathaus. Nicht, weil sie keine hätten.</translation>
    </message>
    <message>
        <source>Matters settled</source>
        <translation>Fälle entschieden</translation>
    </message>
    <message>
        <source>Charters chosen</source>
        <translation>Freibriefe gewählt</translation>
    </message>
    <message>
        <source>Festivals held</source>
        <translation>Feste gefeiert</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Zufriedenheit</translation>
    </message>
    <message>
        <source>When the first families were lost on the long road, a fire on a far hill brought them in, and they never learnt who lit it. They swore that one day they would light one of their own. The last who swore it died in the spring, asking how the work was getting on.</source>
        <translation>Als sich die ersten Familien auf dem langen Weg verirrten, führte sie ein Feuer auf einem fernen Hügel heim, und sie erfuhren nie, wer es entzündet hatte. Sie schworen, eines Tages ein eigenes zu entzünden. Die Letzte, die es schwor, starb im Frühjahr und fragte noch, wie der Bau vorankomme.</translation>
    </message>
    <message>
        <source>A tower of light, and the work of a generation. Anyone may begin it; only a town with burghers can finish it.</source>
        <translation>Ein Turm aus Licht und das Werk einer Generation. Jeder kann ihn beginnen; nur eine Stadt mit Patriziern kann ihn vollenden.</translation>
    </message>
    <message>
        <source>The beacon is lit</source>
        <translation>Das Leuchtfeuer brennt</translation>
    </message>
    <message>
        <source>Tonight a bargeman three valleys off will look up, and know where he is. Nobody who comes this way need be lost again, as the first families once were.</source>
        <translation>Heute Nacht wird drei Täler weiter ein Schiffer aufblicken und wissen, wo er ist. Niemand, der hier entlangkommt, muss sich je wieder verirren wie einst die ersten Familien.</translation>
    </message>
    <message>
        <source>The platform</source>
        <translation>Der Sockel</translation>
    </message>
    <message>
        <source>Rough stone, rammed level. It is the first thing here that was not built for this winter.</source>
        <translation>Bruchstein, eben gestampft. Das Erste hier, das nicht für diesen Winter gebaut wurde.</translation>
    </message>
    <message>
        <source>The keep</source>
        <translation>Der Bergfried</translation>
    </message>
    <message>
        <source>Walls as thick as a cart is long. A watch on top sees smoke before anyone smells it.</source>
        <translation>Mauern so dick, wie ein Karren lang ist. Eine Wache oben sieht den Rauch, bevor ihn jemand riecht.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>The shaft</source>
        <translation>Der Schaft</translation>
    </message>
    <message>
        <source>Brick, hoisted by the basket. Boats begin to steer by it.</source>
        <translation>Ziegel, korbweise hinaufgezogen. Die Boote beginnen, danach zu steuern.</translation>
    </message>
    <message>
        <source>Households of townsfolk or higher</source>
        <translation>Haushalte von Städtern oder höher</translation>
    </message>
    <message>
        <source>The gallery</source>
        <translation>Die Galerie</translation>
    </message>
    <message>
        <source>A crown of cut stone, from which the whole valley can be seen.</source>
        <translation>Eine Krone aus Werkstein, von der man das ganze Tal sieht.</translation>
    </message>
    <message>
        <source>The lantern</source>
        <translation>Die Laterne</translation>
    </message>
    <message>
        <source>A room of glass and bronze, and the fire within it.</source>
        <translation>Ein Raum aus Glas und Bronze, und das Feuer darin.</translation>
    </message>
    <message>
        <source>Households of burghers</source>
        <translation>Haushalte von Patriziern</translation>
    </message>
    <message>
        <source>Minster</source>
        <translation>Münster</translation>
    </message>
    <message>
        <source>A church for people not yet born. It lifts the spirits of the whole town, and draws pilgrims who stay.</source>
        <translation>Eine Kirche für Menschen, die noch nicht geboren sind. Sie hebt den Mut der ganzen Stadt und zieht Pilger an, die bleiben.</translation>
    </message>
    <message>
        <source>The bells are rung</source>
        <translation>Die Glocken läuten</translation>
    </message>
    <message>
        <source>The sound goes out over the fields, and people put down their tools to listen. Those who dug the crypt knew that they would lie in it before this day, and they dug it well.</source>
        <translation>Der Klang geht über die Felder, und die Leute legen ihr Werkzeug hin und lauschen. Wer die Krypta grub, wusste, dass er vor diesem Tag darin liegen würde, und grub sie gut.</translation>
    </message>
    <message>
        <source>The crypt</source>
        <translation>Die Krypta</translation>
    </message>
    <message>
        <source>Low vaults in the dark, to carry all the rest.</source>
        <translation>Niedrige Gewölbe im Dunkeln, die alles Übrige tragen.</translation>
    </message>
    <message>
        <source>The choir</source>
        <translation>Der Chor</translation>
    </message>
    <message>
        <source>The far end is roofed first, so that there can be singing while the work goes on.</source>
        <translation>Das hintere Ende wird zuerst gedeckt, damit man singen kann, während weitergebaut wird.</translation>
    </message>
    <message>
        <source>Chapels</source>
        <translation>Kapellen</translation>
    </message>
    <message>
        <source>The nave</source>
        <translation>Das Langhaus</translation>
    </message>
    <message>
        <source>Room for the whole town under one roof, with buttresses to hold it up.</source>
        <translation>Platz für die ganze Stadt unter einem Dach, von Strebepfeilern gehalten.</translation>
    </message>
    <message>
        <source>The towers</source>
        <translation>Die Türme</translation>
    </message>
    <message>
        <source>Two towers and a round window of coloured glass. Pilgrims come to see it.</source>
        <translation>Zwei Türme und ein rundes Fenster aus buntem Glas. Pilger kommen, um es zu sehen.</translation>
    </message>
    <message>
        <source>The spires and bells</source>
        <translation>Helme und Glocken</translation>
    </message>
    <message>
        <source>Bells for the towers, silver for the altar, and vestments for the day.</source>
        <translation>Glocken für die Türme, Silber für den Altar und Gewänder für den großen Tag.</translation>
    </message>
    <message>
        <source>Great bridge</source>
        <translation>Große Brücke</translation>
    </message>
    <message>
        <source>Stone arches from bank to bank. It opens the far side of the river, and brings the overland road through the town.</source>
        <translation>Steinerne Bögen von Ufer zu Ufer. Sie öffnet die andere Seite des Flusses und führt die Landstraße durch die Stadt.</translation>
    </message>
    <message>
        <source>The bridge is opened</source>
        <translation>Die Brücke ist eröffnet</translation>
    </message>
    <message>
        <source>The first wagon rolls over at noon, with children running behind. The river was the edge of the world once. Now it is only something to look down at, on the way to somewhere else.</source>
        <translation>Am Mittag rollt der erste Wagen hinüber, und Kinder laufen hinterher. Einst war der Fluss der Rand der Welt. Jetzt ist er nur noch etwas, auf das man hinabschaut, unterwegs nach anderswo.</translation>
    </message>
    <message>
        <source>The cofferdams</source>
        <translation>Die Fangdämme</translation>
    </message>
    <message>
        <source>Rings of piles, packed with clay and bailed dry, so that masons can stand on the river&apos;s bed.</source>
        <translation>Ringe aus Pfählen, mit Lehm gedichtet und leer geschöpft, damit die Maurer auf dem Flussbett stehen können.</translation>
    </message>
    <message>
        <source>The piers</source>
        <translation>Die Pfeiler</translation>
    </message>
    <message>
        <source>Stone feet in the current, with a timber footway over them. From now on people can cross.</source>
        <translation>Steinerne Füße in der Strömung, darüber ein hölzerner Steg. Von nun an kann man hinübergehen.</translation>
    </message>
    <message>
        <source>The arches</source>
        <translation>Die Bögen</translation>
    </message>
    <message>
        <source>Each is built on a frame of timber, and nobody breathes when the frame is knocked away. Wagons can cross.</source>
        <translation>Jeder wird auf einem Holzgerüst gemauert, und niemand atmet, wenn es weggeschlagen wird. Wagen können hinüber.</translation>
    </message>
    <message>
        <source>The gates</source>
        <translation>Die Tore</translation>
    </message>
    <message>
        <source>A tower at either end, where the carriers pay their toll.</source>
        <translation>Ein Turm an jedem Ende, an dem die Fuhrleute ihren Zoll zahlen.</translation>
    </message>
    <message>
        <source>The lamps and the chapel</source>
        <translation>Lampen und Kapelle</translation>
    </message>
    <message>
        <source>Lamps along the parapets, a chapel on the middle pier, and wagons for the first carriers.</source>
        <translation>Lampen entlang der Brüstung, eine Kapelle auf dem Mittelpfeiler und Wagen für die ersten Fuhrleute.</translation>
    </message>
    <message>
        <source>College</source>
        <translation>Kolleg</translation>
    </message>
    <message>
        <source>A house for everything that the town has learnt. Children learn more, trades are mastered sooner, and fewer fall ill.</source>
        <translation>Ein Haus für alles, was die Stadt gelernt hat. Kinder lernen mehr, Berufe werden früher gemeistert, und weniger Leute erkranken.</translation>
    </message>
    <message>
        <source>The college opens its doors</source>
        <translation>Das Kolleg öffnet seine Tore</translation>
    </message>
    <message>
        <source>The first families carried all they knew in their heads, and much of it died with them. From today, what anyone here finds out will be kept.</source>
        <translation>Die ersten Familien trugen all ihr Wissen im Kopf, und vieles davon starb mit ihnen. Von heute an wird bewahrt, was hier irgendjemand herausfindet.</translation>
    </message>
    <message>
        <source>The cloister</source>
        <translation>Der Kreuzgang</translation>
    </message>
    <message>
        <source>A covered walk round a lawn, for arguing in the rain.</source>
        <translation>Ein gedeckter Gang um einen Rasen, zum Streiten bei Regen.</translation>
    </message>
    <message>
        <source>The hall</source>
        <translation>Der Saal</translation>
    </message>
    <message>
        <source>Masters of every trade dine at one table, and each hears how the others go about things.</source>
        <translation>Meister aller Berufe essen an einem Tisch, und jeder hört, wie es die anderen machen.</translation>
    </message>
    <message>
        <source>Adults who went to school</source>
        <translation>Erwachsene mit Schulbildung</translation>
    </message>
    <message>
        <source>The lodgings</source>
        <translation>Die Bursen</translation>
    </message>
    <message>
        <source>Rooms for scholars from other valleys, and a gate to lock them in at night.</source>
        <translation>Stuben für Gelehrte aus anderen Tälern und ein Tor, um sie nachts einzuschließen.</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>Die Bibliothek</translation>
    </message>
    <message>
        <source>Tall windows, and every book chained to its desk. The physicians read there.</source>
        <translation>Hohe Fenster, und jedes Buch an sein Pult gekettet. Die Ärzte lesen dort.</translation>
    </message>
    <message>
        <source>The dome</source>
        <translation>Die Kuppel</translation>
    </message>
    <message>
        <source>A dome to watch the stars from, and gowns for the first doctors.</source>
        <translation>Eine Kuppel, um die Sterne zu beobachten, und Talare für die ersten Doktoren.</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>No hardships come, buildings do not wear, and nobody leaves.</source>
        <translation>Keine Notzeiten, kein Verschleiß, und niemand zieht fort.</translation>
    </message>
    <message>
        <source>A hardship every four or five years, each with its omen. Buildings wear.</source>
        <translation>Alle vier oder fünf Jahre eine Notzeit, jede mit ihrem Vorzeichen. Gebäude verschleißen.</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Hardships come sooner, more often and far harder. Many towns do not last.</source>
        <translation>Notzeiten kommen früher, öfter und weit schwerer. Viele Städte halten nicht durch.</translation>
    </message>
    <message>
        <source>Hard winters</source>
        <translation>Harte Winter</translation>
    </message>
    <message>
        <source>Two winters of deep frost, with a poor summer between them.</source>
        <translation>Zwei Winter mit strengem Frost, dazwischen ein karger Sommer.</translation>
    </message>
    <message>
        <source>The geese have not stayed to nest, and the old people shake their heads: hard winters are coming.</source>
        <translation>Die Gänse sind nicht zum Brüten geblieben, und die Alten schütteln den Kopf: Harte Winter kommen.</translation>
    </message>
    <message>
        <source>The frost has come early, and it bites to the bone. Next winter will be no kinder.</source>
        <translation>Der Frost ist früh gekommen und geht bis auf die Knochen. Der nächste Winter wird nicht milder.</translation>
    </message>
    <message>
        <source>Lay in far more fuel than usual, and see that everyone has a coat and a sound roof.</source>
        <translation>Lagere weit mehr Brennstoff ein als sonst, und sorge für Mäntel und dichte Dächer.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Dürre</translation>
    </message>
    <message>
        <source>A summer without rain. Crops wither, the river sinks below the wheels, and thatch burns like tinder.</source>
        <translation>Ein Sommer ohne Regen. Die Saat verdorrt, der Fluss sinkt unter die Räder, und Stroh brennt wie Zunder.</translation>
    </message>
    <message>
        <source>The springs on the hill have begun to fail, and the river is low for the season: a drought is coming.</source>
        <translation>Die Quellen am Berg versiegen, und der Fluss steht für die Jahreszeit tief: Eine Dürre kommt.</translation>
    </message>
    <message>
        <source>No rain falls. The fields crack, the wheels stand still, and one spark could take a street.</source>
        <translation>Kein Regen fällt. Die Äcker reißen auf, die Räder stehen still, und ein Funke könnte eine Straße kosten.</translation>
    </message>
    <message>
        <source>Store food for a lost harvest. Cisterns keep the fields alive, and a fire watch guards the thatch.</source>
        <translation>Lagere Nahrung für eine verlorene Ernte. Zisternen halten die Äcker am Leben, und eine Feuerwache hütet die Dächer.</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Hochwasser</translation>
    </message>
    <message>
        <source>The river takes the low ground, with the crops, stores and homes that are on it.</source>
        <translation>Der Fluss nimmt sich die Niederung, samt Feldern, Lagern und Häusern.</translation>
    </message>
    <message>
        <source>The herons are nesting high, and the hills are sodden: the river will break its banks.</source>
        <translation>Die Reiher nisten hoch, und die Hügel triefen: Der Fluss wird über die Ufer treten.</translation>
    </message>
    <message>
        <source>The river has broken its banks, and the low ground is under water.</source>
        <translation>Der Fluss ist über die Ufer getreten, und die Niederung steht unter Wasser.</translation>
    </message>
    <message>
        <source>Build a dyke on the bank beside whatever lies low, and keep the stores on high ground.</source>
        <translation>Baue einen Deich am Ufer neben allem, was tief liegt, und halte die Lager auf hohem Grund.</translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation>Seuche</translation>
    </message>
    <message>
        <source>A fever that comes up the river with trade, and runs through crowded streets.</source>
        <translation>Ein Fieber, das mit dem Handel flussauf kommt und durch enge Gassen läuft.</translation>
    </message>
    <message>
        <source>Boatmen tell of a fever in the towns downstream. It is coming up the river.</source>
        <translation>Schiffer erzählen von einem Fieber in den Städten flussab. Es kommt den Fluss herauf.</translation>
    </message>
    <message>
        <source>The fever is here. It follows the dock and the market, and thrives where homes stand close.</source>
        <translation>Das Fieber ist da. Es folgt Steg und Markt und gedeiht, wo Häuser dicht stehen.</translation>
    </message>
    <message>
        <source>A pest house with its healers keeps the sick apart, and herbs shorten the fever.</source>
        <translation>Ein Pesthaus mit Heilern sondert die Kranken ab, und Kräuter verkürzen das Fieber.</translation>
    </message>
    <message>
        <source>Failed harvest</source>
        <translation>Missernte</translation>
    </message>
    <message>
        <source>Rust takes the crops of the whole region. The markets close, and the hungry take to the roads.</source>
        <translation>Der Rost nimmt die Ernte des ganzen Umlands. Die Märkte schließen, und die Hungernden ziehen über Land.</translation>
    </message>
    <message>
        <source>There is rust in the seed corn all down the valley: the next harvest will fail, here and everywhere.</source>
        <translation>Im ganzen Tal ist Rost im Saatkorn: Die nächste Ernte wird missraten, hier und überall.</translation>
    </message>
    <message>
        <source>The crops are rotting as they stand. The markets have closed, and the hungry are on the roads.</source>
        <translation>Die Frucht fault auf dem Halm. Die Märkte sind geschlossen, und die Hungernden sind unterwegs.</translation>
    </message>
    <message>
        <source>Store a year&apos;s food, and more if you mean to take in refugees. Nothing can be bought.</source>
        <translation>Lagere Nahrung für ein Jahr, und mehr, wenn du Flüchtlinge aufnehmen willst. Kaufen lässt sich nichts.</translation>
    </message>
    <message>
        <source>Vermin</source>
        <translation>Rattenplage</translation>
    </message>
    <message>
        <source>A plague of rats, which breed fastest in the fullest stores.</source>
        <translation>Eine Plage von Ratten, die sich in den vollsten Lagern am schnellsten vermehren.</translation>
    </message>
    <message>
        <source>Rats have been seen by daylight, and the owls cannot keep up: they will be in the stores by harvest.</source>
        <translation>Ratten zeigen sich bei Tag, und die Eulen kommen nicht nach: Zur Ernte werden sie in den Lagern sein.</translation>
    </message>
    <message>
        <source>The stores are alive with rats. The fuller a store, the faster they breed.</source>
        <translation>In den Lagern wimmelt es von Ratten. Je voller ein Lager, desto schneller vermehren sie sich.</translation>
    </message>
    <message>
        <source>A rat catcher near each store that holds food saves most of it.</source>
        <translation>Ein Rattenfänger nahe jedem Lager mit Nahrung rettet das meiste.</translation>
    </message>
    <message>
        <source>Lending a hand</source>
        <translation>Hilft aus</translation>
    </message>
    <message>
        <source>Spinning at home</source>
        <translation>Spinnt daheim</translation>
    </message>
    <message>
        <source>Lend a hand</source>
        <translation>Aushelfen</translation>
    </message>
    <message>
        <source>Home craft</source>
        <translation>Heimarbeit</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>A few families and a cart.</source>
        <translation>Ein paar Familien und ein Karren.</translation>
    </message>
    <message>
        <source>People have begun to think of staying, and to want more than food and fire.</source>
        <translation>Die Leute denken ans Bleiben und wollen mehr als Essen und Feuer.</translation>
    </message>
    <message>
        <source>A place with a name on the river, and trades of its own.</source>
        <translation>Ein Ort mit einem Namen am Fluss und mit eigenem Handwerk.</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>The valley comes here to buy, to sell and to be seen.</source>
        <translation>Das Tal kommt her, um zu kaufen, zu verkaufen und gesehen zu werden.</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>People who have never seen it know its name.</source>
        <translation>Auch wer sie nie gesehen hat, kennt ihren Namen.</translation>
    </message>
    <message>
        <source>The harvest is in</source>
        <translation>Die Ernte ist eingebracht</translation>
    </message>
    <message>
        <source>Last year&apos;s food is running out</source>
        <translation>Die Vorräte des Vorjahrs gehen zur Neige</translation>
    </message>
    <message>
        <source>Shearing time</source>
        <translation>Zeit der Schafschur</translation>
    </message>
    <message>
        <source>The building season</source>
        <translation>Bausaison</translation>
    </message>
    <message>
        <source>The herds are thinned for winter</source>
        <translation>Vor dem Winter wird geschlachtet</translation>
    </message>
    <message>
        <source>Cold weather and long nights</source>
        <translation>Kälte und lange Nächte</translation>
    </message>
    <message>
        <source>No ships put to sea in winter</source>
        <translation>Im Winter sticht kein Schiff in See</translation>
    </message>
    <message>
        <source>The harvest has failed</source>
        <translation>Die Ernte ist missraten</translation>
    </message>
    <message>
        <source>They have no food to spare, and pay well for it.</source>
        <translation>Sie haben keine Nahrung übrig und zahlen gut dafür.</translation>
    </message>
    <message>
        <source>The barns are overflowing</source>
        <translation>Die Scheunen quellen über</translation>
    </message>
    <message>
        <source>Food is cheap there.</source>
        <translation>Nahrung ist dort billig.</translation>
    </message>
    <message>
        <source>The gates are shut against the plague</source>
        <translation>Die Tore sind wegen der Pest geschlossen</translation>
    </message>
    <message>
        <source>Nobody may trade there until it has passed.</source>
        <translation>Bis sie vorüber ist, darf dort niemand handeln.</translation>
    </message>
    <message>
        <source>Robbers are on the way there</source>
        <translation>Räuber lauern am Weg dorthin</translation>
    </message>
    <message>
        <source>A convoy is far likelier to be lost.</source>
        <translation>Ein Konvoi geht weit eher verloren.</translation>
    </message>
    <message>
        <source>A great fire has burnt their streets</source>
        <translation>Ein großer Brand hat ihre Gassen verheert</translation>
    </message>
    <message>
        <source>They need all that it takes to build, and have none of it to spare.</source>
        <translation>Sie brauchen alles, was man zum Bauen braucht, und haben nichts davon übrig.</translation>
    </message>
    <message>
        <source>Murrain has taken their herds</source>
        <translation>Eine Seuche hat ihre Herden geholt</translation>
    </message>
    <message>
        <source>Meat, wool and hides are dear, and they have none to spare.</source>
        <translation>Fleisch, Wolle und Häute sind teuer, und sie haben nichts davon übrig.</translation>
    </message>
    <message>
        <source>Their woodpiles are empty</source>
        <translation>Ihre Holzstapel sind leer</translation>
    </message>
    <message>
        <source>Fuel and coats are dear, and they have none to spare.</source>
        <translation>Brennstoff und Mäntel sind teuer, und sie haben nichts davon übrig.</translation>
    </message>
    <message>
        <source>A great fair is being held</source>
        <translation>Es ist großer Jahrmarkt</translation>
    </message>
    <message>
        <source>Fine wares and drink fetch more while it lasts.</source>
        <translation>Feine Waren und Getränke bringen mehr, solange er dauert.</translation>
    </message>
    <message>
        <source>Rivals are underselling the town</source>
        <translation>Rivalen unterbieten den Ort</translation>
    </message>
    <message>
        <source>Craftsmen&apos;s wares fetch little there.</source>
        <translation>Handwerksware bringt dort wenig.</translation>
    </message>
    <message>
        <source>A commission</source>
        <translation>Eine Bestellung</translation>
    </message>
    <message>
        <source>They are short, and will pay in full.</source>
        <translation>Es fehlt ihnen daran, und sie zahlen den vollen Wert.</translation>
    </message>
    <message>
        <source>A hurried commission</source>
        <translation>Eine eilige Bestellung</translation>
    </message>
    <message>
        <source>Another supplier has let them down, and they will not forget who helps.</source>
        <translation>Ein anderer Lieferant hat sie im Stich gelassen, und sie vergessen nicht, wer hilft.</translation>
    </message>
    <message>
        <source>A great commission</source>
        <translation>Eine große Bestellung</translation>
    </message>
    <message>
        <source>They trust the town with more than they have asked of anyone.</source>
        <translation>Sie trauen dem Ort mehr zu, als sie je von jemandem verlangt haben.</translation>
    </message>
    <message>
        <source>A lord&apos;s wedding</source>
        <translation>Eine Fürstenhochzeit</translation>
    </message>
    <message>
        <source>The whole region will see where it was made.</source>
        <translation>Das ganze Umland wird sehen, woher es stammt.</translation>
    </message>
    <message>
        <source>Food for the hungry</source>
        <translation>Nahrung für die Hungernden</translation>
    </message>
    <message>
        <source>They can pay only part of what it is worth.</source>
        <translation>Sie können nur einen Teil des Wertes zahlen.</translation>
    </message>
    <message>
        <source>Rebuilding after the fire</source>
        <translation>Wiederaufbau nach dem Brand</translation>
    </message>
    <message>
        <source>Families are sleeping in the ashes.</source>
        <translation>Familien schlafen in der Asche.</translation>
    </message>
    <message>
        <source>Aldmere</source>
        <translation>Erlenmaar</translation>
    </message>
    <message>
        <source>Fat farms on the flood plain, with more grain than barns, and hardly a tree.</source>
        <translation>Fette Höfe in der Flussaue, mit mehr Korn als Scheunen und kaum einem Baum.</translation>
    </message>
    <message>
        <source>St Osyth&apos;s</source>
        <translation>St. Osyth</translation>
    </message>
    <message>
        <source>An abbey with wide granges and old orchards. The brothers are fair dealers, and burn a great many candles.</source>
        <translation>Eine Abtei mit weiten Gütern und alten Obstgärten. Die Brüder handeln redlich und brennen sehr viele Kerzen.</translation>
    </message>
    <message>
        <source>High Fold</source>
        <translation>Hohenpferch</translation>
    </message>
    <message>
        <source>Shepherds and drovers on the moor road. They are slow to trust a stranger.</source>
        <translation>Schäfer und Viehtreiber an der Moorstraße. Fremden trauen sie nur langsam.</translation>
    </message>
    <message>
        <source>Greywood</source>
        <translation>Grauwald</translation>
    </message>
    <message>
        <source>Hunters, graziers and charcoal burners, in clearings up a side stream.</source>
        <translation>Jäger, Hirten und Köhler, auf Lichtungen an einem Seitenbach.</translation>
    </message>
    <message>
        <source>Blackscar</source>
        <translation>Schwarzfels</translation>
    </message>
    <message>
        <source>A mining camp at the head of the river. It grows nothing, and is always thirsty.</source>
        <translation>Ein Bergwerkslager am Oberlauf. Es baut nichts an und hat immer Durst.</translation>
    </message>
    <message>
        <source>Silverdale</source>
        <translation>Silbertal</translation>
    </message>
    <message>
        <source>Proud smelters in a bare dale, who have burnt all their woods and like to dress well.</source>
        <translation>Stolze Schmelzer in einem kahlen Tal, die all ihre Wälder verfeuert haben und sich gern gut kleiden.</translation>
    </message>
    <message>
        <source>Kingsbridge</source>
        <translation>Königsbrück</translation>
    </message>
    <message>
        <source>A walled town of builders and founders, hungry for ore, timber and bread.</source>
        <translation>Eine ummauerte Stadt der Baumeister und Gießer, hungrig nach Erz, Holz und Brot.</translation>
    </message>
    <message>
        <source>Weavers&apos; Cross</source>
        <translation>Weberkreuz</translation>
    </message>
    <message>
        <source>A cloth town where two highways meet. Its looms never have enough to spin.</source>
        <translation>Eine Tuchstadt, wo sich zwei Landstraßen treffen. Ihre Webstühle haben nie genug Garn.</translation>
    </message>
    <message>
        <source>Saltmouth</source>
        <translation>Salzmünde</translation>
    </message>
    <message>
        <source>The port where the river meets the sea. Its ships bring wine, spices and silk, and take anything well made.</source>
        <translation>Der Hafen, wo der Fluss ins Meer mündet. Seine Schiffe bringen Wein, Gewürze und Seide und nehmen alles, was gut gemacht ist.</translation>
    </message>
    <message>
        <source>The Far Isles</source>
        <translation>Fernland</translation>
    </message>
    <message>
        <source>Sea traders who winter in the estuary. It is a long and rough way, but their holds are full of wonders.</source>
        <translation>Seehändler, die in der Mündung überwintern. Der Weg ist lang und rau, doch ihre Laderäume sind voller Wunder.</translation>
    </message>
    <message>
        <source>Bargeman</source>
        <translation>Kahnschiffer</translation>
    </message>
    <message>
        <source>Wagoner</source>
        <translation>Fuhrmann</translation>
    </message>
    <message>
        <source>Fitting out a convoy</source>
        <translation>Rüstet einen Konvoi aus</translation>
    </message>
    <message>
        <source>Fitting out</source>
        <translation>Ausrüsten</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Kahn</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>Karren</translation>
    </message>
    <message>
        <source>Stages of the great bridge</source>
        <translation>Bauabschnitte der großen Brücke</translation>
    </message>
    <message>
        <source>Boatyard</source>
        <translation>Werft</translation>
    </message>
    <message>
        <source>Builds barges of planks, rope and iron, and sends them to trade with neighbours on the river.</source>
        <translation>Baut Kähne aus Brettern, Seil und Eisen und schickt sie zum Handel zu den Nachbarn am Fluss.</translation>
    </message>
    <message>
        <source>Wagon yard</source>
        <translation>Fuhrhof</translation>
    </message>
    <message>
        <source>Keeps wagons, and sends them to trade with neighbours along the roads.</source>
        <translation>Hält Karren und schickt sie zum Handel zu den Nachbarn an den Straßen.</translation>
    </message>
    <message>
        <source>Settlers</source>
        <translation>Siedler</translation>
    </message>
    <message>
        <source>They will do any work, and ask only for food, fuel, a coat and a tool.</source>
        <translation>Sie tun jede Arbeit und verlangen nur Nahrung, Brennstoff, Mantel und Werkzeug.</translation>
    </message>
    <message>
        <source>Villagers</source>
        <translation>Dörfler</translation>
    </message>
    <message>
        <source>They take up the skilled trades.</source>
        <translation>Sie ergreifen die gelernten Berufe.</translation>
    </message>
    <message>
        <source>Townsfolk</source>
        <translation>Städter</translation>
    </message>
    <message>
        <source>Masters of the finest trades, who live in tall houses and shun rough work.</source>
        <translation>Meister der feinsten Gewerbe, die in hohen Häusern wohnen und grobe Arbeit meiden.</translation>
    </message>
    <message>
        <source>Burghers</source>
        <translation>Patrizier</translation>
    </message>
    <message>
        <source>They bring renown and better terms of trade, and see the great works to their end.</source>
        <translation>Sie bringen Ansehen und bessere Preise und führen die Großbauten zu Ende.</translation>
    </message>
    <message>
        <source>Nobody may go hungry. Put more people to gathering or farming.</source>
        <translation>Niemand darf hungern. Setze mehr Leute ans Sammeln oder an den Ackerbau.</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Brennstoff</translation>
    </message>
    <message>
        <source>The hearth must not go cold. A woodcutter splits logs into firewood.</source>
        <translation>Der Herd darf nicht erkalten. Ein Holzhacker spaltet Stämme zu Brennholz.</translation>
    </message>
    <message>
        <source>Coats</source>
        <translation>Mäntel</translation>
    </message>
    <message>
        <source>Most of the adults must have one. A tailor makes them.</source>
        <translation>Die meisten Erwachsenen brauchen einen. Ein Schneider näht sie.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Most of the adults must have one. A smithy makes them.</source>
        <translation>Die meisten Erwachsenen brauchen eines. Eine Schmiede stellt sie her.</translation>
    </message>
    <message>
        <source>A varied diet</source>
        <translation>Abwechslung beim Essen</translation>
    </message>
    <message>
        <source>They must eat three of the four groups: grain, vegetables, fruit and protein.</source>
        <translation>Sie müssen aus drei der vier Gruppen essen: Getreide, Gemüse, Obst und Eiweiß.</translation>
    </message>
    <message>
        <source>Pottery</source>
        <translation>Töpferware</translation>
    </message>
    <message>
        <source>Linen</source>
        <translation>Leinen</translation>
    </message>
    <message>
        <source>A well</source>
        <translation>Ein Brunnen</translation>
    </message>
    <message>
        <source>A chapel</source>
        <translation>Eine Kapelle</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Möbel</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Kerzen</translation>
    </message>
    <message>
        <source>Soap</source>
        <translation>Seife</translation>
    </message>
    <message>
        <source>Ale or cheese</source>
        <translation>Bier oder Käse</translation>
    </message>
    <message>
        <source>A market</source>
        <translation>Ein Markt</translation>
    </message>
    <message>
        <source>A school</source>
        <translation>Eine Schule</translation>
    </message>
    <message>
        <source>Pleasant surroundings</source>
        <translation>Schöne Umgebung</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Bücher</translation>
    </message>
    <message>
        <source>Fine clothes</source>
        <translation>Feine Kleider</translation>
    </message>
    <message>
        <source>A luxury from abroad</source>
        <translation>Ein Luxusgut aus der Ferne</translation>
    </message>
    <message>
        <source>A square</source>
        <translation>Ein Platz</translation>
    </message>
    <message>
        <source>A playhouse</source>
        <translation>Ein Schauspielhaus</translation>
    </message>
    <message>
        <source>Gabled house</source>
        <translation>Giebelhaus</translation>
    </message>
    <message>
        <source>A home of villagers. A family rebuilds its own as one when it rises.</source>
        <translation>Ein Heim von Dörflern. Eine Familie baut ihr Haus dazu um, wenn sie aufsteigt.</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Stadthaus</translation>
    </message>
    <message>
        <source>A tall home of townsfolk, with room for three generations.</source>
        <translation>Ein hohes Heim von Städtern, mit Platz für drei Generationen.</translation>
    </message>
    <message>
        <source>Mansion</source>
        <translation>Patrizierhaus</translation>
    </message>
    <message>
        <source>A home of burghers, with glass in every window.</source>
        <translation>Ein Heim von Patriziern, mit Glas in jedem Fenster.</translation>
    </message>
    <message>
        <source>Open Fields</source>
        <translation>Gewannflur</translation>
    </message>
    <message>
        <source>Everyone turns out for the harvest, and the workshops stand empty.</source>
        <translation>Zur Ernte rücken alle aus, und die Werkstätten stehen leer.</translation>
    </message>
    <message>
        <source>Forest Law</source>
        <translation>Waldrecht</translation>
    </message>
    <message>
        <source>The woods are kept for those who live by them, and the plough keeps its distance.</source>
        <translation>Der Wald gehört denen, die von ihm leben, und der Pflug hält Abstand.</translation>
    </message>
    <message>
        <source>Free Miners</source>
        <translation>Bergfreiheit</translation>
    </message>
    <message>
        <source>Anyone may dig anywhere, even in a neighbour&apos;s barley.</source>
        <translation>Jeder darf überall graben, auch in des Nachbarn Gerste.</translation>
    </message>
    <message>
        <source>A Wheel in Every House</source>
        <translation>Ein Rad in jedem Haus</translation>
    </message>
    <message>
        <source>Children spin as soon as they can stand, and learn little else.</source>
        <translation>Die Kinder spinnen, sobald sie stehen können, und lernen sonst wenig.</translation>
    </message>
    <message>
        <source>Sanctuary</source>
        <translation>Freistatt</translation>
    </message>
    <message>
        <source>Whoever stays a year and a day is free, and nobody asks what they ran from.</source>
        <translation>Wer Jahr und Tag bleibt, ist frei, und niemand fragt, wovor er floh.</translation>
    </message>
    <message>
        <source>River Right</source>
        <translation>Flussrecht</translation>
    </message>
    <message>
        <source>The water is yours from bank to bank. So is the damp.</source>
        <translation>Das Wasser ist euer von Ufer zu Ufer. Die Feuchte auch.</translation>
    </message>
    <message>
        <source>Tithe Barn</source>
        <translation>Zehntscheune</translation>
    </message>
    <message>
        <source>A tenth of everything is locked away against a bad year, and merchants find little to buy.</source>
        <translation>Ein Zehntel von allem wird für schlechte Jahre weggeschlossen, und Händler finden wenig zu kaufen.</translation>
    </message>
    <message>
        <source>Enclosure</source>
        <translation>Einhegung</translation>
    </message>
    <message>
        <source>The commons are hedged for sheep and cattle. Those who gleaned there do not forget it.</source>
        <translation>Die Allmende wird für Schafe und Rinder eingehegt. Wer dort Ähren las, vergisst es nicht.</translation>
    </message>
    <message>
        <source>Weekly Market</source>
        <translation>Wochenmarkt</translation>
    </message>
    <message>
        <source>Every Thursday the world comes to your door, and brings its coughs.</source>
        <translation>Jeden Donnerstag kommt die Welt vor eure Tür und bringt ihren Husten mit.</translation>
    </message>
    <message>
        <source>Stannary Court</source>
        <translation>Berggericht</translation>
    </message>
    <message>
        <source>Miners answer to their own court, and it finds for them in the matter of smoke.</source>
        <translation>Bergleute haben ihr eigenes Gericht, und in Sachen Rauch gibt es ihnen recht.</translation>
    </message>
    <message>
        <source>Kiln Right</source>
        <translation>Brennrecht</translation>
    </message>
    <message>
        <source>The kilns may burn day and night, and do.</source>
        <translation>Die Öfen dürfen Tag und Nacht brennen, und sie tun es.</translation>
    </message>
    <message>
        <source>Indentures</source>
        <translation>Lehrbriefe</translation>
    </message>
    <message>
        <source>Seven years under a master, and no marrying until they are served.</source>
        <translation>Sieben Jahre beim Meister, und geheiratet wird erst danach.</translation>
    </message>
    <message>
        <source>Cloth Staple</source>
        <translation>Tuchstapel</translation>
    </message>
    <message>
        <source>All the cloth of the north must be sealed here. Nobody wants to be a ploughman any more.</source>
        <translation>Alles Tuch des Nordens muss hier gesiegelt werden. Pflügen will niemand mehr.</translation>
    </message>
    <message>
        <source>Corn Law</source>
        <translation>Korngesetz</translation>
    </message>
    <message>
        <source>The town eats what the valley grows, and all else is taxed at the gate.</source>
        <translation>Die Stadt isst, was das Tal baut, und alles andere wird am Tor verzollt.</translation>
    </message>
    <message>
        <source>Assay Office</source>
        <translation>Beschauamt</translation>
    </message>
    <message>
        <source>Your mark on metal is trusted everywhere. The best hands all go to the furnaces.</source>
        <translation>Eurem Zeichen auf Metall traut man überall. Die besten Hände gehen alle an die Öfen.</translation>
    </message>
    <message>
        <source>Free Port</source>
        <translation>Freihafen</translation>
    </message>
    <message>
        <source>No tolls, no questions, and no end of things to want.</source>
        <translation>Keine Zölle, keine Fragen und kein Ende der Wünsche.</translation>
    </message>
    <message>
        <source>Building Ordinance</source>
        <translation>Bauordnung</translation>
    </message>
    <message>
        <source>No thatch, no jetties, and an inspector for every wall.</source>
        <translation>Kein Stroh, keine Erker und ein Aufseher für jede Mauer.</translation>
    </message>
    <message>
        <source>Grammar School</source>
        <translation>Lateinschule</translation>
    </message>
    <message>
        <source>Every child learns Latin, and thinks the less of a spade for it.</source>
        <translation>Jedes Kind lernt Latein und hält darum weniger vom Spaten.</translation>
    </message>
    <message>
        <source>Free City</source>
        <translation>Freie Stadt</translation>
    </message>
    <message>
        <source>You answer to nobody, and nobody owes you a fair price.</source>
        <translation>Ihr seid niemandem untertan, und niemand schuldet euch einen gerechten Preis.</translation>
    </message>
    <message>
        <source>Royal Seat</source>
        <translation>Königssitz</translation>
    </message>
    <message>
        <source>The court winters here, and the court must be fed.</source>
        <translation>Der Hof überwintert hier, und der Hof will essen.</translation>
    </message>
    <message>
        <source>The River League</source>
        <translation>Der Flussbund</translation>
    </message>
    <message>
        <source>A seat among the trading cities, and a share in their dues.</source>
        <translation>Ein Sitz unter den Handelsstädten und ein Anteil an ihren Abgaben.</translation>
    </message>
    <message>
        <source>Masons&apos; Lodge</source>
        <translation>Bauhütte</translation>
    </message>
    <message>
        <source>The great works come first, and the roofs of ordinary people wait.</source>
        <translation>Die Großbauten gehen vor, und die Dächer der kleinen Leute warten.</translation>
    </message>
    <message>
        <source>The City&apos;s Acres</source>
        <translation>Die Stadtflur</translation>
    </message>
    <message>
        <source>No house may stand where corn could, so the streets grow narrow and dark.</source>
        <translation>Kein Haus darf stehen, wo Korn wachsen könnte, so werden die Gassen eng und dunkel.</translation>
    </message>
    <message>
        <source>Poor Law</source>
        <translation>Armenordnung</translation>
    </message>
    <message>
        <source>Nobody is left to lie sick in a doorway, and everybody pays for it.</source>
        <translation>Niemand bleibt krank im Torweg liegen, und alle zahlen dafür.</translation>
    </message>
    <message>
        <source>Rations</source>
        <translation>Rationen</translation>
    </message>
    <message>
        <source>Working hours</source>
        <translation>Arbeitszeit</translation>
    </message>
    <message>
        <source>Rest days</source>
        <translation>Ruhetage</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>Das Tor</translation>
    </message>
    <message>
        <source>Hearths</source>
        <translation>Herdfeuer</translation>
    </message>
    <message>
        <source>Short rations</source>
        <translation>Knappe Rationen</translation>
    </message>
    <message>
        <source>The stores last longer, and everyone feels it.</source>
        <translation>Die Vorräte reichen länger, und jeder spürt es.</translation>
    </message>
    <message>
        <source>Fair rations</source>
        <translation>Rechte Rationen</translation>
    </message>
    <message>
        <source>Enough, and no more.</source>
        <translation>Genug und nicht mehr.</translation>
    </message>
    <message>
        <source>Full tables</source>
        <translation>Volle Tische</translation>
    </message>
    <message>
        <source>Second helpings for all.</source>
        <translation>Nachschlag für alle.</translation>
    </message>
    <message>
        <source>Short days</source>
        <translation>Kurze Tage</translation>
    </message>
    <message>
        <source>Home before the light goes.</source>
        <translation>Daheim, ehe das Licht geht.</translation>
    </message>
    <message>
        <source>Dawn to dusk</source>
        <translation>Von früh bis spät</translation>
    </message>
    <message>
        <source>As it has always been.</source>
        <translation>Wie es immer war.</translation>
    </message>
    <message>
        <source>By rushlight</source>
        <translation>Bei Kienspan</translation>
    </message>
    <message>
        <source>Work goes on after dark, with tired hands and naked flames.</source>
        <translation>Die Arbeit geht nach Einbruch der Nacht weiter, mit müden Händen und offener Flamme.</translation>
    </message>
    <message>
        <source>No rest days</source>
        <translation>Keine Ruhetage</translation>
    </message>
    <message>
        <source>One day is like another, and the neighbours talk.</source>
        <translation>Ein Tag ist wie der andere, und die Nachbarn reden.</translation>
    </message>
    <message>
        <source>Sundays</source>
        <translation>Sonntage</translation>
    </message>
    <message>
        <source>One day in seven.</source>
        <translation>Ein Tag von sieben.</translation>
    </message>
    <message>
        <source>Saints&apos; days too</source>
        <translation>Auch Heiligentage</translation>
    </message>
    <message>
        <source>There are a great many saints, and time to mend the roof.</source>
        <translation>Es gibt sehr viele Heilige und Zeit, das Dach zu flicken.</translation>
    </message>
    <message>
        <source>Shut gate</source>
        <translation>Geschlossenes Tor</translation>
    </message>
    <message>
        <source>Nobody comes in, and neither does what they carry.</source>
        <translation>Niemand kommt herein, und auch nicht, was er mitbringt.</translation>
    </message>
    <message>
        <source>Watched gate</source>
        <translation>Bewachtes Tor</translation>
    </message>
    <message>
        <source>Strangers are asked their business.</source>
        <translation>Fremde werden nach ihrem Begehr gefragt.</translation>
    </message>
    <message>
        <source>Open gate</source>
        <translation>Offenes Tor</translation>
    </message>
    <message>
        <source>Anyone may come, at any hour.</source>
        <translation>Jeder darf kommen, zu jeder Stunde.</translation>
    </message>
    <message>
        <source>Banked fires</source>
        <translation>Gedeckte Glut</translation>
    </message>
    <message>
        <source>One log at a time, and coats on indoors.</source>
        <translation>Ein Scheit aufs Mal, und im Haus den Mantel an.</translation>
    </message>
    <message>
        <source>Warm hearths</source>
        <translation>Warme Herde</translation>
    </message>
    <message>
        <source>A fire whenever it is cold.</source>
        <translation>Ein Feuer, wann immer es kalt ist.</translation>
    </message>
    <message>
        <source>Meal under the floor</source>
        <translation>Mehl unter den Dielen</translation>
    </message>
    <message>
        <source>Three sacks from the common store have turned up under %1&apos;s floor. He says that he has seen a hungry winter before, and will not see his own go through another.</source>
        <translation>Drei Säcke aus dem gemeinen Lager fanden sich unter den Dielen von %1. Er sagt, er habe schon einen Hungerwinter erlebt, und die Seinen sollten keinen zweiten sehen.</translation>
    </message>
    <message>
        <source>Put him over the pass</source>
        <translation>Ihn über den Pass schicken</translation>
    </message>
    <message>
        <source>Pardon him, and put locks on the stores</source>
        <translation>Ihm vergeben und die Lager verschließen</translation>
    </message>
    <message>
        <source>Say nothing</source>
        <translation>Schweigen</translation>
    </message>
    <message>
        <source>The outcast at the ford</source>
        <translation>Der Verstoßene an der Furt</translation>
    </message>
    <message>
        <source>%1, whom you put out for stealing, stands at the ford in a good coat. He has done well in the salt trade. He would lay down a load of iron to hear it cried that he was wronged.</source>
        <translation>%1, den ihr wegen Diebstahls verstoßen habt, steht in gutem Rock an der Furt. Der Salzhandel hat ihn reich gemacht. Er gäbe eine Fuhre Eisen, wenn ausgerufen würde, dass ihm Unrecht geschah.</translation>
    </message>
    <message>
        <source>Have it cried, and take the iron</source>
        <translation>Es ausrufen lassen und das Eisen nehmen</translation>
    </message>
    <message>
        <source>The judgment stands</source>
        <translation>Das Urteil bleibt</translation>
    </message>
    <message>
        <source>The boundary stone</source>
        <translation>Der Grenzstein</translation>
    </message>
    <message>
        <source>The stone between %1&apos;s kale and %2&apos;s has walked a yard in the night. Each swears that the other moved it, and their cousins have begun to carry sticks.</source>
        <translation>Der Stein zwischen dem Kohl von %1 und dem von %2 ist über Nacht eine Elle gewandert. Jeder schwört, es sei der andere gewesen, und die Vettern tragen schon Knüppel.</translation>
    </message>
    <message>
        <source>Build a wall that cannot walk</source>
        <translation>Eine Mauer bauen, die nicht wandert</translation>
    </message>
    <message>
        <source>Call everyone from work to hear it out</source>
        <translation>Alle von der Arbeit zur Verhandlung rufen</translation>
    </message>
    <message>
        <source>Let them settle it</source>
        <translation>Sie sollen es unter sich ausmachen</translation>
    </message>
    <message>
        <source>Blood at the well</source>
        <translation>Blut am Brunnen</translation>
    </message>
    <message>
        <source>It began with a boundary stone. Last night %1 broke %2&apos;s head with a bucket, and now neither house will work beside the other.</source>
        <translation>Mit einem Grenzstein fing es an. Gestern Abend hat %1 mit einem Eimer %2 den Kopf blutig geschlagen, und nun will kein Haus neben dem andern arbeiten.</translation>
    </message>
    <message>
        <source>Sit both houses down to one table</source>
        <translation>Beide Häuser an einen Tisch setzen</translation>
    </message>
    <message>
        <source>Send %1 away</source>
        <translation>%1 fortschicken</translation>
    </message>
    <message>
        <source>Keep them apart, and hope</source>
        <translation>Sie trennen und hoffen</translation>
    </message>
    <message>
        <source>Lost on the fell</source>
        <translation>Verirrt am Berg</translation>
    </message>
    <message>
        <source>%1 went up after a strayed beast, and the cloud came down behind him. That was two nights ago. Every hand is wanted below, and the tops are wide.</source>
        <translation>%1 stieg einem verlaufenen Tier nach, und hinter ihm kam die Wolke herab. Das ist zwei Nächte her. Unten wird jede Hand gebraucht, und die Höhen sind weit.</translation>
    </message>
    <message>
        <source>Turn out the whole valley</source>
        <translation>Das ganze Tal aufbieten</translation>
    </message>
    <message>
        <source>Keep fires burning on the ridge</source>
        <translation>Feuer auf dem Grat unterhalten</translation>
    </message>
    <message>
        <source>He knows the way home</source>
        <translation>Er kennt den Heimweg</translation>
    </message>
    <message>
        <source>A knock in the night</source>
        <translation>Ein Klopfen in der Nacht</translation>
    </message>
    <message>
        <source>%1 opened her door to five people with sacking on their feet. Their steading was burnt. The youngest has a cough that she does not like the sound of.</source>
        <translation>%1 öffnete fünf Leuten mit Sackleinen an den Füßen die Tür. Ihr Hof ist abgebrannt. Das Jüngste hat einen Husten, der ihr nicht gefällt.</translation>
    </message>
    <message>
        <source>Make room for them</source>
        <translation>Platz für sie machen</translation>
    </message>
    <message>
        <source>Fill their packs and point to the road</source>
        <translation>Ihre Bündel füllen und den Weg weisen</translation>
    </message>
    <message>
        <source>Bar the door</source>
        <translation>Die Tür verriegeln</translation>
    </message>
    <message>
        <source>The seed corn</source>
        <translation>Das Saatkorn</translation>
    </message>
    <message>
        <source>The bins are showing their boards. %1 has been counting what was put by for sowing, and says that it would make a great deal of porridge.</source>
        <translation>In den Kästen sieht man schon die Bretter. %1 hat gezählt, was für die Aussaat beiseite liegt, und meint, das gäbe eine Menge Brei.</translation>
    </message>
    <message>
        <source>Eat the seed</source>
        <translation>Die Saat essen</translation>
    </message>
    <message>
        <source>Go begging down the river</source>
        <translation>Flussab betteln gehen</translation>
    </message>
    <message>
        <source>Tighten belts</source>
        <translation>Den Gürtel enger schnallen</translation>
    </message>
    <message>
        <source>The last of the woodpile</source>
        <translation>Das letzte Holz</translation>
    </message>
    <message>
        <source>%1 is old, and has not been warm since harvest. She has been seen pulling stakes out of the fence. She is not the only one.</source>
        <translation>%1 ist alt und seit der Ernte nicht mehr warm geworden. Man hat sie Pfähle aus dem Zaun ziehen sehen. Sie ist nicht die Einzige.</translation>
    </message>
    <message>
        <source>Saw up the building timber</source>
        <translation>Das Bauholz zersägen</translation>
    </message>
    <message>
        <source>Two households to every fire</source>
        <translation>Zwei Haushalte an jedes Feuer</translation>
    </message>
    <message>
        <source>Let them burn the fences</source>
        <translation>Sollen sie die Zäune verheizen</translation>
    </message>
    <message>
        <source>A match over the hill</source>
        <translation>Eine Heirat hinterm Berg</translation>
    </message>
    <message>
        <source>%1 has been walking out with a miller&apos;s son from %3. His people will have her if she comes with a portion. She says that she is going either way.</source>
        <translation>%1 geht mit einem Müllerssohn aus %3. Seine Leute nehmen sie, wenn sie eine Mitgift bringt. Sie sagt, sie gehe so oder so.</translation>
    </message>
    <message>
        <source>Send her with a full cart</source>
        <translation>Sie mit vollem Karren ziehen lassen</translation>
    </message>
    <message>
        <source>Offer him a living here</source>
        <translation>Ihm hier ein Auskommen bieten</translation>
    </message>
    <message>
        <source>Let her go empty-handed</source>
        <translation>Sie mit leeren Händen gehen lassen</translation>
    </message>
    <message>
        <source>A daughter of the valley</source>
        <translation>Eine Tochter des Tals</translation>
    </message>
    <message>
        <source>%1 is mistress of the mill at %3 now, and has not forgotten the cart that you sent her with. She can do the valley one good turn before her husband&apos;s mother notices.</source>
        <translation>%1 ist jetzt Herrin der Mühle in %3 und hat den Karren nicht vergessen, den ihr ihr mitgabt. Einen Gefallen kann sie dem Tal tun, ehe die Schwiegermutter es merkt.</translation>
    </message>
    <message>
        <source>Ask for grain, quietly</source>
        <translation>Heimlich um Korn bitten</translation>
    </message>
    <message>
        <source>Ask for a word with their merchants, and stand the dinner</source>
        <translation>Um Fürsprache bei den Händlern bitten und das Essen zahlen</translation>
    </message>
    <message>
        <source>Ask for her husband&apos;s landless brothers</source>
        <translation>Um die landlosen Brüder ihres Mannes bitten</translation>
    </message>
    <message>
        <source>A head for figures</source>
        <translation>Ein Kopf für Zahlen</translation>
    </message>
    <message>
        <source>%1 has worked out, with pebbles, how long the stores will last, and she is right. The brothers at the abbey would teach her, for her keep. Her mother wants her at home.</source>
        <translation>%1 hat mit Kieseln ausgerechnet, wie lange die Vorräte reichen, und sie hat recht. Die Brüder der Abtei würden sie gegen Kost unterrichten. Ihre Mutter will sie daheim behalten.</translation>
    </message>
    <message>
        <source>Send her to the abbey</source>
        <translation>Sie in die Abtei schicken</translation>
    </message>
    <message>
        <source>Spare someone to teach her here</source>
        <translation>Jemanden abstellen, der sie hier lehrt</translation>
    </message>
    <message>
        <source>There is wool to card</source>
        <translation>Es gibt Wolle zu kämmen</translation>
    </message>
    <message>
        <source>Home with ink on her fingers</source>
        <translation>Heim mit Tinte an den Fingern</translation>
    </message>
    <message>
        <source>%1 is back from the abbey, with a box of books and opinions about everything. She has time to put one thing right, and people will not thank her for it.</source>
        <translation>%1 ist aus der Abtei zurück, mit einer Kiste Bücher und Ansichten zu allem. Sie hat Zeit, eine Sache in Ordnung zu bringen, und man wird es ihr nicht danken.</translation>
    </message>
    <message>
        <source>Let her order the fields</source>
        <translation>Sie soll die Felder ordnen</translation>
    </message>
    <message>
        <source>Let her see to the drains</source>
        <translation>Sie soll sich um die Gräben kümmern</translation>
    </message>
    <message>
        <source>Let her keep the tallies</source>
        <translation>Sie soll die Kerbhölzer führen</translation>
    </message>
    <message>
        <source>The woman with the herbs</source>
        <translation>Die Frau mit den Kräutern</translation>
    </message>
    <message>
        <source>Two cows have gone dry and a child has fits, and it is remembered that %1 talks to her bees. She is also the only one who can turn a baby or break a fever.</source>
        <translation>Zwei Kühe stehen trocken, ein Kind hat Krämpfe, und man erinnert sich, dass %1 mit ihren Bienen spricht. Sie ist auch die Einzige, die ein Kind wenden oder ein Fieber brechen kann.</translation>
    </message>
    <message>
        <source>Stand at her door and say no</source>
        <translation>Sich vor ihre Tür stellen und Nein sagen</translation>
    </message>
    <message>
        <source>Make good the losses from the stores</source>
        <translation>Den Schaden aus den Lagern ersetzen</translation>
    </message>
    <message>
        <source>Let them drive her out</source>
        <translation>Zulassen, dass man sie vertreibt</translation>
    </message>
    <message>
        <source>A cairn on the skyline</source>
        <translation>Ein Steinmal auf dem Grat</translation>
    </message>
    <message>
        <source>%1 has outlived everyone that he was young with. He asks for a cairn on the ridge with all their names on it, and he would like to see it before he needs it.</source>
        <translation>%1 hat alle überlebt, mit denen er jung war. Er bittet um ein Steinmal auf dem Grat mit all ihren Namen, und er sähe es gern, ehe er es braucht.</translation>
    </message>
    <message>
        <source>Raise it from the town&apos;s stone</source>
        <translation>Es aus dem Stein des Ortes errichten</translation>
    </message>
    <message>
        <source>Let everyone carry up one stone</source>
        <translation>Jeder trägt einen Stein hinauf</translation>
    </message>
    <message>
        <source>Stone is for the living</source>
        <translation>Stein ist für die Lebenden</translation>
    </message>
    <message>
        <source>A wedding to remember</source>
        <translation>Eine Hochzeit, von der man spricht</translation>
    </message>
    <message>
        <source>%1&apos;s granddaughter is to be married, and she has asked three valleys to it without asking you. They are coming whether there is anything on the table or not.</source>
        <translation>Die Enkelin von %1 heiratet, und sie hat drei Täler eingeladen, ohne euch zu fragen. Sie kommen, ob etwas auf dem Tisch steht oder nicht.</translation>
    </message>
    <message>
        <source>Three days, and an ox</source>
        <translation>Drei Tage und ein Ochse</translation>
    </message>
    <message>
        <source>One day, and porridge</source>
        <translation>Ein Tag und Brei</translation>
    </message>
    <message>
        <source>She asked them; let her feed them</source>
        <translation>Sie hat geladen, sie soll bewirten</translation>
    </message>
    <message>
        <source>Something in the water</source>
        <translation>Etwas im Wasser</translation>
    </message>
    <message>
        <source>%1 says that the well has tasted of the midden since the thaw, and that every house that draws from it has someone in bed. The others say that it always tasted like that.</source>
        <translation>%1 sagt, der Brunnen schmecke seit dem Tauwetter nach Mist, und in jedem Haus, das daraus schöpft, liege einer krank. Die andern sagen, er habe immer so geschmeckt.</translation>
    </message>
    <message>
        <source>Dig it out and line it</source>
        <translation>Ihn ausheben und ausmauern</translation>
    </message>
    <message>
        <source>Boil every drop</source>
        <translation>Jeden Tropfen abkochen</translation>
    </message>
    <message>
        <source>It always tasted like that</source>
        <translation>Er hat immer so geschmeckt</translation>
    </message>
    <message>
        <source>Sparks in the thatch</source>
        <translation>Funken im Stroh</translation>
    </message>
    <message>
        <source>%1 put out her own roof with the washing, and says that it was luck. Half the chimneys in the place are wattle and hope.</source>
        <translation>%1 hat ihr Dach mit der nassen Wäsche gelöscht und sagt, es sei Glück gewesen. Die Hälfte der Schornsteine im Ort besteht aus Flechtwerk und Hoffnung.</translation>
    </message>
    <message>
        <source>Rebuild the chimneys in stone</source>
        <translation>Die Schornsteine in Stein aufmauern</translation>
    </message>
    <message>
        <source>All fires out at dusk</source>
        <translation>Alle Feuer aus bei Dämmerung</translation>
    </message>
    <message>
        <source>Trust to luck again</source>
        <translation>Wieder aufs Glück vertrauen</translation>
    </message>
    <message>
        <source>Sleeping in the barn</source>
        <translation>Schlafen in der Scheune</translation>
    </message>
    <message>
        <source>%1 speaks for those who have no roof. They have slept among the sacks long enough, he says, while others have a whole room for a loom.</source>
        <translation>%1 spricht für die ohne Dach. Sie hätten lange genug zwischen den Säcken geschlafen, sagt er, während andere eine ganze Stube für den Webstuhl haben.</translation>
    </message>
    <message>
        <source>Everyone builds until dark</source>
        <translation>Alle bauen bis zum Dunkelwerden</translation>
    </message>
    <message>
        <source>Give them fuel and a promise</source>
        <translation>Ihnen Brennholz und ein Versprechen geben</translation>
    </message>
    <message>
        <source>They must wait their turn</source>
        <translation>Sie müssen warten, bis sie dran sind</translation>
    </message>
    <message>
        <source>The road south</source>
        <translation>Die Straße nach Süden</translation>
    </message>
    <message>
        <source>%1 has seen a pedlar&apos;s map and cannot sleep. He wants a pack, a knife and leave to go and look. The other young ones are watching to see what you say.</source>
        <translation>%1 hat die Karte eines Hausierers gesehen und kann nicht mehr schlafen. Er will ein Bündel, ein Messer und Urlaub, um nachzusehen. Die andern Jungen warten, was ihr sagt.</translation>
    </message>
    <message>
        <source>Fit him out, and ask him to come back</source>
        <translation>Ihn ausrüsten und bitten, wiederzukommen</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>Niemand geht</translation>
    </message>
    <message>
        <source>What the wanderer brought</source>
        <translation>Was der Wanderer brachte</translation>
    </message>
    <message>
        <source>%1 has come up the river with a beard and a sack. In the sack are knobbly roots that he swears will feed a parish. He has friends waiting at the ford, too, but the boatman wants paying for one or the other.</source>
        <translation>%1 ist mit Bart und Sack den Fluss heraufgekommen. Im Sack sind Knollen, die, so schwört er, ein Kirchspiel ernähren. An der Furt warten auch Freunde, doch der Fährmann will für das eine oder das andere bezahlt sein.</translation>
    </message>
    <message>
        <source>Pay for the roots</source>
        <translation>Für die Knollen zahlen</translation>
    </message>
    <message>
        <source>Pay for the friends</source>
        <translation>Für die Freunde zahlen</translation>
    </message>
    <message>
        <source>Just hear his stories</source>
        <translation>Nur seine Geschichten hören</translation>
    </message>
    <message>
        <source>A still in the byre</source>
        <translation>Eine Brennblase im Stall</translation>
    </message>
    <message>
        <source>%1 has found a way of turning sound barley into something that takes the skin off your tongue. The winter has never passed so quickly, nor so little been done in it.</source>
        <translation>%1 hat herausgefunden, wie man aus guter Gerste etwas macht, das die Haut von der Zunge zieht. Nie verging ein Winter so schnell, und nie wurde so wenig darin getan.</translation>
    </message>
    <message>
        <source>Cask it for feast days</source>
        <translation>Für Festtage in Fässer füllen</translation>
    </message>
    <message>
        <source>Take an axe to it</source>
        <translation>Die Axt daran legen</translation>
    </message>
    <message>
        <source>Look the other way</source>
        <translation>Wegsehen</translation>
    </message>
    <message>
        <source>Tracks round the fold</source>
        <translation>Spuren um den Pferch</translation>
    </message>
    <message>
        <source>%1 has counted nine wolves by their prints, and they are closer every morning. The deer have already gone.</source>
        <translation>%1 hat an den Fährten neun Wölfe gezählt, und jeden Morgen sind sie näher. Das Wild ist schon fort.</translation>
    </message>
    <message>
        <source>Leave carcasses far up the dale</source>
        <translation>Kadaver weit oben im Tal auslegen</translation>
    </message>
    <message>
        <source>Send %1 after them with the dogs</source>
        <translation>%1 mit den Hunden nachschicken</translation>
    </message>
    <message>
        <source>Keep close to home</source>
        <translation>Nah beim Haus bleiben</translation>
    </message>
    <message>
        <source>The old grove</source>
        <translation>Der alte Hain</translation>
    </message>
    <message>
        <source>%1 has marked the nine great oaks above the spring: more timber than a year&apos;s felling. People have been tying rags to them since before there was a chapel.</source>
        <translation>%1 hat die neun großen Eichen über der Quelle angezeichnet: mehr Holz als ein Jahr Einschlag. Man bindet Bänder daran, seit es noch keine Kapelle gab.</translation>
    </message>
    <message>
        <source>Fell them</source>
        <translation>Sie fällen</translation>
    </message>
    <message>
        <source>Wall them round for good</source>
        <translation>Sie für immer ummauern</translation>
    </message>
    <message>
        <source>Rub out the marks, and fell further off</source>
        <translation>Die Zeichen tilgen und weiter draußen fällen</translation>
    </message>
    <message>
        <source>Where the oaks stood</source>
        <translation>Wo die Eichen standen</translation>
    </message>
    <message>
        <source>The bank where %1 felled the old grove has been creeping ever since. After this week&apos;s rain it is in the spring, and the water runs brown.</source>
        <translation>Der Hang, an dem %1 den alten Hain fällte, rutscht seither. Nach dem Regen dieser Woche liegt er in der Quelle, und das Wasser läuft braun.</translation>
    </message>
    <message>
        <source>Hold it with a wall</source>
        <translation>Ihn mit einer Mauer halten</translation>
    </message>
    <message>
        <source>Dig it out by hand</source>
        <translation>Ihn von Hand ausgraben</translation>
    </message>
    <message>
        <source>It will settle</source>
        <translation>Er wird sich setzen</translation>
    </message>
    <message>
        <source>Tired ground</source>
        <translation>Müder Boden</translation>
    </message>
    <message>
        <source>%1 crumbles a clod in front of you, and it blows away. The fields have given every year and been given nothing.</source>
        <translation>%1 zerdrückt vor euch eine Scholle, und sie verweht. Die Felder haben jedes Jahr gegeben und nichts bekommen.</translation>
    </message>
    <message>
        <source>Rest a quarter of them for a year</source>
        <translation>Ein Viertel ein Jahr lang ruhen lassen</translation>
    </message>
    <message>
        <source>Cart marl from the river bank</source>
        <translation>Mergel vom Ufer herankarren</translation>
    </message>
    <message>
        <source>Plough on</source>
        <translation>Weiterpflügen</translation>
    </message>
    <message>
        <source>Black ears in the corn</source>
        <translation>Schwarze Ähren im Korn</translation>
    </message>
    <message>
        <source>%1 has found black spurs in the threshed grain. It is only one ear in fifty. The last time that anyone ate such bread, they danced until they dropped.</source>
        <translation>%1 hat schwarze Sporne im gedroschenen Korn gefunden. Es ist nur jede fünfzigste Ähre. Als man zuletzt solches Brot aß, tanzten die Leute, bis sie umfielen.</translation>
    </message>
    <message>
        <source>Burn the lot</source>
        <translation>Alles verbrennen</translation>
    </message>
    <message>
        <source>Pick it over, grain by grain</source>
        <translation>Korn für Korn verlesen</translation>
    </message>
    <message>
        <source>Grind it fine and say grace</source>
        <translation>Fein mahlen und ein Gebet sprechen</translation>
    </message>
    <message>
        <source>The salmon are running</source>
        <translation>Die Lachse ziehen</translation>
    </message>
    <message>
        <source>The river is thick with them. %1 could close it from bank to bank with hurdles and take the whole run. None would reach %3, or the spawning beds.</source>
        <translation>Der Fluss ist voll davon. %1 könnte ihn mit Hürden von Ufer zu Ufer sperren und den ganzen Zug nehmen. Keiner käme nach %3 oder zu den Laichplätzen.</translation>
    </message>
    <message>
        <source>Close the river</source>
        <translation>Den Fluss sperren</translation>
    </message>
    <message>
        <source>Build half a weir</source>
        <translation>Ein halbes Wehr bauen</translation>
    </message>
    <message>
        <source>Let them pass, and let it be known</source>
        <translation>Sie ziehen lassen und es kundtun</translation>
    </message>
    <message>
        <source>A rich seam under a bad roof</source>
        <translation>Ein reiches Flöz unter schlechtem Dach</translation>
    </message>
    <message>
        <source>%1 has broken into ore as thick as a loaf. The rock above it ticks all day, and the rats have left.</source>
        <translation>%1 hat Erz angeschlagen, dick wie ein Brotlaib. Das Gestein darüber knackt den ganzen Tag, und die Ratten sind fort.</translation>
    </message>
    <message>
        <source>Prop every yard of it</source>
        <translation>Jede Elle abstützen</translation>
    </message>
    <message>
        <source>Get it out quickly</source>
        <translation>Es schnell herausholen</translation>
    </message>
    <message>
        <source>Wall it off and dig elsewhere</source>
        <translation>Zumauern und anderswo graben</translation>
    </message>
    <message>
        <source>What the spade struck</source>
        <translation>Worauf der Spaten stieß</translation>
    </message>
    <message>
        <source>%1 has dug into a stone chamber with a tall man&apos;s bones in it, and more worked iron than the smith has ever seen. Nobody would go back for the spade.</source>
        <translation>%1 ist auf eine Steinkammer gestoßen, darin die Gebeine eines großen Mannes und mehr Schmiedeeisen, als der Schmied je sah. Niemand wollte den Spaten holen.</translation>
    </message>
    <message>
        <source>Roof it over for travellers to see</source>
        <translation>Überdachen, damit Reisende es sehen</translation>
    </message>
    <message>
        <source>He has no more use for it</source>
        <translation>Er braucht es nicht mehr</translation>
    </message>
    <message>
        <source>Close it up, and dig somewhere else</source>
        <translation>Zuschütten und anderswo graben</translation>
    </message>
    <message>
        <source>A plough with an iron breast</source>
        <translation>Ein Pflug mit eiserner Brust</translation>
    </message>
    <message>
        <source>%1 has drawn a plough on the forge wall that would turn the sod right over. It would take a fearful weight of iron, and it has only ever worked on the wall.</source>
        <translation>%1 hat einen Pflug an die Schmiedewand gezeichnet, der die Scholle ganz wenden würde. Er bräuchte furchtbar viel Eisen, und bisher pflügt er nur an der Wand.</translation>
    </message>
    <message>
        <source>Make one for every field</source>
        <translation>Einen für jedes Feld schmieden</translation>
    </message>
    <message>
        <source>Make one, and see</source>
        <translation>Einen schmieden und abwarten</translation>
    </message>
    <message>
        <source>Whitewash the wall</source>
        <translation>Die Wand tünchen</translation>
    </message>
    <message>
        <source>Sheep on the wrong side</source>
        <translation>Schafe auf der falschen Seite</translation>
    </message>
    <message>
        <source>%1 has found two hundred sheep from %3 on the high grazing, with a shepherd who says that his grandfather always brought them there.</source>
        <translation>%1 hat zweihundert Schafe aus %3 auf der Hochweide gefunden, mit einem Hirten, der sagt, schon sein Großvater habe sie dorthin getrieben.</translation>
    </message>
    <message>
        <source>Send them home shorn</source>
        <translation>Sie geschoren heimschicken</translation>
    </message>
    <message>
        <source>Walk the bounds together, and set stones</source>
        <translation>Gemeinsam die Grenze abgehen und Steine setzen</translation>
    </message>
    <message>
        <source>There is grass enough</source>
        <translation>Es ist Gras genug da</translation>
    </message>
    <message>
        <source>Rats in the rafters</source>
        <translation>Ratten im Gebälk</translation>
    </message>
    <message>
        <source>The stores have never been so full, and the rats have heard. A man in a patched coat has told %1 that he can be rid of them, and will take his pay afterwards.</source>
        <translation>Nie waren die Lager so voll, und die Ratten haben es gehört. Ein Mann im Flickenrock hat %1 gesagt, er werde sie los und nehme den Lohn hinterher.</translation>
    </message>
    <message>
        <source>Shake his hand</source>
        <translation>Einschlagen</translation>
    </message>
    <message>
        <source>Raise the stores on stones</source>
        <translation>Die Lager auf Steine stellen</translation>
    </message>
    <message>
        <source>Leave it to the cats</source>
        <translation>Es den Katzen überlassen</translation>
    </message>
    <message>
        <source>The rat-catcher&apos;s bill</source>
        <translation>Die Rechnung des Rattenfängers</translation>
    </message>
    <message>
        <source>There has not been a rat for a year, and the man in the patched coat is at %1&apos;s door for his pay. It seems a great deal, now. The children have taken to following him about.</source>
        <translation>Seit einem Jahr gab es keine Ratte, und der Mann im Flickenrock steht bei %1 vor der Tür und will seinen Lohn. Jetzt scheint es sehr viel. Die Kinder laufen ihm neuerdings nach.</translation>
    </message>
    <message>
        <source>A bargain is a bargain</source>
        <translation>Abgemacht ist abgemacht</translation>
    </message>
    <message>
        <source>They would have left anyway</source>
        <translation>Sie wären ohnehin gegangen</translation>
    </message>
    <message>
        <source>A barge on the shoal</source>
        <translation>Ein Kahn auf der Sandbank</translation>
    </message>
    <message>
        <source>%1 found it at first light, aground and with nobody aboard. The casks have the mark of %3 on them. The river will have it by Sunday.</source>
        <translation>%1 fand ihn im Morgengrauen, aufgelaufen und ohne Mannschaft. Die Fässer tragen das Zeichen von %3. Bis Sonntag holt ihn der Fluss.</translation>
    </message>
    <message>
        <source>What the river brings is ours</source>
        <translation>Was der Fluss bringt, ist unser</translation>
    </message>
    <message>
        <source>Haul it off and take it home to them</source>
        <translation>Ihn freischleppen und zurückbringen</translation>
    </message>
    <message>
        <source>Leave it to the river</source>
        <translation>Ihn dem Fluss überlassen</translation>
    </message>
    <message>
        <source>A man with a ledger</source>
        <translation>Ein Mann mit einem Buch</translation>
    </message>
    <message>
        <source>Somebody has told the king that you exist. His clerk is lodging with %1, and means to count the hearths in the morning.</source>
        <translation>Jemand hat dem König erzählt, dass es euch gibt. Sein Schreiber wohnt bei %1 und will morgen früh die Herdstellen zählen.</translation>
    </message>
    <message>
        <source>Show him every one</source>
        <translation>Ihm jede einzelne zeigen</translation>
    </message>
    <message>
        <source>Let half the fires go out tonight</source>
        <translation>Heute Nacht die Hälfte der Feuer ausgehen lassen</translation>
    </message>
    <message>
        <source>Offer work on the king&apos;s road instead</source>
        <translation>Stattdessen Arbeit an der Königsstraße anbieten</translation>
    </message>
    <message>
        <source>The clerk can count</source>
        <translation>Der Schreiber kann zählen</translation>
    </message>
    <message>
        <source>The king&apos;s clerk is back at %1&apos;s. Last time, it turns out, he counted the chimneys as well as the smoke. He has brought six men to help with the arithmetic.</source>
        <translation>Der Schreiber des Königs ist wieder bei %1. Letztes Mal hat er, wie sich zeigt, nicht nur den Rauch gezählt, sondern auch die Schornsteine. Er hat sechs Mann zum Rechnen mitgebracht.</translation>
    </message>
    <message>
        <source>Pay, with the fine</source>
        <translation>Zahlen, samt Buße</translation>
    </message>
    <message>
        <source>Work it off on the king&apos;s road</source>
        <translation>Es an der Königsstraße abarbeiten</translation>
    </message>
    <message>
        <source>The barefoot preacher</source>
        <translation>Der barfüßige Prediger</translation>
    </message>
    <message>
        <source>He has been on the mounting block for three days, crying down candles, soap and second helpings. %1 has already burnt her good shawl, and people are coming from miles off to hear him.</source>
        <translation>Seit drei Tagen steht er auf dem Aufsitzstein und wettert gegen Kerzen, Seife und den zweiten Teller. %1 hat schon ihr gutes Tuch verbrannt, und die Leute kommen meilenweit, ihn zu hören.</translation>
    </message>
    <message>
        <source>Build him a cell, a long way up the hill</source>
        <translation>Ihm eine Klause bauen, weit oben am Berg</translation>
    </message>
    <message>
        <source>Walk him to the boundary</source>
        <translation>Ihn zur Grenze geleiten</translation>
    </message>
    <message>
        <source>Let him preach</source>
        <translation>Ihn predigen lassen</translation>
    </message>
    <message>
        <source>A saint&apos;s finger</source>
        <translation>Der Finger eines Heiligen</translation>
    </message>
    <message>
        <source>A pardoner has offered %1 a finger of Saint Wilfrid for the chapel. Pilgrims would come. %2, who has boned a good many pigs, would like a word in private.</source>
        <translation>Ein Ablasshändler hat %1 einen Finger des heiligen Wilfrid für die Kapelle angeboten. Pilger würden kommen. %2 hat schon manches Schwein ausgebeint und bittet um ein Wort unter vier Augen.</translation>
    </message>
    <message>
        <source>Buy it, and do not ask</source>
        <translation>Kaufen und nicht fragen</translation>
    </message>
    <message>
        <source>Let %2 speak up</source>
        <translation>%2 reden lassen</translation>
    </message>
    <message>
        <source>Pilgrims</source>
        <translation>Pilger</translation>
    </message>
    <message>
        <source>A lame man has walked away from Saint Wilfrid&apos;s finger, and now the road is full. They are sleeping in the porch and drinking from the trough. %1 is delighted.</source>
        <translation>Ein Lahmer ist von Sankt Wilfrids Finger davongegangen, und nun ist die Straße voll. Sie schlafen in der Vorhalle und trinken aus dem Trog. %1 ist entzückt.</translation>
    </message>
    <message>
        <source>Feed and house them all</source>
        <translation>Alle speisen und beherbergen</translation>
    </message>
    <message>
        <source>Tell them about the pig</source>
        <translation>Ihnen vom Schwein erzählen</translation>
    </message>
    <message>
        <source>Charge them at the door</source>
        <translation>An der Tür kassieren</translation>
    </message>
    <message>
        <source>A painted wagon</source>
        <translation>Ein bemalter Wagen</translation>
    </message>
    <message>
        <source>A company of players has broken an axle outside %1&apos;s door, and sees no reason to mend it before spring. They are very good. They eat like threshers.</source>
        <translation>Einer Schauspieltruppe ist vor der Tür von %1 die Achse gebrochen, und sie sieht keinen Grund, sie vor dem Frühjahr zu flicken. Sie sind sehr gut. Sie essen wie die Drescher.</translation>
    </message>
    <message>
        <source>Keep them for the winter</source>
        <translation>Sie über den Winter behalten</translation>
    </message>
    <message>
        <source>Make them a present of an axle</source>
        <translation>Ihnen eine Achse schenken</translation>
    </message>
    <message>
        <source>Move them on, and be in their next play</source>
        <translation>Sie fortjagen und im nächsten Stück vorkommen</translation>
    </message>
    <message>
        <source>Soldiers going home</source>
        <translation>Soldaten auf dem Heimweg</translation>
    </message>
    <message>
        <source>Some war is over, somewhere. Eight of those who lost it have camped by %1&apos;s door with their wives and children. They would stay. They know nothing but digging ditches.</source>
        <translation>Irgendwo ist irgendein Krieg zu Ende. Acht von denen, die ihn verloren haben, lagern mit Weib und Kind vor der Tür von %1. Sie würden bleiben. Sie können nichts als Gräben ziehen.</translation>
    </message>
    <message>
        <source>Let them stay</source>
        <translation>Sie bleiben lassen</translation>
    </message>
    <message>
        <source>Feed them for a season&apos;s ditching</source>
        <translation>Sie für einen Sommer Grabenarbeit verköstigen</translation>
    </message>
    <message>
        <source>Tell them to move on</source>
        <translation>Sie weiterschicken</translation>
    </message>
    <message>
        <source>A rich man&apos;s son</source>
        <translation>Eines reichen Mannes Sohn</translation>
    </message>
    <message>
        <source>%1&apos;s son rode down a carrier in the street, and laughed. The carrier, %2, may not walk again. The father has let it be known how much he does for the town.</source>
        <translation>Der Sohn von %1 hat auf der Straße einen Träger niedergeritten und gelacht. Der Träger, %2, wird vielleicht nie mehr gehen. Der Vater lässt wissen, wie viel er für die Stadt tut.</translation>
    </message>
    <message>
        <source>The stocks, like anyone else</source>
        <translation>In den Stock, wie jeder andere</translation>
    </message>
    <message>
        <source>Keep the carrier at the town&apos;s cost</source>
        <translation>Den Träger auf Kosten der Stadt versorgen</translation>
    </message>
    <message>
        <source>Accept the father&apos;s gift</source>
        <translation>Das Geschenk des Vaters annehmen</translation>
    </message>
    <message>
        <source>Who may wear scarlet</source>
        <translation>Wer Scharlach tragen darf</translation>
    </message>
    <message>
        <source>%1 has met her own cook in the square, in a better hat. She and the first families want it laid down who may wear what.</source>
        <translation>%1 ist auf dem Platz ihrer eigenen Köchin begegnet, mit einem besseren Hut. Sie und die ersten Familien wollen festgelegt haben, wer was tragen darf.</translation>
    </message>
    <message>
        <source>Lay it down</source>
        <translation>Es festlegen</translation>
    </message>
    <message>
        <source>Ask where the cook got the hat</source>
        <translation>Fragen, woher die Köchin den Hut hat</translation>
    </message>
    <message>
        <source>Let them outdo one another</source>
        <translation>Sollen sie einander ausstechen</translation>
    </message>
    <message>
        <source>A sheet on every door</source>
        <translation>Ein Blatt an jeder Tür</translation>
    </message>
    <message>
        <source>%1 has written down what the council eats, what it spends and whose cousin got the contract, and has nailed it up all over town. Most of it is true.</source>
        <translation>%1 hat aufgeschrieben, was der Rat isst, was er ausgibt und wessen Vetter den Auftrag bekam, und es in der ganzen Stadt angeschlagen. Das meiste stimmt.</translation>
    </message>
    <message>
        <source>Open the books to anyone</source>
        <translation>Die Bücher jedem öffnen</translation>
    </message>
    <message>
        <source>Give a dinner to everyone else</source>
        <translation>Allen andern ein Festmahl geben</translation>
    </message>
    <message>
        <source>Burn them, and find the author other lodgings</source>
        <translation>Sie verbrennen und den Verfasser ausweisen</translation>
    </message>
    <message>
        <source>The queen is coming</source>
        <translation>Die Königin kommt</translation>
    </message>
    <message>
        <source>She is going north with three hundred horses, and has asked what that place with the smoke is. %1 has seen what was left of the last town that she liked.</source>
        <translation>Sie zieht mit dreihundert Pferden nach Norden und hat gefragt, was das für ein Ort mit dem Rauch sei. %1 hat gesehen, was von der letzten Stadt übrig blieb, die ihr gefiel.</translation>
    </message>
    <message>
        <source>Give her a week that she will remember</source>
        <translation>Ihr eine unvergessliche Woche bereiten</translation>
    </message>
    <message>
        <source>Meet her on the road, with a speech</source>
        <translation>Sie mit einer Rede an der Straße empfangen</translation>
    </message>
    <message>
        <source>Send word that there is fever here</source>
        <translation>Ausrichten lassen, hier gehe das Fieber um</translation>
    </message>
    <message>
        <source>The doctor&apos;s request</source>
        <translation>Die Bitte des Arztes</translation>
    </message>
    <message>
        <source>%1 believes that far fewer would die if the dead could be opened, to see what they died of. The families have heard, and are sitting up in the graveyard with lanterns.</source>
        <translation>%1 glaubt, es stürben weit weniger, wenn man die Toten öffnen dürfte, um zu sehen, woran sie starben. Die Familien haben es gehört und wachen mit Laternen auf dem Friedhof.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Es erlauben</translation>
    </message>
    <message>
        <source>Let the doctor have pigs</source>
        <translation>Dem Arzt Schweine geben</translation>
    </message>
    <message>
        <source>Let the dead lie</source>
        <translation>Die Toten ruhen lassen</translation>
    </message>
    <message>
        <source>A valley of their own</source>
        <translation>Ein eigenes Tal</translation>
    </message>
    <message>
        <source>%1 says that there is no room left here to be anybody. She has found an empty dale two days north, and wants a cart and some seed, as your founders had.</source>
        <translation>%1 sagt, hier sei kein Platz mehr, um jemand zu werden. Sie hat zwei Tage nordwärts ein leeres Tal gefunden und will einen Karren und Saatgut, wie einst eure Gründer.</translation>
    </message>
    <message>
        <source>Load the cart</source>
        <translation>Den Karren beladen</translation>
    </message>
    <message>
        <source>She is needed here</source>
        <translation>Sie wird hier gebraucht</translation>
    </message>
    <message>
        <source>Word from the north</source>
        <translation>Nachricht aus dem Norden</translation>
    </message>
    <message>
        <source>A boy has come down from %1&apos;s steading on snowshoes. The barley failed, and the roof of the store fell in. She has not asked for help. He came without telling her.</source>
        <translation>Ein Junge ist auf Schneeschuhen vom Hof von %1 herabgekommen. Die Gerste ist missraten, das Lagerdach eingestürzt. Sie hat nicht um Hilfe gebeten. Er kam, ohne es ihr zu sagen.</translation>
    </message>
    <message>
        <source>Send sledges</source>
        <translation>Schlitten schicken</translation>
    </message>
    <message>
        <source>Fetch them all home</source>
        <translation>Sie alle heimholen</translation>
    </message>
    <message>
        <source>Nobody helped us</source>
        <translation>Uns hat auch niemand geholfen</translation>
    </message>
    <message>
        <source>A thumb on the scale</source>
        <translation>Der Daumen auf der Waage</translation>
    </message>
    <message>
        <source>The dock has done very well lately, and now you know why: %1 has been using a hollow weight. No merchant has noticed yet.</source>
        <translation>Am Steg lief es zuletzt sehr gut, und nun wisst ihr, warum: %1 wiegt mit einem hohlen Gewicht. Noch hat es kein Händler bemerkt.</translation>
    </message>
    <message>
        <source>Own up, and make it good</source>
        <translation>Es gestehen und ersetzen</translation>
    </message>
    <message>
        <source>Drop the weight down the well</source>
        <translation>Das Gewicht in den Brunnen werfen</translation>
    </message>
    <message>
        <source>What weight?</source>
        <translation>Welches Gewicht?</translation>
    </message>
    <message>
        <source>The assayer from downriver</source>
        <translation>Der Eichmeister von flussab</translation>
    </message>
    <message>
        <source>%3 has sent a man with his own scales. He has sawn %1&apos;s weight in half on the dock, in front of everyone.</source>
        <translation>%3 hat einen Mann mit eigener Waage geschickt. Er hat das Gewicht von %1 am Steg vor aller Augen durchgesägt.</translation>
    </message>
    <message>
        <source>Pay twice what was taken</source>
        <translation>Das Doppelte zurückzahlen</translation>
    </message>
    <message>
        <source>Say that his scales are wrong</source>
        <translation>Sagen, seine Waage sei falsch</translation>
    </message>
    <message>
        <source>Empty carts</source>
        <translation>Leere Karren</translation>
    </message>
    <message>
        <source>Hail has flattened the corn at %3. Their reeve has come with six empty carts, and is sitting in %1&apos;s kitchen with his hat on his knees. He has seen your barns.</source>
        <translation>Hagel hat das Korn in %3 niedergeschlagen. Ihr Vogt ist mit sechs leeren Karren gekommen und sitzt bei %1 in der Küche, den Hut auf den Knien. Er hat eure Scheunen gesehen.</translation>
    </message>
    <message>
        <source>Fill the carts</source>
        <translation>Die Karren füllen</translation>
    </message>
    <message>
        <source>Fill them, at a famine price</source>
        <translation>Sie füllen, zum Hungerpreis</translation>
    </message>
    <message>
        <source>We have winters too</source>
        <translation>Auch wir haben Winter</translation>
    </message>
    <message>
        <source>The carts come back</source>
        <translation>Die Karren kommen wieder</translation>
    </message>
    <message>
        <source>The reeve of %3 is in %1&apos;s kitchen again, and this time the carts are full. He has brought all that they owe, though you can see what it has cost them.</source>
        <translation>Der Vogt von %3 sitzt wieder bei %1 in der Küche, und diesmal sind die Karren voll. Er bringt alles, was sie schulden, doch man sieht, was es sie gekostet hat.</translation>
    </message>
    <message>
        <source>It was a gift: feast him and send it home</source>
        <translation>Es war ein Geschenk: ihn bewirten und alles heimschicken</translation>
    </message>
    <message>
        <source>Unload the carts</source>
        <translation>Die Karren abladen</translation>
    </message>
    <message>
        <source>Goods on trust</source>
        <translation>Ware auf Treu und Glauben</translation>
    </message>
    <message>
        <source>A factor from %3 has shown %1 a hold full of tools and iron. He wants nothing for it today. He will call in three years, and he has written down how much.</source>
        <translation>Ein Faktor aus %3 hat %1 einen Laderaum voll Werkzeug und Eisen gezeigt. Heute will er nichts dafür. Er kommt in drei Jahren wieder und hat aufgeschrieben, wie viel.</translation>
    </message>
    <message>
        <source>Make your mark</source>
        <translation>Das Zeichen daruntersetzen</translation>
    </message>
    <message>
        <source>We owe nobody</source>
        <translation>Wir schulden niemandem etwas</translation>
    </message>
    <message>
        <source>The factor calls</source>
        <translation>Der Faktor kommt</translation>
    </message>
    <message>
        <source>The factor from %3 is back, on the very day, with the paper that %1 marked. He notes that the town has grown, and that the paper provides for that.</source>
        <translation>Der Faktor aus %3 ist auf den Tag genau zurück, mit dem Papier, das %1 gezeichnet hat. Er bemerkt, der Ort sei gewachsen, und das Papier sehe das vor.</translation>
    </message>
    <message>
        <source>Pay in timber and stone</source>
        <translation>In Holz und Stein zahlen</translation>
    </message>
    <message>
        <source>Pay out of the barns</source>
        <translation>Aus den Scheunen zahlen</translation>
    </message>
    <message>
        <source>Nobody here can read</source>
        <translation>Hier kann niemand lesen</translation>
    </message>
    <message>
        <source>A better offer</source>
        <translation>Ein besseres Angebot</translation>
    </message>
    <message>
        <source>%3 has offered %1 a stone house and a pew at the front. There is no better pair of hands in the valley, and the apprentices know it.</source>
        <translation>%3 hat %1 ein Steinhaus und eine Bank in der ersten Reihe geboten. Bessere Hände gibt es im Tal nicht, und die Lehrlinge wissen es.</translation>
    </message>
    <message>
        <source>Match it</source>
        <translation>Gleichziehen</translation>
    </message>
    <message>
        <source>Ask for a year of teaching first</source>
        <translation>Erst ein Jahr Unterricht erbitten</translation>
    </message>
    <message>
        <source>Wish them well</source>
        <translation>Glück auf den Weg wünschen</translation>
    </message>
    <message>
        <source>The runaway</source>
        <translation>Der Entlaufene</translation>
    </message>
    <message>
        <source>%1 has been hiding a bondman and his family from %3 in the hayloft. Their lord&apos;s riders are at the ford, and ask politely whether you have seen anyone.</source>
        <translation>%1 versteckt einen Hörigen aus %3 samt Familie auf dem Heuboden. Die Reiter seines Herrn stehen an der Furt und fragen höflich, ob ihr jemanden gesehen habt.</translation>
    </message>
    <message>
        <source>Buy their freedom</source>
        <translation>Sie freikaufen</translation>
    </message>
    <message>
        <source>We have seen nobody</source>
        <translation>Wir haben niemanden gesehen</translation>
    </message>
    <message>
        <source>Point to the hayloft</source>
        <translation>Auf den Heuboden zeigen</translation>
    </message>
    <message>
        <source>A boat with its sail half down</source>
        <translation>Ein Boot mit halb gerefftem Segel</translation>
    </message>
    <message>
        <source>A trader from %3 is lying off the dock, and %1 can see three of the crew under blankets. The master is calling out prices that nobody has heard in years.</source>
        <translation>Ein Händler aus %3 liegt vor dem Steg, und %1 sieht drei von der Mannschaft unter Decken. Der Schiffer ruft Preise aus, wie man sie seit Jahren nicht gehört hat.</translation>
    </message>
    <message>
        <source>Let them tie up</source>
        <translation>Sie anlegen lassen</translation>
    </message>
    <message>
        <source>Send %1 out to them with broth</source>
        <translation>%1 mit Brühe hinausschicken</translation>
    </message>
    <message>
        <source>Push them off with poles</source>
        <translation>Sie mit Stangen abstoßen</translation>
    </message>
    <message>
        <source>A chain across the river</source>
        <translation>Eine Kette über den Fluss</translation>
    </message>
    <message>
        <source>%3 has hung a chain across the narrows, and takes a tenth from every boat. %1 knows where the bolt is, and when the watchman sleeps.</source>
        <translation>%3 hat eine Kette über die Enge gespannt und nimmt von jedem Boot den Zehnten. %1 weiß, wo der Bolzen sitzt und wann der Wächter schläft.</translation>
    </message>
    <message>
        <source>Pay once, for all our boats</source>
        <translation>Einmal zahlen, für alle unsere Boote</translation>
    </message>
    <message>
        <source>Lend him a spanner</source>
        <translation>Ihm einen Schlüssel leihen</translation>
    </message>
    <message>
        <source>Let the boats pay</source>
        <translation>Die Boote sollen zahlen</translation>
    </message>
    <message>
        <source>Tools down</source>
        <translation>Die Arbeit ruht</translation>
    </message>
    <message>
        <source>%1 has laid a shovel across your doorstep. Those who dig and haul live on turnips, and carry candles and soap to people who never lift anything.</source>
        <translation>%1 hat euch eine Schaufel vor die Tür gelegt. Wer gräbt und schleppt, lebt von Rüben und trägt Kerzen und Seife zu Leuten, die nie etwas heben.</translation>
    </message>
    <message>
        <source>Meat and new coats for the rough trades</source>
        <translation>Fleisch und neue Mäntel für die groben Gewerke</translation>
    </message>
    <message>
        <source>An hour off their day</source>
        <translation>Eine Stunde weniger am Tag</translation>
    </message>
    <message>
        <source>Show %1 the road</source>
        <translation>%1 den Weg weisen</translation>
    </message>
    <message>
        <source>A box with three locks</source>
        <translation>Eine Lade mit drei Schlössern</translation>
    </message>
    <message>
        <source>%1 and the other masters want a guild: seven years to learn a trade, and nobody to sell what they have not passed. The work would be better. There would be less of it.</source>
        <translation>%1 und die andern Meister wollen eine Zunft: sieben Jahre Lehre, und niemand verkauft, was sie nicht geprüft haben. Die Arbeit würde besser. Es gäbe weniger davon.</translation>
    </message>
    <message>
        <source>Give them their box</source>
        <translation>Ihnen ihre Lade geben</translation>
    </message>
    <message>
        <source>Give them a dinner instead</source>
        <translation>Ihnen stattdessen ein Festmahl geben</translation>
    </message>
    <message>
        <source>Anyone may make anything</source>
        <translation>Jeder darf alles machen</translation>
    </message>
    <message>
        <source>The stink from the yards</source>
        <translation>Der Gestank von den Höfen</translation>
    </message>
    <message>
        <source>%1 cannot open a window, and has the names of forty others who cannot. %2 answers that it is the smell of everyone&apos;s shoes, soap and candles.</source>
        <translation>%1 kann kein Fenster öffnen und hat die Namen von vierzig anderen, denen es ebenso geht. %2 entgegnet, so röchen nun einmal jedermanns Schuhe, Seife und Kerzen.</translation>
    </message>
    <message>
        <source>Lay a covered drain</source>
        <translation>Einen gedeckten Kanal legen</translation>
    </message>
    <message>
        <source>They may work only in a north wind</source>
        <translation>Sie dürfen nur bei Nordwind arbeiten</translation>
    </message>
    <message>
        <source>Keep the window shut</source>
        <translation>Das Fenster zulassen</translation>
    </message>
    <message>
        <source>An order from the castle</source>
        <translation>Ein Auftrag von der Burg</translation>
    </message>
    <message>
        <source>The earl&apos;s daughter is to be married, and his steward wants every loom working for her until midsummer. He pays in silver plate. %1 says that it can be done if nobody sleeps.</source>
        <translation>Die Tochter des Grafen heiratet, und sein Verwalter will jeden Webstuhl bis Mittsommer für sie. Er zahlt in Tafelsilber. %1 sagt, es gehe, wenn niemand schläft.</translation>
    </message>
    <message>
        <source>Sell him what is on the shelves</source>
        <translation>Ihm verkaufen, was im Regal liegt</translation>
    </message>
    <message>
        <source>Nobody sleeps</source>
        <translation>Niemand schläft</translation>
    </message>
    <message>
        <source>Our own people come first</source>
        <translation>Unsere Leute gehen vor</translation>
    </message>
    <message>
        <source>Grumbling</source>
        <translation>Murren</translation>
    </message>
    <message>
        <source>Bad blood</source>
        <translation>Böses Blut</translation>
    </message>
    <message>
        <source>Good heart</source>
        <translation>Guter Mut</translation>
    </message>
    <message>
        <source>Days lost</source>
        <translation>Verlorene Tage</translation>
    </message>
    <message>
        <source>Dwindling stores</source>
        <translation>Schwindende Vorräte</translation>
    </message>
    <message>
        <source>A thin sowing</source>
        <translation>Dünne Aussaat</translation>
    </message>
    <message>
        <source>Tight belts</source>
        <translation>Enge Gürtel</translation>
    </message>
    <message>
        <source>Shared fires</source>
        <translation>Geteilte Feuer</translation>
    </message>
    <message>
        <source>Beasts in the corn</source>
        <translation>Vieh im Korn</translation>
    </message>
    <message>
        <source>A name for fair dealing</source>
        <translation>Ruf der Redlichkeit</translation>
    </message>
    <message>
        <source>A bad name on the river</source>
        <translation>Übler Ruf am Fluss</translation>
    </message>
    <message>
        <source>Short weight</source>
        <translation>Falsches Gewicht</translation>
    </message>
    <message>
        <source>Evening lessons</source>
        <translation>Abendstunden</translation>
    </message>
    <message>
        <source>A new rotation</source>
        <translation>Neue Fruchtfolge</translation>
    </message>
    <message>
        <source>Sweet water</source>
        <translation>Reines Wasser</translation>
    </message>
    <message>
        <source>Strict tallies</source>
        <translation>Strenge Kerbhölzer</translation>
    </message>
    <message>
        <source>Her remedies, and their muttering</source>
        <translation>Ihre Mittel und das Getuschel</translation>
    </message>
    <message>
        <source>No midwife</source>
        <translation>Keine Hebamme</translation>
    </message>
    <message>
        <source>Days of remembering</source>
        <translation>Tage des Gedenkens</translation>
    </message>
    <message>
        <source>Boiling the water</source>
        <translation>Abgekochtes Wasser</translation>
    </message>
    <message>
        <source>Foul water</source>
        <translation>Faules Wasser</translation>
    </message>
    <message>
        <source>Sound chimneys</source>
        <translation>Feste Schornsteine</translation>
    </message>
    <message>
        <source>Curfew</source>
        <translation>Feuerglocke</translation>
    </message>
    <message>
        <source>Tinder overhead</source>
        <translation>Zunder überm Kopf</translation>
    </message>
    <message>
        <source>A house-raising</source>
        <translation>Richtwochen</translation>
    </message>
    <message>
        <source>Tall tales</source>
        <translation>Reisegeschichten</translation>
    </message>
    <message>
        <source>Thick heads</source>
        <translation>Schwere Köpfe</translation>
    </message>
    <message>
        <source>Wolves about</source>
        <translation>Wölfe in der Nähe</translation>
    </message>
    <message>
        <source>A longer haul</source>
        <translation>Weitere Wege</translation>
    </message>
    <message>
        <source>A fallow year</source>
        <translation>Ein Brachjahr</translation>
    </message>
    <message>
        <source>Carting marl</source>
        <translation>Mergelfuhren</translation>
    </message>
    <message>
        <source>Tired soil</source>
        <translation>Ausgelaugter Boden</translation>
    </message>
    <message>
        <source>An empty river</source>
        <translation>Ein leerer Fluss</translation>
    </message>
    <message>
        <source>Dead work</source>
        <translation>Taube Arbeit</translation>
    </message>
    <message>
        <source>Bad dreams</source>
        <translation>Böse Träume</translation>
    </message>
    <message>
        <source>Deep furrows</source>
        <translation>Tiefe Furchen</translation>
    </message>
    <message>
        <source>A sulk at the forge</source>
        <translation>Groll in der Schmiede</translation>
    </message>
    <message>
        <source>Bare grazing</source>
        <translation>Kahle Weiden</translation>
    </message>
    <message>
        <source>Not a rat</source>
        <translation>Keine Ratte</translation>
    </message>
    <message>
        <source>A tune on the wind</source>
        <translation>Ein Lied im Wind</translation>
    </message>
    <message>
        <source>A master&apos;s lessons</source>
        <translation>Lehren eines Meisters</translation>
    </message>
    <message>
        <source>The river toll</source>
        <translation>Der Flusszoll</translation>
    </message>
    <message>
        <source>A shorter day</source>
        <translation>Ein kürzerer Tag</translation>
    </message>
    <message>
        <source>Guild rules</source>
        <translation>Zunftordnung</translation>
    </message>
    <message>
        <source>Free trades</source>
        <translation>Gewerbefreiheit</translation>
    </message>
    <message>
        <source>Waiting on the wind</source>
        <translation>Warten auf den Wind</translation>
    </message>
    <message>
        <source>Bad air</source>
        <translation>Schlechte Luft</translation>
    </message>
    <message>
        <source>The looms are taken</source>
        <translation>Die Webstühle sind belegt</translation>
    </message>
    <message>
        <source>Work on the king&apos;s road</source>
        <translation>Fron an der Königsstraße</translation>
    </message>
    <message>
        <source>Sackcloth</source>
        <translation>Sack und Asche</translation>
    </message>
    <message>
        <source>Drained fields</source>
        <translation>Entwässerte Felder</translation>
    </message>
    <message>
        <source>Dress by rank</source>
        <translation>Kleiderordnung</translation>
    </message>
    <message>
        <source>Finery</source>
        <translation>Putzsucht</translation>
    </message>
    <message>
        <source>Given a wide berth</source>
        <translation>Gemieden</translation>
    </message>
    <message>
        <source>Lanterns in the graveyard</source>
        <translation>Laternen auf dem Friedhof</translation>
    </message>
    <message>
        <source>Courting</source>
        <translation>Brautschau</translation>
    </message>
    <message>
        <source>Light evenings</source>
        <translation>Helle Abende</translation>
    </message>
    <message>
        <source>All gathered in</source>
        <translation>Alles eingebracht</translation>
    </message>
    <message>
        <source>The turn of the year</source>
        <translation>Die Jahreswende</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Anger</translation>
    </message>
    <message>
        <source>Where festivals are held. People come to them from a short walk around.</source>
        <translation>Hier werden Feste gefeiert. Die Leute kommen aus der näheren Umgebung.</translation>
    </message>
    <message>
        <source>Festivals</source>
        <translation>Feste</translation>
    </message>
    <message>
        <source>At a festival</source>
        <translation>Auf einem Fest</translation>
    </message>
    <message>
        <source>May dance</source>
        <translation>Maitanz</translation>
    </message>
    <message>
        <source>Ribbons, a fiddle, and weddings by autumn.</source>
        <translation>Bänder, eine Fiedel und Hochzeiten bis zum Herbst.</translation>
    </message>
    <message>
        <source>Midsummer fire</source>
        <translation>Sonnwendfeuer</translation>
    </message>
    <message>
        <source>A blaze that can be seen from three valleys.</source>
        <translation>Ein Feuer, das man aus drei Tälern sieht.</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>Erntefest</translation>
    </message>
    <message>
        <source>The last sheaf is carried in, and the first cask broached.</source>
        <translation>Die letzte Garbe wird eingebracht, das erste Fass angestochen.</translation>
    </message>
    <message>
        <source>Midwinter lights</source>
        <translation>Mittwinterlichter</translation>
    </message>
    <message>
        <source>A candle for every house, on the longest night.</source>
        <translation>Eine Kerze für jedes Haus, in der längsten Nacht.</translation>
    </message>
    <message>
        <source>Flax</source>
        <translation>Flachs</translation>
    </message>
    <message>
        <source>Woad</source>
        <translation>Waid</translation>
    </message>
    <message>
        <source>Yarn</source>
        <translation>Garn</translation>
    </message>
    <message>
        <source>Woollen cloth</source>
        <translation>Wolltuch</translation>
    </message>
    <message>
        <source>Dyed cloth</source>
        <translation>Gefärbtes Tuch</translation>
    </message>
    <message>
        <source>Quilted coats</source>
        <translation>Steppmäntel</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>Leder</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>Schuhe</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seile</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Fetching shoes</source>
        <translation>Holt Schuhe</translation>
    </message>
    <message>
        <source>Weaver</source>
        <translation>Weber</translation>
    </message>
    <message>
        <source>Dyer</source>
        <translation>Färber</translation>
    </message>
    <message>
        <source>Clothier</source>
        <translation>Gewandschneider</translation>
    </message>
    <message>
        <source>Tanner</source>
        <translation>Gerber</translation>
    </message>
    <message>
        <source>Cobbler</source>
        <translation>Schuster</translation>
    </message>
    <message>
        <source>Ropemaker</source>
        <translation>Seiler</translation>
    </message>
    <message>
        <source>Papermaker</source>
        <translation>Papiermacher</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Drucker</translation>
    </message>
    <message>
        <source>Spin flax</source>
        <translation>Flachs spinnen</translation>
    </message>
    <message>
        <source>Spin and weave linen</source>
        <translation>Leinen spinnen und weben</translation>
    </message>
    <message>
        <source>Weave woollens</source>
        <translation>Wolltuch weben</translation>
    </message>
    <message>
        <source>Dye woollens</source>
        <translation>Wolltuch färben</translation>
    </message>
    <message>
        <source>Dye linen</source>
        <translation>Leinen färben</translation>
    </message>
    <message>
        <source>Cut fine clothes</source>
        <translation>Feine Kleider schneidern</translation>
    </message>
    <message>
        <source>Cut silk clothes</source>
        <translation>Seidenkleider schneidern</translation>
    </message>
    <message>
        <source>Quilt coats</source>
        <translation>Mäntel steppen</translation>
    </message>
    <message>
        <source>Tan hides</source>
        <translation>Felle gerben</translation>
    </message>
    <message>
        <source>Make shoes</source>
        <translation>Schuhe machen</translation>
    </message>
    <message>
        <source>Lay rope</source>
        <translation>Seile schlagen</translation>
    </message>
    <message>
        <source>Make paper</source>
        <translation>Papier schöpfen</translation>
    </message>
    <message>
        <source>Print books in leather</source>
        <translation>Bücher in Leder drucken</translation>
    </message>
    <message>
        <source>Print books in linen</source>
        <translation>Bücher in Leinen drucken</translation>
    </message>
    <message>
        <source>Weaver&apos;s shop</source>
        <translation>Weberei</translation>
    </message>
    <message>
        <source>Linen for villagers, and woollen cloth for the dyer. Yarn that is spun at home halves the work.</source>
        <translation>Leinen für Dörfler und Wolltuch für den Färber. Daheim gesponnenes Garn halbiert die Arbeit.</translation>
    </message>
    <message>
        <source>Tannery</source>
        <translation>Gerberei</translation>
    </message>
    <message>
        <source>Leather for shoes and books, from the hides that coats need too.</source>
        <translation>Leder für Schuhe und Bücher, aus den Fellen, die man auch für Mäntel braucht.</translation>
    </message>
    <message>
        <source>Cobbler&apos;s shop</source>
        <translation>Schusterei</translation>
    </message>
    <message>
        <source>People with dry feet are healthier and happier.</source>
        <translation>Wer trockene Füße hat, ist gesünder und froher.</translation>
    </message>
    <message>
        <source>Ropewalk</source>
        <translation>Seilerbahn</translation>
    </message>
    <message>
        <source>Rope for barges, carts and the cranes of the great works.</source>
        <translation>Seile für Kähne, Karren und die Kräne der Großbauten.</translation>
    </message>
    <message>
        <source>Dye works</source>
        <translation>Färberei</translation>
    </message>
    <message>
        <source>Dyes cloth blue with woad, for the clothier or for sale.</source>
        <translation>Färbt Tuch mit Waid blau, für den Gewandschneider oder zum Verkauf.</translation>
    </message>
    <message>
        <source>Clothier&apos;s shop</source>
        <translation>Gewandschneiderei</translation>
    </message>
    <message>
        <source>Fine clothes for burghers, from dyed cloth or foreign silk.</source>
        <translation>Feine Kleider für Patrizier, aus gefärbtem Tuch oder fremder Seide.</translation>
    </message>
    <message>
        <source>Paper mill</source>
        <translation>Papiermühle</translation>
    </message>
    <message>
        <source>Printing house</source>
        <translation>Druckerei</translation>
    </message>
    <message>
        <source>Books for burghers, the library and the college.</source>
        <translation>Bücher für Patrizier, die Bibliothek und das Kolleg.</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Limestone</source>
        <translation>Kalkstein</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Roof tiles</source>
        <translation>Dachziegel</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Mörtel</translation>
    </message>
    <message>
        <source>Dressed stone</source>
        <translation>Werkstein</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Gräber</translation>
    </message>
    <message>
        <source>Potter</source>
        <translation>Töpfer</translation>
    </message>
    <message>
        <source>Brickmaker</source>
        <translation>Ziegler</translation>
    </message>
    <message>
        <source>Lime burner</source>
        <translation>Kalkbrenner</translation>
    </message>
    <message>
        <source>Glassblower</source>
        <translation>Glasbläser</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Steinmetz</translation>
    </message>
    <message>
        <source>Dig clay</source>
        <translation>Ton stechen</translation>
    </message>
    <message>
        <source>Dig sand</source>
        <translation>Sand graben</translation>
    </message>
    <message>
        <source>Cut limestone</source>
        <translation>Kalkstein brechen</translation>
    </message>
    <message>
        <source>Fire pots</source>
        <translation>Töpfe brennen</translation>
    </message>
    <message>
        <source>Fire pots with coal</source>
        <translation>Töpfe mit Kohle brennen</translation>
    </message>
    <message>
        <source>Fire bricks with coal</source>
        <translation>Ziegel mit Kohle brennen</translation>
    </message>
    <message>
        <source>Fire tiles</source>
        <translation>Dachziegel brennen</translation>
    </message>
    <message>
        <source>Burn lime</source>
        <translation>Kalk brennen</translation>
    </message>
    <message>
        <source>Dress stone</source>
        <translation>Stein behauen</translation>
    </message>
    <message>
        <source>Clay pit</source>
        <translation>Tongrube</translation>
    </message>
    <message>
        <source>Clay for pots, bricks and tiles, until it runs out.</source>
        <translation>Ton für Töpfe, Ziegel und Dachziegel, bis er erschöpft ist.</translation>
    </message>
    <message>
        <source>Potter&apos;s shop</source>
        <translation>Töpferei</translation>
    </message>
    <message>
        <source>Pots and dishes, which every villager wants.</source>
        <translation>Töpfe und Schüsseln, die jeder Dörfler haben will.</translation>
    </message>
    <message>
        <source>Brickworks</source>
        <translation>Ziegelei</translation>
    </message>
    <message>
        <source>Bricks for town houses and for the larger workshops.</source>
        <translation>Ziegel für Stadthäuser und die größeren Werkstätten.</translation>
    </message>
    <message>
        <source>Lime quarry</source>
        <translation>Kalkbruch</translation>
    </message>
    <message>
        <source>Limestone for mortar and glass, until it runs out.</source>
        <translation>Kalkstein für Mörtel und Glas, bis er erschöpft ist.</translation>
    </message>
    <message>
        <source>Lime kiln</source>
        <translation>Kalkofen</translation>
    </message>
    <message>
        <source>Mortar, which every great building needs.</source>
        <translation>Mörtel, den jeder große Bau braucht.</translation>
    </message>
    <message>
        <source>Sand pit</source>
        <translation>Sandgrube</translation>
    </message>
    <message>
        <source>Clean sand for the glassworks, until it runs out.</source>
        <translation>Reiner Sand für die Glashütte, bis er erschöpft ist.</translation>
    </message>
    <message>
        <source>Tilery</source>
        <translation>Dachziegelei</translation>
    </message>
    <message>
        <source>Roof tiles for mansions and halls.</source>
        <translation>Dachziegel für Patrizierhäuser und Hallen.</translation>
    </message>
    <message>
        <source>Mason&apos;s lodge</source>
        <translation>Bauhütte</translation>
    </message>
    <message>
        <source>Dresses rough stone for squares, mansions and the great works.</source>
        <translation>Behaut rohen Stein für Plätze, Patrizierhäuser und die Großbauten.</translation>
    </message>
    <message>
        <source>Glassworks</source>
        <translation>Glashütte</translation>
    </message>
    <message>
        <source>Glass for burghers, and for the windows of the great works. It devours charcoal.</source>
        <translation>Glas für Patrizier und für die Fenster der Großbauten. Sie verschlingt Holzkohle.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Honig</translation>
    </message>
    <message>
        <source>Beeswax</source>
        <translation>Bienenwachs</translation>
    </message>
    <message>
        <source>Tallow</source>
        <translation>Talg</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Käse</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Hopfen</translation>
    </message>
    <message>
        <source>Mead</source>
        <translation>Met</translation>
    </message>
    <message>
        <source>Beer</source>
        <translation>Hopfenbier</translation>
    </message>
    <message>
        <source>Salt</source>
        <translation>Salz</translation>
    </message>
    <message>
        <source>Salted meat</source>
        <translation>Pökelfleisch</translation>
    </message>
    <message>
        <source>Salted fish</source>
        <translation>Salzfisch</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Arznei</translation>
    </message>
    <message>
        <source>Spices</source>
        <translation>Gewürze</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Wein</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>Seide</translation>
    </message>
    <message>
        <source>Beekeeper</source>
        <translation>Imker</translation>
    </message>
    <message>
        <source>Cheesemaker</source>
        <translation>Käser</translation>
    </message>
    <message>
        <source>Chandler</source>
        <translation>Kerzenzieher</translation>
    </message>
    <message>
        <source>Soap boiler</source>
        <translation>Seifensieder</translation>
    </message>
    <message>
        <source>Salter</source>
        <translation>Salzsieder</translation>
    </message>
    <message>
        <source>Apothecary</source>
        <translation>Apotheker</translation>
    </message>
    <message>
        <source>Take honey</source>
        <translation>Honig ernten</translation>
    </message>
    <message>
        <source>Render wax</source>
        <translation>Wachs schmelzen</translation>
    </message>
    <message>
        <source>Press cheese</source>
        <translation>Käse pressen</translation>
    </message>
    <message>
        <source>Brew mead</source>
        <translation>Met brauen</translation>
    </message>
    <message>
        <source>Brew hopped beer</source>
        <translation>Hopfenbier brauen</translation>
    </message>
    <message>
        <source>Dip wax candles</source>
        <translation>Wachskerzen ziehen</translation>
    </message>
    <message>
        <source>Dip tallow candles</source>
        <translation>Talgkerzen ziehen</translation>
    </message>
    <message>
        <source>Boil tallow soap</source>
        <translation>Talgseife sieden</translation>
    </message>
    <message>
        <source>Boil linseed soap</source>
        <translation>Leinölseife sieden</translation>
    </message>
    <message>
        <source>Boil brine</source>
        <translation>Sole sieden</translation>
    </message>
    <message>
        <source>Salt fish</source>
        <translation>Fisch salzen</translation>
    </message>
    <message>
        <source>Salt venison</source>
        <translation>Wildbret pökeln</translation>
    </message>
    <message>
        <source>Salt mutton</source>
        <translation>Hammelfleisch pökeln</translation>
    </message>
    <message>
        <source>Salt beef</source>
        <translation>Rindfleisch pökeln</translation>
    </message>
    <message>
        <source>Mix medicine</source>
        <translation>Arznei mischen</translation>
    </message>
    <message>
        <source>Grind wheat by water</source>
        <translation>Weizen mit Wasserkraft mahlen</translation>
    </message>
    <message>
        <source>Grind barley by water</source>
        <translation>Gerste mit Wasserkraft mahlen</translation>
    </message>
    <message>
        <source>Apiary</source>
        <translation>Imkerei</translation>
    </message>
    <message>
        <source>Honey for the table and for mead, and wax for candles.</source>
        <translation>Honig für den Tisch und für Met, und Wachs für Kerzen.</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>Käserei</translation>
    </message>
    <message>
        <source>Milk sours in months; cheese keeps for years, and townsfolk want it.</source>
        <translation>Milch wird in Monaten sauer; Käse hält Jahre, und Städter wollen ihn.</translation>
    </message>
    <message>
        <source>Chandlery</source>
        <translation>Kerzenzieherei</translation>
    </message>
    <message>
        <source>Candles for townsfolk, from wax or tallow.</source>
        <translation>Kerzen für Städter, aus Wachs oder Talg.</translation>
    </message>
    <message>
        <source>Soap works</source>
        <translation>Seifensiederei</translation>
    </message>
    <message>
        <source>Soap for townsfolk and the bathhouse, from tallow or flax.</source>
        <translation>Seife für Städter und das Badehaus, aus Talg oder Flachs.</translation>
    </message>
    <message>
        <source>Salt pan</source>
        <translation>Saline</translation>
    </message>
    <message>
        <source>Boils the brine of a salt spring. Few valleys have one, so salt sells well.</source>
        <translation>Siedet die Sole einer Salzquelle. Wenige Täler haben eine, daher verkauft sich Salz gut.</translation>
    </message>
    <message>
        <source>Salting house</source>
        <translation>Pökelhaus</translation>
    </message>
    <message>
        <source>Meat and fish in barrels go much further, and hardly ever spoil.</source>
        <translation>Fleisch und Fisch in Fässern reichen viel weiter und verderben kaum.</translation>
    </message>
    <message>
        <source>Watermill</source>
        <translation>Wassermühle</translation>
    </message>
    <message>
        <source>Apothecary&apos;s shop</source>
        <translation>Apotheke</translation>
    </message>
    <message>
        <source>Makes a few herbs into medicine for many.</source>
        <translation>Macht aus wenigen Kräutern Arznei für viele.</translation>
    </message>
    <message>
        <source>Copper ore</source>
        <translation>Kupfererz</translation>
    </message>
    <message>
        <source>Tin ore</source>
        <translation>Zinnerz</translation>
    </message>
    <message>
        <source>Silver ore</source>
        <translation>Silbererz</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Fittings</source>
        <translation>Beschläge</translation>
    </message>
    <message>
        <source>Bells</source>
        <translation>Glocken</translation>
    </message>
    <message>
        <source>Silver plate</source>
        <translation>Tafelsilber</translation>
    </message>
    <message>
        <source>Smelter</source>
        <translation>Schmelzer</translation>
    </message>
    <message>
        <source>Founder</source>
        <translation>Gießer</translation>
    </message>
    <message>
        <source>Silversmith</source>
        <translation>Silberschmied</translation>
    </message>
    <message>
        <source>Dig copper</source>
        <translation>Kupfer abbauen</translation>
    </message>
    <message>
        <source>Dig tin</source>
        <translation>Zinn abbauen</translation>
    </message>
    <message>
        <source>Dig silver</source>
        <translation>Silber abbauen</translation>
    </message>
    <message>
        <source>Smelt bronze</source>
        <translation>Bronze schmelzen</translation>
    </message>
    <message>
        <source>Smelt silver</source>
        <translation>Silber schmelzen</translation>
    </message>
    <message>
        <source>Cast fittings</source>
        <translation>Beschläge gießen</translation>
    </message>
    <message>
        <source>Forge fittings</source>
        <translation>Beschläge schmieden</translation>
    </message>
    <message>
        <source>Cast a bell</source>
        <translation>Eine Glocke gießen</translation>
    </message>
    <message>
        <source>Raise silver plate</source>
        <translation>Tafelsilber treiben</translation>
    </message>
    <message>
        <source>Forge steel with charcoal</source>
        <translation>Stahl mit Holzkohle schmieden</translation>
    </message>
    <message>
        <source>Copper mine</source>
        <translation>Kupfermine</translation>
    </message>
    <message>
        <source>Copper ore for bronze, until the lode runs out.</source>
        <translation>Kupfererz für Bronze, bis die Ader erschöpft ist.</translation>
    </message>
    <message>
        <source>Tin mine</source>
        <translation>Zinnmine</translation>
    </message>
    <message>
        <source>Tin, without which copper makes no bronze, until the lode runs out.</source>
        <translation>Zinn, ohne das aus Kupfer keine Bronze wird, bis die Ader erschöpft ist.</translation>
    </message>
    <message>
        <source>Silver mine</source>
        <translation>Silbermine</translation>
    </message>
    <message>
        <source>The richest ore there is, until the lode runs out.</source>
        <translation>Das reichste Erz von allen, bis die Ader erschöpft ist.</translation>
    </message>
    <message>
        <source>Smelting works</source>
        <translation>Schmelzhütte</translation>
    </message>
    <message>
        <source>Turns ore and charcoal into bronze and silver.</source>
        <translation>Macht aus Erz und Holzkohle Bronze und Silber.</translation>
    </message>
    <message>
        <source>Bell foundry</source>
        <translation>Glockengießerei</translation>
    </message>
    <message>
        <source>Fittings for mansions and bridges, and bells for towers.</source>
        <translation>Beschläge für Patrizierhäuser und Brücken, und Glocken für Türme.</translation>
    </message>
    <message>
        <source>Silversmith&apos;s shop</source>
        <translation>Silberschmiede</translation>
    </message>
    <message>
        <source>Silver plate adorns halls and altars, and nothing else is worth so much for its weight.</source>
        <translation>Tafelsilber schmückt Säle und Altäre, und nichts ist für sein Gewicht so viel wert.</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Schauspieler</translation>
    </message>
    <message>
        <source>Bath keeper</source>
        <translation>Bader</translation>
    </message>
    <message>
        <source>Librarian</source>
        <translation>Bibliothekar</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Schauspiel</translation>
    </message>
    <message>
        <source>Baths</source>
        <translation>Bäder</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lektüre</translation>
    </message>
    <message>
        <source>Bathing</source>
        <translation>Baden</translation>
    </message>
    <message>
        <source>Watching a play</source>
        <translation>Sieht ein Schauspiel</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Lagerhaus</translation>
    </message>
    <message>
        <source>Holds three barns of wares, and does not burn easily.</source>
        <translation>Fasst drei Scheunen voll Waren und brennt nicht leicht.</translation>
    </message>
    <message>
        <source>A paved place to be seen in. Burghers want one near their door.</source>
        <translation>Ein gepflasterter Ort, um gesehen zu werden. Patrizier wollen einen nahe ihrer Tür.</translation>
    </message>
    <message>
        <source>Playhouse</source>
        <translation>Schauspielhaus</translation>
    </message>
    <message>
        <source>Plays cheer all who see them, and no burgher will do without.</source>
        <translation>Schauspiele erfreuen alle, die sie sehen, und kein Patrizier will sie missen.</translation>
    </message>
    <message>
        <source>Bathhouse</source>
        <translation>Badehaus</translation>
    </message>
    <message>
        <source>Bathers are healthier, for a bar of soap each.</source>
        <translation>Wer badet, ist gesünder, für je ein Stück Seife.</translation>
    </message>
    <message>
        <source>Bell tower</source>
        <translation>Glockenturm</translation>
    </message>
    <message>
        <source>Its bell calls the hours, so work goes a little faster, and it warns of fire.</source>
        <translation>Seine Glocke schlägt die Stunden, so geht die Arbeit etwas schneller, und sie warnt vor Feuer.</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Springbrunnen</translation>
    </message>
    <message>
        <source>Running water and pleasant surroundings for a whole quarter.</source>
        <translation>Fließendes Wasser und eine schöne Umgebung für ein ganzes Viertel.</translation>
    </message>
    <message>
        <source>Guildhall</source>
        <translation>Zunfthaus</translation>
    </message>
    <message>
        <source>Masters meet here, and every trade is learnt faster.</source>
        <translation>Hier treffen sich die Meister, und jedes Handwerk wird schneller erlernt.</translation>
    </message>
    <message>
        <source>Almshouse</source>
        <translation>Armenhaus</translation>
    </message>
    <message>
        <source>Warm beds for those who have none. A town is judged by how it keeps them.</source>
        <translation>Warme Betten für alle, die keines haben. Daran misst man eine Stadt.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Pupils with books learn more in their years at school.</source>
        <translation>Schüler mit Büchern lernen in ihren Schuljahren mehr.</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Börse</translation>
    </message>
    <message>
        <source>Brokers who know every price on the river get better terms, and draw more merchants.</source>
        <translation>Makler, die jeden Preis am Fluss kennen, handeln besser und ziehen mehr Händler an.</translation>
    </message>
    <message>
        <source>Physic garden</source>
        <translation>Arzneigarten</translation>
    </message>
    <message>
        <source>Physicians study its herbs, and fewer people fall ill.</source>
        <translation>Ärzte erforschen seine Kräuter, und weniger Leute werden krank.</translation>
    </message>
    <message>
        <source>Clock tower</source>
        <translation>Uhrturm</translation>
    </message>
    <message>
        <source>The whole town keeps one time, and wastes less of it.</source>
        <translation>Die ganze Stadt hat eine Zeit und vergeudet weniger davon.</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>Sternwarte</translation>
    </message>
    <message>
        <source>Those who keep the calendar know when to sow, and harvests are better.</source>
        <translation>Wer den Kalender führt, weiß, wann zu säen ist, und die Ernten werden besser.</translation>
    </message>
    <message>
        <source>Founders&apos; monument</source>
        <translation>Gründerdenkmal</translation>
    </message>
    <message>
        <source>The first families in bronze, with their cart. Everyone stands a little taller.</source>
        <translation>Die ersten Familien in Bronze, mit ihrem Karren. Alle gehen etwas aufrechter.</translation>
    </message>
    <message>
        <source>Rat catcher</source>
        <translation>Rattenfänger</translation>
    </message>
    <message>
        <source>Watchman</source>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>Dyke</source>
        <translation>Deich</translation>
    </message>
    <message>
        <source>Fire watch</source>
        <translation>Feuerwache</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Quarantäne</translation>
    </message>
    <message>
        <source>Rat catching</source>
        <translation>Rattenfang</translation>
    </message>
    <message>
        <source>Cistern</source>
        <translation>Zisterne</translation>
    </message>
    <message>
        <source>Rain saved for a dry year. It takes the edge off a drought, and serves as a well.</source>
        <translation>Regen, gespart für ein trockenes Jahr. Sie mildert eine Dürre und dient als Brunnen.</translation>
    </message>
    <message>
        <source>A bank and a pump house. A flood stands far lower on all the ground within its reach.</source>
        <translation>Ein Damm und ein Pumphaus. In seinem Umkreis steht ein Hochwasser weit niedriger.</translation>
    </message>
    <message>
        <source>Rat catcher&apos;s hut</source>
        <translation>Rattenfängerhütte</translation>
    </message>
    <message>
        <source>Terriers and traps. Food keeps a little longer, and the stores within reach are safe from a plague of rats.</source>
        <translation>Terrier und Fallen. Nahrung hält etwas länger, und die Lager im Umkreis sind vor einer Rattenplage sicher.</translation>
    </message>
    <message>
        <source>Pest house</source>
        <translation>Pesthaus</translation>
    </message>
    <message>
        <source>Many plain beds, well away from the homes. The sick who lie here infect nobody, and an epidemic loses its force.</source>
        <translation>Viele schlichte Betten, fern der Häuser. Wer hier liegt, steckt niemanden an, und eine Seuche verliert ihre Kraft.</translation>
    </message>
    <message>
        <source>A tower and a bell. Fires are fewer and spread less, and in a drought the thatch within its sight seldom catches.</source>
        <translation>Ein Turm und eine Glocke. Brände sind seltener und greifen weniger über, und in einer Dürre fängt das Stroh in Sichtweite kaum Feuer.</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Holzkohle</translation>
    </message>
    <message>
        <source>Barrels</source>
        <translation>Fässer</translation>
    </message>
    <message>
        <source>Carts</source>
        <translation>Karren</translation>
    </message>
    <message>
        <source>Sawyer</source>
        <translation>Säger</translation>
    </message>
    <message>
        <source>Joiner</source>
        <translation>Tischler</translation>
    </message>
    <message>
        <source>Charcoal burner</source>
        <translation>Köhler</translation>
    </message>
    <message>
        <source>Cooper</source>
        <translation>Böttcher</translation>
    </message>
    <message>
        <source>Wainwright</source>
        <translation>Wagner</translation>
    </message>
    <message>
        <source>Saw planks</source>
        <translation>Bretter sägen</translation>
    </message>
    <message>
        <source>Burn charcoal</source>
        <translation>Holzkohle brennen</translation>
    </message>
    <message>
        <source>Make barrels</source>
        <translation>Fässer binden</translation>
    </message>
    <message>
        <source>Build a cart</source>
        <translation>Einen Karren bauen</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>Sägemühle</translation>
    </message>
    <message>
        <source>Joiner&apos;s shop</source>
        <translation>Tischlerei</translation>
    </message>
    <message>
        <source>Furniture, without which no household counts as townsfolk.</source>
        <translation>Möbel, ohne die kein Haushalt zu den Städtern zählt.</translation>
    </message>
    <message>
        <source>Charcoal clamp</source>
        <translation>Kohlenmeiler</translation>
    </message>
    <message>
        <source>Burns logs down to the hot fuel that kilns, furnaces and printers need.</source>
        <translation>Verschwelt Stämme zu dem heißen Brennstoff, den Öfen, Hütten und Drucker brauchen.</translation>
    </message>
    <message>
        <source>Cooperage</source>
        <translation>Böttcherei</translation>
    </message>
    <message>
        <source>Barrels, in which beer, salted food and cargoes keep.</source>
        <translation>Fässer, in denen sich Bier, Gepökeltes und Ladungen halten.</translation>
    </message>
    <message>
        <source>Wainwright&apos;s yard</source>
        <translation>Wagnerei</translation>
    </message>
    <message>
        <source>Builds the carts that take the town&apos;s goods to neighbours inland.</source>
        <translation>Baut die Karren, die die Waren der Stadt zu den Nachbarn im Binnenland bringen.</translation>
    </message>
    <message>
        <source>Mending a building</source>
        <translation>Bessert ein Gebäude aus</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>Smelted with a little tin, it gives bronze for fittings and bells.</source>
        <translation>Mit etwas Zinn geschmolzen gibt es Bronze für Beschläge und Glocken.</translation>
    </message>
    <message>
        <source>Tin</source>
        <translation>Zinn</translation>
    </message>
    <message>
        <source>A little of it turns much copper into bronze.</source>
        <translation>Ein wenig davon macht aus viel Kupfer Bronze.</translation>
    </message>
    <message>
        <source>The richest ore there is, and the stuff of silver plate.</source>
        <translation>Das reichste Erz von allen, und der Stoff für Tafelsilber.</translation>
    </message>
    <message>
        <source>A brine spring. Salt keeps meat and fish, and sells well inland.</source>
        <translation>Eine Solequelle. Salz macht Fleisch und Fisch haltbar und verkauft sich im Binnenland gut.</translation>
    </message>
    <message>
        <source>Water meadows</source>
        <translation>Flussauen</translation>
    </message>
    <message>
        <source>Deep black soil, and little under it. Nearly every crop does well here, and so do cattle.</source>
        <translation>Tiefe schwarze Erde, und wenig darunter. Fast jede Feldfrucht gedeiht hier, und Rinder auch.</translation>
    </message>
    <message>
        <source>Wool downs</source>
        <translation>Schafhügel</translation>
    </message>
    <message>
        <source>Short, sweet grass and soft water. Sheep give more wool here, and weavers and dyers work faster.</source>
        <translation>Kurzes, süßes Gras und weiches Wasser. Schafe geben hier mehr Wolle, und Weber und Färber arbeiten schneller.</translation>
    </message>
    <message>
        <source>Timber vale</source>
        <translation>Waldtal</translation>
    </message>
    <message>
        <source>Straight trees on heavy clay. Sawyers, joiners and potters work faster here, and the pits give more.</source>
        <translation>Gerade Stämme auf schwerem Ton. Säger, Tischler und Töpfer arbeiten hier schneller, und die Gruben geben mehr her.</translation>
    </message>
    <message>
        <source>Ore hills</source>
        <translation>Erzhügel</translation>
    </message>
    <message>
        <source>Thin soil over rich rock. Few crops thrive here, but there are many lodes, and every mine and salt pan gives more.</source>
        <translation>Karger Boden über reichem Gestein. Wenig gedeiht hier, doch es gibt viele Adern, und jede Mine und Saline gibt mehr her.</translation>
    </message>
    <message>
        <source>Charred timbers</source>
        <translation>Verkohlte Balken</translation>
    </message>
    <message>
        <source>What a fire has left. It must be cleared before anything is built here, or in time it grows over.</source>
        <translation>Was ein Brand übrig ließ. Es muss geräumt werden, bevor hier gebaut wird, oder wächst mit der Zeit zu.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Schutt</translation>
    </message>
    <message>
        <source>What is left of a building that fell. It must be cleared before anything is built here, or in time it grows over.</source>
        <translation>Der Rest eines eingestürzten Gebäudes. Er muss geräumt werden, bevor hier gebaut wird, oder wächst mit der Zeit zu.</translation>
    </message>
    <message>
        <source>The plate under the date shows what is lacking. People come with spare homes, and renown with households of standing.</source>
        <translation>Die Tafel unter dem Datum zeigt, was fehlt. Freie Häuser bringen Menschen, Haushalte von Stand bringen Ansehen.</translation>
    </message>
    <message>
        <source>A drought is foretold, and more will follow it. Hold out for six years, dig two cisterns, come through two hardships, and lose no more than eight people before their time. Each omen says how to prepare.</source>
        <translation>Eine Dürre kündigt sich an, und mehr wird folgen. Halte sechs Jahre durch, grabe zwei Zisternen, überstehe zwei Notzeiten und verliere höchstens acht Menschen vor ihrer Zeit. Jedes Vorzeichen sagt, wie man vorsorgt.</translation>
    </message>
    <message>
        <source>Cisterns</source>
        <translation>Zisternen</translation>
    </message>
    <message>
        <source>Stone bridge</source>
        <translation>Steinbrücke</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>A short cut through a hill, dug from either portal and propped with logs.</source>
        <translation>Eine Abkürzung durch einen Hügel, von beiden Portalen aus gegraben und mit Stämmen abgestützt.</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>Einschnitt</translation>
    </message>
    <message>
        <source>Ground that is being dug away.</source>
        <translation>Gelände, das abgetragen wird.</translation>
    </message>
    <message>
        <source>Embankment</source>
        <translation>Aufschüttung</translation>
    </message>
    <message>
        <source>Ground that is being built up with stone.</source>
        <translation>Gelände, das mit Stein aufgeschüttet wird.</translation>
    </message>
    <message>
        <source>Fine surroundings</source>
        <translation>Schöne Umgebung</translation>
    </message>
    <message>
        <source>Carter</source>
        <translation>Kärrner</translation>
    </message>
    <message>
        <source>Pulling a handcart</source>
        <translation>Zieht einen Handkarren</translation>
    </message>
    <message>
        <source>Driving an ox wagon</source>
        <translation>Lenkt einen Ochsenwagen</translation>
    </message>
    <message>
        <source>Carting</source>
        <translation>Karrendienst</translation>
    </message>
    <message>
        <source>Carting by wagon</source>
        <translation>Wagendienst</translation>
    </message>
    <message>
        <source>Carters&apos; yard</source>
        <translation>Kärrnerhof</translation>
    </message>
    <message>
        <source>A handcart takes eight armfuls from store to store, and further than anyone would walk. Give the stores routes or least amounts.</source>
        <translation>Ein Handkarren bringt acht Armvoll von Lager zu Lager, und weiter, als jemand zu Fuß ginge. Gib den Lagern Routen oder ein Minimum.</translation>
    </message>
    <message>
        <source>Ox stable</source>
        <translation>Ochsenstall</translation>
    </message>
    <message>
        <source>An ox wagon takes three times a handcart&apos;s load, twice as far. It is slow off the road.</source>
        <translation>Ein Ochsenwagen schafft die dreifache Last eines Handkarrens, doppelt so weit. Abseits der Wege ist er langsam.</translation>
    </message>
    <message>
        <source>The river pounds flax into paper for the printer, and faster beside a waterfall.</source>
        <translation>Der Fluss stampft Flachs zu Papier für den Drucker, an einem Wasserfall noch schneller.</translation>
    </message>
    <message>
        <source>Grinds more flour than a windmill from the same grain, unless the river runs low. It is faster beside a waterfall.</source>
        <translation>Mahlt aus demselben Getreide mehr Mehl als eine Windmühle, außer bei Niedrigwasser. An einem Wasserfall geht es schneller.</translation>
    </message>
    <message>
        <source>Mariner</source>
        <translation>Seemann</translation>
    </message>
    <message>
        <source>Herring</source>
        <translation>Hering</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>A stone quay where ships moor to trade, more often and on better terms than at a dock. Between ships, its mariners fish for herring far out.</source>
        <translation>Ein steinerner Kai, an dem Schiffe zum Handeln anlegen, öfter und zu besseren Preisen als an einem Steg. Dazwischen fangen seine Seeleute weit draußen Hering.</translation>
    </message>
    <message>
        <source>Flowers and shade, which make the streets around it pleasant enough for townsfolk.</source>
        <translation>Blumen und Schatten, die die Straßen ringsum schön genug für Städter machen.</translation>
    </message>
    <message>
        <source>The river saws logs into planks, for better homes, furniture, barrels and carts. With its saws, every tree gives more logs. It is faster beside a waterfall.</source>
        <translation>Der Fluss sägt Stämme zu Brettern, für bessere Häuser, Möbel, Fässer und Karren. Dank der Sägen gibt jeder Baum mehr Stämme. An einem Wasserfall geht es schneller.</translation>
    </message>
    <message>
        <source>Lime tree</source>
        <translation>Linde</translation>
    </message>
    <message>
        <source>Broad shade for a street, for nothing but the digging.</source>
        <translation>Viel Schatten für eine Straße, und kostet nur das Graben.</translation>
    </message>
    <message>
        <source>Blossom tree</source>
        <translation>Blütenbaum</translation>
    </message>
    <message>
        <source>White in spring and red with fruit in autumn.</source>
        <translation>Weiß im Frühling, im Herbst rot von Früchten.</translation>
    </message>
    <message>
        <source>Rowan</source>
        <translation>Eberesche</translation>
    </message>
    <message>
        <source>A small tree with scarlet berries, for a corner by the door.</source>
        <translation>Ein kleiner Baum mit scharlachroten Beeren, für die Ecke neben der Tür.</translation>
    </message>
    <message>
        <source>Poplar</source>
        <translation>Pappel</translation>
    </message>
    <message>
        <source>Tall and thin, so it is seen from afar. Plant an avenue.</source>
        <translation>Hoch und schlank, darum weithin zu sehen. Pflanze eine Allee.</translation>
    </message>
    <message>
        <source>Weeping willow</source>
        <translation>Trauerweide</translation>
    </message>
    <message>
        <source>A great tent of leaves, which needs room.</source>
        <translation>Ein großes Zelt aus Blättern, das Platz braucht.</translation>
    </message>
    <message>
        <source>Clipped yew</source>
        <translation>Formeibe</translation>
    </message>
    <message>
        <source>Green all winter, and cut to a shape that shows who has a gardener.</source>
        <translation>Den ganzen Winter grün und so geschnitten, dass man sieht, wer einen Gärtner hat.</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>Rose hedge</source>
        <translation>Rosenhecke</translation>
    </message>
    <message>
        <source>Picket fence</source>
        <translation>Lattenzaun</translation>
    </message>
    <message>
        <source>Dry-stone wall</source>
        <translation>Trockenmauer</translation>
    </message>
    <message>
        <source>Garden wall</source>
        <translation>Gartenmauer</translation>
    </message>
    <message>
        <source>Iron railings</source>
        <translation>Eisengitter</translation>
    </message>
    <message>
        <source>They guard a garden without hiding it. People go round them if they can.</source>
        <translation>Schützt einen Garten, ohne ihn zu verbergen. Die Leute gehen außen herum, wenn sie können.</translation>
    </message>
    <message>
        <source>Wicket gate</source>
        <translation>Gartenpforte</translation>
    </message>
    <message>
        <source>The way through a hedge or a fence.</source>
        <translation>Der Durchlass in einer Hecke oder einem Zaun.</translation>
    </message>
    <message>
        <source>Rose arch</source>
        <translation>Rosenbogen</translation>
    </message>
    <message>
        <source>A way through a hedge, under climbing roses.</source>
        <translation>Ein Durchgang durch die Hecke, unter Kletterrosen.</translation>
    </message>
    <message>
        <source>Stone gateway</source>
        <translation>Steintor</translation>
    </message>
    <message>
        <source>The way through a wall, between two proud piers.</source>
        <translation>Der Durchgang durch eine Mauer, zwischen zwei stolzen Pfeilern.</translation>
    </message>
    <message>
        <source>Flower tub</source>
        <translation>Blumenkübel</translation>
    </message>
    <message>
        <source>Colour for a doorstep, where nothing else fits.</source>
        <translation>Farbe vor der Haustür, wo sonst nichts hinpasst.</translation>
    </message>
    <message>
        <source>Flower bed</source>
        <translation>Blumenbeet</translation>
    </message>
    <message>
        <source>Cheers the two or three homes beside it.</source>
        <translation>Erfreut die zwei, drei Häuser daneben.</translation>
    </message>
    <message>
        <source>Wildflower meadow</source>
        <translation>Blumenwiese</translation>
    </message>
    <message>
        <source>Poppies and cornflowers on spare ground, for nothing but the sowing.</source>
        <translation>Mohn und Kornblumen auf freiem Grund, und kostet nur die Aussaat.</translation>
    </message>
    <message>
        <source>Herb garden</source>
        <translation>Kräutergarten</translation>
    </message>
    <message>
        <source>Lavender and sage, sweet enough to make up for a small stench.</source>
        <translation>Lavendel und Salbei, die genug duften, um leichten Gestank wettzumachen.</translation>
    </message>
    <message>
        <source>Lily pond</source>
        <translation>Seerosenteich</translation>
    </message>
    <message>
        <source>Still water for a street that is far from the river.</source>
        <translation>Stilles Wasser für eine Straße fern vom Fluss.</translation>
    </message>
    <message>
        <source>Rose garden</source>
        <translation>Rosengarten</translation>
    </message>
    <message>
        <source>Enough by itself for the townsfolk of a short street.</source>
        <translation>Genügt allein schon den Städtern einer kurzen Straße.</translation>
    </message>
    <message>
        <source>Knot garden</source>
        <translation>Knotengarten</translation>
    </message>
    <message>
        <source>Clipped box in a pattern, to be admired from a burgher&apos;s window.</source>
        <translation>Zu Mustern geschnittener Buchs, vom Fenster eines Patriziers aus zu bewundern.</translation>
    </message>
    <message>
        <source>Lantern post</source>
        <translation>Laternenpfahl</translation>
    </message>
    <message>
        <source>A light to come home by.</source>
        <translation>Ein Licht für den Heimweg.</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Straßenlaterne</translation>
    </message>
    <message>
        <source>Iron and glass. A row of them makes a lane into a street.</source>
        <translation>Eisen und Glas. Eine Reihe davon macht aus einer Gasse eine Straße.</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Somewhere to sit in the sun.</source>
        <translation>Ein Platz zum Sitzen in der Sonne.</translation>
    </message>
    <message>
        <source>Tree seat</source>
        <translation>Baumbank</translation>
    </message>
    <message>
        <source>A bench round an old tree, where a whole lane meets.</source>
        <translation>Eine Bank um einen alten Baum, wo sich die ganze Gasse trifft.</translation>
    </message>
    <message>
        <source>Arbour</source>
        <translation>Laube</translation>
    </message>
    <message>
        <source>A seat under a roof of vines.</source>
        <translation>Ein Sitzplatz unter einem Dach aus Reben.</translation>
    </message>
    <message>
        <source>Pavilion</source>
        <translation>Pavillon</translation>
    </message>
    <message>
        <source>A copper roof on white columns, for a fine quarter to look at.</source>
        <translation>Ein Kupferdach auf weißen Säulen, ein Blickfang für ein feines Viertel.</translation>
    </message>
    <message>
        <source>Wishing well</source>
        <translation>Wunschbrunnen</translation>
    </message>
    <message>
        <source>Too shallow to draw from, but pretty under its little roof.</source>
        <translation>Zu flach zum Schöpfen, aber hübsch unter seinem kleinen Dach.</translation>
    </message>
    <message>
        <source>Bird bath</source>
        <translation>Vogeltränke</translation>
    </message>
    <message>
        <source>Brings finches to a small garden.</source>
        <translation>Lockt Finken in einen kleinen Garten.</translation>
    </message>
    <message>
        <source>Spring basin</source>
        <translation>Quellbecken</translation>
    </message>
    <message>
        <source>The sound of running water, long before the town can afford a fountain.</source>
        <translation>Plätscherndes Wasser, lange bevor sich die Stadt einen Springbrunnen leisten kann.</translation>
    </message>
    <message>
        <source>Runestone</source>
        <translation>Runenstein</translation>
    </message>
    <message>
        <source>The founders&apos; names, cut and painted red.</source>
        <translation>Die Namen der Gründer, eingemeißelt und rot ausgemalt.</translation>
    </message>
    <message>
        <source>Carved bear</source>
        <translation>Geschnitzter Bär</translation>
    </message>
    <message>
        <source>A woodcutter&apos;s winter work.</source>
        <translation>Die Winterarbeit eines Holzhackers.</translation>
    </message>
    <message>
        <source>Wayside shrine</source>
        <translation>Bildstock</translation>
    </message>
    <message>
        <source>A saint under a little roof, for a crossroads.</source>
        <translation>Ein Heiliger unter einem kleinen Dach, für eine Wegkreuzung.</translation>
    </message>
    <message>
        <source>Dovecote</source>
        <translation>Taubenschlag</translation>
    </message>
    <message>
        <source>White doves wheel over the roofs for some way round.</source>
        <translation>Weiße Tauben kreisen weit ringsum über den Dächern.</translation>
    </message>
    <message>
        <source>Sundial</source>
        <translation>Sonnenuhr</translation>
    </message>
    <message>
        <source>A learned thing to have on a lawn.</source>
        <translation>Ein gelehrtes Stück für den Rasen.</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Statue</translation>
    </message>
    <message>
        <source>A worthy of the town. It does much in little room.</source>
        <translation>Eine Größe der Stadt. Wirkt viel auf wenig Raum.</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Obelisk</translation>
    </message>
    <message>
        <source>Seen over the roofs of a whole quarter.</source>
        <translation>Über die Dächer eines ganzen Viertels hinweg zu sehen.</translation>
    </message>
    <message>
        <source>Bronze horseman</source>
        <translation>Reiterstandbild</translation>
    </message>
    <message>
        <source>The finest thing that a city can set in a square.</source>
        <translation>Das Prächtigste, was eine Stadt auf einen Platz stellen kann.</translation>
    </message>
    <message>
        <source>Cobbled yard</source>
        <translation>Pflasterhof</translation>
    </message>
    <message>
        <source>Keeps a corner out of the mud. Lay several to make a square of any shape.</source>
        <translation>Hält eine Ecke frei von Schlamm. Mehrere ergeben einen Platz von beliebiger Form.</translation>
    </message>
    <message>
        <source>Flagged court</source>
        <translation>Plattenhof</translation>
    </message>
    <message>
        <source>A small square, with a tub of flowers at each corner.</source>
        <translation>Ein kleiner Platz mit einem Blumenkübel an jeder Ecke.</translation>
    </message>
    <message>
        <source>Mosaic pavement</source>
        <translation>Mosaikpflaster</translation>
    </message>
    <message>
        <source>A star in coloured tiles, for the middle of a square.</source>
        <translation>Ein Stern aus bunten Fliesen, für die Mitte eines Platzes.</translation>
    </message>
    <message>
        <source>Limewash and thatch</source>
        <translation>Kalk und Stroh</translation>
    </message>
    <message>
        <source>White walls under deep golden thatch.</source>
        <translation>Weiße Wände unter dickem, goldenem Strohdach.</translation>
    </message>
    <message>
        <source>Red boards and turf</source>
        <translation>Rotes Holz und Gras</translation>
    </message>
    <message>
        <source>Red walls with white trim, under roofs of living grass.</source>
        <translation>Rote Wände mit weißen Kanten, unter Dächern aus lebendem Gras.</translation>
    </message>
    <message>
        <source>Stone and slate</source>
        <translation>Stein und Schiefer</translation>
    </message>
    <message>
        <source>Grey walls under blue slate, as in the high valleys.</source>
        <translation>Graue Mauern unter blauem Schiefer, wie in den Hochtälern.</translation>
    </message>
    <message>
        <source>Ochre and tile</source>
        <translation>Ocker und Ziegel</translation>
    </message>
    <message>
        <source>Yellow walls under red tile, as down the river.</source>
        <translation>Gelbe Wände unter roten Ziegeln, wie flussabwärts.</translation>
    </message>
    <message>
        <source>Carries a road over water. Floods and fires can break it.</source>
        <translation>Führt einen Weg über das Wasser. Hochwasser und Feuer können sie brechen.</translation>
    </message>
    <message>
        <source>The quickest way over water, the longest, and safe from flood and fire. It can be laid over a wooden one.</source>
        <translation>Der schnellste und längste Weg über das Wasser, sicher vor Hochwasser und Feuer. Sie lässt sich über eine hölzerne bauen.</translation>
    </message>
    <message>
        <source>Broken bridge</source>
        <translation>Gebrochene Brücke</translation>
    </message>
    <message>
        <source>People edge across what a flood or a fire has left, until labourers mend it.</source>
        <translation>Die Leute tasten sich über das, was Hochwasser oder Feuer übrig ließen, bis es ausgebessert ist.</translation>
    </message>
    <message>
        <source>Costs only work. Nobody gets through it.</source>
        <translation>Kostet nur Arbeit. Niemand kommt hindurch.</translation>
    </message>
    <message>
        <source>A hedge that flowers all summer. Nobody gets through it.</source>
        <translation>Eine Hecke, die den ganzen Sommer blüht. Niemand kommt hindurch.</translation>
    </message>
    <message>
        <source>White pales for a front garden. Nobody gets through it.</source>
        <translation>Weiße Latten für einen Vorgarten. Niemand kommt hindurch.</translation>
    </message>
    <message>
        <source>Stones cleared from the fields. Nobody gets through it.</source>
        <translation>Lesesteine von den Feldern. Niemand kommt hindurch.</translation>
    </message>
    <message>
        <source>Brick with a stone coping. Nobody gets through it.</source>
        <translation>Ziegel mit steinerner Abdeckung. Niemand kommt hindurch.</translation>
    </message>
</context>
<context>
    <name>SaveWords</name>
    <message>
        <source>Quick save</source>
        <translation>Schnellspeichern</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Automatisch speichern</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n people
Saved %2, %3</source>
        <translation>
            <numerusform>%1, %Ln Einwohner
Gespeichert: %2, %3</numerusform>
            <numerusform>%1, %Ln Einwohner
Gespeichert: %2, %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SavesClaim</name>
    <message>
        <source>Nothing can be written to the saves folder, %1: %2. Until that is mended there are no autosaves or quick saves, but “Save as” can write to any other folder.</source>
        <translation>In den Ordner der Spielstände, %1, lässt sich nichts schreiben: %2. Bis das behoben ist, gibt es keine automatischen oder schnellen Spielstände, doch „Speichern unter“ kann in jeden anderen Ordner schreiben.</translation>
    </message>
</context>
<context>
    <name>ScenarioDialog</name>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Chapters won: %1 of %2</source>
        <translation>Gewonnene Kapitel: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%n Jahr</numerusform>
            <numerusform>%n Jahre</numerusform>
        </translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
</context>
<context>
    <name>ScenarioPlate</name>
    <message>
        <source>What this scenario asks</source>
        <translation>Was dieses Szenario verlangt</translation>
    </message>
    <message>
        <source>See how it ended</source>
        <translation>Das Ende ansehen</translation>
    </message>
    <message>
        <source>Won. The town goes on.</source>
        <translation>Gewonnen. Die Stadt lebt weiter.</translation>
    </message>
    <message>
        <source>Lost.</source>
        <translation>Verloren.</translation>
    </message>
    <message numerus="yes">
        <source>Hold out for %n more years</source>
        <translation>
            <numerusform>Halte noch %Ln Jahr durch</numerusform>
            <numerusform>Halte noch %Ln Jahre durch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n years left</source>
        <translation>
            <numerusform>Noch %Ln Jahr</numerusform>
            <numerusform>Noch %Ln Jahre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold out for %n more months</source>
        <translation>
            <numerusform>Halte noch %Ln Monat durch</numerusform>
            <numerusform>Halte noch %Ln Monate durch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months left</source>
        <translation>
            <numerusform>Noch %Ln Monat</numerusform>
            <numerusform>Noch %Ln Monate</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScriptDialog</name>
    <message>
        <source>Export or shrink as a script</source>
        <translation>Als Skript exportieren oder kürzen</translation>
    </message>
    <message>
        <source>Every order of this branch</source>
        <translation>Jeder Befehl dieses Zweigs</translation>
    </message>
    <message>
        <source>The script</source>
        <translation>Das Skript</translation>
    </message>
    <message>
        <source>Write it…</source>
        <translation>Schreiben…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Scripts (*.script)</source>
        <translation>Skripte (*.script)</translation>
    </message>
    <message>
        <source>Shrinking…</source>
        <translation>Wird gekürzt…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
    <message>
        <source>Written to %1. Orders: %2 of %3. Ticks: %4 of %5.</source>
        <translation>In %1 geschrieben. Befehle: %2 von %3. Ticks: %4 von %5.</translation>
    </message>
    <message>
        <source>Shrunk: only the orders and the ticks that it takes to fail</source>
        <translation>Gekürzt: nur die Befehle und Ticks, die es zum Scheitern braucht</translation>
    </message>
    <message>
        <source>What should hold, such as deaths.cold == 0. Empty: the invariants</source>
        <translation>Was gelten soll, etwa deaths.cold == 0. Leer: die Invarianten</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>The settings file was damaged. What could be read of it is in use, and the file as it was is kept as %1. Saved towns are not affected.</source>
        <translation>Die Einstellungsdatei war beschädigt. Was lesbar war, wird verwendet, und die alte Datei liegt als %1 bereit. Gespeicherte Städte sind nicht betroffen.</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes to the settings last only until you quit.</source>
        <translation>%1 lässt sich nicht schreiben, daher gelten geänderte Einstellungen nur bis zum Beenden.</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Disasters</source>
        <translation>Katastrophen</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Härte</translation>
    </message>
</context>
<context>
    <name>SpeedPlate</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>As fast as it can go</source>
        <translation>So schnell wie möglich</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Tempo %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
</context>
<context>
    <name>StageLines</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Steht</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>Waits for:</source>
        <translation>Wartet auf:</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, höchstens %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>StageWords</name>
    <message>
        <source>Waits for %1: at least %2.</source>
        <translation>Wartet auf %1: mindestens %2.</translation>
    </message>
    <message>
        <source>Waits for %1: at most %2.</source>
        <translation>Wartet auf %1: höchstens %2.</translation>
    </message>
    <message numerus="yes">
        <source>Takes %1, over %n months or more.</source>
        <translation>
            <numerusform>Braucht %1, über mindestens %n Monat.</numerusform>
            <numerusform>Braucht %1, über mindestens %n Monate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Brings %1 renown at once.</source>
        <translation>Bringt sofort %1 Ansehen.</translation>
    </message>
</context>
<context>
    <name>StagingPanel</name>
    <message>
        <source>Disaster</source>
        <translation>Katastrophe</translation>
    </message>
    <message>
        <source>A fine day</source>
        <translation>Ein schöner Tag</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>A gale</source>
        <translation>Starker Wind</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>A hard frost</source>
        <translation>Strenger Frost</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Ware</translation>
    </message>
    <message>
        <source>These set up a situation to test. They are logged like any order, and mark the town as staged.</source>
        <translation>Hiermit baust du eine Lage zum Testen auf. Alles wird wie ein Befehl protokolliert und kennzeichnet die Stadt als gestellt.</translation>
    </message>
    <message>
        <source>Add people</source>
        <translation>Leute hinzufügen</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Schenken</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Auslösen</translation>
    </message>
    <message>
        <source>Bring</source>
        <translation>Herbeiführen</translation>
    </message>
    <message>
        <source>Call a merchant</source>
        <translation>Händler rufen</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Einwohner</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Finish the selected site</source>
        <translation>Gewählte Baustelle fertigstellen</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Testaufbau</translation>
    </message>
    <message>
        <source>Hardship</source>
        <translation>Notzeit</translation>
    </message>
    <message>
        <source>Foretell</source>
        <translation>Ankündigen</translation>
    </message>
    <message>
        <source>Months of warning</source>
        <translation>Monate Vorwarnung</translation>
    </message>
</context>
<context>
    <name>StandingPanel</name>
    <message>
        <source>Households</source>
        <translation>Haushalte</translation>
    </message>
    <message>
        <source>Rank and renown</source>
        <translation>Rang und Ansehen</translation>
    </message>
    <message numerus="yes">
        <source>%n households</source>
        <translation>
            <numerusform>%n Haushalt</numerusform>
            <numerusform>%n Haushalte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rising</source>
        <translation>%1 im Aufstieg</translation>
    </message>
    <message>
        <source>%1 falling</source>
        <translation>%1 im Abstieg</translation>
    </message>
    <message>
        <source>✓ %1</source>
        <translation>✓ %1</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>%1 im Jahr</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>Verblassen</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Lost in</source>
        <translation>Bis zum Verlust</translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln Monat</numerusform>
            <numerusform>%Ln Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>Next rank</source>
        <translation>Nächster Rang</translation>
    </message>
    <message>
        <source>Opens with</source>
        <translation>Voraussetzung</translation>
    </message>
    <message>
        <source>The rules of this town have no standings.</source>
        <translation>Die Regeln dieses Ortes kennen keine Stände.</translation>
    </message>
    <message>
        <source>Want</source>
        <translation>Wunsch</translation>
    </message>
    <message>
        <source>Lack it</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Gehemmt</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>Im Jahr</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>Im Lager</translation>
    </message>
    <message>
        <source>Show a home that lacks it</source>
        <translation>Ein Haus zeigen, dem es fehlt</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Lexikon</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>No home lacks it.</source>
        <translation>Keinem Haus fehlt es.</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>It must be bought from abroad.</source>
        <translation>Es muss aus der Fremde gekauft werden.</translation>
    </message>
    <message>
        <source>Made by: %1.</source>
        <translation>Hergestellt von: %1.</translation>
    </message>
    <message>
        <source>Missing from their table: %1.</source>
        <translation>Auf ihrem Tisch fehlt: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: von %2 bis %3</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1: mindestens %2</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1: höchstens %2</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, höchstens %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>A household uses %1 a year.</source>
        <translation>Ein Haushalt verbraucht %1 im Jahr.</translation>
    </message>
    <message>
        <source>Within %1 cells of the home: %2.</source>
        <translation>Höchstens %1 Zellen vom Haus: %2.</translation>
    </message>
    <message>
        <source>There is none in store.</source>
        <translation>Nichts davon ist auf Lager.</translation>
    </message>
    <message>
        <source>The stores hold %1, and must hold %2 before this home takes any, since those who have the standing already come first.</source>
        <translation>Auf Lager: %1. Es müssen %2 sein, ehe dieses Haus etwas nimmt, denn wer den Stand schon hat, geht vor.</translation>
    </message>
    <message>
        <source>There is enough in store. They will fetch it once nothing else holds them back.</source>
        <translation>Es ist genug auf Lager. Sie holen es, sobald sie nichts anderes mehr aufhält.</translation>
    </message>
    <message>
        <source>There is some in store, and they will fetch it.</source>
        <translation>Es ist etwas auf Lager, und sie werden es holen.</translation>
    </message>
    <message>
        <source>Build within %1 cells of this home: %2.</source>
        <translation>Baue höchstens %1 Zellen von diesem Haus: %2.</translation>
    </message>
    <message>
        <source>There is one near, but nobody works there.</source>
        <translation>Das gibt es in der Nähe, doch dort arbeitet niemand.</translation>
    </message>
    <message>
        <source>Beauty must outweigh smoke, stench and noise by %1 at the home.</source>
        <translation>Am Haus muss die Schönheit Rauch, Gestank und Lärm um %1 überwiegen.</translation>
    </message>
    <message>
        <source>They want %1 more beauty. Place ornaments near this home, or move what smokes, stinks or is noisy.</source>
        <translation>Sie wünschen %1 mehr Schönheit. Setze Zierwerk nahe an dieses Haus oder versetze, was raucht, stinkt oder lärmt.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>The window needs OpenGL 3.3, which this display does not offer. Install your graphics card&apos;s driver, or Mesa&apos;s software renderer (libgl1-mesa-dri on Debian). `steading run` needs no OpenGL.</source>
        <translation>Das Fenster braucht OpenGL 3.3, das diese Anzeige nicht bietet. Installiere den Treiber deiner Grafikkarte oder den Software-Renderer von Mesa (unter Debian libgl1-mesa-dri). `steading run` braucht kein OpenGL.</translation>
    </message>
</context>
<context>
    <name>StatusWords</name>
    <message>
        <source>goods</source>
        <translation>Waren</translation>
    </message>
    <message>
        <source>Between jobs</source>
        <translation>Zwischen Aufträgen</translation>
    </message>
    <message>
        <source>Nothing to do</source>
        <translation>Nichts zu tun</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>Ill in bed</source>
        <translation>Krank im Bett</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>No workers</source>
        <translation>Keine Arbeiter</translation>
    </message>
    <message>
        <source>Nobody of standing</source>
        <translation>Niemand von Stand</translation>
    </message>
    <message>
        <source>No builders</source>
        <translation>Keine Bauarbeiter</translation>
    </message>
    <message>
        <source>Being cleared</source>
        <translation>Wird geräumt</translation>
    </message>
    <message>
        <source>Lacks %1</source>
        <translation>Es fehlt: %1</translation>
    </message>
    <message>
        <source>Waits its turn for %1</source>
        <translation>Steht an für %1</translation>
    </message>
    <message>
        <source>No room for %1</source>
        <translation>Kein Platz für %1</translation>
    </message>
    <message>
        <source>Stores refuse %1</source>
        <translation>Lager lehnen %1 ab</translation>
    </message>
    <message>
        <source>Enough %1</source>
        <translation>Genug %1</translation>
    </message>
    <message>
        <source>Nothing ready nearby</source>
        <translation>Nichts in der Nähe</translation>
    </message>
    <message>
        <source>Worked out</source>
        <translation>Erschöpft</translation>
    </message>
    <message>
        <source>Out of season</source>
        <translation>Keine Saison</translation>
    </message>
    <message>
        <source>No seed</source>
        <translation>Kein Saatgut</translation>
    </message>
    <message>
        <source>No animals</source>
        <translation>Keine Tiere</translation>
    </message>
    <message>
        <source>No way there</source>
        <translation>Kein Zugang</translation>
    </message>
    <message>
        <source>Too far to walk</source>
        <translation>Weg zu weit</translation>
    </message>
    <message>
        <source>Hungry</source>
        <translation>Hungrig</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Friert</translation>
    </message>
    <message>
        <source>No fuel</source>
        <translation>Kein Brennstoff</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>Brennt</translation>
    </message>
    <message>
        <source>Town not ready</source>
        <translation>Stadt nicht bereit</translation>
    </message>
    <message>
        <source>Mortar setting</source>
        <translation>Mörtel bindet ab</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Überflutet</translation>
    </message>
    <message>
        <source>Called back</source>
        <translation>Zurückgerufen</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Would close the way</source>
        <translation>Würde Weg sperren</translation>
    </message>
    <message>
        <source>Nothing to cart</source>
        <translation>Keine Fracht</translation>
    </message>
    <message>
        <source>Builders are busy</source>
        <translation>Bauarbeiter beschäftigt</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1: weniger</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: mehr</translation>
    </message>
</context>
<context>
    <name>StewardQuestion</name>
    <message>
        <source>Once the steward has given an order, this town earns no more achievements. Asking for advice costs nothing.

Let the steward run the town?</source>
        <translation>Sobald der Verwalter einen Befehl gegeben hat, erringt diese Stadt keine Erfolge mehr. Um Rat zu fragen kostet nichts.

Den Verwalter die Stadt führen lassen?</translation>
    </message>
</context>
<context>
    <name>StocksPanel</name>
    <message>
        <source>In store</source>
        <translation>Im Lager</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>A workplace that has met the target labours instead</source>
        <translation>Ist das Soll erreicht, leistet der Betrieb stattdessen Hilfsarbeit</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>je %1</translation>
    </message>
    <message>
        <source>✓ %1</source>
        <translation>✓ %1</translation>
    </message>
    <message>
        <source>Target for %1</source>
        <translation>Soll für %1</translation>
    </message>
    <message>
        <source>a head</source>
        <translation>pro Kopf</translation>
    </message>
    <message>
        <source>Units, or units a month</source>
        <translation>Einheiten (je Monat)</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erzeugt</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Verbraucht</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>All food</source>
        <translation>Alle Nahrung</translation>
    </message>
    <message>
        <source>All fuel</source>
        <translation>Aller Brennstoff</translation>
    </message>
    <message>
        <source>Choose a good to set its target.</source>
        <translation>Wähle eine Ware, um ihr Soll festzulegen.</translation>
    </message>
    <message>
        <source>Stocks</source>
        <translation>Vorräte</translation>
    </message>
    <message>
        <source>Find a good</source>
        <translation>Ware suchen</translation>
    </message>
</context>
<context>
    <name>StocksPlate</name>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1
Up by %2 lately</source>
        <translation>%1
Zuletzt um %2 gestiegen</translation>
    </message>
    <message>
        <source>%1
Down by %2 lately</source>
        <translation>%1
Zuletzt um %2 gesunken</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Einwohner</translation>
    </message>
    <message>
        <source>Labourers: adults with no trade</source>
        <translation>Helfer: Erwachsene ohne Beruf</translation>
    </message>
    <message>
        <source>People without a home</source>
        <translation>Einwohner ohne Zuhause</translation>
    </message>
    <message>
        <source>Food, in stores and homes</source>
        <translation>Nahrung, in Lagern und Häusern</translation>
    </message>
    <message>
        <source>Fuel, in stores and homes</source>
        <translation>Brennstoff, in Lagern und Häusern</translation>
    </message>
    <message>
        <source>Spare tools</source>
        <translation>Werkzeug auf Vorrat</translation>
    </message>
    <message>
        <source>Spare coats</source>
        <translation>Mäntel auf Vorrat</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>%1
With no more coming in, it would last %2.</source>
        <translation>%1
Ohne Nachschub würde es %2 reichen.</translation>
    </message>
    <message>
        <source>Idle adults</source>
        <translation>Untätige Erwachsene</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>StoreControls</name>
    <message>
        <source>Food</source>
        <translation>Nahrung</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Brennstoff</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Rohstoffe</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>Erzeugnisse</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Empty this store</source>
        <translation>Lager leeren</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Find a good</source>
        <translation>Ware suchen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy these settings, to paste them on another store&apos;s card</source>
        <translation>Diese Einstellungen kopieren, um sie auf der Karte eines anderen Lagers einzufügen</translation>
    </message>
    <message>
        <source>Give this store the settings that were copied</source>
        <translation>Die kopierten Einstellungen für dieses Lager übernehmen</translation>
    </message>
    <message>
        <source>Nothing more is brought, and what it holds is carried to other stores</source>
        <translation>Nichts wird mehr gebracht, und der Bestand kommt in andere Lager</translation>
    </message>
    <message>
        <source>Have carters take goods between this store and others</source>
        <translation>Kärrner Waren zwischen diesem Lager und anderen fahren lassen</translation>
    </message>
    <message>
        <source>Take or refuse all tools, coats and remedies</source>
        <translation>Alle Werkzeuge, Mäntel und Heilmittel annehmen oder ablehnen</translation>
    </message>
    <message>
        <source>Take or refuse all such goods</source>
        <translation>Alle Waren dieser Art annehmen oder ablehnen</translation>
    </message>
    <message numerus="yes">
        <source>%n routes</source>
        <translation>
            <numerusform>%n Route</numerusform>
            <numerusform>%n Routen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StoreList</name>
    <message>
        <source>Least</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Nimmt an</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
</context>
<context>
    <name>StoreRow</name>
    <message>
        <source>Whether this store takes %1</source>
        <translation>Ob dieses Lager %1 annimmt</translation>
    </message>
    <message>
        <source>%1: least</source>
        <translation>%1: Minimum</translation>
    </message>
    <message>
        <source>When it has fewer, more are brought from other stores</source>
        <translation>Hat es weniger, kommt Nachschub aus anderen Lagern</translation>
    </message>
    <message>
        <source>%1: most</source>
        <translation>%1: Maximum</translation>
    </message>
    <message>
        <source>Any more are carried to other stores. Leave it empty for no limit.</source>
        <translation>Was darüber liegt, kommt in andere Lager. Bleibt das Feld leer, gibt es keine Grenze.</translation>
    </message>
    <message>
        <source>! %1</source>
        <translation>! %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more on the way</source>
        <translation>
            <numerusform>%n weiteres Stück unterwegs</numerusform>
            <numerusform>%n weitere unterwegs</numerusform>
        </translation>
    </message>
    <message>
        <source>No other store has %1 to spare.</source>
        <translation>Kein anderes Lager hat %1 übrig.</translation>
    </message>
    <message>
        <source>It is too full for more %1. Set a most for something else.</source>
        <translation>Es ist zu voll für mehr %1. Lege für etwas anderes ein Maximum fest.</translation>
    </message>
    <message>
        <source>The other stores for %1 are out of reach. Carters go further.</source>
        <translation>Die anderen Lager für %1 sind außer Reichweite. Kärrner kommen weiter.</translation>
    </message>
    <message>
        <source>No other store has room for its %1.</source>
        <translation>Kein anderes Lager hat Platz für %1.</translation>
    </message>
    <message>
        <source>Every store refuses %1, so little more will be made.</source>
        <translation>Alle Lager lehnen %1 ab, darum wird kaum noch etwas davon hergestellt.</translation>
    </message>
</context>
<context>
    <name>StoryPlate</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>What led to it</source>
        <translation>Wie es dazu kam</translation>
    </message>
    <message>
        <source>What would have helped</source>
        <translation>Was geholfen hätte</translation>
    </message>
    <message>
        <source>This town is played without rewinding.</source>
        <translation>Diese Stadt wird ohne Zurückspulen gespielt.</translation>
    </message>
    <message>
        <source>Rewind to where it began (%1)</source>
        <translation>Zum Beginn zurückspulen (%1)</translation>
    </message>
    <message>
        <source>Rewind further, with time to build (%1)</source>
        <translation>Weiter zurück, mit Zeit zum Bauen (%1)</translation>
    </message>
    <message>
        <source>This save does not reach back so far.</source>
        <translation>So weit reicht dieser Spielstand nicht zurück.</translation>
    </message>
    <message>
        <source>Rewind as far as this save reaches (%1)</source>
        <translation>So weit zurück wie möglich (%1)</translation>
    </message>
    <message>
        <source>Working out when it became likely…</source>
        <translation>Es wird berechnet, wann es wahrscheinlich wurde …</translation>
    </message>
    <message>
        <source>No moment was found from which it was unlikely.</source>
        <translation>Es wurde kein Zeitpunkt gefunden, ab dem es unwahrscheinlich war.</translation>
    </message>
    <message>
        <source>Played on well from %1, somebody dies so in %2% of tries.</source>
        <translation>Gut weitergespielt ab %1, stirbt in %2&#xa0;% der Versuche jemand so.</translation>
    </message>
    <message>
        <source>Played on well from %1, this death comes in %2% of tries.</source>
        <translation>Gut weitergespielt ab %1, kommt es in %2&#xa0;% der Versuche zu diesem Tod.</translation>
    </message>
    <message>
        <source>From %1 it is %2%.</source>
        <translation>Ab %1 sind es %2&#xa0;%.</translation>
    </message>
    <message>
        <source>Rewind to before it became likely (%1)</source>
        <translation>Zurückspulen, bevor es wahrscheinlich wurde (%1)</translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message>
        <source>%1 was born here in year %2.</source>
        <translation>%1 wurde hier im Jahr %2 geboren.</translation>
    </message>
    <message>
        <source>%1 came to the town in year %2.</source>
        <translation>%1 kam im Jahr %2 in die Stadt.</translation>
    </message>
    <message>
        <source>Trade: %1.</source>
        <translation>Beruf: %1.</translation>
    </message>
    <message>
        <source>Still a child.</source>
        <translation>Noch ein Kind.</translation>
    </message>
    <message>
        <source>Home: %1.</source>
        <translation>Zuhause: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Leaves a partner, %1, and %n children.</source>
        <translation>
            <numerusform>Hinterlässt %1 und %Ln Kind.</numerusform>
            <numerusform>Hinterlässt %1 und %Ln Kinder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a partner, %1.</source>
        <translation>Hinterlässt %1.</translation>
    </message>
    <message numerus="yes">
        <source>Leaves %n children.</source>
        <translation>
            <numerusform>Hinterlässt %Ln Kind.</numerusform>
            <numerusform>Hinterlässt %Ln Kinder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a mother, %1.</source>
        <translation>Hinterlässt die Mutter, %1.</translation>
    </message>
    <message>
        <source>The stores had run out of food.</source>
        <translation>In den Lagern war keine Nahrung mehr.</translation>
    </message>
    <message>
        <source>A gatherer&apos;s hut in thick forest, a hunter or a fisher, begun months before the stores run low.</source>
        <translation>Eine Sammlerhütte im dichten Wald, ein Jäger oder ein Fischer, Monate bevor die Vorräte knapp werden.</translation>
    </message>
    <message>
        <source>Nobody was working for food.</source>
        <translation>Niemand hat für Nahrung gearbeitet.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n people were working for food.</source>
        <translation>
            <numerusform>Nur %Ln Person hat für Nahrung gearbeitet.</numerusform>
            <numerusform>Nur %Ln Leute haben für Nahrung gearbeitet.</numerusform>
        </translation>
    </message>
    <message>
        <source>One person in five working for food. Set that under Trades.</source>
        <translation>Jeder Fünfte sollte für Nahrung arbeiten. Stelle das unter „Berufe“ ein.</translation>
    </message>
    <message>
        <source>The stores held %1 food, but none of it within reach.</source>
        <translation>In den Lagern lag Nahrung (%1), doch nichts davon in Reichweite.</translation>
    </message>
    <message>
        <source>A barn or a shelter near the work, and a road or a bridge to it.</source>
        <translation>Eine Scheune oder Schutzhütte nahe der Arbeit, und ein Weg oder eine Brücke dorthin.</translation>
    </message>
    <message>
        <source>There was no home to go to.</source>
        <translation>Es gab kein Zuhause.</translation>
    </message>
    <message>
        <source>A cottage for every family before the frost, or a lodging house.</source>
        <translation>Ein Holzhaus für jede Familie vor dem Frost, oder eine Herberge.</translation>
    </message>
    <message>
        <source>The town had run out of firewood.</source>
        <translation>Der Stadt war das Brennholz ausgegangen.</translation>
    </message>
    <message>
        <source>A woodcutter at work from summer on, with logs to split.</source>
        <translation>Ein Holzhacker, der ab dem Sommer arbeitet, mit Stämmen zum Spalten.</translation>
    </message>
    <message>
        <source>The town had fuel, but no burning hearth was near enough.</source>
        <translation>Die Stadt hatte Brennstoff, doch kein brennender Herd war nah genug.</translation>
    </message>
    <message>
        <source>A stockpile near the homes, and a shelter near distant work.</source>
        <translation>Ein Lagerplatz nahe den Häusern und eine Schutzhütte bei ferner Arbeit.</translation>
    </message>
    <message>
        <source>There was no coat to wear.</source>
        <translation>Es gab keinen Mantel.</translation>
    </message>
    <message>
        <source>A tailor, with hides or wool.</source>
        <translation>Ein Schneider, mit Fellen oder Wolle.</translation>
    </message>
    <message>
        <source>The illness was going from house to house.</source>
        <translation>Die Krankheit ging von Haus zu Haus.</translation>
    </message>
    <message>
        <source>Sending newcomers on until there is an infirmary, whose patients infect nobody.</source>
        <translation>Neuankömmlinge weiterschicken, bis es ein Spital gibt, dessen Kranke niemanden anstecken.</translation>
    </message>
    <message>
        <source>Health had fallen to %1%.</source>
        <translation>Die Gesundheit war auf %1&#xa0;% gesunken.</translation>
    </message>
    <message>
        <source>All four kinds of food: grain, vegetables, fruit and protein.</source>
        <translation>Alle vier Arten von Nahrung: Getreide, Gemüse, Obst und Eiweiß.</translation>
    </message>
    <message>
        <source>No healer was at the bedside.</source>
        <translation>Kein Heiler war am Krankenbett.</translation>
    </message>
    <message>
        <source>An infirmary with a healer, where three in four such deaths are prevented.</source>
        <translation>Ein Spital mit Heiler, das drei von vier solchen Toden verhindert.</translation>
    </message>
    <message>
        <source>No herbs had been taken.</source>
        <translation>Es wurden keine Kräuter genommen.</translation>
    </message>
    <message>
        <source>A herbalist&apos;s hut in old forest.</source>
        <translation>Eine Kräuterhütte im alten Wald.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing. All that could be done was done.</source>
        <translation>Nichts. Alles, was getan werden konnte, wurde getan.</translation>
    </message>
    <message>
        <source>The town grew old together. Young couples have children only in homes of their own, so a town needs a new cottage every year or two.</source>
        <translation>Die Stadt ist gemeinsam alt geworden. Junge Paare bekommen nur im eigenen Heim Kinder, daher braucht eine Stadt alle ein, zwei Jahre ein neues Holzhaus.</translation>
    </message>
    <message>
        <source>The trouble began %1 of year %2.</source>
        <translation>Die Not begann %1 des Jahres %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n people starved.</source>
        <translation>
            <numerusform>%Ln Mensch ist verhungert.</numerusform>
            <numerusform>%Ln Menschen sind verhungert.</numerusform>
        </translation>
    </message>
    <message>
        <source>One person in five must work for food, and must start before the stores run low.</source>
        <translation>Jeder Fünfte muss für Nahrung arbeiten, und zwar bevor die Vorräte knapp werden.</translation>
    </message>
    <message numerus="yes">
        <source>%n people froze.</source>
        <translation>
            <numerusform>%Ln Mensch ist erfroren.</numerusform>
            <numerusform>%Ln Menschen sind erfroren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every family needs a home with firewood in it before the frost.</source>
        <translation>Jede Familie braucht vor dem Frost ein Haus mit Brennholz.</translation>
    </message>
    <message numerus="yes">
        <source>%n people died of illness.</source>
        <translation>
            <numerusform>%Ln Mensch ist an Krankheit gestorben.</numerusform>
            <numerusform>%Ln Menschen sind an Krankheit gestorben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Varied food, herbs and an infirmary keep it in check.</source>
        <translation>Vielfältige Nahrung, Kräuter und ein Spital halten sie in Schach.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>More fields or huts on fresh land. Those that stood could not feed so many.</source>
        <translation>Mehr Felder oder Hütten auf frischem Land. Die vorhandenen konnten so viele nicht ernähren.</translation>
    </message>
    <message>
        <source>More fuel laid in over the summer. Those who made it could not keep up.</source>
        <translation>Mehr Brennstoff, im Sommer eingelagert. Die Herstellung kam nicht nach.</translation>
    </message>
    <message>
        <source>More coats, made or bought. Those who made them could not keep up.</source>
        <translation>Mehr Mäntel, genäht oder gekauft. Die Herstellung kam nicht nach.</translation>
    </message>
    <message>
        <source>Another infirmary. Those that stood were full, or too far away.</source>
        <translation>Ein weiteres Spital. Die vorhandenen waren voll oder zu weit entfernt.</translation>
    </message>
    <message>
        <source>More herbs, gathered or bought. Those who gathered them could not keep up.</source>
        <translation>Mehr Kräuter, gesammelt oder gekauft. Die Sammler kamen nicht nach.</translation>
    </message>
    <message>
        <source>%1: the town was %2% ready when it began.</source>
        <translation>%1: Die Stadt war bei Beginn zu %2&#xa0;% bereit.</translation>
    </message>
    <message>
        <source>%1: the town had none at work.</source>
        <translation>%1: In der Stadt war nichts dergleichen in Betrieb.</translation>
    </message>
    <message>
        <source>%1: too few for the whole town.</source>
        <translation>%1: zu wenige für die ganze Stadt.</translation>
    </message>
    <message>
        <source>%1, built when the omen was seen.</source>
        <translation>%1, gebaut beim ersten Vorzeichen.</translation>
    </message>
    <message>
        <source>The home stood on low ground by the river.</source>
        <translation>Das Haus stand in der Niederung am Fluss.</translation>
    </message>
    <message>
        <source>Homes on higher ground. The overlay Flood risk shows how far the water comes.</source>
        <translation>Häuser auf höherem Grund. Die Ebene Hochwassergefahr zeigt, wie weit das Wasser kommt.</translation>
    </message>
    <message numerus="yes">
        <source>%n buildings had lately fallen in for want of mending.</source>
        <translation>
            <numerusform>%Ln Gebäude war kurz zuvor mangels Instandhaltung eingestürzt.</numerusform>
            <numerusform>%Ln Gebäude waren kurz zuvor mangels Instandhaltung eingestürzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Builders, and the materials that the buildings are made of kept in store.</source>
        <translation>Bauarbeiter, und im Lager die Baustoffe, aus denen die Gebäude bestehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n people drowned.</source>
        <translation>
            <numerusform>%Ln Mensch ist ertrunken.</numerusform>
            <numerusform>%Ln Menschen sind ertrunken.</numerusform>
        </translation>
    </message>
    <message>
        <source>Homes belong on high ground, or behind a dyke.</source>
        <translation>Häuser gehören auf hohen Grund oder hinter einen Deich.</translation>
    </message>
</context>
<context>
    <name>StyleRow</name>
    <message>
        <source>For all</source>
        <translation>Für alle</translation>
    </message>
    <message>
        <source>House style</source>
        <translation>Baustil</translation>
    </message>
    <message>
        <source>How this home looks. It costs nothing.</source>
        <translation>Wie dieses Haus aussieht. Das kostet nichts.</translation>
    </message>
    <message>
        <source>The town&apos;s style</source>
        <translation>Stil der Stadt</translation>
    </message>
    <message>
        <source>Mix all</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Make this the style of every home that has none of its own</source>
        <translation>Diesen Stil allen Häusern geben, die keinen eigenen haben</translation>
    </message>
    <message>
        <source>The town&apos;s style is: %1. Go back to the valley&apos;s own mixture.</source>
        <translation>Der Stil der Stadt ist: %1. Zur eigenen Mischung des Tals zurückkehren.</translation>
    </message>
</context>
<context>
    <name>SurroundingsLines</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Trees nearby</source>
        <translation>Bäume in der Nähe</translation>
    </message>
    <message>
        <source>A view of the water</source>
        <translation>Blick aufs Wasser</translation>
    </message>
    <message>
        <source>Foul, %1</source>
        <translation>Übel, %1</translation>
    </message>
    <message>
        <source>Poor, %1</source>
        <translation>Dürftig, %1</translation>
    </message>
    <message>
        <source>Plain, %1</source>
        <translation>Schlicht, %1</translation>
    </message>
    <message>
        <source>Pleasant, %1</source>
        <translation>Angenehm, %1</translation>
    </message>
    <message>
        <source>Fine, %1</source>
        <translation>Schön, %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n lesser things</source>
        <translation>
            <numerusform>%n Kleinigkeit</numerusform>
            <numerusform>%n Kleinigkeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Beauty, less smoke, stench and noise. It is worth %1 happiness to this household. The higher their standing, the more they care.</source>
        <translation>Schönheit abzüglich Rauch, Gestank und Lärm. Diesem Haushalt bringt das %1 Zufriedenheit. Je höher sein Stand, desto wichtiger ist es ihm.</translation>
    </message>
    <message numerus="yes">
        <source>%1, over %n cells</source>
        <translation>
            <numerusform>%1, über %n Zelle</numerusform>
            <numerusform>%1, über %n Zellen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SurroundingsWords</name>
    <message>
        <source>Beauty</source>
        <translation>Schönheit</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>Stench</source>
        <translation>Gestank</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Lärm</translation>
    </message>
    <message>
        <source>From gardens, ornaments, trees and water. A mixture does more than many of one kind.</source>
        <translation>Von Gärten, Zierwerk, Bäumen und Wasser. Abwechslung bringt mehr als vieles von einer Art.</translation>
    </message>
    <message>
        <source>From kilns, furnaces and forges. It is taken from a home&apos;s beauty.</source>
        <translation>Von Brennöfen, Schmelzen und Schmieden. Er mindert die Schönheit an einem Haus.</translation>
    </message>
    <message>
        <source>From vats, pits and pastures. It is taken from a home&apos;s beauty.</source>
        <translation>Von Bottichen, Gruben und Weiden. Er mindert die Schönheit an einem Haus.</translation>
    </message>
    <message>
        <source>From saws, hammers and quarries. It is taken from a home&apos;s beauty.</source>
        <translation>Von Sägen, Hämmern und Steinbrüchen. Er mindert die Schönheit an einem Haus.</translation>
    </message>
    <message>
        <source>The wind carries it east.</source>
        <translation>Der Wind trägt ihn nach Osten.</translation>
    </message>
    <message>
        <source>The wind carries it south-east.</source>
        <translation>Der Wind trägt ihn nach Südosten.</translation>
    </message>
    <message>
        <source>The wind carries it south.</source>
        <translation>Der Wind trägt ihn nach Süden.</translation>
    </message>
    <message>
        <source>The wind carries it south-west.</source>
        <translation>Der Wind trägt ihn nach Südwesten.</translation>
    </message>
    <message>
        <source>The wind carries it west.</source>
        <translation>Der Wind trägt ihn nach Westen.</translation>
    </message>
    <message>
        <source>The wind carries it north-west.</source>
        <translation>Der Wind trägt ihn nach Nordwesten.</translation>
    </message>
    <message>
        <source>The wind carries it north.</source>
        <translation>Der Wind trägt ihn nach Norden.</translation>
    </message>
    <message>
        <source>The wind carries it north-east.</source>
        <translation>Der Wind trägt ihn nach Nordosten.</translation>
    </message>
    <message>
        <source>%1 %2, fading over %3 cells downwind.</source>
        <translation>%1 %2, in Windrichtung über %3 Zellen abnehmend.</translation>
    </message>
    <message>
        <source>%1 %2, fading over %3 cells.</source>
        <translation>%1 %2, über %3 Zellen abnehmend.</translation>
    </message>
</context>
<context>
    <name>TaleWords</name>
    <message>
        <source>It began with %1 people, who bore the names %2.</source>
        <translation>Es begann mit %1 Menschen, die die Namen %2 trugen.</translation>
    </message>
    <message>
        <source>%1 died at %2, the last who had been here from the first day.</source>
        <translation>%1 starb mit %2. Niemand sonst war noch vom ersten Tag an dabei.</translation>
    </message>
    <message>
        <source>A year of funerals. %1 took %2 people, and %3 was the first.</source>
        <translation>Ein Jahr der Begräbnisse. %1: %2 Tote, und mit %3 fing es an.</translation>
    </message>
    <message>
        <source>%1. The town came through, and lost nobody.</source>
        <translation>%1. Die Stadt kam durch und verlor niemanden.</translation>
    </message>
    <message numerus="yes">
        <source>%1. The town lost %n people, and went on.</source>
        <translation>
            <numerusform>%1. Die Stadt verlor %n Menschen und machte weiter.</numerusform>
            <numerusform>%1. Die Stadt verlor %n Menschen und machte weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” came before the council. It answered: “%2”</source>
        <translation>„%1“ kam vor den Rat. Er antwortete: „%2“</translation>
    </message>
    <message>
        <source>The town set its seal to a charter: %1.</source>
        <translation>Die Stadt setzte ihr Siegel unter einen Freibrief: %1.</translation>
    </message>
    <message>
        <source>With %1 people, it earned a new rank: %2.</source>
        <translation>Mit %1 Einwohnern erwarb sie einen neuen Rang: %2.</translation>
    </message>
    <message>
        <source>The first stone was laid, by a town of %1.</source>
        <translation>Der Grundstein wurde gelegt, von einer Stadt mit %1 Einwohnern.</translation>
    </message>
    <message>
        <source>%1: the work was half done, and people began to believe in it.</source>
        <translation>%1: Das Werk war halb getan, und die Leute begannen, daran zu glauben.</translation>
    </message>
    <message>
        <source>%1, who is %2, was here when the first stone was laid, and has lived to see the last.</source>
        <translation>%1, %2 Jahre alt, war dabei, als der erste Stein gelegt wurde, und hat den letzten noch erlebt.</translation>
    </message>
    <message>
        <source>Nobody who saw it begun has lived to see it finished. %1, the eldest at %2, has never known the town without it.</source>
        <translation>Niemand, der den Anfang sah, hat das Ende erlebt. %1, mit %2 am ältesten, kennt die Stadt gar nicht ohne den Bau.</translation>
    </message>
</context>
<context>
    <name>TickDisplay</name>
    <message>
        <source>Tick %1, in the past</source>
        <translation>Tick %1, in der Vergangenheit</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Update</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Sekunde</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Copy this tick</source>
        <translation>Diesen Tick kopieren</translation>
    </message>
    <message>
        <source>Bookmark this tick</source>
        <translation>Lesezeichen für diesen Tick</translation>
    </message>
    <message>
        <source>%1. An order now starts a branch.</source>
        <translation>%1. Ein Befehl beginnt jetzt einen Zweig.</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Rückwärts abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Stop seeking</source>
        <translation>Zeitsprung abbrechen</translation>
    </message>
    <message>
        <source>Type a tick to go there</source>
        <translation>Tick eingeben, um hinzuspringen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>%1. An older epoch, seen only at its keyframes. Playing on starts a branch.</source>
        <translation>%1. Eine ältere Epoche, nur an ihren Keyframes zu sehen. Weiterspielen beginnt einen Zweig.</translation>
    </message>
    <message>
        <source>An order or an edit in the past starts a branch that has the later orders too.</source>
        <translation>Ein Befehl oder eine Änderung in der Vergangenheit beginnt einen Zweig, der auch die späteren Befehle hat.</translation>
    </message>
    <message>
        <source>When did it become certain?</source>
        <translation>Ab wann war es sicher?</translation>
    </message>
    <message>
        <source>Keep later orders</source>
        <translation>Spätere Befehle behalten</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>TimelineStrip</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>%1, tick %2</source>
        <translation>%1, Tick %2</translation>
    </message>
    <message>
        <source>End of an epoch</source>
        <translation>Epochenende</translation>
    </message>
    <message>
        <source>Another release played this epoch, so it can be seen only at its keyframes.</source>
        <translation>Eine andere Version hat diese Epoche gespielt, daher ist sie nur an ihren Keyframes zu sehen.</translation>
    </message>
    <message>
        <source>This epoch was played under other rules, so it can be seen only at its keyframes.</source>
        <translation>Diese Epoche wurde nach anderen Regeln gespielt, daher ist sie nur an ihren Keyframes zu sehen.</translation>
    </message>
    <message>
        <source>From tick %1 it happens in %2 of %3 runs.</source>
        <translation>Ab Tick %1 geschieht es in %2 von %3 Läufen.</translation>
    </message>
</context>
<context>
    <name>ToolHints</name>
    <message>
        <source>%1, as a plan</source>
        <translation>%1, als Plan</translation>
    </message>
    <message>
        <source>Esc to stop</source>
        <translation>Esc beendet</translation>
    </message>
    <message>
        <source>%1, %2 or %3 to turn</source>
        <translation>%1, %2 oder %3 dreht</translation>
    </message>
    <message>
        <source>%1 to leave the grid</source>
        <translation>%1: Raster aus</translation>
    </message>
    <message>
        <source>%1 for the grid</source>
        <translation>%1: Raster an</translation>
    </message>
    <message>
        <source>With Shift, takes it back</source>
        <translation>Mit Umschalt zurücknehmen</translation>
    </message>
    <message>
        <source>Drag over the land to clear</source>
        <translation>Über das Land ziehen, das geräumt werden soll</translation>
    </message>
    <message>
        <source>Drag from one side of a hill to the other</source>
        <translation>Von einer Seite eines Hügels zur anderen ziehen</translation>
    </message>
    <message>
        <source>Drag over land to add it to the district</source>
        <translation>Über Land ziehen, um es dem Viertel hinzuzufügen</translation>
    </message>
    <message>
        <source>With Shift, takes land out</source>
        <translation>Mit Umschalt Land herausnehmen</translation>
    </message>
    <message>
        <source>Click for one, drag for a row</source>
        <translation>Klicken für eines, ziehen für eine Reihe</translation>
    </message>
    <message>
        <source>Click to place, drag to aim</source>
        <translation>Klicken zum Setzen, ziehen zum Ausrichten</translation>
    </message>
    <message>
        <source>Drag to size</source>
        <translation>Größe aufziehen</translation>
    </message>
    <message>
        <source>Shift for no snapping</source>
        <translation>Mit Umschalt ohne Einrasten</translation>
    </message>
    <message>
        <source>Click a stretch that is not built yet, or drag along it, to take it back</source>
        <translation>Ein noch nicht gebautes Stück anklicken oder daran entlangziehen, um es zurückzunehmen</translation>
    </message>
    <message>
        <source>Drag a line, or click each corner</source>
        <translation>Eine Linie ziehen oder jede Ecke anklicken</translation>
    </message>
    <message>
        <source>Drag a line, or click three points of a curve</source>
        <translation>Eine Linie ziehen oder drei Punkte einer Kurve anklicken</translation>
    </message>
    <message>
        <source>Click to carry it on</source>
        <translation>Klicken, um fortzusetzen</translation>
    </message>
    <message>
        <source>Right-click to end it here</source>
        <translation>Rechtsklick, um hier zu enden</translation>
    </message>
    <message>
        <source>Click where it ends</source>
        <translation>Den Endpunkt anklicken</translation>
    </message>
    <message>
        <source>Click a point that it bends through, or twice for a straight road</source>
        <translation>Einen Punkt der Kurve anklicken, oder zweimal für einen geraden Weg</translation>
    </message>
    <message>
        <source>Drag over buildings and roads to pull down</source>
        <translation>Über Gebäude und Wege ziehen, die abgerissen werden sollen</translation>
    </message>
    <message>
        <source>Drag over work that should be done first</source>
        <translation>Über Arbeiten ziehen, die Vorrang haben sollen</translation>
    </message>
    <message>
        <source>Drag over plans to let work begin</source>
        <translation>Über Pläne ziehen, um sie freizugeben</translation>
    </message>
    <message>
        <source>With Shift, makes plans of new sites</source>
        <translation>Mit Umschalt werden neue Baustellen zu Plänen</translation>
    </message>
    <message>
        <source>Drag over the buildings and roads to copy</source>
        <translation>Über Gebäude und Wege ziehen, die kopiert werden sollen</translation>
    </message>
    <message>
        <source>Drag over ground to raise</source>
        <translation>Über Gelände ziehen, um es anzuheben</translation>
    </message>
    <message>
        <source>Drag over ground to lower</source>
        <translation>Über Gelände ziehen, um es abzusenken</translation>
    </message>
    <message>
        <source>Drag from the foot of a slope to its top</source>
        <translation>Vom Fuß eines Hangs bis nach oben ziehen</translation>
    </message>
    <message>
        <source>Drag over ground to level</source>
        <translation>Über Gelände ziehen, um es einzuebnen</translation>
    </message>
    <message>
        <source>Click where it should go</source>
        <translation>Den neuen Standort anklicken</translation>
    </message>
    <message>
        <source>Click the building to move</source>
        <translation>Das Gebäude anklicken, das versetzt werden soll</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message numerus="yes">
        <source>%n cells long</source>
        <translation>
            <numerusform>%n Zelle lang</numerusform>
            <numerusform>%n Zellen lang</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings</source>
        <translation>
            <numerusform>%n Gebäude</numerusform>
            <numerusform>%n Gebäude</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2 at %3°</source>
        <translation>%1 × %2 bei %3°</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%n in einer Reihe</numerusform>
            <numerusform>%n in einer Reihe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ToolItems</name>
    <message>
        <source>Roads</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Labourers take what is marked to the stores.</source>
        <translation>Helfer bringen das Markierte ins Lager.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Räumen</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Eisen</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Einebnen</translation>
    </message>
    <message>
        <source>Makes land flat, at its mean height.</source>
        <translation>Ebnet Land auf seiner mittleren Höhe ein.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Banks land up to its highest corner, or a step higher if it is flat.</source>
        <translation>Schüttet Land bis zu seiner höchsten Ecke auf, ebenes eine Stufe höher.</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Absenken</translation>
    </message>
    <message>
        <source>Digs land down to its lowest corner, or a step lower if it is flat.</source>
        <translation>Trägt Land bis zu seiner tiefsten Ecke ab, ebenes eine Stufe tiefer.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Makes an even slope, to get up a cliff.</source>
        <translation>Legt einen gleichmäßigen Hang an, der eine Klippe hinaufführt.</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Versetzen</translation>
    </message>
    <message>
        <source>Takes a building to another place.</source>
        <translation>Bringt ein Gebäude an einen anderen Ort.</translation>
    </message>
    <message>
        <source>Release plans</source>
        <translation>Pläne freigeben</translation>
    </message>
    <message>
        <source>Lets work begin on what was planned.</source>
        <translation>Lässt die Arbeit am Geplanten beginnen.</translation>
    </message>
    <message>
        <source>Copy a group</source>
        <translation>Gruppe kopieren</translation>
    </message>
    <message>
        <source>Makes a blueprint of buildings and their roads.</source>
        <translation>Macht aus Gebäuden und ihren Wegen eine Vorlage.</translation>
    </message>
    <message>
        <source>Blueprints…</source>
        <translation>Vorlagen…</translation>
    </message>
    <message>
        <source>The groups that you keep for every town.</source>
        <translation>Die Gruppen, die du für alle Städte aufbewahrst.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Vorrang</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>Abreißen</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>Births and old age</source>
        <translation>Geburten und Alter</translation>
    </message>
    <message>
        <source>Untimely deaths</source>
        <translation>Vorzeitige Tode</translation>
    </message>
    <message>
        <source>Hunger, cold and illness</source>
        <translation>Hunger, Kälte und Krankheit</translation>
    </message>
    <message>
        <source>Shortages</source>
        <translation>Engpässe</translation>
    </message>
    <message>
        <source>Building work</source>
        <translation>Bauarbeiten</translation>
    </message>
    <message>
        <source>Disasters</source>
        <translation>Katastrophen</translation>
    </message>
    <message>
        <source>Merchants and newcomers</source>
        <translation>Händler und Neuankömmlinge</translation>
    </message>
    <message>
        <source>The forecast</source>
        <translation>Die Prognose</translation>
    </message>
    <message>
        <source>Households that rise, fall or leave</source>
        <translation>Aufstieg, Abstieg und Fortzug von Haushalten</translation>
    </message>
    <message>
        <source>Ranks, and what opens</source>
        <translation>Ränge und Freigeschaltetes</translation>
    </message>
    <message>
        <source>The council and festivals</source>
        <translation>Rat und Feste</translation>
    </message>
</context>
<context>
    <name>TownButtons</name>
    <message>
        <source>Let the steward run the town</source>
        <translation>Den Verwalter die Stadt führen lassen</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Berufe</translation>
    </message>
    <message>
        <source>Stocks</source>
        <translation>Vorräte</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Händler</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Einwohner</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Lexikon</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Ask the steward what to do next</source>
        <translation>Den Verwalter um Rat fragen</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>This town is played without rewinding.</source>
        <translation>Diese Stadt wird ohne Zurückspulen gespielt.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Umland</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Council</source>
        <translation>Rat</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Citizens</source>
        <translation>Einwohner</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Districts</source>
        <translation>Viertel</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>Verwalter</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>TradeWords</name>
    <message>
        <source>%1: +%2%.</source>
        <translation>%1: +%2 %.</translation>
    </message>
    <message>
        <source>%1: −%2%.</source>
        <translation>%1: −%2 %.</translation>
    </message>
    <message>
        <source>They have it to spare.</source>
        <translation>Davon haben sie übrig.</translation>
    </message>
    <message>
        <source>They want it.</source>
        <translation>Danach suchen sie.</translation>
    </message>
    <message>
        <source>They have little use for it.</source>
        <translation>Dafür haben sie wenig Verwendung.</translation>
    </message>
    <message>
        <source>Ready to leave.</source>
        <translation>Bereit zum Aufbruch.</translation>
    </message>
    <message>
        <source>It has nothing to send yet.</source>
        <translation>Noch gibt es nichts zu schicken.</translation>
    </message>
    <message>
        <source>At home, with no orders. Choose a neighbour, and goods among its prices.</source>
        <translation>Daheim, ohne Auftrag. Dazu einen Nachbarn wählen, und Waren aus seinen Preisen.</translation>
    </message>
    <message>
        <source>It stays at home while its yard is not at work.</source>
        <translation>Er bleibt daheim, solange sein Hof nicht arbeitet.</translation>
    </message>
    <message>
        <source>It stays at home, since nobody works at its yard.</source>
        <translation>Er bleibt daheim, weil auf seinem Hof niemand arbeitet.</translation>
    </message>
    <message>
        <source>It waits for the market to open again.</source>
        <translation>Er wartet, bis der Markt wieder öffnet.</translation>
    </message>
    <message>
        <source>It waits, since the town has met its targets for all that the route buys.</source>
        <translation>Er wartet, weil der Ort bei allem, was die Route kauft, sein Soll erreicht hat.</translation>
    </message>
    <message>
        <source>It waits, since the town is too short of its load to part with it.</source>
        <translation>Er wartet, weil der Ort seine Ladung nicht entbehren kann.</translation>
    </message>
    <message>
        <source>Loading. Still to come: %1.</source>
        <translation>Wird beladen. Es fehlt noch: %1.</translation>
    </message>
    <message>
        <source>On its way home from %1, and due %2.</source>
        <translation>Auf dem Heimweg von %1, erwartet %2.</translation>
    </message>
    <message>
        <source>On its way to %1, and due there %2.</source>
        <translation>Unterwegs nach %1, dort erwartet %2.</translation>
    </message>
    <message>
        <source>Cargo: %1.</source>
        <translation>Ladung: %1.</translation>
    </message>
    <message>
        <source>a contract</source>
        <translation>einen Vertrag</translation>
    </message>
    <message>
        <source>The town&apos;s recent sales</source>
        <translation>Jüngste Verkäufe des Ortes</translation>
    </message>
    <message>
        <source>The town&apos;s recent buying</source>
        <translation>Jüngste Käufe des Ortes</translation>
    </message>
    <message>
        <source>Their regard</source>
        <translation>Ihr Wohlwollen</translation>
    </message>
    <message>
        <source>The town&apos;s burghers</source>
        <translation>Die Patrizier des Ortes</translation>
    </message>
    <message>
        <source>The town&apos;s own terms</source>
        <translation>Eigene Bedingungen des Ortes</translation>
    </message>
    <message>
        <source>Nobody sells for less than a good&apos;s value.</source>
        <translation>Niemand verkauft eine Ware unter Wert.</translation>
    </message>
    <message>
        <source>Nobody pays more than a good&apos;s value.</source>
        <translation>Niemand zahlt mehr, als eine Ware wert ist.</translation>
    </message>
    <message>
        <source>By next month</source>
        <translation>Bis zum nächsten Monat</translation>
    </message>
    <message>
        <source>Resentful</source>
        <translation>Verstimmt</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Misstrauisch</translation>
    </message>
    <message>
        <source>Civil</source>
        <translation>Höflich</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Freundlich</translation>
    </message>
    <message>
        <source>Close friends</source>
        <translation>Enge Freunde</translation>
    </message>
    <message>
        <source>%1 · regard %2</source>
        <translation>%1 · Wohlwollen %2</translation>
    </message>
    <message numerus="yes">
        <source>%n weeks by river</source>
        <translation>
            <numerusform>%n Woche zu Wasser</numerusform>
            <numerusform>%n Wochen zu Wasser</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weeks by road</source>
        <translation>
            <numerusform>%n Woche zu Lande</numerusform>
            <numerusform>%n Wochen zu Lande</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% risk each way</source>
        <translation>%1 % Gefahr je Weg</translation>
    </message>
    <message>
        <source>They ask for %1 by: %2. They pay %3, with %4 regard and %5 renown. To break it costs %6 regard.</source>
        <translation>Sie verlangen %1 bis: %2. Sie zahlen %3, dazu %4 Wohlwollen und %5 Ansehen. Ein Bruch kostet %6 Wohlwollen.</translation>
    </message>
    <message>
        <source>Accepted, with %1 delivered.</source>
        <translation>Angenommen, davon geliefert: %1.</translation>
    </message>
    <message>
        <source>The offer lapses %1.</source>
        <translation>Das Angebot verfällt %1.</translation>
    </message>
    <message>
        <source>The town has %1, which their boat would fetch from the dock.</source>
        <translation>Der Ort hat %1; ihr Boot würde die Ware am Steg abholen.</translation>
    </message>
    <message>
        <source>The town has %1, which a convoy must take there.</source>
        <translation>Der Ort hat %1; ein Konvoi muss die Ware hinbringen.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Next, once to %1: %2, for %3.</source>
        <translation>Als Nächstes einmal nach %1: %2, für %3.</translation>
    </message>
    <message>
        <source>Its route is to %1: %2, for %3.</source>
        <translation>Seine Route führt nach %1: %2, für %3.</translation>
    </message>
    <message>
        <source>To begin another, the yard needs %1.</source>
        <translation>Für das nächste Fahrzeug fehlt: %1.</translation>
    </message>
    <message>
        <source>Another is %1% built.</source>
        <translation>Das nächste Fahrzeug ist zu %1 % gebaut.</translation>
    </message>
    <message>
        <source>They sell it, but have none to spare just now.</source>
        <translation>Sie verkaufen es, haben aber gerade nichts übrig.</translation>
    </message>
</context>
<context>
    <name>TradesPanel</name>
    <message>
        <source>Whoever has no trade labours: clearing land and carrying goods. Each new workplace adds its trade here.</source>
        <translation>Wer keinen Beruf hat, ist Helfer: räumt Land und trägt Waren. Jeder neue Betrieb fügt hier seinen Beruf hinzu.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Fill every post, also in buildings still to come</source>
        <translation>Jede Stelle besetzen, auch in künftigen Gebäuden</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n posts</source>
        <translation>
            <numerusform>%1 von %Ln Stelle</numerusform>
            <numerusform>%1 von %Ln Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at work</source>
        <translation>%1 im Einsatz</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Berufe</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n paused</source>
        <translation>
            <numerusform>%1, %Ln pausiert</numerusform>
            <numerusform>%1, %Ln pausiert</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, standing too low</source>
        <translation>%1, Stand zu niedrig</translation>
    </message>
    <message>
        <source>For %1 or higher.</source>
        <translation>Für %1 oder Höhere.</translation>
    </message>
    <message>
        <source>Rough work, which the higher standings shun.</source>
        <translation>Grobe Arbeit, die die höheren Stände meiden.</translation>
    </message>
    <message>
        <source>Masters: %1.</source>
        <translation>Meister: %1.</translation>
    </message>
    <message>
        <source>Find a trade</source>
        <translation>Beruf suchen</translation>
    </message>
</context>
<context>
    <name>TrialTable</name>
    <message>
        <source>People</source>
        <translation>Einwohner</translation>
    </message>
    <message>
        <source>Untimely deaths</source>
        <translation>Vorzeitige Tode</translation>
    </message>
    <message>
        <source>Food in store</source>
        <translation>Nahrung im Lager</translation>
    </message>
    <message>
        <source>Food at its lowest</source>
        <translation>Nahrung am Tiefpunkt</translation>
    </message>
    <message>
        <source>Worth of other goods</source>
        <translation>Wert anderer Güter</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Zufriedenheit</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Steps of standing</source>
        <translation>Stufen des Standes</translation>
    </message>
    <message>
        <source>%1 on, on average</source>
        <translation>%1 später, im Mittel</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
</context>
<context>
    <name>UndoWords</name>
    <message>
        <source>The last order stands. %1</source>
        <translation>Der letzte Befehl bleibt bestehen. %1</translation>
    </message>
    <message>
        <source>The order cannot be given again. %1</source>
        <translation>Der Befehl kann nicht erneut gegeben werden. %1</translation>
    </message>
    <message>
        <source>The last order was taken back.</source>
        <translation>Der letzte Befehl wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>The order was given again.</source>
        <translation>Der Befehl wurde erneut gegeben.</translation>
    </message>
    <message>
        <source>Taken back: %1</source>
        <translation>Zurückgenommen: %1</translation>
    </message>
    <message>
        <source>Given again: %1</source>
        <translation>Erneut gegeben: %1</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Wege</translation>
    </message>
    <message numerus="yes">
        <source>A group of %n buildings</source>
        <translation>
            <numerusform>Eine Gruppe von %n Gebäude</numerusform>
            <numerusform>Eine Gruppe von %n Gebäuden</numerusform>
        </translation>
    </message>
    <message>
        <source>Calling off a road</source>
        <translation>Absage eines Wegs</translation>
    </message>
    <message>
        <source>A change to earthworks</source>
        <translation>Eine Änderung an Erdarbeiten</translation>
    </message>
    <message>
        <source>A tunnel</source>
        <translation>Ein Tunnel</translation>
    </message>
    <message>
        <source>Releasing plans</source>
        <translation>Freigabe von Plänen</translation>
    </message>
    <message>
        <source>Making plans of sites</source>
        <translation>Umwandlung von Baustellen in Pläne</translation>
    </message>
    <message>
        <source>Moving a building</source>
        <translation>Versetzen eines Gebäudes</translation>
    </message>
    <message>
        <source>A change to what is cleared</source>
        <translation>Eine Änderung am Räumen</translation>
    </message>
    <message>
        <source>A change to what is pulled down</source>
        <translation>Eine Änderung am Abriss</translation>
    </message>
    <message>
        <source>A change to what is done first</source>
        <translation>Eine Änderung am Vorrang</translation>
    </message>
    <message>
        <source>A number of workers</source>
        <translation>Eine Zahl von Arbeitern</translation>
    </message>
    <message>
        <source>A building&apos;s setting</source>
        <translation>Eine Einstellung eines Gebäudes</translation>
    </message>
    <message>
        <source>A store&apos;s setting</source>
        <translation>Eine Einstellung eines Lagers</translation>
    </message>
    <message>
        <source>A change to a cart route</source>
        <translation>Eine Änderung an einer Karrenroute</translation>
    </message>
    <message>
        <source>A change to a district</source>
        <translation>Eine Änderung an einem Viertel</translation>
    </message>
    <message>
        <source>A stock target</source>
        <translation>Ein Vorratssoll</translation>
    </message>
</context>
<context>
    <name>UpkeepWords</name>
    <message>
        <source>Work here is %1% slower.</source>
        <translation>Die Arbeit geht hier %1&#xa0;% langsamer.</translation>
    </message>
    <message>
        <source>It lets the weather in: %1% more is burnt or spoiled.</source>
        <translation>Wind und Regen dringen ein: %1&#xa0;% mehr wird verheizt oder verdirbt.</translation>
    </message>
    <message numerus="yes">
        <source>Left unmended, it would fall in about %n years.</source>
        <translation>
            <numerusform>Ohne Ausbesserung stürzt es in etwa %Ln Jahr ein.</numerusform>
            <numerusform>Ohne Ausbesserung stürzt es in etwa %Ln Jahren ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not mended while it is paused.</source>
        <translation>Solange es ruht, wird es nicht ausgebessert.</translation>
    </message>
    <message>
        <source>Mending it needs %1, which the stores lack.</source>
        <translation>Zum Ausbessern fehlt in den Lagern: %1.</translation>
    </message>
    <message>
        <source>It needs mending, and the town has no builder.</source>
        <translation>Es muss ausgebessert werden, doch die Stadt hat keinen Bauarbeiter.</translation>
    </message>
    <message>
        <source>A builder will come to mend it with %1.</source>
        <translation>Ein Bauarbeiter kommt zum Ausbessern und bringt: %1.</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Verschleiß</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>ValleyPage</name>
    <message>
        <source>What each crop yields here</source>
        <translation>Was jede Feldfrucht hier trägt</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cells from the centre</source>
        <translation>
            <numerusform>%1, %n Zelle von der Mitte</numerusform>
            <numerusform>%1, %n Zellen von der Mitte</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found here, and must be bought: %1.</source>
        <translation>Hier nicht zu finden, also zu kaufen: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 Click to see the lode.</source>
        <translation>%1 Ein Klick zeigt die Ader.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>The town has its seed.</source>
        <translation>Die Stadt hat das Saatgut.</translation>
    </message>
    <message>
        <source>The town has no seed of it.</source>
        <translation>Die Stadt hat kein Saatgut dafür.</translation>
    </message>
</context>
<context>
    <name>ValleyWords</name>
    <message>
        <source>In this valley it gives %1% of its usual yield. Farmers who may choose prefer what suits.</source>
        <translation>In diesem Tal bringt es %1 % des üblichen Ertrags. Bauern, die wählen dürfen, ziehen vor, was gedeiht.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, with no lodes.</source>
        <translation>%1, ohne Adern.</translation>
    </message>
    <message>
        <source>%1, with lodes: %2.</source>
        <translation>%1, mit Adern: %2.</translation>
    </message>
    <message>
        <source>Best crops: %1.</source>
        <translation>Am besten gedeihen: %1.</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>The work came back: “%1” was %2 again, where %3 is usual.</source>
        <translation>Die Arbeit kam wieder: „%1“ war erneut %2, üblich ist %3.</translation>
    </message>
    <message>
        <source>These runs did other work: “%1” was %2, and is now %3. The branch, the build or a cache differs.</source>
        <translation>Diese Läufe taten andere Arbeit: „%1“ war %2 und ist jetzt %3. Der Zweig, der Build oder ein Cache ist anders.</translation>
    </message>
    <message>
        <source>No counter stood out.</source>
        <translation>Kein Zähler fiel auf.</translation>
    </message>
    <message>
        <source>The cost came back: %1 then, %2 now.</source>
        <translation>Der Aufwand kam wieder: damals %1, jetzt %2.</translation>
    </message>
    <message>
        <source>It was waiting: it had a core for %1 of its %2, and now takes %3.</source>
        <translation>Es wurde gewartet: Ein Kern war nur %1 von %2 lang frei, und jetzt dauert es %3.</translation>
    </message>
    <message>
        <source>Its %1 lay in “%2”, which these runs of %3 did not enter.</source>
        <translation>Die %1 lagen in „%2“, wohin diese Läufe von %3 nicht kamen.</translation>
    </message>
    <message>
        <source>It took %1, and now takes %2: its memory was cold, or its core was shared.</source>
        <translation>Es dauerte %1 und dauert jetzt %2: Der Speicher war kalt oder der Kern geteilt.</translation>
    </message>
    <message>
        <source>Ticks %1 to %2</source>
        <translation>Ticks %1 bis %2</translation>
    </message>
    <message>
        <source>A run takes %1.</source>
        <translation>Ein Lauf dauert %1.</translation>
    </message>
    <message>
        <source>%1 of that is in %2.</source>
        <translation>%1 davon liegen in %2.</translation>
    </message>
</context>
<context>
    <name>WatchPanel</name>
    <message>
        <source>A path or a figure</source>
        <translation>Pfad oder Kennzahl</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Unchanged since tick %1</source>
        <translation>Unverändert seit Tick %1</translation>
    </message>
    <message>
        <source>Go to its last change</source>
        <translation>Zur letzten Änderung</translation>
    </message>
    <message>
        <source>Choose a field in the inspector and press Watch, or type one above.</source>
        <translation>Wähle im Inspektor ein Feld und drücke „Beobachten“, oder gib oben eines ein.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>In tick</source>
        <translation>In Tick</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Nicht mehr beobachten</translation>
    </message>
    <message>
        <source>Watch list</source>
        <translation>Beobachtung</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Find the change before the earliest one that is listed</source>
        <translation>Die Änderung vor der frühesten aufgeführten suchen</translation>
    </message>
    <message>
        <source>The calls that were under way</source>
        <translation>Die laufenden Aufrufe</translation>
    </message>
    <message>
        <source>Playing the past again…</source>
        <translation>Die Vergangenheit wird noch einmal gespielt…</translation>
    </message>
    <message>
        <source>It has not changed since tick %1.</source>
        <translation>Es ist seit Tick %1 unverändert.</translation>
    </message>
    <message>
        <source>Before that, it had not changed since tick %1.</source>
        <translation>Davor war es seit Tick %1 unverändert.</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>an order</source>
        <translation>ein Befehl</translation>
    </message>
    <message>
        <source>the town</source>
        <translation>die Stadt</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>die Welt</translation>
    </message>
    <message numerus="yes">
        <source>%n fields</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>In phase %1.</source>
        <translation>In Phase %1.</translation>
    </message>
    <message>
        <source>In phase %1, by %2.</source>
        <translation>In Phase %1, durch %2.</translation>
    </message>
    <message>
        <source>Stepping through the code…</source>
        <translation>Der Code wird schrittweise ausgeführt…</translation>
    </message>
    <message>
        <source>The line was not found.</source>
        <translation>Die Zeile wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>A path</source>
        <translation>Ein Pfad</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Go to just before this change</source>
        <translation>Direkt vor diese Änderung gehen</translation>
    </message>
    <message>
        <source>Show the code that wrote it</source>
        <translation>Den Code zeigen, der es geschrieben hat</translation>
    </message>
    <message>
        <source>Choose a field in the inspector and press “Who changed this?”, or type a path above.</source>
        <translation>Wähle im Inspektor ein Feld und drücke „Wer hat das geändert?“, oder gib oben einen Pfad ein.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Who changed this?</source>
        <translation>Wer hat das geändert?</translation>
    </message>
    <message>
        <source>That path has led nowhere since tick %1.</source>
        <translation>Dieser Pfad führt seit Tick %1 ins Leere.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Early spring</source>
        <translation>Vorfrühling</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Frühling</translation>
    </message>
    <message>
        <source>Late spring</source>
        <translation>Spätfrühling</translation>
    </message>
    <message>
        <source>Early summer</source>
        <translation>Frühsommer</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>Sommer</translation>
    </message>
    <message>
        <source>Late summer</source>
        <translation>Spätsommer</translation>
    </message>
    <message>
        <source>Early autumn</source>
        <translation>Frühherbst</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>Herbst</translation>
    </message>
    <message>
        <source>Late autumn</source>
        <translation>Spätherbst</translation>
    </message>
    <message>
        <source>Early winter</source>
        <translation>Frühwinter</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>Late winter</source>
        <translation>Spätwinter</translation>
    </message>
    <message>
        <source>in early spring</source>
        <translation>im Vorfrühling</translation>
    </message>
    <message>
        <source>in spring</source>
        <translation>im Frühling</translation>
    </message>
    <message>
        <source>in late spring</source>
        <translation>im Spätfrühling</translation>
    </message>
    <message>
        <source>in early summer</source>
        <translation>im Frühsommer</translation>
    </message>
    <message>
        <source>in summer</source>
        <translation>im Sommer</translation>
    </message>
    <message>
        <source>in late summer</source>
        <translation>im Spätsommer</translation>
    </message>
    <message>
        <source>in early autumn</source>
        <translation>im Frühherbst</translation>
    </message>
    <message>
        <source>in autumn</source>
        <translation>im Herbst</translation>
    </message>
    <message>
        <source>in late autumn</source>
        <translation>im Spätherbst</translation>
    </message>
    <message>
        <source>in early winter</source>
        <translation>im Frühwinter</translation>
    </message>
    <message>
        <source>in winter</source>
        <translation>im Winter</translation>
    </message>
    <message>
        <source>in late winter</source>
        <translation>im Spätwinter</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>Jahr %1</translation>
    </message>
    <message>
        <source>%1, year %2</source>
        <translation>%1, Jahr %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Zweig %1</translation>
    </message>
    <message>
        <source>First branch</source>
        <translation>Erster Zweig</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Blight</source>
        <translation>Fäule</translation>
    </message>
    <message>
        <source>Murrain</source>
        <translation>Viehseuche</translation>
    </message>
    <message>
        <source>Disease</source>
        <translation>Seuche</translation>
    </message>
    <message>
        <source>Old age</source>
        <translation>Altersschwäche</translation>
    </message>
    <message>
        <source>Starvation</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Kälte</translation>
    </message>
    <message>
        <source>Illness</source>
        <translation>Krankheit</translation>
    </message>
    <message>
        <source>goods</source>
        <translation>Waren</translation>
    </message>
    <message>
        <source>Has nothing to do. Place buildings, mark land to clear, or open more posts.</source>
        <translation>Hat nichts zu tun. Plane Gebäude, markiere Land zum Räumen oder schaffe mehr Stellen.</translation>
    </message>
    <message>
        <source>Too young to work.</source>
        <translation>Zu jung zum Arbeiten.</translation>
    </message>
    <message>
        <source>Ill in bed. Herbs and an infirmary would help.</source>
        <translation>Liegt krank im Bett. Kräuter und ein Spital würden helfen.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pausiert.</translation>
    </message>
    <message>
        <source>Nobody works here. Give this trade more workers.</source>
        <translation>Hier arbeitet niemand. Gib diesem Beruf mehr Arbeiter.</translation>
    </message>
    <message>
        <source>Ready to build, but the town has no builder. Add one under Trades.</source>
        <translation>Baubereit, doch die Stadt hat keinen Bauarbeiter. Ernenne einen unter „Berufe“.</translation>
    </message>
    <message>
        <source>Waiting for labourers to clear the site.</source>
        <translation>Wartet, bis Helfer den Bauplatz räumen.</translation>
    </message>
    <message>
        <source>No store within reach has %1. Gather, make or buy more.</source>
        <translation>Kein Lager in Reichweite hat %1. Sammle, erzeuge oder kaufe mehr.</translation>
    </message>
    <message>
        <source>The town has enough %1. Raise its target under Stocks for more.</source>
        <translation>Die Stadt hat genug %1. Für mehr erhöhe das Soll unter „Vorräte“.</translation>
    </message>
    <message>
        <source>Nothing is ready within the work radius. Let the land recover.</source>
        <translation>Im Arbeitsradius ist nichts reif. Lass das Land sich erholen.</translation>
    </message>
    <message>
        <source>Worked out. Dig elsewhere.</source>
        <translation>Erschöpft. Grabe woanders.</translation>
    </message>
    <message>
        <source>Waiting for the season.</source>
        <translation>Wartet auf die Jahreszeit.</translation>
    </message>
    <message>
        <source>The town has no seed for it. Buy some from a merchant.</source>
        <translation>Die Stadt hat kein Saatgut dafür. Kaufe es bei einem Händler.</translation>
    </message>
    <message>
        <source>The town has no animals for it. Buy some from a merchant.</source>
        <translation>Die Stadt hat keine Tiere dafür. Kaufe sie bei einem Händler.</translation>
    </message>
    <message>
        <source>There is no way to walk there. Build a bridge, or clear a path.</source>
        <translation>Dorthin führt kein Weg. Baue eine Brücke oder räume einen Pfad.</translation>
    </message>
    <message>
        <source>The work is beyond a safe walk. Build a shelter or homes nearer to it.</source>
        <translation>Die Arbeit liegt gefährlich weit weg. Baue eine Schutzhütte oder Häuser in ihrer Nähe.</translation>
    </message>
    <message>
        <source>Hungry, with no food within reach. Put more people to gathering or farming.</source>
        <translation>Hungrig, ohne Nahrung in Reichweite. Lass mehr Leute sammeln oder Äcker bestellen.</translation>
    </message>
    <message>
        <source>Cold, with no fire within reach. Build homes, and split firewood.</source>
        <translation>Friert, ohne Feuer in Reichweite. Baue Häuser und spalte Brennholz.</translation>
    </message>
    <message>
        <source>The hearth is cold. A woodcutter splits logs into firewood.</source>
        <translation>Der Herd ist kalt. Ein Holzhacker spaltet Stämme zu Brennholz.</translation>
    </message>
    <message>
        <source>On fire! Water comes from the nearest well.</source>
        <translation>Es brennt! Wasser kommt vom nächsten Brunnen.</translation>
    </message>
    <message>
        <source>No store within reach has room for %1. Build a barn for food and wares, or a stockpile for logs, stone and fuel.</source>
        <translation>Kein Lager in Reichweite hat Platz für %1. Baue eine Scheune für Nahrung und Waren, oder einen Lagerplatz für Stämme, Stein und Brennstoff.</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>Ends a sentence that says why an order was refused.</extracomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>What there is of %1 is kept for something more urgent.</source>
        <translation>Was an %1 da ist, wird für Dringenderes zurückgehalten.</translation>
    </message>
    <message>
        <source>Coming back over a bridge that is to be pulled down.</source>
        <translation>Kehrt über eine Brücke zurück, die abgerissen werden soll.</translation>
    </message>
    <message>
        <source>It would close the only way to some land. Build a bridge, or pull something down.</source>
        <translation>Es würde den einzigen Weg zu einem Stück Land versperren. Baue eine Brücke oder reiße etwas ab.</translation>
    </message>
    <message>
        <source>Waiting for the builders to finish urgent work.</source>
        <translation>Wartet, bis die Bauarbeiter mit Dringendem fertig sind.</translation>
    </message>
    <message>
        <source>Drowning</source>
        <translation>Ertrinken</translation>
    </message>
    <message>
        <source>This trade asks for a higher standing than any free hand has. Help more households to rise.</source>
        <translation>Dieser Beruf verlangt einen höheren Stand, als ihn eine freie Hand hat. Hilf mehr Haushalten beim Aufstieg.</translation>
    </message>
    <message>
        <source>The town is not ready for the next stage. No materials are brought meanwhile.</source>
        <translation>Die Stadt ist für die nächste Stufe noch nicht bereit. Bis dahin wird kein Material gebracht.</translation>
    </message>
    <message>
        <source>The course is laid, and must set before it can bear the next.</source>
        <translation>Die Lage ist gemauert und muss abbinden, bevor sie die nächste trägt.</translation>
    </message>
    <message>
        <source>Under water. Nobody can work here until the river falls.</source>
        <translation>Unter Wasser. Niemand kann hier arbeiten, bis der Fluss sinkt.</translation>
    </message>
    <message>
        <source>Every store is set to refuse %1. Accept it again on a store&apos;s card.</source>
        <translation>Alle Lager lehnen %1 ab. Erlaube die Annahme wieder auf der Karte eines Lagers.</translation>
    </message>
    <message>
        <source>There is nothing to cart. On a store&apos;s card, give it a route or a least amount.</source>
        <translation>Es gibt keine Fracht. Gib einem Lager auf seiner Karte eine Route oder ein Minimum.</translation>
    </message>
    <message>
        <source>Only a plan. Nothing is cleared, brought or built until you release it.</source>
        <translation>Nur ein Plan. Bis du ihn freigibst, wird nichts geräumt, gebracht oder gebaut.</translation>
    </message>
</context>
<context>
    <name>WorkLines</name>
    <message>
        <source>%1 in store, for a target of %2</source>
        <translation>%1 auf Lager, bei einem Soll von %2</translation>
    </message>
    <message>
        <source>At its target</source>
        <translation>Soll erreicht</translation>
    </message>
    <message>
        <source>Target met: %1. Raise it under Stocks for more.</source>
        <translation>Soll erreicht: %1. Für mehr erhöhe es unter „Vorräte“.</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>Verbrauch: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n other goods</source>
        <translation>
            <numerusform>%n weitere Ware</numerusform>
            <numerusform>%n weitere Waren</numerusform>
        </translation>
    </message>
    <message>
        <source>Last year each worker here made %1% of the average for its kind.</source>
        <translation>Im Vorjahr schaffte hier jeder Arbeiter %1 % des Durchschnitts solcher Betriebe.</translation>
    </message>
    <message>
        <source>This year each worker here has made %1% of the average for its kind.</source>
        <translation>Dieses Jahr hat hier jeder Arbeiter %1 % des Durchschnitts solcher Betriebe geschafft.</translation>
    </message>
    <message>
        <source>Click to see the best.</source>
        <translation>Klicke, um den besten zu sehen.</translation>
    </message>
    <message>
        <source>No. %1 of %2 like it</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message>
        <source>%1% of average</source>
        <translation>%1 % vom Schnitt</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Vorjahr</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>Walking and carrying</source>
        <translation>Gehen und Tragen</translation>
    </message>
    <message>
        <source>Other waiting</source>
        <translation>Sonstiges Warten</translation>
    </message>
    <message>
        <source>Output and time</source>
        <translation>Ertrag und Zeit</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Last year it stood for only %1.</source>
        <translation>Im Vorjahr gab es den Betrieb nur %1 lang.</translation>
    </message>
    <message>
        <source>Nothing made</source>
        <translation>Nichts erzeugt</translation>
    </message>
</context>
<context>
    <name>WorkWords</name>
    <message>
        <source>goods</source>
        <translation>Waren</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Wartet auf %1</translation>
    </message>
    <message>
        <source>No room for %1</source>
        <translation>Kein Platz für %1</translation>
    </message>
    <message>
        <source>Stores refuse %1</source>
        <translation>Lager lehnen %1 ab</translation>
    </message>
    <message>
        <source>Target met: %1</source>
        <translation>Soll erreicht: %1</translation>
    </message>
    <message>
        <source>Empty posts</source>
        <translation>Unbesetzte Stellen</translation>
    </message>
    <message>
        <source>Nobody of standing</source>
        <translation>Niemand von Stand</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Nothing ready nearby</source>
        <translation>Nichts in der Nähe</translation>
    </message>
    <message>
        <source>Nothing to cart</source>
        <translation>Keine Fracht</translation>
    </message>
    <message>
        <source>Worked out</source>
        <translation>Erschöpft</translation>
    </message>
    <message>
        <source>Out of season</source>
        <translation>Keine Saison</translation>
    </message>
    <message>
        <source>No seed</source>
        <translation>Kein Saatgut</translation>
    </message>
    <message>
        <source>No animals</source>
        <translation>Keine Tiere</translation>
    </message>
    <message>
        <source>No way there</source>
        <translation>Kein Zugang</translation>
    </message>
    <message>
        <source>Too far in the cold</source>
        <translation>Zu weit bei Kälte</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>Brennt</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Überflutet</translation>
    </message>
    <message>
        <source>Other work, or none</source>
        <translation>Andere oder keine Arbeit</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Walking to the work</source>
        <translation>Weg zur Arbeit</translation>
    </message>
    <message>
        <source>Fetching goods</source>
        <translation>Waren holen</translation>
    </message>
    <message>
        <source>Putting goods away</source>
        <translation>Waren einlagern</translation>
    </message>
    <message>
        <source>Meals, warmth, home</source>
        <translation>Essen, Wärme, Zuhause</translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation>%1 %  %2</translation>
    </message>
    <message>
        <source>Home crafts</source>
        <translation>Heimarbeit</translation>
    </message>
    <message>
        <source>Cleared land</source>
        <translation>Geräumtes Land</translation>
    </message>
    <message>
        <source>Brought in</source>
        <translation>Eingeführt</translation>
    </message>
    <message>
        <source>Other sources</source>
        <translation>Andere Quellen</translation>
    </message>
    <message>
        <source>Eaten</source>
        <translation>Gegessen</translation>
    </message>
    <message>
        <source>Hearths</source>
        <translation>Verheizt</translation>
    </message>
    <message>
        <source>Worn out</source>
        <translation>Verschlissen</translation>
    </message>
    <message>
        <source>Households</source>
        <translation>Haushalte</translation>
    </message>
    <message>
        <source>Building work</source>
        <translation>Bauarbeiten</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Verkauft</translation>
    </message>
    <message>
        <source>Spoiled or lost</source>
        <translation>Verdorben oder verloren</translation>
    </message>
    <message>
        <source>Other uses</source>
        <translation>Sonstiger Verbrauch</translation>
    </message>
    <message>
        <source>10+ years</source>
        <translation>10+ Jahre</translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%n Jahr</numerusform>
            <numerusform>%n Jahre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%n Monat</numerusform>
            <numerusform>%n Monate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weeks</source>
        <translation>
            <numerusform>%n Woche</numerusform>
            <numerusform>%n Wochen</numerusform>
        </translation>
    </message>
    <message>
        <source>a week</source>
        <translation>eine Woche</translation>
    </message>
    <message>
        <source>Waiting its turn for %1</source>
        <translation>Steht an für %1</translation>
    </message>
    <message>
        <source>under a week</source>
        <translation>unter einer Woche</translation>
    </message>
</context>
<context>
    <name>YearsPage</name>
    <message>
        <source>Last year</source>
        <translation>Vorjahr</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>What the graph shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Made (left) against used (right, hatched)</source>
        <translation>Erzeugt (links) und verbraucht (rechts, schraffiert)</translation>
    </message>
    <message>
        <source>How its makers&apos; time went</source>
        <translation>Womit die Hersteller ihre Zeit verbrachten</translation>
    </message>
    <message>
        <source>In a year, %1 come in and %2 go out.</source>
        <translation>Im Jahr kommen %1 herein und gehen %2 hinaus.</translation>
    </message>
    <message>
        <source>With no more coming in, the town&apos;s %1 would last %2.</source>
        <translation>Ohne Nachschub würde der Vorrat der Stadt (%1) %2 reichen.</translation>
    </message>
    <message>
        <source>The town has %1, and has used none lately.</source>
        <translation>Die Stadt hat %1 und zuletzt nichts davon verbraucht.</translation>
    </message>
    <message>
        <source>Choose a good above.</source>
        <translation>Wähle oben eine Ware.</translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation>Im Diagramm</translation>
    </message>
</context>
<context>
    <name>YearsPlot</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Nothing has been counted yet.</source>
        <translation>Bisher wurde nichts gezählt.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Percent of their time</source>
        <translation>Prozent ihrer Zeit</translation>
    </message>
    <message>
        <source>Units a year</source>
        <translation>Stück pro Jahr</translation>
    </message>
    <message>
        <source>The mean of years %1 to %2</source>
        <translation>Durchschnitt der Jahre %1 bis %2</translation>
    </message>
    <message>
        <source>%1, so far</source>
        <translation>%1, bisher</translation>
    </message>
</context>
<context>
    <name>steading::AllocationsPanel</name>
    <message>
        <source>Sample</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>How often a sample is taken</source>
        <translation>Wie oft eine Stichprobe genommen wird</translation>
    </message>
    <message>
        <source>What the stacks are weighed by</source>
        <translation>Wonach die Stacks gewichtet werden</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Alloziert</translation>
    </message>
    <message>
        <source>Still held</source>
        <translation>Noch belegt</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Note the stacks of what every thread allocates with new. It slows the game while it lasts.</source>
        <translation>Notiert die Stacks von allem, was die Threads mit new allozieren. Solange läuft das Spiel langsamer.</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>Every allocation</source>
        <translation>Jede Allokation</translation>
    </message>
    <message>
        <source>Call site</source>
        <translation>Aufrufstelle</translation>
    </message>
    <message>
        <source>Press Sample, and let the game run. What was allocated before that is not seen.</source>
        <translation>Drücke „Aufzeichnen“ und lass das Spiel laufen. Was vorher alloziert wurde, bleibt unsichtbar.</translation>
    </message>
    <message>
        <source>Call sites</source>
        <translation>Aufrufstellen</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Stacks</translation>
    </message>
    <message>
        <source>Of the call site that is selected, or else of them all</source>
        <translation>Der gewählten Aufrufstelle, sonst aller</translation>
    </message>
    <message>
        <source>Sampling…</source>
        <translation>Zeichnet auf…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Over %1: %2 allocations and %3 a second</source>
        <translation>Über %1: %2 Allokationen und %3 je Sekunde</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation>Allokationen</translation>
    </message>
</context>
<context>
    <name>steading::CardPanel</name>
    <message>
        <source>Workers</source>
        <translation>Arbeiter</translation>
    </message>
    <message>
        <source>What it produces</source>
        <translation>Was hier erzeugt wird</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Pause work here</source>
        <translation>Arbeit hier anhalten</translation>
    </message>
    <message>
        <source>Do this first</source>
        <translation>Dies zuerst tun</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Ausbauen</translation>
    </message>
    <message>
        <source>Build another</source>
        <translation>Noch eines bauen</translation>
    </message>
    <message>
        <source>Pull it down</source>
        <translation>Abreißen</translation>
    </message>
    <message>
        <source>Mark it for clearing</source>
        <translation>Zum Räumen markieren</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Give another name</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Rebuild as: %1</source>
        <translation>Umbauen zu: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Let the workers choose</source>
        <translation>Die Arbeiter wählen lassen</translation>
    </message>
    <message>
        <source>Life story</source>
        <translation>Lebenslauf</translation>
    </message>
    <message>
        <source>Buy goods</source>
        <translation>Waren kaufen</translation>
    </message>
    <message>
        <source>Hold at this standing</source>
        <translation>In diesem Stand halten</translation>
    </message>
    <message>
        <source>The household will not rise. A town needs settlers and villagers for its rough work.</source>
        <translation>Der Haushalt steigt nicht auf. Ein Ort braucht Siedler und Dörfler für die grobe Arbeit.</translation>
    </message>
    <message>
        <source>Look it up in the guide</source>
        <translation>Im Lexikon nachschlagen</translation>
    </message>
    <message>
        <source>%1 (yields %2%)</source>
        <translation>%1 (Ertrag %2 %)</translation>
    </message>
    <message>
        <source>Release the plan</source>
        <translation>Plan freigeben</translation>
    </message>
    <message>
        <source>Call off the move</source>
        <translation>Versetzen absagen</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Versetzen</translation>
    </message>
</context>
<context>
    <name>steading::ComparePanel</name>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Nachher: %1</translation>
    </message>
    <message>
        <source>The cost of each tick, before and after.</source>
        <translation>Die Kosten jedes Ticks, vorher und nachher.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>Open profile…</source>
        <translation>Profil öffnen…</translation>
    </message>
    <message>
        <source>Open profile</source>
        <translation>Profil öffnen</translation>
    </message>
    <message>
        <source>Take from Phase timings</source>
        <translation>Aus „Phasenzeiten“ übernehmen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>this game</source>
        <translation>dieses Spiel</translation>
    </message>
    <message>
        <source>Ticks %1 to %2.</source>
        <translation>Ticks %1 bis %2.</translation>
    </message>
    <message>
        <source>Behaviour differs: the hashes part by tick %1.</source>
        <translation>Das Verhalten weicht ab: Die Hashes trennen sich bis Tick %1.</translation>
    </message>
    <message>
        <source>Behaviour is the same: every hash matches (%1 compared).</source>
        <translation>Das Verhalten ist gleich: Alle Hashes stimmen überein (%1 verglichen).</translation>
    </message>
    <message>
        <source>They share no hash, so nothing proves that they played alike.</source>
        <translation>Sie teilen keinen Hash, also beweist nichts, dass sie gleich verliefen.</translation>
    </message>
    <message>
        <source>They come from different machines or builds: trust the counts, not the times.</source>
        <translation>Sie stammen von verschiedenen Rechnern oder Builds: Traue den Zählern, nicht den Zeiten.</translation>
    </message>
    <message>
        <source>Compare profiles</source>
        <translation>Profile vergleichen</translation>
    </message>
    <message>
        <source>What is timed</source>
        <translation>Was gemessen wird</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Updates</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>What the costs are divided by</source>
        <translation>Wodurch die Kosten geteilt werden</translation>
    </message>
    <message>
        <source>One of the two has nothing of this kind in these ticks.</source>
        <translation>Eines der beiden hat in diesen Ticks nichts dieser Art.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Choose two profiles. Phase timings saves them, and so does “steading bench --profile-out”.</source>
        <translation>Wähle zwei Profile. „Phasenzeiten“ speichert sie, ebenso „steading bench --profile-out“.</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Per frame</source>
        <translation>Je Frame</translation>
    </message>
    <message>
        <source>Per tick</source>
        <translation>Je Tick</translation>
    </message>
    <message>
        <source>Per citizen and frame</source>
        <translation>Je Einwohner und Frame</translation>
    </message>
    <message>
        <source>Per citizen and tick</source>
        <translation>Je Einwohner und Tick</translation>
    </message>
    <message>
        <source>Per count of: %1</source>
        <translation>Je: %1</translation>
    </message>
    <message>
        <source>These profiles have no tick in common, so each is taken whole.</source>
        <translation>Diese Profile haben keinen Tick gemeinsam, also zählt jedes ganz.</translation>
    </message>
</context>
<context>
    <name>steading::CullingPanel</name>
    <message>
        <source>Culling</source>
        <translation>Culling</translation>
    </message>
    <message>
        <source>Each frame adds a point here.</source>
        <translation>Jeder Frame fügt hier einen Punkt hinzu.</translation>
    </message>
    <message>
        <source>What the graph shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>Draw-Calls</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>Figures appear here once a frame is drawn.</source>
        <translation>Zahlen erscheinen hier, sobald ein Frame gezeichnet ist.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezeichnet</translation>
    </message>
    <message>
        <source>Culled</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Mid</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>Out of view</source>
        <translation>Außer Sicht</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Zu fern</translation>
    </message>
    <message>
        <source>Under water</source>
        <translation>Unter Wasser</translation>
    </message>
    <message>
        <source>Not wanted</source>
        <translation>Unnötig</translation>
    </message>
    <message>
        <source>Whose meshes are listed</source>
        <translation>Wessen Meshes aufgelistet werden</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pässe</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>Instances drawn at each detail level, and culled for each reason</source>
        <translation>Instanzen, gezeichnet je Detailstufe und verworfen je Grund</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Draws</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Step through the frame, draw by draw</source>
        <translation>Den Frame Draw für Draw durchgehen</translation>
    </message>
    <message>
        <source>What culling made of the selection</source>
        <translation>Was das Culling mit der Auswahl gemacht hat</translation>
    </message>
</context>
<context>
    <name>steading::DrawsPage</name>
    <message>
        <source>Whose draws are listed</source>
        <translation>Wessen Draws aufgelistet werden</translation>
    </message>
    <message>
        <source>Show the whole frame</source>
        <translation>Den ganzen Frame zeigen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Draw</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>This pass draws nothing.</source>
        <translation>Dieser Pass zeichnet nichts.</translation>
    </message>
    <message>
        <source>The last draw that is shown</source>
        <translation>Der letzte gezeigte Draw</translation>
    </message>
    <message>
        <source>Shows the frame up to a draw. The left and right arrow keys step through it.</source>
        <translation>Zeigt den Frame bis zu einem Draw. Die Pfeiltasten links und rechts gehen ihn schrittweise durch.</translation>
    </message>
    <message>
        <source>Previous draw</source>
        <translation>Voriger Draw</translation>
    </message>
    <message>
        <source>Next draw</source>
        <translation>Nächster Draw</translation>
    </message>
</context>
<context>
    <name>steading::FlameChart</name>
    <message>
        <source>Flame chart</source>
        <translation>Flammendiagramm</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The GPU tells how long, but not when</source>
        <translation>Die GPU meldet, wie lange, aber nicht wann</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Click the graph to see the zones of one update or frame.</source>
        <translation>Klicke ins Diagramm, um die Zonen eines Updates oder Frames zu sehen.</translation>
    </message>
    <message>
        <source>Its zones have left the ring. Only the worst hitches keep theirs.</source>
        <translation>Die Zonen sind nicht mehr im Ringpuffer. Nur die schlimmsten Ruckler behalten ihre.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1: %2
%3</source>
        <translation>%1: %2
%3</translation>
    </message>
</context>
<context>
    <name>steading::FlameGraph</name>
    <message>
        <source>Flame graph</source>
        <translation>Flammengraph</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alles</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 of all, in %n samples</source>
        <translation>
            <numerusform>%1, %2 von allem, in %n Stichprobe</numerusform>
            <numerusform>%1, %2 von allem, in %n Stichproben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steading::Graph</name>
    <message>
        <source>the rest</source>
        <translation>der Rest</translation>
    </message>
    <message>
        <source>population (right)</source>
        <translation>Einwohner (rechts)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>time (right)</source>
        <translation>Zeit (rechts)</translation>
    </message>
</context>
<context>
    <name>steading::HistogramPage</name>
    <message>
        <source>how often</source>
        <translation>wie oft</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>What the graph shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Nothing was recorded in this stretch of time.</source>
        <translation>In diesem Zeitraum wurde nichts gemessen.</translation>
    </message>
</context>
<context>
    <name>steading::HitchPanel</name>
    <message>
        <source>Frame times appear here as the game runs.</source>
        <translation>Frame-Zeiten erscheinen hier, während das Spiel läuft.</translation>
    </message>
    <message>
        <source>A hitch is longer than this</source>
        <translation>Ein Ruckler dauert länger als dies</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>A hitch is also longer than this many times the recent median</source>
        <translation>Ein Ruckler dauert außerdem länger als dieses Vielfache des letzten Medians</translation>
    </message>
    <message>
        <source>Export this moment</source>
        <translation>Diesen Moment exportieren</translation>
    </message>
    <message>
        <source>Games (*.steading)</source>
        <translation>Spiele (*.steading)</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Seek to this tick, with the camera as it was</source>
        <translation>Zu diesem Tick springen, mit der Kamera von damals</translation>
    </message>
    <message>
        <source>Hitches</source>
        <translation>Ruckler</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>No hitch so far. A frame or an update that is over both thresholds is listed here.</source>
        <translation>Bisher kein Ruckler. Frames und Updates über beiden Schwellen erscheinen hier.</translation>
    </message>
    <message>
        <source>Stood out</source>
        <translation>Auffällig</translation>
    </message>
    <message>
        <source>Phase or counter</source>
        <translation>Phase oder Zähler</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Click the graph or a hitch to see what stood out.</source>
        <translation>Klicke ins Diagramm oder auf einen Ruckler, um zu sehen, was auffiel.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Geschrieben: %1</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>Updates</translation>
    </message>
    <message>
        <source>Hitches (%1)</source>
        <translation>Ruckler (%1)</translation>
    </message>
    <message>
        <source>Running it again…</source>
        <translation>Läuft erneut…</translation>
    </message>
    <message>
        <source>Hitch timeline</source>
        <translation>Ruckler-Zeitleiste</translation>
    </message>
    <message>
        <source>Repeat this update, frame or range until its cost is known by entity, function and line</source>
        <translation>Dieses Update, diesen Frame oder Bereich wiederholen, bis der Aufwand je Objekt, Funktion und Zeile bekannt ist</translation>
    </message>
    <message>
        <source>Write a small game file with this moment&apos;s state, orders, camera and timings, and what Run again found</source>
        <translation>Eine kleine Spieldatei mit Zustand, Befehlen, Kamera und Zeiten dieses Moments und den Ergebnissen von „Wiederholen“ schreiben</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Drawing it again…</source>
        <translation>Es wird noch einmal gezeichnet…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>steading::MemoryPage</name>
    <message>
        <source>%1, on the graphics card</source>
        <translation>%1, auf der Grafikkarte</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Named parts</source>
        <translation>Benannte Teile</translation>
    </message>
    <message>
        <source>All that is resident</source>
        <translation>Alles, was resident ist</translation>
    </message>
</context>
<context>
    <name>steading::OddsBar</name>
    <message>
        <source>Go to the last tick at which it was still open</source>
        <translation>Zum letzten Tick, an dem es noch offen war</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>by the end</source>
        <translation>bis zum Ende</translation>
    </message>
    <message>
        <source>within a month</source>
        <translation>in einem Monat</translation>
    </message>
    <message>
        <source>within a year</source>
        <translation>in einem Jahr</translation>
    </message>
    <message>
        <source>How long each run goes on: to the end of the range, or for a fixed time</source>
        <translation>Wie lange jeder Lauf dauert: bis zum Ende des Bereichs oder eine feste Zeit</translation>
    </message>
    <message numerus="yes">
        <source>%n runs</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>How often to play on from each tick, each time with other luck</source>
        <translation>Wie oft ab jedem Tick weitergespielt wird, jedes Mal mit anderem Zufall</translation>
    </message>
    <message>
        <source>Find the odds</source>
        <translation>Chancen ermitteln</translation>
    </message>
    <message>
        <source>When did it become certain? Type a condition.</source>
        <translation>Ab wann war es sicher? Gib eine Bedingung ein.</translation>
    </message>
    <message>
        <source>Playing on under other luck…</source>
        <translation>Läuft mit anderem Zufall weiter…</translation>
    </message>
    <message>
        <source>It happens in every run, even from tick %1.</source>
        <translation>Es geschieht in jedem Lauf, schon ab Tick %1.</translation>
    </message>
    <message>
        <source>Certain from tick %1. From tick %2 it happens in %3 of %4 runs.</source>
        <translation>Sicher ab Tick %1. Ab Tick %2 geschieht es in %3 von %4 Läufen.</translation>
    </message>
    <message>
        <source>It happens in no run.</source>
        <translation>Es geschieht in keinem Lauf.</translation>
    </message>
    <message>
        <source>It does not stay certain. It is likeliest from tick %1, in %2 of %3 runs.</source>
        <translation>Es bleibt nicht sicher. Am wahrscheinlichsten ist es ab Tick %1, in %2 von %3 Läufen.</translation>
    </message>
</context>
<context>
    <name>steading::PhasePanel</name>
    <message>
        <source>Timings appear here as the game runs.</source>
        <translation>Zeiten erscheinen hier, während das Spiel läuft.</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Updates</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Vorgänge</translation>
    </message>
    <message>
        <source>What is timed</source>
        <translation>Was gemessen wird</translation>
    </message>
    <message>
        <source>Updates of the simulation, drawn frames, or tasks such as start-up, loading and saving</source>
        <translation>Updates der Simulation, gezeichnete Frames oder Vorgänge wie Start, Laden und Speichern</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Hold the graphs still. The game and the recording go on.</source>
        <translation>Hält die Diagramme an. Spiel und Messung laufen weiter.</translation>
    </message>
    <message>
        <source>Nothing was recorded in this stretch of time.</source>
        <translation>In diesem Zeitraum wurde nichts gemessen.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Each game month adds a column here.</source>
        <translation>Jeder Spielmonat fügt hier eine Säule hinzu.</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Export Chrome trace</source>
        <translation>Chrome-Trace exportieren</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV exportieren</translation>
    </message>
    <message>
        <source>Save profile</source>
        <translation>Profil speichern</translation>
    </message>
    <message>
        <source>Open profile…</source>
        <translation>Profil öffnen…</translation>
    </message>
    <message>
        <source>Open profile</source>
        <translation>Profil öffnen</translation>
    </message>
    <message>
        <source>Load budget…</source>
        <translation>Budget laden…</translation>
    </message>
    <message>
        <source>Load budget</source>
        <translation>Budget laden</translation>
    </message>
    <message>
        <source>Budgets (*.toml)</source>
        <translation>Budgets (*.toml)</translation>
    </message>
    <message>
        <source>Clear budget</source>
        <translation>Budget entfernen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message numerus="yes">
        <source>Loaded %n limits. Overruns are marked ▲.</source>
        <translation>
            <numerusform>%Ln Grenze geladen. Überschreitungen tragen ein ▲.</numerusform>
            <numerusform>%Ln Grenzen geladen. Überschreitungen tragen ein ▲.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ticks/s</source>
        <translation>%1 Ticks/s</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 Frames/s</translation>
    </message>
    <message>
        <source>speed %1×</source>
        <translation>Tempo %1×</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 gewählt</translation>
    </message>
    <message>
        <source>a tick</source>
        <translation>je Tick</translation>
    </message>
    <message>
        <source>a frame</source>
        <translation>je Frame</translation>
    </message>
    <message>
        <source>Phase timings</source>
        <translation>Phasenzeiten</translation>
    </message>
    <message>
        <source>Select a counter to see it in the graph</source>
        <translation>Wähle einen Zähler, um ihn im Diagramm zu sehen</translation>
    </message>
    <message>
        <source>Of the phase or counter that was selected last</source>
        <translation>Der zuletzt gewählten Phase oder des zuletzt gewählten Zählers</translation>
    </message>
</context>
<context>
    <name>steading::PropertyModel</name>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>steading::RunAgainPanel</name>
    <message>
        <source>Entity</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Counter or call</source>
        <translation>Zähler oder Aufruf</translation>
    </message>
    <message>
        <source>Click an entity to see its counters and its routes.</source>
        <translation>Klicke auf ein Objekt, um seine Zähler und Routen zu sehen.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Wie aufgezeichnet</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Nothing was counted.</source>
        <translation>Es wurde nichts gezählt.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>Processor time</source>
        <translation>Prozessorzeit</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Counters and times</source>
        <translation>Zähler und Zeiten</translation>
    </message>
    <message>
        <source>Pick a hitch or drag out a range in the Hitch timeline, and press Run again. Its functions, lines and entities appear here.</source>
        <translation>Wähle in der Ruckler-Zeitleiste einen Ruckler oder ziehe einen Bereich auf und drücke „Wiederholen“. Seine Funktionen, Zeilen und Objekte erscheinen hier.</translation>
    </message>
    <message numerus="yes">
        <source>%1 samples, from %n runs</source>
        <translation>
            <numerusform>%1 Stichproben aus %n Lauf</numerusform>
            <numerusform>%1 Stichproben aus %n Läufen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steading::SourceView</name>
    <message>
        <source>Find it…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>The source is not at hand.</source>
        <translation>Der Quelltext liegt nicht vor.</translation>
    </message>
    <message>
        <source>This file is newer than the program, so lines may have moved.</source>
        <translation>Diese Datei ist neuer als das Programm, daher können Zeilen verschoben sein.</translation>
    </message>
    <message>
        <source>The folder of Steading&apos;s source</source>
        <translation>Der Ordner mit Steadings Quelltext</translation>
    </message>
    <message>
        <source>That folder has no %1.</source>
        <translation>Dieser Ordner enthält kein %1.</translation>
    </message>
</context>
<context>
    <name>steading::StackView</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Eigen</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>No function matches.</source>
        <translation>Keine Funktion passt.</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>Aufgerufen von</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>No caller was seen.</source>
        <translation>Kein Aufrufer wurde gesehen.</translation>
    </message>
    <message>
        <source>Calls to</source>
        <translation>Ruft auf</translation>
    </message>
    <message>
        <source>No call was seen.</source>
        <translation>Kein Aufruf wurde gesehen.</translation>
    </message>
    <message>
        <source>Below the zones</source>
        <translation>Unter den Zonen</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Bottom up</source>
        <translation>Von unten</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>How to show the functions</source>
        <translation>Darstellung der Funktionen</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>Aufrufer</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>Aufgerufene</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>Alle Phasen</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>Flammengraph</translation>
    </message>
    <message>
        <source>No sample fell here.</source>
        <translation>Hierauf fiel keine Stichprobe.</translation>
    </message>
    <message>
        <source>%1, %2: %3 in all, %4 its own</source>
        <translation>%1, %2: insgesamt %3, davon %4 eigen</translation>
    </message>
    <message>
        <source>The program has no lines for this function. Its callers say where it is used.</source>
        <translation>Das Programm kennt keine Zeilen dieser Funktion. Ihre Aufrufer zeigen, wo sie benutzt wird.</translation>
    </message>
</context>
<context>
    <name>steading::TracePage</name>
    <message>
        <source>What culling made of the selection</source>
        <translation>Was das Culling mit der Auswahl gemacht hat</translation>
    </message>
    <message>
        <source>Select anything, in the view or in a list, to see which passes draw it.</source>
        <translation>Wähle etwas in der Ansicht oder in einer Liste, um zu sehen, welche Pässe es zeichnen.</translation>
    </message>
    <message>
        <source>No pass draws it, since the scene has no model of it: it is indoors, gone, or only ground.</source>
        <translation>Kein Pass zeichnet es, denn die Szene hat kein Modell davon: Es ist im Haus, fort oder nur Boden.</translation>
    </message>
    <message>
        <source>Its chunk, at %1, %2, is out of sight, and is built only for this page.</source>
        <translation>Sein Chunk bei %1, %2 ist außer Sicht und wird nur für diese Seite gebaut.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Verworfen: %1.</translation>
    </message>
    <message>
        <source>Drawn at level %1, merged with its chunk.</source>
        <translation>Auf Stufe %1 gezeichnet, mit seinem Chunk verschmolzen.</translation>
    </message>
    <message>
        <source>Drawn at level %1.</source>
        <translation>Auf Stufe %1 gezeichnet.</translation>
    </message>
    <message>
        <source>%1 of %2 instances</source>
        <translation>%1 von %2 Instanzen</translation>
    </message>
    <message>
        <source>Its chunk, at %1, %2, is near enough to the view to be built.</source>
        <translation>Sein Chunk bei %1, %2 liegt nah genug an der Ansicht, um gebaut zu werden.</translation>
    </message>
</context>
<context>
    <name>steading::ViewSwitches</name>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Keep culling from where the camera is now. Then fly out to see each pass&apos;s frustum.</source>
        <translation>Das Culling bleibt beim jetzigen Standort der Kamera. Fliege dann hinaus, um das Frustum jedes Passes zu sehen.</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Hüllen</translation>
    </message>
    <message>
        <source>Draw the boxes of tiles and the spheres of instances</source>
        <translation>Quader der Kacheln und Kugeln der Instanzen zeichnen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Switch a pass or a part off to see what it costs</source>
        <translation>Schalte einen Pass oder Teil ab, um seine Kosten zu sehen</translation>
    </message>
    <message>
        <source>Pass: %1</source>
        <translation>Pass: %1</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>Culling</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>What the view shows</source>
        <translation>Was die Ansicht zeigt</translation>
    </message>
</context>
<context>
    <name>steading::WorkStatus</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>steading::desktop::EndingScreen</name>
    <message>
        <source>The beacon is lit</source>
        <translation>Das Leuchtfeuer brennt</translation>
    </message>
    <message>
        <source>Scenario won</source>
        <translation>Szenario gewonnen</translation>
    </message>
    <message>
        <source>Scenario lost</source>
        <translation>Szenario verloren</translation>
    </message>
    <message>
        <source>The last hearth is cold</source>
        <translation>Der letzte Herd ist kalt</translation>
    </message>
    <message>
        <source>A generation carried its stones, and now its light is seen far beyond the valley. %1 has done its great work, and you have won. The town goes on for as long as you like.</source>
        <translation>Eine Generation hat seine Steine getragen, und nun ist sein Licht weit über das Tal hinaus zu sehen. %1 hat das große Werk vollbracht, und du hast gewonnen. Die Stadt lebt weiter, solange du magst.</translation>
    </message>
    <message>
        <source>Nobody is left in %1. The forest will take back the paths.</source>
        <translation>In %1 ist niemand mehr. Der Wald holt sich die Pfade zurück.</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Most people</source>
        <translation>Höchststand</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Geboren</translation>
    </message>
    <message>
        <source>Newcomers</source>
        <translation>Zugezogen</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Gestorben</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>How it began</source>
        <translation>Wie es begann</translation>
    </message>
    <message>
        <source>Start it again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Umsehen</translation>
    </message>
    <message>
        <source>New town…</source>
        <translation>Neue Stadt…</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>Titelbild</translation>
    </message>
    <message>
        <source>Rewind and try again (%1)</source>
        <translation>Zurückspulen und neu versuchen (%1)</translation>
    </message>
    <message>
        <source>From the chronicle</source>
        <translation>Aus der Chronik</translation>
    </message>
    <message>
        <source>Next chapter: %1</source>
        <translation>Nächstes Kapitel: %1</translation>
    </message>
    <message>
        <source>%1 has done a great work, and you have won. The town goes on for as long as you like.</source>
        <translation>%1 hat einen Großbau vollendet, und du hast gewonnen. Die Stadt lebt weiter, so lange du willst.</translation>
    </message>
</context>
<context>
    <name>steading::desktop::GameView</name>
    <message>
        <source>The valley</source>
        <translation>Das Tal</translation>
    </message>
    <message>
        <source>The graphics driver has no room for a picture this fine, so the quality or the render scale has been lowered.</source>
        <translation>Der Grafiktreiber hat keinen Platz für ein so feines Bild, daher wurde die Qualität oder die Renderauflösung gesenkt.</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a view of this size. Make the window smaller; the town is safe.</source>
        <translation>Der Grafiktreiber kann keine Ansicht dieser Größe zeichnen. Verkleinere das Fenster; der Stadt geschieht nichts.</translation>
    </message>
</context>
<context>
    <name>steading::desktop::LoadDialog</name>
    <message>
        <source>Load a town</source>
        <translation>Stadt laden</translation>
    </message>
    <message>
        <source>Saved towns</source>
        <translation>Gespeicherte Städte</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Steading files (*.steading);;All files (*)</source>
        <translation>Steading-Dateien (*.steading);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Towns that you save will be listed here.</source>
        <translation>Hier erscheinen die Städte, die du speicherst.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>%1 could not be renamed: %2</source>
        <translation>%1 ließ sich nicht umbenennen: %2</translation>
    </message>
    <message>
        <source>%1 could not be deleted: %2</source>
        <translation>%1 ließ sich nicht löschen: %2</translation>
    </message>
    <message>
        <source>Profile a town</source>
        <translation>Stadt profilieren</translation>
    </message>
    <message>
        <source>Opens a ready-made town in the Profile layout.</source>
        <translation>Öffnet eine fertige Stadt im Layout Profil.</translation>
    </message>
    <message>
        <source>A ready-made town of %1</source>
        <translation>Fertige Stadt mit %1 Einwohnern</translation>
    </message>
    <message>
        <source>No rewind</source>
        <translation>Ohne Zurückspulen</translation>
    </message>
    <message>
        <source>Rename a save</source>
        <translation>Spielstand umbenennen</translation>
    </message>
    <message>
        <source>There is a save called “%1” already.</source>
        <translation>Es gibt schon einen Spielstand namens „%1“.</translation>
    </message>
    <message>
        <source>A save called “%1” would be written over by the game. Choose another name.</source>
        <translation>Einen Spielstand namens „%1“ würde das Spiel überschreiben. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Earlier release</source>
        <translation>Frühere Version</translation>
    </message>
    <message numerus="yes">
        <source>%n saves, the last on %1</source>
        <translation>
            <numerusform>%Ln Spielstand vom %1</numerusform>
            <numerusform>%Ln Spielstände, zuletzt %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Find a town</source>
        <translation>Stadt suchen</translation>
    </message>
    <message>
        <source>Saves of the chosen town</source>
        <translation>Spielstände der gewählten Stadt</translation>
    </message>
    <message>
        <source>No town or save has such a name.</source>
        <translation>Keine Stadt und kein Spielstand heißt so.</translation>
    </message>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>„%1“ in den Papierkorb verschieben?</translation>
    </message>
    <message>
        <source>%1 could not be moved to the trash. Delete it for good?</source>
        <translation>%1 ließ sich nicht in den Papierkorb verschieben. Endgültig löschen?</translation>
    </message>
</context>
<context>
    <name>steading::desktop::LoadingScreen</name>
    <message>
        <source>Click anyone to see what they are doing, and what they lack.</source>
        <translation>Klicke jemanden an, um zu sehen, was er tut und was ihm fehlt.</translation>
    </message>
    <message>
        <source>Firewood is made from logs, and a winter burns more than you expect.</source>
        <translation>Brennholz wird aus Stämmen gemacht, und ein Winter verschlingt mehr, als du denkst.</translation>
    </message>
    <message>
        <source>Homes near the work mean less walking and more done.</source>
        <translation>Häuser nahe der Arbeit bedeuten kürzere Wege und mehr Ertrag.</translation>
    </message>
    <message>
        <source>A couple needs a home of their own before they have children.</source>
        <translation>Ein Paar braucht ein eigenes Heim, bevor es Kinder bekommt.</translation>
    </message>
    <message>
        <source>Gatherers and hunters need woods around them. Leave those trees standing.</source>
        <translation>Sammler und Jäger brauchen Wald um sich. Lass diese Bäume stehen.</translation>
    </message>
    <message>
        <source>Orders can be given while the game is paused.</source>
        <translation>Befehle lassen sich auch in der Pause geben.</translation>
    </message>
    <message>
        <source>Setting out…</source>
        <translation>Aufbruch…</translation>
    </message>
    <message>
        <source>Raising the hills and filling the river…</source>
        <translation>Hügel wachsen, der Fluss füllt sich…</translation>
    </message>
    <message>
        <source>Growing the woods…</source>
        <translation>Die Wälder wachsen…</translation>
    </message>
    <message>
        <source>Settling the people…</source>
        <translation>Die Leute lassen sich nieder…</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Die Datei wird gelesen…</translation>
    </message>
    <message>
        <source>Carving the valley…</source>
        <translation>Das Tal wird geschnitzt…</translation>
    </message>
</context>
<context>
    <name>steading::desktop::MainWindow</name>
    <message>
        <source>Another Steading window is open. This one keeps its own quick saves and autosaves.</source>
        <translation>Ein weiteres Steading-Fenster ist offen. Dieses hier führt eigene schnelle und automatische Spielstände.</translation>
    </message>
</context>
<context>
    <name>steading::desktop::MapPreview</name>
    <message>
        <source>Map of the valley</source>
        <translation>Karte des Tals</translation>
    </message>
    <message numerus="yes">
        <source>%n people, with %1 food and %2 firewood.</source>
        <translation>
            <numerusform>%Ln Einwohner, mit %1 Nahrung und %2 Brennholz.</numerusform>
            <numerusform>%Ln Einwohner, mit %1 Nahrung und %2 Brennholz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Summers reach %1 °C, and winters %2 °C.</source>
        <translation>Die Sommer erreichen %1&#xa0;°C, die Winter %2&#xa0;°C.</translation>
    </message>
    <message numerus="yes">
        <source>The land is %n cells across.</source>
        <translation>
            <numerusform>Das Land ist %Ln Zelle breit.</numerusform>
            <numerusform>Das Land ist %Ln Zellen breit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Surveying…</source>
        <translation>Wird vermessen…</translation>
    </message>
</context>
<context>
    <name>steading::desktop::OlderFiles</name>
    <message>
        <source>The town now has this release&apos;s rules.</source>
        <translation>Die Stadt hat jetzt die Regeln dieser Version.</translation>
    </message>
    <message>
        <source>The town has this release&apos;s rules already.</source>
        <translation>Die Stadt hat bereits die Regeln dieser Version.</translation>
    </message>
    <message>
        <source>This town is played by the rules of an earlier release.</source>
        <translation>Diese Stadt wird nach den Regeln einer früheren Version gespielt.</translation>
    </message>
    <message>
        <source>It can take up this release&apos;s goods, buildings and numbers, and keep its mods. Its past stays, to be seen at its keyframes. You can also do this later, from the Game menu.</source>
        <translation>Sie kann die Waren, Gebäude und Werte dieser Version übernehmen und ihre Mods behalten. Ihre Vergangenheit bleibt und ist an ihren Keyframes zu sehen. Das geht auch später, im Menü „Spiel“.</translation>
    </message>
    <message>
        <source>Take up the new rules</source>
        <translation>Neue Regeln übernehmen</translation>
    </message>
    <message>
        <source>Keep its rules</source>
        <translation>Regeln behalten</translation>
    </message>
</context>
<context>
    <name>steading::desktop::QuestionCard</name>
    <message>
        <source>Decide later</source>
        <translation>Später entscheiden</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Find them in the town</source>
        <translation>In der Stadt suchen</translation>
    </message>
    <message>
        <source>A chance of %1% that:</source>
        <translation>Mit %1 % Wahrscheinlichkeit:</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Copies of the town are living through each answer…</source>
        <translation>Kopien der Stadt durchleben jede Antwort…</translation>
    </message>
    <message numerus="yes">
        <source>Try it: %n years</source>
        <translation>
            <numerusform>Probe: %Ln Jahr</numerusform>
            <numerusform>Probe: %Ln Jahre</numerusform>
        </translation>
    </message>
    <message>
        <source>Plays each answer on a copy of the town, under other luck than it will have.</source>
        <translation>Spielt jede Antwort an einer Kopie der Stadt durch, mit anderem Glück, als sie haben wird.</translation>
    </message>
    <message>
        <source>%1: the chance came up. %2</source>
        <translation>%1: Es ist so gekommen. %2</translation>
    </message>
    <message>
        <source>%1: the chance did not come up.</source>
        <translation>%1: Es ist nicht so gekommen.</translation>
    </message>
</context>
<context>
    <name>steading::desktop::Saving</name>
    <message>
        <source>Save the town</source>
        <translation>Stadt speichern</translation>
    </message>
    <message>
        <source>Export a replay of this branch</source>
        <translation>Aufzeichnung dieses Zweigs exportieren</translation>
    </message>
    <message>
        <source>Steading files (*.steading)</source>
        <translation>Steading-Dateien (*.steading)</translation>
    </message>
    <message>
        <source>%1 replay</source>
        <translation>%1 Aufzeichnung</translation>
    </message>
    <message>
        <source>%1 has changed since it was last saved. Save it first?</source>
        <translation>%1 hat sich seit dem letzten Speichern verändert. Vorher speichern?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>Steading did not close properly last time. Go back to where it was?

%1
%2</source>
        <translation>Steading wurde zuletzt nicht ordentlich beendet. Dorthin zurückkehren?

%1
%2</translation>
    </message>
    <message>
        <source>Autosaved</source>
        <translation>Automatisch gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>“%1” holds another town. Write over it?</source>
        <translation>„%1“ enthält eine andere Stadt. Überschreiben?</translation>
    </message>
    <message>
        <source>“%1” was saved by an earlier release. Write over it?</source>
        <translation>„%1“ stammt aus einer früheren Version. Überschreiben?</translation>
    </message>
    <message>
        <source>Quick save written</source>
        <translation>Schnellgespeichert</translation>
    </message>
</context>
<context>
    <name>steading::desktop::ScreenFlow</name>
    <message>
        <source>The town could not be opened.

%1</source>
        <translation>Die Stadt ließ sich nicht öffnen.

%1</translation>
    </message>
</context>
<context>
    <name>steading::desktop::SettingsDialog</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Ton…</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message numerus="yes">
        <source>Every %n minutes</source>
        <translation>
            <numerusform>Im Takt von %Ln Minute</numerusform>
            <numerusform>Alle %Ln Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Automatisch speichern</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Pause when</source>
        <translation>Anhalten, wenn</translation>
    </message>
    <message>
        <source>A disaster strikes</source>
        <translation>eine Katastrophe eintritt</translation>
    </message>
    <message>
        <source>Someone dies before their time</source>
        <translation>jemand vor der Zeit stirbt</translation>
    </message>
    <message>
        <source>A merchant or newcomers come</source>
        <translation>Händler oder Neuankömmlinge kommen</translation>
    </message>
    <message>
        <source>A dialog is open</source>
        <translation>ein Dialog offen ist</translation>
    </message>
    <message>
        <source>Another program is in front</source>
        <translation>ein anderes Programm vorn ist</translation>
    </message>
    <message>
        <source>Tell me of</source>
        <translation>Melden</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Move it at the edges of the screen</source>
        <translation>Am Bildschirmrand bewegen</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>%1 Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Render scale</source>
        <translation>Renderauflösung</translation>
    </message>
    <message>
        <source>Draw at most</source>
        <translation>Bildrate höchstens</translation>
    </message>
    <message>
        <source>The display&apos;s rate</source>
        <translation>Rate des Bildschirms</translation>
    </message>
    <message>
        <source>These take effect when Steading is next started:</source>
        <translation>Dies gilt ab dem nächsten Start von Steading:</translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation>Größe der Oberfläche</translation>
    </message>
    <message>
        <source>Wait for the display (vsync)</source>
        <translation>Auf den Bildschirm warten (VSync)</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>The window is minimised or out of sight</source>
        <translation>das Fenster minimiert oder nicht zu sehen ist</translation>
    </message>
    <message>
        <source>The council has a question</source>
        <translation>Der Rat hat eine Frage</translation>
    </message>
    <message>
        <source>Going well</source>
        <translation>Alles gut</translation>
    </message>
    <message>
        <source>Take care</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>In danger</source>
        <translation>In Gefahr</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Komfort</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>For red-green colour blindness</source>
        <translation>Bei Rot-Grün-Schwäche</translation>
    </message>
    <message>
        <source>For blue-yellow colour blindness</source>
        <translation>Bei Blau-Gelb-Schwäche</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Reduce it</source>
        <translation>Reduzieren</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>The camera jumps instead of gliding, and nothing fades. Trees, water, smoke and clouds stand still, and no rain or snow is seen to fall.</source>
        <translation>Die Kamera springt, statt zu gleiten, und nichts wird überblendet. Bäume, Wasser, Rauch und Wolken stehen still, und man sieht weder Regen noch Schnee fallen.</translation>
    </message>
</context>
<context>
    <name>steading::desktop::Speakers</name>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Ambience</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>steading::desktop::TitleScreen</name>
    <message>
        <source>A few families, a cart, and winter on its way.</source>
        <translation>Ein paar Familien, ein Karren, und der Winter naht.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>New town</source>
        <translation>Neue Stadt</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
</context>
<context>
    <name>steading::desktop::Tools</name>
    <message>
        <source>Turn it a quarter</source>
        <translation>Um 90 Grad drehen</translation>
    </message>
    <message>
        <source>Turn it clockwise</source>
        <translation>Im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Turn it anticlockwise</source>
        <translation>Gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Turn it one degree clockwise</source>
        <translation>Ein Grad im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Turn it one degree anticlockwise</source>
        <translation>Ein Grad gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Grid on or off</source>
        <translation>Raster an oder aus</translation>
    </message>
    <message>
        <source>Planning on or off</source>
        <translation>Planen an oder aus</translation>
    </message>
    <message>
        <source>Release plans</source>
        <translation>Pläne freigeben</translation>
    </message>
    <message>
        <source>Move a building</source>
        <translation>Gebäude versetzen</translation>
    </message>
    <message>
        <source>Copy a group</source>
        <translation>Gruppe kopieren</translation>
    </message>
    <message>
        <source>Blueprints…</source>
        <translation>Vorlagen…</translation>
    </message>
</context>
</TS>
