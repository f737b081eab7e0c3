// A page of the guide, and the writing of one. Every page is made from the rules, so it is right for a mod too.
#pragma once

#include "game/protocol/reports/guide.h"
#include "panels/town/guide/page_ids.h"
#include "panels/words/text.h"

#include <QStringList>

namespace steading::guide {

struct Page {
    QString id;
    QString title;
    QString sort; ///< "Buildings", "Goods" and so on.
    QIcon icon;
    QString html; ///< A link's address is the id of a page, and so is a picture's.
};

struct Source {
    const protocol::Catalogue& catalogue;
    const protocol::GuideReport& facts;
};

/// What it is given is plain text unless the parameter says otherwise. What is empty is left out.
class PageWriter {
public:
    PageWriter(const Source& source, Page page) : m_catalogue(source.catalogue), m_page(std::move(page)) {}

    void paragraph(const QString& text);
    /// A caption over things on one line, or on a line each.
    void list(const QString& caption, const QStringList& html);
    void lines(const QString& caption, const QStringList& html);
    void levers(const QString& caption, const Levers& levers);

    [[nodiscard]] static QString link(const QString& id, const QString& text);
    template <class Rule>
    [[nodiscard]] QString link(Kind<Rule> kind) const
    {
        return kind ? link(pageId(kind, m_catalogue), nameText(m_catalogue[kind].name)) : QString();
    }
    template <class Rule>
    [[nodiscard]] QStringList links(const std::vector<Kind<Rule>>& kinds) const
    {
        QStringList all;
        for (const Kind<Rule> kind : kinds) {
            all << link(kind);
        }
        return all;
    }
    [[nodiscard]] QStringList links(const std::vector<protocol::Amount>& amounts) const;
    [[nodiscard]] static QStringList escaped(const std::vector<protocol::ConditionInfo>& conditions);

    [[nodiscard]] Page finish() { return std::move(m_page); }

private:
    void section(const QString& caption, QStringList html, const QString& separator);

    const protocol::Catalogue& m_catalogue;
    Page m_page;
};

/// The kinds of a list of the catalogue of which `holds(kind)` is true.
template <class KindOfThing, class Info, class Holds>
[[nodiscard]] std::vector<KindOfThing> kindsWhere(const std::vector<Info>& all, const Holds& holds)
{
    std::vector<KindOfThing> kinds;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (holds(KindOfThing::of(index))) {
            kinds.push_back(KindOfThing::of(index));
        }
    }
    return kinds;
}

/// Of each building, good and trade.
[[nodiscard]] std::vector<Page> kindPages(const Source& source);
/// Of each rank and standing.
[[nodiscard]] std::vector<Page> ladderPages(const Source& source);
/// On the systems of the long game; none under rules that have no ranks.
[[nodiscard]] std::vector<Page> articles(const Source& source);

} // namespace steading::guide
