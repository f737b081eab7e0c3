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
        <source>Hurry</source>
        <translation>Vorrang</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>Abreißen</translation>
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
    <name>CullingRows</name>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Spiegelung</translation>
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
    <message numerus="yes">
        <source>Ticks %1 and %2: the first %n differences</source>
        <translation>
            <numerusform>Ticks %1 und %2: nur %Ln Unterschied gezeigt</numerusform>
            <numerusform>Ticks %1 und %2: die ersten %Ln Unterschiede</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ticks %1 and %2: %n differences</source>
        <translation>
            <numerusform>Ticks %1 und %2: %Ln Unterschied</numerusform>
            <numerusform>Ticks %1 und %2: %Ln Unterschiede</numerusform>
        </translation>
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
        <source>A merchant has moored at the dock.</source>
        <translation>Ein Händler hat am Steg angelegt.</translation>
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
    <name>FieldPlot</name>
    <message>
        <source>From tick</source>
        <translation>Ab Tick</translation>
    </message>
    <message>
        <source>To tick</source>
        <translation>Bis Tick</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Running it again…</source>
        <translation>Läuft erneut…</translation>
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
        <source>Place a gatherer</source>
        <translation>Baue eine Sammlerhütte</translation>
    </message>
    <message>
        <source>Lay out a stockpile</source>
        <translation>Lege einen Lagerplatz an</translation>
    </message>
    <message>
        <source>Place cottages</source>
        <translation>Baue Holzhäuser</translation>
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
        <source>Place a barn</source>
        <translation>Baue eine Scheune</translation>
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
        <source>Before the winter</source>
        <translation>Vor dem Winter</translation>
    </message>
    <message>
        <source>I know my way</source>
        <translation>Ich kenne mich aus</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>The cart&apos;s food will not last. Click a goal to take its building in hand. A gatherer does best with forest all round it.</source>
        <translation>Die Nahrung im Karren reicht nicht lange. Klicke ein Ziel an, um sein Gebäude zu wählen. Sammler finden mitten im Wald am meisten.</translation>
    </message>
    <message>
        <source>Logs and stone need somewhere to lie. Drag it out near the cart.</source>
        <translation>Stämme und Steine brauchen einen Platz. Ziehe ihn nahe beim Karren auf.</translation>
    </message>
    <message>
        <source>Everyone needs a roof before the frost.</source>
        <translation>Alle brauchen vor dem Frost ein Dach.</translation>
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
        <source>Split firewood</source>
        <translation>Spalte Brennholz</translation>
    </message>
    <message>
        <source>The woodcutter does this once the yard is built and there are logs. Click a site to see what it is waiting for.</source>
        <translation>Das tut der Holzhacker, sobald der Holzplatz steht und Stämme da sind. Klicke eine Baustelle an, um zu sehen, worauf sie wartet.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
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
        <source>The first goals are met. Heed the forecast about food, and plan a smithy and a tailor. The steward can always suggest the next step.</source>
        <translation>Die ersten Ziele sind erreicht. Achte auf die Prognose zur Nahrung und plane Schmiede und Schneiderei. Der Verwalter weiß jederzeit Rat.</translation>
    </message>
    <message>
        <source>The cart takes nothing in, so gathered food has nowhere to go until a barn stands.</source>
        <translation>Der Karren nimmt nichts auf, also hat gesammelte Nahrung keinen Platz, bis eine Scheune steht.</translation>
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
        <source>Checks the invariants after each order and every 600 ticks, or once</source>
        <translation>Prüft die Invarianten nach jedem Befehl und alle 600 Ticks, oder einmal</translation>
    </message>
    <message>
        <source>Runs for exactly that long</source>
        <translation>Läuft genau so lange</translation>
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
        <source>Shows a field, or the summary</source>
        <translation>Zeigt ein Feld oder die Übersicht</translation>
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
        <source>%1: not a readable PNG: %2</source>
        <translation>%1: kein lesbares PNG: %2</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>es ist abgeschnitten</translation>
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
        <source>give either this or at_most</source>
        <translation>gib entweder dies oder at_most an</translation>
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
        <source>a key has lower-case letters, digits and underscores</source>
        <translation>ein Schlüssel hat Kleinbuchstaben, Ziffern und Unterstriche</translation>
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
</context>
<context>
    <name>GoodsPanel</name>
    <message>
        <source>Good</source>
        <translation>Ware</translation>
    </message>
</context>
<context>
    <name>GuidePanel</name>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Built of %1.</source>
        <translation>Baukosten: %1.</translation>
    </message>
    <message>
        <source>Trade: %1.</source>
        <translation>Beruf: %1.</translation>
    </message>
    <message>
        <source>Uses %1.</source>
        <translation>Verbraucht %1.</translation>
    </message>
    <message>
        <source>Yields %1.</source>
        <translation>Liefert %1.</translation>
    </message>
    <message>
        <source>Comes from: %1.</source>
        <translation>Herkunft: %1.</translation>
    </message>
    <message>
        <source>Used by: %1.</source>
        <translation>Verwendet in: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Goes into %n kinds of building.</source>
        <translation>
            <numerusform>Baustoff für %Ln Gebäudeart.</numerusform>
            <numerusform>Baustoff für %Ln Gebäudearten.</numerusform>
        </translation>
    </message>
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
        <source>A merchant gives %1 for one.</source>
        <translation>Ein Händler gibt %1 für eine Einheit.</translation>
    </message>
    <message numerus="yes">
        <source>Built in %n stages, each of %1.</source>
        <translation>
            <numerusform>Baukosten: %Ln Stufe aus %1.</numerusform>
            <numerusform>Baukosten: %Ln Stufen, je %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Lexikon</translation>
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
        <source>Shift and a tool</source>
        <translation>Umschalt und Werkzeug</translation>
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
        <source>With Shift, takes it back  ·  Esc to stop</source>
        <translation>Mit Umschalt zurücknehmen  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Drag to size  ·  %1 to turn  ·  Esc to stop</source>
        <translation>Größe aufziehen  ·  %1 dreht  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Click to place  ·  %1 to turn  ·  Esc to stop</source>
        <translation>Klick platziert  ·  %1 dreht  ·  Esc beendet</translation>
    </message>
    <message>
        <source>%1: drag a line</source>
        <translation>%1: Linie ziehen</translation>
    </message>
    <message>
        <source>Drag over the land to clear</source>
        <translation>Über das Land ziehen, das geräumt werden soll</translation>
    </message>
    <message>
        <source>Drag over buildings and roads to pull down</source>
        <translation>Über Gebäude und Wege ziehen, die abgerissen werden sollen</translation>
    </message>
    <message>
        <source>Drag over work that should be done first</source>
        <translation>Über die Arbeit ziehen, die zuerst getan werden soll</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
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
    <message>
        <source>%1  ·  Soil %2%</source>
        <translation>%1  ·  Boden %2&#xa0;%</translation>
    </message>
    <message>
        <source>%1  ·  %2% left to dig</source>
        <translation>%1  ·  Vorkommen %2&#xa0;%</translation>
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
        <source>Plot the chosen field</source>
        <translation>Gewähltes Feld als Kurve zeigen</translation>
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
        <source>It happens at tick %1.</source>
        <translation>Es geschieht bei Tick %1.</translation>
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
        <source>Plot</source>
        <translation>Als Kurve zeigen</translation>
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
        <source>Copy path</source>
        <translation>Pfad kopieren</translation>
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
        <source>Turn the building in hand</source>
        <translation>Gewähltes Gebäude drehen</translation>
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
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message numerus="yes">
        <source>A merchant is moored for %n more seconds. The goods to pay with fetch %1.</source>
        <translation>
            <numerusform>Ein Händler liegt noch %Ln Sekunde am Steg. Die Waren zum Bezahlen bringen %1.</numerusform>
            <numerusform>Ein Händler liegt noch %Ln Sekunden am Steg. Die Waren zum Bezahlen bringen %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A boat is on its way. The goods to pay with would fetch %1.</source>
        <translation>Ein Boot ist unterwegs. Die Waren zum Bezahlen brächten %1.</translation>
    </message>
    <message>
        <source>No merchant is near. The goods to pay with would fetch %1.</source>
        <translation>Kein Händler ist in der Nähe. Die Waren zum Bezahlen brächten %1.</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Händler</translation>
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
        <source>Any PNG, or none</source>
        <translation>Ein PNG oder keines</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Bilder (*.png)</translation>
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
        <source>A picture to shape the land by: the brighter, the higher.</source>
        <translation>Ein Bild, das das Land formt: je heller, desto höher.</translation>
    </message>
    <message>
        <source>Vast</source>
        <translation>Gewaltig</translation>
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
        <source>People freeze %1.</source>
        <translation>Menschen erfrieren %1.</translation>
    </message>
    <message>
        <source>People starve %1.</source>
        <translation>Menschen verhungern %1.</translation>
    </message>
    <message>
        <source>Firewood runs low %1.</source>
        <translation>Das Brennholz wird %1 knapp.</translation>
    </message>
    <message>
        <source>Food runs low %1.</source>
        <translation>Die Nahrung wird %1 knapp.</translation>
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
        <source>An older epoch can be seen only at its keyframes. This is the last before tick %1.</source>
        <translation>Eine ältere Epoche ist nur an ihren Keyframes zu sehen. Dies ist der letzte vor Tick %1.</translation>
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
    <name>PhaseRows</name>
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
        <source>entity timers</source>
        <translation>Objekt-Zeitmesser</translation>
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
        <source>run again</source>
        <translation>Wiederholung</translation>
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
    <name>RecurrenceText</name>
    <message numerus="yes">
        <source>%n runs took %1 to %2, median %3.</source>
        <translation>
            <numerusform>%Ln Lauf dauerte %1 bis %2, Median %3.</numerusform>
            <numerusform>%Ln Läufe dauerten %1 bis %2, Median %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cost came back. %1</source>
        <translation>Die Kosten traten wieder auf. %1</translation>
    </message>
    <message>
        <source>The cost came back only in the first run, so a cache was cold. %1</source>
        <translation>Die Kosten traten nur im ersten Lauf wieder auf, also war ein Cache kalt. %1</translation>
    </message>
    <message>
        <source>The cost did not come back: it was a one-off, or the machine was busy. %1</source>
        <translation>Die Kosten traten nicht wieder auf: ein Einzelfall, oder der Rechner war beschäftigt. %1</translation>
    </message>
    <message>
        <source>The cost did not come back: it lay in “%1”, which these runs did not enter. %2</source>
        <translation>Die Kosten traten nicht wieder auf: Sie lagen in „%1“, was diese Läufe nicht berührten. %2</translation>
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
        <source>Carries a road over water.</source>
        <translation>Führt einen Weg über das Wasser.</translation>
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
</context>
<context>
    <name>Start</name>
    <message>
        <source>The window needs OpenGL 3.3, which this display does not offer. Install your graphics card&apos;s driver, or Mesa&apos;s software renderer (libgl1-mesa-dri on Debian). `steading run` needs no OpenGL.</source>
        <translation>Das Fenster braucht OpenGL 3.3, das diese Anzeige nicht bietet. Installiere den Treiber deiner Grafikkarte oder den Software-Renderer von Mesa (unter Debian libgl1-mesa-dri). `steading run` braucht kein OpenGL.</translation>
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
</context>
<context>
    <name>TownButtons</name>
    <message>
        <source>Let the steward run the town</source>
        <translation>Den Verwalter die Stadt führen lassen</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Kartenebenen</translation>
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
        <source>Past notices</source>
        <translation>Frühere Meldungen</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>This town is played without rewinding.</source>
        <translation>Diese Stadt wird ohne Zurückspulen gespielt.</translation>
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
        <source>new</source>
        <translation>neu</translation>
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
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Choose two profiles of one replay. Phase timings saves them, and so does “steading bench --profile-out”.</source>
        <translation>Wähle zwei Profile derselben Aufzeichnung. „Phasenzeiten“ speichert sie, ebenso „steading bench --profile-out“.</translation>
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
        <source>These profiles have no tick in common.</source>
        <translation>Diese Profile haben keinen Tick gemeinsam.</translation>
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
        <source>All of a tick</source>
        <translation>Ganzer Tick</translation>
    </message>
    <message>
        <source>All of a frame</source>
        <translation>Ganzer Frame</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>Compare profiles</source>
        <translation>Profile vergleichen</translation>
    </message>
</context>
<context>
    <name>steading::CullingPanel</name>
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
        <source>What the view shows</source>
        <translation>Was die Ansicht zeigt</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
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
        <source>Shadow pass</source>
        <translation>Schattenpass</translation>
    </message>
    <message>
        <source>Reflection pass</source>
        <translation>Spiegelungspass</translation>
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
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Switch a pass or a part off to see what it costs</source>
        <translation>Schalte einen Pass oder Teil ab, um seine Kosten zu sehen</translation>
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
        <source>Repeat this update, frame or range several times, timing every entity</source>
        <translation>Update, Frame oder Bereich mehrmals wiederholen und jedes Objekt messen</translation>
    </message>
    <message>
        <source>Write a small game file with this moment&apos;s state, orders, camera and timings</source>
        <translation>Eine kleine Spieldatei mit Zustand, Befehlen, Kamera und Zeiten dieses Moments schreiben</translation>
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
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Arten</translation>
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
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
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
        <source>Of the phase that is selected in the table, or else of them all</source>
        <translation>Für die in der Tabelle gewählte Phase, sonst für alle</translation>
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
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Phase timings</source>
        <translation>Phasenzeiten</translation>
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
</TS>
