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
</context>
<context>
    <name>DifferencesPanel</name>
    <message numerus="yes">
        <source>Ticks %1 and %2: the first %n differences</source>
        <translation>
            <numerusform>Ticks %1 and %2: the first %Ln difference</numerusform>
            <numerusform>Ticks %1 and %2: the first %Ln differences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ticks %1 and %2: %n differences</source>
        <translation>
            <numerusform>Ticks %1 and %2: %Ln difference</numerusform>
            <numerusform>Ticks %1 and %2: %Ln differences</numerusform>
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
</context>
<context>
    <name>GuidePanel</name>
    <message numerus="yes">
        <source>Goes into %n kinds of building.</source>
        <translation>
            <numerusform>Goes into %Ln kind of building.</numerusform>
            <numerusform>Goes into %Ln kinds of building.</numerusform>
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
        <source>Built in %n stages, each of %1.</source>
        <translation>
            <numerusform>Built in %Ln stage of %1.</numerusform>
            <numerusform>Built in %Ln stages, each of %1.</numerusform>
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
        <source>A merchant is moored for %n more seconds. The goods to pay with fetch %1.</source>
        <translation>
            <numerusform>A merchant is moored for %Ln more second. The goods to pay with fetch %1.</numerusform>
            <numerusform>A merchant is moored for %Ln more seconds. The goods to pay with fetch %1.</numerusform>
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
    <name>RecurrenceText</name>
    <message numerus="yes">
        <source>%n runs took %1 to %2, median %3.</source>
        <translation>
            <numerusform>%Ln run took %1 to %2, median %3.</numerusform>
            <numerusform>%Ln runs took %1 to %2, median %3.</numerusform>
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
