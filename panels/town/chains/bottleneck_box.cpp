#include "panels/town/chains/bottleneck_box.h"

#include "panels/theme/controls.h"
#include "panels/town/chains/bottleneck_words.h"
#include "panels/town/chains/chain_graph.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace steading {

protocol::Landmark placeAtFault(const protocol::Bottleneck& fault)
{
    return fault.nearer ? fault.nearer : fault.workplace;
}

BottleneckBox::BottleneckBox(const OnJump& onJump, std::function<void(GoodKind)> onChoose)
    : m_title(makeLabel()), m_text(makeLabel()),
      m_next(makeTextButton("forward", tr("Next bottleneck"),
                            [this, onChoose = std::move(onChoose)] { onChoose(m_nextGood); }))
{
    m_title->setObjectName(QStringLiteral("bottleneckTitle"));
    m_title->setFont(theme::font(theme::normalText, QFont::DemiBold));
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_title->setContentsMargins(8, 4, 8, 0);
    m_text->setObjectName(QStringLiteral("bottleneckText"));
    m_text->setFont(theme::font(theme::normalText - 1));
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignTop);
    m_text->setContentsMargins(8, 0, 8, 0);
    // So that the map above keeps its size as the words change.
    m_text->setMinimumHeight(3 * m_text->fontMetrics().lineSpacing());
    m_next->setObjectName(QStringLiteral("nextBottleneck"));
    for (std::size_t index = 0; index < m_jumps.size(); ++index) {
        m_jumps.at(index) =
            makeTextButton("eye", tr("Go there"), [this, index, onJump] { onJump(m_fault, m_places.at(index)); });
    }
    m_jumps.front()->setObjectName(QStringLiteral("goToBottleneck"));

    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_title);
    column->addWidget(m_text);
    column->addLayout(makeRow({m_jumps.front(), m_jumps.back(), nullptr, m_next}));
}

void BottleneckBox::present(const protocol::ChainsReport& report, const protocol::Catalogue& catalogue, GoodKind good)
{
    presentNext(report, good);
    const GoodKind shown = good || report.heldBack.empty() ? good : report.heldBack.front();
    const protocol::Bottleneck* fault = bottleneckOf(report, shown);
    presentJumps(fault, catalogue);
    setTone(*m_title, fault != nullptr ? theme::roleOf(toneOf(*fault)) : theme::Role::Text);
    if (fault != nullptr) {
        const QString form = fault->harm == protocol::Harm::None ? tr("%1: %2") : tr("Bottleneck of %1: %2");
        const QString heldBack = nameText(catalogue[fault->trail.back()].name);
        m_title->setText(form.arg(fault->harm == protocol::Harm::None ? heldBack : inSentence(heldBack),
                                  inSentence(bottleneckLabel(*fault))));
        m_text->setText(bottleneckText(*fault, report, catalogue));
    } else if (!shown) {
        m_title->setText(tr("No bottleneck"));
        m_text->setText(tr("Nothing that the town needs is held back."));
    } else {
        m_title->setText(tr("%1: no bottleneck").arg(nameText(catalogue[shown].name)));
        m_text->setText(totalsOf(report.flows, shown).in > 0 ? tr("Nothing holds the makers back now.")
                                                             : tr("None has been made lately."));
    }
}

void BottleneckBox::presentJumps(const protocol::Bottleneck* fault, const protocol::Catalogue& catalogue)
{
    m_fault = fault != nullptr ? *fault : protocol::Bottleneck{};
    m_places = {placeAtFault(m_fault), m_fault.nearer ? m_fault.workplace : m_fault.store};
    for (std::size_t index = 0; index < m_jumps.size(); ++index) {
        const protocol::Landmark& place = m_places.at(index);
        const QString name = nameText(catalogue[place.kind].name);
        m_jumps.at(index)->setVisible(static_cast<bool>(place));
        m_jumps.at(index)->setText(name);
        m_jumps.at(index)->setToolTip(plainToolTip(tr("Go there, and open its card")));
    }
}

void BottleneckBox::presentNext(const protocol::ChainsReport& report, GoodKind good)
{
    const std::vector<GoodKind>& all = report.heldBack;
    const auto place = std::ranges::find(all, good);
    const bool listed = place != all.end();
    m_nextGood = all.empty() ? GoodKind{} : listed && place + 1 != all.end() ? *(place + 1) : all.front();
    m_next->setEnabled(m_nextGood && m_nextGood != good);
    m_next->setText(listed ? tr("Bottleneck %1 of %2").arg(place - all.begin() + 1).arg(all.size())
                           : tr("Bottlenecks: %1").arg(all.size()));
}

} // namespace steading
