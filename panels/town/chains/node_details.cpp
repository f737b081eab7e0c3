#include "panels/town/chains/node_details.h"

#include "panels/words/text.h"
#include "panels/words/work_words.h"

#include <QCoreApplication>
#include <QStringList>

namespace steading {
namespace {

using protocol::Catalogue;
using protocol::ChainsReport;

struct NodeDetails {
    Q_DECLARE_TR_FUNCTIONS(NodeDetails)
};

QString detailsOfGood(GoodKind good, const ChainsReport& report, const Catalogue& catalogue)
{
    const protocol::ChainGood& row = report.goods.at(good.index());
    QStringList lines{
        nameText(catalogue[good].name),
        NodeDetails::tr("%1 in store, for a target of %2").arg(countText(row.stored), countText(row.target))};
    if (row.lasts) {
        lines << NodeDetails::tr("With no more made, it lasts %1").arg(timeLeftText(*row.lasts));
    }
    for (const auto& [key, amount] : report.flows) {
        if (key.good == good) {
            lines << (isSource(key.type) ? NodeDetails::tr("+%1 a year  %2") : NodeDetails::tr("−%1 a year  %2"))
                         .arg(countText(amount), flowText(key, catalogue));
        }
    }
    return lines.join(u'\n');
}

} // namespace

QString detailsOf(const ChainNode& node, const ChainsReport& report, const Catalogue& catalogue)
{
    if (node.type != ChainNode::Type::Workplace) {
        return detailsOfGood(node.key.good, report, catalogue);
    }
    if (!node.key.kind) {
        return NodeDetails::tr("Made at home, by people with time to spare.");
    }
    const protocol::BuildingInfo& kind = catalogue[node.key.kind];
    const protocol::WorkplaceRow& row = report.workplaces.at(node.key.kind.index());
    if (row.workplaces == 0) {
        return nameText(kind.name) + u'\n' + nameText(kind.about);
    }
    return NodeDetails::tr("%1: %2 of %3 posts filled. Lately:")
               .arg(nameText(kind.name))
               .arg(row.workers)
               .arg(row.posts) +
           u'\n' + timeSharesText(row.lately, catalogue);
}

} // namespace steading
