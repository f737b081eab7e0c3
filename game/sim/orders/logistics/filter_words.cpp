#include "game/sim/orders/logistics/filter_words.h"

#include "game/sim/orders/logistics/store_checks.h"
#include "game/world/logistics/store_limits.h"

namespace steading {
namespace {

enum class FilterVerb : std::uint8_t { Accept, Refuse, Limit, Like };

/// With neither a good nor a class, it is about all goods.
struct FilterEdit {
    FilterVerb verb = FilterVerb::Accept;
    GoodKind good;
    std::optional<GoodClass> goodClass;
    std::int32_t least = 0;
    std::int32_t most = noLimit;
    Cell model;

    bool isInRange() const { return std::min(least, most) >= 0 && std::max(least, most) <= noLimit; }
    StoreLimit limit() const { return {good, static_cast<std::uint16_t>(least), static_cast<std::uint16_t>(most)}; }
};

FilterEdit readGoods(OrderReader& words, FilterVerb verb)
{
    FilterEdit edit{verb};
    for (const std::string& key : enumKeys<GoodClass>())
        if (!edit.goodClass && words.accept(key))
            edit.goodClass = enumFromKey<GoodClass>(key);
    if (!edit.goodClass && !words.accept("all"))
        words.read(edit.good);
    return edit;
}

std::optional<FilterEdit> readEdit(OrderReader& words)
{
    if (words.accept("accept"))
        return readGoods(words, FilterVerb::Accept);
    if (words.accept("refuse"))
        return readGoods(words, FilterVerb::Refuse);
    FilterEdit edit{FilterVerb::Like};
    if (words.accept("like")) {
        words.read(edit.model);
        return edit;
    }
    if (!words.accept("limit"))
        return std::nullopt;
    edit.verb = FilterVerb::Limit;
    words.read(edit.good);
    words.read(edit.least);
    words.read(edit.most);
    return edit;
}

/// The limit that an edit gives one of the store's goods.
StoreLimit edited(const World& world, const FilterEdit& edit, StoreLimit limit)
{
    if (edit.verb == FilterVerb::Like)
        return limitIn(settingsAt(world, edit.model).limits, limit.good);
    const bool named =
        edit.good ? edit.good == limit.good : !edit.goodClass || edit.goodClass == classOf((*world.rules)[limit.good]);
    if (!named || (edit.verb == FilterVerb::Accept && limit.most > 0))
        return limit;
    return edit.verb == FilterVerb::Refuse  ? StoreLimit{limit.good, 0, 0}
           : edit.verb == FilterVerb::Limit ? edit.limit()
                                            : StoreLimit{limit.good};
}

CheckedOrder checkEdit(const World& world, Cell store, const FilterEdit& edit)
{
    if (!edit.isInRange())
        return Refusal{refusals::badAmount, store};
    return edit.good ? checkStore(world, store, {edit.limit()})
                     : checkStore(world, edit.verb == FilterVerb::Like ? edit.model : store, {});
}

Result<Command, Refusal> resolveFilter(const World& world, Cell store, bool resets,
                                       const std::vector<FilterEdit>& edits)
{
    const Rules& rules = *world.rules;
    if (const CheckedOrder plan = checkStore(world, store, {}); !plan)
        return plan.error();
    std::vector<StoreLimit> limits = resets ? std::vector<StoreLimit>() : settingsAt(world, store).limits;
    for (const FilterEdit& edit : edits) {
        if (const CheckedOrder plan = checkEdit(world, store, edit); !plan)
            return plan.error();
        for (const GoodRule& rule : rules.goods)
            if (const GoodKind good = rules.goods.kindOf(rule);
                canKeep(rules, rules[buildingAt(world, store)->kind], good))
                setLimitIn(limits, edited(world, edit, limitIn(limits, good)));
    }
    return Command(orders::SetStoreFilter{store, std::move(limits)});
}

} // namespace

void readFilter(OrderReader& words, orders::SetStoreFilter& order)
{
    words.read(order.building);
    const bool resets = words.accept("reset");
    std::vector<FilterEdit> edits;
    while (const std::optional<FilterEdit> edit = readEdit(words))
        edits.push_back(*edit);
    const auto standsAlone = [](const FilterEdit& edit) { return edit.verb == FilterVerb::Limit && edit.isInRange(); };
    if (resets && std::ranges::all_of(edits, standsAlone)) {
        for (const FilterEdit& edit : edits)
            setLimitIn(order.limits, edit.limit());
    } else {
        words.resolveWith([store = order.building, resets, edits](const World& world) {
            return resolveFilter(world, store, resets, edits);
        });
    }
}

void writeFilter(OrderWriter& words, const orders::SetStoreFilter& order)
{
    words.write(order.building);
    words.writeWord("reset");
    for (const StoreLimit& limit : order.limits) {
        words.writeWord("limit");
        words.write(limit.good);
        words.write(std::int32_t{limit.least});
        words.write(std::int32_t{limit.most});
    }
}

} // namespace steading
