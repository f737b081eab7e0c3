#include "panels/models/list_order.h"

#include "game/base/sort_by_key.h"

#include <QCollator>
#include <QStringList>

#include <algorithm>

namespace steading {
namespace {

QString foldedForSearch(const QString& text)
{
    QString folded = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    return folded.removeIf([](QChar letter) { return letter.isMark(); });
}

} // namespace

std::uint32_t ListOrder::Term::learn(std::uint32_t row)
{
    const std::uint32_t found = key(row);
    if (found >= wordings.size()) {
        wordings.resize(std::size_t{found} + 1);
    }
    if (!wordings[found].known) {
        const QString shown = words(row);
        wordings[found] = {.shown = shown, .folded = foldedForSearch(shown), .known = true};
        ranked = false;
    }
    return found;
}

void ListOrder::Term::rank()
{
    if (std::exchange(ranked, true)) {
        return;
    }
    std::vector<Wording*> known;
    for (Wording& wording : wordings) {
        if (wording.known) {
            known.push_back(&wording);
        }
    }
    // Those without words go last.
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(known, [&](const Wording* a, const Wording* b) {
        return a->shown.isEmpty() != b->shown.isEmpty() ? b->shown.isEmpty() : collator(a->shown, b->shown);
    });
    for (std::uint32_t i = 0; i < known.size(); ++i) {
        known[i]->rank = i > 0 && known[i]->shown == known[i - 1]->shown ? known[i - 1]->rank : i;
    }
}

ListOrder::ListOrder(std::vector<ListTerm> terms)
{
    for (ListTerm& term : terms) {
        m_terms.push_back({std::move(term)});
    }
}

std::vector<std::uint32_t> ListOrder::arrange(std::vector<std::uint32_t> rows, const Query& query)
{
    for (const QString& word : foldedForSearch(query.search).simplified().split(u' ', Qt::SkipEmptyParts)) {
        keepMatches(rows, word);
    }
    sort(rows, query);
    return rows;
}

void ListOrder::forgetWords()
{
    for (Term& term : m_terms) {
        term.wordings.clear();
    }
}

void ListOrder::keepMatches(std::vector<std::uint32_t>& rows, const QString& word)
{
    enum class Match : std::uint8_t { Untried, No, Yes };
    std::vector<Match> found(rows.size(), Match::No);
    for (Term& term : m_terms) {
        std::vector<Match> byKey;
        for (std::size_t i = 0; term.words && i < rows.size(); ++i) {
            if (found[i] == Match::Yes) {
                continue;
            }
            const std::uint32_t key = term.learn(rows[i]);
            if (key >= byKey.size()) {
                byKey.resize(term.wordings.size());
            }
            if (byKey[key] == Match::Untried) {
                byKey[key] = term.wordings[key].folded.contains(word) ? Match::Yes : Match::No;
            }
            found[i] = byKey[key];
        }
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (found[i] == Match::Yes) {
            rows[kept++] = rows[i];
        }
    }
    rows.resize(kept);
}

void ListOrder::sort(std::vector<std::uint32_t>& rows, const Query& query)
{
    constexpr unsigned bitsOfARank = 16;
    std::vector<KeyedIndex> items(rows.size());
    std::vector<std::uint32_t> keys(rows.size());
    for (const std::size_t sortedBy : query.sortBy) {
        Term& term = m_terms.at(sortedBy);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            keys[i] = term.words ? term.learn(rows[i]) : term.key(rows[i]);
        }
        term.rank();
        for (std::size_t i = 0; i < rows.size(); ++i) {
            items[i].key = items[i].key << bitsOfARank | (term.words ? term.wordings[keys[i]].rank : keys[i]);
        }
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
        items[i] = {query.direction == Qt::AscendingOrder ? items[i].key : ~items[i].key, rows[i]};
    }
    sortByKey(items);
    std::ranges::transform(items, rows.begin(), &KeyedIndex::index);
}

} // namespace steading
