<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AdviceWords</name>
    <message numerus="yes">
        <source>The stores hold food for %n months, and too few can work for more.</source>
        <translation>
            <numerusform>The stores hold food for %Ln month, and too few can work for more.</numerusform>
            <numerusform>The stores hold food for %Ln months, and too few can work for more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people have no home.</source>
        <translation>
            <numerusform>%Ln person has no home.</numerusform>
            <numerusform>%Ln people have no home.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n young couples are waiting for a home of their own.</source>
        <translation>
            <numerusform>%Ln young couple is waiting for a home of their own.</numerusform>
            <numerusform>%Ln young couples are waiting for a home of their own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n people, the town is ready for it.</source>
        <translation>
            <numerusform>With %Ln person, the town is ready for it.</numerusform>
            <numerusform>With %Ln people, the town is ready for it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stores hold food for %n months. Newcomers need half a year&apos;s, and time to build before the frost.</source>
        <translation>
            <numerusform>The stores hold food for %Ln month. Newcomers need half a year&apos;s, and time to build before the frost.</numerusform>
            <numerusform>The stores hold food for %Ln months. Newcomers need half a year&apos;s, and time to build before the frost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hardship comes in %n months, and the town is not ready.</source>
        <translation>
            <numerusform>A hardship comes in %Ln month, and the town is not ready.</numerusform>
            <numerusform>A hardship comes in %Ln months, and the town is not ready.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n worn buildings are waiting to be mended.</source>
        <translation>
            <numerusform>%Ln worn building is waiting to be mended.</numerusform>
            <numerusform>%Ln worn buildings are waiting to be mended.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households want one nearer to home.</source>
        <translation>
            <numerusform>%n household wants one nearer to home.</numerusform>
            <numerusform>%n households want one nearer to home.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people follow no trade, and a great work takes only what the town can spare.</source>
        <translation>
            <numerusform>%n person follows no trade, and a great work takes only what the town can spare.</numerusform>
            <numerusform>%n people follow no trade, and a great work takes only what the town can spare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stores hold food for %n months, and must last.</source>
        <translation>
            <numerusform>The stores hold food for %Ln month, and must last.</numerusform>
            <numerusform>The stores hold food for %Ln months, and must last.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households want more pleasant surroundings.</source>
        <translation>
            <numerusform>%n household wants more pleasant surroundings.</numerusform>
            <numerusform>%n households want more pleasant surroundings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Those who use it there must fetch it from %n cells away.</source>
        <translation>
            <numerusform>Those who use it there must fetch it from %n cell away.</numerusform>
            <numerusform>Those who use it there must fetch it from %n cells away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Goods must go %n cells from store to store, and a cart saves many walks.</source>
        <translation>
            <numerusform>Goods must go %n cell from store to store, and a cart saves many walks.</numerusform>
            <numerusform>Goods must go %n cells from store to store, and a cart saves many walks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Amounts</name>
    <message numerus="yes">
        <source>%1 Logs</source>
        <translation>
            <numerusform>%1 log</numerusform>
            <numerusform>%1 logs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Firewood</source>
        <translation>
            <numerusform>%1 firewood</numerusform>
            <numerusform>%1 firewood</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Stone</source>
        <translation>
            <numerusform>%1 stone</numerusform>
            <numerusform>%1 stone</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Iron</source>
        <translation>
            <numerusform>%1 iron</numerusform>
            <numerusform>%1 iron</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Coal</source>
        <translation>
            <numerusform>%1 coal</numerusform>
            <numerusform>%1 coal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Berries</source>
        <translation>
            <numerusform>%1 berry</numerusform>
            <numerusform>%1 berries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mushrooms</source>
        <translation>
            <numerusform>%1 mushroom</numerusform>
            <numerusform>%1 mushrooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wild roots</source>
        <translation>
            <numerusform>%1 wild root</numerusform>
            <numerusform>%1 wild roots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Venison</source>
        <translation>
            <numerusform>%1 venison</numerusform>
            <numerusform>%1 venison</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Fish</source>
        <translation>
            <numerusform>%1 fish</numerusform>
            <numerusform>%1 fish</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wheat</source>
        <translation>
            <numerusform>%1 wheat</numerusform>
            <numerusform>%1 wheat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Barley</source>
        <translation>
            <numerusform>%1 barley</numerusform>
            <numerusform>%1 barley</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Cabbages</source>
        <translation>
            <numerusform>%1 cabbage</numerusform>
            <numerusform>%1 cabbages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Turnips</source>
        <translation>
            <numerusform>%1 turnip</numerusform>
            <numerusform>%1 turnips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beans</source>
        <translation>
            <numerusform>%1 bean</numerusform>
            <numerusform>%1 beans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Potatoes</source>
        <translation>
            <numerusform>%1 potato</numerusform>
            <numerusform>%1 potatoes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Apples</source>
        <translation>
            <numerusform>%1 apple</numerusform>
            <numerusform>%1 apples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Pears</source>
        <translation>
            <numerusform>%1 pear</numerusform>
            <numerusform>%1 pears</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Plums</source>
        <translation>
            <numerusform>%1 plum</numerusform>
            <numerusform>%1 plums</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Cherries</source>
        <translation>
            <numerusform>%1 cherry</numerusform>
            <numerusform>%1 cherries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mutton</source>
        <translation>
            <numerusform>%1 mutton</numerusform>
            <numerusform>%1 mutton</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beef</source>
        <translation>
            <numerusform>%1 beef</numerusform>
            <numerusform>%1 beef</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Poultry</source>
        <translation>
            <numerusform>%1 poultry</numerusform>
            <numerusform>%1 poultry</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Eggs</source>
        <translation>
            <numerusform>%1 egg</numerusform>
            <numerusform>%1 eggs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Milk</source>
        <translation>
            <numerusform>%1 milk</numerusform>
            <numerusform>%1 milk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Flour</source>
        <translation>
            <numerusform>%1 flour</numerusform>
            <numerusform>%1 flour</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bread</source>
        <translation>
            <numerusform>%1 bread</numerusform>
            <numerusform>%1 bread</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Smoked meat</source>
        <translation>
            <numerusform>%1 smoked meat</numerusform>
            <numerusform>%1 smoked meat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Smoked fish</source>
        <translation>
            <numerusform>%1 smoked fish</numerusform>
            <numerusform>%1 smoked fish</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Herbs</source>
        <translation>
            <numerusform>%1 herb</numerusform>
            <numerusform>%1 herbs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Ale</source>
        <translation>
            <numerusform>%1 ale</numerusform>
            <numerusform>%1 ale</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Hides</source>
        <translation>
            <numerusform>%1 hide</numerusform>
            <numerusform>%1 hides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wool</source>
        <translation>
            <numerusform>%1 wool</numerusform>
            <numerusform>%1 wool</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Iron tools</source>
        <translation>
            <numerusform>%1 iron tool</numerusform>
            <numerusform>%1 iron tools</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Steel tools</source>
        <translation>
            <numerusform>%1 steel tool</numerusform>
            <numerusform>%1 steel tools</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Hide coats</source>
        <translation>
            <numerusform>%1 hide coat</numerusform>
            <numerusform>%1 hide coats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wool coats</source>
        <translation>
            <numerusform>%1 wool coat</numerusform>
            <numerusform>%1 wool coats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Flax</source>
        <translation>
            <numerusform>%1 flax</numerusform>
            <numerusform>%1 flax</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Woad</source>
        <translation>
            <numerusform>%1 woad</numerusform>
            <numerusform>%1 woad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Yarn</source>
        <translation>
            <numerusform>%1 yarn</numerusform>
            <numerusform>%1 yarn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Linen</source>
        <translation>
            <numerusform>%1 linen</numerusform>
            <numerusform>%1 linen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Woollen cloth</source>
        <translation>
            <numerusform>%1 woollen cloth</numerusform>
            <numerusform>%1 woollen cloth</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Dyed cloth</source>
        <translation>
            <numerusform>%1 dyed cloth</numerusform>
            <numerusform>%1 dyed cloth</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Fine clothes</source>
        <translation>
            <numerusform>%1 fine garment</numerusform>
            <numerusform>%1 fine garments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Quilted coats</source>
        <translation>
            <numerusform>%1 quilted coat</numerusform>
            <numerusform>%1 quilted coats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Leather</source>
        <translation>
            <numerusform>%1 leather</numerusform>
            <numerusform>%1 leather</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Shoes</source>
        <translation>
            <numerusform>%1 pair of shoes</numerusform>
            <numerusform>%1 pairs of shoes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Rope</source>
        <translation>
            <numerusform>%1 rope</numerusform>
            <numerusform>%1 rope</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Paper</source>
        <translation>
            <numerusform>%1 paper</numerusform>
            <numerusform>%1 paper</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Books</source>
        <translation>
            <numerusform>%1 book</numerusform>
            <numerusform>%1 books</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Clay</source>
        <translation>
            <numerusform>%1 clay</numerusform>
            <numerusform>%1 clay</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Sand</source>
        <translation>
            <numerusform>%1 sand</numerusform>
            <numerusform>%1 sand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Limestone</source>
        <translation>
            <numerusform>%1 limestone</numerusform>
            <numerusform>%1 limestone</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Pottery</source>
        <translation>
            <numerusform>%1 pottery</numerusform>
            <numerusform>%1 pottery</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bricks</source>
        <translation>
            <numerusform>%1 brick</numerusform>
            <numerusform>%1 bricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Roof tiles</source>
        <translation>
            <numerusform>%1 roof tile</numerusform>
            <numerusform>%1 roof tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mortar</source>
        <translation>
            <numerusform>%1 mortar</numerusform>
            <numerusform>%1 mortar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Glass</source>
        <translation>
            <numerusform>%1 glass</numerusform>
            <numerusform>%1 glass</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Dressed stone</source>
        <translation>
            <numerusform>%1 dressed stone</numerusform>
            <numerusform>%1 dressed stone</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Honey</source>
        <translation>
            <numerusform>%1 honey</numerusform>
            <numerusform>%1 honey</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beeswax</source>
        <translation>
            <numerusform>%1 beeswax</numerusform>
            <numerusform>%1 beeswax</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Tallow</source>
        <translation>
            <numerusform>%1 tallow</numerusform>
            <numerusform>%1 tallow</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Cheese</source>
        <translation>
            <numerusform>%1 cheese</numerusform>
            <numerusform>%1 cheese</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Hops</source>
        <translation>
            <numerusform>%1 hops</numerusform>
            <numerusform>%1 hops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Mead</source>
        <translation>
            <numerusform>%1 mead</numerusform>
            <numerusform>%1 mead</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Beer</source>
        <translation>
            <numerusform>%1 beer</numerusform>
            <numerusform>%1 beer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Candles</source>
        <translation>
            <numerusform>%1 candle</numerusform>
            <numerusform>%1 candles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Soap</source>
        <translation>
            <numerusform>%1 soap</numerusform>
            <numerusform>%1 soap</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Salt</source>
        <translation>
            <numerusform>%1 salt</numerusform>
            <numerusform>%1 salt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Salted meat</source>
        <translation>
            <numerusform>%1 salted meat</numerusform>
            <numerusform>%1 salted meat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Salted fish</source>
        <translation>
            <numerusform>%1 salted fish</numerusform>
            <numerusform>%1 salted fish</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Medicine</source>
        <translation>
            <numerusform>%1 medicine</numerusform>
            <numerusform>%1 medicine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Spices</source>
        <translation>
            <numerusform>%1 spices</numerusform>
            <numerusform>%1 spices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Wine</source>
        <translation>
            <numerusform>%1 wine</numerusform>
            <numerusform>%1 wine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silk</source>
        <translation>
            <numerusform>%1 silk</numerusform>
            <numerusform>%1 silk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Copper ore</source>
        <translation>
            <numerusform>%1 copper ore</numerusform>
            <numerusform>%1 copper ore</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Tin ore</source>
        <translation>
            <numerusform>%1 tin ore</numerusform>
            <numerusform>%1 tin ore</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silver ore</source>
        <translation>
            <numerusform>%1 silver ore</numerusform>
            <numerusform>%1 silver ore</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bronze</source>
        <translation>
            <numerusform>%1 bronze</numerusform>
            <numerusform>%1 bronze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silver</source>
        <translation>
            <numerusform>%1 silver</numerusform>
            <numerusform>%1 silver</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Fittings</source>
        <translation>
            <numerusform>%1 fitting</numerusform>
            <numerusform>%1 fittings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Bells</source>
        <translation>
            <numerusform>%1 bell</numerusform>
            <numerusform>%1 bells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Silver plate</source>
        <translation>
            <numerusform>%1 silver plate</numerusform>
            <numerusform>%1 silver plate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Planks</source>
        <translation>
            <numerusform>%1 plank</numerusform>
            <numerusform>%1 planks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Charcoal</source>
        <translation>
            <numerusform>%1 charcoal</numerusform>
            <numerusform>%1 charcoal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Furniture</source>
        <translation>
            <numerusform>%1 furniture</numerusform>
            <numerusform>%1 furniture</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Barrels</source>
        <translation>
            <numerusform>%1 barrel</numerusform>
            <numerusform>%1 barrels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Carts</source>
        <translation>
            <numerusform>%1 cart</numerusform>
            <numerusform>%1 carts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BlueprintsDialog</name>
    <message numerus="yes">
        <source>%n buildings</source>
        <translation>
            <numerusform>%n building</numerusform>
            <numerusform>%n buildings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BottleneckWords</name>
    <message numerus="yes">
        <source>There are no labourers for %n posts. Free some from other trades, or let the town grow.</source>
        <translation>
            <numerusform>There are no labourers for %n post. Free some from other trades, or let the town grow.</numerusform>
            <numerusform>There are no labourers for %n posts. Free some from other trades, or let the town grow.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BranchesPanel</name>
    <message numerus="yes">
        <source>%n keyframes take %1 of %2</source>
        <translation>
            <numerusform>%Ln keyframe takes %1 of %2</numerusform>
            <numerusform>%Ln keyframes take %1 of %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BuildBar</name>
    <message numerus="yes">
        <source>%n stages, each of %1</source>
        <translation>
            <numerusform>%Ln stage, of %1</numerusform>
            <numerusform>%Ln stages, each of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stages. The first takes %1</source>
        <translation>
            <numerusform>%n stage. It takes %1</numerusform>
            <numerusform>%n stages. The first takes %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, aged %n</source>
        <translation>
            <numerusform>%1, aged %Ln</numerusform>
            <numerusform>%1, aged %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moored for %n more seconds.</source>
        <translation>
            <numerusform>Moored for %Ln more second.</numerusform>
            <numerusform>Moored for %Ln more seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n people to come back over it.</source>
        <translation>
            <numerusform>Waiting for %Ln person to come back over it.</numerusform>
            <numerusform>Waiting for %Ln people to come back over it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CitizensPanel</name>
    <message numerus="yes">
        <source>%n adults are idle.</source>
        <translation>
            <numerusform>%n adult is idle.</numerusform>
            <numerusform>%n adults are idle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n adults: %1</source>
        <translation>
            <numerusform>%n adult: %1</numerusform>
            <numerusform>%n adults: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n adults have other reasons, which the list gives.</source>
        <translation>
            <numerusform>%n adult has another reason, which the list gives.</numerusform>
            <numerusform>%n adults have other reasons, which the list gives.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CouncilPanel</name>
    <message numerus="yes">
        <source>%n people came last time.</source>
        <translation>
            <numerusform>%Ln person came last time.</numerusform>
            <numerusform>%Ln people came last time.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CouncilWords</name>
    <message numerus="yes">
        <source>%n tools</source>
        <translation>
            <numerusform>%Ln tool</numerusform>
            <numerusform>%Ln tools</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coats</source>
        <translation>
            <numerusform>%Ln coat</numerusform>
            <numerusform>%Ln coats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n remedies</source>
        <translation>
            <numerusform>%Ln remedy</numerusform>
            <numerusform>%Ln remedies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people join the town</source>
        <translation>
            <numerusform>%Ln person joins the town</numerusform>
            <numerusform>%Ln people join the town</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people fall ill</source>
        <translation>
            <numerusform>%Ln person falls ill</numerusform>
            <numerusform>%Ln people fall ill</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%n year</numerusform>
            <numerusform>%n years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln month</numerusform>
            <numerusform>%Ln months</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DifferencesPanel</name>
    <message numerus="yes">
        <source>Tick %1 here and tick %2 on the other branch: %n differences.</source>
        <translation>
            <numerusform>Tick %1 here and tick %2 on the other branch: %Ln difference.</numerusform>
            <numerusform>Tick %1 here and tick %2 on the other branch: %Ln differences.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ticks %1 and %2: %n differences.</source>
        <translation>
            <numerusform>Ticks %1 and %2: %Ln difference.</numerusform>
            <numerusform>Ticks %1 and %2: %Ln differences.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows of bookkeeping are hidden.</source>
        <translation>
            <numerusform>%Ln row of bookkeeping is hidden.</numerusform>
            <numerusform>%Ln rows of bookkeeping are hidden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DistrictLines</name>
    <message numerus="yes">
        <source>%1, with %n beds</source>
        <translation>
            <numerusform>%1, with %n bed</numerusform>
            <numerusform>%1, with %n beds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households</source>
        <translation>
            <numerusform>%n household</numerusform>
            <numerusform>%n households</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, for %n months</source>
        <translation>
            <numerusform>%1, for %n month</numerusform>
            <numerusform>%1, for %n months</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EntityList</name>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%Ln found</numerusform>
            <numerusform>%Ln found</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventWords</name>
    <message numerus="yes">
        <source>%1 died of old age, at %n.</source>
        <translation>
            <numerusform>%1 died of old age, at %Ln.</numerusform>
            <numerusform>%1 died of old age, at %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 starved to death, at %n.</source>
        <translation>
            <numerusform>%1 starved to death, at %Ln.</numerusform>
            <numerusform>%1 starved to death, at %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 froze to death, at %n.</source>
        <translation>
            <numerusform>%1 froze to death, at %Ln.</numerusform>
            <numerusform>%1 froze to death, at %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 died of illness, at %n.</source>
        <translation>
            <numerusform>%1 died of illness, at %Ln.</numerusform>
            <numerusform>%1 died of illness, at %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n newcomers ask to join the town.</source>
        <translation>
            <numerusform>%Ln newcomer asks to join the town.</numerusform>
            <numerusform>%Ln newcomers ask to join the town.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 drowned, at %n.</source>
        <translation>
            <numerusform>%1 drowned, at %Ln.</numerusform>
            <numerusform>%1 drowned, at %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: it is over. The town lost %n people.</source>
        <translation>
            <numerusform>%1: it is over. The town lost %Ln person.</numerusform>
            <numerusform>%1: it is over. The town lost %Ln people.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n people came.</source>
        <translation>
            <numerusform>%1: %Ln person came.</numerusform>
            <numerusform>%1: %Ln people came.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n refugees beg to be let in.</source>
        <translation>
            <numerusform>%Ln refugee begs to be let in.</numerusform>
            <numerusform>%Ln refugees beg to be let in.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForecastWords</name>
    <message numerus="yes">
        <source>%n people starve, the first %1.</source>
        <translation>
            <numerusform>%Ln person starves, %1.</numerusform>
            <numerusform>%Ln people starve, the first %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people freeze, the first %1.</source>
        <translation>
            <numerusform>%Ln person freezes, %1.</numerusform>
            <numerusform>%Ln people freeze, the first %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people drown, the first %1.</source>
        <translation>
            <numerusform>%Ln person drowns, %1.</numerusform>
            <numerusform>%Ln people drown, the first %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people die of illness, the first %1.</source>
        <translation>
            <numerusform>%Ln person dies of illness, %1.</numerusform>
            <numerusform>%Ln people die of illness, the first %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings fall in for want of mending, the first %1.</source>
        <translation>
            <numerusform>%Ln building falls in for want of mending, %1.</numerusform>
            <numerusform>%Ln buildings fall in for want of mending, the first %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings are destroyed, the first %1.</source>
        <translation>
            <numerusform>%Ln building is destroyed, %1.</numerusform>
            <numerusform>%Ln buildings are destroyed, the first %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households lose their standing, the first %1.</source>
        <translation>
            <numerusform>%Ln household loses its standing, %1.</numerusform>
            <numerusform>%Ln households lose their standing, the first %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n households leave the valley, the first %1.</source>
        <translation>
            <numerusform>%Ln household leaves the valley, %1.</numerusform>
            <numerusform>%Ln households leave the valley, the first %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message numerus="yes">
        <source>Built in %n stages, each of</source>
        <translation>
            <numerusform>Built in %n stage, of</numerusform>
            <numerusform>Built in %n stages, each of</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tool. It lasts %n months of work.</source>
        <translation>
            <numerusform>A tool. It lasts %Ln month of work.</numerusform>
            <numerusform>A tool. It lasts %Ln months of work.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A coat against the cold. It lasts %n months.</source>
        <translation>
            <numerusform>A coat against the cold. It lasts %Ln month.</numerusform>
            <numerusform>A coat against the cold. It lasts %Ln months.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Goes into %n kinds of building.</source>
        <translation>
            <numerusform>Goes into %Ln kind of building.</numerusform>
            <numerusform>Goes into %Ln kinds of building.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HardshipPlate</name>
    <message numerus="yes">
        <source>%n people have been lost so far.</source>
        <translation>
            <numerusform>%Ln person has been lost so far.</numerusform>
            <numerusform>%Ln people have been lost so far.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HardshipWords</name>
    <message numerus="yes">
        <source>%n of its %1 people died.</source>
        <translation>
            <numerusform>%Ln of its %1 people died.</numerusform>
            <numerusform>%Ln of its %1 people died.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people left the valley.</source>
        <translation>
            <numerusform>%Ln person left the valley.</numerusform>
            <numerusform>%Ln people left the valley.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings were lost.</source>
        <translation>
            <numerusform>%Ln building was lost.</numerusform>
            <numerusform>%Ln buildings were lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n refugees were taken in.</source>
        <translation>
            <numerusform>%Ln refugee was taken in.</numerusform>
            <numerusform>%Ln refugees were taken in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n months</source>
        <translation>
            <numerusform>in %Ln month</numerusform>
            <numerusform>in %Ln months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more months</source>
        <translation>
            <numerusform>%Ln more month</numerusform>
            <numerusform>%Ln more months</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HouseholdWords</name>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln month</numerusform>
            <numerusform>%Ln months</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JobsPanel</name>
    <message numerus="yes">
        <source>%1, %n cells away</source>
        <translation>
            <numerusform>%1, %Ln cell away</numerusform>
            <numerusform>%1, %Ln cells away</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MerchantPanel</name>
    <message numerus="yes">
        <source>Moored for %n more seconds. Prices move as the town buys and sells.</source>
        <translation>
            <numerusform>Moored for %n more second. Prices move as the town buys and sells.</numerusform>
            <numerusform>Moored for %n more seconds. Prices move as the town buys and sells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message numerus="yes">
        <source>%n newcomers ask to join. They need homes and food, and may bring illness.</source>
        <translation>
            <numerusform>%Ln newcomer asks to join. They need a home and food, and may bring illness.</numerusform>
            <numerusform>%Ln newcomers ask to join. They need homes and food, and may bring illness.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OrdersPanel</name>
    <message numerus="yes">
        <source>%n orders are now refused. The first: %1</source>
        <translation>
            <numerusform>%Ln order is now refused: %1</numerusform>
            <numerusform>%Ln orders are now refused. The first: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PeoplePanel</name>
    <message numerus="yes">
        <source>%n people: %1 of working age, %2 without a home, %3 ill.
Health %4%, happiness %5%.
%6</source>
        <translation>
            <numerusform>%Ln person: %1 of working age, %2 without a home, %3 ill.
Health %4%, happiness %5%.
%6</numerusform>
            <numerusform>%Ln people: %1 of working age, %2 without a home, %3 ill.
Health %4%, happiness %5%.
%6</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PreviewWords</name>
    <message numerus="yes">
        <source>About %1 a year, with %n workers</source>
        <translation>
            <numerusform>About %1 a year, with %n worker</numerusform>
            <numerusform>About %1 a year, with %n workers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left out. %1</source>
        <translation>
            <numerusform>%n left out. %1</numerusform>
            <numerusform>%n left out. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It bears within %n years</source>
        <translation>
            <numerusform>It bears within %n year</numerusform>
            <numerusform>It bears within %n years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n beds</source>
        <translation>
            <numerusform>%n bed</numerusform>
            <numerusform>%n beds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trees or rocks to clear first</source>
        <translation>
            <numerusform>%n tree or rock to clear first</numerusform>
            <numerusform>%n trees or rocks to clear first</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QuestionPlate</name>
    <message numerus="yes">
        <source>%n months to answer</source>
        <translation>
            <numerusform>%Ln month to answer</numerusform>
            <numerusform>%Ln months to answer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RankPlate</name>
    <message numerus="yes">
        <source>lost in %n months</source>
        <translation>
            <numerusform>lost in %n month</numerusform>
            <numerusform>lost in %n months</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteEditor</name>
    <message numerus="yes">
        <source>This year: %n loads, with %1 goods.</source>
        <translation>
            <numerusform>This year: %n load, with %1 goods.</numerusform>
            <numerusform>This year: %n loads, with %1 goods.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last year: %n loads, with %1 goods.</source>
        <translation>
            <numerusform>Last year: %n load, with %1 goods.</numerusform>
            <numerusform>Last year: %n loads, with %1 goods.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %1 to %2, %n cells</source>
        <translation>
            <numerusform>From %1 to %2, %n cell</numerusform>
            <numerusform>From %1 to %2, %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n carts are bringing these goods.</source>
        <translation>
            <numerusform>%n cart is bringing these goods.</numerusform>
            <numerusform>%n carts are bringing these goods.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoutesPanel</name>
    <message numerus="yes">
        <source>%1 of %n carters are out. Between loads for routes, they serve the stores&apos; least amounts.</source>
        <translation>
            <numerusform>%1 of %n carter is out. Between loads for routes, they serve the stores&apos; least amounts.</numerusform>
            <numerusform>%1 of %n carters are out. Between loads for routes, they serve the stores&apos; least amounts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SaveWords</name>
    <message numerus="yes">
        <source>%1, with %n people
Saved %2, %3</source>
        <translation>
            <numerusform>%1, with %Ln person
Saved %2, %3</numerusform>
            <numerusform>%1, with %Ln people
Saved %2, %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScenarioDialog</name>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%n year</numerusform>
            <numerusform>%n years</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScenarioPlate</name>
    <message numerus="yes">
        <source>Hold out for %n more years</source>
        <translation>
            <numerusform>Hold out for %Ln more year</numerusform>
            <numerusform>Hold out for %Ln more years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n years left</source>
        <translation>
            <numerusform>%Ln year left</numerusform>
            <numerusform>%Ln years left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold out for %n more months</source>
        <translation>
            <numerusform>Hold out for %Ln more month</numerusform>
            <numerusform>Hold out for %Ln more months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months left</source>
        <translation>
            <numerusform>%Ln month left</numerusform>
            <numerusform>%Ln months left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StageWords</name>
    <message numerus="yes">
        <source>Takes %1, over %n months or more.</source>
        <translation>
            <numerusform>Takes %1, over %n month or more.</numerusform>
            <numerusform>Takes %1, over %n months or more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StandingPanel</name>
    <message numerus="yes">
        <source>%n households</source>
        <translation>
            <numerusform>%n household</numerusform>
            <numerusform>%n households</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%Ln month</numerusform>
            <numerusform>%Ln months</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StoreControls</name>
    <message numerus="yes">
        <source>%n routes</source>
        <translation>
            <numerusform>%n route</numerusform>
            <numerusform>%n routes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StoreRow</name>
    <message numerus="yes">
        <source>%n more on the way</source>
        <translation>
            <numerusform>%n more on the way</numerusform>
            <numerusform>%n more on the way</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message numerus="yes">
        <source>Leaves a partner, %1, and %n children.</source>
        <translation>
            <numerusform>Leaves a partner, %1, and %Ln child.</numerusform>
            <numerusform>Leaves a partner, %1, and %Ln children.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %n children.</source>
        <translation>
            <numerusform>Leaves %Ln child.</numerusform>
            <numerusform>Leaves %Ln children.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n people were working for food.</source>
        <translation>
            <numerusform>Only %Ln person was working for food.</numerusform>
            <numerusform>Only %Ln people were working for food.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people starved.</source>
        <translation>
            <numerusform>%Ln person starved.</numerusform>
            <numerusform>%Ln people starved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people froze.</source>
        <translation>
            <numerusform>%Ln person froze.</numerusform>
            <numerusform>%Ln people froze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people died of illness.</source>
        <translation>
            <numerusform>%Ln person died of illness.</numerusform>
            <numerusform>%Ln people died of illness.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings had lately fallen in for want of mending.</source>
        <translation>
            <numerusform>%Ln building had lately fallen in for want of mending.</numerusform>
            <numerusform>%Ln buildings had lately fallen in for want of mending.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people drowned.</source>
        <translation>
            <numerusform>%Ln person drowned.</numerusform>
            <numerusform>%Ln people drowned.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SurroundingsLines</name>
    <message numerus="yes">
        <source>%n lesser things</source>
        <translation>
            <numerusform>%n lesser thing</numerusform>
            <numerusform>%n lesser things</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, over %n cells</source>
        <translation>
            <numerusform>%1, over %n cell</numerusform>
            <numerusform>%1, over %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TaleWords</name>
    <message numerus="yes">
        <source>%1. The town lost %n people, and went on.</source>
        <translation>
            <numerusform>%1. The town lost %n person, and went on.</numerusform>
            <numerusform>%1. The town lost %n people, and went on.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ToolHints</name>
    <message numerus="yes">
        <source>%n cells long</source>
        <translation>
            <numerusform>%n cell long</numerusform>
            <numerusform>%n cells long</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n buildings</source>
        <translation>
            <numerusform>%n building</numerusform>
            <numerusform>%n buildings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%n in a row</numerusform>
            <numerusform>%n in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TradeWords</name>
    <message numerus="yes">
        <source>%n weeks by river</source>
        <translation>
            <numerusform>%n week by river</numerusform>
            <numerusform>%n weeks by river</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weeks by road</source>
        <translation>
            <numerusform>%n week by road</numerusform>
            <numerusform>%n weeks by road</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TradesPanel</name>
    <message numerus="yes">
        <source>%1 in %n posts</source>
        <translation>
            <numerusform>%1 in %Ln post</numerusform>
            <numerusform>%1 in %Ln posts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n paused</source>
        <translation>
            <numerusform>%1, %Ln paused</numerusform>
            <numerusform>%1, %Ln paused</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UndoWords</name>
    <message numerus="yes">
        <source>A group of %n buildings</source>
        <translation>
            <numerusform>A group of %n building</numerusform>
            <numerusform>A group of %n buildings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UpkeepWords</name>
    <message numerus="yes">
        <source>Left unmended, it would fall in about %n years.</source>
        <translation>
            <numerusform>Left unmended, it would fall in about %Ln year.</numerusform>
            <numerusform>Left unmended, it would fall in about %Ln years.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ValleyPage</name>
    <message numerus="yes">
        <source>%1, %n cells from the centre</source>
        <translation>
            <numerusform>%1, %n cell from the centre</numerusform>
            <numerusform>%1, %n cells from the centre</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message numerus="yes">
        <source>%n fields</source>
        <translation>
            <numerusform>%n field</numerusform>
            <numerusform>%n fields</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorkLines</name>
    <message numerus="yes">
        <source>%n other goods</source>
        <translation>
            <numerusform>%n other good</numerusform>
            <numerusform>%n other goods</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorkWords</name>
    <message numerus="yes">
        <source>%n years</source>
        <translation>
            <numerusform>%n year</numerusform>
            <numerusform>%n years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%n month</numerusform>
            <numerusform>%n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weeks</source>
        <translation>
            <numerusform>%n week</numerusform>
            <numerusform>%n weeks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steading::FlameGraph</name>
    <message numerus="yes">
        <source>%1, %2 of all, in %n samples</source>
        <translation>
            <numerusform>%1, %2 of all, in %n sample</numerusform>
            <numerusform>%1, %2 of all, in %n samples</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steading::OddsBar</name>
    <message numerus="yes">
        <source>%n runs</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steading::PhasePanel</name>
    <message numerus="yes">
        <source>Loaded %n limits. Overruns are marked ▲.</source>
        <translation>
            <numerusform>Loaded %Ln limit. Overruns are marked ▲.</numerusform>
            <numerusform>Loaded %Ln limits. Overruns are marked ▲.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steading::RunAgainPanel</name>
    <message numerus="yes">
        <source>%1 samples, from %n runs</source>
        <translation>
            <numerusform>%1 samples, from %n run</numerusform>
            <numerusform>%1 samples, from %n runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steading::desktop::LoadDialog</name>
    <message numerus="yes">
        <source>%n saves, the last on %1</source>
        <translation>
            <numerusform>%Ln save, on %1</numerusform>
            <numerusform>%Ln saves, the last on %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steading::desktop::MapPreview</name>
    <message numerus="yes">
        <source>%n people, with %1 food and %2 firewood.</source>
        <translation>
            <numerusform>%Ln person, with %1 food and %2 firewood.</numerusform>
            <numerusform>%Ln people, with %1 food and %2 firewood.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The land is %n cells across.</source>
        <translation>
            <numerusform>The land is %Ln cell across.</numerusform>
            <numerusform>The land is %Ln cells across.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steading::desktop::QuestionCard</name>
    <message numerus="yes">
        <source>Try it: %n years</source>
        <translation>
            <numerusform>Try it: %Ln year</numerusform>
            <numerusform>Try it: %Ln years</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steading::desktop::SettingsDialog</name>
    <message numerus="yes">
        <source>Every %n minutes</source>
        <translation>
            <numerusform>Every %Ln minute</numerusform>
            <numerusform>Every %Ln minutes</numerusform>
        </translation>
    </message>
</context>
</TS>
