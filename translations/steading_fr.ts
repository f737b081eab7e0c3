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
        <source>Hurry</source>
        <translation>Priorité</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>Démolir</translation>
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
    <name>CullingRows</name>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Ombre</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Reflet</translation>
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
    <message numerus="yes">
        <source>Ticks %1 and %2: the first %n differences</source>
        <translation>
            <numerusform>Ticks %1 et %2&#xa0;: %Ln différence affichée</numerusform>
            <numerusform>Ticks %1 et %2&#xa0;: les %Ln premières différences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ticks %1 and %2: %n differences</source>
        <translation>
            <numerusform>Ticks %1 et %2&#xa0;: %Ln différence</numerusform>
            <numerusform>Ticks %1 et %2&#xa0;: %Ln différences</numerusform>
        </translation>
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
        <source>A merchant has moored at the dock.</source>
        <translation>Un marchand s’est amarré au quai.</translation>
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
    <name>FieldPlot</name>
    <message>
        <source>From tick</source>
        <translation>Du tick</translation>
    </message>
    <message>
        <source>To tick</source>
        <translation>Au tick</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Running it again…</source>
        <translation>Nouvelle exécution…</translation>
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
        <source>Place a gatherer</source>
        <translation>Placez un cueilleur</translation>
    </message>
    <message>
        <source>Lay out a stockpile</source>
        <translation>Tracez un dépôt</translation>
    </message>
    <message>
        <source>Place cottages</source>
        <translation>Placez des chaumières</translation>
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
        <source>Place a barn</source>
        <translation>Placez une grange</translation>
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
        <source>Before the winter</source>
        <translation>Avant l’hiver</translation>
    </message>
    <message>
        <source>I know my way</source>
        <translation>Je sais me débrouiller</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>The cart&apos;s food will not last. Click a goal to take its building in hand. A gatherer does best with forest all round it.</source>
        <translation>Les vivres de la charrette ne dureront pas. Cliquez sur un objectif pour prendre son bâtiment en main. Un cueilleur réussit mieux en pleine forêt.</translation>
    </message>
    <message>
        <source>Logs and stone need somewhere to lie. Drag it out near the cart.</source>
        <translation>Il faut de la place pour les rondins et la pierre. Tracez-le près de la charrette.</translation>
    </message>
    <message>
        <source>Everyone needs a roof before the frost.</source>
        <translation>Chacun a besoin d’un toit avant le gel.</translation>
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
        <source>Split firewood</source>
        <translation>Fendez des bûches</translation>
    </message>
    <message>
        <source>The woodcutter does this once the yard is built and there are logs. Click a site to see what it is waiting for.</source>
        <translation>Le fendeur s’en charge dès que sa cour est bâtie et qu’il y a des rondins. Cliquez sur un chantier pour voir ce qu’il attend.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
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
        <source>The first goals are met. Heed the forecast about food, and plan a smithy and a tailor. The steward can always suggest the next step.</source>
        <translation>Les premiers objectifs sont atteints. Surveillez la prévision des vivres, et prévoyez une forge et un tailleur. L’intendant peut toujours proposer la suite.</translation>
    </message>
    <message>
        <source>The cart takes nothing in, so gathered food has nowhere to go until a barn stands.</source>
        <translation>La charrette n’accepte rien&#xa0;: la cueillette n’a nulle part où aller tant qu’il n’y a pas de grange.</translation>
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
        <source>Checks the invariants after each order and every 600 ticks, or once</source>
        <translation>Vérifie les invariants après chaque ordre et tous les 600 ticks, ou une fois</translation>
    </message>
    <message>
        <source>Runs for exactly that long</source>
        <translation>Avance exactement de cette durée</translation>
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
        <source>Shows a field, or the summary</source>
        <translation>Affiche un champ, ou le résumé</translation>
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
        <source>%1: not a readable PNG: %2</source>
        <translation>%1&#xa0;: PNG illisible&#xa0;: %2</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>il est tronqué</translation>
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
        <source>give either this or at_most</source>
        <translation>donnez soit ceci, soit at_most</translation>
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
        <source>a key has lower-case letters, digits and underscores</source>
        <translation>une clé a des minuscules, des chiffres et des tirets bas</translation>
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
</context>
<context>
    <name>GoodsPanel</name>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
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
        <translation>Construction&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Trade: %1.</source>
        <translation>Métier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Uses %1.</source>
        <translation>Consomme&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Yields %1.</source>
        <translation>Produit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Comes from: %1.</source>
        <translation>Provenance&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Used by: %1.</source>
        <translation>Sert à&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Goes into %n kinds of building.</source>
        <translation>
            <numerusform>Entre dans %Ln type de bâtiment.</numerusform>
            <numerusform>Entre dans %Ln types de bâtiments.</numerusform>
        </translation>
    </message>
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
        <source>A merchant gives %1 for one.</source>
        <translation>Un marchand en donne %1 l’unité.</translation>
    </message>
    <message numerus="yes">
        <source>Built in %n stages, each of %1.</source>
        <translation>
            <numerusform>Construction en %Ln étage&#xa0;: %1.</numerusform>
            <numerusform>Construction en %Ln étages, pour chacun&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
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
        <source>Shift and a tool</source>
        <translation>Maj et un outil</translation>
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
        <source>With Shift, takes it back  ·  Esc to stop</source>
        <translation>Avec Maj, retire l’ordre  ·  Échap pour arrêter</translation>
    </message>
    <message>
        <source>Drag to size  ·  %1 to turn  ·  Esc to stop</source>
        <translation>Glissez pour la taille  ·  %1 pour tourner  ·  Échap pour arrêter</translation>
    </message>
    <message>
        <source>Click to place  ·  %1 to turn  ·  Esc to stop</source>
        <translation>Cliquez pour placer  ·  %1 pour tourner  ·  Échap pour arrêter</translation>
    </message>
    <message>
        <source>%1: drag a line</source>
        <translation>%1&#xa0;: tracez une ligne</translation>
    </message>
    <message>
        <source>Drag over the land to clear</source>
        <translation>Glissez sur le terrain à déblayer</translation>
    </message>
    <message>
        <source>Drag over buildings and roads to pull down</source>
        <translation>Glissez sur les bâtiments et routes à démolir</translation>
    </message>
    <message>
        <source>Drag over work that should be done first</source>
        <translation>Glissez sur le travail à faire en premier</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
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
    <message>
        <source>%1  ·  Soil %2%</source>
        <translation>%1  ·  Sol %2&#xa0;%</translation>
    </message>
    <message>
        <source>%1  ·  %2% left to dig</source>
        <translation>%1  ·  Gisement %2&#xa0;%</translation>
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
        <source>Plot the chosen field</source>
        <translation>Tracer le champ choisi</translation>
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
        <source>It happens at tick %1.</source>
        <translation>Cela arrive au tick %1.</translation>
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
        <source>Plot</source>
        <translation>Tracer</translation>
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
        <source>Copy path</source>
        <translation>Copier le chemin</translation>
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
        <source>Turn the building in hand</source>
        <translation>Tourner le bâtiment en main</translation>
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
        <source>for %1</source>
        <translation>pour %1</translation>
    </message>
    <message numerus="yes">
        <source>A merchant is moored for %n more seconds. The goods to pay with fetch %1.</source>
        <translation>
            <numerusform>Un marchand reste à quai %Ln seconde. Les biens pour payer valent %1.</numerusform>
            <numerusform>Un marchand reste à quai %Ln secondes. Les biens pour payer valent %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A boat is on its way. The goods to pay with would fetch %1.</source>
        <translation>Un bateau approche. Les biens pour payer vaudraient %1.</translation>
    </message>
    <message>
        <source>No merchant is near. The goods to pay with would fetch %1.</source>
        <translation>Aucun marchand en vue. Les biens pour payer vaudraient %1.</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Marchand</translation>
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
        <source>Any PNG, or none</source>
        <translation>Un PNG, ou rien</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Images (*.png)</translation>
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
        <source>A picture to shape the land by: the brighter, the higher.</source>
        <translation>Une image qui modèle le terrain&#xa0;: plus c’est clair, plus c’est haut.</translation>
    </message>
    <message>
        <source>Vast</source>
        <translation>Gigantesque</translation>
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
        <source>People freeze %1.</source>
        <translation>Des habitants meurent de froid %1.</translation>
    </message>
    <message>
        <source>People starve %1.</source>
        <translation>Des habitants meurent de faim %1.</translation>
    </message>
    <message>
        <source>Firewood runs low %1.</source>
        <translation>Les bûches manquent %1.</translation>
    </message>
    <message>
        <source>Food runs low %1.</source>
        <translation>La nourriture manque %1.</translation>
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
        <source>An older epoch can be seen only at its keyframes. This is the last before tick %1.</source>
        <translation>Une époque antérieure n’est visible qu’à ses instantanés. Voici le dernier avant le tick %1.</translation>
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
    <name>PhaseRows</name>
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
        <source>entity timers</source>
        <translation>chronos d’entités</translation>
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
        <source>run again</source>
        <translation>répétition</translation>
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
    <name>RecurrenceText</name>
    <message numerus="yes">
        <source>%n runs took %1 to %2, median %3.</source>
        <translation>
            <numerusform>%Ln exécution a pris de %1 à %2, médiane %3.</numerusform>
            <numerusform>%Ln exécutions ont pris de %1 à %2, médiane %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cost came back. %1</source>
        <translation>Le coût est revenu. %1</translation>
    </message>
    <message>
        <source>The cost came back only in the first run, so a cache was cold. %1</source>
        <translation>Le coût n’est revenu qu’à la première exécution&#xa0;: un cache était froid. %1</translation>
    </message>
    <message>
        <source>The cost did not come back: it was a one-off, or the machine was busy. %1</source>
        <translation>Le coût n’est pas revenu&#xa0;: c’était un cas isolé, ou la machine était occupée. %1</translation>
    </message>
    <message>
        <source>The cost did not come back: it lay in “%1”, which these runs did not enter. %2</source>
        <translation>Le coût n’est pas revenu&#xa0;: il tenait à «&#xa0;%1&#xa0;», où ces exécutions ne sont pas passées. %2</translation>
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
        <source>Carries a road over water.</source>
        <translation>Fait passer une route au-dessus de l’eau.</translation>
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
</context>
<context>
    <name>Start</name>
    <message>
        <source>The window needs OpenGL 3.3, which this display does not offer. Install your graphics card&apos;s driver, or Mesa&apos;s software renderer (libgl1-mesa-dri on Debian). `steading run` needs no OpenGL.</source>
        <translation>La fenêtre a besoin d’OpenGL 3.3, que cet affichage n’offre pas. Installez le pilote de votre carte graphique, ou le rendu logiciel de Mesa (libgl1-mesa-dri sous Debian). `steading run` se passe d’OpenGL.</translation>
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
        <source>Past notices</source>
        <translation>Avis passés</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>This town is played without rewinding.</source>
        <translation>Cette ville se joue sans retour en arrière.</translation>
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
        <source>new</source>
        <translation>nouveau</translation>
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
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Choose two profiles of one replay. Phase timings saves them, and so does “steading bench --profile-out”.</source>
        <translation>Choisissez deux profils d’un même enregistrement. Durées des phases les sauvegarde, tout comme «&#xa0;steading bench --profile-out&#xa0;».</translation>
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
        <source>These profiles have no tick in common.</source>
        <translation>Ces profils n’ont aucun tick en commun.</translation>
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
        <source>All of a tick</source>
        <translation>Tick entier</translation>
    </message>
    <message>
        <source>All of a frame</source>
        <translation>Image entière</translation>
    </message>
    <message>
        <source>before</source>
        <translation>avant</translation>
    </message>
    <message>
        <source>after</source>
        <translation>après</translation>
    </message>
    <message>
        <source>Compare profiles</source>
        <translation>Comparer des profils</translation>
    </message>
</context>
<context>
    <name>steading::CullingPanel</name>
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
        <source>What the view shows</source>
        <translation>Ce que montre la vue</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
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
        <source>Shadow pass</source>
        <translation>Passe d’ombre</translation>
    </message>
    <message>
        <source>Reflection pass</source>
        <translation>Passe de reflet</translation>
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
        <source>Parts</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Switch a pass or a part off to see what it costs</source>
        <translation>Coupez une passe ou une partie pour voir ce qu’elle coûte</translation>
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
        <source>Repeat this update, frame or range several times, timing every entity</source>
        <translation>Répéter plusieurs fois ce cycle, cette image ou cette plage, en chronométrant chaque entité</translation>
    </message>
    <message>
        <source>Write a small game file with this moment&apos;s state, orders, camera and timings</source>
        <translation>Écrire un petit fichier de partie avec l’état, les ordres, la caméra et les durées de cet instant</translation>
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
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Appels</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phases</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entités</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entité</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Types</translation>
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
        <source>Part</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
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
        <source>Of the phase that is selected in the table, or else of them all</source>
        <translation>De la phase choisie dans le tableau, sinon de toutes</translation>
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
        <source>median</source>
        <translation>médiane</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>pire</translation>
    </message>
    <message>
        <source>Phase timings</source>
        <translation>Durées des phases</translation>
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
</TS>
