<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AchievementBanner</name>
    <message>
        <source>Achievement earned</source>
        <translation>Logro conseguido</translation>
    </message>
</context>
<context>
    <name>AchievementTile</name>
    <message>
        <source>Earned by %1 on %2</source>
        <translation>Conseguido por %1 el %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Your best so far: %1%</source>
        <translation>Tu mejor marca: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
</context>
<context>
    <name>AchievementsDialog</name>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>Conseguidos: %1 de %2</translation>
    </message>
    <message>
        <source>This town earns none, since a staging order or an edit in the inspector has been used in it.</source>
        <translation>Este pueblo no consigue ninguno, porque en él se ha usado una orden de montaje o una edición del inspector.</translation>
    </message>
    <message>
        <source>They stay with you from town to town. Earn them in a town that you found yourself, or by winning a scenario.</source>
        <translation>Te acompañan de pueblo en pueblo. Consíguelos en uno que fundes tú, o ganando un escenario.</translation>
    </message>
    <message>
        <source>This town earns none, since the steward has run it.</source>
        <translation>Este pueblo no consigue ninguno, porque lo ha llevado el intendente.</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Mark rocks to be broken</source>
        <translation>Marcar rocas para picar</translation>
    </message>
    <message>
        <source>Mark iron to be dug</source>
        <translation>Marcar hierro para extraer</translation>
    </message>
    <message>
        <source>Mark trees to be felled</source>
        <translation>Marcar árboles para talar</translation>
    </message>
    <message>
        <source>%1: every post</source>
        <translation>%1: todos los puestos</translation>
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
        <translation>El pueblo no tiene dónde guardar esos bienes.</translation>
    </message>
    <message>
        <source>The stores for such goods are %1% full.</source>
        <translation>Los almacenes de esos bienes están al %1&#xa0;%.</translation>
    </message>
    <message>
        <source>The stores hold less than a month&apos;s food, and too few can work for more.</source>
        <translation>Queda comida para menos de un mes, y muy pocos pueden conseguir más.</translation>
    </message>
    <message numerus="yes">
        <source>The stores hold food for %n months, and too few can work for more.</source>
        <translation>
            <numerusform>Queda comida para %Ln mes, y muy pocos pueden conseguir más.</numerusform>
            <numerusform>Queda comida para %Ln meses, y muy pocos pueden conseguir más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people have no home.</source>
        <translation>
            <numerusform>%Ln habitante no tiene hogar.</numerusform>
            <numerusform>%Ln habitantes no tienen hogar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n young couples are waiting for a home of their own.</source>
        <translation>
            <numerusform>%Ln pareja joven espera un hogar propio.</numerusform>
            <numerusform>%Ln parejas jóvenes esperan un hogar propio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is making fuel for the winter.</source>
        <translation>Nadie prepara combustible para el invierno.</translation>
    </message>
    <message numerus="yes">
        <source>With %n people, the town is ready for it.</source>
        <translation>
            <numerusform>Con %Ln habitante, el pueblo está listo para ello.</numerusform>
            <numerusform>Con %Ln habitantes, el pueblo está listo para ello.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stores are short of it, and building would have to wait.</source>
        <translation>Escasea en los almacenes, y las obras tendrían que esperar.</translation>
    </message>
    <message>
        <source>Food comes first, and some hands must stay free to carry and build. %1.</source>
        <translation>La comida es lo primero, y deben quedar manos libres para acarrear y construir. %1.</translation>
    </message>
    <message numerus="yes">
        <source>The stores hold food for %n months. Newcomers need half a year&apos;s, and time to build before the frost.</source>
        <translation>
            <numerusform>Queda comida para %Ln mes. Los forasteros necesitan la de medio año, y tiempo para construir antes de las heladas.</numerusform>
            <numerusform>Queda comida para %Ln meses. Los forasteros necesitan la de medio año, y tiempo para construir antes de las heladas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shorter walks leave more of the day for work.</source>
        <translation>Los trayectos cortos dejan más día para trabajar.</translation>
    </message>
    <message>
        <source>What the town has too much of can pay for what it lacks.</source>
        <translation>Lo que al pueblo le sobra puede pagar lo que le falta.</translation>
    </message>
    <message>
        <source>A larger town needs larger stocks.</source>
        <translation>Un pueblo mayor necesita más existencias.</translation>
    </message>
    <message>
        <source>It has nothing more to give, and its workers are needed elsewhere.</source>
        <translation>Ya no da más de sí, y sus trabajadores hacen falta en otro sitio.</translation>
    </message>
    <message>
        <source>There are materials to spare, and it will need less fuel and seldom burn.</source>
        <translation>Sobran materiales, y gastará menos combustible y rara vez arderá.</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Construir: %1</translation>
    </message>
    <message>
        <source>Lay: %1</source>
        <translation>Trazar: %1</translation>
    </message>
    <message>
        <source>Buy seed: %1</source>
        <translation>Comprar semillas: %1</translation>
    </message>
    <message>
        <source>Buy animals: %1</source>
        <translation>Comprar animales: %1</translation>
    </message>
    <message>
        <source>Raise the target: %1</source>
        <translation>Subir el objetivo: %1</translation>
    </message>
    <message>
        <source>Share out the workers</source>
        <translation>Repartir a los trabajadores</translation>
    </message>
    <message>
        <source>Pull down a worked-out building</source>
        <translation>Derribar un edificio agotado</translation>
    </message>
    <message>
        <source>Rebuild a home in stone</source>
        <translation>Reconstruir un hogar en piedra</translation>
    </message>
    <message>
        <source>Welcome the newcomers</source>
        <translation>Acoger a los forasteros</translation>
    </message>
    <message>
        <source>Send the newcomers on</source>
        <translation>Despedir a los forasteros</translation>
    </message>
    <message>
        <source>Revise what is offered and ordered at the dock</source>
        <translation>Revisar las ofertas y los pedidos del muelle</translation>
    </message>
    <message>
        <source>The town needs what it could give.</source>
        <translation>El pueblo necesita lo que podría dar.</translation>
    </message>
    <message>
        <source>The stores have none of what it makes, and nothing else makes any.</source>
        <translation>En los almacenes no queda nada de lo que produce, y nada más lo fabrica.</translation>
    </message>
    <message>
        <source>There is no land left for the fields that more families would need.</source>
        <translation>No queda tierra para los campos que necesitarían más familias.</translation>
    </message>
</context>
<context>
    <name>AdviserPlate</name>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Hacerlo</translation>
    </message>
    <message>
        <source>What else?</source>
        <translation>¿Qué más?</translation>
    </message>
    <message>
        <source>The steward suggests</source>
        <translation>El intendente sugiere</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Nothing just now</source>
        <translation>Nada por ahora</translation>
    </message>
    <message>
        <source>Let the people get on with what is ordered. There will be more to do when it is done.</source>
        <translation>Deja que la gente haga lo ordenado. Cuando acabe habrá más que hacer.</translation>
    </message>
    <message>
        <source>Ordered. %1</source>
        <translation>Orden dada. %1</translation>
    </message>
</context>
<context>
    <name>AgePyramid</name>
    <message>
        <source>People</source>
        <translation>Habitantes</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Women</source>
        <translation>Mujeres</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hombres</translation>
    </message>
</context>
<context>
    <name>AimList</name>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, máximo %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>Amounts</name>
    <message numerus="yes">
        <source>%1 Logs</source>
        <translation>
            <numerusform>%1 tronco</numerusform>
            <numerusform>%1 troncos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Firewood</source>
        <translation>
            <numerusform>%1 de leña</numerusform>
            <numerusform>%1 de leña</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Stone</source>
        <translation>
            <numerusform>%1 de piedra</numerusform>
            <numerusform>%1 de piedra</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Iron</source>
        <translation>
            <numerusform>%1 de hierro</numerusform>
            <numerusform>%1 de hierro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Coal</source>
        <translation>
            <numerusform>%1 de carbón</numerusform>
            <numerusform>%1 de carbón</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Berries</source>
        <translation>
            <numerusform>%1 baya</numerusform>
            <numerusform>%1 bayas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mushrooms</source>
        <translation>
            <numerusform>%1 seta</numerusform>
            <numerusform>%1 setas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wild roots</source>
        <translation>
            <numerusform>%1 raíz</numerusform>
            <numerusform>%1 raíces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Venison</source>
        <translation>
            <numerusform>%1 de venado</numerusform>
            <numerusform>%1 de venado</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Fish</source>
        <translation>
            <numerusform>%1 de pescado</numerusform>
            <numerusform>%1 de pescado</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wheat</source>
        <translation>
            <numerusform>%1 de trigo</numerusform>
            <numerusform>%1 de trigo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Barley</source>
        <translation>
            <numerusform>%1 de cebada</numerusform>
            <numerusform>%1 de cebada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Cabbages</source>
        <translation>
            <numerusform>%1 col</numerusform>
            <numerusform>%1 coles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Turnips</source>
        <translation>
            <numerusform>%1 nabo</numerusform>
            <numerusform>%1 nabos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beans</source>
        <translation>
            <numerusform>%1 alubia</numerusform>
            <numerusform>%1 alubias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Potatoes</source>
        <translation>
            <numerusform>%1 patata</numerusform>
            <numerusform>%1 patatas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Apples</source>
        <translation>
            <numerusform>%1 manzana</numerusform>
            <numerusform>%1 manzanas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Pears</source>
        <translation>
            <numerusform>%1 pera</numerusform>
            <numerusform>%1 peras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Plums</source>
        <translation>
            <numerusform>%1 ciruela</numerusform>
            <numerusform>%1 ciruelas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Cherries</source>
        <translation>
            <numerusform>%1 cereza</numerusform>
            <numerusform>%1 cerezas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mutton</source>
        <translation>
            <numerusform>%1 de cordero</numerusform>
            <numerusform>%1 de cordero</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beef</source>
        <translation>
            <numerusform>%1 de ternera</numerusform>
            <numerusform>%1 de ternera</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Poultry</source>
        <translation>
            <numerusform>%1 de pollo</numerusform>
            <numerusform>%1 de pollo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Eggs</source>
        <translation>
            <numerusform>%1 huevo</numerusform>
            <numerusform>%1 huevos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Milk</source>
        <translation>
            <numerusform>%1 de leche</numerusform>
            <numerusform>%1 de leche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Flour</source>
        <translation>
            <numerusform>%1 de harina</numerusform>
            <numerusform>%1 de harina</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bread</source>
        <translation>
            <numerusform>%1 pan</numerusform>
            <numerusform>%1 panes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Smoked meat</source>
        <translation>
            <numerusform>%1 de carne ahumada</numerusform>
            <numerusform>%1 de carne ahumada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Smoked fish</source>
        <translation>
            <numerusform>%1 de pescado ahumado</numerusform>
            <numerusform>%1 de pescado ahumado</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Herbs</source>
        <translation>
            <numerusform>%1 hierba</numerusform>
            <numerusform>%1 hierbas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Ale</source>
        <translation>
            <numerusform>%1 cerveza</numerusform>
            <numerusform>%1 cervezas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Hides</source>
        <translation>
            <numerusform>%1 piel</numerusform>
            <numerusform>%1 pieles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wool</source>
        <translation>
            <numerusform>%1 de lana</numerusform>
            <numerusform>%1 de lana</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Iron tools</source>
        <translation>
            <numerusform>%1 útil de hierro</numerusform>
            <numerusform>%1 útiles de hierro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Steel tools</source>
        <translation>
            <numerusform>%1 útil de acero</numerusform>
            <numerusform>%1 útiles de acero</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Hide coats</source>
        <translation>
            <numerusform>%1 abrigo de piel</numerusform>
            <numerusform>%1 abrigos de piel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wool coats</source>
        <translation>
            <numerusform>%1 abrigo de lana</numerusform>
            <numerusform>%1 abrigos de lana</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BranchesPanel</name>
    <message numerus="yes">
        <source>%n keyframes take %1 of %2</source>
        <translation>
            <numerusform>%Ln instantánea ocupa %1 de %2</numerusform>
            <numerusform>%Ln instantáneas ocupan %1 de %2</numerusform>
        </translation>
    </message>
    <message>
        <source>An order given in the past starts a branch.</source>
        <translation>Una orden dada en el pasado abre una rama.</translation>
    </message>
    <message>
        <source>Branch or bookmark</source>
        <translation>Rama o marcador</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Name the branch, or write a note on the bookmark</source>
        <translation>Nombre o nota</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Ramas</translation>
    </message>
</context>
<context>
    <name>BucketsPanel</name>
    <message>
        <source>The update buckets appear once a game is running.</source>
        <translation>Los lotes aparecen cuando hay una partida en marcha.</translation>
    </message>
    <message>
        <source>Choose a bucket to see whose turn is next.</source>
        <translation>Elige un lote para ver a quién le toca.</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>A tick</source>
        <translation>Por tick</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Ticks a round</source>
        <translation>Ticks por ronda</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Lotes</translation>
    </message>
</context>
<context>
    <name>BuildBar</name>
    <message>
        <source>Dragged to size</source>
        <translation>Se arrastra hasta el tamaño deseado</translation>
    </message>
    <message>
        <source>%1 by %2 cells</source>
        <translation>%1 × %2 casillas</translation>
    </message>
    <message numerus="yes">
        <source>%n stages, each of %1</source>
        <translation>
            <numerusform>%Ln fase de %1</numerusform>
            <numerusform>%Ln fases, cada una de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Cuesta %1</translation>
    </message>
    <message>
        <source>Beds: %1</source>
        <translation>Camas: %1</translation>
    </message>
    <message>
        <source>Trade: %1</source>
        <translation>Oficio: %1</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Caminos</translation>
    </message>
    <message>
        <source>Labourers take what is marked to the stores.</source>
        <translation>Los peones llevan lo marcado a los almacenes.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Despejar</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Árboles</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Hierro</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Prioridad</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>Demoler</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Looking for something to do</source>
        <translation>Buscando algo que hacer</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Escolar</translation>
    </message>
    <message>
        <source>Site being cleared</source>
        <translation>Despejando el solar</translation>
    </message>
    <message>
        <source>Materials being brought</source>
        <translation>Trayendo materiales</translation>
    </message>
    <message>
        <source>Being built</source>
        <translation>En construcción</translation>
    </message>
    <message>
        <source>Lying fallow</source>
        <translation>En barbecho</translation>
    </message>
    <message>
        <source>Being sown</source>
        <translation>En siembra</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Creciendo</translation>
    </message>
    <message>
        <source>Being reaped</source>
        <translation>En cosecha</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>None</source>
        <translation>No tiene</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %Ln más</numerusform>
            <numerusform>y %Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>No está</translation>
    </message>
    <message>
        <source>It has gone, or at this point in time has not yet come.</source>
        <translation>Ya no existe, o en este momento aún no ha llegado.</translation>
    </message>
    <message numerus="yes">
        <source>%1, aged %n</source>
        <translation>
            <numerusform>%1, %Ln año</numerusform>
            <numerusform>%1, %Ln años</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: on the way.</source>
        <translation>%1: de camino.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Felicidad</translation>
    </message>
    <message>
        <source>Schooling</source>
        <translation>Estudios</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>Coat</source>
        <translation>Abrigo</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hogar</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Lleva</translation>
    </message>
    <message>
        <source>%1, stage %2 of %3</source>
        <translation>%1, fase %2 de %3</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Construido</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>To be pulled down</source>
        <translation>Se va a derribar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daños</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Lleno</translation>
    </message>
    <message>
        <source>Left to dig</source>
        <translation>Yacimiento</translation>
    </message>
    <message>
        <source>Home of</source>
        <translation>Hogar de</translation>
    </message>
    <message>
        <source>Worked by</source>
        <translation>Trabajan</translation>
    </message>
    <message>
        <source>Marked for clearing</source>
        <translation>Marcado para despejar</translation>
    </message>
    <message>
        <source>Grown</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animales</translation>
    </message>
    <message>
        <source>Yields</source>
        <translation>Rinde</translation>
    </message>
    <message>
        <source>Merchant&apos;s boat</source>
        <translation>Barco del mercader</translation>
    </message>
    <message numerus="yes">
        <source>Moored for %n more seconds.</source>
        <translation>
            <numerusform>Seguirá atracado %Ln segundo.</numerusform>
            <numerusform>Seguirá atracado %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>On its way to the trading dock.</source>
        <translation>De camino al muelle.</translation>
    </message>
    <message>
        <source>Sailing away.</source>
        <translation>Se aleja.</translation>
    </message>
    <message>
        <source>To be rebuilt as: %1</source>
        <translation>Se reconstruirá como: %1</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n people to come back over it.</source>
        <translation>
            <numerusform>Espera a que %Ln habitante vuelva por él.</numerusform>
            <numerusform>Espera a que %Ln habitantes vuelvan por él.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ConsolePanel</name>
    <message>
        <source>Type a step. Tab completes.</source>
        <translation>Escribe un paso. Tab completa.</translation>
    </message>
    <message>
        <source>Stop the script</source>
        <translation>Detener el script</translation>
    </message>
    <message>
        <source>Console output</source>
        <translation>Salida de la consola</translation>
    </message>
    <message>
        <source>Any line of a script runs here:
build cottage auto
wait 3 months</source>
        <translation>Aquí se ejecuta cualquier línea de script:
build cottage auto
wait 3 months</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Consola</translation>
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
        <translation>Escena</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Reflejo</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instancias</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Teselas</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>Llamadas</translation>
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
        <translation>%1 fuera de vista</translation>
    </message>
    <message>
        <source>%1 too far</source>
        <translation>%1 demasiado lejos</translation>
    </message>
    <message>
        <source>%1 under water</source>
        <translation>%1 bajo el agua</translation>
    </message>
    <message>
        <source>%1 not wanted</source>
        <translation>%1 sin uso</translation>
    </message>
</context>
<context>
    <name>DatePlate</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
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
        <translation>Escribe dos ticks, o arrastra con Mayús un intervalo en la cronología, y compáralos.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Running both ticks again…</source>
        <translation>Repitiendo ambos ticks…</translation>
    </message>
    <message numerus="yes">
        <source>Ticks %1 and %2: the first %n differences</source>
        <translation>
            <numerusform>Ticks %1 y %2: se muestra %Ln diferencia</numerusform>
            <numerusform>Ticks %1 y %2: las primeras %Ln diferencias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ticks %1 and %2: %n differences</source>
        <translation>
            <numerusform>Ticks %1 y %2: %Ln diferencia</numerusform>
            <numerusform>Ticks %1 y %2: %Ln diferencias</numerusform>
        </translation>
    </message>
    <message>
        <source>First tick</source>
        <translation>Primer tick</translation>
    </message>
    <message>
        <source>Second tick</source>
        <translation>Segundo tick</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
</context>
<context>
    <name>EntityList</name>
    <message>
        <source>Name, or hunger &gt; 80</source>
        <translation>Nombre; hunger &gt; 80</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay resultados.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation>Los primeros %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventWords</name>
    <message numerus="yes">
        <source>%1 died of old age, at %n.</source>
        <translation>
            <numerusform>%1 ha muerto de vejez, con %Ln año.</numerusform>
            <numerusform>%1 ha muerto de vejez, con %Ln años.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 starved to death, at %n.</source>
        <translation>
            <numerusform>%1 ha muerto de hambre, con %Ln año.</numerusform>
            <numerusform>%1 ha muerto de hambre, con %Ln años.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 froze to death, at %n.</source>
        <translation>
            <numerusform>%1 ha muerto de frío, con %Ln año.</numerusform>
            <numerusform>%1 ha muerto de frío, con %Ln años.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 died of illness, at %n.</source>
        <translation>
            <numerusform>%1 ha muerto de enfermedad, con %Ln año.</numerusform>
            <numerusform>%1 ha muerto de enfermedad, con %Ln años.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire! It is fought with water from wells.</source>
        <translation>¡Fuego! Se apaga con agua de los pozos.</translation>
    </message>
    <message>
        <source>A storm has struck. Stone stands it best.</source>
        <translation>Ha llegado un temporal. La piedra es lo que mejor aguanta.</translation>
    </message>
    <message>
        <source>Blight is in the crops.</source>
        <translation>Hay plaga en los cultivos.</translation>
    </message>
    <message>
        <source>Murrain is among the animals.</source>
        <translation>Hay peste entre los animales.</translation>
    </message>
    <message>
        <source>Disease is spreading. An infirmary would help.</source>
        <translation>Se extiende una epidemia. Una enfermería ayudaría.</translation>
    </message>
    <message>
        <source>%1 was born.</source>
        <translation>Ha nacido %1.</translation>
    </message>
    <message>
        <source>%1 has joined the town.</source>
        <translation>%1 se ha unido al pueblo.</translation>
    </message>
    <message>
        <source>%1 has come of age.</source>
        <translation>%1 ya es mayor de edad.</translation>
    </message>
    <message>
        <source>%1 has found a partner.</source>
        <translation>%1 ha encontrado pareja.</translation>
    </message>
    <message>
        <source>%1 has moved into a new home.</source>
        <translation>%1 se ha mudado a un nuevo hogar.</translation>
    </message>
    <message>
        <source>%1 is starving.</source>
        <translation>%1 pasa hambre.</translation>
    </message>
    <message>
        <source>%1 is freezing.</source>
        <translation>%1 se está helando.</translation>
    </message>
    <message>
        <source>%1 has fallen ill.</source>
        <translation>%1 ha enfermado.</translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation>%1 se ha recuperado.</translation>
    </message>
    <message>
        <source>%1 finished.</source>
        <translation>%1: obra terminada.</translation>
    </message>
    <message>
        <source>%1 pulled down.</source>
        <translation>%1: derribo terminado.</translation>
    </message>
    <message>
        <source>%1 destroyed.</source>
        <translation>%1: no queda nada en pie.</translation>
    </message>
    <message>
        <source>%1 damaged. Builders will mend it.</source>
        <translation>%1: hay daños. Los constructores los repararán.</translation>
    </message>
    <message>
        <source>%1: the fire is out.</source>
        <translation>%1: el fuego está apagado.</translation>
    </message>
    <message>
        <source>%1: frost took the crop before it was in.</source>
        <translation>%1: la helada llegó antes que la cosecha.</translation>
    </message>
    <message>
        <source>%1 worked out.</source>
        <translation>%1: yacimiento agotado.</translation>
    </message>
    <message>
        <source>%1: stage %2 stands.</source>
        <translation>%1: la fase %2 está en pie.</translation>
    </message>
    <message>
        <source>The beacon is lit! The town has done its great work.</source>
        <translation>¡El faro está encendido! El pueblo ha culminado su gran obra.</translation>
    </message>
    <message>
        <source>A merchant has moored at the dock.</source>
        <translation>Un mercader ha atracado en el muelle.</translation>
    </message>
    <message>
        <source>The merchant has sailed.</source>
        <translation>El mercader ha zarpado.</translation>
    </message>
    <message>
        <source>Bought %1.</source>
        <translation>Compra: %1.</translation>
    </message>
    <message>
        <source>A bargain was struck with the merchant.</source>
        <translation>Se ha cerrado un trato con el mercader.</translation>
    </message>
    <message numerus="yes">
        <source>%n newcomers ask to join the town.</source>
        <translation>
            <numerusform>%Ln forastero pide unirse al pueblo.</numerusform>
            <numerusform>%Ln forasteros piden unirse al pueblo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The newcomers have moved on.</source>
        <translation>Los forasteros han seguido su camino.</translation>
    </message>
    <message>
        <source>Food is running low.</source>
        <translation>Queda poca comida.</translation>
    </message>
    <message>
        <source>Firewood is running low.</source>
        <translation>Queda poca leña.</translation>
    </message>
    <message>
        <source>The last hearth has gone cold.</source>
        <translation>Se ha apagado el último hogar.</translation>
    </message>
</context>
<context>
    <name>EventsPanel</name>
    <message>
        <source>Kind of event</source>
        <translation>Tipo de suceso</translation>
    </message>
    <message>
        <source>Every kind</source>
        <translation>Todos los tipos</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>Search, such as born or died</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Only what is selected</source>
        <translation>Solo lo seleccionado</translation>
    </message>
    <message>
        <source>Births, deaths and finished buildings will be listed here.</source>
        <translation>Aquí aparecerán nacimientos, muertes y edificios terminados.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Suceso</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Sucesos</translation>
    </message>
</context>
<context>
    <name>FieldPlot</name>
    <message>
        <source>From tick</source>
        <translation>Desde el tick</translation>
    </message>
    <message>
        <source>To tick</source>
        <translation>Hasta el tick</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Running it again…</source>
        <translation>Repitiendo…</translation>
    </message>
    <message>
        <source>It does not exist in this range.</source>
        <translation>No existe en este intervalo.</translation>
    </message>
    <message>
        <source>%1 at tick %2
Click to go there</source>
        <translation>%1 en el tick %2
Haz clic para ir allí</translation>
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
        <translation>%1 en el tick %2</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Operación</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Ciclo</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” exists already. Write over it?</source>
        <translation>«%1» ya existe. ¿Sobrescribirlo?</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Place a gatherer</source>
        <translation>Coloca un recolector</translation>
    </message>
    <message>
        <source>Lay out a stockpile</source>
        <translation>Traza un depósito</translation>
    </message>
    <message>
        <source>Place cottages</source>
        <translation>Coloca cabañas</translation>
    </message>
    <message>
        <source>Place a woodcutter</source>
        <translation>Coloca una leñera</translation>
    </message>
    <message>
        <source>Logs must be split before they can warm a home.</source>
        <translation>Hay que partir los troncos para que calienten un hogar.</translation>
    </message>
    <message>
        <source>Place a barn</source>
        <translation>Coloca un almacén</translation>
    </message>
    <message>
        <source>Place a forester</source>
        <translation>Coloca un guarda forestal</translation>
    </message>
    <message>
        <source>A forester plants as well as fells, so the logs never run out.</source>
        <translation>Un guarda forestal tala y también planta, así nunca faltan troncos.</translation>
    </message>
    <message>
        <source>Before the winter</source>
        <translation>Antes del invierno</translation>
    </message>
    <message>
        <source>I know my way</source>
        <translation>Ya sé cómo va</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>The cart&apos;s food will not last. Click a goal to take its building in hand. A gatherer does best with forest all round it.</source>
        <translation>La comida del carro no durará. Haz clic en una meta para elegir su edificio. Un recolector rinde más rodeado de bosque.</translation>
    </message>
    <message>
        <source>Logs and stone need somewhere to lie. Drag it out near the cart.</source>
        <translation>Los troncos y la piedra necesitan un sitio. Trázalo cerca del carro.</translation>
    </message>
    <message>
        <source>Everyone needs a roof before the frost.</source>
        <translation>Todos necesitan un techo antes de las heladas.</translation>
    </message>
    <message>
        <source>Fell trees for logs</source>
        <translation>Tala árboles</translation>
    </message>
    <message>
        <source>The cart&apos;s logs will not build it all. Click this goal and drag over some trees. Speed up with the keys 1 to 5 while they work.</source>
        <translation>Los troncos del carro no bastarán. Haz clic en esta meta y arrastra sobre unos árboles. Acelera con las teclas 1 a 5 mientras trabajan.</translation>
    </message>
    <message>
        <source>Break rocks for stone</source>
        <translation>Pica rocas</translation>
    </message>
    <message>
        <source>Click this goal and drag over some grey rocks.</source>
        <translation>Haz clic en esta meta y arrastra sobre unas rocas grises.</translation>
    </message>
    <message>
        <source>Split firewood</source>
        <translation>Parte leña</translation>
    </message>
    <message>
        <source>The woodcutter does this once the yard is built and there are logs. Click a site to see what it is waiting for.</source>
        <translation>Lo hace el leñador cuando la leñera está construida y hay troncos. Haz clic en una obra para ver a qué espera.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Place a hunter</source>
        <translation>Coloca un cazador</translation>
    </message>
    <message>
        <source>One hut will not feed everyone. Deer keep to the woods, and give hides for coats as well as meat.</source>
        <translation>Una sola choza no alimentará a todos. Los ciervos viven en el bosque, y dan carne y pieles para abrigos.</translation>
    </message>
    <message>
        <source>The first goals are met. Heed the forecast about food, and plan a smithy and a tailor. The steward can always suggest the next step.</source>
        <translation>Has cumplido las primeras metas. Atiende a la previsión de comida, y planea una herrería y una sastrería. El intendente siempre puede sugerir el siguiente paso.</translation>
    </message>
    <message>
        <source>The cart takes nothing in, so gathered food has nowhere to go until a barn stands.</source>
        <translation>El carro no admite nada, así que la comida recogida no tiene dónde ir hasta que haya un almacén.</translation>
    </message>
</context>
<context>
    <name>FoundingDialog</name>
    <message>
        <source>Time runs only forward in this town, for good. It can still be saved.</source>
        <translation>En este pueblo el tiempo solo avanzará, para siempre. Aun así se puede guardar.</translation>
    </message>
    <message>
        <source>Found the town</source>
        <translation>Fundar el pueblo</translation>
    </message>
    <message>
        <source>No rewind: what happens, stands</source>
        <translation>Sin rebobinar: lo hecho, hecho está</translation>
    </message>
    <message>
        <source>With the rules in %1</source>
        <translation>Con las reglas de %1</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>not text: it holds zero bytes, as UTF-16 without a byte-order mark does</source>
        <translation>no es texto: contiene bytes nulos, como UTF-16 sin marca de orden de bytes</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1; ¿querías decir «%2»?</translation>
    </message>
    <message>
        <source>the tick moves only by waiting and seeking</source>
        <translation>el tick solo cambia al esperar o al saltar en el tiempo</translation>
    </message>
    <message>
        <source>it would break an invariant: %1</source>
        <translation>rompería una invariante: %1</translation>
    </message>
    <message>
        <source>%1: cannot write: %2</source>
        <translation>%1: no se puede escribir: %2</translation>
    </message>
    <message>
        <source>a section cannot be decompressed</source>
        <translation>una sección no se puede descomprimir</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>el archivo está truncado</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>this is not a Steading save or replay</source>
        <translation>no es una partida ni una repetición de Steading</translation>
    </message>
    <message>
        <source>the file is damaged: its header fails its checksum</source>
        <translation>el archivo está dañado: falla la suma de control de su cabecera</translation>
    </message>
    <message>
        <source>the file is damaged: a section fails its checksum</source>
        <translation>el archivo está dañado: falla la suma de control de una sección</translation>
    </message>
    <message>
        <source>the file is damaged: something follows its last section</source>
        <translation>el archivo está dañado: hay algo tras su última sección</translation>
    </message>
    <message>
        <source>cannot read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>its %1 cannot be used: %2</source>
        <translation>su parte «%1» no se puede usar: %2</translation>
    </message>
    <message>
        <source>it was written by a newer Steading (%1, format %2); this one reads up to format %3</source>
        <translation>lo escribió un Steading más reciente (%1, formato %2); este lee hasta el formato %3</translation>
    </message>
    <message>
        <source>it does not hold exactly one section for its %1</source>
        <translation>no contiene exactamente una sección para «%1»</translation>
    </message>
    <message>
        <source>its state and its history are of different ticks</source>
        <translation>su estado y su historial son de ticks distintos</translation>
    </message>
    <message>
        <source>its keyframes do not match its history</source>
        <translation>sus instantáneas no coinciden con su historial</translation>
    </message>
    <message>
        <source>first keyframe</source>
        <translation>primera instantánea</translation>
    </message>
    <message>
        <source>tick %1 is outside the history, which runs from %2 to %3</source>
        <translation>el tick %1 está fuera del historial, que va de %2 a %3</translation>
    </message>
    <message>
        <source>no history is being kept</source>
        <translation>no se está guardando ningún historial</translation>
    </message>
    <message>
        <source>there is no branch %1</source>
        <translation>no existe la rama %1</translation>
    </message>
    <message>
        <source>the branch being played cannot be deleted; go to another first</source>
        <translation>no se puede eliminar la rama en juego; ve antes a otra</translation>
    </message>
    <message>
        <source>there is no order %1</source>
        <translation>no existe la orden %1</translation>
    </message>
    <message>
        <source>an order can move only within the history, from tick %1 to %2</source>
        <translation>una orden solo se mueve dentro del historial, del tick %1 al %2</translation>
    </message>
    <message>
        <source>a keyframe is not of the tick that it claims</source>
        <translation>una instantánea no es del tick que indica</translation>
    </message>
    <message>
        <source>the log of a branch is out of order</source>
        <translation>el registro de una rama está desordenado</translation>
    </message>
    <message>
        <source>it was left at a place that is not in its history</source>
        <translation>se dejó en un punto que no está en su historial</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>se canceló</translation>
    </message>
    <message>
        <source>it is a save without history, so there is nothing to play again</source>
        <translation>es una partida sin historial, así que no hay nada que repetir</translation>
    </message>
    <message>
        <source>it was recorded by another simulation version (%1, in %2; this is %3), so it cannot be expected to repeat</source>
        <translation>se grabó con otra versión de la simulación (%1, en %2; esta es %3), así que no cabe esperar que se repita</translation>
    </message>
    <message>
        <source>that is off the map</source>
        <translation>eso está fuera del mapa</translation>
    </message>
    <message>
        <source>the rules have no such kind</source>
        <translation>las reglas no tienen ese tipo</translation>
    </message>
    <message>
        <source>that cannot be built</source>
        <translation>eso no se puede construir</translation>
    </message>
    <message>
        <source>it cannot have that size</source>
        <translation>no puede tener ese tamaño</translation>
    </message>
    <message>
        <source>the number is out of range</source>
        <translation>el número está fuera de rango</translation>
    </message>
    <message>
        <source>a name has 1 to 80 bytes and no control characters</source>
        <translation>un nombre tiene de 1 a 80 bytes y ningún carácter de control</translation>
    </message>
    <message>
        <source>that is in the water</source>
        <translation>eso está en el agua</translation>
    </message>
    <message>
        <source>another building is in the way</source>
        <translation>hay otro edificio en medio</translation>
    </message>
    <message>
        <source>a road is in the way</source>
        <translation>hay un camino en medio</translation>
    </message>
    <message>
        <source>it would block another building&apos;s door</source>
        <translation>bloquearía la puerta de otro edificio</translation>
    </message>
    <message>
        <source>it would close off land that people must be able to walk to</source>
        <translation>cerraría un terreno al que se debe poder llegar</translation>
    </message>
    <message>
        <source>its back must be to the water</source>
        <translation>debe dar la espalda al agua</translation>
    </message>
    <message>
        <source>its back must be to rising ground</source>
        <translation>debe dar la espalda a una ladera</translation>
    </message>
    <message>
        <source>the town can have only one</source>
        <translation>el pueblo solo puede tener uno</translation>
    </message>
    <message>
        <source>there is no legal site for it</source>
        <translation>no hay ningún sitio válido</translation>
    </message>
    <message>
        <source>there is nothing there that the order applies to</source>
        <translation>allí no hay nada a lo que aplicar la orden</translation>
    </message>
    <message>
        <source>there is no building there</source>
        <translation>allí no hay ningún edificio</translation>
    </message>
    <message>
        <source>the building is not finished</source>
        <translation>el edificio no está terminado</translation>
    </message>
    <message>
        <source>that building has no such setting</source>
        <translation>ese edificio no tiene ese ajuste</translation>
    </message>
    <message>
        <source>no merchant is at the dock</source>
        <translation>no hay ningún mercader en el muelle</translation>
    </message>
    <message>
        <source>the merchant does not have that</source>
        <translation>el mercader no tiene eso</translation>
    </message>
    <message>
        <source>nobody is asking to join</source>
        <translation>nadie pide unirse</translation>
    </message>
    <message>
        <source>there is no room for that</source>
        <translation>no hay sitio para eso</translation>
    </message>
    <message>
        <source>nothing: %1</source>
        <translation>nada: %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>%1 cells to %2</source>
        <translation>%1 casillas hasta %2</translation>
    </message>
    <message>
        <source>%1:%2: the limit on &apos;%3&apos; must be a number</source>
        <translation>%1:%2: el límite de «%3» debe ser un número</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a limit: write FIELD=MAX, such as tick_us.p95=100</source>
        <translation>«%1» no es un límite: escribe CAMPO=MAX, como tick_us.p95=100</translation>
    </message>
    <message>
        <source>the profile is damaged (%1)</source>
        <translation>el perfil está dañado (%1)</translation>
    </message>
    <message>
        <source>the profile is cut short</source>
        <translation>el perfil está truncado</translation>
    </message>
    <message>
        <source>not a Steading profile</source>
        <translation>no es un perfil de Steading</translation>
    </message>
    <message>
        <source>the profile was written by another version of Steading</source>
        <translation>el perfil es de otra versión de Steading</translation>
    </message>
    <message>
        <source>the profile is damaged (its tables do not agree)</source>
        <translation>el perfil está dañado (sus tablas no concuerdan)</translation>
    </message>
    <message>
        <source>the condition is too long</source>
        <translation>la condición es demasiado larga</translation>
    </message>
    <message>
        <source>&apos;and&apos; or &apos;or&apos;</source>
        <translation>«and» u «or»</translation>
    </message>
    <message>
        <source>expected %1, not &apos;%2&apos;</source>
        <translation>se esperaba %1, no «%2»</translation>
    </message>
    <message>
        <source>expected %1 after &apos;%2&apos;</source>
        <translation>se esperaba %1 tras «%2»</translation>
    </message>
    <message>
        <source>a field</source>
        <translation>un campo</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>un valor</translation>
    </message>
    <message>
        <source>one of == != &lt; &lt;= &gt; &gt;=</source>
        <translation>uno de == != &lt; &lt;= &gt; &gt;=</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 está vacío</translation>
    </message>
    <message>
        <source>%1 refers to nothing</source>
        <translation>%1 no remite a nada</translation>
    </message>
    <message>
        <source>%1 is not a %2</source>
        <translation>%1 no es del tipo %2</translation>
    </message>
    <message>
        <source>%1 is not a list, so &apos;%2&apos; cannot follow it</source>
        <translation>%1 no es una lista, así que no puede seguirle «%2»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an index</source>
        <translation>«%1» no es un índice</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>%1[%2] (gone, generation %3)</source>
        <translation>%1[%2] (ya no existe, generación %3)</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>filas: %1</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>elementos: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither &apos;none&apos; nor a row of %2</source>
        <translation>«%1» no es «none» ni una fila de %2</translation>
    </message>
    <message>
        <source>its table</source>
        <translation>su tabla</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>no existe %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of %2</source>
        <translation>«%1» no está entre %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number</source>
        <translation>«%1» no es un número entero</translation>
    </message>
    <message>
        <source>%1 is out of this field&apos;s range</source>
        <translation>%1 está fuera del rango de este campo</translation>
    </message>
    <message>
        <source>only a single number, word or text can be set</source>
        <translation>solo se puede fijar un número, una palabra o un texto</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a %2; choose from %3</source>
        <translation>«%1» no vale como %2; elige entre %3</translation>
    </message>
    <message>
        <source>size of map</source>
        <translation>tamaño de mapa</translation>
    </message>
    <message>
        <source>setting for disasters</source>
        <translation>ajuste de desastres</translation>
    </message>
    <message>
        <source>size of town</source>
        <translation>tamaño de pueblo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the town&apos;s name: %2</source>
        <translation>el pueblo no puede llamarse «%1»: %2</translation>
    </message>
    <message>
        <source>an invariant is broken at tick %1: %2</source>
        <translation>hay una invariante rota en el tick %1: %2</translation>
    </message>
    <message>
        <source>tick %1 is not in this branch&apos;s history</source>
        <translation>el tick %1 no está en el historial de esta rama</translation>
    </message>
    <message>
        <source>Places a site by its least corner, or nearest to the centre</source>
        <translation>Coloca una obra por su esquina menor, o lo más cerca del centro</translation>
    </message>
    <message>
        <source>Plans a road or a bridge</source>
        <translation>Traza un camino o un puente</translation>
    </message>
    <message>
        <source>Drops the part of a road that is not built yet</source>
        <translation>Descarta el tramo de camino aún sin construir</translation>
    </message>
    <message>
        <source>Marks land to be cleared</source>
        <translation>Marca terreno para despejar</translation>
    </message>
    <message>
        <source>Takes the marks off again</source>
        <translation>Quita las marcas</translation>
    </message>
    <message>
        <source>Pulls down the buildings and roads in an area</source>
        <translation>Derriba los edificios y caminos de una zona</translation>
    </message>
    <message>
        <source>Calls off demolition</source>
        <translation>Cancela el derribo</translation>
    </message>
    <message>
        <source>Puts the work in an area first</source>
        <translation>Da prioridad al trabajo de una zona</translation>
    </message>
    <message>
        <source>Sets how many follow a trade</source>
        <translation>Fija cuántos ejercen un oficio</translation>
    </message>
    <message>
        <source>Sets how many work at a building</source>
        <translation>Fija cuántos trabajan en un edificio</translation>
    </message>
    <message>
        <source>Pauses a site or a workplace</source>
        <translation>Pausa una obra o un lugar de trabajo</translation>
    </message>
    <message>
        <source>Chooses what a workshop makes</source>
        <translation>Elige qué elabora un taller</translation>
    </message>
    <message>
        <source>Chooses what a field or an orchard grows</source>
        <translation>Elige qué crece en un campo o un huerto</translation>
    </message>
    <message>
        <source>Chooses what a pasture keeps</source>
        <translation>Elige qué cría un pasto</translation>
    </message>
    <message>
        <source>Sets the stock at which making a good stops</source>
        <translation>Fija las existencias con las que cesa la producción</translation>
    </message>
    <message>
        <source>Keeps goods at the dock to pay merchants with</source>
        <translation>Guarda bienes en el muelle para pagar a los mercaderes</translation>
    </message>
    <message>
        <source>Buys from every merchant up to this stock</source>
        <translation>Compra a cada mercader hasta estas existencias</translation>
    </message>
    <message>
        <source>Buys from the merchant at the dock</source>
        <translation>Compra al mercader del muelle</translation>
    </message>
    <message>
        <source>Buys seed from the merchant</source>
        <translation>Compra semillas al mercader</translation>
    </message>
    <message>
        <source>Buys a breeding pair from the merchant</source>
        <translation>Compra una pareja de cría al mercader</translation>
    </message>
    <message>
        <source>Answers the newcomers who ask to join</source>
        <translation>Responde a los forasteros que piden unirse</translation>
    </message>
    <message>
        <source>Switches one disaster on or off</source>
        <translation>Activa o desactiva un desastre</translation>
    </message>
    <message>
        <source>Names the town</source>
        <translation>Da nombre al pueblo</translation>
    </message>
    <message>
        <source>Staging: adds people</source>
        <translation>Montaje: añade habitantes</translation>
    </message>
    <message>
        <source>Staging: puts goods in the stores</source>
        <translation>Montaje: pone bienes en los almacenes</translation>
    </message>
    <message>
        <source>Staging: finishes a site at once</source>
        <translation>Montaje: termina una obra al instante</translation>
    </message>
    <message>
        <source>Staging: strikes near a cell</source>
        <translation>Montaje: golpea cerca de una casilla</translation>
    </message>
    <message>
        <source>Staging: sends a merchant to the nearest dock</source>
        <translation>Montaje: envía un mercader al muelle más cercano</translation>
    </message>
    <message>
        <source>Names citizens[N]</source>
        <translation>Da nombre a citizens[N]</translation>
    </message>
    <message>
        <source>Staging: sets the weather, with rain and wind in percent</source>
        <translation>Montaje: fija el tiempo, con lluvia y viento en porcentaje</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong here; write: %2 %3</source>
        <translation>«%1» no va aquí; escribe: %2 %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs more; write: %2 %3</source>
        <translation>«%1» necesita más; escribe: %2 %3</translation>
    </message>
    <message>
        <source>%1; expected one of %2</source>
        <translation>%1; se esperaba una de %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number that fits in 32 bits</source>
        <translation>«%1» no es un entero que quepa en 32 bits</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a size like 9x9</source>
        <translation>«%1» no es un tamaño como 9x9</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an order</source>
        <translation>«%1» no es una orden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a field: %2</source>
        <translation>«%1» no es un campo: %2</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>un texto</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of those is more ticks than 32 bits hold</source>
        <translation>«%1» son más ticks de los que caben en 32 bits</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>una condición</translation>
    </message>
    <message>
        <source>a cell&apos;s x</source>
        <translation>la x de una casilla</translation>
    </message>
    <message>
        <source>a cell&apos;s y</source>
        <translation>la y de una casilla</translation>
    </message>
    <message>
        <source>an angle in degrees</source>
        <translation>un ángulo en grados</translation>
    </message>
    <message>
        <source>a zoom</source>
        <translation>un zoom</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a zoom: that is above 0</source>
        <translation>«%1» no es un zoom: debe ser mayor que 0</translation>
    </message>
    <message>
        <source>a speed</source>
        <translation>una velocidad</translation>
    </message>
    <message>
        <source>Edits one field of the state, as a logged order</source>
        <translation>Edita un campo del estado, como orden registrada</translation>
    </message>
    <message>
        <source>Gives that order again</source>
        <translation>Vuelve a dar esa orden</translation>
    </message>
    <message>
        <source>Lets the automatic player give orders</source>
        <translation>Deja que el jugador automático dé órdenes</translation>
    </message>
    <message>
        <source>Checks the invariants after each order and every 600 ticks, or once</source>
        <translation>Comprueba las invariantes tras cada orden y cada 600 ticks, o una vez</translation>
    </message>
    <message>
        <source>Runs for exactly that long</source>
        <translation>Avanza exactamente ese tiempo</translation>
    </message>
    <message>
        <source>a length of time</source>
        <translation>una duración</translation>
    </message>
    <message>
        <source>Goes to the start of that tick, before its orders</source>
        <translation>Va al inicio de ese tick, antes de sus órdenes</translation>
    </message>
    <message>
        <source>a tick</source>
        <translation>un tick</translation>
    </message>
    <message>
        <source>Adds the summary to the marks</source>
        <translation>Añade el resumen a las marcas</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>Names this tick on the timeline</source>
        <translation>Da nombre a este tick en la cronología</translation>
    </message>
    <message>
        <source>Ends the run with status 1 unless it holds</source>
        <translation>Termina con estado 1 si no se cumple</translation>
    </message>
    <message>
        <source>Shows a field, or the summary</source>
        <translation>Muestra un campo, o el resumen</translation>
    </message>
    <message>
        <source>Writes a save, with the history if that is being kept</source>
        <translation>Guarda la partida, con el historial si lo hay</translation>
    </message>
    <message>
        <source>a file name</source>
        <translation>un nombre de archivo</translation>
    </message>
    <message>
        <source>Writes a replay of the current branch</source>
        <translation>Escribe una repetición de la rama actual</translation>
    </message>
    <message>
        <source>Replaces the game with a save or a replay</source>
        <translation>Sustituye la partida por una guardada o una repetición</translation>
    </message>
    <message>
        <source>Jumps the camera to a cell</source>
        <translation>Lleva la cámara a una casilla</translation>
    </message>
    <message>
        <source>Sets the ticks an update; 0 pauses once the script is over</source>
        <translation>Fija los ticks por ciclo; 0 pausa al acabar el script</translation>
    </message>
    <message>
        <source>Writes a PNG of the window, or under capture of the view</source>
        <translation>Escribe un PNG de la ventana, o de la vista con capture</translation>
    </message>
    <message>
        <source>Lists the verbs</source>
        <translation>Enumera los verbos</translation>
    </message>
    <message>
        <source>Ends the run</source>
        <translation>Termina la ejecución</translation>
    </message>
    <message>
        <source>an order must follow &apos;%1&apos;</source>
        <translation>tras «%1» debe ir una orden</translation>
    </message>
    <message>
        <source>Goes on even if the step is refused</source>
        <translation>Continúa aunque se rechace el paso</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was refused: %2</source>
        <translation>se ha rechazado «%1»: %2</translation>
    </message>
    <message>
        <source>time ends at tick %1</source>
        <translation>el tiempo acaba en el tick %1</translation>
    </message>
    <message>
        <source>expected %1, but at tick %2 %3</source>
        <translation>se esperaba %1, pero en el tick %2: %3</translation>
    </message>
    <message>
        <source>the quotation mark of %1 is never closed</source>
        <translation>las comillas de %1 no se cierran</translation>
    </message>
    <message>
        <source>%1 must follow &apos;%2&apos;</source>
        <translation>tras «%2» debe ir %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>una de %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not %2</source>
        <translation>«%1» no es %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not %2: that is a whole number from 0 to %3</source>
        <translation>«%1» no es %2: debe ser un entero de 0 a %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is more than &apos;%2&apos; takes</source>
        <translation>«%1» es más de lo que admite «%2»</translation>
    </message>
    <message>
        <source>stopped at tick %1</source>
        <translation>detenido en el tick %1</translation>
    </message>
    <message>
        <source>done, at tick %1</source>
        <translation>hecho, en el tick %1</translation>
    </message>
    <message>
        <source>%1 is not a single number</source>
        <translation>%1 no es un solo número</translation>
    </message>
    <message>
        <source>%1: cannot write the journal, so a crash would lose the play since the last save</source>
        <translation>%1: no se puede escribir el diario, así que un fallo haría perder lo jugado desde el último guardado</translation>
    </message>
    <message>
        <source>a script is running, and time moves only as it says</source>
        <translation>hay un script en marcha y solo él mueve el tiempo</translation>
    </message>
    <message>
        <source>the ground has an impossible size</source>
        <translation>el terreno tiene un tamaño imposible</translation>
    </message>
    <message>
        <source>the ground&apos;s cells do not match its size</source>
        <translation>las casillas del terreno no coinciden con su tamaño</translation>
    </message>
    <message>
        <source>the ground has an unknown kind of land</source>
        <translation>el terreno tiene un tipo de suelo desconocido</translation>
    </message>
    <message>
        <source>the river runs off the map</source>
        <translation>el río se sale del mapa</translation>
    </message>
    <message>
        <source>is more than one person can carry</source>
        <translation>es más de lo que puede llevar una persona</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>must name a good</source>
        <translation>debe nombrar un bien</translation>
    </message>
    <message>
        <source>must name a trade other than labourer or builder</source>
        <translation>debe nombrar un oficio distinto de labourer o builder</translation>
    </message>
    <message>
        <source>must be something that has a yield</source>
        <translation>debe ser algo que rinda</translation>
    </message>
    <message>
        <source>must name a recipe</source>
        <translation>debe nombrar una receta</translation>
    </message>
    <message>
        <source>must be false, since the work is done on its cells</source>
        <translation>debe ser false, pues se trabaja sobre sus casillas</translation>
    </message>
    <message>
        <source>must lie between min_size and max_size</source>
        <translation>debe estar entre min_size y max_size</translation>
    </message>
    <message>
        <source>its upgrade must have the same size and be as solid</source>
        <translation>su mejora debe tener el mismo tamaño y la misma solidez</translation>
    </message>
    <message>
        <source>a key has only lower-case letters, digits and underscores</source>
        <translation>una clave solo tiene minúsculas, cifras y guiones bajos</translation>
    </message>
    <message>
        <source>there can be at most %1 %2</source>
        <translation>puede haber como máximo %1 %2</translation>
    </message>
    <message>
        <source>must have from 1 to 16 verbs</source>
        <translation>debe tener de 1 a 16 verbos</translation>
    </message>
    <message>
        <source>can have &apos;finish&apos; only at the end</source>
        <translation>solo puede tener «finish» al final</translation>
    </message>
    <message>
        <source>must have from 1 to 256 names</source>
        <translation>debe tener de 1 a 256 nombres</translation>
    </message>
    <message>
        <source>the folder has no .toml file</source>
        <translation>la carpeta no tiene ningún archivo .toml</translation>
    </message>
    <message>
        <source>must be a table</source>
        <translation>debe ser una tabla</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>debe ser un entero de %1 a %2</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>debe ser texto entre comillas</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>debe ser true o false</translation>
    </message>
    <message>
        <source>must be [width, depth], each from 1 to %1</source>
        <translation>debe ser [ancho, fondo], cada uno de 1 a %1</translation>
    </message>
    <message>
        <source>may name at most 1 good</source>
        <translation>puede nombrar como máximo 1 bien</translation>
    </message>
    <message>
        <source>may name at most %1 goods</source>
        <translation>puede nombrar como máximo %1 bienes</translation>
    </message>
    <message>
        <source>is not a key that belongs here</source>
        <translation>no es una clave que vaya aquí</translation>
    </message>
    <message>
        <source>%1; there are %2</source>
        <translation>%1; existen %2</translation>
    </message>
    <message>
        <source>is not the code of a language, like de or pt_BR</source>
        <translation>no es un código de idioma, como de o pt_BR</translation>
    </message>
    <message>
        <source>%1: not a readable PNG: %2</source>
        <translation>%1: no es un PNG legible: %2</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>está truncado</translation>
    </message>
    <message>
        <source>the land has no room for a ready-made town</source>
        <translation>el terreno no tiene sitio para un pueblo ya hecho</translation>
    </message>
    <message>
        <source>position</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>age</source>
        <translation>edad</translation>
    </message>
    <message>
        <source>activity</source>
        <translation>actividad</translation>
    </message>
    <message>
        <source>doing</source>
        <translation>haciendo</translation>
    </message>
    <message>
        <source>route</source>
        <translation>trayecto</translation>
    </message>
    <message>
        <source>%1 (now)</source>
        <translation>%1 (ahora)</translation>
    </message>
    <message>
        <source>%1 (done)</source>
        <translation>%1 (hecho)</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>El disco está lleno</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>El sistema de archivos es de solo lectura</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Es una carpeta</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>No es una carpeta</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>El archivo es demasiado grande</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Se ha superado la cuota de disco</translation>
    </message>
    <message>
        <source>this game is played without rewinding</source>
        <translation>esta partida se juega sin rebobinar</translation>
    </message>
    <message>
        <source>there is no scenario &apos;%1&apos;</source>
        <translation>no existe el escenario «%1»</translation>
    </message>
    <message>
        <source>%1: it is played without its goals: %2</source>
        <translation>%1: se juega sin sus metas: %2</translation>
    </message>
    <message>
        <source>is not a figure of a town</source>
        <translation>no es una cifra de un pueblo</translation>
    </message>
    <message>
        <source>give either this or at_most</source>
        <translation>indica esto o at_most</translation>
    </message>
    <message>
        <source>is chosen by a ready-made town</source>
        <translation>lo elige un pueblo ya hecho</translation>
    </message>
    <message>
        <source>needs one with at_least, or else hold = true</source>
        <translation>necesita uno con at_least, o bien hold = true</translation>
    </message>
    <message>
        <source>is not the key of a scenario</source>
        <translation>no es la clave de un escenario</translation>
    </message>
    <message>
        <source>needs one with at_least, or else a scenario</source>
        <translation>necesita uno con at_least, o bien un escenario</translation>
    </message>
    <message>
        <source>a key has lower-case letters, digits and underscores</source>
        <translation>una clave tiene minúsculas, cifras y guiones bajos</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a scenario; choose from %2</source>
        <translation>«%1» no es un escenario; elige entre %2</translation>
    </message>
    <message>
        <source>the founding was given up</source>
        <translation>se abandonó la fundación</translation>
    </message>
    <message>
        <source>%1: larger than the limit of %2 MiB</source>
        <translation>%1: supera el límite de %2 MiB</translation>
    </message>
    <message>
        <source>a section is malformed, or unpacks to more than the limit of %1 MiB</source>
        <translation>una sección está mal formada, o descomprimida supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 sections</source>
        <translation>supera el límite de %1 secciones</translation>
    </message>
    <message>
        <source>the profile unpacks to more than the limit of %1 MiB</source>
        <translation>el perfil descomprimido supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 bytes</source>
        <translation>la línea supera el límite de %1 bytes</translation>
    </message>
    <message>
        <source>the line is not UTF-8; save the script in that encoding</source>
        <translation>la línea no es UTF-8; guarda el script con esa codificación</translation>
    </message>
    <message>
        <source>%1 x %2 is over the limit of %3 pixels a side, or %4 in all</source>
        <translation>%1 x %2 supera el límite de %3 píxeles por lado, o %4 en total</translation>
    </message>
    <message>
        <source>there is not enough memory to read it</source>
        <translation>no hay memoria suficiente para leerlo</translation>
    </message>
    <message>
        <source>%1: it was not written, since it could not be loaded again: %2</source>
        <translation>%1: no se ha escrito, porque no podría volver a cargarse: %2</translation>
    </message>
    <message>
        <source>that order lies in an older epoch, which cannot be played again</source>
        <translation>esa orden pertenece a una época anterior, que no puede volver a jugarse</translation>
    </message>
    <message>
        <source>the keyframe of tick %1 cannot be used: %2</source>
        <translation>la instantánea del tick %1 no puede usarse: %2</translation>
    </message>
    <message>
        <source>%1: schema: must be a whole number from 1 to %2</source>
        <translation>%1: schema: debe ser un número entero de 1 a %2</translation>
    </message>
    <message>
        <source>%1: it was written for a newer Steading (schema %2); this one reads up to schema %3</source>
        <translation>%1: se escribió para un Steading más reciente (esquema %2); este lee hasta el esquema %3</translation>
    </message>
    <message>
        <source>time has passed, so it cannot be undone</source>
        <translation>ha pasado el tiempo, así que no se puede deshacer</translation>
    </message>
    <message>
        <source>it has been changed since</source>
        <translation>se ha cambiado desde entonces</translation>
    </message>
    <message>
        <source>the work has been done already</source>
        <translation>el trabajo ya está hecho</translation>
    </message>
    <message>
        <source>what the order was about is gone</source>
        <translation>aquello a lo que se refería la orden ya no existe</translation>
    </message>
    <message>
        <source>the old building has been pulled down</source>
        <translation>el edificio antiguo se ha demolido</translation>
    </message>
    <message>
        <source>what grew there has been ploughed under</source>
        <translation>lo que crecía allí se ha enterrado con el arado</translation>
    </message>
    <message>
        <source>the animals have been turned out of the pasture</source>
        <translation>los animales se han sacado del pasto</translation>
    </message>
    <message>
        <source>the merchant takes nothing back</source>
        <translation>el mercader no admite devoluciones</translation>
    </message>
    <message>
        <source>the newcomers have had their answer</source>
        <translation>los forasteros ya tienen su respuesta</translation>
    </message>
    <message>
        <source>what a tester&apos;s order staged has taken its course</source>
        <translation>lo que provocó una orden de prueba ya ha seguido su curso</translation>
    </message>
    <message>
        <source>%1: the town and its history are open, but not what follows them in the file: %2. The file is unchanged</source>
        <translation>%1: el pueblo y su historial están abiertos, pero no lo que les sigue en el archivo: %2. El archivo no ha cambiado</translation>
    </message>
    <message>
        <source>%1: the town and its history are open, but some keyframes were left out: %2. The file is unchanged</source>
        <translation>%1: el pueblo y su historial están abiertos, pero se han omitido algunas instantáneas: %2. El archivo no ha cambiado</translation>
    </message>
    <message>
        <source>%1: the town is open, but its orders, branches and bookmarks were left out: %2. The file is unchanged</source>
        <translation>%1: el pueblo está abierto, pero se han omitido sus órdenes, ramas y marcadores: %2. El archivo no ha cambiado</translation>
    </message>
    <message>
        <source>%1: the town is open, but its orders, branches, bookmarks and chronicle were left out: %2. The file is unchanged</source>
        <translation>%1: el pueblo está abierto, pero se han omitido sus órdenes, ramas, marcadores y crónica: %2. El archivo no ha cambiado</translation>
    </message>
    <message>
        <source>tick %1 lies in an older epoch, which can be seen only at its keyframes; this is tick %2</source>
        <translation>el tick %1 pertenece a una época anterior, visible solo en sus instantáneas; este es el tick %2</translation>
    </message>
    <message>
        <source>the town cannot take up this release&apos;s rules: %1</source>
        <translation>el pueblo no puede adoptar las reglas de esta versión: %1</translation>
    </message>
    <message>
        <source>%1: %2 would write over the file that %3 reads</source>
        <translation>%1: %2 sobrescribiría el archivo que lee %3</translation>
    </message>
    <message>
        <source>%1: %2 would write over the file that %3 writes</source>
        <translation>%1: %2 sobrescribiría el archivo que escribe %3</translation>
    </message>
    <message>
        <source>%1: it holds another game than the one being played, so it is left as it is</source>
        <translation>%1: contiene una partida distinta de la que está en curso, así que se deja como está</translation>
    </message>
    <message>
        <source>%1: a part of it could not be read, and writing over it would lose that part</source>
        <translation>%1: una parte no se pudo leer, y se perdería al sobrescribirlo</translation>
    </message>
    <message>
        <source>%1: it is no save or replay, so a script may not write over it</source>
        <translation>%1: no es una partida guardada ni una repetición, así que un script no puede sobrescribirlo</translation>
    </message>
    <message>
        <source>%1: it is no PNG picture, so a script may not write over it</source>
        <translation>%1: no es una imagen PNG, así que un script no puede sobrescribirlo</translation>
    </message>
    <message>
        <source>%1: a script may not write outside the working folder, unless --allow-writes names the place</source>
        <translation>%1: un script no puede escribir fuera de la carpeta de trabajo, salvo que --allow-writes indique el lugar</translation>
    </message>
    <message>
        <source>%1: cannot read: %2</source>
        <translation>%1: no se puede leer: %2</translation>
    </message>
    <message>
        <source>%1: it was saved from the window, or cannot be read, so a script may not write over it, unless --allow-writes names the place</source>
        <translation>%1: se guardó desde la ventana o no puede leerse, así que un script no puede sobrescribirlo salvo que --allow-writes nombre el lugar</translation>
    </message>
    <message>
        <source>the game was written to %1 instead</source>
        <translation>la partida se ha escrito en %1 en su lugar</translation>
    </message>
    <message>
        <source>interrupted at tick %1</source>
        <translation>interrumpido en el tick %1</translation>
    </message>
    <message>
        <source>%1 has a backslash that begins no known escape</source>
        <translation>%1 tiene una barra invertida que no inicia ninguna secuencia de escape conocida</translation>
    </message>
    <message>
        <source>tick %1 lies in an older epoch, which cannot be played again</source>
        <translation>el tick %1 pertenece a una época anterior, que no puede volver a jugarse</translation>
    </message>
    <message>
        <source>%1: only a part of it could be opened, so it is not written over</source>
        <translation>%1: solo se pudo abrir en parte, así que no se sobrescribe</translation>
    </message>
    <message>
        <source>the town could not be saved: %1</source>
        <translation>no se ha podido guardar el pueblo: %1</translation>
    </message>
    <message>
        <source>work in the background was given up: %1</source>
        <translation>se ha abandonado una tarea en segundo plano: %1</translation>
    </message>
    <message>
        <source>this town has no quick save yet</source>
        <translation>este pueblo aún no tiene guardado rápido</translation>
    </message>
    <message>
        <source>%1; the town is in %2</source>
        <translation>%1; el pueblo está en %2</translation>
    </message>
    <message>
        <source>Takes the last order back</source>
        <translation>Retira la última orden</translation>
    </message>
    <message>
        <source>the building would not have the size of its kind</source>
        <translation>el edificio no tendría el tamaño de su tipo</translation>
    </message>
    <message>
        <source>not text: it is marked as UTF-16, but a character is damaged or cut short</source>
        <translation>no es texto: el archivo está marcado como UTF-16, pero un carácter está dañado o cortado</translation>
    </message>
    <message>
        <source>%1: cannot write: it is not a plain file</source>
        <translation>%1: no se puede escribir: no es un archivo normal</translation>
    </message>
    <message>
        <source>is the name of one of a citizen&apos;s other memories</source>
        <translation>es el nombre de otro recuerdo de un habitante</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a climate; choose from %2</source>
        <translation>«%1» no es un clima; elige entre %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a start; choose from %2</source>
        <translation>«%1» no es un comienzo; elige entre %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>it was interrupted before it failed</source>
        <translation>se interrumpió antes de fallar</translation>
    </message>
    <message>
        <source>the expectation holds all through it</source>
        <translation>la expectativa se cumple de principio a fin</translation>
    </message>
    <message>
        <source>it breaks no invariant</source>
        <translation>no rompe ningún invariante</translation>
    </message>
    <message>
        <source>%1:%2: a line may hold at most %3 dots, so that keys cannot nest too deeply</source>
        <translation>%1:%2: una línea puede tener como máximo %3 puntos, para que las claves no se aniden demasiado</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Operación no permitida</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>El nombre del archivo es demasiado largo</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Error de entrada/salida</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>No hay memoria suficiente</translation>
    </message>
    <message>
        <source>needs the rest of its name, all in quotes, like &quot;stock.log&quot;</source>
        <translation>necesita el resto de su nombre, todo entre comillas, como &quot;stock.log&quot;</translation>
    </message>
    <message>
        <source>the save that it goes on from is not beside it</source>
        <translation>la partida que continúa no está a su lado</translation>
    </message>
    <message>
        <source>it holds no order</source>
        <translation>no contiene ninguna orden</translation>
    </message>
    <message>
        <source>summary</source>
        <translation>resumen</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>reglas</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>terreno</translation>
    </message>
    <message>
        <source>state</source>
        <translation>estado</translation>
    </message>
    <message>
        <source>history</source>
        <translation>historial</translation>
    </message>
    <message>
        <source>keyframes</source>
        <translation>instantáneas</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>perfil</translation>
    </message>
    <message>
        <source>report</source>
        <translation>informe</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>terreno</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2: %3</translation>
    </message>
    <message>
        <source>%1 has no &apos;%2&apos;</source>
        <translation>%1 no tiene «%2»</translation>
    </message>
    <message>
        <source>%1 has no field &apos;%2&apos;</source>
        <translation>%1 no tiene el campo «%2»</translation>
    </message>
    <message>
        <source>cannot draw without a window: %1. Installing Mesa (libegl1, libegl-mesa0 and libgl1-mesa-dri) provides OpenGL even without a graphics card.</source>
        <translation>no se puede dibujar sin ventana: %1. Instalar Mesa (libegl1, libegl-mesa0 y libgl1-mesa-dri) proporciona OpenGL incluso sin tarjeta gráfica.</translation>
    </message>
    <message>
        <source>this machine has no surfaceless EGL</source>
        <translation>esta máquina no tiene EGL sin superficie</translation>
    </message>
    <message>
        <source>EGL found no OpenGL driver</source>
        <translation>EGL no ha encontrado ningún controlador de OpenGL</translation>
    </message>
    <message>
        <source>the driver does not offer OpenGL 3.3</source>
        <translation>el controlador no ofrece OpenGL 3.3</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw a picture of that size</source>
        <translation>el controlador gráfico no puede dibujar una imagen de ese tamaño</translation>
    </message>
    <message>
        <source>Steading needs OpenGL 3.3, but the graphics driver offers &quot;%1&quot;. Installing Mesa (libgl1-mesa-dri) provides it even without a graphics card.</source>
        <translation>Steading necesita OpenGL 3.3, pero el controlador gráfico ofrece «%1». Instalar Mesa (libgl1-mesa-dri) lo proporciona incluso sin tarjeta gráfica.</translation>
    </message>
    <message>
        <source>%1 cannot draw a picture of %2 x %3 at %4 quality and a render scale of %5</source>
        <translation>%1 no puede dibujar una imagen de %2 x %3 con calidad %4 y una escala de renderizado de %5</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>there can be at most %1 columns</source>
        <translation>puede haber como máximo %1 columnas</translation>
    </message>
    <message>
        <source>must be a list of words, like [&quot;one&quot;, &quot;two&quot;]</source>
        <translation>debe ser una lista de palabras, como [&quot;one&quot;, &quot;two&quot;]</translation>
    </message>
    <message>
        <source>must be a table of goods, like { log = 4 }</source>
        <translation>debe ser una tabla de bienes, como { log = 4 }</translation>
    </message>
    <message>
        <source>there is no &apos;%1&apos;</source>
        <translation>no existe «%1»</translation>
    </message>
    <message>
        <source>rules: %1</source>
        <translation>reglas: %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither in the summary nor in the state</source>
        <translation>«%1» no está ni en el resumen ni en el estado</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a verb</source>
        <translation>«%1» no es un verbo</translation>
    </message>
    <message>
        <source>there is no order to undo</source>
        <translation>no hay ninguna orden que deshacer</translation>
    </message>
    <message>
        <source>there is no order to redo</source>
        <translation>no hay ninguna orden que rehacer</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>more than the limit of %1 steps</source>
        <translation>más del límite de %1 pasos</translation>
    </message>
    <message>
        <source>the town has no seed for that crop; merchants sell it</source>
        <translation>el pueblo no tiene semillas de ese cultivo; los mercaderes las venden</translation>
    </message>
    <message>
        <source>unknown word &apos;%1&apos;</source>
        <translation>palabra desconocida «%1»</translation>
    </message>
    <message>
        <source>%1: a WAV file cannot hold more than six hours</source>
        <translation>%1: un archivo WAV no puede contener más de seis horas</translation>
    </message>
    <message>
        <source>The game did not stay at that frame&apos;s tick.</source>
        <translation>La partida no se quedó en el tick de ese fotograma.</translation>
    </message>
    <message>
        <source>the ground is too steep; try flatter land</source>
        <translation>el terreno es demasiado empinado; prueba en uno más llano</translation>
    </message>
    <message>
        <source>its door would be blocked; turn it</source>
        <translation>su puerta quedaría bloqueada; gíralo</translation>
    </message>
    <message>
        <source>its back must be to the river, where boats can come</source>
        <translation>debe dar la espalda al río, adonde pueden llegar los barcos</translation>
    </message>
    <message>
        <source>the goods at the dock do not cover the price; offer more goods</source>
        <translation>los bienes del muelle no cubren el precio; ofrece más bienes</translation>
    </message>
    <message>
        <source>it has been built already; demolish it instead</source>
        <translation>ya está construido; derríbalo en su lugar</translation>
    </message>
    <message>
        <source>rules: %1.%2: is missing</source>
        <translation>reglas: %1.%2: falta</translation>
    </message>
    <message>
        <source>%1: cannot write: the path %2 is not UTF-8</source>
        <translation>%1: no se puede escribir: la ruta %2 no está en UTF-8</translation>
    </message>
    <message>
        <source>must be a job whose steps end in &apos;finish&apos;, or the need is never met</source>
        <translation>debe ser una tarea cuyos pasos terminen en «finish»; si no, la necesidad nunca se cubre</translation>
    </message>
    <message>
        <source>must be a job without the step &apos;take&apos;, since a need uses its goods where they lie</source>
        <translation>debe ser una tarea sin el paso «take», pues una necesidad consume sus bienes donde están</translation>
    </message>
    <message>
        <source>must be a job with the step &apos;go_to_source&apos;, since the need uses goods</source>
        <translation>debe ser una tarea con el paso «go_to_source», pues la necesidad consume bienes</translation>
    </message>
    <message>
        <source>must be a job with the step &apos;go_to_site&apos;, since the need uses no goods</source>
        <translation>debe ser una tarea con el paso «go_to_site», pues la necesidad no consume bienes</translation>
    </message>
    <message>
        <source>is the service of no building, so the need is never met</source>
        <translation>no es el servicio de ningún edificio, así que la necesidad nunca se cubre</translation>
    </message>
    <message>
        <source>has no building with the need&apos;s goods among its supplies, so the need is never met</source>
        <translation>no tiene ningún edificio con los bienes de la necesidad entre sus «supplies», así que la necesidad nunca se cubre</translation>
    </message>
    <message>
        <source>fits nobody, since a citizen must be all of these at once</source>
        <translation>no se ajusta a nadie, pues un habitante debe ser todo esto a la vez</translation>
    </message>
    <message>
        <source>Rebuilds a building as the better kind, once that can be done</source>
        <translation>Reconstruye un edificio como el tipo mejor, en cuanto sea posible</translation>
    </message>
    <message>
        <source>the ground there is worked out</source>
        <translation>el yacimiento está agotado ahí</translation>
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
        <translation>Se construye con %1.</translation>
    </message>
    <message>
        <source>Trade: %1.</source>
        <translation>Oficio: %1.</translation>
    </message>
    <message>
        <source>Uses %1.</source>
        <translation>Consume %1.</translation>
    </message>
    <message>
        <source>Yields %1.</source>
        <translation>Produce %1.</translation>
    </message>
    <message>
        <source>Comes from: %1.</source>
        <translation>Procede de: %1.</translation>
    </message>
    <message>
        <source>Used by: %1.</source>
        <translation>Se usa en: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Goes into %n kinds of building.</source>
        <translation>
            <numerusform>Se emplea en %Ln tipo de edificio.</numerusform>
            <numerusform>Se emplea en %Ln tipos de edificio.</numerusform>
        </translation>
    </message>
    <message>
        <source>A good, a building, or any word</source>
        <translation>Un bien, un edificio o cualquier palabra</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay resultados.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>A food, of the grain group.</source>
        <translation>Un alimento, del grupo de los cereales.</translation>
    </message>
    <message>
        <source>A food, of the vegetable group.</source>
        <translation>Un alimento, del grupo de las verduras.</translation>
    </message>
    <message>
        <source>A food, of the fruit group.</source>
        <translation>Un alimento, del grupo de la fruta.</translation>
    </message>
    <message>
        <source>A food, of the protein group.</source>
        <translation>Un alimento, del grupo de las proteínas.</translation>
    </message>
    <message>
        <source>A fuel, which warms homes.</source>
        <translation>Un combustible, que calienta los hogares.</translation>
    </message>
    <message numerus="yes">
        <source>A tool. It lasts %n months of work.</source>
        <translation>
            <numerusform>Una herramienta. Dura %Ln mes de trabajo.</numerusform>
            <numerusform>Una herramienta. Dura %Ln meses de trabajo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A coat against the cold. It lasts %n months.</source>
        <translation>
            <numerusform>Un abrigo contra el frío. Dura %Ln mes.</numerusform>
            <numerusform>Un abrigo contra el frío. Dura %Ln meses.</numerusform>
        </translation>
    </message>
    <message>
        <source>A remedy, which keeps people well and shortens illness.</source>
        <translation>Un remedio, que mantiene la salud y acorta las enfermedades.</translation>
    </message>
    <message>
        <source>A drink, which cheers people at the tavern.</source>
        <translation>Una bebida, que alegra a la gente en la taberna.</translation>
    </message>
    <message>
        <source>In a barn, %1% of it spoils in a year.</source>
        <translation>En un almacén se estropea el %1&#xa0;% al año.</translation>
    </message>
    <message>
        <source>A merchant gives %1 for one.</source>
        <translation>Un mercader da %1 por unidad.</translation>
    </message>
    <message numerus="yes">
        <source>Built in %n stages, each of %1.</source>
        <translation>
            <numerusform>Se construye en %Ln fase de %1.</numerusform>
            <numerusform>Se construye en %Ln fases, cada una de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>You lay out buildings and say what matters most; your people decide for themselves what to do next. Before the first winter they need homes, food and firewood. Click anyone or anything to see what it is doing, and what it lacks. If all goes wrong, open the timeline and go back.</source>
        <translation>Tú colocas los edificios y dices qué importa más; tu gente decide por sí misma qué hacer. Antes del primer invierno necesita hogares, comida y leña. Haz clic en cualquier persona o cosa para ver qué hace y qué le falta. Si todo sale mal, abre la cronología y vuelve atrás.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinar</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Back to the town</source>
        <translation>Volver al pueblo</translation>
    </message>
    <message>
        <source>Follow the selection</source>
        <translation>Seguir la selección</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Turn a building</source>
        <translation>Girar un edificio</translation>
    </message>
    <message>
        <source>Shift and a tool</source>
        <translation>Mayús y una herramienta</translation>
    </message>
    <message>
        <source>Take its order back</source>
        <translation>Retirar su orden</translation>
    </message>
    <message>
        <source>Esc, right click</source>
        <translation>Esc, clic derecho</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Hurry to the next season, or notice</source>
        <translation>Avanzar a la próxima estación o aviso</translation>
    </message>
    <message>
        <source>A tick back, or on</source>
        <translation>Un tick atrás o adelante</translation>
    </message>
    <message>
        <source>Play, Profile and Test layouts</source>
        <translation>Disposiciones Juego, Perfil y Prueba</translation>
    </message>
    <message>
        <source>Quick save, quick load</source>
        <translation>Guardado y carga rápidos</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>%1, arrows, drag</source>
        <translation>%1, flechas, arrastrar</translation>
    </message>
    <message>
        <source>%1, right drag</source>
        <translation>%1, arrastrar con el derecho</translation>
    </message>
    <message>
        <source>%1, wheel</source>
        <translation>%1, rueda</translation>
    </message>
    <message>
        <source>Keep a view, and return to it</source>
        <translation>Guardar una vista y volver a ella</translation>
    </message>
    <message>
        <source>Take back the last order</source>
        <translation>Retirar la última orden</translation>
    </message>
    <message>
        <source>Full screen, screenshot</source>
        <translation>Pantalla completa, captura</translation>
    </message>
    <message>
        <source>Ask the steward</source>
        <translation>Preguntar al intendente</translation>
    </message>
</context>
<context>
    <name>HindranceWords</name>
    <message>
        <source>Posts closed.</source>
        <translation>Puestos cerrados.</translation>
    </message>
    <message>
        <source>Short of workers, by the number set under Trades.</source>
        <translation>Faltan trabajadores, por el número fijado en Oficios.</translation>
    </message>
    <message>
        <source>Held back by a low target for %1.</source>
        <translation>Trabajo frenado por un objetivo bajo de %1.</translation>
    </message>
    <message>
        <source>Tied to a recipe that gives nothing of use.</source>
        <translation>La receta fijada no da nada útil.</translation>
    </message>
    <message>
        <source>Nobody free to work there.</source>
        <translation>No hay nadie libre para trabajar allí.</translation>
    </message>
    <message>
        <source>Not yet finished.</source>
        <translation>Aún sin terminar.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Resume work: %1</source>
        <translation>Reanudar el trabajo: %1</translation>
    </message>
    <message>
        <source>Open its posts again: %1</source>
        <translation>Reabrir los puestos: %1</translation>
    </message>
    <message>
        <source>Give the trade more workers: %1</source>
        <translation>Asignar más trabajadores al oficio: %1</translation>
    </message>
    <message>
        <source>Raise the target: %1</source>
        <translation>Subir el objetivo: %1</translation>
    </message>
    <message>
        <source>Let it choose what to make: %1</source>
        <translation>Dejar que elija qué fabricar: %1</translation>
    </message>
    <message>
        <source>Free workers from other trades: %1</source>
        <translation>Liberar trabajadores de otros oficios: %1</translation>
    </message>
    <message>
        <source>See to what stops the work: %1</source>
        <translation>Resolver lo que detiene el trabajo: %1</translation>
    </message>
    <message>
        <source>Build it first: %1</source>
        <translation>Construir primero: %1</translation>
    </message>
</context>
<context>
    <name>HintPlate</name>
    <message>
        <source>With Shift, takes it back  ·  Esc to stop</source>
        <translation>Con Mayús, lo retira  ·  Esc para salir</translation>
    </message>
    <message>
        <source>Drag to size  ·  %1 to turn  ·  Esc to stop</source>
        <translation>Arrastra para dar tamaño  ·  %1 para girar  ·  Esc para salir</translation>
    </message>
    <message>
        <source>Click to place  ·  %1 to turn  ·  Esc to stop</source>
        <translation>Clic para colocar  ·  %1 para girar  ·  Esc para salir</translation>
    </message>
    <message>
        <source>%1: drag a line</source>
        <translation>%1: traza una línea</translation>
    </message>
    <message>
        <source>Drag over the land to clear</source>
        <translation>Arrastra sobre el terreno que despejar</translation>
    </message>
    <message>
        <source>Drag over buildings and roads to pull down</source>
        <translation>Arrastra sobre los edificios y caminos que derribar</translation>
    </message>
    <message>
        <source>Drag over work that should be done first</source>
        <translation>Arrastra sobre el trabajo que debe hacerse primero</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Travelling through time: %1%</source>
        <translation>Viajando en el tiempo: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Esc to stop</source>
        <translation>Esc para parar</translation>
    </message>
    <message>
        <source>In the past</source>
        <translation>En el pasado</translation>
    </message>
    <message>
        <source>This machine manages %1× of the %2× asked</source>
        <translation>Este equipo alcanza %1× de los %2× pedidos</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Playing on repeats what happened. Give any order to change it.</source>
        <translation>Si sigues, se repite lo ocurrido. Da cualquier orden para cambiarlo.</translation>
    </message>
    <message>
        <source>In an older epoch</source>
        <translation>En una época anterior</translation>
    </message>
    <message>
        <source>What happened next cannot be played again. Playing on starts a branch.</source>
        <translation>Lo que pasó después no puede volver a jugarse. Seguir jugando abre una rama.</translation>
    </message>
    <message>
        <source>%1  ·  Soil %2%</source>
        <translation>%1  ·  Suelo %2&#xa0;%</translation>
    </message>
    <message>
        <source>%1  ·  %2% left to dig</source>
        <translation>%1  ·  Yacimiento %2&#xa0;%</translation>
    </message>
</context>
<context>
    <name>HistoryPlot</name>
    <message>
        <source>A point is added each month.</source>
        <translation>Cada mes se añade un punto.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Previsión</translation>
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
        <translation>Haz clic en algo del valle o de la lista para ver todos sus campos.</translation>
    </message>
    <message>
        <source>Run until: hunger &gt; 80</source>
        <translation>Hasta: hunger &gt; 80</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Show in the valley</source>
        <translation>Mostrar en el valle</translation>
    </message>
    <message>
        <source>Plot the chosen field</source>
        <translation>Graficar el campo elegido</translation>
    </message>
    <message>
        <source>The whole state</source>
        <translation>Todo el estado</translation>
    </message>
    <message>
        <source>Run backward until then</source>
        <translation>Retroceder hasta entonces</translation>
    </message>
    <message>
        <source>Run forward until then</source>
        <translation>Avanzar hasta entonces</translation>
    </message>
    <message>
        <source>Not there at this tick: %1</source>
        <translation>No existe en este tick: %1</translation>
    </message>
    <message>
        <source>Set %1, as a logged order.</source>
        <translation>Se ha fijado %1, como orden registrada.</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Rechazado: %1</translation>
    </message>
    <message>
        <source>It happens at tick %1.</source>
        <translation>Ocurre en el tick %1.</translation>
    </message>
    <message>
        <source>It was not found.</source>
        <translation>No se ha encontrado.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Graficar</translation>
    </message>
    <message>
        <source>Run back to its last change</source>
        <translation>Retroceder hasta su último cambio</translation>
    </message>
    <message>
        <source>Run on to its next change</source>
        <translation>Avanzar hasta su próximo cambio</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>Copiar la ruta</translation>
    </message>
    <message>
        <source>Choose a field, or type a condition.</source>
        <translation>Elige un campo o escribe una condición.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Copy value</source>
        <translation>Copiar el valor</translation>
    </message>
</context>
<context>
    <name>JobsPanel</name>
    <message>
        <source>Go there</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>List the jobs up to now</source>
        <translation>Listar las tareas hasta ahora</translation>
    </message>
    <message>
        <source>citizens[%1], ticks %2 to %3</source>
        <translation>citizens[%1], ticks %2 a %3</translation>
    </message>
    <message>
        <source>Playing the last month again…</source>
        <translation>Repitiendo el último mes…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cells away</source>
        <translation>
            <numerusform>%1, a %Ln casilla</numerusform>
            <numerusform>%1, a %Ln casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a citizen to list their jobs.</source>
        <translation>Selecciona un habitante para ver sus tareas.</translation>
    </message>
    <message>
        <source>Choose a job to see what was passed over, and why.</source>
        <translation>Elige una tarea para ver qué se descartó y por qué.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Considered</source>
        <translation>Considerado</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tareas</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>Move forward</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Move back</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Ir a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ir a la derecha</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Look from higher up</source>
        <translation>Mirar desde más arriba</translation>
    </message>
    <message>
        <source>Look from lower down</source>
        <translation>Mirar desde más abajo</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation>Esa tecla no se puede usar.</translation>
    </message>
    <message>
        <source>%1 is kept for the menus and the camera.</source>
        <translation>%1 está reservada para los menús y la cámara.</translation>
    </message>
    <message>
        <source>The camera needs a key by itself, without Ctrl, Alt or Shift.</source>
        <translation>La cámara necesita una tecla sola, sin Ctrl, Alt ni Mayús.</translation>
    </message>
    <message>
        <source>“%1” had %2, and now has no key.</source>
        <translation>«%1» tenía %2 y ahora no tiene tecla.</translation>
    </message>
    <message>
        <source>“%1” had %2, and now has %3.</source>
        <translation>«%1» tenía %2 y ahora tiene %3.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Features</source>
        <translation>Elementos naturales</translation>
    </message>
    <message>
        <source>Citizens</source>
        <translation>Habitantes</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Edificios</translation>
    </message>
    <message>
        <source>Herds</source>
        <translation>Manadas</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Sendas</translation>
    </message>
    <message>
        <source>Homes</source>
        <translation>Hogares</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Almacenes</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materiales</translation>
    </message>
    <message>
        <source>Crafts</source>
        <translation>Talleres</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Llegada</translation>
    </message>
    <message>
        <source>Came of age</source>
        <translation>Mayoría de edad</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Moved home</source>
        <translation>Mudanza</translation>
    </message>
    <message>
        <source>Went hungry</source>
        <translation>Hambre</translation>
    </message>
    <message>
        <source>Froze</source>
        <translation>Frío</translation>
    </message>
    <message>
        <source>Fell ill</source>
        <translation>Enfermedad</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Recuperación</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Muerte</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Construido</translation>
    </message>
    <message>
        <source>Demolished</source>
        <translation>Derribo</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Destrucción</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Daños</translation>
    </message>
    <message>
        <source>Fire out</source>
        <translation>Fuego apagado</translation>
    </message>
    <message>
        <source>Crop frozen</source>
        <translation>Cosecha helada</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Agotado</translation>
    </message>
    <message>
        <source>Tier raised</source>
        <translation>Fase levantada</translation>
    </message>
    <message>
        <source>Beacon lit</source>
        <translation>Faro encendido</translation>
    </message>
    <message>
        <source>Disaster struck</source>
        <translation>Desastre</translation>
    </message>
    <message>
        <source>Merchant arrived</source>
        <translation>Llega el mercader</translation>
    </message>
    <message>
        <source>Merchant left</source>
        <translation>Parte el mercader</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Compra</translation>
    </message>
    <message>
        <source>Newcomers ask</source>
        <translation>Petición de forasteros</translation>
    </message>
    <message>
        <source>Newcomers left</source>
        <translation>Parten los forasteros</translation>
    </message>
    <message>
        <source>Food low</source>
        <translation>Poca comida</translation>
    </message>
    <message>
        <source>Fuel low</source>
        <translation>Poco combustible</translation>
    </message>
    <message>
        <source>Town died</source>
        <translation>Fin del pueblo</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Diet</source>
        <translation>Dieta</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Illness</source>
        <translation>Enfermedad</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hogar</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Grief</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Escolar</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>Adulto</translation>
    </message>
    <message>
        <source>Elder</source>
        <translation>Anciano</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>No work</source>
        <translation>Sin trabajo</translation>
    </message>
    <message>
        <source>Too young</source>
        <translation>Demasiado joven</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>Con enfermedad</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>No workers</source>
        <translation>Sin trabajadores</translation>
    </message>
    <message>
        <source>No builders</source>
        <translation>Sin constructores</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>Despejando</translation>
    </message>
    <message>
        <source>No materials</source>
        <translation>Sin materiales</translation>
    </message>
    <message>
        <source>No storage</source>
        <translation>Sin almacén</translation>
    </message>
    <message>
        <source>Target met</source>
        <translation>Objetivo cumplido</translation>
    </message>
    <message>
        <source>Nothing near</source>
        <translation>Nada cerca</translation>
    </message>
    <message>
        <source>Out of season</source>
        <translation>Fuera de temporada</translation>
    </message>
    <message>
        <source>No seed</source>
        <translation>Sin semillas</translation>
    </message>
    <message>
        <source>No animals</source>
        <translation>Sin animales</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Sin trayecto</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Muy lejos</translation>
    </message>
    <message>
        <source>No food</source>
        <translation>Sin comida</translation>
    </message>
    <message>
        <source>No warmth</source>
        <translation>Sin calor</translation>
    </message>
    <message>
        <source>No fuel</source>
        <translation>Sin combustible</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>En llamas</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Elegido</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>Más lejos</translation>
    </message>
    <message>
        <source>Unsuitable</source>
        <translation>Inadecuado</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Inalcanzable</translation>
    </message>
    <message>
        <source>Roadworks</source>
        <translation>Obras de caminos</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Reservas</translation>
    </message>
    <message>
        <source>No need</source>
        <translation>No hace falta</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reservado</translation>
    </message>
    <message>
        <source>Called back</source>
        <translation>Llamado de vuelta</translation>
    </message>
    <message>
        <source>Would cut off</source>
        <translation>Cortaría el paso</translation>
    </message>
    <message>
        <source>Builders busy</source>
        <translation>Constructores ocupados</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Commands and their keys</source>
        <translation>Las acciones y sus teclas</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Back to the usual keys</source>
        <translation>Teclas habituales</translation>
    </message>
    <message>
        <source>Click a command, or press Enter on it, to change its key.</source>
        <translation>Haz clic en una acción, o pulsa Intro sobre ella, para cambiar su tecla.</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Pulsa una tecla…</translation>
    </message>
    <message>
        <source>Esc keeps the key that it has, and Backspace leaves it with none.</source>
        <translation>Esc conserva la tecla actual y Retroceso la quita.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>the name of this file&apos;s language, in that language</comment>
        <translation>Español</translation>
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
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Guide to goods and buildings</source>
        <translation>Guía de bienes y edificios</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>New town…</source>
        <translation>Nuevo pueblo…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Cargar…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Guardado rápido</translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation>Carga rápida</translation>
    </message>
    <message>
        <source>Export a replay…</source>
        <translation>Exportar una repetición…</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Autoguardado</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>Cada minuto</translation>
    </message>
    <message>
        <source>Every 5 minutes</source>
        <translation>Cada 5 minutos</translation>
    </message>
    <message>
        <source>Every 15 minutes</source>
        <translation>Cada 15 minutos</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;Orders</source>
        <translation>Ó&amp;rdenes</translation>
    </message>
    <message>
        <source>Take back the last order</source>
        <translation>Retirar la última orden</translation>
    </message>
    <message>
        <source>There is no order to take back.</source>
        <translation>No hay ninguna orden que retirar.</translation>
    </message>
    <message>
        <source>Give it again</source>
        <translation>Volver a darla</translation>
    </message>
    <message>
        <source>No order has been taken back.</source>
        <translation>No se ha retirado ninguna orden.</translation>
    </message>
    <message>
        <source>Turn the building in hand</source>
        <translation>Girar el edificio elegido</translation>
    </message>
    <message>
        <source>Let the steward run the town</source>
        <translation>Dejar el pueblo al intendente</translation>
    </message>
    <message>
        <source>Check invariants while playing</source>
        <translation>Comprobar invariantes al jugar</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Tiempo</translation>
    </message>
    <message>
        <source>Pause or play</source>
        <translation>Pausar o seguir</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Reproducir hacia atrás</translation>
    </message>
    <message>
        <source>As fast as it can go</source>
        <translation>Lo más rápido posible</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Velocidad %1</translation>
    </message>
    <message>
        <source>Hurry to the next season</source>
        <translation>Avanzar a la próxima estación</translation>
    </message>
    <message>
        <source>Hurry to the next notice</source>
        <translation>Avanzar al próximo aviso</translation>
    </message>
    <message>
        <source>Step a tick</source>
        <translation>Avanzar un tick</translation>
    </message>
    <message>
        <source>Step a tick back</source>
        <translation>Retroceder un tick</translation>
    </message>
    <message>
        <source>Step an update</source>
        <translation>Avanzar un ciclo</translation>
    </message>
    <message>
        <source>Step an update back</source>
        <translation>Retroceder un ciclo</translation>
    </message>
    <message>
        <source>Skip a month</source>
        <translation>Avanzar un mes</translation>
    </message>
    <message>
        <source>Go back a month</source>
        <translation>Retroceder un mes</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Back to the town</source>
        <translation>Volver al pueblo</translation>
    </message>
    <message>
        <source>Follow the selection</source>
        <translation>Seguir la selección</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation>Ninguna capa</translation>
    </message>
    <message>
        <source>Work radius</source>
        <translation>Radio de trabajo</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Felicidad</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Trayectos</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Reservas</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Sonido…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Take a screenshot</source>
        <translation>Hacer una captura</translation>
    </message>
    <message>
        <source>Keep this view as %1</source>
        <translation>Guardar esta vista como %1</translation>
    </message>
    <message>
        <source>Go to view %1</source>
        <translation>Ir a la vista %1</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alta</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Render scale</source>
        <translation>Escala de renderizado</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Ve&amp;ntana</translation>
    </message>
    <message>
        <source>Play layout</source>
        <translation>Disposición Juego</translation>
    </message>
    <message>
        <source>Profile layout</source>
        <translation>Disposición Perfil</translation>
    </message>
    <message>
        <source>Test layout</source>
        <translation>Disposición Prueba</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Restablecer la disposición</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Guardado: %1</translation>
    </message>
    <message>
        <source>The screenshot could not be written to %1.</source>
        <translation>No se ha podido escribir la captura en %1.</translation>
    </message>
    <message>
        <source>Scenarios…</source>
        <translation>Escenarios…</translation>
    </message>
    <message>
        <source>Back to the title screen</source>
        <translation>Volver a la portada</translation>
    </message>
    <message>
        <source>Click someone first, and the camera can follow them.</source>
        <translation>Haz clic antes en alguien para que la cámara lo siga.</translation>
    </message>
    <message>
        <source>This view is kept as %1.</source>
        <translation>Esta vista se ha guardado como %1.</translation>
    </message>
    <message>
        <source>No view is kept as %1 yet. Press %2 to keep this one.</source>
        <translation>Aún no hay vista guardada como %1. Pulsa %2 para guardar esta.</translation>
    </message>
    <message>
        <source>Achievements…</source>
        <translation>Logros…</translation>
    </message>
    <message>
        <source>Ask the steward what to do next</source>
        <translation>Pedir consejo al intendente</translation>
    </message>
    <message>
        <source>Walking time</source>
        <translation>Tiempo a pie</translation>
    </message>
    <message>
        <source>Fire cover</source>
        <translation>Protección contra incendios</translation>
    </message>
    <message>
        <source>Take up this release&apos;s rules…</source>
        <translation>Adoptar las reglas de esta versión…</translation>
    </message>
</context>
<context>
    <name>MerchantPanel</name>
    <message>
        <source>For sale</source>
        <translation>En venta</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>At dock</source>
        <translation>En muelle</translation>
    </message>
    <message>
        <source>Fetches</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Pay with</source>
        <translation>Pagar con</translation>
    </message>
    <message>
        <source>Keep at the dock, to pay with</source>
        <translation>Guardar en el muelle para pagar</translation>
    </message>
    <message>
        <source>Buy from every boat, up to</source>
        <translation>Comprar a cada barco, hasta</translation>
    </message>
    <message>
        <source>%1 seed for %2</source>
        <translation>Semillas (%1) por %2</translation>
    </message>
    <message>
        <source>%1, a pair, for %2</source>
        <translation>%1, una pareja, por %2</translation>
    </message>
    <message>
        <source>Merchants come by river, once the town has a trading dock.</source>
        <translation>Los mercaderes llegan por el río, cuando el pueblo tiene un muelle.</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Oferta</translation>
    </message>
    <message>
        <source>Standing order</source>
        <translation>Pedido fijo</translation>
    </message>
    <message>
        <source>Amount to buy</source>
        <translation>Cantidad que comprar</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Pay with what is kept</source>
        <translation>Pagar con lo guardado</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>por %1</translation>
    </message>
    <message numerus="yes">
        <source>A merchant is moored for %n more seconds. The goods to pay with fetch %1.</source>
        <translation>
            <numerusform>Un mercader seguirá atracado %Ln segundo. Los bienes para pagar valen %1.</numerusform>
            <numerusform>Un mercader seguirá atracado %Ln segundos. Los bienes para pagar valen %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A boat is on its way. The goods to pay with would fetch %1.</source>
        <translation>Viene un barco. Los bienes para pagar valdrían %1.</translation>
    </message>
    <message>
        <source>No merchant is near. The goods to pay with would fetch %1.</source>
        <translation>No hay mercaderes cerca. Los bienes para pagar valdrían %1.</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Mercader</translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Map of the valley</source>
        <translation>Mapa del valle</translation>
    </message>
</context>
<context>
    <name>NewTownDialog</name>
    <message>
        <source>New town</source>
        <translation>Nuevo pueblo</translation>
    </message>
    <message>
        <source>Begin with</source>
        <translation>Empezar con</translation>
    </message>
    <message>
        <source>A few families and a cart</source>
        <translation>Unas familias y un carro</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Valleys</source>
        <translation>Valles</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Montañas</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mediano</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Clima</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>Mapa de alturas</translation>
    </message>
    <message>
        <source>Left empty, the settlers choose</source>
        <translation>Si se deja vacío, eligen los colonos</translation>
    </message>
    <message>
        <source>Another valley</source>
        <translation>Otro valle</translation>
    </message>
    <message>
        <source>Any PNG, or none</source>
        <translation>Un PNG, o ninguno</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Disasters</source>
        <translation>Desastres</translation>
    </message>
    <message>
        <source>A ready-made town of %1</source>
        <translation>Un pueblo ya hecho de %1 habitantes</translation>
    </message>
    <message>
        <source>Fire, storm, blight, murrain and disease. Each can be switched later.</source>
        <translation>Incendio, temporal, plaga, peste animal y epidemia. Cada uno se puede cambiar después.</translation>
    </message>
    <message>
        <source>The same number always gives the same valley.</source>
        <translation>El mismo número da siempre el mismo valle.</translation>
    </message>
    <message>
        <source>A picture to shape the land by: the brighter, the higher.</source>
        <translation>Una imagen que da forma al terreno: cuanto más clara, más alto.</translation>
    </message>
    <message>
        <source>Vast</source>
        <translation>Inmenso</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message numerus="yes">
        <source>%n newcomers ask to join. They need homes and food, and may bring illness.</source>
        <translation>
            <numerusform>%Ln forastero pide unirse. Necesita hogar y comida, y puede traer enfermedades.</numerusform>
            <numerusform>%Ln forasteros piden unirse. Necesitan hogar y comida, y pueden traer enfermedades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Welcome them</source>
        <translation>Acogerlos</translation>
    </message>
    <message>
        <source>Send them on</source>
        <translation>Despedirlos</translation>
    </message>
    <message>
        <source>People freeze %1.</source>
        <translation>Habrá muertes por frío %1.</translation>
    </message>
    <message>
        <source>People starve %1.</source>
        <translation>Habrá muertes por hambre %1.</translation>
    </message>
    <message>
        <source>Firewood runs low %1.</source>
        <translation>La leña escaseará %1.</translation>
    </message>
    <message>
        <source>Food runs low %1.</source>
        <translation>La comida escaseará %1.</translation>
    </message>
    <message>
        <source>This town is played without rewinding, so time only goes forward.</source>
        <translation>Este pueblo se juega sin rebobinar, así que el tiempo solo avanza.</translation>
    </message>
    <message>
        <source>Read how it happened</source>
        <translation>Leer cómo ocurrió</translation>
    </message>
    <message>
        <source>See how it ended</source>
        <translation>Ver cómo acabó</translation>
    </message>
    <message>
        <source>If nothing changes:</source>
        <translation>Si nada cambia:</translation>
    </message>
    <message>
        <source>The forecast sees no new trouble in the year ahead.</source>
        <translation>La previsión no ve problemas nuevos en el próximo año.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The last order stands. %1</source>
        <translation>La última orden se mantiene. %1</translation>
    </message>
    <message>
        <source>The order cannot be given again. %1</source>
        <translation>La orden no puede darse de nuevo. %1</translation>
    </message>
    <message>
        <source>The last order was taken back.</source>
        <translation>Se ha retirado la última orden.</translation>
    </message>
    <message>
        <source>The order was given again.</source>
        <translation>La orden se ha dado de nuevo.</translation>
    </message>
    <message>
        <source>An older epoch can be seen only at its keyframes. This is the last before tick %1.</source>
        <translation>Una época anterior solo puede verse en sus instantáneas. Esta es la última antes del tick %1.</translation>
    </message>
</context>
<context>
    <name>OrdersPanel</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>Intendente</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>%1 (refused)</source>
        <translation>%1 (rechazada)</translation>
    </message>
    <message>
        <source>Every order given will be listed here, as a line of script.</source>
        <translation>Cada orden dada aparecerá aquí, como línea de script.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>By</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>The tick to move the order to</source>
        <translation>El tick al que mover la orden</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Mover a</translation>
    </message>
    <message>
        <source>Delete the order</source>
        <translation>Eliminar la orden</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>A new epoch begins</source>
        <translation>Empieza una nueva época</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Órdenes</translation>
    </message>
</context>
<context>
    <name>OverlayLegend</name>
    <message>
        <source>No overlay</source>
        <translation>Ninguna capa</translation>
    </message>
    <message>
        <source>Work radius</source>
        <translation>Radio de trabajo</translation>
    </message>
    <message>
        <source>Each ring holds the land that a building works or serves. Where rings overlap, they share it.</source>
        <translation>Cada círculo abarca el terreno que un edificio explota o atiende. Donde se solapan, lo comparten.</translation>
    </message>
    <message>
        <source>Walking time</source>
        <translation>Tiempo a pie</translation>
    </message>
    <message>
        <source>From the nearest store, at speed 1. Select a building to measure from its door.</source>
        <translation>Desde el almacén más cercano, a velocidad 1. Selecciona un edificio para medir desde su puerta.</translation>
    </message>
    <message>
        <source>Up to %1 s</source>
        <translation>Hasta %1 s</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Fields and orchards yield more on rich soil.</source>
        <translation>Los campos y huertos rinden más en suelo fértil.</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Pobre</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Regular</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>Fértil</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Felicidad</translation>
    </message>
    <message>
        <source>Of those who live in each home.</source>
        <translation>La de quienes viven en cada hogar.</translation>
    </message>
    <message>
        <source>Wretched</source>
        <translation>Desdichados</translation>
    </message>
    <message>
        <source>Getting by</source>
        <translation>Tirando</translation>
    </message>
    <message>
        <source>Happy</source>
        <translation>Felices</translation>
    </message>
    <message>
        <source>Fire cover</source>
        <translation>Protección contra incendios</translation>
    </message>
    <message>
        <source>A fire is fought only where a well is within reach, or open water is close by.</source>
        <translation>Un incendio solo se combate si hay un pozo al alcance o agua cerca.</translation>
    </message>
    <message>
        <source>Within reach of a well</source>
        <translation>Al alcance de un pozo</translation>
    </message>
    <message>
        <source>Can be saved</source>
        <translation>Se puede salvar</translation>
    </message>
    <message>
        <source>Would burn down</source>
        <translation>Ardería</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Trayectos</translation>
    </message>
    <message>
        <source>The way that each walker still has to go.</source>
        <translation>El camino que le queda a cada caminante.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>There is a way to walk between any two cells of one colour.</source>
        <translation>Se puede caminar entre dos casillas cualesquiera del mismo color.</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Reservas</translation>
    </message>
    <message>
        <source>A line joins each citizen to what their job holds.</source>
        <translation>Una línea une a cada habitante con lo que reserva su tarea.</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Bienes</translation>
    </message>
    <message>
        <source>Room for goods</source>
        <translation>Sitio para bienes</translation>
    </message>
    <message>
        <source>A place to work</source>
        <translation>Un sitio donde trabajar</translation>
    </message>
</context>
<context>
    <name>PastNotices</name>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Every topic</source>
        <translation>Todos los temas</translation>
    </message>
    <message>
        <source>Past notices</source>
        <translation>Avisos anteriores</translation>
    </message>
    <message>
        <source>Choose a notice to go to its place, or a death to read its story.</source>
        <translation>Elige un aviso para ir a su lugar, o una muerte para leer su historia.</translation>
    </message>
    <message>
        <source>Mute…</source>
        <translation>Silenciar…</translation>
    </message>
    <message>
        <source>Topics that are ticked bring no notice over the view</source>
        <translation>Los temas marcados no muestran avisos sobre la vista</translation>
    </message>
    <message>
        <source>Search by name or word</source>
        <translation>Buscar por nombre o palabra</translation>
    </message>
    <message>
        <source>Whatever the town has had notice of is listed here, newest first.</source>
        <translation>Aquí aparecen todos los avisos del pueblo, del más reciente al más antiguo.</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Only what is selected</source>
        <translation>Solo lo seleccionado</translation>
    </message>
</context>
<context>
    <name>PeoplePanel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message numerus="yes">
        <source>%n people: %1 of working age, %2 without a home, %3 ill.
Health %4%, happiness %5%.
%6</source>
        <translation>
            <numerusform>%Ln habitante: %1 en edad de trabajar, %2 sin hogar, %3 en cama.
Salud %4&#xa0;%, felicidad %5&#xa0;%.
%6</numerusform>
            <numerusform>%Ln habitantes: %1 en edad de trabajar, %2 sin hogar, %3 en cama.
Salud %4&#xa0;%, felicidad %5&#xa0;%.
%6</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has died.</source>
        <translation>No ha muerto nadie.</translation>
    </message>
    <message>
        <source>Deaths: %1.</source>
        <translation>Muertes: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitantes</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Of working age</source>
        <translation>En edad de trabajar</translation>
    </message>
    <message>
        <source>Ages</source>
        <translation>Edades</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Necesidades</translation>
    </message>
    <message>
        <source>Met, in percent</source>
        <translation>Cubiertas, en porcentaje</translation>
    </message>
</context>
<context>
    <name>PhaseRows</name>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation>GPU: %1</translation>
    </message>
    <message>
        <source>allocations</source>
        <translation>asignaciones</translation>
    </message>
</context>
<context>
    <name>Phases</name>
    <message>
        <source>news</source>
        <translation>avisos</translation>
    </message>
    <message>
        <source>hud</source>
        <translation>HUD</translation>
    </message>
    <message>
        <source>window</source>
        <translation>ventana</translation>
    </message>
    <message>
        <source>thumbnail</source>
        <translation>miniatura</translation>
    </message>
    <message>
        <source>microseconds of mixing</source>
        <translation>microsegundos de mezcla</translation>
    </message>
    <message>
        <source>swap wait</source>
        <translation>espera de pantalla</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>cámara</translation>
    </message>
    <message>
        <source>picking</source>
        <translation>selección</translation>
    </message>
    <message>
        <source>write file</source>
        <translation>escribir archivo</translation>
    </message>
    <message>
        <source>read file</source>
        <translation>leer archivo</translation>
    </message>
    <message>
        <source>orders</source>
        <translation>órdenes</translation>
    </message>
    <message>
        <source>history</source>
        <translation>historial</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>restaurar</translation>
    </message>
    <message>
        <source>seek</source>
        <translation>salto</translation>
    </message>
    <message>
        <source>copy for file</source>
        <translation>copia para archivo</translation>
    </message>
    <message>
        <source>unpack keyframe</source>
        <translation>descomprimir instantánea</translation>
    </message>
    <message>
        <source>pack keyframe</source>
        <translation>comprimir instantánea</translation>
    </message>
    <message>
        <source>keyframe</source>
        <translation>instantánea</translation>
    </message>
    <message>
        <source>keyframes</source>
        <translation>instantáneas</translation>
    </message>
    <message>
        <source>route tables</source>
        <translation>tablas de trayectos</translation>
    </message>
    <message>
        <source>route tables built</source>
        <translation>tablas de trayectos creadas</translation>
    </message>
    <message>
        <source>cells searched</source>
        <translation>casillas exploradas</translation>
    </message>
    <message>
        <source>gates searched</source>
        <translation>puertas exploradas</translation>
    </message>
    <message>
        <source>regions</source>
        <translation>regiones</translation>
    </message>
    <message>
        <source>routes</source>
        <translation>trayectos</translation>
    </message>
    <message>
        <source>routes searched</source>
        <translation>trayectos buscados</translation>
    </message>
    <message>
        <source>chunks rebuilt</source>
        <translation>bloques reconstruidos</translation>
    </message>
    <message>
        <source>mesh models</source>
        <translation>mallar modelos</translation>
    </message>
    <message>
        <source>scene building</source>
        <translation>montar escena</translation>
    </message>
    <message>
        <source>scenery</source>
        <translation>decorado</translation>
    </message>
    <message>
        <source>movers</source>
        <translation>móviles</translation>
    </message>
    <message>
        <source>entity timers</source>
        <translation>cronómetros de entidades</translation>
    </message>
    <message>
        <source>start graphics</source>
        <translation>iniciar gráficos</translation>
    </message>
    <message>
        <source>shadow pass</source>
        <translation>pasada de sombra</translation>
    </message>
    <message>
        <source>reflection pass</source>
        <translation>pasada de reflejo</translation>
    </message>
    <message>
        <source>scene pass</source>
        <translation>pasada de escena</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>triángulos</translation>
    </message>
    <message>
        <source>draw calls</source>
        <translation>llamadas de dibujo</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>partículas</translation>
    </message>
    <message>
        <source>bytes uploaded</source>
        <translation>bytes enviados</translation>
    </message>
    <message>
        <source>chunks uploaded</source>
        <translation>bloques enviados</translation>
    </message>
    <message>
        <source>graphics</source>
        <translation>gráficos</translation>
    </message>
    <message>
        <source>compile shaders</source>
        <translation>compilar shaders</translation>
    </message>
    <message>
        <source>culling</source>
        <translation>descarte</translation>
    </message>
    <message>
        <source>uploads</source>
        <translation>envíos</translation>
    </message>
    <message>
        <source>warm up</source>
        <translation>calentamiento</translation>
    </message>
    <message>
        <source>load</source>
        <translation>carga</translation>
    </message>
    <message>
        <source>check invariants</source>
        <translation>comprobar invariantes</translation>
    </message>
    <message>
        <source>run again</source>
        <translation>repetición</translation>
    </message>
    <message>
        <source>start game</source>
        <translation>iniciar partida</translation>
    </message>
    <message>
        <source>present</source>
        <translation>presentación</translation>
    </message>
    <message>
        <source>reports</source>
        <translation>informes</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>peticiones</translation>
    </message>
    <message>
        <source>simulation</source>
        <translation>simulación</translation>
    </message>
    <message>
        <source>plants</source>
        <translation>plantas</translation>
    </message>
    <message>
        <source>features updated</source>
        <translation>elementos actualizados</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vidas</translation>
    </message>
    <message>
        <source>citizens updated</source>
        <translation>habitantes actualizados</translation>
    </message>
    <message>
        <source>buildings</source>
        <translation>edificios</translation>
    </message>
    <message>
        <source>buildings updated</source>
        <translation>edificios actualizados</translation>
    </message>
    <message>
        <source>wildlife</source>
        <translation>fauna</translation>
    </message>
    <message>
        <source>herds updated</source>
        <translation>manadas actualizadas</translation>
    </message>
    <message>
        <source>strips updated</source>
        <translation>franjas actualizadas</translation>
    </message>
    <message>
        <source>apply order</source>
        <translation>aplicar orden</translation>
    </message>
    <message>
        <source>find site</source>
        <translation>buscar sitio</translation>
    </message>
    <message>
        <source>choose job</source>
        <translation>elegir tarea</translation>
    </message>
    <message>
        <source>jobs matched</source>
        <translation>tareas asignadas</translation>
    </message>
    <message>
        <source>citizens</source>
        <translation>habitantes</translation>
    </message>
    <message>
        <source>citizens woken</source>
        <translation>habitantes despertados</translation>
    </message>
    <message>
        <source>weather</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>map</source>
        <translation>mapa</translation>
    </message>
    <message>
        <source>town</source>
        <translation>pueblo</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>tick</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>sonido</translation>
    </message>
    <message>
        <source>voices</source>
        <translation>voces</translation>
    </message>
    <message>
        <source>synthesis</source>
        <translation>síntesis</translation>
    </message>
    <message>
        <source>find plot</source>
        <translation>buscar parcela</translation>
    </message>
    <message>
        <source>steward</source>
        <translation>intendente</translation>
    </message>
    <message>
        <source>invariants</source>
        <translation>invariantes</translation>
    </message>
    <message>
        <source>read rules</source>
        <translation>leer reglas</translation>
    </message>
    <message>
        <source>rebuild derived</source>
        <translation>rehacer índices</translation>
    </message>
    <message>
        <source>restore state</source>
        <translation>restaurar estado</translation>
    </message>
    <message>
        <source>build town</source>
        <translation>crear pueblo</translation>
    </message>
    <message>
        <source>shape terrain</source>
        <translation>modelar terreno</translation>
    </message>
    <message>
        <source>grow wilderness</source>
        <translation>crear naturaleza</translation>
    </message>
    <message>
        <source>inspector panel</source>
        <translation>panel Inspector</translation>
    </message>
    <message>
        <source>buckets panel</source>
        <translation>panel Lotes</translation>
    </message>
    <message>
        <source>differences panel</source>
        <translation>panel Diferencias</translation>
    </message>
    <message>
        <source>compare panel</source>
        <translation>panel Comparación</translation>
    </message>
    <message>
        <source>culling panel</source>
        <translation>panel Descarte</translation>
    </message>
    <message>
        <source>hitch panel</source>
        <translation>panel Tirones</translation>
    </message>
    <message>
        <source>phase panel</source>
        <translation>panel Fases</translation>
    </message>
    <message>
        <source>console panel</source>
        <translation>panel Consola</translation>
    </message>
    <message>
        <source>jobs panel</source>
        <translation>panel Tareas</translation>
    </message>
    <message>
        <source>events panel</source>
        <translation>panel Sucesos</translation>
    </message>
    <message>
        <source>orders panel</source>
        <translation>panel Órdenes</translation>
    </message>
    <message>
        <source>branches panel</source>
        <translation>panel Ramas</translation>
    </message>
    <message>
        <source>timeline panel</source>
        <translation>panel Cronología</translation>
    </message>
    <message>
        <source>stocks panel</source>
        <translation>panel Existencias</translation>
    </message>
    <message>
        <source>merchant panel</source>
        <translation>panel Mercader</translation>
    </message>
    <message>
        <source>guide panel</source>
        <translation>panel Guía</translation>
    </message>
    <message>
        <source>people panel</source>
        <translation>panel Habitantes</translation>
    </message>
    <message>
        <source>trades panel</source>
        <translation>panel Oficios</translation>
    </message>
    <message>
        <source>town panel</source>
        <translation>panel Pueblo</translation>
    </message>
    <message>
        <source>staging panel</source>
        <translation>panel Montaje</translation>
    </message>
    <message>
        <source>unaccounted</source>
        <translation>otros</translation>
    </message>
    <message>
        <source>further marks</source>
        <translation>otras marcas</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>perfil</translation>
    </message>
    <message>
        <source>adviser</source>
        <translation>consejero</translation>
    </message>
    <message>
        <source>notices panel</source>
        <translation>panel Avisos</translation>
    </message>
    <message>
        <source>state</source>
        <translation>estado</translation>
    </message>
    <message>
        <source>note changes</source>
        <translation>anotar los cambios</translation>
    </message>
    <message>
        <source>plan undo</source>
        <translation>preparar el deshacer</translation>
    </message>
    <message>
        <source>clusters joined</source>
        <translation>sectores unidos</translation>
    </message>
    <message>
        <source>walks costed</source>
        <translation>trayectos evaluados</translation>
    </message>
    <message>
        <source>sites examined</source>
        <translation>solares examinados</translation>
    </message>
    <message>
        <source>bridges</source>
        <translation>puentes</translation>
    </message>
    <message>
        <source>food limit</source>
        <translation>límite de comida</translation>
    </message>
    <message>
        <source>cells rated</source>
        <translation>casillas evaluadas</translation>
    </message>
    <message>
        <source>plots rated</source>
        <translation>parcelas evaluadas</translation>
    </message>
    <message>
        <source>plan city</source>
        <translation>planificar la ciudad</translation>
    </message>
    <message>
        <source>chunks examined</source>
        <translation>bloques examinados</translation>
    </message>
    <message>
        <source>citizens examined</source>
        <translation>habitantes examinados</translation>
    </message>
    <message>
        <source>citizens built</source>
        <translation>habitantes puestos en escena</translation>
    </message>
</context>
<context>
    <name>ProblemReporting</name>
    <message>
        <source>Report a problem…</source>
        <translation>Informar de un problema…</translation>
    </message>
    <message>
        <source>About Steading</source>
        <translation>Acerca de Steading</translation>
    </message>
    <message>
        <source>A town-building game that can be rewound.

%1
Drawing with %2
Log: %3

Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>Un juego de construir pueblos que se puede rebobinar.

%1
Gráficos: %2
Registro: %3

Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior, sin garantía.</translation>
    </message>
</context>
<context>
    <name>ProfileFiles</name>
    <message>
        <source>Profiles (*.profile);;All files (*)</source>
        <translation>Perfiles (*.profile);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tablas (*.csv)</translation>
    </message>
    <message>
        <source>Chrome traces (*.json)</source>
        <translation>Trazas de Chrome (*.json)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se ha escrito %1</translation>
    </message>
</context>
<context>
    <name>RecurrenceText</name>
    <message numerus="yes">
        <source>%n runs took %1 to %2, median %3.</source>
        <translation>
            <numerusform>%Ln ejecución tardó de %1 a %2, mediana %3.</numerusform>
            <numerusform>%Ln ejecuciones tardaron de %1 a %2, mediana %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cost came back. %1</source>
        <translation>El coste se ha repetido. %1</translation>
    </message>
    <message>
        <source>The cost came back only in the first run, so a cache was cold. %1</source>
        <translation>El coste solo se repitió la primera vez, así que había una caché fría. %1</translation>
    </message>
    <message>
        <source>The cost did not come back: it was a one-off, or the machine was busy. %1</source>
        <translation>El coste no se ha repetido: fue algo aislado, o el equipo estaba ocupado. %1</translation>
    </message>
    <message>
        <source>The cost did not come back: it lay in “%1”, which these runs did not enter. %2</source>
        <translation>El coste no se ha repetido: estaba en «%1», donde estas ejecuciones no entraron. %2</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Report a problem</source>
        <translation>Informar de un problema</translation>
    </message>
    <message>
        <source>This writes one file, which opens paused at this very moment. It holds a replay of the town, your note and what is shown below. Nothing is sent anywhere.</source>
        <translation>Se escribe un archivo, que se abre en pausa en este mismo instante. Contiene una repetición del pueblo, tu nota y lo que se muestra abajo. No se envía nada.</translation>
    </message>
    <message>
        <source>What went wrong, and what did you expect?</source>
        <translation>¿Qué ha fallado y qué esperabas?</translation>
    </message>
    <message>
        <source>Write the file…</source>
        <translation>Escribir el archivo…</translation>
    </message>
    <message>
        <source>A reported problem</source>
        <translation>Un problema notificado</translation>
    </message>
    <message>
        <source>The game is paused at the moment of this report. Step back to find the cause.</source>
        <translation>La partida está en pausa en el momento de este informe. Retrocede para hallar la causa.</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Captura de pantalla</translation>
    </message>
    <message>
        <source>Particulars</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Selection: %1
Camera: %2, %3, zoom %4, yaw %5
Build: %6
Graphics: %7</source>
        <translation>Selección: %1
Cámara: %2; %3; zoom %4; giro %5
Versión: %6
Gráficos: %7</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Steading files (*.steading)</source>
        <translation>Archivos de Steading (*.steading)</translation>
    </message>
    <message>
        <source>Include:</source>
        <translation>Incluir:</translation>
    </message>
    <message>
        <source>Build and graphics</source>
        <translation>Versión y gráficos</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitida</translation>
    </message>
</context>
<context>
    <name>RescueWords</name>
    <message>
        <source>Steading has met an error: %1</source>
        <translation>Steading ha encontrado un error: %1</translation>
    </message>
    <message>
        <source>The town is paused a moment before it, and you can play on.</source>
        <translation>El pueblo está en pausa justo antes, y se puede seguir jugando.</translation>
    </message>
    <message>
        <source>The game cannot go on, and the window will close.</source>
        <translation>La partida no puede continuar, y la ventana se cerrará.</translation>
    </message>
    <message>
        <source>No save could be written.</source>
        <translation>No se ha podido escribir ningún guardado.</translation>
    </message>
    <message>
        <source>The town has been saved as %1</source>
        <translation>El pueblo se ha guardado como %1</translation>
    </message>
    <message>
        <source>Its journal, which opens like a save, is kept as %1</source>
        <translation>Su diario, que se abre como un guardado, se conserva como %1</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Cottage</source>
        <translation>Cabaña</translation>
    </message>
    <message>
        <source>A home for one family. Couples need their own to have children.</source>
        <translation>Un hogar para una familia. Las parejas necesitan el suyo para tener hijos.</translation>
    </message>
    <message>
        <source>Stone house</source>
        <translation>Casa de piedra</translation>
    </message>
    <message>
        <source>A warm home that needs little fuel and seldom burns.</source>
        <translation>Un hogar cálido que gasta poco combustible y rara vez arde.</translation>
    </message>
    <message>
        <source>Lodging house</source>
        <translation>Albergue</translation>
    </message>
    <message>
        <source>Beds for anyone without a home. Nobody raises a family here.</source>
        <translation>Camas para quien no tiene hogar. Aquí nadie forma una familia.</translation>
    </message>
    <message>
        <source>Shelter</source>
        <translation>Refugio</translation>
    </message>
    <message>
        <source>Food and a fire for those who work far from town.</source>
        <translation>Comida y lumbre para quien trabaja lejos del pueblo.</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Carro</translation>
    </message>
    <message>
        <source>What the founders brought. It goes when it is empty.</source>
        <translation>Lo que trajeron los fundadores. Desaparece al vaciarse.</translation>
    </message>
    <message>
        <source>Stockpile</source>
        <translation>Depósito</translation>
    </message>
    <message>
        <source>Open ground for logs, firewood, stone, iron and coal.</source>
        <translation>Terreno abierto para troncos, leña, piedra, hierro y carbón.</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>Almacén</translation>
    </message>
    <message>
        <source>Stores food, tools, coats and other wares.</source>
        <translation>Guarda comida, herramientas, abrigos y otros géneros.</translation>
    </message>
    <message>
        <source>Granary</source>
        <translation>Granero</translation>
    </message>
    <message>
        <source>Stores food only, and keeps it twice as long as a barn.</source>
        <translation>Solo guarda comida, y la conserva el doble que un almacén.</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Mercado</translation>
    </message>
    <message>
        <source>Vendors bring food, fuel, tools and coats here, close to the homes.</source>
        <translation>Los tenderos traen aquí comida, combustible, herramientas y abrigos, cerca de los hogares.</translation>
    </message>
    <message>
        <source>Trading dock</source>
        <translation>Muelle</translation>
    </message>
    <message>
        <source>Merchants moor here to barter goods, seeds and animals.</source>
        <translation>Aquí atracan los mercaderes para trocar bienes, semillas y animales.</translation>
    </message>
    <message>
        <source>Gatherer&apos;s hut</source>
        <translation>Choza de recolector</translation>
    </message>
    <message>
        <source>Picks berries, mushrooms and roots. Best deep in old forest.</source>
        <translation>Recoge bayas, setas y raíces. Mejor en lo hondo de un bosque viejo.</translation>
    </message>
    <message>
        <source>Hunter&apos;s lodge</source>
        <translation>Caseta de caza</translation>
    </message>
    <message>
        <source>Venison and hides, for as long as the herds can bear it.</source>
        <translation>Venado y pieles, mientras las manadas lo soporten.</translation>
    </message>
    <message>
        <source>Fisher&apos;s hut</source>
        <translation>Choza de pescador</translation>
    </message>
    <message>
        <source>Fish all year. Best with much water around it.</source>
        <translation>Pescado todo el año. Mejor con mucha agua alrededor.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Sown in spring and reaped before the frost. The soil tires unless crops rotate.</source>
        <translation>Se siembra en primavera y se cosecha antes de las heladas. Sin rotación, el suelo se agota.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Huerto</translation>
    </message>
    <message>
        <source>Years of waiting, then fruit every autumn for little work.</source>
        <translation>Años de espera, y luego fruta cada otoño con poco trabajo.</translation>
    </message>
    <message>
        <source>Pasture</source>
        <translation>Pasto</translation>
    </message>
    <message>
        <source>Animals give wool, milk or eggs, and meat once the pasture is full.</source>
        <translation>Los animales dan lana, leche o huevos, y carne cuando el pasto se llena.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molino</translation>
    </message>
    <message>
        <source>Grinds grain to flour for the bakery.</source>
        <translation>Muele el grano en harina para la panadería.</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Panadería</translation>
    </message>
    <message>
        <source>Bread feeds far more people than the grain that went into it.</source>
        <translation>El pan alimenta a mucha más gente que el grano que lleva.</translation>
    </message>
    <message>
        <source>Smokehouse</source>
        <translation>Ahumadero</translation>
    </message>
    <message>
        <source>Makes meat and fish go further and keep for years.</source>
        <translation>Hace que la carne y el pescado cundan más y duren años.</translation>
    </message>
    <message>
        <source>Forester&apos;s lodge</source>
        <translation>Casa forestal</translation>
    </message>
    <message>
        <source>Fells grown trees and plants new ones, so logs never run out.</source>
        <translation>Tala árboles crecidos y planta otros, así nunca faltan troncos.</translation>
    </message>
    <message>
        <source>Woodcutter&apos;s yard</source>
        <translation>Leñera</translation>
    </message>
    <message>
        <source>Splits logs into the firewood that keeps homes warm.</source>
        <translation>Parte los troncos en la leña que calienta los hogares.</translation>
    </message>
    <message>
        <source>Herbalist&apos;s hut</source>
        <translation>Herbolario</translation>
    </message>
    <message>
        <source>Herbs from old forest keep people well and shorten illness.</source>
        <translation>Las hierbas del bosque viejo mantienen la salud y acortan las enfermedades.</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Cantera</translation>
    </message>
    <message>
        <source>Slow, steady stone, until it runs out.</source>
        <translation>Piedra, lenta y constante, hasta que se agota.</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Iron and coal from a hillside, until it runs out.</source>
        <translation>Hierro y carbón de una ladera, hasta que se agota.</translation>
    </message>
    <message>
        <source>Smithy</source>
        <translation>Herrería</translation>
    </message>
    <message>
        <source>Tools wear out, and work without one is slow.</source>
        <translation>Las herramientas se gastan, y sin ellas el trabajo es lento.</translation>
    </message>
    <message>
        <source>Tailor&apos;s shop</source>
        <translation>Sastrería</translation>
    </message>
    <message>
        <source>A coat lets people work much longer in the cold.</source>
        <translation>Un abrigo permite trabajar mucho más tiempo con frío.</translation>
    </message>
    <message>
        <source>Brewery</source>
        <translation>Cervecería</translation>
    </message>
    <message>
        <source>Ale for the tavern, and for trade.</source>
        <translation>Cerveza para la taberna y para comerciar.</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Pozo</translation>
    </message>
    <message>
        <source>Water close at hand for fighting fire, and for the homes near it.</source>
        <translation>Agua a mano contra el fuego y para los hogares cercanos.</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escuela</translation>
    </message>
    <message>
        <source>Pupils start work later, and work faster all their lives.</source>
        <translation>Los escolares empiezan a trabajar más tarde, y rinden más toda su vida.</translation>
    </message>
    <message>
        <source>Infirmary</source>
        <translation>Enfermería</translation>
    </message>
    <message>
        <source>The ill recover sooner here, seldom die, and infect nobody.</source>
        <translation>Aquí los enfermos sanan antes, rara vez mueren y no contagian a nadie.</translation>
    </message>
    <message>
        <source>Chapel</source>
        <translation>Capilla</translation>
    </message>
    <message>
        <source>Comfort for all who can walk to it.</source>
        <translation>Consuelo para todo el que pueda llegar a pie.</translation>
    </message>
    <message>
        <source>Graveyard</source>
        <translation>Cementerio</translation>
    </message>
    <message>
        <source>Grief passes sooner when the dead have a grave.</source>
        <translation>El duelo pasa antes si los muertos tienen tumba.</translation>
    </message>
    <message>
        <source>Tavern</source>
        <translation>Taberna</translation>
    </message>
    <message>
        <source>Ale, a fire and company.</source>
        <translation>Cerveza, lumbre y compañía.</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Ayuntamiento</translation>
    </message>
    <message>
        <source>Word of a town with a clerk spreads, and newcomers ask to join twice as often.</source>
        <translation>Un pueblo con escribano gana fama, y llegan forasteros el doble de veces.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>A tower in five stages and the work of a generation. Its light wins the game.</source>
        <translation>Una torre en cinco fases, obra de una generación. Su luz gana la partida.</translation>
    </message>
    <message>
        <source>Wheat</source>
        <translation>Trigo</translation>
    </message>
    <message>
        <source>Barley</source>
        <translation>Cebada</translation>
    </message>
    <message>
        <source>Cabbages</source>
        <translation>Coles</translation>
    </message>
    <message>
        <source>Turnips</source>
        <translation>Nabos</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Alubias</translation>
    </message>
    <message>
        <source>Potatoes</source>
        <translation>Patatas</translation>
    </message>
    <message>
        <source>Apple trees</source>
        <translation>Manzanos</translation>
    </message>
    <message>
        <source>Pear trees</source>
        <translation>Perales</translation>
    </message>
    <message>
        <source>Plum trees</source>
        <translation>Ciruelos</translation>
    </message>
    <message>
        <source>Cherry trees</source>
        <translation>Cerezos</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Ovejas</translation>
    </message>
    <message>
        <source>Cattle</source>
        <translation>Vacas</translation>
    </message>
    <message>
        <source>Chickens</source>
        <translation>Gallinas</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Troncos</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Leña</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Hierro</translation>
    </message>
    <message>
        <source>Coal</source>
        <translation>Carbón</translation>
    </message>
    <message>
        <source>Berries</source>
        <translation>Bayas</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Wild roots</source>
        <translation>Raíces</translation>
    </message>
    <message>
        <source>Venison</source>
        <translation>Venado</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pescado</translation>
    </message>
    <message>
        <source>Apples</source>
        <translation>Manzanas</translation>
    </message>
    <message>
        <source>Pears</source>
        <translation>Peras</translation>
    </message>
    <message>
        <source>Plums</source>
        <translation>Ciruelas</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Cerezas</translation>
    </message>
    <message>
        <source>Mutton</source>
        <translation>Cordero</translation>
    </message>
    <message>
        <source>Beef</source>
        <translation>Ternera</translation>
    </message>
    <message>
        <source>Poultry</source>
        <translation>Pollo</translation>
    </message>
    <message>
        <source>Eggs</source>
        <translation>Huevos</translation>
    </message>
    <message>
        <source>Milk</source>
        <translation>Leche</translation>
    </message>
    <message>
        <source>Flour</source>
        <translation>Harina</translation>
    </message>
    <message>
        <source>Bread</source>
        <translation>Pan</translation>
    </message>
    <message>
        <source>Smoked meat</source>
        <translation>Carne ahumada</translation>
    </message>
    <message>
        <source>Smoked fish</source>
        <translation>Pescado ahumado</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>Hierbas</translation>
    </message>
    <message>
        <source>Ale</source>
        <translation>Cerveza</translation>
    </message>
    <message>
        <source>Hides</source>
        <translation>Pieles</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>Lana</translation>
    </message>
    <message>
        <source>Iron tools</source>
        <translation>Útiles de hierro</translation>
    </message>
    <message>
        <source>Steel tools</source>
        <translation>Útiles de acero</translation>
    </message>
    <message>
        <source>Hide coats</source>
        <translation>Abrigos de piel</translation>
    </message>
    <message>
        <source>Wool coats</source>
        <translation>Abrigos de lana</translation>
    </message>
    <message>
        <source>Labourer</source>
        <translation>Peón</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Constructor</translation>
    </message>
    <message>
        <source>Gatherer</source>
        <translation>Recolector</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Cazador</translation>
    </message>
    <message>
        <source>Fisher</source>
        <translation>Pescador</translation>
    </message>
    <message>
        <source>Farmer</source>
        <translation>Labrador</translation>
    </message>
    <message>
        <source>Orchardist</source>
        <translation>Hortelano</translation>
    </message>
    <message>
        <source>Herder</source>
        <translation>Pastor</translation>
    </message>
    <message>
        <source>Miller</source>
        <translation>Molinero</translation>
    </message>
    <message>
        <source>Baker</source>
        <translation>Panadero</translation>
    </message>
    <message>
        <source>Curer</source>
        <translation>Ahumador</translation>
    </message>
    <message>
        <source>Forester</source>
        <translation>Forestal</translation>
    </message>
    <message>
        <source>Woodcutter</source>
        <translation>Leñador</translation>
    </message>
    <message>
        <source>Herbalist</source>
        <translation>Herborista</translation>
    </message>
    <message>
        <source>Quarrier</source>
        <translation>Cantero</translation>
    </message>
    <message>
        <source>Miner</source>
        <translation>Minero</translation>
    </message>
    <message>
        <source>Smith</source>
        <translation>Herrero</translation>
    </message>
    <message>
        <source>Tailor</source>
        <translation>Sastre</translation>
    </message>
    <message>
        <source>Brewer</source>
        <translation>Cervecero</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Tendero</translation>
    </message>
    <message>
        <source>Trader</source>
        <translation>Comerciante</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Sanador</translation>
    </message>
    <message>
        <source>Priest</source>
        <translation>Sacerdote</translation>
    </message>
    <message>
        <source>Innkeeper</source>
        <translation>Tabernero</translation>
    </message>
    <message>
        <source>Clerk</source>
        <translation>Escribano</translation>
    </message>
    <message>
        <source>Split firewood</source>
        <translation>Partir leña</translation>
    </message>
    <message>
        <source>Cut stone</source>
        <translation>Sacar piedra</translation>
    </message>
    <message>
        <source>Dig iron</source>
        <translation>Extraer hierro</translation>
    </message>
    <message>
        <source>Dig coal</source>
        <translation>Extraer carbón</translation>
    </message>
    <message>
        <source>Grind wheat</source>
        <translation>Moler trigo</translation>
    </message>
    <message>
        <source>Grind barley</source>
        <translation>Moler cebada</translation>
    </message>
    <message>
        <source>Bake bread</source>
        <translation>Hornear pan</translation>
    </message>
    <message>
        <source>Smoke venison</source>
        <translation>Ahumar venado</translation>
    </message>
    <message>
        <source>Smoke mutton</source>
        <translation>Ahumar cordero</translation>
    </message>
    <message>
        <source>Smoke beef</source>
        <translation>Ahumar ternera</translation>
    </message>
    <message>
        <source>Smoke fish</source>
        <translation>Ahumar pescado</translation>
    </message>
    <message>
        <source>Forge iron tools</source>
        <translation>Forjar útiles de hierro</translation>
    </message>
    <message>
        <source>Forge steel tools</source>
        <translation>Forjar útiles de acero</translation>
    </message>
    <message>
        <source>Sew hide coats</source>
        <translation>Coser abrigos de piel</translation>
    </message>
    <message>
        <source>Sew wool coats</source>
        <translation>Coser abrigos de lana</translation>
    </message>
    <message>
        <source>Brew barley ale</source>
        <translation>Elaborar cerveza de cebada</translation>
    </message>
    <message>
        <source>Brew wheat ale</source>
        <translation>Elaborar cerveza de trigo</translation>
    </message>
    <message>
        <source>Brew berry ale</source>
        <translation>Elaborar cerveza de bayas</translation>
    </message>
    <message>
        <source>Dirt road</source>
        <translation>Camino de tierra</translation>
    </message>
    <message>
        <source>Quickens every walk along it.</source>
        <translation>Agiliza el paso de quien lo recorre.</translation>
    </message>
    <message>
        <source>Stone road</source>
        <translation>Camino de piedra</translation>
    </message>
    <message>
        <source>The quickest way, for one stone a cell.</source>
        <translation>La vía más rápida, por una piedra cada casilla.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Puente</translation>
    </message>
    <message>
        <source>Carries a road over water.</source>
        <translation>Lleva un camino por encima del agua.</translation>
    </message>
    <message>
        <source>Spruce</source>
        <translation>Abeto</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Pino</translation>
    </message>
    <message>
        <source>Birch</source>
        <translation>Abedul</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>Roble</translation>
    </message>
    <message>
        <source>Iron ore</source>
        <translation>Mena de hierro</translation>
    </message>
    <message>
        <source>Berry bush</source>
        <translation>Arbusto de bayas</translation>
    </message>
    <message>
        <source>Wild herbs</source>
        <translation>Hierbas silvestres</translation>
    </message>
    <message>
        <source>Stump</source>
        <translation>Tocón</translation>
    </message>
    <message>
        <source>Pile of goods</source>
        <translation>Montón de bienes</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Ciervos</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Mercader</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>A roof for everyone</source>
        <translation>Un techo para todos</translation>
    </message>
    <message>
        <source>Give every citizen a home.</source>
        <translation>Da un hogar a cada habitante.</translation>
    </message>
    <message>
        <source>Nobody left behind</source>
        <translation>Nadie se queda atrás</translation>
    </message>
    <message>
        <source>Come through the first year with no death by hunger, cold or illness.</source>
        <translation>Supera el primer año sin muertes por hambre, frío o enfermedad.</translation>
    </message>
    <message>
        <source>Hamlet</source>
        <translation>Aldea</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Villa</translation>
    </message>
    <message>
        <source>Market town</source>
        <translation>Villa de mercado</translation>
    </message>
    <message>
        <source>Cradle songs</source>
        <translation>Canciones de cuna</translation>
    </message>
    <message>
        <source>See 100 children born.</source>
        <translation>Ve nacer a 100 niños.</translation>
    </message>
    <message>
        <source>A long evening</source>
        <translation>Un largo atardecer</translation>
    </message>
    <message>
        <source>Have someone live to be 85.</source>
        <translation>Consigue que alguien cumpla 85 años.</translation>
    </message>
    <message>
        <source>Full barns</source>
        <translation>Graneros llenos</translation>
    </message>
    <message>
        <source>Store food for 18 months, in a town of 50 or more.</source>
        <translation>Guarda comida para 18 meses, en un pueblo de 50 o más.</translation>
    </message>
    <message>
        <source>Daily bread</source>
        <translation>El pan de cada día</translation>
    </message>
    <message>
        <source>Bake 2,000 loaves.</source>
        <translation>Hornea 2000 panes.</translation>
    </message>
    <message>
        <source>A keen edge</source>
        <translation>Un buen filo</translation>
    </message>
    <message>
        <source>Forge 100 steel tools.</source>
        <translation>Forja 100 útiles de acero.</translation>
    </message>
    <message>
        <source>Seed keeper</source>
        <translation>Guardián de semillas</translation>
    </message>
    <message>
        <source>Own the seed of eight crops and fruit trees.</source>
        <translation>Posee las semillas de ocho cultivos y frutales.</translation>
    </message>
    <message>
        <source>Fair dealing</source>
        <translation>Trato justo</translation>
    </message>
    <message>
        <source>Sell 1,000 goods to merchants.</source>
        <translation>Vende 1000 bienes a los mercaderes.</translation>
    </message>
    <message>
        <source>Letters and sums</source>
        <translation>Letras y números</translation>
    </message>
    <message>
        <source>Have 30 grown people who went to school.</source>
        <translation>Ten 30 adultos que hayan ido a la escuela.</translation>
    </message>
    <message>
        <source>A good place to live</source>
        <translation>Un buen lugar para vivir</translation>
    </message>
    <message>
        <source>Reach a happiness of 85, in a town of 100 or more.</source>
        <translation>Alcanza una felicidad de 85, en un pueblo de 100 o más.</translation>
    </message>
    <message>
        <source>Bucket chain</source>
        <translation>Cadena de cubos</translation>
    </message>
    <message>
        <source>Put out a fire.</source>
        <translation>Apaga un incendio.</translation>
    </message>
    <message>
        <source>No second chances</source>
        <translation>Sin segundas oportunidades</translation>
    </message>
    <message>
        <source>Keep a town for ten years, and bring it to 50 people, in a game without rewinding.</source>
        <translation>Mantén un pueblo diez años y llévalo a 50 habitantes, en una partida sin rebobinar.</translation>
    </message>
    <message>
        <source>The great work</source>
        <translation>La gran obra</translation>
    </message>
    <message>
        <source>Light the beacon in a town that you founded.</source>
        <translation>Enciende el faro en un pueblo fundado por ti.</translation>
    </message>
    <message>
        <source>Journey&apos;s end</source>
        <translation>Fin del viaje</translation>
    </message>
    <message>
        <source>Win the scenario “The long road”.</source>
        <translation>Gana el escenario «El largo camino».</translation>
    </message>
    <message>
        <source>Mountain folk</source>
        <translation>Gente de montaña</translation>
    </message>
    <message>
        <source>Win the scenario “Five winters”.</source>
        <translation>Gana el escenario «Cinco inviernos».</translation>
    </message>
    <message>
        <source>A promise kept</source>
        <translation>Promesa cumplida</translation>
    </message>
    <message>
        <source>Win the scenario “The promised light”.</source>
        <translation>Gana el escenario «La luz prometida».</translation>
    </message>
    <message>
        <source>The long road</source>
        <translation>El largo camino</translation>
    </message>
    <message>
        <source>Fourteen families have walked from a drowned coast, with one cart between them. Within three years, give everyone a roof and lay by food for a year.</source>
        <translation>Catorce familias han venido a pie desde una costa anegada, con un solo carro. En tres años, da techo a todos y guarda comida para un año.</translation>
    </message>
    <message>
        <source>Every family has a door to shut, and the barns are full. Nobody talks of the coast any more.</source>
        <translation>Cada familia tiene una puerta que cerrar y los graneros están llenos. Ya nadie habla de la costa.</translation>
    </message>
    <message>
        <source>The valley could not keep them. Those who can still walk are loading the cart again.</source>
        <translation>El valle no pudo mantenerlos. Quienes aún pueden andar vuelven a cargar el carro.</translation>
    </message>
    <message>
        <source>Percent with a home</source>
        <translation>Porcentaje con hogar</translation>
    </message>
    <message>
        <source>Months of food in store</source>
        <translation>Meses de comida guardada</translation>
    </message>
    <message>
        <source>Dead before their time</source>
        <translation>Muertos antes de tiempo</translation>
    </message>
    <message>
        <source>Five winters</source>
        <translation>Cinco inviernos</translation>
    </message>
    <message>
        <source>The fifth snow melts, and smoke still rises from every chimney. The mountain has let you stay.</source>
        <translation>Se funde la quinta nieve y aún humean todas las chimeneas. La montaña os deja quedaros.</translation>
    </message>
    <message>
        <source>The mountain has had its way. In spring the pass will open, and whoever is left will take it.</source>
        <translation>La montaña se ha salido con la suya. En primavera se abrirá el puerto, y quien quede lo cruzará.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitantes</translation>
    </message>
    <message>
        <source>Frozen to death</source>
        <translation>Muertos de frío</translation>
    </message>
    <message>
        <source>The promised light</source>
        <translation>La luz prometida</translation>
    </message>
    <message>
        <source>You take over a thriving town, and a promise that its elders made: to light the beacon within ten years. It will take every spare hand, and nobody must go hungry for it.</source>
        <translation>Heredas un pueblo próspero y una promesa de sus mayores: encender el faro en diez años. Harán falta todas las manos libres, y nadie debe pasar hambre por ello.</translation>
    </message>
    <message>
        <source>The fire is seen from three valleys. The promise is kept, and the town that kept it is still fed.</source>
        <translation>El fuego se ve desde tres valles. La promesa está cumplida, y al pueblo no le falta comida.</translation>
    </message>
    <message>
        <source>The hilltop stays dark, and the promise is not spoken of again.</source>
        <translation>La colina sigue a oscuras, y no se vuelve a hablar de la promesa.</translation>
    </message>
    <message>
        <source>Stages of the beacon</source>
        <translation>Fases del faro</translation>
    </message>
    <message>
        <source>Starved to death</source>
        <translation>Muertos de hambre</translation>
    </message>
    <message>
        <source>Grow to 60 people.</source>
        <translation>Llega a 60 habitantes.</translation>
    </message>
    <message>
        <source>Grow to 150 people.</source>
        <translation>Llega a 150 habitantes.</translation>
    </message>
    <message>
        <source>Grow to 400 people.</source>
        <translation>Llega a 400 habitantes.</translation>
    </message>
    <message>
        <source>High in the mountains, winter falls to twenty below, and even spring is so cold that the first roof cannot wait. Come through five winters with thirty people, and let no more than two of them freeze.</source>
        <translation>En lo alto de las montañas el invierno baja a veinte bajo cero, y hasta la primavera es tan fría que el primer techo no puede esperar. Supera cinco inviernos con treinta habitantes, sin que mueran de frío más de dos.</translation>
    </message>
    <message>
        <source>Hauling goods</source>
        <translation>Acarreando bienes</translation>
    </message>
    <message>
        <source>Putting goods away</source>
        <translation>Guardando bienes</translation>
    </message>
    <message>
        <source>Clearing land</source>
        <translation>Despejando terreno</translation>
    </message>
    <message>
        <source>Working on a road</source>
        <translation>Trabajando en un camino</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Construyendo</translation>
    </message>
    <message>
        <source>Pulling down a building</source>
        <translation>Derribando un edificio</translation>
    </message>
    <message>
        <source>Fighting a fire</source>
        <translation>Apagando un incendio</translation>
    </message>
    <message>
        <source>Gathering from the land</source>
        <translation>Recolectando</translation>
    </message>
    <message>
        <source>Planting a tree</source>
        <translation>Plantando un árbol</translation>
    </message>
    <message>
        <source>Hunting or fishing</source>
        <translation>Cazando o pescando</translation>
    </message>
    <message>
        <source>Making goods</source>
        <translation>Elaborando bienes</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Sembrando</translation>
    </message>
    <message>
        <source>Tending the crop</source>
        <translation>Cuidando el cultivo</translation>
    </message>
    <message>
        <source>Bringing in the harvest</source>
        <translation>Recogiendo la cosecha</translation>
    </message>
    <message>
        <source>Tending the animals</source>
        <translation>Cuidando los animales</translation>
    </message>
    <message>
        <source>Serving the town</source>
        <translation>Sirviendo al pueblo</translation>
    </message>
    <message>
        <source>Having a meal</source>
        <translation>Comiendo</translation>
    </message>
    <message>
        <source>Getting warm</source>
        <translation>Entrando en calor</translation>
    </message>
    <message>
        <source>Fetching a tool or a coat</source>
        <translation>Buscando herramienta o abrigo</translation>
    </message>
    <message>
        <source>Fetching herbs</source>
        <translation>Buscando hierbas</translation>
    </message>
    <message>
        <source>Recovering from illness</source>
        <translation>Convaleciendo</translation>
    </message>
    <message>
        <source>At lessons</source>
        <translation>En clase</translation>
    </message>
    <message>
        <source>At worship</source>
        <translation>Rezando</translation>
    </message>
    <message>
        <source>Having a drink</source>
        <translation>Tomando un trago</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>Descansando</translation>
    </message>
    <message>
        <source>Strolling</source>
        <translation>Paseando</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Warmth</source>
        <translation>Calor</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Remedio</translation>
    </message>
    <message>
        <source>Worship</source>
        <translation>Culto</translation>
    </message>
    <message>
        <source>Drink</source>
        <translation>Bebida</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Schooling</source>
        <translation>Estudios</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Curación</translation>
    </message>
    <message>
        <source>Burial</source>
        <translation>Sepultura</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Comercio</translation>
    </message>
    <message>
        <source>Government</source>
        <translation>Gobierno</translation>
    </message>
    <message>
        <source>Emergency</source>
        <translation>Emergencia</translation>
    </message>
    <message>
        <source>Stow</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sobrevivir</translation>
    </message>
    <message>
        <source>Sickbed</source>
        <translation>Guardar cama</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Incendio</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Equiparse</translation>
    </message>
    <message>
        <source>Housekeep</source>
        <translation>Abastecer el hogar</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Bienestar</translation>
    </message>
    <message>
        <source>Own trade</source>
        <translation>Su oficio</translation>
    </message>
    <message>
        <source>Labour</source>
        <translation>Faena</translation>
    </message>
    <message>
        <source>Mild</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Regular</translation>
    </message>
    <message>
        <source>Harsh</source>
        <translation>Duro</translation>
    </message>
    <message>
        <source>Easy: well stocked</source>
        <translation>Fácil: con provisiones</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard: little to spare</source>
        <translation>Difícil: con lo justo</translation>
    </message>
    <message>
        <source>Gathering</source>
        <translation>Recolección</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>Caza</translation>
    </message>
    <message>
        <source>Crafting</source>
        <translation>Artesanía</translation>
    </message>
    <message>
        <source>Farming</source>
        <translation>Cultivo</translation>
    </message>
    <message>
        <source>Herding</source>
        <translation>Pastoreo</translation>
    </message>
    <message>
        <source>Stocking</source>
        <translation>Abastecimiento</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>Servicio</translation>
    </message>
</context>
<context>
    <name>SaveWords</name>
    <message>
        <source>Quick save</source>
        <translation>Guardado rápido</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Autoguardado</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n people
Saved %2, %3</source>
        <translation>
            <numerusform>%1, %Ln habitante
Guardado: %2, %3</numerusform>
            <numerusform>%1, %Ln habitantes
Guardado: %2, %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SavesClaim</name>
    <message>
        <source>Nothing can be written to the saves folder, %1: %2. Until that is mended there are no autosaves or quick saves, but “Save as” can write to any other folder.</source>
        <translation>No se puede escribir en la carpeta de partidas, %1: %2. Hasta que se arregle no habrá guardados automáticos ni rápidos, pero «Guardar como» puede escribir en cualquier otra carpeta.</translation>
    </message>
</context>
<context>
    <name>ScenarioDialog</name>
    <message>
        <source>Scenarios</source>
        <translation>Escenarios</translation>
    </message>
</context>
<context>
    <name>ScenarioPlate</name>
    <message>
        <source>What this scenario asks</source>
        <translation>Lo que pide este escenario</translation>
    </message>
    <message>
        <source>See how it ended</source>
        <translation>Ver cómo acabó</translation>
    </message>
    <message>
        <source>Won. The town goes on.</source>
        <translation>Ganado. El pueblo sigue.</translation>
    </message>
    <message>
        <source>Lost.</source>
        <translation>Perdido.</translation>
    </message>
    <message numerus="yes">
        <source>Hold out for %n more years</source>
        <translation>
            <numerusform>Aguanta %Ln año más</numerusform>
            <numerusform>Aguanta %Ln años más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n years left</source>
        <translation>
            <numerusform>Queda %Ln año</numerusform>
            <numerusform>Quedan %Ln años</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold out for %n more months</source>
        <translation>
            <numerusform>Aguanta %Ln mes más</numerusform>
            <numerusform>Aguanta %Ln meses más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months left</source>
        <translation>
            <numerusform>Queda %Ln mes</numerusform>
            <numerusform>Quedan %Ln meses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>The settings file was damaged. What could be read of it is in use, and the file as it was is kept as %1. Saved towns are not affected.</source>
        <translation>El archivo de ajustes estaba dañado. Se usa lo que se pudo leer, y el original se conserva como %1. Los pueblos guardados no se ven afectados.</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes to the settings last only until you quit.</source>
        <translation>No se puede escribir %1, así que los cambios de ajustes solo duran hasta que salgas.</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Disasters</source>
        <translation>Desastres</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Pueblo</translation>
    </message>
</context>
<context>
    <name>SpeedPlate</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>As fast as it can go</source>
        <translation>Lo más rápido posible</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Velocidad %1</translation>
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
        <translation>Desastre</translation>
    </message>
    <message>
        <source>A fine day</source>
        <translation>Un buen día</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Lluvia</translation>
    </message>
    <message>
        <source>A gale</source>
        <translation>Un vendaval</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>A hard frost</source>
        <translation>Una fuerte helada</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>These set up a situation to test. They are logged like any order, and mark the town as staged.</source>
        <translation>Esto prepara una situación de prueba. Se registra como cualquier orden y marca el pueblo como montaje.</translation>
    </message>
    <message>
        <source>Add people</source>
        <translation>Añadir gente</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Conceder</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Provocar</translation>
    </message>
    <message>
        <source>Bring</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Call a merchant</source>
        <translation>Llamar a un mercader</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitantes</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Finish the selected site</source>
        <translation>Terminar la obra elegida</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Montaje</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>The window needs OpenGL 3.3, which this display does not offer. Install your graphics card&apos;s driver, or Mesa&apos;s software renderer (libgl1-mesa-dri on Debian). `steading run` needs no OpenGL.</source>
        <translation>La ventana necesita OpenGL 3.3, que esta pantalla no ofrece. Instala el controlador de tu tarjeta gráfica o el renderizador por software de Mesa (libgl1-mesa-dri en Debian). `steading run` no necesita OpenGL.</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1: menos</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: más</translation>
    </message>
</context>
<context>
    <name>StewardQuestion</name>
    <message>
        <source>Once the steward has given an order, this town earns no more achievements. Asking for advice costs nothing.

Let the steward run the town?</source>
        <translation>En cuanto el intendente dé una orden, este pueblo no conseguirá más logros. Pedirle consejo no cuesta nada.

¿Dejar el pueblo al intendente?</translation>
    </message>
</context>
<context>
    <name>StocksPanel</name>
    <message>
        <source>In store</source>
        <translation>Almacén</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>A workplace that has met the target labours instead</source>
        <translation>Un lugar de trabajo que cumple el objetivo pasa a hacer faenas</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 c/u</translation>
    </message>
    <message>
        <source>✓ %1</source>
        <translation>✓ %1</translation>
    </message>
    <message>
        <source>Target for %1</source>
        <translation>Objetivo de %1</translation>
    </message>
    <message>
        <source>a head</source>
        <translation>por cabeza</translation>
    </message>
    <message>
        <source>Units, or units a month</source>
        <translation>Unidades (al mes)</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Producido</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Usado</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdido</translation>
    </message>
    <message>
        <source>All food</source>
        <translation>Alimentos</translation>
    </message>
    <message>
        <source>All fuel</source>
        <translation>Combustibles</translation>
    </message>
    <message>
        <source>Choose a good to set its target.</source>
        <translation>Elige un bien para fijar su objetivo.</translation>
    </message>
    <message>
        <source>Stocks</source>
        <translation>Existencias</translation>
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
Ha subido %2 últimamente</translation>
    </message>
    <message>
        <source>%1
Down by %2 lately</source>
        <translation>%1
Ha bajado %2 últimamente</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitantes</translation>
    </message>
    <message>
        <source>Labourers: adults with no trade</source>
        <translation>Peones: adultos sin oficio</translation>
    </message>
    <message>
        <source>People without a home</source>
        <translation>Habitantes sin hogar</translation>
    </message>
    <message>
        <source>Food, in stores and homes</source>
        <translation>Comida, en almacenes y hogares</translation>
    </message>
    <message>
        <source>Fuel, in stores and homes</source>
        <translation>Combustible, en almacenes y hogares</translation>
    </message>
    <message>
        <source>Spare tools</source>
        <translation>Herramientas de repuesto</translation>
    </message>
    <message>
        <source>Spare coats</source>
        <translation>Abrigos de repuesto</translation>
    </message>
</context>
<context>
    <name>StoryPlate</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>What led to it</source>
        <translation>Qué lo causó</translation>
    </message>
    <message>
        <source>What would have helped</source>
        <translation>Qué habría ayudado</translation>
    </message>
    <message>
        <source>This town is played without rewinding.</source>
        <translation>Este pueblo se juega sin rebobinar.</translation>
    </message>
    <message>
        <source>Rewind to where it began (%1)</source>
        <translation>Volver a cuando empezó (%1)</translation>
    </message>
    <message>
        <source>Rewind further, with time to build (%1)</source>
        <translation>Más atrás, con tiempo para construir (%1)</translation>
    </message>
    <message>
        <source>This save does not reach back so far.</source>
        <translation>Esta partida no llega tan atrás.</translation>
    </message>
    <message>
        <source>Rewind as far as this save reaches (%1)</source>
        <translation>Volver todo lo posible (%1)</translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message>
        <source>%1 was born here in year %2.</source>
        <translation>%1 nació aquí en el año %2.</translation>
    </message>
    <message>
        <source>%1 came to the town in year %2.</source>
        <translation>%1 llegó al pueblo en el año %2.</translation>
    </message>
    <message>
        <source>Trade: %1.</source>
        <translation>Oficio: %1.</translation>
    </message>
    <message>
        <source>Still a child.</source>
        <translation>Aún era menor.</translation>
    </message>
    <message>
        <source>Home: %1.</source>
        <translation>Hogar: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Leaves a partner, %1, and %n children.</source>
        <translation>
            <numerusform>Deja pareja, %1, y %Ln hijo.</numerusform>
            <numerusform>Deja pareja, %1, y %Ln hijos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a partner, %1.</source>
        <translation>Deja pareja, %1.</translation>
    </message>
    <message numerus="yes">
        <source>Leaves %n children.</source>
        <translation>
            <numerusform>Deja %Ln hijo.</numerusform>
            <numerusform>Deja %Ln hijos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a mother, %1.</source>
        <translation>Deja a su madre, %1.</translation>
    </message>
    <message>
        <source>The stores had run out of food.</source>
        <translation>No quedaba comida en los almacenes.</translation>
    </message>
    <message>
        <source>A gatherer&apos;s hut in thick forest, a hunter or a fisher, begun months before the stores run low.</source>
        <translation>Una choza de recolector en bosque espeso, un cazador o un pescador, meses antes de que escasee.</translation>
    </message>
    <message>
        <source>Nobody was working for food.</source>
        <translation>Nadie trabajaba para conseguir comida.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n people were working for food.</source>
        <translation>
            <numerusform>Solo %Ln persona trabajaba para conseguir comida.</numerusform>
            <numerusform>Solo %Ln personas trabajaban para conseguir comida.</numerusform>
        </translation>
    </message>
    <message>
        <source>One person in five working for food. Set that under Trades.</source>
        <translation>Uno de cada cinco dedicado a la comida. Se ajusta en Oficios.</translation>
    </message>
    <message>
        <source>The stores held %1 food, but none of it within reach.</source>
        <translation>Había %1 de comida en los almacenes, pero nada al alcance.</translation>
    </message>
    <message>
        <source>A barn or a shelter near the work, and a road or a bridge to it.</source>
        <translation>Un almacén o un refugio cerca del trabajo, y un camino o un puente hasta allí.</translation>
    </message>
    <message>
        <source>There was no home to go to.</source>
        <translation>No había hogar al que ir.</translation>
    </message>
    <message>
        <source>A cottage for every family before the frost, or a lodging house.</source>
        <translation>Una cabaña para cada familia antes de las heladas, o un albergue.</translation>
    </message>
    <message>
        <source>The town had run out of firewood.</source>
        <translation>El pueblo se había quedado sin leña.</translation>
    </message>
    <message>
        <source>A woodcutter at work from summer on, with logs to split.</source>
        <translation>Un leñador trabajando desde el verano, con troncos que partir.</translation>
    </message>
    <message>
        <source>The town had fuel, but no burning hearth was near enough.</source>
        <translation>El pueblo tenía combustible, pero no había lumbre lo bastante cerca.</translation>
    </message>
    <message>
        <source>A stockpile near the homes, and a shelter near distant work.</source>
        <translation>Un depósito cerca de los hogares y un refugio junto al trabajo lejano.</translation>
    </message>
    <message>
        <source>There was no coat to wear.</source>
        <translation>No había abrigo que ponerse.</translation>
    </message>
    <message>
        <source>A tailor, with hides or wool.</source>
        <translation>Un sastre, con pieles o lana.</translation>
    </message>
    <message>
        <source>The illness was going from house to house.</source>
        <translation>La enfermedad iba de casa en casa.</translation>
    </message>
    <message>
        <source>Sending newcomers on until there is an infirmary, whose patients infect nobody.</source>
        <translation>Despedir a los forasteros hasta tener una enfermería, cuyos pacientes no contagian.</translation>
    </message>
    <message>
        <source>Health had fallen to %1%.</source>
        <translation>La salud había bajado al %1&#xa0;%.</translation>
    </message>
    <message>
        <source>All four kinds of food: grain, vegetables, fruit and protein.</source>
        <translation>Los cuatro tipos de comida: cereales, verduras, fruta y proteínas.</translation>
    </message>
    <message>
        <source>No healer was at the bedside.</source>
        <translation>No había sanador junto a la cama.</translation>
    </message>
    <message>
        <source>An infirmary with a healer, where three in four such deaths are prevented.</source>
        <translation>Una enfermería con sanador, que evita tres de cada cuatro muertes así.</translation>
    </message>
    <message>
        <source>No herbs had been taken.</source>
        <translation>No había tomado hierbas.</translation>
    </message>
    <message>
        <source>A herbalist&apos;s hut in old forest.</source>
        <translation>Un herbolario en un bosque viejo.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing. All that could be done was done.</source>
        <translation>Nada. Se hizo todo lo posible.</translation>
    </message>
    <message>
        <source>The town grew old together. Young couples have children only in homes of their own, so a town needs a new cottage every year or two.</source>
        <translation>El pueblo envejeció a la vez. Las parejas jóvenes solo tienen hijos en un hogar propio, así que hace falta una cabaña nueva cada uno o dos años.</translation>
    </message>
    <message>
        <source>The trouble began %1 of year %2.</source>
        <translation>El problema empezó %1 del año %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n people starved.</source>
        <translation>
            <numerusform>%Ln persona murió de hambre.</numerusform>
            <numerusform>%Ln personas murieron de hambre.</numerusform>
        </translation>
    </message>
    <message>
        <source>One person in five must work for food, and must start before the stores run low.</source>
        <translation>Uno de cada cinco debe dedicarse a la comida, y antes de que escasee.</translation>
    </message>
    <message numerus="yes">
        <source>%n people froze.</source>
        <translation>
            <numerusform>%Ln persona murió de frío.</numerusform>
            <numerusform>%Ln personas murieron de frío.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every family needs a home with firewood in it before the frost.</source>
        <translation>Cada familia necesita un hogar con leña antes de las heladas.</translation>
    </message>
    <message numerus="yes">
        <source>%n people died of illness.</source>
        <translation>
            <numerusform>%Ln persona murió de enfermedad.</numerusform>
            <numerusform>%Ln personas murieron de enfermedad.</numerusform>
        </translation>
    </message>
    <message>
        <source>Varied food, herbs and an infirmary keep it in check.</source>
        <translation>La comida variada, las hierbas y una enfermería la mantienen a raya.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>More fields or huts on fresh land. Those that stood could not feed so many.</source>
        <translation>Más campos o cabañas en tierra nueva. Los que había no podían alimentar a tantos.</translation>
    </message>
    <message>
        <source>More fuel laid in over the summer. Those who made it could not keep up.</source>
        <translation>Más combustible guardado en verano. Quienes lo hacían no daban abasto.</translation>
    </message>
    <message>
        <source>More coats, made or bought. Those who made them could not keep up.</source>
        <translation>Más abrigos, hechos o comprados. Quienes los hacían no daban abasto.</translation>
    </message>
    <message>
        <source>Another infirmary. Those that stood were full, or too far away.</source>
        <translation>Otra enfermería. Las que había estaban llenas o demasiado lejos.</translation>
    </message>
    <message>
        <source>More herbs, gathered or bought. Those who gathered them could not keep up.</source>
        <translation>Más hierbas, recogidas o compradas. Quienes las recogían no daban abasto.</translation>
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
        <translation>Ciclo</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation>Tamaño del paso</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Ir al principio</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Copy this tick</source>
        <translation>Copiar este tick</translation>
    </message>
    <message>
        <source>Bookmark this tick</source>
        <translation>Marcar este tick</translation>
    </message>
    <message>
        <source>%1. An order now starts a branch.</source>
        <translation>%1. Una orden abre ahora una rama.</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Reproducir hacia atrás</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Stop seeking</source>
        <translation>Detener el salto</translation>
    </message>
    <message>
        <source>Type a tick to go there</source>
        <translation>Escribe un tick para ir allí</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>%1. An older epoch, seen only at its keyframes. Playing on starts a branch.</source>
        <translation>%1. Una época anterior, visible solo en sus instantáneas. Seguir jugando abre una rama.</translation>
    </message>
</context>
<context>
    <name>TimelineStrip</name>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>%1, tick %2</source>
        <translation>%1, tick %2</translation>
    </message>
    <message>
        <source>End of an epoch</source>
        <translation>Fin de época</translation>
    </message>
    <message>
        <source>Another release played this epoch, so it can be seen only at its keyframes.</source>
        <translation>Otra versión jugó esta época, así que solo puede verse en sus instantáneas.</translation>
    </message>
    <message>
        <source>This epoch was played under other rules, so it can be seen only at its keyframes.</source>
        <translation>Esta época se jugó con otras reglas, así que solo puede verse en sus instantáneas.</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>Births and old age</source>
        <translation>Nacimientos y vejez</translation>
    </message>
    <message>
        <source>Untimely deaths</source>
        <translation>Muertes prematuras</translation>
    </message>
    <message>
        <source>Hunger, cold and illness</source>
        <translation>Hambre, frío y enfermedad</translation>
    </message>
    <message>
        <source>Shortages</source>
        <translation>Escasez</translation>
    </message>
    <message>
        <source>Building work</source>
        <translation>Obras</translation>
    </message>
    <message>
        <source>Disasters</source>
        <translation>Desastres</translation>
    </message>
    <message>
        <source>Merchants and newcomers</source>
        <translation>Mercaderes y forasteros</translation>
    </message>
    <message>
        <source>The forecast</source>
        <translation>La previsión</translation>
    </message>
</context>
<context>
    <name>TownButtons</name>
    <message>
        <source>Let the steward run the town</source>
        <translation>Dejar el pueblo al intendente</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Oficios</translation>
    </message>
    <message>
        <source>Stocks</source>
        <translation>Existencias</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Mercader</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitantes</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Ask the steward what to do next</source>
        <translation>Pedir consejo al intendente</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>Past notices</source>
        <translation>Avisos anteriores</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>This town is played without rewinding.</source>
        <translation>Este pueblo se juega sin rebobinar.</translation>
    </message>
</context>
<context>
    <name>TradesPanel</name>
    <message>
        <source>Whoever has no trade labours: clearing land and carrying goods. Each new workplace adds its trade here.</source>
        <translation>Quien no tiene oficio es peón: despeja terreno y acarrea bienes. Cada nuevo lugar de trabajo añade aquí su oficio.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Fill every post, also in buildings still to come</source>
        <translation>Cubrir todos los puestos, también en futuros edificios</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n posts</source>
        <translation>
            <numerusform>%1 en %Ln puesto</numerusform>
            <numerusform>%1 en %Ln puestos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at work</source>
        <translation>%1 trabajando</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Oficios</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n paused</source>
        <translation>
            <numerusform>%1, %Ln en pausa</numerusform>
            <numerusform>%1, %Ln en pausa</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Early spring</source>
        <translation>Inicio de primavera</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Primavera</translation>
    </message>
    <message>
        <source>Late spring</source>
        <translation>Fin de primavera</translation>
    </message>
    <message>
        <source>Early summer</source>
        <translation>Inicio de verano</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>Verano</translation>
    </message>
    <message>
        <source>Late summer</source>
        <translation>Fin de verano</translation>
    </message>
    <message>
        <source>Early autumn</source>
        <translation>Inicio de otoño</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>Otoño</translation>
    </message>
    <message>
        <source>Late autumn</source>
        <translation>Fin de otoño</translation>
    </message>
    <message>
        <source>Early winter</source>
        <translation>Inicio de invierno</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Invierno</translation>
    </message>
    <message>
        <source>Late winter</source>
        <translation>Fin de invierno</translation>
    </message>
    <message>
        <source>in early spring</source>
        <translation>a principios de primavera</translation>
    </message>
    <message>
        <source>in spring</source>
        <translation>en primavera</translation>
    </message>
    <message>
        <source>in late spring</source>
        <translation>a finales de primavera</translation>
    </message>
    <message>
        <source>in early summer</source>
        <translation>a principios de verano</translation>
    </message>
    <message>
        <source>in summer</source>
        <translation>en verano</translation>
    </message>
    <message>
        <source>in late summer</source>
        <translation>a finales de verano</translation>
    </message>
    <message>
        <source>in early autumn</source>
        <translation>a principios de otoño</translation>
    </message>
    <message>
        <source>in autumn</source>
        <translation>en otoño</translation>
    </message>
    <message>
        <source>in late autumn</source>
        <translation>a finales de otoño</translation>
    </message>
    <message>
        <source>in early winter</source>
        <translation>a principios de invierno</translation>
    </message>
    <message>
        <source>in winter</source>
        <translation>en invierno</translation>
    </message>
    <message>
        <source>in late winter</source>
        <translation>a finales de invierno</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>Año %1</translation>
    </message>
    <message>
        <source>%1, year %2</source>
        <translation>%1, año %2</translation>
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
        <translation>Rama %1</translation>
    </message>
    <message>
        <source>First branch</source>
        <translation>Primera rama</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Incendio</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Temporal</translation>
    </message>
    <message>
        <source>Blight</source>
        <translation>Plaga</translation>
    </message>
    <message>
        <source>Murrain</source>
        <translation>Peste animal</translation>
    </message>
    <message>
        <source>Disease</source>
        <translation>Epidemia</translation>
    </message>
    <message>
        <source>Old age</source>
        <translation>Vejez</translation>
    </message>
    <message>
        <source>Starvation</source>
        <translation>Hambre</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Frío</translation>
    </message>
    <message>
        <source>Illness</source>
        <translation>Enfermedad</translation>
    </message>
    <message>
        <source>goods</source>
        <translation>bienes</translation>
    </message>
    <message>
        <source>Has nothing to do. Place buildings, mark land to clear, or open more posts.</source>
        <translation>No tiene nada que hacer. Coloca edificios, marca terreno para despejar o abre más puestos.</translation>
    </message>
    <message>
        <source>Too young to work.</source>
        <translation>Demasiado joven para trabajar.</translation>
    </message>
    <message>
        <source>Ill in bed. Herbs and an infirmary would help.</source>
        <translation>Guarda cama. Las hierbas y una enfermería ayudarían.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>Nobody works here. Give this trade more workers.</source>
        <translation>Aquí no trabaja nadie. Asigna más trabajadores a este oficio.</translation>
    </message>
    <message>
        <source>Ready to build, but the town has no builder. Add one under Trades.</source>
        <translation>Listo para construir, pero el pueblo no tiene constructores. Añade uno en Oficios.</translation>
    </message>
    <message>
        <source>Waiting for labourers to clear the site.</source>
        <translation>Esperando a que los peones despejen el solar.</translation>
    </message>
    <message>
        <source>No store within reach has %1. Gather, make or buy more.</source>
        <translation>Ningún almacén cercano tiene %1. Recolecta, produce o compra más.</translation>
    </message>
    <message>
        <source>The town has enough %1. Raise its target under Stocks for more.</source>
        <translation>El pueblo no necesita más %1. Sube su objetivo en Existencias si quieres más.</translation>
    </message>
    <message>
        <source>Nothing is ready within the work radius. Let the land recover.</source>
        <translation>No hay nada listo en el radio de trabajo. Deja que la tierra se recupere.</translation>
    </message>
    <message>
        <source>Worked out. Dig elsewhere.</source>
        <translation>Yacimiento agotado. Excava en otro sitio.</translation>
    </message>
    <message>
        <source>Waiting for the season.</source>
        <translation>Esperando la temporada.</translation>
    </message>
    <message>
        <source>The town has no seed for it. Buy some from a merchant.</source>
        <translation>El pueblo no tiene semillas. Cómpralas a un mercader.</translation>
    </message>
    <message>
        <source>The town has no animals for it. Buy some from a merchant.</source>
        <translation>El pueblo no tiene animales. Cómpralos a un mercader.</translation>
    </message>
    <message>
        <source>There is no way to walk there. Build a bridge, or clear a path.</source>
        <translation>No hay forma de llegar. Construye un puente o abre un paso.</translation>
    </message>
    <message>
        <source>The work is beyond a safe walk. Build a shelter or homes nearer to it.</source>
        <translation>El trabajo queda demasiado lejos para ir sin peligro. Construye un refugio u hogares más cerca.</translation>
    </message>
    <message>
        <source>Hungry, with no food within reach. Put more people to gathering or farming.</source>
        <translation>Tiene hambre y no hay comida cerca. Pon a más gente a recolectar o cultivar.</translation>
    </message>
    <message>
        <source>Cold, with no fire within reach. Build homes, and split firewood.</source>
        <translation>Tiene frío y no hay lumbre cerca. Construye hogares y parte leña.</translation>
    </message>
    <message>
        <source>The hearth is cold. A woodcutter splits logs into firewood.</source>
        <translation>La lumbre está apagada. Un leñador parte los troncos en leña.</translation>
    </message>
    <message>
        <source>On fire! Water comes from the nearest well.</source>
        <translation>¡En llamas! El agua viene del pozo más cercano.</translation>
    </message>
    <message>
        <source>No store within reach has room for %1. Build a barn for food and wares, or a stockpile for logs, stone and fuel.</source>
        <translation>No hay sitio cerca para guardar %1. Construye un almacén para comida y géneros, o un depósito para troncos, piedra y combustible.</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>Ends a sentence that says why an order was refused.</extracomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>What there is of %1 is kept for something more urgent.</source>
        <translation>Lo que hay de %1 se reserva para algo más urgente.</translation>
    </message>
    <message>
        <source>Coming back over a bridge that is to be pulled down.</source>
        <translation>Vuelve por un puente que se va a derribar.</translation>
    </message>
    <message>
        <source>It would close the only way to some land. Build a bridge, or pull something down.</source>
        <translation>Cerraría el único paso a unas tierras. Construye un puente o derriba algo.</translation>
    </message>
    <message>
        <source>Waiting for the builders to finish urgent work.</source>
        <translation>Espera a que los constructores terminen el trabajo urgente.</translation>
    </message>
</context>
<context>
    <name>steading::CardPanel</name>
    <message>
        <source>Workers</source>
        <translation>Trabajadores</translation>
    </message>
    <message>
        <source>What it produces</source>
        <translation>Lo que produce</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Pause work here</source>
        <translation>Pausar el trabajo aquí</translation>
    </message>
    <message>
        <source>Do this first</source>
        <translation>Hacer esto primero</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Mejorar</translation>
    </message>
    <message>
        <source>Build another</source>
        <translation>Construir otro</translation>
    </message>
    <message>
        <source>Pull it down</source>
        <translation>Derribar</translation>
    </message>
    <message>
        <source>Mark it for clearing</source>
        <translation>Marcar para despejar</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Give another name</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Inspeccionar</translation>
    </message>
    <message>
        <source>Rebuild as: %1</source>
        <translation>Reconstruir como: %1</translation>
    </message>
    <message>
        <source>Let the workers choose</source>
        <translation>Que elijan los trabajadores</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Life story</source>
        <translation>Su vida</translation>
    </message>
    <message>
        <source>Buy goods</source>
        <translation>Comprar bienes</translation>
    </message>
</context>
<context>
    <name>steading::ComparePanel</name>
    <message>
        <source>Before: %1</source>
        <translation>Antes: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Después: %1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>The cost of each tick, before and after.</source>
        <translation>El coste de cada tick, antes y después.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Choose two profiles of one replay. Phase timings saves them, and so does “steading bench --profile-out”.</source>
        <translation>Elige dos perfiles de una misma repetición. Tiempos por fase los guarda, y también «steading bench --profile-out».</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>tick %1</translation>
    </message>
    <message>
        <source>Open profile…</source>
        <translation>Abrir perfil…</translation>
    </message>
    <message>
        <source>Open profile</source>
        <translation>Abrir perfil</translation>
    </message>
    <message>
        <source>Take from Phase timings</source>
        <translation>Tomar de Tiempos por fase</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>this game</source>
        <translation>esta partida</translation>
    </message>
    <message>
        <source>Ticks %1 to %2.</source>
        <translation>Ticks %1 a %2.</translation>
    </message>
    <message>
        <source>These profiles have no tick in common.</source>
        <translation>Estos perfiles no tienen ningún tick en común.</translation>
    </message>
    <message>
        <source>Behaviour differs: the hashes part by tick %1.</source>
        <translation>El comportamiento difiere: los hashes divergen ya en el tick %1.</translation>
    </message>
    <message>
        <source>Behaviour is the same: every hash matches (%1 compared).</source>
        <translation>El comportamiento es el mismo: coinciden todos los hashes (comparados: %1).</translation>
    </message>
    <message>
        <source>They share no hash, so nothing proves that they played alike.</source>
        <translation>No comparten ningún hash, así que nada prueba que transcurrieran igual.</translation>
    </message>
    <message>
        <source>They come from different machines or builds: trust the counts, not the times.</source>
        <translation>Vienen de equipos o versiones distintos: fíate de los contadores, no de los tiempos.</translation>
    </message>
    <message>
        <source>All of a tick</source>
        <translation>Tick entero</translation>
    </message>
    <message>
        <source>All of a frame</source>
        <translation>Fotograma entero</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
    <message>
        <source>Compare profiles</source>
        <translation>Comparar perfiles</translation>
    </message>
</context>
<context>
    <name>steading::CullingPanel</name>
    <message>
        <source>Freeze</source>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Keep culling from where the camera is now. Then fly out to see each pass&apos;s frustum.</source>
        <translation>Mantiene el descarte desde donde está ahora la cámara. Aléjate luego para ver el volumen de cada pasada.</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Draw the boxes of tiles and the spheres of instances</source>
        <translation>Dibujar las cajas de las teselas y las esferas de las instancias</translation>
    </message>
    <message>
        <source>What the view shows</source>
        <translation>Lo que muestra la vista</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Shadow map</source>
        <translation>Mapa de sombras</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Reflejo</translation>
    </message>
    <message>
        <source>Shadow pass</source>
        <translation>Pasada de sombra</translation>
    </message>
    <message>
        <source>Reflection pass</source>
        <translation>Pasada de reflejo</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Trees and buildings</source>
        <translation>Árboles y edificios</translation>
    </message>
    <message>
        <source>People and animals</source>
        <translation>Gente y animales</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>Switch a pass or a part off to see what it costs</source>
        <translation>Desactiva una pasada o una parte para ver cuánto cuesta</translation>
    </message>
    <message>
        <source>Each frame adds a point here.</source>
        <translation>Cada fotograma añade aquí un punto.</translation>
    </message>
    <message>
        <source>What the graph shows</source>
        <translation>Lo que muestra la gráfica</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instancias</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Teselas</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>fotograma %1</translation>
    </message>
    <message>
        <source>Figures appear here once a frame is drawn.</source>
        <translation>Las cifras aparecen en cuanto se dibuja un fotograma.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Dibujadas</translation>
    </message>
    <message>
        <source>Culled</source>
        <translation>Descartadas</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Mid</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Lejos</translation>
    </message>
    <message>
        <source>Out of view</source>
        <translation>Fuera de vista</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Muy lejos</translation>
    </message>
    <message>
        <source>Under water</source>
        <translation>Bajo el agua</translation>
    </message>
    <message>
        <source>Not wanted</source>
        <translation>Sin uso</translation>
    </message>
    <message>
        <source>Whose meshes are listed</source>
        <translation>De qué pasada se listan las mallas</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pasadas</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Mallas</translation>
    </message>
    <message>
        <source>Instances drawn at each detail level, and culled for each reason</source>
        <translation>Instancias dibujadas por nivel de detalle, y descartadas por motivo</translation>
    </message>
</context>
<context>
    <name>steading::FlameChart</name>
    <message>
        <source>Flame chart</source>
        <translation>Gráfica de llamas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The GPU tells how long, but not when</source>
        <translation>La GPU dice cuánto, pero no cuándo</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Click the graph to see the zones of one update or frame.</source>
        <translation>Haz clic en la gráfica para ver las zonas de un ciclo o fotograma.</translation>
    </message>
    <message>
        <source>Its zones have left the ring. Only the worst hitches keep theirs.</source>
        <translation>Sus zonas ya no están en el búfer. Solo los peores tirones conservan las suyas.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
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
        <translation>el resto</translation>
    </message>
    <message>
        <source>population (right)</source>
        <translation>población (derecha)</translation>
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
        <translation>Los tiempos de fotograma aparecen aquí durante la partida.</translation>
    </message>
    <message>
        <source>A hitch is longer than this</source>
        <translation>Un tirón dura más que esto</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>A hitch is also longer than this many times the recent median</source>
        <translation>Un tirón supera además este múltiplo de la mediana reciente</translation>
    </message>
    <message>
        <source>Export this moment</source>
        <translation>Exportar este momento</translation>
    </message>
    <message>
        <source>Games (*.steading)</source>
        <translation>Partidas (*.steading)</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Seek to this tick, with the camera as it was</source>
        <translation>Ir a este tick, con la cámara como estaba</translation>
    </message>
    <message>
        <source>Repeat this update, frame or range several times, timing every entity</source>
        <translation>Repetir varias veces este ciclo, fotograma o intervalo, cronometrando cada entidad</translation>
    </message>
    <message>
        <source>Write a small game file with this moment&apos;s state, orders, camera and timings</source>
        <translation>Escribir un pequeño archivo de partida con el estado, las órdenes, la cámara y los tiempos de este momento</translation>
    </message>
    <message>
        <source>Hitches</source>
        <translation>Tirones</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>No hitch so far. A frame or an update that is over both thresholds is listed here.</source>
        <translation>Aún no hay tirones. Aquí aparece todo fotograma o ciclo que supere ambos umbrales.</translation>
    </message>
    <message>
        <source>Stood out</source>
        <translation>Destacado</translation>
    </message>
    <message>
        <source>Phase or counter</source>
        <translation>Fase o contador</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Factor</translation>
    </message>
    <message>
        <source>Click the graph or a hitch to see what stood out.</source>
        <translation>Haz clic en la gráfica o en un tirón para ver qué destacó.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entidades</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entidad</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se ha escrito %1</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>fotogramas</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>ciclos</translation>
    </message>
    <message>
        <source>Hitches (%1)</source>
        <translation>Tirones (%1)</translation>
    </message>
    <message>
        <source>Running it again…</source>
        <translation>Repitiendo…</translation>
    </message>
    <message>
        <source>Hitch timeline</source>
        <translation>Cronología de tirones</translation>
    </message>
</context>
<context>
    <name>steading::PhasePanel</name>
    <message>
        <source>Timings appear here as the game runs.</source>
        <translation>Los tiempos aparecen aquí durante la partida.</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Ciclos</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>What is timed</source>
        <translation>Lo que se mide</translation>
    </message>
    <message>
        <source>Updates of the simulation, drawn frames, or tasks such as start-up, loading and saving</source>
        <translation>Ciclos de la simulación, fotogramas dibujados u operaciones como iniciar, cargar y guardar</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Hold the graphs still. The game and the recording go on.</source>
        <translation>Detiene las gráficas. La partida y la medición continúan.</translation>
    </message>
    <message>
        <source>Nothing was recorded in this stretch of time.</source>
        <translation>No se ha medido nada en este periodo.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Each game month adds a column here.</source>
        <translation>Cada mes de juego añade aquí una columna.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Contadores</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Llamas</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Of the phase that is selected in the table, or else of them all</source>
        <translation>De la fase elegida en la tabla, o si no de todas</translation>
    </message>
    <message>
        <source>Export Chrome trace</source>
        <translation>Exportar traza de Chrome</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>Save profile</source>
        <translation>Guardar perfil</translation>
    </message>
    <message>
        <source>Open profile…</source>
        <translation>Abrir perfil…</translation>
    </message>
    <message>
        <source>Open profile</source>
        <translation>Abrir perfil</translation>
    </message>
    <message>
        <source>Load budget…</source>
        <translation>Cargar presupuesto…</translation>
    </message>
    <message>
        <source>Load budget</source>
        <translation>Cargar presupuesto</translation>
    </message>
    <message>
        <source>Budgets (*.toml)</source>
        <translation>Presupuestos (*.toml)</translation>
    </message>
    <message>
        <source>Clear budget</source>
        <translation>Quitar presupuesto</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message numerus="yes">
        <source>Loaded %n limits. Overruns are marked ▲.</source>
        <translation>
            <numerusform>%Ln límite cargado. Los excesos llevan ▲.</numerusform>
            <numerusform>%Ln límites cargados. Los excesos llevan ▲.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ticks/s</source>
        <translation>%1 ticks/s</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>speed %1×</source>
        <translation>velocidad %1×</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>selección: %1</translation>
    </message>
    <message>
        <source>a tick</source>
        <translation>por tick</translation>
    </message>
    <message>
        <source>a frame</source>
        <translation>por fotograma</translation>
    </message>
    <message>
        <source>median</source>
        <translation>mediana</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>peor</translation>
    </message>
    <message>
        <source>Phase timings</source>
        <translation>Tiempos por fase</translation>
    </message>
</context>
<context>
    <name>steading::PropertyModel</name>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
</context>
<context>
    <name>steading::desktop::EndingScreen</name>
    <message>
        <source>The beacon is lit</source>
        <translation>El faro está encendido</translation>
    </message>
    <message>
        <source>Scenario won</source>
        <translation>Escenario ganado</translation>
    </message>
    <message>
        <source>Scenario lost</source>
        <translation>Escenario perdido</translation>
    </message>
    <message>
        <source>The last hearth is cold</source>
        <translation>El último hogar se ha apagado</translation>
    </message>
    <message>
        <source>A generation carried its stones, and now its light is seen far beyond the valley. %1 has done its great work, and you have won. The town goes on for as long as you like.</source>
        <translation>Una generación cargó sus piedras, y ahora su luz se ve mucho más allá del valle. %1 ha culminado su gran obra, y has ganado. El pueblo sigue mientras tú quieras.</translation>
    </message>
    <message>
        <source>Nobody is left in %1. The forest will take back the paths.</source>
        <translation>No queda nadie en %1. El bosque recobrará las sendas.</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Most people</source>
        <translation>Población máxima</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Nacimientos</translation>
    </message>
    <message>
        <source>Newcomers</source>
        <translation>Forasteros</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Muertes</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Edificios</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>How it began</source>
        <translation>Cómo empezó</translation>
    </message>
    <message>
        <source>Start it again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Echar un vistazo</translation>
    </message>
    <message>
        <source>New town…</source>
        <translation>Nuevo pueblo…</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>Rewind and try again (%1)</source>
        <translation>Volver y reintentar (%1)</translation>
    </message>
</context>
<context>
    <name>steading::desktop::GameView</name>
    <message>
        <source>The valley</source>
        <translation>El valle</translation>
    </message>
    <message>
        <source>The graphics driver has no room for a picture this fine, so the quality or the render scale has been lowered.</source>
        <translation>El controlador gráfico no tiene espacio para una imagen tan detallada, así que se ha reducido la calidad o la escala de renderizado.</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a view of this size. Make the window smaller; the town is safe.</source>
        <translation>El controlador gráfico no puede dibujar una vista de este tamaño. Reduce la ventana; el pueblo está a salvo.</translation>
    </message>
</context>
<context>
    <name>steading::desktop::LoadDialog</name>
    <message>
        <source>Load a town</source>
        <translation>Cargar un pueblo</translation>
    </message>
    <message>
        <source>Saved towns</source>
        <translation>Pueblos guardados</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Cargar</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Otro archivo…</translation>
    </message>
    <message>
        <source>Steading files (*.steading);;All files (*)</source>
        <translation>Archivos de Steading (*.steading);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Towns that you save will be listed here.</source>
        <translation>Aquí aparecerán los pueblos que guardes.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nuevo nombre</translation>
    </message>
    <message>
        <source>%1 could not be renamed: %2</source>
        <translation>No se ha podido renombrar %1: %2</translation>
    </message>
    <message>
        <source>%1 could not be deleted: %2</source>
        <translation>No se ha podido eliminar %1: %2</translation>
    </message>
    <message>
        <source>Profile a town</source>
        <translation>Perfilar un pueblo</translation>
    </message>
    <message>
        <source>Opens a ready-made town in the Profile layout.</source>
        <translation>Abre un pueblo ya hecho en la disposición Perfil.</translation>
    </message>
    <message>
        <source>A ready-made town of %1</source>
        <translation>Un pueblo ya hecho de %1 habitantes</translation>
    </message>
    <message>
        <source>No rewind</source>
        <translation>Sin rebobinar</translation>
    </message>
    <message>
        <source>Rename a save</source>
        <translation>Renombrar una partida</translation>
    </message>
    <message>
        <source>There is a save called “%1” already.</source>
        <translation>Ya hay una partida llamada «%1».</translation>
    </message>
    <message>
        <source>A save called “%1” would be written over by the game. Choose another name.</source>
        <translation>El juego sobrescribiría una partida llamada «%1». Elige otro nombre.</translation>
    </message>
    <message>
        <source>Earlier release</source>
        <translation>Versión anterior</translation>
    </message>
    <message numerus="yes">
        <source>%n saves, the last on %1</source>
        <translation>
            <numerusform>%Ln guardado, del %1</numerusform>
            <numerusform>%Ln guardados, el último del %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Find a town</source>
        <translation>Buscar un pueblo</translation>
    </message>
    <message>
        <source>Saves of the chosen town</source>
        <translation>Guardados del pueblo elegido</translation>
    </message>
    <message>
        <source>No town or save has such a name.</source>
        <translation>Ningún pueblo ni guardado se llama así.</translation>
    </message>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>¿Mover «%1» a la papelera?</translation>
    </message>
    <message>
        <source>%1 could not be moved to the trash. Delete it for good?</source>
        <translation>No se ha podido mover %1 a la papelera. ¿Eliminarlo para siempre?</translation>
    </message>
</context>
<context>
    <name>steading::desktop::LoadingScreen</name>
    <message>
        <source>Click anyone to see what they are doing, and what they lack.</source>
        <translation>Haz clic en alguien para ver qué hace y qué le falta.</translation>
    </message>
    <message>
        <source>Firewood is made from logs, and a winter burns more than you expect.</source>
        <translation>La leña sale de los troncos, y un invierno quema más de lo que esperas.</translation>
    </message>
    <message>
        <source>Homes near the work mean less walking and more done.</source>
        <translation>Con los hogares cerca del trabajo se camina menos y se hace más.</translation>
    </message>
    <message>
        <source>A couple needs a home of their own before they have children.</source>
        <translation>Una pareja necesita un hogar propio antes de tener hijos.</translation>
    </message>
    <message>
        <source>Gatherers and hunters need woods around them. Leave those trees standing.</source>
        <translation>Recolectores y cazadores necesitan bosque alrededor. Deja esos árboles en pie.</translation>
    </message>
    <message>
        <source>Orders can be given while the game is paused.</source>
        <translation>Se pueden dar órdenes con la partida en pausa.</translation>
    </message>
    <message>
        <source>Setting out…</source>
        <translation>En marcha…</translation>
    </message>
    <message>
        <source>Raising the hills and filling the river…</source>
        <translation>Alzando las colinas y llenando el río…</translation>
    </message>
    <message>
        <source>Growing the woods…</source>
        <translation>Plantando los bosques…</translation>
    </message>
    <message>
        <source>Settling the people…</source>
        <translation>Asentando a la gente…</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Leyendo el archivo…</translation>
    </message>
    <message>
        <source>Carving the valley…</source>
        <translation>Tallando el valle…</translation>
    </message>
</context>
<context>
    <name>steading::desktop::MainWindow</name>
    <message>
        <source>Another Steading window is open. This one keeps its own quick saves and autosaves.</source>
        <translation>Hay otra ventana de Steading abierta. Esta lleva sus propios guardados rápidos y automáticos.</translation>
    </message>
</context>
<context>
    <name>steading::desktop::MapPreview</name>
    <message>
        <source>Map of the valley</source>
        <translation>Mapa del valle</translation>
    </message>
    <message numerus="yes">
        <source>%n people, with %1 food and %2 firewood.</source>
        <translation>
            <numerusform>%Ln habitante, con %1 de comida y %2 de leña.</numerusform>
            <numerusform>%Ln habitantes, con %1 de comida y %2 de leña.</numerusform>
        </translation>
    </message>
    <message>
        <source>Summers reach %1 °C, and winters %2 °C.</source>
        <translation>Los veranos llegan a %1&#xa0;°C y los inviernos a %2&#xa0;°C.</translation>
    </message>
    <message numerus="yes">
        <source>The land is %n cells across.</source>
        <translation>
            <numerusform>El terreno mide %Ln casilla de ancho.</numerusform>
            <numerusform>El terreno mide %Ln casillas de ancho.</numerusform>
        </translation>
    </message>
    <message>
        <source>Surveying…</source>
        <translation>Explorando…</translation>
    </message>
</context>
<context>
    <name>steading::desktop::OlderFiles</name>
    <message>
        <source>The town now has this release&apos;s rules.</source>
        <translation>El pueblo tiene ahora las reglas de esta versión.</translation>
    </message>
    <message>
        <source>The town has this release&apos;s rules already.</source>
        <translation>El pueblo ya tiene las reglas de esta versión.</translation>
    </message>
    <message>
        <source>This town is played by the rules of an earlier release.</source>
        <translation>Este pueblo se juega con las reglas de una versión anterior.</translation>
    </message>
    <message>
        <source>It can take up this release&apos;s goods, buildings and numbers, and keep its mods. Its past stays, to be seen at its keyframes. You can also do this later, from the Game menu.</source>
        <translation>Puede adoptar los bienes, edificios y valores de esta versión y conservar sus mods. Su pasado se mantiene, visible en sus instantáneas. También puede hacerse más tarde, desde el menú Partida.</translation>
    </message>
    <message>
        <source>Take up the new rules</source>
        <translation>Adoptar las nuevas reglas</translation>
    </message>
    <message>
        <source>Keep its rules</source>
        <translation>Conservar sus reglas</translation>
    </message>
</context>
<context>
    <name>steading::desktop::Saving</name>
    <message>
        <source>Save the town</source>
        <translation>Guardar el pueblo</translation>
    </message>
    <message>
        <source>Export a replay of this branch</source>
        <translation>Exportar una repetición de esta rama</translation>
    </message>
    <message>
        <source>Steading files (*.steading)</source>
        <translation>Archivos de Steading (*.steading)</translation>
    </message>
    <message>
        <source>%1 replay</source>
        <translation>%1 repetición</translation>
    </message>
    <message>
        <source>%1 has changed since it was last saved. Save it first?</source>
        <translation>%1 ha cambiado desde el último guardado. ¿Guardar antes?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>Steading did not close properly last time. Go back to where it was?

%1
%2</source>
        <translation>Steading no se cerró bien la última vez. ¿Volver a donde estaba?

%1
%2</translation>
    </message>
    <message>
        <source>Autosaved</source>
        <translation>Autoguardado hecho</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Guardado: %1</translation>
    </message>
    <message>
        <source>“%1” holds another town. Write over it?</source>
        <translation>«%1» contiene otro pueblo. ¿Sobrescribirlo?</translation>
    </message>
    <message>
        <source>“%1” was saved by an earlier release. Write over it?</source>
        <translation>«%1» se guardó con una versión anterior. ¿Sobrescribirlo?</translation>
    </message>
    <message>
        <source>Quick save written</source>
        <translation>Guardado rápido hecho</translation>
    </message>
</context>
<context>
    <name>steading::desktop::ScreenFlow</name>
    <message>
        <source>The town could not be opened.

%1</source>
        <translation>No se ha podido abrir el pueblo.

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
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Sonido…</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message numerus="yes">
        <source>Every %n minutes</source>
        <translation>
            <numerusform>Cada %Ln minuto</numerusform>
            <numerusform>Cada %Ln minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Autoguardado</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Pause when</source>
        <translation>Pausar cuando</translation>
    </message>
    <message>
        <source>A disaster strikes</source>
        <translation>Ocurre un desastre</translation>
    </message>
    <message>
        <source>Someone dies before their time</source>
        <translation>Alguien muere antes de tiempo</translation>
    </message>
    <message>
        <source>A merchant or newcomers come</source>
        <translation>Llega un mercader o forasteros</translation>
    </message>
    <message>
        <source>A dialog is open</source>
        <translation>Hay un diálogo abierto</translation>
    </message>
    <message>
        <source>Another program is in front</source>
        <translation>Otro programa está delante</translation>
    </message>
    <message>
        <source>Tell me of</source>
        <translation>Avisarme de</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Move it at the edges of the screen</source>
        <translation>Moverla en los bordes de la pantalla</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>%1 fotogramas por segundo</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alta</translation>
    </message>
    <message>
        <source>Render scale</source>
        <translation>Escala de renderizado</translation>
    </message>
    <message>
        <source>Draw at most</source>
        <translation>Dibujar como máximo</translation>
    </message>
    <message>
        <source>The display&apos;s rate</source>
        <translation>La frecuencia de la pantalla</translation>
    </message>
    <message>
        <source>These take effect when Steading is next started:</source>
        <translation>Esto se aplica la próxima vez que se inicie Steading:</translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation>Escala de la interfaz</translation>
    </message>
    <message>
        <source>Wait for the display (vsync)</source>
        <translation>Esperar a la pantalla (vsync)</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>The window is minimised or out of sight</source>
        <translation>La ventana está minimizada o fuera de la vista</translation>
    </message>
</context>
<context>
    <name>steading::desktop::Speakers</name>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Ambience</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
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
        <translation>Unas familias, un carro y el invierno en camino.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>New town</source>
        <translation>Nuevo pueblo</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Cargar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
</context>
</TS>
