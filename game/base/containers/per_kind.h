// Values for the entries of a table of the rules, such as an amount of each good. Paths name them by the entries' keys.
#pragma once

#include "game/base/describe.h"
#include "game/base/id.h"

#include <algorithm>
#include <vector>

namespace steading {

/// One for every entry, so there is one of these for the whole town, never one for each row.
template <class Rule, class T>
struct PerKind {
    using Target = Rule;

    std::vector<T> values;

    T& operator[](Kind<Rule> kind) { return values[kind.index()]; }
    const T& operator[](Kind<Rule> kind) const { return values[kind.index()]; }
    bool operator==(const PerKind&) const = default;

    BOOST_DESCRIBE_CLASS(PerKind, (), (values), (), ())
};

template <class T>
constexpr bool isPerKind = false;
template <class Rule, class T>
constexpr bool isPerKind<PerKind<Rule, T>> = true;

/// For a `PerKind` of flags, since the elements of a `std::vector<bool>` have no addresses.
struct Flag {
    using Representation = bool;

    bool value = false;

    constexpr explicit operator bool() const { return value; }
    bool operator==(const Flag&) const = default;
};

template <class Rule>
struct KindCount {
    Kind<Rule> kind;
    std::uint16_t count = 0;

    bool operator==(const KindCount&) const = default;

    BOOST_DESCRIBE_CLASS(KindCount, (), (kind, count), (), ())
};

/// A count of each kind that stores only those above zero, so its size does not follow that of the rules.
template <class Rule>
struct SparseCounts {
    std::vector<KindCount<Rule>> entries; ///< In the order of the kinds.

    int operator[](Kind<Rule> kind) const
    {
        // Nearly all hold a few dozen kinds at most, and over so few a scan beats a binary search.
        constexpr std::size_t mostScanned = 48;
        auto entry = entries.begin();
        if (entries.size() > mostScanned)
            entry = std::ranges::lower_bound(entries, kind, {}, &KindCount<Rule>::kind);
        while (entry != entries.end() && entry->kind < kind)
            ++entry;
        return entry != entries.end() && entry->kind == kind ? entry->count : 0;
    }

    /// The result must fit a count.
    void add(Kind<Rule> kind, int change)
    {
        if (change == 0)
            return;
        auto entry = std::ranges::lower_bound(entries, kind, {}, &KindCount<Rule>::kind);
        if (entry == entries.end() || entry->kind != kind)
            entry = entries.insert(entry, {kind, 0});
        entry->count = static_cast<std::uint16_t>(entry->count + change);
        if (entry->count == 0)
            entries.erase(entry);
    }

    bool empty() const { return entries.empty(); }
    auto begin() const { return entries.begin(); }
    auto end() const { return entries.end(); }
    bool operator==(const SparseCounts&) const = default;

    BOOST_DESCRIBE_CLASS(SparseCounts, (), (entries), (), ())
};

} // namespace steading
