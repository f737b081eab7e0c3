#include "app/desktop/hud/rank/rank_plate.h"

#include "game/protocol/goals.h"
#include "panels/theme/controls.h"
#include "panels/town/card/card_lines.h"
#include "panels/words/standing_words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace steading::desktop {

using theme::Role;

RankPlate::RankPlate(PanelContext& context)
    : Plate(context), m_rank(makeLabel()), m_next(makeLabel({}, Role::Muted)),
      m_renown(makeTextButton("renown", tr("Renown"), [this] { tellMore(); })), m_lines(new CardLines(context))
{
    setObjectName(QStringLiteral("rank"));
    setCursor(Qt::PointingHandCursor);
    m_rank->setFont(theme::titleFont());
    m_next->setFont(theme::font(theme::normalText - 1));
    m_renown->setFont(theme::numberFont());
    m_renown->setFixedHeight(theme::withText(24));
    m_lines->setAttribute(Qt::WA_TransparentForMouseEvents);
    QHBoxLayout* heading = makeRow({m_rank, m_next, nullptr, m_renown});
    heading->setContentsMargins({});
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(12, 3, 10, 5);
    column->addLayout(heading);
    column->addWidget(m_lines);
}

void RankPlate::present(const protocol::Frame& frame)
{
    const protocol::RankReport& report = frame.goals->rank;
    const protocol::Catalogue& catalogue = *frame.catalogue;
    m_rank->setText(nameText(catalogue[report.rank].name));
    m_next->setText(report.next ? tr("next: %1").arg(nameText(catalogue[report.next].name)) : QString());
    m_renown->setText(countText(report.renown));
    m_renown->setToolTip(plainToolTip(renownText(report)));

    std::vector<CardLine> lines;
    const auto addUnmet = [&](const std::vector<protocol::AimRow>& aims, Tone tone) {
        for (const protocol::AimRow& aim : aims) {
            if (!aim.met()) {
                lines.push_back({.label = nameText(aim.name), .value = progressText(aim), .tone = tone});
            }
        }
    };
    if (report.monthsToLose) {
        lines.push_back({.label = tr("The rank is slipping"),
                         .value = tr("lost in %n months", nullptr, *report.monthsToLose),
                         .tone = Tone::Bad,
                         .heading = true});
        addUnmet(report.slipping, Tone::Bad);
    } else if (report.next) {
        addUnmet(report.needs, Tone::Plain);
        if (lines.empty()) {
            lines.push_back({.label = tr("All is met. It comes at the month's end.")});
        }
    } else if (!report.openings.empty()) {
        const protocol::Opening& opening = report.openings.front();
        m_next->setText(tr("next: %1").arg(nameText(catalogue[opening.buildings.front()].name)));
        addUnmet(opening.aims, Tone::Plain);
    }
    m_lines->setLines(std::move(lines));
}

QString RankPlate::renownText(const protocol::RankReport& report)
{
    QStringList lines{tr("Renown, and what it gains in a year:")};
    for (const auto& [name, points] : report.sources) {
        lines << QString::asprintf("%+d  ", points) + nameText(name);
    }
    if (report.sources.empty()) {
        lines << tr("Nothing yet. Ranks, households of standing and fine buildings bring it.");
    }
    if (report.fading > 0) {
        lines << QString::asprintf("%+d  ", -report.fading) + tr("Fading");
    }
    return lines.join(u'\n');
}

void RankPlate::mousePressEvent(QMouseEvent* /*event*/)
{
    tellMore();
}

void RankPlate::tellMore()
{
    emit context().reveal(QStringLiteral("rank"));
}

} // namespace steading::desktop
