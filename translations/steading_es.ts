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
    <message>
        <source>A hardship is upon the town, and it is not ready.</source>
        <translation>Una adversidad azota al pueblo, que no está preparado.</translation>
    </message>
    <message numerus="yes">
        <source>A hardship comes in %n months, and the town is not ready.</source>
        <translation>
            <numerusform>En %Ln mes llega una adversidad, y el pueblo no está preparado.</numerusform>
            <numerusform>En %Ln meses llega una adversidad, y el pueblo no está preparado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n worn buildings are waiting to be mended.</source>
        <translation>
            <numerusform>%Ln edificio deteriorado espera arreglo.</numerusform>
            <numerusform>%Ln edificios deteriorados esperan arreglo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households want one nearer to home.</source>
        <translation>
            <numerusform>%n hogar desea uno más cerca de casa.</numerusform>
            <numerusform>%n hogares desean uno más cerca de casa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The town wants more of what it makes, and has hands to spare.</source>
        <translation>El pueblo necesita más de lo que allí se hace, y le sobran brazos.</translation>
    </message>
    <message numerus="yes">
        <source>%n people follow no trade, and a great work takes only what the town can spare.</source>
        <translation>
            <numerusform>%n persona no tiene oficio, y una gran obra solo toma lo que al pueblo le sobra.</numerusform>
            <numerusform>%n personas no tienen oficio, y una gran obra solo toma lo que al pueblo le sobra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Weighed against what the town has and lacks, this answer costs the least.</source>
        <translation>Visto lo que el pueblo tiene y le falta, esta respuesta es la que menos cuesta.</translation>
    </message>
    <message>
        <source>Of the charters on offer, it gives the most for how this town lives.</source>
        <translation>De los fueros ofrecidos, es el que más da para cómo vive este pueblo.</translation>
    </message>
    <message numerus="yes">
        <source>The stores hold food for %n months, and must last.</source>
        <translation>
            <numerusform>Los almacenes tienen comida para %Ln mes, y ha de durar.</numerusform>
            <numerusform>Los almacenes tienen comida para %Ln meses, y ha de durar.</numerusform>
        </translation>
    </message>
    <message>
        <source>As the town now stands, it gains more by this than it gives up.</source>
        <translation>Tal como está el pueblo, gana con esto más de lo que cede.</translation>
    </message>
    <message>
        <source>They pay well for what the town can spare, and have what it lacks.</source>
        <translation>Pagan bien lo que le sobra al pueblo, y tienen lo que le falta.</translation>
    </message>
    <message>
        <source>The town can deliver in time, and a contract pays better than any market.</source>
        <translation>El pueblo puede entregar a tiempo, y un contrato paga mejor que cualquier mercado.</translation>
    </message>
    <message>
        <source>%1: give answer %2</source>
        <translation>%1: dar la respuesta %2</translation>
    </message>
    <message>
        <source>Take the charter: %1</source>
        <translation>Tomar el fuero: %1</translation>
    </message>
    <message>
        <source>Take up: %1</source>
        <translation>Adoptar: %1</translation>
    </message>
    <message>
        <source>Keep: %1</source>
        <translation>Celebrar: %1</translation>
    </message>
    <message>
        <source>Do without: %1</source>
        <translation>Prescindir de: %1</translation>
    </message>
    <message>
        <source>Send a convoy: %1</source>
        <translation>Enviar un convoy: %1</translation>
    </message>
    <message>
        <source>Run a route: %1</source>
        <translation>Abrir una ruta: %1</translation>
    </message>
    <message>
        <source>End a route</source>
        <translation>Cerrar una ruta</translation>
    </message>
    <message>
        <source>Accept a contract: %1</source>
        <translation>Aceptar un contrato: %1</translation>
    </message>
    <message>
        <source>Trade with the merchant</source>
        <translation>Comerciar con el mercader</translation>
    </message>
    <message>
        <source>Add a post to a busy workshop</source>
        <translation>Añadir un puesto a un taller atareado</translation>
    </message>
    <message>
        <source>Make a site urgent</source>
        <translation>Dar urgencia a una obra</translation>
    </message>
    <message numerus="yes">
        <source>%n households want more pleasant surroundings.</source>
        <translation>
            <numerusform>%Ln hogar desea un entorno más agradable.</numerusform>
            <numerusform>%Ln hogares desean un entorno más agradable.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every store refuses it, so its makers have stopped.</source>
        <translation>Todos los almacenes lo rechazan, así que ya no se produce.</translation>
    </message>
    <message numerus="yes">
        <source>Those who use it there must fetch it from %n cells away.</source>
        <translation>
            <numerusform>Quienes lo usan allí deben ir a buscarlo a %Ln casilla.</numerusform>
            <numerusform>Quienes lo usan allí deben ir a buscarlo a %Ln casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Goods must go %n cells from store to store, and a cart saves many walks.</source>
        <translation>
            <numerusform>Los bienes recorren %Ln casilla de un almacén a otro, y un carro ahorra muchos viajes.</numerusform>
            <numerusform>Los bienes recorren %Ln casillas de un almacén a otro, y un carro ahorra muchos viajes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep some in a nearer store: %1</source>
        <translation>Guardar algo en un almacén más cercano: %1</translation>
    </message>
    <message>
        <source>Let a store take it again: %1</source>
        <translation>Volver a admitir en un almacén: %1</translation>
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
    <message numerus="yes">
        <source>%1 Flax</source>
        <translation>
            <numerusform>%1 de lino</numerusform>
            <numerusform>%1 de lino</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Woad</source>
        <translation>
            <numerusform>%1 de glasto</numerusform>
            <numerusform>%1 de glasto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Yarn</source>
        <translation>
            <numerusform>%1 de hilo</numerusform>
            <numerusform>%1 de hilo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Linen</source>
        <translation>
            <numerusform>%1 lienzo</numerusform>
            <numerusform>%1 lienzos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Woollen cloth</source>
        <translation>
            <numerusform>%1 paño de lana</numerusform>
            <numerusform>%1 paños de lana</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Dyed cloth</source>
        <translation>
            <numerusform>%1 paño teñido</numerusform>
            <numerusform>%1 paños teñidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Fine clothes</source>
        <translation>
            <numerusform>%1 prenda fina</numerusform>
            <numerusform>%1 prendas finas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Quilted coats</source>
        <translation>
            <numerusform>%1 abrigo acolchado</numerusform>
            <numerusform>%1 abrigos acolchados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Leather</source>
        <translation>
            <numerusform>%1 de cuero</numerusform>
            <numerusform>%1 de cuero</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Shoes</source>
        <translation>
            <numerusform>%1 par de zapatos</numerusform>
            <numerusform>%1 pares de zapatos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Rope</source>
        <translation>
            <numerusform>%1 cuerda</numerusform>
            <numerusform>%1 cuerdas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Paper</source>
        <translation>
            <numerusform>%1 de papel</numerusform>
            <numerusform>%1 de papel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Books</source>
        <translation>
            <numerusform>%1 libro</numerusform>
            <numerusform>%1 libros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Clay</source>
        <translation>
            <numerusform>%1 de arcilla</numerusform>
            <numerusform>%1 de arcilla</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Sand</source>
        <translation>
            <numerusform>%1 de arena</numerusform>
            <numerusform>%1 de arena</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Limestone</source>
        <translation>
            <numerusform>%1 de caliza</numerusform>
            <numerusform>%1 de caliza</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Pottery</source>
        <translation>
            <numerusform>%1 de cerámica</numerusform>
            <numerusform>%1 de cerámica</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bricks</source>
        <translation>
            <numerusform>%1 ladrillo</numerusform>
            <numerusform>%1 ladrillos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Roof tiles</source>
        <translation>
            <numerusform>%1 teja</numerusform>
            <numerusform>%1 tejas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mortar</source>
        <translation>
            <numerusform>%1 de argamasa</numerusform>
            <numerusform>%1 de argamasa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Glass</source>
        <translation>
            <numerusform>%1 de vidrio</numerusform>
            <numerusform>%1 de vidrio</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Dressed stone</source>
        <translation>
            <numerusform>%1 sillar</numerusform>
            <numerusform>%1 sillares</numerusform>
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
            <numerusform>%1 de cera</numerusform>
            <numerusform>%1 de cera</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Tallow</source>
        <translation>
            <numerusform>%1 de sebo</numerusform>
            <numerusform>%1 de sebo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Cheese</source>
        <translation>
            <numerusform>%1 queso</numerusform>
            <numerusform>%1 quesos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Hops</source>
        <translation>
            <numerusform>%1 de lúpulo</numerusform>
            <numerusform>%1 de lúpulo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mead</source>
        <translation>
            <numerusform>%1 de hidromiel</numerusform>
            <numerusform>%1 de hidromiel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beer</source>
        <translation>
            <numerusform>%1 de cerveza de lúpulo</numerusform>
            <numerusform>%1 de cerveza de lúpulo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Candles</source>
        <translation>
            <numerusform>%1 vela</numerusform>
            <numerusform>%1 velas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Soap</source>
        <translation>
            <numerusform>%1 de jabón</numerusform>
            <numerusform>%1 de jabón</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Salt</source>
        <translation>
            <numerusform>%1 de sal</numerusform>
            <numerusform>%1 de sal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Salted meat</source>
        <translation>
            <numerusform>%1 de carne salada</numerusform>
            <numerusform>%1 de carne salada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Salted fish</source>
        <translation>
            <numerusform>%1 de pescado salado</numerusform>
            <numerusform>%1 de pescado salado</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Medicine</source>
        <translation>
            <numerusform>%1 de medicina</numerusform>
            <numerusform>%1 de medicina</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Spices</source>
        <translation>
            <numerusform>%1 de especias</numerusform>
            <numerusform>%1 de especias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wine</source>
        <translation>
            <numerusform>%1 de vino</numerusform>
            <numerusform>%1 de vino</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silk</source>
        <translation>
            <numerusform>%1 de seda</numerusform>
            <numerusform>%1 de seda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Copper ore</source>
        <translation>
            <numerusform>%1 de mineral de cobre</numerusform>
            <numerusform>%1 de mineral de cobre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Tin ore</source>
        <translation>
            <numerusform>%1 de mineral de estaño</numerusform>
            <numerusform>%1 de mineral de estaño</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silver ore</source>
        <translation>
            <numerusform>%1 de mineral de plata</numerusform>
            <numerusform>%1 de mineral de plata</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bronze</source>
        <translation>
            <numerusform>%1 de bronce</numerusform>
            <numerusform>%1 de bronce</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silver</source>
        <translation>
            <numerusform>%1 de plata</numerusform>
            <numerusform>%1 de plata</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Fittings</source>
        <translation>
            <numerusform>%1 herraje</numerusform>
            <numerusform>%1 herrajes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bells</source>
        <translation>
            <numerusform>%1 campana</numerusform>
            <numerusform>%1 campanas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silver plate</source>
        <translation>
            <numerusform>%1 de vajilla de plata</numerusform>
            <numerusform>%1 de vajilla de plata</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Planks</source>
        <translation>
            <numerusform>%1 tabla</numerusform>
            <numerusform>%1 tablas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Charcoal</source>
        <translation>
            <numerusform>%1 de carbón vegetal</numerusform>
            <numerusform>%1 de carbón vegetal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Furniture</source>
        <translation>
            <numerusform>%1 mueble</numerusform>
            <numerusform>%1 muebles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Barrels</source>
        <translation>
            <numerusform>%1 barril</numerusform>
            <numerusform>%1 barriles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Carts</source>
        <translation>
            <numerusform>%1 carro</numerusform>
            <numerusform>%1 carros</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Articles</name>
    <message>
        <source>Articles</source>
        <translation>Artículos</translation>
    </message>
    <message>
        <source>How households rise</source>
        <translation>Cómo ascienden los hogares</translation>
    </message>
    <message>
        <source>A household rises when it has had all that the next standing wants for %1 months. The family then fetches materials, and builders rebuild its home around it.</source>
        <translation>Un hogar asciende cuando ha tenido durante %1 meses todo lo que desea el siguiente estamento. Entonces la familia trae materiales y los constructores rehacen su casa con ella dentro.</translation>
    </message>
    <message>
        <source>It falls when a want of its own has gone unmet for %1 months, and in the end it leaves the valley. The stores serve those who have a standing before those who seek it.</source>
        <translation>Desciende cuando uno de sus deseos queda sin cumplir %1 meses, y al final deja el valle. Los almacenes sirven antes a quienes tienen un estamento que a quienes aspiran a él.</translation>
    </message>
    <message>
        <source>A home&apos;s card says which want holds it back, and can hold it at its standing. The Standing dock and overlay show the whole town.</source>
        <translation>La ficha de una casa dice qué deseo la frena y permite mantenerla en su estamento. El panel y la capa Estamento muestran todo el pueblo.</translation>
    </message>
    <message>
        <source>The standings</source>
        <translation>Los estamentos</translation>
    </message>
    <message>
        <source>Ranks and renown</source>
        <translation>Rangos y renombre</translation>
    </message>
    <message>
        <source>A town earns its ranks by people, standing and renown. Each opens buildings: some at once, and some as the town grows into it.</source>
        <translation>Un pueblo gana sus rangos con gente, estamento y renombre. Cada uno abre edificios: unos enseguida y otros a medida que crece.</translation>
    </message>
    <message>
        <source>A rank is lost when the town has had less than %1% of one of its needs for %2 months. What has been built goes on working.</source>
        <translation>Un rango se pierde cuando el pueblo pasa %2 meses con menos del %1 % de uno de sus requisitos. Lo construido sigue funcionando.</translation>
    </message>
    <message>
        <source>Renown comes from households of standing, fine buildings and deeds, and %1% of it fades each year.</source>
        <translation>El renombre viene de los hogares de alto estamento, los buenos edificios y las hazañas, y cada año se desvanece un %1 %.</translation>
    </message>
    <message>
        <source>The ranks</source>
        <translation>Los rangos</translation>
    </message>
    <message>
        <source>Buildings that bring renown</source>
        <translation>Edificios que dan renombre</translation>
    </message>
    <message>
        <source>Skill and rough work</source>
        <translation>Destreza y trabajo rudo</translation>
    </message>
    <message>
        <source>A worker learns a trade fully in %1 years, and then works at %2% of a beginner&apos;s pace. A labourer keeps an old skill, but someone in another trade forgets it within a year.</source>
        <translation>Un oficio se aprende del todo en %1 años, y entonces se trabaja al %2 % del ritmo de un principiante. Un peón conserva su antigua destreza, pero en otro oficio se olvida en un año.</translation>
    </message>
    <message>
        <source>With %1% of the skill one is a master. Those who share a workplace with a master learn at %2% of the usual speed.</source>
        <translation>Con el %1 % de la destreza se es maestro. Quienes trabajan junto a un maestro aprenden al %2 % de la velocidad habitual.</translation>
    </message>
    <message>
        <source>The least standing of a master</source>
        <translation>Estamento mínimo de un maestro</translation>
    </message>
    <message>
        <source>The higher standings take rough work only when nobody else can. They do it unhappily, at %1% of their pace, so a city still needs its settlers.</source>
        <translation>Los estamentos altos solo aceptan trabajo rudo si nadie más puede. Lo hacen a disgusto, al %1 % de su ritmo, así que una ciudad sigue necesitando colonos.</translation>
    </message>
    <message>
        <source>Rough trades</source>
        <translation>Oficios rudos</translation>
    </message>
    <message>
        <source>Valleys</source>
        <translation>Valles</translation>
    </message>
    <message>
        <source>No valley has everything. Each has lodes of only some minerals, and suits some crops better than others. Make what yours is good at, and trade for the rest.</source>
        <translation>Ningún valle lo tiene todo. Cada uno tiene vetas de solo algunos minerales y es mejor para ciertos cultivos. Produce lo que se da bien en el tuyo y comercia por lo demás.</translation>
    </message>
    <message>
        <source>Buildings that need a lode</source>
        <translation>Edificios que necesitan una veta</translation>
    </message>
    <message>
        <source>The region and trade</source>
        <translation>La comarca y el comercio</translation>
    </message>
    <message>
        <source>Each neighbour has goods to spare, wants of its own and a regard for the town. Its prices move with what is bought and sold, with the seasons and with its troubles.</source>
        <translation>Cada vecino tiene bienes de sobra, deseos propios y cierta estima por el pueblo. Sus precios cambian con lo que se compra y se vende, con las estaciones y con sus apuros.</translation>
    </message>
    <message>
        <source>Merchants come to a trading dock. With a yard, the town sends barges and wagons of its own. A contract pays well, and one that is broken costs regard.</source>
        <translation>Los mercaderes llegan al muelle. Con un astillero o una cochera, el pueblo envía sus propias barcazas y carros. Un contrato paga bien, y romperlo cuesta estima.</translation>
    </message>
    <message>
        <source>A town can live by export and buy its food, but markets close when it needs them most.</source>
        <translation>Un pueblo puede vivir de exportar y comprar su comida, pero los mercados cierran cuando más los necesita.</translation>
    </message>
    <message>
        <source>Hardships and upkeep</source>
        <translation>Adversidades y mantenimiento</translation>
    </message>
    <message>
        <source>An omen comes a season to a year before each hardship. A plate then says what is coming and what a ready town would have, and the forecast plays it out. Hardships grow with rank, and a town that comes through one gains renown.</source>
        <translation>Un presagio llega entre una estación y un año antes de cada adversidad. Un recuadro dice entonces qué se avecina y qué tendría un pueblo preparado, y la previsión lo simula. Las adversidades crecen con el rango, y superar una da renombre.</translation>
    </message>
    <message>
        <source>Buildings wear. Builders mend each with what it is built of, so the town must go on making that. A building that is left to wear works slowly, and in the end it falls.</source>
        <translation>Los edificios se desgastan. Los constructores reparan cada uno con sus propios materiales, así que hay que seguir produciéndolos. Un edificio descuidado trabaja despacio y acaba por caer.</translation>
    </message>
    <message>
        <source>Charters, dilemmas and customs</source>
        <translation>Fueros, dilemas y costumbres</translation>
    </message>
    <message>
        <source>Each new rank offers three charters. Each has a gain and a price, and the one that you choose stays.</source>
        <translation>Cada nuevo rango ofrece tres fueros. Cada uno tiene una ventaja y un precio, y el que elijas se queda.</translation>
    </message>
    <message>
        <source>About once a year the town brings you a dilemma. The forecast can try each answer before you give it, and some answers come back years later.</source>
        <translation>Más o menos una vez al año el pueblo te plantea un dilema. La previsión puede probar cada respuesta antes de que la des, y algunas vuelven años después.</translation>
    </message>
    <message>
        <source>Customs set the rations, the working day, the days of rest and the gate. Festivals cost goods and time, and cheer the town. All of these are in the Council dock.</source>
        <translation>Las costumbres fijan las raciones, la jornada, los días de descanso y la puerta. Las fiestas cuestan bienes y tiempo, y alegran al pueblo. Todo ello está en el panel Concejo.</translation>
    </message>
    <message>
        <source>Great works</source>
        <translation>Grandes obras</translation>
    </message>
    <message>
        <source>Finishing a great work wins the game, which then goes on. Each rises in stages, and each course must set before it bears the next, so it takes a generation.</source>
        <translation>Terminar una gran obra gana la partida, que luego continúa. Cada una se alza por fases, y cada hilada debe fraguar antes de soportar la siguiente, así que lleva una generación.</translation>
    </message>
    <message>
        <source>It takes only spare hands and spare goods, unless you hurry it. A stage may wait for a rank, or for households of some standing.</source>
        <translation>Solo usa manos y bienes sobrantes, salvo que le des prioridad. Una fase puede esperar a un rango o a hogares de cierto estamento.</translation>
    </message>
    <message>
        <source>The great works</source>
        <translation>Las grandes obras</translation>
    </message>
    <message>
        <source>Beauty and nuisance</source>
        <translation>Belleza y molestias</translation>
    </message>
    <message>
        <source>A household weighs the beauty round its home against smoke, stench and noise. Settlers hardly notice. The higher a standing, the more its happiness hangs on it, and the highest will not do without.</source>
        <translation>Un hogar sopesa la belleza que rodea su casa frente al humo, el hedor y el ruido. Los colonos apenas lo notan. Cuanto más alto es el estamento, más depende de ello su felicidad, y el más alto no pasa sin ella.</translation>
    </message>
    <message>
        <source>Of several things of one kind the nearest counts in full, and all the others together for less than one more. So a mixture does most. Grown trees and open water add a little.</source>
        <translation>De varias cosas del mismo tipo, la más cercana cuenta entera, y todas las demás juntas, menos que otra más. Por eso lo mejor es variar. Los árboles crecidos y el agua a la vista suman un poco.</translation>
    </message>
    <message>
        <source>The valley&apos;s wind always blows the same way, as the chimneys show. Build what smokes or stinks downwind of the homes. A workshop that is paused gives off nothing.</source>
        <translation>El viento del valle sopla siempre en la misma dirección, como muestran las chimeneas. Construye lo que humea o apesta a sotavento de las casas. Un taller en pausa no emite nada.</translation>
    </message>
</context>
<context>
    <name>BlueprintsDialog</name>
    <message>
        <source>Blueprints</source>
        <translation>Plantillas</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>Plantilla</translation>
    </message>
    <message>
        <source>Keep it for every town, under this name:</source>
        <translation>Guardarla para todos los pueblos, con este nombre:</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Copy a group</source>
        <translation>Copiar un grupo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Roads only</source>
        <translation>Solo caminos</translation>
    </message>
    <message numerus="yes">
        <source>%n buildings</source>
        <translation>
            <numerusform>%Ln edificio</numerusform>
            <numerusform>%Ln edificios</numerusform>
        </translation>
    </message>
    <message>
        <source>They are kept in %1</source>
        <translation>Se guardan en %1</translation>
    </message>
    <message>
        <source>There are none yet. Copy a group of buildings to make one.</source>
        <translation>Aún no hay ninguna. Copia un grupo de edificios para crear una.</translation>
    </message>
    <message>
        <source>This town&apos;s rules lack: %1. The rest can be placed, and the blueprint stays whole for other towns.</source>
        <translation>En las reglas de este pueblo falta: %1. El resto se puede colocar, y la plantilla sigue completa para otros pueblos.</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
        <source>Blueprint %1</source>
        <translation>Plantilla %1</translation>
    </message>
    <message>
        <source>The blueprint is in your hand, but could not be kept. %1</source>
        <translation>Tienes la plantilla en la mano, pero no se ha podido guardar. %1</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Only place it</source>
        <translation>Solo colocar</translation>
    </message>
</context>
<context>
    <name>BottleneckBox</name>
    <message>
        <source>Next bottleneck</source>
        <translation>Siguiente atasco</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Bottleneck of %1: %2</source>
        <translation>Atasco de %1: %2</translation>
    </message>
    <message>
        <source>No bottleneck</source>
        <translation>Sin atascos</translation>
    </message>
    <message>
        <source>Nothing that the town needs is held back.</source>
        <translation>Nada de lo que el pueblo necesita está frenado.</translation>
    </message>
    <message>
        <source>%1: no bottleneck</source>
        <translation>%1: sin atascos</translation>
    </message>
    <message>
        <source>Go there, and open its card</source>
        <translation>Ir allí y abrir su ficha</translation>
    </message>
    <message>
        <source>Bottleneck %1 of %2</source>
        <translation>Atasco %1 de %2</translation>
    </message>
    <message>
        <source>Bottlenecks: %1</source>
        <translation>Atascos: %1</translation>
    </message>
    <message>
        <source>Nothing holds the makers back now.</source>
        <translation>Ahora nada frena a los productores.</translation>
    </message>
    <message>
        <source>None has been made lately.</source>
        <translation>Últimamente no se ha producido nada.</translation>
    </message>
</context>
<context>
    <name>BottleneckWords</name>
    <message>
        <source>The makers of %1 wait for %2.</source>
        <translation>Quienes producen %1 esperan %2.</translation>
    </message>
    <message>
        <source>Nothing in this valley can make %1. Buy some from a merchant.</source>
        <translation>Nada en este valle puede producir %1. Recurre a un mercader.</translation>
    </message>
    <message>
        <source>People make %1 at home when they have no other work, and too few have the time.</source>
        <translation>La gente hace %1 en casa cuando no tiene otro trabajo, y muy pocos tienen tiempo.</translation>
    </message>
    <message numerus="yes">
        <source>There are no labourers for %n posts. Free some from other trades, or let the town grow.</source>
        <translation>
            <numerusform>No hay peones para %Ln puesto. Libera a alguno de otros oficios, o deja que el pueblo crezca.</numerusform>
            <numerusform>No hay peones para %Ln puestos. Libera a algunos de otros oficios, o deja que el pueblo crezca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody makes it</source>
        <translation>Nadie lo produce</translation>
    </message>
    <message>
        <source>Set to other work</source>
        <translation>Hace otra cosa</translation>
    </message>
    <message>
        <source>Too few workplaces</source>
        <translation>Faltan talleres</translation>
    </message>
    <message>
        <source>Too few workers</source>
        <translation>Faltan brazos</translation>
    </message>
    <message>
        <source>No spare time</source>
        <translation>Sin tiempo libre</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Few workers ordered</source>
        <translation>Pocos asignados</translation>
    </message>
    <message>
        <source>Store too far</source>
        <translation>Almacén lejano</translation>
    </message>
    <message>
        <source>Input out of reach</source>
        <translation>Material inaccesible</translation>
    </message>
    <message>
        <source>Long walk to work</source>
        <translation>Trabajo lejano</translation>
    </message>
    <message>
        <source>No room in store</source>
        <translation>Almacén lleno</translation>
    </message>
    <message>
        <source>Refused by a store</source>
        <translation>Un almacén lo rechaza</translation>
    </message>
    <message>
        <source>Target met</source>
        <translation>Objetivo cumplido</translation>
    </message>
    <message>
        <source>Nobody in the town makes %1. Buy some, or build this: %2.</source>
        <translation>Nadie en el pueblo produce %1. Compra, o construye esto: %2.</translation>
    </message>
    <message>
        <source>%1: other work has been chosen. Choose %2 on the card.</source>
        <translation>%1: se ha elegido otro trabajo. Elige %2 en la ficha.</translation>
    </message>
    <message>
        <source>The town wants more %1 than it makes. Open more posts, or build more of this: %2.</source>
        <translation>El pueblo necesita más %1 de lo que produce. Abre más puestos, o construye más de esto: %2.</translation>
    </message>
    <message>
        <source>%1: the workers cannot reach the nearest store of %2, %3 cells away. Have some carted to a store close by, or build a bridge.</source>
        <translation>%1: los trabajadores no llegan al almacén más cercano con %2, a %3 casillas. Haz que lo acarreen a un almacén próximo, o construye un puente.</translation>
    </message>
    <message>
        <source>%1: the workers spend %2% of their time walking, mostly from home. Build homes nearer, or a road.</source>
        <translation>%1: los trabajadores pasan el %2&#xa0;% del tiempo andando, sobre todo desde casa. Construye hogares más cerca, o un camino.</translation>
    </message>
    <message>
        <source>%1: the workers lose %2% of their time. %3</source>
        <translation>%1: los trabajadores pierden el %2&#xa0;% del tiempo. %3</translation>
    </message>
    <message>
        <source>%1: the work is paused, or no post is open. Change that on the card.</source>
        <translation>%1: el trabajo está en pausa o no hay puestos abiertos. Cámbialo en la ficha.</translation>
    </message>
    <message>
        <source>%1: posts are empty for %2% of the time.</source>
        <translation>%1: los puestos están vacíos el %2&#xa0;% del tiempo.</translation>
    </message>
    <message>
        <source>The trade has all the workers that were ordered. Order more under Trades.</source>
        <translation>El oficio ya tiene todos los trabajadores pedidos. Pide más en Oficios.</translation>
    </message>
    <message>
        <source>%1: the workers spend %2% of their time on foot, carrying %3 over %4 cells.</source>
        <translation>%1: los trabajadores pasan el %2&#xa0;% del tiempo a pie, cargando %3 durante %4 casillas.</translation>
    </message>
    <message>
        <source>Build a store close by.</source>
        <translation>Construye un almacén cerca.</translation>
    </message>
    <message>
        <source>Set a least amount of about %1 at a nearer store: %2.</source>
        <translation>Fija un mínimo de aprox. %1 en un almacén más cercano: %2.</translation>
    </message>
    <message>
        <source>%1: this nearer store has a least amount, but no %2 yet. If none can be brought, the card says why.</source>
        <translation>%1: este almacén más cercano tiene un mínimo, pero aún no tiene %2. Si no se puede traer, la ficha dice por qué.</translation>
    </message>
    <message>
        <source>%1: there is nowhere to put %2. Build a store within a walk.</source>
        <translation>%1: no hay dónde guardar %2. Construye un almacén al que se llegue a pie.</translation>
    </message>
    <message>
        <source>%1: this store has no room for %2. Build another, or limit the other goods here.</source>
        <translation>%1: este almacén no tiene sitio para %2. Construye otro, o limita aquí los demás bienes.</translation>
    </message>
    <message>
        <source>%1: this nearer store is set to take no more %2. Change that on the card.</source>
        <translation>%1: este almacén más cercano tiene orden de no admitir más %2. Cámbialo en la ficha.</translation>
    </message>
    <message>
        <source>%1: this store is set to take no more %2, and no other has room. Change that on the card.</source>
        <translation>%1: este almacén tiene orden de no admitir más %2, y ningún otro tiene sitio. Cámbialo en la ficha.</translation>
    </message>
    <message>
        <source>The target for %2 is %3 and the stores have %1, so the makers do other work. Raise the target under Stocks for more.</source>
        <translation>El objetivo de %2 es %3 y en los almacenes hay %1, así que los productores hacen otra cosa. Sube el objetivo en Existencias si quieres más.</translation>
    </message>
    <message>
        <source>Others wait for %2, but the makers stop at a target of %3, and the stores have %1. Raise the target under Stocks.</source>
        <translation>Otros esperan %2, pero su producción se detiene en un objetivo de %3, y en los almacenes hay %1. Sube el objetivo en Existencias.</translation>
    </message>
</context>
<context>
    <name>BranchChooser</name>
    <message>
        <source>The branch to compare with</source>
        <translation>La rama con la que comparar</translation>
    </message>
    <message>
        <source>%1 (from tick %2)</source>
        <translation>%1 (desde el tick %2)</translation>
    </message>
</context>
<context>
    <name>BranchComparisonPanel</name>
    <message>
        <source>Compare again</source>
        <translation>Comparar de nuevo</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Playing both branches again…</source>
        <translation>Repitiendo ambas ramas…</translation>
    </message>
    <message>
        <source>Both were given the same orders.</source>
        <translation>Ambas recibieron las mismas órdenes.</translation>
    </message>
    <message>
        <source>They part in tick %1. Orders only here: %2, only there: %3.</source>
        <translation>Se separan en el tick %1. Órdenes solo aquí: %2, solo allí: %3.</translation>
    </message>
    <message>
        <source>Figures that are better at tick %1: %2 here, %3 there.</source>
        <translation>Cifras mejores en el tick %1: %2 aquí, %3 allí.</translation>
    </message>
    <message>
        <source>Better here</source>
        <translation>Mejor aquí</translation>
    </message>
    <message>
        <source>Better there</source>
        <translation>Mejor allí</translation>
    </message>
    <message>
        <source>given</source>
        <translation>dada</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>rechazada</translation>
    </message>
    <message>
        <source>Choose a branch</source>
        <translation>Elige una rama</translation>
    </message>
    <message>
        <source>At tick</source>
        <translation>En el tick</translation>
    </message>
    <message>
        <source>Plot the figure on both branches</source>
        <translation>Graficar la cifra en ambas ramas</translation>
    </message>
    <message>
        <source>List the fields that differ at that tick</source>
        <translation>Listar los campos que difieren en ese tick</translation>
    </message>
    <message>
        <source>Go to where they part</source>
        <translation>Ir a donde se separan</translation>
    </message>
    <message>
        <source>Choose a branch to see whether it did better than the one you are on.</source>
        <translation>Elige una rama para ver si le fue mejor que a la actual.</translation>
    </message>
    <message>
        <source>The orders of both branches will be listed here, from where they part.</source>
        <translation>Las órdenes de ambas ramas aparecerán aquí, desde que se separan.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>There</source>
        <translation>Allí</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Dif.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Two branches</source>
        <translation>Dos ramas</translation>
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
    <message>
        <source>Name or note</source>
        <translation>Nombre o nota</translation>
    </message>
    <message>
        <source>Compare it with this branch</source>
        <translation>Compararla con esta rama</translation>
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
    <message numerus="yes">
        <source>%n stages. The first takes %1</source>
        <translation>
            <numerusform>%n fase. Requiere %1</numerusform>
            <numerusform>%n fases. La primera requiere %1</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1 or higher</source>
        <translation>Para %1 o superiores</translation>
    </message>
    <message>
        <source>No lode here</source>
        <translation>Sin veta aquí</translation>
    </message>
    <message>
        <source>This valley has no lode for it.</source>
        <translation>Este valle no tiene veta para ello.</translation>
    </message>
    <message>
        <source>Later in this rank</source>
        <translation>Más adelante</translation>
    </message>
    <message>
        <source>Opens with: %1</source>
        <translation>Se abre con: %1</translation>
    </message>
    <message>
        <source>Right-click for its page in the guide</source>
        <translation>Clic derecho para ver su página de la guía</translation>
    </message>
    <message>
        <source>Something new has opened</source>
        <translation>Se ha abierto algo nuevo</translation>
    </message>
    <message>
        <source>No sea here</source>
        <translation>Aquí no hay mar</translation>
    </message>
    <message>
        <source>It can be built only on a coast.</source>
        <translation>Solo se puede construir en la costa.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Keep to whole cells and right angles</source>
        <translation>Ajustarse a casillas enteras y ángulos rectos</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Place buildings as plans, which wait until you release them</source>
        <translation>Colocar los edificios como proyectos, que esperan a que los inicies</translation>
    </message>
</context>
<context>
    <name>BuildingsPanel</name>
    <message>
        <source>Planned</source>
        <translation>En proyecto</translation>
    </message>
    <message>
        <source>Being built</source>
        <translation>En obras</translation>
    </message>
    <message>
        <source>To be pulled down</source>
        <translation>Por derribar</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>En marcha</translation>
    </message>
    <message>
        <source>Lived in</source>
        <translation>Habitado</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Lleno</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Edificio</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Gente</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Año pasado</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Barrio</translation>
    </message>
    <message>
        <source>Find a kind, a status or a district</source>
        <translation>Buscar un tipo, un estado o un barrio</translation>
    </message>
    <message>
        <source>All buildings</source>
        <translation>Todos los edificios</translation>
    </message>
    <message>
        <source>In trouble</source>
        <translation>Con problemas</translation>
    </message>
    <message>
        <source>Workplaces</source>
        <translation>Lugares de trabajo</translation>
    </message>
    <message>
        <source>Homes</source>
        <translation>Casas</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Almacenes</translation>
    </message>
    <message>
        <source>Sites and plans</source>
        <translation>Obras y proyectos</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Edificios</translation>
    </message>
    <message>
        <source>%1% full</source>
        <translation>Lleno al %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1, and %2 of other goods</source>
        <translation>%1, y %2 de otros bienes</translation>
    </message>
    <message>
        <source>Of average</source>
        <translation>De la media</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>Trabajando</translation>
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
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Course %1 of %2</source>
        <translation>Hilada %1 de %2</translation>
    </message>
    <message>
        <source>Yield in this valley</source>
        <translation>Rendimiento en este valle</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Being moved</source>
        <translation>En traslado</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Trasladado</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>En proyecto</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>Drives it %1% faster</source>
        <translation>Lo acelera un %1&#xa0;%</translation>
    </message>
    <message>
        <source>None is near enough to drive it</source>
        <translation>Ninguna está tan cerca como para impulsarlo</translation>
    </message>
    <message>
        <source>Only a plan. Nobody works on it until it is released.</source>
        <translation>Solo es un proyecto. Nadie trabaja en él hasta que se inicie.</translation>
    </message>
    <message>
        <source>Dug</source>
        <translation>Excavado</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%Ln casilla</numerusform>
            <numerusform>%Ln casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>People in it</source>
        <translation>Personas dentro</translation>
    </message>
</context>
<context>
    <name>ChainMap</name>
    <message>
        <source>Map of the production chains</source>
        <translation>Mapa de las cadenas de producción</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>The town makes nothing yet.</source>
        <translation>El pueblo aún no produce nada.</translation>
    </message>
</context>
<context>
    <name>ChainWords</name>
    <message>
        <source>none built</source>
        <translation>sin construir</translation>
    </message>
    <message>
        <source>%1% at work</source>
        <translation>%1&#xa0;% activo</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>hay %1</translation>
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
        <translation>Los flujos se cuentan en estos meses completos y se dan a ritmo anual.</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>Últimos 12 meses</translation>
    </message>
    <message>
        <source>Last 3 months</source>
        <translation>Últimos 3 meses</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Último mes</translation>
    </message>
    <message>
        <source>Also show the workplaces and recipes that the town does not use.</source>
        <translation>Mostrar también los talleres y las recetas que el pueblo no usa.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>Por año</translation>
    </message>
    <message>
        <source>All goods</source>
        <translation>Todos los bienes</translation>
    </message>
    <message>
        <source>Flows a year. Little has been counted yet.</source>
        <translation>Flujos al año. Aún hay pocos datos.</translation>
    </message>
    <message>
        <source>Flows a year, going by %1 so far</source>
        <translation>Flujos al año, estimados a partir de %1</translation>
    </message>
    <message>
        <source>Flows a year. Click a good to follow it.</source>
        <translation>Flujos al año. Haz clic en un bien para seguirlo.</translation>
    </message>
    <message>
        <source>Every chain</source>
        <translation>Todas las cadenas</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>The months that are counted</source>
        <translation>Los meses que se cuentan</translation>
    </message>
    <message>
        <source>Unused recipes</source>
        <translation>Recetas sin usar</translation>
    </message>
</context>
<context>
    <name>ChangeRows</name>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
</context>
<context>
    <name>CitizensPanel</name>
    <message>
        <source>No adult is idle.</source>
        <translation>No hay adultos ociosos.</translation>
    </message>
    <message numerus="yes">
        <source>%n adults are idle.</source>
        <translation>
            <numerusform>Hay %Ln adulto ocioso.</numerusform>
            <numerusform>Hay %Ln adultos ociosos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Escolar</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Oficio</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Estamento</translation>
    </message>
    <message>
        <source>Find a name, a trade or a task</source>
        <translation>Buscar un nombre, un oficio o una tarea</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Felicidad</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Ociosos</translation>
    </message>
    <message>
        <source>Without a home</source>
        <translation>Sin hogar</translation>
    </message>
    <message>
        <source>Hungry or cold</source>
        <translation>Con hambre o frío</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>Enfermos</translation>
    </message>
    <message>
        <source>Adults</source>
        <translation>Adultos</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Niños</translation>
    </message>
    <message>
        <source>Citizens</source>
        <translation>Habitantes</translation>
    </message>
    <message numerus="yes">
        <source>%n adults: %1</source>
        <translation>
            <numerusform>%Ln adulto: %1</numerusform>
            <numerusform>%Ln adultos: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n adults have other reasons, which the list gives.</source>
        <translation>
            <numerusform>%Ln adulto tiene otro motivo, que figura en la lista.</numerusform>
            <numerusform>%Ln adultos tienen otros motivos, que figuran en la lista.</numerusform>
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
    <name>CostRows</name>
    <message>
        <source>Outside any entity</source>
        <translation>Fuera de toda entidad</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Según el registro</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Pasada %1</translation>
    </message>
</context>
<context>
    <name>CouncilPanel</name>
    <message>
        <source>Customs</source>
        <translation>Costumbres</translation>
    </message>
    <message>
        <source>Festivals</source>
        <translation>Fiestas</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>En vigor</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Decidido</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Nada aún.</translation>
    </message>
    <message>
        <source>Comes with the rank: %1</source>
        <translation>Llega con el rango: %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>People are gathering now.</source>
        <translation>La gente se está reuniendo.</translation>
    </message>
    <message numerus="yes">
        <source>%n people came last time.</source>
        <translation>
            <numerusform>La última vez vino %Ln persona.</numerusform>
            <numerusform>La última vez vinieron %Ln personas.</numerusform>
        </translation>
    </message>
    <message>
        <source>If everyone comes:</source>
        <translation>Si vienen todos:</translation>
    </message>
    <message>
        <source>Those who come are happier for a season</source>
        <translation>Quienes vienen son más felices una estación</translation>
    </message>
    <message>
        <source>There is nowhere to hold it. Build: %1</source>
        <translation>No hay dónde celebrarla. Construye: %1</translation>
    </message>
    <message>
        <source>The stores cannot spare %1.</source>
        <translation>Los almacenes no pueden dar %1.</translation>
    </message>
    <message>
        <source>Charter (%1). %2</source>
        <translation>Fuero (%1). %2</translation>
    </message>
    <message>
        <source>Not yet sealed: choose again</source>
        <translation>Aún sin sellar: elegir de nuevo</translation>
    </message>
    <message>
        <source>Still to run: %1</source>
        <translation>Queda: %1</translation>
    </message>
    <message>
        <source>Nothing came of it.</source>
        <translation>Quedó en nada.</translation>
    </message>
    <message>
        <source>Left unanswered: %1</source>
        <translation>Quedó sin respuesta: %1</translation>
    </message>
    <message>
        <source>A question is waiting</source>
        <translation>Hay una pregunta pendiente</translation>
    </message>
    <message>
        <source>Council</source>
        <translation>Concejo</translation>
    </message>
</context>
<context>
    <name>CouncilWords</name>
    <message>
        <source>Overdale</source>
        <translation>Trasvalle</translation>
    </message>
    <message>
        <source>The valley loses %1</source>
        <translation>El valle pierde a %1</translation>
    </message>
    <message>
        <source>%1 leaves, with the whole household</source>
        <translation>%1 se va, con todo su hogar</translation>
    </message>
    <message>
        <source>%1 is laid up</source>
        <translation>%1 guarda cama</translation>
    </message>
    <message>
        <source>%1 takes it hard</source>
        <translation>%1 lo lleva mal</translation>
    </message>
    <message>
        <source>%1 gains a full schooling</source>
        <translation>%1 recibe una instrucción completa</translation>
    </message>
    <message>
        <source>Costs %1</source>
        <translation>Cuesta %1</translation>
    </message>
    <message>
        <source>Brings %1</source>
        <translation>Aporta %1</translation>
    </message>
    <message>
        <source>Seed to sow: %1</source>
        <translation>Simiente: %1</translation>
    </message>
    <message>
        <source>%1 food</source>
        <translation>%1 de comida</translation>
    </message>
    <message>
        <source>%1 fuel</source>
        <translation>%1 de combustible</translation>
    </message>
    <message>
        <source>%1 drink</source>
        <translation>%1 de bebida</translation>
    </message>
    <message numerus="yes">
        <source>%n tools</source>
        <translation>
            <numerusform>%Ln herramienta</numerusform>
            <numerusform>%Ln herramientas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coats</source>
        <translation>
            <numerusform>%Ln abrigo</numerusform>
            <numerusform>%Ln abrigos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n remedies</source>
        <translation>
            <numerusform>%Ln remedio</numerusform>
            <numerusform>%Ln remedios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people join the town</source>
        <translation>
            <numerusform>%Ln persona se une al pueblo</numerusform>
            <numerusform>%Ln personas se unen al pueblo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people fall ill</source>
        <translation>
            <numerusform>%Ln persona enferma</numerusform>
            <numerusform>%Ln personas enferman</numerusform>
        </translation>
    </message>
    <message>
        <source>Renown rises by %1</source>
        <translation>El renombre sube %1</translation>
    </message>
    <message>
        <source>Renown falls by %1</source>
        <translation>El renombre baja %1</translation>
    </message>
    <message>
        <source>%1: regard rises by %2</source>
        <translation>%1: la estima sube %2</translation>
    </message>
    <message>
        <source>%1: regard falls by %2</source>
        <translation>%1: la estima baja %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, for good</source>
        <translation>%1, para siempre</translation>
    </message>
    <message>
        <source>You will hear of this again</source>
        <translation>Volverás a oír de esto</translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%n año</numerusform>
            <numerusform>%n años</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln mes</numerusform>
            <numerusform>%Ln meses</numerusform>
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
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
</context>
<context>
    <name>CullingWords</name>
    <message>
        <source>left side</source>
        <translation>lado izquierdo</translation>
    </message>
    <message>
        <source>right side</source>
        <translation>lado derecho</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>lado inferior</translation>
    </message>
    <message>
        <source>top</source>
        <translation>lado superior</translation>
    </message>
    <message>
        <source>far end</source>
        <translation>plano lejano</translation>
    </message>
    <message>
        <source>near end</source>
        <translation>plano cercano</translation>
    </message>
    <message>
        <source>%1: the middle is %2 cells outside, and the bounds reach %3.</source>
        <translation>%1: el centro está %2 casillas fuera, y los límites alcanzan %3.</translation>
    </message>
    <message>
        <source>%1: the middle is %2 cells inside, and the bounds reach %3.</source>
        <translation>%1: el centro está %2 casillas dentro, y los límites alcanzan %3.</translation>
    </message>
    <message>
        <source>%1 cells from the eye.</source>
        <translation>A %1 casillas del ojo.</translation>
    </message>
    <message>
        <source>%1 cells from the eye, which count as %2.</source>
        <translation>A %1 casillas del ojo, que cuentan como %2.</translation>
    </message>
    <message>
        <source>Frustum, %1</source>
        <translation>Volumen de vista, %1</translation>
    </message>
    <message>
        <source>Shadow in the picture, %1</source>
        <translation>Sombra en la imagen, %1</translation>
    </message>
    <message>
        <source>It reaches out to %1 in the finer cascade, which serves up to %2.</source>
        <translation>Llega a %1 en la cascada más fina, que sirve hasta %2.</translation>
    </message>
    <message>
        <source>Its top is at height %1, and the water at %2.</source>
        <translation>Su cima está a la altura %1, y el agua a %2.</translation>
    </message>
    <message>
        <source>Scenery is merged beyond %1.</source>
        <translation>El decorado se fusiona más allá de %1.</translation>
    </message>
    <message>
        <source>That is the last level.</source>
        <translation>Es el último nivel.</translation>
    </message>
    <message>
        <source>This level ends at %1.</source>
        <translation>Este nivel acaba en %1.</translation>
    </message>
    <message>
        <source>%1 (view %2)</source>
        <translation>%1 (vista %2)</translation>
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
        <source>Stopped at a draw</source>
        <translation>Detenido en una llamada</translation>
    </message>
    <message>
        <source>Culling is frozen</source>
        <translation>El descarte está congelado</translation>
    </message>
    <message>
        <source>Bounds are shown</source>
        <translation>Se muestran los límites</translation>
    </message>
    <message>
        <source>Switched off: %1</source>
        <translation>Desactivado: %1</translation>
    </message>
    <message>
        <source>the pass is switched off</source>
        <translation>la pasada está desactivada</translation>
    </message>
    <message>
        <source>nothing of this pass could be seen</source>
        <translation>no se vería nada de esta pasada</translation>
    </message>
    <message>
        <source>its part is switched off</source>
        <translation>su parte está desactivada</translation>
    </message>
    <message>
        <source>its chunk is out of sight</source>
        <translation>su bloque está fuera de vista</translation>
    </message>
    <message>
        <source>it has no shadow or reflection at this quality</source>
        <translation>no tiene sombra ni reflejo con esta calidad</translation>
    </message>
    <message>
        <source>its chunk is outside the frustum</source>
        <translation>su bloque está fuera del volumen de vista</translation>
    </message>
    <message>
        <source>it is outside the frustum</source>
        <translation>está fuera del volumen de vista</translation>
    </message>
    <message>
        <source>its shadow misses the picture</source>
        <translation>su sombra cae fuera de la imagen</translation>
    </message>
    <message>
        <source>the finer cascade has it</source>
        <translation>lo tiene la cascada más fina</translation>
    </message>
    <message>
        <source>it is under water</source>
        <translation>está bajo el agua</translation>
    </message>
    <message>
        <source>it has no mesh this far off</source>
        <translation>no tiene malla a esta distancia</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Descartado: %1.</translation>
    </message>
    <message>
        <source>Its chunk: %1</source>
        <translation>Su bloque: %1</translation>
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
    <name>DebugBanner</name>
    <message>
        <source>Normal view</source>
        <translation>Vista normal</translation>
    </message>
    <message>
        <source>Cells are marked</source>
        <translation>Hay casillas marcadas</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Mean %1×, most %2×.</source>
        <translation>Media %1×, máximo %2×.</translation>
    </message>
    <message>
        <source>This frame has no such draw.</source>
        <translation>Este fotograma no tiene esa llamada.</translation>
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
    <message>
        <source>Words that a row must have. A minus before a word leaves its rows out.</source>
        <translation>Palabras que debe tener una fila. Un menos delante de una palabra omite sus filas.</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Inspeccionar</translation>
    </message>
    <message numerus="yes">
        <source>Tick %1 here and tick %2 on the other branch: %n differences.</source>
        <translation>
            <numerusform>Tick %1 aquí y tick %2 en la otra rama: %Ln diferencia.</numerusform>
            <numerusform>Tick %1 aquí y tick %2 en la otra rama: %Ln diferencias.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ticks %1 and %2: %n differences.</source>
        <translation>
            <numerusform>Ticks %1 y %2: %Ln diferencia.</numerusform>
            <numerusform>Ticks %1 y %2: %Ln diferencias.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>Se listan las primeras %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n rows of bookkeeping are hidden.</source>
        <translation>
            <numerusform>Hay %Ln fila de gestión interna oculta.</numerusform>
            <numerusform>Hay %Ln filas de gestión interna ocultas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter leaves out %1.</source>
        <translation>El filtro omite %1.</translation>
    </message>
    <message>
        <source>on this branch</source>
        <translation>en esta rama</translation>
    </message>
    <message>
        <source>Filter: citizens -cell</source>
        <translation>Filtro: citizens -cell</translation>
    </message>
    <message>
        <source>Show bookkeeping too: random streams, alarms, free lists and the like</source>
        <translation>Mostrar también la gestión interna: flujos aleatorios, alarmas, listas libres y similares</translation>
    </message>
</context>
<context>
    <name>DistrictLines</name>
    <message>
        <source>Homes</source>
        <translation>Casas</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n beds</source>
        <translation>
            <numerusform>%1, con %Ln cama</numerusform>
            <numerusform>%1, con %Ln camas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households</source>
        <translation>
            <numerusform>%Ln hogar</numerusform>
            <numerusform>%Ln hogares</numerusform>
        </translation>
    </message>
    <message>
        <source>Posts filled</source>
        <translation>Puestos cubiertos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>At the workplaces in this district, wherever the workers live</source>
        <translation>En los lugares de trabajo de este barrio, vivan donde vivan los trabajadores</translation>
    </message>
    <message>
        <source>Walk to work</source>
        <translation>Camino al trabajo</translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%Ln casilla</numerusform>
            <numerusform>%Ln casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>The mean of those who live here, as the crow flies</source>
        <translation>La media de quienes viven aquí, en línea recta</translation>
    </message>
    <message>
        <source>Beauty</source>
        <translation>Belleza</translation>
    </message>
    <message>
        <source>The mean at its homes</source>
        <translation>La media de sus casas</translation>
    </message>
    <message>
        <source>Nuisance</source>
        <translation>Molestias</translation>
    </message>
    <message>
        <source>Smoke, stench and noise: the mean at its homes</source>
        <translation>Humo, hedor y ruido: la media de sus casas</translation>
    </message>
    <message>
        <source>In its stores</source>
        <translation>En sus almacenes</translation>
    </message>
    <message>
        <source>All food</source>
        <translation>Alimentos</translation>
    </message>
    <message numerus="yes">
        <source>%1, for %n months</source>
        <translation>
            <numerusform>%1, para %Ln mes</numerusform>
            <numerusform>%1, para %Ln meses</numerusform>
        </translation>
    </message>
    <message>
        <source>How long it would feed those who live here</source>
        <translation>Cuánto tiempo alimentaría a quienes viven aquí</translation>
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
        <translation>Arrastra sobre el terreno para añadirlo. Mantén Mayús para quitarlo.</translation>
    </message>
    <message>
        <source>Mark a part of the town as a district, to name it and to see how it fares.</source>
        <translation>Marca una parte del pueblo como barrio, para darle nombre y ver cómo le va.</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Barrio</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitantes</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Ociosos</translation>
    </message>
    <message>
        <source>Give it a name</source>
        <translation>Ponle nombre</translation>
    </message>
    <message>
        <source>Mark a new district</source>
        <translation>Marcar un barrio</translation>
    </message>
    <message>
        <source>Change its land</source>
        <translation>Cambiar sus límites</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Districts</source>
        <translation>Barrios</translation>
    </message>
</context>
<context>
    <name>EnlargeButton</name>
    <message>
        <source>Shrink</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Put this back beside the view</source>
        <translation>Devolver esto al lado de la vista</translation>
    </message>
    <message>
        <source>Spread this over the view</source>
        <translation>Extender esto sobre la vista</translation>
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
    <message numerus="yes">
        <source>%1 drowned, at %n.</source>
        <translation>
            <numerusform>%1 se ha ahogado, con %Ln año.</numerusform>
            <numerusform>%1 se ha ahogado, con %Ln años.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 worn. Builders need %2 to mend it, or in the end it will fall.</source>
        <translation>%1: hay deterioro. Los constructores necesitan %2 para el arreglo, o acabará por hundirse.</translation>
    </message>
    <message>
        <source>%1 fell in, for want of mending.</source>
        <translation>%1: se ha hundido por falta de arreglo.</translation>
    </message>
    <message>
        <source>%1: it is over, and nobody was lost.</source>
        <translation>%1: ya pasó, y no se perdió a nadie.</translation>
    </message>
    <message numerus="yes">
        <source>%1: it is over. The town lost %n people.</source>
        <translation>
            <numerusform>%1: ya pasó. El pueblo perdió %Ln persona.</numerusform>
            <numerusform>%1: ya pasó. El pueblo perdió %Ln personas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the first stone is laid.</source>
        <translation>%1: se ha puesto la primera piedra.</translation>
    </message>
    <message>
        <source>%1: stage %2 must wait until the town is ready for it.</source>
        <translation>%1: la fase %2 debe esperar a que el pueblo esté listo.</translation>
    </message>
    <message>
        <source>%1: the work of a generation is done!</source>
        <translation>%1: ¡la obra de una generación está terminada!</translation>
    </message>
    <message>
        <source>The household of %1 has risen. They are now %2.</source>
        <translation>El hogar de %1 ha ascendido. Ahora son %2.</translation>
    </message>
    <message>
        <source>The household of %1 has fallen, and they are now %2. They lacked: %3.</source>
        <translation>El hogar de %1 ha descendido, y ahora son %2. Les faltaba: %3.</translation>
    </message>
    <message>
        <source>The household of %1 has left the valley. They lacked: %2.</source>
        <translation>El hogar de %1 ha dejado el valle. Les faltaba: %2.</translation>
    </message>
    <message>
        <source>The town has earned a new rank: %1.</source>
        <translation>El pueblo ha ganado un nuevo rango: %1.</translation>
    </message>
    <message>
        <source>The town has lost its rank, and falls back to: %1.</source>
        <translation>El pueblo ha perdido su rango y vuelve a ser: %1.</translation>
    </message>
    <message>
        <source>Now open: %1.</source>
        <translation>Ya disponible: %1.</translation>
    </message>
    <message>
        <source>Before the council: %1.</source>
        <translation>Ante el concejo: %1.</translation>
    </message>
    <message>
        <source>%1: the council has answered.</source>
        <translation>%1: el concejo ha respondido.</translation>
    </message>
    <message>
        <source>%1: no answer came, and the matter took its own course.</source>
        <translation>%1: no hubo respuesta, y el asunto siguió su curso.</translation>
    </message>
    <message>
        <source>%1: nothing more came of it.</source>
        <translation>%1: la cosa no fue a más.</translation>
    </message>
    <message>
        <source>The town may choose a charter.</source>
        <translation>El pueblo puede elegir un fuero.</translation>
    </message>
    <message>
        <source>The town has a new charter: %1.</source>
        <translation>El pueblo tiene un nuevo fuero: %1.</translation>
    </message>
    <message>
        <source>%1: people are gathering.</source>
        <translation>%1: la gente se reúne.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n people came.</source>
        <translation>
            <numerusform>%1: vino %Ln persona.</numerusform>
            <numerusform>%1: vinieron %Ln personas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is called off: the stores cannot spare what it takes.</source>
        <translation>%1 se suspende: los almacenes no dan para ello.</translation>
    </message>
    <message numerus="yes">
        <source>%n refugees beg to be let in.</source>
        <translation>
            <numerusform>%Ln refugiado suplica entrar.</numerusform>
            <numerusform>%Ln refugiados suplican entrar.</numerusform>
        </translation>
    </message>
    <message>
        <source>A timber bridge has broken, and is slow to cross until it is mended.</source>
        <translation>Se ha roto un puente de madera, y se cruza despacio hasta que lo reparen.</translation>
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
    <name>FieldActions</name>
    <message>
        <source>Watch</source>
        <translation>Vigilar</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Graficar</translation>
    </message>
    <message>
        <source>Who changed this?</source>
        <translation>¿Quién cambió esto?</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>Copiar la ruta</translation>
    </message>
</context>
<context>
    <name>FieldPlot</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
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
    <message>
        <source>%1 on the other branch</source>
        <translation>%1 en la otra rama</translation>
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
    <message>
        <source>%1 ns</source>
        <translation>%1&#xa0;ns</translation>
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
        <source>I know my way</source>
        <translation>Ya sé cómo va</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>ForecastWords</name>
    <message numerus="yes">
        <source>%n people starve, the first %1.</source>
        <translation>
            <numerusform>%Ln persona morirá de hambre %1.</numerusform>
            <numerusform>%Ln personas morirán de hambre, la primera %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people freeze, the first %1.</source>
        <translation>
            <numerusform>%Ln persona morirá de frío %1.</numerusform>
            <numerusform>%Ln personas morirán de frío, la primera %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people drown, the first %1.</source>
        <translation>
            <numerusform>%Ln persona se ahogará %1.</numerusform>
            <numerusform>%Ln personas se ahogarán, la primera %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people die of illness, the first %1.</source>
        <translation>
            <numerusform>%Ln persona morirá de enfermedad %1.</numerusform>
            <numerusform>%Ln personas morirán de enfermedad, la primera %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Firewood runs low %1.</source>
        <translation>La leña escaseará %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n buildings fall in for want of mending, the first %1.</source>
        <translation>
            <numerusform>%Ln edificio se hundirá por falta de arreglo %1.</numerusform>
            <numerusform>%Ln edificios se hundirán por falta de arreglo, el primero %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings are destroyed, the first %1.</source>
        <translation>
            <numerusform>%Ln edificio quedará destruido %1.</numerusform>
            <numerusform>%Ln edificios quedarán destruidos, el primero %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households lose their standing, the first %1.</source>
        <translation>
            <numerusform>%Ln hogar perderá su estamento %1.</numerusform>
            <numerusform>%Ln hogares perderán su estamento, el primero %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households leave the valley, the first %1.</source>
        <translation>
            <numerusform>%Ln hogar dejará el valle %1.</numerusform>
            <numerusform>%Ln hogares dejarán el valle, el primero %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The town loses its rank %1.</source>
        <translation>El pueblo perderá su rango %1.</translation>
    </message>
    <message>
        <source>Food runs low %1.</source>
        <translation>La comida escaseará %1.</translation>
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
    <message>
        <source>give this or at_most</source>
        <translation>indica esto o at_most</translation>
    </message>
    <message>
        <source>is a practice of another custom</source>
        <translation>es una práctica de otra costumbre</translation>
    </message>
    <message>
        <source>the dilemma names nobody for it</source>
        <translation>el dilema no nombra a nadie para ello</translation>
    </message>
    <message>
        <source>must have two or three answers</source>
        <translation>debe tener dos o tres respuestas</translation>
    </message>
    <message>
        <source>must be an answer with nothing to pay, which any town can give</source>
        <translation>debe ser una respuesta sin nada que pagar, que cualquier pueblo pueda dar</translation>
    </message>
    <message>
        <source>give this or road_weeks</source>
        <translation>indica esto o road_weeks</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is also among its spares</source>
        <translation>&apos;%1&apos; figura también en spares</translation>
    </message>
    <message>
        <source>can be laid only over a span</source>
        <translation>solo puede tenderse sobre un puente</translation>
    </message>
    <message>
        <source>a span has one size, and is not solid</source>
        <translation>un puente tiene un solo tamaño y no cierra el paso</translation>
    </message>
    <message>
        <source>must not be less than %1</source>
        <translation>no debe ser menor que %1</translation>
    </message>
    <message>
        <source>Holds a home at its standing</source>
        <translation>Mantiene una casa en su estamento</translation>
    </message>
    <message>
        <source>the answer must be from 1 to %1</source>
        <translation>la respuesta debe ser de 1 a %1</translation>
    </message>
    <message>
        <source>Answers the open dilemma, or else the choice of charter</source>
        <translation>Responde al dilema abierto o, si no, a la elección de fuero</translation>
    </message>
    <message>
        <source>the answer has been acted on; rewind to give another</source>
        <translation>la respuesta ya se ha cumplido; retrocede para dar otra</translation>
    </message>
    <message>
        <source>nothing is waiting for an answer</source>
        <translation>nada espera respuesta</translation>
    </message>
    <message>
        <source>another dilemma is before the council</source>
        <translation>hay otro dilema ante el concejo</translation>
    </message>
    <message>
        <source>the town cannot afford it: it takes %1, and the stores can spare %2</source>
        <translation>el pueblo no puede permitírselo: hacen falta %1 y los almacenes pueden dar %2</translation>
    </message>
    <message>
        <source>Keeps a festival each year, or does without it</source>
        <translation>Celebra una fiesta cada año, o prescinde de ella</translation>
    </message>
    <message>
        <source>Sets the rations, the working hours or another custom</source>
        <translation>Fija las raciones, la jornada u otra costumbre</translation>
    </message>
    <message>
        <source>that custom comes with the rank of %1</source>
        <translation>esa costumbre llega con el rango de %1</translation>
    </message>
    <message>
        <source>Takes one of a rank&apos;s charters; it is sealed a month later</source>
        <translation>Toma uno de los fueros de un rango; se sella un mes después</translation>
    </message>
    <message>
        <source>that rank has offered no charter</source>
        <translation>ese rango no ha ofrecido ningún fuero</translation>
    </message>
    <message>
        <source>the charter has been sealed, and cannot be changed</source>
        <translation>el fuero está sellado y no se puede cambiar</translation>
    </message>
    <message>
        <source>that charter is not among those on offer</source>
        <translation>ese fuero no está entre los ofrecidos</translation>
    </message>
    <message>
        <source>its lodes have no room for it, or are worked out</source>
        <translation>en sus vetas no hay sitio, o están agotadas</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sureste</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>suroeste</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>noroeste</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>noreste</translation>
    </message>
    <message>
        <source>it must stand on its lode; the nearest lies %1 cells to the %2</source>
        <translation>debe estar sobre su veta; la más cercana queda a %1 casillas al %2</translation>
    </message>
    <message>
        <source>the town must first reach this rank: %1</source>
        <translation>el pueblo debe alcanzar antes este rango: %1</translation>
    </message>
    <message>
        <source>%1, at least %2</source>
        <translation>%1, al menos %2</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, máximo %2</translation>
    </message>
    <message>
        <source>the town must first have this: %1</source>
        <translation>el pueblo debe tener antes esto: %1</translation>
    </message>
    <message>
        <source>it does not stand on the lode that it would need</source>
        <translation>no está sobre la veta que necesitaría</translation>
    </message>
    <message>
        <source>Staging: gives the town a rank, and all that it opens</source>
        <translation>Montaje: da al pueblo un rango y todo lo que abre</translation>
    </message>
    <message>
        <source>the rules have no rank of that level</source>
        <translation>las reglas no tienen un rango de ese nivel</translation>
    </message>
    <message>
        <source>Staging: gives a household a standing, and a home fit for it</source>
        <translation>Montaje: da a un hogar un estamento y una casa adecuada</translation>
    </message>
    <message>
        <source>nobody lives there</source>
        <translation>allí no vive nadie</translation>
    </message>
    <message>
        <source>that home cannot be rebuilt for such a standing</source>
        <translation>esa casa no puede rehacerse para tal estamento</translation>
    </message>
    <message>
        <source>Staging: brings a dilemma before the council</source>
        <translation>Montaje: lleva un dilema ante el concejo</translation>
    </message>
    <message>
        <source>there are too few people for it</source>
        <translation>hay muy poca gente para eso</translation>
    </message>
    <message>
        <source>Staging: begins a hardship, now or after so many months&apos; warning</source>
        <translation>Montaje: inicia una adversidad, ahora o tras tantos meses de aviso</translation>
    </message>
    <message>
        <source>Sets how hard and how often hardships come</source>
        <translation>Fija con qué fuerza y frecuencia llegan las adversidades</translation>
    </message>
    <message>
        <source>Accepts a neighbour&apos;s contract, or declines or breaks it</source>
        <translation>Acepta el contrato de un vecino, lo rechaza o lo rompe</translation>
    </message>
    <message>
        <source>the neighbour has had the town&apos;s answer</source>
        <translation>el vecino ya tiene la respuesta del pueblo</translation>
    </message>
    <message>
        <source>the town knows no such neighbour</source>
        <translation>el pueblo no conoce a ese vecino</translation>
    </message>
    <message>
        <source>that neighbour has no contract on offer</source>
        <translation>ese vecino no ofrece ningún contrato</translation>
    </message>
    <message>
        <source>Buys several goods from the merchant, for no more than these</source>
        <translation>Compra varios bienes al mercader, por estos como mucho</translation>
    </message>
    <message>
        <source>name something to buy</source>
        <translation>indica algo que comprar</translation>
    </message>
    <message>
        <source>Sends a yard&apos;s convoy on one voyage</source>
        <translation>Envía el convoy de una base a un viaje</translation>
    </message>
    <message>
        <source>the loading has begun; call the convoy off, if it has not left</source>
        <translation>la carga ha empezado; cancela el convoy, si no ha partido</translation>
    </message>
    <message>
        <source>Sets the voyage that a yard&apos;s convoy repeats</source>
        <translation>Fija el viaje que repite el convoy de una base</translation>
    </message>
    <message>
        <source>no river leads there; send wagons</source>
        <translation>ningún río lleva allí; envía carros</translation>
    </message>
    <message>
        <source>no road leads there; send barges</source>
        <translation>ningún camino lleva allí; envía barcazas</translation>
    </message>
    <message>
        <source>a convoy needs a load to pay with</source>
        <translation>un convoy necesita una carga con que pagar</translation>
    </message>
    <message>
        <source>that neighbour has none of that to spare</source>
        <translation>a ese vecino no le sobra nada de eso</translation>
    </message>
    <message>
        <source>name each good once, with an amount from 1 to 30,000</source>
        <translation>nombra cada bien una vez, con una cantidad de 1 a 30.000</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a pressure; choose from %2</source>
        <translation>«%1» no es una presión; elige entre %2</translation>
    </message>
    <message>
        <source>it must cross the river, with both ends on low, dry ground</source>
        <translation>debe cruzar el río, con ambos extremos en terreno bajo y seco</translation>
    </message>
    <message>
        <source>this valley has no lode for it; its goods must be bought</source>
        <translation>este valle no tiene veta para ello; sus productos deben comprarse</translation>
    </message>
    <message>
        <source>another has the same level</source>
        <translation>otra entrada tiene el mismo nivel</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>«%1» debe ser una lista</translation>
    </message>
    <message>
        <source>entry %1 of “%2” lacks something, or has a number out of range</source>
        <translation>la entrada %1 de «%2» está incompleta o tiene un número fuera de rango</translation>
    </message>
    <message>
        <source>it is damaged near byte %1</source>
        <translation>está dañado cerca del byte %1</translation>
    </message>
    <message>
        <source>it was made by a newer release</source>
        <translation>se creó con una versión más reciente</translation>
    </message>
    <message>
        <source>it is not a blueprint</source>
        <translation>no es una plantilla</translation>
    </message>
    <message>
        <source>it holds nothing to place</source>
        <translation>no contiene nada que colocar</translation>
    </message>
    <message>
        <source>it holds more than %1 buildings and roads</source>
        <translation>contiene más de %1 edificios y caminos</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>%1 no puede usarse: %2</translation>
    </message>
    <message>
        <source>%1 could not be deleted</source>
        <translation>no se ha podido eliminar %1</translation>
    </message>
    <message>
        <source>%1 x %2 is over the limit of %3 pixels for an interlaced picture</source>
        <translation>%1 x %2 supera el límite de %3 píxeles para una imagen entrelazada</translation>
    </message>
    <message>
        <source>it has more than %1 channels</source>
        <translation>tiene más de %1 canales</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>está truncada o dañada (%1)</translation>
    </message>
    <message>
        <source>it holds no heights</source>
        <translation>no contiene alturas</translation>
    </message>
    <message>
        <source>%1: not a readable picture: %2</source>
        <translation>%1: no es una imagen legible: %2</translation>
    </message>
    <message>
        <source>reading a picture needs libvips, 8.13 or later: %1</source>
        <translation>para leer una imagen hace falta libvips 8.13 o posterior: %1</translation>
    </message>
    <message>
        <source>libvips could not be started</source>
        <translation>no se ha podido iniciar libvips</translation>
    </message>
    <message>
        <source>a blueprint can be at most %1 cells across</source>
        <translation>una plantilla puede medir como mucho %1 casillas de lado</translation>
    </message>
    <message>
        <source>that is %1 buildings and stretches of road, and a blueprint can hold %2</source>
        <translation>son %1 edificios y tramos de camino, y en una plantilla caben %2</translation>
    </message>
    <message>
        <source>an ornament has one size, and no work, beds or stock</source>
        <translation>un adorno tiene un solo tamaño, y no tiene trabajo, camas ni existencias</translation>
    </message>
    <message>
        <source>Chooses how a home looks; auto follows the town&apos;s style</source>
        <translation>Elige el aspecto de una casa; auto sigue el estilo del pueblo</translation>
    </message>
    <message>
        <source>a group has at most %1 buildings and roads</source>
        <translation>un grupo tiene como mucho %1 edificios y caminos</translation>
    </message>
    <message>
        <source>Places several sites and roads at once, leaving out what does not fit</source>
        <translation>Coloca varias obras y caminos a la vez, y omite lo que no cabe</translation>
    </message>
    <message>
        <source>Places sites side by side, facing the street that runs beside two cells</source>
        <translation>Coloca obras en hilera, de cara a la calle que pasa junto a dos casillas</translation>
    </message>
    <message>
        <source>a portal must stand where people can walk; try the foot of the cliff</source>
        <translation>una boca debe estar donde se pueda andar; prueba al pie del risco</translation>
    </message>
    <message>
        <source>a portal needs a cell that has no other work or portal</source>
        <translation>una boca necesita una casilla sin otra obra ni otra boca</translation>
    </message>
    <message>
        <source>a tunnel is from %1 to %2 cells long</source>
        <translation>un túnel mide de %1 a %2 casillas</translation>
    </message>
    <message>
        <source>one portal is too far above the other</source>
        <translation>una boca queda demasiado por encima de la otra</translation>
    </message>
    <message>
        <source>a tunnel must run under a hill all the way; move the portals to where it rises</source>
        <translation>un túnel debe ir bajo una colina de principio a fin; lleva las bocas adonde empieza a subir</translation>
    </message>
    <message>
        <source>Digs a tunnel between two portals</source>
        <translation>Excava un túnel entre dos bocas</translation>
    </message>
    <message>
        <source>this town&apos;s rules have no tunnels</source>
        <translation>las reglas de este pueblo no tienen túneles</translation>
    </message>
    <message>
        <source>a town can have at most %1 tunnels</source>
        <translation>un pueblo puede tener como mucho %1 túneles</translation>
    </message>
    <message>
        <source>ground so low would fill with water</source>
        <translation>un terreno tan bajo se llenaría de agua</translation>
    </message>
    <message>
        <source>it would break into a tunnel</source>
        <translation>perforaría un túnel</translation>
    </message>
    <message>
        <source>ground cannot be cut or filled by more than %1 cells; shape a smaller area</source>
        <translation>no se puede rebajar ni rellenar más de %1 casillas; elige una zona menor</translation>
    </message>
    <message>
        <source>other work is planned there; let it be done, or call it off</source>
        <translation>ahí hay otra obra prevista; deja que termine o cancélala</translation>
    </message>
    <message>
        <source>this town&apos;s rules have no earthworks</source>
        <translation>las reglas de este pueblo no tienen movimientos de tierra</translation>
    </message>
    <message>
        <source>ground is shaped at most %1 cells a side at a time</source>
        <translation>el terreno se modela como mucho en %1 casillas de lado cada vez</translation>
    </message>
    <message>
        <source>a ramp there would be too steep; make it longer</source>
        <translation>la rampa sería demasiado empinada; alárgala</translation>
    </message>
    <message>
        <source>the ground there has that shape already</source>
        <translation>el terreno ya tiene esa forma</translation>
    </message>
    <message>
        <source>it would swing off the map</source>
        <translation>la curva se saldría del mapa</translation>
    </message>
    <message>
        <source>the water is too wide; this bridge can span %1 cells</source>
        <translation>hay demasiada agua que cruzar; este puente salva %1 casillas</translation>
    </message>
    <message>
        <source>it would end in the water; carry it on to the bank</source>
        <translation>acabaría en el agua; prolóngalo hasta la orilla</translation>
    </message>
    <message>
        <source>Plans a curved road, with bridges where it meets water</source>
        <translation>Traza un camino curvo, con puentes donde encuentra agua</translation>
    </message>
    <message>
        <source>a bridge must cross water</source>
        <translation>un puente debe cruzar agua</translation>
    </message>
    <message>
        <source>Drops the part of a curved road that is not built yet</source>
        <translation>Descarta el tramo de camino curvo aún sin construir</translation>
    </message>
    <message>
        <source>Moves the building under the first cell, by its least corner</source>
        <translation>Traslada el edificio de la primera casilla, por su esquina menor</translation>
    </message>
    <message>
        <source>it stands there already</source>
        <translation>ya está ahí</translation>
    </message>
    <message>
        <source>it is to be pulled down</source>
        <translation>se va a derribar</translation>
    </message>
    <message>
        <source>Lets work begin on the plans in an area, or makes plans of its sites</source>
        <translation>Inicia los proyectos de una zona, o convierte sus obras en proyectos</translation>
    </message>
    <message>
        <source>that is neither a road nor a bridge</source>
        <translation>eso no es un camino ni un puente</translation>
    </message>
    <message>
        <source>Levels, raises or lowers the ground, or makes a ramp of it</source>
        <translation>Nivela, eleva o rebaja el terreno, o hace una rampa</translation>
    </message>
    <message>
        <source>only an exact shape takes a height</source>
        <translation>solo una forma exacta admite una altura</translation>
    </message>
    <message>
        <source>Drops the earthworks that are not done yet</source>
        <translation>Descarta los movimientos de tierra aún sin hacer</translation>
    </message>
    <message>
        <source>Has a store&apos;s goods carried to others, and none brought</source>
        <translation>Hace llevar los bienes de un almacén a otros, sin traerle ninguno</translation>
    </message>
    <message>
        <source>Gives land to a district, or with 0 to none</source>
        <translation>Asigna terreno a un barrio, o a ninguno con 0</translation>
    </message>
    <message>
        <source>the districts would be in too many pieces</source>
        <translation>los barrios quedarían demasiado fragmentados</translation>
    </message>
    <message>
        <source>Names a district, or takes its name away</source>
        <translation>Da nombre a un barrio, o se lo quita</translation>
    </message>
    <message>
        <source>a route must begin at a store</source>
        <translation>una ruta debe empezar en un almacén</translation>
    </message>
    <message>
        <source>a route must end at a store or a market</source>
        <translation>una ruta debe acabar en un almacén o un mercado</translation>
    </message>
    <message>
        <source>a route must lead to another store</source>
        <translation>una ruta debe llevar a otro almacén</translation>
    </message>
    <message>
        <source>that store has no place for such goods</source>
        <translation>ese almacén no sirve para esos bienes</translation>
    </message>
    <message>
        <source>Has carters take goods from one store to another</source>
        <translation>Hace que los acarreadores lleven bienes de un almacén a otro</translation>
    </message>
    <message>
        <source>there is no route between them</source>
        <translation>no hay ruta entre ellos</translation>
    </message>
    <message>
        <source>name each good once, in the order of the rules</source>
        <translation>nombra cada bien una vez, en el orden de las reglas</translation>
    </message>
    <message>
        <source>other routes would bring the same goods back again</source>
        <translation>otras rutas traerían de vuelta los mismos bienes</translation>
    </message>
    <message>
        <source>the town has too many routes; end one first</source>
        <translation>el pueblo tiene demasiadas rutas; cierra una antes</translation>
    </message>
    <message>
        <source>Sets which goods a store takes</source>
        <translation>Fija qué bienes admite un almacén</translation>
    </message>
    <message>
        <source>Keeps at least and at most so many of a good in a store</source>
        <translation>Fija el mínimo y el máximo de un bien en un almacén</translation>
    </message>
    <message>
        <source>the least amount is more than the most</source>
        <translation>el mínimo supera al máximo</translation>
    </message>
    <message>
        <source>that store can hold only %1 of them</source>
        <translation>en ese almacén solo caben %1</translation>
    </message>
    <message>
        <source>Chooses how homes with no style of their own look</source>
        <translation>Elige el aspecto de las casas sin estilo propio</translation>
    </message>
    <message>
        <source>this town&apos;s rules have no house styles</source>
        <translation>las reglas de este pueblo no tienen estilos de casa</translation>
    </message>
    <message>
        <source>a great work cannot be moved once it is begun</source>
        <translation>una gran obra no se puede trasladar una vez empezada</translation>
    </message>
    <message>
        <source>it is dug into the ground, and cannot be moved</source>
        <translation>está excavado en el suelo y no se puede trasladar</translation>
    </message>
    <message>
        <source>graves cannot be moved</source>
        <translation>las tumbas no se pueden trasladar</translation>
    </message>
    <message>
        <source>its trees are planted, and cannot be moved</source>
        <translation>sus árboles están plantados y no se pueden trasladar</translation>
    </message>
    <message>
        <source>a crop is in the ground; move it after the harvest</source>
        <translation>hay un cultivo en la tierra; trasládalo tras la cosecha</translation>
    </message>
    <message>
        <source>its back must be to running water</source>
        <translation>debe dar la espalda a una corriente de agua</translation>
    </message>
    <message>
        <source>its back must be to the sea</source>
        <translation>debe dar la espalda al mar</translation>
    </message>
    <message>
        <source>this land has no sea</source>
        <translation>esta tierra no tiene mar</translation>
    </message>
    <message>
        <source>it is no PNG, JPEG or TIFF, or is cut short</source>
        <translation>no es PNG, JPEG ni TIFF, o está truncada</translation>
    </message>
    <message>
        <source>must be true, since only a bridge can be broken</source>
        <translation>debe ser true, pues solo un puente puede romperse</translation>
    </message>
    <message>
        <source>must be false of what is solid</source>
        <translation>debe ser false en lo que es sólido</translation>
    </message>
    <message>
        <source>there is no room for any of them along there: %1</source>
        <translation>a lo largo de ahí no hay sitio para ninguno: %1</translation>
    </message>
    <message>
        <source>the water or what is built beside it holds that ground in place</source>
        <translation>el agua o lo construido al lado sujeta ese terreno</translation>
    </message>
    <message>
        <source>at most %1 corners are shaped at a time</source>
        <translation>se moldean como mucho %1 esquinas a la vez</translation>
    </message>
    <message>
        <source>it needs %1 heights, one for each corner</source>
        <translation>hacen falta %1 alturas, una por esquina</translation>
    </message>
    <message>
        <source>Gives each corner of the ground a height of its own</source>
        <translation>Da a cada esquina del terreno su propia altura</translation>
    </message>
    <message>
        <source>a row has at most %1 at a time</source>
        <translation>una hilera tiene como mucho %1 a la vez</translation>
    </message>
    <message>
        <source>the bend is too sharp for it</source>
        <translation>la curva es demasiado cerrada para eso</translation>
    </message>
    <message>
        <source>it can stand on a road only once the work there is done</source>
        <translation>solo puede ir en un camino cuando acabe allí la obra</translation>
    </message>
    <message>
        <source>the ground there is being shaped again; let that be done first</source>
        <translation>allí se está moldeando de nuevo el terreno; deja que acabe primero</translation>
    </message>
    <message>
        <source>cannot start a process: %1</source>
        <translation>no se puede iniciar un proceso: %1</translation>
    </message>
    <message>
        <source>--always: %1</source>
        <translation>--always: %1</translation>
    </message>
    <message>
        <source>a hunt&apos;s script sets each town up, and cannot &apos;%1&apos;</source>
        <translation>el script de una búsqueda prepara cada pueblo, y no admite «%1»</translation>
    </message>
    <message>
        <source>the start cannot be written on the first line of a script</source>
        <translation>el inicio no se puede escribir en la primera línea de un script</translation>
    </message>
    <message>
        <source>ticks %1 to %2 are not a range of its history, which runs from %3 to %4</source>
        <translation>los ticks %1 a %2 no son un tramo de su historial, que va de %3 a %4</translation>
    </message>
    <message>
        <source>odds need at least one run, and a tick between two moments</source>
        <translation>hace falta al menos un intento, y un tick entre dos momentos</translation>
    </message>
    <message>
        <source>tick %1 came out otherwise when it was played again</source>
        <translation>el tick %1 ha salido distinto al repetirlo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is worked out from fields; name one of those, such as buildings[0].stock.log</source>
        <translation>«%1» se calcula a partir de campos; indica uno de ellos, como buildings[0].stock.log</translation>
    </message>
    <message>
        <source>it is a save without history</source>
        <translation>es una partida guardada sin historial</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a table: %2</source>
        <translation>«%1» no es una tabla: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a table, such as citizens or buildings</source>
        <translation>«%1» no es una tabla, como citizens o buildings</translation>
    </message>
    <message>
        <source>stacks cannot be sampled: %1</source>
        <translation>no se pueden muestrear las pilas: %1</translation>
    </message>
    <message>
        <source>a save has failed its check at tick %1: %2</source>
        <translation>una partida guardada no ha pasado su comprobación en el tick %1: %2</translation>
    </message>
    <message>
        <source>expected always %1, but at tick %2 %3</source>
        <translation>se esperaba siempre %1, pero en el tick %2: %3</translation>
    </message>
    <message>
        <source>Rest of the heap</source>
        <translation>Resto del montón</translation>
    </message>
    <message>
        <source>Allocated, and in no named part: Qt&apos;s, the graphics driver&apos;s and the game&apos;s</source>
        <translation>Asignado, pero en ninguna parte con nombre: de Qt, del controlador gráfico y del juego</translation>
    </message>
    <message>
        <source>Free heap</source>
        <translation>Montón libre</translation>
    </message>
    <message>
        <source>Freed, but kept by the allocator</source>
        <translation>Liberado, pero retenido por el asignador</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Pilas</translation>
    </message>
    <message>
        <source>Of every thread</source>
        <translation>De todos los hilos</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Its code, and the data that is built into it</source>
        <translation>Su código y los datos que lleva incorporados</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotecas</translation>
    </message>
    <message>
        <source>Mostly shared with other programs</source>
        <translation>Compartidas en su mayoría con otros programas</translation>
    </message>
    <message>
        <source>Graphics driver&apos;s code</source>
        <translation>Código del controlador gráfico</translation>
    </message>
    <message>
        <source>Its libraries, and the shaders that it has compiled for the processor</source>
        <translation>Sus bibliotecas y los shaders que ha compilado para el procesador</translation>
    </message>
    <message>
        <source>Graphics driver&apos;s maps</source>
        <translation>Mapeos del controlador gráfico</translation>
    </message>
    <message>
        <source>Shared with the graphics device or the display</source>
        <translation>Compartidos con la tarjeta gráfica o la pantalla</translation>
    </message>
    <message>
        <source>Mapped files</source>
        <translation>Archivos mapeados</translation>
    </message>
    <message>
        <source>Fonts, locales and caches</source>
        <translation>Fuentes, configuraciones regionales y cachés</translation>
    </message>
    <message>
        <source>Other maps</source>
        <translation>Otros mapeos</translation>
    </message>
    <message>
        <source>The variables of libraries, and what they map for themselves</source>
        <translation>Las variables de las bibliotecas y lo que mapean por su cuenta</translation>
    </message>
    <message>
        <source>Named, but not resident</source>
        <translation>Con nombre, pero no residente</translation>
    </message>
    <message>
        <source>Not touched yet, or swapped out</source>
        <translation>Aún sin tocar, o en el área de intercambio</translation>
    </message>
    <message>
        <source>Played on in a new epoch</source>
        <translation>Continuada en una nueva época</translation>
    </message>
    <message>
        <source>With %1, and the later orders</source>
        <translation>Con %1, y las órdenes posteriores</translation>
    </message>
    <message>
        <source>Moved to tick %2: %1</source>
        <translation>Movida al tick %2: %1</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Sin %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>%1 is never &apos;%2&apos;</source>
        <translation>%1 nunca es «%2»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies within too many other tables</source>
        <translation>«%1» está dentro de demasiadas tablas</translation>
    </message>
    <message>
        <source>for %1[%2], %3</source>
        <translation>para %1[%2], %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a path, which only goals and scripts can name</source>
        <translation>«%1» es una ruta, que solo pueden nombrar los objetivos y los scripts</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a figure of a town</source>
        <translation>«%1» no es una cifra de un pueblo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a figure nor a field that rules can name</source>
        <translation>«%1» no es ni una cifra ni un campo que las reglas puedan nombrar</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is true or false, and no number</source>
        <translation>«%1» es verdadero o falso, no un número</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>una tabla</translation>
    </message>
    <message>
        <source>Scenery at %1, %2</source>
        <translation>Decorado en %1, %2</translation>
    </message>
    <message>
        <source>Land at %1, %2</source>
        <translation>Tierra en %1, %2</translation>
    </message>
    <message>
        <source>Water at %1, %2</source>
        <translation>Agua en %1, %2</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Mar abierto</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Shadow spots</source>
        <translation>Manchas de sombra</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Rain or snow</source>
        <translation>Lluvia o nieve</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Outline of %1</source>
        <translation>Contorno de %1</translation>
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
        <translation>%1× o más</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Models %1</source>
        <translation>Modelos %1</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Fusión</translation>
    </message>
    <message>
        <source>Ground %1</source>
        <translation>Suelo %1</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Como se dibuja</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>Sobredibujado</translation>
    </message>
    <message>
        <source>Detail level</source>
        <translation>Nivel de detalle</translation>
    </message>
    <message>
        <source>Checks the invariants after each order and every 600 ticks, or once; or that saves play on alike</source>
        <translation>Comprueba las invariantes tras cada orden y cada 600 ticks, o una vez; o que las partidas guardadas siguen igual</translation>
    </message>
    <message>
        <source>Runs for exactly that long; or until the condition holds, and fails if it does not in time</source>
        <translation>Avanza exactamente ese tiempo; o hasta que se cumpla la condición, y falla si no se cumple a tiempo</translation>
    </message>
    <message>
        <source>From here on, ends the run with status 1 at any tick that breaks it</source>
        <translation>Desde aquí, termina con estado 1 en cualquier tick que la incumpla</translation>
    </message>
    <message>
        <source>Shows a field, an amount or the summary</source>
        <translation>Muestra un campo, una cantidad o el resumen</translation>
    </message>
    <message>
        <source>waited %1 ticks for %2, but at tick %3 %4</source>
        <translation>se ha esperado %2 durante %1 ticks, pero en el tick %3: %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and a length of time must follow the condition</source>
        <translation>tras la condición deben ir «%1» y una duración</translation>
    </message>
    <message>
        <source>Deaths of hunger</source>
        <translation>Muertes por hambre</translation>
    </message>
    <message>
        <source>Deaths of cold</source>
        <translation>Muertes por frío</translation>
    </message>
    <message>
        <source>Deaths of illness</source>
        <translation>Muertes por enfermedad</translation>
    </message>
    <message>
        <source>Deaths by drowning</source>
        <translation>Muertes por ahogamiento</translation>
    </message>
    <message>
        <source>Deaths of old age</source>
        <translation>Muertes por vejez</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Nacimientos</translation>
    </message>
    <message>
        <source>Departures</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Homeless</source>
        <translation>Sin hogar</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>Enfermos</translation>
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
        <source>Months of food</source>
        <translation>Meses de comida</translation>
    </message>
    <message>
        <source>Months of fuel</source>
        <translation>Meses de combustible</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Renombre</translation>
    </message>
    <message>
        <source>Closing in on the tick…</source>
        <translation>Acotando el tick…</translation>
    </message>
    <message>
        <source>odds need at least one run, and time for it</source>
        <translation>las probabilidades necesitan al menos una prueba, y tiempo para ella</translation>
    </message>
    <message>
        <source>%1: the script&apos;s start would write over it, and it holds something else; remove it, or give the script another name</source>
        <translation>%1: el inicio del script lo sobrescribiría, y contiene otra cosa; elimínalo o da otro nombre al script</translation>
    </message>
    <message>
        <source>Shrinking: trial %1. Orders left: %2 of %3.</source>
        <translation>Reduciendo: intento %1. Órdenes restantes: %2 de %3.</translation>
    </message>
    <message>
        <source>there is nothing to shrink: %1</source>
        <translation>no hay nada que reducir: %1</translation>
    </message>
    <message>
        <source>Playing it once more…</source>
        <translation>Repitiéndolo una vez más…</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Sombra</translation>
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
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Allocations are being sampled already</source>
        <translation>Ya se están muestreando las asignaciones</translation>
    </message>
    <message>
        <source>Room for the profile</source>
        <translation>Espacio para el perfil</translation>
    </message>
    <message>
        <source>What the profiler has set aside and not filled yet</source>
        <translation>Lo que el perfilador ha reservado y aún no ha llenado</translation>
    </message>
</context>
<context>
    <name>GoodsPage</name>
    <message>
        <source>Lacks %1</source>
        <translation>Sin %1</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Atasco</translation>
    </message>
    <message>
        <source>The town has no goods.</source>
        <translation>El pueblo no tiene bienes.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Sale</translation>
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
        <translation>Se arrastra hasta el tamaño deseado</translation>
    </message>
    <message>
        <source>%1 by %2 cells</source>
        <translation>%1 × %2 casillas</translation>
    </message>
    <message>
        <source>Beds: %1</source>
        <translation>Camas: %1</translation>
    </message>
    <message>
        <source>Posts: %1</source>
        <translation>Puestos: %1</translation>
    </message>
    <message>
        <source>Radius: %1</source>
        <translation>Radio: %1</translation>
    </message>
    <message numerus="yes">
        <source>Built in %n stages, each of</source>
        <translation>
            <numerusform>Se construye en %n fase, de</numerusform>
            <numerusform>Se construye en %n fases, cada una de</numerusform>
        </translation>
    </message>
    <message>
        <source>Built of</source>
        <translation>Se construye con</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>Fase %1: %2</translation>
    </message>
    <message>
        <source>Once that stands</source>
        <translation>Una vez en pie</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Edificios</translation>
    </message>
    <message>
        <source>Opens with</source>
        <translation>Se abre con</translation>
    </message>
    <message>
        <source>Worked by</source>
        <translation>Trabajan</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>Produce</translation>
    </message>
    <message>
        <source>Yields</source>
        <translation>Rinde</translation>
    </message>
    <message>
        <source>Kept stocked with</source>
        <translation>Se abastece de</translation>
    </message>
    <message>
        <source>While it stands</source>
        <translation>Mientras esté en pie</translation>
    </message>
    <message>
        <source>Wanted near their homes by</source>
        <translation>Lo desean cerca de casa</translation>
    </message>
    <message>
        <source>A home of</source>
        <translation>Una casa de</translation>
    </message>
    <message>
        <source>A rising household makes it of</source>
        <translation>Un hogar que asciende la hace a partir de</translation>
    </message>
    <message>
        <source>A rising household rebuilds it as</source>
        <translation>Un hogar que asciende la rehace como</translation>
    </message>
    <message>
        <source>Can be upgraded to</source>
        <translation>Se puede mejorar a</translation>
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
        <source>Its usual worth in trade is %1.</source>
        <translation>Su valor habitual en el comercio es %1.</translation>
    </message>
    <message>
        <source>Nothing in the town makes it. It must be bought.</source>
        <translation>Nada en el pueblo lo produce. Hay que comprarlo.</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Bienes</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>Procede de</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Lo usan</translation>
    </message>
    <message>
        <source>Wanted at home by</source>
        <translation>Lo desean en casa</translation>
    </message>
    <message>
        <source>Meets the need for</source>
        <translation>Cubre la necesidad de</translation>
    </message>
    <message numerus="yes">
        <source>Goes into %n kinds of building.</source>
        <translation>
            <numerusform>Se emplea en %Ln tipo de edificio.</numerusform>
            <numerusform>Se emplea en %Ln tipos de edificio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Goes into</source>
        <translation>Se emplea en</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Oficios</translation>
    </message>
    <message>
        <source>Has no workplace, and goes wherever there is work. See the Trades dock.</source>
        <translation>No tiene lugar de trabajo y va adonde haga falta. Mira el panel Oficios.</translation>
    </message>
    <message>
        <source>Rough work, which the higher standings shun.</source>
        <translation>Trabajo rudo, que los estamentos altos rehúyen.</translation>
    </message>
    <message>
        <source>Anyone may take it up.</source>
        <translation>Cualquiera puede ejercerlo.</translation>
    </message>
    <message>
        <source>The least standing for it</source>
        <translation>Estamento mínimo</translation>
    </message>
    <message>
        <source>Works at</source>
        <translation>Trabaja en</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Usa</translation>
    </message>
    <message>
        <source>Ornaments</source>
        <translation>Adornos</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Véase también</translation>
    </message>
    <message>
        <source>Beauty and nuisance</source>
        <translation>Belleza y molestias</translation>
    </message>
</context>
<context>
    <name>GuidePanel</name>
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
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>HardshipPlate</name>
    <message>
        <source>Show the ground at risk</source>
        <translation>Mostrar el terreno en peligro</translation>
    </message>
    <message>
        <source>Tell more</source>
        <translation>Contar más</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Not yet open</source>
        <translation>Aún no disponible</translation>
    </message>
    <message>
        <source>Build one</source>
        <translation>Construir uno</translation>
    </message>
    <message>
        <source>Expected %1, at %2% strength. The town is %3% ready.</source>
        <translation>Se espera %1, con una fuerza del %2&#xa0;%. El pueblo está preparado al %3&#xa0;%.</translation>
    </message>
    <message>
        <source>Nobody has been lost so far.</source>
        <translation>De momento no se ha perdido a nadie.</translation>
    </message>
    <message numerus="yes">
        <source>%n people have been lost so far.</source>
        <translation>
            <numerusform>Ya se ha perdido %Ln persona.</numerusform>
            <numerusform>Ya se han perdido %Ln personas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HardshipWords</name>
    <message>
        <source>The town had heeded the omen, and was ready.</source>
        <translation>El pueblo había atendido al presagio y estaba preparado.</translation>
    </message>
    <message>
        <source>The town had done part of what was needed, and was %1% ready.</source>
        <translation>El pueblo había hecho parte de lo necesario y estaba preparado al %1&#xa0;%.</translation>
    </message>
    <message>
        <source>It found the town unprepared, only %1% ready.</source>
        <translation>Cogió al pueblo desprevenido, preparado solo al %1&#xa0;%.</translation>
    </message>
    <message>
        <source>Nobody died of it.</source>
        <translation>Nadie murió por ello.</translation>
    </message>
    <message numerus="yes">
        <source>%n of its %1 people died.</source>
        <translation>
            <numerusform>De sus %1 habitantes murió %Ln.</numerusform>
            <numerusform>De sus %1 habitantes murieron %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people left the valley.</source>
        <translation>
            <numerusform>%Ln persona dejó el valle.</numerusform>
            <numerusform>%Ln personas dejaron el valle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings were lost.</source>
        <translation>
            <numerusform>Se perdió %Ln edificio.</numerusform>
            <numerusform>Se perdieron %Ln edificios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n refugees were taken in.</source>
        <translation>
            <numerusform>Se acogió a %Ln refugiado.</numerusform>
            <numerusform>Se acogió a %Ln refugiados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Word of how it came through has earned it %1 renown.</source>
        <translation>La noticia de cómo lo superó le ha valido %1 de renombre.</translation>
    </message>
    <message numerus="yes">
        <source>in %n months</source>
        <translation>
            <numerusform>en %Ln mes</numerusform>
            <numerusform>en %Ln meses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more months</source>
        <translation>
            <numerusform>%Ln mes más</numerusform>
            <numerusform>%Ln meses más</numerusform>
        </translation>
    </message>
    <message>
        <source>come through</source>
        <translation>prueba superada</translation>
    </message>
    <message>
        <source>over</source>
        <translation>ya pasó</translation>
    </message>
    <message>
        <source>Months of food</source>
        <translation>Meses de comida</translation>
    </message>
    <message>
        <source>Months of fuel</source>
        <translation>Meses de combustible</translation>
    </message>
    <message>
        <source>%1: buildings guarded</source>
        <translation>%1: edificios protegidos</translation>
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
    <message>
        <source>%1, Ctrl and wheel</source>
        <translation>%1, Ctrl y rueda</translation>
    </message>
    <message>
        <source>By one degree</source>
        <translation>Un grado</translation>
    </message>
    <message>
        <source>By a quarter</source>
        <translation>Un cuarto de vuelta</translation>
    </message>
    <message>
        <source>Ctrl and drag</source>
        <translation>Ctrl y arrastrar</translation>
    </message>
    <message>
        <source>Aim its door</source>
        <translation>Orientar su puerta</translation>
    </message>
    <message>
        <source>Shift and a building</source>
        <translation>Mayús y un edificio</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Sin ajuste</translation>
    </message>
    <message>
        <source>Shift and another tool</source>
        <translation>Mayús y otra herramienta</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Plan, and release plans</source>
        <translation>Proyectar, iniciar proyectos</translation>
    </message>
    <message>
        <source>Move a building</source>
        <translation>Trasladar un edificio</translation>
    </message>
    <message>
        <source>Copy a group, blueprints</source>
        <translation>Copiar un grupo, plantillas</translation>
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
    <name>HitchRows</name>
    <message>
        <source>on a core</source>
        <translation>en un núcleo</translation>
    </message>
</context>
<context>
    <name>HouseholdWords</name>
    <message>
        <source>They lack: %1.</source>
        <translation>Les falta: %1.</translation>
    </message>
    <message>
        <source>They have all that they want.</source>
        <translation>Tienen todo lo que desean.</translation>
    </message>
    <message>
        <source>Held at this standing, so they take nothing that only a higher one wants.</source>
        <translation>Se mantienen en este estamento, así que no toman nada que solo desee uno superior.</translation>
    </message>
    <message>
        <source>They can become %1 once the town has this rank: %2.</source>
        <translation>Podrán ser %1 cuando el pueblo tenga este rango: %2.</translation>
    </message>
    <message>
        <source>This kind of home cannot be rebuilt for a higher standing.</source>
        <translation>Una casa así no puede rehacerse para un estamento superior.</translation>
    </message>
    <message>
        <source>Held back by: %1.</source>
        <translation>Los frena: %1.</translation>
    </message>
    <message>
        <source>The materials are here. They rise when the builders have finished.</source>
        <translation>Los materiales están aquí. Ascenderán cuando acaben los constructores.</translation>
    </message>
    <message>
        <source>They are fetching the materials to rebuild their home.</source>
        <translation>Están trayendo los materiales para rehacer su casa.</translation>
    </message>
    <message>
        <source>They have all that %1 want, and will rise if it lasts.</source>
        <translation>Tienen todo lo que desean los %1, y ascenderán si dura.</translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln mes</numerusform>
            <numerusform>%Ln meses</numerusform>
        </translation>
    </message>
    <message>
        <source>They fall in</source>
        <translation>Descienden en</translation>
    </message>
    <message>
        <source>They leave the valley in</source>
        <translation>Dejan el valle en</translation>
    </message>
    <message>
        <source>Months to rise</source>
        <translation>Meses que faltan</translation>
    </message>
    <message>
        <source>Being rebuilt as: %1</source>
        <translation>Se rehace como: %1</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Construido</translation>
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
        <translation>Para ser %1</translation>
    </message>
    <message>
        <source>To remain %1</source>
        <translation>Para seguir siendo %1</translation>
    </message>
    <message>
        <source>Skill in this trade: %1.</source>
        <translation>Destreza en este oficio: %1.</translation>
    </message>
    <message>
        <source>Works at %1% of a beginner&apos;s pace.</source>
        <translation>Trabaja al %1 % del ritmo de un principiante.</translation>
    </message>
    <message>
        <source>Only %1 and above become masters.</source>
        <translation>Solo los %1 y superiores llegan a maestros.</translation>
    </message>
    <message>
        <source>Learns faster beside a master.</source>
        <translation>Aprende más deprisa junto a un maestro.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Maestría</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>Workers must be</source>
        <translation>Deben ser</translation>
    </message>
    <message>
        <source>%1 or higher</source>
        <translation>%1 o superior</translation>
    </message>
    <message>
        <source>A post is open, and only %1 or higher can take it. Help more households to rise.</source>
        <translation>Hay un puesto libre, y solo pueden ocuparlo %1 o superiores. Ayuda a más hogares a ascender.</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Estamento</translation>
    </message>
    <message>
        <source>Rough work</source>
        <translation>Trabajo rudo</translation>
    </message>
    <message>
        <source>Slow and unhappy</source>
        <translation>Lento y a disgusto</translation>
    </message>
    <message>
        <source>They will hand the post over to someone of a lower standing. Hold some homes back, so that there is one.</source>
        <translation>Cederá el puesto a alguien de estamento inferior. Mantén algunas casas en el suyo para que lo haya.</translation>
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
        <source>It was not found.</source>
        <translation>No se ha encontrado.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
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
    <message>
        <source>It holds from tick %1.</source>
        <translation>Se cumple desde el tick %1.</translation>
    </message>
    <message>
        <source>It last holds at tick %1.</source>
        <translation>Se cumple por última vez en el tick %1.</translation>
    </message>
    <message>
        <source>It changes in tick %1, which has just run.</source>
        <translation>Cambia en el tick %1, que acaba de pasar.</translation>
    </message>
    <message>
        <source>It changes in tick %1, which runs next.</source>
        <translation>Cambia en el tick %1, que es el siguiente.</translation>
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
    <message>
        <source>Pits</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Paños</translation>
    </message>
    <message>
        <source>Civic</source>
        <translation>Ornato</translation>
    </message>
    <message>
        <source>Great works</source>
        <translation>Grandes obras</translation>
    </message>
    <message>
        <source>Work begun</source>
        <translation>Obra empezada</translation>
    </message>
    <message>
        <source>Work waits</source>
        <translation>Obra en espera</translation>
    </message>
    <message>
        <source>Work finished</source>
        <translation>Obra terminada</translation>
    </message>
    <message>
        <source>Dilapidated</source>
        <translation>Deteriorado</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Hundido</translation>
    </message>
    <message>
        <source>Omen</source>
        <translation>Presagio</translation>
    </message>
    <message>
        <source>Hardship began</source>
        <translation>Empezó una adversidad</translation>
    </message>
    <message>
        <source>Hardship passed</source>
        <translation>Pasó una adversidad</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Ascenso</translation>
    </message>
    <message>
        <source>Fell</source>
        <translation>Descenso</translation>
    </message>
    <message>
        <source>Departed</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Dilemma raised</source>
        <translation>Dilema planteado</translation>
    </message>
    <message>
        <source>Dilemma answered</source>
        <translation>Dilema respondido</translation>
    </message>
    <message>
        <source>Dilemma lapsed</source>
        <translation>Dilema caducado</translation>
    </message>
    <message>
        <source>Dilemma dropped</source>
        <translation>Dilema abandonado</translation>
    </message>
    <message>
        <source>Charter offered</source>
        <translation>Fuero ofrecido</translation>
    </message>
    <message>
        <source>Charter taken</source>
        <translation>Fuero tomado</translation>
    </message>
    <message>
        <source>Festival began</source>
        <translation>Fiesta iniciada</translation>
    </message>
    <message>
        <source>Festival held</source>
        <translation>Fiesta celebrada</translation>
    </message>
    <message>
        <source>Festival called off</source>
        <translation>Fiesta suspendida</translation>
    </message>
    <message>
        <source>Neighbour met</source>
        <translation>Nuevo vecino</translation>
    </message>
    <message>
        <source>Trouble began</source>
        <translation>Noticias de un vecino</translation>
    </message>
    <message>
        <source>Convoy left</source>
        <translation>Parte un convoy</translation>
    </message>
    <message>
        <source>Convoy returned</source>
        <translation>Vuelve un convoy</translation>
    </message>
    <message>
        <source>Vessel launched</source>
        <translation>Vehículo terminado</translation>
    </message>
    <message>
        <source>Vessel lost</source>
        <translation>Vehículo perdido</translation>
    </message>
    <message>
        <source>Vessel retired</source>
        <translation>Vehículo retirado</translation>
    </message>
    <message>
        <source>Contract offered</source>
        <translation>Contrato ofrecido</translation>
    </message>
    <message>
        <source>Contract kept</source>
        <translation>Contrato cumplido</translation>
    </message>
    <message>
        <source>Contract broken</source>
        <translation>Contrato roto</translation>
    </message>
    <message>
        <source>Rank gained</source>
        <translation>Rango obtenido</translation>
    </message>
    <message>
        <source>Rank lost</source>
        <translation>Rango perdido</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Disponible</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Cereales</translation>
    </message>
    <message>
        <source>Vegetables</source>
        <translation>Verduras</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Fruta</translation>
    </message>
    <message>
        <source>Protein</source>
        <translation>Proteínas</translation>
    </message>
    <message>
        <source>Rough work</source>
        <translation>Trabajo rudo</translation>
    </message>
    <message>
        <source>Low standing</source>
        <translation>Estamento bajo</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>No está listo</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Fraguando</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Inundado</translation>
    </message>
    <message>
        <source>Beauty</source>
        <translation>Belleza</translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>En proyecto</translation>
    </message>
    <message>
        <source>Nothing to cart</source>
        <translation>Nada que acarrear</translation>
    </message>
    <message>
        <source>Bridge broken</source>
        <translation>Puente roto</translation>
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
    <name>Ladders</name>
    <message>
        <source>Ranks</source>
        <translation>Rangos</translation>
    </message>
    <message>
        <source>Earned by</source>
        <translation>Se gana con</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Abre</translation>
    </message>
    <message>
        <source>Opens later</source>
        <translation>Abre más tarde</translation>
    </message>
    <message>
        <source>Households may become</source>
        <translation>Los hogares pueden llegar a</translation>
    </message>
    <message>
        <source>Brings the seed of</source>
        <translation>Trae la semilla de</translation>
    </message>
    <message>
        <source>While the town has it</source>
        <translation>Mientras el pueblo lo tenga</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Véase también</translation>
    </message>
    <message>
        <source>Ranks and renown</source>
        <translation>Rangos y renombre</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Estamentos</translation>
    </message>
    <message>
        <source>The town must have this rank</source>
        <translation>El pueblo debe tener este rango</translation>
    </message>
    <message>
        <source>They want: %1</source>
        <translation>Desean: %1</translation>
    </message>
    <message>
        <source>And all that these want</source>
        <translation>Y todo lo que desean estos</translation>
    </message>
    <message>
        <source>They live in</source>
        <translation>Su casa</translation>
    </message>
    <message>
        <source>Trades that open to them</source>
        <translation>Oficios que se les abren</translation>
    </message>
    <message>
        <source>How households rise</source>
        <translation>Cómo ascienden los hogares</translation>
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
    <name>LeverWords</name>
    <message>
        <source>Everyone works %1% faster</source>
        <translation>Todos trabajan un %1 % más deprisa</translation>
    </message>
    <message>
        <source>Everyone works %1% slower</source>
        <translation>Todos trabajan un %1 % más despacio</translation>
    </message>
    <message>
        <source>Mills on the river run %1% faster</source>
        <translation>Los molinos del río van un %1 % más deprisa</translation>
    </message>
    <message>
        <source>Mills on the river run %1% slower</source>
        <translation>Los molinos del río van un %1 % más despacio</translation>
    </message>
    <message>
        <source>Harvests are %1% larger</source>
        <translation>Las cosechas son un %1 % mayores</translation>
    </message>
    <message>
        <source>Harvests are %1% smaller</source>
        <translation>Las cosechas son un %1 % menores</translation>
    </message>
    <message>
        <source>People eat %1% more</source>
        <translation>La gente come un %1 % más</translation>
    </message>
    <message>
        <source>People eat %1% less</source>
        <translation>La gente come un %1 % menos</translation>
    </message>
    <message>
        <source>Hearths burn %1% more fuel</source>
        <translation>Las lumbres queman un %1 % más</translation>
    </message>
    <message>
        <source>Hearths burn %1% less fuel</source>
        <translation>Las lumbres queman un %1 % menos</translation>
    </message>
    <message>
        <source>Stores spoil %1% faster</source>
        <translation>Las reservas se estropean un %1 % más deprisa</translation>
    </message>
    <message>
        <source>Stores spoil %1% more slowly</source>
        <translation>Las reservas se estropean un %1 % más despacio</translation>
    </message>
    <message>
        <source>Households use up %1% more wares</source>
        <translation>Los hogares gastan un %1 % más de géneros</translation>
    </message>
    <message>
        <source>Households use up %1% fewer wares</source>
        <translation>Los hogares gastan un %1 % menos de géneros</translation>
    </message>
    <message>
        <source>%1% more children are born</source>
        <translation>Nacen un %1 % más de niños</translation>
    </message>
    <message>
        <source>%1% fewer children are born</source>
        <translation>Nacen un %1 % menos de niños</translation>
    </message>
    <message>
        <source>Newcomers come %1% more often</source>
        <translation>Llegan forasteros un %1 % más a menudo</translation>
    </message>
    <message>
        <source>Newcomers come %1% less often</source>
        <translation>Llegan forasteros un %1 % menos a menudo</translation>
    </message>
    <message>
        <source>Illness is %1% more likely</source>
        <translation>La enfermedad es un %1 % más probable</translation>
    </message>
    <message>
        <source>Illness is %1% less likely</source>
        <translation>La enfermedad es un %1 % menos probable</translation>
    </message>
    <message>
        <source>Fire is %1% more likely</source>
        <translation>El fuego es un %1 % más probable</translation>
    </message>
    <message>
        <source>Fire is %1% less likely</source>
        <translation>El fuego es un %1 % menos probable</translation>
    </message>
    <message>
        <source>Buildings wear %1% faster</source>
        <translation>Los edificios se desgastan un %1 % más deprisa</translation>
    </message>
    <message>
        <source>Buildings wear %1% more slowly</source>
        <translation>Los edificios se desgastan un %1 % más despacio</translation>
    </message>
    <message>
        <source>Trades are learnt %1% faster</source>
        <translation>Los oficios se aprenden un %1 % más deprisa</translation>
    </message>
    <message>
        <source>Trades are learnt %1% more slowly</source>
        <translation>Los oficios se aprenden un %1 % más despacio</translation>
    </message>
    <message>
        <source>Pupils learn %1% faster</source>
        <translation>Los alumnos aprenden un %1 % más deprisa</translation>
    </message>
    <message>
        <source>Pupils learn %1% more slowly</source>
        <translation>Los alumnos aprenden un %1 % más despacio</translation>
    </message>
    <message>
        <source>What the town buys costs %1% more</source>
        <translation>Lo que compra el pueblo cuesta un %1 % más</translation>
    </message>
    <message>
        <source>What the town buys costs %1% less</source>
        <translation>Lo que compra el pueblo cuesta un %1 % menos</translation>
    </message>
    <message>
        <source>What the town sells fetches %1% more</source>
        <translation>Lo que vende el pueblo rinde un %1 % más</translation>
    </message>
    <message>
        <source>What the town sells fetches %1% less</source>
        <translation>Lo que vende el pueblo rinde un %1 % menos</translation>
    </message>
    <message>
        <source>Merchants come %1% more often</source>
        <translation>Los mercaderes vienen un %1 % más a menudo</translation>
    </message>
    <message>
        <source>Merchants come %1% less often</source>
        <translation>Los mercaderes vienen un %1 % menos a menudo</translation>
    </message>
    <message>
        <source>It rains %1% more often</source>
        <translation>Llueve un %1 % más a menudo</translation>
    </message>
    <message>
        <source>It rains %1% less often</source>
        <translation>Llueve un %1 % menos a menudo</translation>
    </message>
    <message>
        <source>It is %1° warmer</source>
        <translation>Hace %1° más</translation>
    </message>
    <message>
        <source>It is %1° colder</source>
        <translation>Hace %1° menos</translation>
    </message>
    <message>
        <source>Health rises by %1</source>
        <translation>La salud sube %1</translation>
    </message>
    <message>
        <source>Health falls by %1</source>
        <translation>La salud baja %1</translation>
    </message>
    <message>
        <source>Happiness rises by %1</source>
        <translation>La felicidad sube %1</translation>
    </message>
    <message>
        <source>Happiness falls by %1</source>
        <translation>La felicidad baja %1</translation>
    </message>
    <message>
        <source>%1 more renown a year</source>
        <translation>%1 más de renombre al año</translation>
    </message>
    <message>
        <source>%1 less renown a year</source>
        <translation>%1 menos de renombre al año</translation>
    </message>
    <message>
        <source>%1: works %2% faster</source>
        <translation>%1: trabaja un %2 % más deprisa</translation>
    </message>
    <message>
        <source>%1: works %2% slower</source>
        <translation>%1: trabaja un %2 % más despacio</translation>
    </message>
    <message>
        <source>%1: %2% more from the same work</source>
        <translation>%1: un %2 % más con el mismo trabajo</translation>
    </message>
    <message>
        <source>%1: %2% less from the same work</source>
        <translation>%1: un %2 % menos con el mismo trabajo</translation>
    </message>
    <message>
        <source>No newcomers come</source>
        <translation>No llegan forasteros</translation>
    </message>
    <message>
        <source>No merchants come</source>
        <translation>No vienen mercaderes</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Which to list</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 en total</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>LogisticsWords</name>
    <message>
        <source>In no district</source>
        <translation>Sin barrio</translation>
    </message>
    <message>
        <source>District %1</source>
        <translation>Barrio %1</translation>
    </message>
    <message>
        <source>Lost store</source>
        <translation>Almacén perdido</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A store, and the district that it stands in.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>One of its stores is gone or unfinished. It goes on once a store stands there.</source>
        <translation>Uno de sus almacenes ya no existe o está sin terminar. Se reanudará cuando haya uno allí.</translation>
    </message>
    <message>
        <source>There is no way between its stores. Build a bridge.</source>
        <translation>No hay paso entre sus almacenes. Construye un puente.</translation>
    </message>
    <message>
        <source>No carters come here, or go so far. Build a yard for them nearby, and staff it.</source>
        <translation>Ningún acarreador viene aquí o llega tan lejos. Constrúyeles un patio cerca y cubre sus puestos.</translation>
    </message>
    <message>
        <source>The first store has none of these goods to spare.</source>
        <translation>Al primer almacén no le sobra ninguno de estos bienes.</translation>
    </message>
    <message>
        <source>The second store is full, or at its most.</source>
        <translation>El segundo almacén está lleno o en su máximo.</translation>
    </message>
    <message>
        <source>Goods wait for a cart, which comes for half a load or a month after the last. If it takes longer, the carters are too few.</source>
        <translation>Los bienes esperan un carro, que viene con media carga o un mes después del último. Si tarda más, faltan acarreadores.</translation>
    </message>
</context>
<context>
    <name>MeasureWords</name>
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
    <message>
        <source>Processor time</source>
        <translation>Tiempo de procesador</translation>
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
    <message>
        <source>Lodes</source>
        <translation>Vetas</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Estamento</translation>
    </message>
    <message>
        <source>Flood risk</source>
        <translation>Riesgo de riada</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Desgaste</translation>
    </message>
    <message>
        <source>Beauty</source>
        <translation>Belleza</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Humo</translation>
    </message>
    <message>
        <source>Stench</source>
        <translation>Hedor</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>Export or shrink as a script…</source>
        <translation>Exportar o reducir como script…</translation>
    </message>
    <message>
        <source>Step a drawn frame</source>
        <translation>Avanzar un fotograma dibujado</translation>
    </message>
    <message>
        <source>Step a drawn frame back</source>
        <translation>Retroceder un fotograma dibujado</translation>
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
        <source>Merchant</source>
        <translation>Mercader</translation>
    </message>
    <message>
        <source>Pay with the chosen good</source>
        <translation>Pagar con el bien elegido</translation>
    </message>
    <message>
        <source>Buy now</source>
        <translation>Comprar ahora</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Comarca</translation>
    </message>
    <message>
        <source>A merchant of %1</source>
        <translation>Un mercader de %1</translation>
    </message>
    <message>
        <source>The trading dock</source>
        <translation>El muelle</translation>
    </message>
    <message>
        <source>Choose what to buy. The goods to pay with fetch %1.</source>
        <translation>Elige qué comprar. Los bienes para pagar valen %1.</translation>
    </message>
    <message>
        <source>Total %1, for %2. Paid with %3.</source>
        <translation>Total %1, por %2. Se paga con %3.</translation>
    </message>
    <message>
        <source>Total %1, for %2. The goods to pay with fetch only %3.</source>
        <translation>Total %1, por %2. Los bienes para pagar solo valen %3.</translation>
    </message>
    <message>
        <source>Paid with %1.</source>
        <translation>Se paga con %1.</translation>
    </message>
    <message>
        <source>The goods to pay with do not cover it.</source>
        <translation>Los bienes para pagar no alcanzan.</translation>
    </message>
    <message numerus="yes">
        <source>Moored for %n more seconds. Prices move as the town buys and sells.</source>
        <translation>
            <numerusform>Amarrado %n segundo más. Comprar y vender mueve los precios.</numerusform>
            <numerusform>Amarrado %n segundos más. Comprar y vender mueve los precios.</numerusform>
        </translation>
    </message>
    <message>
        <source>A boat is on its way, with these prices.</source>
        <translation>Viene un barco, con estos precios.</translation>
    </message>
    <message>
        <source>The markets are closed, and no boat will come until they open.</source>
        <translation>Los mercados están cerrados, y no vendrá ningún barco hasta que abran.</translation>
    </message>
    <message>
        <source>No merchant is near. These are the best prices of those who may come.</source>
        <translation>No hay mercaderes cerca. Estos son los mejores precios de los que pueden venir.</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>Para comprar</translation>
    </message>
    <message>
        <source>In town</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>The boat has nothing left.</source>
        <translation>Al barco no le queda nada.</translation>
    </message>
    <message>
        <source>To pay with</source>
        <translation>Para pagar</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Paga</translation>
    </message>
    <message>
        <source>The stores are empty.</source>
        <translation>Los almacenes están vacíos.</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Make the trade</source>
        <translation>Cerrar el trato</translation>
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
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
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
        <source>Vast</source>
        <translation>Inmenso</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>How hard and how often hardships come. With no disasters it is calm. It can be changed later.</source>
        <translation>Con qué fuerza y frecuencia llegan las adversidades. Sin desastres, hay calma. Puede cambiarse después.</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Costa</translation>
    </message>
    <message>
        <source>Highlands</source>
        <translation>Tierras altas</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>Lagos</translation>
    </message>
    <message>
        <source>A PNG, JPEG or TIFF, or none</source>
        <translation>Un PNG, JPEG o TIFF, o nada</translation>
    </message>
    <message>
        <source>A picture to shape the land by: the brighter, the higher. On a coast, its low ground is sea.</source>
        <translation>Una imagen que da forma al terreno: cuanto más claro, más alto. En la costa, las zonas bajas son mar.</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.tif *.tiff)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg *.tif *.tiff)</translation>
    </message>
</context>
<context>
    <name>NodeDetails</name>
    <message>
        <source>%1 in store, for a target of %2</source>
        <translation>%1 en almacén, para un objetivo de %2</translation>
    </message>
    <message>
        <source>With no more made, it lasts %1</source>
        <translation>Sin producir más, dura %1</translation>
    </message>
    <message>
        <source>+%1 a year  %2</source>
        <translation>+%1 al año  %2</translation>
    </message>
    <message>
        <source>−%1 a year  %2</source>
        <translation>−%1 al año  %2</translation>
    </message>
    <message>
        <source>Made at home, by people with time to spare.</source>
        <translation>Lo hace en casa quien tiene tiempo libre.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 posts filled. Lately:</source>
        <translation>%1: %2 de %3 puestos cubiertos. Últimamente:</translation>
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
        <source>Now open: %1.</source>
        <translation>Ya disponible: %1.</translation>
    </message>
    <message>
        <source>An older epoch can be seen only at its keyframes. This is the last before %1.</source>
        <translation>Una época anterior solo es visible en sus instantáneas. Esta es la última antes de %1.</translation>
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
    <message>
        <source>Export or shrink as a script…</source>
        <translation>Exportar o reducir como script…</translation>
    </message>
    <message>
        <source>Trying the orders…</source>
        <translation>Probando las órdenes…</translation>
    </message>
    <message>
        <source>No order since the fork is refused.</source>
        <translation>No se rechaza ninguna orden desde la bifurcación.</translation>
    </message>
    <message numerus="yes">
        <source>%n orders are now refused. The first: %1</source>
        <translation>
            <numerusform>Ahora se rechaza %Ln orden: %1</numerusform>
            <numerusform>Ahora se rechazan %Ln órdenes. La primera: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Rechazado: %1</translation>
    </message>
    <message>
        <source>Which orders are refused, and why?</source>
        <translation>¿Qué órdenes se rechazan, y por qué?</translation>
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
    <message>
        <source>Lodes</source>
        <translation>Vetas</translation>
    </message>
    <message>
        <source>A mine or a salt pan must have its middle on a lode of its own mineral.</source>
        <translation>Una mina o una salina debe tener su centro sobre una veta de su mineral.</translation>
    </message>
    <message>
        <source>Flood risk</source>
        <translation>Riesgo de riada</translation>
    </message>
    <message>
        <source>How far the river would come, by the height of the ground and the dykes that guard it.</source>
        <translation>Hasta dónde llegaría el río, según la altura del terreno y los diques que lo protegen.</translation>
    </message>
    <message>
        <source>Wet feet</source>
        <translation>Pies mojados</translation>
    </message>
    <message>
        <source>Stores and crops are lost</source>
        <translation>Se pierden reservas y cosechas</translation>
    </message>
    <message>
        <source>Swept away</source>
        <translation>Todo arrastrado</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Desgaste</translation>
    </message>
    <message>
        <source>Builders mend what is worn, with its own materials. Left alone, it falls.</source>
        <translation>Los constructores arreglan lo desgastado con sus propios materiales. Si no, se hunde.</translation>
    </message>
    <message>
        <source>In good repair</source>
        <translation>En buen estado</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Deteriorado</translation>
    </message>
    <message>
        <source>About to fall</source>
        <translation>A punto de hundirse</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Estamento</translation>
    </message>
    <message>
        <source>A square at the door marks a household that is not rising.</source>
        <translation>Un cuadrado ante la puerta marca un hogar que no asciende.</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Frenados</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>En descenso</translation>
    </message>
    <message>
        <source>Held by you</source>
        <translation>Mantenido por ti</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>Más de %1</translation>
    </message>
</context>
<context>
    <name>PaletteButton</name>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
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
    <message>
        <source>council panel</source>
        <translation>panel del concejo</translation>
    </message>
    <message>
        <source>standing panel</source>
        <translation>panel de estamentos</translation>
    </message>
    <message>
        <source>region panel</source>
        <translation>panel Comarca</translation>
    </message>
    <message>
        <source>plan streets</source>
        <translation>trazar calles</translation>
    </message>
    <message>
        <source>chains panel</source>
        <translation>panel de cadenas</translation>
    </message>
    <message>
        <source>buildings panel</source>
        <translation>panel de edificios</translation>
    </message>
    <message>
        <source>citizens panel</source>
        <translation>panel de habitantes</translation>
    </message>
    <message>
        <source>districts panel</source>
        <translation>panel de barrios</translation>
    </message>
    <message>
        <source>routes panel</source>
        <translation>panel de rutas</translation>
    </message>
    <message>
        <source>tick display</source>
        <translation>indicador del tick</translation>
    </message>
    <message>
        <source>why</source>
        <translation>causa</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>esquina</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>walking cost</source>
        <translation>coste del camino</translation>
    </message>
    <message>
        <source>inspection</source>
        <translation>inspección</translation>
    </message>
    <message>
        <source>near</source>
        <translation>cerca de</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>alcance</translation>
    </message>
    <message>
        <source>plots panel</source>
        <translation>panel Gráficas</translation>
    </message>
    <message>
        <source>watch panel</source>
        <translation>panel Vigilancia</translation>
    </message>
    <message>
        <source>why panel</source>
        <translation>panel de causas</translation>
    </message>
    <message>
        <source>run again panel</source>
        <translation>panel Repetir</translation>
    </message>
    <message>
        <source>branch comparison panel</source>
        <translation>panel Dos ramas</translation>
    </message>
    <message>
        <source>meshes</source>
        <translation>mallas</translation>
    </message>
    <message>
        <source>chunks</source>
        <translation>bloques</translation>
    </message>
    <message>
        <source>allocations panel</source>
        <translation>panel de asignaciones</translation>
    </message>
    <message>
        <source>candidates examined</source>
        <translation>candidatos examinados</translation>
    </message>
</context>
<context>
    <name>PlotsPanel</name>
    <message>
        <source>A path or a figure</source>
        <translation>Ruta o cifra</translation>
    </message>
    <message>
        <source>Plot them again</source>
        <translation>Graficar de nuevo</translation>
    </message>
    <message>
        <source>Running it again…</source>
        <translation>Repitiendo…</translation>
    </message>
    <message>
        <source>Ticks %1 to %2</source>
        <translation>Ticks %1 a %2</translation>
    </message>
    <message>
        <source>Choose a field in the inspector and press Plot, or type one above. Shift-drag on the timeline to choose the range.</source>
        <translation>Elige un campo en el inspector y pulsa Graficar, o escribe uno arriba. Arrastra con Mayús en la cronología para elegir el intervalo.</translation>
    </message>
    <message>
        <source>This branch alone</source>
        <translation>Solo esta rama</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Gráficas</translation>
    </message>
</context>
<context>
    <name>PointerLabel</name>
    <message>
        <source>Grass</source>
        <translation>Hierba</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Rocky ground</source>
        <translation>Roquedal</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Risco</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: de %2 a %3</translation>
    </message>
    <message>
        <source>%1: %2 or more</source>
        <translation>%1: %2 o más</translation>
    </message>
    <message>
        <source>A walk of up to %1 s</source>
        <translation>Hasta %1 s a pie</translation>
    </message>
    <message>
        <source>Soil: about %1%</source>
        <translation>Suelo: aprox. %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>PreviewWords</name>
    <message>
        <source>It would yield next to nothing here</source>
        <translation>Aquí no rendiría casi nada</translation>
    </message>
    <message numerus="yes">
        <source>About %1 a year, with %n workers</source>
        <translation>
            <numerusform>Aprox. %1 al año, con %Ln trabajador</numerusform>
            <numerusform>Aprox. %1 al año, con %Ln trabajadores</numerusform>
        </translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, o </translation>
    </message>
    <message>
        <source>The stores are short by %1</source>
        <translation>En los almacenes faltan %1</translation>
    </message>
    <message numerus="yes">
        <source>%n left out. %1</source>
        <translation>
            <numerusform>%Ln omitido. %1</numerusform>
            <numerusform>%Ln omitidos. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to twice that with idle hands</source>
        <translation>Hasta el doble con manos libres</translation>
    </message>
    <message numerus="yes">
        <source>It bears within %n years</source>
        <translation>
            <numerusform>Da fruto en %Ln año</numerusform>
            <numerusform>Da fruto en %Ln años</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n beds</source>
        <translation>
            <numerusform>%Ln cama</numerusform>
            <numerusform>%Ln camas</numerusform>
        </translation>
    </message>
    <message>
        <source>Holds a weight of %1</source>
        <translation>Admite un peso de %1</translation>
    </message>
    <message>
        <source>Soil %1%</source>
        <translation>Suelo %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1% left to dig</source>
        <translation>Queda un %1&#xa0;% por extraer</translation>
    </message>
    <message numerus="yes">
        <source>%n trees or rocks to clear first</source>
        <translation>
            <numerusform>%Ln árbol o roca que despejar antes</numerusform>
            <numerusform>%Ln árboles o rocas que despejar antes</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved aside to fit</source>
        <translation>Desplazado para que quepa</translation>
    </message>
    <message>
        <source>Nobody can walk there from the town. It needs a bridge, a ramp or a tunnel</source>
        <translation>Nadie puede llegar a pie desde el pueblo. Hace falta un puente, una rampa o un túnel</translation>
    </message>
    <message>
        <source>The bridge does not reach the other bank</source>
        <translation>El puente no llega a la otra orilla</translation>
    </message>
    <message>
        <source>It is broken where it is crossed out</source>
        <translation>Se interrumpe donde está tachado</translation>
    </message>
    <message>
        <source>This town&apos;s rules lack: %1</source>
        <translation>En las reglas de este pueblo falta: %1</translation>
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
        <translation>Ofrecen</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>In town</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Convoy</translation>
    </message>
    <message>
        <source>The town knows nothing of their market yet.</source>
        <translation>El pueblo aún no sabe nada de su mercado.</translation>
    </message>
    <message>
        <source>Amount for the convoy</source>
        <translation>Cantidad para el convoy</translation>
    </message>
    <message>
        <source>Send once</source>
        <translation>Una vez</translation>
    </message>
    <message>
        <source>Make it the route</source>
        <translation>Como ruta</translation>
    </message>
    <message>
        <source>The convoy makes this voyage again and again, and buys nothing whose target is met.</source>
        <translation>El convoy repite este viaje una y otra vez, y no compra nada cuyo objetivo esté cumplido.</translation>
    </message>
    <message>
        <source>want it</source>
        <translation>lo buscan</translation>
    </message>
    <message>
        <source>take it</source>
        <translation>lo aceptan</translation>
    </message>
    <message>
        <source>Buy there: %1</source>
        <translation>Comprar allí: %1</translation>
    </message>
    <message>
        <source>Take to sell: %1</source>
        <translation>Llevar para vender: %1</translation>
    </message>
    <message>
        <source>Choose a load from what they want, and a list from what they offer. What is not needed to pay for the list comes home again.</source>
        <translation>Elige una carga de lo que buscan, y una lista de lo que ofrecen. Lo que no haga falta para pagar la lista vuelve a casa.</translation>
    </message>
    <message>
        <source>To send a convoy there, the town needs a boatyard for the river, or a wagon yard for the road.</source>
        <translation>Para enviar allí un convoy hace falta un astillero para el río, o una cochera para el camino.</translation>
    </message>
    <message>
        <source>Today the load would fetch %1, and the list cost %2. They weigh %3 and %4, and the convoy holds %5.</source>
        <translation>Hoy la carga valdría %1, y la lista costaría %2. Pesan %3 y %4, y en el convoy caben %5.</translation>
    </message>
    <message>
        <source>The town does not have all of the load yet.</source>
        <translation>El pueblo aún no tiene toda la carga.</translation>
    </message>
    <message>
        <source>The load would not pay for all of the list.</source>
        <translation>La carga no bastaría para pagar toda la lista.</translation>
    </message>
    <message>
        <source>Paid with %1.</source>
        <translation>Se paga con %1.</translation>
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
    <name>QuestionPlate</name>
    <message>
        <source>Hear it</source>
        <translation>Oírlo</translation>
    </message>
    <message>
        <source>A charter is offered</source>
        <translation>Se ofrece un fuero</translation>
    </message>
    <message numerus="yes">
        <source>%n months to answer</source>
        <translation>
            <numerusform>%Ln mes para responder</numerusform>
            <numerusform>%Ln meses para responder</numerusform>
        </translation>
    </message>
    <message>
        <source>It waits until you choose</source>
        <translation>Espera a que elijas</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>The stores cannot spare %1.</source>
        <translation>Los almacenes no pueden dar %1.</translation>
    </message>
    <message>
        <source>With no answer, it is settled %1: “%2”</source>
        <translation>Sin respuesta, se resuelve %1: «%2»</translation>
    </message>
    <message>
        <source>With no answer, it blows over %1.</source>
        <translation>Sin respuesta, se olvida %1.</translation>
    </message>
    <message>
        <source>%1: a charter</source>
        <translation>%1: un fuero</translation>
    </message>
    <message>
        <source>With its new rank the town may claim one right, and will live by it for good.</source>
        <translation>Con su nuevo rango, el pueblo puede reclamar un derecho, y vivirá por él para siempre.</translation>
    </message>
    <message>
        <source>You can change your mind for a month. Then it is sealed.</source>
        <translation>Puedes cambiar de idea durante un mes. Luego queda sellado.</translation>
    </message>
</context>
<context>
    <name>RankBanner</name>
    <message>
        <source>The town has earned a new rank</source>
        <translation>El pueblo ha ganado un nuevo rango</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Households may now become %1.</source>
        <translation>Los hogares ya pueden ser %1.</translation>
    </message>
</context>
<context>
    <name>RankPlate</name>
    <message>
        <source>Renown</source>
        <translation>Renombre</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>luego: %1</translation>
    </message>
    <message>
        <source>The rank is slipping</source>
        <translation>El rango peligra</translation>
    </message>
    <message numerus="yes">
        <source>lost in %n months</source>
        <translation>
            <numerusform>queda %n mes</numerusform>
            <numerusform>quedan %n meses</numerusform>
        </translation>
    </message>
    <message>
        <source>All is met. It comes at the month&apos;s end.</source>
        <translation>Todo cumplido. Llegará a fin de mes.</translation>
    </message>
    <message>
        <source>Renown, and what it gains in a year:</source>
        <translation>Renombre, y lo que gana al año:</translation>
    </message>
    <message>
        <source>Nothing yet. Ranks, households of standing and fine buildings bring it.</source>
        <translation>Nada aún. Lo dan los rangos, los hogares de alto estamento y los buenos edificios.</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>Olvido</translation>
    </message>
</context>
<context>
    <name>RegionMap</name>
    <message>
        <source>Map of the region</source>
        <translation>Mapa de la comarca</translation>
    </message>
</context>
<context>
    <name>RegionPanel</name>
    <message>
        <source>Trade and kept contracts raise their regard, and it betters their prices.</source>
        <translation>El comercio y los contratos cumplidos aumentan su estima, que mejora sus precios.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Precios</translation>
    </message>
    <message>
        <source>The rules of this town know no neighbours. Strangers come by boat.</source>
        <translation>Las reglas de este pueblo no tienen vecinos. Vienen forasteros en barco.</translation>
    </message>
    <message>
        <source>They will trade with the town once its rank is: %1.</source>
        <translation>Comerciarán con el pueblo a partir de este rango: %1.</translation>
    </message>
    <message>
        <source>%1. %2 Until: %3.</source>
        <translation>%1. %2 Hasta: %3.</translation>
    </message>
    <message>
        <source>The markets are closed.</source>
        <translation>Los mercados están cerrados.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Romper</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Contracts (%1)</source>
        <translation>Contratos (%1)</translation>
    </message>
    <message>
        <source>Call the voyage off</source>
        <translation>Cancelar el viaje</translation>
    </message>
    <message>
        <source>End the route</source>
        <translation>Cerrar la ruta</translation>
    </message>
    <message>
        <source>Convoys (%1)</source>
        <translation>Convoyes (%1)</translation>
    </message>
    <message>
        <source>None is on offer. Neighbours offer contracts to a town that they can reach.</source>
        <translation>No hay ninguno. Los vecinos ofrecen contratos a un pueblo al que pueden llegar.</translation>
    </message>
    <message>
        <source>A boatyard or a wagon yard lets the town send its own goods to market.</source>
        <translation>Con un astillero o una cochera, el pueblo lleva sus propios bienes al mercado.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Comarca</translation>
    </message>
</context>
<context>
    <name>RegionWords</name>
    <message>
        <source>%1 has heard of the town, and will trade with it.</source>
        <translation>En %1 han oído hablar del pueblo, y comerciarán con él.</translation>
    </message>
    <message>
        <source>News from %1: %2.</source>
        <translation>Noticias de %1: %2.</translation>
    </message>
    <message>
        <source>A convoy has left for %1.</source>
        <translation>Un convoy ha partido hacia %1.</translation>
    </message>
    <message>
        <source>A convoy is back from %1. The best of its cargo: %2.</source>
        <translation>Ha vuelto un convoy de %1. Lo mejor de su carga: %2.</translation>
    </message>
    <message>
        <source>A convoy is back from %1, with nothing bought.</source>
        <translation>Ha vuelto un convoy de %1, sin haber comprado nada.</translation>
    </message>
    <message>
        <source>%1 ready at its yard.</source>
        <translation>%1: ya puede salir.</translation>
    </message>
    <message>
        <source>%1 lost between here and %2, with its share of the cargo.</source>
        <translation>%1: se perdió entre aquí y %2, con su parte de la carga.</translation>
    </message>
    <message>
        <source>%1 worn out. Its yard will build another.</source>
        <translation>%1: ya no sirve. Se construirá su relevo.</translation>
    </message>
    <message>
        <source>%1 offers a contract for %2.</source>
        <translation>En %1 ofrecen un contrato por %2.</translation>
    </message>
    <message>
        <source>The contract with %1 is kept, and they have paid.</source>
        <translation>Se ha cumplido el contrato con %1, y han pagado.</translation>
    </message>
    <message>
        <source>The contract with %1 is broken, and they will remember it.</source>
        <translation>Se ha roto el contrato con %1, y lo recordarán.</translation>
    </message>
    <message>
        <source>A merchant of %1 has moored at the dock.</source>
        <translation>Un mercader de %1 ha amarrado en el muelle.</translation>
    </message>
    <message>
        <source>A merchant has moored at the dock.</source>
        <translation>Un mercader ha atracado en el muelle.</translation>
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
    <name>RouteEditor</name>
    <message>
        <source>All goods</source>
        <translation>Todos los bienes</translation>
    </message>
    <message>
        <source>End the route</source>
        <translation>Cerrar la ruta</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Lleva</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>En origen</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>En destino</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Other routes would bring it back again</source>
        <translation>Otras rutas lo traerían de vuelta</translation>
    </message>
    <message numerus="yes">
        <source>This year: %n loads, with %1 goods.</source>
        <translation>
            <numerusform>Este año: %Ln carga, con %1 bienes.</numerusform>
            <numerusform>Este año: %Ln cargas, con %1 bienes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last year: %n loads, with %1 goods.</source>
        <translation>
            <numerusform>El año pasado: %Ln carga, con %1 bienes.</numerusform>
            <numerusform>El año pasado: %Ln cargas, con %1 bienes.</numerusform>
        </translation>
    </message>
    <message>
        <source>These two stores keep none of the same goods.</source>
        <translation>Estos dos almacenes no guardan ningún bien en común.</translation>
    </message>
    <message>
        <source>%1, least %2</source>
        <translation>%1, mín. %2</translation>
    </message>
    <message>
        <source>Click an amount to set the least that stays, or the most that is brought.</source>
        <translation>Haz clic en una cantidad para fijar el mínimo que se queda o el máximo que se trae.</translation>
    </message>
    <message numerus="yes">
        <source>From %1 to %2, %n cells</source>
        <translation>
            <numerusform>De %1 a %2, %Ln casilla</numerusform>
            <numerusform>De %1 a %2, %Ln casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, most %2</source>
        <translation>%1, máx. %2</translation>
    </message>
    <message numerus="yes">
        <source>%n carts are bringing these goods.</source>
        <translation>
            <numerusform>%Ln carro trae estos bienes.</numerusform>
            <numerusform>%Ln carros traen estos bienes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Since the last load: %1.</source>
        <translation>Desde la última carga: %1.</translation>
    </message>
    <message>
        <source>Tick the goods to carry.</source>
        <translation>Marca los bienes que se llevarán.</translation>
    </message>
</context>
<context>
    <name>RoutePicker</name>
    <message>
        <source>New route</source>
        <translation>Nueva ruta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>New route from the selected store</source>
        <translation>Nueva ruta desde el almacén seleccionado</translation>
    </message>
    <message>
        <source>That is no store. Click the store to take goods from.</source>
        <translation>Eso no es un almacén. Haz clic en el almacén de origen.</translation>
    </message>
    <message>
        <source>Click the store to take goods from.</source>
        <translation>Haz clic en el almacén de origen.</translation>
    </message>
    <message>
        <source>Carts cannot unload there. Click a store or a market.</source>
        <translation>Los carros no pueden descargar ahí. Haz clic en un almacén o un mercado.</translation>
    </message>
    <message>
        <source>The route begins there. Click another store.</source>
        <translation>La ruta empieza ahí. Haz clic en otro almacén.</translation>
    </message>
    <message>
        <source>From %1. Now click the store at the other end.</source>
        <translation>Origen: %1. Ahora haz clic en el almacén del otro extremo.</translation>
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
            <numerusform>En camino: %1 de %Ln acarreador. Entre carga y carga de las rutas, cubre los mínimos de los almacenes.</numerusform>
            <numerusform>En camino: %1 de %Ln acarreadores. Entre carga y carga de las rutas, cubren los mínimos de los almacenes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Along a route, carters take the goods that you choose from one store to another.</source>
        <translation>En una ruta, los acarreadores llevan los bienes que elijas de un almacén a otro.</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Cargas</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este año</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Año pasado</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Rutas</translation>
    </message>
    <message>
        <source>The town has no carters. Build a yard for them, under Storage.</source>
        <translation>El pueblo no tiene acarreadores. Constrúyeles un patio, desde Almacenes.</translation>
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
    <message>
        <source>Plates and sheets</source>
        <translation>Platos y sábanas</translation>
    </message>
    <message>
        <source>See a household rise to villagers.</source>
        <translation>Consigue que un hogar ascienda a aldeanos.</translation>
    </message>
    <message>
        <source>Glass in every window</source>
        <translation>Vidrio en cada ventana</translation>
    </message>
    <message>
        <source>Have 20 households of burghers.</source>
        <translation>Ten 20 hogares de burgueses.</translation>
    </message>
    <message>
        <source>Known by name</source>
        <translation>Conocida de nombre</translation>
    </message>
    <message>
        <source>Earn the rank of a city.</source>
        <translation>Alcanza el rango de ciudad.</translation>
    </message>
    <message>
        <source>Talk of the river</source>
        <translation>En boca de todo el río</translation>
    </message>
    <message>
        <source>Reach a renown of 2,000.</source>
        <translation>Alcanza un renombre de 2000.</translation>
    </message>
    <message>
        <source>Cast in one piece</source>
        <translation>De una sola pieza</translation>
    </message>
    <message>
        <source>Cast a bell.</source>
        <translation>Funde una campana.</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>Negro sobre blanco</translation>
    </message>
    <message>
        <source>Print 100 books.</source>
        <translation>Imprime 100 libros.</translation>
    </message>
    <message>
        <source>As good as our word</source>
        <translation>Gente de palabra</translation>
    </message>
    <message>
        <source>Keep ten contracts, and break none.</source>
        <translation>Cumple diez contratos sin romper ninguno.</translation>
    </message>
    <message>
        <source>Well-worn ways</source>
        <translation>Caminos trillados</translation>
    </message>
    <message>
        <source>Send your own barges and wagons on 50 journeys.</source>
        <translation>Envía tus barcazas y carromatos en 50 viajes.</translation>
    </message>
    <message>
        <source>Other people&apos;s bread</source>
        <translation>Pan ajeno</translation>
    </message>
    <message>
        <source>Buy 20,000 food from the region.</source>
        <translation>Compra 20 000 de comida en la comarca.</translation>
    </message>
    <message>
        <source>Forewarned</source>
        <translation>Pueblo prevenido</translation>
    </message>
    <message>
        <source>Come through five hardships.</source>
        <translation>Supera cinco adversidades.</translation>
    </message>
    <message>
        <source>A stitch in time</source>
        <translation>Un remiendo a tiempo</translation>
    </message>
    <message>
        <source>Keep a town for 25 years, through a hardship or more, and lose no building to neglect.</source>
        <translation>Mantén un pueblo 25 años, con al menos una adversidad, sin perder ningún edificio por abandono.</translation>
    </message>
    <message>
        <source>The long bench</source>
        <translation>El largo escaño</translation>
    </message>
    <message>
        <source>Settle 25 dilemmas.</source>
        <translation>Resuelve 25 dilemas.</translation>
    </message>
    <message>
        <source>Signed and sealed</source>
        <translation>Firmado y sellado</translation>
    </message>
    <message>
        <source>Hold four charters.</source>
        <translation>Posee cuatro fueros.</translation>
    </message>
    <message>
        <source>Any excuse</source>
        <translation>Cualquier excusa</translation>
    </message>
    <message>
        <source>Hold 30 festivals.</source>
        <translation>Celebra 30 fiestas.</translation>
    </message>
    <message>
        <source>Fifty harvests</source>
        <translation>Cincuenta cosechas</translation>
    </message>
    <message>
        <source>Keep a town for 50 years, and have 300 people in it.</source>
        <translation>Mantén un pueblo 50 años, con 300 habitantes.</translation>
    </message>
    <message>
        <source>For those not yet born</source>
        <translation>Para los que han de nacer</translation>
    </message>
    <message>
        <source>Finish the minster.</source>
        <translation>Termina la catedral.</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>La otra orilla</translation>
    </message>
    <message>
        <source>Finish the great bridge.</source>
        <translation>Termina el gran puente.</translation>
    </message>
    <message>
        <source>Nothing forgotten</source>
        <translation>Nada se olvida</translation>
    </message>
    <message>
        <source>Finish the college.</source>
        <translation>Termina el colegio mayor.</translation>
    </message>
    <message>
        <source>Four wonders</source>
        <translation>Cuatro maravillas</translation>
    </message>
    <message>
        <source>Finish all four great works in one town.</source>
        <translation>Termina las cuatro grandes obras en un mismo pueblo.</translation>
    </message>
    <message>
        <source>Worth staying for</source>
        <translation>Vale la pena quedarse</translation>
    </message>
    <message>
        <source>Win the scenario “Linen and crockery”.</source>
        <translation>Gana el escenario «Lino y loza».</translation>
    </message>
    <message>
        <source>Heard in the fog</source>
        <translation>Se oye en la niebla</translation>
    </message>
    <message>
        <source>Win the scenario “A voice of bronze”.</source>
        <translation>Gana el escenario «Una voz de bronce».</translation>
    </message>
    <message>
        <source>A mark on a barrel</source>
        <translation>Una marca en el barril</translation>
    </message>
    <message>
        <source>Win the scenario “Good neighbours”.</source>
        <translation>Gana el escenario «Buenos vecinos».</translation>
    </message>
    <message>
        <source>Every jar filled</source>
        <translation>Todas las tinajas llenas</translation>
    </message>
    <message>
        <source>Win the scenario “The dry year”.</source>
        <translation>Gana el escenario «El año seco».</translation>
    </message>
    <message>
        <source>The new reeve</source>
        <translation>El relevo</translation>
    </message>
    <message>
        <source>Win the scenario “The empty chair”.</source>
        <translation>Gana el escenario «La silla vacía».</translation>
    </message>
    <message>
        <source>Before the winter</source>
        <translation>Antes del invierno</translation>
    </message>
    <message>
        <source>The first goals are met. Heed the forecast about food, and plan a smithy and a tailor. The steward can always suggest the next step.</source>
        <translation>Has cumplido las primeras metas. Atiende a la previsión de comida, y planea una herrería y una sastrería. El intendente siempre puede sugerir el siguiente paso.</translation>
    </message>
    <message>
        <source>Place a gatherer</source>
        <translation>Coloca un recolector</translation>
    </message>
    <message>
        <source>The cart&apos;s food will not last. Click a goal to take its building in hand. A gatherer does best with forest all round it.</source>
        <translation>La comida del carro no durará. Haz clic en una meta para elegir su edificio. Un recolector rinde más rodeado de bosque.</translation>
    </message>
    <message>
        <source>Lay out a stockpile</source>
        <translation>Traza un depósito</translation>
    </message>
    <message>
        <source>Logs and stone need somewhere to lie. Drag it out near the cart.</source>
        <translation>Los troncos y la piedra necesitan un sitio. Trázalo cerca del carro.</translation>
    </message>
    <message>
        <source>Place cottages</source>
        <translation>Coloca cabañas</translation>
    </message>
    <message>
        <source>Everyone needs a roof before the frost.</source>
        <translation>Todos necesitan un techo antes de las heladas.</translation>
    </message>
    <message>
        <source>Place a barn</source>
        <translation>Coloca un almacén</translation>
    </message>
    <message>
        <source>The cart takes nothing in, so gathered food has nowhere to go until a barn stands.</source>
        <translation>El carro no admite nada, así que la comida recogida no tiene dónde ir hasta que haya un almacén.</translation>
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
        <source>Place a hunter</source>
        <translation>Coloca un cazador</translation>
    </message>
    <message>
        <source>One hut will not feed everyone. Deer keep to the woods, and give hides for coats as well as meat.</source>
        <translation>Una sola choza no alimentará a todos. Los ciervos viven en el bosque, y dan carne y pieles para abrigos.</translation>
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
        <source>The woodcutter does this once the yard is built and there are logs. Click a site to see what it is waiting for.</source>
        <translation>Lo hace el leñador cuando la leñera está construida y hay troncos. Haz clic en una obra para ver a qué espera.</translation>
    </message>
    <message>
        <source>An omen</source>
        <translation>Un presagio</translation>
    </message>
    <message>
        <source>The stores are well filled. See to whatever else the omen asks for.</source>
        <translation>Los almacenes están bien llenos. Ocúpate de lo demás que pide el presagio.</translation>
    </message>
    <message>
        <source>Hard times are foretold, and the omen says what helps. Full stores help against nearly all of them: raise the targets, and put more hands to food.</source>
        <translation>Se anuncian tiempos duros, y el presagio dice qué ayuda. Los almacenes llenos ayudan casi siempre: sube los objetivos y pon más manos a la comida.</translation>
    </message>
    <message>
        <source>Months of fuel in store</source>
        <translation>Meses de combustible almacenados</translation>
    </message>
    <message>
        <source>The forecast looks a year ahead, and warns you if the town is not ready.</source>
        <translation>La previsión mira un año adelante y te avisa si el pueblo no está preparado.</translation>
    </message>
    <message>
        <source>From camp to hamlet</source>
        <translation>De campamento a caserío</translation>
    </message>
    <message>
        <source>The charter is yours for good. A hamlet can make more than it needs to stay alive.</source>
        <translation>El fuero es tuyo para siempre. Ya se puede producir más de lo justo para sobrevivir.</translation>
    </message>
    <message>
        <source>Place a smithy</source>
        <translation>Coloca una herrería</translation>
    </message>
    <message>
        <source>The founders&apos; tools are wearing out, and bare hands work slowly. A smithy needs iron, from rocks or a mine.</source>
        <translation>Las herramientas de los fundadores se gastan, y sin ellas se trabaja despacio. Una herrería necesita hierro, de las rocas o de una mina.</translation>
    </message>
    <message>
        <source>Place a tailor</source>
        <translation>Coloca una sastrería</translation>
    </message>
    <message>
        <source>Coats wear out too. The hunter supplies the hides.</source>
        <translation>Los abrigos también se gastan. El cazador aporta las pieles.</translation>
    </message>
    <message>
        <source>Lay out a field</source>
        <translation>Traza un campo</translation>
    </message>
    <message>
        <source>The woods feed only a few. A field feeds many, and varies the diet.</source>
        <translation>El bosque alimenta a pocos. Un campo alimenta a muchos y varía la dieta.</translation>
    </message>
    <message>
        <source>Become a hamlet</source>
        <translation>Llega a caserío</translation>
    </message>
    <message>
        <source>The plate above shows what the next rank lacks. Couples have children only in a home of their own, so keep building cottages.</source>
        <translation>El recuadro de arriba muestra qué falta para el siguiente rango. Las parejas solo tienen hijos en casa propia, así que sigue construyendo.</translation>
    </message>
    <message>
        <source>Choose a charter</source>
        <translation>Elige un fuero</translation>
    </message>
    <message>
        <source>Each new rank offers three. Each has a gain and a price, so choose the one that suits your valley.</source>
        <translation>Cada nuevo rango ofrece tres. Cada uno tiene una ventaja y un precio: elige el que convenga a tu valle.</translation>
    </message>
    <message>
        <source>Pottery and linen</source>
        <translation>Cerámica y lienzo</translation>
    </message>
    <message>
        <source>The town has its first wares. Households will fetch them once they could have all that villagers want.</source>
        <translation>El pueblo tiene sus primeras mercancías. Los hogares irán a buscarlas cuando puedan tener todo lo que desean los aldeanos.</translation>
    </message>
    <message>
        <source>Place a clay pit</source>
        <translation>Coloca una barrera de arcilla</translation>
    </message>
    <message>
        <source>Villagers want pottery and linen. Each comes from a short chain, and this one begins with clay.</source>
        <translation>Los aldeanos desean cerámica y lienzo. Cada uno sale de una cadena corta, y esta empieza con la arcilla.</translation>
    </message>
    <message>
        <source>Place a potter</source>
        <translation>Coloca una alfarería</translation>
    </message>
    <message>
        <source>The kiln burns fuel, so watch the firewood. Right-click any building in the bar to read its page in the guide.</source>
        <translation>El horno quema combustible, así que vigila la leña. Un clic derecho en un edificio de la barra abre su página de la guía.</translation>
    </message>
    <message>
        <source>Make pottery</source>
        <translation>Haz cerámica</translation>
    </message>
    <message>
        <source>A workshop&apos;s card says what it is waiting for.</source>
        <translation>La ficha de un taller dice a qué espera.</translation>
    </message>
    <message>
        <source>Grow flax</source>
        <translation>Cultiva lino</translation>
    </message>
    <message>
        <source>The seed came with the rank. Lay out a field, and choose flax on its card.</source>
        <translation>La semilla llegó con el rango. Traza un campo y elige lino en su ficha.</translation>
    </message>
    <message>
        <source>Place a weaver</source>
        <translation>Coloca una tejeduría</translation>
    </message>
    <message>
        <source>A weaver turns flax into linen.</source>
        <translation>Un tejedor convierte el lino en lienzo.</translation>
    </message>
    <message>
        <source>Weave linen</source>
        <translation>Tejer lienzo</translation>
    </message>
    <message>
        <source>The first villagers</source>
        <translation>Los primeros aldeanos</translation>
    </message>
    <message>
        <source>The first villagers have risen. They must go on having what they want, or they will fall again.</source>
        <translation>Han ascendido los primeros aldeanos. Deben seguir teniendo lo que desean, o volverán a descender.</translation>
    </message>
    <message>
        <source>Dig a well</source>
        <translation>Cava un pozo</translation>
    </message>
    <message>
        <source>Villagers want a well and a chapel within a walk of their homes.</source>
        <translation>Los aldeanos desean un pozo y una capilla a un paseo de casa.</translation>
    </message>
    <message>
        <source>Place a chapel</source>
        <translation>Coloca una capilla</translation>
    </message>
    <message>
        <source>It counts only while it has a priest.</source>
        <translation>Solo cuenta mientras tenga sacerdote.</translation>
    </message>
    <message>
        <source>Place a sawmill</source>
        <translation>Coloca un aserradero</translation>
    </message>
    <message>
        <source>A family that rises rebuilds its home, and that takes planks. The mill must stand on the river.</source>
        <translation>Una familia que asciende rehace su casa, y eso requiere tablas. El aserradero debe estar junto al río.</translation>
    </message>
    <message>
        <source>See a household rise</source>
        <translation>Haz que ascienda un hogar</translation>
    </message>
    <message>
        <source>Click any home. Its card shows which want holds it back, and what to do about it.</source>
        <translation>Haz clic en una casa. Su ficha muestra qué deseo la frena y qué hacer.</translation>
    </message>
    <message>
        <source>The council</source>
        <translation>El concejo</translation>
    </message>
    <message>
        <source>More questions will come, and some answers will be remembered.</source>
        <translation>Vendrán más preguntas, y algunas respuestas se recordarán.</translation>
    </message>
    <message>
        <source>Answer a dilemma</source>
        <translation>Responde a un dilema</translation>
    </message>
    <message>
        <source>About once a year the town brings you a question. The forecast can try each answer before you give it.</source>
        <translation>Más o menos una vez al año el pueblo te plantea una cuestión. La previsión puede probar cada respuesta antes de que la des.</translation>
    </message>
    <message>
        <source>Hold a festival</source>
        <translation>Celebra una fiesta</translation>
    </message>
    <message>
        <source>Choose one in the Council dock. It costs food and a day of work, and cheers the whole town.</source>
        <translation>Elige una en el panel Concejo. Cuesta comida y un día de trabajo, y alegra a todo el pueblo.</translation>
    </message>
    <message>
        <source>The neighbours</source>
        <translation>Los vecinos</translation>
    </message>
    <message>
        <source>The town has made its first bargain. Prices move with what is bought and sold.</source>
        <translation>El pueblo ha cerrado su primer trato. Los precios cambian con lo que se compra y se vende.</translation>
    </message>
    <message>
        <source>Place a trading dock</source>
        <translation>Coloca un muelle</translation>
    </message>
    <message>
        <source>No valley has everything. Merchants from the neighbours moor at a dock on the river.</source>
        <translation>Ningún valle lo tiene todo. Los mercaderes de los vecinos atracan en un muelle del río.</translation>
    </message>
    <message>
        <source>Trade with a neighbour</source>
        <translation>Comercia con un vecino</translation>
    </message>
    <message>
        <source>The Region dock shows what each neighbour wants, and what it can spare. Offer those goods at the dock.</source>
        <translation>El panel Comarca muestra qué desea cada vecino y qué le sobra. Ofrece esos bienes en el muelle.</translation>
    </message>
    <message>
        <source>From hamlet to village</source>
        <translation>De caserío a aldea</translation>
    </message>
    <message>
        <source>A village! Its first trades open now, and more as townsfolk come.</source>
        <translation>¡Un nuevo rango! Se abren sus primeros oficios, y vendrán más con los ciudadanos.</translation>
    </message>
    <message>
        <source>Become a village</source>
        <translation>Llega a aldea</translation>
    </message>
    <message>
        <source>Renown comes from households of standing. The Standing dock shows which want holds the most of them back.</source>
        <translation>El renombre viene de los hogares de alto estamento. El panel Estamento muestra qué deseo frena a más hogares.</translation>
    </message>
    <message>
        <source>The first townsfolk</source>
        <translation>Los primeros ciudadanos</translation>
    </message>
    <message>
        <source>Townsfolk shun rough work. Hold some homes at their standing, so that someone will do it.</source>
        <translation>Los ciudadanos rehúyen el trabajo rudo. Mantén algunas casas en su estamento para que alguien lo haga.</translation>
    </message>
    <message>
        <source>Make furniture</source>
        <translation>Hacer muebles</translation>
    </message>
    <message>
        <source>Only villagers or higher can work as joiners, chandlers and soap boilers.</source>
        <translation>Solo los aldeanos o superiores pueden ser ebanistas, cereros y jaboneros.</translation>
    </message>
    <message>
        <source>Make candles</source>
        <translation>Haz velas</translation>
    </message>
    <message>
        <source>Look a good up in the guide to see what it is made of.</source>
        <translation>Busca un bien en la guía para ver de qué está hecho.</translation>
    </message>
    <message>
        <source>Boil soap</source>
        <translation>Haz jabón</translation>
    </message>
    <message>
        <source>Chains cross, so one good may have rival uses. Targets in the Stocks dock share it out.</source>
        <translation>Las cadenas se cruzan, y un bien puede tener usos rivales. Los objetivos del panel Existencias lo reparten.</translation>
    </message>
    <message>
        <source>Place a market</source>
        <translation>Coloca un mercado</translation>
    </message>
    <message>
        <source>Townsfolk want a market, a school and a garden near their homes.</source>
        <translation>Los ciudadanos desean un mercado, una escuela y un jardín cerca de casa.</translation>
    </message>
    <message>
        <source>Place a school</source>
        <translation>Coloca una escuela</translation>
    </message>
    <message>
        <source>Lay out a garden</source>
        <translation>Traza un jardín</translation>
    </message>
    <message>
        <source>Fire bricks</source>
        <translation>Cocer ladrillos</translation>
    </message>
    <message>
        <source>A town house is built of brick.</source>
        <translation>Una casa urbana se construye con ladrillo.</translation>
    </message>
    <message>
        <source>A contract</source>
        <translation>Un contrato</translation>
    </message>
    <message>
        <source>A contract kept brings regard, and regard brings better prices.</source>
        <translation>Un contrato cumplido da estima, y la estima da mejores precios.</translation>
    </message>
    <message>
        <source>Send a barge or a wagon</source>
        <translation>Envía una barcaza o un carro</translation>
    </message>
    <message>
        <source>With a yard of its own, the town need not wait for merchants.</source>
        <translation>Con astillero o cochera propios, el pueblo no tiene que esperar a los mercaderes.</translation>
    </message>
    <message>
        <source>Keep a contract</source>
        <translation>Cumple un contrato</translation>
    </message>
    <message>
        <source>Neighbours ask for goods by a certain date, and pay well. Promise only what you can make.</source>
        <translation>Los vecinos piden bienes para cierta fecha y pagan bien. Promete solo lo que puedas producir.</translation>
    </message>
    <message>
        <source>To market town</source>
        <translation>Camino de villa</translation>
    </message>
    <message>
        <source>A market town! The finest trades are open to you.</source>
        <translation>¡Una villa! Se te abren los oficios más finos.</translation>
    </message>
    <message>
        <source>Have a master</source>
        <translation>Ten un maestro</translation>
    </message>
    <message>
        <source>Townsfolk who stay long in one trade become masters, and those beside them learn faster.</source>
        <translation>Los ciudadanos que siguen mucho tiempo en un oficio llegan a maestros, y a su lado se aprende más deprisa.</translation>
    </message>
    <message>
        <source>Become a market town</source>
        <translation>Llega a villa</translation>
    </message>
    <message>
        <source>The first burghers</source>
        <translation>Los primeros burgueses</translation>
    </message>
    <message>
        <source>Each household of burghers needs the work of many, and brings more renown than any other.</source>
        <translation>Cada hogar de burgueses necesita el trabajo de muchos y da más renombre que ningún otro.</translation>
    </message>
    <message>
        <source>Blow glass</source>
        <translation>Soplar vidrio</translation>
    </message>
    <message>
        <source>Only townsfolk or higher can work as glassblowers, printers and clothiers.</source>
        <translation>Solo los ciudadanos o superiores pueden ser vidrieros, impresores y modistos.</translation>
    </message>
    <message>
        <source>Print books</source>
        <translation>Imprime libros</translation>
    </message>
    <message>
        <source>Sew fine clothes</source>
        <translation>Cose ropa fina</translation>
    </message>
    <message>
        <source>Buy wine or spices</source>
        <translation>Compra vino o especias</translation>
    </message>
    <message>
        <source>No valley grows them. The Region dock shows who has some to spare.</source>
        <translation>No se dan en ningún valle. El panel Comarca muestra a quién le sobran.</translation>
    </message>
    <message>
        <source>Lay out a square</source>
        <translation>Traza una plaza</translation>
    </message>
    <message>
        <source>Burghers want a square and a playhouse near their homes.</source>
        <translation>Los burgueses desean una plaza y un teatro cerca de casa.</translation>
    </message>
    <message>
        <source>Place a playhouse</source>
        <translation>Coloca un teatro</translation>
    </message>
    <message>
        <source>A great work</source>
        <translation>Una gran obra</translation>
    </message>
    <message>
        <source>There is nothing more to teach you. The other great works are still to be raised.</source>
        <translation>No queda nada que enseñarte. Las demás grandes obras aún están por levantar.</translation>
    </message>
    <message>
        <source>Begin a great work</source>
        <translation>Empieza una gran obra</translation>
    </message>
    <message>
        <source>Each takes a generation, and the top of different chains. The guide lists their stages.</source>
        <translation>Cada una lleva una generación y lo mejor de cadenas distintas. La guía enumera sus fases.</translation>
    </message>
    <message>
        <source>Become a city</source>
        <translation>Llega a ciudad</translation>
    </message>
    <message>
        <source>Finish a great work</source>
        <translation>Termina una gran obra</translation>
    </message>
    <message>
        <source>Its card says what the next stage needs.</source>
        <translation>Su ficha dice qué necesita la siguiente fase.</translation>
    </message>
    <message>
        <source>Roofs and food</source>
        <translation>Techo y comida</translation>
    </message>
    <message>
        <source>The sea came over the wall in one night, and did not go back. They have walked since autumn, and the children have stopped asking how far it is. This morning there is a river, and level ground, and nobody there to send them on.</source>
        <translation>El mar saltó el dique en una noche, y no se retiró. Caminan desde el otoño, y los niños ya no preguntan cuánto falta. Esta mañana hay un río, tierra llana y nadie que los eche.</translation>
    </message>
    <message>
        <source>Fuel and coats</source>
        <translation>Leña y abrigos</translation>
    </message>
    <message>
        <source>The low valleys were all taken, so the latecomers climbed. A shepherd at the pass told them that people had tried the place before. He did not say what became of them, and he would not stay the night.</source>
        <translation>Los valles bajos ya tenían dueño, así que los rezagados subieron. En el puerto, un pastor les dijo que otros habían probado aquel lugar. No dijo qué fue de ellos, y no quiso quedarse a dormir.</translation>
    </message>
    <message>
        <source>Linen and crockery</source>
        <translation>Lino y loza</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Estamento</translation>
    </message>
    <message>
        <source>Nobody in the clearing has gone hungry for years, and the young are leaving all the same. They say that in other valleys people eat off plates and sleep between sheets. Their parents call it foolishness, and wonder what it would be like.</source>
        <translation>Hace años que nadie pasa hambre en el claro, y aun así los jóvenes se van. Dicen que en otros valles se come en platos y se duerme entre sábanas. Sus padres lo llaman tontería, y se preguntan cómo será.</translation>
    </message>
    <message>
        <source>Within seven years, help eight households to rise to villagers. A home&apos;s card shows what its family still wants, and for how long it has had the rest.</source>
        <translation>En siete años, ayuda a ocho hogares a ascender a aldeanos. La ficha de una casa muestra qué le falta aún a su familia y desde cuándo tiene lo demás.</translation>
    </message>
    <message>
        <source>There is washing on every line, and a jug on every sill. A girl who left three summers ago has been seen on the road, walking this way.</source>
        <translation>Hay ropa en cada tendedero y una jarra en cada alféizar. Han visto en el camino a una muchacha que se fue hace tres veranos, y venía hacia aquí.</translation>
    </message>
    <message>
        <source>It is a place where one can stay alive, and no more. Every spring there are fewer at the sowing.</source>
        <translation>Es un lugar donde se puede seguir vivo, y nada más. Cada primavera son menos en la siembra.</translation>
    </message>
    <message>
        <source>Households of villagers or higher</source>
        <translation>Hogares de aldeanos o superiores</translation>
    </message>
    <message>
        <source>A voice of bronze</source>
        <translation>Una voz de bronce</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>When the fog lies in these hills, a miner can be lost a stone&apos;s throw from his own door. Last winter two were. Their widows have asked for a bell, and there is green copper in the crags and tin in the stream, if anyone can think how to get from the one to the other.</source>
        <translation>Cuando la niebla cubre estos montes, un minero puede perderse a un tiro de piedra de su puerta. El invierno pasado se perdieron dos. Sus viudas han pedido una campana, y hay cobre verde en los riscos y estaño en el arroyo, si a alguien se le ocurre cómo pasar de lo uno a lo otro.</translation>
    </message>
    <message>
        <source>Cast two bells within eight years. Bronze takes copper, tin and charcoal, and the foundry takes townsfolk to work it. The guide shows what each thing is made of.</source>
        <translation>Funde dos campanas en ocho años. El bronce lleva cobre, estaño y carbón vegetal, y en la fundición solo trabajan ciudadanos. La guía muestra de qué se hace cada cosa.</translation>
    </message>
    <message>
        <source>It is a little flat, and it carries for miles. On thick evenings somebody stays by the rope until the last of the miners is in.</source>
        <translation>Desafina un poco, y se oye a leguas. En las tardes cerradas alguien se queda junto a la cuerda hasta que vuelve el último minero.</translation>
    </message>
    <message>
        <source>The ore lies in heaps, and the mould has cracked in the frost. In the fog they still shout, and listen.</source>
        <translation>El mineral sigue amontonado, y el molde se ha rajado con la helada. En la niebla todavía gritan, y escuchan.</translation>
    </message>
    <message>
        <source>Bronze smelted</source>
        <translation>Bronce fundido</translation>
    </message>
    <message>
        <source>Bells cast</source>
        <translation>Campanas fundidas</translation>
    </message>
    <message>
        <source>Good neighbours</source>
        <translation>Buenos vecinos</translation>
    </message>
    <message>
        <source>The region</source>
        <translation>La comarca</translation>
    </message>
    <message>
        <source>The founders chose the place for its timber, and found out afterwards what the soil was worth. For thirty years it has been a point of pride here to need nobody. The pride is as good as ever. The fields are not.</source>
        <translation>Los fundadores eligieron el lugar por su madera, y luego supieron lo que valía la tierra. Desde hace treinta años, aquí es un orgullo no necesitar a nadie. El orgullo sigue tan sano como siempre. Los campos, no.</translation>
    </message>
    <message>
        <source>Within eight years, keep three contracts, send six barges or wagons of your own, and let no more than three people starve. Little grows here, so make what your neighbours want.</source>
        <translation>En ocho años, cumple tres contratos, envía seis barcazas o carromatos propios y no dejes que mueran de hambre más de tres personas. Aquí crece poco, así que fabrica lo que quieren tus vecinos.</translation>
    </message>
    <message>
        <source>Downriver they know your mark on a barrel, and do not trouble to open it. The old people still say that the town needs nobody, with their mouths full of other people&apos;s bread.</source>
        <translation>Río abajo conocen tu marca en un barril, y no se molestan en abrirlo. Los viejos siguen diciendo que el pueblo no necesita a nadie, con la boca llena de pan ajeno.</translation>
    </message>
    <message>
        <source>The boats go by in midstream, and do not slow. It turns out that nobody needs the town, either.</source>
        <translation>Las barcas pasan por medio del río, sin aflojar. Resulta que tampoco nadie necesita al pueblo.</translation>
    </message>
    <message>
        <source>Contracts kept</source>
        <translation>Contratos cumplidos</translation>
    </message>
    <message>
        <source>Journeys made</source>
        <translation>Viajes hechos</translation>
    </message>
    <message>
        <source>The dry year</source>
        <translation>El año seco</translation>
    </message>
    <message>
        <source>Hardships</source>
        <translation>Adversidades</translation>
    </message>
    <message>
        <source>The meadows have always been kind, and the town has never kept more than it needed. But the snow did not come this winter, and the oldest woman in the place has begun filling every jar she owns. She will not say why. She says that she was six, the last time.</source>
        <translation>Las vegas siempre han sido generosas, y el pueblo nunca ha guardado más de lo necesario. Pero este invierno no nevó, y la mujer más anciana del lugar se ha puesto a llenar todas sus tinajas. No dice por qué. Dice que la última vez tenía seis años.</translation>
    </message>
    <message>
        <source>The rain comes at night, and people stand out in it with their faces up. The children will remember that there was always something to eat, and will not know why.</source>
        <translation>La lluvia llega de noche, y la gente sale a recibirla con la cara en alto. Los niños recordarán que siempre hubo qué comer, y no sabrán por qué.</translation>
    </message>
    <message>
        <source>There was a year&apos;s warning, and it was a very pleasant year.</source>
        <translation>Hubo un año de aviso, y fue un año muy agradable.</translation>
    </message>
    <message>
        <source>Hardships come through</source>
        <translation>Adversidades superadas</translation>
    </message>
    <message>
        <source>The empty chair</source>
        <translation>La silla vacía</translation>
    </message>
    <message>
        <source>Dilemmas and customs</source>
        <translation>Dilemas y costumbres</translation>
    </message>
    <message>
        <source>For forty years the old reeve settled everything, mostly by looking at people. Now she is buried, and every quarrel that she sat on has come up like a thistle. They have put you in her chair. It is still the shape of her.</source>
        <translation>Durante cuarenta años, la vieja alcaldesa lo resolvió todo, casi siempre con una mirada. Ahora está enterrada, y cada riña que acalló ha brotado como un cardo. Te han sentado en su silla. Aún tiene su forma.</translation>
    </message>
    <message>
        <source>Within five years, settle eight matters, choose a charter and hold four festivals, and end with a happy town. The forecast can try each answer before you give it.</source>
        <translation>En cinco años, resuelve ocho asuntos, elige un fuero, celebra cuatro fiestas y acaba con un pueblo feliz. La previsión puede probar cada respuesta antes de que la des.</translation>
    </message>
    <message>
        <source>Not everyone thinks that you were right, but they all came to the dance. Somebody has had the chair mended, and it fits.</source>
        <translation>No todos creen que tuvieras razón, pero todos vinieron al baile. Alguien ha mandado arreglar la silla, y te queda bien.</translation>
    </message>
    <message>
        <source>People have stopped bringing their troubles to the hall. It is not because they have none.</source>
        <translation>La gente ya no lleva sus problemas al ayuntamiento. No es porque no los tenga.</translation>
    </message>
    <message>
        <source>Matters settled</source>
        <translation>Asuntos resueltos</translation>
    </message>
    <message>
        <source>Charters chosen</source>
        <translation>Fueros elegidos</translation>
    </message>
    <message>
        <source>Festivals held</source>
        <translation>Fiestas celebradas</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Felicidad</translation>
    </message>
    <message>
        <source>When the first families were lost on the long road, a fire on a far hill brought them in, and they never learnt who lit it. They swore that one day they would light one of their own. The last who swore it died in the spring, asking how the work was getting on.</source>
        <translation>Cuando las primeras familias se perdieron en el largo camino, las guio un fuego en una colina lejana, y nunca supieron quién lo encendió. Juraron que un día encenderían el suyo. La última que lo juró murió en primavera, preguntando cómo iba la obra.</translation>
    </message>
    <message>
        <source>A tower of light, and the work of a generation. Anyone may begin it; only a town with burghers can finish it.</source>
        <translation>Una torre de luz, obra de una generación. Cualquiera puede empezarla; solo un pueblo con burgueses puede terminarla.</translation>
    </message>
    <message>
        <source>The beacon is lit</source>
        <translation>El faro está encendido</translation>
    </message>
    <message>
        <source>Tonight a bargeman three valleys off will look up, and know where he is. Nobody who comes this way need be lost again, as the first families once were.</source>
        <translation>Esta noche, a tres valles de aquí, un barquero alzará la vista y sabrá dónde está. Nadie que pase por aquí volverá a perderse, como se perdieron las primeras familias.</translation>
    </message>
    <message>
        <source>The platform</source>
        <translation>El basamento</translation>
    </message>
    <message>
        <source>Rough stone, rammed level. It is the first thing here that was not built for this winter.</source>
        <translation>Piedra tosca, bien apisonada. Es lo primero que aquí no se construye para este invierno.</translation>
    </message>
    <message>
        <source>The keep</source>
        <translation>El torreón</translation>
    </message>
    <message>
        <source>Walls as thick as a cart is long. A watch on top sees smoke before anyone smells it.</source>
        <translation>Muros tan gruesos como largo es un carro. Desde arriba, un vigía ve el humo antes de que nadie lo huela.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>The shaft</source>
        <translation>El fuste</translation>
    </message>
    <message>
        <source>Brick, hoisted by the basket. Boats begin to steer by it.</source>
        <translation>Ladrillo, izado por cestos. Las barcas empiezan a guiarse por él.</translation>
    </message>
    <message>
        <source>Households of townsfolk or higher</source>
        <translation>Hogares de ciudadanos o superiores</translation>
    </message>
    <message>
        <source>The gallery</source>
        <translation>La galería</translation>
    </message>
    <message>
        <source>A crown of cut stone, from which the whole valley can be seen.</source>
        <translation>Una corona de sillería, desde la que se ve todo el valle.</translation>
    </message>
    <message>
        <source>The lantern</source>
        <translation>La linterna</translation>
    </message>
    <message>
        <source>A room of glass and bronze, and the fire within it.</source>
        <translation>Una sala de vidrio y bronce, y el fuego dentro.</translation>
    </message>
    <message>
        <source>Households of burghers</source>
        <translation>Hogares de burgueses</translation>
    </message>
    <message>
        <source>Minster</source>
        <translation>Catedral</translation>
    </message>
    <message>
        <source>A church for people not yet born. It lifts the spirits of the whole town, and draws pilgrims who stay.</source>
        <translation>Una iglesia para quienes aún no han nacido. Levanta el ánimo de todo el pueblo y atrae peregrinos que se quedan.</translation>
    </message>
    <message>
        <source>The bells are rung</source>
        <translation>Repican las campanas</translation>
    </message>
    <message>
        <source>The sound goes out over the fields, and people put down their tools to listen. Those who dug the crypt knew that they would lie in it before this day, and they dug it well.</source>
        <translation>El sonido se extiende por los campos, y la gente deja las herramientas para escuchar. Quienes cavaron la cripta sabían que yacerían en ella antes de este día, y la cavaron bien.</translation>
    </message>
    <message>
        <source>The crypt</source>
        <translation>La cripta</translation>
    </message>
    <message>
        <source>Low vaults in the dark, to carry all the rest.</source>
        <translation>Bóvedas bajas en la oscuridad, que sostendrán todo lo demás.</translation>
    </message>
    <message>
        <source>The choir</source>
        <translation>El coro</translation>
    </message>
    <message>
        <source>The far end is roofed first, so that there can be singing while the work goes on.</source>
        <translation>Primero se techa el fondo, para poder cantar mientras sigue la obra.</translation>
    </message>
    <message>
        <source>Chapels</source>
        <translation>Capillas</translation>
    </message>
    <message>
        <source>The nave</source>
        <translation>La nave</translation>
    </message>
    <message>
        <source>Room for the whole town under one roof, with buttresses to hold it up.</source>
        <translation>Sitio para todo el pueblo bajo un solo techo, con contrafuertes que lo sostienen.</translation>
    </message>
    <message>
        <source>The towers</source>
        <translation>Las torres</translation>
    </message>
    <message>
        <source>Two towers and a round window of coloured glass. Pilgrims come to see it.</source>
        <translation>Dos torres y un rosetón de vidrio de colores. Vienen peregrinos a verlo.</translation>
    </message>
    <message>
        <source>The spires and bells</source>
        <translation>Agujas y campanas</translation>
    </message>
    <message>
        <source>Bells for the towers, silver for the altar, and vestments for the day.</source>
        <translation>Campanas para las torres, plata para el altar y vestiduras para el gran día.</translation>
    </message>
    <message>
        <source>Great bridge</source>
        <translation>Gran puente</translation>
    </message>
    <message>
        <source>Stone arches from bank to bank. It opens the far side of the river, and brings the overland road through the town.</source>
        <translation>Arcos de piedra de orilla a orilla. Abre el otro lado del río y hace pasar el camino real por el pueblo.</translation>
    </message>
    <message>
        <source>The bridge is opened</source>
        <translation>Se abre el puente</translation>
    </message>
    <message>
        <source>The first wagon rolls over at noon, with children running behind. The river was the edge of the world once. Now it is only something to look down at, on the way to somewhere else.</source>
        <translation>El primer carromato cruza a mediodía, con los niños corriendo detrás. El río fue una vez el borde del mundo. Ahora solo es algo que se mira desde arriba, camino de otra parte.</translation>
    </message>
    <message>
        <source>The cofferdams</source>
        <translation>Las ataguías</translation>
    </message>
    <message>
        <source>Rings of piles, packed with clay and bailed dry, so that masons can stand on the river&apos;s bed.</source>
        <translation>Cercos de pilotes, rellenos de arcilla y achicados, para que los canteros pisen el lecho del río.</translation>
    </message>
    <message>
        <source>The piers</source>
        <translation>Los pilares</translation>
    </message>
    <message>
        <source>Stone feet in the current, with a timber footway over them. From now on people can cross.</source>
        <translation>Pies de piedra en la corriente, con una pasarela de madera encima. Desde ahora se puede cruzar.</translation>
    </message>
    <message>
        <source>The arches</source>
        <translation>Los arcos</translation>
    </message>
    <message>
        <source>Each is built on a frame of timber, and nobody breathes when the frame is knocked away. Wagons can cross.</source>
        <translation>Cada uno se levanta sobre una cimbra, y nadie respira cuando la retiran. Ya pueden cruzar los carromatos.</translation>
    </message>
    <message>
        <source>The gates</source>
        <translation>Las puertas</translation>
    </message>
    <message>
        <source>A tower at either end, where the carriers pay their toll.</source>
        <translation>Una torre en cada extremo, donde los arrieros pagan el pontazgo.</translation>
    </message>
    <message>
        <source>The lamps and the chapel</source>
        <translation>Faroles y capilla</translation>
    </message>
    <message>
        <source>Lamps along the parapets, a chapel on the middle pier, and wagons for the first carriers.</source>
        <translation>Faroles en los pretiles, una capilla sobre el pilar central y carromatos para los primeros arrieros.</translation>
    </message>
    <message>
        <source>College</source>
        <translation>Colegio mayor</translation>
    </message>
    <message>
        <source>A house for everything that the town has learnt. Children learn more, trades are mastered sooner, and fewer fall ill.</source>
        <translation>Una casa para todo lo que el pueblo ha aprendido. Los niños aprenden más, los oficios se dominan antes y enferma menos gente.</translation>
    </message>
    <message>
        <source>The college opens its doors</source>
        <translation>El colegio abre sus puertas</translation>
    </message>
    <message>
        <source>The first families carried all they knew in their heads, and much of it died with them. From today, what anyone here finds out will be kept.</source>
        <translation>Las primeras familias llevaban en la cabeza cuanto sabían, y mucho murió con ellas. Desde hoy, lo que alguien descubra aquí quedará guardado.</translation>
    </message>
    <message>
        <source>The cloister</source>
        <translation>El claustro</translation>
    </message>
    <message>
        <source>A covered walk round a lawn, for arguing in the rain.</source>
        <translation>Un paseo cubierto en torno a un césped, para discutir cuando llueve.</translation>
    </message>
    <message>
        <source>The hall</source>
        <translation>El gran salón</translation>
    </message>
    <message>
        <source>Masters of every trade dine at one table, and each hears how the others go about things.</source>
        <translation>Los maestros de todos los oficios comen a una mesa, y cada uno oye cómo trabajan los demás.</translation>
    </message>
    <message>
        <source>Adults who went to school</source>
        <translation>Adultos que fueron a la escuela</translation>
    </message>
    <message>
        <source>The lodgings</source>
        <translation>Los aposentos</translation>
    </message>
    <message>
        <source>Rooms for scholars from other valleys, and a gate to lock them in at night.</source>
        <translation>Cuartos para estudiosos de otros valles, y un portón para encerrarlos de noche.</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>La biblioteca</translation>
    </message>
    <message>
        <source>Tall windows, and every book chained to its desk. The physicians read there.</source>
        <translation>Ventanas altas, y cada libro encadenado a su atril. Allí leen los médicos.</translation>
    </message>
    <message>
        <source>The dome</source>
        <translation>La cúpula</translation>
    </message>
    <message>
        <source>A dome to watch the stars from, and gowns for the first doctors.</source>
        <translation>Una cúpula para observar las estrellas, y togas para los primeros doctores.</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Calma</translation>
    </message>
    <message>
        <source>No hardships come, buildings do not wear, and nobody leaves.</source>
        <translation>No hay adversidades, los edificios no se desgastan y nadie se marcha.</translation>
    </message>
    <message>
        <source>A hardship every four or five years, each with its omen. Buildings wear.</source>
        <translation>Una adversidad cada cuatro o cinco años, cada una con su presagio. Los edificios se desgastan.</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>Severa</translation>
    </message>
    <message>
        <source>Hardships come sooner, more often and far harder. Many towns do not last.</source>
        <translation>Las adversidades llegan antes, más a menudo y con mucha más fuerza. Muchos pueblos no resisten.</translation>
    </message>
    <message>
        <source>Hard winters</source>
        <translation>Inviernos duros</translation>
    </message>
    <message>
        <source>Two winters of deep frost, with a poor summer between them.</source>
        <translation>Dos inviernos de grandes heladas, con un mal verano entre ambos.</translation>
    </message>
    <message>
        <source>The geese have not stayed to nest, and the old people shake their heads: hard winters are coming.</source>
        <translation>Los gansos no se han quedado a anidar, y los viejos menean la cabeza: vienen inviernos duros.</translation>
    </message>
    <message>
        <source>The frost has come early, and it bites to the bone. Next winter will be no kinder.</source>
        <translation>La helada ha llegado pronto y cala hasta los huesos. El próximo invierno no será más benigno.</translation>
    </message>
    <message>
        <source>Lay in far more fuel than usual, and see that everyone has a coat and a sound roof.</source>
        <translation>Guarda mucho más combustible de lo habitual, y procura que todos tengan abrigo y buen techo.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Sequía</translation>
    </message>
    <message>
        <source>A summer without rain. Crops wither, the river sinks below the wheels, and thatch burns like tinder.</source>
        <translation>Un verano sin lluvia. Los cultivos se agostan, el río no llega a las ruedas y la paja arde como yesca.</translation>
    </message>
    <message>
        <source>The springs on the hill have begun to fail, and the river is low for the season: a drought is coming.</source>
        <translation>Las fuentes del monte empiezan a secarse y el río va bajo para la época: viene una sequía.</translation>
    </message>
    <message>
        <source>No rain falls. The fields crack, the wheels stand still, and one spark could take a street.</source>
        <translation>No llueve. Los campos se agrietan, las ruedas se paran y una chispa podría llevarse una calle.</translation>
    </message>
    <message>
        <source>Store food for a lost harvest. Cisterns keep the fields alive, and a fire watch guards the thatch.</source>
        <translation>Guarda comida para una cosecha perdida. Los aljibes salvan los campos, y una atalaya de incendios vigila los tejados.</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Riada</translation>
    </message>
    <message>
        <source>The river takes the low ground, with the crops, stores and homes that are on it.</source>
        <translation>El río se lleva el terreno bajo, con sus cultivos, almacenes y casas.</translation>
    </message>
    <message>
        <source>The herons are nesting high, and the hills are sodden: the river will break its banks.</source>
        <translation>Las garzas anidan alto y los montes están empapados: el río se va a desbordar.</translation>
    </message>
    <message>
        <source>The river has broken its banks, and the low ground is under water.</source>
        <translation>El río se ha desbordado, y el terreno bajo está inundado.</translation>
    </message>
    <message>
        <source>Build a dyke on the bank beside whatever lies low, and keep the stores on high ground.</source>
        <translation>Construye un dique en la orilla junto a lo que esté bajo, y ten los almacenes en alto.</translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation>Epidemia</translation>
    </message>
    <message>
        <source>A fever that comes up the river with trade, and runs through crowded streets.</source>
        <translation>Una fiebre que sube por el río con el comercio y recorre las calles atestadas.</translation>
    </message>
    <message>
        <source>Boatmen tell of a fever in the towns downstream. It is coming up the river.</source>
        <translation>Los barqueros hablan de una fiebre en los pueblos río abajo. Viene subiendo.</translation>
    </message>
    <message>
        <source>The fever is here. It follows the dock and the market, and thrives where homes stand close.</source>
        <translation>La fiebre ha llegado. Sigue al muelle y al mercado, y medra donde las casas se apiñan.</translation>
    </message>
    <message>
        <source>A pest house with its healers keeps the sick apart, and herbs shorten the fever.</source>
        <translation>Un lazareto con sanadores aísla a los enfermos, y las hierbas acortan la fiebre.</translation>
    </message>
    <message>
        <source>Failed harvest</source>
        <translation>Mala cosecha</translation>
    </message>
    <message>
        <source>Rust takes the crops of the whole region. The markets close, and the hungry take to the roads.</source>
        <translation>La roya se lleva las cosechas de toda la comarca. Los mercados cierran y los hambrientos salen a los caminos.</translation>
    </message>
    <message>
        <source>There is rust in the seed corn all down the valley: the next harvest will fail, here and everywhere.</source>
        <translation>Hay roya en la simiente de todo el valle: la próxima cosecha se perderá, aquí y en todas partes.</translation>
    </message>
    <message>
        <source>The crops are rotting as they stand. The markets have closed, and the hungry are on the roads.</source>
        <translation>Las cosechas se pudren en pie. Los mercados han cerrado y los hambrientos andan por los caminos.</translation>
    </message>
    <message>
        <source>Store a year&apos;s food, and more if you mean to take in refugees. Nothing can be bought.</source>
        <translation>Guarda comida para un año, y más si piensas acoger refugiados. No se podrá comprar nada.</translation>
    </message>
    <message>
        <source>Vermin</source>
        <translation>Plaga de ratas</translation>
    </message>
    <message>
        <source>A plague of rats, which breed fastest in the fullest stores.</source>
        <translation>Una plaga de ratas, que crían más deprisa en los almacenes más llenos.</translation>
    </message>
    <message>
        <source>Rats have been seen by daylight, and the owls cannot keep up: they will be in the stores by harvest.</source>
        <translation>Se ven ratas a plena luz y las lechuzas no dan abasto: para la cosecha estarán en los almacenes.</translation>
    </message>
    <message>
        <source>The stores are alive with rats. The fuller a store, the faster they breed.</source>
        <translation>Los almacenes hierven de ratas. Cuanto más lleno el almacén, más deprisa crían.</translation>
    </message>
    <message>
        <source>A rat catcher near each store that holds food saves most of it.</source>
        <translation>Un cazarratas cerca de cada almacén de comida salva casi toda.</translation>
    </message>
    <message>
        <source>Lending a hand</source>
        <translation>Echando una mano</translation>
    </message>
    <message>
        <source>Spinning at home</source>
        <translation>Hilando en casa</translation>
    </message>
    <message>
        <source>Lend a hand</source>
        <translation>Echar una mano</translation>
    </message>
    <message>
        <source>Home craft</source>
        <translation>Labor en casa</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Campamento</translation>
    </message>
    <message>
        <source>A few families and a cart.</source>
        <translation>Unas pocas familias y un carro.</translation>
    </message>
    <message>
        <source>People have begun to think of staying, and to want more than food and fire.</source>
        <translation>La gente piensa ya en quedarse, y quiere algo más que comida y lumbre.</translation>
    </message>
    <message>
        <source>A place with a name on the river, and trades of its own.</source>
        <translation>Un lugar con nombre en el río, y con oficios propios.</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Renombre</translation>
    </message>
    <message>
        <source>The valley comes here to buy, to sell and to be seen.</source>
        <translation>El valle viene aquí a comprar, a vender y a dejarse ver.</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>People who have never seen it know its name.</source>
        <translation>Hasta quien nunca la ha visto conoce su nombre.</translation>
    </message>
    <message>
        <source>The harvest is in</source>
        <translation>La cosecha está recogida</translation>
    </message>
    <message>
        <source>Last year&apos;s food is running out</source>
        <translation>Se acaba la comida del año pasado</translation>
    </message>
    <message>
        <source>Shearing time</source>
        <translation>Época de esquileo</translation>
    </message>
    <message>
        <source>The building season</source>
        <translation>Temporada de obras</translation>
    </message>
    <message>
        <source>The herds are thinned for winter</source>
        <translation>Es la matanza antes del invierno</translation>
    </message>
    <message>
        <source>Cold weather and long nights</source>
        <translation>Frío y noches largas</translation>
    </message>
    <message>
        <source>No ships put to sea in winter</source>
        <translation>En invierno no zarpa ningún barco</translation>
    </message>
    <message>
        <source>The harvest has failed</source>
        <translation>La cosecha se ha perdido</translation>
    </message>
    <message>
        <source>They have no food to spare, and pay well for it.</source>
        <translation>No les sobra comida, y la pagan bien.</translation>
    </message>
    <message>
        <source>The barns are overflowing</source>
        <translation>Los graneros rebosan</translation>
    </message>
    <message>
        <source>Food is cheap there.</source>
        <translation>Allí la comida es barata.</translation>
    </message>
    <message>
        <source>The gates are shut against the plague</source>
        <translation>Las puertas están cerradas por la peste</translation>
    </message>
    <message>
        <source>Nobody may trade there until it has passed.</source>
        <translation>Nadie puede comerciar allí hasta que pase.</translation>
    </message>
    <message>
        <source>Robbers are on the way there</source>
        <translation>Hay bandoleros en el camino</translation>
    </message>
    <message>
        <source>A convoy is far likelier to be lost.</source>
        <translation>Es mucho más fácil perder un convoy.</translation>
    </message>
    <message>
        <source>A great fire has burnt their streets</source>
        <translation>Un gran incendio ha arrasado sus calles</translation>
    </message>
    <message>
        <source>They need all that it takes to build, and have none of it to spare.</source>
        <translation>Necesitan todo lo que sirve para construir, y no les sobra nada.</translation>
    </message>
    <message>
        <source>Murrain has taken their herds</source>
        <translation>La peste del ganado se ha llevado sus rebaños</translation>
    </message>
    <message>
        <source>Meat, wool and hides are dear, and they have none to spare.</source>
        <translation>La carne, la lana y las pieles están caras, y no les sobran.</translation>
    </message>
    <message>
        <source>Their woodpiles are empty</source>
        <translation>Sus leñeras están vacías</translation>
    </message>
    <message>
        <source>Fuel and coats are dear, and they have none to spare.</source>
        <translation>El combustible y los abrigos están caros, y no les sobran.</translation>
    </message>
    <message>
        <source>A great fair is being held</source>
        <translation>Se celebra una gran feria</translation>
    </message>
    <message>
        <source>Fine wares and drink fetch more while it lasts.</source>
        <translation>Los géneros finos y la bebida se pagan mejor mientras dure.</translation>
    </message>
    <message>
        <source>Rivals are underselling the town</source>
        <translation>Unos rivales venden más barato que el pueblo</translation>
    </message>
    <message>
        <source>Craftsmen&apos;s wares fetch little there.</source>
        <translation>Allí se paga poco por la artesanía.</translation>
    </message>
    <message>
        <source>A commission</source>
        <translation>Un encargo</translation>
    </message>
    <message>
        <source>They are short, and will pay in full.</source>
        <translation>Les falta, y pagarán todo su valor.</translation>
    </message>
    <message>
        <source>A hurried commission</source>
        <translation>Un encargo urgente</translation>
    </message>
    <message>
        <source>Another supplier has let them down, and they will not forget who helps.</source>
        <translation>Otro proveedor les ha fallado, y no olvidarán a quien les ayude.</translation>
    </message>
    <message>
        <source>A great commission</source>
        <translation>Un gran encargo</translation>
    </message>
    <message>
        <source>They trust the town with more than they have asked of anyone.</source>
        <translation>Confían al pueblo más de lo que han pedido a nadie.</translation>
    </message>
    <message>
        <source>A lord&apos;s wedding</source>
        <translation>La boda de un señor</translation>
    </message>
    <message>
        <source>The whole region will see where it was made.</source>
        <translation>Toda la comarca verá dónde se hizo.</translation>
    </message>
    <message>
        <source>Food for the hungry</source>
        <translation>Comida para los hambrientos</translation>
    </message>
    <message>
        <source>They can pay only part of what it is worth.</source>
        <translation>Solo pueden pagar una parte de lo que vale.</translation>
    </message>
    <message>
        <source>Rebuilding after the fire</source>
        <translation>Reconstruir tras el incendio</translation>
    </message>
    <message>
        <source>Families are sleeping in the ashes.</source>
        <translation>Hay familias durmiendo entre las cenizas.</translation>
    </message>
    <message>
        <source>Aldmere</source>
        <translation>Alisedo</translation>
    </message>
    <message>
        <source>Fat farms on the flood plain, with more grain than barns, and hardly a tree.</source>
        <translation>Ricas granjas en la vega, con más grano que graneros y apenas un árbol.</translation>
    </message>
    <message>
        <source>St Osyth&apos;s</source>
        <translation>Santa Osita</translation>
    </message>
    <message>
        <source>An abbey with wide granges and old orchards. The brothers are fair dealers, and burn a great many candles.</source>
        <translation>Una abadía de amplias granjas y viejos huertos. Los frailes son honrados en el trato, y gastan muchísimas velas.</translation>
    </message>
    <message>
        <source>High Fold</source>
        <translation>Majada Alta</translation>
    </message>
    <message>
        <source>Shepherds and drovers on the moor road. They are slow to trust a stranger.</source>
        <translation>Pastores y arrieros en el camino del páramo. Tardan en fiarse de un forastero.</translation>
    </message>
    <message>
        <source>Greywood</source>
        <translation>Montegrís</translation>
    </message>
    <message>
        <source>Hunters, graziers and charcoal burners, in clearings up a side stream.</source>
        <translation>Cazadores, ganaderos y carboneros, en claros junto a un afluente.</translation>
    </message>
    <message>
        <source>Blackscar</source>
        <translation>Peñanegra</translation>
    </message>
    <message>
        <source>A mining camp at the head of the river. It grows nothing, and is always thirsty.</source>
        <translation>Un campamento minero en la cabecera del río. No cultiva nada, y siempre tiene sed.</translation>
    </message>
    <message>
        <source>Silverdale</source>
        <translation>Valdeplata</translation>
    </message>
    <message>
        <source>Proud smelters in a bare dale, who have burnt all their woods and like to dress well.</source>
        <translation>Orgullosos fundidores en un valle pelado, que han quemado todos sus bosques y gustan de vestir bien.</translation>
    </message>
    <message>
        <source>Kingsbridge</source>
        <translation>Puente del Rey</translation>
    </message>
    <message>
        <source>A walled town of builders and founders, hungry for ore, timber and bread.</source>
        <translation>Una villa amurallada de constructores y fundidores, ávida de mineral, madera y pan.</translation>
    </message>
    <message>
        <source>Weavers&apos; Cross</source>
        <translation>Cruz de Tejedores</translation>
    </message>
    <message>
        <source>A cloth town where two highways meet. Its looms never have enough to spin.</source>
        <translation>Una villa pañera en el cruce de dos caminos reales. A sus telares nunca les basta el hilo.</translation>
    </message>
    <message>
        <source>Saltmouth</source>
        <translation>Bocasal</translation>
    </message>
    <message>
        <source>The port where the river meets the sea. Its ships bring wine, spices and silk, and take anything well made.</source>
        <translation>El puerto donde el río llega al mar. Sus naves traen vino, especias y seda, y se llevan todo lo bien hecho.</translation>
    </message>
    <message>
        <source>The Far Isles</source>
        <translation>Ultramar</translation>
    </message>
    <message>
        <source>Sea traders who winter in the estuary. It is a long and rough way, but their holds are full of wonders.</source>
        <translation>Mercaderes del mar que invernan en el estuario. El camino es largo y duro, pero sus bodegas están llenas de maravillas.</translation>
    </message>
    <message>
        <source>Bargeman</source>
        <translation>Barquero</translation>
    </message>
    <message>
        <source>Wagoner</source>
        <translation>Carretero</translation>
    </message>
    <message>
        <source>Fitting out a convoy</source>
        <translation>Equipando un convoy</translation>
    </message>
    <message>
        <source>Fitting out</source>
        <translation>Equipamiento</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Barcaza</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>Carro</translation>
    </message>
    <message>
        <source>Stages of the great bridge</source>
        <translation>Etapas del gran puente</translation>
    </message>
    <message>
        <source>Boatyard</source>
        <translation>Astillero</translation>
    </message>
    <message>
        <source>Builds barges of planks, rope and iron, and sends them to trade with neighbours on the river.</source>
        <translation>Construye barcazas de tablones, cuerda y hierro, y las envía a comerciar con los vecinos del río.</translation>
    </message>
    <message>
        <source>Wagon yard</source>
        <translation>Cochera</translation>
    </message>
    <message>
        <source>Keeps wagons, and sends them to trade with neighbours along the roads.</source>
        <translation>Guarda carros, y los envía a comerciar con los vecinos por los caminos.</translation>
    </message>
    <message>
        <source>Settlers</source>
        <translation>Colonos</translation>
    </message>
    <message>
        <source>They will do any work, and ask only for food, fuel, a coat and a tool.</source>
        <translation>Hacen cualquier trabajo y solo piden comida, combustible, un abrigo y un útil.</translation>
    </message>
    <message>
        <source>Villagers</source>
        <translation>Aldeanos</translation>
    </message>
    <message>
        <source>They take up the skilled trades.</source>
        <translation>Ejercen los oficios cualificados.</translation>
    </message>
    <message>
        <source>Townsfolk</source>
        <translation>Ciudadanos</translation>
    </message>
    <message>
        <source>Masters of the finest trades, who live in tall houses and shun rough work.</source>
        <translation>Maestros de los oficios más finos, que viven en casas altas y rehúyen el trabajo rudo.</translation>
    </message>
    <message>
        <source>Burghers</source>
        <translation>Burgueses</translation>
    </message>
    <message>
        <source>They bring renown and better terms of trade, and see the great works to their end.</source>
        <translation>Traen renombre y mejores precios, y llevan a término las grandes obras.</translation>
    </message>
    <message>
        <source>Nobody may go hungry. Put more people to gathering or farming.</source>
        <translation>Nadie debe pasar hambre. Pon más gente a recolectar o a cultivar.</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Combustible</translation>
    </message>
    <message>
        <source>The hearth must not go cold. A woodcutter splits logs into firewood.</source>
        <translation>El fuego no debe apagarse. Un leñador parte los troncos en leña.</translation>
    </message>
    <message>
        <source>Coats</source>
        <translation>Abrigos</translation>
    </message>
    <message>
        <source>Most of the adults must have one. A tailor makes them.</source>
        <translation>La mayoría de los adultos debe tener uno. Los hace un sastre.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Útiles</translation>
    </message>
    <message>
        <source>Most of the adults must have one. A smithy makes them.</source>
        <translation>La mayoría de los adultos debe tener una. Las hace una herrería.</translation>
    </message>
    <message>
        <source>A varied diet</source>
        <translation>Una dieta variada</translation>
    </message>
    <message>
        <source>They must eat three of the four groups: grain, vegetables, fruit and protein.</source>
        <translation>Deben comer de tres de los cuatro grupos: cereales, verduras, fruta y proteínas.</translation>
    </message>
    <message>
        <source>Pottery</source>
        <translation>Cerámica</translation>
    </message>
    <message>
        <source>Linen</source>
        <translation>Lienzo</translation>
    </message>
    <message>
        <source>A well</source>
        <translation>Un pozo</translation>
    </message>
    <message>
        <source>A chapel</source>
        <translation>Una capilla</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Muebles</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Velas</translation>
    </message>
    <message>
        <source>Soap</source>
        <translation>Jabón</translation>
    </message>
    <message>
        <source>Ale or cheese</source>
        <translation>Cerveza o queso</translation>
    </message>
    <message>
        <source>A market</source>
        <translation>Un mercado</translation>
    </message>
    <message>
        <source>A school</source>
        <translation>Una escuela</translation>
    </message>
    <message>
        <source>Pleasant surroundings</source>
        <translation>Un entorno agradable</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Vidrio</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Libros</translation>
    </message>
    <message>
        <source>Fine clothes</source>
        <translation>Ropa fina</translation>
    </message>
    <message>
        <source>A luxury from abroad</source>
        <translation>Un lujo de fuera</translation>
    </message>
    <message>
        <source>A square</source>
        <translation>Una plaza</translation>
    </message>
    <message>
        <source>A playhouse</source>
        <translation>Un teatro</translation>
    </message>
    <message>
        <source>Gabled house</source>
        <translation>Casa con hastial</translation>
    </message>
    <message>
        <source>A home of villagers. A family rebuilds its own as one when it rises.</source>
        <translation>Un hogar de aldeanos. La familia que asciende reconstruye así el suyo.</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Casa urbana</translation>
    </message>
    <message>
        <source>A tall home of townsfolk, with room for three generations.</source>
        <translation>Una casa alta de ciudadanos, con sitio para tres generaciones.</translation>
    </message>
    <message>
        <source>Mansion</source>
        <translation>Mansión</translation>
    </message>
    <message>
        <source>A home of burghers, with glass in every window.</source>
        <translation>Un hogar de burgueses, con vidrio en cada ventana.</translation>
    </message>
    <message>
        <source>Open Fields</source>
        <translation>Campos abiertos</translation>
    </message>
    <message>
        <source>Everyone turns out for the harvest, and the workshops stand empty.</source>
        <translation>Todos salen a la cosecha y los talleres quedan vacíos.</translation>
    </message>
    <message>
        <source>Forest Law</source>
        <translation>Fuero del bosque</translation>
    </message>
    <message>
        <source>The woods are kept for those who live by them, and the plough keeps its distance.</source>
        <translation>El bosque es de quienes viven de él, y el arado se mantiene lejos.</translation>
    </message>
    <message>
        <source>Free Miners</source>
        <translation>Mineros libres</translation>
    </message>
    <message>
        <source>Anyone may dig anywhere, even in a neighbour&apos;s barley.</source>
        <translation>Cualquiera puede cavar donde sea, hasta en la cebada del vecino.</translation>
    </message>
    <message>
        <source>A Wheel in Every House</source>
        <translation>Una rueca en cada casa</translation>
    </message>
    <message>
        <source>Children spin as soon as they can stand, and learn little else.</source>
        <translation>Los niños hilan en cuanto se tienen en pie, y aprenden poco más.</translation>
    </message>
    <message>
        <source>Sanctuary</source>
        <translation>Derecho de asilo</translation>
    </message>
    <message>
        <source>Whoever stays a year and a day is free, and nobody asks what they ran from.</source>
        <translation>Quien se queda un año y un día es libre, y nadie pregunta de qué huía.</translation>
    </message>
    <message>
        <source>River Right</source>
        <translation>Derecho de río</translation>
    </message>
    <message>
        <source>The water is yours from bank to bank. So is the damp.</source>
        <translation>El agua es vuestra de orilla a orilla. La humedad también.</translation>
    </message>
    <message>
        <source>Tithe Barn</source>
        <translation>Granero del diezmo</translation>
    </message>
    <message>
        <source>A tenth of everything is locked away against a bad year, and merchants find little to buy.</source>
        <translation>Un diezmo de todo se guarda para los años malos, y los mercaderes hallan poco que comprar.</translation>
    </message>
    <message>
        <source>Enclosure</source>
        <translation>Cercamiento</translation>
    </message>
    <message>
        <source>The commons are hedged for sheep and cattle. Those who gleaned there do not forget it.</source>
        <translation>Se cercan los comunales para ovejas y vacas. Quienes espigaban allí no lo olvidan.</translation>
    </message>
    <message>
        <source>Weekly Market</source>
        <translation>Mercado semanal</translation>
    </message>
    <message>
        <source>Every Thursday the world comes to your door, and brings its coughs.</source>
        <translation>Cada jueves el mundo llega a vuestra puerta, y trae sus toses.</translation>
    </message>
    <message>
        <source>Stannary Court</source>
        <translation>Tribunal de minas</translation>
    </message>
    <message>
        <source>Miners answer to their own court, and it finds for them in the matter of smoke.</source>
        <translation>Los mineros tienen su propio tribunal, que les da la razón en lo del humo.</translation>
    </message>
    <message>
        <source>Kiln Right</source>
        <translation>Derecho de horno</translation>
    </message>
    <message>
        <source>The kilns may burn day and night, and do.</source>
        <translation>Los hornos pueden arder día y noche, y lo hacen.</translation>
    </message>
    <message>
        <source>Indentures</source>
        <translation>Cartas de aprendizaje</translation>
    </message>
    <message>
        <source>Seven years under a master, and no marrying until they are served.</source>
        <translation>Siete años con un maestro, y nada de casarse hasta cumplirlos.</translation>
    </message>
    <message>
        <source>Cloth Staple</source>
        <translation>Lonja de paños</translation>
    </message>
    <message>
        <source>All the cloth of the north must be sealed here. Nobody wants to be a ploughman any more.</source>
        <translation>Todo el paño del norte debe sellarse aquí. Ya nadie quiere ser labrador.</translation>
    </message>
    <message>
        <source>Corn Law</source>
        <translation>Ley del grano</translation>
    </message>
    <message>
        <source>The town eats what the valley grows, and all else is taxed at the gate.</source>
        <translation>La villa come lo que da el valle, y lo demás paga en la puerta.</translation>
    </message>
    <message>
        <source>Assay Office</source>
        <translation>Casa del contraste</translation>
    </message>
    <message>
        <source>Your mark on metal is trusted everywhere. The best hands all go to the furnaces.</source>
        <translation>Vuestra marca en el metal vale en todas partes. Las mejores manos van todas a los hornos.</translation>
    </message>
    <message>
        <source>Free Port</source>
        <translation>Puerto franco</translation>
    </message>
    <message>
        <source>No tolls, no questions, and no end of things to want.</source>
        <translation>Sin peajes, sin preguntas y sin fin de cosas que desear.</translation>
    </message>
    <message>
        <source>Building Ordinance</source>
        <translation>Ordenanza de obras</translation>
    </message>
    <message>
        <source>No thatch, no jetties, and an inspector for every wall.</source>
        <translation>Ni paja, ni voladizos, y un veedor para cada muro.</translation>
    </message>
    <message>
        <source>Grammar School</source>
        <translation>Escuela de gramática</translation>
    </message>
    <message>
        <source>Every child learns Latin, and thinks the less of a spade for it.</source>
        <translation>Todo niño aprende latín, y por eso estima menos la azada.</translation>
    </message>
    <message>
        <source>Free City</source>
        <translation>Ciudad libre</translation>
    </message>
    <message>
        <source>You answer to nobody, and nobody owes you a fair price.</source>
        <translation>No respondéis ante nadie, y nadie os debe un precio justo.</translation>
    </message>
    <message>
        <source>Royal Seat</source>
        <translation>Sede real</translation>
    </message>
    <message>
        <source>The court winters here, and the court must be fed.</source>
        <translation>La corte inverna aquí, y a la corte hay que darle de comer.</translation>
    </message>
    <message>
        <source>The River League</source>
        <translation>La Liga del Río</translation>
    </message>
    <message>
        <source>A seat among the trading cities, and a share in their dues.</source>
        <translation>Un asiento entre las ciudades mercantes, y una parte de sus cargas.</translation>
    </message>
    <message>
        <source>Masons&apos; Lodge</source>
        <translation>Logia de canteros</translation>
    </message>
    <message>
        <source>The great works come first, and the roofs of ordinary people wait.</source>
        <translation>Primero las grandes obras, y los tejados de la gente esperan.</translation>
    </message>
    <message>
        <source>The City&apos;s Acres</source>
        <translation>El alfoz</translation>
    </message>
    <message>
        <source>No house may stand where corn could, so the streets grow narrow and dark.</source>
        <translation>Ninguna casa donde pueda crecer trigo, así que las calles se hacen estrechas y oscuras.</translation>
    </message>
    <message>
        <source>Poor Law</source>
        <translation>Ley de pobres</translation>
    </message>
    <message>
        <source>Nobody is left to lie sick in a doorway, and everybody pays for it.</source>
        <translation>Nadie yace enfermo en un portal, y todos lo pagan.</translation>
    </message>
    <message>
        <source>Rations</source>
        <translation>Raciones</translation>
    </message>
    <message>
        <source>Working hours</source>
        <translation>Jornada</translation>
    </message>
    <message>
        <source>Rest days</source>
        <translation>Días de descanso</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>La puerta</translation>
    </message>
    <message>
        <source>Hearths</source>
        <translation>Las lumbres</translation>
    </message>
    <message>
        <source>Short rations</source>
        <translation>Raciones cortas</translation>
    </message>
    <message>
        <source>The stores last longer, and everyone feels it.</source>
        <translation>Las reservas duran más, y todos lo notan.</translation>
    </message>
    <message>
        <source>Fair rations</source>
        <translation>Raciones justas</translation>
    </message>
    <message>
        <source>Enough, and no more.</source>
        <translation>Lo justo, y nada más.</translation>
    </message>
    <message>
        <source>Full tables</source>
        <translation>Mesas llenas</translation>
    </message>
    <message>
        <source>Second helpings for all.</source>
        <translation>Todos repiten.</translation>
    </message>
    <message>
        <source>Short days</source>
        <translation>Jornada corta</translation>
    </message>
    <message>
        <source>Home before the light goes.</source>
        <translation>En casa antes de que anochezca.</translation>
    </message>
    <message>
        <source>Dawn to dusk</source>
        <translation>De sol a sol</translation>
    </message>
    <message>
        <source>As it has always been.</source>
        <translation>Como siempre ha sido.</translation>
    </message>
    <message>
        <source>By rushlight</source>
        <translation>A la luz del candil</translation>
    </message>
    <message>
        <source>Work goes on after dark, with tired hands and naked flames.</source>
        <translation>Se trabaja de noche, con manos cansadas y llama viva.</translation>
    </message>
    <message>
        <source>No rest days</source>
        <translation>Sin descanso</translation>
    </message>
    <message>
        <source>One day is like another, and the neighbours talk.</source>
        <translation>Un día es como otro, y los vecinos murmuran.</translation>
    </message>
    <message>
        <source>Sundays</source>
        <translation>Los domingos</translation>
    </message>
    <message>
        <source>One day in seven.</source>
        <translation>Un día de cada siete.</translation>
    </message>
    <message>
        <source>Saints&apos; days too</source>
        <translation>También los santos</translation>
    </message>
    <message>
        <source>There are a great many saints, and time to mend the roof.</source>
        <translation>Hay muchísimos santos, y tiempo para arreglar el tejado.</translation>
    </message>
    <message>
        <source>Shut gate</source>
        <translation>Puerta cerrada</translation>
    </message>
    <message>
        <source>Nobody comes in, and neither does what they carry.</source>
        <translation>No entra nadie, ni lo que trae consigo.</translation>
    </message>
    <message>
        <source>Watched gate</source>
        <translation>Puerta vigilada</translation>
    </message>
    <message>
        <source>Strangers are asked their business.</source>
        <translation>A los forasteros se les pregunta a qué vienen.</translation>
    </message>
    <message>
        <source>Open gate</source>
        <translation>Puerta abierta</translation>
    </message>
    <message>
        <source>Anyone may come, at any hour.</source>
        <translation>Cualquiera puede venir, a cualquier hora.</translation>
    </message>
    <message>
        <source>Banked fires</source>
        <translation>Lumbre tapada</translation>
    </message>
    <message>
        <source>One log at a time, and coats on indoors.</source>
        <translation>Un leño cada vez, y el abrigo puesto en casa.</translation>
    </message>
    <message>
        <source>Warm hearths</source>
        <translation>Lumbre viva</translation>
    </message>
    <message>
        <source>A fire whenever it is cold.</source>
        <translation>Fuego siempre que haga frío.</translation>
    </message>
    <message>
        <source>Meal under the floor</source>
        <translation>Harina bajo el suelo</translation>
    </message>
    <message>
        <source>Three sacks from the common store have turned up under %1&apos;s floor. He says that he has seen a hungry winter before, and will not see his own go through another.</source>
        <translation>Han aparecido tres sacos del almacén común bajo el suelo de %1. Dice que ya vio un invierno de hambre y que los suyos no pasarán otro.</translation>
    </message>
    <message>
        <source>Put him over the pass</source>
        <translation>Echarlo más allá del puerto</translation>
    </message>
    <message>
        <source>Pardon him, and put locks on the stores</source>
        <translation>Perdonarlo y poner cerrojos</translation>
    </message>
    <message>
        <source>Say nothing</source>
        <translation>No decir nada</translation>
    </message>
    <message>
        <source>The outcast at the ford</source>
        <translation>El desterrado en el vado</translation>
    </message>
    <message>
        <source>%1, whom you put out for stealing, stands at the ford in a good coat. He has done well in the salt trade. He would lay down a load of iron to hear it cried that he was wronged.</source>
        <translation>%1, a quien echasteis por ladrón, espera en el vado con buen abrigo. Le ha ido bien con la sal. Daría una carga de hierro por oír pregonar que se le hizo injusticia.</translation>
    </message>
    <message>
        <source>Have it cried, and take the iron</source>
        <translation>Pregonarlo y tomar el hierro</translation>
    </message>
    <message>
        <source>The judgment stands</source>
        <translation>La sentencia se mantiene</translation>
    </message>
    <message>
        <source>The boundary stone</source>
        <translation>El mojón</translation>
    </message>
    <message>
        <source>The stone between %1&apos;s kale and %2&apos;s has walked a yard in the night. Each swears that the other moved it, and their cousins have begun to carry sticks.</source>
        <translation>El mojón entre las berzas de %1 y las de %2 ha andado una vara de noche. Cada uno jura que fue el otro, y los primos ya llevan palos.</translation>
    </message>
    <message>
        <source>Build a wall that cannot walk</source>
        <translation>Levantar un muro que no ande</translation>
    </message>
    <message>
        <source>Call everyone from work to hear it out</source>
        <translation>Llamar a todos del trabajo a juzgarlo</translation>
    </message>
    <message>
        <source>Let them settle it</source>
        <translation>Que lo arreglen ellos</translation>
    </message>
    <message>
        <source>Blood at the well</source>
        <translation>Sangre en el pozo</translation>
    </message>
    <message>
        <source>It began with a boundary stone. Last night %1 broke %2&apos;s head with a bucket, and now neither house will work beside the other.</source>
        <translation>Empezó por un mojón. Anoche %1 le abrió la cabeza a %2 con un cubo, y ninguna de las dos casas quiere trabajar junto a la otra.</translation>
    </message>
    <message>
        <source>Sit both houses down to one table</source>
        <translation>Sentar a las dos casas a una mesa</translation>
    </message>
    <message>
        <source>Send %1 away</source>
        <translation>Echar a %1</translation>
    </message>
    <message>
        <source>Keep them apart, and hope</source>
        <translation>Tenerlos apartados y esperar</translation>
    </message>
    <message>
        <source>Lost on the fell</source>
        <translation>Perdido en el monte</translation>
    </message>
    <message>
        <source>%1 went up after a strayed beast, and the cloud came down behind him. That was two nights ago. Every hand is wanted below, and the tops are wide.</source>
        <translation>%1 subió tras una res perdida y la niebla bajó a su espalda. De eso hace dos noches. Abajo hacen falta todos los brazos, y las cumbres son anchas.</translation>
    </message>
    <message>
        <source>Turn out the whole valley</source>
        <translation>Sacar a todo el valle</translation>
    </message>
    <message>
        <source>Keep fires burning on the ridge</source>
        <translation>Mantener hogueras en la cresta</translation>
    </message>
    <message>
        <source>He knows the way home</source>
        <translation>Ya conoce el camino</translation>
    </message>
    <message>
        <source>A knock in the night</source>
        <translation>Llaman de noche</translation>
    </message>
    <message>
        <source>%1 opened her door to five people with sacking on their feet. Their steading was burnt. The youngest has a cough that she does not like the sound of.</source>
        <translation>%1 abrió la puerta a cinco personas con arpillera en los pies. Se les quemó la granja. El más pequeño tiene una tos que no le gusta nada.</translation>
    </message>
    <message>
        <source>Make room for them</source>
        <translation>Hacerles sitio</translation>
    </message>
    <message>
        <source>Fill their packs and point to the road</source>
        <translation>Llenarles el zurrón y señalar el camino</translation>
    </message>
    <message>
        <source>Bar the door</source>
        <translation>Atrancar la puerta</translation>
    </message>
    <message>
        <source>The seed corn</source>
        <translation>El grano de siembra</translation>
    </message>
    <message>
        <source>The bins are showing their boards. %1 has been counting what was put by for sowing, and says that it would make a great deal of porridge.</source>
        <translation>Ya se ve el fondo de las arcas. %1 ha contado lo que se guardó para sembrar y dice que daría para muchas gachas.</translation>
    </message>
    <message>
        <source>Eat the seed</source>
        <translation>Comerse la simiente</translation>
    </message>
    <message>
        <source>Go begging down the river</source>
        <translation>Ir a pedir río abajo</translation>
    </message>
    <message>
        <source>Tighten belts</source>
        <translation>Apretarse el cinturón</translation>
    </message>
    <message>
        <source>The last of the woodpile</source>
        <translation>La última leña</translation>
    </message>
    <message>
        <source>%1 is old, and has not been warm since harvest. She has been seen pulling stakes out of the fence. She is not the only one.</source>
        <translation>%1 es vieja y no entra en calor desde la cosecha. La han visto arrancar estacas de la cerca. No es la única.</translation>
    </message>
    <message>
        <source>Saw up the building timber</source>
        <translation>Serrar la madera de obra</translation>
    </message>
    <message>
        <source>Two households to every fire</source>
        <translation>Dos hogares por lumbre</translation>
    </message>
    <message>
        <source>Let them burn the fences</source>
        <translation>Que quemen las cercas</translation>
    </message>
    <message>
        <source>A match over the hill</source>
        <translation>Boda al otro lado del monte</translation>
    </message>
    <message>
        <source>%1 has been walking out with a miller&apos;s son from %3. His people will have her if she comes with a portion. She says that she is going either way.</source>
        <translation>%1 se ve con el hijo de un molinero de %3. Su gente la acepta si lleva dote. Ella dice que se va de todos modos.</translation>
    </message>
    <message>
        <source>Send her with a full cart</source>
        <translation>Mandarla con el carro lleno</translation>
    </message>
    <message>
        <source>Offer him a living here</source>
        <translation>Ofrecerle a él un porvenir aquí</translation>
    </message>
    <message>
        <source>Let her go empty-handed</source>
        <translation>Dejarla ir con las manos vacías</translation>
    </message>
    <message>
        <source>A daughter of the valley</source>
        <translation>Una hija del valle</translation>
    </message>
    <message>
        <source>%1 is mistress of the mill at %3 now, and has not forgotten the cart that you sent her with. She can do the valley one good turn before her husband&apos;s mother notices.</source>
        <translation>%1 es ya el ama del molino de %3 y no ha olvidado el carro que le disteis. Puede hacerle un favor al valle antes de que lo note su suegra.</translation>
    </message>
    <message>
        <source>Ask for grain, quietly</source>
        <translation>Pedir grano, con discreción</translation>
    </message>
    <message>
        <source>Ask for a word with their merchants, and stand the dinner</source>
        <translation>Pedir que hable a los mercaderes y pagar la cena</translation>
    </message>
    <message>
        <source>Ask for her husband&apos;s landless brothers</source>
        <translation>Pedir a los hermanos sin tierra de su marido</translation>
    </message>
    <message>
        <source>A head for figures</source>
        <translation>Cabeza para los números</translation>
    </message>
    <message>
        <source>%1 has worked out, with pebbles, how long the stores will last, and she is right. The brothers at the abbey would teach her, for her keep. Her mother wants her at home.</source>
        <translation>%1 ha calculado con guijarros cuánto durarán las reservas, y acierta. Los frailes de la abadía la enseñarían a cambio de su sustento. Su madre la quiere en casa.</translation>
    </message>
    <message>
        <source>Send her to the abbey</source>
        <translation>Enviarla a la abadía</translation>
    </message>
    <message>
        <source>Spare someone to teach her here</source>
        <translation>Apartar a alguien que la enseñe aquí</translation>
    </message>
    <message>
        <source>There is wool to card</source>
        <translation>Hay lana que cardar</translation>
    </message>
    <message>
        <source>Home with ink on her fingers</source>
        <translation>De vuelta con tinta en los dedos</translation>
    </message>
    <message>
        <source>%1 is back from the abbey, with a box of books and opinions about everything. She has time to put one thing right, and people will not thank her for it.</source>
        <translation>%1 ha vuelto de la abadía con un cajón de libros y opiniones sobre todo. Tiene tiempo de enderezar una cosa, y nadie se lo agradecerá.</translation>
    </message>
    <message>
        <source>Let her order the fields</source>
        <translation>Que ordene los campos</translation>
    </message>
    <message>
        <source>Let her see to the drains</source>
        <translation>Que se ocupe de los desagües</translation>
    </message>
    <message>
        <source>Let her keep the tallies</source>
        <translation>Que lleve las cuentas</translation>
    </message>
    <message>
        <source>The woman with the herbs</source>
        <translation>La mujer de las hierbas</translation>
    </message>
    <message>
        <source>Two cows have gone dry and a child has fits, and it is remembered that %1 talks to her bees. She is also the only one who can turn a baby or break a fever.</source>
        <translation>Dos vacas se han secado, un niño tiene ataques, y alguien recuerda que %1 habla con sus abejas. También es la única que sabe girar a una criatura o cortar una fiebre.</translation>
    </message>
    <message>
        <source>Stand at her door and say no</source>
        <translation>Plantarse en su puerta y decir que no</translation>
    </message>
    <message>
        <source>Make good the losses from the stores</source>
        <translation>Reparar las pérdidas con las reservas</translation>
    </message>
    <message>
        <source>Let them drive her out</source>
        <translation>Dejar que la echen</translation>
    </message>
    <message>
        <source>A cairn on the skyline</source>
        <translation>Un túmulo en la cumbre</translation>
    </message>
    <message>
        <source>%1 has outlived everyone that he was young with. He asks for a cairn on the ridge with all their names on it, and he would like to see it before he needs it.</source>
        <translation>%1 ha sobrevivido a todos los de su juventud. Pide un túmulo en la cresta con todos sus nombres, y quisiera verlo antes de necesitarlo.</translation>
    </message>
    <message>
        <source>Raise it from the town&apos;s stone</source>
        <translation>Alzarlo con la piedra del pueblo</translation>
    </message>
    <message>
        <source>Let everyone carry up one stone</source>
        <translation>Que cada cual suba una piedra</translation>
    </message>
    <message>
        <source>Stone is for the living</source>
        <translation>La piedra es para los vivos</translation>
    </message>
    <message>
        <source>A wedding to remember</source>
        <translation>Una boda para recordar</translation>
    </message>
    <message>
        <source>%1&apos;s granddaughter is to be married, and she has asked three valleys to it without asking you. They are coming whether there is anything on the table or not.</source>
        <translation>Se casa la nieta de %1, que ha invitado a tres valles sin preguntaros. Vendrán haya o no algo en la mesa.</translation>
    </message>
    <message>
        <source>Three days, and an ox</source>
        <translation>Tres días y un buey</translation>
    </message>
    <message>
        <source>One day, and porridge</source>
        <translation>Un día, y gachas</translation>
    </message>
    <message>
        <source>She asked them; let her feed them</source>
        <translation>Ella los invitó; que los alimente</translation>
    </message>
    <message>
        <source>Something in the water</source>
        <translation>Algo en el agua</translation>
    </message>
    <message>
        <source>%1 says that the well has tasted of the midden since the thaw, and that every house that draws from it has someone in bed. The others say that it always tasted like that.</source>
        <translation>%1 dice que el pozo sabe a estiércol desde el deshielo y que en cada casa que saca de él hay alguien en cama. Los demás dicen que siempre supo así.</translation>
    </message>
    <message>
        <source>Dig it out and line it</source>
        <translation>Vaciarlo y revestirlo</translation>
    </message>
    <message>
        <source>Boil every drop</source>
        <translation>Hervir hasta la última gota</translation>
    </message>
    <message>
        <source>It always tasted like that</source>
        <translation>Siempre supo así</translation>
    </message>
    <message>
        <source>Sparks in the thatch</source>
        <translation>Chispas en la paja</translation>
    </message>
    <message>
        <source>%1 put out her own roof with the washing, and says that it was luck. Half the chimneys in the place are wattle and hope.</source>
        <translation>%1 apagó su tejado con la colada y dice que fue suerte. La mitad de las chimeneas del lugar son de zarzo y esperanza.</translation>
    </message>
    <message>
        <source>Rebuild the chimneys in stone</source>
        <translation>Rehacer las chimeneas en piedra</translation>
    </message>
    <message>
        <source>All fires out at dusk</source>
        <translation>Apagar todo fuego al anochecer</translation>
    </message>
    <message>
        <source>Trust to luck again</source>
        <translation>Fiarse otra vez de la suerte</translation>
    </message>
    <message>
        <source>Sleeping in the barn</source>
        <translation>Dormir en el granero</translation>
    </message>
    <message>
        <source>%1 speaks for those who have no roof. They have slept among the sacks long enough, he says, while others have a whole room for a loom.</source>
        <translation>%1 habla por los que no tienen techo. Bastante han dormido entre sacos, dice, mientras otros tienen un cuarto entero para el telar.</translation>
    </message>
    <message>
        <source>Everyone builds until dark</source>
        <translation>Todos a construir hasta la noche</translation>
    </message>
    <message>
        <source>Give them fuel and a promise</source>
        <translation>Darles leña y una promesa</translation>
    </message>
    <message>
        <source>They must wait their turn</source>
        <translation>Que esperen su turno</translation>
    </message>
    <message>
        <source>The road south</source>
        <translation>El camino del sur</translation>
    </message>
    <message>
        <source>%1 has seen a pedlar&apos;s map and cannot sleep. He wants a pack, a knife and leave to go and look. The other young ones are watching to see what you say.</source>
        <translation>%1 ha visto el mapa de un buhonero y no duerme. Quiere un zurrón, un cuchillo y permiso para ir a ver. Los otros jóvenes esperan a ver qué decís.</translation>
    </message>
    <message>
        <source>Fit him out, and ask him to come back</source>
        <translation>Equiparlo y pedirle que vuelva</translation>
    </message>
    <message>
        <source>Nobody leaves</source>
        <translation>De aquí no se va nadie</translation>
    </message>
    <message>
        <source>What the wanderer brought</source>
        <translation>Lo que trajo el viajero</translation>
    </message>
    <message>
        <source>%1 has come up the river with a beard and a sack. In the sack are knobbly roots that he swears will feed a parish. He has friends waiting at the ford, too, but the boatman wants paying for one or the other.</source>
        <translation>%1 ha subido el río con barba y un saco. En el saco trae unos tubérculos que, jura, alimentan a una parroquia. También tiene amigos en el vado, pero el barquero quiere cobrar por lo uno o por lo otro.</translation>
    </message>
    <message>
        <source>Pay for the roots</source>
        <translation>Pagar por los tubérculos</translation>
    </message>
    <message>
        <source>Pay for the friends</source>
        <translation>Pagar por los amigos</translation>
    </message>
    <message>
        <source>Just hear his stories</source>
        <translation>Solo oír sus historias</translation>
    </message>
    <message>
        <source>A still in the byre</source>
        <translation>Un alambique en el establo</translation>
    </message>
    <message>
        <source>%1 has found a way of turning sound barley into something that takes the skin off your tongue. The winter has never passed so quickly, nor so little been done in it.</source>
        <translation>%1 ha dado con el modo de convertir buena cebada en algo que despelleja la lengua. Nunca pasó tan deprisa un invierno, ni se hizo tan poco en él.</translation>
    </message>
    <message>
        <source>Cask it for feast days</source>
        <translation>Guardarlo en barricas para las fiestas</translation>
    </message>
    <message>
        <source>Take an axe to it</source>
        <translation>Darle con el hacha</translation>
    </message>
    <message>
        <source>Look the other way</source>
        <translation>Mirar a otro lado</translation>
    </message>
    <message>
        <source>Tracks round the fold</source>
        <translation>Huellas junto al redil</translation>
    </message>
    <message>
        <source>%1 has counted nine wolves by their prints, and they are closer every morning. The deer have already gone.</source>
        <translation>%1 ha contado nueve lobos por las huellas, y cada mañana están más cerca. Los ciervos ya se han ido.</translation>
    </message>
    <message>
        <source>Leave carcasses far up the dale</source>
        <translation>Dejar carroña valle arriba</translation>
    </message>
    <message>
        <source>Send %1 after them with the dogs</source>
        <translation>Mandar a %1 con los perros</translation>
    </message>
    <message>
        <source>Keep close to home</source>
        <translation>No alejarse de casa</translation>
    </message>
    <message>
        <source>The old grove</source>
        <translation>La arboleda vieja</translation>
    </message>
    <message>
        <source>%1 has marked the nine great oaks above the spring: more timber than a year&apos;s felling. People have been tying rags to them since before there was a chapel.</source>
        <translation>%1 ha marcado los nueve robles grandes sobre la fuente: más madera que un año de tala. La gente les ata trapos desde antes de que hubiera capilla.</translation>
    </message>
    <message>
        <source>Fell them</source>
        <translation>Talarlos</translation>
    </message>
    <message>
        <source>Wall them round for good</source>
        <translation>Cercarlos para siempre</translation>
    </message>
    <message>
        <source>Rub out the marks, and fell further off</source>
        <translation>Borrar las marcas y talar más lejos</translation>
    </message>
    <message>
        <source>Where the oaks stood</source>
        <translation>Donde estaban los robles</translation>
    </message>
    <message>
        <source>The bank where %1 felled the old grove has been creeping ever since. After this week&apos;s rain it is in the spring, and the water runs brown.</source>
        <translation>La ladera donde %1 taló la arboleda no ha dejado de correrse. Tras la lluvia de esta semana está en la fuente, y el agua sale parda.</translation>
    </message>
    <message>
        <source>Hold it with a wall</source>
        <translation>Sujetarla con un muro</translation>
    </message>
    <message>
        <source>Dig it out by hand</source>
        <translation>Sacarla a pala</translation>
    </message>
    <message>
        <source>It will settle</source>
        <translation>Ya se asentará</translation>
    </message>
    <message>
        <source>Tired ground</source>
        <translation>Tierra cansada</translation>
    </message>
    <message>
        <source>%1 crumbles a clod in front of you, and it blows away. The fields have given every year and been given nothing.</source>
        <translation>%1 deshace un terrón ante vosotros y se lo lleva el aire. Los campos han dado cada año sin recibir nada.</translation>
    </message>
    <message>
        <source>Rest a quarter of them for a year</source>
        <translation>Dejar un cuarto en barbecho un año</translation>
    </message>
    <message>
        <source>Cart marl from the river bank</source>
        <translation>Acarrear marga de la ribera</translation>
    </message>
    <message>
        <source>Plough on</source>
        <translation>Seguir arando</translation>
    </message>
    <message>
        <source>Black ears in the corn</source>
        <translation>Espigas negras en el grano</translation>
    </message>
    <message>
        <source>%1 has found black spurs in the threshed grain. It is only one ear in fifty. The last time that anyone ate such bread, they danced until they dropped.</source>
        <translation>%1 ha encontrado cornezuelos en el grano trillado. Solo es una espiga de cada cincuenta. La última vez que se comió un pan así, bailaron hasta caer.</translation>
    </message>
    <message>
        <source>Burn the lot</source>
        <translation>Quemarlo todo</translation>
    </message>
    <message>
        <source>Pick it over, grain by grain</source>
        <translation>Escogerlo grano a grano</translation>
    </message>
    <message>
        <source>Grind it fine and say grace</source>
        <translation>Molerlo fino y bendecir la mesa</translation>
    </message>
    <message>
        <source>The salmon are running</source>
        <translation>Suben los salmones</translation>
    </message>
    <message>
        <source>The river is thick with them. %1 could close it from bank to bank with hurdles and take the whole run. None would reach %3, or the spawning beds.</source>
        <translation>El río viene lleno. %1 podría cerrarlo con zarzos de orilla a orilla y llevárselos todos. Ninguno llegaría a %3 ni a los frezaderos.</translation>
    </message>
    <message>
        <source>Close the river</source>
        <translation>Cerrar el río</translation>
    </message>
    <message>
        <source>Build half a weir</source>
        <translation>Hacer media presa</translation>
    </message>
    <message>
        <source>Let them pass, and let it be known</source>
        <translation>Dejarlos pasar, y que se sepa</translation>
    </message>
    <message>
        <source>A rich seam under a bad roof</source>
        <translation>Una veta rica bajo un mal techo</translation>
    </message>
    <message>
        <source>%1 has broken into ore as thick as a loaf. The rock above it ticks all day, and the rats have left.</source>
        <translation>%1 ha dado con mineral grueso como una hogaza. La roca de encima cruje todo el día, y las ratas se han ido.</translation>
    </message>
    <message>
        <source>Prop every yard of it</source>
        <translation>Entibar cada vara</translation>
    </message>
    <message>
        <source>Get it out quickly</source>
        <translation>Sacarlo deprisa</translation>
    </message>
    <message>
        <source>Wall it off and dig elsewhere</source>
        <translation>Tapiarla y cavar en otra parte</translation>
    </message>
    <message>
        <source>What the spade struck</source>
        <translation>Con lo que dio la pala</translation>
    </message>
    <message>
        <source>%1 has dug into a stone chamber with a tall man&apos;s bones in it, and more worked iron than the smith has ever seen. Nobody would go back for the spade.</source>
        <translation>%1 ha abierto una cámara de piedra con los huesos de un hombre alto y más hierro labrado del que el herrero vio nunca. Nadie quiso volver por la pala.</translation>
    </message>
    <message>
        <source>Roof it over for travellers to see</source>
        <translation>Techarla para que la vean los viajeros</translation>
    </message>
    <message>
        <source>He has no more use for it</source>
        <translation>A él ya no le hace falta</translation>
    </message>
    <message>
        <source>Close it up, and dig somewhere else</source>
        <translation>Cerrarla y cavar en otro sitio</translation>
    </message>
    <message>
        <source>A plough with an iron breast</source>
        <translation>Un arado con vertedera de hierro</translation>
    </message>
    <message>
        <source>%1 has drawn a plough on the forge wall that would turn the sod right over. It would take a fearful weight of iron, and it has only ever worked on the wall.</source>
        <translation>%1 ha dibujado en la pared de la fragua un arado que voltearía el terrón entero. Llevaría muchísimo hierro, y solo ha funcionado en la pared.</translation>
    </message>
    <message>
        <source>Make one for every field</source>
        <translation>Hacer uno para cada campo</translation>
    </message>
    <message>
        <source>Make one, and see</source>
        <translation>Hacer uno, a ver</translation>
    </message>
    <message>
        <source>Whitewash the wall</source>
        <translation>Encalar la pared</translation>
    </message>
    <message>
        <source>Sheep on the wrong side</source>
        <translation>Ovejas en el lado que no es</translation>
    </message>
    <message>
        <source>%1 has found two hundred sheep from %3 on the high grazing, with a shepherd who says that his grandfather always brought them there.</source>
        <translation>%1 ha encontrado doscientas ovejas de %3 en los pastos altos, con un pastor que dice que su abuelo siempre las llevó allí.</translation>
    </message>
    <message>
        <source>Send them home shorn</source>
        <translation>Devolverlas esquiladas</translation>
    </message>
    <message>
        <source>Walk the bounds together, and set stones</source>
        <translation>Recorrer juntos la linde y poner mojones</translation>
    </message>
    <message>
        <source>There is grass enough</source>
        <translation>Hay hierba de sobra</translation>
    </message>
    <message>
        <source>Rats in the rafters</source>
        <translation>Ratas en las vigas</translation>
    </message>
    <message>
        <source>The stores have never been so full, and the rats have heard. A man in a patched coat has told %1 that he can be rid of them, and will take his pay afterwards.</source>
        <translation>Los almacenes nunca estuvieron tan llenos, y las ratas se han enterado. Un hombre de capa remendada le ha dicho a %1 que puede acabar con ellas y que cobrará después.</translation>
    </message>
    <message>
        <source>Shake his hand</source>
        <translation>Darle la mano</translation>
    </message>
    <message>
        <source>Raise the stores on stones</source>
        <translation>Alzar los almacenes sobre piedras</translation>
    </message>
    <message>
        <source>Leave it to the cats</source>
        <translation>Dejárselo a los gatos</translation>
    </message>
    <message>
        <source>The rat-catcher&apos;s bill</source>
        <translation>La cuenta del cazarratas</translation>
    </message>
    <message>
        <source>There has not been a rat for a year, and the man in the patched coat is at %1&apos;s door for his pay. It seems a great deal, now. The children have taken to following him about.</source>
        <translation>Hace un año que no hay ratas, y el de la capa remendada está en la puerta de %1 para cobrar. Ahora parece mucho. A los niños les ha dado por seguirlo.</translation>
    </message>
    <message>
        <source>A bargain is a bargain</source>
        <translation>Un trato es un trato</translation>
    </message>
    <message>
        <source>They would have left anyway</source>
        <translation>Se habrían ido igual</translation>
    </message>
    <message>
        <source>A barge on the shoal</source>
        <translation>Una barcaza en el bajío</translation>
    </message>
    <message>
        <source>%1 found it at first light, aground and with nobody aboard. The casks have the mark of %3 on them. The river will have it by Sunday.</source>
        <translation>%1 la encontró al alba, varada y sin nadie a bordo. Los toneles llevan la marca de %3. El río se la llevará antes del domingo.</translation>
    </message>
    <message>
        <source>What the river brings is ours</source>
        <translation>Lo que trae el río es nuestro</translation>
    </message>
    <message>
        <source>Haul it off and take it home to them</source>
        <translation>Desencallarla y devolvérsela</translation>
    </message>
    <message>
        <source>Leave it to the river</source>
        <translation>Dejársela al río</translation>
    </message>
    <message>
        <source>A man with a ledger</source>
        <translation>Un hombre con un libro</translation>
    </message>
    <message>
        <source>Somebody has told the king that you exist. His clerk is lodging with %1, and means to count the hearths in the morning.</source>
        <translation>Alguien le ha dicho al rey que existís. Su escribano se aloja con %1 y piensa contar los hogares por la mañana.</translation>
    </message>
    <message>
        <source>Show him every one</source>
        <translation>Enseñárselos todos</translation>
    </message>
    <message>
        <source>Let half the fires go out tonight</source>
        <translation>Dejar apagarse esta noche la mitad</translation>
    </message>
    <message>
        <source>Offer work on the king&apos;s road instead</source>
        <translation>Ofrecer a cambio trabajo en el camino real</translation>
    </message>
    <message>
        <source>The clerk can count</source>
        <translation>El escribano sabe contar</translation>
    </message>
    <message>
        <source>The king&apos;s clerk is back at %1&apos;s. Last time, it turns out, he counted the chimneys as well as the smoke. He has brought six men to help with the arithmetic.</source>
        <translation>El escribano del rey ha vuelto a casa de %1. Resulta que la otra vez contó las chimeneas además del humo. Trae a seis hombres para ayudar con la aritmética.</translation>
    </message>
    <message>
        <source>Pay, with the fine</source>
        <translation>Pagar, con la multa</translation>
    </message>
    <message>
        <source>Work it off on the king&apos;s road</source>
        <translation>Saldarlo en el camino real</translation>
    </message>
    <message>
        <source>The barefoot preacher</source>
        <translation>El predicador descalzo</translation>
    </message>
    <message>
        <source>He has been on the mounting block for three days, crying down candles, soap and second helpings. %1 has already burnt her good shawl, and people are coming from miles off to hear him.</source>
        <translation>Lleva tres días en el poyo clamando contra las velas, el jabón y el segundo plato. %1 ya ha quemado su mantón bueno, y viene gente de leguas a oírlo.</translation>
    </message>
    <message>
        <source>Build him a cell, a long way up the hill</source>
        <translation>Hacerle una ermita, bien arriba del monte</translation>
    </message>
    <message>
        <source>Walk him to the boundary</source>
        <translation>Acompañarlo hasta la linde</translation>
    </message>
    <message>
        <source>Let him preach</source>
        <translation>Dejarlo predicar</translation>
    </message>
    <message>
        <source>A saint&apos;s finger</source>
        <translation>El dedo de un santo</translation>
    </message>
    <message>
        <source>A pardoner has offered %1 a finger of Saint Wilfrid for the chapel. Pilgrims would come. %2, who has boned a good many pigs, would like a word in private.</source>
        <translation>Un buldero le ofrece a %1 un dedo de san Wilfrido para la capilla. Vendrían peregrinos. %2, que ha deshuesado muchos cerdos, quisiera hablaros a solas.</translation>
    </message>
    <message>
        <source>Buy it, and do not ask</source>
        <translation>Comprarlo y no preguntar</translation>
    </message>
    <message>
        <source>Let %2 speak up</source>
        <translation>Dejar hablar a %2</translation>
    </message>
    <message>
        <source>Pilgrims</source>
        <translation>Peregrinos</translation>
    </message>
    <message>
        <source>A lame man has walked away from Saint Wilfrid&apos;s finger, and now the road is full. They are sleeping in the porch and drinking from the trough. %1 is delighted.</source>
        <translation>Un cojo salió andando del dedo de san Wilfrido, y el camino está lleno. Duermen en el pórtico y beben del abrevadero. %1 no cabe en sí de gozo.</translation>
    </message>
    <message>
        <source>Feed and house them all</source>
        <translation>Alimentarlos y alojarlos a todos</translation>
    </message>
    <message>
        <source>Tell them about the pig</source>
        <translation>Contarles lo del cerdo</translation>
    </message>
    <message>
        <source>Charge them at the door</source>
        <translation>Cobrarles en la puerta</translation>
    </message>
    <message>
        <source>A painted wagon</source>
        <translation>Un carro pintado</translation>
    </message>
    <message>
        <source>A company of players has broken an axle outside %1&apos;s door, and sees no reason to mend it before spring. They are very good. They eat like threshers.</source>
        <translation>A unos cómicos se les ha roto un eje ante la puerta de %1, y no ven motivo para arreglarlo antes de primavera. Son muy buenos. Comen como segadores.</translation>
    </message>
    <message>
        <source>Keep them for the winter</source>
        <translation>Tenerlos todo el invierno</translation>
    </message>
    <message>
        <source>Make them a present of an axle</source>
        <translation>Regalarles un eje</translation>
    </message>
    <message>
        <source>Move them on, and be in their next play</source>
        <translation>Echarlos, y salir en su próxima comedia</translation>
    </message>
    <message>
        <source>Soldiers going home</source>
        <translation>Soldados de vuelta</translation>
    </message>
    <message>
        <source>Some war is over, somewhere. Eight of those who lost it have camped by %1&apos;s door with their wives and children. They would stay. They know nothing but digging ditches.</source>
        <translation>En algún sitio ha acabado una guerra. Ocho de los que la perdieron, con mujeres y niños, acampan ante la puerta de %1. Se quedarían. Solo saben cavar zanjas.</translation>
    </message>
    <message>
        <source>Let them stay</source>
        <translation>Dejar que se queden</translation>
    </message>
    <message>
        <source>Feed them for a season&apos;s ditching</source>
        <translation>Alimentarlos por una temporada de zanjas</translation>
    </message>
    <message>
        <source>Tell them to move on</source>
        <translation>Decirles que sigan su camino</translation>
    </message>
    <message>
        <source>A rich man&apos;s son</source>
        <translation>El hijo de un rico</translation>
    </message>
    <message>
        <source>%1&apos;s son rode down a carrier in the street, and laughed. The carrier, %2, may not walk again. The father has let it be known how much he does for the town.</source>
        <translation>El hijo de %1 arrolló a caballo a un porteador, y se rió. El porteador, %2, quizá no vuelva a andar. El padre ha hecho saber cuánto hace por la villa.</translation>
    </message>
    <message>
        <source>The stocks, like anyone else</source>
        <translation>Al cepo, como cualquiera</translation>
    </message>
    <message>
        <source>Keep the carrier at the town&apos;s cost</source>
        <translation>Mantener al porteador a costa de la villa</translation>
    </message>
    <message>
        <source>Accept the father&apos;s gift</source>
        <translation>Aceptar el regalo del padre</translation>
    </message>
    <message>
        <source>Who may wear scarlet</source>
        <translation>Quién puede vestir de grana</translation>
    </message>
    <message>
        <source>%1 has met her own cook in the square, in a better hat. She and the first families want it laid down who may wear what.</source>
        <translation>%1 se ha cruzado en la plaza con su cocinera, que llevaba mejor sombrero. Ella y las primeras familias quieren que se fije quién puede vestir qué.</translation>
    </message>
    <message>
        <source>Lay it down</source>
        <translation>Fijarlo por ley</translation>
    </message>
    <message>
        <source>Ask where the cook got the hat</source>
        <translation>Preguntar dónde compró el sombrero la cocinera</translation>
    </message>
    <message>
        <source>Let them outdo one another</source>
        <translation>Que compitan entre sí</translation>
    </message>
    <message>
        <source>A sheet on every door</source>
        <translation>Una hoja en cada puerta</translation>
    </message>
    <message>
        <source>%1 has written down what the council eats, what it spends and whose cousin got the contract, and has nailed it up all over town. Most of it is true.</source>
        <translation>%1 ha escrito lo que come el concejo, lo que gasta y de quién es primo el contratista, y lo ha clavado por toda la villa. Casi todo es cierto.</translation>
    </message>
    <message>
        <source>Open the books to anyone</source>
        <translation>Abrir los libros a cualquiera</translation>
    </message>
    <message>
        <source>Give a dinner to everyone else</source>
        <translation>Dar una cena a todos los demás</translation>
    </message>
    <message>
        <source>Burn them, and find the author other lodgings</source>
        <translation>Quemarlas y buscarle otro domicilio al autor</translation>
    </message>
    <message>
        <source>The queen is coming</source>
        <translation>Viene la reina</translation>
    </message>
    <message>
        <source>She is going north with three hundred horses, and has asked what that place with the smoke is. %1 has seen what was left of the last town that she liked.</source>
        <translation>Va al norte con trescientos caballos y ha preguntado qué es ese sitio del humo. %1 ha visto lo que quedó de la última villa que le gustó.</translation>
    </message>
    <message>
        <source>Give her a week that she will remember</source>
        <translation>Darle una semana que recuerde</translation>
    </message>
    <message>
        <source>Meet her on the road, with a speech</source>
        <translation>Salirle al camino con un discurso</translation>
    </message>
    <message>
        <source>Send word that there is fever here</source>
        <translation>Mandar decir que aquí hay fiebres</translation>
    </message>
    <message>
        <source>The doctor&apos;s request</source>
        <translation>La petición del médico</translation>
    </message>
    <message>
        <source>%1 believes that far fewer would die if the dead could be opened, to see what they died of. The families have heard, and are sitting up in the graveyard with lanterns.</source>
        <translation>%1 cree que moriría mucha menos gente si se pudiera abrir a los muertos para ver de qué murieron. Las familias se han enterado y velan en el cementerio con faroles.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Permitirlo</translation>
    </message>
    <message>
        <source>Let the doctor have pigs</source>
        <translation>Darle cerdos al médico</translation>
    </message>
    <message>
        <source>Let the dead lie</source>
        <translation>Dejar en paz a los muertos</translation>
    </message>
    <message>
        <source>A valley of their own</source>
        <translation>Un valle propio</translation>
    </message>
    <message>
        <source>%1 says that there is no room left here to be anybody. She has found an empty dale two days north, and wants a cart and some seed, as your founders had.</source>
        <translation>%1 dice que aquí ya no queda sitio para ser alguien. Ha encontrado un valle vacío a dos días al norte y quiere un carro y simiente, como vuestros fundadores.</translation>
    </message>
    <message>
        <source>Load the cart</source>
        <translation>Cargar el carro</translation>
    </message>
    <message>
        <source>She is needed here</source>
        <translation>Hace falta aquí</translation>
    </message>
    <message>
        <source>Word from the north</source>
        <translation>Noticias del norte</translation>
    </message>
    <message>
        <source>A boy has come down from %1&apos;s steading on snowshoes. The barley failed, and the roof of the store fell in. She has not asked for help. He came without telling her.</source>
        <translation>Un muchacho ha bajado con raquetas desde la granja de %1. Falló la cebada y se hundió el techo del almacén. Ella no ha pedido ayuda. Él vino sin decírselo.</translation>
    </message>
    <message>
        <source>Send sledges</source>
        <translation>Enviar trineos</translation>
    </message>
    <message>
        <source>Fetch them all home</source>
        <translation>Traerlos a todos a casa</translation>
    </message>
    <message>
        <source>Nobody helped us</source>
        <translation>A nosotros nadie nos ayudó</translation>
    </message>
    <message>
        <source>A thumb on the scale</source>
        <translation>El dedo en la balanza</translation>
    </message>
    <message>
        <source>The dock has done very well lately, and now you know why: %1 has been using a hollow weight. No merchant has noticed yet.</source>
        <translation>Al muelle le ha ido muy bien últimamente, y ya sabéis por qué: %1 usa una pesa hueca. Ningún mercader lo ha notado aún.</translation>
    </message>
    <message>
        <source>Own up, and make it good</source>
        <translation>Confesarlo y compensar</translation>
    </message>
    <message>
        <source>Drop the weight down the well</source>
        <translation>Tirar la pesa al pozo</translation>
    </message>
    <message>
        <source>What weight?</source>
        <translation>¿Qué pesa?</translation>
    </message>
    <message>
        <source>The assayer from downriver</source>
        <translation>El fiel de río abajo</translation>
    </message>
    <message>
        <source>%3 has sent a man with his own scales. He has sawn %1&apos;s weight in half on the dock, in front of everyone.</source>
        <translation>%3 ha enviado a un hombre con su propia balanza. Ha serrado la pesa de %1 en el muelle, delante de todos.</translation>
    </message>
    <message>
        <source>Pay twice what was taken</source>
        <translation>Pagar el doble de lo sisado</translation>
    </message>
    <message>
        <source>Say that his scales are wrong</source>
        <translation>Decir que su balanza está mal</translation>
    </message>
    <message>
        <source>Empty carts</source>
        <translation>Carros vacíos</translation>
    </message>
    <message>
        <source>Hail has flattened the corn at %3. Their reeve has come with six empty carts, and is sitting in %1&apos;s kitchen with his hat on his knees. He has seen your barns.</source>
        <translation>El granizo ha tumbado la mies en %3. Su alcalde ha venido con seis carros vacíos y espera en la cocina de %1 con el sombrero en las rodillas. Ha visto vuestros graneros.</translation>
    </message>
    <message>
        <source>Fill the carts</source>
        <translation>Llenar los carros</translation>
    </message>
    <message>
        <source>Fill them, at a famine price</source>
        <translation>Llenarlos, a precio de hambruna</translation>
    </message>
    <message>
        <source>We have winters too</source>
        <translation>Aquí también hay inviernos</translation>
    </message>
    <message>
        <source>The carts come back</source>
        <translation>Vuelven los carros</translation>
    </message>
    <message>
        <source>The reeve of %3 is in %1&apos;s kitchen again, and this time the carts are full. He has brought all that they owe, though you can see what it has cost them.</source>
        <translation>El alcalde de %3 está otra vez en la cocina de %1, y ahora los carros vienen llenos. Trae todo lo que deben, aunque se ve cuánto les ha costado.</translation>
    </message>
    <message>
        <source>It was a gift: feast him and send it home</source>
        <translation>Fue un regalo: agasajarlo y devolverlo todo</translation>
    </message>
    <message>
        <source>Unload the carts</source>
        <translation>Descargar los carros</translation>
    </message>
    <message>
        <source>Goods on trust</source>
        <translation>Género al fiado</translation>
    </message>
    <message>
        <source>A factor from %3 has shown %1 a hold full of tools and iron. He wants nothing for it today. He will call in three years, and he has written down how much.</source>
        <translation>Un factor de %3 le ha enseñado a %1 una bodega llena de herramientas y hierro. Hoy no pide nada. Volverá en tres años, y ha apuntado cuánto.</translation>
    </message>
    <message>
        <source>Make your mark</source>
        <translation>Poner vuestra marca</translation>
    </message>
    <message>
        <source>We owe nobody</source>
        <translation>No debemos nada a nadie</translation>
    </message>
    <message>
        <source>The factor calls</source>
        <translation>Vuelve el factor</translation>
    </message>
    <message>
        <source>The factor from %3 is back, on the very day, with the paper that %1 marked. He notes that the town has grown, and that the paper provides for that.</source>
        <translation>El factor de %3 ha vuelto, el día justo, con el papel que marcó %1. Observa que el pueblo ha crecido y que el papel lo tiene previsto.</translation>
    </message>
    <message>
        <source>Pay in timber and stone</source>
        <translation>Pagar en madera y piedra</translation>
    </message>
    <message>
        <source>Pay out of the barns</source>
        <translation>Pagar con los graneros</translation>
    </message>
    <message>
        <source>Nobody here can read</source>
        <translation>Aquí nadie sabe leer</translation>
    </message>
    <message>
        <source>A better offer</source>
        <translation>Una oferta mejor</translation>
    </message>
    <message>
        <source>%3 has offered %1 a stone house and a pew at the front. There is no better pair of hands in the valley, and the apprentices know it.</source>
        <translation>%3 le ha ofrecido a %1 una casa de piedra y un banco en primera fila. No hay mejores manos en el valle, y los aprendices lo saben.</translation>
    </message>
    <message>
        <source>Match it</source>
        <translation>Igualarla</translation>
    </message>
    <message>
        <source>Ask for a year of teaching first</source>
        <translation>Pedir que antes enseñe a los aprendices</translation>
    </message>
    <message>
        <source>Wish them well</source>
        <translation>Desear buen viaje</translation>
    </message>
    <message>
        <source>The runaway</source>
        <translation>El fugitivo</translation>
    </message>
    <message>
        <source>%1 has been hiding a bondman and his family from %3 in the hayloft. Their lord&apos;s riders are at the ford, and ask politely whether you have seen anyone.</source>
        <translation>%1 esconde en el pajar a un siervo de %3 con su familia. Los jinetes de su señor están en el vado y preguntan con cortesía si habéis visto a alguien.</translation>
    </message>
    <message>
        <source>Buy their freedom</source>
        <translation>Comprar su libertad</translation>
    </message>
    <message>
        <source>We have seen nobody</source>
        <translation>No hemos visto a nadie</translation>
    </message>
    <message>
        <source>Point to the hayloft</source>
        <translation>Señalar el pajar</translation>
    </message>
    <message>
        <source>A boat with its sail half down</source>
        <translation>Un barco con la vela a media asta</translation>
    </message>
    <message>
        <source>A trader from %3 is lying off the dock, and %1 can see three of the crew under blankets. The master is calling out prices that nobody has heard in years.</source>
        <translation>Un mercante de %3 fondea ante el muelle, y %1 ve a tres tripulantes bajo mantas. El patrón grita precios que no se oían desde hace años.</translation>
    </message>
    <message>
        <source>Let them tie up</source>
        <translation>Dejarlos amarrar</translation>
    </message>
    <message>
        <source>Send %1 out to them with broth</source>
        <translation>Mandarles a %1 con caldo</translation>
    </message>
    <message>
        <source>Push them off with poles</source>
        <translation>Apartarlos con pértigas</translation>
    </message>
    <message>
        <source>A chain across the river</source>
        <translation>Una cadena en el río</translation>
    </message>
    <message>
        <source>%3 has hung a chain across the narrows, and takes a tenth from every boat. %1 knows where the bolt is, and when the watchman sleeps.</source>
        <translation>%3 ha tendido una cadena en la angostura y cobra el diezmo a cada barco. %1 sabe dónde está el perno y cuándo duerme el guarda.</translation>
    </message>
    <message>
        <source>Pay once, for all our boats</source>
        <translation>Pagar una vez por todos nuestros barcos</translation>
    </message>
    <message>
        <source>Lend him a spanner</source>
        <translation>Prestarle una llave</translation>
    </message>
    <message>
        <source>Let the boats pay</source>
        <translation>Que paguen los barcos</translation>
    </message>
    <message>
        <source>Tools down</source>
        <translation>Herramientas al suelo</translation>
    </message>
    <message>
        <source>%1 has laid a shovel across your doorstep. Those who dig and haul live on turnips, and carry candles and soap to people who never lift anything.</source>
        <translation>%1 ha dejado una pala en vuestro umbral. Los que cavan y acarrean viven de nabos y llevan velas y jabón a gente que nunca levanta nada.</translation>
    </message>
    <message>
        <source>Meat and new coats for the rough trades</source>
        <translation>Carne y abrigos nuevos para los oficios duros</translation>
    </message>
    <message>
        <source>An hour off their day</source>
        <translation>Una hora menos de jornada</translation>
    </message>
    <message>
        <source>Show %1 the road</source>
        <translation>Enseñarle el camino a %1</translation>
    </message>
    <message>
        <source>A box with three locks</source>
        <translation>Un arca de tres llaves</translation>
    </message>
    <message>
        <source>%1 and the other masters want a guild: seven years to learn a trade, and nobody to sell what they have not passed. The work would be better. There would be less of it.</source>
        <translation>%1 y los demás maestros quieren un gremio: siete años de aprendizaje, y que nadie venda lo que no hayan aprobado. La obra sería mejor. Habría menos.</translation>
    </message>
    <message>
        <source>Give them their box</source>
        <translation>Darles su arca</translation>
    </message>
    <message>
        <source>Give them a dinner instead</source>
        <translation>Darles mejor un banquete</translation>
    </message>
    <message>
        <source>Anyone may make anything</source>
        <translation>Cualquiera puede hacer de todo</translation>
    </message>
    <message>
        <source>The stink from the yards</source>
        <translation>El hedor de los talleres</translation>
    </message>
    <message>
        <source>%1 cannot open a window, and has the names of forty others who cannot. %2 answers that it is the smell of everyone&apos;s shoes, soap and candles.</source>
        <translation>%1 no puede abrir una ventana y trae los nombres de otros cuarenta. %2 responde que así huelen los zapatos, el jabón y las velas de todos.</translation>
    </message>
    <message>
        <source>Lay a covered drain</source>
        <translation>Tender una alcantarilla cubierta</translation>
    </message>
    <message>
        <source>They may work only in a north wind</source>
        <translation>Que solo trabajen con viento norte</translation>
    </message>
    <message>
        <source>Keep the window shut</source>
        <translation>Tener la ventana cerrada</translation>
    </message>
    <message>
        <source>An order from the castle</source>
        <translation>Un encargo del castillo</translation>
    </message>
    <message>
        <source>The earl&apos;s daughter is to be married, and his steward wants every loom working for her until midsummer. He pays in silver plate. %1 says that it can be done if nobody sleeps.</source>
        <translation>Se casa la hija del conde, y su mayordomo quiere todos los telares para ella hasta San Juan. Paga en plata labrada. %1 dice que se puede si nadie duerme.</translation>
    </message>
    <message>
        <source>Sell him what is on the shelves</source>
        <translation>Venderle lo que hay en los estantes</translation>
    </message>
    <message>
        <source>Nobody sleeps</source>
        <translation>Nadie duerme</translation>
    </message>
    <message>
        <source>Our own people come first</source>
        <translation>Primero los nuestros</translation>
    </message>
    <message>
        <source>Grumbling</source>
        <translation>Murmuraciones</translation>
    </message>
    <message>
        <source>Bad blood</source>
        <translation>Mala sangre</translation>
    </message>
    <message>
        <source>Good heart</source>
        <translation>Buen ánimo</translation>
    </message>
    <message>
        <source>Days lost</source>
        <translation>Días perdidos</translation>
    </message>
    <message>
        <source>Dwindling stores</source>
        <translation>Reservas que menguan</translation>
    </message>
    <message>
        <source>A thin sowing</source>
        <translation>Siembra rala</translation>
    </message>
    <message>
        <source>Tight belts</source>
        <translation>Cinturones apretados</translation>
    </message>
    <message>
        <source>Shared fires</source>
        <translation>Lumbres compartidas</translation>
    </message>
    <message>
        <source>Beasts in the corn</source>
        <translation>Ganado en la mies</translation>
    </message>
    <message>
        <source>A name for fair dealing</source>
        <translation>Fama de honradez</translation>
    </message>
    <message>
        <source>A bad name on the river</source>
        <translation>Mala fama en el río</translation>
    </message>
    <message>
        <source>Short weight</source>
        <translation>Peso falso</translation>
    </message>
    <message>
        <source>Evening lessons</source>
        <translation>Clases de tarde</translation>
    </message>
    <message>
        <source>A new rotation</source>
        <translation>Nueva rotación</translation>
    </message>
    <message>
        <source>Sweet water</source>
        <translation>Agua limpia</translation>
    </message>
    <message>
        <source>Strict tallies</source>
        <translation>Cuentas estrictas</translation>
    </message>
    <message>
        <source>Her remedies, and their muttering</source>
        <translation>Sus remedios y los cuchicheos</translation>
    </message>
    <message>
        <source>No midwife</source>
        <translation>Sin partera</translation>
    </message>
    <message>
        <source>Days of remembering</source>
        <translation>Días de recuerdo</translation>
    </message>
    <message>
        <source>Boiling the water</source>
        <translation>Agua hervida</translation>
    </message>
    <message>
        <source>Foul water</source>
        <translation>Agua corrompida</translation>
    </message>
    <message>
        <source>Sound chimneys</source>
        <translation>Chimeneas firmes</translation>
    </message>
    <message>
        <source>Curfew</source>
        <translation>Toque de queda</translation>
    </message>
    <message>
        <source>Tinder overhead</source>
        <translation>Yesca sobre la cabeza</translation>
    </message>
    <message>
        <source>A house-raising</source>
        <translation>Levantando casas</translation>
    </message>
    <message>
        <source>Tall tales</source>
        <translation>Cuentos de viaje</translation>
    </message>
    <message>
        <source>Thick heads</source>
        <translation>Cabezas pesadas</translation>
    </message>
    <message>
        <source>Wolves about</source>
        <translation>Rondan los lobos</translation>
    </message>
    <message>
        <source>A longer haul</source>
        <translation>Más acarreo</translation>
    </message>
    <message>
        <source>A fallow year</source>
        <translation>Un año de barbecho</translation>
    </message>
    <message>
        <source>Carting marl</source>
        <translation>Acarreo de marga</translation>
    </message>
    <message>
        <source>Tired soil</source>
        <translation>Suelo agotado</translation>
    </message>
    <message>
        <source>An empty river</source>
        <translation>Un río vacío</translation>
    </message>
    <message>
        <source>Dead work</source>
        <translation>Trabajo en balde</translation>
    </message>
    <message>
        <source>Bad dreams</source>
        <translation>Malos sueños</translation>
    </message>
    <message>
        <source>Deep furrows</source>
        <translation>Surcos hondos</translation>
    </message>
    <message>
        <source>A sulk at the forge</source>
        <translation>Enfado en la fragua</translation>
    </message>
    <message>
        <source>Bare grazing</source>
        <translation>Pastos pelados</translation>
    </message>
    <message>
        <source>Not a rat</source>
        <translation>Ni una rata</translation>
    </message>
    <message>
        <source>A tune on the wind</source>
        <translation>Una tonada en el viento</translation>
    </message>
    <message>
        <source>A master&apos;s lessons</source>
        <translation>Lecciones de un maestro</translation>
    </message>
    <message>
        <source>The river toll</source>
        <translation>El peaje del río</translation>
    </message>
    <message>
        <source>A shorter day</source>
        <translation>Jornada más corta</translation>
    </message>
    <message>
        <source>Guild rules</source>
        <translation>Ordenanzas del gremio</translation>
    </message>
    <message>
        <source>Free trades</source>
        <translation>Oficios libres</translation>
    </message>
    <message>
        <source>Waiting on the wind</source>
        <translation>A la espera del viento</translation>
    </message>
    <message>
        <source>Bad air</source>
        <translation>Mal aire</translation>
    </message>
    <message>
        <source>The looms are taken</source>
        <translation>Los telares están ocupados</translation>
    </message>
    <message>
        <source>Work on the king&apos;s road</source>
        <translation>Trabajo en el camino real</translation>
    </message>
    <message>
        <source>Sackcloth</source>
        <translation>Sayal y ceniza</translation>
    </message>
    <message>
        <source>Drained fields</source>
        <translation>Campos drenados</translation>
    </message>
    <message>
        <source>Dress by rank</source>
        <translation>Ley suntuaria</translation>
    </message>
    <message>
        <source>Finery</source>
        <translation>Afán de galas</translation>
    </message>
    <message>
        <source>Given a wide berth</source>
        <translation>Todos dan un rodeo</translation>
    </message>
    <message>
        <source>Lanterns in the graveyard</source>
        <translation>Faroles en el cementerio</translation>
    </message>
    <message>
        <source>Courting</source>
        <translation>Tiempo de noviazgos</translation>
    </message>
    <message>
        <source>Light evenings</source>
        <translation>Tardes largas</translation>
    </message>
    <message>
        <source>All gathered in</source>
        <translation>Todo recogido</translation>
    </message>
    <message>
        <source>The turn of the year</source>
        <translation>La vuelta del año</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Prado del común</translation>
    </message>
    <message>
        <source>Where festivals are held. People come to them from a short walk around.</source>
        <translation>Aquí se celebran las fiestas. La gente acude desde los alrededores.</translation>
    </message>
    <message>
        <source>Festivals</source>
        <translation>Fiestas</translation>
    </message>
    <message>
        <source>At a festival</source>
        <translation>En una fiesta</translation>
    </message>
    <message>
        <source>May dance</source>
        <translation>Baile de mayo</translation>
    </message>
    <message>
        <source>Ribbons, a fiddle, and weddings by autumn.</source>
        <translation>Cintas, un violín y bodas para el otoño.</translation>
    </message>
    <message>
        <source>Midsummer fire</source>
        <translation>Hoguera de San Juan</translation>
    </message>
    <message>
        <source>A blaze that can be seen from three valleys.</source>
        <translation>Una hoguera que se ve desde tres valles.</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>Fiesta de la cosecha</translation>
    </message>
    <message>
        <source>The last sheaf is carried in, and the first cask broached.</source>
        <translation>Se recoge la última gavilla y se abre el primer tonel.</translation>
    </message>
    <message>
        <source>Midwinter lights</source>
        <translation>Luces de invierno</translation>
    </message>
    <message>
        <source>A candle for every house, on the longest night.</source>
        <translation>Una vela por casa, en la noche más larga.</translation>
    </message>
    <message>
        <source>Flax</source>
        <translation>Lino</translation>
    </message>
    <message>
        <source>Woad</source>
        <translation>Glasto</translation>
    </message>
    <message>
        <source>Yarn</source>
        <translation>Hilo</translation>
    </message>
    <message>
        <source>Woollen cloth</source>
        <translation>Paño de lana</translation>
    </message>
    <message>
        <source>Dyed cloth</source>
        <translation>Paño teñido</translation>
    </message>
    <message>
        <source>Quilted coats</source>
        <translation>Abrigos acolchados</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>Cuero</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>Zapatos</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Fetching shoes</source>
        <translation>Buscando zapatos</translation>
    </message>
    <message>
        <source>Weaver</source>
        <translation>Tejedor</translation>
    </message>
    <message>
        <source>Dyer</source>
        <translation>Tintorero</translation>
    </message>
    <message>
        <source>Clothier</source>
        <translation>Modisto</translation>
    </message>
    <message>
        <source>Tanner</source>
        <translation>Curtidor</translation>
    </message>
    <message>
        <source>Cobbler</source>
        <translation>Zapatero</translation>
    </message>
    <message>
        <source>Ropemaker</source>
        <translation>Cordelero</translation>
    </message>
    <message>
        <source>Papermaker</source>
        <translation>Papelero</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Impresor</translation>
    </message>
    <message>
        <source>Spin flax</source>
        <translation>Hilar lino</translation>
    </message>
    <message>
        <source>Spin and weave linen</source>
        <translation>Hilar y tejer lienzo</translation>
    </message>
    <message>
        <source>Weave woollens</source>
        <translation>Tejer paño</translation>
    </message>
    <message>
        <source>Dye woollens</source>
        <translation>Teñir paño</translation>
    </message>
    <message>
        <source>Dye linen</source>
        <translation>Teñir lienzo</translation>
    </message>
    <message>
        <source>Cut fine clothes</source>
        <translation>Cortar ropa fina</translation>
    </message>
    <message>
        <source>Cut silk clothes</source>
        <translation>Cortar ropa de seda</translation>
    </message>
    <message>
        <source>Quilt coats</source>
        <translation>Acolchar abrigos</translation>
    </message>
    <message>
        <source>Tan hides</source>
        <translation>Curtir pieles</translation>
    </message>
    <message>
        <source>Make shoes</source>
        <translation>Hacer zapatos</translation>
    </message>
    <message>
        <source>Lay rope</source>
        <translation>Torcer cuerda</translation>
    </message>
    <message>
        <source>Make paper</source>
        <translation>Hacer papel</translation>
    </message>
    <message>
        <source>Print books in leather</source>
        <translation>Imprimir libros en cuero</translation>
    </message>
    <message>
        <source>Print books in linen</source>
        <translation>Imprimir libros en lienzo</translation>
    </message>
    <message>
        <source>Weaver&apos;s shop</source>
        <translation>Tejeduría</translation>
    </message>
    <message>
        <source>Linen for villagers, and woollen cloth for the dyer. Yarn that is spun at home halves the work.</source>
        <translation>Lienzo para los aldeanos y paño para el tintorero. El hilo hecho en casa ahorra la mitad del trabajo.</translation>
    </message>
    <message>
        <source>Tannery</source>
        <translation>Curtiduría</translation>
    </message>
    <message>
        <source>Leather for shoes and books, from the hides that coats need too.</source>
        <translation>Cuero para zapatos y libros, de las pieles que también piden los abrigos.</translation>
    </message>
    <message>
        <source>Cobbler&apos;s shop</source>
        <translation>Zapatería</translation>
    </message>
    <message>
        <source>People with dry feet are healthier and happier.</source>
        <translation>Con los pies secos, la gente está más sana y contenta.</translation>
    </message>
    <message>
        <source>Ropewalk</source>
        <translation>Cordelería</translation>
    </message>
    <message>
        <source>Rope for barges, carts and the cranes of the great works.</source>
        <translation>Cuerda para barcazas, carros y las grúas de las grandes obras.</translation>
    </message>
    <message>
        <source>Dye works</source>
        <translation>Tintorería</translation>
    </message>
    <message>
        <source>Dyes cloth blue with woad, for the clothier or for sale.</source>
        <translation>Tiñe el paño de azul con glasto, para el modisto o para vender.</translation>
    </message>
    <message>
        <source>Clothier&apos;s shop</source>
        <translation>Taller de modisto</translation>
    </message>
    <message>
        <source>Fine clothes for burghers, from dyed cloth or foreign silk.</source>
        <translation>Ropa fina para los burgueses, de paño teñido o de seda extranjera.</translation>
    </message>
    <message>
        <source>Paper mill</source>
        <translation>Molino de papel</translation>
    </message>
    <message>
        <source>Printing house</source>
        <translation>Imprenta</translation>
    </message>
    <message>
        <source>Books for burghers, the library and the college.</source>
        <translation>Libros para los burgueses, la biblioteca y el colegio.</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Arcilla</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Limestone</source>
        <translation>Caliza</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ladrillos</translation>
    </message>
    <message>
        <source>Roof tiles</source>
        <translation>Tejas</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Argamasa</translation>
    </message>
    <message>
        <source>Dressed stone</source>
        <translation>Sillares</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Cavador</translation>
    </message>
    <message>
        <source>Potter</source>
        <translation>Alfarero</translation>
    </message>
    <message>
        <source>Brickmaker</source>
        <translation>Ladrillero</translation>
    </message>
    <message>
        <source>Lime burner</source>
        <translation>Calero</translation>
    </message>
    <message>
        <source>Glassblower</source>
        <translation>Vidriero</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Labrante</translation>
    </message>
    <message>
        <source>Dig clay</source>
        <translation>Extraer arcilla</translation>
    </message>
    <message>
        <source>Dig sand</source>
        <translation>Extraer arena</translation>
    </message>
    <message>
        <source>Cut limestone</source>
        <translation>Sacar caliza</translation>
    </message>
    <message>
        <source>Fire pots</source>
        <translation>Cocer vasijas</translation>
    </message>
    <message>
        <source>Fire pots with coal</source>
        <translation>Cocer vasijas con carbón</translation>
    </message>
    <message>
        <source>Fire bricks with coal</source>
        <translation>Cocer ladrillos con carbón</translation>
    </message>
    <message>
        <source>Fire tiles</source>
        <translation>Cocer tejas</translation>
    </message>
    <message>
        <source>Burn lime</source>
        <translation>Quemar cal</translation>
    </message>
    <message>
        <source>Dress stone</source>
        <translation>Labrar piedra</translation>
    </message>
    <message>
        <source>Clay pit</source>
        <translation>Barrera de arcilla</translation>
    </message>
    <message>
        <source>Clay for pots, bricks and tiles, until it runs out.</source>
        <translation>Arcilla para vasijas, ladrillos y tejas, hasta que se agota.</translation>
    </message>
    <message>
        <source>Potter&apos;s shop</source>
        <translation>Alfarería</translation>
    </message>
    <message>
        <source>Pots and dishes, which every villager wants.</source>
        <translation>Vasijas y platos, que todo aldeano quiere.</translation>
    </message>
    <message>
        <source>Brickworks</source>
        <translation>Ladrillar</translation>
    </message>
    <message>
        <source>Bricks for town houses and for the larger workshops.</source>
        <translation>Ladrillos para las casas urbanas y los talleres mayores.</translation>
    </message>
    <message>
        <source>Lime quarry</source>
        <translation>Cantera de caliza</translation>
    </message>
    <message>
        <source>Limestone for mortar and glass, until it runs out.</source>
        <translation>Caliza para argamasa y vidrio, hasta que se agota.</translation>
    </message>
    <message>
        <source>Lime kiln</source>
        <translation>Horno de cal</translation>
    </message>
    <message>
        <source>Mortar, which every great building needs.</source>
        <translation>Argamasa, que todo gran edificio necesita.</translation>
    </message>
    <message>
        <source>Sand pit</source>
        <translation>Arenal</translation>
    </message>
    <message>
        <source>Clean sand for the glassworks, until it runs out.</source>
        <translation>Arena limpia para la vidriería, hasta que se agota.</translation>
    </message>
    <message>
        <source>Tilery</source>
        <translation>Tejar</translation>
    </message>
    <message>
        <source>Roof tiles for mansions and halls.</source>
        <translation>Tejas para mansiones y edificios públicos.</translation>
    </message>
    <message>
        <source>Mason&apos;s lodge</source>
        <translation>Taller de cantería</translation>
    </message>
    <message>
        <source>Dresses rough stone for squares, mansions and the great works.</source>
        <translation>Labra la piedra para plazas, mansiones y grandes obras.</translation>
    </message>
    <message>
        <source>Glassworks</source>
        <translation>Vidriería</translation>
    </message>
    <message>
        <source>Glass for burghers, and for the windows of the great works. It devours charcoal.</source>
        <translation>Vidrio para los burgueses y las ventanas de las grandes obras. Devora carbón vegetal.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Miel</translation>
    </message>
    <message>
        <source>Beeswax</source>
        <translation>Cera de abeja</translation>
    </message>
    <message>
        <source>Tallow</source>
        <translation>Sebo</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Queso</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Lúpulo</translation>
    </message>
    <message>
        <source>Mead</source>
        <translation>Hidromiel</translation>
    </message>
    <message>
        <source>Beer</source>
        <translation>Cerveza de lúpulo</translation>
    </message>
    <message>
        <source>Salt</source>
        <translation>Sal</translation>
    </message>
    <message>
        <source>Salted meat</source>
        <translation>Carne salada</translation>
    </message>
    <message>
        <source>Salted fish</source>
        <translation>Pescado salado</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Medicina</translation>
    </message>
    <message>
        <source>Spices</source>
        <translation>Especias</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Vino</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>Seda</translation>
    </message>
    <message>
        <source>Beekeeper</source>
        <translation>Colmenero</translation>
    </message>
    <message>
        <source>Cheesemaker</source>
        <translation>Quesero</translation>
    </message>
    <message>
        <source>Chandler</source>
        <translation>Cerero</translation>
    </message>
    <message>
        <source>Soap boiler</source>
        <translation>Jabonero</translation>
    </message>
    <message>
        <source>Salter</source>
        <translation>Salinero</translation>
    </message>
    <message>
        <source>Apothecary</source>
        <translation>Boticario</translation>
    </message>
    <message>
        <source>Take honey</source>
        <translation>Sacar miel</translation>
    </message>
    <message>
        <source>Render wax</source>
        <translation>Fundir cera</translation>
    </message>
    <message>
        <source>Press cheese</source>
        <translation>Prensar queso</translation>
    </message>
    <message>
        <source>Brew mead</source>
        <translation>Elaborar hidromiel</translation>
    </message>
    <message>
        <source>Brew hopped beer</source>
        <translation>Elaborar cerveza de lúpulo</translation>
    </message>
    <message>
        <source>Dip wax candles</source>
        <translation>Hacer velas de cera</translation>
    </message>
    <message>
        <source>Dip tallow candles</source>
        <translation>Hacer velas de sebo</translation>
    </message>
    <message>
        <source>Boil tallow soap</source>
        <translation>Cocer jabón de sebo</translation>
    </message>
    <message>
        <source>Boil linseed soap</source>
        <translation>Cocer jabón de linaza</translation>
    </message>
    <message>
        <source>Boil brine</source>
        <translation>Hervir salmuera</translation>
    </message>
    <message>
        <source>Salt fish</source>
        <translation>Salar pescado</translation>
    </message>
    <message>
        <source>Salt venison</source>
        <translation>Salar venado</translation>
    </message>
    <message>
        <source>Salt mutton</source>
        <translation>Salar cordero</translation>
    </message>
    <message>
        <source>Salt beef</source>
        <translation>Salar ternera</translation>
    </message>
    <message>
        <source>Mix medicine</source>
        <translation>Preparar medicina</translation>
    </message>
    <message>
        <source>Grind wheat by water</source>
        <translation>Moler trigo con agua</translation>
    </message>
    <message>
        <source>Grind barley by water</source>
        <translation>Moler cebada con agua</translation>
    </message>
    <message>
        <source>Apiary</source>
        <translation>Colmenar</translation>
    </message>
    <message>
        <source>Honey for the table and for mead, and wax for candles.</source>
        <translation>Miel para la mesa y el hidromiel, y cera para las velas.</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>Quesería</translation>
    </message>
    <message>
        <source>Milk sours in months; cheese keeps for years, and townsfolk want it.</source>
        <translation>La leche se agria en meses; el queso dura años, y los ciudadanos lo quieren.</translation>
    </message>
    <message>
        <source>Chandlery</source>
        <translation>Cerería</translation>
    </message>
    <message>
        <source>Candles for townsfolk, from wax or tallow.</source>
        <translation>Velas para los ciudadanos, de cera o de sebo.</translation>
    </message>
    <message>
        <source>Soap works</source>
        <translation>Jabonería</translation>
    </message>
    <message>
        <source>Soap for townsfolk and the bathhouse, from tallow or flax.</source>
        <translation>Jabón para los ciudadanos y los baños, de sebo o de lino.</translation>
    </message>
    <message>
        <source>Salt pan</source>
        <translation>Salina</translation>
    </message>
    <message>
        <source>Boils the brine of a salt spring. Few valleys have one, so salt sells well.</source>
        <translation>Hierve la salmuera de un manantial salado. Pocos valles lo tienen, así que la sal se vende bien.</translation>
    </message>
    <message>
        <source>Salting house</source>
        <translation>Saladero</translation>
    </message>
    <message>
        <source>Meat and fish in barrels go much further, and hardly ever spoil.</source>
        <translation>La carne y el pescado en barriles cunden mucho más, y apenas se estropean.</translation>
    </message>
    <message>
        <source>Watermill</source>
        <translation>Molino de agua</translation>
    </message>
    <message>
        <source>Apothecary&apos;s shop</source>
        <translation>Botica</translation>
    </message>
    <message>
        <source>Makes a few herbs into medicine for many.</source>
        <translation>Convierte unas pocas hierbas en medicina para muchos.</translation>
    </message>
    <message>
        <source>Copper ore</source>
        <translation>Mena de cobre</translation>
    </message>
    <message>
        <source>Tin ore</source>
        <translation>Mena de estaño</translation>
    </message>
    <message>
        <source>Silver ore</source>
        <translation>Mena de plata</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Fittings</source>
        <translation>Herrajes</translation>
    </message>
    <message>
        <source>Bells</source>
        <translation>Campanas</translation>
    </message>
    <message>
        <source>Silver plate</source>
        <translation>Vajilla de plata</translation>
    </message>
    <message>
        <source>Smelter</source>
        <translation>Fundidor</translation>
    </message>
    <message>
        <source>Founder</source>
        <translation>Campanero</translation>
    </message>
    <message>
        <source>Silversmith</source>
        <translation>Platero</translation>
    </message>
    <message>
        <source>Dig copper</source>
        <translation>Extraer cobre</translation>
    </message>
    <message>
        <source>Dig tin</source>
        <translation>Extraer estaño</translation>
    </message>
    <message>
        <source>Dig silver</source>
        <translation>Extraer plata</translation>
    </message>
    <message>
        <source>Smelt bronze</source>
        <translation>Fundir bronce</translation>
    </message>
    <message>
        <source>Smelt silver</source>
        <translation>Fundir plata</translation>
    </message>
    <message>
        <source>Cast fittings</source>
        <translation>Fundir herrajes</translation>
    </message>
    <message>
        <source>Forge fittings</source>
        <translation>Forjar herrajes</translation>
    </message>
    <message>
        <source>Cast a bell</source>
        <translation>Fundir una campana</translation>
    </message>
    <message>
        <source>Raise silver plate</source>
        <translation>Labrar vajilla de plata</translation>
    </message>
    <message>
        <source>Forge steel with charcoal</source>
        <translation>Forjar acero con carbón vegetal</translation>
    </message>
    <message>
        <source>Copper mine</source>
        <translation>Mina de cobre</translation>
    </message>
    <message>
        <source>Copper ore for bronze, until the lode runs out.</source>
        <translation>Mena de cobre para el bronce, hasta que se agota la veta.</translation>
    </message>
    <message>
        <source>Tin mine</source>
        <translation>Mina de estaño</translation>
    </message>
    <message>
        <source>Tin, without which copper makes no bronze, until the lode runs out.</source>
        <translation>Estaño, sin el cual el cobre no da bronce, hasta que se agota la veta.</translation>
    </message>
    <message>
        <source>Silver mine</source>
        <translation>Mina de plata</translation>
    </message>
    <message>
        <source>The richest ore there is, until the lode runs out.</source>
        <translation>La mena más rica de todas, hasta que se agota la veta.</translation>
    </message>
    <message>
        <source>Smelting works</source>
        <translation>Fundición</translation>
    </message>
    <message>
        <source>Turns ore and charcoal into bronze and silver.</source>
        <translation>Convierte mena y carbón vegetal en bronce y plata.</translation>
    </message>
    <message>
        <source>Bell foundry</source>
        <translation>Fundición de campanas</translation>
    </message>
    <message>
        <source>Fittings for mansions and bridges, and bells for towers.</source>
        <translation>Herrajes para mansiones y puentes, y campanas para las torres.</translation>
    </message>
    <message>
        <source>Silversmith&apos;s shop</source>
        <translation>Platería</translation>
    </message>
    <message>
        <source>Silver plate adorns halls and altars, and nothing else is worth so much for its weight.</source>
        <translation>La vajilla de plata adorna salones y altares, y nada vale tanto para su peso.</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Actor</translation>
    </message>
    <message>
        <source>Bath keeper</source>
        <translation>Bañero</translation>
    </message>
    <message>
        <source>Librarian</source>
        <translation>Bibliotecario</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Plaza</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>Baths</source>
        <translation>Baños</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Bathing</source>
        <translation>Baño</translation>
    </message>
    <message>
        <source>Watching a play</source>
        <translation>Viendo una función</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Gran almacén</translation>
    </message>
    <message>
        <source>Holds three barns of wares, and does not burn easily.</source>
        <translation>Guarda los bienes de tres almacenes, y no arde con facilidad.</translation>
    </message>
    <message>
        <source>A paved place to be seen in. Burghers want one near their door.</source>
        <translation>Un lugar empedrado donde dejarse ver. Los burgueses quieren uno cerca de su puerta.</translation>
    </message>
    <message>
        <source>Playhouse</source>
        <translation>Teatro</translation>
    </message>
    <message>
        <source>Plays cheer all who see them, and no burgher will do without.</source>
        <translation>Las funciones alegran a quien las ve, y ningún burgués pasa sin ellas.</translation>
    </message>
    <message>
        <source>Bathhouse</source>
        <translation>Casa de baños</translation>
    </message>
    <message>
        <source>Bathers are healthier, for a bar of soap each.</source>
        <translation>Los bañistas están más sanos, a cambio de una pastilla de jabón.</translation>
    </message>
    <message>
        <source>Bell tower</source>
        <translation>Campanario</translation>
    </message>
    <message>
        <source>Its bell calls the hours, so work goes a little faster, and it warns of fire.</source>
        <translation>Su campana da las horas, así que se trabaja algo más deprisa, y avisa del fuego.</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Running water and pleasant surroundings for a whole quarter.</source>
        <translation>Agua corriente y un entorno agradable para todo un barrio.</translation>
    </message>
    <message>
        <source>Guildhall</source>
        <translation>Casa de los gremios</translation>
    </message>
    <message>
        <source>Masters meet here, and every trade is learnt faster.</source>
        <translation>Aquí se reúnen los maestros, y todo oficio se aprende antes.</translation>
    </message>
    <message>
        <source>Almshouse</source>
        <translation>Hospicio</translation>
    </message>
    <message>
        <source>Warm beds for those who have none. A town is judged by how it keeps them.</source>
        <translation>Camas calientes para quien no tiene. A un pueblo se le juzga por cómo los cuida.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Pupils with books learn more in their years at school.</source>
        <translation>Con libros, los alumnos aprenden más en sus años de escuela.</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Lonja</translation>
    </message>
    <message>
        <source>Brokers who know every price on the river get better terms, and draw more merchants.</source>
        <translation>Los corredores que conocen cada precio del río logran mejores tratos y atraen más mercaderes.</translation>
    </message>
    <message>
        <source>Physic garden</source>
        <translation>Jardín medicinal</translation>
    </message>
    <message>
        <source>Physicians study its herbs, and fewer people fall ill.</source>
        <translation>Los médicos estudian sus hierbas, y enferma menos gente.</translation>
    </message>
    <message>
        <source>Clock tower</source>
        <translation>Torre del reloj</translation>
    </message>
    <message>
        <source>The whole town keeps one time, and wastes less of it.</source>
        <translation>Todo el pueblo sigue la misma hora, y pierde menos tiempo.</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>Observatorio</translation>
    </message>
    <message>
        <source>Those who keep the calendar know when to sow, and harvests are better.</source>
        <translation>Quienes llevan el calendario saben cuándo sembrar, y las cosechas mejoran.</translation>
    </message>
    <message>
        <source>Founders&apos; monument</source>
        <translation>Monumento a los fundadores</translation>
    </message>
    <message>
        <source>The first families in bronze, with their cart. Everyone stands a little taller.</source>
        <translation>Las primeras familias en bronce, con su carro. Todos caminan algo más erguidos.</translation>
    </message>
    <message>
        <source>Rat catcher</source>
        <translation>Cazarratas</translation>
    </message>
    <message>
        <source>Watchman</source>
        <translation>Vigía</translation>
    </message>
    <message>
        <source>Dyke</source>
        <translation>Dique</translation>
    </message>
    <message>
        <source>Fire watch</source>
        <translation>Atalaya de incendios</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Cuarentena</translation>
    </message>
    <message>
        <source>Rat catching</source>
        <translation>Caza de ratas</translation>
    </message>
    <message>
        <source>Cistern</source>
        <translation>Aljibe</translation>
    </message>
    <message>
        <source>Rain saved for a dry year. It takes the edge off a drought, and serves as a well.</source>
        <translation>Lluvia guardada para un año seco. Suaviza una sequía y sirve de pozo.</translation>
    </message>
    <message>
        <source>A bank and a pump house. A flood stands far lower on all the ground within its reach.</source>
        <translation>Un talud y una casa de bombas. Una riada sube mucho menos en todo el terreno a su alcance.</translation>
    </message>
    <message>
        <source>Rat catcher&apos;s hut</source>
        <translation>Choza del cazarratas</translation>
    </message>
    <message>
        <source>Terriers and traps. Food keeps a little longer, and the stores within reach are safe from a plague of rats.</source>
        <translation>Perros y trampas. La comida dura algo más, y los almacenes a su alcance se libran de una plaga de ratas.</translation>
    </message>
    <message>
        <source>Pest house</source>
        <translation>Lazareto</translation>
    </message>
    <message>
        <source>Many plain beds, well away from the homes. The sick who lie here infect nobody, and an epidemic loses its force.</source>
        <translation>Muchas camas sencillas, lejos de las casas. Quien yace aquí no contagia, y una epidemia pierde su fuerza.</translation>
    </message>
    <message>
        <source>A tower and a bell. Fires are fewer and spread less, and in a drought the thatch within its sight seldom catches.</source>
        <translation>Una torre y una campana. Hay menos incendios y se extienden menos, y en una sequía rara vez prende la paja a su vista.</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Carbón vegetal</translation>
    </message>
    <message>
        <source>Barrels</source>
        <translation>Barriles</translation>
    </message>
    <message>
        <source>Carts</source>
        <translation>Carros</translation>
    </message>
    <message>
        <source>Sawyer</source>
        <translation>Aserrador</translation>
    </message>
    <message>
        <source>Joiner</source>
        <translation>Ebanista</translation>
    </message>
    <message>
        <source>Charcoal burner</source>
        <translation>Carbonero</translation>
    </message>
    <message>
        <source>Cooper</source>
        <translation>Tonelero</translation>
    </message>
    <message>
        <source>Wainwright</source>
        <translation>Carretero</translation>
    </message>
    <message>
        <source>Saw planks</source>
        <translation>Serrar tablas</translation>
    </message>
    <message>
        <source>Burn charcoal</source>
        <translation>Hacer carbón vegetal</translation>
    </message>
    <message>
        <source>Make barrels</source>
        <translation>Hacer barriles</translation>
    </message>
    <message>
        <source>Build a cart</source>
        <translation>Construir un carro</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>Aserradero</translation>
    </message>
    <message>
        <source>Joiner&apos;s shop</source>
        <translation>Ebanistería</translation>
    </message>
    <message>
        <source>Furniture, without which no household counts as townsfolk.</source>
        <translation>Muebles, sin los cuales ningún hogar cuenta como de ciudadanos.</translation>
    </message>
    <message>
        <source>Charcoal clamp</source>
        <translation>Carbonera</translation>
    </message>
    <message>
        <source>Burns logs down to the hot fuel that kilns, furnaces and printers need.</source>
        <translation>Reduce los troncos al combustible fuerte que piden hornos, fundiciones e impresores.</translation>
    </message>
    <message>
        <source>Cooperage</source>
        <translation>Tonelería</translation>
    </message>
    <message>
        <source>Barrels, in which beer, salted food and cargoes keep.</source>
        <translation>Barriles, donde se conservan la cerveza, las salazones y los cargamentos.</translation>
    </message>
    <message>
        <source>Wainwright&apos;s yard</source>
        <translation>Carretería</translation>
    </message>
    <message>
        <source>Builds the carts that take the town&apos;s goods to neighbours inland.</source>
        <translation>Construye los carros que llevan los bienes del pueblo a los vecinos del interior.</translation>
    </message>
    <message>
        <source>Mending a building</source>
        <translation>Arreglando un edificio</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Cobre</translation>
    </message>
    <message>
        <source>Smelted with a little tin, it gives bronze for fittings and bells.</source>
        <translation>Fundido con un poco de estaño, da bronce para herrajes y campanas.</translation>
    </message>
    <message>
        <source>Tin</source>
        <translation>Estaño</translation>
    </message>
    <message>
        <source>A little of it turns much copper into bronze.</source>
        <translation>Basta un poco para convertir mucho cobre en bronce.</translation>
    </message>
    <message>
        <source>The richest ore there is, and the stuff of silver plate.</source>
        <translation>La mena más rica de todas, de la que se hace la vajilla de plata.</translation>
    </message>
    <message>
        <source>A brine spring. Salt keeps meat and fish, and sells well inland.</source>
        <translation>Un manantial de salmuera. La sal conserva la carne y el pescado, y se vende bien tierra adentro.</translation>
    </message>
    <message>
        <source>Water meadows</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>Deep black soil, and little under it. Nearly every crop does well here, and so do cattle.</source>
        <translation>Tierra negra y honda, y poco debajo. Casi todo cultivo se da bien aquí, y también las vacas.</translation>
    </message>
    <message>
        <source>Wool downs</source>
        <translation>Lomas laneras</translation>
    </message>
    <message>
        <source>Short, sweet grass and soft water. Sheep give more wool here, and weavers and dyers work faster.</source>
        <translation>Hierba corta y dulce, y agua blanda. Aquí las ovejas dan más lana, y tejedores y tintoreros trabajan más deprisa.</translation>
    </message>
    <message>
        <source>Timber vale</source>
        <translation>Valle maderero</translation>
    </message>
    <message>
        <source>Straight trees on heavy clay. Sawyers, joiners and potters work faster here, and the pits give more.</source>
        <translation>Árboles rectos sobre arcilla pesada. Aquí aserradores, ebanistas y alfareros trabajan más deprisa, y las barreras dan más.</translation>
    </message>
    <message>
        <source>Ore hills</source>
        <translation>Cerros mineros</translation>
    </message>
    <message>
        <source>Thin soil over rich rock. Few crops thrive here, but there are many lodes, and every mine and salt pan gives more.</source>
        <translation>Suelo pobre sobre roca rica. Pocos cultivos medran aquí, pero hay muchas vetas, y cada mina y salina da más.</translation>
    </message>
    <message>
        <source>Charred timbers</source>
        <translation>Vigas calcinadas</translation>
    </message>
    <message>
        <source>What a fire has left. It must be cleared before anything is built here, or in time it grows over.</source>
        <translation>Lo que dejó un incendio. Hay que despejarlo antes de construir aquí, o con el tiempo lo cubre la hierba.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Escombros</translation>
    </message>
    <message>
        <source>What is left of a building that fell. It must be cleared before anything is built here, or in time it grows over.</source>
        <translation>Lo que queda de un edificio hundido. Hay que despejarlo antes de construir aquí, o con el tiempo lo cubre la hierba.</translation>
    </message>
    <message>
        <source>The plate under the date shows what is lacking. People come with spare homes, and renown with households of standing.</source>
        <translation>La placa bajo la fecha muestra lo que falta. Las casas libres traen gente, y los hogares de mayor estamento, renombre.</translation>
    </message>
    <message>
        <source>A drought is foretold, and more will follow it. Hold out for six years, dig two cisterns, come through two hardships, and lose no more than eight people before their time. Each omen says how to prepare.</source>
        <translation>Se anuncia una sequía, y vendrá más después. Resiste seis años, cava dos aljibes, supera dos adversidades y no pierdas a más de ocho personas antes de tiempo. Cada presagio dice cómo prepararse.</translation>
    </message>
    <message>
        <source>Cisterns</source>
        <translation>Aljibes</translation>
    </message>
    <message>
        <source>Stone bridge</source>
        <translation>Puente de piedra</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>A short cut through a hill, dug from either portal and propped with logs.</source>
        <translation>Un atajo a través de una colina, excavado desde ambas bocas y apuntalado con troncos.</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>Desmonte</translation>
    </message>
    <message>
        <source>Ground that is being dug away.</source>
        <translation>Terreno que se está excavando.</translation>
    </message>
    <message>
        <source>Embankment</source>
        <translation>Terraplén</translation>
    </message>
    <message>
        <source>Ground that is being built up with stone.</source>
        <translation>Terreno que se está elevando con piedra.</translation>
    </message>
    <message>
        <source>Fine surroundings</source>
        <translation>Un entorno distinguido</translation>
    </message>
    <message>
        <source>Carter</source>
        <translation>Acarreador</translation>
    </message>
    <message>
        <source>Pulling a handcart</source>
        <translation>Tirando de un carretón</translation>
    </message>
    <message>
        <source>Driving an ox wagon</source>
        <translation>Guiando una carreta de bueyes</translation>
    </message>
    <message>
        <source>Carting</source>
        <translation>Acarreo</translation>
    </message>
    <message>
        <source>Carting by wagon</source>
        <translation>Acarreo en carreta</translation>
    </message>
    <message>
        <source>Carters&apos; yard</source>
        <translation>Patio de acarreo</translation>
    </message>
    <message>
        <source>A handcart takes eight armfuls from store to store, and further than anyone would walk. Give the stores routes or least amounts.</source>
        <translation>Un carretón lleva ocho brazadas de un almacén a otro, y más lejos de lo que nadie iría a pie. Asigna rutas o mínimos a los almacenes.</translation>
    </message>
    <message>
        <source>Ox stable</source>
        <translation>Establo de bueyes</translation>
    </message>
    <message>
        <source>An ox wagon takes three times a handcart&apos;s load, twice as far. It is slow off the road.</source>
        <translation>Una carreta de bueyes lleva el triple que un carretón, y el doble de lejos. Fuera del camino es lenta.</translation>
    </message>
    <message>
        <source>The river pounds flax into paper for the printer, and faster beside a waterfall.</source>
        <translation>El río maja el lino y hace papel para el impresor, más deprisa junto a una cascada.</translation>
    </message>
    <message>
        <source>Grinds more flour than a windmill from the same grain, unless the river runs low. It is faster beside a waterfall.</source>
        <translation>Saca más harina del mismo grano que un molino de viento, salvo si el río baja escaso. Va más deprisa junto a una cascada.</translation>
    </message>
    <message>
        <source>Mariner</source>
        <translation>Marinero</translation>
    </message>
    <message>
        <source>Herring</source>
        <translation>Arenques</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>A stone quay where ships moor to trade, more often and on better terms than at a dock. Between ships, its mariners fish for herring far out.</source>
        <translation>Un muelle de piedra donde los barcos atracan para comerciar, más a menudo y con mejores tratos que en un muelle corriente. Entre barco y barco, sus marineros pescan arenques mar adentro.</translation>
    </message>
    <message>
        <source>Flowers and shade, which make the streets around it pleasant enough for townsfolk.</source>
        <translation>Flores y sombra, que hacen las calles vecinas lo bastante agradables para los ciudadanos.</translation>
    </message>
    <message>
        <source>The river saws logs into planks, for better homes, furniture, barrels and carts. With its saws, every tree gives more logs. It is faster beside a waterfall.</source>
        <translation>El río sierra los troncos en tablas, para mejores casas, muebles, barriles y carros. Con sus sierras, cada árbol da más troncos. Va más deprisa junto a una cascada.</translation>
    </message>
    <message>
        <source>Lime tree</source>
        <translation>Tilo</translation>
    </message>
    <message>
        <source>Broad shade for a street, for nothing but the digging.</source>
        <translation>Amplia sombra para una calle, sin más coste que cavar.</translation>
    </message>
    <message>
        <source>Blossom tree</source>
        <translation>Árbol de flor</translation>
    </message>
    <message>
        <source>White in spring and red with fruit in autumn.</source>
        <translation>Blanco en primavera y rojo de fruta en otoño.</translation>
    </message>
    <message>
        <source>Rowan</source>
        <translation>Serbal</translation>
    </message>
    <message>
        <source>A small tree with scarlet berries, for a corner by the door.</source>
        <translation>Un arbolillo de bayas escarlata, para un rincón junto a la puerta.</translation>
    </message>
    <message>
        <source>Poplar</source>
        <translation>Álamo</translation>
    </message>
    <message>
        <source>Tall and thin, so it is seen from afar. Plant an avenue.</source>
        <translation>Alto y esbelto, se ve de lejos. Planta una alameda.</translation>
    </message>
    <message>
        <source>Weeping willow</source>
        <translation>Sauce llorón</translation>
    </message>
    <message>
        <source>A great tent of leaves, which needs room.</source>
        <translation>Un gran dosel de hojas, que necesita sitio.</translation>
    </message>
    <message>
        <source>Clipped yew</source>
        <translation>Tejo recortado</translation>
    </message>
    <message>
        <source>Green all winter, and cut to a shape that shows who has a gardener.</source>
        <translation>Verde todo el invierno, y con una forma que delata quién tiene jardinero.</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Seto</translation>
    </message>
    <message>
        <source>Rose hedge</source>
        <translation>Seto de rosales</translation>
    </message>
    <message>
        <source>Picket fence</source>
        <translation>Valla de estacas</translation>
    </message>
    <message>
        <source>Dry-stone wall</source>
        <translation>Muro de piedra seca</translation>
    </message>
    <message>
        <source>Garden wall</source>
        <translation>Tapia de jardín</translation>
    </message>
    <message>
        <source>Iron railings</source>
        <translation>Verja de hierro</translation>
    </message>
    <message>
        <source>They guard a garden without hiding it. People go round them if they can.</source>
        <translation>Guarda un jardín sin ocultarlo. La gente la rodea si puede.</translation>
    </message>
    <message>
        <source>Wicket gate</source>
        <translation>Portillo</translation>
    </message>
    <message>
        <source>The way through a hedge or a fence.</source>
        <translation>El paso a través de un seto o una valla.</translation>
    </message>
    <message>
        <source>Rose arch</source>
        <translation>Arco de rosas</translation>
    </message>
    <message>
        <source>A way through a hedge, under climbing roses.</source>
        <translation>Un paso a través de un seto, bajo rosales trepadores.</translation>
    </message>
    <message>
        <source>Stone gateway</source>
        <translation>Portal de piedra</translation>
    </message>
    <message>
        <source>The way through a wall, between two proud piers.</source>
        <translation>El paso a través de un muro, entre dos soberbios pilares.</translation>
    </message>
    <message>
        <source>Flower tub</source>
        <translation>Macetón</translation>
    </message>
    <message>
        <source>Colour for a doorstep, where nothing else fits.</source>
        <translation>Color para un umbral, donde no cabe otra cosa.</translation>
    </message>
    <message>
        <source>Flower bed</source>
        <translation>Macizo de flores</translation>
    </message>
    <message>
        <source>Cheers the two or three homes beside it.</source>
        <translation>Alegra las dos o tres casas de al lado.</translation>
    </message>
    <message>
        <source>Wildflower meadow</source>
        <translation>Prado florido</translation>
    </message>
    <message>
        <source>Poppies and cornflowers on spare ground, for nothing but the sowing.</source>
        <translation>Amapolas y acianos en terreno libre, sin más coste que sembrar.</translation>
    </message>
    <message>
        <source>Herb garden</source>
        <translation>Jardín de hierbas</translation>
    </message>
    <message>
        <source>Lavender and sage, sweet enough to make up for a small stench.</source>
        <translation>Lavanda y salvia, tan fragantes que compensan un leve hedor.</translation>
    </message>
    <message>
        <source>Lily pond</source>
        <translation>Estanque de nenúfares</translation>
    </message>
    <message>
        <source>Still water for a street that is far from the river.</source>
        <translation>Agua mansa para una calle alejada del río.</translation>
    </message>
    <message>
        <source>Rose garden</source>
        <translation>Rosaleda</translation>
    </message>
    <message>
        <source>Enough by itself for the townsfolk of a short street.</source>
        <translation>Basta por sí sola para los ciudadanos de una calle corta.</translation>
    </message>
    <message>
        <source>Knot garden</source>
        <translation>Parterre de boj</translation>
    </message>
    <message>
        <source>Clipped box in a pattern, to be admired from a burgher&apos;s window.</source>
        <translation>Boj recortado en dibujos, para admirarlo desde la ventana de un burgués.</translation>
    </message>
    <message>
        <source>Lantern post</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>A light to come home by.</source>
        <translation>Una luz para volver a casa.</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Farola</translation>
    </message>
    <message>
        <source>Iron and glass. A row of them makes a lane into a street.</source>
        <translation>Hierro y vidrio. Una hilera convierte una calleja en calle.</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Somewhere to sit in the sun.</source>
        <translation>Un sitio donde sentarse al sol.</translation>
    </message>
    <message>
        <source>Tree seat</source>
        <translation>Banco de árbol</translation>
    </message>
    <message>
        <source>A bench round an old tree, where a whole lane meets.</source>
        <translation>Un banco en torno a un viejo árbol, donde se reúne toda la calle.</translation>
    </message>
    <message>
        <source>Arbour</source>
        <translation>Emparrado</translation>
    </message>
    <message>
        <source>A seat under a roof of vines.</source>
        <translation>Un asiento bajo un techo de parras.</translation>
    </message>
    <message>
        <source>Pavilion</source>
        <translation>Templete</translation>
    </message>
    <message>
        <source>A copper roof on white columns, for a fine quarter to look at.</source>
        <translation>Un tejado de cobre sobre columnas blancas, para deleite de un buen barrio.</translation>
    </message>
    <message>
        <source>Wishing well</source>
        <translation>Pozo de los deseos</translation>
    </message>
    <message>
        <source>Too shallow to draw from, but pretty under its little roof.</source>
        <translation>No da para sacar agua, pero luce bajo su tejadillo.</translation>
    </message>
    <message>
        <source>Bird bath</source>
        <translation>Pila para pájaros</translation>
    </message>
    <message>
        <source>Brings finches to a small garden.</source>
        <translation>Atrae pinzones a un jardín pequeño.</translation>
    </message>
    <message>
        <source>Spring basin</source>
        <translation>Pilón</translation>
    </message>
    <message>
        <source>The sound of running water, long before the town can afford a fountain.</source>
        <translation>El rumor del agua, mucho antes de que el pueblo pueda pagarse una fuente.</translation>
    </message>
    <message>
        <source>Runestone</source>
        <translation>Piedra rúnica</translation>
    </message>
    <message>
        <source>The founders&apos; names, cut and painted red.</source>
        <translation>Los nombres de los fundadores, grabados y pintados de rojo.</translation>
    </message>
    <message>
        <source>Carved bear</source>
        <translation>Oso tallado</translation>
    </message>
    <message>
        <source>A woodcutter&apos;s winter work.</source>
        <translation>La labor de invierno de un leñador.</translation>
    </message>
    <message>
        <source>Wayside shrine</source>
        <translation>Humilladero</translation>
    </message>
    <message>
        <source>A saint under a little roof, for a crossroads.</source>
        <translation>Un santo bajo un tejadillo, para una encrucijada.</translation>
    </message>
    <message>
        <source>Dovecote</source>
        <translation>Palomar</translation>
    </message>
    <message>
        <source>White doves wheel over the roofs for some way round.</source>
        <translation>Palomas blancas revolotean sobre los tejados de alrededor.</translation>
    </message>
    <message>
        <source>Sundial</source>
        <translation>Reloj de sol</translation>
    </message>
    <message>
        <source>A learned thing to have on a lawn.</source>
        <translation>Un toque erudito para el césped.</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Estatua</translation>
    </message>
    <message>
        <source>A worthy of the town. It does much in little room.</source>
        <translation>Un prócer del pueblo. Hace mucho en poco sitio.</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Obelisco</translation>
    </message>
    <message>
        <source>Seen over the roofs of a whole quarter.</source>
        <translation>Se ve sobre los tejados de todo un barrio.</translation>
    </message>
    <message>
        <source>Bronze horseman</source>
        <translation>Jinete de bronce</translation>
    </message>
    <message>
        <source>The finest thing that a city can set in a square.</source>
        <translation>Lo mejor que una ciudad puede poner en una plaza.</translation>
    </message>
    <message>
        <source>Cobbled yard</source>
        <translation>Patio empedrado</translation>
    </message>
    <message>
        <source>Keeps a corner out of the mud. Lay several to make a square of any shape.</source>
        <translation>Libra un rincón del barro. Pon varios para hacer una plaza de cualquier forma.</translation>
    </message>
    <message>
        <source>Flagged court</source>
        <translation>Patio enlosado</translation>
    </message>
    <message>
        <source>A small square, with a tub of flowers at each corner.</source>
        <translation>Una plazuela, con un macetón en cada esquina.</translation>
    </message>
    <message>
        <source>Mosaic pavement</source>
        <translation>Suelo de mosaico</translation>
    </message>
    <message>
        <source>A star in coloured tiles, for the middle of a square.</source>
        <translation>Una estrella de baldosas de colores, para el centro de una plaza.</translation>
    </message>
    <message>
        <source>Limewash and thatch</source>
        <translation>Cal y paja</translation>
    </message>
    <message>
        <source>White walls under deep golden thatch.</source>
        <translation>Paredes blancas bajo un grueso techo de paja dorada.</translation>
    </message>
    <message>
        <source>Red boards and turf</source>
        <translation>Tablas rojas y césped</translation>
    </message>
    <message>
        <source>Red walls with white trim, under roofs of living grass.</source>
        <translation>Paredes rojas con ribetes blancos, bajo tejados de hierba viva.</translation>
    </message>
    <message>
        <source>Stone and slate</source>
        <translation>Piedra y pizarra</translation>
    </message>
    <message>
        <source>Grey walls under blue slate, as in the high valleys.</source>
        <translation>Paredes grises bajo pizarra azul, como en los valles altos.</translation>
    </message>
    <message>
        <source>Ochre and tile</source>
        <translation>Ocre y teja</translation>
    </message>
    <message>
        <source>Yellow walls under red tile, as down the river.</source>
        <translation>Paredes amarillas bajo teja roja, como río abajo.</translation>
    </message>
    <message>
        <source>Carries a road over water. Floods and fires can break it.</source>
        <translation>Lleva un camino por encima del agua. Las riadas y los incendios pueden romperlo.</translation>
    </message>
    <message>
        <source>The quickest way over water, the longest, and safe from flood and fire. It can be laid over a wooden one.</source>
        <translation>El paso más rápido y más largo sobre el agua, a salvo de riadas e incendios. Se puede tender sobre uno de madera.</translation>
    </message>
    <message>
        <source>Broken bridge</source>
        <translation>Puente roto</translation>
    </message>
    <message>
        <source>People edge across what a flood or a fire has left, until labourers mend it.</source>
        <translation>La gente cruza con tiento lo que dejó la riada o el fuego, hasta que los peones lo reparan.</translation>
    </message>
    <message>
        <source>Costs only work. Nobody gets through it.</source>
        <translation>Solo cuesta trabajo. Nadie lo atraviesa.</translation>
    </message>
    <message>
        <source>A hedge that flowers all summer. Nobody gets through it.</source>
        <translation>Un seto que florece todo el verano. Nadie lo atraviesa.</translation>
    </message>
    <message>
        <source>White pales for a front garden. Nobody gets through it.</source>
        <translation>Estacas blancas para un jardín delantero. Nadie las atraviesa.</translation>
    </message>
    <message>
        <source>Stones cleared from the fields. Nobody gets through it.</source>
        <translation>Piedras sacadas de los campos. Nadie lo atraviesa.</translation>
    </message>
    <message>
        <source>Brick with a stone coping. Nobody gets through it.</source>
        <translation>Ladrillo con remate de piedra. Nadie lo atraviesa.</translation>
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
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>Chapters won: %1 of %2</source>
        <translation>Capítulos ganados: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%n año</numerusform>
            <numerusform>%n años</numerusform>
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
    <name>ScriptDialog</name>
    <message>
        <source>Export or shrink as a script</source>
        <translation>Exportar o reducir como script</translation>
    </message>
    <message>
        <source>Every order of this branch</source>
        <translation>Todas las órdenes de esta rama</translation>
    </message>
    <message>
        <source>The script</source>
        <translation>El script</translation>
    </message>
    <message>
        <source>Write it…</source>
        <translation>Escribir…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Scripts (*.script)</source>
        <translation>Scripts (*.script)</translation>
    </message>
    <message>
        <source>Shrinking…</source>
        <translation>Reduciendo…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Escribiendo…</translation>
    </message>
    <message>
        <source>Written to %1. Orders: %2 of %3. Ticks: %4 of %5.</source>
        <translation>Escrito en %1. Órdenes: %2 de %3. Ticks: %4 de %5.</translation>
    </message>
    <message>
        <source>Shrunk: only the orders and the ticks that it takes to fail</source>
        <translation>Reducido: solo las órdenes y los ticks necesarios para fallar</translation>
    </message>
    <message>
        <source>What should hold, such as deaths.cold == 0. Empty: the invariants</source>
        <translation>Lo que debe cumplirse, como deaths.cold == 0. Vacío: los invariantes</translation>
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
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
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
    <name>StageLines</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>En pie</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Waits for:</source>
        <translation>Espera a:</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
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
    <name>StageWords</name>
    <message>
        <source>Waits for %1: at least %2.</source>
        <translation>Espera a %1: al menos %2.</translation>
    </message>
    <message>
        <source>Waits for %1: at most %2.</source>
        <translation>Espera a %1: como mucho %2.</translation>
    </message>
    <message numerus="yes">
        <source>Takes %1, over %n months or more.</source>
        <translation>
            <numerusform>Requiere %1, durante %n mes o más.</numerusform>
            <numerusform>Requiere %1, durante %n meses o más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Brings %1 renown at once.</source>
        <translation>Da %1 de renombre en el acto.</translation>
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
    <message>
        <source>Hardship</source>
        <translation>Adversidad</translation>
    </message>
    <message>
        <source>Foretell</source>
        <translation>Presagiar</translation>
    </message>
    <message>
        <source>Months of warning</source>
        <translation>Meses de aviso</translation>
    </message>
</context>
<context>
    <name>StandingPanel</name>
    <message>
        <source>Households</source>
        <translation>Hogares</translation>
    </message>
    <message>
        <source>Rank and renown</source>
        <translation>Rango y renombre</translation>
    </message>
    <message numerus="yes">
        <source>%n households</source>
        <translation>
            <numerusform>%n hogar</numerusform>
            <numerusform>%n hogares</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rising</source>
        <translation>%1 en ascenso</translation>
    </message>
    <message>
        <source>%1 falling</source>
        <translation>%1 en descenso</translation>
    </message>
    <message>
        <source>✓ %1</source>
        <translation>✓ %1</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>%1 al año</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Renombre</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>Olvido</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Lost in</source>
        <translation>Se pierde en</translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln mes</numerusform>
            <numerusform>%Ln meses</numerusform>
        </translation>
    </message>
    <message>
        <source>Next rank</source>
        <translation>Siguiente rango</translation>
    </message>
    <message>
        <source>Opens with</source>
        <translation>Se abre con</translation>
    </message>
    <message>
        <source>The rules of this town have no standings.</source>
        <translation>Las reglas de este pueblo no tienen estamentos.</translation>
    </message>
    <message>
        <source>Want</source>
        <translation>Deseo</translation>
    </message>
    <message>
        <source>Lack it</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Frenados</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>Al año</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>Almacén</translation>
    </message>
    <message>
        <source>Show a home that lacks it</source>
        <translation>Ver una casa a la que le falta</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Estamento</translation>
    </message>
    <message>
        <source>No home lacks it.</source>
        <translation>A ninguna casa le falta.</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>It must be bought from abroad.</source>
        <translation>Hay que comprarlo fuera.</translation>
    </message>
    <message>
        <source>Made by: %1.</source>
        <translation>Lo produce: %1.</translation>
    </message>
    <message>
        <source>Missing from their table: %1.</source>
        <translation>En su mesa falta: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: de %2 a %3</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1: al menos %2</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1: como mucho %2</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, máximo %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>A household uses %1 a year.</source>
        <translation>Un hogar gasta %1 al año.</translation>
    </message>
    <message>
        <source>Within %1 cells of the home: %2.</source>
        <translation>A %1 casillas de la casa como mucho: %2.</translation>
    </message>
    <message>
        <source>There is none in store.</source>
        <translation>No queda en los almacenes.</translation>
    </message>
    <message>
        <source>The stores hold %1, and must hold %2 before this home takes any, since those who have the standing already come first.</source>
        <translation>En los almacenes hay %1, y debe haber %2 antes de que esta casa tome algo, pues primero van quienes ya tienen el estamento.</translation>
    </message>
    <message>
        <source>There is enough in store. They will fetch it once nothing else holds them back.</source>
        <translation>Hay bastante en los almacenes. Irán a buscarlo cuando nada más los frene.</translation>
    </message>
    <message>
        <source>There is some in store, and they will fetch it.</source>
        <translation>Hay en los almacenes, e irán a buscarlo.</translation>
    </message>
    <message>
        <source>Build within %1 cells of this home: %2.</source>
        <translation>Construye a %1 casillas de esta casa como mucho: %2.</translation>
    </message>
    <message>
        <source>There is one near, but nobody works there.</source>
        <translation>Lo hay cerca, pero allí no trabaja nadie.</translation>
    </message>
    <message>
        <source>Beauty must outweigh smoke, stench and noise by %1 at the home.</source>
        <translation>En la casa, la belleza debe superar en %1 al humo, el hedor y el ruido.</translation>
    </message>
    <message>
        <source>They want %1 more beauty. Place ornaments near this home, or move what smokes, stinks or is noisy.</source>
        <translation>Desean %1 más de belleza. Coloca adornos cerca de esta casa, o aleja lo que humea, apesta o hace ruido.</translation>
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
    <name>StatusWords</name>
    <message>
        <source>goods</source>
        <translation>bienes</translation>
    </message>
    <message>
        <source>Between jobs</source>
        <translation>Entre tareas</translation>
    </message>
    <message>
        <source>Nothing to do</source>
        <translation>Nada que hacer</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugando</translation>
    </message>
    <message>
        <source>Ill in bed</source>
        <translation>Guarda cama</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>No workers</source>
        <translation>Sin personal</translation>
    </message>
    <message>
        <source>Nobody of standing</source>
        <translation>Estamento bajo</translation>
    </message>
    <message>
        <source>No builders</source>
        <translation>Sin constructores</translation>
    </message>
    <message>
        <source>Being cleared</source>
        <translation>Despejando</translation>
    </message>
    <message>
        <source>Lacks %1</source>
        <translation>Sin %1</translation>
    </message>
    <message>
        <source>Waits its turn for %1</source>
        <translation>Espera turno: %1</translation>
    </message>
    <message>
        <source>No room for %1</source>
        <translation>Sin sitio para %1</translation>
    </message>
    <message>
        <source>Stores refuse %1</source>
        <translation>Nadie admite %1</translation>
    </message>
    <message>
        <source>Enough %1</source>
        <translation>Basta de %1</translation>
    </message>
    <message>
        <source>Nothing ready nearby</source>
        <translation>Nada listo cerca</translation>
    </message>
    <message>
        <source>Worked out</source>
        <translation>Agotado</translation>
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
        <source>No way there</source>
        <translation>Sin acceso</translation>
    </message>
    <message>
        <source>Too far to walk</source>
        <translation>Muy lejos a pie</translation>
    </message>
    <message>
        <source>Hungry</source>
        <translation>Con hambre</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Con frío</translation>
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
        <source>Town not ready</source>
        <translation>Pueblo no listo</translation>
    </message>
    <message>
        <source>Mortar setting</source>
        <translation>Fraguando</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Inundado</translation>
    </message>
    <message>
        <source>Called back</source>
        <translation>Llamado de vuelta</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>En proyecto</translation>
    </message>
    <message>
        <source>Would close the way</source>
        <translation>Cortaría el paso</translation>
    </message>
    <message>
        <source>Nothing to cart</source>
        <translation>Nada que acarrear</translation>
    </message>
    <message>
        <source>Builders are busy</source>
        <translation>Constructores ocupados</translation>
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
    <message>
        <source>Find a good</source>
        <translation>Buscar un bien</translation>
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
    <message>
        <source>%1, for %2</source>
        <translation>%1, para %2</translation>
    </message>
    <message>
        <source>%1
With no more coming in, it would last %2.</source>
        <translation>%1
Si no entrara más, duraría %2.</translation>
    </message>
    <message>
        <source>Idle adults</source>
        <translation>Adultos ociosos</translation>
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
        <translation>Comida</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Combustible</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materiales</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Wares</source>
        <translation>Géneros</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Empty this store</source>
        <translation>Vaciar el almacén</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Rutas</translation>
    </message>
    <message>
        <source>Find a good</source>
        <translation>Buscar un bien</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy these settings, to paste them on another store&apos;s card</source>
        <translation>Copiar estos ajustes, para pegarlos en la ficha de otro almacén</translation>
    </message>
    <message>
        <source>Give this store the settings that were copied</source>
        <translation>Dar a este almacén los ajustes copiados</translation>
    </message>
    <message>
        <source>Nothing more is brought, and what it holds is carried to other stores</source>
        <translation>No se trae nada más, y lo que contiene se lleva a otros almacenes</translation>
    </message>
    <message>
        <source>Have carters take goods between this store and others</source>
        <translation>Hacer que los acarreadores lleven bienes entre este almacén y otros</translation>
    </message>
    <message>
        <source>Take or refuse all tools, coats and remedies</source>
        <translation>Admitir o rechazar todos los útiles, abrigos y remedios</translation>
    </message>
    <message>
        <source>Take or refuse all such goods</source>
        <translation>Admitir o rechazar todos estos bienes</translation>
    </message>
    <message numerus="yes">
        <source>%n routes</source>
        <translation>
            <numerusform>%Ln ruta</numerusform>
            <numerusform>%Ln rutas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StoreList</name>
    <message>
        <source>Least</source>
        <translation>Mín.</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Máx.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Admite</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
</context>
<context>
    <name>StoreRow</name>
    <message>
        <source>Whether this store takes %1</source>
        <translation>Si este almacén admite %1</translation>
    </message>
    <message>
        <source>%1: least</source>
        <translation>%1: mínimo</translation>
    </message>
    <message>
        <source>When it has fewer, more are brought from other stores</source>
        <translation>Si tiene menos, se trae más de otros almacenes</translation>
    </message>
    <message>
        <source>%1: most</source>
        <translation>%1: máximo</translation>
    </message>
    <message>
        <source>Any more are carried to other stores. Leave it empty for no limit.</source>
        <translation>Lo que sobre se lleva a otros almacenes. Déjalo vacío para no poner límite.</translation>
    </message>
    <message>
        <source>! %1</source>
        <translation>! %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more on the way</source>
        <translation>
            <numerusform>%Ln más de camino</numerusform>
            <numerusform>%Ln más de camino</numerusform>
        </translation>
    </message>
    <message>
        <source>No other store has %1 to spare.</source>
        <translation>Ningún otro almacén tiene %1 de sobra.</translation>
    </message>
    <message>
        <source>It is too full for more %1. Set a most for something else.</source>
        <translation>Está demasiado lleno para más %1. Fija un máximo para otra cosa.</translation>
    </message>
    <message>
        <source>The other stores for %1 are out of reach. Carters go further.</source>
        <translation>Los otros almacenes de %1 están fuera de alcance. Los acarreadores llegan más lejos.</translation>
    </message>
    <message>
        <source>No other store has room for its %1.</source>
        <translation>Ningún otro almacén tiene sitio para %1.</translation>
    </message>
    <message>
        <source>Every store refuses %1, so little more will be made.</source>
        <translation>Todos los almacenes rechazan %1, así que apenas se producirá más.</translation>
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
    <message>
        <source>Working out when it became likely…</source>
        <translation>Calculando cuándo se volvió probable…</translation>
    </message>
    <message>
        <source>No moment was found from which it was unlikely.</source>
        <translation>No se ha encontrado ningún momento en que fuera improbable.</translation>
    </message>
    <message>
        <source>Played on well from %1, somebody dies so in %2% of tries.</source>
        <translation>Jugando bien desde ese momento (%1), alguien muere así en el %2&#xa0;% de los intentos.</translation>
    </message>
    <message>
        <source>Played on well from %1, this death comes in %2% of tries.</source>
        <translation>Jugando bien desde ese momento (%1), esta muerte ocurre en el %2&#xa0;% de los intentos.</translation>
    </message>
    <message>
        <source>From %1 it is %2%.</source>
        <translation>Más tarde (%1), es el %2&#xa0;%.</translation>
    </message>
    <message>
        <source>Rewind to before it became likely (%1)</source>
        <translation>Volver a antes de que fuera probable (%1)</translation>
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
    <message>
        <source>%1: the town was %2% ready when it began.</source>
        <translation>%1: al empezar, el pueblo estaba preparado al %2&#xa0;%.</translation>
    </message>
    <message>
        <source>%1: the town had none at work.</source>
        <translation>%1: el pueblo no tenía en funcionamiento.</translation>
    </message>
    <message>
        <source>%1: too few for the whole town.</source>
        <translation>%1: no bastaban para todo el pueblo.</translation>
    </message>
    <message>
        <source>%1, built when the omen was seen.</source>
        <translation>%1, de haberse construido al ver el presagio.</translation>
    </message>
    <message>
        <source>The home stood on low ground by the river.</source>
        <translation>La casa estaba en terreno bajo, junto al río.</translation>
    </message>
    <message>
        <source>Homes on higher ground. The overlay Flood risk shows how far the water comes.</source>
        <translation>Casas en terreno más alto. La capa Riesgo de riada muestra hasta dónde llega el agua.</translation>
    </message>
    <message numerus="yes">
        <source>%n buildings had lately fallen in for want of mending.</source>
        <translation>
            <numerusform>%Ln edificio acababa de hundirse por falta de arreglo.</numerusform>
            <numerusform>%Ln edificios acababan de hundirse por falta de arreglo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Builders, and the materials that the buildings are made of kept in store.</source>
        <translation>Constructores, y en el almacén los materiales de que están hechos los edificios.</translation>
    </message>
    <message numerus="yes">
        <source>%n people drowned.</source>
        <translation>
            <numerusform>%Ln persona se ahogó.</numerusform>
            <numerusform>%Ln personas se ahogaron.</numerusform>
        </translation>
    </message>
    <message>
        <source>Homes belong on high ground, or behind a dyke.</source>
        <translation>Las casas deben estar en alto, o tras un dique.</translation>
    </message>
</context>
<context>
    <name>StyleRow</name>
    <message>
        <source>For all</source>
        <translation>Para todas</translation>
    </message>
    <message>
        <source>House style</source>
        <translation>Estilo de casa</translation>
    </message>
    <message>
        <source>How this home looks. It costs nothing.</source>
        <translation>El aspecto de esta casa. No cuesta nada.</translation>
    </message>
    <message>
        <source>The town&apos;s style</source>
        <translation>Estilo del pueblo</translation>
    </message>
    <message>
        <source>Mix all</source>
        <translation>Mezclar todas</translation>
    </message>
    <message>
        <source>Make this the style of every home that has none of its own</source>
        <translation>Dar este estilo a todas las casas que no tengan uno propio</translation>
    </message>
    <message>
        <source>The town&apos;s style is: %1. Go back to the valley&apos;s own mixture.</source>
        <translation>El estilo del pueblo es: %1. Volver a la mezcla propia del valle.</translation>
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
        <translation>Árboles cercanos</translation>
    </message>
    <message>
        <source>A view of the water</source>
        <translation>Vistas al agua</translation>
    </message>
    <message>
        <source>Foul, %1</source>
        <translation>Inmundo, %1</translation>
    </message>
    <message>
        <source>Poor, %1</source>
        <translation>Malo, %1</translation>
    </message>
    <message>
        <source>Plain, %1</source>
        <translation>Corriente, %1</translation>
    </message>
    <message>
        <source>Pleasant, %1</source>
        <translation>Agradable, %1</translation>
    </message>
    <message>
        <source>Fine, %1</source>
        <translation>Distinguido, %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n lesser things</source>
        <translation>
            <numerusform>%Ln cosa menor</numerusform>
            <numerusform>%Ln cosas menores</numerusform>
        </translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Beauty, less smoke, stench and noise. It is worth %1 happiness to this household. The higher their standing, the more they care.</source>
        <translation>La belleza, menos el humo, el hedor y el ruido. Supone %1 de felicidad para este hogar. Cuanto más alto es su estamento, más le importa.</translation>
    </message>
    <message numerus="yes">
        <source>%1, over %n cells</source>
        <translation>
            <numerusform>%1, hasta %Ln casilla</numerusform>
            <numerusform>%1, hasta %Ln casillas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SurroundingsWords</name>
    <message>
        <source>Beauty</source>
        <translation>Belleza</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Humo</translation>
    </message>
    <message>
        <source>Stench</source>
        <translation>Hedor</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>From gardens, ornaments, trees and water. A mixture does more than many of one kind.</source>
        <translation>Viene de jardines, adornos, árboles y agua. La variedad hace más que repetir lo mismo.</translation>
    </message>
    <message>
        <source>From kilns, furnaces and forges. It is taken from a home&apos;s beauty.</source>
        <translation>Viene de hornos, fundiciones y fraguas. Se resta de la belleza de una casa.</translation>
    </message>
    <message>
        <source>From vats, pits and pastures. It is taken from a home&apos;s beauty.</source>
        <translation>Viene de tinas, fosas y pastos. Se resta de la belleza de una casa.</translation>
    </message>
    <message>
        <source>From saws, hammers and quarries. It is taken from a home&apos;s beauty.</source>
        <translation>Viene de sierras, martillos y canteras. Se resta de la belleza de una casa.</translation>
    </message>
    <message>
        <source>The wind carries it east.</source>
        <translation>El viento lo lleva al este.</translation>
    </message>
    <message>
        <source>The wind carries it south-east.</source>
        <translation>El viento lo lleva al sureste.</translation>
    </message>
    <message>
        <source>The wind carries it south.</source>
        <translation>El viento lo lleva al sur.</translation>
    </message>
    <message>
        <source>The wind carries it south-west.</source>
        <translation>El viento lo lleva al suroeste.</translation>
    </message>
    <message>
        <source>The wind carries it west.</source>
        <translation>El viento lo lleva al oeste.</translation>
    </message>
    <message>
        <source>The wind carries it north-west.</source>
        <translation>El viento lo lleva al noroeste.</translation>
    </message>
    <message>
        <source>The wind carries it north.</source>
        <translation>El viento lo lleva al norte.</translation>
    </message>
    <message>
        <source>The wind carries it north-east.</source>
        <translation>El viento lo lleva al noreste.</translation>
    </message>
    <message>
        <source>%1 %2, fading over %3 cells downwind.</source>
        <translation>%1 %2, que se disipa en %3 casillas a sotavento.</translation>
    </message>
    <message>
        <source>%1 %2, fading over %3 cells.</source>
        <translation>%1 %2, que se disipa en %3 casillas.</translation>
    </message>
</context>
<context>
    <name>TaleWords</name>
    <message>
        <source>It began with %1 people, who bore the names %2.</source>
        <translation>Todo empezó con %1 personas, que se apellidaban %2.</translation>
    </message>
    <message>
        <source>%1 died at %2, the last who had been here from the first day.</source>
        <translation>%1 murió a los %2. No quedaba nadie más del primer día.</translation>
    </message>
    <message>
        <source>A year of funerals. %1 took %2 people, and %3 was the first.</source>
        <translation>Un año de entierros. %1: %2 muertos, empezando por %3.</translation>
    </message>
    <message>
        <source>%1. The town came through, and lost nobody.</source>
        <translation>%1. El pueblo salió adelante sin perder a nadie.</translation>
    </message>
    <message numerus="yes">
        <source>%1. The town lost %n people, and went on.</source>
        <translation>
            <numerusform>%1. El pueblo perdió a %n persona, y siguió adelante.</numerusform>
            <numerusform>%1. El pueblo perdió a %n personas, y siguió adelante.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” came before the council. It answered: “%2”</source>
        <translation>«%1» llegó ante el concejo. Su respuesta: «%2»</translation>
    </message>
    <message>
        <source>The town set its seal to a charter: %1.</source>
        <translation>El pueblo puso su sello a un fuero: %1.</translation>
    </message>
    <message>
        <source>With %1 people, it earned a new rank: %2.</source>
        <translation>Con %1 habitantes, ganó un nuevo rango: %2.</translation>
    </message>
    <message>
        <source>The first stone was laid, by a town of %1.</source>
        <translation>Se puso la primera piedra, en un pueblo de %1 habitantes.</translation>
    </message>
    <message>
        <source>%1: the work was half done, and people began to believe in it.</source>
        <translation>%1: la obra iba por la mitad, y la gente empezó a creer en ella.</translation>
    </message>
    <message>
        <source>%1, who is %2, was here when the first stone was laid, and has lived to see the last.</source>
        <translation>%1, de %2 años, estaba aquí cuando se puso la primera piedra, y ha vivido para ver la última.</translation>
    </message>
    <message>
        <source>Nobody who saw it begun has lived to see it finished. %1, the eldest at %2, has never known the town without it.</source>
        <translation>Nadie que la viera empezar ha vivido para verla acabada. %1, de %2 años, la persona de más edad, nunca ha conocido el pueblo sin ella.</translation>
    </message>
</context>
<context>
    <name>TickDisplay</name>
    <message>
        <source>Tick %1, in the past</source>
        <translation>Tick %1, en el pasado</translation>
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
    <message>
        <source>An order or an edit in the past starts a branch that has the later orders too.</source>
        <translation>Una orden o una edición en el pasado abre una rama que conserva las órdenes posteriores.</translation>
    </message>
    <message>
        <source>When did it become certain?</source>
        <translation>¿Cuándo se volvió seguro?</translation>
    </message>
    <message>
        <source>Keep later orders</source>
        <translation>Conservar órdenes posteriores</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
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
    <message>
        <source>From tick %1 it happens in %2 of %3 runs.</source>
        <translation>Desde el tick %1 ocurre en %2 de %3 pruebas.</translation>
    </message>
</context>
<context>
    <name>ToolHints</name>
    <message>
        <source>%1, as a plan</source>
        <translation>%1, como proyecto</translation>
    </message>
    <message>
        <source>Esc to stop</source>
        <translation>Esc para parar</translation>
    </message>
    <message>
        <source>%1, %2 or %3 to turn</source>
        <translation>%1, %2 o %3 para girar</translation>
    </message>
    <message>
        <source>%1 to leave the grid</source>
        <translation>%1 para salir de la cuadrícula</translation>
    </message>
    <message>
        <source>%1 for the grid</source>
        <translation>%1 para la cuadrícula</translation>
    </message>
    <message>
        <source>With Shift, takes it back</source>
        <translation>Con Mayús, lo retira</translation>
    </message>
    <message>
        <source>Drag over the land to clear</source>
        <translation>Arrastra sobre el terreno que despejar</translation>
    </message>
    <message>
        <source>Drag from one side of a hill to the other</source>
        <translation>Arrastra de un lado a otro de una colina</translation>
    </message>
    <message>
        <source>Drag over land to add it to the district</source>
        <translation>Arrastra sobre el terreno para añadirlo al barrio</translation>
    </message>
    <message>
        <source>With Shift, takes land out</source>
        <translation>Con Mayús, quita terreno</translation>
    </message>
    <message>
        <source>Click for one, drag for a row</source>
        <translation>Haz clic para uno, arrastra para una hilera</translation>
    </message>
    <message>
        <source>Click to place, drag to aim</source>
        <translation>Haz clic para colocar, arrastra para orientar</translation>
    </message>
    <message>
        <source>Drag to size</source>
        <translation>Arrastra para fijar el tamaño</translation>
    </message>
    <message>
        <source>Shift for no snapping</source>
        <translation>Mayús para no ajustar</translation>
    </message>
    <message>
        <source>Click a stretch that is not built yet, or drag along it, to take it back</source>
        <translation>Haz clic o arrastra sobre un tramo sin construir para retirarlo</translation>
    </message>
    <message>
        <source>Drag a line, or click each corner</source>
        <translation>Traza una línea, o haz clic en cada esquina</translation>
    </message>
    <message>
        <source>Drag a line, or click three points of a curve</source>
        <translation>Traza una línea, o haz clic en tres puntos de una curva</translation>
    </message>
    <message>
        <source>Click to carry it on</source>
        <translation>Haz clic para continuar</translation>
    </message>
    <message>
        <source>Right-click to end it here</source>
        <translation>Clic derecho para terminar aquí</translation>
    </message>
    <message>
        <source>Click where it ends</source>
        <translation>Haz clic donde termina</translation>
    </message>
    <message>
        <source>Click a point that it bends through, or twice for a straight road</source>
        <translation>Haz clic en un punto de la curva, o dos veces para un camino recto</translation>
    </message>
    <message>
        <source>Drag over buildings and roads to pull down</source>
        <translation>Arrastra sobre los edificios y caminos que derribar</translation>
    </message>
    <message>
        <source>Drag over work that should be done first</source>
        <translation>Arrastra sobre el trabajo que debe ir primero</translation>
    </message>
    <message>
        <source>Drag over plans to let work begin</source>
        <translation>Arrastra sobre los proyectos para iniciarlos</translation>
    </message>
    <message>
        <source>With Shift, makes plans of new sites</source>
        <translation>Con Mayús, convierte obras nuevas en proyectos</translation>
    </message>
    <message>
        <source>Drag over the buildings and roads to copy</source>
        <translation>Arrastra sobre los edificios y caminos que copiar</translation>
    </message>
    <message>
        <source>Drag over ground to raise</source>
        <translation>Arrastra sobre el terreno que elevar</translation>
    </message>
    <message>
        <source>Drag over ground to lower</source>
        <translation>Arrastra sobre el terreno que rebajar</translation>
    </message>
    <message>
        <source>Drag from the foot of a slope to its top</source>
        <translation>Arrastra del pie de una cuesta a su cima</translation>
    </message>
    <message>
        <source>Drag over ground to level</source>
        <translation>Arrastra sobre el terreno que nivelar</translation>
    </message>
    <message>
        <source>Click where it should go</source>
        <translation>Haz clic donde debe ir</translation>
    </message>
    <message>
        <source>Click the building to move</source>
        <translation>Haz clic en el edificio que trasladar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message numerus="yes">
        <source>%n cells long</source>
        <translation>
            <numerusform>%Ln casilla de largo</numerusform>
            <numerusform>%Ln casillas de largo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings</source>
        <translation>
            <numerusform>%Ln edificio</numerusform>
            <numerusform>%Ln edificios</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2 at %3°</source>
        <translation>%1 × %2 a %3°</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%Ln en hilera</numerusform>
            <numerusform>%Ln en hilera</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ToolItems</name>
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
        <source>Ground</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivelar</translation>
    </message>
    <message>
        <source>Makes land flat, at its mean height.</source>
        <translation>Allana el terreno, a su altura media.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Elevar</translation>
    </message>
    <message>
        <source>Banks land up to its highest corner, or a step higher if it is flat.</source>
        <translation>Rellena el terreno hasta su esquina más alta, o un escalón más si es llano.</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Rebajar</translation>
    </message>
    <message>
        <source>Digs land down to its lowest corner, or a step lower if it is flat.</source>
        <translation>Excava el terreno hasta su esquina más baja, o un escalón más si es llano.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampa</translation>
    </message>
    <message>
        <source>Makes an even slope, to get up a cliff.</source>
        <translation>Crea una pendiente uniforme, para subir un risco.</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Organizar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Trasladar</translation>
    </message>
    <message>
        <source>Takes a building to another place.</source>
        <translation>Lleva un edificio a otro sitio.</translation>
    </message>
    <message>
        <source>Release plans</source>
        <translation>Iniciar proyectos</translation>
    </message>
    <message>
        <source>Lets work begin on what was planned.</source>
        <translation>Deja que empiecen las obras proyectadas.</translation>
    </message>
    <message>
        <source>Copy a group</source>
        <translation>Copiar un grupo</translation>
    </message>
    <message>
        <source>Makes a blueprint of buildings and their roads.</source>
        <translation>Crea una plantilla con edificios y sus caminos.</translation>
    </message>
    <message>
        <source>Blueprints…</source>
        <translation>Plantillas…</translation>
    </message>
    <message>
        <source>The groups that you keep for every town.</source>
        <translation>Los grupos que guardas para todos los pueblos.</translation>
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
    <message>
        <source>Households that rise, fall or leave</source>
        <translation>Hogares que ascienden, descienden o se van</translation>
    </message>
    <message>
        <source>Ranks, and what opens</source>
        <translation>Rangos y lo que se abre</translation>
    </message>
    <message>
        <source>The council and festivals</source>
        <translation>El concejo y las fiestas</translation>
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
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>This town is played without rewinding.</source>
        <translation>Este pueblo se juega sin rebobinar.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Comarca</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Estamento</translation>
    </message>
    <message>
        <source>Council</source>
        <translation>Concejo</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Edificios</translation>
    </message>
    <message>
        <source>Citizens</source>
        <translation>Habitantes</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Districts</source>
        <translation>Barrios</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Rutas</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>Intendente</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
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
        <translation>Les sobra.</translation>
    </message>
    <message>
        <source>They want it.</source>
        <translation>Lo buscan.</translation>
    </message>
    <message>
        <source>They have little use for it.</source>
        <translation>Apenas les sirve.</translation>
    </message>
    <message>
        <source>Ready to leave.</source>
        <translation>Listo para partir.</translation>
    </message>
    <message>
        <source>It has nothing to send yet.</source>
        <translation>Aún no hay nada que enviar.</translation>
    </message>
    <message>
        <source>At home, with no orders. Choose a neighbour, and goods among its prices.</source>
        <translation>En casa, sin órdenes. Elige un vecino, y bienes entre sus precios.</translation>
    </message>
    <message>
        <source>It stays at home while its yard is not at work.</source>
        <translation>Se queda en casa mientras su base no trabaje.</translation>
    </message>
    <message>
        <source>It stays at home, since nobody works at its yard.</source>
        <translation>Se queda en casa, porque nadie trabaja en su base.</translation>
    </message>
    <message>
        <source>It waits for the market to open again.</source>
        <translation>Espera a que vuelva a abrir el mercado.</translation>
    </message>
    <message>
        <source>It waits, since the town has met its targets for all that the route buys.</source>
        <translation>Espera, porque el pueblo ha alcanzado sus objetivos de todo lo que compra la ruta.</translation>
    </message>
    <message>
        <source>It waits, since the town is too short of its load to part with it.</source>
        <translation>Espera, porque el pueblo no puede prescindir de su carga.</translation>
    </message>
    <message>
        <source>Loading. Still to come: %1.</source>
        <translation>Cargando. Aún falta: %1.</translation>
    </message>
    <message>
        <source>On its way home from %1, and due %2.</source>
        <translation>De vuelta de %1; se le espera %2.</translation>
    </message>
    <message>
        <source>On its way to %1, and due there %2.</source>
        <translation>De camino a %1, adonde llegará %2.</translation>
    </message>
    <message>
        <source>Cargo: %1.</source>
        <translation>Carga: %1.</translation>
    </message>
    <message>
        <source>a contract</source>
        <translation>un contrato</translation>
    </message>
    <message>
        <source>The town&apos;s recent sales</source>
        <translation>Ventas recientes del pueblo</translation>
    </message>
    <message>
        <source>The town&apos;s recent buying</source>
        <translation>Compras recientes del pueblo</translation>
    </message>
    <message>
        <source>Their regard</source>
        <translation>Su estima</translation>
    </message>
    <message>
        <source>The town&apos;s burghers</source>
        <translation>Los burgueses del pueblo</translation>
    </message>
    <message>
        <source>The town&apos;s own terms</source>
        <translation>Condiciones propias del pueblo</translation>
    </message>
    <message>
        <source>Nobody sells for less than a good&apos;s value.</source>
        <translation>Nadie vende un bien por menos de su valor.</translation>
    </message>
    <message>
        <source>Nobody pays more than a good&apos;s value.</source>
        <translation>Nadie paga por un bien más que su valor.</translation>
    </message>
    <message>
        <source>By next month</source>
        <translation>De aquí a un mes</translation>
    </message>
    <message>
        <source>Resentful</source>
        <translation>Resentidos</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Recelosos</translation>
    </message>
    <message>
        <source>Civil</source>
        <translation>Corteses</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Amistosos</translation>
    </message>
    <message>
        <source>Close friends</source>
        <translation>Muy amigos</translation>
    </message>
    <message>
        <source>%1 · regard %2</source>
        <translation>%1 · estima %2</translation>
    </message>
    <message numerus="yes">
        <source>%n weeks by river</source>
        <translation>
            <numerusform>%n semana por río</numerusform>
            <numerusform>%n semanas por río</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weeks by road</source>
        <translation>
            <numerusform>%n semana por tierra</numerusform>
            <numerusform>%n semanas por tierra</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% risk each way</source>
        <translation>%1 % de riesgo por trayecto</translation>
    </message>
    <message>
        <source>They ask for %1 by: %2. They pay %3, with %4 regard and %5 renown. To break it costs %6 regard.</source>
        <translation>Piden %1, con plazo: %2. Pagan %3, más %4 de estima y %5 de renombre. Romperlo cuesta %6 de estima.</translation>
    </message>
    <message>
        <source>Accepted, with %1 delivered.</source>
        <translation>Aceptado; ya entregado: %1.</translation>
    </message>
    <message>
        <source>The offer lapses %1.</source>
        <translation>La oferta caduca %1.</translation>
    </message>
    <message>
        <source>The town has %1, which their boat would fetch from the dock.</source>
        <translation>El pueblo tiene %1, que su barco recogería en el muelle.</translation>
    </message>
    <message>
        <source>The town has %1, which a convoy must take there.</source>
        <translation>El pueblo tiene %1, que debe llevar un convoy.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>Next, once to %1: %2, for %3.</source>
        <translation>Después, una vez a %1: %2, por %3.</translation>
    </message>
    <message>
        <source>Its route is to %1: %2, for %3.</source>
        <translation>Su ruta va a %1: %2, por %3.</translation>
    </message>
    <message>
        <source>To begin another, the yard needs %1.</source>
        <translation>Para empezar otro vehículo hace falta: %1.</translation>
    </message>
    <message>
        <source>Another is %1% built.</source>
        <translation>Otro vehículo está construido al %1 %.</translation>
    </message>
    <message>
        <source>They sell it, but have none to spare just now.</source>
        <translation>Lo venden, pero ahora no les sobra nada.</translation>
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
    <message>
        <source>%1, standing too low</source>
        <translation>%1, estamento bajo</translation>
    </message>
    <message>
        <source>For %1 or higher.</source>
        <translation>Para %1 o superiores.</translation>
    </message>
    <message>
        <source>Rough work, which the higher standings shun.</source>
        <translation>Trabajo rudo, que los estamentos altos rehúyen.</translation>
    </message>
    <message>
        <source>Masters: %1.</source>
        <translation>Maestros: %1.</translation>
    </message>
    <message>
        <source>Find a trade</source>
        <translation>Buscar un oficio</translation>
    </message>
</context>
<context>
    <name>TrialTable</name>
    <message>
        <source>People</source>
        <translation>Habitantes</translation>
    </message>
    <message>
        <source>Untimely deaths</source>
        <translation>Muertes prematuras</translation>
    </message>
    <message>
        <source>Food in store</source>
        <translation>Comida almacenada</translation>
    </message>
    <message>
        <source>Food at its lowest</source>
        <translation>Mínimo de comida</translation>
    </message>
    <message>
        <source>Worth of other goods</source>
        <translation>Valor de otros bienes</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Felicidad</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Renombre</translation>
    </message>
    <message>
        <source>Steps of standing</source>
        <translation>Grados de estamento</translation>
    </message>
    <message>
        <source>%1 on, on average</source>
        <translation>%1 después, de media</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Ahora: %1</translation>
    </message>
</context>
<context>
    <name>UndoWords</name>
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
        <source>Taken back: %1</source>
        <translation>Orden retirada: %1</translation>
    </message>
    <message>
        <source>Given again: %1</source>
        <translation>Orden dada de nuevo: %1</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Caminos</translation>
    </message>
    <message numerus="yes">
        <source>A group of %n buildings</source>
        <translation>
            <numerusform>Un grupo de %Ln edificio</numerusform>
            <numerusform>Un grupo de %Ln edificios</numerusform>
        </translation>
    </message>
    <message>
        <source>Calling off a road</source>
        <translation>La anulación de un camino</translation>
    </message>
    <message>
        <source>A change to earthworks</source>
        <translation>Un cambio en el movimiento de tierras</translation>
    </message>
    <message>
        <source>A tunnel</source>
        <translation>Un túnel</translation>
    </message>
    <message>
        <source>Releasing plans</source>
        <translation>El inicio de proyectos</translation>
    </message>
    <message>
        <source>Making plans of sites</source>
        <translation>Obras convertidas en proyectos</translation>
    </message>
    <message>
        <source>Moving a building</source>
        <translation>El traslado de un edificio</translation>
    </message>
    <message>
        <source>A change to what is cleared</source>
        <translation>Un cambio en lo que se despeja</translation>
    </message>
    <message>
        <source>A change to what is pulled down</source>
        <translation>Un cambio en lo que se derriba</translation>
    </message>
    <message>
        <source>A change to what is done first</source>
        <translation>Un cambio en lo que se hace primero</translation>
    </message>
    <message>
        <source>A number of workers</source>
        <translation>Un número de trabajadores</translation>
    </message>
    <message>
        <source>A building&apos;s setting</source>
        <translation>Un ajuste de un edificio</translation>
    </message>
    <message>
        <source>A store&apos;s setting</source>
        <translation>Un ajuste de un almacén</translation>
    </message>
    <message>
        <source>A change to a cart route</source>
        <translation>Un cambio en un trayecto</translation>
    </message>
    <message>
        <source>A change to a district</source>
        <translation>Un cambio en un barrio</translation>
    </message>
    <message>
        <source>A stock target</source>
        <translation>Un objetivo de existencias</translation>
    </message>
</context>
<context>
    <name>UpkeepWords</name>
    <message>
        <source>Work here is %1% slower.</source>
        <translation>Aquí se trabaja un %1&#xa0;% más despacio.</translation>
    </message>
    <message>
        <source>It lets the weather in: %1% more is burnt or spoiled.</source>
        <translation>Entran el viento y la lluvia: se quema o se estropea un %1&#xa0;% más.</translation>
    </message>
    <message numerus="yes">
        <source>Left unmended, it would fall in about %n years.</source>
        <translation>
            <numerusform>Sin arreglo, se hundiría en cosa de %Ln año.</numerusform>
            <numerusform>Sin arreglo, se hundiría en cosa de %Ln años.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not mended while it is paused.</source>
        <translation>No se arregla mientras está en pausa.</translation>
    </message>
    <message>
        <source>Mending it needs %1, which the stores lack.</source>
        <translation>Para arreglarlo falta en los almacenes: %1.</translation>
    </message>
    <message>
        <source>It needs mending, and the town has no builder.</source>
        <translation>Necesita arreglo, y el pueblo no tiene constructor.</translation>
    </message>
    <message>
        <source>A builder will come to mend it with %1.</source>
        <translation>Un constructor vendrá a arreglarlo con %1.</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Desgaste</translation>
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
        <translation>Lo que rinde aquí cada cultivo</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cells from the centre</source>
        <translation>
            <numerusform>%1, a %n casilla del centro</numerusform>
            <numerusform>%1, a %n casillas del centro</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found here, and must be bought: %1.</source>
        <translation>No se encuentra aquí, y debe comprarse: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 Click to see the lode.</source>
        <translation>%1 Haz clic para ver la veta.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>The town has its seed.</source>
        <translation>El pueblo tiene su semilla.</translation>
    </message>
    <message>
        <source>The town has no seed of it.</source>
        <translation>El pueblo no tiene su semilla.</translation>
    </message>
</context>
<context>
    <name>ValleyWords</name>
    <message>
        <source>In this valley it gives %1% of its usual yield. Farmers who may choose prefer what suits.</source>
        <translation>En este valle da el %1 % de su rendimiento habitual. Los labradores que pueden elegir prefieren lo que se da bien.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, with no lodes.</source>
        <translation>%1, sin vetas.</translation>
    </message>
    <message>
        <source>%1, with lodes: %2.</source>
        <translation>%1, con vetas: %2.</translation>
    </message>
    <message>
        <source>Best crops: %1.</source>
        <translation>Mejores cultivos: %1.</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>The work came back: “%1” was %2 again, where %3 is usual.</source>
        <translation>El trabajo se repitió: «%1» volvió a ser %2, cuando lo habitual es %3.</translation>
    </message>
    <message>
        <source>These runs did other work: “%1” was %2, and is now %3. The branch, the build or a cache differs.</source>
        <translation>Estas pasadas hicieron otro trabajo: «%1» era %2 y ahora es %3. La rama, la compilación o una caché es distinta.</translation>
    </message>
    <message>
        <source>No counter stood out.</source>
        <translation>Ningún contador destacó.</translation>
    </message>
    <message>
        <source>The cost came back: %1 then, %2 now.</source>
        <translation>El coste se repitió: %1 entonces, %2 ahora.</translation>
    </message>
    <message>
        <source>It was waiting: it had a core for %1 of its %2, and now takes %3.</source>
        <translation>Estuvo esperando: tuvo un núcleo durante %1 de sus %2, y ahora tarda %3.</translation>
    </message>
    <message>
        <source>Its %1 lay in “%2”, which these runs of %3 did not enter.</source>
        <translation>Sus %1 estaban en «%2», donde estas pasadas de %3 no entraron.</translation>
    </message>
    <message>
        <source>It took %1, and now takes %2: its memory was cold, or its core was shared.</source>
        <translation>Tardó %1 y ahora tarda %2: su memoria estaba fría o su núcleo era compartido.</translation>
    </message>
    <message>
        <source>Ticks %1 to %2</source>
        <translation>Ticks %1 a %2</translation>
    </message>
    <message>
        <source>A run takes %1.</source>
        <translation>Una pasada tarda %1.</translation>
    </message>
    <message>
        <source>%1 of that is in %2.</source>
        <translation>El %1 de ese tiempo está en %2.</translation>
    </message>
</context>
<context>
    <name>WatchPanel</name>
    <message>
        <source>A path or a figure</source>
        <translation>Ruta o cifra</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>no existe</translation>
    </message>
    <message>
        <source>Unchanged since tick %1</source>
        <translation>Sin cambios desde el tick %1</translation>
    </message>
    <message>
        <source>Go to its last change</source>
        <translation>Ir a su último cambio</translation>
    </message>
    <message>
        <source>Choose a field in the inspector and press Watch, or type one above.</source>
        <translation>Elige un campo en el inspector y pulsa Vigilar, o escribe uno arriba.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>In tick</source>
        <translation>En el tick</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Dejar de vigilar</translation>
    </message>
    <message>
        <source>Watch list</source>
        <translation>Vigilancia</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Find the change before the earliest one that is listed</source>
        <translation>Buscar el cambio anterior al más antiguo de la lista</translation>
    </message>
    <message>
        <source>The calls that were under way</source>
        <translation>Las llamadas en curso</translation>
    </message>
    <message>
        <source>Playing the past again…</source>
        <translation>Repitiendo el pasado…</translation>
    </message>
    <message>
        <source>It has not changed since tick %1.</source>
        <translation>No ha cambiado desde el tick %1.</translation>
    </message>
    <message>
        <source>Before that, it had not changed since tick %1.</source>
        <translation>Antes no había cambiado desde el tick %1.</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>no existe</translation>
    </message>
    <message>
        <source>an order</source>
        <translation>una orden</translation>
    </message>
    <message>
        <source>the town</source>
        <translation>el pueblo</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>el mundo</translation>
    </message>
    <message numerus="yes">
        <source>%n fields</source>
        <translation>
            <numerusform>%n campo</numerusform>
            <numerusform>%n campos</numerusform>
        </translation>
    </message>
    <message>
        <source>In phase %1.</source>
        <translation>En la fase %1.</translation>
    </message>
    <message>
        <source>In phase %1, by %2.</source>
        <translation>En la fase %1, por %2.</translation>
    </message>
    <message>
        <source>Stepping through the code…</source>
        <translation>Recorriendo el código paso a paso…</translation>
    </message>
    <message>
        <source>The line was not found.</source>
        <translation>No se encontró la línea.</translation>
    </message>
    <message>
        <source>A path</source>
        <translation>Una ruta</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Go to just before this change</source>
        <translation>Ir justo antes de este cambio</translation>
    </message>
    <message>
        <source>Show the code that wrote it</source>
        <translation>Mostrar el código que lo escribió</translation>
    </message>
    <message>
        <source>Choose a field in the inspector and press “Who changed this?”, or type a path above.</source>
        <translation>Elige un campo en el inspector y pulsa «¿Quién cambió esto?», o escribe una ruta arriba.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>By</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Who changed this?</source>
        <translation>¿Quién cambió esto?</translation>
    </message>
    <message>
        <source>That path has led nowhere since tick %1.</source>
        <translation>Esa ruta no lleva a ninguna parte desde el tick %1.</translation>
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
    <message>
        <source>Drowning</source>
        <translation>Ahogamiento</translation>
    </message>
    <message>
        <source>This trade asks for a higher standing than any free hand has. Help more households to rise.</source>
        <translation>Este oficio pide un estamento que nadie libre tiene. Ayuda a más hogares a ascender.</translation>
    </message>
    <message>
        <source>The town is not ready for the next stage. No materials are brought meanwhile.</source>
        <translation>El pueblo no está listo para la siguiente fase. Mientras tanto no se traen materiales.</translation>
    </message>
    <message>
        <source>The course is laid, and must set before it can bear the next.</source>
        <translation>La hilada está puesta, y debe fraguar antes de soportar la siguiente.</translation>
    </message>
    <message>
        <source>Under water. Nobody can work here until the river falls.</source>
        <translation>Bajo el agua. Nadie puede trabajar aquí hasta que baje el río.</translation>
    </message>
    <message>
        <source>Every store is set to refuse %1. Accept it again on a store&apos;s card.</source>
        <translation>Todos los almacenes tienen orden de rechazar %1. Vuelve a admitir ese bien en la ficha de alguno.</translation>
    </message>
    <message>
        <source>There is nothing to cart. On a store&apos;s card, give it a route or a least amount.</source>
        <translation>No hay nada que acarrear. En la ficha de un almacén, asígnale una ruta o un mínimo.</translation>
    </message>
    <message>
        <source>Only a plan. Nothing is cleared, brought or built until you release it.</source>
        <translation>Solo es un proyecto. No se despeja, trae ni construye nada hasta que lo inicies.</translation>
    </message>
</context>
<context>
    <name>WorkLines</name>
    <message>
        <source>%1 in store, for a target of %2</source>
        <translation>%1 en almacén, para un objetivo de %2</translation>
    </message>
    <message>
        <source>At its target</source>
        <translation>Objetivo cumplido</translation>
    </message>
    <message>
        <source>Target met: %1. Raise it under Stocks for more.</source>
        <translation>Objetivo cumplido: %1. Súbelo en Existencias si quieres más.</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>%1 (consumo)</translation>
    </message>
    <message numerus="yes">
        <source>%n other goods</source>
        <translation>
            <numerusform>%Ln bien más</numerusform>
            <numerusform>%Ln bienes más</numerusform>
        </translation>
    </message>
    <message>
        <source>Last year each worker here made %1% of the average for its kind.</source>
        <translation>El año pasado, cada trabajador produjo aquí el %1&#xa0;% de la media de los edificios de su tipo.</translation>
    </message>
    <message>
        <source>This year each worker here has made %1% of the average for its kind.</source>
        <translation>Este año, cada trabajador ha producido aquí el %1&#xa0;% de la media de los edificios de su tipo.</translation>
    </message>
    <message>
        <source>Click to see the best.</source>
        <translation>Haz clic para ver el mejor.</translation>
    </message>
    <message>
        <source>No. %1 of %2 like it</source>
        <translation>N.º %1 de %2 de su tipo</translation>
    </message>
    <message>
        <source>%1% of average</source>
        <translation>%1&#xa0;% de la media</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Año pasado</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este año</translation>
    </message>
    <message>
        <source>Walking and carrying</source>
        <translation>Andar y cargar</translation>
    </message>
    <message>
        <source>Other waiting</source>
        <translation>Otras esperas</translation>
    </message>
    <message>
        <source>Output and time</source>
        <translation>Producción y tiempo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Last year it stood for only %1.</source>
        <translation>El año pasado solo estuvo en pie %1.</translation>
    </message>
    <message>
        <source>Nothing made</source>
        <translation>Sin producción</translation>
    </message>
</context>
<context>
    <name>WorkWords</name>
    <message>
        <source>goods</source>
        <translation>bienes</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Esperando %1</translation>
    </message>
    <message>
        <source>No room for %1</source>
        <translation>Sin sitio para %1</translation>
    </message>
    <message>
        <source>Stores refuse %1</source>
        <translation>Nadie admite %1</translation>
    </message>
    <message>
        <source>Target met: %1</source>
        <translation>Objetivo cumplido: %1</translation>
    </message>
    <message>
        <source>Empty posts</source>
        <translation>Puestos vacantes</translation>
    </message>
    <message>
        <source>Nobody of standing</source>
        <translation>Estamento bajo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Nothing ready nearby</source>
        <translation>Nada listo cerca</translation>
    </message>
    <message>
        <source>Nothing to cart</source>
        <translation>Nada que acarrear</translation>
    </message>
    <message>
        <source>Worked out</source>
        <translation>Agotado</translation>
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
        <source>No way there</source>
        <translation>Sin acceso</translation>
    </message>
    <message>
        <source>Too far in the cold</source>
        <translation>Muy lejos con este frío</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>En llamas</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Inundado</translation>
    </message>
    <message>
        <source>Other work, or none</source>
        <translation>Otro trabajo, o ninguno</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Trabajando</translation>
    </message>
    <message>
        <source>Walking to the work</source>
        <translation>Yendo al trabajo</translation>
    </message>
    <message>
        <source>Fetching goods</source>
        <translation>Buscando bienes</translation>
    </message>
    <message>
        <source>Putting goods away</source>
        <translation>Guardando bienes</translation>
    </message>
    <message>
        <source>Meals, warmth, home</source>
        <translation>Comida, calor, hogar</translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation>%1&#xa0;%  %2</translation>
    </message>
    <message>
        <source>Home crafts</source>
        <translation>Labores en casa</translation>
    </message>
    <message>
        <source>Cleared land</source>
        <translation>Terreno despejado</translation>
    </message>
    <message>
        <source>Brought in</source>
        <translation>Traído de fuera</translation>
    </message>
    <message>
        <source>Other sources</source>
        <translation>Otras fuentes</translation>
    </message>
    <message>
        <source>Eaten</source>
        <translation>Comidas</translation>
    </message>
    <message>
        <source>Hearths</source>
        <translation>Lumbres</translation>
    </message>
    <message>
        <source>Worn out</source>
        <translation>Desgaste</translation>
    </message>
    <message>
        <source>Households</source>
        <translation>Hogares</translation>
    </message>
    <message>
        <source>Building work</source>
        <translation>Obras</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Ventas</translation>
    </message>
    <message>
        <source>Spoiled or lost</source>
        <translation>Estropeado o perdido</translation>
    </message>
    <message>
        <source>Other uses</source>
        <translation>Otros usos</translation>
    </message>
    <message>
        <source>10+ years</source>
        <translation>10+ años</translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%Ln año</numerusform>
            <numerusform>%Ln años</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln mes</numerusform>
            <numerusform>%Ln meses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weeks</source>
        <translation>
            <numerusform>%Ln semana</numerusform>
            <numerusform>%Ln semanas</numerusform>
        </translation>
    </message>
    <message>
        <source>a week</source>
        <translation>una semana</translation>
    </message>
    <message>
        <source>Waiting its turn for %1</source>
        <translation>Espera turno: %1</translation>
    </message>
    <message>
        <source>under a week</source>
        <translation>menos de una semana</translation>
    </message>
</context>
<context>
    <name>YearsPage</name>
    <message>
        <source>Last year</source>
        <translation>Año pasado</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este año</translation>
    </message>
    <message>
        <source>What the graph shows</source>
        <translation>Qué muestra la gráfica</translation>
    </message>
    <message>
        <source>Made (left) against used (right, hatched)</source>
        <translation>Producción (izquierda) y consumo (derecha, rayado)</translation>
    </message>
    <message>
        <source>How its makers&apos; time went</source>
        <translation>En qué se fue el tiempo de sus productores</translation>
    </message>
    <message>
        <source>In a year, %1 come in and %2 go out.</source>
        <translation>En un año entran %1 y salen %2.</translation>
    </message>
    <message>
        <source>With no more coming in, the town&apos;s %1 would last %2.</source>
        <translation>Si no entrara más, las existencias del pueblo (%1) durarían %2.</translation>
    </message>
    <message>
        <source>The town has %1, and has used none lately.</source>
        <translation>El pueblo tiene %1, y no ha usado nada últimamente.</translation>
    </message>
    <message>
        <source>Choose a good above.</source>
        <translation>Elige un bien arriba.</translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation>En la gráfica</translation>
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
        <translation>Aún no se ha contado nada.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Percent of their time</source>
        <translation>Porcentaje de su tiempo</translation>
    </message>
    <message>
        <source>Units a year</source>
        <translation>Unidades al año</translation>
    </message>
    <message>
        <source>The mean of years %1 to %2</source>
        <translation>Media de los años %1 a %2</translation>
    </message>
    <message>
        <source>%1, so far</source>
        <translation>%1, hasta ahora</translation>
    </message>
</context>
<context>
    <name>steading::AllocationsPanel</name>
    <message>
        <source>Sample</source>
        <translation>Muestrear</translation>
    </message>
    <message>
        <source>How often a sample is taken</source>
        <translation>Cada cuánto se toma una muestra</translation>
    </message>
    <message>
        <source>What the stacks are weighed by</source>
        <translation>Qué pondera las pilas</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Asignado</translation>
    </message>
    <message>
        <source>Still held</source>
        <translation>Aún retenido</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Note the stacks of what every thread allocates with new. It slows the game while it lasts.</source>
        <translation>Anota las pilas de lo que cada hilo asigna con new. Mientras dura, el juego va más lento.</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Cada %1</translation>
    </message>
    <message>
        <source>Every allocation</source>
        <translation>Cada asignación</translation>
    </message>
    <message>
        <source>Call site</source>
        <translation>Punto de llamada</translation>
    </message>
    <message>
        <source>Press Sample, and let the game run. What was allocated before that is not seen.</source>
        <translation>Pulsa Muestrear y deja correr el juego. Lo asignado antes no se ve.</translation>
    </message>
    <message>
        <source>Call sites</source>
        <translation>Puntos de llamada</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Pilas</translation>
    </message>
    <message>
        <source>Of the call site that is selected, or else of them all</source>
        <translation>Del punto de llamada elegido, o si no de todos</translation>
    </message>
    <message>
        <source>Sampling…</source>
        <translation>Muestreando…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Over %1: %2 allocations and %3 a second</source>
        <translation>En %1: %2 asignaciones y %3 por segundo</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation>Asignaciones</translation>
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
    <message>
        <source>Hold at this standing</source>
        <translation>Mantener en este estamento</translation>
    </message>
    <message>
        <source>The household will not rise. A town needs settlers and villagers for its rough work.</source>
        <translation>El hogar no ascenderá. Un pueblo necesita colonos y aldeanos para el trabajo rudo.</translation>
    </message>
    <message>
        <source>Look it up in the guide</source>
        <translation>Buscar en la guía</translation>
    </message>
    <message>
        <source>%1 (yields %2%)</source>
        <translation>%1 (rinde el %2 %)</translation>
    </message>
    <message>
        <source>Release the plan</source>
        <translation>Iniciar el proyecto</translation>
    </message>
    <message>
        <source>Call off the move</source>
        <translation>Cancelar el traslado</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Trasladar</translation>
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
        <source>Compare profiles</source>
        <translation>Comparar perfiles</translation>
    </message>
    <message>
        <source>What is timed</source>
        <translation>Lo que se mide</translation>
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
        <source>What the costs are divided by</source>
        <translation>Entre qué se dividen los costes</translation>
    </message>
    <message>
        <source>One of the two has nothing of this kind in these ticks.</source>
        <translation>Uno de los dos no tiene nada de este tipo en estos ticks.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Choose two profiles. Phase timings saves them, and so does “steading bench --profile-out”.</source>
        <translation>Elige dos perfiles. Tiempos por fase los guarda, y también «steading bench --profile-out».</translation>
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
        <source>Per frame</source>
        <translation>Por fotograma</translation>
    </message>
    <message>
        <source>Per tick</source>
        <translation>Por tick</translation>
    </message>
    <message>
        <source>Per citizen and frame</source>
        <translation>Por habitante y fotograma</translation>
    </message>
    <message>
        <source>Per citizen and tick</source>
        <translation>Por habitante y tick</translation>
    </message>
    <message>
        <source>Per count of: %1</source>
        <translation>Por: %1</translation>
    </message>
    <message>
        <source>These profiles have no tick in common, so each is taken whole.</source>
        <translation>Estos perfiles no tienen ningún tick en común, así que cada uno se toma entero.</translation>
    </message>
</context>
<context>
    <name>steading::CullingPanel</name>
    <message>
        <source>Culling</source>
        <translation>Descarte</translation>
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
    <message>
        <source>Draws</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Step through the frame, draw by draw</source>
        <translation>Recorrer el fotograma, llamada a llamada</translation>
    </message>
    <message>
        <source>What culling made of the selection</source>
        <translation>Qué hizo el descarte con la selección</translation>
    </message>
</context>
<context>
    <name>steading::DrawsPage</name>
    <message>
        <source>Whose draws are listed</source>
        <translation>De qué pasada se listan las llamadas</translation>
    </message>
    <message>
        <source>Show the whole frame</source>
        <translation>Mostrar el fotograma entero</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instancias</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>This pass draws nothing.</source>
        <translation>Esta pasada no dibuja nada.</translation>
    </message>
    <message>
        <source>The last draw that is shown</source>
        <translation>La última llamada que se muestra</translation>
    </message>
    <message>
        <source>Shows the frame up to a draw. The left and right arrow keys step through it.</source>
        <translation>Muestra el fotograma hasta una llamada. Las flechas izquierda y derecha lo recorren paso a paso.</translation>
    </message>
    <message>
        <source>Previous draw</source>
        <translation>Llamada anterior</translation>
    </message>
    <message>
        <source>Next draw</source>
        <translation>Llamada siguiente</translation>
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
    <name>steading::FlameGraph</name>
    <message>
        <source>Flame graph</source>
        <translation>Gráfico de llamas</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todo</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 of all, in %n samples</source>
        <translation>
            <numerusform>%1, %2 del total, en %n muestra</numerusform>
            <numerusform>%1, %2 del total, en %n muestras</numerusform>
        </translation>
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
    <message>
        <source>time (right)</source>
        <translation>tiempo (derecha)</translation>
    </message>
</context>
<context>
    <name>steading::HistogramPage</name>
    <message>
        <source>how often</source>
        <translation>frecuencia</translation>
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
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>What the graph shows</source>
        <translation>Lo que muestra la gráfica</translation>
    </message>
    <message>
        <source>Nothing was recorded in this stretch of time.</source>
        <translation>No se ha medido nada en este periodo.</translation>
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
    <message>
        <source>Repeat this update, frame or range until its cost is known by entity, function and line</source>
        <translation>Repetir este ciclo, fotograma o intervalo hasta conocer su coste por entidad, función y línea</translation>
    </message>
    <message>
        <source>Write a small game file with this moment&apos;s state, orders, camera and timings, and what Run again found</source>
        <translation>Escribir un pequeño archivo de partida con el estado, las órdenes, la cámara y los tiempos de este momento, y lo que halló Repetir</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Drawing it again…</source>
        <translation>Dibujándolo de nuevo…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
</context>
<context>
    <name>steading::MemoryPage</name>
    <message>
        <source>%1, on the graphics card</source>
        <translation>%1, en la tarjeta gráfica</translation>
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
        <source>Share</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Named parts</source>
        <translation>Partes con nombre</translation>
    </message>
    <message>
        <source>All that is resident</source>
        <translation>Todo lo residente</translation>
    </message>
</context>
<context>
    <name>steading::OddsBar</name>
    <message>
        <source>Go to the last tick at which it was still open</source>
        <translation>Ir al último tick en que aún era incierto</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>by the end</source>
        <translation>hasta el final</translation>
    </message>
    <message>
        <source>within a month</source>
        <translation>en un mes</translation>
    </message>
    <message>
        <source>within a year</source>
        <translation>en un año</translation>
    </message>
    <message>
        <source>How long each run goes on: to the end of the range, or for a fixed time</source>
        <translation>Cuánto dura cada prueba: hasta el final del intervalo, o un tiempo fijo</translation>
    </message>
    <message numerus="yes">
        <source>%n runs</source>
        <translation>
            <numerusform>%Ln prueba</numerusform>
            <numerusform>%Ln pruebas</numerusform>
        </translation>
    </message>
    <message>
        <source>How often to play on from each tick, each time with other luck</source>
        <translation>Cuántas veces seguir desde cada tick, cada vez con otra suerte</translation>
    </message>
    <message>
        <source>Find the odds</source>
        <translation>Calcular las probabilidades</translation>
    </message>
    <message>
        <source>When did it become certain? Type a condition.</source>
        <translation>¿Cuándo se volvió seguro? Escribe una condición.</translation>
    </message>
    <message>
        <source>Playing on under other luck…</source>
        <translation>Siguiendo con otra suerte…</translation>
    </message>
    <message>
        <source>It happens in every run, even from tick %1.</source>
        <translation>Ocurre en todas las pruebas, incluso desde el tick %1.</translation>
    </message>
    <message>
        <source>Certain from tick %1. From tick %2 it happens in %3 of %4 runs.</source>
        <translation>Seguro desde el tick %1. Desde el tick %2 ocurre en %3 de %4 pruebas.</translation>
    </message>
    <message>
        <source>It happens in no run.</source>
        <translation>No ocurre en ninguna prueba.</translation>
    </message>
    <message>
        <source>It does not stay certain. It is likeliest from tick %1, in %2 of %3 runs.</source>
        <translation>No se mantiene seguro. Es más probable desde el tick %1, en %2 de %3 pruebas.</translation>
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
        <source>Phase timings</source>
        <translation>Tiempos por fase</translation>
    </message>
    <message>
        <source>Select a counter to see it in the graph</source>
        <translation>Elige un contador para verlo en la gráfica</translation>
    </message>
    <message>
        <source>Of the phase or counter that was selected last</source>
        <translation>De la última fase o contador elegido</translation>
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
    <name>steading::RunAgainPanel</name>
    <message>
        <source>Entity</source>
        <translation>Entidad</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Counter or call</source>
        <translation>Contador o llamada</translation>
    </message>
    <message>
        <source>Click an entity to see its counters and its routes.</source>
        <translation>Haz clic en una entidad para ver sus contadores y sus trayectos.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Según el registro</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Nothing was counted.</source>
        <translation>No se contó nada.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Pasada</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Tiempo real</translation>
    </message>
    <message>
        <source>Processor time</source>
        <translation>Tiempo de procesador</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entidades</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Counters and times</source>
        <translation>Contadores y tiempos</translation>
    </message>
    <message>
        <source>Pick a hitch or drag out a range in the Hitch timeline, and press Run again. Its functions, lines and entities appear here.</source>
        <translation>Elige un tirón o arrastra un intervalo en la cronología de tirones y pulsa Repetir. Sus funciones, líneas y entidades aparecen aquí.</translation>
    </message>
    <message numerus="yes">
        <source>%1 samples, from %n runs</source>
        <translation>
            <numerusform>%1 muestras, de %n pasada</numerusform>
            <numerusform>%1 muestras, de %n pasadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steading::SourceView</name>
    <message>
        <source>Find it…</source>
        <translation>Buscarlo…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código fuente</translation>
    </message>
    <message>
        <source>The source is not at hand.</source>
        <translation>El código fuente no está a mano.</translation>
    </message>
    <message>
        <source>This file is newer than the program, so lines may have moved.</source>
        <translation>Este archivo es más reciente que el programa, así que las líneas pueden haberse movido.</translation>
    </message>
    <message>
        <source>The folder of Steading&apos;s source</source>
        <translation>La carpeta del código fuente de Steading</translation>
    </message>
    <message>
        <source>That folder has no %1.</source>
        <translation>Esa carpeta no contiene %1.</translation>
    </message>
</context>
<context>
    <name>steading::StackView</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>No function matches.</source>
        <translation>Ninguna función coincide.</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>Llamada por</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>No caller was seen.</source>
        <translation>No se vio quién la llama.</translation>
    </message>
    <message>
        <source>Calls to</source>
        <translation>Llama a</translation>
    </message>
    <message>
        <source>No call was seen.</source>
        <translation>No se vio ninguna llamada.</translation>
    </message>
    <message>
        <source>Below the zones</source>
        <translation>Bajo las zonas</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>Descendente</translation>
    </message>
    <message>
        <source>Bottom up</source>
        <translation>Ascendente</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>How to show the functions</source>
        <translation>Cómo mostrar las funciones</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código fuente</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>Llamantes</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>Todas las fases</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>Gráfico de llamas</translation>
    </message>
    <message>
        <source>No sample fell here.</source>
        <translation>Aquí no cayó ninguna muestra.</translation>
    </message>
    <message>
        <source>%1, %2: %3 in all, %4 its own</source>
        <translation>%1, %2: %3 en total, %4 propios</translation>
    </message>
    <message>
        <source>The program has no lines for this function. Its callers say where it is used.</source>
        <translation>El programa no tiene líneas de esta función. Sus llamantes indican dónde se usa.</translation>
    </message>
</context>
<context>
    <name>steading::TracePage</name>
    <message>
        <source>What culling made of the selection</source>
        <translation>Qué hizo el descarte con la selección</translation>
    </message>
    <message>
        <source>Select anything, in the view or in a list, to see which passes draw it.</source>
        <translation>Selecciona algo, en la vista o en una lista, para ver qué pasadas lo dibujan.</translation>
    </message>
    <message>
        <source>No pass draws it, since the scene has no model of it: it is indoors, gone, or only ground.</source>
        <translation>Ninguna pasada lo dibuja, pues la escena no tiene su modelo: está bajo techo, ya no existe o es solo suelo.</translation>
    </message>
    <message>
        <source>Its chunk, at %1, %2, is out of sight, and is built only for this page.</source>
        <translation>Su bloque, en %1, %2, está fuera de vista, y solo se construye para esta página.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Descartado: %1.</translation>
    </message>
    <message>
        <source>Drawn at level %1, merged with its chunk.</source>
        <translation>Dibujado en el nivel %1, fusionado con su bloque.</translation>
    </message>
    <message>
        <source>Drawn at level %1.</source>
        <translation>Dibujado en el nivel %1.</translation>
    </message>
    <message>
        <source>%1 of %2 instances</source>
        <translation>%1 de %2 instancias</translation>
    </message>
    <message>
        <source>Its chunk, at %1, %2, is near enough to the view to be built.</source>
        <translation>Su bloque, en %1, %2, está lo bastante cerca de la vista para construirse.</translation>
    </message>
</context>
<context>
    <name>steading::ViewSwitches</name>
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
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>Switch a pass or a part off to see what it costs</source>
        <translation>Desactiva una pasada o una parte para ver cuánto cuesta</translation>
    </message>
    <message>
        <source>Pass: %1</source>
        <translation>Pasada: %1</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>What the view shows</source>
        <translation>Lo que muestra la vista</translation>
    </message>
</context>
<context>
    <name>steading::WorkStatus</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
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
    <message>
        <source>From the chronicle</source>
        <translation>De la crónica</translation>
    </message>
    <message>
        <source>Next chapter: %1</source>
        <translation>Siguiente capítulo: %1</translation>
    </message>
    <message>
        <source>%1 has done a great work, and you have won. The town goes on for as long as you like.</source>
        <translation>%1 ha culminado una gran obra, y has ganado. El pueblo sigue mientras tú quieras.</translation>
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
    <name>steading::desktop::QuestionCard</name>
    <message>
        <source>Decide later</source>
        <translation>Decidir más tarde</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Find them in the town</source>
        <translation>Buscar en el pueblo</translation>
    </message>
    <message>
        <source>A chance of %1% that:</source>
        <translation>Un %1 % de probabilidad:</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Copies of the town are living through each answer…</source>
        <translation>Unas copias del pueblo viven cada respuesta…</translation>
    </message>
    <message numerus="yes">
        <source>Try it: %n years</source>
        <translation>
            <numerusform>Probar: %Ln año</numerusform>
            <numerusform>Probar: %Ln años</numerusform>
        </translation>
    </message>
    <message>
        <source>Plays each answer on a copy of the town, under other luck than it will have.</source>
        <translation>Juega cada respuesta en una copia del pueblo, con otra suerte que la que tendrá.</translation>
    </message>
    <message>
        <source>%1: the chance came up. %2</source>
        <translation>%1: ha ocurrido. %2</translation>
    </message>
    <message>
        <source>%1: the chance did not come up.</source>
        <translation>%1: no ha ocurrido.</translation>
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
    <message>
        <source>The council has a question</source>
        <translation>El concejo tiene una pregunta</translation>
    </message>
    <message>
        <source>Going well</source>
        <translation>Va bien</translation>
    </message>
    <message>
        <source>Take care</source>
        <translation>Cuidado</translation>
    </message>
    <message>
        <source>In danger</source>
        <translation>En peligro</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Comodidad</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habituales</translation>
    </message>
    <message>
        <source>For red-green colour blindness</source>
        <translation>Para daltonismo rojo-verde</translation>
    </message>
    <message>
        <source>For blue-yellow colour blindness</source>
        <translation>Para daltonismo azul-amarillo</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Reduce it</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>The camera jumps instead of gliding, and nothing fades. Trees, water, smoke and clouds stand still, and no rain or snow is seen to fall.</source>
        <translation>La cámara salta en vez de deslizarse, y no hay fundidos. Los árboles, el agua, el humo y las nubes quedan quietos, y no se ve caer lluvia ni nieve.</translation>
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
<context>
    <name>steading::desktop::Tools</name>
    <message>
        <source>Turn it a quarter</source>
        <translation>Girar un cuarto de vuelta</translation>
    </message>
    <message>
        <source>Turn it clockwise</source>
        <translation>Girar en sentido horario</translation>
    </message>
    <message>
        <source>Turn it anticlockwise</source>
        <translation>Girar en sentido antihorario</translation>
    </message>
    <message>
        <source>Turn it one degree clockwise</source>
        <translation>Girar un grado en sentido horario</translation>
    </message>
    <message>
        <source>Turn it one degree anticlockwise</source>
        <translation>Girar un grado en sentido antihorario</translation>
    </message>
    <message>
        <source>Grid on or off</source>
        <translation>Activar o desactivar la cuadrícula</translation>
    </message>
    <message>
        <source>Planning on or off</source>
        <translation>Activar o desactivar el modo proyecto</translation>
    </message>
    <message>
        <source>Release plans</source>
        <translation>Iniciar proyectos</translation>
    </message>
    <message>
        <source>Move a building</source>
        <translation>Trasladar un edificio</translation>
    </message>
    <message>
        <source>Copy a group</source>
        <translation>Copiar un grupo</translation>
    </message>
    <message>
        <source>Blueprints…</source>
        <translation>Plantillas…</translation>
    </message>
</context>
</TS>
