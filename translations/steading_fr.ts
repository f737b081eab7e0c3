<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AchievementBanner</name>
    <message>
        <source>Achievement earned</source>
        <translation>Succès obtenu</translation>
    </message>
</context>
<context>
    <name>AchievementTile</name>
    <message>
        <source>Earned by %1 on %2</source>
        <translation>Obtenu par %1 le %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Your best so far: %1%</source>
        <translation>Votre record&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
</context>
<context>
    <name>AchievementsDialog</name>
    <message>
        <source>Achievements</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>Obtenus&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>This town earns none, since a staging order or an edit in the inspector has been used in it.</source>
        <translation>Cette ville n’en obtient aucun, car une mise en scène ou une modification dans l’inspecteur y a servi.</translation>
    </message>
    <message>
        <source>They stay with you from town to town. Earn them in a town that you found yourself, or by winning a scenario.</source>
        <translation>Ils vous suivent de ville en ville. Obtenez-les dans une ville que vous fondez, ou en gagnant un scénario.</translation>
    </message>
    <message>
        <source>This town earns none, since the steward has run it.</source>
        <translation>Cette ville n’en obtient aucun, car l’intendant l’a dirigée.</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Mark rocks to be broken</source>
        <translation>Marquer des rochers à casser</translation>
    </message>
    <message>
        <source>Mark iron to be dug</source>
        <translation>Marquer du fer à extraire</translation>
    </message>
    <message>
        <source>Mark trees to be felled</source>
        <translation>Marquer des arbres à abattre</translation>
    </message>
    <message>
        <source>%1: every post</source>
        <translation>%1&#xa0;: tous les postes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>The town has nowhere to keep such goods.</source>
        <translation>La ville n’a nulle part où garder ces biens.</translation>
    </message>
    <message>
        <source>The stores for such goods are %1% full.</source>
        <translation>Les dépôts pour ces biens sont pleins à %1&#xa0;%.</translation>
    </message>
    <message>
        <source>The stores hold less than a month&apos;s food, and too few can work for more.</source>
        <translation>Il reste moins d’un mois de vivres, et trop peu de bras pour en produire.</translation>
    </message>
    <message numerus="yes">
        <source>The stores hold food for %n months, and too few can work for more.</source>
        <translation>
            <numerusform>Il reste %Ln mois de vivres, et trop peu de bras pour en produire.</numerusform>
            <numerusform>Il reste %Ln mois de vivres, et trop peu de bras pour en produire.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people have no home.</source>
        <translation>
            <numerusform>%Ln habitant est sans foyer.</numerusform>
            <numerusform>%Ln habitants sont sans foyer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n young couples are waiting for a home of their own.</source>
        <translation>
            <numerusform>%Ln jeune couple attend son propre foyer.</numerusform>
            <numerusform>%Ln jeunes couples attendent leur propre foyer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is making fuel for the winter.</source>
        <translation>Personne ne prépare de combustible pour l’hiver.</translation>
    </message>
    <message numerus="yes">
        <source>With %n people, the town is ready for it.</source>
        <translation>
            <numerusform>Avec %Ln habitant, la ville y est prête.</numerusform>
            <numerusform>Avec %Ln habitants, la ville y est prête.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stores are short of it, and building would have to wait.</source>
        <translation>Les dépôts en manquent, et les chantiers devraient attendre.</translation>
    </message>
    <message>
        <source>Food comes first, and some hands must stay free to carry and build. %1.</source>
        <translation>Les vivres d’abord, et il faut garder des bras libres pour porter et bâtir. %1.</translation>
    </message>
    <message numerus="yes">
        <source>The stores hold food for %n months. Newcomers need half a year&apos;s, and time to build before the frost.</source>
        <translation>
            <numerusform>Il reste %Ln mois de vivres. Pour des arrivants, il en faut six, et le temps de bâtir avant le gel.</numerusform>
            <numerusform>Il reste %Ln mois de vivres. Pour des arrivants, il en faut six, et le temps de bâtir avant le gel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shorter walks leave more of the day for work.</source>
        <translation>Des trajets plus courts laissent plus de temps au travail.</translation>
    </message>
    <message>
        <source>What the town has too much of can pay for what it lacks.</source>
        <translation>Ce que la ville a en trop peut payer ce qui lui manque.</translation>
    </message>
    <message>
        <source>A larger town needs larger stocks.</source>
        <translation>Une ville plus grande a besoin de stocks plus grands.</translation>
    </message>
    <message>
        <source>It has nothing more to give, and its workers are needed elsewhere.</source>
        <translation>Il n’a plus rien à donner, et ses travailleurs sont utiles ailleurs.</translation>
    </message>
    <message>
        <source>There are materials to spare, and it will need less fuel and seldom burn.</source>
        <translation>Il y a des matériaux de reste, et la maison chauffera mieux et brûlera rarement.</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Bâtir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lay: %1</source>
        <translation>Tracer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Buy seed: %1</source>
        <translation>Acheter des semences&#xa0;: %1</translation>
    </message>
    <message>
        <source>Buy animals: %1</source>
        <translation>Acheter des bêtes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Raise the target: %1</source>
        <translation>Relever l’objectif&#xa0;: %1</translation>
    </message>
    <message>
        <source>Share out the workers</source>
        <translation>Répartir les travailleurs</translation>
    </message>
    <message>
        <source>Pull down a worked-out building</source>
        <translation>Démolir un bâtiment épuisé</translation>
    </message>
    <message>
        <source>Rebuild a home in stone</source>
        <translation>Rebâtir un foyer en pierre</translation>
    </message>
    <message>
        <source>Welcome the newcomers</source>
        <translation>Accueillir les arrivants</translation>
    </message>
    <message>
        <source>Send the newcomers on</source>
        <translation>Renvoyer les arrivants</translation>
    </message>
    <message>
        <source>Revise what is offered and ordered at the dock</source>
        <translation>Revoir les offres et les commandes du quai</translation>
    </message>
    <message>
        <source>The town needs what it could give.</source>
        <translation>La ville a besoin de ce que cela pourrait fournir.</translation>
    </message>
    <message>
        <source>The stores have none of what it makes, and nothing else makes any.</source>
        <translation>Les réserves n’ont rien de ce qu’on y fait, et rien d’autre n’en produit.</translation>
    </message>
    <message>
        <source>There is no land left for the fields that more families would need.</source>
        <translation>Il ne reste pas de terre pour les champs qu’exigeraient d’autres familles.</translation>
    </message>
    <message>
        <source>A hardship is upon the town, and it is not ready.</source>
        <translation>Une épreuve frappe la ville, qui n’est pas prête.</translation>
    </message>
    <message numerus="yes">
        <source>A hardship comes in %n months, and the town is not ready.</source>
        <translation>
            <numerusform>Une épreuve arrive dans %Ln mois, et la ville n’est pas prête.</numerusform>
            <numerusform>Une épreuve arrive dans %Ln mois, et la ville n’est pas prête.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n worn buildings are waiting to be mended.</source>
        <translation>
            <numerusform>%Ln bâtiment délabré attend une réparation.</numerusform>
            <numerusform>%Ln bâtiments délabrés attendent une réparation.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households want one nearer to home.</source>
        <translation>
            <numerusform>%n foyer en souhaite un plus près de chez lui.</numerusform>
            <numerusform>%n foyers en souhaitent un plus près de chez eux.</numerusform>
        </translation>
    </message>
    <message>
        <source>The town wants more of what it makes, and has hands to spare.</source>
        <translation>La ville a besoin de plus de ce qui s’y fabrique, et a des bras de reste.</translation>
    </message>
    <message numerus="yes">
        <source>%n people follow no trade, and a great work takes only what the town can spare.</source>
        <translation>
            <numerusform>%n personne n’a pas de métier, et un grand ouvrage ne prend que ce dont la ville peut se passer.</numerusform>
            <numerusform>%n personnes n’ont pas de métier, et un grand ouvrage ne prend que ce dont la ville peut se passer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Weighed against what the town has and lacks, this answer costs the least.</source>
        <translation>Vu ce que la ville a et ce qui lui manque, cette réponse coûte le moins.</translation>
    </message>
    <message>
        <source>Of the charters on offer, it gives the most for how this town lives.</source>
        <translation>Des chartes offertes, c’est celle qui sert le mieux la façon de vivre de cette ville.</translation>
    </message>
    <message numerus="yes">
        <source>The stores hold food for %n months, and must last.</source>
        <translation>
            <numerusform>Les réserves ont de quoi manger %Ln mois, et doivent durer.</numerusform>
            <numerusform>Les réserves ont de quoi manger %Ln mois, et doivent durer.</numerusform>
        </translation>
    </message>
    <message>
        <source>As the town now stands, it gains more by this than it gives up.</source>
        <translation>En l’état, la ville y gagne plus qu’elle n’y perd.</translation>
    </message>
    <message>
        <source>They pay well for what the town can spare, and have what it lacks.</source>
        <translation>Ils paient bien ce que la ville a de reste, et ont ce qui lui manque.</translation>
    </message>
    <message>
        <source>The town can deliver in time, and a contract pays better than any market.</source>
        <translation>La ville peut livrer à temps, et un contrat paie mieux qu&apos;aucun marché.</translation>
    </message>
    <message>
        <source>%1: give answer %2</source>
        <translation>%1&#xa0;: donner la réponse %2</translation>
    </message>
    <message>
        <source>Take the charter: %1</source>
        <translation>Prendre la charte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Take up: %1</source>
        <translation>Adopter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Keep: %1</source>
        <translation>Célébrer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Do without: %1</source>
        <translation>Se passer de&#xa0;: %1</translation>
    </message>
    <message>
        <source>Send a convoy: %1</source>
        <translation>Envoyer un convoi : %1</translation>
    </message>
    <message>
        <source>Run a route: %1</source>
        <translation>Ouvrir une ligne : %1</translation>
    </message>
    <message>
        <source>End a route</source>
        <translation>Fermer une ligne</translation>
    </message>
    <message>
        <source>Accept a contract: %1</source>
        <translation>Accepter un contrat : %1</translation>
    </message>
    <message>
        <source>Trade with the merchant</source>
        <translation>Commercer avec le marchand</translation>
    </message>
    <message>
        <source>Add a post to a busy workshop</source>
        <translation>Ajouter un poste à un atelier débordé</translation>
    </message>
    <message>
        <source>Make a site urgent</source>
        <translation>Rendre un chantier urgent</translation>
    </message>
    <message numerus="yes">
        <source>%n households want more pleasant surroundings.</source>
        <translation>
            <numerusform>%Ln foyer souhaite un cadre plus agréable.</numerusform>
            <numerusform>%Ln foyers souhaitent un cadre plus agréable.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every store refuses it, so its makers have stopped.</source>
        <translation>Tous les dépôts refusent ce bien&#xa0;: sa production s’est arrêtée.</translation>
    </message>
    <message numerus="yes">
        <source>Those who use it there must fetch it from %n cells away.</source>
        <translation>
            <numerusform>Ceux qui s’en servent là-bas doivent aller le chercher à %Ln case.</numerusform>
            <numerusform>Ceux qui s’en servent là-bas doivent aller le chercher à %Ln cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Goods must go %n cells from store to store, and a cart saves many walks.</source>
        <translation>
            <numerusform>Les biens parcourent %Ln case d’un dépôt à l’autre, et une charrette épargne bien des trajets.</numerusform>
            <numerusform>Les biens parcourent %Ln cases d’un dépôt à l’autre, et une charrette épargne bien des trajets.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep some in a nearer store: %1</source>
        <translation>En garder dans un dépôt plus proche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Let a store take it again: %1</source>
        <translation>Accepter de nouveau dans un dépôt&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>AdviserPlate</name>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Le faire</translation>
    </message>
    <message>
        <source>What else?</source>
        <translation>Et sinon&#xa0;?</translation>
    </message>
    <message>
        <source>The steward suggests</source>
        <translation>L’intendant propose</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Nothing just now</source>
        <translation>Rien pour l’instant</translation>
    </message>
    <message>
        <source>Let the people get on with what is ordered. There will be more to do when it is done.</source>
        <translation>Laissez les habitants exécuter ce qui est ordonné. Il y aura plus à faire ensuite.</translation>
    </message>
    <message>
        <source>Ordered. %1</source>
        <translation>Ordre donné. %1</translation>
    </message>
</context>
<context>
    <name>AgePyramid</name>
    <message>
        <source>People</source>
        <translation>Habitants</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Women</source>
        <translation>Femmes</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hommes</translation>
    </message>
</context>
<context>
    <name>AimList</name>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, au plus %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>Amounts</name>
    <message numerus="yes">
        <source>%1 Logs</source>
        <translation>
            <numerusform>%1 rondin</numerusform>
            <numerusform>%1 rondins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Firewood</source>
        <translation>
            <numerusform>%1 bûche</numerusform>
            <numerusform>%1 bûches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Stone</source>
        <translation>
            <numerusform>%1 pierre</numerusform>
            <numerusform>%1 pierres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Iron</source>
        <translation>
            <numerusform>%1 de fer</numerusform>
            <numerusform>%1 de fer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Coal</source>
        <translation>
            <numerusform>%1 de charbon</numerusform>
            <numerusform>%1 de charbon</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Berries</source>
        <translation>
            <numerusform>%1 baie</numerusform>
            <numerusform>%1 baies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mushrooms</source>
        <translation>
            <numerusform>%1 champignon</numerusform>
            <numerusform>%1 champignons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wild roots</source>
        <translation>
            <numerusform>%1 racine</numerusform>
            <numerusform>%1 racines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Venison</source>
        <translation>
            <numerusform>%1 de gibier</numerusform>
            <numerusform>%1 de gibier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Fish</source>
        <translation>
            <numerusform>%1 poisson</numerusform>
            <numerusform>%1 poissons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wheat</source>
        <translation>
            <numerusform>%1 de blé</numerusform>
            <numerusform>%1 de blé</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Barley</source>
        <translation>
            <numerusform>%1 d’orge</numerusform>
            <numerusform>%1 d’orge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Cabbages</source>
        <translation>
            <numerusform>%1 chou</numerusform>
            <numerusform>%1 choux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Turnips</source>
        <translation>
            <numerusform>%1 navet</numerusform>
            <numerusform>%1 navets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beans</source>
        <translation>
            <numerusform>%1 haricot</numerusform>
            <numerusform>%1 haricots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Potatoes</source>
        <translation>
            <numerusform>%1 pomme de terre</numerusform>
            <numerusform>%1 pommes de terre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Apples</source>
        <translation>
            <numerusform>%1 pomme</numerusform>
            <numerusform>%1 pommes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Pears</source>
        <translation>
            <numerusform>%1 poire</numerusform>
            <numerusform>%1 poires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Plums</source>
        <translation>
            <numerusform>%1 prune</numerusform>
            <numerusform>%1 prunes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Cherries</source>
        <translation>
            <numerusform>%1 cerise</numerusform>
            <numerusform>%1 cerises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mutton</source>
        <translation>
            <numerusform>%1 de mouton</numerusform>
            <numerusform>%1 de mouton</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beef</source>
        <translation>
            <numerusform>%1 de bœuf</numerusform>
            <numerusform>%1 de bœuf</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Poultry</source>
        <translation>
            <numerusform>%1 de volaille</numerusform>
            <numerusform>%1 de volaille</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Eggs</source>
        <translation>
            <numerusform>%1 œuf</numerusform>
            <numerusform>%1 œufs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Milk</source>
        <translation>
            <numerusform>%1 de lait</numerusform>
            <numerusform>%1 de lait</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Flour</source>
        <translation>
            <numerusform>%1 de farine</numerusform>
            <numerusform>%1 de farine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bread</source>
        <translation>
            <numerusform>%1 pain</numerusform>
            <numerusform>%1 pains</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Smoked meat</source>
        <translation>
            <numerusform>%1 de viande fumée</numerusform>
            <numerusform>%1 de viande fumée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Smoked fish</source>
        <translation>
            <numerusform>%1 poisson fumé</numerusform>
            <numerusform>%1 poissons fumés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Herbs</source>
        <translation>
            <numerusform>%1 herbe</numerusform>
            <numerusform>%1 herbes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Ale</source>
        <translation>
            <numerusform>%1 bière</numerusform>
            <numerusform>%1 bières</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Hides</source>
        <translation>
            <numerusform>%1 peau</numerusform>
            <numerusform>%1 peaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wool</source>
        <translation>
            <numerusform>%1 de laine</numerusform>
            <numerusform>%1 de laine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Iron tools</source>
        <translation>
            <numerusform>%1 outil en fer</numerusform>
            <numerusform>%1 outils en fer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Steel tools</source>
        <translation>
            <numerusform>%1 outil en acier</numerusform>
            <numerusform>%1 outils en acier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Hide coats</source>
        <translation>
            <numerusform>%1 manteau de peau</numerusform>
            <numerusform>%1 manteaux de peau</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wool coats</source>
        <translation>
            <numerusform>%1 manteau de laine</numerusform>
            <numerusform>%1 manteaux de laine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Flax</source>
        <translation>
            <numerusform>%1 de lin</numerusform>
            <numerusform>%1 de lin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Woad</source>
        <translation>
            <numerusform>%1 de guède</numerusform>
            <numerusform>%1 de guède</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Yarn</source>
        <translation>
            <numerusform>%1 de fil</numerusform>
            <numerusform>%1 de fil</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Linen</source>
        <translation>
            <numerusform>%1 toile de lin</numerusform>
            <numerusform>%1 toiles de lin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Woollen cloth</source>
        <translation>
            <numerusform>%1 drap de laine</numerusform>
            <numerusform>%1 draps de laine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Dyed cloth</source>
        <translation>
            <numerusform>%1 drap teint</numerusform>
            <numerusform>%1 draps teints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Fine clothes</source>
        <translation>
            <numerusform>%1 bel habit</numerusform>
            <numerusform>%1 beaux habits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Quilted coats</source>
        <translation>
            <numerusform>%1 manteau piqué</numerusform>
            <numerusform>%1 manteaux piqués</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Leather</source>
        <translation>
            <numerusform>%1 de cuir</numerusform>
            <numerusform>%1 de cuir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Shoes</source>
        <translation>
            <numerusform>%1 paire de souliers</numerusform>
            <numerusform>%1 paires de souliers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Rope</source>
        <translation>
            <numerusform>%1 corde</numerusform>
            <numerusform>%1 cordes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Paper</source>
        <translation>
            <numerusform>%1 de papier</numerusform>
            <numerusform>%1 de papier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Books</source>
        <translation>
            <numerusform>%1 livre</numerusform>
            <numerusform>%1 livres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Clay</source>
        <translation>
            <numerusform>%1 d’argile</numerusform>
            <numerusform>%1 d’argile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Sand</source>
        <translation>
            <numerusform>%1 de sable</numerusform>
            <numerusform>%1 de sable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Limestone</source>
        <translation>
            <numerusform>%1 de calcaire</numerusform>
            <numerusform>%1 de calcaire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Pottery</source>
        <translation>
            <numerusform>%1 poterie</numerusform>
            <numerusform>%1 poteries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bricks</source>
        <translation>
            <numerusform>%1 brique</numerusform>
            <numerusform>%1 briques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Roof tiles</source>
        <translation>
            <numerusform>%1 tuile</numerusform>
            <numerusform>%1 tuiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mortar</source>
        <translation>
            <numerusform>%1 de mortier</numerusform>
            <numerusform>%1 de mortier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Glass</source>
        <translation>
            <numerusform>%1 de verre</numerusform>
            <numerusform>%1 de verre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Dressed stone</source>
        <translation>
            <numerusform>%1 pierre de taille</numerusform>
            <numerusform>%1 pierres de taille</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Honey</source>
        <translation>
            <numerusform>%1 de miel</numerusform>
            <numerusform>%1 de miel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beeswax</source>
        <translation>
            <numerusform>%1 de cire</numerusform>
            <numerusform>%1 de cire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Tallow</source>
        <translation>
            <numerusform>%1 de suif</numerusform>
            <numerusform>%1 de suif</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Cheese</source>
        <translation>
            <numerusform>%1 fromage</numerusform>
            <numerusform>%1 fromages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Hops</source>
        <translation>
            <numerusform>%1 de houblon</numerusform>
            <numerusform>%1 de houblon</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mead</source>
        <translation>
            <numerusform>%1 d’hydromel</numerusform>
            <numerusform>%1 d’hydromel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beer</source>
        <translation>
            <numerusform>%1 de bière houblonnée</numerusform>
            <numerusform>%1 de bière houblonnée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Candles</source>
        <translation>
            <numerusform>%1 chandelle</numerusform>
            <numerusform>%1 chandelles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Soap</source>
        <translation>
            <numerusform>%1 savon</numerusform>
            <numerusform>%1 savons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Salt</source>
        <translation>
            <numerusform>%1 de sel</numerusform>
            <numerusform>%1 de sel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Salted meat</source>
        <translation>
            <numerusform>%1 de viande salée</numerusform>
            <numerusform>%1 de viande salée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Salted fish</source>
        <translation>
            <numerusform>%1 de poisson salé</numerusform>
            <numerusform>%1 de poisson salé</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Medicine</source>
        <translation>
            <numerusform>%1 médicament</numerusform>
            <numerusform>%1 médicaments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Spices</source>
        <translation>
            <numerusform>%1 d’épices</numerusform>
            <numerusform>%1 d’épices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wine</source>
        <translation>
            <numerusform>%1 de vin</numerusform>
            <numerusform>%1 de vin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silk</source>
        <translation>
            <numerusform>%1 de soie</numerusform>
            <numerusform>%1 de soie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Copper ore</source>
        <translation>
            <numerusform>%1 de minerai de cuivre</numerusform>
            <numerusform>%1 de minerai de cuivre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Tin ore</source>
        <translation>
            <numerusform>%1 de minerai d’étain</numerusform>
            <numerusform>%1 de minerai d’étain</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silver ore</source>
        <translation>
            <numerusform>%1 de minerai d’argent</numerusform>
            <numerusform>%1 de minerai d’argent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bronze</source>
        <translation>
            <numerusform>%1 de bronze</numerusform>
            <numerusform>%1 de bronze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silver</source>
        <translation>
            <numerusform>%1 d’argent</numerusform>
            <numerusform>%1 d’argent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Fittings</source>
        <translation>
            <numerusform>%1 ferrure</numerusform>
            <numerusform>%1 ferrures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bells</source>
        <translation>
            <numerusform>%1 cloche</numerusform>
            <numerusform>%1 cloches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silver plate</source>
        <translation>
            <numerusform>%1 d’argenterie</numerusform>
            <numerusform>%1 d’argenterie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Planks</source>
        <translation>
            <numerusform>%1 planche</numerusform>
            <numerusform>%1 planches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Charcoal</source>
        <translation>
            <numerusform>%1 de charbon de bois</numerusform>
            <numerusform>%1 de charbon de bois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Furniture</source>
        <translation>
            <numerusform>%1 meuble</numerusform>
            <numerusform>%1 meubles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Barrels</source>
        <translation>
            <numerusform>%1 tonneau</numerusform>
            <numerusform>%1 tonneaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Carts</source>
        <translation>
            <numerusform>%1 charrette</numerusform>
            <numerusform>%1 charrettes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Articles</name>
    <message>
        <source>Articles</source>
        <translation>Articles</translation>
    </message>
    <message>
        <source>How households rise</source>
        <translation>L’ascension des foyers</translation>
    </message>
    <message>
        <source>A household rises when it has had all that the next standing wants for %1 months. The family then fetches materials, and builders rebuild its home around it.</source>
        <translation>Un foyer s’élève quand il a eu pendant %1 mois tout ce que souhaite la condition suivante. La famille va alors chercher des matériaux, et les bâtisseurs rebâtissent sa maison autour d’elle.</translation>
    </message>
    <message>
        <source>It falls when a want of its own has gone unmet for %1 months, and in the end it leaves the valley. The stores serve those who have a standing before those who seek it.</source>
        <translation>Il déchoit quand l’un de ses souhaits reste insatisfait pendant %1 mois, et finit par quitter la vallée. Les réserves servent ceux qui ont une condition avant ceux qui y aspirent.</translation>
    </message>
    <message>
        <source>A home&apos;s card says which want holds it back, and can hold it at its standing. The Standing dock and overlay show the whole town.</source>
        <translation>La fiche d’une maison dit quel souhait la retient, et permet de la maintenir à sa condition. Le panneau et le calque Condition montrent toute la ville.</translation>
    </message>
    <message>
        <source>The standings</source>
        <translation>Les conditions</translation>
    </message>
    <message>
        <source>Ranks and renown</source>
        <translation>Rangs et renommée</translation>
    </message>
    <message>
        <source>A town earns its ranks by people, standing and renown. Each opens buildings: some at once, and some as the town grows into it.</source>
        <translation>Une ville gagne ses rangs par ses habitants, leur condition et sa renommée. Chacun ouvre des bâtiments&#xa0;: certains aussitôt, d’autres à mesure qu’elle grandit.</translation>
    </message>
    <message>
        <source>A rank is lost when the town has had less than %1% of one of its needs for %2 months. What has been built goes on working.</source>
        <translation>Un rang est perdu quand la ville reste %2 mois sous %1&#xa0;% de l’une de ses exigences. Ce qui est bâti continue de servir.</translation>
    </message>
    <message>
        <source>Renown comes from households of standing, fine buildings and deeds, and %1% of it fades each year.</source>
        <translation>La renommée vient des foyers de condition, des beaux bâtiments et des hauts faits, et %1&#xa0;% s’en effacent chaque année.</translation>
    </message>
    <message>
        <source>The ranks</source>
        <translation>Les rangs</translation>
    </message>
    <message>
        <source>Buildings that bring renown</source>
        <translation>Bâtiments qui apportent de la renommée</translation>
    </message>
    <message>
        <source>Skill and rough work</source>
        <translation>Savoir-faire et gros travaux</translation>
    </message>
    <message>
        <source>A worker learns a trade fully in %1 years, and then works at %2% of a beginner&apos;s pace. A labourer keeps an old skill, but someone in another trade forgets it within a year.</source>
        <translation>Il faut %1 ans pour posséder un métier, et l’on travaille alors à %2&#xa0;% du rythme d’un débutant. Un manœuvre garde son ancien savoir-faire, mais dans un autre métier on l’oublie en un an.</translation>
    </message>
    <message>
        <source>With %1% of the skill one is a master. Those who share a workplace with a master learn at %2% of the usual speed.</source>
        <translation>Avec %1&#xa0;% du savoir-faire, on est maître. Ceux qui travaillent auprès d’un maître apprennent à %2&#xa0;% de la vitesse habituelle.</translation>
    </message>
    <message>
        <source>The least standing of a master</source>
        <translation>Condition minimale d’un maître</translation>
    </message>
    <message>
        <source>The higher standings take rough work only when nobody else can. They do it unhappily, at %1% of their pace, so a city still needs its settlers.</source>
        <translation>Les hautes conditions ne prennent les gros travaux que si nul autre ne le peut. Elles les font à contrecœur, à %1&#xa0;% de leur rythme&#xa0;: une cité a donc encore besoin de ses colons.</translation>
    </message>
    <message>
        <source>Rough trades</source>
        <translation>Métiers rudes</translation>
    </message>
    <message>
        <source>Valleys</source>
        <translation>Vallées</translation>
    </message>
    <message>
        <source>No valley has everything. Each has lodes of only some minerals, and suits some crops better than others. Make what yours is good at, and trade for the rest.</source>
        <translation>Aucune vallée n’a tout. Chacune n’a que certains filons, et convient mieux à certaines cultures. Produisez ce qui réussit chez vous, et échangez pour le reste.</translation>
    </message>
    <message>
        <source>Buildings that need a lode</source>
        <translation>Bâtiments qui exigent un filon</translation>
    </message>
    <message>
        <source>The region and trade</source>
        <translation>La région et le commerce</translation>
    </message>
    <message>
        <source>Each neighbour has goods to spare, wants of its own and a regard for the town. Its prices move with what is bought and sold, with the seasons and with its troubles.</source>
        <translation>Chaque voisin a des biens à céder, ses propres besoins et de l’estime pour la ville. Ses prix varient avec les achats et les ventes, les saisons et ses malheurs.</translation>
    </message>
    <message>
        <source>Merchants come to a trading dock. With a yard, the town sends barges and wagons of its own. A contract pays well, and one that is broken costs regard.</source>
        <translation>Les marchands viennent au quai marchand. Avec un chantier ou une remise, la ville envoie ses propres barges et chariots. Un contrat paie bien, et le rompre coûte de l’estime.</translation>
    </message>
    <message>
        <source>A town can live by export and buy its food, but markets close when it needs them most.</source>
        <translation>Une ville peut vivre de ses exportations et acheter ses vivres, mais les marchés ferment quand elle en a le plus besoin.</translation>
    </message>
    <message>
        <source>Hardships and upkeep</source>
        <translation>Épreuves et entretien</translation>
    </message>
    <message>
        <source>An omen comes a season to a year before each hardship. A plate then says what is coming and what a ready town would have, and the forecast plays it out. Hardships grow with rank, and a town that comes through one gains renown.</source>
        <translation>Un présage précède chaque épreuve d’une saison à un an. Un encart dit alors ce qui vient et ce qu’aurait une ville prête, et la prévision la joue d’avance. Les épreuves croissent avec le rang, et en surmonter une apporte de la renommée.</translation>
    </message>
    <message>
        <source>Buildings wear. Builders mend each with what it is built of, so the town must go on making that. A building that is left to wear works slowly, and in the end it falls.</source>
        <translation>Les bâtiments s’usent. Les bâtisseurs réparent chacun avec ses propres matériaux, que la ville doit donc continuer à produire. Un bâtiment négligé travaille lentement, et finit par s’écrouler.</translation>
    </message>
    <message>
        <source>Charters, dilemmas and customs</source>
        <translation>Chartes, dilemmes et coutumes</translation>
    </message>
    <message>
        <source>Each new rank offers three charters. Each has a gain and a price, and the one that you choose stays.</source>
        <translation>Chaque nouveau rang offre trois chartes. Chacune a un gain et un prix, et celle que vous choisissez demeure.</translation>
    </message>
    <message>
        <source>About once a year the town brings you a dilemma. The forecast can try each answer before you give it, and some answers come back years later.</source>
        <translation>Environ une fois l’an, la ville vous soumet un dilemme. La prévision peut essayer chaque réponse avant que vous la donniez, et certaines reviennent des années plus tard.</translation>
    </message>
    <message>
        <source>Customs set the rations, the working day, the days of rest and the gate. Festivals cost goods and time, and cheer the town. All of these are in the Council dock.</source>
        <translation>Les coutumes règlent les rations, la journée de travail, les jours de repos et la porte. Les fêtes coûtent des biens et du temps, et réjouissent la ville. Tout cela est dans le panneau Conseil.</translation>
    </message>
    <message>
        <source>Great works</source>
        <translation>Grands ouvrages</translation>
    </message>
    <message>
        <source>Finishing a great work wins the game, which then goes on. Each rises in stages, and each course must set before it bears the next, so it takes a generation.</source>
        <translation>Achever un grand ouvrage gagne la partie, qui continue ensuite. Chacun s’élève par étapes, et chaque assise doit prendre avant de porter la suivante&#xa0;: il y faut une génération.</translation>
    </message>
    <message>
        <source>It takes only spare hands and spare goods, unless you hurry it. A stage may wait for a rank, or for households of some standing.</source>
        <translation>Il ne prend que les bras et les biens en surplus, sauf si vous lui donnez la priorité. Une étape peut attendre un rang, ou des foyers d’une certaine condition.</translation>
    </message>
    <message>
        <source>The great works</source>
        <translation>Les grands ouvrages</translation>
    </message>
    <message>
        <source>Beauty and nuisance</source>
        <translation>Beauté et nuisances</translation>
    </message>
    <message>
        <source>A household weighs the beauty round its home against smoke, stench and noise. Settlers hardly notice. The higher a standing, the more its happiness hangs on it, and the highest will not do without.</source>
        <translation>Un foyer met en balance la beauté qui entoure sa maison et la fumée, la puanteur et le bruit. Les colons n’y prennent guère garde. Plus la condition est haute, plus le bonheur en dépend, et la plus haute ne saurait s’en passer.</translation>
    </message>
    <message>
        <source>Of several things of one kind the nearest counts in full, and all the others together for less than one more. So a mixture does most. Grown trees and open water add a little.</source>
        <translation>Parmi plusieurs choses d’une même sorte, la plus proche compte en entier, et toutes les autres réunies pour moins d’une de plus. Mieux vaut donc varier. Les grands arbres et les étendues d’eau ajoutent un peu.</translation>
    </message>
    <message>
        <source>The valley&apos;s wind always blows the same way, as the chimneys show. Build what smokes or stinks downwind of the homes. A workshop that is paused gives off nothing.</source>
        <translation>Le vent de la vallée souffle toujours dans le même sens, comme le montrent les cheminées. Bâtissez ce qui fume ou empeste sous le vent des maisons. Un atelier en pause ne dégage rien.</translation>
    </message>
</context>
<context>
    <name>BlueprintsDialog</name>
    <message>
        <source>Blueprints</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Keep it for every town, under this name:</source>
        <translation>Le garder pour toutes les villes, sous ce nom&#xa0;:</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Placer</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Copy a group</source>
        <translation>Copier un groupe</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Roads only</source>
        <translation>Routes seules</translation>
    </message>
    <message numerus="yes">
        <source>%n buildings</source>
        <translation>
            <numerusform>%Ln bâtiment</numerusform>
            <numerusform>%Ln bâtiments</numerusform>
        </translation>
    </message>
    <message>
        <source>They are kept in %1</source>
        <translation>Ils sont conservés dans %1</translation>
    </message>
    <message>
        <source>There are none yet. Copy a group of buildings to make one.</source>
        <translation>Il n’y en a pas encore. Copiez un groupe de bâtiments pour en créer un.</translation>
    </message>
    <message>
        <source>This town&apos;s rules lack: %1. The rest can be placed, and the blueprint stays whole for other towns.</source>
        <translation>Il manque aux règles de cette ville&#xa0;: %1. Le reste peut être placé, et le modèle demeure entier pour les autres villes.</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Blueprint %1</source>
        <translation>Modèle %1</translation>
    </message>
    <message>
        <source>The blueprint is in your hand, but could not be kept. %1</source>
        <translation>Vous avez le modèle en main, mais il n’a pas pu être conservé. %1</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Only place it</source>
        <translation>Placer seulement</translation>
    </message>
</context>
<context>
    <name>BottleneckBox</name>
    <message>
        <source>Next bottleneck</source>
        <translation>Goulot suivant</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Bottleneck of %1: %2</source>
        <translation>Goulot (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>No bottleneck</source>
        <translation>Aucun goulot</translation>
    </message>
    <message>
        <source>Nothing that the town needs is held back.</source>
        <translation>Rien de ce qu’il faut à la ville n’est freiné.</translation>
    </message>
    <message>
        <source>%1: no bottleneck</source>
        <translation>%1&#xa0;: aucun goulot</translation>
    </message>
    <message>
        <source>Go there, and open its card</source>
        <translation>Y aller et ouvrir sa fiche</translation>
    </message>
    <message>
        <source>Bottleneck %1 of %2</source>
        <translation>Goulot %1 sur %2</translation>
    </message>
    <message>
        <source>Bottlenecks: %1</source>
        <translation>Goulots&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing holds the makers back now.</source>
        <translation>Rien ne retient les producteurs à présent.</translation>
    </message>
    <message>
        <source>None has been made lately.</source>
        <translation>Rien n’en a été produit ces derniers temps.</translation>
    </message>
</context>
<context>
    <name>BottleneckWords</name>
    <message>
        <source>The makers of %1 wait for %2.</source>
        <translation>La production (%1) attend un autre bien&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Nothing in this valley can make %1. Buy some from a merchant.</source>
        <translation>Rien dans cette vallée ne peut produire ce bien (%1). Achetez-en à un marchand.</translation>
    </message>
    <message>
        <source>People make %1 at home when they have no other work, and too few have the time.</source>
        <translation>Ce bien (%1) se fait à la maison, faute d’autre travail, et trop peu de gens en ont le temps.</translation>
    </message>
    <message numerus="yes">
        <source>There are no labourers for %n posts. Free some from other trades, or let the town grow.</source>
        <translation>
            <numerusform>Il n’y a pas de manœuvre pour %Ln poste. Libérez-en d’autres métiers, ou laissez la ville grandir.</numerusform>
            <numerusform>Il n’y a pas de manœuvres pour %Ln postes. Libérez-en d’autres métiers, ou laissez la ville grandir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody makes it</source>
        <translation>Aucun producteur</translation>
    </message>
    <message>
        <source>Set to other work</source>
        <translation>Réglé sur autre chose</translation>
    </message>
    <message>
        <source>Too few workplaces</source>
        <translation>Trop peu d’ateliers</translation>
    </message>
    <message>
        <source>Too few workers</source>
        <translation>Trop peu de bras</translation>
    </message>
    <message>
        <source>No spare time</source>
        <translation>Pas de temps libre</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Few workers ordered</source>
        <translation>Effectif fixé trop bas</translation>
    </message>
    <message>
        <source>Store too far</source>
        <translation>Dépôt trop loin</translation>
    </message>
    <message>
        <source>Input out of reach</source>
        <translation>Matière hors de portée</translation>
    </message>
    <message>
        <source>Long walk to work</source>
        <translation>Travail trop loin</translation>
    </message>
    <message>
        <source>No room in store</source>
        <translation>Dépôt plein</translation>
    </message>
    <message>
        <source>Refused by a store</source>
        <translation>Refus d’un dépôt</translation>
    </message>
    <message>
        <source>Target met</source>
        <translation>Objectif atteint</translation>
    </message>
    <message>
        <source>Nobody in the town makes %1. Buy some, or build this: %2.</source>
        <translation>Personne en ville ne produit ce bien (%1). Achetez-en, ou bâtissez ceci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: other work has been chosen. Choose %2 on the card.</source>
        <translation>%1&#xa0;: un autre travail a été choisi. Choisissez ce bien (%2) sur la fiche.</translation>
    </message>
    <message>
        <source>The town wants more %1 than it makes. Open more posts, or build more of this: %2.</source>
        <translation>La ville veut davantage de ce bien (%1) qu’elle n’en produit. Ouvrez des postes, ou bâtissez encore ceci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: the workers cannot reach the nearest store of %2, %3 cells away. Have some carted to a store close by, or build a bridge.</source>
        <translation>%1&#xa0;: les travailleurs ne peuvent atteindre le plus proche dépôt de ce bien (%2), à %3 cases. Faites-en charrier à un dépôt voisin, ou bâtissez un pont.</translation>
    </message>
    <message>
        <source>%1: the workers spend %2% of their time walking, mostly from home. Build homes nearer, or a road.</source>
        <translation>%1&#xa0;: les travailleurs passent %2&#xa0;% de leur temps à marcher, surtout depuis chez eux. Bâtissez des logis plus près, ou une route.</translation>
    </message>
    <message>
        <source>%1: the workers lose %2% of their time. %3</source>
        <translation>%1&#xa0;: les travailleurs perdent %2&#xa0;% de leur temps. %3</translation>
    </message>
    <message>
        <source>%1: the work is paused, or no post is open. Change that on the card.</source>
        <translation>%1&#xa0;: le travail est en pause, ou aucun poste n’est ouvert. Changez cela sur la fiche.</translation>
    </message>
    <message>
        <source>%1: posts are empty for %2% of the time.</source>
        <translation>%1&#xa0;: les postes sont vacants %2&#xa0;% du temps.</translation>
    </message>
    <message>
        <source>The trade has all the workers that were ordered. Order more under Trades.</source>
        <translation>Ce métier a tout l’effectif demandé. Augmentez-le dans Métiers.</translation>
    </message>
    <message>
        <source>%1: the workers spend %2% of their time on foot, carrying %3 over %4 cells.</source>
        <translation>%1&#xa0;: les travailleurs passent %2&#xa0;% de leur temps à pied, à porter ce bien (%3) sur %4 cases.</translation>
    </message>
    <message>
        <source>Build a store close by.</source>
        <translation>Bâtissez un dépôt tout près.</translation>
    </message>
    <message>
        <source>Set a least amount of about %1 at a nearer store: %2.</source>
        <translation>Fixez un minimum d’environ %1 dans un dépôt plus proche&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: this nearer store has a least amount, but no %2 yet. If none can be brought, the card says why.</source>
        <translation>%1&#xa0;: ce dépôt plus proche a un minimum, mais pas encore ce bien (%2). Si l’on ne peut en apporter, la fiche dit pourquoi.</translation>
    </message>
    <message>
        <source>%1: there is nowhere to put %2. Build a store within a walk.</source>
        <translation>%1&#xa0;: nulle part où ranger ce bien (%2). Bâtissez un dépôt à portée de marche.</translation>
    </message>
    <message>
        <source>%1: this store has no room for %2. Build another, or limit the other goods here.</source>
        <translation>%1&#xa0;: ce dépôt n’a plus de place pour ce bien (%2). Bâtissez-en un autre, ou limitez ici les autres biens.</translation>
    </message>
    <message>
        <source>%1: this nearer store is set to take no more %2. Change that on the card.</source>
        <translation>%1&#xa0;: ce dépôt plus proche est réglé pour ne plus accepter ce bien (%2). Changez cela sur la fiche.</translation>
    </message>
    <message>
        <source>%1: this store is set to take no more %2, and no other has room. Change that on the card.</source>
        <translation>%1&#xa0;: ce dépôt est réglé pour ne plus accepter ce bien (%2), et aucun autre n’a de place. Changez cela sur la fiche.</translation>
    </message>
    <message>
        <source>The target for %2 is %3 and the stores have %1, so the makers do other work. Raise the target under Stocks for more.</source>
        <translation>L’objectif (%2) est de %3 et le stock de %1&#xa0;: les producteurs font donc autre chose. Relevez l’objectif dans Stocks pour en avoir plus.</translation>
    </message>
    <message>
        <source>Others wait for %2, but the makers stop at a target of %3, and the stores have %1. Raise the target under Stocks.</source>
        <translation>D’autres attendent ce bien (%2), mais sa production s’arrête à un objectif de %3, et le stock est de %1. Relevez l’objectif dans Stocks.</translation>
    </message>
</context>
<context>
    <name>BranchChooser</name>
    <message>
        <source>The branch to compare with</source>
        <translation>La branche à comparer</translation>
    </message>
    <message>
        <source>%1 (from tick %2)</source>
        <translation>%1 (depuis le tick %2)</translation>
    </message>
</context>
<context>
    <name>BranchComparisonPanel</name>
    <message>
        <source>Compare again</source>
        <translation>Comparer à nouveau</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Playing both branches again…</source>
        <translation>Les deux branches sont rejouées…</translation>
    </message>
    <message>
        <source>Both were given the same orders.</source>
        <translation>Les deux ont reçu les mêmes ordres.</translation>
    </message>
    <message>
        <source>They part in tick %1. Orders only here: %2, only there: %3.</source>
        <translation>Elles se séparent au tick %1. Ordres ici seulement&#xa0;: %2, là seulement&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Figures that are better at tick %1: %2 here, %3 there.</source>
        <translation>Chiffres meilleurs au tick %1&#xa0;: %2 ici, %3 là.</translation>
    </message>
    <message>
        <source>Better here</source>
        <translation>Meilleur ici</translation>
    </message>
    <message>
        <source>Better there</source>
        <translation>Meilleur là</translation>
    </message>
    <message>
        <source>given</source>
        <translation>donné</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>refusé</translation>
    </message>
    <message>
        <source>Choose a branch</source>
        <translation>Choisir une branche</translation>
    </message>
    <message>
        <source>At tick</source>
        <translation>Au tick</translation>
    </message>
    <message>
        <source>Plot the figure on both branches</source>
        <translation>Tracer le chiffre sur les deux branches</translation>
    </message>
    <message>
        <source>List the fields that differ at that tick</source>
        <translation>Lister les champs qui diffèrent à ce tick</translation>
    </message>
    <message>
        <source>Go to where they part</source>
        <translation>Aller là où elles se séparent</translation>
    </message>
    <message>
        <source>Choose a branch to see whether it did better than the one you are on.</source>
        <translation>Choisissez une branche pour voir si elle a fait mieux que la vôtre.</translation>
    </message>
    <message>
        <source>The orders of both branches will be listed here, from where they part.</source>
        <translation>Les ordres des deux branches figureront ici, à partir de leur séparation.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Chiffre</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Ici</translation>
    </message>
    <message>
        <source>There</source>
        <translation>Là</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Two branches</source>
        <translation>Deux branches</translation>
    </message>
</context>
<context>
    <name>BranchesPanel</name>
    <message numerus="yes">
        <source>%n keyframes take %1 of %2</source>
        <translation>
            <numerusform>%Ln instantané occupe %1 sur %2</numerusform>
            <numerusform>%Ln instantanés occupent %1 sur %2</numerusform>
        </translation>
    </message>
    <message>
        <source>An order given in the past starts a branch.</source>
        <translation>Un ordre donné dans le passé ouvre une branche.</translation>
    </message>
    <message>
        <source>Branch or bookmark</source>
        <translation>Branche ou signet</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Name the branch, or write a note on the bookmark</source>
        <translation>Nom ou note</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Branches</translation>
    </message>
    <message>
        <source>Name or note</source>
        <translation>Nom ou note</translation>
    </message>
    <message>
        <source>Compare it with this branch</source>
        <translation>La comparer à cette branche</translation>
    </message>
</context>
<context>
    <name>BucketsPanel</name>
    <message>
        <source>The update buckets appear once a game is running.</source>
        <translation>Les lots apparaissent dès qu’une partie est en cours.</translation>
    </message>
    <message>
        <source>Choose a bucket to see whose turn is next.</source>
        <translation>Choisissez un lot pour voir à qui vient le tour.</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Lot</translation>
    </message>
    <message>
        <source>A tick</source>
        <translation>Par tick</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membres</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Curseur</translation>
    </message>
    <message>
        <source>Ticks a round</source>
        <translation>Ticks par tour</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Lots</translation>
    </message>
</context>
<context>
    <name>BuildBar</name>
    <message>
        <source>Dragged to size</source>
        <translation>Taille à tracer</translation>
    </message>
    <message>
        <source>%1 by %2 cells</source>
        <translation>%1 × %2 cases</translation>
    </message>
    <message numerus="yes">
        <source>%n stages, each of %1</source>
        <translation>
            <numerusform>%Ln étage&#xa0;: %1</numerusform>
            <numerusform>%Ln étages, pour chacun&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Coûte %1</translation>
    </message>
    <message>
        <source>Beds: %1</source>
        <translation>Lits&#xa0;: %1</translation>
    </message>
    <message>
        <source>Trade: %1</source>
        <translation>Métier&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n stages. The first takes %1</source>
        <translation>
            <numerusform>%n étape. Elle demande %1</numerusform>
            <numerusform>%n étapes. La première demande %1</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1 or higher</source>
        <translation>Pour %1 ou plus</translation>
    </message>
    <message>
        <source>No lode here</source>
        <translation>Pas de filon ici</translation>
    </message>
    <message>
        <source>This valley has no lode for it.</source>
        <translation>Cette vallée n’a pas de filon pour cela.</translation>
    </message>
    <message>
        <source>Later in this rank</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Opens with: %1</source>
        <translation>S’ouvre avec&#xa0;: %1</translation>
    </message>
    <message>
        <source>Right-click for its page in the guide</source>
        <translation>Clic droit pour sa page du guide</translation>
    </message>
    <message>
        <source>Something new has opened</source>
        <translation>Du nouveau s’est ouvert</translation>
    </message>
    <message>
        <source>No sea here</source>
        <translation>Pas de mer ici</translation>
    </message>
    <message>
        <source>It can be built only on a coast.</source>
        <translation>Ne se bâtit que sur une côte.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Keep to whole cells and right angles</source>
        <translation>S’en tenir aux cases entières et aux angles droits</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Place buildings as plans, which wait until you release them</source>
        <translation>Placer les bâtiments en projets, qui attendent que vous les lanciez</translation>
    </message>
</context>
<context>
    <name>BuildingsPanel</name>
    <message>
        <source>Planned</source>
        <translation>En projet</translation>
    </message>
    <message>
        <source>Being built</source>
        <translation>En chantier</translation>
    </message>
    <message>
        <source>To be pulled down</source>
        <translation>À démolir</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>En activité</translation>
    </message>
    <message>
        <source>Lived in</source>
        <translation>Habité</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En service</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Plein</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bâtiment</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Gens</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>An passé</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Quartier</translation>
    </message>
    <message>
        <source>Find a kind, a status or a district</source>
        <translation>Chercher un type, un état ou un quartier</translation>
    </message>
    <message>
        <source>All buildings</source>
        <translation>Tous les bâtiments</translation>
    </message>
    <message>
        <source>In trouble</source>
        <translation>En difficulté</translation>
    </message>
    <message>
        <source>Workplaces</source>
        <translation>Lieux de travail</translation>
    </message>
    <message>
        <source>Homes</source>
        <translation>Logis</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Dépôts</translation>
    </message>
    <message>
        <source>Sites and plans</source>
        <translation>Chantiers et projets</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bâtiments</translation>
    </message>
    <message>
        <source>%1% full</source>
        <translation>Plein à %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1, and %2 of other goods</source>
        <translation>%1, et %2 d’autres biens</translation>
    </message>
    <message>
        <source>Of average</source>
        <translation>De la moyenne</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>À l’ouvrage</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Looking for something to do</source>
        <translation>Cherche une occupation</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Enfant</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Site being cleared</source>
        <translation>Terrain en déblaiement</translation>
    </message>
    <message>
        <source>Materials being brought</source>
        <translation>Matériaux en route</translation>
    </message>
    <message>
        <source>Being built</source>
        <translation>En construction</translation>
    </message>
    <message>
        <source>Lying fallow</source>
        <translation>En jachère</translation>
    </message>
    <message>
        <source>Being sown</source>
        <translation>Semailles</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>En croissance</translation>
    </message>
    <message>
        <source>Being reaped</source>
        <translation>Récolte</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %Ln autre</numerusform>
            <numerusform>et %Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Introuvable</translation>
    </message>
    <message>
        <source>It has gone, or at this point in time has not yet come.</source>
        <translation>Cela n’existe plus, ou pas encore à ce moment-là.</translation>
    </message>
    <message numerus="yes">
        <source>%1, aged %n</source>
        <translation>
            <numerusform>%1, %Ln an</numerusform>
            <numerusform>%1, %Ln ans</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: on the way.</source>
        <translation>%1&#xa0;: en chemin.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Bonheur</translation>
    </message>
    <message>
        <source>Schooling</source>
        <translation>Instruction</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Coat</source>
        <translation>Manteau</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Foyer</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Travail</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Conjoint</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>%1, stage %2 of %3</source>
        <translation>%1, étage %2 sur %3</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Construit</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>To be pulled down</source>
        <translation>À démolir</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fait</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Rempli</translation>
    </message>
    <message>
        <source>Left to dig</source>
        <translation>Gisement</translation>
    </message>
    <message>
        <source>Home of</source>
        <translation>Habitants</translation>
    </message>
    <message>
        <source>Worked by</source>
        <translation>Personnel</translation>
    </message>
    <message>
        <source>Marked for clearing</source>
        <translation>À déblayer</translation>
    </message>
    <message>
        <source>Grown</source>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Bêtes</translation>
    </message>
    <message>
        <source>Yields</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Merchant&apos;s boat</source>
        <translation>Bateau du marchand</translation>
    </message>
    <message numerus="yes">
        <source>Moored for %n more seconds.</source>
        <translation>
            <numerusform>À quai pour encore %Ln seconde.</numerusform>
            <numerusform>À quai pour encore %Ln secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>On its way to the trading dock.</source>
        <translation>En route vers le quai.</translation>
    </message>
    <message>
        <source>Sailing away.</source>
        <translation>Il s’éloigne.</translation>
    </message>
    <message>
        <source>To be rebuilt as: %1</source>
        <translation>À reconstruire en&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n people to come back over it.</source>
        <translation>
            <numerusform>Attend que %Ln habitant l’ait retraversé.</numerusform>
            <numerusform>Attend que %Ln habitants l’aient retraversé.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Course %1 of %2</source>
        <translation>Assise %1 sur %2</translation>
    </message>
    <message>
        <source>Yield in this valley</source>
        <translation>Rendement dans cette vallée</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Being moved</source>
        <translation>En déplacement</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Déplacé</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>En projet</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cascade</translation>
    </message>
    <message>
        <source>Drives it %1% faster</source>
        <translation>L’accélère de %1&#xa0;%</translation>
    </message>
    <message>
        <source>None is near enough to drive it</source>
        <translation>Aucune n’est assez proche pour l’entraîner</translation>
    </message>
    <message>
        <source>Only a plan. Nobody works on it until it is released.</source>
        <translation>Simple projet. Personne n’y travaille avant son lancement.</translation>
    </message>
    <message>
        <source>Dug</source>
        <translation>Creusé</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%Ln case</numerusform>
            <numerusform>%Ln cases</numerusform>
        </translation>
    </message>
    <message>
        <source>People in it</source>
        <translation>Personnes dedans</translation>
    </message>
</context>
<context>
    <name>ChainMap</name>
    <message>
        <source>Map of the production chains</source>
        <translation>Carte des filières de production</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>The town makes nothing yet.</source>
        <translation>La ville ne produit encore rien.</translation>
    </message>
</context>
<context>
    <name>ChainWords</name>
    <message>
        <source>none built</source>
        <translation>non bâti</translation>
    </message>
    <message>
        <source>%1% at work</source>
        <translation>actif à %1&#xa0;%</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>%1 en stock</translation>
    </message>
</context>
<context>
    <name>ChainsPanel</name>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Flows are counted over these whole months, and given at their yearly rate.</source>
        <translation>Les flux sont comptés sur ces mois entiers, puis ramenés à l’année.</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>12 derniers mois</translation>
    </message>
    <message>
        <source>Last 3 months</source>
        <translation>3 derniers mois</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Dernier mois</translation>
    </message>
    <message>
        <source>Also show the workplaces and recipes that the town does not use.</source>
        <translation>Montrer aussi les ateliers et les recettes que la ville n’utilise pas.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>Par année</translation>
    </message>
    <message>
        <source>All goods</source>
        <translation>Tous les biens</translation>
    </message>
    <message>
        <source>Flows a year. Little has been counted yet.</source>
        <translation>Flux par an. Encore peu de données.</translation>
    </message>
    <message>
        <source>Flows a year, going by %1 so far</source>
        <translation>Flux par an, estimés sur %1</translation>
    </message>
    <message>
        <source>Flows a year. Click a good to follow it.</source>
        <translation>Flux par an. Cliquez sur un bien pour le suivre.</translation>
    </message>
    <message>
        <source>Every chain</source>
        <translation>Toutes les filières</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Filières</translation>
    </message>
    <message>
        <source>The months that are counted</source>
        <translation>Les mois qui sont comptés</translation>
    </message>
    <message>
        <source>Unused recipes</source>
        <translation>Recettes inutilisées</translation>
    </message>
</context>
<context>
    <name>ChangeRows</name>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
</context>
<context>
    <name>CitizensPanel</name>
    <message>
        <source>No adult is idle.</source>
        <translation>Aucun adulte n’est inactif.</translation>
    </message>
    <message numerus="yes">
        <source>%n adults are idle.</source>
        <translation>
            <numerusform>%Ln adulte est inactif.</numerusform>
            <numerusform>%Ln adultes sont inactifs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Enfant</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Métier</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Find a name, a trade or a task</source>
        <translation>Chercher un nom, un métier ou une tâche</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Bonheur</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Inactifs</translation>
    </message>
    <message>
        <source>Without a home</source>
        <translation>Sans foyer</translation>
    </message>
    <message>
        <source>Hungry or cold</source>
        <translation>Faim ou froid</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>Malades</translation>
    </message>
    <message>
        <source>Adults</source>
        <translation>Adultes</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Enfants</translation>
    </message>
    <message>
        <source>Citizens</source>
        <translation>Habitants</translation>
    </message>
    <message numerus="yes">
        <source>%n adults: %1</source>
        <translation>
            <numerusform>%Ln adulte&#xa0;: %1</numerusform>
            <numerusform>%Ln adultes&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n adults have other reasons, which the list gives.</source>
        <translation>
            <numerusform>%Ln adulte a une autre raison, que donne la liste.</numerusform>
            <numerusform>%Ln adultes ont d’autres raisons, que donne la liste.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ConsolePanel</name>
    <message>
        <source>Type a step. Tab completes.</source>
        <translation>Saisissez une étape. Tab complète.</translation>
    </message>
    <message>
        <source>Stop the script</source>
        <translation>Arrêter le script</translation>
    </message>
    <message>
        <source>Console output</source>
        <translation>Sortie de la console</translation>
    </message>
    <message>
        <source>Any line of a script runs here:
build cottage auto
wait 3 months</source>
        <translation>Toute ligne de script s’exécute ici&#xa0;:
build cottage auto
wait 3 months</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Console</translation>
    </message>
</context>
<context>
    <name>CostRows</name>
    <message>
        <source>Outside any entity</source>
        <translation>Hors de toute entité</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Tel qu&apos;enregistré</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Passage %1</translation>
    </message>
</context>
<context>
    <name>CouncilPanel</name>
    <message>
        <source>Customs</source>
        <translation>Coutumes</translation>
    </message>
    <message>
        <source>Festivals</source>
        <translation>Fêtes</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>En vigueur</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Décidé</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Rien encore.</translation>
    </message>
    <message>
        <source>Comes with the rank: %1</source>
        <translation>Vient avec le rang&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>People are gathering now.</source>
        <translation>Les gens se rassemblent.</translation>
    </message>
    <message numerus="yes">
        <source>%n people came last time.</source>
        <translation>
            <numerusform>%Ln personne est venue la dernière fois.</numerusform>
            <numerusform>%Ln personnes sont venues la dernière fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>If everyone comes:</source>
        <translation>Si tout le monde vient&#xa0;:</translation>
    </message>
    <message>
        <source>Those who come are happier for a season</source>
        <translation>Ceux qui viennent sont plus heureux une saison</translation>
    </message>
    <message>
        <source>There is nowhere to hold it. Build: %1</source>
        <translation>Il n’y a nulle part où la tenir. Bâtissez&#xa0;: %1</translation>
    </message>
    <message>
        <source>The stores cannot spare %1.</source>
        <translation>Les réserves ne peuvent fournir %1.</translation>
    </message>
    <message>
        <source>Charter (%1). %2</source>
        <translation>Charte (%1). %2</translation>
    </message>
    <message>
        <source>Not yet sealed: choose again</source>
        <translation>Pas encore scellée&#xa0;: rechoisir</translation>
    </message>
    <message>
        <source>Still to run: %1</source>
        <translation>Encore&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing came of it.</source>
        <translation>Il n’en est rien sorti.</translation>
    </message>
    <message>
        <source>Left unanswered: %1</source>
        <translation>Resté sans réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>A question is waiting</source>
        <translation>Une question attend</translation>
    </message>
    <message>
        <source>Council</source>
        <translation>Conseil</translation>
    </message>
</context>
<context>
    <name>CouncilWords</name>
    <message>
        <source>Overdale</source>
        <translation>Outreval</translation>
    </message>
    <message>
        <source>The valley loses %1</source>
        <translation>La vallée perd %1</translation>
    </message>
    <message>
        <source>%1 leaves, with the whole household</source>
        <translation>%1 s’en va, avec tout son foyer</translation>
    </message>
    <message>
        <source>%1 is laid up</source>
        <translation>%1 doit garder le lit</translation>
    </message>
    <message>
        <source>%1 takes it hard</source>
        <translation>%1 le prend mal</translation>
    </message>
    <message>
        <source>%1 gains a full schooling</source>
        <translation>%1 reçoit une instruction complète</translation>
    </message>
    <message>
        <source>Costs %1</source>
        <translation>Coûte %1</translation>
    </message>
    <message>
        <source>Brings %1</source>
        <translation>Rapporte %1</translation>
    </message>
    <message>
        <source>Seed to sow: %1</source>
        <translation>Semence&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 food</source>
        <translation>%1 de nourriture</translation>
    </message>
    <message>
        <source>%1 fuel</source>
        <translation>%1 de combustible</translation>
    </message>
    <message>
        <source>%1 drink</source>
        <translation>%1 de boisson</translation>
    </message>
    <message numerus="yes">
        <source>%n tools</source>
        <translation>
            <numerusform>%Ln outil</numerusform>
            <numerusform>%Ln outils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coats</source>
        <translation>
            <numerusform>%Ln manteau</numerusform>
            <numerusform>%Ln manteaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n remedies</source>
        <translation>
            <numerusform>%Ln remède</numerusform>
            <numerusform>%Ln remèdes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people join the town</source>
        <translation>
            <numerusform>%Ln personne rejoint la ville</numerusform>
            <numerusform>%Ln personnes rejoignent la ville</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people fall ill</source>
        <translation>
            <numerusform>%Ln personne tombe malade</numerusform>
            <numerusform>%Ln personnes tombent malades</numerusform>
        </translation>
    </message>
    <message>
        <source>Renown rises by %1</source>
        <translation>La renommée monte de %1</translation>
    </message>
    <message>
        <source>Renown falls by %1</source>
        <translation>La renommée baisse de %1</translation>
    </message>
    <message>
        <source>%1: regard rises by %2</source>
        <translation>%1&#xa0;: l’estime monte de %2</translation>
    </message>
    <message>
        <source>%1: regard falls by %2</source>
        <translation>%1&#xa0;: l’estime baisse de %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, for good</source>
        <translation>%1, pour toujours</translation>
    </message>
    <message>
        <source>You will hear of this again</source>
        <translation>Vous en entendrez reparler</translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%n an</numerusform>
            <numerusform>%n ans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln mois</numerusform>
            <numerusform>%Ln mois</numerusform>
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
        <translation>Instances</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangles</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>Appels</translation>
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
        <translation>%1 hors champ</translation>
    </message>
    <message>
        <source>%1 too far</source>
        <translation>%1 trop loin</translation>
    </message>
    <message>
        <source>%1 under water</source>
        <translation>%1 sous l’eau</translation>
    </message>
    <message>
        <source>%1 not wanted</source>
        <translation>%1 sans objet</translation>
    </message>
    <message>
        <source>off</source>
        <translation>coupée</translation>
    </message>
</context>
<context>
    <name>CullingWords</name>
    <message>
        <source>left side</source>
        <translation>côté gauche</translation>
    </message>
    <message>
        <source>right side</source>
        <translation>côté droit</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>bas</translation>
    </message>
    <message>
        <source>top</source>
        <translation>haut</translation>
    </message>
    <message>
        <source>far end</source>
        <translation>plan lointain</translation>
    </message>
    <message>
        <source>near end</source>
        <translation>plan proche</translation>
    </message>
    <message>
        <source>%1: the middle is %2 cells outside, and the bounds reach %3.</source>
        <translation>%1&#xa0;: le centre est %2 cases à l’extérieur, et le volume s’étend de %3.</translation>
    </message>
    <message>
        <source>%1: the middle is %2 cells inside, and the bounds reach %3.</source>
        <translation>%1&#xa0;: le centre est %2 cases à l’intérieur, et le volume s’étend de %3.</translation>
    </message>
    <message>
        <source>%1 cells from the eye.</source>
        <translation>À %1 cases de l’œil.</translation>
    </message>
    <message>
        <source>%1 cells from the eye, which count as %2.</source>
        <translation>À %1 cases de l’œil, qui comptent pour %2.</translation>
    </message>
    <message>
        <source>Frustum, %1</source>
        <translation>Volume de vue, %1</translation>
    </message>
    <message>
        <source>Shadow in the picture, %1</source>
        <translation>Ombre dans l’image, %1</translation>
    </message>
    <message>
        <source>It reaches out to %1 in the finer cascade, which serves up to %2.</source>
        <translation>Il atteint %1 dans la cascade plus fine, qui sert jusqu’à %2.</translation>
    </message>
    <message>
        <source>Its top is at height %1, and the water at %2.</source>
        <translation>Son sommet est à la hauteur %1, et l’eau à %2.</translation>
    </message>
    <message>
        <source>Scenery is merged beyond %1.</source>
        <translation>Le décor est fusionné au-delà de %1.</translation>
    </message>
    <message>
        <source>That is the last level.</source>
        <translation>C’est le dernier niveau.</translation>
    </message>
    <message>
        <source>This level ends at %1.</source>
        <translation>Ce niveau finit à %1.</translation>
    </message>
    <message>
        <source>%1 (view %2)</source>
        <translation>%1 (vue %2)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Trees and buildings</source>
        <translation>Arbres et bâtiments</translation>
    </message>
    <message>
        <source>People and animals</source>
        <translation>Habitants et animaux</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Particules</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Ciel</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>Élagage</translation>
    </message>
    <message>
        <source>Stopped at a draw</source>
        <translation>Arrêté à un appel</translation>
    </message>
    <message>
        <source>Culling is frozen</source>
        <translation>L’élagage est figé</translation>
    </message>
    <message>
        <source>Bounds are shown</source>
        <translation>Les volumes sont affichés</translation>
    </message>
    <message>
        <source>Switched off: %1</source>
        <translation>Coupé&#xa0;: %1</translation>
    </message>
    <message>
        <source>the pass is switched off</source>
        <translation>la passe est coupée</translation>
    </message>
    <message>
        <source>nothing of this pass could be seen</source>
        <translation>rien de cette passe ne serait visible</translation>
    </message>
    <message>
        <source>its part is switched off</source>
        <translation>sa partie est coupée</translation>
    </message>
    <message>
        <source>its chunk is out of sight</source>
        <translation>son bloc est hors de vue</translation>
    </message>
    <message>
        <source>it has no shadow or reflection at this quality</source>
        <translation>il n’a ni ombre ni reflet à cette qualité</translation>
    </message>
    <message>
        <source>its chunk is outside the frustum</source>
        <translation>son bloc est hors du volume de vue</translation>
    </message>
    <message>
        <source>it is outside the frustum</source>
        <translation>il est hors du volume de vue</translation>
    </message>
    <message>
        <source>its shadow misses the picture</source>
        <translation>son ombre tombe hors de l’image</translation>
    </message>
    <message>
        <source>the finer cascade has it</source>
        <translation>la cascade plus fine s’en charge</translation>
    </message>
    <message>
        <source>it is under water</source>
        <translation>il est sous l’eau</translation>
    </message>
    <message>
        <source>it has no mesh this far off</source>
        <translation>il n’a pas de maillage à cette distance</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Élagué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its chunk: %1</source>
        <translation>Son bloc&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>DatePlate</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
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
        <translation>Vue normale</translation>
    </message>
    <message>
        <source>Cells are marked</source>
        <translation>Des cases sont marquées</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Mean %1×, most %2×.</source>
        <translation>Moyenne %1×, maximum %2×.</translation>
    </message>
    <message>
        <source>This frame has no such draw.</source>
        <translation>Cette image n’a pas cet appel.</translation>
    </message>
</context>
<context>
    <name>DifferencesPanel</name>
    <message>
        <source>Type two ticks, or Shift-drag a range on the timeline, and compare them.</source>
        <translation>Saisissez deux ticks, ou tracez une plage sur la chronologie avec Maj, puis comparez-les.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Running both ticks again…</source>
        <translation>Les deux ticks sont rejoués…</translation>
    </message>
    <message>
        <source>First tick</source>
        <translation>Premier tick</translation>
    </message>
    <message>
        <source>Second tick</source>
        <translation>Second tick</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Second</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>Words that a row must have. A minus before a word leaves its rows out.</source>
        <translation>Les mots qu’une ligne doit contenir. Un moins devant un mot écarte ses lignes.</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Inspecter</translation>
    </message>
    <message numerus="yes">
        <source>Tick %1 here and tick %2 on the other branch: %n differences.</source>
        <translation>
            <numerusform>Tick %1 ici et tick %2 sur l’autre branche&#xa0;: %Ln différence.</numerusform>
            <numerusform>Tick %1 ici et tick %2 sur l’autre branche&#xa0;: %Ln différences.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ticks %1 and %2: %n differences.</source>
        <translation>
            <numerusform>Ticks %1 et %2&#xa0;: %Ln différence.</numerusform>
            <numerusform>Ticks %1 et %2&#xa0;: %Ln différences.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>Les %1 premières sont listées.</translation>
    </message>
    <message numerus="yes">
        <source>%n rows of bookkeeping are hidden.</source>
        <translation>
            <numerusform>%Ln ligne de gestion interne est masquée.</numerusform>
            <numerusform>%Ln lignes de gestion interne sont masquées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter leaves out %1.</source>
        <translation>Le filtre en écarte %1.</translation>
    </message>
    <message>
        <source>on this branch</source>
        <translation>sur cette branche</translation>
    </message>
    <message>
        <source>Filter: citizens -cell</source>
        <translation>Filtre&#xa0;: citizens -cell</translation>
    </message>
    <message>
        <source>Show bookkeeping too: random streams, alarms, free lists and the like</source>
        <translation>Montrer aussi la gestion interne&#xa0;: flux aléatoires, alarmes, listes libres, etc.</translation>
    </message>
</context>
<context>
    <name>DistrictLines</name>
    <message>
        <source>Homes</source>
        <translation>Logis</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n beds</source>
        <translation>
            <numerusform>%1, avec %Ln lit</numerusform>
            <numerusform>%1, avec %Ln lits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households</source>
        <translation>
            <numerusform>%Ln foyer</numerusform>
            <numerusform>%Ln foyers</numerusform>
        </translation>
    </message>
    <message>
        <source>Posts filled</source>
        <translation>Postes pourvus</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>At the workplaces in this district, wherever the workers live</source>
        <translation>Dans les lieux de travail du quartier, où qu’habitent les travailleurs</translation>
    </message>
    <message>
        <source>Walk to work</source>
        <translation>Trajet au travail</translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%Ln case</numerusform>
            <numerusform>%Ln cases</numerusform>
        </translation>
    </message>
    <message>
        <source>The mean of those who live here, as the crow flies</source>
        <translation>La moyenne de ses habitants, à vol d’oiseau</translation>
    </message>
    <message>
        <source>Beauty</source>
        <translation>Beauté</translation>
    </message>
    <message>
        <source>The mean at its homes</source>
        <translation>La moyenne de ses maisons</translation>
    </message>
    <message>
        <source>Nuisance</source>
        <translation>Nuisances</translation>
    </message>
    <message>
        <source>Smoke, stench and noise: the mean at its homes</source>
        <translation>Fumée, puanteur et bruit&#xa0;: la moyenne de ses maisons</translation>
    </message>
    <message>
        <source>In its stores</source>
        <translation>Dans ses dépôts</translation>
    </message>
    <message>
        <source>All food</source>
        <translation>Tous les vivres</translation>
    </message>
    <message numerus="yes">
        <source>%1, for %n months</source>
        <translation>
            <numerusform>%1, pour %Ln mois</numerusform>
            <numerusform>%1, pour %Ln mois</numerusform>
        </translation>
    </message>
    <message>
        <source>How long it would feed those who live here</source>
        <translation>Combien de temps cela nourrirait ses habitants</translation>
    </message>
    <message>
        <source>All fuel</source>
        <translation>Combustibles</translation>
    </message>
</context>
<context>
    <name>DistrictsPanel</name>
    <message>
        <source>Drag over land to add it. Hold Shift to take land out.</source>
        <translation>Glissez sur un terrain pour l’ajouter. Maintenez Maj pour en retirer.</translation>
    </message>
    <message>
        <source>Mark a part of the town as a district, to name it and to see how it fares.</source>
        <translation>Faites d’une partie de la ville un quartier, pour le nommer et voir comment il se porte.</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Quartier</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitants</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Inactifs</translation>
    </message>
    <message>
        <source>Give it a name</source>
        <translation>Donnez-lui un nom</translation>
    </message>
    <message>
        <source>Mark a new district</source>
        <translation>Tracer un quartier</translation>
    </message>
    <message>
        <source>Change its land</source>
        <translation>Modifier ses limites</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Districts</source>
        <translation>Quartiers</translation>
    </message>
</context>
<context>
    <name>EnlargeButton</name>
    <message>
        <source>Shrink</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Put this back beside the view</source>
        <translation>Remettre ceci à côté de la vue</translation>
    </message>
    <message>
        <source>Spread this over the view</source>
        <translation>Étendre ceci sur la vue</translation>
    </message>
</context>
<context>
    <name>EntityList</name>
    <message>
        <source>Name, or hunger &gt; 80</source>
        <translation>Nom&#xa0;; hunger &gt; 80</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation>Les %1 premiers sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%Ln résultat</numerusform>
            <numerusform>%Ln résultats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventWords</name>
    <message numerus="yes">
        <source>%1 died of old age, at %n.</source>
        <translation>
            <numerusform>La vieillesse a emporté %1, à %Ln an.</numerusform>
            <numerusform>La vieillesse a emporté %1, à %Ln ans.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 starved to death, at %n.</source>
        <translation>
            <numerusform>La faim a emporté %1, à %Ln an.</numerusform>
            <numerusform>La faim a emporté %1, à %Ln ans.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 froze to death, at %n.</source>
        <translation>
            <numerusform>Le froid a emporté %1, à %Ln an.</numerusform>
            <numerusform>Le froid a emporté %1, à %Ln ans.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 died of illness, at %n.</source>
        <translation>
            <numerusform>La maladie a emporté %1, à %Ln an.</numerusform>
            <numerusform>La maladie a emporté %1, à %Ln ans.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire! It is fought with water from wells.</source>
        <translation>Au feu&#xa0;! On le combat avec l’eau des puits.</translation>
    </message>
    <message>
        <source>A storm has struck. Stone stands it best.</source>
        <translation>Une tempête a frappé. La pierre y résiste le mieux.</translation>
    </message>
    <message>
        <source>Blight is in the crops.</source>
        <translation>Le mildiou touche les cultures.</translation>
    </message>
    <message>
        <source>Murrain is among the animals.</source>
        <translation>Une épizootie frappe les bêtes.</translation>
    </message>
    <message>
        <source>Disease is spreading. An infirmary would help.</source>
        <translation>Une épidémie se répand. Une infirmerie aiderait.</translation>
    </message>
    <message>
        <source>%1 was born.</source>
        <translation>%1 vient de naître.</translation>
    </message>
    <message>
        <source>%1 has joined the town.</source>
        <translation>%1 a rejoint la ville.</translation>
    </message>
    <message>
        <source>%1 has come of age.</source>
        <translation>%1 a atteint l’âge adulte.</translation>
    </message>
    <message>
        <source>%1 has found a partner.</source>
        <translation>%1 a trouvé l’âme sœur.</translation>
    </message>
    <message>
        <source>%1 has moved into a new home.</source>
        <translation>%1 a emménagé dans un nouveau foyer.</translation>
    </message>
    <message>
        <source>%1 is starving.</source>
        <translation>%1 souffre de la faim.</translation>
    </message>
    <message>
        <source>%1 is freezing.</source>
        <translation>%1 souffre du froid.</translation>
    </message>
    <message>
        <source>%1 has fallen ill.</source>
        <translation>%1 est malade.</translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation>%1 a retrouvé la santé.</translation>
    </message>
    <message>
        <source>%1 finished.</source>
        <translation>%1&#xa0;: chantier terminé.</translation>
    </message>
    <message>
        <source>%1 pulled down.</source>
        <translation>%1&#xa0;: démolition terminée.</translation>
    </message>
    <message>
        <source>%1 destroyed.</source>
        <translation>%1&#xa0;: il n’en reste rien.</translation>
    </message>
    <message>
        <source>%1 damaged. Builders will mend it.</source>
        <translation>%1&#xa0;: des dégâts, que les bâtisseurs répareront.</translation>
    </message>
    <message>
        <source>%1: the fire is out.</source>
        <translation>%1&#xa0;: le feu est éteint.</translation>
    </message>
    <message>
        <source>%1: frost took the crop before it was in.</source>
        <translation>%1&#xa0;: le gel a devancé la récolte.</translation>
    </message>
    <message>
        <source>%1 worked out.</source>
        <translation>%1&#xa0;: gisement épuisé.</translation>
    </message>
    <message>
        <source>%1: stage %2 stands.</source>
        <translation>%1&#xa0;: l’étage %2 est debout.</translation>
    </message>
    <message>
        <source>The beacon is lit! The town has done its great work.</source>
        <translation>Le phare est allumé&#xa0;! La ville a accompli son grand œuvre.</translation>
    </message>
    <message>
        <source>The merchant has sailed.</source>
        <translation>Le marchand a levé l’ancre.</translation>
    </message>
    <message>
        <source>Bought %1.</source>
        <translation>Achat&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A bargain was struck with the merchant.</source>
        <translation>Un marché a été conclu avec le marchand.</translation>
    </message>
    <message numerus="yes">
        <source>%n newcomers ask to join the town.</source>
        <translation>
            <numerusform>%Ln arrivant demande à rejoindre la ville.</numerusform>
            <numerusform>%Ln arrivants demandent à rejoindre la ville.</numerusform>
        </translation>
    </message>
    <message>
        <source>The newcomers have moved on.</source>
        <translation>Les arrivants ont repris la route.</translation>
    </message>
    <message>
        <source>Food is running low.</source>
        <translation>La nourriture vient à manquer.</translation>
    </message>
    <message>
        <source>Firewood is running low.</source>
        <translation>Les bûches viennent à manquer.</translation>
    </message>
    <message>
        <source>The last hearth has gone cold.</source>
        <translation>Le dernier foyer s’est éteint.</translation>
    </message>
    <message numerus="yes">
        <source>%1 drowned, at %n.</source>
        <translation>
            <numerusform>Les eaux ont emporté %1, à %Ln an.</numerusform>
            <numerusform>Les eaux ont emporté %1, à %Ln ans.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 worn. Builders need %2 to mend it, or in the end it will fall.</source>
        <translation>%1&#xa0;: l’usure gagne. Il faut %2 aux bâtisseurs pour réparer, ou tout finira par s’effondrer.</translation>
    </message>
    <message>
        <source>%1 fell in, for want of mending.</source>
        <translation>%1&#xa0;: effondrement, faute d’entretien.</translation>
    </message>
    <message>
        <source>%1: it is over, and nobody was lost.</source>
        <translation>%1&#xa0;: c’est fini, sans aucune perte.</translation>
    </message>
    <message numerus="yes">
        <source>%1: it is over. The town lost %n people.</source>
        <translation>
            <numerusform>%1&#xa0;: c’est fini. La ville a perdu %Ln personne.</numerusform>
            <numerusform>%1&#xa0;: c’est fini. La ville a perdu %Ln personnes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the first stone is laid.</source>
        <translation>%1&#xa0;: la première pierre est posée.</translation>
    </message>
    <message>
        <source>%1: stage %2 must wait until the town is ready for it.</source>
        <translation>%1&#xa0;: l’étape %2 doit attendre que la ville soit prête.</translation>
    </message>
    <message>
        <source>%1: the work of a generation is done!</source>
        <translation>%1&#xa0;: l’œuvre d’une génération est accomplie&#xa0;!</translation>
    </message>
    <message>
        <source>The household of %1 has risen. They are now %2.</source>
        <translation>Le foyer de %1 s’est élevé. Ce sont désormais des %2.</translation>
    </message>
    <message>
        <source>The household of %1 has fallen, and they are now %2. They lacked: %3.</source>
        <translation>Le foyer de %1 a déchu, et ce sont désormais des %2. Il leur manquait&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The household of %1 has left the valley. They lacked: %2.</source>
        <translation>Le foyer de %1 a quitté la vallée. Il leur manquait&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The town has earned a new rank: %1.</source>
        <translation>La ville a gagné un nouveau rang&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The town has lost its rank, and falls back to: %1.</source>
        <translation>La ville a perdu son rang, et redevient&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Now open: %1.</source>
        <translation>Désormais ouvert&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Before the council: %1.</source>
        <translation>Devant le conseil&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: the council has answered.</source>
        <translation>%1&#xa0;: le conseil a répondu.</translation>
    </message>
    <message>
        <source>%1: no answer came, and the matter took its own course.</source>
        <translation>%1&#xa0;: faute de réponse, l’affaire a suivi son cours.</translation>
    </message>
    <message>
        <source>%1: nothing more came of it.</source>
        <translation>%1&#xa0;: l’affaire en est restée là.</translation>
    </message>
    <message>
        <source>The town may choose a charter.</source>
        <translation>La ville peut choisir une charte.</translation>
    </message>
    <message>
        <source>The town has a new charter: %1.</source>
        <translation>La ville a une nouvelle charte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: people are gathering.</source>
        <translation>%1&#xa0;: les gens se rassemblent.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n people came.</source>
        <translation>
            <numerusform>%1&#xa0;: %Ln personne est venue.</numerusform>
            <numerusform>%1&#xa0;: %Ln personnes sont venues.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is called off: the stores cannot spare what it takes.</source>
        <translation>%1 n’aura pas lieu&#xa0;: les réserves ne peuvent y suffire.</translation>
    </message>
    <message numerus="yes">
        <source>%n refugees beg to be let in.</source>
        <translation>
            <numerusform>%Ln réfugié implore l’asile.</numerusform>
            <numerusform>%Ln réfugiés implorent l’asile.</numerusform>
        </translation>
    </message>
    <message>
        <source>A timber bridge has broken, and is slow to cross until it is mended.</source>
        <translation>Un pont de bois s’est rompu, et se franchit lentement jusqu’à sa réparation.</translation>
    </message>
</context>
<context>
    <name>EventsPanel</name>
    <message>
        <source>Kind of event</source>
        <translation>Type d’événement</translation>
    </message>
    <message>
        <source>Every kind</source>
        <translation>Tous les types</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Search, such as born or died</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Only what is selected</source>
        <translation>La sélection seulement</translation>
    </message>
    <message>
        <source>Births, deaths and finished buildings will be listed here.</source>
        <translation>Naissances, décès et bâtiments achevés figureront ici.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
</context>
<context>
    <name>FieldActions</name>
    <message>
        <source>Watch</source>
        <translation>Surveiller</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>Who changed this?</source>
        <translation>Qui a changé ceci&#xa0;?</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>Copier le chemin</translation>
    </message>
</context>
<context>
    <name>FieldPlot</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>It does not exist in this range.</source>
        <translation>Cela n’existe pas dans cette plage.</translation>
    </message>
    <message>
        <source>%1 at tick %2
Click to go there</source>
        <translation>%1 au tick %2
Cliquez pour y aller</translation>
    </message>
    <message>
        <source>%1 on the other branch</source>
        <translation>%1 sur l’autre branche</translation>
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
        <translation>%1 au tick %2</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Opération</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Cycle</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Image</translation>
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
        <translation>«&#xa0;%1&#xa0;» existe déjà. L’écraser&#xa0;?</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>I know my way</source>
        <translation>Je sais me débrouiller</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>ForecastWords</name>
    <message numerus="yes">
        <source>%n people starve, the first %1.</source>
        <translation>
            <numerusform>%Ln personne meurt de faim %1.</numerusform>
            <numerusform>%Ln personnes meurent de faim, la première %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people freeze, the first %1.</source>
        <translation>
            <numerusform>%Ln personne meurt de froid %1.</numerusform>
            <numerusform>%Ln personnes meurent de froid, la première %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people drown, the first %1.</source>
        <translation>
            <numerusform>%Ln personne se noie %1.</numerusform>
            <numerusform>%Ln personnes se noient, la première %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people die of illness, the first %1.</source>
        <translation>
            <numerusform>%Ln personne meurt de maladie %1.</numerusform>
            <numerusform>%Ln personnes meurent de maladie, la première %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Firewood runs low %1.</source>
        <translation>Les bûches manquent %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n buildings fall in for want of mending, the first %1.</source>
        <translation>
            <numerusform>%Ln bâtiment s’effondre faute d’entretien %1.</numerusform>
            <numerusform>%Ln bâtiments s’effondrent faute d’entretien, le premier %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings are destroyed, the first %1.</source>
        <translation>
            <numerusform>%Ln bâtiment est détruit %1.</numerusform>
            <numerusform>%Ln bâtiments sont détruits, le premier %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households lose their standing, the first %1.</source>
        <translation>
            <numerusform>%Ln foyer perd sa condition %1.</numerusform>
            <numerusform>%Ln foyers perdent leur condition, le premier %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households leave the valley, the first %1.</source>
        <translation>
            <numerusform>%Ln foyer quitte la vallée %1.</numerusform>
            <numerusform>%Ln foyers quittent la vallée, le premier %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The town loses its rank %1.</source>
        <translation>La ville perd son rang %1.</translation>
    </message>
    <message>
        <source>Food runs low %1.</source>
        <translation>La nourriture manque %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>FoundingDialog</name>
    <message>
        <source>Time runs only forward in this town, for good. It can still be saved.</source>
        <translation>Dans cette ville, le temps n’ira jamais qu’en avant. On peut tout de même la sauvegarder.</translation>
    </message>
    <message>
        <source>Found the town</source>
        <translation>Fonder la ville</translation>
    </message>
    <message>
        <source>No rewind: what happens, stands</source>
        <translation>Sans retour&#xa0;: ce qui est fait est fait</translation>
    </message>
    <message>
        <source>With the rules in %1</source>
        <translation>Avec les règles de %1</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>not text: it holds zero bytes, as UTF-16 without a byte-order mark does</source>
        <translation>ce n’est pas du texte&#xa0;: il contient des octets nuls, comme l’UTF-16 sans indicateur d’ordre des octets</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1&#xa0;; vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>the tick moves only by waiting and seeking</source>
        <translation>le tick ne change qu’en attendant ou en se déplaçant dans le temps</translation>
    </message>
    <message>
        <source>it would break an invariant: %1</source>
        <translation>cela romprait un invariant&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: cannot write: %2</source>
        <translation>%1&#xa0;: écriture impossible&#xa0;: %2</translation>
    </message>
    <message>
        <source>a section cannot be decompressed</source>
        <translation>une section ne peut pas être décompressée</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>le fichier est tronqué</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>this is not a Steading save or replay</source>
        <translation>ce n’est ni une sauvegarde ni un enregistrement de Steading</translation>
    </message>
    <message>
        <source>the file is damaged: its header fails its checksum</source>
        <translation>le fichier est endommagé&#xa0;: la somme de contrôle de son en-tête est fausse</translation>
    </message>
    <message>
        <source>the file is damaged: a section fails its checksum</source>
        <translation>le fichier est endommagé&#xa0;: la somme de contrôle d’une section est fausse</translation>
    </message>
    <message>
        <source>the file is damaged: something follows its last section</source>
        <translation>le fichier est endommagé&#xa0;: quelque chose suit sa dernière section</translation>
    </message>
    <message>
        <source>cannot read: %1</source>
        <translation>lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>its %1 cannot be used: %2</source>
        <translation>sa partie «&#xa0;%1&#xa0;» est inutilisable&#xa0;: %2</translation>
    </message>
    <message>
        <source>it was written by a newer Steading (%1, format %2); this one reads up to format %3</source>
        <translation>il vient d’un Steading plus récent (%1, format %2)&#xa0;; celui-ci lit jusqu’au format %3</translation>
    </message>
    <message>
        <source>it does not hold exactly one section for its %1</source>
        <translation>il ne contient pas exactement une section pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>its state and its history are of different ticks</source>
        <translation>son état et son historique sont de ticks différents</translation>
    </message>
    <message>
        <source>its keyframes do not match its history</source>
        <translation>ses instantanés ne correspondent pas à son historique</translation>
    </message>
    <message>
        <source>first keyframe</source>
        <translation>premier instantané</translation>
    </message>
    <message>
        <source>tick %1 is outside the history, which runs from %2 to %3</source>
        <translation>le tick %1 est hors de l’historique, qui va de %2 à %3</translation>
    </message>
    <message>
        <source>no history is being kept</source>
        <translation>aucun historique n’est conservé</translation>
    </message>
    <message>
        <source>there is no branch %1</source>
        <translation>il n’y a pas de branche %1</translation>
    </message>
    <message>
        <source>the branch being played cannot be deleted; go to another first</source>
        <translation>la branche en cours ne peut pas être supprimée&#xa0;; passez d’abord à une autre</translation>
    </message>
    <message>
        <source>there is no order %1</source>
        <translation>il n’y a pas d’ordre %1</translation>
    </message>
    <message>
        <source>an order can move only within the history, from tick %1 to %2</source>
        <translation>un ordre ne se déplace que dans l’historique, du tick %1 au tick %2</translation>
    </message>
    <message>
        <source>a keyframe is not of the tick that it claims</source>
        <translation>un instantané n’est pas du tick qu’il annonce</translation>
    </message>
    <message>
        <source>the log of a branch is out of order</source>
        <translation>le journal d’une branche est en désordre</translation>
    </message>
    <message>
        <source>it was left at a place that is not in its history</source>
        <translation>la partie a été laissée à un point absent de son historique</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>l’opération a été annulée</translation>
    </message>
    <message>
        <source>it is a save without history, so there is nothing to play again</source>
        <translation>c’est une sauvegarde sans historique&#xa0;: il n’y a rien à rejouer</translation>
    </message>
    <message>
        <source>it was recorded by another simulation version (%1, in %2; this is %3), so it cannot be expected to repeat</source>
        <translation>il vient d’une autre version de la simulation (%1, dans %2&#xa0;; ici %3) et ne se répétera sans doute pas</translation>
    </message>
    <message>
        <source>that is off the map</source>
        <translation>c’est hors de la carte</translation>
    </message>
    <message>
        <source>the rules have no such kind</source>
        <translation>les règles ne connaissent pas ce type</translation>
    </message>
    <message>
        <source>that cannot be built</source>
        <translation>cela ne se construit pas</translation>
    </message>
    <message>
        <source>it cannot have that size</source>
        <translation>cette taille est impossible</translation>
    </message>
    <message>
        <source>the number is out of range</source>
        <translation>le nombre est hors limites</translation>
    </message>
    <message>
        <source>a name has 1 to 80 bytes and no control characters</source>
        <translation>un nom a de 1 à 80 octets, sans caractère de contrôle</translation>
    </message>
    <message>
        <source>that is in the water</source>
        <translation>c’est dans l’eau</translation>
    </message>
    <message>
        <source>another building is in the way</source>
        <translation>un autre bâtiment gêne</translation>
    </message>
    <message>
        <source>a road is in the way</source>
        <translation>une route gêne</translation>
    </message>
    <message>
        <source>it would block another building&apos;s door</source>
        <translation>cela bloquerait la porte d’un autre bâtiment</translation>
    </message>
    <message>
        <source>it would close off land that people must be able to walk to</source>
        <translation>cela fermerait un terrain qui doit rester accessible</translation>
    </message>
    <message>
        <source>its back must be to the water</source>
        <translation>il doit tourner le dos à l’eau</translation>
    </message>
    <message>
        <source>its back must be to rising ground</source>
        <translation>il doit être adossé à une pente</translation>
    </message>
    <message>
        <source>the town can have only one</source>
        <translation>la ville ne peut en avoir qu’un</translation>
    </message>
    <message>
        <source>there is no legal site for it</source>
        <translation>aucun emplacement ne convient</translation>
    </message>
    <message>
        <source>there is nothing there that the order applies to</source>
        <translation>il n’y a là rien que l’ordre concerne</translation>
    </message>
    <message>
        <source>there is no building there</source>
        <translation>il n’y a pas de bâtiment là</translation>
    </message>
    <message>
        <source>the building is not finished</source>
        <translation>le bâtiment n’est pas achevé</translation>
    </message>
    <message>
        <source>that building has no such setting</source>
        <translation>ce bâtiment n’a pas ce réglage</translation>
    </message>
    <message>
        <source>no merchant is at the dock</source>
        <translation>aucun marchand n’est à quai</translation>
    </message>
    <message>
        <source>the merchant does not have that</source>
        <translation>le marchand n’a pas cela</translation>
    </message>
    <message>
        <source>nobody is asking to join</source>
        <translation>personne ne demande à s’installer</translation>
    </message>
    <message>
        <source>there is no room for that</source>
        <translation>il n’y a pas de place pour cela</translation>
    </message>
    <message>
        <source>nothing: %1</source>
        <translation>rien&#xa0;: %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>étape %1</translation>
    </message>
    <message>
        <source>%1 cells to %2</source>
        <translation>%1 cases jusqu’à %2</translation>
    </message>
    <message>
        <source>%1:%2: the limit on &apos;%3&apos; must be a number</source>
        <translation>%1:%2&#xa0;: la limite de «&#xa0;%3&#xa0;» doit être un nombre</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a limit: write FIELD=MAX, such as tick_us.p95=100</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une limite&#xa0;: écrivez CHAMP=MAX, comme tick_us.p95=100</translation>
    </message>
    <message>
        <source>the profile is damaged (%1)</source>
        <translation>le profil est endommagé (%1)</translation>
    </message>
    <message>
        <source>the profile is cut short</source>
        <translation>le profil est tronqué</translation>
    </message>
    <message>
        <source>not a Steading profile</source>
        <translation>ce n’est pas un profil de Steading</translation>
    </message>
    <message>
        <source>the profile was written by another version of Steading</source>
        <translation>le profil vient d’une autre version de Steading</translation>
    </message>
    <message>
        <source>the profile is damaged (its tables do not agree)</source>
        <translation>le profil est endommagé (ses tables se contredisent)</translation>
    </message>
    <message>
        <source>the condition is too long</source>
        <translation>la condition est trop longue</translation>
    </message>
    <message>
        <source>&apos;and&apos; or &apos;or&apos;</source>
        <translation>«&#xa0;and&#xa0;» ou «&#xa0;or&#xa0;»</translation>
    </message>
    <message>
        <source>expected %1, not &apos;%2&apos;</source>
        <translation>il faut %1, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>expected %1 after &apos;%2&apos;</source>
        <translation>il faut %1 après «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>a field</source>
        <translation>un champ</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>une valeur</translation>
    </message>
    <message>
        <source>one of == != &lt; &lt;= &gt; &gt;=</source>
        <translation>un signe parmi ==,&#xa0;!=, &lt;, &lt;=, &gt;, &gt;=</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 est vide</translation>
    </message>
    <message>
        <source>%1 refers to nothing</source>
        <translation>%1 ne désigne rien</translation>
    </message>
    <message>
        <source>%1 is not a %2</source>
        <translation>%1 n’est pas du type %2</translation>
    </message>
    <message>
        <source>%1 is not a list, so &apos;%2&apos; cannot follow it</source>
        <translation>%1 n’est pas une liste, donc «&#xa0;%2&#xa0;» ne peut pas suivre</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an index</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un indice</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 de plus</translation>
    </message>
    <message>
        <source>%1[%2] (gone, generation %3)</source>
        <translation>%1[%2] (disparu, génération %3)</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>lignes&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>éléments&#xa0;: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither &apos;none&apos; nor a row of %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni «&#xa0;none&#xa0;» ni une ligne de %2</translation>
    </message>
    <message>
        <source>its table</source>
        <translation>sa table</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>%1 n’existe pas</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of %2</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas parmi %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier</translation>
    </message>
    <message>
        <source>%1 is out of this field&apos;s range</source>
        <translation>%1 est hors des limites de ce champ</translation>
    </message>
    <message>
        <source>only a single number, word or text can be set</source>
        <translation>on ne peut régler qu’un nombre, un mot ou un texte</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a %2; choose from %3</source>
        <translation>«&#xa0;%1&#xa0;» ne convient pas comme %2&#xa0;; choisissez parmi %3</translation>
    </message>
    <message>
        <source>size of map</source>
        <translation>taille de carte</translation>
    </message>
    <message>
        <source>setting for disasters</source>
        <translation>réglage des catastrophes</translation>
    </message>
    <message>
        <source>size of town</source>
        <translation>taille de ville</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the town&apos;s name: %2</source>
        <translation>la ville ne peut pas s’appeler «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>an invariant is broken at tick %1: %2</source>
        <translation>un invariant est rompu au tick %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>tick %1 is not in this branch&apos;s history</source>
        <translation>le tick %1 n’est pas dans l’historique de cette branche</translation>
    </message>
    <message>
        <source>Places a site by its least corner, or nearest to the centre</source>
        <translation>Place un chantier par son plus petit coin, ou au plus près du centre</translation>
    </message>
    <message>
        <source>Plans a road or a bridge</source>
        <translation>Trace une route ou un pont</translation>
    </message>
    <message>
        <source>Drops the part of a road that is not built yet</source>
        <translation>Abandonne la partie d’une route qui reste à faire</translation>
    </message>
    <message>
        <source>Marks land to be cleared</source>
        <translation>Marque un terrain à déblayer</translation>
    </message>
    <message>
        <source>Takes the marks off again</source>
        <translation>Retire les marques</translation>
    </message>
    <message>
        <source>Pulls down the buildings and roads in an area</source>
        <translation>Démolit les bâtiments et les routes d’une zone</translation>
    </message>
    <message>
        <source>Calls off demolition</source>
        <translation>Annule la démolition</translation>
    </message>
    <message>
        <source>Puts the work in an area first</source>
        <translation>Fait passer d’abord le travail d’une zone</translation>
    </message>
    <message>
        <source>Sets how many follow a trade</source>
        <translation>Fixe l’effectif d’un métier</translation>
    </message>
    <message>
        <source>Sets how many work at a building</source>
        <translation>Fixe l’effectif d’un bâtiment</translation>
    </message>
    <message>
        <source>Pauses a site or a workplace</source>
        <translation>Suspend un chantier ou un atelier</translation>
    </message>
    <message>
        <source>Chooses what a workshop makes</source>
        <translation>Choisit ce que fabrique un atelier</translation>
    </message>
    <message>
        <source>Chooses what a field or an orchard grows</source>
        <translation>Choisit ce que cultive un champ ou un verger</translation>
    </message>
    <message>
        <source>Chooses what a pasture keeps</source>
        <translation>Choisit les bêtes d’un pâturage</translation>
    </message>
    <message>
        <source>Sets the stock at which making a good stops</source>
        <translation>Fixe le stock auquel la production s’arrête</translation>
    </message>
    <message>
        <source>Keeps goods at the dock to pay merchants with</source>
        <translation>Garde des biens à quai pour payer les marchands</translation>
    </message>
    <message>
        <source>Buys from every merchant up to this stock</source>
        <translation>Achète à chaque marchand jusqu’à ce stock</translation>
    </message>
    <message>
        <source>Buys from the merchant at the dock</source>
        <translation>Achète au marchand à quai</translation>
    </message>
    <message>
        <source>Buys seed from the merchant</source>
        <translation>Achète des semences au marchand</translation>
    </message>
    <message>
        <source>Buys a breeding pair from the merchant</source>
        <translation>Achète un couple de bêtes au marchand</translation>
    </message>
    <message>
        <source>Answers the newcomers who ask to join</source>
        <translation>Répond aux arrivants</translation>
    </message>
    <message>
        <source>Switches one disaster on or off</source>
        <translation>Active ou désactive une catastrophe</translation>
    </message>
    <message>
        <source>Names the town</source>
        <translation>Nomme la ville</translation>
    </message>
    <message>
        <source>Staging: adds people</source>
        <translation>Mise en scène&#xa0;: ajoute des habitants</translation>
    </message>
    <message>
        <source>Staging: puts goods in the stores</source>
        <translation>Mise en scène&#xa0;: met des biens en dépôt</translation>
    </message>
    <message>
        <source>Staging: finishes a site at once</source>
        <translation>Mise en scène&#xa0;: achève un chantier sur-le-champ</translation>
    </message>
    <message>
        <source>Staging: strikes near a cell</source>
        <translation>Mise en scène&#xa0;: frappe près d’une case</translation>
    </message>
    <message>
        <source>Staging: sends a merchant to the nearest dock</source>
        <translation>Mise en scène&#xa0;: envoie un marchand au quai le plus proche</translation>
    </message>
    <message>
        <source>Names citizens[N]</source>
        <translation>Nomme citizens[N]</translation>
    </message>
    <message>
        <source>Staging: sets the weather, with rain and wind in percent</source>
        <translation>Mise en scène&#xa0;: règle le temps, pluie et vent en pour cent</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong here; write: %2 %3</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas sa place ici&#xa0;; écrivez&#xa0;: %2 %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs more; write: %2 %3</source>
        <translation>«&#xa0;%1&#xa0;» est incomplet&#xa0;; écrivez&#xa0;: %2 %3</translation>
    </message>
    <message>
        <source>%1; expected one of %2</source>
        <translation>%1&#xa0;; il faut un mot parmi %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number that fits in 32 bits</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un entier tenant sur 32 bits</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a size like 9x9</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une taille comme 9x9</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an order</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un ordre</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a field: %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un champ&#xa0;: %2</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>un texte</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of those is more ticks than 32 bits hold</source>
        <translation>«&#xa0;%1&#xa0;» fait plus de ticks que n’en tiennent 32 bits</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>une condition</translation>
    </message>
    <message>
        <source>a cell&apos;s x</source>
        <translation>le x d’une case</translation>
    </message>
    <message>
        <source>a cell&apos;s y</source>
        <translation>le y d’une case</translation>
    </message>
    <message>
        <source>an angle in degrees</source>
        <translation>un angle en degrés</translation>
    </message>
    <message>
        <source>a zoom</source>
        <translation>un zoom</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a zoom: that is above 0</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un zoom&#xa0;: il doit dépasser 0</translation>
    </message>
    <message>
        <source>a speed</source>
        <translation>une vitesse</translation>
    </message>
    <message>
        <source>Edits one field of the state, as a logged order</source>
        <translation>Modifie un champ de l’état, par un ordre consigné</translation>
    </message>
    <message>
        <source>Gives that order again</source>
        <translation>Redonne cet ordre</translation>
    </message>
    <message>
        <source>Lets the automatic player give orders</source>
        <translation>Laisse le joueur automatique donner des ordres</translation>
    </message>
    <message>
        <source>a length of time</source>
        <translation>une durée</translation>
    </message>
    <message>
        <source>Goes to the start of that tick, before its orders</source>
        <translation>Va au début de ce tick, avant ses ordres</translation>
    </message>
    <message>
        <source>a tick</source>
        <translation>un tick</translation>
    </message>
    <message>
        <source>Adds the summary to the marks</source>
        <translation>Ajoute le résumé aux repères</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>un nom</translation>
    </message>
    <message>
        <source>Names this tick on the timeline</source>
        <translation>Nomme ce tick sur la chronologie</translation>
    </message>
    <message>
        <source>Ends the run with status 1 unless it holds</source>
        <translation>Termine avec le code 1 si elle est fausse</translation>
    </message>
    <message>
        <source>Writes a save, with the history if that is being kept</source>
        <translation>Écrit une sauvegarde, avec l’historique s’il est conservé</translation>
    </message>
    <message>
        <source>a file name</source>
        <translation>un nom de fichier</translation>
    </message>
    <message>
        <source>Writes a replay of the current branch</source>
        <translation>Écrit un enregistrement de la branche en cours</translation>
    </message>
    <message>
        <source>Replaces the game with a save or a replay</source>
        <translation>Remplace la partie par une sauvegarde ou un enregistrement</translation>
    </message>
    <message>
        <source>Jumps the camera to a cell</source>
        <translation>Place la caméra sur une case</translation>
    </message>
    <message>
        <source>Sets the ticks an update; 0 pauses once the script is over</source>
        <translation>Fixe les ticks par cycle&#xa0;; 0 met en pause à la fin du script</translation>
    </message>
    <message>
        <source>Writes a PNG of the window, or under capture of the view</source>
        <translation>Écrit un PNG de la fenêtre, ou de la vue avec capture</translation>
    </message>
    <message>
        <source>Lists the verbs</source>
        <translation>Liste les verbes</translation>
    </message>
    <message>
        <source>Ends the run</source>
        <translation>Termine l’exécution</translation>
    </message>
    <message>
        <source>an order must follow &apos;%1&apos;</source>
        <translation>un ordre doit suivre «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Goes on even if the step is refused</source>
        <translation>Continue même si l’étape est refusée</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was refused: %2</source>
        <translation>«&#xa0;%1&#xa0;» a été refusé&#xa0;: %2</translation>
    </message>
    <message>
        <source>time ends at tick %1</source>
        <translation>le temps s’arrête au tick %1</translation>
    </message>
    <message>
        <source>expected %1, but at tick %2 %3</source>
        <translation>on attendait %1, mais au tick %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>the quotation mark of %1 is never closed</source>
        <translation>le guillemet de %1 n’est jamais refermé</translation>
    </message>
    <message>
        <source>%1 must follow &apos;%2&apos;</source>
        <translation>%1 doit suivre «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>un mot parmi %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not %2: that is a whole number from 0 to %3</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas %2&#xa0;: c’est un entier de 0 à %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is more than &apos;%2&apos; takes</source>
        <translation>«&#xa0;%1&#xa0;» est de trop pour «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>stopped at tick %1</source>
        <translation>arrêté au tick %1</translation>
    </message>
    <message>
        <source>done, at tick %1</source>
        <translation>terminé, au tick %1</translation>
    </message>
    <message>
        <source>%1 is not a single number</source>
        <translation>%1 n’est pas un simple nombre</translation>
    </message>
    <message>
        <source>%1: cannot write the journal, so a crash would lose the play since the last save</source>
        <translation>%1&#xa0;: impossible d’écrire le journal&#xa0;; un plantage ferait perdre tout ce qui suit la dernière sauvegarde</translation>
    </message>
    <message>
        <source>a script is running, and time moves only as it says</source>
        <translation>un script est en cours, et lui seul fait avancer le temps</translation>
    </message>
    <message>
        <source>the ground has an impossible size</source>
        <translation>le terrain a une taille impossible</translation>
    </message>
    <message>
        <source>the ground&apos;s cells do not match its size</source>
        <translation>les cases du terrain ne correspondent pas à sa taille</translation>
    </message>
    <message>
        <source>the ground has an unknown kind of land</source>
        <translation>le terrain contient un type de sol inconnu</translation>
    </message>
    <message>
        <source>the river runs off the map</source>
        <translation>la rivière sort de la carte</translation>
    </message>
    <message>
        <source>is more than one person can carry</source>
        <translation>dépasse ce qu’une personne peut porter</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>manque</translation>
    </message>
    <message>
        <source>must name a good</source>
        <translation>doit nommer un bien</translation>
    </message>
    <message>
        <source>must name a trade other than labourer or builder</source>
        <translation>doit nommer un métier autre que labourer ou builder</translation>
    </message>
    <message>
        <source>must be something that has a yield</source>
        <translation>doit être quelque chose qui a un rendement</translation>
    </message>
    <message>
        <source>must name a recipe</source>
        <translation>doit nommer une recette</translation>
    </message>
    <message>
        <source>must be false, since the work is done on its cells</source>
        <translation>doit valoir false, car le travail se fait sur ses cases</translation>
    </message>
    <message>
        <source>must lie between min_size and max_size</source>
        <translation>doit être entre min_size et max_size</translation>
    </message>
    <message>
        <source>its upgrade must have the same size and be as solid</source>
        <translation>son amélioration doit avoir la même taille et la même solidité</translation>
    </message>
    <message>
        <source>a key has only lower-case letters, digits and underscores</source>
        <translation>une clé n’a que des minuscules, des chiffres et des tirets bas</translation>
    </message>
    <message>
        <source>there can be at most %1 %2</source>
        <translation>il peut y avoir au plus %1 %2</translation>
    </message>
    <message>
        <source>must have from 1 to 16 verbs</source>
        <translation>doit avoir de 1 à 16 verbes</translation>
    </message>
    <message>
        <source>can have &apos;finish&apos; only at the end</source>
        <translation>ne peut avoir «&#xa0;finish&#xa0;» qu’à la fin</translation>
    </message>
    <message>
        <source>must have from 1 to 256 names</source>
        <translation>doit avoir de 1 à 256 noms</translation>
    </message>
    <message>
        <source>the folder has no .toml file</source>
        <translation>le dossier ne contient aucun fichier .toml</translation>
    </message>
    <message>
        <source>must be a table</source>
        <translation>doit être une table</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>doit être un entier de %1 à %2</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>doit être un texte entre guillemets</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>doit valoir true ou false</translation>
    </message>
    <message>
        <source>must be [width, depth], each from 1 to %1</source>
        <translation>doit être [largeur, profondeur], chacune de 1 à %1</translation>
    </message>
    <message>
        <source>may name at most 1 good</source>
        <translation>peut nommer au plus 1 bien</translation>
    </message>
    <message>
        <source>may name at most %1 goods</source>
        <translation>peut nommer au plus %1 biens</translation>
    </message>
    <message>
        <source>is not a key that belongs here</source>
        <translation>n’est pas une clé admise ici</translation>
    </message>
    <message>
        <source>%1; there are %2</source>
        <translation>%1&#xa0;; il y a %2</translation>
    </message>
    <message>
        <source>is not the code of a language, like de or pt_BR</source>
        <translation>n’est pas un code de langue, comme de ou pt_BR</translation>
    </message>
    <message>
        <source>the land has no room for a ready-made town</source>
        <translation>le terrain n’a pas de place pour une ville toute faite</translation>
    </message>
    <message>
        <source>position</source>
        <translation>position</translation>
    </message>
    <message>
        <source>age</source>
        <translation>âge</translation>
    </message>
    <message>
        <source>activity</source>
        <translation>activité</translation>
    </message>
    <message>
        <source>doing</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>route</source>
        <translation>trajet</translation>
    </message>
    <message>
        <source>%1 (now)</source>
        <translation>%1 (en cours)</translation>
    </message>
    <message>
        <source>%1 (done)</source>
        <translation>%1 (fait)</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Fichier ou dossier introuvable</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permission refusée</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Le disque est plein</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Le système de fichiers est en lecture seule</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>C’est un dossier</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Ce n’est pas un dossier</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Le fichier est trop gros</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Le quota de disque est dépassé</translation>
    </message>
    <message>
        <source>this game is played without rewinding</source>
        <translation>cette partie se joue sans retour en arrière</translation>
    </message>
    <message>
        <source>there is no scenario &apos;%1&apos;</source>
        <translation>il n’y a pas de scénario «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1: it is played without its goals: %2</source>
        <translation>%1&#xa0;: se joue sans ses objectifs&#xa0;: %2</translation>
    </message>
    <message>
        <source>is not a figure of a town</source>
        <translation>n’est pas un chiffre d’une ville</translation>
    </message>
    <message>
        <source>is chosen by a ready-made town</source>
        <translation>est choisi par une ville toute faite</translation>
    </message>
    <message>
        <source>needs one with at_least, or else hold = true</source>
        <translation>en demande un avec at_least, ou bien hold = true</translation>
    </message>
    <message>
        <source>is not the key of a scenario</source>
        <translation>n’est pas la clé d’un scénario</translation>
    </message>
    <message>
        <source>needs one with at_least, or else a scenario</source>
        <translation>en demande un avec at_least, ou bien un scénario</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a scenario; choose from %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un scénario&#xa0;; choisissez parmi %2</translation>
    </message>
    <message>
        <source>the founding was given up</source>
        <translation>la fondation a été abandonnée</translation>
    </message>
    <message>
        <source>%1: larger than the limit of %2 MiB</source>
        <translation>%1&#xa0;: dépasse la limite de %2 Mio</translation>
    </message>
    <message>
        <source>a section is malformed, or unpacks to more than the limit of %1 MiB</source>
        <translation>une section est mal formée, ou dépasse une fois décompressée la limite de %1 Mio</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>il dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 sections</source>
        <translation>il dépasse la limite de %1 sections</translation>
    </message>
    <message>
        <source>the profile unpacks to more than the limit of %1 MiB</source>
        <translation>le profil décompressé dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 bytes</source>
        <translation>la ligne dépasse la limite de %1 octets</translation>
    </message>
    <message>
        <source>the line is not UTF-8; save the script in that encoding</source>
        <translation>la ligne n’est pas en UTF-8&#xa0;; enregistrez le script dans cet encodage</translation>
    </message>
    <message>
        <source>%1 x %2 is over the limit of %3 pixels a side, or %4 in all</source>
        <translation>%1 x %2 dépasse la limite de %3 pixels de côté, ou %4 en tout</translation>
    </message>
    <message>
        <source>there is not enough memory to read it</source>
        <translation>la mémoire ne suffit pas pour le lire</translation>
    </message>
    <message>
        <source>%1: it was not written, since it could not be loaded again: %2</source>
        <translation>%1&#xa0;: le fichier n’a pas été écrit, car il ne pourrait pas être rechargé&#xa0;: %2</translation>
    </message>
    <message>
        <source>that order lies in an older epoch, which cannot be played again</source>
        <translation>cet ordre appartient à une époque antérieure, qui ne peut pas être rejouée</translation>
    </message>
    <message>
        <source>the keyframe of tick %1 cannot be used: %2</source>
        <translation>l’instantané du tick %1 est inutilisable&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: schema: must be a whole number from 1 to %2</source>
        <translation>%1&#xa0;: schema&#xa0;: doit être un nombre entier de 1 à %2</translation>
    </message>
    <message>
        <source>%1: it was written for a newer Steading (schema %2); this one reads up to schema %3</source>
        <translation>%1&#xa0;: écrit pour un Steading plus récent (schéma %2)&#xa0;; celui-ci lit jusqu’au schéma %3</translation>
    </message>
    <message>
        <source>time has passed, so it cannot be undone</source>
        <translation>le temps a passé : il n’est plus possible de l’annuler</translation>
    </message>
    <message>
        <source>it has been changed since</source>
        <translation>cela a été modifié depuis</translation>
    </message>
    <message>
        <source>the work has been done already</source>
        <translation>le travail est déjà fait</translation>
    </message>
    <message>
        <source>what the order was about is gone</source>
        <translation>ce que visait l’ordre a disparu</translation>
    </message>
    <message>
        <source>the old building has been pulled down</source>
        <translation>l’ancien bâtiment a été démoli</translation>
    </message>
    <message>
        <source>what grew there has been ploughed under</source>
        <translation>ce qui y poussait a été enfoui par le labour</translation>
    </message>
    <message>
        <source>the animals have been turned out of the pasture</source>
        <translation>les bêtes ont été sorties du pâturage</translation>
    </message>
    <message>
        <source>the merchant takes nothing back</source>
        <translation>le marchand ne reprend rien</translation>
    </message>
    <message>
        <source>the newcomers have had their answer</source>
        <translation>les arrivants ont déjà eu leur réponse</translation>
    </message>
    <message>
        <source>what a tester&apos;s order staged has taken its course</source>
        <translation>ce qu’un ordre de test a provoqué a suivi son cours</translation>
    </message>
    <message>
        <source>%1: the town and its history are open, but not what follows them in the file: %2. The file is unchanged</source>
        <translation>%1&#xa0;: la ville et son historique sont ouverts, mais pas ce qui les suit dans le fichier&#xa0;: %2. Le fichier est inchangé</translation>
    </message>
    <message>
        <source>%1: the town and its history are open, but some keyframes were left out: %2. The file is unchanged</source>
        <translation>%1&#xa0;: la ville et son historique sont ouverts, mais certains instantanés ont été laissés de côté&#xa0;: %2. Le fichier est inchangé</translation>
    </message>
    <message>
        <source>%1: the town is open, but its orders, branches and bookmarks were left out: %2. The file is unchanged</source>
        <translation>%1&#xa0;: la ville est ouverte, mais ses ordres, ses branches et ses signets ont été laissés de côté&#xa0;: %2. Le fichier est inchangé</translation>
    </message>
    <message>
        <source>%1: the town is open, but its orders, branches, bookmarks and chronicle were left out: %2. The file is unchanged</source>
        <translation>%1&#xa0;: la ville est ouverte, mais ses ordres, ses branches, ses signets et sa chronique ont été laissés de côté&#xa0;: %2. Le fichier est inchangé</translation>
    </message>
    <message>
        <source>tick %1 lies in an older epoch, which can be seen only at its keyframes; this is tick %2</source>
        <translation>le tick %1 appartient à une époque antérieure, visible seulement à ses instantanés&#xa0;; voici le tick %2</translation>
    </message>
    <message>
        <source>the town cannot take up this release&apos;s rules: %1</source>
        <translation>la ville ne peut pas adopter les règles de cette version&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2 would write over the file that %3 reads</source>
        <translation>%1&#xa0;: %2 écraserait le fichier que lit %3</translation>
    </message>
    <message>
        <source>%1: %2 would write over the file that %3 writes</source>
        <translation>%1&#xa0;: %2 écraserait le fichier qu’écrit %3</translation>
    </message>
    <message>
        <source>%1: it holds another game than the one being played, so it is left as it is</source>
        <translation>%1&#xa0;: il contient une autre partie que celle en cours, et reste donc tel quel</translation>
    </message>
    <message>
        <source>%1: a part of it could not be read, and writing over it would lose that part</source>
        <translation>%1&#xa0;: une portion n’a pas pu être lue, et serait perdue en l’écrasant</translation>
    </message>
    <message>
        <source>%1: it is no save or replay, so a script may not write over it</source>
        <translation>%1&#xa0;: ce n’est ni une sauvegarde ni un enregistrement, un script ne peut donc pas l’écraser</translation>
    </message>
    <message>
        <source>%1: it is no PNG picture, so a script may not write over it</source>
        <translation>%1&#xa0;: ce n’est pas une image PNG, un script ne peut donc pas l’écraser</translation>
    </message>
    <message>
        <source>%1: a script may not write outside the working folder, unless --allow-writes names the place</source>
        <translation>%1&#xa0;: un script ne peut pas écrire hors du dossier de travail, sauf si --allow-writes désigne cet endroit</translation>
    </message>
    <message>
        <source>%1: cannot read: %2</source>
        <translation>%1&#xa0;: lecture impossible&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: it was saved from the window, or cannot be read, so a script may not write over it, unless --allow-writes names the place</source>
        <translation>%1&#xa0;: le fichier a été enregistré depuis la fenêtre ou est illisible&#xa0;; un script ne peut l’écraser que si --allow-writes nomme l’emplacement</translation>
    </message>
    <message>
        <source>the game was written to %1 instead</source>
        <translation>la partie a été écrite dans %1 à la place</translation>
    </message>
    <message>
        <source>interrupted at tick %1</source>
        <translation>interrompu au tick %1</translation>
    </message>
    <message>
        <source>%1 has a backslash that begins no known escape</source>
        <translation>%1 contient une barre oblique inverse qui n’introduit aucun échappement connu</translation>
    </message>
    <message>
        <source>tick %1 lies in an older epoch, which cannot be played again</source>
        <translation>le tick %1 appartient à une époque antérieure, qui ne peut pas être rejouée</translation>
    </message>
    <message>
        <source>%1: only a part of it could be opened, so it is not written over</source>
        <translation>%1&#xa0;: seule une partie a pu en être ouverte, il n’est donc pas écrasé</translation>
    </message>
    <message>
        <source>the town could not be saved: %1</source>
        <translation>impossible de sauvegarder la ville&#xa0;: %1</translation>
    </message>
    <message>
        <source>work in the background was given up: %1</source>
        <translation>un travail en arrière-plan a été abandonné&#xa0;: %1</translation>
    </message>
    <message>
        <source>this town has no quick save yet</source>
        <translation>cette ville n’a pas encore de sauvegarde rapide</translation>
    </message>
    <message>
        <source>%1; the town is in %2</source>
        <translation>%1&#xa0;; la ville est dans %2</translation>
    </message>
    <message>
        <source>Takes the last order back</source>
        <translation>Retire le dernier ordre</translation>
    </message>
    <message>
        <source>the building would not have the size of its kind</source>
        <translation>le bâtiment n’aurait pas la taille de son type</translation>
    </message>
    <message>
        <source>not text: it is marked as UTF-16, but a character is damaged or cut short</source>
        <translation>ce n’est pas du texte&#xa0;: le fichier est marqué comme UTF-16, mais un caractère est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>%1: cannot write: it is not a plain file</source>
        <translation>%1&#xa0;: écriture impossible&#xa0;: ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>is the name of one of a citizen&apos;s other memories</source>
        <translation>est le nom d&apos;un autre souvenir d&apos;un habitant</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a climate; choose from %2</source>
        <translation>« %1 » n&apos;est pas un climat ; choisissez parmi %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a start; choose from %2</source>
        <translation>« %1 » n&apos;est pas un départ ; choisissez parmi %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>it was interrupted before it failed</source>
        <translation>il a été interrompu avant d’échouer</translation>
    </message>
    <message>
        <source>the expectation holds all through it</source>
        <translation>l’attente est vérifiée d’un bout à l’autre</translation>
    </message>
    <message>
        <source>it breaks no invariant</source>
        <translation>il ne viole aucun invariant</translation>
    </message>
    <message>
        <source>%1:%2: a line may hold at most %3 dots, so that keys cannot nest too deeply</source>
        <translation>%1:%2&#xa0;: une ligne peut contenir au plus %3 points, pour que les clés ne s’imbriquent pas trop</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Opération non permise</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Le nom du fichier est trop long</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Erreur d’entrée/sortie</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>Mémoire insuffisante</translation>
    </message>
    <message>
        <source>needs the rest of its name, all in quotes, like &quot;stock.log&quot;</source>
        <translation>demande le reste de son nom, le tout entre guillemets, comme &quot;stock.log&quot;</translation>
    </message>
    <message>
        <source>the save that it goes on from is not beside it</source>
        <translation>la sauvegarde qu’il prolonge n’est pas à côté</translation>
    </message>
    <message>
        <source>it holds no order</source>
        <translation>il ne contient aucun ordre</translation>
    </message>
    <message>
        <source>summary</source>
        <translation>résumé</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>règles</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>terrain</translation>
    </message>
    <message>
        <source>state</source>
        <translation>état</translation>
    </message>
    <message>
        <source>history</source>
        <translation>historique</translation>
    </message>
    <message>
        <source>keyframes</source>
        <translation>instantanés</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>profil</translation>
    </message>
    <message>
        <source>report</source>
        <translation>rapport</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>terrain</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 has no &apos;%2&apos;</source>
        <translation>%1 n’a pas de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 has no field &apos;%2&apos;</source>
        <translation>%1 n’a pas de champ «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>cannot draw without a window: %1. Installing Mesa (libegl1, libegl-mesa0 and libgl1-mesa-dri) provides OpenGL even without a graphics card.</source>
        <translation>impossible de dessiner sans fenêtre&#xa0;: %1. Installer Mesa (libegl1, libegl-mesa0 et libgl1-mesa-dri) fournit OpenGL même sans carte graphique.</translation>
    </message>
    <message>
        <source>this machine has no surfaceless EGL</source>
        <translation>cette machine n’a pas d’EGL sans surface</translation>
    </message>
    <message>
        <source>EGL found no OpenGL driver</source>
        <translation>EGL n’a trouvé aucun pilote OpenGL</translation>
    </message>
    <message>
        <source>the driver does not offer OpenGL 3.3</source>
        <translation>le pilote n’offre pas OpenGL 3.3</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw a picture of that size</source>
        <translation>le pilote graphique ne peut pas dessiner une image de cette taille</translation>
    </message>
    <message>
        <source>Steading needs OpenGL 3.3, but the graphics driver offers &quot;%1&quot;. Installing Mesa (libgl1-mesa-dri) provides it even without a graphics card.</source>
        <translation>Steading a besoin d’OpenGL 3.3, mais le pilote graphique offre «&#xa0;%1&#xa0;». Installer Mesa (libgl1-mesa-dri) le fournit même sans carte graphique.</translation>
    </message>
    <message>
        <source>%1 cannot draw a picture of %2 x %3 at %4 quality and a render scale of %5</source>
        <translation>%1 ne peut pas dessiner une image de %2 x %3 en qualité %4 avec une échelle de rendu de %5</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>there can be at most %1 columns</source>
        <translation>il peut y avoir au plus %1 colonnes</translation>
    </message>
    <message>
        <source>must be a list of words, like [&quot;one&quot;, &quot;two&quot;]</source>
        <translation>doit être une liste de mots, comme [&quot;one&quot;, &quot;two&quot;]</translation>
    </message>
    <message>
        <source>must be a table of goods, like { log = 4 }</source>
        <translation>doit être une table de biens, comme { log = 4 }</translation>
    </message>
    <message>
        <source>there is no &apos;%1&apos;</source>
        <translation>«&#xa0;%1&#xa0;» n’existe pas</translation>
    </message>
    <message>
        <source>rules: %1</source>
        <translation>règles&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1&#xa0;; %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither in the summary nor in the state</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni dans le résumé ni dans l’état</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a verb</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un verbe</translation>
    </message>
    <message>
        <source>there is no order to undo</source>
        <translation>il n’y a aucun ordre à annuler</translation>
    </message>
    <message>
        <source>there is no order to redo</source>
        <translation>il n’y a aucun ordre à rétablir</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 vaut %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>more than the limit of %1 steps</source>
        <translation>plus que la limite de %1 étapes</translation>
    </message>
    <message>
        <source>the town has no seed for that crop; merchants sell it</source>
        <translation>la ville n’a pas de semences pour cette culture&#xa0;; les marchands en vendent</translation>
    </message>
    <message>
        <source>unknown word &apos;%1&apos;</source>
        <translation>mot inconnu «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1: a WAV file cannot hold more than six hours</source>
        <translation>%1&#xa0;: un fichier WAV ne peut pas contenir plus de six heures</translation>
    </message>
    <message>
        <source>The game did not stay at that frame&apos;s tick.</source>
        <translation>La partie n’est pas restée au tick de cette image.</translation>
    </message>
    <message>
        <source>the ground is too steep; try flatter land</source>
        <translation>le terrain est trop pentu&#xa0;; essayez un terrain plus plat</translation>
    </message>
    <message>
        <source>its door would be blocked; turn it</source>
        <translation>sa porte serait bloquée&#xa0;; faites-le pivoter</translation>
    </message>
    <message>
        <source>its back must be to the river, where boats can come</source>
        <translation>il doit tourner le dos à la rivière, où les bateaux peuvent venir</translation>
    </message>
    <message>
        <source>the goods at the dock do not cover the price; offer more goods</source>
        <translation>les biens à quai ne couvrent pas le prix&#xa0;; offrez plus de biens</translation>
    </message>
    <message>
        <source>it has been built already; demolish it instead</source>
        <translation>c’est déjà construit&#xa0;; démolissez-le plutôt</translation>
    </message>
    <message>
        <source>rules: %1.%2: is missing</source>
        <translation>règles&#xa0;: %1.%2&#xa0;: manque</translation>
    </message>
    <message>
        <source>%1: cannot write: the path %2 is not UTF-8</source>
        <translation>%1&#xa0;: écriture impossible&#xa0;: le chemin %2 n’est pas en UTF-8</translation>
    </message>
    <message>
        <source>must be a job whose steps end in &apos;finish&apos;, or the need is never met</source>
        <translation>doit être une tâche dont les étapes se terminent par «&#xa0;finish&#xa0;», sinon le besoin n&apos;est jamais satisfait</translation>
    </message>
    <message>
        <source>must be a job without the step &apos;take&apos;, since a need uses its goods where they lie</source>
        <translation>doit être une tâche sans l&apos;étape «&#xa0;take&#xa0;», car un besoin consomme ses biens sur place</translation>
    </message>
    <message>
        <source>must be a job with the step &apos;go_to_source&apos;, since the need uses goods</source>
        <translation>doit être une tâche avec l&apos;étape «&#xa0;go_to_source&#xa0;», car le besoin consomme des biens</translation>
    </message>
    <message>
        <source>must be a job with the step &apos;go_to_site&apos;, since the need uses no goods</source>
        <translation>doit être une tâche avec l&apos;étape «&#xa0;go_to_site&#xa0;», car le besoin ne consomme aucun bien</translation>
    </message>
    <message>
        <source>is the service of no building, so the need is never met</source>
        <translation>n&apos;est le service d&apos;aucun bâtiment, le besoin n&apos;est donc jamais satisfait</translation>
    </message>
    <message>
        <source>has no building with the need&apos;s goods among its supplies, so the need is never met</source>
        <translation>n&apos;a aucun bâtiment qui compte les biens du besoin parmi ses «&#xa0;supplies&#xa0;», le besoin n&apos;est donc jamais satisfait</translation>
    </message>
    <message>
        <source>fits nobody, since a citizen must be all of these at once</source>
        <translation>ne convient à personne, car un habitant doit être tout cela à la fois</translation>
    </message>
    <message>
        <source>Rebuilds a building as the better kind, once that can be done</source>
        <translation>Reconstruit un bâtiment en mieux, dès que c’est possible</translation>
    </message>
    <message>
        <source>the ground there is worked out</source>
        <translation>le gisement y est épuisé</translation>
    </message>
    <message>
        <source>give this or at_most</source>
        <translation>indiquez ceci ou at_most</translation>
    </message>
    <message>
        <source>is a practice of another custom</source>
        <translation>est une pratique d’une autre coutume</translation>
    </message>
    <message>
        <source>the dilemma names nobody for it</source>
        <translation>le dilemme ne nomme personne pour cela</translation>
    </message>
    <message>
        <source>must have two or three answers</source>
        <translation>doit avoir deux ou trois réponses</translation>
    </message>
    <message>
        <source>must be an answer with nothing to pay, which any town can give</source>
        <translation>doit être une réponse sans rien à payer, que toute ville peut donner</translation>
    </message>
    <message>
        <source>give this or road_weeks</source>
        <translation>indiquez ceci ou road_weeks</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is also among its spares</source>
        <translation>&apos;%1&apos; figure aussi dans spares</translation>
    </message>
    <message>
        <source>can be laid only over a span</source>
        <translation>ne peut être posé que sur une travée</translation>
    </message>
    <message>
        <source>a span has one size, and is not solid</source>
        <translation>une travée a une seule taille et ne barre pas le passage</translation>
    </message>
    <message>
        <source>must not be less than %1</source>
        <translation>ne doit pas être inférieur à %1</translation>
    </message>
    <message>
        <source>Holds a home at its standing</source>
        <translation>Maintient une maison à sa condition</translation>
    </message>
    <message>
        <source>the answer must be from 1 to %1</source>
        <translation>la réponse doit être de 1 à %1</translation>
    </message>
    <message>
        <source>Answers the open dilemma, or else the choice of charter</source>
        <translation>Répond au dilemme ouvert, ou sinon au choix de charte</translation>
    </message>
    <message>
        <source>the answer has been acted on; rewind to give another</source>
        <translation>la réponse a été suivie d’effet&#xa0;; remontez le temps pour en donner une autre</translation>
    </message>
    <message>
        <source>nothing is waiting for an answer</source>
        <translation>rien n’attend de réponse</translation>
    </message>
    <message>
        <source>another dilemma is before the council</source>
        <translation>un autre dilemme est devant le conseil</translation>
    </message>
    <message>
        <source>the town cannot afford it: it takes %1, and the stores can spare %2</source>
        <translation>la ville n’en a pas les moyens&#xa0;: il en faut %1, et les réserves peuvent en fournir %2</translation>
    </message>
    <message>
        <source>Keeps a festival each year, or does without it</source>
        <translation>Célèbre une fête chaque année, ou s’en passe</translation>
    </message>
    <message>
        <source>Sets the rations, the working hours or another custom</source>
        <translation>Fixe les rations, les heures de travail ou une autre coutume</translation>
    </message>
    <message>
        <source>that custom comes with the rank of %1</source>
        <translation>cette coutume vient avec le rang de %1</translation>
    </message>
    <message>
        <source>Takes one of a rank&apos;s charters; it is sealed a month later</source>
        <translation>Prend une des chartes d’un rang&#xa0;; elle est scellée un mois plus tard</translation>
    </message>
    <message>
        <source>that rank has offered no charter</source>
        <translation>ce rang n’a offert aucune charte</translation>
    </message>
    <message>
        <source>the charter has been sealed, and cannot be changed</source>
        <translation>la charte est scellée, et ne peut plus être changée</translation>
    </message>
    <message>
        <source>that charter is not among those on offer</source>
        <translation>cette charte n’est pas de celles qui sont offertes</translation>
    </message>
    <message>
        <source>its lodes have no room for it, or are worked out</source>
        <translation>ses filons n’ont plus de place, ou sont épuisés</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sud-est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>sud-ouest</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nord-ouest</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>nord-est</translation>
    </message>
    <message>
        <source>it must stand on its lode; the nearest lies %1 cells to the %2</source>
        <translation>il doit se trouver sur son filon ; le plus proche est à %1 cases, direction %2</translation>
    </message>
    <message>
        <source>the town must first reach this rank: %1</source>
        <translation>la ville doit d’abord atteindre ce rang&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, at least %2</source>
        <translation>%1, au moins %2</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, au plus %2</translation>
    </message>
    <message>
        <source>the town must first have this: %1</source>
        <translation>la ville doit d’abord avoir ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>it does not stand on the lode that it would need</source>
        <translation>il ne se trouve pas sur le filon qu’il lui faudrait</translation>
    </message>
    <message>
        <source>Staging: gives the town a rank, and all that it opens</source>
        <translation>Mise en scène&#xa0;: donne à la ville un rang, et tout ce qu’il ouvre</translation>
    </message>
    <message>
        <source>the rules have no rank of that level</source>
        <translation>les règles n’ont pas de rang de ce niveau</translation>
    </message>
    <message>
        <source>Staging: gives a household a standing, and a home fit for it</source>
        <translation>Mise en scène&#xa0;: donne à un foyer une condition, et la maison qui convient</translation>
    </message>
    <message>
        <source>nobody lives there</source>
        <translation>personne n’y habite</translation>
    </message>
    <message>
        <source>that home cannot be rebuilt for such a standing</source>
        <translation>cette maison ne peut être rebâtie pour une telle condition</translation>
    </message>
    <message>
        <source>Staging: brings a dilemma before the council</source>
        <translation>Mise en scène&#xa0;: porte un dilemme devant le conseil</translation>
    </message>
    <message>
        <source>there are too few people for it</source>
        <translation>il y a trop peu de monde pour cela</translation>
    </message>
    <message>
        <source>Staging: begins a hardship, now or after so many months&apos; warning</source>
        <translation>Mise en scène&#xa0;: déclenche une épreuve, aussitôt ou après tant de mois de préavis</translation>
    </message>
    <message>
        <source>Sets how hard and how often hardships come</source>
        <translation>Règle la force et la fréquence des épreuves</translation>
    </message>
    <message>
        <source>Accepts a neighbour&apos;s contract, or declines or breaks it</source>
        <translation>Accepte le contrat d&apos;un voisin, le refuse ou le rompt</translation>
    </message>
    <message>
        <source>the neighbour has had the town&apos;s answer</source>
        <translation>le voisin a déjà reçu la réponse de la ville</translation>
    </message>
    <message>
        <source>the town knows no such neighbour</source>
        <translation>la ville ne connaît pas ce voisin</translation>
    </message>
    <message>
        <source>that neighbour has no contract on offer</source>
        <translation>ce voisin ne propose aucun contrat</translation>
    </message>
    <message>
        <source>Buys several goods from the merchant, for no more than these</source>
        <translation>Achète plusieurs biens au marchand, contre ceux-ci au plus</translation>
    </message>
    <message>
        <source>name something to buy</source>
        <translation>indiquez quelque chose à acheter</translation>
    </message>
    <message>
        <source>Sends a yard&apos;s convoy on one voyage</source>
        <translation>Envoie le convoi d&apos;un chantier pour un voyage</translation>
    </message>
    <message>
        <source>the loading has begun; call the convoy off, if it has not left</source>
        <translation>le chargement a commencé ; annulez le convoi, s&apos;il n&apos;est pas parti</translation>
    </message>
    <message>
        <source>Sets the voyage that a yard&apos;s convoy repeats</source>
        <translation>Fixe le voyage que répète le convoi d&apos;un chantier</translation>
    </message>
    <message>
        <source>no river leads there; send wagons</source>
        <translation>aucune rivière n&apos;y mène ; envoyez des charrettes</translation>
    </message>
    <message>
        <source>no road leads there; send barges</source>
        <translation>aucune route n&apos;y mène ; envoyez des barges</translation>
    </message>
    <message>
        <source>a convoy needs a load to pay with</source>
        <translation>un convoi a besoin d&apos;un chargement pour payer</translation>
    </message>
    <message>
        <source>that neighbour has none of that to spare</source>
        <translation>ce voisin n&apos;en a pas de reste</translation>
    </message>
    <message>
        <source>name each good once, with an amount from 1 to 30,000</source>
        <translation>nommez chaque bien une fois, avec une quantité de 1 à 30 000</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a pressure; choose from %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une pression&#xa0;; choisissez parmi %2</translation>
    </message>
    <message>
        <source>it must cross the river, with both ends on low, dry ground</source>
        <translation>il doit franchir la rivière, les deux bouts sur une rive basse et sèche</translation>
    </message>
    <message>
        <source>this valley has no lode for it; its goods must be bought</source>
        <translation>cette vallée n’a pas de filon pour cela ; il faut en acheter les produits</translation>
    </message>
    <message>
        <source>another has the same level</source>
        <translation>une autre entrée a le même niveau</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste</translation>
    </message>
    <message>
        <source>entry %1 of “%2” lacks something, or has a number out of range</source>
        <translation>l’entrée %1 de «&#xa0;%2&#xa0;» est incomplète, ou contient un nombre hors limites</translation>
    </message>
    <message>
        <source>it is damaged near byte %1</source>
        <translation>il est endommagé vers l’octet %1</translation>
    </message>
    <message>
        <source>it was made by a newer release</source>
        <translation>il vient d’une version plus récente</translation>
    </message>
    <message>
        <source>it is not a blueprint</source>
        <translation>ce n’est pas un modèle</translation>
    </message>
    <message>
        <source>it holds nothing to place</source>
        <translation>il ne contient rien à placer</translation>
    </message>
    <message>
        <source>it holds more than %1 buildings and roads</source>
        <translation>il contient plus de %1 bâtiments et routes</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>%1 est inutilisable&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 could not be deleted</source>
        <translation>impossible de supprimer %1</translation>
    </message>
    <message>
        <source>%1 x %2 is over the limit of %3 pixels for an interlaced picture</source>
        <translation>%1 x %2 dépasse la limite de %3 pixels pour une image entrelacée</translation>
    </message>
    <message>
        <source>it has more than %1 channels</source>
        <translation>elle a plus de %1 canaux</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>elle est tronquée ou endommagée (%1)</translation>
    </message>
    <message>
        <source>it holds no heights</source>
        <translation>elle ne contient aucune altitude</translation>
    </message>
    <message>
        <source>%1: not a readable picture: %2</source>
        <translation>%1&#xa0;: image illisible&#xa0;: %2</translation>
    </message>
    <message>
        <source>reading a picture needs libvips, 8.13 or later: %1</source>
        <translation>lire une image demande libvips 8.13 ou plus récent&#xa0;: %1</translation>
    </message>
    <message>
        <source>libvips could not be started</source>
        <translation>libvips n’a pas pu démarrer</translation>
    </message>
    <message>
        <source>a blueprint can be at most %1 cells across</source>
        <translation>un modèle fait au plus %1 cases de côté</translation>
    </message>
    <message>
        <source>that is %1 buildings and stretches of road, and a blueprint can hold %2</source>
        <translation>cela fait %1 bâtiments et tronçons de route, et un modèle en contient au plus %2</translation>
    </message>
    <message>
        <source>an ornament has one size, and no work, beds or stock</source>
        <translation>un ornement a une seule taille, et ni travail, ni lits, ni stock</translation>
    </message>
    <message>
        <source>Chooses how a home looks; auto follows the town&apos;s style</source>
        <translation>Choisit l’aspect d’une maison&#xa0;; auto suit le style de la ville</translation>
    </message>
    <message>
        <source>a group has at most %1 buildings and roads</source>
        <translation>un groupe compte au plus %1 bâtiments et routes</translation>
    </message>
    <message>
        <source>Places several sites and roads at once, leaving out what does not fit</source>
        <translation>Place plusieurs chantiers et routes à la fois, sans ce qui ne tient pas</translation>
    </message>
    <message>
        <source>Places sites side by side, facing the street that runs beside two cells</source>
        <translation>Place des chantiers côte à côte, face à la rue qui longe deux cases</translation>
    </message>
    <message>
        <source>a portal must stand where people can walk; try the foot of the cliff</source>
        <translation>une entrée doit être accessible à pied&#xa0;; essayez le bas de la falaise</translation>
    </message>
    <message>
        <source>a portal needs a cell that has no other work or portal</source>
        <translation>une entrée demande une case sans autres travaux ni autre entrée</translation>
    </message>
    <message>
        <source>a tunnel is from %1 to %2 cells long</source>
        <translation>un tunnel fait de %1 à %2 cases de long</translation>
    </message>
    <message>
        <source>one portal is too far above the other</source>
        <translation>une entrée est trop haute par rapport à l’autre</translation>
    </message>
    <message>
        <source>a tunnel must run under a hill all the way; move the portals to where it rises</source>
        <translation>un tunnel doit passer sous une colline de bout en bout&#xa0;; placez les entrées là où elle s’élève</translation>
    </message>
    <message>
        <source>Digs a tunnel between two portals</source>
        <translation>Creuse un tunnel entre deux entrées</translation>
    </message>
    <message>
        <source>this town&apos;s rules have no tunnels</source>
        <translation>les règles de cette ville n’ont pas de tunnels</translation>
    </message>
    <message>
        <source>a town can have at most %1 tunnels</source>
        <translation>une ville peut avoir au plus %1 tunnels</translation>
    </message>
    <message>
        <source>ground so low would fill with water</source>
        <translation>un terrain si bas se remplirait d’eau</translation>
    </message>
    <message>
        <source>it would break into a tunnel</source>
        <translation>cela percerait un tunnel</translation>
    </message>
    <message>
        <source>ground cannot be cut or filled by more than %1 cells; shape a smaller area</source>
        <translation>on ne peut creuser ou remblayer de plus de %1 cases&#xa0;; choisissez une zone plus petite</translation>
    </message>
    <message>
        <source>other work is planned there; let it be done, or call it off</source>
        <translation>d’autres travaux y sont prévus&#xa0;; laissez-les finir, ou annulez-les</translation>
    </message>
    <message>
        <source>this town&apos;s rules have no earthworks</source>
        <translation>les règles de cette ville n’ont pas de terrassements</translation>
    </message>
    <message>
        <source>ground is shaped at most %1 cells a side at a time</source>
        <translation>on terrasse au plus %1 cases de côté à la fois</translation>
    </message>
    <message>
        <source>a ramp there would be too steep; make it longer</source>
        <translation>la rampe serait trop raide&#xa0;; allongez-la</translation>
    </message>
    <message>
        <source>the ground there has that shape already</source>
        <translation>le terrain a déjà cette forme</translation>
    </message>
    <message>
        <source>it would swing off the map</source>
        <translation>la courbe sortirait de la carte</translation>
    </message>
    <message>
        <source>the water is too wide; this bridge can span %1 cells</source>
        <translation>l’eau est trop large&#xa0;; ce pont peut franchir %1 cases</translation>
    </message>
    <message>
        <source>it would end in the water; carry it on to the bank</source>
        <translation>cela finirait dans l’eau&#xa0;; prolongez jusqu’à la rive</translation>
    </message>
    <message>
        <source>Plans a curved road, with bridges where it meets water</source>
        <translation>Trace une route courbe, avec des ponts là où elle rencontre l’eau</translation>
    </message>
    <message>
        <source>a bridge must cross water</source>
        <translation>un pont doit franchir de l’eau</translation>
    </message>
    <message>
        <source>Drops the part of a curved road that is not built yet</source>
        <translation>Abandonne la partie d’une route courbe qui reste à faire</translation>
    </message>
    <message>
        <source>Moves the building under the first cell, by its least corner</source>
        <translation>Déplace le bâtiment de la première case, par son plus petit coin</translation>
    </message>
    <message>
        <source>it stands there already</source>
        <translation>il s’y trouve déjà</translation>
    </message>
    <message>
        <source>it is to be pulled down</source>
        <translation>il doit être démoli</translation>
    </message>
    <message>
        <source>Lets work begin on the plans in an area, or makes plans of its sites</source>
        <translation>Lance les projets d’une zone, ou remet ses chantiers en projet</translation>
    </message>
    <message>
        <source>that is neither a road nor a bridge</source>
        <translation>ce n’est ni une route ni un pont</translation>
    </message>
    <message>
        <source>Levels, raises or lowers the ground, or makes a ramp of it</source>
        <translation>Nivelle, élève ou abaisse le terrain, ou en fait une rampe</translation>
    </message>
    <message>
        <source>only an exact shape takes a height</source>
        <translation>seule une forme exacte prend une hauteur</translation>
    </message>
    <message>
        <source>Drops the earthworks that are not done yet</source>
        <translation>Abandonne les terrassements qui restent à faire</translation>
    </message>
    <message>
        <source>Has a store&apos;s goods carried to others, and none brought</source>
        <translation>Fait porter les biens d’un dépôt vers d’autres, sans rien y apporter</translation>
    </message>
    <message>
        <source>Gives land to a district, or with 0 to none</source>
        <translation>Attribue un terrain à un quartier, ou à aucun avec 0</translation>
    </message>
    <message>
        <source>the districts would be in too many pieces</source>
        <translation>les quartiers seraient trop morcelés</translation>
    </message>
    <message>
        <source>Names a district, or takes its name away</source>
        <translation>Nomme un quartier, ou lui retire son nom</translation>
    </message>
    <message>
        <source>a route must begin at a store</source>
        <translation>une liaison doit partir d’un dépôt</translation>
    </message>
    <message>
        <source>a route must end at a store or a market</source>
        <translation>une liaison doit aboutir à un dépôt ou à un marché</translation>
    </message>
    <message>
        <source>a route must lead to another store</source>
        <translation>une liaison doit mener à un autre dépôt</translation>
    </message>
    <message>
        <source>that store has no place for such goods</source>
        <translation>ce dépôt n’est pas fait pour de tels biens</translation>
    </message>
    <message>
        <source>Has carters take goods from one store to another</source>
        <translation>Fait porter des biens d’un dépôt à un autre par les charretiers</translation>
    </message>
    <message>
        <source>there is no route between them</source>
        <translation>il n’y a pas de liaison entre eux</translation>
    </message>
    <message>
        <source>name each good once, in the order of the rules</source>
        <translation>nommez chaque bien une fois, dans l’ordre des règles</translation>
    </message>
    <message>
        <source>other routes would bring the same goods back again</source>
        <translation>d’autres liaisons ramèneraient les mêmes biens</translation>
    </message>
    <message>
        <source>the town has too many routes; end one first</source>
        <translation>la ville a trop de liaisons&#xa0;; fermez-en une d’abord</translation>
    </message>
    <message>
        <source>Sets which goods a store takes</source>
        <translation>Fixe les biens qu’un dépôt accepte</translation>
    </message>
    <message>
        <source>Keeps at least and at most so many of a good in a store</source>
        <translation>Fixe le minimum et le maximum d’un bien dans un dépôt</translation>
    </message>
    <message>
        <source>the least amount is more than the most</source>
        <translation>le minimum dépasse le maximum</translation>
    </message>
    <message>
        <source>that store can hold only %1 of them</source>
        <translation>ce dépôt ne peut en contenir que %1</translation>
    </message>
    <message>
        <source>Chooses how homes with no style of their own look</source>
        <translation>Choisit l’aspect des maisons sans style propre</translation>
    </message>
    <message>
        <source>this town&apos;s rules have no house styles</source>
        <translation>les règles de cette ville n’ont pas de styles de maison</translation>
    </message>
    <message>
        <source>a great work cannot be moved once it is begun</source>
        <translation>un grand ouvrage commencé ne peut être déplacé</translation>
    </message>
    <message>
        <source>it is dug into the ground, and cannot be moved</source>
        <translation>c’est creusé dans le sol, et ne peut être déplacé</translation>
    </message>
    <message>
        <source>graves cannot be moved</source>
        <translation>les tombes ne peuvent être déplacées</translation>
    </message>
    <message>
        <source>its trees are planted, and cannot be moved</source>
        <translation>ses arbres sont plantés, et ne peuvent être déplacés</translation>
    </message>
    <message>
        <source>a crop is in the ground; move it after the harvest</source>
        <translation>une culture est en terre&#xa0;; déplacez-le après la récolte</translation>
    </message>
    <message>
        <source>its back must be to running water</source>
        <translation>il doit être adossé à une eau courante</translation>
    </message>
    <message>
        <source>its back must be to the sea</source>
        <translation>il doit être adossé à la mer</translation>
    </message>
    <message>
        <source>this land has no sea</source>
        <translation>ce pays n’a pas de mer</translation>
    </message>
    <message>
        <source>it is no PNG, JPEG or TIFF, or is cut short</source>
        <translation>ce n’est pas un PNG, un JPEG ni un TIFF, ou elle est tronquée</translation>
    </message>
    <message>
        <source>must be true, since only a bridge can be broken</source>
        <translation>doit valoir true, car seul un pont peut se rompre</translation>
    </message>
    <message>
        <source>must be false of what is solid</source>
        <translation>doit valoir false pour ce qui est plein</translation>
    </message>
    <message>
        <source>there is no room for any of them along there: %1</source>
        <translation>il n’y a de place pour aucun le long de ce tracé&#xa0;: %1</translation>
    </message>
    <message>
        <source>the water or what is built beside it holds that ground in place</source>
        <translation>l’eau ou ce qui est bâti à côté retient ce terrain</translation>
    </message>
    <message>
        <source>at most %1 corners are shaped at a time</source>
        <translation>on façonne au plus %1 coins à la fois</translation>
    </message>
    <message>
        <source>it needs %1 heights, one for each corner</source>
        <translation>il faut %1 hauteurs, une par coin</translation>
    </message>
    <message>
        <source>Gives each corner of the ground a height of its own</source>
        <translation>Donne à chaque coin du terrain sa propre hauteur</translation>
    </message>
    <message>
        <source>a row has at most %1 at a time</source>
        <translation>une rangée en compte au plus %1 à la fois</translation>
    </message>
    <message>
        <source>the bend is too sharp for it</source>
        <translation>le virage est trop serré pour cela</translation>
    </message>
    <message>
        <source>it can stand on a road only once the work there is done</source>
        <translation>cela ne peut aller sur une route qu’une fois les travaux finis</translation>
    </message>
    <message>
        <source>the ground there is being shaped again; let that be done first</source>
        <translation>le terrain y est de nouveau façonné&#xa0;; laissez d’abord finir</translation>
    </message>
    <message>
        <source>cannot start a process: %1</source>
        <translation>impossible de lancer un processus&#xa0;: %1</translation>
    </message>
    <message>
        <source>--always: %1</source>
        <translation>--always&#xa0;: %1</translation>
    </message>
    <message>
        <source>a hunt&apos;s script sets each town up, and cannot &apos;%1&apos;</source>
        <translation>le script d’une chasse prépare chaque ville, et ne peut contenir «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the start cannot be written on the first line of a script</source>
        <translation>le départ ne peut s’écrire sur la première ligne d’un script</translation>
    </message>
    <message>
        <source>ticks %1 to %2 are not a range of its history, which runs from %3 to %4</source>
        <translation>les ticks %1 à %2 ne sont pas une plage de son historique, qui va de %3 à %4</translation>
    </message>
    <message>
        <source>odds need at least one run, and a tick between two moments</source>
        <translation>il faut au moins un essai, et un tick entre deux instants</translation>
    </message>
    <message>
        <source>tick %1 came out otherwise when it was played again</source>
        <translation>le tick %1 a donné un autre résultat une fois rejoué</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is worked out from fields; name one of those, such as buildings[0].stock.log</source>
        <translation>«&#xa0;%1&#xa0;» se calcule à partir de champs&#xa0;; nommez-en un, comme buildings[0].stock.log</translation>
    </message>
    <message>
        <source>it is a save without history</source>
        <translation>c’est une sauvegarde sans historique</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a table: %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une table&#xa0;: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a table, such as citizens or buildings</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une table, comme citizens ou buildings</translation>
    </message>
    <message>
        <source>stacks cannot be sampled: %1</source>
        <translation>impossible d&apos;échantillonner les piles : %1</translation>
    </message>
    <message>
        <source>a save has failed its check at tick %1: %2</source>
        <translation>une sauvegarde a échoué à sa vérification au tick %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>expected always %1, but at tick %2 %3</source>
        <translation>on attendait toujours %1, mais au tick %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Rest of the heap</source>
        <translation>Reste du tas</translation>
    </message>
    <message>
        <source>Allocated, and in no named part: Qt&apos;s, the graphics driver&apos;s and the game&apos;s</source>
        <translation>Alloué, mais dans aucune partie nommée&#xa0;: à Qt, au pilote graphique et au jeu</translation>
    </message>
    <message>
        <source>Free heap</source>
        <translation>Tas libre</translation>
    </message>
    <message>
        <source>Freed, but kept by the allocator</source>
        <translation>Libéré, mais gardé par l’allocateur</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Piles</translation>
    </message>
    <message>
        <source>Of every thread</source>
        <translation>De tous les fils</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Its code, and the data that is built into it</source>
        <translation>Son code, et les données qui y sont intégrées</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliothèques</translation>
    </message>
    <message>
        <source>Mostly shared with other programs</source>
        <translation>Pour l’essentiel partagées avec d’autres programmes</translation>
    </message>
    <message>
        <source>Graphics driver&apos;s code</source>
        <translation>Code du pilote graphique</translation>
    </message>
    <message>
        <source>Its libraries, and the shaders that it has compiled for the processor</source>
        <translation>Ses bibliothèques, et les shaders qu’il a compilés pour le processeur</translation>
    </message>
    <message>
        <source>Graphics driver&apos;s maps</source>
        <translation>Projections du pilote graphique</translation>
    </message>
    <message>
        <source>Shared with the graphics device or the display</source>
        <translation>Partagées avec la carte graphique ou l’affichage</translation>
    </message>
    <message>
        <source>Mapped files</source>
        <translation>Fichiers projetés</translation>
    </message>
    <message>
        <source>Fonts, locales and caches</source>
        <translation>Polices, paramètres régionaux et caches</translation>
    </message>
    <message>
        <source>Other maps</source>
        <translation>Autres projections</translation>
    </message>
    <message>
        <source>The variables of libraries, and what they map for themselves</source>
        <translation>Les variables des bibliothèques, et ce qu’elles projettent elles-mêmes</translation>
    </message>
    <message>
        <source>Named, but not resident</source>
        <translation>Nommé, mais non résident</translation>
    </message>
    <message>
        <source>Not touched yet, or swapped out</source>
        <translation>Pas encore touché, ou en zone d’échange</translation>
    </message>
    <message>
        <source>Played on in a new epoch</source>
        <translation>Poursuivie dans une nouvelle époque</translation>
    </message>
    <message>
        <source>With %1, and the later orders</source>
        <translation>Avec %1, et les ordres suivants</translation>
    </message>
    <message>
        <source>Moved to tick %2: %1</source>
        <translation>Déplacé au tick %2&#xa0;: %1</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Sans %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Avec %1</translation>
    </message>
    <message>
        <source>%1 is never &apos;%2&apos;</source>
        <translation>%1 ne vaut jamais «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies within too many other tables</source>
        <translation>«&#xa0;%1&#xa0;» est imbriqué dans trop d’autres tables</translation>
    </message>
    <message>
        <source>for %1[%2], %3</source>
        <translation>pour %1[%2], %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a path, which only goals and scripts can name</source>
        <translation>«&#xa0;%1&#xa0;» est un chemin, que seuls les objectifs et les scripts peuvent nommer</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a figure of a town</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un chiffre d’une ville</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a figure nor a field that rules can name</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un chiffre ni un champ que les règles peuvent nommer</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is true or false, and no number</source>
        <translation>«&#xa0;%1&#xa0;» est vrai ou faux, et non un nombre</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>une table</translation>
    </message>
    <message>
        <source>Scenery at %1, %2</source>
        <translation>Décor en %1, %2</translation>
    </message>
    <message>
        <source>Land at %1, %2</source>
        <translation>Sol en %1, %2</translation>
    </message>
    <message>
        <source>Water at %1, %2</source>
        <translation>Eau en %1, %2</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Haute mer</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Ciel</translation>
    </message>
    <message>
        <source>Shadow spots</source>
        <translation>Taches d’ombre</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Particules</translation>
    </message>
    <message>
        <source>Rain or snow</source>
        <translation>Pluie ou neige</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marques</translation>
    </message>
    <message>
        <source>Outline of %1</source>
        <translation>Contour de %1</translation>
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
        <translation>%1× et plus</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Models %1</source>
        <translation>Modèles %1</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>Ground %1</source>
        <translation>Sol %1</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Tel que dessiné</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>Surdessin</translation>
    </message>
    <message>
        <source>Detail level</source>
        <translation>Niveau de détail</translation>
    </message>
    <message>
        <source>Checks the invariants after each order and every 600 ticks, or once; or that saves play on alike</source>
        <translation>Vérifie les invariants après chaque ordre et tous les 600 ticks, ou une fois&#xa0;; ou que les sauvegardes se poursuivent à l’identique</translation>
    </message>
    <message>
        <source>Runs for exactly that long; or until the condition holds, and fails if it does not in time</source>
        <translation>Avance exactement de cette durée&#xa0;; ou jusqu’à ce que la condition soit vraie, et échoue si elle ne l’est pas à temps</translation>
    </message>
    <message>
        <source>From here on, ends the run with status 1 at any tick that breaks it</source>
        <translation>Dès lors, termine avec le code 1 à tout tick où elle est fausse</translation>
    </message>
    <message>
        <source>Shows a field, an amount or the summary</source>
        <translation>Affiche un champ, une quantité ou le résumé</translation>
    </message>
    <message>
        <source>waited %1 ticks for %2, but at tick %3 %4</source>
        <translation>on a attendu %2 pendant %1 ticks, mais au tick %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and a length of time must follow the condition</source>
        <translation>«&#xa0;%1&#xa0;» et une durée doivent suivre la condition</translation>
    </message>
    <message>
        <source>Deaths of hunger</source>
        <translation>Morts de faim</translation>
    </message>
    <message>
        <source>Deaths of cold</source>
        <translation>Morts de froid</translation>
    </message>
    <message>
        <source>Deaths of illness</source>
        <translation>Morts de maladie</translation>
    </message>
    <message>
        <source>Deaths by drowning</source>
        <translation>Morts par noyade</translation>
    </message>
    <message>
        <source>Deaths of old age</source>
        <translation>Morts de vieillesse</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Décès</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Naissances</translation>
    </message>
    <message>
        <source>Departures</source>
        <translation>Départs</translation>
    </message>
    <message>
        <source>Homeless</source>
        <translation>Sans-abri</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>Malades</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Bonheur</translation>
    </message>
    <message>
        <source>Months of food</source>
        <translation>Mois de vivres</translation>
    </message>
    <message>
        <source>Months of fuel</source>
        <translation>Mois de combustible</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Renommée</translation>
    </message>
    <message>
        <source>Closing in on the tick…</source>
        <translation>Recherche du tick exact…</translation>
    </message>
    <message>
        <source>odds need at least one run, and time for it</source>
        <translation>il faut au moins un essai, et du temps pour le jouer</translation>
    </message>
    <message>
        <source>%1: the script&apos;s start would write over it, and it holds something else; remove it, or give the script another name</source>
        <translation>%1&#xa0;: le début du script écraserait ce fichier, qui contient autre chose&#xa0;; supprimez-le ou donnez un autre nom au script</translation>
    </message>
    <message>
        <source>Shrinking: trial %1. Orders left: %2 of %3.</source>
        <translation>Réduction&#xa0;: essai %1. Ordres restants&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>there is nothing to shrink: %1</source>
        <translation>il n’y a rien à réduire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Playing it once more…</source>
        <translation>Dernière exécution…</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Ombre</translation>
    </message>
    <message>
        <source>Shadow map</source>
        <translation>Carte d’ombres</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Reflet</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Allocations are being sampled already</source>
        <translation>Les allocations sont déjà échantillonnées</translation>
    </message>
    <message>
        <source>Room for the profile</source>
        <translation>Place pour le profil</translation>
    </message>
    <message>
        <source>What the profiler has set aside and not filled yet</source>
        <translation>Ce que le profileur a réservé et pas encore rempli</translation>
    </message>
</context>
<context>
    <name>GoodsPage</name>
    <message>
        <source>Lacks %1</source>
        <translation>Manque&#xa0;: %1</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Goulot</translation>
    </message>
    <message>
        <source>The town has no goods.</source>
        <translation>La ville n’a aucun bien.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Sorties</translation>
    </message>
</context>
<context>
    <name>GoodsPanel</name>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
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
        <translation>Taille à tracer</translation>
    </message>
    <message>
        <source>%1 by %2 cells</source>
        <translation>%1 × %2 cases</translation>
    </message>
    <message>
        <source>Beds: %1</source>
        <translation>Lits&#xa0;: %1</translation>
    </message>
    <message>
        <source>Posts: %1</source>
        <translation>Postes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Radius: %1</source>
        <translation>Rayon&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Built in %n stages, each of</source>
        <translation>
            <numerusform>Bâti en %n étape, de</numerusform>
            <numerusform>Bâti en %n étapes, chacune de</numerusform>
        </translation>
    </message>
    <message>
        <source>Built of</source>
        <translation>Bâti de</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>Étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Once that stands</source>
        <translation>Une fois cela bâti</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bâtiments</translation>
    </message>
    <message>
        <source>Opens with</source>
        <translation>S’ouvre avec</translation>
    </message>
    <message>
        <source>Worked by</source>
        <translation>Personnel</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>Produit</translation>
    </message>
    <message>
        <source>Yields</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Kept stocked with</source>
        <translation>Approvisionné en</translation>
    </message>
    <message>
        <source>While it stands</source>
        <translation>Tant qu’il est debout</translation>
    </message>
    <message>
        <source>Wanted near their homes by</source>
        <translation>Souhaité près de chez eux par</translation>
    </message>
    <message>
        <source>A home of</source>
        <translation>Une maison de</translation>
    </message>
    <message>
        <source>A rising household makes it of</source>
        <translation>Un foyer qui s’élève la tire de</translation>
    </message>
    <message>
        <source>A rising household rebuilds it as</source>
        <translation>Un foyer qui s’élève la rebâtit en</translation>
    </message>
    <message>
        <source>Can be upgraded to</source>
        <translation>Peut être amélioré en</translation>
    </message>
    <message>
        <source>A food, of the grain group.</source>
        <translation>Un aliment, du groupe des céréales.</translation>
    </message>
    <message>
        <source>A food, of the vegetable group.</source>
        <translation>Un aliment, du groupe des légumes.</translation>
    </message>
    <message>
        <source>A food, of the fruit group.</source>
        <translation>Un aliment, du groupe des fruits.</translation>
    </message>
    <message>
        <source>A food, of the protein group.</source>
        <translation>Un aliment, du groupe des protéines.</translation>
    </message>
    <message>
        <source>A fuel, which warms homes.</source>
        <translation>Un combustible, qui chauffe les foyers.</translation>
    </message>
    <message numerus="yes">
        <source>A tool. It lasts %n months of work.</source>
        <translation>
            <numerusform>Un outil. Il dure %Ln mois de travail.</numerusform>
            <numerusform>Un outil. Il dure %Ln mois de travail.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A coat against the cold. It lasts %n months.</source>
        <translation>
            <numerusform>Un manteau contre le froid. Il dure %Ln mois.</numerusform>
            <numerusform>Un manteau contre le froid. Il dure %Ln mois.</numerusform>
        </translation>
    </message>
    <message>
        <source>A remedy, which keeps people well and shortens illness.</source>
        <translation>Un remède, qui garde en santé et abrège la maladie.</translation>
    </message>
    <message>
        <source>A drink, which cheers people at the tavern.</source>
        <translation>Une boisson, qui égaie les gens à la taverne.</translation>
    </message>
    <message>
        <source>In a barn, %1% of it spoils in a year.</source>
        <translation>Dans une grange, il s’en gâte %1&#xa0;% par an.</translation>
    </message>
    <message>
        <source>Its usual worth in trade is %1.</source>
        <translation>Sa valeur d’échange habituelle est de %1.</translation>
    </message>
    <message>
        <source>Nothing in the town makes it. It must be bought.</source>
        <translation>Rien en ville n’en produit. Il faut en acheter.</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Biens</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>Provient de</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Utilisé par</translation>
    </message>
    <message>
        <source>Wanted at home by</source>
        <translation>Souhaité à la maison par</translation>
    </message>
    <message>
        <source>Meets the need for</source>
        <translation>Répond au besoin</translation>
    </message>
    <message numerus="yes">
        <source>Goes into %n kinds of building.</source>
        <translation>
            <numerusform>Entre dans %Ln type de bâtiment.</numerusform>
            <numerusform>Entre dans %Ln types de bâtiments.</numerusform>
        </translation>
    </message>
    <message>
        <source>Goes into</source>
        <translation>Entre dans</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Métiers</translation>
    </message>
    <message>
        <source>Has no workplace, and goes wherever there is work. See the Trades dock.</source>
        <translation>N’a pas de lieu de travail, et va où il y a de l’ouvrage. Voir le panneau Métiers.</translation>
    </message>
    <message>
        <source>Rough work, which the higher standings shun.</source>
        <translation>Un gros travail, que fuient les hautes conditions.</translation>
    </message>
    <message>
        <source>Anyone may take it up.</source>
        <translation>Ouvert à tous.</translation>
    </message>
    <message>
        <source>The least standing for it</source>
        <translation>Condition minimale</translation>
    </message>
    <message>
        <source>Works at</source>
        <translation>Lieu de travail</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Utilise</translation>
    </message>
    <message>
        <source>Ornaments</source>
        <translation>Ornements</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Voir aussi</translation>
    </message>
    <message>
        <source>Beauty and nuisance</source>
        <translation>Beauté et nuisances</translation>
    </message>
</context>
<context>
    <name>GuidePanel</name>
    <message>
        <source>A good, a building, or any word</source>
        <translation>Un bien, un bâtiment ou un mot</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
</context>
<context>
    <name>HardshipPlate</name>
    <message>
        <source>Show the ground at risk</source>
        <translation>Montrer les terres menacées</translation>
    </message>
    <message>
        <source>Tell more</source>
        <translation>En dire plus</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Not yet open</source>
        <translation>Pas encore accessible</translation>
    </message>
    <message>
        <source>Build one</source>
        <translation>En bâtir un</translation>
    </message>
    <message>
        <source>Expected %1, at %2% strength. The town is %3% ready.</source>
        <translation>Attendu %1, avec une force de %2&#xa0;%. La ville est prête à %3&#xa0;%.</translation>
    </message>
    <message>
        <source>Nobody has been lost so far.</source>
        <translation>Aucune perte pour l’instant.</translation>
    </message>
    <message numerus="yes">
        <source>%n people have been lost so far.</source>
        <translation>
            <numerusform>Déjà %Ln personne perdue.</numerusform>
            <numerusform>Déjà %Ln personnes perdues.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HardshipWords</name>
    <message>
        <source>The town had heeded the omen, and was ready.</source>
        <translation>La ville avait écouté le présage, et elle était prête.</translation>
    </message>
    <message>
        <source>The town had done part of what was needed, and was %1% ready.</source>
        <translation>La ville avait fait une part du nécessaire, et était prête à %1&#xa0;%.</translation>
    </message>
    <message>
        <source>It found the town unprepared, only %1% ready.</source>
        <translation>La ville a été prise au dépourvu, prête à %1&#xa0;% seulement.</translation>
    </message>
    <message>
        <source>Nobody died of it.</source>
        <translation>Personne n’en est mort.</translation>
    </message>
    <message numerus="yes">
        <source>%n of its %1 people died.</source>
        <translation>
            <numerusform>Sur %1 habitants, %Ln est mort.</numerusform>
            <numerusform>Sur %1 habitants, %Ln sont morts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people left the valley.</source>
        <translation>
            <numerusform>%Ln personne a quitté la vallée.</numerusform>
            <numerusform>%Ln personnes ont quitté la vallée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings were lost.</source>
        <translation>
            <numerusform>%Ln bâtiment a été perdu.</numerusform>
            <numerusform>%Ln bâtiments ont été perdus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n refugees were taken in.</source>
        <translation>
            <numerusform>%Ln réfugié a été accueilli.</numerusform>
            <numerusform>%Ln réfugiés ont été accueillis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Word of how it came through has earned it %1 renown.</source>
        <translation>Le récit de sa résistance lui vaut %1 de renommée.</translation>
    </message>
    <message numerus="yes">
        <source>in %n months</source>
        <translation>
            <numerusform>dans %Ln mois</numerusform>
            <numerusform>dans %Ln mois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more months</source>
        <translation>
            <numerusform>encore %Ln mois</numerusform>
            <numerusform>encore %Ln mois</numerusform>
        </translation>
    </message>
    <message>
        <source>come through</source>
        <translation>épreuve surmontée</translation>
    </message>
    <message>
        <source>over</source>
        <translation>c’est fini</translation>
    </message>
    <message>
        <source>Months of food</source>
        <translation>Mois de vivres</translation>
    </message>
    <message>
        <source>Months of fuel</source>
        <translation>Mois de combustible</translation>
    </message>
    <message>
        <source>%1: buildings guarded</source>
        <translation>%1&#xa0;: bâtiments protégés</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>You lay out buildings and say what matters most; your people decide for themselves what to do next. Before the first winter they need homes, food and firewood. Click anyone or anything to see what it is doing, and what it lacks. If all goes wrong, open the timeline and go back.</source>
        <translation>Vous placez les bâtiments et fixez les priorités&#xa0;; vos habitants décident eux-mêmes de leur prochaine tâche. Avant le premier hiver, il leur faut des foyers, de la nourriture et des bûches. Cliquez sur quelqu’un ou quelque chose pour voir ce qu’il fait et ce qui lui manque. Si tout va mal, ouvrez la chronologie et revenez en arrière.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Se déplacer</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Incliner</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomer</translation>
    </message>
    <message>
        <source>Back to the town</source>
        <translation>Retour à la ville</translation>
    </message>
    <message>
        <source>Follow the selection</source>
        <translation>Suivre la sélection</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Turn a building</source>
        <translation>Tourner un bâtiment</translation>
    </message>
    <message>
        <source>Take its order back</source>
        <translation>Retirer son ordre</translation>
    </message>
    <message>
        <source>Esc, right click</source>
        <translation>Échap, clic droit</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Hurry to the next season, or notice</source>
        <translation>Filer à la saison ou à l’avis suivant</translation>
    </message>
    <message>
        <source>A tick back, or on</source>
        <translation>Un tick en arrière ou en avant</translation>
    </message>
    <message>
        <source>Play, Profile and Test layouts</source>
        <translation>Dispositions Jeu, Profil et Test</translation>
    </message>
    <message>
        <source>Quick save, quick load</source>
        <translation>Sauvegarde et chargement rapides</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>%1, arrows, drag</source>
        <translation>%1, flèches, glisser</translation>
    </message>
    <message>
        <source>%1, right drag</source>
        <translation>%1, glisser (bouton droit)</translation>
    </message>
    <message>
        <source>%1, wheel</source>
        <translation>%1, molette</translation>
    </message>
    <message>
        <source>Keep a view, and return to it</source>
        <translation>Garder une vue, et y revenir</translation>
    </message>
    <message>
        <source>Take back the last order</source>
        <translation>Retirer le dernier ordre</translation>
    </message>
    <message>
        <source>Full screen, screenshot</source>
        <translation>Plein écran, capture</translation>
    </message>
    <message>
        <source>Ask the steward</source>
        <translation>Consulter l’intendant</translation>
    </message>
    <message>
        <source>%1, Ctrl and wheel</source>
        <translation>%1, Ctrl et molette</translation>
    </message>
    <message>
        <source>By one degree</source>
        <translation>D’un degré</translation>
    </message>
    <message>
        <source>By a quarter</source>
        <translation>D’un quart de tour</translation>
    </message>
    <message>
        <source>Ctrl and drag</source>
        <translation>Ctrl et glisser</translation>
    </message>
    <message>
        <source>Aim its door</source>
        <translation>Orienter sa porte</translation>
    </message>
    <message>
        <source>Shift and a building</source>
        <translation>Maj et un bâtiment</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Sans alignement</translation>
    </message>
    <message>
        <source>Shift and another tool</source>
        <translation>Maj et un autre outil</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Plan, and release plans</source>
        <translation>Projeter, lancer les projets</translation>
    </message>
    <message>
        <source>Move a building</source>
        <translation>Déplacer un bâtiment</translation>
    </message>
    <message>
        <source>Copy a group, blueprints</source>
        <translation>Copier un groupe, modèles</translation>
    </message>
</context>
<context>
    <name>HindranceWords</name>
    <message>
        <source>Posts closed.</source>
        <translation>Postes fermés.</translation>
    </message>
    <message>
        <source>Short of workers, by the number set under Trades.</source>
        <translation>Manque de bras, à cause du nombre fixé dans Métiers.</translation>
    </message>
    <message>
        <source>Held back by a low target for %1.</source>
        <translation>Travail freiné par un objectif trop bas (%1).</translation>
    </message>
    <message>
        <source>Tied to a recipe that gives nothing of use.</source>
        <translation>La recette imposée ne donne rien d’utile.</translation>
    </message>
    <message>
        <source>Nobody free to work there.</source>
        <translation>Personne n’est libre pour y travailler.</translation>
    </message>
    <message>
        <source>Not yet finished.</source>
        <translation>Chantier inachevé.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Resume work: %1</source>
        <translation>Reprendre le travail&#xa0;: %1</translation>
    </message>
    <message>
        <source>Open its posts again: %1</source>
        <translation>Rouvrir les postes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Give the trade more workers: %1</source>
        <translation>Donner plus de bras au métier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Raise the target: %1</source>
        <translation>Relever l’objectif&#xa0;: %1</translation>
    </message>
    <message>
        <source>Let it choose what to make: %1</source>
        <translation>Laisser choisir quoi fabriquer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Free workers from other trades: %1</source>
        <translation>Libérer des bras d’autres métiers&#xa0;: %1</translation>
    </message>
    <message>
        <source>See to what stops the work: %1</source>
        <translation>Remédier à ce qui arrête le travail&#xa0;: %1</translation>
    </message>
    <message>
        <source>Build it first: %1</source>
        <translation>Bâtir en premier&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>HintPlate</name>
    <message>
        <source>Travelling through time: %1%</source>
        <translation>Voyage dans le temps&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Esc to stop</source>
        <translation>Échap pour arrêter</translation>
    </message>
    <message>
        <source>In the past</source>
        <translation>Dans le passé</translation>
    </message>
    <message>
        <source>This machine manages %1× of the %2× asked</source>
        <translation>Cette machine atteint %1× au lieu de %2×</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Playing on repeats what happened. Give any order to change it.</source>
        <translation>Continuer répète ce qui est arrivé. Donnez un ordre pour le changer.</translation>
    </message>
    <message>
        <source>In an older epoch</source>
        <translation>Dans une époque antérieure</translation>
    </message>
    <message>
        <source>What happened next cannot be played again. Playing on starts a branch.</source>
        <translation>La suite ne peut pas être rejouée. Continuer ouvre une branche.</translation>
    </message>
</context>
<context>
    <name>HistoryPlot</name>
    <message>
        <source>A point is added each month.</source>
        <translation>Un point s’ajoute chaque mois.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>HitchRows</name>
    <message>
        <source>on a core</source>
        <translation>sur un cœur</translation>
    </message>
</context>
<context>
    <name>HouseholdWords</name>
    <message>
        <source>They lack: %1.</source>
        <translation>Il leur manque&#xa0;: %1.</translation>
    </message>
    <message>
        <source>They have all that they want.</source>
        <translation>Ils ont tout ce qu’ils souhaitent.</translation>
    </message>
    <message>
        <source>Held at this standing, so they take nothing that only a higher one wants.</source>
        <translation>Maintenus à cette condition&#xa0;: ils ne prennent rien de ce que seule une plus haute souhaite.</translation>
    </message>
    <message>
        <source>They can become %1 once the town has this rank: %2.</source>
        <translation>Ils pourront devenir %1 quand la ville aura ce rang&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This kind of home cannot be rebuilt for a higher standing.</source>
        <translation>Une telle maison ne peut être rebâtie pour une plus haute condition.</translation>
    </message>
    <message>
        <source>Held back by: %1.</source>
        <translation>Ce qui les retient&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The materials are here. They rise when the builders have finished.</source>
        <translation>Les matériaux sont là. Ils s’élèveront quand les bâtisseurs auront fini.</translation>
    </message>
    <message>
        <source>They are fetching the materials to rebuild their home.</source>
        <translation>Ils vont chercher les matériaux pour rebâtir leur maison.</translation>
    </message>
    <message>
        <source>They have all that %1 want, and will rise if it lasts.</source>
        <translation>Ils ont tout ce que souhaitent les %1, et s’élèveront si cela dure.</translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln mois</numerusform>
            <numerusform>%Ln mois</numerusform>
        </translation>
    </message>
    <message>
        <source>They fall in</source>
        <translation>Ils déchoient dans</translation>
    </message>
    <message>
        <source>They leave the valley in</source>
        <translation>Ils quittent la vallée dans</translation>
    </message>
    <message>
        <source>Months to rise</source>
        <translation>Mois restants</translation>
    </message>
    <message>
        <source>Being rebuilt as: %1</source>
        <translation>Rebâtie en&#xa0;: %1</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Construit</translation>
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
        <translation>Pour devenir %1</translation>
    </message>
    <message>
        <source>To remain %1</source>
        <translation>Pour rester %1</translation>
    </message>
    <message>
        <source>Skill in this trade: %1.</source>
        <translation>Savoir-faire dans ce métier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Works at %1% of a beginner&apos;s pace.</source>
        <translation>Travaille à %1&#xa0;% du rythme d’un débutant.</translation>
    </message>
    <message>
        <source>Only %1 and above become masters.</source>
        <translation>Seuls les %1 et au-delà deviennent maîtres.</translation>
    </message>
    <message>
        <source>Learns faster beside a master.</source>
        <translation>Apprend plus vite auprès d’un maître.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Maîtrise</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <translation>Apprenti</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Savoir-faire</translation>
    </message>
    <message>
        <source>Workers must be</source>
        <translation>Ouvriers requis</translation>
    </message>
    <message>
        <source>%1 or higher</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>A post is open, and only %1 or higher can take it. Help more households to rise.</source>
        <translation>Un poste est libre, et seuls des %1 ou plus peuvent le prendre. Aidez plus de foyers à s’élever.</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Rough work</source>
        <translation>Gros travail</translation>
    </message>
    <message>
        <source>Slow and unhappy</source>
        <translation>Lent et mécontent</translation>
    </message>
    <message>
        <source>They will hand the post over to someone of a lower standing. Hold some homes back, so that there is one.</source>
        <translation>Le poste passera à quelqu’un de plus basse condition. Maintenez quelques maisons à la leur, pour qu’il y en ait.</translation>
    </message>
</context>
<context>
    <name>InspectorPanel</name>
    <message>
        <source>Click anything in the valley, or pick it from the list, to see all its fields.</source>
        <translation>Cliquez sur un élément de la vallée ou de la liste pour voir tous ses champs.</translation>
    </message>
    <message>
        <source>Run until: hunger &gt; 80</source>
        <translation>Jusqu’à&#xa0;: hunger &gt; 80</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Show in the valley</source>
        <translation>Montrer dans la vallée</translation>
    </message>
    <message>
        <source>The whole state</source>
        <translation>Tout l’état</translation>
    </message>
    <message>
        <source>Run backward until then</source>
        <translation>Reculer jusque-là</translation>
    </message>
    <message>
        <source>Run forward until then</source>
        <translation>Avancer jusque-là</translation>
    </message>
    <message>
        <source>Not there at this tick: %1</source>
        <translation>Absent à ce tick&#xa0;: %1</translation>
    </message>
    <message>
        <source>Set %1, as a logged order.</source>
        <translation>%1 modifié, par un ordre consigné.</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Refusé&#xa0;: %1</translation>
    </message>
    <message>
        <source>It was not found.</source>
        <translation>Rien n’a été trouvé.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Run back to its last change</source>
        <translation>Reculer jusqu’à son dernier changement</translation>
    </message>
    <message>
        <source>Run on to its next change</source>
        <translation>Avancer jusqu’à son prochain changement</translation>
    </message>
    <message>
        <source>Choose a field, or type a condition.</source>
        <translation>Choisissez un champ ou saisissez une condition.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>Copy value</source>
        <translation>Copier la valeur</translation>
    </message>
    <message>
        <source>It holds from tick %1.</source>
        <translation>C’est vrai à partir du tick %1.</translation>
    </message>
    <message>
        <source>It last holds at tick %1.</source>
        <translation>C’est vrai pour la dernière fois au tick %1.</translation>
    </message>
    <message>
        <source>It changes in tick %1, which has just run.</source>
        <translation>Cela change au tick %1, qui vient de passer.</translation>
    </message>
    <message>
        <source>It changes in tick %1, which runs next.</source>
        <translation>Cela change au tick %1, qui est le prochain.</translation>
    </message>
</context>
<context>
    <name>JobsPanel</name>
    <message>
        <source>Go there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>List the jobs up to now</source>
        <translation>Lister les tâches jusqu’à maintenant</translation>
    </message>
    <message>
        <source>citizens[%1], ticks %2 to %3</source>
        <translation>citizens[%1], ticks %2 à %3</translation>
    </message>
    <message>
        <source>Playing the last month again…</source>
        <translation>Le dernier mois est rejoué…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cells away</source>
        <translation>
            <numerusform>%1, à %Ln case</numerusform>
            <numerusform>%1, à %Ln cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a citizen to list their jobs.</source>
        <translation>Sélectionnez un habitant pour lister ses tâches.</translation>
    </message>
    <message>
        <source>Choose a job to see what was passed over, and why.</source>
        <translation>Choisissez une tâche pour voir ce qui a été écarté, et pourquoi.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Considered</source>
        <translation>Envisagé</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tâches</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>Move forward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Move back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Aller à gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Aller à droite</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Tourner à gauche</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Tourner à droite</translation>
    </message>
    <message>
        <source>Look from higher up</source>
        <translation>Regarder de plus haut</translation>
    </message>
    <message>
        <source>Look from lower down</source>
        <translation>Regarder de plus bas</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation>Cette touche ne peut pas servir.</translation>
    </message>
    <message>
        <source>%1 is kept for the menus and the camera.</source>
        <translation>%1 est réservée aux menus et à la caméra.</translation>
    </message>
    <message>
        <source>The camera needs a key by itself, without Ctrl, Alt or Shift.</source>
        <translation>La caméra demande une touche seule, sans Ctrl, Alt ni Maj.</translation>
    </message>
    <message>
        <source>“%1” had %2, and now has no key.</source>
        <translation>«&#xa0;%1&#xa0;» avait %2, et n’a plus de touche.</translation>
    </message>
    <message>
        <source>“%1” had %2, and now has %3.</source>
        <translation>«&#xa0;%1&#xa0;» avait %2, et a maintenant %3.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Features</source>
        <translation>Éléments naturels</translation>
    </message>
    <message>
        <source>Citizens</source>
        <translation>Habitants</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bâtiments</translation>
    </message>
    <message>
        <source>Herds</source>
        <translation>Hardes</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Sentiers</translation>
    </message>
    <message>
        <source>Homes</source>
        <translation>Logis</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Stockage</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Vivres</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Matériaux</translation>
    </message>
    <message>
        <source>Crafts</source>
        <translation>Artisanat</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Naissance</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Came of age</source>
        <translation>Majorité</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Union</translation>
    </message>
    <message>
        <source>Moved home</source>
        <translation>Déménagement</translation>
    </message>
    <message>
        <source>Went hungry</source>
        <translation>Faim</translation>
    </message>
    <message>
        <source>Froze</source>
        <translation>Froid</translation>
    </message>
    <message>
        <source>Fell ill</source>
        <translation>Maladie</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Guérison</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Décès</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Construit</translation>
    </message>
    <message>
        <source>Demolished</source>
        <translation>Démolition</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Destruction</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Fire out</source>
        <translation>Feu éteint</translation>
    </message>
    <message>
        <source>Crop frozen</source>
        <translation>Récolte gelée</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Épuisé</translation>
    </message>
    <message>
        <source>Tier raised</source>
        <translation>Étage bâti</translation>
    </message>
    <message>
        <source>Beacon lit</source>
        <translation>Phare allumé</translation>
    </message>
    <message>
        <source>Disaster struck</source>
        <translation>Catastrophe</translation>
    </message>
    <message>
        <source>Merchant arrived</source>
        <translation>Arrivée du marchand</translation>
    </message>
    <message>
        <source>Merchant left</source>
        <translation>Départ du marchand</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Achat</translation>
    </message>
    <message>
        <source>Newcomers ask</source>
        <translation>Demande d’arrivants</translation>
    </message>
    <message>
        <source>Newcomers left</source>
        <translation>Départ d’arrivants</translation>
    </message>
    <message>
        <source>Food low</source>
        <translation>Peu de vivres</translation>
    </message>
    <message>
        <source>Fuel low</source>
        <translation>Peu de combustible</translation>
    </message>
    <message>
        <source>Town died</source>
        <translation>Fin de la ville</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Diet</source>
        <translation>Alimentation</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Illness</source>
        <translation>Maladie</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Foyer</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Conjoint</translation>
    </message>
    <message>
        <source>Grief</source>
        <translation>Deuil</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Phare</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Enfant</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>Adulte</translation>
    </message>
    <message>
        <source>Elder</source>
        <translation>Ancien</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>No work</source>
        <translation>Pas de travail</translation>
    </message>
    <message>
        <source>Too young</source>
        <translation>Trop jeune</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>Malade</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>No workers</source>
        <translation>Pas de travailleurs</translation>
    </message>
    <message>
        <source>No builders</source>
        <translation>Pas de bâtisseurs</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>Déblaiement</translation>
    </message>
    <message>
        <source>No materials</source>
        <translation>Pas de matériaux</translation>
    </message>
    <message>
        <source>No storage</source>
        <translation>Pas de stockage</translation>
    </message>
    <message>
        <source>Target met</source>
        <translation>Objectif atteint</translation>
    </message>
    <message>
        <source>Nothing near</source>
        <translation>Rien à proximité</translation>
    </message>
    <message>
        <source>Out of season</source>
        <translation>Hors saison</translation>
    </message>
    <message>
        <source>No seed</source>
        <translation>Pas de semences</translation>
    </message>
    <message>
        <source>No animals</source>
        <translation>Pas de bêtes</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Pas de trajet</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Trop loin</translation>
    </message>
    <message>
        <source>No food</source>
        <translation>Pas de vivres</translation>
    </message>
    <message>
        <source>No warmth</source>
        <translation>Pas de chaleur</translation>
    </message>
    <message>
        <source>No fuel</source>
        <translation>Pas de combustible</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>En feu</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Choisi</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>Plus loin</translation>
    </message>
    <message>
        <source>Unsuitable</source>
        <translation>Inadapté</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Inaccessible</translation>
    </message>
    <message>
        <source>Roadworks</source>
        <translation>Travaux de voirie</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Réservations</translation>
    </message>
    <message>
        <source>No need</source>
        <translation>Pas besoin</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Achevé</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Réservé</translation>
    </message>
    <message>
        <source>Called back</source>
        <translation>Rappelé</translation>
    </message>
    <message>
        <source>Would cut off</source>
        <translation>Couperait le passage</translation>
    </message>
    <message>
        <source>Builders busy</source>
        <translation>Bâtisseurs occupés</translation>
    </message>
    <message>
        <source>Pits</source>
        <translation>Mines</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Étoffes</translation>
    </message>
    <message>
        <source>Civic</source>
        <translation>Édifices</translation>
    </message>
    <message>
        <source>Great works</source>
        <translation>Grands ouvrages</translation>
    </message>
    <message>
        <source>Work begun</source>
        <translation>Ouvrage commencé</translation>
    </message>
    <message>
        <source>Work waits</source>
        <translation>Ouvrage en attente</translation>
    </message>
    <message>
        <source>Work finished</source>
        <translation>Ouvrage achevé</translation>
    </message>
    <message>
        <source>Dilapidated</source>
        <translation>Délabré</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Effondré</translation>
    </message>
    <message>
        <source>Omen</source>
        <translation>Présage</translation>
    </message>
    <message>
        <source>Hardship began</source>
        <translation>Début d’épreuve</translation>
    </message>
    <message>
        <source>Hardship passed</source>
        <translation>Fin d’épreuve</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Ascension</translation>
    </message>
    <message>
        <source>Fell</source>
        <translation>Déclin</translation>
    </message>
    <message>
        <source>Departed</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Dilemma raised</source>
        <translation>Dilemme posé</translation>
    </message>
    <message>
        <source>Dilemma answered</source>
        <translation>Dilemme tranché</translation>
    </message>
    <message>
        <source>Dilemma lapsed</source>
        <translation>Dilemme échu</translation>
    </message>
    <message>
        <source>Dilemma dropped</source>
        <translation>Dilemme abandonné</translation>
    </message>
    <message>
        <source>Charter offered</source>
        <translation>Charte offerte</translation>
    </message>
    <message>
        <source>Charter taken</source>
        <translation>Charte prise</translation>
    </message>
    <message>
        <source>Festival began</source>
        <translation>Fête commencée</translation>
    </message>
    <message>
        <source>Festival held</source>
        <translation>Fête célébrée</translation>
    </message>
    <message>
        <source>Festival called off</source>
        <translation>Fête annulée</translation>
    </message>
    <message>
        <source>Neighbour met</source>
        <translation>Nouveau voisin</translation>
    </message>
    <message>
        <source>Trouble began</source>
        <translation>Nouvelles d&apos;un voisin</translation>
    </message>
    <message>
        <source>Convoy left</source>
        <translation>Départ d&apos;un convoi</translation>
    </message>
    <message>
        <source>Convoy returned</source>
        <translation>Retour d&apos;un convoi</translation>
    </message>
    <message>
        <source>Vessel launched</source>
        <translation>Véhicule achevé</translation>
    </message>
    <message>
        <source>Vessel lost</source>
        <translation>Véhicule perdu</translation>
    </message>
    <message>
        <source>Vessel retired</source>
        <translation>Véhicule hors d&apos;usage</translation>
    </message>
    <message>
        <source>Contract offered</source>
        <translation>Contrat proposé</translation>
    </message>
    <message>
        <source>Contract kept</source>
        <translation>Contrat tenu</translation>
    </message>
    <message>
        <source>Contract broken</source>
        <translation>Contrat rompu</translation>
    </message>
    <message>
        <source>Rank gained</source>
        <translation>Rang obtenu</translation>
    </message>
    <message>
        <source>Rank lost</source>
        <translation>Rang perdu</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Débloqué</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Céréales</translation>
    </message>
    <message>
        <source>Vegetables</source>
        <translation>Légumes</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Fruits</translation>
    </message>
    <message>
        <source>Protein</source>
        <translation>Protéines</translation>
    </message>
    <message>
        <source>Rough work</source>
        <translation>Gros travail</translation>
    </message>
    <message>
        <source>Low standing</source>
        <translation>Condition trop basse</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Prise en cours</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Inondé</translation>
    </message>
    <message>
        <source>Beauty</source>
        <translation>Beauté</translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>Cadre de vie</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Refusé</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>En projet</translation>
    </message>
    <message>
        <source>Nothing to cart</source>
        <translation>Rien à charrier</translation>
    </message>
    <message>
        <source>Bridge broken</source>
        <translation>Pont rompu</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Commands and their keys</source>
        <translation>Les commandes et leurs touches</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Back to the usual keys</source>
        <translation>Touches par défaut</translation>
    </message>
    <message>
        <source>Click a command, or press Enter on it, to change its key.</source>
        <translation>Cliquez sur une commande, ou appuyez sur Entrée, pour changer sa touche.</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Appuyez sur une touche…</translation>
    </message>
    <message>
        <source>Esc keeps the key that it has, and Backspace leaves it with none.</source>
        <translation>Échap garde la touche actuelle, et Retour arrière la retire.</translation>
    </message>
</context>
<context>
    <name>Ladders</name>
    <message>
        <source>Ranks</source>
        <translation>Rangs</translation>
    </message>
    <message>
        <source>Earned by</source>
        <translation>S’obtient par</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Ouvre</translation>
    </message>
    <message>
        <source>Opens later</source>
        <translation>Ouvre plus tard</translation>
    </message>
    <message>
        <source>Households may become</source>
        <translation>Les foyers peuvent devenir</translation>
    </message>
    <message>
        <source>Brings the seed of</source>
        <translation>Apporte les semences de</translation>
    </message>
    <message>
        <source>While the town has it</source>
        <translation>Tant que la ville le détient</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Voir aussi</translation>
    </message>
    <message>
        <source>Ranks and renown</source>
        <translation>Rangs et renommée</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Conditions</translation>
    </message>
    <message>
        <source>The town must have this rank</source>
        <translation>La ville doit avoir ce rang</translation>
    </message>
    <message>
        <source>They want: %1</source>
        <translation>Ils souhaitent&#xa0;: %1</translation>
    </message>
    <message>
        <source>And all that these want</source>
        <translation>Et tout ce que souhaitent ceux-ci</translation>
    </message>
    <message>
        <source>They live in</source>
        <translation>Leur maison</translation>
    </message>
    <message>
        <source>Trades that open to them</source>
        <translation>Métiers qui s’ouvrent à eux</translation>
    </message>
    <message>
        <source>How households rise</source>
        <translation>L’ascension des foyers</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>the name of this file&apos;s language, in that language</comment>
        <translation>Français</translation>
    </message>
    <message>
        <source>small</source>
        <comment>or &apos;capital&apos;, if nouns begin with one inside a sentence</comment>
        <translation>small</translation>
    </message>
</context>
<context>
    <name>LeverWords</name>
    <message>
        <source>Everyone works %1% faster</source>
        <translation>Tout le monde travaille %1 % plus vite</translation>
    </message>
    <message>
        <source>Everyone works %1% slower</source>
        <translation>Tout le monde travaille %1 % moins vite</translation>
    </message>
    <message>
        <source>Mills on the river run %1% faster</source>
        <translation>Les moulins de la rivière tournent %1 % plus vite</translation>
    </message>
    <message>
        <source>Mills on the river run %1% slower</source>
        <translation>Les moulins de la rivière tournent %1 % moins vite</translation>
    </message>
    <message>
        <source>Harvests are %1% larger</source>
        <translation>Les récoltes augmentent de %1 %</translation>
    </message>
    <message>
        <source>Harvests are %1% smaller</source>
        <translation>Les récoltes diminuent de %1 %</translation>
    </message>
    <message>
        <source>People eat %1% more</source>
        <translation>On mange %1 % de plus</translation>
    </message>
    <message>
        <source>People eat %1% less</source>
        <translation>On mange %1 % de moins</translation>
    </message>
    <message>
        <source>Hearths burn %1% more fuel</source>
        <translation>Les âtres brûlent %1 % de combustible en plus</translation>
    </message>
    <message>
        <source>Hearths burn %1% less fuel</source>
        <translation>Les âtres brûlent %1 % de combustible en moins</translation>
    </message>
    <message>
        <source>Stores spoil %1% faster</source>
        <translation>Les réserves se gâtent %1 % plus vite</translation>
    </message>
    <message>
        <source>Stores spoil %1% more slowly</source>
        <translation>Les réserves se gâtent %1 % moins vite</translation>
    </message>
    <message>
        <source>Households use up %1% more wares</source>
        <translation>Les foyers usent %1 % de biens en plus</translation>
    </message>
    <message>
        <source>Households use up %1% fewer wares</source>
        <translation>Les foyers usent %1 % de biens en moins</translation>
    </message>
    <message>
        <source>%1% more children are born</source>
        <translation>%1 % de naissances en plus</translation>
    </message>
    <message>
        <source>%1% fewer children are born</source>
        <translation>%1 % de naissances en moins</translation>
    </message>
    <message>
        <source>Newcomers come %1% more often</source>
        <translation>Les nouveaux venus arrivent %1 % plus souvent</translation>
    </message>
    <message>
        <source>Newcomers come %1% less often</source>
        <translation>Les nouveaux venus arrivent %1 % moins souvent</translation>
    </message>
    <message>
        <source>Illness is %1% more likely</source>
        <translation>Le risque de maladie monte de %1 %</translation>
    </message>
    <message>
        <source>Illness is %1% less likely</source>
        <translation>Le risque de maladie baisse de %1 %</translation>
    </message>
    <message>
        <source>Fire is %1% more likely</source>
        <translation>Le risque d’incendie monte de %1 %</translation>
    </message>
    <message>
        <source>Fire is %1% less likely</source>
        <translation>Le risque d’incendie baisse de %1 %</translation>
    </message>
    <message>
        <source>Buildings wear %1% faster</source>
        <translation>Les bâtiments s’usent %1 % plus vite</translation>
    </message>
    <message>
        <source>Buildings wear %1% more slowly</source>
        <translation>Les bâtiments s’usent %1 % moins vite</translation>
    </message>
    <message>
        <source>Trades are learnt %1% faster</source>
        <translation>Les métiers s’apprennent %1 % plus vite</translation>
    </message>
    <message>
        <source>Trades are learnt %1% more slowly</source>
        <translation>Les métiers s’apprennent %1 % moins vite</translation>
    </message>
    <message>
        <source>Pupils learn %1% faster</source>
        <translation>Les élèves apprennent %1 % plus vite</translation>
    </message>
    <message>
        <source>Pupils learn %1% more slowly</source>
        <translation>Les élèves apprennent %1 % moins vite</translation>
    </message>
    <message>
        <source>What the town buys costs %1% more</source>
        <translation>Les achats de la ville coûtent %1 % de plus</translation>
    </message>
    <message>
        <source>What the town buys costs %1% less</source>
        <translation>Les achats de la ville coûtent %1 % de moins</translation>
    </message>
    <message>
        <source>What the town sells fetches %1% more</source>
        <translation>Les ventes de la ville rapportent %1 % de plus</translation>
    </message>
    <message>
        <source>What the town sells fetches %1% less</source>
        <translation>Les ventes de la ville rapportent %1 % de moins</translation>
    </message>
    <message>
        <source>Merchants come %1% more often</source>
        <translation>Les marchands viennent %1 % plus souvent</translation>
    </message>
    <message>
        <source>Merchants come %1% less often</source>
        <translation>Les marchands viennent %1 % moins souvent</translation>
    </message>
    <message>
        <source>It rains %1% more often</source>
        <translation>Il pleut %1 % plus souvent</translation>
    </message>
    <message>
        <source>It rains %1% less often</source>
        <translation>Il pleut %1 % moins souvent</translation>
    </message>
    <message>
        <source>It is %1° warmer</source>
        <translation>Il fait %1° de plus</translation>
    </message>
    <message>
        <source>It is %1° colder</source>
        <translation>Il fait %1° de moins</translation>
    </message>
    <message>
        <source>Health rises by %1</source>
        <translation>La santé monte de %1</translation>
    </message>
    <message>
        <source>Health falls by %1</source>
        <translation>La santé baisse de %1</translation>
    </message>
    <message>
        <source>Happiness rises by %1</source>
        <translation>Le bonheur monte de %1</translation>
    </message>
    <message>
        <source>Happiness falls by %1</source>
        <translation>Le bonheur baisse de %1</translation>
    </message>
    <message>
        <source>%1 more renown a year</source>
        <translation>%1 de renommée en plus par an</translation>
    </message>
    <message>
        <source>%1 less renown a year</source>
        <translation>%1 de renommée en moins par an</translation>
    </message>
    <message>
        <source>%1: works %2% faster</source>
        <translation>%1&#xa0;: travaille %2 % plus vite</translation>
    </message>
    <message>
        <source>%1: works %2% slower</source>
        <translation>%1&#xa0;: travaille %2 % moins vite</translation>
    </message>
    <message>
        <source>%1: %2% more from the same work</source>
        <translation>%1&#xa0;: %2 % de plus pour le même travail</translation>
    </message>
    <message>
        <source>%1: %2% less from the same work</source>
        <translation>%1&#xa0;: %2 % de moins pour le même travail</translation>
    </message>
    <message>
        <source>No newcomers come</source>
        <translation>Aucun nouveau venu n’arrive</translation>
    </message>
    <message>
        <source>No merchants come</source>
        <translation>Aucun marchand ne vient</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Which to list</source>
        <translation>Que lister</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 en tout</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>LogisticsWords</name>
    <message>
        <source>In no district</source>
        <translation>Hors quartier</translation>
    </message>
    <message>
        <source>District %1</source>
        <translation>Quartier %1</translation>
    </message>
    <message>
        <source>Lost store</source>
        <translation>Dépôt disparu</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A store, and the district that it stands in.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>One of its stores is gone or unfinished. It goes on once a store stands there.</source>
        <translation>L’un de ses dépôts a disparu ou est inachevé. Elle reprendra dès qu’un dépôt s’y dressera.</translation>
    </message>
    <message>
        <source>There is no way between its stores. Build a bridge.</source>
        <translation>Aucun passage ne relie ses dépôts. Bâtissez un pont.</translation>
    </message>
    <message>
        <source>No carters come here, or go so far. Build a yard for them nearby, and staff it.</source>
        <translation>Aucun charretier ne vient ici, ou ne va si loin. Bâtissez-leur une cour à proximité, et pourvoyez ses postes.</translation>
    </message>
    <message>
        <source>The first store has none of these goods to spare.</source>
        <translation>Le premier dépôt n’a aucun de ces biens à céder.</translation>
    </message>
    <message>
        <source>The second store is full, or at its most.</source>
        <translation>Le second dépôt est plein, ou à son maximum.</translation>
    </message>
    <message>
        <source>Goods wait for a cart, which comes for half a load or a month after the last. If it takes longer, the carters are too few.</source>
        <translation>Les biens attendent une charrette, qui vient pour une demi-charge ou un mois après la dernière. Si c’est plus long, les charretiers sont trop peu nombreux.</translation>
    </message>
</context>
<context>
    <name>MeasureWords</name>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation>GPU&#xa0;: %1</translation>
    </message>
    <message>
        <source>allocations</source>
        <translation>allocations</translation>
    </message>
    <message>
        <source>Processor time</source>
        <translation>Temps processeur</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Guide to goods and buildings</source>
        <translation>Guide des biens et des bâtiments</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>New town…</source>
        <translation>Nouvelle ville…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Charger…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Sauvegarder sous…</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Sauvegarde rapide</translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation>Chargement rapide</translation>
    </message>
    <message>
        <source>Export a replay…</source>
        <translation>Exporter un enregistrement…</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Sauvegarde automatique</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>Chaque minute</translation>
    </message>
    <message>
        <source>Every 5 minutes</source>
        <translation>Toutes les 5 minutes</translation>
    </message>
    <message>
        <source>Every 15 minutes</source>
        <translation>Toutes les 15 minutes</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Orders</source>
        <translation>&amp;Ordres</translation>
    </message>
    <message>
        <source>Take back the last order</source>
        <translation>Retirer le dernier ordre</translation>
    </message>
    <message>
        <source>There is no order to take back.</source>
        <translation>Il n’y a aucun ordre à retirer.</translation>
    </message>
    <message>
        <source>Give it again</source>
        <translation>Le redonner</translation>
    </message>
    <message>
        <source>No order has been taken back.</source>
        <translation>Aucun ordre n’a été retiré.</translation>
    </message>
    <message>
        <source>Let the steward run the town</source>
        <translation>Confier la ville à l’intendant</translation>
    </message>
    <message>
        <source>Check invariants while playing</source>
        <translation>Vérifier les invariants en jouant</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Temps</translation>
    </message>
    <message>
        <source>Pause or play</source>
        <translation>Pause ou lecture</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Lire à l’envers</translation>
    </message>
    <message>
        <source>As fast as it can go</source>
        <translation>Aussi vite que possible</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Vitesse %1</translation>
    </message>
    <message>
        <source>Hurry to the next season</source>
        <translation>Filer à la saison suivante</translation>
    </message>
    <message>
        <source>Hurry to the next notice</source>
        <translation>Filer à l’avis suivant</translation>
    </message>
    <message>
        <source>Step a tick</source>
        <translation>Avancer d’un tick</translation>
    </message>
    <message>
        <source>Step a tick back</source>
        <translation>Reculer d’un tick</translation>
    </message>
    <message>
        <source>Step an update</source>
        <translation>Avancer d’un cycle</translation>
    </message>
    <message>
        <source>Step an update back</source>
        <translation>Reculer d’un cycle</translation>
    </message>
    <message>
        <source>Skip a month</source>
        <translation>Avancer d’un mois</translation>
    </message>
    <message>
        <source>Go back a month</source>
        <translation>Reculer d’un mois</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Afficha&amp;ge</translation>
    </message>
    <message>
        <source>Back to the town</source>
        <translation>Retour à la ville</translation>
    </message>
    <message>
        <source>Follow the selection</source>
        <translation>Suivre la sélection</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation>Aucun calque</translation>
    </message>
    <message>
        <source>Work radius</source>
        <translation>Rayon de travail</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Bonheur</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Trajets</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Régions</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Réservations</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Son…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Take a screenshot</source>
        <translation>Faire une capture d’écran</translation>
    </message>
    <message>
        <source>Keep this view as %1</source>
        <translation>Garder cette vue en %1</translation>
    </message>
    <message>
        <source>Go to view %1</source>
        <translation>Aller à la vue %1</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Basse</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Haute</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Render scale</source>
        <translation>Échelle de rendu</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenêtre</translation>
    </message>
    <message>
        <source>Play layout</source>
        <translation>Disposition Jeu</translation>
    </message>
    <message>
        <source>Profile layout</source>
        <translation>Disposition Profil</translation>
    </message>
    <message>
        <source>Test layout</source>
        <translation>Disposition Test</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Sauvegardé&#xa0;: %1</translation>
    </message>
    <message>
        <source>The screenshot could not be written to %1.</source>
        <translation>La capture d’écran n’a pas pu être écrite dans %1.</translation>
    </message>
    <message>
        <source>Scenarios…</source>
        <translation>Scénarios…</translation>
    </message>
    <message>
        <source>Back to the title screen</source>
        <translation>Retour à l’écran titre</translation>
    </message>
    <message>
        <source>Click someone first, and the camera can follow them.</source>
        <translation>Cliquez d’abord sur quelqu’un, et la caméra pourra le suivre.</translation>
    </message>
    <message>
        <source>This view is kept as %1.</source>
        <translation>Cette vue est gardée en %1.</translation>
    </message>
    <message>
        <source>No view is kept as %1 yet. Press %2 to keep this one.</source>
        <translation>Aucune vue n’est encore gardée en %1. Appuyez sur %2 pour garder celle-ci.</translation>
    </message>
    <message>
        <source>Achievements…</source>
        <translation>Succès…</translation>
    </message>
    <message>
        <source>Ask the steward what to do next</source>
        <translation>Demander conseil à l’intendant</translation>
    </message>
    <message>
        <source>Walking time</source>
        <translation>Temps de marche</translation>
    </message>
    <message>
        <source>Fire cover</source>
        <translation>Défense incendie</translation>
    </message>
    <message>
        <source>Take up this release&apos;s rules…</source>
        <translation>Adopter les règles de cette version…</translation>
    </message>
    <message>
        <source>Lodes</source>
        <translation>Filons</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Flood risk</source>
        <translation>Risque de crue</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Usure</translation>
    </message>
    <message>
        <source>Beauty</source>
        <translation>Beauté</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Fumée</translation>
    </message>
    <message>
        <source>Stench</source>
        <translation>Puanteur</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Bruit</translation>
    </message>
    <message>
        <source>Export or shrink as a script…</source>
        <translation>Exporter ou réduire en script…</translation>
    </message>
    <message>
        <source>Step a drawn frame</source>
        <translation>Avancer d’une image dessinée</translation>
    </message>
    <message>
        <source>Step a drawn frame back</source>
        <translation>Reculer d’une image dessinée</translation>
    </message>
</context>
<context>
    <name>MerchantPanel</name>
    <message>
        <source>For sale</source>
        <translation>En vente</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>At dock</source>
        <translation>À quai</translation>
    </message>
    <message>
        <source>Fetches</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Pay with</source>
        <translation>Payer avec</translation>
    </message>
    <message>
        <source>Keep at the dock, to pay with</source>
        <translation>Garder à quai, pour payer</translation>
    </message>
    <message>
        <source>Buy from every boat, up to</source>
        <translation>Acheter à chaque bateau, jusqu’à</translation>
    </message>
    <message>
        <source>%1 seed for %2</source>
        <translation>Semences (%1) pour %2</translation>
    </message>
    <message>
        <source>%1, a pair, for %2</source>
        <translation>%1, un couple, pour %2</translation>
    </message>
    <message>
        <source>Merchants come by river, once the town has a trading dock.</source>
        <translation>Les marchands viennent par la rivière, dès que la ville a un quai.</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Offre</translation>
    </message>
    <message>
        <source>Standing order</source>
        <translation>Commande permanente</translation>
    </message>
    <message>
        <source>Amount to buy</source>
        <translation>Quantité à acheter</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>Pay with what is kept</source>
        <translation>Payer avec la réserve</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Marchand</translation>
    </message>
    <message>
        <source>Pay with the chosen good</source>
        <translation>Payer avec le bien choisi</translation>
    </message>
    <message>
        <source>Buy now</source>
        <translation>Acheter maintenant</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>A merchant of %1</source>
        <translation>Un marchand : %1</translation>
    </message>
    <message>
        <source>The trading dock</source>
        <translation>Le quai marchand</translation>
    </message>
    <message>
        <source>Choose what to buy. The goods to pay with fetch %1.</source>
        <translation>Choisissez quoi acheter. Les biens pour payer valent %1.</translation>
    </message>
    <message>
        <source>Total %1, for %2. Paid with %3.</source>
        <translation>Total %1, pour %2. Payé avec %3.</translation>
    </message>
    <message>
        <source>Total %1, for %2. The goods to pay with fetch only %3.</source>
        <translation>Total %1, pour %2. Les biens pour payer ne valent que %3.</translation>
    </message>
    <message>
        <source>Paid with %1.</source>
        <translation>Payé avec %1.</translation>
    </message>
    <message>
        <source>The goods to pay with do not cover it.</source>
        <translation>Les biens pour payer ne suffisent pas.</translation>
    </message>
    <message numerus="yes">
        <source>Moored for %n more seconds. Prices move as the town buys and sells.</source>
        <translation>
            <numerusform>À quai pour encore %n seconde. Achats et ventes font bouger les prix.</numerusform>
            <numerusform>À quai pour encore %n secondes. Achats et ventes font bouger les prix.</numerusform>
        </translation>
    </message>
    <message>
        <source>A boat is on its way, with these prices.</source>
        <translation>Un bateau est en route, avec ces prix.</translation>
    </message>
    <message>
        <source>The markets are closed, and no boat will come until they open.</source>
        <translation>Les marchés sont fermés, et aucun bateau ne viendra avant leur réouverture.</translation>
    </message>
    <message>
        <source>No merchant is near. These are the best prices of those who may come.</source>
        <translation>Aucun marchand en vue. Voici les meilleurs prix de ceux qui peuvent venir.</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>À acheter</translation>
    </message>
    <message>
        <source>In town</source>
        <translation>En ville</translation>
    </message>
    <message>
        <source>The boat has nothing left.</source>
        <translation>Le bateau n&apos;a plus rien.</translation>
    </message>
    <message>
        <source>To pay with</source>
        <translation>Pour payer</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Paie</translation>
    </message>
    <message>
        <source>The stores are empty.</source>
        <translation>Les réserves sont vides.</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Make the trade</source>
        <translation>Conclure</translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Map of the valley</source>
        <translation>Carte de la vallée</translation>
    </message>
</context>
<context>
    <name>NewTownDialog</name>
    <message>
        <source>New town</source>
        <translation>Nouvelle ville</translation>
    </message>
    <message>
        <source>Begin with</source>
        <translation>Commencer avec</translation>
    </message>
    <message>
        <source>A few families and a cart</source>
        <translation>Quelques familles et une charrette</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Valleys</source>
        <translation>Vallées</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Montagnes</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Petite</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Immense</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Climat</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>Carte du relief</translation>
    </message>
    <message>
        <source>Left empty, the settlers choose</source>
        <translation>Si vide, les colons choisissent</translation>
    </message>
    <message>
        <source>Another valley</source>
        <translation>Une autre vallée</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Disasters</source>
        <translation>Catastrophes</translation>
    </message>
    <message>
        <source>A ready-made town of %1</source>
        <translation>Une ville toute faite de %1 habitants</translation>
    </message>
    <message>
        <source>Fire, storm, blight, murrain and disease. Each can be switched later.</source>
        <translation>Incendie, tempête, mildiou, épizootie et épidémie. Chacune se règle plus tard.</translation>
    </message>
    <message>
        <source>The same number always gives the same valley.</source>
        <translation>Le même nombre donne toujours la même vallée.</translation>
    </message>
    <message>
        <source>Vast</source>
        <translation>Gigantesque</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Pression</translation>
    </message>
    <message>
        <source>How hard and how often hardships come. With no disasters it is calm. It can be changed later.</source>
        <translation>La force et la fréquence des épreuves. Sans catastrophes, tout reste calme. Modifiable plus tard.</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Côte</translation>
    </message>
    <message>
        <source>Highlands</source>
        <translation>Hautes terres</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>Lacs</translation>
    </message>
    <message>
        <source>A PNG, JPEG or TIFF, or none</source>
        <translation>Un PNG, JPEG ou TIFF, ou rien</translation>
    </message>
    <message>
        <source>A picture to shape the land by: the brighter, the higher. On a coast, its low ground is sea.</source>
        <translation>Une image qui donne son relief au pays&#xa0;: plus c’est clair, plus c’est haut. Sur une côte, les parties basses sont la mer.</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.tif *.tiff)</source>
        <translation>Images (*.png *.jpg *.jpeg *.tif *.tiff)</translation>
    </message>
</context>
<context>
    <name>NodeDetails</name>
    <message>
        <source>%1 in store, for a target of %2</source>
        <translation>%1 en stock, pour un objectif de %2</translation>
    </message>
    <message>
        <source>With no more made, it lasts %1</source>
        <translation>Sans production, le stock tient %1</translation>
    </message>
    <message>
        <source>+%1 a year  %2</source>
        <translation>+%1 par an  %2</translation>
    </message>
    <message>
        <source>−%1 a year  %2</source>
        <translation>−%1 par an  %2</translation>
    </message>
    <message>
        <source>Made at home, by people with time to spare.</source>
        <translation>Fait à la maison, par ceux qui ont du temps libre.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 posts filled. Lately:</source>
        <translation>%1&#xa0;: postes pourvus, %2 sur %3. Récemment&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message numerus="yes">
        <source>%n newcomers ask to join. They need homes and food, and may bring illness.</source>
        <translation>
            <numerusform>%Ln arrivant demande à s’installer. Il lui faut un toit et des vivres, et il peut apporter la maladie.</numerusform>
            <numerusform>%Ln arrivants demandent à s’installer. Il leur faut un toit et des vivres, et ils peuvent apporter la maladie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Welcome them</source>
        <translation>Les accueillir</translation>
    </message>
    <message>
        <source>Send them on</source>
        <translation>Les renvoyer</translation>
    </message>
    <message>
        <source>This town is played without rewinding, so time only goes forward.</source>
        <translation>Cette ville se joue sans retour en arrière&#xa0;: le temps ne fait qu’avancer.</translation>
    </message>
    <message>
        <source>Read how it happened</source>
        <translation>Lire ce qui s’est passé</translation>
    </message>
    <message>
        <source>See how it ended</source>
        <translation>Voir la fin</translation>
    </message>
    <message>
        <source>If nothing changes:</source>
        <translation>Si rien ne change&#xa0;:</translation>
    </message>
    <message>
        <source>The forecast sees no new trouble in the year ahead.</source>
        <translation>La prévision ne voit aucun nouveau souci dans l’année à venir.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Now open: %1.</source>
        <translation>Désormais ouvert&#xa0;: %1.</translation>
    </message>
    <message>
        <source>An older epoch can be seen only at its keyframes. This is the last before %1.</source>
        <translation>Une époque antérieure n’est visible qu’à ses instantanés. Voici le dernier avant %1.</translation>
    </message>
</context>
<context>
    <name>OrdersPanel</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>Intendant</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>%1 (refused)</source>
        <translation>%1 (refusé)</translation>
    </message>
    <message>
        <source>Every order given will be listed here, as a line of script.</source>
        <translation>Chaque ordre donné figurera ici, en ligne de script.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>The tick to move the order to</source>
        <translation>Le tick où déplacer l’ordre</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Delete the order</source>
        <translation>Supprimer l’ordre</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>A new epoch begins</source>
        <translation>Une nouvelle époque commence</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Export or shrink as a script…</source>
        <translation>Exporter ou réduire en script…</translation>
    </message>
    <message>
        <source>Trying the orders…</source>
        <translation>Essai des ordres…</translation>
    </message>
    <message>
        <source>No order since the fork is refused.</source>
        <translation>Aucun ordre n’est refusé depuis la bifurcation.</translation>
    </message>
    <message numerus="yes">
        <source>%n orders are now refused. The first: %1</source>
        <translation>
            <numerusform>%Ln ordre est désormais refusé&#xa0;: %1</numerusform>
            <numerusform>%Ln ordres sont désormais refusés. Le premier&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Refusé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Which orders are refused, and why?</source>
        <translation>Quels ordres sont refusés, et pourquoi&#xa0;?</translation>
    </message>
</context>
<context>
    <name>OverlayLegend</name>
    <message>
        <source>No overlay</source>
        <translation>Aucun calque</translation>
    </message>
    <message>
        <source>Work radius</source>
        <translation>Rayon de travail</translation>
    </message>
    <message>
        <source>Each ring holds the land that a building works or serves. Where rings overlap, they share it.</source>
        <translation>Chaque cercle contient le terrain qu’un bâtiment exploite ou dessert. Là où ils se chevauchent, ils le partagent.</translation>
    </message>
    <message>
        <source>Walking time</source>
        <translation>Temps de marche</translation>
    </message>
    <message>
        <source>From the nearest store, at speed 1. Select a building to measure from its door.</source>
        <translation>Depuis le dépôt le plus proche, à la vitesse 1. Sélectionnez un bâtiment pour mesurer depuis sa porte.</translation>
    </message>
    <message>
        <source>Up to %1 s</source>
        <translation>Jusqu’à %1 s</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Fields and orchards yield more on rich soil.</source>
        <translation>Champs et vergers donnent plus sur un sol riche.</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Pauvre</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>Riche</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Bonheur</translation>
    </message>
    <message>
        <source>Of those who live in each home.</source>
        <translation>Celui des habitants de chaque foyer.</translation>
    </message>
    <message>
        <source>Wretched</source>
        <translation>Misérables</translation>
    </message>
    <message>
        <source>Getting by</source>
        <translation>Ça peut aller</translation>
    </message>
    <message>
        <source>Happy</source>
        <translation>Heureux</translation>
    </message>
    <message>
        <source>Fire cover</source>
        <translation>Défense incendie</translation>
    </message>
    <message>
        <source>A fire is fought only where a well is within reach, or open water is close by.</source>
        <translation>Un feu n’est combattu que si un puits est à portée, ou de l’eau toute proche.</translation>
    </message>
    <message>
        <source>Within reach of a well</source>
        <translation>À portée d’un puits</translation>
    </message>
    <message>
        <source>Can be saved</source>
        <translation>Peut être sauvé</translation>
    </message>
    <message>
        <source>Would burn down</source>
        <translation>Brûlerait</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Trajets</translation>
    </message>
    <message>
        <source>The way that each walker still has to go.</source>
        <translation>Le chemin qu’il reste à faire à chaque marcheur.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Régions</translation>
    </message>
    <message>
        <source>There is a way to walk between any two cells of one colour.</source>
        <translation>On peut marcher entre deux cases quelconques d’une même couleur.</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Réservations</translation>
    </message>
    <message>
        <source>A line joins each citizen to what their job holds.</source>
        <translation>Un trait relie chaque habitant à ce que sa tâche réserve.</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Biens</translation>
    </message>
    <message>
        <source>Room for goods</source>
        <translation>Place pour des biens</translation>
    </message>
    <message>
        <source>A place to work</source>
        <translation>Un lieu de travail</translation>
    </message>
    <message>
        <source>Lodes</source>
        <translation>Filons</translation>
    </message>
    <message>
        <source>A mine or a salt pan must have its middle on a lode of its own mineral.</source>
        <translation>Une mine ou une saline doit avoir son centre sur un filon de son minéral.</translation>
    </message>
    <message>
        <source>Flood risk</source>
        <translation>Risque de crue</translation>
    </message>
    <message>
        <source>How far the river would come, by the height of the ground and the dykes that guard it.</source>
        <translation>Jusqu’où irait la rivière, selon la hauteur du sol et les digues qui le protègent.</translation>
    </message>
    <message>
        <source>Wet feet</source>
        <translation>Les pieds dans l’eau</translation>
    </message>
    <message>
        <source>Stores and crops are lost</source>
        <translation>Réserves et récoltes perdues</translation>
    </message>
    <message>
        <source>Swept away</source>
        <translation>Tout est emporté</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Usure</translation>
    </message>
    <message>
        <source>Builders mend what is worn, with its own materials. Left alone, it falls.</source>
        <translation>Les bâtisseurs réparent ce qui est usé, avec ses propres matériaux. Sinon, il s’effondre.</translation>
    </message>
    <message>
        <source>In good repair</source>
        <translation>En bon état</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Délabré</translation>
    </message>
    <message>
        <source>About to fall</source>
        <translation>Près de s’effondrer</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>A square at the door marks a household that is not rising.</source>
        <translation>Un carré devant la porte marque un foyer qui ne s’élève pas.</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Retenus</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>En déclin</translation>
    </message>
    <message>
        <source>Held by you</source>
        <translation>Maintenu par vous</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Jusqu’à %1</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>Plus de %1</translation>
    </message>
</context>
<context>
    <name>PaletteButton</name>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
</context>
<context>
    <name>PastNotices</name>
    <message>
        <source>Topic</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Every topic</source>
        <translation>Tous les sujets</translation>
    </message>
    <message>
        <source>Past notices</source>
        <translation>Avis passés</translation>
    </message>
    <message>
        <source>Choose a notice to go to its place, or a death to read its story.</source>
        <translation>Choisissez un avis pour aller sur place, ou un décès pour lire son histoire.</translation>
    </message>
    <message>
        <source>Mute…</source>
        <translation>Taire…</translation>
    </message>
    <message>
        <source>Topics that are ticked bring no notice over the view</source>
        <translation>Les sujets cochés n’affichent aucun avis sur la vue</translation>
    </message>
    <message>
        <source>Search by name or word</source>
        <translation>Chercher un nom ou un mot</translation>
    </message>
    <message>
        <source>Whatever the town has had notice of is listed here, newest first.</source>
        <translation>Tous les avis reçus par la ville figurent ici, du plus récent au plus ancien.</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Avis</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Avis</translation>
    </message>
    <message>
        <source>Only what is selected</source>
        <translation>La sélection seulement</translation>
    </message>
</context>
<context>
    <name>PeoplePanel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%n people: %1 of working age, %2 without a home, %3 ill.
Health %4%, happiness %5%.
%6</source>
        <translation>
            <numerusform>%Ln habitant. En âge de travailler&#xa0;: %1, sans foyer&#xa0;: %2, malades&#xa0;: %3.
Santé %4&#xa0;%, bonheur %5&#xa0;%.
%6</numerusform>
            <numerusform>%Ln habitants. En âge de travailler&#xa0;: %1, sans foyer&#xa0;: %2, malades&#xa0;: %3.
Santé %4&#xa0;%, bonheur %5&#xa0;%.
%6</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has died.</source>
        <translation>Personne n’est mort.</translation>
    </message>
    <message>
        <source>Deaths: %1.</source>
        <translation>Décès&#xa0;: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitants</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Of working age</source>
        <translation>En âge de travailler</translation>
    </message>
    <message>
        <source>Ages</source>
        <translation>Âges</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Besoins</translation>
    </message>
    <message>
        <source>Met, in percent</source>
        <translation>Satisfaits, en pour cent</translation>
    </message>
</context>
<context>
    <name>Phases</name>
    <message>
        <source>news</source>
        <translation>nouvelles</translation>
    </message>
    <message>
        <source>hud</source>
        <translation>HUD</translation>
    </message>
    <message>
        <source>window</source>
        <translation>fenêtre</translation>
    </message>
    <message>
        <source>thumbnail</source>
        <translation>vignette</translation>
    </message>
    <message>
        <source>microseconds of mixing</source>
        <translation>microsecondes de mixage</translation>
    </message>
    <message>
        <source>swap wait</source>
        <translation>attente d’affichage</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>caméra</translation>
    </message>
    <message>
        <source>picking</source>
        <translation>pointage</translation>
    </message>
    <message>
        <source>write file</source>
        <translation>écriture de fichier</translation>
    </message>
    <message>
        <source>read file</source>
        <translation>lecture de fichier</translation>
    </message>
    <message>
        <source>orders</source>
        <translation>ordres</translation>
    </message>
    <message>
        <source>history</source>
        <translation>historique</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>restauration</translation>
    </message>
    <message>
        <source>seek</source>
        <translation>saut</translation>
    </message>
    <message>
        <source>copy for file</source>
        <translation>copie pour fichier</translation>
    </message>
    <message>
        <source>unpack keyframe</source>
        <translation>décompression d’instantané</translation>
    </message>
    <message>
        <source>pack keyframe</source>
        <translation>compression d’instantané</translation>
    </message>
    <message>
        <source>keyframe</source>
        <translation>instantané</translation>
    </message>
    <message>
        <source>keyframes</source>
        <translation>instantanés</translation>
    </message>
    <message>
        <source>route tables</source>
        <translation>tables de trajets</translation>
    </message>
    <message>
        <source>route tables built</source>
        <translation>tables de trajets créées</translation>
    </message>
    <message>
        <source>cells searched</source>
        <translation>cases explorées</translation>
    </message>
    <message>
        <source>gates searched</source>
        <translation>portes explorées</translation>
    </message>
    <message>
        <source>regions</source>
        <translation>régions</translation>
    </message>
    <message>
        <source>routes</source>
        <translation>trajets</translation>
    </message>
    <message>
        <source>routes searched</source>
        <translation>trajets cherchés</translation>
    </message>
    <message>
        <source>chunks rebuilt</source>
        <translation>blocs reconstruits</translation>
    </message>
    <message>
        <source>mesh models</source>
        <translation>maillage des modèles</translation>
    </message>
    <message>
        <source>scene building</source>
        <translation>montage de la scène</translation>
    </message>
    <message>
        <source>scenery</source>
        <translation>décor</translation>
    </message>
    <message>
        <source>movers</source>
        <translation>mobiles</translation>
    </message>
    <message>
        <source>start graphics</source>
        <translation>démarrage graphique</translation>
    </message>
    <message>
        <source>shadow pass</source>
        <translation>passe d’ombre</translation>
    </message>
    <message>
        <source>reflection pass</source>
        <translation>passe de reflet</translation>
    </message>
    <message>
        <source>scene pass</source>
        <translation>passe de scène</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>triangles</translation>
    </message>
    <message>
        <source>draw calls</source>
        <translation>appels de dessin</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>particules</translation>
    </message>
    <message>
        <source>bytes uploaded</source>
        <translation>octets envoyés</translation>
    </message>
    <message>
        <source>chunks uploaded</source>
        <translation>blocs envoyés</translation>
    </message>
    <message>
        <source>graphics</source>
        <translation>graphismes</translation>
    </message>
    <message>
        <source>compile shaders</source>
        <translation>compilation des shaders</translation>
    </message>
    <message>
        <source>culling</source>
        <translation>élagage</translation>
    </message>
    <message>
        <source>uploads</source>
        <translation>envois</translation>
    </message>
    <message>
        <source>warm up</source>
        <translation>préchauffage</translation>
    </message>
    <message>
        <source>load</source>
        <translation>chargement</translation>
    </message>
    <message>
        <source>check invariants</source>
        <translation>contrôle des invariants</translation>
    </message>
    <message>
        <source>start game</source>
        <translation>début de partie</translation>
    </message>
    <message>
        <source>present</source>
        <translation>présentation</translation>
    </message>
    <message>
        <source>reports</source>
        <translation>rapports</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>requêtes</translation>
    </message>
    <message>
        <source>simulation</source>
        <translation>simulation</translation>
    </message>
    <message>
        <source>plants</source>
        <translation>plantes</translation>
    </message>
    <message>
        <source>features updated</source>
        <translation>éléments mis à jour</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vies</translation>
    </message>
    <message>
        <source>citizens updated</source>
        <translation>habitants mis à jour</translation>
    </message>
    <message>
        <source>buildings</source>
        <translation>bâtiments</translation>
    </message>
    <message>
        <source>buildings updated</source>
        <translation>bâtiments mis à jour</translation>
    </message>
    <message>
        <source>wildlife</source>
        <translation>faune</translation>
    </message>
    <message>
        <source>herds updated</source>
        <translation>hardes mises à jour</translation>
    </message>
    <message>
        <source>strips updated</source>
        <translation>bandes mises à jour</translation>
    </message>
    <message>
        <source>apply order</source>
        <translation>exécution d’ordre</translation>
    </message>
    <message>
        <source>find site</source>
        <translation>recherche d’emplacement</translation>
    </message>
    <message>
        <source>choose job</source>
        <translation>choix de tâche</translation>
    </message>
    <message>
        <source>jobs matched</source>
        <translation>tâches attribuées</translation>
    </message>
    <message>
        <source>citizens</source>
        <translation>habitants</translation>
    </message>
    <message>
        <source>citizens woken</source>
        <translation>habitants réveillés</translation>
    </message>
    <message>
        <source>weather</source>
        <translation>météo</translation>
    </message>
    <message>
        <source>map</source>
        <translation>carte</translation>
    </message>
    <message>
        <source>town</source>
        <translation>ville</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>tick</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>son</translation>
    </message>
    <message>
        <source>voices</source>
        <translation>voix</translation>
    </message>
    <message>
        <source>synthesis</source>
        <translation>synthèse</translation>
    </message>
    <message>
        <source>find plot</source>
        <translation>recherche de parcelle</translation>
    </message>
    <message>
        <source>steward</source>
        <translation>intendant</translation>
    </message>
    <message>
        <source>invariants</source>
        <translation>invariants</translation>
    </message>
    <message>
        <source>read rules</source>
        <translation>lecture des règles</translation>
    </message>
    <message>
        <source>rebuild derived</source>
        <translation>reconstruction des index</translation>
    </message>
    <message>
        <source>restore state</source>
        <translation>restauration de l’état</translation>
    </message>
    <message>
        <source>build town</source>
        <translation>création de la ville</translation>
    </message>
    <message>
        <source>shape terrain</source>
        <translation>modelage du terrain</translation>
    </message>
    <message>
        <source>grow wilderness</source>
        <translation>pousse de la nature</translation>
    </message>
    <message>
        <source>inspector panel</source>
        <translation>panneau Inspecteur</translation>
    </message>
    <message>
        <source>buckets panel</source>
        <translation>panneau Lots</translation>
    </message>
    <message>
        <source>differences panel</source>
        <translation>panneau Différences</translation>
    </message>
    <message>
        <source>compare panel</source>
        <translation>panneau Comparaison</translation>
    </message>
    <message>
        <source>culling panel</source>
        <translation>panneau Élagage</translation>
    </message>
    <message>
        <source>hitch panel</source>
        <translation>panneau Saccades</translation>
    </message>
    <message>
        <source>phase panel</source>
        <translation>panneau Phases</translation>
    </message>
    <message>
        <source>console panel</source>
        <translation>panneau Console</translation>
    </message>
    <message>
        <source>jobs panel</source>
        <translation>panneau Tâches</translation>
    </message>
    <message>
        <source>events panel</source>
        <translation>panneau Événements</translation>
    </message>
    <message>
        <source>orders panel</source>
        <translation>panneau Ordres</translation>
    </message>
    <message>
        <source>branches panel</source>
        <translation>panneau Branches</translation>
    </message>
    <message>
        <source>timeline panel</source>
        <translation>panneau Chronologie</translation>
    </message>
    <message>
        <source>stocks panel</source>
        <translation>panneau Stocks</translation>
    </message>
    <message>
        <source>merchant panel</source>
        <translation>panneau Marchand</translation>
    </message>
    <message>
        <source>guide panel</source>
        <translation>panneau Guide</translation>
    </message>
    <message>
        <source>people panel</source>
        <translation>panneau Habitants</translation>
    </message>
    <message>
        <source>trades panel</source>
        <translation>panneau Métiers</translation>
    </message>
    <message>
        <source>town panel</source>
        <translation>panneau Ville</translation>
    </message>
    <message>
        <source>staging panel</source>
        <translation>panneau Mise en scène</translation>
    </message>
    <message>
        <source>unaccounted</source>
        <translation>divers</translation>
    </message>
    <message>
        <source>further marks</source>
        <translation>autres repères</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>profil</translation>
    </message>
    <message>
        <source>adviser</source>
        <translation>conseiller</translation>
    </message>
    <message>
        <source>notices panel</source>
        <translation>panneau Avis</translation>
    </message>
    <message>
        <source>state</source>
        <translation>état</translation>
    </message>
    <message>
        <source>note changes</source>
        <translation>noter les changements</translation>
    </message>
    <message>
        <source>plan undo</source>
        <translation>préparer l’annulation</translation>
    </message>
    <message>
        <source>clusters joined</source>
        <translation>secteurs reliés</translation>
    </message>
    <message>
        <source>walks costed</source>
        <translation>trajets évalués</translation>
    </message>
    <message>
        <source>sites examined</source>
        <translation>emplacements examinés</translation>
    </message>
    <message>
        <source>bridges</source>
        <translation>ponts</translation>
    </message>
    <message>
        <source>food limit</source>
        <translation>limite de nourriture</translation>
    </message>
    <message>
        <source>cells rated</source>
        <translation>cases évaluées</translation>
    </message>
    <message>
        <source>plots rated</source>
        <translation>parcelles évaluées</translation>
    </message>
    <message>
        <source>plan city</source>
        <translation>planifier la ville</translation>
    </message>
    <message>
        <source>chunks examined</source>
        <translation>blocs examinés</translation>
    </message>
    <message>
        <source>citizens examined</source>
        <translation>habitants examinés</translation>
    </message>
    <message>
        <source>citizens built</source>
        <translation>habitants mis en scène</translation>
    </message>
    <message>
        <source>council panel</source>
        <translation>panneau du conseil</translation>
    </message>
    <message>
        <source>standing panel</source>
        <translation>panneau des conditions</translation>
    </message>
    <message>
        <source>region panel</source>
        <translation>panneau Région</translation>
    </message>
    <message>
        <source>plan streets</source>
        <translation>tracé des rues</translation>
    </message>
    <message>
        <source>chains panel</source>
        <translation>panneau des filières</translation>
    </message>
    <message>
        <source>buildings panel</source>
        <translation>panneau des bâtiments</translation>
    </message>
    <message>
        <source>citizens panel</source>
        <translation>panneau des habitants</translation>
    </message>
    <message>
        <source>districts panel</source>
        <translation>panneau des quartiers</translation>
    </message>
    <message>
        <source>routes panel</source>
        <translation>panneau des liaisons</translation>
    </message>
    <message>
        <source>tick display</source>
        <translation>affichage du tick</translation>
    </message>
    <message>
        <source>why</source>
        <translation>cause</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>coin</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>walking cost</source>
        <translation>coût de marche</translation>
    </message>
    <message>
        <source>inspection</source>
        <translation>inspection</translation>
    </message>
    <message>
        <source>near</source>
        <translation>près de</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>portée</translation>
    </message>
    <message>
        <source>plots panel</source>
        <translation>panneau Courbes</translation>
    </message>
    <message>
        <source>watch panel</source>
        <translation>panneau Surveillance</translation>
    </message>
    <message>
        <source>why panel</source>
        <translation>panneau des causes</translation>
    </message>
    <message>
        <source>run again panel</source>
        <translation>panneau Rejouer</translation>
    </message>
    <message>
        <source>branch comparison panel</source>
        <translation>panneau Deux branches</translation>
    </message>
    <message>
        <source>meshes</source>
        <translation>maillages</translation>
    </message>
    <message>
        <source>chunks</source>
        <translation>blocs</translation>
    </message>
    <message>
        <source>allocations panel</source>
        <translation>panneau des allocations</translation>
    </message>
    <message>
        <source>candidates examined</source>
        <translation>candidats examinés</translation>
    </message>
</context>
<context>
    <name>PlotsPanel</name>
    <message>
        <source>A path or a figure</source>
        <translation>Chemin ou chiffre</translation>
    </message>
    <message>
        <source>Plot them again</source>
        <translation>Les tracer à nouveau</translation>
    </message>
    <message>
        <source>Running it again…</source>
        <translation>Nouvelle exécution…</translation>
    </message>
    <message>
        <source>Ticks %1 to %2</source>
        <translation>Ticks %1 à %2</translation>
    </message>
    <message>
        <source>Choose a field in the inspector and press Plot, or type one above. Shift-drag on the timeline to choose the range.</source>
        <translation>Choisissez un champ dans l’inspecteur et appuyez sur Tracer, ou saisissez-en un ci-dessus. Tracez la plage sur la chronologie avec Maj.</translation>
    </message>
    <message>
        <source>This branch alone</source>
        <translation>Cette branche seule</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Courbes</translation>
    </message>
</context>
<context>
    <name>PointerLabel</name>
    <message>
        <source>Grass</source>
        <translation>Herbe</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sable</translation>
    </message>
    <message>
        <source>Rocky ground</source>
        <translation>Sol rocheux</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Falaise</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lac</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cascade</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1&#xa0;: de %2 à %3</translation>
    </message>
    <message>
        <source>%1: %2 or more</source>
        <translation>%1&#xa0;: %2 ou plus</translation>
    </message>
    <message>
        <source>A walk of up to %1 s</source>
        <translation>Jusqu’à %1 s de marche</translation>
    </message>
    <message>
        <source>Soil: about %1%</source>
        <translation>Sol&#xa0;: environ %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>PreviewWords</name>
    <message>
        <source>It would yield next to nothing here</source>
        <translation>Ne donnerait presque rien ici</translation>
    </message>
    <message numerus="yes">
        <source>About %1 a year, with %n workers</source>
        <translation>
            <numerusform>Environ %1 par an, avec %Ln travailleur</numerusform>
            <numerusform>Environ %1 par an, avec %Ln travailleurs</numerusform>
        </translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, ou </translation>
    </message>
    <message>
        <source>The stores are short by %1</source>
        <translation>Il manque aux dépôts %1</translation>
    </message>
    <message numerus="yes">
        <source>%n left out. %1</source>
        <translation>
            <numerusform>%Ln omis. %1</numerusform>
            <numerusform>%Ln omis. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to twice that with idle hands</source>
        <translation>Jusqu’au double avec des bras libres</translation>
    </message>
    <message numerus="yes">
        <source>It bears within %n years</source>
        <translation>
            <numerusform>Donne d’ici %Ln an</numerusform>
            <numerusform>Donne d’ici %Ln ans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n beds</source>
        <translation>
            <numerusform>%Ln lit</numerusform>
            <numerusform>%Ln lits</numerusform>
        </translation>
    </message>
    <message>
        <source>Holds a weight of %1</source>
        <translation>Contient un poids de %1</translation>
    </message>
    <message>
        <source>Soil %1%</source>
        <translation>Sol %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1% left to dig</source>
        <translation>Reste %1&#xa0;% à extraire</translation>
    </message>
    <message numerus="yes">
        <source>%n trees or rocks to clear first</source>
        <translation>
            <numerusform>%Ln arbre ou rocher à déblayer d’abord</numerusform>
            <numerusform>%Ln arbres ou rochers à déblayer d’abord</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved aside to fit</source>
        <translation>Décalé pour tenir</translation>
    </message>
    <message>
        <source>Nobody can walk there from the town. It needs a bridge, a ramp or a tunnel</source>
        <translation>Personne ne peut y aller à pied depuis la ville. Il faut un pont, une rampe ou un tunnel</translation>
    </message>
    <message>
        <source>The bridge does not reach the other bank</source>
        <translation>Le pont n’atteint pas l’autre rive</translation>
    </message>
    <message>
        <source>It is broken where it is crossed out</source>
        <translation>Le tracé est coupé aux endroits barrés</translation>
    </message>
    <message>
        <source>This town&apos;s rules lack: %1</source>
        <translation>Il manque aux règles de cette ville&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>PricesPage</name>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>They offer</source>
        <translation>Leur offre</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>In town</source>
        <translation>En ville</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Convoi</translation>
    </message>
    <message>
        <source>The town knows nothing of their market yet.</source>
        <translation>La ville ne sait encore rien de leur marché.</translation>
    </message>
    <message>
        <source>Amount for the convoy</source>
        <translation>Quantité pour le convoi</translation>
    </message>
    <message>
        <source>Send once</source>
        <translation>Une fois</translation>
    </message>
    <message>
        <source>Make it the route</source>
        <translation>En ligne régulière</translation>
    </message>
    <message>
        <source>The convoy makes this voyage again and again, and buys nothing whose target is met.</source>
        <translation>Le convoi refait ce voyage sans cesse, et n&apos;achète rien dont l&apos;objectif est atteint.</translation>
    </message>
    <message>
        <source>want it</source>
        <translation>demandé</translation>
    </message>
    <message>
        <source>take it</source>
        <translation>accepté</translation>
    </message>
    <message>
        <source>Buy there: %1</source>
        <translation>Acheter là-bas : %1</translation>
    </message>
    <message>
        <source>Take to sell: %1</source>
        <translation>Emporter pour vendre : %1</translation>
    </message>
    <message>
        <source>Choose a load from what they want, and a list from what they offer. What is not needed to pay for the list comes home again.</source>
        <translation>Choisissez un chargement parmi leurs demandes, et une liste dans leur offre. Ce qui ne sert pas à payer la liste revient.</translation>
    </message>
    <message>
        <source>To send a convoy there, the town needs a boatyard for the river, or a wagon yard for the road.</source>
        <translation>Pour y envoyer un convoi, il faut un chantier de barges pour la rivière, ou une cour de roulage pour la route.</translation>
    </message>
    <message>
        <source>Today the load would fetch %1, and the list cost %2. They weigh %3 and %4, and the convoy holds %5.</source>
        <translation>Aujourd&apos;hui le chargement vaudrait %1, et la liste coûterait %2. Ils pèsent %3 et %4, et le convoi porte %5.</translation>
    </message>
    <message>
        <source>The town does not have all of the load yet.</source>
        <translation>La ville n&apos;a pas encore tout le chargement.</translation>
    </message>
    <message>
        <source>The load would not pay for all of the list.</source>
        <translation>Le chargement ne paierait pas toute la liste.</translation>
    </message>
    <message>
        <source>Paid with %1.</source>
        <translation>Payé avec %1.</translation>
    </message>
</context>
<context>
    <name>ProblemReporting</name>
    <message>
        <source>Report a problem…</source>
        <translation>Signaler un problème…</translation>
    </message>
    <message>
        <source>About Steading</source>
        <translation>À propos de Steading</translation>
    </message>
    <message>
        <source>A town-building game that can be rewound.

%1
Drawing with %2
Log: %3

Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>Un jeu de construction de ville où l’on peut remonter le temps.

%1
Rendu&#xa0;: %2
Journal&#xa0;: %3

Logiciel libre sous licence publique générale GNU, version 3 ou ultérieure, sans garantie.</translation>
    </message>
</context>
<context>
    <name>ProfileFiles</name>
    <message>
        <source>Profiles (*.profile);;All files (*)</source>
        <translation>Profils (*.profile);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tableaux (*.csv)</translation>
    </message>
    <message>
        <source>Chrome traces (*.json)</source>
        <translation>Traces Chrome (*.json)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Écrit&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>QuestionPlate</name>
    <message>
        <source>Hear it</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>A charter is offered</source>
        <translation>Une charte est offerte</translation>
    </message>
    <message numerus="yes">
        <source>%n months to answer</source>
        <translation>
            <numerusform>%Ln mois pour répondre</numerusform>
            <numerusform>%Ln mois pour répondre</numerusform>
        </translation>
    </message>
    <message>
        <source>It waits until you choose</source>
        <translation>Elle attend votre choix</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>The stores cannot spare %1.</source>
        <translation>Les réserves ne peuvent fournir %1.</translation>
    </message>
    <message>
        <source>With no answer, it is settled %1: “%2”</source>
        <translation>Sans réponse, l’affaire se règle %1&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>With no answer, it blows over %1.</source>
        <translation>Sans réponse, l’affaire s’oublie %1.</translation>
    </message>
    <message>
        <source>%1: a charter</source>
        <translation>%1&#xa0;: une charte</translation>
    </message>
    <message>
        <source>With its new rank the town may claim one right, and will live by it for good.</source>
        <translation>Avec son nouveau rang, la ville peut réclamer un droit, qui la régira pour toujours.</translation>
    </message>
    <message>
        <source>You can change your mind for a month. Then it is sealed.</source>
        <translation>Vous avez un mois pour changer d’avis. Ensuite, elle est scellée.</translation>
    </message>
</context>
<context>
    <name>RankBanner</name>
    <message>
        <source>The town has earned a new rank</source>
        <translation>La ville a gagné un nouveau rang</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Households may now become %1.</source>
        <translation>Les foyers peuvent désormais devenir %1.</translation>
    </message>
</context>
<context>
    <name>RankPlate</name>
    <message>
        <source>Renown</source>
        <translation>Renommée</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>The rank is slipping</source>
        <translation>Le rang vacille</translation>
    </message>
    <message numerus="yes">
        <source>lost in %n months</source>
        <translation>
            <numerusform>perdu dans %n mois</numerusform>
            <numerusform>perdu dans %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>All is met. It comes at the month&apos;s end.</source>
        <translation>Tout y est. Il viendra en fin de mois.</translation>
    </message>
    <message>
        <source>Renown, and what it gains in a year:</source>
        <translation>La renommée, et ce qu’elle gagne par an&#xa0;:</translation>
    </message>
    <message>
        <source>Nothing yet. Ranks, households of standing and fine buildings bring it.</source>
        <translation>Rien encore. Les rangs, les foyers de condition et les beaux bâtiments en apportent.</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>Oubli</translation>
    </message>
</context>
<context>
    <name>RegionMap</name>
    <message>
        <source>Map of the region</source>
        <translation>Carte de la région</translation>
    </message>
</context>
<context>
    <name>RegionPanel</name>
    <message>
        <source>Trade and kept contracts raise their regard, and it betters their prices.</source>
        <translation>Le commerce et les contrats tenus accroissent leur estime, qui améliore leurs prix.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>The rules of this town know no neighbours. Strangers come by boat.</source>
        <translation>Les règles de cette ville ne connaissent pas de voisins. Des étrangers viennent en bateau.</translation>
    </message>
    <message>
        <source>They will trade with the town once its rank is: %1.</source>
        <translation>Ils commerceront avec la ville à partir de ce rang : %1.</translation>
    </message>
    <message>
        <source>%1. %2 Until: %3.</source>
        <translation>%1. %2 Fin : %3.</translation>
    </message>
    <message>
        <source>The markets are closed.</source>
        <translation>Les marchés sont fermés.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Rompre</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Contracts (%1)</source>
        <translation>Contrats (%1)</translation>
    </message>
    <message>
        <source>Call the voyage off</source>
        <translation>Annuler le voyage</translation>
    </message>
    <message>
        <source>End the route</source>
        <translation>Fermer la ligne</translation>
    </message>
    <message>
        <source>Convoys (%1)</source>
        <translation>Convois (%1)</translation>
    </message>
    <message>
        <source>None is on offer. Neighbours offer contracts to a town that they can reach.</source>
        <translation>Aucun n&apos;est proposé. Les voisins proposent des contrats à une ville qu&apos;ils peuvent atteindre.</translation>
    </message>
    <message>
        <source>A boatyard or a wagon yard lets the town send its own goods to market.</source>
        <translation>Un chantier de barges ou une cour de roulage permet à la ville de porter ses biens au marché.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
</context>
<context>
    <name>RegionWords</name>
    <message>
        <source>%1 has heard of the town, and will trade with it.</source>
        <translation>%1 : on y a entendu parler de la ville, et on veut commercer avec elle.</translation>
    </message>
    <message>
        <source>News from %1: %2.</source>
        <translation>Des nouvelles (%1) : %2.</translation>
    </message>
    <message>
        <source>A convoy has left for %1.</source>
        <translation>Un convoi est parti pour %1.</translation>
    </message>
    <message>
        <source>A convoy is back from %1. The best of its cargo: %2.</source>
        <translation>Un convoi est de retour (%1). Le meilleur de sa cargaison : %2.</translation>
    </message>
    <message>
        <source>A convoy is back from %1, with nothing bought.</source>
        <translation>Un convoi est de retour (%1), sans avoir rien acheté.</translation>
    </message>
    <message>
        <source>%1 ready at its yard.</source>
        <translation>%1 prête à servir.</translation>
    </message>
    <message>
        <source>%1 lost between here and %2, with its share of the cargo.</source>
        <translation>%1 perdue entre ici et %2, avec sa part de la cargaison.</translation>
    </message>
    <message>
        <source>%1 worn out. Its yard will build another.</source>
        <translation>%1 hors d&apos;usage. Une autre sera construite.</translation>
    </message>
    <message>
        <source>%1 offers a contract for %2.</source>
        <translation>%1 : un contrat est proposé pour %2.</translation>
    </message>
    <message>
        <source>The contract with %1 is kept, and they have paid.</source>
        <translation>Le contrat avec %1 est tenu, et ils ont payé.</translation>
    </message>
    <message>
        <source>The contract with %1 is broken, and they will remember it.</source>
        <translation>Le contrat avec %1 est rompu, et ils s&apos;en souviendront.</translation>
    </message>
    <message>
        <source>A merchant of %1 has moored at the dock.</source>
        <translation>Un marchand (%1) a accosté au quai.</translation>
    </message>
    <message>
        <source>A merchant has moored at the dock.</source>
        <translation>Un marchand s’est amarré au quai.</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Report a problem</source>
        <translation>Signaler un problème</translation>
    </message>
    <message>
        <source>This writes one file, which opens paused at this very moment. It holds a replay of the town, your note and what is shown below. Nothing is sent anywhere.</source>
        <translation>Ceci écrit un fichier, qui s’ouvre en pause à cet instant précis. Il contient un enregistrement de la ville, votre note et ce qui figure ci-dessous. Rien n’est envoyé.</translation>
    </message>
    <message>
        <source>What went wrong, and what did you expect?</source>
        <translation>Que s’est-il passé, et qu’attendiez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Write the file…</source>
        <translation>Écrire le fichier…</translation>
    </message>
    <message>
        <source>A reported problem</source>
        <translation>Un problème signalé</translation>
    </message>
    <message>
        <source>The game is paused at the moment of this report. Step back to find the cause.</source>
        <translation>La partie est en pause à l’instant de ce signalement. Reculez pour trouver la cause.</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Capture d’écran</translation>
    </message>
    <message>
        <source>Particulars</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Selection: %1
Camera: %2, %3, zoom %4, yaw %5
Build: %6
Graphics: %7</source>
        <translation>Sélection&#xa0;: %1
Caméra&#xa0;: %2&#xa0;; %3&#xa0;; zoom %4&#xa0;; rotation %5
Version&#xa0;: %6
Graphismes&#xa0;: %7</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Steading files (*.steading)</source>
        <translation>Fichiers Steading (*.steading)</translation>
    </message>
    <message>
        <source>Include:</source>
        <translation>Inclure&#xa0;:</translation>
    </message>
    <message>
        <source>Build and graphics</source>
        <translation>Version et graphismes</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Non incluse</translation>
    </message>
</context>
<context>
    <name>RescueWords</name>
    <message>
        <source>Steading has met an error: %1</source>
        <translation>Steading a rencontré une erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>The town is paused a moment before it, and you can play on.</source>
        <translation>La ville est en pause juste avant, et la partie peut continuer.</translation>
    </message>
    <message>
        <source>The game cannot go on, and the window will close.</source>
        <translation>La partie ne peut pas continuer, et la fenêtre va se fermer.</translation>
    </message>
    <message>
        <source>No save could be written.</source>
        <translation>Aucune sauvegarde n’a pu être écrite.</translation>
    </message>
    <message>
        <source>The town has been saved as %1</source>
        <translation>La ville a été sauvegardée sous %1</translation>
    </message>
    <message>
        <source>Its journal, which opens like a save, is kept as %1</source>
        <translation>Son journal, qui s’ouvre comme une sauvegarde, est conservé sous %1</translation>
    </message>
</context>
<context>
    <name>RouteEditor</name>
    <message>
        <source>All goods</source>
        <translation>Tous les biens</translation>
    </message>
    <message>
        <source>End the route</source>
        <translation>Fermer la liaison</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Transporte</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>À l’arrivée</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Other routes would bring it back again</source>
        <translation>D’autres liaisons le ramèneraient</translation>
    </message>
    <message numerus="yes">
        <source>This year: %n loads, with %1 goods.</source>
        <translation>
            <numerusform>Cette année&#xa0;: %Ln chargement, soit %1 biens.</numerusform>
            <numerusform>Cette année&#xa0;: %Ln chargements, soit %1 biens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last year: %n loads, with %1 goods.</source>
        <translation>
            <numerusform>L’an passé&#xa0;: %Ln chargement, soit %1 biens.</numerusform>
            <numerusform>L’an passé&#xa0;: %Ln chargements, soit %1 biens.</numerusform>
        </translation>
    </message>
    <message>
        <source>These two stores keep none of the same goods.</source>
        <translation>Ces deux dépôts ne gardent aucun bien en commun.</translation>
    </message>
    <message>
        <source>%1, least %2</source>
        <translation>%1, min. %2</translation>
    </message>
    <message>
        <source>Click an amount to set the least that stays, or the most that is brought.</source>
        <translation>Cliquez sur une quantité pour fixer le minimum qui reste, ou le maximum apporté.</translation>
    </message>
    <message numerus="yes">
        <source>From %1 to %2, %n cells</source>
        <translation>
            <numerusform>Départ&#xa0;: %1, arrivée&#xa0;: %2, %Ln case</numerusform>
            <numerusform>Départ&#xa0;: %1, arrivée&#xa0;: %2, %Ln cases</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, most %2</source>
        <translation>%1, max. %2</translation>
    </message>
    <message numerus="yes">
        <source>%n carts are bringing these goods.</source>
        <translation>
            <numerusform>%Ln charrette apporte ces biens.</numerusform>
            <numerusform>%Ln charrettes apportent ces biens.</numerusform>
        </translation>
    </message>
    <message>
        <source>Since the last load: %1.</source>
        <translation>Depuis la dernière charge&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tick the goods to carry.</source>
        <translation>Cochez les biens à transporter.</translation>
    </message>
</context>
<context>
    <name>RoutePicker</name>
    <message>
        <source>New route</source>
        <translation>Nouvelle liaison</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>New route from the selected store</source>
        <translation>Nouvelle liaison depuis le dépôt sélectionné</translation>
    </message>
    <message>
        <source>That is no store. Click the store to take goods from.</source>
        <translation>Ce n’est pas un dépôt. Cliquez sur celui où prendre les biens.</translation>
    </message>
    <message>
        <source>Click the store to take goods from.</source>
        <translation>Cliquez sur le dépôt où prendre les biens.</translation>
    </message>
    <message>
        <source>Carts cannot unload there. Click a store or a market.</source>
        <translation>Les charrettes ne peuvent y décharger. Cliquez sur un dépôt ou un marché.</translation>
    </message>
    <message>
        <source>The route begins there. Click another store.</source>
        <translation>La liaison part de là. Cliquez sur un autre dépôt.</translation>
    </message>
    <message>
        <source>From %1. Now click the store at the other end.</source>
        <translation>Départ&#xa0;: %1. Cliquez maintenant sur le dépôt à l’autre bout.</translation>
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
            <numerusform>En route&#xa0;: %1 sur %Ln charretier. Entre deux chargements des liaisons, il assure les minimums des dépôts.</numerusform>
            <numerusform>En route&#xa0;: %1 sur %Ln charretiers. Entre deux chargements des liaisons, ils assurent les minimums des dépôts.</numerusform>
        </translation>
    </message>
    <message>
        <source>Along a route, carters take the goods that you choose from one store to another.</source>
        <translation>Sur une liaison, les charretiers portent les biens de votre choix d’un dépôt à un autre.</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Charges</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Cette année</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>An passé</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Liaisons</translation>
    </message>
    <message>
        <source>The town has no carters. Build a yard for them, under Storage.</source>
        <translation>La ville n’a pas de charretiers. Bâtissez-leur une cour, dans Stockage.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Cottage</source>
        <translation>Chaumière</translation>
    </message>
    <message>
        <source>A home for one family. Couples need their own to have children.</source>
        <translation>Un foyer pour une famille. Un couple a besoin du sien pour avoir des enfants.</translation>
    </message>
    <message>
        <source>Stone house</source>
        <translation>Maison de pierre</translation>
    </message>
    <message>
        <source>A warm home that needs little fuel and seldom burns.</source>
        <translation>Un foyer chaud, sobre en combustible, qui brûle rarement.</translation>
    </message>
    <message>
        <source>Lodging house</source>
        <translation>Pension</translation>
    </message>
    <message>
        <source>Beds for anyone without a home. Nobody raises a family here.</source>
        <translation>Des lits pour les sans-foyer. Personne n’y fonde de famille.</translation>
    </message>
    <message>
        <source>Shelter</source>
        <translation>Abri</translation>
    </message>
    <message>
        <source>Food and a fire for those who work far from town.</source>
        <translation>Des vivres et un feu pour qui travaille loin de la ville.</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Charrette</translation>
    </message>
    <message>
        <source>What the founders brought. It goes when it is empty.</source>
        <translation>Ce qu’ont apporté les fondateurs. Elle disparaît une fois vide.</translation>
    </message>
    <message>
        <source>Stockpile</source>
        <translation>Dépôt</translation>
    </message>
    <message>
        <source>Open ground for logs, firewood, stone, iron and coal.</source>
        <translation>Un terrain pour les rondins, les bûches, la pierre, le fer et le charbon.</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>Grange</translation>
    </message>
    <message>
        <source>Stores food, tools, coats and other wares.</source>
        <translation>Abrite vivres, outils, manteaux et autres marchandises.</translation>
    </message>
    <message>
        <source>Granary</source>
        <translation>Grenier</translation>
    </message>
    <message>
        <source>Stores food only, and keeps it twice as long as a barn.</source>
        <translation>N’abrite que des vivres, et les garde deux fois plus longtemps qu’une grange.</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Marché</translation>
    </message>
    <message>
        <source>Vendors bring food, fuel, tools and coats here, close to the homes.</source>
        <translation>Les vendeurs y apportent vivres, combustible, outils et manteaux, près des foyers.</translation>
    </message>
    <message>
        <source>Trading dock</source>
        <translation>Quai marchand</translation>
    </message>
    <message>
        <source>Merchants moor here to barter goods, seeds and animals.</source>
        <translation>Les marchands s’y amarrent pour troquer biens, semences et bêtes.</translation>
    </message>
    <message>
        <source>Gatherer&apos;s hut</source>
        <translation>Hutte de cueilleur</translation>
    </message>
    <message>
        <source>Picks berries, mushrooms and roots. Best deep in old forest.</source>
        <translation>Cueille baies, champignons et racines. Idéale au cœur d’une vieille forêt.</translation>
    </message>
    <message>
        <source>Hunter&apos;s lodge</source>
        <translation>Cabane de chasse</translation>
    </message>
    <message>
        <source>Venison and hides, for as long as the herds can bear it.</source>
        <translation>Du gibier et des peaux, tant que les hardes le supportent.</translation>
    </message>
    <message>
        <source>Fisher&apos;s hut</source>
        <translation>Hutte de pêcheur</translation>
    </message>
    <message>
        <source>Fish all year. Best with much water around it.</source>
        <translation>Du poisson toute l’année. Idéale avec beaucoup d’eau autour.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Sown in spring and reaped before the frost. The soil tires unless crops rotate.</source>
        <translation>Semé au printemps, récolté avant le gel. Sans rotation, le sol s’épuise.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Verger</translation>
    </message>
    <message>
        <source>Years of waiting, then fruit every autumn for little work.</source>
        <translation>Des années d’attente, puis des fruits chaque automne pour peu de travail.</translation>
    </message>
    <message>
        <source>Pasture</source>
        <translation>Pâturage</translation>
    </message>
    <message>
        <source>Animals give wool, milk or eggs, and meat once the pasture is full.</source>
        <translation>Les bêtes donnent laine, lait ou œufs, et de la viande une fois le pâturage plein.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moulin</translation>
    </message>
    <message>
        <source>Grinds grain to flour for the bakery.</source>
        <translation>Moud le grain en farine pour la boulangerie.</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Boulangerie</translation>
    </message>
    <message>
        <source>Bread feeds far more people than the grain that went into it.</source>
        <translation>Le pain nourrit bien plus de monde que le grain dont il est fait.</translation>
    </message>
    <message>
        <source>Smokehouse</source>
        <translation>Fumoir</translation>
    </message>
    <message>
        <source>Makes meat and fish go further and keep for years.</source>
        <translation>Viande et poisson nourrissent davantage et se gardent des années.</translation>
    </message>
    <message>
        <source>Forester&apos;s lodge</source>
        <translation>Maison forestière</translation>
    </message>
    <message>
        <source>Fells grown trees and plants new ones, so logs never run out.</source>
        <translation>Abat les arbres mûrs et en replante&#xa0;: les rondins ne manquent jamais.</translation>
    </message>
    <message>
        <source>Woodcutter&apos;s yard</source>
        <translation>Cour du fendeur</translation>
    </message>
    <message>
        <source>Splits logs into the firewood that keeps homes warm.</source>
        <translation>Fend les rondins en bûches, qui chauffent les foyers.</translation>
    </message>
    <message>
        <source>Herbalist&apos;s hut</source>
        <translation>Herboristerie</translation>
    </message>
    <message>
        <source>Herbs from old forest keep people well and shorten illness.</source>
        <translation>Les herbes des vieilles forêts gardent en santé et abrègent la maladie.</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Carrière</translation>
    </message>
    <message>
        <source>Slow, steady stone, until it runs out.</source>
        <translation>De la pierre, lentement mais sûrement, jusqu’à épuisement.</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Iron and coal from a hillside, until it runs out.</source>
        <translation>Du fer et du charbon à flanc de colline, jusqu’à épuisement.</translation>
    </message>
    <message>
        <source>Smithy</source>
        <translation>Forge</translation>
    </message>
    <message>
        <source>Tools wear out, and work without one is slow.</source>
        <translation>Les outils s’usent, et sans eux le travail est lent.</translation>
    </message>
    <message>
        <source>Tailor&apos;s shop</source>
        <translation>Atelier de tailleur</translation>
    </message>
    <message>
        <source>A coat lets people work much longer in the cold.</source>
        <translation>Un manteau permet de travailler bien plus longtemps dans le froid.</translation>
    </message>
    <message>
        <source>Brewery</source>
        <translation>Brasserie</translation>
    </message>
    <message>
        <source>Ale for the tavern, and for trade.</source>
        <translation>De la bière pour la taverne, et pour le commerce.</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Puits</translation>
    </message>
    <message>
        <source>Water close at hand for fighting fire, and for the homes near it.</source>
        <translation>De l’eau à portée, contre le feu et pour les foyers voisins.</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>Pupils start work later, and work faster all their lives.</source>
        <translation>Les élèves travaillent plus tard, mais plus vite toute leur vie.</translation>
    </message>
    <message>
        <source>Infirmary</source>
        <translation>Infirmerie</translation>
    </message>
    <message>
        <source>The ill recover sooner here, seldom die, and infect nobody.</source>
        <translation>Les malades y guérissent plus vite, meurent rarement et ne contaminent personne.</translation>
    </message>
    <message>
        <source>Chapel</source>
        <translation>Chapelle</translation>
    </message>
    <message>
        <source>Comfort for all who can walk to it.</source>
        <translation>Du réconfort pour tous ceux qui peuvent s’y rendre à pied.</translation>
    </message>
    <message>
        <source>Graveyard</source>
        <translation>Cimetière</translation>
    </message>
    <message>
        <source>Grief passes sooner when the dead have a grave.</source>
        <translation>Le deuil passe plus vite quand les morts ont une tombe.</translation>
    </message>
    <message>
        <source>Tavern</source>
        <translation>Taverne</translation>
    </message>
    <message>
        <source>Ale, a fire and company.</source>
        <translation>De la bière, un feu et de la compagnie.</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Hôtel de ville</translation>
    </message>
    <message>
        <source>Word of a town with a clerk spreads, and newcomers ask to join twice as often.</source>
        <translation>Une ville qui a un greffier fait parler d’elle&#xa0;: les arrivants se présentent deux fois plus souvent.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Phare</translation>
    </message>
    <message>
        <source>A tower in five stages and the work of a generation. Its light wins the game.</source>
        <translation>Une tour de cinq étages, l’œuvre d’une génération. Sa lumière fait gagner la partie.</translation>
    </message>
    <message>
        <source>Wheat</source>
        <translation>Blé</translation>
    </message>
    <message>
        <source>Barley</source>
        <translation>Orge</translation>
    </message>
    <message>
        <source>Cabbages</source>
        <translation>Choux</translation>
    </message>
    <message>
        <source>Turnips</source>
        <translation>Navets</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Haricots</translation>
    </message>
    <message>
        <source>Potatoes</source>
        <translation>Pommes de terre</translation>
    </message>
    <message>
        <source>Apple trees</source>
        <translation>Pommiers</translation>
    </message>
    <message>
        <source>Pear trees</source>
        <translation>Poiriers</translation>
    </message>
    <message>
        <source>Plum trees</source>
        <translation>Pruniers</translation>
    </message>
    <message>
        <source>Cherry trees</source>
        <translation>Cerisiers</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Moutons</translation>
    </message>
    <message>
        <source>Cattle</source>
        <translation>Vaches</translation>
    </message>
    <message>
        <source>Chickens</source>
        <translation>Poules</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Rondins</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Bûches</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Fer</translation>
    </message>
    <message>
        <source>Coal</source>
        <translation>Charbon</translation>
    </message>
    <message>
        <source>Berries</source>
        <translation>Baies</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Champignons</translation>
    </message>
    <message>
        <source>Wild roots</source>
        <translation>Racines</translation>
    </message>
    <message>
        <source>Venison</source>
        <translation>Gibier</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Pommes</translation>
    </message>
    <message>
        <source>Pears</source>
        <translation>Poires</translation>
    </message>
    <message>
        <source>Plums</source>
        <translation>Prunes</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Cerises</translation>
    </message>
    <message>
        <source>Mutton</source>
        <translation>Mouton</translation>
    </message>
    <message>
        <source>Beef</source>
        <translation>Bœuf</translation>
    </message>
    <message>
        <source>Poultry</source>
        <translation>Volaille</translation>
    </message>
    <message>
        <source>Eggs</source>
        <translation>Œufs</translation>
    </message>
    <message>
        <source>Milk</source>
        <translation>Lait</translation>
    </message>
    <message>
        <source>Flour</source>
        <translation>Farine</translation>
    </message>
    <message>
        <source>Bread</source>
        <translation>Pain</translation>
    </message>
    <message>
        <source>Smoked meat</source>
        <translation>Viande fumée</translation>
    </message>
    <message>
        <source>Smoked fish</source>
        <translation>Poisson fumé</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>Herbes</translation>
    </message>
    <message>
        <source>Ale</source>
        <translation>Bière</translation>
    </message>
    <message>
        <source>Hides</source>
        <translation>Peaux</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>Laine</translation>
    </message>
    <message>
        <source>Iron tools</source>
        <translation>Outils en fer</translation>
    </message>
    <message>
        <source>Steel tools</source>
        <translation>Outils en acier</translation>
    </message>
    <message>
        <source>Hide coats</source>
        <translation>Manteaux de peau</translation>
    </message>
    <message>
        <source>Wool coats</source>
        <translation>Manteaux de laine</translation>
    </message>
    <message>
        <source>Labourer</source>
        <translation>Manœuvre</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Bâtisseur</translation>
    </message>
    <message>
        <source>Gatherer</source>
        <translation>Cueilleur</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Chasseur</translation>
    </message>
    <message>
        <source>Fisher</source>
        <translation>Pêcheur</translation>
    </message>
    <message>
        <source>Farmer</source>
        <translation>Paysan</translation>
    </message>
    <message>
        <source>Orchardist</source>
        <translation>Arboriculteur</translation>
    </message>
    <message>
        <source>Herder</source>
        <translation>Éleveur</translation>
    </message>
    <message>
        <source>Miller</source>
        <translation>Meunier</translation>
    </message>
    <message>
        <source>Baker</source>
        <translation>Boulanger</translation>
    </message>
    <message>
        <source>Curer</source>
        <translation>Saurisseur</translation>
    </message>
    <message>
        <source>Forester</source>
        <translation>Forestier</translation>
    </message>
    <message>
        <source>Woodcutter</source>
        <translation>Fendeur</translation>
    </message>
    <message>
        <source>Herbalist</source>
        <translation>Herboriste</translation>
    </message>
    <message>
        <source>Quarrier</source>
        <translation>Carrier</translation>
    </message>
    <message>
        <source>Miner</source>
        <translation>Mineur</translation>
    </message>
    <message>
        <source>Smith</source>
        <translation>Forgeron</translation>
    </message>
    <message>
        <source>Tailor</source>
        <translation>Tailleur</translation>
    </message>
    <message>
        <source>Brewer</source>
        <translation>Brasseur</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Vendeur</translation>
    </message>
    <message>
        <source>Trader</source>
        <translation>Négociant</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Instituteur</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Guérisseur</translation>
    </message>
    <message>
        <source>Priest</source>
        <translation>Prêtre</translation>
    </message>
    <message>
        <source>Innkeeper</source>
        <translation>Aubergiste</translation>
    </message>
    <message>
        <source>Clerk</source>
        <translation>Greffier</translation>
    </message>
    <message>
        <source>Split firewood</source>
        <translation>Fendre des bûches</translation>
    </message>
    <message>
        <source>Cut stone</source>
        <translation>Tailler la pierre</translation>
    </message>
    <message>
        <source>Dig iron</source>
        <translation>Extraire du fer</translation>
    </message>
    <message>
        <source>Dig coal</source>
        <translation>Extraire du charbon</translation>
    </message>
    <message>
        <source>Grind wheat</source>
        <translation>Moudre du blé</translation>
    </message>
    <message>
        <source>Grind barley</source>
        <translation>Moudre de l’orge</translation>
    </message>
    <message>
        <source>Bake bread</source>
        <translation>Cuire du pain</translation>
    </message>
    <message>
        <source>Smoke venison</source>
        <translation>Fumer du gibier</translation>
    </message>
    <message>
        <source>Smoke mutton</source>
        <translation>Fumer du mouton</translation>
    </message>
    <message>
        <source>Smoke beef</source>
        <translation>Fumer du bœuf</translation>
    </message>
    <message>
        <source>Smoke fish</source>
        <translation>Fumer du poisson</translation>
    </message>
    <message>
        <source>Forge iron tools</source>
        <translation>Forger des outils en fer</translation>
    </message>
    <message>
        <source>Forge steel tools</source>
        <translation>Forger des outils en acier</translation>
    </message>
    <message>
        <source>Sew hide coats</source>
        <translation>Coudre des manteaux de peau</translation>
    </message>
    <message>
        <source>Sew wool coats</source>
        <translation>Coudre des manteaux de laine</translation>
    </message>
    <message>
        <source>Brew barley ale</source>
        <translation>Brasser de la bière d’orge</translation>
    </message>
    <message>
        <source>Brew wheat ale</source>
        <translation>Brasser de la bière de blé</translation>
    </message>
    <message>
        <source>Brew berry ale</source>
        <translation>Brasser de la bière de baies</translation>
    </message>
    <message>
        <source>Dirt road</source>
        <translation>Route de terre</translation>
    </message>
    <message>
        <source>Quickens every walk along it.</source>
        <translation>Accélère tous ceux qui l’empruntent.</translation>
    </message>
    <message>
        <source>Stone road</source>
        <translation>Route pavée</translation>
    </message>
    <message>
        <source>The quickest way, for one stone a cell.</source>
        <translation>La voie la plus rapide, pour une pierre par case.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Spruce</source>
        <translation>Épicéa</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Pin</translation>
    </message>
    <message>
        <source>Birch</source>
        <translation>Bouleau</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>Chêne</translation>
    </message>
    <message>
        <source>Iron ore</source>
        <translation>Minerai de fer</translation>
    </message>
    <message>
        <source>Berry bush</source>
        <translation>Buisson à baies</translation>
    </message>
    <message>
        <source>Wild herbs</source>
        <translation>Herbes sauvages</translation>
    </message>
    <message>
        <source>Stump</source>
        <translation>Souche</translation>
    </message>
    <message>
        <source>Pile of goods</source>
        <translation>Tas de biens</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Cerfs</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Marchand</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Réservation</translation>
    </message>
    <message>
        <source>A roof for everyone</source>
        <translation>Un toit pour tous</translation>
    </message>
    <message>
        <source>Give every citizen a home.</source>
        <translation>Donnez un foyer à chaque habitant.</translation>
    </message>
    <message>
        <source>Nobody left behind</source>
        <translation>Personne n’est oublié</translation>
    </message>
    <message>
        <source>Come through the first year with no death by hunger, cold or illness.</source>
        <translation>Passez la première année sans mort de faim, de froid ou de maladie.</translation>
    </message>
    <message>
        <source>Hamlet</source>
        <translation>Hameau</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Market town</source>
        <translation>Bourg marchand</translation>
    </message>
    <message>
        <source>Cradle songs</source>
        <translation>Berceuses</translation>
    </message>
    <message>
        <source>See 100 children born.</source>
        <translation>Voyez naître 100 enfants.</translation>
    </message>
    <message>
        <source>A long evening</source>
        <translation>Un long soir</translation>
    </message>
    <message>
        <source>Have someone live to be 85.</source>
        <translation>Voyez quelqu’un vivre jusqu’à 85 ans.</translation>
    </message>
    <message>
        <source>Full barns</source>
        <translation>Granges pleines</translation>
    </message>
    <message>
        <source>Store food for 18 months, in a town of 50 or more.</source>
        <translation>Stockez 18 mois de vivres, dans une ville d’au moins 50 habitants.</translation>
    </message>
    <message>
        <source>Daily bread</source>
        <translation>Pain quotidien</translation>
    </message>
    <message>
        <source>Bake 2,000 loaves.</source>
        <translation>Cuisez 2 000 pains.</translation>
    </message>
    <message>
        <source>A keen edge</source>
        <translation>Un bon tranchant</translation>
    </message>
    <message>
        <source>Forge 100 steel tools.</source>
        <translation>Forgez 100 outils en acier.</translation>
    </message>
    <message>
        <source>Seed keeper</source>
        <translation>Gardien des semences</translation>
    </message>
    <message>
        <source>Own the seed of eight crops and fruit trees.</source>
        <translation>Possédez les semences de huit cultures et arbres fruitiers.</translation>
    </message>
    <message>
        <source>Fair dealing</source>
        <translation>Honnête négoce</translation>
    </message>
    <message>
        <source>Sell 1,000 goods to merchants.</source>
        <translation>Vendez 1 000 biens aux marchands.</translation>
    </message>
    <message>
        <source>Letters and sums</source>
        <translation>Lire et compter</translation>
    </message>
    <message>
        <source>Have 30 grown people who went to school.</source>
        <translation>Comptez 30 adultes passés par l’école.</translation>
    </message>
    <message>
        <source>A good place to live</source>
        <translation>Il fait bon y vivre</translation>
    </message>
    <message>
        <source>Reach a happiness of 85, in a town of 100 or more.</source>
        <translation>Atteignez un bonheur de 85, dans une ville d’au moins 100 habitants.</translation>
    </message>
    <message>
        <source>Bucket chain</source>
        <translation>Chaîne de seaux</translation>
    </message>
    <message>
        <source>Put out a fire.</source>
        <translation>Éteignez un incendie.</translation>
    </message>
    <message>
        <source>No second chances</source>
        <translation>Sans seconde chance</translation>
    </message>
    <message>
        <source>Keep a town for ten years, and bring it to 50 people, in a game without rewinding.</source>
        <translation>Faites vivre une ville dix ans et menez-la à 50 habitants, sans retour en arrière.</translation>
    </message>
    <message>
        <source>The great work</source>
        <translation>Le grand œuvre</translation>
    </message>
    <message>
        <source>Light the beacon in a town that you founded.</source>
        <translation>Allumez le phare dans une ville que vous avez fondée.</translation>
    </message>
    <message>
        <source>Journey&apos;s end</source>
        <translation>Au bout du voyage</translation>
    </message>
    <message>
        <source>Win the scenario “The long road”.</source>
        <translation>Gagnez le scénario «&#xa0;La longue route&#xa0;».</translation>
    </message>
    <message>
        <source>Mountain folk</source>
        <translation>Montagnards</translation>
    </message>
    <message>
        <source>Win the scenario “Five winters”.</source>
        <translation>Gagnez le scénario «&#xa0;Cinq hivers&#xa0;».</translation>
    </message>
    <message>
        <source>A promise kept</source>
        <translation>Promesse tenue</translation>
    </message>
    <message>
        <source>Win the scenario “The promised light”.</source>
        <translation>Gagnez le scénario «&#xa0;La lumière promise&#xa0;».</translation>
    </message>
    <message>
        <source>The long road</source>
        <translation>La longue route</translation>
    </message>
    <message>
        <source>Fourteen families have walked from a drowned coast, with one cart between them. Within three years, give everyone a roof and lay by food for a year.</source>
        <translation>Quatorze familles ont fui à pied une côte engloutie, avec une seule charrette. En trois ans, donnez un toit à chacun et mettez de côté un an de vivres.</translation>
    </message>
    <message>
        <source>Every family has a door to shut, and the barns are full. Nobody talks of the coast any more.</source>
        <translation>Chaque famille a une porte à fermer, et les granges sont pleines. Plus personne ne parle de la côte.</translation>
    </message>
    <message>
        <source>The valley could not keep them. Those who can still walk are loading the cart again.</source>
        <translation>La vallée n’a pas su les garder. Ceux qui marchent encore rechargent la charrette.</translation>
    </message>
    <message>
        <source>Percent with a home</source>
        <translation>Pourcentage de logés</translation>
    </message>
    <message>
        <source>Months of food in store</source>
        <translation>Mois de vivres en réserve</translation>
    </message>
    <message>
        <source>Dead before their time</source>
        <translation>Morts avant l’heure</translation>
    </message>
    <message>
        <source>Five winters</source>
        <translation>Cinq hivers</translation>
    </message>
    <message>
        <source>The fifth snow melts, and smoke still rises from every chimney. The mountain has let you stay.</source>
        <translation>La cinquième neige fond, et chaque cheminée fume encore. La montagne vous a permis de rester.</translation>
    </message>
    <message>
        <source>The mountain has had its way. In spring the pass will open, and whoever is left will take it.</source>
        <translation>La montagne a eu le dernier mot. Au printemps, le col s’ouvrira, et ceux qui restent le passeront.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitants</translation>
    </message>
    <message>
        <source>Frozen to death</source>
        <translation>Morts de froid</translation>
    </message>
    <message>
        <source>The promised light</source>
        <translation>La lumière promise</translation>
    </message>
    <message>
        <source>You take over a thriving town, and a promise that its elders made: to light the beacon within ten years. It will take every spare hand, and nobody must go hungry for it.</source>
        <translation>Vous héritez d’une ville prospère, et d’une promesse de ses anciens&#xa0;: allumer le phare en dix ans. Il y faudra tous les bras libres, et personne ne doit en avoir faim.</translation>
    </message>
    <message>
        <source>The fire is seen from three valleys. The promise is kept, and the town that kept it is still fed.</source>
        <translation>Le feu se voit de trois vallées. La promesse est tenue, et la ville mange toujours à sa faim.</translation>
    </message>
    <message>
        <source>The hilltop stays dark, and the promise is not spoken of again.</source>
        <translation>La colline reste sombre, et l’on ne parle plus de la promesse.</translation>
    </message>
    <message>
        <source>Stages of the beacon</source>
        <translation>Étages du phare</translation>
    </message>
    <message>
        <source>Starved to death</source>
        <translation>Morts de faim</translation>
    </message>
    <message>
        <source>Grow to 60 people.</source>
        <translation>Atteignez 60 habitants.</translation>
    </message>
    <message>
        <source>Grow to 150 people.</source>
        <translation>Atteignez 150 habitants.</translation>
    </message>
    <message>
        <source>Grow to 400 people.</source>
        <translation>Atteignez 400 habitants.</translation>
    </message>
    <message>
        <source>High in the mountains, winter falls to twenty below, and even spring is so cold that the first roof cannot wait. Come through five winters with thirty people, and let no more than two of them freeze.</source>
        <translation>En haute montagne, l’hiver descend à moins vingt, et même le printemps est si froid que le premier toit ne peut attendre. Passez cinq hivers avec trente habitants, sans en perdre plus de deux à cause du froid.</translation>
    </message>
    <message>
        <source>Hauling goods</source>
        <translation>Transporte des biens</translation>
    </message>
    <message>
        <source>Putting goods away</source>
        <translation>Range des biens</translation>
    </message>
    <message>
        <source>Clearing land</source>
        <translation>Déblaie un terrain</translation>
    </message>
    <message>
        <source>Working on a road</source>
        <translation>Travaille à une route</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Construit</translation>
    </message>
    <message>
        <source>Pulling down a building</source>
        <translation>Démolit un bâtiment</translation>
    </message>
    <message>
        <source>Fighting a fire</source>
        <translation>Combat un incendie</translation>
    </message>
    <message>
        <source>Gathering from the land</source>
        <translation>Récolte dans la nature</translation>
    </message>
    <message>
        <source>Planting a tree</source>
        <translation>Plante un arbre</translation>
    </message>
    <message>
        <source>Hunting or fishing</source>
        <translation>Chasse ou pêche</translation>
    </message>
    <message>
        <source>Making goods</source>
        <translation>Fabrique des biens</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Sème</translation>
    </message>
    <message>
        <source>Tending the crop</source>
        <translation>Soigne les cultures</translation>
    </message>
    <message>
        <source>Bringing in the harvest</source>
        <translation>Rentre la récolte</translation>
    </message>
    <message>
        <source>Tending the animals</source>
        <translation>Soigne les bêtes</translation>
    </message>
    <message>
        <source>Serving the town</source>
        <translation>Sert la ville</translation>
    </message>
    <message>
        <source>Having a meal</source>
        <translation>Prend un repas</translation>
    </message>
    <message>
        <source>Getting warm</source>
        <translation>Se réchauffe</translation>
    </message>
    <message>
        <source>Fetching a tool or a coat</source>
        <translation>Va chercher un outil ou un manteau</translation>
    </message>
    <message>
        <source>Fetching herbs</source>
        <translation>Va chercher des herbes</translation>
    </message>
    <message>
        <source>Recovering from illness</source>
        <translation>Se remet d’une maladie</translation>
    </message>
    <message>
        <source>At lessons</source>
        <translation>En classe</translation>
    </message>
    <message>
        <source>At worship</source>
        <translation>À l’office</translation>
    </message>
    <message>
        <source>Having a drink</source>
        <translation>Boit un verre</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>Se repose</translation>
    </message>
    <message>
        <source>Strolling</source>
        <translation>Se promène</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Vivres</translation>
    </message>
    <message>
        <source>Warmth</source>
        <translation>Chaleur</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Remède</translation>
    </message>
    <message>
        <source>Worship</source>
        <translation>Culte</translation>
    </message>
    <message>
        <source>Drink</source>
        <translation>Boisson</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Schooling</source>
        <translation>Instruction</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Soins</translation>
    </message>
    <message>
        <source>Burial</source>
        <translation>Sépulture</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Commerce</translation>
    </message>
    <message>
        <source>Government</source>
        <translation>Administration</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>Urgence</translation>
    </message>
    <message>
        <source>Stow</source>
        <translation>Ranger</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Survivre</translation>
    </message>
    <message>
        <source>Sickbed</source>
        <translation>Alitement</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Incendie</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>S’équiper</translation>
    </message>
    <message>
        <source>Housekeep</source>
        <translation>Ménage</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Réconfort</translation>
    </message>
    <message>
        <source>Own trade</source>
        <translation>Son métier</translation>
    </message>
    <message>
        <source>Labour</source>
        <translation>Corvée</translation>
    </message>
    <message>
        <source>Mild</source>
        <translation>Doux</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Harsh</source>
        <translation>Rude</translation>
    </message>
    <message>
        <source>Easy: well stocked</source>
        <translation>Facile&#xa0;: bien pourvu</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard: little to spare</source>
        <translation>Difficile&#xa0;: peu de réserves</translation>
    </message>
    <message>
        <source>Gathering</source>
        <translation>Cueillette</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>Chasse</translation>
    </message>
    <message>
        <source>Crafting</source>
        <translation>Artisanat</translation>
    </message>
    <message>
        <source>Farming</source>
        <translation>Culture</translation>
    </message>
    <message>
        <source>Herding</source>
        <translation>Élevage</translation>
    </message>
    <message>
        <source>Stocking</source>
        <translation>Approvisionnement</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Plates and sheets</source>
        <translation>Assiettes et draps</translation>
    </message>
    <message>
        <source>See a household rise to villagers.</source>
        <translation>Voyez un foyer s’élever au rang de villageois.</translation>
    </message>
    <message>
        <source>Glass in every window</source>
        <translation>Du verre à chaque fenêtre</translation>
    </message>
    <message>
        <source>Have 20 households of burghers.</source>
        <translation>Ayez 20 foyers de bourgeois.</translation>
    </message>
    <message>
        <source>Known by name</source>
        <translation>Connue de nom</translation>
    </message>
    <message>
        <source>Earn the rank of a city.</source>
        <translation>Obtenez le rang de cité.</translation>
    </message>
    <message>
        <source>Talk of the river</source>
        <translation>On en parle sur la rivière</translation>
    </message>
    <message>
        <source>Reach a renown of 2,000.</source>
        <translation>Atteignez une renommée de 2 000.</translation>
    </message>
    <message>
        <source>Cast in one piece</source>
        <translation>D’une seule coulée</translation>
    </message>
    <message>
        <source>Cast a bell.</source>
        <translation>Coulez une cloche.</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>Noir sur blanc</translation>
    </message>
    <message>
        <source>Print 100 books.</source>
        <translation>Imprimez 100 livres.</translation>
    </message>
    <message>
        <source>As good as our word</source>
        <translation>Parole tenue</translation>
    </message>
    <message>
        <source>Keep ten contracts, and break none.</source>
        <translation>Honorez dix contrats sans en rompre aucun.</translation>
    </message>
    <message>
        <source>Well-worn ways</source>
        <translation>Chemins battus</translation>
    </message>
    <message>
        <source>Send your own barges and wagons on 50 journeys.</source>
        <translation>Faites faire 50 voyages à vos barges et chariots.</translation>
    </message>
    <message>
        <source>Other people&apos;s bread</source>
        <translation>Le pain des autres</translation>
    </message>
    <message>
        <source>Buy 20,000 food from the region.</source>
        <translation>Achetez 20 000 vivres dans la région.</translation>
    </message>
    <message>
        <source>Forewarned</source>
        <translation>Une ville avertie</translation>
    </message>
    <message>
        <source>Come through five hardships.</source>
        <translation>Surmontez cinq épreuves.</translation>
    </message>
    <message>
        <source>A stitch in time</source>
        <translation>Réparé à temps</translation>
    </message>
    <message>
        <source>Keep a town for 25 years, through a hardship or more, and lose no building to neglect.</source>
        <translation>Menez une ville pendant 25 ans, à travers au moins une épreuve, sans perdre de bâtiment faute d’entretien.</translation>
    </message>
    <message>
        <source>The long bench</source>
        <translation>Le long banc</translation>
    </message>
    <message>
        <source>Settle 25 dilemmas.</source>
        <translation>Tranchez 25 dilemmes.</translation>
    </message>
    <message>
        <source>Signed and sealed</source>
        <translation>Signé et scellé</translation>
    </message>
    <message>
        <source>Hold four charters.</source>
        <translation>Détenez quatre chartes.</translation>
    </message>
    <message>
        <source>Any excuse</source>
        <translation>Tout est prétexte</translation>
    </message>
    <message>
        <source>Hold 30 festivals.</source>
        <translation>Célébrez 30 fêtes.</translation>
    </message>
    <message>
        <source>Fifty harvests</source>
        <translation>Cinquante moissons</translation>
    </message>
    <message>
        <source>Keep a town for 50 years, and have 300 people in it.</source>
        <translation>Menez une ville pendant 50 ans, avec 300 habitants.</translation>
    </message>
    <message>
        <source>For those not yet born</source>
        <translation>Pour ceux qui naîtront</translation>
    </message>
    <message>
        <source>Finish the minster.</source>
        <translation>Achevez la cathédrale.</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>L’autre rive</translation>
    </message>
    <message>
        <source>Finish the great bridge.</source>
        <translation>Achevez le grand pont.</translation>
    </message>
    <message>
        <source>Nothing forgotten</source>
        <translation>Rien d’oublié</translation>
    </message>
    <message>
        <source>Finish the college.</source>
        <translation>Achevez le collège.</translation>
    </message>
    <message>
        <source>Four wonders</source>
        <translation>Quatre merveilles</translation>
    </message>
    <message>
        <source>Finish all four great works in one town.</source>
        <translation>Achevez les quatre grands ouvrages dans une même ville.</translation>
    </message>
    <message>
        <source>Worth staying for</source>
        <translation>Une raison de rester</translation>
    </message>
    <message>
        <source>Win the scenario “Linen and crockery”.</source>
        <translation>Gagnez le scénario «&#xa0;Linge et vaisselle&#xa0;».</translation>
    </message>
    <message>
        <source>Heard in the fog</source>
        <translation>Entendue dans le brouillard</translation>
    </message>
    <message>
        <source>Win the scenario “A voice of bronze”.</source>
        <translation>Gagnez le scénario «&#xa0;Une voix de bronze&#xa0;».</translation>
    </message>
    <message>
        <source>A mark on a barrel</source>
        <translation>Une marque sur un tonneau</translation>
    </message>
    <message>
        <source>Win the scenario “Good neighbours”.</source>
        <translation>Gagnez le scénario «&#xa0;De bons voisins&#xa0;».</translation>
    </message>
    <message>
        <source>Every jar filled</source>
        <translation>Toutes les jarres pleines</translation>
    </message>
    <message>
        <source>Win the scenario “The dry year”.</source>
        <translation>Gagnez le scénario «&#xa0;L’année sèche&#xa0;».</translation>
    </message>
    <message>
        <source>The new reeve</source>
        <translation>La relève</translation>
    </message>
    <message>
        <source>Win the scenario “The empty chair”.</source>
        <translation>Gagnez le scénario «&#xa0;Le fauteuil vide&#xa0;».</translation>
    </message>
    <message>
        <source>Before the winter</source>
        <translation>Avant l’hiver</translation>
    </message>
    <message>
        <source>The first goals are met. Heed the forecast about food, and plan a smithy and a tailor. The steward can always suggest the next step.</source>
        <translation>Les premiers objectifs sont atteints. Surveillez la prévision des vivres, et prévoyez une forge et un tailleur. L’intendant peut toujours proposer la suite.</translation>
    </message>
    <message>
        <source>Place a gatherer</source>
        <translation>Placez un cueilleur</translation>
    </message>
    <message>
        <source>The cart&apos;s food will not last. Click a goal to take its building in hand. A gatherer does best with forest all round it.</source>
        <translation>Les vivres de la charrette ne dureront pas. Cliquez sur un objectif pour prendre son bâtiment en main. Un cueilleur réussit mieux en pleine forêt.</translation>
    </message>
    <message>
        <source>Lay out a stockpile</source>
        <translation>Tracez un dépôt</translation>
    </message>
    <message>
        <source>Logs and stone need somewhere to lie. Drag it out near the cart.</source>
        <translation>Il faut de la place pour les rondins et la pierre. Tracez-le près de la charrette.</translation>
    </message>
    <message>
        <source>Place cottages</source>
        <translation>Placez des chaumières</translation>
    </message>
    <message>
        <source>Everyone needs a roof before the frost.</source>
        <translation>Chacun a besoin d’un toit avant le gel.</translation>
    </message>
    <message>
        <source>Place a barn</source>
        <translation>Placez une grange</translation>
    </message>
    <message>
        <source>The cart takes nothing in, so gathered food has nowhere to go until a barn stands.</source>
        <translation>La charrette n’accepte rien&#xa0;: la cueillette n’a nulle part où aller tant qu’il n’y a pas de grange.</translation>
    </message>
    <message>
        <source>Place a woodcutter</source>
        <translation>Placez un fendeur</translation>
    </message>
    <message>
        <source>Logs must be split before they can warm a home.</source>
        <translation>Il faut fendre les rondins pour qu’ils chauffent un foyer.</translation>
    </message>
    <message>
        <source>Fell trees for logs</source>
        <translation>Abattez des arbres</translation>
    </message>
    <message>
        <source>The cart&apos;s logs will not build it all. Click this goal and drag over some trees. Speed up with the keys 1 to 5 while they work.</source>
        <translation>Les rondins de la charrette ne suffiront pas. Cliquez sur cet objectif et glissez sur quelques arbres. Accélérez avec les touches 1 à 5 pendant le travail.</translation>
    </message>
    <message>
        <source>Break rocks for stone</source>
        <translation>Cassez des rochers</translation>
    </message>
    <message>
        <source>Click this goal and drag over some grey rocks.</source>
        <translation>Cliquez sur cet objectif et glissez sur quelques rochers gris.</translation>
    </message>
    <message>
        <source>Place a hunter</source>
        <translation>Placez un chasseur</translation>
    </message>
    <message>
        <source>One hut will not feed everyone. Deer keep to the woods, and give hides for coats as well as meat.</source>
        <translation>Une seule hutte ne nourrira pas tout le monde. Les cerfs restent dans les bois, et donnent de la viande et des peaux pour les manteaux.</translation>
    </message>
    <message>
        <source>Place a forester</source>
        <translation>Placez un forestier</translation>
    </message>
    <message>
        <source>A forester plants as well as fells, so the logs never run out.</source>
        <translation>Un forestier plante autant qu’il abat&#xa0;: les rondins ne manquent jamais.</translation>
    </message>
    <message>
        <source>The woodcutter does this once the yard is built and there are logs. Click a site to see what it is waiting for.</source>
        <translation>Le fendeur s’en charge dès que sa cour est bâtie et qu’il y a des rondins. Cliquez sur un chantier pour voir ce qu’il attend.</translation>
    </message>
    <message>
        <source>An omen</source>
        <translation>Un présage</translation>
    </message>
    <message>
        <source>The stores are well filled. See to whatever else the omen asks for.</source>
        <translation>Les réserves sont bien garnies. Veillez à ce que le présage demande d’autre.</translation>
    </message>
    <message>
        <source>Hard times are foretold, and the omen says what helps. Full stores help against nearly all of them: raise the targets, and put more hands to food.</source>
        <translation>Des temps durs s’annoncent, et le présage dit ce qui aide. Des réserves pleines aident presque toujours&#xa0;: relevez les objectifs, et mettez plus de bras aux vivres.</translation>
    </message>
    <message>
        <source>Months of fuel in store</source>
        <translation>Mois de combustible en réserve</translation>
    </message>
    <message>
        <source>The forecast looks a year ahead, and warns you if the town is not ready.</source>
        <translation>La prévision voit un an devant elle, et vous avertit si la ville n’est pas prête.</translation>
    </message>
    <message>
        <source>From camp to hamlet</source>
        <translation>Du campement au hameau</translation>
    </message>
    <message>
        <source>The charter is yours for good. A hamlet can make more than it needs to stay alive.</source>
        <translation>La charte est à vous pour de bon. Un hameau peut produire plus qu’il ne lui faut pour survivre.</translation>
    </message>
    <message>
        <source>Place a smithy</source>
        <translation>Placez une forge</translation>
    </message>
    <message>
        <source>The founders&apos; tools are wearing out, and bare hands work slowly. A smithy needs iron, from rocks or a mine.</source>
        <translation>Les outils des fondateurs s’usent, et l’on travaille lentement à mains nues. Une forge a besoin de fer, des rochers ou d’une mine.</translation>
    </message>
    <message>
        <source>Place a tailor</source>
        <translation>Placez un tailleur</translation>
    </message>
    <message>
        <source>Coats wear out too. The hunter supplies the hides.</source>
        <translation>Les manteaux s’usent aussi. Le chasseur fournit les peaux.</translation>
    </message>
    <message>
        <source>Lay out a field</source>
        <translation>Tracez un champ</translation>
    </message>
    <message>
        <source>The woods feed only a few. A field feeds many, and varies the diet.</source>
        <translation>Les bois ne nourrissent que peu de gens. Un champ en nourrit beaucoup, et varie les repas.</translation>
    </message>
    <message>
        <source>Become a hamlet</source>
        <translation>Devenez un hameau</translation>
    </message>
    <message>
        <source>The plate above shows what the next rank lacks. Couples have children only in a home of their own, so keep building cottages.</source>
        <translation>L’encart ci-dessus montre ce qui manque au rang suivant. Les couples n’ont d’enfants que chez eux&#xa0;: continuez à bâtir des chaumières.</translation>
    </message>
    <message>
        <source>Choose a charter</source>
        <translation>Choisissez une charte</translation>
    </message>
    <message>
        <source>Each new rank offers three. Each has a gain and a price, so choose the one that suits your valley.</source>
        <translation>Chaque nouveau rang en offre trois. Chacune a un gain et un prix&#xa0;: prenez celle qui convient à votre vallée.</translation>
    </message>
    <message>
        <source>Pottery and linen</source>
        <translation>Poterie et toile de lin</translation>
    </message>
    <message>
        <source>The town has its first wares. Households will fetch them once they could have all that villagers want.</source>
        <translation>La ville a ses premiers produits. Les foyers iront les chercher dès qu’ils pourront avoir tout ce que souhaitent les villageois.</translation>
    </message>
    <message>
        <source>Place a clay pit</source>
        <translation>Placez une glaisière</translation>
    </message>
    <message>
        <source>Villagers want pottery and linen. Each comes from a short chain, and this one begins with clay.</source>
        <translation>Les villageois souhaitent de la poterie et de la toile. Chacune vient d’une courte filière, et celle-ci commence par l’argile.</translation>
    </message>
    <message>
        <source>Place a potter</source>
        <translation>Placez un atelier de potier</translation>
    </message>
    <message>
        <source>The kiln burns fuel, so watch the firewood. Right-click any building in the bar to read its page in the guide.</source>
        <translation>Le four brûle du combustible&#xa0;: surveillez le bois. Un clic droit sur un bâtiment de la barre ouvre sa page du guide.</translation>
    </message>
    <message>
        <source>Make pottery</source>
        <translation>Faites de la poterie</translation>
    </message>
    <message>
        <source>A workshop&apos;s card says what it is waiting for.</source>
        <translation>La fiche d’un atelier dit ce qu’il attend.</translation>
    </message>
    <message>
        <source>Grow flax</source>
        <translation>Cultivez du lin</translation>
    </message>
    <message>
        <source>The seed came with the rank. Lay out a field, and choose flax on its card.</source>
        <translation>La semence est venue avec le rang. Tracez un champ, et choisissez le lin sur sa fiche.</translation>
    </message>
    <message>
        <source>Place a weaver</source>
        <translation>Placez un tisserand</translation>
    </message>
    <message>
        <source>A weaver turns flax into linen.</source>
        <translation>Un tisserand fait de la toile avec le lin.</translation>
    </message>
    <message>
        <source>Weave linen</source>
        <translation>Tisser de la toile</translation>
    </message>
    <message>
        <source>The first villagers</source>
        <translation>Les premiers villageois</translation>
    </message>
    <message>
        <source>The first villagers have risen. They must go on having what they want, or they will fall again.</source>
        <translation>Les premiers villageois se sont élevés. Leurs souhaits doivent rester satisfaits, ou ils retomberont.</translation>
    </message>
    <message>
        <source>Dig a well</source>
        <translation>Creusez un puits</translation>
    </message>
    <message>
        <source>Villagers want a well and a chapel within a walk of their homes.</source>
        <translation>Les villageois souhaitent un puits et une chapelle à distance de marche.</translation>
    </message>
    <message>
        <source>Place a chapel</source>
        <translation>Placez une chapelle</translation>
    </message>
    <message>
        <source>It counts only while it has a priest.</source>
        <translation>Elle ne compte que si elle a un prêtre.</translation>
    </message>
    <message>
        <source>Place a sawmill</source>
        <translation>Placez une scierie</translation>
    </message>
    <message>
        <source>A family that rises rebuilds its home, and that takes planks. The mill must stand on the river.</source>
        <translation>Une famille qui s’élève rebâtit sa maison, et il y faut des planches. La scierie doit être sur la rivière.</translation>
    </message>
    <message>
        <source>See a household rise</source>
        <translation>Faites s’élever un foyer</translation>
    </message>
    <message>
        <source>Click any home. Its card shows which want holds it back, and what to do about it.</source>
        <translation>Cliquez sur une maison. Sa fiche montre quel souhait la retient, et que faire.</translation>
    </message>
    <message>
        <source>The council</source>
        <translation>Le conseil</translation>
    </message>
    <message>
        <source>More questions will come, and some answers will be remembered.</source>
        <translation>D’autres questions viendront, et l’on se souviendra de certaines réponses.</translation>
    </message>
    <message>
        <source>Answer a dilemma</source>
        <translation>Tranchez un dilemme</translation>
    </message>
    <message>
        <source>About once a year the town brings you a question. The forecast can try each answer before you give it.</source>
        <translation>Environ une fois l’an, la ville vous pose une question. La prévision peut essayer chaque réponse avant que vous la donniez.</translation>
    </message>
    <message>
        <source>Hold a festival</source>
        <translation>Donnez une fête</translation>
    </message>
    <message>
        <source>Choose one in the Council dock. It costs food and a day of work, and cheers the whole town.</source>
        <translation>Choisissez-en une dans le panneau Conseil. Elle coûte des vivres et un jour de travail, et réjouit toute la ville.</translation>
    </message>
    <message>
        <source>The neighbours</source>
        <translation>Les voisins</translation>
    </message>
    <message>
        <source>The town has made its first bargain. Prices move with what is bought and sold.</source>
        <translation>La ville a conclu son premier marché. Les prix varient avec les achats et les ventes.</translation>
    </message>
    <message>
        <source>Place a trading dock</source>
        <translation>Placez un quai marchand</translation>
    </message>
    <message>
        <source>No valley has everything. Merchants from the neighbours moor at a dock on the river.</source>
        <translation>Aucune vallée n’a tout. Les marchands des voisins accostent à un quai sur la rivière.</translation>
    </message>
    <message>
        <source>Trade with a neighbour</source>
        <translation>Commercez avec un voisin</translation>
    </message>
    <message>
        <source>The Region dock shows what each neighbour wants, and what it can spare. Offer those goods at the dock.</source>
        <translation>Le panneau Région montre ce que chaque voisin demande, et ce qu’il peut céder. Offrez ces biens au quai.</translation>
    </message>
    <message>
        <source>From hamlet to village</source>
        <translation>Du hameau au village</translation>
    </message>
    <message>
        <source>A village! Its first trades open now, and more as townsfolk come.</source>
        <translation>Un village&#xa0;! Ses premiers métiers s’ouvrent, et d’autres viendront avec les citadins.</translation>
    </message>
    <message>
        <source>Become a village</source>
        <translation>Devenez un village</translation>
    </message>
    <message>
        <source>Renown comes from households of standing. The Standing dock shows which want holds the most of them back.</source>
        <translation>La renommée vient des foyers de condition. Le panneau Condition montre quel souhait en retient le plus.</translation>
    </message>
    <message>
        <source>The first townsfolk</source>
        <translation>Les premiers citadins</translation>
    </message>
    <message>
        <source>Townsfolk shun rough work. Hold some homes at their standing, so that someone will do it.</source>
        <translation>Les citadins fuient les gros travaux. Maintenez quelques maisons à leur condition, pour que quelqu’un les fasse.</translation>
    </message>
    <message>
        <source>Make furniture</source>
        <translation>Faire des meubles</translation>
    </message>
    <message>
        <source>Only villagers or higher can work as joiners, chandlers and soap boilers.</source>
        <translation>Seuls les villageois ou plus peuvent être menuisiers, chandeliers et savonniers.</translation>
    </message>
    <message>
        <source>Make candles</source>
        <translation>Faites des chandelles</translation>
    </message>
    <message>
        <source>Look a good up in the guide to see what it is made of.</source>
        <translation>Cherchez un bien dans le guide pour voir de quoi il est fait.</translation>
    </message>
    <message>
        <source>Boil soap</source>
        <translation>Faites du savon</translation>
    </message>
    <message>
        <source>Chains cross, so one good may have rival uses. Targets in the Stocks dock share it out.</source>
        <translation>Les filières se croisent, et un bien peut avoir des usages rivaux. Les objectifs du panneau Stocks le répartissent.</translation>
    </message>
    <message>
        <source>Place a market</source>
        <translation>Placez un marché</translation>
    </message>
    <message>
        <source>Townsfolk want a market, a school and a garden near their homes.</source>
        <translation>Les citadins souhaitent un marché, une école et un jardin près de chez eux.</translation>
    </message>
    <message>
        <source>Place a school</source>
        <translation>Placez une école</translation>
    </message>
    <message>
        <source>Lay out a garden</source>
        <translation>Tracez un jardin</translation>
    </message>
    <message>
        <source>Fire bricks</source>
        <translation>Cuire des briques</translation>
    </message>
    <message>
        <source>A town house is built of brick.</source>
        <translation>Une maison de ville se bâtit en brique.</translation>
    </message>
    <message>
        <source>A contract</source>
        <translation>Un contrat</translation>
    </message>
    <message>
        <source>A contract kept brings regard, and regard brings better prices.</source>
        <translation>Un contrat tenu apporte de l’estime, et l’estime de meilleurs prix.</translation>
    </message>
    <message>
        <source>Send a barge or a wagon</source>
        <translation>Envoyez une barge ou un chariot</translation>
    </message>
    <message>
        <source>With a yard of its own, the town need not wait for merchants.</source>
        <translation>Avec son propre chantier ou sa remise, la ville n’a plus à attendre les marchands.</translation>
    </message>
    <message>
        <source>Keep a contract</source>
        <translation>Honorez un contrat</translation>
    </message>
    <message>
        <source>Neighbours ask for goods by a certain date, and pay well. Promise only what you can make.</source>
        <translation>Les voisins demandent des biens pour une date donnée, et paient bien. Ne promettez que ce que vous pouvez produire.</translation>
    </message>
    <message>
        <source>To market town</source>
        <translation>Vers le bourg</translation>
    </message>
    <message>
        <source>A market town! The finest trades are open to you.</source>
        <translation>Un bourg&#xa0;! Les métiers les plus fins vous sont ouverts.</translation>
    </message>
    <message>
        <source>Have a master</source>
        <translation>Ayez un maître</translation>
    </message>
    <message>
        <source>Townsfolk who stay long in one trade become masters, and those beside them learn faster.</source>
        <translation>Les citadins qui restent longtemps dans un métier deviennent maîtres, et l’on apprend plus vite auprès d’eux.</translation>
    </message>
    <message>
        <source>Become a market town</source>
        <translation>Devenez un bourg</translation>
    </message>
    <message>
        <source>The first burghers</source>
        <translation>Les premiers bourgeois</translation>
    </message>
    <message>
        <source>Each household of burghers needs the work of many, and brings more renown than any other.</source>
        <translation>Chaque foyer de bourgeois demande le travail de beaucoup, et apporte plus de renommée que tout autre.</translation>
    </message>
    <message>
        <source>Blow glass</source>
        <translation>Souffler du verre</translation>
    </message>
    <message>
        <source>Only townsfolk or higher can work as glassblowers, printers and clothiers.</source>
        <translation>Seuls les citadins ou plus peuvent être verriers, imprimeurs et couturiers.</translation>
    </message>
    <message>
        <source>Print books</source>
        <translation>Imprimez des livres</translation>
    </message>
    <message>
        <source>Sew fine clothes</source>
        <translation>Cousez de beaux habits</translation>
    </message>
    <message>
        <source>Buy wine or spices</source>
        <translation>Achetez du vin ou des épices</translation>
    </message>
    <message>
        <source>No valley grows them. The Region dock shows who has some to spare.</source>
        <translation>Aucune vallée n’en produit. Le panneau Région montre qui peut en céder.</translation>
    </message>
    <message>
        <source>Lay out a square</source>
        <translation>Tracez une place</translation>
    </message>
    <message>
        <source>Burghers want a square and a playhouse near their homes.</source>
        <translation>Les bourgeois souhaitent une place et un théâtre près de chez eux.</translation>
    </message>
    <message>
        <source>Place a playhouse</source>
        <translation>Placez un théâtre</translation>
    </message>
    <message>
        <source>A great work</source>
        <translation>Un grand ouvrage</translation>
    </message>
    <message>
        <source>There is nothing more to teach you. The other great works are still to be raised.</source>
        <translation>Il n’y a plus rien à vous apprendre. Les autres grands ouvrages restent à élever.</translation>
    </message>
    <message>
        <source>Begin a great work</source>
        <translation>Commencez un grand ouvrage</translation>
    </message>
    <message>
        <source>Each takes a generation, and the top of different chains. The guide lists their stages.</source>
        <translation>Chacun demande une génération, et le sommet de filières différentes. Le guide en donne les étapes.</translation>
    </message>
    <message>
        <source>Become a city</source>
        <translation>Devenez une cité</translation>
    </message>
    <message>
        <source>Finish a great work</source>
        <translation>Achevez un grand ouvrage</translation>
    </message>
    <message>
        <source>Its card says what the next stage needs.</source>
        <translation>Sa fiche dit ce que demande l’étape suivante.</translation>
    </message>
    <message>
        <source>Roofs and food</source>
        <translation>Toits et vivres</translation>
    </message>
    <message>
        <source>The sea came over the wall in one night, and did not go back. They have walked since autumn, and the children have stopped asking how far it is. This morning there is a river, and level ground, and nobody there to send them on.</source>
        <translation>La mer a passé la digue en une nuit, et n’est pas repartie. Ils marchent depuis l’automne, et les enfants ne demandent plus si c’est encore loin. Ce matin, il y a une rivière, un terrain plat, et personne pour les chasser.</translation>
    </message>
    <message>
        <source>Fuel and coats</source>
        <translation>Bois et manteaux</translation>
    </message>
    <message>
        <source>The low valleys were all taken, so the latecomers climbed. A shepherd at the pass told them that people had tried the place before. He did not say what became of them, and he would not stay the night.</source>
        <translation>Les basses vallées étaient toutes prises, alors les derniers venus sont montés. Au col, un berger leur a dit que d’autres avaient déjà essayé l’endroit. Il n’a pas dit ce qu’ils étaient devenus, et n’a pas voulu rester la nuit.</translation>
    </message>
    <message>
        <source>Linen and crockery</source>
        <translation>Linge et vaisselle</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Nobody in the clearing has gone hungry for years, and the young are leaving all the same. They say that in other valleys people eat off plates and sleep between sheets. Their parents call it foolishness, and wonder what it would be like.</source>
        <translation>Personne dans la clairière n’a eu faim depuis des années, et les jeunes s’en vont quand même. Dans d’autres vallées, disent-ils, on mange dans des assiettes et on dort dans des draps. Les parents traitent cela de sottise, et se demandent comment ce serait.</translation>
    </message>
    <message>
        <source>Within seven years, help eight households to rise to villagers. A home&apos;s card shows what its family still wants, and for how long it has had the rest.</source>
        <translation>En sept ans, aidez huit foyers à devenir villageois. La fiche d’une maison montre ce qui manque encore à sa famille, et depuis quand elle a le reste.</translation>
    </message>
    <message>
        <source>There is washing on every line, and a jug on every sill. A girl who left three summers ago has been seen on the road, walking this way.</source>
        <translation>Il y a du linge sur chaque corde et une cruche à chaque fenêtre. On a vu sur la route une fille partie voilà trois étés, et elle marchait par ici.</translation>
    </message>
    <message>
        <source>It is a place where one can stay alive, and no more. Every spring there are fewer at the sowing.</source>
        <translation>C’est un endroit où l’on peut rester en vie, sans plus. Chaque printemps, ils sont moins nombreux aux semailles.</translation>
    </message>
    <message>
        <source>Households of villagers or higher</source>
        <translation>Foyers de villageois ou mieux</translation>
    </message>
    <message>
        <source>A voice of bronze</source>
        <translation>Une voix de bronze</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Filières</translation>
    </message>
    <message>
        <source>When the fog lies in these hills, a miner can be lost a stone&apos;s throw from his own door. Last winter two were. Their widows have asked for a bell, and there is green copper in the crags and tin in the stream, if anyone can think how to get from the one to the other.</source>
        <translation>Quand le brouillard couvre ces collines, un mineur peut se perdre à un jet de pierre de sa porte. L’hiver dernier, deux s’y sont perdus. Leurs veuves ont demandé une cloche, et il y a du cuivre vert dans les rochers et de l’étain dans le ruisseau, si quelqu’un voit comment passer de l’un à l’autre.</translation>
    </message>
    <message>
        <source>Cast two bells within eight years. Bronze takes copper, tin and charcoal, and the foundry takes townsfolk to work it. The guide shows what each thing is made of.</source>
        <translation>Coulez deux cloches en huit ans. Le bronze demande du cuivre, de l’étain et du charbon de bois, et il faut des citadins à la fonderie. Le guide montre de quoi chaque chose est faite.</translation>
    </message>
    <message>
        <source>It is a little flat, and it carries for miles. On thick evenings somebody stays by the rope until the last of the miners is in.</source>
        <translation>Elle sonne un peu bas, et porte à des lieues. Les soirs de brume, quelqu’un reste à la corde jusqu’au retour du dernier mineur.</translation>
    </message>
    <message>
        <source>The ore lies in heaps, and the mould has cracked in the frost. In the fog they still shout, and listen.</source>
        <translation>Le minerai reste en tas, et le moule a fendu au gel. Dans le brouillard, on crie encore, et l’on écoute.</translation>
    </message>
    <message>
        <source>Bronze smelted</source>
        <translation>Bronze fondu</translation>
    </message>
    <message>
        <source>Bells cast</source>
        <translation>Cloches coulées</translation>
    </message>
    <message>
        <source>Good neighbours</source>
        <translation>De bons voisins</translation>
    </message>
    <message>
        <source>The region</source>
        <translation>La région</translation>
    </message>
    <message>
        <source>The founders chose the place for its timber, and found out afterwards what the soil was worth. For thirty years it has been a point of pride here to need nobody. The pride is as good as ever. The fields are not.</source>
        <translation>Les fondateurs ont choisi l’endroit pour son bois, et appris ensuite ce que valait la terre. Depuis trente ans, on est fier ici de n’avoir besoin de personne. La fierté se porte toujours aussi bien. Pas les champs.</translation>
    </message>
    <message>
        <source>Within eight years, keep three contracts, send six barges or wagons of your own, and let no more than three people starve. Little grows here, so make what your neighbours want.</source>
        <translation>En huit ans, honorez trois contrats, envoyez six barges ou chariots à vous, et ne laissez pas plus de trois personnes mourir de faim. Peu de choses poussent ici&#xa0;: fabriquez ce que veulent vos voisins.</translation>
    </message>
    <message>
        <source>Downriver they know your mark on a barrel, and do not trouble to open it. The old people still say that the town needs nobody, with their mouths full of other people&apos;s bread.</source>
        <translation>En aval, on connaît votre marque sur un tonneau, et l’on ne prend pas la peine de l’ouvrir. Les anciens disent toujours que la ville n’a besoin de personne, la bouche pleine du pain des autres.</translation>
    </message>
    <message>
        <source>The boats go by in midstream, and do not slow. It turns out that nobody needs the town, either.</source>
        <translation>Les bateaux passent au milieu du courant, sans ralentir. Il se trouve que personne n’a besoin de la ville non plus.</translation>
    </message>
    <message>
        <source>Contracts kept</source>
        <translation>Contrats honorés</translation>
    </message>
    <message>
        <source>Journeys made</source>
        <translation>Voyages accomplis</translation>
    </message>
    <message>
        <source>The dry year</source>
        <translation>L’année sèche</translation>
    </message>
    <message>
        <source>Hardships</source>
        <translation>Épreuves</translation>
    </message>
    <message>
        <source>The meadows have always been kind, and the town has never kept more than it needed. But the snow did not come this winter, and the oldest woman in the place has begun filling every jar she owns. She will not say why. She says that she was six, the last time.</source>
        <translation>Les prés ont toujours été généreux, et la ville n’a jamais gardé plus que le nécessaire. Mais la neige n’est pas venue cet hiver, et la doyenne s’est mise à remplir toutes ses jarres. Elle ne dit pas pourquoi. Elle dit qu’elle avait six ans, la dernière fois.</translation>
    </message>
    <message>
        <source>The rain comes at night, and people stand out in it with their faces up. The children will remember that there was always something to eat, and will not know why.</source>
        <translation>La pluie vient la nuit, et les gens restent dessous, le visage levé. Les enfants se souviendront qu’il y avait toujours à manger, sans savoir pourquoi.</translation>
    </message>
    <message>
        <source>There was a year&apos;s warning, and it was a very pleasant year.</source>
        <translation>On avait eu un an pour s’y préparer, et ce fut une année fort agréable.</translation>
    </message>
    <message>
        <source>Hardships come through</source>
        <translation>Épreuves surmontées</translation>
    </message>
    <message>
        <source>The empty chair</source>
        <translation>Le fauteuil vide</translation>
    </message>
    <message>
        <source>Dilemmas and customs</source>
        <translation>Dilemmes et coutumes</translation>
    </message>
    <message>
        <source>For forty years the old reeve settled everything, mostly by looking at people. Now she is buried, and every quarrel that she sat on has come up like a thistle. They have put you in her chair. It is still the shape of her.</source>
        <translation>Quarante ans durant, la vieille prévôte a tout réglé, le plus souvent d’un regard. La voilà enterrée, et chaque querelle qu’elle étouffait lève comme un chardon. On vous a mis dans son fauteuil. Il a encore sa forme.</translation>
    </message>
    <message>
        <source>Within five years, settle eight matters, choose a charter and hold four festivals, and end with a happy town. The forecast can try each answer before you give it.</source>
        <translation>En cinq ans, réglez huit affaires, choisissez une charte, célébrez quatre fêtes et finissez avec une ville heureuse. La prévision peut essayer chaque réponse avant que vous la donniez.</translation>
    </message>
    <message>
        <source>Not everyone thinks that you were right, but they all came to the dance. Somebody has had the chair mended, and it fits.</source>
        <translation>Tous ne vous donnent pas raison, mais tous sont venus danser. Quelqu’un a fait réparer le fauteuil, et il vous va.</translation>
    </message>
    <message>
        <source>People have stopped bringing their troubles to the hall. It is not because they have none.</source>
        <translation>Les gens ne portent plus leurs soucis à l’hôtel de ville. Ce n’est pas qu’ils n’en aient plus.</translation>
    </message>
    <message>
        <source>Matters settled</source>
        <translation>Affaires réglées</translation>
    </message>
    <message>
        <source>Charters chosen</source>
        <translation>Chartes choisies</translation>
    </message>
    <message>
        <source>Festivals held</source>
        <translation>Fêtes célébrées</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Bonheur</translation>
    </message>
    <message>
        <source>When the first families were lost on the long road, a fire on a far hill brought them in, and they never learnt who lit it. They swore that one day they would light one of their own. The last who swore it died in the spring, asking how the work was getting on.</source>
        <translation>Quand les premières familles s’égarèrent sur la longue route, un feu sur une colline lointaine les guida, et jamais elles ne surent qui l’avait allumé. Elles jurèrent d’en allumer un à leur tour. La dernière à l’avoir juré est morte au printemps, en demandant où en étaient les travaux.</translation>
    </message>
    <message>
        <source>A tower of light, and the work of a generation. Anyone may begin it; only a town with burghers can finish it.</source>
        <translation>Une tour de lumière, œuvre d’une génération. Chacun peut la commencer&#xa0;; seule une ville qui a des bourgeois peut l’achever.</translation>
    </message>
    <message>
        <source>The beacon is lit</source>
        <translation>Le phare est allumé</translation>
    </message>
    <message>
        <source>Tonight a bargeman three valleys off will look up, and know where he is. Nobody who comes this way need be lost again, as the first families once were.</source>
        <translation>Ce soir, à trois vallées d’ici, un batelier lèvera les yeux et saura où il est. Nul ne se perdra plus en passant par ici, comme jadis les premières familles.</translation>
    </message>
    <message>
        <source>The platform</source>
        <translation>Le socle</translation>
    </message>
    <message>
        <source>Rough stone, rammed level. It is the first thing here that was not built for this winter.</source>
        <translation>De la pierre brute, bien damée. C’est la première chose ici qui ne soit pas bâtie pour cet hiver.</translation>
    </message>
    <message>
        <source>The keep</source>
        <translation>Le donjon</translation>
    </message>
    <message>
        <source>Walls as thick as a cart is long. A watch on top sees smoke before anyone smells it.</source>
        <translation>Des murs épais comme une charrette est longue. Là-haut, un guetteur voit la fumée avant qu’on la sente.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>The shaft</source>
        <translation>Le fût</translation>
    </message>
    <message>
        <source>Brick, hoisted by the basket. Boats begin to steer by it.</source>
        <translation>De la brique, hissée par paniers. Les bateaux commencent à se guider sur lui.</translation>
    </message>
    <message>
        <source>Households of townsfolk or higher</source>
        <translation>Foyers de citadins ou mieux</translation>
    </message>
    <message>
        <source>The gallery</source>
        <translation>La galerie</translation>
    </message>
    <message>
        <source>A crown of cut stone, from which the whole valley can be seen.</source>
        <translation>Une couronne de pierre de taille, d’où l’on voit toute la vallée.</translation>
    </message>
    <message>
        <source>The lantern</source>
        <translation>La lanterne</translation>
    </message>
    <message>
        <source>A room of glass and bronze, and the fire within it.</source>
        <translation>Une chambre de verre et de bronze, et le feu dedans.</translation>
    </message>
    <message>
        <source>Households of burghers</source>
        <translation>Foyers de bourgeois</translation>
    </message>
    <message>
        <source>Minster</source>
        <translation>Cathédrale</translation>
    </message>
    <message>
        <source>A church for people not yet born. It lifts the spirits of the whole town, and draws pilgrims who stay.</source>
        <translation>Une église pour ceux qui ne sont pas encore nés. Elle réjouit toute la ville et attire des pèlerins qui restent.</translation>
    </message>
    <message>
        <source>The bells are rung</source>
        <translation>Les cloches sonnent</translation>
    </message>
    <message>
        <source>The sound goes out over the fields, and people put down their tools to listen. Those who dug the crypt knew that they would lie in it before this day, and they dug it well.</source>
        <translation>Le son s’en va par les champs, et les gens posent leurs outils pour écouter. Ceux qui creusèrent la crypte savaient qu’ils y reposeraient avant ce jour, et ils la creusèrent bien.</translation>
    </message>
    <message>
        <source>The crypt</source>
        <translation>La crypte</translation>
    </message>
    <message>
        <source>Low vaults in the dark, to carry all the rest.</source>
        <translation>Des voûtes basses dans le noir, pour porter tout le reste.</translation>
    </message>
    <message>
        <source>The choir</source>
        <translation>Le chœur</translation>
    </message>
    <message>
        <source>The far end is roofed first, so that there can be singing while the work goes on.</source>
        <translation>On couvre d’abord le fond, pour pouvoir chanter pendant les travaux.</translation>
    </message>
    <message>
        <source>Chapels</source>
        <translation>Chapelles</translation>
    </message>
    <message>
        <source>The nave</source>
        <translation>La nef</translation>
    </message>
    <message>
        <source>Room for the whole town under one roof, with buttresses to hold it up.</source>
        <translation>De la place pour toute la ville sous un seul toit, que soutiennent des contreforts.</translation>
    </message>
    <message>
        <source>The towers</source>
        <translation>Les tours</translation>
    </message>
    <message>
        <source>Two towers and a round window of coloured glass. Pilgrims come to see it.</source>
        <translation>Deux tours et une rosace de verre coloré. Des pèlerins viennent la voir.</translation>
    </message>
    <message>
        <source>The spires and bells</source>
        <translation>Flèches et cloches</translation>
    </message>
    <message>
        <source>Bells for the towers, silver for the altar, and vestments for the day.</source>
        <translation>Des cloches pour les tours, de l’argent pour l’autel et des ornements pour le grand jour.</translation>
    </message>
    <message>
        <source>Great bridge</source>
        <translation>Grand pont</translation>
    </message>
    <message>
        <source>Stone arches from bank to bank. It opens the far side of the river, and brings the overland road through the town.</source>
        <translation>Des arches de pierre d’une rive à l’autre. Il ouvre l’autre côté de la rivière et fait passer la grand-route par la ville.</translation>
    </message>
    <message>
        <source>The bridge is opened</source>
        <translation>Le pont est ouvert</translation>
    </message>
    <message>
        <source>The first wagon rolls over at noon, with children running behind. The river was the edge of the world once. Now it is only something to look down at, on the way to somewhere else.</source>
        <translation>Le premier chariot passe à midi, et les enfants courent derrière. La rivière fut jadis le bord du monde. Ce n’est plus qu’une chose qu’on regarde d’en haut, en allant ailleurs.</translation>
    </message>
    <message>
        <source>The cofferdams</source>
        <translation>Les batardeaux</translation>
    </message>
    <message>
        <source>Rings of piles, packed with clay and bailed dry, so that masons can stand on the river&apos;s bed.</source>
        <translation>Des cercles de pieux, bourrés d’argile et écopés, pour que les maçons se tiennent sur le lit de la rivière.</translation>
    </message>
    <message>
        <source>The piers</source>
        <translation>Les piles</translation>
    </message>
    <message>
        <source>Stone feet in the current, with a timber footway over them. From now on people can cross.</source>
        <translation>Des pieds de pierre dans le courant, et une passerelle de bois par-dessus. Désormais, on peut traverser.</translation>
    </message>
    <message>
        <source>The arches</source>
        <translation>Les arches</translation>
    </message>
    <message>
        <source>Each is built on a frame of timber, and nobody breathes when the frame is knocked away. Wagons can cross.</source>
        <translation>Chacune est bâtie sur un cintre de bois, et nul ne respire quand on l’abat. Les chariots peuvent passer.</translation>
    </message>
    <message>
        <source>The gates</source>
        <translation>Les portes</translation>
    </message>
    <message>
        <source>A tower at either end, where the carriers pay their toll.</source>
        <translation>Une tour à chaque bout, où les rouliers paient leur péage.</translation>
    </message>
    <message>
        <source>The lamps and the chapel</source>
        <translation>Lanternes et chapelle</translation>
    </message>
    <message>
        <source>Lamps along the parapets, a chapel on the middle pier, and wagons for the first carriers.</source>
        <translation>Des lanternes le long des parapets, une chapelle sur la pile du milieu et des chariots pour les premiers rouliers.</translation>
    </message>
    <message>
        <source>College</source>
        <translation>Collège</translation>
    </message>
    <message>
        <source>A house for everything that the town has learnt. Children learn more, trades are mastered sooner, and fewer fall ill.</source>
        <translation>Une maison pour tout ce que la ville a appris. Les enfants apprennent plus, les métiers se maîtrisent plus tôt, et l’on tombe moins malade.</translation>
    </message>
    <message>
        <source>The college opens its doors</source>
        <translation>Le collège ouvre ses portes</translation>
    </message>
    <message>
        <source>The first families carried all they knew in their heads, and much of it died with them. From today, what anyone here finds out will be kept.</source>
        <translation>Les premières familles portaient tout leur savoir dans leur tête, et une bonne part mourut avec elles. À compter de ce jour, ce que l’on découvre ici sera gardé.</translation>
    </message>
    <message>
        <source>The cloister</source>
        <translation>Le cloître</translation>
    </message>
    <message>
        <source>A covered walk round a lawn, for arguing in the rain.</source>
        <translation>Une galerie couverte autour d’une pelouse, pour disputer quand il pleut.</translation>
    </message>
    <message>
        <source>The hall</source>
        <translation>La grande salle</translation>
    </message>
    <message>
        <source>Masters of every trade dine at one table, and each hears how the others go about things.</source>
        <translation>Les maîtres de tous les métiers dînent à la même table, et chacun apprend comment font les autres.</translation>
    </message>
    <message>
        <source>Adults who went to school</source>
        <translation>Adultes qui sont allés à l’école</translation>
    </message>
    <message>
        <source>The lodgings</source>
        <translation>Les logis</translation>
    </message>
    <message>
        <source>Rooms for scholars from other valleys, and a gate to lock them in at night.</source>
        <translation>Des chambres pour les savants d’autres vallées, et une porte pour les enfermer la nuit.</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>La bibliothèque</translation>
    </message>
    <message>
        <source>Tall windows, and every book chained to its desk. The physicians read there.</source>
        <translation>De hautes fenêtres, et chaque livre enchaîné à son pupitre. Les médecins y lisent.</translation>
    </message>
    <message>
        <source>The dome</source>
        <translation>Le dôme</translation>
    </message>
    <message>
        <source>A dome to watch the stars from, and gowns for the first doctors.</source>
        <translation>Un dôme pour observer les étoiles, et des robes pour les premiers docteurs.</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Calme</translation>
    </message>
    <message>
        <source>No hardships come, buildings do not wear, and nobody leaves.</source>
        <translation>Aucune épreuve, aucune usure, et personne ne part.</translation>
    </message>
    <message>
        <source>A hardship every four or five years, each with its omen. Buildings wear.</source>
        <translation>Une épreuve tous les quatre ou cinq ans, chacune avec son présage. Les bâtiments s’usent.</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>Sévère</translation>
    </message>
    <message>
        <source>Hardships come sooner, more often and far harder. Many towns do not last.</source>
        <translation>Les épreuves viennent plus tôt, plus souvent et bien plus fort. Bien des villes n’y survivent pas.</translation>
    </message>
    <message>
        <source>Hard winters</source>
        <translation>Hivers rudes</translation>
    </message>
    <message>
        <source>Two winters of deep frost, with a poor summer between them.</source>
        <translation>Deux hivers de grand gel, séparés par un maigre été.</translation>
    </message>
    <message>
        <source>The geese have not stayed to nest, and the old people shake their heads: hard winters are coming.</source>
        <translation>Les oies ne sont pas restées nicher, et les anciens hochent la tête&#xa0;: de rudes hivers approchent.</translation>
    </message>
    <message>
        <source>The frost has come early, and it bites to the bone. Next winter will be no kinder.</source>
        <translation>Le gel est venu tôt, et mord jusqu’aux os. L’hiver prochain ne sera pas plus doux.</translation>
    </message>
    <message>
        <source>Lay in far more fuel than usual, and see that everyone has a coat and a sound roof.</source>
        <translation>Rentrez bien plus de combustible que d’ordinaire, et veillez à ce que chacun ait un manteau et un bon toit.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Sécheresse</translation>
    </message>
    <message>
        <source>A summer without rain. Crops wither, the river sinks below the wheels, and thatch burns like tinder.</source>
        <translation>Un été sans pluie. Les cultures sèchent, la rivière baisse sous les roues, et le chaume flambe comme de l’amadou.</translation>
    </message>
    <message>
        <source>The springs on the hill have begun to fail, and the river is low for the season: a drought is coming.</source>
        <translation>Les sources de la colline tarissent, et la rivière est basse pour la saison&#xa0;: une sécheresse approche.</translation>
    </message>
    <message>
        <source>No rain falls. The fields crack, the wheels stand still, and one spark could take a street.</source>
        <translation>Il ne pleut plus. Les champs se fendent, les roues s’arrêtent, et une étincelle emporterait une rue.</translation>
    </message>
    <message>
        <source>Store food for a lost harvest. Cisterns keep the fields alive, and a fire watch guards the thatch.</source>
        <translation>Stockez des vivres pour une récolte perdue. Les citernes sauvent les champs, et un guet du feu veille sur le chaume.</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Crue</translation>
    </message>
    <message>
        <source>The river takes the low ground, with the crops, stores and homes that are on it.</source>
        <translation>La rivière prend les terres basses, avec leurs cultures, leurs dépôts et leurs maisons.</translation>
    </message>
    <message>
        <source>The herons are nesting high, and the hills are sodden: the river will break its banks.</source>
        <translation>Les hérons nichent haut, et les collines sont gorgées d’eau&#xa0;: la rivière va déborder.</translation>
    </message>
    <message>
        <source>The river has broken its banks, and the low ground is under water.</source>
        <translation>La rivière a débordé, et les terres basses sont sous l’eau.</translation>
    </message>
    <message>
        <source>Build a dyke on the bank beside whatever lies low, and keep the stores on high ground.</source>
        <translation>Bâtissez une digue sur la berge, près de tout ce qui est bas, et gardez les dépôts en hauteur.</translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation>Épidémie</translation>
    </message>
    <message>
        <source>A fever that comes up the river with trade, and runs through crowded streets.</source>
        <translation>Une fièvre qui remonte la rivière avec le commerce, et court les rues bondées.</translation>
    </message>
    <message>
        <source>Boatmen tell of a fever in the towns downstream. It is coming up the river.</source>
        <translation>Les bateliers parlent d’une fièvre dans les villes en aval. Elle remonte la rivière.</translation>
    </message>
    <message>
        <source>The fever is here. It follows the dock and the market, and thrives where homes stand close.</source>
        <translation>La fièvre est là. Elle suit le quai et le marché, et prospère où les maisons se serrent.</translation>
    </message>
    <message>
        <source>A pest house with its healers keeps the sick apart, and herbs shorten the fever.</source>
        <translation>Un lazaret et ses guérisseurs isolent les malades, et les herbes abrègent la fièvre.</translation>
    </message>
    <message>
        <source>Failed harvest</source>
        <translation>Récolte perdue</translation>
    </message>
    <message>
        <source>Rust takes the crops of the whole region. The markets close, and the hungry take to the roads.</source>
        <translation>La rouille prend les récoltes de toute la région. Les marchés ferment, et les affamés prennent la route.</translation>
    </message>
    <message>
        <source>There is rust in the seed corn all down the valley: the next harvest will fail, here and everywhere.</source>
        <translation>La rouille est dans les semences de toute la vallée&#xa0;: la prochaine récolte manquera, ici et partout.</translation>
    </message>
    <message>
        <source>The crops are rotting as they stand. The markets have closed, and the hungry are on the roads.</source>
        <translation>Les récoltes pourrissent sur pied. Les marchés ont fermé, et les affamés sont sur les routes.</translation>
    </message>
    <message>
        <source>Store a year&apos;s food, and more if you mean to take in refugees. Nothing can be bought.</source>
        <translation>Stockez un an de vivres, et davantage pour accueillir des réfugiés. Rien ne pourra s’acheter.</translation>
    </message>
    <message>
        <source>Vermin</source>
        <translation>Vermine</translation>
    </message>
    <message>
        <source>A plague of rats, which breed fastest in the fullest stores.</source>
        <translation>Une invasion de rats, qui pullulent surtout dans les dépôts les plus pleins.</translation>
    </message>
    <message>
        <source>Rats have been seen by daylight, and the owls cannot keep up: they will be in the stores by harvest.</source>
        <translation>On voit des rats en plein jour, et les chouettes n’y suffisent plus&#xa0;: à la moisson, ils seront dans les dépôts.</translation>
    </message>
    <message>
        <source>The stores are alive with rats. The fuller a store, the faster they breed.</source>
        <translation>Les dépôts grouillent de rats. Plus un dépôt est plein, plus ils se multiplient.</translation>
    </message>
    <message>
        <source>A rat catcher near each store that holds food saves most of it.</source>
        <translation>Un ratier près de chaque dépôt de vivres en sauve l’essentiel.</translation>
    </message>
    <message>
        <source>Lending a hand</source>
        <translation>Donne un coup de main</translation>
    </message>
    <message>
        <source>Spinning at home</source>
        <translation>File à la maison</translation>
    </message>
    <message>
        <source>Lend a hand</source>
        <translation>Coup de main</translation>
    </message>
    <message>
        <source>Home craft</source>
        <translation>Ouvrage à domicile</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Campement</translation>
    </message>
    <message>
        <source>A few families and a cart.</source>
        <translation>Quelques familles et une charrette.</translation>
    </message>
    <message>
        <source>People have begun to think of staying, and to want more than food and fire.</source>
        <translation>Les gens songent à rester, et veulent plus que des vivres et du feu.</translation>
    </message>
    <message>
        <source>A place with a name on the river, and trades of its own.</source>
        <translation>Un lieu connu le long de la rivière, avec ses propres métiers.</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Renommée</translation>
    </message>
    <message>
        <source>The valley comes here to buy, to sell and to be seen.</source>
        <translation>La vallée vient ici pour acheter, vendre et se montrer.</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Cité</translation>
    </message>
    <message>
        <source>People who have never seen it know its name.</source>
        <translation>Même ceux qui ne l’ont jamais vue connaissent son nom.</translation>
    </message>
    <message>
        <source>The harvest is in</source>
        <translation>La récolte est rentrée</translation>
    </message>
    <message>
        <source>Last year&apos;s food is running out</source>
        <translation>Les vivres de l&apos;an passé s&apos;épuisent</translation>
    </message>
    <message>
        <source>Shearing time</source>
        <translation>Saison de la tonte</translation>
    </message>
    <message>
        <source>The building season</source>
        <translation>Saison des chantiers</translation>
    </message>
    <message>
        <source>The herds are thinned for winter</source>
        <translation>On abat avant l&apos;hiver</translation>
    </message>
    <message>
        <source>Cold weather and long nights</source>
        <translation>Froid et longues nuits</translation>
    </message>
    <message>
        <source>No ships put to sea in winter</source>
        <translation>Aucun navire ne prend la mer en hiver</translation>
    </message>
    <message>
        <source>The harvest has failed</source>
        <translation>La récolte est perdue</translation>
    </message>
    <message>
        <source>They have no food to spare, and pay well for it.</source>
        <translation>Ils n&apos;ont pas de vivres de reste, et les paient bien.</translation>
    </message>
    <message>
        <source>The barns are overflowing</source>
        <translation>Les granges débordent</translation>
    </message>
    <message>
        <source>Food is cheap there.</source>
        <translation>Les vivres y sont bon marché.</translation>
    </message>
    <message>
        <source>The gates are shut against the plague</source>
        <translation>Les portes sont fermées contre la peste</translation>
    </message>
    <message>
        <source>Nobody may trade there until it has passed.</source>
        <translation>Nul ne peut y commercer avant qu&apos;elle soit passée.</translation>
    </message>
    <message>
        <source>Robbers are on the way there</source>
        <translation>Des brigands tiennent le chemin</translation>
    </message>
    <message>
        <source>A convoy is far likelier to be lost.</source>
        <translation>Un convoi risque bien plus d&apos;être perdu.</translation>
    </message>
    <message>
        <source>A great fire has burnt their streets</source>
        <translation>Un grand incendie a ravagé leurs rues</translation>
    </message>
    <message>
        <source>They need all that it takes to build, and have none of it to spare.</source>
        <translation>Il leur faut tout ce qui sert à bâtir, et ils n&apos;en ont pas de reste.</translation>
    </message>
    <message>
        <source>Murrain has taken their herds</source>
        <translation>L&apos;épizootie a emporté leurs troupeaux</translation>
    </message>
    <message>
        <source>Meat, wool and hides are dear, and they have none to spare.</source>
        <translation>Viande, laine et peaux sont chères, et ils n&apos;en ont pas de reste.</translation>
    </message>
    <message>
        <source>Their woodpiles are empty</source>
        <translation>Leurs bûchers sont vides</translation>
    </message>
    <message>
        <source>Fuel and coats are dear, and they have none to spare.</source>
        <translation>Combustible et manteaux sont chers, et ils n&apos;en ont pas de reste.</translation>
    </message>
    <message>
        <source>A great fair is being held</source>
        <translation>Une grande foire s&apos;y tient</translation>
    </message>
    <message>
        <source>Fine wares and drink fetch more while it lasts.</source>
        <translation>Beaux objets et boissons se vendent mieux tant qu&apos;elle dure.</translation>
    </message>
    <message>
        <source>Rivals are underselling the town</source>
        <translation>Des rivaux vendent moins cher que la ville</translation>
    </message>
    <message>
        <source>Craftsmen&apos;s wares fetch little there.</source>
        <translation>Les ouvrages d&apos;artisans s&apos;y vendent mal.</translation>
    </message>
    <message>
        <source>A commission</source>
        <translation>Une commande</translation>
    </message>
    <message>
        <source>They are short, and will pay in full.</source>
        <translation>Ils en manquent, et paieront plein prix.</translation>
    </message>
    <message>
        <source>A hurried commission</source>
        <translation>Une commande pressée</translation>
    </message>
    <message>
        <source>Another supplier has let them down, and they will not forget who helps.</source>
        <translation>Un autre fournisseur leur a fait défaut, et ils n&apos;oublieront pas qui les aide.</translation>
    </message>
    <message>
        <source>A great commission</source>
        <translation>Une grande commande</translation>
    </message>
    <message>
        <source>They trust the town with more than they have asked of anyone.</source>
        <translation>Ils confient à la ville plus qu&apos;ils n&apos;ont jamais demandé à personne.</translation>
    </message>
    <message>
        <source>A lord&apos;s wedding</source>
        <translation>Les noces d&apos;un seigneur</translation>
    </message>
    <message>
        <source>The whole region will see where it was made.</source>
        <translation>Toute la région verra d&apos;où cela vient.</translation>
    </message>
    <message>
        <source>Food for the hungry</source>
        <translation>Des vivres pour les affamés</translation>
    </message>
    <message>
        <source>They can pay only part of what it is worth.</source>
        <translation>Ils ne peuvent en payer qu&apos;une partie.</translation>
    </message>
    <message>
        <source>Rebuilding after the fire</source>
        <translation>Rebâtir après l&apos;incendie</translation>
    </message>
    <message>
        <source>Families are sleeping in the ashes.</source>
        <translation>Des familles dorment dans les cendres.</translation>
    </message>
    <message>
        <source>Aldmere</source>
        <translation>Aulnemare</translation>
    </message>
    <message>
        <source>Fat farms on the flood plain, with more grain than barns, and hardly a tree.</source>
        <translation>De grasses fermes dans la plaine inondable, avec plus de grain que de granges, et à peine un arbre.</translation>
    </message>
    <message>
        <source>St Osyth&apos;s</source>
        <translation>Sainte-Osithe</translation>
    </message>
    <message>
        <source>An abbey with wide granges and old orchards. The brothers are fair dealers, and burn a great many candles.</source>
        <translation>Une abbaye aux vastes granges et aux vieux vergers. Les frères sont loyaux en affaires, et brûlent force chandelles.</translation>
    </message>
    <message>
        <source>High Fold</source>
        <translation>Hautparc</translation>
    </message>
    <message>
        <source>Shepherds and drovers on the moor road. They are slow to trust a stranger.</source>
        <translation>Bergers et bouviers sur la route des landes. Ils sont lents à se fier à un étranger.</translation>
    </message>
    <message>
        <source>Greywood</source>
        <translation>Boisgris</translation>
    </message>
    <message>
        <source>Hunters, graziers and charcoal burners, in clearings up a side stream.</source>
        <translation>Chasseurs, éleveurs et charbonniers, dans des clairières au fil d&apos;un affluent.</translation>
    </message>
    <message>
        <source>Blackscar</source>
        <translation>Rochenoire</translation>
    </message>
    <message>
        <source>A mining camp at the head of the river. It grows nothing, and is always thirsty.</source>
        <translation>Un camp de mineurs aux sources de la rivière. Il ne cultive rien, et a toujours soif.</translation>
    </message>
    <message>
        <source>Silverdale</source>
        <translation>Valargent</translation>
    </message>
    <message>
        <source>Proud smelters in a bare dale, who have burnt all their woods and like to dress well.</source>
        <translation>De fiers fondeurs dans un val nu, qui ont brûlé tous leurs bois et aiment à bien se vêtir.</translation>
    </message>
    <message>
        <source>Kingsbridge</source>
        <translation>Pont-du-Roi</translation>
    </message>
    <message>
        <source>A walled town of builders and founders, hungry for ore, timber and bread.</source>
        <translation>Une ville close de bâtisseurs et de fondeurs, avide de minerai, de bois et de pain.</translation>
    </message>
    <message>
        <source>Weavers&apos; Cross</source>
        <translation>Croix-des-Tisserands</translation>
    </message>
    <message>
        <source>A cloth town where two highways meet. Its looms never have enough to spin.</source>
        <translation>Une ville drapière à la croisée de deux grands chemins. Ses métiers n&apos;ont jamais assez de fil.</translation>
    </message>
    <message>
        <source>Saltmouth</source>
        <translation>Bouchesel</translation>
    </message>
    <message>
        <source>The port where the river meets the sea. Its ships bring wine, spices and silk, and take anything well made.</source>
        <translation>Le port où la rivière rejoint la mer. Ses navires apportent vin, épices et soie, et prennent tout ce qui est bien fait.</translation>
    </message>
    <message>
        <source>The Far Isles</source>
        <translation>Outremer</translation>
    </message>
    <message>
        <source>Sea traders who winter in the estuary. It is a long and rough way, but their holds are full of wonders.</source>
        <translation>Des marchands des mers qui hivernent dans l&apos;estuaire. La route est longue et rude, mais leurs cales sont pleines de merveilles.</translation>
    </message>
    <message>
        <source>Bargeman</source>
        <translation>Batelier</translation>
    </message>
    <message>
        <source>Wagoner</source>
        <translation>Roulier</translation>
    </message>
    <message>
        <source>Fitting out a convoy</source>
        <translation>Équipe un convoi</translation>
    </message>
    <message>
        <source>Fitting out</source>
        <translation>Équipement</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Barge</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>Charrette</translation>
    </message>
    <message>
        <source>Stages of the great bridge</source>
        <translation>Étapes du grand pont</translation>
    </message>
    <message>
        <source>Boatyard</source>
        <translation>Chantier de barges</translation>
    </message>
    <message>
        <source>Builds barges of planks, rope and iron, and sends them to trade with neighbours on the river.</source>
        <translation>Construit des barges de planches, de corde et de fer, et les envoie commercer avec les voisins de la rivière.</translation>
    </message>
    <message>
        <source>Wagon yard</source>
        <translation>Cour de roulage</translation>
    </message>
    <message>
        <source>Keeps wagons, and sends them to trade with neighbours along the roads.</source>
        <translation>Entretient des charrettes, et les envoie commercer avec les voisins par les routes.</translation>
    </message>
    <message>
        <source>Settlers</source>
        <translation>Colons</translation>
    </message>
    <message>
        <source>They will do any work, and ask only for food, fuel, a coat and a tool.</source>
        <translation>Ils acceptent tout travail et ne demandent que des vivres, du combustible, un manteau et un outil.</translation>
    </message>
    <message>
        <source>Villagers</source>
        <translation>Villageois</translation>
    </message>
    <message>
        <source>They take up the skilled trades.</source>
        <translation>Ils exercent les métiers qualifiés.</translation>
    </message>
    <message>
        <source>Townsfolk</source>
        <translation>Citadins</translation>
    </message>
    <message>
        <source>Masters of the finest trades, who live in tall houses and shun rough work.</source>
        <translation>Maîtres des métiers les plus fins, ils habitent de hautes maisons et fuient les gros travaux.</translation>
    </message>
    <message>
        <source>Burghers</source>
        <translation>Bourgeois</translation>
    </message>
    <message>
        <source>They bring renown and better terms of trade, and see the great works to their end.</source>
        <translation>Ils apportent de la renommée et de meilleurs prix, et mènent les grands ouvrages à leur terme.</translation>
    </message>
    <message>
        <source>Nobody may go hungry. Put more people to gathering or farming.</source>
        <translation>Nul ne doit avoir faim. Mettez plus de monde à la cueillette ou aux champs.</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Combustible</translation>
    </message>
    <message>
        <source>The hearth must not go cold. A woodcutter splits logs into firewood.</source>
        <translation>L’âtre ne doit pas refroidir. Un bûcheron fend les rondins en bois de chauffe.</translation>
    </message>
    <message>
        <source>Coats</source>
        <translation>Manteaux</translation>
    </message>
    <message>
        <source>Most of the adults must have one. A tailor makes them.</source>
        <translation>La plupart des adultes doivent en avoir un. Un tailleur les coud.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Most of the adults must have one. A smithy makes them.</source>
        <translation>La plupart des adultes doivent en avoir un. Une forge les fabrique.</translation>
    </message>
    <message>
        <source>A varied diet</source>
        <translation>Une nourriture variée</translation>
    </message>
    <message>
        <source>They must eat three of the four groups: grain, vegetables, fruit and protein.</source>
        <translation>Ils doivent manger de trois des quatre groupes&#xa0;: céréales, légumes, fruits et protéines.</translation>
    </message>
    <message>
        <source>Pottery</source>
        <translation>Poterie</translation>
    </message>
    <message>
        <source>Linen</source>
        <translation>Toile de lin</translation>
    </message>
    <message>
        <source>A well</source>
        <translation>Un puits</translation>
    </message>
    <message>
        <source>A chapel</source>
        <translation>Une chapelle</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Meubles</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Chandelles</translation>
    </message>
    <message>
        <source>Soap</source>
        <translation>Savon</translation>
    </message>
    <message>
        <source>Ale or cheese</source>
        <translation>De la bière ou du fromage</translation>
    </message>
    <message>
        <source>A market</source>
        <translation>Un marché</translation>
    </message>
    <message>
        <source>A school</source>
        <translation>Une école</translation>
    </message>
    <message>
        <source>Pleasant surroundings</source>
        <translation>Un cadre agréable</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Verre</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Livres</translation>
    </message>
    <message>
        <source>Fine clothes</source>
        <translation>Beaux habits</translation>
    </message>
    <message>
        <source>A luxury from abroad</source>
        <translation>Un luxe venu d’ailleurs</translation>
    </message>
    <message>
        <source>A square</source>
        <translation>Une place</translation>
    </message>
    <message>
        <source>A playhouse</source>
        <translation>Un théâtre</translation>
    </message>
    <message>
        <source>Gabled house</source>
        <translation>Maison à pignon</translation>
    </message>
    <message>
        <source>A home of villagers. A family rebuilds its own as one when it rises.</source>
        <translation>Un logis de villageois. Une famille qui s’élève rebâtit ainsi le sien.</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Maison de ville</translation>
    </message>
    <message>
        <source>A tall home of townsfolk, with room for three generations.</source>
        <translation>Un haut logis de citadins, où tiennent trois générations.</translation>
    </message>
    <message>
        <source>Mansion</source>
        <translation>Hôtel particulier</translation>
    </message>
    <message>
        <source>A home of burghers, with glass in every window.</source>
        <translation>Un logis de bourgeois, vitré à chaque fenêtre.</translation>
    </message>
    <message>
        <source>Open Fields</source>
        <translation>Champs ouverts</translation>
    </message>
    <message>
        <source>Everyone turns out for the harvest, and the workshops stand empty.</source>
        <translation>Tout le monde sort pour la moisson, et les ateliers restent vides.</translation>
    </message>
    <message>
        <source>Forest Law</source>
        <translation>Droit de forêt</translation>
    </message>
    <message>
        <source>The woods are kept for those who live by them, and the plough keeps its distance.</source>
        <translation>Les bois sont à ceux qui en vivent, et la charrue garde ses distances.</translation>
    </message>
    <message>
        <source>Free Miners</source>
        <translation>Francs mineurs</translation>
    </message>
    <message>
        <source>Anyone may dig anywhere, even in a neighbour&apos;s barley.</source>
        <translation>Chacun peut creuser partout, même dans l’orge du voisin.</translation>
    </message>
    <message>
        <source>A Wheel in Every House</source>
        <translation>Un rouet par maison</translation>
    </message>
    <message>
        <source>Children spin as soon as they can stand, and learn little else.</source>
        <translation>Les enfants filent dès qu’ils tiennent debout, et n’apprennent guère autre chose.</translation>
    </message>
    <message>
        <source>Sanctuary</source>
        <translation>Droit d’asile</translation>
    </message>
    <message>
        <source>Whoever stays a year and a day is free, and nobody asks what they ran from.</source>
        <translation>Qui reste un an et un jour est libre, et nul ne demande ce qu’il fuyait.</translation>
    </message>
    <message>
        <source>River Right</source>
        <translation>Droit de rivière</translation>
    </message>
    <message>
        <source>The water is yours from bank to bank. So is the damp.</source>
        <translation>L’eau est à vous d’une rive à l’autre. L’humidité aussi.</translation>
    </message>
    <message>
        <source>Tithe Barn</source>
        <translation>Grange dîmière</translation>
    </message>
    <message>
        <source>A tenth of everything is locked away against a bad year, and merchants find little to buy.</source>
        <translation>Un dixième de tout est mis sous clef pour les mauvaises années, et les marchands trouvent peu à acheter.</translation>
    </message>
    <message>
        <source>Enclosure</source>
        <translation>Enclosure</translation>
    </message>
    <message>
        <source>The commons are hedged for sheep and cattle. Those who gleaned there do not forget it.</source>
        <translation>Les communaux sont clos pour les moutons et les vaches. Ceux qui y glanaient ne l’oublient pas.</translation>
    </message>
    <message>
        <source>Weekly Market</source>
        <translation>Marché hebdomadaire</translation>
    </message>
    <message>
        <source>Every Thursday the world comes to your door, and brings its coughs.</source>
        <translation>Chaque jeudi, le monde vient à votre porte, avec ses toux.</translation>
    </message>
    <message>
        <source>Stannary Court</source>
        <translation>Cour des mines</translation>
    </message>
    <message>
        <source>Miners answer to their own court, and it finds for them in the matter of smoke.</source>
        <translation>Les mineurs ont leur propre cour, qui leur donne raison en matière de fumée.</translation>
    </message>
    <message>
        <source>Kiln Right</source>
        <translation>Droit de four</translation>
    </message>
    <message>
        <source>The kilns may burn day and night, and do.</source>
        <translation>Les fours peuvent brûler jour et nuit, et ne s’en privent pas.</translation>
    </message>
    <message>
        <source>Indentures</source>
        <translation>Contrats d’apprentissage</translation>
    </message>
    <message>
        <source>Seven years under a master, and no marrying until they are served.</source>
        <translation>Sept ans chez un maître, et pas de mariage avant la fin.</translation>
    </message>
    <message>
        <source>Cloth Staple</source>
        <translation>Étape du drap</translation>
    </message>
    <message>
        <source>All the cloth of the north must be sealed here. Nobody wants to be a ploughman any more.</source>
        <translation>Tout le drap du nord doit être scellé ici. Plus personne ne veut labourer.</translation>
    </message>
    <message>
        <source>Corn Law</source>
        <translation>Loi sur les grains</translation>
    </message>
    <message>
        <source>The town eats what the valley grows, and all else is taxed at the gate.</source>
        <translation>La ville mange ce que produit la vallée, et le reste est taxé à la porte.</translation>
    </message>
    <message>
        <source>Assay Office</source>
        <translation>Bureau de garantie</translation>
    </message>
    <message>
        <source>Your mark on metal is trusted everywhere. The best hands all go to the furnaces.</source>
        <translation>Votre poinçon sur le métal fait foi partout. Les meilleures mains vont toutes aux fourneaux.</translation>
    </message>
    <message>
        <source>Free Port</source>
        <translation>Port franc</translation>
    </message>
    <message>
        <source>No tolls, no questions, and no end of things to want.</source>
        <translation>Ni péages, ni questions, et sans fin des choses à désirer.</translation>
    </message>
    <message>
        <source>Building Ordinance</source>
        <translation>Règlement de voirie</translation>
    </message>
    <message>
        <source>No thatch, no jetties, and an inspector for every wall.</source>
        <translation>Ni chaume, ni encorbellements, et un inspecteur pour chaque mur.</translation>
    </message>
    <message>
        <source>Grammar School</source>
        <translation>École latine</translation>
    </message>
    <message>
        <source>Every child learns Latin, and thinks the less of a spade for it.</source>
        <translation>Chaque enfant apprend le latin, et en estime moins la bêche.</translation>
    </message>
    <message>
        <source>Free City</source>
        <translation>Ville libre</translation>
    </message>
    <message>
        <source>You answer to nobody, and nobody owes you a fair price.</source>
        <translation>Vous ne relevez de personne, et personne ne vous doit un juste prix.</translation>
    </message>
    <message>
        <source>Royal Seat</source>
        <translation>Résidence royale</translation>
    </message>
    <message>
        <source>The court winters here, and the court must be fed.</source>
        <translation>La cour hiverne ici, et il faut nourrir la cour.</translation>
    </message>
    <message>
        <source>The River League</source>
        <translation>La Ligue du fleuve</translation>
    </message>
    <message>
        <source>A seat among the trading cities, and a share in their dues.</source>
        <translation>Un siège parmi les cités marchandes, et une part de leurs charges.</translation>
    </message>
    <message>
        <source>Masons&apos; Lodge</source>
        <translation>Loge des maçons</translation>
    </message>
    <message>
        <source>The great works come first, and the roofs of ordinary people wait.</source>
        <translation>Les grands ouvrages d’abord, les toits des petites gens attendront.</translation>
    </message>
    <message>
        <source>The City&apos;s Acres</source>
        <translation>Le finage de la cité</translation>
    </message>
    <message>
        <source>No house may stand where corn could, so the streets grow narrow and dark.</source>
        <translation>Nulle maison là où le blé peut pousser&#xa0;: les rues se font étroites et sombres.</translation>
    </message>
    <message>
        <source>Poor Law</source>
        <translation>Loi des pauvres</translation>
    </message>
    <message>
        <source>Nobody is left to lie sick in a doorway, and everybody pays for it.</source>
        <translation>Nul ne reste malade sous un porche, et tout le monde paie.</translation>
    </message>
    <message>
        <source>Rations</source>
        <translation>Rations</translation>
    </message>
    <message>
        <source>Working hours</source>
        <translation>Heures de travail</translation>
    </message>
    <message>
        <source>Rest days</source>
        <translation>Jours de repos</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>La porte</translation>
    </message>
    <message>
        <source>Hearths</source>
        <translation>Les âtres</translation>
    </message>
    <message>
        <source>Short rations</source>
        <translation>Rations réduites</translation>
    </message>
    <message>
        <source>The stores last longer, and everyone feels it.</source>
        <translation>Les réserves durent plus, et chacun le sent.</translation>
    </message>
    <message>
        <source>Fair rations</source>
        <translation>Rations ordinaires</translation>
    </message>
    <message>
        <source>Enough, and no more.</source>
        <translation>Assez, sans plus.</translation>
    </message>
    <message>
        <source>Full tables</source>
        <translation>Tables pleines</translation>
    </message>
    <message>
        <source>Second helpings for all.</source>
        <translation>Chacun peut se resservir.</translation>
    </message>
    <message>
        <source>Short days</source>
        <translation>Journées courtes</translation>
    </message>
    <message>
        <source>Home before the light goes.</source>
        <translation>Rentrés avant la nuit.</translation>
    </message>
    <message>
        <source>Dawn to dusk</source>
        <translation>De l’aube au soir</translation>
    </message>
    <message>
        <source>As it has always been.</source>
        <translation>Comme il en a toujours été.</translation>
    </message>
    <message>
        <source>By rushlight</source>
        <translation>À la chandelle</translation>
    </message>
    <message>
        <source>Work goes on after dark, with tired hands and naked flames.</source>
        <translation>On travaille après la nuit, les mains lasses et la flamme nue.</translation>
    </message>
    <message>
        <source>No rest days</source>
        <translation>Aucun jour de repos</translation>
    </message>
    <message>
        <source>One day is like another, and the neighbours talk.</source>
        <translation>Tous les jours se ressemblent, et les voisins jasent.</translation>
    </message>
    <message>
        <source>Sundays</source>
        <translation>Les dimanches</translation>
    </message>
    <message>
        <source>One day in seven.</source>
        <translation>Un jour sur sept.</translation>
    </message>
    <message>
        <source>Saints&apos; days too</source>
        <translation>Et les fêtes des saints</translation>
    </message>
    <message>
        <source>There are a great many saints, and time to mend the roof.</source>
        <translation>Il y a beaucoup de saints, et le temps de réparer le toit.</translation>
    </message>
    <message>
        <source>Shut gate</source>
        <translation>Porte close</translation>
    </message>
    <message>
        <source>Nobody comes in, and neither does what they carry.</source>
        <translation>Personne n’entre, ni ce qu’il apporte.</translation>
    </message>
    <message>
        <source>Watched gate</source>
        <translation>Porte gardée</translation>
    </message>
    <message>
        <source>Strangers are asked their business.</source>
        <translation>On demande aux étrangers ce qui les amène.</translation>
    </message>
    <message>
        <source>Open gate</source>
        <translation>Porte ouverte</translation>
    </message>
    <message>
        <source>Anyone may come, at any hour.</source>
        <translation>Chacun peut venir, à toute heure.</translation>
    </message>
    <message>
        <source>Banked fires</source>
        <translation>Feux couverts</translation>
    </message>
    <message>
        <source>One log at a time, and coats on indoors.</source>
        <translation>Une bûche à la fois, et le manteau dans la maison.</translation>
    </message>
    <message>
        <source>Warm hearths</source>
        <translation>Âtres chauds</translation>
    </message>
    <message>
        <source>A fire whenever it is cold.</source>
        <translation>Du feu dès qu’il fait froid.</translation>
    </message>
    <message>
        <source>Meal under the floor</source>
        <translation>De la farine sous le plancher</translation>
    </message>
    <message>
        <source>Three sacks from the common store have turned up under %1&apos;s floor. He says that he has seen a hungry winter before, and will not see his own go through another.</source>
        <translation>Trois sacs de la réserve commune ont été trouvés sous le plancher de %1. Il dit qu’il a déjà connu un hiver de faim, et que les siens n’en verront pas un autre.</translation>
    </message>
    <message>
        <source>Put him over the pass</source>
        <translation>Le chasser par le col</translation>
    </message>
    <message>
        <source>Pardon him, and put locks on the stores</source>
        <translation>Lui pardonner et verrouiller les réserves</translation>
    </message>
    <message>
        <source>Say nothing</source>
        <translation>Ne rien dire</translation>
    </message>
    <message>
        <source>The outcast at the ford</source>
        <translation>Le banni au gué</translation>
    </message>
    <message>
        <source>%1, whom you put out for stealing, stands at the ford in a good coat. He has done well in the salt trade. He would lay down a load of iron to hear it cried that he was wronged.</source>
        <translation>%1, que vous avez chassé pour vol, attend au gué dans un beau manteau. Le sel l’a enrichi. Il donnerait une charge de fer pour entendre crier qu’on lui a fait tort.</translation>
    </message>
    <message>
        <source>Have it cried, and take the iron</source>
        <translation>Le faire crier et prendre le fer</translation>
    </message>
    <message>
        <source>The judgment stands</source>
        <translation>Le jugement tient</translation>
    </message>
    <message>
        <source>The boundary stone</source>
        <translation>La borne</translation>
    </message>
    <message>
        <source>The stone between %1&apos;s kale and %2&apos;s has walked a yard in the night. Each swears that the other moved it, and their cousins have begun to carry sticks.</source>
        <translation>La borne entre les choux de %1 et ceux de %2 a marché d’un pas dans la nuit. Chacun jure que c’est l’autre, et les cousins sortent avec des bâtons.</translation>
    </message>
    <message>
        <source>Build a wall that cannot walk</source>
        <translation>Bâtir un mur qui ne marche pas</translation>
    </message>
    <message>
        <source>Call everyone from work to hear it out</source>
        <translation>Faire cesser le travail pour juger l’affaire</translation>
    </message>
    <message>
        <source>Let them settle it</source>
        <translation>Les laisser s’arranger</translation>
    </message>
    <message>
        <source>Blood at the well</source>
        <translation>Du sang au puits</translation>
    </message>
    <message>
        <source>It began with a boundary stone. Last night %1 broke %2&apos;s head with a bucket, and now neither house will work beside the other.</source>
        <translation>Tout a commencé par une borne. Hier soir, %1 a fendu le crâne de %2 avec un seau, et les deux maisons refusent de travailler côte à côte.</translation>
    </message>
    <message>
        <source>Sit both houses down to one table</source>
        <translation>Asseoir les deux maisons à la même table</translation>
    </message>
    <message>
        <source>Send %1 away</source>
        <translation>Renvoyer %1</translation>
    </message>
    <message>
        <source>Keep them apart, and hope</source>
        <translation>Les tenir à l’écart et espérer</translation>
    </message>
    <message>
        <source>Lost on the fell</source>
        <translation>Perdu sur la lande</translation>
    </message>
    <message>
        <source>%1 went up after a strayed beast, and the cloud came down behind him. That was two nights ago. Every hand is wanted below, and the tops are wide.</source>
        <translation>%1 est monté chercher une bête égarée, et le nuage est tombé derrière lui. C’était il y a deux nuits. Il faut tous les bras en bas, et les hauts sont vastes.</translation>
    </message>
    <message>
        <source>Turn out the whole valley</source>
        <translation>Faire sortir toute la vallée</translation>
    </message>
    <message>
        <source>Keep fires burning on the ridge</source>
        <translation>Entretenir des feux sur la crête</translation>
    </message>
    <message>
        <source>He knows the way home</source>
        <translation>Il connaît le chemin</translation>
    </message>
    <message>
        <source>A knock in the night</source>
        <translation>On frappe dans la nuit</translation>
    </message>
    <message>
        <source>%1 opened her door to five people with sacking on their feet. Their steading was burnt. The youngest has a cough that she does not like the sound of.</source>
        <translation>%1 a ouvert à cinq personnes aux pieds enveloppés de toile. Leur ferme a brûlé. Le plus jeune a une toux qui ne lui dit rien de bon.</translation>
    </message>
    <message>
        <source>Make room for them</source>
        <translation>Leur faire une place</translation>
    </message>
    <message>
        <source>Fill their packs and point to the road</source>
        <translation>Remplir leurs sacs et montrer la route</translation>
    </message>
    <message>
        <source>Bar the door</source>
        <translation>Barrer la porte</translation>
    </message>
    <message>
        <source>The seed corn</source>
        <translation>Le grain de semence</translation>
    </message>
    <message>
        <source>The bins are showing their boards. %1 has been counting what was put by for sowing, and says that it would make a great deal of porridge.</source>
        <translation>On voit le fond des coffres. %1 a compté ce qu’on garde pour les semailles, et dit que cela ferait bien de la bouillie.</translation>
    </message>
    <message>
        <source>Eat the seed</source>
        <translation>Manger la semence</translation>
    </message>
    <message>
        <source>Go begging down the river</source>
        <translation>Aller mendier en aval</translation>
    </message>
    <message>
        <source>Tighten belts</source>
        <translation>Se serrer la ceinture</translation>
    </message>
    <message>
        <source>The last of the woodpile</source>
        <translation>La fin du bûcher</translation>
    </message>
    <message>
        <source>%1 is old, and has not been warm since harvest. She has been seen pulling stakes out of the fence. She is not the only one.</source>
        <translation>%1 est vieille, et n’a pas eu chaud depuis la moisson. On l’a vue arracher des piquets à la clôture. Elle n’est pas la seule.</translation>
    </message>
    <message>
        <source>Saw up the building timber</source>
        <translation>Scier le bois de charpente</translation>
    </message>
    <message>
        <source>Two households to every fire</source>
        <translation>Deux foyers pour un seul feu</translation>
    </message>
    <message>
        <source>Let them burn the fences</source>
        <translation>Les laisser brûler les clôtures</translation>
    </message>
    <message>
        <source>A match over the hill</source>
        <translation>Un parti derrière la colline</translation>
    </message>
    <message>
        <source>%1 has been walking out with a miller&apos;s son from %3. His people will have her if she comes with a portion. She says that she is going either way.</source>
        <translation>%1 fréquente le fils d’un meunier de %3. Les siens la prendront si elle apporte une dot. Elle dit qu’elle partira de toute façon.</translation>
    </message>
    <message>
        <source>Send her with a full cart</source>
        <translation>L’envoyer avec une charrette pleine</translation>
    </message>
    <message>
        <source>Offer him a living here</source>
        <translation>Offrir au garçon de s’établir ici</translation>
    </message>
    <message>
        <source>Let her go empty-handed</source>
        <translation>La laisser partir les mains vides</translation>
    </message>
    <message>
        <source>A daughter of the valley</source>
        <translation>Une fille de la vallée</translation>
    </message>
    <message>
        <source>%1 is mistress of the mill at %3 now, and has not forgotten the cart that you sent her with. She can do the valley one good turn before her husband&apos;s mother notices.</source>
        <translation>%1 est maintenant maîtresse du moulin de %3, et n’a pas oublié votre charrette. Elle peut rendre un service à la vallée avant que sa belle-mère s’en aperçoive.</translation>
    </message>
    <message>
        <source>Ask for grain, quietly</source>
        <translation>Demander du grain, sans bruit</translation>
    </message>
    <message>
        <source>Ask for a word with their merchants, and stand the dinner</source>
        <translation>Demander un mot aux marchands, et offrir le dîner</translation>
    </message>
    <message>
        <source>Ask for her husband&apos;s landless brothers</source>
        <translation>Demander les frères sans terre de son mari</translation>
    </message>
    <message>
        <source>A head for figures</source>
        <translation>Une tête pour les chiffres</translation>
    </message>
    <message>
        <source>%1 has worked out, with pebbles, how long the stores will last, and she is right. The brothers at the abbey would teach her, for her keep. Her mother wants her at home.</source>
        <translation>%1 a calculé avec des cailloux combien dureront les réserves, et elle a raison. Les frères de l’abbaye l’instruiraient contre sa pension. Sa mère la veut à la maison.</translation>
    </message>
    <message>
        <source>Send her to the abbey</source>
        <translation>L’envoyer à l’abbaye</translation>
    </message>
    <message>
        <source>Spare someone to teach her here</source>
        <translation>Détacher quelqu’un pour l’instruire ici</translation>
    </message>
    <message>
        <source>There is wool to card</source>
        <translation>Il y a de la laine à carder</translation>
    </message>
    <message>
        <source>Home with ink on her fingers</source>
        <translation>De retour, les doigts tachés d’encre</translation>
    </message>
    <message>
        <source>%1 is back from the abbey, with a box of books and opinions about everything. She has time to put one thing right, and people will not thank her for it.</source>
        <translation>%1 revient de l’abbaye avec une caisse de livres et un avis sur tout. Elle a le temps de redresser une chose, et personne ne l’en remerciera.</translation>
    </message>
    <message>
        <source>Let her order the fields</source>
        <translation>Qu’elle règle les champs</translation>
    </message>
    <message>
        <source>Let her see to the drains</source>
        <translation>Qu’elle s’occupe des égouts</translation>
    </message>
    <message>
        <source>Let her keep the tallies</source>
        <translation>Qu’elle tienne les comptes</translation>
    </message>
    <message>
        <source>The woman with the herbs</source>
        <translation>La femme aux simples</translation>
    </message>
    <message>
        <source>Two cows have gone dry and a child has fits, and it is remembered that %1 talks to her bees. She is also the only one who can turn a baby or break a fever.</source>
        <translation>Deux vaches sont taries, un enfant a des convulsions, et l’on se souvient que %1 parle à ses abeilles. Elle est aussi la seule à savoir retourner un bébé ou couper une fièvre.</translation>
    </message>
    <message>
        <source>Stand at her door and say no</source>
        <translation>Se mettre devant sa porte et dire non</translation>
    </message>
    <message>
        <source>Make good the losses from the stores</source>
        <translation>Dédommager sur les réserves</translation>
    </message>
    <message>
        <source>Let them drive her out</source>
        <translation>Les laisser la chasser</translation>
    </message>
    <message>
        <source>A cairn on the skyline</source>
        <translation>Un cairn sur la crête</translation>
    </message>
    <message>
        <source>%1 has outlived everyone that he was young with. He asks for a cairn on the ridge with all their names on it, and he would like to see it before he needs it.</source>
        <translation>%1 a survécu à tous ceux de sa jeunesse. Il demande un cairn sur la crête avec tous leurs noms, et aimerait le voir avant d’en avoir besoin.</translation>
    </message>
    <message>
        <source>Raise it from the town&apos;s stone</source>
        <translation>L’élever avec la pierre commune</translation>
    </message>
    <message>
        <source>Let everyone carry up one stone</source>
        <translation>Que chacun y monte une pierre</translation>
    </message>
    <message>
        <source>Stone is for the living</source>
        <translation>La pierre est pour les vivants</translation>
    </message>
    <message>
        <source>A wedding to remember</source>
        <translation>Des noces mémorables</translation>
    </message>
    <message>
        <source>%1&apos;s granddaughter is to be married, and she has asked three valleys to it without asking you. They are coming whether there is anything on the table or not.</source>
        <translation>La petite-fille de %1 se marie, et elle a invité trois vallées sans vous consulter. Ils viendront, que la table soit garnie ou non.</translation>
    </message>
    <message>
        <source>Three days, and an ox</source>
        <translation>Trois jours, et un bœuf</translation>
    </message>
    <message>
        <source>One day, and porridge</source>
        <translation>Un jour, et de la bouillie</translation>
    </message>
    <message>
        <source>She asked them; let her feed them</source>
        <translation>Elle les a invités, qu’elle les nourrisse</translation>
    </message>
    <message>
        <source>Something in the water</source>
        <translation>Quelque chose dans l’eau</translation>
    </message>
    <message>
        <source>%1 says that the well has tasted of the midden since the thaw, and that every house that draws from it has someone in bed. The others say that it always tasted like that.</source>
        <translation>%1 dit que le puits a un goût de fumier depuis le dégel, et que chaque maison qui y puise a un malade. Les autres disent qu’il a toujours eu ce goût.</translation>
    </message>
    <message>
        <source>Dig it out and line it</source>
        <translation>Le curer et le maçonner</translation>
    </message>
    <message>
        <source>Boil every drop</source>
        <translation>Faire bouillir chaque goutte</translation>
    </message>
    <message>
        <source>It always tasted like that</source>
        <translation>Il a toujours eu ce goût</translation>
    </message>
    <message>
        <source>Sparks in the thatch</source>
        <translation>Des étincelles dans le chaume</translation>
    </message>
    <message>
        <source>%1 put out her own roof with the washing, and says that it was luck. Half the chimneys in the place are wattle and hope.</source>
        <translation>%1 a éteint son toit avec la lessive, et dit que c’est un coup de chance. La moitié des cheminées d’ici sont faites de torchis et d’espoir.</translation>
    </message>
    <message>
        <source>Rebuild the chimneys in stone</source>
        <translation>Refaire les cheminées en pierre</translation>
    </message>
    <message>
        <source>All fires out at dusk</source>
        <translation>Tous les feux éteints à la brune</translation>
    </message>
    <message>
        <source>Trust to luck again</source>
        <translation>Se fier encore à la chance</translation>
    </message>
    <message>
        <source>Sleeping in the barn</source>
        <translation>Dormir dans la grange</translation>
    </message>
    <message>
        <source>%1 speaks for those who have no roof. They have slept among the sacks long enough, he says, while others have a whole room for a loom.</source>
        <translation>%1 parle pour ceux qui n’ont pas de toit. Ils ont assez dormi parmi les sacs, dit-il, quand d’autres ont toute une pièce pour un métier.</translation>
    </message>
    <message>
        <source>Everyone builds until dark</source>
        <translation>Tout le monde bâtit jusqu’à la nuit</translation>
    </message>
    <message>
        <source>Give them fuel and a promise</source>
        <translation>Leur donner du bois et une promesse</translation>
    </message>
    <message>
        <source>They must wait their turn</source>
        <translation>Qu’ils attendent leur tour</translation>
    </message>
    <message>
        <source>The road south</source>
        <translation>La route du sud</translation>
    </message>
    <message>
        <source>%1 has seen a pedlar&apos;s map and cannot sleep. He wants a pack, a knife and leave to go and look. The other young ones are watching to see what you say.</source>
        <translation>%1 a vu la carte d’un colporteur et n’en dort plus. Il veut un sac, un couteau et la permission d’aller voir. Les autres jeunes guettent votre réponse.</translation>
    </message>
    <message>
        <source>Fit him out, and ask him to come back</source>
        <translation>L’équiper et lui demander de revenir</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>Personne ne part</translation>
    </message>
    <message>
        <source>What the wanderer brought</source>
        <translation>Ce que rapporte le voyageur</translation>
    </message>
    <message>
        <source>%1 has come up the river with a beard and a sack. In the sack are knobbly roots that he swears will feed a parish. He has friends waiting at the ford, too, but the boatman wants paying for one or the other.</source>
        <translation>%1 a remonté la rivière avec une barbe et un sac. Dans le sac, des tubercules qui, jure-t-il, nourriraient une paroisse. Des amis l’attendent aussi au gué, mais le passeur veut être payé pour l’un ou pour l’autre.</translation>
    </message>
    <message>
        <source>Pay for the roots</source>
        <translation>Payer pour les tubercules</translation>
    </message>
    <message>
        <source>Pay for the friends</source>
        <translation>Payer pour les amis</translation>
    </message>
    <message>
        <source>Just hear his stories</source>
        <translation>Écouter seulement ses récits</translation>
    </message>
    <message>
        <source>A still in the byre</source>
        <translation>Un alambic dans l’étable</translation>
    </message>
    <message>
        <source>%1 has found a way of turning sound barley into something that takes the skin off your tongue. The winter has never passed so quickly, nor so little been done in it.</source>
        <translation>%1 a trouvé moyen de changer la bonne orge en quelque chose qui pèle la langue. Jamais l’hiver n’a passé si vite, ni si peu d’ouvrage été fait.</translation>
    </message>
    <message>
        <source>Cask it for feast days</source>
        <translation>Le mettre en fût pour les fêtes</translation>
    </message>
    <message>
        <source>Take an axe to it</source>
        <translation>Y mettre la hache</translation>
    </message>
    <message>
        <source>Look the other way</source>
        <translation>Fermer les yeux</translation>
    </message>
    <message>
        <source>Tracks round the fold</source>
        <translation>Des traces autour du parc</translation>
    </message>
    <message>
        <source>%1 has counted nine wolves by their prints, and they are closer every morning. The deer have already gone.</source>
        <translation>%1 a compté neuf loups à leurs empreintes, plus proches chaque matin. Les cerfs sont déjà partis.</translation>
    </message>
    <message>
        <source>Leave carcasses far up the dale</source>
        <translation>Laisser des carcasses au fond du val</translation>
    </message>
    <message>
        <source>Send %1 after them with the dogs</source>
        <translation>Envoyer %1 avec les chiens</translation>
    </message>
    <message>
        <source>Keep close to home</source>
        <translation>Rester près des maisons</translation>
    </message>
    <message>
        <source>The old grove</source>
        <translation>Le vieux bosquet</translation>
    </message>
    <message>
        <source>%1 has marked the nine great oaks above the spring: more timber than a year&apos;s felling. People have been tying rags to them since before there was a chapel.</source>
        <translation>%1 a marqué les neuf grands chênes au-dessus de la source&#xa0;: plus de bois qu’une année de coupe. On y noue des chiffons depuis avant qu’il y ait une chapelle.</translation>
    </message>
    <message>
        <source>Fell them</source>
        <translation>Les abattre</translation>
    </message>
    <message>
        <source>Wall them round for good</source>
        <translation>Les enclore pour toujours</translation>
    </message>
    <message>
        <source>Rub out the marks, and fell further off</source>
        <translation>Effacer les marques et couper plus loin</translation>
    </message>
    <message>
        <source>Where the oaks stood</source>
        <translation>Là où étaient les chênes</translation>
    </message>
    <message>
        <source>The bank where %1 felled the old grove has been creeping ever since. After this week&apos;s rain it is in the spring, and the water runs brown.</source>
        <translation>Le talus où %1 a abattu le vieux bosquet glisse depuis lors. Après la pluie de cette semaine, il est dans la source, et l’eau coule brune.</translation>
    </message>
    <message>
        <source>Hold it with a wall</source>
        <translation>Le retenir par un mur</translation>
    </message>
    <message>
        <source>Dig it out by hand</source>
        <translation>Le déblayer à la main</translation>
    </message>
    <message>
        <source>It will settle</source>
        <translation>Cela se tassera</translation>
    </message>
    <message>
        <source>Tired ground</source>
        <translation>Une terre fatiguée</translation>
    </message>
    <message>
        <source>%1 crumbles a clod in front of you, and it blows away. The fields have given every year and been given nothing.</source>
        <translation>%1 émiette une motte devant vous, et le vent l’emporte. Les champs ont donné chaque année sans rien recevoir.</translation>
    </message>
    <message>
        <source>Rest a quarter of them for a year</source>
        <translation>En laisser un quart en jachère un an</translation>
    </message>
    <message>
        <source>Cart marl from the river bank</source>
        <translation>Charrier de la marne depuis la berge</translation>
    </message>
    <message>
        <source>Plough on</source>
        <translation>Labourer quand même</translation>
    </message>
    <message>
        <source>Black ears in the corn</source>
        <translation>Des épis noirs dans le blé</translation>
    </message>
    <message>
        <source>%1 has found black spurs in the threshed grain. It is only one ear in fifty. The last time that anyone ate such bread, they danced until they dropped.</source>
        <translation>%1 a trouvé des ergots noirs dans le grain battu. Un épi sur cinquante seulement. La dernière fois qu’on a mangé de ce pain, on a dansé jusqu’à tomber.</translation>
    </message>
    <message>
        <source>Burn the lot</source>
        <translation>Tout brûler</translation>
    </message>
    <message>
        <source>Pick it over, grain by grain</source>
        <translation>Le trier grain par grain</translation>
    </message>
    <message>
        <source>Grind it fine and say grace</source>
        <translation>Le moudre fin et dire le bénédicité</translation>
    </message>
    <message>
        <source>The salmon are running</source>
        <translation>Les saumons remontent</translation>
    </message>
    <message>
        <source>The river is thick with them. %1 could close it from bank to bank with hurdles and take the whole run. None would reach %3, or the spawning beds.</source>
        <translation>La rivière en est pleine. %1 pourrait la barrer de claies d’une rive à l’autre et tout prendre. Aucun n’atteindrait %3, ni les frayères.</translation>
    </message>
    <message>
        <source>Close the river</source>
        <translation>Barrer la rivière</translation>
    </message>
    <message>
        <source>Build half a weir</source>
        <translation>Faire un demi-barrage</translation>
    </message>
    <message>
        <source>Let them pass, and let it be known</source>
        <translation>Les laisser passer, et le faire savoir</translation>
    </message>
    <message>
        <source>A rich seam under a bad roof</source>
        <translation>Un riche filon sous un mauvais toit</translation>
    </message>
    <message>
        <source>%1 has broken into ore as thick as a loaf. The rock above it ticks all day, and the rats have left.</source>
        <translation>%1 a percé un filon épais comme une miche. La roche au-dessus craque tout le jour, et les rats sont partis.</translation>
    </message>
    <message>
        <source>Prop every yard of it</source>
        <translation>Étayer chaque pas</translation>
    </message>
    <message>
        <source>Get it out quickly</source>
        <translation>Le sortir au plus vite</translation>
    </message>
    <message>
        <source>Wall it off and dig elsewhere</source>
        <translation>Le murer et creuser ailleurs</translation>
    </message>
    <message>
        <source>What the spade struck</source>
        <translation>Ce que la bêche a heurté</translation>
    </message>
    <message>
        <source>%1 has dug into a stone chamber with a tall man&apos;s bones in it, and more worked iron than the smith has ever seen. Nobody would go back for the spade.</source>
        <translation>%1 a ouvert une chambre de pierre, avec les os d’un homme de haute taille et plus de fer ouvré que le forgeron n’en a jamais vu. Personne n’a voulu retourner chercher la bêche.</translation>
    </message>
    <message>
        <source>Roof it over for travellers to see</source>
        <translation>La couvrir pour la montrer aux voyageurs</translation>
    </message>
    <message>
        <source>He has no more use for it</source>
        <translation>Il n’en a plus l’usage</translation>
    </message>
    <message>
        <source>Close it up, and dig somewhere else</source>
        <translation>La refermer et creuser ailleurs</translation>
    </message>
    <message>
        <source>A plough with an iron breast</source>
        <translation>Une charrue à versoir de fer</translation>
    </message>
    <message>
        <source>%1 has drawn a plough on the forge wall that would turn the sod right over. It would take a fearful weight of iron, and it has only ever worked on the wall.</source>
        <translation>%1 a dessiné au mur de la forge une charrue qui retournerait la motte entière. Il y faudrait un poids de fer effrayant, et elle n’a jamais marché que sur le mur.</translation>
    </message>
    <message>
        <source>Make one for every field</source>
        <translation>En faire une pour chaque champ</translation>
    </message>
    <message>
        <source>Make one, and see</source>
        <translation>En faire une, pour voir</translation>
    </message>
    <message>
        <source>Whitewash the wall</source>
        <translation>Blanchir le mur</translation>
    </message>
    <message>
        <source>Sheep on the wrong side</source>
        <translation>Des moutons du mauvais côté</translation>
    </message>
    <message>
        <source>%1 has found two hundred sheep from %3 on the high grazing, with a shepherd who says that his grandfather always brought them there.</source>
        <translation>%1 a trouvé deux cents moutons de %3 sur l’estive, avec un berger qui dit que son grand-père les y a toujours menés.</translation>
    </message>
    <message>
        <source>Send them home shorn</source>
        <translation>Les renvoyer tondus</translation>
    </message>
    <message>
        <source>Walk the bounds together, and set stones</source>
        <translation>Parcourir ensemble les limites et poser des bornes</translation>
    </message>
    <message>
        <source>There is grass enough</source>
        <translation>Il y a assez d’herbe</translation>
    </message>
    <message>
        <source>Rats in the rafters</source>
        <translation>Des rats dans la charpente</translation>
    </message>
    <message>
        <source>The stores have never been so full, and the rats have heard. A man in a patched coat has told %1 that he can be rid of them, and will take his pay afterwards.</source>
        <translation>Les réserves n’ont jamais été si pleines, et les rats l’ont appris. Un homme au manteau rapiécé a dit à %1 qu’il peut les chasser, et se fera payer après.</translation>
    </message>
    <message>
        <source>Shake his hand</source>
        <translation>Toper là</translation>
    </message>
    <message>
        <source>Raise the stores on stones</source>
        <translation>Surélever les réserves sur des pierres</translation>
    </message>
    <message>
        <source>Leave it to the cats</source>
        <translation>Laisser faire les chats</translation>
    </message>
    <message>
        <source>The rat-catcher&apos;s bill</source>
        <translation>La note du preneur de rats</translation>
    </message>
    <message>
        <source>There has not been a rat for a year, and the man in the patched coat is at %1&apos;s door for his pay. It seems a great deal, now. The children have taken to following him about.</source>
        <translation>Pas un rat depuis un an, et l’homme au manteau rapiécé réclame son dû chez %1. Cela paraît beaucoup, maintenant. Les enfants se sont mis à le suivre partout.</translation>
    </message>
    <message>
        <source>A bargain is a bargain</source>
        <translation>Un marché est un marché</translation>
    </message>
    <message>
        <source>They would have left anyway</source>
        <translation>Ils seraient partis de toute façon</translation>
    </message>
    <message>
        <source>A barge on the shoal</source>
        <translation>Une barge sur le haut-fond</translation>
    </message>
    <message>
        <source>%1 found it at first light, aground and with nobody aboard. The casks have the mark of %3 on them. The river will have it by Sunday.</source>
        <translation>%1 l’a trouvée à l’aube, échouée, sans personne à bord. Les tonneaux portent la marque de %3. La rivière l’aura d’ici dimanche.</translation>
    </message>
    <message>
        <source>What the river brings is ours</source>
        <translation>Ce qu’apporte la rivière est à nous</translation>
    </message>
    <message>
        <source>Haul it off and take it home to them</source>
        <translation>La dégager et la leur ramener</translation>
    </message>
    <message>
        <source>Leave it to the river</source>
        <translation>La laisser à la rivière</translation>
    </message>
    <message>
        <source>A man with a ledger</source>
        <translation>Un homme avec un registre</translation>
    </message>
    <message>
        <source>Somebody has told the king that you exist. His clerk is lodging with %1, and means to count the hearths in the morning.</source>
        <translation>Quelqu’un a dit au roi que vous existez. Son clerc loge chez %1, et compte dénombrer les feux demain matin.</translation>
    </message>
    <message>
        <source>Show him every one</source>
        <translation>Les lui montrer tous</translation>
    </message>
    <message>
        <source>Let half the fires go out tonight</source>
        <translation>Laisser mourir la moitié des feux cette nuit</translation>
    </message>
    <message>
        <source>Offer work on the king&apos;s road instead</source>
        <translation>Offrir plutôt la corvée sur la route du roi</translation>
    </message>
    <message>
        <source>The clerk can count</source>
        <translation>Le clerc sait compter</translation>
    </message>
    <message>
        <source>The king&apos;s clerk is back at %1&apos;s. Last time, it turns out, he counted the chimneys as well as the smoke. He has brought six men to help with the arithmetic.</source>
        <translation>Le clerc du roi est de retour chez %1. La dernière fois, il avait compté les cheminées en plus des fumées. Il amène six hommes pour l’aider à calculer.</translation>
    </message>
    <message>
        <source>Pay, with the fine</source>
        <translation>Payer, avec l’amende</translation>
    </message>
    <message>
        <source>Work it off on the king&apos;s road</source>
        <translation>S’acquitter sur la route du roi</translation>
    </message>
    <message>
        <source>The barefoot preacher</source>
        <translation>Le prêcheur aux pieds nus</translation>
    </message>
    <message>
        <source>He has been on the mounting block for three days, crying down candles, soap and second helpings. %1 has already burnt her good shawl, and people are coming from miles off to hear him.</source>
        <translation>Voilà trois jours qu’il tonne sur le montoir contre les chandelles, le savon et les secondes portions. %1 a déjà brûlé son beau châle, et l’on vient de loin pour l’entendre.</translation>
    </message>
    <message>
        <source>Build him a cell, a long way up the hill</source>
        <translation>Lui bâtir un ermitage, très haut sur la colline</translation>
    </message>
    <message>
        <source>Walk him to the boundary</source>
        <translation>Le reconduire aux limites</translation>
    </message>
    <message>
        <source>Let him preach</source>
        <translation>Le laisser prêcher</translation>
    </message>
    <message>
        <source>A saint&apos;s finger</source>
        <translation>Le doigt d’un saint</translation>
    </message>
    <message>
        <source>A pardoner has offered %1 a finger of Saint Wilfrid for the chapel. Pilgrims would come. %2, who has boned a good many pigs, would like a word in private.</source>
        <translation>Un vendeur d’indulgences propose à %1 un doigt de saint Wilfrid pour la chapelle. Les pèlerins viendraient. %2, qui a désossé bien des cochons, voudrait vous dire un mot.</translation>
    </message>
    <message>
        <source>Buy it, and do not ask</source>
        <translation>L’acheter sans poser de questions</translation>
    </message>
    <message>
        <source>Let %2 speak up</source>
        <translation>Laisser parler %2</translation>
    </message>
    <message>
        <source>Pilgrims</source>
        <translation>Des pèlerins</translation>
    </message>
    <message>
        <source>A lame man has walked away from Saint Wilfrid&apos;s finger, and now the road is full. They are sleeping in the porch and drinking from the trough. %1 is delighted.</source>
        <translation>Un boiteux est reparti d’un bon pas du doigt de saint Wilfrid, et la route est pleine. Ils dorment sous le porche et boivent à l’abreuvoir. %1 exulte.</translation>
    </message>
    <message>
        <source>Feed and house them all</source>
        <translation>Les nourrir et les loger tous</translation>
    </message>
    <message>
        <source>Tell them about the pig</source>
        <translation>Leur parler du cochon</translation>
    </message>
    <message>
        <source>Charge them at the door</source>
        <translation>Les faire payer à la porte</translation>
    </message>
    <message>
        <source>A painted wagon</source>
        <translation>Un chariot peint</translation>
    </message>
    <message>
        <source>A company of players has broken an axle outside %1&apos;s door, and sees no reason to mend it before spring. They are very good. They eat like threshers.</source>
        <translation>Une troupe de comédiens a cassé un essieu devant chez %1, et ne voit pas pourquoi le réparer avant le printemps. Ils sont excellents. Ils mangent comme des batteurs en grange.</translation>
    </message>
    <message>
        <source>Keep them for the winter</source>
        <translation>Les garder pour l’hiver</translation>
    </message>
    <message>
        <source>Make them a present of an axle</source>
        <translation>Leur offrir un essieu</translation>
    </message>
    <message>
        <source>Move them on, and be in their next play</source>
        <translation>Les chasser, et figurer dans leur prochaine pièce</translation>
    </message>
    <message>
        <source>Soldiers going home</source>
        <translation>Des soldats sur le retour</translation>
    </message>
    <message>
        <source>Some war is over, somewhere. Eight of those who lost it have camped by %1&apos;s door with their wives and children. They would stay. They know nothing but digging ditches.</source>
        <translation>Une guerre est finie, quelque part. Huit de ceux qui l’ont perdue, femmes et enfants compris, campent devant chez %1. Ils resteraient bien. Ils ne savent que creuser des fossés.</translation>
    </message>
    <message>
        <source>Let them stay</source>
        <translation>Les laisser rester</translation>
    </message>
    <message>
        <source>Feed them for a season&apos;s ditching</source>
        <translation>Les nourrir pour une saison de fossés</translation>
    </message>
    <message>
        <source>Tell them to move on</source>
        <translation>Leur dire de passer leur chemin</translation>
    </message>
    <message>
        <source>A rich man&apos;s son</source>
        <translation>Un fils de riche</translation>
    </message>
    <message>
        <source>%1&apos;s son rode down a carrier in the street, and laughed. The carrier, %2, may not walk again. The father has let it be known how much he does for the town.</source>
        <translation>Le fils de %1 a renversé un portefaix à cheval, et il a ri. Le portefaix, %2, ne marchera peut-être plus. Le père fait savoir tout ce qu’il fait pour la ville.</translation>
    </message>
    <message>
        <source>The stocks, like anyone else</source>
        <translation>Le pilori, comme tout le monde</translation>
    </message>
    <message>
        <source>Keep the carrier at the town&apos;s cost</source>
        <translation>Entretenir le portefaix aux frais de la ville</translation>
    </message>
    <message>
        <source>Accept the father&apos;s gift</source>
        <translation>Accepter le présent du père</translation>
    </message>
    <message>
        <source>Who may wear scarlet</source>
        <translation>Qui peut porter l’écarlate</translation>
    </message>
    <message>
        <source>%1 has met her own cook in the square, in a better hat. She and the first families want it laid down who may wear what.</source>
        <translation>%1 a croisé sur la place sa propre cuisinière, avec un plus beau chapeau. Elle et les premières familles veulent qu’on fixe qui peut porter quoi.</translation>
    </message>
    <message>
        <source>Lay it down</source>
        <translation>Le fixer par ordonnance</translation>
    </message>
    <message>
        <source>Ask where the cook got the hat</source>
        <translation>Demander où la cuisinière a eu le chapeau</translation>
    </message>
    <message>
        <source>Let them outdo one another</source>
        <translation>Les laisser rivaliser</translation>
    </message>
    <message>
        <source>A sheet on every door</source>
        <translation>Une feuille sur chaque porte</translation>
    </message>
    <message>
        <source>%1 has written down what the council eats, what it spends and whose cousin got the contract, and has nailed it up all over town. Most of it is true.</source>
        <translation>%1 a écrit ce que le conseil mange, ce qu’il dépense et quel cousin a eu le marché, et l’a cloué dans toute la ville. Presque tout est vrai.</translation>
    </message>
    <message>
        <source>Open the books to anyone</source>
        <translation>Ouvrir les comptes à tous</translation>
    </message>
    <message>
        <source>Give a dinner to everyone else</source>
        <translation>Offrir un dîner à tous les autres</translation>
    </message>
    <message>
        <source>Burn them, and find the author other lodgings</source>
        <translation>Les brûler et loger l’auteur ailleurs</translation>
    </message>
    <message>
        <source>The queen is coming</source>
        <translation>La reine arrive</translation>
    </message>
    <message>
        <source>She is going north with three hundred horses, and has asked what that place with the smoke is. %1 has seen what was left of the last town that she liked.</source>
        <translation>Elle monte vers le nord avec trois cents chevaux, et a demandé quel est cet endroit qui fume. %1 a vu ce qu’il restait de la dernière ville qui lui a plu.</translation>
    </message>
    <message>
        <source>Give her a week that she will remember</source>
        <translation>Lui offrir une semaine mémorable</translation>
    </message>
    <message>
        <source>Meet her on the road, with a speech</source>
        <translation>L’accueillir sur la route avec un discours</translation>
    </message>
    <message>
        <source>Send word that there is fever here</source>
        <translation>Faire dire qu’il y a la fièvre ici</translation>
    </message>
    <message>
        <source>The doctor&apos;s request</source>
        <translation>La requête du médecin</translation>
    </message>
    <message>
        <source>%1 believes that far fewer would die if the dead could be opened, to see what they died of. The families have heard, and are sitting up in the graveyard with lanterns.</source>
        <translation>%1 croit qu’on mourrait bien moins si l’on pouvait ouvrir les morts pour voir de quoi ils sont morts. Les familles l’ont appris, et veillent au cimetière avec des lanternes.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Le permettre</translation>
    </message>
    <message>
        <source>Let the doctor have pigs</source>
        <translation>Donner des cochons au médecin</translation>
    </message>
    <message>
        <source>Let the dead lie</source>
        <translation>Laisser reposer les morts</translation>
    </message>
    <message>
        <source>A valley of their own</source>
        <translation>Une vallée à eux</translation>
    </message>
    <message>
        <source>%1 says that there is no room left here to be anybody. She has found an empty dale two days north, and wants a cart and some seed, as your founders had.</source>
        <translation>%1 dit qu’il n’y a plus de place ici pour devenir quelqu’un. Elle a trouvé un val désert à deux jours au nord, et veut une charrette et des semences, comme vos fondateurs.</translation>
    </message>
    <message>
        <source>Load the cart</source>
        <translation>Charger la charrette</translation>
    </message>
    <message>
        <source>She is needed here</source>
        <translation>On a besoin d’elle ici</translation>
    </message>
    <message>
        <source>Word from the north</source>
        <translation>Des nouvelles du nord</translation>
    </message>
    <message>
        <source>A boy has come down from %1&apos;s steading on snowshoes. The barley failed, and the roof of the store fell in. She has not asked for help. He came without telling her.</source>
        <translation>Un garçon est descendu en raquettes de la ferme de %1. L’orge a manqué, et le toit de la réserve s’est effondré. Elle n’a pas demandé d’aide. Il est venu sans le lui dire.</translation>
    </message>
    <message>
        <source>Send sledges</source>
        <translation>Envoyer des traîneaux</translation>
    </message>
    <message>
        <source>Fetch them all home</source>
        <translation>Les ramener tous</translation>
    </message>
    <message>
        <source>Nobody helped us</source>
        <translation>Personne ne nous a aidés</translation>
    </message>
    <message>
        <source>A thumb on the scale</source>
        <translation>Un pouce sur la balance</translation>
    </message>
    <message>
        <source>The dock has done very well lately, and now you know why: %1 has been using a hollow weight. No merchant has noticed yet.</source>
        <translation>Le quai a fort bien marché ces temps-ci, et vous savez pourquoi&#xa0;: %1 se sert d’un poids creux. Aucun marchand ne l’a encore remarqué.</translation>
    </message>
    <message>
        <source>Own up, and make it good</source>
        <translation>Avouer et rembourser</translation>
    </message>
    <message>
        <source>Drop the weight down the well</source>
        <translation>Jeter le poids dans le puits</translation>
    </message>
    <message>
        <source>What weight?</source>
        <translation>Quel poids&#xa0;?</translation>
    </message>
    <message>
        <source>The assayer from downriver</source>
        <translation>L’essayeur venu d’aval</translation>
    </message>
    <message>
        <source>%3 has sent a man with his own scales. He has sawn %1&apos;s weight in half on the dock, in front of everyone.</source>
        <translation>%3 a envoyé un homme avec sa propre balance. Il a scié en deux le poids de %1 sur le quai, devant tout le monde.</translation>
    </message>
    <message>
        <source>Pay twice what was taken</source>
        <translation>Rendre le double</translation>
    </message>
    <message>
        <source>Say that his scales are wrong</source>
        <translation>Dire que sa balance est fausse</translation>
    </message>
    <message>
        <source>Empty carts</source>
        <translation>Des charrettes vides</translation>
    </message>
    <message>
        <source>Hail has flattened the corn at %3. Their reeve has come with six empty carts, and is sitting in %1&apos;s kitchen with his hat on his knees. He has seen your barns.</source>
        <translation>La grêle a couché les blés de %3. Leur prévôt est venu avec six charrettes vides, et attend dans la cuisine de %1, le chapeau sur les genoux. Il a vu vos granges.</translation>
    </message>
    <message>
        <source>Fill the carts</source>
        <translation>Remplir les charrettes</translation>
    </message>
    <message>
        <source>Fill them, at a famine price</source>
        <translation>Les remplir, au prix de la disette</translation>
    </message>
    <message>
        <source>We have winters too</source>
        <translation>Nous aussi, nous avons des hivers</translation>
    </message>
    <message>
        <source>The carts come back</source>
        <translation>Les charrettes reviennent</translation>
    </message>
    <message>
        <source>The reeve of %3 is in %1&apos;s kitchen again, and this time the carts are full. He has brought all that they owe, though you can see what it has cost them.</source>
        <translation>Le prévôt de %3 est de nouveau dans la cuisine de %1, et cette fois les charrettes sont pleines. Il rapporte tout leur dû, mais on voit ce que cela leur a coûté.</translation>
    </message>
    <message>
        <source>It was a gift: feast him and send it home</source>
        <translation>C’était un don&#xa0;: le régaler et tout renvoyer</translation>
    </message>
    <message>
        <source>Unload the carts</source>
        <translation>Décharger les charrettes</translation>
    </message>
    <message>
        <source>Goods on trust</source>
        <translation>Marchandises à crédit</translation>
    </message>
    <message>
        <source>A factor from %3 has shown %1 a hold full of tools and iron. He wants nothing for it today. He will call in three years, and he has written down how much.</source>
        <translation>Un facteur de %3 a montré à %1 une cale pleine d’outils et de fer. Il ne demande rien aujourd’hui. Il repassera dans trois ans, et il a noté combien.</translation>
    </message>
    <message>
        <source>Make your mark</source>
        <translation>Apposer votre marque</translation>
    </message>
    <message>
        <source>We owe nobody</source>
        <translation>Nous ne devons rien à personne</translation>
    </message>
    <message>
        <source>The factor calls</source>
        <translation>Le facteur repasse</translation>
    </message>
    <message>
        <source>The factor from %3 is back, on the very day, with the paper that %1 marked. He notes that the town has grown, and that the paper provides for that.</source>
        <translation>Le facteur de %3 est revenu, au jour dit, avec le papier marqué par %1. Il observe que la ville a grandi, et que le papier l’a prévu.</translation>
    </message>
    <message>
        <source>Pay in timber and stone</source>
        <translation>Payer en bois et en pierre</translation>
    </message>
    <message>
        <source>Pay out of the barns</source>
        <translation>Payer sur les granges</translation>
    </message>
    <message>
        <source>Nobody here can read</source>
        <translation>Personne ici ne sait lire</translation>
    </message>
    <message>
        <source>A better offer</source>
        <translation>Une meilleure offre</translation>
    </message>
    <message>
        <source>%3 has offered %1 a stone house and a pew at the front. There is no better pair of hands in the valley, and the apprentices know it.</source>
        <translation>%3 offre à %1 une maison de pierre et un banc au premier rang. Il n’y a pas de meilleures mains dans la vallée, et les apprentis le savent.</translation>
    </message>
    <message>
        <source>Match it</source>
        <translation>En offrir autant</translation>
    </message>
    <message>
        <source>Ask for a year of teaching first</source>
        <translation>Demander d’abord de former les apprentis</translation>
    </message>
    <message>
        <source>Wish them well</source>
        <translation>Souhaiter bonne route</translation>
    </message>
    <message>
        <source>The runaway</source>
        <translation>Le fugitif</translation>
    </message>
    <message>
        <source>%1 has been hiding a bondman and his family from %3 in the hayloft. Their lord&apos;s riders are at the ford, and ask politely whether you have seen anyone.</source>
        <translation>%1 cache dans le fenil un serf de %3 et sa famille. Les cavaliers de leur seigneur sont au gué, et demandent poliment si vous avez vu quelqu’un.</translation>
    </message>
    <message>
        <source>Buy their freedom</source>
        <translation>Racheter leur liberté</translation>
    </message>
    <message>
        <source>We have seen nobody</source>
        <translation>Nous n’avons vu personne</translation>
    </message>
    <message>
        <source>Point to the hayloft</source>
        <translation>Montrer le fenil</translation>
    </message>
    <message>
        <source>A boat with its sail half down</source>
        <translation>Un bateau à la voile en berne</translation>
    </message>
    <message>
        <source>A trader from %3 is lying off the dock, and %1 can see three of the crew under blankets. The master is calling out prices that nobody has heard in years.</source>
        <translation>Un marchand de %3 mouille devant le quai, et %1 voit trois hommes d’équipage sous des couvertures. Le patron crie des prix qu’on n’a pas entendus depuis des années.</translation>
    </message>
    <message>
        <source>Let them tie up</source>
        <translation>Les laisser accoster</translation>
    </message>
    <message>
        <source>Send %1 out to them with broth</source>
        <translation>Leur envoyer %1 avec du bouillon</translation>
    </message>
    <message>
        <source>Push them off with poles</source>
        <translation>Les repousser à la perche</translation>
    </message>
    <message>
        <source>A chain across the river</source>
        <translation>Une chaîne sur la rivière</translation>
    </message>
    <message>
        <source>%3 has hung a chain across the narrows, and takes a tenth from every boat. %1 knows where the bolt is, and when the watchman sleeps.</source>
        <translation>%3 a tendu une chaîne au défilé, et prend un dixième sur chaque bateau. %1 sait où est le boulon, et quand dort le guetteur.</translation>
    </message>
    <message>
        <source>Pay once, for all our boats</source>
        <translation>Payer une fois pour tous nos bateaux</translation>
    </message>
    <message>
        <source>Lend him a spanner</source>
        <translation>Lui prêter une clef</translation>
    </message>
    <message>
        <source>Let the boats pay</source>
        <translation>Laisser payer les bateaux</translation>
    </message>
    <message>
        <source>Tools down</source>
        <translation>Outils posés</translation>
    </message>
    <message>
        <source>%1 has laid a shovel across your doorstep. Those who dig and haul live on turnips, and carry candles and soap to people who never lift anything.</source>
        <translation>%1 a posé une pelle en travers de votre seuil. Ceux qui creusent et portent vivent de navets, et livrent chandelles et savon à des gens qui ne soulèvent jamais rien.</translation>
    </message>
    <message>
        <source>Meat and new coats for the rough trades</source>
        <translation>De la viande et des manteaux pour les rudes métiers</translation>
    </message>
    <message>
        <source>An hour off their day</source>
        <translation>Une heure de moins par jour</translation>
    </message>
    <message>
        <source>Show %1 the road</source>
        <translation>Montrer la route à %1</translation>
    </message>
    <message>
        <source>A box with three locks</source>
        <translation>Un coffre à trois serrures</translation>
    </message>
    <message>
        <source>%1 and the other masters want a guild: seven years to learn a trade, and nobody to sell what they have not passed. The work would be better. There would be less of it.</source>
        <translation>%1 et les autres maîtres veulent une guilde&#xa0;: sept ans d’apprentissage, et rien ne se vend sans leur aveu. L’ouvrage serait meilleur. Il y en aurait moins.</translation>
    </message>
    <message>
        <source>Give them their box</source>
        <translation>Leur donner leur coffre</translation>
    </message>
    <message>
        <source>Give them a dinner instead</source>
        <translation>Leur offrir plutôt un banquet</translation>
    </message>
    <message>
        <source>Anyone may make anything</source>
        <translation>Chacun peut tout fabriquer</translation>
    </message>
    <message>
        <source>The stink from the yards</source>
        <translation>La puanteur des ateliers</translation>
    </message>
    <message>
        <source>%1 cannot open a window, and has the names of forty others who cannot. %2 answers that it is the smell of everyone&apos;s shoes, soap and candles.</source>
        <translation>%1 ne peut plus ouvrir une fenêtre, et a les noms de quarante autres dans son cas. %2 répond que c’est l’odeur des souliers, du savon et des chandelles de tout le monde.</translation>
    </message>
    <message>
        <source>Lay a covered drain</source>
        <translation>Poser un égout couvert</translation>
    </message>
    <message>
        <source>They may work only in a north wind</source>
        <translation>Qu’ils ne travaillent que par vent du nord</translation>
    </message>
    <message>
        <source>Keep the window shut</source>
        <translation>Garder la fenêtre fermée</translation>
    </message>
    <message>
        <source>An order from the castle</source>
        <translation>Une commande du château</translation>
    </message>
    <message>
        <source>The earl&apos;s daughter is to be married, and his steward wants every loom working for her until midsummer. He pays in silver plate. %1 says that it can be done if nobody sleeps.</source>
        <translation>La fille du comte se marie, et son intendant veut tous les métiers pour elle jusqu’à la Saint-Jean. Il paie en argenterie. %1 dit que c’est faisable si personne ne dort.</translation>
    </message>
    <message>
        <source>Sell him what is on the shelves</source>
        <translation>Lui vendre ce qui est en rayon</translation>
    </message>
    <message>
        <source>Nobody sleeps</source>
        <translation>Personne ne dort</translation>
    </message>
    <message>
        <source>Our own people come first</source>
        <translation>Les nôtres d’abord</translation>
    </message>
    <message>
        <source>Grumbling</source>
        <translation>Grogne</translation>
    </message>
    <message>
        <source>Bad blood</source>
        <translation>Rancune</translation>
    </message>
    <message>
        <source>Good heart</source>
        <translation>Bon moral</translation>
    </message>
    <message>
        <source>Days lost</source>
        <translation>Journées perdues</translation>
    </message>
    <message>
        <source>Dwindling stores</source>
        <translation>Réserves qui fondent</translation>
    </message>
    <message>
        <source>A thin sowing</source>
        <translation>Maigres semailles</translation>
    </message>
    <message>
        <source>Tight belts</source>
        <translation>Ceintures serrées</translation>
    </message>
    <message>
        <source>Shared fires</source>
        <translation>Feux partagés</translation>
    </message>
    <message>
        <source>Beasts in the corn</source>
        <translation>Des bêtes dans les blés</translation>
    </message>
    <message>
        <source>A name for fair dealing</source>
        <translation>Réputation d’honnêteté</translation>
    </message>
    <message>
        <source>A bad name on the river</source>
        <translation>Mauvais renom sur la rivière</translation>
    </message>
    <message>
        <source>Short weight</source>
        <translation>Faux poids</translation>
    </message>
    <message>
        <source>Evening lessons</source>
        <translation>Leçons du soir</translation>
    </message>
    <message>
        <source>A new rotation</source>
        <translation>Nouvel assolement</translation>
    </message>
    <message>
        <source>Sweet water</source>
        <translation>Eau saine</translation>
    </message>
    <message>
        <source>Strict tallies</source>
        <translation>Comptes stricts</translation>
    </message>
    <message>
        <source>Her remedies, and their muttering</source>
        <translation>Ses remèdes, leurs murmures</translation>
    </message>
    <message>
        <source>No midwife</source>
        <translation>Plus de sage-femme</translation>
    </message>
    <message>
        <source>Days of remembering</source>
        <translation>Jours du souvenir</translation>
    </message>
    <message>
        <source>Boiling the water</source>
        <translation>Eau bouillie</translation>
    </message>
    <message>
        <source>Foul water</source>
        <translation>Eau souillée</translation>
    </message>
    <message>
        <source>Sound chimneys</source>
        <translation>Cheminées saines</translation>
    </message>
    <message>
        <source>Curfew</source>
        <translation>Couvre-feu</translation>
    </message>
    <message>
        <source>Tinder overhead</source>
        <translation>De l’amadou sur la tête</translation>
    </message>
    <message>
        <source>A house-raising</source>
        <translation>Corvée de bâtisse</translation>
    </message>
    <message>
        <source>Tall tales</source>
        <translation>Récits de voyage</translation>
    </message>
    <message>
        <source>Thick heads</source>
        <translation>Têtes lourdes</translation>
    </message>
    <message>
        <source>Wolves about</source>
        <translation>Les loups rôdent</translation>
    </message>
    <message>
        <source>A longer haul</source>
        <translation>Un plus long charroi</translation>
    </message>
    <message>
        <source>A fallow year</source>
        <translation>Une année de jachère</translation>
    </message>
    <message>
        <source>Carting marl</source>
        <translation>Charroi de marne</translation>
    </message>
    <message>
        <source>Tired soil</source>
        <translation>Sol épuisé</translation>
    </message>
    <message>
        <source>An empty river</source>
        <translation>Une rivière vide</translation>
    </message>
    <message>
        <source>Dead work</source>
        <translation>Travail stérile</translation>
    </message>
    <message>
        <source>Bad dreams</source>
        <translation>Mauvais rêves</translation>
    </message>
    <message>
        <source>Deep furrows</source>
        <translation>Sillons profonds</translation>
    </message>
    <message>
        <source>A sulk at the forge</source>
        <translation>Bouderie à la forge</translation>
    </message>
    <message>
        <source>Bare grazing</source>
        <translation>Pâtures rases</translation>
    </message>
    <message>
        <source>Not a rat</source>
        <translation>Pas un rat</translation>
    </message>
    <message>
        <source>A tune on the wind</source>
        <translation>Un air dans le vent</translation>
    </message>
    <message>
        <source>A master&apos;s lessons</source>
        <translation>Les leçons d’un maître</translation>
    </message>
    <message>
        <source>The river toll</source>
        <translation>Le péage de la rivière</translation>
    </message>
    <message>
        <source>A shorter day</source>
        <translation>Une journée plus courte</translation>
    </message>
    <message>
        <source>Guild rules</source>
        <translation>Statuts de guilde</translation>
    </message>
    <message>
        <source>Free trades</source>
        <translation>Métiers libres</translation>
    </message>
    <message>
        <source>Waiting on the wind</source>
        <translation>En attendant le vent</translation>
    </message>
    <message>
        <source>Bad air</source>
        <translation>Mauvais air</translation>
    </message>
    <message>
        <source>The looms are taken</source>
        <translation>Les métiers sont pris</translation>
    </message>
    <message>
        <source>Work on the king&apos;s road</source>
        <translation>Corvée sur la route du roi</translation>
    </message>
    <message>
        <source>Sackcloth</source>
        <translation>Le cilice</translation>
    </message>
    <message>
        <source>Drained fields</source>
        <translation>Champs drainés</translation>
    </message>
    <message>
        <source>Dress by rank</source>
        <translation>Lois somptuaires</translation>
    </message>
    <message>
        <source>Finery</source>
        <translation>Goût de la parure</translation>
    </message>
    <message>
        <source>Given a wide berth</source>
        <translation>Tenue à l’écart</translation>
    </message>
    <message>
        <source>Lanterns in the graveyard</source>
        <translation>Des lanternes au cimetière</translation>
    </message>
    <message>
        <source>Courting</source>
        <translation>Temps des amours</translation>
    </message>
    <message>
        <source>Light evenings</source>
        <translation>Longues soirées</translation>
    </message>
    <message>
        <source>All gathered in</source>
        <translation>Tout est rentré</translation>
    </message>
    <message>
        <source>The turn of the year</source>
        <translation>Le tournant de l’année</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Pré communal</translation>
    </message>
    <message>
        <source>Where festivals are held. People come to them from a short walk around.</source>
        <translation>On y tient les fêtes. Les gens y viennent des alentours.</translation>
    </message>
    <message>
        <source>Festivals</source>
        <translation>Fêtes</translation>
    </message>
    <message>
        <source>At a festival</source>
        <translation>À la fête</translation>
    </message>
    <message>
        <source>May dance</source>
        <translation>Danse de mai</translation>
    </message>
    <message>
        <source>Ribbons, a fiddle, and weddings by autumn.</source>
        <translation>Des rubans, un violon, et des noces à l’automne.</translation>
    </message>
    <message>
        <source>Midsummer fire</source>
        <translation>Feu de la Saint-Jean</translation>
    </message>
    <message>
        <source>A blaze that can be seen from three valleys.</source>
        <translation>Un brasier qu’on voit de trois vallées.</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>Fête des moissons</translation>
    </message>
    <message>
        <source>The last sheaf is carried in, and the first cask broached.</source>
        <translation>On rentre la dernière gerbe, et l’on perce le premier fût.</translation>
    </message>
    <message>
        <source>Midwinter lights</source>
        <translation>Lumières d’hiver</translation>
    </message>
    <message>
        <source>A candle for every house, on the longest night.</source>
        <translation>Une chandelle par maison, la nuit la plus longue.</translation>
    </message>
    <message>
        <source>Flax</source>
        <translation>Lin</translation>
    </message>
    <message>
        <source>Woad</source>
        <translation>Guède</translation>
    </message>
    <message>
        <source>Yarn</source>
        <translation>Fil</translation>
    </message>
    <message>
        <source>Woollen cloth</source>
        <translation>Drap de laine</translation>
    </message>
    <message>
        <source>Dyed cloth</source>
        <translation>Drap teint</translation>
    </message>
    <message>
        <source>Quilted coats</source>
        <translation>Manteaux piqués</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>Cuir</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>Souliers</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cordes</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Fetching shoes</source>
        <translation>Va chercher des souliers</translation>
    </message>
    <message>
        <source>Weaver</source>
        <translation>Tisserand</translation>
    </message>
    <message>
        <source>Dyer</source>
        <translation>Teinturier</translation>
    </message>
    <message>
        <source>Clothier</source>
        <translation>Couturier</translation>
    </message>
    <message>
        <source>Tanner</source>
        <translation>Tanneur</translation>
    </message>
    <message>
        <source>Cobbler</source>
        <translation>Cordonnier</translation>
    </message>
    <message>
        <source>Ropemaker</source>
        <translation>Cordier</translation>
    </message>
    <message>
        <source>Papermaker</source>
        <translation>Papetier</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Imprimeur</translation>
    </message>
    <message>
        <source>Spin flax</source>
        <translation>Filer du lin</translation>
    </message>
    <message>
        <source>Spin and weave linen</source>
        <translation>Filer et tisser du lin</translation>
    </message>
    <message>
        <source>Weave woollens</source>
        <translation>Tisser du drap</translation>
    </message>
    <message>
        <source>Dye woollens</source>
        <translation>Teindre du drap</translation>
    </message>
    <message>
        <source>Dye linen</source>
        <translation>Teindre de la toile</translation>
    </message>
    <message>
        <source>Cut fine clothes</source>
        <translation>Tailler de beaux habits</translation>
    </message>
    <message>
        <source>Cut silk clothes</source>
        <translation>Tailler des habits de soie</translation>
    </message>
    <message>
        <source>Quilt coats</source>
        <translation>Piquer des manteaux</translation>
    </message>
    <message>
        <source>Tan hides</source>
        <translation>Tanner des peaux</translation>
    </message>
    <message>
        <source>Make shoes</source>
        <translation>Faire des souliers</translation>
    </message>
    <message>
        <source>Lay rope</source>
        <translation>Commettre des cordes</translation>
    </message>
    <message>
        <source>Make paper</source>
        <translation>Faire du papier</translation>
    </message>
    <message>
        <source>Print books in leather</source>
        <translation>Imprimer des livres reliés de cuir</translation>
    </message>
    <message>
        <source>Print books in linen</source>
        <translation>Imprimer des livres reliés de toile</translation>
    </message>
    <message>
        <source>Weaver&apos;s shop</source>
        <translation>Atelier de tisserand</translation>
    </message>
    <message>
        <source>Linen for villagers, and woollen cloth for the dyer. Yarn that is spun at home halves the work.</source>
        <translation>De la toile pour les villageois, du drap pour le teinturier. Le fil filé à la maison réduit le travail de moitié.</translation>
    </message>
    <message>
        <source>Tannery</source>
        <translation>Tannerie</translation>
    </message>
    <message>
        <source>Leather for shoes and books, from the hides that coats need too.</source>
        <translation>Du cuir pour les souliers et les livres, tiré des peaux qui servent aussi aux manteaux.</translation>
    </message>
    <message>
        <source>Cobbler&apos;s shop</source>
        <translation>Cordonnerie</translation>
    </message>
    <message>
        <source>People with dry feet are healthier and happier.</source>
        <translation>Les pieds au sec, on est en meilleure santé et plus heureux.</translation>
    </message>
    <message>
        <source>Ropewalk</source>
        <translation>Corderie</translation>
    </message>
    <message>
        <source>Rope for barges, carts and the cranes of the great works.</source>
        <translation>Des cordes pour les barges, les charrettes et les grues des grands ouvrages.</translation>
    </message>
    <message>
        <source>Dye works</source>
        <translation>Teinturerie</translation>
    </message>
    <message>
        <source>Dyes cloth blue with woad, for the clothier or for sale.</source>
        <translation>Teint le drap en bleu à la guède, pour le couturier ou pour la vente.</translation>
    </message>
    <message>
        <source>Clothier&apos;s shop</source>
        <translation>Atelier de couture</translation>
    </message>
    <message>
        <source>Fine clothes for burghers, from dyed cloth or foreign silk.</source>
        <translation>De beaux habits pour les bourgeois, en drap teint ou en soie étrangère.</translation>
    </message>
    <message>
        <source>Paper mill</source>
        <translation>Moulin à papier</translation>
    </message>
    <message>
        <source>Printing house</source>
        <translation>Imprimerie</translation>
    </message>
    <message>
        <source>Books for burghers, the library and the college.</source>
        <translation>Des livres pour les bourgeois, la bibliothèque et le collège.</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Argile</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sable</translation>
    </message>
    <message>
        <source>Limestone</source>
        <translation>Calcaire</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Briques</translation>
    </message>
    <message>
        <source>Roof tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Mortier</translation>
    </message>
    <message>
        <source>Dressed stone</source>
        <translation>Pierre de taille</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Terrassier</translation>
    </message>
    <message>
        <source>Potter</source>
        <translation>Potier</translation>
    </message>
    <message>
        <source>Brickmaker</source>
        <translation>Briquetier</translation>
    </message>
    <message>
        <source>Lime burner</source>
        <translation>Chaufournier</translation>
    </message>
    <message>
        <source>Glassblower</source>
        <translation>Verrier</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Tailleur de pierre</translation>
    </message>
    <message>
        <source>Dig clay</source>
        <translation>Extraire de l’argile</translation>
    </message>
    <message>
        <source>Dig sand</source>
        <translation>Extraire du sable</translation>
    </message>
    <message>
        <source>Cut limestone</source>
        <translation>Extraire du calcaire</translation>
    </message>
    <message>
        <source>Fire pots</source>
        <translation>Cuire des pots</translation>
    </message>
    <message>
        <source>Fire pots with coal</source>
        <translation>Cuire des pots au charbon</translation>
    </message>
    <message>
        <source>Fire bricks with coal</source>
        <translation>Cuire des briques au charbon</translation>
    </message>
    <message>
        <source>Fire tiles</source>
        <translation>Cuire des tuiles</translation>
    </message>
    <message>
        <source>Burn lime</source>
        <translation>Cuire de la chaux</translation>
    </message>
    <message>
        <source>Dress stone</source>
        <translation>Dresser la pierre</translation>
    </message>
    <message>
        <source>Clay pit</source>
        <translation>Glaisière</translation>
    </message>
    <message>
        <source>Clay for pots, bricks and tiles, until it runs out.</source>
        <translation>De l’argile pour les pots, les briques et les tuiles, jusqu’à épuisement.</translation>
    </message>
    <message>
        <source>Potter&apos;s shop</source>
        <translation>Atelier de potier</translation>
    </message>
    <message>
        <source>Pots and dishes, which every villager wants.</source>
        <translation>Des pots et des plats, que veut tout villageois.</translation>
    </message>
    <message>
        <source>Brickworks</source>
        <translation>Briqueterie</translation>
    </message>
    <message>
        <source>Bricks for town houses and for the larger workshops.</source>
        <translation>Des briques pour les maisons de ville et les grands ateliers.</translation>
    </message>
    <message>
        <source>Lime quarry</source>
        <translation>Carrière de calcaire</translation>
    </message>
    <message>
        <source>Limestone for mortar and glass, until it runs out.</source>
        <translation>Du calcaire pour le mortier et le verre, jusqu’à épuisement.</translation>
    </message>
    <message>
        <source>Lime kiln</source>
        <translation>Four à chaux</translation>
    </message>
    <message>
        <source>Mortar, which every great building needs.</source>
        <translation>Du mortier, qu’il faut à tout grand édifice.</translation>
    </message>
    <message>
        <source>Sand pit</source>
        <translation>Sablière</translation>
    </message>
    <message>
        <source>Clean sand for the glassworks, until it runs out.</source>
        <translation>Du sable pur pour la verrerie, jusqu’à épuisement.</translation>
    </message>
    <message>
        <source>Tilery</source>
        <translation>Tuilerie</translation>
    </message>
    <message>
        <source>Roof tiles for mansions and halls.</source>
        <translation>Des tuiles pour les hôtels particuliers et les halles.</translation>
    </message>
    <message>
        <source>Mason&apos;s lodge</source>
        <translation>Loge des tailleurs de pierre</translation>
    </message>
    <message>
        <source>Dresses rough stone for squares, mansions and the great works.</source>
        <translation>Taille la pierre brute pour les places, les hôtels particuliers et les grands ouvrages.</translation>
    </message>
    <message>
        <source>Glassworks</source>
        <translation>Verrerie</translation>
    </message>
    <message>
        <source>Glass for burghers, and for the windows of the great works. It devours charcoal.</source>
        <translation>Du verre pour les bourgeois et les fenêtres des grands ouvrages. Elle dévore le charbon de bois.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Miel</translation>
    </message>
    <message>
        <source>Beeswax</source>
        <translation>Cire d’abeille</translation>
    </message>
    <message>
        <source>Tallow</source>
        <translation>Suif</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Fromage</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Houblon</translation>
    </message>
    <message>
        <source>Mead</source>
        <translation>Hydromel</translation>
    </message>
    <message>
        <source>Beer</source>
        <translation>Bière houblonnée</translation>
    </message>
    <message>
        <source>Salt</source>
        <translation>Sel</translation>
    </message>
    <message>
        <source>Salted meat</source>
        <translation>Viande salée</translation>
    </message>
    <message>
        <source>Salted fish</source>
        <translation>Poisson salé</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Médicaments</translation>
    </message>
    <message>
        <source>Spices</source>
        <translation>Épices</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Vin</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>Soie</translation>
    </message>
    <message>
        <source>Beekeeper</source>
        <translation>Apiculteur</translation>
    </message>
    <message>
        <source>Cheesemaker</source>
        <translation>Fromager</translation>
    </message>
    <message>
        <source>Chandler</source>
        <translation>Chandelier</translation>
    </message>
    <message>
        <source>Soap boiler</source>
        <translation>Savonnier</translation>
    </message>
    <message>
        <source>Salter</source>
        <translation>Saunier</translation>
    </message>
    <message>
        <source>Apothecary</source>
        <translation>Apothicaire</translation>
    </message>
    <message>
        <source>Take honey</source>
        <translation>Récolter du miel</translation>
    </message>
    <message>
        <source>Render wax</source>
        <translation>Fondre de la cire</translation>
    </message>
    <message>
        <source>Press cheese</source>
        <translation>Presser du fromage</translation>
    </message>
    <message>
        <source>Brew mead</source>
        <translation>Brasser de l’hydromel</translation>
    </message>
    <message>
        <source>Brew hopped beer</source>
        <translation>Brasser de la bière houblonnée</translation>
    </message>
    <message>
        <source>Dip wax candles</source>
        <translation>Faire des chandelles de cire</translation>
    </message>
    <message>
        <source>Dip tallow candles</source>
        <translation>Faire des chandelles de suif</translation>
    </message>
    <message>
        <source>Boil tallow soap</source>
        <translation>Cuire du savon de suif</translation>
    </message>
    <message>
        <source>Boil linseed soap</source>
        <translation>Cuire du savon de lin</translation>
    </message>
    <message>
        <source>Boil brine</source>
        <translation>Faire bouillir la saumure</translation>
    </message>
    <message>
        <source>Salt fish</source>
        <translation>Saler du poisson</translation>
    </message>
    <message>
        <source>Salt venison</source>
        <translation>Saler du gibier</translation>
    </message>
    <message>
        <source>Salt mutton</source>
        <translation>Saler du mouton</translation>
    </message>
    <message>
        <source>Salt beef</source>
        <translation>Saler du bœuf</translation>
    </message>
    <message>
        <source>Mix medicine</source>
        <translation>Préparer des médicaments</translation>
    </message>
    <message>
        <source>Grind wheat by water</source>
        <translation>Moudre du blé à l’eau</translation>
    </message>
    <message>
        <source>Grind barley by water</source>
        <translation>Moudre de l’orge à l’eau</translation>
    </message>
    <message>
        <source>Apiary</source>
        <translation>Rucher</translation>
    </message>
    <message>
        <source>Honey for the table and for mead, and wax for candles.</source>
        <translation>Du miel pour la table et l’hydromel, de la cire pour les chandelles.</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>Fromagerie</translation>
    </message>
    <message>
        <source>Milk sours in months; cheese keeps for years, and townsfolk want it.</source>
        <translation>Le lait tourne en quelques mois ; le fromage se garde des années, et les citadins en veulent.</translation>
    </message>
    <message>
        <source>Chandlery</source>
        <translation>Chandellerie</translation>
    </message>
    <message>
        <source>Candles for townsfolk, from wax or tallow.</source>
        <translation>Des chandelles pour les citadins, en cire ou en suif.</translation>
    </message>
    <message>
        <source>Soap works</source>
        <translation>Savonnerie</translation>
    </message>
    <message>
        <source>Soap for townsfolk and the bathhouse, from tallow or flax.</source>
        <translation>Du savon pour les citadins et les étuves, à base de suif ou de lin.</translation>
    </message>
    <message>
        <source>Salt pan</source>
        <translation>Saline</translation>
    </message>
    <message>
        <source>Boils the brine of a salt spring. Few valleys have one, so salt sells well.</source>
        <translation>Fait bouillir l’eau d’une source salée. Peu de vallées en ont une, et le sel se vend bien.</translation>
    </message>
    <message>
        <source>Salting house</source>
        <translation>Saloir</translation>
    </message>
    <message>
        <source>Meat and fish in barrels go much further, and hardly ever spoil.</source>
        <translation>En tonneaux, viande et poisson nourrissent bien plus et ne se gâtent presque pas.</translation>
    </message>
    <message>
        <source>Watermill</source>
        <translation>Moulin à eau</translation>
    </message>
    <message>
        <source>Apothecary&apos;s shop</source>
        <translation>Apothicairerie</translation>
    </message>
    <message>
        <source>Makes a few herbs into medicine for many.</source>
        <translation>Fait de quelques herbes des médicaments pour beaucoup.</translation>
    </message>
    <message>
        <source>Copper ore</source>
        <translation>Minerai de cuivre</translation>
    </message>
    <message>
        <source>Tin ore</source>
        <translation>Minerai d’étain</translation>
    </message>
    <message>
        <source>Silver ore</source>
        <translation>Minerai d’argent</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Fittings</source>
        <translation>Ferrures</translation>
    </message>
    <message>
        <source>Bells</source>
        <translation>Cloches</translation>
    </message>
    <message>
        <source>Silver plate</source>
        <translation>Argenterie</translation>
    </message>
    <message>
        <source>Smelter</source>
        <translation>Fondeur de minerai</translation>
    </message>
    <message>
        <source>Founder</source>
        <translation>Fondeur de cloches</translation>
    </message>
    <message>
        <source>Silversmith</source>
        <translation>Orfèvre</translation>
    </message>
    <message>
        <source>Dig copper</source>
        <translation>Extraire du cuivre</translation>
    </message>
    <message>
        <source>Dig tin</source>
        <translation>Extraire de l’étain</translation>
    </message>
    <message>
        <source>Dig silver</source>
        <translation>Extraire de l’argent</translation>
    </message>
    <message>
        <source>Smelt bronze</source>
        <translation>Fondre du bronze</translation>
    </message>
    <message>
        <source>Smelt silver</source>
        <translation>Fondre de l’argent</translation>
    </message>
    <message>
        <source>Cast fittings</source>
        <translation>Couler des ferrures</translation>
    </message>
    <message>
        <source>Forge fittings</source>
        <translation>Forger des ferrures</translation>
    </message>
    <message>
        <source>Cast a bell</source>
        <translation>Couler une cloche</translation>
    </message>
    <message>
        <source>Raise silver plate</source>
        <translation>Façonner de l’argenterie</translation>
    </message>
    <message>
        <source>Forge steel with charcoal</source>
        <translation>Forger de l’acier au charbon de bois</translation>
    </message>
    <message>
        <source>Copper mine</source>
        <translation>Mine de cuivre</translation>
    </message>
    <message>
        <source>Copper ore for bronze, until the lode runs out.</source>
        <translation>Du minerai de cuivre pour le bronze, jusqu’à épuisement du filon.</translation>
    </message>
    <message>
        <source>Tin mine</source>
        <translation>Mine d’étain</translation>
    </message>
    <message>
        <source>Tin, without which copper makes no bronze, until the lode runs out.</source>
        <translation>De l’étain, sans lequel le cuivre ne fait pas de bronze, jusqu’à épuisement du filon.</translation>
    </message>
    <message>
        <source>Silver mine</source>
        <translation>Mine d’argent</translation>
    </message>
    <message>
        <source>The richest ore there is, until the lode runs out.</source>
        <translation>Le plus riche des minerais, jusqu’à épuisement du filon.</translation>
    </message>
    <message>
        <source>Smelting works</source>
        <translation>Fonderie</translation>
    </message>
    <message>
        <source>Turns ore and charcoal into bronze and silver.</source>
        <translation>Change le minerai et le charbon de bois en bronze et en argent.</translation>
    </message>
    <message>
        <source>Bell foundry</source>
        <translation>Fonderie de cloches</translation>
    </message>
    <message>
        <source>Fittings for mansions and bridges, and bells for towers.</source>
        <translation>Des ferrures pour les hôtels particuliers et les ponts, des cloches pour les tours.</translation>
    </message>
    <message>
        <source>Silversmith&apos;s shop</source>
        <translation>Atelier d’orfèvre</translation>
    </message>
    <message>
        <source>Silver plate adorns halls and altars, and nothing else is worth so much for its weight.</source>
        <translation>L’argenterie orne salles et autels, et rien ne vaut autant pour son poids.</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Comédien</translation>
    </message>
    <message>
        <source>Bath keeper</source>
        <translation>Étuviste</translation>
    </message>
    <message>
        <source>Librarian</source>
        <translation>Bibliothécaire</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Spectacles</translation>
    </message>
    <message>
        <source>Baths</source>
        <translation>Bains</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Bathing</source>
        <translation>Bain</translation>
    </message>
    <message>
        <source>Watching a play</source>
        <translation>Assiste à une pièce</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardin</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Entrepôt</translation>
    </message>
    <message>
        <source>Holds three barns of wares, and does not burn easily.</source>
        <translation>Contient autant de biens que trois granges, et brûle mal.</translation>
    </message>
    <message>
        <source>A paved place to be seen in. Burghers want one near their door.</source>
        <translation>Un lieu pavé où se montrer. Les bourgeois en veulent un près de chez eux.</translation>
    </message>
    <message>
        <source>Playhouse</source>
        <translation>Théâtre</translation>
    </message>
    <message>
        <source>Plays cheer all who see them, and no burgher will do without.</source>
        <translation>Les pièces réjouissent tous ceux qui les voient, et nul bourgeois ne s’en passe.</translation>
    </message>
    <message>
        <source>Bathhouse</source>
        <translation>Étuves</translation>
    </message>
    <message>
        <source>Bathers are healthier, for a bar of soap each.</source>
        <translation>Les baigneurs se portent mieux, pour un savon chacun.</translation>
    </message>
    <message>
        <source>Bell tower</source>
        <translation>Beffroi</translation>
    </message>
    <message>
        <source>Its bell calls the hours, so work goes a little faster, and it warns of fire.</source>
        <translation>Sa cloche sonne les heures : le travail va un peu plus vite, et elle avertit du feu.</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontaine</translation>
    </message>
    <message>
        <source>Running water and pleasant surroundings for a whole quarter.</source>
        <translation>De l’eau vive et un cadre agréable pour tout un quartier.</translation>
    </message>
    <message>
        <source>Guildhall</source>
        <translation>Maison des guildes</translation>
    </message>
    <message>
        <source>Masters meet here, and every trade is learnt faster.</source>
        <translation>Les maîtres s’y réunissent, et chaque métier s’apprend plus vite.</translation>
    </message>
    <message>
        <source>Almshouse</source>
        <translation>Hospice</translation>
    </message>
    <message>
        <source>Warm beds for those who have none. A town is judged by how it keeps them.</source>
        <translation>Des lits chauds pour ceux qui n’en ont pas. On juge une ville à la façon dont elle les traite.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Pupils with books learn more in their years at school.</source>
        <translation>Avec des livres, les élèves apprennent davantage à l’école.</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Bourse</translation>
    </message>
    <message>
        <source>Brokers who know every price on the river get better terms, and draw more merchants.</source>
        <translation>Des courtiers qui savent tous les prix de la rivière obtiennent mieux et attirent plus de marchands.</translation>
    </message>
    <message>
        <source>Physic garden</source>
        <translation>Jardin des simples</translation>
    </message>
    <message>
        <source>Physicians study its herbs, and fewer people fall ill.</source>
        <translation>Les médecins étudient ses herbes, et moins de gens tombent malades.</translation>
    </message>
    <message>
        <source>Clock tower</source>
        <translation>Tour de l’horloge</translation>
    </message>
    <message>
        <source>The whole town keeps one time, and wastes less of it.</source>
        <translation>Toute la ville vit à la même heure, et perd moins de temps.</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>Observatoire</translation>
    </message>
    <message>
        <source>Those who keep the calendar know when to sow, and harvests are better.</source>
        <translation>Ceux qui tiennent le calendrier savent quand semer, et les récoltes sont meilleures.</translation>
    </message>
    <message>
        <source>Founders&apos; monument</source>
        <translation>Monument des fondateurs</translation>
    </message>
    <message>
        <source>The first families in bronze, with their cart. Everyone stands a little taller.</source>
        <translation>Les premières familles en bronze, avec leur charrette. Chacun se tient un peu plus droit.</translation>
    </message>
    <message>
        <source>Rat catcher</source>
        <translation>Ratier</translation>
    </message>
    <message>
        <source>Watchman</source>
        <translation>Guetteur</translation>
    </message>
    <message>
        <source>Dyke</source>
        <translation>Digue</translation>
    </message>
    <message>
        <source>Fire watch</source>
        <translation>Guet du feu</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Quarantaine</translation>
    </message>
    <message>
        <source>Rat catching</source>
        <translation>Chasse aux rats</translation>
    </message>
    <message>
        <source>Cistern</source>
        <translation>Citerne</translation>
    </message>
    <message>
        <source>Rain saved for a dry year. It takes the edge off a drought, and serves as a well.</source>
        <translation>De la pluie gardée pour une année sèche. Elle adoucit une sécheresse, et sert de puits.</translation>
    </message>
    <message>
        <source>A bank and a pump house. A flood stands far lower on all the ground within its reach.</source>
        <translation>Une levée et sa pompe. Une crue monte bien moins haut sur toutes les terres à sa portée.</translation>
    </message>
    <message>
        <source>Rat catcher&apos;s hut</source>
        <translation>Hutte du ratier</translation>
    </message>
    <message>
        <source>Terriers and traps. Food keeps a little longer, and the stores within reach are safe from a plague of rats.</source>
        <translation>Des terriers et des pièges. Les vivres se gardent un peu mieux, et les dépôts à portée échappent à une invasion de rats.</translation>
    </message>
    <message>
        <source>Pest house</source>
        <translation>Lazaret</translation>
    </message>
    <message>
        <source>Many plain beds, well away from the homes. The sick who lie here infect nobody, and an epidemic loses its force.</source>
        <translation>Beaucoup de lits simples, loin des maisons. Les malades n’y contaminent personne, et une épidémie perd sa force.</translation>
    </message>
    <message>
        <source>A tower and a bell. Fires are fewer and spread less, and in a drought the thatch within its sight seldom catches.</source>
        <translation>Une tour et une cloche. Les feux sont plus rares et gagnent moins, et par sécheresse le chaume en vue prend rarement.</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Planches</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Charbon de bois</translation>
    </message>
    <message>
        <source>Barrels</source>
        <translation>Tonneaux</translation>
    </message>
    <message>
        <source>Carts</source>
        <translation>Charrettes</translation>
    </message>
    <message>
        <source>Sawyer</source>
        <translation>Scieur</translation>
    </message>
    <message>
        <source>Joiner</source>
        <translation>Menuisier</translation>
    </message>
    <message>
        <source>Charcoal burner</source>
        <translation>Charbonnier</translation>
    </message>
    <message>
        <source>Cooper</source>
        <translation>Tonnelier</translation>
    </message>
    <message>
        <source>Wainwright</source>
        <translation>Charron</translation>
    </message>
    <message>
        <source>Saw planks</source>
        <translation>Scier des planches</translation>
    </message>
    <message>
        <source>Burn charcoal</source>
        <translation>Faire du charbon de bois</translation>
    </message>
    <message>
        <source>Make barrels</source>
        <translation>Faire des tonneaux</translation>
    </message>
    <message>
        <source>Build a cart</source>
        <translation>Construire une charrette</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>Scierie</translation>
    </message>
    <message>
        <source>Joiner&apos;s shop</source>
        <translation>Menuiserie</translation>
    </message>
    <message>
        <source>Furniture, without which no household counts as townsfolk.</source>
        <translation>Des meubles, sans lesquels nul foyer ne compte parmi les citadins.</translation>
    </message>
    <message>
        <source>Charcoal clamp</source>
        <translation>Charbonnière</translation>
    </message>
    <message>
        <source>Burns logs down to the hot fuel that kilns, furnaces and printers need.</source>
        <translation>Réduit les rondins en ce combustible ardent qu’il faut aux fours, aux fourneaux et aux imprimeurs.</translation>
    </message>
    <message>
        <source>Cooperage</source>
        <translation>Tonnellerie</translation>
    </message>
    <message>
        <source>Barrels, in which beer, salted food and cargoes keep.</source>
        <translation>Des tonneaux, où se gardent la bière, les salaisons et les cargaisons.</translation>
    </message>
    <message>
        <source>Wainwright&apos;s yard</source>
        <translation>Charronnerie</translation>
    </message>
    <message>
        <source>Builds the carts that take the town&apos;s goods to neighbours inland.</source>
        <translation>Construit les charrettes qui portent les biens de la ville aux voisins de l’intérieur.</translation>
    </message>
    <message>
        <source>Mending a building</source>
        <translation>Répare un bâtiment</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Cuivre</translation>
    </message>
    <message>
        <source>Smelted with a little tin, it gives bronze for fittings and bells.</source>
        <translation>Fondu avec un peu d’étain, il donne du bronze pour les ferrures et les cloches.</translation>
    </message>
    <message>
        <source>Tin</source>
        <translation>Étain</translation>
    </message>
    <message>
        <source>A little of it turns much copper into bronze.</source>
        <translation>Il en faut peu pour changer beaucoup de cuivre en bronze.</translation>
    </message>
    <message>
        <source>The richest ore there is, and the stuff of silver plate.</source>
        <translation>Le plus riche des minerais, dont on fait l’argenterie.</translation>
    </message>
    <message>
        <source>A brine spring. Salt keeps meat and fish, and sells well inland.</source>
        <translation>Une source salée. Le sel conserve viande et poisson, et se vend bien dans les terres.</translation>
    </message>
    <message>
        <source>Water meadows</source>
        <translation>Prés inondables</translation>
    </message>
    <message>
        <source>Deep black soil, and little under it. Nearly every crop does well here, and so do cattle.</source>
        <translation>Une terre noire et profonde, et peu de chose dessous. Presque toutes les cultures y réussissent, et les bovins aussi.</translation>
    </message>
    <message>
        <source>Wool downs</source>
        <translation>Collines à laine</translation>
    </message>
    <message>
        <source>Short, sweet grass and soft water. Sheep give more wool here, and weavers and dyers work faster.</source>
        <translation>Une herbe rase et tendre, et une eau douce. Les moutons y donnent plus de laine, et tisserands et teinturiers y travaillent plus vite.</translation>
    </message>
    <message>
        <source>Timber vale</source>
        <translation>Val boisé</translation>
    </message>
    <message>
        <source>Straight trees on heavy clay. Sawyers, joiners and potters work faster here, and the pits give more.</source>
        <translation>Des arbres droits sur une argile lourde. Scieurs, menuisiers et potiers y travaillent plus vite, et les glaisières donnent plus.</translation>
    </message>
    <message>
        <source>Ore hills</source>
        <translation>Collines minières</translation>
    </message>
    <message>
        <source>Thin soil over rich rock. Few crops thrive here, but there are many lodes, and every mine and salt pan gives more.</source>
        <translation>Un sol maigre sur une roche riche. Peu de cultures y prospèrent, mais les filons sont nombreux, et chaque mine ou saline donne plus.</translation>
    </message>
    <message>
        <source>Charred timbers</source>
        <translation>Poutres calcinées</translation>
    </message>
    <message>
        <source>What a fire has left. It must be cleared before anything is built here, or in time it grows over.</source>
        <translation>Ce qu’un incendie a laissé. Il faut déblayer avant de bâtir ici, sinon l’herbe finit par tout recouvrir.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Décombres</translation>
    </message>
    <message>
        <source>What is left of a building that fell. It must be cleared before anything is built here, or in time it grows over.</source>
        <translation>Les restes d’un bâtiment effondré. Il faut déblayer avant de bâtir ici, sinon l’herbe finit par tout recouvrir.</translation>
    </message>
    <message>
        <source>The plate under the date shows what is lacking. People come with spare homes, and renown with households of standing.</source>
        <translation>La plaque sous la date montre ce qui manque. Les maisons libres amènent des habitants, et les foyers de bonne condition, de la renommée.</translation>
    </message>
    <message>
        <source>A drought is foretold, and more will follow it. Hold out for six years, dig two cisterns, come through two hardships, and lose no more than eight people before their time. Each omen says how to prepare.</source>
        <translation>Une sécheresse s’annonce, et d’autres maux suivront. Tenez six ans, creusez deux citernes, surmontez deux épreuves et ne perdez pas plus de huit personnes avant l’heure. Chaque présage dit comment se préparer.</translation>
    </message>
    <message>
        <source>Cisterns</source>
        <translation>Citernes</translation>
    </message>
    <message>
        <source>Stone bridge</source>
        <translation>Pont de pierre</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>A short cut through a hill, dug from either portal and propped with logs.</source>
        <translation>Un raccourci sous une colline, creusé par les deux bouts et étayé de rondins.</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>Déblai</translation>
    </message>
    <message>
        <source>Ground that is being dug away.</source>
        <translation>Un terrain que l’on creuse.</translation>
    </message>
    <message>
        <source>Embankment</source>
        <translation>Remblai</translation>
    </message>
    <message>
        <source>Ground that is being built up with stone.</source>
        <translation>Un terrain que l’on rehausse avec de la pierre.</translation>
    </message>
    <message>
        <source>Fine surroundings</source>
        <translation>Un cadre raffiné</translation>
    </message>
    <message>
        <source>Carter</source>
        <translation>Charretier</translation>
    </message>
    <message>
        <source>Pulling a handcart</source>
        <translation>Tire une charrette à bras</translation>
    </message>
    <message>
        <source>Driving an ox wagon</source>
        <translation>Mène un char à bœufs</translation>
    </message>
    <message>
        <source>Carting</source>
        <translation>Charroi</translation>
    </message>
    <message>
        <source>Carting by wagon</source>
        <translation>Charroi à bœufs</translation>
    </message>
    <message>
        <source>Carters&apos; yard</source>
        <translation>Cour des charretiers</translation>
    </message>
    <message>
        <source>A handcart takes eight armfuls from store to store, and further than anyone would walk. Give the stores routes or least amounts.</source>
        <translation>Une charrette à bras porte huit brassées d’un dépôt à l’autre, et plus loin que quiconque n’irait à pied. Donnez aux dépôts des liaisons ou des minimums.</translation>
    </message>
    <message>
        <source>Ox stable</source>
        <translation>Étable à bœufs</translation>
    </message>
    <message>
        <source>An ox wagon takes three times a handcart&apos;s load, twice as far. It is slow off the road.</source>
        <translation>Un char à bœufs porte trois fois la charge d’une charrette à bras, deux fois plus loin. Il est lent hors des routes.</translation>
    </message>
    <message>
        <source>The river pounds flax into paper for the printer, and faster beside a waterfall.</source>
        <translation>La rivière pile le lin en papier pour l’imprimeur, et plus vite près d’une cascade.</translation>
    </message>
    <message>
        <source>Grinds more flour than a windmill from the same grain, unless the river runs low. It is faster beside a waterfall.</source>
        <translation>Tire du même grain plus de farine qu’un moulin à vent, sauf en basses eaux. Il va plus vite près d’une cascade.</translation>
    </message>
    <message>
        <source>Mariner</source>
        <translation>Marin</translation>
    </message>
    <message>
        <source>Herring</source>
        <translation>Harengs</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>A stone quay where ships moor to trade, more often and on better terms than at a dock. Between ships, its mariners fish for herring far out.</source>
        <translation>Un quai de pierre où les navires viennent commercer, plus souvent et à meilleur compte qu’au quai marchand. Entre deux navires, ses marins pêchent le hareng au large.</translation>
    </message>
    <message>
        <source>Flowers and shade, which make the streets around it pleasant enough for townsfolk.</source>
        <translation>Des fleurs et de l’ombre, qui rendent les rues voisines assez agréables pour des citadins.</translation>
    </message>
    <message>
        <source>The river saws logs into planks, for better homes, furniture, barrels and carts. With its saws, every tree gives more logs. It is faster beside a waterfall.</source>
        <translation>La rivière scie les rondins en planches, pour de meilleures maisons, des meubles, des tonneaux et des charrettes. Avec ses scies, chaque arbre donne plus de rondins. Elle va plus vite près d’une cascade.</translation>
    </message>
    <message>
        <source>Lime tree</source>
        <translation>Tilleul</translation>
    </message>
    <message>
        <source>Broad shade for a street, for nothing but the digging.</source>
        <translation>Une belle ombre pour une rue, au seul prix d’un trou à creuser.</translation>
    </message>
    <message>
        <source>Blossom tree</source>
        <translation>Arbre à fleurs</translation>
    </message>
    <message>
        <source>White in spring and red with fruit in autumn.</source>
        <translation>Blanc au printemps, rouge de fruits en automne.</translation>
    </message>
    <message>
        <source>Rowan</source>
        <translation>Sorbier</translation>
    </message>
    <message>
        <source>A small tree with scarlet berries, for a corner by the door.</source>
        <translation>Un petit arbre aux baies écarlates, pour un coin près de la porte.</translation>
    </message>
    <message>
        <source>Poplar</source>
        <translation>Peuplier</translation>
    </message>
    <message>
        <source>Tall and thin, so it is seen from afar. Plant an avenue.</source>
        <translation>Haut et mince, il se voit de loin. Plantez-en une allée.</translation>
    </message>
    <message>
        <source>Weeping willow</source>
        <translation>Saule pleureur</translation>
    </message>
    <message>
        <source>A great tent of leaves, which needs room.</source>
        <translation>Une grande tente de feuillage, qui demande de la place.</translation>
    </message>
    <message>
        <source>Clipped yew</source>
        <translation>If taillé</translation>
    </message>
    <message>
        <source>Green all winter, and cut to a shape that shows who has a gardener.</source>
        <translation>Vert tout l’hiver, et taillé de façon à montrer qui a un jardinier.</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Haie</translation>
    </message>
    <message>
        <source>Rose hedge</source>
        <translation>Haie de rosiers</translation>
    </message>
    <message>
        <source>Picket fence</source>
        <translation>Palissade</translation>
    </message>
    <message>
        <source>Dry-stone wall</source>
        <translation>Mur de pierres sèches</translation>
    </message>
    <message>
        <source>Garden wall</source>
        <translation>Mur de jardin</translation>
    </message>
    <message>
        <source>Iron railings</source>
        <translation>Grille en fer</translation>
    </message>
    <message>
        <source>They guard a garden without hiding it. People go round them if they can.</source>
        <translation>Elle garde un jardin sans le cacher. On la contourne si l’on peut.</translation>
    </message>
    <message>
        <source>Wicket gate</source>
        <translation>Portillon</translation>
    </message>
    <message>
        <source>The way through a hedge or a fence.</source>
        <translation>Le passage dans une haie ou une clôture.</translation>
    </message>
    <message>
        <source>Rose arch</source>
        <translation>Arche de roses</translation>
    </message>
    <message>
        <source>A way through a hedge, under climbing roses.</source>
        <translation>Un passage dans une haie, sous des rosiers grimpants.</translation>
    </message>
    <message>
        <source>Stone gateway</source>
        <translation>Portail de pierre</translation>
    </message>
    <message>
        <source>The way through a wall, between two proud piers.</source>
        <translation>Le passage dans un mur, entre deux fiers piliers.</translation>
    </message>
    <message>
        <source>Flower tub</source>
        <translation>Bac à fleurs</translation>
    </message>
    <message>
        <source>Colour for a doorstep, where nothing else fits.</source>
        <translation>De la couleur pour un seuil, là où rien d’autre ne tient.</translation>
    </message>
    <message>
        <source>Flower bed</source>
        <translation>Parterre de fleurs</translation>
    </message>
    <message>
        <source>Cheers the two or three homes beside it.</source>
        <translation>Égaie les deux ou trois maisons voisines.</translation>
    </message>
    <message>
        <source>Wildflower meadow</source>
        <translation>Prairie fleurie</translation>
    </message>
    <message>
        <source>Poppies and cornflowers on spare ground, for nothing but the sowing.</source>
        <translation>Coquelicots et bleuets sur un terrain libre, au seul prix des semailles.</translation>
    </message>
    <message>
        <source>Herb garden</source>
        <translation>Jardin de simples</translation>
    </message>
    <message>
        <source>Lavender and sage, sweet enough to make up for a small stench.</source>
        <translation>Lavande et sauge, assez parfumées pour racheter une légère puanteur.</translation>
    </message>
    <message>
        <source>Lily pond</source>
        <translation>Bassin aux nénuphars</translation>
    </message>
    <message>
        <source>Still water for a street that is far from the river.</source>
        <translation>Une eau calme pour une rue éloignée de la rivière.</translation>
    </message>
    <message>
        <source>Rose garden</source>
        <translation>Roseraie</translation>
    </message>
    <message>
        <source>Enough by itself for the townsfolk of a short street.</source>
        <translation>Suffit à elle seule aux citadins d’une petite rue.</translation>
    </message>
    <message>
        <source>Knot garden</source>
        <translation>Jardin de buis</translation>
    </message>
    <message>
        <source>Clipped box in a pattern, to be admired from a burgher&apos;s window.</source>
        <translation>Du buis taillé en entrelacs, à admirer de la fenêtre d’un bourgeois.</translation>
    </message>
    <message>
        <source>Lantern post</source>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>A light to come home by.</source>
        <translation>Une lumière pour rentrer chez soi.</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Réverbère</translation>
    </message>
    <message>
        <source>Iron and glass. A row of them makes a lane into a street.</source>
        <translation>Du fer et du verre. Une rangée fait d’une ruelle une rue.</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banc</translation>
    </message>
    <message>
        <source>Somewhere to sit in the sun.</source>
        <translation>De quoi s’asseoir au soleil.</translation>
    </message>
    <message>
        <source>Tree seat</source>
        <translation>Banc d’arbre</translation>
    </message>
    <message>
        <source>A bench round an old tree, where a whole lane meets.</source>
        <translation>Un banc autour d’un vieil arbre, où toute la ruelle se retrouve.</translation>
    </message>
    <message>
        <source>Arbour</source>
        <translation>Tonnelle</translation>
    </message>
    <message>
        <source>A seat under a roof of vines.</source>
        <translation>Un siège sous un toit de vigne.</translation>
    </message>
    <message>
        <source>Pavilion</source>
        <translation>Pavillon</translation>
    </message>
    <message>
        <source>A copper roof on white columns, for a fine quarter to look at.</source>
        <translation>Un toit de cuivre sur des colonnes blanches, pour le plaisir d’un beau quartier.</translation>
    </message>
    <message>
        <source>Wishing well</source>
        <translation>Puits aux souhaits</translation>
    </message>
    <message>
        <source>Too shallow to draw from, but pretty under its little roof.</source>
        <translation>Trop peu profond pour y puiser, mais joli sous son petit toit.</translation>
    </message>
    <message>
        <source>Bird bath</source>
        <translation>Bain d’oiseaux</translation>
    </message>
    <message>
        <source>Brings finches to a small garden.</source>
        <translation>Attire les pinsons dans un petit jardin.</translation>
    </message>
    <message>
        <source>Spring basin</source>
        <translation>Bassin de source</translation>
    </message>
    <message>
        <source>The sound of running water, long before the town can afford a fountain.</source>
        <translation>Le murmure de l’eau, bien avant que la ville puisse s’offrir une fontaine.</translation>
    </message>
    <message>
        <source>Runestone</source>
        <translation>Pierre runique</translation>
    </message>
    <message>
        <source>The founders&apos; names, cut and painted red.</source>
        <translation>Les noms des fondateurs, gravés et peints en rouge.</translation>
    </message>
    <message>
        <source>Carved bear</source>
        <translation>Ours sculpté</translation>
    </message>
    <message>
        <source>A woodcutter&apos;s winter work.</source>
        <translation>L’ouvrage d’hiver d’un fendeur.</translation>
    </message>
    <message>
        <source>Wayside shrine</source>
        <translation>Oratoire</translation>
    </message>
    <message>
        <source>A saint under a little roof, for a crossroads.</source>
        <translation>Un saint sous un petit toit, pour un carrefour.</translation>
    </message>
    <message>
        <source>Dovecote</source>
        <translation>Colombier</translation>
    </message>
    <message>
        <source>White doves wheel over the roofs for some way round.</source>
        <translation>Des colombes blanches tournoient sur les toits alentour.</translation>
    </message>
    <message>
        <source>Sundial</source>
        <translation>Cadran solaire</translation>
    </message>
    <message>
        <source>A learned thing to have on a lawn.</source>
        <translation>Un objet savant à mettre sur une pelouse.</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Statue</translation>
    </message>
    <message>
        <source>A worthy of the town. It does much in little room.</source>
        <translation>Un notable de la ville. Beaucoup d’effet en peu de place.</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Obélisque</translation>
    </message>
    <message>
        <source>Seen over the roofs of a whole quarter.</source>
        <translation>Se voit par-dessus les toits de tout un quartier.</translation>
    </message>
    <message>
        <source>Bronze horseman</source>
        <translation>Cavalier de bronze</translation>
    </message>
    <message>
        <source>The finest thing that a city can set in a square.</source>
        <translation>Ce qu’une cité peut dresser de plus beau sur une place.</translation>
    </message>
    <message>
        <source>Cobbled yard</source>
        <translation>Cour pavée</translation>
    </message>
    <message>
        <source>Keeps a corner out of the mud. Lay several to make a square of any shape.</source>
        <translation>Garde un coin hors de la boue. Posez-en plusieurs pour une place de la forme voulue.</translation>
    </message>
    <message>
        <source>Flagged court</source>
        <translation>Cour dallée</translation>
    </message>
    <message>
        <source>A small square, with a tub of flowers at each corner.</source>
        <translation>Une placette, avec un bac à fleurs à chaque coin.</translation>
    </message>
    <message>
        <source>Mosaic pavement</source>
        <translation>Pavement de mosaïque</translation>
    </message>
    <message>
        <source>A star in coloured tiles, for the middle of a square.</source>
        <translation>Une étoile en carreaux de couleur, pour le centre d’une place.</translation>
    </message>
    <message>
        <source>Limewash and thatch</source>
        <translation>Chaux et chaume</translation>
    </message>
    <message>
        <source>White walls under deep golden thatch.</source>
        <translation>Des murs blancs sous un épais chaume doré.</translation>
    </message>
    <message>
        <source>Red boards and turf</source>
        <translation>Bois rouge et gazon</translation>
    </message>
    <message>
        <source>Red walls with white trim, under roofs of living grass.</source>
        <translation>Des murs rouges bordés de blanc, sous des toits d’herbe vive.</translation>
    </message>
    <message>
        <source>Stone and slate</source>
        <translation>Pierre et ardoise</translation>
    </message>
    <message>
        <source>Grey walls under blue slate, as in the high valleys.</source>
        <translation>Des murs gris sous l’ardoise bleue, comme dans les hautes vallées.</translation>
    </message>
    <message>
        <source>Ochre and tile</source>
        <translation>Ocre et tuile</translation>
    </message>
    <message>
        <source>Yellow walls under red tile, as down the river.</source>
        <translation>Des murs jaunes sous la tuile rouge, comme en aval.</translation>
    </message>
    <message>
        <source>Carries a road over water. Floods and fires can break it.</source>
        <translation>Fait passer une route au-dessus de l’eau. Crues et incendies peuvent le rompre.</translation>
    </message>
    <message>
        <source>The quickest way over water, the longest, and safe from flood and fire. It can be laid over a wooden one.</source>
        <translation>Le passage le plus rapide et le plus long sur l’eau, à l’abri des crues et du feu. Il peut remplacer un pont de bois.</translation>
    </message>
    <message>
        <source>Broken bridge</source>
        <translation>Pont rompu</translation>
    </message>
    <message>
        <source>People edge across what a flood or a fire has left, until labourers mend it.</source>
        <translation>On passe à petits pas sur ce qu’a laissé la crue ou le feu, jusqu’à ce que des manœuvres le réparent.</translation>
    </message>
    <message>
        <source>Costs only work. Nobody gets through it.</source>
        <translation>Ne coûte que du travail. Personne ne passe au travers.</translation>
    </message>
    <message>
        <source>A hedge that flowers all summer. Nobody gets through it.</source>
        <translation>Une haie qui fleurit tout l’été. Personne ne passe au travers.</translation>
    </message>
    <message>
        <source>White pales for a front garden. Nobody gets through it.</source>
        <translation>Des lattes blanches pour un jardinet. Personne ne passe au travers.</translation>
    </message>
    <message>
        <source>Stones cleared from the fields. Nobody gets through it.</source>
        <translation>Des pierres ôtées des champs. Personne ne passe au travers.</translation>
    </message>
    <message>
        <source>Brick with a stone coping. Nobody gets through it.</source>
        <translation>De la brique sous un chaperon de pierre. Personne ne passe au travers.</translation>
    </message>
</context>
<context>
    <name>SaveWords</name>
    <message>
        <source>Quick save</source>
        <translation>Sauvegarde rapide</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Sauvegarde automatique</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n people
Saved %2, %3</source>
        <translation>
            <numerusform>%1, %Ln habitant
Sauvegarde&#xa0;: %2, %3</numerusform>
            <numerusform>%1, %Ln habitants
Sauvegarde&#xa0;: %2, %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SavesClaim</name>
    <message>
        <source>Nothing can be written to the saves folder, %1: %2. Until that is mended there are no autosaves or quick saves, but “Save as” can write to any other folder.</source>
        <translation>Impossible d’écrire dans le dossier des sauvegardes, %1&#xa0;: %2. D’ici à ce que ce soit réparé, il n’y a ni sauvegarde automatique ni sauvegarde rapide, mais «&#xa0;Sauvegarder sous&#xa0;» peut écrire dans tout autre dossier.</translation>
    </message>
</context>
<context>
    <name>ScenarioDialog</name>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Chapters won: %1 of %2</source>
        <translation>Chapitres gagnés&#xa0;: %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%n an</numerusform>
            <numerusform>%n ans</numerusform>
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
        <translation>Ce que demande ce scénario</translation>
    </message>
    <message>
        <source>See how it ended</source>
        <translation>Voir la fin</translation>
    </message>
    <message>
        <source>Won. The town goes on.</source>
        <translation>Gagné. La ville continue.</translation>
    </message>
    <message>
        <source>Lost.</source>
        <translation>Perdu.</translation>
    </message>
    <message numerus="yes">
        <source>Hold out for %n more years</source>
        <translation>
            <numerusform>Tenez encore %Ln an</numerusform>
            <numerusform>Tenez encore %Ln ans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n years left</source>
        <translation>
            <numerusform>Encore %Ln an</numerusform>
            <numerusform>Encore %Ln ans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold out for %n more months</source>
        <translation>
            <numerusform>Tenez encore %Ln mois</numerusform>
            <numerusform>Tenez encore %Ln mois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months left</source>
        <translation>
            <numerusform>Encore %Ln mois</numerusform>
            <numerusform>Encore %Ln mois</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScriptDialog</name>
    <message>
        <source>Export or shrink as a script</source>
        <translation>Exporter ou réduire en script</translation>
    </message>
    <message>
        <source>Every order of this branch</source>
        <translation>Tous les ordres de cette branche</translation>
    </message>
    <message>
        <source>The script</source>
        <translation>Le script</translation>
    </message>
    <message>
        <source>Write it…</source>
        <translation>Écrire…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Scripts (*.script)</source>
        <translation>Scripts (*.script)</translation>
    </message>
    <message>
        <source>Shrinking…</source>
        <translation>Réduction…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Écriture…</translation>
    </message>
    <message>
        <source>Written to %1. Orders: %2 of %3. Ticks: %4 of %5.</source>
        <translation>Écrit dans %1. Ordres&#xa0;: %2 sur %3. Ticks&#xa0;: %4 sur %5.</translation>
    </message>
    <message>
        <source>Shrunk: only the orders and the ticks that it takes to fail</source>
        <translation>Réduit&#xa0;: seulement les ordres et les ticks qu’il faut pour échouer</translation>
    </message>
    <message>
        <source>What should hold, such as deaths.cold == 0. Empty: the invariants</source>
        <translation>Ce qui doit être vrai, comme deaths.cold == 0. Vide&#xa0;: les invariants</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>The settings file was damaged. What could be read of it is in use, and the file as it was is kept as %1. Saved towns are not affected.</source>
        <translation>Le fichier des réglages était endommagé. Ce qui a pu en être lu est utilisé, et l’original est conservé sous %1. Les villes sauvegardées ne sont pas touchées.</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes to the settings last only until you quit.</source>
        <translation>Impossible d’écrire %1&#xa0;: les réglages modifiés ne durent que jusqu’à la fermeture.</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Disasters</source>
        <translation>Catastrophes</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Pression</translation>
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
        <translation>Aussi vite que possible</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Vitesse %1</translation>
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
        <translation>Debout</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>À venir</translation>
    </message>
    <message>
        <source>Waits for:</source>
        <translation>Attend&#xa0;:</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, au plus %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>StageWords</name>
    <message>
        <source>Waits for %1: at least %2.</source>
        <translation>Attend %1&#xa0;: au moins %2.</translation>
    </message>
    <message>
        <source>Waits for %1: at most %2.</source>
        <translation>Attend %1&#xa0;: au plus %2.</translation>
    </message>
    <message numerus="yes">
        <source>Takes %1, over %n months or more.</source>
        <translation>
            <numerusform>Demande %1, sur %n mois au moins.</numerusform>
            <numerusform>Demande %1, sur %n mois au moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>Brings %1 renown at once.</source>
        <translation>Rapporte aussitôt %1 de renommée.</translation>
    </message>
</context>
<context>
    <name>StagingPanel</name>
    <message>
        <source>Disaster</source>
        <translation>Catastrophe</translation>
    </message>
    <message>
        <source>A fine day</source>
        <translation>Une belle journée</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Pluie</translation>
    </message>
    <message>
        <source>A gale</source>
        <translation>Un coup de vent</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neige</translation>
    </message>
    <message>
        <source>A hard frost</source>
        <translation>Un grand gel</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>These set up a situation to test. They are logged like any order, and mark the town as staged.</source>
        <translation>Ces commandes préparent une situation à tester. Elles sont consignées comme tout ordre, et marquent la ville comme mise en scène.</translation>
    </message>
    <message>
        <source>Add people</source>
        <translation>Ajouter des habitants</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Accorder</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Déclencher</translation>
    </message>
    <message>
        <source>Bring</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Call a merchant</source>
        <translation>Appeler un marchand</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitants</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Finish the selected site</source>
        <translation>Achever le chantier choisi</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Mise en scène</translation>
    </message>
    <message>
        <source>Hardship</source>
        <translation>Épreuve</translation>
    </message>
    <message>
        <source>Foretell</source>
        <translation>Annoncer</translation>
    </message>
    <message>
        <source>Months of warning</source>
        <translation>Mois de préavis</translation>
    </message>
</context>
<context>
    <name>StandingPanel</name>
    <message>
        <source>Households</source>
        <translation>Foyers</translation>
    </message>
    <message>
        <source>Rank and renown</source>
        <translation>Rang et renommée</translation>
    </message>
    <message numerus="yes">
        <source>%n households</source>
        <translation>
            <numerusform>%n foyer</numerusform>
            <numerusform>%n foyers</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rising</source>
        <translation>%1 en ascension</translation>
    </message>
    <message>
        <source>%1 falling</source>
        <translation>%1 en déclin</translation>
    </message>
    <message>
        <source>✓ %1</source>
        <translation>✓ %1</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>%1 par an</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Renommée</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>Oubli</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Lost in</source>
        <translation>Perdu dans</translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln mois</numerusform>
            <numerusform>%Ln mois</numerusform>
        </translation>
    </message>
    <message>
        <source>Next rank</source>
        <translation>Rang suivant</translation>
    </message>
    <message>
        <source>Opens with</source>
        <translation>S’ouvre avec</translation>
    </message>
    <message>
        <source>The rules of this town have no standings.</source>
        <translation>Les règles de cette ville n’ont pas de conditions.</translation>
    </message>
    <message>
        <source>Want</source>
        <translation>Souhait</translation>
    </message>
    <message>
        <source>Lack it</source>
        <translation>Manque</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Retenus</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>Par an</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>En dépôt</translation>
    </message>
    <message>
        <source>Show a home that lacks it</source>
        <translation>Voir une maison qui en manque</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>No home lacks it.</source>
        <translation>Aucune maison n’en manque.</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>It must be bought from abroad.</source>
        <translation>Il faut en acheter au loin.</translation>
    </message>
    <message>
        <source>Made by: %1.</source>
        <translation>Produit par&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Missing from their table: %1.</source>
        <translation>Il manque à leur table&#xa0;: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1&#xa0;: de %2 à %3</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1&#xa0;: au moins %2</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1&#xa0;: au plus %2</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, au plus %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>A household uses %1 a year.</source>
        <translation>Un foyer en use %1 par an.</translation>
    </message>
    <message>
        <source>Within %1 cells of the home: %2.</source>
        <translation>À %1 cases de la maison au plus&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is none in store.</source>
        <translation>Il n’y en a pas en réserve.</translation>
    </message>
    <message>
        <source>The stores hold %1, and must hold %2 before this home takes any, since those who have the standing already come first.</source>
        <translation>Les réserves en ont %1, et il en faut %2 avant que cette maison en prenne, car ceux qui ont déjà la condition passent d’abord.</translation>
    </message>
    <message>
        <source>There is enough in store. They will fetch it once nothing else holds them back.</source>
        <translation>Il y en a assez en réserve. Ils iront en chercher quand rien d’autre ne les retiendra.</translation>
    </message>
    <message>
        <source>There is some in store, and they will fetch it.</source>
        <translation>Il y en a en réserve, et ils iront en chercher.</translation>
    </message>
    <message>
        <source>Build within %1 cells of this home: %2.</source>
        <translation>Bâtissez à %1 cases de cette maison au plus&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is one near, but nobody works there.</source>
        <translation>Il y en a à proximité, mais personne n’y travaille.</translation>
    </message>
    <message>
        <source>Beauty must outweigh smoke, stench and noise by %1 at the home.</source>
        <translation>À la maison, la beauté doit dépasser de %1 la fumée, la puanteur et le bruit.</translation>
    </message>
    <message>
        <source>They want %1 more beauty. Place ornaments near this home, or move what smokes, stinks or is noisy.</source>
        <translation>Il leur faut %1 de beauté en plus. Placez des ornements près de cette maison, ou éloignez ce qui fume, empeste ou fait du bruit.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>The window needs OpenGL 3.3, which this display does not offer. Install your graphics card&apos;s driver, or Mesa&apos;s software renderer (libgl1-mesa-dri on Debian). `steading run` needs no OpenGL.</source>
        <translation>La fenêtre a besoin d’OpenGL 3.3, que cet affichage n’offre pas. Installez le pilote de votre carte graphique, ou le rendu logiciel de Mesa (libgl1-mesa-dri sous Debian). `steading run` se passe d’OpenGL.</translation>
    </message>
</context>
<context>
    <name>StatusWords</name>
    <message>
        <source>goods</source>
        <translation>biens</translation>
    </message>
    <message>
        <source>Between jobs</source>
        <translation>Entre deux tâches</translation>
    </message>
    <message>
        <source>Nothing to do</source>
        <translation>Rien à faire</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Joue</translation>
    </message>
    <message>
        <source>Ill in bed</source>
        <translation>Au lit, malade</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>No workers</source>
        <translation>Sans personnel</translation>
    </message>
    <message>
        <source>Nobody of standing</source>
        <translation>Condition trop basse</translation>
    </message>
    <message>
        <source>No builders</source>
        <translation>Sans bâtisseurs</translation>
    </message>
    <message>
        <source>Being cleared</source>
        <translation>Déblaiement</translation>
    </message>
    <message>
        <source>Lacks %1</source>
        <translation>Manque&#xa0;: %1</translation>
    </message>
    <message>
        <source>Waits its turn for %1</source>
        <translation>Attend son tour&#xa0;: %1</translation>
    </message>
    <message>
        <source>No room for %1</source>
        <translation>Pas de place&#xa0;: %1</translation>
    </message>
    <message>
        <source>Stores refuse %1</source>
        <translation>Refus des dépôts&#xa0;: %1</translation>
    </message>
    <message>
        <source>Enough %1</source>
        <translation>Assez&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing ready nearby</source>
        <translation>Rien de prêt autour</translation>
    </message>
    <message>
        <source>Worked out</source>
        <translation>Épuisé</translation>
    </message>
    <message>
        <source>Out of season</source>
        <translation>Hors saison</translation>
    </message>
    <message>
        <source>No seed</source>
        <translation>Sans semences</translation>
    </message>
    <message>
        <source>No animals</source>
        <translation>Sans bêtes</translation>
    </message>
    <message>
        <source>No way there</source>
        <translation>Inaccessible</translation>
    </message>
    <message>
        <source>Too far to walk</source>
        <translation>Trop loin à pied</translation>
    </message>
    <message>
        <source>Hungry</source>
        <translation>A faim</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>A froid</translation>
    </message>
    <message>
        <source>No fuel</source>
        <translation>Sans combustible</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>En feu</translation>
    </message>
    <message>
        <source>Town not ready</source>
        <translation>Ville pas prête</translation>
    </message>
    <message>
        <source>Mortar setting</source>
        <translation>Prise du mortier</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Inondé</translation>
    </message>
    <message>
        <source>Called back</source>
        <translation>Rappelé</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>En projet</translation>
    </message>
    <message>
        <source>Would close the way</source>
        <translation>Couperait le passage</translation>
    </message>
    <message>
        <source>Nothing to cart</source>
        <translation>Rien à charrier</translation>
    </message>
    <message>
        <source>Builders are busy</source>
        <translation>Bâtisseurs occupés</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1&#xa0;: moins</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1&#xa0;: plus</translation>
    </message>
</context>
<context>
    <name>StewardQuestion</name>
    <message>
        <source>Once the steward has given an order, this town earns no more achievements. Asking for advice costs nothing.

Let the steward run the town?</source>
        <translation>Dès que l’intendant aura donné un ordre, cette ville n’obtiendra plus de succès. Lui demander conseil ne coûte rien.

Confier la ville à l’intendant&#xa0;?</translation>
    </message>
</context>
<context>
    <name>StocksPanel</name>
    <message>
        <source>In store</source>
        <translation>En dépôt</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>A workplace that has met the target labours instead</source>
        <translation>Un atelier qui a atteint l’objectif passe aux corvées</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 chacun</translation>
    </message>
    <message>
        <source>✓ %1</source>
        <translation>✓ %1</translation>
    </message>
    <message>
        <source>Target for %1</source>
        <translation>Objectif&#xa0;: %1</translation>
    </message>
    <message>
        <source>a head</source>
        <translation>par tête</translation>
    </message>
    <message>
        <source>Units, or units a month</source>
        <translation>Unités (par mois)</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Stock</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Produit</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Consommé</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>All food</source>
        <translation>Tous les vivres</translation>
    </message>
    <message>
        <source>All fuel</source>
        <translation>Combustibles</translation>
    </message>
    <message>
        <source>Choose a good to set its target.</source>
        <translation>Choisissez un bien pour fixer son objectif.</translation>
    </message>
    <message>
        <source>Stocks</source>
        <translation>Stocks</translation>
    </message>
    <message>
        <source>Find a good</source>
        <translation>Chercher un bien</translation>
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
En hausse de %2 ces derniers temps</translation>
    </message>
    <message>
        <source>%1
Down by %2 lately</source>
        <translation>%1
En baisse de %2 ces derniers temps</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitants</translation>
    </message>
    <message>
        <source>Labourers: adults with no trade</source>
        <translation>Manœuvres&#xa0;: adultes sans métier</translation>
    </message>
    <message>
        <source>People without a home</source>
        <translation>Habitants sans foyer</translation>
    </message>
    <message>
        <source>Food, in stores and homes</source>
        <translation>Vivres, dans les dépôts et les foyers</translation>
    </message>
    <message>
        <source>Fuel, in stores and homes</source>
        <translation>Combustible, dans les dépôts et les foyers</translation>
    </message>
    <message>
        <source>Spare tools</source>
        <translation>Outils en réserve</translation>
    </message>
    <message>
        <source>Spare coats</source>
        <translation>Manteaux en réserve</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, pour %2</translation>
    </message>
    <message>
        <source>%1
With no more coming in, it would last %2.</source>
        <translation>%1
Sans nouvel apport, le stock tiendrait %2.</translation>
    </message>
    <message>
        <source>Idle adults</source>
        <translation>Adultes inactifs</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>StoreControls</name>
    <message>
        <source>Food</source>
        <translation>Vivres</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Combustible</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Matériaux</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Équipement</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>Marchandises</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Empty this store</source>
        <translation>Vider ce dépôt</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Liaisons</translation>
    </message>
    <message>
        <source>Find a good</source>
        <translation>Chercher un bien</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy these settings, to paste them on another store&apos;s card</source>
        <translation>Copier ces réglages, pour les coller sur la fiche d’un autre dépôt</translation>
    </message>
    <message>
        <source>Give this store the settings that were copied</source>
        <translation>Donner à ce dépôt les réglages copiés</translation>
    </message>
    <message>
        <source>Nothing more is brought, and what it holds is carried to other stores</source>
        <translation>On n’y apporte plus rien, et son contenu part vers d’autres dépôts</translation>
    </message>
    <message>
        <source>Have carters take goods between this store and others</source>
        <translation>Faire porter des biens entre ce dépôt et d’autres par les charretiers</translation>
    </message>
    <message>
        <source>Take or refuse all tools, coats and remedies</source>
        <translation>Accepter ou refuser tous les outils, manteaux et remèdes</translation>
    </message>
    <message>
        <source>Take or refuse all such goods</source>
        <translation>Accepter ou refuser tous ces biens</translation>
    </message>
    <message numerus="yes">
        <source>%n routes</source>
        <translation>
            <numerusform>%Ln liaison</numerusform>
            <numerusform>%Ln liaisons</numerusform>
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
        <translation>Accepte</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Ici</translation>
    </message>
</context>
<context>
    <name>StoreRow</name>
    <message>
        <source>Whether this store takes %1</source>
        <translation>Si ce dépôt accepte ce bien&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: least</source>
        <translation>%1&#xa0;: minimum</translation>
    </message>
    <message>
        <source>When it has fewer, more are brought from other stores</source>
        <translation>En dessous, on en apporte d’autres dépôts</translation>
    </message>
    <message>
        <source>%1: most</source>
        <translation>%1&#xa0;: maximum</translation>
    </message>
    <message>
        <source>Any more are carried to other stores. Leave it empty for no limit.</source>
        <translation>Le surplus part vers d’autres dépôts. Laissez vide pour ne pas limiter.</translation>
    </message>
    <message>
        <source>! %1</source>
        <translation>! %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more on the way</source>
        <translation>
            <numerusform>%Ln de plus en chemin</numerusform>
            <numerusform>%Ln de plus en chemin</numerusform>
        </translation>
    </message>
    <message>
        <source>No other store has %1 to spare.</source>
        <translation>Aucun autre dépôt n’en a de reste (%1).</translation>
    </message>
    <message>
        <source>It is too full for more %1. Set a most for something else.</source>
        <translation>Il est trop plein pour en prendre plus (%1). Fixez un maximum à autre chose.</translation>
    </message>
    <message>
        <source>The other stores for %1 are out of reach. Carters go further.</source>
        <translation>Les autres dépôts pour ce bien (%1) sont hors de portée. Les charretiers vont plus loin.</translation>
    </message>
    <message>
        <source>No other store has room for its %1.</source>
        <translation>Aucun autre dépôt n’a de place pour ce bien (%1).</translation>
    </message>
    <message>
        <source>Every store refuses %1, so little more will be made.</source>
        <translation>Tous les dépôts refusent ce bien (%1)&#xa0;: on n’en produira plus guère.</translation>
    </message>
</context>
<context>
    <name>StoryPlate</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>What led to it</source>
        <translation>Ce qui y a mené</translation>
    </message>
    <message>
        <source>What would have helped</source>
        <translation>Ce qui aurait aidé</translation>
    </message>
    <message>
        <source>This town is played without rewinding.</source>
        <translation>Cette ville se joue sans retour en arrière.</translation>
    </message>
    <message>
        <source>Rewind to where it began (%1)</source>
        <translation>Revenir à l’origine (%1)</translation>
    </message>
    <message>
        <source>Rewind further, with time to build (%1)</source>
        <translation>Plus tôt, avec le temps de bâtir (%1)</translation>
    </message>
    <message>
        <source>This save does not reach back so far.</source>
        <translation>Cette sauvegarde ne remonte pas si loin.</translation>
    </message>
    <message>
        <source>Rewind as far as this save reaches (%1)</source>
        <translation>Revenir aussi loin que possible (%1)</translation>
    </message>
    <message>
        <source>Working out when it became likely…</source>
        <translation>Recherche du moment où c’est devenu probable…</translation>
    </message>
    <message>
        <source>No moment was found from which it was unlikely.</source>
        <translation>Aucun moment n’a été trouvé où c’était improbable.</translation>
    </message>
    <message>
        <source>Played on well from %1, somebody dies so in %2% of tries.</source>
        <translation>En jouant bien dès ce moment (%1), quelqu’un meurt ainsi dans %2&#xa0;% des essais.</translation>
    </message>
    <message>
        <source>Played on well from %1, this death comes in %2% of tries.</source>
        <translation>En jouant bien dès ce moment (%1), cette mort survient dans %2&#xa0;% des essais.</translation>
    </message>
    <message>
        <source>From %1 it is %2%.</source>
        <translation>Plus tard (%1), c’est %2&#xa0;%.</translation>
    </message>
    <message>
        <source>Rewind to before it became likely (%1)</source>
        <translation>Revenir avant que ce soit probable (%1)</translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message>
        <source>%1 was born here in year %2.</source>
        <translation>%1 a vu le jour ici en l’an %2.</translation>
    </message>
    <message>
        <source>%1 came to the town in year %2.</source>
        <translation>%1 a rejoint la ville en l’an %2.</translation>
    </message>
    <message>
        <source>Trade: %1.</source>
        <translation>Métier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Still a child.</source>
        <translation>Encore enfant.</translation>
    </message>
    <message>
        <source>Home: %1.</source>
        <translation>Foyer&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Leaves a partner, %1, and %n children.</source>
        <translation>
            <numerusform>Laisse sa moitié, %1, et %Ln enfant.</numerusform>
            <numerusform>Laisse sa moitié, %1, et %Ln enfants.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a partner, %1.</source>
        <translation>Laisse sa moitié, %1.</translation>
    </message>
    <message numerus="yes">
        <source>Leaves %n children.</source>
        <translation>
            <numerusform>Laisse %Ln enfant.</numerusform>
            <numerusform>Laisse %Ln enfants.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a mother, %1.</source>
        <translation>Laisse sa mère, %1.</translation>
    </message>
    <message>
        <source>The stores had run out of food.</source>
        <translation>Les dépôts n’avaient plus de vivres.</translation>
    </message>
    <message>
        <source>A gatherer&apos;s hut in thick forest, a hunter or a fisher, begun months before the stores run low.</source>
        <translation>Une hutte de cueilleur en pleine forêt, un chasseur ou un pêcheur, des mois avant la disette.</translation>
    </message>
    <message>
        <source>Nobody was working for food.</source>
        <translation>Personne ne produisait de vivres.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n people were working for food.</source>
        <translation>
            <numerusform>Seulement %Ln personne produisait des vivres.</numerusform>
            <numerusform>Seulement %Ln personnes produisaient des vivres.</numerusform>
        </translation>
    </message>
    <message>
        <source>One person in five working for food. Set that under Trades.</source>
        <translation>Un habitant sur cinq aux vivres. Cela se règle dans Métiers.</translation>
    </message>
    <message>
        <source>The stores held %1 food, but none of it within reach.</source>
        <translation>Les dépôts avaient des vivres (%1), mais hors de portée.</translation>
    </message>
    <message>
        <source>A barn or a shelter near the work, and a road or a bridge to it.</source>
        <translation>Une grange ou un abri près du travail, et une route ou un pont pour y aller.</translation>
    </message>
    <message>
        <source>There was no home to go to.</source>
        <translation>Il n’y avait pas de foyer où rentrer.</translation>
    </message>
    <message>
        <source>A cottage for every family before the frost, or a lodging house.</source>
        <translation>Une chaumière par famille avant le gel, ou une pension.</translation>
    </message>
    <message>
        <source>The town had run out of firewood.</source>
        <translation>La ville n’avait plus de bûches.</translation>
    </message>
    <message>
        <source>A woodcutter at work from summer on, with logs to split.</source>
        <translation>Un fendeur au travail dès l’été, avec des rondins à fendre.</translation>
    </message>
    <message>
        <source>The town had fuel, but no burning hearth was near enough.</source>
        <translation>La ville avait du combustible, mais aucun feu n’était assez proche.</translation>
    </message>
    <message>
        <source>A stockpile near the homes, and a shelter near distant work.</source>
        <translation>Un dépôt près des foyers, et un abri près des travaux lointains.</translation>
    </message>
    <message>
        <source>There was no coat to wear.</source>
        <translation>Il n’y avait pas de manteau.</translation>
    </message>
    <message>
        <source>A tailor, with hides or wool.</source>
        <translation>Un tailleur, avec des peaux ou de la laine.</translation>
    </message>
    <message>
        <source>The illness was going from house to house.</source>
        <translation>La maladie passait de maison en maison.</translation>
    </message>
    <message>
        <source>Sending newcomers on until there is an infirmary, whose patients infect nobody.</source>
        <translation>Renvoyer les arrivants tant qu’il n’y a pas d’infirmerie, où les malades ne contaminent personne.</translation>
    </message>
    <message>
        <source>Health had fallen to %1%.</source>
        <translation>La santé était tombée à %1&#xa0;%.</translation>
    </message>
    <message>
        <source>All four kinds of food: grain, vegetables, fruit and protein.</source>
        <translation>Les quatre sortes d’aliments&#xa0;: céréales, légumes, fruits et protéines.</translation>
    </message>
    <message>
        <source>No healer was at the bedside.</source>
        <translation>Aucun guérisseur n’était au chevet.</translation>
    </message>
    <message>
        <source>An infirmary with a healer, where three in four such deaths are prevented.</source>
        <translation>Une infirmerie avec un guérisseur, qui évite trois de ces décès sur quatre.</translation>
    </message>
    <message>
        <source>No herbs had been taken.</source>
        <translation>Aucune herbe n’avait été prise.</translation>
    </message>
    <message>
        <source>A herbalist&apos;s hut in old forest.</source>
        <translation>Une herboristerie dans une vieille forêt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Nothing. All that could be done was done.</source>
        <translation>Rien. Tout ce qui pouvait être fait l’a été.</translation>
    </message>
    <message>
        <source>The town grew old together. Young couples have children only in homes of their own, so a town needs a new cottage every year or two.</source>
        <translation>Toute la ville a vieilli ensemble. Les jeunes couples n’ont d’enfants que dans leur propre foyer&#xa0;: il faut une nouvelle chaumière tous les ans ou deux.</translation>
    </message>
    <message>
        <source>The trouble began %1 of year %2.</source>
        <translation>Le mal a commencé %1 de l’an %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n people starved.</source>
        <translation>
            <numerusform>%Ln habitant est mort de faim.</numerusform>
            <numerusform>%Ln habitants sont morts de faim.</numerusform>
        </translation>
    </message>
    <message>
        <source>One person in five must work for food, and must start before the stores run low.</source>
        <translation>Un habitant sur cinq doit produire des vivres, et ce avant la disette.</translation>
    </message>
    <message numerus="yes">
        <source>%n people froze.</source>
        <translation>
            <numerusform>%Ln habitant est mort de froid.</numerusform>
            <numerusform>%Ln habitants sont morts de froid.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every family needs a home with firewood in it before the frost.</source>
        <translation>Chaque famille a besoin d’un foyer garni de bûches avant le gel.</translation>
    </message>
    <message numerus="yes">
        <source>%n people died of illness.</source>
        <translation>
            <numerusform>%Ln habitant est mort de maladie.</numerusform>
            <numerusform>%Ln habitants sont morts de maladie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Varied food, herbs and an infirmary keep it in check.</source>
        <translation>Des repas variés, des herbes et une infirmerie la tiennent en échec.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>More fields or huts on fresh land. Those that stood could not feed so many.</source>
        <translation>Plus de champs ou de cabanes sur des terres neuves. Ceux qui existaient ne pouvaient nourrir tant de monde.</translation>
    </message>
    <message>
        <source>More fuel laid in over the summer. Those who made it could not keep up.</source>
        <translation>Plus de combustible engrangé pendant l’été. La production ne suivait pas.</translation>
    </message>
    <message>
        <source>More coats, made or bought. Those who made them could not keep up.</source>
        <translation>Plus de manteaux, cousus ou achetés. La production ne suivait pas.</translation>
    </message>
    <message>
        <source>Another infirmary. Those that stood were full, or too far away.</source>
        <translation>Une autre infirmerie. Celles qui existaient étaient pleines ou trop éloignées.</translation>
    </message>
    <message>
        <source>More herbs, gathered or bought. Those who gathered them could not keep up.</source>
        <translation>Plus d’herbes, cueillies ou achetées. La cueillette ne suivait pas.</translation>
    </message>
    <message>
        <source>%1: the town was %2% ready when it began.</source>
        <translation>%1&#xa0;: au début, la ville était prête à %2&#xa0;%.</translation>
    </message>
    <message>
        <source>%1: the town had none at work.</source>
        <translation>%1&#xa0;: la ville n’en avait pas en service.</translation>
    </message>
    <message>
        <source>%1: too few for the whole town.</source>
        <translation>%1&#xa0;: trop peu pour toute la ville.</translation>
    </message>
    <message>
        <source>%1, built when the omen was seen.</source>
        <translation>%1, à bâtir dès le présage.</translation>
    </message>
    <message>
        <source>The home stood on low ground by the river.</source>
        <translation>La maison était en terrain bas, près de la rivière.</translation>
    </message>
    <message>
        <source>Homes on higher ground. The overlay Flood risk shows how far the water comes.</source>
        <translation>Des maisons plus en hauteur. Le calque Risque de crue montre jusqu’où monte l’eau.</translation>
    </message>
    <message numerus="yes">
        <source>%n buildings had lately fallen in for want of mending.</source>
        <translation>
            <numerusform>%Ln bâtiment venait de s’effondrer faute d’entretien.</numerusform>
            <numerusform>%Ln bâtiments venaient de s’effondrer faute d’entretien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Builders, and the materials that the buildings are made of kept in store.</source>
        <translation>Des bâtisseurs, et en dépôt les matériaux dont les bâtiments sont faits.</translation>
    </message>
    <message numerus="yes">
        <source>%n people drowned.</source>
        <translation>
            <numerusform>%Ln personne s’est noyée.</numerusform>
            <numerusform>%Ln personnes se sont noyées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Homes belong on high ground, or behind a dyke.</source>
        <translation>Les maisons doivent être en hauteur, ou derrière une digue.</translation>
    </message>
</context>
<context>
    <name>StyleRow</name>
    <message>
        <source>For all</source>
        <translation>Pour toutes</translation>
    </message>
    <message>
        <source>House style</source>
        <translation>Style de maison</translation>
    </message>
    <message>
        <source>How this home looks. It costs nothing.</source>
        <translation>L’aspect de cette maison. Cela ne coûte rien.</translation>
    </message>
    <message>
        <source>The town&apos;s style</source>
        <translation>Style de la ville</translation>
    </message>
    <message>
        <source>Mix all</source>
        <translation>Tout varier</translation>
    </message>
    <message>
        <source>Make this the style of every home that has none of its own</source>
        <translation>Donner ce style à toutes les maisons qui n’ont pas le leur</translation>
    </message>
    <message>
        <source>The town&apos;s style is: %1. Go back to the valley&apos;s own mixture.</source>
        <translation>Style de la ville&#xa0;: %1. Revenir au mélange propre à la vallée.</translation>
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
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Trees nearby</source>
        <translation>Arbres voisins</translation>
    </message>
    <message>
        <source>A view of the water</source>
        <translation>Vue sur l’eau</translation>
    </message>
    <message>
        <source>Foul, %1</source>
        <translation>Infect, %1</translation>
    </message>
    <message>
        <source>Poor, %1</source>
        <translation>Médiocre, %1</translation>
    </message>
    <message>
        <source>Plain, %1</source>
        <translation>Ordinaire, %1</translation>
    </message>
    <message>
        <source>Pleasant, %1</source>
        <translation>Agréable, %1</translation>
    </message>
    <message>
        <source>Fine, %1</source>
        <translation>Raffiné, %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n lesser things</source>
        <translation>
            <numerusform>%Ln élément mineur</numerusform>
            <numerusform>%Ln éléments mineurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>Cadre de vie</translation>
    </message>
    <message>
        <source>Beauty, less smoke, stench and noise. It is worth %1 happiness to this household. The higher their standing, the more they care.</source>
        <translation>La beauté, moins la fumée, la puanteur et le bruit. Cela vaut %1 de bonheur à ce foyer. Plus sa condition est haute, plus il y tient.</translation>
    </message>
    <message numerus="yes">
        <source>%1, over %n cells</source>
        <translation>
            <numerusform>%1, sur %Ln case</numerusform>
            <numerusform>%1, sur %Ln cases</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SurroundingsWords</name>
    <message>
        <source>Beauty</source>
        <translation>Beauté</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Fumée</translation>
    </message>
    <message>
        <source>Stench</source>
        <translation>Puanteur</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Bruit</translation>
    </message>
    <message>
        <source>From gardens, ornaments, trees and water. A mixture does more than many of one kind.</source>
        <translation>Vient des jardins, des ornements, des arbres et de l’eau. La variété fait plus que le nombre.</translation>
    </message>
    <message>
        <source>From kilns, furnaces and forges. It is taken from a home&apos;s beauty.</source>
        <translation>Vient des fours, des fourneaux et des forges. Se déduit de la beauté d’une maison.</translation>
    </message>
    <message>
        <source>From vats, pits and pastures. It is taken from a home&apos;s beauty.</source>
        <translation>Vient des cuves, des fosses et des pâturages. Se déduit de la beauté d’une maison.</translation>
    </message>
    <message>
        <source>From saws, hammers and quarries. It is taken from a home&apos;s beauty.</source>
        <translation>Vient des scies, des marteaux et des carrières. Se déduit de la beauté d’une maison.</translation>
    </message>
    <message>
        <source>The wind carries it east.</source>
        <translation>Le vent l’emporte vers l’est.</translation>
    </message>
    <message>
        <source>The wind carries it south-east.</source>
        <translation>Le vent l’emporte vers le sud-est.</translation>
    </message>
    <message>
        <source>The wind carries it south.</source>
        <translation>Le vent l’emporte vers le sud.</translation>
    </message>
    <message>
        <source>The wind carries it south-west.</source>
        <translation>Le vent l’emporte vers le sud-ouest.</translation>
    </message>
    <message>
        <source>The wind carries it west.</source>
        <translation>Le vent l’emporte vers l’ouest.</translation>
    </message>
    <message>
        <source>The wind carries it north-west.</source>
        <translation>Le vent l’emporte vers le nord-ouest.</translation>
    </message>
    <message>
        <source>The wind carries it north.</source>
        <translation>Le vent l’emporte vers le nord.</translation>
    </message>
    <message>
        <source>The wind carries it north-east.</source>
        <translation>Le vent l’emporte vers le nord-est.</translation>
    </message>
    <message>
        <source>%1 %2, fading over %3 cells downwind.</source>
        <translation>%1 %2, qui s’estompe sur %3 cases sous le vent.</translation>
    </message>
    <message>
        <source>%1 %2, fading over %3 cells.</source>
        <translation>%1 %2, qui s’estompe sur %3 cases.</translation>
    </message>
</context>
<context>
    <name>TaleWords</name>
    <message>
        <source>It began with %1 people, who bore the names %2.</source>
        <translation>Tout commença avec %1 personnes, qui portaient les noms de %2.</translation>
    </message>
    <message>
        <source>%1 died at %2, the last who had been here from the first day.</source>
        <translation>%1 mourut à %2 ans. Il ne restait personne d’autre du premier jour.</translation>
    </message>
    <message>
        <source>A year of funerals. %1 took %2 people, and %3 was the first.</source>
        <translation>Une année d’enterrements. %1&#xa0;: %2 morts, à commencer par %3.</translation>
    </message>
    <message>
        <source>%1. The town came through, and lost nobody.</source>
        <translation>%1. La ville s’en sortit sans perdre personne.</translation>
    </message>
    <message numerus="yes">
        <source>%1. The town lost %n people, and went on.</source>
        <translation>
            <numerusform>%1. La ville perdit %n personne, et continua.</numerusform>
            <numerusform>%1. La ville perdit %n personnes, et continua.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” came before the council. It answered: “%2”</source>
        <translation>«&#xa0;%1&#xa0;» vint devant le conseil. Il répondit&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The town set its seal to a charter: %1.</source>
        <translation>La ville apposa son sceau sur une charte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>With %1 people, it earned a new rank: %2.</source>
        <translation>Avec %1 habitants, elle obtint un nouveau rang&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The first stone was laid, by a town of %1.</source>
        <translation>La première pierre fut posée, par une ville de %1 habitants.</translation>
    </message>
    <message>
        <source>%1: the work was half done, and people began to believe in it.</source>
        <translation>%1&#xa0;: l’ouvrage était à moitié fait, et l’on commença à y croire.</translation>
    </message>
    <message>
        <source>%1, who is %2, was here when the first stone was laid, and has lived to see the last.</source>
        <translation>%1, %2 ans, était là pour la première pierre, et a vécu assez pour voir la dernière.</translation>
    </message>
    <message>
        <source>Nobody who saw it begun has lived to see it finished. %1, the eldest at %2, has never known the town without it.</source>
        <translation>Nul de ceux qui le virent commencer ne l’a vu finir. %1, qui à %2 ans a le plus grand âge, n’a jamais connu la ville sans lui.</translation>
    </message>
</context>
<context>
    <name>TickDisplay</name>
    <message>
        <source>Tick %1, in the past</source>
        <translation>Tick %1, dans le passé</translation>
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
        <translation>Cycle</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Seconde</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation>Taille d’un pas</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Un pas en arrière</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Un pas en avant</translation>
    </message>
    <message>
        <source>Copy this tick</source>
        <translation>Copier ce tick</translation>
    </message>
    <message>
        <source>Bookmark this tick</source>
        <translation>Poser un signet sur ce tick</translation>
    </message>
    <message>
        <source>%1. An order now starts a branch.</source>
        <translation>%1. Un ordre ouvre maintenant une branche.</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Lire à l’envers</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Stop seeking</source>
        <translation>Arrêter le saut</translation>
    </message>
    <message>
        <source>Type a tick to go there</source>
        <translation>Saisissez un tick pour y aller</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>%1. An older epoch, seen only at its keyframes. Playing on starts a branch.</source>
        <translation>%1. Une époque antérieure, visible seulement à ses instantanés. Continuer ouvre une branche.</translation>
    </message>
    <message>
        <source>An order or an edit in the past starts a branch that has the later orders too.</source>
        <translation>Un ordre ou une modification dans le passé ouvre une branche qui garde les ordres suivants.</translation>
    </message>
    <message>
        <source>When did it become certain?</source>
        <translation>Quand est-ce devenu certain&#xa0;?</translation>
    </message>
    <message>
        <source>Keep later orders</source>
        <translation>Garder les ordres suivants</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Image</translation>
    </message>
</context>
<context>
    <name>TimelineStrip</name>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>%1, tick %2</source>
        <translation>%1, tick %2</translation>
    </message>
    <message>
        <source>End of an epoch</source>
        <translation>Fin d’époque</translation>
    </message>
    <message>
        <source>Another release played this epoch, so it can be seen only at its keyframes.</source>
        <translation>Une autre version a joué cette époque&#xa0;; elle n’est donc visible qu’à ses instantanés.</translation>
    </message>
    <message>
        <source>This epoch was played under other rules, so it can be seen only at its keyframes.</source>
        <translation>Cette époque a été jouée sous d’autres règles&#xa0;; elle n’est donc visible qu’à ses instantanés.</translation>
    </message>
    <message>
        <source>From tick %1 it happens in %2 of %3 runs.</source>
        <translation>Depuis le tick %1, cela arrive dans %2 essais sur %3.</translation>
    </message>
</context>
<context>
    <name>ToolHints</name>
    <message>
        <source>%1, as a plan</source>
        <translation>%1, en projet</translation>
    </message>
    <message>
        <source>Esc to stop</source>
        <translation>Échap pour arrêter</translation>
    </message>
    <message>
        <source>%1, %2 or %3 to turn</source>
        <translation>%1, %2 ou %3 pour tourner</translation>
    </message>
    <message>
        <source>%1 to leave the grid</source>
        <translation>%1 pour quitter la grille</translation>
    </message>
    <message>
        <source>%1 for the grid</source>
        <translation>%1 pour la grille</translation>
    </message>
    <message>
        <source>With Shift, takes it back</source>
        <translation>Avec Maj, annule</translation>
    </message>
    <message>
        <source>Drag over the land to clear</source>
        <translation>Glissez sur le terrain à déblayer</translation>
    </message>
    <message>
        <source>Drag from one side of a hill to the other</source>
        <translation>Glissez d’un versant de la colline à l’autre</translation>
    </message>
    <message>
        <source>Drag over land to add it to the district</source>
        <translation>Glissez sur un terrain pour l’ajouter au quartier</translation>
    </message>
    <message>
        <source>With Shift, takes land out</source>
        <translation>Avec Maj, retire du terrain</translation>
    </message>
    <message>
        <source>Click for one, drag for a row</source>
        <translation>Cliquez pour un seul, glissez pour une rangée</translation>
    </message>
    <message>
        <source>Click to place, drag to aim</source>
        <translation>Cliquez pour placer, glissez pour orienter</translation>
    </message>
    <message>
        <source>Drag to size</source>
        <translation>Glissez pour fixer la taille</translation>
    </message>
    <message>
        <source>Shift for no snapping</source>
        <translation>Maj pour ne pas aligner</translation>
    </message>
    <message>
        <source>Click a stretch that is not built yet, or drag along it, to take it back</source>
        <translation>Cliquez ou glissez sur un tronçon pas encore bâti pour l’annuler</translation>
    </message>
    <message>
        <source>Drag a line, or click each corner</source>
        <translation>Tracez une ligne, ou cliquez sur chaque angle</translation>
    </message>
    <message>
        <source>Drag a line, or click three points of a curve</source>
        <translation>Tracez une ligne, ou cliquez sur trois points d’une courbe</translation>
    </message>
    <message>
        <source>Click to carry it on</source>
        <translation>Cliquez pour prolonger</translation>
    </message>
    <message>
        <source>Right-click to end it here</source>
        <translation>Clic droit pour finir ici</translation>
    </message>
    <message>
        <source>Click where it ends</source>
        <translation>Cliquez sur le point d’arrivée</translation>
    </message>
    <message>
        <source>Click a point that it bends through, or twice for a straight road</source>
        <translation>Cliquez sur un point de la courbe, ou deux fois pour une route droite</translation>
    </message>
    <message>
        <source>Drag over buildings and roads to pull down</source>
        <translation>Glissez sur les bâtiments et les routes à démolir</translation>
    </message>
    <message>
        <source>Drag over work that should be done first</source>
        <translation>Glissez sur les travaux à faire en premier</translation>
    </message>
    <message>
        <source>Drag over plans to let work begin</source>
        <translation>Glissez sur les projets à lancer</translation>
    </message>
    <message>
        <source>With Shift, makes plans of new sites</source>
        <translation>Avec Maj, remet les nouveaux chantiers en projet</translation>
    </message>
    <message>
        <source>Drag over the buildings and roads to copy</source>
        <translation>Glissez sur les bâtiments et les routes à copier</translation>
    </message>
    <message>
        <source>Drag over ground to raise</source>
        <translation>Glissez sur le terrain à élever</translation>
    </message>
    <message>
        <source>Drag over ground to lower</source>
        <translation>Glissez sur le terrain à abaisser</translation>
    </message>
    <message>
        <source>Drag from the foot of a slope to its top</source>
        <translation>Glissez du pied d’une pente à son sommet</translation>
    </message>
    <message>
        <source>Drag over ground to level</source>
        <translation>Glissez sur le terrain à niveler</translation>
    </message>
    <message>
        <source>Click where it should go</source>
        <translation>Cliquez sur son nouvel emplacement</translation>
    </message>
    <message>
        <source>Click the building to move</source>
        <translation>Cliquez sur le bâtiment à déplacer</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copie</translation>
    </message>
    <message numerus="yes">
        <source>%n cells long</source>
        <translation>
            <numerusform>%Ln case de long</numerusform>
            <numerusform>%Ln cases de long</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings</source>
        <translation>
            <numerusform>%Ln bâtiment</numerusform>
            <numerusform>%Ln bâtiments</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2 at %3°</source>
        <translation>%1 × %2 à %3°</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%Ln en rang</numerusform>
            <numerusform>%Ln en rang</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ToolItems</name>
    <message>
        <source>Roads</source>
        <translation>Routes</translation>
    </message>
    <message>
        <source>Labourers take what is marked to the stores.</source>
        <translation>Les manœuvres portent aux dépôts ce qui est marqué.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Déblayer</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Arbres</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Fer</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveler</translation>
    </message>
    <message>
        <source>Makes land flat, at its mean height.</source>
        <translation>Aplanit le terrain, à sa hauteur moyenne.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Élever</translation>
    </message>
    <message>
        <source>Banks land up to its highest corner, or a step higher if it is flat.</source>
        <translation>Remblaie jusqu’au coin le plus haut, ou d’un cran si le terrain est plat.</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Abaisser</translation>
    </message>
    <message>
        <source>Digs land down to its lowest corner, or a step lower if it is flat.</source>
        <translation>Creuse jusqu’au coin le plus bas, ou d’un cran si le terrain est plat.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Makes an even slope, to get up a cliff.</source>
        <translation>Crée une pente régulière, pour gravir une falaise.</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Aménager</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Takes a building to another place.</source>
        <translation>Transporte un bâtiment ailleurs.</translation>
    </message>
    <message>
        <source>Release plans</source>
        <translation>Lancer les projets</translation>
    </message>
    <message>
        <source>Lets work begin on what was planned.</source>
        <translation>Fait commencer les travaux en projet.</translation>
    </message>
    <message>
        <source>Copy a group</source>
        <translation>Copier un groupe</translation>
    </message>
    <message>
        <source>Makes a blueprint of buildings and their roads.</source>
        <translation>Crée un modèle à partir de bâtiments et de leurs routes.</translation>
    </message>
    <message>
        <source>Blueprints…</source>
        <translation>Modèles…</translation>
    </message>
    <message>
        <source>The groups that you keep for every town.</source>
        <translation>Les groupes que vous gardez pour toutes vos villes.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Priorité</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>Démolir</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>Births and old age</source>
        <translation>Naissances et vieillesse</translation>
    </message>
    <message>
        <source>Untimely deaths</source>
        <translation>Morts prématurées</translation>
    </message>
    <message>
        <source>Hunger, cold and illness</source>
        <translation>Faim, froid et maladie</translation>
    </message>
    <message>
        <source>Shortages</source>
        <translation>Pénuries</translation>
    </message>
    <message>
        <source>Building work</source>
        <translation>Chantiers</translation>
    </message>
    <message>
        <source>Disasters</source>
        <translation>Catastrophes</translation>
    </message>
    <message>
        <source>Merchants and newcomers</source>
        <translation>Marchands et arrivants</translation>
    </message>
    <message>
        <source>The forecast</source>
        <translation>La prévision</translation>
    </message>
    <message>
        <source>Households that rise, fall or leave</source>
        <translation>Foyers qui s’élèvent, déchoient ou partent</translation>
    </message>
    <message>
        <source>Ranks, and what opens</source>
        <translation>Rangs, et ce qui s’ouvre</translation>
    </message>
    <message>
        <source>The council and festivals</source>
        <translation>Le conseil et les fêtes</translation>
    </message>
</context>
<context>
    <name>TownButtons</name>
    <message>
        <source>Let the steward run the town</source>
        <translation>Confier la ville à l’intendant</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Métiers</translation>
    </message>
    <message>
        <source>Stocks</source>
        <translation>Stocks</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Marchand</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitants</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Ask the steward what to do next</source>
        <translation>Demander conseil à l’intendant</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>This town is played without rewinding.</source>
        <translation>Cette ville se joue sans retour en arrière.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Council</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Filières</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bâtiments</translation>
    </message>
    <message>
        <source>Citizens</source>
        <translation>Habitants</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Districts</source>
        <translation>Quartiers</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Liaisons</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Avis</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>Intendant</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>TradeWords</name>
    <message>
        <source>%1: +%2%.</source>
        <translation>%1 : +%2 %.</translation>
    </message>
    <message>
        <source>%1: −%2%.</source>
        <translation>%1 : −%2 %.</translation>
    </message>
    <message>
        <source>They have it to spare.</source>
        <translation>Ils en ont de reste.</translation>
    </message>
    <message>
        <source>They want it.</source>
        <translation>Ils en recherchent.</translation>
    </message>
    <message>
        <source>They have little use for it.</source>
        <translation>Ils n&apos;en ont guère l&apos;usage.</translation>
    </message>
    <message>
        <source>Ready to leave.</source>
        <translation>Prêt à partir.</translation>
    </message>
    <message>
        <source>It has nothing to send yet.</source>
        <translation>Il n&apos;y a encore rien à envoyer.</translation>
    </message>
    <message>
        <source>At home, with no orders. Choose a neighbour, and goods among its prices.</source>
        <translation>De retour, sans ordres. Choisissez un voisin, puis des biens parmi ses prix.</translation>
    </message>
    <message>
        <source>It stays at home while its yard is not at work.</source>
        <translation>Il reste ici tant que son chantier est à l&apos;arrêt.</translation>
    </message>
    <message>
        <source>It stays at home, since nobody works at its yard.</source>
        <translation>Il reste ici, car personne ne travaille à son chantier.</translation>
    </message>
    <message>
        <source>It waits for the market to open again.</source>
        <translation>Il attend la réouverture du marché.</translation>
    </message>
    <message>
        <source>It waits, since the town has met its targets for all that the route buys.</source>
        <translation>Il attend, car la ville a atteint ses objectifs pour tout ce que la ligne achète.</translation>
    </message>
    <message>
        <source>It waits, since the town is too short of its load to part with it.</source>
        <translation>Il attend, car la ville ne peut se passer de son chargement.</translation>
    </message>
    <message>
        <source>Loading. Still to come: %1.</source>
        <translation>En chargement. Encore attendu : %1.</translation>
    </message>
    <message>
        <source>On its way home from %1, and due %2.</source>
        <translation>Sur le chemin du retour (%1), attendu %2.</translation>
    </message>
    <message>
        <source>On its way to %1, and due there %2.</source>
        <translation>En route vers %1, où il est attendu %2.</translation>
    </message>
    <message>
        <source>Cargo: %1.</source>
        <translation>Cargaison : %1.</translation>
    </message>
    <message>
        <source>a contract</source>
        <translation>un contrat</translation>
    </message>
    <message>
        <source>The town&apos;s recent sales</source>
        <translation>Ventes récentes de la ville</translation>
    </message>
    <message>
        <source>The town&apos;s recent buying</source>
        <translation>Achats récents de la ville</translation>
    </message>
    <message>
        <source>Their regard</source>
        <translation>Leur estime</translation>
    </message>
    <message>
        <source>The town&apos;s burghers</source>
        <translation>Les bourgeois de la ville</translation>
    </message>
    <message>
        <source>The town&apos;s own terms</source>
        <translation>Conditions propres à la ville</translation>
    </message>
    <message>
        <source>Nobody sells for less than a good&apos;s value.</source>
        <translation>Personne ne vend un bien sous sa valeur.</translation>
    </message>
    <message>
        <source>Nobody pays more than a good&apos;s value.</source>
        <translation>Personne ne paie un bien plus que sa valeur.</translation>
    </message>
    <message>
        <source>By next month</source>
        <translation>D&apos;ici un mois</translation>
    </message>
    <message>
        <source>Resentful</source>
        <translation>Rancuniers</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Méfiants</translation>
    </message>
    <message>
        <source>Civil</source>
        <translation>Courtois</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Amicaux</translation>
    </message>
    <message>
        <source>Close friends</source>
        <translation>Amis proches</translation>
    </message>
    <message>
        <source>%1 · regard %2</source>
        <translation>%1 · estime %2</translation>
    </message>
    <message numerus="yes">
        <source>%n weeks by river</source>
        <translation>
            <numerusform>%n semaine par la rivière</numerusform>
            <numerusform>%n semaines par la rivière</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weeks by road</source>
        <translation>
            <numerusform>%n semaine par la route</numerusform>
            <numerusform>%n semaines par la route</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% risk each way</source>
        <translation>%1 % de risque par trajet</translation>
    </message>
    <message>
        <source>They ask for %1 by: %2. They pay %3, with %4 regard and %5 renown. To break it costs %6 regard.</source>
        <translation>Ils demandent %1, échéance : %2. Ils paient %3, plus %4 d&apos;estime et %5 de renommée. Le rompre coûte %6 d&apos;estime.</translation>
    </message>
    <message>
        <source>Accepted, with %1 delivered.</source>
        <translation>Accepté ; déjà livré : %1.</translation>
    </message>
    <message>
        <source>The offer lapses %1.</source>
        <translation>L&apos;offre expire %1.</translation>
    </message>
    <message>
        <source>The town has %1, which their boat would fetch from the dock.</source>
        <translation>La ville en a %1, que leur bateau prendrait au quai.</translation>
    </message>
    <message>
        <source>The town has %1, which a convoy must take there.</source>
        <translation>La ville en a %1, qu&apos;un convoi doit leur porter.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>Next, once to %1: %2, for %3.</source>
        <translation>Ensuite, une fois vers %1 : %2, contre %3.</translation>
    </message>
    <message>
        <source>Its route is to %1: %2, for %3.</source>
        <translation>Sa ligne dessert %1 : %2, contre %3.</translation>
    </message>
    <message>
        <source>To begin another, the yard needs %1.</source>
        <translation>Pour en commencer une autre, il faut %1.</translation>
    </message>
    <message>
        <source>Another is %1% built.</source>
        <translation>Une autre est construite à %1 %.</translation>
    </message>
    <message>
        <source>They sell it, but have none to spare just now.</source>
        <translation>Ils en vendent, mais n’en ont pas de reste pour le moment.</translation>
    </message>
</context>
<context>
    <name>TradesPanel</name>
    <message>
        <source>Whoever has no trade labours: clearing land and carrying goods. Each new workplace adds its trade here.</source>
        <translation>Qui n’a pas de métier est manœuvre&#xa0;: il déblaie et transporte. Chaque nouveau lieu de travail ajoute ici son métier.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Fill every post, also in buildings still to come</source>
        <translation>Pourvoir tous les postes, y compris dans les futurs bâtiments</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n posts</source>
        <translation>
            <numerusform>%1 pour %Ln poste</numerusform>
            <numerusform>%1 pour %Ln postes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at work</source>
        <translation>%1 au travail</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Métiers</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n paused</source>
        <translation>
            <numerusform>%1, %Ln en pause</numerusform>
            <numerusform>%1, %Ln en pause</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, standing too low</source>
        <translation>%1, condition trop basse</translation>
    </message>
    <message>
        <source>For %1 or higher.</source>
        <translation>Pour %1 ou plus.</translation>
    </message>
    <message>
        <source>Rough work, which the higher standings shun.</source>
        <translation>Un gros travail, que fuient les hautes conditions.</translation>
    </message>
    <message>
        <source>Masters: %1.</source>
        <translation>Maîtres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Find a trade</source>
        <translation>Chercher un métier</translation>
    </message>
</context>
<context>
    <name>TrialTable</name>
    <message>
        <source>People</source>
        <translation>Habitants</translation>
    </message>
    <message>
        <source>Untimely deaths</source>
        <translation>Morts prématurées</translation>
    </message>
    <message>
        <source>Food in store</source>
        <translation>Nourriture en réserve</translation>
    </message>
    <message>
        <source>Food at its lowest</source>
        <translation>Nourriture au plus bas</translation>
    </message>
    <message>
        <source>Worth of other goods</source>
        <translation>Valeur des autres biens</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Bonheur</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Renommée</translation>
    </message>
    <message>
        <source>Steps of standing</source>
        <translation>Degrés de condition</translation>
    </message>
    <message>
        <source>%1 on, on average</source>
        <translation>%1 plus tard, en moyenne</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Maintenant&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>UndoWords</name>
    <message>
        <source>The last order stands. %1</source>
        <translation>Le dernier ordre est maintenu. %1</translation>
    </message>
    <message>
        <source>The order cannot be given again. %1</source>
        <translation>L’ordre ne peut pas être redonné. %1</translation>
    </message>
    <message>
        <source>The last order was taken back.</source>
        <translation>Le dernier ordre a été retiré.</translation>
    </message>
    <message>
        <source>The order was given again.</source>
        <translation>L’ordre a été redonné.</translation>
    </message>
    <message>
        <source>Taken back: %1</source>
        <translation>Ordre retiré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Given again: %1</source>
        <translation>Ordre redonné&#xa0;: %1</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Routes</translation>
    </message>
    <message numerus="yes">
        <source>A group of %n buildings</source>
        <translation>
            <numerusform>Un groupe de %Ln bâtiment</numerusform>
            <numerusform>Un groupe de %Ln bâtiments</numerusform>
        </translation>
    </message>
    <message>
        <source>Calling off a road</source>
        <translation>L’annulation d’une route</translation>
    </message>
    <message>
        <source>A change to earthworks</source>
        <translation>Un changement de terrassement</translation>
    </message>
    <message>
        <source>A tunnel</source>
        <translation>Un tunnel</translation>
    </message>
    <message>
        <source>Releasing plans</source>
        <translation>Le lancement de projets</translation>
    </message>
    <message>
        <source>Making plans of sites</source>
        <translation>Des chantiers remis en projet</translation>
    </message>
    <message>
        <source>Moving a building</source>
        <translation>Le déplacement d’un bâtiment</translation>
    </message>
    <message>
        <source>A change to what is cleared</source>
        <translation>Un changement de ce qui est déblayé</translation>
    </message>
    <message>
        <source>A change to what is pulled down</source>
        <translation>Un changement de ce qui est démoli</translation>
    </message>
    <message>
        <source>A change to what is done first</source>
        <translation>Un changement de ce qui passe d’abord</translation>
    </message>
    <message>
        <source>A number of workers</source>
        <translation>Un nombre de travailleurs</translation>
    </message>
    <message>
        <source>A building&apos;s setting</source>
        <translation>Un réglage de bâtiment</translation>
    </message>
    <message>
        <source>A store&apos;s setting</source>
        <translation>Un réglage de dépôt</translation>
    </message>
    <message>
        <source>A change to a cart route</source>
        <translation>Un changement de trajet</translation>
    </message>
    <message>
        <source>A change to a district</source>
        <translation>Un changement de quartier</translation>
    </message>
    <message>
        <source>A stock target</source>
        <translation>Un objectif de stock</translation>
    </message>
</context>
<context>
    <name>UpkeepWords</name>
    <message>
        <source>Work here is %1% slower.</source>
        <translation>Le travail y est %1&#xa0;% plus lent.</translation>
    </message>
    <message>
        <source>It lets the weather in: %1% more is burnt or spoiled.</source>
        <translation>Le vent et la pluie y entrent&#xa0;: on y brûle ou y perd %1&#xa0;% de plus.</translation>
    </message>
    <message numerus="yes">
        <source>Left unmended, it would fall in about %n years.</source>
        <translation>
            <numerusform>Sans entretien, il s’effondrerait dans environ %Ln an.</numerusform>
            <numerusform>Sans entretien, il s’effondrerait dans environ %Ln ans.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not mended while it is paused.</source>
        <translation>Il n’est pas entretenu tant qu’il est en pause.</translation>
    </message>
    <message>
        <source>Mending it needs %1, which the stores lack.</source>
        <translation>Pour le réparer, il manque aux dépôts&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It needs mending, and the town has no builder.</source>
        <translation>Il faut le réparer, et la ville n’a aucun bâtisseur.</translation>
    </message>
    <message>
        <source>A builder will come to mend it with %1.</source>
        <translation>Un bâtisseur viendra le réparer avec %1.</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Usure</translation>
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
        <translation>Ce que chaque culture rend ici</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cells from the centre</source>
        <translation>
            <numerusform>%1, à %n case du centre</numerusform>
            <numerusform>%1, à %n cases du centre</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found here, and must be bought: %1.</source>
        <translation>Introuvable ici, donc à acheter : %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 Click to see the lode.</source>
        <translation>%1 Cliquez pour voir le filon.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>The town has its seed.</source>
        <translation>La ville en a la semence.</translation>
    </message>
    <message>
        <source>The town has no seed of it.</source>
        <translation>La ville n’en a pas la semence.</translation>
    </message>
</context>
<context>
    <name>ValleyWords</name>
    <message>
        <source>In this valley it gives %1% of its usual yield. Farmers who may choose prefer what suits.</source>
        <translation>Dans cette vallée, elle donne %1 % de son rendement habituel. Les paysans libres de choisir préfèrent ce qui convient.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, with no lodes.</source>
        <translation>%1, sans filons.</translation>
    </message>
    <message>
        <source>%1, with lodes: %2.</source>
        <translation>%1, avec des filons : %2.</translation>
    </message>
    <message>
        <source>Best crops: %1.</source>
        <translation>Meilleures cultures : %1.</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>The work came back: “%1” was %2 again, where %3 is usual.</source>
        <translation>Le travail est revenu : « %1 » vaut de nouveau %2, contre %3 d&apos;ordinaire.</translation>
    </message>
    <message>
        <source>These runs did other work: “%1” was %2, and is now %3. The branch, the build or a cache differs.</source>
        <translation>Ces passages ont fait un autre travail : « %1 » valait %2 et vaut maintenant %3. La branche, la version ou un cache diffère.</translation>
    </message>
    <message>
        <source>No counter stood out.</source>
        <translation>Aucun compteur ne se démarque.</translation>
    </message>
    <message>
        <source>The cost came back: %1 then, %2 now.</source>
        <translation>Le coût est revenu : %1 alors, %2 maintenant.</translation>
    </message>
    <message>
        <source>It was waiting: it had a core for %1 of its %2, and now takes %3.</source>
        <translation>Il attendait : il a eu un cœur pendant %1 sur %2, et prend maintenant %3.</translation>
    </message>
    <message>
        <source>Its %1 lay in “%2”, which these runs of %3 did not enter.</source>
        <translation>Ses %1 se trouvaient dans « %2 », où ces passages de %3 ne sont pas entrés.</translation>
    </message>
    <message>
        <source>It took %1, and now takes %2: its memory was cold, or its core was shared.</source>
        <translation>Il a pris %1 et prend maintenant %2 : sa mémoire était froide, ou son cœur partagé.</translation>
    </message>
    <message>
        <source>Ticks %1 to %2</source>
        <translation>Ticks %1 à %2</translation>
    </message>
    <message>
        <source>A run takes %1.</source>
        <translation>Un passage prend %1.</translation>
    </message>
    <message>
        <source>%1 of that is in %2.</source>
        <translation>%1 de ce temps se passe dans %2.</translation>
    </message>
</context>
<context>
    <name>WatchPanel</name>
    <message>
        <source>A path or a figure</source>
        <translation>Chemin ou chiffre</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>Unchanged since tick %1</source>
        <translation>Inchangé depuis le tick %1</translation>
    </message>
    <message>
        <source>Go to its last change</source>
        <translation>Aller à son dernier changement</translation>
    </message>
    <message>
        <source>Choose a field in the inspector and press Watch, or type one above.</source>
        <translation>Choisissez un champ dans l’inspecteur et appuyez sur Surveiller, ou saisissez-en un ci-dessus.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>In tick</source>
        <translation>Au tick</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Ne plus surveiller</translation>
    </message>
    <message>
        <source>Watch list</source>
        <translation>Surveillance</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Find the change before the earliest one that is listed</source>
        <translation>Chercher le changement qui précède le plus ancien de la liste</translation>
    </message>
    <message>
        <source>The calls that were under way</source>
        <translation>Les appels en cours</translation>
    </message>
    <message>
        <source>Playing the past again…</source>
        <translation>Le passé est rejoué…</translation>
    </message>
    <message>
        <source>It has not changed since tick %1.</source>
        <translation>Il n&apos;a pas changé depuis le tick %1.</translation>
    </message>
    <message>
        <source>Before that, it had not changed since tick %1.</source>
        <translation>Avant cela, il n&apos;avait pas changé depuis le tick %1.</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>an order</source>
        <translation>un ordre</translation>
    </message>
    <message>
        <source>the town</source>
        <translation>la ville</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>le monde</translation>
    </message>
    <message numerus="yes">
        <source>%n fields</source>
        <translation>
            <numerusform>%n champ</numerusform>
            <numerusform>%n champs</numerusform>
        </translation>
    </message>
    <message>
        <source>In phase %1.</source>
        <translation>Dans la phase %1.</translation>
    </message>
    <message>
        <source>In phase %1, by %2.</source>
        <translation>Dans la phase %1, par %2.</translation>
    </message>
    <message>
        <source>Stepping through the code…</source>
        <translation>Exécution du code pas à pas…</translation>
    </message>
    <message>
        <source>The line was not found.</source>
        <translation>La ligne n&apos;a pas été trouvée.</translation>
    </message>
    <message>
        <source>A path</source>
        <translation>Un chemin</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>Go to just before this change</source>
        <translation>Aller juste avant ce changement</translation>
    </message>
    <message>
        <source>Show the code that wrote it</source>
        <translation>Montrer le code qui l&apos;a écrit</translation>
    </message>
    <message>
        <source>Choose a field in the inspector and press “Who changed this?”, or type a path above.</source>
        <translation>Choisissez un champ dans l&apos;inspecteur et appuyez sur « Qui a changé ceci ? », ou saisissez un chemin ci-dessus.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Fonction</translation>
    </message>
    <message>
        <source>Who changed this?</source>
        <translation>Qui a changé ceci&#xa0;?</translation>
    </message>
    <message>
        <source>That path has led nowhere since tick %1.</source>
        <translation>Ce chemin ne mène nulle part depuis le tick %1.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Early spring</source>
        <translation>Début du printemps</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Printemps</translation>
    </message>
    <message>
        <source>Late spring</source>
        <translation>Fin du printemps</translation>
    </message>
    <message>
        <source>Early summer</source>
        <translation>Début de l’été</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>Été</translation>
    </message>
    <message>
        <source>Late summer</source>
        <translation>Fin de l’été</translation>
    </message>
    <message>
        <source>Early autumn</source>
        <translation>Début de l’automne</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>Automne</translation>
    </message>
    <message>
        <source>Late autumn</source>
        <translation>Fin de l’automne</translation>
    </message>
    <message>
        <source>Early winter</source>
        <translation>Début de l’hiver</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Hiver</translation>
    </message>
    <message>
        <source>Late winter</source>
        <translation>Fin de l’hiver</translation>
    </message>
    <message>
        <source>in early spring</source>
        <translation>au début du printemps</translation>
    </message>
    <message>
        <source>in spring</source>
        <translation>au printemps</translation>
    </message>
    <message>
        <source>in late spring</source>
        <translation>à la fin du printemps</translation>
    </message>
    <message>
        <source>in early summer</source>
        <translation>au début de l’été</translation>
    </message>
    <message>
        <source>in summer</source>
        <translation>en été</translation>
    </message>
    <message>
        <source>in late summer</source>
        <translation>à la fin de l’été</translation>
    </message>
    <message>
        <source>in early autumn</source>
        <translation>au début de l’automne</translation>
    </message>
    <message>
        <source>in autumn</source>
        <translation>en automne</translation>
    </message>
    <message>
        <source>in late autumn</source>
        <translation>à la fin de l’automne</translation>
    </message>
    <message>
        <source>in early winter</source>
        <translation>au début de l’hiver</translation>
    </message>
    <message>
        <source>in winter</source>
        <translation>en hiver</translation>
    </message>
    <message>
        <source>in late winter</source>
        <translation>à la fin de l’hiver</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>An %1</translation>
    </message>
    <message>
        <source>%1, year %2</source>
        <translation>%1, an %2</translation>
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
        <translation>Branche %1</translation>
    </message>
    <message>
        <source>First branch</source>
        <translation>Première branche</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Incendie</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Tempête</translation>
    </message>
    <message>
        <source>Blight</source>
        <translation>Mildiou</translation>
    </message>
    <message>
        <source>Murrain</source>
        <translation>Épizootie</translation>
    </message>
    <message>
        <source>Disease</source>
        <translation>Épidémie</translation>
    </message>
    <message>
        <source>Old age</source>
        <translation>Vieillesse</translation>
    </message>
    <message>
        <source>Starvation</source>
        <translation>Faim</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Froid</translation>
    </message>
    <message>
        <source>Illness</source>
        <translation>Maladie</translation>
    </message>
    <message>
        <source>goods</source>
        <translation>biens</translation>
    </message>
    <message>
        <source>Has nothing to do. Place buildings, mark land to clear, or open more posts.</source>
        <translation>N’a rien à faire. Placez des bâtiments, marquez un terrain à déblayer ou ouvrez des postes.</translation>
    </message>
    <message>
        <source>Too young to work.</source>
        <translation>Trop jeune pour travailler.</translation>
    </message>
    <message>
        <source>Ill in bed. Herbs and an infirmary would help.</source>
        <translation>Malade, au lit. Des herbes et une infirmerie aideraient.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>Nobody works here. Give this trade more workers.</source>
        <translation>Personne ne travaille ici. Donnez plus de bras à ce métier.</translation>
    </message>
    <message>
        <source>Ready to build, but the town has no builder. Add one under Trades.</source>
        <translation>Prêt à bâtir, mais la ville n’a pas de bâtisseur. Ajoutez-en un dans Métiers.</translation>
    </message>
    <message>
        <source>Waiting for labourers to clear the site.</source>
        <translation>Attend que les manœuvres déblaient le terrain.</translation>
    </message>
    <message>
        <source>No store within reach has %1. Gather, make or buy more.</source>
        <translation>Les dépôts à portée n’en ont plus&#xa0;: %1. Il faut en récolter, en produire ou en acheter.</translation>
    </message>
    <message>
        <source>The town has enough %1. Raise its target under Stocks for more.</source>
        <translation>La ville en a assez (%1). Relevez l’objectif dans Stocks pour en avoir plus.</translation>
    </message>
    <message>
        <source>Nothing is ready within the work radius. Let the land recover.</source>
        <translation>Rien n’est prêt dans le rayon de travail. Laissez la terre se refaire.</translation>
    </message>
    <message>
        <source>Worked out. Dig elsewhere.</source>
        <translation>Gisement épuisé. Creusez ailleurs.</translation>
    </message>
    <message>
        <source>Waiting for the season.</source>
        <translation>Attend la saison.</translation>
    </message>
    <message>
        <source>The town has no seed for it. Buy some from a merchant.</source>
        <translation>La ville n’a pas de semences. Achetez-en à un marchand.</translation>
    </message>
    <message>
        <source>The town has no animals for it. Buy some from a merchant.</source>
        <translation>La ville n’a pas de bêtes. Achetez-en à un marchand.</translation>
    </message>
    <message>
        <source>There is no way to walk there. Build a bridge, or clear a path.</source>
        <translation>On ne peut pas s’y rendre. Bâtissez un pont ou dégagez un passage.</translation>
    </message>
    <message>
        <source>The work is beyond a safe walk. Build a shelter or homes nearer to it.</source>
        <translation>Le travail est trop loin pour s’y rendre sans risque. Bâtissez un abri ou des foyers plus près.</translation>
    </message>
    <message>
        <source>Hungry, with no food within reach. Put more people to gathering or farming.</source>
        <translation>A faim, sans vivres à portée. Mettez plus de monde à la cueillette ou aux champs.</translation>
    </message>
    <message>
        <source>Cold, with no fire within reach. Build homes, and split firewood.</source>
        <translation>A froid, sans feu à portée. Bâtissez des foyers et fendez des bûches.</translation>
    </message>
    <message>
        <source>The hearth is cold. A woodcutter splits logs into firewood.</source>
        <translation>L’âtre est froid. Un fendeur débite les rondins en bûches.</translation>
    </message>
    <message>
        <source>On fire! Water comes from the nearest well.</source>
        <translation>En feu&#xa0;! L’eau vient du puits le plus proche.</translation>
    </message>
    <message>
        <source>No store within reach has room for %1. Build a barn for food and wares, or a stockpile for logs, stone and fuel.</source>
        <translation>Aucun stockage à portée n’a de place (%1). Bâtissez une grange pour les vivres et les marchandises, ou un dépôt pour les rondins, la pierre et le combustible.</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>Ends a sentence that says why an order was refused.</extracomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>What there is of %1 is kept for something more urgent.</source>
        <translation>Ce qu’il en reste (%1) est réservé à plus urgent.</translation>
    </message>
    <message>
        <source>Coming back over a bridge that is to be pulled down.</source>
        <translation>Revient par un pont qui va être démoli.</translation>
    </message>
    <message>
        <source>It would close the only way to some land. Build a bridge, or pull something down.</source>
        <translation>Cela fermerait le seul accès à certaines terres. Bâtissez un pont ou démolissez quelque chose.</translation>
    </message>
    <message>
        <source>Waiting for the builders to finish urgent work.</source>
        <translation>Attend que les bâtisseurs finissent un travail urgent.</translation>
    </message>
    <message>
        <source>Drowning</source>
        <translation>Noyade</translation>
    </message>
    <message>
        <source>This trade asks for a higher standing than any free hand has. Help more households to rise.</source>
        <translation>Ce métier exige une condition que n’a aucun bras libre. Aidez plus de foyers à s’élever.</translation>
    </message>
    <message>
        <source>The town is not ready for the next stage. No materials are brought meanwhile.</source>
        <translation>La ville n’est pas prête pour l’étape suivante. Aucun matériau n’est apporté en attendant.</translation>
    </message>
    <message>
        <source>The course is laid, and must set before it can bear the next.</source>
        <translation>L’assise est posée, et doit prendre avant de porter la suivante.</translation>
    </message>
    <message>
        <source>Under water. Nobody can work here until the river falls.</source>
        <translation>Sous l’eau. Nul ne peut y travailler avant la décrue.</translation>
    </message>
    <message>
        <source>Every store is set to refuse %1. Accept it again on a store&apos;s card.</source>
        <translation>Tous les dépôts sont réglés pour refuser ce bien (%1). Acceptez-le de nouveau sur la fiche de l’un d’eux.</translation>
    </message>
    <message>
        <source>There is nothing to cart. On a store&apos;s card, give it a route or a least amount.</source>
        <translation>Il n’y a rien à charrier. Sur la fiche d’un dépôt, donnez-lui une liaison ou un minimum.</translation>
    </message>
    <message>
        <source>Only a plan. Nothing is cleared, brought or built until you release it.</source>
        <translation>Simple projet. Rien n’est déblayé, apporté ni bâti avant que vous le lanciez.</translation>
    </message>
</context>
<context>
    <name>WorkLines</name>
    <message>
        <source>%1 in store, for a target of %2</source>
        <translation>%1 en stock, pour un objectif de %2</translation>
    </message>
    <message>
        <source>At its target</source>
        <translation>Objectif atteint</translation>
    </message>
    <message>
        <source>Target met: %1. Raise it under Stocks for more.</source>
        <translation>Objectif atteint&#xa0;: %1. Relevez-le dans Stocks pour en avoir plus.</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>%1 (consommation)</translation>
    </message>
    <message numerus="yes">
        <source>%n other goods</source>
        <translation>
            <numerusform>%Ln autre bien</numerusform>
            <numerusform>%Ln autres biens</numerusform>
        </translation>
    </message>
    <message>
        <source>Last year each worker here made %1% of the average for its kind.</source>
        <translation>L’an passé, chaque travailleur a produit ici %1&#xa0;% de la moyenne des bâtiments de ce type.</translation>
    </message>
    <message>
        <source>This year each worker here has made %1% of the average for its kind.</source>
        <translation>Cette année, chaque travailleur a produit ici %1&#xa0;% de la moyenne des bâtiments de ce type.</translation>
    </message>
    <message>
        <source>Click to see the best.</source>
        <translation>Cliquez pour voir le meilleur.</translation>
    </message>
    <message>
        <source>No. %1 of %2 like it</source>
        <translation>N° %1 sur %2 du même type</translation>
    </message>
    <message>
        <source>%1% of average</source>
        <translation>%1&#xa0;% de la moyenne</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>An passé</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Cette année</translation>
    </message>
    <message>
        <source>Walking and carrying</source>
        <translation>Marche et portage</translation>
    </message>
    <message>
        <source>Other waiting</source>
        <translation>Autres attentes</translation>
    </message>
    <message>
        <source>Output and time</source>
        <translation>Production et temps</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Last year it stood for only %1.</source>
        <translation>L’an passé, il n’a existé que pendant %1.</translation>
    </message>
    <message>
        <source>Nothing made</source>
        <translation>Aucune production</translation>
    </message>
</context>
<context>
    <name>WorkWords</name>
    <message>
        <source>goods</source>
        <translation>biens</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>En attente&#xa0;: %1</translation>
    </message>
    <message>
        <source>No room for %1</source>
        <translation>Pas de place&#xa0;: %1</translation>
    </message>
    <message>
        <source>Stores refuse %1</source>
        <translation>Refus des dépôts&#xa0;: %1</translation>
    </message>
    <message>
        <source>Target met: %1</source>
        <translation>Objectif atteint&#xa0;: %1</translation>
    </message>
    <message>
        <source>Empty posts</source>
        <translation>Postes vacants</translation>
    </message>
    <message>
        <source>Nobody of standing</source>
        <translation>Condition trop basse</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Nothing ready nearby</source>
        <translation>Rien de prêt autour</translation>
    </message>
    <message>
        <source>Nothing to cart</source>
        <translation>Rien à charrier</translation>
    </message>
    <message>
        <source>Worked out</source>
        <translation>Épuisé</translation>
    </message>
    <message>
        <source>Out of season</source>
        <translation>Hors saison</translation>
    </message>
    <message>
        <source>No seed</source>
        <translation>Sans semences</translation>
    </message>
    <message>
        <source>No animals</source>
        <translation>Sans bêtes</translation>
    </message>
    <message>
        <source>No way there</source>
        <translation>Inaccessible</translation>
    </message>
    <message>
        <source>Too far in the cold</source>
        <translation>Trop loin par ce froid</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>En feu</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Inondé</translation>
    </message>
    <message>
        <source>Other work, or none</source>
        <translation>Autre travail, ou aucun</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Au travail</translation>
    </message>
    <message>
        <source>Walking to the work</source>
        <translation>Trajet vers le travail</translation>
    </message>
    <message>
        <source>Fetching goods</source>
        <translation>Approvisionnement</translation>
    </message>
    <message>
        <source>Putting goods away</source>
        <translation>Rangement des biens</translation>
    </message>
    <message>
        <source>Meals, warmth, home</source>
        <translation>Repas, chaleur, foyer</translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation>%1&#xa0;%  %2</translation>
    </message>
    <message>
        <source>Home crafts</source>
        <translation>Ouvrages à domicile</translation>
    </message>
    <message>
        <source>Cleared land</source>
        <translation>Déblaiement</translation>
    </message>
    <message>
        <source>Brought in</source>
        <translation>Apports extérieurs</translation>
    </message>
    <message>
        <source>Other sources</source>
        <translation>Autres sources</translation>
    </message>
    <message>
        <source>Eaten</source>
        <translation>Repas</translation>
    </message>
    <message>
        <source>Hearths</source>
        <translation>Âtres</translation>
    </message>
    <message>
        <source>Worn out</source>
        <translation>Usure</translation>
    </message>
    <message>
        <source>Households</source>
        <translation>Foyers</translation>
    </message>
    <message>
        <source>Building work</source>
        <translation>Chantiers</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Ventes</translation>
    </message>
    <message>
        <source>Spoiled or lost</source>
        <translation>Gâté ou perdu</translation>
    </message>
    <message>
        <source>Other uses</source>
        <translation>Autres usages</translation>
    </message>
    <message>
        <source>10+ years</source>
        <translation>10 ans et +</translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%Ln an</numerusform>
            <numerusform>%Ln ans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln mois</numerusform>
            <numerusform>%Ln mois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weeks</source>
        <translation>
            <numerusform>%Ln semaine</numerusform>
            <numerusform>%Ln semaines</numerusform>
        </translation>
    </message>
    <message>
        <source>a week</source>
        <translation>une semaine</translation>
    </message>
    <message>
        <source>Waiting its turn for %1</source>
        <translation>Attend son tour&#xa0;: %1</translation>
    </message>
    <message>
        <source>under a week</source>
        <translation>moins d’une semaine</translation>
    </message>
</context>
<context>
    <name>YearsPage</name>
    <message>
        <source>Last year</source>
        <translation>An passé</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Cette année</translation>
    </message>
    <message>
        <source>What the graph shows</source>
        <translation>Ce que montre le graphique</translation>
    </message>
    <message>
        <source>Made (left) against used (right, hatched)</source>
        <translation>Production (à gauche) et consommation (à droite, hachurée)</translation>
    </message>
    <message>
        <source>How its makers&apos; time went</source>
        <translation>L’emploi du temps de ses producteurs</translation>
    </message>
    <message>
        <source>In a year, %1 come in and %2 go out.</source>
        <translation>En un an, il en entre %1 et il en sort %2.</translation>
    </message>
    <message>
        <source>With no more coming in, the town&apos;s %1 would last %2.</source>
        <translation>Sans nouvel apport, le stock de la ville (%1) tiendrait %2.</translation>
    </message>
    <message>
        <source>The town has %1, and has used none lately.</source>
        <translation>La ville en a %1, et n’y a pas touché récemment.</translation>
    </message>
    <message>
        <source>Choose a good above.</source>
        <translation>Choisissez un bien ci-dessus.</translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation>Sur le graphique</translation>
    </message>
</context>
<context>
    <name>YearsPlot</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Nothing has been counted yet.</source>
        <translation>Rien n’a encore été compté.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Percent of their time</source>
        <translation>Pourcentage de leur temps</translation>
    </message>
    <message>
        <source>Units a year</source>
        <translation>Unités par an</translation>
    </message>
    <message>
        <source>The mean of years %1 to %2</source>
        <translation>Moyenne des années %1 à %2</translation>
    </message>
    <message>
        <source>%1, so far</source>
        <translation>%1, jusqu’ici</translation>
    </message>
</context>
<context>
    <name>steading::AllocationsPanel</name>
    <message>
        <source>Sample</source>
        <translation>Échantillonner</translation>
    </message>
    <message>
        <source>How often a sample is taken</source>
        <translation>La fréquence des échantillons</translation>
    </message>
    <message>
        <source>What the stacks are weighed by</source>
        <translation>Ce qui pondère les piles</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Alloué</translation>
    </message>
    <message>
        <source>Still held</source>
        <translation>Encore tenu</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Note the stacks of what every thread allocates with new. It slows the game while it lasts.</source>
        <translation>Note les piles de ce que chaque fil alloue avec new. Le jeu est ralenti pendant ce temps.</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Tous les %1</translation>
    </message>
    <message>
        <source>Every allocation</source>
        <translation>Chaque allocation</translation>
    </message>
    <message>
        <source>Call site</source>
        <translation>Site d’appel</translation>
    </message>
    <message>
        <source>Press Sample, and let the game run. What was allocated before that is not seen.</source>
        <translation>Appuyez sur Échantillonner et laissez tourner le jeu. Ce qui a été alloué avant n’est pas vu.</translation>
    </message>
    <message>
        <source>Call sites</source>
        <translation>Sites d’appel</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Piles</translation>
    </message>
    <message>
        <source>Of the call site that is selected, or else of them all</source>
        <translation>Du site d’appel choisi, ou sinon de tous</translation>
    </message>
    <message>
        <source>Sampling…</source>
        <translation>Échantillonnage…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Over %1: %2 allocations and %3 a second</source>
        <translation>Sur %1&#xa0;: %2 allocations et %3 par seconde</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation>Allocations</translation>
    </message>
</context>
<context>
    <name>steading::CardPanel</name>
    <message>
        <source>Workers</source>
        <translation>Travailleurs</translation>
    </message>
    <message>
        <source>What it produces</source>
        <translation>Ce qu’il produit</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Pause work here</source>
        <translation>Suspendre le travail ici</translation>
    </message>
    <message>
        <source>Do this first</source>
        <translation>Faire ceci d’abord</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Améliorer</translation>
    </message>
    <message>
        <source>Build another</source>
        <translation>En bâtir un autre</translation>
    </message>
    <message>
        <source>Pull it down</source>
        <translation>Démolir</translation>
    </message>
    <message>
        <source>Mark it for clearing</source>
        <translation>Marquer à déblayer</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Give another name</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Inspecter</translation>
    </message>
    <message>
        <source>Rebuild as: %1</source>
        <translation>Reconstruire en&#xa0;: %1</translation>
    </message>
    <message>
        <source>Let the workers choose</source>
        <translation>Au choix des travailleurs</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Life story</source>
        <translation>Sa vie</translation>
    </message>
    <message>
        <source>Buy goods</source>
        <translation>Acheter des biens</translation>
    </message>
    <message>
        <source>Hold at this standing</source>
        <translation>Maintenir à cette condition</translation>
    </message>
    <message>
        <source>The household will not rise. A town needs settlers and villagers for its rough work.</source>
        <translation>Le foyer ne s’élèvera pas. Une ville a besoin de colons et de villageois pour ses gros travaux.</translation>
    </message>
    <message>
        <source>Look it up in the guide</source>
        <translation>Consulter le guide</translation>
    </message>
    <message>
        <source>%1 (yields %2%)</source>
        <translation>%1 (rendement %2 %)</translation>
    </message>
    <message>
        <source>Release the plan</source>
        <translation>Lancer le projet</translation>
    </message>
    <message>
        <source>Call off the move</source>
        <translation>Annuler le déplacement</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Déplacer</translation>
    </message>
</context>
<context>
    <name>steading::ComparePanel</name>
    <message>
        <source>Before: %1</source>
        <translation>Avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Après&#xa0;: %1</translation>
    </message>
    <message>
        <source>The cost of each tick, before and after.</source>
        <translation>Le coût de chaque tick, avant et après.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>tick %1</translation>
    </message>
    <message>
        <source>Open profile…</source>
        <translation>Ouvrir un profil…</translation>
    </message>
    <message>
        <source>Open profile</source>
        <translation>Ouvrir un profil</translation>
    </message>
    <message>
        <source>Take from Phase timings</source>
        <translation>Reprendre de Durées des phases</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>this game</source>
        <translation>cette partie</translation>
    </message>
    <message>
        <source>Ticks %1 to %2.</source>
        <translation>Ticks %1 à %2.</translation>
    </message>
    <message>
        <source>Behaviour differs: the hashes part by tick %1.</source>
        <translation>Le comportement diffère&#xa0;: les empreintes divergent dès le tick %1.</translation>
    </message>
    <message>
        <source>Behaviour is the same: every hash matches (%1 compared).</source>
        <translation>Le comportement est identique&#xa0;: toutes les empreintes concordent (comparées&#xa0;: %1).</translation>
    </message>
    <message>
        <source>They share no hash, so nothing proves that they played alike.</source>
        <translation>Ils ne partagent aucune empreinte&#xa0;: rien ne prouve qu’ils se sont déroulés pareil.</translation>
    </message>
    <message>
        <source>They come from different machines or builds: trust the counts, not the times.</source>
        <translation>Ils viennent de machines ou de versions différentes&#xa0;: fiez-vous aux compteurs, pas aux durées.</translation>
    </message>
    <message>
        <source>Compare profiles</source>
        <translation>Comparer des profils</translation>
    </message>
    <message>
        <source>What is timed</source>
        <translation>Ce qui est mesuré</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Cycles</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>What the costs are divided by</source>
        <translation>Ce qui divise les coûts</translation>
    </message>
    <message>
        <source>One of the two has nothing of this kind in these ticks.</source>
        <translation>L’un des deux n’a rien de ce genre dans ces ticks.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>Choose two profiles. Phase timings saves them, and so does “steading bench --profile-out”.</source>
        <translation>Choisissez deux profils. Durées des phases les sauvegarde, tout comme «&#xa0;steading bench --profile-out&#xa0;».</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phases</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Compteurs</translation>
    </message>
    <message>
        <source>Per frame</source>
        <translation>Par image</translation>
    </message>
    <message>
        <source>Per tick</source>
        <translation>Par tick</translation>
    </message>
    <message>
        <source>Per citizen and frame</source>
        <translation>Par habitant et image</translation>
    </message>
    <message>
        <source>Per citizen and tick</source>
        <translation>Par habitant et tick</translation>
    </message>
    <message>
        <source>Per count of: %1</source>
        <translation>Par&#xa0;: %1</translation>
    </message>
    <message>
        <source>These profiles have no tick in common, so each is taken whole.</source>
        <translation>Ces profils n’ont aucun tick en commun&#xa0;: chacun est pris en entier.</translation>
    </message>
</context>
<context>
    <name>steading::CullingPanel</name>
    <message>
        <source>Culling</source>
        <translation>Élagage</translation>
    </message>
    <message>
        <source>Each frame adds a point here.</source>
        <translation>Chaque image ajoute un point ici.</translation>
    </message>
    <message>
        <source>What the graph shows</source>
        <translation>Ce que montre le graphique</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangles</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instances</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>Appels</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>image %1</translation>
    </message>
    <message>
        <source>Figures appear here once a frame is drawn.</source>
        <translation>Les chiffres apparaissent dès qu’une image est dessinée.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Dessinés</translation>
    </message>
    <message>
        <source>Culled</source>
        <translation>Élagués</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Maillage</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Près</translation>
    </message>
    <message>
        <source>Mid</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Loin</translation>
    </message>
    <message>
        <source>Out of view</source>
        <translation>Hors champ</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Trop loin</translation>
    </message>
    <message>
        <source>Under water</source>
        <translation>Sous l’eau</translation>
    </message>
    <message>
        <source>Not wanted</source>
        <translation>Sans objet</translation>
    </message>
    <message>
        <source>Whose meshes are listed</source>
        <translation>La passe dont les maillages sont listés</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Passes</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Raisons</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Maillages</translation>
    </message>
    <message>
        <source>Instances drawn at each detail level, and culled for each reason</source>
        <translation>Instances dessinées par niveau de détail, et élaguées par raison</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Appels</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Step through the frame, draw by draw</source>
        <translation>Parcourir l’image, appel par appel</translation>
    </message>
    <message>
        <source>What culling made of the selection</source>
        <translation>Ce que l’élagage a fait de la sélection</translation>
    </message>
</context>
<context>
    <name>steading::DrawsPage</name>
    <message>
        <source>Whose draws are listed</source>
        <translation>La passe dont les appels sont listés</translation>
    </message>
    <message>
        <source>Show the whole frame</source>
        <translation>Montrer l’image entière</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Appel</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Détail</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instances</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangles</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
    <message>
        <source>This pass draws nothing.</source>
        <translation>Cette passe ne dessine rien.</translation>
    </message>
    <message>
        <source>The last draw that is shown</source>
        <translation>Le dernier appel montré</translation>
    </message>
    <message>
        <source>Shows the frame up to a draw. The left and right arrow keys step through it.</source>
        <translation>Montre l’image jusqu’à un appel. Les flèches gauche et droite la parcourent pas à pas.</translation>
    </message>
    <message>
        <source>Previous draw</source>
        <translation>Appel précédent</translation>
    </message>
    <message>
        <source>Next draw</source>
        <translation>Appel suivant</translation>
    </message>
</context>
<context>
    <name>steading::FlameChart</name>
    <message>
        <source>Flame chart</source>
        <translation>Graphe en flammes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The GPU tells how long, but not when</source>
        <translation>Le GPU dit combien de temps, mais pas quand</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Click the graph to see the zones of one update or frame.</source>
        <translation>Cliquez sur le graphique pour voir les zones d’un cycle ou d’une image.</translation>
    </message>
    <message>
        <source>Its zones have left the ring. Only the worst hitches keep theirs.</source>
        <translation>Ses zones ont quitté le tampon. Seules les pires saccades gardent les leurs.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1: %2
%3</source>
        <translation>%1&#xa0;: %2
%3</translation>
    </message>
</context>
<context>
    <name>steading::FlameGraph</name>
    <message>
        <source>Flame graph</source>
        <translation>Graphe de flammes</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tout</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 of all, in %n samples</source>
        <translation>
            <numerusform>%1, %2 du total, sur %n échantillon</numerusform>
            <numerusform>%1, %2 du total, sur %n échantillons</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steading::Graph</name>
    <message>
        <source>the rest</source>
        <translation>le reste</translation>
    </message>
    <message>
        <source>population (right)</source>
        <translation>population (à droite)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>time (right)</source>
        <translation>durée (à droite)</translation>
    </message>
</context>
<context>
    <name>steading::HistogramPage</name>
    <message>
        <source>how often</source>
        <translation>fréquence</translation>
    </message>
    <message>
        <source>median</source>
        <translation>médiane</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>pire</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>What the graph shows</source>
        <translation>Ce que montre le graphique</translation>
    </message>
    <message>
        <source>Nothing was recorded in this stretch of time.</source>
        <translation>Rien n’a été mesuré dans cette période.</translation>
    </message>
</context>
<context>
    <name>steading::HitchPanel</name>
    <message>
        <source>Frame times appear here as the game runs.</source>
        <translation>Les durées d’image apparaissent ici pendant la partie.</translation>
    </message>
    <message>
        <source>A hitch is longer than this</source>
        <translation>Une saccade dure plus que ceci</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>A hitch is also longer than this many times the recent median</source>
        <translation>Une saccade dépasse aussi ce multiple de la médiane récente</translation>
    </message>
    <message>
        <source>Export this moment</source>
        <translation>Exporter cet instant</translation>
    </message>
    <message>
        <source>Games (*.steading)</source>
        <translation>Parties (*.steading)</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Seek to this tick, with the camera as it was</source>
        <translation>Aller à ce tick, avec la caméra d’alors</translation>
    </message>
    <message>
        <source>Hitches</source>
        <translation>Saccades</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Cause</translation>
    </message>
    <message>
        <source>No hitch so far. A frame or an update that is over both thresholds is listed here.</source>
        <translation>Aucune saccade pour l’instant. Une image ou un cycle au-delà des deux seuils figure ici.</translation>
    </message>
    <message>
        <source>Stood out</source>
        <translation>Écarts</translation>
    </message>
    <message>
        <source>Phase or counter</source>
        <translation>Phase ou compteur</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Ici</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Click the graph or a hitch to see what stood out.</source>
        <translation>Cliquez sur le graphique ou une saccade pour voir ce qui sort du lot.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Écrit&#xa0;: %1</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>images</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>cycles</translation>
    </message>
    <message>
        <source>Hitches (%1)</source>
        <translation>Saccades (%1)</translation>
    </message>
    <message>
        <source>Running it again…</source>
        <translation>Nouvelle exécution…</translation>
    </message>
    <message>
        <source>Hitch timeline</source>
        <translation>Chronologie des saccades</translation>
    </message>
    <message>
        <source>Repeat this update, frame or range until its cost is known by entity, function and line</source>
        <translation>Rejouer ce cycle, cette image ou cette plage jusqu&apos;à connaître son coût par entité, fonction et ligne</translation>
    </message>
    <message>
        <source>Write a small game file with this moment&apos;s state, orders, camera and timings, and what Run again found</source>
        <translation>Écrire un petit fichier de partie avec l&apos;état, les ordres, la caméra et les temps de ce moment, et ce que Rejouer a trouvé</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Drawing it again…</source>
        <translation>Nouveau dessin en cours…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Écriture de %1…</translation>
    </message>
</context>
<context>
    <name>steading::MemoryPage</name>
    <message>
        <source>%1, on the graphics card</source>
        <translation>%1, sur la carte graphique</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Named parts</source>
        <translation>Parties nommées</translation>
    </message>
    <message>
        <source>All that is resident</source>
        <translation>Tout ce qui est résident</translation>
    </message>
</context>
<context>
    <name>steading::OddsBar</name>
    <message>
        <source>Go to the last tick at which it was still open</source>
        <translation>Aller au dernier tick où c’était encore incertain</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>by the end</source>
        <translation>d’ici la fin</translation>
    </message>
    <message>
        <source>within a month</source>
        <translation>en un mois</translation>
    </message>
    <message>
        <source>within a year</source>
        <translation>en un an</translation>
    </message>
    <message>
        <source>How long each run goes on: to the end of the range, or for a fixed time</source>
        <translation>La durée de chaque essai&#xa0;: jusqu’à la fin de la plage, ou un temps fixe</translation>
    </message>
    <message numerus="yes">
        <source>%n runs</source>
        <translation>
            <numerusform>%Ln essai</numerusform>
            <numerusform>%Ln essais</numerusform>
        </translation>
    </message>
    <message>
        <source>How often to play on from each tick, each time with other luck</source>
        <translation>Combien de fois poursuivre depuis chaque tick, chaque fois avec un autre hasard</translation>
    </message>
    <message>
        <source>Find the odds</source>
        <translation>Calculer les chances</translation>
    </message>
    <message>
        <source>When did it become certain? Type a condition.</source>
        <translation>Quand est-ce devenu certain&#xa0;? Saisissez une condition.</translation>
    </message>
    <message>
        <source>Playing on under other luck…</source>
        <translation>La partie continue avec un autre hasard…</translation>
    </message>
    <message>
        <source>It happens in every run, even from tick %1.</source>
        <translation>Cela arrive à chaque essai, même depuis le tick %1.</translation>
    </message>
    <message>
        <source>Certain from tick %1. From tick %2 it happens in %3 of %4 runs.</source>
        <translation>Certain depuis le tick %1. Depuis le tick %2, cela arrive dans %3 essais sur %4.</translation>
    </message>
    <message>
        <source>It happens in no run.</source>
        <translation>Cela n’arrive dans aucun essai.</translation>
    </message>
    <message>
        <source>It does not stay certain. It is likeliest from tick %1, in %2 of %3 runs.</source>
        <translation>Cela ne reste pas certain. C’est le plus probable depuis le tick %1, dans %2 essais sur %3.</translation>
    </message>
</context>
<context>
    <name>steading::PhasePanel</name>
    <message>
        <source>Timings appear here as the game runs.</source>
        <translation>Les durées apparaissent ici pendant la partie.</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Cycles</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Opérations</translation>
    </message>
    <message>
        <source>What is timed</source>
        <translation>Ce qui est mesuré</translation>
    </message>
    <message>
        <source>Updates of the simulation, drawn frames, or tasks such as start-up, loading and saving</source>
        <translation>Cycles de la simulation, images dessinées, ou opérations comme le démarrage, le chargement et la sauvegarde</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Figer</translation>
    </message>
    <message>
        <source>Hold the graphs still. The game and the recording go on.</source>
        <translation>Immobilise les graphiques. La partie et la mesure continuent.</translation>
    </message>
    <message>
        <source>Nothing was recorded in this stretch of time.</source>
        <translation>Rien n’a été mesuré dans cette période.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Pire</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Each game month adds a column here.</source>
        <translation>Chaque mois de jeu ajoute une colonne ici.</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phases</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Compteurs</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Répartition</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flammes</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Export Chrome trace</source>
        <translation>Exporter une trace Chrome</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>Save profile</source>
        <translation>Sauvegarder le profil</translation>
    </message>
    <message>
        <source>Open profile…</source>
        <translation>Ouvrir un profil…</translation>
    </message>
    <message>
        <source>Open profile</source>
        <translation>Ouvrir un profil</translation>
    </message>
    <message>
        <source>Load budget…</source>
        <translation>Charger un budget…</translation>
    </message>
    <message>
        <source>Load budget</source>
        <translation>Charger un budget</translation>
    </message>
    <message>
        <source>Budgets (*.toml)</source>
        <translation>Budgets (*.toml)</translation>
    </message>
    <message>
        <source>Clear budget</source>
        <translation>Retirer le budget</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message numerus="yes">
        <source>Loaded %n limits. Overruns are marked ▲.</source>
        <translation>
            <numerusform>%Ln limite chargée. Les dépassements portent un ▲.</numerusform>
            <numerusform>%Ln limites chargées. Les dépassements portent un ▲.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ticks/s</source>
        <translation>%1 ticks/s</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 images/s</translation>
    </message>
    <message>
        <source>speed %1×</source>
        <translation>vitesse %1×</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>sélection&#xa0;: %1</translation>
    </message>
    <message>
        <source>a tick</source>
        <translation>par tick</translation>
    </message>
    <message>
        <source>a frame</source>
        <translation>par image</translation>
    </message>
    <message>
        <source>Phase timings</source>
        <translation>Durées des phases</translation>
    </message>
    <message>
        <source>Select a counter to see it in the graph</source>
        <translation>Choisissez un compteur pour le voir dans le graphique</translation>
    </message>
    <message>
        <source>Of the phase or counter that was selected last</source>
        <translation>De la phase ou du compteur choisi en dernier</translation>
    </message>
</context>
<context>
    <name>steading::PropertyModel</name>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
</context>
<context>
    <name>steading::RunAgainPanel</name>
    <message>
        <source>Entity</source>
        <translation>Entité</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Travail</translation>
    </message>
    <message>
        <source>Counter or call</source>
        <translation>Compteur ou appel</translation>
    </message>
    <message>
        <source>Click an entity to see its counters and its routes.</source>
        <translation>Cliquez sur une entité pour voir ses compteurs et ses trajets.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Tel qu&apos;enregistré</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Nothing was counted.</source>
        <translation>Rien n&apos;a été compté.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Passage</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Temps réel</translation>
    </message>
    <message>
        <source>Processor time</source>
        <translation>Temps processeur</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Fonctions</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entités</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phases</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>Counters and times</source>
        <translation>Compteurs et temps</translation>
    </message>
    <message>
        <source>Pick a hitch or drag out a range in the Hitch timeline, and press Run again. Its functions, lines and entities appear here.</source>
        <translation>Choisissez une saccade ou tracez une plage dans la chronologie des saccades, puis appuyez sur Rejouer. Ses fonctions, lignes et entités apparaissent ici.</translation>
    </message>
    <message numerus="yes">
        <source>%1 samples, from %n runs</source>
        <translation>
            <numerusform>%1 échantillons, sur %n passage</numerusform>
            <numerusform>%1 échantillons, sur %n passages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steading::SourceView</name>
    <message>
        <source>Find it…</source>
        <translation>Le chercher…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>The source is not at hand.</source>
        <translation>Le code source n&apos;est pas disponible.</translation>
    </message>
    <message>
        <source>This file is newer than the program, so lines may have moved.</source>
        <translation>Ce fichier est plus récent que le programme : des lignes ont pu bouger.</translation>
    </message>
    <message>
        <source>The folder of Steading&apos;s source</source>
        <translation>Le dossier du code source de Steading</translation>
    </message>
    <message>
        <source>That folder has no %1.</source>
        <translation>Ce dossier ne contient pas %1.</translation>
    </message>
</context>
<context>
    <name>steading::StackView</name>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Fonction</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Propre</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>No function matches.</source>
        <translation>Aucune fonction ne correspond.</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>Appelée par</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>No caller was seen.</source>
        <translation>Aucun appelant n&apos;a été vu.</translation>
    </message>
    <message>
        <source>Calls to</source>
        <translation>Appelle</translation>
    </message>
    <message>
        <source>No call was seen.</source>
        <translation>Aucun appel n&apos;a été vu.</translation>
    </message>
    <message>
        <source>Below the zones</source>
        <translation>Sous les zones</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>Descendant</translation>
    </message>
    <message>
        <source>Bottom up</source>
        <translation>Ascendant</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>How to show the functions</source>
        <translation>Présentation des fonctions</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>Appelants</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>Appelées</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>Toutes les phases</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>Graphe de flammes</translation>
    </message>
    <message>
        <source>No sample fell here.</source>
        <translation>Aucun échantillon n&apos;est tombé ici.</translation>
    </message>
    <message>
        <source>%1, %2: %3 in all, %4 its own</source>
        <translation>%1, %2 : %3 en tout, %4 en propre</translation>
    </message>
    <message>
        <source>The program has no lines for this function. Its callers say where it is used.</source>
        <translation>Le programme n&apos;a pas de lignes pour cette fonction. Ses appelants indiquent où elle sert.</translation>
    </message>
</context>
<context>
    <name>steading::TracePage</name>
    <message>
        <source>What culling made of the selection</source>
        <translation>Ce que l’élagage a fait de la sélection</translation>
    </message>
    <message>
        <source>Select anything, in the view or in a list, to see which passes draw it.</source>
        <translation>Sélectionnez quelque chose, dans la vue ou dans une liste, pour voir quelles passes le dessinent.</translation>
    </message>
    <message>
        <source>No pass draws it, since the scene has no model of it: it is indoors, gone, or only ground.</source>
        <translation>Aucune passe ne le dessine, car la scène n’en a pas de modèle&#xa0;: il est à l’intérieur, disparu, ou n’est que du sol.</translation>
    </message>
    <message>
        <source>Its chunk, at %1, %2, is out of sight, and is built only for this page.</source>
        <translation>Son bloc, en %1, %2, est hors de vue, et n’est construit que pour cette page.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Élagué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Drawn at level %1, merged with its chunk.</source>
        <translation>Dessiné au niveau %1, fusionné avec son bloc.</translation>
    </message>
    <message>
        <source>Drawn at level %1.</source>
        <translation>Dessiné au niveau %1.</translation>
    </message>
    <message>
        <source>%1 of %2 instances</source>
        <translation>%1 instances sur %2</translation>
    </message>
    <message>
        <source>Its chunk, at %1, %2, is near enough to the view to be built.</source>
        <translation>Son bloc, en %1, %2, est assez près de la vue pour être construit.</translation>
    </message>
</context>
<context>
    <name>steading::ViewSwitches</name>
    <message>
        <source>Freeze</source>
        <translation>Figer</translation>
    </message>
    <message>
        <source>Keep culling from where the camera is now. Then fly out to see each pass&apos;s frustum.</source>
        <translation>Garde l’élagage à la position actuelle de la caméra. Éloignez-vous ensuite pour voir le volume de chaque passe.</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Volumes</translation>
    </message>
    <message>
        <source>Draw the boxes of tiles and the spheres of instances</source>
        <translation>Dessiner les boîtes des tuiles et les sphères des instances</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Switch a pass or a part off to see what it costs</source>
        <translation>Coupez une passe ou une partie pour voir ce qu’elle coûte</translation>
    </message>
    <message>
        <source>Pass: %1</source>
        <translation>Passe&#xa0;: %1</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>Élagage</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>What the view shows</source>
        <translation>Ce que montre la vue</translation>
    </message>
</context>
<context>
    <name>steading::WorkStatus</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
</context>
<context>
    <name>steading::desktop::EndingScreen</name>
    <message>
        <source>The beacon is lit</source>
        <translation>Le phare est allumé</translation>
    </message>
    <message>
        <source>Scenario won</source>
        <translation>Scénario gagné</translation>
    </message>
    <message>
        <source>Scenario lost</source>
        <translation>Scénario perdu</translation>
    </message>
    <message>
        <source>The last hearth is cold</source>
        <translation>Le dernier foyer est éteint</translation>
    </message>
    <message>
        <source>A generation carried its stones, and now its light is seen far beyond the valley. %1 has done its great work, and you have won. The town goes on for as long as you like.</source>
        <translation>Une génération a porté ses pierres, et sa lumière se voit bien au-delà de la vallée. %1 a accompli son grand œuvre, et vous avez gagné. La ville continue aussi longtemps que vous le voudrez.</translation>
    </message>
    <message>
        <source>Nobody is left in %1. The forest will take back the paths.</source>
        <translation>Il ne reste personne à %1. La forêt reprendra les sentiers.</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Most people</source>
        <translation>Population maximale</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Naissances</translation>
    </message>
    <message>
        <source>Newcomers</source>
        <translation>Arrivants</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Décès</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bâtiments</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>How it began</source>
        <translation>Comment cela a commencé</translation>
    </message>
    <message>
        <source>Start it again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Regarder autour</translation>
    </message>
    <message>
        <source>New town…</source>
        <translation>Nouvelle ville…</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>Écran titre</translation>
    </message>
    <message>
        <source>Rewind and try again (%1)</source>
        <translation>Revenir et réessayer (%1)</translation>
    </message>
    <message>
        <source>From the chronicle</source>
        <translation>Extraits de la chronique</translation>
    </message>
    <message>
        <source>Next chapter: %1</source>
        <translation>Chapitre suivant&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 has done a great work, and you have won. The town goes on for as long as you like.</source>
        <translation>%1 a accompli un grand ouvrage, et vous avez gagné. La ville continue aussi longtemps que vous le voudrez.</translation>
    </message>
</context>
<context>
    <name>steading::desktop::GameView</name>
    <message>
        <source>The valley</source>
        <translation>La vallée</translation>
    </message>
    <message>
        <source>The graphics driver has no room for a picture this fine, so the quality or the render scale has been lowered.</source>
        <translation>Le pilote graphique manque de place pour une image aussi fine&#xa0;: la qualité ou l’échelle de rendu a donc été réduite.</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a view of this size. Make the window smaller; the town is safe.</source>
        <translation>Le pilote graphique ne peut pas dessiner une vue de cette taille. Réduisez la fenêtre&#xa0;; la ville ne risque rien.</translation>
    </message>
</context>
<context>
    <name>steading::desktop::LoadDialog</name>
    <message>
        <source>Load a town</source>
        <translation>Charger une ville</translation>
    </message>
    <message>
        <source>Saved towns</source>
        <translation>Villes sauvegardées</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charger</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Autre fichier…</translation>
    </message>
    <message>
        <source>Steading files (*.steading);;All files (*)</source>
        <translation>Fichiers Steading (*.steading);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Towns that you save will be listed here.</source>
        <translation>Les villes que vous sauvegardez figureront ici.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>%1 could not be renamed: %2</source>
        <translation>Impossible de renommer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 could not be deleted: %2</source>
        <translation>Impossible de supprimer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Profile a town</source>
        <translation>Profiler une ville</translation>
    </message>
    <message>
        <source>Opens a ready-made town in the Profile layout.</source>
        <translation>Ouvre une ville toute faite dans la disposition Profil.</translation>
    </message>
    <message>
        <source>A ready-made town of %1</source>
        <translation>Une ville toute faite de %1 habitants</translation>
    </message>
    <message>
        <source>No rewind</source>
        <translation>Sans retour</translation>
    </message>
    <message>
        <source>Rename a save</source>
        <translation>Renommer une sauvegarde</translation>
    </message>
    <message>
        <source>There is a save called “%1” already.</source>
        <translation>Une sauvegarde s’appelle déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A save called “%1” would be written over by the game. Choose another name.</source>
        <translation>Le jeu écraserait une sauvegarde nommée «&#xa0;%1&#xa0;». Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Earlier release</source>
        <translation>Version antérieure</translation>
    </message>
    <message numerus="yes">
        <source>%n saves, the last on %1</source>
        <translation>
            <numerusform>%Ln sauvegarde, le %1</numerusform>
            <numerusform>%Ln sauvegardes, la dernière le %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Find a town</source>
        <translation>Chercher une ville</translation>
    </message>
    <message>
        <source>Saves of the chosen town</source>
        <translation>Sauvegardes de la ville choisie</translation>
    </message>
    <message>
        <source>No town or save has such a name.</source>
        <translation>Aucune ville ni sauvegarde ne porte ce nom.</translation>
    </message>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>Mettre «&#xa0;%1&#xa0;» à la corbeille&#xa0;?</translation>
    </message>
    <message>
        <source>%1 could not be moved to the trash. Delete it for good?</source>
        <translation>Impossible de mettre %1 à la corbeille. Le supprimer définitivement&#xa0;?</translation>
    </message>
</context>
<context>
    <name>steading::desktop::LoadingScreen</name>
    <message>
        <source>Click anyone to see what they are doing, and what they lack.</source>
        <translation>Cliquez sur quelqu’un pour voir ce qu’il fait, et ce qui lui manque.</translation>
    </message>
    <message>
        <source>Firewood is made from logs, and a winter burns more than you expect.</source>
        <translation>Les bûches viennent des rondins, et un hiver en brûle plus qu’on ne croit.</translation>
    </message>
    <message>
        <source>Homes near the work mean less walking and more done.</source>
        <translation>Des foyers près du travail&#xa0;: moins de marche, plus d’ouvrage.</translation>
    </message>
    <message>
        <source>A couple needs a home of their own before they have children.</source>
        <translation>Un couple a besoin de son propre foyer pour avoir des enfants.</translation>
    </message>
    <message>
        <source>Gatherers and hunters need woods around them. Leave those trees standing.</source>
        <translation>Cueilleurs et chasseurs ont besoin de bois autour d’eux. Épargnez ces arbres.</translation>
    </message>
    <message>
        <source>Orders can be given while the game is paused.</source>
        <translation>On peut donner des ordres pendant la pause.</translation>
    </message>
    <message>
        <source>Setting out…</source>
        <translation>En route…</translation>
    </message>
    <message>
        <source>Raising the hills and filling the river…</source>
        <translation>Les collines s’élèvent, la rivière se remplit…</translation>
    </message>
    <message>
        <source>Growing the woods…</source>
        <translation>Les bois poussent…</translation>
    </message>
    <message>
        <source>Settling the people…</source>
        <translation>Les habitants s’installent…</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Lecture du fichier…</translation>
    </message>
    <message>
        <source>Carving the valley…</source>
        <translation>La vallée prend forme…</translation>
    </message>
</context>
<context>
    <name>steading::desktop::MainWindow</name>
    <message>
        <source>Another Steading window is open. This one keeps its own quick saves and autosaves.</source>
        <translation>Une autre fenêtre de Steading est ouverte. Celle-ci garde ses propres sauvegardes rapides et automatiques.</translation>
    </message>
</context>
<context>
    <name>steading::desktop::MapPreview</name>
    <message>
        <source>Map of the valley</source>
        <translation>Carte de la vallée</translation>
    </message>
    <message numerus="yes">
        <source>%n people, with %1 food and %2 firewood.</source>
        <translation>
            <numerusform>%Ln habitant, avec %1 vivres et %2 bûches.</numerusform>
            <numerusform>%Ln habitants, avec %1 vivres et %2 bûches.</numerusform>
        </translation>
    </message>
    <message>
        <source>Summers reach %1 °C, and winters %2 °C.</source>
        <translation>Les étés atteignent %1&#xa0;°C, et les hivers %2&#xa0;°C.</translation>
    </message>
    <message numerus="yes">
        <source>The land is %n cells across.</source>
        <translation>
            <numerusform>Le terrain fait %Ln case de large.</numerusform>
            <numerusform>Le terrain fait %Ln cases de large.</numerusform>
        </translation>
    </message>
    <message>
        <source>Surveying…</source>
        <translation>Arpentage…</translation>
    </message>
</context>
<context>
    <name>steading::desktop::OlderFiles</name>
    <message>
        <source>The town now has this release&apos;s rules.</source>
        <translation>La ville a désormais les règles de cette version.</translation>
    </message>
    <message>
        <source>The town has this release&apos;s rules already.</source>
        <translation>La ville a déjà les règles de cette version.</translation>
    </message>
    <message>
        <source>This town is played by the rules of an earlier release.</source>
        <translation>Cette ville se joue selon les règles d’une version antérieure.</translation>
    </message>
    <message>
        <source>It can take up this release&apos;s goods, buildings and numbers, and keep its mods. Its past stays, to be seen at its keyframes. You can also do this later, from the Game menu.</source>
        <translation>Elle peut adopter les biens, les bâtiments et les valeurs de cette version en gardant ses mods. Son passé demeure, visible à ses instantanés. Vous pourrez aussi le faire plus tard, depuis le menu Partie.</translation>
    </message>
    <message>
        <source>Take up the new rules</source>
        <translation>Adopter les nouvelles règles</translation>
    </message>
    <message>
        <source>Keep its rules</source>
        <translation>Garder ses règles</translation>
    </message>
</context>
<context>
    <name>steading::desktop::QuestionCard</name>
    <message>
        <source>Decide later</source>
        <translation>Décider plus tard</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Find them in the town</source>
        <translation>Trouver dans la ville</translation>
    </message>
    <message>
        <source>A chance of %1% that:</source>
        <translation>%1 % de chances que&#xa0;:</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Copies of the town are living through each answer…</source>
        <translation>Des copies de la ville vivent chaque réponse…</translation>
    </message>
    <message numerus="yes">
        <source>Try it: %n years</source>
        <translation>
            <numerusform>Essayer&#xa0;: %Ln an</numerusform>
            <numerusform>Essayer&#xa0;: %Ln ans</numerusform>
        </translation>
    </message>
    <message>
        <source>Plays each answer on a copy of the town, under other luck than it will have.</source>
        <translation>Joue chaque réponse sur une copie de la ville, avec une autre chance que la sienne.</translation>
    </message>
    <message>
        <source>%1: the chance came up. %2</source>
        <translation>%1&#xa0;: c’est arrivé. %2</translation>
    </message>
    <message>
        <source>%1: the chance did not come up.</source>
        <translation>%1&#xa0;: ce n’est pas arrivé.</translation>
    </message>
</context>
<context>
    <name>steading::desktop::Saving</name>
    <message>
        <source>Save the town</source>
        <translation>Sauvegarder la ville</translation>
    </message>
    <message>
        <source>Export a replay of this branch</source>
        <translation>Exporter un enregistrement de cette branche</translation>
    </message>
    <message>
        <source>Steading files (*.steading)</source>
        <translation>Fichiers Steading (*.steading)</translation>
    </message>
    <message>
        <source>%1 replay</source>
        <translation>%1 enregistrement</translation>
    </message>
    <message>
        <source>%1 has changed since it was last saved. Save it first?</source>
        <translation>%1 a changé depuis la dernière sauvegarde. Sauvegarder d’abord&#xa0;?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Ne pas sauvegarder</translation>
    </message>
    <message>
        <source>Steading did not close properly last time. Go back to where it was?

%1
%2</source>
        <translation>Steading ne s’est pas fermé correctement. Reprendre où il en était&#xa0;?

%1
%2</translation>
    </message>
    <message>
        <source>Autosaved</source>
        <translation>Sauvegarde automatique faite</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Sauvegardé&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” holds another town. Write over it?</source>
        <translation>«&#xa0;%1&#xa0;» contient une autre ville. L’écraser&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” was saved by an earlier release. Write over it?</source>
        <translation>«&#xa0;%1&#xa0;» vient d’une version antérieure. L’écraser&#xa0;?</translation>
    </message>
    <message>
        <source>Quick save written</source>
        <translation>Sauvegarde rapide effectuée</translation>
    </message>
</context>
<context>
    <name>steading::desktop::ScreenFlow</name>
    <message>
        <source>The town could not be opened.

%1</source>
        <translation>Impossible d’ouvrir la ville.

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
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Son…</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message numerus="yes">
        <source>Every %n minutes</source>
        <translation>
            <numerusform>Intervalle de %Ln minute</numerusform>
            <numerusform>Toutes les %Ln minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Sauvegarde automatique</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Pause when</source>
        <translation>Pause quand</translation>
    </message>
    <message>
        <source>A disaster strikes</source>
        <translation>Une catastrophe frappe</translation>
    </message>
    <message>
        <source>Someone dies before their time</source>
        <translation>Quelqu’un meurt avant l’heure</translation>
    </message>
    <message>
        <source>A merchant or newcomers come</source>
        <translation>Un marchand ou des arrivants se présentent</translation>
    </message>
    <message>
        <source>A dialog is open</source>
        <translation>Une boîte de dialogue est ouverte</translation>
    </message>
    <message>
        <source>Another program is in front</source>
        <translation>Un autre programme est au premier plan</translation>
    </message>
    <message>
        <source>Tell me of</source>
        <translation>M’avertir de</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>Move it at the edges of the screen</source>
        <translation>La déplacer aux bords de l’écran</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>%1 images par seconde</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Basse</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Haute</translation>
    </message>
    <message>
        <source>Render scale</source>
        <translation>Échelle de rendu</translation>
    </message>
    <message>
        <source>Draw at most</source>
        <translation>Dessiner au plus</translation>
    </message>
    <message>
        <source>The display&apos;s rate</source>
        <translation>La fréquence de l’écran</translation>
    </message>
    <message>
        <source>These take effect when Steading is next started:</source>
        <translation>Ceci prend effet au prochain démarrage de Steading&#xa0;:</translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation>Taille de l’interface</translation>
    </message>
    <message>
        <source>Wait for the display (vsync)</source>
        <translation>Attendre l’écran (synchro verticale)</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Avis</translation>
    </message>
    <message>
        <source>The window is minimised or out of sight</source>
        <translation>La fenêtre est réduite ou hors de vue</translation>
    </message>
    <message>
        <source>The council has a question</source>
        <translation>Le conseil a une question</translation>
    </message>
    <message>
        <source>Going well</source>
        <translation>Tout va bien</translation>
    </message>
    <message>
        <source>Take care</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>In danger</source>
        <translation>En danger</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Confort</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habituelles</translation>
    </message>
    <message>
        <source>For red-green colour blindness</source>
        <translation>Pour le daltonisme rouge-vert</translation>
    </message>
    <message>
        <source>For blue-yellow colour blindness</source>
        <translation>Pour le daltonisme bleu-jaune</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Reduce it</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Animations</translation>
    </message>
    <message>
        <source>The camera jumps instead of gliding, and nothing fades. Trees, water, smoke and clouds stand still, and no rain or snow is seen to fall.</source>
        <translation>La caméra saute au lieu de glisser, et il n’y a pas de fondus. Les arbres, l’eau, la fumée et les nuages restent immobiles, et l’on ne voit tomber ni pluie ni neige.</translation>
    </message>
</context>
<context>
    <name>steading::desktop::Speakers</name>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Ambience</source>
        <translation>Ambiance</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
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
        <translation>Quelques familles, une charrette, et l’hiver qui approche.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>New town</source>
        <translation>Nouvelle ville</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charger</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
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
        <translation>Tourner d’un quart de tour</translation>
    </message>
    <message>
        <source>Turn it clockwise</source>
        <translation>Tourner dans le sens horaire</translation>
    </message>
    <message>
        <source>Turn it anticlockwise</source>
        <translation>Tourner dans le sens antihoraire</translation>
    </message>
    <message>
        <source>Turn it one degree clockwise</source>
        <translation>Tourner d’un degré, sens horaire</translation>
    </message>
    <message>
        <source>Turn it one degree anticlockwise</source>
        <translation>Tourner d’un degré, sens antihoraire</translation>
    </message>
    <message>
        <source>Grid on or off</source>
        <translation>Activer ou désactiver la grille</translation>
    </message>
    <message>
        <source>Planning on or off</source>
        <translation>Activer ou désactiver le mode projet</translation>
    </message>
    <message>
        <source>Release plans</source>
        <translation>Lancer les projets</translation>
    </message>
    <message>
        <source>Move a building</source>
        <translation>Déplacer un bâtiment</translation>
    </message>
    <message>
        <source>Copy a group</source>
        <translation>Copier un groupe</translation>
    </message>
    <message>
        <source>Blueprints…</source>
        <translation>Modèles…</translation>
    </message>
</context>
</TS>
